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
    play::{WorldMut, war::Exit},
    rules::{
        stat::{Occasion, Stat},
        trigger::Trigger,
    },
    state::{
        ALTAR, WorldRef,
        holder::Subject,
        room::Room,
        war::{Band, BandProgress, Invader, Invasion},
    },
};

/// What a way seems to cost, in halves of a turn. Fear is worth a detour of three rooms, and a hidden way any detour.
const STEP: u32 = 2;
const FEAR_DETOUR: u32 = 6;
const HIDDEN: u32 = 10_000;

impl<'a> WorldRef<'a> {
    /// The invaders in a band, from the front.
    pub(super) fn members(self, band: usize) -> impl Iterator<Item = &'a Invader> + Clone {
        self.state
            .war
            .invasion
            .iter()
            .flat_map(|invasion| &invasion.party)
            .filter(move |it| usize::from(it.band) == band)
    }

    /// The room that a band is in and how it is getting on, unless nobody is left in it.
    pub(crate) fn band_position(self, band: usize) -> Option<(usize, BandProgress)> {
        let Band { at, progress, .. } = *self.war.invasion.as_ref()?.bands.get(band)?;
        self.members(band).next().and(self.rooms.index_of(at)).map(|room| (room, progress))
    }

    pub(super) fn is_defended(self, room: usize) -> bool {
        self.derived.occupancy.occupants(room).next().is_some()
    }

    /// The rooms that can be reached from this one in a step.
    pub(super) fn exits(self, room: usize) -> impl Iterator<Item = usize> {
        self.state.derived.layout.doors(room).filter(move |&next| self.rooms[next].is_passable(self.content))
    }

    /// The fewest doors from a room to each other, and the room before the last door.
    pub(crate) fn paths_from(self, room: usize) -> graph::ShortestPaths {
        self.paths_within(room, i64::MAX)
    }

    /// The same for the rooms that are no more than so many doors away.
    pub(super) fn paths_within(self, room: usize, doors: i64) -> graph::ShortestPaths {
        graph::breadth_first_within(doors.clamp(0, u32::MAX.into()) as u32, self.rooms.len(), room, |room| {
            self.exits(room)
        })
    }

    /// The rooms in which an objective that is not yet met could be.
    pub(super) fn open_objective_rooms(self) -> impl Iterator<Item = usize> {
        let objectives = self.state.war.invasion.iter().flat_map(|invasion| &invasion.objectives);
        objectives.filter(|(_, is_met)| !is_met).flat_map(move |&(objective, _)| self.objective_rooms(objective))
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
            && (!was_sacked || self.open_objective_rooms().any(|target| target == room))
    }
}

impl WorldMut<'_> {
    pub(super) fn update_band(&mut self, band: usize, change: impl FnOnce(&mut BandProgress)) {
        self.with_invasion(|invasion| change(&mut invasion.bands[band].progress));
    }

    pub(super) fn take_turn(&mut self, band: usize, warfare: &Warfare, dice: &mut Dice) {
        if self.as_ref().band_position(band).is_none_or(|(_, progress)| progress.turns >= warfare.turns) {
            return;
        }
        self.apply_poison(band);
        let Some((room, progress)) = self.as_ref().band_position(band) else { return };
        if progress.rounds < warfare.rounds {
            self.call_reinforcements(room);
            if self.as_ref().is_defended(room) {
                return self.fight_round(band, warfare, dice);
            }
        }
        self.update_band(band, |progress| {
            (progress.turns, progress.delay) = (progress.turns + 1, progress.delay.saturating_sub(1))
        });
        if progress.delay > 0 {
            self.emit(Happening::Delayed { band: band as u8, room: self.rooms[room].profile.name });
        } else if !self.as_ref().is_defended(room) && self.as_ref().is_worth_sacking(room) {
            self.sack(band, room, warfare, dice);
        } else {
            self.move_band(band, room, warfare, dice);
        }
    }

    /// Makes for a lure close by, or else the nearest objective, or else the Altar.
    fn move_band(&mut self, band: usize, here: usize, warfare: &Warfare, dice: &mut Dice) {
        let (content, battle, count) =
            (self.content, self.room_modifiers(&[Stat::Delay, Stat::Hidden, Stat::Lure]), self.rooms.len());
        let tracks = self.as_ref().members(band).any(|it| content.invaders[it.class].tracks);
        let plain = |room: &Room| STEP + FEAR_DETOUR * u32::from(warfare.fear_effects(room.fear).1.morale > 0) + 1;
        let (mut costs, mut lures) = (Vec::from_iter(self.rooms.iter().map(plain)), Vec::new());
        for subject in battle.subjects() {
            let Subject::Room(room) = subject else { continue };
            let delay = battle.sum(subject, Stat::Delay).floor().clamp(-1, 100);
            let is_hidden = self.read_flag(&battle, subject, Stat::Hidden) && !tracks;
            costs[room] = costs[room] - STEP + STEP * (1 + delay) as u32 + HIDDEN * u32::from(is_hidden);
            lures.extend(Some((room, self.read_stat(&battle, subject, Stat::Lure).floor())).filter(|it| it.1 > 0));
        }

        let world = self.as_ref();
        let paths = lures.iter().map(|it| it.1).max().map_or_else(Vec::new, |doors| world.paths_within(here, doors));
        let ways = graph::dijkstra(count, here, |room| world.exits(room).map(|next| (next, costs[next])));
        let nearest = |rooms: &mut dyn Iterator<Item = usize>| {
            rooms.filter_map(|it| Some((ways[it]?.0, it))).min().map(|it| it.1)
        };
        let is_near = |&(room, lure): &(usize, i64)| {
            paths[room].is_some_and(|(doors, _)| (1..=lure).contains(&i64::from(doors))) && world.is_worth_sacking(room)
        };
        let goal = nearest(&mut lures.iter().copied().filter(is_near).map(|it| it.0))
            .or_else(|| nearest(&mut world.open_objective_rooms()))
            .or_else(|| world.open_objective_rooms().next().filter(|_| world.spares_altar()))
            .unwrap_or(ALTAR);
        match successors(Some(goal), |&room| ways[room].map(|(_, before)| before).filter(|&it| it != here)).last() {
            // The fight for its goal came to nothing, and it tries again.
            _ if goal == here => self.update_band(band, |progress| progress.rounds = 0),
            Some(next) if ways[goal].is_some() => {
                // Two such rooms in a row would let a band go round for ever.
                let is_free = |room| battle.sum(Subject::Room(room), Stat::Delay) < Amount::ZERO;
                self.update_band(band, |progress| progress.turns -= u8::from(is_free(next) && !is_free(here)));
                self.advance_band(band, next);
                self.enter_room(band, warfare, dice);
            }
            _ => self.tunnel(band, here, goal, warfare, dice),
        }
    }

    /// Digs to the nearest room from which the goal can be reached.
    fn tunnel(&mut self, band: usize, here: usize, goal: usize, warfare: &Warfare, dice: &mut Dice) {
        self.update_band(band, |progress| progress.dug = progress.dug.saturating_add(1));
        self.emit(Happening::Tunnelling { band: band as u8, room: self.rooms[here].profile.name });
        if self.as_ref().band_position(band).is_some_and(|(_, progress)| progress.dug >= warfare.dig_turns) {
            let paths = self.as_ref().paths_from(goal);
            let breaches = (0..self.rooms.len()).filter(|&room| paths[room].is_some() && !self.rooms[room].is_link);
            self.advance_band(
                band,
                breaches.min_by_key(|&room| self.rooms[here].distance_to(&self.rooms[room])).unwrap_or(goal),
            );
            self.enter_room(band, warfare, dice);
        }
    }

    /// Moves a band. Any other that is there joins it.
    pub(super) fn advance_band(&mut self, band: usize, room: usize) {
        let (id, Room { floor, footprint, profile, .. }) = (self.rooms.id_at(room), &self.state.rooms[room]);
        let happening = Happening::Advanced { band: band as u8, to: profile.name, floor: *floor, at: footprint.at };
        self.with_invasion(|invasion| {
            let own = &mut invasion.bands[band];
            (own.at, own.progress.rounds, own.progress.dug) = (id, 0, 0);
        });
        self.emit(happening);
    }

    /// What a band meets in the room that it has just come to: traps, fear, and then the room's own rules.
    pub(super) fn enter_room(&mut self, band: usize, warfare: &Warfare, dice: &mut Dice) {
        let Some((room, _)) = self.as_ref().band_position(band) else { return };
        let (id, battle) =
            (self.rooms.id_at(room), self.as_ref().modifier_table(Occasion::InBattle, [Subject::Room(room)]));
        self.with_invasion(|Invasion { party, bands, .. }| {
            party.iter_mut().filter(|it| bands[usize::from(it.band)].at == id).for_each(|it| it.band = band as u8);
        });
        let delay = self.read_stat(&battle, Subject::Room(room), Stat::Delay).floor().clamp(0, 100) as u8;
        self.update_band(band, |progress| progress.delay = progress.delay.saturating_add(delay));
        self.spring_traps(band, room, &battle, warfare, dice);
        if self.as_ref().band_position(band).is_some_and(|(at, _)| at == room) {
            self.face_fear(band, room, warfare, dice);
            self.queue_for_room(room, Trigger::Entered);
        }
        self.run_pending();
    }

    /// An invader is tried by each level of fear once in an invasion.
    fn face_fear(&mut self, band: usize, room: usize, warfare: &Warfare, dice: &mut Dice) {
        let (content, (level, fear_effects)) = (self.content, warfare.fear_effects(self.rooms[room].fear));
        let fearful = self.as_ref().members(band).filter(|it| !content.invaders[it.class].is_fearless);
        let fearful: Vec<_> = fearful.map(|it| (it.name, it.fear_levels_faced >> level & 1 == 1)).collect();
        if !fearful.is_empty() {
            self.change_morale(-i32::from(fear_effects.morale));
        }
        for (who, _) in fearful.into_iter().filter(|&(_, has_faced)| !has_faced) {
            if dice.succeeds(fear_effects.flee) {
                self.lose_invader(who, Exit::Flees);
                continue;
            }
            let freezes = dice.succeeds(fear_effects.freeze);
            self.with_invader(who, |it| {
                (it.fear_levels_faced, it.is_frozen) = (it.fear_levels_faced | 1 << level, it.is_frozen || freezes)
            });
        }
    }

    fn apply_poison(&mut self, band: usize) {
        let poisoned =
            self.as_ref().members(band).filter(|it| it.poison.turns > 0).map(|it| (it.name, it.poison.damage));
        for (who, damage) in poisoned.collect::<Vec<_>>() {
            self.with_invader(who, |it| it.poison.turns -= 1);
            self.wound_invader(who, damage, None);
        }
    }
}
