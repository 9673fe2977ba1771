//! The `use` command, by which the player fires a rule.

use blunderdark_kernel::{content::Index, message, text::Value, traits::require, values::Name};

use crate::{
    Happening, Refusal,
    derived::scope,
    entries::SubjectKind,
    play::{
        checks, horde,
        plan::{Plan, PlanResult},
        travel,
        triggers::{self, TriggerContext},
    },
    rules::{
        effect::{Effect, FarmEffect},
        rule::{Rule, Trigger},
    },
    state::{Subject, WorldRef},
};

/// Returns a plan to use the ability `id` on the zombie, crop or building named by `on`, or on the farm if `on` is
/// `None`. The price is paid and the cooldown starts even if the ability's chance then fails.
pub(super) fn plan_use(world: WorldRef<'_>, id: Name, on: Option<Name>) -> PlanResult {
    let rule_index = world.lookup().offer(id, "ability", |trigger| trigger == Trigger::Use)?;
    let rule = &world.content.rules[rule_index];
    let target = match (rule.subject_kind, on) {
        (SubjectKind::Zombie, Some(name)) => Subject::Zombie(world.lookup().present_zombie(name)?),
        (SubjectKind::Crop, Some(name)) => Subject::Crop(world.lookup().planted_plot(name)?),
        (SubjectKind::Building, Some(name)) => Subject::Building(world.lookup().building(name)?),
        (SubjectKind::Farm, None) => Subject::Farm,
        (SubjectKind::Farm, Some(_)) => return Err(Refusal::Unsuited { name: id, cannot: "be used on anything" }),
        _ => return Err(Refusal::Unsuited { name: id, cannot: "be used without something to use it on" }),
    };
    let holders = triggers::holders(world, rule, TriggerContext::default())
        .into_iter()
        .filter(|&holder| scope::reaches(world, rule, holder, target));
    let holder = holders.min_by_key(|&holder| !world.conditions().holds(&rule.holding, holder)).ok_or_else(|| {
        let owner = &world.content.entries[rule.owner];
        Refusal::locked(id, message!(NEEDS_HOLDER, holder = owner.label(), kind = Value::word(owner.kind)))
    })?;
    checks::unlocked(world, id, &rule.holding, holder)?;
    checks::unlocked(world, id, &rule.condition, target)?;
    require_cooled_down(world, rule_index)?;
    let is_on_the_farm = (holder, target) != (Subject::Farm, Subject::Farm);
    require(!is_on_the_farm || world.absence().is_none(), || travel::refuse_from_afar(world))?;
    if rule.effects.iter().any(|it| matches!(it, Effect::Farm(FarmEffect::Resurrect))) {
        horde::check_resurrection(world)?;
    }
    if rule.effects.iter().any(|it| matches!(it, Effect::Farm(FarmEffect::Raise(_)))) {
        horde::check_vacancy(world)?;
    }
    let plan = Plan::new(move |world| {
        triggers::start_cooldown(world, rule_index);
        world.emit(Happening::Used { rule: id, on });
        triggers::try_rule(world, rule_index, holder, target);
    });
    Ok(Plan { chance: rule.chance, ..plan.costing(world.stats().price(&rule.cost, rule.goods), rule.goods) })
}

/// Refuses a rule that the player asks for while its cooldown is running.
pub(super) fn require_cooled_down(world: WorldRef<'_>, rule: Index<Rule>) -> Result<(), Refusal> {
    let (id, ready) = (world.content.rules[rule].id, world.rule_states.get((), rule).ready);
    require(ready <= world.now, || Refusal::CoolingDown { id, until: world.content.calendar.date(ready) })
}
