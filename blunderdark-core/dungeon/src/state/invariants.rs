//! What is true of every state. These read nothing that is derived, so they can vet a save before it is used.

use alloc::collections::BTreeSet;

use blunderdark_kernel::{
    ensure,
    simulation::Grid,
    traits::BrokenInvariant,
    values::{Amount, Percent, Tick},
};

use super::{
    ALTAR, Scene,
    room::{Chore, Job},
};
use crate::{
    content::{compiler::Compiler, floor::MOST_FLOORS, warfare::MOST_INVADERS},
    derived::price::SLOWEST,
    state::{
        holder::Held,
        war::{Invasion, MIGHTIEST, MOST_TRAPS, Trap},
        work::LONGEST_QUEUE,
    },
};

type Verdict = Result<(), BrokenInvariant>;

impl Scene<'_> {
    pub(crate) fn check_invariants(self) -> Verdict {
        ensure!(self.start <= self.now && self.now <= self.content.calendar.end(), "the clock is out of range");
        self.check_books()?;
        self.check_profiles()?;
        self.check_rooms()?;
        self.check_doors()?;
        self.check_occupancy()?;
        self.check_progress()?;
        self.check_traps()?;
        self.check_invasion()
    }

    fn check_books(self) -> Verdict {
        let resources = &self.content.ids.resources;
        for (id, reading) in resources.iter().zip(&self.readings) {
            ensure!((Amount::ZERO..=Amount::LIMIT).contains(reading), "{id} is out of range");
        }
        self.treasury.check(self.now, resources, |source| source.id(self.content).into())
    }

    fn check_profiles(self) -> Verdict {
        let mut names = BTreeSet::new();
        for (subject, profile) in self.subjects().filter_map(|it| Some((it, self.world.profile(it)?))) {
            let name = profile.name;
            ensure!(names.insert(name), "two things are called {name}");

            for (status, &Held { stacks, until }) in self.statuses.of(self.holder(subject)) {
                let fits = self.content.aspects[self.content.statuses[status].aspect].bearer == subject.bearer();
                ensure!(
                    fits && stacks > 0 && until > self.now,
                    "{name} can't be {}",
                    self.content.ids.statuses[status]
                );
            }
        }
        Ok(())
    }

    fn check_rooms(self) -> Verdict {
        let content = self.content;
        let altar = self.rooms.get(ALTAR).filter(|room| room.is_built() && !room.is_coming_down());
        ensure!(altar.is_some(), "there is no Altar");
        let floors = self.floors.len() + usize::from(self.dig.is_some());
        ensure!(floors <= usize::from(MOST_FLOORS), "there are too many floors");
        ensure!(
            self.floors.iter().all(|it| it.is_sorted_by(|a, b| a < b)),
            "a terrain is out of order or listed twice"
        );
        let mut grids = alloc::vec![Grid::new(content.building.floor_size); self.floors.len()];
        for (place, room) in self.rooms.iter().enumerate() {
            let name = room.profile.name;
            ensure!((room.kind == content.start.altar) == (place == ALTAR), "the oldest room alone must be the Altar");
            ensure!(
                (1..=grids.len()).contains(&usize::from(room.floor)) && (place != ALTAR || room.floor == 1),
                "{name} is on a floor that does not exist"
            );
            let grid = &mut grids[usize::from(room.floor) - 1];
            if room.is_link {
                let ends = self.doors.iter().filter(|door| door.contains(&self.rooms.id_at(place)));
                ensure!(ends.count() == 2, "{name} does not have two ends");
            } else {
                ensure!(grid.check(room.footprint.tiles()).is_ok(), "{name} is off the floor or overlaps another room");
                grid.claim(&room.footprint);
            }
            ensure!((Percent::ZERO..=Percent::FULL).contains(&room.damage), "the damage to {name} is out of range");
            if let Some(Job { chore: Chore::Upgrade(upgrade), .. }) = room.job.as_deref() {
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
            ensure!(
                a < b && ends.is_some_and(|(a, b)| a.touches(b) || a.is_link != b.is_link),
                "a door joins rooms that share no edge"
            );
        }
        Ok(())
    }

    fn check_occupancy(self) -> Verdict {
        let mut held = alloc::vec![0; self.rooms.len()];
        for who in self.inhabitants.iter() {
            let (name, exists) = (who.profile.name, |room| self.rooms.find(room).is_some());
            let posts = || who.room.into_iter().chain(who.also.iter().copied());
            let elsewhere = who.march.into_iter().flat_map(|march| [march.at, march.to]).chain(who.vat);
            ensure!(posts().chain(elsewhere).all(exists), "{name} is in a room that does not exist");
            ensure!(who.room.is_some() || who.role.is_none() && who.also.is_empty(), "{name} has a role but no room");
            ensure!(who.combat.is_in_range() && !who.is_down, "{name} has impossible numbers");
            let is_at_ease = who.wounds == Amount::ZERO && who.march.is_none();
            ensure!(
                is_at_ease || self.is_invaded() && who.wounds >= Amount::ZERO,
                "{name} is at war in a time of peace"
            );
            posts().filter_map(|room| self.rooms.index_of(room)).for_each(|place| held[place] += 1);
        }
        for (room, held) in self.rooms.iter().zip(held) {
            let slots = if room.is_coming_down() { 0 } else { room.capacity(self.content) };
            ensure!(held <= slots, "{} holds {held}, and has room for {slots}", room.profile.name);
        }
        Ok(())
    }

    fn check_progress(self) -> Verdict {
        let now = self.now;
        let mut jobs = self.rooms.iter().filter_map(|room| room.job.as_ref()).chain(&self.study).chain(&self.dig);
        let is_in_place =
            self.study.iter().all(|job| job.chore != Chore::Dig) && self.dig.iter().all(|job| job.chore == Chore::Dig);
        ensure!(is_in_place, "a job is on something that it can't be done to");
        ensure!(jobs.all(|job| job.began <= now && now < job.due), "a job is not under way at the present time");
        ensure!(self.omens.iter().all(|omen| omen.due > now), "an event is overdue");
        let is_in_order = self.researched.is_sorted_by(|a, b| a < b)
            && self.reached.is_sorted_by(|a, b| a < b)
            && self.bred.is_sorted_by(|a, b| a < b)
            && self.omens.is_sorted_by(|a, b| a.kind < b.kind)
            && self.works.is_sorted_by(|a, b| (a.room, a.rule) < (b.room, b.rule));
        ensure!(is_in_order, "a project, a milestone, an event or some work is out of order or listed twice");
        ensure!(
            self.works
                .iter()
                .chain(self.orders.iter().map(|order| &order.work))
                .all(|it| self.rooms.find(it.room).is_some()),
            "work goes on in a room that is gone"
        );
        for (place, room) in self.rooms.iter().enumerate().filter(|_| self.orders.len() > LONGEST_QUEUE) {
            ensure!(self.orders_of(place).count() <= LONGEST_QUEUE, "{} has too long a queue", room.profile.name);
        }
        for (holder, rule, memo) in self.memory.all() {
            let id = &self.content.rules[rule].full_id;
            ensure!(self.locate(holder).is_some(), "{id} is remembered for something that is gone");
            ensure!(memo.due.is_none_or(|due| due > now), "{id} is overdue");
            let is_hourly = |due| due == Tick::NEVER || self.content.calendar.is_on_the_hour(due);
            ensure!(memo.due.is_none_or(is_hourly), "{id} is due between hours");
        }
        Ok(())
    }

    fn check_traps(self) -> Verdict {
        ensure!(self.war.traps.len() <= MOST_TRAPS, "there are too many traps");
        let mut taken = BTreeSet::new();
        for Trap { kind, site, make } in &self.war.traps {
            let id = self.content.ids.traps[*kind];
            let is_sound = make.uses <= make.most && (Amount::ZERO..=Compiler::MOST_POINTS).contains(&make.enchantment);
            ensure!(is_sound, "a {id} has impossible numbers");
            let stands = |(room, tile)| {
                self.rooms.find(room).is_some_and(|it| it.footprint.covers(tile)) && taken.insert((room, tile))
            };
            ensure!(site.is_none_or(stands), "a {id} is outside its room, or shares a tile");
        }
        Ok(())
    }

    fn check_invasion(self) -> Verdict {
        ensure!(self.war.prisoners.len() <= usize::from(u8::MAX), "there are too many prisoners");
        let Some(invasion) = &self.war.invasion else { return Ok(()) };
        let Invasion { party, bands, fallen, sacked, .. } = invasion;
        ensure!(
            (1..=MOST_INVADERS).contains(&party.len()) && fallen.len() <= MOST_INVADERS,
            "the party is of no possible size"
        );
        ensure!(
            bands.is_empty() == (invasion.due > self.now) && bands.len() <= 8,
            "the invaders are not where they are due"
        );
        ensure!(invasion.verdict.is_none() && invasion.morale > 0, "an invasion that is over goes on");
        ensure!((SLOWEST..=MIGHTIEST).contains(&invasion.strength), "the invaders' strength is out of range");
        let mut rooms = bands.iter().flat_map(|band| [band.at, band.entry]).chain(sacked.iter().copied());
        ensure!(
            rooms.all(|room| self.rooms.find(room).is_some()) && sacked.is_sorted(),
            "invaders are in a room that does not exist"
        );
        for invader in party {
            let is_sound = usize::from(invader.band) < bands.len().max(1)
                && invader.wounds.min(invader.poison.damage) >= Amount::ZERO;
            ensure!(is_sound, "{} has impossible numbers", invader.name);
        }
        Ok(())
    }
}
