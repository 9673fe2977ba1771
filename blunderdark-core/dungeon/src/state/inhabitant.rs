//! The creatures that live in the dungeon.

use blunderdark_kernel::{
    collections::{BitSet, EntityId, Named},
    content::Index,
    values::{Amount, Name},
};
use tinyvec::ArrayVec;

use super::holder::Subject;
use crate::{
    content::{Content, fighter::Combat, fusion::Lineage},
    ids::kind,
    state::{MAX_INHABITANTS, WorldRef, holder::Profile, room::RoomId},
};

pub(crate) type InhabitantId = EntityId<Inhabitant>;

/// The most rooms that one inhabitant works in besides its own.
pub(crate) const MAX_EXTRA_ROOMS: usize = 3;

/// One creature that lives in the dungeon.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Inhabitant {
    pub(crate) profile: Profile,
    pub(crate) species: Index<kind::Species>,
    /// The other species whose traits the inhabitant has inherited.
    pub(crate) lineage: Lineage,
    /// The base combat stats, before any modifiers.
    pub(crate) combat: Combat,
    /// The room that the inhabitant is assigned to, or `None` if it is idle.
    pub(crate) room: Option<RoomId>,
    /// The role in that room. An idle inhabitant has no role.
    pub(crate) role: Option<Index<kind::Role>>,
    /// The rooms that the inhabitant works in besides its own.
    pub(crate) extra_rooms: ArrayVec<[RoomId; MAX_EXTRA_ROOMS]>,
    /// The room whose fusion will use this inhabitant as a parent.
    pub(crate) fusion_room: Option<RoomId>,
    /// The number of hour boundaries until the next meal is due.
    pub(crate) hours_to_meal: u32,
    /// The number of hour boundaries at which a meal has been due and gone uneaten.
    pub(crate) unfed_hours: u32,
    /// Whether the inhabitant was scared when fear was last sampled.
    pub(crate) is_scared: bool,
    /// Whether a status has taken the inhabitant out of the dungeon. This is derived from its statuses.
    pub(crate) is_away: bool,
    /// The damage taken in the current invasion. It is zero in peacetime.
    pub(crate) wounds: Amount,
    /// The inhabitant's position, if it has left its post during an invasion.
    pub(crate) march: Option<March>,
    /// True only while the inhabitant's `defeat` or `death` rules are running, and so never between moments.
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
    /// Creates an inhabitant that is idle and has just eaten.
    pub(crate) fn new(name: Name, index: Index<kind::Species>, content: &Content) -> Self {
        let species = &content.species[index];
        let (room, role, extra_rooms, fusion_room, unfed_hours, is_scared, is_away, wounds, march, is_down) =
            Default::default();
        Self {
            profile: Profile::new(name),
            species: index,
            lineage: species.default_lineage,
            combat: species.combat,
            hours_to_meal: species.diet.hours,
            room,
            role,
            extra_rooms,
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

    /// Whether the inhabitant takes one of a room's slots.
    pub(crate) fn is_assigned_to(&self, room: RoomId) -> bool {
        self.room == Some(room) || self.extra_rooms.contains(&room)
    }

    /// Returns the role that applies now: the game data's role for rallied defenders while marching, or else its own.
    pub(crate) fn acting_role(&self, content: &Content) -> Option<Index<kind::Role>> {
        self.march.and(content.warfare.as_ref()).and_then(|warfare| warfare.rallied).or(self.role)
    }

    /// Gives up the inhabitant's slot in a room. Leaving its own room also clears its role and its extra rooms.
    pub(crate) fn vacate(&mut self, room: RoomId) {
        if self.room == Some(room) {
            (self.room, self.role, self.extra_rooms) = Default::default();
        }
        self.extra_rooms.retain(|other| *other != room);
    }
}

impl WorldRef<'_> {
    /// Returns the most inhabitants that the dungeon can hold now. Recruits, spawns, summons and splits all obey it.
    pub(crate) fn population_limit(self) -> usize {
        (self.derived.slots.in_chambers() + self.content.living.spare_beds).min(MAX_INHABITANTS)
    }

    pub(crate) fn has_free_bed(self) -> bool {
        let (count, limit) = (self.inhabitants.len(), self.population_limit());
        count < limit || count < MAX_INHABITANTS && count - self.count_bedless() < limit
    }

    fn count_bedless(self) -> usize {
        let has = |who: usize, entry| {
            self.inhabitants[who].profile.may_have(entry) && self.entries(Subject::Inhabitant(who)).contains(&entry)
        };
        let holders = |&entry| (0..self.inhabitants.len()).filter(move |&who| has(who, entry));
        BitSet::from_iter(self.derived.in_use.bedless.iter().flat_map(holders)).iter().count()
    }

    /// Whether there is space for a newcomer that has this status.
    pub(crate) fn can_house(self, status: Option<Index<kind::Status>>) -> bool {
        let is_bedless = status.is_some_and(|it| self.content.statuses[it].is_bedless);
        if is_bedless { self.inhabitants.len() < MAX_INHABITANTS } else { self.has_free_bed() }
    }

    #[inline]
    pub(crate) fn vacancies(self, room: usize) -> usize {
        self.derived.slots.in_room(room).saturating_sub(self.derived.occupancy.assigned(room))
    }

    /// Returns the role that an inhabitant gets in this room if the command names none.
    pub(crate) fn usual_role(self, room: usize) -> Option<Index<kind::Role>> {
        self.content.rooms[self.rooms[room].kind].role.or(self.content.living.role)
    }
}
