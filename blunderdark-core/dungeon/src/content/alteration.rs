//! The goals of a bot that alter rooms which it already has: their doors, links, settings, features and traps.

use alloc::vec::Vec;

use blunderdark_kernel::{
    content::{DocPath, Index},
    values::Name,
};
use serde::{Deserialize, Serialize};

use crate::{
    ids::kind,
    rules::{
        compiler::Compiler,
        condition::{Condition, ConditionContext, ConditionDef},
        effect::one,
        rule::Switch,
        tags::HolderKind,
    },
};

/// What a goal does to each room that meets its condition.
#[derive(Clone, Debug)]
pub(crate) enum Alteration {
    Demolish,
    Cancel,
    /// Opens or walls up the door to each neighbour that meets the condition.
    Door {
        to: Condition,
        is_open: bool,
    },
    Link {
        kind: Index<kind::Room>,
        up_to: usize,
    },
    Prioritize(bool),
    Breed(Option<Index<kind::Species>>),
    Uninstall(Index<kind::Upgrade>),
    /// Lifts these kinds of trap, or all if there are none.
    Lift(Vec<Index<kind::Trap>>),
}

/// An alteration, after the condition on the rooms to make it in.
type Compiled = (Condition, Alteration);

fn rooms(def: Option<&ConditionDef>, at: DocPath<'_>, cx: &mut Compiler) -> Condition {
    ConditionContext::for_subject(HolderKind::Room).compile_optional(def, at, cx)
}

/// The doors between some rooms and their neighbours.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "DoorGoal"))]
#[serde(deny_unknown_fields)]
pub(super) struct DoorDef {
    /// A condition that the room on one side must meet.
    from: ConditionDef,
    /// A condition that the room on the other side must meet. By default any room will do.
    to: Option<ConditionDef>,
}

impl DoorDef {
    pub(super) fn compile(&self, is_open: bool, at: DocPath<'_>, cx: &mut Compiler) -> Compiled {
        let to = rooms(self.to.as_ref(), at.field("to"), cx);
        (rooms(Some(&self.from), at.field("from"), cx), Alteration::Door { to, is_open })
    }
}

/// Links of one kind for the bot to build between floors.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "LinkGoal"))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(super) struct LinkDef {
    /// The id of the kind of link.
    pub(super) kind: Name,
    /// A condition that the room at the far end must meet. By default any room will do.
    to: Option<ConditionDef>,
    /// The bot continues until there are this many links of the kind. By default 1.
    #[serde(default = "one")]
    up_to: u16,
}

impl LinkDef {
    pub(super) fn compile(&self, at: DocPath<'_>, cx: &mut Compiler) -> Compiled {
        let kind = cx.ids.rooms.resolve(self.kind, at.field("kind"), &mut cx.validator).unwrap_or_default();
        (rooms(self.to.as_ref(), at.field("to"), cx), Alteration::Link { kind, up_to: self.up_to.into() })
    }
}

/// Rooms to pay and feed before the others.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "PrioritizeGoal"))]
#[serde(deny_unknown_fields)]
pub(super) struct PrioritizeDef {
    /// A condition that the room must meet. By default any room will do.
    #[serde(rename = "in")]
    room: Option<ConditionDef>,
    /// Whether the rooms' priority is to be `on` or `off`. By default `on`.
    to: Option<Switch>,
}

impl PrioritizeDef {
    pub(super) fn compile(&self, at: DocPath<'_>, cx: &mut Compiler) -> Compiled {
        (rooms(self.room.as_ref(), at.field("in"), cx), Alteration::Prioritize(self.to != Some(Switch::Off)))
    }
}

/// What rooms are to spawn.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "BreedGoal"))]
#[serde(deny_unknown_fields)]
pub(super) struct BreedDef {
    /// The id of the kind of inhabitant. Without it the kind is left to chance again.
    pub(super) kind: Option<Name>,
    /// A condition that the room must meet. By default any room will do.
    #[serde(rename = "in")]
    room: Option<ConditionDef>,
}

impl BreedDef {
    pub(super) fn compile(&self, at: DocPath<'_>, cx: &mut Compiler) -> Compiled {
        let species = self.kind.and_then(|id| cx.ids.species.resolve(id, at.field("kind"), &mut cx.validator));
        (rooms(self.room.as_ref(), at.field("in"), cx), Alteration::Breed(species))
    }
}

/// A feature for the bot to take out of rooms.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "UninstallGoal"))]
#[serde(deny_unknown_fields)]
pub(super) struct UninstallDef {
    /// The id of the feature.
    pub(super) feature: Name,
    /// A condition that the room must meet. By default any room will do.
    #[serde(rename = "in")]
    room: Option<ConditionDef>,
}

impl UninstallDef {
    pub(super) fn compile(&self, at: DocPath<'_>, cx: &mut Compiler) -> Compiled {
        let feature = cx.ids.features.resolve(self.feature, at.field("feature"), &mut cx.validator);
        (rooms(self.room.as_ref(), at.field("in"), cx), Alteration::Uninstall(feature.unwrap_or_default()))
    }
}

/// Traps for the bot to take back into the inventory.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "LiftGoal"))]
#[serde(deny_unknown_fields)]
pub(super) struct LiftDef {
    /// The ids of the kinds of trap. By default all.
    #[serde(default)]
    pub(super) kinds: Vec<Name>,
    /// A condition that the room must meet. By default any room will do.
    #[serde(rename = "in")]
    room: Option<ConditionDef>,
}

impl LiftDef {
    pub(super) fn compile(&self, at: DocPath<'_>, cx: &mut Compiler) -> Compiled {
        let list = at.field("kinds");
        let kinds = list.each(&self.kinds).filter_map(|(at, &id)| cx.ids.traps.resolve(id, at, &mut cx.validator));
        let lift = Alteration::Lift(kinds.collect());
        (rooms(self.room.as_ref(), at.field("in"), cx), lift)
    }
}

/// A job that belongs to no room.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub(crate) enum DungeonJob {
    /// The research project that is under way.
    Research,
    /// The floor that is being dug.
    Dig,
}
