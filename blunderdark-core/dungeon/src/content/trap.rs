//! Kinds of trap. Recipes make them, with the effect `trap`.

use alloc::{string::String, vec::Vec};

use blunderdark_kernel::{
    content::{Amounts, Cost, DocPath, Index, PathStep},
    values::{Amount, Name},
};
use serde::{Deserialize, Serialize};

use crate::{
    ids::kind,
    rules::{compiler::Compiler, effect::one},
};

/// A kind of trap.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Trap"))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct TrapDef {
    pub(crate) id: Name,
    /// What players see. By default it is made from the id.
    name: Option<String>,
    description: Option<String>,
    /// How often it can be sprung. Without a number it is ready once in every invasion, for ever.
    uses: Option<u8>,
    /// With a price it can also be bought outright, for a hallway.
    #[serde(default)]
    price: Amounts,
    /// Only invaders with this id or tag set it off and are harmed by it.
    against: Option<Name>,
    /// How many it harms, from the front. By default 1.
    #[serde(default = "one")]
    targets: u16,
    /// To each, whatever its Defense.
    #[serde(default)]
    damage: Amount,
    /// What its damage is made of, if it is enchanted.
    element: Option<Name>,
    poison: Option<Poison>,
    /// Turns that the band loses.
    #[serde(default)]
    delay: u8,
    /// Morale that the invaders lose, besides that for any trap.
    #[serde(default)]
    morale: u8,
    /// The band's next fight is an ambush.
    #[serde(default)]
    alarm: bool,
    /// The band is sent back to where it came in.
    #[serde(default)]
    banishes: bool,
    /// While it stands, no invasion begins in its room or in one that has a door to it.
    #[serde(default)]
    anchors: bool,
    /// A defender appears in its room, if there is a bed.
    summons: Option<SummonsDef>,
}

/// Damage at the start of each of a band's turns and rounds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Poison {
    pub(crate) damage: Amount,
    pub(crate) turns: u8,
}

/// Who a trap summons.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Summons"))]
#[serde(deny_unknown_fields)]
struct SummonsDef {
    kind: Name,
    /// The status that it has.
    with: Name,
}

#[derive(Debug)]
pub(crate) struct TrapKind {
    pub(crate) title: String,
    pub(crate) description: Option<String>,
    pub(crate) path: Vec<PathStep>,
    pub(crate) uses: Option<u8>,
    pub(crate) price: Option<Cost>,
    pub(crate) against: Option<Name>,
    pub(crate) targets: usize,
    pub(crate) damage: Amount,
    pub(crate) element: Option<Name>,
    pub(crate) poison: Option<Poison>,
    pub(crate) delay: u8,
    pub(crate) morale: u8,
    pub(crate) is_alarm: bool,
    pub(crate) banishes: bool,
    pub(crate) anchors: bool,
    pub(crate) summons: Option<(Index<kind::Species>, Index<kind::Status>)>,
}

impl TrapKind {
    pub(super) fn compile(def: &TrapDef, at: DocPath<'_>, cx: &mut Compiler) -> Self {
        if let Some(uses) = def.uses {
            cx.validator.within(uses, 1..=100, "the number of uses", at.field("uses"));
        }
        if let Some(poison) = def.poison {
            cx.points(poison.damage, at.field("poison").field("damage"));
        }
        let summons = def.summons.as_ref().and_then(|summons| {
            let at = at.field("summons");
            let species = cx.ids.species.resolve(summons.kind, at.field("kind"), &mut cx.validator);
            species.zip(cx.inhabitant_status(summons.with, at.field("with")))
        });
        Self {
            title: cx.validator.title(def.id, def.name.as_deref(), at),
            description: def.description.clone(),
            path: at.path(),
            uses: def.uses,
            price: (!def.price.is_empty()).then(|| cx.cost(&def.price, at.field("price"))),
            against: def.against.map(|tag| cx.tag_indexes.invaders.check(tag, at.field("against"), &mut cx.validator)),
            targets: def.targets.into(),
            damage: cx.points(def.damage, at.field("damage")),
            element: def.element,
            poison: def.poison,
            delay: def.delay,
            morale: def.morale,
            is_alarm: def.alarm,
            banishes: def.banishes,
            anchors: def.anchors,
            summons,
        }
    }
}
