//! Single battles of the farm: squads against targets, over many seeds. This is `balance --target`.

use std::{collections::BTreeSet, fmt, str::FromStr};

use blunderdark_core::{
    Name,
    farm::{BattleSummary, Farm, Recruit, recommended, trial},
};
use blunderdark_data::suggest;
use blunderdark_files::DataSource;
use rayon::prelude::*;
use serde::Serialize;

use crate::{
    Error, Experiment, ReportFiles, json, report, runner::thread_pool, statistics::Estimate, store::RecordStore, sweeps,
};

const MAX_BATTLES: usize = 1_000_000;

/// A group of identical zombies, parsed from text such as `3 shambler gold 2 +razor-claws`.
#[derive(Clone, Debug)]
struct SquadEntry(Recruit);

impl FromStr for SquadEntry {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let form = || {
            String::from("write COUNT KIND [QUALITY] [LEVEL] [+MUTATION...], as in `3 shambler gold 2 +razor-claws`")
        };
        let mut parts = text.split('+');
        let mut words = parts.next().unwrap_or_default().split_whitespace().peekable();
        let count = words.next().and_then(|it| it.parse().ok()).ok_or_else(form)?;
        let mut recruit = Recruit::new(words.next().and_then(|it| it.parse().ok()).ok_or_else(form)?, count);
        let quality = words.next_if(|it| it.starts_with(char::is_alphabetic));
        recruit.quality = quality.map(str::parse).transpose().map_err(|_| form())?;
        recruit.level = words.next().map(str::parse).transpose().map_err(|_| form())?;
        recruit.mutations = parts.map(str::parse).collect::<Result<_, _>>().map_err(|_| form())?;
        words.next().map_or(Ok(Self(recruit)), |_| Err(form()))
    }
}

/// The zombies that fight together, from the front, parsed from text such as `2 brute gold, 4 spitter`. A `*` in place of
/// a kind stands for each kind in turn, and so makes a squad of each.
#[derive(Clone, Debug)]
pub struct Squad {
    /// Each group, and whether its kind is a `*`.
    groups: Vec<(Recruit, bool)>,
}

impl FromStr for Squad {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let group = |text: &str| {
            let is_any = text.split_whitespace().nth(1) == Some("*");
            let text = if is_any { text.replacen('*', "any", 1) } else { text.into() };
            text.parse().map(|SquadEntry(recruit)| (recruit, is_any))
        };
        Ok(Self { groups: text.split(',').map(group).collect::<Result<_, _>>()? })
    }
}

impl Squad {
    /// The squads that this stands for, given every kind of zombie.
    fn each(&self, kinds: &[Name]) -> Vec<Vec<Recruit>> {
        let of = |kind: Option<Name>| {
            let group = |(it, is_any): &(Recruit, bool)| {
                let mut recruit = it.clone();
                recruit.kind = kind.filter(|_| *is_any).unwrap_or(it.kind);
                recruit
            };
            self.groups.iter().map(group).collect()
        };
        if self.has_wildcard() { kinds.iter().map(|&kind| of(Some(kind))).collect() } else { vec![of(None)] }
    }

    fn has_wildcard(&self) -> bool {
        self.groups.iter().any(|(_, is_any)| *is_any)
    }
}

/// A squad as `--squad` takes it.
fn label(squad: &[Recruit]) -> String {
    let group = |it: &Recruit| {
        let mut words = vec![it.count.unwrap_or(1).to_string(), it.kind.to_string()];
        words.extend(it.quality.map(|it| it.to_string()).into_iter().chain(it.level.map(|it| it.to_string())));
        words.extend(it.mutations.iter().map(|mutation| format!("+{mutation}")));
        words.join(" ")
    };
    Vec::from_iter(squad.iter().map(group)).join(", ")
}

/// One squad's battles against one target, under one version of the data.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Matchup {
    /// The target's id.
    pub target: Name,
    /// `as it is`, `before`, `after`, or the values of a sweep.
    pub version: String,
    /// The squad, as `--squad` takes it.
    pub label: String,
    #[serde(skip)]
    pub(crate) is_recommended: bool,
    /// The zombies, from the front.
    pub squad: Vec<Recruit>,
    /// The share of battles that were won.
    pub wins: Estimate,
    /// The mean number of zombies lost.
    pub losses: Estimate,
    /// The mean length of a battle.
    pub seconds: Estimate,
    /// Each battle, with its seed.
    #[serde(skip)]
    pub battles: Vec<(u64, BattleSummary)>,
}

/// The result of a set of sieges. It displays as a table in plain text.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SiegeReport {
    /// By target, then by version of the data, and then by squad.
    pub matchups: Vec<Matchup>,
    /// The files that were written.
    pub files: ReportFiles,
    /// The contents of `summary.json`.
    pub summary: serde_json::Value,
    pub(crate) text: String,
}

impl fmt::Display for SiegeReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// Fights one battle of each squad against each target for each seed, and writes a report.
///
/// With no `targets`, every target that recommends a squad is fought. With no `squads`, each target is fought by the
/// squad that it recommends. Of the experiment's options, only `data`, `against`, `seeds`, `first_seed`, `jobs` and
/// `out` apply.
pub fn run(
    experiment: &Experiment,
    targets: &[Name],
    squads: &[Squad],
    mut warn: impl FnMut(&str),
) -> Result<SiegeReport, Error> {
    experiment.validate()?;
    let folder = experiment.claim_folder()?;
    RecordStore::check_finished(&folder)?;
    let matchups = fight(experiment, targets, squads, &mut warn)?;
    RecordStore::clear(&folder)?;
    report::sieges::write(matchups, &folder)
}

/// Each version of the data, with its label.
fn versions(experiment: &Experiment, warn: &mut dyn FnMut(&str)) -> Result<Vec<(String, DataSource)>, Error> {
    let (data, axes) = sweeps::split(&experiment.data, warn)?;
    Ok(match (&experiment.against, axes.is_empty()) {
        (Some(_), false) => return Err(Error::InvalidOptions("a run either sweeps or has --against, not both")),
        (Some(change), true) => vec![("before".into(), data.clone()), ("after".into(), data.changed_by(change))],
        (None, false) => sweeps::cells(&data, &axes)?.into_iter().map(|cell| (cell.label, cell.source)).collect(),
        (None, true) => vec![("as it is".into(), data)],
    })
}

/// The id of each kind of zombie in the data.
fn kinds(data: &DataSource) -> Result<Vec<Name>, Error> {
    let definition = data.load_for::<Farm>(&mut |_| ())?.json_of::<Farm>();
    Ok(json::items(&definition["zombies"]).iter().filter_map(|it| it["id"].as_str()?.parse().ok()).collect())
}

fn fight(
    experiment: &Experiment,
    targets: &[Name],
    squads: &[Squad],
    warn: &mut dyn FnMut(&str),
) -> Result<Vec<Matchup>, Error> {
    // Every pairing is listed first, so that bad data and too large a run are found before any battle.
    let mut pairings = Vec::new();
    for (version, data) in versions(experiment, warn)? {
        let content = data.content::<Farm>(warn)?;
        let usual = recommended(&content);
        let kinds = if squads.iter().any(Squad::has_wildcard) { kinds(&data)? } else { Vec::new() };
        let (mut named, mut seen) = (Vec::from_iter(squads.iter().flat_map(|it| it.each(&kinds))), BTreeSet::new());
        named.retain(|squad| seen.insert(label(squad)));
        for target in if targets.is_empty() { usual.keys().copied().collect() } else { targets.to_vec() } {
            let own =
                if squads.is_empty() { usual.get(&target).map(|it| vec![it.clone()]) } else { Some(named.clone()) };
            let own = own.ok_or_else(|| {
                let advice = suggest(target.as_str(), usual.keys().map(Name::as_str)).unwrap_or_default();
                Error::NoSquad { target, advice }
            })?;
            pairings.extend(own.into_iter().map(|squad| (version.clone(), content.clone(), target, squad)));
            if pairings.len().saturating_mul(experiment.seeds as usize) > MAX_BATTLES {
                return Err(Error::TooLarge { limit: MAX_BATTLES, unit: "battles" });
            }
        }
    }
    let (pool, first, mut matchups) = (thread_pool(experiment.jobs)?, u64::from(experiment.first_seed), Vec::new());
    for (version, content, target, squad) in pairings {
        let seeds = (first..first + u64::from(experiment.seeds)).into_par_iter();
        let battles: Result<Vec<_>, _> =
            pool.install(|| seeds.map(|seed| trial(&content, target, &squad, seed).map(|it| (seed, it))).collect());
        let battles = battles.map_err(|refusal| Error::SiegeRefused(refusal.to_string()))?;
        let each = |read: fn(&BattleSummary) -> f64| Vec::from_iter(battles.iter().map(|(_, it)| read(it)));
        let wins = Estimate::rate(&each(|it| u8::from(it.won).into()));
        let [losses, seconds] = [each(|it| it.losses.into()), each(|it| f64::from(it.beats) / 20.0)]
            .map(|it| Estimate::mean(&it).within(0.0, f64::MAX));
        let (label, is_recommended) = (label(&squad), squads.is_empty());
        matchups.push(Matchup { target, version, label, is_recommended, squad, wins, losses, seconds, battles });
    }
    matchups.sort_by_key(|it| it.target);
    Ok(matchups)
}
