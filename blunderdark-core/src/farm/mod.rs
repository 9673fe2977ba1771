//! The Zombie Farm: grow zombies from seeds, care for them, build the farm that they live on, and lead them to war.
//!
//! [`Farm`] is the state, [`Command`] is what a player can do, and [`View`] is what a player can know.
//!
//! ```
//! use blunderdark_core::{Span, Tile, farm::{Command, Farm}, step};
//!
//! let (grave, bob) = ("grave".parse()?, "bob".parse()?);
//! let game = step(Farm::new(blunderdark_gamedata::content::<Farm>(), 7), &[
//!     Command::build("zombie-plot".parse()?, Tile(5, 5)).named(grave),
//!     Command::plant(grave, "shambler-seed".parse()?).named(bob),
//!     Command::Water(grave),
//!     Command::Wait(Span::hours(2)),
//!     Command::Harvest(grave),
//! ]);
//! assert_eq!(game.view().zombie(bob).unwrap().kind, "shambler");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod battle;
mod bot;
mod command;
mod content;
mod derived;
mod happening;
#[cfg(feature = "laws")]
mod laws;
pub mod league;
mod play;
mod query;
mod recruit;
mod refusal;
mod renames;
mod rules;
mod save;
mod setup;
mod state;

use alloc::{
    collections::{BTreeMap, BTreeSet},
    format,
    string::String,
    sync::Arc,
    vec::Vec,
};

pub use self::{
    command::{Command, Order},
    content::{Content, Definition, zombie::Body},
    happening::{Happening, Parting, Task},
    query::{
        BattleInfo, BuildingInfo, CropInfo, DelveInfo, FighterInfo, HordeInfo, JobInfo, Offer, Preview, QuestInfo,
        Report, RuleInfo, SpellInfo, TargetInfo, View, Waypoint, ZombieInfo,
    },
    recruit::{Recruit, recommended, trial},
    refusal::Refusal,
    setup::Setup,
    state::war::BattleSummary,
};
use crate::{
    farm::{
        battle::LONGEST_BATTLE,
        play::Turn,
        save::format::Saved,
        state::{Scene, World},
    },
    kernel::{
        cost::{Amounts, ResourceKind},
        game::{Game, game, usual_engine, usual_ruleset},
        gather::Gather,
        name::Name,
        ruleset::{Event, Ruleset, Stepper, inner::Engine},
        save::{LoadError, Provenance, note::LoadNote},
        time::Ticks,
    },
};

const TICKS_PER_MINUTE: u32 = 5;

game! {
    /// A game of the farm.
    Farm
}

impl Ruleset for Farm {
    const NAME: &'static str = "farm";
    const REVISION: u32 = 2;

    usual_ruleset!();

    fn census(content: &Content) -> String {
        let Content { buildings, breeds, mutations, projects, rules, .. } = content;
        let [buildings, breeds, mutations, projects] = [buildings.len(), breeds.len(), mutations.len(), projects.len()];
        format!(
            "{buildings} buildings, {breeds} zombies, {mutations} mutations, {projects} projects and {} rules",
            rules.len()
        )
    }

    fn resources(&self) -> Amounts {
        self.scene().stocks(|kind| kind == ResourceKind::Currency)
    }

    fn map(&self, floor: u8) -> Option<String> {
        (floor == 1).then(|| self.scene().map())
    }

    fn rules_used(&self) -> BTreeMap<Arc<str>, bool> {
        let is_used = |place| self.0.world.derived.trace.as_ref().is_some_and(|trace| trace.rules.has(place));
        let (content, trace) = (&self.0.content, self.0.world.derived.trace.as_ref());
        let powers = content
            .ids
            .traits
            .indices()
            .filter(|&it| !content.traits[it].powers.is_empty())
            .map(|it| content.ids.traits.entry(it));
        let powers = powers.map(|it| {
            (
                format!("{}.powers", content.entries[it].origin).into(),
                trace.is_some_and(|trace| trace.entries.has(it.place())),
            )
        });
        content
            .rules
            .iter()
            .enumerate()
            .map(|(place, rule)| (rule.origin.clone(), is_used(place)))
            .chain(powers)
            .gather()
    }
}

impl Engine<Self> for Farm {
    usual_engine!();

    fn run(
        &mut self,
        command: &Command,
        stepper: Stepper,
        sink: &mut dyn FnMut(Event<Happening>),
    ) -> Result<(), Refusal> {
        let Game { content, world, .. } = &mut *self.0;
        Turn::new(content, world, stepper, sink).run(command)
    }

    fn from_saved(
        content: Arc<Content>,
        saved: &Saved,
        provenance: Provenance,
        notes: &mut BTreeSet<LoadNote>,
    ) -> Result<Self, LoadError> {
        let world = World::from_saved(&content, saved, provenance, notes)?;
        Ok(Self::of(content, world))
    }

    fn lasts(&self, command: &Command) -> Option<Ticks> {
        self.scene().lasts(command)
    }

    fn unpause(&self) -> Option<Command> {
        self.0.world.war.battle.as_ref().map(|_| Command::Fight(LONGEST_BATTLE))
    }

    fn with_name(&self, command: &Command, spare: Name) -> Command {
        let mut named = self.scene().up_to_date(command).into_owned();
        if let Some(name @ None) = named.name_mut() {
            *name = self.scene().affordable_plan(command).ok().and_then(|plan| plan.creates).or(Some(spare));
        }
        named
    }
}
