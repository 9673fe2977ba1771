//! Balance targets: what a designer wants to be true of many games.

use std::path::Path;

use blunderdark_core::{Amount, Name, PathStep};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    diagnostic::{Diagnostics, Reporter},
    game_data::check_version,
    reader::SchemaReader,
    scenario::number,
    schema,
    shape::Schema,
    source::{File, MOST_BYTES, read_text},
    spelling::{quoted, suggest},
    tree::{Node, is_same_id},
    yaml,
};

/// The version of the format.
const VERSION: u32 = 1;

/// Gives the standard spelling of a measure, or else advice if there is any.
type FindMeasure<'a> = &'a dyn Fn(&str) -> Result<String, Option<String>>;

/// Balance targets.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "Targets")]
pub(crate) struct TargetsDef {
    /// The version of this format, by default 1.
    #[serde(rename = "version")]
    _version: Option<u32>,
    /// The targets, each of which is checked and reported on its own.
    targets: Vec<TargetDef>,
}

/// Bounds on one measure, which each bot's games must keep to.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
#[schemars(rename = "Target")]
struct TargetDef {
    /// What the report calls it. By default the measure.
    name: Option<String>,
    /// What is measured, such as `win`, `day.tier-2` or `lost-share`.
    measure: String,
    /// The bots that it applies to, if they are in the run. By default all.
    #[serde(default)]
    bots: Vec<Name>,
    /// The lower bound, as a number or a percentage.
    #[schemars(extend("type" = ["string", "number"]))]
    at_least: Option<String>,
    /// The upper bound, as a number or a percentage. A day that never comes is above any bound.
    #[schemars(extend("type" = ["string", "number"]))]
    at_most: Option<String>,
    /// The share of games that must each be within the bounds. Without it the bounds are on the median of a day, and on
    /// the mean of any other measure.
    #[serde(rename = "in")]
    share: Option<blunderdark_core::Percent>,
}

/// Bounds on one measure of many games.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Target {
    /// What to call it.
    pub name: String,
    /// The measure.
    pub measure: String,
    /// The bots that it applies to. With none it applies to all.
    pub bots: Vec<Name>,
    /// The lower bound.
    pub at_least: Option<Amount>,
    /// The upper bound.
    pub at_most: Option<Amount>,
    /// The share of games that must each be within the bounds, from 0 to 1. Without it they bound the overall figure.
    pub share: Option<Amount>,
}

impl Target {
    /// Reads a file of targets, which may speak of these `measures` and `bots`.
    pub fn read(path: impl AsRef<Path>, measures: &[String], bots: &[Name]) -> Result<Vec<Self>, Diagnostics> {
        Self::parse(&path.as_ref().display().to_string(), &read_text(path.as_ref(), MOST_BYTES)?, measures, bots)
    }

    /// Reads YAML. `name` is what messages call it.
    pub fn parse(name: &str, yaml: &str, measures: &[String], bots: &[Name]) -> Result<Vec<Self>, Diagnostics> {
        let find = |it: &str| Self::measure_among(it, measures).map(String::from).ok_or_else(|| suggest(it, measures));
        Self::parse_with(name, yaml, &find, bots)
    }

    /// Like [`Target::read`], for measures that are too many to list.
    #[doc(hidden)]
    pub fn read_with(path: &Path, find: FindMeasure<'_>, bots: &[Name]) -> Result<Vec<Self>, Diagnostics> {
        Self::parse_with(&path.display().to_string(), &read_text(path, MOST_BYTES)?, find, bots)
    }

    fn parse_with(name: &str, yaml: &str, find: FindMeasure<'_>, bots: &[Name]) -> Result<Vec<Self>, Diagnostics> {
        let mut reporter = Reporter::default();
        let targets = yaml::parse(&File::new(name, yaml), &mut reporter).and_then(|root| {
            check_version(&root, "targets", VERSION, &mut reporter)?;
            let def: TargetsDef =
                SchemaReader::new(&root, false, &mut reporter).read(Schema::new(&schema::of::<TargetsDef>()))?;
            let nodes = root.get("targets").map_or(&[][..], Node::items);
            if nodes.is_empty() {
                reporter.report(&root.span, "this file has no targets");
            }
            Some(
                def.targets
                    .into_iter()
                    .zip(nodes)
                    .map(|(def, node)| def.check(node, find, bots, &mut reporter))
                    .collect(),
            )
        });
        reporter.finish(name, targets)
    }
}

impl TargetDef {
    fn check(self, node: &Node, find: FindMeasure<'_>, bots: &[Name], reporter: &mut Reporter) -> Target {
        let span = |key: &str| node.span_of(&[PathStep::Field(key.into())], None);
        let measure = find(&self.measure).unwrap_or_else(|help| {
            if node.get("measure").is_some() {
                reporter.report_with_help(
                    span("measure"),
                    format!("unknown measure {}", quoted(&self.measure)),
                    || help,
                );
            }
            String::new()
        });
        for bot in self.bots.iter().filter(|bot| !bots.contains(bot)) {
            let help = || suggest(bot.as_str(), bots.iter().map(Name::as_str));
            reporter.report_with_help(span("bots"), format!("unknown bot `{bot}`"), help);
        }
        let [at_least, at_most] = [("atLeast", &self.at_least), ("atMost", &self.at_most)].map(|(key, text)| {
            number(text.as_ref()?).map_err(|error| reporter.report(span(key), error.to_string())).ok()
        });
        if self.at_least.is_none() && self.at_most.is_none() {
            reporter.report(&node.span, "a target needs `atLeast` or `atMost`");
        } else if at_least.zip(at_most).is_some_and(|(least, most)| least > most) {
            reporter.report(span("atMost"), "no number is within these bounds");
        }
        let share = self.share.map(|share| share.ratio());
        if share.is_some_and(|share| share <= Amount::ZERO || share > Amount::ONE) {
            reporter.report(span("in"), "a share of games is above 0% and at most 100%");
        }
        Target {
            name: self.name.unwrap_or_else(|| measure.clone()),
            measure,
            bots: self.bots,
            at_least,
            at_most,
            share,
        }
    }
}

impl Target {
    /// The measure that `written` names, however its ids are spelt: `Day.Tier 2` is `day.tier-2`.
    #[doc(hidden)]
    pub fn measure_among<'m>(written: &str, measures: &'m [String]) -> Option<&'m str> {
        let is_meant = |measure: &&String| {
            let (own, asked) = (measure.split('.'), written.split('.'));
            own.clone().count() == asked.clone().count() && own.zip(asked).all(|(own, asked)| is_same_id(own, asked))
        };
        measures.iter().find(is_meant).map(String::as_str)
    }
}
