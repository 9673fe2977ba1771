//! Rules in English. The words are made from the compiled rule, so the two can't disagree.

use alloc::{format, string::String, string::ToString, vec::Vec};

use super::{
    condition::{Condition, Measure, Test},
    effect::Effect,
    rule::{Rule, Trigger},
    scope::{Area, Scope},
    tags::Bearer,
};
use crate::{
    dungeon::content::Content,
    kernel::{
        amount::{Amount, Percent},
        logic::{Bounds, Logic},
        prose,
    },
};

impl Content {
    pub(crate) fn tooltip(&self, rule: &Rule) -> String {
        let mut clauses: Vec<String> = Vec::new();
        clauses.extend(match rule.trigger {
            Trigger::Standing => None,
            Trigger::Every(period) => Some(format!("every {}", self.calendar.span(period))),
            Trigger::Work(work) => Some(format!("after each {} of work", self.calendar.span(work))),
            Trigger::Start => Some("at the start".into()),
            Trigger::Spawn => Some("when it spawns".into()),
            Trigger::Use => Some("when used".into()),
        });
        clauses.extend((!rule.condition.is_always()).then(|| format!("if {}", self.describe(&rule.condition))));
        clauses.extend(rule.odds.map(|odds| format!("with a {} chance", odds.chance)));
        clauses.extend((!rule.cost.is_empty()).then(|| format!("for {}", rule.cost.describe(&self.ids.resources))));

        let modifiers = rule.modifiers.iter().map(|modifier| modifier.stat.describe(modifier.amount, self));
        let mut what = prose::list(modifiers.chain(rule.effects.iter().map(|effect| self.effect(effect))), "and");
        if !rule.goods.is_empty() {
            what += &format!(" for {}", prose::list(&rule.goods, "or"));
        }
        what.extend(rule.to.as_ref().map(|to| format!(" to {}", self.scope(to))));
        what.extend(rule.per.as_ref().map(|per| format!(" for each of {}", self.scope(per))));
        clauses.push(what);

        clauses.extend(rule.cooldown.map(|rest| format!("at most once in {}", self.calendar.span(rest))));
        clauses.extend(rule.stack.map(|_| "not stacking with its like".into()));
        clauses.extend(rule.switch.map(|_| "while switched on".into()));
        clauses.join(", ")
    }

    pub(crate) fn describe(&self, condition: &Condition) -> String {
        condition.describe(&|test, negated| self.test(test, negated))
    }

    fn test(&self, test: &Test, negated: bool) -> String {
        let is = if negated { "is not" } else { "is" };
        match test {
            &Test::Is(bearer, tags) => format!("it {is} {}", prose::list(self.lexicons.of(bearer).words(tags), "or")),
            Test::Room(room) => format!("it {is} in a room {}", self.filter(room)),
            Test::Count(scope, Bounds::SOME) => {
                format!("there are {} {}", if negated { "no" } else { "some" }, self.scope(scope))
            }
            Test::Count(scope, bounds) => format!("the number of {} {is} {bounds}", self.scope(scope)),
            &Test::Phase(phase) => format!("it {is} {}", self.calendar.phases[phase]),
            &Test::Season(season) => format!("the season {is} {}", self.calendar.seasons[season].title()),
            &Test::Event(event) => format!("{} {is} under way", self.aspects[self.events[event].aspect].title),
            &Test::Researched(project) => {
                format!("{} {is} researched", self.aspects[self.projects[project].aspect].title)
            }
            &Test::Reached(milestone) => format!("{} {is} reached", self.milestones[milestone].title),
            &Test::Compare(measure, bounds) => {
                let what = match measure {
                    Measure::Stock(it) | Measure::SampledStock(it) => {
                        format!("the stock of {}", self.resources[it].title)
                    }
                    Measure::Earned(it) => format!("the total of {} earned", self.resources[it].title),
                    Measure::Day => "the day".into(),
                    Measure::AltarLevel => "the Altar's level".into(),
                    Measure::Depth => "its floor".into(),
                    Measure::Fear => "the fear there".into(),
                    Measure::UnfedHours => "its number of unfed hours".into(),
                };
                format!("{what} {is} {bounds}")
            }
        }
    }

    /// `(dark or magic)`, or `(where ...)` for anything more.
    fn filter(&self, filter: &Condition) -> String {
        match filter {
            &Logic::Test(Test::Is(bearer, tags)) => {
                format!("({})", prose::list(self.lexicons.of(bearer).words(tags), "or"))
            }
            filter => format!("(where {})", self.describe(filter)),
        }
    }

    fn scope(&self, scope: &Scope) -> String {
        let mut words: Vec<String> = Vec::new();
        words.extend(scope.max.map(|max| format!("up to {max}")));
        words.extend(scope.distinct.then(|| "kinds of".into()));
        words.extend(scope.others.then(|| "other".into()));
        words.push(if scope.picks == Bearer::Room { "rooms" } else { "inhabitants" }.into());
        words.extend((!scope.filter.is_always()).then(|| self.filter(&scope.filter)));
        words.push(match scope.area {
            Area::Here => "here".into(),
            Area::Adjacent => "next door".into(),
            Area::Nearby => "here or next door".into(),
            Area::Within(steps) => format!("within {steps}"),
            Area::Floor => "on this floor".into(),
            Area::Dungeon => "in the dungeon".into(),
            Area::Newborn => "just spawned".into(),
        });
        words.join(" ")
    }

    fn effect(&self, effect: &Effect) -> String {
        let resources = &self.ids.resources;
        match effect {
            Effect::Gain(gain) => format!("gain {}", gain.describe(resources)),
            Effect::Lose(loss) => format!("lose {}", loss.describe(resources)),
            &Effect::Status(_, status) => {
                let status = &self.statuses[status];
                let lasts = status.duration.map(|duration| format!(" for {}", self.calendar.span(duration)));
                format!("give {}{}", self.aspects[status.aspect].title, lasts.unwrap_or_default())
            }
            &Effect::Cure(_, status) => format!("end {}", self.aspects[self.statuses[status].aspect].title),
            Effect::Spawn(brood) => {
                let titles = brood.iter().map(|&species| &self.aspects[self.species[species].aspect].title);
                format!("spawn one {}", prose::list(titles, "or"))
            }
            Effect::Remove => "bring death".to_string(),
            Effect::Unassign => "abandon the post".to_string(),
            Effect::Feed => "count as fed".to_string(),
            Effect::Damage(share) => format!("do {share} damage to the room"),
            &Effect::Event(event) => format!("bring {}", self.aspects[self.events[event].aspect].title),
            Effect::OneOf(choices) => {
                let total = choices.iter().map(|choice| choice.weight).sum();
                let options = choices.iter().map(|choice| {
                    let share = Percent(Amount::product([Amount::whole(choice.weight.into())], total));
                    let cost = (!choice.cost.is_empty()).then(|| format!(" for {}", choice.cost.describe(resources)));
                    let effects = prose::list(choice.effects.iter().map(|effect| self.effect(effect)), "and");
                    format!("{effects}{} ({share:.1})", cost.unwrap_or_default())
                });
                prose::list(options, "or")
            }
        }
    }
}
