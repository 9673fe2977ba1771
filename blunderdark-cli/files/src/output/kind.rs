//! The kinds of file that commands write. An existing file's kind is recognised by its contents, never by its name.

use std::{
    collections::BTreeMap,
    fs::File,
    io::{self, BufReader, Read},
};

use blunderdark_core::registry;
use serde::de::{DeserializeOwned, IgnoredAny};

/// No save, log's header, plan or compiled data is larger.
const MAX_BYTES: u64 = 64 << 20;

#[derive(Clone, Copy)]

/// What an output holds. An output may replace only a file of its own kind.
pub enum OutputKind {
    /// A save, compact or in JSON.
    Save,
    /// A log.
    Log,
    /// The table of stocks that `replay --csv` writes.
    Stocks,
    /// Game data compiled to JSON.
    CompiledData,
    /// A JSON Schema.
    Schema,
    /// A scenario that `shrink` wrote.
    ShrunkScenario,
    /// The lab's `plan.json`.
    Plan,
    /// The lab's `games.jsonl`.
    GameRecords,
    /// The lab's `games.csv`.
    Spreadsheet,
    /// The lab's `series.csv`.
    Series,
    /// The lab's `summary.json`.
    Summary,
    /// The lab's `report.html`.
    Page,
    /// The lab's `results.jsonl`.
    TaskResults,
    /// A bot, a patch or a scenario that the lab wrote.
    LabYaml,
}

type Keys = BTreeMap<String, IgnoredAny>;

impl OutputKind {
    pub(super) fn noun(self) -> &'static str {
        match self {
            Self::Save => "a save",
            Self::Log => "a log",
            Self::Stocks => "a table that --csv wrote",
            Self::CompiledData => "compiled game data",
            Self::Schema => "a JSON Schema",
            Self::ShrunkScenario => "a scenario that `shrink` wrote",
            Self::TaskResults | Self::LabYaml => "from the lab",
            Self::Plan | Self::GameRecords | Self::Spreadsheet | Self::Series | Self::Summary | Self::Page => {
                "from a `balance` run"
            }
        }
    }

    /// Whether a file is of this kind, whichever release and ruleset wrote it.
    pub(super) fn describes(self, mut file: File, rulesets: &[&str]) -> io::Result<bool> {
        let mut start = Vec::new();
        (&mut file).take(4096).read_to_end(&mut start)?;
        let start = start.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&start);
        let (text, whole) = (String::from_utf8_lossy(start), start.chain(file).take(MAX_BYTES));
        let has = |keys: &Keys, wanted: &[&str]| wanted.iter().all(|&key| keys.contains_key(key));
        let begins = |starts: &[&str]| starts.iter().any(|it| text.starts_with(it));
        Ok(match self {
            Self::Save => {
                start.starts_with(b"\x89BDK")
                    || first_value(whole).is_some_and(|it| has(&it, &["version", "ruleset", "game"]))
            }
            Self::Log => first_value(whole).is_some_and(|it| {
                has(&it, &["version", "ruleset", "fingerprint"]) && (has(&it, &["seed"]) || has(&it, &["save"]))
            }),
            Self::Stocks => begins(&["tick,day,hour,minute"]),
            Self::CompiledData => first_value::<BTreeMap<String, Keys>>(whole).is_some_and(|parts| {
                // A built-in ruleset always has these keys, which tells its compiled data from a patch that is written in JSON.
                let is_compiled =
                    |name: &str, part| !registry::ALL_NAMES.contains(&name) || has(part, &["version", "resources"]);
                !parts.is_empty()
                    && parts.iter().all(|(name, part)| rulesets.contains(&name.as_str()) && is_compiled(name, part))
            }),
            Self::Schema => first_value(whole).is_some_and(|it| has(&it, &["$schema", "title"])),
            Self::ShrunkScenario => begins(&["# The least game in which "]),
            Self::Plan => first_value(whole).is_some_and(|it| has(&it, &["version", "shard", "plan"])),
            // A crash can cut the first line anywhere.
            Self::GameRecords | Self::TaskResults => {
                let key = if matches!(self, Self::GameRecords) { "{\"game\":" } else { "{\"key\":" };
                text.starts_with(key) || key.starts_with(&*text)
            }
            Self::LabYaml => begins(&["# Written by the lab's `"]),
            Self::Spreadsheet => {
                begins(&["bot,seed,version,hash,", "bot,log,version,hash,", "target,seed,version,won,"])
            }
            Self::Series => begins(&["player,seed,version,day,", "player,log,version,day,"]),
            // A summary can be of any size, so only its start is read.
            Self::Summary => {
                let has_key = |key: &str| text.contains(&format!("\n  \"{key}\": "));
                let kinds = [&["matchups"][..], &["version", "command"], &["version", "ruleset", "games", "shard"]];
                begins(&["{"]) && kinds.iter().any(|keys| keys.iter().copied().all(has_key))
            }
            Self::Page => {
                let titles = ["Balance", "Search", "Exploits", "Tuning", "Worth"];
                begins(&["<!DOCTYPE html>"])
                    && titles.iter().any(|it| text.contains(&format!("<title>{it} report</title>")))
            }
        })
    }
}

/// The JSON value that a file begins with, if it has this shape.
fn first_value<T: DeserializeOwned>(file: impl Read) -> Option<T> {
    serde_json::Deserializer::from_reader(BufReader::new(file)).into_iter().next()?.ok()
}
