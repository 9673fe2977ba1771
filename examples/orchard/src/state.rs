//! The state of a game, and the part of it that the player sees.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt,
};

use blunderdark_core::{
    Amount, Books, Date, Name, Seed,
    kernel::{saves::Format, traits::Base, values::Tick},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A game of the orchard.
#[derive(Clone, Debug, PartialEq)]
pub struct Orchard {
    pub(crate) base: Base<Self>,
    pub(crate) world: World,
}

/// Everything that the game's future depends on. It holds ids and nothing derived, so it is also the save format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct World {
    pub seed: Seed,
    pub now: Tick,
    /// The stock is `closing`.
    pub coins: Books,
    /// The trees by plot. Every kind is in the content.
    pub trees: BTreeMap<u8, Tree>,
    pub reached: BTreeSet<Name>,
}

impl Format for World {}

/// A tree on a plot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tree {
    /// The id of its kind.
    pub kind: Name,
    /// How far its crop has come.
    pub stage: Stage,
}

/// How far a crop has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Stage {
    /// The crop is due at this tick, which is in the future.
    Due(Tick),
    /// This much fruit is waiting to be harvested.
    Ripe(u16),
}

/// What a scenario changes in a new game.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    /// The coins to start with, in place of those in the game data.
    pub coins: Option<Amount>,
    /// The kinds of tree that are already planted, free of charge, from the first plot on.
    #[serde(default)]
    pub trees: Vec<Name>,
}

/// All that the player knows. A scenario's `expect` names its fields.
#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Report {
    /// The time on the game's clock.
    pub date: Date,
    /// The coins in hand.
    pub coins: Amount,
    /// The trees by plot.
    pub trees: BTreeMap<u8, Tree>,
    /// The milestones that have been reached.
    pub reached: BTreeSet<Name>,
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "The orchard on {}, with {} coins", self.date, self.coins)?;
        for (plot, Tree { kind, stage }) in &self.trees {
            match stage {
                Stage::Due(_) => writeln!(f, "  plot {plot}: {kind}, growing")?,
                Stage::Ripe(fruit) => writeln!(f, "  plot {plot}: {kind}, with {fruit} fruit")?,
            }
        }
        self.reached.iter().try_for_each(|milestone| writeln!(f, "  reached: {}", milestone.title()))
    }
}
