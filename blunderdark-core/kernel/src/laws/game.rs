//! Generating games from arbitrary bytes, for property tests and fuzzers.

use alloc::{format, string::String, sync::Arc, vec::Vec};
use core::slice;

use super::Violation;
use crate::{
    replay::{Player, Start},
    traits::{Ruleset, step},
    values::Ticks,
};

/// Arbitrary bytes, read as a sequence of decisions. Once they are used up, every decision takes its first option. So
/// fewer and smaller bytes make a simpler game, which is what a shrinker needs.
#[derive(Clone, Debug)]
pub struct Choices<'a>(&'a [u8]);

impl<'a> Choices<'a> {
    /// Decisions from these bytes.
    pub fn new(bytes: &'a [u8]) -> Self {
        Self(bytes)
    }

    /// Whether the bytes are used up.
    pub fn is_spent(&self) -> bool {
        self.0.is_empty()
    }

    /// A number from 0 up to but not including `bound`, or 0 if that is 0.
    pub fn below(&mut self, bound: u32) -> u32 {
        let width = if bound <= 1 << 8 {
            1
        } else if bound <= 1 << 16 {
            2
        } else {
            4
        };
        let bytes;
        (bytes, self.0) = self.0.split_at(self.0.len().min(width));
        bytes.iter().fold(0, |number, &byte| number << 8 | u32::from(byte)) % bound.max(1)
    }

    /// One of `options`, unless there are none.
    pub fn pick<T: Clone>(&mut self, options: &[T]) -> Option<T> {
        options.get(self.below(options.len() as u32) as usize).cloned()
    }
}

/// A ruleset whose games can be generated from [`Choices`].
pub trait Playable: Ruleset {
    /// For the kernel: a setup that fits the content. It lets a short game skip the slow beginning.
    fn some_setup(_content: &Arc<Self::Content>, _choices: &mut Choices<'_>) -> Self::Setup {
        Self::Setup::default()
    }

    /// A command other than a wait. Most would be accepted now; the rest are near misses and nonsense.
    fn some_command(&self, choices: &mut Choices<'_>) -> Self::Command;

    /// For the kernel: how long until something brief, such as a battle. Generated waits aim for it, so that commands land in it.
    fn ticks_to_brief_event(&self) -> Option<Ticks> {
        None
    }

    /// For the kernel: compares the ruleset's own queries, such as previews, with what a command really did, which led to `after`.
    fn test_queries(&self, _command: &Self::Command, _after: &Self) -> Result<(), Violation> {
        Ok(())
    }
}

/// A game to test the laws on: a starting state and the commands that follow it.
#[derive(Clone, Debug)]
pub struct Game<R: Ruleset> {
    start: Start<R>,
    first: R,
    commands: Vec<R::Command>,
}

impl<R: Playable> Game<R> {
    /// Makes a game of about one command for every three bytes, and about an hour for each byte.
    pub fn generate(content: Arc<R::Content>, bytes: &[u8]) -> Self {
        let mut choices = Choices::new(bytes);
        let (seed, setup) = (choices.below(1 << 16).into(), R::some_setup(&content, &mut choices));
        let first = R::set_up(content, seed, &setup).expect("`some_setup` gives one that fits");
        let (mut state, mut commands) = (first.clone(), Vec::new());
        while !choices.is_spent() {
            let command = if choices.below(3) == 0 {
                Self::some_wait(&state, &mut choices)
            } else {
                state.some_command(&mut choices)
            };
            state = step(state, slice::from_ref(&command));
            commands.push(command);
        }
        Self { start: Start::New(seed, setup), first, commands }
    }

    fn some_wait(state: &R, choices: &mut Choices<'_>) -> R::Command {
        if let Some(Ticks(until)) = state.ticks_to_brief_event().filter(|_| choices.below(4) > 0) {
            return R::wait(Ticks(until + choices.below(6)));
        }
        let hour = 60 * R::TICKS_PER_MINUTE;
        R::wait(Ticks(match choices.below(16) {
            0..4 => choices.below(2 * hour),
            4..10 => choices.below(7) * hour,
            10..14 => choices.below(14 * hour),
            14 => choices.below(60 * hour),
            _ => choices.pick(&[0, 1, u32::MAX]).unwrap_or_default(),
        }))
    }
}

impl<R: Ruleset> Game<R> {
    /// A game of these commands, from this state.
    pub fn new(first: R, commands: Vec<R::Command>) -> Self {
        Self { start: Start::Saved(first.save().into()), first, commands }
    }

    /// The state before the first command.
    pub fn begin(&self) -> R {
        self.first.clone()
    }

    /// The commands.
    pub fn commands(&self) -> &[R::Command] {
        &self.commands
    }

    /// The game as a log.
    pub fn to_log(&self) -> String {
        let mut player = Player::new(self.begin()).recording(&self.start);
        // In a log a refusal is part of the game.
        self.commands.iter().for_each(|command| _ = player.play(command, &mut ()));
        player.finish().1
    }

    /// Calls `test` with each command and the states before and after it, until it fails.
    pub(super) fn for_each_command(
        &self,
        mut test: impl FnMut(&R, &R::Command, &R) -> Result<(), Violation>,
    ) -> Result<(), Violation> {
        let mut before = self.begin();
        for (index, command) in self.commands.iter().enumerate() {
            let after = step(before.clone(), slice::from_ref(command));
            test(&before, command, &after).map_err(|it| Violation(format!("at command {index}, {command:?}: {it}")))?;
            before = after;
        }
        Ok(())
    }
}
