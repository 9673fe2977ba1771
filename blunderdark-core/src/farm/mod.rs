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
mod rules;
mod setup;
mod state;

use alloc::{boxed::Box, collections::BTreeMap, format, string::String, sync::Arc, vec::Vec};
use core::fmt;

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
        state::{Scene, World, saved::Saved},
    },
    kernel::{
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
    },
};

const TICKS_PER_MINUTE: u32 = 5;

/// A game of the farm. Pass it to [`step`](crate::step), and clone it for a snapshot.
///
/// Two are equal if their content has the same fingerprint and they would save the same.
#[derive(Clone)]
pub struct Farm(Box<Game>);

#[derive(Clone)]
struct Game {
    content: Arc<Content>,
    world: World,
    events: Vec<Event<Happening>>,
}

impl Farm {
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

impl PartialEq for Farm {
    fn eq(&self, other: &Self) -> bool {
        self.0.content.fingerprint == other.0.content.fingerprint && self.to_saved() == other.to_saved()
    }
}

impl Eq for Farm {}

impl fmt::Debug for Farm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_saved().fmt(f)
    }
}

impl Ruleset for Farm {
    const NAME: &'static str = "farm";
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
        let Content { buildings, breeds, mutations, projects, rules, .. } = content;
        let [buildings, breeds, mutations, projects] = [buildings.len(), breeds.len(), mutations.len(), projects.len()];
        format!(
            "{buildings} buildings, {breeds} zombies, {mutations} mutations, {projects} projects and {} rules",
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
        let (world, audit) = setup.place(&content, Seed(seed));
        audit.finish(Self::of(content, world))
    }

    fn wait(ticks: Ticks) -> Command {
        let is_whole = ticks.0.is_multiple_of(TICKS_PER_MINUTE);
        Command::Wait(if is_whole { Span::minutes(ticks.0 / TICKS_PER_MINUTE) } else { Span::ticks(ticks.0) })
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
        self.scene().stocks(|kind| kind == ResourceKind::Currency)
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
        (floor == 1).then(|| self.scene().map())
    }

    fn traced(mut self) -> Self {
        let Game { content, world, .. } = &mut *self.0;
        world.begin_trace(content);
        self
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

    fn hash(&self) -> Digest {
        self.scene().hash()
    }

    fn check_invariants(&self) -> Result<(), BrokenInvariant> {
        self.scene().check_invariants()
    }
}

impl Engine<Self> for Farm {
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
        world.derive(&content);
        if edited {
            Turn::new(&content, &mut world, Stepper::Fast, &mut drop).wind_up();
        }
        Scene { content: &content, world: &world }.check_invariants().map_err(LoadError::Impossible)?;
        Ok(Self::of(content, world))
    }

    fn lasts(&self, command: &Command) -> Option<Ticks> {
        self.scene().lasts(command)
    }

    fn unpause(&self) -> Option<Command> {
        self.0.world.war.battle.as_ref().map(|_| Command::Fight(LONGEST_BATTLE))
    }

    fn with_name(&self, command: &Command, spare: Name) -> Command {
        let mut named = command.clone();
        if let Some(name @ None) = named.name_mut() {
            *name = self.scene().affordable_plan(command).ok().and_then(|plan| plan.creates).or(Some(spare));
        }
        named
    }
}
