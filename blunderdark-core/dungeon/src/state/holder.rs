//! The three things that hold rules: the dungeon, a room and an inhabitant.

use blunderdark_kernel::{content::Index, simulation::SortKey, values::Name};
use tinyvec::ArrayVec;

use crate::{
    content::{floor::MAX_TERRAINS, fusion::MAX_ANCESTORS, room::MAX_UPGRADES},
    rules::{
        entry::Entry,
        rule::{Rule, Switch},
        stat::{Occasions, StatFilter},
        tags::{HolderKind, Tags},
    },
    state::{MAX_ROOMS, World, WorldRef, inhabitant::InhabitantId, room::RoomId, status::MAX_STATUSES},
};

/// The most entries that one holder can have. The worst case is a room: its kind, upgrades, terrains and statuses.
const MAX_HELD_ENTRIES: usize = 1 + MAX_UPGRADES + MAX_TERRAINS + MAX_STATUSES;
// An inhabitant has a species, ancestors, two states (scared and hungry), statuses, a role and the entry that all
// inhabitants share.
const _: () = assert!(1 + MAX_ANCESTORS + 2 + MAX_STATUSES + 2 <= MAX_HELD_ENTRIES);

/// The entries of a room or an inhabitant.
pub(crate) type EntryList = ArrayVec<[Index<Entry>; MAX_HELD_ENTRIES]>;

/// A stable reference to a holder, by id. It stays valid when others are removed, but is not saved. [`World::locate`]
/// returns `None` for a holder that is gone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Holder {
    #[default]
    Dungeon,
    Room(RoomId),
    Inhabitant(InhabitantId),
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
    fn from_key(key: u64) -> Self {
        match key >> 32 {
            0 => Self::Dungeon,
            1 => Self::Room(SortKey::from_key(key)),
            _ => Self::Inhabitant(SortKey::from_key(key)),
        }
    }
}

/// A holder by its index, which is quicker than its id but is valid only until something is removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Subject {
    Dungeon,
    Room(usize),
    Inhabitant(usize),
}

impl Subject {
    /// Packs the subject into 16 bits. Packed subjects sort in the same order as unpacked ones.
    #[inline]
    pub(crate) fn pack(self) -> u16 {
        match self {
            Self::Dungeon => 0,
            Self::Room(room) => 1 + room as u16,
            Self::Inhabitant(who) => (1 + MAX_ROOMS + who) as u16,
        }
    }

    #[inline]
    pub(crate) fn unpack(packed: u16) -> Self {
        match usize::from(packed).checked_sub(1) {
            None => Self::Dungeon,
            Some(room @ ..MAX_ROOMS) => Self::Room(room),
            Some(index) => Self::Inhabitant(index - MAX_ROOMS),
        }
    }

    pub(crate) fn holder_kind(self) -> HolderKind {
        match self {
            Self::Dungeon => HolderKind::Dungeon,
            Self::Room(_) => HolderKind::Room,
            Self::Inhabitant(_) => HolderKind::Inhabitant,
        }
    }
}

/// The part that rooms and inhabitants have in common: a name, and the derived fields that rules read.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Profile {
    pub(crate) name: Name,
    /// The holder's entries. This field and those below it are derived. If this list is full, the complete list is in
    /// [`Derived::overflow_entries`](crate::derived::Derived::overflow_entries).
    pub(crate) entries: ArrayVec<[Index<Entry>; 15]>,
    pub(crate) tags: Tags,
    /// The occasions on which the holder's rules apply to other subjects.
    pub(crate) shared_occasions: Occasions,
    /// A superset of the stats that the holder's rules modify.
    pub(crate) stat_filter: StatFilter,
}

impl Profile {
    pub(crate) fn new(name: Name) -> Self {
        let (entries, tags, shared_occasions, stat_filter) = Default::default();
        Self { name, entries, tags, shared_occasions, stat_filter }
    }

    /// Adds an entry's tags, shared occasions and stats to the profile. It does not add the entry to `entries`.
    #[inline]
    pub(crate) fn include(&mut self, Entry { tags, clauses, .. }: &Entry) {
        (self.tags, self.shared_occasions, self.stat_filter) = (
            self.tags | *tags,
            self.shared_occasions | clauses.shared_occasions,
            self.stat_filter | clauses.stat_filter,
        );
    }

    /// A fast test for an entry, with false positives but no false negatives. It compares the first eight slots whether
    /// or not they are in use, because that can be done in one vector comparison.
    #[inline]
    pub(super) fn may_have(&self, entry: Index<Entry>) -> bool {
        let first = self.entries.as_inner()[..8].iter().fold(false, |is_found, &it| is_found | (it == entry));
        first || self.entries.len() > 8
    }
}

impl World {
    /// Returns the current index of a holder, or `None` if it is gone.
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

    /// Lists the dungeon, then the rooms and then the inhabitants, each oldest first.
    pub(crate) fn subjects(&self) -> impl Iterator<Item = Subject> + Clone + use<> {
        let rooms = self.rooms.len();
        (0..1 + rooms + self.inhabitants.len()).map(move |nth| match nth.checked_sub(1) {
            None => Subject::Dungeon,
            Some(room) if room < rooms => Subject::Room(room),
            Some(index) => Subject::Inhabitant(index - rooms),
        })
    }

    /// Lists the subjects of one kind, oldest first.
    #[inline]
    pub(crate) fn subjects_of_kind(&self, holder_kind: HolderKind) -> impl Iterator<Item = Subject> + use<> {
        let count = match holder_kind {
            HolderKind::Dungeon => 1,
            HolderKind::Room => self.rooms.len(),
            HolderKind::Inhabitant => self.inhabitants.len(),
        };
        (0..count).map(move |index| match holder_kind {
            HolderKind::Dungeon => Subject::Dungeon,
            HolderKind::Room => Subject::Room(index),
            HolderKind::Inhabitant => Subject::Inhabitant(index),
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

    /// Drops the rule states, statuses and overflow entries of a holder that is being removed.
    pub(crate) fn drop_holder_data(&mut self, holder: Holder) {
        self.rule_states.remove_holder(holder);
        self.statuses.remove_holder(holder);
        self.derived.overflow_entries.remove(&holder);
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
    pub(crate) fn entries(&self, subject: Subject) -> &[Index<Entry>] {
        match self.profile(subject) {
            None => &self.derived.dungeon_entries,
            Some(profile) if profile.entries.is_full() => self.overflowed_entries(subject),
            Some(profile) => &profile.entries,
        }
    }

    #[cold]
    fn overflowed_entries(&self, subject: Subject) -> &[Index<Entry>] {
        self.derived.overflow_entries.get(&self.holder(subject)).map_or(&[], |entries| entries)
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
            Subject::Inhabitant(who) => self.derived.occupancy.location(who),
        }
    }
}

impl WorldRef<'_> {
    /// Visits the subjects that have an entry, oldest first.
    #[inline]
    pub(crate) fn for_each_holder(self, entry: Index<Entry>, mut visit: impl FnMut(Subject)) {
        let mut check = |subject| {
            if self.entries(subject).contains(&entry) {
                visit(subject);
            }
        };
        match self.content.entries[entry].holder_kind {
            _ if !self.derived.in_use.contains(entry) => {}
            HolderKind::Dungeon => check(Subject::Dungeon),
            HolderKind::Room => {
                let likely = self.rooms.iter().enumerate().filter(|(_, it)| it.profile.may_have(entry));
                likely.for_each(|(room, _)| check(Subject::Room(room)));
            }
            HolderKind::Inhabitant => {
                let likely = self.inhabitants.iter().enumerate().filter(|(_, it)| it.profile.may_have(entry));
                likely.for_each(|(who, _)| check(Subject::Inhabitant(who)));
            }
        }
    }

    #[inline]
    pub(crate) fn has_rule(self, subject: Subject, rule: Index<Rule>) -> bool {
        let entry = self.content.rules[rule].entry;
        self.entries(subject).contains(&entry) && self.is_in_force(subject, entry)
    }

    /// Whether the rules of one of a subject's entries apply. An inhabitant that is away keeps all its entries, but
    /// only the statuses that took it away are in force.
    #[inline]
    pub(crate) fn is_in_force(self, subject: Subject, entry: Index<Entry>) -> bool {
        let is_away = matches!(subject, Subject::Inhabitant(_)) && self.tags(subject).intersects(Tags::AWAY);
        !is_away || self.content.entries[entry].status.is_some_and(|status| self.content.statuses[status].is_away)
    }

    /// The rules that a holder has in force.
    pub(crate) fn rules_in_force(self, subject: Subject) -> impl Iterator<Item = Index<Rule>> {
        self.content
            .rules_of(self.state.entries(subject))
            .filter(move |&rule| self.is_in_force(subject, self.content.rules[rule].entry))
    }

    /// Whether a rule is switched on for a subject. A rule with no switch is always on.
    #[inline]
    pub(crate) fn is_switched_on(self, subject: Subject, rule: Index<Rule>) -> bool {
        let is_flipped = || self.rule_states.get(self.holder(subject), rule).flipped;
        self.content.rules[rule].switch.is_none_or(|switch| (switch == Switch::On) != is_flipped())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn subjects_pack_in_order_up_to_the_limits() {
        let subjects =
            [Subject::Dungeon, Subject::Room(0), Subject::Room(999), Subject::Inhabitant(0), Subject::Inhabitant(1999)];
        let packed = [0, 1, 1000, 1001, 3000];
        assert_eq!(subjects.map(Subject::pack), packed);
        assert_eq!(packed.map(Subject::unpack), subjects);
    }
}
