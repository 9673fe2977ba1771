//! Kinds of invasion, the entry points by which invaders arrive, and their objectives.

use alloc::{collections::BTreeSet, string::String, vec::Vec};

use blunderdark_kernel::{
    content::{DocPath, Index, default_weight},
    text::Meta,
    values::Name,
};
use serde::{Deserialize, Serialize};

use crate::{
    content::glossary::term_of,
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
    /// The unique id by which data, commands and saves refer to this kind of invasion.
    pub(crate) id: Name,
    /// The name that players see. By default it is made from the id.
    name: Option<String>,
    /// A description for the glossary. It has no effect on the game.
    description: Option<String>,
    /// Any data of a frontend's own, such as an icon. It is no part of the fingerprint.
    meta: Option<Meta>,
    /// How likely the schedule is to bring this kind: the sum of the weights whose `if` holds. A kind with no weights
    /// comes only by the effect `invade`.
    #[serde(default)]
    weights: Vec<WeightDef>,
    /// A condition on the dungeon. If it does not hold when the invaders are due, they don't come.
    requires: Option<ConditionDef>,
    /// The least and the most invaders, as `[least, most]`. It replaces the `size` and the `max` of `warfare.party`.
    size: Option<[u8; 2]>,
    /// The id of a class of invader. One of that class comes in addition to the party, at the back.
    leader: Option<Name>,
    /// The number of bands that the party comes in, from 1 to 8, each by its own way in. By default 1.
    #[serde(default = "one")]
    bands: u16,
    /// The ids of objectives that replace the drawn ones. If any applies, the invaders spare the Altar, and win by
    /// meeting all that apply.
    #[serde(default)]
    objectives: BTreeSet<Name>,
    /// The id of a status that a defeated defender gains instead of running its `on: defeat` rules. The status should
    /// have `away: true`.
    fate: Option<Name>,
    /// Rules that the dungeon holds from the warning to the end.
    #[serde(default)]
    rules: Vec<RuleDef>,
}

/// A compiled [`InvasionDef`].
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
        let (title, tag_names) = (cx.list(term_of!("invasion", def), at), Vec::new());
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

/// A way into the dungeon. If no room fits it, the invaders come by the entrance.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Entry"))]
#[serde(deny_unknown_fields)]
pub(crate) struct EntryPointDef {
    /// The unique id by which data, commands and saves refer to this way in.
    pub(crate) id: Name,
    /// The name that players see. By default it is made from the id.
    name: Option<String>,
    /// A description for the glossary. It has no effect on the game.
    description: Option<String>,
    /// Any data of a frontend's own, such as an icon. It is no part of the fingerprint.
    meta: Option<Meta>,
    /// How likely it is to be drawn, compared with the others. By default 1.
    #[serde(default = "default_weight")]
    weight: u16,
    /// The invaders arrive in a random room that meets this condition, but never in the Altar. Without it they arrive
    /// at the entrance: the connected room on floor 1 that is farthest from the Altar.
    room: Option<ConditionDef>,
    /// If true, only rooms on the outer edge of what is built on their floor can be drawn.
    #[serde(default)]
    edge: bool,
}

/// A compiled [`EntryPointDef`].
#[derive(Debug)]
pub(crate) struct EntryPoint {
    pub(crate) weight: u32,
    pub(crate) room: Option<Condition>,
    pub(crate) is_at_edge: bool,
}

impl EntryPoint {
    pub(super) fn compile(def: &EntryPointDef, at: DocPath<'_>, cx: &mut Compiler) -> Self {
        cx.list(term_of!("entry", def), at);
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
    /// The unique id by which data, commands and saves refer to this objective.
    pub(crate) id: Name,
    /// The name that players see. By default it is made from the id.
    name: Option<String>,
    /// A description for the glossary. It has no effect on the game.
    description: Option<String>,
    /// Any data of a frontend's own, such as an icon. It is no part of the fingerprint.
    meta: Option<Meta>,
    /// The invaders meet the objective by sacking a room that meets this condition. Give either this or `inhabitant`.
    room: Option<ConditionDef>,
    /// The invaders meet the objective by killing an inhabitant that meets this condition, or by giving it the
    /// invasion's `fate`. Give either this or `room`.
    inhabitant: Option<ConditionDef>,
    /// If true, the objective is never drawn, and only a kind of invasion that lists it has it.
    #[serde(default)]
    special: bool,
    /// Rules that run on the room when the objective is met. Each must have `on: sacked`.
    #[serde(default)]
    rules: Vec<RuleDef>,
}

/// A compiled [`ObjectiveDef`].
#[derive(Debug)]
pub(crate) struct Objective {
    pub(crate) entry: Index<Entry>,
    /// Whether `target` is a condition on a room or on an inhabitant.
    pub(crate) seeks: HolderKind,
    pub(crate) target: Condition,
    pub(crate) is_special: bool,
}

impl Objective {
    pub(super) fn compile(def: &ObjectiveDef, at: DocPath<'_>, cx: &mut Compiler) -> Self {
        let [owner, origin] = &["objective:", "objectives."].map(|prefix| def.id.with_prefix(prefix));
        let (title, tag_names) = (cx.list(term_of!("objective", def), at), Vec::new());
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
