//! Setting rules off.

use alloc::format;

use blunderdark_kernel::{
    collections::SmallVec,
    content::Index,
    simulation::{Dice, PaymentSource},
    traits::require,
    values::{Digest, Name, Percent},
};

use crate::{
    Happening, Refusal,
    derived::{
        bitmap_index::IndexKey,
        entity_set::{EntityChunk, EntitySet},
    },
    entries::{Entry, Holder, SubjectKind},
    play::{
        WorldMut,
        plan::{Plan, PlanResult},
    },
    rules::{
        change_mask::ChangeMask,
        condition::State,
        deed::Deed,
        rule::{Listener, Rule, Trigger},
    },
    state::{LedgerSource, Subject, WorldRef},
};

/// A backstop for rules that set each other off, beyond the cycles that are refused at load.
#[derive(Clone, Copy)]
pub(crate) struct CascadeBudget {
    firings_left: u32,
    depth: u8,
}

impl CascadeBudget {
    pub(super) const FRESH: Self = Self { firings_left: 100_000, depth: 0 };
    const DEEPEST: u8 = 32;
}

/// All of which a rule's `if` holds, if that has been found out since the last effect.
type MatchCache = Option<EntitySet>;

/// What a trigger is about. A rule that is held by or acts on such a thing is then about that one alone.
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

    fn about(self, subject_kind: SubjectKind) -> Option<Subject> {
        match subject_kind {
            SubjectKind::Building => self.building.map(Subject::Building),
            SubjectKind::Crop => self.crop.map(Subject::Crop),
            SubjectKind::Zombie => self.zombie.map(Subject::Zombie),
            SubjectKind::Farm | SubjectKind::Goods => Some(Subject::Farm),
        }
    }
}

impl WorldRef<'_> {
    /// Those who hold a rule, whether or not its `while` is true of them.
    fn holders(self, rule: &Rule, context: TriggerContext) -> SmallVec<Subject> {
        let holder = self.content.entries[rule.owner].holder;
        let has = |&subject: &Subject| self.any_entry(subject, |entry| entry == rule.owner);
        let is_awake = |subject: &Subject| !self.is_in(State::Stored, *subject);
        match (holder, context.about(holder.subject_kind())) {
            (Holder::Farm | Holder::Land(_), _) => SmallVec::from_iter(self.has(rule.owner).then_some(Subject::Farm)),
            (Holder::Building(kind), about) => {
                let all = self.working(kind).map(Subject::Building);
                all.filter(|&it| rule.within.is_some() || about.is_none_or(|about| about == it)).collect()
            }
            (_, Some(about)) => SmallVec::from_iter(Some(about).filter(has)),
            (Holder::Zombie, _) => {
                let candidates = self.derived.zombie_index.chunks(IndexKey::of(rule.owner));
                let has = |subject: &Subject| self.content.has_exact_masks || has(subject);
                candidates.flat_map(EntityChunk::indices).map(Subject::Zombie).filter(has).filter(is_awake).collect()
            }
            _ => self.all(holder.subject_kind()).filter(has).filter(is_awake).collect(),
        }
    }

    /// Those that a holder's rule can act on now.
    fn targets(self, rule: &Rule, holder: Subject, context: TriggerContext, matches: &mut MatchCache) -> EntitySet {
        let owner = self.content.entries[rule.owner].holder;
        let is_party = !matches!(owner, Holder::Land(_)) && context.about(owner.subject_kind()) == Some(holder);
        let (about, own) = (context.about(rule.subject_kind), TriggerContext::of(holder).about(rule.subject_kind));
        let (target, is_reached) = match (about, own, rule.within) {
            (Some(target), _, None) if is_party => (target, true),
            (Some(target), ..) if target != holder || rule.within.is_none() => {
                (target, self.reaches(rule, holder, target))
            }
            (None, Some(target), None) => (target, true),
            _ => {
                let matches = matches.get_or_insert_with(|| self.matching(rule.subject_kind, &rule.condition));
                return matches.chunks().map(|chunk| self.reached(rule, holder, chunk)).collect();
            }
        };
        EntitySet::from_iter([
            EntityChunk::of(target.index()).only_if(is_reached && self.holds(&rule.condition, target))
        ])
    }

    pub(super) fn offer(self, id: Name, what: &'static str, fits: fn(Trigger) -> bool) -> Result<Index<Rule>, Refusal> {
        let rule = self.content.offers.get(&id).copied();
        rule.filter(|&rule| fits(self.content.rules[rule].trigger)).ok_or(Refusal::UnknownKind { what, id })
    }

    pub(super) fn plan_use(self, id: Name, on: Option<Name>) -> PlanResult {
        let rule_index = self.offer(id, "ability", |trigger| trigger == Trigger::Use)?;
        let rule = &self.content.rules[rule_index];
        let target = match (rule.subject_kind, on) {
            (SubjectKind::Zombie, Some(name)) => Subject::Zombie(self.present_named(name)?),
            (SubjectKind::Crop, Some(name)) => Subject::Crop(self.planted_named(name)?),
            (SubjectKind::Building, Some(name)) => Subject::Building(self.building_named(name)?),
            (SubjectKind::Farm, None) => Subject::Farm,
            (SubjectKind::Farm, Some(_)) => return Err(Refusal::Unsuited { name: id, cannot: "be used on anything" }),
            _ => return Err(Refusal::Unsuited { name: id, cannot: "be used without something to use it `on`" }),
        };
        let holders = self
            .holders(rule, TriggerContext::default())
            .into_iter()
            .filter(|&holder| self.reaches(rule, holder, target));
        let holder = holders.min_by_key(|&holder| !self.holds(&rule.holding, holder)).ok_or_else(|| {
            Refusal::Locked { id, needs: format!("{} is at hand", self.content.entries[rule.owner].title) }
        })?;
        self.unlocked(id, &rule.holding, holder)?;
        self.unlocked(id, &rule.condition, target)?;
        let ready = self.rule_states.get((), rule_index).ready;
        require(ready <= self.now, || Refusal::CoolingDown { id, until: self.content.calendar.date(ready) })?;
        let (cooldown, chance) = (rule.cooldown, rule.chance);
        let plan = Plan::new(move |world| {
            let now = world.now;
            cooldown.into_iter().for_each(|cooldown| world.rule_states.entry((), rule_index).ready = now + cooldown);
            world.emit(Happening::Used { rule: id, on });
            world.try_rule(rule_index, target);
        });
        Ok(Plan { chance, ..plan.costing(self.price(&rule.cost, rule.goods), rule.goods) })
    }
}

impl WorldMut<'_> {
    /// Counts a deed, and sets off what follows it.
    pub(super) fn complete_deed(&mut self, deed: Deed, subject: Subject) {
        self.count_deed(deed);
        self.fire_trigger(Trigger::After(deed), TriggerContext::of(subject));
    }

    pub(super) fn count_deed(&mut self, deed: Deed) {
        self.count_deeds(deed, 1);
    }

    pub(super) fn count_deeds(&mut self, deed: Deed, times: u32) {
        self.deeds[deed as usize] = self.deeds[deed as usize].saturating_add(times);
        self.derived.watch_list.invalidate(ChangeMask::deed(deed));
    }

    /// Sets off every rule that waits for a trigger, in the order of the data's lists and ids.
    pub(super) fn fire_trigger(&mut self, trigger: Trigger, context: TriggerContext) {
        let (content, Some(slot)) = (self.content, trigger.slot()) else { return };
        for &Listener { rule, owner, holder } in content.listeners.row(slot) {
            if self.world_ref().is_held(owner, holder) {
                self.fire_all(rule, holder, context);
            }
        }
    }

    fn fire_all(&mut self, rule_index: Index<Rule>, holder: Holder, context: TriggerContext) {
        let (rule, hour, mut matches) =
            (&self.content.rules[rule_index], self.now.0 / self.content.calendar.hour().0, None);
        if matches!(rule.trigger, Trigger::Every(period, offset) if hour % period != offset) {
            return;
        }
        // Many may hold a rule that seldom has anything to act on.
        let is_broad = rule.within.is_some() || context.about(rule.subject_kind).is_none();
        if is_broad && matches.insert(self.world_ref().matching(rule.subject_kind, &rule.condition)).is_empty() {
            return;
        }
        if holder.subject_kind() == SubjectKind::Farm {
            return self.fire(rule_index, Subject::Farm, context, &mut matches);
        }
        for &holder in &self.world_ref().holders(rule, context) {
            self.fire(rule_index, holder, context, &mut matches);
        }
    }

    /// Sets off one entry's rules for one holder, which may have just lost it.
    pub(super) fn fire_entry_trigger(&mut self, entry: Index<Entry>, trigger: Trigger, holder: Subject) {
        let content = self.content;
        self.trace_entry(entry);
        if self.cascade.depth == CascadeBudget::DEEPEST || self.cascade.firings_left == 0 {
            return;
        }
        self.cascade = CascadeBudget { firings_left: self.cascade.firings_left - 1, depth: self.cascade.depth + 1 };
        for index in content.entries[entry].rules.clone().filter(|&index| content.rules[index].trigger == trigger) {
            self.fire(Index::new(index), holder, TriggerContext::of(holder), &mut None);
        }
        self.cascade.depth -= 1;
    }

    /// Gives the farm an entry, or one more rank of it.
    pub(super) fn acquire(&mut self, entry: Index<Entry>) {
        self.ranks[entry.as_usize()] += 1;
        self.mark_dirty();
        self.fire_entry_trigger(entry, Trigger::Begins, Subject::Farm);
    }

    fn fire(&mut self, rule_index: Index<Rule>, holder: Subject, context: TriggerContext, matches: &mut MatchCache) {
        let rule = &self.content.rules[rule_index];
        if rule.is_unasked && self.is_quiet || !self.world_ref().holds(&rule.holding, holder) {
            return;
        }
        let mut targets = self.world_ref().targets(rule, holder, context, matches);
        if targets.is_empty() {
            return;
        }
        if rule.count.is_some() || rule.chance.is_some() {
            let (mut dice, chance) = (self.dice_of(rule_index), rule.chance.unwrap_or(Percent::FULL));
            targets = match rule.count {
                Some(count) if dice.succeeds(chance) => {
                    let mut keeps = dice.keeping(count.into(), targets.len());
                    targets.filter(|_| keeps())
                }
                Some(_) => return,
                None => targets.filter(|_| dice.succeeds(chance)),
            };
        }
        for index in targets.indices() {
            if rule.cost.is_empty() || self.pay_for(rule) {
                self.apply_effects(rule_index, Subject::of(rule.subject_kind, index));
                *matches = None;
            }
        }
    }

    /// In full or not at all. Says which.
    fn pay_for(&mut self, rule: &Rule) -> bool {
        let can_pay = self.treasury.shortfall(&rule.cost, PaymentSource::Upkeep, self.now).is_none();
        if can_pay {
            self.treasury.pay(&rule.cost, LedgerSource::Entry(rule.goods), PaymentSource::Upkeep);
        }
        can_pay
    }

    /// For a rule that the player has paid for.
    pub(super) fn try_rule(&mut self, rule: Index<Rule>, target: Subject) {
        if self.content.rules[rule].chance.is_none_or(|chance| self.dice_of(rule).succeeds(chance)) {
            self.apply_effects(rule, target);
        }
    }

    pub(super) fn dice_of(&mut self, rule: Index<Rule>) -> Dice {
        Dice::new(
            self.seed,
            self.content.rules[rule].key,
            Digest::default(),
            self.world.rule_states.entry((), rule).roll(),
        )
    }
}
