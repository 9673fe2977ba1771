//! Playing a log back, and comparing the game with its checkpoints.

use alloc::{format, string::String, vec, vec::Vec};

use super::{Checkpoint, Ending, Log, LogError, Player, Rejection, Start, Watcher, log::LogLine};
use crate::{
    traits::{Ruleset, Stepper, implied_resume},
    values::Ticks,
};

/// The result of playing a log.
///
/// The checkpoints are compared with the game under any content and revision, and [`Playback::is_verified`] says
/// whether all of them held. A checkpoint that differs is a fault, a [`mismatch`](Playback::mismatch), only if it was
/// [promised](super::Heading::is_verifiable_with) to hold.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Playback {
    /// The commands that were refused, up to [`Playback::MOST_REJECTIONS`]. In a log that is part of the game.
    pub rejected: Vec<Rejection>,
    /// How many commands were refused in all.
    pub refusals: usize,
    /// How many checkpoints were compared with the game.
    pub compared: usize,
    /// How many of the compared checkpoints differ from the game.
    pub differing: usize,
    /// The first checkpoint that differs. Once two games have diverged, the rest usually differ too.
    pub first_difference: Option<Mismatch>,
    /// How many of the compared checkpoints were promised to hold. That excludes all of them under other content or
    /// another revision, and those from before the save that a log is [resumed](Log::resume) from.
    pub tested: usize,
    /// How many of the promised checkpoints differ from the game.
    pub wrong: usize,
    /// The first promised checkpoint that differs.
    pub mismatch: Option<Mismatch>,
    /// How the log ends.
    pub ending: Ending,
    /// Whether the player's game stands where the log's last line leaves it.
    reached_end: bool,
}

impl Playback {
    /// The most refusals that are listed, so that a log of any length plays in bounded memory.
    pub const MOST_REJECTIONS: usize = 10_000;

    /// Whether the game that was played is the one that was recorded: the whole log was compared, and every checkpoint held.
    ///
    /// It is not so if the player stopped early, or if the log is cut short or has commands after its last checkpoint, even
    /// though no checkpoint differs. It can be so under other content or another revision.
    pub fn is_verified(&self) -> bool {
        self.reached_end && self.ending == Ending::Checkpoint && self.first_difference.is_none()
    }

    fn count(&mut self, difference: Option<Mismatch>, is_promised: bool) {
        self.compared += 1;
        self.differing += usize::from(difference.is_some());
        self.first_difference = self.first_difference.or(difference);
        if is_promised {
            self.tested += 1;
            self.wrong += usize::from(difference.is_some());
            self.mismatch = self.mismatch.or(difference);
        }
    }
}

/// A checkpoint that differs from the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mismatch {
    /// Its line, from 1.
    pub line: usize,
    /// What the log says.
    pub recorded: Checkpoint,
    /// The tick and hash that the game had instead.
    pub found: Checkpoint,
}

impl<R: Ruleset, L: Iterator<Item: AsRef<str>>> Log<R, L> {
    /// Gives the commands to a player who starts from [`Heading::begin`](super::Heading::begin). It goes on until the
    /// log ends, a line is malformed or the player stops.
    pub fn play(self, player: &mut Player<R>, watcher: &mut impl Watcher<R>) -> Result<Playback, Vec<LogError>> {
        self.play_after(&mut None, player, watcher)
    }

    /// Like [`Log::play`], for a player who starts from a save made along the way. The save is taken to come after
    /// every command of its own tick, as one made under [`Player::until`] does, unless it is the log's very start.
    pub fn resume(self, player: &mut Player<R>, watcher: &mut impl Watcher<R>) -> Result<Playback, Vec<LogError>> {
        let (heading, now) = (self.heading().clone(), player.state().tick().0);
        let start = heading.begin(player.state().content().clone()).map_err(|error| vec![error])?;
        let first = start.tick().0;
        let from = if matches!(heading.start(), Start::Saved(_)) { "its own save at " } else { "" };
        let misfit = |to: String| {
            vec![heading.error_at_header(format!("the log runs from {from}tick {first}{to}, and the save is at {now}"))]
        };
        now.checked_sub(first).ok_or_else(|| misfit(" on".into()))?;
        let mut skipped = (start != *player.state()).then_some(start);
        let playback = self.play_after(&mut skipped, player, watcher)?;
        skipped.filter(|it| it.tick().0 < now).map_or(Ok(playback), |it| Err(misfit(format!(" to {}", it.tick()))))
    }

    /// Plays the log. While `skipped` holds a game, the commands go to that game instead of the player, until it passes
    /// the player's tick.
    fn play_after(
        mut self,
        skipped: &mut Option<R>,
        player: &mut Player<R>,
        watcher: &mut impl Watcher<R>,
    ) -> Result<Playback, Vec<LogError>> {
        let is_verifiable = self.heading().is_verifiable_with(player.state().content());
        let (mut playback, mut commands) = (Playback::default(), 0..);
        while let Some((line, entry)) = self.next_valid_line().filter(|_| !player.has_stopped()) {
            let command = match entry {
                LogLine::Command(command) => command,
                LogLine::Checkpoint(recorded) => {
                    let game = skipped.as_ref().unwrap_or(player.state());
                    let difference = (!self.heading().matches(recorded, game)).then(|| Mismatch {
                        line,
                        recorded,
                        found: Checkpoint::of(game),
                    });
                    playback.count(difference, is_verifiable && skipped.is_none());
                    continue;
                }
            };
            let index = commands.next().unwrap_or_default();
            let result = match skipped {
                None => player.play(&command, watcher),
                Some(game) => {
                    // Refusals from before the save are not reported.
                    implied_resume(game, &command)
                        .into_iter()
                        .for_each(|first| _ = game.execute(&first, Stepper::Fast, &mut drop));
                    let end = game.tick().0.saturating_add(game.duration_of(&command).unwrap_or_default().0);
                    match end.saturating_sub(player.state().tick().0) {
                        0 => {
                            _ = game.execute(&command, Stepper::Fast, &mut drop);
                            Ok(())
                        }
                        left => {
                            *skipped = None;
                            player.play(&R::wait(Ticks(left)), watcher)
                        }
                    }
                }
            };
            playback.refusals += usize::from(result.is_err());
            let refusal = result.err().filter(|_| playback.refusals <= Playback::MOST_REJECTIONS);
            playback.rejected.extend(refusal.map(|it| Rejection::new(index, line, player.state(), &it)));
        }
        // A save from the log's last tick has been compared with no checkpoint.
        let reached_end = !player.has_stopped() && skipped.as_ref().is_none_or(|game| game == player.state());
        self.close().map(|ending| Playback { ending, reached_end, ..playback })
    }
}
