//! The shell around a ruleset's world, which is the same for every ruleset.
//!
//! Where these macros are called, `Content`, `Definition`, `Setup`, `Command`, `Refusal`, `Happening`, `Report`, `View`, `World`, `Scene`
//! and `Saved` must be the ruleset's own, and so must `TICKS_PER_MINUTE`.

use alloc::{sync::Arc, vec::Vec};

use super::{ruleset::Event, save::note::LoadNote};

#[derive(Debug)]
pub(crate) struct Game<C, W, H> {
    pub(crate) content: Arc<C>,
    pub(crate) world: W,
    /// Of the last step.
    pub(crate) events: Vec<Event<H>>,
    /// Of the load that this game came from. Snapshots share them.
    pub(crate) load_notes: Option<Arc<[LoadNote]>>,
}

impl<C, W: Clone, H: Clone> Clone for Game<C, W, H> {
    fn clone(&self) -> Self {
        let Self { content, world, events, load_notes } = self;
        Self { content: content.clone(), world: world.clone(), events: events.clone(), load_notes: load_notes.clone() }
    }
}

/// Declares the public state of a ruleset.
macro_rules! game {
    ($(#[doc = $doc:literal])* $name:ident) => {
        $(#[doc = $doc])*
        /// Pass it to [`step`](crate::step), and clone it for a snapshot.
        ///
        /// Two are equal if their content has the same fingerprint and they would save the same.
        #[derive(Clone)]
        pub struct $name(alloc::boxed::Box<Game<Content, World, Happening>>);

        impl $name {
            /// A new game.
            pub fn new(content: Arc<Content>, seed: u64) -> Self {
                let (world, _) = Setup::default().place(&content, $crate::Seed(seed));
                Self::of(content, world)
            }

            /// What the player may know.
            pub fn view(&self) -> View<'_> {
                View(self.scene())
            }

            fn of(content: Arc<Content>, world: World) -> Self {
                Self(Game { content, world, events: Vec::new(), load_notes: None }.into())
            }

            fn scene(&self) -> Scene<'_> {
                Scene { content: &self.0.content, world: &self.0.world }
            }
        }

        impl PartialEq for $name {
            fn eq(&self, other: &Self) -> bool {
                self.0.content.fingerprint == other.0.content.fingerprint && self.to_saved() == other.to_saved()
            }
        }

        impl Eq for $name {}

        impl core::fmt::Debug for $name {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                self.to_saved().fmt(f)
            }
        }
    };
}

/// The items of [`Ruleset`](super::ruleset::Ruleset) that every ruleset has alike.
macro_rules! usual_ruleset {
    () => {
        const TICKS_PER_MINUTE: u32 = TICKS_PER_MINUTE;

        type Definition = Definition;
        type Content = Content;
        type Setup = Setup;
        type Command = Command;
        type Refusal = Refusal;
        type Happening = Happening;
        type Report = Report;

        fn fingerprint(content: &Content) -> $crate::Digest {
            content.fingerprint
        }

        fn event_kinds() -> Vec<$crate::Name> {
            Happening::kinds()
        }

        fn unreachable(content: &Content) -> Vec<$crate::Problem> {
            content.unreachable()
        }

        fn misspellings(content: &Content, command: &Command) -> Vec<$crate::Problem> {
            command.up_to_date(content, None).misspellings(content)
        }

        fn set_up(content: Arc<Content>, seed: u64, setup: &Setup) -> Result<Self, Vec<$crate::Problem>> {
            let (world, audit) = setup.up_to_date(&content).place(&content, $crate::Seed(seed));
            audit.finish(Self::of(content, world))
        }

        fn wait(ticks: $crate::Ticks) -> Command {
            Command::Wait($crate::Span::of(ticks, TICKS_PER_MINUTE))
        }

        fn waits(command: &Command) -> Option<$crate::Ticks> {
            if let Command::Wait(span) = command { Some(span.in_ticks(TICKS_PER_MINUTE)) } else { None }
        }

        fn content(&self) -> &Arc<Content> {
            &self.0.content
        }

        fn tick(&self) -> $crate::Ticks {
            self.0.world.now.since(self.0.world.start)
        }

        fn date(&self) -> $crate::Date {
            self.view().date()
        }

        fn events(&self) -> &[$crate::Event<Happening>] {
            &self.0.events
        }

        fn load_notes(&self) -> &[$crate::LoadNote] {
            self.0.load_notes.as_deref().unwrap_or_default()
        }

        fn check(&self, command: &Command) -> Result<(), Refusal> {
            self.view().check(command)
        }

        fn ledger(&self) -> alloc::collections::BTreeMap<$crate::Name, $crate::Books> {
            self.scene().ledger()
        }

        fn report(&self) -> Report {
            self.view().report()
        }

        fn explain(&self, topic: &str) -> Result<$crate::Breakdown, $crate::UnknownTopic> {
            self.view().explain(topic)
        }

        fn explain_command(&self, command: &Command) -> $crate::Breakdown {
            self.view().explain_command(command)
        }

        fn traced(mut self) -> Self {
            let Game { content, world, .. } = &mut *self.0;
            world.begin_trace(content);
            self
        }

        fn hash(&self) -> $crate::Digest {
            self.scene().hash()
        }

        fn check_invariants(&self) -> Result<(), $crate::BrokenInvariant> {
            self.scene().check_invariants()
        }
    };
}

/// The same for [`Engine`](super::ruleset::inner::Engine).
macro_rules! usual_engine {
    () => {
        type Saved = Saved;

        fn compile_as(
            definition: &Definition,
            fingerprint: $crate::Digest,
        ) -> Result<Arc<Content>, Vec<$crate::Problem>> {
            Content::compile(definition, fingerprint).map(Arc::new)
        }

        fn renames(content: &Content) -> &$crate::kernel::renames::Renames {
            &content.renames
        }

        fn lull(&self) -> $crate::Ticks {
            self.0.world.derived.next_moment.since(self.0.world.now).max($crate::Ticks(1))
        }

        fn journal(&mut self) -> &mut Vec<$crate::Event<Happening>> {
            &mut self.0.events
        }

        fn set_load_notes(&mut self, notes: Vec<$crate::LoadNote>) {
            self.0.load_notes = Some(notes.into());
        }

        fn to_saved(&self) -> Saved {
            self.scene().to_saved()
        }
    };
}

pub(crate) use game;
pub(crate) use usual_engine;
pub(crate) use usual_ruleset;
