//! Playing one file, whether it is a scenario or a log.

use std::{
    collections::BTreeSet,
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    sync::Arc,
};

use blunderdark_core::{
    Ruleset, Span, Stepper,
    replay::{
        Checkpoint, Delays, Ending, Heading, Log, LogError, Mismatch, Playback, Player, Rejection, Start, Transcript,
        Watcher,
    },
};
use blunderdark_data::{Diagnostic, Diagnostics, Scenario, read_text_from};

use crate::{
    files,
    lines::{Lines, Trouble},
    terminal::{Failure, counted},
};

const LARGEST_SCENARIO: u64 = 32 << 20;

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
    /// Test the invariants after every command and every moment, and stop where one is broken
    #[arg(long)]
    check: bool,
    /// In a log, have a command that is too dear wait until it can be paid for, for this long at most
    #[arg(long, value_name = "TIME", num_args = 0..=1, default_missing_value = "30d", conflicts_with = "load")]
    patient: Option<Span>,
}

/// A file that has been opened and can be played. Of a log, only the header has been read.
pub struct Script<R: Ruleset> {
    name: String,
    content: Arc<R::Content>,
    kind: Kind<R>,
}

enum Kind<R: Ruleset> {
    Scenario(Scenario<R>),
    Log(Log<R, Lines>, Trouble),
}

/// A whole file in memory.
pub struct Game<R: Ruleset> {
    pub start: Start<R>,
    pub first: R,
    /// Each with its line.
    pub commands: Vec<(usize, R::Command)>,
    /// Each with its line. There are none if they are not promised to hold under this data.
    pub checkpoints: Vec<(usize, Checkpoint)>,
}

/// A file that has been played.
pub struct Run<R: Ruleset> {
    pub state: R,
    /// What the watcher has not taken of a recording.
    pub log: String,
    pub rejected: Vec<Rejection>,
    /// What was tested, in words.
    pub tested: Option<String>,
    /// Failed expectations, unexpected refusals, wrong checkpoints and broken invariants.
    pub failures: Option<Diagnostics>,
    /// The last of those, in words.
    pub broken: Option<String>,
    pub warnings: Vec<String>,
}

/// What there is to say of how a file was played.
#[derive(Default)]
struct Account {
    rejected: Vec<Rejection>,
    tested: Option<String>,
    failures: Option<Diagnostics>,
    warnings: Vec<String>,
}

impl<R: Ruleset> Script<R> {
    /// A log is known by its extension or by its header. Anything else is a scenario.
    pub fn read(path: &Path, content: Arc<R::Content>) -> Result<Self, Failure> {
        let name = path.display().to_string();
        let mut reader = BufReader::new(files::open(path).map_err(|error| files::unreadable(path, &error))?);
        let start = String::from_utf8_lossy(reader.fill_buf().map_err(|error| files::unreadable(path, &error))?);
        let first = start.trim_start_matches('\u{feff}').trim_start().lines().next().unwrap_or_default();
        let kind = if files::has_extension(path, "jsonl") || first.starts_with('{') && first.contains("\"fingerprint\"")
        {
            let (lines, trouble) = Lines::of(&name, reader);
            Kind::Log(vetted(&name, Log::open(lines).map_err(|error| vec![error]), &trouble)?, trouble)
        } else {
            Kind::Scenario(Scenario::parse(
                &name,
                &read_text_from(&name, Ok(reader), LARGEST_SCENARIO)?,
                content.clone(),
            )?)
        };
        Ok(Self { name, content, kind })
    }

    pub fn scenario(&self) -> Option<&Scenario<R>> {
        if let Kind::Scenario(scenario) = &self.kind { Some(scenario) } else { None }
    }

    fn heading(&self) -> Option<&Heading<R>> {
        if let Kind::Log(log, _) = &self.kind { Some(log.heading()) } else { None }
    }

    pub fn is_log(&self) -> bool {
        self.heading().is_some()
    }

    /// All of it, if it is a log.
    pub fn into_log(self) -> Result<Option<Transcript<R>>, Failure> {
        let Kind::Log(log, trouble) = self.kind else { return Ok(None) };
        vetted(&self.name, log.transcribe(), &trouble).map(Some)
    }

    pub fn into_game(self) -> Result<Game<R>, Failure> {
        let ((first, start), is_fresh) = (self.opening()?, self.staleness().is_none());
        let written =
            self.scenario().map(|it| it.numbered_commands().map(|(line, command)| (line, command.clone())).collect());
        let (commands, checkpoints) = self.into_log()?.map(|log| (log.commands, log.checkpoints)).unwrap_or_default();
        let checkpoints = if is_fresh { checkpoints } else { Vec::new() };
        Ok(Game { start, first, commands: written.unwrap_or(commands), checkpoints })
    }

    /// Why the checkpoints are not promised to hold, if this is a log and they are not.
    pub fn staleness(&self) -> Option<String> {
        let (then, now) = (self.heading()?.fingerprint(), R::fingerprint(&self.content));
        let data = (then != now).then(|| format!("other game data (fingerprint {then}, now {now})"));
        let (then, now) = (self.heading()?.revision(), R::REVISION);
        let revision = (then != now).then(|| format!("another revision of the ruleset ({then}, now {now})"));
        let causes: Vec<_> = data.into_iter().chain(revision).collect();
        (!causes.is_empty()).then(|| format!("recorded with {}", causes.join(" and ")))
    }

    /// The game as it begins, and how it came to be.
    pub fn begin(&self, options: &RunOptions) -> Result<(R, Start<R>), Failure> {
        let Some(path) = &options.load else { return self.opening() };
        files::load(path, self.content.clone()).map(|(save, state)| (state, Start::Saved(Box::new(save))))
    }

    fn opening(&self) -> Result<(R, Start<R>), Failure> {
        match &self.kind {
            Kind::Scenario(scenario) => Ok((scenario.begin(), scenario.start().clone())),
            Kind::Log(log, _) => {
                let state =
                    log.heading().begin(self.content.clone()).map_err(|it| Diagnostic::in_log(&self.name, it))?;
                Ok((state, log.heading().start().clone()))
            }
        }
    }

    /// Plays on from what [`Script::begin`] gave. A log is recorded if there is a `start` for its header.
    pub fn play(
        self,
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
        if options.check {
            player = player.checking();
        }
        let name = self.name.clone();
        let Account { rejected, tested, mut failures, mut warnings } = self.give_to(&mut player, options, watcher)?;
        let (tick, date) = (player.state().tick(), player.state().date());
        let broken = player.broken().map(|it| format!("an invariant is broken at tick {tick}, {date}: {it}"));
        if let Some(broken) = &broken {
            failures =
                Some(Diagnostic::about(&name, broken).help("`shrink` finds the least game that breaks one").into());
        } else if let Some(until) = until.filter(|&until| until > tick) {
            warnings.push(format!("its commands end at tick {tick}, before --until at {until}"));
        }
        let (state, log) = player.finish();
        Ok(Run { state, log, rejected, tested, failures, broken, warnings })
    }

    fn give_to(
        self,
        player: &mut Player<R>,
        options: &RunOptions,
        watcher: &mut impl Watcher<R>,
    ) -> Result<Account, Failure> {
        match (self.kind, options.patient) {
            (Kind::Scenario(_), Some(_)) => Err(Failure::Usage("--patient is for logs, not scenarios".into())),
            (Kind::Scenario(scenario), None) => {
                let verdict = scenario.play(player, watcher);
                let tested = (verdict.tested > 0).then(|| counted(verdict.tested, "expectation"));
                Ok(Account { rejected: verdict.rejected, tested, failures: verdict.failures, warnings: Vec::new() })
            }
            (Kind::Log(log, trouble), None) => {
                let playback =
                    if options.load.is_some() { log.resume(player, watcher) } else { log.play(player, watcher) };
                Ok(Account::of_playback(&self.name, vetted(&self.name, playback, &trouble)?))
            }
            (Kind::Log(log, trouble), Some(patience)) => {
                let log = vetted(&self.name, log.transcribe(), &trouble)?;
                let recorded_with = [self.content, blunderdark_gamedata::content::<R>()];
                let original = recorded_with.into_iter().find(|content| log.heading.is_verifiable_with(content));
                let excused = original.map(|content| refusals(&log, content)).unwrap_or_default();
                Ok(Account::of_delays(log.play_patiently(patience, &excused, player, watcher)))
            }
        }
    }
}

impl Account {
    fn of_playback(name: &str, Playback { rejected, refusals, tested, wrong, mismatch, ending, .. }: Playback) -> Self {
        let failures = mismatch.map(|Mismatch { line, recorded, found, .. }| {
            let message = format!(
                "wrong checkpoint: the log has hash {} at tick {}, and the game has {} at tick {}",
                recorded.hash, recorded.tick, found.hash, found.tick,
            );
            let help = format!("{wrong} of {tested} failed; if the change is meant, --update records them anew");
            Diagnostic::at(name, "", line, 1, message).help(help).into()
        });
        let loose_end = match ending {
            Ending::Checkpoint => None,
            Ending::Cut(line) => Some(format!("line {line} is cut short, and is left out")),
            _ => Some("it does not end with a checkpoint, so its end is not tested".into()),
        };
        let unlisted = (refusals > rejected.len())
            .then(|| format!("{refusals} commands were refused, and the first {} are listed", rejected.len()));
        let (tested, warnings) =
            ((tested > 0).then(|| counted(tested, "checkpoint")), loose_end.into_iter().chain(unlisted));
        Self { rejected, tested, failures, warnings: warnings.collect() }
    }

    fn of_delays(Delays { rejected, delayed, late, stuck, .. }: Delays) -> Self {
        let late = (delayed > 0).then(|| format!("{} waited, for {late} ticks in all", counted(delayed, "command")));
        let warnings =
            late.into_iter().chain(stuck.as_ref().map(|it| format!("it is stuck at line {}", it.line))).collect();
        Self { rejected: rejected.into_iter().chain(stuck).collect(), warnings, ..Self::default() }
    }
}

/// The index of each command of a log that is refused under this content.
pub fn refusals<R: Ruleset>(log: &Transcript<R>, content: Arc<R::Content>) -> BTreeSet<usize> {
    let rejected =
        log.heading.begin(content).map(|state| log.play(&mut Player::new(state), &mut ())).unwrap_or_default();
    rejected.iter().map(|rejection| rejection.index).collect()
}

/// What was read of a log, unless its lines or what they say were at fault.
fn vetted<T>(name: &str, read: Result<T, Vec<LogError>>, trouble: &Trouble) -> Result<T, Failure> {
    trouble.check()?;
    read.map_err(|errors| {
        let errors = Diagnostics::of(errors.into_iter().map(|error| Diagnostic::in_log(name, error)));
        errors.map_or_else(|| Diagnostic::about(name, "this is not a log").into(), Failure::Input)
    })
}
