//! Scenarios: games that people write, with expectations.

mod aliases;
mod expect;
pub(crate) mod flow;
mod symptom;

use std::{
    any::Any,
    borrow::Cow,
    collections::BTreeMap,
    path::Path,
    sync::{Arc, LazyLock},
};

use blunderdark_core::{
    Name, PathStep, Reason, Ruleset, Seed,
    bot::Autoplay,
    kernel::values::prose,
    registry::{self, Visitor},
    replay::{Outcome, Player, Rejection, Start, Watcher},
    text::Message,
};
use schemars::{JsonSchema, SchemaGenerator};
use serde::{Deserialize, de::IgnoredAny};
use serde_json::{Value as Json, json};

use self::expect::Expectation;
use crate::{
    diagnostic::{Diagnostics, Reporter, SourceSpan},
    game_data::check_version,
    language,
    reader::SchemaReader,
    rulesets::known_names_with,
    schema,
    shape::Schema,
    source::{File, MOST_BYTES, read_text},
    spelling::{nearest, quoted, suggest},
    tree::{Node, is_same_id},
    yaml,
};

pub(crate) use self::expect::number;
pub use self::symptom::Symptom;

/// The version of the scenario format.
const VERSION: u32 = 2;

/// A game written by hand.
#[derive(Deserialize, JsonSchema)]
#[serde(bound = "", deny_unknown_fields)]
#[schemars(bound = "", rename = "Scenario")]
pub(crate) struct ScenarioDef<R: Ruleset> {
    /// The version of this format, by default 1. From version 2, a setup that names no pace gets the default one.
    version: Option<u32>,
    /// Which game this is.
    #[serde(rename = "ruleset")]
    _ruleset: Name,
    /// The seed of every random draw, by default 0.
    seed: Option<Seed>,
    /// What is added to the new game before the first command.
    setup: Option<R::Setup>,
    /// What the player does, and what the results should be.
    commands: Option<Vec<StepDef<R::Command>>>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum StepDef<C> {
    Command(C),
    /// An expectation is skipped here and read from the tree, where its numbers are still text.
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
                "properties": {"expect": {
                    "description": "The value that each path in the outcome must have.",
                    "type": "object",
                }},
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
    /// A command and its position, then the refusal code that is expected, if any, and the position of that.
    Command(C, SourceSpan, Option<(&'static str, SourceSpan)>),
    Expect(Vec<Expectation>),
}

/// The result of playing a scenario.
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
        let mut reporter = Reporter::default();
        let root = yaml::parse(&File::new(name, yaml), &mut reporter);
        let scenario = root.and_then(|mut root| Self::from_tree(&mut root, content, &mut reporter));
        reporter.finish(name, scenario)
    }

    fn from_tree(root: &mut Node, content: Arc<R::Content>, reporter: &mut Reporter) -> Option<Self> {
        check_version(root, "scenarios", VERSION, reporter)?;
        let rulesets = known_names_with(R::NAME);
        if let Some((node, name)) = root.get("ruleset").and_then(|node| Some((node, node.text()?)))
            && !is_same_id(name, R::NAME)
        {
            match rulesets.iter().find(|it| is_same_id(name, it)) {
                Some(other) => reporter
                    .report(&node.span, format!("this scenario is of the {other}, and the game is the {}", R::NAME)),
                None => reporter.report_with_help(&node.span, format!("unknown ruleset {}", quoted(name)), || {
                    suggest(name, &rulesets)
                }),
            }
            return None;
        }
        // Without a ruleset nothing else is reported, since it might be valid in another game.
        if !root.pairs().is_empty() && root.get("ruleset").and_then(Node::text).is_none() {
            let typo = root.pairs().iter().find(|pair| nearest(&pair.key, ["ruleset"]).is_some());
            let choices = rulesets.iter().filter(|&&name| name == R::NAME || registry::contains(name));
            let help =
                || Some(format!("write {}", prose::list(choices.map(|name| format!("`ruleset: {name}`")), "or")));
            reporter.report_with_help(typo.map_or(&root.span, |pair| &pair.span), "missing field `ruleset`", help);
            return None;
        }
        let (schema, read) = format_of::<R>()?;
        let schema = Schema::of_ruleset(&schema, R::NAME);
        language::translate(root, schema, reporter);
        let mut reader = SchemaReader::new(root, false, reporter);
        let def: ScenarioDef<R> = *read(schema, &mut reader)?.downcast().ok()?;
        let nodes = root.get("commands").map_or(&[][..], Node::items);
        let steps = Self::steps(def.commands.unwrap_or_default(), nodes, &content, &mut reader);
        let (seed, setup) = (def.seed.map_or(0, |seed| seed.0), def.setup.unwrap_or_default());
        let setup = if def.version.unwrap_or(1) == 1 { R::setup_from_version_1(setup) } else { setup };
        let state = R::set_up(content, seed, &setup).map_err(|problems| {
            problems.iter().for_each(|problem| reader.report_problem(&[PathStep::Field("setup".into())], problem));
        });
        Some(Self { start: Start::New(seed, setup), state: state.ok()?, steps })
    }

    fn steps(
        defs: Vec<StepDef<R::Command>>,
        nodes: &[Node],
        content: &R::Content,
        reader: &mut SchemaReader<'_>,
    ) -> Vec<Step<R::Command>> {
        let (mut steps, mut last_command) = (Vec::new(), None);
        for (def, node) in defs.into_iter().zip(nodes) {
            let (mut expectations, refusal) = match (def, node.get("expect")) {
                (_, Some(node)) => expect::read(node, R::Refusal::CODES, reader.reporter),
                (StepDef::Command(command), _) => {
                    last_command = Some(steps.len());
                    steps.push(Step::Command(command, node.span.clone(), None));
                    continue;
                }
                (StepDef::Expect(_), None) => {
                    reader.reporter.report(&node.span, "this is neither a command nor an expectation");
                    (Vec::new(), None)
                }
            };
            match (refusal, last_command.map(|last| &mut steps[last])) {
                (None, _) => {}
                (refusal, Some(Step::Command(_, _, expected @ None))) => *expected = refusal,
                (Some((_, span)), _) => reader.reporter.report(&span, "`rejected` follows a command, once"),
            }
            expectations.iter_mut().for_each(|it| it.follow_renames(&|text| R::renames(content).spellings(text)));
            steps.push(Step::Expect(expectations));
        }
        for (item, step) in steps.iter().enumerate() {
            if let Step::Command(command, _, None) = step {
                let path = [PathStep::Field("commands".into()), PathStep::Item(item)];
                R::misspellings(content, command).iter().for_each(|problem| reader.report_problem(&path, problem));
            }
        }
        steps
    }

    /// How the scenario's game begins.
    pub fn start(&self) -> &Start<R> {
        &self.start
    }

    /// The game before the first command.
    pub fn begin(&self) -> R {
        self.state.clone()
    }

    /// The commands, without the expectations.
    pub fn commands(&self) -> impl Iterator<Item = &R::Command> {
        self.numbered_commands().map(|(_, command)| command)
    }

    /// The commands, each with its line number.
    pub fn numbered_commands(&self) -> impl Iterator<Item = (usize, &R::Command)> {
        self.steps.iter().filter_map(|step| {
            if let Step::Command(command, span, _) = step { Some((span.line as usize, command)) } else { None }
        })
    }

    /// Gives the commands to a player, whatever its state, and tests the expectations. It runs to the end, or until
    /// the player stops.
    pub fn play(&self, player: &mut Player<R>, watcher: &mut impl Watcher<R>) -> Verdict {
        let (mut reporter, mut rejected, mut tested, mut index) = (Reporter::default(), Vec::new(), 0, 0);
        for step in &self.steps {
            match step {
                _ if player.has_stopped() => break,
                Step::Command(command, span, expected) => {
                    let refusal = player.play(command, watcher).err();
                    let told = refusal.as_ref().map(|it| (it.code(), player.state().names().tell(it)));
                    check_refusal(told, span, expected.as_ref(), &mut reporter);
                    rejected.extend(refusal.map(|it| Rejection::new(index, span.line as usize, player.state(), &it)));
                    (index, tested) = (index + 1, tested + usize::from(expected.is_some()));
                }
                Step::Expect(expectations) if expectations.is_empty() => {}
                Step::Expect(expectations) => {
                    // The list can be long, so it is copied only if an expectation reads it.
                    let asks = expectations.iter().any(|expectation| expectation.is_about("rejected"));
                    let outcome = json!(Outcome::of(player.state(), if asks { rejected.clone() } else { Vec::new() }));
                    expectations.iter().for_each(|expectation| expectation.test(&outcome, &mut reporter));
                    tested += expectations.len();
                }
            }
        }
        Verdict { rejected, tested, failures: reporter.into_diagnostics() }
    }
}

/// The schema of a ruleset's scenarios, and a function that reads one as a [`ScenarioDef`].
type Format = (Cow<'static, Json>, Read);
type Read = fn(Schema<'_>, &mut SchemaReader<'_>) -> Option<Box<dyn Any>>;

/// The scenario format of any ruleset.
///
/// The choice is made in a constant so that the reader of a built-in ruleset is compiled once, in this crate, and not again in each
/// crate that reads scenarios.
fn format_of<R: Ruleset>() -> Option<Format> {
    let format: fn() -> Option<Format> = const {
        if registry::contains(R::NAME) {
            || built_in_format(R::NAME)
        } else {
            || Some((Cow::Owned(schema::of::<ScenarioDef<R>>()), read_as::<R>))
        }
    };
    format()
}

fn read_as<R: Ruleset>(schema: Schema<'_>, reader: &mut SchemaReader<'_>) -> Option<Box<dyn Any>> {
    Some(Box::new(reader.read::<ScenarioDef<R>>(schema)?))
}

fn built_in_format(ruleset: &str) -> Option<Format> {
    struct Readers(BTreeMap<&'static str, (LazyLock<Json>, Read)>);
    impl Visitor for Readers {
        fn visit<R: Autoplay>(&mut self) {
            self.0.insert(R::NAME, (LazyLock::new(schema::of::<ScenarioDef<R>>), read_as::<R>));
        }
    }
    static READERS: LazyLock<Readers> = LazyLock::new(|| {
        let mut readers = Readers(BTreeMap::new());
        registry::visit_each(&mut readers);
        readers
    });
    let (schema, read) = READERS.0.get(ruleset)?;
    Some((Cow::Borrowed(schema), *read))
}

/// The ruleset that a scenario names, if the text is a scenario. Errors are left for [`Scenario::parse`] to report.
#[doc(hidden)]
pub fn ruleset_of(yaml: &str) -> Option<Name> {
    let file = (yaml.len() as u64 <= MOST_BYTES).then(|| File::new("", yaml))?;
    yaml::value_of("ruleset", &file)?.text()?.parse().ok()
}

/// Reads one command, written as in a scenario. `name` is what messages call the text.
pub fn parse_command<R: Ruleset>(name: &str, yaml: &str, content: &R::Content) -> Result<R::Command, Diagnostics> {
    let mut reporter = Reporter::default();
    let command = yaml::parse(&File::new(name, yaml), &mut reporter).and_then(|mut root| {
        let schema = schema::of::<R::Command>();
        let schema = Schema::of_ruleset(&schema, R::NAME);
        language::translate(&mut root, schema, &mut reporter);
        let mut reader = SchemaReader::new(&root, false, &mut reporter);
        let command = reader.read(schema)?;
        R::misspellings(content, &command).iter().for_each(|problem| reader.report_problem(&[], problem));
        Some(command)
    });
    reporter.finish(name, command)
}

fn check_refusal(
    refusal: Option<(&str, Message)>,
    span: &SourceSpan,
    expected: Option<&(&str, SourceSpan)>,
    reporter: &mut Reporter,
) {
    match (refusal, expected) {
        (None, None) => {}
        (Some((code, _)), Some((wanted, _))) if code == *wanted => {}
        (Some((code, refusal)), None) => reporter.report(span, format!("refused: {refusal} ({code})")),
        (Some((code, refusal)), Some((wanted, span))) => {
            reporter.report(span, format!("expected the refusal {wanted}, and got {code}: {refusal}"));
        }
        (None, Some((wanted, span))) => {
            reporter.report(span, format!("expected the refusal {wanted}, and the command was accepted"));
        }
    }
}
