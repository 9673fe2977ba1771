//! Rooms and hallways, and the timed jobs that build and change them.

use alloc::boxed::Box;

use blunderdark_kernel::{
    collections::{EntityId, Named},
    content::{Cost, Index},
    values::{Footprint, Name, Percent, Tick},
};
use tinyvec::ArrayVec;

use crate::{
    Task,
    content::{Content, room::MAX_UPGRADES},
    ids::kind,
    state::{ALTAR, WorldRef, holder::Profile},
};

pub(crate) type RoomId = EntityId<Room>;

/// A room's upgrades and features, in the order in which it took them.
pub(crate) type Upgrades = ArrayVec<[Index<kind::Upgrade>; MAX_UPGRADES]>;

/// A room; a hallway, which is a room of the hallway's kind with a footprint of its own; or a link, which has a door
/// to a room on each of two floors.
#[derive(Debug)]
pub(crate) struct Room {
    pub(crate) profile: Profile,
    pub(crate) kind: Index<kind::Room>,
    pub(crate) floor: u8,
    pub(crate) footprint: Footprint,
    /// Whether the room is a link, which is derived from its kind. A link takes no tiles and has no neighbours.
    pub(crate) is_link: bool,
    /// What was actually paid to build the room. A refund is a share of this.
    pub(crate) paid: Cost,
    /// The job under way on the room. It is boxed because few rooms have one at any time.
    pub(crate) job: Option<Box<Job>>,
    pub(crate) upgrades: Upgrades,
    pub(crate) damage: Percent,
    pub(crate) has_priority: bool,
    /// The species that the player chose for the room to spawn.
    pub(crate) brood: Option<Index<kind::Species>>,
    /// The level of fear in the room when fear was last sampled.
    pub(crate) fear: u8,
}

/// This is written by hand because `#[derive(Clone)]` would copy the fields one at a time.
impl Clone for Room {
    #[inline]
    fn clone(&self) -> Self {
        Self { job: self.job.clone(), ..*self }
    }
}

impl Named for Room {
    fn name(&self) -> &Name {
        &self.profile.name
    }
}

impl Room {
    pub(crate) fn new(name: Name, kind: Index<kind::Room>, floor: u8, footprint: Footprint, content: &Content) -> Self {
        Self {
            profile: Profile::new(name),
            kind,
            floor,
            footprint,
            is_link: content.rooms[kind].link.is_some(),
            paid: Cost::default(),
            job: None,
            upgrades: Upgrades::new(),
            damage: Percent::ZERO,
            has_priority: false,
            brood: None,
            fear: 0,
        }
    }

    pub(crate) fn is_built(&self) -> bool {
        !matches!(self.job.as_deref(), Some(Job { kind: JobKind::Build { .. }, .. }))
    }

    pub(crate) fn is_coming_down(&self) -> bool {
        matches!(self.job.as_deref(), Some(Job { kind: JobKind::Demolish, .. }))
    }

    pub(crate) fn is_hallway(&self, content: &Content) -> bool {
        self.kind == content.building.hallway
    }

    /// Whether rules count it as a room: it is finished, and neither a hallway nor a link.
    pub(crate) fn is_chamber(&self, content: &Content) -> bool {
        self.is_built() && !self.is_hallway(content) && !self.is_link
    }

    /// Whether a path can lead through the room. A wrecked room can still be walked through, but a wrecked link can't.
    pub(crate) fn is_passable(&self, content: &Content) -> bool {
        self.is_built() && !(self.is_link && self.damage >= content.building.wrecked_at)
    }

    /// Lists the room's upgrades and features, including one that is under way.
    pub(crate) fn upgrades_with_pending(&self) -> impl Iterator<Item = Index<kind::Upgrade>> {
        let begun = if let Some(Job { kind: JobKind::Upgrade(upgrade), .. }) = self.job.as_deref() {
            Some(*upgrade)
        } else {
            None
        };
        self.upgrades.iter().copied().chain(begun)
    }

    /// Returns the distance to another room in floors and then in tiles, as a key for sorting by nearness.
    pub(crate) fn distance_to(&self, other: &Self) -> (u8, u32) {
        (self.floor.abs_diff(other.floor), self.footprint.distance(&other.footprint))
    }

    /// Returns how many inhabitants can be assigned to the room, which is 0 until it is built.
    pub(crate) fn capacity(&self, content: &Content) -> usize {
        let added: isize = self.upgrades.iter().map(|&upgrade| content.upgrades[upgrade].capacity).sum();
        if self.is_built() { content.rooms[self.kind].capacity.saturating_add_signed(added) } else { 0 }
    }

    /// Returns how many tiers of upgrade the room has taken. Extra upgrades don't count.
    pub(crate) fn upgrade_tier(&self, content: &Content) -> usize {
        self.upgrades.iter().filter(|&&upgrade| !content.upgrades[upgrade].is_extra).count()
    }

    /// Whether two rooms share an edge.
    pub(crate) fn touches(&self, other: &Self) -> bool {
        self.floor == other.floor
            && !self.is_link
            && !other.is_link
            && self.footprint.distance_within(&other.footprint, 1) == Some(1)
    }
}

impl<'a> WorldRef<'a> {
    pub(crate) fn altar_level(self) -> usize {
        1 + self.rooms[ALTAR].upgrade_tier(self.content)
    }

    /// Whether a room is too damaged to work.
    pub(crate) fn is_wrecked(self, room: usize) -> bool {
        self.rooms[room].damage >= self.content.building.wrecked_at
    }

    /// Given the kind and starting tick of a build, returns when its cooldowns end: first for that kind, and then for
    /// its whole tier.
    pub(crate) fn cooldowns(self, (kind, began): (Index<kind::Room>, Tick)) -> [Tick; 2] {
        let kind = &self.content.rooms[kind];
        [kind.cooldown.max(kind.tier_cooldown), kind.tier_cooldown].map(|rest| began + rest.unwrap_or_default())
    }

    /// Whether a room can be worked in, and can use its triggered rules.
    pub(crate) fn is_working(self, room: usize) -> bool {
        self.derived.layout.is_connected(room) && !self.rooms[room].is_coming_down() && !self.is_wrecked(room)
    }

    pub(crate) fn terrains(&self, floor: u8) -> &[Index<kind::Terrain>] {
        self.floors.get(usize::from(floor).wrapping_sub(1)).map_or(&[], |terrains| terrains)
    }

    pub(crate) fn job_at(self, site: JobSite) -> Option<&'a Job> {
        match site {
            JobSite::Room(room) => self.state.rooms[room].job.as_deref(),
            JobSite::Research => self.state.research_job.as_deref(),
            JobSite::Dig => self.state.dig_job.as_deref(),
        }
    }

    pub(crate) fn room_name(self, id: RoomId) -> Option<Name> {
        self.rooms.find(id).map(|room| room.profile.name)
    }
}

/// Where a job is done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum JobSite {
    Room(usize),
    Research,
    Dig,
}

/// Something that has been paid for and takes time.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Job {
    pub(crate) kind: JobKind,
    pub(crate) began: Tick,
    pub(crate) due: Tick,
    pub(crate) paid: Cost,
}

/// What a job does when it ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum JobKind {
    /// Finishes a room. If the room inherited the upgrades of a ruin, `ruin` is the tick at which that ruin would have
    /// expired.
    Build {
        ruin: Option<Tick>,
    },
    Upgrade(Index<kind::Upgrade>),
    Repair,
    Demolish,
    Research(Index<kind::Project>),
    Dig,
    /// Creates a hybrid. Its name is reserved when the fusion begins.
    Fuse {
        species: Index<kind::Species>,
        name: Name,
    },
}

impl JobKind {
    /// Returns the public description of the job, for events and reports.
    pub(crate) fn task(self, content: &Content) -> Task {
        match self {
            Self::Build { .. } => Task::Build,
            Self::Upgrade(it) if content.upgrades[it].feature.is_some() => Task::Install(content.upgrades[it].id),
            Self::Dig => Task::Dig,
            Self::Fuse { species, .. } => Task::Fuse(content.ids.species[species]),
            Self::Upgrade(upgrade) => Task::Upgrade(content.upgrades[upgrade].id),
            Self::Repair => Task::Repair,
            Self::Demolish => Task::Demolish,
            Self::Research(_) => Task::Research,
        }
    }
}

/// The upgrades of a demolished room. They pass to the next room of its kind that is begun before `until`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Ruin {
    pub(crate) until: Tick,
    pub(crate) kind: Index<kind::Room>,
    pub(crate) upgrades: Upgrades,
}
