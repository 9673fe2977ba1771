//! The stats of everything, cached for all phases of the day at once, so that dusk and dawn recompute nothing.
//!
//! A change flows one way: from the shared clauses that stand, to the inhabitants and rooms that they land on, to the
//! [shifts](super::shift) and their incomes. At each stage only what has really changed goes on to the next.

use alloc::vec::Vec;
use core::{array, mem};

use blunderdark_kernel::{
    collections::SmallVec,
    content::Index,
    simulation::{PhaseTable, Phases, enter},
    values::{Amount, Ticks},
};

use super::{
    census::Census,
    production::{Product, Stream, Worker},
    roll::Roll,
    shift::{Output, Shift},
    stale::Stale,
    standing::{Focus, Routes, Standing, Standings},
    summary::{Craft, InhabitantStats, RoomStats, Temper, levels},
    tally::{self, Landed},
};
use crate::{
    content::{Content, species::Species},
    rules::{
        clause::Aim,
        scope::Area,
        stat::{Read, Stat},
        tags::Bearer,
    },
    state::{Scene, World, holder::Subject, inhabitant::Inhabitant},
};

/// The levels of fear that one inhabitant adds to a room.
type Aura = (Index<Species>, i32);

#[derive(Clone, Debug, Default)]
pub(super) struct Sheet {
    /// Those that it is worked out for.
    pub(super) phases: Phases,
    pub(super) census: Census,
    pub(super) standings: Standings,
    pub(super) inhabitants: PhaseTable<InhabitantStats>,
    /// Only those that are not usual.
    tempers: PhaseTable<Temper>,
    /// By room, like the next three.
    pub(super) rooms: PhaseTable<RoomStats>,
    streams: PhaseTable<Stream>,
    auras: PhaseTable<Aura>,
    /// Only those that are not usual.
    crafts: PhaseTable<Craft>,
    /// By phase.
    pub(super) shifts: Vec<Shift>,
    /// Without it, nothing here is to be trusted.
    pub(super) stale: Option<Stale>,
}

/// Working space.
#[derive(Debug, Default)]
pub(super) struct Desk {
    landed: Landed,
    held: Vec<Standing>,
    inhabitants: Vec<(Phases, InhabitantStats)>,
    tempers: Vec<(Phases, Temper)>,
    rooms: Vec<(Phases, RoomStats)>,
    streams: Vec<(Phases, Stream)>,
    auras: Vec<(Phases, Aura)>,
    crafts: Vec<(Phases, Craft)>,
    flows: Vec<Output>,
    /// In a traced game, those on which other rules may now be felt.
    pub(super) reworked: Vec<Subject>,
}

/// All of these are of the present phase, as of the last [`World::refresh`].
impl World {
    #[inline]
    pub(crate) fn stats(&self, who: usize) -> InhabitantStats {
        self.sheet().inhabitants.at(who, self.derived.phase)
    }

    #[inline]
    pub(crate) fn temper(&self, who: usize) -> Temper {
        self.sheet().tempers.at(who, self.derived.phase)
    }

    #[inline]
    pub(crate) fn room_stats(&self, room: usize) -> RoomStats {
        self.sheet().rooms.at(room, self.derived.phase)
    }

    pub(crate) fn craft_of(&self, room: usize) -> Craft {
        self.sheet().crafts.at(room, self.derived.phase)
    }

    /// The part of a room's fear that one species causes.
    pub(crate) fn aura(&self, room: usize, species: Index<Species>) -> i32 {
        let own = self.sheet().auras.during(room, self.derived.phase).filter(|it| it.0 == species);
        own.fold(0, |sum, it| levels(Amount::whole((sum + it.1).into())))
    }

    /// Every species that has an aura in some room, in any phase.
    pub(super) fn fearsome_species(&self) -> SmallVec<Index<Species>> {
        let mut all = SmallVec::new();
        for (_, &(_, (species, _))) in self.sheet().auras.iter() {
            all.extend((!all.contains(&species)).then_some(species));
        }
        all
    }

    #[inline]
    pub(crate) fn shift(&self) -> &Shift {
        &self.sheet().shifts[self.derived.phase.as_usize()]
    }
}

impl Sheet {
    fn focus(&self) -> Focus<'static> {
        Focus { phases: Some(self.phases), ..Read::Always.into() }
    }

    fn each_shift(&mut self, phases: Phases, mut change: impl FnMut(&mut Shift)) {
        (phases & self.phases).iter().for_each(|phase| change(&mut self.shifts[phase.as_usize()]));
    }

    /// Follows the going of an inhabitant, who must have been noticed.
    pub(super) fn close_up(&mut self, gone: usize) {
        let Some(stale) = &mut self.stale else { return };
        stale.inhabitants.remove_and_shift(gone);
        stale.routes = Some(Routes::All);
        self.inhabitants.remove_row(gone);
        self.tempers.remove_row(gone);
        self.standings.close_up(gone);
    }

    /// Brings all but the rooms up to date, and says whether the dungeon's own stats were stale.
    pub(super) fn rework_inhabitants(&mut self, scene: Scene<'_>, desk: &mut Desk) -> bool {
        if self.stale.is_none() {
            self.census = Census::default();
            self.standings.held.clear();
            self.inhabitants.clear();
            self.tempers.clear();
            self.rooms.clear();
            self.streams.clear();
            self.auras.clear();
            self.each_shift(Phases::ALL, Shift::clear);
            self.stale = Some(Stale::everything(scene.world));
        }
        self.rework_standings(scene, desk);
        while let Some(who) = self.stale.as_mut().and_then(|it| it.inhabitants.pop_first()) {
            self.rework_inhabitant(who, scene, desk);
        }
        let is_stale = self.stale.as_mut().is_some_and(|it| mem::take(&mut it.dungeon));
        if is_stale {
            self.rework_dungeon(scene, desk);
        }
        is_stale
    }

    fn rework_standings(&mut self, scene: Scene<'_>, Desk { held, reworked, .. }: &mut Desk) {
        let focus = self.focus();
        let Some(stale) = &mut self.stale else { return };
        while let Some(cell) = stale.cells.pop_first() {
            held.clear();
            scene.shared_in(cell.checked_sub(1), focus, &mut self.census, held);
            let former = self.standings.held.row(cell);
            if former != held {
                let changed =
                    former.iter().filter(|it| !held.contains(it)).chain(held.iter().filter(|it| !former.contains(it)));
                changed.for_each(|&it| mark_targets(it, cell.checked_sub(1), scene, stale));
                self.standings.held.replace(cell, held);
            }
        }
        if let Some(routes) = stale.routes.take() {
            let climate = mem::take(&mut stale.climate);
            self.standings.send(routes, scene);
            self.each_shift(climate, |shift| shift.has_stale_climate = true);
            if climate != Phases::NONE && self.standings.climate().iter().any(|it| scene.awaits_trace(it.clause)) {
                reworked.extend((0..scene.rooms.len()).map(Subject::Room));
            }
        }
    }

    #[inline(never)]
    fn rework_inhabitant(&mut self, who: usize, scene: Scene<'_>, desk: &mut Desk) {
        let subject = Subject::Inhabitant(who);
        self.gather(subject, scene, desk);
        let Desk { landed, inhabitants: new, tempers, reworked, .. } = desk;
        new.clear();
        tempers.clear();
        scene.each_spell(subject, self.phases, landed, |phases, landed| {
            let (stats, temper) = scene.sum_up_inhabitant(who, landed);
            enter(new, phases, stats);
            if temper != Temper::default() {
                enter(tempers, phases, temper);
            }
        });
        if self.tempers.row(who) != tempers {
            self.each_shift(Phases::ALL, |shift| shift.menu = None);
            self.tempers.replace(who, tempers);
        }
        if self.inhabitants.row(who) == new {
            return;
        }
        let work = self.inhabitants.changes(who, new, |it| (it.factor, it.is_on_duty, it.is_intangible));
        if work != Phases::NONE {
            for room in scene.derived.roll.workplaces(who) {
                self.each_shift(work, |shift| shift.stale_rooms.insert(room));
                reworked.extend(scene.derived.trace.as_ref().map(|_| Subject::Room(room)));
            }
        }
        self.each_shift(self.inhabitants.changes(who, new, |it| it.courage), |shift| shift.dread = None);
        self.inhabitants.replace(who, new);
    }

    /// Adds to the terms of a worker's factor or takes from them, which is far less work than gathering all anew. Says
    /// whether it could.
    pub(super) fn amend(
        &mut self,
        who: usize,
        change: [Amount; 4],
        sign: i64,
        roll: &Roll,
        it: &Inhabitant,
        content: &Content,
    ) -> bool {
        let spells = self.inhabitants.row(who);
        let is_known = !spells.is_empty() && spells.iter().all(|it| { it.1.terms }.is_some());
        if self.stale.as_ref().is_none_or(|stale| stale.inhabitants.contains(who)) || !is_known {
            return false;
        }
        if change == [Amount::ZERO; 4] {
            return true;
        }
        for (_, stats) in self.inhabitants.row_mut(who) {
            let Some(terms) = stats.terms else { continue };
            let terms =
                array::from_fn(|nth| Amount::from_millionths(i64::from(terms[nth]) + sign * change[nth].millionths()));
            let worker = Worker { base: content.species[it.species].efficiency.0, terms };
            (stats.factor, stats.terms) = (worker.factor(), worker.short_terms());
        }
        for room in roll.workplaces(who) {
            self.shifts.iter_mut().for_each(|shift| shift.stale_rooms.insert(room));
        }
        true
    }

    fn rework_dungeon(&mut self, scene: Scene<'_>, desk: &mut Desk) {
        self.gather(Subject::Dungeon, scene, desk);
        let resources =
            scene.content.ids.resources.indices().filter(|&it| scene.content.resources[it].storage.is_some());
        scene.each_spell(Subject::Dungeon, self.phases, &mut desk.landed, |phases, landed| {
            let storage = Vec::from_iter(resources.clone().map(|resource| (resource, scene.storage(landed, resource))));
            let foresight = Ticks(u32::try_from(tally::sum(landed, Stat::Foresight).floor()).unwrap_or(u32::MAX));
            self.each_shift(phases, |shift| (shift.storage, shift.foresight) = (storage.clone(), foresight));
        });
    }

    /// Brings the rooms up to date. The inhabitants must be so already.
    pub(super) fn rework_rooms(&mut self, scene: Scene<'_>, desk: &mut Desk) {
        while let Some(room) = self.stale.as_mut().and_then(|it| it.rooms.pop_first()) {
            self.rework_room(room, scene, desk);
        }
        while let Some(room) = self.stale.as_mut().and_then(|it| it.crews.pop_first()) {
            self.each_shift(Phases::ALL, |shift| shift.stale_rooms.insert(room));
            desk.reworked.extend(scene.derived.trace.as_ref().map(|_| Subject::Room(room)));
        }
    }

    /// Brings the present shift up to date. The rooms must be so already.
    pub(super) fn rework_shift(&mut self, scene: Scene<'_>, desk: &mut Desk) {
        let shift = &mut self.shifts[scene.derived.phase.as_usize()];
        if mem::take(&mut shift.has_stale_climate) {
            shift.rework_climate(self.standings.climate(), &self.streams, scene);
        }
        while let Some(room) = shift.stale_rooms.pop_first() {
            shift.rework_room(room, &self.streams, &self.inhabitants, scene, &mut desk.flows);
        }
    }

    #[inline(never)]
    fn rework_room(&mut self, room: usize, scene: Scene<'_>, desk: &mut Desk) {
        self.gather(Subject::Room(room), scene, desk);
        let Desk { landed, rooms, streams, auras, crafts, .. } = desk;
        rooms.clear();
        streams.clear();
        auras.clear();
        crafts.clear();
        scene.each_spell(Subject::Room(room), self.phases, landed, |phases, landed| {
            scene.each_stream(landed, room, |stream, _| match stream.product {
                // A share must stay behind all that it is a share of.
                Product::Shared(_) => streams.push((phases, stream)),
                _ => enter(streams, phases, stream),
            });
            for it in landed.iter().filter(|it| it.stat == Stat::Fear && it.amount > Amount::ZERO) {
                if let Subject::Inhabitant(who) = it.from {
                    auras.push((phases, (scene.inhabitants[who].species, levels(it.amount))));
                }
            }
            let (stats, craft) = scene.sum_up_room(room, landed);
            enter(rooms, phases, stats);
            crafts.extend((craft != Craft::default()).then_some((phases, craft)));
        });
        let fear = if self.auras.row(room) == auras { self.rooms.changes(room, rooms, |&it| it) } else { Phases::ALL };
        self.each_shift(fear, |shift| shift.dread = None);
        self.each_shift(Phases::ALL, |shift| shift.stale_rooms.insert(room));
        self.rooms.replace(room, rooms);
        self.streams.replace(room, streams);
        self.auras.replace(room, auras);
        self.crafts.replace(room, crafts);
    }

    #[inline]
    fn gather(&mut self, subject: Subject, scene: Scene<'_>, desk: &mut Desk) {
        scene.gather(subject, &self.standings, self.focus(), &mut self.census, &mut desk.landed);
        if scene.derived.trace.is_some() {
            desk.reworked.push(subject);
        }
    }
}

/// Marks all that a shared clause could land on, when its holder is in this room.
fn mark_targets(standing: Standing, here: Option<usize>, scene: Scene<'_>, stale: &mut Stale) {
    let clause = &scene.content.clauses[standing.clause];
    let sieve = clause.to.as_ref().filter(|to| to.picks == clause.bearer).and_then(|to| to.sieve);
    stale.routes = stale.routes.max(Routes::of(clause.aim));
    let mut mark = |it| {
        if sieve.is_none_or(|tags| scene.tags(it).intersects(tags)) {
            stale.insert(it);
        }
    };
    match (clause.aim, clause.bearer, here) {
        (Aim::At(Area::Dungeon), Bearer::Room, _) => (0..scene.rooms.len()).map(Subject::Room).for_each(mark),
        (Aim::At(Area::Dungeon), ..) => (0..scene.inhabitants.len()).map(Subject::Inhabitant).for_each(mark),
        (Aim::At(area), bearer, Some(here)) => {
            for &room in scene.rooms_in(area, &[here as u16], &mut Vec::new()).into_iter().flatten() {
                scene.each_struck(bearer, Subject::Room(room.into()), &mut mark);
            }
        }
        (Aim::At(_) | Aim::Holder, ..) => {}
        (Aim::Climate, ..) => stale.climate = stale.climate | clause.phases,
        (Aim::Dungeon, ..) => stale.dungeon = true,
    }
}
