//! A log in a file, which is either played as it is read or held in memory.

use std::{io::BufReader, iter::Chain, vec};

use blunderdark_core::{
    Ruleset,
    replay::{Heading, Log, LogError, Playback, Player, Transcript, Watcher},
};
use blunderdark_data::{Diagnostic, Diagnostics};

use crate::{
    files::Opened,
    lines::{Lines, Trouble},
    terminal::Failure,
    verification::Verification,
};

/// A log of which only the header has been read.
pub struct LogFile<R: Ruleset> {
    name: String,
    pub heading: Heading<R>,
    /// From the first, so with the header.
    lines: Chain<vec::IntoIter<String>, Lines>,
    trouble: Trouble,
}

impl<R: Ruleset> LogFile<R> {
    pub fn open(name: &str, reader: BufReader<Opened>) -> Result<Self, Failure> {
        let ((mut lines, trouble), mut read) = (Lines::of(name, reader), Vec::new());
        let heading =
            Log::<R, _>::open(lines.by_ref().inspect(|line| read.push(line.clone()))).map(|log| log.heading().clone());
        let heading = vetted(name, heading.map_err(|error| vec![error]), &trouble)?;
        Ok(Self { name: name.into(), heading, lines: read.into_iter().chain(lines), trouble })
    }

    /// Plays it a line at a time: all of it, or if it `resumes`, what comes after the player's tick.
    pub fn play(
        self,
        resumes: bool,
        player: &mut Player<R>,
        watcher: &mut impl Watcher<R>,
    ) -> Result<Playback, Failure> {
        let log = Log::open(self.lines).map_err(|error| vec![error]);
        let playback =
            log.and_then(|log| if resumes { log.resume(player, watcher) } else { log.play(player, watcher) });
        vetted(&self.name, playback, &self.trouble)
    }

    pub fn hold(self) -> Result<HeldLog<R>, Failure> {
        let lines = Vec::from_iter(self.lines);
        let transcript = Log::open(lines.iter()).map_err(|error| vec![error]).and_then(Log::transcribe);
        Ok(HeldLog { transcript: vetted(&self.name, transcript, &self.trouble)?, lines })
    }
}

/// A whole log in memory.
pub struct HeldLog<R: Ruleset> {
    pub transcript: Transcript<R>,
    /// They are kept so that the library's one way of playing a log back judges this one too.
    pub lines: Vec<String>,
}

impl<R: Ruleset> HeldLog<R> {
    /// Plays it from its first state, and compares the game with every checkpoint.
    pub fn verify(&self, first: &R) -> Verification {
        self.verify_while(first, &mut || true)
    }

    /// The same, unless time runs out.
    pub fn verify_while(&self, first: &R, has_time: &mut dyn FnMut() -> bool) -> Verification {
        let (heading, mut is_whole) = (&self.transcript.heading, true);
        let lines = self.lines.iter().take_while(|_| {
            is_whole = has_time();
            is_whole
        });
        let playback = play(lines, &mut Player::new(first.clone()));
        if !is_whole {
            return Verification::skipped(heading, first.content(), "time ran out before its last checkpoint");
        }
        Verification::of(heading, first.content(), &playback, false)
    }

    pub fn play(&self, player: &mut Player<R>) -> Playback {
        play(self.lines.iter(), player)
    }
}

/// The lines have been read once without error. If there are none, the playback is blank, which is not verified.
fn play<'a, R: Ruleset>(lines: impl Iterator<Item = &'a String>, player: &mut Player<R>) -> Playback {
    Log::open(lines).ok().and_then(|log| log.play(player, &mut ()).ok()).unwrap_or_default()
}

/// What was read of a log, unless its lines or what they say were at fault.
fn vetted<T>(name: &str, read: Result<T, Vec<LogError>>, trouble: &Trouble) -> Result<T, Failure> {
    trouble.check()?;
    read.map_err(|errors| {
        let errors = Diagnostics::of(errors.into_iter().map(|error| Diagnostic::in_log(name, error)));
        errors.map_or_else(|| Diagnostic::about(name, "this is not a log").into(), Failure::Input)
    })
}
