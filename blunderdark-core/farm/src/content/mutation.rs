//! Mutations, and the catalysts that force them.

use alloc::vec::Vec;

use blunderdark_kernel::{
    content::{Amounts, AnyOf, DocPath, Index, default_weight},
    values::{Name, Percent, Span, Ticks},
};

use crate::{
    content::entry::{EntryDef, entries},
    entries::{Compiler, Holder, kind},
    rules::{condition::ConditionDef, terms::Terms},
};

entries! {
    /// A class of mutation.
    RarityDef {
        /// How likely this rarity is to be drawn, compared with the others. By default 1. A fusion prefers to keep
        /// mutations whose rarity has a low weight.
        #[serde(default = "default_weight")]
        weight: u16,
    }

    /// A lasting change to a zombie.
    MutationDef with rules {
        /// The id of the mutation's rarity.
        rarity: Name,
    }

    /// One way of forcing a mutation.
    CatalystDef {
        /// What must be true of the farm before the catalyst can be used.
        requires: Option<ConditionDef>,
        /// The price of one attempt. By default it is free.
        #[serde(default)]
        cost: Amounts,
        /// How long an attempt takes in a lab.
        time: Span,
        /// The chance that an attempt works, before the zombie's `labSuccess` is applied.
        success: Percent,
        /// The ids or tags of the mutations that it can give. By default, any.
        gives: Option<AnyOf<Name>>,
        /// Whether the player chooses the mutation, among those that have been discovered.
        #[serde(default)]
        targeted: bool,
        /// Whether the player may also choose a mutation that is undiscovered. Such a catalyst works only while the
        /// `fleeting` stat is on.
        #[serde(default)]
        open: bool,
    }
}

/// A compiled [`RarityDef`].
#[derive(Debug)]
pub(crate) struct Rarity {
    pub(crate) weight: u16,
}

impl EntryDef for RarityDef {
    type Kind = kind::Rarity;
    type Compiled = Rarity;

    fn compile(&self, at: DocPath<'_>, cx: &mut Compiler) -> Rarity {
        cx.validator.within(self.weight, 1..=u16::MAX, "a weight", at.field("weight"));
        Rarity { weight: self.weight }
    }
}

/// A compiled [`MutationDef`].
#[derive(Debug)]
pub(crate) struct Mutation {
    pub(crate) rarity: Index<kind::Rarity>,
}

impl EntryDef for MutationDef {
    type Kind = kind::Mutation;
    type Compiled = Mutation;

    fn holder(&self, _: Index<kind::Mutation>) -> Holder {
        Holder::Zombie
    }

    fn compile(&self, at: DocPath<'_>, cx: &mut Compiler) -> Mutation {
        Mutation { rarity: cx.resolve(|ids| &ids.rarities, self.rarity, at.field("rarity")) }
    }
}

/// A compiled [`CatalystDef`].
#[derive(Debug)]
pub(crate) struct Catalyst {
    pub(crate) terms: Terms,
    pub(crate) time: Ticks,
    pub(crate) success: Percent,
    /// The mutations that the catalyst can give.
    pub(crate) pool: Vec<Index<kind::Mutation>>,
    pub(crate) is_targeted: bool,
    pub(crate) is_open: bool,
}

impl EntryDef for CatalystDef {
    type Kind = kind::Catalyst;
    type Compiled = Catalyst;

    fn compile(&self, at: DocPath<'_>, cx: &mut Compiler) -> Catalyst {
        Catalyst {
            terms: cx.terms(self.requires.as_ref(), &self.cost, at),
            time: cx.length(self.time, at.field("time")),
            success: cx.share(self.success, at.field("success")),
            pool: match &self.gives {
                Some(words) => cx.members(|ids| &ids.mutations, words, at.field("gives")),
                None => cx.ids.mutations.indices().collect(),
            },
            is_targeted: self.targeted,
            is_open: self.open,
        }
    }
}
