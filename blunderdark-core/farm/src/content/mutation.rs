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
        /// How likely it is to be drawn, compared with the others. By default 1. The lower it is, the more its mutations are prized in a fusion.
        #[serde(default = "default_weight")]
        weight: u16,
    }

    /// A lasting change to a zombie.
    MutationDef with rules {
        rarity: Name,
    }

    /// One way of forcing a mutation.
    CatalystDef {
        requires: Option<ConditionDef>,
        #[serde(default)]
        cost: Amounts,
        time: Span,
        /// How often it works, before any `labSuccess`.
        success: Percent,
        /// The ids or tags of the mutations that it can give. By default, any.
        gives: Option<AnyOf<Name>>,
        /// The player chooses among those that have been discovered.
        #[serde(default)]
        targeted: bool,
        /// The choice is among all, and it works only while mutations are `fleeting`.
        #[serde(default)]
        open: bool,
    }
}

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

#[derive(Debug)]
pub(crate) struct Catalyst {
    pub(crate) terms: Terms,
    pub(crate) time: Ticks,
    pub(crate) success: Percent,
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
