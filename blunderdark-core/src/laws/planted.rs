//! A dungeon with a fault planted in it, to show that each law can be broken and that its test then fires.

use alloc::{collections::BTreeMap, string::String, sync::Arc, vec::Vec};

use super::{Choices, Game, Law, Playable, Violation};
use crate::{
    Amount, Amounts, Books, Breakdown, BrokenInvariant, Compiled, Date, Digest, Event, LoadError, Name, Problem,
    Ruleset, Span, Stepper, Ticks, UnknownTopic,
    dungeon::{Command, Content, Definition, Dungeon, Happening, Refusal, Report, Setup},
    kernel::ruleset::inner::Engine,
};

/// The fault is the one that the law with this number is there to catch.
#[derive(Clone, Debug, PartialEq)]
struct Faulty<const LAW: u8>(Dungeon);

impl<const LAW: u8> Faulty<LAW> {
    fn breaks(law: Law) -> bool {
        LAW == law as u8
    }

    fn slip_a_tick(&mut self) {
        self.0.run(&Command::Wait(Span::ticks(1)), Stepper::Fast, &mut drop).expect("there is time");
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

impl<const LAW: u8> Ruleset for Faulty<LAW> {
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

    delegate! {
        fn compile(definition: &Definition) -> Result<Arc<Content>, Vec<Problem>>;
        fn fingerprint(content: &Content) -> Digest;
        fn census(content: &Content) -> String;
        fn unreachable(content: &Content) -> Vec<Problem>;
        fn misspellings(content: &Content, command: &Command) -> Vec<Problem>;
    }

    delegate! {
        method content() -> &Arc<Content>;
        method tick() -> Ticks;
        method date() -> Date;
        method events() -> &[Event<Happening>];
        method resources() -> Amounts;
        method report() -> Report;
        method rules_used() -> BTreeMap<Arc<str>, bool>;
        method explain(topic: &str) -> Result<Breakdown, UnknownTopic>;
    }

    /// Takes in something other than its inputs: how many hold the content.
    fn set_up(content: Arc<Content>, seed: u64, setup: &Setup) -> Result<Self, Vec<Problem>> {
        let stray = if Self::breaks(Law::SameInputsSameHash) { Arc::strong_count(&content) as u64 } else { 0 };
        Dungeon::set_up(content, seed + stray, setup).map(Self)
    }

    fn traced(self) -> Self {
        Self(self.0.traced())
    }

    fn check(&self, command: &Command) -> Result<(), Refusal> {
        if Self::breaks(Law::QueriesDoNotLie) { Ok(()) } else { self.0.check(command) }
    }

    fn ledger(&self) -> BTreeMap<Name, Books> {
        let mut ledger = self.0.ledger();
        ledger.values_mut().filter(|_| Self::breaks(Law::BooksBalance)).for_each(|books| books.opening += Amount::ONE);
        ledger
    }

    fn check_invariants(&self) -> Result<(), BrokenInvariant> {
        if Self::breaks(Law::NothingBreaks) { Err(BrokenInvariant("planted".into())) } else { Ok(()) }
    }
}

impl<const LAW: u8> Engine<Self> for Faulty<LAW> {
    type Saved = <Dungeon as Engine<Dungeon>>::Saved;

    delegate! {
        fn wait(ticks: Ticks) -> Command;
        fn waits(command: &Command) -> Option<Ticks>;
    }

    delegate! {
        method to_saved() -> Self::Saved;
        method with_name(command: &Command, spare: Name) -> Command;
    }

    fn run(&mut self, command: &Command, by: Stepper, sink: &mut dyn FnMut(Event<Happening>)) -> Result<(), Refusal> {
        let outcome = self.0.run(command, by, sink);
        if Self::breaks(Law::StepsCompose) && Self::waits(command).is_some()
            || Self::breaks(Law::RefusalsChangeNothing) && outcome.is_err()
            || Self::breaks(Law::FastMatchesReference) && by == Stepper::Reference
        {
            self.slip_a_tick();
        }
        outcome
    }

    fn journal(&mut self) -> &mut Vec<Event<Happening>> {
        self.0.journal()
    }

    fn from_saved(content: Arc<Content>, saved: &Self::Saved, edited: bool) -> Result<Self, LoadError> {
        let mut state = Self(Dungeon::from_saved(content, saved, edited)?);
        if Self::breaks(Law::SavingIsInvisible) {
            state.slip_a_tick();
        }
        Ok(state)
    }
}

impl<const LAW: u8> Playable for Faulty<LAW> {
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
fn broken<const LAW: u8>() -> Vec<Law> {
    let content = Compiled::load::<Dungeon>(blunderdark_gamedata::COMPILED).expect("the data is valid");
    let game = Game::<Faulty<LAW>>::generate(content, &[0, 7, 0, 0, 90, 1]);
    assert_eq!(game.commands().len(), 2);
    Law::ALL.iter().copied().filter(|law| law.test(&game).is_err()).collect()
}

#[test]
fn a_sound_game_breaks_no_law() {
    assert_eq!(broken::<{ u8::MAX }>(), []);
}

#[test]
fn each_law_catches_the_fault_planted_for_it() {
    let verdicts =
        [broken::<0>, broken::<1>, broken::<2>, broken::<3>, broken::<4>, broken::<5>, broken::<6>, broken::<7>];
    assert_eq!(verdicts.len(), Law::ALL.len());
    for (law, broken) in Law::ALL.iter().zip(verdicts) {
        assert!(broken().contains(law), "{law:?}");
    }
}
