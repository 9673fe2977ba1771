//! Converts a world to its saved form, and hashes it.

use alloc::vec::Vec;

use blunderdark_kernel::{collections::Gather, content::Index, same_fields, saves::hash_of, values::Digest};

use crate::{
    rules::rule::Rule,
    save::{
        format::{
            Saved, SavedBuilding, SavedCrop, SavedDuty, SavedFate, SavedJob, SavedRolls, SavedSpell, SavedStatus,
            SavedWalk, SavedWork, SavedZombie,
        },
        war,
    },
    state::{
        Walk, WorldRef,
        building::{Crop, Work},
        zombie::{ActiveStatus, Duty, Zombie},
    },
};

same_fields! { Walk, SavedWalk { from, to, since, step } }

/// The state hash. It is computed from the saved form, so it covers exactly what a save holds.
pub(crate) fn hash(world: WorldRef<'_>) -> Digest {
    hash_of(&mut to_saved(world), Some(&world.names))
}

pub(crate) fn to_saved(world: WorldRef<'_>) -> Saved {
    let (content, ids) = (world.content, &world.content.ids);
    let has =
        (0..content.entries.len()).map(Index::new).filter(|&entry| world.has(entry) && content.is_permanent(entry));
    let intake = |resource| world.intake.get(&resource).cloned().unwrap_or_default();
    let events = world.events.iter();
    Saved {
        seed: world.seed,
        start: world.start,
        now: world.now,
        quiet: world.is_quiet,
        level: world.level,
        names: world.names.clone().into(),
        stores: world.treasury.to_saved(world.now, &ids.resources, |source| source.label(content), intake),
        has: has.map(|entry| (content.entries[entry].full_id.clone(), world.ranks[entry.as_usize()])).gather(),
        deeds: world.deeds_done(),
        rolls: world.rolls,
        memory: world
            .rule_states
            .all()
            .map(|((), rule, &state)| (content.rules[rule].origin.clone(), state.into()))
            .gather(),
        weather: world.weather.map(|it| SavedSpell {
            id: ids.weather[it.kind],
            until: it.until,
            progress: it.progress,
        }),
        events: events
            .map(|it| SavedSpell { id: ids.events[it.kind], until: it.until, progress: it.progress })
            .collect(),
        necromancer: world.necromancer.into(),
        ground: world.ground_by_id(),
        buildings: (0..world.buildings.len()).map(|index| saved_building(world, index)).collect(),
        zombies: (0..world.zombies.len())
            .map(|who| {
                saved_zombie(
                    world,
                    &world.zombies[who],
                    saved_rolls(world, world.zombie_rolls.of(world.zombies.id_at(who))),
                )
            })
            .collect(),
        war: war::to_saved(world),
        league: world.league.to_saved(),
        run_began: world.run_began,
        fastest_victory: world.fastest_victory,
    }
}

fn saved_statuses(world: WorldRef<'_>, statuses: &[ActiveStatus]) -> Vec<SavedStatus> {
    statuses.iter().map(|it| SavedStatus { id: world.content.ids.statuses[it.status], hours: it.hours }).collect()
}

fn saved_rolls<'a>(world: WorldRef<'_>, rolls: impl Iterator<Item = (Index<Rule>, &'a u32)>) -> SavedRolls {
    rolls.map(|(rule, &count)| (world.content.rules[rule].origin.clone(), count)).gather()
}

fn saved_building(world: WorldRef<'_>, index: usize) -> SavedBuilding {
    let (ids, building) = (&world.content.ids, &world.buildings[index]);
    let job = building.job.as_ref().map(|job| SavedJob {
        work: match job.work {
            Work::Level => SavedWork::Level,
            Work::Craft(rule) => SavedWork::Craft(world.content.rules[rule].id),
            Work::Research(project) => SavedWork::Research(ids.projects[project]),
            Work::Mutate(catalyst, into) => {
                SavedWork::Mutate(ids.catalysts[catalyst], into.map(|it| ids.mutations[it]))
            }
            Work::Fuse(name) => SavedWork::Fuse(name),
        },
        length: job.progress.length,
        done: job.progress.done(world.now),
        paid: job.paid.amounts(&ids.resources),
    });
    SavedBuilding {
        name: building.name,
        kind: ids.buildings[building.kind],
        at: building.footprint.at,
        turns: building.turns,
        level: building.level,
        damage: building.damage,
        paid: building.paid.amounts(&ids.resources),
        food: building.food,
        shut: building.is_shut,
        job,
        crop: building.crop.as_ref().map(|crop| saved_crop(world, crop)),
        rolls: saved_rolls(world, world.building_rolls.of(world.buildings.id_at(index))),
    }
}

fn saved_crop(world: WorldRef<'_>, crop: &Crop) -> SavedCrop {
    let ids = &world.content.ids;
    SavedCrop {
        seed: ids.seeds[crop.seed],
        zombie: crop.name,
        number: crop.number,
        planted: crop.planted,
        length: crop.growth.length,
        done: crop.growth.done(world.now),
        dose: crop.dose,
        dry_from: crop.dry_from,
        wet: crop.wet,
        statuses: saved_statuses(world, &crop.statuses),
        fate: crop.fate.map(|fate| SavedFate {
            kind: ids.breeds[fate.breed],
            quality: ids.qualities[fate.quality],
            mutation: fate.mutation.map(|it| ids.mutations[it]),
            twins: fate.is_twins,
            fleeting: fate.is_fleeting,
        }),
    }
}

pub(super) fn saved_zombie(world: WorldRef<'_>, zombie: &Zombie, rolls: SavedRolls) -> SavedZombie {
    let (ids, name) = (&world.content.ids, |id| world.buildings.find(id).map(|it| it.name));
    SavedZombie {
        name: zombie.name,
        nickname: zombie.nickname.clone(),
        kind: ids.breeds[zombie.breed],
        quality: ids.qualities[zombie.quality],
        personality: ids.personalities[zombie.personality],
        fusion: zombie.fusion.map(|(tier, body)| (ids.tiers[tier], body.into())),
        level: zombie.level,
        experience: zombie.experience,
        happiness: zombie.happiness,
        freshness: zombie.freshness,
        wounds: zombie.wounds,
        mutations: ids.mutations.ids_of(&zombie.mutations),
        surge: zombie.surge.map(|(it, hours)| (ids.mutations[it], hours)),
        statuses: saved_statuses(world, &zombie.statuses),
        fed: zombie.is_fed,
        hungry: zombie.is_hungry,
        petted: zombie.is_petted,
        enlisted: zombie.is_enlisted,
        duty: match zombie.duty {
            Duty::Idle => SavedDuty::Idle,
            Duty::Following => SavedDuty::Following,
            Duty::Patrolling => SavedDuty::Patrolling,
            Duty::Attending(building) => name(building).map_or(SavedDuty::Idle, SavedDuty::Attending),
            Duty::InLab(lab) => name(lab).map_or(SavedDuty::Idle, SavedDuty::InLab),
            Duty::Stored => SavedDuty::Stored,
            Duty::Abroad => SavedDuty::Abroad,
        },
        quirk: zombie.wander_seed,
        fleeting: zombie.fleeting,
        kills: zombie.kills,
        meal_due: Some(zombie.meal_due),
        stored_at: zombie.stored_at,
        arrives: zombie.arrives,
        rolls,
        walk: zombie.walk.into(),
        doing: zombie.doing.map(|it| ids.activities[it]),
        bed: zombie.bed.and_then(name),
    }
}
