//! Buildings, with their jobs and crops.

use blunderdark_kernel::{
    collections::Named,
    content::{Cost, Index},
    simulation::Progress,
    values::{Amount, Footprint, Name, Percent, Tick, Ticks, Tile},
};

use crate::{Content, entries::kind, rules::rule::Rule, state::zombie::Statuses};

#[derive(Clone, Debug)]
pub(crate) struct Building {
    pub(crate) name: Name,
    pub(crate) kind: Index<kind::Building>,
    pub(crate) footprint: Footprint,
    pub(crate) turns: u8,
    /// 0 until it is finished.
    pub(crate) level: u8,
    pub(crate) damage: Percent,
    /// For it and its levels.
    pub(crate) paid: Cost,
    /// What a trough holds.
    pub(crate) food: Amount,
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
    pub(crate) fn new(name: Name, kind: Index<kind::Building>, at: Tile, turns: u8, content: &Content) -> Self {
        let (damage, paid, food, is_shut, job, crop) = Default::default();
        let footprint = content.buildings[kind].footprint(at, turns);
        Self { name, kind, footprint, turns: turns % 4, level: 0, damage, paid, food, is_shut, job, crop }
    }

    pub(crate) fn is_working(&self) -> bool {
        self.level > 0 && self.damage < Percent::FULL
    }

    /// A number that its kind has for each level.
    pub(crate) fn for_its_levels(&self, each: impl Into<usize>) -> usize {
        each.into() * usize::from(self.level)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Job {
    pub(crate) work: Work,
    pub(crate) progress: Progress,
    pub(crate) paid: Cost,
}

/// The zombies that a lab is working on are those whose duty says so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Work {
    /// Its next level, which may be its first.
    Level,
    Craft(Index<Rule>),
    Research(Index<kind::Project>),
    Mutate(Index<kind::Catalyst>, Option<Index<kind::Mutation>>),
    Fuse(Name),
}

#[derive(Clone, Debug)]
pub(crate) struct Crop {
    pub(crate) seed: Index<kind::Seed>,
    /// Kept for the zombie.
    pub(crate) name: Name,
    /// Which planting of the game it is, and so the key of its luck.
    pub(crate) number: u32,
    pub(crate) planted: Tick,
    pub(crate) growth: Progress,
    pub(crate) stage: u8,
    pub(crate) dose: Ticks,
    pub(crate) dry_from: Tick,
    /// How much of the time from `planted` to `dry_from` is wet.
    pub(crate) wet: Ticks,
    pub(crate) statuses: Statuses,
    /// Drawn when it ripens, and hidden until it is harvested.
    pub(crate) fate: Option<Fate>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Fate {
    pub(crate) breed: Index<kind::Breed>,
    pub(crate) quality: Index<kind::Quality>,
    pub(crate) mutation: Option<Index<kind::Mutation>>,
    pub(crate) is_twins: bool,
    /// Its mutation came while mutations were fleeting.
    pub(crate) is_fleeting: bool,
}

impl Crop {
    pub(crate) fn is_ripe(&self) -> bool {
        self.fate.is_some()
    }

    pub(crate) fn is_dry(&self, now: Tick) -> bool {
        !self.is_ripe() && self.dry_from <= now
    }

    /// How much growth it takes to come to a stage.
    pub(crate) fn threshold(&self, stage: u8, content: &Content) -> Amount {
        Amount::product([self.growth.whole().times(stage.into())], content.settings.ripe_stage().into())
    }

    pub(crate) fn stage_by_growth(&self, now: Tick, content: &Content) -> u8 {
        let done = self.growth.done(now);
        (0..=content.settings.ripe_stage()).rfind(|&stage| self.threshold(stage, content) <= done).unwrap_or(0)
    }

    /// The share of its life so far for which it has been wet.
    pub(crate) fn watered(&self, now: Tick) -> Amount {
        match now.since(self.planted).0 {
            0 => Amount::whole((!self.is_dry(now)).into()),
            age => Amount::product([Amount::whole(self.wet.0.saturating_sub(self.dry_from.since(now).0).into())], age)
                .min(Amount::ONE),
        }
    }
}
