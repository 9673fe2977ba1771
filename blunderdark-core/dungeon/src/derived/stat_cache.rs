//! The stats of everything, cached for all phases of the day at once, so that dusk and dawn recompute nothing.
//!
//! Recomputation is incremental and flows one way: from the shared clauses that are active, to the inhabitants and
//! rooms that they apply to, to the [rates of each phase](super::phase_rates). Each stage marks the next dirty only
//! where its result changed.

use alloc::vec::Vec;
use core::{array, mem};

use blunderdark_kernel::{
    collections::BitSet,
    content::Index,
    simulation::{PhaseTable, Phases, push_phased},
    values::{Amount, Ticks},
};

use crate::{
    content::Content,
    derived::{
        active_clauses::{self, ActiveClause, ActiveClauses, ClauseFilter, Routing},
        clause_changes::ClauseChanges,
        global_counts::GlobalCounts,
        invalidation::DirtySet,
        labour::Worker,
        modifiers::{self, Contributions},
        occupancy::Occupancy,
        phase_rates::{Output, PhaseRates},
        production::{self, OutputBonus, Product, ProductionLine},
        stat_summary::{self, CraftStats, FEAR_STATS, InhabitantStats, MealStats, RoomStats, fear_levels},
        trace,
    },
    ids::kind,
    rules::stat::{Occasion, Stat},
    state::{World, WorldRef, holder::Subject, inhabitant::Inhabitant},
};

/// The species of one inhabitant, and the levels of fear that the inhabitant adds to a room.
type Aura = (Index<kind::Species>, i32);

/// The cached stats of every room and inhabitant, and the rates of every phase.
#[derive(Clone, Debug, Default)]
pub(super) struct StatCache {
    /// The phases for which the cache is computed.
    pub(super) phases: Phases,
    pub(super) global_counts: GlobalCounts,
    pub(super) active: ActiveClauses,
    pub(super) inhabitants: PhaseTable<InhabitantStats>,
    /// Indexed by inhabitant. Only values that differ from the default are stored.
    meal_stats: PhaseTable<MealStats>,
    /// Indexed by room, as are `lines`, `output_bonuses`, `auras` and `craft_stats`.
    pub(super) rooms: PhaseTable<RoomStats>,
    lines: PhaseTable<ProductionLine>,
    /// The bonuses to single resources, which a batch or a find gets. The global bonuses are not among them.
    output_bonuses: PhaseTable<OutputBonus>,
    auras: PhaseTable<Aura>,
    /// Only values that differ from the default are stored.
    craft_stats: PhaseTable<CraftStats>,
    /// The rates of each phase, indexed by phase.
    pub(super) rates: Vec<PhaseRates>,
    /// The parts that must be recomputed. `None` means that everything must be.
    pub(super) dirty: Option<DirtySet>,
}

/// Buffers that are reused, so that recomputing stats allocates nothing.
#[derive(Debug, Default)]
pub(super) struct ScratchSpace {
    contributions: Contributions,
    active: Vec<ActiveClause>,
    changes: ClauseChanges,
    inhabitants: Vec<(Phases, InhabitantStats)>,
    meal_stats: Vec<(Phases, MealStats)>,
    rooms: Vec<(Phases, RoomStats)>,
    lines: Vec<(Phases, ProductionLine)>,
    output_bonuses: Vec<(Phases, OutputBonus)>,
    output_sums: Vec<OutputBonus>,
    auras: Vec<(Phases, Aura)>,
    craft_stats: Vec<(Phases, CraftStats)>,
    outputs: Vec<Output>,
    /// In a traced game, the subjects on which new rules may have taken effect, and which the trace must check.
    pub(super) recomputed: Vec<Subject>,
}

/// These accessors return values for the current phase, as of the last [`World::refresh`].
impl World {
    #[inline]
    pub(crate) fn inhabitant_stats(&self, who: usize) -> InhabitantStats {
        self.stat_cache().inhabitants.at(who, self.derived.phase)
    }

    #[inline]
    pub(crate) fn meal_stats(&self, who: usize) -> MealStats {
        self.stat_cache().meal_stats.at(who, self.derived.phase)
    }

    #[inline]
    pub(crate) fn room_stats(&self, room: usize) -> RoomStats {
        self.stat_cache().rooms.at(room, self.derived.phase)
    }

    pub(crate) fn craft_stats(&self, room: usize) -> CraftStats {
        self.stat_cache().craft_stats.at(room, self.derived.phase)
    }

    pub(super) fn output_bonuses(&self, room: usize) -> impl Iterator<Item = &OutputBonus> {
        self.stat_cache().output_bonuses.during(room, self.derived.phase)
    }

    /// The part of a room's fear that one species causes.
    pub(crate) fn aura(&self, room: usize, species: Index<kind::Species>) -> i32 {
        let own = self.stat_cache().auras.during(room, self.derived.phase).filter(|it| it.0 == species);
        own.fold(0, |sum, it| (sum + it.1).min(stat_summary::MAX_FEAR))
    }

    /// Every species that has an aura in some room, in any phase.
    pub(super) fn species_with_auras(&self) -> BitSet {
        self.stat_cache().auras.iter().map(|(_, &(_, (species, _)))| species.as_usize()).collect()
    }

    #[inline]
    pub(crate) fn phase_rates(&self) -> &PhaseRates {
        &self.stat_cache().rates[self.derived.phase.as_usize()]
    }
}

impl StatCache {
    /// Selects the clauses that are cached: those that always apply, in any phase that the cache covers.
    fn filter(&self) -> ClauseFilter<'static> {
        ClauseFilter { phases: Some(self.phases), ..Occasion::Always.into() }
    }

    fn for_each_phase(&mut self, phases: Phases, mut change: impl FnMut(&mut PhaseRates)) {
        (phases & self.phases).iter().for_each(|phase| change(&mut self.rates[phase.as_usize()]));
    }

    /// Removes an inhabitant's rows and shifts the later indices down. The caller must already have invalidated
    /// whatever depended on the inhabitant.
    pub(super) fn remove_inhabitant(&mut self, gone: usize) {
        let Some(dirty) = &mut self.dirty else { return };
        dirty.inhabitants.remove_and_shift(gone);
        dirty.routing = Some(Routing::All);
        self.inhabitants.remove_row(gone);
        self.meal_stats.remove_row(gone);
        self.active.remove_inhabitant(gone);
    }

    /// Recomputes the dirty shared clauses, inhabitants and dungeon stats. Returns whether the dungeon's own stats were
    /// recomputed.
    pub(super) fn recompute_inhabitants(&mut self, world: WorldRef<'_>, scratch: &mut ScratchSpace) -> bool {
        if self.dirty.is_none() {
            self.global_counts = GlobalCounts::default();
            self.active.by_source.clear();
            self.inhabitants.clear();
            self.meal_stats.clear();
            self.rooms.clear();
            self.lines.clear();
            self.output_bonuses.clear();
            self.auras.clear();
            self.for_each_phase(Phases::ALL, PhaseRates::clear);
            self.dirty = Some(DirtySet::everything(world.state));
        }
        self.recompute_active_clauses(world, scratch);
        while let Some(who) = self.dirty.as_mut().and_then(|it| it.inhabitants.pop_first()) {
            self.recompute_inhabitant(who, world, scratch);
        }
        let is_dirty = self.dirty.as_mut().is_some_and(|it| mem::take(&mut it.dungeon));
        if is_dirty {
            self.recompute_dungeon(world, scratch);
        }
        is_dirty
    }

    /// Collects the shared clauses of each dirty zone again, and marks as dirty the targets of each clause that
    /// changed.
    fn recompute_active_clauses(
        &mut self,
        world: WorldRef<'_>,
        ScratchSpace { active, changes, recomputed, .. }: &mut ScratchSpace,
    ) {
        let filter = self.filter();
        let Some(dirty) = &mut self.dirty else { return };
        while let Some(zone) = dirty.zones.pop_first() {
            let (here, former) = (zone.checked_sub(1), self.active.by_source.row(zone));
            active.clear();
            active_clauses::collect_shared_in(world, here, filter, &mut self.global_counts, active);
            if former != active {
                let lost = former.iter().filter(|it| !active.contains(it)).map(|&it| (it, false));
                for (it, is_gained) in lost.chain(active.iter().filter(|it| !former.contains(it)).map(|&it| (it, true)))
                {
                    dirty.routing = dirty.routing.max(Routing::of(world.content.clauses[it.clause].destination));
                    changes.note(it, here, is_gained, world);
                }
                self.active.by_source.replace(zone, active);
            }
        }
        changes.apply(world, self);
        let Some(dirty) = &mut self.dirty else { return };
        if let Some(routing) = dirty.routing.take() {
            let global_bonuses = mem::take(&mut dirty.global_bonuses);
            self.active.route(routing, world);
            self.for_each_phase(global_bonuses, |rates| rates.has_dirty_bonuses = true);
            if global_bonuses != Phases::NONE
                && self.active.global_bonuses().iter().any(|it| trace::awaits_trace(world, it.clause))
            {
                recomputed.extend((0..world.rooms.len()).map(Subject::Room));
            }
        }
    }

    /// Recomputes one inhabitant's stats, and invalidates the rates, fear samples and meal totals that they change.
    fn recompute_inhabitant(&mut self, who: usize, world: WorldRef<'_>, scratch: &mut ScratchSpace) {
        let subject = Subject::Inhabitant(who);
        self.gather_into(subject, self.filter(), world, scratch);
        let ScratchSpace { contributions, inhabitants: new, meal_stats, recomputed, .. } = scratch;
        new.clear();
        meal_stats.clear();
        modifiers::for_each_phase_group(world, subject, self.phases, contributions, |phases, contributions| {
            let (stats, meal) = stat_summary::summarise_inhabitant(world, who, contributions);
            push_phased(new, phases, stats);
            if meal != MealStats::default() {
                push_phased(meal_stats, phases, meal);
            }
        });
        if self.meal_stats.row(who) != meal_stats {
            self.for_each_phase(Phases::ALL, |rates| rates.meal_totals = None);
            self.meal_stats.replace(who, meal_stats);
        }
        if self.inhabitants.row(who) == new {
            return;
        }
        let work = self.inhabitants.changes(who, new, |it| (it.factor, it.is_on_duty, it.is_intangible));
        if work != Phases::NONE {
            for room in world.derived.occupancy.workplaces(who) {
                self.for_each_phase(work, |rates| rates.dirty_rooms.insert(room));
                recomputed.extend(world.derived.trace.as_ref().map(|_| Subject::Room(room)));
            }
        }
        self.for_each_phase(self.inhabitants.changes(who, new, |it| it.courage), |rates| rates.fear_sample = None);
        self.inhabitants.replace(who, new);
    }

    /// Adds `times` times `change` to the cached terms of a worker's factor, which is much faster than gathering all its
    /// modifiers again. Returns `false`, and changes nothing, if the terms are dirty or not cached.
    pub(super) fn patch_worker(
        &mut self,
        who: usize,
        change: [Amount; 4],
        times: i64,
        occupancy: &Occupancy,
        it: &Inhabitant,
        content: &Content,
    ) -> bool {
        let groups = self.inhabitants.row(who);
        let is_known = !groups.is_empty() && groups.iter().all(|it| { it.1.terms }.is_some());
        if self.dirty.as_ref().is_none_or(|dirty| dirty.inhabitants.contains(who)) || !is_known {
            return false;
        }
        if change == [Amount::ZERO; 4] {
            return true;
        }
        for (_, stats) in self.inhabitants.row_mut(who) {
            let Some(terms) = stats.terms else { continue };
            let terms = array::from_fn(|nth| Amount::from_millionths(terms[nth].into()) + change[nth].times(times));
            let worker = Worker { base: content.species[it.species].efficiency.0, terms };
            (stats.factor, stats.terms) = (worker.factor(), worker.packed_terms());
        }
        for room in occupancy.workplaces(who) {
            self.rates.iter_mut().for_each(|rates| rates.dirty_rooms.insert(room));
        }
        true
    }

    /// Recomputes the dungeon's own stats, which are storage and foresight.
    fn recompute_dungeon(&mut self, world: WorldRef<'_>, scratch: &mut ScratchSpace) {
        self.gather_into(Subject::Dungeon, self.filter(), world, scratch);
        let resources =
            world.content.ids.resources.indices().filter(|&it| world.content.resources[it].storage.is_some());
        modifiers::for_each_phase_group(
            world,
            Subject::Dungeon,
            self.phases,
            &mut scratch.contributions,
            |phases, contributions| {
                let storage = Vec::from_iter(
                    resources
                        .clone()
                        .map(|resource| (resource, production::capacity_of(world, contributions, resource))),
                );
                let foresight =
                    Ticks(u32::try_from(modifiers::sum(contributions, Stat::Foresight).floor()).unwrap_or(u32::MAX));
                self.for_each_phase(phases, |rates| (rates.storage, rates.foresight) = (storage.clone(), foresight));
            },
        );
    }

    /// Recomputes the stats of the dirty rooms. The inhabitants must be up to date already.
    pub(super) fn recompute_rooms(&mut self, world: WorldRef<'_>, scratch: &mut ScratchSpace) {
        while let Some(room) = self.dirty.as_mut().and_then(|it| it.rooms.pop_first()) {
            self.dirty.iter_mut().for_each(|it| it.fears.remove(room));
            self.gather_into(Subject::Room(room), self.filter(), world, scratch);
            self.summarise_fear(room, world, scratch);
            self.summarise_work(room, world, scratch);
        }
        while let Some(room) = self.dirty.as_mut().and_then(|it| it.fears.pop_first()) {
            let filter = ClauseFilter { phases: Some(self.phases), ..ClauseFilter::for_stats(&FEAR_STATS) };
            self.gather_into(Subject::Room(room), filter, world, scratch);
            self.summarise_fear(room, world, scratch);
        }
        while let Some(room) = self.dirty.as_mut().and_then(|it| it.workforces.pop_first()) {
            self.for_each_phase(Phases::ALL, |rates| rates.dirty_rooms.insert(room));
            scratch.recomputed.extend(world.derived.trace.as_ref().map(|_| Subject::Room(room)));
        }
    }

    /// Recomputes the dirty rates of the current phase. The rooms must be up to date already.
    pub(super) fn recompute_rates(&mut self, world: WorldRef<'_>, scratch: &mut ScratchSpace) {
        let rates = &mut self.rates[world.derived.phase.as_usize()];
        if mem::take(&mut rates.has_dirty_bonuses) {
            rates.recompute_global_bonuses(self.active.global_bonuses(), &self.lines, world);
        }
        while let Some(room) = rates.dirty_rooms.pop_first() {
            rates.recompute_room(room, &self.lines, &self.inhabitants, world, &mut scratch.outputs);
        }
    }

    /// Caches a room's fear and auras, from the modifiers that have been gathered.
    fn summarise_fear(&mut self, room: usize, world: WorldRef<'_>, scratch: &mut ScratchSpace) {
        let ScratchSpace { contributions, rooms, auras, .. } = scratch;
        rooms.clear();
        auras.clear();
        modifiers::for_each_phase_group(world, Subject::Room(room), self.phases, contributions, |phases, modifiers| {
            for it in modifiers.iter().filter(|it| it.stat == Stat::Fear && it.amount > Amount::ZERO) {
                if let Subject::Inhabitant(who) = it.from {
                    auras.push((phases, (world.inhabitants[who].species, fear_levels(it.amount))));
                }
            }
            push_phased(rooms, phases, stat_summary::summarise_room(world, room, modifiers));
        });
        let fear = if self.auras.row(room) == auras { self.rooms.changes(room, rooms, |&it| it) } else { Phases::ALL };
        self.for_each_phase(fear, |rates| rates.fear_sample = None);
        self.rooms.replace(room, rooms);
        self.auras.replace(room, auras);
    }

    /// Caches what a room makes and how it crafts, from the modifiers that have been gathered.
    fn summarise_work(&mut self, room: usize, world: WorldRef<'_>, scratch: &mut ScratchSpace) {
        let ScratchSpace { contributions, lines, output_bonuses, output_sums, craft_stats, .. } = scratch;
        lines.clear();
        output_bonuses.clear();
        craft_stats.clear();
        modifiers::for_each_phase_group(world, Subject::Room(room), self.phases, contributions, |phases, modifiers| {
            production::for_each_line(world, modifiers, room, |line, _| match line.product {
                // A share must come after the lines that it is a share of, so it is never merged with an earlier equal
                // line.
                Product::Shared(_) => lines.push((phases, line)),
                _ => push_phased(lines, phases, line),
            });
            OutputBonus::sum_into(output_sums, modifiers);
            output_sums.drain(..).for_each(|it| push_phased(output_bonuses, phases, it));
            let craft = stat_summary::summarise_craft(world, modifiers);
            craft_stats.extend((craft != CraftStats::default()).then_some((phases, craft)));
        });
        self.for_each_phase(Phases::ALL, |rates| rates.dirty_rooms.insert(room));
        self.lines.replace(room, lines);
        self.output_bonuses.replace(room, output_bonuses);
        self.craft_stats.replace(room, craft_stats);
    }

    /// Collects the modifiers on a subject into `scratch.contributions`.
    #[inline]
    fn gather_into(
        &mut self,
        subject: Subject,
        filter: ClauseFilter<'_>,
        world: WorldRef<'_>,
        scratch: &mut ScratchSpace,
    ) {
        modifiers::gather(world, subject, &self.active, filter, &mut self.global_counts, &mut scratch.contributions);
        if world.derived.trace.is_some() {
            scratch.recomputed.push(subject);
        }
    }
}
