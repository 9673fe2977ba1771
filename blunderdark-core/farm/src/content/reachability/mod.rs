//! Finds content that no game can ever have.
//!
//! This is a fixed-point search. Starting from a new game, it adds everything that could be paid for and whose
//! conditions could hold, until nothing more can be added. It over-approximates, as it ignores luck, space and
//! time, and takes each store at the largest that it could be.
//! So whatever it reports is truly out of reach, and everything else has a chain of sources and unlocks that
//! leads to it.

mod report;

use alloc::{collections::BTreeSet, format, string::String, vec::Vec};
use core::mem;

use blunderdark_kernel::{
    collections::Gather,
    content::{Branching, Ceilings, Cost, Index, Predicate, Problem, Resource},
    values::Amount,
};

use crate::{
    Content,
    content::{
        building::{BuildingKind, Trade},
        extremes::Extremes,
        power::Action,
    },
    entries::{Entry, EntryTable, kind},
    rules::{
        condition::{Condition, Fact, Quantity},
        effect::{BuildingEffect, CropEffect, Effect, FarmEffect, ZombieEffect},
        rule::Rule,
        stat::Stat,
    },
};

/// The resources and entries that have been found reachable so far.
struct Reachability<'a> {
    content: &'a Content,
    resources: BTreeSet<Index<Resource>>,
    entries: BTreeSet<Index<Entry>>,
    rules: BTreeSet<Index<Rule>>,
    /// The bounds on stocks that follow from `rules`.
    ceilings: Ceilings<'a>,
}

impl Content {
    /// Returns a problem for each resource and entry that no game can have.
    pub(crate) fn unreachable(&self) -> Vec<Problem> {
        let (ids, settings) = (&self.ids, &self.settings);
        let resources = ids.resources.indices().filter(|&it| self.resources[it].start > Amount::ZERO).gather();
        let mut entries =
            BTreeSet::from([Index::new(0), ids.lands.entry(settings.land), ids.weather.entry(settings.weather)]);
        entries.extend(settings.buildings.iter().map(|&(kind, _)| ids.buildings.entry(kind)));
        entries.extend(
            ids.weather
                .indices()
                .filter(|&it| self.weather[it].weights.iter().any(|&weight| weight > 0))
                .map(|it| ids.weather.entry(it)),
        );
        entries.extend(ids.events.indices().filter(|&it| self.events[it].is_prize).map(|it| ids.events.entry(it)));
        entries.extend(self.settings.war.defending.map(|it| ids.events.entry(it)));
        entries.extend([ids.units.entry(settings.war.obstacle), ids.harms.entry(settings.war.harm)]);
        let rules = BTreeSet::new();
        let ceilings = Extremes { content: self, rules: &rules }.ceilings();
        let (mut reachable, mut size) = (Reachability { content: self, resources, entries, rules, ceilings }, 0);
        while mem::replace(&mut size, reachable.resources.len() + reachable.entries.len() + reachable.rules.len())
            < size
        {
            reachable.buy();
            reachable.work();
            reachable.breed();
            reachable.follow_rules();
            reachable.fight();
            reachable.ceilings = Extremes { content: self, rules: &reachable.rules }.ceilings();
        }
        reachable.report()
    }
}

impl Reachability<'_> {
    fn has<T>(&self, table: &EntryTable<T>, index: Index<T>) -> bool {
        self.entries.contains(&table.entry(index))
    }

    /// Returns the entries of one list that are reachable so far.
    fn had<T>(&self, table: &EntryTable<T>) -> Vec<Index<T>> {
        table.indices().filter(|&it| self.has(table, it)).collect()
    }

    fn gain(&mut self, cost: &Cost) {
        self.resources.extend(cost.iter().map(|(resource, _)| resource));
    }

    /// Whether a condition could hold, given what is reachable so far. Tests that the search does not model are assumed
    /// to pass.
    fn could_hold(&self, condition: &Condition) -> bool {
        use Quantity::*;
        let (content, ids) = (self.content, &self.content.ids);
        let could_pass = |fact: &Fact| match fact {
            Fact::Has(any) | Fact::Discovered(any) | Fact::Is(any, _) => any.iter().any(|it| self.entries.contains(it)),
            Fact::Every(all) => all.iter().all(|it| self.entries.contains(it)),
            Fact::Built(any) | Fact::Near(any, _) => any.iter().any(|&it| self.has(&ids.buildings, it)),
            Fact::On(any) => any.iter().any(|&it| self.has(&ids.lands, it)),
            Fact::Count(_, that, bounds) => bounds.contains(Amount::ZERO) || self.could_hold(that),
            Fact::Compare(Stock(_), _) if self.store_too_small(fact).is_some() => false,
            Fact::Compare(Stock(resource), bounds) => {
                bounds.contains(Amount::ZERO) || self.resources.contains(resource)
            }
            Fact::Compare(Level, bounds) => {
                let top = if self.resources.contains(&content.settings.experience) {
                    content.settings.learning.top_level
                } else {
                    1
                };
                bounds.least <= Amount::whole(top.into())
            }
            Fact::Phase(_)
            | Fact::Season(_)
            | Fact::Against(_)
            | Fact::RatingCeiling(_)
            | Fact::State(_)
            | Fact::Doing(_)
            | Fact::NecromancerWithin(_)
            | Fact::Compare(Day | Seeds | Done(_) | Ground(_) | Rating | Squad | Kinds | Losses, _)
            | Fact::Compare(OwnLevel | Happiness | Wounds, _) => true,
        };
        condition
            .prerequisites(&|test| if could_pass(&test.fact) { Predicate::default() } else { Predicate::Test(()) })
            .holds(&|()| false)
    }

    /// Says so if a fact asks for more of a resource than its store can hold.
    fn store_too_small(&self, fact: &Fact) -> Option<String> {
        let &Fact::Compare(Quantity::Stock(resource), bounds) = fact else { return None };
        self.ceilings.obstacle_to_stock(resource, bounds)
    }

    /// Says so if the price of `goods` is above what a store can hold, whatever the discounts.
    fn price_too_high(&self, goods: Index<Entry>, cost: &Cost) -> Option<String> {
        self.ceilings.obstacle_to_price(cost, Amount::ONE)?;
        self.ceilings.obstacle_to_price(cost, Extremes { content: self.content, rules: &self.rules }.least_share(goods))
    }

    /// Returns the reason why the requirement of `goods` can't be met or its cost can't be paid, or `None` if both can.
    fn obstacle(&self, goods: Index<Entry>, requires: &Condition, cost: Option<&Cost>) -> Option<String> {
        let lacking = cost.and_then(|cost| cost.iter().find(|(resource, _)| !self.resources.contains(resource)));
        let lacking =
            lacking.map(|(it, _)| format!("nothing gives the {} that it costs", self.content.resources[it].title));
        lacking.or_else(|| self.price_too_high(goods, cost?)).or_else(|| {
            let closed = requires.conjuncts().into_iter().find(|it| !self.could_hold(it))?;
            let store = closed.tests().into_iter().find_map(|test| self.store_too_small(&test.fact));
            let cause = store.map(|it| format!(", since {it}")).unwrap_or_default();
            Some(format!("it is never so that {}{cause}", self.content.requirement(closed)))
        })
    }

    /// Returns a reason if `entry` is a catalyst or a project that no reachable building can handle.
    fn missing_building(&self, entry: Index<Entry>) -> Option<String> {
        let (content, ids) = (self.content, &self.content.ids);
        let has = |fits: &dyn Fn(&BuildingKind) -> bool| {
            self.had(&ids.buildings).into_iter().any(|it| fits(&content.buildings[it]))
        };
        let is_lost = ids.catalysts.has(entry) && !has(&|it| it.is_lab)
            || ids
                .projects
                .index(entry)
                .is_some_and(|project| !has(&|it| it.researches >= content.projects[project].tier));
        is_lost.then(|| "no building that can be had is fit for it".into())
    }

    /// Adds the entries whose terms can be met, and the resources that trading with the shop gives.
    fn buy(&mut self) {
        let (content, ids) = (self.content, &self.content.ids);
        for (entry, requires, cost) in content.obtainable() {
            if !self.entries.contains(&entry)
                && self.obstacle(entry, requires, cost).or_else(|| self.missing_building(entry)).is_none()
            {
                self.entries.insert(entry);
            }
        }
        for (index, ware) in ids.wares.indices().zip(&content.wares) {
            if ware.allows(Trade::Buy) && self.has(&ids.wares, index) {
                self.resources.insert(ware.resource);
            }
            if ware.allows(Trade::Sell) && self.resources.contains(&ware.resource) {
                self.gain(&ware.terms.cost);
            }
        }
    }

    /// Adds what buildings produce, the kinds of ground and what clearing them yields, and the statuses that items
    /// give.
    fn work(&mut self) {
        let (content, ids) = (self.content, &self.content.ids);
        self.had(&ids.buildings).into_iter().for_each(|it| self.gain(&content.buildings[it].produces));
        let debris = self.had(&ids.lands).into_iter().flat_map(|it| &content.lands[it].debris);
        self.entries.extend(debris.map(|&(cover, _)| ids.covers.entry(cover)));
        for (index, cover) in ids.covers.indices().zip(&content.covers) {
            let goods = ids.covers.entry(index);
            if cover
                .laying
                .as_ref()
                .is_some_and(|cost| self.obstacle(goods, &Condition::default(), Some(cost)).is_none())
            {
                self.entries.insert(goods);
            }
            if self.has(&ids.covers, index)
                && self.obstacle(goods, &cover.clearing.requires, Some(&cover.clearing.cost)).is_none()
            {
                self.gain(&cover.yields);
            }
        }
        let given = ids
            .statuses
            .indices()
            .filter(|&it| content.statuses[it].item.is_some_and(|item| self.resources.contains(&item)));
        self.entries.extend(Vec::from_iter(given.map(|it| ids.statuses.entry(it))));
    }

    /// Adds the zombies that can be grown or fused. It assumes that a harvest can give any quality and any mutation.
    fn breed(&mut self) {
        let (content, ids) = (self.content, &self.content.ids);
        for (index, seed) in ids.seeds.indices().zip(&content.seeds) {
            if self.resources.contains(&seed.resource) && self.could_hold(&seed.requires) {
                self.entries.extend(seed.grows.iter().map(|&it| ids.breeds.entry(it)).chain([ids.seeds.entry(index)]));
                self.entries.extend(
                    ids.qualities
                        .indices()
                        .map(|it| ids.qualities.entry(it))
                        .chain(ids.mutations.indices().map(|it| ids.mutations.entry(it))),
                );
                self.entries.extend(
                    ids.personalities
                        .indices()
                        .filter(|&it| content.personalities[it].weight > 0)
                        .map(|it| ids.personalities.entry(it)),
                );
            }
        }
        let has_a_lab = self.had(&ids.buildings).into_iter().any(|it| content.buildings[it].is_lab);
        for (index, breed) in ids.breeds.indices().zip(&content.breeds) {
            let can_fuse = |[one, other]: [Index<kind::Breed>; 2]| {
                has_a_lab
                    && self.has(&ids.breeds, one)
                    && self.has(&ids.breeds, other)
                    && content.breeds[one].tier == content.breeds[other].tier
            };
            if self.has(&ids.breeds, index) || breed.parents.is_some_and(can_fuse) {
                self.entries.extend([ids.breeds.entry(index), ids.tiers.entry(breed.tier)]);
            }
        }
    }

    /// Adds what is given by each rule whose entry is reachable and whose conditions and cost can be met.
    fn follow_rules(&mut self) {
        let (content, ids) = (self.content, &self.content.ids);
        for (index, rule) in content.rules.iter().enumerate() {
            let is_open = self.entries.contains(&rule.owner)
                && self.could_hold(&rule.holding)
                && self.obstacle(rule.goods, &rule.condition, Some(&rule.cost)).is_none();
            if !is_open {
                continue;
            }
            self.rules.insert(Index::new(index));
            self.entries.insert(rule.goods);
            self.resources.extend(
                rule.modifiers
                    .iter()
                    .filter_map(|it| if let Stat::Yields(resource) = it.stat { Some(resource) } else { None }),
            );
            let granted = rule
                .modifiers
                .iter()
                .filter_map(|it| if let Stat::Trait(it) | Stat::UnitTrait(it) = it.stat { Some(it) } else { None });
            self.entries.extend(granted.map(|it| ids.traits.entry(it)));
            Effect::possible(&rule.effects).into_iter().for_each(|effect| self.follow_effect(effect));
        }
    }

    fn follow_effect(&mut self, effect: &Effect) {
        use {BuildingEffect::*, CropEffect::*, FarmEffect::*, ZombieEffect::*};
        let ids = &self.content.ids;
        match effect {
            Effect::Farm(Gain(gains)) => self.gain(gains),
            &Effect::Farm(Fill(resource)) => _ = self.resources.insert(resource),
            Effect::Farm(Scatter(counts)) => self.entries.extend(counts.iter().map(|&(it, _)| ids.covers.entry(it))),
            &Effect::Farm(Raid(band)) => _ = self.entries.insert(ids.targets.entry(band)),
            Effect::Farm(Raise(breeds)) => self.entries.extend(breeds.iter().map(|&it| ids.breeds.entry(it))),
            Effect::Farm(Event(_) | Weather(_)) | Effect::Status(_) => self.entries.extend(effect.begins(ids)),
            Effect::Farm(Lose(_) | Recall | Progress | Resurrect)
            | Effect::Zombie(Cheer(_) | Wound(_) | Heal(_) | Rot(_) | Train(_) | Mutate(..) | Demote)
            | Effect::Crop(Water | Ripen | SetBack | Uproot)
            | Effect::Building(Damage(_) | Hasten(_) | Restock)
            | Effect::Cure(_)
            | Effect::OneOf(_) => {}
        }
    }

    /// Adds the loot, units, traits, ailments and kinds of damage that battles bring. It assumes that any battle can be
    /// won.
    fn fight(&mut self) {
        let (content, ids) = (self.content, &self.content.ids);
        for room in self.had(&ids.dungeons).into_iter().flat_map(|it| &content.dungeons[it].rooms) {
            self.gain(&room.loot);
            self.entries.extend(room.guards.map(|it| ids.targets.entry(it)));
        }
        for target in self.had(&ids.targets).into_iter().map(|it| &content.targets[it]) {
            [&target.loot, &content.settings.war.victory].into_iter().for_each(|it| self.gain(it));
            self.resources.extend(target.scores.iter().map(|it| it.0));
            self.entries.extend(
                target
                    .foes
                    .iter()
                    .map(|it| ids.units.entry(it.unit))
                    .chain(target.hazards.iter().map(|&it| ids.traits.entry(it))),
            );
        }
        self.entries.extend(
            self.had(&ids.buildings).into_iter().filter_map(|it| Some(ids.units.entry(content.buildings[it].unit?))),
        );
        self.entries.extend(self.had(&ids.tactics).into_iter().map(|it| ids.traits.entry(content.tactics[it].casts)));
        for unit in self.had(&ids.units).into_iter().map(|it| &content.units[it]) {
            self.gain(&unit.drops);
            self.entries.extend(unit.traits.iter().map(|&it| ids.traits.entry(it)));
        }
        for kind in self.had(&ids.traits).into_iter().map(|it| &content.traits[it]) {
            let brought = kind.powers.iter().flat_map(|it| &it.actions).filter_map(|action| match *action {
                Action::Hurt(harm, _) | Action::Wrack(harm, _) => Some(ids.harms.entry(harm)),
                Action::Inflict(ailment) => Some(ids.ailments.entry(ailment)),
                Action::Summon(unit) => Some(ids.units.entry(unit)),
                Action::Heal(_)
                | Action::Shove(_)
                | Action::Charge
                | Action::Leap(_)
                | Action::Revive(_)
                | Action::Stray
                | Action::Disarm => None,
            });
            self.entries.extend(brought.chain(kind.strikes.map(|it| ids.harms.entry(it))));
        }
        self.entries.extend(
            self.had(&ids.harms)
                .into_iter()
                .flat_map(|it| &content.harms[it].inflicts)
                .map(|it| ids.ailments.entry(it.0)),
        );
        for ailment in self.had(&ids.ailments).into_iter().map(|it| &content.ailments[it]) {
            self.entries.extend(
                ailment.hurts.iter().map(|it| ids.harms.entry(it.0)).chain(ailment.rises.map(|it| ids.units.entry(it))),
            );
        }
    }
}
