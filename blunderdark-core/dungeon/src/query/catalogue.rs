//! The catalogue of what the player can buy, with prices and the rules that come with each offer.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};

use blunderdark_kernel::{
    content::{Amounts, Cost, Index},
    text::Message,
    traits::told::Told,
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

/// Everything that can be built, recruited and researched. Each list is in order of id.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Catalogue {
    /// The kinds of room.
    pub rooms: Vec<Offer>,
    /// The kinds of inhabitant, each at its default price.
    pub inhabitants: Vec<Offer>,
    /// The research projects that are not finished.
    pub research: Vec<Offer>,
    /// The kinds of link between floors.
    pub links: Vec<Offer>,
    /// The kinds of trap. Only those that can be bought directly have a price.
    pub traps: Vec<Offer>,
    /// The recipes for each hybrid.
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
    /// The price of the fusion.
    pub cost: Amounts,
    /// The condition that the room must meet, in English, if there is one.
    pub needs: Option<String>,
    /// That condition as a key with typed values.
    pub needs_message: Option<Message>,
}

/// A room, an upgrade, a recruit or a project that the player might pay for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Offer {
    /// The id that commands use for the offer.
    pub id: Name,
    /// The display name.
    pub title: String,
    /// The description from the game data.
    pub description: Option<String>,
    /// The current price.
    pub cost: Amounts,
    /// How long the job would take.
    pub takes: Span,
    /// For a room, its tiles relative to the top left of its bounding box.
    pub tiles: Vec<Tile>,
    /// For a research project, the ids of the things that require it.
    pub unlocks: Vec<Name>,
    /// The rules that come with the offer.
    pub rules: Vec<RuleInfo>,
    /// Why the offer can't be taken now, regardless of placement. It is absent if the offer is available.
    #[serde(skip)]
    pub refusal: Option<Refusal>,
    /// Why the offer can't be taken now, regardless of placement. It is absent if the offer is available.
    #[serde(rename = "refusal")]
    told: Option<Told<Refusal>>,
}

/// A description of a rule, for display.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct RuleInfo {
    /// The rule's id.
    pub id: Name,
    /// The rule's display name.
    pub title: String,
    /// The display name of the room, upgrade, state or status that the rule belongs to.
    pub from: String,
    /// The same name as a key with typed values.
    pub from_message: Message,
    /// What the rule does, in English that is generated from its definition.
    pub text: String,
    /// What the rule does, as a key with typed values.
    message: Message,
    /// Whether the rule is switched on. It is absent if the rule has no switch.
    pub switch: Option<bool>,
    /// Whether the rule is an ability for the `use` command.
    pub ability: bool,
    /// Whether the rule is a recipe for the `craft` command.
    pub recipe: bool,
    /// Whether using or ordering the rule consumes a prisoner.
    pub prisoner: bool,
}

impl RuleInfo {
    /// What the rule does, as a key with typed values.
    pub fn message(&self) -> &Message {
        &self.message
    }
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
        let offer = make_offer(world, id, &[kind.entry], &cost, pricing::room_time(world, index), result);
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
    let fusions = fusion::recipes(world).map(|(species, recipe)| {
        let needs_message = (!recipe.requires.is_always()).then(|| content.requirement(&recipe.requires));
        FusionInfo {
            into: ids.species[species],
            parents: recipe.parent_tags.clone(),
            cost: recipe.cost.as_ref().unwrap_or(&content.fusion.cost).amounts(&ids.resources),
            needs: needs_message.as_ref().map(Message::to_string),
            needs_message,
        }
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
    world.rules_in_force(subject).filter(|&rule| is_listed(world, rule)).map(info).collect()
}

fn check_command(world: WorldRef<'_>, command: Command) -> Result<(), Refusal> {
    plan::affordable_plan(world, &command).map(drop)
}

/// Builds the fields that all offers share. The title comes from the first of `entries`, and the rules from all of
/// them.
fn make_offer(
    world: WorldRef<'_>,
    id: Name,
    entries: &[Index<Entry>],
    cost: &Cost,
    takes: Ticks,
    result: Result<(), Refusal>,
) -> Offer {
    let refusal = checks::check_not_over(world).and(result).err();
    Offer {
        id,
        title: entries.first().map(|&entry| world.content.title(entry).into()).unwrap_or_default(),
        description: None,
        cost: cost.amounts(&world.content.ids.resources),
        takes: world.content.calendar.span(takes),
        tiles: Vec::new(),
        unlocks: Vec::new(),
        rules: world
            .content
            .rules_of(entries)
            .filter(|&it| is_listed(world, it))
            .map(|rule| rule_info(world, rule))
            .collect(),
        told: refusal.clone().map(|it| Told::named(it, &world.content.names)),
        refusal,
    }
}

/// A rule for another pace is not listed, unless it has a switch, which the player can still turn.
fn is_listed(world: WorldRef<'_>, rule: Index<Rule>) -> bool {
    let rule = &world.content.rules[rule];
    rule.switch.is_some() || rule.condition.constant_value() != Some(false)
}

fn rule_info(world: WorldRef<'_>, rule: Index<Rule>) -> RuleInfo {
    let rule = &world.content.rules[rule];
    let message = world.content.tooltip(rule);
    RuleInfo {
        id: rule.id,
        title: rule.title(),
        from: world.content.title(rule.entry).into(),
        from_message: world.content.label(rule.entry).into(),
        text: message.to_string(),
        message,
        switch: rule.switch.map(|switch| switch == Switch::On),
        ability: rule.trigger == Trigger::Use,
        recipe: matches!(rule.trigger, Trigger::Craft(_)),
        prisoner: rule.takes_prisoner,
    }
}
