//! Afflictions: the statuses of invaders.

use alloc::string::String;

use blunderdark_kernel::{
    content::DocPath,
    text::Meta,
    values::{Amount, Name, Percent},
};
use serde::{Deserialize, Serialize};

use super::fighter::Combat;
use super::glossary::term_of;
use crate::rules::compiler::Compiler;

/// A status of an invader, which the effect `afflict` or an enchanted trap gives it for a few turns.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Affliction"))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct AfflictionDef {
    /// The unique id by which data and saves refer to this affliction.
    pub(crate) id: Name,
    /// The name that players see. By default it is made from the id.
    name: Option<String>,
    /// A description for the glossary. It has no effect on the game.
    description: Option<String>,
    /// Any data of a frontend's own, such as an icon. It is no part of the fingerprint.
    meta: Option<Meta>,
    /// For how many of its band's turns or rounds the invader has it, from 1 to 100.
    turns: u8,
    /// The points of damage that the invader takes at the start of each of those. By default 0.
    #[serde(default)]
    damage: Amount,
    /// The share of its Attack that the invader loses. By default 0%.
    #[serde(default)]
    weakens: Percent,
    /// The share of its Defense that the invader loses. By default 0%.
    #[serde(default)]
    exposes: Percent,
    /// The share of its Speed that the invader loses. By default 0%.
    #[serde(default)]
    slows: Percent,
}

/// A compiled [`AfflictionDef`].
#[derive(Debug)]
pub(crate) struct Affliction {
    pub(crate) turns: u8,
    pub(crate) damage: Amount,
    weakens: Percent,
    exposes: Percent,
    slows: Percent,
}

impl Affliction {
    pub(super) fn compile(def: &AfflictionDef, at: DocPath<'_>, cx: &mut Compiler) -> Self {
        cx.validator.within(def.turns, 1..=100, "the number of turns", at.field("turns"));
        cx.list(term_of!("affliction", def), at);
        Self {
            turns: def.turns,
            damage: cx.points(def.damage, at.field("damage")),
            weakens: cx.share(def.weakens, "a share", at.field("weakens")),
            exposes: cx.share(def.exposes, "a share", at.field("exposes")),
            slows: cx.share(def.slows, "a share", at.field("slows")),
        }
    }

    /// Returns what is left of an invader's stats while it has the affliction.
    pub(crate) fn applied_to(&self, Combat { health, attack, defense, speed }: Combat) -> Combat {
        let less = |points, share: Percent| Amount::product([points, Amount::ONE - share.0], 1);
        Combat {
            health,
            attack: less(attack, self.weakens),
            defense: less(defense, self.exposes),
            speed: less(speed, self.slows),
        }
    }
}
