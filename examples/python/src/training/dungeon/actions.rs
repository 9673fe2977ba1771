//! Lists the dungeon's actions. `docs/python.md` says what each does.

use std::{collections::BTreeMap, fmt::Display, slice};

use blunderdark_core::{Amount, Name};
use serde_json::Value as Json;

use super::Lists;
use crate::training::{
    definition::{Ids, by_id, entries, find_all, is_ability, is_recipe, name, ratio},
    menu::{Item, Menu},
    requirement::{Marks, Requirement},
};

/// What may hold a rule.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Holder {
    Dungeon,
    /// A room or an inhabitant that is, or has, the entry with this id.
    Marked(Name),
    Anything,
}

/// A `room` is a position among the kinds of room, and a `species` among the kinds of inhabitant.
pub(crate) enum Action {
    Wait { hours: u32 },
    Build { kind: Name, is_deep: bool },
    Connect,
    Link(Name),
    Dig,
    Upgrade { room: usize, to: Name },
    Install(Name),
    Repair,
    Demolish { room: usize },
    Prioritize { room: usize },
    Recruit { kind: Name, with: Option<Name> },
    Assign { species: usize, room: usize },
    Unassign { room: usize },
    Dismiss { species: usize },
    Fuse(Name),
    Research(Name),
    Use(Name, Vec<Holder>),
    Craft(Name, Vec<Holder>),
    Switch { rule: Name, on: bool, holders: Vec<Holder> },
    Place { trap: Name, is_bought: bool },
    Turn,
    Rally,
    Surrender,
}

pub(super) fn list(data: &Json, lists: &Lists) -> Vec<Item<Action>> {
    let least_share = ratio(&data["building"]["maxDiscount"]).map_or(Amount::ZERO, |most| Amount::ONE - most);
    let mut menu = Menu::new(data, &lists.marks, &lists.resources, least_share);
    for (span, hours) in [("1h", 1), ("6h", 6), ("1d", 24)] {
        menu.add(format_args!("wait {span}"), Action::Wait { hours });
    }
    rooms(&mut menu);
    inhabitants(&mut menu);
    for (id, project) in by_id(&data["research"]) {
        menu.add(format_args!("research {id}"), Action::Research(id)).on_terms(project);
    }
    rules(&mut menu);
    for (trap, kind) in by_id(&data["traps"]) {
        menu.add(format_args!("place {trap}"), Action::Place { trap, is_bought: false });
        if !kind["price"].is_null() {
            menu.add(format_args!("buy {trap}"), Action::Place { trap, is_bought: true });
        }
    }
    menu.add("turn", Action::Turn).add("rally", Action::Rally).add("surrender", Action::Surrender);
    menu.items
}

fn rooms(menu: &mut Menu<'_, Action>) {
    let data = menu.data;
    menu.add("connect", Action::Connect).add("dig", Action::Dig).add("repair", Action::Repair);
    for (room, (kind, entry)) in by_id(&data["rooms"]).into_iter().enumerate() {
        let is_altar = entry["id"] == data["start"]["altar"];
        if !entry["link"].is_null() {
            menu.add(format_args!("link {kind}"), Action::Link(kind)).only_if(&entry["requires"]);
        } else if !is_altar && entry["id"] != data["building"]["hallway"] {
            let mut cost = entry["cost"].as_object().cloned().unwrap_or_default();
            cost.retain(|resource, _| entry["waives"] != *resource);
            let cost = Json::Object(cost);
            for (verb, is_deep) in [("build", false), ("build-deep", true)] {
                let build = menu.add(format_args!("{verb} {kind}"), Action::Build { kind, is_deep });
                build.only_if(&entry["requires"]).costing(&cost);
            }
            menu.add(format_args!("prioritize {kind}"), Action::Prioritize { room });
        }
        if !is_altar {
            menu.add(format_args!("demolish {kind}"), Action::Demolish { room });
        }
        for (to, upgrade) in by_id(&entry["upgradePaths"]) {
            let exists = menu.marks.presence(kind);
            menu.add(format_args!("upgrade {kind} {to}"), Action::Upgrade { room, to })
                .on_terms(upgrade)
                .requiring(exists);
        }
    }
    for (id, feature) in by_id(&data["features"]) {
        menu.add(format_args!("install {id}"), Action::Install(id)).on_terms(feature);
    }
}

fn inhabitants(menu: &mut Menu<'_, Action>) {
    let mut workplaces = Vec::from_iter(by_id(&menu.data["rooms"]).into_iter().enumerate());
    let has_places = |entry: &Json| entry["maxInhabitants"].as_i64().is_some_and(|places| places > 0);
    workplaces.retain(|(_, (_, room))| has_places(room) || entries(&room["upgradePaths"]).iter().any(has_places));
    for (species, (kind, entry)) in by_id(&menu.data["inhabitants"]).into_iter().enumerate() {
        if !entry["cost"].is_null() {
            menu.add(format_args!("recruit {kind}"), Action::Recruit { kind, with: None }).on_terms(entry);
        }
        let others = entries(&entry["otherCosts"]).iter().filter_map(|price| {
            let resource = price["cost"].as_object()?.keys().find(|&it| entry["cost"][it].is_null())?;
            Some((resource.parse().ok()?, ()))
        });
        for with in Ids::new(others).iter() {
            menu.add(format_args!("recruit {kind} {with}"), Action::Recruit { kind, with: Some(with) });
            // The command pays the first price that has the resource.
            let price = entries(&entry["otherCosts"]).iter().find(|it| !it["cost"][with.as_str()].is_null());
            price.into_iter().for_each(|price| _ = menu.on_terms(price));
        }
        if !entries(&entry["fusions"]).is_empty() {
            menu.add(format_args!("fuse {kind}"), Action::Fuse(kind));
        }
        menu.add(format_args!("dismiss {kind}"), Action::Dismiss { species });
        for &(room, (workplace, _)) in &workplaces {
            menu.add(format_args!("assign {kind} {workplace}"), Action::Assign { species, room });
        }
    }
    for &(room, (workplace, _)) in &workplaces {
        menu.add(format_args!("unassign {workplace}"), Action::Unassign { room });
    }
}

/// Adds an action for each id of an ability, a recipe or a rule with a switch, wherever in the data it is.
fn rules(menu: &mut Menu<'_, Action>) {
    for (id, places) in find_rules(menu.data, is_ability) {
        add_rule(menu, format_args!("use {id}"), Action::Use(id, holders(&places)), &places);
    }
    for (id, places) in find_rules(menu.data, is_recipe) {
        add_rule(menu, format_args!("craft {id}"), Action::Craft(id, holders(&places)), &places);
    }
    for (rule, places) in find_rules(menu.data, |rule| rule["switch"].is_string()) {
        for (verb, on) in [("switch-on", true), ("switch-off", false)] {
            let held = Requirement::Any(places.iter().map(|it| it.held(menu.marks)).collect());
            let action = Action::Switch { rule, on, holders: holders(&places) };
            menu.add(format_args!("{verb} {rule}"), action).requiring(held);
        }
    }
}

/// Where a rule is written.
struct Place<'a> {
    list: &'a str,
    /// The entry of that list that it is part of.
    owner: Option<Name>,
    rule: &'a Json,
}

impl Place<'_> {
    fn holder(&self) -> Holder {
        match (self.list, self.owner) {
            ("rooms" | "features" | "inhabitants" | "statuses", Some(owner)) => Holder::Marked(owner),
            ("rules" | "events" | "invasions" | "research" | "milestones" | "paces", _) => Holder::Dungeon,
            _ => Holder::Anything,
        }
    }

    /// What must be so for anything to hold the rule.
    fn held(&self, marks: &Marks) -> Requirement {
        let lasting = ["events", "research", "milestones"].into_iter().find(|&it| it == self.list);
        match (self.holder(), lasting.zip(self.owner)) {
            (Holder::Marked(owner), _) => marks.presence(owner),
            (_, Some((list, owner))) => Requirement::Has(list, owner),
            _ => Requirement::NONE,
        }
    }
}

fn find_rules(data: &Json, wanted: fn(&Json) -> bool) -> BTreeMap<Name, Vec<Place<'_>>> {
    let mut found = BTreeMap::<_, Vec<_>>::new();
    for (list, section) in data.as_object().into_iter().flatten() {
        for entry in section.as_array().map_or(slice::from_ref(section), Vec::as_slice) {
            for (id, rule) in find_all(entry, wanted) {
                found.entry(id).or_default().push(Place { list, owner: name(&entry["id"]), rule });
            }
        }
    }
    found
}

fn holders(places: &[Place<'_>]) -> Vec<Holder> {
    places.iter().map(Place::holder).collect()
}

fn add_rule(menu: &mut Menu<'_, Action>, name: impl Display, action: Action, places: &[Place<'_>]) {
    let ways = places.iter().map(|it| Requirement::All(vec![it.held(menu.marks), menu.needs_of(it.rule, false)]));
    let requirement = Requirement::Any(ways.collect());
    menu.add(name, action).requiring(requirement);
    if let [only] = places {
        menu.costing(&only.rule["cost"]);
    }
}
