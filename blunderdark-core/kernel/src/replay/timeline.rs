//! Seeking backwards and forwards through a game, with snapshots and replay.

use alloc::{vec, vec::Vec};

use crate::{
    traits::{Event, Ruleset, Stepper, implied_resume},
    values::Ticks,
};

/// When there are more snapshots than this, every other one is dropped.
const MAX_SNAPSHOTS: usize = 128;

/// A game that can be wound to any command or tick. Going back restores an earlier snapshot and replays from there.
#[derive(Clone, Debug)]
pub struct Timeline<R: Ruleset> {
    commands: Vec<R::Command>,
    current: Snapshot<R>,
    /// The snapshots in order of time. The first is the start of the game.
    snapshots: Vec<Snapshot<R>>,
    /// A snapshot is taken after this many strides, where a stride is a command or a day of a wait.
    spacing: usize,
    /// The strides taken since the last snapshot.
    strides: usize,
}

/// A state, and how far through the commands it is.
#[derive(Clone, Debug)]
struct Snapshot<R> {
    /// How many commands are done, and how many ticks of the next, if it is a wait.
    position: (usize, u32),
    state: R,
}

impl<R: Ruleset> Timeline<R> {
    /// A timeline that is at the start of its game.
    pub fn new(start: R, commands: Vec<R::Command>) -> Self {
        let current = Snapshot { position: (0, 0), state: start };
        Self { commands, snapshots: vec![current.clone()], current, spacing: 16, strides: 0 }
    }

    /// The game at the current position.
    pub fn state(&self) -> &R {
        &self.current.state
    }

    /// How many commands are done. The next may be a wait that is under way.
    pub fn done(&self) -> usize {
        self.current.position.0
    }

    /// Whether the current position is in the middle of a wait.
    pub fn is_mid_wait(&self) -> bool {
        self.current.position.1 > 0
    }

    /// All the commands of the game.
    pub fn commands(&self) -> &[R::Command] {
        &self.commands
    }

    /// Goes to where this many commands are done, or to the end. When it goes forwards, `sink` receives the events on
    /// the way.
    pub fn seek_command(&mut self, done: usize, sink: impl FnMut(Event<R::Happening>)) {
        self.seek(|snapshot| snapshot.position <= (done, 0), done, Ticks(u32::MAX), sink);
    }

    /// Goes to this tick, after all its commands, or to the nearer end. `sink` is as for [`Timeline::seek_command`].
    pub fn seek_tick(&mut self, tick: Ticks, sink: impl FnMut(Event<R::Happening>)) {
        self.seek(|snapshot| snapshot.state.tick() <= tick, usize::MAX, tick, sink);
    }

    fn seek(
        &mut self,
        is_before: impl Fn(&Snapshot<R>) -> bool,
        done: usize,
        tick: Ticks,
        mut sink: impl FnMut(Event<R::Happening>),
    ) {
        let is_forwards = is_before(&self.current);
        if !is_forwards {
            self.current =
                self.snapshots.iter().rfind(|snapshot| is_before(snapshot)).unwrap_or(&self.snapshots[0]).clone();
        }
        let mut sink = |event| {
            if is_forwards {
                sink(event)
            }
        };
        while self.done() < done && self.current.state.tick() <= tick && self.stride(tick, &mut sink) {
            self.snapshot_if_due();
        }
    }

    /// Runs one command, or up to a day of a wait. Returns whether there was anything to do by the tick `limit`.
    fn stride(&mut self, limit: Ticks, sink: &mut dyn FnMut(Event<R::Happening>)) -> bool {
        let Snapshot { position: (done, waited), state } = &mut self.current;
        let Some(command) = self.commands.get_mut(*done) else { return false };
        if let Some(first) = implied_resume(state, command) {
            return state.execute(&first, Stepper::Fast, sink).is_ok();
        }
        if let (None, Some(ticks)) = (R::waits(command), state.duration_of(command)) {
            *command = R::wait(ticks);
        }
        let wait = R::waits(command).filter(|ticks| ticks.0 > 0 && (*waited > 0 || state.check(command).is_ok()));
        let Some(Ticks(length)) = wait else {
            // The sink receives a refusal as an event.
            let _ = state.execute(command, Stepper::Fast, sink);
            *done += 1;
            return true;
        };
        let ticks = (length - *waited).min(24 * 60 * R::TICKS_PER_MINUTE).min(limit.0 - state.tick().0);
        let _ = state.execute(&R::wait(Ticks(ticks)), Stepper::Fast, sink);
        (*done, *waited) = if *waited + ticks == length { (*done + 1, 0) } else { (*done, *waited + ticks) };
        ticks > 0
    }

    /// Takes a snapshot if one is due. When there are too many, it drops every other one and doubles the spacing.
    fn snapshot_if_due(&mut self) {
        let is_past_last_snapshot = self.snapshots.last().is_some_and(|last| last.position < self.current.position);
        self.strides = if is_past_last_snapshot { self.strides + 1 } else { 0 };
        if self.strides >= self.spacing {
            self.snapshots.push(self.current.clone());
            self.strides = 0;
        }
        if self.snapshots.len() > MAX_SNAPSHOTS {
            self.snapshots = core::mem::take(&mut self.snapshots).into_iter().step_by(2).collect();
            self.spacing *= 2;
        }
    }
}
