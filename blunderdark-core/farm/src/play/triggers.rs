//! Fires the rules that wait for a trigger.

use blunderdark_kernel::{
    collections::SmallVec,
    content::{Cost, Index},
    simulation::PaymentSource,
    values::Percent,
};

use crate::{
    Happening,
    derived::{
        bitmap_index::IndexKey,
        entity_set::{EntityChunk, EntitySet},
        filter, scope,
    },
    entries::{Entry, Holder, SubjectKind},
    play::{
        WorldMut, dice, effects,
        stores::{self, Occasion},
    },
    rules::{
        change_mask::ChangeMask,
        condition::State,
        deed::Deed,
        rule::{Listener, Rule, Trigger},
    },
    state::{Subject, WorldRef},
};

/// Limits how often, and how deeply, rules can fire one another. It is a safety net behind the check for cycles that
/// runs when the data is loaded.
#[derive(Clone, Copy)]
pub(crate) struct CascadeBudget {
    firings_left: u32,
    depth: u8,
}

impl CascadeBudget {
    pub(super) const FRESH: Self = Self { firings_left: 100_000, depth: 0 };
    const DEEPEST: u8 = 32;
}

/// The subjects that meet a rule's `if`, cached until the next effect is applied.
type MatchCache = Option<EntitySet>;

/// The building, crop and zombie that a trigger concerns, by index. A rule that is held by, or acts on, one of these
/// kinds of subject is narrowed to the one that is given here.
#[derive(Clone, Copy, Default)]
pub(crate) struct TriggerContext {
    pub(super) building: Option<usize>,
    pub(super) crop: Option<usize>,
    pub(super) zombie: Option<usize>,
}

impl TriggerContext {
    pub(super) fn of(subject: Subject) -> Self {
        match subject {
            Subject::Building(index) => Self { building: Some(index), ..Self::default() },
            Subject::Crop(plot) => Self { building: Some(plot), crop: Some(plot), zombie: None },
            Subject::Zombie(who) => Self { zombie: Some(who), ..Self::default() },
            Subject::Farm | Subject::Goods(_) => Self::default(),
        }
    }

    /// Returns the subject of this kind that the trigger concerns, if there is one.
    fn about(self, subject_kind: SubjectKind) -> Option<Subject> {
        match subject_kind {
            SubjectKind::Building => self.building.map(Subject::Building),
            SubjectKind::Crop => self.crop.map(Subject::Crop),
            SubjectKind::Zombie => self.zombie.map(Subject::Zombie),
            SubjectKind::Farm | SubjectKind::Goods => Some(Subject::Farm),
        }
    }
}

/// Returns the subjects that hold a rule, narrowed by `context`. The rule's `while` condition is not checked.
pub(super) fn holders(world: WorldRef<'_>, rule: &Rule, context: TriggerContext) -> SmallVec<Subject> {
    let holder = world.content.entries[rule.owner].holder;
    let has = |&subject: &Subject| world.any_entry(subject, |entry| entry == rule.owner);
    let is_active = |subject: &Subject| !world.conditions().is_in(State::Stored, *subject);
    match (holder, context.about(holder.subject_kind())) {
        (Holder::Farm | Holder::Land(_), _) => SmallVec::from_iter(world.has(rule.owner).then_some(Subject::Farm)),
        (Holder::Building(kind), about) => {
            let all = world.working(kind).map(Subject::Building);
            all.filter(|&it| rule.within.is_some() || about.is_none_or(|about| about == it)).collect()
        }
        (_, Some(about)) => SmallVec::from_iter(Some(about).filter(has)),
        (Holder::Zombie, _) => {
            let candidates = world.derived.zombie_index.chunks(IndexKey::of(rule.owner));
            let has = |subject: &Subject| world.content.has_exact_masks || has(subject);
            candidates.flat_map(EntityChunk::indices).map(Subject::Zombie).filter(has).filter(is_active).collect()
        }
        _ => world.all(holder.subject_kind()).filter(has).filter(is_active).collect(),
    }
}

/// Returns the subjects that a rule acts on for one holder: those that are in its scope and meet its `if` condition.
fn targets(
    world: WorldRef<'_>,
    rule: &Rule,
    holder: Subject,
    context: TriggerContext,
    matches: &mut MatchCache,
) -> EntitySet {
    let owner = world.content.entries[rule.owner].holder;
    let is_involved = !matches!(owner, Holder::Land(_)) && context.about(owner.subject_kind()) == Some(holder);
    let (about, own) = (context.about(rule.subject_kind), TriggerContext::of(holder).about(rule.subject_kind));
    let (target, is_reached) = match (about, own, rule.within) {
        (Some(target), _, None) if is_involved => (target, true),
        (Some(target), ..) if target != holder || rule.within.is_none() => {
            (target, scope::reaches(world, rule, holder, target))
        }
        (None, Some(target), None) => (target, true),
        _ => {
            let matches = matches.get_or_insert_with(|| filter::matching(world, rule.subject_kind, &rule.condition));
            return matches.chunks().map(|chunk| scope::reached(world, rule, holder, chunk)).collect();
        }
    };
    EntitySet::from_iter([
        EntityChunk::of(target.index()).only_if(is_reached && world.conditions().holds(&rule.condition, target))
    ])
}

/// How many times a rule would pay its cost if it fired now, and no roll failed.
pub(crate) fn payments(world: WorldRef<'_>, rule: &Rule) -> usize {
    let (context, mut matches) = (TriggerContext::default(), None);
    let holders = holders(world, rule, context);
    let active = holders.iter().filter(|&&holder| world.conditions().holds(&rule.holding, holder));
    let most = rule.count.map_or(usize::MAX, usize::from);
    active.map(|&holder| targets(world, rule, holder, context, &mut matches).len().min(most)).sum()
}

/// Counts a deed, and fires the rules that it triggers.
pub(super) fn complete_deed(world: &mut WorldMut<'_>, deed: Deed, subject: Subject) {
    count_deed(world, deed);
    fire(world, Trigger::After(deed), TriggerContext::of(subject));
}

/// Counts a deed without firing any rule.
pub(super) fn count_deed(world: &mut WorldMut<'_>, deed: Deed) {
    count_deeds(world, deed, 1);
}

pub(super) fn count_deeds(world: &mut WorldMut<'_>, deed: Deed, times: u32) {
    world.deeds[deed as usize] = world.deeds[deed as usize].saturating_add(times);
    world.derived.watch_list.invalidate(ChangeMask::deed(deed));
}

/// Fires every rule that has this trigger, in the order of the data's lists and ids.
pub(super) fn fire(world: &mut WorldMut<'_>, trigger: Trigger, context: TriggerContext) {
    let (content, Some(slot)) = (world.content, trigger.slot()) else { return };
    for &Listener { rule, owner, holder } in content.listeners.row(slot) {
        if world.as_ref().is_held(owner, holder) {
            fire_for_all_holders(world, rule, holder, context);
        }
    }
}

/// Fires one rule for each of its holders. A periodic rule is skipped unless this is its hour.
fn fire_for_all_holders(world: &mut WorldMut<'_>, rule_index: Index<Rule>, holder: Holder, context: TriggerContext) {
    let (rule, hour, mut matches) =
        (&world.content.rules[rule_index], world.now.0 / world.content.calendar.hour().0, None);
    if matches!(rule.trigger, Trigger::Every(period, offset) if hour % period != offset) {
        return;
    }
    // A rule may have many holders and seldom any target, so look for targets once before visiting the holders.
    let is_broad = rule.within.is_some() || context.about(rule.subject_kind).is_none();
    if is_broad && matches.insert(filter::matching(world.as_ref(), rule.subject_kind, &rule.condition)).is_empty() {
        return;
    }
    if holder.subject_kind() == SubjectKind::Farm {
        return fire_for_holder(world, rule_index, Subject::Farm, context, &mut matches);
    }
    for &holder in &holders(world.as_ref(), rule, context) {
        fire_for_holder(world, rule_index, holder, context, &mut matches);
    }
}

/// Fires the rules of one entry that have this trigger, for one holder. The holder need not still have the entry, as
/// for `ends` rules. Nothing fires once the [`CascadeBudget`] is spent.
pub(super) fn fire_for_entry(world: &mut WorldMut<'_>, entry: Index<Entry>, trigger: Trigger, holder: Subject) {
    let content = world.content;
    world.trace_entry(entry);
    if world.cascade.depth == CascadeBudget::DEEPEST || world.cascade.firings_left == 0 {
        return;
    }
    world.cascade = CascadeBudget { firings_left: world.cascade.firings_left - 1, depth: world.cascade.depth + 1 };
    for index in content.entries[entry].rules.clone().filter(|&index| content.rules[index].trigger == trigger) {
        fire_for_holder(world, Index::new(index), holder, TriggerContext::of(holder), &mut None);
    }
    world.cascade.depth -= 1;
}

/// Gives the farm an entry, or one more rank of it, and fires the entry's `begins` rules.
pub(super) fn acquire(world: &mut WorldMut<'_>, entry: Index<Entry>) {
    world.ranks[entry.as_usize()] += 1;
    world.mark_dirty();
    fire_for_entry(world, entry, Trigger::Begins, Subject::Farm);
}

/// Fires a rule for one holder: checks its cooldown and its `while`, picks its targets by `count` and `chance`, and
/// then pays its cost and applies its effects for each target.
fn fire_for_holder(
    world: &mut WorldMut<'_>,
    rule_index: Index<Rule>,
    holder: Subject,
    context: TriggerContext,
    matches: &mut MatchCache,
) {
    let rule = &world.content.rules[rule_index];
    let is_cooling_down = rule.cooldown.is_some() && world.rule_states.get((), rule_index).ready > world.now;
    if is_cooling_down || rule.is_unasked && world.is_quiet || !world.conditions().holds(&rule.holding, holder) {
        return;
    }
    let mut targets = targets(world.as_ref(), rule, holder, context, matches);
    if targets.is_empty() {
        return;
    }
    if let Some(count) = rule.count {
        let mut dice = dice::of_rule(world, rule_index, holder, Subject::Farm);
        if !dice.succeeds(rule.chance.unwrap_or(Percent::FULL)) || world.is_rehearsal {
            return;
        }
        let mut keeps = dice.selection_sampler(count.into(), targets.len());
        targets = targets.filter(|_| keeps());
    } else if let Some(chance) = rule.chance {
        let chance = if world.is_rehearsal { Percent::ZERO } else { chance };
        let mut roll = |index| dice::of_rule(world, rule_index, holder, Subject::of(rule.subject_kind, index));
        targets = targets.filter(|index| roll(index).succeeds(chance));
    }
    for index in targets.indices() {
        let target = Subject::of(rule.subject_kind, index);
        if rule.cost.is_empty() || pay_upkeep(world, &rule.cost, rule_index, holder, target) {
            start_cooldown(world, rule_index);
            effects::apply_all(world, rule_index, holder, target);
            *matches = None;
        }
    }
}

#[inline]
pub(super) fn start_cooldown(world: &mut WorldMut<'_>, rule: Index<Rule>) {
    if let Some(cooldown) = world.content.rules[rule].cooldown {
        world.rule_states.entry((), rule).ready = world.now + cooldown;
    }
}

/// Whether the stores can pay a cost that the player has not asked to pay.
pub(crate) fn can_pay_upkeep(world: WorldRef<'_>, cost: &Cost) -> bool {
    world.treasury.shortfall(cost, PaymentSource::Upkeep, world.now).is_none()
}

/// Pays in full or not at all, and returns whether it paid.
pub(super) fn pay_upkeep(
    world: &mut WorldMut<'_>,
    cost: &Cost,
    rule: Index<Rule>,
    holder: Subject,
    target: Subject,
) -> bool {
    let can_pay = can_pay_upkeep(world.as_ref(), cost);
    if can_pay {
        stores::pay(world, cost, PaymentSource::Upkeep, &Occasion::of_rule(world.as_ref(), rule, holder, target));
    }
    can_pay
}

/// Rolls the chance of a recipe or an ability that the player has already paid for, and applies its effects on success.
pub(super) fn try_rule(world: &mut WorldMut<'_>, rule: Index<Rule>, holder: Subject, target: Subject) {
    let chance = world.content.rules[rule].chance.filter(|_| !world.is_rehearsal);
    if chance.is_none_or(|chance| dice::of_rule(world, rule, holder, target).succeeds(chance)) {
        effects::apply_all(world, rule, holder, target);
    } else {
        let place = world.name_of(target).or(world.name_of(holder));
        world.emit(Happening::Fizzled { rule: world.content.rules[rule].id, place });
    }
}
