//! Whether the game that a log gives here is the one that it recorded.

use std::path::Path;

use blunderdark_core::{
    Ruleset,
    replay::{Ending, Heading, Mismatch, Playback},
};

use crate::terminal::{Terminal, counted};

/// What came of comparing a log with its checkpoints.
pub struct Verification {
    /// Why the checkpoints are not promised to hold, if they are not.
    pub staleness: Option<String>,
    /// Why the log is not verified, if it is not.
    pub doubt: Option<String>,
    /// The first checkpoint that differs from the game.
    pub difference: Option<Mismatch>,
    pub ending: Ending,
    /// Whether the only doubt is that the run was told to stop early.
    is_partial: bool,
}

impl Verification {
    pub fn of<R: Ruleset>(heading: &Heading<R>, content: &R::Content, playback: &Playback, has_stopped: bool) -> Self {
        let &Playback { compared, differing, first_difference: difference, ending, .. } = playback;
        let checkpoints = counted(compared, "checkpoint");
        let cut = if let Ending::Cut(line) = ending {
            Some(format!("line {line} is cut short, and is left out"))
        } else {
            None
        };
        let cause = match (difference, ending) {
            (Some(Mismatch { line, recorded, .. }), _) => Some(format!(
                "the game differs from {differing} of {checkpoints}, first on line {line}, at tick {}",
                recorded.tick
            )),
            _ if has_stopped => Some("the run stops before the end of the log".into()),
            (_, Ending::Cut(_)) => None,
            _ if compared == 0 => Some("it has no checkpoints".into()),
            (_, Ending::Checkpoint) => Some("the game is not the one at its last checkpoint".into()),
            _ => Some("it does not end with a checkpoint, so its end is not tested".into()),
        };
        let is_partial = has_stopped && difference.is_none() && cut.is_none();
        let held = (compared > 0 && difference.is_none()).then(|| format!("{checkpoints} held before that"));
        let doubt =
            (!playback.is_verified()).then(|| Vec::from_iter([cause, cut, held].into_iter().flatten()).join("; "));
        Self { staleness: staleness(heading, content), doubt, difference, ending, is_partial }
    }

    /// Of a log that could not be compared with its checkpoints.
    pub fn skipped<R: Ruleset>(heading: &Heading<R>, content: &R::Content, why: &str) -> Self {
        let staleness = staleness(heading, content);
        Self { staleness, doubt: Some(why.into()), difference: None, ending: Ending::Untested, is_partial: false }
    }

    pub fn is_verified(&self) -> bool {
        self.doubt.is_none()
    }

    /// What the user should hear of it, if anything.
    pub fn warning(&self) -> Option<String> {
        match (&self.staleness, &self.doubt) {
            (Some(cause), Some(doubt)) => Some(format!("it was {cause}, and is not verified: {doubt}")),
            (Some(cause), None) => Some(format!("it was {cause}, and its checkpoints still hold")),
            (None, Some(doubt)) if !self.is_partial => Some(format!("it is not verified: {doubt}")),
            (None, _) => None,
        }
    }

    /// Gives the warning, and says whether the log is verified.
    pub fn tell(&self, file: &Path, terminal: &mut Terminal) -> bool {
        self.warning().iter().for_each(|it| terminal.remark(format_args!("warning: {}: {it}", file.display())));
        self.is_verified()
    }
}

fn staleness<R: Ruleset>(heading: &Heading<R>, content: &R::Content) -> Option<String> {
    let (then, now) = (heading.fingerprint(), R::fingerprint(content));
    let data = (then != now).then(|| format!("other game data (fingerprint {then}, now {now})"));
    let (then, now) = (heading.revision(), R::REVISION);
    let revision = (then != now).then(|| format!("another revision of the ruleset ({then}, now {now})"));
    let causes: Vec<_> = data.into_iter().chain(revision).collect();
    (!causes.is_empty()).then(|| format!("recorded with {}", causes.join(" and ")))
}
