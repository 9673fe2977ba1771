//! Occupancy: who is in each room, and who helps there from another.

use alloc::vec::Vec;
use core::mem;

use blunderdark_kernel::collections::JaggedVec;

use crate::{
    content::Content,
    rules::{
        change_mask::{ChangeKind, ChangeMask},
        tags::HolderKind,
    },
    state::{World, holder::Subject, inhabitant::Inhabitant},
};

/// Who is in each room and who helps there. Rooms and inhabitants are identified by index.
#[derive(Clone, Debug, Default)]
pub(crate) struct Occupancy {
    /// For each inhabitant, the room that it is in, if any.
    locations: Vec<Option<u16>>,
    occupants: JaggedVec<u16>,
    /// For each room, the inhabitants that work there while they are in another room.
    helpers: JaggedVec<u16>,
    /// The contents of `helpers`, as pairs of room and inhabitant.
    helper_posts: Vec<(u16, u16)>,
    /// How many of each room's slots are taken.
    assigned: Vec<u16>,
    has_priorities: bool,
    has_patrols: bool,
}

impl Occupancy {
    /// Lists the inhabitants in a room, oldest first.
    #[inline]
    pub(crate) fn occupants(&self, room: usize) -> impl Iterator<Item = usize> + Clone {
        self.occupants.row(room).iter().map(|&who| who.into())
    }

    pub(super) fn occupant(&self, room: usize, nth: usize) -> Option<usize> {
        self.occupants.row(room).get(nth).map(|&who| who.into())
    }

    /// Lists a room's occupants and then its helpers.
    #[inline]
    pub(crate) fn workers(&self, room: usize) -> impl Iterator<Item = usize> {
        self.occupants_and_helpers(room).into_iter().flatten().map(|&who| who.into())
    }

    #[inline]
    pub(super) fn occupants_and_helpers(&self, room: usize) -> [&[u16]; 2] {
        [self.occupants.row(room), self.helpers.row(room)]
    }

    /// Lists pairs of an inhabitant and a room that it helps in from another room.
    pub(crate) fn helper_posts(&self) -> impl Iterator<Item = (usize, usize)> {
        self.helper_posts.iter().map(|&(room, who)| (who.into(), room.into()))
    }

    /// The room that an inhabitant is in, and those that it helps in.
    #[inline]
    pub(crate) fn workplaces(&self, who: usize) -> impl Iterator<Item = usize> {
        self.location(who).into_iter().chain(self.helper_posts().filter(move |it| it.0 == who).map(|(_, room)| room))
    }

    pub(crate) fn assigned(&self, room: usize) -> usize {
        self.assigned[room].into()
    }

    /// The room that an inhabitant is in, which in an invasion may not be its own.
    #[inline]
    pub(crate) fn location(&self, who: usize) -> Option<usize> {
        self.locations[who].map(usize::from)
    }

    /// Returns an inhabitant's [location](Self::location), or `None` if the inhabitant arrived after the last update.
    pub(crate) fn known_location(&self, who: usize) -> Option<Option<usize>> {
        self.locations.get(who).map(|location| location.map(usize::from))
    }

    /// Whether any inhabitant has a role that patrols. If one has, the helpers depend on doors and invasions as well as
    /// on assignments.
    pub(crate) fn has_patrols(&self) -> bool {
        self.has_patrols
    }

    /// Whether any room has priority.
    pub(crate) fn has_priorities(&self) -> bool {
        self.has_priorities
    }
}

impl World {
    /// Recomputes the occupancy after an inhabitant has arrived, left or moved, and invalidates what the differences
    /// affect.
    pub(crate) fn update_occupancy(&mut self, content: &Content) {
        let occupancy = self.compute_occupancy(content);
        let former = mem::replace(&mut self.derived.occupancy, occupancy);
        if self.derived.cache.is_all_dirty() {
            return;
        }
        let locations = self.derived.occupancy.locations.iter().enumerate();
        for who in Vec::from_iter(
            locations.filter(|&(who, location)| former.locations.get(who) != Some(location)).map(|it| it.0),
        ) {
            self.invalidate_for_move(who, former.known_location(who).flatten(), content);
            self.invalidate_for_move(who, self.derived.occupancy.location(who), content);
        }
        if former.helper_posts != self.derived.occupancy.helper_posts {
            let helped = former.helper_posts.into_iter().chain(self.derived.occupancy.helper_posts.clone());
            helped.for_each(|(room, _)| self.mark_workforce_dirty(room.into()));
            self.derived.cache.clear_fear_samples();
        }
        let slots = former.assigned.iter().zip(&self.derived.occupancy.assigned).enumerate();
        for room in Vec::from_iter(slots.filter(|(_, (old, new))| old != new).map(|it| it.0)) {
            self.invalidate(Some(room), ChangeKind::Vacancies, content);
        }
    }

    /// Updates the occupancy for one inhabitant that has marched, gone away or come back. No assignment may have
    /// changed.
    pub(crate) fn update_occupancy_of(&mut self, who: usize, content: &Content) {
        let inhabitant = &self.inhabitants[who];
        if self.derived.occupancy.has_patrols || !inhabitant.extra_rooms.is_empty() {
            return self.update_occupancy(content);
        }
        let (location, occupancy) = (self.location_of(inhabitant), &mut self.derived.occupancy);
        let former = mem::replace(&mut occupancy.locations[who], location);
        if former == location {
            return;
        }
        former.into_iter().for_each(|room| occupancy.occupants.remove(room.into(), who as u16));
        location.into_iter().for_each(|room| occupancy.occupants.insert(room.into(), who as u16));
        if !self.derived.cache.is_all_dirty() {
            [former, location]
                .into_iter()
                .for_each(|room| self.invalidate_for_move(who, room.map(usize::from), content));
        }
    }

    #[inline]
    fn location_of(&self, who: &Inhabitant) -> Option<u16> {
        let room = who.march.map_or(who.room, |march| Some(march.at)).filter(|_| !who.is_away)?;
        Some(self.rooms.index_of(room)? as u16)
    }

    /// Removes an inhabitant from the world and from the caches. The caller must call [`Self::update_occupancy`] next.
    pub(crate) fn remove_inhabitant(&mut self, who: usize, content: &Content) -> Inhabitant {
        self.invalidate_for_move(who, self.derived.occupancy.location(who), content);
        self.derived.cache.stats.remove_inhabitant(who);
        self.derived.trace.iter_mut().for_each(|trace| trace.remove_inhabitant(who));
        self.derived.occupancy.locations.remove(who);
        self.drop_holder_data(self.holder(Subject::Inhabitant(who)));
        self.inhabitants.remove(who)
    }

    /// Invalidates what depends on an inhabitant that has just entered or left `room`.
    pub(crate) fn invalidate_for_move(&mut self, who: usize, room: Option<usize>, content: &Content) {
        self.mark_dirty(Subject::Inhabitant(who));
        self.derived.cache.on_occupancy_change(room);
        room.into_iter().for_each(|room| self.mark_workforce_dirty(room));
        let change = ChangeMask::of_tags(HolderKind::Inhabitant, self.tags(Subject::Inhabitant(who)));
        self.invalidate(room, change | ChangeKind::Occupancy.into(), content);
    }

    fn compute_occupancy(&self, content: &Content) -> Occupancy {
        let (count, index) = (self.inhabitants.len(), |room| Some(self.rooms.index_of(room)? as u16));
        let (mut locations, mut seated) = (Vec::with_capacity(count), Vec::with_capacity(count));
        let (mut assigned, mut helper_posts, mut patrols) = (alloc::vec![0; self.rooms.len()], Vec::new(), Vec::new());
        let mut has_patrols = false;
        for (who, it) in (0..).zip(self.inhabitants.iter()) {
            let own = it.room.and_then(index);
            let location = if it.march.is_none() && !it.is_away { own } else { self.location_of(it) };
            locations.push(location);
            if let Some(own) = own {
                assigned[usize::from(own)] += 1;
            }
            if let Some(location) = location {
                seated.push((location, who));
            }
            let at_its_post = location.filter(|_| it.march.is_none());
            for room in it.extra_rooms.iter().filter_map(|&room| index(room)) {
                assigned[usize::from(room)] += 1;
                helper_posts.extend(at_its_post.map(|_| (room, who)));
            }
            if it.role.is_some_and(|role| content.roles[role].patrols) {
                has_patrols = true;
                patrols.extend(at_its_post.filter(|_| !self.is_invaded()).map(|location| (location, who)));
            }
        }
        let has_priorities = self.rooms.iter().any(|room| room.has_priority);
        let mut occupancy =
            Occupancy { locations, helper_posts, assigned, has_priorities, has_patrols, ..Occupancy::default() };
        self.send_patrols(&patrols, &mut occupancy, content);
        occupancy.occupants.refill(&seated);
        occupancy.helpers.refill(&occupancy.helper_posts);
        occupancy
    }

    /// Makes each patrol a helper in every chamber that has a free slot and a door to the patrol's room. A patrol uses
    /// the slot only until somebody is assigned to it.
    fn send_patrols(
        &self,
        patrols: &[(u16, u16)],
        Occupancy { helper_posts, assigned, .. }: &mut Occupancy,
        content: &Content,
    ) {
        let posted = helper_posts.len();
        for &(location, who) in patrols {
            for next in self.derived.layout.doors(location.into()) {
                let (room, helper_post) = (&self.rooms[next], (next as u16, who));
                let visitors = helper_posts[posted..].iter().filter(|it| it.0 == helper_post.0).count();
                let has_slot = usize::from(assigned[next]) + visitors < room.capacity(content);
                if has_slot && room.is_chamber(content) && !helper_posts.contains(&helper_post) {
                    helper_posts.push(helper_post);
                }
            }
        }
    }
}
