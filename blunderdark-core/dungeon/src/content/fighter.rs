//! What fights: the four numbers that everyone has, and the classes of invader.

use alloc::{collections::BTreeSet, string::String, vec::Vec};

use blunderdark_kernel::{
    content::{Amounts, AnyOf, Cost, DocPath, default_weight},
    values::{Amount, Name, Percent},
};
use serde::{Deserialize, Serialize};

use crate::{
    content::fusion::Fusion,
    rules::{
        compiler::Compiler,
        condition::{Condition, ConditionContext, ConditionDef},
        tag_index::id_and_tags_with,
        tags::HolderKind,
    },
};

/// The numbers of a fight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
#[non_exhaustive]
pub struct Combat {
    /// Hit points.
    pub health: Amount,
    /// A blow lands if d20 + Attack is at least 10 + Defense, and does Attack - Defense.
    pub attack: Amount,
    /// What blows against it are lessened by.
    pub defense: Amount,
    /// The fastest acts first.
    pub speed: Amount,
}

impl Combat {
    /// What has no numbers of its own falls to the first blow.
    pub(crate) const FRAIL: Self =
        Self { health: Amount::ONE, attack: Amount::ZERO, defense: Amount::ZERO, speed: Amount::ZERO };

    /// Health times Attack, for display.
    pub(crate) fn power(&self) -> Amount {
        Amount::product([self.health, self.attack], 1)
    }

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

    /// The numbers of a hybrid of these parents.
    pub(crate) fn bred(parents: impl Iterator<Item = Self> + Clone, fusion: &Fusion) -> Self {
        let best = |stat: fn(Self) -> Amount| {
            let best = parents.clone().map(stat).fold(stat(Self::FRAIL), Ord::max);
            Amount::product([best, fusion.strength.0], 1).clamp(stat(Self::FRAIL), Compiler::MAX_POINTS)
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
    pub(crate) id: Name,
    /// What players see. By default it is made from the id.
    name: Option<String>,
    description: Option<String>,
    /// Words that `slay`, `capture`, `foe` and traps can ask about.
    #[serde(default)]
    tags: BTreeSet<Name>,
    combat: Combat,
    /// How likely it is to fill a place in a party: the sum of the weights that hold. With none it only ever leads.
    #[serde(default)]
    weights: Vec<WeightDef>,
    /// What it fetches as a prisoner.
    #[serde(default)]
    ransom: Amounts,
    /// Its blows can't be evaded, and fail it where magic does.
    #[serde(default)]
    magic: bool,
    /// It strikes before all others in the first round, unless it is ambushed.
    #[serde(default)]
    ranged: bool,
    /// It makes no checks against fear, and fear does not spoil its aim.
    #[serde(default)]
    fearless: bool,
    /// Its band finds hidden ways.
    #[serde(default)]
    tracks: bool,
    /// In place of a blow it heals the worst hurt of its band by this much, if any is hurt that much.
    #[serde(default)]
    heals: Amount,
    /// Its chance to disarm a trap.
    #[serde(default)]
    disarms: Percent,
    /// The share of a trap's damage that it shrugs off.
    #[serde(default)]
    bashes: Percent,
    /// More damage to some inhabitants.
    bane: Option<BaneDef>,
    /// What it takes from the stores each time its band sacks a room that is not secure.
    #[serde(default)]
    steals: Amounts,
    /// When its band sacks a room, it destroys a feature there with this id or tag.
    destroys: Option<Name>,
}

/// A weight that counts while its condition holds.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Weight"))]
#[serde(deny_unknown_fields)]
pub(super) struct WeightDef {
    /// How likely it is to be drawn, compared with the others. By default 1.
    #[serde(default = "default_weight")]
    weight: u16,
    #[serde(rename = "if")]
    condition: Option<ConditionDef>,
}

/// More damage to some inhabitants.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Bane"))]
#[serde(deny_unknown_fields)]
struct BaneDef {
    /// Those with this id or tag, or any of a list.
    is: AnyOf<Name>,
    damage: Percent,
}

pub(crate) type Weights = Vec<(u32, Condition)>;

pub(super) fn weights(defs: &[WeightDef], at: DocPath<'_>, cx: &mut Compiler) -> Weights {
    cx.validator.within(defs.len(), 0..=16, "the number of weights", at);
    at.each(defs).map(|(at, it)| (it.weight.into(), cx.requirement(it.condition.as_ref(), at.field("if")))).collect()
}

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
            title: cx.validator.title(def.id, def.name.as_deref(), at),
            tag_names: id_and_tags_with(def.id, &def.tags, "invader"),
            combat: def.combat.checked(at.field("combat"), cx),
            weights: weights(&def.weights, at.field("weights"), cx),
            ransom: cx.cost(&def.ransom, at.field("ransom")),
            is_magic: def.magic,
            is_ranged: def.ranged,
            is_fearless: def.fearless,
            tracks: def.tracks,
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
