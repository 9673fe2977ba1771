//! What earns a prize.

use blunderdark_kernel::{
    content::{DocPath, Index, Resource},
    values::{Amount, Name, Span, Ticks},
};
use serde::{Deserialize, Serialize};

use crate::entries::{Compiler, written};

written! {
    /// What earns a prize.
    EarnedDef {
        /// The id of the resource that is the score. For a `zone`, it is the zone that must be held.
        score: Name,
        /// How good the score must be.
        by: Merit,
        /// How long a farm must wait before it can win the prize again.
        every: Span,
    }
}

/// How good a score must be to earn a prize.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) enum Merit {
    /// No other player's is higher, and there is at least one other.
    First,
    /// Any score earns the prize, once for each point.
    Each,
    /// The player has scored, and all the players' scores together come to this much.
    Total(Amount),
    /// The player's guild holds the zone.
    Zone,
}

/// A compiled [`EarnedDef`].
#[derive(Debug)]
pub(crate) struct Earned {
    pub(crate) score: Index<Resource>,
    pub(crate) by: Merit,
    pub(crate) every: Ticks,
}

impl Merit {
    /// How many times a score earns the prize, beside the scores of the other players.
    pub(crate) fn times(self, score: Amount, others: &[Amount]) -> u16 {
        let is_earned = match self {
            Self::First => !others.is_empty() && others.iter().all(|&it| it <= score),
            Self::Each => return score.floor().clamp(0, MOST_TIMES.into()) as u16,
            Self::Total(goal) => goal <= score + others.iter().copied().sum(),
            Self::Zone => false,
        };
        (is_earned && score > Amount::ZERO).into()
    }
}

/// The most times that one award gives its prize.
const MOST_TIMES: u16 = 1000;

impl EarnedDef {
    pub(super) fn compile(&self, at: DocPath<'_>, cx: &mut Compiler) -> Earned {
        Earned {
            score: cx.resource(self.score, at.field("score")),
            by: self.by,
            every: cx.length(self.every, at.field("every")),
        }
    }
}
