//! Moves defenders during an invasion, either on the player's `rally` command or as automatic reinforcements.

use alloc::{collections::BTreeMap, vec::Vec};
use core::cell::LazyCell;

use blunderdark_kernel::traits::require;

use crate::{
    Happening, Refusal,
    derived::{active_clauses::ClauseFilter, modifiers},
    play::{
        WorldMut,
        action::{Action, Plan},
        checks::{self, require_change},
        profiles, tracing,
        war::band,
    },
    rules::stat::Stat,
    state::{ALTAR, WorldRef, holder::Subject, inhabitant::March, room::RoomId},
};

pub(crate) fn plan_rally(world: WorldRef<'_>, who: usize, to: usize) -> Result<Plan, Refusal> {
    checks::check_under_attack(world)?;
    let (who, room) = (checks::check_present(world, who)?, checks::check_finished(world, to)?);
    let (id, here) = (world.rooms.id_at(to), world.derived.occupancy.location(who));
    require_change(world.inhabitants[who].march.map_or(here != Some(to), |march| march.to != id))?;
    checks::check_mobile(world, who)?;
    let (here, layout) = (here.unwrap_or(ALTAR), &world.derived.layout);
    let has_path = world.inhabitant_stats(who).is_intangible
        || layout.is_connected(here) && layout.is_connected(to)
        || band::paths_from(world, to)[here].is_some();
    require(has_path, || Refusal::NotWorking { room }).map(|()| Action::Rally(who, to).free())
}

/// Returns whether there are invaders in the inhabitant's room.
fn is_engaged(world: WorldRef<'_>, who: usize) -> bool {
    world.derived.occupancy.location(who).is_some_and(|room| world.foes_in(room).next().is_some())
}

/// Starts an inhabitant marching to a room. An idle inhabitant starts from the Altar. It arrives at once if it is
/// intangible, or if the room at either end has the `Swift` stat.
pub(crate) fn rally(world: &mut WorldMut<'_>, who: usize, to: usize) {
    let here = world.derived.occupancy.location(who).unwrap_or(ALTAR);
    let ends = [here.min(to)].into_iter().chain((here != to).then_some(here.max(to)));
    let battle =
        modifiers::modifier_table(world.as_ref(), ClauseFilter::for_stats(&[Stat::Swift]), ends.map(Subject::Room));
    let is_swift =
        [here, to].into_iter().any(|room| tracing::read_flag(world, &battle, Subject::Room(room), Stat::Swift));
    world.emit(Happening::Rallied { who: world.inhabitants[who].profile.name, to: world.rooms[to].profile.name });
    let at = if is_swift || world.inhabitant_stats(who).is_intangible { to } else { here };
    move_defender(world, who, at, world.rooms.id_at(to));
}

fn move_defender(world: &mut WorldMut<'_>, who: usize, room: usize, to: RoomId) {
    let has_moved = world.derived.occupancy.location(who) != Some(room);
    world.inhabitants[who].march = Some(March { at: world.rooms.id_at(room), to });
    if has_moved {
        world.emit(Happening::Marched { who: world.inhabitants[who].profile.name, to: world.rooms[room].profile.name });
    }
    profiles::update_after_move(world, who);
}

/// Moves each marching defender one room towards its destination, unless there are invaders in its current room.
pub(super) fn advance_defenders(world: &mut WorldMut<'_>) {
    let mut paths_to = BTreeMap::new();
    for who in 0..world.inhabitants.len() {
        let Some(March { to, .. }) = world.inhabitants[who].march.filter(|it| it.at != it.to) else { continue };
        let world_ref = world.as_ref();
        let ends = world_ref
            .derived
            .occupancy
            .location(who)
            .zip(world_ref.rooms.index_of(to))
            .filter(|_| !is_engaged(world_ref, who));
        if let Some((_, next)) = ends
            .and_then(|(here, goal)| paths_to.entry(goal).or_insert_with(|| band::paths_from(world_ref, goal))[here])
        {
            move_defender(world, who, next, to);
        }
    }
}

/// Moves into `room` every defender whose `Reinforces` range, in doors, reaches it. Defenders who are fighting,
/// marching or immobile don't come.
pub(super) fn call_reinforcements(world: &mut WorldMut<'_>, room: usize) {
    world.refresh();
    let (world_ref, everyone) = (world.as_ref(), (0..world.inhabitants.len()).map(Subject::Inhabitant));
    let battle = modifiers::modifier_table(world_ref, ClauseFilter::for_stats(&[Stat::Reinforces]), everyone);
    let reach = |it| battle.sum(it, Stat::Reinforces).floor();
    let paths = LazyCell::new(|| band::paths_within(world_ref, room, battle.subjects().map(reach).max().unwrap_or(0)));
    let comes = |&who: &usize| {
        let reach = reach(Subject::Inhabitant(who));
        let has_orders = world_ref.inhabitants[who].march.is_some_and(|march| march.at != march.to);
        let is_free =
            reach > 0 && !has_orders && !is_engaged(world_ref, who) && !world_ref.inhabitant_stats(who).is_immobile;
        is_free
            && world_ref
                .derived
                .occupancy
                .location(who)
                .and_then(|location| paths[location])
                .is_some_and(|(doors, _)| i64::from(doors) <= reach)
    };
    let able = battle.subjects().filter_map(|it| if let Subject::Inhabitant(who) = it { Some(who) } else { None });
    let coming = Vec::from_iter(able.filter(comes));
    drop(paths);
    for who in coming {
        tracing::read_stat(world, &battle, Subject::Inhabitant(who), Stat::Reinforces);
        move_defender(world, who, room, world.rooms.id_at(room));
    }
}
