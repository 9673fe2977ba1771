//! Single battles of the farm: one squad against each target, over many seeds. This is `balance --target`.

use std::{fmt, str::FromStr};

use blunderdark_core::{
    Name,
    farm::{BattleSummary, Farm, Recruit, recommended, trial},
};
use blunderdark_data::suggest;
use rayon::prelude::*;
use serde::Serialize;

use crate::{Error, Experiment, ReportFiles, report, runner::thread_pool, statistics::Estimate, store::RecordStore};

const MAX_BATTLES: usize = 1_000_000;

/// A group of identical zombies, parsed from text such as `3 shambler gold 2 +razor-claws`.
#[derive(Clone, Debug)]
pub struct SquadEntry(pub Recruit);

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

/// One squad's battles against one target, under one version of the data.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Matchup {
    /// The target's id.
    pub target: Name,
    /// `as it is`, `before` or `after`.
    pub version: &'static str,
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
    /// By target, and then by version of the data.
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

/// Fights one battle against each target for each seed, and writes a report.
///
/// With no `targets`, every target that recommends a squad is fought. With no `squad`, each target is fought by the
/// squad that it recommends. Of the experiment's options, only `data`, `against`, `seeds`, `first_seed`, `jobs` and
/// `out` apply.
pub fn run(
    experiment: &Experiment,
    targets: &[Name],
    squad: &[SquadEntry],
    mut warn: impl FnMut(&str),
) -> Result<SiegeReport, Error> {
    experiment.validate()?;
    let folder = experiment.claim_folder()?;
    RecordStore::check_finished(&folder)?;
    let matchups = fight(experiment, targets, squad, &mut warn)?;
    RecordStore::clear(&folder)?;
    report::sieges::write(matchups, &folder)
}

fn fight(
    experiment: &Experiment,
    targets: &[Name],
    squad: &[SquadEntry],
    warn: &mut dyn FnMut(&str),
) -> Result<Vec<Matchup>, Error> {
    let data = &experiment.data;
    let versions = match &experiment.against {
        Some(change) => vec![("before", data.clone()), ("after", data.changed_by(change))],
        None => vec![("as it is", data.clone())],
    };
    let (pool, first, mut matchups) = (thread_pool(experiment.jobs)?, u64::from(experiment.first_seed), Vec::new());
    for (version, data) in versions {
        let content = data.content::<Farm>(warn)?;
        let usual = recommended(&content);
        let targets = if targets.is_empty() { usual.keys().copied().collect() } else { targets.to_vec() };
        if targets.len().saturating_mul(experiment.seeds as usize) > MAX_BATTLES {
            return Err(Error::TooLarge { limit: MAX_BATTLES, unit: "battles" });
        }
        for target in targets {
            let named = Vec::from_iter(squad.iter().map(|it| it.0.clone()));
            let squad = if named.is_empty() { usual.get(&target).cloned() } else { Some(named) }.ok_or_else(|| {
                let advice = suggest(target.as_str(), usual.keys().map(Name::as_str)).unwrap_or_default();
                Error::NoSquad { target, advice }
            })?;
            let seeds = (first..first + u64::from(experiment.seeds)).into_par_iter();
            let battles: Result<Vec<_>, _> =
                pool.install(|| seeds.map(|seed| trial(&content, target, &squad, seed).map(|it| (seed, it))).collect());
            let battles = battles.map_err(|refusal| Error::SiegeRefused(refusal.to_string()))?;
            let each = |read: fn(&BattleSummary) -> f64| Vec::from_iter(battles.iter().map(|(_, it)| read(it)));
            let wins = Estimate::rate(&each(|it| u8::from(it.won).into()));
            let [losses, seconds] = [each(|it| it.losses.into()), each(|it| f64::from(it.beats) / 20.0)]
                .map(|it| Estimate::mean(&it).within(0.0, f64::MAX));
            matchups.push(Matchup { target, version, squad, wins, losses, seconds, battles });
        }
    }
    matchups.sort_by_key(|it| it.target);
    Ok(matchups)
}
