//! Computes the entries and tags that each holder has.

use alloc::vec::Vec;
use core::mem;

use blunderdark_kernel::content::Index;
use tinyvec::ArrayVec;

use crate::{
    content::Content,
    ids::kind,
    rules::{
        entry::Entry,
        stat::StatFilter,
        tags::{HolderKind, Tags},
    },
    state::{
        World, WorldRef,
        holder::{EntryList, Subject},
    },
};

/// Returns the tags that a subject gets from its location: `WORKING`, and `MULTITASKING` if it helps in another room.
#[inline]
pub(crate) fn location_tags(world: WorldRef<'_>, subject: Subject) -> Tags {
    let helps = |(helper, _)| subject == Subject::Inhabitant(helper);
    Tags::WORKING.only_if(world.room_of(subject).is_some_and(|room| world.is_working(room)))
        | Tags::MULTITASKING.only_if(world.derived.occupancy.helper_posts().any(helps))
}

impl World {
    /// Recomputes the entries and tags of a room or an inhabitant. Returns the entries and tags that it had before.
    pub(crate) fn rebuild_profile(&mut self, subject: Subject, content: &Content) -> (EntryList, Tags) {
        let world = WorldRef::new(content, self);
        let mut tags = location_tags(world, subject);
        let (mut entries, mut common) = (EntryList::new(), [None; 2]);
        match subject {
            Subject::Dungeon => return Default::default(),
            Subject::Room(room) => {
                let room = &self.rooms[room];
                if room.is_built() {
                    entries.push(content.rooms[room.kind].entry);
                    room.upgrades.iter().for_each(|&upgrade| entries.push(content.upgrades[upgrade].entry));
                    let terrains = world.terrains(room.floor).iter().filter(|_| !room.is_link);
                    terrains.for_each(|&terrain| entries.push(content.terrains[terrain].entry));
                }
            }
            Subject::Inhabitant(index) => {
                let who = &self.inhabitants[index];
                common = [who.acting_role(content).map(|role| content.roles[role].entry), Some(content.living.entry)];
                let (species, is_hungry) = (&content.species[who.species], who.is_hungry(content));
                entries.push(species.entry);
                who.lineage.iter().for_each(|&ancestor| entries.push(content.species[ancestor].entry));
                let states = [who.is_scared.then_some(species.scared), is_hungry.then_some(species.hungry)];
                states.into_iter().flatten().for_each(|entry| entries.push(entry));
                tags = tags
                    | Tags::SCARED.only_if(who.is_scared)
                    | Tags::HUNGRY.only_if(is_hungry)
                    | Tags::AWAY.only_if(who.is_away)
                    | Tags::UNFED.only_if(who.unfed_hours > 0);
            }
        }
        self.statuses.of(self.holder(subject)).for_each(|(status, _)| entries.push(content.statuses[status].entry));
        common.into_iter().flatten().for_each(|entry| entries.push(entry));
        let (mut former, (mut shared_occasions, mut stat_filter)) = (EntryList::new(), Default::default());
        former.extend_from_slice(self.entries(subject));
        for entry in entries.iter().map(|&entry| &content.entries[entry]) {
            (tags, shared_occasions, stat_filter) = (
                tags | entry.tags,
                entry.clauses.shared_occasions | shared_occasions,
                entry.clauses.stat_filter | stat_filter,
            );
        }
        let Some(profile) = self.profile_mut(subject) else { return Default::default() };
        let (former, fitting) = ((former, profile.tags), entries.len().min(profile.entries.capacity()));
        (profile.entries, profile.tags, profile.shared_occasions, profile.stat_filter) =
            (ArrayVec::new(), tags, shared_occasions, stat_filter);
        profile.entries.extend_from_slice(&entries[..fitting]);
        if profile.entries.is_full() {
            self.derived.overflow_entries.insert(self.holder(subject), entries);
        }
        let in_use = &mut self.derived.tags_in_use[subject.holder_kind() as usize];
        *in_use = *in_use | tags;
        former
    }

    /// Updates an inhabitant's profile for one status that was gained or lost, which is faster than rebuilding it.
    /// Nothing else about the inhabitant may have changed.
    ///
    /// Returns the position of the status among the entries. Returns `None`, and changes nothing, if the profile must
    /// be rebuilt instead.
    #[inline]
    pub(crate) fn patch_profile(
        &mut self,
        who: usize,
        status: Index<kind::Status>,
        is_gained: bool,
        content: &Content,
    ) -> Option<usize> {
        let (entry, inhabitant) = (content.statuses[status].entry, &mut self.inhabitants[who]);
        let common = 1 + usize::from(inhabitant.acting_role(content).is_some());
        let profile = &mut inhabitant.profile;
        let own = profile.entries.get(..profile.entries.len().checked_sub(common)?)?;
        let index = own.iter().rposition(|&it| content.entries[it].status.is_none_or(|other| other <= status))?;
        if profile.entries.len() + 1 >= profile.entries.capacity() || (own[index] == entry) == is_gained {
            return None;
        }
        if is_gained {
            profile.entries.insert(index + 1, entry);
            profile.include(&content.entries[entry]);
            self.derived.tags_in_use[HolderKind::Inhabitant as usize] =
                self.derived.tags_in_use[HolderKind::Inhabitant as usize] | profile.tags;
        } else {
            profile.entries.remove(index);
            (profile.tags, profile.shared_occasions, profile.stat_filter) =
                (profile.tags.states(), Default::default(), Default::default());
            { profile.entries }.iter().for_each(|&it| profile.include(&content.entries[it]));
        }
        Some(index + usize::from(is_gained))
    }

    /// Recomputes the dungeon's own entries. Returns the entries that it had before.
    pub(crate) fn rebuild_dungeon_entries(&mut self, content: &Content) -> Vec<Index<Entry>> {
        let projects = self.researched.iter().map(|&project| content.projects[project].entry);
        let events = self.events.iter().filter(|event| event.has_begun).map(|event| content.events[event.kind].entry);
        let invasion = self.war.invasion.iter().map(|invasion| content.invasions[invasion.kind].entry);
        let entries: Vec<_> = [content.world_entry]
            .into_iter()
            .chain(content.pace.map(|it| content.paces[it].entry))
            .chain(projects)
            .chain(events)
            .chain(invasion)
            .collect();
        self.derived.dungeon_stat_filter =
            entries.iter().fold(StatFilter::default(), |all, &it| all | content.entries[it].clauses.stat_filter);
        mem::replace(&mut self.derived.dungeon_entries, entries)
    }
}
