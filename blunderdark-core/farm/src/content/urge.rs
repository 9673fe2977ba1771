//! Urges, which decide where a zombie wanders to and what it is doing there.

use alloc::{collections::BTreeSet, vec::Vec};

use blunderdark_kernel::{
    collections::Gather,
    content::{AnyOf, DocPath, IdTable, Index, Renames, Validator},
    values::{Name, Percent},
};
use serde::{Deserialize, Serialize};

use crate::{
    entries::{Compiler, SubjectKind, kind, written},
    rules::condition::{Condition, ConditionDef},
};

written! {
    /// A reason for a zombie to go somewhere. It is skipped if the zombie can't get to any such place.
    UrgeDef {
        /// A word for what the zombie is doing there, which conditions can ask about with `is`.
        doing: Name,
        /// What must be true of the zombie.
        #[serde(rename = "if")]
        condition: Option<ConditionDef>,
        /// How likely the zombie is to follow the urge when it applies. By default, 100%.
        chance: Option<Percent>,
        /// Where the zombie goes.
        to: Goal<AnyOf<Name>>,
        /// For `company`: what must be true of the companion.
        with: Option<ConditionDef>,
    }
}

/// Where an urge leads.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Goal<T> {
    /// Any tile that the zombie can get to.
    Anywhere,
    /// The edge of the farm.
    Edge,
    /// The necromancer.
    Necromancer,
    /// The building that the zombie is assigned to.
    Post,
    /// Another zombie.
    Company,
    /// Any building with one of these ids or tags.
    Beside(T),
    /// The nearest building with one of these ids or tags that has a free bed.
    Inside(T),
}

/// Numbers the distinct `doing` words of the urges.
pub(super) fn declare_activities(urges: &[UrgeDef], renames: &Renames) -> IdTable<kind::Activity> {
    let words = Vec::from_iter(urges.iter().map(|urge| urge.doing).gather::<BTreeSet<_>>());
    IdTable::declare("activity", &words, |&word| word, renames, DocPath::Top, &mut Validator::default()).0
}

/// A compiled [`UrgeDef`].
#[derive(Debug)]
pub(crate) struct Urge {
    pub(crate) doing: Index<kind::Activity>,
    pub(crate) condition: Condition,
    pub(crate) chance: Percent,
    pub(crate) companion: Condition,
    pub(crate) to: Goal<Vec<Index<kind::Building>>>,
}

impl UrgeDef {
    pub(super) fn compile(&self, at: DocPath<'_>, cx: &mut Compiler) -> Urge {
        let mut kinds = |words, key| cx.members(|ids| &ids.buildings, words, at.field("to").field(key));
        let to = match &self.to {
            Goal::Anywhere => Goal::Anywhere,
            Goal::Edge => Goal::Edge,
            Goal::Necromancer => Goal::Necromancer,
            Goal::Post => Goal::Post,
            Goal::Company => Goal::Company,
            Goal::Beside(words) => Goal::Beside(kinds(words, "beside")),
            Goal::Inside(words) => Goal::Inside(kinds(words, "inside")),
        };
        if self.with.is_some() && !matches!(to, Goal::Company) {
            cx.validator.report(at.field("with"), "`with` goes with `company`");
        }
        Urge {
            companion: cx.condition(self.with.as_ref(), SubjectKind::Zombie, at.field("with")),
            doing: cx.ids.activities.resolve(self.doing, at.field("doing"), &mut cx.validator).unwrap_or_default(),
            condition: cx.condition(self.condition.as_ref(), SubjectKind::Zombie, at.field("if")),
            chance: cx.share(self.chance.unwrap_or(Percent::FULL), at.field("chance")),
            to,
        }
    }
}
