//! What is true of every state. These read nothing that is derived, so they can vet a save before it is used.

use alloc::collections::BTreeSet;

use blunderdark_kernel::{
    ensure,
    simulation::Grid,
    traits::BrokenInvariant,
    values::{Amount, Percent, Tick},
};

use crate::{
    content::{floor::MAX_FLOORS, warfare::MAX_INVADERS},
    rules::compiler::Compiler,
    state::{
        ALTAR, WorldRef,
        holder::ActiveStatus,
        room::{Job, JobKind},
        war::{Invasion, MAX_STRENGTH, MAX_TRAPS, MIN_STRENGTH, Trap},
        work::MAX_QUEUE_LENGTH,
    },
};

type CheckResult = Result<(), BrokenInvariant>;

impl WorldRef<'_> {
    pub(crate) fn check_invariants(self) -> CheckResult {
        ensure!(self.start <= self.now && self.now <= self.content.calendar.end(), "the clock is out of range");
        self.check_ledger()?;
        self.check_profiles()?;
        self.check_rooms()?;
        self.check_doors()?;
        self.check_occupancy()?;
        self.check_progress()?;
        self.check_traps()?;
        self.check_invasion()
    }

    fn check_ledger(self) -> CheckResult {
        let resources = &self.content.ids.resources;
        for (id, reading) in resources.iter().zip(&self.sampled_stocks) {
            ensure!((Amount::ZERO..=Amount::LIMIT).contains(reading), "{id} is out of range");
        }
        self.treasury.check(self.now, resources, |source| source.id(self.content).into())
    }

    fn check_profiles(self) -> CheckResult {
        let mut names = BTreeSet::new();
        for (subject, profile) in self.subjects().filter_map(|it| Some((it, self.state.profile(it)?))) {
            let name = profile.name;
            ensure!(names.insert(name), "two things are called {name}");

            for (status, &ActiveStatus { stacks, until }) in self.statuses.of(self.holder(subject)) {
                let fits =
                    self.content.entries[self.content.statuses[status].entry].holder_kind == subject.holder_kind();
                ensure!(
                    fits && stacks > 0 && until > self.now,
                    "{name} can't be {}",
                    self.content.ids.statuses[status]
                );
            }
        }
        Ok(())
    }

    fn check_rooms(self) -> CheckResult {
        let content = self.content;
        let altar = self.rooms.get(ALTAR).filter(|room| room.is_built() && !room.is_coming_down());
        ensure!(altar.is_some(), "there is no Altar");
        let floors = self.floors.len() + usize::from(self.dig_job.is_some());
        ensure!(floors <= usize::from(MAX_FLOORS), "there are too many floors");
        ensure!(
            self.floors.iter().all(|it| it.is_sorted_by(|a, b| a < b)),
            "a terrain is out of order or listed twice"
        );
        let mut grids = alloc::vec![Grid::new(content.building.floor_size); self.floors.len()];
        for (index, room) in self.rooms.iter().enumerate() {
            let name = room.profile.name;
            ensure!((room.kind == content.start.altar) == (index == ALTAR), "the oldest room alone must be the Altar");
            ensure!(
                (1..=grids.len()).contains(&usize::from(room.floor)) && (index != ALTAR || room.floor == 1),
                "{name} is on a floor that does not exist"
            );
            let grid = &mut grids[usize::from(room.floor) - 1];
            if room.is_link {
                let ends = self.doors.iter().filter(|door| door.contains(&self.rooms.id_at(index)));
                ensure!(ends.count() == 2, "{name} does not have two ends");
            } else {
                ensure!(grid.check(room.footprint.tiles()).is_ok(), "{name} is off the floor or overlaps another room");
                grid.claim(&room.footprint);
            }
            ensure!((Percent::ZERO..=Percent::FULL).contains(&room.damage), "the damage to {name} is out of range");
            if let Some(Job { kind: JobKind::Upgrade(upgrade), .. }) = room.job.as_deref() {
                let fits = !room.upgrades.is_full() && !room.upgrades.contains(upgrade);
                ensure!(fits, "{name} can't take the upgrade that is under way");
            }
        }
        Ok(())
    }

    fn check_doors(self) -> CheckResult {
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

    fn check_occupancy(self) -> CheckResult {
        let mut held = alloc::vec![0; self.rooms.len()];
        for who in self.inhabitants.iter() {
            let (name, exists) = (who.profile.name, |room| self.rooms.find(room).is_some());
            let posts = || who.room.into_iter().chain(who.extra_rooms.iter().copied());
            let elsewhere = who.march.into_iter().flat_map(|march| [march.at, march.to]).chain(who.fusion_room);
            ensure!(posts().chain(elsewhere).all(exists), "{name} is in a room that does not exist");
            ensure!(
                who.room.is_some() || who.role.is_none() && who.extra_rooms.is_empty(),
                "{name} has a role but no room"
            );
            ensure!(who.combat.is_in_range() && !who.is_down, "{name} has impossible numbers");
            let is_at_ease = who.wounds == Amount::ZERO && who.march.is_none();
            ensure!(
                is_at_ease || self.is_invaded() && who.wounds >= Amount::ZERO,
                "{name} is at war in a time of peace"
            );
            posts().filter_map(|room| self.rooms.index_of(room)).for_each(|index| held[index] += 1);
        }
        for (room, held) in self.rooms.iter().zip(held) {
            let slots = if room.is_coming_down() { 0 } else { room.capacity(self.content) };
            ensure!(held <= slots, "{} holds {held}, and has room for {slots}", room.profile.name);
        }
        Ok(())
    }

    fn check_progress(self) -> CheckResult {
        let now = self.now;
        let mut jobs =
            self.rooms.iter().filter_map(|room| room.job.as_ref()).chain(&self.research_job).chain(&self.dig_job);
        let is_in_place = self.research_job.iter().all(|job| job.kind != JobKind::Dig)
            && self.dig_job.iter().all(|job| job.kind == JobKind::Dig);
        ensure!(is_in_place, "a job is on something that it can't be done to");
        ensure!(jobs.all(|job| job.began <= now && now < job.due), "a job is not under way at the present time");
        ensure!(self.events.iter().all(|event| event.due > now), "an event is overdue");
        let is_in_order = self.researched.is_sorted_by(|a, b| a < b)
            && self.reached.is_sorted_by(|a, b| a < b)
            && self.hybrids_made.is_sorted_by(|a, b| a < b)
            && self.events.is_sorted_by(|a, b| a.kind < b.kind)
            && self.works.is_sorted_by(|a, b| (a.room, a.rule) < (b.room, b.rule));
        ensure!(is_in_order, "a project, a milestone, an event or some work is out of order or listed twice");
        ensure!(
            self.works
                .iter()
                .chain(self.orders.iter().map(|order| &order.work))
                .all(|it| self.rooms.find(it.room).is_some()),
            "work goes on in a room that is gone"
        );
        for (index, room) in self.rooms.iter().enumerate().filter(|_| self.orders.len() > MAX_QUEUE_LENGTH) {
            ensure!(self.orders_of(index).count() <= MAX_QUEUE_LENGTH, "{} has too long a queue", room.profile.name);
        }
        for (holder, rule, rule_state) in self.rule_states.all() {
            let id = &self.content.rules[rule].full_id;
            ensure!(self.locate(holder).is_some(), "{id} is remembered for something that is gone");
            ensure!(rule_state.due.is_none_or(|due| due > now), "{id} is overdue");
            let is_hourly = |due| due == Tick::NEVER || self.content.calendar.is_on_the_hour(due);
            ensure!(rule_state.due.is_none_or(is_hourly), "{id} is due between hours");
        }
        Ok(())
    }

    fn check_traps(self) -> CheckResult {
        ensure!(self.war.traps.len() <= MAX_TRAPS, "there are too many traps");
        let mut taken = BTreeSet::new();
        for Trap { kind, site, quality } in &self.war.traps {
            let id = self.content.ids.traps[*kind];
            let is_sound =
                quality.uses <= quality.most && (Amount::ZERO..=Compiler::MAX_POINTS).contains(&quality.enchantment);
            ensure!(is_sound, "a {id} has impossible numbers");
            let stands = |(room, tile)| {
                self.rooms.find(room).is_some_and(|it| it.footprint.covers(tile)) && taken.insert((room, tile))
            };
            ensure!(site.is_none_or(stands), "a {id} is outside its room, or shares a tile");
        }
        Ok(())
    }

    fn check_invasion(self) -> CheckResult {
        ensure!(self.war.prisoners.len() <= usize::from(u8::MAX), "there are too many prisoners");
        let Some(invasion) = &self.war.invasion else { return Ok(()) };
        let Invasion { party, bands, fallen, sacked, .. } = invasion;
        ensure!(
            (1..=MAX_INVADERS).contains(&party.len()) && fallen.len() <= MAX_INVADERS,
            "the party is of no possible size"
        );
        ensure!(
            bands.is_empty() == (invasion.due > self.now) && bands.len() <= 8,
            "the invaders are not where they are due"
        );
        ensure!(invasion.ending.is_none() && invasion.morale > 0, "an invasion that is over goes on");
        ensure!((MIN_STRENGTH..=MAX_STRENGTH).contains(&invasion.strength), "the invaders' strength is out of range");
        let mut rooms = bands.iter().flat_map(|band| [band.at, band.entry_room]).chain(sacked.iter().copied());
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
