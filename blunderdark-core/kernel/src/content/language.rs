//! The checks of rules, conditions and bots that every ruleset makes, so that a mistake gets the same message in each game.

use alloc::{format, vec::Vec};
use core::fmt::Display;

use super::{DocPath, PathStep, Predicate, Validator};
use crate::values::{Name, Percent, prose};

/// The most priorities of one bot, including those of the routines that it calls.
pub const MAX_PRIORITIES: usize = 1000;

/// The message for a bot's priority that has no goal, or several.
pub const ONE_GOAL: &str = "a priority has exactly one goal, such as `build`, `research` or `call`";

/// The weight of a choice that gives none.
pub fn default_weight() -> u16 {
    1
}

/// Which fields a rule has. A standing rule has modifiers, and a triggered rule has effects.
#[derive(Clone, Copy, Debug)]
pub struct RuleFields<'a> {
    /// Whether it has `on`.
    pub is_triggered: bool,
    /// Whether it has any modifiers or effects.
    pub has_body: bool,
    /// Each key that only a standing rule can have, and whether the rule has it.
    pub standing: &'a [(&'a str, bool)],
    /// Each key that only a triggered rule can have, and whether the rule has it.
    pub triggered: &'a [(&'a str, bool)],
}

impl Validator {
    /// Reports each field of a rule that the rule would ignore, and a rule that does nothing.
    pub fn rule_fields(&mut self, rule: RuleFields<'_>, at: DocPath<'_>) {
        let (body, foreign, reason) = match rule.is_triggered {
            true => ("do", rule.standing, "belongs to a standing rule, which has no `on`"),
            false => ("modify", rule.triggered, "needs a trigger, so add `on`"),
        };
        for (key, _) in foreign.iter().filter(|(_, is_given)| *is_given) {
            self.report(at.field(key), format!("`{key}` {reason}"));
        }
        if !rule.has_body {
            self.report(at, format!("this rule does nothing without `{body}`"));
        }
    }

    /// Reports a rule's `chance` unless it is from 0% to 100%, and returns it.
    pub fn chance(&mut self, chance: Percent, rule: DocPath<'_>) -> Percent {
        self.within(chance, Percent::ZERO..=Percent::FULL, "a chance", rule.field("chance"));
        chance
    }

    /// Reports an `on: use` rule that only gains, and has nothing to limit it.
    pub fn free_ability(&mut self, path: Vec<PathStep>, id: Name) {
        let message =
            format!("`{id}` gains with no `cost`, `cooldown` or condition, so it can be used again at once, for ever");
        self.advise(path, message, "give it one of those, or write `cooldown: 1` (one tick) if this is meant");
    }

    /// Reports `on: end` in a rule whose entry never ends. `ending` names the kinds of entry that do.
    pub fn never_ends(&mut self, ending: &[&str], on: DocPath<'_>) {
        self.report(on, format!("only {} runs out", prose::list(ending, "or")));
    }

    /// Joins the tests that the fields of a condition make, and reports a condition that has none.
    pub fn condition<T>(&mut self, tests: Vec<Predicate<T>>, at: DocPath<'_>) -> Predicate<T> {
        if tests.is_empty() {
            self.report(at, "this condition is empty");
        }
        Predicate::all(tests)
    }

    /// Whether a condition's field `key` can be asked of its subject, which must be one of `able`. If not, that is reported.
    pub fn can_ask<S: Display + PartialEq>(
        &mut self,
        key: &str,
        subject: S,
        able: &[S],
        condition: DocPath<'_>,
    ) -> bool {
        let is_able = able.contains(&subject);
        if !is_able {
            let message = format!("`{key}` needs {}, but the subject here is {subject}", prose::list(able, "or"));
            self.report(condition.field(key), message);
        }
        is_able
    }

    /// Reports a bot's list of priorities if none is `written`, or if there are too many once its calls are `expanded`.
    pub fn priorities(&mut self, written: usize, expanded: usize, list: DocPath<'_>) {
        if written == 0 || expanded > MAX_PRIORITIES {
            self.report(list, format!("a list has from 1 to {MAX_PRIORITIES} priorities, with its routines"));
        }
    }

    /// Reports a priority unless it has exactly one goal. A `call` counts as a goal, and a routine can't have one.
    pub fn goal(&mut self, goals: usize, has_call: bool, is_routine: bool, priority: DocPath<'_>) {
        if goals + usize::from(has_call) != 1 {
            self.report(priority, ONE_GOAL);
        } else if has_call && is_routine {
            self.report(priority.field("call"), "only a bot can call a routine");
        }
    }
}
