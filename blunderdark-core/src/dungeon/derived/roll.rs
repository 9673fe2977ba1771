//! Who is in which room, and who helps where.

use alloc::vec::Vec;
use core::mem;

use crate::{
    dungeon::{
        content::Content,
        rules::{
            heed::{Heed, Topic},
            tags::Bearer,
        },
        state::{World, holder::Subject, inhabitant::Inhabitant},
    },
    kernel::shelves::Shelves,
};

/// Rooms and inhabitants are known here by their places.
#[derive(Clone, Debug, Default)]
pub(crate) struct Roll {
    posts: Vec<Option<u16>>,
    occupants: Shelves<u16>,
    /// Those who work in a room though they are in another.
    helpers: Shelves<u16>,
    /// Each helper after the room that it helps in.
    errands: Vec<(u16, u16)>,
    /// How many of each room's slots are taken.
    assigned: Vec<u16>,
    has_priorities: bool,
}

impl Roll {
    /// Oldest first.
    #[inline]
    pub(crate) fn occupants(&self, room: usize) -> impl Iterator<Item = usize> + Clone {
        self.occupants.of(room).iter().map(|&who| who.into())
    }

    pub(super) fn occupant(&self, room: usize, nth: usize) -> Option<usize> {
        self.occupants.of(room).get(nth).map(|&who| who.into())
    }

    /// Its occupants and then its helpers.
    #[inline]
    pub(crate) fn workers(&self, room: usize) -> impl Iterator<Item = usize> + Clone {
        self.occupants(room).chain(self.helpers.of(room).iter().map(|&who| who.into()))
    }

    /// Each who works in a room besides the one that it is in, with that room.
    pub(crate) fn errands(&self) -> impl Iterator<Item = (usize, usize)> {
        self.errands.iter().map(|&(room, who)| (who.into(), room.into()))
    }

    /// The room that an inhabitant is in, and those that it helps in.
    #[inline]
    pub(crate) fn workplaces(&self, who: usize) -> impl Iterator<Item = usize> {
        self.post(who).into_iter().chain(self.errands().filter(move |it| it.0 == who).map(|(_, room)| room))
    }

    pub(crate) fn assigned(&self, room: usize) -> usize {
        self.assigned[room].into()
    }

    /// The room that an inhabitant is in, which in an invasion may not be its own.
    #[inline]
    pub(crate) fn post(&self, who: usize) -> Option<usize> {
        self.posts[who].map(usize::from)
    }

    /// The same, for one who may have arrived since the roll was taken.
    pub(crate) fn former_post(&self, who: usize) -> Option<Option<usize>> {
        self.posts.get(who).map(|post| post.map(usize::from))
    }

    /// Whether any room has priority.
    pub(crate) fn has_priorities(&self) -> bool {
        self.has_priorities
    }
}

impl World {
    /// Works out who is where after an inhabitant has come, gone or moved.
    pub(crate) fn take_roll(&mut self, content: &Content) {
        let roll = self.call_roll(content);
        let former = mem::replace(&mut self.derived.roll, roll);
        if self.derived.cache.is_blank() {
            return;
        }
        for who in 0..self.inhabitants.len() {
            if former.posts.get(who) != Some(&self.derived.roll.posts[who]) {
                self.notice_coming_or_going(who, former.former_post(who).flatten(), content);
                self.notice_coming_or_going(who, self.derived.roll.post(who), content);
            }
        }
        if former.errands != self.derived.roll.errands {
            let helped = former.errands.into_iter().chain(self.derived.roll.errands.clone());
            helped.for_each(|(room, _)| self.touch(Subject::Room(room.into())));
        }
        for (room, assigned) in former.assigned.into_iter().enumerate() {
            if assigned != self.derived.roll.assigned[room] {
                self.notice(Some(room), Topic::Vacancies, content);
            }
        }
    }

    /// Takes an inhabitant out. The roll must be taken next.
    pub(crate) fn strike_off(&mut self, who: usize, content: &Content) -> Inhabitant {
        self.notice_coming_or_going(who, self.derived.roll.post(who), content);
        self.derived.cache.sheet.close_up(who);
        self.derived.trace.iter_mut().for_each(|trace| trace.close_up(who));
        self.derived.roll.posts.remove(who);
        self.forget(self.holder(Subject::Inhabitant(who)));
        self.inhabitants.remove(who)
    }

    /// Tells of an inhabitant who is now in this room, or no longer is.
    pub(crate) fn notice_coming_or_going(&mut self, who: usize, room: Option<usize>, content: &Content) {
        self.touch(Subject::Inhabitant(who));
        self.derived.cache.reseat(room);
        room.into_iter().for_each(|room| self.touch(Subject::Room(room)));
        let words = Heed::words(Bearer::Inhabitant, self.tags(Subject::Inhabitant(who)));
        self.notice(room, words | Topic::Roll.into(), content);
    }

    fn call_roll(&self, content: &Content) -> Roll {
        let (count, place) = (self.inhabitants.len(), |room| Some(self.rooms.place(room)? as u16));
        let (mut posts, mut seated) = (Vec::with_capacity(count), Vec::with_capacity(count));
        let (mut assigned, mut errands, mut patrols) = (alloc::vec![0; self.rooms.len()], Vec::new(), Vec::new());
        let is_on_patrol = |it: &Inhabitant| it.role.is_some_and(|role| content.roles[role].patrols);
        for (who, it) in (0..).zip(self.inhabitants.iter()) {
            let own = it.room.and_then(place);
            let post = it.march.map_or(own, |march| place(march.at)).filter(|_| !it.is_away);
            posts.push(post);
            if let Some(own) = own {
                assigned[usize::from(own)] += 1;
            }
            if let Some(post) = post {
                seated.push((post, who));
            }
            let at_its_post = post.filter(|_| it.march.is_none());
            for room in it.also.iter().filter_map(|&room| place(room)) {
                assigned[usize::from(room)] += 1;
                errands.extend(at_its_post.map(|_| (room, who)));
            }
            if let Some(post) = at_its_post.filter(|_| is_on_patrol(it) && !self.is_invaded()) {
                patrols.push((post, who));
            }
        }
        let has_priorities = self.rooms.iter().any(|room| room.has_priority);
        let mut roll = Roll { posts, errands, assigned, has_priorities, ..Roll::default() };
        self.send_patrols(&patrols, &mut roll, content);
        roll.occupants.refill(&seated);
        roll.helpers.refill(&roll.errands);
        roll
    }

    /// Patrols help where a slot is free, and take it only until somebody is assigned there.
    fn send_patrols(&self, patrols: &[(u16, u16)], Roll { errands, assigned, .. }: &mut Roll, content: &Content) {
        let posted = errands.len();
        for &(post, who) in patrols {
            for next in self.derived.layout.doors(post.into()) {
                let (room, errand) = (&self.rooms[next], (next as u16, who));
                let visitors = errands[posted..].iter().filter(|it| it.0 == errand.0).count();
                let has_slot = usize::from(assigned[next]) + visitors < room.capacity(content);
                if has_slot && room.is_chamber(content) && !errands.contains(&errand) {
                    errands.push(errand);
                }
            }
        }
    }
}
