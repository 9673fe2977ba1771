//! The public state of a game, and its implementation of [`Ruleset`].

use alloc::{
    boxed::Box,
    collections::{BTreeMap, BTreeSet},
    format,
    string::String,
    sync::Arc,
    vec::Vec,
};
use core::fmt;

use blunderdark_kernel::{
    collections::Gather,
    content::{Amounts, Date, Problem, Renames, ResourceKind},
    saves::{LoadError, LoadNote, Provenance},
    simulation::{Books, Seed},
    text::Glossary,
    traits::{Base, Breakdown, BrokenInvariant, Charge, Event, Ruleset, Stepper, UnknownTopic},
    values::{Digest, Name, Span, Ticks},
};

use crate::{
    Command, Definition, Happening, Refusal, Report, Setup, TICKS_PER_MINUTE, View,
    content::Content,
    play::{WorldMut, checks, execution, plan},
    query::reporting,
    save::{format::Saved, load, write},
    state::{World, WorldRef, invariants},
};

/// A game of the dungeon. Pass it to [`step`](blunderdark_kernel::traits::step), and clone it for a snapshot.
///
/// Two games are equal if their content has the same fingerprint and their saves would be equal.
#[derive(Clone)]
pub struct Dungeon(pub(crate) Box<Game>);

/// The data of a [`Dungeon`], which boxes it so that passing a game to `step` moves only a pointer.
#[derive(Clone)]
pub(crate) struct Game {
    base: Base<Dungeon>,
    pub(crate) world: World,
}

impl Dungeon {
    /// Starts a new game, at the default pace. The seed decides every random roll.
    pub fn new(content: Arc<Content>, seed: u64) -> Self {
        let (world, _) = Setup::default().build_world(&content, Seed(seed));
        Self::of(content, world)
    }

    /// Starts a new game at the pace with this id, such as `brisk`. Returns the problem if the data has no such pace.
    pub fn with_pace(content: Arc<Content>, seed: u64, pace: Name) -> Result<Self, Vec<Problem>> {
        Self::set_up(content, seed, &Setup::at_pace(pace))
    }

    /// Returns a read-only view of what the player may know.
    pub fn view(&self) -> View<'_> {
        View(self.world_ref())
    }

    /// Returns the same game as far as the player can know, with different luck, so that a planner which plays ahead
    /// can't learn the real future. The report and the legal commands are equal.
    ///
    /// The `seed` decides every later roll. It also draws again what was rolled ahead of time and is still hidden: when
    /// each standing chance next succeeds, the date of an unannounced invasion, and the events that are not foreseen.
    #[must_use]
    pub fn with_fresh_luck(&self, seed: u64) -> Self {
        let mut fork = self.clone();
        let Game { base, world } = &mut *fork.0;
        world.redraw_luck(Seed(seed), base.content().at_pace(world.pace));
        fork
    }

    pub(crate) fn of(content: Arc<Content>, world: World) -> Self {
        Self(Box::new(Game { base: Base::new(content), world }))
    }

    pub(crate) fn world_ref(&self) -> WorldRef<'_> {
        WorldRef::new(self.content().at_pace(self.0.world.pace), &self.0.world)
    }
}

impl PartialEq for Dungeon {
    fn eq(&self, other: &Self) -> bool {
        self.0.base == other.0.base && self.to_saved() == other.to_saved()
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
    const REVISION: u32 = 2;
    const TICKS_PER_MINUTE: u32 = TICKS_PER_MINUTE;

    type Definition = Definition;
    type Content = Content;
    type Setup = Setup;
    type Command = Command;
    type Refusal = Refusal;
    type Happening = Happening;
    type Report = Report;
    type Saved = Saved;

    fn build_content(definition: &Definition, fingerprint: Digest) -> Result<Content, Vec<Problem>> {
        Content::compile(definition, fingerprint)
    }

    fn fingerprint(content: &Content) -> Digest {
        content.fingerprint
    }

    fn set_up(content: Arc<Content>, seed: u64, setup: &Setup) -> Result<Self, Vec<Problem>> {
        let (world, validator) = setup.with_current_ids(&content).build_world(&content, Seed(seed));
        validator.finish(Self::of(content, world))
    }

    fn setup_from_version_1(setup: Setup) -> Setup {
        setup.in_old_file()
    }

    fn explicit_setup(content: &Content, setup: &Setup) -> Setup {
        setup.with_explicit_pace(content)
    }

    fn wait(ticks: Ticks) -> Command {
        Command::Wait(Span::from_ticks(ticks, TICKS_PER_MINUTE))
    }

    fn waits(command: &Command) -> Option<Ticks> {
        if let Command::Wait(span) = command { Some(span.in_ticks(TICKS_PER_MINUTE)) } else { None }
    }

    #[inline]
    fn base(&self) -> &Base<Self> {
        &self.0.base
    }

    #[inline]
    fn base_mut(&mut self) -> &mut Base<Self> {
        &mut self.0.base
    }

    fn tick(&self) -> Ticks {
        self.0.world.now.since(self.0.world.start)
    }

    fn report(&self) -> Report {
        self.view().report()
    }

    fn to_saved(&self) -> Saved {
        write::to_saved(self.world_ref())
    }

    fn execute(
        &mut self,
        command: &Command,
        stepper: Stepper,
        sink: &mut dyn FnMut(Event<Happening>),
    ) -> Result<(), Refusal> {
        let Game { base, world } = &mut *self.0;
        let content = base.content().at_pace(world.pace);
        // By far the commonest step is a wait in which nothing happens.
        if let (&Command::Wait(span), Stepper::Fast) = (command, stepper)
            && let Ok(until) = checks::end_of_wait(WorldRef::new(content, world), span)
            && until < world.derived.next_moment
        {
            world.now = until;
            return Ok(());
        }
        execution::run(&mut WorldMut::new(content, world, stepper, sink), command)
    }

    fn from_saved(
        content: Arc<Content>,
        saved: &Saved,
        provenance: Provenance,
        notes: &mut BTreeSet<LoadNote>,
    ) -> Result<Self, LoadError> {
        let paced = content.at_pace(load::pace_of(&content, saved)?);
        let mut world = World::from_saved(paced, saved, provenance, notes)?;
        world.initialise(paced, false, None);
        Ok(Self::of(content, world))
    }

    fn glossary(content: &Content) -> Arc<Glossary> {
        content.glossary.clone()
    }

    fn own_english() -> &'static str {
        crate::english::SOURCE
    }

    fn census(content: &Content) -> String {
        let Content { rooms, upgrades, species, projects, rules, .. } = content;
        let [rooms, upgrades, species, projects] = [rooms.len(), upgrades.len(), species.len(), projects.len()];
        format!(
            "{rooms} rooms, {upgrades} upgrades, {species} inhabitants, {projects} projects and {} rules",
            rules.len()
        )
    }

    fn resources(&self) -> Amounts {
        reporting::stocks(self.world_ref(), ResourceKind::Currency)
    }

    fn map(&self, floor: u8) -> Option<String> {
        self.report().map(floor)
    }

    fn rules_used(&self) -> BTreeMap<Arc<str>, bool> {
        let is_used = |index: usize| self.0.world.derived.trace.as_ref().is_some_and(|trace| trace.rules[index]);
        self.content().rules.iter().enumerate().map(|(index, rule)| (rule.origin.clone(), is_used(index))).gather()
    }

    fn event_kinds() -> Vec<Name> {
        Happening::kinds()
    }

    fn is_payment(happening: &Happening) -> bool {
        matches!(happening, Happening::Paid { .. })
    }

    fn unreachable(content: &Content) -> Vec<Problem> {
        content.unreachable()
    }

    fn loopholes(content: &Content) -> Vec<Problem> {
        content.loopholes()
    }

    fn misspellings(content: &Content, command: &Command) -> Vec<Problem> {
        command.with_current_ids(content, None).misspellings(content)
    }

    fn renames(content: &Content) -> &Renames {
        &content.renames
    }

    fn date(&self) -> Date {
        self.view().date()
    }

    fn check(&self, command: &Command) -> Result<(), Refusal> {
        self.view().check(command)
    }

    fn ledger(&self) -> BTreeMap<Name, Books> {
        reporting::ledger(self.world_ref())
    }

    fn explain(&self, topic: &str) -> Result<Breakdown, UnknownTopic> {
        self.view().explain(topic)
    }

    fn explain_command(&self, command: &Command) -> Breakdown {
        self.view().explain_command(command)
    }

    fn traced(mut self) -> Self {
        let Game { base, world } = &mut *self.0;
        world.begin_trace(base.content().at_pace(world.pace));
        self
    }

    fn check_invariants(&self) -> Result<(), BrokenInvariant> {
        invariants::check_invariants(self.world_ref())
    }

    fn hash(&self) -> Digest {
        write::hash(self.world_ref())
    }

    fn ticks_to_next_moment(&self) -> Ticks {
        self.0.world.derived.next_moment.since(self.0.world.now).max(Ticks(1))
    }

    fn charges(&self, command: &Command) -> Vec<Charge> {
        let world = self.world_ref();
        let price = plan::plan_command(world, command).map(|plan| plan.cost).unwrap_or_default();
        let charges = price.iter().map(|(it, needs)| Charge {
            resource: world.content.ids.resources[it],
            needs,
            has: world.treasury.stock(it, world.now),
            capacity: world.treasury.stores[it.as_usize()].capacity,
        });
        charges.collect()
    }

    fn sequences(command: &Command) -> Vec<String> {
        command.sequences()
    }

    fn with_explicit_name(&self, command: &Command, spare: Name) -> Command {
        let mut named = command.with_current_ids(self.content(), Some(self.world_ref())).into_owned();
        if let Some(name @ None) = named.name_mut() {
            *name = plan::affordable_plan(self.world_ref(), command)
                .ok()
                .and_then(|plan| plan.action.creates())
                .or(Some(spare));
        }
        named
    }
}
