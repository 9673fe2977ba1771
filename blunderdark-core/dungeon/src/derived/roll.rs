//! Who is in which room, and who helps where.

use alloc::vec::Vec;
use core::mem;

use blunderdark_kernel::collections::JaggedVec;

use crate::{
    content::Content,
    rules::{
        heed::{Heed, Topic},
        tags::Bearer,
    },
    state::{World, holder::Subject, inhabitant::Inhabitant},
};

/// Rooms and inhabitants are known here by their places.
#[derive(Clone, Debug, Default)]
pub(crate) struct Roll {
    posts: Vec<Option<u16>>,
    occupants: JaggedVec<u16>,
    /// Those who work in a room though they are in another.
    helpers: JaggedVec<u16>,
    /// Each helper after the room that it helps in.
    errands: Vec<(u16, u16)>,
    /// How many of each room's slots are taken.
    assigned: Vec<u16>,
    has_priorities: bool,
    has_patrols: bool,
}

impl Roll {
    /// Oldest first.
    #[inline]
    pub(crate) fn occupants(&self, room: usize) -> impl Iterator<Item = usize> + Clone {
        self.occupants.row(room).iter().map(|&who| who.into())
    }

    pub(super) fn occupant(&self, room: usize, nth: usize) -> Option<usize> {
        self.occupants.row(room).get(nth).map(|&who| who.into())
    }

    /// Its occupants and then its helpers.
    #[inline]
    pub(crate) fn workers(&self, room: usize) -> impl Iterator<Item = usize> {
        self.workers_by_sort(room).into_iter().flatten().map(|&who| who.into())
    }

    #[inline]
    pub(super) fn workers_by_sort(&self, room: usize) -> [&[u16]; 2] {
        [self.occupants.row(room), self.helpers.row(room)]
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

    /// If so, who helps where depends on more than who is assigned where.
    pub(crate) fn has_patrols(&self) -> bool {
        self.has_patrols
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
        let posts = self.derived.roll.posts.iter().enumerate();
        for who in Vec::from_iter(posts.filter(|&(who, post)| former.posts.get(who) != Some(post)).map(|it| it.0)) {
            self.notice_coming_or_going(who, former.former_post(who).flatten(), content);
            self.notice_coming_or_going(who, self.derived.roll.post(who), content);
        }
        if former.errands != self.derived.roll.errands {
            let helped = former.errands.into_iter().chain(self.derived.roll.errands.clone());
            helped.for_each(|(room, _)| self.touch_crew(room.into()));
        }
        let slots = former.assigned.iter().zip(&self.derived.roll.assigned).enumerate();
        for room in Vec::from_iter(slots.filter(|(_, (old, new))| old != new).map(|it| it.0)) {
            self.notice(Some(room), Topic::Vacancies, content);
        }
    }

    /// The same after one has marched, gone away or come back, which changes nobody's slot.
    pub(crate) fn take_roll_of(&mut self, who: usize, content: &Content) {
        let inhabitant = &self.inhabitants[who];
        if self.derived.roll.has_patrols || !inhabitant.also.is_empty() {
            return self.take_roll(content);
        }
        let (post, roll) = (self.post_of(inhabitant), &mut self.derived.roll);
        let former = mem::replace(&mut roll.posts[who], post);
        if former == post {
            return;
        }
        former.into_iter().for_each(|room| roll.occupants.remove(room.into(), who as u16));
        post.into_iter().for_each(|room| roll.occupants.insert(room.into(), who as u16));
        if !self.derived.cache.is_blank() {
            [former, post]
                .into_iter()
                .for_each(|room| self.notice_coming_or_going(who, room.map(usize::from), content));
        }
    }

    #[inline]
    fn post_of(&self, who: &Inhabitant) -> Option<u16> {
        let room = who.march.map_or(who.room, |march| Some(march.at)).filter(|_| !who.is_away)?;
        Some(self.rooms.index_of(room)? as u16)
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
        room.into_iter().for_each(|room| self.touch_crew(room));
        let words = Heed::words(Bearer::Inhabitant, self.tags(Subject::Inhabitant(who)));
        self.notice(room, words | Topic::Roll.into(), content);
    }

    fn call_roll(&self, content: &Content) -> Roll {
        let (count, place) = (self.inhabitants.len(), |room| Some(self.rooms.index_of(room)? as u16));
        let (mut posts, mut seated) = (Vec::with_capacity(count), Vec::with_capacity(count));
        let (mut assigned, mut errands, mut patrols) = (alloc::vec![0; self.rooms.len()], Vec::new(), Vec::new());
        let mut has_patrols = false;
        for (who, it) in (0..).zip(self.inhabitants.iter()) {
            let own = it.room.and_then(place);
            let post = if it.march.is_none() && !it.is_away { own } else { self.post_of(it) };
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
            if it.role.is_some_and(|role| content.roles[role].patrols) {
                has_patrols = true;
                patrols.extend(at_its_post.filter(|_| !self.is_invaded()).map(|post| (post, who)));
            }
        }
        let has_priorities = self.rooms.iter().any(|room| room.has_priority);
        let mut roll = Roll { posts, errands, assigned, has_priorities, has_patrols, ..Roll::default() };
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
