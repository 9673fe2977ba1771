//! A standing rule as the game applies it: in clauses, each with the modifiers of one sort of bearer that are read on
//! one sort of occasion. A rule that asks what phase it is has clauses for each answer, which ask no more.

use alloc::vec::Vec;
use core::ops;

use blunderdark_kernel::{content::Index, simulation::Phases};

use super::condition::{phases_named, specialised_for};
use crate::rules::{
    condition::{Condition, Test},
    heed::{Heed, Heeds, Range},
    modifier::Modifier,
    rule::Rule,
    scope::{Area, Scope},
    stat::{Read, Reads, Stat, Stats},
    tags::Bearer,
};

#[derive(Debug)]
pub(crate) struct Clause {
    pub(crate) rule: Index<Rule>,
    /// What has its stats.
    pub(crate) bearer: Bearer,
    pub(crate) aim: Aim,
    pub(crate) stats: Stats,
    pub(crate) phases: Phases,
    /// These three are the rule's, as they read in those phases.
    pub(crate) condition: Condition,
    pub(crate) to: Option<Scope>,
    pub(crate) per: Option<Scope>,
    /// Whether the condition, and the count of `per`, are the same for every holder, and so are taken by census.
    pub(crate) asks_census: bool,
    pub(crate) counts_by_census: bool,
    /// What that census reads.
    pub(crate) polls: Heed,
    pub(crate) modifiers: Vec<Modifier>,
}

/// Where a clause lands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    Holder,
    /// On the rooms in this area or on those in them, as far as the rule's `to` allows.
    At(Area),
    /// On what every chamber makes, with no exceptions, so that it need be counted only once.
    Climate,
    /// On the dungeon's own stats.
    Dungeon,
}

/// The clauses of one aspect.
#[derive(Debug)]
pub(crate) struct Clauses {
    /// Their places in the list of all. For each occasion, those on the holder come first and then those that are shared.
    edges: [u16; 2 * Read::ALL.len() + 1],
    pub(crate) stats: Stats,
    /// The occasions on which any lands on something other than its holder.
    pub(crate) shares: Reads,
    /// What decides whether those that are cached stand, but for what a census tells.
    pub(crate) heeds: Heeds,
    /// What decides whom those land on, as seen from each who might be.
    pub(crate) sights: Heeds,
    /// Whether all that are cached only add to the holder's own worker factor, in every phase and whatever else lands
    /// on it, and ask for nothing but its words.
    pub(crate) are_plain: bool,
    /// What their censuses read.
    pub(crate) polls: Heed,
}

impl Clauses {
    /// Adds the clauses of these rules to `all`.
    pub(super) fn compile(standing: &[Index<Rule>], holder: Bearer, rules: &[Rule], all: &mut Vec<Clause>) -> Self {
        let (first, mut heeds, mut sights) = (all.len(), Heeds::default(), Heeds::default());
        for (&index, rule) in standing.iter().map(|index| (index, &rules[index.as_usize()])) {
            let own = all.len();
            let named = [&rule.to, &rule.per]
                .into_iter()
                .flatten()
                .fold(phases_named(&rule.condition), |all, it| all | phases_named(&it.filter));
            for phases in named.iter().map(Phases::of).chain([Phases::ALL.without(named)]) {
                Clause::compile(index, rule, holder, phases, all);
            }
            for clause in all[own..].iter().filter(|it| it.read() == Read::Always) {
                if !clause.asks_census {
                    heeds.condition(&clause.condition, Range::Itself);
                }
                clause.per.iter().filter(|_| !clause.counts_by_census).for_each(|per| heeds.scope(per, Range::Itself));
                if let Some(to) = &clause.to {
                    sights.condition(&to.filter, if to.picks == clause.bearer { Range::Itself } else { Range::Room });
                }
            }
        }
        let (own, group) = (&mut all[first..], |it: &Clause| Self::group(it.read(), it.aim != Aim::Holder));
        own.sort_by_key(group);
        let mut edges = [first as u16; 2 * Read::ALL.len() + 1];
        own.iter().for_each(|it| edges[group(it) + 1..].iter_mut().for_each(|edge| *edge = edge.saturating_add(1)));
        let stats = own.iter().flat_map(|it| &it.modifiers).map(|it| it.stat).collect();
        let shares = own.iter().filter(|it| it.aim != Aim::Holder).map(Clause::read).collect();
        let polls = own.iter().filter(|it| it.read() == Read::Always).fold(Heed::default(), |all, it| all | it.polls);
        let are_plain =
            own.iter().filter(|it| it.read() == Read::Always).all(|it| it.is_plain(&rules[it.rule.as_usize()]));
        Self { edges, stats, shares, heeds, sights, are_plain, polls }
    }

    fn group(read: Read, is_shared: bool) -> usize {
        2 * read as usize + usize::from(is_shared)
    }

    #[inline]
    pub(crate) fn of(&self, read: Read, is_shared: bool) -> ops::Range<usize> {
        let group = Self::group(read, is_shared);
        self.edges[group].into()..self.edges[group + 1].into()
    }

    /// Whether any is cached, of those that are shared or else of those on the holder.
    #[inline]
    pub(crate) fn has_cached(&self, are_shared: bool) -> bool {
        !self.of(Read::Always, are_shared).is_empty()
    }
}

impl Clause {
    /// Adds the clauses that a rule has in some phases, which it does not tell apart.
    fn compile(index: Index<Rule>, rule: &Rule, holder: Bearer, phases: Phases, all: &mut Vec<Self>) {
        let group = |it: &Modifier| (it.stat.bearer(), it.stat.read());
        for (nth, first) in rule.modifiers.iter().enumerate() {
            if rule.modifiers[..nth].iter().any(|it| group(it) == group(first)) {
                continue;
            }
            let condition = specialised_for(&rule.condition, phases);
            if condition.is_never() {
                return;
            }
            let modifiers = Vec::from_iter(rule.modifiers.iter().copied().filter(|it| group(it) == group(first)));
            let [to, per] = [&rule.to, &rule.per].map(|scope| scope.as_ref().map(|it| it.during(phases)));
            let (bearer, stats) = (first.stat.bearer(), modifiers.iter().map(|it| it.stat).collect());
            let is_climate = rule.stack.is_none()
                && to.as_ref().is_none_or(|to| to.filter.is_always() && !to.others)
                && modifiers.iter().all(|it| matches!(it.stat, Stat::Production | Stat::Output(_)));
            let aim = match Aim::of(rule, holder, bearer) {
                Aim::At(Area::Dungeon) if is_climate => Aim::Climate,
                aim => aim,
            };
            let asks_census = condition.any_test(Test::is_a_count) && !condition.any_test(|test| !test.is_impersonal());
            let (census, mut heeds) = (per.as_ref().filter(|per| per.is_a_census()), Heeds::default());
            census.into_iter().for_each(|per| heeds.scope(per, Range::Itself));
            if asks_census {
                heeds.condition(&condition, Range::Itself);
            }
            let (counts_by_census, polls) = (census.is_some(), heeds.at(Range::Anywhere));
            all.push(Self {
                rule: index,
                bearer,
                aim,
                stats,
                phases,
                condition,
                to,
                per,
                asks_census,
                counts_by_census,
                polls,
                modifiers,
            });
        }
    }

    fn is_plain(&self, rule: &Rule) -> bool {
        (self.aim, self.phases, rule.stack, rule.is_counted) == (Aim::Holder, Phases::ALL, None, false)
            && self.modifiers.iter().all(|it| matches!(it.stat, Stat::Efficiency | Stat::Aptitude))
            && !self.condition.any_test(|test| !matches!(test, Test::Is(..)))
    }

    pub(crate) fn read(&self) -> Read {
        self.modifiers[0].stat.read()
    }
}

impl Aim {
    fn of(rule: &Rule, holder: Bearer, bearer: Bearer) -> Self {
        match (&rule.to, holder, bearer) {
            (_, Bearer::Dungeon, Bearer::Dungeon) => Self::Holder,
            (.., Bearer::Dungeon) => Self::Dungeon,
            (Some(to), ..) => Self::At(to.area),
            (None, Bearer::Dungeon, _) => Self::At(Area::Dungeon),
            _ if holder == bearer => Self::Holder,
            _ => Self::At(Area::Here),
        }
    }
}
