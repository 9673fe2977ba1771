//! Scenarios: games that people write, with expectations.

mod aliases;
mod expect;
mod flow;
mod symptom;

use std::{
    any::Any,
    borrow::Cow,
    path::Path,
    sync::{Arc, LazyLock},
};

use blunderdark_core::{
    Name, PathStep, Reason, Ruleset, Seed,
    dungeon::Dungeon,
    farm::Farm,
    replay::{Outcome, Player, Rejection, Start, Watcher},
};
use schemars::{JsonSchema, SchemaGenerator};
use serde::{Deserialize, de::IgnoredAny};
use serde_json::json;

use self::expect::Expectation;
pub(crate) use self::expect::number;
pub use self::symptom::Symptom;
use crate::{
    conform::Conformer,
    diagnostic::{Diagnostics, Faults, Place},
    form::Schema,
    game_data::check_version,
    schema,
    source::{File, MOST_BYTES, read_text},
    spelling::{nearest, quoted, suggest},
    tree::{Node, is_same_id},
    yaml,
};

/// The version of the scenario format.
const VERSION: u32 = 1;

/// A game written by hand.
#[derive(Deserialize, JsonSchema)]
#[serde(bound = "", deny_unknown_fields)]
#[schemars(bound = "", rename = "Scenario")]
pub(crate) struct ScenarioDef<R: Ruleset> {
    /// The version of this format, by default 1.
    #[serde(rename = "version")]
    _version: Option<u32>,
    /// Which game this is.
    #[serde(rename = "ruleset")]
    _ruleset: Name,
    /// What every roll follows from, by default 0.
    seed: Option<Seed>,
    setup: Option<R::Setup>,
    /// What the player does, and what should come of it.
    commands: Option<Vec<StepDef<R::Command>>>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum StepDef<C> {
    Command(C),
    /// Read from the tree, where its numbers are still text.
    Expect(IgnoredAny),
}

impl<C: JsonSchema> JsonSchema for StepDef<C> {
    fn schema_name() -> Cow<'static, str> {
        "Step".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> schemars::Schema {
        let mut schema = C::json_schema(generator);
        if let Some(variants) = schema.get_mut("oneOf").and_then(|variants| variants.as_array_mut()) {
            variants.push(json!({
                "description": "Compares paths in the outcome. `rejected: CODE` is about the command before.",
                "type": "object",
                "properties": {"expect": {"type": "object"}},
                "required": ["expect"],
                "additionalProperties": false,
            }));
        }
        schema
    }
}

/// A scenario that has been read and checked against some content.
#[derive(Clone, Debug)]
pub struct Scenario<R: Ruleset> {
    start: Start<R>,
    state: R,
    steps: Vec<Step<R::Command>>,
}

#[derive(Clone, Debug)]
enum Step<C> {
    /// With the code that it is expected to be refused with, and where that is written.
    Command(C, Place, Option<(&'static str, Place)>),
    Expect(Vec<Expectation>),
}

/// What came of playing a scenario.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Verdict {
    /// Every command that was refused, as expected or not.
    pub rejected: Vec<Rejection>,
    /// How many expectations were tested.
    pub tested: usize,
    /// The expectations that failed and the refusals that nobody expected.
    pub failures: Option<Diagnostics>,
}

impl<R: Ruleset> Scenario<R> {
    /// Reads a file.
    pub fn read(path: impl AsRef<Path>, content: Arc<R::Content>) -> Result<Self, Diagnostics> {
        Self::parse(&path.as_ref().display().to_string(), &read_text(path.as_ref(), MOST_BYTES)?, content)
    }

    /// Reads YAML. `name` is what messages call it.
    pub fn parse(name: &str, yaml: &str, content: Arc<R::Content>) -> Result<Self, Diagnostics> {
        let mut faults = Faults::default();
        let root = yaml::parse(&File::new(name, yaml), &mut faults);
        let scenario = root.and_then(|root| Self::from_tree(&root, content, &mut faults));
        faults.finish(name, scenario)
    }

    fn from_tree(root: &Node, content: Arc<R::Content>, faults: &mut Faults) -> Option<Self> {
        check_version(root, "scenarios", VERSION, faults)?;
        if let Some((node, name)) = root.get("ruleset").and_then(|node| Some((node, node.text()?)))
            && !is_same_id(name, R::NAME)
        {
            match crate::RULESETS.iter().find(|it| is_same_id(name, it)) {
                Some(other) => faults
                    .report(&node.place, format!("this scenario is of the {other}, and the game is the {}", R::NAME)),
                None => faults.advise(&node.place, format!("unknown ruleset {}", quoted(name)), || {
                    suggest(name, crate::RULESETS)
                }),
            }
            return None;
        }
        // Whatever else seems wrong might be right in the other game.
        if !root.pairs().is_empty() && root.get("ruleset").and_then(Node::text).is_none() {
            let slip = root.pairs().iter().find(|pair| nearest(&pair.key, ["ruleset"]).is_some());
            let help = || Some("write `ruleset: dungeon` or `ruleset: farm`".into());
            faults.advise(slip.map_or(&root.place, |pair| &pair.place), "missing field `ruleset`", help);
            return None;
        }
        let mut conformer = Conformer::new(root, false, faults);
        let def: Box<ScenarioDef<R>> = read_any(R::NAME, &mut conformer)?.downcast().ok()?;
        let nodes = root.get("commands").map_or(&[][..], Node::items);
        let steps = Self::steps(def.commands.unwrap_or_default(), nodes, &content, &mut conformer);
        let (seed, setup) = (def.seed.map_or(0, |seed| seed.0), def.setup.unwrap_or_default());
        let state = R::set_up(content, seed, &setup).map_err(|problems| {
            problems.iter().for_each(|problem| conformer.blame(&[PathStep::Field("setup".into())], problem));
        });
        Some(Self { start: Start::New(seed, setup), state: state.ok()?, steps })
    }

    fn steps(
        defs: Vec<StepDef<R::Command>>,
        nodes: &[Node],
        content: &R::Content,
        conformer: &mut Conformer<'_>,
    ) -> Vec<Step<R::Command>> {
        let (mut steps, mut last_command) = (Vec::new(), None);
        for (def, node) in defs.into_iter().zip(nodes) {
            let (mut expectations, refusal) = match (def, node.get("expect")) {
                (_, Some(node)) => expect::read(node, R::Refusal::CODES, conformer.faults),
                (StepDef::Command(command), _) => {
                    last_command = Some(steps.len());
                    steps.push(Step::Command(command, node.place.clone(), None));
                    continue;
                }
                (StepDef::Expect(_), None) => {
                    conformer.faults.report(&node.place, "this is neither a command nor an expectation");
                    (Vec::new(), None)
                }
            };
            match (refusal, last_command.map(|last| &mut steps[last])) {
                (None, _) => {}
                (refusal, Some(Step::Command(_, _, expected @ None))) => *expected = refusal,
                (Some((_, place)), _) => conformer.faults.report(&place, "`rejected` follows a command, once"),
            }
            expectations.iter_mut().for_each(|it| it.follow_renames(&|text| R::renames(content).spellings(text)));
            steps.push(Step::Expect(expectations));
        }
        for (item, step) in steps.iter().enumerate() {
            if let Step::Command(command, _, None) = step {
                let path = [PathStep::Field("commands".into()), PathStep::Item(item)];
                R::misspellings(content, command).iter().for_each(|problem| conformer.blame(&path, problem));
            }
        }
        steps
    }

    /// How its game begins.
    pub fn start(&self) -> &Start<R> {
        &self.start
    }

    /// Its game as it begins.
    pub fn begin(&self) -> R {
        self.state.clone()
    }

    /// Its commands, without the expectations.
    pub fn commands(&self) -> impl Iterator<Item = &R::Command> {
        self.numbered_commands().map(|(_, command)| command)
    }

    /// The same, each with its line.
    pub fn numbered_commands(&self) -> impl Iterator<Item = (usize, &R::Command)> {
        self.steps.iter().filter_map(|step| {
            if let Step::Command(command, place, _) = step { Some((place.line as usize, command)) } else { None }
        })
    }

    /// Gives the commands to a player, whatever its state, and tests the expectations. It runs to the end, or until
    /// the player stops.
    pub fn play(&self, player: &mut Player<R>, watcher: &mut impl Watcher<R>) -> Verdict {
        let (mut faults, mut rejected, mut tested, mut index) = (Faults::default(), Vec::new(), 0, 0);
        for step in &self.steps {
            match step {
                _ if player.has_stopped() => break,
                Step::Command(command, place, expected) => {
                    let refusal = player.play(command, watcher).err();
                    judge_refusal(refusal.as_ref(), place, expected.as_ref(), &mut faults);
                    rejected.extend(refusal.map(|it| Rejection::new(index, place.line as usize, player.state(), &it)));
                    (index, tested) = (index + 1, tested + usize::from(expected.is_some()));
                }
                Step::Expect(expectations) if expectations.is_empty() => {}
                Step::Expect(expectations) => {
                    // The list can be long, so it is copied only for those who ask about it.
                    let asks = expectations.iter().any(|expectation| expectation.is_about("rejected"));
                    let outcome = json!(Outcome::of(player.state(), if asks { rejected.clone() } else { Vec::new() }));
                    expectations.iter().for_each(|expectation| expectation.test(&outcome, &mut faults));
                    tested += expectations.len();
                }
            }
        }
        Verdict { rejected, tested, failures: faults.into_diagnostics() }
    }
}

/// This is not generic, so that the readers are compiled once, here, and not in each crate that reads scenarios.
fn read_any(ruleset: &str, conformer: &mut Conformer<'_>) -> Option<Box<dyn Any>> {
    static DUNGEON: LazyLock<serde_json::Value> = LazyLock::new(schema::of::<ScenarioDef<Dungeon>>);
    static FARM: LazyLock<serde_json::Value> = LazyLock::new(schema::of::<ScenarioDef<Farm>>);
    Some(if ruleset == Farm::NAME {
        Box::new(conformer.read::<ScenarioDef<Farm>>(Schema::new(&FARM))?)
    } else {
        Box::new(conformer.read::<ScenarioDef<Dungeon>>(Schema::new(&DUNGEON))?)
    })
}

/// The ruleset that a scenario names, if it is one. Whatever is wrong with the scenario is for [`Scenario::parse`] to say.
#[doc(hidden)]
pub fn ruleset_of(yaml: &str) -> Option<Name> {
    let file = (yaml.len() as u64 <= MOST_BYTES).then(|| File::new("", yaml))?;
    yaml::value_of("ruleset", &file)?.text()?.parse().ok()
}

/// Reads one command, written as in a scenario. `name` is what messages call the text.
pub fn parse_command<R: Ruleset>(name: &str, yaml: &str, content: &R::Content) -> Result<R::Command, Diagnostics> {
    let mut faults = Faults::default();
    let command = yaml::parse(&File::new(name, yaml), &mut faults).and_then(|root| {
        let mut conformer = Conformer::new(&root, false, &mut faults);
        let command = conformer.read(Schema::new(&schema::of::<R::Command>()))?;
        R::misspellings(content, &command).iter().for_each(|problem| conformer.blame(&[], problem));
        Some(command)
    });
    faults.finish(name, command)
}

fn judge_refusal(refusal: Option<&impl Reason>, place: &Place, expected: Option<&(&str, Place)>, faults: &mut Faults) {
    match (refusal.map(|refusal| (refusal.code(), refusal)), expected) {
        (None, None) => {}
        (Some((code, _)), Some((wanted, _))) if code == *wanted => {}
        (Some((code, refusal)), None) => faults.report(place, format!("refused: {refusal} ({code})")),
        (Some((code, refusal)), Some((wanted, place))) => {
            faults.report(place, format!("expected the refusal {wanted}, and got {code}: {refusal}"));
        }
        (None, Some((wanted, place))) => {
            faults.report(place, format!("expected the refusal {wanted}, and the command was accepted"));
        }
    }
}
