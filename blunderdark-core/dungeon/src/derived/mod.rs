//! All that follows from the saved state. It is cached, never saved or hashed, and can be rebuilt at any time
//! with no effect on the game. The reference stepper does just that on every tick.

pub(super) mod active_clauses;
mod cache;
pub(super) mod combat_stats;
pub(super) mod conditions;
pub(super) mod fear;
mod global_counts;
mod in_use;
mod invalidation;
pub(super) mod labour;
pub(super) mod layout;
pub(super) mod meal_totals;
pub(super) mod modifiers;
pub(super) mod moment;
mod nested_scopes;
pub(super) mod occupancy;
mod phase_rates;
pub(super) mod pricing;
pub(super) mod production;
pub(super) mod profile;
pub(super) mod scopes;
mod sleeping;
mod stat_cache;
pub(super) mod stat_summary;
mod timer_wheel;
pub(super) mod trace;

use alloc::{collections::BTreeMap, sync::Arc, vec::Vec};

use blunderdark_kernel::{
    content::{Index, Phase, Season},
    simulation::{Phases, Scheduler, WatchList},
    values::Tick,
};

use self::{
    cache::Cache, in_use::EntriesInUse, layout::Layout, moment::Moment, occupancy::Occupancy, timer_wheel::TimerWheel,
    trace::Trace,
};
use crate::{
    content::Content,
    rules::{change_mask::ChangeMask, entry::Entry, tags::Tags},
    state::{
        World,
        holder::{EntryList, Holder},
    },
};

#[derive(Clone, Debug, Default)]
pub(crate) struct Derived {
    pub(crate) phase: Index<Phase>,
    pub(crate) season: Index<Season>,
    /// The dungeon's own aspects.
    pub(crate) dungeon_entries: Vec<Index<Entry>>,
    /// Those of each room and inhabitant that has had more than its profile holds, which is rare.
    pub(crate) overflow_entries: BTreeMap<Holder, EntryList>,
    /// It soon stops changing, so snapshots share it.
    pub(crate) in_use: Arc<EntriesInUse>,
    /// By bearer, every word that any room or inhabitant has, and perhaps some that none has any more.
    pub(crate) tags_in_use: [Tags; 2],
    /// It seldom changes, so snapshots share it.
    pub(crate) layout: Arc<Layout>,
    pub(crate) occupancy: Occupancy,
    pub(crate) cache: Cache,
    /// Over the milestones.
    pub(crate) milestone_watch: WatchList<ChangeMask>,
    pub(crate) scheduler: Scheduler<Moment>,
    pub(crate) timer_wheel: TimerWheel,
    /// Until then nothing changes but stocks and the progress of work.
    pub(crate) next_moment: Tick,
    /// Only in a game that is traced.
    pub(crate) trace: Option<Trace>,
}

impl World {
    /// Works everything out from scratch, trusting no cache.
    pub(crate) fn rebuild_derived(&mut self, content: &Content) {
        self.rebuild_stats(content);
        self.rebuild_schedule();
        self.derived.timer_wheel = TimerWheel::default();
        self.find_next_moment(content);
    }

    /// Everything but the schedule, so this is safe in the middle of a moment.
    pub(crate) fn rebuild_stats(&mut self, content: &Content) {
        self.derived.phase = content.calendar.phase(self.now);
        self.derived.season = content.calendar.season(self.now);
        (self.derived.tags_in_use, self.derived.layout, self.derived.occupancy) = Default::default();
        self.treasury.set_time(self.now);
        self.mark_all_dirty(content);
        // The reference stepper has no use for any other phase, and the fast one widens it at the next turn.
        self.derived.cache.reset_for(Phases::of(self.derived.phase), content);
        self.update_layout_and_occupancy(content);
        self.rebuild_dungeon_entries(content);
        self.subjects().for_each(|subject| _ = self.rebuild_profile(subject, content));
        self.rebuild_in_use(content);
        self.refresh(content);
    }
}
