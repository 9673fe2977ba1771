//! A setup in which chosen content can be tried at once.

use alloc::{vec, vec::Vec};

use blunderdark_kernel::{
    content::ample_stocks,
    simulation::Seed,
    values::{Footprint, Name},
};

use super::{PlacedInhabitant, PlacedRoom, Setup};
use crate::{
    content::Content,
    state::{ALTAR, World},
};

impl Setup {
    /// Implements [`Autoplay::showcase`](blunderdark_kernel::bot::Autoplay::showcase). The base has the Altar at its
    /// top level, and two of each room that requires nothing. Every room has one worker. An upgrade, a feature or an
    /// inhabitant goes to the latest room that takes it.
    pub(crate) fn showcase(content: &Content, origins: &[&str]) -> Self {
        let setup = Self {
            quiet: true,
            resources: ample_stocks(&content.ids.resources, &content.resources),
            ..Self::default()
        };
        let mut showcase = Showcase { content, world: setup.build_world(content, Seed(0)).0, setup };
        let rooms = content.ids.rooms.iter().zip(&content.rooms);
        let basic = rooms.filter(|(_, room)| content.is_basic(room));
        basic.flat_map(|(id, _)| [id; 2]).for_each(|id| showcase.add_room(id));
        origins.iter().for_each(|origin| showcase.add(origin));
        for &upgrade in content.rooms[content.start.altar].upgrades.iter().filter(|&&it| !content.upgrades[it].is_extra)
        {
            showcase.attempt(|setup| setup.altar_upgrades.push(content.upgrades[upgrade].id));
        }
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
    /// Makes a change if the setup is still valid after it, and returns whether it was.
    fn attempt(&mut self, change: impl FnOnce(&mut Setup)) -> bool {
        let mut setup = self.setup.clone();
        change(&mut setup);
        let (world, validator) = setup.build_world(self.content, Seed(0));
        validator.finish((setup, world)).map(|valid| (self.setup, self.world) = valid).is_ok()
    }

    /// Makes a change to the latest room that takes it, and returns whether any did.
    fn attempt_in_room(&mut self, change: impl Fn(&mut Setup, usize)) -> bool {
        (0..self.setup.rooms.len()).rev().any(|room| self.attempt(|setup| change(setup, room)))
    }

    fn add(&mut self, origin: &str) {
        let (section, ids) = origin.split_once('.').unwrap_or_default();
        let Some(id) = ids.rsplit('.').next().and_then(|id| id.parse::<Name>().ok()) else { return };
        _ = match (section, ids.matches('.').count()) {
            ("rooms", 0) => return self.add_room(id),
            ("rooms", 2) => {
                self.attempt_in_room(|setup, room| setup.rooms[room].upgrades.push(id))
                    || self.attempt(|setup| setup.altar_upgrades.push(id))
            }
            ("features", 0) => self.attempt_in_room(|setup, room| setup.rooms[room].features.push(id)),
            ("inhabitants", 0) => {
                self.attempt_in_room(|setup, room| setup.add_inhabitant(id, setup.rooms[room].name))
                    || self.attempt(|setup| setup.add_inhabitant(id, None))
            }
            ("research", 0) => self.attempt(|setup| setup.research.push(id)),
            ("milestones", 0) => self.attempt(|setup| setup.milestones.push(id)),
            ("events", 0) => self.attempt(|setup| setup.events.push(id)),
            _ => false,
        };
    }

    /// Adds a room as near to the Altar as it fits, with a door to a neighbour, and a worker.
    fn add_room(&mut self, kind: Name) {
        let (content, rooms) = (self.content, &self.world.rooms);
        let Some(shape) = content.ids.rooms.find(&kind).map(|it| content.rooms[it].shape) else { return };
        let Some(grid) = self.world.derived.layout.grid(1) else { return };
        let sites = grid.tiles().map(|at| Footprint { at, shape }).filter(|it| grid.check(it.tiles()).is_ok());
        let doors = sites.filter_map(|site| Some((site, rooms.iter().find(|it| it.footprint.distance(&site) == 1)?)));
        let Some((site, neighbour)) = doors.min_by_key(|(site, _)| site.distance(&rooms[ALTAR].footprint)) else {
            return;
        };
        let number = self.setup.rooms.iter().filter(|room| room.kind == kind).count() + 1;
        let (name, neighbour) = (Name::from_words(format_args!("{kind}-{number}")), neighbour.profile.name);
        let (upgrades, features, statuses) = (Vec::new(), Vec::new(), Vec::new());
        let room =
            PlacedRoom { name: Some(name), kind, floor: 1, at: site.at, upgrades, features, statuses, damage: None };
        if self.attempt(|setup| {
            setup.rooms.push(room);
            setup.doors.push([name, neighbour]);
        }) {
            let mut hands = content.start.inhabitants.iter().map(|&(species, _)| content.ids.species[species]);
            hands.any(|hand| self.attempt(|setup| setup.add_inhabitant(hand, Some(name))));
        }
    }
}

impl Setup {
    fn add_inhabitant(&mut self, kind: Name, room: Option<Name>) {
        let name = Some(Name::from_words(format_args!("worker-{}", self.inhabitants.len() + 1)));
        self.inhabitants.push(PlacedInhabitant {
            name,
            kind,
            count: None,
            room,
            role: None,
            statuses: vec![],
            unfed: None,
        });
    }
}
