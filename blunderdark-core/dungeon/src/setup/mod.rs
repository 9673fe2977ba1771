//! Setups: what a scenario places on top of a new game.
//!
//! This file has the written form. `placer` builds a world from it, and reports whatever can't be placed. `renames`
//! first brings any old ids up to date.

mod pace;
mod placer;
mod renames;
mod showcase;

use alloc::vec::Vec;

use blunderdark_kernel::{
    content::{Amounts, Date},
    values::{Name, Percent, Span, Tile},
};
use serde::{Deserialize, Serialize};

use crate::command::first_floor;

/// What is placed on top of a new game, free of cost, unlocks, limits and build time. A setup is written as data, in
/// the `setup` of a scenario or as JSON.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, rename_all = "camelCase", default)]
pub struct Setup {
    /// The id of the game's pace. By default it is the data's default, or in a file of version 1 the pace `forOldFiles`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pace: Option<Name>,
    /// Whether the setup was read from a file that is older than paces.
    #[serde(skip)]
    is_old: bool,
    /// If true, no events or invasions come unless the setup or the player asks for them. By default false.
    #[serde(skip_serializing_if = "core::ops::Not::not")]
    quiet: bool,
    /// The date and time at which the game starts. By default it is the calendar's `start`.
    #[serde(skip_serializing_if = "Option::is_none")]
    time: Option<Date>,
    /// Starting stocks, by resource. Other resources start as usual. Items, reputations and tallies are resources too.
    #[serde(skip_serializing_if = "Amounts::is_empty")]
    resources: Amounts,
    /// The floors that have been dug, from the first. Each is a list of the terrains that it has besides those that are
    /// certain. By default there is one floor, as in a new game.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    floors: Vec<Vec<Name>>,
    /// Upgrades and features that the Altar has, in order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    altar_upgrades: Vec<Name>,
    /// Finished rooms, besides the Altar.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    rooms: Vec<PlacedRoom>,
    /// Finished hallways between rooms.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    hallways: Vec<PlacedHallway>,
    /// Finished stairs and other links between floors.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    links: Vec<PlacedLink>,
    /// Doors, each given as the names of two rooms or hallways that share an edge.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    doors: Vec<[Name; 2]>,
    /// Inhabitants, besides those that every new game has.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    inhabitants: Vec<PlacedInhabitant>,
    /// Traps, either set in rooms or in the inventory.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    traps: Vec<PlacedTrap>,
    /// The prisoners, each given as the id of its class of invader.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    prisoners: Vec<Name>,
    /// The ids of the projects that are finished.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    research: Vec<Name>,
    /// The ids of the milestones that are reached.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    milestones: Vec<Name>,
    /// The ids of events that begin on the first tick, even in a quiet game.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    events: Vec<Name>,
    /// An invasion that is coming, even in a quiet game or the grace period.
    #[serde(skip_serializing_if = "Option::is_none")]
    invasion: Option<PlacedInvasion>,
}

/// A finished room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct PlacedRoom {
    /// The name that commands will use for it. By default a name is generated.
    #[serde(rename = "as", skip_serializing_if = "Option::is_none")]
    name: Option<Name>,
    /// The id of the kind of room.
    kind: Name,
    /// The floor that the room is on, from 1. By default 1.
    #[serde(default = "first_floor")]
    floor: u8,
    /// The top left tile of the room's bounding box, as `[x, y]`.
    at: Tile,
    /// The ids of the room's upgrades, in the order in which they would be taken.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    upgrades: Vec<Name>,
    /// The ids of the room's features.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    features: Vec<Name>,
    /// The ids of the room's statuses. Repeat an id to give several stacks.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    statuses: Vec<Name>,
    /// The damage to the room, from 0% to 100%. By default 0%.
    #[serde(skip_serializing_if = "Option::is_none")]
    damage: Option<Percent>,
}

/// A finished hallway, which takes a shortest way between its ends.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct PlacedHallway {
    /// The name that commands will use for it. By default a name is generated.
    #[serde(rename = "as", skip_serializing_if = "Option::is_none")]
    name: Option<Name>,
    /// The name of the room or hallway at one end.
    from: Name,
    /// The name of the room or hallway at the other end.
    to: Name,
    /// The ids of the hallway's features.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    features: Vec<Name>,
}

/// Finished stairs, or another link between floors.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct PlacedLink {
    /// The name that commands will use for it. By default a name is generated.
    #[serde(rename = "as", skip_serializing_if = "Option::is_none")]
    name: Option<Name>,
    /// The id of the kind of link, which is a room that has `link`.
    kind: Name,
    /// The name of the room or hallway at one end.
    from: Name,
    /// The name of the room or hallway at the other end.
    to: Name,
}

/// An inhabitant, or several that are alike.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct PlacedInhabitant {
    /// The name that commands will use for it. With `count`, the names are numbered from 1, such as `digger-1`.
    #[serde(rename = "as", skip_serializing_if = "Option::is_none")]
    name: Option<Name>,
    /// The id of the kind of inhabitant.
    kind: Name,
    /// How many there are, all alike. By default 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    count: Option<u16>,
    /// The name of the room that it is assigned to. By default it is idle.
    #[serde(skip_serializing_if = "Option::is_none")]
    room: Option<Name>,
    /// Its role in that room. By default it is the room's usual role.
    #[serde(skip_serializing_if = "Option::is_none")]
    role: Option<Name>,
    /// The ids of its statuses. Repeat an id to give several stacks.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    statuses: Vec<Name>,
    /// The hours for which it has gone unfed. By default it has just been fed.
    #[serde(skip_serializing_if = "Option::is_none")]
    unfed: Option<u16>,
}

/// A trap with no bonuses from the room that made it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct PlacedTrap {
    /// The id of the kind of trap.
    kind: Name,
    /// The name of the room or hallway on whose first free tile the trap is set. By default the trap is in the
    /// inventory.
    #[serde(skip_serializing_if = "Option::is_none")]
    room: Option<Name>,
}

/// An invasion whose warning has been given.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct PlacedInvasion {
    /// The id of the kind of invasion.
    kind: Name,
    /// How long until the invaders arrive. By default a tick.
    #[serde(rename = "in", skip_serializing_if = "Option::is_none")]
    delay: Option<Span>,
    /// The class of each invader, from the front of the party. By default the party is drawn at random.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    party: Vec<Name>,
    /// The id of the way in, from `entries`. By default it is drawn at random.
    #[serde(skip_serializing_if = "Option::is_none")]
    entry: Option<Name>,
}
