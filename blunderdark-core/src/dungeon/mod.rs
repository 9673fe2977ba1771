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
mod rules;
mod setup;
mod state;

use alloc::{boxed::Box, collections::BTreeMap, format, string::String, sync::Arc, vec::Vec};
use core::fmt;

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
    state::{Scene, World, saved::Saved},
};
use crate::kernel::{
    audit::Problem,
    breakdown::{Breakdown, UnknownTopic},
    calendar::Date,
    cost::{Amounts, ResourceKind},
    dice::Seed,
    digest::Digest,
    gather::Gather,
    ledger::Books,
    name::Name,
    ruleset::{BrokenInvariant, Event, Ruleset, Stepper, inner::Engine},
    save::LoadError,
    time::{Span, Ticks},
};

const TICKS_PER_MINUTE: u32 = 1;

/// A game of the dungeon. Pass it to [`step`](crate::step), and clone it for a snapshot.
///
/// Two are equal if their content has the same fingerprint and they would save the same.
#[derive(Clone)]
pub struct Dungeon(Box<Game>);

#[derive(Clone)]
struct Game {
    content: Arc<Content>,
    world: World,
    events: Vec<Event<Happening>>,
}

impl Dungeon {
    /// A new game.
    pub fn new(content: Arc<Content>, seed: u64) -> Self {
        let (world, _) = Setup::default().place(&content, Seed(seed));
        Self::of(content, world)
    }

    /// What the player may know.
    pub fn view(&self) -> View<'_> {
        View(self.scene())
    }

    fn of(content: Arc<Content>, world: World) -> Self {
        Self(Box::new(Game { content, world, events: Vec::new() }))
    }

    fn scene(&self) -> Scene<'_> {
        Scene { content: &self.0.content, world: &self.0.world }
    }
}

impl PartialEq for Dungeon {
    fn eq(&self, other: &Self) -> bool {
        self.0.content.fingerprint == other.0.content.fingerprint && self.to_saved() == other.to_saved()
    }
}

impl Eq for Dungeon {}

impl fmt::Debug for Dungeon {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_saved().fmt(f)
    }
}

impl Ruleset for Dungeon {
    const NAME: &'static str = "dungeon";
    const REVISION: u32 = 1;
    const TICKS_PER_MINUTE: u32 = TICKS_PER_MINUTE;

    type Definition = Definition;
    type Content = Content;
    type Setup = Setup;
    type Command = Command;
    type Refusal = Refusal;
    type Happening = Happening;
    type Report = Report;

    fn fingerprint(content: &Content) -> Digest {
        content.fingerprint
    }

    fn census(content: &Content) -> String {
        let Content { rooms, upgrades, species, projects, rules, .. } = content;
        let [rooms, upgrades, species, projects] = [rooms.len(), upgrades.len(), species.len(), projects.len()];
        format!(
            "{rooms} rooms, {upgrades} upgrades, {species} inhabitants, {projects} projects and {} rules",
            rules.len()
        )
    }

    fn event_kinds() -> Vec<Name> {
        Happening::kinds()
    }

    fn unreachable(content: &Content) -> Vec<Problem> {
        content.unreachable()
    }

    fn misspellings(content: &Content, command: &Command) -> Vec<Problem> {
        command.misspellings(content)
    }

    fn set_up(content: Arc<Content>, seed: u64, setup: &Setup) -> Result<Self, Vec<Problem>> {
        let (world, problems) = setup.place(&content, Seed(seed));
        if problems.is_empty() { Ok(Self::of(content, world)) } else { Err(problems) }
    }

    fn wait(ticks: Ticks) -> Command {
        Command::Wait(Span::minutes(ticks.0))
    }

    fn waits(command: &Command) -> Option<Ticks> {
        if let Command::Wait(span) = command { Some(span.in_ticks(TICKS_PER_MINUTE)) } else { None }
    }

    fn content(&self) -> &Arc<Content> {
        &self.0.content
    }

    fn tick(&self) -> Ticks {
        self.0.world.now.since(self.0.world.start)
    }

    fn date(&self) -> Date {
        self.view().date()
    }

    fn events(&self) -> &[Event<Happening>] {
        &self.0.events
    }

    fn check(&self, command: &Command) -> Result<(), Refusal> {
        self.view().check(command)
    }

    fn resources(&self) -> Amounts {
        self.scene().stocks(ResourceKind::Currency)
    }

    fn ledger(&self) -> BTreeMap<Name, Books> {
        self.scene().ledger()
    }

    fn report(&self) -> Report {
        self.view().report()
    }

    fn explain(&self, topic: &str) -> Result<Breakdown, UnknownTopic> {
        self.view().explain(topic)
    }

    fn explain_command(&self, command: &Command) -> Breakdown {
        self.view().explain_command(command)
    }

    fn map(&self, floor: u8) -> Option<String> {
        self.report().map(floor)
    }

    fn traced(mut self) -> Self {
        let Game { content, world, .. } = &mut *self.0;
        world.begin_trace(content);
        self
    }

    fn rules_used(&self) -> BTreeMap<Arc<str>, bool> {
        let is_used = |place: usize| self.0.world.derived.trace.as_ref().is_some_and(|trace| trace.rules[place]);
        self.0.content.rules.iter().enumerate().map(|(place, rule)| (rule.origin.clone(), is_used(place))).gather()
    }

    fn hash(&self) -> Digest {
        self.scene().hash()
    }

    fn check_invariants(&self) -> Result<(), BrokenInvariant> {
        self.scene().check_invariants()
    }
}

impl Engine<Self> for Dungeon {
    type Saved = Saved;

    fn compile_as(definition: &Definition, fingerprint: Digest) -> Result<Arc<Content>, Vec<Problem>> {
        Content::compile(definition, fingerprint).map(Arc::new)
    }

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

    fn lull(&self) -> Ticks {
        self.0.world.derived.next_moment.since(self.0.world.now).max(Ticks(1))
    }

    fn journal(&mut self) -> &mut Vec<Event<Happening>> {
        &mut self.0.events
    }

    fn to_saved(&self) -> Saved {
        self.scene().to_saved()
    }

    fn from_saved(content: Arc<Content>, saved: &Saved, edited: bool) -> Result<Self, LoadError> {
        let mut world = World::from_saved(&content, saved, edited)?;
        world.awaken(&content, false, None);
        Ok(Self::of(content, world))
    }

    fn with_name(&self, command: &Command, spare: Name) -> Command {
        let mut named = command.clone();
        if let Some(name @ None) = named.name_mut() {
            *name = self.scene().affordable_plan(command).ok().and_then(|plan| plan.action.creates()).or(Some(spare));
        }
        named
    }
}
