//! The farm's tree of unlocks, with the priorities by which a bot gets each.

use alloc::{collections::BTreeSet, format, string::String, vec, vec::Vec};

use blunderdark_kernel::{
    bot::{Need, Unlock, UnlockKind},
    content::{Branching, Cost, Index, Predicate},
    values::{Amount, Name},
};
use serde_json::json;

use crate::{
    Content,
    content::building::Trade,
    entries::{Entry, EntryTable, kind},
    rules::{
        condition::{Condition, Fact, Quantity},
        deed::Deed,
        effect::{Effect, FarmEffect},
        rule::{Rule, Trigger},
        stat::Stat,
    },
};

type Needs = Predicate<Need>;

/// The change to the game data that makes the `requires` of an entry false for ever.
fn never(origin: &str) -> String {
    format!("{origin}.requires.any=[{{day: {{atMost: 0}}}}]")
}

/// A plan of one priority, for one entry.
fn goal(verb: &str, what: Name) -> Needs {
    Need::priority(json!({"do": verb, "what": [what]}))
}

fn goal_until(verb: &str, what: Name, counts: &[u16]) -> Needs {
    Need::one_of(counts.iter().map(|until| json!({"do": verb, "what": [what], "until": until})))
}

fn chore(verb: &str) -> Needs {
    Need::priority(json!({"do": verb}))
}

impl Content {
    pub(super) fn unlocks(&self) -> Vec<Unlock> {
        let (ids, mut all) = (&self.ids, Vec::new());
        for (entry, requires, cost) in self.obtainable() {
            let mut unlock = self.unlock(entry, requires, cost);
            self.add_plan(entry, &mut unlock);
            all.push(unlock);
        }
        all.extend(ids.wares.indices().filter_map(|ware| self.sale(ware)));
        all.extend(ids.seeds.indices().map(|seed| self.sowing(seed)));
        all.extend(ids.breeds.indices().map(|breed| self.breed(breed)));
        all.extend(self.offers.values().map(|&rule| self.offer(&self.rules[rule])));
        for (index, cover) in ids.covers.indices().zip(&self.covers).filter(|(_, cover)| !cover.yields.is_empty()) {
            let mut unlock = self.unlock(ids.covers.entry(index), &cover.clearing.requires, Some(&cover.clearing.cost));
            unlock.gives.extend(self.resources_in(&cover.yields));
            unlock.plan = Need::priority(json!({"do": "clear", "what": [ids.covers[index]], "times": 4}));
            all.push(unlock);
        }
        for event in ids.events.indices() {
            let mut unlock = self.unlock(ids.events.entry(event), &Condition::default(), None);
            unlock.kind = UnlockKind::Event;
            all.push(unlock);
        }
        all
    }

    /// An entry as an action with no plan.
    fn unlock(&self, entry: Index<Entry>, requires: &Condition, cost: Option<&Cost>) -> Unlock {
        let Entry { origin, title, rules, .. } = &self.entries[entry];
        let mut unlock = Unlock::new(origin.clone(), title.clone(), UnlockKind::Action);
        unlock.price = cost.map(|cost| cost.amounts(&self.ids.resources)).unwrap_or_default();
        unlock.requires = self.needs(requires);
        unlock.gives.extend(self.rules[rules.clone()].iter().flat_map(|rule| self.gains(rule)));
        unlock
    }

    /// Fills in what depends on the kind of an [obtainable](Content::obtainable) entry.
    fn add_plan(&self, entry: Index<Entry>, unlock: &mut Unlock) {
        let (ids, id) = (&self.ids, self.entries[entry].id);
        let attack = |verb| ["80%", "115%"].map(|edge| json!({"do": verb, "what": [id], "edge": edge, "times": 1}));
        (unlock.kind, unlock.plan) = if let Some(building) = ids.buildings.index(entry).map(|it| &self.buildings[it]) {
            unlock.gives.extend(self.resources_in(&building.produces));
            unlock.settings = Some("settings.trade");
            let saving = Need::priority(json!({"do": "build", "what": [id], "until": 1, "save": true}));
            let mut plan = vec![Needs::Any(vec![goal_until("build", id, &[1, 2, 4]), saving])];
            let upgrade = || Need::optional(Need::priority(json!({"do": "upgrade", "to": {"is": [id]}})));
            plan.extend((building.levels.len() > 1).then(upgrade));
            plan.extend((building.posts > 0).then(|| Need::optional(goal("attend", id))));
            (UnlockKind::Asset, Needs::All(plan))
        } else if let Some(ware) = ids.wares.index(entry).map(|it| &self.wares[it]) {
            unlock.gives.extend(ware.allows(Trade::Buy).then(|| ids.resources[ware.resource]));
            unlock.settings = Some("settings.trade");
            let thrifty = Need::priority(json!({"do": "buy", "what": [id], "until": 10, "reserve": "2d"}));
            (UnlockKind::Action, Needs::Any(vec![goal_until("buy", id, &[2, 10, 50]), thrifty]))
        } else if let Some(target) = ids.targets.index(entry).map(|it| &self.targets[it]) {
            unlock
                .gives
                .extend([&target.loot, &self.settings.war.victory].into_iter().flat_map(|it| self.resources_in(it)));
            unlock.settings = Some("settings.war");
            let ending = Needs::Any(vec![chore("fight"), chore("fight"), chore("retreat")]);
            (UnlockKind::Action, Needs::All(vec![Need::one_of(attack("siege")), ending]))
        } else if let Some(dungeon) = ids.dungeons.index(entry).map(|it| &self.dungeons[it]) {
            unlock.gives.extend(dungeon.rooms.iter().flat_map(|room| self.resources_in(&room.loot)));
            let delve = ["explore", "fight", "explore", "fight"].map(chore);
            (UnlockKind::Action, Needs::All([Need::one_of(attack("enter"))].into_iter().chain(delve).collect()))
        } else if ids.lands.has(entry) {
            (UnlockKind::Asset, goal("expand", id))
        } else if ids.skills.has(entry) {
            (UnlockKind::Knowledge, goal("learn", id))
        } else if ids.projects.has(entry) {
            (UnlockKind::Knowledge, goal("research", id))
        } else if ids.catalysts.has(entry) {
            (UnlockKind::Action, goal("mutate", id))
        } else if ids.tactics.has(entry) {
            (UnlockKind::Action, goal("cast", id))
        } else if ids.regions.has(entry) {
            (UnlockKind::Action, goal("travel", id))
        } else {
            (UnlockKind::Milestone, Needs::default())
        };
        if matches!(unlock.kind, UnlockKind::Asset | UnlockKind::Knowledge) {
            unlock.withheld_by = vec![never(&unlock.origin)];
        }
    }

    fn sale(&self, index: Index<kind::Ware>) -> Option<Unlock> {
        let (ware, entry) = (&self.wares[index], &self.entries[self.ids.wares.entry(index)]);
        let (origin, title) = (format!("{}.cost", entry.origin), format!("Selling {}", entry.title));
        let mut unlock = ware.allows(Trade::Sell).then(|| Unlock::new(origin.into(), title, UnlockKind::Action))?;
        unlock.price.insert(self.ids.resources[ware.resource], Amount::ONE);
        unlock.gives.extend(self.resources_in(&ware.terms.cost));
        unlock.plan = goal_until("sell", entry.id, &[0, 20]);
        Some(unlock)
    }

    /// Growing one kind of seed, on a small or a large scale.
    fn sowing(&self, index: Index<kind::Seed>) -> Unlock {
        let (ids, seed) = (&self.ids, &self.seeds[index]);
        let mut unlock = self.unlock(ids.seeds.entry(index), &seed.requires, None);
        unlock.price.insert(ids.resources[seed.resource], Amount::ONE);
        let is_reward =
            |rule: &&Rule| matches!(rule.trigger, Trigger::After(Deed::Plant | Deed::Harvest | Deed::Release));
        unlock.gives.extend(self.rules.iter().filter(is_reward).flat_map(|rule| self.gains(rule)));
        let plot = Some(ids.buildings[self.settings.plot]);
        let ware = ids.wares.indices().find(|&it| self.wares[it].resource == seed.resource).map(|it| ids.wares[it]);
        let on_scale = |count| {
            let supplies = [("build", plot), ("buy", ware)].map(|(verb, what)| Some(goal_until(verb, what?, &[count])));
            Needs::All(supplies.into_iter().flatten().collect())
        };
        let release = Need::optional(Need::priority(json!({"do": "release", "to": {"is": ["stored"]}})));
        let scale = Needs::Any([4, 12, 24, 48].map(on_scale).into());
        unlock.plan =
            Needs::All(vec![chore("harvest"), release, scale, goal("plant", ids.seeds[index]), chore("water")]);
        unlock
    }

    /// A kind of zombie, which is grown or fused. It is withheld by withholding the seeds that grow nothing else.
    fn breed(&self, index: Index<kind::Breed>) -> Unlock {
        let ids = &self.ids;
        let mut unlock = self.unlock(ids.breeds.entry(index), &Condition::default(), None);
        let seeds = || ids.seeds.indices().filter(|&it| self.seeds[it].grows.contains(&index));
        let own = || seeds().filter(|&it| self.seeds[it].grows.len() == 1);
        let ware = own().find_map(|seed| self.wares.iter().find(|it| it.resource == self.seeds[seed].resource));
        (unlock.kind, unlock.price) =
            (UnlockKind::Asset, ware.map(|it| it.terms.cost.amounts(&ids.resources)).unwrap_or_default());
        unlock.withheld_by = own().map(|it| never(&self.entries[ids.seeds.entry(it)].origin)).collect();
        if let Some(parents) = self.breeds[index].parents {
            unlock.requires = Needs::All(parents.map(|it| self.any_in(&ids.breeds, &[it])).into());
            (unlock.plan, unlock.settings) = (chore("fuse"), Some("settings.fusion"));
        } else {
            unlock.requires = self.any_in(&ids.seeds, &Vec::from_iter(seeds()));
        }
        unlock
    }

    /// An ability or a recipe.
    fn offer(&self, rule: &Rule) -> Unlock {
        let mut unlock = Unlock::new(rule.origin.clone(), rule.title.clone(), UnlockKind::Action);
        let owner = if rule.owner == Index::new(0) { Needs::default() } else { self.any_of([rule.owner]) };
        unlock.requires = Needs::all(vec![owner, self.needs(&rule.holding), self.needs(&rule.condition)]);
        (unlock.price, unlock.gives) = (rule.cost.amounts(&self.ids.resources), self.gains(rule));
        let verb = if rule.trigger == Trigger::Use { "use" } else { "craft" };
        unlock.plan = Need::priority(json!({"do": verb, "what": [rule.id], "times": 2}));
        unlock
    }

    fn resources_in(&self, cost: &Cost) -> impl Iterator<Item = Name> + use<> {
        cost.amounts(&self.ids.resources).into_keys()
    }

    /// The resources that a rule gives, or whose income or store it raises.
    fn gains(&self, rule: &Rule) -> BTreeSet<Name> {
        let mut gains = BTreeSet::new();
        for effect in Effect::possible(&rule.effects) {
            if let Effect::Farm(FarmEffect::Gain(gain)) = effect {
                gains.extend(self.resources_in(gain));
            } else if let &Effect::Farm(FarmEffect::Fill(resource)) = effect {
                gains.insert(self.ids.resources[resource]);
            }
        }
        for modifier in &rule.modifiers {
            if let Stat::Yields(resource) | Stat::Storage(resource) = modifier.stat {
                gains.insert(self.ids.resources[resource]);
            }
        }
        gains
    }

    /// The need for any one of these entries. It is no need at all if there are none.
    fn any_of(&self, entries: impl IntoIterator<Item = Index<Entry>>) -> Needs {
        let options = Vec::from_iter(entries.into_iter().map(|it| Need::unlock(self.entries[it].origin.clone())));
        if options.is_empty() { Needs::default() } else { Needs::any(options) }
    }

    fn any_in<T>(&self, table: &EntryTable<T>, indices: &[Index<T>]) -> Needs {
        self.any_of(indices.iter().map(|&it| table.entry(it)))
    }

    /// What a player must work towards for a condition to hold.
    #[expect(
        clippy::wildcard_enum_match_arm,
        reason = "any other test is of something that a player can't work towards"
    )]
    fn needs(&self, condition: &Condition) -> Needs {
        let stock = |resource| Predicate::Test(Need::Stock(self.ids.resources[resource]));
        condition.prerequisites(&|test| match &test.fact {
            Fact::Has(any) | Fact::Discovered(any) | Fact::Is(any, _) => self.any_of(any.iter().copied()),
            Fact::Every(all) => Needs::All(all.iter().map(|&it| self.any_of([it])).collect()),
            Fact::Built(any) | Fact::Near(any, _) => self.any_in(&self.ids.buildings, any),
            Fact::On(any) => self.any_in(&self.ids.lands, any),
            Fact::Count(_, that, bounds) if !bounds.contains(Amount::ZERO) => self.needs(that),
            &Fact::Compare(Quantity::Stock(resource), bounds) if bounds.least > Amount::ZERO => stock(resource),
            Fact::Compare(Quantity::Level, bounds) if bounds.least > Amount::ONE => stock(self.settings.experience),
            _ => Needs::default(),
        })
    }
}
