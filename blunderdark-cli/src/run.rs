//! Playing one file, whether it is a scenario or a log.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    sync::Arc,
};

use blunderdark_core::{
    Ruleset, Span, Stepper,
    replay::{Delays, Log, LogError, Mismatch, Playback, Player, Rejection, Start, Watcher},
};
use blunderdark_data::{Diagnostic, Diagnostics, Scenario, read_text};

use crate::{
    files,
    terminal::{Failure, counted},
};

/// Two hundred years of a command every few minutes.
const LARGEST_LOG: u64 = 256 << 20;

/// Where a run begins and ends, and how time passes in it.
#[derive(clap::Args)]
pub struct RunOptions {
    /// Start from this save. A scenario then runs all its commands, and a log those after the save's tick
    #[arg(long, value_name = "SAVE")]
    pub load: Option<PathBuf>,
    /// Stop this long after the start of the game: ticks, or game time such as 9h or 2d
    #[arg(long, value_name = "TIME")]
    pub until: Option<Span>,
    /// Take one tick at a time and recompute everything, as a check on the fast stepper
    #[arg(long)]
    reference: bool,
    /// In a log, have a command that is too dear wait until it can be paid for, for this long at most
    #[arg(long, value_name = "TIME", num_args = 0..=1, default_missing_value = "30d", conflicts_with = "load")]
    patient: Option<Span>,
}

/// A file that has been read and can be played.
pub struct Script<R: Ruleset> {
    name: String,
    text: String,
    content: Arc<R::Content>,
    kind: Kind<R>,
}

enum Kind<R: Ruleset> {
    Scenario(Scenario<R>),
    Log(Log<R>),
}

/// A file that has been played.
pub struct Run<R: Ruleset> {
    pub state: R,
    /// Empty unless a recording was asked for.
    pub log: String,
    pub rejected: Vec<Rejection>,
    /// What was tested, in words.
    pub tested: Option<String>,
    /// Failed expectations, unexpected refusals and wrong checkpoints.
    pub failures: Option<Diagnostics>,
    pub warnings: Vec<String>,
}

impl<R: Ruleset> Script<R> {
    /// A log is known by its extension or by its header. Anything else is a scenario.
    pub fn read(path: &Path, content: Arc<R::Content>) -> Result<Self, Failure> {
        let (name, text) = (path.display().to_string(), read_text(path, LARGEST_LOG)?);
        let first = text.trim_start_matches('\u{feff}').trim_start().lines().next().unwrap_or_default();
        if !(files::has_extension(path, "jsonl") || first.starts_with('{') && first.contains("\"fingerprint\"")) {
            let kind = Kind::Scenario(Scenario::parse(&name, &text, content.clone())?);
            return Ok(Self { name, text, content, kind });
        }
        match Log::parse(&text) {
            Ok(log) => Ok(Self { name, text, content, kind: Kind::Log(log) }),
            Err(errors) => Err(Diagnostics::of(errors.into_iter().map(|error| place(&name, &text, error)))
                .map_or_else(|| Failure::about(path, "this is not a log"), Failure::Input)),
        }
    }

    pub fn is_log(&self) -> bool {
        matches!(self.kind, Kind::Log(_))
    }

    /// The log, with the text that it was read from.
    #[cfg(feature = "lab")]
    pub fn into_log(self) -> Option<(Log<R>, String)> {
        if let Kind::Log(log) = self.kind { Some((log, self.text)) } else { None }
    }

    /// Why the checkpoints are not promised to hold, if this is a log and they are not.
    pub fn staleness(&self) -> Option<String> {
        let Kind::Log(log) = &self.kind else { return None };
        let (then, now) = (log.fingerprint(), R::fingerprint(&self.content));
        let data = (then != now).then(|| format!("other game data (fingerprint {then}, now {now})"));
        let (then, now) = (log.revision(), R::REVISION);
        let revision = (then != now).then(|| format!("another revision of the ruleset ({then}, now {now})"));
        let causes: Vec<_> = data.into_iter().chain(revision).collect();
        (!causes.is_empty()).then(|| format!("recorded with {}", causes.join(" and ")))
    }

    /// The game as it begins, and how it came to be.
    pub fn begin(&self, options: &RunOptions) -> Result<(R, Start<R>), Failure> {
        let content = self.content.clone();
        match (&options.load, &self.kind) {
            (Some(path), _) => files::load(path, content).map(|(save, state)| (state, Start::Saved(Box::new(save)))),
            (None, Kind::Scenario(scenario)) => Ok((scenario.begin(), scenario.start().clone())),
            (None, Kind::Log(log)) => Ok((log.begin(content).map_err(|it| self.place(it))?, log.start().clone())),
        }
    }

    /// Plays on from what [`Script::begin`] gave. A log is recorded if there is a `start` for its header.
    pub fn play(
        &self,
        state: R,
        start: Option<&Start<R>>,
        options: &RunOptions,
        watcher: &mut impl Watcher<R>,
    ) -> Result<Run<R>, Failure> {
        let until = options.until.map(|span| span.in_ticks(R::TICKS_PER_MINUTE));
        if let Some(until) = until.filter(|&until| until < state.tick()) {
            return Err(Failure::Usage(format!("--until is tick {until}, and the run begins at {}", state.tick())));
        }
        let mut player =
            Player::new(state).stepping(if options.reference { Stepper::Reference } else { Stepper::Fast });
        if let Some(span) = options.until {
            player = player.until(span);
        }
        if let Some(start) = start {
            player = player.recording(start);
        }
        let (rejected, tested, failures, mut warnings) = match (&self.kind, options.patient) {
            (Kind::Scenario(_), Some(_)) => return Err(Failure::Usage("--patient is for logs, not scenarios".into())),
            (Kind::Log(log), Some(patience)) => {
                let recorded_with = [self.content.clone(), blunderdark_gamedata::content::<R>()];
                let original = recorded_with.into_iter().find(|content| log.is_verifiable_with(content));
                let excused = original.map(|content| refusals(log, content)).unwrap_or_default();
                let Delays { mut rejected, delayed, late, stuck, .. } =
                    log.play_patiently(patience, &excused, &mut player, watcher);
                let late =
                    (delayed > 0).then(|| format!("{} waited, for {late} ticks in all", counted(delayed, "command")));
                let ended = stuck.as_ref().map(|it| format!("it is stuck at line {}", it.line));
                rejected.extend(stuck);
                (rejected, (0, "checkpoint"), None, late.into_iter().chain(ended).collect())
            }
            (Kind::Scenario(scenario), None) => {
                let verdict = scenario.play(&mut player, watcher);
                (verdict.rejected, (verdict.tested, "expectation"), verdict.failures, Vec::new())
            }
            (Kind::Log(log), None) => {
                let playback = match options.load {
                    Some(_) => log.resume(&mut player, watcher).map_err(|error| self.place(error))?,
                    None => log.play(&mut player, watcher),
                };
                let failure = self.first_mismatch(&playback).map(Diagnostics::from);
                (playback.rejected, (playback.tested, "checkpoint"), failure, loose_end(log).into_iter().collect())
            }
        };
        let (state, log) = player.finish();
        if let Some(until) = until.filter(|&until| until > state.tick()) {
            warnings.push(format!("its commands end at tick {}, before --until at {until}", state.tick()));
        }
        let tested = (tested.0 > 0).then(|| counted(tested.0, tested.1));
        Ok(Run { state, log, rejected, tested, failures, warnings })
    }

    /// Once two games have parted, every later checkpoint is wrong too, so only the first is shown.
    fn first_mismatch(&self, playback: &Playback) -> Option<Diagnostic> {
        let &Mismatch { line, recorded, found, .. } = playback.mismatches.first()?;
        let message = format!(
            "wrong checkpoint: the log has hash {} at tick {}, and the game has {} at tick {}",
            recorded.hash, recorded.tick, found.hash, found.tick,
        );
        let (wrong, tested) = (playback.mismatches.len(), playback.tested);
        let help = format!("{wrong} of {tested} failed; if the change is meant, --update records them anew");
        Some(Diagnostic::at(&self.name, &self.text, line, 1, message).help(help))
    }

    fn place(&self, error: LogError) -> Diagnostic {
        place(&self.name, &self.text, error)
    }
}

/// The index of each command of a log that is refused under this content.
pub fn refusals<R: Ruleset>(log: &Log<R>, content: Arc<R::Content>) -> BTreeSet<usize> {
    let playback = log.begin(content).map(|state| log.play(&mut Player::new(state), &mut ())).unwrap_or_default();
    playback.rejected.iter().map(|rejection| rejection.index).collect()
}

fn place(name: &str, text: &str, error: LogError) -> Diagnostic {
    Diagnostic::at(name, text, error.line, error.column, error.message)
}

fn loose_end<R: Ruleset>(log: &Log<R>) -> Option<String> {
    match (log.cut_line(), log.entries().last()) {
        (Some(line), _) => Some(format!("line {line} is cut short, and is left out")),
        (None, Some((_, last))) if last.command().is_none() => None,
        (None, _) => Some("it does not end with a checkpoint, so its end is not tested".into()),
    }
}
