//! Playing one file, whether it is a scenario or a log.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use blunderdark_core::{
    LoadNote, Ruleset, Span, Stepper,
    replay::{Delays, Heading, Mismatch, Playback, Player, Rejection, Start, Watcher},
};
use blunderdark_data::{Diagnostic, Diagnostics, Scenario};
use blunderdark_files::{DataSource, GameFile, LoadedLog, Verification, counted, load_save};
use serde::Serialize;
use serde_json::{Value as Json, json};

use crate::terminal::{Failure, Terminal};

/// Where a run begins and ends, and how time passes in it.
#[derive(clap::Args)]
pub struct RunOptions {
    /// Start from this save. A scenario then runs all its commands, and a log those after the save's tick
    #[arg(long, value_name = "SAVE")]
    pub load: Option<PathBuf>,
    /// Stop this long after the start of the game: ticks, or game time such as 9h or 2d
    #[arg(long, value_name = "TIME")]
    pub until: Option<Span>,
    /// Use the reference stepper, which recomputes everything at every tick, as a check on the fast one
    #[arg(long)]
    reference: bool,
    /// Test the invariants after every command and every scheduled moment, and stop if one is broken
    #[arg(long)]
    check: bool,
    /// In a log, let an unaffordable command wait for its price while the rest go on, for at most this long
    #[arg(long, value_name = "TIME", num_args = 0..=1, default_missing_value = "30d", conflicts_with = "load")]
    patient: Option<Span>,
}

/// A scenario or a log that has been opened, with the content to play it with.
pub struct Script<R: Ruleset> {
    name: String,
    content: Arc<R::Content>,
    file: GameFile<R>,
}

/// A whole scenario or log in memory.
pub struct LoadedGame<R: Ruleset> {
    pub start: Start<R>,
    pub first: R,
    /// Each command with its line in the file.
    pub commands: Vec<(usize, R::Command)>,
    /// The log, unless the file is a scenario.
    pub log: Option<LoadedLog<R>>,
}

/// The JSON keys that say whether a game is really the one that its file recorded.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct LoadStatus {
    /// `None` for a scenario, which has no checkpoints.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub verified: Option<bool>,
    pub load_notes: Vec<LoadNote>,
}

impl LoadStatus {
    /// Adds these keys to a JSON object.
    pub fn added_to(&self, mut output: Json) -> Json {
        if let (Json::Object(keys), Json::Object(own)) = (&mut output, json!(self)) {
            keys.extend(own);
        }
        output
    }
}

impl<R: Ruleset> LoadedGame<R> {
    /// Prints the load notes, and verifies a log for as long as `has_time` returns true.
    pub fn report_load_status(
        &self,
        file: &Path,
        has_time: &mut dyn FnMut() -> bool,
        terminal: &mut Terminal,
    ) -> LoadStatus {
        let load_notes = self.first.load_notes().to_vec();
        terminal.report_load_notes(file, &load_notes);
        let verification = self.log.as_ref().map(|log| log.verify_while(&self.first, has_time));
        LoadStatus { verified: verification.map(|it| terminal.report_verification(file, &it)), load_notes }
    }
}

/// A file that has been played.
pub struct Run<R: Ruleset> {
    pub state: R,
    /// The end of the recorded log, which the watcher has not yet taken.
    pub log: String,
    pub rejected: Vec<Rejection>,
    /// What was tested, in words: `3 checkpoints`.
    pub tested: Option<String>,
    /// Failed expectations, unexpected refusals, wrong checkpoints and broken invariants.
    pub failures: Option<Diagnostics>,
    /// The broken invariant, if there is one.
    pub broken: Option<String>,
    /// `None` for a scenario.
    pub verification: Option<Verification>,
    pub warnings: Vec<String>,
}

/// The part of a [`Run`] that comes from playing the file's commands.
#[derive(Default)]
struct PlayResult {
    rejected: Vec<Rejection>,
    tested: Option<String>,
    failures: Option<Diagnostics>,
    verification: Option<Verification>,
    warnings: Vec<String>,
}

impl<R: Ruleset> Script<R> {
    pub fn read(path: &Path, content: Arc<R::Content>) -> Result<Self, Failure> {
        Ok(Self { name: path.display().to_string(), file: GameFile::open(path, content.clone())?, content })
    }

    pub fn scenario(&self) -> Option<&Scenario<R>> {
        if let GameFile::Scenario(scenario) = &self.file { Some(scenario) } else { None }
    }

    pub fn is_log(&self) -> bool {
        matches!(self.file, GameFile::Log(_))
    }

    /// Reads the whole file into memory.
    pub fn load(self) -> Result<LoadedGame<R>, Failure> {
        let (first, start) = self.first_state()?;
        let (commands, log) = match self.file {
            GameFile::Scenario(it) => {
                (it.numbered_commands().map(|(line, command)| (line, command.clone())).collect(), None)
            }
            GameFile::Log(log) => log.load().map(|log| (log.transcript.commands.clone(), Some(log)))?,
        };
        Ok(LoadedGame { start, first, commands, log })
    }

    /// The first state, and how it came to be. If it was loaded from a save, its load notes are printed.
    pub fn begin(&self, options: &RunOptions, terminal: &mut Terminal) -> Result<(R, Start<R>), Failure> {
        let (state, start) = match &options.load {
            Some(path) => {
                load_save(path, self.content.clone()).map(|(save, state)| (state, Start::Saved(Box::new(save))))?
            }
            None => self.first_state()?,
        };
        terminal.report_load_notes(options.load.as_deref().unwrap_or(Path::new(&self.name)), state.load_notes());
        Ok((state, start))
    }

    fn first_state(&self) -> Result<(R, Start<R>), Failure> {
        match &self.file {
            GameFile::Scenario(scenario) => Ok((scenario.begin(), scenario.start().clone())),
            GameFile::Log(log) => {
                let state = log.header.begin(self.content.clone()).map_err(|it| Diagnostic::in_log(&self.name, it))?;
                Ok((state, log.header.start().clone()))
            }
        }
    }

    /// Plays on from the state that [`Script::begin`] returned. If there is a `start`, a log is recorded with it as the
    /// header.
    pub fn play(
        self,
        state: R,
        start: Option<&Start<R>>,
        options: &RunOptions,
        data: &DataSource,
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
        let PlayResult { rejected, tested, mut failures, verification, mut warnings } =
            self.play_commands(&mut player, options, data, watcher)?;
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

    fn play_commands(
        self,
        player: &mut Player<R>,
        options: &RunOptions,
        data: &DataSource,
        watcher: &mut impl Watcher<R>,
    ) -> Result<PlayResult, Failure> {
        match (self.file, options.patient) {
            (GameFile::Scenario(_), Some(_)) => Err(Failure::Usage("--patient is for logs, not scenarios".into())),
            (GameFile::Scenario(scenario), None) => {
                let result = scenario.play(player, watcher);
                let tested = (result.tested > 0).then(|| counted(result.tested, "expectation"));
                Ok(PlayResult { rejected: result.rejected, tested, failures: result.failures, ..PlayResult::default() })
            }
            (GameFile::Log(log), None) => {
                let (header, playback) = (log.header.clone(), log.play(options.load.is_some(), player, watcher)?);
                Ok(PlayResult::of_playback(&self.name, &header, playback, player))
            }
            (GameFile::Log(log), Some(patience)) => {
                let (loaded, first) = (log.load()?, player.state().clone());
                let log = &loaded.transcript;
                // A command that was refused when the log was recorded does not wait. Finding those needs the data of that time.
                let is_original = |content: &Arc<R::Content>| log.heading.is_verifiable_with(content);
                let built_in = || data.to_built_in().content::<R>(&mut |_| ()).ok().filter(is_original);
                let original = Some(self.content).filter(is_original).or_else(built_in);
                let already_refused = original.map(|content| loaded.refusals(content)).unwrap_or_default();
                let delays = log.play_patiently(patience, &already_refused, player, watcher);
                if delays.delayed > 0 || delays.stuck.is_some() {
                    let why = "a command had to wait, so the game is not the one that was recorded";
                    return Ok(PlayResult::of_delays(
                        delays,
                        Verification::skipped(&log.heading, first.content(), why),
                    ));
                }
                // No command waited, so the game is the one that a plain replay gives, and that can be verified.
                let mut plain = options.until.into_iter().fold(Player::new(first), Player::until);
                let result = PlayResult::of_playback(&self.name, &log.heading, loaded.play(&mut plain), &plain);
                Ok(PlayResult { rejected: delays.rejected, warnings: Vec::new(), ..result })
            }
        }
    }
}

impl PlayResult {
    fn of_playback<R: Ruleset>(name: &str, header: &Heading<R>, playback: Playback, player: &Player<R>) -> Self {
        let verification = Verification::of(header, player.state().content(), &playback, player.has_stopped());
        Self::of_verified_playback(name, playback, verification)
    }

    fn of_verified_playback(name: &str, playback: Playback, verification: Verification) -> Self {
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
        Self { rejected, tested, failures, verification: Some(verification), warnings: Vec::from_iter(unlisted) }
    }

    fn of_delays(delays: Delays, verification: Verification) -> Self {
        let why_stuck = delays.why_stuck().map(|why| format!("it {why}"));
        let Delays { rejected, delayed, late, stuck, .. } = delays;
        let late = format!("{} waited, and the game is {late} ticks late", counted(delayed, "command"));
        let warnings = [late].into_iter().chain(why_stuck).collect();
        let mut rejected = Vec::from_iter(rejected.into_iter().chain(stuck));
        rejected.sort_by_key(|it| it.index);
        Self { rejected, verification: Some(verification), warnings, ..Self::default() }
    }
}
