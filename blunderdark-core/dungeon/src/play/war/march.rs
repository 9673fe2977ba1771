//! How a band finds its way, and how long the way takes it.

use alloc::vec::Vec;
use core::iter::successors;

use blunderdark_kernel::{
    simulation::{Dice, graph},
    values::Amount,
};

use super::{
    band::{self, advance_band, band_position, enter_room, paths_from, update_band},
    end, fight, objectives,
};
use crate::{
    Happening,
    content::warfare::Warfare,
    derived::modifiers::ModifierTable,
    play::{WorldMut, tracing, war},
    rules::stat::Stat,
    state::{ALTAR, holder::Subject, inhabitant::InhabitantId},
};

/// The turns by which a band would go out of its way to avoid a room whose fear lowers morale.
const FEAR_DETOUR: u32 = 3;
/// The same for a hidden room, which is enough that a band prefers any detour.
const HIDDEN_DETOUR: u32 = 5000;

/// Where a band goes next.
enum Step {
    /// It is at its goal.
    Stay,
    Enter(usize),
    /// No way leads to this goal.
    Dig(usize),
}

fn route_modifiers(world: &WorldMut<'_>) -> ModifierTable {
    war::room_modifiers(world, &[Stat::Delay, Stat::Hidden, Stat::Lure])
}

/// Finds the first step on the cheapest path (Dijkstra's algorithm) to a band's goal. The goal is a lure within range,
/// or else the nearest unmet objective, or else the Altar.
fn next_step(world: &mut WorldMut<'_>, band: usize, here: usize, battle: &ModifierTable, warfare: &Warfare) -> Step {
    let content = world.content;
    let tracks = band::has_tracker(world.as_ref(), band);
    // Costs are in halves of the time that a tile takes. A room costs half a turn more than it takes to enter.
    let (turn, mut lures) = (2 * u32::from(warfare.stride), Vec::new());
    let mut costs = Vec::from_iter(world.rooms.iter().map(|room| {
        let walk = if room.is_hallway(content) { 2 * room.footprint.shape.area() as u32 } else { turn + turn / 2 };
        walk + turn * FEAR_DETOUR * u32::from(warfare.fear_effects(room.fear).1.morale > 0)
    }));
    for subject in battle.subjects() {
        let Subject::Room(room) = subject else { continue };
        let delay = battle.sum(subject, Stat::Delay).floor().clamp(-1, 100) as i32;
        let is_hidden = tracing::read_flag(world, battle, subject, Stat::Hidden) && !tracks;
        costs[room] =
            costs[room].saturating_add_signed(turn as i32 * delay) + turn * HIDDEN_DETOUR * u32::from(is_hidden);
        lures
            .extend(Some((room, tracing::read_stat(world, battle, subject, Stat::Lure).floor())).filter(|it| it.1 > 0));
    }
    let world = world.as_ref();
    let paths = lures.iter().map(|it| it.1).max().map_or_else(Vec::new, |doors| band::paths_within(world, here, doors));
    let routes = graph::dijkstra(costs.len(), here, |room| band::exits(world, room).map(|next| (next, costs[next])));
    let nearest =
        |rooms: &mut dyn Iterator<Item = usize>| rooms.filter_map(|it| Some((routes[it]?.0, it))).min().map(|it| it.1);
    let is_near = |&(room, lure): &(usize, i64)| {
        paths[room].is_some_and(|(doors, _)| (1..=lure).contains(&i64::from(doors)))
            && band::is_worth_sacking(world, room)
    };
    let goal = nearest(&mut lures.iter().copied().filter(is_near).map(|it| it.0))
        .or_else(|| nearest(&mut objectives::open_objective_rooms(world)))
        .or_else(|| objectives::open_objective_rooms(world).next().filter(|_| objectives::spares_altar(world)))
        .unwrap_or(ALTAR);
    match successors(Some(goal), |&room| routes[room].map(|(_, before)| before).filter(|&it| it != here)).last() {
        _ if goal == here => Step::Stay,
        Some(next) if routes[goal].is_some() => Step::Enter(next),
        _ => Step::Dig(goal),
    }
}

fn is_guarded_hallway(world: &WorldMut<'_>, room: usize) -> bool {
    world.rooms[room].is_hallway(world.content) && world.derived.occupancy.occupants(room).next().is_some()
}

/// Whether anyone in a room is among those who have fought in this tick.
fn has_fought(world: &WorldMut<'_>, room: usize, busy: &[InhabitantId]) -> bool {
    world.derived.occupancy.occupants(room).any(|who| busy.contains(&world.inhabitants.id_at(who)))
}

/// Whether a guarded hallway is next on a band's way. The band then goes to meet the guard, and does not stop to sack
/// any room but the Altar or a lure, which would only draw it back.
pub(super) fn is_guard_ahead(world: &mut WorldMut<'_>, band: usize, here: usize, warfare: &Warfare) -> bool {
    if here == ALTAR || !band::exits(world.as_ref(), here).any(|next| is_guarded_hallway(world, next)) {
        return false;
    }
    let battle = route_modifiers(world);
    battle.sum(Subject::Room(here), Stat::Lure) < Amount::ONE
        && matches!(next_step(world, band, here, &battle, warfare), Step::Enter(next) if is_guarded_hallway(world, next))
}

/// Spends a turn on the way to the band's goal. A room takes the turn, and a hallway as many as its tiles need. The
/// band goes on in the same tick after a step that took none, unless something there stops it.
pub(super) fn march(
    world: &mut WorldMut<'_>,
    band: usize,
    busy: &mut Vec<InhabitantId>,
    warfare: &Warfare,
    dice: &mut Dice,
) {
    for _ in 0..world.rooms.len() {
        let Some((here, _)) = band_position(world.as_ref(), band) else { return };
        let battle = route_modifiers(world);
        let next = match next_step(world, band, here, &battle, warfare) {
            // The fight at the goal has run out of rounds, so the band starts a new one.
            Step::Stay => return update_band(world, band, |progress| progress.rounds = 0),
            Step::Dig(goal) => return tunnel(world, band, here, goal, warfare, dice),
            Step::Enter(next) => next,
        };
        // Between two rooms with a negative delay a step does take a turn, or a band could move for ever.
        let is_instant = |room| battle.sum(Subject::Room(room), Stat::Delay) < Amount::ZERO;
        let turns = if is_instant(next) && !is_instant(here) { 0 } else { walk_into(world, band, next, warfare) };
        update_band(world, band, |progress| progress.delay = turns.saturating_sub(1));
        let id = world.rooms.id_at(next);
        advance_band(world, band, next);
        enter_room(world, band, warfare, dice);
        let Some((at, progress)) = band_position(world.as_ref(), band) else { return };
        let is_decided = end::decided_ending(world.as_ref(), warfare).is_some();
        let has_arrived = world.rooms.id_at(at) == id;
        let is_passage = has_arrived && !world.rooms[at].is_chamber(world.content);
        // An ambush in a hallway begins as the band comes in, unless its guard has had this tick's round already.
        let is_stopped = is_decided
            || is_passage
                && (turns == 0 || is_guarded_hallway(world, at))
                && (has_fought(world, at, busy) || fight::fight_if_defended(world, band, busy, warfare, dice));
        if turns > 0 {
            return;
        }
        if is_stopped || !is_passage || progress.delay > 0 {
            return update_band(world, band, |progress| progress.turns -= 1);
        }
    }
}

/// Returns the turns that a band needs for a room. In a hallway it first walks the tiles that it has already paid for.
fn walk_into(world: &mut WorldMut<'_>, band: usize, room: usize, warfare: &Warfare) -> u8 {
    if !world.rooms[room].is_hallway(world.content) {
        return 1;
    }
    let (tiles, stride, mut turns) = (world.rooms[room].footprint.shape.area(), usize::from(warfare.stride), 0);
    update_band(world, band, |progress| {
        let paid = usize::from(progress.passage.stride);
        turns = tiles.saturating_sub(paid).div_ceil(stride);
        progress.passage.stride = (paid + turns * stride - tiles) as u8;
    });
    turns.min(u8::MAX.into()) as u8
}

/// Spends a turn digging. After enough turns, the band breaks into the nearest room from which `goal` can be reached.
fn tunnel(world: &mut WorldMut<'_>, band: usize, here: usize, goal: usize, warfare: &Warfare, dice: &mut Dice) {
    update_band(world, band, |progress| progress.dug = progress.dug.saturating_add(1));
    world.emit(Happening::Tunnelling { band: band as u8, room: world.rooms[here].profile.name });
    if band_position(world.as_ref(), band).is_some_and(|(_, progress)| progress.dug >= warfare.dig_turns) {
        let paths = paths_from(world.as_ref(), goal);
        let breaches = (0..world.rooms.len()).filter(|&room| paths[room].is_some() && !world.rooms[room].is_link);
        advance_band(
            world,
            band,
            breaches.min_by_key(|&room| world.rooms[here].distance_to(&world.rooms[room])).unwrap_or(goal),
        );
        enter_room(world, band, warfare, dice);
    }
}
