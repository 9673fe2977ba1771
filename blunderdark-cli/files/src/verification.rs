//! Checking that replaying a log gives the game that it recorded.

use blunderdark_core::{
    Ruleset,
    replay::{Ending, Heading, Mismatch, Playback},
};

use crate::counted;

/// The result of comparing a replayed game with its log's checkpoints.
pub struct Verification {
    /// How the game data or the revision differs from the log's, if it does. The checkpoints then need not hold.
    pub staleness: Option<String>,
    /// Why the log is not verified, if it is not.
    pub why_unverified: Option<String>,
    /// The first checkpoint that differs from the game.
    pub difference: Option<Mismatch>,
    /// How the log ends.
    pub ending: Ending,
    /// Whether the log is unverified only because the run was told to stop early.
    is_partial: bool,
}

impl Verification {
    /// Interprets a playback. `has_stopped` says whether the player stopped before the end of the log.
    pub fn of<R: Ruleset>(header: &Heading<R>, content: &R::Content, playback: &Playback, has_stopped: bool) -> Self {
        Self::of_playback(staleness(header, content), playback, has_stopped)
    }

    fn of_playback(staleness: Option<String>, playback: &Playback, has_stopped: bool) -> Self {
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
        let why_unverified =
            (!playback.is_verified()).then(|| Vec::from_iter([cause, cut, held].into_iter().flatten()).join("; "));
        Self { staleness, why_unverified, difference, ending, is_partial }
    }

    /// The result for a log that could not be compared with its checkpoints.
    pub fn skipped<R: Ruleset>(header: &Heading<R>, content: &R::Content, why: &str) -> Self {
        let staleness = staleness(header, content);
        Self {
            staleness,
            why_unverified: Some(why.into()),
            difference: None,
            ending: Ending::Untested,
            is_partial: false,
        }
    }

    /// Whether every checkpoint held, including one that ends the log.
    pub fn is_verified(&self) -> bool {
        self.why_unverified.is_none()
    }

    /// The warning to show the user, if one is needed.
    pub fn warning(&self) -> Option<String> {
        match (&self.staleness, &self.why_unverified) {
            (Some(cause), Some(why)) => Some(format!("it was {cause}, and is not verified: {why}")),
            (Some(cause), None) => Some(format!("it was {cause}, and its checkpoints still hold")),
            (None, Some(why)) if !self.is_partial => Some(format!("it is not verified: {why}")),
            (None, _) => None,
        }
    }
}

fn staleness<R: Ruleset>(header: &Heading<R>, content: &R::Content) -> Option<String> {
    let (then, now) = (header.fingerprint(), R::fingerprint(content));
    let data = (then != now).then(|| format!("other game data (fingerprint {then}, now {now})"));
    let (then, now) = (header.revision(), R::REVISION);
    let revision = (then != now).then(|| format!("another revision of the ruleset ({then}, now {now})"));
    let causes: Vec<_> = data.into_iter().chain(revision).collect();
    (!causes.is_empty()).then(|| format!("recorded with {}", causes.join(" and ")))
}
