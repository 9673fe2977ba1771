//! Recruiting, assigning and losing inhabitants.

use alloc::vec::Vec;

use super::{
    Turn,
    plan::{Action, Naming, Plan, ensure, known, must_change},
};
use crate::{
    dungeon::{
        Departure, Happening, Refusal,
        content::species::Species,
        rules::effect::Effect,
        state::{
            Scene,
            holder::Subject,
            inhabitant::{Inhabitant, InhabitantId},
        },
    },
    kernel::{amount::Amount, name::Name, table::Index, time::Ticks},
};

impl Scene<'_> {
    pub(super) fn plan_recruit(self, id: Name, with: Option<Name>, name: Option<Name>) -> Result<Plan, Refusal> {
        let index = known(&self.content.ids.species, id)?;
        let (species, naming) = (&self.content.species[index], self.naming(id, name)?);
        let price = match with {
            None => 0,
            Some(option) => {
                let resource = known(&self.content.ids.resources, option)?;
                let price = species.prices.iter().position(|price| price.cost.of(resource) > Amount::ZERO);
                price.ok_or(Refusal::NotOffered { what: id, option })?
            }
        };
        self.unlocked(id, &species.requires, Subject::Dungeon)?;
        self.unlocked(id, &species.prices[price].requires, Subject::Dungeon)?;
        self.needs_a_bed()?;
        Ok(Action::Recruit(index, naming).costing(self.recruit_quote(index, price).cost(), Ticks(0)))
    }

    /// A room that is not connected can be staffed, and stands idle until it is.
    pub(super) fn plan_move(self, who: usize, to: Option<usize>) -> Result<Plan, Refusal> {
        must_change(self.derived.layout.post(who) != to)?;
        if let Some(place) = to {
            let (room, max) = (self.finished(place)?, self.rooms[place].capacity(self.content));
            ensure(!self.rooms[place].is_coming_down(), || Refusal::NotWorking { room })?;
            ensure(self.derived.layout.occupants(place).count() < max, || Refusal::RoomFull { room, max })?;
        }
        let is_immobile = self.sheet().inhabitants[who].is_immobile;
        ensure(!is_immobile, || Refusal::Immobile { who: self.inhabitants[who].profile.name })?;
        Ok(Action::Move(who, to).free())
    }

    /// What the player could have a room spawn.
    pub(crate) fn broods(self, room: usize) -> Vec<Index<Species>> {
        let rules =
            self.content.rules_of(self.aspects(Subject::Room(room))).filter(|_| self.sheet().rooms[room].is_selective);
        let effects = rules.flat_map(|rule| Effect::possible(&self.content.rules[rule].effects));
        let broods = effects.flat_map(|effect| if let Effect::Spawn(brood) = effect { &brood[..] } else { &[] });
        let mut broods: Vec<_> = broods.copied().collect();
        broods.sort_unstable();
        broods.dedup();
        broods
    }

    pub(super) fn plan_brood(self, room: usize, id: Option<Name>) -> Result<Plan, Refusal> {
        let species = id.map(|id| known(&self.content.ids.species, id)).transpose()?;
        if let Some((option, species)) = id.zip(species) {
            let what = self.rooms[room].profile.name;
            ensure(self.broods(room).contains(&species), || Refusal::NotOffered { what, option })?;
        }
        must_change(self.rooms[room].brood != species).map(|()| Action::Breed(room, species).free())
    }
}

impl Turn<'_> {
    /// The one way in, for recruits and spawns alike.
    pub(super) fn admit(&mut self, species: Index<Species>, naming: Naming) -> InhabitantId {
        let name = naming.take(self);
        let id = self.world.inhabitants.add(Inhabitant::new(name, species, self.content));
        self.take_roll();
        self.tell(Happening::Arrived { who: name, kind: self.content.ids.species[species] });
        self.restate(Subject::Inhabitant(self.inhabitants.len() - 1));
        id
    }

    /// The one way out.
    pub(super) fn depart(&mut self, who: usize, cause: Departure) {
        let holder = self.holder(Subject::Inhabitant(who));
        self.memory.forget(holder);
        let gone = self.inhabitants.remove(who);
        self.take_roll();
        self.tell(Happening::Departed { who: gone.profile.name, cause });
    }

    pub(super) fn reassign(&mut self, who: usize, to: Option<usize>) {
        self.inhabitants[who].room = to.map(|room| self.rooms.serial(room));
        self.take_roll();
        let name = self.inhabitants[who].profile.name;
        self.tell(match to {
            Some(room) => Happening::Assigned { who: name, to: self.rooms[room].profile.name },
            None => Happening::Unassigned { who: name },
        });
        self.restate(Subject::Inhabitant(who));
    }

    pub(super) fn prioritize(&mut self, room: usize, on: bool) {
        self.rooms[room].has_priority = on;
        self.take_roll();
        self.tell(Happening::Prioritized { room: self.rooms[room].profile.name, on });
    }

    pub(super) fn choose_brood(&mut self, room: usize, species: Option<Index<Species>>) {
        self.rooms[room].brood = species;
        let kind = species.map(|species| self.content.ids.species[species]);
        self.tell(Happening::BroodChosen { room: self.rooms[room].profile.name, kind });
    }
}
