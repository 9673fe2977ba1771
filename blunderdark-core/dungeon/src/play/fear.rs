//! Sampling fear.

use alloc::vec::Vec;

use blunderdark_kernel::collections::BitSet;

use crate::{play::WorldMut, rules::change_mask::ChangeKind, state::holder::Subject};

impl WorldMut<'_> {
    pub(super) fn sample_fear(&mut self) {
        let Some(sample) = self.state.take_fear_sample(self.content) else { return };
        // Few change at any one time, so they are looked for first.
        let rooms = self.rooms.iter().zip(&sample.levels).enumerate();
        for room in Vec::from_iter(rooms.filter(|(_, (room, fear))| room.fear != **fear).map(|it| it.0)) {
            self.rooms[room].fear = sample.levels[room];
            self.invalidate(Some(room), ChangeKind::Fear);
        }
        let scared = self.inhabitants.iter().enumerate().filter(|(_, it)| it.is_scared).map(|it| it.0);
        for who in BitSet::from_iter(scared).symmetric_difference(&sample.scared).iter() {
            self.inhabitants[who].is_scared ^= true;
            self.update_profile(Subject::Inhabitant(who));
        }
        self.store_fear_sample(sample);
    }
}
