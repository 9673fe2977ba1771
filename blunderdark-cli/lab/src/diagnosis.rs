//! What holds a bot back at the end of its game.

use blunderdark_core::{
    Name,
    bot::{Autoplay, Bot, NearestVictory, Wait, WaitReason},
};
use serde::{Deserialize, Serialize};

/// The most waiting priorities that are kept for a game, from the highest.
const MAX_WAITS: usize = 20;

/// What holds a bot back at the end of its game. Unless the game is stuck, it has only the thresholds.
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
    /// The bot's own bounds on resources that it lacks.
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
    /// What the highest priority that can't afford the resource is for.
    pub starved: String,
}

impl Diagnosis {
    /// It is `None` if there is nothing to say.
    pub(crate) fn of<R: Autoplay>(state: &R, bot: &Bot<R>, id: Name, is_stuck: bool) -> Option<Self> {
        let waits = bot.waits(state.view());
        let mut diagnosis = Self { thresholds: thresholds(&waits), ..Self::default() };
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

fn thresholds(waits: &[Wait]) -> Vec<Threshold> {
    let mut found = Vec::new();
    for wait in waits {
        let WaitReason::Condition { thresholds, .. } = &wait.reason else { continue };
        for bound in thresholds.iter().filter(|it| it.is_maximum && !it.is_surplus) {
            // A price above the store's capacity is the game's doing, and so is one that the bound would allow.
            let starves = |other: &&Wait| match other.reason {
                WaitReason::CannotAfford { resource, needs, above_capacity: None, .. } => {
                    resource == bound.resource && needs > bound.bound
                }
                _ => false,
            };
            found.extend(waits.iter().find(starves).map(|starved| Threshold {
                origin: wait.origin.to_string(),
                goal: wait.goal.clone(),
                resource: bound.resource,
                bound: bound.bound.to_string(),
                starved: starved.goal.clone(),
            }));
        }
    }
    found
}
