//! Everything in the lab that depends on the ruleset.
//!
//! The rest of the lab calls a `dyn Simulator`, so it is compiled once and not once for each ruleset.

use std::{
    collections::BTreeMap,
    fs,
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use blunderdark_core::{
    Digest, Name, Span, Stepper,
    bot::{Autoplay, Priority},
    replay::{Consequence, Delays, Player},
};
use blunderdark_data::{Diagnostics, GameData, Location, Sources};
use blunderdark_files::{DataSource, FileNote, GameFile, LoadedLog, StartingPoint, checksum, new_bot, unreadable};
use serde_json::Value as Json;

use crate::{
    Error,
    diagnosis::{Diagnosis, ThresholdLog},
    meter::Meter,
    plan::{CoverageItem, GameKey, Input, Plan, Role},
    record::Record,
    unlocks::{self, UnlockNode},
};

/// Plays one ruleset's games. It holds the content of each version of the data, in the order of [`Plan::versions`].
pub trait Simulator: Sync {
    /// The ruleset's name and revision.
    fn ruleset(&self) -> (&'static str, u32);

    fn load(&self, source: &DataSource, warn: &mut dyn FnMut(&str)) -> Result<GameData, Diagnostics>;

    /// Loads compiled data that is in memory, with the loaders of `source`.
    fn load_compiled(&self, source: &DataSource, compiled: &Sources) -> Result<GameData, Diagnostics>;

    fn add_version(&mut self, data: &GameData) -> Result<(), Diagnostics>;

    /// Sets the data that logs are taken to have been recorded with. The default is the first version.
    fn set_baseline(&mut self, data: &GameData) -> Result<(), Diagnostics>;

    /// Reads the save or scenario that bots start from, under each version of the data, and describes each start.
    fn read_starts(&mut self, from: Option<&Path>) -> Result<Vec<StartInfo>, Error>;

    /// The bots in `data`, or else in the baseline.
    fn bots(&self, data: Option<&GameData>) -> Result<Vec<Name>, Diagnostics>;

    /// Checks that each bot can play under every version of the data.
    fn check_bots(&self, bots: &[Name], check_in: Option<Span>) -> Result<(), Error>;

    /// The lists of [`Plan::coverage`].
    fn coverage(&self, data: &GameData, bots: &[Name]) -> Result<Vec<Vec<CoverageItem>>, Error>;

    /// The tree of unlocks in `data`.
    fn unlocks(&self, data: &GameData) -> Result<Vec<UnlockNode>, Diagnostics>;

    fn event_kinds(&self) -> Vec<Name>;

    /// Checks that a log can begin under every version of the data, and describes it.
    fn inspect_log(&self, path: &Path) -> Result<LogInfo, Error>;

    /// Plays the game with this number.
    fn play(&self, plan: &Plan, game: usize) -> Result<Record, Error>;
}

/// How bots' games begin under one version of the data.
pub struct StartInfo {
    pub day: u32,
    pub hash: Digest,
    pub resources: Vec<Name>,
    pub milestones: BTreeMap<Name, bool>,
    pub load_notes: Vec<FileNote>,
    /// The report of a new game, and then that of the start if it is not a new game.
    pub reports: Vec<Json>,
}

/// What a plan needs to know about a log.
pub struct LogInfo {
    pub checksum: String,
    /// The log's length, rounded up to whole days.
    pub days: u32,
    /// The latest day on which it begins under any version of the data.
    pub first_day: u32,
    /// Whether it was recorded with the baseline data.
    pub matches_baseline: bool,
    /// By version of the data.
    pub load_notes: Vec<Vec<FileNote>>,
}

/// The simulator of the ruleset `R`.
pub struct SimulatorFor<R: Autoplay> {
    contents: Vec<Arc<R::Content>>,
    starts: Vec<StartingPoint<R>>,
    baseline: Option<Arc<R::Content>>,
    /// While this is set, a bot's game ends at once with [`Error::Interrupted`].
    interrupt: Arc<AtomicBool>,
}

impl<R: Autoplay> Default for SimulatorFor<R> {
    fn default() -> Self {
        Self::interrupted_by(Arc::default())
    }
}

impl<R: Autoplay> Simulator for SimulatorFor<R> {
    fn ruleset(&self) -> (&'static str, u32) {
        (R::NAME, R::REVISION)
    }

    fn load(&self, source: &DataSource, warn: &mut dyn FnMut(&str)) -> Result<GameData, Diagnostics> {
        source.load_for::<R>(warn)
    }

    fn load_compiled(&self, source: &DataSource, compiled: &Sources) -> Result<GameData, Diagnostics> {
        source.catalog.rulesets().load_for::<R>(compiled, &[])
    }

    fn add_version(&mut self, data: &GameData) -> Result<(), Diagnostics> {
        data.content::<R>().map(|content| self.contents.push(content))
    }

    fn set_baseline(&mut self, data: &GameData) -> Result<(), Diagnostics> {
        data.content::<R>().map(|content| self.baseline = Some(content))
    }

    fn read_starts(&mut self, from: Option<&Path>) -> Result<Vec<StartInfo>, Error> {
        let mut infos = Vec::new();
        for content in &self.contents {
            let start = StartingPoint::<R>::read(from, content.clone())?;
            let (state, saved) = (start.begin(0)?, from.zip(start.saved()));
            let new = from.map(|_| StartingPoint::<R>::New(content.clone()).begin(0)).transpose()?;
            let report = |state: &R| serde_json::to_value(state.report()).unwrap_or_default();
            infos.push(StartInfo {
                reports: new.iter().chain([&state]).map(report).collect(),
                day: state.date().day,
                hash: state.hash(),
                resources: state.resources().into_keys().collect(),
                milestones: R::milestones(content),
                load_notes: saved.map(|(file, state)| FileNote::all_of(file, state.load_notes())).unwrap_or_default(),
            });
            self.starts.push(start);
        }
        Ok(infos)
    }

    fn bots(&self, data: Option<&GameData>) -> Result<Vec<Name>, Diagnostics> {
        let content = data.map_or_else(|| Ok(self.baseline().clone()), GameData::content::<R>)?;
        Ok(R::bots(&content))
    }

    fn check_bots(&self, bots: &[Name], check_in: Option<Span>) -> Result<(), Error> {
        for content in &self.contents {
            for &bot in bots {
                new_bot::<R>(content, bot, 0, check_in)?;
            }
        }
        Ok(())
    }

    fn coverage(&self, data: &GameData, bots: &[Name]) -> Result<Vec<Vec<CoverageItem>>, Error> {
        let (content, locate) = (data.content::<R>()?, |origin: &str| data.locate::<R>(origin));
        let state = StartingPoint::<R>::New(content.clone()).begin(0)?;
        let mut lists = vec![list_origins(&state.entries_used(), &locate), list_origins(&state.rules_used(), &locate)];
        for &bot in bots {
            lists.push(list_priorities(new_bot::<R>(&content, bot, 0, None)?.priorities(), &locate));
        }
        Ok(lists)
    }

    fn unlocks(&self, data: &GameData) -> Result<Vec<UnlockNode>, Diagnostics> {
        Ok(unlocks::tree(&R::unlocks(&*data.content::<R>()?)))
    }

    fn event_kinds(&self) -> Vec<Name> {
        R::event_kinds()
    }

    fn inspect_log(&self, path: &Path) -> Result<LogInfo, Error> {
        let (log, checksum) = self.read_log(path)?;
        let (mut first_day, mut load_notes) = (0, Vec::new());
        for content in self.contents.iter().chain([self.baseline()]) {
            let state = first_state(&log, path, content)?;
            first_day = first_day.max(state.date().day);
            load_notes.push(FileNote::all_of(path, state.load_notes()));
        }
        load_notes.truncate(self.contents.len());
        let days = log.transcript.length().0.div_ceil(ticks_in::<R>(1));
        let matches_baseline = log.transcript.heading.is_verifiable_with(self.baseline());
        Ok(LogInfo { checksum, days, first_day, matches_baseline, load_notes })
    }

    fn play(&self, plan: &Plan, game: usize) -> Result<Record, Error> {
        let key = plan.key(game);
        let (state, meter, priorities) = match plan.logs.get(key.round) {
            Some(log) => self.replay_log(plan, log, key).map(|(state, meter)| (state, meter, String::new()))?,
            None => self.play_bot(plan, key)?,
        };
        let mut used = <[String; 3]>::default();
        if is_traced(plan, key) {
            let entries = used_flags(&plan.coverage[0], &state.entries_used());
            used = [entries, used_flags(&plan.coverage[1], &state.rules_used()), priorities];
        }
        let (details, measures) = meter.finish(&state);
        Ok(Record { game, details, measures, used })
    }
}

impl<R: Autoplay> SimulatorFor<R> {
    pub fn interrupted_by(interrupt: Arc<AtomicBool>) -> Self {
        Self { contents: Vec::new(), starts: Vec::new(), baseline: None, interrupt }
    }

    /// The data that was set as the baseline, or else the first version.
    fn baseline(&self) -> &Arc<R::Content> {
        self.baseline.as_ref().unwrap_or_else(|| &self.contents[0])
    }

    /// Reads a log and its checksum. A log is read again for each of its games, so only those in play are in memory.
    fn read_log(&self, path: &Path) -> Result<(LoadedLog<R>, String), Error> {
        let GameFile::Log(log) = GameFile::<R>::open(path, self.baseline().clone())? else {
            return Err(Error::in_file(path, "this is a scenario; `replay --record` makes a log of it"));
        };
        Ok((log.load()?, checksum(fs::read(path).map_err(|error| unreadable(path, &error))?)))
    }

    /// Returns the last state, the meter, and the flags of the priorities that fired.
    fn play_bot<'a>(&self, plan: &'a Plan, key: GameKey) -> Result<(R, Meter<'a>, String), Error> {
        let seed = plan.seed(key);
        let mut bot = new_bot::<R>(&self.contents[key.version], plan.bots[key.player], seed, plan.check_in)?;
        let state = self.starts[key.version].begin(seed)?;
        let mut meter = Meter::in_full(&state, plan, plan.has_series(key));
        let end = Span::ticks(state.tick().0.saturating_add(ticks_in::<R>(plan.days)));
        let mut player = Player::new(if is_traced(plan, key) { state.traced() } else { state }).until(end);
        let (role, mut log) = (&plan.versions[key.version].role, ThresholdLog::default());
        let (is_swept, mut next_look) = (matches!(role, Role::Swept(_)), 0);
        // This is the loop of `play_days`, with a way out and a look at what the bot waits for.
        while !player.has_stopped() && player.play(&bot.choose(player.state().view()), &mut meter).is_ok() {
            if self.interrupt.load(Ordering::Relaxed) {
                return Err(Error::Interrupted);
            }
            if plan.until_decided && (meter.has_won(plan.bots[key.player]) || player.state().is_lost()) {
                break;
            }
            let now = player.state().tick().0;
            if is_swept && now >= next_look {
                log.look(&bot.waits(player.state().view()));
                next_look = now.saturating_add(ticks_in::<R>(plan.days.div_ceil(ThresholdLog::MAX_LOOKS)));
            }
        }
        let (state, _) = player.finish();
        meter.check_stuck(state.date().day);
        let is_stuck = meter.details.stuck.is_some();
        if is_swept || is_stuck && role.is_under_test() {
            meter.details.diagnosis = Diagnosis::of(&state, &bot, plan.bots[key.player], is_stuck, log);
        }
        Ok((state, meter, flags(bot.priorities().iter().map(|priority| priority.fired > 0))))
    }

    fn replay_log<'a>(&self, plan: &'a Plan, input: &Input, key: GameKey) -> Result<(R, Meter<'a>), Error> {
        let path = Path::new(&input.path);
        let (log, checksum) = self.read_log(path)?;
        if checksum != input.digest {
            return Err(Error::in_file(path, "this log has changed since the run began"));
        }
        let (baseline, content) = (self.baseline(), &self.contents[key.version]);
        let (before, state) = (first_state(&log, path, baseline)?, first_state(&log, path, content)?);
        let end = if plan.is_cut_short { state.tick().0.saturating_add(ticks_in::<R>(plan.days)) } else { u32::MAX };

        let mut meter = Meter::in_full(&state, plan, plan.has_series(key));
        meter.details.verified = Some(log.verify(&state).is_verified());
        if R::fingerprint(baseline) != R::fingerprint(content) {
            let games = [before, state.clone()].map(|state| (state, Stepper::Fast, log.transcript.commands.clone()));
            meter.details.divergence = Consequence::find(games).filter(|it| it.tick.0 <= end).map(|it| it.to_string());
        }
        let already_refused = log.refusals(baseline.clone());
        let (mut player, mut delays) = (Player::new(state.traced()).until(Span::ticks(end)), Delays::default());
        match plan.patience {
            Some(limit) => delays = log.transcript.play_patiently(limit, &already_refused, &mut player, &mut meter),
            None => delays.rejected = log.transcript.play(&mut player, &mut meter),
        }
        delays.rejected.retain(|rejection| !already_refused.contains(&rejection.index));
        meter.record_delays(&delays, ticks_in::<R>(1));
        Ok((player.finish().0, meter))
    }
}

/// Whether a game must record what it uses, which slows it.
fn is_traced(plan: &Plan, key: GameKey) -> bool {
    plan.versions[key.version].role.is_under_test() && plan.coverage.iter().any(|list| !list.is_empty())
}

fn ticks_in<R: Autoplay>(days: u32) -> u32 {
    Span::days(days).in_ticks(R::TICKS_PER_MINUTE).0
}

fn first_state<R: Autoplay>(log: &LoadedLog<R>, path: &Path, content: &Arc<R::Content>) -> Result<R, Error> {
    log.transcript.heading.begin(content.clone()).map_err(|error| Error::in_file(path, error.message))
}

/// Finds where an origin is written in the game data.
type Locate<'a> = &'a dyn Fn(&str) -> Option<Location>;

fn coverage_item(origin: &str, goal: Option<String>, locate: Locate<'_>) -> CoverageItem {
    let location = locate(origin).map(|it| format!("{}:{}", it.file, it.line)).unwrap_or_default();
    CoverageItem { origin: origin.into(), location, goal }
}

fn list_origins(used: &BTreeMap<Arc<str>, bool>, locate: Locate<'_>) -> Vec<CoverageItem> {
    used.keys().map(|origin| coverage_item(origin, None, locate)).collect()
}

fn list_priorities(priorities: &[Priority], locate: Locate<'_>) -> Vec<CoverageItem> {
    priorities.iter().map(|it| coverage_item(&it.origin, Some(it.goal.clone()), locate)).collect()
}

fn used_flags(items: &[CoverageItem], used: &BTreeMap<Arc<str>, bool>) -> String {
    flags(items.iter().map(|item| used.get(item.origin.as_str()) == Some(&true)))
}

fn flags(used: impl Iterator<Item = bool>) -> String {
    used.map(|is_used| if is_used { '1' } else { '0' }).collect()
}
