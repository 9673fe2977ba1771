//! A defender's combat stats. They are computed on demand and never cached.

use blunderdark_kernel::values::Amount;

use crate::{
    content::fighter::Combat,
    derived::modifiers::ModifierTable,
    rules::stat::Stat,
    state::{WorldRef, holder::Subject},
};

/// A defender's combat stats with all modifiers applied.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fighter {
    pub(crate) combat: Combat,
    /// The multiplier on the damage that the defender deals.
    pub(crate) damage: Amount,
    pub(crate) evasion: Amount,
    pub(crate) is_magical: bool,
    pub(crate) is_passive: bool,
}

/// Computes a defender's stats from `battle`, the table of the modifiers that are read in battle. Flat points are added
/// first, and percentage bonuses apply to the sum.
pub(crate) fn fighter_stats(world: WorldRef<'_>, battle: &ModifierTable, who: usize) -> Fighter {
    let (base, sum) = (world.inhabitants[who].combat, |stat| battle.sum(Subject::Inhabitant(who), stat));
    let raised = |points, bonus| Amount::product([points, Amount::ONE + sum(bonus)], 1);
    Fighter {
        combat: Combat {
            health: raised(base.health + sum(Stat::HitPoints), Stat::Health).max(Amount::ONE),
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
