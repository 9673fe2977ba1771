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

use crate::{
    Happening, Refusal,
    ids::kind,
    play::{
        WorldMut,
        plan::{Action, Plan, require_change},
    },
    rules::{condition::Condition, rule::Rule, trigger::Trigger},
    state::{
        WorldRef,
        holder::{Holder, Subject},
        inhabitant::InhabitantId,
        source::Source,
    },
};

/// A rule that is about to be tried.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct PendingTrigger {
    pub(super) holder: Holder,
    pub(super) rule: Index<Rule>,
    pub(super) newborn: Option<InhabitantId>,
    /// The class of the prisoner that it took.
    pub(super) prisoner: Option<Index<kind::Invader>>,
}

impl PendingTrigger {
    /// The most rules that other rules can set off in one moment or command. Data has no cycles of them, but a
    /// long chain that doubles at each link would do as much harm.
    pub(super) const MAX_PER_MOMENT: u32 = 100_000;

    pub(super) fn new(holder: Holder, rule: Index<Rule>) -> Self {
        Self { holder, rule, newborn: None, prisoner: None }
    }
}

/// What keeps a triggered rule from taking effect, its price aside.
enum Obstacle {
    SwitchedOff,
    NotWorking,
    Condition,
    CoolingDown(Tick),
    NoBed,
}

impl WorldRef<'_> {
    /// The condition is as much of the rule's own as is not known to hold.
    #[inline]
    fn obstacle(self, subject: Subject, index: Index<Rule>, condition: &Condition) -> Option<Obstacle> {
        let rule = &self.content.rules[index];
        let ready = rule.cooldown.map_or(Tick(0), |_| self.rule_states.get(self.holder(subject), index).ready);
        let is_labour = matches!(rule.trigger, Trigger::Every(_) | Trigger::Work(_) | Trigger::Craft(_) | Trigger::Use);
        let has_workers = |room| self.labour(room).workers > 0;
        match subject {
            _ if !self.is_switched_on(subject, index) => Some(Obstacle::SwitchedOff),
            Subject::Room(room)
                if is_labour && !self.is_working(room) && !(rule.trigger.is_room_work() && has_workers(room)) =>
            {
                Some(Obstacle::NotWorking)
            }
            _ if ready > self.now => Some(Obstacle::CoolingDown(ready)),
            _ if !self.holds(condition, subject) => Some(Obstacle::Condition),
            _ if rule.spawns && !self.has_free_bed() => Some(Obstacle::NoBed),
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
        require_change(self.is_switched_on(subject, rule) != on)?;
        Ok(Action::Switch(subject, rule).free())
    }

    pub(super) fn plan_use(self, what: Option<Name>, id: Name, prisoner: Option<Name>) -> Result<Plan, Refusal> {
        let (subject, index) = self.rule_named(what, id, |rule| rule.trigger == Trigger::Use)?;
        let rule = &self.content.rules[index];
        self.check_can_run(subject, index)?;
        let prisoner = self.prisoner_for(rule, prisoner)?;
        require_change(self.would_do_anything(PendingTrigger::new(self.holder(subject), index)))?;
        Ok(Action::Use(subject, index, prisoner).costing(rule.cost, Ticks(0)))
    }

    /// Why a rule that the player asks for can't go ahead.
    pub(super) fn check_can_run(self, subject: Subject, index: Index<Rule>) -> Result<(), Refusal> {
        let rule @ &Rule { id, .. } = &self.content.rules[index];
        match self.obstacle(subject, index, &rule.condition) {
            Some(Obstacle::SwitchedOff) => Err(Refusal::Locked { id, needs: "it is switched on".into() }),
            Some(Obstacle::NotWorking) => Err(Refusal::NotWorking { room: self.name(subject).unwrap_or(id) }),
            Some(Obstacle::Condition) => self.check_unlocked(id, &rule.condition, subject),
            Some(Obstacle::CoolingDown(until)) => {
                Err(Refusal::CoolingDown { id, until: self.content.calendar.date(until) })
            }
            Some(Obstacle::NoBed) => self.check_free_bed(),
            None => Ok(()),
        }
    }

    /// The rules with this trigger that a holder has in force.
    pub(super) fn triggers_of(self, subject: Subject, on: Trigger) -> Vec<PendingTrigger> {
        let rules = self.rules_in_force(subject).filter(|&rule| self.content.rules[rule].trigger == on);
        rules.map(|rule| PendingTrigger::new(self.holder(subject), rule)).collect()
    }

    pub(super) fn can_pay_upkeep(self, cost: &Cost) -> bool {
        self.treasury.shortfall(cost, PaymentSource::Upkeep, self.now).is_none()
    }

    pub(super) fn check_free_bed(self) -> Result<(), Refusal> {
        require(self.has_free_bed(), || Refusal::PopulationLimit { max: self.population_limit() })
    }
}

impl WorldMut<'_> {
    pub(super) fn flip_switch(&mut self, subject: Subject, index: Index<Rule>) {
        let (rule, holder) = (&self.content.rules[index], self.holder(subject));
        self.rule_states.entry(holder, index).flipped ^= true;
        self.mark_dirty(subject);
        if let Some(what) = self.name(subject) {
            self.emit(Happening::Switched { what, rule: rule.id, on: self.as_ref().is_switched_on(subject, index) });
        }
    }

    /// Queues each rule that has this trigger, in some of a holder's aspects.
    #[inline]
    pub(super) fn queue_for_entries(
        &mut self,
        subject: Subject,
        range: Range<usize>,
        on: Trigger,
        newborn: Option<InhabitantId>,
    ) {
        let Self { content, state: world, trigger_queue, triggers_left, .. } = self;
        for &entry in &world.entries(subject)[range] {
            for &rule in &content.entries[entry].triggered {
                if content.rules[rule].trigger == on && *triggers_left > 0 {
                    *triggers_left -= 1;
                    trigger_queue
                        .push_back(PendingTrigger { newborn, ..PendingTrigger::new(world.holder(subject), rule) });
                }
            }
        }
    }

    /// The same for all its aspects.
    pub(super) fn queue_for_holder(&mut self, subject: Subject, on: Trigger, newborn: Option<InhabitantId>) {
        self.queue_for_entries(subject, 0..self.entries(subject).len(), on, newborn);
    }

    /// The same for every holder.
    pub(super) fn queue_for_everyone(&mut self, on: Trigger) {
        let content = self.content;
        let listens =
            |&entry: &usize| content.entries[entry].triggered.iter().any(|&it| content.rules[it].trigger == on);
        let listening = BitSet::from_iter(self.derived.in_use.entries().filter(listens));
        for subject in self.subjects() {
            if self.entries(subject).iter().any(|it| listening.contains(it.as_usize())) {
                self.queue_for_holder(subject, on, None);
            }
        }
    }

    #[inline]
    pub(super) fn run_pending(&mut self) {
        while let Some(pending) = self.trigger_queue.pop_front() {
            self.attempt(pending);
        }
    }

    /// What a holder contributes to the key of a roll, unless it has gone.
    #[inline]
    pub(super) fn dice_key(&self, holder: Holder) -> Option<Digest> {
        Some(
            self.profile(self.locate(holder)?).map_or_else(Digest::default, |it| self.content.renames.key_of(&it.name)),
        )
    }

    /// Fresh dice for one rule of one holder, unless this is a preview.
    #[inline]
    pub(super) fn rule_dice(&mut self, pending: PendingTrigger) -> Option<Dice> {
        self.may_roll().then_some(())?;
        let (subject, count) =
            (self.dice_key(pending.holder)?, self.rule_states.entry(pending.holder, pending.rule).roll());
        Some(Dice::new(self.seed, self.content.rules[pending.rule].key, subject, count))
    }

    /// Says whether the rule could go ahead and pay, even if its chance then failed.
    pub(super) fn attempt(&mut self, pending: PendingTrigger) -> bool {
        let condition = &self.content.rules[pending.rule].condition;
        self.locate(pending.holder)
            .is_some_and(|it| self.as_ref().has_rule(it, pending.rule) && self.attempt_if(condition, it, pending))
    }

    /// The same, whether or not the holder has the rule.
    pub(super) fn attempt_unheld(&mut self, pending: PendingTrigger) -> bool {
        self.locate(pending.holder)
            .is_some_and(|subject| self.attempt_if(&self.content.rules[pending.rule].condition, subject, pending))
    }

    /// A rule with `else` is upkeep, and pays even for nothing.
    pub(super) fn attempt_if(&mut self, condition: &Condition, subject: Subject, pending: PendingTrigger) -> bool {
        let (world, rule) = (self.as_ref(), &self.content.rules[pending.rule]);
        if world.obstacle(subject, pending.rule, condition).is_some() {
            return false;
        }
        let cost = (!rule.cost.is_empty()).then(|| *world.rule_cost(subject, rule));
        let (can_pay, is_upkeep) =
            (cost.as_ref().is_none_or(|it| world.can_pay_upkeep(it)), !rule.otherwise.is_empty());
        let goes_ahead = can_pay && (is_upkeep || rule.always_applies || world.would_do_anything(pending));
        if goes_ahead {
            cost.iter().for_each(|cost| self.treasury.pay(cost, Source::Entry(rule.entry), PaymentSource::Upkeep));
            self.take_effect(pending);
        } else if is_upkeep {
            self.run_effects(pending, &rule.otherwise);
        }
        goes_ahead
    }

    /// What follows once a rule has paid.
    #[inline]
    pub(super) fn take_effect(&mut self, pending: PendingTrigger) {
        self.begin_cooldown(pending);
        self.roll_and_run(pending);
    }

    #[inline]
    pub(super) fn begin_cooldown(&mut self, pending: PendingTrigger) {
        if let Some(cooldown) = self.content.rules[pending.rule].cooldown {
            self.rule_states.entry(pending.holder, pending.rule).ready = self.now + cooldown;
        }
    }

    #[inline]
    pub(super) fn roll_and_run(&mut self, pending: PendingTrigger) {
        let rule = &self.content.rules[pending.rule];
        let unrolled = rule.odds.filter(|_| !matches!(rule.trigger, Trigger::Every(_)));
        if unrolled.is_none_or(|odds| self.rule_dice(pending).is_some_and(|mut dice| dice.succeeds(odds.chance))) {
            self.run_effects(pending, &rule.effects);
        }
    }
}
