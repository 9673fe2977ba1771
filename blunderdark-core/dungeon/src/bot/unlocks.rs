//! The dungeon's tree of unlocks, with the priorities by which a bot gets each.

use alloc::{collections::BTreeSet, format, string::String, sync::Arc, vec, vec::Vec};

use blunderdark_kernel::{
    bot::{Need, Unlock, UnlockKind},
    content::{Cost, Index, Predicate},
    values::{Amount, Name},
};
use serde_json::{Value, json};

use crate::{
    content::{
        Content,
        room::{RoomKind, Upgrade},
        species::Species,
    },
    rules::{
        condition::{Condition, Measure, Test},
        effect_analysis::Consequence,
        entry::Entry,
        rule::Rule,
        stat::Stat,
        trigger::Trigger,
    },
};

type Needs = Predicate<Need>;

/// The origin of each entry that a player can buy.
pub(super) fn purchases(content: &Content) -> Vec<(Index<Entry>, Arc<str>)> {
    let (ids, mut entries) = (&content.ids, Vec::new());
    for (id, room) in ids.rooms.iter().zip(&content.rooms) {
        entries.push((room.entry, format!("rooms.{id}")));
        let upgrades = room.upgrades.iter().map(|&upgrade| &content.upgrades[upgrade]);
        entries.extend(upgrades.map(|it| (it.entry, format!("rooms.{id}.upgradePaths.{}", it.id))));
    }
    entries.extend(ids.features.iter().zip(&content.upgrades).map(|(id, it)| (it.entry, format!("features.{id}"))));
    entries.extend(ids.species.iter().zip(&content.species).map(|(id, it)| (it.entry, format!("inhabitants.{id}"))));
    entries.extend(ids.projects.iter().zip(&content.projects).map(|(id, it)| (it.entry, format!("research.{id}"))));
    entries.into_iter().map(|(entry, origin)| (entry, origin.into())).collect()
}

pub(super) fn unlocks(content: &Content) -> Vec<Unlock> {
    let (ids, mut origins) = (&content.ids, vec![None; content.entries.len()]);
    let events = ids.events.iter().zip(&content.events).map(|(id, it)| (it.entry, format!("events.{id}").into()));
    purchases(content).into_iter().chain(events).for_each(|(entry, origin)| origins[entry.as_usize()] = Some(origin));
    let (tree, mut all) = (Tree { content, origins }, Vec::new());
    for (id, room) in ids.rooms.iter().zip(&content.rooms) {
        all.extend(tree.room(id, room));
        all.extend(room.upgrades.iter().map(|&it| tree.upgrade(room, &content.upgrades[it])));
    }
    let producers = content.rooms.iter().filter(|room| content.is_basic(room) && !room.produces.is_empty());
    let hosts = Vec::from_iter(producers.filter_map(|room| tree.origins[room.entry.as_usize()].clone()));
    let features = content.upgrades.iter().filter(|it| it.feature.is_some()).map(|it| tree.feature(it));
    for mut unlock in features.chain(ids.species.iter().zip(&content.species).map(|(id, it)| tree.species(id, it))) {
        unlock.hosts.clone_from(&hosts);
        all.push(unlock);
    }
    for (id, project) in ids.projects.iter().zip(&content.projects) {
        let mut unlock = tree.purchase(project.entry, &project.cost, &project.requires);
        unlock.requires = Needs::all(vec![tree.needs(&content.study.requires), unlock.requires]);
        (unlock.kind, unlock.plan) = (UnlockKind::Knowledge, Need::priority(json!({"research": [id]})));
        all.push(unlock);
    }
    for (id, milestone) in ids.milestones.iter().zip(&content.milestones) {
        let mut unlock = Unlock::new(format!("milestones.{id}").into(), milestone.title.clone(), UnlockKind::Milestone);
        unlock.requires = milestone.when.as_ref().map(|when| tree.needs(when)).unwrap_or_default();
        all.push(unlock);
    }
    for (id, trap) in ids.traps.iter().zip(&content.traps) {
        let mut unlock = Unlock::new(format!("traps.{id}").into(), trap.title.clone(), UnlockKind::Action);
        unlock.price = trap.price.as_ref().map(|price| price.amounts(&ids.resources)).unwrap_or_default();
        unlock.plan = Need::priority(json!({"trap": {"kinds": [id], "upTo": 3}}));
        all.push(unlock);
    }
    all.extend(content.events.iter().map(|event| tree.entry(event.entry, UnlockKind::Event)));
    all.extend(content.rules.iter().filter_map(|rule| tree.action(rule)));
    all.push(tree.digging());
    all.extend(content.warfare.is_some().then(defence));
    all
}

/// What a player can do in an invasion.
fn defence() -> Unlock {
    let mut unlock = Unlock::new("warfare".into(), "Defence".into(), UnlockKind::Action);
    let (everyone, damaged) = (json!({"wounds": {"atLeast": "0"}}), json!({"damage": {"above": "0"}}));
    unlock.plan = Need::one_of([json!({"rally": everyone}), json!({"surrender": true}), json!({"repair": damaged})]);
    unlock
}

/// The change to the game data that makes the condition at `path` false for ever.
fn never(path: &str) -> String {
    format!("{path}.any=[{{day: {{atMost: 0}}}}]")
}

struct Tree<'a> {
    content: &'a Content,
    /// By entry, for those that are unlocks.
    origins: Vec<Option<Arc<str>>>,
}

impl Tree<'_> {
    fn entry(&self, entry: Index<Entry>, kind: UnlockKind) -> Unlock {
        let origin = self.origins[entry.as_usize()].clone().unwrap_or_default();
        let mut unlock = Unlock::new(origin, self.content.title(entry).into(), kind);
        let own = &self.content.entries[entry.as_usize()];
        let rules = own.standing.iter().chain(&own.triggered);
        unlock.gives.extend(rules.flat_map(|&rule| self.gains(&self.content.rules[rule])));
        unlock
    }

    fn purchase(&self, entry: Index<Entry>, price: &Cost, requires: &Condition) -> Unlock {
        let mut unlock = self.entry(entry, UnlockKind::Asset);
        (unlock.price, unlock.requires) = (price.amounts(&self.content.ids.resources), self.needs(requires));
        unlock.withheld_by = vec![never(&format!("{}.requires", unlock.origin))];
        unlock
    }

    /// The Altar, hallways and links are not unlocks: one is given, and `connect` builds the others.
    fn room(&self, id: Name, room: &RoomKind) -> Option<Unlock> {
        self.content.is_free_standing(room).then_some(())?;
        let mut unlock = self.purchase(room.entry, &room.cost, &room.requires);
        unlock.gives.extend(self.resources(&room.produces));
        unlock.settings = Some("building");
        let builds = [1, 2, 4].map(|count| json!({"build": {"room": id, "upTo": count}}));
        let deep = room.floors.map(|it| it.least.floor()).filter(|&floor| floor > 1).map(|it| json!({"dig": it}));
        let mut plan = Vec::from_iter(deep.map(Need::priority));
        let apart = json!({"build": {"room": id, "apart": true}, "save": true});
        plan.push(Need::one_of(builds.into_iter().chain([apart])));
        plan.push(Need::priority(
            json!({"connect": {"not": {"is": self.content.ids.rooms[self.content.start.altar]}}}),
        ));
        plan.extend((room.capacity > 0).then(|| self.staff(id)));
        unlock.plan = Needs::All(plan);
        Some(unlock)
    }

    /// Staffs rooms with a kind of inhabitant that can be hired from the start.
    fn staff(&self, rooms: Name) -> Needs {
        let species = self.content.ids.species.iter().zip(&self.content.species);
        let hands = species.filter(|(_, it)| it.is_for_hire() && it.requires.is_always());
        let goals = |(id, _)| [1, 4].map(|each| json!({"staff": {"rooms": rooms, "with": [id], "each": each}}));
        Need::one_of(hands.flat_map(goals))
    }

    fn upgrade(&self, room: &RoomKind, upgrade: &Upgrade) -> Unlock {
        let tier = upgrade.tier.unwrap_or(1);
        let usual = room.upgrade_costs.get(usize::from(tier.saturating_sub(1))).unwrap_or(&room.cost);
        let mut unlock = self.purchase(upgrade.entry, upgrade.cost.as_ref().unwrap_or(usual), &upgrade.requires);
        let own = if self.content.is_free_standing(room) { self.need(room.entry) } else { Needs::default() };
        unlock.requires = Needs::all(vec![own, self.upgrades_of_tier(room, tier.saturating_sub(1)), unlock.requires]);
        unlock.gives.extend(self.resources(&room.produces));
        let goals = [json!({"upgrade": {"to": upgrade.id}}), json!({"upgrade": {"to": upgrade.id, "upTo": 1}})];
        unlock.plan = Need::one_of(goals);
        unlock
    }

    fn upgrades_of_tier(&self, room: &RoomKind, tier: u8) -> Needs {
        let upgrades = room.upgrades.iter().map(|&it| &self.content.upgrades[it]);
        self.any_of(upgrades.filter(|it| tier > 0 && it.tier.unwrap_or(1) == tier).map(|it| it.entry))
    }

    fn feature(&self, feature: &Upgrade) -> Unlock {
        let mut unlock = self.purchase(feature.entry, &feature.cost.unwrap_or_default(), &feature.requires);
        let rooms = self.content.ids.rooms.iter().zip(&self.content.rooms);
        let sites = rooms.filter(|(_, room)| !room.produces.is_empty()).map(|(id, _)| json!({"is": id}));
        let goal = |site: Value| json!({"install": {"feature": feature.id, "in": site, "upTo": 1}});
        unlock.plan = Need::one_of(sites.chain([Value::Null]).map(goal));
        unlock
    }

    fn species(&self, id: Name, species: &Species) -> Unlock {
        let (content, fusion) = (self.content, &self.content.fusion);
        let Some(price) = species.prices.first().filter(|_| species.is_for_hire()) else {
            let price = species.recipes.first().map(|recipe| recipe.cost.unwrap_or(fusion.cost));
            let mut unlock = self.purchase(species.entry, &price.unwrap_or_default(), &Condition::default());
            if price.is_some() {
                let recipes = species.recipes.iter().map(|recipe| {
                    let parents = recipe.parents.iter().map(|kinds| kinds.iter().map(|&it| content.species[it].entry));
                    let conditions = [&fusion.room, &recipe.requires].map(|it| self.needs(it));
                    Needs::all(conditions.into_iter().chain(parents.map(|kinds| self.any_of(kinds))).collect())
                });
                (unlock.requires, unlock.settings) = (Needs::any(recipes.collect()), Some("fusion"));
                unlock.gives.extend(self.resources(&fusion.yields));
                let goal = |count: u8| json!({"fuse": {"kind": id, "upTo": count}});
                unlock.plan =
                    Need::one_of([goal(1), goal(3), json!({"fuse": {"kind": id, "upTo": 2, "parents": "strongest"}})]);
            }
            let recipes = 0..species.recipes.len();
            unlock.withheld_by = recipes.map(|it| never(&format!("inhabitants.{id}.fusions.{it}.requires"))).collect();
            return unlock;
        };
        let mut unlock = self.purchase(species.entry, &price.cost, &species.requires);
        let rooms = content.ids.rooms.iter().zip(&content.rooms).filter(|(_, room)| room.capacity > 0);
        let posts = rooms.map(|(room, _)| json!({"staff": {"rooms": room, "with": [id], "each": 2}}));
        let recruit = json!({"kind": id, "upTo": 1});
        let alone = [json!({"recruit": recruit, "save": true}), json!({"recruit": recruit, "reserve": "3d"})];
        unlock.plan = Needs::Any(vec![Need::one_of(alone), Need::one_of(posts)]);
        unlock
    }

    /// An ability, a recipe or a rule that can be switched.
    fn action(&self, rule: &Rule) -> Option<Unlock> {
        let plan = match rule.trigger {
            Trigger::Use => Need::priority(json!({"use": rule.id})),
            Trigger::Craft(_) => Need::priority(json!({"craft": {"recipe": rule.id}})),
            _ => Need::one_of(
                rule.switch.map(|_| ["on", "off"].map(|to| json!({"switch": {"rule": rule.id, "to": to}})))?,
            ),
        };
        let mut unlock = Unlock::new(rule.origin.clone(), rule.title(), UnlockKind::Action);
        unlock.price = rule.cost.amounts(&self.content.ids.resources);
        unlock.requires = Needs::all(vec![self.need(rule.entry), self.needs(&rule.condition)]);
        (unlock.gives, unlock.plan) = (self.gains(rule), plan);
        Some(unlock)
    }

    fn digging(&self) -> Unlock {
        let mut unlock = Unlock::new("digging".into(), "Digging".into(), UnlockKind::Action);
        unlock.gives.extend(self.resources(&self.content.digging.yields));
        unlock.plan = Need::one_of([2, 3, 5].map(|floors| json!({"dig": floors})));
        unlock
    }

    fn resources(&self, cost: &Cost) -> impl Iterator<Item = Name> + use<> {
        cost.amounts(&self.content.ids.resources).into_keys()
    }

    /// The resources that a rule gives, or whose output or store it raises.
    fn gains(&self, rule: &Rule) -> BTreeSet<Name> {
        let mut gains = BTreeSet::new();
        for consequence in rule.consequences() {
            if let Consequence::Resources(gain) = consequence {
                gains.extend(self.resources(gain));
            }
        }
        for modifier in rule.modifiers.iter().filter(|it| it.amount > Amount::ZERO) {
            use Stat::{Byproduct, Diverts, Output, Produces, Storage, StorageBonus, StorageFactor, Yields};
            if let Output(it) | Produces(it) | Yields(it) | Byproduct(it) | Diverts(it) | Storage(it)
            | StorageBonus(it) | StorageFactor(it) = modifier.stat
            {
                gains.insert(self.content.ids.resources[it]);
            }
        }
        gains
    }

    fn need(&self, entry: Index<Entry>) -> Needs {
        self.any_of([entry])
    }

    /// The need for any one of these entries. It is no need at all if none of them is an unlock.
    fn any_of(&self, entries: impl IntoIterator<Item = Index<Entry>>) -> Needs {
        let origins = entries.into_iter().filter_map(|entry| self.origins[entry.as_usize()].clone());
        let options = Vec::from_iter(origins.map(Need::unlock));
        if options.is_empty() { Needs::default() } else { Needs::any(options) }
    }

    /// What a player must work towards for a condition to hold.
    fn needs(&self, condition: &Condition) -> Needs {
        let content = self.content;
        condition.prerequisites(&|test| match test {
            &Test::Researched(project) => self.need(content.projects[project].entry),
            &Test::Reached(milestone) => Need::unlock(format!("milestones.{}", content.ids.milestones[milestone])),
            &Test::Event(event) => self.need(content.events[event].entry),
            Test::Count(scope, bounds) if !bounds.contains(Amount::ZERO) => self.needs(&scope.filter),
            Test::Room(room) => self.needs(room),
            &Test::Is(kind, tags) if !content.tag_tables.of(kind).has_state(tags) => {
                let entries = content.entries.iter().enumerate();
                let tagged = entries.filter(|(_, it)| it.holder_kind == kind && it.tags.intersects(tags));
                self.any_of(tagged.map(|(index, _)| Index::new(index)))
            }
            &Test::Compare(measure, bounds) if bounds.least > Amount::ZERO => match measure {
                Measure::Stock(it) | Measure::SampledStock(it) | Measure::Earned(it) => {
                    Predicate::Test(Need::Stock(content.ids.resources[it]))
                }
                Measure::Floors | Measure::Depth => Need::priority(json!({"dig": bounds.least.floor()})),
                Measure::AltarLevel => {
                    let tier = u8::try_from(bounds.least.floor() - 1).unwrap_or_default();
                    self.upgrades_of_tier(&content.rooms[content.start.altar], tier)
                }
                _ => Needs::default(),
            },
            _ => Needs::default(),
        })
    }
}

impl Content {
    /// Whether a kind of room is free-standing, and can be built from the start.
    pub(crate) fn is_basic(&self, room: &RoomKind) -> bool {
        self.is_free_standing(room) && room.requires.is_always()
    }

    /// Whether a kind of room is one that a player builds for its own sake, unlike the Altar, a hallway or a link.
    pub(crate) fn is_free_standing(&self, room: &RoomKind) -> bool {
        room.link.is_none()
            && [self.start.altar, self.building.hallway].iter().all(|&it| self.rooms[it].entry != room.entry)
    }
}
