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
    Command, Content, Definition, Happening, Refusal, Report, Setup, TICKS_PER_MINUTE, View,
    battle::LONGEST_BATTLE,
    play::{WorldMut, clock, commands, luck},
    query::{map, reporter},
    save::{format::Saved, write},
    state::{World, WorldRef, invariants},
};

/// A game of the farm. Pass it to [`step`](blunderdark_kernel::traits::step), and clone it for a snapshot.
///
/// Two games are equal if their content has the same fingerprint and they would produce the same save.
#[derive(Clone)]
pub struct Farm(pub(crate) Box<Game>);

/// The data of a [`Farm`]. It is boxed so that passing a game to `step` moves only a pointer.
#[derive(Clone)]
pub(crate) struct Game {
    base: Base<Farm>,
    pub(crate) world: World,
}

impl Game {
    /// Tells the kernel what later events call the zombies. One that leaves keeps its nickname until the next call.
    #[cold]
    fn note_nicknames(&mut self) {
        self.base.set_nicknames(self.world.nicknames());
    }
}

impl Farm {
    /// Starts a new game with the default setup.
    pub fn new(content: Arc<Content>, seed: u64) -> Self {
        let (world, _) = Setup::default().build_world(&content, Seed(seed));
        Self::of(content, world)
    }

    /// Returns a read-only view of what the player may know.
    pub fn view(&self) -> View<'_> {
        View(self.world_ref())
    }

    /// Returns the same game as far as the player can know, with different luck, so that a planner which plays ahead
    /// can't learn the real future. The report and the legal commands are equal.
    ///
    /// The `seed` decides every later roll. It also draws again what was rolled ahead of time and is still hidden: the
    /// weather beyond the forecast, what ripe crops will give, how long a first watering lasts, where zombies will
    /// wander, and the dice of a fight under way. [`View::last_raid`] can't replay a raid whose dice were changed.
    #[must_use]
    pub fn with_fresh_luck(&self, seed: u64) -> Self {
        let mut fork = self.clone();
        let Game { base, world } = &mut *fork.0;
        luck::redraw(&mut WorldMut::new(base.content(), world, Stepper::Fast, &mut drop), Seed(seed));
        fork
    }

    pub(crate) fn of(content: Arc<Content>, mut world: World) -> Self {
        world.derived.shared_content = Some(content.clone());
        let mut game = Game { base: Base::new(content), world };
        game.note_nicknames();
        Self(Box::new(game))
    }

    pub(crate) fn world_ref(&self) -> WorldRef<'_> {
        WorldRef::new(self.content(), &self.0.world)
    }
}

impl PartialEq for Farm {
    fn eq(&self, other: &Self) -> bool {
        self.0.base == other.0.base && self.to_saved() == other.to_saved()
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
        let content = base.content();
        commands::run(&mut WorldMut::new(content, world, stepper, sink), command)?;
        if matches!(command, Command::Rename { .. } | Command::Prestige) {
            self.0.note_nicknames();
        }
        Ok(())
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

    fn census(content: &Content) -> String {
        let Content { buildings, breeds, mutations, projects, rules, .. } = content;
        let [buildings, breeds, mutations, projects] = [buildings.len(), breeds.len(), mutations.len(), projects.len()];
        format!(
            "{buildings} buildings, {breeds} zombies, {mutations} mutations, {projects} projects and {} rules",
            rules.len()
        )
    }

    fn glossary(content: &Content) -> Arc<Glossary> {
        content.glossary.clone()
    }

    fn own_english() -> &'static str {
        crate::english::SOURCE
    }

    fn resources(&self) -> Amounts {
        reporter::stocks(self.world_ref(), |kind| kind == ResourceKind::Currency)
    }

    fn map(&self, floor: u8) -> Option<String> {
        (floor == 1).then(|| map::draw(self.world_ref()))
    }

    fn rules_used(&self) -> BTreeMap<Arc<str>, bool> {
        let is_used = |index| self.0.world.derived.trace.as_ref().is_some_and(|trace| trace.rules.has(index));
        let (content, trace) = (self.content(), self.0.world.derived.trace.as_ref());
        let powers = content
            .ids
            .traits
            .indices()
            .filter(|&it| !content.traits[it].powers.is_empty())
            .map(|it| content.ids.traits.entry(it));
        let powers = powers.map(|it| {
            (
                format!("{}.powers", content.entries[it].origin).into(),
                trace.is_some_and(|trace| trace.entries.has(it.as_usize())),
            )
        });
        content
            .rules
            .iter()
            .enumerate()
            .map(|(index, rule)| (rule.origin.clone(), is_used(index)))
            .chain(powers)
            .gather()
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
        reporter::ledger(self.world_ref())
    }

    fn explain(&self, topic: &str) -> Result<Breakdown, UnknownTopic> {
        self.view().explain(topic)
    }

    fn explain_command(&self, command: &Command) -> Breakdown {
        self.view().explain_command(command)
    }

    fn traced(mut self) -> Self {
        let Game { base, world } = &mut *self.0;
        world.begin_trace(base.content());
        self
    }

    fn check_invariants(&self) -> Result<(), BrokenInvariant> {
        invariants::check(self.world_ref())
    }

    fn hash(&self) -> Digest {
        write::hash(self.world_ref())
    }

    fn ticks_to_next_moment(&self) -> Ticks {
        self.0.world.derived.next_moment.since(self.0.world.now).max(Ticks(1))
    }

    fn duration_of(&self, command: &Command) -> Option<Ticks> {
        clock::wait_length(self.world_ref(), command)
    }

    fn resume_command(&self) -> Option<Command> {
        self.0.world.war.beat().map(|_| Command::Fight(LONGEST_BATTLE))
    }

    fn charges(&self, command: &Command) -> Vec<Charge> {
        let world = self.world_ref();
        let price = commands::plan(world, command).map(|plan| plan.needs()).unwrap_or_default();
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
            *name =
                commands::affordable_plan(self.world_ref(), command).ok().and_then(|plan| plan.creates).or(Some(spare));
        }
        named
    }
}
