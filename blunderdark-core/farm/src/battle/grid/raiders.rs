//! What raiders do: make for a store, break in, fill their sacks and leave.

use core::mem;

use blunderdark_kernel::{
    content::Amounts,
    values::{Amount, Tile},
};

use crate::{
    Content,
    battle::{
        ATTACKERS, DEFENDERS,
        field::{Field, FieldMut},
        fighter::{Fighter, Presence, ratio},
        grid::{
            Grid,
            map::{Cell, Surface},
            setup::{Errand, Role},
        },
    },
    content::{building::Hoard, combat::Compulsion, target::Stance},
    happening::Happening,
};

impl Errand {
    pub(super) fn new(goal: u16, room: Amount) -> Self {
        Self { goal, room, sack: Amounts::new(), is_laden: false }
    }
}

impl FieldMut<'_, Grid> {
    /// Takes a raider's turn. It stops to fight any guard in reach, but hits a tower only in passing. Once it is
    /// leaving, it fights only what bars its way.
    pub(super) fn raid(&mut self, who: usize) {
        if self.has_lost_its_nerve(who) {
            self.turn_back(who);
        }
        let Some(goal) = self.destination(who) else { return self.leave(who) };
        let foe = self.aim(who);
        if let Some(guard) = foe.filter(|&it| self.fighters[it].stance == Stance::Mobile) {
            return self.attack(who, guard);
        }
        let at = self.fighters[who].place.at;
        if self.field.ground.map.flow(Some(goal), &self.setup.defence).is_at_goal(at) {
            return self.break_in(who, goal.into());
        }
        if !self.press_on(who, Some(goal)) {
            let next_turn = self.fighters[who].place.next_turn;
            foe.into_iter().for_each(|tower| self.attack(who, tower));
            self.fighters[who].place.next_turn = next_turn;
        }
    }

    /// The work that a raider is heading for, or `None` if it is running for the outside.
    fn destination(&self, who: usize) -> Option<u16> {
        let fighter = &self.fighters[who];
        fighter.place.errand().map(|it| it.goal).filter(|_| fighter.compelled != Some(Compulsion::Flee))
    }

    fn has_lost_its_nerve(&self, who: usize) -> bool {
        let (content, fighter) = (self.content, &self.fighters[who]);
        let mut immunities = fighter.traits.iter().flat_map(|&(it, _)| &content.traits[it].immune);
        fighter.health < Amount::product([fighter.body.health, content.settings.war.nerve.0], 1)
            && !immunities.any(|&it| content.ailments[it].compels == Some(Compulsion::Flee))
    }

    /// Whether half of the band has fallen.
    pub(super) fn is_routed(&self) -> bool {
        let band = self.ground.walkers[ATTACKERS].iter().take(self.setup.raiders.len());
        2 * band.filter(|&&it| self.fighters[it].presence == Presence::Fallen).count() >= self.setup.raiders.len()
    }

    /// Makes every raider leave, and withdraws those who have not come yet.
    pub(super) fn call_off(&mut self) {
        for index in 0..self.ground.walkers[ATTACKERS].len() {
            let who = self.ground.walkers[ATTACKERS][index];
            match self.fighters[who].presence {
                Presence::Waiting => self.fighters[who].presence = Presence::Gone,
                Presence::Fighting => self.turn_back(who),
                Presence::Fallen | Presence::Gone => {}
            }
        }
    }

    fn turn_back(&mut self, who: usize) {
        let (beat, fighter) = (self.field.beat, &mut self.field.fighters[who]);
        if !mem::replace(&mut fighter.is_leaving, true) {
            fighter.recompute(self.content);
            (self.emit)(Happening::TurnedBack { beat, fighter: fighter.name });
        }
    }

    /// Takes a step towards the outside, or is gone if it is there.
    fn leave(&mut self, who: usize) {
        let (beat, Field { fighters, ground: Grid { map, .. }, .. }) = (self.field.beat, &mut *self.field);
        let Fighter { name, presence, place, .. } = &mut fighters[who];
        if map[place.at].surface == Surface::Outside {
            (*presence, map[place.at].occupant) = (Presence::Gone, None);
            (self.emit)(Happening::Fled { beat, fighter: *name, laden: place.errand().is_some_and(|it| it.is_laden) });
        } else {
            self.press_on(who, None);
        }
    }

    /// Follows the cheapest way to a goal for one tile, and attacks whatever stands on it. A raider that is held up by
    /// its own side tries another tile. Returns whether it is attacking.
    fn press_on(&mut self, who: usize, goal: Option<u16>) -> bool {
        let at = self.fighters[who].place.at;
        let flow = self.field.ground.map.flow(goal, &self.setup.defence);
        let (steps, is_clear) = (flow.steps(at), |it: &Tile| flow.map[*it].work.or(flow.map[*it].occupant).is_none());
        let leads_on =
            |it: &Tile| flow.steps(*it).iter().any(|next| is_clear(next) && flow.cost(*next) < flow.cost(at));
        let detour = || {
            let aside = at.neighbours().into_iter().filter(|it| flow.cost(*it) < u32::MAX && is_clear(it));
            steps.iter().copied().find(is_clear).or_else(|| aside.into_iter().find(leads_on))
        };
        let Some(&best) = steps.first() else { return false };
        let detour = (!is_clear(&best)).then(detour).flatten();
        let Cell { work, occupant, .. } = self.ground.map[best];
        let bars = |it: &u16| self.fighters[usize::from(*it)].side == DEFENDERS;
        if let Some(obstacle) = work.or(occupant.filter(bars)) {
            self.attack(who, obstacle.into());
            return true;
        }
        match occupant {
            Some(friend) if !self.gives_way(friend.into(), who) => detour.into_iter().for_each(|to| self.step(who, to)),
            Some(_) | None => self.step(who, best),
        }
        false
    }

    /// Whether a raider changes places with a friend who wants its tile. It does if the two meet head on, if only the
    /// friend is leaving, or if it shoots and the friend does not.
    fn gives_way(&mut self, who: usize, to: usize) -> bool {
        let ([goal, others], [fighter, friend]) =
            ([who, to].map(|it| self.destination(it)), [who, to].map(|it| &self.fighters[it]));
        let yields = goal.is_some() && (others.is_none() || fighter.is_ranged() && !friend.is_ranged());
        let (can_walk, at, wanted) = (fighter.stride > 0, fighter.place.at, friend.place.at);
        can_walk && (yields || self.field.ground.map.flow(goal, &self.setup.defence).steps(at).first() == Some(&wanted))
    }

    /// Attacks the work that a raider has come for until it is open, and then takes what is in it. From a crypt, which
    /// it wrecks, or from a store in which nothing is kept, it goes on to the nearest store that has goods.
    fn break_in(&mut self, who: usize, goal: usize) {
        let is_crypt = self.setup.defence.works[goal].hoard == Some(Hoard::Crypt);
        let work = &self.fighters[goal];
        if work.is_fighting() && (is_crypt || work.wounds() < self.content.settings.war.break_in) {
            return self.attack(who, goal);
        }
        let (store, all) = (self.nearest_store(who), &self.setup.defence.works);
        if is_crypt
            || all[goal].hoard == Some(Hoard::Store)
                && all[goal].goods.is_empty()
                && !all[usize::from(store)].goods.is_empty()
        {
            if let Role::Raider(errand) = &mut self.fighters[who].place.role {
                errand.goal = store;
            }
            return;
        }
        let (works, walkers) = self.field.fighters.split_at_mut(who);
        let (Role::Work(goods), Role::Raider(errand)) = (&mut works[goal].place.role, &mut walkers[0].place.role)
        else {
            return;
        };

        let has_sack = errand.room > Amount::ZERO;
        errand.fill(goods, self.content);
        // A farm that has nothing to steal is still robbed if raiders get in and out.
        let is_bare = || self.setup.defence.works.iter().all(|it| it.goods.is_empty());
        errand.is_laden = !errand.sack.is_empty() || has_sack && is_bare();
        let (goods, from) = (errand.sack.clone(), works[goal].name);
        (self.emit)(Happening::Looted { beat: self.field.beat, fighter: self.field.fighters[who].name, from, goods });
        self.turn_back(who);
    }

    pub(super) fn nearest_store(&self, who: usize) -> u16 {
        let defence = &self.setup.defence;
        let stores = defence.hoards().filter(|&it| defence.works[usize::from(it)].hoard == Some(Hoard::Store));
        stores
            .min_by_key(|&it| (defence.works[usize::from(it)].goods.is_empty(), self.tiles_between(who, it.into())))
            .unwrap_or_default()
    }
}

impl Errand {
    /// Moves as much from `goods` into the sack as there is room for, the most precious first.
    fn fill(&mut self, goods: &mut Amounts, content: &Content) {
        for &(resource, worth) in &content.settings.war.spoils {
            let id = content.ids.resources[resource];
            let Some(left) = goods.get_mut(&id) else { continue };
            let taken = Amount::whole(ratio(self.room, worth).min(*left).floor());
            if taken > Amount::ZERO {
                (*left, self.room) = (*left - taken, self.room - Amount::product([taken, worth], 1));
                self.sack.insert(id, taken);
            }
        }
    }
}
