//! Meals, moods, decay, wounds and training.

use alloc::vec::Vec;

use blunderdark_kernel::{
    content::Cost,
    traits::require,
    values::{Amount, Footprint, Name, Percent},
};

use crate::{
    Happening, Refusal,
    content::settings::Settings,
    play::{
        WorldMut,
        plan::{Plan, PlanResult},
    },
    rules::{deed::Deed, stat::Stat},
    state::{
        LedgerSource, Subject, WorldRef,
        zombie::{Duty, HAPPIEST, WORST_WOUNDS, Zombie},
    },
};

impl WorldRef<'_> {
    pub(super) fn plan_pet(self, zombie: Name) -> PlanResult {
        let who = self.present_named(zombie)?;
        require(!self.zombies[who].is_petted, || Refusal::AlreadySo { name: zombie, is: "petted today" })?;
        Ok(Plan::new(move |world| {
            world.zombies[who].is_petted = true;
            world.emit(Happening::Petted { zombie });
            world.complete_deed(Deed::Pet, Subject::Zombie(who));
        }))
    }

    fn with_food(self, amount: Amount, plan: Plan) -> PlanResult {
        Ok(Plan {
            price: Cost::one(self.content.settings.food, amount),
            source: LedgerSource::Deed(Deed::Feed),
            ..plan
        })
    }

    pub(super) fn plan_feed(self, zombie: Name) -> PlanResult {
        let who = self.present_named(zombie)?;
        require(!self.zombies[who].is_fed, || Refusal::AlreadySo { name: zombie, is: "fed today" })?;
        let action = move |world: &mut WorldMut<'_>| {
            world.eat(who, None);
            world.complete_deed(Deed::Feed, Subject::Zombie(who));
        };
        self.with_food(self.meal(who), Plan::new(action))
    }

    pub(crate) fn servings(self, trough: usize) -> Amount {
        Amount::count(
            self.buildings[trough].for_its_levels(self.content.buildings[self.buildings[trough].kind].servings),
        )
    }

    pub(super) fn room_for_food(self, trough: usize) -> Amount {
        (self.servings(trough) - self.buildings[trough].food).max(Amount::ZERO)
    }

    /// It takes as much as there is, and is too dear only if there is none.
    pub(super) fn plan_restock(self, name: Name) -> PlanResult {
        let trough = self.working_named(name)?;
        require(self.servings(trough) > Amount::ZERO, || Refusal::Unsuited { name, cannot: "hold food" })?;
        let (room, stock) = (self.room_for_food(trough), self.stock(self.content.settings.food));
        require(room > Amount::ZERO, || Refusal::AlreadySo { name, is: "full" })?;
        let amount = room.min(if stock > Amount::ZERO { stock } else { Amount::ONE });
        self.with_food(amount, Plan::new(move |world| world.restock(trough, amount)))
    }

    /// Its own trough if that has a whole meal in it, or else the nearest that has.
    fn trough_for(self, who: usize, meal: Amount, troughs: &[usize]) -> Option<usize> {
        let (zombie, here) = (&self.zombies[who], Footprint::of_tile(self.zombies[who].walk.to));
        let stocked = troughs.iter().copied().filter(|&it| self.buildings[it].food >= meal);
        stocked.min_by_key(|&it| {
            (zombie.duty != Duty::Attending(self.buildings.id_at(it)), self.buildings[it].footprint.gap(&here))
        })
    }
}

impl WorldMut<'_> {
    pub(super) fn restock(&mut self, trough: usize, amount: Amount) {
        if amount > Amount::ZERO {
            self.buildings[trough].food += amount;
            self.emit(Happening::Restocked { trough: self.buildings[trough].name, food: self.buildings[trough].food });
        }
    }

    fn eat(&mut self, who: usize, trough: Option<Name>) {
        let (care, zombie) = (self.content.settings.care, &mut self.world.zombies[who]);
        (zombie.is_fed, zombie.is_hungry) = (true, false);
        let zombie = zombie.name;
        self.emit(Happening::Ate { zombie, trough });
        self.rot(who, Percent(-care.meal_restores.0));
        self.cheer(who, Amount::whole(care.meal_cheers.into()));
    }

    fn starve(&mut self, who: usize) {
        let (content, rate) = (self.content, self.world_ref().stat(Subject::Zombie(who), Stat::Decay));
        self.rot(who, Percent(Amount::product([content.tiers[self.zombies[who].tier(content)].decay.0, rate], 1)));
        self.zombies[who].is_hungry = true;
        self.emit(Happening::WentHungry { zombie: self.zombies[who].name, freshness: self.zombies[who].freshness });
        self.cheer(who, -Amount::whole(content.settings.care.hunger_saddens.into()));
    }

    /// Whoever was not fed by hand eats from a trough, oldest first, or goes hungry.
    pub(super) fn end_day_of_care(&mut self) {
        let is_trough = |&it: &usize| self.buildings[it].is_working() && self.world_ref().servings(it) > Amount::ZERO;
        let troughs = Vec::from_iter((0..self.buildings.len()).filter(is_trough));
        for who in 0..self.zombies.len() {
            if self.zombies[who].duty == Duty::Stored {
                continue;
            }
            if !self.zombies[who].is_fed {
                let meal = self.world_ref().meal(who);
                match self.world_ref().trough_for(who, meal, &troughs) {
                    Some(trough) => {
                        self.buildings[trough].food -= meal;
                        self.eat(who, Some(self.buildings[trough].name));
                    }
                    None if meal == Amount::ZERO => self.eat(who, None),
                    None => self.starve(who),
                }
            }
            (self.zombies[who].is_fed, self.zombies[who].is_petted) = (false, false);
        }
    }

    pub(super) fn cheer(&mut self, who: usize, points: Amount) {
        let (content, zombie) = (self.content, &mut self.world.zombies[who]);
        let before = zombie.mood(content);
        zombie.happiness = (zombie.happiness + points).clamp(Amount::ZERO, HAPPIEST);
        if zombie.mood(content) != before {
            let (zombie, mood) = (zombie.name, zombie.mood(content).word());
            self.world.reindex_zombie_states(who, content);
            self.emit(Happening::MoodChanged { zombie, mood });
        }
    }

    pub(super) fn rot(&mut self, who: usize, share: Percent) {
        let freshness = &mut self.world.zombies[who].freshness.0;
        *freshness =
            (*freshness - share.0).clamp(self.content.settings.care.decay_floor.0.min(*freshness), Amount::ONE);
    }

    pub(super) fn wound(&mut self, who: usize, share: Percent) {
        let zombie = &mut self.zombies[who];
        zombie.wounds = Percent(zombie.wounds.0 + share.0).min(WORST_WOUNDS);
        let (zombie, wounds) = (zombie.name, zombie.wounds);
        self.world.reindex_zombie_states(who, self.content);
        self.emit(Happening::Wounded { zombie, wounds });
    }

    pub(super) fn heal(&mut self, who: usize, share: Percent) {
        let Zombie { name, wounds, .. } = self.zombies[who];
        if wounds > Percent::ZERO {
            let healed = Amount::product([share.0, self.world_ref().stat(Subject::Zombie(who), Stat::Healing)], 1);
            self.zombies[who].wounds = Percent(wounds.0 - healed.min(wounds.0));
            if healed >= wounds.0 {
                self.world.reindex_zombie_states(who, self.content);
                self.emit(Happening::Healed { zombie: name });
            }
        }
    }

    pub(super) fn train(&mut self, who: usize, points: Amount) {
        let learning = self.content.settings.learning;
        let needed = |level| Settings::experience_for(level, learning.zombie_level_cost);
        let learnt = Amount::product([points, self.world_ref().stat(Subject::Zombie(who), Stat::Learning)], 1);
        self.zombies[who].experience = (self.zombies[who].experience + learnt).min(needed(learning.zombie_top_level));
        while self.zombies[who].level < learning.zombie_top_level
            && needed(self.zombies[who].level + 1) <= self.zombies[who].experience
        {
            self.zombies[who].level += 1;
            self.emit(Happening::Trained { zombie: self.zombies[who].name, level: self.zombies[who].level });
        }
    }
}
