//! The aspects and tags that each holder has.

use alloc::vec::Vec;
use core::mem;

use blunderdark_kernel::content::Index;
use tinyvec::ArrayVec;

use crate::{
    content::{Content, status::Status},
    rules::{
        aspect::Aspect,
        tags::{Bearer, Tags},
    },
    state::{
        Scene, World,
        holder::{Aspects, Subject},
    },
};

impl Scene<'_> {
    /// Whether a room can be worked in, and can use its triggered rules.
    pub(crate) fn is_working(self, room: usize) -> bool {
        self.derived.layout.is_connected(room) && !self.rooms[room].is_coming_down() && !self.is_wrecked(room)
    }

    /// The words that a subject has from where it is.
    #[inline]
    pub(crate) fn circumstances(self, subject: Subject) -> Tags {
        let helps = |(helper, _)| subject == Subject::Inhabitant(helper);
        Tags::WORKING.only_if(self.room_of(subject).is_some_and(|room| self.is_working(room)))
            | Tags::MULTITASKING.only_if(self.derived.roll.errands().any(helps))
    }
}

impl World {
    /// Gives back the aspects and the tags that a room or an inhabitant had.
    pub(crate) fn derive_profile(&mut self, subject: Subject, content: &Content) -> (Aspects, Tags) {
        let scene = Scene { content, world: self };
        let mut tags = scene.circumstances(subject);
        let (mut aspects, mut common) = (Aspects::new(), [None; 2]);
        match subject {
            Subject::Dungeon => return Default::default(),
            Subject::Room(room) => {
                let room = &self.rooms[room];
                if room.is_built() {
                    aspects.push(content.rooms[room.kind].aspect);
                    room.upgrades.iter().for_each(|&upgrade| aspects.push(content.upgrades[upgrade].aspect));
                    let terrains = scene.terrains(room.floor).iter().filter(|_| !room.is_link);
                    terrains.for_each(|&terrain| aspects.push(content.terrains[terrain].aspect));
                }
            }
            Subject::Inhabitant(place) => {
                let who = &self.inhabitants[place];
                common = [who.acting_role(content).map(|role| content.roles[role].aspect), Some(content.living.aspect)];
                let (species, is_hungry) = (&content.species[who.species], who.is_hungry(content));
                aspects.push(species.aspect);
                who.lineage.iter().for_each(|&ancestor| aspects.push(content.species[ancestor].aspect));
                let states = [who.is_scared.then_some(species.scared), is_hungry.then_some(species.hungry)];
                states.into_iter().flatten().for_each(|aspect| aspects.push(aspect));
                tags = tags
                    | Tags::SCARED.only_if(who.is_scared)
                    | Tags::HUNGRY.only_if(is_hungry)
                    | Tags::AWAY.only_if(who.is_away)
                    | Tags::UNFED.only_if(who.unfed_hours > 0);
            }
        }
        self.statuses.of(self.holder(subject)).for_each(|(status, _)| aspects.push(content.statuses[status].aspect));
        common.into_iter().flatten().for_each(|aspect| aspects.push(aspect));
        let (mut former, (mut shares, mut stats)) = (Aspects::new(), Default::default());
        former.extend_from_slice(self.aspects(subject));
        for aspect in aspects.iter().map(|&aspect| &content.aspects[aspect]) {
            (tags, shares, stats) = (tags | aspect.tags, aspect.clauses.shares | shares, aspect.clauses.stats | stats);
        }
        let Some(profile) = self.profile_mut(subject) else { return Default::default() };
        let (former, fitting) = ((former, profile.tags), aspects.len().min(profile.aspects.capacity()));
        (profile.aspects, profile.tags, profile.shares, profile.stats) = (ArrayVec::new(), tags, shares, stats);
        profile.aspects.extend_from_slice(&aspects[..fitting]);
        if profile.aspects.is_full() {
            self.derived.crowded.insert(self.holder(subject), aspects);
        }
        let words = &mut self.derived.words[subject.bearer() as usize];
        *words = *words | tags;
        former
    }

    /// The same in less time, for an inhabitant who has gained a status that it did not have, or lost one, and is
    /// otherwise as it was. Gives the place of that aspect, or else does nothing.
    #[inline]
    pub(crate) fn amend_profile(
        &mut self,
        who: usize,
        status: Index<Status>,
        is_gained: bool,
        content: &Content,
    ) -> Option<usize> {
        let (aspect, inhabitant) = (content.statuses[status].aspect, &mut self.inhabitants[who]);
        let common = 1 + usize::from(inhabitant.acting_role(content).is_some());
        let profile = &mut inhabitant.profile;
        let own = profile.aspects.get(..profile.aspects.len().checked_sub(common)?)?;
        let place = own.iter().rposition(|&it| content.aspects[it].status.is_none_or(|other| other <= status))?;
        if profile.aspects.len() + 1 >= profile.aspects.capacity() || (own[place] == aspect) == is_gained {
            return None;
        }
        if is_gained {
            profile.aspects.insert(place + 1, aspect);
            profile.include(&content.aspects[aspect]);
            self.derived.words[Bearer::Inhabitant as usize] =
                self.derived.words[Bearer::Inhabitant as usize] | profile.tags;
        } else {
            profile.aspects.remove(place);
            (profile.tags, profile.shares, profile.stats) =
                (profile.tags.states(), Default::default(), Default::default());
            { profile.aspects }.iter().for_each(|&it| profile.include(&content.aspects[it]));
        }
        Some(place + usize::from(is_gained))
    }

    /// Gives back those that the dungeon had.
    pub(crate) fn derive_own_aspects(&mut self, content: &Content) -> Vec<Index<Aspect>> {
        let projects = self.researched.iter().map(|&project| content.projects[project].aspect);
        let events = self.omens.iter().filter(|omen| omen.has_begun).map(|omen| content.events[omen.kind].aspect);
        let invasion = self.war.invasion.iter().map(|invasion| content.invasions[invasion.kind].aspect);
        let aspects = [content.world].into_iter().chain(projects).chain(events).chain(invasion).collect();
        mem::replace(&mut self.derived.aspects, aspects)
    }
}
