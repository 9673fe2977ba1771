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
    ids::kind,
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

impl WorldRef<'_> {
    pub(super) fn catalogue(self) -> Catalogue {
        let (content, ids) = (self.content, &self.content.ids);
        let room = |index: Index<kind::Room>| {
            let id = ids.rooms[index];
            let (kind, cost) = (&content.rooms[index], self.room_quote(index).cost());
            let on_any_floor =
                (1..=self.floors.len() as u8).map(|floor| self.check_permitted(index, floor)).reduce(Result::or);
            let result = on_any_floor.unwrap_or(Ok(())).and_then(|()| self.check_affordable(&cost));
            let offer = self.offer(id, &[kind.entry], &cost, self.building_time(kind.build_time, index), result);
            Offer { description: kind.description.clone(), tiles: kind.shape.tiles().collect(), ..offer }
        };
        let inhabitants = ids.species.indices().map(|index| {
            let (id, species) = (ids.species[index], &content.species[index]);
            let (entries, result) =
                ([species.entry, species.scared, species.hungry], self.check_command(Command::recruit(id)));
            let offer = self.offer(id, &entries, &self.recruit_quote(index, 0).cost(), Ticks(0), result);
            Offer { description: species.description.clone(), ..offer }
        });
        let research = ids.projects.indices().filter(|project| !self.researched.contains(project)).map(|index| {
            let (id, project, cost) = (ids.projects[index], &content.projects[index], self.project_quote(index).cost());
            let offer = self.offer(
                id,
                &[project.entry],
                &cost,
                self.project_time(index),
                self.check_command(Command::Research(id)),
            );
            Offer { description: project.description.clone(), unlocks: project.unlocks.clone(), ..offer }
        });
        let traps = ids.traps.iter().zip(&content.traps).map(|(id, kind)| {
            let (title, description, price) =
                (kind.title.clone(), kind.description.clone(), kind.price.unwrap_or_default());
            Offer { title, description, ..self.offer(id, &[], &price, Ticks(0), self.check_affordable(&price)) }
        });
        let fusions = self.recipes().map(|(species, recipe)| FusionInfo {
            into: ids.species[species],
            parents: recipe.parent_tags.clone(),
            cost: recipe.cost.as_ref().unwrap_or(&content.fusion.cost).amounts(&ids.resources),
            needs: (!recipe.requires.is_always()).then(|| content.describe(&recipe.requires)),
        });
        Catalogue {
            fusions: fusions.collect(),
            rooms: ids.rooms.iter().filter_map(|id| self.buildable(id).ok()).map(room).collect(),
            inhabitants: inhabitants.collect(),
            research: research.collect(),
            links: ids.rooms.indices().filter(|&kind| content.rooms[kind].link.is_some()).map(room).collect(),
            traps: traps.collect(),
        }
    }

    pub(super) fn upgrade_offers(self, room_index: usize) -> Vec<Offer> {
        let room = &self.rooms[room_index];
        let upgrades =
            self.content.rooms[room.kind].upgrades.iter().filter(|&&index| self.is_next_upgrade(room, index));
        upgrades.map(|&index| self.upgrade_offer(room_index, index, Command::upgrade)).collect()
    }

    pub(super) fn feature_offers(self, room: usize) -> Vec<Offer> {
        let is_open = |&it: &_| self.suits_room(room, it) && !self.rooms[room].upgrades.contains(&it);
        self.content
            .ids
            .features
            .indices()
            .filter(is_open)
            .map(|it| self.upgrade_offer(room, it, Command::install))
            .collect()
    }

    fn upgrade_offer(self, room: usize, index: Index<kind::Upgrade>, command: fn(Name, Name) -> Command) -> Offer {
        let (upgrade, takes) = (&self.content.upgrades[index], self.upgrade_time(room, index));
        let result = self.check_command(command(self.rooms[room].profile.name, upgrade.id));
        let offer = self.offer(upgrade.id, &[upgrade.entry], &self.upgrade_cost(room, index), takes, result);
        Offer { description: upgrade.description.clone(), ..offer }
    }

    pub(super) fn rules_held(self, subject: Subject) -> Vec<RuleInfo> {
        let info = |rule| {
            let info = self.rule_info(rule);
            RuleInfo { switch: info.switch.map(|_| self.is_switched_on(subject, rule)), ..info }
        };
        self.rules_in_force(subject).map(info).collect()
    }

    fn check_command(self, command: Command) -> Result<(), Refusal> {
        self.affordable_plan(&command).map(drop)
    }

    fn offer(
        self,
        id: Name,
        entries: &[Index<Entry>],
        cost: &Cost,
        takes: Ticks,
        result: Result<(), Refusal>,
    ) -> Offer {
        Offer {
            id,
            title: entries.first().map(|&entry| self.content.title(entry).into()).unwrap_or_default(),
            description: None,
            cost: cost.amounts(&self.content.ids.resources),
            takes: self.content.calendar.span(takes),
            tiles: Vec::new(),
            unlocks: Vec::new(),
            rules: self.content.rules_of(entries).map(|rule| self.rule_info(rule)).collect(),
            refusal: result.err(),
        }
    }

    fn rule_info(self, rule: Index<Rule>) -> RuleInfo {
        let rule = &self.content.rules[rule];
        RuleInfo {
            id: rule.id,
            title: rule.title(),
            from: self.content.title(rule.entry).into(),
            text: self.content.tooltip(rule),
            switch: rule.switch.map(|switch| switch == Switch::On),
            ability: rule.trigger == Trigger::Use,
            recipe: matches!(rule.trigger, Trigger::Craft(_)),
            prisoner: rule.takes_prisoner,
        }
    }
}
