//! Finds the targets of a triggered rule, and whether its effects would change them. A rule that would change nothing
//! is skipped, so it pays nothing and emits no event.

#![deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use blunderdark_kernel::{
    collections::SmallVec,
    content::{Cost, Index},
    simulation::PaymentSource,
    values::{Amount, Percent},
};

use crate::{
    derived::{conditions, production, scopes},
    ids::kind,
    play::{
        features, floors, staffing,
        triggers::{self, PendingTrigger},
        war::losses,
    },
    rules::{
        effect::{Branch, DungeonEffect, Effect, InhabitantEffect, RoomEffect},
        scope::Area,
        tags::HolderKind,
    },
    state::{
        ALTAR, WorldRef,
        holder::{Holder, Subject},
        war::MAX_TRAPS,
    },
};

/// Returns every holder that the rule's `to` scope selects, before any random draw among them. A rule with no scope
/// targets its own holder.
pub(super) fn targets_of(world: WorldRef<'_>, pending: PendingTrigger, subject: Subject) -> SmallVec<Holder> {
    let mut picked = SmallVec::new();
    match &world.content.rules[pending.rule].to {
        Some(to) if to.area == Area::Newborn => {
            let fits =
                |&it: &Holder| world.locate(it).is_some_and(|newborn| conditions::holds(world, &to.filter, newborn));
            picked.extend(pending.newborn.map(Holder::Inhabitant).filter(fits));
        }
        Some(to) => scopes::for_each_in(world, to, subject, usize::MAX, |found| picked.push(world.holder(found))),
        None => picked.push(pending.holder),
    }
    picked
}

/// Converts targets to the holders of the kind that an effect acts on. For example, an inhabitant effect that targets a
/// room affects the room's occupants.
pub(super) fn affected_holders(world: WorldRef<'_>, holder_kind: HolderKind, targets: &[Holder]) -> SmallVec<Holder> {
    let mut affected = SmallVec::new();
    for target in targets.iter().filter_map(|&target| world.locate(target)) {
        scopes::for_each_affected(world, holder_kind, target, |found| affected.push(world.holder(found)));
    }
    affected
}

/// Returns whether at least one of the rule's effects would change the game.
pub(super) fn would_do_anything(world: WorldRef<'_>, pending: PendingTrigger) -> bool {
    let Some(subject) = world.locate(pending.holder) else { return false };
    world.content.rules[pending.rule].effects.iter().any(|effect| would_apply(world, effect, pending, subject))
}

/// Returns whether a branch of a `OneOf` effect can be drawn: its condition holds and its cost can be paid.
#[inline]
pub(super) fn is_branch_open(world: WorldRef<'_>, branch: &Branch, holder: Subject) -> bool {
    branch.is_always_open() || meets_cost_and_condition(world, branch, holder)
}

/// Returns the branch that any roll would draw, if there is one.
pub(super) fn only_open_branch<'b>(world: WorldRef<'_>, branches: &'b [Branch], holder: Subject) -> Option<&'b Branch> {
    let mut open = branches.iter().filter(|it| it.weight > 0 && is_branch_open(world, it, holder));
    open.next().filter(|_| open.next().is_none())
}

fn meets_cost_and_condition(world: WorldRef<'_>, branch: &Branch, holder: Subject) -> bool {
    triggers::can_pay_upkeep(world, &branch.cost) && conditions::holds(world, &branch.condition, holder)
}

/// Returns whether the rule may start an event or an invasion. In a quiet game, only player-initiated rules may.
fn may_bring_events(world: WorldRef<'_>, pending: PendingTrigger) -> bool {
    !world.is_quiet || world.content.rules[pending.rule].trigger.is_player_initiated()
}

fn would_apply(world: WorldRef<'_>, effect: &Effect, pending: PendingTrigger, holder: Subject) -> bool {
    match effect {
        Effect::Dungeon(DungeonEffect::Gain(gain)) => is_worth_paying_for(world, gain, pending, None),
        Effect::Dungeon(DungeonEffect::Make(made)) => is_worth_paying_for(world, made, pending, world.room_of(holder)),
        Effect::Dungeon(effect) => would_change_dungeon(world, effect, pending),
        Effect::Room(effect) => {
            any_affected(world, HolderKind::Room, pending, holder, |room| would_change_room(world, effect, room))
        }
        Effect::Inhabitant(effect) => any_affected(world, HolderKind::Inhabitant, pending, holder, |who| {
            would_change_inhabitant(world, effect, who)
        }),
        Effect::OneOf(branches) => {
            let is_free = world.content.rules[pending.rule].cost.is_empty();
            let gives = |branch: &Branch| branch.effects.iter().any(|it| would_apply(world, it, pending, holder));
            branches.iter().any(|branch| is_branch_open(world, branch, holder) && (is_free || gives(branch)))
        }
    }
}

/// Whether a rule would get anything for its price: a store must have space for it, and a batch that `maker` works on
/// must not be banned there. A rule with no price goes ahead anyway, and the books record the overflow.
fn is_worth_paying_for(world: WorldRef<'_>, gain: &Cost, pending: PendingTrigger, maker: Option<usize>) -> bool {
    let rule = &world.content.rules[pending.rule];
    let maker = maker.filter(|_| rule.trigger.is_room_work());
    rule.cost.is_empty()
        || gain.iter().any(|(it, _)| {
            world.treasury.stock(it, world.now) < world.treasury.stores[it.as_usize()].capacity
                && maker.is_none_or(|room| production::output_factor(world, room, it) > Amount::ZERO)
        })
}

/// Whether `test` holds for the index of any room, or any inhabitant, that the rule would act on.
#[inline]
fn any_affected(
    world: WorldRef<'_>,
    kind: HolderKind,
    pending: PendingTrigger,
    holder: Subject,
    test: impl Fn(usize) -> bool,
) -> bool {
    let passes = |subject| match subject {
        Subject::Room(index) | Subject::Inhabitant(index) => test(index),
        Subject::Dungeon => false,
    };
    if world.content.rules[pending.rule].to.is_none() && kind == holder.holder_kind() {
        return passes(holder);
    }
    affected_holders(world, kind, &targets_of(world, pending, holder))
        .into_iter()
        .filter_map(|it| world.locate(it))
        .any(passes)
}

pub(super) fn would_change_dungeon(world: WorldRef<'_>, effect: &DungeonEffect, pending: PendingTrigger) -> bool {
    match effect {
        DungeonEffect::Gain(_) | DungeonEffect::Make(_) | DungeonEffect::Ransom => true,
        DungeonEffect::Lose(loss) | DungeonEffect::Plunder(loss) => loss
            .iter()
            .any(|(resource, _)| world.treasury.available(resource, PaymentSource::Upkeep, world.now) > Amount::ZERO),
        &DungeonEffect::Spawn(_, status) => world.can_house(status),
        &DungeonEffect::Event(kind) => {
            may_bring_events(world, pending) && world.events.iter().all(|event| event.kind != kind)
        }
        &DungeonEffect::End(kind) => world.events.iter().any(|event| event.kind == kind && event.has_begun),
        DungeonEffect::Reach(milestone) => !world.reached.contains(milestone) && world.defeat().is_none(),
        DungeonEffect::Discover(projects) => projects.iter().any(|project| !world.researched.contains(project)),
        DungeonEffect::Invade(kind) => {
            let is_coming = world.war.invasion.as_ref().is_some_and(|it| it.kind == *kind && it.bands.is_empty());
            may_bring_events(world, pending) && !is_coming && !world.war.summoned.contains(kind)
        }
        DungeonEffect::CallOff => world.war.invasion.is_some(),
        DungeonEffect::Release => !world.war.prisoners.is_empty(),
    }
}

pub(super) fn would_change_room(world: WorldRef<'_>, effect: &RoomEffect, room: usize) -> bool {
    match *effect {
        RoomEffect::Status(status) => would_gain_status(world, Subject::Room(room), status),
        RoomEffect::Cure(status) => world.status_of(Subject::Room(room), status).is_some(),
        RoomEffect::Damage(_) => world.rooms[room].damage < Percent::FULL,
        RoomEffect::Repair(_) => world.rooms[room].damage > Percent::ZERO,
        RoomEffect::Install(feature) => features::check_feature_fits(world, room, feature).is_ok(),
        RoomEffect::Strip(tag) => features::feature_with(world, room, tag).is_some(),
        RoomEffect::Collapse => room != ALTAR,
        RoomEffect::Spread(terrain) => floors::floor_to_spread_to(world, room, terrain).is_some(),
        RoomEffect::Trap(_) => world.war.traps.len() < MAX_TRAPS,
        RoomEffect::Rearm => world.traps_in(room).any(|(_, trap)| trap.quality.uses < trap.quality.most),
        RoomEffect::Smite(..) | RoomEffect::Afflict(..) | RoomEffect::Demoralize(_) => {
            world.foes_in(room).next().is_some()
        }
        RoomEffect::Slay(tag) => world.foe_with(room, tag).is_some(),
        RoomEffect::Capture(tag) => world.foe_with(room, tag).is_some() && losses::free_cells(world) > 0,
    }
}

pub(super) fn would_change_inhabitant(world: WorldRef<'_>, effect: &InhabitantEffect, who: usize) -> bool {
    match *effect {
        InhabitantEffect::Status(status) => would_gain_status(world, Subject::Inhabitant(who), status),
        InhabitantEffect::Cure(status) => world.status_of(Subject::Inhabitant(who), status).is_some(),
        InhabitantEffect::Unassign => world.inhabitants[who].room.is_some(),
        InhabitantEffect::Send(tag) => staffing::open_rooms(world, who, tag).next().is_some(),
        InhabitantEffect::Heal(_) => world.inhabitants[who].is_down || world.inhabitants[who].wounds > Amount::ZERO,
        InhabitantEffect::Transform(_)
        | InhabitantEffect::Remove
        | InhabitantEffect::Leave
        | InhabitantEffect::Vanish
        | InhabitantEffect::Feed => true,
    }
}

/// Whether giving a status would add it, add a stack of it or restart its duration.
#[inline]
fn would_gain_status(world: WorldRef<'_>, target: Subject, index: Index<kind::Status>) -> bool {
    let status = &world.content.statuses[index];
    world.status_of(target, index).is_none_or(|active| status.duration.is_some() || active.stacks < status.stacks)
}
