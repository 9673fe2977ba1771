//! A log in a file, which is either played as it is read or loaded into memory.

use std::{collections::BTreeSet, io::BufReader, iter::Chain, sync::Arc, vec};

use blunderdark_core::{
    Ruleset,
    replay::{Heading, Log, LogError, Playback, Player, Transcript, Watcher},
};
use blunderdark_data::{Diagnostic, Diagnostics};

use crate::{
    Verification,
    input::Opened,
    lines::{ErrorSlot, Lines},
};

/// Every log is read through this one iterator type, so that the log parser is compiled once for each ruleset.
type AnyLines<'a> = &'a mut dyn Iterator<Item = String>;

fn open_log<R: Ruleset>(lines: AnyLines<'_>) -> Result<Log<R, AnyLines<'_>>, Vec<LogError>> {
    Log::open(lines).map_err(|error| vec![error])
}

/// A log of which only the header has been read.
pub struct LogFile<R: Ruleset> {
    name: String,
    /// The log's first line.
    pub header: Heading<R>,
    /// All the lines, including the header.
    lines: Chain<vec::IntoIter<String>, Lines>,
    error_slot: ErrorSlot,
}

impl<R: Ruleset> LogFile<R> {
    pub(crate) fn open(name: &str, reader: BufReader<Opened>) -> Result<Self, Diagnostics> {
        let ((mut lines, error_slot), mut read) = (Lines::of(name, reader), Vec::new());
        let header =
            open_log(&mut lines.by_ref().inspect(|line| read.push(line.clone()))).map(|log| log.heading().clone());
        let header = diagnose(name, header, &error_slot)?;
        Ok(Self { name: name.into(), header, lines: read.into_iter().chain(lines), error_slot })
    }

    /// Plays the log a line at a time. With `resumes`, only the part after the player's current tick is played.
    pub fn play(
        mut self,
        resumes: bool,
        player: &mut Player<R>,
        watcher: &mut impl Watcher<R>,
    ) -> Result<Playback, Diagnostics> {
        let playback = open_log(&mut self.lines)
            .and_then(|log| if resumes { log.resume(player, watcher) } else { log.play(player, watcher) });
        diagnose(&self.name, playback, &self.error_slot)
    }

    /// Reads the rest of the log into memory.
    pub fn load(self) -> Result<LoadedLog<R>, Diagnostics> {
        let lines = Vec::from_iter(self.lines);
        let transcript = open_log(&mut lines.iter().cloned()).and_then(Log::transcribe);
        Ok(LoadedLog { transcript: diagnose(&self.name, transcript, &self.error_slot)?, lines })
    }
}

/// A whole log in memory.
pub struct LoadedLog<R: Ruleset> {
    /// The parsed header, commands and checkpoints.
    pub transcript: Transcript<R>,
    /// The text, which is kept so that a loaded log is verified by the same code as a streamed one.
    pub lines: Vec<String>,
}

impl<R: Ruleset> LoadedLog<R> {
    /// Plays the log from its `first` state, and compares the game with every checkpoint.
    pub fn verify(&self, first: &R) -> Verification {
        self.verify_while(first, &mut || true)
    }

    /// Like [`LoadedLog::verify`], but gives up as soon as `has_time` returns false.
    pub fn verify_while(&self, first: &R, has_time: &mut dyn FnMut() -> bool) -> Verification {
        let (header, mut is_complete) = (&self.transcript.heading, true);
        let mut lines = self.lines.iter().cloned().take_while(|_| {
            is_complete = has_time();
            is_complete
        });
        let playback = play(&mut lines, &mut Player::new(first.clone()));
        if !is_complete {
            return Verification::skipped(header, first.content(), "time ran out before its last checkpoint");
        }
        Verification::of(header, first.content(), &playback, false)
    }

    /// Gives the whole log to a player, and tests its checkpoints.
    pub fn play(&self, player: &mut Player<R>) -> Playback {
        play(&mut self.lines.iter().cloned(), player)
    }

    /// The index of each command that is refused when the log is played with this content.
    pub fn refusals(&self, content: Arc<R::Content>) -> BTreeSet<usize> {
        let log = &self.transcript;
        let rejected = log.heading.begin(content).map(|state| log.play(&mut Player::new(state), &mut ()));
        rejected.unwrap_or_default().iter().map(|rejection| rejection.index).collect()
    }
}

/// Plays lines that have already been parsed once without error. With no lines the playback is empty, and unverified.
fn play<R: Ruleset>(lines: AnyLines<'_>, player: &mut Player<R>) -> Playback {
    open_log(lines).and_then(|log| log.play(player, &mut ())).unwrap_or_default()
}

/// Turns errors into diagnostics. An error in reading the file comes first, since it may have caused the others.
fn diagnose<T>(name: &str, parsed: Result<T, Vec<LogError>>, error_slot: &ErrorSlot) -> Result<T, Diagnostics> {
    error_slot.check()?;
    parsed.map_err(|errors| to_diagnostics(name, errors))
}

fn to_diagnostics(name: &str, errors: Vec<LogError>) -> Diagnostics {
    Diagnostics::of(errors.into_iter().map(|error| Diagnostic::in_log(name, error)))
        .unwrap_or_else(|| Diagnostic::about(name, "this is not a log").into())
}
