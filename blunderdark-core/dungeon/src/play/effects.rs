//! Applies the effects of triggered rules to the dungeon, to rooms and to inhabitants.

#![deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use alloc::vec::Vec;

use blunderdark_kernel::{
    collections::SmallVec,
    content::{Cost, Index},
    simulation::PaymentSource,
    values::{Amount, Name, Percent},
};

use super::war::afflictions;
use crate::{
    Departure, Happening, Task,
    derived::production,
    ids::kind,
    play::{
        WorldMut, applicability, crafting, damage, events, features, floors, jobs, meals, population, profiles,
        sampling, staffing, statuses,
        stores::{self, Origin},
        tracing,
        triggers::{self, PendingTrigger},
        war::{Exit, end, losses, traps},
    },
    rules::{
        effect::{Branch, DungeonEffect, Effect, InhabitantEffect, RoomEffect},
        outcome::Fact,
        scope::Scope,
        tags::HolderKind,
        trigger::Trigger,
    },
    state::{
        holder::{Holder, Subject},
        insert_sorted,
        room::{JobKind, JobSite},
    },
};

/// Picks the targets of a triggered rule, reports that it fired, and applies `effects` in order.
pub(super) fn run_effects(world: &mut WorldMut<'_>, pending: PendingTrigger, effects: &[Effect]) {
    let rule = &world.content.rules[pending.rule];
    let Some(subject) = world.locate(pending.holder) else { return };
    // The targets are picked before any effect is applied, so one effect can't change the targets of the next.
    let picked = rule.to.as_ref().map(|to| pick_targets(world, to, pending, subject));
    tracing::record_rule(world, pending.rule);
    if !rule.is_silent {
        world.emit(Happening::Triggered { holder: world.name(subject), rule: rule.id });
    }
    apply_all(world, effects, pending, picked.as_deref().unwrap_or(&[pending.holder]));
}

/// Returns the holders in a rule's scope, cut down to a random `max` of them if the scope asks for that. A preview
/// can't draw, so it gets no targets if there is a choice to make.
fn pick_targets(world: &mut WorldMut<'_>, to: &Scope, pending: PendingTrigger, subject: Subject) -> SmallVec<Holder> {
    let mut targets = applicability::targets_of(world.as_ref(), pending, subject);
    if let Some(max) = to.max.filter(|&max| to.is_random && !(world.is_preview() && targets.len() <= usize::from(max)))
    {
        match triggers::rule_dice(world, pending) {
            Some(mut dice) => {
                let mut keeps = dice.selection_sampler(max.into(), targets.len());
                targets.retain(|_| keeps());
            }
            None => targets.clear(),
        }
    }
    targets
}

fn apply_all(world: &mut WorldMut<'_>, effects: &[Effect], pending: PendingTrigger, targets: &[Holder]) {
    for effect in effects {
        match effect {
            // A gain is the most common effect and always applies, so it skips the checks in `apply_to_dungeon`.
            Effect::Dungeon(DungeonEffect::Gain(gain)) => apply_gain(world, gain, pending),
            Effect::Dungeon(effect) => apply_to_dungeon(world, effect, pending),
            Effect::Room(effect) => apply_to_rooms(world, effect, pending, targets),
            Effect::Inhabitant(effect) => apply_to_inhabitants(world, effect, pending, targets),
            Effect::OneOf(branches) => {
                if let Some(branch) = draw_branch(world, branches, pending) {
                    apply_all(world, &branch.effects, pending, targets);
                }
            }
        }
    }
}

fn apply_gain(world: &mut WorldMut<'_>, gain: &Cost, pending: PendingTrigger) {
    let rule = &world.content.rules[pending.rule];
    let (origin, mut share) = (Origin::Rule(pending.holder, pending.rule), Amount::ONE);
    if rule.trigger.is_room_work()
        && let Some(Subject::Room(room)) = world.locate(pending.holder)
    {
        world.refresh();
        share = world.craft_stats(room).gains;
    }
    if share == Amount::ONE {
        stores::add_to_stores(world, gain, origin)
    } else {
        stores::add_to_stores(world, &gain.scaled(share, Amount::ONE), origin)
    }
}

/// Gains what the holder's room has made, with the room's bonuses to each resource.
fn apply_making(world: &mut WorldMut<'_>, made: &Cost, pending: PendingTrigger, holder: Subject) {
    let Some(room) = world.room_of(holder) else { return apply_gain(world, made, pending) };
    for (resource, amount) in made.iter() {
        let noted =
            world.batch_factors.iter().find(|it| (it.0, it.1, it.2) == (pending.holder, pending.rule, resource));
        let factor = noted.map(|it| it.3).unwrap_or_else(|| {
            world.refresh();
            production::output_factor(world.as_ref(), room, resource)
        });
        tracing::record_output(world, room, resource);
        apply_gain(world, &Cost::single(resource, Amount::product([amount, factor], 1)), pending);
    }
}

/// Draws one of the open branches by weight, and pays its cost.
fn draw_branch<'b>(world: &mut WorldMut<'_>, branches: &'b [Branch], pending: PendingTrigger) -> Option<&'b Branch> {
    let holder = holder_or_dungeon(world, pending);
    branches.iter().find(|branch| applicability::is_branch_open(world.as_ref(), branch, holder))?;
    // A preview needs no roll to choose among one. A game makes the roll even so.
    let branch = if world.is_preview()
        && let Some(only) = applicability::only_open_branch(world.as_ref(), branches, holder)
    {
        only
    } else {
        let mut dice = triggers::rule_dice(world, pending)?;
        let open = branches.iter().filter(|branch| applicability::is_branch_open(world.as_ref(), branch, holder));
        dice.pick_weighted(open.map(|branch| (branch, branch.weight)))?
    };
    stores::pay(world, &branch.cost, Origin::Rule(pending.holder, pending.rule), PaymentSource::Upkeep);
    Some(branch)
}

/// Locates the rule's holder. Falls back to the dungeon, because an earlier effect may have removed the holder.
fn holder_or_dungeon(world: &WorldMut<'_>, pending: PendingTrigger) -> Subject {
    world.locate(pending.holder).unwrap_or(Subject::Dungeon)
}

fn apply_to_rooms(world: &mut WorldMut<'_>, effect: &RoomEffect, pending: PendingTrigger, targets: &[Holder]) {
    let mut others = None;
    let is_direct = matches!(targets, [Holder::Room(_)]);
    for &target in if is_direct {
        targets
    } else {
        others.insert(applicability::affected_holders(world.as_ref(), HolderKind::Room, targets))
    } {
        if let Some(Subject::Room(room)) = world.locate(target)
            && applicability::would_change_room(world.as_ref(), effect, room)
        {
            apply_to_room(world, effect, pending, room);
        }
    }
}

fn apply_to_inhabitants(
    world: &mut WorldMut<'_>,
    effect: &InhabitantEffect,
    pending: PendingTrigger,
    targets: &[Holder],
) {
    let mut others = None;
    let is_direct = matches!(targets, [Holder::Inhabitant(_)]);
    for &target in if is_direct {
        targets
    } else {
        others.insert(applicability::affected_holders(world.as_ref(), HolderKind::Inhabitant, targets))
    } {
        if let Some(Subject::Inhabitant(who)) = world.locate(target)
            && applicability::would_change_inhabitant(world.as_ref(), effect, who)
        {
            apply_to_inhabitant(world, effect, pending, who);
        }
    }
}

/// Applies an effect to the dungeon as a whole, unless it would change nothing.
fn apply_to_dungeon(world: &mut WorldMut<'_>, effect: &DungeonEffect, pending: PendingTrigger) {
    let (content, holder) = (world.content, holder_or_dungeon(world, pending));
    if !applicability::would_change_dungeon(world.as_ref(), effect, pending) {
        return;
    }
    let origin = Origin::Rule(pending.holder, pending.rule);
    match effect {
        DungeonEffect::Lose(loss) => loss
            .iter()
            .for_each(|(resource, limit)| stores::lose(world, resource, limit, origin, PaymentSource::Upkeep)),
        DungeonEffect::Plunder(shares) => {
            shares.iter().for_each(|(resource, share)| stores::plunder(world, resource, share, origin))
        }
        DungeonEffect::Spawn(brood, status) => apply_spawn(world, brood, *status, pending, holder),
        &DungeonEffect::Event(kind) => events::schedule_event(world, kind, pending),
        &DungeonEffect::End(kind) => events::end_event(world, kind),
        &DungeonEffect::Reach(milestone) => sampling::reach_milestone(world, milestone),
        DungeonEffect::Discover(projects) => discover(world, projects, pending),
        &DungeonEffect::Invade(kind) => world.war.summoned.push(kind),
        DungeonEffect::CallOff => end::decide_invasion(world, Fact::CalledOff),
        DungeonEffect::Ransom => pending
            .prisoner
            .into_iter()
            .for_each(|class| stores::add_to_stores(world, &content.invaders[class].ransom, origin)),
        DungeonEffect::Release => {
            (0..world.war.prisoners.len()).for_each(|_| _ = crafting::take_prisoner(world, 0, pending.rule))
        }
        DungeonEffect::Gain(gain) => apply_gain(world, gain, pending),
        DungeonEffect::Make(made) => apply_making(world, made, pending, holder),
    }
}

fn apply_to_room(world: &mut WorldMut<'_>, effect: &RoomEffect, pending: PendingTrigger, room: usize) {
    let by = world.locate(pending.holder).and_then(|holder| world.name(holder));
    match *effect {
        RoomEffect::Status(status) => statuses::give_status(world, Subject::Room(room), status),
        RoomEffect::Cure(status) => statuses::cure_status(world, Subject::Room(room), status),
        RoomEffect::Damage(share) => damage::change_damage(world, room, share.0),
        RoomEffect::Repair(share) => damage::change_damage(world, room, -share.0),
        RoomEffect::Install(feature) => {
            let task = JobKind::Upgrade(feature).task(world.content);
            world.emit(Happening::JobFinished { on: world.rooms[room].profile.name, task });
            features::add_upgrade(world, room, feature);
        }
        RoomEffect::Strip(tag) => features::feature_with(world.as_ref(), room, tag)
            .into_iter()
            .for_each(|it| features::remove_upgrade(world, room, it)),
        RoomEffect::Collapse => damage::collapse(world, room),
        RoomEffect::Spread(terrain) => floors::spread_terrain(world, room, terrain),
        RoomEffect::Trap(kind) => traps::make_trap(world, kind, room, |world| triggers::rule_dice(world, pending)),
        RoomEffect::Rearm => traps::rearm(world, room),
        RoomEffect::Smite(damage, targets) => {
            front_ranks(world, room, targets).into_iter().for_each(|foe| losses::wound_invader(world, foe, damage, by))
        }
        RoomEffect::Afflict(with, targets) => {
            front_ranks(world, room, targets).into_iter().for_each(|foe| afflictions::afflict(world, foe, with))
        }
        RoomEffect::Slay(tag) => {
            world.as_ref().foe_with(room, tag).into_iter().for_each(|foe| losses::lose_invader(world, foe, Exit::Falls))
        }
        RoomEffect::Capture(tag) => world
            .as_ref()
            .foe_with(room, tag)
            .into_iter()
            .for_each(|foe| losses::lose_invader(world, foe, Exit::IsTaken)),
        RoomEffect::Demoralize(morale) => losses::change_morale(world, -i32::from(morale)),
    }
}

/// Names the first `count` invaders that a room faces, or all of them.
fn front_ranks(world: &WorldMut<'_>, room: usize, count: Option<u8>) -> Vec<Name> {
    world.foes_in(room).take(count.map_or(usize::MAX, usize::from)).map(|it| it.name).collect()
}

fn apply_to_inhabitant(world: &mut WorldMut<'_>, effect: &InhabitantEffect, pending: PendingTrigger, who: usize) {
    match *effect {
        InhabitantEffect::Status(status) => statuses::give_status(world, Subject::Inhabitant(who), status),
        InhabitantEffect::Cure(status) => statuses::cure_status(world, Subject::Inhabitant(who), status),
        InhabitantEffect::Transform(ref kinds) => {
            pick_one(world, kinds, pending).into_iter().for_each(|kind| population::transform(world, who, kind))
        }
        InhabitantEffect::Remove => population::kill(world, world.inhabitants.id_at(who)),
        InhabitantEffect::Leave | InhabitantEffect::Unassign if stays_loyal(world, who, pending) => {}
        InhabitantEffect::Leave | InhabitantEffect::Vanish => population::depart(world, who, Departure::Left),
        InhabitantEffect::Unassign => staffing::reassign(world, who, None, None),
        InhabitantEffect::Send(tag) => {
            let rooms = staffing::destinations(world.as_ref(), who, tag);
            if let Some(room) = if tag.is_some() { rooms.first().copied() } else { pick_one(world, &rooms, pending) } {
                staffing::reassign(world, who, Some(room), world.as_ref().usual_role(room));
            }
        }
        InhabitantEffect::Feed => meals::feed(world, who),
        InhabitantEffect::Heal(share) => losses::heal(world, who, share),
    }
}

/// Picks one of `options` at random. A single option is returned without a roll, so it also works in a preview.
fn pick_one<T: Copy>(world: &mut WorldMut<'_>, options: &[T], pending: PendingTrigger) -> Option<T> {
    if let &[only] = options { Some(only) } else { triggers::rule_dice(world, pending)?.pick(options) }
}

/// Rolls against an inhabitant's loyalty to see whether it ignores an effect that would make it leave or quit its room.
/// In a preview, any loyalty above zero counts as a success.
fn stays_loyal(world: &mut WorldMut<'_>, who: usize, pending: PendingTrigger) -> bool {
    world.refresh();
    let loyalty = world.meal_stats(who).loyalty;
    if world.is_preview() && loyalty >= Amount::ONE {
        return true;
    }
    loyalty > Amount::ZERO && triggers::rule_dice(world, pending).is_none_or(|mut dice| dice.succeeds(Percent(loyalty)))
}

fn apply_spawn(
    world: &mut WorldMut<'_>,
    brood: &[Index<kind::Species>],
    status: Option<Index<kind::Status>>,
    pending: PendingTrigger,
    parent: Subject,
) {
    let chosen = chosen_brood(world, parent).filter(|chosen| brood.contains(chosen));
    if let Some(species) = chosen.or_else(|| pick_one(world, brood, pending)) {
        let newborn = population::spawn(world, species, status, world.room_of(parent));
        triggers::queue_for_holder(world, parent, Trigger::Spawn, Some(newborn));
    }
}

/// Returns the species that the player chose for a room to spawn, if the room currently allows a choice.
fn chosen_brood(world: &mut WorldMut<'_>, parent: Subject) -> Option<Index<kind::Species>> {
    let Subject::Room(room) = parent else { return None };
    let chosen = world.rooms[room].brood?;
    world.refresh();
    world.craft_stats(room).is_selective.then_some(chosen)
}

/// Completes one of the unresearched `projects`, picked at random. If it is being researched, that job finishes early.
fn discover(world: &mut WorldMut<'_>, projects: &[Index<kind::Project>], pending: PendingTrigger) {
    let unknown: Vec<_> = projects.iter().copied().filter(|project| !world.researched.contains(project)).collect();
    let Some(project) = pick_one(world, &unknown, pending) else { return };
    if world.research_job.as_ref().is_some_and(|job| job.kind == JobKind::Research(project)) {
        return jobs::finish_job(world, JobSite::Research);
    }
    insert_sorted(&mut world.researched, project);
    world.emit(Happening::JobFinished { on: world.content.ids.projects[project], task: Task::Research });
    profiles::update_after_layout_change(world, None);
}
