//! Kinds of zombie, their tiers and personalities, and the statuses of zombies and crops.

use blunderdark_kernel::{
    content::{DocPath, Index, Resource, default_weight},
    values::{Amount, Name, Percent, Span},
};
use serde::{Deserialize, Serialize};

use crate::{
    content::entry::{EntryDef, entries},
    entries::{Compiler, Holder, kind},
};

/// The upper limit of each number in a [`Body`].
pub(crate) const STRONGEST: i64 = 1_000_000;

entries! {
    /// A kind of zombie.
    BreedDef with rules {
        /// The id of the zombie's tier.
        tier: Name,
        /// The zombie's base health, attack, defense and speed.
        body: Body,
        /// The ids of two kinds of zombie whose fusion gives this kind.
        fused_from: Option<[Name; 2]>,
    }

    /// A rank of zombie.
    TierDef with rules {
        /// The tier's position among the tiers. Fusion gives the tier with the next higher rank.
        rank: u8,
        /// How much food a zombie of this tier eats each day.
        meal: Amount,
        /// The share of its stats that a zombie loses on each day that it is unfed.
        decay: Percent,
    }

    /// A temperament.
    PersonalityDef with rules {
        /// How likely it is to be drawn, compared with the others. By default 1.
        #[serde(default = "default_weight")]
        weight: u16,
    }

    /// Something that a zombie or a crop has for a while.
    StatusDef with rules {
        /// Whether the status is for zombies or for crops.
        of: Host,
        /// How long the status lasts, in whole hours. By default it stays until it is cured or taken off.
        lasts: Option<Span>,
        /// The resource that gives it, by `fertilise` or `equip`.
        item: Option<Name>,
        /// A word for the slot that the status takes up. A zombie or a crop has at most one status in each slot.
        slot: Option<Name>,
        /// Whether the zombie is off the farm while it has the status. This needs a duration.
        #[serde(default)]
        away: bool,
    }
}

/// What can have a status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Host {
    /// The status is for zombies.
    Zombie,
    /// The status is for crops.
    Crop,
}

/// The base numbers of a zombie or a unit, each from 0 to 1,000,000.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
#[non_exhaustive]
pub struct Body {
    /// How many points of damage it can take before it falls.
    pub health: Amount,
    /// The strength of its blows, in points.
    pub attack: Amount,
    /// Its defense, in points, which reduces the damage of the blows that it takes.
    pub defence: Amount,
    /// How fast it moves, where 1 is ordinary.
    pub speed: Amount,
}

impl Body {
    pub(super) fn checked(self, at: DocPath<'_>, cx: &mut Compiler) -> Self {
        for (key, number) in ["health", "attack", "defence", "speed"].into_iter().zip(self.to_array()) {
            cx.number(number, 0, STRONGEST, at.field(key));
        }
        self
    }

    pub(crate) fn to_array(self) -> [Amount; 4] {
        [self.health, self.attack, self.defence, self.speed]
    }

    pub(crate) fn of([health, attack, defence, speed]: [Amount; 4]) -> Self {
        Self { health, attack, defence, speed }
    }
}

/// A compiled [`BreedDef`]: a kind of zombie.
#[derive(Debug)]
pub(crate) struct Breed {
    pub(crate) tier: Index<kind::Tier>,
    pub(crate) body: Body,
    pub(crate) parents: Option<[Index<kind::Breed>; 2]>,
}

impl EntryDef for BreedDef {
    type Kind = kind::Breed;
    type Compiled = Breed;

    fn holder(&self, _: Index<kind::Breed>) -> Holder {
        Holder::Zombie
    }

    fn compile(&self, at: DocPath<'_>, cx: &mut Compiler) -> Breed {
        let parents = self.fused_from.map(|ids| ids.map(|id| cx.resolve(|ids| &ids.breeds, id, at.field("fusedFrom"))));
        Breed {
            tier: cx.resolve(|ids| &ids.tiers, self.tier, at.field("tier")),
            body: self.body.checked(at.field("body"), cx),
            parents,
        }
    }
}

/// A compiled [`TierDef`].
#[derive(Debug)]
pub(crate) struct Tier {
    pub(crate) rank: u8,
    pub(crate) meal: Amount,
    pub(crate) decay: Percent,
}

impl EntryDef for TierDef {
    type Kind = kind::Tier;
    type Compiled = Tier;

    fn holder(&self, _: Index<kind::Tier>) -> Holder {
        Holder::Zombie
    }

    fn compile(&self, at: DocPath<'_>, cx: &mut Compiler) -> Tier {
        let meal = cx.number(self.meal, 0, 1_000_000, at.field("meal"));
        Tier { rank: self.rank, meal, decay: cx.share(self.decay, at.field("decay")) }
    }
}

/// A compiled [`PersonalityDef`].
#[derive(Debug)]
pub(crate) struct Personality {
    pub(crate) weight: u16,
}

impl EntryDef for PersonalityDef {
    type Kind = kind::Personality;
    type Compiled = Personality;

    fn holder(&self, _: Index<kind::Personality>) -> Holder {
        Holder::Zombie
    }

    fn compile(&self, _: DocPath<'_>, _: &mut Compiler) -> Personality {
        Personality { weight: self.weight }
    }
}

/// A compiled [`StatusDef`].
#[derive(Debug)]
pub(crate) struct Status {
    pub(crate) of: Host,
    pub(crate) hours: Option<u32>,
    pub(crate) item: Option<Index<Resource>>,
    pub(crate) slot: Option<Name>,
    pub(crate) is_away: bool,
}

impl EntryDef for StatusDef {
    type Kind = kind::Status;
    type Compiled = Status;

    fn holder(&self, _: Index<kind::Status>) -> Holder {
        if self.of == Host::Crop { Holder::Crop } else { Holder::Zombie }
    }

    fn compile(&self, at: DocPath<'_>, cx: &mut Compiler) -> Status {
        if self.away && (self.of == Host::Crop || self.lasts.is_none()) {
            cx.validator.report(at.field("away"), "only a zombie can be away, and only for as long as `lasts` says");
        }
        Status {
            of: self.of,
            hours: self.lasts.map(|span| cx.hours(span, at.field("lasts"))),
            item: self.item.map(|id| cx.resource(id, at.field("item"))),
            slot: self.slot,
            is_away: self.away,
        }
    }
}
