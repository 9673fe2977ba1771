//! The `use` command, by which the player fires a rule.

use alloc::format;

use blunderdark_kernel::{traits::require, values::Name};

use crate::{
    Happening, Refusal,
    derived::scope,
    entries::SubjectKind,
    play::{
        checks,
        plan::{Plan, PlanResult},
        triggers::{self, TriggerContext},
    },
    rules::rule::Trigger,
    state::{Subject, WorldRef},
};

pub(super) fn plan_use(world: WorldRef<'_>, id: Name, on: Option<Name>) -> PlanResult {
    let rule_index = world.lookup().offer(id, "ability", |trigger| trigger == Trigger::Use)?;
    let rule = &world.content.rules[rule_index];
    let target = match (rule.subject_kind, on) {
        (SubjectKind::Zombie, Some(name)) => Subject::Zombie(world.lookup().present_zombie(name)?),
        (SubjectKind::Crop, Some(name)) => Subject::Crop(world.lookup().planted_plot(name)?),
        (SubjectKind::Building, Some(name)) => Subject::Building(world.lookup().building(name)?),
        (SubjectKind::Farm, None) => Subject::Farm,
        (SubjectKind::Farm, Some(_)) => return Err(Refusal::Unsuited { name: id, cannot: "be used on anything" }),
        _ => return Err(Refusal::Unsuited { name: id, cannot: "be used without something to use it `on`" }),
    };
    let holders = triggers::holders(world, rule, TriggerContext::default())
        .into_iter()
        .filter(|&holder| scope::reaches(world, rule, holder, target));
    let holder = holders.min_by_key(|&holder| !world.conditions().holds(&rule.holding, holder)).ok_or_else(|| {
        Refusal::Locked { id, needs: format!("{} is at hand", world.content.entries[rule.owner].title) }
    })?;
    checks::unlocked(world, id, &rule.holding, holder)?;
    checks::unlocked(world, id, &rule.condition, target)?;
    let ready = world.rule_states.get((), rule_index).ready;
    require(ready <= world.now, || Refusal::CoolingDown { id, until: world.content.calendar.date(ready) })?;
    let (cooldown, chance) = (rule.cooldown, rule.chance);
    let plan = Plan::new(move |world| {
        let now = world.now;
        cooldown.into_iter().for_each(|cooldown| world.rule_states.entry((), rule_index).ready = now + cooldown);
        world.emit(Happening::Used { rule: id, on });
        triggers::try_rule(world, rule_index, target);
    });
    Ok(Plan { chance, ..plan.costing(world.stats().price(&rule.cost, rule.goods), rule.goods) })
}
