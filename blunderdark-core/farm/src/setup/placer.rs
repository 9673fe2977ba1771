//! Applies a setup to a new world, with the same placement checks that commands use.

use alloc::{collections::BTreeSet, format, string::ToString, sync::Arc, vec::Vec};

use blunderdark_kernel::{
    collections::Gather,
    content::{DocPath, IdTable, Index, Validator},
    values::{Amount, Name, Percent, Tile},
};

use crate::{
    Content, Refusal,
    content::{building::Form, land::Area, settings::Settings, zombie::Host},
    entries::kind,
    play::{WorldMut, advancement, care, checks, construction, crops, horde, land, mutation, orders, walking, weather},
    rules::deed::Deed,
    setup::{BuildingSetup, PlotSetup, Setup, ZombieSetup},
    state::{
        Period, Subject, Walk,
        zombie::{ActiveStatus, HAPPIEST, Statuses, WORST_WOUNDS, Zombie},
    },
};

/// A world that is being set up, and the problems found so far.
pub(crate) struct Placer<'a> {
    world: WorldMut<'a>,
    content: &'a Content,
    validator: Validator,
}

impl<'a> Placer<'a> {
    pub(super) fn new(world: WorldMut<'a>, content: &'a Content, validator: Validator) -> Self {
        Self { world, content, validator }
    }

    /// Returns the value of `outcome`, or reports its refusal as a problem at `at`.
    fn allowed<T>(&mut self, outcome: Result<T, Refusal>, at: DocPath<'_>) -> Option<T> {
        outcome.map_err(|refusal| self.validator.report(at, refusal.to_string())).ok()
    }

    /// Resolves a list of ids, reporting and skipping the unknown ones.
    fn each<T>(&mut self, names: &IdTable<T>, ids: &[Name], list: DocPath<'_>) -> Vec<Index<T>> {
        list.each(ids).filter_map(|(at, &id)| names.resolve(id, at, &mut self.validator)).collect()
    }

    /// Places everything in `setup`. Debris is scattered after the buildings and ground are placed, so that it can't
    /// block them.
    pub(super) fn apply(&mut self, setup: &Setup) {
        let (content, ids, top) = (self.content, &self.content.ids, DocPath::Top);
        let lands = self
            .each(&ids.lands, &setup.lands, top.field("lands"))
            .into_iter()
            .chain([content.settings.land])
            .gather::<BTreeSet<_>>();
        lands.iter().for_each(|&land| land::annex(&mut self.world, land));
        self.first_buildings();
        self.unlocks(setup);
        let weather = setup.weather.and_then(|id| ids.weather.resolve(id, top.field("weather"), &mut self.validator));
        weather::init(&mut self.world, weather.unwrap_or(content.settings.weather));
        for kind in BTreeSet::from_iter(self.each(&ids.events, &setup.events, top.field("events"))) {
            let until = self.world.now.next_multiple(content.calendar.hour(), content.events[kind].hours[1]);
            self.world.events.push(Period { kind, until, progress: 0 });
            self.world.ranks[ids.events.entry(kind).as_usize()] = 1;
        }
        top.field("buildings").each(&setup.buildings).for_each(|(at, building)| _ = self.building(building, at));
        top.field("plots").each(&setup.plots).for_each(|(at, plots)| _ = self.plots(plots, at));
        self.ground(setup);
        lands.into_iter().filter(|_| !setup.cleared).for_each(|land| land::strew(&mut self.world, land));
        self.grant_what_is_due();
        top.field("zombies").each(&setup.zombies).for_each(|(at, zombies)| _ = self.zombies(zombies, at));
    }

    /// Moves the zombies that the farm has no room for into the Crypt, recomputes derived state, and returns the
    /// problems.
    pub(super) fn finish(mut self) -> Validator {
        self.grant_what_is_due();
        while horde::store_one_too_many(&mut self.world) {
            self.grant_what_is_due();
        }
        self.world.recompute_all(self.content);
        self.validator
    }

    /// Grants every level and milestone that has been earned, without triggering their rules.
    fn grant_what_is_due(&mut self) {
        self.world.rebuild_caches(self.content);
        while advancement::has_earned_a_level(self.world.as_ref()) {
            self.world.level += 1;
        }
        while let Some(entry) = advancement::due_milestone(self.world.as_ref()) {
            self.world.ranks[entry.as_usize()] = 1;
        }
        self.world.recompute_all(self.content);
    }

    fn first_buildings(&mut self) {
        let (content, settings) = (self.content, DocPath::Top.field("settings"));
        let start = settings.field("start");
        for &(kind, at) in &content.settings.buildings {
            let id = content.ids.buildings[kind];
            self.erect(
                kind,
                at,
                0,
                (id, Some(content.first_building_name(kind))),
                start.field("buildings").field(id.as_str()),
            );
        }
        if self.world.derived.terrain.component_of(content.settings.home).is_none() {
            self.validator.report(start.field("home"), "nobody can stand here");
        }
    }

    /// Records the setup's projects, milestones, conquests, dungeons, skills and counts of deeds.
    fn unlocks(&mut self, setup: &Setup) {
        let (ids, top) = (&self.content.ids, DocPath::Top);
        let projects = self
            .each(&ids.projects, &setup.research, top.field("research"))
            .into_iter()
            .map(|it| ids.projects.entry(it));
        let milestones = self
            .each(&ids.milestones, &setup.reached, top.field("reached"))
            .into_iter()
            .map(|it| ids.milestones.entry(it));
        let targets = self
            .each(&ids.targets, &setup.conquered, top.field("conquered"))
            .into_iter()
            .map(|it| ids.targets.entry(it));
        let dungeons = self
            .each(&ids.dungeons, &setup.dungeons, top.field("dungeons"))
            .into_iter()
            .map(|it| ids.dungeons.entry(it));
        projects
            .chain(milestones)
            .chain(targets)
            .chain(dungeons)
            .for_each(|entry| self.world.ranks[entry.as_usize()] = 1);
        let (skills, done) = (top.field("skills"), top.field("done"));
        for (&id, &rank) in &setup.skills {
            let Some(skill) = ids.skills.resolve(id, skills.field(id.as_str()), &mut self.validator) else { continue };
            self.validator.within(rank, 1..=self.content.skills[skill].ranks, "a rank", skills.field(id.as_str()));
            self.world.ranks[ids.skills.entry(skill).as_usize()] = rank;
        }
        for (&id, &count) in &setup.done {
            Deed::resolve(id, done.field(id.as_str()), &mut self.validator)
                .into_iter()
                .for_each(|deed| self.world.deeds[deed as usize] = count);
        }
    }

    fn ground(&mut self, setup: &Setup) {
        let all = DocPath::Top.field("ground");
        for (&id, tiles) in &setup.ground {
            let list = all.field(id.as_str());
            let Some(cover) = self.content.ids.covers.resolve(id, list, &mut self.validator) else { continue };
            for (at, &tile) in list.each(tiles) {
                self.allowed(land::check_bare(self.world.as_ref(), tile), at)
                    .into_iter()
                    .for_each(|()| _ = Arc::make_mut(&mut self.world.ground).insert(tile, cover));
            }
            walking::rebuild_layout(&mut self.world);
        }
    }

    /// Places a finished building at level 1 and returns its index. `name` is the stem for a numbered name, and then
    /// the exact name if one was chosen.
    fn erect(
        &mut self,
        kind: Index<kind::Building>,
        tile: Tile,
        turns: u8,
        name: (Name, Option<Name>),
        at: DocPath<'_>,
    ) -> Option<usize> {
        let (world, footprint) = (self.world.as_ref(), self.content.buildings[kind].footprint(tile, turns));
        let naming = construction::check_limit(world, kind)
            .and_then(|()| construction::check_site(world, kind, &footprint, None))
            .and_then(|()| checks::naming(world, name.0, name.1));
        let naming = self.allowed(naming, at)?;
        let index = construction::place(&mut self.world, naming, kind, tile, turns);
        self.world.buildings[index].level = 1;
        walking::rebuild_layout(&mut self.world);
        Some(index)
    }

    fn building(&mut self, setup: &BuildingSetup, at: DocPath<'_>) -> Option<()> {
        let kind = self.content.ids.buildings.resolve(setup.kind, at.field("kind"), &mut self.validator)?;
        let index = self.erect(kind, setup.at, setup.turns.unwrap_or(0), (setup.kind, setup.name), at)?;
        let (level, damage, food) =
            (setup.level.unwrap_or(1), setup.damage.unwrap_or_default(), setup.food.unwrap_or_default());
        self.validator
            .within(level, 1..=self.content.buildings[kind].levels.len() as u8, "a level", at.field("level"))
            .then_some(())?;
        self.validator.within(damage, Percent::ZERO..=Percent::FULL, "damage", at.field("damage")).then_some(())?;
        let building = &mut self.world.buildings[index];
        (building.level, building.damage, building.food) = (level, damage, food);
        walking::rebuild_layout(&mut self.world);
        self.validator
            .within(food, Amount::ZERO..=care::servings(self.world.as_ref(), index), "the food in it", at.field("food"))
            .then_some(())
    }

    fn statuses(&mut self, ids: &[Name], host: Host, list: DocPath<'_>) -> Statuses {
        let (content, mut statuses) = (self.content, Statuses::new());
        for status in BTreeSet::from_iter(self.each(&content.ids.statuses, ids, list)) {
            let kind = &content.statuses[status];
            if kind.of != host || statuses.try_push(ActiveStatus { status, hours: kind.hours }).is_some() {
                self.validator.report(list, format!("it can't have `{}`", content.ids.statuses[status]));
            }
        }
        statuses
    }

    fn plots(&mut self, setup: &PlotSetup, at: DocPath<'_>) -> Option<()> {
        let (content, ids) = (self.content, &self.content.ids);
        let kind = setup.kind.map_or(Some(content.settings.plot), |id| {
            ids.buildings.resolve(id, at.field("kind"), &mut self.validator)
        })?;
        let seed = setup.seed.and_then(|id| ids.seeds.resolve(id, at.field("seed"), &mut self.validator));
        let statuses = self.statuses(&setup.statuses, Host::Crop, at.field("statuses"));
        if content.buildings[kind].form != Form::Plot || setup.seed.is_none() && (setup.ripe || !statuses.is_empty()) {
            self.validator.report(at, "only a plot has a `seed`, and only a crop has `statuses` or is `ripe`");
            return None;
        }
        let name = (setup.name.unwrap_or(ids.buildings[kind]), setup.name.filter(|_| setup.size.is_none()));
        let area = Area { at: setup.at, size: setup.size.unwrap_or([1, 1]) }.checked(at, &mut self.validator);
        for tile in area.tiles() {
            let plot = self.erect(kind, tile, 0, name, at)?;
            let Some(seed) = seed else { continue };
            let naming = checks::naming(self.world.as_ref(), Name::from_words(format_args!("zombie")), None).ok()?;
            crops::sow(&mut self.world, plot, seed, naming);
            *self.world.statuses_mut(Subject::Crop(plot))? = statuses;
            self.world.reindex_crop(plot, content);
            crops::water(&mut self.world, plot, false);
            if setup.ripe {
                crops::set_stage(&mut self.world, plot, |_| u8::MAX);
            }
        }
        Some(())
    }

    fn zombies(&mut self, setup: &ZombieSetup, at: DocPath<'_>) -> Option<()> {
        let (content, ids, learning, validator) =
            (self.content, &self.content.ids, &self.content.settings.learning, &mut self.validator);
        let breed = ids.breeds.resolve(setup.kind, at.field("kind"), validator)?;
        let quality = setup
            .quality
            .map_or(Some(content.quality_for(0)), |id| ids.qualities.resolve(id, at.field("quality"), validator))?;
        let personality =
            setup.personality.and_then(|id| ids.personalities.resolve(id, at.field("personality"), validator));
        let (level, wounds) = (setup.level.unwrap_or(1), setup.wounds.unwrap_or_default());
        let is_fit = validator.within(level, 1..=learning.zombie_top_level, "a level", at.field("level"))
            & validator.within(wounds, Percent::ZERO..=WORST_WOUNDS, "wounds", at.field("wounds"))
            & setup
                .happiness
                .is_none_or(|it| validator.within(it, Amount::ZERO..=HAPPIEST, "happiness", at.field("happiness")));
        let mutations = self.each(&ids.mutations, &setup.mutations, at.field("mutations"));
        let statuses = self.statuses(&setup.statuses, Host::Zombie, at.field("statuses"));
        if setup.at.is_some_and(|tile| self.world.derived.terrain.cell(tile).is_none()) {
            self.validator.report(at.field("at"), "this is not part of the farm");
            return None;
        }
        for _ in (0..setup.count.unwrap_or(1)).filter(|_| is_fit) {
            let stem = setup.name.unwrap_or(setup.kind);
            let naming = self
                .allowed(checks::naming(self.world.as_ref(), stem, setup.name.filter(|_| setup.count.is_none())), at)?;
            let name = self.world.names.take(naming);
            let born =
                horde::new_zombie(&mut self.world, name, breed, quality, setup.at.unwrap_or(content.settings.home));
            let (walk, experience) = (born.walk, Settings::experience_for(level, learning.zombie_level_cost));
            let (personality, happiness) =
                (personality.unwrap_or(born.personality), setup.happiness.unwrap_or(born.happiness));
            let who = horde::spawn(
                &mut self.world,
                Zombie { personality, level, experience, happiness, wounds, statuses, ..born },
            );
            let who = self.allowed(who.ok_or(Refusal::NoRoom { within: "the farm or the Crypt".into() }), at)?;
            mutations.iter().for_each(|&mutation| mutation::add_mutation(&mut self.world, who, mutation, false));
            if self.world.zombies[who].mutations.len() < mutations.len() {
                self.validator.report(at.field("mutations"), "it can't hold all of these");
            }
            if let Some(order) = setup.order {
                let duty = self.allowed(orders::duty_for(self.world.as_ref(), who, order), at.field("order"))?;
                orders::obey(&mut self.world, who, order, duty);
                self.world.zombies[who].arrives = self.world.now;
            }
            if setup.at.is_some() {
                let zombie = &mut self.world.zombies[who];
                (zombie.walk, zombie.doing, zombie.bed) = (Walk { step: zombie.walk.step, ..walk }, None, None);
            }
        }
        Some(())
    }
}
