//! What is true of every state. These read nothing that is derived, so they can vet a save before it is used.

use alloc::{collections::BTreeSet, format, string::String};

use super::{
    ALTAR, FLOORS, Scene,
    holder::Subject,
    room::{Chore, Job},
};
use crate::{
    dungeon::rules::tags::Bearer,
    kernel::{
        amount::{Amount, Percent, Total},
        grid::Grid,
        ruleset::BrokenInvariant,
    },
};

type Verdict = Result<(), BrokenInvariant>;

macro_rules! ensure {
    ($holds:expr, $($fault:tt)*) => {
        if !$holds {
            return Err(BrokenInvariant(format!($($fault)*)));
        }
    };
}

impl Scene<'_> {
    pub(crate) fn check_invariants(self) -> Verdict {
        ensure!(self.start <= self.now && self.now <= self.content.calendar.end(), "the clock is out of range");
        self.check_books()?;
        self.check_profiles()?;
        self.check_rooms()?;
        self.check_doors()?;
        self.check_occupancy()?;
        self.check_progress()
    }

    fn check_books(self) -> Verdict {
        let (treasury, resources) = (self.treasury.as_of(self.now), &self.content.ids.resources);
        for (resource, store) in resources.indices().zip(&treasury.stores) {
            let id = resources[resource];
            let stocks = [store.stock, store.opening, self.readings[resource.place()]];
            ensure!(stocks.iter().all(|it| (Amount::ZERO..=Amount::LIMIT).contains(it)), "{id} is out of range");
            ensure!(Amount::ZERO <= store.spill && store.overflow >= store.spill.into(), "{id} overflows wrongly");
            for account in treasury.accounts_of(resource) {
                let is_sound = account.income.min(account.spending) >= Total::default()
                    && u32::from(account.carry) < self.content.calendar.hour().0;
                ensure!(is_sound, "the account of {id} for {} is out of range", account.source.id(self.content));
            }
            let books = treasury.books(resource, |source| String::from(source.id(self.content)));
            ensure!(books.balance(), "the books of {id} do not balance");
        }
        Ok(())
    }

    fn check_profiles(self) -> Verdict {
        let mut names = BTreeSet::new();
        for (subject, profile) in self.subjects().filter_map(|it| Some((it, self.world.profile(it)?))) {
            let name = profile.name;
            ensure!(names.insert(name), "two things are called {name}");
            let bearer = if matches!(subject, Subject::Room(_)) { Bearer::Room } else { Bearer::Inhabitant };
            for &(status, until) in &profile.statuses {
                let fits = self.content.aspects[self.content.statuses[status].aspect].bearer == bearer;
                ensure!(fits && until > self.now, "{name} can't be {}", self.content.ids.statuses[status]);
            }
        }
        Ok(())
    }

    fn check_rooms(self) -> Verdict {
        let content = self.content;
        let altar = self.rooms.get(ALTAR).filter(|room| room.is_built() && !room.is_coming_down());
        ensure!(altar.is_some(), "there is no Altar");
        let mut grids = alloc::vec![Grid::new(content.building.floor_size); FLOORS.into()];
        for (place, room) in self.rooms.iter().enumerate() {
            let name = room.profile.name;
            ensure!((room.kind == content.start.altar) == (place == ALTAR), "the oldest room alone must be the Altar");
            ensure!((1..=FLOORS).contains(&room.floor), "{name} is on a floor that does not exist");
            let grid = &mut grids[usize::from(room.floor) - 1];
            ensure!(grid.check(room.footprint.tiles()).is_ok(), "{name} is off the floor or overlaps another room");
            grid.claim(&room.footprint);
            ensure!((Percent::ZERO..=Percent::FULL).contains(&room.damage), "the damage to {name} is out of range");
            if let Some(Job { chore: Chore::Upgrade(upgrade), .. }) = &room.job {
                let fits = !room.upgrades.is_full() && !room.upgrades.contains(upgrade);
                ensure!(fits, "{name} can't take the upgrade that is under way");
            }
        }
        Ok(())
    }

    fn check_doors(self) -> Verdict {
        ensure!(self.doors.is_sorted_by(|a, b| a < b), "a door is out of order or listed twice");
        for &[a, b] in &self.doors {
            let ends = self.rooms.find(a).zip(self.rooms.find(b));
            ensure!(a < b && ends.is_some_and(|(a, b)| a.touches(b)), "a door joins rooms that share no edge");
        }
        Ok(())
    }

    fn check_occupancy(self) -> Verdict {
        let mut held = alloc::vec![0; self.rooms.len()];
        for who in self.inhabitants.iter() {
            let Some(room) = who.room else { continue };
            let place = self.rooms.place(room);
            ensure!(place.is_some(), "{} is in a room that does not exist", who.profile.name);
            place.into_iter().for_each(|place| held[place] += 1);
        }
        for (room, held) in self.rooms.iter().zip(held) {
            let slots = if room.is_coming_down() { 0 } else { room.capacity(self.content) };
            ensure!(held <= slots, "{} holds {held}, and has room for {slots}", room.profile.name);
        }
        Ok(())
    }

    fn check_progress(self) -> Verdict {
        let now = self.now;
        let mut jobs = self.rooms.iter().filter_map(|room| room.job.as_ref()).chain(&self.study);
        ensure!(jobs.all(|job| job.began <= now && now < job.due), "a job is not under way at the present time");
        ensure!(self.omens.iter().all(|omen| omen.due > now), "an event is overdue");
        let is_in_order = self.researched.is_sorted_by(|a, b| a < b)
            && self.reached.is_sorted_by(|a, b| a < b)
            && self.omens.is_sorted_by(|a, b| a.kind < b.kind)
            && self.works.is_sorted_by(|a, b| (a.room, a.rule) < (b.room, b.rule));
        ensure!(is_in_order, "a project, a milestone, an event or some work is out of order or listed twice");
        ensure!(self.works.iter().all(|it| self.rooms.find(it.room).is_some()), "work goes on in a room that is gone");
        for &(holder, rule, memo) in self.memory.all() {
            let id = &self.content.rules[rule].full_id;
            ensure!(self.locate(holder).is_some(), "{id} is remembered for something that is gone");
            ensure!(memo.due.is_none_or(|due| due > now), "{id} is overdue");
        }
        Ok(())
    }
}
