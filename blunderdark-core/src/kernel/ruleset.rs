//! The one function, and what a game must offer to be stepped, saved and replayed.

use alloc::{string::String, sync::Arc, vec::Vec};
use core::fmt;

use serde::{Serialize, de::DeserializeOwned};

use super::{
    audit::Problem,
    breakdown::{Breakdown, UnknownTopic},
    calendar::Date,
    cost::Amounts,
    digest::Digest,
    ledger::Books,
    name::Name,
    save::{LoadError, Save, note::LoadNote},
    time::Ticks,
};

/// Runs commands in order and returns the state that follows. [`Ruleset::events`] then tells what happened.
///
/// A refused command changes nothing but the events, and those after it still run. Clone a state to keep it.
#[must_use]
pub fn step<R: Ruleset>(mut state: R, commands: &[R::Command]) -> R {
    let mut events = core::mem::take(state.journal());
    events.clear();
    let mut state = step_with(state, commands, Stepper::Fast, |event| events.push(event));
    *state.journal() = events;
    state
}

/// Like [`step`], but hands each event to `sink` as it happens and keeps none, so a long wait holds no buffer.
#[must_use]
pub fn step_with<R: Ruleset>(
    mut state: R,
    commands: &[R::Command],
    stepper: Stepper,
    mut sink: impl FnMut(Event<R::Happening>),
) -> R {
    state.journal().clear();
    for command in commands {
        // The sink hears of a refusal as an event.
        let _ = state.run(command, stepper, &mut sink);
    }
    state
}

/// How time is made to pass. Both ways give the same states and events.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stepper {
    /// Jumps from one scheduled moment to the next, and recomputes only what a change touches.
    #[default]
    Fast,
    /// Takes one tick at a time and recomputes every derived value from scratch. It is the oracle for `Fast`.
    Reference,
}

/// Something that happened, and when.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Event<H> {
    /// Ticks since the start of the game.
    pub tick: Ticks,
    /// The same moment on the game's clock.
    pub date: Date,
    /// What happened.
    #[serde(flatten)]
    pub what: H,
}

impl<H: fmt::Display> fmt::Display for Event<H> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}  {}", self.date, self.what)
    }
}

/// A reason for refusing a command.
///
/// It can't be implemented outside this crate.
pub trait Reason: inner::Sealed + core::error::Error + Clone + PartialEq {
    /// Every code.
    const CODES: &[&str];

    /// A stable code for programs, such as `cannot-afford`.
    fn code(&self) -> &'static str;

    /// Whether all that stands in the way is the price, so that waiting could be enough.
    fn is_price(&self) -> bool {
        self.code() == "cannot-afford"
    }
}

/// A state that breaks a rule which every state must keep.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BrokenInvariant(pub(crate) String);

/// Something that people write, so it can be read, written and, with the `schema` feature, described.
pub trait Document: Clone + fmt::Debug + Send + Sync + Serialize + DeserializeOwned + inner::Described {}

impl<T: Clone + fmt::Debug + Send + Sync + Serialize + DeserializeOwned + inner::Described> Document for T {}

/// The state of a game. Replays, saves and the command line are written once, against this trait.
///
/// It can't be implemented outside this crate.
pub trait Ruleset: inner::Engine<Self> + Clone + PartialEq + fmt::Debug + Send + Sync + 'static {
    /// The ruleset's id in files.
    const NAME: &'static str;
    /// Raised whenever a change in the code changes an outcome or a hash.
    const REVISION: u32;
    /// The ticks in a game minute.
    const TICKS_PER_MINUTE: u32;

    /// Game data as it is written, not yet checked.
    type Definition: Document;
    /// Game data that has been checked and compiled.
    type Content: fmt::Debug + Send + Sync;
    /// What is placed on top of a new game.
    type Setup: Document + Default;
    /// What a player can ask for.
    type Command: Document + PartialEq;
    /// Why a command is refused.
    type Refusal: Reason;
    /// What an event tells.
    type Happening: Clone + PartialEq + fmt::Debug + fmt::Display + Serialize;
    /// All that the player knows, as data and as a summary to read.
    type Report: PartialEq + fmt::Debug + fmt::Display + Serialize;

    /// Checks game data and compiles it, or lists all that is wrong with it. There is no other way to get content.
    fn compile(definition: &Self::Definition) -> Result<Arc<Self::Content>, Vec<Problem>> {
        Self::compile_as(definition, super::compiled::fingerprint(definition))
    }

    /// A hash of what the content means. Hashes of states are promised for one fingerprint and revision.
    fn fingerprint(content: &Self::Content) -> Digest;

    /// How much the content holds, in words: `18 rooms, 7 inhabitants and 90 rules`.
    fn census(content: &Self::Content) -> String;

    /// What the `event` of a happening can be in JSON.
    fn event_kinds() -> Vec<Name>;

    /// The entries that no game can ever have, each with the reason. Such content can still be played.
    fn unreachable(content: &Self::Content) -> Vec<Problem>;

    /// The ids in a command that name nothing in the content, so that no game could accept it.
    fn misspellings(content: &Self::Content, command: &Self::Command) -> Vec<Problem>;

    /// All that an id, a numbered name or a path of ids may have been renamed to, beginning with itself. It is empty for
    /// content without renames.
    #[doc(hidden)]
    fn spellings(content: &Self::Content, text: &str) -> Vec<String> {
        let renames = Self::renames(content);
        if renames.is_empty() { Vec::new() } else { renames.paths(text) }
    }

    /// A new game with a setup placed on top.
    fn set_up(content: Arc<Self::Content>, seed: u64, setup: &Self::Setup) -> Result<Self, Vec<Problem>>;

    /// The command that lets this much time pass.
    fn wait(ticks: Ticks) -> Self::Command;

    /// How long a command waits, if it is a wait.
    fn waits(command: &Self::Command) -> Option<Ticks>;

    /// The content that this game is played with.
    fn content(&self) -> &Arc<Self::Content>;

    /// Ticks since the start of the game.
    fn tick(&self) -> Ticks;

    /// The time on the game's clock.
    fn date(&self) -> Date;

    /// What the last [`step`] did, refusals included. Events are outside equality, the hash and saves.
    fn events(&self) -> &[Event<Self::Happening>];

    /// Whether a command would be accepted now, and if not, why.
    fn check(&self, command: &Self::Command) -> Result<(), Self::Refusal>;

    /// The stock of each currency.
    fn resources(&self) -> Amounts;

    /// Where each currency came from and went.
    fn ledger(&self) -> alloc::collections::BTreeMap<Name, Books>;

    /// All that the player knows.
    fn report(&self) -> Self::Report;

    /// Why a number is what it is. An unknown topic comes back with the list of those that exist.
    fn explain(&self, topic: &str) -> Result<Breakdown, UnknownTopic>;

    /// Whether a command would be accepted now, with its price, and if not, each thing that stands in its way.
    fn explain_command(&self, command: &Self::Command) -> Breakdown;

    /// A floor in text, with who and what is where. Floors count from 1.
    fn map(&self, floor: u8) -> Option<String>;

    /// The same game, which from now on notes the rules that take effect. It is slower, and otherwise no different.
    #[must_use]
    fn traced(self) -> Self;

    /// Whether each rule has taken effect since the game was [traced](Ruleset::traced), by the rule's
    /// [origin](Breakdown::origin). A rule whose stat nothing has read has not.
    fn rules_used(&self) -> alloc::collections::BTreeMap<Arc<str>, bool>;

    /// Tests what must be true of every state. Every loaded save has passed this.
    fn check_invariants(&self) -> Result<(), BrokenInvariant>;

    /// A hash of everything that a save holds.
    fn hash(&self) -> Digest;

    /// The game in a form that can be written as bytes or as JSON.
    fn save(&self) -> Save<Self> {
        Save::of(self)
    }

    /// Takes a saved game up again. The content may have been edited, so long as the ids that the game has used still exist or
    /// are renamed. [`Ruleset::load_notes`] tells whatever had to be cut or changed.
    fn load(content: Arc<Self::Content>, save: &Save<Self>) -> Result<Self, LoadError> {
        save.load(content)
    }

    /// How this game, when it was [loaded](Ruleset::load), differed from its save. The notes last through steps, and are outside
    /// equality, the hash and saves.
    fn load_notes(&self) -> &[LoadNote];
}

/// What the kernel needs of a ruleset and users don't.
pub(crate) mod inner {
    #[cfg(feature = "schema")]
    pub use schemars::JsonSchema as Described;

    use alloc::collections::BTreeSet;

    use super::*;
    pub use crate::kernel::{
        renames::Renames,
        save::{Provenance, migration::Format},
    };

    #[cfg(not(feature = "schema"))]
    pub trait Described {}

    #[cfg(not(feature = "schema"))]
    impl<T> Described for T {}

    pub trait Sealed {}

    #[doc(hidden)]
    pub trait Engine<R: Ruleset>: Sized {
        /// The state with ids in place of indices, and with nothing that is derived.
        type Saved: Format;

        /// [`Ruleset::compile`], for data whose fingerprint is known.
        fn compile_as(definition: &R::Definition, fingerprint: Digest) -> Result<Arc<R::Content>, Vec<Problem>>;

        fn renames(content: &R::Content) -> &Renames;

        fn run(
            &mut self,
            command: &R::Command,
            stepper: Stepper,
            sink: &mut dyn FnMut(Event<R::Happening>),
        ) -> Result<(), R::Refusal>;

        /// How long until the next moment at which anything but a stock may change. It is at least a tick.
        fn lull(&self) -> Ticks;

        fn journal(&mut self) -> &mut Vec<Event<R::Happening>>;

        fn to_saved(&self) -> Self::Saved;

        /// Under other data or rules, what no longer fits gives way where it can, and is told in the `notes`.
        fn from_saved(
            content: Arc<R::Content>,
            saved: &Self::Saved,
            provenance: Provenance,
            notes: &mut BTreeSet<LoadNote>,
        ) -> Result<Self, LoadError>;

        fn set_load_notes(&mut self, notes: Vec<LoadNote>);

        /// How long the command would wait if it were given now. Some, such as sleeping, are waits by another name.
        fn lasts(&self, command: &R::Command) -> Option<Ticks> {
            R::waits(command)
        }

        /// If the clock has stopped, as for a battle, the command that a wait begins with. It may take time of its own.
        fn unpause(&self) -> Option<R::Command> {
            None
        }

        /// That command, if this one would run it first.
        fn before(&self, command: &R::Command) -> Option<R::Command>
        where
            Self: core::borrow::Borrow<R>,
        {
            self.unpause().filter(|_| self.lasts(command).is_some() && self.borrow().check(command).is_ok())
        }

        /// The command with a name for whatever it creates: the one it would get, or `spare` if it is refused.
        fn with_name(&self, command: &R::Command, spare: Name) -> R::Command;
    }
}
