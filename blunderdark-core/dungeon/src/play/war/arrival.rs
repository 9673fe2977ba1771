//! The invaders' arrival: their strength, their objectives and their entry points.

use alloc::vec::Vec;

use blunderdark_kernel::{content::Index, simulation::Dice, values::Amount};

use crate::{
    Happening,
    content::{invasion::InvasionKind, warfare::Warfare},
    derived::{
        conditions,
        modifiers::{self, ModifierTable},
    },
    ids::kind,
    play::{
        WorldMut, profiles, tracing, triggers,
        war::{self, band, end, objectives},
    },
    rules::{
        outcome::Fact,
        stat::{Occasion, Stat},
        trigger::Trigger,
    },
    state::{
        ALTAR, WorldRef,
        holder::Subject,
        war::{Band, BandProgress, Invader, MAX_STRENGTH, MIN_STRENGTH},
    },
};

/// Returns whether a room touches the bounding box of everything that is built on its floor.
fn is_at_edge(world: WorldRef<'_>, room: usize) -> bool {
    let own = &world.rooms[room];
    let floor = world.rooms.iter().filter(|other| other.floor == own.floor && !other.is_link);
    let mut sides = own.footprint.extents().into_iter().enumerate();
    sides.any(|(side, reach)| floor.clone().all(|it| it.footprint.extents()[side] <= reach))
}

/// Returns whether an anchoring trap is set in the room or behind one of its doors, which stops invaders entering
/// there.
fn is_anchored(world: WorldRef<'_>, room: usize) -> bool {
    let mut near = world.derived.layout.doors(room).chain([room]).flat_map(|room| world.state.traps_in(room));
    near.any(|(_, trap)| world.content.traps[trap.kind].anchors)
}

/// Begins the announced invasion: fixes its strength and objectives, splits the party into bands and brings each band
/// in. The invasion is called off if its requirements no longer hold.
pub(super) fn arrive(world: &mut WorldMut<'_>, warfare: &Warfare, dice: &mut Dice) {
    let content = world.content;
    let Some((index, size, chosen)) = world.war.invasion.as_ref().map(|it| (it.kind, it.party.len(), it.entry_point))
    else {
        return;
    };
    let kind = &content.invasions[index];
    if !conditions::holds(world.as_ref(), &kind.requires, Subject::Dungeon) {
        return end::decide_invasion(world, Fact::CalledOff);
    }
    world.emit(Happening::InvasionBegan { kind: content.ids.invasions[index] });
    let table = modifiers::modifier_table(world.as_ref(), Occasion::OnAlarm, [Subject::Dungeon]);
    let strength = invader_strength(world, warfare, &table);
    let objectives = draw_objectives(world, kind, warfare, dice);
    let is_watched = tracing::read_flag(world, &table, Subject::Dungeon, Stat::Watchful);
    let mut arrivals = Vec::new();
    for _ in 0..kind.bands.min(size) {
        arrivals.push(draw_arrival(world, chosen, is_watched, &arrivals, dice));
    }
    let bands = arrivals.iter().map(|&(_, room)| world.rooms.id_at(room));
    let bands: Vec<_> = bands.map(|at| Band { at, entry_room: at, progress: BandProgress::default() }).collect();
    let entrants: Vec<_> = war::with_invasion(world, |invasion| {
        (invasion.strength, invasion.objectives, invasion.bands) = (strength, objectives, bands);
        invasion.party.iter_mut().zip((0..arrivals.len() as u8).cycle()).for_each(|(it, band)| it.band = band);
        invasion.party.iter().map(|it| (it.clone(), invasion.combat(it, content).health)).collect()
    });
    for (Invader { name: who, class, band, .. }, health) in entrants {
        let (entry_point, room) = arrivals[usize::from(band)];
        let (entry_point, room) = (entry_point.map(|it| content.ids.entry_points[it]), &world.state.rooms[room]);
        world.emit(Happening::InvaderEntered {
            who,
            class: content.ids.invaders[class],
            health,
            band,
            entry: entry_point,
            room: room.profile.name,
            floor: room.floor,
            at: room.footprint.at,
        });
    }
    profiles::update_after_layout_change(world, None);
    triggers::queue_for_everyone(world, Trigger::Invasion);
    triggers::run_pending(world);
    (0..arrivals.len()).for_each(|band| band::enter_room(world, band, warfare, dice));
}

/// Returns the multiplier on the invaders' strength, which grows with the date and is modified by rules.
fn invader_strength(world: &mut WorldMut<'_>, warfare: &Warfare, table: &ModifierTable) -> Amount {
    let (growth, today) = (warfare.growth, world.content.calendar.date(world.now).day);
    let steps = today.saturating_sub(growth.after_day.into()) / u32::from(growth.every_days);
    let grown = Amount::ONE + growth.by.0.times(steps.into()).min(growth.max.0);
    let bonus = Amount::ONE + tracing::read_stat(world, table, Subject::Dungeon, Stat::FoeStrength);
    Amount::product([grown, bonus], 1).clamp(MIN_STRENGTH, MAX_STRENGTH)
}

/// Chooses the objectives, among those that can be met now, and pairs each with `false` for "not met yet".
fn draw_objectives(
    world: &mut WorldMut<'_>,
    kind: &InvasionKind,
    warfare: &Warfare,
    dice: &mut Dice,
) -> Vec<(Index<kind::Objective>, bool)> {
    let content = world.content;
    let usual = content.ids.objectives.indices().filter(|&it| !content.objectives[it].is_special);
    let mut objectives = if kind.objectives.is_empty() { usual.collect() } else { kind.objectives.clone() };
    objectives.retain(|&objective| objectives::objective_rooms(world.as_ref(), objective).next().is_some());
    if kind.objectives.is_empty() {
        dice.keep(warfare.objectives, &mut objectives);
    }
    objectives.iter().for_each(|&it| world.emit(Happening::ObjectiveChosen { objective: content.ids.objectives[it] }));
    objectives.into_iter().map(|objective| (objective, false)).collect()
}

/// An entry point, and the room that it leads to.
type Arrival = (Option<Index<kind::EntryPoint>>, usize);

/// Draws where a band comes in. If no room qualifies, or the dungeon is watchful, the band uses the entrance. A later
/// band draws only among the entry points that lead to a room which no band has `taken`, while there are any.
fn draw_arrival(
    world: &mut WorldMut<'_>,
    chosen: Option<Index<kind::EntryPoint>>,
    is_watched: bool,
    taken: &[Arrival],
    dice: &mut Dice,
) -> Arrival {
    let (content, entrance) = (world.content, world.derived.layout.entrance());
    let free_rooms = |world: &mut WorldMut<'_>, entry_point| {
        let mut rooms = if is_watched { Vec::new() } else { rooms_behind(world, entry_point) };
        rooms.retain(|&room| taken.iter().all(|it| it.1 != room));
        rooms
    };
    let mut open = Vec::from_iter(content.ids.entry_points.indices());
    let surface = open.iter().copied().find(|&it| content.entry_points[it].room.is_none());
    if !taken.is_empty() {
        open.retain(|&it| !free_rooms(world, it).is_empty());
    }
    let drawn = chosen.or_else(|| dice.pick_weighted(open.iter().map(|&it| (it, content.entry_points[it].weight))));
    let rooms =
        drawn.filter(|&it| content.entry_points[it].room.is_some()).map_or_else(Vec::new, |it| free_rooms(world, it));
    dice.pick(&rooms).map_or((surface, entrance), |room| (drawn, room))
}

/// Lists the rooms that an entry point leads to.
fn rooms_behind(world: &mut WorldMut<'_>, index: Index<kind::EntryPoint>) -> Vec<usize> {
    let (world_ref, entry_point) = (world.as_ref(), &world.content.entry_points[index]);
    let Some(wanted) = &entry_point.room else { return alloc::vec![world.derived.layout.entrance()] };
    let fits = |&room: &usize| {
        room != ALTAR
            && conditions::holds(world_ref, wanted, Subject::Room(room))
            && (!entry_point.is_at_edge || is_at_edge(world_ref, room))
            && !is_anchored(world_ref, room)
    };
    let mut rooms = Vec::from_iter(world_ref.derived.layout.chambers().iter().filter(fits));
    let battle = war::room_modifiers(world, &[Stat::Sealed]);
    rooms.retain(|&room| !tracing::read_flag(world, &battle, Subject::Room(room), Stat::Sealed));
    rooms
}
