//! Rules that repeat: `every` so many hours, or whenever their `work` is done.

use alloc::vec::Vec;
use core::mem;

use blunderdark_kernel::{
    content::Index,
    simulation::{Dice, SortKey},
    values::{Amount, Tick, Ticks},
};

use crate::{
    derived::{conditions, production},
    play::{
        WorldMut, applicability,
        triggers::{self, PendingTrigger},
    },
    rules::{entry::Entry, precondition::Precondition, rule::Rule, trigger::Trigger},
    state::{
        World, WorldRef,
        holder::{Holder, Subject},
        work::Work,
    },
};

/// A repeating rule whose time has come.
#[derive(Clone, Copy)]
pub(super) struct DueRule {
    /// The holder and the rule, packed into one sort key.
    key: u64,
    /// The index of the rule's timer or work when it fell due. Other rules may move it, so this is only a hint.
    index_hint: usize,
}

impl DueRule {
    fn new(index: usize, holder: Holder, rule: Index<Rule>) -> Self {
        Self { key: (holder, rule).to_key(), index_hint: index }
    }

    fn pending(self) -> PendingTrigger {
        let (holder, rule) = SortKey::from_key(self.key);
        PendingTrigger::new(holder, rule)
    }
}

/// Collects the work and the orders that are due. This must run first in a moment, because a change of pace would
/// postpone completed work to the next hour, and because a batch gets the bonuses of the minute that has just ended.
pub(super) fn collect_due_work(world: &mut WorldMut<'_>) {
    let (now, hour) = (world.now, world.content.calendar.hour());
    for index in 0..world.works.len() {
        let work = world.works[index];
        let Some(room) = (work.due <= now).then(|| world.rooms.index_of(work.room)).flatten() else { continue };
        // Only a command can switch a rule on, so one that is off now will not run in this moment.
        if !world.as_ref().is_switched_on(Subject::Room(room), work.rule) {
            world.works[index].reschedule(now, hour);
            continue;
        }
        world.due.push(DueRule::new(index, Holder::Room(work.room), work.rule));
        for &resource in &world.content.rules[work.rule].makes {
            let factor = production::output_factor(WorldRef::new(world.content, world.state), room, resource);
            world.batch_factors.push((Holder::Room(work.room), work.rule, resource, factor));
        }
    }
    for order in world.state.orders.iter().filter(|it| it.work.due <= now) {
        world.finished_orders.push(order.work.room);
    }
}

/// Adds the `every` rules that expire this hour to the due rules, which stay sorted by holder and rule.
pub(super) fn collect_due_timers(world: &mut WorldMut<'_>) {
    let (World { rule_states, derived, now, .. }, has_work) = (&mut *world.state, !world.due.is_empty());
    let collect = |index, holder, rule| world.due.push(DueRule::new(index, holder, rule));
    derived.timer_wheel.expire(rule_states, (*now, world.content.calendar.hour()), collect);
    if has_work {
        world.due.sort_unstable_by_key(|it| it.key);
    }
}

/// Tries the rules that are due. Rules in priority rooms go first, and otherwise the order is by holder, oldest first.
pub(super) fn run_due_rules(world: &mut WorldMut<'_>) {
    let mut all = mem::take(&mut world.due);
    if all.len() > 1 && world.derived.occupancy.has_priorities() {
        let room = |due: &DueRule| world.room_of(world.locate(due.pending().holder)?);
        all.sort_by_key(|due| !room(due).is_some_and(|room| world.rooms[room].has_priority));
    }
    for due in &all {
        let (pending, content) = (due.pending(), world.content);
        let rule = &content.rules[pending.rule];
        if let Trigger::Every(period) = rule.trigger {
            world.rule_states.set_hint(due.index_hint);
            _ = renew_timer(world, pending, rule, period) && attempt_repeating(world, pending, rule);
        } else {
            complete_work(world, pending, rule, due.index_hint);
        }
        triggers::run_pending(world);
    }
    all.clear();
    world.batch_factors.clear();
    world.due = all;
}

/// Calls [`triggers::attempt`] on a repeating rule, unless the rule is asleep because its precondition is known to
/// fail.
#[inline]
fn attempt_repeating(world: &mut WorldMut<'_>, pending: PendingTrigger, rule: &Rule) -> bool {
    match &rule.precondition {
        Some(precondition) => {
            !world.is_asleep(pending.holder, pending.rule) && attempt_with_precondition(world, precondition, pending)
        }
        None => triggers::attempt(world, pending),
    }
}

/// Tries a rule that has a precondition. If the stable part of its condition fails, or it needs a target and has none,
/// the rule sleeps until one of its dependencies changes.
fn attempt_with_precondition(world: &mut WorldMut<'_>, precondition: &Precondition, pending: PendingTrigger) -> bool {
    let Some(subject) = world.locate(pending.holder).filter(|&it| world.as_ref().has_rule(it, pending.rule)) else {
        return false;
    };
    let stable_holds = conditions::holds(world.as_ref(), &precondition.stable, subject);
    let took_effect = stable_holds && triggers::attempt_if(world, &precondition.volatile, subject, pending);
    if !stable_holds
        || !took_effect
            && precondition.needs_target
            && applicability::targets_of(world.as_ref(), pending, subject).is_empty()
    {
        world.state.put_to_sleep(pending.holder, pending.rule, world.content);
    }
    took_effect
}

/// Runs a `work` rule if its work is complete, and schedules the next check. Progress is only reset if the rule ran.
fn complete_work(world: &mut WorldMut<'_>, pending: PendingTrigger, rule: &Rule, index_hint: usize) {
    let (now, hour) = (world.now, world.content.calendar.hour());
    let find_work = |world: &WorldMut<'_>| {
        let is_there = |&index: &usize| {
            world.works.get(index).is_some_and(|it| (Holder::Room(it.room), it.rule) == (pending.holder, pending.rule))
        };
        Some(index_hint).filter(is_there).or_else(|| (0..world.works.len()).find(is_there))
    };
    world.refresh();
    let took_effect = find_work(world).is_some_and(|index| world.works[index].is_complete(now))
        && attempt_repeating(world, pending, rule);
    if let Some(index) = find_work(world) {
        let work = &mut world.works[index];
        if took_effect {
            work.progress.set_done(Amount::ZERO, now);
        }
        work.reschedule(now, hour);
    }
}

fn set_timer(world: &mut WorldMut<'_>, pending: PendingTrigger, period: Ticks) {
    // In a preview, a standing chance never succeeds.
    let is_withheld = world.is_preview() && world.content.rules[pending.rule].odds.is_some();
    let due = if is_withheld { Tick::NEVER } else { world.now };
    world.rule_states.entry(pending.holder, pending.rule).due = Some(due);
    renew_timer(world, pending, &world.content.rules[pending.rule], period);
}

/// Reschedules the timer of an `every` rule if it is due now, and returns whether it was. A rule with a fixed chance
/// does not roll in each period: one draw from the geometric distribution gives the time of its next success.
#[inline]
fn renew_timer(world: &mut WorldMut<'_>, pending: PendingTrigger, rule: &Rule, period: Ticks) -> bool {
    let odds = rule.odds.and_then(|odds| Some((odds, triggers::dice_key(world, pending.holder)?)));
    let World { rule_states, derived, now, seed, .. } = &mut *world.state;
    let Some((index, rule_state)) =
        rule_states.find_mut(pending.holder, pending.rule).filter(|it| it.1.due == Some(*now))
    else {
        return false;
    };
    let tries = odds.map_or(1, |(odds, subject)| {
        Dice::new(*seed, rule.key, subject, rule_state.next_counter()).tries_until_success(odds)
    });
    derived.timer_wheel.schedule(
        index,
        *rule_state.due.insert(now.next_multiple(period, tries)),
        world.content.calendar.hour(),
    );
    true
}

/// Starts the timer or the work of each repeating rule in an entry, unless it is already running.
pub(super) fn start_timers(world: &mut WorldMut<'_>, holder: Holder, entry: Index<Entry>) {
    let content = world.content;
    for &rule in &content.entries[entry].triggered {
        if let Trigger::Every(period) = content.rules[rule].trigger {
            if world.rule_states.get(holder, rule).due.is_none() {
                set_timer(world, PendingTrigger::new(holder, rule), period);
            }
        } else if let Holder::Room(room) = holder
            && let Some(work) = Work::repeating(room, rule, Amount::ZERO, world.now, content)
            && let Err(position) = world.works.binary_search_by_key(&(room, rule), |work| (work.room, work.rule))
        {
            world.works.insert(position, work);
            world.locate(holder).into_iter().for_each(|room| world.mark_dirty(room));
        }
    }
}

/// Stops the timers and work of rules that are no longer held, and starts any that are missing. The two can disagree
/// when a save is loaded after the game data was edited.
pub(super) fn reconcile_timers(world: &mut WorldMut<'_>) {
    let world_ref = world.as_ref();
    let is_held = |holder, rule: Index<Rule>| {
        world_ref.locate(holder).is_some_and(|it| world_ref.entries(it).contains(&world_ref.content.rules[rule].entry))
    };
    let repeats = |rule: Index<Rule>| matches!(world_ref.content.rules[rule].trigger, Trigger::Every(_));
    let lapsed = world_ref.rule_states.all().filter(|&(holder, rule, _)| !(repeats(rule) && is_held(holder, rule)));
    let lapsed: Vec<_> = lapsed.map(|(holder, rule, _)| (holder, rule)).collect();
    world.works = world_ref.works.iter().filter(|work| is_held(Holder::Room(work.room), work.rule)).copied().collect();
    lapsed.into_iter().for_each(|(holder, rule)| world.rule_states.entry(holder, rule).due = None);
    for subject in world.subjects() {
        let entries = world.entries(subject).to_vec();
        entries.into_iter().for_each(|entry| start_timers(world, world.holder(subject), entry));
    }
}
