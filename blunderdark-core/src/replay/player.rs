//! Stepping a game while recording it.

use alloc::string::String;

use super::log::{Checkpoint, Start, line};
use crate::kernel::{
    name::Name,
    ruleset::{Event, Ruleset, Stepper},
    time::{Span, Ticks},
};

/// Hears what a [`Player`] does. `()` is a watcher that ignores everything.
pub trait Watcher<R: Ruleset> {
    /// Something happened.
    fn event(&mut self, _event: Event<R::Happening>) {}

    /// Whether to call [`Watcher::hour`].
    fn wants_hours(&self) -> bool {
        false
    }

    /// A whole number of game hours has passed since the start of the game.
    fn hour(&mut self, _state: &R) {}
}

impl<R: Ruleset> Watcher<R> for () {}

/// Steps a game, and records it if asked. Waits compose, so cutting them up to look or to stop changes nothing.
#[derive(Clone, Debug)]
pub struct Player<R: Ruleset> {
    state: R,
    stepper: Stepper,
    until: Option<Ticks>,
    has_stopped: bool,
    recording: Option<Recording>,
}

#[derive(Clone, Debug)]
struct Recording {
    text: String,
    commands: usize,
    ends_in_checkpoint: bool,
}

impl<R: Ruleset> Player<R> {
    /// Plays on from this state.
    pub fn new(mut state: R) -> Self {
        state.journal().clear();
        Self { state, stepper: Stepper::Fast, until: None, has_stopped: false, recording: None }
    }

    /// Makes time pass in this way.
    #[must_use]
    pub fn stepping(self, stepper: Stepper) -> Self {
        Self { stepper, ..self }
    }

    /// Stops this long after the start of the game. Commands given at that very tick still run.
    #[must_use]
    pub fn until(self, span: Span) -> Self {
        Self { until: Some(span.in_ticks(R::TICKS_PER_MINUTE)), ..self }
    }

    /// Records a log. `start` is how the present state came to be.
    #[must_use]
    pub fn recording(self, start: &Start<R>) -> Self {
        let text = start.to_line(self.state.content());
        Self { recording: Some(Recording { text, commands: 0, ends_in_checkpoint: false }), ..self }
    }

    /// The game as it is now.
    pub fn state(&self) -> &R {
        &self.state
    }

    /// Whether a wait has run into the time set by [`Player::until`]. Later commands are then ignored.
    pub fn has_stopped(&self) -> bool {
        self.has_stopped
    }

    /// Runs one command. A log names whatever it creates, so that if other game data refuses it, later commands
    /// are refused too and do not act on something else.
    pub fn play(&mut self, command: &R::Command, watcher: &mut impl Watcher<R>) -> Result<(), R::Refusal> {
        match R::waits(command) {
            _ if self.has_stopped => Ok(()),
            Some(ticks) => self.wait(ticks, watcher),
            None => self.run(command, watcher),
        }
    }

    fn run(&mut self, command: &R::Command, watcher: &mut impl Watcher<R>) -> Result<(), R::Refusal> {
        if let Some(recording) = &mut self.recording {
            let spare = Name::of(format_args!("refused-{}", recording.commands));
            recording.text += &line(&self.state.with_name(command, spare));
            (recording.commands, recording.ends_in_checkpoint) = (recording.commands + 1, false);
        }
        self.state.run(command, self.stepper, &mut |event| watcher.event(event))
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
        while now < end {
            let stop = next(now, if watcher.wants_hours() { hour } else { 24 * hour }).min(end);
            self.state.run(&R::wait(Ticks(stop - now)), self.stepper, &mut |event| watcher.event(event))?;
            now = stop;
            if watcher.wants_hours() && now.is_multiple_of(hour) {
                watcher.hour(&self.state);
            }
            let ends_day = now.is_multiple_of(24 * hour);
            if let Some(recording) = self.recording.as_mut().filter(|_| ends_day || now == end) {
                recording.text += &line(&R::wait(Ticks(now - recorded)));
                recording.text.extend(ends_day.then(|| Checkpoint::of(&self.state).to_line()));
                (recorded, recording.commands, recording.ends_in_checkpoint) = (now, recording.commands + 1, ends_day);
            }
        }
        self.has_stopped = end < wanted;
        Ok(())
    }

    /// What has been recorded since this was last called, in whole lines. Append it to a file as the game goes
    /// on, and a crash loses little.
    pub fn take_lines(&mut self) -> String {
        self.recording.as_mut().map(|recording| core::mem::take(&mut recording.text)).unwrap_or_default()
    }

    /// The last state, and the rest of the log, which ends with a checkpoint. It is empty if none was recorded.
    pub fn finish(self) -> (R, String) {
        let Some(Recording { mut text, ends_in_checkpoint, .. }) = self.recording else {
            return (self.state, String::new());
        };
        text.extend((!ends_in_checkpoint).then(|| Checkpoint::of(&self.state).to_line()));
        (self.state, text)
    }
}
