//! Which games a run holds. A report needs only the plan and the games' records, so `merge` needs no game data.

use std::{collections::BTreeMap, fmt, str::FromStr};

use blunderdark_core::{Name, Span};
use blunderdark_data::Target;
use blunderdark_files::FileNote;
use serde::{Deserialize, Serialize};

use crate::{series::SeriesPlan, unlocks::UnlockNode};

/// The version of `plan.json`, `games.jsonl` and `summary.json`.
pub const VERSION: u32 = 2;
pub const MAX_GAMES: usize = 1_000_000;
pub const DEFAULT_PROGRAM: &str = "blunderdark";
/// The ruleset that `play` uses if it is not given `--ruleset`.
const DEFAULT_RULESET: &str = "dungeon";

/// A run has one game for each combination of player, round and version of the data.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Plan {
    pub ruleset: String,
    pub revision: u32,
    pub versions: Vec<Version>,
    /// Empty when logs are replayed.
    pub bots: Vec<Name>,
    pub logs: Vec<Input>,
    /// How many games each player has under each version. A round is one seed, or one log.
    pub rounds: usize,
    pub first_seed: u32,
    pub days: u32,
    /// Whether some log is longer than `days`.
    pub is_cut_short: bool,
    /// The day of the calendar on which the longest game would end.
    pub last_day: u32,
    pub check_in: Option<Span>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub until_decided: bool,
    pub from: Option<Input>,
    pub patience: Option<Span>,
    /// Each milestone, and whether it is a victory.
    pub milestones: BTreeMap<Name, bool>,
    pub resources: Vec<Name>,
    /// What games may or may not use, in lists: the entries, the rules, and then each bot's priorities.
    #[serde(rename = "usables")]
    pub coverage: Vec<Vec<CoverageItem>>,
    /// The numbers that are swept.
    pub axes: Vec<Axis>,
    pub measure: String,
    pub targets: Vec<Target>,
    #[serde(default)]
    pub load_notes: Vec<VersionNote>,
    /// The measures that are recorded besides those that every run has: the outline of a game's report, and whatever
    /// was asked for.
    #[serde(default)]
    pub figures: Vec<String>,
    #[serde(default)]
    pub series: SeriesPlan,
    /// What differs between the data before and after a change.
    #[serde(default)]
    pub edits: Vec<String>,
    /// The tree of unlocks in the data under test.
    #[serde(default)]
    pub unlocks: Vec<UnlockNode>,
    /// The program that replays a game, unless that is `blunderdark`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub program: Option<String>,
}

/// How a game that was played differs from the save that it began with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct VersionNote {
    /// The difference, and the file.
    #[serde(flatten)]
    pub note: FileNote,
    /// The labels of the versions of the data under which the game differs in this way.
    pub versions: Vec<String>,
}

/// One version of the game data.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Version {
    pub label: String,
    pub role: Role,
    /// A checksum of all the data. Unlike a fingerprint, it covers the bots.
    pub digest: String,
    /// The command-line arguments that make `play` or `replay` use this version.
    pub arguments: Vec<String>,
}

/// Why a version of the data is in a run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Role {
    Only,
    Before,
    After,
    /// The data before the change, with a single one of the change's edits, or a group that need each other.
    Edit,
    /// A cell of a sweep: for each axis, the index of its value, if it is set.
    Swept(Vec<Option<usize>>),
}

impl Role {
    /// Whether findings and targets apply to this version. They don't to a version that is only there for comparison.
    pub fn is_under_test(&self) -> bool {
        !matches!(self, Self::Before | Self::Edit)
    }
}

/// A save, a scenario or a log that games are made from, with a hash that detects a change to it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Input {
    pub path: String,
    pub digest: String,
}

/// An entry, a rule or a bot's priority, which a game may or may not use.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CoverageItem {
    /// Its path in the game data.
    pub origin: String,
    /// Its file and line.
    #[serde(rename = "place")]
    pub location: String,
    /// For a priority, what it is for: `build crystal-mine`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub goal: Option<String>,
}

/// A number that is swept.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Axis {
    pub path: String,
    pub values: Vec<String>,
}

/// The indices that identify a game. [`Plan::game`] and [`Plan::key`] convert to and from the game's number.
#[derive(Clone, Copy, Debug)]
pub struct GameKey {
    pub player: usize,
    pub round: usize,
    pub version: usize,
}

impl Plan {
    /// The number of players. All logs together count as one.
    pub fn players(&self) -> usize {
        self.bots.len().max(1)
    }

    pub fn player(&self, player: usize) -> &str {
        self.bots.get(player).map_or("logs", Name::as_str)
    }

    pub fn games(&self) -> usize {
        self.players().saturating_mul(self.rounds).saturating_mul(self.versions.len())
    }

    /// Whether the plan's indices and lengths agree, as they do unless its file has been edited.
    pub fn is_consistent(&self) -> bool {
        let fits = |cell: &[Option<usize>]| {
            cell.len() == self.axes.len() && cell.iter().zip(&self.axes).all(|(at, axis)| *at < Some(axis.values.len()))
        };
        self.coverage.len() == 2 + self.bots.len()
            && (self.logs.is_empty() != self.bots.is_empty())
            && self.unlocks.iter().flat_map(|it| it.needs.iter().flatten()).all(|&it| it < self.unlocks.len())
            && self.series.step <= self.days.max(1)
            && self.last_day.max(self.days) <= 2 * blunderdark_core::LAST_DAY
            && self.versions.iter().all(|it| if let Role::Swept(cell) = &it.role { fits(cell) } else { true })
    }

    pub fn game(&self, GameKey { player, round, version }: GameKey) -> usize {
        (player * self.rounds + round) * self.versions.len() + version
    }

    pub fn key(&self, game: usize) -> GameKey {
        let (pairing, version) = (game / self.versions.len(), game % self.versions.len());
        GameKey { player: pairing / self.rounds, round: pairing % self.rounds, version }
    }

    pub fn seed(&self, key: GameKey) -> u64 {
        u64::from(self.first_seed) + key.round as u64
    }

    /// A game's seed, or the path of its log.
    pub fn round_label(&self, key: GameKey) -> String {
        self.logs.get(key.round).map_or_else(|| self.seed(key).to_string(), |log| log.path.clone())
    }

    /// The file and line of one of a bot's priorities, or else its origin.
    pub fn locate_priority(&self, player: usize, origin: &str) -> String {
        let item = self.coverage.get(2 + player).into_iter().flatten().find(|it| it.origin == origin);
        item.map(|it| it.location.as_str()).filter(|it| !it.is_empty()).unwrap_or(origin).into()
    }

    /// Whether a game belongs to a shard. Games that differ only in their version stay together, so that each shard can
    /// compare its own.
    pub fn shard_has(&self, shard: Shard, game: usize) -> bool {
        game < self.games() && game / self.versions.len() % shard.of == shard.number - 1
    }

    pub fn games_of(&self, shard: Shard) -> impl Iterator<Item = usize> {
        (0..self.games()).filter(move |&game| self.shard_has(shard, game))
    }

    /// The numbers of days played at which stocks are sampled: about twenty, evenly spaced.
    pub fn samples(&self) -> impl Iterator<Item = u32> + use<> {
        (0..self.days).step_by(self.days.div_ceil(20).max(1) as usize).chain([self.days])
    }

    /// The shell command that plays one game again, with `more` arguments at the end.
    pub fn replay_command(&self, key: GameKey, more: &[&str]) -> String {
        let mut words = vec![self.program.clone().unwrap_or_else(|| DEFAULT_PROGRAM.into())];
        let mut option = |name: &str, value: Option<String>| {
            words.extend(value.map(|value| [name.into(), value]).into_iter().flatten())
        };
        if let Some(log) = self.logs.get(key.round) {
            option("replay", Some(as_operand(&log.path)));
            option("--until", Some(format!("{}d", self.days)).filter(|_| self.is_cut_short));
            option("--patient", self.patience.map(|span| span.to_string()));
        } else {
            option("--bot", Some(self.player(key.player).into()));
            option("--ruleset", Some(self.ruleset.clone()).filter(|it| it != DEFAULT_RULESET));
            option("--seed", Some(self.seed(key).to_string()));
            option("--days", Some(self.days.to_string()));
            option("--check-in", self.check_in.map(|span| span.to_string()));
            option("--from", self.from.as_ref().map(|from| as_operand(&from.path)));
            words.insert(1, "play".into());
        }
        let words = words.iter().chain(&self.versions[key.version].arguments).map(String::as_str);
        // Quoting fails only on a null byte, which no path or command-line argument can hold.
        shlex::try_join(words.chain(more.iter().copied())).unwrap_or_default()
    }
}

/// Writes a path so that it can't be mistaken for an option.
pub fn as_operand(path: &str) -> String {
    if path.starts_with('-') { format!("./{path}") } else { path.into() }
}

/// One of several equal parts of a run. It is written as `2/8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Shard {
    /// Counted from 1.
    pub(crate) number: usize,
    pub(crate) of: usize,
}

impl Shard {
    /// The whole run, as a single shard.
    pub const WHOLE: Self = Self { number: 1, of: 1 };

    /// Shard `number` of `of`, unless `number` is outside `1..=of` or there are more shards than a run can have games.
    pub fn new(number: usize, of: usize) -> Option<Self> {
        ((1..=of).contains(&number) && of <= MAX_GAMES).then_some(Self { number, of })
    }

    /// Fails unless each of `of` shards is there to be merged.
    pub(crate) fn ensure_all(of: usize, is_there: impl Fn(usize) -> bool) -> Result<(), crate::Error> {
        let absent = Vec::from_iter((1..=of).filter(|&it| !is_there(it)).take(20).map(|number| Self { number, of }));
        if absent.is_empty() { Ok(()) } else { Err(crate::Error::MissingShards(absent)) }
    }
}

impl FromStr for Shard {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let parts =
            text.split_once('/').and_then(|(number, of)| number.trim().parse().ok().zip(of.trim().parse().ok()));
        parts
            .and_then(|(number, of)| Self::new(number, of))
            .ok_or_else(|| "a shard is I/N, with I from 1 to N, as in 2/8".into())
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.number, self.of)
    }
}

impl TryFrom<String> for Shard {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Shard> for String {
    fn from(shard: Shard) -> Self {
        shard.to_string()
    }
}
