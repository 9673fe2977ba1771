//! Rooms and hallways, the jobs done on them and the work done in them.

use arrayvec::ArrayVec;

use super::{ALTAR, Scene, holder::Profile};
use crate::{
    dungeon::{
        Task,
        content::{
            Content,
            research::Project,
            room::{MOST_UPGRADES, RoomKind, Upgrade},
            species::Species,
        },
        rules::rule::{Rule, Trigger},
    },
    kernel::{
        amount::{Amount, Percent},
        cost::Cost,
        name::Name,
        roster::Serial,
        shape::Footprint,
        table::Index,
        time::{Tick, Ticks},
    },
};

pub(crate) type RoomId = Serial<Room>;

/// In the order in which they were taken.
pub(crate) type Upgrades = ArrayVec<Index<Upgrade>, MOST_UPGRADES>;

/// A room, or a hallway, which is a room of the hallway's kind with a footprint of its own.
#[derive(Clone, Debug)]
pub(crate) struct Room {
    pub(crate) profile: Profile,
    pub(crate) kind: Index<RoomKind>,
    pub(crate) floor: u8,
    pub(crate) footprint: Footprint,
    /// What building it really cost, which is what a refund is a share of.
    pub(crate) paid: Cost,
    pub(crate) job: Option<Job>,
    pub(crate) upgrades: Upgrades,
    pub(crate) damage: Percent,
    pub(crate) has_priority: bool,
    /// What the player chose that it should spawn.
    pub(crate) brood: Option<Index<Species>>,
    /// As it was last sampled.
    pub(crate) fear: u8,
}

impl Room {
    pub(crate) fn new(name: Name, kind: Index<RoomKind>, floor: u8, footprint: Footprint) -> Self {
        Self {
            profile: Profile::new(name),
            kind,
            floor,
            footprint,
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
        !matches!(self.job, Some(Job { chore: Chore::Build { .. }, .. }))
    }

    pub(crate) fn is_coming_down(&self) -> bool {
        matches!(self.job, Some(Job { chore: Chore::Demolish, .. }))
    }

    pub(crate) fn is_hallway(&self, content: &Content) -> bool {
        self.kind == content.building.hallway
    }

    /// Whether rules count it as a room: it is finished, and no hallway.
    pub(crate) fn is_chamber(&self, content: &Content) -> bool {
        self.is_built() && !self.is_hallway(content)
    }

    /// How many can be assigned to it.
    pub(crate) fn capacity(&self, content: &Content) -> usize {
        let added: usize = self.upgrades.iter().map(|&upgrade| content.upgrades[upgrade].capacity).sum();
        if self.is_built() { content.rooms[self.kind].capacity + added } else { 0 }
    }

    /// How many tiers of upgrade it has taken.
    pub(crate) fn upgrade_tier(&self, content: &Content) -> usize {
        self.upgrades.iter().filter(|&&upgrade| !content.upgrades[upgrade].is_extra).count()
    }

    pub(crate) fn touches(&self, other: &Self) -> bool {
        self.floor == other.floor && self.footprint.distance_within(&other.footprint, 1) == Some(1)
    }
}

impl Scene<'_> {
    pub(crate) fn altar_level(self) -> usize {
        1 + self.rooms[ALTAR].upgrade_tier(self.content)
    }

    /// The Altar is never wrecked, so that its gift can't stop.
    pub(crate) fn is_wrecked(self, room: usize) -> bool {
        room != ALTAR && self.rooms[room].damage >= self.content.building.wrecked_at
    }

    /// When the cooldowns that began with a room of this kind are over, for its own kind and for its whole tier.
    pub(crate) fn cooldowns(self, (kind, began): (Index<RoomKind>, Tick)) -> [Tick; 2] {
        let kind = &self.content.rooms[kind];
        [kind.cooldown.max(kind.tier_cooldown), kind.tier_cooldown].map(|rest| began + rest.unwrap_or_default())
    }
}

/// Something that has been paid for and takes time.
#[derive(Clone, Debug)]
pub(crate) struct Job {
    pub(crate) chore: Chore,
    pub(crate) began: Tick,
    pub(crate) due: Tick,
    pub(crate) paid: Cost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Chore {
    /// If the room took its upgrades from a ruin: when that would have been gone.
    Build {
        ruin: Option<Tick>,
    },
    Upgrade(Index<Upgrade>),
    Repair,
    Demolish,
    Research(Index<Project>),
}

impl Chore {
    pub(crate) fn task(self, content: &Content) -> Task {
        match self {
            Self::Build { .. } => Task::Build,
            Self::Upgrade(upgrade) => Task::Upgrade(content.upgrades[upgrade].id),
            Self::Repair => Task::Repair,
            Self::Demolish => Task::Demolish,
            Self::Research(_) => Task::Research,
        }
    }
}

/// The upgrades of a demolished room, which pass to the next of its kind that is begun in time.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Ruin {
    pub(crate) until: Tick,
    pub(crate) kind: Index<RoomKind>,
    pub(crate) upgrades: Upgrades,
}

/// Progress on a rule with a `work` trigger. Like a stock it is settled lazily, and nothing is rounded.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Work {
    pub(crate) room: RoomId,
    pub(crate) rule: Index<Rule>,
    /// In ticks of one ordinary worker, as of `since`.
    done: Amount,
    since: Tick,
    /// Derived, like the rest.
    needed: Amount,
    pub(crate) pace: Amount,
    pub(crate) due: Tick,
}

impl Work {
    /// Nothing, unless the rule has a `work` trigger.
    pub(crate) fn new(room: RoomId, rule: Index<Rule>, done: Amount, now: Tick, content: &Content) -> Option<Self> {
        let Trigger::Work(ticks) = content.rules[rule].trigger else { return None };
        let needed = Amount::whole(ticks.0.into());
        let done = done.clamp(Amount::ZERO, needed);
        Some(Self { room, rule, done, since: now, needed, pace: Amount::ZERO, due: Tick::NEVER })
    }

    pub(crate) fn done(&self, now: Tick) -> Amount {
        (self.done + self.pace.times(now.since(self.since).0.into())).min(self.needed)
    }

    pub(crate) fn is_complete(&self, now: Tick) -> bool {
        self.done(now) == self.needed
    }

    pub(crate) fn progress(&self, now: Tick) -> Percent {
        Percent(Amount::product([self.done(now)], self.needed.floor() as u32))
    }

    pub(crate) fn start_over(&mut self, now: Tick) {
        (self.done, self.since) = (Amount::ZERO, now);
    }

    /// Work that is complete but could not take effect is tried again on the hour.
    pub(crate) fn set_pace(&mut self, pace: Amount, now: Tick, hour: Ticks) {
        (self.done, self.since, self.pace) = (self.done(now), now, pace);
        let left = (self.needed - self.done).millionths().unsigned_abs();
        self.due = match pace.millionths().unsigned_abs() {
            _ if left == 0 => now.boundary(hour, 1),
            0 => Tick::NEVER,
            pace => now + Ticks(u32::try_from(left.div_ceil(pace)).unwrap_or(u32::MAX)),
        };
    }
}
