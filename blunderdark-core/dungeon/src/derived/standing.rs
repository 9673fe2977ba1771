//! Which clauses stand, and where those that are shared are sent.

use alloc::vec::Vec;

use blunderdark_kernel::{
    collections::JaggedVec,
    content::{Bounds, Index},
    simulation::Phases,
};

use super::census::{Census, Question};
use crate::{
    rules::{
        clause::{Aim, Clause},
        rule::Rule,
        scope::Area,
        stat::{Read, Stats},
        tags::Bearer,
    },
    state::{
        Scene,
        holder::{Profile, Subject},
    },
};

/// The clauses that are wanted.
#[derive(Clone, Copy)]
pub(crate) struct Focus<'a> {
    pub(crate) read: Read,
    pub(crate) stats: Stats,
    /// Without any, those of the present phase.
    pub(crate) phases: Option<Phases>,
    pub(crate) admits: Option<&'a dyn Fn(&Rule) -> bool>,
}

impl From<Read> for Focus<'_> {
    fn from(read: Read) -> Self {
        Self { read, stats: Stats::ALL, phases: None, admits: None }
    }
}

/// A clause whose condition holds, and how many times over it counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Standing {
    holder: u16,
    pub(super) clause: Index<Clause>,
    pub(super) times: i32,
}

impl Standing {
    #[inline]
    pub(super) fn new(holder: Subject, clause: usize, times: i32) -> Self {
        Self { holder: holder.number(), clause: Index::new(clause), times }
    }

    #[inline]
    pub(super) fn holder(self) -> Subject {
        Subject::numbered(self.holder)
    }
}

/// The number of a *cell*: a room with those in it, or without one, the dungeon with the idle.
#[inline]
pub(super) fn cell(room: Option<usize>) -> usize {
    room.map_or(0, |room| room + 1)
}

/// Some of the shared clauses that leave their cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Routes {
    /// Those that go the same way whatever the layout.
    Afar,
    All,
}

impl Routes {
    /// The fewest that take in a clause with this aim.
    pub(super) fn of(aim: Aim) -> Option<Self> {
        match aim {
            Aim::Holder | Aim::At(Area::Here) => None,
            Aim::Climate | Aim::Dungeon | Aim::At(Area::Dungeon) => Some(Self::Afar),
            Aim::At(_) => Some(Self::All),
        }
    }
}

/// The shared clauses that stand.
#[derive(Clone, Debug, Default)]
pub(super) struct Standings {
    /// By the cell of their holder.
    pub(super) held: JaggedVec<Standing>,
    /// Those that leave it, by where they go: to every room, to every inhabitant, to the climate, and then to each cell.
    sent: JaggedVec<Standing>,
}

impl Standings {
    #[inline]
    pub(super) fn sent_to_every(&self, bearer: Bearer) -> &[Standing] {
        self.sent.row(bearer as usize)
    }

    #[inline]
    pub(super) fn sent_to(&self, room: Option<usize>) -> &[Standing] {
        self.sent.row(3 + cell(room))
    }

    /// Whether any of them could land on something of this sort in this room.
    #[inline]
    pub(super) fn may_reach(&self, bearer: Bearer, room: Option<usize>) -> bool {
        let lists = || [self.sent_to_every(bearer), self.climate(), self.sent_to(room), self.held.row(cell(room))];
        !self.held.is_empty() && lists().iter().any(|list| !list.is_empty())
    }

    pub(super) fn climate(&self) -> &[Standing] {
        self.sent.row(2)
    }

    /// Follows the going of an inhabitant. What it held no longer counts, and is found to be gone when its cell is reworked.
    pub(super) fn close_up(&mut self, gone: usize) {
        for it in self.held.items_mut() {
            match it.holder() {
                Subject::Inhabitant(who) if who == gone => {
                    *it = Standing::new(Subject::Dungeon, it.clause.as_usize(), 0)
                }
                Subject::Inhabitant(who) if who > gone => it.holder -= 1,
                _ => {}
            }
        }
    }

    /// Follows a change to what is held, or to the layout.
    pub(super) fn send(&mut self, routes: Routes, scene: Scene<'_>) {
        let (mut sent, mut space) = (Vec::with_capacity(256), Vec::new());
        for (from, &it) in self.held.iter() {
            let clause = &scene.content.clauses[it.clause];
            match (clause.aim, from.checked_sub(1)) {
                (Aim::Climate, _) => sent.push((2, it)),
                (Aim::Dungeon, _) => sent.push((3, it)),
                (Aim::At(Area::Dungeon), _) => sent.push((clause.bearer as u16, it)),
                (Aim::Holder | Aim::At(Area::Here), _) | (_, None) => {}
                (Aim::At(_), _) if routes == Routes::Afar => {}
                (Aim::At(area), Some(here)) => {
                    space.clear();
                    for rooms in scene.rooms_in(area, &[here as u16], &mut space) {
                        sent.extend(rooms.iter().map(|room| (4 + room, it)));
                    }
                }
            }
        }
        if routes == Routes::All {
            return self.sent.refill(&sent);
        }
        let mut list = Vec::with_capacity(sent.len());
        for owner in 0..4 {
            list.clear();
            list.extend(sent.iter().filter(|it| it.0 == owner).map(|it| it.1));
            self.sent.replace(owner.into(), &list);
        }
    }
}

impl<'a> Scene<'a> {
    /// Visits the clauses that stand for a holder: those that it shares, or those on itself.
    #[inline]
    pub(super) fn each_standing(
        self,
        holder: Subject,
        are_shared: bool,
        focus: Focus<'_>,
        census: &mut Census,
        mut visit: impl FnMut(Standing, &'a Clause, &'a Rule),
    ) {
        let (content, phases) = (self.content, self.phases_of(focus));
        for &held in self.world.aspects(holder) {
            let aspect = &content.aspects[held];
            let places = aspect.clauses.of(focus.read, are_shared);
            if places.is_empty() || !aspect.clauses.stats.meet(focus.stats) || !self.is_in_force(holder, held) {
                continue;
            }
            let status = aspect.status.filter(|&status| content.statuses[status].stacks > 1);
            let stacks = status.map_or(1, |status| self.statuses.get(self.holder(holder), status).stacks);
            for (place, clause) in places.clone().zip(&content.clauses[places]) {
                let rule = &content.rules[clause.rule];
                let is_wanted = clause.stats.meet(focus.stats) && clause.phases & phases != Phases::NONE;
                if !is_wanted || focus.admits.is_some_and(|admits| !admits(rule)) {
                    continue;
                }
                let stands = if clause.asks_census {
                    census.answer(Question::Holds(place as u16), self) > 0
                } else {
                    self.holds(&clause.condition, holder)
                };
                let times = if stands && rule.is_counted { self.times(place, holder, census) } else { stands.into() };
                if times != 0 {
                    visit(Standing::new(holder, place, times * i32::from(stacks)), clause, rule);
                }
            }
        }
    }

    #[inline]
    pub(super) fn phases_of(self, focus: Focus<'_>) -> Phases {
        focus.phases.unwrap_or(Phases::of(self.derived.phase))
    }

    fn times(self, place: usize, holder: Subject, census: &mut Census) -> i32 {
        let clause = &self.content.clauses[place];
        let rule = &self.content.rules[clause.rule];
        let depth = |above: u8| self.room_of(holder).map_or(0, |room| self.rooms[room].floor.saturating_sub(above));
        let each = match &clause.per {
            _ if !self.is_switched_on(holder, clause.rule) => 0,
            None => 1,
            Some(per) if clause.counts_by_census => {
                let own = usize::from(per.others && self.is_in_census(per, holder));
                census
                    .answer(Question::Count(place as u16), self)
                    .saturating_sub(own)
                    .min(per.max.unwrap_or(u16::MAX).into())
            }
            Some(per) => self.count(per, holder, Bounds::EVERY),
        };
        each as i32 * i32::from(rule.per_floor_below.map_or(1, depth))
    }

    /// Adds the shared clauses that stand for the holders in a cell.
    pub(super) fn shared_in(self, room: Option<usize>, focus: Focus<'_>, census: &mut Census, all: &mut Vec<Standing>) {
        let mut share = |holder| {
            if self.profile(holder).is_none_or(|it| it.shares.has(focus.read)) {
                self.shared_by(holder, focus, census, all);
            }
        };
        share(room.map_or(Subject::Dungeon, Subject::Room));
        let roll = &self.derived.roll;
        match room {
            Some(room) => roll.occupants(room).map(Subject::Inhabitant).for_each(share),
            None => (0..self.inhabitants.len())
                .filter(|&it| roll.post(it).is_none())
                .map(Subject::Inhabitant)
                .for_each(share),
        }
    }

    #[inline(never)]
    fn shared_by(self, holder: Subject, focus: Focus<'_>, census: &mut Census, all: &mut Vec<Standing>) {
        self.each_standing(holder, true, focus, census, |it, _, _| all.push(it));
    }

    /// The shared clauses of the whole dungeon, from scratch.
    pub(super) fn standings(self, focus: Focus<'_>, census: &mut Census) -> Standings {
        let (mut held, mut standings) = (Vec::with_capacity(32), Standings::default());
        let shares = |it: &Profile| it.stats.meet(focus.stats) && it.shares.has(focus.read);
        let may_share = |bearer| self.derived.in_play.shares(bearer, focus.read, focus.stats);
        if may_share(Bearer::Dungeon) {
            self.shared_by(Subject::Dungeon, focus, census, &mut held);
        }
        if may_share(Bearer::Room) {
            let rooms = self.rooms.iter().enumerate().filter(|(_, it)| shares(&it.profile));
            rooms.for_each(|(room, _)| self.shared_by(Subject::Room(room), focus, census, &mut held));
        }
        if may_share(Bearer::Inhabitant) {
            let inhabitants = self.inhabitants.iter().enumerate().filter(|(_, it)| shares(&it.profile));
            inhabitants.for_each(|(who, _)| self.shared_by(Subject::Inhabitant(who), focus, census, &mut held));
        }
        if !held.is_empty() {
            standings.held.refill(&Vec::from_iter(held.iter().map(|&it| (cell(self.room_of(it.holder())) as u16, it))));
            standings.send(Routes::All, self);
        }
        standings
    }
}
