//! Puts rules into words. The text is generated from the compiled rule, so the two can't disagree.

#![deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use alloc::vec::Vec;

use blunderdark_kernel::{
    content::Index,
    message,
    text::{Joint, Message, Value, term},
    values::{Amount, Percent},
};

use crate::{
    content::Content,
    ids::kind,
    rules::{
        effect::{Branch, DungeonEffect, Effect, InhabitantEffect, RoomEffect},
        rule::Rule,
        scope::Area,
    },
};

impl Content {
    pub(crate) fn tooltip(&self, rule: &Rule) -> Message {
        let is_conditional = rule.condition.constant_value() != Some(true);
        let price = || self.per(rule, rule.cost.tell(&self.ids.resources));
        let clauses = [
            rule.trigger.tell(&self.calendar),
            is_conditional.then(|| message!(RULE_IF, condition = self.tell_condition(&rule.condition))),
            rule.odds.map(|odds| message!(RULE_CHANCE, chance = odds.chance)),
            (!rule.cost.is_empty()).then(|| message!(RULE_COST, cost = price())),
            rule.takes_prisoner.then(|| message!(RULE_PRISONER)),
            self.tell_body(rule).map(Message::from),
            (!rule.otherwise.is_empty()).then(|| message!(RULE_OTHERWISE, what = self.tell_effects(&rule.otherwise))),
            rule.cooldown.map(|rest| message!(RULE_COOLDOWN, rest = self.calendar.span(rest))),
            rule.stack.map(|_| message!(RULE_UNIQUE)),
            rule.switch.map(|_| message!(RULE_SWITCH)),
        ];
        self.named(Value::list(Joint::Comma, clauses.into_iter().flatten()))
    }

    /// What a rule does, to what, and how many times over.
    fn tell_body(&self, rule: &Rule) -> Option<Value> {
        let modifiers = rule.modifiers.iter().map(|it| it.stat.tell(it.amount, &self.calendar, &self.ids.resources));
        let mut what = self.tell_after(modifiers.map(Value::from).collect(), &rule.effects)?;
        if !rule.purchase_tags.is_empty() {
            let tags = rule.purchase_tags.iter().map(|&name| term("tag|room|inhabitant|project", name));
            what = message!(RULE_PURCHASE, what, tags = Value::list(Joint::Or, tags)).into();
        }
        if let Some(to) = &rule.to {
            let scope = self.tell_scope(to, false);
            what = Value::from(match to.area == Area::Newborn {
                true => message!(RULE_TO_NEWBORN, what, scope),
                false => message!(RULE_TO_EACH, what, scope),
            });
        }
        if rule.cost.is_empty() {
            what = self.per(rule, what);
        }
        if let Some(it) = rule.per_stock {
            let amount = Value::amounts([(self.ids.resources[it.resource], it.each)]);
            what = message!(RULE_PER_STOCK, what, amount, most = it.max).into();
        }
        Some(rule.per_floor_below.into_iter().fold(what, |what, floor| message!(RULE_PER_FLOOR, what, floor).into()))
    }

    /// Adds the rule's `per`, if it has one.
    fn per(&self, rule: &Rule, what: Value) -> Value {
        rule.per.iter().fold(what, |what, per| message!(RULE_PER, what, scope = self.tell_scope(per, false)).into())
    }

    fn tell_effects(&self, effects: &[Effect]) -> Value {
        self.tell_after(Vec::new(), effects).unwrap_or_else(|| message!(EFFECT_NONE).into())
    }

    /// Lists what is already `told` and then the effects, or returns `None` if there is nothing to tell.
    fn tell_after(&self, mut told: Vec<Value>, effects: &[Effect]) -> Option<Value> {
        told.extend(effects.iter().filter_map(|it| self.tell_effect(it)));
        (!told.is_empty()).then(|| Value::list(Joint::And, told))
    }

    fn tell_effect(&self, effect: &Effect) -> Option<Value> {
        match effect {
            Effect::Dungeon(effect) => Some(self.tell_dungeon_effect(effect).into()),
            Effect::Room(effect) => Some(self.tell_room_effect(effect).into()),
            Effect::Inhabitant(effect) => Some(self.tell_inhabitant_effect(effect).into()),
            Effect::OneOf(branches) => self.tell_choice(branches),
        }
    }

    /// Leaves out the branches that are for another pace, and returns `None` if that is all of them.
    fn tell_choice(&self, branches: &[Branch]) -> Option<Value> {
        let branches = Vec::from_iter(branches.iter().filter(|it| it.condition.constant_value() != Some(false)));
        if branches.len() < 2 {
            return branches.first().map(|only| self.tell_branch(only));
        }
        let total = branches.iter().map(|branch| branch.weight).sum();
        let options = branches.iter().map(|branch| {
            // To a tenth of a percent.
            let thousandths = Amount::product([Amount::whole(branch.weight.into())], total).millionths() / 1000;
            let share = Percent(Amount::from_millionths(thousandths * 1000));
            message!(OPTION_SHARE, what = self.tell_branch(branch), share)
        });
        Some(message!(EFFECT_EITHER, options = Value::list(Joint::Or, options)).into())
    }

    fn tell_branch(&self, branch: &Branch) -> Value {
        let mut what = self.tell_effects(&branch.effects);
        if !branch.cost.is_empty() {
            what = message!(OPTION_COST, what, cost = branch.cost.tell(&self.ids.resources)).into();
        }
        if branch.condition.constant_value().is_none() {
            what = message!(OPTION_IF, what, condition = self.tell_condition(&branch.condition)).into();
        }
        what
    }

    fn tell_dungeon_effect(&self, effect: &DungeonEffect) -> Message {
        let resources = &self.ids.resources;
        match *effect {
            DungeonEffect::Make(ref made) => message!(EFFECT_MAKE, amounts = made.tell(resources)),
            DungeonEffect::Gain(ref gain) => message!(EFFECT_GAIN, amounts = gain.tell(resources)),
            DungeonEffect::Lose(ref loss) => message!(EFFECT_LOSE, amounts = loss.tell(resources)),
            DungeonEffect::Plunder(ref shares) => {
                let shares = shares.iter().map(|(it, share)| {
                    message!(EFFECT_SHARE, share = Percent(share), resource = term("resource", resources[it]))
                });
                message!(EFFECT_LOSE, amounts = Value::list(Joint::And, shares))
            }
            DungeonEffect::Spawn(ref species, None) => message!(EFFECT_SPAWN, kinds = self.tell_kinds(species)),
            DungeonEffect::Spawn(ref species, Some(status)) => {
                message!(EFFECT_SPAWN_WITH, kinds = self.tell_kinds(species), status = self.tell_status(status))
            }
            DungeonEffect::Event(event) => message!(EFFECT_EVENT, event = self.label(self.events[event].entry)),
            DungeonEffect::End(event) => message!(EFFECT_END, what = self.label(self.events[event].entry)),
            DungeonEffect::Reach(it) => message!(EFFECT_REACH, milestone = term("milestone", self.ids.milestones[it])),
            DungeonEffect::Discover(ref projects) => {
                let projects = projects.iter().map(|&it| self.label(self.projects[it].entry));
                message!(EFFECT_DISCOVER, projects = Value::list(Joint::Or, projects))
            }
            DungeonEffect::Invade(kind) => message!(EFFECT_INVADE, kind = self.label(self.invasions[kind].entry)),
            DungeonEffect::CallOff => message!(EFFECT_CALL_OFF),
            DungeonEffect::Ransom => message!(EFFECT_RANSOM),
            DungeonEffect::Release => message!(EFFECT_RELEASE),
        }
    }

    fn tell_room_effect(&self, effect: &RoomEffect) -> Message {
        match *effect {
            RoomEffect::Status(status) => message!(EFFECT_STATUS, status = self.tell_status(status)),
            RoomEffect::Cure(status) => message!(EFFECT_END, what = self.label(self.statuses[status].entry)),
            RoomEffect::Damage(share) => message!(EFFECT_DAMAGE, share),
            RoomEffect::Repair(share) => message!(EFFECT_REPAIR, share),
            RoomEffect::Install(it) => message!(EFFECT_INSTALL, feature = self.label(self.upgrades[it].entry)),
            RoomEffect::Strip(name) => message!(EFFECT_STRIP, feature = term("feature|upgrade|tag", name)),
            RoomEffect::Collapse => message!(EFFECT_COLLAPSE),
            RoomEffect::Spread(it) => message!(EFFECT_SPREAD, terrain = self.label(self.terrains[it].entry)),
            RoomEffect::Trap(kind) => message!(EFFECT_TRAP, trap = term("trap", self.ids.traps[kind])),
            RoomEffect::Rearm => message!(EFFECT_REARM),
            RoomEffect::Afflict(with, targets) => {
                let affliction = term("affliction", self.ids.afflictions[with]);
                let turns = message!(TURNS, count = self.afflictions[with].turns);
                match targets {
                    Some(targets) => message!(EFFECT_AFFLICT, targets, affliction, turns),
                    None => message!(EFFECT_AFFLICT_ALL, affliction, turns),
                }
            }
            RoomEffect::Smite(damage, None) => message!(EFFECT_SMITE_ALL, damage),
            RoomEffect::Smite(damage, Some(targets)) => message!(EFFECT_SMITE, damage, targets),
            RoomEffect::Slay(name) => message!(EFFECT_SLAY, invader = self.tell_invader(name)),
            RoomEffect::Capture(name) => message!(EFFECT_CAPTURE, invader = self.tell_invader(name)),
            RoomEffect::Demoralize(morale) => message!(EFFECT_DEMORALIZE, morale),
        }
    }

    fn tell_inhabitant_effect(&self, effect: &InhabitantEffect) -> Message {
        match *effect {
            InhabitantEffect::Status(status) => message!(EFFECT_STATUS, status = self.tell_status(status)),
            InhabitantEffect::Cure(status) => message!(EFFECT_END, what = self.label(self.statuses[status].entry)),
            InhabitantEffect::Transform(ref into) => message!(EFFECT_TRANSFORM, kinds = self.tell_kinds(into)),
            InhabitantEffect::Remove => message!(EFFECT_REMOVE),
            InhabitantEffect::Leave => message!(EFFECT_LEAVE),
            InhabitantEffect::Vanish => message!(EFFECT_VANISH),
            InhabitantEffect::Unassign => message!(EFFECT_UNASSIGN),
            InhabitantEffect::Send(Some(name)) => message!(EFFECT_SEND, room = self.tell_room(name)),
            InhabitantEffect::Send(None) => message!(EFFECT_WANDER),
            InhabitantEffect::Feed => message!(EFFECT_FEED),
            InhabitantEffect::Heal(share) => message!(EFFECT_HEAL, share),
        }
    }

    fn tell_kinds(&self, kinds: &[Index<kind::Species>]) -> Value {
        Value::list(Joint::Or, kinds.iter().map(|&it| self.label(self.species[it].entry)))
    }

    fn tell_status(&self, index: Index<kind::Status>) -> Value {
        let (status, duration) = (self.label(self.statuses[index].entry), self.statuses[index].duration);
        let lasting = |status, it| message!(STATUS_LASTING, status, duration = self.calendar.span(it)).into();
        duration.into_iter().fold(status, lasting)
    }
}
