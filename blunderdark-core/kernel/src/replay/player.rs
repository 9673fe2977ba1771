//! Stepping a game while recording it.

use alloc::string::String;

use super::log::{Checkpoint, Start, line};
use crate::{
    traits::{BrokenInvariant, Event, Ruleset, Stepper, execute_named, implied_resume},
    values::{Name, Span, Ticks},
};

/// An observer of what a [`Player`] does. `()` is a watcher that ignores everything.
pub trait Watcher<R: Ruleset> {
    /// Called with each event as it happens.
    fn event(&mut self, _event: Event<R::Happening>) {}

    /// Whether to call [`Watcher::hour`].
    fn wants_hours(&self) -> bool {
        false
    }

    /// Called each time that a whole number of game hours has passed since the start of the game.
    fn hour(&mut self, _state: &R) {}

    /// Called with the whole lines that have been recorded. If it returns true, the player does not keep them.
    fn takes_lines(&mut self, _lines: &str) -> bool {
        false
    }
}

impl<R: Ruleset> Watcher<R> for () {}

/// Steps a game, and records it if asked. It splits waits wherever it must observe or stop, which changes no outcome.
#[derive(Clone, Debug)]
pub struct Player<R: Ruleset> {
    state: R,
    stepper: Stepper,
    until: Option<Ticks>,
    has_stopped: bool,
    is_checking: bool,
    broken: Option<BrokenInvariant>,
    recording: Option<Recording>,
}

#[derive(Clone, Debug)]
struct Recording {
    text: String,
    commands: usize,
    ends_in_checkpoint: bool,
    /// The ticks of the last command, if that was a wait and was not refused.
    waited: Option<u32>,
}

impl Recording {
    /// Records a wait. It is merged with a wait that the text still ends with, so that a frontend's frames don't each
    /// take a line.
    fn add_wait<R: Ruleset>(&mut self, ticks: u32) {
        let written = |ticks| line(&R::wait(Ticks(ticks)));
        let last = self.waited.and_then(|waited| Some((waited, self.text.strip_suffix(&written(waited))?.len())));
        let (earlier, length) = last.unwrap_or((0, self.text.len()));
        self.text.truncate(length);
        self.text += &written(earlier + ticks);
        (self.waited, self.commands) = (Some(earlier + ticks), self.commands + usize::from(last.is_none()));
    }
}

impl<R: Ruleset> Player<R> {
    /// A player that goes on from this state.
    pub fn new(mut state: R) -> Self {
        state.base_mut().events.clear();
        Self {
            state,
            stepper: Stepper::Fast,
            until: None,
            has_stopped: false,
            is_checking: false,
            broken: None,
            recording: None,
        }
    }

    /// Sets the algorithm that advances time.
    #[must_use]
    pub fn stepping(self, stepper: Stepper) -> Self {
        Self { stepper, ..self }
    }

    /// Stops this long after the start of the game. Commands given at that very tick still run.
    #[must_use]
    pub fn until(self, span: Span) -> Self {
        Self { until: Some(span.in_ticks(R::TICKS_PER_MINUTE)), ..self }
    }

    /// Checks the invariants now, and after every command and every moment at which anything happens. The player stops
    /// as soon as one is [broken](Player::broken).
    #[must_use]
    pub fn checking(mut self) -> Self {
        self.is_checking = true;
        self.check();
        self
    }

    /// The invariant that [`Player::state`] breaks, if the player is checking and has found one.
    pub fn broken(&self) -> Option<&BrokenInvariant> {
        self.broken.as_ref()
    }

    fn check(&mut self) {
        if self.is_checking {
            self.broken = self.state.check_invariants().err();
            self.has_stopped |= self.broken.is_some();
        }
    }

    /// Records a log. `start` must be how the current state came to be.
    #[must_use]
    pub fn recording(self, start: &Start<R>) -> Self {
        let text = start.to_line(self.state.content());
        Self { recording: Some(Recording { text, commands: 0, ends_in_checkpoint: false, waited: None }), ..self }
    }

    /// The game as it is now.
    pub fn state(&self) -> &R {
        &self.state
    }

    /// Whether a wait has run into the time set by [`Player::until`], or an invariant is broken. Later commands are then ignored.
    pub fn has_stopped(&self) -> bool {
        self.has_stopped
    }

    /// Runs one command.
    ///
    /// The log gives an explicit name to whatever the command creates. So if other game data refuses it, later commands
    /// that use the name are refused too, and do not act on something else.
    pub fn play(&mut self, command: &R::Command, watcher: &mut impl Watcher<R>) -> Result<(), R::Refusal> {
        if let Some(first) = implied_resume(&self.state, command).filter(|_| !self.has_stopped) {
            self.run(&first, watcher)?;
        }
        let outcome = match self.state.duration_of(command) {
            _ if self.has_stopped => Ok(()),
            Some(ticks) => self.wait(ticks, watcher),
            None => self.run(command, watcher),
        };
        self.recording
            .iter_mut()
            .filter(|it| watcher.takes_lines(&it.text))
            .for_each(|recording| recording.text.clear());
        outcome
    }

    fn run(&mut self, command: &R::Command, watcher: &mut impl Watcher<R>) -> Result<(), R::Refusal> {
        if let Some(recording) = &mut self.recording {
            let spare = Name::from_words(format_args!("refused-{}", recording.commands));
            recording.text += &line(&self.state.with_explicit_name(command, spare));
            (recording.commands, recording.ends_in_checkpoint, recording.waited) =
                (recording.commands + 1, false, None);
        }
        let (began, hour) = (self.state.tick().0, 60 * R::TICKS_PER_MINUTE);
        let outcome = execute_named(&mut self.state, command, self.stepper, |event| watcher.event(event));
        self.check();
        // A command such as a battle moves the clock in one jump, which may cross an hour or a day.
        let passed = |period| self.state.tick().0 / period > began / period;
        if watcher.wants_hours() && passed(hour) {
            watcher.hour(&self.state);
        }
        if let Some(recording) = self.recording.as_mut().filter(|_| passed(24 * hour)) {
            recording.text += &Checkpoint::of(&self.state).to_line();
            recording.ends_in_checkpoint = true;
        }
        outcome
    }

    fn wait(&mut self, ticks: Ticks, watcher: &mut impl Watcher<R>) -> Result<(), R::Refusal> {
        let (hour, began) = (60 * R::TICKS_PER_MINUTE, self.state.tick().0);
        let wanted = began.saturating_add(ticks.0);
        let end = self.until.map_or(wanted, |until| wanted.min(until.0.max(began)));
        let whole = R::wait(Ticks(end - began));
        if self.state.check(&whole).is_err() {
            return self.run(&whole, watcher);
        }
        let next = |now: u32, period: u32| (now / period + 1).saturating_mul(period);
        let (mut now, mut recorded) = (began, began);
        while now < end && !self.has_stopped {
            let stop = next(now, if watcher.wants_hours() { hour } else { 24 * hour }).min(end);
            let stop =
                if self.is_checking { stop.min(now.saturating_add(self.state.ticks_to_next_moment().0)) } else { stop };
            execute_named(&mut self.state, &R::wait(Ticks(stop - now)), self.stepper, |event| watcher.event(event))?;
            now = stop;
            self.check();
            if watcher.wants_hours() && now.is_multiple_of(hour) {
                watcher.hour(&self.state);
            }
            let ends_day = now.is_multiple_of(24 * hour);
            if let Some(recording) = self.recording.as_mut().filter(|_| ends_day || now == end || self.has_stopped) {
                recording.add_wait::<R>(now - recorded);
                recording.text.extend(ends_day.then(|| Checkpoint::of(&self.state).to_line()));
                (recorded, recording.ends_in_checkpoint) = (now, ends_day);
            }
        }
        self.has_stopped |= end < wanted;
        Ok(())
    }

    /// What has been recorded since this was last called, in whole lines. Append it to a file as the game goes
    /// on, and a crash loses little.
    pub fn take_lines(&mut self) -> String {
        self.recording.as_mut().map(|recording| core::mem::take(&mut recording.text)).unwrap_or_default()
    }

    /// Returns the last state and the rest of the log, which ends with a checkpoint. The text is empty if the player
    /// was not recording.
    pub fn finish(self) -> (R, String) {
        let Some(Recording { mut text, ends_in_checkpoint, .. }) = self.recording else {
            return (self.state, String::new());
        };
        text.extend((!ends_in_checkpoint).then(|| Checkpoint::of(&self.state).to_line()));
        (self.state, text)
    }
}
