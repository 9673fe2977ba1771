//! Kinds of invasion, the ways in, and what invaders come for.

use alloc::{collections::BTreeSet, string::String, vec::Vec};

use blunderdark_kernel::{
    content::{DocPath, Index, default_weight},
    values::Name,
};
use serde::{Deserialize, Serialize};

use crate::{
    content::{
        fighter::{WeightDef, Weights, weights},
        warfare::{MAX_INVADERS, pair},
    },
    ids::kind,
    rules::{
        compiler::Compiler,
        condition::{Condition, ConditionContext, ConditionDef},
        effect::one,
        entry::{Entry, EntryHeader},
        rule::RuleDef,
        stat::Layer,
        tags::HolderKind,
    },
};

/// A kind of invasion.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Invasion"))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct InvasionDef {
    pub(crate) id: Name,
    /// What players see. By default it is made from the id.
    name: Option<String>,
    description: Option<String>,
    /// How likely the schedule is to bring this kind: the sum of the weights that hold. With none only `invade` does.
    #[serde(default)]
    weights: Vec<WeightDef>,
    /// If this no longer holds when the invaders are due, they don't come.
    requires: Option<ConditionDef>,
    /// In place of the usual size and its limit.
    size: Option<[u8; 2]>,
    /// A class of which one comes besides the rest, at the back.
    leader: Option<Name>,
    /// In how many bands it comes, each by an entry of its own. By default 1.
    #[serde(default = "one")]
    bands: u16,
    /// In place of drawn objectives. If any applies, the invaders spare the Altar, and win by meeting all that do.
    #[serde(default)]
    objectives: BTreeSet<Name>,
    /// The status that a defeated defender gains, in place of its `on: defeat` rules. It should take it `away`.
    fate: Option<Name>,
    /// Rules that the dungeon holds from the warning to the end.
    #[serde(default)]
    rules: Vec<RuleDef>,
}

#[derive(Debug)]
pub(crate) struct InvasionKind {
    pub(crate) entry: Index<Entry>,
    pub(crate) weights: Weights,
    pub(crate) requires: Condition,
    pub(crate) size: Option<[u8; 2]>,
    pub(crate) leader: Option<Index<kind::Invader>>,
    pub(crate) bands: usize,
    pub(crate) objectives: Vec<Index<kind::Objective>>,
    pub(crate) fate: Option<Index<kind::Status>>,
}

impl InvasionKind {
    pub(super) fn compile(def: &InvasionDef, at: DocPath<'_>, cx: &mut Compiler) -> Self {
        let [owner, origin] = &["invasion:", "invasions."].map(|prefix| def.id.with_prefix(prefix));
        let (title, tag_names) = (cx.validator.title(def.id, def.name.as_deref(), at), Vec::new());
        let header = EntryHeader {
            owner,
            part: None,
            title,
            origin,
            holder_kind: HolderKind::Dungeon,
            layer: Layer::World,
            tag_names,
        };
        cx.validator.within(def.bands, 1..=8, "the number of bands", at.field("bands"));
        let objective = |&id: &Name| cx.ids.objectives.resolve(id, at.field("objectives"), &mut cx.validator);
        let mut objectives = Vec::from_iter(def.objectives.iter().filter_map(objective));
        objectives.sort_unstable();
        Self {
            objectives,
            entry: header.compile(&[("rules", &def.rules)], at, cx),
            weights: weights(&def.weights, at.field("weights"), cx),
            requires: cx.requirement(def.requires.as_ref(), at.field("requires")),
            size: def.size.map(|size| pair(size, 0..=MAX_INVADERS as u8 - 1, at.field("size"), cx)),
            leader: def.leader.and_then(|id| cx.ids.invaders.resolve(id, at.field("leader"), &mut cx.validator)),
            bands: def.bands.into(),
            fate: def.fate.and_then(|id| cx.inhabitant_status(id, at.field("fate"))),
        }
    }
}

/// A way into the dungeon. Where no room fits it, the invaders come by the entrance.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Entry"))]
#[serde(deny_unknown_fields)]
pub(crate) struct EntryPointDef {
    pub(crate) id: Name,
    description: Option<String>,
    /// How likely it is to be drawn, compared with the others. By default 1.
    #[serde(default = "default_weight")]
    weight: u16,
    /// One of the rooms of which this holds is drawn, never the Altar. Without it this is the entrance itself: the
    /// connected room on floor 1 that is farthest from the Altar.
    room: Option<ConditionDef>,
    /// Only rooms on the outer edge of what is built on their floor.
    #[serde(default)]
    edge: bool,
}

#[derive(Debug)]
pub(crate) struct EntryPoint {
    pub(crate) weight: u32,
    pub(crate) room: Option<Condition>,
    pub(crate) is_at_edge: bool,
}

impl EntryPoint {
    pub(super) fn compile(def: &EntryPointDef, at: DocPath<'_>, cx: &mut Compiler) -> Self {
        let room = def
            .room
            .as_ref()
            .map(|room| ConditionContext::for_subject(HolderKind::Room).compile(room, at.field("room"), cx));
        Self { weight: def.weight.into(), room, is_at_edge: def.edge }
    }
}

/// Something that invaders come for besides the Altar. It applies while the dungeon has its target.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Objective"))]
#[serde(deny_unknown_fields)]
pub(crate) struct ObjectiveDef {
    pub(crate) id: Name,
    /// What players see. By default it is made from the id.
    name: Option<String>,
    description: Option<String>,
    /// It is met by sacking a room of which this holds.
    room: Option<ConditionDef>,
    /// It is met by defeating an inhabitant of which this holds.
    inhabitant: Option<ConditionDef>,
    /// Only a kind of invasion that lists it comes for it.
    #[serde(default)]
    special: bool,
    /// What then happens to the room, each `on: sacked`.
    #[serde(default)]
    rules: Vec<RuleDef>,
}

#[derive(Debug)]
pub(crate) struct Objective {
    pub(crate) entry: Index<Entry>,
    pub(crate) seeks: HolderKind,
    pub(crate) target: Condition,
    pub(crate) is_special: bool,
}

impl Objective {
    pub(super) fn compile(def: &ObjectiveDef, at: DocPath<'_>, cx: &mut Compiler) -> Self {
        let [owner, origin] = &["objective:", "objectives."].map(|prefix| def.id.with_prefix(prefix));
        let (title, tag_names) = (cx.validator.title(def.id, def.name.as_deref(), at), Vec::new());
        let header = EntryHeader {
            owner,
            part: None,
            title,
            origin,
            holder_kind: HolderKind::Room,
            layer: Layer::Own,
            tag_names,
        };
        if def.room.is_some() == def.inhabitant.is_some() {
            cx.validator.report(at, "an objective needs either `room` or `inhabitant`");
        }
        let (seeks, key, target) = match &def.room {
            Some(room) => (HolderKind::Room, "room", Some(room)),
            None => (HolderKind::Inhabitant, "inhabitant", def.inhabitant.as_ref()),
        };
        let target = ConditionContext::for_subject(seeks).compile_optional(target, at.field(key), cx);
        Self { entry: header.compile(&[("rules", &def.rules)], at, cx), seeks, target, is_special: def.special }
    }
}
