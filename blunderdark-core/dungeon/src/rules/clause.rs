//! Clauses: the form in which the game applies a standing rule.
//!
//! A rule is split so that all the modifiers of a clause belong to one kind of holder and are read on one occasion. A
//! rule that tests the phase of the day also gets separate clauses for each phase, with that test already evaluated, so
//! that stats can be cached for every phase at once.

use alloc::vec::Vec;
use core::ops;

use blunderdark_kernel::{content::Index, simulation::Phases};

use super::change_mask::ChangeKind;
use crate::rules::{
    change_mask::ChangeMask,
    condition::{Condition, Test, phases_named, specialised_for},
    dependencies::{Dependencies, Distance},
    entry::Entry,
    modifier::Modifier,
    rule::Rule,
    scope::{Area, Scope},
    stat::{Occasion, Occasions, Stat, StatFilter},
    tags::{HolderKind, Tags},
};

/// The part of a standing rule that applies to one kind of holder, on one occasion, in one set of phases.
#[derive(Debug)]
pub(crate) struct Clause {
    pub(crate) rule: Index<Rule>,
    /// The kind of holder whose stats the modifiers change.
    pub(crate) holder_kind: HolderKind,
    pub(crate) destination: Destination,
    pub(crate) stat_filter: StatFilter,
    pub(crate) phases: Phases,
    /// The rule's condition, specialised for `phases`, as are `to` and `per`.
    pub(crate) condition: Condition,
    pub(crate) to: Option<Scope>,
    /// The prefilter of `to`, if that chooses among the very subjects that the clause modifies.
    pub(crate) target_tags: Option<Tags>,
    pub(crate) per: Option<Scope>,
    /// Whether the condition contains a count and has the same answer for every holder, so that it is memoised once for
    /// the whole dungeon.
    pub(crate) has_global_condition: bool,
    /// Whether the count of `per` is memoised once for the whole dungeon.
    pub(crate) has_global_count: bool,
    /// What the memoised condition and count read.
    pub(crate) global_inputs: ChangeMask,
    pub(crate) modifiers: Vec<Modifier>,
}

/// What a clause applies to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Destination {
    Holder,
    /// The rooms in this area or their occupants, as far as they pass the rule's `to`.
    Area(Area),
    /// The production of every chamber without exception, so that the bonus is summed once and not for each room.
    GlobalBonuses,
    /// The dungeon's own stats.
    Dungeon,
}

/// Locates the clauses of one entry in `Content::clauses`, and summarises them.
///
/// A clause is *shared* if it applies to anything but its holder, and *cached* if its occasion is [`Occasion::Always`].
#[derive(Debug)]
pub(crate) struct Clauses {
    /// Where each group of clauses starts in `Content::clauses`, followed by the end of the last group. Each occasion
    /// has two groups: the clauses on the holder, and then the shared clauses.
    offsets: [u16; 2 * Occasion::ALL.len() + 1],
    pub(crate) stat_filter: StatFilter,
    /// The occasions for which the entry has a shared clause.
    pub(crate) shared_occasions: Occasions,
    /// What the conditions and `per` counts of the cached clauses read, except for `global_inputs`.
    pub(crate) dependencies: Dependencies,
    /// What the `to` filters of the cached clauses read, with distances measured from each possible target.
    pub(crate) target_dependencies: Dependencies,
    /// Whether every cached clause is simple, as [`Clause::is_simple`] defines.
    pub(crate) are_simple: bool,
    /// What the memoised dungeon-wide conditions and counts of the cached clauses read.
    pub(crate) global_inputs: ChangeMask,
}

impl Clauses {
    /// Splits an entry's standing rules into clauses, appends those to `all`, and returns their summary.
    pub(super) fn compile(standing: &[Index<Rule>], holder: HolderKind, rules: &[Rule], all: &mut Vec<Clause>) -> Self {
        let (first, mut dependencies, mut target_dependencies) =
            (all.len(), Dependencies::default(), Dependencies::default());
        for (&index, rule) in standing.iter().map(|index| (index, &rules[index.as_usize()])) {
            let own = all.len();
            let named = [&rule.to, &rule.per]
                .into_iter()
                .flatten()
                .fold(phases_named(&rule.condition), |all, it| all | phases_named(&it.filter));
            for phases in named.iter().map(Phases::of).chain([Phases::ALL.without(named)]) {
                Clause::compile(index, rule, holder, phases, all);
            }
            for clause in all[own..].iter().filter(|it| it.occasion() == Occasion::Always) {
                if !clause.has_global_condition {
                    dependencies.add_condition(&clause.condition, Distance::Itself);
                }
                clause
                    .per
                    .iter()
                    .filter(|_| !clause.has_global_count)
                    .for_each(|per| dependencies.add_scope(per, Distance::Itself));
                if rule.per_stock.is_some() {
                    dependencies.add(Distance::Anywhere, ChangeKind::Stocks);
                }
                if let Some(to) = &clause.to {
                    target_dependencies.add_condition(
                        &to.filter,
                        if to.member_kind == clause.holder_kind { Distance::Itself } else { Distance::Room },
                    );
                }
            }
        }
        let (own, group) =
            (&mut all[first..], |it: &Clause| Self::group(it.occasion(), it.destination != Destination::Holder));
        own.sort_by_key(group);
        let mut offsets = [first as u16; 2 * Occasion::ALL.len() + 1];
        own.iter()
            .for_each(|it| offsets[group(it) + 1..].iter_mut().for_each(|offset| *offset = offset.saturating_add(1)));
        let stat_filter = own.iter().flat_map(|it| &it.modifiers).map(|it| it.stat).collect();
        let shared_occasions =
            own.iter().filter(|it| it.destination != Destination::Holder).map(Clause::occasion).collect();
        let global_inputs = own
            .iter()
            .filter(|it| it.occasion() == Occasion::Always)
            .fold(ChangeMask::default(), |all, it| all | it.global_inputs);
        let are_simple = own
            .iter()
            .filter(|it| it.occasion() == Occasion::Always)
            .all(|it| it.is_simple(&rules[it.rule.as_usize()]));
        Self { offsets, stat_filter, shared_occasions, dependencies, target_dependencies, are_simple, global_inputs }
    }

    fn group(occasion: Occasion, is_shared: bool) -> usize {
        2 * occasion as usize + usize::from(is_shared)
    }

    /// Returns the indices in `Content::clauses` of the shared clauses, or of those on the holder, for one occasion.
    #[inline]
    pub(crate) fn range(&self, occasion: Occasion, is_shared: bool) -> ops::Range<usize> {
        let group = Self::group(occasion, is_shared);
        self.offsets[group].into()..self.offsets[group + 1].into()
    }

    /// Whether the entry has a cached clause that is shared or, if `are_shared` is false, one on its holder.
    #[inline]
    pub(crate) fn has_cached(&self, are_shared: bool) -> bool {
        !self.range(Occasion::Always, are_shared).is_empty()
    }
}

impl Clause {
    /// Appends the clauses that a rule has during `phases`. The rule must behave the same in all of those phases.
    fn compile(index: Index<Rule>, rule: &Rule, holder: HolderKind, phases: Phases, all: &mut Vec<Self>) {
        let group = |it: &Modifier| (it.stat.holder_kind(), it.stat.occasion());
        for (nth, first) in rule.modifiers.iter().enumerate() {
            if rule.modifiers[..nth].iter().any(|it| group(it) == group(first)) {
                continue;
            }
            let condition = specialised_for(&rule.condition, phases);
            if condition.is_never() {
                return;
            }
            let modifiers = Vec::from_iter(rule.modifiers.iter().copied().filter(|it| group(it) == group(first)));
            let [to, per] = [&rule.to, &rule.per].map(|scope| scope.as_ref().map(|it| it.specialised_for(phases)));
            let (holder_kind, stat_filter) = (first.stat.holder_kind(), modifiers.iter().map(|it| it.stat).collect());
            let destination = Destination::of(rule, holder, holder_kind);
            let has_global_condition =
                condition.any_test(Test::is_count) && !condition.any_test(|test| !test.is_global());
            let (global_count, mut dependencies) =
                (per.as_ref().filter(|per| per.is_global_count()), Dependencies::default());
            global_count.into_iter().for_each(|per| dependencies.add_scope(per, Distance::Itself));
            if has_global_condition {
                dependencies.add_condition(&condition, Distance::Itself);
            }
            let (has_global_count, global_inputs) = (global_count.is_some(), dependencies.at(Distance::Anywhere));
            all.push(Self {
                rule: index,
                holder_kind,
                destination,
                stat_filter,
                phases,
                condition,
                target_tags: to.as_ref().filter(|to| to.member_kind == holder_kind).and_then(|to| to.prefilter),
                to,
                per,
                has_global_condition,
                has_global_count,
                global_inputs,
                modifiers,
            });
        }
    }

    /// Makes a [global bonus](Destination::GlobalBonuses) of each clause that can be one. It needs every rule, since a
    /// rule with a `stack` key can be one only if its copies are all alike and no other rule has that key.
    pub(crate) fn find_global_bonuses(clauses: &mut [Self], rules: &[Rule], entries: &[Entry]) {
        for clause in clauses.iter_mut().filter(|it| it.destination == Destination::Area(Area::Dungeon)) {
            let rule = &rules[clause.rule.as_usize()];
            let stacks_with_itself_alone = || {
                let is_uniform = !rule.has_multiplier && entries[rule.entry.as_usize()].status.is_none();
                is_uniform && rules.iter().filter(|other| other.stack == rule.stack).count() == 1
            };
            if clause.to.as_ref().is_none_or(|to| to.filter.is_always() && !to.others)
                && clause.modifiers.iter().all(|it| matches!(it.stat, Stat::Production | Stat::Output(_)))
                && (rule.stack.is_none() || stacks_with_itself_alone())
            {
                clause.destination = Destination::GlobalBonuses;
            }
        }
    }

    /// Whether the clause only changes its holder's `efficiency` or `aptitude`, in every phase, with no `stack` key or
    /// multiplier, and under a condition that tests nothing but the holder's tags.
    fn is_simple(&self, rule: &Rule) -> bool {
        self.destination == Destination::Holder
            && !rule.has_multiplier
            && self.only_adds_to_worker_factor(rule)
            && !self.condition.any_test(|test| !matches!(test, Test::Is(..)))
    }

    /// Whether the clause only changes the `efficiency` or `aptitude` of the inhabitants of a floor or of the dungeon, in
    /// every phase, with no `stack` key, and chooses among them by nothing but a prefilter.
    pub(crate) fn is_simple_and_wide(&self, rule: &Rule) -> bool {
        let is_plain = |to: &Scope| to.member_kind == HolderKind::Inhabitant && to.residual.is_always() && !to.others;
        matches!(self.destination, Destination::Area(Area::Floor | Area::Dungeon))
            && self.only_adds_to_worker_factor(rule)
            && self.to.as_ref().is_none_or(is_plain)
    }

    fn only_adds_to_worker_factor(&self, rule: &Rule) -> bool {
        (self.phases, rule.stack) == (Phases::ALL, None)
            && self.modifiers.iter().all(|it| matches!(it.stat, Stat::Efficiency | Stat::Aptitude))
    }

    pub(crate) fn occasion(&self) -> Occasion {
        self.modifiers[0].stat.occasion()
    }
}

impl Destination {
    /// Returns where a rule held by a `holder` sends its modifiers of the stats of a `holder_kind`.
    fn of(rule: &Rule, holder: HolderKind, holder_kind: HolderKind) -> Self {
        match (&rule.to, holder, holder_kind) {
            (_, HolderKind::Dungeon, HolderKind::Dungeon) => Self::Holder,
            (.., HolderKind::Dungeon) => Self::Dungeon,
            (Some(to), ..) => Self::Area(to.area),
            (None, HolderKind::Dungeon, _) => Self::Area(Area::Dungeon),
            _ if holder == holder_kind => Self::Holder,
            _ => Self::Area(Area::Here),
        }
    }
}
