//! Telling zombies what to do.

use alloc::vec::Vec;
use core::mem;

use blunderdark_kernel::{
    traits::require,
    values::{Amount, Name, Percent},
};

use crate::{
    Happening, Order, Refusal,
    play::{
        WorldMut,
        plan::{Plan, PlanResult},
    },
    rules::{change_mask::ChangeMask, deed::Deed, stat::Stat},
    state::{RollPurpose, Subject, WorldRef, zombie::Duty},
};

impl WorldRef<'_> {
    pub(super) fn plan_order(self, zombie: Option<Name>, order: Order) -> PlanResult {
        let Some(name) = zombie else { return self.plan_mass_order(order) };
        let who = self.zombie_named(name)?;
        self.duty_for(who, order)?;
        let defiance = self.defiance(who, order).0;
        let plan = Plan::new(move |world| world.order(who, order));
        Ok(Plan { chance: (defiance > Amount::ZERO).then_some(Percent(Amount::ONE - defiance)), ..plan })
    }

    /// Each zombie on the farm is told in turn, oldest first, and those for whom it is not possible are passed over.
    fn plan_mass_order(self, order: Order) -> PlanResult {
        let locked =
            || Refusal::Locked { id: Deed::Order.id(), needs: "the necromancer can command all at once".into() };
        require(self.is_flagged(Subject::Farm, Stat::MassCommand), locked)?;
        let all = Vec::from_iter((0..self.zombies.len()).filter(|&who| self.zombies[who].is_present(self.content)));
        let best = all.iter().map(|&who| self.duty_for(who, order)).min_by_key(Result::is_err);
        best.unwrap_or(Err(Refusal::NotFound { what: "zombie", name: Name::of(format_args!("anything")) }))?;
        Ok(Plan::new(move |world| all.into_iter().for_each(|who| world.order(who, order))))
    }

    /// The duty that an order leaves a zombie with, if it can be given.
    pub(crate) fn duty_for(self, who: usize, order: Order) -> Result<Duty, Refusal> {
        let (zombie, name) = (&self.zombies[who], self.zombies[who].name);
        let (is_stored, is_about_the_army) =
            (zombie.duty == Duty::Stored, matches!(order, Order::Enlist | Order::Discharge));
        require(zombie.is_present(self.content) || is_stored && !is_about_the_army, || Refusal::Absent {
            zombie: name,
        })?;
        let duty = match order {
            Order::Roam => Duty::Idle,
            Order::Follow => Duty::Following,
            Order::Patrol => Duty::Patrolling,
            Order::Attend(building) => Duty::Attending(self.buildings.id_at(self.working_named(building)?)),
            Order::Store => Duty::Stored,
            Order::Enlist | Order::Discharge => zombie.duty,
        };
        let changes =
            if is_about_the_army { zombie.is_enlisted != (order == Order::Enlist) } else { duty != zombie.duty };
        require(changes, || Refusal::AlreadySo { name, is: "doing that" })?;
        let no_room = |within: &str| Refusal::NoRoom { within: within.into() };
        match order {
            Order::Attend(name) => {
                let building = &self.buildings[self.building_named(name)?];
                let kind = &self.content.buildings[building.kind];
                require(kind.posts > 0 || kind.servings > 0, || Refusal::Unsuited { name, cannot: "be attended" })?;
                require(kind.posts == 0 || self.on_duty(duty).count() < building.for_its_levels(kind.posts), || {
                    no_room(name.as_str())
                })?;
            }
            Order::Store => require(self.has_room_in_the_crypt(), || no_room("the Crypt"))?,
            _ => {}
        }
        require(!is_stored || self.has_room_on_the_farm(), || no_room("the farm")).map(|()| duty)
    }

    /// None can refuse to go into the Crypt, or to come out.
    fn defiance(self, who: usize, order: Order) -> Percent {
        let is_forced = order == Order::Store || self.zombies[who].duty == Duty::Stored;
        if is_forced { Percent::ZERO } else { self.chance(Subject::Zombie(who), Stat::Defiance) }
    }
}

impl WorldMut<'_> {
    fn order(&mut self, who: usize, order: Order) {
        let Ok(duty) = self.world_ref().duty_for(who, order) else { return };
        let zombie = self.zombies[who].name;
        if !self.roll_obedience(who, order) {
            return;
        }
        self.obey(who, order, duty);
        self.emit(Happening::Obeyed { zombie, order });
        self.complete_deed(Deed::Order, Subject::Zombie(who));
    }

    pub(super) fn roll_obedience(&mut self, who: usize, order: Order) -> bool {
        let defiance = self.world_ref().defiance(who, order);
        let defies = defiance > Percent::ZERO && self.dice(RollPurpose::Defiance).succeeds(defiance);
        if defies {
            self.emit(Happening::Defied { zombie: self.zombies[who].name, order });
        }
        !defies
    }

    pub(crate) fn obey(&mut self, who: usize, order: Order, duty: Duty) {
        match order {
            Order::Enlist | Order::Discharge => self.zombies[who].is_enlisted = order == Order::Enlist,
            _ => self.assign(who, duty),
        }
    }

    /// Follows any change in what a zombie is doing, or in whether it is there to do it.
    pub(super) fn assign(&mut self, who: usize, duty: Duty) {
        let before = mem::replace(&mut self.zombies[who].duty, duty);
        self.world.reindex_zombie_states(who, self.content);
        if [before, duty].contains(&Duty::Stored) {
            self.world.derived.watch_list.invalidate(ChangeMask::zombie(self.world.zombies[who].mask));
        }
        if [before, duty].iter().any(|it| matches!(it, Duty::Attending(_))) {
            self.mark_dirty();
        }
        self.choose_destination(who);
    }
}
