//! Those who live in the dungeon.

use super::{MOST_INHABITANTS, Scene, holder::Profile, room::RoomId};
use crate::{
    dungeon::content::{Content, species::Species},
    kernel::{name::Name, roster::Serial, table::Index},
};

pub(crate) type InhabitantId = Serial<Inhabitant>;

#[derive(Clone, Debug)]
pub(crate) struct Inhabitant {
    pub(crate) profile: Profile,
    pub(crate) species: Index<Species>,
    pub(crate) room: Option<RoomId>,
    /// How many more times the hour strikes before its next meal is due.
    pub(crate) meal_in: u32,
    /// How many times the hour has struck with its meal due and not had.
    pub(crate) unfed_hours: u32,
    /// As it was last sampled.
    pub(crate) is_scared: bool,
}

impl Inhabitant {
    /// It arrives idle and just fed.
    pub(crate) fn new(name: Name, species: Index<Species>, content: &Content) -> Self {
        let meal_in = content.species[species].diet.hours;
        Self { profile: Profile::new(name), species, room: None, meal_in, unfed_hours: 0, is_scared: false }
    }

    pub(crate) fn is_hungry(&self, content: &Content) -> bool {
        self.unfed_hours >= content.living.hungry_after
    }
}

impl Scene<'_> {
    /// The one limit that recruits, spawns and splits all keep to.
    pub(crate) fn population_limit(self) -> usize {
        let chambers = self.rooms.iter().filter(|room| room.is_chamber(self.content));
        let slots: usize = chambers.map(|room| room.capacity(self.content)).sum();
        (slots + self.content.living.spare_beds).min(MOST_INHABITANTS)
    }

    pub(crate) fn has_a_bed(self) -> bool {
        self.inhabitants.len() < self.population_limit()
    }
}
