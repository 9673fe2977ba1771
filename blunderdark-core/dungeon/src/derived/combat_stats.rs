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
    // The slots of the stats that a fighter has, so that the modifiers are summed in one pass.
    let slot = |stat| match stat {
        Stat::HitPoints => 1,
        Stat::Health => 2,
        Stat::Attack => 3,
        Stat::AttackBonus => 4,
        Stat::Defense => 5,
        Stat::DefenseBonus => 6,
        Stat::Speed => 7,
        Stat::Damage => 8,
        Stat::Evasion => 9,
        Stat::Magical => 10,
        Stat::Passive => 11,
        _ => 0,
    };
    let mut sums = [Amount::ZERO; 12];
    battle.on(Subject::Inhabitant(who)).iter().for_each(|it| sums[slot(it.stat)] += it.amount);
    let (base, sum) = (world.inhabitants[who].combat, |stat| sums[slot(stat)]);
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
