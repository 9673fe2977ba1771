//! Recipes that the player orders, and each room's queue of orders.

use alloc::borrow::Cow;

use blunderdark_kernel::{
    content::{Bounds, Cost, Index},
    traits::require,
    values::{Amount, Name, Ticks},
};

use crate::{
    Happening, Refusal,
    derived::{modifiers, scopes},
    play::{
        WorldMut, abilities,
        action::{Action, Plan},
        applicability, checks, effects,
        stores::{self, Place},
        tracing,
        triggers::{self, PendingTrigger},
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

/// Returns the cost of running a triggered rule. A room's own work is scaled by the room's crafting cost multiplier,
/// and upkeep by its `per`.
pub(crate) fn rule_cost<'a>(world: WorldRef<'a>, subject: Subject, rule: &'a Rule) -> Cow<'a, Cost> {
    match subject {
        Subject::Room(room) if rule.trigger.is_room_work() && world.craft_stats(room).cost != Amount::ONE => {
            Cow::Owned(rule.cost.scaled(world.craft_stats(room).cost, Amount::ONE))
        }
        _ => rule.per.as_ref().map_or(Cow::Borrowed(&rule.cost), |per| {
            let count = scopes::count_in(world, per, subject, Bounds::EXACT_COUNT);
            Cow::Owned(rule.cost.scaled(Amount::from_count(count), Amount::ONE))
        }),
    }
}

/// Plans an order for a recipe. The plan's `takes` is the amount of work needed, so the real duration depends on the
/// room's pace.
pub(super) fn plan_order(world: WorldRef<'_>, room: usize, id: Name, prisoner: Option<Name>) -> Result<Plan, Refusal> {
    let name = checks::check_finished(world, room)?;
    let (subject, index) =
        abilities::rule_named(world, Some(name), id, |rule| matches!(rule.trigger, Trigger::Craft(_)))?;
    let rule = &world.content.rules[index];
    triggers::check_can_run(world, subject, index)?;
    require(world.derived.occupancy.workers(room).next().is_some(), || Refusal::Unstaffed { room: name })?;
    let max = MAX_QUEUE_LENGTH;
    require(world.orders_of(room).count() < max, || Refusal::NoSlot { room: name, what: "orders", max })?;
    let prisoner = prisoner_for(world, rule, prisoner)?;
    let share =
        Amount::ONE + modifiers::modifier_table(world, Occasion::OnOrder, [subject]).sum(subject, Stat::CraftTime);
    let usual = if let Trigger::Craft(work) = rule.trigger { Amount::whole(work.0.into()) } else { Amount::ONE };
    let work = Ticks(u32::try_from(Amount::product([usual, share], 1).floor()).unwrap_or(u32::MAX).max(1));
    Ok(Action::Order(room, index, prisoner).costing(rule_cost(world, subject, rule).into_owned(), work))
}

/// Returns the index of the prisoner that the rule would consume: the `chosen` one, or else the first. Returns `None`
/// if the rule takes no prisoner.
pub(super) fn prisoner_for(world: WorldRef<'_>, rule: &Rule, chosen: Option<Name>) -> Result<Option<usize>, Refusal> {
    let found = world.war.prisoners.iter().position(|it| chosen.is_none_or(|name| name == it.name));
    match (rule.takes_prisoner, chosen) {
        (false, None) => Ok(None),
        (false, Some(option)) => Err(Refusal::NotOffered { what: rule.id, option }),
        (true, None) => found.map(Some).ok_or(Refusal::NoPrisoner {}),
        (true, Some(name)) => found.map(Some).ok_or(Refusal::NotFound { what: "prisoner", name }),
    }
}

pub(super) fn take_prisoner(world: &mut WorldMut<'_>, index: usize, rule: Index<Rule>) -> Prisoner {
    let prisoner = world.war.prisoners.remove(index);
    world.invalidate(None, ChangeKind::War);
    let (class, rule) = (world.content.ids.invaders[prisoner.class], world.content.rules[rule].id);
    world.emit(Happening::PrisonerLeft { who: prisoner.name, class, rule });
    prisoner
}

pub(super) fn queue_order(
    world: &mut WorldMut<'_>,
    room: usize,
    rule: Index<Rule>,
    prisoner: Option<usize>,
    paid: Cost,
    work: Ticks,
) {
    tracing::record_reads(world, Occasion::OnOrder, Subject::Room(room));
    let work = Work::new(world.rooms.id_at(room), rule, Amount::ZERO, work, world.now);
    let prisoner = prisoner.map(|index| take_prisoner(world, index, rule));
    world.orders.push(Order { work, paid, prisoner });
    triggers::begin_cooldown(world, PendingTrigger::new(Holder::Room(work.room), rule));
    world.mark_dirty(Subject::Room(room));
    world.emit(Happening::Ordered { room: world.rooms[room].profile.name, recipe: world.content.rules[rule].id });
}

/// Removes an order from its queue, and gives back its price and its prisoner.
pub(super) fn cancel_order(world: &mut WorldMut<'_>, index: usize) {
    let Order { work, paid, prisoner } = world.orders.remove(index);
    let place = Place::of_index(world, world.rooms.index_of(work.room));
    stores::refund(world, &paid, &place);
    world.war.prisoners.extend(prisoner);
    world.invalidate(None, ChangeKind::War);
    world.derived.cache.mark_rates_dirty();
    if let Some(room) = place.room {
        let (recipe, prisoner) = (world.content.rules[work.rule].id, prisoner.map(|it| it.name));
        world.emit(Happening::OrderCancelled { room, recipe, prisoner });
    }
}

/// Runs the recipes of the orders that came due in this moment. An order that is complete but can't take effect, such
/// as a summons with no free bed, blocks its queue and is retried on the hour.
pub(super) fn deliver_orders(world: &mut WorldMut<'_>) {
    let (now, hour) = (world.now, world.content.calendar.hour());
    while !world.finished_orders.is_empty() {
        let room = world.finished_orders.remove(0);
        let Some(index) = world.orders.iter().position(|order| order.work.room == room) else { continue };
        let Order { work, prisoner, .. } = world.orders[index];
        let pending = PendingTrigger {
            prisoner: prisoner.map(|it| it.class),
            ..PendingTrigger::new(Holder::Room(room), work.rule)
        };
        world.refresh();
        let (world_ref, rule) = (world.as_ref(), &world.content.rules[work.rule]);
        if work.is_complete(now)
            && (!rule.spawns || world_ref.has_free_bed())
            && applicability::would_do_anything(world_ref, pending)
        {
            world.orders.remove(index);
            world.derived.cache.mark_rates_dirty();
            let succeeded = triggers::roll(world, pending) || world.assumes_success;
            if let Some(room) = world.as_ref().room_name(room) {
                let prisoner = prisoner.map(|it| it.name);
                world.emit(Happening::OrderFinished { room, recipe: rule.id, prisoner, succeeded });
            }
            if succeeded {
                effects::run_effects(world, pending, &rule.effects);
            }
            triggers::run_pending(world);
        } else {
            world.orders[index].work.reschedule(now, hour);
        }
    }
}
