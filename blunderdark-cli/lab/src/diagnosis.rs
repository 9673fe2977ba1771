//! What holds a bot back.

use std::{collections::BTreeMap, sync::Arc};

use blunderdark_core::{
    Name,
    bot::{Autoplay, Bot, NearestVictory, Wait, WaitReason},
};
use serde::{Deserialize, Serialize};

/// The most waiting priorities that are kept for a game, from the highest.
const MAX_WAITS: usize = 20;
/// A threshold that is seen less often than this is only a passing shortage.
const MIN_LOOKS: usize = 3;

/// What holds a bot back. Unless the game is stuck, it has only the thresholds.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Diagnosis {
    /// The victory that the bot is named after, or else the nearest one.
    pub victory: Option<Name>,
    /// That victory's goals that don't hold, in English.
    pub unmet: Vec<String>,
    /// What each priority waits for, highest first.
    pub waits: Vec<Waiting>,
    /// The bot's own bounds on resources that it lacked during the game. They are looked for only in a sweep.
    pub thresholds: Vec<Threshold>,
}

/// A priority that has something left to do, and can't do it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Waiting {
    /// Its path in the game data.
    pub origin: String,
    /// What it is for: `build crystal-mine`.
    pub goal: String,
    /// What it waits for, in English.
    pub reason: String,
}

/// A priority that is off because it takes the bot to have enough of a resource, while another can't afford a price.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Threshold {
    /// The path of the priority that is off.
    pub origin: String,
    /// What that priority is for.
    pub goal: String,
    /// The resource's id.
    pub resource: Name,
    /// The stock at which the priority stops.
    pub bound: String,
    /// What the priority that can't afford the resource is for.
    pub starved: String,
    /// The price that it can't afford.
    pub price: String,
    /// Whether it is still waiting at the end of the game.
    pub lasts: bool,
}

/// Looks for thresholds while a game is played. One look is not enough, since a priority may apply only now and then,
/// as a trade does while a merchant is there.
#[derive(Default)]
pub struct ThresholdLog {
    /// Each threshold, and how often it was seen.
    seen: BTreeMap<ThresholdKey, (Threshold, usize)>,
}

/// The origins of the priority that is off and of the starved one, and the resource.
type ThresholdKey = (Arc<str>, Arc<str>, Name);

impl ThresholdLog {
    /// The most looks in one game, which are otherwise a day apart.
    pub const MAX_LOOKS: u32 = 120;

    pub fn look(&mut self, waits: &[Wait]) {
        for wait in waits {
            let WaitReason::Condition { thresholds, .. } = &wait.reason else { continue };
            let bounds = thresholds.iter().filter(|it| it.is_maximum && !it.is_surplus);
            for (bound, other) in bounds.flat_map(|bound| waits.iter().map(move |other| (bound, other))) {
                // A price above the store's capacity is the game's doing.
                if let WaitReason::CannotAfford { resource, needs, above_capacity: None, .. } = other.reason
                    && resource == bound.resource
                {
                    let threshold = || Threshold {
                        origin: wait.origin.to_string(),
                        goal: wait.goal.clone(),
                        resource,
                        bound: bound.bound.to_string(),
                        starved: other.goal.clone(),
                        price: needs.to_string(),
                        lasts: false,
                    };
                    let key = (wait.origin.clone(), other.origin.clone(), resource);
                    self.seen.entry(key).or_insert_with(|| (threshold(), 0)).1 += 1;
                }
            }
        }
    }
}

impl Diagnosis {
    /// It is `None` if there is nothing to say.
    pub(crate) fn of<R: Autoplay>(
        state: &R,
        bot: &Bot<R>,
        id: Name,
        is_stuck: bool,
        log: ThresholdLog,
    ) -> Option<Self> {
        let waits = bot.waits(state.view());
        let thresholds =
            log.seen.into_iter().filter(|(_, (_, looks))| *looks >= MIN_LOOKS).map(|((_, starved, _), (it, _))| {
                Threshold { lasts: waits.iter().any(|wait| wait.origin == starved), ..it }
            });
        let mut diagnosis = Self { thresholds: thresholds.collect(), ..Self::default() };
        if is_stuck {
            if let Some(victory) = NearestVictory::of(state, Some(id)) {
                diagnosis.victory = Some(victory.id);
                diagnosis.unmet = victory.unmet.iter().map(ToString::to_string).collect();
            }
            let waiting = |it: &Wait| Waiting {
                origin: it.origin.to_string(),
                goal: it.goal.clone(),
                reason: it.reason.to_string(),
            };
            diagnosis.waits = waits.iter().take(MAX_WAITS).map(waiting).collect();
        }
        (diagnosis != Self::default()).then_some(diagnosis)
    }
}
