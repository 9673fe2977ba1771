//! The powers that traits give to fighters, and the tactics that the necromancer casts.

use blunderdark_kernel::{
    collections::SmallVec,
    content::Index,
    values::{Amount, Name, Percent},
};

use crate::{
    Body, Happening,
    battle::{
        ATTACKERS, DEFENDERS, PACE,
        blows::Blow,
        field::FieldMut,
        fighter::{Fighter, PowerSlot, Presence, WIDTH},
        setup::{Combatant, Post},
    },
    content::{
        power::{Action, Power, PowerTrigger, Reach},
        target::Stance,
    },
    entries::kind,
};

impl FieldMut<'_> {
    /// Tries each of a fighter's periodic powers whose cooldown is over.
    pub(super) fn use_powers(&mut self, who: usize) {
        for index in 0..self.fighters[who].powers.len() {
            let slot = self.fighters[who].powers[index];
            let PowerTrigger::Every(cooldown) = slot.trigger else { continue };
            if slot.ready > self.beat || !self.fighters[who].is_fighting() {
                continue;
            }
            let within = self.content.traits[slot.owner].powers[usize::from(slot.power)].within;
            let foe = within.and_then(|within| self.nearest_foe(who).filter(|&foe| self.gap(who, foe) <= within));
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

    /// Casts a tactic into a lane. Powers need a user, so this adds a fighter for the necromancer, which never joins a
    /// line, at the position of the lane's foremost attacker.
    pub(super) fn cast(&mut self, id: Name, lane: usize, rank: u8) {
        let (content, who) = (self.content, self.fighters.len());
        let Some(tactic) = content.ids.tactics.find(&id).map(|it| &content.tactics[it]) else { return };
        let post = Post {
            lane: lane as u8,
            at: self.lines[ATTACKERS][lane].last().map_or(0, |&it| self.fighters[it].x),
            ..Post::default()
        };
        let unit = Combatant::of_unit(
            content.settings.war.obstacle,
            Name::from_words(format_args!("necromancer")),
            post,
            content,
        );
        let caster = Combatant {
            traits: [(content.ids.traits[tactic.casts], rank)].into(),
            body: Body { attack: tactic.attack, ..unit.body },
            ..unit
        };
        self.fighters.push(Fighter { presence: Presence::Gone, ..Fighter::new(&caster, ATTACKERS, content) });
        let foes = &self.lines[DEFENDERS][lane];
        let foe = foes.iter().find(|&&it| self.fighters[it].stance == Stance::Mobile).or(foes.first()).copied();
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
        if power.actions.iter().any(|it| matches!(it, Action::Revive(_))) && self.revivable(who).is_none() {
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
            power.actions.iter().for_each(|&action| self.apply_action(action, who, foe, &reached, slot.rank));
        }
        true
    }

    /// The fighters that a power affects, each with the share of the power's damage that it takes. An adjacent lane
    /// counts as one pace away.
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
        let (Fighter { lane: middle, x, .. }, mut reached) = (&self.fighters[centre], SmallVec::new());
        for lane in self.lanes_near(*middle, (power.radius / PACE) as usize) {
            let across = lane.abs_diff(*middle) as i32 * PACE;
            let near = sides.iter().flat_map(|&side| self.around(side, lane, *x, power.radius - across));
            for it in near.filter(|&it| it != who).filter(fits) {
                let distance = || Amount::whole((across + self.gap(centre, it)).into());
                let loss = || Amount::product([Amount::ONE - edge, distance()], power.radius as u32);
                reached.push((it, if power.to == Reach::Everyone { Amount::ONE - loss() } else { Amount::ONE }));
            }
        }
        reached
    }

    fn apply_action(&mut self, action: Action, who: usize, foe: Option<usize>, reached: &[(usize, Amount)], rank: u8) {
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
            Action::Charge => foe.into_iter().for_each(|foe| self.jump(who, foe, -WIDTH.min(self.gap(who, foe)))),
            Action::Leap(distance) => foe.into_iter().for_each(|foe| self.jump(who, foe, distance)),
            Action::Summon(unit) => self.summon(unit, who, self.fighters[who].side),
            Action::Revive(share) => self.revivable(who).into_iter().for_each(|it| self.revive(it, share)),
        }
    }

    /// Moves a fighter to the distance `beyond` past a foe. A negative distance stops short of the foe.
    fn jump(&mut self, who: usize, foe: usize, beyond: i32) {
        let (fighter, way) = (&self.fighters[who], self.fighters[foe].x - self.fighters[who].x);
        if fighter.stance == Stance::Mobile && fighter.is_fighting() {
            self.throw(who, way + beyond * if way == 0 { fighter.forwards() } else { way.signum() });
        }
    }

    /// Adds a unit to a side, at the position of the fighter `beside`.
    pub(super) fn summon(&mut self, unit: Index<kind::Unit>, beside: usize, side: usize) {
        let Fighter { lane, x, name, .. } = self.fighters[beside];
        self.spawn(
            &Combatant::of_unit(unit, name, Post { lane: lane as u8, at: x, ..Post::default() }, self.content),
            side,
        );
    }

    /// The fighter that `who` would revive: itself if it has fallen, and otherwise its first fallen friend. No fighter
    /// is revived twice in a battle.
    fn revivable(&self, who: usize) -> Option<usize> {
        let side = self.fighters[who].side;
        let can_rise = |it: &Fighter| {
            it.presence == Presence::Fallen && !it.has_risen && it.side == side && it.stance == Stance::Mobile
        };
        if self.fighters[who].presence == Presence::Fallen {
            Some(who).filter(|&it| can_rise(&self.fighters[it]))
        } else {
            self.fighters.iter().position(can_rise)
        }
    }

    fn revive(&mut self, who: usize, share: Percent) {
        let (beat, fighter) = (self.field.beat, &mut self.field.fighters[who]);
        (fighter.presence, fighter.has_risen) = (Presence::Fighting, true);
        fighter.health = Amount::product([fighter.body.health, share.0], 1).max(Amount::ONE);
        fighter.ailments.clear();
        (self.emit)(Happening::Revived { beat, fighter: fighter.name, left: fighter.health });
        self.recompute(who);
        self.arrive(who);
    }
}
