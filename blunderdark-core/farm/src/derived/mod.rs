//! What follows from the state. It is cached, and never saved or hashed.

pub(super) mod crowd;
pub(super) mod defence;
mod facts;
pub(super) mod levy;
pub(super) mod rolls;
mod sieve;
pub(super) mod stats;
pub(super) mod terrain;
pub(super) mod trace;
pub(super) mod walks;

use alloc::{sync::Arc, vec::Vec};
use core::mem;

use blunderdark_kernel::{
    collections::JaggedVec,
    content::{Cost, ResourceKind},
    simulation::{Flow, WatchList},
    values::{Amount, Tick},
};

use crate::{
    Content,
    derived::{crowd::Batch, rolls::Rolls, terrain::Terrain, trace::Trace},
    rules::{
        heed::Heed,
        marks::Marks,
        stat::{Bearer, Stat},
    },
    state::{
        MOST_ZOMBIES, Scene, Source, Subject, World,
        building::{Building, Work},
    },
};

/// No bonus makes anything go faster than this.
const FASTEST: Amount = Amount::whole(1000);

#[derive(Clone, Debug, Default)]
pub(crate) struct Derived {
    /// It seldom changes, so snapshots share it.
    pub(crate) terrain: Arc<Terrain>,
    /// The places of the working buildings of each kind, oldest first.
    pub(crate) working: JaggedVec<u16>,
    /// How many buildings there are of each kind, working or not.
    pub(crate) standing: Vec<usize>,
    /// How many zombies can be out on the farm, and how many more in the Crypt.
    pub(crate) horde: usize,
    pub(crate) crypt: usize,
    /// Whether something has changed on which a pace, a rate or a limit may depend. Never so between commands.
    pub(crate) is_stale: bool,
    /// At least the entries of every zombie, and of every crop.
    pub(crate) marks: Marks,
    pub(crate) crop_marks: Marks,
    /// The rolls of the zombies, and of the crops by their plots.
    pub(crate) zombies: Rolls,
    pub(crate) crops: Rolls,
    /// Over the milestones.
    pub(crate) vigil: WatchList<Heed>,
    /// For each building, a tick before which nothing is due in its job or its crop.
    pub(crate) wakes: Vec<Tick>,
    /// No later than the first of those.
    pub(crate) first_wake: Tick,
    /// The next tick at which anything but a stock or a position changes.
    pub(crate) next_moment: Tick,
    /// Whether the mutations that zombies gain now are only for as long as this is so.
    pub(crate) is_fleeting: bool,
    pub(crate) trace: Option<Trace>,
}

impl World {
    /// Works everything out from scratch.
    pub(crate) fn derive(&mut self, content: &Content) {
        self.forget(content);
        self.refresh(content);
        self.look_ahead(content);
    }

    /// Trusts no cache.
    pub(crate) fn forget(&mut self, content: &Content) {
        (self.derived.marks, self.derived.zombies) = Default::default();
        (0..self.zombies.len()).for_each(|who| self.remark(who, content));
        self.derived.vigil = WatchList::new(content.milestones.len());
        self.survey(content);
        self.remark_crops(content);
    }

    /// Follows a change to what a zombie is or has.
    pub(crate) fn remark(&mut self, who: usize, content: &Content) {
        let marks = Scene { content, world: self }.marks(Subject::Zombie(who));
        self.derived.vigil.invalidate(Heed::zombie(self.zombies[who].marks | marks));
        self.enrol_marks(who, marks);
        self.derived.marks = self.derived.marks | marks;
        self.enrol(who, content);
    }

    /// The same for a crop.
    pub(crate) fn remark_crop(&mut self, plot: usize, content: &Content) {
        self.derived.crop_marks = self.derived.crop_marks | Scene { content, world: self }.marks(Subject::Crop(plot));
        self.enrol_crop(plot, content);
    }

    /// Forgets what no crop has any more.
    pub(crate) fn remark_crops(&mut self, content: &Content) {
        let scene = Scene { content, world: self };
        self.derived.crop_marks = scene.all(Bearer::Crop).fold(Marks::NONE, |all, crop| all | scene.marks(crop));
    }

    /// Follows a change to the land, the ground or a building.
    pub(crate) fn survey(&mut self, content: &Content) {
        let working = (0..).zip(self.buildings.iter()).filter(|(_, it)| it.is_working());
        self.derived.working.refill(&Vec::from_iter(working.map(|(place, it)| (it.kind.as_usize() as u16, place))));
        self.derived.terrain = Arc::new(Terrain::of(Scene { content, world: self }));
        self.derived.standing = alloc::vec![0; content.buildings.len()];
        self.buildings.iter().for_each(|it| self.derived.standing[it.kind.as_usize()] += 1);
        self.derived.crops = Rolls::default();
        (0..self.buildings.len()).for_each(|plot| self.enrol_crop(plot, content));
        self.derived.wakes.resize(self.buildings.len(), Tick(0));
        self.derived.first_wake = Tick(0);
        self.derived.is_stale = true;
    }

    #[inline]
    pub(crate) fn refresh(&mut self, content: &Content) {
        if mem::take(&mut self.derived.is_stale) {
            self.rework(content);
        }
    }

    fn rework(&mut self, content: &Content) {
        self.derived.vigil.invalidate(Heed::RECORD);
        self.repace_all(content);
        let scene = Scene { content, world: self };
        let count = |stat| usize::try_from(scene.stat(Subject::Farm, stat).floor()).unwrap_or(usize::MAX);
        let horde = count(Stat::Horde).min(content.settings.care.largest_horde.into());
        let crypt = count(Stat::Crypt).min(MOST_ZOMBIES - horde);
        let (flows, capacities) = (scene.flows(), scene.capacities());
        self.derived.is_fleeting = scene.is_flagged(Subject::Farm, Stat::Fleeting);
        self.treasury.set_time(self.now);
        self.treasury.set_rates(flows);
        content.ids.resources.indices().zip(capacities).for_each(|(it, most)| self.treasury.set_capacity(it, most));
        (self.derived.horde, self.derived.crypt) = (horde, crypt);
    }

    fn repace_all(&mut self, content: &Content) {
        self.derived.wakes.fill(Tick::NEVER);
        for batch in Batch::all(self.buildings.len()) {
            let busy = batch.scan(&self.buildings, |it| it.job.is_some());
            busy.places().for_each(|place| self.repace(place, content));
            let growing = self.growing(batch).without(busy);
            if growing.is_empty() {
                continue;
            }
            let working = growing.scan(&self.buildings, Building::is_working);
            let paces = Scene { content, world: self }.stats(Stat::Growth, working);
            for plot in growing.places() {
                let pace = if working.has(plot) { paces.of(plot).min(FASTEST) } else { Amount::ZERO };
                self.buildings[plot].crop.iter_mut().for_each(|crop| crop.growth.set_pace(pace, self.now));
                self.set_wake(plot, content);
            }
        }
    }

    /// Follows a change that is to one building's job or crop alone.
    pub(crate) fn repace(&mut self, place: usize, content: &Content) {
        let (scene, now, building) = (Scene { content, world: self }, self.now, &self.buildings[place]);
        let work = building.job.as_ref().map(|job| scene.pace_of(place, job.work));
        let growth = building.crop.as_ref().filter(|crop| !crop.is_ripe()).map(|_| scene.growth(place));
        let Building { job, crop, .. } = &mut self.buildings[place];
        job.iter_mut().zip(work).for_each(|(job, pace)| job.progress.set_pace(pace.min(FASTEST), now));
        crop.iter_mut().zip(growth).for_each(|(crop, pace)| crop.growth.set_pace(pace.min(FASTEST), now));
        self.set_wake(place, content);
    }

    /// Follows a change to when something is due in a building.
    pub(crate) fn set_wake(&mut self, place: usize, content: &Content) {
        let Building { job, crop, .. } = &self.buildings[place];
        let mut wake = job.as_ref().map_or(Tick::NEVER, |job| job.progress.end());
        if let Some(crop) = crop.as_ref().filter(|crop| !crop.is_ripe()) {
            wake = wake.min(crop.growth.reaches(crop.threshold(crop.stage + 1, content)));
            wake = if self.now < crop.dry_from { wake.min(crop.dry_from) } else { wake };
        }
        // One that has only just been placed gets its wake after the survey.
        self.derived.wakes.get_mut(place).into_iter().for_each(|it| *it = wake);
        self.derived.first_wake = self.derived.first_wake.min(wake);
    }

    pub(crate) fn look_ahead(&mut self, content: &Content) {
        let Derived { wakes, first_wake, next_moment, .. } = &mut self.derived;
        if *first_wake <= self.now {
            *first_wake = Tick(wakes.iter().fold(u32::MAX, |first, wake| first.min(wake.0)));
        }
        *next_moment = self.now.boundary(content.calendar.hour(), 1).min(*first_wake);
    }
}

impl Scene<'_> {
    /// Those of its entries.
    #[inline]
    fn marks(self, subject: Subject) -> Marks {
        let mut marks = Marks::NONE;
        self.any_entry(subject, |entry| {
            marks = marks | Marks::of(entry.as_usize());
            false
        });
        marks
    }

    pub(crate) fn pace_of(self, building: usize, work: Work) -> Amount {
        match work {
            Work::Level => Amount::ONE,
            _ if self.buildings[building].is_working() => self.stat(Subject::Building(building), Stat::Work),
            _ => Amount::ZERO,
        }
    }

    pub(crate) fn growth(self, plot: usize) -> Amount {
        if self.buildings[plot].is_working() { self.stat(Subject::Crop(plot), Stat::Growth) } else { Amount::ZERO }
    }

    /// What a building makes in an hour.
    pub(crate) fn output(self, place: usize) -> Cost {
        let (building, kind) = (&self.buildings[place], &self.content.buildings[self.buildings[place].kind]);
        if kind.produces.is_empty() || !building.is_working() {
            return Cost::default();
        }
        kind.produces.scaled(self.stat(Subject::Building(place), Stat::Work), Amount::ONE)
    }

    fn flows(self) -> Vec<Flow<Source>> {
        let (content, mut flows) = (self.content, Vec::new());
        for kind in content.ids.buildings.indices().filter(|&kind| !content.buildings[kind].produces.is_empty()) {
            let source = Source::Entry(content.ids.buildings.entry(kind));
            for place in self.working(kind) {
                self.output(place).iter().for_each(|(resource, rate)| flows.push(Flow { resource, source, rate }));
            }
        }
        for &resource in &content.yielded {
            self.each_bonus(Subject::Farm, Stat::Yields(resource), |bonus, times| {
                let (source, rate) =
                    (Source::Entry(content.rules[bonus.rule].owner), bonus.modifier.amount.times(times.into()));
                flows.push(Flow { resource, source, rate: rate.max(Amount::ZERO) });
            });
        }
        flows
    }

    fn capacities(self) -> Vec<Amount> {
        let backpack = self.stat(Subject::Farm, Stat::Backpack);
        let each = self.content.ids.resources.indices().zip(&self.content.resources).map(|(resource, kind)| {
            let Some(base) = kind.storage else { return Amount::LIMIT };
            let factor = if kind.kind == ResourceKind::Currency { backpack } else { Amount::ONE };
            Amount::product([self.stat_from(base, Subject::Farm, Stat::Storage(resource)), factor], 1)
        });
        each.collect()
    }
}
