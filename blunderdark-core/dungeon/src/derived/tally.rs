//! Standing rules, turned into a list of modifiers for each thing that they land on. Rates are summed from these
//! lists and breakdowns are printed from them, so the two can't disagree.

use alloc::vec::Vec;
use core::cmp::Reverse;

use blunderdark_kernel::{collections::JaggedVec, content::Index, simulation::Phases, values::Amount};

use super::{
    census::Census,
    standing::{Standing, Standings, cell},
};
use crate::{
    rules::{
        clause::{Aim, Clause},
        rule::Rule,
        scope::{Area, Scope},
        stat::{Layer, Read, Stat},
        tags::Bearer,
    },
    state::{Scene, holder::Subject},
};

pub(crate) use super::standing::Focus;

/// One modifier that has landed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Contribution {
    pub(crate) stat: Stat,
    pub(crate) amount: Amount,
    pub(crate) layer: Layer,
    pub(crate) rule: Index<Rule>,
    pub(crate) from: Subject,
}

/// What has landed on one subject.
#[derive(Debug, Default)]
pub(super) struct Landed {
    /// In all the phases that were asked about.
    pub(super) always: Vec<Contribution>,
    /// In some of them. These have yet to contend with the rest.
    timed: Vec<(Phases, Contribution)>,
    /// Working space.
    mixed: Vec<Contribution>,
    /// Whether it passes the filter of each clause whose `to` is nested. That is the same for all who hold the clause.
    passes: Vec<(Index<Clause>, bool)>,
}

pub(crate) fn sum(landed: &[Contribution], stat: Stat) -> Amount {
    landed.iter().filter(|it| it.stat == stat).map(|it| it.amount).sum()
}

/// What has landed on some subjects at one moment, each list in the order of the holders.
#[derive(Debug, Default)]
pub(crate) struct Tally {
    /// The numbers of those on which anything has, in order.
    subjects: Vec<u16>,
    lists: JaggedVec<Contribution>,
}

impl Tally {
    pub(crate) fn on(&self, subject: Subject) -> &[Contribution] {
        self.subjects.binary_search(&subject.number()).map_or(&[], |place| self.lists.row(place))
    }

    /// Those on which anything has landed, in order.
    pub(crate) fn subjects(&self) -> impl Iterator<Item = Subject> {
        self.subjects.iter().copied().map(Subject::numbered)
    }

    pub(crate) fn sum(&self, subject: Subject, stat: Stat) -> Amount {
        sum(self.on(subject), stat)
    }
}

impl Focus<'_> {
    /// At least these stats, which are all read on the same sort of occasion.
    pub(crate) fn on(stats: &[Stat]) -> Self {
        let read = stats.first().map_or(Read::Always, |stat| stat.read());
        Self { stats: stats.iter().copied().collect(), ..read.into() }
    }
}

impl Scene<'_> {
    /// The subjects must be in order.
    pub(crate) fn tally<'f>(self, focus: impl Into<Focus<'f>>, subjects: impl IntoIterator<Item = Subject>) -> Tally {
        let (focus, mut census) = (focus.into(), Census::default());
        let standings = self.standings(focus, &mut census);
        let mut reached = Vec::with_capacity(64);
        for it in subjects {
            if self.has_its_own(it, focus) || standings.may_reach(it.bearer(), self.room_of(it)) {
                reached.push(it);
            }
        }
        self.tally_each(focus, &reached, &standings, census)
    }

    fn tally_each(self, focus: Focus<'_>, subjects: &[Subject], standings: &Standings, mut census: Census) -> Tally {
        let (mut tally, mut landed, mut lists) = (Tally::default(), Landed::default(), Vec::new());
        tally.subjects.reserve(subjects.len());
        lists.reserve(2 * subjects.len());
        for &subject in subjects {
            self.gather_whole(subject, standings, focus, &mut census, &mut landed);
            if !landed.always.is_empty() {
                landed.always.sort_by_key(|it| it.from);
                lists.extend(landed.always.iter().map(|&it| (tally.subjects.len() as u16, it)));
                tally.subjects.push(subject.number());
            }
        }
        tally.lists.refill(&lists);
        tally
    }

    /// Whether its own rules may modify any stat that is wanted.
    #[inline]
    fn has_its_own(self, subject: Subject, focus: Focus<'_>) -> bool {
        self.profile(subject).is_none_or(|it| it.stats.meet(focus.stats))
    }

    /// Makes `landed` all that lands on a target in the present phase.
    #[inline]
    pub(super) fn gather_whole(
        self,
        target: Subject,
        standings: &Standings,
        focus: Focus<'_>,
        census: &mut Census,
        landed: &mut Landed,
    ) {
        self.gather(target, standings, Focus { phases: None, ..focus }, census, landed);
        if !standings.climate().is_empty() && target.bearer() == Bearer::Room && self.is_counted(target) {
            for it in standings.climate() {
                let clause = &self.content.clauses[it.clause];
                self.land(
                    *it,
                    clause,
                    &self.content.rules[clause.rule],
                    Phases::of(self.derived.phase),
                    target,
                    landed,
                );
            }
        }
    }

    /// Makes `landed` what lands on a target, but for the climate.
    #[inline]
    pub(super) fn gather(
        self,
        target: Subject,
        standings: &Standings,
        focus: Focus<'_>,
        census: &mut Census,
        landed: &mut Landed,
    ) {
        let phases = self.phases_of(focus);
        landed.always.clear();
        landed.timed.clear();
        landed.passes.clear();
        if self.has_its_own(target, focus) {
            self.each_standing(target, false, focus, census, |it, clause, rule| {
                self.land(it, clause, rule, phases, target, landed)
            });
        }
        let (bearer, room) = (target.bearer(), self.room_of(target));
        let [everywhere, sent, held]: [&[Standing]; 3] = match (bearer, room) {
            (Bearer::Dungeon, _) => [&[], standings.sent_to(None), &[]],
            (_, None) => [standings.sent_to_every(bearer), &[], &[]],
            _ => [standings.sent_to_every(bearer), standings.sent_to(room), standings.held.row(cell(room))],
        };
        for (list, is_held_here) in [(everywhere, false), (sent, false), (held, true)] {
            for &it in list {
                let clause = &self.content.clauses[it.clause];
                let is_meant = clause.bearer == bearer && (!is_held_here || clause.aim == Aim::At(Area::Here));
                if is_meant && self.hits(it, clause, target, room, landed) {
                    self.land(it, clause, &self.content.rules[clause.rule], phases, target, landed);
                }
            }
        }
    }

    /// Divides some phases into those in which the same has landed, and visits each lot.
    #[inline]
    pub(super) fn each_spell(
        self,
        on: Subject,
        mut left: Phases,
        Landed { always, timed, mixed, .. }: &mut Landed,
        mut visit: impl FnMut(Phases, &[Contribution]),
    ) {
        while let Some(phase) = left.iter().next() {
            let mut spell = left;
            if !timed.is_empty() {
                mixed.clone_from(always);
            }
            for &(phases, it) in timed.iter() {
                spell = if phases.has(phase) { spell & phases } else { spell.without(phases) };
                if phases.has(phase) {
                    self.add(it, &self.content.rules[it.rule], on, mixed);
                }
            }
            visit(spell, if timed.is_empty() { always } else { mixed });
            left = left.without(spell);
        }
    }

    /// Whether a shared clause lands on a target in a room that it has been sent to.
    #[inline]
    fn hits(
        self,
        standing: Standing,
        clause: &Clause,
        target: Subject,
        room: Option<usize>,
        landed: &mut Landed,
    ) -> bool {
        let Aim::At(area) = clause.aim else { return true };
        let is_in = |it| !matches!(area, Area::Floor | Area::Dungeon) || self.is_counted(it);
        let Some(to) = &clause.to else { return is_in(target) };
        let Some(it) = (if to.picks == clause.bearer { Some(target) } else { room.map(Subject::Room) }) else {
            return false;
        };
        if !(to.sieve.is_none_or(|tags| self.tags(it).intersects(tags)) && is_in(it)) {
            return false;
        }
        if to.is_nested { self.admits_once(standing, to, it, landed) } else { self.admits(to, standing.holder(), it) }
    }

    #[cold]
    #[inline(never)]
    fn admits_once(self, standing: Standing, to: &Scope, it: Subject, landed: &mut Landed) -> bool {
        let place = landed.passes.binary_search_by_key(&standing.clause, |it| it.0).unwrap_or_else(|place| {
            landed.passes.insert(place, (standing.clause, self.holds(&to.rest, it)));
            place
        });
        landed.passes[place].1 && !(to.others && it == standing.holder())
    }

    #[inline]
    fn land(self, it: Standing, clause: &Clause, rule: &Rule, wanted: Phases, on: Subject, landed: &mut Landed) {
        for modifier in &clause.modifiers {
            let (stat, amount) = (modifier.stat, modifier.amount.times(it.times.into()));
            let new = Contribution { stat, amount, layer: rule.layer, rule: clause.rule, from: it.holder() };
            match clause.phases & wanted {
                Phases::NONE => {}
                phases if phases == wanted => self.add(new, rule, on, &mut landed.always),
                phases => landed.timed.push((phases, new)),
            }
        }
    }

    #[inline]
    fn add(self, new: Contribution, rule: &Rule, on: Subject, landed: &mut Vec<Contribution>) {
        if rule.stack.is_none() { landed.push(new) } else { self.contend(new, on, landed) }
    }

    /// Of the modifiers of one stat that share a `stack`, only the strongest counts, and of equals the oldest holder's.
    fn contend(self, new: Contribution, on: Subject, landed: &mut Vec<Contribution>) {
        let stack = |it: &Contribution| self.content.rules[it.rule].stack;
        let strength =
            |it: &Contribution| (it.from == on, it.amount.max(-it.amount), it.amount, Reverse((it.from, it.rule)));
        match landed.iter_mut().find(|old| old.stat == new.stat && stack(old) == stack(&new)) {
            Some(old) if strength(&new) > strength(old) => *old = new,
            Some(_) => {}
            None => landed.push(new),
        }
    }
}
