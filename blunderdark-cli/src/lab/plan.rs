//! Which games a run holds. A plan is all that a report needs besides the games, so `merge` needs no game data.

use std::{collections::BTreeMap, fmt, str::FromStr};

use blunderdark_core::{Name, Span};
use blunderdark_data::Target;
use serde::{Deserialize, Serialize};

use crate::load_notes::FileNote;

/// The version of `plan.json`, `games.jsonl` and `summary.json`.
pub const VERSION: u32 = 1;
pub const MOST_GAMES: usize = 1_000_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Plan {
    pub ruleset: String,
    pub revision: u32,
    pub versions: Vec<Version>,
    /// Empty when logs are replayed.
    pub bots: Vec<Name>,
    pub logs: Vec<Input>,
    /// How many games each player has under each version: its seeds, or the logs.
    pub rounds: usize,
    pub first_seed: u32,
    pub days: u32,
    /// Whether some log is longer than `days`.
    pub is_cut_short: bool,
    /// The day of the calendar on which the longest game would end.
    pub last_day: u32,
    pub check_in: Option<Span>,
    pub from: Option<Input>,
    pub patience: Option<Span>,
    /// Each with whether it is a victory.
    pub milestones: BTreeMap<Name, bool>,
    pub resources: Vec<Name>,
    /// What a game may or may not use: content, rules, and then the priorities of each bot.
    pub usables: Vec<Vec<Usable>>,
    pub axes: Vec<Axis>,
    pub measure: String,
    pub targets: Vec<Target>,
    #[serde(default)]
    pub load_notes: Vec<VersionNote>,
}

/// How a game that is played differs from the save that it begins with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct VersionNote {
    #[serde(flatten)]
    pub note: FileNote,
    /// The labels of the versions of the data under which it does.
    pub versions: Vec<String>,
}

/// One version of the game data.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Version {
    pub label: String,
    pub role: Role,
    /// Of all the data, bots included.
    pub digest: String,
    /// The options that make `play` or `replay` use it.
    pub arguments: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Role {
    Only,
    Before,
    After,
    /// The data before, with one of the edits that make the data after.
    Edit,
    /// For each axis, the place of its value, if it is set.
    Swept(Vec<Option<usize>>),
}

impl Role {
    /// Whether findings and targets are about this version, and not one that is there to be compared with.
    pub fn is_on_trial(&self) -> bool {
        !matches!(self, Self::Before | Self::Edit)
    }
}

/// A file that games are made from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Input {
    pub path: String,
    pub digest: String,
}

/// An entry, a rule or a priority.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Usable {
    pub origin: String,
    /// Its file and line.
    pub place: String,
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

/// What a game's number stands for.
#[derive(Clone, Copy, Debug)]
pub struct Seat {
    pub player: usize,
    pub round: usize,
    pub version: usize,
}

impl Plan {
    /// All logs together count as one player.
    pub fn players(&self) -> usize {
        self.bots.len().max(1)
    }

    pub fn player(&self, player: usize) -> &str {
        self.bots.get(player).map_or("logs", Name::as_str)
    }

    pub fn games(&self) -> usize {
        self.players().saturating_mul(self.rounds).saturating_mul(self.versions.len())
    }

    /// Whether its parts fit each other, as they do unless its file has been tampered with.
    pub fn is_consistent(&self) -> bool {
        let fits = |cell: &[Option<usize>]| {
            cell.len() == self.axes.len() && cell.iter().zip(&self.axes).all(|(at, axis)| *at < Some(axis.values.len()))
        };
        self.usables.len() == 2 + self.bots.len()
            && (self.logs.is_empty() != self.bots.is_empty())
            && self.last_day.max(self.days) <= 2 * blunderdark_core::LAST_DAY
            && self.versions.iter().all(|it| if let Role::Swept(cell) = &it.role { fits(cell) } else { true })
    }

    pub fn game(&self, Seat { player, round, version }: Seat) -> usize {
        (player * self.rounds + round) * self.versions.len() + version
    }

    pub fn seat(&self, game: usize) -> Seat {
        let (pairing, version) = (game / self.versions.len(), game % self.versions.len());
        Seat { player: pairing / self.rounds, round: pairing % self.rounds, version }
    }

    pub fn seed(&self, seat: Seat) -> u64 {
        u64::from(self.first_seed) + seat.round as u64
    }

    /// The seed or the log.
    pub fn round(&self, seat: Seat) -> String {
        self.logs.get(seat.round).map_or_else(|| self.seed(seat).to_string(), |log| log.path.clone())
    }

    /// Games that differ only in their data stay together, so that each shard can compare its own.
    pub fn is_in(&self, shard: Shard, game: usize) -> bool {
        game < self.games() && game / self.versions.len() % shard.of == shard.number - 1
    }

    pub fn games_of(&self, shard: Shard) -> impl Iterator<Item = usize> {
        (0..self.games()).filter(move |&game| self.is_in(shard, game))
    }

    /// The days played at which stocks are noted: about twenty, evenly spaced.
    pub fn samples(&self) -> impl Iterator<Item = u32> + use<> {
        (0..self.days).step_by(self.days.div_ceil(20).max(1) as usize).chain([self.days])
    }

    /// The command that plays one game again.
    pub fn replay(&self, seat: Seat, more: &[&str]) -> String {
        let mut words = vec![String::from("blunderdark")];
        let mut option = |name: &str, value: Option<String>| {
            words.extend(value.map(|value| [name.into(), value]).into_iter().flatten())
        };
        if let Some(log) = self.logs.get(seat.round) {
            option("replay", Some(as_operand(&log.path)));
            option("--until", Some(format!("{}d", self.days)).filter(|_| self.is_cut_short));
            option("--patient", self.patience.map(|span| span.to_string()));
        } else {
            option("--bot", Some(self.player(seat.player).into()));
            option("--ruleset", Some(self.ruleset.clone()).filter(|it| it != crate::which::Which::default().name()));
            option("--seed", Some(self.seed(seat).to_string()));
            option("--days", Some(self.days.to_string()));
            option("--check-in", self.check_in.map(|span| span.to_string()));
            option("--from", self.from.as_ref().map(|from| as_operand(&from.path)));
            words.insert(1, "play".into());
        }
        let words = words.iter().chain(&self.versions[seat.version].arguments).map(String::as_str);
        // Only a null byte can't be quoted, and no argument of ours could have held one.
        shlex::try_join(words.chain(more.iter().copied())).unwrap_or_default()
    }
}

/// A path that no command will take for an option.
pub fn as_operand(path: &str) -> String {
    if path.starts_with('-') { format!("./{path}") } else { path.into() }
}

/// One of several equal parts of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Shard {
    /// From 1.
    pub number: usize,
    pub of: usize,
}

impl Shard {
    pub const WHOLE: Self = Self { number: 1, of: 1 };
}

impl FromStr for Shard {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let parts =
            text.split_once('/').and_then(|(number, of)| number.trim().parse().ok().zip(of.trim().parse().ok()));
        let shard = parts
            .map(|(number, of)| Self { number, of })
            .filter(|it| (1..=it.of).contains(&it.number) && it.of <= MOST_GAMES);
        shard.ok_or_else(|| "a shard is I/N, with I from 1 to N, as in 2/8".into())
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
