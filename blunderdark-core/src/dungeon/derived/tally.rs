//! Standing rules, turned into a list of modifiers for each thing that they land on. Rates are summed from these
//! lists and breakdowns are printed from them, so the two can't disagree.

use crate::dungeon::rules::scope::Area;
use crate::dungeon::rules::scope::Scope;
use crate::{
    dungeon::{
        content::Content,
        rules::{
            rule::Rule,
            stat::{Layer, Read, Stat},
            tags::{Bearer, Reach},
        },
        state::{Scene, holder::Subject},
    },
    kernel::{amount::Amount, board::Board, table::Index},
};
use alloc::vec::Vec;

/// One modifier that has landed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Contribution {
    pub(crate) stat: Stat,
    pub(crate) amount: Amount,
    pub(crate) layer: Layer,
    pub(crate) rule: Index<Rule>,
    pub(crate) from: Subject,
}

#[derive(Debug, Default)]
pub(crate) struct Tally {
    board: Board<Contribution>,
    rooms: usize,
    /// By rule, the answers that are the same for every holder, once one has asked.
    answers: Vec<Answers>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Answers {
    holds: Option<bool>,
    /// How many in the whole dungeon fit its `per`.
    fitting: Option<u16>,
}

impl Tally {
    fn owner(&self, subject: Subject) -> usize {
        match subject {
            Subject::Dungeon => 0,
            Subject::Room(room) => 1 + room,
            Subject::Inhabitant(who) => 1 + self.rooms + who,
        }
    }

    pub(crate) fn on(&self, subject: Subject) -> impl Iterator<Item = &Contribution> + Clone {
        self.board.of(self.owner(subject))
    }

    pub(crate) fn sum(&self, subject: Subject, stat: Stat) -> Amount {
        self.on(subject).filter(|it| it.stat == stat).map(|it| it.amount).sum()
    }

    fn post(&mut self, target: Subject, new: Contribution, content: &Content) {
        let (owner, stack) = (self.owner(target), content.rules[new.rule].stack);
        let is_rival = |old: &Contribution| old.stat == new.stat && content.rules[old.rule].stack == stack;
        let strength = |it: &Contribution| (it.from == target, it.amount.max(-it.amount), it.amount);
        match stack.and_then(|_| self.board.find_mut(owner, is_rival)) {
            Some(old) if strength(&new) > strength(old) => *old = new,
            Some(_) => {}
            None => self.board.pin(owner, new),
        }
    }
}

/// The part of a tally that is asked for. The rest is left blank.
pub(crate) trait Focus {
    /// Whether all that lands on this is wanted.
    fn wants(&self, target: Subject) -> bool;

    /// How far a rule of this holder must throw to reach anything that is wanted.
    fn distance(&self, holder: Subject) -> Reach;

    /// When the stats that are wanted are read.
    fn read(&self) -> Read;
    /// Whether a rule that has such a stat is of any interest.
    fn admits(&self, _: &Rule) -> bool {
        true
    }
}

/// Every stat that is cached.
pub(crate) struct Everything;

impl Focus for Everything {
    fn wants(&self, _: Subject) -> bool {
        true
    }

    fn distance(&self, _: Subject) -> Reach {
        Reach::Room
    }

    fn read(&self) -> Read {
        Read::Always
    }
}

/// The stats that are read on one sort of occasion.
impl Focus for Read {
    fn wants(&self, _: Subject) -> bool {
        true
    }

    fn distance(&self, _: Subject) -> Reach {
        Reach::Room
    }

    fn read(&self) -> Read {
        *self
    }
}

impl Scene<'_> {
    pub(crate) fn tally(self, focus: &impl Focus) -> Tally {
        let mut tally = Tally::default();
        self.tally_into(&mut tally, focus);
        tally
    }

    pub(crate) fn tally_into(self, tally: &mut Tally, focus: &impl Focus) {
        tally.rooms = self.rooms.len();
        tally.board.reset(1 + self.rooms.len() + self.inhabitants.len());
        tally.answers.clear();
        tally.answers.resize(self.content.rules.len(), Answers::default());
        let read = focus.read();
        for holder in self.subjects() {
            let distance = focus.distance(holder);
            for &held in self.world.aspects(holder) {
                let aspect = &self.content.aspects[held];
                if !aspect.reads.has(read) || aspect.throw < distance || !self.is_in_force(holder, held) {
                    continue;
                }
                for &index in &aspect.standing {
                    let rule = &self.content.rules[index];
                    if rule.reads.has(read)
                        && rule.throw >= distance
                        && focus.admits(rule)
                        && self.stands(tally, index, holder)
                    {
                        self.post_rule(tally, index, holder, focus);
                    }
                }
            }
        }
    }

    fn stands(self, tally: &mut Tally, index: Index<Rule>, holder: Subject) -> bool {
        let rule = &self.content.rules[index];
        let ask = || self.holds(&rule.condition, holder);
        let holds =
            if rule.is_impersonal { *tally.answers[index.place()].holds.get_or_insert_with(ask) } else { ask() };
        holds && self.is_switched_on(holder, index)
    }

    /// How many are in a rule's `per`. The whole dungeon is counted once, however many hold the rule.
    fn count_per(self, tally: &mut Tally, index: Index<Rule>, per: &Scope, holder: Subject) -> usize {
        if per.area != Area::Dungeon || per.distinct || per.one_a_floor {
            return self.count(per, holder, usize::MAX);
        }
        let fits = |it| self.is_counted_among(per.picks, it) && self.holds(&per.filter, it);
        let all = tally.answers[index.place()]
            .fitting
            .get_or_insert_with(|| self.subjects().filter(|&it| fits(it)).count() as u16);
        (*all - u16::from(per.others && fits(holder))).min(per.max.unwrap_or(u16::MAX)).into()
    }

    fn post_rule(self, tally: &mut Tally, index: Index<Rule>, from: Subject, focus: &impl Focus) {
        let rule = &self.content.rules[index];
        let status = self.content.aspects[rule.aspect].status.and_then(|status| self.world.profile(from)?.held(status));
        let depth = |above: u8| self.room_of(from).map_or(0, |room| self.rooms[room].floor.saturating_sub(above));
        let times = rule.per.as_ref().map_or(1, |per| self.count_per(tally, index, per, from)) as i64
            * i64::from(status.map_or(1, |held| held.stacks))
            * i64::from(rule.per_floor_below.map_or(1, depth));
        if times == 0 {
            return;
        }
        for modifiers in rule.modifiers.chunk_by(|a, b| a.stat.bearer() == b.stat.bearer()) {
            let bearer = modifiers[0].stat.bearer();
            let mut strike = |target| {
                self.each_struck(bearer, target, |target| {
                    for it in modifiers.iter().filter(|_| focus.wants(target)) {
                        let (stat, amount, layer) = (it.stat, it.amount.times(times), rule.layer);
                        tally.post(target, Contribution { stat, amount, layer, rule: index, from }, self.content);
                    }
                });
            };
            match &rule.to {
                Some(to) if bearer != Bearer::Dungeon => {
                    self.each_in(to, from, usize::MAX, |it| focus.wants(it), strike)
                }
                _ => strike(from),
            }
        }
    }
}
