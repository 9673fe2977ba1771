//! Copies of a game along its log, in bounded memory.

use std::sync::Arc;

use blunderdark_core::{Ruleset, Ticks};

/// When there are more snapshots than this, about every other one is dropped.
const MOST_SNAPSHOTS: u32 = 128;

/// The game as it was between two pieces of its log.
#[derive(Clone)]
pub(super) struct Snapshot<R> {
    pub(super) state: Arc<R>,
    /// The first piece of the log that comes after it.
    pub(super) piece: usize,
}

/// The start of a game, and a snapshot from each period after it. Copies of a game share them.
#[derive(Clone)]
pub(super) struct Snapshots<R> {
    /// In the order of the log.
    all: Arc<Vec<Snapshot<R>>>,
    /// The length of a period in days, which doubles as the game grows.
    spacing: u32,
}

/// How many whole days have passed since the start of the game. A log has a checkpoint wherever this rises.
pub(super) fn day_of<R: Ruleset>(state: &R) -> u32 {
    state.tick().0 / (24 * 60 * R::TICKS_PER_MINUTE)
}

impl<R: Ruleset> Snapshots<R> {
    /// The snapshots of a game that is known to last this many `days`.
    pub(super) fn new(start: R, days: u32) -> Self {
        let all = Arc::new(vec![Snapshot { state: Arc::new(start), piece: 0 }]);
        Self { all, spacing: (days / MOST_SNAPSHOTS + 1).next_power_of_two() }
    }

    pub(super) fn start(&self) -> &R {
        &self.all[0].state
    }

    /// The last snapshot from this tick or before, or else the start.
    pub(super) fn by_tick(&self, tick: Ticks) -> &Snapshot<R> {
        &self.all[self.all.partition_point(|it| it.state.tick() <= tick).saturating_sub(1)]
    }

    /// The last snapshot from before this piece of the log.
    pub(super) fn by_piece(&self, piece: usize) -> &Snapshot<R> {
        &self.all[self.all.partition_point(|it| it.piece <= piece) - 1]
    }

    /// Takes a snapshot before this piece of the log, unless its period has one already. Returns whether it did.
    pub(super) fn offer(&mut self, state: &R, piece: usize) -> bool {
        let is_due = day_of(state) / self.spacing > day_of(&*self.by_piece(piece).state) / self.spacing;
        if is_due {
            self.insert(state, piece);
        }
        is_due
    }

    pub(super) fn insert(&mut self, state: &R, piece: usize) {
        let all = Arc::make_mut(&mut self.all);
        all.insert(all.partition_point(|it| it.piece <= piece), Snapshot { state: Arc::new(state.clone()), piece });
        while all.len() > MOST_SNAPSHOTS as usize {
            self.spacing *= 2;
            all.dedup_by_key(|it| day_of(&*it.state) / self.spacing);
        }
    }

    /// The snapshots from before this piece of the log.
    pub(super) fn up_to(&self, piece: usize) -> Self {
        Self { all: Arc::new(self.all[..self.all.partition_point(|it| it.piece <= piece)].to_vec()), ..*self }
    }
}

#[cfg(test)]
mod tests {
    use blunderdark_core::{dungeon::Dungeon, step};

    use super::*;

    #[test]
    fn snapshots_are_few_and_evenly_spread_however_long_the_game() {
        let mut game = Dungeon::new(blunderdark_gamedata::content::<Dungeon>(), 1);
        let mut snapshots = Snapshots::new(game.clone(), 0);
        for day in 1..=300 {
            game = step(game, &[Dungeon::wait(Ticks(24 * 60))]);
            snapshots.offer(&game, day);
        }
        // Days 0 to 300 are more than 128 periods of two days, so the periods have four.
        let pieces = Vec::from_iter(snapshots.all.iter().map(|it| it.piece));
        assert_eq!(pieces, Vec::from_iter((0..=300).step_by(4)));
    }
}
