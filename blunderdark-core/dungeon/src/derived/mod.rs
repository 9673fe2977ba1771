//! All that follows from the saved state. It is cached, never saved or hashed, and can be rebuilt at any time
//! with no effect on the game. The reference stepper does just that on every tick.

mod census;
mod dial;
mod dormant;
pub(super) mod fear;
pub(super) mod fighter;
mod in_play;
pub(super) mod layout;
pub(super) mod menu;
pub(super) mod moment;
mod nested;
pub(super) mod price;
pub(super) mod production;
mod profile;
mod refresh;
pub(super) mod roll;
mod sheet;
mod shift;
mod sight;
mod stale;
mod standing;
pub(super) mod summary;
pub(super) mod tally;
pub(super) mod trace;

use alloc::{collections::BTreeMap, sync::Arc, vec::Vec};

use blunderdark_kernel::{
    content::{Index, Phase, Season},
    simulation::{Phases, Scheduler, WatchList},
    values::Tick,
};

use self::{dial::Dial, in_play::InPlay, layout::Layout, moment::Moment, refresh::Cache, roll::Roll};
use super::{
    content::Content,
    rules::{aspect::Aspect, heed::Heed},
    state::World,
};
use crate::{
    derived::trace::Trace,
    rules::tags::Tags,
    state::holder::{Aspects, Holder},
};

#[derive(Clone, Debug, Default)]
pub(crate) struct Derived {
    pub(crate) phase: Index<Phase>,
    pub(crate) season: Index<Season>,
    /// The dungeon's own aspects.
    pub(crate) aspects: Vec<Index<Aspect>>,
    /// Those of each room and inhabitant that has had more than its profile holds, which is rare.
    pub(crate) crowded: BTreeMap<Holder, Aspects>,
    /// It soon stops changing, so snapshots share it.
    pub(crate) in_play: Arc<InPlay>,
    /// By bearer, every word that any room or inhabitant has, and perhaps some that none has any more.
    pub(crate) words: [Tags; 2],
    /// It seldom changes, so snapshots share it.
    pub(crate) layout: Arc<Layout>,
    pub(crate) roll: Roll,
    pub(crate) cache: Cache,
    /// Over the milestones.
    pub(crate) vigil: WatchList<Heed>,
    pub(crate) scheduler: Scheduler<Moment>,
    pub(crate) dial: Dial,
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
        self.derived.dial = Dial::default();
        self.look_ahead(content);
    }

    /// Everything but the schedule, so this is safe in the middle of a moment.
    pub(crate) fn derive_stats(&mut self, content: &Content) {
        self.derived.phase = content.calendar.phase(self.now);
        self.derived.season = content.calendar.season(self.now);
        (self.derived.words, self.derived.layout, self.derived.roll) = Default::default();
        self.treasury.set_time(self.now);
        self.touch_all(content);
        // The reference stepper has no use for any other phase, and the fast one widens it at the next turn.
        self.derived.cache.cover(Phases::of(self.derived.phase), content);
        self.survey(content);
        self.derive_own_aspects(content);
        self.subjects().for_each(|subject| _ = self.derive_profile(subject, content));
        self.derive_in_play(content);
        self.refresh(content);
    }
}
