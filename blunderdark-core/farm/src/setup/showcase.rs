//! A setup in which chosen content can be tried at once.

use alloc::vec::Vec;

use blunderdark_kernel::{
    content::{Index, ample_stocks},
    simulation::Seed,
    values::Name,
};

use super::{BuildingSetup, Setup, ZombieSetup};
use crate::{
    Content,
    entries::kind,
    query::sites,
    state::{World, WorldRef},
};

/// How many zombies the base has.
const HORDE: usize = 3;

impl Setup {
    /// Implements [`Autoplay::showcase`](blunderdark_kernel::bot::Autoplay::showcase). The base has the necromancer at
    /// the top level, cleared land, an empty plot, and a few zombies of the kind that a new farm can grow.
    pub(crate) fn showcase(content: &Content, origins: &[&str]) -> Self {
        let (ids, settings) = (&content.ids, &content.settings);
        let mut resources = ample_stocks(&ids.resources, &content.resources);
        resources.remove(&ids.resources[settings.experience]);
        let level = Some(settings.learning.top_level);
        let setup = Self { quiet: true, cleared: true, level, resources, ..Self::default() };
        let mut showcase = Showcase { content, world: setup.build_world(content, Seed(0)).0, setup };
        showcase.add_building(settings.plot);
        let first_seed = content.seeds.iter().max_by_key(|seed| content.resources[seed.resource].start);
        let breeds = first_seed.into_iter().flat_map(|seed| seed.grows.iter().cycle().take(HORDE));
        breeds.for_each(|&breed| showcase.add_zombie(ids.breeds[breed]));
        origins.iter().for_each(|origin| showcase.add(origin));
        showcase.setup
    }
}

struct Showcase<'a> {
    content: &'a Content,
    setup: Setup,
    /// The world that `setup` gives.
    world: World,
}

impl Showcase<'_> {
    /// Makes a change if the setup is still valid after it.
    fn attempt(&mut self, change: impl FnOnce(&mut Setup)) {
        let mut setup = self.setup.clone();
        change(&mut setup);
        let (world, validator) = setup.build_world(self.content, Seed(0));
        if let Ok(valid) = validator.finish((setup, world)) {
            (self.setup, self.world) = valid;
        }
    }

    fn add(&mut self, origin: &str) {
        let (content, ids) = (self.content, &self.content.ids);
        let Some(entry) = content.entries.iter().position(|it| *it.origin == *origin).map(Index::new) else { return };
        let id = content.entries[entry].id;
        if let Some(building) = ids.buildings.index(entry) {
            self.add_building(building);
        } else if ids.breeds.has(entry) {
            self.add_zombie(id);
        } else if let Some(skill) = ids.skills.index(entry) {
            self.attempt(|setup| _ = setup.skills.insert(id, content.skills[skill].ranks));
        } else if ids.lands.has(entry) {
            self.attempt(|setup| setup.lands.push(id));
        } else if ids.projects.has(entry) {
            self.attempt(|setup| setup.research.push(id));
        } else if ids.milestones.has(entry) {
            self.attempt(|setup| setup.reached.push(id));
        } else if ids.events.has(entry) {
            self.attempt(|setup| setup.events.push(id));
        } else if ids.targets.has(entry) {
            self.attempt(|setup| setup.conquered.push(id));
        } else if ids.dungeons.has(entry) {
            self.attempt(|setup| setup.dungeons.push(id));
        }
    }

    fn add_building(&mut self, index: Index<kind::Building>) {
        let Some(at) = sites::best_site(WorldRef::new(self.content, &self.world), index) else { return };
        let kind = self.content.ids.buildings[index];
        let number = self.world.buildings.iter().filter(|it| it.kind == index).count() + 1;
        let name = Some(Name::from_words(format_args!("{kind}-{number}")));
        let building = BuildingSetup { name, kind, at, turns: None, level: None, damage: None, food: None };
        self.attempt(|setup| setup.buildings.push(building));
    }

    fn add_zombie(&mut self, kind: Name) {
        let zombie = ZombieSetup {
            name: Some(Name::from_words(format_args!("zombie-{}", self.setup.zombies.len() + 1))),
            kind,
            count: None,
            quality: None,
            personality: None,
            level: None,
            happiness: None,
            wounds: None,
            mutations: Vec::new(),
            statuses: Vec::new(),
            order: None,
            at: None,
        };
        self.attempt(|setup| setup.zombies.push(zombie));
    }
}
