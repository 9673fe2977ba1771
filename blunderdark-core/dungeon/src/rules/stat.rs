//! Stats: the numbers that standing rules modify. Modifiers of one stat add up, so their order can't matter.

use alloc::{collections::BTreeMap, format, string::String, vec::Vec};

use blunderdark_kernel::{
    content::{Calendar, DocPath, Index, Resource},
    values::{Amount, Name, Percent, Rate, Span, Ticks},
};
use serde::{Deserialize, Serialize};

use crate::rules::{
    compiler::Compiler,
    modifier::{Modifier, ModifierValue, Unit},
    tags::HolderKind,
};

/// Declares each stat once: its key, how it is written, what has it, when it is read, and its English.
macro_rules! stats {
    (
        plain {$($(#[doc = $doc:literal])* $key:literal $stat:ident: $type:ty, $holder_kind:ident, $read:ident, $words:literal;)*}
        by_resource {$($(#[doc = $r_doc:literal])* $r_key:literal $r_stat:ident: $r_type:ty, $r_bearer:ident, $r_words:literal;)*}
    ) => {
        /// Changes to stats.
        #[derive(Clone, Debug, Serialize, Deserialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Modifiers"))]
        #[serde(deny_unknown_fields)]
        #[allow(non_snake_case, reason = "each field is named after its variant of `Stat`")]
        pub(crate) struct ModifyDef {
            $($(#[doc = $doc])* #[serde(rename = $key)] $stat: Option<$type>,)*
            $($(#[doc = $r_doc])* #[serde(rename = $r_key, default)]
            $r_stat: BTreeMap<Name, $r_type>,)*
        }

        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Stat {
            $($stat,)*
            $($r_stat(Index<Resource>),)*
        }

        /// The stats without their resources.
        enum StatKind { $($stat,)* $($r_stat,)* }

        impl Stat {
            fn kind(self) -> StatKind {
                match self { $(Self::$stat => StatKind::$stat,)* $(Self::$r_stat(_) => StatKind::$r_stat,)* }
            }

            #[inline]
            fn info(self) -> StatInfo {
                let info = |holder_kind, unit, occasion, label, resource| StatInfo { holder_kind, unit, occasion, label, resource };
                match self {
                    $(Self::$stat => info(HolderKind::$holder_kind, <$type>::UNIT, Occasion::$read, $words, None),)*
                    $(Self::$r_stat(it) => info(HolderKind::$r_bearer, <$r_type>::UNIT, Occasion::Always, $r_words, Some(it)),)*
                }
            }
        }

        impl ModifyDef {
            fn modifiers(&self, at: DocPath<'_>, cx: &mut Compiler) -> Vec<Modifier> {
                let mut all = Vec::new();
                $(if let Some(value) = self.$stat {
                    all.extend(Modifier::compile(Stat::$stat, value, at.field($key), cx));
                })*
                $(if !self.$r_stat.is_empty() {
                    all.extend(Modifier::by_resource(&self.$r_stat, Stat::$r_stat, at.field($r_key), cx));
                })*
                all
            }
        }
    };
}

stats! {
    plain {
        /// Room: a bonus to all that its workers make, and to the pace of its work and crafting.
        "production" Production: Percent, Room, Always, "production";
        /// Room: levels of fear.
        "fear" Fear: i8, Room, Always, "fear";
        /// Room: levels of fear that are not felt in it, though they still spread from it.
        "ward" Ward: i8, Room, Always, "levels of fear warded off";
        /// Room: the player can choose what it spawns.
        "selective" Selective: bool, Room, Always, "lets the player choose what it spawns";
        /// Room: the price of its `work` and `craft` rules.
        "craftCost" CraftCost: Percent, Room, Always, "crafting cost";
        /// Room: what its `work` and `craft` rules gain.
        "craftYield" CraftYield: Percent, Room, Always, "crafting yield";
        /// Room: the work that an order needs.
        "craftTime" CraftTime: Percent, Room, OnOrder, "crafting time";
        /// Room: the speed of a fusion in it.
        "fusionSpeed" FusionSpeed: Percent, Room, OnFusion, "fusion speed";
        /// Room: the uses of the traps that it makes, rounded up.
        "trapUses" TrapUses: Percent, Room, OnTrap, "uses of its traps";
        /// Room: elemental damage that the traps it makes do as well.
        "trapDamage" TrapDamage: Amount, Room, OnTrap, "elemental damage by its traps";
        /// Room: the traps that it makes also poison.
        "trapPoison" TrapPoison: bool, Room, OnTrap, "its traps poison";
        /// Room: added to the chance that a trap in it is sprung.
        "trapChance" TrapChance: Percent, Room, InBattle, "chance that traps spring";
        /// Room: turns that invaders lose in it. At -1 they pass through without a turn.
        "delay" Delay: i8, Room, InBattle, "turns lost by invaders";
        /// Room: how many rooms out of their way invaders go for it.
        "lure" Lure: i8, Room, InBattle, "rooms of detour by invaders";
        /// Room: invaders take any other way, unless one of them tracks.
        "hidden" Hidden: bool, Room, InBattle, "is hidden from invaders";
        /// Room: no invasion begins in it.
        "sealed" Sealed: bool, Room, InBattle, "is no way in for invaders";
        /// Room: its defenders strike first in the first round.
        "ambush" Ambush: bool, Room, InBattle, "its defenders ambush";
        /// Room: invaders who use magic can't heal, and have half their Attack.
        "antiMagic" AntiMagic: bool, Room, InBattle, "invaders' magic fails";
        /// Room: the share of a sacking's damage that it is spared.
        "toughness" Toughness: Percent, Room, InBattle, "toughness";
        /// Room: a sacking takes nothing from the stores.
        "secure" Secure: bool, Room, InBattle, "can't be robbed";
        /// Room: those who are rallied to it or from it arrive at once.
        "swift" Swift: bool, Room, InBattle, "defenders come and go at once";

        /// Inhabitant: a bonus to its work.
        "efficiency" Efficiency: Percent, Inhabitant, Always, "efficiency";
        /// Inhabitant: a share of its base efficiency.
        "aptitude" Aptitude: Percent, Inhabitant, Always, "of base efficiency";
        /// Inhabitant: it does not count as a worker at all.
        "offDuty" OffDuty: bool, Inhabitant, Always, "does no work";
        /// Inhabitant: it works in a room that is not connected, and passes through walls when rallied.
        "intangible" Intangible: bool, Inhabitant, Always, "passes through walls";
        /// Inhabitant: in how many more rooms it can work at once.
        "posts" Posts: i8, Inhabitant, Always, "rooms that it can work in";
        /// Inhabitant: a share of its meal.
        "appetite" Appetite: Percent, Inhabitant, Always, "appetite";
        /// Inhabitant: levels of fear that it can bear.
        "courage" Courage: i8, Inhabitant, Always, "courage";
        /// Inhabitant: fear does not scare it.
        "fearless" Fearless: bool, Inhabitant, Always, "immune to fear";
        /// Inhabitant: it is Scared, even if it is fearless.
        "terrified" Terrified: bool, Inhabitant, Always, "scared whatever its courage";
        /// Inhabitant: the player can't move it.
        "immobile" Immobile: bool, Inhabitant, Always, "can't be moved";
        /// Inhabitant: its chance to ignore `unassign` and `leave`, and how much longer it stays unfed.
        "loyalty" Loyalty: Percent, Inhabitant, Always, "loyalty";
        /// Inhabitant: a share of its hit points.
        "health" Health: Percent, Inhabitant, InBattle, "health";
        /// Inhabitant: points of Attack.
        "attack" Attack: Amount, Inhabitant, InBattle, "Attack";
        /// Inhabitant: a share of its Attack, points included.
        "attackBonus" AttackBonus: Percent, Inhabitant, InBattle, "Attack";
        /// Inhabitant: points of Defense.
        "defense" Defense: Amount, Inhabitant, InBattle, "Defense";
        /// Inhabitant: a share of its Defense, points included.
        "defenseBonus" DefenseBonus: Percent, Inhabitant, InBattle, "Defense";
        /// Inhabitant: points of Speed.
        "speed" Speed: Amount, Inhabitant, InBattle, "Speed";
        /// Inhabitant: a share of what its blows do.
        "damage" Damage: Percent, Inhabitant, InBattle, "damage";
        /// Inhabitant: its chance to evade a blow that is not magical.
        "evasion" Evasion: Percent, Inhabitant, InBattle, "evasion";
        /// Inhabitant: its blows ignore Defense once they land.
        "magical" Magical: bool, Inhabitant, InBattle, "its blows ignore armour";
        /// Inhabitant: it strikes no blows, though its abilities still work.
        "passive" Passive: bool, Inhabitant, InBattle, "strikes no blows";
        /// Inhabitant: from how many doors away it joins a fight unasked.
        "reinforces" Reinforces: i8, Inhabitant, InBattle, "doors from which it joins a fight";

        /// Dungeon: how far ahead the player sees events and invasions coming.
        "foresight" Foresight: Span, Dungeon, Always, "warning of events";
        /// Dungeon: the price of a room.
        "buildCost" BuildCost: Percent, Dungeon, OnPurchase, "building cost";
        /// Dungeon: the speed of building, upgrading and repairing.
        "buildSpeed" BuildSpeed: Percent, Dungeon, OnPurchase, "building speed";
        /// Dungeon: the speed of upgrading alone.
        "upgradeSpeed" UpgradeSpeed: Percent, Dungeon, OnPurchase, "upgrading speed";
        /// Dungeon: how many more copies of a room its limits allow.
        "roomLimit" RoomLimit: i8, Dungeon, OnPurchase, "to the limit";
        /// Dungeon: a room can't be built.
        "forbidden" Forbidden: bool, Dungeon, OnPurchase, "forbids building";
        /// Dungeon: the price of a recruit.
        "recruitCost" RecruitCost: Percent, Dungeon, OnPurchase, "recruiting cost";
        /// Dungeon: the price of a project.
        "researchCost" ResearchCost: Percent, Dungeon, OnPurchase, "research cost";
        /// Dungeon: the speed of a project.
        "researchSpeed" ResearchSpeed: Percent, Dungeon, OnPurchase, "research speed";
        /// Dungeon: how many more invasions come in a period of the schedule.
        "invasions" Invasions: i8, Dungeon, OnAlarm, "invasions a period";
        /// Dungeon: how many more invaders come in a party.
        "partySize" PartySize: i8, Dungeon, OnAlarm, "invaders a party";
        /// Dungeon: a share of the health and Attack of invaders who arrive while it holds.
        "foeStrength" FoeStrength: Percent, Dungeon, OnAlarm, "strength of invaders";
        /// Dungeon: every invasion comes by the entrance.
        "watchful" Watchful: bool, Dungeon, OnAlarm, "invaders come by the entrance";
    }
    by_resource {
        /// Room: a bonus to one resource, whether workers make it or the room yields it.
        "output" Output: Percent, Room, "output";
        /// Room: more base production, which needs workers.
        "produces" Produces: Rate, Room, "base production";
        /// Room: an income that needs no workers.
        "yields" Yields: Rate, Room, "yield";
        /// Room: a share of all that its workers make, which it also gives in this resource.
        "byproduct" Byproduct: Percent, Room, "as a byproduct";
        /// Room: a share of all that its workers make, which it gives in this resource instead.
        "diverts" Diverts: Percent, Room, "in place of its product";
        /// Dungeon: more room in a store.
        "storage" Storage: Amount, Dungeon, "storage";
        /// Dungeon: a bonus to the size of a store.
        "storageBonus" StorageBonus: Percent, Dungeon, "storage";
    }
}

/// When the game reads a stat. Only what it always reads is cached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Occasion {
    Always,
    OnPurchase,
    OnOrder,
    OnFusion,
    OnTrap,
    OnAlarm,
    InBattle,
}

impl Occasion {
    pub(crate) const ALL: [Self; 7] =
        [Self::Always, Self::OnPurchase, Self::OnOrder, Self::OnFusion, Self::OnTrap, Self::OnAlarm, Self::InBattle];
}

/// A set of stats that may have too many, and never too few. It is for passing over rules that have none.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct StatFilter(u32);

impl StatFilter {
    pub(crate) const ALL: Self = Self(u32::MAX);

    pub(crate) fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl core::ops::BitOr for StatFilter {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl FromIterator<Stat> for StatFilter {
    fn from_iter<I: IntoIterator<Item = Stat>>(stats: I) -> Self {
        // Those that are cached are all worked out together, so they share a bit.
        let bit =
            |stat: Stat| if stat.occasion() == Occasion::Always { 0 } else { 1 + stat.kind() as u32 % (u32::BITS - 1) };
        Self(stats.into_iter().fold(0, |all, stat| all | 1 << bit(stat)))
    }
}

/// A set of occasions on which stats are read.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Occasions(u8);

impl Occasions {
    pub(crate) fn contains(self, occasion: Occasion) -> bool {
        self.0 >> occasion as u8 & 1 == 1
    }
}

impl core::ops::BitOr for Occasions {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl FromIterator<Occasion> for Occasions {
    fn from_iter<I: IntoIterator<Item = Occasion>>(occasions: I) -> Self {
        Self(occasions.into_iter().fold(0, |all, occasion| all | 1 << occasion as u8))
    }
}

struct StatInfo {
    holder_kind: HolderKind,
    unit: Unit,
    occasion: Occasion,
    label: &'static str,
    resource: Option<Index<Resource>>,
}

impl Stat {
    pub(crate) fn holder_kind(self) -> HolderKind {
        self.info().holder_kind
    }

    pub(crate) fn occasion(self) -> Occasion {
        self.info().occasion
    }

    pub(super) fn unit(self) -> Unit {
        self.info().unit
    }

    /// What a rule's `for` picks among, if this is the price or speed of something on offer.
    pub(crate) fn purchase_kind(self) -> Option<PurchaseKind> {
        match self {
            Self::RecruitCost => Some(PurchaseKind::Recruits),
            Self::ResearchCost | Self::ResearchSpeed => Some(PurchaseKind::Projects),
            _ => (self.occasion() == Occasion::OnPurchase).then_some(PurchaseKind::Rooms),
        }
    }

    /// `+20%`, `+2/hour`.
    pub(crate) fn show(self, amount: Amount, calendar: &Calendar) -> String {
        match self.unit() {
            Unit::Percent => format!("{:+}", Percent(amount)),
            Unit::Rate => format!("{:+}", Rate(amount)),
            Unit::Number => format!("{amount:+}"),
            Unit::Ticks => format!("{}", calendar.span(Ticks(amount.floor() as u32))),
            Unit::Flag => "yes".into(),
        }
    }

    /// `+50% Crystals output`.
    pub(crate) fn describe(self, amount: Amount, calendar: &Calendar, resources: &[Resource]) -> String {
        let (value, StatInfo { unit, label, resource, .. }) = (self.show(amount, calendar), self.info());
        match resource {
            _ if unit == Unit::Flag => label.into(),
            None => format!("{value} {label}"),
            Some(resource) => format!("{value} {} {label}", resources[resource.as_usize()].title),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PurchaseKind {
    Rooms,
    Recruits,
    Projects,
}

/// Which factor of the production formula a bonus belongs to. It follows from where its rule stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layer {
    /// A room bonus, or a worker's trait.
    Own,
    /// A rule of the dungeon or of a floor, or a dungeon-wide aura.
    World,
    Fear,
    Hunger,
}

impl ModifyDef {
    /// Those of the dungeon come first, and the rest in order of bearer.
    pub(crate) fn compile(&self, at: DocPath<'_>, cx: &mut Compiler) -> Vec<Modifier> {
        let mut modifiers = self.modifiers(at, cx);
        if modifiers.is_empty() {
            cx.validator.report(at, "this modifies nothing");
        }
        modifiers.sort_by_key(|modifier| Some(modifier.stat.holder_kind()).filter(|&it| it != HolderKind::Dungeon));
        modifiers
    }
}
