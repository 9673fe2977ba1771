//! All that a player can ask for.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::content::Content;
use crate::kernel::{
    audit::{At, Audit, Problem},
    name::Name,
    shape::Tile,
    time::Span,
};

/// Something that a player asks for. Rooms, hallways and inhabitants are known by name: the one given with `as`,
/// or else one such as `crystal-mine-1`. No name is ever used twice in a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
#[non_exhaustive]
pub enum Command {
    /// Lets time pass.
    Wait(Span),
    /// Pays for a room and begins to build it.
    #[non_exhaustive]
    Build {
        /// The kind of room.
        kind: Name,
        /// From 1, which is the default.
        #[serde(default = "first_floor")]
        floor: u8,
        /// The top left of its bounding box.
        at: Tile,
        /// What later commands will call it.
        #[serde(default, rename = "as", skip_serializing_if = "Option::is_none")]
        name: Option<Name>,
    },
    /// Pays for a hallway and begins to dig it.
    #[non_exhaustive]
    Hallway {
        /// The room or hallway at one end.
        from: Name,
        /// The room or hallway at the other.
        to: Name,
        /// Its tiles, in order. By default it takes a shortest way.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        path: Vec<Tile>,
        /// What later commands will call it.
        #[serde(default, rename = "as", skip_serializing_if = "Option::is_none")]
        name: Option<Name>,
    },
    /// Opens a door between two rooms or hallways that share an edge. It is free and takes no time.
    Connect([Name; 2]),
    /// Walls a door up.
    Disconnect([Name; 2]),
    /// Pays for an upgrade and begins it. The room works on meanwhile.
    #[non_exhaustive]
    Upgrade {
        /// The room.
        room: Name,
        /// The upgrade.
        to: Name,
    },
    /// Pays to mend all the damage to a room.
    Repair(Name),
    /// Begins to pull down a room or a hallway that nobody is assigned to.
    Demolish(Name),
    /// Stops the job on a room, or a research project, and returns all that was paid for it.
    Cancel(Name),
    /// Pays for a new inhabitant, who arrives at once and is idle.
    #[non_exhaustive]
    Recruit {
        /// The kind of inhabitant.
        kind: Name,
        /// Picks the first of its prices that has this resource.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        with: Option<Name>,
        /// What later commands will call it.
        #[serde(default, rename = "as", skip_serializing_if = "Option::is_none")]
        name: Option<Name>,
    },
    /// Moves an inhabitant to a room or a hallway.
    #[non_exhaustive]
    Assign {
        /// The inhabitant.
        who: Name,
        /// The room or hallway.
        to: Name,
    },
    /// Makes an inhabitant idle.
    Unassign(Name),
    /// Sends an inhabitant away for good.
    Dismiss(Name),
    /// Decides whether a room and those in it are paid and fed before the rest.
    #[non_exhaustive]
    Prioritize {
        /// The room.
        room: Name,
        /// By default true.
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
        /// Which way.
        on: bool,
    },
    /// Uses an ability.
    #[non_exhaustive]
    Use {
        /// The room or inhabitant that has it.
        what: Name,
        /// The id of its rule.
        rule: Name,
    },
    /// Chooses what a room spawns, where an upgrade allows that.
    #[non_exhaustive]
    Breed {
        /// The room.
        room: Name,
        /// The kind of inhabitant. Without one it is left to chance again.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        kind: Option<Name>,
    },
    /// Pays for a research project and begins it.
    Research(Name),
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
        Self::Assign { who, to }
    }

    /// Gives a room priority or takes it away.
    pub fn prioritize(room: Name, on: bool) -> Self {
        Self::Prioritize { room, on }
    }

    /// Turns a rule on or off.
    pub fn switch(what: Name, rule: Name, on: bool) -> Self {
        Self::Switch { what, rule, on }
    }

    /// Uses an ability.
    pub fn use_ability(what: Name, rule: Name) -> Self {
        Self::Use { what, rule }
    }

    /// Chooses what a room spawns.
    pub fn breed(room: Name, kind: Option<Name>) -> Self {
        Self::Breed { room, kind }
    }

    /// The command with a name for what it creates. One that creates nothing stays as it is.
    #[must_use]
    pub fn named(mut self, chosen: Name) -> Self {
        if let Self::Build { name, .. } | Self::Hallway { name, .. } | Self::Recruit { name, .. } = &mut self {
            *name = Some(chosen);
        }
        self
    }

    /// Whether it creates something and leaves the name to the game.
    pub(super) fn lacks_name(&self) -> bool {
        matches!(
            self,
            Self::Build { name: None, .. } | Self::Hallway { name: None, .. } | Self::Recruit { name: None, .. }
        )
    }

    pub(super) fn misspellings(&self, content: &Content) -> Vec<Problem> {
        let (ids, top, mut audit) = (&content.ids, At::Top, Audit::default());
        let audit_rule = |key, rule, audit: &mut Audit| {
            if content.rules.iter().all(|known| known.id != rule) {
                audit.unknown(top.field(key).field("rule"), "rule", rule, content.rules.iter().map(|known| known.id));
            }
        };
        match *self {
            Self::Build { kind, .. } => _ = ids.rooms.resolve(kind, top.field("build").field("kind"), &mut audit),
            Self::Upgrade { to, .. } if content.upgrades.iter().all(|upgrade| upgrade.id != to) => {
                let known = content.upgrades.iter().map(|upgrade| upgrade.id);
                audit.unknown(top.field("upgrade").field("to"), "upgrade", to, known);
            }
            Self::Recruit { kind, with, .. } => {
                let at = top.field("recruit");
                ids.species.resolve(kind, at.field("kind"), &mut audit);
                with.and_then(|resource| ids.resources.resolve(resource, at.field("with"), &mut audit));
            }
            Self::Switch { rule, .. } => audit_rule("switch", rule, &mut audit),
            Self::Use { rule, .. } => audit_rule("use", rule, &mut audit),
            Self::Breed { kind: Some(kind), .. } => {
                ids.species.resolve(kind, top.field("breed").field("kind"), &mut audit);
            }
            Self::Research(project) => _ = ids.projects.resolve(project, top.field("research"), &mut audit),
            _ => {}
        }
        audit.into_problems()
    }
}
