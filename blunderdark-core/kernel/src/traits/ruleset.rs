//! The trait that makes a type a game.

use alloc::{
    collections::{BTreeMap, BTreeSet},
    string::String,
    sync::Arc,
    vec::Vec,
};
use core::fmt;

use serde::Serialize;

use super::{Base, Breakdown, Document, Event, Reason, Stepper, UnknownTopic, execute_named};
use crate::{
    collections::Gather,
    content::{self, Amounts, Date, Problem, Renames},
    saves::{self, Format, LoadError, LoadNote, Provenance, Save},
    simulation::Books,
    text::{self, Glossary, Names, Tell},
    values::{Amount, Digest, Name, Ticks},
};

/// The error for a state that breaks an invariant of its ruleset.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BrokenInvariant(pub(crate) String);

impl BrokenInvariant {
    /// An error with this description, for a ruleset to return.
    pub fn new(description: impl Into<String>) -> Self {
        Self(description.into())
    }
}

/// For the kernel: one resource of a command's price, and the store that must pay it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Charge {
    /// The resource's id.
    pub resource: Name,
    /// The price in that resource.
    pub needs: Amount,
    /// The stock.
    pub has: Amount,
    /// The most that the store holds.
    pub capacity: Amount,
}

/// The state of a game. Saves, replays, the laws and the command line are written once, against this trait.
///
/// A new game implements the methods that have no default, and overrides others as it gains the features that they describe.
/// `docs/new-game.md` in the repository is the guide.
///
/// Calling the trait is promised to keep working, and implementing it is not yet. An item that says "for the kernel" is
/// called by this crate's tools and not by frontends, so it is outside the promise too.
pub trait Ruleset: Clone + PartialEq + fmt::Debug + Send + Sync + 'static {
    /// The ruleset's id in files, and the name of its folder of game data.
    const NAME: &'static str;
    /// Raised whenever a change in the code changes an outcome or a hash.
    const REVISION: u32;
    /// The ticks in a game minute.
    const TICKS_PER_MINUTE: u32;

    /// Game data as it is written, not yet checked.
    type Definition: Document;
    /// Game data that has been checked and compiled.
    type Content: fmt::Debug + Send + Sync;
    /// What a scenario places on top of a new game.
    type Setup: Document + Default;
    /// What a player can ask for.
    type Command: Document + PartialEq;
    /// Why a command is refused.
    type Refusal: Reason + Tell;
    /// What an event reports.
    type Happening: Clone + PartialEq + fmt::Debug + Tell + Serialize;
    /// All that the player knows, as data and as a summary to read.
    type Report: PartialEq + fmt::Debug + fmt::Display + Serialize;
    /// For the kernel: the state as a save holds it, with ids in place of indices and with nothing that is derived.
    type Saved: Format;

    // Required methods.

    /// For the kernel: checks game data and compiles it. The content must keep the `fingerprint`.
    fn build_content(definition: &Self::Definition, fingerprint: Digest) -> Result<Self::Content, Vec<Problem>>;

    /// A hash of what the content means. Hashes of states are promised for one fingerprint and revision.
    fn fingerprint(content: &Self::Content) -> Digest;

    /// A new game with a setup placed on top.
    fn set_up(content: Arc<Self::Content>, seed: u64, setup: &Self::Setup) -> Result<Self, Vec<Problem>>;

    /// The command that lets this much time pass.
    fn wait(ticks: Ticks) -> Self::Command;

    /// How long a command waits, if it is a wait.
    fn waits(command: &Self::Command) -> Option<Ticks>;

    /// For the kernel: the part of the state that every ruleset has.
    fn base(&self) -> &Base<Self>;

    /// For the kernel: the [base](Ruleset::base), in which it stores events and load notes.
    fn base_mut(&mut self) -> &mut Base<Self>;

    /// For the kernel: runs one command, and hands each event to `sink`. Frontends call [`step`](super::step).
    ///
    /// A refused command must leave the state as it was, and emit exactly one event.
    fn execute(
        &mut self,
        command: &Self::Command,
        stepper: Stepper,
        sink: &mut dyn FnMut(Event<Self::Happening>),
    ) -> Result<(), Self::Refusal>;

    /// Ticks since the start of the game.
    fn tick(&self) -> Ticks;

    /// All that the player knows.
    fn report(&self) -> Self::Report;

    /// For the kernel: everything that the game's future depends on. Saves and hashes are made from it.
    fn to_saved(&self) -> Self::Saved;

    /// For the kernel: the game that a save holds. The save may be forged, so an impossible state must be refused:
    /// pass any error of [`Ruleset::check_invariants`] on as [`LoadError::Impossible`].
    ///
    /// `provenance` says whether the data or the rules have changed since. If so, whatever no longer fits is adjusted where
    /// that is possible, and each adjustment is added to `notes`.
    fn from_saved(
        content: Arc<Self::Content>,
        saved: &Self::Saved,
        provenance: Provenance,
        notes: &mut BTreeSet<LoadNote>,
    ) -> Result<Self, LoadError>;

    // Content.

    /// Checks game data and compiles it, or lists all that is wrong with it.
    fn compile(definition: &Self::Definition) -> Result<Arc<Self::Content>, Vec<Problem>> {
        Self::build_content(definition, content::fingerprint(definition)).map(Arc::new)
    }

    /// How much the content holds, in words: `18 rooms, 7 inhabitants and 90 rules`.
    fn census(_content: &Self::Content) -> String {
        "its data".into()
    }

    /// Every piece of content, with its name, description, tags and `meta`.
    fn glossary(_content: &Self::Content) -> Arc<Glossary> {
        Arc::default()
    }

    /// For the kernel: the Fluent source of the ruleset's own English.
    fn own_english() -> &'static str {
        ""
    }

    /// The English of every message and of the content's names, as one Fluent file for a translator.
    fn english(content: &Self::Content) -> String {
        [text::COMMON_ENGLISH, Self::own_english(), &Self::glossary(content).to_fluent()].join("\n")
    }

    /// Every value that the `event` key of a happening can have in JSON. It is empty if the ruleset does not list them.
    fn event_kinds() -> Vec<Name> {
        Vec::new()
    }

    /// Whether an event only says that a price was paid, and so is no [consequence](crate::replay::Consequence) of a
    /// change to that price.
    fn is_payment(_happening: &Self::Happening) -> bool {
        false
    }

    /// The entries that no game can ever have, each with the reason. Such content can still be played.
    fn unreachable(_content: &Self::Content) -> Vec<Problem> {
        Vec::new()
    }

    /// The entries that give something for nothing, most likely because an optional field was forgotten. They are warnings.
    fn loopholes(_content: &Self::Content) -> Vec<Problem> {
        Vec::new()
    }

    /// The ids in a command that name nothing in the content, so that no game could accept it.
    fn misspellings(_content: &Self::Content, _command: &Self::Command) -> Vec<Problem> {
        Vec::new()
    }

    /// For the kernel: the ids that the content has renamed.
    fn renames(_content: &Self::Content) -> &Renames {
        Renames::none()
    }

    /// For the kernel: the setup that means what this one meant in version 1 of logs and scenarios.
    fn setup_from_version_1(setup: Self::Setup) -> Self::Setup {
        setup
    }

    /// For the kernel: the setup as a file records it, with whatever the content would choose by default written out.
    fn explicit_setup(_content: &Self::Content, setup: &Self::Setup) -> Self::Setup {
        setup.clone()
    }

    // Stepping.

    /// Like [`step`](super::step), for a game that is held by reference, as a resource of an engine is. Returns the events.
    fn step_in_place(&mut self, commands: &[Self::Command]) -> &[Event<Self::Happening>] {
        let mut events = core::mem::take(&mut self.base_mut().events);
        events.clear();
        for command in commands {
            // A refusal is reported as an event.
            let _ = execute_named(self, command, Stepper::Fast, |event| events.push(event));
        }
        self.base_mut().events = events;
        self.events()
    }

    // Queries.

    /// The names of the game's content and things, with which to [tell](Names::tell) a refusal.
    fn names(&self) -> &Names {
        &self.base().names
    }

    /// The content that this game is played with.
    fn content(&self) -> &Arc<Self::Content> {
        self.base().content()
    }

    /// The time on the game's clock. By default a game starts at midnight on day 1.
    fn date(&self) -> Date {
        Date::at_minute(self.tick().0 / Self::TICKS_PER_MINUTE)
    }

    /// What the last [`step`](super::step) did, refusals included. Events are outside equality, the hash and saves.
    fn events(&self) -> &[Event<Self::Happening>] {
        &self.base().events
    }

    /// Whether a command would be accepted now, and if not, why. By default the command is run on a clone.
    fn check(&self, command: &Self::Command) -> Result<(), Self::Refusal> {
        self.clone().execute(command, Stepper::Fast, &mut drop)
    }

    /// Where each currency came from and went.
    fn ledger(&self) -> BTreeMap<Name, Books> {
        BTreeMap::new()
    }

    /// The stock of each currency.
    fn resources(&self) -> Amounts {
        self.ledger().into_iter().map(|(resource, books)| (resource, books.closing)).gather()
    }

    /// Why a number is what it is. An unknown topic comes back with the list of those that exist.
    fn explain(&self, topic: &str) -> Result<Breakdown, UnknownTopic> {
        Err(UnknownTopic::new(topic, Vec::new()))
    }

    /// Whether a command would be accepted now, with its price, and if not, each reason why.
    fn explain_command(&self, command: &Self::Command) -> Breakdown {
        Breakdown::verdict(self.check(command).err()).named(self.names())
    }

    /// A floor drawn as text, showing what is where. Floors count from 1.
    fn map(&self, _floor: u8) -> Option<String> {
        None
    }

    /// The same game, which from now on records which rules take effect. It is slower, and otherwise no different.
    #[must_use]
    fn traced(self) -> Self {
        self
    }

    /// Whether each rule has taken effect since the game was [traced](Ruleset::traced), by the rule's
    /// [origin](Breakdown::origin). A rule that modifies a stat takes effect when something reads the stat.
    fn rules_used(&self) -> BTreeMap<Arc<str>, bool> {
        BTreeMap::new()
    }

    /// Tests what must be true of every state. Every loaded save has passed this.
    fn check_invariants(&self) -> Result<(), BrokenInvariant> {
        Ok(())
    }

    // Saves.

    /// A hash of everything that a save holds.
    fn hash(&self) -> Digest {
        saves::hash_of(&mut self.to_saved(), None)
    }

    /// The game in a form that can be written as bytes or as JSON.
    fn save(&self) -> Save<Self> {
        Save::of(self)
    }

    /// Resumes a saved game. The content may have been edited, so long as the ids that the game has used still exist or
    /// are renamed. [`Ruleset::load_notes`] lists whatever had to be cut or changed.
    fn load(content: Arc<Self::Content>, save: &Save<Self>) -> Result<Self, LoadError> {
        save.load(content)
    }

    /// How this game, when it was [loaded](Ruleset::load), differed from its save. The notes last through steps, and are outside
    /// equality, the hash and saves.
    fn load_notes(&self) -> &[LoadNote] {
        self.base().load_notes.as_deref().unwrap_or_default()
    }

    // Support for the replay tools.

    /// For the kernel: how long until anything but a stock may next change. It is at least a tick.
    fn ticks_to_next_moment(&self) -> Ticks {
        Ticks(1)
    }

    /// For the kernel: how much time the command would let pass if it were given now. Commands other than a wait may do that too,
    /// such as sleeping until morning.
    fn duration_of(&self, command: &Self::Command) -> Option<Ticks> {
        Self::waits(command)
    }

    /// For the kernel: if the clock is paused, as it is for a battle, the command that a wait runs first to resume it. That command may
    /// take time of its own.
    fn resume_command(&self) -> Option<Self::Command> {
        None
    }

    /// For the kernel: what a command would cost now, if nothing but its price could refuse it. By default the command
    /// is run on a clone, so the list is empty for one that is unaffordable.
    fn charges(&self, command: &Self::Command) -> Vec<Charge> {
        let mut after = self.clone();
        _ = after.execute(command, Stepper::Fast, &mut drop);
        let left = after.resources();
        let charge = |(resource, has): (Name, Amount)| {
            let needs = has - *left.get(&resource)?;
            (needs > Amount::ZERO).then_some(Charge { resource, needs, has, capacity: Amount::LIMIT })
        };
        self.resources().into_iter().filter_map(charge).collect()
    }

    /// For the kernel: a label for each sequence of commands that this one belongs to, such as those that move one
    /// creature. A patient replay keeps the commands of a sequence in order.
    fn sequences(_command: &Self::Command) -> Vec<String> {
        Vec::new()
    }

    /// For the kernel: the command as a log records it, with an explicit name for whatever it creates. That is the name which the
    /// thing would get, or `spare` if the command would be refused.
    fn with_explicit_name(&self, command: &Self::Command, _spare: Name) -> Self::Command {
        command.clone()
    }
}

/// The [resume command](Ruleset::resume_command), if this command would run it first.
pub(crate) fn implied_resume<R: Ruleset>(state: &R, command: &R::Command) -> Option<R::Command> {
    state.resume_command().filter(|_| state.duration_of(command).is_some() && state.check(command).is_ok())
}
