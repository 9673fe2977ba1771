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
        Turn,
        plan::{Action, Plan},
        triggers::Cue,
    },
    rules::{
        heed::Topic,
        rule::Rule,
        stat::{Read, Stat},
        trigger::Trigger,
    },
    state::{
        Scene,
        holder::{Holder, Subject},
        war::Prisoner,
        work::{LONGEST_QUEUE, Order, Work},
    },
};

impl<'a> Scene<'a> {
    /// A room's queue, each order with its place in the list of all.
    pub(crate) fn orders_of(self, room: usize) -> impl Iterator<Item = (usize, &'a Order)> {
        let id = self.rooms.id_at(room);
        self.world.orders.iter().enumerate().filter(move |(_, order)| order.work.room == id)
    }

    /// What a triggered rule pays, which for a room's own work is after its discounts.
    pub(crate) fn rule_cost(self, subject: Subject, rule: &'a Rule) -> Cow<'a, Cost> {
        match subject {
            Subject::Room(room) if rule.trigger.is_handiwork() && self.craft_of(room).cost != Amount::ONE => {
                Cow::Owned(rule.cost.scaled(self.craft_of(room).cost, Amount::ONE))
            }
            _ => Cow::Borrowed(&rule.cost),
        }
    }

    /// The plan's time is the work that the order needs. How long that takes depends on the room's pace.
    pub(super) fn plan_order(self, room: usize, id: Name, prisoner: Option<Name>) -> Result<Plan, Refusal> {
        let name = self.finished(room)?;
        let (subject, index) = self.rule_named(Some(name), id, |rule| matches!(rule.trigger, Trigger::Craft(_)))?;
        let rule = &self.content.rules[index];
        self.may_go_ahead(subject, index)?;
        require(self.derived.roll.workers(room).next().is_some(), || Refusal::Unstaffed { room: name })?;
        let max = LONGEST_QUEUE;
        require(self.orders_of(room).count() < max, || Refusal::NoSlot { room: name, what: "orders", max })?;
        let prisoner = self.prisoner_for(rule, prisoner)?;
        let share = Amount::ONE + self.tally(Read::OnOrder, [subject]).sum(subject, Stat::CraftTime);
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

impl Turn<'_> {
    pub(super) fn take_prisoner(&mut self, place: usize) -> Prisoner {
        let prisoner = self.war.prisoners.remove(place);
        self.notice(None, Topic::War);
        self.tell(Happening::PrisonerLeft { who: prisoner.name });
        prisoner
    }

    pub(super) fn order(&mut self, room: usize, rule: Index<Rule>, prisoner: Option<usize>, paid: Cost, work: Ticks) {
        self.trace(Read::OnOrder, Subject::Room(room));
        let work = Work::new(self.rooms.id_at(room), rule, Amount::ZERO, work, self.now);
        let prisoner = prisoner.map(|place| self.take_prisoner(place));
        self.orders.push(Order { work, paid, prisoner });
        self.begin_rest(Cue::new(Holder::Room(work.room), rule));
        self.touch(Subject::Room(room));
        self.tell(Happening::Ordered { room: self.rooms[room].profile.name, recipe: self.content.rules[rule].id });
    }

    pub(super) fn cancel_order(&mut self, place: usize) {
        let Order { work, paid, prisoner } = self.orders.remove(place);
        self.refund(&paid);
        self.war.prisoners.extend(prisoner);
        self.notice(None, Topic::War);
        self.derived.cache.reapply();
        if let Some(room) = self.scene().room_name(work.room) {
            self.tell(Happening::OrderCancelled { room, recipe: self.content.rules[work.rule].id });
        }
    }

    /// An order that is complete but can't take effect, such as a summons with no bed, holds up its queue and is
    /// tried again on the hour.
    pub(super) fn deliver_orders(&mut self) {
        let (now, hour) = (self.now, self.content.calendar.hour());
        while !self.finished_orders.is_empty() {
            let room = self.finished_orders.remove(0);
            let Some(place) = self.orders.iter().position(|order| order.work.room == room) else { continue };
            let Order { work, prisoner, .. } = self.orders[place];
            let cue = Cue { prisoner: prisoner.map(|it| it.class), ..Cue::new(Holder::Room(room), work.rule) };
            self.refresh();
            let (scene, rule) = (self.scene(), &self.content.rules[work.rule]);
            if work.is_complete(now) && (!rule.spawns || scene.has_a_bed()) && scene.would_do_anything(cue) {
                self.orders.remove(place);
                self.derived.cache.reapply();
                self.try_luck(cue);
                self.follow_cues();
            } else {
                self.orders[place].work.go_on(now, hour);
            }
        }
    }
}
