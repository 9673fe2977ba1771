//! Turns standing rules into a list of modifiers for each subject. Rates are summed from these lists and breakdowns
//! are printed from them, so the two can't disagree.

use alloc::vec::Vec;
use core::cmp::Reverse;

use blunderdark_kernel::{collections::JaggedVec, content::Index, simulation::Phases, values::Amount};

use crate::{
    derived::{
        active_clauses::{self, ActiveClause, ActiveClauses, ClauseFilter, zone_of},
        conditions,
        global_counts::GlobalCounts,
        scopes,
    },
    rules::{
        clause::{Clause, Destination},
        rule::Rule,
        scope::{Area, Scope},
        stat::{Layer, Occasion, Stat},
        tags::HolderKind,
    },
    state::{WorldRef, holder::Subject},
};

/// One modifier that applies to a subject, with its rule and its holder.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Contribution {
    pub(crate) stat: Stat,
    pub(crate) amount: Amount,
    pub(crate) layer: Layer,
    pub(crate) rule: Index<Rule>,
    pub(crate) from: Subject,
}

/// The modifiers that apply to one subject.
#[derive(Debug, Default)]
pub(super) struct Contributions {
    /// The modifiers that apply in every requested phase.
    pub(super) always: Vec<Contribution>,
    /// The modifiers that apply in only some requested phases. Their stacking with the others is not resolved yet.
    in_some_phases: Vec<(Phases, Contribution)>,
    /// A buffer in which the two lists are merged for one group of phases.
    scratch: Vec<Contribution>,
    /// Whether the subject passes the filter of each clause whose `to` is nested, sorted by clause. The answer is the
    /// same for every holder of the clause, so it is memoised.
    nested_results: Vec<(Index<Clause>, bool)>,
}

pub(crate) fn sum(contributions: &[Contribution], stat: Stat) -> Amount {
    contributions.iter().filter(|it| it.stat == stat).map(|it| it.amount).sum()
}

/// The modifiers that currently apply to a set of subjects. Each subject's list is sorted by holder.
#[derive(Debug, Default)]
pub(crate) struct ModifierTable {
    /// The [packed](Subject::pack) subjects that have any modifier, in ascending order.
    subjects: Vec<u16>,
    lists: JaggedVec<Contribution>,
}

impl ModifierTable {
    pub(crate) fn on(&self, subject: Subject) -> &[Contribution] {
        self.subjects.binary_search(&subject.pack()).map_or(&[], |index| self.lists.row(index))
    }

    /// Lists the subjects that have any modifier, in ascending order.
    pub(crate) fn subjects(&self) -> impl Iterator<Item = Subject> {
        self.subjects.iter().copied().map(Subject::unpack)
    }

    pub(crate) fn sum(&self, subject: Subject, stat: Stat) -> Amount {
        sum(self.on(subject), stat)
    }
}

impl ClauseFilter<'_> {
    /// Returns a filter that passes these stats, and perhaps others. The stats must all be read on the same occasion.
    pub(crate) fn for_stats(stats: &[Stat]) -> Self {
        let occasion = stats.first().map_or(Occasion::Always, |stat| stat.occasion());
        Self { stat_filter: stats.iter().copied().collect(), ..occasion.into() }
    }
}

/// Computes the modifiers on `subjects`, which must be in ascending order, without using the stat cache.
pub(crate) fn modifier_table<'f>(
    world: WorldRef<'_>,
    filter: impl Into<ClauseFilter<'f>>,
    subjects: impl IntoIterator<Item = Subject>,
) -> ModifierTable {
    let (filter, mut global_counts) = (filter.into(), GlobalCounts::default());
    if !world.derived.in_use.stat_filter.intersects(filter.stat_filter) {
        return ModifierTable::default();
    }
    let active = active_clauses::collect_all_shared(world, filter, &mut global_counts);
    let mut reached = Vec::with_capacity(64);
    for it in subjects {
        if has_own_modifiers(world, it, filter) || active.may_reach(it.holder_kind(), world.room_of(it)) {
            reached.push(it);
        }
    }
    fill_table(world, filter, &reached, &active, global_counts)
}

fn fill_table(
    world: WorldRef<'_>,
    filter: ClauseFilter<'_>,
    subjects: &[Subject],
    active: &ActiveClauses,
    mut global_counts: GlobalCounts,
) -> ModifierTable {
    let (mut table, mut contributions, mut lists) = (ModifierTable::default(), Contributions::default(), Vec::new());
    for &subject in subjects {
        gather_with_global_bonuses(world, subject, active, filter, &mut global_counts, &mut contributions);
        if !contributions.always.is_empty() {
            contributions.always.sort_by_key(|it| it.from);
            lists.extend(contributions.always.iter().map(|&it| (table.subjects.len() as u16, it)));
            table.subjects.push(subject.pack());
        }
    }
    table.lists.refill(&lists);
    table
}

/// Whether a subject's own rules may modify a stat that the filter passes.
#[inline]
fn has_own_modifiers(world: WorldRef<'_>, subject: Subject, filter: ClauseFilter<'_>) -> bool {
    world.profile(subject).map_or(world.derived.dungeon_stat_filter, |it| it.stat_filter).intersects(filter.stat_filter)
}

/// Fills `contributions` with every modifier on a target in the current phase, including the global bonuses.
#[inline]
pub(super) fn gather_with_global_bonuses(
    world: WorldRef<'_>,
    target: Subject,
    active: &ActiveClauses,
    filter: ClauseFilter<'_>,
    global_counts: &mut GlobalCounts,
    contributions: &mut Contributions,
) {
    gather(world, target, active, ClauseFilter { phases: None, ..filter }, global_counts, contributions);
    if !active.global_bonuses().is_empty()
        && target.holder_kind() == HolderKind::Room
        && scopes::is_visible_to_rules(world, target)
    {
        for it in active.global_bonuses() {
            let clause = &world.content.clauses[it.clause];
            add_clause(
                world,
                *it,
                clause,
                &world.content.rules[clause.rule],
                Phases::of(world.derived.phase),
                target,
                contributions,
            );
        }
    }
}

/// Fills `contributions` with every cached modifier on a subject. The stat cache must be up to date.
pub(super) fn regather(world: WorldRef<'_>, on: Subject, contributions: &mut Contributions) {
    gather_with_global_bonuses(
        world,
        on,
        &world.stat_cache().active,
        Occasion::Always.into(),
        &mut GlobalCounts::default(),
        contributions,
    );
}

/// Fills `contributions` with the modifiers on a target, except for the global bonuses.
#[inline]
pub(super) fn gather(
    world: WorldRef<'_>,
    target: Subject,
    active: &ActiveClauses,
    filter: ClauseFilter<'_>,
    global_counts: &mut GlobalCounts,
    contributions: &mut Contributions,
) {
    let phases = active_clauses::phases_of(world, filter);
    contributions.always.clear();
    contributions.in_some_phases.clear();
    contributions.nested_results.clear();
    if has_own_modifiers(world, target, filter) {
        active_clauses::for_each_active(world, target, false, filter, global_counts, |it, clause, rule| {
            add_clause(world, it, clause, rule, phases, target, contributions)
        });
    }
    let (holder_kind, room) = (target.holder_kind(), world.room_of(target));
    let [everywhere, sent, held]: [&[ActiveClause]; 3] = match (holder_kind, room) {
        (HolderKind::Dungeon, _) => [&[], active.routed_to(None), &[]],
        (_, None) => [active.routed_to_every(holder_kind), &[], &[]],
        _ => [active.routed_to_every(holder_kind), active.routed_to(room), active.by_source.row(zone_of(room))],
    };
    let tags = world.tags(target);
    for (list, is_held_here) in [(everywhere, false), (sent, false), (held, true)] {
        for &it in list {
            let clause = &world.content.clauses[it.clause];
            let is_meant = clause.holder_kind == holder_kind
                && clause.target_tags.is_none_or(|wanted| tags.intersects(wanted))
                && clause.stat_filter.intersects(filter.stat_filter)
                && (!is_held_here || clause.destination == Destination::Area(Area::Here));
            if is_meant && reaches(world, it, clause, target, room, contributions) {
                add_clause(world, it, clause, &world.content.rules[clause.rule], phases, target, contributions);
            }
        }
    }
}

/// Splits the phases in `left` into groups in which the same modifiers apply, and visits each group with its modifiers.
#[inline]
pub(super) fn for_each_phase_group(
    world: WorldRef<'_>,
    on: Subject,
    mut left: Phases,
    Contributions { always, in_some_phases, scratch, .. }: &mut Contributions,
    mut visit: impl FnMut(Phases, &[Contribution]),
) {
    while let Some(phase) = left.iter().next() {
        let mut group = left;
        if !in_some_phases.is_empty() {
            scratch.clone_from(always);
        }
        for &(phases, it) in in_some_phases.iter() {
            group = if phases.has(phase) { group & phases } else { group.without(phases) };
            if phases.has(phase) {
                add_contribution(world, it, &world.content.rules[it.rule], on, scratch);
            }
        }
        visit(group, if in_some_phases.is_empty() { always } else { scratch });
        left = left.without(group);
    }
}

/// Whether a shared clause applies to a target in a room to which the clause has been routed.
#[inline]
fn reaches(
    world: WorldRef<'_>,
    active: ActiveClause,
    clause: &Clause,
    target: Subject,
    room: Option<usize>,
    contributions: &mut Contributions,
) -> bool {
    let Destination::Area(area) = clause.destination else { return true };
    let is_in = |it| !matches!(area, Area::Floor | Area::Dungeon) || scopes::is_visible_to_rules(world, it);
    let Some(to) = &clause.to else { return is_in(target) };
    let Some(it) = (if to.member_kind == clause.holder_kind { Some(target) } else { room.map(Subject::Room) }) else {
        return false;
    };
    if !(to.prefilter.is_none_or(|tags| world.tags(it).intersects(tags)) && is_in(it)) {
        return false;
    }
    if to.is_nested {
        accepts_memoised(world, active, to, it, contributions)
    } else {
        scopes::accepts(world, to, active.holder(), it)
    }
}

/// Does the work of [`scopes::accepts`] for a nested scope, evaluating its condition only once for each clause.
#[cold]
fn accepts_memoised(
    world: WorldRef<'_>,
    active: ActiveClause,
    to: &Scope,
    it: Subject,
    contributions: &mut Contributions,
) -> bool {
    let index = contributions.nested_results.binary_search_by_key(&active.clause, |it| it.0).unwrap_or_else(|index| {
        contributions.nested_results.insert(index, (active.clause, conditions::holds(world, &to.residual, it)));
        index
    });
    contributions.nested_results[index].1 && !(to.others && it == active.holder())
}

/// Adds the modifiers of an active clause to the list that suits the phases in which they apply.
#[inline]
fn add_clause(
    world: WorldRef<'_>,
    it: ActiveClause,
    clause: &Clause,
    rule: &Rule,
    wanted: Phases,
    on: Subject,
    contributions: &mut Contributions,
) {
    let (phases, from) = (clause.phases & wanted, it.holder());
    let new = clause.modifiers.iter().map(|modifier| {
        let amount = modifier.amount.times(it.multiplier.into());
        Contribution { stat: modifier.stat, amount, layer: rule.layer, rule: clause.rule, from }
    });
    match phases {
        Phases::NONE => {}
        _ if phases != wanted => contributions.in_some_phases.extend(new.map(|new| (phases, new))),
        _ if rule.stack.is_none() => contributions.always.extend(new),
        _ => new.for_each(|new| resolve_stacking(world, new, on, &mut contributions.always)),
    }
}

#[inline]
fn add_contribution(
    world: WorldRef<'_>,
    new: Contribution,
    rule: &Rule,
    on: Subject,
    contributions: &mut Vec<Contribution>,
) {
    if rule.stack.is_none() { contributions.push(new) } else { resolve_stacking(world, new, on, contributions) }
}

/// Adds a modifier whose rule has a `stack`. Among the modifiers of one stat that share a stack, only one counts: the
/// subject's own before any other, then the strongest, and then the oldest holder's.
fn resolve_stacking(world: WorldRef<'_>, new: Contribution, on: Subject, contributions: &mut Vec<Contribution>) {
    let stack = |it: &Contribution| world.content.rules[it.rule].stack;
    let strength =
        |it: &Contribution| (it.from == on, it.amount.max(-it.amount), it.amount, Reverse((it.from, it.rule)));
    match contributions.iter_mut().find(|old| old.stat == new.stat && stack(old) == stack(&new)) {
        Some(old) if strength(&new) > strength(old) => *old = new,
        Some(_) => {}
        None => contributions.push(new),
    }
}
