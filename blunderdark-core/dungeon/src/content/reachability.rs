//! Finds content that no game can ever have, by a fixed-point search.
//!
//! Starting from a new game, everything is added that could be paid for and whose conditions could hold, until nothing
//! more can be. The search over-approximates: it ignores luck, space, limits and time. So what it reports is truly out
//! of reach, and what it passes has a chain of sources and unlocks that leads to it.

#![deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use alloc::{format, string::String, vec, vec::Vec};

use blunderdark_kernel::{
    content::{Cost, Index, PathStep, Predicate, Problem, Validator},
    values::Amount,
};

use crate::{
    content::{Content, fusion::Recipe},
    ids::kind,
    rules::{
        condition::{Condition, Measure, Test},
        effect_analysis::Consequence,
        entry::Entry,
        stat::Stat,
    },
};

/// The state of the search. Each list has a flag, by index, for whether that thing is known to be reachable.
struct Reachability<'a> {
    content: &'a Content,
    resources: Vec<bool>,
    entries: Vec<bool>,
    milestones: Vec<bool>,
    rules: Vec<bool>,
    traps: Vec<bool>,
    /// Whether the current pass has reached anything new, so that another pass is needed.
    has_grown: bool,
}

/// One way to get something: what it costs, and what must hold.
type Acquisition<'a> = (&'a Cost, Vec<&'a Condition>);

/// Marks `index` as reachable, and sets `has_grown` if it was not marked before.
fn add(have: &mut [bool], index: usize, has_grown: &mut bool) {
    *has_grown |= !core::mem::replace(&mut have[index], true);
}

pub(super) fn unreachable(content: &Content) -> Vec<Problem> {
    let mut search = Reachability {
        content,
        resources: content.resources.iter().map(|resource| resource.start > Amount::ZERO).collect(),
        entries: vec![false; content.entries.len()],
        milestones: vec![false; content.milestones.len()],
        rules: vec![false; content.rules.len()],
        traps: vec![false; content.traps.len()],
        has_grown: true,
    };
    let given = [content.world_entry, content.living.entry, content.rooms[content.start.altar].entry].into_iter();
    let natural = content.terrains.iter().map(|it| it.entry).chain(content.roles.iter().map(|it| it.entry));
    let hostile = content.objectives.iter().map(|it| it.entry);
    given.chain(natural).chain(hostile).for_each(|entry| search.add(entry));
    content.start.inhabitants.iter().for_each(|&(species, _)| search.add_species(species));
    let loot = content.warfare.iter().flat_map(|it| &it.loot).map(|it| it.0);
    loot.chain(content.digging.yields.iter().map(|it| it.0)).for_each(|it| search.resources[it.as_usize()] = true);
    while core::mem::take(&mut search.has_grown) {
        search.grow();
    }
    search.report()
}

impl<'a> Reachability<'a> {
    fn has(&self, entry: Index<Entry>) -> bool {
        self.entries[entry.as_usize()]
    }

    fn add(&mut self, entry: Index<Entry>) {
        add(&mut self.entries, entry.as_usize(), &mut self.has_grown);
    }

    fn add_species(&mut self, species: Index<kind::Species>) {
        let species = &self.content.species[species];
        [species.entry, species.scared, species.hungry].into_iter().for_each(|entry| self.add(entry));
    }

    fn add_resources(&mut self, cost: &Cost) {
        cost.iter().for_each(|(resource, _)| add(&mut self.resources, resource.as_usize(), &mut self.has_grown));
    }

    /// Whether a condition could ever hold, given what is reachable so far. If in doubt, the answer is yes.
    fn could_hold(&self, condition: &Condition) -> bool {
        let content = self.content;
        let could_pass = |test: &Test| match test {
            &Test::Researched(project) => self.has(content.projects[project].entry),
            &Test::Reached(milestone) => self.milestones[milestone.as_usize()],
            &Test::Event(event) => self.has(content.events[event].entry),
            Test::Count(scope, bounds) => bounds.contains(Amount::ZERO) || self.could_hold(&scope.filter),
            Test::Room(room) => self.could_hold(room),
            &Test::Is(holder_kind, tags) => {
                let mut had = content
                    .entries
                    .iter()
                    .zip(&self.entries)
                    .filter(|(it, had)| **had && it.holder_kind == holder_kind);
                content.tag_tables.of(holder_kind).has_state(tags) || had.any(|(entry, _)| entry.tags.intersects(tags))
            }
            &Test::Compare(measure, bounds) => match measure {
                Measure::Stock(it) | Measure::SampledStock(it) | Measure::Earned(it) => {
                    bounds.contains(Amount::ZERO) || self.resources[it.as_usize()]
                }
                Measure::Floors | Measure::Depth => bounds.least <= Amount::whole(content.digging.deepest.into()),
                Measure::Day | Measure::AltarLevel | Measure::Hybrids | Measure::Prisoners | Measure::Stacks(_) => true,
                Measure::Fear | Measure::Damage | Measure::Vacancies | Measure::Traps | Measure::Foes => true,
                Measure::UnfedHours | Measure::Wounds | Measure::FromEntrance | Measure::OffCentre => true,
            },
            Test::Phase(_) | Test::Season(_) | Test::Foe(_) | Test::Invasion(_) | Test::Outcome(_) => true,
        };
        condition
            .prerequisites(&|test| if could_pass(test) { Predicate::default() } else { Predicate::Test(()) })
            .holds(&|()| false)
    }

    /// Explains why an acquisition is impossible with what is reachable so far, or returns `None` if it is possible.
    fn obstacle(&self, (cost, conditions): &Acquisition<'_>) -> Option<String> {
        let lacking = cost.iter().find(|(resource, _)| !self.resources[resource.as_usize()]);
        let lacking =
            lacking.map(|(it, _)| format!("nothing gives the {} that it costs", self.content.resources[it].title));
        let closed = || conditions.iter().find(|condition| !self.could_hold(condition));
        lacking.or_else(|| closed().map(|it| format!("it is never so that {}", self.content.describe(it))))
    }

    /// Lists each entry that the player can pay for, with its path in the data and a way to get it, if there is any.
    fn purchases(&self) -> Vec<(Index<Entry>, &'a [PathStep], Option<Acquisition<'a>>)> {
        let content = self.content;
        let mut purchases = Vec::new();
        for kind in &content.rooms {
            purchases.push((kind.entry, &kind.path[..], Some((&kind.cost, vec![&kind.requires]))));
            for upgrade in kind.upgrades.iter().map(|&it| &content.upgrades[it]).filter(|_| self.has(kind.entry)) {
                let cost = upgrade.cost.as_ref().or(kind.upgrade_costs.first()).unwrap_or(&kind.cost);
                purchases.push((upgrade.entry, &upgrade.path, Some((cost, vec![&upgrade.requires]))));
            }
        }
        for feature in content.upgrades.iter().filter(|upgrade| upgrade.feature.is_some()) {
            purchases.push((
                feature.entry,
                &feature.path,
                feature.cost.as_ref().map(|cost| (cost, vec![&feature.requires])),
            ));
        }
        for project in &content.projects {
            purchases.push((
                project.entry,
                &project.path,
                Some((&project.cost, vec![&content.study.requires, &project.requires])),
            ));
        }
        for species in &content.species {
            let prices = species
                .prices
                .iter()
                .filter(|_| species.is_for_hire())
                .map(|it| (&it.cost, vec![&species.requires, &it.requires]));
            let has_parents = |it: &&Recipe| {
                it.parents.iter().all(|kinds| kinds.iter().any(|&it| self.has(content.species[it].entry)))
            };
            let fusions = species.recipes.iter().filter(has_parents);
            let fusions = fusions
                .map(|it| (it.cost.as_ref().unwrap_or(&content.fusion.cost), vec![&content.fusion.room, &it.requires]));
            let way = prices.chain(fusions).min_by_key(|way| self.obstacle(way).is_some());
            purchases.push((species.entry, &species.path, way));
        }
        purchases
    }

    /// Makes one pass over the content, and marks whatever has become reachable.
    fn grow(&mut self) {
        let content = self.content;
        for (entry, _, way) in self.purchases() {
            if way.is_some_and(|way| self.obstacle(&way).is_none()) {
                self.add(entry);
            }
        }
        for kind in &content.rooms {
            if self.has(kind.entry) {
                self.add_resources(&kind.produces);
            }
        }
        for (index, species) in content.ids.species.indices().zip(&content.species) {
            if self.has(species.entry) {
                self.add_species(index);
                species.recipes.first().into_iter().for_each(|_| self.add_resources(&content.fusion.yields));
            }
        }
        for kind in &content.invasions {
            if kind.weights.iter().any(|(_, condition)| self.could_hold(condition)) {
                self.add(kind.entry);
            }
            kind.fate
                .filter(|_| self.has(kind.entry))
                .into_iter()
                .for_each(|fate| self.add(content.statuses[fate].entry));
        }
        for (index, trap) in content.traps.iter().enumerate() {
            if trap.price.as_ref().is_some_and(|price| self.obstacle(&(price, Vec::new())).is_none()) {
                add(&mut self.traps, index, &mut self.has_grown);
            }
            if let Some((species, status)) = trap.summons.filter(|_| self.traps[index]) {
                self.add_species(species);
                self.add(content.statuses[status].entry);
            }
        }
        for (index, milestone) in content.milestones.iter().enumerate() {
            if milestone.when.as_ref().is_some_and(|when| self.could_hold(when)) {
                add(&mut self.milestones, index, &mut self.has_grown);
            }
        }
        for (index, rule) in content.rules.iter().enumerate() {
            if !self.rules[index]
                && self.has(rule.entry)
                && self.obstacle(&(&rule.cost, vec![&rule.condition])).is_none()
            {
                add(&mut self.rules, index, &mut self.has_grown);
                rule.consequences().into_iter().for_each(|consequence| self.follow(consequence));
                for modifier in &rule.modifiers {
                    if let Stat::Produces(it) | Stat::Yields(it) | Stat::Byproduct(it) | Stat::Diverts(it) =
                        modifier.stat
                    {
                        self.resources[it.as_usize()] = true;
                    }
                }
            }
        }
    }

    fn follow(&mut self, consequence: Consequence<'_>) {
        let content = self.content;
        match consequence {
            Consequence::Resources(gain) => self.add_resources(gain),
            Consequence::Status(status) => self.add(content.statuses[status].entry),
            Consequence::Spawn(kinds) | Consequence::Transform(kinds) => {
                kinds.iter().for_each(|&kind| self.add_species(kind))
            }
            Consequence::Feature(feature) => self.add(content.upgrades[feature].entry),
            Consequence::Trap(kind) => add(&mut self.traps, kind.as_usize(), &mut self.has_grown),
            Consequence::Event(event) => self.add(content.events[event].entry),
            Consequence::Milestone(milestone) => add(&mut self.milestones, milestone.as_usize(), &mut self.has_grown),
            Consequence::Projects(projects) => projects.iter().for_each(|&it| self.add(content.projects[it].entry)),
            Consequence::Invasion(kind) => self.add(content.invasions[kind].entry),
            Consequence::Death => {}
        }
    }

    /// Returns a problem for each thing that the finished search did not reach.
    fn report(&self) -> Vec<Problem> {
        let (content, mut validator) = (self.content, Validator::default());
        let mut lost = |path: &[PathStep], title: &str, why: Option<String>| {
            let why = why.unwrap_or_else(|| "nothing that can be had gives it".into());
            validator.report_at(path.to_vec(), format!("no game can have {title}: {why}"));
        };
        for (resource, _) in content.resources.iter().zip(&self.resources).filter(|(_, had)| !**had) {
            lost(&resource.path, &resource.title, None);
        }
        for (entry, path, way) in self.purchases().into_iter().filter(|&(entry, ..)| !self.has(entry)) {
            lost(path, content.title(entry), way.and_then(|way| self.obstacle(&way)));
        }
        for (trap, _) in content.traps.iter().zip(&self.traps).filter(|(_, had)| !**had) {
            lost(&trap.path, &trap.title, None);
        }
        for (milestone, _) in content.milestones.iter().zip(&self.milestones).filter(|(_, had)| !**had) {
            let goals = milestone.when.iter().flat_map(|when| when.conjuncts()).collect();
            lost(&milestone.path, &milestone.title, self.obstacle(&(&Cost::default(), goals)));
        }
        for (rule, _) in content
            .rules
            .iter()
            .zip(&self.rules)
            .filter(|(it, had)| !**had && it.trigger.is_player_initiated() && self.has(it.entry))
        {
            lost(&rule.path, &rule.title(), self.obstacle(&(&rule.cost, vec![&rule.condition])));
        }
        validator.into_problems()
    }
}
