//! Replaying a log under higher prices as its player might have: what can't be paid for waits, and the rest goes on.

use alloc::{
    collections::BTreeSet,
    format,
    string::{String, ToString},
    vec::Vec,
};

use super::{Player, Rejection, Transcript, Watcher, backlog::Backlog};
use crate::{
    traits::{Ruleset, implied_resume},
    values::{Span, Ticks, prose},
};

/// How many of the lines that wait behind a command are named in English.
const LINES_NAMED: usize = 5;

/// The result of [`Transcript::play_patiently`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Delays {
    /// The commands that were refused or given up, in the order of the log, except the one that is `stuck`.
    pub rejected: Vec<Rejection>,
    /// How many commands had to wait, for their price or behind another.
    pub delayed: usize,
    /// By how much the game runs behind its log, which is the longest delay of any command that was accepted.
    pub late: Ticks,
    /// The first command that could not be paid for in time. The game goes on without it.
    pub stuck: Option<Rejection>,
    /// The command that is `stuck`, as JSON.
    pub stuck_command: Option<String>,
    /// The lines of the later commands that were still waiting when the `stuck` one was given up.
    pub held: Vec<usize>,
}

impl Delays {
    /// Says which command is stuck, what it waited for, and what was held behind it.
    pub fn why_stuck(&self) -> Option<String> {
        let (Rejection { line, date, message, .. }, command) = self.stuck.as_ref().zip(self.stuck_command.as_ref())?;
        let more = (self.held.len() > LINES_NAMED).then(|| format!("{} more", self.held.len() - LINES_NAMED));
        let lines = prose::list(self.held.iter().take(LINES_NAMED).map(usize::to_string).chain(more), "and");
        let held = match self.held.len() {
            0 => String::new(),
            1 => format!(", and line {lines} waited behind it"),
            _ => format!(", and lines {lines} waited behind it"),
        };
        Some(format!("could not save up for line {line}, {date}: {message}; the command is {command}{held}"))
    }
}

impl<R: Ruleset> Transcript<R> {
    /// Gives the commands to a player, and returns those that were refused. No checkpoint is tested.
    pub fn play(&self, player: &mut Player<R>, watcher: &mut impl Watcher<R>) -> Vec<Rejection> {
        let refused = self.commands.iter().enumerate().filter_map(|(index, (line, command))| {
            player.play(command, watcher).err().map(|refusal| Rejection::new(index, *line, player.state(), &refusal))
        });
        refused.collect()
    }

    /// Like [`Transcript::play`], but a command that is unaffordable waits in a queue, while time and the commands that
    /// don't depend on it go on as logged. If no command has to wait, the game is the one that `play` gives.
    ///
    /// The queue is retried in order each hour. A later command joins it if it would spend what a waiting one is saving
    /// or take its place, if it must [follow](Ruleset::sequences) one, or if it is refused for a reason that the delay
    /// may explain. A price is given up once `patience` has passed since the command was due, or since the last one
    /// before it in the queue went. After the log's end the game runs on by as much as it is [late](Delays::late).
    ///
    /// A command whose index is in `excused` does not wait: pass those that were refused when the log was recorded.
    pub fn play_patiently(
        &self,
        patience: Span,
        excused: &BTreeSet<usize>,
        player: &mut Player<R>,
        watcher: &mut impl Watcher<R>,
    ) -> Delays {
        let mut backlog = Backlog::new(patience.in_ticks(R::TICKS_PER_MINUTE));
        for (index, &(line, ref command)) in self.commands.iter().enumerate() {
            let is_wait = player.state().duration_of(command).is_some();
            if player.has_stopped() {
                break;
            } else if !is_wait && !excused.contains(&index) {
                backlog.offer(index, line, command, player, watcher);
            } else if !is_wait || backlog.is_empty() || player.state().check(command).is_err() {
                backlog.give(index, line, command, player, watcher);
            } else {
                implied_resume(player.state(), command).iter().for_each(|first| _ = player.play(first, watcher));
                let ticks = player.state().duration_of(command).unwrap_or_default();
                backlog.pass_time(ticks, player, watcher);
            }
        }
        backlog.finish(player, watcher)
    }
}
