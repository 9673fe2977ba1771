//! A party going through a dungeon.

use alloc::{
    collections::{BTreeMap, BTreeSet},
    vec,
    vec::Vec,
};

use blunderdark_kernel::{
    content::Index,
    message,
    traits::require,
    values::{Amount, Name, Percent, Tick},
};

use crate::{
    Cause, Refusal,
    content::travel::Room,
    derived::combatants,
    entries::kind,
    happening::{Happening, Parting},
    play::{
        WorldMut, care, checks, clock, effects, fighting, horde, orders,
        plan::{Plan, PlanResult},
        siege::{self, LONGEST_CHARGE},
        stores::Occasion,
        travel, triggers,
    },
    refusal::known,
    rules::deed::Deed,
    state::{LedgerSource, RollPurpose, Subject, WorldRef, war::Delve},
};

pub(super) fn plan_enter(world: WorldRef<'_>, id: Name, party: &[Name]) -> PlanResult {
    let (content, dungeon) = (world.content, known(&world.content.ids.dungeons, id)?);
    let (dungeon_kind, goods) = (&content.dungeons[dungeon], content.ids.dungeons.entry(dungeon));
    let price = checks::quote(world, &dungeon_kind.terms, goods)?;
    travel::check_nobody_is_out(world)?;
    siege::check_recovered(world, id, &world.war.recovering[1])?;
    world.lookup().squad(party, content.settings.war.numbers.party.into())?;
    clock::end_of_wait(world, LONGEST_CHARGE)?;
    let (party, room) = (party.to_vec(), dungeon_kind.ids[dungeon_kind.entrance]);
    let plan = Plan::new(move |world| {
        let party = Vec::from_iter(orders::call_up(world, &party).into_iter().map(|who| world.zombies[who].name));
        if party.is_empty() {
            return;
        }
        travel::set_abroad(world, &party, true);
        world.war.delve = Some(Delve { dungeon: id, party, room, cleared: BTreeSet::new(), pulled: 0 });
        explore(world, room, None);
    });
    Ok(plan.costing(price, goods))
}

/// Returns the rooms that the party can go to next, including those that it reaches by passing through cleared rooms.
pub(crate) fn doors(world: WorldRef<'_>) -> Vec<Name> {
    let Ok((delve, dungeon, _)) = world.lookup().delve() else { return Vec::new() };
    let dungeon_kind = &world.content.dungeons[dungeon];
    dungeon_kind
        .open(|it| delve.cleared.contains(&dungeon_kind.ids[it]))
        .into_iter()
        .map(|it| dungeon_kind.ids[it])
        .filter(|&it| it != delve.room)
        .collect()
}

/// Checks that the party can go to a room now, and returns that room.
fn next_room(world: WorldRef<'_>, room: Name) -> Result<&Room, Refusal> {
    let (delve, dungeon, _) = world.lookup().delve()?;
    let index = known(&world.content.dungeons[dungeon].ids, room)?;
    require(delve.room != room && !delve.cleared.contains(&room), || Refusal::AlreadySo {
        name: room,
        is: "explored",
    })?;
    require(doors(world).contains(&room), || Refusal::locked(room, message!(NEEDS_WAY)))?;
    clock::end_of_wait(world, LONGEST_CHARGE).map(|_| &world.content.dungeons[dungeon].rooms[index])
}

pub(super) fn plan_explore(world: WorldRef<'_>, room: Name) -> PlanResult {
    next_room(world, room).map(|_| Plan::new(move |world| explore(world, room, None)))
}

/// Returns a plan to enter a room at the price of one zombie, which springs its trap for the others.
pub(super) fn plan_sacrifice(world: WorldRef<'_>, zombie: Name, id: Name) -> PlanResult {
    let (room, who) = (next_room(world, id)?, world.lookup().zombie(zombie)?);
    let party = party(world);
    require(party.contains(&who), || Refusal::NotFound { what: "zombie in the party", name: zombie })?;
    require(party.len() > 1, || Refusal::AlreadySo { name: zombie, is: "the last of its party" })?;
    let is_trapped = room.levers.is_empty() && armed_trap(world, room).is_some();
    require(is_trapped, || Refusal::Unsuited { name: id, cannot: "harm those who enter it" })?;
    Ok(Plan::new(move |world| explore(world, id, Some(who))))
}

pub(super) fn plan_pull(world: WorldRef<'_>, lever: Name) -> PlanResult {
    let (delve, _, room) = world.lookup().delve()?;
    require(room.levers.contains(&lever), || Refusal::NotFound { what: "lever", name: lever })?;
    require(!delve.cleared.contains(&delve.room), || Refusal::AlreadySo { name: delve.room, is: "solved" })?;
    Ok(Plan::new(move |world| pull(world, lever)))
}

/// Returns the indices of the party's surviving zombies.
fn party(world: WorldRef<'_>) -> Vec<usize> {
    world.war.delve.iter().flat_map(|it| &it.party).filter_map(|&name| world.lookup().zombie(name).ok()).collect()
}

fn current_room<'a>(world: &WorldMut<'a>) -> Option<(Index<kind::Dungeon>, &'a Room)> {
    let (content, delve) = (world.content, world.war.delve.as_ref()?);
    let dungeon = content.ids.dungeons.find(&delve.dungeon)?;
    Some((dungeon, &content.dungeons[dungeon].rooms[content.dungeons[dungeon].ids.find(&delve.room)?]))
}

/// Moves the party into a room. A room with levers waits for them to be pulled. In any other room the trap springs, on
/// the `victim` alone if there is one. The party then fights the guards, or clears the room if there are none.
fn explore(world: &mut WorldMut<'_>, id: Name, victim: Option<usize>) {
    world.war.delve.iter_mut().for_each(|delve| (delve.room, delve.pulled) = (id, 0));
    let Some((_, room)) = current_room(world) else { return };
    world.emit(Happening::RoomEntered { room: id });
    if !room.levers.is_empty() {
        return;
    }
    match victim {
        Some(who) => die_in_trap(world, who),
        None => spring_trap(world, room),
    }
    if party(world.as_ref()).is_empty() {
        return end_delve(world, false);
    }
    let is_emptied = emptied_until(world).is_some_and(|until| world.now < until);
    let Some(guards) = room.guards.filter(|_| !is_emptied) else { return clear_room(world) };
    let party = party(world.as_ref()).into_iter().map(|who| combatants::zombie(world.as_ref(), who)).collect();
    fighting::engage(world, guards, vec![party], &BTreeMap::new(), false);
}

/// The tick until which the party's room stays empty, if it has ever been cleared.
fn emptied_until(world: &WorldMut<'_>) -> Option<Tick> {
    let delve = world.war.delve.as_ref()?;
    world.war.emptied.get(&delve.dungeon)?.get(&delve.room).copied()
}

/// The share of health that a room's trap takes, unless it has none or the farm can disarm it.
fn armed_trap(world: WorldRef<'_>, room: &Room) -> Option<Percent> {
    room.trap.filter(|_| !room.disarmed.as_ref().is_some_and(|it| world.conditions().holds(it, Subject::Farm)))
}

fn die_in_trap(world: &mut WorldMut<'_>, who: usize) {
    triggers::complete_deed(world, Deed::Fall, Subject::Zombie(who));
    horde::depart(world, who, Parting::Slain);
}

/// Wounds the party unless the room's trap is disarmed. A deadly trap may also destroy the weakest zombie.
fn spring_trap(world: &mut WorldMut<'_>, room: &Room) {
    if let Some(share) = armed_trap(world.as_ref(), room) {
        party(world.as_ref()).into_iter().for_each(|who| care::wound(world, who, share));
        let is_deadly = room.deadly.is_some_and(|chance| world.dice(RollPurpose::Trap).succeeds(chance));
        let worth = |&who: &usize| combatants::zombie_without_traits(world.as_ref(), who).worth();
        if let Some(weakest) = party(world.as_ref()).into_iter().filter(|_| is_deadly).min_by_key(worth) {
            die_in_trap(world, weakest);
        }
    }
}

/// Pulls a lever. Pulling all in the right order clears the room, and a wrong one resets the puzzle and springs the
/// trap.
fn pull(world: &mut WorldMut<'_>, lever: Name) {
    let Some(((_, room), delve)) = current_room(world).zip(world.state.war.delve.as_mut()) else { return };
    let right = room.levers.get(usize::from(delve.pulled)) == Some(&lever);
    delve.pulled = if right { delve.pulled + 1 } else { 0 };
    let is_solved = usize::from(delve.pulled) == room.levers.len();
    world.emit(Happening::LeverPulled { lever, right });
    if is_solved {
        let is_new = emptied_until(world).is_none_or(|until| until <= world.now);
        clear_room(world);
        if is_new {
            triggers::complete_deed(world, Deed::Solve, Subject::Farm);
        }
    } else if !right {
        spring_trap(world, room);
        if party(world.as_ref()).is_empty() {
            end_delve(world, false);
        }
    }
}

/// Marks the current room as cleared. Unless it is still empty from an earlier visit, it gives its healing and its loot,
/// which is scaled if it has been cleared before. Clearing the vault completes the dungeon.
fn clear_room(world: &mut WorldMut<'_>) {
    let (content, now, emptied) = (world.content, world.now, emptied_until(world));
    let Some(((dungeon, room), delve)) = current_room(world).zip(world.state.war.delve.as_mut()) else { return };
    let (dungeon_kind, goods, id) = (&content.dungeons[dungeon], content.ids.dungeons.entry(dungeon), delve.room);
    delve.cleared.insert(id);
    world.emit(Happening::RoomCleared { room: id });
    if emptied.is_none_or(|until| until <= now) {
        world.war.emptied.entry(content.ids.dungeons[dungeon]).or_default().insert(id, now + dungeon_kind.recovers);
        room.heals
            .into_iter()
            .for_each(|share| party(world.as_ref()).into_iter().for_each(|who| care::heal(world, who, share)));
        let share =
            if emptied.is_some() || world.has(goods) { content.settings.war.numbers.revisit.0 } else { Amount::ONE };
        let loot = world.stats().gains(&room.loot.scaled(share, Amount::ONE), goods);
        let cause = Cause::Treasure { dungeon: content.ids.dungeons[dungeon], room: id };
        let occasion = Occasion::new(LedgerSource::Entry(goods), cause);
        loot.iter().for_each(|(resource, amount)| effects::gain(world, resource, amount, &occasion));
    }
    if id == dungeon_kind.ids[dungeon_kind.vault] {
        world.state.war.recovering[1].insert(content.ids.dungeons[dungeon], world.state.now + dungeon_kind.recovers);
        end_delve(world, true);
        if !world.has(goods) {
            triggers::acquire(world, goods);
        }
        triggers::complete_deed(world, Deed::Delve, Subject::Farm);
    }
}

/// Continues after a battle with a room's guards: a victory with survivors clears the room, and any other result sends
/// the party home.
pub(super) fn leave_the_lair(world: &mut WorldMut<'_>, won: bool) {
    if won && !party(world.as_ref()).is_empty() { clear_room(world) } else { end_delve(world, false) }
}

pub(super) fn end_delve(world: &mut WorldMut<'_>, cleared: bool) {
    if let Some(Delve { dungeon, party, .. }) = world.war.delve.take() {
        travel::set_abroad(world, &party, false);
        world.emit(Happening::DungeonLeft { dungeon, cleared });
    }
}
