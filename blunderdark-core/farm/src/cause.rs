//! Why a stock changed and why a fight ended, as events report them.

use alloc::sync::Arc;

use blunderdark_kernel::values::Name;
use serde::{Deserialize, Serialize};

/// Why an amount was gained, lost or paid. In JSON it is an object whose `kind` names the variant.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[non_exhaustive]
pub enum Cause {
    /// A rule of the game data, such as a recipe, an ability, a tribute or a quest's reward.
    #[non_exhaustive]
    Rule {
        /// The piece of content that has the rule, as the ledger names it, such as `building:bone-mill`.
        owner: Arc<str>,
        /// The rule's id.
        rule: Name,
    },
    /// The price of a command.
    #[non_exhaustive]
    Price {
        /// What was paid for, as the ledger names it: a piece of content such as `building:well`, or a deed such as
        /// `water`.
        goods: Arc<str>,
    },
    /// What the shop gave in a purchase or a sale.
    Trade,
    /// What debris yielded when it was cleared.
    Clearing,
    /// The price of a cancelled job, or the salvage of a demolition.
    Refund,
    /// Gear that came back from a zombie.
    Gear,
    /// Food that a rule put into a trough.
    Feeding,
    /// A perishable stock was kept too long.
    Spoilage,
    /// The rewards of a battle or a raid.
    #[non_exhaustive]
    Loot {
        /// The opponent: a target, a band of raiders or another farm.
        target: Name,
    },
    /// What lay in a room of a dungeon.
    #[non_exhaustive]
    Treasure {
        /// The id of the dungeon.
        dungeon: Name,
        /// The id of the room.
        room: Name,
    },
    /// What raiders carried off.
    #[non_exhaustive]
    Plunder {
        /// The band of raiders, or the other farm.
        by: Name,
    },
    /// The farm began again.
    Prestige,
}

/// Why a battle or a raid ended as it did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Ending {
    /// No defender was left on the field.
    DefendersBeaten,
    /// No attacker was left on the field, and in a raid, every raider fell.
    AttackersBeaten,
    /// The player called the zombies back.
    Retreated,
    /// The attackers ran out of time.
    TimeRanOut,
    /// A raider got away with its plunder.
    Plundered,
    /// The raiders who survived left with nothing.
    DrivenOff,
}
