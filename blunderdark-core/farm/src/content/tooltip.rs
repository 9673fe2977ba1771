//! Tooltips. Each is generated from its rule, so the two can't disagree.

use alloc::{format, vec::Vec};

use blunderdark_kernel::{
    content::{Cost, ResourceKind},
    message,
    text::{Joint, Message, Value, text},
    values::{Amount, Percent, Span},
};

use crate::{
    content::Content,
    entries::SubjectKind,
    rules::{
        condition::Condition,
        effect::{Branch, BuildingEffect, CropEffect, Effect, FarmEffect, Term, ZombieEffect},
        rule::{Rule, Trigger},
    },
};

/// The most mutations that a tooltip names one by one.
const MOST_NAMED: usize = 3;

/// Game data resets a tally by losing at least this much of it.
const WHOLE_TALLY: Amount = Amount::whole(1_000_000);

impl Content {
    /// Returns a rule's tooltip: its trigger and conditions, and then what it does.
    pub(crate) fn tooltip(&self, rule: &Rule) -> Message {
        let (what, condition) = self.tell_subject(rule.subject_kind, &rule.condition);
        let subject = match what {
            Some(what) => Some(message!(CLAUSE_FOR, what)),
            None if rule.subject_kind == SubjectKind::Farm => None,
            None => Some(message!(CLAUSE_FOR_ANY, kind = rule.subject_kind.word())),
        };
        let clauses = [
            self.tell_trigger(rule.trigger),
            (!rule.holding.is_always()).then(|| message!(CLAUSE_WHILE, condition = self.tell_condition(&rule.holding))),
            subject,
            rule.within.map(|tiles| self.tell_reach(tiles)),
            self.tell_if(&condition),
            rule.count.map(|count| message!(CLAUSE_AT_MOST, count)),
            rule.is_per_level.then(|| message!(CLAUSE_PER_LEVEL)),
            rule.is_per_prestige.then(|| message!(CLAUSE_PER_PRESTIGE)),
            rule.chance.map(|chance| message!(CLAUSE_CHANCE, chance)),
            self.tell_cost(&rule.cost),
            rule.cooldown.map(|ticks| message!(CLAUSE_COOLDOWN, span = self.calendar.span(ticks))),
        ];
        let does = match rule.trigger == Trigger::Passive {
            true => Value::list(Joint::And, rule.modifiers.iter().map(|it| it.tell(&self.ids))),
            false => self.tell_effects(&rule.effects),
        };
        let clauses = Vec::from_iter(clauses.into_iter().flatten());
        let tooltip = match clauses.is_empty() {
            true => does.into(),
            false => message!(TOOLTIP, clauses = Value::list(Joint::Comma, clauses), does),
        };
        tooltip.named(&self.names)
    }

    fn tell_trigger(&self, trigger: Trigger) -> Option<Message> {
        Some(match trigger {
            Trigger::Passive => return None,
            Trigger::Every(1, _) => message!(TRIGGER_HOURLY),
            Trigger::Every(hours, offset) if hours % 24 == 0 => {
                let (days, day, time) = (hours / 24, offset / 24 + 1, text(format!("{:02}:00", offset % 24)));
                if days == 1 { message!(TRIGGER_DAILY, time) } else { message!(TRIGGER_DAYS, days, day, time) }
            }
            Trigger::Every(hours, 0) => message!(TRIGGER_EVERY, period = Span::hours(hours)),
            Trigger::Every(hours, offset) => {
                message!(TRIGGER_EVERY_AT, period = Span::hours(hours), offset = Span::hours(offset))
            }
            Trigger::After(deed) => message!(TRIGGER_AFTER, deed = Value::word(deed.word())),
            Trigger::Use => message!(TRIGGER_USE),
            Trigger::Craft(ticks) => message!(TRIGGER_CRAFT, span = self.calendar.span(ticks)),
            Trigger::Begins => message!(TRIGGER_BEGINS),
            Trigger::Ends => message!(TRIGGER_ENDS),
            Trigger::LevelUp => message!(TRIGGER_LEVEL_UP),
            Trigger::Fulfilled => message!(TRIGGER_FULFILLED),
            Trigger::Mishap => message!(TRIGGER_MISHAP),
        })
    }

    fn tell_reach(&self, tiles: u32) -> Message {
        let ends = self.lands.iter().flat_map(|land| &land.areas).map(|area| area.end());
        let (width, height) = ends.fold((0, 0), |(width, height), end| (end.0.max(width), end.1.max(height)));
        match tiles {
            0 => message!(CLAUSE_INSIDE),
            _ if i64::from(tiles) >= i64::from(width) + i64::from(height) => message!(CLAUSE_ANYWHERE),
            count => message!(CLAUSE_WITHIN, distance = message!(TILES, count)),
        }
    }

    fn tell_if(&self, condition: &Condition) -> Option<Message> {
        (!condition.is_always()).then(|| message!(CLAUSE_IF, condition = self.tell_condition(condition)))
    }

    fn tell_cost(&self, cost: &Cost) -> Option<Message> {
        (!cost.is_empty()).then(|| message!(CLAUSE_COST, cost = cost.tell(&self.ids.resources)))
    }

    fn tell_effects(&self, effects: &[Effect]) -> Value {
        if effects.is_empty() {
            return message!(EFFECT_NOTHING).into();
        }
        Value::list(Joint::And, effects.iter().map(|effect| self.tell_effect(effect)))
    }

    fn tell_effect(&self, effect: &Effect) -> Message {
        let ids = &self.ids;
        match effect {
            Effect::Farm(effect) => self.tell_farm_effect(effect),
            Effect::Zombie(effect) => self.tell_zombie_effect(effect),
            Effect::OneOf(branches) if branches.len() == 1 => {
                let Branch { condition, cost, effects, .. } = &branches[0];
                let terms = Vec::from_iter([self.tell_if(condition), self.tell_cost(cost)].into_iter().flatten());
                let does = self.tell_effects(effects);
                match terms.is_empty() {
                    true => does.into(),
                    false => message!(EFFECT_BRANCH, does, terms = Value::list(Joint::Comma, terms)),
                }
            }
            Effect::OneOf(branches) => {
                let total: u32 = branches.iter().map(|branch| branch.weight).sum();
                let each = branches.iter().map(|Branch { weight, condition, cost, effects }| {
                    let terms =
                        [Some(message!(CLAUSE_ODDS, weight, total)), self.tell_if(condition), self.tell_cost(cost)];
                    let terms = Value::list(Joint::Comma, terms.into_iter().flatten());
                    message!(EFFECT_BRANCH, does = self.tell_effects(effects), terms)
                });
                message!(EFFECT_ONE_OF, branches = Value::list(Joint::Or, each))
            }
            &Effect::Status(status) => message!(EFFECT_STATUS, status = self.label(&ids.statuses, status)),
            Effect::Cure(statuses) => {
                let statuses = Value::list(Joint::And, statuses.iter().map(|&it| self.label(&ids.statuses, it)));
                message!(EFFECT_CURE, statuses)
            }
            Effect::Crop(CropEffect::Water) => message!(EFFECT_WATER),
            Effect::Crop(CropEffect::Ripen) => message!(EFFECT_RIPEN),
            Effect::Crop(CropEffect::SetBack) => message!(EFFECT_SET_BACK),
            Effect::Crop(CropEffect::Uproot) => message!(EFFECT_UPROOT),
            Effect::Building(BuildingEffect::Damage(share)) => message!(EFFECT_DAMAGE, share),
            &Effect::Building(BuildingEffect::Hasten(ticks)) => {
                message!(EFFECT_HASTEN, span = self.calendar.span(ticks))
            }
            Effect::Building(BuildingEffect::Restock) => message!(EFFECT_RESTOCK),
        }
    }

    fn tell_farm_effect(&self, effect: &FarmEffect) -> Message {
        let ids = &self.ids;
        match effect {
            FarmEffect::Gain(cost) => message!(EFFECT_GAIN, goods = cost.tell(&ids.resources)),
            FarmEffect::Lose(cost) => match Vec::from_iter(cost.iter())[..] {
                [(it, amount)] if amount >= WHOLE_TALLY && self.resources[it].kind == ResourceKind::Tally => {
                    message!(EFFECT_RESET, resource = self.resource_label(it))
                }
                _ => message!(EFFECT_LOSE, goods = cost.tell(&ids.resources)),
            },
            &FarmEffect::Fill(resource) => message!(EFFECT_FILL, resource = self.resource_label(resource)),
            &FarmEffect::Event(event) => message!(EFFECT_EVENT, event = self.label(&ids.events, event)),
            &FarmEffect::Weather(weather) => message!(EFFECT_WEATHER, weather = self.label(&ids.weather, weather)),
            FarmEffect::Scatter(counts) => {
                let each =
                    counts.iter().map(|&(it, count)| message!(TILES_OF, count, ground = self.label(&ids.covers, it)));
                message!(EFFECT_SCATTER, ground = Value::list(Joint::And, each))
            }
            FarmEffect::Raise(breeds) => {
                let each = breeds.iter().map(|&it| message!(NOUN_ANY, noun = self.label(&ids.breeds, it)));
                message!(EFFECT_RAISE, zombie = Value::list(Joint::Or, each))
            }
            &FarmEffect::Raid(band) => message!(EFFECT_RAID, raiders = self.label(&ids.targets, band)),
            FarmEffect::Progress => message!(EFFECT_PROGRESS),
            FarmEffect::Recall => message!(EFFECT_RECALL),
            FarmEffect::Resurrect => message!(EFFECT_RESURRECT),
        }
    }

    fn tell_zombie_effect(&self, effect: &ZombieEffect) -> Message {
        match *effect {
            ZombieEffect::Cheer(points) if points < Amount::ZERO => message!(EFFECT_SADDEN, points = -points),
            ZombieEffect::Cheer(points) => message!(EFFECT_CHEER, points),
            ZombieEffect::Wound(share) => message!(EFFECT_WOUND, share),
            ZombieEffect::Heal(share) => message!(EFFECT_HEAL, share),
            ZombieEffect::Rot(share) if share < Percent::ZERO => message!(EFFECT_FRESHEN, share = Percent(-share.0)),
            ZombieEffect::Rot(share) => message!(EFFECT_ROT, share),
            ZombieEffect::Train(points) => message!(EFFECT_TRAIN, points),
            ZombieEffect::Demote => message!(EFFECT_DEMOTE),
            ZombieEffect::Mutate(ref from, lasts) => {
                let mutation = match from.len() <= MOST_NAMED {
                    true => Value::list(Joint::Or, from.iter().map(|&it| self.label(&self.ids.mutations, it))),
                    false => message!(NOUN_MUTATION).into(),
                };
                match lasts {
                    None => message!(EFFECT_MUTATE, mutation),
                    Some(Term::Hours(hours)) => message!(EFFECT_MUTATE_FOR, mutation, span = Span::hours(hours)),
                    Some(Term::UntilEnd) => message!(EFFECT_MUTATE_UNTIL_END, mutation),
                }
            }
        }
    }
}
