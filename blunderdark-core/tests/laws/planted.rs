//! Fault injection: a dungeon with a bug planted in it, to show that the test of each law fails when it should.

use std::{
    cell::Cell,
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use blunderdark_core::{
    Amount, Amounts, Books, Breakdown, BrokenInvariant, Date, Digest, Event, LoadError, LoadNote, Name, Problem,
    Ruleset, Span, Stepper, Ticks, UnknownTopic,
    dungeon::{Command, Content, Definition, Dungeon, Happening, Refusal, Report, Setup},
    kernel::{content::Renames, saves::Provenance, traits::Base},
    laws::{Choices, Game, Law, Playable, Violation},
    replay::{Case, Start},
};

#[derive(Clone, Copy, PartialEq)]
enum Fault {
    /// The fault that this law exists to catch.
    Against(Law),
    /// An invariant is broken from 18:00, and holds again an hour later.
    AtDusk,
    /// The hash is a constant, so it agrees with itself but not with the hash in a save.
    ConstantHash,
}

thread_local! {
    static PLANTED: Cell<Option<Fault>> = const { Cell::new(None) };
    static BEGUN: Cell<u64> = const { Cell::new(0) };
}

#[derive(Clone, Debug, PartialEq)]
struct Faulty(Dungeon, Base<Self>);

impl Faulty {
    fn new(dungeon: Dungeon) -> Self {
        let base = Base::new(dungeon.content().clone());
        Self(dungeon, base)
    }

    fn breaks(law: Law) -> bool {
        PLANTED.get() == Some(Fault::Against(law))
    }

    fn skip_a_tick(&mut self) {
        self.0.execute(&Command::Wait(Span::ticks(1)), Stepper::Fast, &mut drop).expect("there is time");
    }
}

macro_rules! delegate {
    ($(fn $name:ident($($arg:ident: $type:ty),*) -> $result:ty;)*) => {
        $(fn $name($($arg: $type),*) -> $result { Dungeon::$name($($arg),*) })*
    };
    ($(method $name:ident($($arg:ident: $type:ty),*) -> $result:ty;)*) => {
        $(fn $name(&self, $($arg: $type),*) -> $result { self.0.$name($($arg),*) })*
    };
}

impl Ruleset for Faulty {
    const NAME: &'static str = Dungeon::NAME;
    const REVISION: u32 = Dungeon::REVISION;
    const TICKS_PER_MINUTE: u32 = Dungeon::TICKS_PER_MINUTE;

    type Definition = Definition;
    type Content = Content;
    type Setup = Setup;
    type Command = Command;
    type Refusal = Refusal;
    type Happening = Happening;
    type Report = Report;
    type Saved = <Dungeon as Ruleset>::Saved;

    delegate! {
        fn fingerprint(content: &Content) -> Digest;
        fn census(content: &Content) -> String;
        fn wait(ticks: Ticks) -> Command;
        fn waits(command: &Command) -> Option<Ticks>;
        fn event_kinds() -> Vec<Name>;
        fn unreachable(content: &Content) -> Vec<Problem>;
        fn misspellings(content: &Content, command: &Command) -> Vec<Problem>;
    }

    delegate! {
        method tick() -> Ticks;
        method date() -> Date;
        method resources() -> Amounts;
        method explain_command(command: &Command) -> Breakdown;
        method map(floor: u8) -> Option<String>;
        method report() -> Report;
        method rules_used() -> BTreeMap<Arc<str>, bool>;
        method explain(topic: &str) -> Result<Breakdown, UnknownTopic>;
    }

    /// The planted fault makes the seed depend on hidden state: how many games have begun.
    fn set_up(content: Arc<Content>, seed: u64, setup: &Setup) -> Result<Self, Vec<Problem>> {
        let stray = if Self::breaks(Law::SameInputsSameHash) { BEGUN.replace(BEGUN.get() + 1) } else { 0 };
        Dungeon::set_up(content, seed + stray, setup).map(Self::new)
    }

    fn traced(self) -> Self {
        Self::new(self.0.traced())
    }

    fn check(&self, command: &Command) -> Result<(), Refusal> {
        if Self::breaks(Law::QueriesDoNotLie) { Ok(()) } else { self.0.check(command) }
    }

    fn ledger(&self) -> BTreeMap<Name, Books> {
        let mut ledger = self.0.ledger();
        ledger.values_mut().filter(|_| Self::breaks(Law::BooksBalance)).for_each(|books| books.opening += Amount::ONE);
        ledger
    }

    fn hash(&self) -> Digest {
        if PLANTED.get() == Some(Fault::ConstantHash) { Digest::default() } else { self.0.hash() }
    }

    fn check_invariants(&self) -> Result<(), BrokenInvariant> {
        let is_broken =
            Self::breaks(Law::NothingBreaks) || PLANTED.get() == Some(Fault::AtDusk) && self.date().hour == 18;
        if is_broken { Err(BrokenInvariant::new("planted")) } else { Ok(()) }
    }

    delegate! {
        fn renames(content: &Content) -> &Renames;
        fn build_content(definition: &Definition, fingerprint: Digest) -> Result<Content, Vec<Problem>>;
    }

    delegate! {
        method to_saved() -> Self::Saved;
        method ticks_to_next_moment() -> Ticks;
        method with_explicit_name(command: &Command, spare: Name) -> Command;
    }

    fn execute(
        &mut self,
        command: &Command,
        by: Stepper,
        sink: &mut dyn FnMut(Event<Happening>),
    ) -> Result<(), Refusal> {
        let outcome = self.0.execute(command, by, sink);
        if Self::breaks(Law::StepsCompose) && Self::waits(command).is_some()
            || Self::breaks(Law::RefusalsChangeNothing) && outcome.is_err()
            || Self::breaks(Law::FastMatchesReference) && by == Stepper::Reference
        {
            self.skip_a_tick();
        }
        outcome
    }

    fn base(&self) -> &Base<Self> {
        &self.1
    }

    fn base_mut(&mut self) -> &mut Base<Self> {
        &mut self.1
    }

    fn from_saved(
        content: Arc<Content>,
        saved: &Self::Saved,
        provenance: Provenance,
        notes: &mut BTreeSet<LoadNote>,
    ) -> Result<Self, LoadError> {
        let mut state = Self::new(Dungeon::from_saved(content, saved, provenance, notes)?);
        if Self::breaks(Law::SavingIsInvisible) {
            state.skip_a_tick();
        }
        Ok(state)
    }
}

impl Playable for Faulty {
    fn some_setup(_: &Arc<Content>, _: &mut Choices<'_>) -> Setup {
        Setup::default()
    }

    fn some_command(&self, _: &mut Choices<'_>) -> Command {
        Command::Dismiss("nobody".parse().expect("it is a name"))
    }

    fn test_queries(&self, command: &Command, after: &Self) -> Result<(), Violation> {
        self.0.test_queries(command, &after.0)
    }
}

/// The laws that are broken by a game of one wait and one refusal.
fn broken(fault: Option<Fault>) -> Vec<Law> {
    PLANTED.set(fault);
    let content = blunderdark_gamedata::content::<Dungeon>();
    let game = Game::<Faulty>::generate(content, &[0, 7, 0, 0, 90, 1]);
    assert_eq!(game.commands().len(), 2);
    Law::ALL.iter().copied().filter(|law| law.test(&game).is_err()).collect()
}

#[test]
fn a_sound_game_breaks_no_law() {
    assert_eq!(broken(None), []);
}

#[test]
fn each_law_catches_the_fault_planted_for_it() {
    for &law in Law::ALL {
        assert!(broken(Some(Fault::Against(law))).contains(&law), "{law:?}");
    }
}

#[test]
fn a_hash_that_does_not_cover_the_save_is_caught() {
    assert_eq!(broken(Some(Fault::ConstantHash)), [Law::SavingIsInvisible]);
}

/// Four hours, a dismissal, a refusal and two more days.
fn case(fault: Option<Fault>) -> Case<Faulty> {
    PLANTED.set(fault);
    let content = blunderdark_gamedata::content::<Dungeon>();
    let dismiss = Command::Dismiss("goblin-1".parse().expect("it is a name"));
    let commands = [Command::Wait(Span::hours(4)), dismiss.clone(), dismiss, Command::Wait(Span::days(2))];
    Case::new(Start::New(7, Setup::default()), Faulty::new(Dungeon::new(content, 7)), commands)
}

#[test]
fn an_invariant_that_is_broken_for_an_hour_in_the_middle_of_a_wait_is_found_and_shrunk() {
    assert_eq!(case(None).broken_invariant(), None);
    assert_eq!(case(Some(Fault::AtDusk)).broken_invariant(), Some((BrokenInvariant::new("planted"), 4)));
    let least = case(Some(Fault::AtDusk)).shrink(|case| Some(case.broken_invariant().is_some()));
    // From 08:00 to 18:00.
    assert_eq!(Vec::from_iter(least.commands().iter().map(Dungeon::waits)), [Some(Ticks(600))]);
}

#[test]
fn a_reference_stepper_that_differs_is_found_and_shrunk() {
    assert!(case(None).reference_divergence().is_none());
    let faulty = case(Some(Fault::Against(Law::FastMatchesReference)));
    assert!(faulty.reference_divergence().is_some_and(|it| it.fields.iter().any(|field| field.path == "now")));
    assert_eq!(faulty.shrink(|case| Some(case.reference_divergence().is_some())).commands().len(), 1);
}
