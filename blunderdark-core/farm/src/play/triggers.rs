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
    content::entry::{Entry, Holder},
    derived::{
        crowd::{Batch, Crowd},
        rolls::Roll,
    },
    play::{
        Turn,
        plan::{Plan, Planned},
    },
    rules::{
        condition::State,
        deed::Deed,
        heed::Heed,
        rule::{Listener, Rule, Trigger},
        stat::Bearer,
    },
    state::{Scene, Source, Subject},
};

/// A backstop for rules that set each other off, beyond the cycles that are refused at load.
#[derive(Clone, Copy)]
pub(crate) struct Chain {
    links_left: u32,
    depth: u8,
}

impl Chain {
    pub(super) const FRESH: Self = Self { links_left: 100_000, depth: 0 };
    const DEEPEST: u8 = 32;
}

/// All of which a rule's `if` holds, if that has been found out since the last effect.
type Fit = Option<Crowd>;

/// What a trigger is about. A rule that is held by or acts on such a thing is then about that one alone.
#[derive(Clone, Copy, Default)]
pub(crate) struct Occasion {
    pub(super) building: Option<usize>,
    pub(super) crop: Option<usize>,
    pub(super) zombie: Option<usize>,
}

impl Occasion {
    pub(super) fn of(subject: Subject) -> Self {
        match subject {
            Subject::Building(place) => Self { building: Some(place), ..Self::default() },
            Subject::Crop(plot) => Self { building: Some(plot), crop: Some(plot), zombie: None },
            Subject::Zombie(who) => Self { zombie: Some(who), ..Self::default() },
            Subject::Farm | Subject::Goods(_) => Self::default(),
        }
    }

    fn about(self, bearer: Bearer) -> Option<Subject> {
        match bearer {
            Bearer::Building => self.building.map(Subject::Building),
            Bearer::Crop => self.crop.map(Subject::Crop),
            Bearer::Zombie => self.zombie.map(Subject::Zombie),
            Bearer::Farm | Bearer::Goods => Some(Subject::Farm),
        }
    }
}

impl Scene<'_> {
    /// Those who hold a rule, whether or not its `while` is true of them.
    fn holders(self, rule: &Rule, occasion: Occasion) -> SmallVec<Subject> {
        let holder = self.content.entries[rule.owner].holder;
        let has = |&subject: &Subject| self.any_entry(subject, |entry| entry == rule.owner);
        let is_awake = |subject: &Subject| !self.is_in(State::Stored, *subject);
        match (holder, occasion.about(holder.bearer())) {
            (Holder::Farm | Holder::Land(_), _) => SmallVec::from_iter(self.has(rule.owner).then_some(Subject::Farm)),
            (Holder::Building(kind), about) => {
                let all = self.working(kind).map(Subject::Building);
                all.filter(|&it| rule.within.is_some() || about.is_none_or(|about| about == it)).collect()
            }
            (_, Some(about)) => SmallVec::from_iter(Some(about).filter(has)),
            (Holder::Zombie, _) => {
                let marked = self.derived.zombies.batches(Roll::of(rule.owner));
                let has = |subject: &Subject| self.content.has_exact_marks || has(subject);
                marked.flat_map(Batch::places).map(Subject::Zombie).filter(has).filter(is_awake).collect()
            }
            _ => self.all(holder.bearer()).filter(has).filter(is_awake).collect(),
        }
    }

    /// Those that a holder's rule can act on now.
    fn targets(self, rule: &Rule, holder: Subject, occasion: Occasion, fit: &mut Fit) -> Crowd {
        let owner = self.content.entries[rule.owner].holder;
        let is_party = !matches!(owner, Holder::Land(_)) && occasion.about(owner.bearer()) == Some(holder);
        let (about, own) = (occasion.about(rule.bearer), Occasion::of(holder).about(rule.bearer));
        let (target, is_reached) = match (about, own, rule.within) {
            (Some(target), _, None) if is_party => (target, true),
            (Some(target), ..) if target != holder || rule.within.is_none() => {
                (target, self.reaches(rule, holder, target))
            }
            (None, Some(target), None) => (target, true),
            _ => {
                let fit = fit.get_or_insert_with(|| self.those(rule.bearer, &rule.condition));
                return fit.batches().map(|batch| self.reached(rule, holder, batch)).collect();
            }
        };
        Crowd::from_iter([Batch::of(target.place()).only_if(is_reached && self.holds(&rule.condition, target))])
    }

    pub(super) fn offer(self, id: Name, what: &'static str, fits: fn(Trigger) -> bool) -> Result<Index<Rule>, Refusal> {
        let rule = self.content.offers.get(&id).copied();
        rule.filter(|&rule| fits(self.content.rules[rule].trigger)).ok_or(Refusal::UnknownKind { what, id })
    }

    pub(super) fn plan_use(self, id: Name, on: Option<Name>) -> Planned {
        let index = self.offer(id, "ability", |trigger| trigger == Trigger::Use)?;
        let rule = &self.content.rules[index];
        let target = match (rule.bearer, on) {
            (Bearer::Zombie, Some(name)) => Subject::Zombie(self.present_named(name)?),
            (Bearer::Crop, Some(name)) => Subject::Crop(self.planted_named(name)?),
            (Bearer::Building, Some(name)) => Subject::Building(self.building_named(name)?),
            (Bearer::Farm, None) => Subject::Farm,
            (Bearer::Farm, Some(_)) => return Err(Refusal::Unsuited { name: id, cannot: "be used on anything" }),
            _ => return Err(Refusal::Unsuited { name: id, cannot: "be used without something to use it `on`" }),
        };
        let holders =
            self.holders(rule, Occasion::default()).into_iter().filter(|&holder| self.reaches(rule, holder, target));
        let holder = holders.min_by_key(|&holder| !self.holds(&rule.holding, holder)).ok_or_else(|| {
            Refusal::Locked { id, needs: format!("{} is at hand", self.content.entries[rule.owner].title) }
        })?;
        self.unlocked(id, &rule.holding, holder)?;
        self.unlocked(id, &rule.condition, target)?;
        let ready = self.memory.get((), index).ready;
        require(ready <= self.now, || Refusal::CoolingDown { id, until: self.content.calendar.date(ready) })?;
        let (cooldown, chance) = (rule.cooldown, rule.chance);
        let plan = Plan::to(move |turn| {
            let now = turn.now;
            cooldown.into_iter().for_each(|cooldown| turn.memory.entry((), index).ready = now + cooldown);
            turn.tell(Happening::Used { rule: id, on });
            turn.try_rule(index, target);
        });
        Ok(Plan { chance, ..plan.costing(self.price(&rule.cost, rule.goods), rule.goods) })
    }
}

impl Turn<'_> {
    /// Counts a deed, and sets off what follows it.
    pub(super) fn did(&mut self, deed: Deed, subject: Subject) {
        self.count(deed);
        self.hear(Trigger::After(deed), Occasion::of(subject));
    }

    pub(super) fn count(&mut self, deed: Deed) {
        self.count_many(deed, 1);
    }

    pub(super) fn count_many(&mut self, deed: Deed, times: u32) {
        self.deeds[deed as usize] = self.deeds[deed as usize].saturating_add(times);
        self.derived.vigil.invalidate(Heed::deed(deed));
    }

    /// Sets off every rule that waits for a trigger, in the order of the data's lists and ids.
    pub(super) fn hear(&mut self, trigger: Trigger, occasion: Occasion) {
        let (content, Some(slot)) = (self.content, trigger.slot()) else { return };
        for &Listener { rule, owner, holder } in content.listeners.row(slot) {
            if self.scene().is_held(owner, holder) {
                self.fire_all(rule, holder, occasion);
            }
        }
    }

    fn fire_all(&mut self, index: Index<Rule>, holder: Holder, occasion: Occasion) {
        let (rule, hour, mut fit) = (&self.content.rules[index], self.now.0 / self.content.calendar.hour().0, None);
        if matches!(rule.trigger, Trigger::Every(period, offset) if hour % period != offset) {
            return;
        }
        // Many may hold a rule that seldom has anything to act on.
        let is_broad = rule.within.is_some() || occasion.about(rule.bearer).is_none();
        if is_broad && fit.insert(self.scene().those(rule.bearer, &rule.condition)).is_empty() {
            return;
        }
        if holder.bearer() == Bearer::Farm {
            return self.fire(index, Subject::Farm, occasion, &mut fit);
        }
        for &holder in &self.scene().holders(rule, occasion) {
            self.fire(index, holder, occasion, &mut fit);
        }
    }

    /// Sets off one entry's rules for one holder, which may have just lost it.
    pub(super) fn hear_own(&mut self, entry: Index<Entry>, trigger: Trigger, holder: Subject) {
        let content = self.content;
        self.note_entry(entry);
        if self.chain.depth == Chain::DEEPEST || self.chain.links_left == 0 {
            return;
        }
        self.chain = Chain { links_left: self.chain.links_left - 1, depth: self.chain.depth + 1 };
        for place in content.entries[entry].rules.clone().filter(|&place| content.rules[place].trigger == trigger) {
            self.fire(Index::new(place), holder, Occasion::of(holder), &mut None);
        }
        self.chain.depth -= 1;
    }

    /// Gives the farm an entry, or one more rank of it.
    pub(super) fn acquire(&mut self, entry: Index<Entry>) {
        self.ranks[entry.as_usize()] += 1;
        self.unsettle();
        self.hear_own(entry, Trigger::Begins, Subject::Farm);
    }

    fn fire(&mut self, index: Index<Rule>, holder: Subject, occasion: Occasion, fit: &mut Fit) {
        let rule = &self.content.rules[index];
        if rule.is_unasked && self.is_quiet || !self.scene().holds(&rule.holding, holder) {
            return;
        }
        let mut targets = self.scene().targets(rule, holder, occasion, fit);
        if targets.is_empty() {
            return;
        }
        if rule.count.is_some() || rule.chance.is_some() {
            let (mut dice, chance) = (self.dice_of(index), rule.chance.unwrap_or(Percent::FULL));
            targets = match rule.count {
                Some(count) if dice.succeeds(chance) => {
                    let mut keeps = dice.keeping(count.into(), targets.len());
                    targets.filter(|_| keeps())
                }
                Some(_) => return,
                None => targets.filter(|_| dice.succeeds(chance)),
            };
        }
        for place in targets.places() {
            if rule.cost.is_empty() || self.pay_for(rule) {
                self.take_effect(index, Subject::of(rule.bearer, place));
                *fit = None;
            }
        }
    }

    /// In full or not at all. Says which.
    fn pay_for(&mut self, rule: &Rule) -> bool {
        let can_pay = self.treasury.shortfall(&rule.cost, PaymentSource::Upkeep, self.now).is_none();
        if can_pay {
            self.treasury.pay(&rule.cost, Source::Entry(rule.goods), PaymentSource::Upkeep);
        }
        can_pay
    }

    /// For a rule that the player has paid for.
    pub(super) fn try_rule(&mut self, rule: Index<Rule>, target: Subject) {
        if self.content.rules[rule].chance.is_none_or(|chance| self.dice_of(rule).succeeds(chance)) {
            self.take_effect(rule, target);
        }
    }

    pub(super) fn dice_of(&mut self, rule: Index<Rule>) -> Dice {
        Dice::new(self.seed, self.content.rules[rule].key, Digest::default(), self.world.memory.entry((), rule).roll())
    }
}
