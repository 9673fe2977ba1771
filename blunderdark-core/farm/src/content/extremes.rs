//! How large the stores and how low the prices can ever be, given the standing rules that a game can have.
//!
//! Every bound errs on the player's side: all the rules are taken to hold at once, for as many holders as there can be.

use alloc::collections::BTreeSet;

use blunderdark_kernel::{
    content::{Ceilings, Index, Predicate, ResourceKind},
    values::Amount,
};

use crate::{
    Content,
    entries::{Entry, Holder},
    rules::{
        condition::{Fact, Test},
        rule::Rule,
        stat::{Bonus, Stat},
    },
};

pub(super) struct Extremes<'a, 'r> {
    pub(super) content: &'a Content,
    /// The rules that a game can have.
    pub(super) rules: &'r BTreeSet<Index<Rule>>,
}

impl<'a> Extremes<'a, '_> {
    pub(super) fn ceilings(&self) -> Ceilings<'a> {
        let (resources, backpack) = (&self.content.resources, self.most(Stat::Backpack, Stat::Backpack.base()));
        Ceilings::new(resources, |resource, base| {
            let factor =
                if resources[resource.as_usize()].kind == ResourceKind::Currency { backpack } else { Amount::ONE };
            Amount::product([self.most(Stat::Storage(resource), base), factor], 1)
        })
    }

    /// The least share of its price that an entry can cost.
    pub(super) fn least_share(&self, goods: Index<Entry>) -> Amount {
        let could_pass = |test: &Test| !matches!(&test.fact, Fact::Is(any, _) if !any.contains(&goods));
        let covers = |bonus: &&Bonus| {
            let condition = &self.content.rules[bonus.rule].condition;
            condition.prerequisites(&|test| Predicate::<()>::constant(could_pass(test))).holds(&|()| false)
        };
        let (mut sum, mut factor) = (Amount::ONE, Amount::ONE);
        for bonus in self.bonuses(Stat::Price).filter(covers) {
            match (bonus.modifier.amount, bonus.modifier.multiplies) {
                (amount, true) => {
                    factor = compound(factor, amount.min(Amount::ONE), self.most_times(bonus), Amount::ZERO)
                }
                (amount, false) => sum += amount.min(Amount::ZERO).times(self.most_times(bonus)),
            }
        }
        Amount::product([sum, factor], 1).max(self.content.settings.trade.resale.0)
    }

    fn bonuses(&self, stat: Stat) -> impl Iterator<Item = &'a Bonus> {
        self.content.bonuses.row(stat.slot()).iter().filter(|bonus| self.rules.contains(&bonus.rule))
    }

    /// The most that a stat of the farm can be.
    fn most(&self, stat: Stat, base: Amount) -> Amount {
        let additions = self.bonuses(stat).filter(|it| !it.modifier.multiplies);
        let sum = base + additions.map(|it| it.modifier.amount.max(Amount::ZERO).times(self.most_times(it))).sum();
        // The game multiplies in another order, so each step here is rounded up.
        let factors = self.bonuses(stat).filter(|it| it.modifier.multiplies && it.modifier.amount > Amount::ONE);
        factors.fold(sum.min(Amount::LIMIT), |value, it| {
            compound(value, it.modifier.amount, self.most_times(it), Amount::from_millionths(1))
        })
    }

    fn most_times(&self, bonus: &Bonus) -> i64 {
        let (content, rule) = (self.content, &self.content.rules[bonus.rule]);
        let (holders, levels) = match bonus.holder {
            _ if rule.is_per_prestige => return Ceilings::UNLIMITED,
            Holder::Crop | Holder::Zombie => return Ceilings::UNLIMITED,
            Holder::Farm | Holder::Land(_) => {
                let ranks = content.ids.skills.index(bonus.owner).map_or(1, |skill| content.skills[skill].ranks);
                (ranks.into(), content.settings.learning.top_level.into())
            }
            Holder::Building(kind) => {
                let at_first = content.settings.buildings.iter().filter(|it| it.0 == kind).count() as i64;
                let building = &content.buildings[kind];
                (
                    building.limit.map_or(Ceilings::UNLIMITED, |most| at_first.max(most.into())),
                    building.levels.len() as i64,
                )
            }
        };
        holders.saturating_mul(if rule.is_per_level { levels } else { 1 })
    }
}

/// Multiplies `value` by `factor` so many times, and adds `slack` after each. A long run gives the limit that it tends to.
fn compound(value: Amount, factor: Amount, times: i64, slack: Amount) -> Amount {
    match times {
        _ if factor == Amount::ONE => value,
        ..=10_000 => (0..times).fold(value, |value, _| Amount::product([value, factor], 1) + slack),
        _ if factor > Amount::ONE => Amount::LIMIT,
        _ => Amount::ZERO,
    }
}
