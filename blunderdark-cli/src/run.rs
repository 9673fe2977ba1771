//! Playing one file, whether it is a scenario or a log.

use std::{
    collections::BTreeSet,
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    sync::Arc,
};

use blunderdark_core::{
    LoadNote, Ruleset, Span, Stepper,
    replay::{Delays, Heading, Mismatch, Playback, Player, Rejection, Start, Transcript, Watcher},
};
use blunderdark_data::{Diagnostic, Diagnostics, Scenario, read_text_from};
use serde::Serialize;
use serde_json::{Value as Json, json};

use crate::{
    files, load_notes,
    log_file::{HeldLog, LogFile},
    terminal::{Failure, Terminal, counted},
    verification::Verification,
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
    Log(LogFile<R>),
}

/// A whole file in memory.
pub struct Game<R: Ruleset> {
    pub start: Start<R>,
    pub first: R,
    /// Each with its line.
    pub commands: Vec<(usize, R::Command)>,
    /// If the file is one.
    pub log: Option<HeldLog<R>>,
}

/// How far a game is the one in its file, for a command's JSON.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Fidelity {
    /// A scenario has no checkpoints to verify.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub verified: Option<bool>,
    pub load_notes: Vec<LoadNote>,
}

impl Fidelity {
    /// One JSON object with the keys of both.
    pub fn beside(&self, mut answer: Json) -> Json {
        if let (Json::Object(keys), Json::Object(own)) = (&mut answer, json!(self)) {
            keys.extend(own);
        }
        answer
    }
}

impl<R: Ruleset> Game<R> {
    /// Compares a log with its checkpoints, for as long as there is time, and tells that and the load notes.
    pub fn tell_fidelity(&self, file: &Path, has_time: &mut dyn FnMut() -> bool, terminal: &mut Terminal) -> Fidelity {
        let load_notes = load_notes::tell(file, &self.first, terminal);
        let verified = self.log.as_ref().map(|log| log.verify_while(&self.first, has_time).tell(file, terminal));
        Fidelity { verified, load_notes }
    }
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
    /// If the file is a log.
    pub verification: Option<Verification>,
    pub warnings: Vec<String>,
}

/// What there is to say of how a file was played.
#[derive(Default)]
struct Account {
    rejected: Vec<Rejection>,
    tested: Option<String>,
    failures: Option<Diagnostics>,
    verification: Option<Verification>,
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
            Kind::Log(LogFile::open(&name, reader)?)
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
        if let Kind::Log(log) = &self.kind { Some(&log.heading) } else { None }
    }

    pub fn is_log(&self) -> bool {
        self.heading().is_some()
    }

    /// All of it, if it is a log.
    pub fn into_log(self) -> Result<Option<HeldLog<R>>, Failure> {
        if let Kind::Log(log) = self.kind { log.hold().map(Some) } else { Ok(None) }
    }

    pub fn into_game(self) -> Result<Game<R>, Failure> {
        let (first, start) = self.opening()?;
        let written =
            self.scenario().map(|it| it.numbered_commands().map(|(line, command)| (line, command.clone())).collect());
        let log = self.into_log()?;
        let commands = written.or_else(|| Some(log.as_ref()?.transcript.commands.clone())).unwrap_or_default();
        Ok(Game { start, first, commands, log })
    }

    /// The game as it begins, and how it came to be. If that is from a save, its load notes are told.
    pub fn begin(&self, options: &RunOptions, terminal: &mut Terminal) -> Result<(R, Start<R>), Failure> {
        let (state, start) = match &options.load {
            Some(path) => {
                files::load(path, self.content.clone()).map(|(save, state)| (state, Start::Saved(Box::new(save))))?
            }
            None => self.opening()?,
        };
        load_notes::tell(options.load.as_deref().unwrap_or(Path::new(&self.name)), &state, terminal);
        Ok((state, start))
    }

    fn opening(&self) -> Result<(R, Start<R>), Failure> {
        match &self.kind {
            Kind::Scenario(scenario) => Ok((scenario.begin(), scenario.start().clone())),
            Kind::Log(log) => {
                let state = log.heading.begin(self.content.clone()).map_err(|it| Diagnostic::in_log(&self.name, it))?;
                Ok((state, log.heading.start().clone()))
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
        let Account { rejected, tested, mut failures, verification, mut warnings } =
            self.give_to(&mut player, options, watcher)?;
        let (tick, date) = (player.state().tick(), player.state().date());
        let broken = player.broken().map(|it| format!("an invariant is broken at tick {tick}, {date}: {it}"));
        if let Some(broken) = &broken {
            failures =
                Some(Diagnostic::about(&name, broken).help("`shrink` finds the least game that breaks one").into());
        } else if let Some(until) = until.filter(|&until| until > tick) {
            warnings.push(format!("its commands end at tick {tick}, before --until at {until}"));
        }
        let (state, log) = player.finish();
        Ok(Run { state, log, rejected, tested, failures, broken, verification, warnings })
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
                Ok(Account { rejected: verdict.rejected, tested, failures: verdict.failures, ..Account::default() })
            }
            (Kind::Log(log), None) => {
                let (heading, playback) = (log.heading.clone(), log.play(options.load.is_some(), player, watcher)?);
                Ok(Account::of_playback(&self.name, &heading, playback, player))
            }
            (Kind::Log(log), Some(patience)) => {
                let (held, first) = (log.hold()?, player.state().clone());
                let (log, recorded_with) = (&held.transcript, [self.content, blunderdark_gamedata::content::<R>()]);
                let original = recorded_with.into_iter().find(|content| log.heading.is_verifiable_with(content));
                let excused = original.map(|content| refusals(log, content)).unwrap_or_default();
                let delays = log.play_patiently(patience, &excused, player, watcher);
                if delays.delayed > 0 || delays.stuck.is_some() {
                    let why = "a command had to wait, so the game is not the one that was recorded";
                    return Ok(Account::of_delays(delays, Verification::skipped(&log.heading, first.content(), why)));
                }
                // Nothing waited, so it was the game that a plain replay gives.
                let mut plain = options.until.into_iter().fold(Player::new(first), Player::until);
                let account = Account::of_playback(&self.name, &log.heading, held.play(&mut plain), &plain);
                Ok(Account { rejected: delays.rejected, warnings: Vec::new(), ..account })
            }
        }
    }
}

impl Account {
    fn of_playback<R: Ruleset>(name: &str, heading: &Heading<R>, playback: Playback, player: &Player<R>) -> Self {
        let verification = Some(Verification::of(heading, player.state().content(), &playback, player.has_stopped()));
        let Playback { rejected, refusals, compared, tested, wrong, mismatch, .. } = playback;
        let failures = mismatch.map(|Mismatch { line, recorded, found, .. }| {
            let message = format!(
                "wrong checkpoint: the log has hash {} at tick {}, and the game has {} at tick {}",
                recorded.hash, recorded.tick, found.hash, found.tick,
            );
            let help = format!("{wrong} of {tested} failed; if the change is meant, --update records them anew");
            Diagnostic::at(name, "", line, 1, message).help(help).into()
        });
        let unlisted = (refusals > rejected.len())
            .then(|| format!("{refusals} commands were refused, and the first {} are listed", rejected.len()));
        let tested = (compared > 0).then(|| counted(compared, "checkpoint"));
        Self { rejected, tested, failures, verification, warnings: Vec::from_iter(unlisted) }
    }

    fn of_delays(Delays { rejected, delayed, late, stuck, .. }: Delays, verification: Verification) -> Self {
        let late = (delayed > 0).then(|| format!("{} waited, for {late} ticks in all", counted(delayed, "command")));
        let warnings =
            late.into_iter().chain(stuck.as_ref().map(|it| format!("it is stuck at line {}", it.line))).collect();
        Self {
            rejected: rejected.into_iter().chain(stuck).collect(),
            verification: Some(verification),
            warnings,
            ..Self::default()
        }
    }
}

/// The index of each command of a log that is refused under this content.
pub fn refusals<R: Ruleset>(log: &Transcript<R>, content: Arc<R::Content>) -> BTreeSet<usize> {
    let rejected =
        log.heading.begin(content).map(|state| log.play(&mut Player::new(state), &mut ())).unwrap_or_default();
    rejected.iter().map(|rejection| rejection.index).collect()
}
