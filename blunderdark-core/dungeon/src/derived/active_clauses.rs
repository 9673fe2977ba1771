//! Finds the clauses whose conditions hold, and routes the shared ones to the rooms that they reach.
//!
//! A clause is *shared* if it applies to something other than its holder. Routing indexes shared clauses by
//! destination, so that a subject need only look at the few that can reach it.

use alloc::vec::Vec;

use blunderdark_kernel::{
    collections::JaggedVec,
    content::{Bounds, Index},
    simulation::Phases,
    values::Amount,
};

use crate::{
    derived::{
        conditions,
        global_counts::{self, GlobalCounts, GlobalQuery},
        scopes,
    },
    rules::{
        clause::{Clause, Destination},
        rule::Rule,
        scope::Area,
        stat::{Occasion, Stat, StatFilter},
        tags::{HolderKind, Tags},
    },
    state::{
        WorldRef,
        holder::{Profile, Subject},
    },
};

/// Selects the clauses that a caller wants.
#[derive(Clone, Copy)]
pub(crate) struct ClauseFilter<'a> {
    pub(crate) occasion: Occasion,
    pub(crate) stat_filter: StatFilter,
    /// The phases that are wanted. `None` means the current phase.
    pub(crate) phases: Option<Phases>,
    pub(crate) rule_filter: Option<&'a dyn Fn(&Rule) -> bool>,
}

impl From<Occasion> for ClauseFilter<'_> {
    fn from(occasion: Occasion) -> Self {
        Self { occasion, stat_filter: StatFilter::ALL, phases: None, rule_filter: None }
    }
}

/// A clause whose condition holds for a holder, and how many times it counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct ActiveClause {
    /// The holder, [packed](Subject::pack).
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

/// Returns the index of a *zone*. A zone is a room with its occupants. Zone 0, for `None`, is the dungeon with the
/// inhabitants that are in no room.
#[inline]
pub(super) fn zone_of(room: Option<usize>) -> usize {
    room.map_or(0, |room| room + 1)
}

/// Which of the shared clauses must be routed again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Routing {
    /// Only the clauses whose destination does not depend on the layout.
    Global,
    All,
}

impl Routing {
    /// Returns the least routing that covers a clause with this destination, or `None` if the clause stays in its zone.
    pub(super) fn of(destination: Destination) -> Option<Self> {
        match destination {
            Destination::Holder | Destination::Area(Area::Here) => None,
            Destination::GlobalBonuses | Destination::Dungeon | Destination::Area(Area::Dungeon) => Some(Self::Global),
            Destination::Area(_) => Some(Self::All),
        }
    }
}

/// The active clauses that apply to something other than their holder, by source and by destination.
#[derive(Clone, Debug, Default)]
pub(super) struct ActiveClauses {
    /// The clauses, indexed by the zone of their holder.
    pub(super) by_source: JaggedVec<ActiveClause>,
    /// The clauses that leave their zone. Row 0 goes to every room, row 1 to every inhabitant and row 2 to the global
    /// bonuses. One row for each zone follows.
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

    /// Whether any shared clause could apply to a subject of this kind in this room. It may give false positives.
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

    /// Renumbers the holders after an inhabitant is removed. Its own clauses stay with a multiplier of 0, so that
    /// recomputing their zone sees the difference and marks their targets dirty.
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

    /// Rebuilds `by_destination` from `by_source`, after the active clauses or the layout have changed.
    pub(super) fn route(&mut self, routing: Routing, world: WorldRef<'_>) {
        let (mut routed, mut buffer) = (Vec::with_capacity(256), Vec::new());
        for (from, &it) in self.by_source.iter() {
            let clause = &world.content.clauses[it.clause];
            match (clause.destination, from.checked_sub(1)) {
                (Destination::GlobalBonuses, _) => routed.push((2, it)),
                (Destination::Dungeon, _) => routed.push((3, it)),
                (Destination::Area(Area::Dungeon), _) => routed.push((clause.holder_kind as u16, it)),
                (Destination::Holder | Destination::Area(Area::Here), _) | (_, None) => {}
                (Destination::Area(_), _) if routing == Routing::Global => {}
                (Destination::Area(area), Some(here)) => {
                    buffer.clear();
                    for rooms in scopes::rooms_in(world, area, &[here as u16], &mut buffer) {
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

/// Visits a holder's active clauses: the shared ones if `are_shared`, and otherwise those that apply to the holder.
#[inline]
pub(super) fn for_each_active<'a>(
    world: WorldRef<'a>,
    holder: Subject,
    are_shared: bool,
    filter: ClauseFilter<'_>,
    global_counts: &mut GlobalCounts,
    mut visit: impl FnMut(ActiveClause, &'a Clause, &'a Rule),
) {
    let (content, phases) = (world.content, phases_of(world, filter));
    let is_away = world.tags(holder).intersects(Tags::AWAY);
    for &held in world.state.entries(holder) {
        let entry = &content.entries[held];
        let range = entry.clauses.range(filter.occasion, are_shared);
        if range.is_empty()
            || !entry.clauses.stat_filter.intersects(filter.stat_filter)
            || is_away && !world.is_in_force(holder, held)
        {
            continue;
        }
        let status = entry.status.filter(|&status| content.statuses[status].stacks > 1);
        let stacks = status.map_or(1, |status| world.statuses.get(world.holder(holder), status).stacks);
        for (index, clause) in range.clone().zip(&content.clauses[range]) {
            let rule = &content.rules[clause.rule];
            let is_wanted = clause.stat_filter.intersects(filter.stat_filter) && clause.phases & phases != Phases::NONE;
            if !is_wanted || filter.rule_filter.is_some_and(|admits| !admits(rule)) {
                continue;
            }
            let is_active = if clause.has_global_condition {
                global_counts.answer(GlobalQuery::Holds(index as u16), world) > 0
            } else {
                conditions::holds(world, &clause.condition, holder)
            };
            let multiplier = if is_active && rule.has_multiplier {
                multiplier_of(world, index, holder, global_counts)
            } else {
                is_active.into()
            };
            if multiplier != 0 {
                visit(ActiveClause::new(holder, index, multiplier * i32::from(stacks)), clause, rule);
            }
        }
    }
}

/// Lists the stats that these global bonuses modify in the current phase, each with its whole amount. A rule with a
/// `stack` key counts once, however many hold it.
#[inline]
pub(super) fn modifiers_now(world: WorldRef<'_>, active: &[ActiveClause]) -> impl Iterator<Item = (Stat, Amount)> {
    let counts = move |&(nth, it): &(usize, &ActiveClause)| {
        let rule = &world.content.rules[world.content.clauses[it.clause].rule];
        rule.stack.is_none() || active[..nth].iter().all(|earlier| earlier.clause != it.clause)
    };
    let clauses =
        active.iter().enumerate().filter(counts).map(move |(_, it)| (&world.content.clauses[it.clause], it.multiplier));
    clauses.filter(move |it| it.0.phases.has(world.derived.phase)).flat_map(|(clause, multiplier)| {
        clause.modifiers.iter().map(move |it| (it.stat, it.amount.times(multiplier.into())))
    })
}

#[inline]
pub(super) fn phases_of(world: WorldRef<'_>, filter: ClauseFilter<'_>) -> Phases {
    filter.phases.unwrap_or(Phases::of(world.derived.phase))
}

/// Returns how many times a clause counts for a holder, by its `per`, its `perStock` and its depth. A rule that is
/// switched off gives 0.
fn multiplier_of(world: WorldRef<'_>, index: usize, holder: Subject, global_counts: &mut GlobalCounts) -> i32 {
    let clause = &world.content.clauses[index];
    let rule = &world.content.rules[clause.rule];
    let depth = |above: u8| world.room_of(holder).map_or(0, |room| world.rooms[room].floor.saturating_sub(above));
    let each = match &clause.per {
        _ if !world.is_switched_on(holder, clause.rule) => 0,
        None => 1,
        Some(per) if clause.has_global_count => {
            let own = usize::from(per.others && global_counts::is_globally_counted(world, per, holder));
            global_counts
                .answer(GlobalQuery::Count(index as u16), world)
                .saturating_sub(own)
                .min(per.max.unwrap_or(u16::MAX).into())
        }
        Some(per) => scopes::count_in(world, per, holder, Bounds::EXACT_COUNT),
    };
    let steps = rule.per_stock.map_or(1, |it| it.steps(world.sampled_stocks[it.resource.as_usize()]));
    // The limit leaves room for the 100 stacks of a status.
    (each as i32 * i32::from(rule.per_floor_below.map_or(1, depth))).saturating_mul(steps).min(i32::MAX / 100)
}

/// Appends to `all` the active shared clauses of every holder in the zone of `room`.
pub(super) fn collect_shared_in(
    world: WorldRef<'_>,
    room: Option<usize>,
    filter: ClauseFilter<'_>,
    global_counts: &mut GlobalCounts,
    all: &mut Vec<ActiveClause>,
) {
    let mut share = |holder| {
        if world.profile(holder).is_none_or(|it| it.shared_occasions.contains(filter.occasion)) {
            collect_shared_by(world, holder, filter, global_counts, all);
        }
    };
    share(room.map_or(Subject::Dungeon, Subject::Room));
    let occupancy = &world.derived.occupancy;
    match room {
        Some(room) => occupancy.occupants(room).map(Subject::Inhabitant).for_each(share),
        None => (0..world.inhabitants.len())
            .filter(|&it| occupancy.location(it).is_none())
            .map(Subject::Inhabitant)
            .for_each(share),
    }
}

fn collect_shared_by(
    world: WorldRef<'_>,
    holder: Subject,
    filter: ClauseFilter<'_>,
    global_counts: &mut GlobalCounts,
    all: &mut Vec<ActiveClause>,
) {
    // A room that is wrecked, cut off or coming down gives nothing to anyone.
    if !matches!(holder, Subject::Room(_)) || world.tags(holder).intersects(Tags::WORKING) {
        for_each_active(world, holder, true, filter, global_counts, |it, _, _| all.push(it));
    }
}

/// Collects and routes the active shared clauses of the whole dungeon, without using the stat cache.
pub(super) fn collect_all_shared(
    world: WorldRef<'_>,
    filter: ClauseFilter<'_>,
    global_counts: &mut GlobalCounts,
) -> ActiveClauses {
    let (mut held, mut active) = (Vec::with_capacity(32), ActiveClauses::default());
    let shares =
        |it: &Profile| it.stat_filter.intersects(filter.stat_filter) && it.shared_occasions.contains(filter.occasion);
    let may_share = |holder_kind| world.derived.in_use.may_share(holder_kind, filter.occasion, filter.stat_filter);
    if may_share(HolderKind::Dungeon) && world.derived.dungeon_stat_filter.intersects(filter.stat_filter) {
        collect_shared_by(world, Subject::Dungeon, filter, global_counts, &mut held);
    }
    if may_share(HolderKind::Room) {
        let rooms = world.rooms.iter().enumerate().filter(|(_, it)| shares(&it.profile));
        rooms.for_each(|(room, _)| collect_shared_by(world, Subject::Room(room), filter, global_counts, &mut held));
    }
    if may_share(HolderKind::Inhabitant) {
        let inhabitants = world.inhabitants.iter().enumerate().filter(|(_, it)| shares(&it.profile));
        inhabitants
            .for_each(|(who, _)| collect_shared_by(world, Subject::Inhabitant(who), filter, global_counts, &mut held));
    }
    if !held.is_empty() {
        active
            .by_source
            .refill(&Vec::from_iter(held.iter().map(|&it| (zone_of(world.room_of(it.holder())) as u16, it))));
        active.route(Routing::All, world);
    }
    active
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn removing_an_inhabitant_cancels_its_clauses_and_renumbers_later_holders() {
        let holders = [Subject::Room(1), Subject::Inhabitant(0), Subject::Inhabitant(1), Subject::Inhabitant(2)];
        let mut active = ActiveClauses::default();
        active.by_source.refill(&holders.map(|holder| (0, ActiveClause::new(holder, 5, 3))));
        active.remove_inhabitant(1);
        let left = Vec::from_iter(active.by_source.row(0).iter().map(|it| (it.holder(), it.multiplier)));
        assert_eq!(
            left,
            [(Subject::Room(1), 3), (Subject::Inhabitant(0), 3), (Subject::Dungeon, 0), (Subject::Inhabitant(1), 3)]
        );
    }
}
