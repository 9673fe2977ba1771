//! The property that shrinking preserves: a test that says whether a game still shows a fault.

use std::fmt::{self, Write};

use blunderdark_core::{
    Reason, Ruleset, Stepper,
    replay::{Case, EventFilter, Outcome, Player, Rejection, Start},
    step_with,
};
use serde_json::{Value as Json, json};

use super::{
    Scenario, Step, VERSION,
    expect::{self, Expectation},
    flow,
};
use crate::{
    diagnostic::{Diagnostics, Reporter},
    source::File,
    yaml,
};

/// Something that a game does, such as a bug, for which the smallest game that also does it is wanted.
///
/// ```
/// use blunderdark_core::dungeon::Dungeon;
/// use blunderdark_data::{Scenario, Symptom};
///
/// let yaml = "ruleset: dungeon\ncommands: [{wait: 2d}, {dismiss: goblin-1}, {dig: 2}, {wait: 9d}]";
/// let game = Scenario::<Dungeon>::parse("game.yaml", yaml, blunderdark_gamedata::content::<Dungeon>())?.case();
/// let symptom = Symptom::condition::<Dungeon>("the condition", "floors.count: 2")?;
/// let least = symptom.shrink(game, || true).expect("the game comes to that");
/// assert!(symptom.to_scenario(&least).ends_with("  - dig: 2\n  - wait: 2d\n  - expect: {floors.count: 2}\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Symptom(Kind);

#[derive(Clone, Debug)]
enum Kind {
    Invariant,
    Reference,
    Event(EventFilter),
    /// These expectations all hold, and the last command is refused with the code, if there is one.
    Condition(Vec<Expectation>, Option<&'static str>),
    /// This expectation fails with exactly this message.
    Failure(Expectation, String),
    /// The last command has the wrong result. The fields are the command, the text of its refusal, and the refusal code that was
    /// expected. `None` means acceptance.
    WrongResult(Json, Option<String>, Option<&'static str>),
}

impl Symptom {
    /// An invariant is broken after some command or moment.
    pub fn broken_invariant() -> Self {
        Self(Kind::Invariant)
    }

    /// The fast stepper differs from the reference. This is slow to test.
    pub fn unlike_the_reference() -> Self {
        Self(Kind::Reference)
    }

    /// An event happens that the filter admits.
    pub fn event(filter: EventFilter) -> Self {
        Self(Kind::Event(filter))
    }

    /// The game reaches a state in which a condition holds. The condition is written as a scenario's `expect` is, and `name` is what
    /// messages call it.
    pub fn condition<R: Ruleset>(name: &str, yaml: &str) -> Result<Self, Diagnostics> {
        let mut reporter = Reporter::default();
        let read = yaml::parse(&File::new(name, yaml), &mut reporter)
            .map(|root| expect::read(&root, R::Refusal::CODES, &mut reporter));
        reporter.finish(
            name,
            read.map(|(expectations, refusal)| Self(Kind::Condition(expectations, refusal.map(|it| it.0)))),
        )
    }

    /// The smallest game that shows the symptom, or `None` if `case` never shows it. The whole game is searched however long that
    /// takes, and shrinking then continues until `has_time` returns false.
    pub fn shrink<R: Ruleset>(&self, case: Case<R>, has_time: impl FnMut() -> bool) -> Option<Case<R>> {
        Some(self.reduce(self.find(case, || true)?, has_time))
    }

    /// The game up to the command at which the symptom first shows. It is `None` if the symptom never shows, or if `has_time` returns
    /// false first.
    ///
    /// `has_time` is called at least at each command and each game day, and every 60 ticks of the reference stepper.
    pub fn find<R: Ruleset>(&self, case: Case<R>, mut has_time: impl FnMut() -> bool) -> Option<Case<R>> {
        self.onset(&case, 0, &mut has_time).map(|count| case.cut(count))
    }

    /// Shrinks a game that ends by showing the symptom. Once `has_time` returns false, even in the middle of a trial, the smallest
    /// game so far is returned.
    pub fn reduce<R: Ruleset>(&self, case: Case<R>, mut has_time: impl FnMut() -> bool) -> Case<R> {
        case.shrink(|case| {
            let mut is_in_time = has_time();
            let mut ask = || {
                is_in_time = is_in_time && has_time();
                is_in_time
            };
            let shows = self.onset(case, case.commands().len(), &mut ask).is_some();
            is_in_time.then_some(shows)
        })
    }

    /// How many commands it takes for the symptom to show. States are examined only after at least `fewest` commands.
    fn onset<R: Ruleset>(&self, case: &Case<R>, fewest: usize, has_time: &mut dyn FnMut() -> bool) -> Option<usize> {
        let filter = match &self.0 {
            Kind::Invariant => return case.broken_invariant_while(has_time).map(|(_, count)| count),
            Kind::Reference => {
                return case.reference_divergence_while(has_time).map(|it| it.sides[0].line.unwrap_or(0));
            }
            Kind::Event(filter) => Some(filter),
            _ => None,
        };
        let (mut state, mut rejected) = (case.begin(), Vec::new());
        if fewest == 0 && self.shows(&state, None, &rejected) {
            return Some(0);
        }
        for (index, command) in case.commands().iter().enumerate() {
            let (refusal, mut is_seen) = (state.check(command).err(), false);
            rejected.extend(refusal.as_ref().map(|refusal| Rejection::new(index, 0, &state, refusal)));
            for part in Case::by_days(&state, command) {
                has_time().then_some(())?;
                state = step_with(state, &[part], Stepper::Fast, |event| {
                    is_seen = is_seen || filter.is_some_and(|filter| filter.admits(&event));
                });
            }
            if is_seen || index + 1 >= fewest && self.shows(&state, Some((command, refusal.as_ref())), &rejected) {
                return Some(index + 1);
            }
        }
        None
    }

    fn shows<R: Ruleset>(
        &self,
        state: &R,
        last: Option<(&R::Command, Option<&R::Refusal>)>,
        rejected: &[Rejection],
    ) -> bool {
        let outcome = || json!(Outcome::of(state, rejected.to_vec()));
        match &self.0 {
            Kind::Condition(_, code @ Some(_)) if last.and_then(|(_, refusal)| Some(refusal?.code())) != *code => false,
            Kind::Condition(expectations, _) => {
                Some(outcome()).is_some_and(|it| expectations.iter().all(|each| each.failure(&it).is_none()))
            }
            Kind::Failure(expectation, words) => expectation.failure(&outcome()).is_some_and(|it| it.message == *words),
            Kind::WrongResult(command, found, _) => {
                last.is_some_and(|it| json!(it.0) == *command && it.1.map(ToString::to_string) == *found)
            }
            _ => false,
        }
    }

    /// Why a condition does not hold of a state.
    pub fn objections<R: Ruleset>(&self, state: &R) -> Option<Diagnostics> {
        let Kind::Condition(expectations, _) = &self.0 else { return None };
        let outcome = json!(Outcome::of(state, Vec::new()));
        Diagnostics::of(expectations.iter().filter_map(|expectation| expectation.failure(&outcome)))
    }

    /// Writes a game that shows the symptom as a scenario. A game that begins with a save must be replayed from that save.
    pub fn to_scenario<R: Ruleset>(&self, case: &Case<R>) -> String {
        let mut lines = vec![
            format!("# The least game in which {self}."),
            format!("version: {VERSION}"),
            format!("ruleset: {}", R::NAME),
        ];
        if let Start::New(seed, setup) = case.start() {
            lines.push(format!("seed: {seed}"));
            lines.extend(setup_lines(&json!(R::explicit_setup(case.begin().content(), setup))));
        }
        lines.push("commands:".into());
        let mut state = case.begin();
        for (index, command) in case.commands().iter().enumerate() {
            let code = match self.0 {
                Kind::WrongResult(.., expected) if index + 1 == case.commands().len() => expected,
                _ => state.check(command).err().map(|refusal| refusal.code()),
            };
            state = step_with(state, std::slice::from_ref(command), Stepper::Fast, drop);
            let command = json!(command);
            lines.push(format!("  - {}", flow::pairs(&command).pop().unwrap_or_else(|| flow::of(&command))));
            lines.extend(code.map(|code| format!("  - expect: {{rejected: {code}}}")));
        }
        let expectations = match &self.0 {
            Kind::Condition(expectations, _) => expectations.as_slice(),
            Kind::Failure(expectation, _) => std::slice::from_ref(expectation),
            _ => &[],
        };
        lines.extend(expectations.iter().map(|expectation| format!("  - expect: {{{}}}", expectation.to_yaml())));
        lines.join("\n") + "\n"
    }
}

/// The setup as YAML, with a line for each field and for each item of a list of records.
fn setup_lines(setup: &Json) -> Vec<String> {
    let fields = flow::fields(setup).filter(|(_, field)| **field != false).map(|(key, field)| match field.as_array() {
        Some(items) if items.iter().all(Json::is_object) => items.iter().fold(format!("  {key}:"), |mut text, item| {
            // Writing to a string can't fail.
            let _ = write!(text, "\n    - {}", flow::of(item));
            text
        }),
        _ => format!("  {key}: {}", flow::of(field)),
    });
    let fields: Vec<_> = fields.collect();
    (!fields.is_empty()).then(|| "setup:".into()).into_iter().chain(fields).collect()
}

impl fmt::Display for Symptom {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Kind::Invariant => f.write_str("an invariant is broken, as `replay --check` shows"),
            Kind::Reference => f.write_str("the two steppers differ, as `diff --reference` shows"),
            Kind::Event(_) => f.write_str("that event happens"),
            Kind::Condition(..) => f.write_str("the condition holds"),
            Kind::Failure(_, words) => write!(f, "this fails: {}", words.replace(char::is_control, " ")),
            Kind::WrongResult(_, Some(refusal), _) => write!(f, "the last command is refused: {refusal}"),
            Kind::WrongResult(_, None, _) => f.write_str("the last command is accepted"),
        }
    }
}

impl<R: Ruleset> Scenario<R> {
    /// The scenario's game, without the expectations.
    pub fn case(&self) -> Case<R> {
        Case::new(self.start.clone(), self.begin(), self.commands().cloned())
    }

    /// The first failed expectation or unexpected refusal, and the game up to that point.
    pub fn first_failure(&self) -> Option<(Symptom, Case<R>)> {
        let (mut player, mut rejected, mut count) = (Player::new(self.begin()), Vec::new(), 0);
        let kind = self.steps.iter().find_map(|step| match step {
            Step::Command(command, _, expected) => {
                let (refusal, expected) = (player.play(command, &mut ()).err(), expected.as_ref().map(|it| it.0));
                rejected.extend(refusal.as_ref().map(|refusal| Rejection::new(count, 0, player.state(), refusal)));
                count += 1;
                let is_wrong = refusal.as_ref().map(Reason::code) != expected;
                is_wrong.then(|| Kind::WrongResult(json!(command), refusal.map(|it| it.to_string()), expected))
            }
            Step::Expect(expectations) => {
                let outcome = json!(Outcome::of(player.state(), rejected.clone()));
                expectations.iter().find_map(|it| Some(Kind::Failure(it.clone(), it.failure(&outcome)?.message)))
            }
        })?;
        Some((Symptom(kind), self.case().cut(count)))
    }
}
