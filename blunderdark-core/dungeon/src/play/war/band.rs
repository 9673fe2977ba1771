//! What a band of invaders does with a tick, where it goes, and what it meets on entering a room.

use alloc::vec::Vec;
use core::iter::successors;

use blunderdark_kernel::{
    simulation::{Dice, graph},
    values::Amount,
};

use crate::{
    Happening,
    content::warfare::Warfare,
    play::{Turn, war::Exit},
    rules::{
        stat::{Read, Stat},
        trigger::Trigger,
    },
    state::{
        ALTAR, Scene,
        holder::Subject,
        room::Room,
        war::{Band, Course, Invader, Invasion},
    },
};

/// What a way seems to cost, in halves of a turn. Fear is worth a detour of three rooms, and a hidden way any detour.
const STEP: u32 = 2;
const DREAD: u32 = 6;
const HIDDEN: u32 = 10_000;

impl<'a> Scene<'a> {
    /// The invaders in a band, from the front.
    pub(super) fn members(self, band: usize) -> impl Iterator<Item = &'a Invader> + Clone {
        self.world
            .war
            .invasion
            .iter()
            .flat_map(|invasion| &invasion.party)
            .filter(move |it| usize::from(it.band) == band)
    }

    /// The room that a band is in and how it is getting on, unless nobody is left in it.
    pub(crate) fn band(self, band: usize) -> Option<(usize, Course)> {
        let Band { at, course, .. } = *self.war.invasion.as_ref()?.bands.get(band)?;
        self.members(band).next().and(self.rooms.index_of(at)).map(|room| (room, course))
    }

    pub(super) fn is_defended(self, room: usize) -> bool {
        self.derived.roll.occupants(room).next().is_some()
    }

    /// The rooms that can be reached from this one in a step.
    pub(super) fn exits(self, room: usize) -> impl Iterator<Item = usize> {
        self.world.derived.layout.doors(room).filter(move |&next| self.rooms[next].is_passable(self.content))
    }

    /// The fewest doors from a room to each other, and the room before the last door.
    pub(crate) fn walks_from(self, room: usize) -> graph::ShortestPaths {
        self.walks_within(room, i64::MAX)
    }

    /// The same for the rooms that are no more than so many doors away.
    pub(super) fn walks_within(self, room: usize, doors: i64) -> graph::ShortestPaths {
        graph::breadth_first_within(doors.clamp(0, u32::MAX.into()) as u32, self.rooms.len(), room, |room| {
            self.exits(room)
        })
    }

    /// The rooms in which an objective that is not yet met could be.
    pub(super) fn open_marks(self) -> impl Iterator<Item = usize> {
        let objectives = self.world.war.invasion.iter().flat_map(|invasion| &invasion.objectives);
        objectives.filter(|(_, is_met)| !is_met).flat_map(move |&(objective, _)| self.marks(objective))
    }

    pub(crate) fn spares_altar(self) -> bool {
        let is_picky =
            |it: &Invasion| !self.content.invasions[it.kind].objectives.is_empty() && !it.objectives.is_empty();
        self.war.invasion.as_ref().is_some_and(is_picky)
    }

    fn is_worth_sacking(self, room: usize) -> bool {
        let was_sacked = self.war.invasion.as_ref().is_some_and(|it| it.sacked.contains(&self.rooms.id_at(room)));
        self.rooms[room].is_chamber(self.content)
            && !(room == ALTAR && self.spares_altar())
            && (!was_sacked || self.open_marks().any(|mark| mark == room))
    }
}

impl Turn<'_> {
    pub(super) fn steer(&mut self, band: usize, change: impl FnOnce(&mut Course)) {
        self.with_invasion(|invasion| change(&mut invasion.bands[band].course));
    }

    pub(super) fn take_turn(&mut self, band: usize, warfare: &Warfare, dice: &mut Dice) {
        if self.scene().band(band).is_none_or(|(_, course)| course.turns >= warfare.turns) {
            return;
        }
        self.fester(band);
        let Some((room, course)) = self.scene().band(band) else { return };
        if course.rounds < warfare.rounds {
            self.muster(room);
            if self.scene().is_defended(room) {
                return self.fight(band, warfare, dice);
            }
        }
        self.steer(band, |course| (course.turns, course.delay) = (course.turns + 1, course.delay.saturating_sub(1)));
        if course.delay > 0 {
            self.tell(Happening::Delayed { band: band as u8, room: self.rooms[room].profile.name });
        } else if !self.scene().is_defended(room) && self.scene().is_worth_sacking(room) {
            self.sack(band, room, warfare, dice);
        } else {
            self.press_on(band, room, warfare, dice);
        }
    }

    /// Makes for a lure close by, or else the nearest objective, or else the Altar.
    fn press_on(&mut self, band: usize, here: usize, warfare: &Warfare, dice: &mut Dice) {
        let (content, battle, count) =
            (self.content, self.of_rooms(&[Stat::Delay, Stat::Hidden, Stat::Lure]), self.rooms.len());
        let tracks = self.scene().members(band).any(|it| content.invaders[it.class].tracks);
        let plain = |room: &Room| STEP + DREAD * u32::from(warfare.dread(room.fear).1.morale > 0) + 1;
        let (mut costs, mut lures) = (Vec::from_iter(self.rooms.iter().map(plain)), Vec::new());
        for subject in battle.subjects() {
            let Subject::Room(room) = subject else { continue };
            let delay = battle.sum(subject, Stat::Delay).floor().clamp(-1, 100);
            let is_hidden = self.reads_flag(&battle, subject, Stat::Hidden) && !tracks;
            costs[room] = costs[room] - STEP + STEP * (1 + delay) as u32 + HIDDEN * u32::from(is_hidden);
            lures.extend(Some((room, self.read(&battle, subject, Stat::Lure).floor())).filter(|it| it.1 > 0));
        }

        let scene = self.scene();
        let walks = lures.iter().map(|it| it.1).max().map_or_else(Vec::new, |doors| scene.walks_within(here, doors));
        let ways = graph::dijkstra(count, here, |room| scene.exits(room).map(|next| (next, costs[next])));
        let nearest = |rooms: &mut dyn Iterator<Item = usize>| {
            rooms.filter_map(|it| Some((ways[it]?.0, it))).min().map(|it| it.1)
        };
        let is_near = |&(room, lure): &(usize, i64)| {
            walks[room].is_some_and(|(doors, _)| (1..=lure).contains(&i64::from(doors))) && scene.is_worth_sacking(room)
        };
        let goal = nearest(&mut lures.iter().copied().filter(is_near).map(|it| it.0))
            .or_else(|| nearest(&mut scene.open_marks()))
            .or_else(|| scene.open_marks().next().filter(|_| scene.spares_altar()))
            .unwrap_or(ALTAR);
        match successors(Some(goal), |&room| ways[room].map(|(_, before)| before).filter(|&it| it != here)).last() {
            // The fight for its goal came to nothing, and it tries again.
            _ if goal == here => self.steer(band, |course| course.rounds = 0),
            Some(next) if ways[goal].is_some() => {
                // Two such rooms in a row would let a band go round for ever.
                let is_free = |room| battle.sum(Subject::Room(room), Stat::Delay) < Amount::ZERO;
                self.steer(band, |course| course.turns -= u8::from(is_free(next) && !is_free(here)));
                self.advance(band, next);
                self.enter(band, warfare, dice);
            }
            _ => self.tunnel(band, here, goal, warfare, dice),
        }
    }

    /// Digs to the nearest room from which the goal can be reached.
    fn tunnel(&mut self, band: usize, here: usize, goal: usize, warfare: &Warfare, dice: &mut Dice) {
        self.steer(band, |course| course.dug = course.dug.saturating_add(1));
        self.tell(Happening::Tunnelling { band: band as u8, room: self.rooms[here].profile.name });
        if self.scene().band(band).is_some_and(|(_, course)| course.dug >= warfare.dig_turns) {
            let walks = self.scene().walks_from(goal);
            let breaches = (0..self.rooms.len()).filter(|&room| walks[room].is_some() && !self.rooms[room].is_link);
            self.advance(
                band,
                breaches.min_by_key(|&room| self.rooms[here].remoteness(&self.rooms[room])).unwrap_or(goal),
            );
            self.enter(band, warfare, dice);
        }
    }

    /// Moves a band. Any other that is there joins it.
    pub(super) fn advance(&mut self, band: usize, room: usize) {
        let (id, Room { floor, footprint, profile, .. }) = (self.rooms.id_at(room), &self.world.rooms[room]);
        let happening = Happening::Advanced { band: band as u8, to: profile.name, floor: *floor, at: footprint.at };
        self.with_invasion(|invasion| {
            let own = &mut invasion.bands[band];
            (own.at, own.course.rounds, own.course.dug) = (id, 0, 0);
        });
        self.tell(happening);
    }

    /// What a band meets in the room that it has just come to: traps, fear, and then the room's own rules.
    pub(super) fn enter(&mut self, band: usize, warfare: &Warfare, dice: &mut Dice) {
        let Some((room, _)) = self.scene().band(band) else { return };
        let (id, battle) = (self.rooms.id_at(room), self.scene().tally(Read::InBattle, [Subject::Room(room)]));
        self.with_invasion(|Invasion { party, bands, .. }| {
            party.iter_mut().filter(|it| bands[usize::from(it.band)].at == id).for_each(|it| it.band = band as u8);
        });
        let delay = self.read(&battle, Subject::Room(room), Stat::Delay).floor().clamp(0, 100) as u8;
        self.steer(band, |course| course.delay = course.delay.saturating_add(delay));
        self.spring_traps(band, room, &battle, warfare, dice);
        if self.scene().band(band).is_some_and(|(at, _)| at == room) {
            self.face_fear(band, room, warfare, dice);
            self.stir(room, Trigger::Entered);
        }
        self.follow_cues();
    }

    /// An invader is tried by each level of fear once in an invasion.
    fn face_fear(&mut self, band: usize, room: usize, warfare: &Warfare, dice: &mut Dice) {
        let (content, (level, dread)) = (self.content, warfare.dread(self.rooms[room].fear));
        let fearful = self.scene().members(band).filter(|it| !content.invaders[it.class].is_fearless);
        let fearful: Vec<_> = fearful.map(|it| (it.name, it.dared >> level & 1 == 1)).collect();
        if !fearful.is_empty() {
            self.change_morale(-i32::from(dread.morale));
        }
        for (who, _) in fearful.into_iter().filter(|&(_, has_dared)| !has_dared) {
            if dice.succeeds(dread.flee) {
                self.lose_invader(who, Exit::Flees);
                continue;
            }
            let freezes = dice.succeeds(dread.freeze);
            self.with_invader(who, |it| (it.dared, it.is_frozen) = (it.dared | 1 << level, it.is_frozen || freezes));
        }
    }

    fn fester(&mut self, band: usize) {
        let poisoned =
            self.scene().members(band).filter(|it| it.poison.turns > 0).map(|it| (it.name, it.poison.damage));
        for (who, damage) in poisoned.collect::<Vec<_>>() {
            self.with_invader(who, |it| it.poison.turns -= 1);
            self.wound_invader(who, damage, None);
        }
    }
}
