//! All that follows from the saved state. It is cached, never saved or hashed, and can be rebuilt at any time
//! with no effect on the game. The reference stepper does just that on every tick.

pub(super) mod fighter;
pub(super) mod layout;
pub(super) mod moment;
pub(super) mod price;
pub(super) mod production;
mod profile;
pub(super) mod sheet;
mod sight;
pub(super) mod tally;
pub(super) mod trace;

use crate::dungeon::derived::trace::Trace;
use alloc::vec::Vec;

use self::{layout::Layout, moment::Moment, sheet::Sheets};
use super::{content::Content, rules::aspect::Aspect, state::World};
use crate::kernel::{
    calendar::{Phase, Season},
    scheduler::Scheduler,
    table::Index,
    time::Tick,
};

#[derive(Clone, Debug, Default)]
pub(crate) struct Derived {
    pub(crate) phase: Index<Phase>,
    pub(crate) season: Index<Season>,
    /// The dungeon's own aspects.
    pub(crate) aspects: Vec<Index<Aspect>>,
    pub(crate) layout: Layout,
    pub(crate) sheets: Sheets,
    pub(crate) scheduler: Scheduler<Moment>,
    /// Until then nothing changes but stocks and the progress of work.
    pub(crate) next_moment: Tick,
    /// Only in a game that is traced.
    pub(crate) trace: Option<Trace>,
}

impl World {
    /// Works everything out from scratch, trusting no cache.
    pub(crate) fn derive(&mut self, content: &Content) {
        self.derive_stats(content);
        self.reschedule();
        self.look_ahead(content);
    }

    /// Everything but the schedule, so this is safe in the middle of a moment.
    pub(crate) fn derive_stats(&mut self, content: &Content) {
        self.derived.phase = content.calendar.phase(self.now);
        self.derived.season = content.calendar.season(self.now);
        self.survey(content);
        self.subjects().for_each(|subject| self.derive_profile(subject, content));
        self.refresh(content);
    }
}
