//! Recruiting, assigning and losing inhabitants.

use alloc::vec::Vec;
use core::iter::repeat_n;

use blunderdark_kernel::{
    content::Index,
    simulation::graph,
    traits::require,
    values::{Amount, Name, Ticks},
};
use tinyvec::ArrayVec;

use crate::{
    Departure, Happening, Refusal,
    ids::kind,
    play::{
        WorldMut,
        plan::{Action, Plan, require_change},
    },
    refusal::known,
    rules::{effect_analysis::Consequence, trigger::Trigger},
    state::{
        ALTAR, WorldRef,
        holder::Subject,
        inhabitant::{Inhabitant, InhabitantId, MAX_EXTRA_ROOMS, March},
    },
};

impl WorldRef<'_> {
    pub(super) fn plan_recruit(self, id: Name, with: Option<Name>, name: Option<Name>) -> Result<Plan, Refusal> {
        let index = known(&self.content.ids.species, id)?;
        let (species, naming) = (&self.content.species[index], self.naming(id, name)?);
        require(species.is_for_hire(), || Refusal::NotForHire { kind: id })?;
        let price = match with {
            None => 0,
            Some(option) => {
                let resource = known(&self.content.ids.resources, option)?;
                let price = species.prices.iter().position(|price| price.cost.of(resource) > Amount::ZERO);
                price.ok_or(Refusal::NotOffered { what: id, option })?
            }
        };
        self.check_unlocked(id, &species.requires, Subject::Dungeon)?;
        self.check_unlocked(id, &species.prices[price].requires, Subject::Dungeon)?;
        self.check_free_bed()?;
        Ok(Action::Recruit(index, naming).costing(self.recruit_quote(index, price).cost(), Ticks(0)))
    }

    /// The inhabitant, unless it is away.
    pub(super) fn check_present(self, who: usize) -> Result<usize, Refusal> {
        let inhabitant = &self.inhabitants[who];
        require(!inhabitant.is_away, || Refusal::Away { who: inhabitant.profile.name }).map(|()| who)
    }

    pub(super) fn check_mobile(self, who: usize) -> Result<(), Refusal> {
        require(!self.inhabitant_stats(who).is_immobile, || Refusal::Immobile {
            who: self.inhabitants[who].profile.name,
        })
    }

    /// A room that is not connected can be staffed, and stands idle until it is.
    pub(super) fn plan_move(self, who: usize, to: Option<usize>, role: Option<Name>) -> Result<Plan, Refusal> {
        let (inhabitant, id) = (&self.inhabitants[self.check_present(who)?], to.map(|room| self.rooms.id_at(room)));
        let chosen = role.map(|id| known(&self.content.ids.roles, id)).transpose()?;
        let role = to.and_then(|room| chosen.or(self.usual_role(room)));
        require_change(inhabitant.room != id || inhabitant.role != role || !inhabitant.extra_rooms.is_empty())?;
        self.check_at_peace()?;
        if let Some((room, role)) = to.zip(chosen) {
            self.check_unlocked(self.content.ids.roles[role], &self.content.roles[role].requires, Subject::Room(room))?;
        }
        if inhabitant.room != id {
            to.map_or(Ok(()), |room| self.check_can_take(room, who))?;
            self.check_mobile(who)?;
        }
        Ok(Action::Move(who, to, role).free())
    }

    pub(super) fn plan_extra_post(self, who: usize, room: usize) -> Result<Plan, Refusal> {
        let inhabitant = &self.inhabitants[self.check_present(who)?];
        require_change(!inhabitant.is_assigned_to(self.rooms.id_at(room)))?;
        self.check_at_peace()?;
        let extra = usize::from(self.inhabitant_stats(who).extra_posts).min(MAX_EXTRA_ROOMS);
        let has_a_hand = inhabitant.room.is_some() && inhabitant.extra_rooms.len() < extra;
        require(has_a_hand, || Refusal::Overworked { who: inhabitant.profile.name, extra })?;
        self.check_can_take(room, who).map(|()| Action::AddPost(who, room).free())
    }

    /// Whether a room has a slot for this inhabitant, and the two suit each other.
    pub(super) fn check_can_take(self, room_index: usize, who: usize) -> Result<(), Refusal> {
        let (content, id, newcomer) = (self.content, self.rooms.id_at(room_index), &self.inhabitants[who]);
        let (room, max) = (self.check_finished(room_index)?, self.rooms[room_index].capacity(content));
        require(!self.rooms[room_index].is_coming_down(), || Refusal::NotWorking { room })?;
        require(self.vacancies(room_index) > 0 || newcomer.is_assigned_to(id), || Refusal::RoomFull { room, max })?;
        let unsuited = |needs| Refusal::Unsuited { who: newcomer.profile.name, room, needs: content.describe(needs) };
        let (admits, housing) =
            (&content.rooms[self.rooms[room_index].kind].admits, &content.species[newcomer.species].housing);
        require(self.holds(admits, Subject::Inhabitant(who)), || unsuited(admits))?;
        require(self.holds(housing, Subject::Room(room_index)), || unsuited(housing))?;

        let upgrades = self.rooms[room_index].upgrades.iter().map(|&upgrade| &content.upgrades[upgrade]);
        let reserved =
            upgrades.filter_map(|it| Some(repeat_n(it.reserved_for.as_ref()?, usize::try_from(it.capacity).ok()?)));
        let reserved: Vec<_> = reserved.flatten().take(max).collect();
        let Some(&first) = reserved.first() else { return Ok(()) };
        let all: Vec<_> =
            (0..self.inhabitants.len()).filter(|&it| it == who || self.inhabitants[it].is_assigned_to(id)).collect();
        let fits =
            |it: usize, slot| reserved.get(slot).is_none_or(|&only| self.holds(only, Subject::Inhabitant(all[it])));
        require(graph::bipartite_matching(all.len(), max, fits).is_some(), || unsuited(first))
    }

    /// The other working rooms that could take an inhabitant, nearest first. With a word, only those that have it.
    pub(super) fn destinations(self, who: usize, tag: Option<Name>) -> Vec<usize> {
        let (here, content) = (self.derived.occupancy.location(who), self.content);
        let has_word = |room| {
            tag.is_none_or(|tag| {
                self.entries(Subject::Room(room)).iter().any(|&it| content.entries[it].tag_names.contains(&tag))
            })
        };
        if tag.is_some() && here.is_some_and(has_word) {
            return Vec::new();
        }
        let is_open = |room: usize| {
            self.is_working(room) && self.rooms[room].is_chamber(content) && self.check_can_take(room, who).is_ok()
        };
        let mut rooms: Vec<_> =
            (0..self.rooms.len()).filter(|&room| Some(room) != here && has_word(room) && is_open(room)).collect();
        let from = &self.rooms[here.unwrap_or(ALTAR)];
        rooms.sort_by_cached_key(|&room| from.distance_to(&self.rooms[room]));
        rooms
    }

    /// What the player could have a room spawn.
    pub(crate) fn broods(self, room: usize) -> Vec<Index<kind::Species>> {
        let rules =
            self.content.rules_of(self.entries(Subject::Room(room))).filter(|_| self.craft_stats(room).is_selective);
        let consequences = rules.flat_map(|rule| self.content.rules[rule].consequences());
        let broods = consequences.flat_map(|it| if let Consequence::Spawn(brood) = it { brood } else { &[] });
        let mut broods: Vec<_> = broods.copied().collect();
        broods.sort_unstable();
        broods.dedup();
        broods
    }

    pub(super) fn plan_brood(self, room: usize, id: Option<Name>) -> Result<Plan, Refusal> {
        let species = id.map(|id| known(&self.content.ids.species, id)).transpose()?;
        if let Some((option, species)) = id.zip(species) {
            let what = self.rooms[room].profile.name;
            require(self.broods(room).contains(&species), || Refusal::NotOffered { what, option })?;
        }
        require_change(self.rooms[room].brood != species).map(|()| Action::Breed(room, species).free())
    }
}

impl WorldMut<'_> {
    /// The one way in, for recruits, spawns and hybrids alike.
    pub(super) fn add_inhabitant(&mut self, newcomer: Inhabitant) -> InhabitantId {
        self.emit(Happening::Arrived { who: newcomer.profile.name, kind: self.content.ids.species[newcomer.species] });
        let id = self.state.inhabitants.add(newcomer);
        self.update_after_assignment(Some(self.inhabitants.len() - 1));
        id
    }

    /// Brings in one that nobody named. It appears beside any invaders in the room `near`.
    pub(super) fn spawn(
        &mut self,
        species: Index<kind::Species>,
        status: Option<Index<kind::Status>>,
        near: Option<usize>,
    ) -> InhabitantId {
        // The spawned are numbered apart, so that luck never changes what a recruit is called.
        let stem = Name::of(format_args!("born-{}", self.content.ids.species[species]));
        let naming = self.as_ref().next_name(stem);
        let name = self.registry.take(naming);
        let fight = near.filter(|&room| self.foes_in(room).next().is_some()).map(|room| self.rooms.id_at(room));
        let march = fight.map(|at| March { at, to: at });
        let id = self.add_inhabitant(Inhabitant { march, ..Inhabitant::new(name, species, self.content) });
        status.into_iter().for_each(|status| self.give_status(Subject::Inhabitant(self.inhabitants.len() - 1), status));
        id
    }

    /// The one way out.
    pub(super) fn depart(&mut self, who: usize, cause: Departure) {
        let gone = self.state.remove_inhabitant(who, self.content);
        self.emit(Happening::Departed { who: gone.profile.name, cause });
        self.update_after_assignment(None);
    }

    /// The one way to die, whatever the cause.
    pub(super) fn kill(&mut self, id: InhabitantId) {
        if let Some(who) = self.try_rescue(id, Trigger::Death) {
            self.depart(who, Departure::Died);
        }
    }

    /// Tries an inhabitant's rules with this trigger until one saves it. Gives its place if none does.
    pub(super) fn try_rescue(&mut self, id: InhabitantId, trigger: Trigger) -> Option<usize> {
        let who = self.inhabitants.index_of(id)?;
        let still_down = |world: &Self| world.inhabitants.index_of(id).filter(|&who| world.inhabitants[who].is_down);
        self.inhabitants[who].is_down = true;
        for pending in self.as_ref().triggers_of(Subject::Inhabitant(who), trigger) {
            still_down(self)?;
            self.attempt(pending);
        }
        still_down(self)
    }

    pub(super) fn transform(&mut self, who: usize, species: Index<kind::Species>) {
        let (old, new) = (&mut self.state.inhabitants[who], &self.content.species[species]);
        (old.species, old.lineage, old.combat) = (species, new.default_lineage, new.combat);
        old.hours_to_meal = old.hours_to_meal.min(new.diet.hours);
        // Auras and counts of kinds go by its species, however far away they are.
        self.state.mark_all_dirty(self.content);
        self.emit(Happening::Transformed {
            who: self.inhabitants[who].profile.name,
            kind: self.content.ids.species[species],
        });
        self.update_after_assignment(Some(who));
    }

    pub(super) fn reassign(&mut self, who: usize, to: Option<usize>, role: Option<Index<kind::Role>>) {
        let (room, inhabitant) = (to.map(|room| self.rooms.id_at(room)), &mut self.inhabitants[who]);
        (inhabitant.room, inhabitant.role, inhabitant.extra_rooms, inhabitant.march) =
            (room, role, ArrayVec::new(), None);
        let name = inhabitant.profile.name;
        self.emit(match to {
            Some(room) => Happening::Assigned { who: name, to: self.rooms[room].profile.name },
            None => Happening::Unassigned { who: name },
        });
        self.update_after_assignment(Some(who));
    }

    pub(super) fn add_post(&mut self, who: usize, room: usize) {
        let id = self.rooms.id_at(room);
        self.inhabitants[who].extra_rooms.push(id);
        self.emit(Happening::Assigned { who: self.inhabitants[who].profile.name, to: self.rooms[room].profile.name });
        self.update_after_assignment(Some(who));
    }

    pub(super) fn prioritize(&mut self, room: usize, on: bool) {
        self.rooms[room].has_priority = on;
        self.derived.cache.clear_meal_totals();
        self.update_after_assignment(None);
        self.emit(Happening::Prioritized { room: self.rooms[room].profile.name, on });
    }

    pub(super) fn choose_brood(&mut self, room: usize, species: Option<Index<kind::Species>>) {
        self.rooms[room].brood = species;
        let kind = species.map(|species| self.content.ids.species[species]);
        self.emit(Happening::BroodChosen { room: self.rooms[room].profile.name, kind });
    }
}
