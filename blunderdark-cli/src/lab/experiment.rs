//! From the command line to a plan, with all that is needed to play its games. Whatever is wrong with the input is
//! found here, before any game is played.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use blunderdark_core::{Ruleset, Span, bot::Autoplay};
use blunderdark_data::{GameData, Target, suggest};

use super::{
    Options,
    plan::{Input, MOST_GAMES, Plan, Role, Usable, VersionNote},
    versions::Versions,
};
use crate::{
    data::DataOptions,
    files::{self, digest},
    load_notes::FileNote,
    log_file::HeldLog,
    play::{Opening, Sitting},
    run::Script,
    terminal::{Failure, Terminal},
};

pub struct Experiment<'a, R: Ruleset> {
    pub plan: Plan,
    pub sitting: &'a Sitting,
    /// By version.
    pub tables: Vec<(Arc<R::Content>, Opening<R>)>,
    pub baseline: Arc<R::Content>,
}

impl<'a, R: Autoplay> Experiment<'a, R> {
    pub fn prepare(options: &'a Options, data: &DataOptions, terminal: &mut Terminal) -> Result<Self, Failure> {
        let Versions { all, baseline, on_trial, axes } = Versions::<R>::load(options, data, terminal)?;
        let (sitting, content) = (&options.sitting, on_trial.content::<R>()?);
        let (versions, contents): (Vec<_>, Vec<_>) = all.into_iter().unzip();
        let seat = |content: Arc<R::Content>| Ok((content.clone(), Opening::read(sitting.from.as_deref(), content)?));
        let tables = contents.into_iter().map(seat).collect::<Result<Vec<(_, Opening<R>)>, Failure>>()?;

        let mut bots =
            if options.bot.is_empty() && options.logs.is_empty() { R::bots(&baseline) } else { options.bot.clone() };
        let mut seen = BTreeSet::new();
        bots.retain(|&bot| seen.insert(bot));
        let first = tables[0].1.begin(0)?;
        let mut plan = Plan {
            ruleset: R::NAME.into(),
            revision: R::REVISION,
            versions,
            bots,
            logs: Vec::new(),
            rounds: options.seeds as usize,
            first_seed: options.first_seed,
            days: sitting.days(),
            is_cut_short: false,
            last_day: first.date().day + sitting.days(),
            check_in: sitting.check_in,
            from: sitting
                .from
                .as_ref()
                .map(|path| Input { path: path.display().to_string(), digest: first.hash().to_string() }),
            patience: options.patient,
            milestones: tables.iter().flat_map(|(content, _)| R::milestones(content)).collect(),
            resources: Vec::new(),
            usables: Vec::new(),
            axes,
            measure: String::new(),
            targets: Vec::new(),
            load_notes: Vec::new(),
        };
        let mut resources = BTreeSet::new();
        for (content, opening) in &tables {
            resources.extend(opening.begin(0)?.resources().into_keys());
            plan.bots.iter().try_for_each(|&bot| sitting.bot::<R>(content, bot, 0).map(drop))?;
        }
        plan.resources = resources.into_iter().collect();
        plan.usables = usables::<R>(&plan, &on_trial, sitting)?;

        if let Some(from) = &sitting.from {
            plan.load_notes = notes_on(from, &plan, tables.iter().filter_map(|(_, opening)| opening.saved()));
        }

        let mut experiment = Self { plan, sitting, tables, baseline };
        experiment.take_logs(&options.logs, terminal)?;
        experiment.take_aims(options, &content)?;
        experiment.plan.load_notes.iter().for_each(|it| it.note.tell(terminal));
        match experiment.plan {
            ref plan if plan.bots.is_empty() && plan.logs.is_empty() => {
                Err(Failure::Usage("the game data has no bots".into()))
            }
            ref plan if plan.games() > MOST_GAMES => {
                Err(Failure::Usage(format!("a run has at most {MOST_GAMES} games")))
            }
            _ => Ok(experiment),
        }
    }

    /// A log is read again for each of its games, so that memory holds only those that are being played.
    pub fn read_log(&self, path: &Path) -> Result<(HeldLog<R>, String), Failure> {
        let log = Script::<R>::read(path, self.baseline.clone())?.into_log()?;
        let log = log.ok_or_else(|| Failure::about(path, "this is a scenario; `replay --record` makes a log of it"))?;
        Ok((log, digest(fs::read(path).map_err(|error| files::unreadable(path, &error))?)))
    }

    fn take_logs(&mut self, paths: &[PathBuf], terminal: &mut Terminal) -> Result<(), Failure> {
        let (day, mut longest, mut last_day, mut stale) = (Span::days(1).in_ticks(R::TICKS_PER_MINUTE).0, 1, 0, 0);
        for path in logs_in(paths)? {
            let (HeldLog { transcript: log, .. }, digest) = self.read_log(&path)?;
            let contents = self.tables.iter().map(|(content, _)| content).chain([&self.baseline]);
            let states = contents.map(|content| log.heading.begin(content.clone())).collect::<Result<Vec<R>, _>>();
            let states = states.map_err(|error| Failure::about(&path, error.message))?;
            last_day =
                states.iter().map(|state| state.date().day + log.length().0.div_ceil(day)).fold(last_day, u32::max);
            let notes = notes_on(&path, &self.plan, &states);
            self.plan.load_notes.extend(notes);
            longest = longest.max(log.length().0.div_ceil(day));
            stale += usize::from(!log.heading.is_verifiable_with(&self.baseline));
            self.plan.logs.push(Input { path: path.display().to_string(), digest });
        }
        if stale > 0 {
            terminal
                .remark(format_args!("warning: {stale} of the logs were not recorded with the data before the change"));
        }
        if !paths.is_empty() {
            let plan = &mut self.plan;
            (plan.rounds, plan.days) = (plan.logs.len(), self.sitting.days.unwrap_or(longest).min(longest));
            (plan.is_cut_short, plan.last_day) = (plan.days < longest, last_day - (longest - plan.days));
        }
        Ok(())
    }

    fn take_aims(&mut self, options: &Options, content: &R::Content) -> Result<(), Failure> {
        let (measures, asked) = (self.plan.measures(), &options.measure);
        let unknown = || {
            Failure::Usage(format!(
                "there is no measure called `{asked}`; {}",
                suggest(asked, &measures).unwrap_or_else(|| "summary.json has them all".into())
            ))
        };
        self.plan.measure = Target::measure_among(asked, &measures).ok_or_else(unknown)?.into();
        if let Some(path) = &options.targets {
            self.plan.targets = Target::read(path, &measures, &R::bots(content))?;
            let applies = |target: &Target| (0..self.plan.players()).any(|player| self.plan.is_held_to(target, player));
            if !self.plan.targets.iter().any(applies) {
                return Err(Failure::about(path, "none of these targets is for a player in this run"));
            }
        }
        Ok(())
    }
}

/// The load notes of one file, from its game under each version of the data in turn.
fn notes_on<'a, R: Ruleset>(file: &Path, plan: &Plan, states: impl IntoIterator<Item = &'a R>) -> Vec<VersionNote> {
    let mut notes = BTreeMap::<FileNote, Vec<String>>::new();
    for (version, state) in plan.versions.iter().zip(states).filter(|(version, _)| version.role != Role::Edit) {
        FileNote::all_of(file, state)
            .into_iter()
            .for_each(|note| notes.entry(note).or_default().push(version.label.clone()));
    }
    notes.into_iter().map(|(note, versions)| VersionNote { note, versions }).collect()
}

fn usables<R: Autoplay>(plan: &Plan, data: &GameData, sitting: &Sitting) -> Result<Vec<Vec<Usable>>, Failure> {
    let content = data.content::<R>()?;
    let usable = |origin: &str, goal| {
        let place = data.locate::<R>(origin).map(|it| format!("{}:{}", it.file, it.line)).unwrap_or_default();
        Usable { origin: origin.into(), place, goal }
    };
    let game = Opening::<R>::New(content.clone()).begin(0)?;
    let mut usables =
        Vec::from([game.entries_used(), game.rules_used()].map(|all| all.keys().map(|it| usable(it, None)).collect()));
    for &bot in &plan.bots {
        let bot = sitting.bot::<R>(&content, bot, 0)?;
        usables.push(bot.priorities().iter().map(|it| usable(&it.origin, Some(it.goal.clone()))).collect());
    }
    Ok(usables)
}

/// The files, with each folder replaced by its `.jsonl` files in order of name.
pub fn logs_in(paths: &[PathBuf]) -> Result<Vec<PathBuf>, Failure> {
    let mut logs = Vec::new();
    for path in paths {
        if !path.is_dir() {
            logs.push(path.clone());
            continue;
        }
        let entries = fs::read_dir(path).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
        let entries: BTreeSet<PathBuf> =
            entries.map_err(|error| Failure::about(path, format_args!("can't read this folder: {error}")))?;
        let (count, is_hidden) =
            (logs.len(), |it: &Path| it.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b".")));
        logs.extend(entries.into_iter().filter(|file| files::has_extension(file, "jsonl") && !is_hidden(file)));
        if logs.len() == count {
            return Err(Failure::about(path, "this folder has no .jsonl files"));
        }
    }
    Ok(logs)
}
