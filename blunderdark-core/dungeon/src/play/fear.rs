//! Sampling fear.

use alloc::vec::Vec;

use blunderdark_kernel::collections::BitSet;

use super::Turn;
use crate::{rules::heed::Topic, state::holder::Subject};

impl Turn<'_> {
    pub(super) fn sample_fear(&mut self) {
        let Some(dread) = self.world.take_dread(self.content) else { return };
        // Few change at any one time, so they are looked for first.
        let rooms = self.rooms.iter().zip(&dread.levels).enumerate();
        for room in Vec::from_iter(rooms.filter(|(_, (room, fear))| room.fear != **fear).map(|it| it.0)) {
            self.rooms[room].fear = dread.levels[room];
            self.notice(Some(room), Topic::Fear);
        }
        let scared = self.inhabitants.iter().enumerate().filter(|(_, it)| it.is_scared).map(|it| it.0);
        for who in BitSet::from_iter(scared).symmetric_difference(&dread.scared).iter() {
            self.inhabitants[who].is_scared ^= true;
            self.restate(Subject::Inhabitant(who));
        }
        self.keep_dread(dread);
    }
}
