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
        name::Name,
        prose,
    },
};

/// `working Shadow Library`, and ` with Forbidden Tomes`.
struct Phrase {
    noun: String,
    clause: String,
}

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
            what += &format!(" for what is {}", prose::list(&rule.goods, "or"));
        }
        what.extend(rule.to.as_ref().map(|to| format!(" to {}", self.each(to))));
        what.extend(rule.per.as_ref().map(|per| format!(" for {}", self.each(per))));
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
            Test::Room(room) => {
                let Phrase { noun, clause } = self.phrase(Bearer::Room, room, false);
                format!("it {is} in {}{clause}", prose::one(&noun))
            }
            Test::Count(scope, Bounds::SOME) if negated => format!("there is no {}", self.scope(scope, false)),
            Test::Count(scope, Bounds::SOME) if scope.others => format!("there is an{}", self.scope(scope, false)),
            Test::Count(scope, Bounds::SOME) => format!("there is {}", prose::one(&self.scope(scope, false))),
            Test::Count(scope, bounds) => format!("the number of {} {is} {bounds}", self.scope(scope, true)),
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

    /// Words for what a filter picks. Kinds become the noun, tags and states its adjectives, and upgrades and all
    /// that is more than an `is` follow it.
    fn phrase(&self, picks: Bearer, filter: &Condition, is_plural: bool) -> Phrase {
        let (mut adjectives, mut kinds, mut clause, mut rest) = (String::new(), None, String::new(), Vec::new());
        let number = |noun: &str| if is_plural { prose::plural(noun) } else { noun.into() };
        for part in filter.conjuncts() {
            let &Logic::Test(Test::Is(_, tags)) = part else {
                rest.push(part.clone());
                continue;
            };
            let words: Vec<Name> = self.lexicons.of(picks).words(tags).collect();
            let titles = |title: &dyn Fn(&Name) -> Option<String>| {
                words.iter().map(title).collect::<Option<Vec<_>>>().map(|titles| prose::list(titles, "or"))
            };
            let upgrade = |word: &Name| self.upgrades.iter().find(|it| picks == Bearer::Room && it.id == *word);
            if let (None, Some(titles)) = (&kinds, titles(&|word| self.kind_title(picks, word).map(number))) {
                kinds = Some(titles);
            } else if let Some(titles) = titles(&|word| Some(self.title(upgrade(word)?.aspect).into())) {
                clause += &format!(" with {titles}");
            } else {
                adjectives += &format!("{} ", prose::list(words, "or"));
            }
        }
        clause.extend((!rest.is_empty()).then(|| format!(" (where {})", self.describe(&Logic::all(rest)))));
        let noun = kinds.unwrap_or_else(|| number(if picks == Bearer::Room { "room" } else { "inhabitant" }));
        Phrase { noun: adjectives + &noun, clause }
    }

    fn kind_title(&self, bearer: Bearer, id: &Name) -> Option<&str> {
        Some(self.title(match bearer {
            Bearer::Room => self.rooms[self.ids.rooms.find(id)?].aspect,
            _ => self.species[self.ids.species.find(id)?].aspect,
        }))
    }

    /// `other Goblin here`, `kinds of room next door`.
    fn scope(&self, scope: &Scope, is_plural: bool) -> String {
        let Phrase { noun, clause } = self.phrase(scope.picks, &scope.filter, is_plural && !scope.distinct);
        let other = if scope.others { "other " } else { "" };
        let kind = match (scope.distinct, is_plural) {
            (false, _) => "",
            (true, false) => "kind of ",
            (true, true) => "kinds of ",
        };
        let area = match scope.area {
            Area::Here => "here".into(),
            Area::Adjacent => "next door".into(),
            Area::Nearby => "here or next door".into(),
            Area::Within(steps) => format!("within {steps}"),
            Area::Floor => "on this floor".into(),
            Area::Dungeon => "in the dungeon".into(),
            Area::Newborn => "just spawned".into(),
        };
        let most = scope.max.map(|max| format!(" (up to {max})")).unwrap_or_default();
        format!("{other}{kind}{noun} {area}{clause}{most}")
    }

    fn each(&self, scope: &Scope) -> String {
        format!("{} {}", if scope.area == Area::Newborn { "the" } else { "each" }, self.scope(scope, false))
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
                format!("either {}", prose::list(options, "or"))
            }
        }
    }
}
