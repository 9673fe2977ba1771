//! Builds the report's rows for zombies and buildings.
//!
//! Stats are computed for up to 64 subjects at a time, which costs far less than asking for each.

use alloc::{string::String, vec::Vec};

use blunderdark_kernel::values::{Amount, Name, Percent, Tick};

use crate::{
    derived::{combatants, entity_set::EntityChunk, rates, stats::ChunkValues, walks},
    play::jobs,
    query::report::{BuildingInfo, CropInfo, JobInfo, SpellInfo, ZombieInfo},
    rules::stat::Stat,
    state::{
        WorldRef,
        building::Crop,
        zombie::{ActiveStatus, Duty},
    },
};

const ZOMBIE_STATS: [Stat; 10] = {
    use Stat::*;
    [Health, Attack, Defence, Speed, Might, Hits, Range, Dodge, Guard, Appetite]
};
const CROP_STATS: [Stat; 4] = [Stat::Growth, Stat::Mutation, Stat::Twins, Stat::Blight];

/// The values of some stats for a chunk of subjects.
struct Numbers(Vec<(Stat, ChunkValues)>);

impl Numbers {
    fn of(world: WorldRef<'_>, stats: &[Stat], chunk: EntityChunk) -> Self {
        let stats = if chunk.is_empty() { &[] } else { stats };
        Self(stats.iter().map(|&stat| (stat, world.stats().values(stat, chunk))).collect())
    }

    #[inline]
    fn get(&self, stat: Stat, index: usize) -> Amount {
        self.0.iter().find(|it| it.0 == stat).map_or(stat.base(), |it| it.1.of(index))
    }

    fn chance(&self, stat: Stat, index: usize) -> Percent {
        Percent(self.get(stat, index).min(Amount::ONE))
    }
}

/// Describes something that ends at the tick `end`.
pub(super) fn spell(world: WorldRef<'_>, id: Name, end: Tick) -> SpellInfo {
    let left_ticks = (end != Tick::NEVER).then(|| end.since(world.now));
    SpellInfo { id, left: left_ticks.map(|it| world.content.calendar.span(it)), left_ticks }
}

/// Describes something that ends after `hours` hour boundaries, or never for `None`.
fn for_hours(world: WorldRef<'_>, id: Name, hours: Option<u32>) -> SpellInfo {
    spell(world, id, hours.map_or(Tick::NEVER, |hours| world.now.next_multiple(world.content.calendar.hour(), hours)))
}

fn statuses(world: WorldRef<'_>, statuses: &[ActiveStatus]) -> Vec<SpellInfo> {
    statuses.iter().map(|it| for_hours(world, world.content.ids.statuses[it.status], it.hours)).collect()
}

pub(super) fn all_zombies(world: WorldRef<'_>) -> Vec<ZombieInfo> {
    let mut rows = Vec::with_capacity(world.zombies.len());
    EntityChunk::all(world.zombies.len()).for_each(|chunk| add_zombies(world, chunk, &mut rows));
    rows
}

pub(super) fn one_zombie(world: WorldRef<'_>, who: usize) -> ZombieInfo {
    let mut rows = Vec::with_capacity(1);
    add_zombies(world, EntityChunk::of(who), &mut rows);
    rows.swap_remove(0)
}

fn add_zombies(world: WorldRef<'_>, chunk: EntityChunk, rows: &mut Vec<ZombieInfo>) {
    let (ids, numbers, first) = (&world.content.ids.traits, Numbers::of(world, &ZOMBIE_STATS, chunk), rows.len());
    rows.extend(chunk.indices().map(|who| zombie(world, who, &numbers)));
    for it in ids.indices().filter(|&it| world.stats().is_granted(Stat::Trait(it))) {
        let ranks = world.stats().values(Stat::Trait(it), chunk);
        for (row, who) in rows[first..].iter_mut().zip(chunk.indices()).filter(|it| ranks.of(it.1) >= Amount::ONE) {
            row.traits.insert(ids[it], combatants::whole_u8(ranks.of(who)));
        }
    }
}

/// Describes a zombie, but for its traits.
fn zombie(world: WorldRef<'_>, who: usize, numbers: &Numbers) -> ZombieInfo {
    let (content, ids, zombie) = (world.content, &world.content.ids, &world.zombies[who]);
    let name_of = |id| world.buildings.find(id).map(|it| it.name);
    let (duty, post) = match zombie.duty {
        Duty::Idle => ("roam", None),
        Duty::Following => ("follow", None),
        Duty::Patrolling => ("patrol", None),
        Duty::Attending(building) => ("attend", name_of(building)),
        Duty::InLab(lab) => ("lab", name_of(lab)),
        Duty::Stored => ("store", None),
        Duty::Abroad => ("abroad", None),
    };
    ZombieInfo {
        name: zombie.name,
        nickname: zombie.nickname.as_deref().map(String::from),
        kind: ids.breeds[zombie.breed],
        tier: ids.tiers[zombie.tier(content)],
        quality: ids.qualities[zombie.quality],
        personality: ids.personalities[zombie.personality],
        fused: zombie.fusion.is_some(),
        level: zombie.level,
        experience: zombie.experience,
        body: world.stats().body_with(who, |stat| numbers.get(stat, who)),
        hits: numbers.get(Stat::Hits, who),
        range: numbers.get(Stat::Range, who),
        dodge: numbers.chance(Stat::Dodge, who),
        traits: Default::default(),
        kills: zombie.kills,
        guard: numbers.get(Stat::Guard, who) >= Amount::ONE,
        happiness: zombie.happiness,
        mood: zombie.mood(content).word(),
        freshness: zombie.freshness,
        wounds: zombie.wounds,
        meal: world.stats().meal_with(who, numbers.get(Stat::Appetite, who)),
        fed: zombie.is_fed,
        hungry: zombie.is_hungry,
        enlisted: zombie.is_enlisted,
        mutations: zombie.mutations.iter().map(|&it| ids.mutations[it]).collect(),
        surge: zombie.surge.map(|(it, hours)| for_hours(world, ids.mutations[it], Some(hours))),
        statuses: statuses(world, &zombie.statuses),
        duty,
        post,
        doing: zombie.doing.map(|it| ids.activities[it]),
        at: zombie.is_present(content).then(|| walks::remembered_position(world, who)),
        shelter: zombie.bed.and_then(name_of),
    }
}

pub(super) fn all_buildings(world: WorldRef<'_>) -> Vec<BuildingInfo> {
    buildings(world, &mut EntityChunk::all(world.buildings.len()), 0)
}

pub(super) fn one_building(world: WorldRef<'_>, index: usize) -> BuildingInfo {
    buildings(world, &mut [EntityChunk::of(index)].into_iter(), index).swap_remove(0)
}

/// Describes an unbroken run of buildings, of which the first has the index `first`.
fn buildings(world: WorldRef<'_>, chunks: &mut dyn Iterator<Item = EntityChunk>, first: usize) -> Vec<BuildingInfo> {
    let mut rows = Vec::new();
    for chunk in chunks {
        let numbers = Numbers::of(world, &CROP_STATS, chunk.scan(&world.buildings, |it| it.crop.is_some()));
        rows.reserve_exact(chunk.indices().count());
        rows.extend(chunk.indices().map(|index| building(world, index, &numbers)));
    }
    for zombie in world.zombies.iter() {
        if let Duty::Attending(id) | Duty::InLab(id) = zombie.duty
            && let Some(row) = world.buildings.index_of(id).and_then(|index| rows.get_mut(index.checked_sub(first)?))
        {
            row.zombies.push(zombie.name);
        }
    }
    rows
}

/// Describes a building, but for the zombies in it.
fn building(world: WorldRef<'_>, index: usize, numbers: &Numbers) -> BuildingInfo {
    let (ids, building) = (&world.content.ids, &world.buildings[index]);
    BuildingInfo {
        name: building.name,
        kind: ids.buildings[building.kind],
        at: building.footprint.at,
        turns: building.turns,
        tiles: building.footprint.tiles().collect(),
        level: building.level,
        working: building.is_working(),
        damage: building.damage,
        shut: building.is_shut,
        lab: world.content.buildings[building.kind].is_lab,
        library: world.content.buildings[building.kind].researches > 0,
        food: building.food,
        zombies: Vec::new(),
        produces: rates::output(world, index).amounts(&ids.resources),
        job: building.job.as_ref().map(|job| JobInfo {
            task: jobs::task(world, index, job.work),
            done: job.progress.share(world.now),
            left: jobs::time_left(world, &job.progress),
            left_ticks: jobs::ticks_left(world, &job.progress),
            paid: job.paid.amounts(&ids.resources),
        }),
        crop: building.crop.as_ref().map(|it| crop(world, index, it, numbers)),
    }
}

fn crop(world: WorldRef<'_>, plot: usize, crop: &Crop, numbers: &Numbers) -> CropInfo {
    let (content, left_ticks, wet_for_ticks) =
        (world.content, jobs::ticks_left(world, &crop.growth), crop.dry_from.since(world.now));
    CropInfo {
        seed: content.ids.seeds[crop.seed],
        zombie: crop.name,
        stage: content.settings.growing.stages[usize::from(crop.stage)],
        ripe: crop.is_ripe(),
        grown: crop.growth.share(world.now),
        growth: Percent(if world.buildings[plot].is_working() {
            numbers.get(Stat::Growth, plot)
        } else {
            Amount::ZERO
        }),
        left: left_ticks.map(|it| content.calendar.span(it)),
        left_ticks,
        dry: crop.is_dry(world.now),
        wet_for: content.calendar.span(wet_for_ticks),
        wet_for_ticks,
        score: world.stats().score(plot, crop),
        mutation: numbers.chance(Stat::Mutation, plot),
        twins: numbers.chance(Stat::Twins, plot),
        doomed: crop.has_withered() || numbers.get(Stat::Blight, plot) >= Amount::ONE,
        statuses: statuses(world, &crop.statuses),
    }
}
