//! Replaying a log under higher prices as its player might have: by waiting until each command is affordable.

use alloc::{collections::BTreeSet, vec::Vec};

use super::{Player, Rejection, Transcript, Watcher};
use crate::{
    traits::{Reason, Ruleset},
    values::{Span, Ticks},
};

/// The result of [`Transcript::play_patiently`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Delays {
    /// The commands that were refused, either for something other than their price or also when the log was recorded.
    pub rejected: Vec<Rejection>,
    /// How many commands had to be saved up for.
    pub delayed: usize,
    /// By how much the game runs behind its log.
    pub late: Ticks,
    /// The command that could not be paid for in time. The game ends there.
    pub stuck: Option<Rejection>,
}

impl<R: Ruleset> Transcript<R> {
    /// Gives the commands to a player, and returns those that were refused. No checkpoint is tested.
    pub fn play(&self, player: &mut Player<R>, watcher: &mut impl Watcher<R>) -> Vec<Rejection> {
        let refused = self.commands.iter().enumerate().filter_map(|(index, (line, command))| {
            player.play(command, watcher).err().map(|refusal| Rejection::new(index, *line, player.state(), &refusal))
        });
        refused.collect()
    }

    /// Like [`Transcript::play`], but a command that is unaffordable waits until it can be paid for, which delays all
    /// later commands.
    ///
    /// It is retried each hour for as long as `patience`. A command whose index is in `excused` does not wait: pass
    /// those that were refused when the log was recorded.
    pub fn play_patiently(
        &self,
        patience: Span,
        excused: &BTreeSet<usize>,
        player: &mut Player<R>,
        watcher: &mut impl Watcher<R>,
    ) -> Delays {
        let (hour, patience) = (60 * R::TICKS_PER_MINUTE, patience.in_ticks(R::TICKS_PER_MINUTE).0);
        let mut delays = Delays::default();
        for (index, &(line, ref command)) in self.commands.iter().enumerate() {
            let is_unaffordable =
                |state: &R| !excused.contains(&index) && state.check(command).is_err_and(|it| it.is_price());
            let began = player.state().tick().0;
            while is_unaffordable(player.state()) && !player.has_stopped() {
                let left = patience - (player.state().tick().0 - began);
                if left == 0 || player.play(&R::wait(Ticks(left.min(hour))), watcher).is_err() {
                    break;
                }
            }
            let (waited, is_stuck) = (player.state().tick().0 - began, is_unaffordable(player.state()));
            (delays.delayed, delays.late) = (delays.delayed + usize::from(waited > 0), Ticks(delays.late.0 + waited));
            let rejection =
                player.play(command, watcher).err().map(|it| Rejection::new(index, line, player.state(), &it));
            if is_stuck || player.has_stopped() {
                return Delays { stuck: rejection, ..delays };
            }
            delays.rejected.extend(rejection);
        }
        delays
    }
}
