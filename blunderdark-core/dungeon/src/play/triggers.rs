//! Triggered rules: when they are tried, what stops them, and the dice that they roll.

use alloc::vec::Vec;
use core::ops::Range;

use blunderdark_kernel::{
    collections::BitSet,
    content::{Cost, Index},
    simulation::{Dice, PaymentSource},
    traits::require,
    values::{Digest, Name, Tick, Ticks},
};

use super::{
    Turn,
    plan::{Action, Plan, must_change},
};
use crate::{
    Happening, Refusal,
    content::fighter::Class,
    rules::{condition::Condition, rule::Rule, trigger::Trigger},
    state::{
        Scene,
        holder::{Holder, Subject},
        inhabitant::InhabitantId,
        source::Source,
    },
};

/// A rule that is about to be tried.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Cue {
    pub(super) holder: Holder,
    pub(super) rule: Index<Rule>,
    pub(super) newborn: Option<InhabitantId>,
    /// The class of the prisoner that it took.
    pub(super) prisoner: Option<Index<Class>>,
}

impl Cue {
    /// The most rules that other rules can set off in one moment or command. Data has no cycles of them, but a
    /// long chain that doubles at each link would do as much harm.
    pub(super) const MOST: u32 = 100_000;

    pub(super) fn new(holder: Holder, rule: Index<Rule>) -> Self {
        Self { holder, rule, newborn: None, prisoner: None }
    }
}

/// What keeps a triggered rule from taking effect, its price aside.
enum Obstacle {
    SwitchedOff,
    NotWorking,
    Condition,
    Resting(Tick),
    NoBed,
}

impl Scene<'_> {
    /// The condition is as much of the rule's own as is not known to hold.
    #[inline]
    fn obstacle(self, subject: Subject, index: Index<Rule>, condition: &Condition) -> Option<Obstacle> {
        let rule = &self.content.rules[index];
        let ready = rule.cooldown.map_or(Tick(0), |_| self.memory.get(self.holder(subject), index).ready);
        let is_labour = matches!(rule.trigger, Trigger::Every(_) | Trigger::Work(_) | Trigger::Craft(_) | Trigger::Use);
        let is_haunted = |room| self.labour(room).workers > 0;
        match subject {
            _ if !self.is_switched_on(subject, index) => Some(Obstacle::SwitchedOff),
            Subject::Room(room)
                if is_labour && !self.is_working(room) && !(rule.trigger.is_handiwork() && is_haunted(room)) =>
            {
                Some(Obstacle::NotWorking)
            }
            _ if ready > self.now => Some(Obstacle::Resting(ready)),
            _ if !self.holds(condition, subject) => Some(Obstacle::Condition),
            _ if rule.spawns && !self.has_a_bed() => Some(Obstacle::NoBed),
            _ => None,
        }
    }

    /// A rule by its id, among those that a room, an inhabitant or else the dungeon holds now and that `fit`.
    pub(crate) fn rule_named(
        self,
        what: Option<Name>,
        id: Name,
        fits: impl Fn(&Rule) -> bool,
    ) -> Result<(Subject, Index<Rule>), Refusal> {
        let find = |name| self.find(&name).ok_or(Refusal::NotFound { what: "room or inhabitant", name });
        let subject = what.map_or(Ok(Subject::Dungeon), find)?;
        let rule = self
            .rules_in_force(subject)
            .find(|&rule| self.content.rules[rule].id == id && fits(&self.content.rules[rule]));
        let what = what.unwrap_or_else(|| Name::of(format_args!("dungeon")));
        Ok((subject, rule.ok_or(Refusal::NotOffered { what, option: id })?))
    }

    pub(super) fn plan_switch(self, what: Name, id: Name, on: bool) -> Result<Plan, Refusal> {
        let (subject, rule) = self.rule_named(Some(what), id, |rule| rule.switch.is_some())?;
        must_change(self.is_switched_on(subject, rule) != on)?;
        Ok(Action::Switch(subject, rule).free())
    }

    pub(super) fn plan_use(self, what: Option<Name>, id: Name, prisoner: Option<Name>) -> Result<Plan, Refusal> {
        let (subject, index) = self.rule_named(what, id, |rule| rule.trigger == Trigger::Use)?;
        let rule = &self.content.rules[index];
        self.may_go_ahead(subject, index)?;
        let prisoner = self.prisoner_for(rule, prisoner)?;
        must_change(self.would_do_anything(Cue::new(self.holder(subject), index)))?;
        Ok(Action::Use(subject, index, prisoner).costing(rule.cost, Ticks(0)))
    }

    /// Why a rule that the player asks for can't go ahead.
    pub(super) fn may_go_ahead(self, subject: Subject, index: Index<Rule>) -> Result<(), Refusal> {
        let rule @ &Rule { id, .. } = &self.content.rules[index];
        match self.obstacle(subject, index, &rule.condition) {
            Some(Obstacle::SwitchedOff) => Err(Refusal::Locked { id, needs: "it is switched on".into() }),
            Some(Obstacle::NotWorking) => Err(Refusal::NotWorking { room: self.name(subject).unwrap_or(id) }),
            Some(Obstacle::Condition) => self.unlocked(id, &rule.condition, subject),
            Some(Obstacle::Resting(until)) => {
                Err(Refusal::CoolingDown { id, until: self.content.calendar.date(until) })
            }
            Some(Obstacle::NoBed) => self.needs_a_bed(),
            None => Ok(()),
        }
    }

    /// The rules with this trigger that a holder has in force.
    pub(super) fn cues(self, subject: Subject, on: Trigger) -> Vec<Cue> {
        let rules = self.rules_in_force(subject).filter(|&rule| self.content.rules[rule].trigger == on);
        rules.map(|rule| Cue::new(self.holder(subject), rule)).collect()
    }

    pub(super) fn can_keep_up(self, cost: &Cost) -> bool {
        self.treasury.shortfall(cost, PaymentSource::Upkeep, self.now).is_none()
    }

    pub(super) fn needs_a_bed(self) -> Result<(), Refusal> {
        require(self.has_a_bed(), || Refusal::PopulationLimit { max: self.population_limit() })
    }
}

impl Turn<'_> {
    pub(super) fn flip(&mut self, subject: Subject, index: Index<Rule>) {
        let (rule, holder) = (&self.content.rules[index], self.holder(subject));
        self.memory.entry(holder, index).flipped ^= true;
        self.touch(subject);
        if let Some(what) = self.name(subject) {
            self.tell(Happening::Switched { what, rule: rule.id, on: self.scene().is_switched_on(subject, index) });
        }
    }

    /// Queues each rule that has this trigger, in some of a holder's aspects.
    #[inline]
    pub(super) fn cue_some(
        &mut self,
        subject: Subject,
        places: Range<usize>,
        on: Trigger,
        newborn: Option<InhabitantId>,
    ) {
        let Self { content, world, cues, cues_left, .. } = self;
        for &aspect in &world.aspects(subject)[places] {
            for &rule in &content.aspects[aspect].triggered {
                if content.rules[rule].trigger == on && *cues_left > 0 {
                    *cues_left -= 1;
                    cues.push_back(Cue { newborn, ..Cue::new(world.holder(subject), rule) });
                }
            }
        }
    }

    /// The same for all its aspects.
    pub(super) fn cue_all(&mut self, subject: Subject, on: Trigger, newborn: Option<InhabitantId>) {
        self.cue_some(subject, 0..self.aspects(subject).len(), on, newborn);
    }

    /// The same for every holder.
    pub(super) fn announce(&mut self, on: Trigger) {
        let content = self.content;
        let listens =
            |&aspect: &usize| content.aspects[aspect].triggered.iter().any(|&it| content.rules[it].trigger == on);
        let listening = BitSet::from_iter(self.derived.in_play.aspects().filter(listens));
        for subject in self.subjects() {
            if self.aspects(subject).iter().any(|it| listening.contains(it.as_usize())) {
                self.cue_all(subject, on, None);
            }
        }
    }

    #[inline]
    pub(super) fn follow_cues(&mut self) {
        while let Some(cue) = self.cues.pop_front() {
            self.attempt(cue);
        }
    }

    /// What a holder contributes to the key of a roll, unless it has gone.
    #[inline]
    pub(super) fn key(&self, holder: Holder) -> Option<Digest> {
        Some(
            self.profile(self.locate(holder)?).map_or_else(Digest::default, |it| self.content.renames.key_of(&it.name)),
        )
    }

    /// Fresh dice for one rule of one holder, unless this is a preview.
    #[inline]
    pub(super) fn dice(&mut self, cue: Cue) -> Option<Dice> {
        self.may_roll().then_some(())?;
        let (subject, count) = (self.key(cue.holder)?, self.memory.entry(cue.holder, cue.rule).roll());
        Some(Dice::new(self.seed, self.content.rules[cue.rule].key, subject, count))
    }

    /// Says whether the rule could go ahead and pay, even if its chance then failed.
    pub(super) fn attempt(&mut self, cue: Cue) -> bool {
        let condition = &self.content.rules[cue.rule].condition;
        self.locate(cue.holder)
            .is_some_and(|it| self.scene().has_rule(it, cue.rule) && self.attempt_if(condition, it, cue))
    }

    /// The same, whether or not the holder has the rule.
    pub(super) fn attempt_unheld(&mut self, cue: Cue) -> bool {
        self.locate(cue.holder)
            .is_some_and(|subject| self.attempt_if(&self.content.rules[cue.rule].condition, subject, cue))
    }

    /// A rule with `else` is upkeep, and pays even for nothing.
    pub(super) fn attempt_if(&mut self, condition: &Condition, subject: Subject, cue: Cue) -> bool {
        let (scene, rule) = (self.scene(), &self.content.rules[cue.rule]);
        if scene.obstacle(subject, cue.rule, condition).is_some() {
            return false;
        }
        let cost = (!rule.cost.is_empty()).then(|| *scene.rule_cost(subject, rule));
        let (can_pay, is_upkeep) = (cost.as_ref().is_none_or(|it| scene.can_keep_up(it)), !rule.otherwise.is_empty());
        let goes_ahead = can_pay && (is_upkeep || rule.is_sure || scene.would_do_anything(cue));
        if goes_ahead {
            cost.iter().for_each(|cost| self.treasury.pay(cost, Source::Aspect(rule.aspect), PaymentSource::Upkeep));
            self.take_effect(cue);
        } else if is_upkeep {
            self.enact(cue, &rule.otherwise);
        }
        goes_ahead
    }

    /// What follows once a rule has paid.
    #[inline]
    pub(super) fn take_effect(&mut self, cue: Cue) {
        self.begin_rest(cue);
        self.try_luck(cue);
    }

    #[inline]
    pub(super) fn begin_rest(&mut self, cue: Cue) {
        if let Some(rest) = self.content.rules[cue.rule].cooldown {
            self.memory.entry(cue.holder, cue.rule).ready = self.now + rest;
        }
    }

    #[inline]
    pub(super) fn try_luck(&mut self, cue: Cue) {
        let rule = &self.content.rules[cue.rule];
        let unrolled = rule.odds.filter(|_| !matches!(rule.trigger, Trigger::Every(_)));
        if unrolled.is_none_or(|odds| self.dice(cue).is_some_and(|mut dice| dice.succeeds(odds.chance))) {
            self.enact(cue, &rule.effects);
        }
    }
}
