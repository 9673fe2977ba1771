//! The behaviour of a band of invaders: its action in each tick, and what happens when it enters a room.

use alloc::vec::Vec;

use blunderdark_kernel::simulation::{Dice, graph};

use super::{afflictions, march, support};
use crate::{
    Happening,
    content::warfare::Warfare,
    derived::{active_clauses::ClauseFilter, modifiers},
    play::{
        WorldMut, tracing, triggers,
        war::{self, Exit, fight, losses, objectives, sack, traps},
    },
    rules::{stat::Stat, trigger::Trigger},
    state::{
        ALTAR, WorldRef,
        holder::Subject,
        inhabitant::InhabitantId,
        room::Room,
        war::{Band, BandProgress, Invader, Invasion, Passage},
    },
};

/// Iterates over the invaders in a band, from front to back.
pub(super) fn members<'a>(world: WorldRef<'a>, band: usize) -> impl Iterator<Item = &'a Invader> + Clone {
    world.state.war.invasion.iter().flat_map(|invasion| &invasion.party).filter(move |it| usize::from(it.band) == band)
}

/// Whether a band has a member who sees through hidden rooms.
pub(super) fn has_tracker(world: WorldRef<'_>, band: usize) -> bool {
    members(world, band).any(|it| world.content.invaders[it.class].tracks)
}

/// Returns the room that a band is in and its progress counters, or `None` if the band has no members left.
pub(crate) fn band_position(world: WorldRef<'_>, band: usize) -> Option<(usize, BandProgress)> {
    let Band { at, progress, .. } = *world.war.invasion.as_ref()?.bands.get(band)?;
    members(world, band).next().and(world.rooms.index_of(at)).map(|room| (room, progress))
}

/// Iterates over the passable rooms that share a door with `room`.
pub(super) fn exits(world: WorldRef<'_>, room: usize) -> impl Iterator<Item = usize> {
    world.state.derived.layout.doors(room).filter(move |&next| world.rooms[next].is_passable(world.content))
}

/// Runs a breadth-first search from `room`. For each reachable room, the result holds the number of doors on the
/// shortest path and the previous room on that path.
pub(super) fn paths_from(world: WorldRef<'_>, room: usize) -> graph::ShortestPaths {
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
pub(super) fn is_worth_sacking(world: WorldRef<'_>, room: usize) -> bool {
    let was_sacked = world.war.invasion.as_ref().is_some_and(|it| it.sacked.contains(&world.rooms.id_at(room)));
    world.rooms[room].is_chamber(world.content)
        && !(room == ALTAR && objectives::spares_altar(world))
        && (!was_sacked || objectives::open_objective_rooms(world).any(|target| target == room))
}

pub(super) fn update_band(world: &mut WorldMut<'_>, band: usize, change: impl FnOnce(&mut BandProgress)) {
    war::with_invasion(world, |invasion| change(&mut invasion.bands[band].progress));
}

/// Plays one tick for a band. It fights a round if its room is defended and it has rounds left. Otherwise it spends a
/// turn waiting out a delay, sacking the room or moving on. `busy` lists the defenders that have fought in this tick.
pub(super) fn take_turn(
    world: &mut WorldMut<'_>,
    band: usize,
    busy: &mut Vec<InhabitantId>,
    warfare: &Warfare,
    dice: &mut Dice,
) {
    if band_position(world.as_ref(), band).is_none_or(|(_, progress)| progress.turns >= warfare.turns) {
        return;
    }
    afflictions::suffer(world, band);
    if fight::fight_if_defended(world, band, busy, warfare, dice) {
        return;
    }
    let Some((room, progress)) = band_position(world.as_ref(), band) else { return };
    update_band(world, band, |progress| {
        (progress.turns, progress.delay) = (progress.turns + 1, progress.delay.saturating_sub(1))
    });
    if progress.delay > 0 {
        return world.emit(Happening::Delayed { band: band as u8, room: world.rooms[room].profile.name });
    }
    // A fight that has run out of rounds leaves the room unsacked.
    let is_held = progress.rounds >= warfare.rounds && !support::defenders_of(world, room, &[]).is_empty();
    if !is_held && is_worth_sacking(world.as_ref(), room) && !march::is_guard_ahead(world, band, room, warfare) {
        sack::sack(world, band, room, warfare, dice);
    } else {
        march::march(world, band, busy, warfare, dice);
    }
}

/// Moves a band to `room`, and resets its counts of fight rounds and digging turns.
pub(super) fn advance_band(world: &mut WorldMut<'_>, band: usize, room: usize) {
    let is_hallway = world.rooms[room].is_hallway(world.content);
    let (id, Room { floor, footprint, profile, .. }) = (world.rooms.id_at(room), &world.state.rooms[room]);
    let happening = Happening::Advanced { band: band as u8, to: profile.name, floor: *floor, at: footprint.at };
    war::with_invasion(world, |invasion| {
        let own = &mut invasion.bands[band];
        (own.at, own.progress.rounds, own.progress.dug) = (id, 0, 0);
        if !is_hallway {
            own.progress.passage = Passage::default();
        }
    });
    world.emit(happening);
}

/// Handles a band's arrival in a room. Any other band there merges into it. It then meets the traps, the fear and the
/// `entered` rules, in that order.
pub(super) fn enter_room(world: &mut WorldMut<'_>, band: usize, warfare: &Warfare, dice: &mut Dice) {
    let Some((room, _)) = band_position(world.as_ref(), band) else { return };
    let stats = ClauseFilter::for_stats(&[Stat::Hidden, Stat::Delay, Stat::TrapChance, Stat::KeepsTraps]);
    let (id, battle) =
        (world.rooms.id_at(room), modifiers::modifier_table(world.as_ref(), stats, [Subject::Room(room)]));
    war::with_invasion(world, |Invasion { party, bands, .. }| {
        party.iter_mut().filter(|it| bands[usize::from(it.band)].at == id).for_each(|it| it.band = band as u8);
    });
    let is_lost =
        !has_tracker(world.as_ref(), band) && tracing::read_flag(world, &battle, Subject::Room(room), Stat::Hidden);
    let delay = tracing::read_stat(world, &battle, Subject::Room(room), Stat::Delay).floor().clamp(0, 100) as u8;
    let delay = delay.saturating_add(if is_lost { warfare.search_turns } else { 0 });
    update_band(world, band, |progress| {
        progress.delay = progress.delay.saturating_add(delay.saturating_sub(progress.passage.delay));
        progress.passage.delay = progress.passage.delay.max(delay);
    });
    traps::spring_traps(world, band, room, &battle, warfare, dice);
    if band_position(world.as_ref(), band).is_some_and(|(at, _)| at == room) {
        face_fear(world, band, room, warfare, dice);
        war::queue_for_room(world, room, Trigger::Entered);
    }
    if !world.rooms[room].is_hallway(world.content) {
        update_band(world, band, |progress| progress.passage = Passage::default());
    }
    triggers::run_pending(world);
}

/// Applies a room's fear to a band: morale drops, and invaders may flee or freeze. An invader rolls against each level
/// of fear only once in an invasion.
fn face_fear(world: &mut WorldMut<'_>, band: usize, room: usize, warfare: &Warfare, dice: &mut Dice) {
    let (content, (level, fear_effects)) = (world.content, warfare.fear_effects(world.rooms[room].fear));
    let fearful = members(world.as_ref(), band).filter(|it| !content.invaders[it.class].is_fearless);
    let fearful: Vec<_> = fearful.map(|it| (it.name, it.fear_levels_faced >> level & 1 == 1)).collect();
    let is_shaken = band_position(world.as_ref(), band).is_some_and(|(_, progress)| progress.passage.is_shaken);
    if !fearful.is_empty() && !is_shaken && fear_effects.morale > 0 {
        update_band(world, band, |progress| progress.passage.is_shaken = true);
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
