//! Fighters: the combat stats that inhabitants and invaders share, and the classes of invader.

use alloc::{
    collections::BTreeSet,
    string::{String, ToString},
    vec::Vec,
};

use blunderdark_kernel::{
    content::{Amounts, AnyOf, Cost, DocPath, default_weight},
    text::Meta,
    values::{Amount, Name, Percent},
};
use serde::{Deserialize, Serialize};

use crate::{
    content::fusion::Fusion,
    content::glossary::term_of,
    rules::{
        compiler::Compiler,
        condition::{Condition, ConditionContext, ConditionDef},
        tag_index::id_and_tags_with,
        tags::HolderKind,
    },
};

/// A fighter's combat stats, in points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
#[non_exhaustive]
pub struct Combat {
    /// Hit points.
    pub health: Amount,
    /// A blow lands if d20 + Attack is at least 10 + Defense, and does Attack - Defense.
    pub attack: Amount,
    /// Makes blows against the fighter less likely to land, and is subtracted from their damage.
    pub defense: Amount,
    /// Decides the order of a round of combat, in which the fastest fighter acts first.
    pub speed: Amount,
}

impl Combat {
    /// The stats of an inhabitant whose definition gives none. It falls to the first blow that lands.
    pub(crate) const FRAIL: Self =
        Self { health: Amount::ONE, attack: Amount::ZERO, defense: Amount::ZERO, speed: Amount::ZERO };

    /// Health times Attack, for display.
    pub(crate) fn power(&self) -> Amount {
        Amount::product([self.health, self.attack], 1)
    }

    /// Returns the stats, after reporting any that is out of range.
    pub(super) fn checked(self, at: DocPath<'_>, cx: &mut Compiler) -> Self {
        cx.validator.within(self.health, Amount::ONE..=Compiler::MAX_POINTS, "health", at.field("health"));
        for (key, points) in [("attack", self.attack), ("defense", self.defense), ("speed", self.speed)] {
            cx.points(points, at.field(key));
        }
        self
    }

    pub(crate) fn is_in_range(&self) -> bool {
        let points = Amount::ZERO..=Compiler::MAX_POINTS;
        self.health >= Amount::ONE
            && [self.health, self.attack, self.defense, self.speed].iter().all(|it| points.contains(it))
    }

    /// Returns the stats of a hybrid: the best of each stat among its parents, multiplied by the fusion's `strength`.
    ///
    /// That gain comes at most twice over the best of the `ancestors` that have stats of their own, so fusing again
    /// can't compound without limit.
    pub(crate) fn bred(
        parents: impl Iterator<Item = Self> + Clone,
        ancestors: impl Iterator<Item = Self> + Clone,
        fusion: &Fusion,
    ) -> Self {
        let strength = fusion.strength.0;
        let best = |stat: fn(Self) -> Amount| {
            let best = parents.clone().map(stat).fold(stat(Self::FRAIL), Ord::max);
            let natural = ancestors.clone().map(stat).fold(stat(Self::FRAIL), Ord::max);
            let ceiling = Amount::product([natural, strength, strength], 1).max(best);
            Amount::product([best, strength], 1).min(ceiling).clamp(stat(Self::FRAIL), Compiler::MAX_POINTS)
        };
        Self {
            health: best(|it| it.health),
            attack: best(|it| it.attack),
            defense: best(|it| it.defense),
            speed: best(|it| it.speed),
        }
    }
}

/// A class of invader.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Invader"))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct InvaderDef {
    /// The unique id by which data, commands and saves refer to this class.
    pub(crate) id: Name,
    /// The name that players see. By default it is made from the id.
    name: Option<String>,
    /// The name of several, if the regular English plural would be wrong.
    plural: Option<String>,
    /// A description for the glossary. It has no effect on the game.
    description: Option<String>,
    /// Any data of a frontend's own, such as an icon. It is no part of the fingerprint.
    meta: Option<Meta>,
    /// Tags that `slay`, `capture`, `foe` and a trap's `against` accept. Every invader also has the tag `invader`.
    #[serde(default)]
    tags: BTreeSet<Name>,
    /// The invader's base health, Attack, Defense and Speed.
    combat: Combat,
    /// How likely the class is to be drawn for a party: the sum of the weights whose `if` holds. A class with no
    /// weights comes only as a leader.
    #[serde(default)]
    weights: Vec<WeightDef>,
    /// What the effect `ransom` gains for a prisoner of this class, by resource.
    #[serde(default)]
    ransom: Amounts,
    /// If true, the invader uses magic: its blows can't be evaded, but `antiMagic` halves its Attack and stops its
    /// healing, and stops it altogether if it is also `ranged`.
    #[serde(default)]
    magic: bool,
    /// If true, the invader strikes before all others in the first round, unless it is ambushed, and needs no place in
    /// the front rank.
    #[serde(default)]
    ranged: bool,
    /// If true, fear never makes the invader flee or freeze, and does not lower its rolls to hit.
    #[serde(default)]
    fearless: bool,
    /// If true, the invader's band goes through `hidden` rooms like any others.
    #[serde(default)]
    tracks: bool,
    /// The hit points that it restores to the most wounded of its band instead of striking, if any has lost that many.
    /// By default 0.
    #[serde(default)]
    heals: Amount,
    /// The invader's chance to disarm a trap. By default 0%.
    #[serde(default)]
    disarms: Percent,
    /// The share of a trap's damage that the invader ignores. By default 0%.
    #[serde(default)]
    bashes: Percent,
    /// Extra damage that the invader does to some inhabitants.
    bane: Option<BaneDef>,
    /// What the invader takes from the stores, by resource, each time its band sacks a room that is not `secure`.
    #[serde(default)]
    steals: Amounts,
    /// The id or a tag of a feature that the invader destroys in each room that its band sacks.
    destroys: Option<Name>,
    /// The level of fear that the invader causes. A defender that can't bear it rolls to hit as invaders do at that
    /// level. By default 0.
    fear: Option<u8>,
}

/// A weight that counts while its condition holds.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Weight"))]
#[serde(deny_unknown_fields)]
pub(super) struct WeightDef {
    /// How likely it is to be drawn, compared with the others. By default 1.
    #[serde(default = "default_weight")]
    weight: u16,
    /// A condition on the dungeon. The weight counts only while it holds. By default it always counts.
    #[serde(rename = "if")]
    condition: Option<ConditionDef>,
}

/// Extra damage against some inhabitants.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Bane"))]
#[serde(deny_unknown_fields)]
struct BaneDef {
    /// The bonus applies against inhabitants with this id or tag, or any of a list.
    is: AnyOf<Name>,
    /// The percentage bonus to the invader's damage against them.
    damage: Percent,
}

/// Weights for a random draw, each with the condition under which it counts.
pub(crate) type Weights = Vec<(u32, Condition)>;

pub(super) fn weights(defs: &[WeightDef], at: DocPath<'_>, cx: &mut Compiler) -> Weights {
    cx.validator.within(defs.len(), 0..=16, "the number of weights", at);
    at.each(defs).map(|(at, it)| (it.weight.into(), cx.requirement(it.condition.as_ref(), at.field("if")))).collect()
}

/// A compiled [`InvaderDef`].
#[derive(Debug)]
pub(crate) struct InvaderClass {
    pub(crate) title: String,
    pub(crate) tag_names: Vec<Name>,
    pub(crate) combat: Combat,
    pub(crate) weights: Weights,
    pub(crate) ransom: Cost,
    pub(crate) is_magic: bool,
    pub(crate) is_ranged: bool,
    pub(crate) is_fearless: bool,
    pub(crate) tracks: bool,
    pub(crate) heals: Amount,
    pub(crate) disarms: Percent,
    pub(crate) bashes: Percent,
    pub(crate) bane: Option<(Condition, Percent)>,
    pub(crate) steals: Cost,
    pub(crate) destroys: Option<Name>,
    pub(crate) fear: u8,
}

impl InvaderDef {
    pub(super) fn declare(&self, _: DocPath<'_>, cx: &mut Compiler) {
        cx.tag_indexes.invaders.push(id_and_tags_with(self.id, &self.tags, "invader"));
    }
}

impl InvaderClass {
    pub(super) fn compile(def: &InvaderDef, at: DocPath<'_>, cx: &mut Compiler) -> Self {
        let bane = def.bane.as_ref().map(|bane| {
            let at = at.field("bane");
            cx.validator.within(bane.damage, Percent::ZERO..=Percent(Amount::whole(100)), "this", at.field("damage"));
            (
                ConditionContext::for_subject(HolderKind::Inhabitant).compile_is(&bane.is, at.field("is"), cx),
                bane.damage,
            )
        });
        Self {
            title: cx
                .list(term_of!("invader", def, def.tags).with_form("plural", def.plural.as_deref()), at)
                .to_string(),
            tag_names: id_and_tags_with(def.id, &def.tags, "invader"),
            combat: def.combat.checked(at.field("combat"), cx),
            weights: weights(&def.weights, at.field("weights"), cx),
            ransom: cx.cost(&def.ransom, at.field("ransom")),
            is_magic: def.magic,
            is_ranged: def.ranged,
            is_fearless: def.fearless,
            tracks: def.tracks,
            fear: def.fear.unwrap_or(0),
            heals: cx.points(def.heals, at.field("heals")),
            disarms: cx.share(def.disarms, "a chance", at.field("disarms")),
            bashes: cx.share(def.bashes, "a share", at.field("bashes")),
            bane,
            steals: cx.cost(&def.steals, at.field("steals")),
            destroys: def
                .destroys
                .map(|tag| cx.tag_indexes.features.check(tag, at.field("destroys"), &mut cx.validator)),
        }
    }
}
