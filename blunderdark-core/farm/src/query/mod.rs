//! Read-only queries, for frontends and bots.
//!
//! [`View`] is the public entry point, and each of its methods delegates to a module here. `report`, `campaign`, `raid` and
//! `catalogue` define the plain data that is returned, `reporter` builds the report with `rows` and
//! `outlook`, `preview` tries a command out and `bonuses` compares the outcome, and `summary` and `map` render
//! text. `explain` breaks numbers down. `legal` lists candidate commands, with help from `sites` and `squads`, and
//! `verbs` picks among them.
//!
//! Every answer comes from the same code that `step` runs, and no answer reveals a future roll.

mod bonuses;
mod campaign;
mod catalogue;
mod explain;
pub(super) mod legal;
pub(super) mod map;
mod outlook;
pub(super) mod preview;
mod raid;
mod report;
pub(super) mod reporter;
mod rows;
pub(super) mod sites;
pub(super) mod squads;
mod summary;
mod verbs;

use alloc::{collections::BTreeMap, string::String, vec::Vec};
use core::fmt;

use blunderdark_kernel::{
    collections::Gather,
    content::Date,
    simulation::Outlook,
    traits::{Breakdown, UnknownTopic},
    values::{Amount, Name, Ticks, Tile},
};
use serde::Serialize;

use crate::{
    Command, Refusal,
    derived::walks,
    happening::Happening,
    league::{Snapshot, Squad},
    play::commands,
    refusal::known,
    state::WorldRef,
};

pub use self::{
    bonuses::BonusChange,
    campaign::{BattleInfo, DelveInfo, FighterInfo, QuestInfo, TargetInfo},
    catalogue::{Offer, RuleInfo},
    preview::{FusionInfo, Preview},
    raid::{RaidFighterInfo, RaidInfo},
    report::{BuildingInfo, CropInfo, HordeInfo, JobInfo, Report, SpellInfo, ZombieInfo},
};

/// All that the player may know of a game. It can't step, save or see the seed, so it is what a bot or a frontend
/// should be given.
#[derive(Clone, Copy)]
pub struct View<'a>(pub(super) WorldRef<'a>);

/// One step of a walk.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Waypoint {
    /// The tile that this step leads to.
    pub at: Tile,
    /// The tick at which the tile is reached, counted from the start of the game.
    pub tick: Ticks,
}

impl fmt::Debug for View<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.report().fmt(f)
    }
}

impl<'a> View<'a> {
    /// The time on the game's clock.
    pub fn date(self) -> Date {
        self.0.content.calendar.date(self.0.now)
    }

    /// Returns the stock of a resource, or `None` if there is no such resource.
    pub fn stock(self, resource: Name) -> Option<Amount> {
        self.0.content.ids.resources.find(&resource).map(|resource| self.0.stock(resource))
    }

    /// Returns the hourly income of a resource, or `None` if there is no such resource.
    pub fn rate(self, resource: Name) -> Option<Amount> {
        self.0.content.ids.resources.find(&resource).map(|resource| self.0.treasury.rate(resource))
    }

    /// Returns the net rate of a resource and the time until its store is full or empty, or `None` if there is no such
    /// resource.
    ///
    /// The rate counts production, the zombies' meals, and each periodic rule that needs no luck, as things stand now.
    /// The times also count spoilage. The food in troughs counts as stock, and the troughs are taken to be refilled.
    pub fn outlook(self, resource: Name) -> Option<Outlook> {
        self.0.content.ids.resources.find(&resource).map(|resource| outlook::of(self.0, resource))
    }

    /// Describes the building with this name, including its job and its crop.
    pub fn building(self, name: Name) -> Option<BuildingInfo> {
        self.0.lookup().building(name).ok().map(|index| rows::one_building(self.0, index))
    }

    /// Describes the zombie with this name.
    pub fn zombie(self, name: Name) -> Option<ZombieInfo> {
        self.0.lookup().zombie(name).ok().map(|who| rows::one_zombie(self.0, who))
    }

    /// Describes each building, oldest first. A row is built only when the iterator reaches it.
    pub fn buildings(self) -> impl ExactSizeIterator<Item = BuildingInfo> + use<'a> {
        (0..self.0.buildings.len()).map(move |index| rows::one_building(self.0, index))
    }

    /// Describes each zombie, oldest first. A row is built only when the iterator reaches it.
    pub fn zombies(self) -> impl ExactSizeIterator<Item = ZombieInfo> + use<'a> {
        (0..self.0.zombies.len()).map(move |who| rows::one_zombie(self.0, who))
    }

    /// Returns a zombie's current walk, or the necromancer's for `None`, for a frontend to animate. The route is valid
    /// until the next hour begins or a command is given.
    pub fn route(self, zombie: Option<Name>) -> Result<Vec<Waypoint>, Refusal> {
        let route = match zombie {
            Some(name) => walks::route(self.0, &self.0.zombies[self.0.lookup().zombie(name)?]),
            None => walks::necromancers_route(self.0),
        };
        Ok(route.into_iter().map(|(at, when)| Waypoint { at, tick: when.since(self.0.start) }).collect())
    }

    /// The battle that is under way.
    pub fn battle(self) -> Option<BattleInfo> {
        campaign::battle_info(self.0)
    }

    /// The raid that [`Command::Watch`] has left under way.
    pub fn raid(self) -> Option<RaidInfo> {
        raid::raid_info(self.0)
    }

    /// Plays the last raid on the farm again, and returns the events of its fighting, for a frontend to show. Returns
    /// `None` if there has been none, or if the game data or the rules have changed so that it now ends at another time.
    pub fn last_raid(self) -> Option<Vec<Happening>> {
        raid::replay(self.0)
    }

    /// Lists the targets that are unlocked or have been beaten.
    pub fn targets(self) -> Vec<TargetInfo> {
        campaign::targets_info(self.0)
    }

    /// The snapshot that other players may raid.
    pub fn snapshot(self) -> Option<&'a Snapshot> {
        self.0.state.league.published.as_deref()
    }

    /// The squad that is mustered to raid another player.
    pub fn squad(self) -> Option<&'a Squad> {
        self.0.state.league.squad.as_ref()
    }

    /// Returns everything that the player knows, as plain data.
    pub fn report(self) -> Report {
        reporter::build(self.0)
    }

    /// All that can be built, bought, made, learnt or reached, now or later, with today's prices.
    pub fn catalogue(self) -> Vec<Offer> {
        catalogue::offers(self.0)
    }

    /// Lists the rules that the named zombie, or the named building and its crop, holds now. For `None` it lists the
    /// farm's rules. Returns `None` if nothing has that name.
    pub fn rules(self, of: Option<Name>) -> Option<Vec<RuleInfo>> {
        catalogue::rules_held(self.0, of)
    }

    /// Whether a command would be accepted now, and if not, why.
    pub fn check(self, command: &Command) -> Result<(), Refusal> {
        commands::affordable_plan(self.0, command).map(drop)
    }

    /// Returns what a command would cost and give. A command that is refused only because the farm can't afford it
    /// still has a preview.
    pub fn preview(self, command: &Command) -> Result<Preview, Refusal> {
        preview::preview(self.0, command)
    }

    /// Lists every position at which a kind of building fits, in reading order, whether or not it can be built yet.
    pub fn placements(self, kind: Name, turns: u8) -> Result<Vec<Tile>, Refusal> {
        Ok(sites::placements(self.0, known(&self.0.content.ids.buildings, kind)?, turns).map(|it| it.at).collect())
    }

    /// Lists the commands that would be accepted now, except waits and nicknames.
    ///
    /// Some kinds of command have thousands of variations, so only examples are listed. Building, moving and paving are
    /// each offered at one good position; see [`View::placements`] for the rest. Trades are for one item, and walks go
    /// home or to the top left.
    pub fn legal_commands(self) -> Vec<Command> {
        self.legal_commands_of(&[], None)
    }

    /// Lists a part of the [legal commands](View::legal_commands), in the same order, without generating the rest.
    ///
    /// `verbs` are keys of commands in JSON, such as `harvest`. None at all means every verb, and an unknown verb matches
    /// nothing. With `of`, only the commands that act on that building or zombie are listed. A squad's members don't
    /// count.
    pub fn legal_commands_of(self, verbs: &[&str], of: Option<Name>) -> Vec<Command> {
        verbs::legal_commands(self.0, verbs, of)
    }

    /// The verbs that [`View::legal_commands_of`] knows.
    pub fn verbs(self) -> &'static [&'static str] {
        verbs::KEYS
    }

    /// The position at which the legal commands offer a kind of building. It is `None` if the building fits nowhere, or
    /// if there is no such kind.
    pub fn site(self, kind: Name) -> Option<Tile> {
        sites::best_site(self.0, self.0.content.ids.buildings.find(&kind)?)
    }

    /// Returns the tiles of a kind of building after `turns` quarter turns, relative to the top left of its bounding
    /// box.
    pub fn outline(self, kind: Name, turns: u8) -> Result<Vec<Tile>, Refusal> {
        let content = self.0.content;
        Ok(content.buildings[known(&content.ids.buildings, kind)?].shape.rotated(turns).tiles().collect())
    }

    /// Returns the rectangles of each land, owned or not. Each is its top left tile and the tile just past its bottom
    /// right.
    pub fn lands(self) -> BTreeMap<Name, Vec<[Tile; 2]>> {
        let (ids, lands) = (&self.0.content.ids.lands, &self.0.content.lands);
        ids.indices().map(|it| (ids[it], lands[it].areas.iter().map(|area| [area.at, area.end()]).collect())).gather()
    }

    /// Lists the commands for the menu of a building or a zombie, or for `None`, of the game as a whole. These are the
    /// [legal commands](View::legal_commands) that concern it, and those that are blocked only by a price, a lock, a
    /// cooldown, an unripe crop or a lack of room. New buildings are in the [catalogue](View::catalogue).
    pub fn options(self, of: Option<Name>) -> Vec<Command> {
        legal::options(self.0, of)
    }

    /// Breaks a number down into the base value and the rules that produce it. [`View::topics`] lists what can be
    /// asked.
    pub fn explain(self, topic: &str) -> Result<Breakdown, UnknownTopic> {
        explain::topic(self.0, topic)
    }

    /// Explains whether a command would be accepted now, with its price and anything that blocks it.
    pub fn explain_command(self, command: &Command) -> Breakdown {
        explain::command(self.0, command)
    }

    /// Lists the topics that [`View::explain`] accepts now.
    pub fn topics(self) -> Vec<String> {
        explain::topics(self.0).into_iter().map(|(text, _)| text).collect()
    }
}
