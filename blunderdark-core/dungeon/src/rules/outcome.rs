//! The stages and outcomes of an invasion, which conditions test and events report.

use core::fmt;

use blunderdark_kernel::{
    message,
    text::{Message, Tell},
};
use serde::{Deserialize, Serialize};

/// How far an invasion has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Stage {
    /// The warning has been given.
    Coming,
    /// The invaders are in the dungeon.
    UnderWay,
}

/// A fact about how an invasion ended. Several can be true of one invasion.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Fact {
    /// Held: every invader fell or was taken.
    Slain,
    /// Held: the invaders' morale broke, or the last of them fled.
    Routed,
    /// Held: the invaders ran out of turns.
    Outlasted,
    /// Lost: the Altar fell.
    AltarFell,
    /// Lost: the invaders met their objectives.
    Plundered,
    /// Lost: the player gave up.
    Surrendered,
    /// The invasion was called off, and counts as neither held nor lost.
    CalledOff,
    /// No defender was defeated.
    Flawless,
    /// No invader fell or was taken.
    Unopposed,
    /// The invaders' leader fell or was taken.
    LeaderFell,
    /// A rule brought the invasion, and not the schedule.
    Unscheduled,
}

impl Fact {
    pub(crate) fn is_held(self) -> bool {
        matches!(self, Self::Slain | Self::Routed | Self::Outlasted)
    }

    pub(crate) fn is_lost(self) -> bool {
        matches!(self, Self::AltarFell | Self::Plundered | Self::Surrendered)
    }
}

impl Tell for Fact {
    fn message(&self) -> Message {
        match self {
            Self::Slain => message!(OUTCOME_SLAIN),
            Self::Routed => message!(OUTCOME_ROUTED),
            Self::Outlasted => message!(OUTCOME_OUTLASTED),
            Self::AltarFell => message!(OUTCOME_ALTAR_FELL),
            Self::Plundered => message!(OUTCOME_PLUNDERED),
            Self::Surrendered => message!(OUTCOME_SURRENDERED),
            Self::CalledOff => message!(OUTCOME_CALLED_OFF),
            Self::Flawless => message!(OUTCOME_FLAWLESS),
            Self::Unopposed => message!(OUTCOME_UNOPPOSED),
            Self::LeaderFell => message!(OUTCOME_LEADER_FELL),
            Self::Unscheduled => message!(OUTCOME_UNSCHEDULED),
        }
    }
}

impl fmt::Display for Fact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}
