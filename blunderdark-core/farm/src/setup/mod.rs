//! What a scenario places on top of a new game.

mod placer;
mod renames;

use alloc::{collections::BTreeMap, vec::Vec};

use blunderdark_kernel::{
    content::{Amounts, Date, DocPath, Validator, set_stocks},
    simulation::Seed,
    traits::Stepper,
    values::{Amount, Name, Percent, Tile},
};
use serde::{Deserialize, Serialize};

use crate::{
    Content, Order, content::settings::Settings, entries::written, play::WorldMut, setup::placer::Placer, state::World,
};

/// What is placed on top of a new game, free of cost, unlocks and time. Nothing in it counts as happening, so it earns no rewards.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Setup {
    /// Turns off what comes unasked: events, pests, changes of weather and the tutorial.
    quiet: bool,
    /// When the game begins.
    time: Option<Date>,
    /// These stocks are set, and the rest are as in a new game.
    resources: Amounts,
    /// The necromancer's level, with the experience that it takes.
    level: Option<u8>,
    /// In a quiet game it stays.
    weather: Option<Name>,
    /// Each lasts as long as it can.
    events: Vec<Name>,
    lands: Vec<Name>,
    /// The lands come without their debris.
    cleared: bool,
    /// Tiles of each sort of ground.
    ground: BTreeMap<Name, Vec<Tile>>,
    research: Vec<Name>,
    /// The rank of each.
    skills: BTreeMap<Name, u8>,
    /// Milestones that are had, beside those whose conditions hold.
    reached: Vec<Name>,
    /// Targets that have been beaten.
    conquered: Vec<Name>,
    /// Dungeons that have been cleared.
    dungeons: Vec<Name>,
    /// How often each deed has been done.
    done: BTreeMap<Name, u32>,
    buildings: Vec<BuildingSetup>,
    plots: Vec<PlotSetup>,
    zombies: Vec<ZombieSetup>,
}

written! {
    /// A finished building.
    BuildingSetup {
        /// What commands call it.
        #[serde(rename = "as")]
        name: Option<Name>,
        kind: Name,
        at: Tile,
        /// Quarter turns clockwise.
        turns: Option<u8>,
        level: Option<u8>,
        damage: Option<Percent>,
        /// What a trough holds.
        food: Option<Amount>,
    }

    /// A plot, or a block of them.
    PlotSetup {
        /// What commands call it. Those of a block are numbered after this.
        #[serde(rename = "as")]
        name: Option<Name>,
        /// By default, the plain one.
        kind: Option<Name>,
        at: Tile,
        /// How many there are across and down.
        size: Option<[u8; 2]>,
        /// What is planted in it, and watered.
        seed: Option<Name>,
        /// Those of its crop.
        #[serde(default)]
        statuses: Vec<Name>,
        #[serde(default)]
        ripe: bool,
    }

    /// A zombie, or several alike. They go into the Crypt when the farm is full.
    ZombieSetup {
        /// What commands call it. Several are numbered after this.
        #[serde(rename = "as")]
        name: Option<Name>,
        kind: Name,
        count: Option<u16>,
        /// By default, the lowest.
        quality: Option<Name>,
        /// By default it is drawn.
        personality: Option<Name>,
        level: Option<u8>,
        happiness: Option<Amount>,
        wounds: Option<Percent>,
        #[serde(default)]
        mutations: Vec<Name>,
        #[serde(default)]
        statuses: Vec<Name>,
        /// What it has been told to do.
        order: Option<Order>,
        /// Where it stands until it next makes up its mind.
        at: Option<Tile>,
    }
}

impl Setup {
    /// Game data must leave room for a new game.
    pub(super) fn check_start(content: &Content, validator: &mut Validator) {
        let (_, found) = Self::default().build_world(content, Seed(0));
        found
            .into_problems()
            .into_iter()
            .for_each(|problem| validator.report_at(problem.path().to_vec(), problem.message().into()));
    }

    /// The world is not fit to play unless the audit is clean.
    pub(super) fn build_world(&self, content: &Content, seed: Seed) -> (World, Validator) {
        let (mut validator, top) = (Validator::default(), DocPath::Top);
        let now = self.time.map_or(content.calendar.start, |date| {
            content.calendar.compile_date(date, top.field("time"), &mut validator)
        });
        let mut world = World::bare(content, seed, now, self.stocks(content, &mut validator).into_iter());
        world.is_quiet = self.quiet;
        let mut discard = drop;
        let mut placer =
            Placer::new(WorldMut::new(content, &mut world, Stepper::Fast, &mut discard), content, validator);
        placer.apply(self);
        let validator = placer.finish();
        (world, validator)
    }

    fn stocks(&self, content: &Content, validator: &mut Validator) -> Vec<Amount> {
        let (mut stocks, learning) =
            (Vec::from_iter(content.resources.iter().map(|it| it.start)), &content.settings.learning);
        let (list, at) = (DocPath::Top.field("resources"), DocPath::Top.field("level"));
        if let Some(level) = self.level.filter(|&level| validator.within(level, 1..=learning.top_level, "a level", at))
        {
            stocks[content.settings.experience.as_usize()] = Settings::experience_for(level, learning.level_cost);
        }
        set_stocks(&mut stocks, &self.resources, &content.ids.resources, list, validator);
        stocks
    }
}
