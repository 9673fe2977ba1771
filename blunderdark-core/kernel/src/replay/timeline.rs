//! Seeking backwards and forwards through a game, with snapshots and replay.

use alloc::{vec, vec::Vec};

use crate::{
    traits::{Event, Ruleset, Stepper, implied_resume},
    values::Ticks,
};

/// When there are more snapshots than this, every other one is dropped.
const MOST_SNAPSHOTS: usize = 128;

/// A game that can be wound to any command or tick. Going back restores an earlier snapshot and replays from there.
#[derive(Clone, Debug)]
pub struct Timeline<R: Ruleset> {
    commands: Vec<R::Command>,
    here: Stop<R>,
    /// The snapshots in order of time. The first is the start of the game.
    snapshots: Vec<Stop<R>>,
    /// A snapshot is taken after this many strides, where a stride is a command or a day of a wait.
    spacing: usize,
    /// The strides taken since the last snapshot.
    strides: usize,
}

/// A state, and how far through the commands it is.
#[derive(Clone, Debug)]
struct Stop<R> {
    /// How many commands are done, and how many ticks of the next, if it is a wait.
    place: (usize, u32),
    state: R,
}

impl<R: Ruleset> Timeline<R> {
    /// A timeline that is at the start of its game.
    pub fn new(start: R, commands: Vec<R::Command>) -> Self {
        let here = Stop { place: (0, 0), state: start };
        Self { commands, snapshots: vec![here.clone()], here, spacing: 16, strides: 0 }
    }

    /// The game at the current position.
    pub fn state(&self) -> &R {
        &self.here.state
    }

    /// How many commands are done. The next may be a wait that is under way.
    pub fn done(&self) -> usize {
        self.here.place.0
    }

    /// Whether the current position is in the middle of a wait.
    pub fn is_mid_wait(&self) -> bool {
        self.here.place.1 > 0
    }

    /// All the commands of the game.
    pub fn commands(&self) -> &[R::Command] {
        &self.commands
    }

    /// Goes to where this many commands are done, or to the end. When it goes forwards, `sink` receives the events on
    /// the way.
    pub fn seek_command(&mut self, done: usize, sink: impl FnMut(Event<R::Happening>)) {
        self.seek(|stop| stop.place <= (done, 0), done, Ticks(u32::MAX), sink);
    }

    /// Goes to this tick, after all its commands, or to the nearer end. `sink` is as for [`Timeline::seek_command`].
    pub fn seek_tick(&mut self, tick: Ticks, sink: impl FnMut(Event<R::Happening>)) {
        self.seek(|stop| stop.state.tick() <= tick, usize::MAX, tick, sink);
    }

    fn seek(
        &mut self,
        is_before: impl Fn(&Stop<R>) -> bool,
        done: usize,
        tick: Ticks,
        mut sink: impl FnMut(Event<R::Happening>),
    ) {
        let is_forwards = is_before(&self.here);
        if !is_forwards {
            self.here = self.snapshots.iter().rfind(|stop| is_before(stop)).unwrap_or(&self.snapshots[0]).clone();
        }
        let mut sink = |event| {
            if is_forwards {
                sink(event)
            }
        };
        while self.done() < done && self.here.state.tick() <= tick && self.stride(tick, &mut sink) {
            self.remember();
        }
    }

    /// Runs one command, or up to a day of a wait. Returns whether there was anything to do by the tick `limit`.
    fn stride(&mut self, limit: Ticks, sink: &mut dyn FnMut(Event<R::Happening>)) -> bool {
        let Stop { place: (done, waited), state } = &mut self.here;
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
    fn remember(&mut self) {
        let is_new_ground = self.snapshots.last().is_some_and(|last| last.place < self.here.place);
        self.strides = if is_new_ground { self.strides + 1 } else { 0 };
        if self.strides >= self.spacing {
            self.snapshots.push(self.here.clone());
            self.strides = 0;
        }
        if self.snapshots.len() > MOST_SNAPSHOTS {
            self.snapshots = core::mem::take(&mut self.snapshots).into_iter().step_by(2).collect();
            self.spacing *= 2;
        }
    }
}
