//! A world as it is saved and hashed: with ids in place of indices, and with nothing that is derived.

use alloc::{collections::BTreeMap, sync::Arc, vec::Vec};

use serde::{Deserialize, Serialize};

use crate::{
    farm::{
        Body,
        rules::deed::Deed,
        state::{
            Purpose, Scene, Source, Walk,
            building::{Building, Crop, Work},
            war::War,
            zombie::{Affliction, Duty, Zombie},
        },
    },
    kernel::{
        amount::{Amount, Percent, Total},
        compact::Compact,
        cost::Amounts,
        declare::records,
        dice::Seed,
        digest::Digest,
        draft::{Draft, Each, Whole, hash_of},
        gather::Gather,
        ledger::SavedStore,
        memory::Memo,
        name::{Name, Registry},
        shape::Tile,
        table::Index,
        time::{Tick, Ticks},
        treasury::Treasury,
    },
};

records! {
    pub Saved as GameDraft {
        seed: Seed, start: Tick, now: Tick, quiet: bool, level: u8, names: Registry,
        stores: Vec<SavedStore<Vec<Total>>>,
        has: BTreeMap<Arc<str>, u8>,
        deeds: BTreeMap<Name, u32>,
        rolls: [u32; Purpose::COUNT],
        memory: BTreeMap<Arc<str>, Memo>,
        weather: [SavedSpell; 2],
        events: Vec<SavedSpell>,
        necromancer: Walk,
        ground: BTreeMap<Name, Vec<Tile>>,
        buildings: Vec<SavedBuilding>,
        zombies: Vec<SavedZombie>,
        war: War,
    }
    pub(super) SavedSpell { id: Name, until: Tick, progress: u16 }
    pub(super) SavedBuilding as BuildingDraft {
        name: Name, kind: Name, at: Tile, turns: u8, level: u8, damage: Percent, paid: Amounts, food: Amount, shut: bool,
        job: Option<SavedJob>, crop: Option<SavedCrop>,
    }
    pub(super) SavedJob { work: SavedWork, length: Ticks, done: Amount, paid: Amounts }
    pub(super) SavedCrop as CropDraft {
        seed: Name, zombie: Name, number: u32, planted: Tick, length: Ticks, done: Amount, dose: Ticks, dry_from: Tick, wet: Ticks,
        statuses: Vec<SavedStatus>, fate: Option<SavedFate>,
    }
    pub(super) SavedFate { kind: Name, quality: Name, mutation: Option<Name>, twins: bool, fleeting: bool }
    pub(super) SavedStatus as StatusDraft { id: Name, hours: Option<u32> }
    pub(super) SavedZombie as ZombieDraft {
        name: Name, nickname: Option<Arc<str>>, kind: Name, quality: Name, personality: Name, fusion: Option<(Name, Body)>,
        level: u8, experience: Amount, happiness: Amount, freshness: Percent, wounds: Percent,
        mutations: Vec<Name>, surge: Option<(Name, u32)>, statuses: Vec<SavedStatus>,
        fed: bool, hungry: bool, petted: bool, enlisted: bool,
        duty: SavedDuty, quirk: Digest, walk: Walk, doing: Option<Name>, bed: Option<Name>,
        fleeting: u8,
        kills: u32,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum SavedWork {
    Level,
    Craft(Name),
    Research(Name),
    Mutate(Name, Option<Name>),
    Fuse(Name),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum SavedDuty {
    Idle,
    Following,
    Patrolling,
    Attending(Name),
    InLab(Name),
    Stored,
    Abroad,
}

impl Compact for [u32; Purpose::COUNT] {}
impl Compact for Walk {}
impl Compact for War {}

impl Scene<'_> {
    pub(crate) fn to_saved(self) -> Saved {
        self.draft(&self.treasury.as_of(self.now)).kept()
    }

    pub(crate) fn hash(self) -> Digest {
        let treasury = self.treasury.as_of(self.now);
        hash_of(|| self.draft(&treasury))
    }

    fn draft(self, treasury: &Treasury<Source>) -> impl Draft<Saved> {
        let (Self { content, world }, ids) = (self, &self.content.ids);
        let has = (0..content.entries.len()).map(Index::new).filter(|&entry| self.has(entry) && content.is_kept(entry));
        let intake = move |resource| Each(world.intake.get(&resource).map_or(&[][..], Vec::as_slice).iter());
        let events = world.events.iter();
        GameDraft {
            seed: &world.seed,
            start: &world.start,
            now: &world.now,
            quiet: &world.is_quiet,
            level: &world.level,
            names: &world.names,
            stores: treasury.draft(&ids.resources, move |source| Whole(source.label(content)), intake),
            has: Whole(has.map(|entry| (content.entries[entry].full_id.clone(), world.ranks[entry.place()])).gather()),
            deeds: Whole(self.deeds_done()),
            rolls: &world.rolls,
            memory: Whole(
                world.memory.all().map(|((), rule, memo)| (content.rules[rule].origin.clone(), *memo)).gather(),
            ),
            weather: Whole(world.weather.map(|it| SavedSpell {
                id: ids.weather[it.kind],
                until: it.until,
                progress: it.progress,
            })),
            events: Whole(
                events
                    .map(|it| SavedSpell { id: ids.events[it.kind], until: it.until, progress: it.progress })
                    .collect(),
            ),
            necromancer: &world.necromancer,
            ground: Whole(self.ground_by_id()),
            buildings: Each(world.buildings.iter().map(move |building| self.building_draft(building))),
            zombies: Each(world.zombies.iter().map(move |zombie| self.zombie_draft(zombie))),
            war: &world.war,
        }
    }

    pub(crate) fn ground_by_id(self) -> BTreeMap<Name, Vec<Tile>> {
        let mut ground = BTreeMap::<_, Vec<_>>::new();
        self.ground
            .iter()
            .for_each(|(&tile, &cover)| ground.entry(self.content.ids.covers[cover]).or_default().push(tile));
        ground
    }

    pub(crate) fn deeds_done(self) -> BTreeMap<Name, u32> {
        Deed::ALL
            .iter()
            .zip(self.deeds)
            .filter(|&(_, count)| count > 0)
            .map(|(deed, count)| (deed.id(), count))
            .gather()
    }

    fn statuses_draft(self, statuses: &[Affliction]) -> impl Draft<Vec<SavedStatus>> {
        Each(statuses.iter().map(move |it| StatusDraft { id: &self.content.ids.statuses[it.status], hours: &it.hours }))
    }

    fn building_draft(self, building: &Building) -> impl Draft<SavedBuilding> {
        let ids = &self.content.ids;
        let job = building.job.as_ref().map(|job| SavedJob {
            work: match job.work {
                Work::Level => SavedWork::Level,
                Work::Craft(rule) => SavedWork::Craft(self.content.rules[rule].id),
                Work::Research(project) => SavedWork::Research(ids.projects[project]),
                Work::Mutate(catalyst, into) => {
                    SavedWork::Mutate(ids.catalysts[catalyst], into.map(|it| ids.mutations[it]))
                }
                Work::Fuse(name) => SavedWork::Fuse(name),
            },
            length: job.progress.length,
            done: job.progress.done(self.now),
            paid: job.paid.amounts(&ids.resources),
        });
        BuildingDraft {
            name: &building.name,
            kind: &ids.buildings[building.kind],
            at: &building.footprint.at,
            turns: &building.turns,
            level: &building.level,
            damage: &building.damage,
            paid: building.paid.draft(&ids.resources),
            food: &building.food,
            shut: &building.is_shut,
            job: Whole(job),
            crop: building.crop.as_ref().map(|crop| self.crop_draft(crop)),
        }
    }

    fn crop_draft(self, crop: &Crop) -> impl Draft<SavedCrop> {
        let ids = &self.content.ids;
        CropDraft {
            seed: &ids.seeds[crop.seed],
            zombie: &crop.name,
            number: &crop.number,
            planted: &crop.planted,
            length: &crop.growth.length,
            done: Whole(crop.growth.done(self.now)),
            dose: &crop.dose,
            dry_from: &crop.dry_from,
            wet: &crop.wet,
            statuses: self.statuses_draft(&crop.statuses),
            fate: Whole(crop.fate.map(|fate| SavedFate {
                kind: ids.breeds[fate.breed],
                quality: ids.qualities[fate.quality],
                mutation: fate.mutation.map(|it| ids.mutations[it]),
                twins: fate.is_twins,
                fleeting: fate.is_fleeting,
            })),
        }
    }

    fn zombie_draft(self, zombie: &Zombie) -> impl Draft<SavedZombie> {
        let (ids, name) = (&self.content.ids, |serial| self.buildings.find(serial).map(|it| it.name));
        ZombieDraft {
            name: &zombie.name,
            nickname: &zombie.nickname,
            kind: &ids.breeds[zombie.breed],
            quality: &ids.qualities[zombie.quality],
            personality: &ids.personalities[zombie.personality],
            fusion: Whole(zombie.fusion.map(|(tier, body)| (ids.tiers[tier], body))),
            level: &zombie.level,
            experience: &zombie.experience,
            happiness: &zombie.happiness,
            freshness: &zombie.freshness,
            wounds: &zombie.wounds,
            mutations: ids.mutations.draft(&zombie.mutations),
            surge: Whole(zombie.surge.map(|(it, hours)| (ids.mutations[it], hours))),
            statuses: self.statuses_draft(&zombie.statuses),
            fed: &zombie.is_fed,
            hungry: &zombie.is_hungry,
            petted: &zombie.is_petted,
            enlisted: &zombie.is_enlisted,
            duty: Whole(match zombie.duty {
                Duty::Idle => SavedDuty::Idle,
                Duty::Following => SavedDuty::Following,
                Duty::Patrolling => SavedDuty::Patrolling,
                Duty::Attending(building) => name(building).map_or(SavedDuty::Idle, SavedDuty::Attending),
                Duty::InLab(lab) => name(lab).map_or(SavedDuty::Idle, SavedDuty::InLab),
                Duty::Stored => SavedDuty::Stored,
                Duty::Abroad => SavedDuty::Abroad,
            }),
            quirk: &zombie.quirk,
            fleeting: &zombie.fleeting,
            kills: &zombie.kills,
            walk: &zombie.walk,
            doing: zombie.doing.map(|it| &ids.activities[it]),
            bed: Whole(zombie.bed.and_then(name)),
        }
    }
}

impl Saved {
    pub(crate) fn level(&self) -> u8 {
        self.level
    }
}
