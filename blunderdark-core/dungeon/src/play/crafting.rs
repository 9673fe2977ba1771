//! Recipes that the player orders, and the queue of them in each room.

use alloc::borrow::Cow;

use blunderdark_kernel::{
    content::{Cost, Index},
    traits::require,
    values::{Amount, Name, Ticks},
};

use crate::{
    Happening, Refusal,
    play::{
        WorldMut,
        plan::{Action, Plan},
        triggers::PendingTrigger,
    },
    rules::{
        change_mask::ChangeKind,
        rule::Rule,
        stat::{Occasion, Stat},
        trigger::Trigger,
    },
    state::{
        WorldRef,
        holder::{Holder, Subject},
        war::Prisoner,
        work::{MAX_QUEUE_LENGTH, Order, Work},
    },
};

impl<'a> WorldRef<'a> {
    /// A room's queue, each order with its place in the list of all.
    pub(crate) fn orders_of(self, room: usize) -> impl Iterator<Item = (usize, &'a Order)> {
        let id = self.rooms.id_at(room);
        self.state.orders.iter().enumerate().filter(move |(_, order)| order.work.room == id)
    }

    /// What a triggered rule pays, which for a room's own work is after its discounts.
    pub(crate) fn rule_cost(self, subject: Subject, rule: &'a Rule) -> Cow<'a, Cost> {
        match subject {
            Subject::Room(room) if rule.trigger.is_room_work() && self.craft_stats(room).cost != Amount::ONE => {
                Cow::Owned(rule.cost.scaled(self.craft_stats(room).cost, Amount::ONE))
            }
            _ => Cow::Borrowed(&rule.cost),
        }
    }

    /// The plan's time is the work that the order needs. How long that takes depends on the room's pace.
    pub(super) fn plan_order(self, room: usize, id: Name, prisoner: Option<Name>) -> Result<Plan, Refusal> {
        let name = self.check_finished(room)?;
        let (subject, index) = self.rule_named(Some(name), id, |rule| matches!(rule.trigger, Trigger::Craft(_)))?;
        let rule = &self.content.rules[index];
        self.check_can_run(subject, index)?;
        require(self.derived.occupancy.workers(room).next().is_some(), || Refusal::Unstaffed { room: name })?;
        let max = MAX_QUEUE_LENGTH;
        require(self.orders_of(room).count() < max, || Refusal::NoSlot { room: name, what: "orders", max })?;
        let prisoner = self.prisoner_for(rule, prisoner)?;
        let share = Amount::ONE + self.modifier_table(Occasion::OnOrder, [subject]).sum(subject, Stat::CraftTime);
        let usual = if let Trigger::Craft(work) = rule.trigger { Amount::whole(work.0.into()) } else { Amount::ONE };
        let work = Ticks(u32::try_from(Amount::product([usual, share], 1).floor()).unwrap_or(u32::MAX).max(1));
        Ok(Action::Order(room, index, prisoner).costing(self.rule_cost(subject, rule).into_owned(), work))
    }

    /// The place of the prisoner that a rule would take, if it takes one.
    pub(super) fn prisoner_for(self, rule: &Rule, chosen: Option<Name>) -> Result<Option<usize>, Refusal> {
        let found = self.war.prisoners.iter().position(|it| chosen.is_none_or(|name| name == it.name));
        match (rule.takes_prisoner, chosen) {
            (false, None) => Ok(None),
            (false, Some(option)) => Err(Refusal::NotOffered { what: rule.id, option }),
            (true, None) => found.map(Some).ok_or(Refusal::NoPrisoner {}),
            (true, Some(name)) => found.map(Some).ok_or(Refusal::NotFound { what: "prisoner", name }),
        }
    }
}

impl WorldMut<'_> {
    pub(super) fn take_prisoner(&mut self, index: usize) -> Prisoner {
        let prisoner = self.war.prisoners.remove(index);
        self.invalidate(None, ChangeKind::War);
        self.emit(Happening::PrisonerLeft { who: prisoner.name });
        prisoner
    }

    pub(super) fn queue_order(
        &mut self,
        room: usize,
        rule: Index<Rule>,
        prisoner: Option<usize>,
        paid: Cost,
        work: Ticks,
    ) {
        self.record_reads(Occasion::OnOrder, Subject::Room(room));
        let work = Work::new(self.rooms.id_at(room), rule, Amount::ZERO, work, self.now);
        let prisoner = prisoner.map(|index| self.take_prisoner(index));
        self.orders.push(Order { work, paid, prisoner });
        self.begin_cooldown(PendingTrigger::new(Holder::Room(work.room), rule));
        self.mark_dirty(Subject::Room(room));
        self.emit(Happening::Ordered { room: self.rooms[room].profile.name, recipe: self.content.rules[rule].id });
    }

    pub(super) fn cancel_order(&mut self, index: usize) {
        let Order { work, paid, prisoner } = self.orders.remove(index);
        self.refund(&paid);
        self.war.prisoners.extend(prisoner);
        self.invalidate(None, ChangeKind::War);
        self.derived.cache.mark_rates_dirty();
        if let Some(room) = self.as_ref().room_name(work.room) {
            self.emit(Happening::OrderCancelled { room, recipe: self.content.rules[work.rule].id });
        }
    }

    /// An order that is complete but can't take effect, such as a summons with no bed, holds up its queue and is
    /// tried again on the hour.
    pub(super) fn deliver_orders(&mut self) {
        let (now, hour) = (self.now, self.content.calendar.hour());
        while !self.finished_orders.is_empty() {
            let room = self.finished_orders.remove(0);
            let Some(index) = self.orders.iter().position(|order| order.work.room == room) else { continue };
            let Order { work, prisoner, .. } = self.orders[index];
            let pending = PendingTrigger {
                prisoner: prisoner.map(|it| it.class),
                ..PendingTrigger::new(Holder::Room(room), work.rule)
            };
            self.refresh();
            let (world, rule) = (self.as_ref(), &self.content.rules[work.rule]);
            if work.is_complete(now) && (!rule.spawns || world.has_free_bed()) && world.would_do_anything(pending) {
                self.orders.remove(index);
                self.derived.cache.mark_rates_dirty();
                self.roll_and_run(pending);
                self.run_pending();
            } else {
                self.orders[index].work.reschedule(now, hour);
            }
        }
    }
}
