//! Why a stock changed, and whose side a fighter is on, as events report them.

use alloc::sync::Arc;

use blunderdark_kernel::{
    message,
    text::{Value, term},
    values::Name,
};
use serde::{Deserialize, Serialize};

/// Why an amount was gained, lost or paid. In JSON it is an object whose `kind` names the variant.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[non_exhaustive]
pub enum Cause {
    /// A rule of the game data, such as a trait, a recipe or a merchant's offer.
    #[non_exhaustive]
    Rule {
        /// The piece of content that has the rule, as the ledger names it, such as `room:crystal-mine`.
        owner: Arc<str>,
        /// The rule's id.
        rule: Name,
        /// Whether an invasion triggered the rule, by its arrival, its course or its end.
        in_fight: bool,
    },
    /// What fallen invaders left.
    Loot,
    /// What invaders took when they sacked a room.
    Plunder,
    /// The price of a cancelled job or order, or the salvage of a demolition.
    Refund,
    /// Building a room, a hallway or a link.
    Building,
    /// An upgrade or a feature.
    Upgrade,
    /// Repairing a room.
    Repair,
    /// Recruiting an inhabitant.
    Recruiting,
    /// A research project.
    Research,
    /// Digging a floor.
    Digging,
    /// Making a hybrid.
    Fusion,
    /// Buying a trap.
    Trap,
}

impl Cause {
    /// The cause as a part of a message, with the rule's holder or else the room.
    pub(crate) fn tell(&self, holder: Option<Name>, room: Option<Name>) -> Value {
        let cause = match *self {
            Self::Rule { rule, .. } => term("rule", rule),
            Self::Loot => message!(CAUSE_LOOT).into(),
            Self::Plunder => message!(CAUSE_PLUNDER).into(),
            Self::Refund => message!(CAUSE_REFUND).into(),
            Self::Building => message!(CAUSE_BUILDING).into(),
            Self::Upgrade => message!(CAUSE_UPGRADE).into(),
            Self::Repair => message!(CAUSE_REPAIR).into(),
            Self::Recruiting => message!(CAUSE_RECRUITING).into(),
            Self::Research => message!(CAUSE_RESEARCH).into(),
            Self::Digging => message!(CAUSE_DIGGING).into(),
            Self::Fusion => message!(CAUSE_FUSION).into(),
            Self::Trap => message!(CAUSE_TRAP).into(),
        };
        holder.or(room).into_iter().fold(cause, |cause, place| message!(CAUSE_AT, cause, place).into())
    }

    /// Whether the amount belongs in the account of an invasion.
    pub(crate) fn is_of_fight(&self) -> bool {
        matches!(self, Self::Loot | Self::Plunder | Self::Rule { in_fight: true, .. })
    }
}

/// One of the two sides in an invasion.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Side {
    /// The dungeon and its inhabitants.
    Dungeon,
    /// The invaders.
    Invaders,
}
