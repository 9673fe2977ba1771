//! The function that advances a game.

use super::{Event, Ruleset};

/// Runs commands in order and returns the state that follows. [`Ruleset::events`] then lists what happened.
///
/// A refused command changes nothing but the events, and those after it still run. Clone a state to keep it.
#[must_use]
pub fn step<R: Ruleset>(mut state: R, commands: &[R::Command]) -> R {
    state.step_in_place(commands);
    state
}

/// Like [`step`], but hands each event to `sink` as it happens and keeps none, so a long wait holds no buffer.
#[must_use]
pub fn step_with<R: Ruleset>(
    mut state: R,
    commands: &[R::Command],
    stepper: Stepper,
    mut sink: impl FnMut(Event<R::Happening>),
) -> R {
    state.base_mut().events.clear();
    for command in commands {
        // The sink receives a refusal as an event.
        let _ = execute_named(&mut state, command, stepper, &mut sink);
    }
    state
}

/// Runs one command, and gives each event the names that things had before it.
#[inline]
pub(crate) fn execute_named<R: Ruleset>(
    state: &mut R,
    command: &R::Command,
    stepper: Stepper,
    mut sink: impl FnMut(Event<R::Happening>),
) -> Result<(), R::Refusal> {
    let names = state.names().clone();
    state.execute(command, stepper, &mut |event| sink(event.named(&names)))
}

/// The algorithm that advances time. Both give the same states and events.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stepper {
    /// Jumps from one scheduled moment to the next, and recomputes only what a change touches.
    #[default]
    Fast,
    /// Takes one tick at a time and recomputes every derived value from scratch. It is the oracle for `Fast`.
    Reference,
}
