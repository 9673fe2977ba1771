//! The three things that hold rules: the dungeon, a room and an inhabitant.

use alloc::vec::Vec;

use blunderdark_kernel::{
    content::Index,
    simulation::SortKey,
    values::{Name, Tick},
};
use tinyvec::ArrayVec;

use super::{MOST_ROOMS, Scene, World, inhabitant::InhabitantId, room::RoomId};
use crate::{
    content::{Content, floor::MOST_TERRAINS, fusion::MOST_ANCESTORS, room::MOST_UPGRADES, status::Status},
    rules::{
        aspect::Aspect,
        rule::{Rule, Switch},
        stat::{Reads, Stats},
        tags::{Bearer, Tags},
    },
};

/// The most statuses that one holder has at once. It takes no more until one ends.
pub(crate) const MOST_STATUSES: usize = 16;

/// A room has a kind, upgrades, terrains and statuses.
const MOST_ASPECTS: usize = 1 + MOST_UPGRADES + MOST_TERRAINS + MOST_STATUSES;
// An inhabitant has a species, ancestors, two states, statuses, a role and what all have in common.
const _: () = assert!(1 + MOST_ANCESTORS + 2 + MOST_STATUSES + 2 <= MOST_ASPECTS);

/// Those of a room or an inhabitant.
pub(crate) type Aspects = ArrayVec<[Index<Aspect>; MOST_ASPECTS]>;

/// A holder, for as long as the state is in memory. One that has gone is not found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Holder {
    #[default]
    Dungeon,
    Room(RoomId),
    Inhabitant(InhabitantId),
}

impl Holder {
    pub(crate) fn bearer(self) -> Bearer {
        match self {
            Self::Dungeon => Bearer::Dungeon,
            Self::Room(_) => Bearer::Room,
            Self::Inhabitant(_) => Bearer::Inhabitant,
        }
    }
}

impl SortKey for Holder {
    #[inline]
    fn to_key(self) -> u64 {
        match self {
            Self::Dungeon => 0,
            Self::Room(id) => 1 << 32 | id.to_key(),
            Self::Inhabitant(id) => 2 << 32 | id.to_key(),
        }
    }

    #[inline]
    fn from_key(rank: u64) -> Self {
        match rank >> 32 {
            0 => Self::Dungeon,
            1 => Self::Room(SortKey::from_key(rank)),
            _ => Self::Inhabitant(SortKey::from_key(rank)),
        }
    }
}

/// A holder by its place in the roster, which is quicker but holds only until something is removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Subject {
    Dungeon,
    Room(usize),
    Inhabitant(usize),
}

impl Subject {
    /// The same in less room, and in the same order.
    #[inline]
    pub(crate) fn number(self) -> u16 {
        match self {
            Self::Dungeon => 0,
            Self::Room(room) => 1 + room as u16,
            Self::Inhabitant(who) => (1 + MOST_ROOMS + who) as u16,
        }
    }

    #[inline]
    pub(crate) fn numbered(number: u16) -> Self {
        match usize::from(number).checked_sub(1) {
            None => Self::Dungeon,
            Some(room @ ..MOST_ROOMS) => Self::Room(room),
            Some(place) => Self::Inhabitant(place - MOST_ROOMS),
        }
    }

    pub(crate) fn bearer(self) -> Bearer {
        match self {
            Self::Dungeon => Bearer::Dungeon,
            Self::Room(_) => Bearer::Room,
            Self::Inhabitant(_) => Bearer::Inhabitant,
        }
    }
}

/// What rooms and inhabitants have in common.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Profile {
    pub(crate) name: Name,

    /// Derived, like all that follows. If they fill this, they are all in [`Derived::crowded`](crate::derived::Derived).
    pub(crate) aspects: ArrayVec<[Index<Aspect>; 15]>,
    pub(crate) tags: Tags,
    /// The occasions on which its rules land on others.
    pub(crate) shares: Reads,
    /// Those that its rules modify.
    pub(crate) stats: Stats,
}

/// How something has a status.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Held {
    pub(crate) stacks: u8,
    pub(crate) until: Tick,
}

impl Profile {
    pub(crate) fn new(name: Name) -> Self {
        let (aspects, tags, shares, stats) = Default::default();
        Self { name, aspects, tags, shares, stats }
    }

    /// Adds all that follows from having an aspect.
    #[inline]
    pub(crate) fn include(&mut self, Aspect { tags, clauses, .. }: &Aspect) {
        (self.tags, self.shares, self.stats) =
            (self.tags | *tags, self.shares | clauses.shares, self.stats | clauses.stats);
    }

    /// It is right whenever it says no. Eight places are compared, used or not, since that takes one stroke.
    #[inline]
    fn may_have(&self, aspect: Index<Aspect>) -> bool {
        let first = self.aspects.as_inner()[..8].iter().fold(false, |is_found, &it| is_found | (it == aspect));
        first || self.aspects.len() > 8
    }
}

impl World {
    #[inline]
    pub(crate) fn locate(&self, holder: Holder) -> Option<Subject> {
        match holder {
            Holder::Dungeon => Some(Subject::Dungeon),
            Holder::Room(id) => self.rooms.index_of(id).map(Subject::Room),
            Holder::Inhabitant(id) => self.inhabitants.index_of(id).map(Subject::Inhabitant),
        }
    }

    #[inline]
    pub(crate) fn holder(&self, subject: Subject) -> Holder {
        match subject {
            Subject::Dungeon => Holder::Dungeon,
            Subject::Room(room) => Holder::Room(self.rooms.id_at(room)),
            Subject::Inhabitant(who) => Holder::Inhabitant(self.inhabitants.id_at(who)),
        }
    }

    /// The dungeon, then the rooms and then the inhabitants, oldest first.
    pub(crate) fn subjects(&self) -> impl Iterator<Item = Subject> + Clone + use<> {
        let rooms = self.rooms.len();
        (0..1 + rooms + self.inhabitants.len()).map(move |nth| match nth.checked_sub(1) {
            None => Subject::Dungeon,
            Some(room) if room < rooms => Subject::Room(room),
            Some(place) => Subject::Inhabitant(place - rooms),
        })
    }

    /// Those of one sort.
    #[inline]
    pub(crate) fn every(&self, bearer: Bearer) -> impl Iterator<Item = Subject> + use<> {
        let count = match bearer {
            Bearer::Dungeon => 1,
            Bearer::Room => self.rooms.len(),
            Bearer::Inhabitant => self.inhabitants.len(),
        };
        (0..count).map(move |place| match bearer {
            Bearer::Dungeon => Subject::Dungeon,
            Bearer::Room => Subject::Room(place),
            Bearer::Inhabitant => Subject::Inhabitant(place),
        })
    }

    #[inline]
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

    #[inline]
    pub(crate) fn held(&self, subject: Subject, status: Index<Status>) -> Option<Held> {
        self.statuses.find(self.holder(subject), status)
    }

    /// Gives a status, or one more stack of it up to its most, and moves its end. Says whether anything was gained.
    pub(crate) fn give(&mut self, subject: Subject, index: Index<Status>, until: Tick, content: &Content) -> bool {
        let (holder, status) = (self.holder(subject), &content.statuses[index]);
        let is_full = || self.statuses.of(holder).len() == MOST_STATUSES && self.held(subject, index).is_none();
        // Until it is restated, a holder that is being set up has no aspects to judge by.
        let is_roomy = self.profile(subject).is_some_and(|it| !it.aspects.is_empty() && !it.aspects.is_full());
        if !is_roomy && is_full() || subject == Subject::Dungeon {
            return false;
        }
        let held = self.statuses.entry(holder, index);
        let is_gained = held.stacks < status.stacks;
        *held = Held { stacks: held.stacks + u8::from(is_gained), until };
        if let Subject::Inhabitant(who) = subject {
            self.inhabitants[who].is_away |= status.is_away;
        }
        is_gained
    }

    /// Says whether it had the status.
    pub(crate) fn take_away(&mut self, subject: Subject, index: Index<Status>, content: &Content) -> bool {
        let holder = self.holder(subject);
        let had_it = self.statuses.remove(holder, index).is_some();
        if let (Subject::Inhabitant(who), true) = (subject, content.statuses[index].is_away) {
            self.inhabitants[who].is_away = self.statuses.of(holder).any(|it| content.statuses[it.0].is_away);
        }
        had_it
    }

    /// Drops all that is kept for a holder that is going.
    pub(crate) fn forget(&mut self, holder: Holder) {
        self.memory.remove_holder(holder);
        self.statuses.remove_holder(holder);
        self.derived.crowded.remove(&holder);
    }

    pub(crate) fn name(&self, subject: Subject) -> Option<Name> {
        self.profile(subject).map(|profile| profile.name)
    }

    pub(crate) fn find(&self, name: &Name) -> Option<Subject> {
        self.rooms
            .index_by_name(name)
            .map(Subject::Room)
            .or_else(|| self.inhabitants.index_by_name(name).map(Subject::Inhabitant))
    }

    #[inline]
    pub(crate) fn aspects(&self, subject: Subject) -> &[Index<Aspect>] {
        match self.profile(subject) {
            None => &self.derived.aspects,
            Some(profile) if profile.aspects.is_full() => self.crowded_aspects(subject),
            Some(profile) => &profile.aspects,
        }
    }

    #[cold]
    fn crowded_aspects(&self, subject: Subject) -> &[Index<Aspect>] {
        self.derived.crowded.get(&self.holder(subject)).map_or(&[], |aspects| aspects)
    }

    #[inline]
    pub(crate) fn tags(&self, subject: Subject) -> Tags {
        self.profile(subject).map_or(Tags::NONE, |profile| profile.tags)
    }

    /// The room that the subject is, or is in.
    #[inline]
    pub(crate) fn room_of(&self, subject: Subject) -> Option<usize> {
        match subject {
            Subject::Dungeon => None,
            Subject::Room(room) => Some(room),
            Subject::Inhabitant(who) => self.derived.roll.post(who),
        }
    }
}

impl Scene<'_> {
    /// All that have an aspect, oldest first.
    pub(crate) fn holders_of(self, aspect: Index<Aspect>) -> Vec<Subject> {
        let mut holders = Vec::with_capacity(32);
        let mut look = |subject, profile: Option<&Profile>| {
            if profile.is_none_or(|it| it.may_have(aspect)) && self.aspects(subject).contains(&aspect) {
                holders.push(subject);
            }
        };
        match self.content.aspects[aspect].bearer {
            _ if !self.derived.in_play.has(aspect) => {}
            Bearer::Dungeon => look(Subject::Dungeon, None),
            Bearer::Room => (0..).zip(&*self.rooms).for_each(|(at, it)| look(Subject::Room(at), Some(&it.profile))),
            Bearer::Inhabitant => {
                (0..).zip(&*self.inhabitants).for_each(|(at, it)| look(Subject::Inhabitant(at), Some(&it.profile)))
            }
        }
        holders
    }

    #[inline]
    pub(crate) fn has_rule(self, subject: Subject, rule: Index<Rule>) -> bool {
        let aspect = self.content.rules[rule].aspect;
        self.aspects(subject).contains(&aspect) && self.is_in_force(subject, aspect)
    }

    /// One who is away keeps all its aspects, but only those that took it away are in force.
    #[inline]
    pub(crate) fn is_in_force(self, subject: Subject, aspect: Index<Aspect>) -> bool {
        let is_away = matches!(subject, Subject::Inhabitant(_)) && self.tags(subject).intersects(Tags::AWAY);
        !is_away || self.content.aspects[aspect].status.is_some_and(|status| self.content.statuses[status].is_away)
    }

    /// The rules that a holder has in force.
    pub(crate) fn rules_in_force(self, subject: Subject) -> impl Iterator<Item = Index<Rule>> {
        self.content
            .rules_of(self.world.aspects(subject))
            .filter(move |&rule| self.is_in_force(subject, self.content.rules[rule].aspect))
    }

    /// A rule with no switch is always on.
    #[inline]
    pub(crate) fn is_switched_on(self, subject: Subject, rule: Index<Rule>) -> bool {
        let is_flipped = || self.memory.get(self.holder(subject), rule).flipped;
        self.content.rules[rule].switch.is_none_or(|switch| (switch == Switch::On) != is_flipped())
    }
}
