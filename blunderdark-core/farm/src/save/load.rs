//! Rebuilds a world from its saved form, resolving ids against the current game data.

use alloc::{
    collections::{BTreeMap, BTreeSet},
    format,
    sync::Arc,
    vec::Vec,
};
use core::ops::{Deref, DerefMut};

use blunderdark_kernel::{
    collections::{EntityId, Gather},
    content::{IdTable, Index},
    saves::{self, LoadError, LoadNote, NoteKind, Provenance},
    simulation::Progress,
    values::{Name, Tick},
};

use crate::{
    Content,
    entries::kind,
    rules::{deed::Deed, entry_mask::EntryMask, rule::Rule},
    save::format::{
        Saved, SavedBuilding, SavedCrop, SavedDuty, SavedJob, SavedRolls, SavedStatus, SavedWork, SavedZombie,
    },
    state::{
        LedgerSource, Period, World, WorldRef,
        building::{Building, Crop, Fate, Job, Work},
        invariants,
        zombie::{ActiveStatus, Duty, Statuses, Zombie},
    },
};

/// The kernel's loader, with methods for the parts of a farm.
pub(crate) struct Loader<'a>(pub(super) saves::Loader<'a, Content, EntityId<Building>>);

impl<'a> Deref for Loader<'a> {
    type Target = saves::Loader<'a, Content, EntityId<Building>>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl DerefMut for Loader<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}

impl World {
    /// Loads a world and computes its derived data. A save that would break an invariant is refused. `notes` receives
    /// each adjustment that was made to fit the current game data.
    pub(crate) fn from_saved(
        content: &Content,
        saved: &Saved,
        provenance: Provenance,
        notes: &mut BTreeSet<LoadNote>,
    ) -> Result<Self, LoadError> {
        let mut loader =
            Loader(saves::Loader::new(content, &content.renames, &content.ids.resources, &saved.names, notes));
        let mut world = Self::bare(content, saved.seed, saved.now, content.resources.iter().map(|it| it.start));
        (world.start, world.is_quiet, world.level, world.rolls) = (saved.start, saved.quiet, saved.level, saved.rolls);
        world.necromancer = saved.necromancer.clone().into();
        loader.possessions(saved, &mut world);
        loader.surroundings(saved, &mut world);
        let rules = content.rules.iter().enumerate().map(|(index, rule)| (&*rule.origin, Index::new(index))).gather();
        for (origin, state) in &saved.memory {
            if let Some(rule) = loader.rule_index(origin, &rules) {
                *world.rule_states.entry((), rule) = state.clone().into();
            }
        }
        for building in &saved.buildings {
            let Some(id) = loader.building(building, saved.now).map(|it| world.buildings.add(it)) else { continue };
            loader.holders.insert(building.name, id);
            loader.rolls(&building.rolls, &rules, |rule, count| *world.building_rolls.entry(id, rule) = count);
        }
        for zombie in &saved.zombies {
            let Some(id) = loader.zombie(zombie, saved.now).map(|it| world.zombies.add(it)) else { continue };
            loader.rolls(&zombie.rolls, &rules, |rule, count| *world.zombie_rolls.entry(id, rule) = count);
        }
        (world.war, world.league) = (loader.war(&saved.war, saved.now, provenance), loader.league(&saved.league));
        (world.run_began, world.fastest_victory) = (saved.run_began, saved.fastest_victory);
        world.names = loader.registry.clone();
        let region = world.war.region.and_then(|id| content.ids.regions.find(&id));
        region.into_iter().for_each(|it| world.ranks[content.ids.regions.entry(it).as_usize()] = 1);
        loader.check()?;
        let may_not_fit = provenance.is_other_data || provenance.is_other_revision;
        let mut refunds = Vec::new();
        if may_not_fit {
            refunds = loader.cut_to_limits(&mut world);
            world.events.sort_by_key(|it| it.kind);
        }
        invariants::check_parts(WorldRef::new(content, &world)).map_err(LoadError::Impossible)?;
        world.recompute_all(content);
        if may_not_fit {
            world.settle_after_edit(&refunds, content, notes);
        }
        invariants::check(WorldRef::new(content, &world)).map_err(LoadError::Impossible)?;
        Ok(world)
    }
}

impl Loader<'_> {
    /// Loads the stocks, the permanent entries and the counts of deeds.
    fn possessions(&mut self, saved: &Saved, world: &mut World) {
        let content = self.content;
        let entries = (0..content.entries.len()).map(Index::new);
        let sources = entries
            .map(LedgerSource::Entry)
            .chain(Deed::ALL.iter().copied().map(LedgerSource::Deed))
            .chain([LedgerSource::Spoilage]);
        let labels = Vec::from_iter(sources.map(|source| (source.label(content), source)));
        let sources = labels.iter().map(|(label, source)| (&**label, *source)).gather::<BTreeMap<_, _>>();
        let intake = self.stores(&saved.stores, &sources, &mut world.treasury);
        world.intake = intake
            .into_iter()
            .filter(|(_, totals)| !totals.is_empty())
            .map(|(it, totals)| (it, totals.clone()))
            .gather();
        for (id, &rank) in &saved.has {
            match self.find_path(id, |id| sources.get(id).copied()) {
                Some(LedgerSource::Entry(entry)) if content.is_permanent(entry) => {
                    world.ranks[entry.as_usize()] = rank.max(world.ranks[entry.as_usize()])
                }
                _ => _ = self.missing.insert(format!("`{}`", id.escape_debug())),
            }
        }
        for (&id, &count) in &saved.deeds {
            match Deed::named(id) {
                Some(deed) => world.deeds[deed as usize] = count,
                None => self.fault = Some(format!("`{id}` is no deed")),
            }
        }
    }

    fn rolls(
        &mut self,
        saved: &SavedRolls,
        rules: &BTreeMap<&str, Index<Rule>>,
        mut set: impl FnMut(Index<Rule>, u32),
    ) {
        for (origin, &count) in saved {
            self.rule_index(origin, rules).into_iter().for_each(|rule| set(rule, count));
        }
    }

    /// Loads the weather, the events and the ground cover.
    fn surroundings(&mut self, saved: &Saved, world: &mut World) {
        let ids = &self.content.ids;
        let [present, next] = &saved.weather;
        let kind = self.index_or_default(&ids.weather, present.id);
        // If the forecast weather is no longer in the game data, the current weather continues in its place.
        let periods = [(present, kind), (next, self.upcoming_index(&ids.weather, next.id).unwrap_or(kind))];
        world.weather = periods.map(|(it, kind)| Period { kind, until: it.until, progress: it.progress });
        world.events = saved
            .events
            .iter()
            .filter_map(|it| {
                Some(Period { kind: self.index(&ids.events, &it.id)?, until: it.until, progress: it.progress })
            })
            .collect();
        let had =
            world.events.iter().map(|it| ids.events.entry(it.kind)).chain([ids.weather.entry(world.weather[0].kind)]);
        had.for_each(|entry| world.ranks[entry.as_usize()] = 1);
        let mut ground = BTreeMap::new();
        for (id, tiles) in &saved.ground {
            self.index(&ids.covers, id)
                .into_iter()
                .for_each(|cover| ground.extend(tiles.iter().map(|&tile| (tile, cover))));
        }
        world.ground = Arc::new(ground);
    }

    /// Resolves an id. An unknown id is recorded as missing, which fails the load, so the placeholder index is never
    /// used.
    fn index_or_default<T>(&mut self, names: &IdTable<T>, id: Name) -> Index<T> {
        self.index(names, &id).unwrap_or_default()
    }

    fn building(&mut self, saved: &SavedBuilding, now: Tick) -> Option<Building> {
        let (job, crop) =
            (saved.job.as_ref().map(|it| self.job(it, now)), saved.crop.as_ref().map(|it| self.crop(it, now)));
        let kind = self.0.index(&self.0.content.ids.buildings, &saved.kind)?;
        let &SavedBuilding { name, at, turns, level, damage, food, shut: is_shut, .. } = saved;
        let paid = self.cost(&saved.paid);
        Some(Building {
            level,
            damage,
            paid,
            food,
            is_shut,
            job,
            crop,
            ..Building::new(self.name(name), kind, at, turns, self.content)
        })
    }

    fn job(&mut self, saved: &SavedJob, now: Tick) -> Job {
        let (content, ids) = (self.content, &self.content.ids);
        let work = match saved.work {
            SavedWork::Level => Work::Level,
            SavedWork::Craft(id) => {
                let rule = self.find(id, |id| content.offers.get(&id).copied());
                self.missing.extend(rule.is_none().then(|| format!("the recipe `{id}`")));
                Work::Craft(rule.unwrap_or_default())
            }
            SavedWork::Research(id) => Work::Research(self.index_or_default(&ids.projects, id)),
            SavedWork::Mutate(id, into) => Work::Mutate(
                self.index_or_default(&ids.catalysts, id),
                into.map(|id| self.index_or_default(&ids.mutations, id)),
            ),
            SavedWork::Fuse(name) => Work::Fuse(self.name(name)),
        };
        Job { work, progress: Progress::new(saved.length, saved.done, now), paid: self.cost(&saved.paid) }
    }

    fn crop(&mut self, saved: &SavedCrop, now: Tick) -> Crop {
        let (ids, &SavedCrop { zombie: name, number, planted, dose, dry_from, wet, .. }) = (&self.content.ids, saved);
        let fate = saved.fate.as_ref().map(|fate| Fate {
            breed: self.index_or_default(&ids.breeds, fate.kind),
            quality: self.index_or_default(&ids.qualities, fate.quality),
            mutation: fate.mutation.map(|id| self.index_or_default(&ids.mutations, id)),
            is_twins: fate.twins,
            is_fleeting: fate.fleeting,
        });
        let (seed, statuses) = (self.index_or_default(&ids.seeds, saved.seed), self.statuses(&saved.statuses));
        let growth = Progress::new(saved.length, saved.done, now);
        let crop = Crop {
            seed,
            name: self.name(name),
            number,
            planted,
            growth,
            stage: 0,
            dose,
            dry_from,
            wet,
            statuses,
            fate,
        };
        Crop { stage: crop.stage_by_growth(now, self.content), ..crop }
    }

    fn statuses(&mut self, saved: &[SavedStatus]) -> Statuses {
        let ids = &self.content.ids;
        let statuses = saved
            .iter()
            .map(|it| ActiveStatus { status: self.index_or_default(&ids.statuses, it.id), hours: it.hours })
            .collect();
        self.bounded(statuses, "something has too many statuses")
    }

    /// The id of the loaded building with this saved name. If there is none, this records a fault.
    fn building_id(&mut self, name: Name) -> EntityId<Building> {
        let found = self.holders.get(&name).copied();
        self.fault =
            self.fault.take().or(found.is_none().then(|| format!("a zombie is at {name}, which is not there")));
        found.unwrap_or_default()
    }

    /// Resolves an activity. An unknown one is dropped with a note and doesn't fail the load, because the zombie's next
    /// urge replaces it anyway.
    fn activity(&mut self, id: Name) -> Option<Index<kind::Activity>> {
        let activities = &self.content.ids.activities;
        let found = self.find(id, |id| activities.find(&id));
        if found.is_none() {
            self.note(
                NoteKind::Dropped,
                format!("the game data lacks the activity `{id}`, so those who were at it do nothing for now"),
            );
        }
        found
    }

    pub(super) fn zombie(&mut self, saved: &SavedZombie, now: Tick) -> Option<Zombie> {
        let ids = &self.content.ids;
        let mutations = self.indices(&ids.mutations, &saved.mutations);
        Some(Zombie {
            mask: EntryMask::NONE,
            name: self.name(saved.name),
            nickname: saved.nickname.clone(),
            quality: self.index_or_default(&ids.qualities, saved.quality),
            personality: self.index_or_default(&ids.personalities, saved.personality),
            fusion: saved.fusion.clone().map(|(tier, body)| (self.index_or_default(&ids.tiers, tier), body.into())),
            level: saved.level,
            experience: saved.experience,
            happiness: saved.happiness,
            freshness: saved.freshness,
            wounds: saved.wounds,
            mutations: self.bounded(mutations, "a zombie has too many mutations"),
            surge: saved.surge.map(|(id, hours)| (self.index_or_default(&ids.mutations, id), hours)),
            statuses: self.statuses(&saved.statuses),
            is_fed: saved.fed,
            is_hungry: saved.hungry,
            is_petted: saved.petted,
            is_enlisted: saved.enlisted,
            duty: match saved.duty {
                SavedDuty::Idle => Duty::Idle,
                SavedDuty::Following => Duty::Following,
                SavedDuty::Patrolling => Duty::Patrolling,
                SavedDuty::Attending(name) => Duty::Attending(self.building_id(name)),
                SavedDuty::InLab(name) => Duty::InLab(self.building_id(name)),
                SavedDuty::Stored => Duty::Stored,
                SavedDuty::Abroad => Duty::Abroad,
            },
            wander_seed: saved.quirk,
            fleeting: saved.fleeting,
            kills: saved.kills,
            meal_due: saved.meal_due.unwrap_or(self.content.next_morning(now)),
            stored_at: saved.stored_at,
            arrives: saved.arrives,
            walk: saved.walk.clone().into(),
            doing: saved.doing.and_then(|id| self.activity(id)),
            bed: saved.bed.map(|name| self.building_id(name)),
            breed: self.index(&ids.breeds, &saved.kind)?,
        })
    }
}
