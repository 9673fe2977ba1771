//! Lists the farm's actions. `docs/python.md` says what each does.

use blunderdark_core::{
    Amount, Name,
    farm::{Command, Farm, Order},
};
use serde_json::Value as Json;

use super::Lists;
use crate::training::{
    definition::{Ids, by_id, entries, find_all, is_ability, is_recipe, name, ratio},
    menu::{Item, Menu},
    requirement::Requirement,
    wait_hours,
};

/// The battle ticks in ten seconds.
const BOUT: u32 = 200;

/// A `building` is a position among the kinds of building, and a `breed` among the kinds of zombie.
pub(crate) enum Action {
    /// A command that names nothing but content.
    Exactly(Box<Command>),
    /// The command for the oldest building that accepts it.
    OnBuilding(fn(Name) -> Command),
    /// The command for the oldest planted plot that accepts it.
    OnCrop(fn(Name) -> Command),
    /// The command for the oldest zombie that accepts it.
    OnZombie(fn(Name) -> Command),
    Build(Name),
    Upgrade {
        building: usize,
    },
    Demolish {
        building: usize,
    },
    Clear(Name),
    Plant(Name),
    Fertilise(Name),
    Order {
        breed: usize,
        order: Order,
    },
    Attend {
        building: usize,
    },
    Release {
        breed: usize,
    },
    Equip(Name),
    Craft {
        building: usize,
        recipe: Name,
    },
    /// An ability, and the kind of building that has it, if one does.
    Use {
        building: Option<usize>,
        rule: Name,
    },
    Research(Name),
    Mutate {
        catalyst: Name,
        into: Option<Name>,
    },
    Fuse,
    Siege(Name),
    Enter(Name),
    Explore(Name),
    Sacrifice,
    Pull(Name),
    Cast {
        tactic: Name,
        lane: u8,
    },
}

fn exactly(command: Command) -> Action {
    Action::Exactly(Box::new(command))
}

/// Whether a target is on the world map, unlike a band of raiders or the guards of a dungeon.
pub(super) fn can_be_attacked(target: &Json) -> bool {
    !["raid", "lair", "rush"].iter().any(|kind| target["kind"] == *kind)
}

pub(super) fn list(data: &Json, lists: &Lists) -> Vec<Item<Action>> {
    // No discount takes a price below what the shop would pay.
    let least_share = ratio(&data["settings"]["trade"]["resale"]).unwrap_or_default();
    let mut menu = Menu::new(data, &lists.marks, &lists.resources, least_share);
    menu.add("wait 1h", exactly(wait_hours::<Farm>(1))).add("wait 6h", exactly(wait_hours::<Farm>(6)));
    menu.add("sleep", exactly(Command::Sleep));
    land(&mut menu);
    crops_and_zombies(&mut menu);
    trade_and_learning(&mut menu);
    rules(&mut menu, lists);
    war(&mut menu, lists);
    menu.items
}

fn land(menu: &mut Menu<'_, Action>) {
    menu.add("repair", Action::OnBuilding(Command::Repair)).add("restock", Action::OnBuilding(Command::Restock));
    for (building, (kind, entry)) in by_id(&menu.data["buildings"]).into_iter().enumerate() {
        menu.add(format_args!("build {kind}"), Action::Build(kind)).on_terms(entry);
        if !entries(&entry["levels"]).is_empty() {
            let levels = entries(&entry["levels"]).iter();
            let next = Requirement::Any(
                levels.map(|it| Requirement::of(&it["requires"], true, menu.data, menu.marks)).collect(),
            );
            menu.add(format_args!("upgrade {kind}"), Action::Upgrade { building }).requiring(next);
        }
        if entry["fixed"] != true {
            menu.add(format_args!("demolish {kind}"), Action::Demolish { building });
        }
        if entry["posts"].as_u64().is_some_and(|posts| posts > 0) {
            menu.add(format_args!("attend {kind}"), Action::Attend { building });
        }
    }
    for (id, ground) in by_id(&menu.data["ground"]) {
        menu.add(format_args!("clear {id}"), Action::Clear(id));
        // The requirement of a path is for laying it.
        if ground["laying"].is_null() {
            menu.only_if(&ground["requires"]);
        }
    }
    for (id, land) in by_id(&menu.data["lands"]) {
        menu.add(format_args!("expand {id}"), exactly(Command::Expand(id))).on_terms(land);
    }
}

fn crops_and_zombies(menu: &mut Menu<'_, Action>) {
    let data = menu.data;
    for (id, seed) in by_id(&data["seeds"]) {
        menu.add(format_args!("plant {id}"), Action::Plant(id)).only_if(&seed["requires"]).taking(id, Amount::ONE);
    }
    menu.add("water", Action::OnCrop(Command::Water)).add("harvest", Action::OnCrop(Command::Harvest));
    menu.add("uproot", Action::OnCrop(Command::Uproot));
    menu.add("pet", Action::OnZombie(Command::Pet)).add("feed", Action::OnZombie(Command::Feed));
    for (_, status) in by_id(&data["statuses"]) {
        match name(&status["item"]) {
            Some(item) if status["of"] == "crop" => {
                menu.add(format_args!("fertilise {item}"), Action::Fertilise(item)).taking(item, Amount::ONE)
            }
            Some(item) => menu.add(format_args!("equip {item}"), Action::Equip(item)).taking(item, Amount::ONE),
            None => continue,
        };
    }
    for (breed, (kind, _)) in by_id(&data["zombies"]).into_iter().enumerate() {
        for (verb, order) in [("roam", Order::Roam), ("patrol", Order::Patrol), ("store", Order::Store)] {
            menu.add(format_args!("{verb} {kind}"), Action::Order { breed, order });
        }
        menu.add(format_args!("release {kind}"), Action::Release { breed });
    }
    for (catalyst, entry) in by_id(&data["catalysts"]) {
        if entry["targeted"] != true {
            menu.add(format_args!("mutate {catalyst}"), Action::Mutate { catalyst, into: None }).on_terms(entry);
            continue;
        }
        for (into, _) in by_id(&data["mutations"]) {
            let action = Action::Mutate { catalyst, into: Some(into) };
            menu.add(format_args!("mutate {catalyst} {into}"), action).on_terms(entry);
        }
    }
    menu.add("fuse", Action::Fuse);
}

fn trade_and_learning(menu: &mut Menu<'_, Action>) {
    for (item, ware) in by_id(&menu.data["shop"]) {
        if ware["only"] != "sell" {
            menu.add(format_args!("buy {item}"), exactly(Command::buy(item, 1))).on_terms(ware);
        }
        if ware["only"] != "buy" {
            menu.add(format_args!("sell {item}"), exactly(Command::sell(item, 1))).taking(item, Amount::ONE);
        }
    }
    for (id, skill) in by_id(&menu.data["skills"]) {
        menu.add(format_args!("learn {id}"), exactly(Command::Learn(id))).on_terms(skill);
    }
    for (id, project) in by_id(&menu.data["research"]) {
        menu.add(format_args!("research {id}"), Action::Research(id)).on_terms(project);
    }
}

/// Recipes and abilities. Those of an event, a region, a milestone or a project work only while the farm has that.
fn rules(menu: &mut Menu<'_, Action>, lists: &Lists) {
    for (list, owners) in menu.data.as_object().into_iter().flatten() {
        let lasting = ["events", "regions", "milestones", "research"].into_iter().find(|it| it == list);
        for (owner, entry) in by_id(owners) {
            let building = lists.buildings.position(owner).filter(|_| list == "buildings");
            for (id, rule) in find_all(entry, |rule| is_ability(rule) || is_recipe(rule)) {
                match building.filter(|_| is_recipe(rule)) {
                    Some(building) => menu.add(format_args!("craft {id}"), Action::Craft { building, recipe: id }),
                    None => menu.add(format_args!("use {id}"), Action::Use { building, rule: id }),
                };
                menu.requiring(lasting.map_or(Requirement::NONE, |list| Requirement::Has(list, owner)));
                let needs = menu.needs_of(rule, building.is_none());
                menu.requiring(needs).costing(&rule["cost"]);
            }
        }
    }
}

fn war(menu: &mut Menu<'_, Action>, lists: &Lists) {
    let data = menu.data;
    for (id, target) in by_id(&data["targets"]).into_iter().filter(|(_, target)| can_be_attacked(target)) {
        menu.add(format_args!("scout {id}"), exactly(Command::Scout(id))).only_if(&target["requires"]);
        menu.add(format_args!("siege {id}"), Action::Siege(id));
    }
    menu.add("fight", exactly(Command::Fight(BOUT))).add("reinforce", exactly(Command::Reinforce));
    menu.add("retreat", exactly(Command::Retreat));
    for (tactic, _) in by_id(&data["tactics"]) {
        for lane in 1..=3 {
            menu.add(format_args!("cast {tactic} {lane}"), Action::Cast { tactic, lane });
        }
    }
    for (id, region) in by_id(&data["regions"]) {
        menu.add(format_args!("travel {id}"), exactly(Command::Travel(id))).on_terms(region);
    }
    menu.add("return", exactly(Command::Return)).add("sacrifice", Action::Sacrifice);
    for id in lists.dungeons.iter() {
        menu.add(format_args!("enter {id}"), Action::Enter(id));
    }
    for id in lists.rooms.iter() {
        menu.add(format_args!("explore {id}"), Action::Explore(id));
    }
    let rooms = entries(&data["dungeons"]).iter().flat_map(|dungeon| entries(&dungeon["rooms"]));
    let levers = rooms.flat_map(|room| entries(&room["levers"])).filter_map(name);
    for id in Ids::new(levers.map(|id| (id, ()))).iter() {
        menu.add(format_args!("pull {id}"), Action::Pull(id));
    }
}
