//! Moves defenders during an invasion, on the player's `rally` command.

use alloc::collections::BTreeMap;
use core::iter::successors;

use blunderdark_kernel::{simulation::graph, traits::require, values::Amount};

use crate::{
    Happening, Refusal,
    derived::{
        active_clauses::ClauseFilter,
        modifiers::{self, ModifierTable},
    },
    play::{
        WorldMut,
        action::{Action, Plan},
        checks::{self, require_change},
        profiles, tracing,
        war::band,
    },
    rules::stat::Stat,
    state::{ALTAR, MAX_ROOMS, WorldRef, holder::Subject, inhabitant::March, room::RoomId},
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
/// intangible, or if it teleports and both rooms are waypoints.
pub(crate) fn rally(world: &mut WorldMut<'_>, who: usize, to: usize) {
    let here = world.derived.occupancy.location(who).unwrap_or(ALTAR);
    let needs = [
        (Subject::Inhabitant(who), Stat::Teleports),
        (Subject::Room(here), Stat::Waypoint),
        (Subject::Room(to), Stat::Waypoint),
    ];
    let teleports = needs.into_iter().all(|(subject, stat)| {
        let table = modifiers::modifier_table(world.as_ref(), ClauseFilter::for_stats(&[stat]), [subject]);
        tracing::read_flag(world, &table, subject, stat)
    });
    world.emit(Happening::Rallied { who: world.inhabitants[who].profile.name, to: world.rooms[to].profile.name });
    let at = if teleports || world.inhabitant_stats(who).is_intangible { to } else { here };
    move_defender(world, who, at, world.rooms.id_at(to));
}

fn move_defender(world: &mut WorldMut<'_>, who: usize, room: usize, to: RoomId) {
    let has_moved = world.derived.occupancy.location(who) != Some(room);
    world.inhabitants[who].march = Some(March { at: world.rooms.id_at(room), to });
    if has_moved {
        let (who, room) = (world.inhabitants[who].profile.name, &world.state.rooms[room]);
        world.emit(Happening::Marched { who, to: room.profile.name, floor: room.floor, at: room.footprint.at });
    }
    if has_moved || world.derived.occupancy.workplaces(who).count() > 1 {
        return profiles::update_after_move(world, who);
    }
    // It has only downed tools, which changes nothing for those around it.
    world.mark_dirty(Subject::Inhabitant(who));
    profiles::update_profile(world, Subject::Inhabitant(who));
}

/// Moves each marching defender one room towards its destination, and on through any swift rooms. A defender stops
/// where there are invaders.
pub(super) fn advance_defenders(world: &mut WorldMut<'_>) {
    let mut walks_to = BTreeMap::new();
    for who in 0..world.inhabitants.len() {
        let Some(March { to, .. }) = world.inhabitants[who].march.filter(|it| it.at != it.to) else { continue };
        let Some((mut here, goal)) = world.derived.occupancy.location(who).zip(world.rooms.index_of(to)) else {
            continue;
        };
        let walks = &*walks_to.entry(goal).or_insert_with(|| Walks::to(world.as_ref(), goal, i64::MAX));
        while let Some((_, next)) = walks.paths[here].filter(|_| here != goal && !is_engaged(world.as_ref(), who)) {
            move_defender(world, who, next, to);
            if next == goal || !tracing::read_flag(world, &walks.swift, Subject::Room(next), Stat::Swift) {
                break;
            }
            here = next;
        }
    }
}

/// The defenders' quickest ways to one room. Entering a room takes a turn, except that a swift room on the way takes none.
pub(crate) struct Walks {
    paths: graph::ShortestPaths,
    /// The cost of a turn in `paths`.
    turn: u32,
    swift: ModifierTable,
    goal: usize,
}

impl Walks {
    /// Every step also costs 1, so that none is free and the way with fewer rooms wins a tie. A turn outweighs them all.
    const TURN: u32 = MAX_ROOMS as u32;

    /// Finds the ways to `goal`, or at least those that take no more than `turns`.
    pub(crate) fn to(world: WorldRef<'_>, goal: usize, turns: i64) -> Self {
        let rooms = (0..world.rooms.len()).map(Subject::Room);
        let swift = modifiers::modifier_table(world, ClauseFilter::for_stats(&[Stat::Swift]), rooms);
        let is_swift = |room| swift.sum(Subject::Room(room), Stat::Swift) > Amount::ZERO;
        // The search runs backwards from the goal, so a step costs what entering the room that it leaves does.
        let steps = |room| {
            let cost = 1 + Self::TURN * u32::from(room == goal || !is_swift(room));
            band::exits(world, room).map(move |next| (next, cost))
        };
        let has_swift = swift.subjects().any(|it| swift.sum(it, Stat::Swift) > Amount::ZERO);
        let paths = if has_swift {
            graph::dijkstra(world.rooms.len(), goal, steps)
        } else {
            band::paths_within(world, goal, turns)
        };
        Self { paths, turn: if has_swift { Self::TURN } else { 1 }, swift, goal }
    }

    pub(crate) fn turns_from(&self, room: usize) -> Option<u32> {
        self.paths[room].map(|it| it.0 / self.turn)
    }

    /// The room that comes after `room` on the way.
    pub(crate) fn next_from(&self, room: usize) -> Option<usize> {
        self.paths[room].map(|it| it.1).filter(|_| room != self.goal)
    }

    /// Records the rules of the swift rooms on the way from `room`.
    pub(super) fn record_way(&self, world: &mut WorldMut<'_>, room: usize) {
        let way = successors(Some(room), |&it| self.paths[it].map(|it| it.1).filter(|&next| next != self.goal));
        for room in way.skip(1) {
            tracing::read_flag(world, &self.swift, Subject::Room(room), Stat::Swift);
        }
    }
}
