//! The behaviour of a band of invaders: its action in each tick, its pathfinding, and what happens when it enters a
//! room.

use alloc::vec::Vec;
use core::iter::successors;

use blunderdark_kernel::{
    simulation::{Dice, graph},
    values::Amount,
};

use crate::{
    Happening,
    content::warfare::Warfare,
    derived::modifiers,
    play::{
        WorldMut, tracing, triggers,
        war::{self, Exit, fight, losses, objectives, rally, sack, traps},
    },
    rules::{
        stat::{Occasion, Stat},
        trigger::Trigger,
    },
    state::{
        ALTAR, WorldRef,
        holder::Subject,
        room::Room,
        war::{Band, BandProgress, Invader, Invasion},
    },
};

/// The pathfinding cost of one turn. It is 2 so that each room can add half a turn.
const STEP: u32 = 2;
/// The extra pathfinding cost of a room whose fear lowers morale. It equals three turns.
const FEAR_DETOUR: u32 = 6;
/// The extra pathfinding cost of a hidden room, which is high enough that a band prefers any detour.
const HIDDEN: u32 = 10_000;

/// Iterates over the invaders in a band, from front to back.
pub(super) fn members<'a>(world: WorldRef<'a>, band: usize) -> impl Iterator<Item = &'a Invader> + Clone {
    world.state.war.invasion.iter().flat_map(|invasion| &invasion.party).filter(move |it| usize::from(it.band) == band)
}

/// Returns the room that a band is in and its progress counters, or `None` if the band has no members left.
pub(crate) fn band_position(world: WorldRef<'_>, band: usize) -> Option<(usize, BandProgress)> {
    let Band { at, progress, .. } = *world.war.invasion.as_ref()?.bands.get(band)?;
    members(world, band).next().and(world.rooms.index_of(at)).map(|room| (room, progress))
}

fn is_defended(world: WorldRef<'_>, room: usize) -> bool {
    world.derived.occupancy.occupants(room).next().is_some()
}

/// Iterates over the passable rooms that share a door with `room`.
fn exits(world: WorldRef<'_>, room: usize) -> impl Iterator<Item = usize> {
    world.state.derived.layout.doors(room).filter(move |&next| world.rooms[next].is_passable(world.content))
}

/// Runs a breadth-first search from `room`. For each reachable room, the result holds the number of doors on the
/// shortest path and the previous room on that path.
pub(crate) fn paths_from(world: WorldRef<'_>, room: usize) -> graph::ShortestPaths {
    paths_within(world, room, i64::MAX)
}

/// Runs the search of [`paths_from`], but only as far as `doors` doors from `room`.
pub(super) fn paths_within(world: WorldRef<'_>, room: usize, doors: i64) -> graph::ShortestPaths {
    graph::breadth_first_within(doors.clamp(0, u32::MAX.into()) as u32, world.rooms.len(), room, |room| {
        exits(world, room)
    })
}

/// Returns whether a band would sack a room. It sacks a room again only for an unmet objective, and never sacks an
/// Altar that the invasion spares.
fn is_worth_sacking(world: WorldRef<'_>, room: usize) -> bool {
    let was_sacked = world.war.invasion.as_ref().is_some_and(|it| it.sacked.contains(&world.rooms.id_at(room)));
    world.rooms[room].is_chamber(world.content)
        && !(room == ALTAR && objectives::spares_altar(world))
        && (!was_sacked || objectives::open_objective_rooms(world).any(|target| target == room))
}

pub(super) fn update_band(world: &mut WorldMut<'_>, band: usize, change: impl FnOnce(&mut BandProgress)) {
    war::with_invasion(world, |invasion| change(&mut invasion.bands[band].progress));
}

/// Plays one tick for a band. It fights a round if its room is defended and it has rounds left. Otherwise it spends a
/// turn waiting out a delay, sacking the room or moving on.
pub(super) fn take_turn(world: &mut WorldMut<'_>, band: usize, warfare: &Warfare, dice: &mut Dice) {
    if band_position(world.as_ref(), band).is_none_or(|(_, progress)| progress.turns >= warfare.turns) {
        return;
    }
    apply_poison(world, band);
    let Some((room, progress)) = band_position(world.as_ref(), band) else { return };
    if progress.rounds < warfare.rounds {
        rally::call_reinforcements(world, room);
        if is_defended(world.as_ref(), room) {
            return fight::fight_round(world, band, warfare, dice);
        }
    }
    update_band(world, band, |progress| {
        (progress.turns, progress.delay) = (progress.turns + 1, progress.delay.saturating_sub(1))
    });
    if progress.delay > 0 {
        world.emit(Happening::Delayed { band: band as u8, room: world.rooms[room].profile.name });
    } else if !is_defended(world.as_ref(), room) && is_worth_sacking(world.as_ref(), room) {
        sack::sack(world, band, room, warfare, dice);
    } else {
        move_band(world, band, room, warfare, dice);
    }
}

/// Moves a band one room along the cheapest path (Dijkstra's algorithm) to its goal, or tunnels if there is no path.
/// The goal is a lure within range, or else the nearest unmet objective, or else the Altar.
fn move_band(world: &mut WorldMut<'_>, band: usize, here: usize, warfare: &Warfare, dice: &mut Dice) {
    let (content, battle, count) =
        (world.content, war::room_modifiers(world, &[Stat::Delay, Stat::Hidden, Stat::Lure]), world.rooms.len());
    let tracks = members(world.as_ref(), band).any(|it| content.invaders[it.class].tracks);
    let base_cost = |room: &Room| STEP + FEAR_DETOUR * u32::from(warfare.fear_effects(room.fear).1.morale > 0) + 1;
    let (mut costs, mut lures) = (Vec::from_iter(world.rooms.iter().map(base_cost)), Vec::new());
    for subject in battle.subjects() {
        let Subject::Room(room) = subject else { continue };
        let delay = battle.sum(subject, Stat::Delay).floor().clamp(-1, 100);
        let is_hidden = tracing::read_flag(world, &battle, subject, Stat::Hidden) && !tracks;
        costs[room] = costs[room] - STEP + STEP * (1 + delay) as u32 + HIDDEN * u32::from(is_hidden);
        lures.extend(
            Some((room, tracing::read_stat(world, &battle, subject, Stat::Lure).floor())).filter(|it| it.1 > 0),
        );
    }

    let world_ref = world.as_ref();
    let paths = lures.iter().map(|it| it.1).max().map_or_else(Vec::new, |doors| paths_within(world_ref, here, doors));
    let routes = graph::dijkstra(count, here, |room| exits(world_ref, room).map(|next| (next, costs[next])));
    let nearest =
        |rooms: &mut dyn Iterator<Item = usize>| rooms.filter_map(|it| Some((routes[it]?.0, it))).min().map(|it| it.1);
    let is_near = |&(room, lure): &(usize, i64)| {
        paths[room].is_some_and(|(doors, _)| (1..=lure).contains(&i64::from(doors)))
            && is_worth_sacking(world_ref, room)
    };
    let goal = nearest(&mut lures.iter().copied().filter(is_near).map(|it| it.0))
        .or_else(|| nearest(&mut objectives::open_objective_rooms(world_ref)))
        .or_else(|| objectives::open_objective_rooms(world_ref).next().filter(|_| objectives::spares_altar(world_ref)))
        .unwrap_or(ALTAR);
    match successors(Some(goal), |&room| routes[room].map(|(_, before)| before).filter(|&it| it != here)).last() {
        // The band is at its goal, but the fight there ran out of rounds, so it starts a new fight.
        _ if goal == here => update_band(world, band, |progress| progress.rounds = 0),
        Some(next) if routes[goal].is_some() => {
            // Entering a room with a negative delay costs no turn. That doesn't apply between two such rooms, or a band
            // could move for ever.
            let is_free = |room| battle.sum(Subject::Room(room), Stat::Delay) < Amount::ZERO;
            update_band(world, band, |progress| progress.turns -= u8::from(is_free(next) && !is_free(here)));
            advance_band(world, band, next);
            enter_room(world, band, warfare, dice);
        }
        _ => tunnel(world, band, here, goal, warfare, dice),
    }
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

/// Moves a band to `room`, and resets its counts of fight rounds and digging turns.
pub(super) fn advance_band(world: &mut WorldMut<'_>, band: usize, room: usize) {
    let (id, Room { floor, footprint, profile, .. }) = (world.rooms.id_at(room), &world.state.rooms[room]);
    let happening = Happening::Advanced { band: band as u8, to: profile.name, floor: *floor, at: footprint.at };
    war::with_invasion(world, |invasion| {
        let own = &mut invasion.bands[band];
        (own.at, own.progress.rounds, own.progress.dug) = (id, 0, 0);
    });
    world.emit(happening);
}

/// Handles a band's arrival in a room. Any other band there merges into it. It then meets the traps, the fear and the
/// `entered` rules, in that order.
pub(super) fn enter_room(world: &mut WorldMut<'_>, band: usize, warfare: &Warfare, dice: &mut Dice) {
    let Some((room, _)) = band_position(world.as_ref(), band) else { return };
    let (id, battle) =
        (world.rooms.id_at(room), modifiers::modifier_table(world.as_ref(), Occasion::InBattle, [Subject::Room(room)]));
    war::with_invasion(world, |Invasion { party, bands, .. }| {
        party.iter_mut().filter(|it| bands[usize::from(it.band)].at == id).for_each(|it| it.band = band as u8);
    });
    let delay = tracing::read_stat(world, &battle, Subject::Room(room), Stat::Delay).floor().clamp(0, 100) as u8;
    update_band(world, band, |progress| progress.delay = progress.delay.saturating_add(delay));
    traps::spring_traps(world, band, room, &battle, warfare, dice);
    if band_position(world.as_ref(), band).is_some_and(|(at, _)| at == room) {
        face_fear(world, band, room, warfare, dice);
        war::queue_for_room(world, room, Trigger::Entered);
    }
    triggers::run_pending(world);
}

/// Applies a room's fear to a band: morale drops, and invaders may flee or freeze. An invader rolls against each level
/// of fear only once in an invasion.
fn face_fear(world: &mut WorldMut<'_>, band: usize, room: usize, warfare: &Warfare, dice: &mut Dice) {
    let (content, (level, fear_effects)) = (world.content, warfare.fear_effects(world.rooms[room].fear));
    let fearful = members(world.as_ref(), band).filter(|it| !content.invaders[it.class].is_fearless);
    let fearful: Vec<_> = fearful.map(|it| (it.name, it.fear_levels_faced >> level & 1 == 1)).collect();
    if !fearful.is_empty() {
        losses::change_morale(world, -i32::from(fear_effects.morale));
    }
    for (who, _) in fearful.into_iter().filter(|&(_, has_faced)| !has_faced) {
        if dice.succeeds(fear_effects.flee) {
            losses::lose_invader(world, who, Exit::Flees);
            continue;
        }
        let freezes = dice.succeeds(fear_effects.freeze);
        losses::with_invader(world, who, |it| {
            (it.fear_levels_faced, it.is_frozen) = (it.fear_levels_faced | 1 << level, it.is_frozen || freezes)
        });
    }
}

fn apply_poison(world: &mut WorldMut<'_>, band: usize) {
    let poisoned = members(world.as_ref(), band).filter(|it| it.poison.turns > 0).map(|it| (it.name, it.poison.damage));
    for (who, damage) in poisoned.collect::<Vec<_>>() {
        losses::with_invader(world, who, |it| it.poison.turns -= 1);
        losses::wound_invader(world, who, damage, None);
    }
}
