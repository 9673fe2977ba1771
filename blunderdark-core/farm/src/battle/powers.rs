//! The powers that traits give to fighters, and the tactics that the necromancer casts.

use blunderdark_kernel::{
    collections::SmallVec,
    values::{Amount, Name, Percent},
};

use crate::{
    Body, Happening,
    battle::{
        ATTACKERS, DEFENDERS,
        blows::Blow,
        field::FieldMut,
        fighter::{Fighter, PowerSlot, Presence},
        ground::Ground,
        setup::{Combatant, Post},
    },
    content::power::{Action, Power, PowerTrigger, Reach},
};

impl<G: Ground> FieldMut<'_, G> {
    /// Tries each of a fighter's periodic powers whose cooldown is over.
    pub(super) fn use_powers(&mut self, who: usize) {
        for index in 0..self.fighters[who].powers.len() {
            let slot = self.fighters[who].powers[index];
            let PowerTrigger::Every(cooldown) = slot.trigger else { continue };
            if slot.ready > self.beat || !self.fighters[who].is_fighting() {
                continue;
            }
            let power = &self.content.traits[slot.owner].powers[usize::from(slot.power)];
            if power.crowd > 0 && power.only_mask.is_some_and(|only| !only.intersects(self.kinds)) {
                continue;
            }
            let (within, foe) = (power.within, power.within.and_then(|within| G::foe_within(self, who, within)));
            if within.is_some() == foe.is_some() && self.try_power(slot, who, foe) {
                self.fighters[who].powers[index].ready = self.beat + cooldown;
            }
        }
    }

    /// Tries each of a fighter's powers that has this trigger.
    pub(super) fn use_powers_on(&mut self, trigger: PowerTrigger, who: usize, foe: Option<usize>) {
        for index in 0..self.fighters[who].powers.len() {
            let slot = self.fighters[who].powers[index];
            if slot.trigger == trigger {
                self.try_power(slot, who, foe);
            }
        }
    }

    /// Casts a tactic at a foe. Powers need a user, so this adds a fighter for the necromancer, which is at `place` but
    /// never on the field.
    pub(super) fn cast(&mut self, id: Name, rank: u8, side: usize, place: G::Place, foe: Option<usize>) {
        let content = self.content;
        let Some(tactic) = content.ids.tactics.find(&id).map(|it| &content.tactics[it]) else { return };
        let name = Name::from_words(format_args!("necromancer"));
        let unit = Combatant::of_unit(content.settings.war.obstacle, name, Post::default(), content);
        let caster = Combatant {
            traits: [(content.ids.traits[tactic.casts], rank)].into(),
            body: Body { attack: tactic.attack, ..unit.body },
            ..unit
        };
        let who = self.add(Fighter { presence: Presence::Gone, ..Fighter::new(&caster, side, place, content) });
        self.use_powers_on(PowerTrigger::Cast, who, foe);
    }

    /// Uses a power if its requirements are met and its chance succeeds. Returns whether the requirements were met,
    /// since a failed roll also starts the cooldown.
    fn try_power(&mut self, slot: PowerSlot, who: usize, foe: Option<usize>) -> bool {
        let (content, beat) = (self.content, self.beat);
        let power = &content.traits[slot.owner].powers[usize::from(slot.power)];
        if power.below.is_some_and(|share| Amount::ONE - self.fighters[who].wounds().0 >= share.0) {
            return false;
        }
        if power.revives() && self.revivable(who).is_none() {
            return false;
        }
        let reached = self.reached(power, who, foe);
        let is_met = power.needs.is_none_or(|ailment| reached.iter().any(|&(it, _)| self.fighters[it].has(ailment)));
        if reached.len() < power.crowd || !is_met {
            return false;
        }
        if power.chance.is_none_or(|chance| self.dice.succeeds(chance)) {
            self.used.insert(slot.owner);
            (self.emit)(Happening::PowerUsed {
                beat,
                fighter: self.field.fighters[who].name,
                power: content.ids.traits[slot.owner],
            });
            power.actions.iter().for_each(|&action| self.apply_action(action, power, who, foe, &reached, slot.rank));
        }
        true
    }

    /// The fighters that a power affects, each with the share of the power's damage that it takes.
    fn reached(&self, power: &Power, who: usize, foe: Option<usize>) -> SmallVec<(usize, Amount)> {
        let (own, edge) = (self.fighters[who].side, self.content.settings.war.numbers.edge_damage.0);
        let fits = |&it: &usize| power.only.as_ref().is_none_or(|only| only.contains(&self.fighters[it].entry));
        let (centre, sides): (_, &[usize]) = match power.to {
            Reach::Itself => return SmallVec::from_iter(Some(who).filter(fits).map(|it| (it, Amount::ONE))),
            Reach::Target => return SmallVec::from_iter(foe.filter(fits).map(|it| (it, Amount::ONE))),
            Reach::Foes => (foe.unwrap_or(who), &[1 - own]),
            Reach::Friends => (who, &[own]),
            Reach::Everyone => (foe.unwrap_or(who), &[ATTACKERS, DEFENDERS]),
        };
        let mut reached = SmallVec::new();
        G::each_near(self, centre, power.radius, sides, |it, distance| {
            if it != who && fits(&it) {
                let loss =
                    || Amount::product([Amount::ONE - edge, Amount::whole(distance.into())], power.radius as u32);
                reached.push((it, if power.to == Reach::Everyone { Amount::ONE - loss() } else { Amount::ONE }));
            }
        });
        reached
    }

    fn apply_action(
        &mut self,
        action: Action,
        power: &Power,
        who: usize,
        foe: Option<usize>,
        reached: &[(usize, Amount)],
        rank: u8,
    ) {
        let each = reached.iter().copied();
        match action {
            Action::Hurt(harm, share) => {
                each.for_each(|(it, left)| self.hit(who, it, harm, Amount::product([share.0, left], 1), false))
            }
            Action::Wrack(harm, amount) => each.for_each(|(it, left)| {
                self.hurt(
                    it,
                    Blow { source: Ok(who), harm, amount: Amount::product([amount, left], 1), is_critical: false },
                );
            }),
            Action::Inflict(ailment) => each.for_each(|(it, _)| self.inflict(it, ailment, rank)),
            Action::Heal(share) => each.for_each(|(it, _)| self.heal(it, share)),
            Action::Shove(distance) => each.for_each(|(it, _)| self.shove(who, it, distance)),
            Action::Charge => self.jump(who, foe, None),
            Action::Leap(distance) => self.jump(who, foe, Some(distance)),
            Action::Stray => each.for_each(|(it, _)| {
                if self.fighters[it].can_move() {
                    G::stray(self, it);
                }
            }),
            Action::Disarm => {
                G::traps_near(self, who, power.radius).into_iter().for_each(|trap| self.disarm(trap, who))
            }
            Action::Summon(unit) => G::summon(self, unit, who, self.fighters[who].side),
            Action::Revive(share) => self.revivable(who).into_iter().for_each(|it| self.revive(it, share)),
        }
    }

    fn jump(&mut self, who: usize, foe: Option<usize>, beyond: Option<i32>) {
        if let Some(foe) = foe.filter(|_| self.fighters[who].can_move()) {
            G::jump(self, who, foe, beyond);
        }
    }

    fn disarm(&mut self, trap: usize, by: usize) {
        if self.fighters[trap].is_fighting() {
            self.fighters[trap].presence = Presence::Gone;
            let [fighter, by] = [trap, by].map(|it| self.fighters[it].name);
            let (kind, attacking) =
                (self.content.entries[self.fighters[trap].entry].id, self.fighters[trap].side == super::ATTACKERS);
            (self.emit)(Happening::Fell { beat: self.field.beat, fighter, by, kind, attacking, ailing: false });
        }
    }

    /// The fighter that `who` would revive: itself if it has fallen, and otherwise its first fallen friend. No fighter
    /// is revived twice in a battle.
    fn revivable(&self, who: usize) -> Option<usize> {
        let fighter = &self.fighters[who];
        match fighter.presence == Presence::Fallen {
            true => fighter.can_rise().then_some(who),
            false => self.fighters.iter().position(|it| it.side == fighter.side && it.can_rise()),
        }
    }

    fn revive(&mut self, who: usize, share: Percent) {
        let (beat, fighter) = (self.field.beat, &mut self.field.fighters[who]);
        (fighter.presence, fighter.has_risen) = (Presence::Fighting, true);
        fighter.health = Amount::product([fighter.body.health, share.0], 1).max(Amount::ONE);
        fighter.ailments.clear();
        (self.emit)(Happening::Revived { beat, fighter: fighter.name, left: fighter.health });
        fighter.recompute(self.content);
        G::on_rise(self, who);
    }
}
