//! Sampling fear.

use core::mem;

use super::Turn;
use crate::dungeon::{rules::heed::Topic, state::holder::Subject};

impl Turn<'_> {
    pub(super) fn sample_fear(&mut self) {
        let Some(dread) = self.world.take_dread(self.content) else { return };
        for (room, &fear) in dread.levels.iter().enumerate() {
            if mem::replace(&mut self.rooms[room].fear, fear) != fear {
                self.notice(Some(room), Topic::Fear);
            }
        }
        for who in 0..self.inhabitants.len() {
            let is_scared = dread.scared.has(who);
            if mem::replace(&mut self.inhabitants[who].is_scared, is_scared) != is_scared {
                self.restate(Subject::Inhabitant(who));
            }
        }
        self.keep_dread(dread);
    }
}
