//! Turning an experiment into a plan. Whatever is wrong with the input is found here, before any game is played.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
};

use blunderdark_core::Name;
use blunderdark_data::Target;
use blunderdark_files::{DEFAULT_DAYS, FileNote};

use crate::{
    Error, Experiment, figures,
    plan::{DEFAULT_PROGRAM, Input, MAX_GAMES, Plan, Role, Version, VersionNote},
    series::SeriesPlan,
    simulator::{Simulator, StartInfo},
    versions::Versions,
    vocabulary::Vocabulary,
};

/// Makes the plan, and loads into `simulator` all that it needs to play the plan's games.
pub fn plan(experiment: &Experiment, simulator: &mut dyn Simulator, warn: &mut dyn FnMut(&str)) -> Result<Plan, Error> {
    let versions = Versions::load(experiment, simulator, warn)?;
    plan_under(versions, experiment, simulator, warn)
}

/// Like [`plan`], for versions of the data that are already in the simulator.
pub fn plan_under(
    Versions { all: versions, under_test, axes, edits }: Versions,
    experiment: &Experiment,
    simulator: &mut dyn Simulator,
    warn: &mut dyn FnMut(&str),
) -> Result<Plan, Error> {
    let starts = simulator.read_starts(experiment.from.as_deref())?;

    let is_everyone = experiment.bots.is_empty() && experiment.logs.is_empty();
    let mut bots = if is_everyone { simulator.bots(None)? } else { experiment.bots.clone() };
    let mut seen = BTreeSet::new();
    bots.retain(|&bot| seen.insert(bot));
    simulator.check_bots(&bots, experiment.check_in)?;

    let ((ruleset, revision), days) = (simulator.ruleset(), experiment.days.unwrap_or(DEFAULT_DAYS));
    let from = experiment.from.as_ref();
    let mut plan = Plan {
        ruleset: ruleset.into(),
        revision,
        coverage: simulator.coverage(&under_test, &bots)?,
        load_notes: group_notes(&versions, starts.iter().map(|start| &start.load_notes)),
        versions,
        bots,
        logs: Vec::new(),
        rounds: experiment.seeds as usize,
        first_seed: experiment.first_seed,
        days,
        is_cut_short: false,
        last_day: starts[0].day + days,
        check_in: experiment.check_in,
        until_decided: experiment.until_decided,
        from: from.map(|path| Input { path: path.display().to_string(), digest: starts[0].hash.to_string() }),
        patience: experiment.patience,
        milestones: starts.iter().flat_map(|start| start.milestones.clone()).collect(),
        resources: Vec::from_iter(BTreeSet::from_iter(starts.iter().flat_map(|start| start.resources.clone()))),
        axes,
        measure: String::new(),
        targets: Vec::new(),
        figures: Vec::new(),
        series: SeriesPlan::default(),
        edits,
        unlocks: simulator.unlocks(&under_test)?,
        program: Some(experiment.program.clone()).filter(|program| program != DEFAULT_PROGRAM),
    };
    if !experiment.logs.is_empty() {
        add_logs(&mut plan, experiment, simulator, warn)?;
    }
    add_measures(&mut plan, experiment, &starts, &simulator.event_kinds(), &simulator.bots(Some(&under_test))?)?;
    plan.load_notes.iter().for_each(|it| warn(&it.note.to_string()));
    if plan.bots.is_empty() && plan.logs.is_empty() {
        return Err(Error::NoBots);
    }
    if plan.games() > MAX_GAMES {
        return Err(Error::TooLarge { limit: MAX_GAMES, unit: "games" });
    }
    Ok(plan)
}

/// Makes each log a round of the plan, and fits the plan's days to the logs.
fn add_logs(
    plan: &mut Plan,
    experiment: &Experiment,
    simulator: &dyn Simulator,
    warn: &mut dyn FnMut(&str),
) -> Result<(), Error> {
    let (mut longest, mut last_day, mut stale) = (1, 0, 0);
    for path in experiment.log_files()? {
        let log = simulator.inspect_log(&path)?;
        longest = longest.max(log.days);
        last_day = last_day.max(log.first_day + log.days);
        stale += usize::from(!log.matches_baseline);
        plan.load_notes.extend(group_notes(&plan.versions, log.load_notes.iter()));
        plan.logs.push(Input { path: path.display().to_string(), digest: log.checksum });
    }
    if stale > 0 {
        warn(&format!("warning: {stale} of the logs were not recorded with the data before the change"));
    }
    plan.rounds = plan.logs.len();
    plan.days = experiment.days.unwrap_or(longest).min(longest);
    plan.is_cut_short = plan.days < longest;
    plan.last_day = last_day - (longest - plan.days);
    Ok(())
}

/// Checks the measures that the experiment and its targets name, and has the plan record them.
fn add_measures(
    plan: &mut Plan,
    experiment: &Experiment,
    starts: &[StartInfo],
    event_kinds: &[Name],
    bots: &[Name],
) -> Result<(), Error> {
    let reports = Vec::from_iter(starts.iter().flat_map(|start| &start.reports));
    plan.figures = reports.first().map(|report| figures::outline(report)).unwrap_or_default();
    let vocabulary = Vocabulary::new(plan, reports, event_kinds);
    let find =
        |name: &String| vocabulary.find(name).map_err(|advice| Error::UnknownMeasure { name: name.clone(), advice });
    let (measure, mut asked) =
        (find(&experiment.measure)?, experiment.series.iter().map(find).collect::<Result<Vec<_>, _>>()?);
    let targets = experiment.targets.as_ref().map(|path| read_targets(plan, path, &vocabulary, bots)).transpose()?;
    (plan.measure, plan.targets) = (measure, targets.unwrap_or_default());

    asked.extend(plan.asked().cloned());
    plan.series = SeriesPlan::fitting(plan, asked.iter());
    // The meter reads what the plan's figures name, so those must cover the series too.
    let mut known = BTreeSet::from_iter(plan.measures());
    asked.extend(plan.series.measures.iter().cloned());
    plan.figures.extend(asked.into_iter().filter(|measure| known.insert(measure.clone())));
    Ok(())
}

fn read_targets(plan: &Plan, path: &Path, vocabulary: &Vocabulary<'_>, bots: &[Name]) -> Result<Vec<Target>, Error> {
    let targets = Target::read_with(path, &|written| vocabulary.find(written).map_err(Some), bots)?;
    if !targets.iter().any(|target| (0..plan.players()).any(|player| plan.target_applies_to(target, player))) {
        return Err(Error::in_file(path, "none of these targets is for a player in this run"));
    }
    Ok(targets)
}

/// Takes one file's load notes under each version of the data, and lists each note once, with the versions that give it.
fn group_notes<'a>(versions: &[Version], by_version: impl Iterator<Item = &'a Vec<FileNote>>) -> Vec<VersionNote> {
    let mut labels = BTreeMap::<&FileNote, Vec<String>>::new();
    for (version, notes) in versions.iter().zip(by_version).filter(|(version, _)| version.role != Role::Edit) {
        notes.iter().for_each(|note| labels.entry(note).or_default().push(version.label.clone()));
    }
    labels.into_iter().map(|(note, versions)| VersionNote { note: note.clone(), versions }).collect()
}
