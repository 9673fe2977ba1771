//! The three things that hold rules: the dungeon, a room and an inhabitant.

use arrayvec::ArrayVec;

use super::{Scene, World, inhabitant::InhabitantId, room::RoomId};
use crate::{
    dungeon::{
        content::{room::MOST_UPGRADES, status::Status},
        rules::{
            aspect::Aspect,
            rule::{Rule, Switch},
            tags::Tags,
        },
    },
    kernel::{name::Name, table::Index, time::Tick},
};

/// The most statuses that one holder has at once. It takes no more until one ends.
pub(crate) const MOST_STATUSES: usize = 12;

/// A holder, for as long as the state is in memory. One that has gone is not found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Holder {
    Dungeon,
    Room(RoomId),
    Inhabitant(InhabitantId),
}

/// A holder by its place in the roster, which is quicker but holds only until something is removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    Dungeon,
    Room(usize),
    Inhabitant(usize),
}

/// What rooms and inhabitants have in common.
#[derive(Clone, Debug)]
pub(crate) struct Profile {
    pub(crate) name: Name,
    /// In order, each with its end.
    pub(crate) statuses: ArrayVec<(Index<Status>, Tick), MOST_STATUSES>,
    /// Derived.
    pub(crate) aspects: ArrayVec<Index<Aspect>, { 1 + MOST_UPGRADES + MOST_STATUSES }>,
    /// Derived.
    pub(crate) tags: Tags,
}

impl Profile {
    pub(crate) fn new(name: Name) -> Self {
        Self { name, statuses: ArrayVec::new(), aspects: ArrayVec::new(), tags: Tags::NONE }
    }

    /// Gives a status or moves its end. Says whether it was gained.
    pub(crate) fn give(&mut self, status: Index<Status>, until: Tick) -> bool {
        match self.statuses.binary_search_by_key(&status, |&(status, _)| status) {
            Ok(place) => {
                self.statuses[place].1 = until;
                false
            }
            Err(place) => self.statuses.try_insert(place, (status, until)).is_ok(),
        }
    }
}

impl World {
    pub(crate) fn locate(&self, holder: Holder) -> Option<Subject> {
        match holder {
            Holder::Dungeon => Some(Subject::Dungeon),
            Holder::Room(id) => self.rooms.place(id).map(Subject::Room),
            Holder::Inhabitant(id) => self.inhabitants.place(id).map(Subject::Inhabitant),
        }
    }

    pub(crate) fn holder(&self, subject: Subject) -> Holder {
        match subject {
            Subject::Dungeon => Holder::Dungeon,
            Subject::Room(room) => Holder::Room(self.rooms.serial(room)),
            Subject::Inhabitant(who) => Holder::Inhabitant(self.inhabitants.serial(who)),
        }
    }

    /// The dungeon, then the rooms and then the inhabitants, oldest first.
    pub(crate) fn subjects(&self) -> impl Iterator<Item = Subject> + Clone + use<> {
        let rooms = (0..self.rooms.len()).map(Subject::Room);
        core::iter::once(Subject::Dungeon).chain(rooms).chain((0..self.inhabitants.len()).map(Subject::Inhabitant))
    }

    pub(crate) fn profile(&self, subject: Subject) -> Option<&Profile> {
        match subject {
            Subject::Dungeon => None,
            Subject::Room(room) => Some(&self.rooms[room].profile),
            Subject::Inhabitant(who) => Some(&self.inhabitants[who].profile),
        }
    }

    pub(crate) fn profile_mut(&mut self, subject: Subject) -> Option<&mut Profile> {
        match subject {
            Subject::Dungeon => None,
            Subject::Room(room) => Some(&mut self.rooms[room].profile),
            Subject::Inhabitant(who) => Some(&mut self.inhabitants[who].profile),
        }
    }

    pub(crate) fn name(&self, subject: Subject) -> Option<Name> {
        self.profile(subject).map(|profile| profile.name)
    }

    pub(crate) fn find(&self, name: &Name) -> Option<Subject> {
        self.subjects().find(|&subject| self.profile(subject).is_some_and(|profile| profile.name == *name))
    }

    pub(crate) fn aspects(&self, subject: Subject) -> &[Index<Aspect>] {
        self.profile(subject).map_or(&self.derived.aspects, |profile| &profile.aspects)
    }

    pub(crate) fn tags(&self, subject: Subject) -> Tags {
        self.profile(subject).map_or(Tags::NONE, |profile| profile.tags)
    }

    /// The room that the subject is, or is assigned to.
    pub(crate) fn room_of(&self, subject: Subject) -> Option<usize> {
        match subject {
            Subject::Dungeon => None,
            Subject::Room(room) => Some(room),
            Subject::Inhabitant(who) => self.derived.layout.post(who),
        }
    }
}

impl Scene<'_> {
    pub(crate) fn has_rule(self, subject: Subject, rule: Index<Rule>) -> bool {
        self.aspects(subject).contains(&self.content.rules[rule].aspect)
    }

    /// A rule with no switch is always on.
    pub(crate) fn is_switched_on(self, subject: Subject, rule: Index<Rule>) -> bool {
        let is_flipped = || self.memory.get(self.holder(subject), rule).flipped;
        self.content.rules[rule].switch.is_none_or(|switch| (switch == Switch::On) != is_flipped())
    }
}
