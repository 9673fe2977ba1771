//! The tree of unlocks: what a player can get or do, what that takes, and how a bot goes about it.

use alloc::{collections::BTreeSet, string::String, sync::Arc, vec::Vec};

use serde_json::Value;

use crate::{
    content::{Amounts, Predicate},
    values::Name,
};

/// Something that a player can get or do. Tools learn a game's content from these, so they need not name any of it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Unlock {
    /// Where it is written, as an [origin](crate::traits::Breakdown::origin). No two unlocks have the same.
    pub origin: Arc<str>,
    /// The name that players see.
    pub title: String,
    /// What sort of thing it is.
    pub kind: UnlockKind,
    /// What the first one costs, before any discount.
    pub price: Amounts,
    /// What must come first. Conditions that a player can't work towards, such as the season, are left out.
    pub requires: Predicate<Need>,
    /// The resources whose income or store it can add to.
    pub gives: BTreeSet<Name>,
    /// The priorities with which a bot gets and uses it, in order. Each `Any` is a choice among ways to do that.
    pub plan: Predicate<Need>,
    /// Changes to the game data, each as `PATH=VALUE`, after which no player can buy it.
    pub withheld_by: Vec<String>,
    /// The origins of the assets that it could be put in, if what it gives depends on that.
    pub hosts: Vec<Arc<str>>,
    /// The origin of the general settings that also govern it, such as those of all fusions.
    pub settings: Option<&'static str>,
}

/// The sorts of [`Unlock`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum UnlockKind {
    /// Something that the player pays for and keeps, such as a room, an upgrade or a creature.
    Asset,
    /// Knowledge that the player pays for once, such as a project or a skill.
    Knowledge,
    /// Something that the player can do again and again, such as a trade or an attack.
    Action,
    /// A milestone, which may be a victory.
    Milestone,
    /// An event, which comes and goes unasked.
    Event,
}

/// One part of what an [`Unlock`] requires, or of its plan.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Need {
    /// The unlock with this origin.
    Unlock(Arc<str>),
    /// Some amount of this resource.
    Stock(Name),
    /// A priority of a bot, as compiled game data has it.
    Priority(Value),
}

impl Unlock {
    /// An unlock that is free, requires nothing and gives nothing, for a ruleset to fill in.
    pub fn new(origin: Arc<str>, title: String, kind: UnlockKind) -> Self {
        Self {
            origin,
            title,
            kind,
            price: Amounts::new(),
            requires: Predicate::default(),
            gives: BTreeSet::new(),
            plan: Predicate::default(),
            withheld_by: Vec::new(),
            hosts: Vec::new(),
            settings: None,
        }
    }
}

impl Need {
    /// The need for one unlock.
    pub fn unlock(origin: impl Into<Arc<str>>) -> Predicate<Self> {
        Predicate::Test(Self::Unlock(origin.into()))
    }

    /// A plan of one priority.
    pub fn priority(priority: Value) -> Predicate<Self> {
        Predicate::Test(Self::Priority(priority))
    }

    /// A plan of any one of these priorities.
    pub fn one_of(priorities: impl IntoIterator<Item = Value>) -> Predicate<Self> {
        Predicate::Any(priorities.into_iter().map(Self::priority).collect())
    }

    /// A plan that may be followed or left out.
    pub fn optional(plan: Predicate<Self>) -> Predicate<Self> {
        Predicate::Any(alloc::vec![plan, Predicate::default()])
    }
}
