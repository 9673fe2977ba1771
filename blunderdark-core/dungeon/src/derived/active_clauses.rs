//! Which clauses stand, and where those that are shared are sent.

use alloc::vec::Vec;

use blunderdark_kernel::{
    collections::JaggedVec,
    content::{Bounds, Index},
    simulation::Phases,
};

use crate::{
    derived::global_counts::{GlobalCounts, GlobalQuery},
    rules::{
        clause::{Clause, Destination},
        rule::Rule,
        scope::Area,
        stat::{Occasion, StatFilter},
        tags::HolderKind,
    },
    state::{
        WorldRef,
        holder::{Profile, Subject},
    },
};

/// The clauses that are wanted.
#[derive(Clone, Copy)]
pub(crate) struct ClauseFilter<'a> {
    pub(crate) occasion: Occasion,
    pub(crate) stat_filter: StatFilter,
    /// Without any, those of the present phase.
    pub(crate) phases: Option<Phases>,
    pub(crate) rule_filter: Option<&'a dyn Fn(&Rule) -> bool>,
}

impl From<Occasion> for ClauseFilter<'_> {
    fn from(occasion: Occasion) -> Self {
        Self { occasion, stat_filter: StatFilter::ALL, phases: None, rule_filter: None }
    }
}

/// A clause whose condition holds, and how many times over it counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct ActiveClause {
    holder: u16,
    pub(super) clause: Index<Clause>,
    pub(super) multiplier: i32,
}

impl ActiveClause {
    #[inline]
    pub(super) fn new(holder: Subject, clause: usize, multiplier: i32) -> Self {
        Self { holder: holder.pack(), clause: Index::new(clause), multiplier }
    }

    #[inline]
    pub(super) fn holder(self) -> Subject {
        Subject::unpack(self.holder)
    }
}

/// The number of a *cell*: a room with those in it, or without one, the dungeon with the idle.
#[inline]
pub(super) fn zone_of(room: Option<usize>) -> usize {
    room.map_or(0, |room| room + 1)
}

/// Some of the shared clauses that leave their cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Routing {
    /// Those that go the same way whatever the layout.
    Global,
    All,
}

impl Routing {
    /// The fewest that take in a clause with this aim.
    pub(super) fn of(destination: Destination) -> Option<Self> {
        match destination {
            Destination::Holder | Destination::Area(Area::Here) => None,
            Destination::GlobalBonuses | Destination::Dungeon | Destination::Area(Area::Dungeon) => Some(Self::Global),
            Destination::Area(_) => Some(Self::All),
        }
    }
}

/// The shared clauses that stand.
#[derive(Clone, Debug, Default)]
pub(super) struct ActiveClauses {
    /// By the cell of their holder.
    pub(super) by_source: JaggedVec<ActiveClause>,
    /// Those that leave it, by where they go: to every room, to every inhabitant, to the climate, and then to each cell.
    by_destination: JaggedVec<ActiveClause>,
}

impl ActiveClauses {
    #[inline]
    pub(super) fn routed_to_every(&self, holder_kind: HolderKind) -> &[ActiveClause] {
        self.by_destination.row(holder_kind as usize)
    }

    #[inline]
    pub(super) fn routed_to(&self, room: Option<usize>) -> &[ActiveClause] {
        self.by_destination.row(3 + zone_of(room))
    }

    /// Whether any of them could land on something of this sort in this room.
    #[inline]
    pub(super) fn may_reach(&self, holder_kind: HolderKind, room: Option<usize>) -> bool {
        let lists = || {
            [
                self.routed_to_every(holder_kind),
                self.global_bonuses(),
                self.routed_to(room),
                self.by_source.row(zone_of(room)),
            ]
        };
        !self.by_source.is_empty() && lists().iter().any(|list| !list.is_empty())
    }

    pub(super) fn global_bonuses(&self) -> &[ActiveClause] {
        self.by_destination.row(2)
    }

    /// Follows the going of an inhabitant. What it held no longer counts, and is found to be gone when its cell is reworked.
    pub(super) fn remove_inhabitant(&mut self, gone: usize) {
        for it in self.by_source.items_mut() {
            match it.holder() {
                Subject::Inhabitant(who) if who == gone => {
                    *it = ActiveClause::new(Subject::Dungeon, it.clause.as_usize(), 0)
                }
                Subject::Inhabitant(who) if who > gone => it.holder -= 1,
                _ => {}
            }
        }
    }

    /// Follows a change to what is held, or to the layout.
    pub(super) fn route(&mut self, routing: Routing, world: WorldRef<'_>) {
        let (mut routed, mut space) = (Vec::with_capacity(256), Vec::new());
        for (from, &it) in self.by_source.iter() {
            let clause = &world.content.clauses[it.clause];
            match (clause.destination, from.checked_sub(1)) {
                (Destination::GlobalBonuses, _) => routed.push((2, it)),
                (Destination::Dungeon, _) => routed.push((3, it)),
                (Destination::Area(Area::Dungeon), _) => routed.push((clause.holder_kind as u16, it)),
                (Destination::Holder | Destination::Area(Area::Here), _) | (_, None) => {}
                (Destination::Area(_), _) if routing == Routing::Global => {}
                (Destination::Area(area), Some(here)) => {
                    space.clear();
                    for rooms in world.rooms_in(area, &[here as u16], &mut space) {
                        routed.extend(rooms.iter().map(|room| (4 + room, it)));
                    }
                }
            }
        }
        if routing == Routing::All {
            return self.by_destination.refill(&routed);
        }
        let mut list = Vec::with_capacity(routed.len());
        for owner in 0..4 {
            list.clear();
            list.extend(routed.iter().filter(|it| it.0 == owner).map(|it| it.1));
            self.by_destination.replace(owner.into(), &list);
        }
    }
}

impl<'a> WorldRef<'a> {
    /// Visits the clauses that stand for a holder: those that it shares, or those on itself.
    #[inline]
    pub(super) fn for_each_active(
        self,
        holder: Subject,
        are_shared: bool,
        filter: ClauseFilter<'_>,
        global_counts: &mut GlobalCounts,
        mut visit: impl FnMut(ActiveClause, &'a Clause, &'a Rule),
    ) {
        let (content, phases) = (self.content, self.phases_of(filter));
        for &held in self.state.entries(holder) {
            let entry = &content.entries[held];
            let range = entry.clauses.range(filter.occasion, are_shared);
            if range.is_empty()
                || !entry.clauses.stat_filter.intersects(filter.stat_filter)
                || !self.is_in_force(holder, held)
            {
                continue;
            }
            let status = entry.status.filter(|&status| content.statuses[status].stacks > 1);
            let stacks = status.map_or(1, |status| self.statuses.get(self.holder(holder), status).stacks);
            for (index, clause) in range.clone().zip(&content.clauses[range]) {
                let rule = &content.rules[clause.rule];
                let is_wanted =
                    clause.stat_filter.intersects(filter.stat_filter) && clause.phases & phases != Phases::NONE;
                if !is_wanted || filter.rule_filter.is_some_and(|admits| !admits(rule)) {
                    continue;
                }
                let stands = if clause.has_global_condition {
                    global_counts.answer(GlobalQuery::Holds(index as u16), self) > 0
                } else {
                    self.holds(&clause.condition, holder)
                };
                let multiplier = if stands && rule.has_multiplier {
                    self.multiplier_of(index, holder, global_counts)
                } else {
                    stands.into()
                };
                if multiplier != 0 {
                    visit(ActiveClause::new(holder, index, multiplier * i32::from(stacks)), clause, rule);
                }
            }
        }
    }

    #[inline]
    pub(super) fn phases_of(self, filter: ClauseFilter<'_>) -> Phases {
        filter.phases.unwrap_or(Phases::of(self.derived.phase))
    }

    fn multiplier_of(self, index: usize, holder: Subject, global_counts: &mut GlobalCounts) -> i32 {
        let clause = &self.content.clauses[index];
        let rule = &self.content.rules[clause.rule];
        let depth = |above: u8| self.room_of(holder).map_or(0, |room| self.rooms[room].floor.saturating_sub(above));
        let each = match &clause.per {
            _ if !self.is_switched_on(holder, clause.rule) => 0,
            None => 1,
            Some(per) if clause.has_global_count => {
                let own = usize::from(per.others && self.is_globally_counted(per, holder));
                global_counts
                    .answer(GlobalQuery::Count(index as u16), self)
                    .saturating_sub(own)
                    .min(per.max.unwrap_or(u16::MAX).into())
            }
            Some(per) => self.count_in(per, holder, Bounds::EVERY),
        };
        each as i32 * i32::from(rule.per_floor_below.map_or(1, depth))
    }

    /// Adds the shared clauses that stand for the holders in a cell.
    pub(super) fn collect_shared_in(
        self,
        room: Option<usize>,
        filter: ClauseFilter<'_>,
        global_counts: &mut GlobalCounts,
        all: &mut Vec<ActiveClause>,
    ) {
        let mut share = |holder| {
            if self.profile(holder).is_none_or(|it| it.shared_occasions.contains(filter.occasion)) {
                self.collect_shared_by(holder, filter, global_counts, all);
            }
        };
        share(room.map_or(Subject::Dungeon, Subject::Room));
        let occupancy = &self.derived.occupancy;
        match room {
            Some(room) => occupancy.occupants(room).map(Subject::Inhabitant).for_each(share),
            None => (0..self.inhabitants.len())
                .filter(|&it| occupancy.location(it).is_none())
                .map(Subject::Inhabitant)
                .for_each(share),
        }
    }

    #[inline(never)]
    fn collect_shared_by(
        self,
        holder: Subject,
        filter: ClauseFilter<'_>,
        global_counts: &mut GlobalCounts,
        all: &mut Vec<ActiveClause>,
    ) {
        self.for_each_active(holder, true, filter, global_counts, |it, _, _| all.push(it));
    }

    /// The shared clauses of the whole dungeon, from scratch.
    pub(super) fn collect_all_shared(
        self,
        filter: ClauseFilter<'_>,
        global_counts: &mut GlobalCounts,
    ) -> ActiveClauses {
        let (mut held, mut active) = (Vec::with_capacity(32), ActiveClauses::default());
        let shares = |it: &Profile| {
            it.stat_filter.intersects(filter.stat_filter) && it.shared_occasions.contains(filter.occasion)
        };
        let may_share = |holder_kind| self.derived.in_use.may_share(holder_kind, filter.occasion, filter.stat_filter);
        if may_share(HolderKind::Dungeon) {
            self.collect_shared_by(Subject::Dungeon, filter, global_counts, &mut held);
        }
        if may_share(HolderKind::Room) {
            let rooms = self.rooms.iter().enumerate().filter(|(_, it)| shares(&it.profile));
            rooms.for_each(|(room, _)| self.collect_shared_by(Subject::Room(room), filter, global_counts, &mut held));
        }
        if may_share(HolderKind::Inhabitant) {
            let inhabitants = self.inhabitants.iter().enumerate().filter(|(_, it)| shares(&it.profile));
            inhabitants.for_each(|(who, _)| {
                self.collect_shared_by(Subject::Inhabitant(who), filter, global_counts, &mut held)
            });
        }
        if !held.is_empty() {
            active
                .by_source
                .refill(&Vec::from_iter(held.iter().map(|&it| (zone_of(self.room_of(it.holder())) as u16, it))));
            active.route(Routing::All, self);
        }
        active
    }
}
