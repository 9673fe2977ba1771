//! Triggered rules: when they are tried, what stops them, and the dice that they roll.

use super::{
    Luck, Turn,
    plan::{Action, Plan, ensure, must_change},
};
use crate::{
    dungeon::{
        Happening, Refusal,
        derived::moment::Moment,
        rules::{
            aspect::Aspect,
            effect::Effect,
            rule::{Rule, Trigger},
        },
        state::{
            Scene,
            holder::{Holder, Subject},
            inhabitant::InhabitantId,
            source::Source,
        },
    },
    kernel::{
        cost::Cost,
        dice::Dice,
        digest::Digest,
        name::Name,
        table::Index,
        time::{Tick, Ticks},
        treasury::Purse,
    },
};

/// A rule that is about to be tried.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Cue {
    pub(super) holder: Holder,
    pub(super) rule: Index<Rule>,
    pub(super) newborn: Option<InhabitantId>,
}

impl Cue {
    /// The most rules that other rules can set off in one moment or command. Data has no cycles of them, but a
    /// long chain that doubles at each link would do as much harm.
    pub(super) const MOST: u32 = 100_000;

    pub(super) fn new(holder: Holder, rule: Index<Rule>) -> Self {
        Self { holder, rule, newborn: None }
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
    fn obstacle(self, subject: Subject, index: Index<Rule>) -> Option<Obstacle> {
        let rule = &self.content.rules[index];
        let ready = rule.cooldown.map_or(Tick(0), |_| self.memory.get(self.holder(subject), index).ready);
        let is_labour = matches!(rule.trigger, Trigger::Every(_) | Trigger::Work(_) | Trigger::Use);
        match subject {
            _ if !self.is_switched_on(subject, index) => Some(Obstacle::SwitchedOff),
            Subject::Room(room) if is_labour && !self.is_working(room) => Some(Obstacle::NotWorking),
            _ if ready > self.now => Some(Obstacle::Resting(ready)),
            _ if !self.holds(&rule.condition, subject) => Some(Obstacle::Condition),
            _ if rule.spawns && !self.has_a_bed() => Some(Obstacle::NoBed),
            _ => None,
        }
    }

    /// A rule by its id, among those that a room or an inhabitant holds now and that `fit`.
    fn rule_named(self, what: Name, id: Name, fits: impl Fn(&Rule) -> bool) -> Result<(Subject, Index<Rule>), Refusal> {
        let subject = self.find(&what).ok_or(Refusal::NotFound { what: "room or inhabitant", name: what })?;
        let mut held = self.content.rules_of(self.aspects(subject));
        let rule = held.find(|&rule| self.content.rules[rule].id == id && fits(&self.content.rules[rule]));
        Ok((subject, rule.ok_or(Refusal::NotOffered { what, option: id })?))
    }

    pub(super) fn plan_switch(self, what: Name, id: Name, on: bool) -> Result<Plan, Refusal> {
        let (subject, rule) = self.rule_named(what, id, |rule| rule.switch.is_some())?;
        must_change(self.is_switched_on(subject, rule) != on)?;
        Ok(Action::Switch(subject, rule).free())
    }

    pub(super) fn plan_use(self, what: Name, id: Name) -> Result<Plan, Refusal> {
        let (subject, index) = self.rule_named(what, id, |rule| rule.trigger == Trigger::Use)?;
        let rule = &self.content.rules[index];
        match self.obstacle(subject, index) {
            Some(Obstacle::SwitchedOff) => Err(Refusal::Locked { id, needs: "it is switched on".into() }),
            Some(Obstacle::NotWorking) => Err(Refusal::NotWorking { room: what }),
            Some(Obstacle::Condition) => self.unlocked(id, &rule.condition, subject),
            Some(Obstacle::Resting(until)) => {
                Err(Refusal::CoolingDown { id, until: self.content.calendar.date(until) })
            }
            Some(Obstacle::NoBed) => self.needs_a_bed(),
            None => Ok(()),
        }?;
        Ok(Action::Use(subject, index).costing(rule.cost.clone(), Ticks(0)))
    }

    pub(super) fn can_keep_up(self, cost: &Cost) -> bool {
        self.treasury.shortfall(cost, Purse::Upkeep, self.now).is_none()
    }

    /// A choice of which no branch can be paid for is no effect at all.
    fn could_happen(self, effect: &Effect) -> bool {
        let Effect::OneOf(choices) = effect else { return true };
        choices.iter().any(|choice| self.can_keep_up(&choice.cost))
    }

    pub(super) fn needs_a_bed(self) -> Result<(), Refusal> {
        ensure(self.has_a_bed(), || Refusal::PopulationLimit { max: self.population_limit() })
    }
}

impl Turn<'_> {
    pub(super) fn flip(&mut self, subject: Subject, index: Index<Rule>) {
        let (rule, holder) = (&self.content.rules[index], self.holder(subject));
        self.memory.entry(holder, index).flipped ^= true;
        self.touch(subject, rule.throw);
        if let Some(what) = self.name(subject) {
            self.tell(Happening::Switched { what, rule: rule.id, on: self.scene().is_switched_on(subject, index) });
        }
    }

    /// Queues each rule of an aspect that has this trigger.
    pub(super) fn cue(&mut self, holder: Holder, aspect: Index<Aspect>, on: Trigger, newborn: Option<InhabitantId>) {
        for &rule in &self.content.aspects[aspect].triggered {
            if self.content.rules[rule].trigger == on && self.cues_left > 0 {
                self.cues_left -= 1;
                self.cues.push_back(Cue { holder, rule, newborn });
            }
        }
    }

    pub(super) fn follow_cues(&mut self) {
        while let Some(cue) = self.cues.pop_front() {
            self.attempt(cue);
        }
    }

    /// Tries the `every` and `work` rules that are due: those of priority rooms first, and then the oldest.
    pub(super) fn repeat_rules(&mut self) {
        if self.due.is_empty() {
            return;
        }
        let (mut due, now) = (core::mem::take(&mut self.due), self.now);
        let room = |cue: &Cue| self.room_of(self.locate(cue.holder)?);
        due.sort_unstable_by_key(|cue| (!room(cue).is_some_and(|room| self.rooms[room].has_priority), *cue));
        for cue in due.drain(..) {
            match self.content.rules[cue.rule].trigger {
                Trigger::Every(period) if self.memory.get(cue.holder, cue.rule).due == Some(now) => {
                    self.set_timer(cue, period);
                    self.attempt(cue);
                }
                Trigger::Work(_) => self.hand_in_work(cue),
                _ => {}
            }
            self.follow_cues();
        }
        self.due = due;
    }

    fn hand_in_work(&mut self, cue: Cue) {
        let (now, hour) = (self.now, self.content.calendar.hour());
        let place =
            |turn: &Self| turn.works.iter().position(|it| (Holder::Room(it.room), it.rule) == (cue.holder, cue.rule));
        let took_effect = place(self).is_some_and(|place| self.works[place].is_complete(now)) && self.attempt(cue);
        if let Some(place) = place(self) {
            let work = &mut self.works[place];
            if took_effect {
                work.start_over(now);
            }
            work.set_pace(work.pace, now, hour);
        }
    }

    /// A chance that stands is not rolled each time: one draw gives the time of its next success.
    pub(super) fn set_timer(&mut self, cue: Cue, period: Ticks) {
        let tries = match self.content.rules[cue.rule].odds {
            Some(odds) if self.luck == Luck::Rolled => self.dice(cue).map_or(1, |mut dice| dice.tries(odds)),
            _ => 1,
        };
        let due = self.now.boundary(period, tries);
        self.memory.entry(cue.holder, cue.rule).due = Some(due);
        self.derived.scheduler.add(due, Moment::RuleRepeats(cue.holder, cue.rule));
    }

    /// Fresh dice for one rule of one holder, unless this is a preview.
    pub(super) fn dice(&mut self, cue: Cue) -> Option<Dice> {
        if self.luck != Luck::Rolled {
            self.luck = Luck::Missed;
            return None;
        }
        let subject = self.name(self.locate(cue.holder)?).map_or_else(Digest::default, |name| name.key());
        let memo = self.memory.entry(cue.holder, cue.rule);
        memo.rolls = memo.rolls.wrapping_add(1);
        let count = memo.rolls;
        Some(Dice::new(self.seed, self.content.rules[cue.rule].key, subject, count))
    }

    /// Says whether the rule could go ahead and pay, even if its chance then failed.
    fn attempt(&mut self, cue: Cue) -> bool {
        let (scene, rule) = (self.scene(), &self.content.rules[cue.rule]);
        let is_free = |subject| scene.has_rule(subject, cue.rule) && scene.obstacle(subject, cue.rule).is_none();
        let goes_ahead = scene.locate(cue.holder).is_some_and(is_free)
            && scene.can_keep_up(&rule.cost)
            && rule.effects.iter().any(|effect| scene.could_happen(effect));
        if goes_ahead {
            self.treasury.pay(&rule.cost, Source::Aspect(rule.aspect), Purse::Upkeep);
            self.take_effect(cue);
        }
        goes_ahead
    }

    /// What follows once a rule has paid.
    pub(super) fn take_effect(&mut self, cue: Cue) {
        let rule = &self.content.rules[cue.rule];
        if let Some(rest) = rule.cooldown {
            self.memory.entry(cue.holder, cue.rule).ready = self.now + rest;
        }
        let unrolled = rule.odds.filter(|_| !matches!(rule.trigger, Trigger::Every(_)));
        if unrolled.is_none_or(|odds| self.dice(cue).is_some_and(|mut dice| dice.succeeds(odds))) {
            self.enact(cue);
        }
    }
}
