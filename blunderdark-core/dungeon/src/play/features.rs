//! Adding features to rooms and hallways, and taking them out.

use alloc::vec::Vec;

use blunderdark_kernel::{content::Index, traits::require, values::Name};

use crate::{
    Happening, Refusal,
    content::{
        feature::Setting,
        room::{MAX_UPGRADES, Upgrade},
    },
    ids::kind,
    play::{
        WorldMut,
        plan::{Action, Plan, require_change},
    },
    refusal::known,
    state::{WorldRef, holder::Subject, room::Room},
};

impl WorldRef<'_> {
    pub(crate) fn feature_slots(self, room: usize) -> usize {
        let room = &self.rooms[room];
        let slots = self.content.building.feature_slots.iter();
        slots.filter(|&&tiles| !room.is_link && usize::from(tiles) <= room.footprint.shape.area()).count()
    }

    /// Whether the feature is meant for this sort of place at all.
    pub(crate) fn suits_room(self, room: usize, feature: Index<kind::Upgrade>) -> bool {
        let setting = if self.rooms[room].is_hallway(self.content) { Setting::Hallway } else { Setting::Room };
        let traits = self.content.upgrades[feature].feature.as_ref();
        !self.rooms[room].is_link && traits.is_some_and(|traits| traits.settings.contains(&setting))
    }

    /// Whether a room could have a feature, its price and its job aside. One that is being added counts as there.
    pub(super) fn check_feature_fits(self, room_index: usize, index: Index<kind::Upgrade>) -> Result<(), Refusal> {
        let (content, feature, room) = (self.content, &self.content.upgrades[index], self.check_finished(room_index)?);
        require(self.suits_room(room_index, index), || Refusal::NotOffered { what: room, option: feature.id })?;
        require_change(!self.rooms[room_index].upgrades_with_pending().any(|it| it == index))?;
        self.check_terrain(feature.id, feature.entry, self.rooms[room_index].floor)?;
        self.check_unlocked(feature.id, &feature.requires, Subject::Room(room_index))?;
        let is_taken = || self.rooms.iter().flat_map(Room::upgrades_with_pending).any(|it| it == index);
        let is_unique = feature.feature.as_ref().is_some_and(|traits| traits.is_unique);
        require(!(is_unique && is_taken()), || Refusal::LimitReached { kind: feature.id, max: 1 })?;
        let features =
            self.rooms[room_index].upgrades_with_pending().filter(|&it| content.upgrades[it].feature.is_some());
        let (max, has_space) =
            (self.feature_slots(room_index), self.rooms[room_index].upgrades_with_pending().count() < MAX_UPGRADES);
        require(features.count() < max && has_space, || Refusal::NoSlot { room, what: "features", max })
    }

    pub(super) fn plan_feature(self, room: usize, id: Name) -> Result<Plan, Refusal> {
        let feature = known(&self.content.ids.features, id)?;
        self.check_feature_fits(room, feature)?;
        self.plan_improvement(room, feature)
    }

    pub(super) fn plan_feature_removal(self, room: usize, id: Name) -> Result<Plan, Refusal> {
        let feature = known(&self.content.ids.features, id)?;
        require_change(self.rooms[room].upgrades.contains(&feature)).map(|()| Action::Uninstall(room, feature).free())
    }

    /// The room's newest feature with this id or tag.
    pub(super) fn feature_with(self, room: usize, tag: Name) -> Option<Index<kind::Upgrade>> {
        let has_word = |upgrade: &Upgrade| {
            upgrade.feature.is_some() && self.content.entries[upgrade.entry].tag_names.contains(&tag)
        };
        self.rooms[room].upgrades.iter().rev().copied().find(|&it| has_word(&self.content.upgrades[it]))
    }
}

impl WorldMut<'_> {
    /// Gives a room an upgrade or a feature.
    pub(super) fn add_upgrade(&mut self, room: usize, upgrade: Index<kind::Upgrade>) {
        self.rooms[room].upgrades.push(upgrade);
        self.on_upgrades_changed(room);
    }

    /// Takes an upgrade or a feature from a room.
    pub(super) fn remove_upgrade(&mut self, room: usize, upgrade: Index<kind::Upgrade>) {
        self.rooms[room].upgrades.retain(|it| *it != upgrade);
        self.emit(Happening::Stripped { room: self.rooms[room].profile.name, of: self.content.upgrades[upgrade].id });
        self.on_upgrades_changed(room);
    }

    /// Follows a change to a room's upgrades. If it now holds fewer, the newest of those assigned to it give up their slots.
    fn on_upgrades_changed(&mut self, room: usize) {
        let (id, slots) = (self.rooms.id_at(room), self.rooms[room].capacity(self.content));
        let assigned = (0..self.inhabitants.len()).filter(|&who| self.inhabitants[who].is_assigned_to(id));
        let surplus = Vec::from_iter(assigned.skip(slots));
        for &who in &surplus {
            self.inhabitants[who].vacate(id);
            if self.inhabitants[who].room.is_none() {
                self.emit(Happening::Unassigned { who: self.inhabitants[who].profile.name });
            }
        }
        if surplus.is_empty() { self.update_after_layout_change(Some(room)) } else { self.update_all() }
    }
}
