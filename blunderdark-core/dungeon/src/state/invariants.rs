//! The invariants of every state. The checks read no derived data, so they can validate a save before it is used.

use alloc::collections::BTreeSet;

use blunderdark_kernel::{
    ensure,
    simulation::Grid,
    traits::BrokenInvariant,
    values::{Amount, Percent, Tick},
};

use crate::{
    content::{floor::MAX_FLOORS, warfare::MAX_INVADERS},
    rules::compiler::Compiler,
    state::{
        ALTAR, WorldRef,
        room::{Job, JobKind},
        status::ActiveStatus,
        war::{Invasion, MAX_STRENGTH, MAX_TRAPS, MIN_STRENGTH, Trap},
        work::MAX_QUEUE_LENGTH,
    },
};

type CheckResult = Result<(), BrokenInvariant>;

/// Checks every invariant, and reports the first that is broken.
pub(crate) fn check_invariants(world: WorldRef<'_>) -> CheckResult {
    ensure!(world.start <= world.now && world.now <= world.content.calendar.end(), "the clock is out of range");
    check_ledger(world)?;
    check_profiles(world)?;
    check_rooms(world)?;
    check_doors(world)?;
    check_occupancy(world)?;
    check_progress(world)?;
    check_traps(world)?;
    check_invasion(world)
}

fn check_ledger(world: WorldRef<'_>) -> CheckResult {
    let resources = &world.content.ids.resources;
    for (id, reading) in resources.iter().zip(&world.sampled_stocks) {
        ensure!((Amount::ZERO..=Amount::LIMIT).contains(reading), "{id} is out of range");
    }
    world.treasury.check(world.now, resources, |source| source.id(world.content).into())
}

fn check_profiles(world: WorldRef<'_>) -> CheckResult {
    let mut names = BTreeSet::new();
    for (subject, profile) in world.subjects().filter_map(|it| Some((it, world.state.profile(it)?))) {
        let name = profile.name;
        ensure!(names.insert(name), "two things are called {name}");

        for (status, &ActiveStatus { stacks, until }) in world.statuses.of(world.holder(subject)) {
            let fits = world.content.entries[world.content.statuses[status].entry].holder_kind == subject.holder_kind();
            ensure!(fits && stacks > 0 && until > world.now, "{name} can't be {}", world.content.ids.statuses[status]);
        }
    }
    Ok(())
}

fn check_rooms(world: WorldRef<'_>) -> CheckResult {
    let content = world.content;
    let altar = world.rooms.get(ALTAR).filter(|room| room.is_built() && !room.is_coming_down());
    ensure!(altar.is_some(), "there is no Altar");
    let floors = world.floors.len() + usize::from(world.dig_job.is_some());
    ensure!(floors <= usize::from(MAX_FLOORS), "there are too many floors");
    ensure!(world.floors.iter().all(|it| it.is_sorted_by(|a, b| a < b)), "a terrain is out of order or listed twice");
    let mut grids = alloc::vec![Grid::new(content.building.floor_size); world.floors.len()];
    for (index, room) in world.rooms.iter().enumerate() {
        let name = room.profile.name;
        ensure!((room.kind == content.start.altar) == (index == ALTAR), "the oldest room alone must be the Altar");
        ensure!(
            (1..=grids.len()).contains(&usize::from(room.floor)) && (index != ALTAR || room.floor == 1),
            "{name} is on a floor that does not exist"
        );
        let grid = &mut grids[usize::from(room.floor) - 1];
        if room.is_link {
            let ends = world.doors.iter().filter(|door| door.contains(&world.rooms.id_at(index)));
            ensure!(ends.count() == 2, "{name} does not have two ends");
        } else {
            ensure!(grid.check(room.footprint.tiles()).is_ok(), "{name} is off the floor or overlaps another room");
            grid.claim(&room.footprint);
        }
        ensure!((Percent::ZERO..=Percent::FULL).contains(&room.damage), "the damage to {name} is out of range");
        if let Some(Job { kind: JobKind::Upgrade(upgrade), .. }) = room.job.as_deref() {
            let fits = !room.upgrades.is_full() && !room.upgrades.contains(upgrade);
            ensure!(fits, "{name} can't take the upgrade that is under way");
        }
    }
    Ok(())
}

fn check_doors(world: WorldRef<'_>) -> CheckResult {
    ensure!(world.doors.is_sorted_by(|a, b| a < b), "a door is out of order or listed twice");
    for &[a, b] in &world.doors {
        let ends = world.rooms.find(a).zip(world.rooms.find(b));
        ensure!(
            a < b && ends.is_some_and(|(a, b)| a.touches(b) || a.is_link != b.is_link),
            "a door joins rooms that share no edge"
        );
    }
    Ok(())
}

fn check_occupancy(world: WorldRef<'_>) -> CheckResult {
    let mut assigned = alloc::vec![0; world.rooms.len()];
    for who in world.inhabitants.iter() {
        let (name, exists) = (who.profile.name, |room| world.rooms.find(room).is_some());
        let posts = || who.room.into_iter().chain(who.extra_rooms.iter().copied());
        let elsewhere = who.march.into_iter().flat_map(|march| [march.at, march.to]).chain(who.fusion_room);
        ensure!(posts().chain(elsewhere).all(exists), "{name} is in a room that does not exist");
        ensure!(
            who.room.is_some() || who.role.is_none() && who.extra_rooms.is_empty(),
            "{name} has a role but no room"
        );
        ensure!(who.combat.is_in_range() && !who.is_down, "{name} has impossible numbers");
        let is_at_ease = who.wounds == Amount::ZERO && who.march.is_none();
        ensure!(is_at_ease || world.is_invaded() && who.wounds >= Amount::ZERO, "{name} is at war in a time of peace");
        posts().filter_map(|room| world.rooms.index_of(room)).for_each(|index| assigned[index] += 1);
    }
    for (room, assigned) in world.rooms.iter().zip(assigned) {
        let slots = if room.is_coming_down() { 0 } else { room.capacity(world.content) };
        ensure!(assigned <= slots, "{} holds {assigned}, and has room for {slots}", room.profile.name);
    }
    Ok(())
}

fn check_progress(world: WorldRef<'_>) -> CheckResult {
    let now = world.now;
    let mut jobs =
        world.rooms.iter().filter_map(|room| room.job.as_ref()).chain(&world.research_job).chain(&world.dig_job);
    let is_in_place = world.research_job.iter().all(|job| job.kind != JobKind::Dig)
        && world.dig_job.iter().all(|job| job.kind == JobKind::Dig);
    ensure!(is_in_place, "a job is on something that it can't be done to");
    ensure!(jobs.all(|job| job.began <= now && now < job.due), "a job is not under way at the present time");
    ensure!(world.events.iter().all(|event| event.due > now), "an event is overdue");
    let is_in_order = world.researched.is_sorted_by(|a, b| a < b)
        && world.reached.is_sorted_by(|a, b| a < b)
        && world.hybrids_made.is_sorted_by(|a, b| a < b)
        && world.events.is_sorted_by(|a, b| a.kind < b.kind)
        && world.works.is_sorted_by(|a, b| (a.room, a.rule) < (b.room, b.rule));
    ensure!(is_in_order, "a project, a milestone, an event or some work is out of order or listed twice");
    ensure!(
        world
            .works
            .iter()
            .chain(world.orders.iter().map(|order| &order.work))
            .all(|it| world.rooms.find(it.room).is_some()),
        "work goes on in a room that is gone"
    );
    for (index, room) in world.rooms.iter().enumerate().filter(|_| world.orders.len() > MAX_QUEUE_LENGTH) {
        ensure!(world.orders_of(index).count() <= MAX_QUEUE_LENGTH, "{} has too long a queue", room.profile.name);
    }
    for (holder, rule, rule_state) in world.rule_states.all() {
        let id = &world.content.rules[rule].full_id;
        ensure!(world.locate(holder).is_some(), "{id} is remembered for something that is gone");
        ensure!(rule_state.due.is_none_or(|due| due > now), "{id} is overdue");
        let is_hourly = |due| due == Tick::NEVER || world.content.calendar.is_on_the_hour(due);
        ensure!(rule_state.due.is_none_or(is_hourly), "{id} is due between hours");
    }
    Ok(())
}

fn check_traps(world: WorldRef<'_>) -> CheckResult {
    ensure!(world.war.traps.len() <= MAX_TRAPS, "there are too many traps");
    let mut taken = BTreeSet::new();
    for Trap { kind, site, quality } in &world.war.traps {
        let id = world.content.ids.traps[*kind];
        let is_sound =
            quality.uses <= quality.most && (Amount::ZERO..=Compiler::MAX_POINTS).contains(&quality.enchantment);
        ensure!(is_sound, "a {id} has impossible numbers");
        let stands = |(room, tile)| {
            world.rooms.find(room).is_some_and(|it| it.footprint.covers(tile)) && taken.insert((room, tile))
        };
        ensure!(site.is_none_or(stands), "a {id} is outside its room, or shares a tile");
    }
    Ok(())
}

fn check_invasion(world: WorldRef<'_>) -> CheckResult {
    ensure!(world.war.prisoners.len() <= usize::from(u8::MAX), "there are too many prisoners");
    let Some(invasion) = &world.war.invasion else { return Ok(()) };
    let Invasion { party, bands, fallen, sacked, .. } = invasion;
    ensure!(
        (1..=MAX_INVADERS).contains(&party.len()) && fallen.len() <= MAX_INVADERS,
        "the party is of no possible size"
    );
    ensure!(
        bands.is_empty() == (invasion.due > world.now) && bands.len() <= 8,
        "the invaders are not where they are due"
    );
    ensure!(invasion.ending.is_none() && invasion.morale > 0, "an invasion that is over goes on");
    ensure!((MIN_STRENGTH..=MAX_STRENGTH).contains(&invasion.strength), "the invaders' strength is out of range");
    let mut rooms = bands.iter().flat_map(|band| [band.at, band.entry_room]).chain(sacked.iter().copied());
    ensure!(
        rooms.all(|room| world.rooms.find(room).is_some()) && sacked.is_sorted(),
        "invaders are in a room that does not exist"
    );
    for invader in party {
        let is_sound =
            usize::from(invader.band) < bands.len().max(1) && invader.wounds.min(invader.poison.damage) >= Amount::ZERO;
        ensure!(is_sound, "{} has impossible numbers", invader.name);
        let mut held = BTreeSet::new();
        ensure!(invader.afflictions.iter().all(|it| held.insert(it.0)), "{} has an affliction twice", invader.name);
    }
    Ok(())
}
