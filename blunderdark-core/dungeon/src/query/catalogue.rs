//! What is on offer, and the rules that come with it.

use alloc::{string::String, vec::Vec};

use blunderdark_kernel::{
    content::{Amounts, Cost, Index},
    traits::told,
    values::{Name, Span, Ticks, Tile},
};
use serde::Serialize;

use crate::{
    Command, Refusal,
    derived::pricing,
    ids::kind,
    play::{building, checks, features, fusion, jobs, plan},
    rules::{
        entry::Entry,
        rule::{Rule, Switch},
        trigger::Trigger,
    },
    state::{WorldRef, holder::Subject},
};

/// All that can be built, recruited and researched, each in order of id.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Catalogue {
    /// Kinds of room.
    pub rooms: Vec<Offer>,
    /// Kinds of inhabitant, at their usual prices.
    pub inhabitants: Vec<Offer>,
    /// Projects that are not finished.
    pub research: Vec<Offer>,
    /// Kinds of link between floors.
    pub links: Vec<Offer>,
    /// Kinds of trap. Those that can be bought outright have a price.
    pub traps: Vec<Offer>,
    /// The ways to make each hybrid.
    pub fusions: Vec<FusionInfo>,
}

/// One way to make a hybrid.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct FusionInfo {
    /// The id of the hybrid.
    pub into: Name,
    /// An id or a tag for each parent.
    pub parents: Vec<Name>,
    /// Its price.
    pub cost: Amounts,
    /// What must be true of the room, in English.
    pub needs: Option<String>,
}

/// A room, an upgrade, a recruit or a project that the player might pay for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Offer {
    /// Its id.
    pub id: Name,
    /// What players call it.
    pub title: String,
    /// What the game data says of it.
    pub description: Option<String>,
    /// Its price today.
    pub cost: Amounts,
    /// How long it would take.
    pub takes: Span,
    /// A room's tiles, from the top left of its bounding box.
    pub tiles: Vec<Tile>,
    /// The ids of what asks for a project.
    pub unlocks: Vec<Name>,
    /// The rules that come with it.
    pub rules: Vec<RuleInfo>,
    /// Why it can't be had now, wherever it might go.
    #[serde(serialize_with = "told::maybe")]
    #[cfg_attr(feature = "schema", schemars(with = "Option<told::Told<Refusal>>"))]
    pub refusal: Option<Refusal>,
}

/// A rule.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct RuleInfo {
    /// Its id.
    pub id: Name,
    /// What players call it.
    pub title: String,
    /// What players call the room, upgrade, state or status that it belongs to.
    pub from: String,
    /// What it does, in English that is made from the rule itself.
    pub text: String,
    /// Whether it is on, if it has a switch.
    pub switch: Option<bool>,
    /// Whether it is an ability for the `use` command.
    pub ability: bool,
    /// Whether it is a recipe for the `craft` command.
    pub recipe: bool,
    /// Whether using or ordering it takes a prisoner.
    pub prisoner: bool,
}

pub(super) fn build_catalogue(world: WorldRef<'_>) -> Catalogue {
    let (content, ids) = (world.content, &world.content.ids);
    let room = |index: Index<kind::Room>| {
        let id = ids.rooms[index];
        let (kind, cost) = (&content.rooms[index], pricing::room_quote(world, index).cost());
        let on_any_floor = (1..=world.floors.len() as u8)
            .map(|floor| building::check_permitted(world, index, floor))
            .reduce(Result::or);
        let result = on_any_floor.unwrap_or(Ok(())).and_then(|()| checks::check_affordable(world, &cost));
        let offer =
            make_offer(world, id, &[kind.entry], &cost, pricing::building_time(world, kind.build_time, index), result);
        Offer { description: kind.description.clone(), tiles: kind.shape.tiles().collect(), ..offer }
    };
    let inhabitants = ids.species.indices().map(|index| {
        let (id, species) = (ids.species[index], &content.species[index]);
        let (entries, result) =
            ([species.entry, species.scared, species.hungry], check_command(world, Command::recruit(id)));
        let offer = make_offer(world, id, &entries, &pricing::recruit_quote(world, index, 0).cost(), Ticks(0), result);
        Offer { description: species.description.clone(), ..offer }
    });
    let research = ids.projects.indices().filter(|project| !world.researched.contains(project)).map(|index| {
        let (id, project, cost) =
            (ids.projects[index], &content.projects[index], pricing::project_quote(world, index).cost());
        let offer = make_offer(
            world,
            id,
            &[project.entry],
            &cost,
            pricing::project_time(world, index),
            check_command(world, Command::Research(id)),
        );
        Offer { description: project.description.clone(), unlocks: project.unlocks.clone(), ..offer }
    });
    let traps = ids.traps.iter().zip(&content.traps).map(|(id, kind)| {
        let (title, description, price) =
            (kind.title.clone(), kind.description.clone(), kind.price.unwrap_or_default());
        Offer {
            title,
            description,
            ..make_offer(world, id, &[], &price, Ticks(0), checks::check_affordable(world, &price))
        }
    });
    let fusions = fusion::recipes(world).map(|(species, recipe)| FusionInfo {
        into: ids.species[species],
        parents: recipe.parent_tags.clone(),
        cost: recipe.cost.as_ref().unwrap_or(&content.fusion.cost).amounts(&ids.resources),
        needs: (!recipe.requires.is_always()).then(|| content.describe(&recipe.requires)),
    });
    Catalogue {
        fusions: fusions.collect(),
        rooms: ids.rooms.iter().filter_map(|id| building::buildable(world, id).ok()).map(room).collect(),
        inhabitants: inhabitants.collect(),
        research: research.collect(),
        links: ids.rooms.indices().filter(|&kind| content.rooms[kind].link.is_some()).map(room).collect(),
        traps: traps.collect(),
    }
}

pub(super) fn upgrade_offers(world: WorldRef<'_>, room_index: usize) -> Vec<Offer> {
    let room = &world.rooms[room_index];
    let upgrades =
        world.content.rooms[room.kind].upgrades.iter().filter(|&&index| jobs::is_next_upgrade(world, room, index));
    upgrades.map(|&index| upgrade_offer(world, room_index, index, Command::upgrade)).collect()
}

pub(super) fn feature_offers(world: WorldRef<'_>, room: usize) -> Vec<Offer> {
    let is_open = |&it: &_| features::suits_room(world, room, it) && !world.rooms[room].upgrades.contains(&it);
    world
        .content
        .ids
        .features
        .indices()
        .filter(is_open)
        .map(|it| upgrade_offer(world, room, it, Command::install))
        .collect()
}

fn upgrade_offer(
    world: WorldRef<'_>,
    room: usize,
    index: Index<kind::Upgrade>,
    command: fn(Name, Name) -> Command,
) -> Offer {
    let (upgrade, takes) = (&world.content.upgrades[index], pricing::upgrade_time(world, room, index));
    let result = check_command(world, command(world.rooms[room].profile.name, upgrade.id));
    let offer =
        make_offer(world, upgrade.id, &[upgrade.entry], &pricing::upgrade_cost(world, room, index), takes, result);
    Offer { description: upgrade.description.clone(), ..offer }
}

pub(super) fn rules_held(world: WorldRef<'_>, subject: Subject) -> Vec<RuleInfo> {
    let info = |rule| {
        let info = rule_info(world, rule);
        RuleInfo { switch: info.switch.map(|_| world.is_switched_on(subject, rule)), ..info }
    };
    world.rules_in_force(subject).map(info).collect()
}

fn check_command(world: WorldRef<'_>, command: Command) -> Result<(), Refusal> {
    plan::affordable_plan(world, &command).map(drop)
}

fn make_offer(
    world: WorldRef<'_>,
    id: Name,
    entries: &[Index<Entry>],
    cost: &Cost,
    takes: Ticks,
    result: Result<(), Refusal>,
) -> Offer {
    Offer {
        id,
        title: entries.first().map(|&entry| world.content.title(entry).into()).unwrap_or_default(),
        description: None,
        cost: cost.amounts(&world.content.ids.resources),
        takes: world.content.calendar.span(takes),
        tiles: Vec::new(),
        unlocks: Vec::new(),
        rules: world.content.rules_of(entries).map(|rule| rule_info(world, rule)).collect(),
        refusal: result.err(),
    }
}

fn rule_info(world: WorldRef<'_>, rule: Index<Rule>) -> RuleInfo {
    let rule = &world.content.rules[rule];
    RuleInfo {
        id: rule.id,
        title: rule.title(),
        from: world.content.title(rule.entry).into(),
        text: world.content.tooltip(rule),
        switch: rule.switch.map(|switch| switch == Switch::On),
        ability: rule.trigger == Trigger::Use,
        recipe: matches!(rule.trigger, Trigger::Craft(_)),
        prisoner: rule.takes_prisoner,
    }
}
