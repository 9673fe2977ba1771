//! Filling a report in.

use alloc::{
    collections::BTreeMap,
    string::{String, ToString},
    vec::Vec,
};

use blunderdark_kernel::{
    collections::Gather,
    content::{Amounts, Index, Resource, ResourceKind},
    simulation::Books,
    values::{Amount, Name, Percent, Tick, Tile},
};

use crate::{
    Report,
    content::progress::MilestoneKind,
    entries::EntryTable,
    query::report::{BuildingInfo, CropInfo, HordeInfo, JobInfo, SpellInfo, ZombieInfo},
    rules::{condition::State, stat::Stat},
    state::{
        Subject, WorldRef,
        building::Crop,
        zombie::{ActiveStatus, Duty, Zombie},
    },
};

impl WorldRef<'_> {
    pub(crate) fn stocks(self, wanted: fn(ResourceKind) -> bool) -> Amounts {
        self.by_resource(|resource| wanted(self.content.resources[resource].kind).then(|| self.stock(resource)))
    }

    fn by_resource<T>(self, read: impl Fn(Index<Resource>) -> Option<T>) -> BTreeMap<Name, T> {
        let ids = &self.content.ids.resources;
        ids.indices().filter_map(|resource| Some((ids[resource], read(resource)?))).gather()
    }

    pub(crate) fn ledger(self) -> BTreeMap<Name, Books> {
        let (content, treasury) = (self.content, self.treasury.as_of(self.now));
        let books = |resource| treasury.books(resource, |source| source.label(content).to_string());
        self.by_resource(|resource| {
            (content.resources[resource].kind == ResourceKind::Currency).then(|| books(resource))
        })
    }

    pub(crate) fn had<T>(self, table: &EntryTable<T>) -> Vec<Name> {
        table.indices().filter(|&it| self.has(table.entry(it))).map(|it| table[it]).collect()
    }

    fn until(self, id: Name, end: Tick) -> SpellInfo {
        SpellInfo { id, left: (end != Tick::NEVER).then(|| self.content.calendar.span(end.since(self.now))) }
    }

    fn for_hours(self, id: Name, hours: Option<u32>) -> SpellInfo {
        self.until(id, hours.map_or(Tick::NEVER, |hours| self.now.boundary(self.content.calendar.hour(), hours)))
    }

    fn statuses_info(self, statuses: &[ActiveStatus]) -> Vec<SpellInfo> {
        statuses.iter().map(|it| self.for_hours(self.content.ids.statuses[it.status], it.hours)).collect()
    }

    pub(super) fn report(self) -> Report {
        let (content, ids, calendar, Tile(width, height)) =
            (self.content, &self.content.ids, &self.content.calendar, self.derived.terrain.end);
        let [weather, next] = self.weather;
        let ranks = ids.skills.indices().map(|it| (ids.skills[it], self.ranks[ids.skills.entry(it).as_usize()]));
        let held = |kind| {
            let is_held = |&it: &Index<Resource>| content.resources[it].kind == kind && self.stock(it) > Amount::ZERO;
            ids.resources.indices().filter(is_held).map(|it| ids.resources[it]).collect()
        };
        Report {
            date: calendar.date(self.now),
            phase: calendar.phases[calendar.phase(self.now)],
            season: calendar.seasons[calendar.season(self.now)],
            weather: ids.weather[weather.kind],
            forecast: self
                .is_flagged(Subject::Farm, Stat::Forecast)
                .then(|| self.until(ids.weather[next.kind], weather.until)),
            omens: self.events.iter().map(|it| self.until(ids.events[it.kind], it.until)).collect(),
            level: self.level,
            next_level_at: self.next_level_at(),
            necromancer: self.necromancer_at(),
            light: Percent(self.stat(Subject::Farm, Stat::Light)),
            hint: self.hint(),
            resources: self.stocks(|_| true),
            items: held(ResourceKind::Item),
            friendships: held(ResourceKind::Reputation),
            rates: self.by_resource(|it| Some(self.treasury.rate(it)).filter(|&rate| rate > Amount::ZERO)),
            storage: self
                .by_resource(|it| content.resources[it].storage.map(|_| self.treasury.stores[it.as_usize()].capacity)),
            horde: self.horde_info(),
            zombies: (0..self.zombies.len()).map(|who| self.zombie_info(who)).collect(),
            buildings: (0..self.buildings.len()).map(|index| self.building_info(index)).collect(),
            lands: self.had(&ids.lands),
            size: [width, height],
            ground: self.ground_by_id(),
            skills: ranks.filter(|&(_, rank)| rank > 0).gather(),
            research: self.had(&ids.projects),
            milestones: self.had(&ids.milestones),
            discovered: [self.had(&ids.breeds), self.had(&ids.mutations)].concat(),
            done: self.deeds_done(),
            victories: Vec::from_iter(self.had(&ids.milestones).into_iter().filter(|id| content.is_victory(id))),
            wave_size: self.waves()[0],
            waves: self.waves()[1],
            battle: self.battle_info(),
            last_battle: self.war.last.clone(),
            targets: self.targets_info(),
            region: self.war.region,
            delve: self.delve_info(),
            dungeons: self.had(&ids.dungeons),
            quests: self.journal(),
            collections: self.collections(),
            rating: self.chance(Subject::Farm, Stat::Rating),
            ledger: self.ledger(),
        }
    }

    /// That of the first step which is not reached, and waits for no other.
    fn hint(self) -> Option<String> {
        let steps = self
            .content
            .ids
            .milestones
            .indices()
            .filter(|&it| !self.is_quiet && self.content.milestones[it].kind == MilestoneKind::Tutorial);
        steps.filter(|&it| self.is_next(it)).find_map(|it| self.content.milestones[it].hint.clone())
    }

    fn horde_info(self) -> HordeInfo {
        let active = Vec::from_iter((0..self.zombies.len()).filter(|&who| self.zombies[who].duty != Duty::Stored));
        let count = |state| active.iter().filter(|&&who| self.is_in(state, Subject::Zombie(who))).count();
        HordeInfo {
            active: active.len(),
            limit: self.derived.horde,
            stored: self.zombies.len() - active.len(),
            crypt: self.derived.crypt,
            happy: count(State::Happy),
            hungry: count(State::Hungry),
            meals: active.iter().map(|&who| self.meal(who)).sum(),
        }
    }

    pub(super) fn zombie_info(self, who: usize) -> ZombieInfo {
        let (content, ids, zombie, subject) =
            (self.content, &self.content.ids, &self.zombies[who], Subject::Zombie(who));
        let name_of = |id| self.buildings.find(id).map(|it| it.name);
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
            body: self.body(who),
            hits: self.stat(subject, Stat::Hits),
            range: self.stat(subject, Stat::Range),
            dodge: self.chance(subject, Stat::Dodge),
            traits: self.traits(subject, Stat::Trait).gather(),
            kills: zombie.kills,
            guard: self.is_flagged(subject, Stat::Guard),
            happiness: zombie.happiness,
            mood: zombie.mood(content).word(),
            freshness: zombie.freshness,
            wounds: zombie.wounds,
            meal: self.meal(who),
            fed: zombie.is_fed,
            hungry: zombie.is_hungry,
            enlisted: zombie.is_enlisted,
            mutations: zombie.mutations.iter().map(|&it| ids.mutations[it]).collect(),
            surge: zombie.surge.map(|(it, hours)| self.for_hours(ids.mutations[it], Some(hours))),
            statuses: self.statuses_info(&zombie.statuses),
            duty,
            post,
            doing: zombie.doing.map(|it| ids.activities[it]),
            at: zombie.is_present(content).then(|| self.zombie_at(zombie)),
            shelter: zombie.bed.and_then(name_of),
        }
    }

    pub(super) fn building_info(self, index: usize) -> BuildingInfo {
        let (ids, building, id) = (&self.content.ids, &self.buildings[index], self.buildings.id_at(index));
        let is_here = |zombie: &&Zombie| [Duty::Attending(id), Duty::InLab(id)].contains(&zombie.duty);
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
            lab: self.content.buildings[building.kind].is_lab,
            library: self.content.buildings[building.kind].researches > 0,
            food: building.food,
            zombies: self.zombies.iter().filter(is_here).map(|zombie| zombie.name).collect(),
            produces: self.output(index).amounts(&ids.resources),
            job: building.job.as_ref().map(|job| JobInfo {
                task: self.task(index, job.work),
                done: job.progress.share(self.now),
                left: self.time_left(&job.progress),
                paid: job.paid.amounts(&ids.resources),
            }),
            crop: building.crop.as_ref().map(|crop| self.crop_info(index, crop)),
        }
    }

    fn crop_info(self, plot: usize, crop: &Crop) -> CropInfo {
        let (content, subject) = (self.content, Subject::Crop(plot));
        CropInfo {
            seed: content.ids.seeds[crop.seed],
            zombie: crop.name,
            stage: content.settings.growing.stages[usize::from(crop.stage)],
            ripe: crop.is_ripe(),
            grown: crop.growth.share(self.now),
            growth: Percent(self.growth(plot)),
            left: self.time_left(&crop.growth),
            dry: crop.is_dry(self.now),
            wet_for: content.calendar.span(crop.dry_from.since(self.now)),
            score: self.score(plot, crop),
            mutation: self.chance(subject, Stat::Mutation),
            twins: self.chance(subject, Stat::Twins),
            doomed: self.will_fail(plot, crop),
            statuses: self.statuses_info(&crop.statuses),
        }
    }
}
