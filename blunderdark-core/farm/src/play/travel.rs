//! Travelling to regions, and going through dungeons.

use alloc::{
    collections::{BTreeMap, BTreeSet},
    vec,
    vec::Vec,
};

use blunderdark_kernel::{
    content::Index,
    traits::require,
    values::{Amount, Name},
};

use crate::{
    Happening, Refusal,
    content::travel::Room,
    derived::combatants,
    entries::kind,
    play::{
        WorldMut, care, checks, clock, documents, effects, fighting, orders,
        plan::{Plan, PlanResult},
        siege::{self, LONGEST_CHARGE},
        triggers,
    },
    refusal::known,
    rules::deed::Deed,
    state::{
        Subject, WorldRef,
        war::{Delve, War},
        zombie::Duty,
    },
};

pub(super) fn plan_travel(world: WorldRef<'_>, id: Name) -> PlanResult {
    let (ids, region) = (&world.content.ids.regions, known(&world.content.ids.regions, id)?);
    require(world.war.region != Some(id), || Refusal::AlreadySo { name: id, is: "where the necromancer is" })?;
    let (goods, price) =
        (ids.entry(region), checks::quote(world, &world.content.regions[region].terms, ids.entry(region))?);
    let plan = Plan::new(move |world| {
        end_visit(world);
        world.war.region = Some(id);
        world.emit(Happening::Travelled { region: id });
        triggers::acquire(world, goods);
        triggers::complete_deed(world, Deed::Travel, Subject::Farm);
    });
    Ok(plan.costing(price, goods))
}

pub(super) fn plan_return(world: WorldRef<'_>) -> PlanResult {
    let War { region, delve, squad, .. } = &world.war;
    require(region.is_some() || delve.is_some() || squad.is_some(), || Refusal::AlreadySo {
        name: world.content.entries[0].id,
        is: "where everyone is",
    })?;
    Ok(Plan::new(|world| {
        end_delve(world, false);
        documents::disband(world);
        end_visit(world);
    }))
}

/// Refuses if a party is in a dungeon or a squad is mustered, since only one group may be away at a time.
pub(super) fn check_nobody_is_out(world: WorldRef<'_>) -> Result<(), Refusal> {
    let out = world.war.delve.as_ref().map(|it| it.dungeon).or(world.war.squad.as_ref().map(|it| it.farm));
    out.map_or(Ok(()), |name| Err(Refusal::PartyOut { name }))
}

pub(super) fn plan_enter(world: WorldRef<'_>, id: Name, party: &[Name]) -> PlanResult {
    let (content, dungeon) = (world.content, known(&world.content.ids.dungeons, id)?);
    let (dungeon_kind, goods) = (&content.dungeons[dungeon], content.ids.dungeons.entry(dungeon));
    let price = checks::quote(world, &dungeon_kind.terms, goods)?;
    check_nobody_is_out(world)?;
    siege::check_recovered(world, id, &world.war.recovering[1])?;
    world.lookup().squad(party, content.settings.war.numbers.party.into())?;
    clock::end_of_wait(world, LONGEST_CHARGE)?;
    let (party, room) = (party.to_vec(), dungeon_kind.ids[dungeon_kind.entrance]);
    let plan = Plan::new(move |world| {
        set_abroad(world, &party, true);
        world.war.delve = Some(Delve { dungeon: id, party, room, cleared: BTreeSet::new(), pulled: 0 });
        explore(world, room);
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

pub(super) fn plan_explore(world: WorldRef<'_>, room: Name) -> PlanResult {
    let (delve, dungeon, _) = world.lookup().delve()?;
    known(&world.content.dungeons[dungeon].ids, room)?;
    require(delve.room != room && !delve.cleared.contains(&room), || Refusal::AlreadySo {
        name: room,
        is: "explored",
    })?;
    require(doors(world).contains(&room), || Refusal::Locked {
        id: room,
        needs: "the way to it is cleared, and its door is opened".into(),
    })?;
    clock::end_of_wait(world, LONGEST_CHARGE).map(|_| Plan::new(move |world| explore(world, room)))
}

pub(super) fn plan_pull(world: WorldRef<'_>, lever: Name) -> PlanResult {
    let (delve, _, room) = world.lookup().delve()?;
    require(room.levers.contains(&lever), || Refusal::NotFound { what: "lever", name: lever })?;
    require(!delve.cleared.contains(&delve.room), || Refusal::AlreadySo { name: delve.room, is: "solved" })?;
    Ok(Plan::new(move |world| pull(world, lever)))
}

/// Ends the necromancer's visit to a region, if there is one, which deactivates the region's rules.
pub(super) fn end_visit(world: &mut WorldMut<'_>) {
    let ids = &world.content.ids.regions;
    if let Some((id, region)) = world.war.region.take().and_then(|id| Some((id, ids.find(&id)?))) {
        world.ranks[ids.entry(region).as_usize()] = 0;
        world.mark_dirty();
        world.emit(Happening::Returned { from: id });
    }
}

/// Sends the named zombies away from the farm if `is_going`, and otherwise brings them home idle. Zombies that have
/// died are skipped.
pub(super) fn set_abroad(world: &mut WorldMut<'_>, names: &[Name], is_going: bool) {
    for &name in names {
        world
            .lookup()
            .zombie(name)
            .into_iter()
            .for_each(|who| orders::assign(world, who, if is_going { Duty::Abroad } else { Duty::Idle }));
    }
}

/// Returns the indices of the party's surviving zombies.
fn party(world: &WorldMut<'_>) -> Vec<usize> {
    world.war.delve.iter().flat_map(|it| &it.party).filter_map(|&name| world.lookup().zombie(name).ok()).collect()
}

fn current_room<'a>(world: &WorldMut<'a>) -> Option<(Index<kind::Dungeon>, &'a Room)> {
    let (content, delve) = (world.content, world.war.delve.as_ref()?);
    let dungeon = content.ids.dungeons.find(&delve.dungeon)?;
    Some((dungeon, &content.dungeons[dungeon].rooms[content.dungeons[dungeon].ids.find(&delve.room)?]))
}

/// Moves the party into a room. A room with levers waits for them to be pulled. In any other room the trap springs, and
/// the party then fights the guards, or clears the room if there are none.
fn explore(world: &mut WorldMut<'_>, id: Name) {
    world.war.delve.iter_mut().for_each(|delve| (delve.room, delve.pulled) = (id, 0));
    let Some((_, room)) = current_room(world) else { return };
    world.emit(Happening::RoomEntered { room: id });
    if !room.levers.is_empty() {
        return;
    }
    spring_trap(world, room);
    let Some(guards) = room.guards else { return clear_room(world) };
    let party = party(world).into_iter().map(|who| combatants::zombie(world.as_ref(), who)).collect();
    fighting::engage(world, guards, vec![party], &BTreeMap::new(), false);
}

fn spring_trap(world: &mut WorldMut<'_>, room: &Room) {
    let is_disarmed = room.disarmed.as_ref().is_some_and(|it| world.conditions().holds(it, Subject::Farm));
    if let Some(share) = room.trap.filter(|_| !is_disarmed) {
        party(world).into_iter().for_each(|who| care::wound(world, who, share));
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
        clear_room(world);
        triggers::complete_deed(world, Deed::Solve, Subject::Farm);
    } else if !right {
        spring_trap(world, room);
    }
}

/// Marks the current room as cleared, and gives its healing and its loot, which is scaled if the dungeon has been
/// cleared before. Clearing the vault completes the dungeon.
fn clear_room(world: &mut WorldMut<'_>) {
    let content = world.content;
    let Some(((dungeon, room), delve)) = current_room(world).zip(world.state.war.delve.as_mut()) else { return };
    let (dungeon_kind, goods, id) = (&content.dungeons[dungeon], content.ids.dungeons.entry(dungeon), delve.room);
    delve.cleared.insert(id);
    world.emit(Happening::RoomCleared { room: id });
    room.heals.into_iter().for_each(|share| party(world).into_iter().for_each(|who| care::heal(world, who, share)));
    let share = if world.has(goods) { content.settings.war.numbers.revisit.0 } else { Amount::ONE };
    world
        .stats()
        .gains(&room.loot.scaled(share, Amount::ONE), goods)
        .iter()
        .for_each(|(resource, amount)| effects::gain(world, resource, amount, goods));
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
    if won && !party(world).is_empty() { clear_room(world) } else { end_delve(world, false) }
}

fn end_delve(world: &mut WorldMut<'_>, cleared: bool) {
    if let Some(Delve { dungeon, party, .. }) = world.war.delve.take() {
        set_abroad(world, &party, false);
        world.emit(Happening::DungeonLeft { dungeon, cleared });
    }
}
