//! The dungeon: build it, staff it, feed it, study in it and defend it.
//!
//! [`Dungeon`] is the state, [`Command`] is what a player can do, and [`View`] is what a player can know.

mod bot;
mod command;
mod content;
mod derived;
mod happening;
#[cfg(feature = "laws")]
mod laws;
mod play;
mod query;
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
    command::Command,
    content::{Content, Definition, fighter::Combat},
    happening::{Departure, Happening, Task},
    query::{
        Catalogue, Change, EventInfo, FusionInfo, Goal, InhabitantInfo, InvaderInfo, InvasionInfo, JobInfo, Offer,
        Preview, Report, RoomInfo, RuleInfo, StatusInfo, TrapInfo, VictoryInfo, View, Warning, WorkInfo,
    },
    refusal::Refusal,
    rules::outcome::{Fact, Stage},
    setup::Setup,
};
use self::{
    play::Turn,
    save::format::Saved,
    state::{Scene, World},
};
use crate::kernel::{
    cost::{Amounts, ResourceKind},
    game::{Game, game, usual_engine, usual_ruleset},
    gather::Gather,
    name::Name,
    ruleset::{Event, Ruleset, Stepper, inner::Engine},
    save::{LoadError, Provenance, note::LoadNote},
};

const TICKS_PER_MINUTE: u32 = 1;

game! {
    /// A game of the dungeon.
    Dungeon
}

impl Ruleset for Dungeon {
    const NAME: &'static str = "dungeon";
    const REVISION: u32 = 2;

    usual_ruleset!();

    fn census(content: &Content) -> String {
        let Content { rooms, upgrades, species, projects, rules, .. } = content;
        let [rooms, upgrades, species, projects] = [rooms.len(), upgrades.len(), species.len(), projects.len()];
        format!(
            "{rooms} rooms, {upgrades} upgrades, {species} inhabitants, {projects} projects and {} rules",
            rules.len()
        )
    }

    fn resources(&self) -> Amounts {
        self.scene().stocks(ResourceKind::Currency)
    }

    fn map(&self, floor: u8) -> Option<String> {
        self.report().map(floor)
    }

    fn rules_used(&self) -> BTreeMap<Arc<str>, bool> {
        let is_used = |place: usize| self.0.world.derived.trace.as_ref().is_some_and(|trace| trace.rules[place]);
        self.0.content.rules.iter().enumerate().map(|(place, rule)| (rule.origin.clone(), is_used(place))).gather()
    }
}

impl Engine<Self> for Dungeon {
    usual_engine!();

    fn run(
        &mut self,
        command: &Command,
        stepper: Stepper,
        sink: &mut dyn FnMut(Event<Happening>),
    ) -> Result<(), Refusal> {
        let Game { content, world, .. } = &mut *self.0;
        // By far the commonest step is a wait in which nothing happens.
        if let (&Command::Wait(span), Stepper::Fast) = (command, stepper)
            && let Ok(until) = (Scene { content, world }).end_of_wait(span)
            && until < world.derived.next_moment
        {
            world.now = until;
            return Ok(());
        }
        Turn::new(content, world, stepper, sink).run(command)
    }

    fn from_saved(
        content: Arc<Content>,
        saved: &Saved,
        provenance: Provenance,
        notes: &mut BTreeSet<LoadNote>,
    ) -> Result<Self, LoadError> {
        let mut world = World::from_saved(&content, saved, provenance, notes)?;
        world.awaken(&content, false, None);
        Ok(Self::of(content, world))
    }

    fn with_name(&self, command: &Command, spare: Name) -> Command {
        let mut named = self.scene().up_to_date(command).into_owned();
        if let Some(name @ None) = named.name_mut() {
            *name = self.scene().affordable_plan(command).ok().and_then(|plan| plan.action.creates()).or(Some(spare));
        }
        named
    }
}
