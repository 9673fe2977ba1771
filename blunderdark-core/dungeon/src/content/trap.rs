//! Kinds of trap. Recipes make traps with the effect `trap`.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};

use blunderdark_kernel::{
    content::{Amounts, Cost, DocPath, Index, PathStep},
    text::Meta,
    values::{Amount, Name},
};
use serde::{Deserialize, Serialize};

use crate::{
    content::glossary::term_of,
    ids::kind,
    rules::{compiler::Compiler, effect::one},
};

/// A kind of trap.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Trap"))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct TrapDef {
    /// The unique id by which data, commands and saves refer to this kind of trap.
    pub(crate) id: Name,
    /// The name that players see. By default it is made from the id.
    name: Option<String>,
    /// The name of several, if the regular English plural would be wrong.
    plural: Option<String>,
    /// A description that players see in the catalogue. It has no effect on the game.
    description: Option<String>,
    /// Any data of a frontend's own, such as an icon. It is no part of the fingerprint.
    meta: Option<Meta>,
    /// How many times the trap can be sprung, from 1 to 100. By default it never wears out, and is ready once in each
    /// invasion.
    uses: Option<u8>,
    /// The price of buying the trap outright for a hallway, by resource. Without it the trap can't be bought.
    #[serde(default)]
    price: Amounts,
    /// Only invaders with this id or tag spring the trap and are harmed by it. By default all do.
    against: Option<Name>,
    /// How many invaders the trap harms, from the front of the band. By default 1.
    #[serde(default = "one")]
    targets: u16,
    /// The points of damage to each target, whatever its Defense. By default 0.
    #[serde(default)]
    damage: Amount,
    /// The element that the trap has when it gets extra damage from `trapDamage`. Its victims then get the affliction
    /// with this id, if there is one.
    element: Option<Name>,
    /// The poison that the trap gives its targets. By default none.
    poison: Option<Poison>,
    /// The turns that the band loses. By default 0.
    #[serde(default)]
    delay: u8,
    /// The morale that the invaders lose, in addition to `warfare.morale.trap`. By default 0.
    #[serde(default)]
    morale: u8,
    /// If true, the band is ambushed in its next fight.
    #[serde(default)]
    alarm: bool,
    /// If true, the band is sent back to where it came in.
    #[serde(default)]
    banishes: bool,
    /// If true, no invasion begins in the trap's room, or in a room with a door to it, while the trap is set.
    #[serde(default)]
    anchors: bool,
    /// A defender that appears in the trap's room when it is sprung, if there is a bed or its status is `bedless`.
    summons: Option<SummonsDef>,
}

/// Damage that a poisoned invader takes at the start of each of its band's turns and rounds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Poison {
    /// The points of damage each time.
    pub(crate) damage: Amount,
    /// For how many turns or rounds the poison lasts.
    pub(crate) turns: u8,
}

/// The defender that a trap summons.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Summons"))]
#[serde(deny_unknown_fields)]
struct SummonsDef {
    /// The id of the kind of inhabitant.
    kind: Name,
    /// The id of the status that the defender has.
    with: Name,
}

/// A compiled [`TrapDef`].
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
    pub(crate) affliction: Option<Index<kind::Affliction>>,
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
            title: cx.list(term_of!("trap", def).with_form("plural", def.plural.as_deref()), at).to_string(),
            description: def.description.clone(),
            path: at.path(),
            uses: def.uses,
            price: (!def.price.is_empty()).then(|| cx.cost(&def.price, at.field("price"))),
            against: def.against.map(|tag| cx.tag_indexes.invaders.check(tag, at.field("against"), &mut cx.validator)),
            targets: def.targets.into(),
            damage: cx.points(def.damage, at.field("damage")),
            element: def.element,
            affliction: def.element.and_then(|id| cx.ids.afflictions.find(&id)),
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
