//! Making hybrids.

use alloc::vec::Vec;
use core::cmp::Reverse;

use blunderdark_kernel::{
    content::Index,
    traits::require,
    values::{Amount, Name},
};

use crate::{
    Departure, Refusal,
    content::{
        fighter::Combat,
        fusion::{MAX_PARENTS, Recipe, lineage},
    },
    derived::pricing::MIN_SPEED,
    ids::kind,
    play::{
        WorldMut,
        plan::{Action, Plan},
    },
    refusal::known,
    rules::{
        stat::{Occasion, Stat},
        trigger::Trigger,
    },
    state::{
        WorldRef,
        holder::Subject,
        inhabitant::Inhabitant,
        insert_sorted,
        room::{JobSite, RoomId},
        source::Source,
    },
};

impl<'a> WorldRef<'a> {
    /// Each hybrid with its recipes.
    pub(crate) fn recipes(self) -> impl Iterator<Item = (Index<kind::Species>, &'a Recipe)> {
        let species = self.content.ids.species.indices().zip(&self.content.species);
        species.flat_map(|(index, species)| species.recipes.iter().map(move |recipe| (index, recipe)))
    }

    pub(super) fn plan_fusion(
        self,
        room: usize,
        names: &[Name],
        into: Option<Name>,
        name: Option<Name>,
    ) -> Result<Plan, Refusal> {
        let (content, room_name) = (self.content, self.check_working(room)?);
        self.check_unlocked(Name::of(format_args!("fusion")), &content.fusion.room, Subject::Room(room))?;
        self.check_no_job(JobSite::Room(room))?;
        require(names.len() <= MAX_PARENTS, || Refusal::NoRecipe { room: room_name })?;
        let mut parents = Vec::new();
        for &name in names {
            let who = self.check_present(self.inhabitant_named(name)?)?;
            require(self.inhabitants[who].fusion_room.is_none() && !parents.contains(&who), || Refusal::Promised {
                who: name,
            })?;
            parents.push(who);
        }
        let wanted = into.map(|id| known(&content.ids.species, id)).transpose()?;
        let (species, recipe) = self.recipe_for(room, &parents, wanted)?;
        let speed = Amount::ONE
            + self
                .modifier_table(Occasion::OnFusion, [Subject::Room(room)])
                .sum(Subject::Room(room), Stat::FusionSpeed);
        let takes = content.fusion.time.at_speed(speed.max(MIN_SPEED));
        let action = Action::Fuse { room, parents, species, naming: self.naming(content.ids.species[species], name)? };
        Ok(action.costing(*recipe.cost.as_ref().unwrap_or(&content.fusion.cost), takes))
    }

    /// A recipe that names its parents beats one with a wildcard. Between equals the player must choose.
    fn recipe_for(
        self,
        room: usize,
        parents: &[usize],
        wanted: Option<Index<kind::Species>>,
    ) -> Result<(Index<kind::Species>, &'a Recipe), Refusal> {
        let (ids, kinds) = (&self.content.ids.species, parents.iter().map(|&who| self.inhabitants[who].species));
        let kinds: Vec<_> = kinds.collect();
        let mut fitting: Vec<_> = self
            .recipes()
            .filter(|(it, recipe)| wanted.is_none_or(|wanted| wanted == *it) && recipe.fits(&kinds))
            .collect();
        fitting.sort_by_key(|(_, recipe)| Reverse(recipe.named));
        let &(first, recipe) = fitting.first().ok_or(Refusal::NoRecipe { room: self.rooms[room].profile.name })?;
        fitting.retain(|(_, recipe)| self.holds(&recipe.requires, Subject::Room(room)));
        let Some(&best) = fitting.first() else {
            return Err(Refusal::Locked { id: ids[first], needs: self.content.describe(&recipe.requires) });
        };
        let mut options: Vec<_> = fitting.iter().filter(|it| it.1.named == best.1.named).map(|it| ids[it.0]).collect();
        options.dedup();
        require(options.len() == 1, || Refusal::Ambiguous { options }).map(|()| best)
    }

    fn parents_in(self, room: usize) -> impl Iterator<Item = &'a Inhabitant> + Clone {
        let id = self.rooms.id_at(room);
        self.state.inhabitants.iter().filter(move |who| who.fusion_room == Some(id))
    }

    /// A parent may have died, gone or changed while the fusion went on.
    pub(super) fn has_all_parents(self, room: usize, species: Index<kind::Species>) -> bool {
        let kinds: Vec<_> = self.parents_in(room).filter(|who| !who.is_away).map(|who| who.species).collect();
        kinds.len() == self.parents_in(room).count()
            && self.content.species[species].recipes.iter().any(|it| it.fits(&kinds))
    }
}

impl WorldMut<'_> {
    pub(super) fn free_parents(&mut self, room: RoomId) {
        self.inhabitants
            .iter_mut()
            .for_each(|who| who.fusion_room = who.fusion_room.filter(|&fusion_room| fusion_room != room));
    }

    pub(super) fn finish_fusion(&mut self, room: usize, species: Index<kind::Species>, name: Name) {
        let (content, id) = (self.content, self.rooms.id_at(room));
        let parents: Vec<_> = self.as_ref().parents_in(room).collect();
        let bred = || Combat::bred(parents.iter().map(|who| who.combat), &content.fusion);
        let hybrid = Inhabitant {
            lineage: lineage(species, parents.iter().map(|who| (who.species, &who.lineage))),
            combat: content.species[species].own_combat.unwrap_or_else(bred),
            ..Inhabitant::new(name, species, content)
        };
        while let Some(who) = self.inhabitants.iter().position(|who| who.fusion_room == Some(id)) {
            self.depart(who, Departure::Fused);
        }
        insert_sorted(&mut self.hybrids_made, species);
        let newborn = self.add_inhabitant(hybrid);
        self.gain(&content.fusion.yields, Source::Fusion);
        self.queue_for_holder(Subject::Room(room), Trigger::Spawn, Some(newborn));
        self.queue_for_everyone(Trigger::Fusion);
    }
}
