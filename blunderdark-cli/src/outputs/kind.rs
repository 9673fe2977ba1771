//! The kinds of file that commands write. An earlier one is known by what it holds, and never by its name.

use std::{
    collections::BTreeMap,
    fs::File,
    io::{self, BufReader, Read},
};

use serde::de::{DeserializeOwned, IgnoredAny};

use crate::which::Which;

/// No save, log's header, plan or compiled data is larger.
const LARGEST: u64 = 64 << 20;

#[derive(Clone, Copy)]
#[cfg_attr(not(feature = "lab"), expect(dead_code))]
pub enum Kind {
    Save,
    Log,
    Stocks,
    CompiledData,
    Schema,
    ShrunkScenario,
    Plan,
    Journal,
    Spreadsheet,
    Summary,
    Page,
}

type Keys = BTreeMap<String, IgnoredAny>;

impl Kind {
    pub(super) fn noun(self) -> &'static str {
        match self {
            Self::Save => "a save",
            Self::Log => "a log",
            Self::Stocks => "a table that --csv wrote",
            Self::CompiledData => "compiled game data",
            Self::Schema => "a JSON Schema",
            Self::ShrunkScenario => "a scenario that `shrink` wrote",
            Self::Plan | Self::Journal | Self::Spreadsheet | Self::Summary | Self::Page => "from a `balance` run",
        }
    }

    /// Whether a file is of this kind, from any release and of either game.
    pub(super) fn describes(self, mut file: File) -> io::Result<bool> {
        let mut start = Vec::new();
        (&mut file).take(4096).read_to_end(&mut start)?;
        let start = start.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&start);
        let (text, whole) = (String::from_utf8_lossy(start), start.chain(file).take(LARGEST));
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
                let is_ruleset = |name: &str| Which::ALL.iter().any(|it| it.name() == name);
                !parts.is_empty()
                    && parts.iter().all(|(name, part)| is_ruleset(name) && has(part, &["version", "resources"]))
            }),
            Self::Schema => first_value(whole).is_some_and(|it| has(&it, &["$schema", "title"])),
            Self::ShrunkScenario => begins(&["# The least game in which "]),
            Self::Plan => first_value(whole).is_some_and(|it| has(&it, &["version", "shard", "plan"])),
            // A crash can cut its first line anywhere.
            Self::Journal => {
                let key = "{\"game\":";
                text.starts_with(key) || key.starts_with(&*text)
            }
            Self::Spreadsheet => {
                begins(&["bot,seed,version,hash,", "bot,log,version,hash,", "target,seed,version,won,"])
            }
            // It can be of any size, so only its start is read.
            Self::Summary => {
                let has_key = |key: &str| text.contains(&format!("\n  \"{key}\": "));
                begins(&["{"])
                    && (has_key("matchups") || ["version", "ruleset", "games", "shard"].into_iter().all(has_key))
            }
            Self::Page => begins(&["<!DOCTYPE html>"]) && text.contains("<title>Balance report</title>"),
        })
    }
}

/// The JSON value that a file begins with, if it has this shape.
fn first_value<T: DeserializeOwned>(file: impl Read) -> Option<T> {
    serde_json::Deserializer::from_reader(BufReader::new(file)).into_iter().next()?.ok()
}
