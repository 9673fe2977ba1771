//! One fighter on the field.

use alloc::vec::Vec;

use blunderdark_kernel::{
    content::Index,
    values::{Amount, Name, Percent},
};
use tinyvec::ArrayVec;

use crate::{
    Body, Content,
    battle::{
        BEATS_A_SECOND, PACE,
        setup::{Combatant, Post},
        thousandths,
    },
    content::{
        combat::{Aim, Boost, Compulsion, Gait},
        power::PowerTrigger,
        target::Stance,
    },
    entries::{Entry, kind},
};

/// The furthest that a fighter can walk in one beat.
const LONGEST_STRIDE: i64 = PACE as i64;

/// Whether a fighter has yet to enter, is on the field, or is out of the battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Presence {
    Waiting,
    Fighting,
    Fallen,
    /// The fighter has fled or withdrawn or, if it is a trap, has been used up.
    Gone,
}

/// An ailment that a fighter has.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct ActiveAilment {
    pub(crate) ailment: Index<kind::Ailment>,
    /// The beat at which the ailment expires.
    pub(super) until: u32,
    pub(super) rank: u8,
}

/// One of a fighter's powers, with its cooldown.
#[derive(Clone, Copy, Debug)]
pub(super) struct PowerSlot {
    /// The trait that grants the power.
    pub(super) owner: Index<kind::Trait>,
    /// The index of the power among the trait's powers.
    pub(super) power: u8,
    pub(super) rank: u8,
    pub(super) trigger: PowerTrigger,
    /// The first beat at which the power can be used again.
    pub(super) ready: u32,
}

/// A combatant's state during a battle. Distances are in thousandths of a pace, and times are in beats.
#[derive(Clone, Debug)]
pub(crate) struct Fighter<P> {
    pub(crate) presence: Presence,
    pub(crate) side: usize,
    pub(crate) place: P,
    pub(crate) stance: Stance,
    /// The range of the fighter's attack.
    pub(super) reach: i32,
    /// The distance that the fighter walks in one beat.
    pub(super) stride: i32,
    /// The first beat at which the fighter can attack again.
    pub(super) ready: u32,
    /// What the fighter is forced to do in place of its normal turn, because of an ailment or because it is leaving.
    pub(super) compelled: Option<Compulsion>,
    /// A beat no later than the one at which the first of the fighter's ailments expires.
    pub(super) next_expiry: u32,
    pub(crate) health: Amount,
    pub(crate) body: Body,
    /// The sum of the boosts from the fighter's traits and ailments.
    pub(super) boost: Boost,
    /// How many blows each attack deals.
    pub(super) hits: u8,
    pub(super) dodge: Percent,
    pub(super) harm: Index<kind::Harm>,
    pub(super) aim: Option<Aim>,
    pub(super) gait: Option<Gait>,
    pub(super) is_heavy: bool,
    /// The fighter's traits, each with its rank.
    pub(super) traits: Vec<(Index<kind::Trait>, u8)>,
    pub(super) powers: Vec<PowerSlot>,
    pub(crate) ailments: ArrayVec<[ActiveAilment; 12]>,
    /// The beat until which the fighter can't regenerate.
    pub(super) seared: u32,
    pub(crate) post: Post,
    /// Whether the fighter has been revived or raised. That can happen only once in a battle.
    pub(crate) has_risen: bool,
    /// Whether the fighter is leaving the field for good, in a retreat or with loot.
    pub(crate) is_leaving: bool,
    pub(crate) kills: u32,
    /// The entry of the fighter's breed or unit.
    pub(crate) entry: Index<Entry>,
    pub(crate) name: Name,
}

impl<P> Fighter<P> {
    pub(super) fn new(it: &Combatant, side: usize, place: P, content: &Content) -> Self {
        let (ids, entry) = (&content.ids, it.entry(content).unwrap_or_default());
        let traits = Vec::from_iter(
            ids.traits.in_order(&it.traits).filter_map(|(id, &rank)| Some((ids.traits.find(id)?, rank))),
        );
        let kinds = || traits.iter().map(|&(index, _)| &content.traits[index]);
        let slot = |&(owner, rank): &(Index<kind::Trait>, u8)| {
            (0..).zip(&content.traits[owner].powers).map(move |(index, power)| PowerSlot {
                owner,
                power: index,
                rank,
                trigger: power.trigger,
                ready: 0,
            })
        };
        let body = Body { health: it.body.health.max(Amount::ONE), ..it.body };
        let mut fighter = Self {
            presence: Presence::Waiting,
            side,
            place,
            stance: ids.units.index(entry).map_or(Stance::Mobile, |unit| content.units[unit].stance),
            reach: thousandths(it.range).clamp(PACE, 100 * PACE),
            stride: 0,
            ready: 0,
            compelled: None,
            next_expiry: u32::MAX,
            health: Amount::product([body.health, Amount::ONE - it.wounds.0], 1).max(Amount::ONE),
            body,
            boost: Boost::default(),
            hits: it.hits.min(8),
            dodge: it.dodge,
            harm: kinds().find_map(|it| it.strikes).unwrap_or(content.settings.war.harm),
            aim: kinds().find_map(|it| it.aim),
            gait: kinds().find_map(|it| it.gait),
            is_heavy: kinds().any(|it| it.is_heavy),
            powers: traits.iter().flat_map(slot).collect(),
            traits,
            ailments: ArrayVec::new(),
            seared: 0,
            post: it.post,
            has_risen: false,
            is_leaving: false,

            kills: 0,
            entry,
            name: it.name,
        };
        fighter.recompute(content);
        fighter
    }

    /// Recomputes the fighter's boosts, compulsion and stride. Call it after a change to its ailments or to `is_leaving`.
    pub(super) fn recompute(&mut self, content: &Content) {
        let innate = self.traits.iter().map(|&(it, rank)| (&content.traits[it].boost, rank));
        let boosts = innate.chain(self.ailments.iter().map(|it| (&content.ailments[it.ailment].boost, it.rank)));
        self.boost = boosts
            .filter(|it| *it.0 != Boost::default())
            .fold(Boost::default(), |sum, (boost, rank)| sum.plus(boost, rank));
        let compulsions = self.ailments.iter().map(|it| content.ailments[it.ailment].compels);
        self.compelled = compulsions.chain([self.is_leaving.then_some(Compulsion::Flee)]).max().flatten();

        self.next_expiry = self.ailments.iter().map(|it| it.until).min().unwrap_or(u32::MAX);
        let a_beat =
            Amount::product([self.body.speed, factor(self.boost.speed), Amount::whole(PACE.into())], BEATS_A_SECOND);
        self.stride = if self.stance == Stance::Mobile { a_beat.floor().min(LONGEST_STRIDE) as i32 } else { 0 };
    }

    pub(crate) fn is_fighting(&self) -> bool {
        self.presence == Presence::Fighting
    }

    pub(super) fn can_move(&self) -> bool {
        self.is_fighting() && self.stance == Stance::Mobile
    }

    /// Whether the fighter has fallen and could be revived.
    pub(crate) fn can_rise(&self) -> bool {
        self.presence == Presence::Fallen && !self.has_risen && self.stance == Stance::Mobile
    }

    /// Whether the fighter has struck a blow or taken one.
    pub(crate) fn has_fought(&self) -> bool {
        self.ready > 0 || self.seared > 0
    }

    pub(super) fn is_ranged(&self) -> bool {
        self.reach > PACE
    }

    pub(super) fn is_trap(&self) -> bool {
        matches!(self.stance, Stance::Trap | Stance::Moat)
    }

    /// Whether a trait of the fighter's has it attack this foe before others.
    pub(super) fn hunts(&self, foe: &Self, content: &Content) -> bool {
        self.traits.iter().any(|&(own, _)| content.traits[own].hunts.contains(&foe.entry))
    }

    /// How the fighter's `Aim` ranks a foe. The lowest is attacked first.
    pub(super) fn rank(&self, foe: &Self) -> Amount {
        match self.aim {
            Some(Aim::Weakest) => foe.health,
            Some(Aim::Strongest) => -foe.health,
            Some(Aim::Softest) => foe.body.defence,
            None => Amount::ZERO,
        }
    }

    /// The share of its health that the fighter has lost.
    pub(crate) fn wounds(&self) -> Percent {
        Percent(Amount::ONE - ratio(self.health, self.body.health))
    }

    /// The fighter's attack after boosts. Fury adds to it in proportion to the fighter's wounds.
    pub(super) fn attack(&self) -> Amount {
        let fury = if self.boost.fury == Percent::ZERO {
            Amount::ZERO
        } else {
            Amount::product([self.boost.fury.0, self.wounds().0], 1)
        };
        Amount::product([self.body.attack, factor(self.boost.attack) + fury], 1)
    }

    pub(super) fn defence(&self) -> Amount {
        Amount::product([self.body.defence, factor(self.boost.defence)], 1)
    }

    pub(super) fn has(&self, ailment: Index<kind::Ailment>) -> bool {
        self.ailments.iter().any(|it| it.ailment == ailment)
    }
}

/// Converts a boost to a multiplier, so that +20% gives 1.2.
pub(super) fn factor(boost: Percent) -> Amount {
    Amount::ONE + boost.0
}

/// Divides `part` by `whole`, rounding down to a millionth. Returns 0 if `whole` is 0.
pub(crate) fn ratio(part: Amount, whole: Amount) -> Amount {
    let scaled = i128::from(part.millionths()) * i128::from(Amount::ONE.millionths());
    Amount::from_millionths(
        scaled.checked_div(whole.millionths().into()).unwrap_or(0).clamp(0, Amount::LIMIT.millionths().into()) as i64,
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ratio_rounds_down_and_is_zero_for_no_whole() {
        assert_eq!(ratio(Amount::whole(2), Amount::whole(3)), Amount::from_millionths(666_666));
        assert_eq!(ratio(Amount::ONE, Amount::ZERO), Amount::ZERO);
    }
}
