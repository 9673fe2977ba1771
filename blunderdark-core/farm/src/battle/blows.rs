//! Attacks, damage, ailments and death.

use alloc::vec::Vec;
use core::mem;

use blunderdark_kernel::{
    content::Index,
    values::{Amount, Name, Percent, Ticks},
};

use crate::{
    Happening,
    battle::{
        ATTACKERS, DEFENDERS, PACE,
        field::{Field, FieldMut},
        fighter::{ActiveAilment, Fighter, Presence, factor, ratio},
        ground::Ground,
    },
    content::{combat::Compulsion, power::PowerTrigger, target::Stance},
    entries::kind,
};

/// The damage of an attack against a defence, before any multiplier: attack x 100 / (100 + defence), rounded down.
fn mitigated(attack: Amount, defence: Amount) -> Amount {
    Amount::whole(ratio(attack, Amount::ONE + Amount::from_millionths(defence.millionths() / 100)).floor())
}

/// Damage that is about to be dealt, before the victim's resistances are applied.
#[derive(Clone, Copy)]
pub(super) struct Blow {
    /// The index of the fighter who dealt the damage (`Ok`), or the id of the ailment that caused it (`Err`).
    pub(super) source: Result<usize, Name>,
    pub(super) harm: Index<kind::Harm>,
    pub(super) amount: Amount,
    pub(super) is_critical: bool,
}

impl<G: Ground> FieldMut<'_, G> {
    /// Has a trap or a moat strike a foe who is on it. A trap is used up by this, and a moat is not.
    pub(super) fn spring(&mut self, trap: usize, foe: usize) {
        self.strike(trap, foe);
        if self.fighters[trap].stance == Stance::Trap {
            self.fighters[trap].presence = Presence::Gone;
        }
    }

    /// Makes one attack, and starts the attacker's cooldown. Each of its hits rolls separately to miss, to be critical
    /// and to shove.
    pub(super) fn strike(&mut self, who: usize, foe: usize) {
        let (war, beat, fighter) = (&self.content.settings.war, self.beat, &self.field.fighters[who]);
        let (numbers, harm, is_ranged, boost) = (&war.numbers, fighter.harm, fighter.is_ranged(), fighter.boost);
        let is_trap = fighter.is_trap();
        let when = |applies: bool, share: Percent| if applies { share.0 } else { Amount::ONE };
        let range_factor = Amount::product(
            [when(is_ranged, numbers.ranged_damage), when(G::is_across(self, who, foe), numbers.crossing_damage)],
            1,
        );
        let cooldown = Ticks(war.cadence).at_speed(factor(boost.haste).max(Amount::from_millionths(100_000)));
        self.fighters[who].ready = beat + cooldown.0;
        for _ in 0..self.fighters[who].hits {
            let Field { fighters, dice, .. } = &mut *self.field;
            let other = &fighters[foe];
            if !other.is_fighting() {
                return;
            }
            let can_dodge =
                !is_ranged && !is_trap && other.dodge > Percent::ZERO && other.compelled != Some(Compulsion::Halt);
            if is_ranged && !dice.succeeds(Percent(factor(boost.accuracy))) || can_dodge && dice.succeeds(other.dodge) {
                (self.emit)(Happening::Missed { beat, by: fighters[who].name, on: other.name });
                continue;
            }
            let is_critical = !is_trap && dice.succeeds(Percent(numbers.critical.0 + boost.critical.0));
            let cover = when(is_ranged || is_trap, Percent(factor(other.boost.taken_from_afar)));
            let times = Amount::product([range_factor, cover, when(is_critical, numbers.critical_damage)], 1);
            self.hit(who, foe, harm, times, is_critical);
            if self.content.harms[harm].shoves > Percent::ZERO
                && !is_ranged
                && !is_trap
                && self.field.dice.succeeds(self.content.harms[harm].shoves)
            {
                self.shove(who, foe, PACE);
            }
            self.use_powers_on(PowerTrigger::Hit, who, Some(foe));
        }
    }

    /// Deals `times` times a fighter's attack to a foe, reduced by the foe's defence and varied at random. It then
    /// rolls for the ailments that the kind of harm inflicts.
    pub(super) fn hit(&mut self, who: usize, foe: usize, harm: Index<kind::Harm>, times: Amount, is_critical: bool) {
        let (kind, variance) = (&self.content.harms[harm], self.content.settings.war.numbers.variance.0);
        let luck = Amount::ONE - variance
            + Amount::from_millionths(self.dice.below(2 * variance.millionths() as u64 + 1) as i64);
        let (fighter, other) = (&self.fighters[who], &self.fighters[foe]);
        let defence = Amount::product([other.defence(), Amount::ONE - kind.pierces.0], 1);
        let siege = if other.stance == Stance::Mobile { Amount::ONE } else { factor(fighter.boost.siege) };
        let amount = Amount::product([mitigated(fighter.attack(), defence), times, siege, luck], 1);
        self.hurt(foe, Blow { source: Ok(who), harm, amount, is_critical });
        for &(ailment, chance) in &kind.inflicts {
            if self.dice.succeeds(chance) {
                self.inflict(foe, ailment, 1);
            }
        }
    }

    /// Applies resistances to a blow and subtracts it from a fighter's health. All damage and every death go through
    /// here.
    pub(super) fn hurt(&mut self, who: usize, Blow { source, harm, amount, is_critical }: Blow) {
        let (content, beat, fighter) = (self.content, self.beat, &self.fighters[who]);
        let kind = &content.harms[harm];
        let mut exact = amount;
        let mut multiply = |factor| exact = Amount::product([exact, factor], 1);
        kind.against.iter().filter(|(entries, _)| entries.contains(&fighter.entry)).for_each(|it| multiply(it.1));
        for &(own, _) in &fighter.traits {
            content.traits[own].resists.iter().filter(|it| it.0 == harm).for_each(|it| multiply(Amount::ONE - it.1.0));
        }
        multiply(factor(fighter.boost.taken));
        if !fighter.is_fighting() || exact == Amount::ZERO {
            return;
        }
        let (amount, by) =
            (Amount::whole(exact.floor().max(1)), source.map_or_else(|ailment| ailment, |it| self.fighters[it].name));
        let Field { fighters, damage, dying, trapped, .. } = &mut *self.field;
        let fighter = &mut fighters[who];
        *damage += if fighter.side == DEFENDERS { amount.min(fighter.health) } else { Amount::ZERO };
        (fighter.health, fighter.seared) =
            ((fighter.health - amount).max(Amount::ZERO), fighter.seared.max(beat + kind.sears));
        (self.emit)(Happening::Struck {
            beat,
            by,
            on: fighter.name,
            harm: content.ids.harms[harm],
            amount,
            critical: is_critical,
            left: fighter.health,
            ailing: source.is_err(),
        });
        if fighter.health == Amount::ZERO {
            fighter.presence = Presence::Fallen;
            let (kind, attacking) = (content.entries[fighter.entry].id, fighter.side != DEFENDERS);
            (self.emit)(Happening::Fell { beat, fighter: fighter.name, by, kind, attacking, ailing: source.is_err() });
            dying.push(who);
            let side = fighter.side;
            if let Some(slayer) = source.ok().map(|it| &mut fighters[it]).filter(|it| it.side != side) {
                slayer.kills += 1;
                *trapped += u32::from(slayer.is_trap());
            }
            G::on_fall(self, who);
        }
    }

    /// Resolves the consequences of a death: powers that trigger on it, and ailments that raise the body for the other
    /// side.
    pub(super) fn die(&mut self, who: usize) {
        self.use_powers_on(PowerTrigger::Death, who, None);
        let fighter = &self.fighters[who];
        let risen = fighter.ailments.iter().find_map(|it| self.content.ailments[it.ailment].rises);
        if let Some(unit) = risen.filter(|_| fighter.presence == Presence::Fallen && !fighter.has_risen) {
            self.fighters[who].has_risen = true;
            G::summon(self, unit, who, 1 - self.fighters[who].side);
        }
    }

    /// Pushes the fighter `who` away from the fighter `by`, unless it is heavy or a structure.
    pub(super) fn shove(&mut self, by: usize, who: usize, distance: i32) {
        let fighter = &self.fighters[who];
        if fighter.stance == Stance::Mobile && !fighter.is_heavy && fighter.is_fighting() {
            G::push(self, by, who, distance);
        }
    }

    /// Gives a fighter an ailment. If the fighter has it already, its duration restarts at the new rank. Structures are
    /// immune.
    pub(super) fn inflict(&mut self, who: usize, ailment: Index<kind::Ailment>, rank: u8) {
        let (content, beat, fighter) = (self.content, self.field.beat, &mut self.field.fighters[who]);
        let is_immune = fighter.traits.iter().any(|&(it, _)| content.traits[it].immune.contains(&ailment));
        if is_immune || fighter.stance != Stance::Mobile || !fighter.is_fighting() {
            return;
        }
        let active = ActiveAilment { ailment, until: beat + content.ailments[ailment].beats, rank };
        if let Some(old) = fighter.ailments.iter_mut().find(|it| it.ailment == ailment) {
            if mem::replace(old, active).rank == rank {
                // Nothing needs recomputing. `next_expiry` may now be too early, but `recover` will then just find
                // nothing expired.
                return;
            }
        } else if fighter.ailments.try_push(active).is_none() {
            (self.emit)(Happening::Ailed { beat, fighter: fighter.name, ailment: content.ids.ailments[ailment] });
        }
        fighter.recompute(content);
    }

    /// Removes a fighter's expired ailments.
    pub(super) fn recover(&mut self, who: usize) {
        let (ids, beat, fighter) = (&self.content.ids.ailments, self.field.beat, &mut self.field.fighters[who]);
        for over in fighter.ailments.iter().filter(|it| it.until <= beat) {
            (self.emit)(Happening::Recovered { beat, fighter: fighter.name, ailment: ids[over.ailment] });
        }
        fighter.ailments.retain(|it| it.until > beat);
        fighter.recompute(self.content);
    }

    /// Restores a share of a fighter's full health. Structures can't be healed.
    pub(super) fn heal(&mut self, who: usize, share: Percent) {
        let (beat, fighter) = (self.field.beat, &mut self.field.fighters[who]);
        let amount = Amount::product([fighter.body.health, share.0], 1).min(fighter.body.health - fighter.health);
        if amount > Amount::ZERO && fighter.is_fighting() && fighter.stance == Stance::Mobile {
            fighter.health += amount;
            (self.emit)(Happening::Mended { beat, fighter: fighter.name, amount, left: fighter.health });
        }
    }

    /// Applies one second of a fighter's ailments, which may hurt it and spread, and of its regeneration.
    pub(super) fn apply_damage_over_time(&mut self, who: usize) {
        for ActiveAilment { ailment, rank, .. } in self.fighters[who].ailments {
            let (kind, source) = (&self.content.ailments[ailment], Err(self.content.ids.ailments[ailment]));
            kind.hurts
                .iter()
                .for_each(|&(harm, amount)| self.hurt(who, Blow { source, harm, amount, is_critical: false }));
            if kind.spreads > Percent::ZERO {
                let mut near = Vec::new();
                G::each_near(self, who, PACE, &[ATTACKERS, DEFENDERS], |it, _| near.push(it));
                near.retain(|&it| !G::is_across(self, who, it) && !self.fighters[it].has(ailment));
                for other in near {
                    if self.dice.succeeds(kind.spreads) {
                        self.inflict(other, ailment, rank);
                    }
                }
            }
        }
        let Fighter { boost, seared, .. } = &self.fighters[who];
        if boost.regeneration > Percent::ZERO && *seared <= self.beat {
            self.heal(who, boost.regeneration);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn defence_scales_an_attack_by_100_over_100_plus_itself() {
        let damage = |attack, defence| mitigated(Amount::whole(attack), Amount::whole(defence)).floor();
        assert_eq!([damage(30, 0), damage(30, 100), damage(30, 20), damage(10, 50)], [30, 15, 25, 6]);
    }
}
