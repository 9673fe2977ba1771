//! Converts a world to its saved form.

use alloc::{sync::Arc, vec::Vec};

use blunderdark_kernel::{
    same_fields,
    saves::hash_of,
    values::{Digest, Name},
};

use crate::{
    content::fighter::Combat,
    save::{
        format::{
            Saved, SavedChore, SavedCombat, SavedGroundbreaking, SavedInhabitant, SavedJob, SavedMemory, SavedOmen,
            SavedOrder, SavedRoom, SavedRuin, SavedStatus, SavedWork,
        },
        war,
    },
    state::{
        ALTAR, WorldRef,
        holder::Subject,
        room::{Job, JobKind, RoomId, Upgrades},
        status::ActiveStatus,
        work::Order,
    },
};

same_fields! { Combat, SavedCombat { health, attack, defense, speed } }

pub(crate) fn hash(world: WorldRef<'_>) -> Digest {
    hash_of(&mut to_saved(world), Some(&world.registry))
}

pub(crate) fn to_saved(world: WorldRef<'_>) -> Saved {
    let (WorldRef { content, state }, ids, rules) = (world, &world.content.ids, &world.content.rules);
    let events =
        state.events.iter().map(|it| SavedOmen { kind: ids.events[it.kind], begun: it.has_begun, due: it.due });
    let build_starts = state.build_starts.iter().filter(|&&it| world.cooldowns(it)[0] > state.now);
    let ruins = state.ruins.iter().filter(|ruin| ruin.until > state.now).map(|ruin| SavedRuin {
        kind: ids.rooms[ruin.kind],
        until: ruin.until,
        upgrades: upgrade_ids(world, &ruin.upgrades),
    });
    let mut rule_states = Vec::with_capacity(state.rule_states.all().len());
    rule_states.extend(state.rule_states.all().filter(|(.., rule_state)| !rule_state.is_default()).map(
        |(holder, rule, &rule_state)| SavedMemory {
            holder: state.locate(holder).and_then(|it| state.profile(it)).map(|it| it.name),
            rule: rules[rule].full_id.clone(),
            memo: rule_state.into(),
        },
    ));
    let works = state.works.iter().map(|work| SavedWork {
        room: name_of_room(world, work.room),
        rule: rules[work.rule].full_id.clone(),
        done: work.progress.done(state.now),
    });
    // Statuses are kept in the order in which their holders are saved, so one pass finds them all.
    let mut statuses = state.statuses.all().peekable();
    let mut statuses_of = |subject| {
        let (holder, mut saved) = (world.holder(subject), Vec::new());
        while let Some((_, status, &ActiveStatus { stacks, until })) = statuses.next_if(|it| it.0 == holder) {
            saved.push(SavedStatus { id: ids.statuses[status], stacks, until });
        }
        saved
    };
    Saved {
        seed: state.seed,
        pace: state.pace.map(|it| world.content.ids.paces[it]),
        quiet: state.is_quiet,
        start: state.start,
        now: state.now,
        stores: state.treasury.to_saved(
            state.now,
            &ids.resources,
            |it| it.shared_id(content),
            |it| state.sampled_stocks[it.as_usize()],
        ),
        names: state.registry.clone().into(),
        floors: state.floors.iter().map(|floor| ids.terrains.ids_of(floor)).collect(),
        dig: state.dig_job.as_ref().map(|job| saved_job(world, job)),
        rooms: (0..state.rooms.len()).map(|room| saved_room(world, room, statuses_of(Subject::Room(room)))).collect(),
        doors: state.doors.iter().map(|&[a, b]| [name_of_room(world, a), name_of_room(world, b)]).collect(),
        inhabitants: (0..state.inhabitants.len())
            .map(|who| saved_inhabitant(world, who, statuses_of(Subject::Inhabitant(who))))
            .collect(),
        study: state.research_job.as_ref().map(|job| saved_job(world, job)),
        researched: ids.projects.ids_of(&state.researched),
        reached: ids.milestones.ids_of(&state.reached),
        events: events.collect(),
        groundbreakings: build_starts
            .map(|&(kind, began)| SavedGroundbreaking { kind: ids.rooms[kind], began })
            .collect(),
        ruins: ruins.collect(),
        memory: rule_states,
        works: works.collect(),
        orders: state.orders.iter().filter_map(|order| saved_order(world, order)).collect(),
        bred: ids.species.ids_of(&state.hybrids_made),
        war: war::saved_war(world),
    }
}

/// Returns the name of a room. Nothing refers to a room that is gone, so the fallback to the Altar only avoids a panic.
fn name_of_room(world: WorldRef<'_>, id: RoomId) -> Name {
    world.rooms[world.rooms.index_of(id).unwrap_or(ALTAR)].profile.name
}

fn saved_room(world: WorldRef<'_>, index: usize, statuses: Vec<SavedStatus>) -> SavedRoom {
    let (ids, room) = (&world.content.ids, &world.state.rooms[index]);
    SavedRoom {
        name: room.profile.name,
        kind: ids.rooms[room.kind],
        floor: room.floor,
        at: room.footprint.at,
        shape: room.footprint.shape,
        paid: room.paid.amounts(&ids.resources),
        job: room.job.as_ref().map(|job| saved_job(world, job)),
        upgrades: upgrade_ids(world, &room.upgrades),
        statuses,
        damage: room.damage,
        priority: room.has_priority,
        brood: room.brood.map(|species| ids.species[species]),
        fear: room.fear,
    }
}

fn saved_order(world: WorldRef<'_>, Order { work, paid, prisoner }: &Order) -> Option<SavedOrder> {
    Some(SavedOrder {
        room: world.room_name(work.room)?,
        rule: Arc::clone(&world.content.rules[work.rule].full_id),
        done: work.progress.done(world.now),
        needed: work.progress.length,
        paid: paid.amounts(&world.content.ids.resources),
        prisoner: prisoner.map(|prisoner| war::saved_prisoner(world, prisoner)),
    })
}

/// Saves an inhabitant. Combat stats that equal those of its species are left out, so that they follow later edits of
/// the game data.
fn saved_inhabitant(world: WorldRef<'_>, index: usize, statuses: Vec<SavedStatus>) -> SavedInhabitant {
    let (ids, who) = (&world.content.ids, &world.state.inhabitants[index]);
    SavedInhabitant {
        name: who.profile.name,
        kind: ids.species[who.species],
        lineage: ids.species.ids_of(&who.lineage),
        combat: (who.combat != world.content.species[who.species].combat).then(|| who.combat.into()),
        room: who.room.map(|room| name_of_room(world, room)),
        role: who.role.map(|role| ids.roles[role]),
        also: who.extra_rooms.iter().map(|&room| name_of_room(world, room)).collect(),
        vat: who.fusion_room.map(|room| name_of_room(world, room)),
        wounds: who.wounds,
        march: who.march.map(|march| [name_of_room(world, march.at), name_of_room(world, march.to)]),
        statuses,
        meal_in: who.hours_to_meal,
        unfed_hours: who.unfed_hours,
        scared: who.is_scared,
    }
}

fn saved_job(world: WorldRef<'_>, job: &Job) -> SavedJob {
    let job_kind = match job.kind {
        JobKind::Build { ruin } => SavedChore::Build { ruin },
        JobKind::Upgrade(upgrade) => SavedChore::Upgrade(world.content.upgrades[upgrade].id),
        JobKind::Repair => SavedChore::Repair,
        JobKind::Dig => SavedChore::Dig,
        JobKind::Fuse { species, name } => SavedChore::Fuse { kind: world.content.ids.species[species], name },
        JobKind::Demolish => SavedChore::Demolish,
        JobKind::Research(project) => SavedChore::Research(world.content.ids.projects[project]),
    };
    SavedJob { chore: job_kind, began: job.began, due: job.due, paid: job.paid.amounts(&world.content.ids.resources) }
}

fn upgrade_ids(world: WorldRef<'_>, upgrades: &Upgrades) -> Vec<Name> {
    upgrades.iter().map(|&upgrade| world.content.upgrades[upgrade].id).collect()
}
