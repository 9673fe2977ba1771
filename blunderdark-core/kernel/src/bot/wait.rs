//! Why a bot's priority gives no command.

use alloc::{
    string::{String, ToString},
    sync::Arc,
    vec::Vec,
};
use core::{cell::RefCell, fmt};

use serde::Serialize;

use super::Goal;
use crate::{
    content::Bounds,
    traits::{Reason, told::Told},
    values::{Amount, Name, prose},
};

/// A priority that has something left to do, and can't do it now.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Wait {
    /// Where the priority is written, as an [origin](crate::traits::Breakdown::origin).
    pub origin: Arc<str>,
    /// What it is for, in a few words: `build crystal-mine`.
    pub goal: String,
    /// What it waits for. In JSON the reason also has its English as `text`.
    #[serde(serialize_with = "with_text")]
    pub reason: WaitReason,
}

fn with_text<S: serde::Serializer>(reason: &WaitReason, serializer: S) -> Result<S::Ok, S::Error> {
    Told::new(reason).serialize(serializer)
}

impl fmt::Display for Wait {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.goal, self.reason)
    }
}

/// What a priority waits for. In JSON it is an object with its values, whose `kind` is the variant's name in lower
/// case with hyphens.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[non_exhaustive]
pub enum WaitReason {
    /// The priority's own `if` or `surplus` does not hold. That is the bot's choice, and no rule of the game.
    Condition {
        /// The parts that don't hold.
        unmet: Vec<Goal>,
        /// The bounds on resources that make those parts fail.
        thresholds: Vec<Threshold>,
    },
    /// What it wants is locked.
    Locked {
        /// The unmet requirement, in English.
        needs: String,
    },
    /// The stock is less than the price.
    CannotAfford {
        /// The resource that is short.
        resource: Name,
        /// The price in that resource.
        needs: Amount,
        /// The stock.
        has: Amount,
        /// The capacity of the store, if the price is above it, so that waiting can't be enough.
        above_capacity: Option<Amount>,
    },
    /// The stock covers the price, but higher priorities are saving it.
    Savings {
        /// The resource that is being saved.
        resource: Name,
        /// The price in that resource.
        needs: Amount,
        /// The stock.
        has: Amount,
        /// How much is being saved.
        saved: Amount,
        /// The origin of the highest priority that saves it.
        by: Arc<str>,
    },
    /// What the price would leave can't pay the running costs for as long as the priority's `reserve`.
    Reserve {
        /// The resource that would run out.
        resource: Name,
        /// The price in that resource, which may be zero.
        needs: Amount,
        /// The stock, less any savings.
        has: Amount,
        /// The running costs for that long, less the income.
        reserve: Amount,
    },
    /// There is no place, worker or target for it.
    Lacks {
        /// What is missing, in English: `a free site`.
        what: String,
    },
    /// The game would refuse its command for another reason.
    Refused {
        /// The stable code of the refusal.
        code: &'static str,
        /// The refusal in English.
        message: String,
    },
}

/// A bound that a priority's own condition puts on a resource, and that stops the priority now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Threshold {
    /// The resource's id.
    pub resource: Name,
    /// Whether the bound is on the hourly surplus, and not on the stock.
    pub is_surplus: bool,
    /// The bound, as it is written.
    pub bound: Amount,
    /// Whether the bound is a maximum, so that the bot stops because it has enough.
    pub is_maximum: bool,
    /// The current value.
    pub now: Amount,
}

impl Threshold {
    /// The one of `bounds` that the value `now` breaks, if it breaks either.
    pub fn broken(resource: Name, is_surplus: bool, bounds: Bounds, now: Amount) -> Option<Self> {
        let is_maximum = now > bounds.most;
        let (bound, step) = if is_maximum { (bounds.most, 1) } else { (bounds.least, -1) };
        // `above` and `below` are compiled to inclusive bounds that are a millionth away from what was written.
        let written = Amount::from_millionths(bound.millionths().saturating_add(step));
        let bound = if written.millionths() % 10 == 0 { written } else { bound };
        (!bounds.contains(now)).then_some(Self { resource, is_surplus, bound, is_maximum, now })
    }
}

impl WaitReason {
    /// The reason for a refusal that no other variant describes.
    pub fn refused(refusal: &impl Reason) -> Self {
        Self::Refused { code: refusal.code(), message: refusal.to_string() }
    }

    /// The reason for a missing place, worker or target.
    pub fn lacks(what: impl fmt::Display) -> Self {
        Self::Lacks { what: what.to_string() }
    }

    /// How near a command that is stopped for this reason is to being given.
    fn nearness(&self) -> u8 {
        match self {
            Self::Condition { .. } | Self::Refused { .. } => 0,
            Self::Locked { .. } => 1,
            Self::Lacks { .. } => 2,
            Self::CannotAfford { above_capacity: Some(_), .. } => 3,
            Self::CannotAfford { .. } => 4,
            Self::Savings { .. } | Self::Reserve { .. } => 5,
        }
    }
}

impl fmt::Display for WaitReason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Condition { unmet, .. } => write!(f, "applies only while {}", prose::list(unmet, "and")),
            Self::Locked { needs } => write!(f, "is locked until {needs}"),
            Self::CannotAfford { resource, needs, has, above_capacity } => {
                write!(f, "needs {needs} {}, has {has}", resource.title())?;
                above_capacity.map_or(Ok(()), |capacity| write!(f, ", and the store holds only {capacity}"))
            }
            Self::Savings { resource, needs, has, saved, by } => {
                write!(f, "needs {needs} {}, has {has}, and {saved} is being saved, first by {by}", resource.title())
            }
            Self::Reserve { resource, needs, has, reserve } => {
                write!(f, "needs {needs} {} and a reserve of {reserve} for running costs, has {has}", resource.title())
            }
            Self::Lacks { what } => write!(f, "lacks {what}"),
            Self::Refused { message, .. } => write!(f, "is refused: {message}"),
        }
    }
}

/// For a ruleset's planner: keeps, of all that stops the commands that a priority tries, what is nearest to giving way.
#[derive(Debug, Default)]
pub struct Obstacles(RefCell<Option<WaitReason>>);

impl Obstacles {
    /// Records what stopped one command.
    #[cold]
    pub fn note(&self, reason: WaitReason) {
        let mut nearest = self.0.borrow_mut();
        let is_nearer = |old: &WaitReason| match (old, &reason) {
            // The lock that takes the fewest words to state has, as a rule, the fewest unmet parts.
            (WaitReason::Locked { needs: old }, WaitReason::Locked { needs }) => needs.len() < old.len(),
            _ => old.nearness() < reason.nearness(),
        };
        if nearest.as_ref().is_none_or(is_nearer) {
            *nearest = Some(reason);
        }
    }

    /// Records the worst of the `shortages` of one price, which is the one that is furthest from giving way.
    pub fn note_worst(&self, shortages: impl Iterator<Item = WaitReason>) {
        shortages.min_by_key(WaitReason::nearness).into_iter().for_each(|reason| self.note(reason));
    }

    /// Whether nothing has been recorded.
    pub fn is_empty(&self) -> bool {
        self.0.borrow().is_none()
    }

    /// The first of the nearest obstacles.
    pub fn nearest(self) -> Option<WaitReason> {
        self.0.into_inner()
    }
}
