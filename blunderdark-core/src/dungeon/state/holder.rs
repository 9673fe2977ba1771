//! The three things that hold rules: the dungeon, a room and an inhabitant.

use arrayvec::ArrayVec;

use super::{Scene, World, inhabitant::InhabitantId, room::RoomId};
use crate::{
    dungeon::{
        content::{floor::MOST_TERRAINS, fusion::MOST_ANCESTORS, room::MOST_UPGRADES, status::Status},
        rules::{
            aspect::Aspect,
            rule::{Rule, Switch},
            tags::Tags,
        },
    },
    kernel::{name::Name, table::Index, time::Tick},
};

/// The most statuses that one holder has at once. It takes no more until one ends.
pub(crate) const MOST_STATUSES: usize = 16;

/// The most aspects of a room, which can have more than an inhabitant.
const MOST_ASPECTS: usize = 1 + MOST_UPGRADES + MOST_TERRAINS + MOST_STATUSES;
const _: () = assert!(5 + MOST_ANCESTORS + MOST_STATUSES <= MOST_ASPECTS);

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
    /// In order.
    pub(crate) statuses: ArrayVec<Held, MOST_STATUSES>,
    /// Derived.
    pub(crate) aspects: ArrayVec<Index<Aspect>, MOST_ASPECTS>,
    /// Derived.
    pub(crate) tags: Tags,
}

/// A status that something has.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Held {
    pub(crate) status: Index<Status>,
    pub(crate) stacks: u8,
    pub(crate) until: Tick,
}

impl Profile {
    pub(crate) fn new(name: Name) -> Self {
        Self { name, statuses: ArrayVec::new(), aspects: ArrayVec::new(), tags: Tags::NONE }
    }

    pub(crate) fn held(&self, status: Index<Status>) -> Option<Held> {
        self.statuses.iter().copied().find(|held| held.status == status)
    }

    /// Gives a status, or one more stack of it up to `most`, and moves its end. Says whether anything was gained.
    pub(crate) fn give(&mut self, status: Index<Status>, until: Tick, most: u8) -> bool {
        match self.statuses.binary_search_by_key(&status, |held| held.status) {
            Ok(place) => {
                let (held, is_gained) = (self.statuses[place], self.statuses[place].stacks < most);
                self.statuses[place] = Held { until, stacks: held.stacks + u8::from(is_gained), ..held };
                is_gained
            }
            Err(place) => self.statuses.try_insert(place, Held { status, stacks: 1, until }).is_ok(),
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

    /// The room that the subject is, or is in.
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
        let aspect = self.content.rules[rule].aspect;
        self.aspects(subject).contains(&aspect) && self.is_in_force(subject, aspect)
    }

    /// One who is away keeps all its aspects, but only those that took it away are in force.
    pub(crate) fn is_in_force(self, subject: Subject, aspect: Index<Aspect>) -> bool {
        let is_away = matches!(subject, Subject::Inhabitant(_)) && self.tags(subject).meets(Tags::AWAY);
        !is_away || self.content.aspects[aspect].status.is_some_and(|status| self.content.statuses[status].is_away)
    }

    /// The rules that a holder has in force.
    pub(crate) fn rules_in_force(self, subject: Subject) -> impl Iterator<Item = Index<Rule>> {
        self.content
            .rules_of(self.world.aspects(subject))
            .filter(move |&rule| self.is_in_force(subject, self.content.rules[rule].aspect))
    }

    /// A rule with no switch is always on.
    pub(crate) fn is_switched_on(self, subject: Subject, rule: Index<Rule>) -> bool {
        let is_flipped = || self.memory.get(self.holder(subject), rule).flipped;
        self.content.rules[rule].switch.is_none_or(|switch| (switch == Switch::On) != is_flipped())
    }
}
