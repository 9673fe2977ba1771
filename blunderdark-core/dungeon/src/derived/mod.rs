//! Everything that is computed from the saved state: the evaluation of rules, and the caches that make it fast.
//!
//! The caches are never saved or hashed, and can be rebuilt at any time with no effect on the game. The reference
//! stepper rebuilds them on every tick, so comparing it with the fast stepper exposes a missed invalidation.
//!
//! # Stages
//!
//! Code that changes the state updates three structures at once: the [`layout`] (which rooms are near or connected),
//! the [`occupancy`] (who is in each room) and each holder's [`profile`] (its entries and tags). Stats are computed
//! from those lazily, in four stages:
//!
//! 1. [`active_clauses`] finds the active clauses that apply to something other than their holder, and routes them to
//!    the rooms that they reach.
//! 2. [`stat_cache`] sums the [`modifiers`] on each inhabitant and on the dungeon.
//! 3. [`stat_cache`] sums the modifiers on each room, which gives its [`production`] lines.
//! 4. [`phase_rates`] combines the lines with the workers' [`labour`] into incomes and paces of work, which [`cache`]
//!    applies to the treasury and to the work under way.
//!
//! Stages 1 to 3 cover all phases of the day at once, and stage 4 keeps a result for each phase, so a change of phase
//! alone recomputes nothing. [`World::refresh_inhabitants`] runs up to stage 2, [`World::refresh_stats`] up to stage 3
//! and [`World::refresh`] runs all four. Stats that are read only on some occasion, such as [`pricing`] and
//! [`combat_stats`], are not cached.
//!
//! # Invalidation
//!
//! Each stage recomputes only what is marked dirty, and marks what that affects in the later stages. The first marks
//! come from the code that changes the state, through [`invalidation`]:
//!
//! - [`World::mark_dirty`] says that a subject itself has changed.
//! - [`World::invalidate`] says that an input of conditions has changed, and where. It compares the [`ChangeMask`] with
//!   the dependencies of the entries that are [in use](in_use), and marks only the holders that are near enough to
//!   read the change. Changes that can be read from anywhere are batched until the next refresh, which also updates the
//!   [`global_counts`]. The same call wakes [`sleeping`] rules and flags milestones for checking.
//! - [`World::mark_all_dirty`] discards all stats, as is needed when removing a room shifts the indices.
//!
//! Marking too much only costs time. Marking too little is a bug.
//!
//! # Time
//!
//! [`moment`] and [`timer_wheel`] track what is due when, so that a wait can skip to the next tick that matters.

pub(super) mod active_clauses;
mod cache;
mod clause_changes;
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
mod slots;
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
    derived::slots::Slots,
    rules::{change_mask::ChangeMask, entry::Entry, stat::StatFilter, tags::Tags},
    state::{
        World,
        holder::{EntryList, Holder},
    },
};

/// The part of a [`World`] that is computed from the rest. It is never saved or hashed.
#[derive(Clone, Debug, Default)]
pub(crate) struct Derived {
    pub(crate) phase: Index<Phase>,
    pub(crate) season: Index<Season>,
    /// The entries that the dungeon itself has: the world entry, finished research, events under way and any invasion.
    pub(crate) dungeon_entries: Vec<Index<Entry>>,
    /// The stats that those entries modify.
    pub(crate) dungeon_stat_filter: StatFilter,
    /// The full entry list of each room or inhabitant whose profile's inline list has filled up, which is rare.
    pub(crate) overflow_entries: BTreeMap<Holder, EntryList>,
    /// The entries that anything in this game has. The set soon stops growing, so snapshots share it (copy on write).
    pub(crate) in_use: Arc<EntriesInUse>,
    /// The union of the tags of all rooms, and that of all inhabitants, indexed by holder kind. Each may include tags
    /// that nothing has any more.
    pub(crate) tags_in_use: [Tags; 2],
    /// The neighbours of the rooms and the paths between them. They seldom change, so snapshots share them (copy on
    /// write).
    pub(crate) layout: Arc<Layout>,
    pub(crate) occupancy: Occupancy,
    pub(crate) slots: Slots,
    pub(crate) cache: Cache,
    /// Tracks which milestones must be checked again because an input of their condition has changed.
    pub(crate) milestone_watch: WatchList<ChangeMask>,
    pub(crate) scheduler: Scheduler<Moment>,
    pub(crate) timer_wheel: TimerWheel,
    /// The next tick at which anything is scheduled. Until then only stocks and the progress of work change.
    pub(crate) next_moment: Tick,
    /// The record of what the game has used. It is `None` unless the game is traced.
    pub(crate) trace: Option<Trace>,
}

impl World {
    /// Recomputes all derived state from scratch, trusting no cache.
    pub(crate) fn rebuild_derived(&mut self, content: &Content) {
        self.rebuild_stats(content);
        self.rebuild_schedule();
        self.derived.timer_wheel = TimerWheel::default();
        self.find_next_moment(content);
    }

    /// Recomputes all derived state except the schedule and the timers, so it is safe to call while a moment is
    /// running.
    pub(crate) fn rebuild_stats(&mut self, content: &Content) {
        self.derived.phase = content.calendar.phase(self.now);
        self.derived.season = content.calendar.season(self.now);
        (self.derived.tags_in_use, self.derived.layout, self.derived.occupancy) = Default::default();
        self.treasury.set_time(self.now);
        self.mark_all_dirty(content);
        // The reference stepper needs only the current phase. The fast stepper widens the cache to all phases when the
        // next phase begins.
        self.derived.cache.reset_for(Phases::of(self.derived.phase), content);
        self.update_layout_and_occupancy(content);
        self.rebuild_dungeon_entries(content);
        self.subjects().for_each(|subject| _ = self.rebuild_profile(subject, content));
        self.rebuild_in_use(content);
        self.refresh(content);
    }
}
