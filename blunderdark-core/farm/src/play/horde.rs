//! How zombies come and go.

use alloc::string::String;
use core::{iter, mem};

use blunderdark_kernel::{
    content::Index,
    traits::require,
    values::{Amount, Digest, Name, Tile},
};

use crate::{
    Happening, Refusal,
    entries::{Entry, kind},
    happening::Parting,
    play::{
        WorldMut,
        plan::{Plan, PlanResult},
    },
    rules::{change_mask::ChangeMask, deed::Deed},
    state::{
        LedgerSource, MOST_ZOMBIES, RollPurpose, Subject, Walk, WorldRef,
        zombie::{Duty, LONGEST_NICKNAME, Zombie},
    },
};

impl WorldRef<'_> {
    pub(super) fn has_room_in_the_crypt(self) -> bool {
        self.zombies.len() - self.active() < self.derived.crypt
    }

    pub(super) fn has_room_on_the_farm(self) -> bool {
        self.zombies.len() < self.derived.horde || self.active() < self.derived.horde
    }

    /// Where a new zombie would go. This is the one rule for every source.
    pub(super) fn vacancy(self) -> Option<Duty> {
        let duty = if self.has_room_on_the_farm() {
            Some(Duty::Idle)
        } else {
            self.has_room_in_the_crypt().then_some(Duty::Stored)
        };
        duty.filter(|_| self.zombies.len() < MOST_ZOMBIES)
    }

    pub(super) fn plan_release(self, name: Name) -> PlanResult {
        let who = self.zombie_named(name)?;
        require(self.zombies[who].duty == Duty::Stored || self.zombies[who].is_present(self.content), || {
            Refusal::Absent { zombie: name }
        })?;
        Ok(Plan::new(move |world| {
            world.complete_deed(Deed::Release, Subject::Zombie(who));
            world.depart(who, Parting::Released);
        }))
    }

    pub(super) fn plan_rename(self, zombie: Name, to: &str) -> PlanResult {
        let (who, to) = (self.zombie_named(zombie)?, String::from(to.trim()));
        require(Zombie::is_nickname(&to), || Refusal::BadNickname { most: LONGEST_NICKNAME })?;
        Ok(Plan::new(move |world| {
            world.zombies[who].nickname = Some(to.as_str().into());
            world.emit(Happening::Renamed { zombie, to });
        }))
    }
}

impl WorldMut<'_> {
    pub(crate) fn new_zombie(
        &mut self,
        name: Name,
        breed: Index<kind::Breed>,
        quality: Index<kind::Quality>,
        at: Tile,
    ) -> Zombie {
        let (content, mut dice) = (self.content, self.dice(RollPurpose::Birth));
        let weights = content.ids.personalities.indices().map(|it| (it, content.personalities[it].weight.into()));
        let (personality, wander_seed) = (dice.choose(weights).unwrap_or_default(), Digest(dice.below(u64::MAX)));
        let walk = Walk::standing(self.derived.terrain.nearest_walkable(at), self.now);
        Zombie { personality, wander_seed, ..Zombie::new(name, breed, quality, walk, content) }
    }

    /// Gives its place, unless there is no room for it.
    pub(crate) fn spawn(&mut self, zombie: Zombie) -> Option<usize> {
        self.refresh();
        let (ids, who, name) = (&self.content.ids, self.zombies.len(), zombie.name);
        let (kind, quality, personality) =
            (ids.breeds[zombie.breed], ids.qualities[zombie.quality], ids.personalities[zombie.personality]);
        let Some(duty) = self.world_ref().vacancy() else {
            self.emit(Happening::TurnedAway { kind });
            return None;
        };
        self.emit(Happening::Rose { zombie: name, kind, quality, personality });
        iter::once(ids.breeds.entry(zombie.breed))
            .chain(zombie.mutations.iter().map(|&it| ids.mutations.entry(it)))
            .for_each(|it| self.discover(it));
        self.zombies.add(Zombie { duty, ..zombie });
        self.world.reindex_zombie(who, self.content);
        self.world_ref().trace_entries(Subject::Zombie(who));
        if duty == Duty::Stored {
            self.emit(Happening::Overflowed { zombie: name });
        }
        self.choose_destination(who);
        Some(who)
    }

    pub(super) fn discover(&mut self, entry: Index<Entry>) {
        if mem::replace(&mut self.ranks[entry.as_usize()], 1) == 0 {
            self.derived.watch_list.invalidate(ChangeMask::SLOW_STATE);
            self.count_deed(if self.content.ids.breeds.has(entry) {
                Deed::DiscoverKind
            } else {
                Deed::DiscoverMutation
            });
            self.emit(Happening::Discovered { id: self.content.entries[entry].id });
        }
    }

    /// One that no seed gave.
    pub(super) fn raise(&mut self, breed: Index<kind::Breed>) {
        let naming = self.world_ref().numbering(Name::of(format_args!("stray")));
        let name = self.names.take(naming);
        let zombie = self.new_zombie(name, breed, self.content.quality_for(0), self.content.settings.home);
        self.spawn(zombie);
    }

    /// The one way to be gone for good. Its gear goes back to the stores.
    pub(super) fn depart(&mut self, who: usize, how: Parting) {
        for (status, item) in self.world_ref().gear(who) {
            self.world.treasury.gain(item, Amount::ONE, LedgerSource::Entry(self.content.ids.statuses.entry(status)));
        }
        let zombie = self.zombies.remove(who);
        self.derived.zombie_index.remove(who);
        self.derived.watch_list.invalidate(ChangeMask::zombie(zombie.mask));
        if matches!(zombie.duty, Duty::Attending(_)) {
            self.mark_dirty();
        }
        self.emit(Happening::Departed { zombie: zombie.name, how });
    }

    /// When the farm has come to hold fewer, the newest goes into the Crypt, even if that is full: nobody is lost.
    pub(crate) fn store_one_too_many(&mut self) -> bool {
        let is_crowded = self.zombies.len() > self.derived.horde && self.active() > self.derived.horde;
        let Some(who) = is_crowded.then(|| self.zombies.iter().rposition(|it| it.is_present(self.content))).flatten()
        else {
            return false;
        };
        self.assign(who, Duty::Stored);
        self.emit(Happening::Overflowed { zombie: self.zombies[who].name });
        true
    }
}
