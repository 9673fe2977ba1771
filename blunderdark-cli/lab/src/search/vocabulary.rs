//! The material that bots are made from: the bots and routines in the game data, its ids, and its unlocks.

use std::collections::{BTreeMap, BTreeSet};

use blunderdark_core::{
    Name,
    kernel::{
        bot::{Need, Unlock, UnlockKind},
        content::Predicate,
        simulation::Dice,
    },
};
use serde_json::{Value as Json, json};

use super::{arena::Inspection, objective::Objective};
use crate::{json, unlock_graph::UnlockGraph};

/// How deep a plan follows prerequisites and prices.
const MAX_DEPTH: usize = 5;

pub struct Vocabulary {
    /// Each bot, with its calls replaced by their routines' priorities.
    pub bots: BTreeMap<Name, Vec<Json>>,
    /// The priorities of each bot and of each routine.
    pub lists: Vec<Vec<Json>>,
    /// For each id, the ids that are in the same kind of list.
    siblings: BTreeMap<String, Vec<String>>,
    pub graph: UnlockGraph,
    /// The origins of the unlocks that lead to the objective.
    on_the_way: Vec<String>,
    /// The resources that those cost or need, or that the measure names.
    wanted: Vec<Name>,
}

impl Vocabulary {
    pub fn new(definition: &Json, unlocks: Vec<Unlock>, objective: &Objective) -> Self {
        let (routines, list) =
            (json::items(&definition["routines"]), |it: &Json| json::items(&it["priorities"]).to_vec());
        let inline = |priority: &Json| match routines.iter().find(|it| it["id"] == priority["call"]) {
            Some(routine) => list(routine).into_iter().map(|own| under_call(own, priority)).collect(),
            None => vec![priority.clone()],
        };
        let bot = |it: &Json| Some((it["id"].as_str()?.parse().ok()?, list(it).iter().flat_map(inline).collect()));
        let bots: BTreeMap<Name, Vec<Json>> = json::items(&definition["bots"]).iter().filter_map(bot).collect();
        let lists = bots.values().cloned().chain(routines.iter().map(list)).filter(|it| !it.is_empty()).collect();
        let (siblings, graph) = (siblings(definition), UnlockGraph::new(unlocks));
        let (on_the_way, wanted) = relevant(&graph, objective);
        Self { bots, lists, siblings, graph, on_the_way, wanted }
    }

    /// Another id from the same kind of list.
    pub fn sibling(&self, id: &str, dice: &mut Dice) -> Option<&str> {
        pick(self.siblings.get(id)?, dice).map(String::as_str)
    }

    pub fn is_id(&self, text: &str) -> bool {
        self.siblings.contains_key(text)
    }

    /// Draws an unlock to plan for. It is likely to give one of the `scarce` resources, or to lead to the objective.
    fn draw_unlock(&self, scarce: &[Name], dice: &mut Dice) -> Option<&Unlock> {
        let relevant = match dice.below(10) {
            0..3 => pick(scarce, dice).and_then(|&resource| self.draw_source(resource, dice)),
            3..6 => pick(&self.wanted, dice).and_then(|&resource| self.draw_source(resource, dice)),
            6..8 => pick(&self.on_the_way, dice).and_then(|origin| self.graph.get(origin)),
            _ => None,
        };
        relevant.or_else(|| pick(&self.graph.all, dice))
    }

    fn draw_source(&self, resource: Name, dice: &mut Dice) -> Option<&Unlock> {
        let sources = self.graph.all.iter().filter(|it| it.gives.contains(&resource) && !it.plan.is_always());
        // Each section of the data gets an equal chance, or a long list of alike entries would crowd out the rest.
        let mut sections = BTreeMap::<_, Vec<_>>::new();
        sources.for_each(|it| sections.entry(it.origin.split('.').next()).or_default().push(it));
        dice.take_one(&mut sections.into_values().collect()).and_then(|sources| dice.pick(&sources))
    }

    /// The priorities by which a bot gets some unlock, after those for whatever it requires that the bot lacks.
    pub fn draw_plan(&self, bot: &[Json], inspection: &Inspection, dice: &mut Dice) -> Option<Vec<Json>> {
        let unlock = self.draw_unlock(&inspection.shortages, dice)?;
        let has = bot.iter().flat_map(json::strings).chain(inspection.had.iter().map(|origin| json::id_of(origin)));
        // Now and then the prerequisites that the bot already has are planned again, which moves them up its list.
        let has = if dice.below(6) == 0 { BTreeSet::new() } else { has.collect() };
        let mut planner = Planner { vocabulary: self, has, seen: BTreeSet::new(), priorities: Vec::new(), dice };
        planner.unlock(unlock, 0);
        Some(planner.priorities)
    }
}

pub fn pick<'a, T>(options: &'a [T], dice: &mut Dice) -> Option<&'a T> {
    (!options.is_empty()).then(|| &options[dice.below(options.len() as u64) as usize])
}

/// A routine's priority with the conditions of the priority that calls it.
fn under_call(mut own: Json, call: &Json) -> Json {
    for (key, outer) in call.as_object().into_iter().flatten().filter(|(key, _)| *key != "call") {
        let Some(fields) = own.as_object_mut() else { break };
        match (fields.entry(key).or_insert_with(|| outer.clone()), outer) {
            (inner, _) if inner == outer => {}
            (inner, _) if key == "if" => *inner = json!({"all": [outer, inner.take()]}),
            (Json::Object(inner), Json::Object(outer)) => inner.extend(outer.clone()),
            _ => {}
        }
    }
    own
}

fn siblings(definition: &Json) -> BTreeMap<String, Vec<String>> {
    let mut lists = BTreeMap::<String, Vec<String>>::new();
    for origin in json::entries(definition).keys().filter(|it| !it.starts_with("bots.") && !it.starts_with("routines."))
    {
        let mut words = origin.rsplit('.');
        let (id, list) = (words.next().unwrap_or_default(), words.next().unwrap_or_default());
        lists.entry(list.into()).or_default().push(id.into());
    }
    // An id that is in several lists, such as a seed that is also a ware, is given the shortest.
    let mut lists = Vec::from_iter(lists.into_values());
    lists.sort_by_key(|list| std::cmp::Reverse(list.len()));
    lists.iter().flat_map(|list| list.iter().map(|id| (id.clone(), list.clone()))).collect()
}

/// The unlocks that can lead to an objective, and the resources that they cost or need.
fn relevant(graph: &UnlockGraph, objective: &Objective) -> (Vec<String>, Vec<Name>) {
    let named = BTreeSet::from_iter(objective.measure.split('.').chain(objective.milestones.iter().map(Name::as_str)));
    let goals =
        graph.all.iter().filter(|it| it.kind == UnlockKind::Milestone && named.contains(json::id_of(&it.origin)));
    let (mut open, mut origins) = (Vec::from_iter(goals), BTreeSet::new());
    let gifts = graph.all.iter().flat_map(|it| &it.gives);
    let mut resources = BTreeSet::from_iter(gifts.copied().filter(|it| named.contains(it.as_str())));
    while let Some(unlock) = open.pop() {
        if origins.insert(unlock.origin.to_string()) {
            resources.extend(unlock.price.keys());
            unlock.requires.each_test(&mut |need| match need {
                Need::Unlock(origin) => open.extend(graph.get(origin)),
                Need::Stock(resource) => _ = resources.insert(*resource),
                Need::Priority(_) => {}
            });
        }
    }
    (origins.into_iter().collect(), resources.into_iter().collect())
}

/// Expands an unlock into priorities, and makes each choice on the way at random.
struct Planner<'a> {
    vocabulary: &'a Vocabulary,
    /// The ids that the bot already names, or had in its game.
    has: BTreeSet<&'a str>,
    seen: BTreeSet<&'a str>,
    priorities: Vec<Json>,
    dice: &'a mut Dice,
}

impl<'a> Planner<'a> {
    fn unlock(&mut self, unlock: &'a Unlock, depth: usize) {
        if depth > MAX_DEPTH || !self.seen.insert(&unlock.origin) {
            return;
        }
        self.follow(&unlock.requires, depth);
        for &resource in unlock.price.keys().filter(|_| depth == 0) {
            self.supply(resource, 6, depth);
        }
        self.follow(&unlock.plan, depth);
    }

    /// Plans a source of a resource, one time in `odds`.
    fn supply(&mut self, resource: Name, odds: u64, depth: usize) {
        if self.dice.below(odds) == 0 {
            self.vocabulary
                .draw_source(resource, self.dice)
                .into_iter()
                .for_each(|source| self.unlock(source, depth + 1));
        }
    }

    fn is_met(&self, needs: &Predicate<Need>) -> bool {
        matches!(needs, Predicate::Test(Need::Unlock(origin)) if self.has.contains(json::id_of(origin)))
    }

    fn follow(&mut self, needs: &'a Predicate<Need>, depth: usize) {
        match needs {
            _ if self.is_met(needs) => {}
            Predicate::All(parts) => parts.iter().for_each(|part| self.follow(part, depth)),
            Predicate::Any(ways) if ways.iter().any(|way| self.is_met(way)) && self.dice.below(4) > 0 => {}
            Predicate::Any(ways) => pick(ways, self.dice).into_iter().for_each(|way| self.follow(way, depth)),
            Predicate::Test(Need::Unlock(origin)) => {
                self.vocabulary.graph.get(origin).into_iter().for_each(|unlock| self.unlock(unlock, depth + 1));
            }
            &Predicate::Test(Need::Stock(resource)) => self.supply(resource, 3, depth),
            Predicate::Test(Need::Priority(priority)) => self.priorities.push(priority.clone()),
            Predicate::Not(_) => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use blunderdark_core::{bot::Autoplay, registry};

    use super::*;
    use crate::DataSource;

    /// A search drops a bot that is not valid without a word, so a ruleset's mistake in a plan would only make it weaker.
    #[test]
    fn every_priority_in_a_plan_is_valid() {
        struct Check;
        impl registry::Visitor for Check {
            fn visit<R: Autoplay>(&mut self) {
                let data = DataSource::default().load_for::<R>(&mut |_| ()).unwrap();
                let mut definition = data.definition::<R>().unwrap().clone();
                let (unlocks, mut bots) = (R::unlocks(&data.content::<R>().unwrap()), 0);
                for unlock in &unlocks {
                    let needs = [&unlock.requires, &unlock.plan].into_iter().flat_map(Predicate::tests);
                    let priorities = Vec::from_iter(
                        needs.filter_map(|it| if let Need::Priority(it) = it { Some(it) } else { None }),
                    );
                    if !priorities.is_empty() {
                        bots += 1;
                        R::put_bot(&mut definition, &json!({"id": format!("plan-{bots}"), "priorities": priorities}))
                            .unwrap();
                    }
                }
                assert!(bots > 100);
                assert_eq!(R::compile(&definition).err().map(|problems| format!("{problems:?}")), None);
            }
        }
        registry::visit_each(&mut Check);
    }

    #[test]
    fn a_call_adds_its_conditions_to_each_priority_of_the_routine() {
        let call = json!({"call": "basics", "if": {"day": 2}, "save": true, "surplus": {"food": 1}});
        let own = json!({"dig": 3, "if": {"floors": 1}, "surplus": {"gold": 4}});
        let both = json!({"dig": 3, "if": {"all": [{"day": 2}, {"floors": 1}]}, "save": true, "surplus": {"food": 1, "gold": 4}});
        assert_eq!(under_call(own, &call), both);
    }
}
