//! Finds content that no game can ever have.
//!
//! Starting from a new game, everything is added that could be paid for and whose conditions could hold, until nothing
//! more can be. The walk is generous: it takes no account of luck, space, limits or time. So what it names is truly out
//! of reach, and what it passes has a chain of sources and unlocks that leads to it.

use alloc::{format, string::String, vec, vec::Vec};

use blunderdark_kernel::{
    content::{Cost, Index, PathStep, Predicate, Problem, Validator},
    values::Amount,
};

use crate::{
    content::{Content, fusion::Recipe, species::Species},
    rules::{
        aspect::Aspect,
        condition::{Condition, Measure, Test},
        effect::Effect,
        stat::Stat,
    },
};

struct Walk<'a> {
    content: &'a Content,
    resources: Vec<bool>,
    aspects: Vec<bool>,
    milestones: Vec<bool>,
    rules: Vec<bool>,
    traps: Vec<bool>,
    has_grown: bool,
}

/// One way to get something: what it costs, and what must hold.
type Way<'a> = (&'a Cost, Vec<&'a Condition>);

fn add(have: &mut [bool], place: usize, has_grown: &mut bool) {
    *has_grown |= !core::mem::replace(&mut have[place], true);
}

pub(super) fn unreachable(content: &Content) -> Vec<Problem> {
    let mut walk = Walk {
        content,
        resources: content.resources.iter().map(|resource| resource.start > Amount::ZERO).collect(),
        aspects: vec![false; content.aspects.len()],
        milestones: vec![false; content.milestones.len()],
        rules: vec![false; content.rules.len()],
        traps: vec![false; content.traps.len()],
        has_grown: true,
    };
    let given = [content.world, content.living.aspect, content.rooms[content.start.altar].aspect].into_iter();
    let natural = content.terrains.iter().map(|it| it.aspect).chain(content.roles.iter().map(|it| it.aspect));
    let hostile = content.objectives.iter().map(|it| it.aspect);
    given.chain(natural).chain(hostile).for_each(|aspect| walk.add(aspect));
    content.start.inhabitants.iter().for_each(|&(species, _)| walk.add_species(species));
    let loot = content.warfare.iter().flat_map(|it| &it.loot).map(|it| it.0);
    loot.chain(content.digging.yields.iter().map(|it| it.0)).for_each(|it| walk.resources[it.as_usize()] = true);
    while core::mem::take(&mut walk.has_grown) {
        walk.grow();
    }
    walk.report()
}

impl<'a> Walk<'a> {
    fn has(&self, aspect: Index<Aspect>) -> bool {
        self.aspects[aspect.as_usize()]
    }

    fn add(&mut self, aspect: Index<Aspect>) {
        add(&mut self.aspects, aspect.as_usize(), &mut self.has_grown);
    }

    fn add_species(&mut self, species: Index<Species>) {
        let species = &self.content.species[species];
        [species.aspect, species.scared, species.hungry].into_iter().for_each(|aspect| self.add(aspect));
    }

    fn add_resources(&mut self, cost: &Cost) {
        cost.iter().for_each(|(resource, _)| add(&mut self.resources, resource.as_usize(), &mut self.has_grown));
    }

    fn could_hold(&self, condition: &Condition) -> bool {
        let content = self.content;
        let could_pass = |test: &Test| match test {
            &Test::Researched(project) => self.has(content.projects[project].aspect),
            &Test::Reached(milestone) => self.milestones[milestone.as_usize()],
            &Test::Event(event) => self.has(content.events[event].aspect),
            Test::Count(scope, bounds) => bounds.contain(Amount::ZERO) || self.could_hold(&scope.filter),
            Test::Room(room) => self.could_hold(room),
            &Test::Is(bearer, tags) => {
                let mut had =
                    content.aspects.iter().zip(&self.aspects).filter(|(it, had)| **had && it.bearer == bearer);
                content.lexicons.of(bearer).has_state(tags) || had.any(|(aspect, _)| aspect.tags.intersects(tags))
            }
            &Test::Compare(Measure::Stock(it) | Measure::SampledStock(it) | Measure::Earned(it), bounds) => {
                bounds.contain(Amount::ZERO) || self.resources[it.as_usize()]
            }
            &Test::Compare(Measure::Floors | Measure::Depth, bounds) => {
                bounds.least <= Amount::whole(content.digging.deepest.into())
            }
            _ => true,
        };
        condition
            .prerequisites(&|test| if could_pass(test) { Predicate::default() } else { Predicate::Test(()) })
            .holds(&|()| false)
    }

    /// Why a way is closed, if it is.
    fn obstacle(&self, (cost, conditions): &Way<'_>) -> Option<String> {
        let lacking = cost.iter().find(|(resource, _)| !self.resources[resource.as_usize()]);
        let lacking =
            lacking.map(|(it, _)| format!("nothing gives the {} that it costs", self.content.resources[it].title));
        let closed = || conditions.iter().find(|condition| !self.could_hold(condition));
        lacking.or_else(|| closed().map(|it| format!("it is never so that {}", self.content.describe(it))))
    }

    /// All that the player can pay for, each with its place in the data.
    fn wares(&self) -> Vec<(Index<Aspect>, &'a [PathStep], Option<Way<'a>>)> {
        let content = self.content;
        let mut wares = Vec::new();
        for kind in &content.rooms {
            wares.push((kind.aspect, &kind.path[..], Some((&kind.cost, vec![&kind.requires]))));
            for upgrade in kind.upgrades.iter().map(|&it| &content.upgrades[it]).filter(|_| self.has(kind.aspect)) {
                let cost = upgrade.cost.as_ref().or(kind.upgrade_costs.first()).unwrap_or(&kind.cost);
                wares.push((upgrade.aspect, &upgrade.path, Some((cost, vec![&upgrade.requires]))));
            }
        }
        for feature in content.upgrades.iter().filter(|upgrade| upgrade.fitting.is_some()) {
            wares.push((
                feature.aspect,
                &feature.path,
                feature.cost.as_ref().map(|cost| (cost, vec![&feature.requires])),
            ));
        }
        for project in &content.projects {
            wares.push((
                project.aspect,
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
                it.parents.iter().all(|kinds| kinds.iter().any(|&it| self.has(content.species[it].aspect)))
            };
            let fusions = species.recipes.iter().filter(has_parents);
            let fusions = fusions
                .map(|it| (it.cost.as_ref().unwrap_or(&content.fusion.cost), vec![&content.fusion.room, &it.requires]));
            let way = prices.chain(fusions).min_by_key(|way| self.obstacle(way).is_some());
            wares.push((species.aspect, &species.path, way));
        }
        wares
    }

    fn grow(&mut self) {
        let content = self.content;
        for (aspect, _, way) in self.wares() {
            if way.is_some_and(|way| self.obstacle(&way).is_none()) {
                self.add(aspect);
            }
        }
        for kind in &content.rooms {
            if self.has(kind.aspect) {
                self.add_resources(&kind.produces);
            }
        }
        for (index, species) in content.ids.species.indices().zip(&content.species) {
            if self.has(species.aspect) {
                self.add_species(index);
                species.recipes.first().into_iter().for_each(|_| self.add_resources(&content.fusion.yields));
            }
        }
        for kind in &content.invasions {
            if kind.weights.iter().any(|(_, condition)| self.could_hold(condition)) {
                self.add(kind.aspect);
            }
            kind.fate
                .filter(|_| self.has(kind.aspect))
                .into_iter()
                .for_each(|fate| self.add(content.statuses[fate].aspect));
        }
        for (place, trap) in content.traps.iter().enumerate() {
            if trap.price.as_ref().is_some_and(|price| self.obstacle(&(price, Vec::new())).is_none()) {
                add(&mut self.traps, place, &mut self.has_grown);
            }
            trap.summons
                .filter(|_| self.traps[place])
                .into_iter()
                .for_each(|(it, with)| self.enact(&Effect::Spawn(vec![it], Some(with))));
        }
        for (place, milestone) in content.milestones.iter().enumerate() {
            if milestone.when.as_ref().is_some_and(|when| self.could_hold(when)) {
                add(&mut self.milestones, place, &mut self.has_grown);
            }
        }
        for (place, rule) in content.rules.iter().enumerate() {
            if !self.rules[place]
                && self.has(rule.aspect)
                && self.obstacle(&(&rule.cost, vec![&rule.condition])).is_none()
            {
                add(&mut self.rules, place, &mut self.has_grown);
                rule.possible_effects().into_iter().for_each(|effect| self.enact(effect));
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

    fn enact(&mut self, effect: &Effect) {
        let content = self.content;
        match *effect {
            Effect::Gain(ref gain) => self.add_resources(gain),
            Effect::Status(_, status) => self.add(content.statuses[status].aspect),
            Effect::Spawn(ref kinds, status) => {
                kinds.iter().for_each(|&kind| self.add_species(kind));
                status.into_iter().for_each(|status| self.add(content.statuses[status].aspect));
            }
            Effect::Transform(ref kinds) => kinds.iter().for_each(|&kind| self.add_species(kind)),
            Effect::Install(feature) => self.add(content.upgrades[feature].aspect),
            Effect::Trap(kind) => add(&mut self.traps, kind.as_usize(), &mut self.has_grown),
            Effect::Event(event) => self.add(content.events[event].aspect),
            Effect::Reach(milestone) => add(&mut self.milestones, milestone.as_usize(), &mut self.has_grown),
            Effect::Discover(ref projects) => projects.iter().for_each(|&it| self.add(content.projects[it].aspect)),
            Effect::Invade(kind) => self.add(content.invasions[kind].aspect),
            _ => {}
        }
    }

    fn report(&self) -> Vec<Problem> {
        let (content, mut validator) = (self.content, Validator::default());
        let mut lost = |path: &[PathStep], title: &str, why: Option<String>| {
            let why = why.unwrap_or_else(|| "nothing that can be had gives it".into());
            validator.report_at(path.to_vec(), format!("no game can have {title}: {why}"));
        };
        for (resource, _) in content.resources.iter().zip(&self.resources).filter(|(_, had)| !**had) {
            lost(&resource.path, &resource.title, None);
        }
        for (aspect, path, way) in self.wares().into_iter().filter(|&(aspect, ..)| !self.has(aspect)) {
            lost(path, content.title(aspect), way.and_then(|way| self.obstacle(&way)));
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
            .filter(|(it, had)| !**had && it.trigger.is_asked_for() && self.has(it.aspect))
        {
            lost(&rule.path, &rule.title(), self.obstacle(&(&rule.cost, vec![&rule.condition])));
        }
        validator.into_problems()
    }
}
