//! Restores a game's history from a log, alone or with a save. A log is continued only if it leads to the game.

use std::sync::Arc;

use blunderdark_core::{
    Ruleset,
    replay::{Checkpoint, Ending, Log, Playback, Start},
};

use crate::{
    Error,
    history::{History, Track, bad_log, first_error, transcribe},
    notes::{Note, Verification},
};

/// A game with its history, and notes on how it was opened.
#[derive(Clone)]
pub(crate) struct Opened<R: Ruleset> {
    pub(crate) history: History<R>,
    pub(crate) notes: Vec<Note>,
    /// The result of verifying the log, if one was replayed.
    pub(crate) verification: Option<Verification>,
}

/// A log that has been played under the present content, and recorded again.
struct Replay<R: Ruleset> {
    history: History<R>,
    playback: Playback,
    /// Whether the log is of this content and revision, so that its commands are sure to give the game that they gave.
    is_verifiable: bool,
    found: Verification,
}

impl<R: Ruleset> Replay<R> {
    fn of(text: &str, content: Arc<R::Content>) -> Result<Self, Error> {
        let log = Log::<R, _>::open(text.lines()).map_err(bad_log)?;
        let heading = log.heading().clone();
        let (is_verifiable, first) = (heading.is_verifiable_with(&content), heading.begin(content).map_err(bad_log)?);
        let start = match heading.start() {
            // The new log is of the present content, and so is the save that it begins with.
            Start::Saved(_) if !is_verifiable => Start::Saved(Box::new(first.save())),
            start => start.clone(),
        };
        let mut track = Track::new(first, &start);
        let playback = track.play_log(log).map_err(first_error)?;
        let found = Verification::new(&heading, track.state().content(), &playback);
        Ok(Self { history: track.into(), playback, is_verifiable, found })
    }
}

fn load_notes<R: Ruleset>(state: &R) -> Vec<Note> {
    state.load_notes().iter().map(Note::of_load).collect()
}

impl<R: Ruleset> Opened<R> {
    /// A game with no notes.
    pub(crate) fn new(track: Track<R>) -> Self {
        Self { history: track.into(), notes: Vec::new(), verification: None }
    }

    /// The game at the end of a log. A log that may not give the recorded game is refused, unless `allow_unverified`.
    pub(crate) fn from_log(text: &str, content: Arc<R::Content>, allow_unverified: bool) -> Result<Self, Error> {
        let Replay { mut history, playback, is_verifiable, found } = Replay::<R>::of(text, content)?;
        let mut notes = load_notes(history.state());
        let is_faithful = is_verifiable && playback.first_difference.is_none();
        if playback.is_verified() {
            notes.extend((!is_verifiable).then(|| Note::converted(&found)));
        } else if is_faithful && playback.ending == Ending::Untested {
            // A log that is still being written ends in this way, and nothing of it is missing.
            notes.push(Note::untested(&found));
        } else if allow_unverified {
            notes.push(Note::unverified(&found, is_faithful));
            if !is_faithful {
                // If they were recorded again, the old commands would look like a verified log of the present content.
                history = Track::from_save(history.state().clone()).into();
            }
        } else {
            let error = match playback.mismatch {
                Some(it) => Error::new("bad-log", format_args!("{}:1: {}", it.line, found.text)),
                None => Error::new("unverified-log", &found.text),
            };
            return Err(error.with_verification(found));
        }
        Ok(Self { history, notes, verification: Some(found) })
    }

    /// A game that has been loaded. Its history is `log` if that leads to it, and otherwise begins here.
    pub(crate) fn from_save(state: R, log: &str) -> Self {
        let mut opened = Self { notes: load_notes(&state), ..Self::new(Track::from_save(state)) };
        if !log.trim_start_matches('\u{feff}').trim().is_empty()
            && let Err(why) = opened.adopt_log(log)
        {
            opened.notes.push(Note::history_dropped(&why));
        }
        opened
    }

    /// Makes a log the game's history, or says why it can't be.
    fn adopt_log(&mut self, text: &str) -> Result<(), String> {
        let unusable = |error: Error| format!("the log can't be played ({error})");
        let (state, log) = (self.history.state(), transcribe::<R>(text).map_err(unusable)?);
        let lines = (1..).zip(text.lines().map(|line| line.trim_start_matches('\u{feff}').trim()));
        let lines = Vec::from_iter(lines.filter(|(_, line)| !line.is_empty()));
        let last_line = lines.last().map(|&(number, _)| number);
        let end: Option<Checkpoint> = log.checkpoints.last().filter(|it| Some(it.0) == last_line).map(|it| it.1);
        let ends_here = end.is_some_and(|end| log.heading.matches(end, state));
        let is_verifiable = log.heading.is_verifiable_with(state.content());
        match end {
            // The ordinary case needs no replay.
            Some(_) if ends_here && is_verifiable => {
                let start = log.heading.begin(state.content().clone()).map_err(bad_log).map_err(unusable)?;
                let past = String::from_iter(lines.iter().flat_map(|&(_, line)| [line, "\n"]));
                self.history = Track::with_log(start, &past, state.clone()).into();
                return Ok(());
            }
            Some(end) if end.tick != state.tick() => {
                return Err(format!("the log ends at tick {}, and the game is at tick {}", end.tick, state.tick()));
            }
            _ => {}
        }
        let Replay { history, playback, found, .. } =
            Replay::<R>::of(text, state.content().clone()).map_err(unusable)?;
        // An old save lacks fields that later releases added, so it may match the replay only by the old release's hash.
        let leads_here = history.state().hash() == state.hash() || playback.is_verified() && ends_here;
        let outcome = if leads_here {
            let needs_note = !is_verifiable || playback.first_difference.is_some();
            self.notes.extend(needs_note.then(|| Note::converted(&found)));
            self.history = history;
            Ok(())
        } else if playback.first_difference.is_some() {
            Err(found.text.clone())
        } else {
            Err("the log does not lead to this game".into())
        };
        self.verification = Some(found);
        outcome
    }
}
