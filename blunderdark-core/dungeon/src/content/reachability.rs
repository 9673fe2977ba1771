//! Finds content that no game can ever have, by a fixed-point search.
//!
//! Starting from a new game, everything is added that could be paid for and whose conditions could hold, until nothing
//! more can be. The search over-approximates: it ignores luck, space and time, and takes each store at the largest
//! that it could be. So what it reports is truly out of reach, and what it passes has a chain of sources and unlocks
//! that leads to it.

#![deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use alloc::{format, string::String, vec, vec::Vec};

use blunderdark_kernel::{
    content::{Ceilings, Cost, Index, PathStep, Predicate, Problem, Validator},
    values::Amount,
};

use crate::{
    content::{
        Content,
        extremes::Extremes,
        fusion::Recipe,
        room::{RoomKind, Upgrade},
    },
    ids::kind,
    rules::{
        condition::{Condition, Measure, Test},
        effect_analysis::Consequence,
        entry::Entry,
        rule::Rule,
        stat::Stat,
        trigger::Trigger,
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
    /// The bounds that follow from the rules that were reached before the current pass.
    extremes: Extremes<'a>,
    ceilings: Ceilings<'a>,
    /// Whether the current pass has reached anything new, so that another pass is needed.
    has_grown: bool,
}

/// One way to get something: what it costs, the least share of that which it can be had for, and what must hold.
type Acquisition<'a> = (&'a Cost, Amount, Vec<&'a Condition>);

/// Marks `index` as reachable, and sets `has_grown` if it was not marked before.
fn add(have: &mut [bool], index: usize, has_grown: &mut bool) {
    *has_grown |= !core::mem::replace(&mut have[index], true);
}

pub(super) fn unreachable(content: &Content) -> Vec<Problem> {
    let extremes = Extremes::new(content, &[]);
    let mut search = Reachability {
        content,
        ceilings: extremes.ceilings(),
        extremes,
        resources: content.resources.iter().map(|resource| resource.start > Amount::ZERO).collect(),
        entries: vec![false; content.entries.len()],
        milestones: vec![false; content.milestones.len()],
        rules: vec![false; content.rules.len()],
        traps: vec![false; content.traps.len()],
        has_grown: true,
    };
    let given = [content.world_entry, content.living.entry, content.rooms[content.start.altar].entry].into_iter();
    let natural = content.terrains.iter().map(|it| it.entry).chain(content.roles.iter().map(|it| it.entry));
    let natural = natural.chain(content.paces.iter().map(|it| it.entry));
    let hostile = content.objectives.iter().map(|it| it.entry);
    given.chain(natural).chain(hostile).for_each(|entry| search.add(entry));
    content.start.inhabitants.iter().for_each(|&(species, _)| search.add_species(species));
    let loot = content.warfare.iter().flat_map(|it| &it.loot).map(|it| it.0);
    loot.chain(content.digging.yields.iter().map(|it| it.0)).for_each(|it| search.resources[it.as_usize()] = true);
    while core::mem::take(&mut search.has_grown) {
        search.extremes = Extremes::new(content, &search.rules);
        search.ceilings = search.extremes.ceilings();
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
                Measure::Stock(_) | Measure::SampledStock(_) if self.store_too_small(test).is_some() => false,
                Measure::Stock(it) | Measure::SampledStock(it) | Measure::Earned(it) => {
                    bounds.contains(Amount::ZERO) || self.resources[it.as_usize()]
                }
                Measure::Floors | Measure::Depth => bounds.least <= Amount::whole(content.digging.deepest.into()),
                Measure::Day | Measure::AltarLevel | Measure::Hybrids | Measure::Prisoners | Measure::Stacks(_) => true,
                Measure::Fear | Measure::Damage | Measure::Vacancies | Measure::Traps | Measure::Foes => true,
                Measure::Lead(..) | Measure::Fullness(_) => true,
                Measure::UnfedHours | Measure::Wounds | Measure::FromEntrance | Measure::OffCentre => true,
            },
            Test::Phase(_) | Test::Season(_) | Test::Foe(_) | Test::Invasion(_) | Test::Outcome(_) => true,
        };
        condition
            .prerequisites(&|test| if could_pass(test) { Predicate::default() } else { Predicate::Test(()) })
            .holds(&|()| false)
    }

    /// Says so if a test asks for more of a resource than its store can hold.
    fn store_too_small(&self, test: &Test) -> Option<String> {
        let &Test::Compare(Measure::Stock(it) | Measure::SampledStock(it), bounds) = test else { return None };
        self.ceilings.obstacle_to_stock(it, bounds)
    }

    /// Explains why an acquisition is impossible with what is reachable so far, or returns `None` if it is possible.
    fn obstacle(&self, (cost, least_share, conditions): &Acquisition<'_>) -> Option<String> {
        let lacking = cost.iter().find(|(resource, _)| !self.resources[resource.as_usize()]);
        let lacking =
            lacking.map(|(it, _)| format!("nothing gives the {} that it costs", self.content.resources[it].title));
        let closed = || conditions.iter().find(|condition| !self.could_hold(condition));
        lacking.or_else(|| self.ceilings.obstacle_to_price(cost, *least_share)).or_else(|| {
            let closed = closed()?;
            let store = closed.tests().into_iter().find_map(|test| self.store_too_small(test));
            let cause = store.map(|it| format!(", since {it}")).unwrap_or_default();
            Some(format!("it is never so that {}{cause}", self.content.describe(closed)))
        })
    }

    fn running(&self, rule: &'a Rule) -> Acquisition<'a> {
        let is_discounted =
            matches!(rule.trigger, Trigger::Work(_) | Trigger::Craft(_)) && self.extremes.has_craft_discount();
        (&rule.cost, if is_discounted { Amount::ZERO } else { Amount::ONE }, vec![&rule.condition])
    }

    /// The easiest of the prices that an upgrade can have, which depend on the tier at which it is taken.
    fn upgrading(&self, kind: &'a RoomKind, upgrade: &'a Upgrade) -> Option<Acquisition<'a>> {
        let tiers = match upgrade.tier {
            _ if upgrade.is_extra => 0..1,
            Some(tier) => usize::from(tier).saturating_sub(1)..usize::from(tier),
            None => 0..kind.upgrade_tiers.max(1),
        };
        let ways = tiers.map(|tier| match upgrade.cost.as_ref().or(kind.upgrade_costs.get(tier)) {
            Some(cost) => (cost, Amount::ONE, vec![&upgrade.requires]),
            None => {
                let share = self.content.building.upgrade_costs.get(tier).map_or(Amount::ZERO, |it| it.0);
                (&kind.cost, share, vec![&upgrade.requires])
            }
        });
        ways.min_by_key(|way| self.obstacle(way).is_some())
    }

    /// Lists each entry that the player can pay for, with its path in the data and a way to get it, if there is any.
    fn purchases(&self) -> Vec<(Index<Entry>, &'a [PathStep], Option<Acquisition<'a>>)> {
        let content = self.content;
        let mut purchases = Vec::new();
        for kind in &content.rooms {
            // A part of the price that can be waived need not fit in its store.
            let share =
                kind.waives.map_or_else(|| self.extremes.least_share(Stat::BuildCost, kind.entry), |_| Amount::ZERO);
            purchases.push((kind.entry, &kind.path[..], Some((&kind.cost, share, vec![&kind.requires]))));
            for upgrade in kind.upgrades.iter().map(|&it| &content.upgrades[it]).filter(|_| self.has(kind.entry)) {
                purchases.push((upgrade.entry, &upgrade.path, self.upgrading(kind, upgrade)));
            }
        }
        for feature in content.upgrades.iter().filter(|upgrade| upgrade.feature.is_some()) {
            purchases.push((
                feature.entry,
                &feature.path,
                feature.cost.as_ref().map(|cost| (cost, Amount::ONE, vec![&feature.requires])),
            ));
        }
        for project in &content.projects {
            purchases.push((
                project.entry,
                &project.path,
                Some((
                    &project.cost,
                    self.extremes.least_share(Stat::ResearchCost, project.entry),
                    vec![&content.study.requires, &project.requires],
                )),
            ));
        }
        for species in &content.species {
            let share = self.extremes.least_share(Stat::RecruitCost, species.entry);
            let prices = species
                .prices
                .iter()
                .filter(|_| species.is_for_hire())
                .map(|it| (&it.cost, share, vec![&species.requires, &it.requires]));
            let has_parents = |it: &&Recipe| {
                it.parents.iter().all(|kinds| kinds.iter().any(|&it| self.has(content.species[it].entry)))
            };
            let fusions = species.recipes.iter().filter(has_parents);
            let fusions = fusions.map(|it| {
                (
                    it.cost.as_ref().unwrap_or(&content.fusion.cost),
                    Amount::ONE,
                    vec![&content.fusion.room, &it.requires],
                )
            });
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
            if trap.price.as_ref().is_some_and(|price| self.obstacle(&(price, Amount::ONE, Vec::new())).is_none()) {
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
            // The effects under `else` need no payment.
            let can_run = || {
                self.obstacle(&self.running(rule)).is_none()
                    || !rule.otherwise.is_empty() && self.could_hold(&rule.condition)
            };
            if !self.rules[index] && self.has(rule.entry) && can_run() {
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
            lost(
                &trap.path,
                &trap.title,
                trap.price.as_ref().and_then(|it| self.ceilings.obstacle_to_price(it, Amount::ONE)),
            );
        }
        for (milestone, _) in content.milestones.iter().zip(&self.milestones).filter(|(_, had)| !**had) {
            let goals = milestone.when.iter().flat_map(|when| when.conjuncts()).collect();
            lost(&milestone.path, &milestone.title, self.obstacle(&(&Cost::default(), Amount::ONE, goals)));
        }
        for event in content.events.iter().filter(|event| !self.has(event.entry)) {
            lost(
                &event.path,
                content.title(event.entry),
                Some("nothing that can be had starts it with `event`".into()),
            );
        }
        for (rule, &had) in content.rules.iter().zip(&self.rules).filter(|(rule, _)| self.has(rule.entry)) {
            let way = self.running(rule);
            // An automatic rule may wait for something that this data lacks, but a price above every store is a mistake.
            let why = match rule.trigger.is_player_initiated() {
                // A rule of another pace has a condition that is compiled to false.
                true if had || rule.condition.is_never() => None,
                true => self.obstacle(&way),
                false => self.ceilings.obstacle_to_price(way.0, way.1),
            };
            why.into_iter().for_each(|why| lost(&rule.path, &rule.title(), Some(why)));
        }
        self.report_full_prices(&mut validator);
        validator.into_problems()
    }

    /// Reports each price that is above its store, although discounts may bring it within reach.
    fn report_full_prices(&self, validator: &mut Validator) {
        let content = self.content;
        let rooms =
            content.rooms.iter().map(|it| (it.entry, &it.path, it.waives.into_iter().fold(it.cost, Cost::without)));
        let projects = content.projects.iter().map(|it| (it.entry, &it.path, it.cost));
        let species =
            content.species.iter().flat_map(|it| it.prices.iter().map(move |price| (it.entry, &it.path, price.cost)));
        for (entry, path, cost) in rooms.chain(projects).chain(species).filter(|it| self.has(it.0)) {
            let message = self.ceilings.needs_discount(content.title(entry), &cost);
            message.into_iter().for_each(|it| validator.report_at(path.clone(), it));
        }
        for (rule, _) in
            content.rules.iter().zip(&self.rules).filter(|(it, had)| **had && self.running(it).1 < Amount::ONE)
        {
            let message = self.ceilings.needs_discount(&rule.title(), &rule.cost);
            message.into_iter().for_each(|it| validator.report_at(rule.path.clone(), it));
        }
    }
}
