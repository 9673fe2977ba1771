//! Buildings, with their jobs and crops.

use blunderdark_kernel::{
    collections::Named,
    content::{Cost, Index},
    simulation::Progress,
    values::{Amount, Footprint, Name, Percent, Tick, Ticks, Tile},
};

use crate::{Content, entries::kind, rules::rule::Rule, state::zombie::Statuses};

/// A building on the farm. Plots, gates and zones are buildings too.
#[derive(Clone, Debug)]
pub(crate) struct Building {
    pub(crate) name: Name,
    pub(crate) kind: Index<kind::Building>,
    pub(crate) footprint: Footprint,
    /// How many quarter turns the building is rotated by, from 0 to 3.
    pub(crate) turns: u8,
    /// The level, which is 0 until construction has finished.
    pub(crate) level: u8,
    /// The damage taken. At 100% the building stops working.
    pub(crate) damage: Percent,
    /// The total that has been paid for the building and its upgrades.
    pub(crate) paid: Cost,
    /// The food in the building, if it is a trough.
    pub(crate) food: Amount,
    /// Whether the building is a gate that has been shut, and so blocks walkers.
    pub(crate) is_shut: bool,
    pub(crate) job: Option<Job>,
    pub(crate) crop: Option<Crop>,
}

impl Named for Building {
    fn name(&self) -> &Name {
        &self.name
    }
}

impl Building {
    /// Creates an unfinished building, at level 0.
    pub(crate) fn new(name: Name, kind: Index<kind::Building>, at: Tile, turns: u8, content: &Content) -> Self {
        let (damage, paid, food, is_shut, job, crop) = Default::default();
        let footprint = content.buildings[kind].footprint(at, turns);
        Self { name, kind, footprint, turns: turns % 4, level: 0, damage, paid, food, is_shut, job, crop }
    }

    /// Whether the building is finished and not completely wrecked.
    pub(crate) fn is_working(&self) -> bool {
        self.level > 0 && self.damage < Percent::FULL
    }

    /// Multiplies a per-level number, such as a capacity, by the building's level.
    pub(crate) fn for_its_levels(&self, each: impl Into<usize>) -> usize {
        each.into() * usize::from(self.level)
    }
}

/// The timed work that a building is doing. A building has at most one job at a time.
#[derive(Clone, Debug)]
pub(crate) struct Job {
    pub(crate) work: Work,
    pub(crate) progress: Progress,
    /// What was paid to start the job.
    pub(crate) paid: Cost,
}

/// What a job achieves. A lab's job doesn't list its zombies: they are the ones whose duty is `Duty::InLab` for that
/// lab.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Work {
    /// Raising the building by one level. The initial construction is the step from level 0 to 1.
    Level,
    /// Crafting the recipe that this rule defines.
    Craft(Index<Rule>),
    Research(Index<kind::Project>),
    /// Mutating a zombie with a catalyst, towards a particular mutation if one is given.
    Mutate(Index<kind::Catalyst>, Option<Index<kind::Mutation>>),
    /// Fusing two zombies into a new one, for which this name is reserved.
    Fuse(Name),
}

/// A zombie growing in a plot.
#[derive(Clone, Debug)]
pub(crate) struct Crop {
    pub(crate) seed: Index<kind::Seed>,
    /// The name that is reserved for the zombie that will be harvested.
    pub(crate) name: Name,
    /// The serial number of this planting. It keys the random rolls that are made when the crop ripens.
    pub(crate) number: u32,
    pub(crate) planted: Tick,
    pub(crate) growth: Progress,
    /// The stage of growth, from 0 to `Settings::ripe_stage`. It follows from `growth`, so it is not saved.
    pub(crate) stage: u8,
    /// How long one watering lasts before the `Moisture` stat is applied. It is drawn at planting.
    pub(crate) dose: Ticks,
    /// The tick at which the last watering runs out.
    pub(crate) dry_from: Tick,
    /// How much of the time from `planted` to `dry_from` the crop is wet. This includes any part that is still to come.
    pub(crate) wet: Ticks,
    pub(crate) statuses: Statuses,
    /// What the crop will yield. It is drawn when the crop ripens, and hidden from the player until the harvest.
    pub(crate) fate: Option<Fate>,
}

/// The outcome of the random rolls that decide what a ripe crop yields.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fate {
    pub(crate) breed: Index<kind::Breed>,
    pub(crate) quality: Index<kind::Quality>,
    pub(crate) mutation: Option<Index<kind::Mutation>>,
    pub(crate) is_twins: bool,
    /// Whether the farm's `Fleeting` stat was on when the crop ripened. If so, the zombie gets the mutation only if
    /// that stat is still on at the harvest.
    pub(crate) is_fleeting: bool,
}

impl Crop {
    pub(crate) fn is_ripe(&self) -> bool {
        self.fate.is_some()
    }

    /// Whether the crop ripened without ever being watered.
    pub(crate) fn has_withered(&self) -> bool {
        self.is_ripe() && self.wet.0 == 0
    }

    pub(crate) fn is_dry(&self, now: Tick) -> bool {
        !self.is_ripe() && self.dry_from <= now
    }

    /// The amount of growth at which the crop reaches a stage. The stages are evenly spaced.
    pub(crate) fn threshold(&self, stage: u8, content: &Content) -> Amount {
        Amount::product([self.growth.total_work().times(stage.into())], content.settings.ripe_stage().into())
    }

    /// The highest stage whose threshold the crop has reached.
    pub(crate) fn stage_by_growth(&self, now: Tick, content: &Content) -> u8 {
        let done = self.growth.done(now);
        (0..=content.settings.ripe_stage()).rfind(|&stage| self.threshold(stage, content) <= done).unwrap_or(0)
    }

    /// The fraction of its life so far, from 0 to 1, for which the crop has been wet.
    pub(crate) fn watered(&self, now: Tick) -> Amount {
        match now.since(self.planted).0 {
            0 => Amount::whole((!self.is_dry(now)).into()),
            age => Amount::product([Amount::whole(self.wet.0.saturating_sub(self.dry_from.since(now).0).into())], age)
                .min(Amount::ONE),
        }
    }
}
