//! Adding features to rooms and hallways, and taking them out.

use alloc::vec::Vec;

use blunderdark_kernel::{content::Index, traits::require, values::Name};

use crate::{
    Happening, Refusal,
    content::{
        feature::Setting,
        room::{MOST_UPGRADES, Upgrade},
    },
    play::{
        Turn,
        plan::{Action, Plan, must_change},
    },
    refusal::known,
    state::{Scene, holder::Subject, room::Room},
};

impl Scene<'_> {
    pub(crate) fn feature_slots(self, room: usize) -> usize {
        let room = &self.rooms[room];
        let slots = self.content.building.feature_slots.iter();
        slots.filter(|&&tiles| !room.is_link && usize::from(tiles) <= room.footprint.shape.area()).count()
    }

    /// Whether the feature is meant for this sort of place at all.
    pub(crate) fn is_setting_for(self, room: usize, feature: Index<Upgrade>) -> bool {
        let setting = if self.rooms[room].is_hallway(self.content) { Setting::Hallway } else { Setting::Room };
        let fitting = self.content.upgrades[feature].fitting.as_ref();
        !self.rooms[room].is_link && fitting.is_some_and(|fitting| fitting.settings.contains(&setting))
    }

    /// Whether a room could have a feature, its price and its job aside. One that is being added counts as there.
    pub(super) fn fits_feature(self, place: usize, index: Index<Upgrade>) -> Result<(), Refusal> {
        let (content, feature, room) = (self.content, &self.content.upgrades[index], self.finished(place)?);
        require(self.is_setting_for(place, index), || Refusal::NotOffered { what: room, option: feature.id })?;
        must_change(!self.rooms[place].upgrades_to_be().any(|it| it == index))?;
        self.suits_terrain(feature.id, feature.aspect, self.rooms[place].floor)?;
        self.unlocked(feature.id, &feature.requires, Subject::Room(place))?;
        let is_taken = || self.rooms.iter().flat_map(Room::upgrades_to_be).any(|it| it == index);
        let is_unique = feature.fitting.as_ref().is_some_and(|fitting| fitting.is_unique);
        require(!(is_unique && is_taken()), || Refusal::LimitReached { kind: feature.id, max: 1 })?;
        let features = self.rooms[place].upgrades_to_be().filter(|&it| content.upgrades[it].fitting.is_some());
        let (max, has_space) = (self.feature_slots(place), self.rooms[place].upgrades_to_be().count() < MOST_UPGRADES);
        require(features.count() < max && has_space, || Refusal::NoSlot { room, what: "features", max })
    }

    pub(super) fn plan_feature(self, room: usize, id: Name) -> Result<Plan, Refusal> {
        let feature = known(&self.content.ids.features, id)?;
        self.fits_feature(room, feature)?;
        self.plan_improvement(room, feature)
    }

    pub(super) fn plan_feature_removal(self, room: usize, id: Name) -> Result<Plan, Refusal> {
        let feature = known(&self.content.ids.features, id)?;
        must_change(self.rooms[room].upgrades.contains(&feature)).map(|()| Action::Uninstall(room, feature).free())
    }

    /// The room's newest feature with this id or tag.
    pub(super) fn feature_with(self, room: usize, word: Name) -> Option<Index<Upgrade>> {
        let has_word =
            |upgrade: &Upgrade| upgrade.fitting.is_some() && self.content.aspects[upgrade.aspect].words.contains(&word);
        self.rooms[room].upgrades.iter().rev().copied().find(|&it| has_word(&self.content.upgrades[it]))
    }
}

impl Turn<'_> {
    /// Gives a room an upgrade or a feature.
    pub(super) fn improve(&mut self, room: usize, upgrade: Index<Upgrade>) {
        self.rooms[room].upgrades.push(upgrade);
        self.refit(room);
    }

    /// Takes an upgrade or a feature from a room.
    pub(super) fn strip(&mut self, room: usize, upgrade: Index<Upgrade>) {
        self.rooms[room].upgrades.retain(|it| *it != upgrade);
        self.tell(Happening::Stripped { room: self.rooms[room].profile.name, of: self.content.upgrades[upgrade].id });
        self.refit(room);
    }

    /// Follows a change to a room's upgrades. If it now holds fewer, the newest of those assigned to it give up their slots.
    fn refit(&mut self, room: usize) {
        let (id, slots) = (self.rooms.id_at(room), self.rooms[room].capacity(self.content));
        let assigned = (0..self.inhabitants.len()).filter(|&who| self.inhabitants[who].is_assigned_to(id));
        let surplus = Vec::from_iter(assigned.skip(slots));
        for &who in &surplus {
            self.inhabitants[who].vacate(id);
            if self.inhabitants[who].room.is_none() {
                self.tell(Happening::Unassigned { who: self.inhabitants[who].profile.name });
            }
        }
        if surplus.is_empty() { self.restate_ways(Some(room)) } else { self.restate_all() }
    }
}
