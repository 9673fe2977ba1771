//! Commands: everything that a player can ask the game to do.

#![deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use alloc::{
    format,
    string::{String, ToString},
    vec,
    vec::Vec,
};

use blunderdark_kernel::{
    commands,
    values::{Name, Span, Tile},
};
use serde::Deserialize;

commands! {
    /// Something that a player asks for. Rooms, hallways and inhabitants are known by name: the one given with `as`, or
    /// else a generated one such as `crystal-mine-1`. No name is ever used twice in a game.
    #[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
    #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
    #[serde(deny_unknown_fields, rename_all = "camelCase", rename_all_fields = "camelCase")]
    #[non_exhaustive]
    pub enum Command {
        /// Lets this much time pass, such as `3h` or `2d`.
        Wait(Span),
        /// Pays for a room and begins to build it.
        #[non_exhaustive]
        Build {
            /// The id of the kind of room.
            kind: Name,
            /// The floor to build on, from 1. By default 1.
            #[serde(default = "first_floor")]
            floor: u8,
            /// The top left tile of the room's bounding box, as `[x, y]`.
            at: Tile,
            /// The name that later commands will use for it. By default a name is generated.
            #[serde(default, rename = "as", skip_serializing_if = "Option::is_none")]
            name: Option<Name>,
        },
        /// Pays for a hallway and begins to dig it.
        #[non_exhaustive]
        Hallway {
            /// The room or hallway at one end.
            from: Name,
            /// The room or hallway at the other end.
            to: Name,
            /// The hallway's tiles, in order. By default it takes a shortest way.
            #[serde(default, skip_serializing_if = "Vec::is_empty")]
            path: Vec<Tile>,
            /// The name that later commands will use for it. By default a name is generated.
            #[serde(default, rename = "as", skip_serializing_if = "Option::is_none")]
            name: Option<Name>,
        },
        /// Opens a door between two rooms or hallways that share an edge. It is free and takes no time.
        Connect([Name; 2]),
        /// Walls up the door between two rooms or hallways.
        Disconnect([Name; 2]),
        /// Pays for an upgrade and begins it. The room keeps working meanwhile.
        #[non_exhaustive]
        Upgrade {
            /// The name of the room.
            room: Name,
            /// The id of the upgrade.
            to: Name,
        },
        /// Pays to repair all the damage to a room.
        Repair(Name),
        /// Begins to pull down a room or a hallway that nobody is assigned to.
        Demolish(Name),
        /// Cancels a job, and refunds all that was paid for it. It takes the name of a room (for its job, or else its
        /// newest order), the id of a research project, or a floor that is being dug, such as `floor-2`.
        Cancel(Name),
        /// Pays for a new inhabitant, who arrives at once and is idle.
        #[non_exhaustive]
        Recruit {
            /// The id of the kind of inhabitant.
            kind: Name,
            /// A resource to pay with. It selects the first of the kind's prices that includes this resource. By
            /// default the usual price is paid.
            #[serde(default, skip_serializing_if = "Option::is_none")]
            with: Option<Name>,
            /// The name that later commands will use for it. By default a name is generated.
            #[serde(default, rename = "as", skip_serializing_if = "Option::is_none")]
            name: Option<Name>,
        },
        /// Moves an inhabitant to a room or a hallway.
        #[non_exhaustive]
        Assign {
            /// The name of the inhabitant.
            who: Name,
            /// The name of the room or hallway.
            to: Name,
            /// The role that the inhabitant takes there. By default it is the room's usual role.
            #[serde(default, skip_serializing_if = "Option::is_none")]
            role: Option<Name>,
            /// If true, the inhabitant keeps its current room and works in this one too. It must be able to work in
            /// several rooms.
            #[serde(default, skip_serializing_if = "core::ops::Not::not")]
            also: bool,
        },
        /// Makes an inhabitant idle.
        Unassign(Name),
        /// Sends an inhabitant away for good.
        Dismiss(Name),
        /// Sets whether a room and its occupants are paid and fed before the others.
        #[non_exhaustive]
        Prioritize {
            /// The name of the room.
            room: Name,
            /// True gives the room priority, and false takes it away. By default true.
            #[serde(default = "yes")]
            on: bool,
        },
        /// Turns a rule on or off, such as a spawner or a converter.
        #[non_exhaustive]
        Switch {
            /// The room or inhabitant that holds the rule.
            what: Name,
            /// The id of the rule.
            rule: Name,
            /// True turns the rule on, and false turns it off.
            on: bool,
        },
        /// Uses an ability, which is a rule with `on: use`.
        #[non_exhaustive]
        Use {
            /// The room or inhabitant that holds the rule. By default the rule is one of the dungeon's own, such as a
            /// merchant's offer.
            #[serde(default, skip_serializing_if = "Option::is_none")]
            what: Option<Name>,
            /// The id of the rule.
            rule: Name,
            /// The name of the prisoner to use up, if the rule takes one. By default it is the first prisoner.
            #[serde(default, skip_serializing_if = "Option::is_none")]
            prisoner: Option<Name>,
        },
        /// Chooses what a room spawns, where an upgrade allows that.
        #[non_exhaustive]
        Breed {
            /// The name of the room.
            room: Name,
            /// The id of the kind of inhabitant to spawn. Without it the kind is left to chance again.
            #[serde(default, skip_serializing_if = "Option::is_none")]
            kind: Option<Name>,
        },
        /// Pays for a research project and begins it.
        Research(Name),
        /// Pays for the floor with this number, which must be the next one down, and begins to dig it.
        Dig(u8),
        /// Pays for stairs, an elevator or a portal between two rooms or hallways, and begins it.
        #[non_exhaustive]
        Link {
            /// The id of the kind of link.
            kind: Name,
            /// The room or hallway at one end.
            from: Name,
            /// The room or hallway at the other end.
            to: Name,
            /// The name that later commands will use for it. By default a name is generated.
            #[serde(default, rename = "as", skip_serializing_if = "Option::is_none")]
            name: Option<Name>,
        },
        /// Pays for a feature and begins to add it to a room or a hallway.
        #[non_exhaustive]
        Install {
            /// The name of the room or hallway.
            room: Name,
            /// The id of the feature.
            feature: Name,
        },
        /// Takes a feature out, at once and with no refund.
        #[non_exhaustive]
        Uninstall {
            /// The name of the room or hallway.
            room: Name,
            /// The id of the feature.
            feature: Name,
        },
        /// Pays for one of a room's recipes, and puts it at the end of the room's queue.
        #[non_exhaustive]
        Craft {
            /// The name of the room.
            room: Name,
            /// The id of the recipe, which is a rule with the trigger `craft`.
            recipe: Name,
            /// The name of the prisoner to use up, if the rule takes one. By default it is the first prisoner.
            #[serde(default, skip_serializing_if = "Option::is_none")]
            prisoner: Option<Name>,
        },
        /// Pays for a fusion and begins it. When it is done, the parents are replaced by a hybrid.
        #[non_exhaustive]
        Fuse {
            /// The name of the room in which the fusion takes place.
            room: Name,
            /// The names of the inhabitants to fuse. They need not be in the room.
            parents: Vec<Name>,
            /// The id of the hybrid to make, for parents that could make several kinds.
            #[serde(default, skip_serializing_if = "Option::is_none")]
            into: Option<Name>,
            /// The name that later commands will use for it. By default a name is generated.
            #[serde(default, rename = "as", skip_serializing_if = "Option::is_none")]
            name: Option<Name>,
        },
        /// Sets a trap, taking the best one of its kind from the inventory.
        #[non_exhaustive]
        Place {
            /// The id of the kind of trap.
            trap: Name,
            /// The name of the room or hallway.
            room: Name,
            /// The tile to set the trap on. By default it is the room's first free tile.
            #[serde(default, skip_serializing_if = "Option::is_none")]
            at: Option<Tile>,
            /// If true, the trap is bought instead of taken from the inventory. Only a kind with a `price` can be
            /// bought, and only for a hallway.
            #[serde(default, skip_serializing_if = "core::ops::Not::not")]
            buy: bool,
        },
        /// Takes a trap back into the inventory.
        #[non_exhaustive]
        Lift {
            /// The name of the room or hallway.
            room: Name,
            /// The tile that the trap is on.
            at: Tile,
        },
        /// Calls an inhabitant to arms in an invasion. It moves a room each turn, and goes back to its post afterwards.
        #[non_exhaustive]
        Rally {
            /// The name of the inhabitant.
            who: Name,
            /// The name of the room or hallway.
            to: Name,
        },
        /// Gives up the invasion that is under way.
        Surrender,
    }
}

pub(super) fn first_floor() -> u8 {
    1
}

fn yes() -> bool {
    true
}

impl Command {
    /// Builds a room.
    pub fn build(kind: Name, floor: u8, at: Tile) -> Self {
        Self::Build { kind, floor, at, name: None }
    }

    /// Digs a hallway along `path`, or by a shortest way if that is empty.
    pub fn hallway(from: Name, to: Name, path: Vec<Tile>) -> Self {
        Self::Hallway { from, to, path, name: None }
    }

    /// Upgrades a room.
    pub fn upgrade(room: Name, to: Name) -> Self {
        Self::Upgrade { room, to }
    }

    /// Recruits at the usual price.
    pub fn recruit(kind: Name) -> Self {
        Self::Recruit { kind, with: None, name: None }
    }

    /// Recruits at the price that has this resource.
    pub fn recruit_with(kind: Name, resource: Name) -> Self {
        Self::Recruit { kind, with: Some(resource), name: None }
    }

    /// Assigns an inhabitant.
    pub fn assign(who: Name, to: Name) -> Self {
        Self::Assign { who, to, role: None, also: false }
    }

    /// Assigns an inhabitant in a role.
    pub fn assign_as(who: Name, to: Name, role: Name) -> Self {
        Self::Assign { who, to, role: Some(role), also: false }
    }

    /// Has an inhabitant work in one more room.
    pub fn assign_also(who: Name, to: Name) -> Self {
        Self::Assign { who, to, role: None, also: true }
    }

    /// Gives a room priority or takes it away.
    pub fn prioritize(room: Name, on: bool) -> Self {
        Self::Prioritize { room, on }
    }

    /// Turns a rule on or off.
    pub fn switch(what: Name, rule: Name, on: bool) -> Self {
        Self::Switch { what, rule, on }
    }

    /// Uses an ability of a room or an inhabitant, or without one, of the dungeon.
    pub fn use_ability(what: Option<Name>, rule: Name) -> Self {
        Self::Use { what, rule, prisoner: None }
    }

    /// Links two rooms on different floors.
    pub fn link(kind: Name, from: Name, to: Name) -> Self {
        Self::Link { kind, from, to, name: None }
    }

    /// Adds a feature.
    pub fn install(room: Name, feature: Name) -> Self {
        Self::Install { room, feature }
    }

    /// Takes a feature out.
    pub fn uninstall(room: Name, feature: Name) -> Self {
        Self::Uninstall { room, feature }
    }

    /// Orders a recipe.
    pub fn craft(room: Name, recipe: Name) -> Self {
        Self::Craft { room, recipe, prisoner: None }
    }

    /// Makes a hybrid.
    pub fn fuse(room: Name, parents: Vec<Name>, into: Option<Name>) -> Self {
        Self::Fuse { room, parents, into, name: None }
    }

    /// Sets a trap from the inventory.
    pub fn place(trap: Name, room: Name, at: Option<Tile>) -> Self {
        Self::Place { trap, room, at, buy: false }
    }

    /// Buys a trap outright, and sets it.
    pub fn buy_trap(trap: Name, room: Name, at: Option<Tile>) -> Self {
        Self::Place { trap, room, at, buy: true }
    }

    /// Takes a trap back.
    pub fn lift(room: Name, at: Tile) -> Self {
        Self::Lift { room, at }
    }

    /// Calls an inhabitant to arms.
    pub fn rally(who: Name, to: Name) -> Self {
        Self::Rally { who, to }
    }

    /// Returns the command with the prisoner that it is to take. Any command but `use` and `craft` is returned
    /// unchanged.
    #[must_use]
    pub fn taking(mut self, chosen: Name) -> Self {
        match &mut self {
            Self::Use { prisoner, .. } | Self::Craft { prisoner, .. } => *prisoner = Some(chosen),
            Self::Wait(_) | Self::Build { .. } | Self::Hallway { .. } | Self::Connect(_) | Self::Disconnect(_) => {}
            Self::Upgrade { .. } | Self::Repair(_) | Self::Demolish(_) | Self::Cancel(_) => {}
            Self::Recruit { .. } | Self::Assign { .. } | Self::Unassign(_) | Self::Dismiss(_) => {}
            Self::Prioritize { .. } | Self::Switch { .. } | Self::Breed { .. } | Self::Research(_) => {}
            Self::Dig(_) | Self::Link { .. } | Self::Install { .. } | Self::Uninstall { .. } => {}
            Self::Fuse { .. } | Self::Place { .. } | Self::Lift { .. } | Self::Rally { .. } | Self::Surrender => {}
        }
        self
    }

    /// Chooses what a room spawns.
    pub fn breed(room: Name, kind: Option<Name>) -> Self {
        Self::Breed { room, kind }
    }

    /// Returns the command with a name for what it creates. A command that creates nothing is returned unchanged.
    #[must_use]
    pub fn named(mut self, chosen: Name) -> Self {
        self.name_mut().into_iter().for_each(|name| *name = Some(chosen));
        self
    }

    /// Returns the command's `as` field, or `None` if the command creates nothing.
    pub(super) fn name_mut(&mut self) -> Option<&mut Option<Name>> {
        match self {
            Self::Build { name, .. }
            | Self::Hallway { name, .. }
            | Self::Link { name, .. }
            | Self::Recruit { name, .. }
            | Self::Fuse { name, .. } => Some(name),
            Self::Wait(_) | Self::Connect(_) | Self::Disconnect(_) | Self::Upgrade { .. } | Self::Repair(_) => None,
            Self::Demolish(_) | Self::Cancel(_) | Self::Assign { .. } | Self::Unassign(_) | Self::Dismiss(_) => None,
            Self::Prioritize { .. } | Self::Switch { .. } | Self::Use { .. } | Self::Breed { .. } => None,
            Self::Research(_) | Self::Dig(_) | Self::Install { .. } | Self::Uninstall { .. } => None,
            Self::Craft { .. } | Self::Place { .. } | Self::Lift { .. } | Self::Rally { .. } => None,
            Self::Surrender => None,
        }
    }

    /// Labels the sequences of commands in which a later one would undo or spoil this one if it came first.
    pub(super) fn sequences(&self) -> Vec<String> {
        use Command::*;
        match self {
            Build { name, .. } | Hallway { name, .. } | Link { name, .. } | Recruit { name, .. } => {
                name.iter().map(Name::to_string).collect()
            }
            Fuse { parents, name, .. } => parents.iter().chain(name).map(Name::to_string).collect(),
            Assign { who: it, .. } | Unassign(it) | Dismiss(it) | Research(it) => vec![it.to_string()],
            Upgrade { room, .. } | Install { room, .. } | Uninstall { room, .. } => vec![room.to_string()],
            Demolish(it) | Cancel(it) => vec![it.to_string()],
            Connect([one, other]) | Disconnect([one, other]) => {
                vec![format!("door {} {}", one.min(other), one.max(other))]
            }
            Switch { what, rule, .. } => vec![format!("switch {what} {rule}")],
            Prioritize { room, .. } => vec![format!("priority {room}")],
            Breed { room, .. } => vec![format!("brood {room}")],
            Place { room, .. } | Lift { room, .. } => vec![format!("traps {room}")],
            Dig(floor) => vec![format!("floor-{floor}")],
            Wait(_) | Repair(_) | Use { .. } | Craft { .. } | Rally { .. } | Surrender => Vec::new(),
        }
    }

    /// Returns the names of up to two existing things that the command acts on.
    pub(super) fn concerns(&self) -> [Option<Name>; 2] {
        use Command::*;
        match *self {
            Hallway { from: one, to: other, .. }
            | Link { from: one, to: other, .. }
            | Connect([one, other])
            | Disconnect([one, other])
            | Assign { who: one, to: other, .. }
            | Rally { who: one, to: other } => [Some(one), Some(other)],
            Repair(it) | Demolish(it) | Cancel(it) | Unassign(it) | Dismiss(it) | Switch { what: it, .. } => {
                [Some(it), None]
            }
            Upgrade { room, .. }
            | Prioritize { room, .. }
            | Breed { room, .. }
            | Install { room, .. }
            | Uninstall { room, .. }
            | Craft { room, .. }
            | Fuse { room, .. }
            | Place { room, .. }
            | Lift { room, .. } => [Some(room), None],
            Use { what, .. } => [what, None],
            Wait(_) | Build { .. } | Recruit { .. } | Research(_) | Dig(_) | Surrender => [None; 2],
        }
    }
}
