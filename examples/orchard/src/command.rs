//! What a player can ask for, why it may be refused, and the events that follow.

use std::fmt;

use blunderdark_core::{Amount, LAST_DAY, Name, Reason, Span, text::Tell};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// What a player can ask for. Plots count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub enum Command {
    /// Lets time pass.
    Wait(Span),
    /// Buys a tree and plants it.
    Plant {
        /// The kind of tree.
        kind: Name,
        /// A free plot.
        plot: u8,
    },
    /// Sells the crop of the tree on this plot, which then starts its next crop.
    Harvest(u8),
}

/// Why a command is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message says what its variant means")]
pub enum Refusal {
    #[error("there is no tree called `{0}`")]
    UnknownKind(Name),
    #[error("there is no free plot {0}")]
    NoFreePlot(u8),
    #[error("the tree costs {0} coins")]
    CannotAfford(Amount),
    #[error("nothing is ripe on plot {0}")]
    NothingRipe(u8),
    #[error("a game ends on day {LAST_DAY}")]
    EndOfTime,
}

impl Reason for Refusal {
    const CODES: &[&str] = &["unknown-kind", "no-free-plot", "cannot-afford", "nothing-ripe", "end-of-time"];

    fn code(&self) -> &'static str {
        match self {
            Self::UnknownKind(_) => "unknown-kind",
            Self::NoFreePlot(_) => "no-free-plot",
            Self::CannotAfford(_) => "cannot-afford",
            Self::NothingRipe(_) => "nothing-ripe",
            Self::EndOfTime => "end-of-time",
        }
    }
}

/// What an event reports. The tools look for its kind under the key `event`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
#[allow(missing_docs, reason = "the `Display` text says what each variant means")]
pub enum Happening {
    Planted { kind: Name, plot: u8 },
    Ripened { kind: Name, plot: u8, fruit: u16 },
    Froze { kind: Name, plot: u8 },
    Sold { kind: Name, plot: u8, coins: Amount },
    Reached { milestone: Name },
    Rejected { code: &'static str, reason: String },
}

impl fmt::Display for Happening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Planted { kind, plot } => write!(f, "plot {plot} is planted with {kind}"),
            Self::Ripened { kind, plot, fruit } => write!(f, "the {kind} on plot {plot} bears {fruit} fruit"),
            Self::Froze { kind, plot } => write!(f, "a frost kills the {kind} on plot {plot}"),
            Self::Sold { kind, plot, coins } => write!(f, "the {kind} crop of plot {plot} sells for {coins} coins"),
            Self::Reached { milestone } => write!(f, "{} is reached", milestone.title()),
            Self::Rejected { reason, .. } => write!(f, "refused: {reason}"),
        }
    }
}

// The orchard is not translated, so its messages are the English above.
impl Tell for Refusal {}
impl Tell for Happening {}
