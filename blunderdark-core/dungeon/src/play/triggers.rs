//! Triggered rules: when they are tried, what stops them, and the dice that they roll.

use alloc::vec::Vec;
use core::ops::Range;

use blunderdark_kernel::{
    collections::BitSet,
    content::{Cost, Index},
    message,
    simulation::{Dice, PaymentSource},
    values::{Digest, Percent, Tick},
};

use crate::{
    Happening, Refusal,
    derived::{conditions, labour},
    ids::kind,
    play::{
        WorldMut, applicability, checks, crafting, effects,
        stores::{self, Origin},
    },
    rules::{condition::Condition, rule::Rule, trigger::Trigger},
    state::{
        ALTAR, WorldRef,
        holder::{Holder, Subject},
        inhabitant::InhabitantId,
        source::Source,
    },
};

/// A triggered rule that is about to be tried for one holder.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct PendingTrigger {
    pub(super) holder: Holder,
    pub(super) rule: Index<Rule>,
    /// For a `spawn` trigger, the inhabitant that was just created.
    pub(super) newborn: Option<InhabitantId>,
    /// The class of the prisoner that the rule consumed, if any.
    pub(super) prisoner: Option<Index<kind::Invader>>,
}

impl PendingTrigger {
    /// The most rules that can be queued in one moment or command. Game data can't contain a cycle of triggers, but a
    /// long chain that doubles at each step would still hang the game.
    pub(super) const MAX_PER_MOMENT: u32 = 100_000;

    pub(super) fn new(holder: Holder, rule: Index<Rule>) -> Self {
        Self { holder, rule, newborn: None, prisoner: None }
    }
}

/// A reason why a triggered rule can't run, other than its price.
enum Obstacle {
    SwitchedOff,
    NotWorking,
    Condition,
    CoolingDown(Tick),
    NoBed,
}

/// Returns the first reason why a rule can't run. `condition` is the rule's condition, or only the part of it that the
/// caller has not yet checked.
#[inline]
fn find_obstacle(world: WorldRef<'_>, subject: Subject, index: Index<Rule>, condition: &Condition) -> Option<Obstacle> {
    let rule = &world.content.rules[index];
    let ready = rule.cooldown.map_or(Tick(0), |_| world.rule_states.get(world.holder(subject), index).ready);
    let is_labour = matches!(rule.trigger, Trigger::Every(_) | Trigger::Work(_) | Trigger::Craft(_) | Trigger::Use);
    // A fallen Altar still gives its gift, so that no game can lock up.
    let is_gift = |room: usize| {
        room == ALTAR
            && matches!(rule.trigger, Trigger::Every(_))
            && rule.entry == world.content.rooms[world.rooms[room].kind].entry
    };
    let has_workers = |room| labour::labour_in(world, room).workers > 0;
    let can_labour = |room| world.is_working(room) || is_gift(room) || rule.trigger.is_room_work() && has_workers(room);
    match subject {
        _ if !world.is_switched_on(subject, index) => Some(Obstacle::SwitchedOff),
        Subject::Room(room) if is_labour && !can_labour(room) => Some(Obstacle::NotWorking),
        _ if ready > world.now => Some(Obstacle::CoolingDown(ready)),
        _ if !conditions::holds(world, condition, subject) => Some(Obstacle::Condition),
        _ if rule.spawns && !world.has_free_bed() => Some(Obstacle::NoBed),
        _ => None,
    }
}

/// Whether a repeating rule could run now, but for its cooldown and its price.
pub(super) fn is_clear_to_run(world: WorldRef<'_>, subject: Subject, index: Index<Rule>) -> bool {
    let condition = &world.content.rules[index].condition;
    match find_obstacle(world, subject, index, condition) {
        Some(Obstacle::CoolingDown(_)) => conditions::holds(world, condition, subject),
        obstacle => obstacle.is_none(),
    }
}

/// Checks that a rule that the player invokes can run, and turns any obstacle into a refusal.
pub(super) fn check_can_run(world: WorldRef<'_>, subject: Subject, index: Index<Rule>) -> Result<(), Refusal> {
    let rule @ &Rule { id, .. } = &world.content.rules[index];
    match find_obstacle(world, subject, index, &rule.condition) {
        Some(Obstacle::SwitchedOff) => Err(Refusal::locked(id, message!(CONDITION_SWITCHED_ON))),
        Some(Obstacle::NotWorking) => Err(Refusal::NotWorking { room: world.name(subject).unwrap_or(id) }),
        Some(Obstacle::Condition) => checks::check_unlocked(world, id, &rule.condition, subject),
        Some(Obstacle::CoolingDown(until)) => {
            Err(Refusal::CoolingDown { id, until: world.content.calendar.date(until) })
        }
        Some(Obstacle::NoBed) => checks::check_free_bed(world),
        None => Ok(()),
    }
}

/// Lists the subject's rules that are in force and have the trigger `on`.
pub(super) fn triggers_of(world: WorldRef<'_>, subject: Subject, on: Trigger) -> Vec<PendingTrigger> {
    let rules = world.rules_in_force(subject).filter(|&rule| world.content.rules[rule].trigger == on);
    rules.map(|rule| PendingTrigger::new(world.holder(subject), rule)).collect()
}

pub(super) fn can_pay_upkeep(world: WorldRef<'_>, cost: &Cost) -> bool {
    world.treasury.shortfall(cost, PaymentSource::Upkeep, world.now).is_none()
}

/// Queues each rule with the trigger `on`, from the subject's entries at the indices in `range`.
#[inline]
pub(super) fn queue_for_entries(
    world: &mut WorldMut<'_>,
    subject: Subject,
    range: Range<usize>,
    on: Trigger,
    newborn: Option<InhabitantId>,
) {
    let WorldMut { content, state, trigger_queue, triggers_left, .. } = world;
    for &entry in &state.entries(subject)[range] {
        for &rule in &content.entries[entry].triggered {
            if content.rules[rule].trigger == on && *triggers_left > 0 {
                *triggers_left -= 1;
                trigger_queue.push_back(PendingTrigger { newborn, ..PendingTrigger::new(state.holder(subject), rule) });
            }
        }
    }
}

/// Queues each of the subject's rules that has the trigger `on`.
pub(super) fn queue_for_holder(world: &mut WorldMut<'_>, subject: Subject, on: Trigger, newborn: Option<InhabitantId>) {
    queue_for_entries(world, subject, 0..world.entries(subject).len(), on, newborn);
}

/// Queues the rules with the trigger `on` for the dungeon, every room and every inhabitant.
pub(super) fn queue_for_everyone(world: &mut WorldMut<'_>, on: Trigger) {
    let content = world.content;
    let listens = |&entry: &usize| content.entries[entry].triggered.iter().any(|&it| content.rules[it].trigger == on);
    let listening = BitSet::from_iter(world.derived.in_use.entries().filter(listens));
    if listening.iter().next().is_none() {
        return;
    }
    for subject in world.subjects() {
        if world.entries(subject).iter().any(|it| listening.contains(it.as_usize())) {
            queue_for_holder(world, subject, on, None);
        }
    }
}

/// Tries the queued rules in order until the queue is empty, including any rules that they queue in turn.
#[inline]
pub(super) fn run_pending(world: &mut WorldMut<'_>) {
    while let Some(pending) = world.trigger_queue.pop_front() {
        attempt(world, pending);
    }
}

/// Returns the part of a roll's key that identifies the holder, or `None` if the holder no longer exists.
#[inline]
pub(super) fn dice_key(world: &WorldMut<'_>, holder: Holder) -> Option<Digest> {
    Some(world.profile(world.locate(holder)?).map_or_else(Digest::default, |it| world.content.renames.key_of(&it.name)))
}

/// Returns dice for the next roll of this rule and holder. Returns `None` in a preview, or if the holder is gone.
#[inline]
pub(super) fn rule_dice(world: &mut WorldMut<'_>, pending: PendingTrigger) -> Option<Dice> {
    world.may_roll().then_some(())?;
    let (subject, count) =
        (dice_key(world, pending.holder)?, world.rule_states.entry(pending.holder, pending.rule).next_counter());
    Some(Dice::new(world.seed, world.content.rules[pending.rule].key, subject, count))
}

/// Tries a triggered rule, if its holder still has it. Returns whether the rule passed its checks and paid its cost,
/// even if its chance roll then failed.
pub(super) fn attempt(world: &mut WorldMut<'_>, pending: PendingTrigger) -> bool {
    let condition = &world.content.rules[pending.rule].condition;
    world
        .locate(pending.holder)
        .is_some_and(|it| world.as_ref().has_rule(it, pending.rule) && attempt_if(world, condition, it, pending))
}

/// Tries a rule as [`attempt`] does, but without checking that the holder has the rule.
pub(super) fn attempt_unheld(world: &mut WorldMut<'_>, pending: PendingTrigger) -> bool {
    world
        .locate(pending.holder)
        .is_some_and(|subject| attempt_if(world, &world.content.rules[pending.rule].condition, subject, pending))
}

/// Runs a rule if nothing blocks it, `condition` holds and its cost can be paid, and returns whether it ran. A rule
/// with an `else` branch is upkeep: it pays even if its effects would change nothing, and runs that branch if it can't
/// pay.
pub(super) fn attempt_if(
    world: &mut WorldMut<'_>,
    condition: &Condition,
    subject: Subject,
    pending: PendingTrigger,
) -> bool {
    let (world_ref, rule) = (world.as_ref(), &world.content.rules[pending.rule]);
    if find_obstacle(world_ref, subject, pending.rule, condition).is_some() {
        return false;
    }
    let cost = (!rule.cost.is_empty()).then(|| *crafting::rule_cost(world_ref, subject, rule));
    let (can_pay, is_upkeep) =
        (cost.as_ref().is_none_or(|it| can_pay_upkeep(world_ref, it)), !rule.otherwise.is_empty());
    let goes_ahead =
        can_pay && (is_upkeep || rule.always_applies || applicability::would_do_anything(world_ref, pending));
    if goes_ahead {
        match (&cost, rule.trigger) {
            (None, _) => {}
            // A running cost is a rate, and has no event.
            (Some(cost), Trigger::Every(_) | Trigger::Work(_)) => {
                world.treasury.pay(cost, Source::Entry(rule.entry), PaymentSource::Upkeep)
            }
            (Some(cost), _) => {
                stores::pay(world, cost, Origin::Rule(pending.holder, pending.rule), PaymentSource::Upkeep)
            }
        }
        begin_cooldown(world, pending);
        if roll(world, pending) {
            effects::run_effects(world, pending, &rule.effects);
        }
    } else if is_upkeep {
        effects::run_effects(world, pending, &rule.otherwise);
    }
    goes_ahead
}

/// Runs an ability that the player has paid for, and reports it if its roll fails.
pub(super) fn use_ability(world: &mut WorldMut<'_>, pending: PendingTrigger) {
    let rule = &world.content.rules[pending.rule];
    begin_cooldown(world, pending);
    if roll(world, pending) || world.assumes_success {
        effects::run_effects(world, pending, &rule.effects);
    } else {
        let holder = world.locate(pending.holder).and_then(|it| world.name(it));
        world.emit(Happening::Failed { holder, rule: rule.id });
    }
}

#[inline]
pub(super) fn begin_cooldown(world: &mut WorldMut<'_>, pending: PendingTrigger) {
    if let Some(cooldown) = world.content.rules[pending.rule].cooldown {
        world.rule_states.entry(pending.holder, pending.rule).ready = world.now + cooldown;
    }
}

/// Rolls the rule's chance, if it has one, and returns whether its effects happen. An `every` rule does not roll here,
/// because its chance was drawn when its timer was set.
#[inline]
pub(super) fn roll(world: &mut WorldMut<'_>, pending: PendingTrigger) -> bool {
    let rule = &world.content.rules[pending.rule];
    rule.odds.filter(|_| !matches!(rule.trigger, Trigger::Every(_))).is_none_or(|odds| {
        world.is_preview() && odds.chance >= Percent::FULL
            || rule_dice(world, pending).is_some_and(|mut dice| dice.succeeds(odds.chance))
    })
}
