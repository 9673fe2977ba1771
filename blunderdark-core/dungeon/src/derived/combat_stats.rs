//! A defender's numbers in a fight. They are worked out when they are needed, and never cached.

use blunderdark_kernel::values::Amount;

use crate::{
    content::fighter::Combat,
    derived::modifiers::ModifierTable,
    rules::stat::Stat,
    state::{WorldRef, holder::Subject},
};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Fighter {
    pub(crate) combat: Combat,
    /// What its blows are multiplied by.
    pub(crate) damage: Amount,
    pub(crate) evasion: Amount,
    pub(crate) is_magical: bool,
    pub(crate) is_passive: bool,
}

/// `battle` is a tally of the stats that are read in battle. Points are added first, and shares taken of the sum.
pub(crate) fn fighter_stats(world: WorldRef<'_>, battle: &ModifierTable, who: usize) -> Fighter {
    let (base, sum) = (world.inhabitants[who].combat, |stat| battle.sum(Subject::Inhabitant(who), stat));
    let raised = |points, bonus| Amount::product([points, Amount::ONE + sum(bonus)], 1);
    Fighter {
        combat: Combat {
            health: raised(base.health, Stat::Health).max(Amount::ONE),
            attack: raised(base.attack + sum(Stat::Attack), Stat::AttackBonus),
            defense: raised(base.defense + sum(Stat::Defense), Stat::DefenseBonus),
            speed: (base.speed + sum(Stat::Speed)).max(Amount::ZERO),
        },
        damage: Amount::ONE + sum(Stat::Damage),
        evasion: sum(Stat::Evasion),
        is_magical: sum(Stat::Magical) > Amount::ZERO,
        is_passive: sum(Stat::Passive) > Amount::ZERO,
    }
}
