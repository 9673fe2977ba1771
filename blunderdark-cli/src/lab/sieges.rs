//! `balance --target`: one squad against one of the farm's targets, over many seeds.

use std::str::FromStr;

use blunderdark_core::{
    Name,
    farm::{BattleSummary, Farm, Recruit, recommended, trial},
};
use blunderdark_data::suggest;
use rayon::prelude::*;
use serde::Serialize;

use super::{Options, journal::Journal, pool, report, statistics::Estimate};
use crate::{
    data::DataOptions,
    terminal::{Failure, Status, Terminal},
};

const MOST_BATTLES: usize = 1_000_000;

/// Some zombies, as `3 shambler gold 2 +razor-claws`.
#[derive(Clone)]
pub struct Levy(Recruit);

impl FromStr for Levy {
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
#[derive(Serialize)]
pub struct Matchup {
    pub target: Name,
    pub version: &'static str,
    pub squad: Vec<Recruit>,
    pub wins: Estimate,
    pub losses: Estimate,
    pub seconds: Estimate,
    /// By seed.
    #[serde(skip)]
    pub battles: Vec<(u64, BattleSummary)>,
}

pub fn balance(options: &Options, data: &DataOptions, terminal: &mut Terminal) -> Result<Status, Failure> {
    let folder = options.claim_folder(data)?;
    Journal::check_finished(&folder)?;
    let versions = match &options.against {
        Some(change) => vec![("before", data.clone()), ("after", data.against(change))],
        None => vec![("as it is", data.clone())],
    };
    let (pool, first, mut matchups) = (pool(options.jobs)?, u64::from(options.first_seed), Vec::new());
    for (version, data) in versions {
        let content = data.content::<Farm>(terminal)?;
        let usual = recommended(&content);
        let targets =
            options.target.clone().filter(|it| !it.is_empty()).unwrap_or_else(|| usual.keys().copied().collect());
        if targets.len().saturating_mul(options.seeds as usize) > MOST_BATTLES {
            return Err(Failure::Usage(format!("a run has at most {MOST_BATTLES} battles")));
        }
        for target in targets {
            let named = Vec::from_iter(options.squad.iter().map(|it| it.0.clone()));
            let squad = if named.is_empty() { usual.get(&target).cloned() } else { Some(named) }.ok_or_else(|| {
                let advice = suggest(target.as_str(), usual.keys().map(Name::as_str)).unwrap_or_default();
                Failure::Usage(format!("no squad is recommended for `{target}`, so give one with --squad; {advice}"))
            })?;
            let seeds = (first..first + u64::from(options.seeds)).into_par_iter();
            let battles: Result<Vec<_>, _> =
                pool.install(|| seeds.map(|seed| trial(&content, target, &squad, seed).map(|it| (seed, it))).collect());
            let battles = battles.map_err(|refusal| Failure::Usage(refusal.to_string()))?;
            let each = |read: fn(&BattleSummary) -> f64| Vec::from_iter(battles.iter().map(|(_, it)| read(it)));
            let wins = Estimate::rate(&each(|it| u8::from(it.won).into()));
            let [losses, seconds] = [each(|it| it.losses.into()), each(|it| f64::from(it.beats) / 20.0)]
                .map(|it| Estimate::mean(&it).within(0.0, f64::MAX));
            matchups.push(Matchup { target, version, squad, wins, losses, seconds, battles });
        }
    }
    matchups.sort_by_key(|it| it.target);
    Journal::clear(&folder)?;
    report::sieges::write(&matchups, &folder, terminal).map(|()| Status::Fine)
}
