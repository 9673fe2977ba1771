//! The commands that name a rule: `use` and `switch`.

use blunderdark_kernel::{
    content::Index,
    values::{Name, Ticks},
};

use crate::{
    Happening, Refusal,
    play::{
        WorldMut,
        action::{Action, Plan},
        applicability,
        checks::require_change,
        crafting,
        triggers::{self, PendingTrigger},
    },
    rules::{rule::Rule, trigger::Trigger},
    state::{WorldRef, holder::Subject},
};

/// Finds the rule that has this `id` and passes `fits`, among the rules in force for the room or inhabitant named
/// `what`. If `what` is `None`, it searches the dungeon's own rules.
pub(crate) fn rule_named(
    world: WorldRef<'_>,
    what: Option<Name>,
    id: Name,
    fits: impl Fn(&Rule) -> bool,
) -> Result<(Subject, Index<Rule>), Refusal> {
    let find = |name| world.find(&name).ok_or(Refusal::NotFound { what: "room or inhabitant", name });
    let subject = what.map_or(Ok(Subject::Dungeon), find)?;
    let rule = world
        .rules_in_force(subject)
        .find(|&rule| world.content.rules[rule].id == id && fits(&world.content.rules[rule]));
    let what = what.unwrap_or_else(|| Name::from_words(format_args!("dungeon")));
    Ok((subject, rule.ok_or(Refusal::NotOffered { what, option: id })?))
}

pub(super) fn plan_switch(world: WorldRef<'_>, what: Name, id: Name, on: bool) -> Result<Plan, Refusal> {
    let (subject, rule) = rule_named(world, Some(what), id, |rule| rule.switch.is_some())?;
    require_change(world.is_switched_on(subject, rule) != on)?;
    Ok(Action::Switch(subject, rule).free())
}

pub(super) fn plan_use(
    world: WorldRef<'_>,
    what: Option<Name>,
    id: Name,
    prisoner: Option<Name>,
) -> Result<Plan, Refusal> {
    let (subject, index) = rule_named(world, what, id, |rule| rule.trigger == Trigger::Use)?;
    let rule = &world.content.rules[index];
    triggers::check_can_run(world, subject, index)?;
    let prisoner = crafting::prisoner_for(world, rule, prisoner)?;
    require_change(applicability::would_do_anything(world, PendingTrigger::new(world.holder(subject), index)))?;
    Ok(Action::Use(subject, index, prisoner).costing(rule.cost, Ticks(0)))
}

pub(super) fn flip_switch(world: &mut WorldMut<'_>, subject: Subject, index: Index<Rule>) {
    let (rule, holder) = (&world.content.rules[index], world.holder(subject));
    world.rule_states.entry(holder, index).flipped ^= true;
    world.mark_dirty(subject);
    if let Some(what) = world.name(subject) {
        world.emit(Happening::Switched { what, rule: rule.id, on: world.as_ref().is_switched_on(subject, index) });
    }
}
