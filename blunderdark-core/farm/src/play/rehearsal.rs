//! A copy of a world in which commands are tried out for previews. It has no luck, so it reveals no roll.
//!
//! In a rehearsal, what the player pays for succeeds, zombies obey, no other chance comes up, no raid begins, and the
//! last weather that the player knows of holds.

use alloc::vec::Vec;

use blunderdark_kernel::{
    simulation::Progress,
    traits::{Event, Stepper},
    values::{Name, Tick, Ticks},
};

use crate::{
    Content, Happening,
    play::{WorldMut, clock, crops, luck, walking},
    state::{World, WorldRef, building::Building},
};

/// How many days a rehearsal plays. Whatever work is left then is taken to go on at the pace that it has.
const MOST_DAYS: u32 = 28;

pub(crate) struct Rehearsal<'a> {
    content: &'a Content,
    state: World,
}

impl<'a> Rehearsal<'a> {
    pub(crate) fn of(world: WorldRef<'a>) -> Self {
        let mut rehearsal = Self { content: world.content, state: world.state.clone() };
        rehearsal.state.derived.trace = None;
        rehearsal.play(luck::withhold);
        rehearsal
    }

    pub(crate) fn world(&self) -> WorldRef<'_> {
        WorldRef::new(self.content, &self.state)
    }

    /// Changes the copy, and returns the events of that.
    pub(crate) fn play(&mut self, change: impl FnOnce(&mut WorldMut<'_>)) -> Vec<Happening> {
        let mut events = Vec::new();
        let mut sink = |event: Event<Happening>| events.push(event.what);
        let mut world = WorldMut::new(self.content, &mut self.state, Stepper::Fast, &mut sink);
        world.is_rehearsal = true;
        world.state.treasury.set_time(world.state.now);
        change(&mut world);
        events
    }

    /// Whether a rule wanted a roll in the course of some events of a rehearsal, which marks that by a fizzle.
    pub(crate) fn needs_luck(events: &[Happening]) -> bool {
        events.iter().any(|it| matches!(it, Happening::Fizzled { .. }))
    }

    /// A copy in which the `building`, if one is named, has the level that it is working on.
    pub(crate) fn with_level_finished(&self, building: Option<Name>) -> Self {
        let mut copy = Self { content: self.content, state: self.state.clone() };
        if let Some(index) = building.and_then(|name| self.world().lookup().building(name).ok()) {
            copy.play(|world| {
                let building = &mut world.buildings[index];
                (building.level, building.job) = (building.level + 1, None);
                walking::rebuild_layout(world);
            });
        }
        copy
    }

    /// Lets time pass until a building's job is done. Returns how long that takes, and the events of the last moment.
    pub(crate) fn finish_job(&mut self, building: Name) -> (Option<Ticks>, Vec<Happening>) {
        self.await_work(building, |it| it.job.as_ref().map(|job| job.progress))
    }

    /// Lets time pass until the crop in a plot is ripe, and returns how long that takes.
    pub(crate) fn ripen(&mut self, plot: Name) -> Option<Ticks> {
        let index = self.world().lookup().growing_plot(plot).ok()?;
        let (takes, _) = self.await_work(plot, |it| it.crop.as_ref().filter(|it| !it.is_ripe()).map(|it| it.growth));
        takes.filter(|_| self.state.crop(index).is_some())
    }

    /// Runs one moment after another while a building has `work`, and keeps its crop watered.
    fn await_work(&mut self, name: Name, work: fn(&Building) -> Option<Progress>) -> (Option<Ticks>, Vec<Happening>) {
        let (began, mut events) = (self.state.now, Vec::new());
        let Ok(index) = self.world().lookup().building(name) else { return (None, events) };
        let last = (began + Ticks(self.content.day().0 * MOST_DAYS)).min(self.content.calendar.end());
        while let Some(progress) = work(&self.state.buildings[index]) {
            if self.state.now >= last {
                return (Some(progress.end()).filter(|&it| it != Tick::NEVER).map(|it| it.since(began)), events);
            }
            events = self.play(|world| run_next_moment(world, index, last));
        }
        (Some(self.state.now.since(began)), events)
    }
}

/// Waters the crop in a building if it is dry, and then waits for the next moment, but not beyond `last`.
pub(crate) fn run_next_moment(world: &mut WorldMut<'_>, index: usize, last: Tick) {
    if world.crop(index).is_some_and(|it| it.is_dry(world.now)) {
        crops::water(world, index, false);
        world.state.schedule_next_moment(world.content);
    }
    clock::wait(world, world.derived.next_moment.max(world.now + Ticks(1)).min(last));
}
