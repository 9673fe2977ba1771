//! Mutation and fusion.

use alloc::vec::Vec;

use blunderdark_kernel::{
    content::{Cost, Index},
    simulation::Dice,
    traits::require,
    values::{Amount, Name, Percent},
};

use crate::{
    Body, Happening, Refusal,
    derived::bitmap_index::IndexKey,
    entries::kind,
    happening::Parting,
    play::{
        WorldMut,
        plan::{Plan, PlanResult},
        triggers::TriggerContext,
    },
    refusal::known,
    rules::{deed::Deed, rule::Trigger, stat::Stat},
    state::{
        RollPurpose, Subject, WorldRef,
        building::Work,
        zombie::{Duty, Zombie},
    },
};

impl WorldRef<'_> {
    /// Those of a pool that a zombie does not have.
    pub(super) fn new_to(self, who: usize, pool: &[Index<kind::Mutation>]) -> Vec<Index<kind::Mutation>> {
        pool.iter().copied().filter(|&it| self.zombies[who].all_mutations().all(|own| own != it)).collect()
    }

    /// A rarity by its weight, among those that the pool has, and then any mutation of it.
    pub(super) fn draw_mutation(
        self,
        pool: &[Index<kind::Mutation>],
        dice: &mut Dice,
    ) -> Option<Index<kind::Mutation>> {
        let content = self.content;
        let of = |rarity| pool.iter().copied().filter(move |&it| content.mutations[it].rarity == rarity);
        let rarities = content.ids.rarities.indices().filter(|&rarity| of(rarity).next().is_some());
        let rarity = dice.choose(rarities.map(|it| (it, content.rarities[it].weight.into())))?;
        dice.pick(&Vec::from_iter(of(rarity)))
    }

    fn lab_named(self, name: Name) -> Result<usize, Refusal> {
        let lab = self.idle_named(name)?;
        require(self.content.buildings[self.buildings[lab].kind].is_lab, || Refusal::Unsuited {
            name,
            cannot: "mutate or fuse",
        })
        .map(|()| lab)
    }

    fn success(self, who: usize, catalyst: Index<kind::Catalyst>) -> Percent {
        let factor = self.stat(Subject::Zombie(who), Stat::LabSuccess);
        Percent(Amount::product([self.content.catalysts[catalyst].success.0, factor], 1)).min(Percent::FULL)
    }

    pub(super) fn plan_mutate(self, lab: Name, zombie: Name, id: Name, into: Option<Name>) -> PlanResult {
        let (ids, lab, who) = (&self.content.ids, self.lab_named(lab)?, self.present_named(zombie)?);
        let (catalyst, into) = (known(&ids.catalysts, id)?, into.map(|id| known(&ids.mutations, id)).transpose()?);
        let (kind, goods) = (&self.content.catalysts[catalyst], ids.catalysts.entry(catalyst));
        let price = self.quote(&kind.terms, goods)?;
        let cannot = if kind.is_targeted { "work without a mutation to aim `into`" } else { "be aimed" };
        require(kind.is_targeted == into.is_some(), || Refusal::Unsuited { name: id, cannot })?;
        if let Some(it) = into.filter(|&it| !kind.is_open && !self.has(ids.mutations.entry(it))) {
            return Err(Refusal::Locked { id: ids.mutations[it], needs: "it is discovered".into() });
        }
        let has_room = self.zombies[who].mutations.len() < self.mutation_slots(who);
        require(has_room, || Refusal::Unsuited { name: zombie, cannot: "hold another mutation" })?;
        let is_possible = self.new_to(who, &kind.pool).iter().any(|&it| into.is_none_or(|into| into == it));
        require(is_possible, || Refusal::Unsuited { name: id, cannot: "give it that, or anything new" })?;
        let enter = move |world: &mut WorldMut<'_>| world.assign(who, Duty::InLab(world.buildings.id_at(lab)));
        let plan = self.plan_job(lab, Work::Mutate(catalyst, into), self.length(kind.time, goods), price, enter);
        Ok(Plan { chance: Some(self.success(who, catalyst)), ..plan })
    }

    pub(super) fn plan_fuse(self, lab: Name, parents: [Name; 2], chosen: Option<Name>) -> PlanResult {
        let (content, lab, both) =
            (self.content, self.lab_named(lab)?, [self.present_named(parents[0])?, self.present_named(parents[1])?]);
        let [first, second] = both.map(|who| &self.zombies[who]);
        let faults = [
            (both[0] == both[1], "they are one zombie"),
            (first.fusion.or(second.fusion).is_some(), "a fused zombie can't be fused again"),
            (first.tier(content) != second.tier(content), "they are of different tiers"),
            (
                first.level.min(second.level) < content.settings.learning.zombie_top_level,
                "both must be at the top level",
            ),
        ];
        faults
            .into_iter()
            .try_for_each(|(is_wrong, why)| require(!is_wrong, || Refusal::CannotFuse { parents, why }))?;
        let naming = self.naming(Name::of(format_args!("fused")), chosen)?;
        let enter = move |world: &mut WorldMut<'_>| {
            world.names.take(naming);
            both.into_iter().for_each(|who| world.assign(who, Duty::InLab(world.buildings.id_at(lab))));
        };
        let plan = self.plan_job(lab, Work::Fuse(naming.name()), content.settings.fusion_time, Cost::default(), enter);
        Ok(Plan { creates: Some(naming.name()), ..plan })
    }

    /// The tier above the parents', and each number a share of their sum, but well above the better of the two.
    fn fusion(self, parents: [&Zombie; 2]) -> (Index<kind::Tier>, Body) {
        let (content, share) = (self.content, self.stat(Subject::Farm, Stat::FusionShare));
        let (tier, [first, second]) = (parents[0].tier(content), parents.map(|it| it.inborn(content).to_array()));
        let above = content.ids.tiers.indices().filter(|&it| content.tiers[it].rank > content.tiers[tier].rank);
        let fuse = |one: Amount, other: Amount| {
            Amount::product([one + other, share], 1)
                .max(Amount::product([one.max(other), Amount::ONE + content.settings.least_gain.0], 1))
        };
        (
            above.min_by_key(|&it| content.tiers[it].rank).unwrap_or(tier),
            Body::of([0, 1, 2, 3].map(|it| fuse(first[it], second[it]))),
        )
    }
}

impl WorldMut<'_> {
    /// With `hours` it is only for a while, and needs no slot.
    pub(crate) fn mutate(&mut self, who: usize, mutation: Index<kind::Mutation>, hours: Option<u32>) {
        self.refresh();
        let Some(hours) = hours else { return self.add_mutation(who, mutation, self.derived.is_fleeting) };
        if !self.zombies[who].mutations.contains(&mutation) {
            self.zombies[who].surge = Some((mutation, hours));
            self.world.reindex_zombie(who, self.content);
            self.emit_mutation(who, mutation, false);
        }
    }

    /// It is lost on a zombie that has no slot free.
    pub(crate) fn add_mutation(&mut self, who: usize, mutation: Index<kind::Mutation>, is_fleeting: bool) {
        let slots = self.world_ref().mutation_slots(who);
        let zombie = &mut self.zombies[who];
        if zombie.mutations.len() < slots && !zombie.mutations.contains(&mutation) {
            zombie.surge.take_if(|(it, _)| *it == mutation);
            zombie
                .mutations
                .insert(if is_fleeting { zombie.mutations.len() } else { zombie.lasting_mutations().len() }, mutation);
            zombie.fleeting = zombie.fleeting.saturating_add(is_fleeting.into());
            self.world.reindex_zombie(who, self.content);
            self.emit_mutation(who, mutation, !is_fleeting);
        }
    }

    fn emit_mutation(&mut self, who: usize, mutation: Index<kind::Mutation>, lasting: bool) {
        let ids = &self.content.ids.mutations;
        self.trace_entry(ids.entry(mutation));
        self.emit(Happening::Mutated { zombie: self.zombies[who].name, mutation: ids[mutation], lasting });
        if lasting {
            self.discover(ids.entry(mutation));
        }
    }

    /// Says whether any zombie had one.
    pub(super) fn lose_fleeting_mutations(&mut self) -> bool {
        let Some(who) = self.derived.zombie_index.first(IndexKey::Fleeting).filter(|_| !self.derived.is_fleeting)
        else {
            return false;
        };
        let (kept, zombie) = (self.zombies[who].lasting_mutations().len(), self.zombies[who].name);
        self.zombies[who].fleeting = 0;
        for lost in Vec::from_iter(self.zombies[who].mutations.drain(kept..)) {
            self.emit(Happening::MutationFaded { zombie, mutation: self.content.ids.mutations[lost] });
        }
        self.world.reindex_zombie(who, self.content);
        true
    }

    pub(super) fn finish_mutation(
        &mut self,
        lab: usize,
        who: usize,
        catalyst: Index<kind::Catalyst>,
        into: Option<Index<kind::Mutation>>,
    ) {
        self.refresh();
        if self.content.catalysts[catalyst].is_open && !self.derived.is_fleeting {
            return;
        }
        let (content, mut dice) = (self.content, self.dice(RollPurpose::Lab));
        let (world, context) =
            (self.world_ref(), TriggerContext { zombie: Some(who), ..TriggerContext::of(Subject::Building(lab)) });
        self.trace_entry(content.ids.catalysts.entry(catalyst));
        let works = dice.succeeds(world.success(who, catalyst));
        match into
            .or_else(|| world.draw_mutation(&world.new_to(who, &content.catalysts[catalyst].pool), &mut dice))
            .filter(|_| works)
        {
            Some(mutation) => {
                self.mutate(who, mutation, None);
                self.count_deed(Deed::Mutate);
                self.fire_trigger(Trigger::After(Deed::Mutate), context);
            }
            None => {
                self.emit(Happening::CatalystFailed {
                    zombie: self.zombies[who].name,
                    catalyst: content.ids.catalysts[catalyst],
                });
                self.fire_trigger(Trigger::Mishap, context);
            }
        }
    }

    /// The child is at its parents' level, has the better quality and the rarest mutation of each, and is of the older one's kind
    /// unless the two make a hybrid.
    pub(super) fn finish_fusion(&mut self, lab: usize, both: [usize; 2], name: Name) {
        let (content, parents) = (self.content, both.map(|who| self.zombies[who].clone()));
        let [first, second] = &parents;
        let is_hybrid = |&it: &Index<kind::Breed>| {
            [[first.breed, second.breed], [second.breed, first.breed]].map(Some).contains(&content.breeds[it].parents)
        };
        let breed = content.ids.breeds.indices().find(is_hybrid).unwrap_or(first.breed);
        let quality = core::cmp::max_by_key(first.quality, second.quality, |&it| content.qualities[it].from);
        let fusion = Some(self.world_ref().fusion([first, second]));
        both.into_iter().rev().for_each(|who| self.depart(who, Parting::Fused));
        let child = self.new_zombie(name, breed, quality, self.buildings[lab].footprint.at);
        // Two have just left the farm, so there is room unless the farm has shrunk and the Crypt is full.
        let Some(who) = self.spawn(Zombie { fusion, level: first.level, experience: first.experience, ..child }) else {
            return;
        };
        for parent in &parents {
            let fresh = self.world_ref().new_to(who, parent.lasting_mutations());
            let rarest = fresh.into_iter().min_by_key(|&it| content.rarities[content.mutations[it].rarity].weight);
            rarest.into_iter().for_each(|mutation| self.add_mutation(who, mutation, false));
        }
        self.count_deed(Deed::Fuse);
        self.fire_trigger(
            Trigger::After(Deed::Fuse),
            TriggerContext { zombie: Some(who), ..TriggerContext::of(Subject::Building(lab)) },
        );
    }
}
