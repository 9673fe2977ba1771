//! Setups: what a scenario places on top of a new game.
//!
//! Every world starts here, as a plain new game is the empty [`Setup`]. `placer` builds the world with the same
//! placement checks that commands use, and reports problems by their path in the setup. `renames` updates the ids in a
//! setup that was written for older game data.

mod placer;
mod renames;
mod showcase;

use alloc::{collections::BTreeMap, vec::Vec};

use blunderdark_kernel::{
    content::{Amounts, Date, DocPath, Validator, set_stocks},
    simulation::Seed,
    traits::Stepper,
    values::{Amount, Name, Percent, Tile},
};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::{
    Content, Order, content::settings::Settings, entries::written, play::WorldMut, setup::placer::Placer, state::World,
};

/// What is placed on top of a new game, free of cost, unlocks and time. Nothing in it counts as happening, so it earns
/// no rewards.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Setup {
    /// Turns off what the player does not ask for: events, pests, changes of weather and the tutorial.
    quiet: bool,
    /// When the game begins. By default it is the calendar's start.
    time: Option<Date>,
    /// These stocks are set, and the rest are as in a new game.
    resources: Amounts,
    /// The necromancer's level, with the experience that it takes.
    level: Option<u8>,
    /// The id of the first weather. In a quiet game it stays. By default it is `settings.start.weather`.
    weather: Option<Name>,
    /// The ids of the events that are under way. Each lasts as long as it can.
    events: Vec<Name>,
    /// The ids of the lands that the farm owns, in addition to the first.
    lands: Vec<Name>,
    /// Whether the lands come without their debris.
    cleared: bool,
    /// The tiles that are covered with each kind of ground.
    ground: BTreeMap<Name, Vec<Tile>>,
    /// The ids of the projects that are finished.
    research: Vec<Name>,
    /// The rank of each skill that is learnt.
    skills: BTreeMap<Name, u8>,
    /// The ids of the milestones that are reached, in addition to those whose conditions hold.
    reached: Vec<Name>,
    /// Targets that have been beaten.
    conquered: Vec<Name>,
    /// Dungeons that have been cleared.
    dungeons: Vec<Name>,
    /// How often each deed has been done.
    done: BTreeMap<Name, u32>,
    /// Finished buildings, in addition to those of a new game.
    buildings: Vec<BuildingSetup>,
    /// Plots, and the crops in them.
    plots: Vec<PlotSetup>,
    /// The zombies that the farm has.
    zombies: Vec<ZombieSetup>,
}

written! {
    /// A finished building.
    BuildingSetup {
        /// The name that commands use for the building. By default it is its kind and a number.
        #[serde(rename = "as")]
        name: Option<Name>,
        /// The id of the kind of building.
        kind: Name,
        /// The top left tile of the building.
        at: Tile,
        /// How many quarter turns clockwise it is turned. By default 0.
        turns: Option<u8>,
        /// The building's level. By default 1.
        level: Option<u8>,
        /// The share of its health that the building has lost. By default, 0%.
        damage: Option<Percent>,
        /// How much food a trough holds. By default 0.
        food: Option<Amount>,
    }

    /// A plot, or a block of them.
    PlotSetup {
        /// The name that commands use for the plot. With a `size`, the names are numbered from 1.
        #[serde(rename = "as")]
        name: Option<Name>,
        /// The id of the kind of plot. By default it is `settings.start.plot`.
        kind: Option<Name>,
        /// The tile of the plot, or the top left tile of the block.
        at: Tile,
        /// How many plots the block has across and down. By default there is one plot.
        size: Option<[u8; 2]>,
        /// The id of the seed that is planted and watered in each plot. By default the plots are empty.
        seed: Option<Name>,
        /// The ids of the statuses that each crop has.
        #[serde(default)]
        statuses: Vec<Name>,
        /// Whether the crops are already ripe.
        #[serde(default)]
        ripe: bool,
    }

    /// A zombie, or several alike. They go into the Crypt when the farm is full.
    ZombieSetup {
        /// The name that commands use for the zombie. With a `count`, the names are numbered from 1.
        #[serde(rename = "as")]
        name: Option<Name>,
        /// The id of the kind of zombie.
        kind: Name,
        /// How many zombies there are. By default 1.
        count: Option<u16>,
        /// The id of the zombie's quality. By default it is the lowest.
        quality: Option<Name>,
        /// The id of the zombie's personality. By default it is drawn at random.
        personality: Option<Name>,
        /// The zombie's level. By default 1.
        level: Option<u8>,
        /// The zombie's happiness, from 0 to 100. By default it is that of a new zombie.
        happiness: Option<Amount>,
        /// The share of its health that the zombie has lost, below 100%. By default, 0%.
        wounds: Option<Percent>,
        /// The ids of the zombie's mutations.
        #[serde(default)]
        mutations: Vec<Name>,
        /// The ids of the zombie's statuses.
        #[serde(default)]
        statuses: Vec<Name>,
        /// The order that the zombie has been given. By default it roams.
        order: Option<Order>,
        /// The tile where the zombie stands until it next chooses where to go.
        at: Option<Tile>,
    }
}

impl Setup {
    /// Reports whatever prevents a plain new game from being built with this game data.
    pub(super) fn check_start(content: &Content, validator: &mut Validator) {
        let (_, found) = Self::default().build_world(content, Seed(0));
        found
            .into_problems()
            .into_iter()
            .for_each(|problem| validator.report_at(problem.path().to_vec(), problem.message().into()));
    }

    /// Whether the setup gives nothing that a new game lacks, apart from events.
    pub(crate) fn is_plain(&self, content: &Content) -> bool {
        let is_no_more = |(id, &amount): (&Name, &Amount)| {
            content.ids.resources.find(id).is_some_and(|it| amount <= content.resources[it].start)
        };
        let rest = Self { resources: Amounts::new(), events: Vec::new(), ..self.clone() };
        self.resources.iter().all(is_no_more) && json!(rest) == json!(Self::default())
    }

    /// Builds the world that this setup describes. The world must not be played unless the validator is clean.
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

    /// Returns the starting stock of each resource. A stock given in `resources` overrides the experience that `level`
    /// implies.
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
