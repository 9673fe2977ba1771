//! The stats of everything, cached for each phase of the day, so that dusk and dawn recompute nothing.
//!
//! A sheet goes stale by the *cell*: a room with those in it, or the dungeon with the idle. A change marks the
//! cells that it can be felt in, and only those are worked out again.

use crate::dungeon::rules::stat::Read;
use alloc::vec::Vec;

use super::{
    production::Product,
    tally::{Everything, Focus, Tally},
};
use crate::{
    dungeon::{
        content::{Content, species::Species},
        rules::{stat::Stat, tags::Reach},
        state::{Scene, World, holder::Subject, source::Source, work::Order},
    },
    kernel::{amount::Amount, scratch::Scratch, table::Index, time::Ticks, treasury::Flow},
};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct RoomStats {
    /// Before any comes in through its doors. It may be negative.
    pub(crate) fear: i32,
    /// The work done in each tick.
    pub(crate) pace: Amount,
    pub(crate) is_selective: bool,
    /// The levels of fear that are not felt in it.
    pub(crate) ward: i32,
    /// What the price of its work is multiplied by.
    pub(crate) craft_cost: Amount,
    /// What the gains of its work are multiplied by.
    pub(crate) craft_yield: Amount,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct InhabitantStats {
    /// The share of a meal that it eats.
    pub(crate) appetite: Amount,
    /// The most fear that it bears without being Scared.
    pub(crate) courage: i32,
    pub(crate) is_immobile: bool,
    /// Its worker factor, unless it is off duty.
    pub(crate) factor: Option<Amount>,
    pub(crate) is_intangible: bool,
    pub(crate) extra_posts: u8,
    pub(crate) loyalty: Amount,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Sheet {
    pub(crate) rooms: Vec<RoomStats>,
    pub(crate) inhabitants: Vec<InhabitantStats>,
    /// Each with its room.
    pub(crate) flows: Vec<(usize, Flow<Source>)>,
    pub(crate) foresight: Ticks,
    /// The levels of fear that each species adds to each room, in order.
    auras: Vec<((usize, Index<Species>), i32)>,
    storage: Vec<Amount>,
    /// By cell. When places have shifted it is emptied, and every cell is stale.
    stale: Vec<bool>,
    is_fresh: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Sheets {
    by_phase: Vec<Sheet>,
    /// Whether the treasury and all work run at the rates of the present sheet.
    is_in_force: bool,
    /// Whether fear has been sampled since another sheet came into force.
    pub(crate) is_sampled: bool,
    tally: Scratch<Tally>,
}

impl Sheets {
    pub(crate) fn touch_all(&mut self) {
        for sheet in &mut self.by_phase {
            sheet.stale.clear();
            sheet.is_fresh = false;
        }
        self.is_in_force = false;
    }

    fn touch(&mut self, cell: usize) {
        for sheet in &mut self.by_phase {
            sheet.stale.get_mut(cell).into_iter().for_each(|stale| *stale = true);
            sheet.is_fresh = false;
        }
        self.is_in_force = false;
    }

    /// No sheet is any staler, but the rates must be set again: the phase has turned, or there is new work.
    pub(crate) fn reapply(&mut self) {
        self.is_in_force = false;
    }
}

fn cell(room: Option<usize>) -> usize {
    room.map_or(0, |room| room + 1)
}

impl World {
    /// The sheet of the present phase, as of the last [`World::refresh`].
    pub(crate) fn sheet(&self) -> &Sheet {
        &self.derived.sheets.by_phase[self.derived.phase.place()]
    }

    /// Notes that something about the subject has changed which can be felt this far.
    pub(crate) fn touch(&mut self, subject: Subject, felt: Reach) {
        let (room, sheets) = (self.room_of(subject), &mut self.derived.sheets);
        match (felt, room) {
            (Reach::Dungeon, _) => sheets.touch_all(),
            (Reach::Floor, Some(here)) => {
                let floor = (0..self.rooms.len()).filter(|&room| self.rooms[room].floor == self.rooms[here].floor);
                floor.for_each(|room| sheets.touch(cell(Some(room))));
            }
            _ => sheets.touch(cell(room)),
        }
    }

    /// Brings the present sheet up to date and puts its rates into force.
    pub(crate) fn refresh(&mut self, content: &Content) {
        if !self.derived.sheets.is_in_force {
            let mut sheets = core::mem::take(&mut self.derived.sheets);
            sheets.by_phase.resize_with(content.calendar.phases.len(), Sheet::default);
            let sheet = &mut sheets.by_phase[self.derived.phase.place()];
            let is_reworked = !sheet.is_fresh;
            if is_reworked {
                sheet.recompute(Scene { content, world: self }, &mut sheets.tally.0);
            }
            self.treasury.settle(self.now);
            self.treasury.set_rates(sheet.flows.iter().map(|&(_, flow)| flow), &sheet.storage);
            for work in &mut self.works {
                let pace = self.rooms.place(work.room).map_or(Amount::ZERO, |room| sheet.rooms[room].pace);
                work.set_pace(pace, self.now, content.calendar.hour());
            }
            let mut busy = Vec::new();
            for Order { work, .. } in &mut self.orders {
                // One that waits in the queue has no work done on it, and so is never due.
                if let Some(room) = self.rooms.place(work.room).filter(|room| !busy.contains(room)) {
                    work.set_pace(sheet.rooms[room].pace, self.now, content.calendar.hour());
                    busy.push(room);
                }
            }
            let tally = core::mem::take(&mut sheets.tally);
            self.derived.sheets = Sheets { is_in_force: true, is_sampled: false, ..sheets };
            if is_reworked {
                self.trace_sheet(&tally.0, content);
            }
            self.derived.sheets.tally = tally;
        }
    }
}

/// The stale cells, and the floors that have any.
struct Stale<'a> {
    world: &'a World,
    cells: &'a [bool],
    floors: u64,
}

impl Focus for Stale<'_> {
    fn wants(&self, target: Subject) -> bool {
        self.cells[cell(self.world.room_of(target))]
    }

    fn distance(&self, holder: Subject) -> Reach {
        match self.world.room_of(holder) {
            room if self.cells[cell(room)] => Reach::Room,
            Some(room) if self.floors >> self.world.rooms[room].floor & 1 == 1 => Reach::Floor,
            _ => Reach::Dungeon,
        }
    }

    fn read(&self) -> Read {
        Read::Always
    }
}

impl Sheet {
    /// The part of a room's fear that one species causes.
    pub(crate) fn aura(&self, room: usize, species: Index<Species>) -> i32 {
        self.auras.binary_search_by_key(&(room, species), |&(key, _)| key).map_or(0, |place| self.auras[place].1)
    }

    fn recompute(&mut self, scene: Scene<'_>, tally: &mut Tally) {
        let mut stale = core::mem::take(&mut self.stale);
        if stale.is_empty() {
            stale.resize(1 + scene.rooms.len(), true);
            self.rooms.resize(scene.rooms.len(), RoomStats::default());
            self.inhabitants.resize(scene.inhabitants.len(), InhabitantStats::default());
            self.flows.clear();
            self.auras.clear();
            scene.tally_into(tally, &Everything);
        } else {
            let helped = scene.derived.layout.errands().filter(|&(who, _)| stale[cell(scene.derived.layout.post(who))]);
            helped.collect::<Vec<_>>().into_iter().for_each(|(_, room)| stale[cell(Some(room))] = true);
            let rooms = scene.rooms.iter().zip(&stale[1..]).filter(|&(_, &is_stale)| is_stale);
            let floors = rooms.fold(0, |floors, (room, _)| floors | 1 << room.floor);
            self.flows.retain(|&(room, _)| !stale[cell(Some(room))]);
            self.auras.retain(|&((room, _), _)| !stale[cell(Some(room))]);
            scene.tally_into(tally, &Stale { world: scene.world, cells: &stale, floors });
        }
        for who in (0..scene.inhabitants.len()).filter(|&who| stale[cell(scene.derived.layout.post(who))]) {
            self.inhabitants[who] = InhabitantStats::of(scene, tally, who);
        }
        (0..scene.rooms.len())
            .filter(|&room| stale[cell(Some(room))])
            .for_each(|room| self.fill_room(scene, tally, room));
        if stale[cell(None)] {
            self.fill_dungeon(scene, tally);
        }
        stale.fill(false);
        (self.stale, self.is_fresh) = (stale, true);
    }

    fn fill_dungeon(&mut self, scene: Scene<'_>, tally: &Tally) {
        self.storage.clear();
        self.storage.extend(scene.content.ids.resources.indices().map(|resource| scene.storage(tally, resource)));
        self.foresight = Ticks(u32::try_from(tally.sum(Subject::Dungeon, Stat::Foresight).floor()).unwrap_or(u32::MAX));
    }

    fn fill_room(&mut self, scene: Scene<'_>, tally: &Tally, room: usize) {
        let (subject, labour) = (Subject::Room(room), scene.labour(room, &self.inhabitants));
        scene.each_stream(tally, room, labour, |stream| {
            self.flows.extend((stream.flow.rate > Amount::ZERO).then_some((room, stream.flow)));
        });
        for it in tally.on(subject).filter(|it| it.stat == Stat::Fear && it.amount > Amount::ZERO) {
            let Subject::Inhabitant(who) = it.from else { continue };
            let (key, added) = ((room, scene.inhabitants[who].species), levels(it.amount));
            match self.auras.binary_search_by_key(&key, |&(key, _)| key) {
                Ok(place) => self.auras[place].1 = levels(Amount::whole((self.auras[place].1 + added).into())),
                Err(place) => self.auras.insert(place, (key, added)),
            }
        }
        let base = if scene.rooms[room].is_built() { scene.content.rooms[scene.rooms[room].kind].fear } else { 0 };
        self.rooms[room] = RoomStats {
            fear: i32::from(base) + levels(tally.sum(subject, Stat::Fear)),
            pace: labour.makes(Amount::ONE, scene.bonuses(tally, room, Product::Work)),
            is_selective: tally.sum(subject, Stat::Selective) > Amount::ZERO,
            ward: levels(tally.sum(subject, Stat::Ward)),
            craft_cost: (Amount::ONE + tally.sum(subject, Stat::CraftCost))
                .max(Amount::ONE - scene.content.building.max_discount.0),
            craft_yield: Amount::ONE + tally.sum(subject, Stat::CraftYield),
        };
    }
}

impl InhabitantStats {
    fn of(scene: Scene<'_>, tally: &Tally, who: usize) -> Self {
        let (subject, species) = (Subject::Inhabitant(who), scene.inhabitants[who].species);
        let is = |flag| tally.sum(subject, flag) > Amount::ZERO;
        Self {
            appetite: Amount::ONE + tally.sum(subject, Stat::Appetite),
            courage: match () {
                () if is(Stat::Terrified) => i32::MIN,
                () if is(Stat::Fearless) => i32::MAX,
                () => i32::from(scene.content.species[species].courage) + levels(tally.sum(subject, Stat::Courage)),
            },
            is_immobile: is(Stat::Immobile),
            factor: (!is(Stat::OffDuty) && scene.inhabitants[who].march.is_none())
                .then(|| scene.worker(tally, who).factor()),
            is_intangible: is(Stat::Intangible),
            extra_posts: u8::try_from(tally.sum(subject, Stat::Posts).floor().max(0)).unwrap_or(u8::MAX),
            loyalty: tally.sum(subject, Stat::Loyalty),
        }
    }
}

/// A sum of levels of fear, held far enough from the ends of its type that adding more can't wrap.
fn levels(sum: Amount) -> i32 {
    sum.floor().clamp(-1_000_000, 1_000_000) as i32
}
