//! Those who live in the dungeon.

use blunderdark_kernel::{
    collections::{EntityId, Named},
    content::Index,
    values::{Amount, Name},
};
use tinyvec::ArrayVec;

use crate::{
    content::{Content, fighter::Combat, fusion::Lineage},
    ids::kind,
    state::{MAX_INHABITANTS, WorldRef, holder::Profile, room::RoomId},
};

pub(crate) type InhabitantId = EntityId<Inhabitant>;

/// The most rooms that one inhabitant works in besides its own.
pub(crate) const MAX_EXTRA_ROOMS: usize = 3;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Inhabitant {
    pub(crate) profile: Profile,
    pub(crate) species: Index<kind::Species>,
    /// The other species whose traits it has.
    pub(crate) lineage: Lineage,
    /// Its numbers before any rule.
    pub(crate) combat: Combat,
    pub(crate) room: Option<RoomId>,
    /// Only one who has a room has a role.
    pub(crate) role: Option<Index<kind::Role>>,
    /// The rooms that it works in as well.
    pub(crate) extra_rooms: ArrayVec<[RoomId; MAX_EXTRA_ROOMS]>,
    /// The room whose fusion it is promised to.
    pub(crate) fusion_room: Option<RoomId>,
    /// How many more times the hour strikes before its next meal is due.
    pub(crate) hours_to_meal: u32,
    /// How many times the hour has struck with its meal due and not had.
    pub(crate) unfed_hours: u32,
    /// As it was last sampled.
    pub(crate) is_scared: bool,
    /// Derived from its statuses.
    pub(crate) is_away: bool,
    /// Only in an invasion.
    pub(crate) wounds: Amount,
    /// Only in an invasion, if it has left its post.
    pub(crate) march: Option<March>,
    /// True only while its `defeat` or `death` rules are being tried, so never between moments.
    pub(crate) is_down: bool,
}

/// Where a defender is, and where it is going.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct March {
    pub(crate) at: RoomId,
    pub(crate) to: RoomId,
}

impl Named for Inhabitant {
    fn name(&self) -> &Name {
        &self.profile.name
    }
}

impl Inhabitant {
    /// It arrives idle and just fed.
    pub(crate) fn new(name: Name, index: Index<kind::Species>, content: &Content) -> Self {
        let species = &content.species[index];
        let (room, role, also, fusion_room, unfed_hours, is_scared, is_away, wounds, march, is_down) =
            Default::default();
        Self {
            profile: Profile::new(name),
            species: index,
            lineage: species.default_lineage,
            combat: species.combat,
            hours_to_meal: species.diet.hours,
            room,
            role,
            extra_rooms: also,
            fusion_room,
            unfed_hours,
            is_scared,
            is_away,
            wounds,
            march,
            is_down,
        }
    }

    pub(crate) fn is_hungry(&self, content: &Content) -> bool {
        self.unfed_hours >= content.species[self.species].diet.hungry_after
    }

    /// Whether it takes one of a room's slots.
    pub(crate) fn is_assigned_to(&self, room: RoomId) -> bool {
        self.room == Some(room) || self.extra_rooms.contains(&room)
    }

    /// The role that it has now.
    pub(crate) fn acting_role(&self, content: &Content) -> Option<Index<kind::Role>> {
        self.march.and(content.warfare.as_ref()).and_then(|warfare| warfare.rallied).or(self.role)
    }

    /// Gives up its slot in one room. Without its own room it has no others.
    pub(crate) fn vacate(&mut self, room: RoomId) {
        if self.room == Some(room) {
            (self.room, self.role, self.extra_rooms) = Default::default();
        }
        self.extra_rooms.retain(|other| *other != room);
    }
}

impl WorldRef<'_> {
    /// The one limit that recruits, spawns, summons and splits all keep to.
    pub(crate) fn population_limit(self) -> usize {
        let chambers = self.rooms.iter().filter(|room| room.is_chamber(self.content));
        let slots: usize = chambers.map(|room| room.capacity(self.content)).sum();
        (slots + self.content.living.spare_beds).min(MAX_INHABITANTS)
    }

    pub(crate) fn has_free_bed(self) -> bool {
        self.inhabitants.len() < self.population_limit()
    }

    pub(crate) fn vacancies(self, room: usize) -> usize {
        self.rooms[room].capacity(self.content).saturating_sub(self.derived.occupancy.assigned(room))
    }

    /// The role of whoever is assigned to a room without one being named.
    pub(crate) fn usual_role(self, room: usize) -> Option<Index<kind::Role>> {
        self.content.rooms[self.rooms[room].kind].role.or(self.content.living.role)
    }
}
