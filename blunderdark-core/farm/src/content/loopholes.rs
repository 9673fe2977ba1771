//! Finds data that gives the player something for nothing because an optional field was left out.

use alloc::{format, vec::Vec};

use blunderdark_kernel::{
    content::{Index, Problem, Validator},
    values::Ticks,
};

use crate::{
    Content,
    content::{
        building::Trade,
        target::{Target, TargetKind},
    },
    entries::Entry,
    rules::{
        condition::{Fact, Test},
        effect::{Effect, FarmEffect},
        rule::Trigger,
    },
};

impl Content {
    pub(crate) fn loopholes(&self) -> Vec<Problem> {
        let (ids, mut validator) = (&self.ids, Validator::default());
        for (index, target) in ids.targets.indices().zip(&self.targets) {
            let entry = ids.targets.entry(index);
            if target.is_listed() && target.recovers == Ticks(0) && self.pays(target) && !closes_itself(target, entry) {
                validator.advise(
                    self.entries[entry].path.clone(),
                    format!(
                        "`{}` pays a reward and has no `recovers`, so it can be won again at once, for ever",
                        ids.targets[index]
                    ),
                    "give it a time such as `recovers: 3d`, or write `recovers: 1` (one tick) if this is meant",
                );
            }
        }
        for (index, ware) in ids.wares.indices().zip(&self.wares) {
            let is_unlimited = self.resources[ware.resource.as_usize()].storage.is_none();
            if ware.allows(Trade::Buy) && ware.terms.cost.is_empty() && ware.terms.requires.is_always() && is_unlimited
            {
                validator.advise(
                    self.entries[ids.wares.entry(index)].path.clone(),
                    format!("`{}` has no `cost`, so the shop gives away any amount of it", ids.wares[index]),
                    "give it a `cost`, or give the resource a `storage` if this is meant",
                );
            }
        }
        for rule in self.rules.iter().filter(|rule| rule.trigger == Trigger::Use) {
            let is_open = rule.holding.is_always() && rule.condition.is_always();
            if is_open && rule.cost.is_empty() && rule.cooldown.is_none() && only_gains(&rule.effects) {
                validator.free_ability(self.entries[rule.goods].path.clone(), rule.id);
            }
        }
        validator.into_problems()
    }

    /// Whether a battle gives resources. The score of a rush does not count, since a rush is played for its score.
    fn pays(&self, target: &Target) -> bool {
        target.tier > 0 && !self.settings.war.victory.is_empty()
            || !target.loot.is_empty()
            || !target.scores.is_empty() && target.kind != TargetKind::Rush
            || target.endless.is_none() && target.foes.iter().any(|it| !self.units[it.unit].drops.is_empty())
    }
}

/// Whether a target's requirement asks about its own conquest, which is a way to allow only one victory.
fn closes_itself(target: &Target, entry: Index<Entry>) -> bool {
    target.terms.requires.any_test(|test: &Test| matches!(&test.fact, Fact::Has(any) if any.contains(&entry)))
}

/// Whether the effects can give resources, and can do nothing else.
fn only_gains(effects: &[Effect]) -> bool {
    let gains = |effect: &Effect| {
        let Effect::OneOf(branches) = effect else {
            return matches!(effect, Effect::Farm(FarmEffect::Gain(_) | FarmEffect::Fill(_)));
        };
        let mut active = branches.iter().filter(|it| !it.effects.is_empty()).peekable();
        active.peek().is_some()
            && active.all(|it| it.cost.is_empty() && it.condition.is_always() && only_gains(&it.effects))
    };
    !effects.is_empty() && effects.iter().all(gains)
}
