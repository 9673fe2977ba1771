//! Finds data that gives the player something for nothing because an optional field was left out.

use alloc::vec::Vec;

use blunderdark_kernel::content::{Problem, Validator};

use crate::{
    content::Content,
    rules::{
        effect::{DungeonEffect, Effect},
        trigger::Trigger,
    },
};

impl Content {
    pub(crate) fn loopholes(&self) -> Vec<Problem> {
        let mut validator = Validator::default();
        for rule in self.rules.iter().filter(|rule| rule.trigger == Trigger::Use) {
            let is_free = rule.cost.is_empty() && !rule.takes_prisoner;
            if is_free && rule.cooldown.is_none() && rule.condition.is_always() && only_gains(&rule.effects) {
                validator.free_ability(rule.path.clone(), rule.id);
            }
        }
        validator.into_problems()
    }
}

/// Whether the effects can give resources, and can do nothing else.
fn only_gains(effects: &[Effect]) -> bool {
    let gains = |effect: &Effect| match effect {
        Effect::OneOf(branches) => {
            let mut active = branches.iter().filter(|it| !it.effects.is_empty()).peekable();
            active.peek().is_some()
                && active.all(|it| it.cost.is_empty() && it.condition.is_always() && only_gains(&it.effects))
        }
        effect => matches!(effect, Effect::Dungeon(DungeonEffect::Gain(_))),
    };
    !effects.is_empty() && effects.iter().all(gains)
}
