//! Playing a log back, and holding it to its checkpoints.

use alloc::{format, vec::Vec};

use super::{
    log::{Checkpoint, Entry, Log, LogError, Start},
    outcome::Rejection,
    player::{Player, Watcher},
};
use crate::kernel::{ruleset::Ruleset, time::Ticks};

/// What came of playing a log.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Playback {
    /// The commands that were refused. In a log that is part of the game.
    pub rejected: Vec<Rejection>,
    /// How many checkpoints were tested. None are under other content or another revision.
    pub tested: usize,
    /// The checkpoints that were wrong.
    pub mismatches: Vec<Mismatch>,
}

/// A checkpoint that the game did not reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mismatch {
    /// Its line, from 1.
    pub line: usize,
    /// What the log says.
    pub recorded: Checkpoint,
    /// What the game came to.
    pub found: Checkpoint,
}

impl<R: Ruleset> Log<R> {
    /// Gives the commands to a player who starts from [`Log::begin`], to the end or until the player stops.
    pub fn play(&self, player: &mut Player<R>, watcher: &mut impl Watcher<R>) -> Playback {
        self.play_after(None, player, watcher)
    }

    /// Like [`Log::play`], for a player who starts from a save made along the way. The save is taken to come after
    /// every command of its own tick, as one made under [`Player::until`] does, unless it is the log's very start.
    pub fn resume(&self, player: &mut Player<R>, watcher: &mut impl Watcher<R>) -> Result<Playback, LogError> {
        let (start, now) = (self.begin(player.state().content().clone())?, player.state().tick());
        if start == *player.state() {
            return Ok(self.play(player, watcher));
        }
        let (first, last) = (start.tick().0, start.tick().0.saturating_add(self.length().0));
        if !(first..=last).contains(&now.0) {
            let from = if matches!(self.start(), Start::Saved(_)) { "its own save at " } else { "" };
            return Err(self.fault(format!("the log runs from {from}tick {first} to {last}, and the save is at {now}")));
        }
        Ok(self.play_after(Some(now.0 - first), player, watcher))
    }

    /// Passes over all that the log holds for its first `skipped` ticks, the last of them included.
    fn play_after(&self, mut skipped: Option<u32>, player: &mut Player<R>, watcher: &mut impl Watcher<R>) -> Playback {
        let is_verifiable = self.is_verifiable_with(player.state().content());
        let (mut playback, mut commands) = (Playback::default(), 0..);
        for &(line, ref entry) in self.entries() {
            let command = match *entry {
                _ if player.has_stopped() => break,
                Entry::Command(ref command) => command,
                Entry::Checkpoint(recorded) => {
                    if is_verifiable && skipped.is_none() {
                        let found = Checkpoint::of(player.state());
                        playback.mismatches.extend((found != recorded).then_some(Mismatch { line, recorded, found }));
                        playback.tested += 1;
                    }
                    continue;
                }
            };
            let index = commands.next().unwrap_or_default();
            let result = match (skipped, R::waits(command)) {
                (None, _) => player.play(command, watcher),
                (Some(left), Some(Ticks(wait))) if wait > left => {
                    skipped = None;
                    player.play(&R::wait(Ticks(wait - left)), watcher)
                }
                (Some(left), wait) => {
                    skipped = Some(left - wait.unwrap_or_default().0);
                    Ok(())
                }
            };
            playback.rejected.extend(result.err().map(|it| Rejection::new(index, line, player.state(), &it)));
        }
        playback
    }
}
