//! Shrinking a failing game to a minimal one, by delta debugging.

use alloc::{format, string::String, vec::Vec};
use core::ops::Range;

use serde_json::Value;

use super::{Divergence, Player, Start};
use crate::{
    traits::{BrokenInvariant, Ruleset, Stepper},
    values::Ticks,
};

/// Says whether a game still shows the fault, or gives `None` to stop shrinking.
type Oracle<'a, R> = &'a mut dyn FnMut(&Case<R>) -> Option<bool>;

/// A whole game: how it begins, and its commands.
#[derive(Clone, Debug)]
pub struct Case<R: Ruleset> {
    start: Start<R>,
    first: R,
    commands: Vec<R::Command>,
}

impl<R: Ruleset> Case<R> {
    /// A game of these commands. `first` must be the state that `start` gives.
    pub fn new(start: Start<R>, first: R, commands: impl IntoIterator<Item = R::Command>) -> Self {
        Self { start, first, commands: commands.into_iter().collect() }
    }

    /// How the game begins.
    pub fn start(&self) -> &Start<R> {
        &self.start
    }

    /// The state before the first command.
    pub fn begin(&self) -> R {
        self.first.clone()
    }

    /// The commands, in order.
    pub fn commands(&self) -> &[R::Command] {
        &self.commands
    }

    /// The same game with only its first `count` commands.
    #[must_use]
    pub fn cut(mut self, count: usize) -> Self {
        self.commands.truncate(count);
        self
    }

    /// The first invariant that the game breaks, after any command or moment, and how many commands it takes to get
    /// there.
    pub fn broken_invariant(&self) -> Option<(BrokenInvariant, usize)> {
        self.broken_invariant_while(&mut || true)
    }

    /// Like [`Case::broken_invariant`], but gives up with `None` once `has_time` returns false.
    #[doc(hidden)]
    pub fn broken_invariant_while(&self, has_time: &mut dyn FnMut() -> bool) -> Option<(BrokenInvariant, usize)> {
        let (mut player, mut count) = (Player::new(self.begin()).checking(), 0);
        while let Some(command) = self.commands.get(count).filter(|_| !player.has_stopped()) {
            for part in Self::by_days(player.state(), command) {
                has_time().then_some(())?;
                // A refusal is part of the game.
                let _ = player.play(&part, &mut ());
            }
            count += 1;
        }
        Some((player.broken()?.clone(), count))
    }

    /// Splits a long wait into waits of at most a day. Any other command is returned as it is.
    #[doc(hidden)]
    pub fn by_days(state: &R, command: &R::Command) -> impl Iterator<Item = R::Command> + use<R> {
        let day = 24 * 60 * R::TICKS_PER_MINUTE;
        let long = R::waits(command).map(|ticks| ticks.0).filter(|&ticks| ticks > day && state.check(command).is_ok());
        let days = long
            .into_iter()
            .flat_map(move |ticks| (0..ticks).step_by(day as usize).map(move |done| day.min(ticks - done)));
        days.map(|ticks| R::wait(Ticks(ticks))).chain(long.is_none().then(|| command.clone()))
    }

    /// Where the fast stepper first differs from the reference stepper. Each side's `line` is the number of its
    /// command, from 1.
    pub fn reference_divergence(&self) -> Option<Divergence> {
        self.reference_divergence_while(&mut || true)
    }

    /// Like [`Case::reference_divergence`], but gives up with `None` once `has_time` returns false.
    #[doc(hidden)]
    pub fn reference_divergence_while(&self, has_time: &mut dyn FnMut() -> bool) -> Option<Divergence> {
        let game = |stepper| (self.begin(), stepper, (1..).zip(self.commands.iter().cloned()));
        Divergence::find_while([Stepper::Fast, Stepper::Reference].map(game), has_time)
    }

    /// Shrinks this game, which must fail, to a minimal game that still `fails`.
    ///
    /// No single command or part of the setup can be removed from the result, and no wait can be a tick shorter. If
    /// `fails` returns `None`, shrinking stops with the smallest game so far.
    #[must_use]
    pub fn shrink(mut self, mut fails: impl FnMut(&Self) -> Option<bool>) -> Self {
        while self.shrink_once(&mut fails) == Some(true) {}
        self
    }

    /// Runs each pass once, and returns whether the game got smaller.
    fn shrink_once(&mut self, fails: Oracle<'_, R>) -> Option<bool> {
        let size = self.size();
        self.drop_commands(fails, true)?;
        self.drop_commands(fails, false)?;
        self.shorten_waits(fails)?;
        self.drop_setup(fails)?;
        Some(self.size() != size)
    }

    fn size(&self) -> (usize, u64, String) {
        let time = self.commands.iter().filter_map(R::waits).map(|ticks| u64::from(ticks.0)).sum();
        let setup = if let Start::New(_, setup) = &self.start { format!("{setup:?}") } else { String::new() };
        (self.commands.len(), time, setup)
    }

    /// Replaces this game with `smaller` if that still fails, and returns whether it did.
    fn adopt(&mut self, smaller: Self, fails: Oracle<'_, R>) -> Option<bool> {
        let does_fail = fails(&smaller)?;
        if does_fail {
            *self = smaller;
        }
        Some(does_fail)
    }

    /// Tries removing all commands, then each half, each quarter and so on, from the end. Much of a game depends on the
    /// time of day, so the first pass `keeps_waits`.
    fn drop_commands(&mut self, fails: Oracle<'_, R>, keeps_waits: bool) -> Option<()> {
        for size in core::iter::successors(Some(self.commands.len()), |&size| (size > 1).then(|| size.div_ceil(2))) {
            let mut end = self.commands.len();
            while end > 0 {
                let start = end.saturating_sub(size);
                let smaller = self.without(start..end, keeps_waits);
                if smaller.commands.len() < self.commands.len() {
                    self.adopt(smaller, fails)?;
                }
                end = start.min(self.commands.len());
            }
        }
        Some(())
    }

    /// The game without a range of its commands. If it `keeps_waits`, the waits in the range are merged into one.
    fn without(&self, range: Range<usize>, keeps_waits: bool) -> Self {
        let (mut commands, mut range) = (self.commands.clone(), range);
        let is_wait = |index: usize| self.commands.get(index).and_then(R::waits).is_some();
        range.end += usize::from(keeps_waits && is_wait(range.end));
        let waits = self.commands[range.clone()].iter().filter_map(R::waits).filter(|_| keeps_waits);
        let time = waits.fold(0, |sum: u32, ticks| sum.saturating_add(ticks.0));
        commands.splice(range, (time > 0).then(|| R::wait(Ticks(time))));
        Self::new(self.start.clone(), self.begin(), commands)
    }

    /// Shortens each wait by bisection: by whole days first, which keeps the time of day, and then by hours and by
    /// ticks.
    fn shorten_waits(&mut self, fails: Oracle<'_, R>) -> Option<()> {
        let hour = 60 * R::TICKS_PER_MINUTE;
        for (index, unit) in
            (0..self.commands.len()).rev().flat_map(|index| [24 * hour, hour, 1].map(|unit| (index, unit)))
        {
            let mut step = R::waits(&self.commands[index]).map_or(0, |ticks| ticks.0 / unit);
            while let Some(Ticks(ticks)) = R::waits(&self.commands[index]).filter(|_| step > 0) {
                let shorter = ticks.checked_sub(step * unit).map(|ticks| {
                    let mut shorter = self.clone();
                    shorter.commands[index] = R::wait(Ticks(ticks));
                    shorter
                });
                if !shorter.map_or(Some(false), |shorter| self.adopt(shorter, fails))? {
                    step /= 2;
                }
            }
        }
        Some(())
    }

    /// Tries removing each field of the setup and each item of its lists, at any depth.
    fn drop_setup(&mut self, fails: Oracle<'_, R>) -> Option<()> {
        let mut nth = 0;
        while let Start::New(seed, setup) = &self.start {
            let (seed, whole) = (*seed, serde_json::to_value(setup).unwrap_or_default());
            let mut less = whole.clone();
            if !remove_nth(&mut less, &mut { nth }) {
                break;
            }
            // Removing a field that had its default value changes nothing, so that game is not played.
            let setup = serde_json::from_value::<R::Setup>(less)
                .ok()
                .filter(|it| serde_json::to_value(it).is_ok_and(|it| it != whole));
            let smaller = setup.and_then(|setup| {
                let first = R::set_up(self.first.content().clone(), seed, &setup).ok()?;
                Some(Self::new(Start::New(seed, setup), first, self.commands.clone()))
            });
            nth += usize::from(!smaller.map_or(Some(false), |smaller| self.adopt(smaller, fails))?);
        }
        Some(())
    }
}

/// Removes the `nth` field or item, counting those of a value before those nested in them. Returns whether there were
/// that many.
fn remove_nth(value: &mut Value, nth: &mut usize) -> bool {
    let mut is_it = || core::mem::replace(nth, nth.wrapping_sub(1)) == 0;
    match value {
        Value::Array(items) => match (0..items.len()).rev().find(|_| is_it()) {
            Some(index) => items.drain(index..=index).count() == 1,
            None => items.iter_mut().any(|item| remove_nth(item, nth)),
        },
        Value::Object(fields) => match fields.keys().find(|_| is_it()).cloned() {
            Some(key) => fields.remove(&key).is_some(),
            None => fields.values_mut().any(|field| remove_nth(field, nth)),
        },
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn removal_counts_outer_parts_first_and_a_list_from_its_end() {
        let without = |mut nth| {
            let mut value = serde_json::json!({"a": [1, 2], "b": 3});
            remove_nth(&mut value, &mut nth).then(|| format!("{value}"))
        };
        let left = [r#"{"b":3}"#, r#"{"a":[1,2]}"#, r#"{"a":[1],"b":3}"#, r#"{"a":[2],"b":3}"#];
        assert!((0..9).map_while(without).eq(left));
    }
}
