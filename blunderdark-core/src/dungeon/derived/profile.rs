//! The aspects and tags that each holder has.

use arrayvec::ArrayVec;

use crate::dungeon::{
    content::Content,
    rules::tags::Tags,
    state::{Scene, World, holder::Subject},
};

impl Scene<'_> {
    /// Whether a room can be worked in, and can use its triggered rules.
    pub(crate) fn is_working(self, room: usize) -> bool {
        self.derived.layout.is_connected(room) && !self.rooms[room].is_coming_down() && !self.is_wrecked(room)
    }
}

impl World {
    pub(crate) fn derive_profile(&mut self, subject: Subject, content: &Content) {
        let scene = Scene { content, world: self };
        let mut tags = Tags::WORKING.only_if(self.room_of(subject).is_some_and(|room| scene.is_working(room)));
        let (mut aspects, mut common) = (ArrayVec::new(), [None; 2]);
        match subject {
            Subject::Dungeon => return self.derive_own_aspects(content),
            Subject::Room(room) => {
                let room = &self.rooms[room];
                if room.is_built() {
                    aspects.push(content.rooms[room.kind].aspect);
                    aspects.extend(room.upgrades.iter().map(|&upgrade| content.upgrades[upgrade].aspect));
                    let terrains = scene.terrains(room.floor).iter().filter(|_| !room.is_link);
                    aspects.extend(terrains.map(|&terrain| content.terrains[terrain].aspect));
                }
            }
            Subject::Inhabitant(place) => {
                let who = &self.inhabitants[place];
                common = [who.acting_role(content).map(|role| content.roles[role].aspect), Some(content.living.aspect)];
                let (species, is_hungry) = (&content.species[who.species], who.is_hungry(content));
                aspects.push(species.aspect);
                aspects.extend(who.lineage.iter().map(|&ancestor| content.species[ancestor].aspect));
                aspects.extend(who.is_scared.then_some(species.scared));
                aspects.extend(is_hungry.then_some(species.hungry));
                tags = tags
                    | Tags::SCARED.only_if(who.is_scared)
                    | Tags::HUNGRY.only_if(is_hungry)
                    | Tags::AWAY.only_if(who.is_away(content))
                    | Tags::MULTITASKING.only_if(self.derived.layout.errands().any(|(helper, _)| helper == place))
                    | Tags::UNFED.only_if(who.unfed_hours > 0);
            }
        }
        if let Some(profile) = self.profile_mut(subject) {
            aspects.extend(profile.statuses.iter().map(|held| content.statuses[held.status].aspect));
            aspects.extend(common.into_iter().flatten());
            profile.tags = aspects.iter().fold(tags, |tags, &aspect| tags | content.aspects[aspect].tags);
            profile.aspects = aspects;
        }
    }

    fn derive_own_aspects(&mut self, content: &Content) {
        let aspects = &mut self.derived.aspects;
        aspects.clear();
        aspects.push(content.world);
        aspects.extend(self.researched.iter().map(|&project| content.projects[project].aspect));
        aspects.extend(self.omens.iter().filter(|omen| omen.has_begun).map(|omen| content.events[omen.kind].aspect));
        aspects.extend(self.war.invasion.iter().map(|invasion| content.invasions[invasion.kind].aspect));
    }
}
