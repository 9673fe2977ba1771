//! Traps: making them, setting them, and what they do when invaders come by.

use alloc::vec::Vec;
use core::cmp::Reverse;

use blunderdark_kernel::{
    content::Index,
    simulation::Dice,
    traits::require,
    values::{Amount, Name, Percent, Ticks, Tile},
};

use super::afflictions;
use crate::{
    Happening, Refusal,
    content::{fighter::InvaderClass, warfare::Warfare},
    derived::modifiers::{self, ModifierTable},
    ids::kind,
    play::{
        WorldMut,
        action::{Action, Plan},
        checks, population, tracing,
        war::{band, losses},
    },
    refusal::known,
    rules::{
        change_mask::ChangeKind,
        compiler::Compiler,
        stat::{Occasion, Stat},
    },
    state::{
        WorldRef,
        holder::Subject,
        war::{MAX_TRAPS, Trap},
    },
};

/// Returns how many traps a room can hold: one per tile in a hallway, one per `tiles_each` tiles in another room, and
/// none in a link.
pub(crate) fn trap_slots(world: WorldRef<'_>, room_index: usize) -> usize {
    let (room, tiles) = (&world.rooms[room_index], world.rooms[room_index].footprint.shape.area());
    match &world.content.warfare {
        Some(_) if room.is_hallway(world.content) => tiles,
        Some(warfare) if !room.is_link => tiles / usize::from(warfare.traps.tiles_each),
        _ => 0,
    }
}

/// Returns the tile for a new trap: the `chosen` tile if it is free and in the room, or else the room's first free
/// tile.
pub(crate) fn trap_tile(world: WorldRef<'_>, room_index: usize, chosen: Option<Tile>) -> Result<Tile, Refusal> {
    let (room, max, footprint) =
        (checks::check_finished(world, room_index)?, trap_slots(world, room_index), &world.rooms[room_index].footprint);
    let full = || Refusal::NoSlot { room, what: "traps", max };
    require(world.traps_in(room_index).count() < max, full)?;
    let trap_on = |tile| world.traps_in(room_index).find(|(_, trap)| trap.site.is_some_and(|(_, at)| at == tile));
    let tile = chosen.or_else(|| footprint.tiles().find(|&tile| trap_on(tile).is_none())).ok_or_else(full)?;
    require(footprint.covers(tile), || Refusal::NotInRoom { tile, room })?;
    trap_on(tile).map_or(Ok(tile), |(_, trap)| Err(Refusal::Occupied { tile, by: world.content.ids.traps[trap.kind] }))
}

/// Returns a plan to set a trap. If `buys` is true, a new trap is bought, which is only possible in a hallway.
/// Otherwise the best trap of that kind in the inventory is used.
pub(crate) fn plan_trap(
    world: WorldRef<'_>,
    id: Name,
    room: usize,
    at: Option<Tile>,
    buys: bool,
) -> Result<Plan, Refusal> {
    let (kind, tile) = (known(&world.content.ids.traps, id)?, trap_tile(world, room, at)?);
    checks::check_at_peace(world)?;
    if buys {
        let price = world.content.traps[kind].price.as_ref().filter(|_| world.rooms[room].is_hallway(world.content));
        let price = price.ok_or(Refusal::NotOffered { what: world.rooms[room].profile.name, option: id })?;
        require(world.war.traps.len() < MAX_TRAPS, || Refusal::LimitReached { kind: id, max: MAX_TRAPS })?;
        return Ok(Action::SetTrap { kind, stocked: None, room, tile }.costing(*price, Ticks(0)));
    }
    let stock = world.war.traps.iter().enumerate().filter(|(_, trap)| trap.kind == kind && trap.site.is_none());
    let best =
        stock.min_by_key(|(_, Trap { quality, .. })| Reverse((quality.enchantment, quality.poisoned, quality.uses)));
    let (stocked, _) = best.ok_or(Refusal::NoneInStock { trap: id })?;
    Ok(Action::SetTrap { kind, stocked: Some(stocked), room, tile }.free())
}

pub(crate) fn plan_lift(world: WorldRef<'_>, room: usize, tile: Tile) -> Result<Plan, Refusal> {
    let found = world.traps_in(room).find(|(_, trap)| trap.site.is_some_and(|(_, at)| at == tile));
    let (trap, _) = found.ok_or(Refusal::NoChange {})?;
    checks::check_at_peace(world).map(|()| Action::LiftTrap(trap).free())
}

/// Adds a trap to the inventory. Its uses, enchantment and poison depend on the stats of the room that made it.
/// A fraction of a use is the chance of one more.
pub(crate) fn make_trap(
    world: &mut WorldMut<'_>,
    kind: Index<kind::Trap>,
    room: usize,
    dice: impl FnOnce(&mut WorldMut<'_>) -> Option<Dice>,
) {
    let (mut trap, subject, table) = (
        Trap::plain(kind, world.content),
        Subject::Room(room),
        modifiers::modifier_table(world.as_ref(), Occasion::OnTrap, [Subject::Room(room)]),
    );
    if world.content.traps[kind].uses.is_some() {
        let share = Amount::ONE + tracing::read_stat(world, &table, subject, Stat::TrapUses);
        let exact = Amount::product([Amount::whole(trap.quality.uses.into()), share], 1);
        let fraction = Percent(exact - Amount::whole(exact.floor()));
        let uses = exact.floor()
            + i64::from(fraction > Percent::ZERO && dice(world).is_some_and(|mut it| it.succeeds(fraction)));
        trap.quality.uses = uses.clamp(1, u8::MAX.into()) as u8;
    }
    trap.quality.most = trap.quality.uses;
    trap.quality.enchantment =
        tracing::read_stat(world, &table, subject, Stat::TrapDamage).clamp(Amount::ZERO, Compiler::MAX_POINTS);
    trap.quality.poisoned = tracing::read_flag(world, &table, subject, Stat::TrapPoison);
    world.war.traps.push(trap);
    world.emit(Happening::TrapMade { trap: world.content.ids.traps[kind] });
}

pub(crate) fn set_trap(
    world: &mut WorldMut<'_>,
    kind: Index<kind::Trap>,
    stocked: Option<usize>,
    room: usize,
    at: Tile,
) {
    let index = stocked.unwrap_or_else(|| {
        world.state.war.traps.push(Trap::plain(kind, world.content));
        world.war.traps.len() - 1
    });
    world.war.traps[index].site = Some((world.rooms.id_at(room), at));
    world.derived.trace.iter_mut().for_each(|trace| trace.traps[kind.as_usize()] = true);
    world.invalidate(Some(room), ChangeKind::Traps);
    world.emit(Happening::TrapSet { trap: world.content.ids.traps[kind], room: world.rooms[room].profile.name, at });
}

pub(crate) fn lift_trap(world: &mut WorldMut<'_>, index: usize) {
    let room = world.war.traps[index].site.take().and_then(|(room, _)| world.rooms.index_of(room));
    world.invalidate(room, ChangeKind::Traps);
    world.emit(Happening::TrapLifted { trap: world.content.ids.traps[world.war.traps[index].kind] });
}

/// Restores one use to each trap in the room, up to the trap's maximum.
pub(crate) fn rearm(world: &mut WorldMut<'_>, room: usize) {
    for index in world.traps_in(room).map(|(index, _)| index).collect::<Vec<_>>() {
        let quality = &mut world.war.traps[index].quality;
        quality.uses = quality.uses.saturating_add(1).min(quality.most);
    }
}

/// Resolves each armed trap in the room against the band, oldest trap first. A trap may be disarmed, spring or do
/// nothing.
pub(super) fn spring_traps(
    world: &mut WorldMut<'_>,
    band: usize,
    room: usize,
    battle: &ModifierTable,
    warfare: &Warfare,
    dice: &mut Dice,
) {
    let (content, name) = (world.content, world.rooms[room].profile.name);
    let ready: Vec<_> =
        world.traps_in(room).filter(|(_, trap)| trap.quality.uses > 0).map(|(index, &it)| (index, it)).collect();
    if ready.is_empty() {
        return;
    }
    let chance =
        Percent(warfare.traps.chance.0 + tracing::read_stat(world, battle, Subject::Room(room), Stat::TrapChance));
    if world.rooms[room].is_hallway(content) {
        band::update_band(world, band, |progress| {
            let was_wary = core::mem::replace(&mut progress.passage.is_wary, true);
            progress.delay = progress.delay.saturating_add(if was_wary { 0 } else { warfare.traps.hallway_delay })
        });
    }
    for (index, trap) in ready {
        let (world_ref, kind, id) = (world.as_ref(), &content.traps[trap.kind], content.ids.traps[trap.kind]);
        let Some((_, at)) =
            trap.site.filter(|_| band::band_position(world_ref, band).is_some_and(|(at, _)| at == room))
        else {
            break;
        };
        let classes = band::members(world_ref, band).map(|it| (it.name, &content.invaders[it.class]));
        let victims =
            classes.clone().filter(|(_, class)| kind.against.is_none_or(|tag| class.tag_names.contains(&tag)));
        let victims: Vec<_> = victims.collect();
        match classes.min_by_key(|(_, class)| Reverse(class.disarms)) {
            _ if victims.is_empty() => continue,
            Some((by, class)) if dice.succeeds(class.disarms) => {
                world.emit(Happening::TrapDisarmed { trap: id, room: name, at, by })
            }
            _ if dice.succeeds(chance) => {
                let element = kind.element.filter(|_| trap.quality.enchantment > Amount::ZERO);
                world.emit(Happening::TrapSprung { trap: id, room: name, at, element });
                spring_trap(world, trap, &victims[..victims.len().min(kind.targets)], band, room, warfare);
            }
            _ => continue,
        }
        world.war.traps[index].quality.uses -= 1;
    }
    let id = world.rooms.id_at(room);
    let is_spent = |trap: &Trap| {
        trap.quality.uses == 0 && content.traps[trap.kind].uses.is_some() && trap.site.is_some_and(|it| it.0 == id)
    };
    if world.war.traps.iter().any(is_spent) && !tracing::read_flag(world, battle, Subject::Room(room), Stat::KeepsTraps)
    {
        world.war.traps.retain(|trap| !is_spent(trap));
    }
    world.invalidate(Some(room), ChangeKind::Traps);
}

fn spring_trap(
    world: &mut WorldMut<'_>,
    trap: Trap,
    victims: &[(Name, &InvaderClass)],
    band: usize,
    room: usize,
    warfare: &Warfare,
) {
    let (kind, id) = (&world.content.traps[trap.kind], world.content.ids.traps[trap.kind]);
    let poison = kind.poison.max(trap.quality.poisoned.then_some(warfare.traps.poison));
    for &(who, class) in victims {
        poison.into_iter().for_each(|poison| losses::with_invader(world, who, |it| it.poison = poison));
        kind.affliction
            .filter(|_| trap.quality.enchantment > Amount::ZERO)
            .into_iter()
            .for_each(|it| afflictions::afflict(world, who, it));
        let damage = Amount::product([kind.damage + trap.quality.enchantment, Amount::ONE - class.bashes.0], 1);
        if damage > Amount::ZERO {
            losses::wound_invader(world, who, damage, Some(id));
        }
    }
    losses::change_morale(world, -i32::from(warfare.morale.trap) - i32::from(kind.morale));
    band::update_band(world, band, |progress| {
        (progress.delay, progress.alarmed) =
            (progress.delay.saturating_add(kind.delay), progress.alarmed || kind.is_alarm)
    });
    if let Some((species, status)) = kind.summons.filter(|it| world.as_ref().can_house(Some(it.1))) {
        population::spawn(world, species, Some(status), Some(room));
    }
    let entry_room =
        world.war.invasion.as_ref().and_then(|invasion| world.rooms.index_of(invasion.bands[band].entry_room));
    entry_room.into_iter().filter(|_| kind.banishes).for_each(|entry_room| band::advance_band(world, band, entry_room));
}
