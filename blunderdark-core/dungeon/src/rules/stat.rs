//! Stats: the numbers that standing rules modify. Modifiers of one stat add up, so their order can't matter.

use alloc::{collections::BTreeMap, vec::Vec};

use blunderdark_kernel::{
    content::{Calendar, DocPath, IdTable, Index, Resource},
    message,
    text::{Message, Pattern, Value, term},
    values::{Amount, Name, Percent, Rate, Span, Ticks},
};
use serde::{Deserialize, Serialize};

use crate::{
    english,
    rules::{
        compiler::Compiler,
        modifier::{Modifier, ModifierValue, Unit},
        tags::HolderKind,
    },
};

/// Declares each stat once, and generates [`ModifyDef`], [`Stat`] and the code that links them.
///
/// A row gives the stat's description for the schema, its YAML key, its variant, the type of its value, the kind of
/// holder that has it, the occasion on which it is read, and its message in tooltips. Stats by resource are always
/// cached, so their rows have no occasion.
macro_rules! stats {
    (
        plain {$(
            $(#[doc = $doc:literal])*
            $key:literal $stat:ident: $type:ty, $holder_kind:ident, $occasion:ident, $label:ident;
        )*}
        by_resource {$(
            $(#[doc = $r_doc:literal])*
            $r_key:literal $r_stat:ident: $r_type:ty, $r_holder_kind:ident, $r_label:ident;
        )*}
    ) => {
        /// Changes to stats. A percentage is added to a base of 100%, unless it is a chance or a share, which starts at
        /// 0. A flag is written `true`.
        #[derive(Clone, Debug, Serialize, Deserialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Modifiers"))]
        #[serde(deny_unknown_fields)]
        #[allow(non_snake_case, reason = "each field is named after its variant of `Stat`")]
        pub(crate) struct ModifyDef {
            $($(#[doc = $doc])* #[serde(rename = $key)] $stat: Option<$type>,)*
            $($(#[doc = $r_doc])* #[serde(rename = $r_key, default)]
            $r_stat: BTreeMap<Name, $r_type>,)*
        }

        /// A number or a flag that standing rules modify. [`ModifyDef`] describes each one.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Stat {
            $($stat,)*
            $($r_stat(Index<Resource>),)*
        }

        /// The variants of [`Stat`] without their resources, so that they can be cast to integers.
        enum StatKind { $($stat,)* $($r_stat,)* }

        impl Stat {
            fn kind(self) -> StatKind {
                match self { $(Self::$stat => StatKind::$stat,)* $(Self::$r_stat(_) => StatKind::$r_stat,)* }
            }

            /// The stat's key in `modify`.
            pub(crate) fn key(self) -> &'static str {
                match self { $(Self::$stat => $key,)* $(Self::$r_stat(_) => $r_key,)* }
            }

            #[inline]
            fn info(self) -> StatInfo {
                let info = |holder_kind, unit, occasion, label, resource| {
                    StatInfo { holder_kind, unit, occasion, label, resource }
                };
                match self {
                    $(Self::$stat => info(HolderKind::$holder_kind, <$type>::UNIT, Occasion::$occasion, english::$label, None),)*
                    $(Self::$r_stat(it) => {
                        info(HolderKind::$r_holder_kind, <$r_type>::UNIT, Occasion::Always, english::$r_label, Some(it))
                    })*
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
        /// Room: a percentage bonus to all that its workers make, and to the pace of its work and crafting.
        "production" Production: Percent, Room, Always, STAT_PRODUCTION;
        /// Room: levels of fear added to the room.
        "fear" Fear: i8, Room, Always, STAT_FEAR;
        /// Room: levels of fear that are not felt in the room, though they still spread from it.
        "ward" Ward: i8, Room, Always, STAT_WARD;
        /// Room: if true, the player can choose what the room spawns, with `breed`.
        "selective" Selective: bool, Room, Always, STAT_SELECTIVE;
        /// Room: a percentage change in the `cost` of its `work` and `craft` rules.
        "craftCost" CraftCost: Percent, Room, Always, STAT_CRAFT_COST;
        /// Room: a percentage bonus to what its `work` and `craft` rules `gain`.
        "craftYield" CraftYield: Percent, Room, Always, STAT_CRAFT_YIELD;
        /// Room: a percentage change in the work that a `craft` order needs.
        "craftTime" CraftTime: Percent, Room, OnOrder, STAT_CRAFT_TIME;
        /// Room: a percentage bonus to the speed of a fusion in the room.
        "fusionSpeed" FusionSpeed: Percent, Room, OnFusion, STAT_FUSION_SPEED;
        /// Room: a percentage bonus to the uses of the traps that it makes. A fraction of a use is the chance of one
        /// more.
        "trapUses" TrapUses: Percent, Room, OnTrap, STAT_TRAP_USES;
        /// Room: points of elemental damage added to the traps that it makes.
        "trapDamage" TrapDamage: Amount, Room, OnTrap, STAT_TRAP_DAMAGE;
        /// Room: if true, the traps that it makes also poison.
        "trapPoison" TrapPoison: bool, Room, OnTrap, STAT_TRAP_POISON;
        /// Room: a percentage added to the chance that a trap in the room is sprung.
        "trapChance" TrapChance: Percent, Room, InBattle, STAT_TRAP_CHANCE;
        /// Room: the turns that invaders lose in the room. At -1 they pass through without using a turn. Of hallways
        /// that follow each other, only the greatest counts.
        "delay" Delay: i8, Room, InBattle, STAT_DELAY;
        /// Room: how many rooms out of their way invaders go to reach it.
        "lure" Lure: i8, Room, InBattle, STAT_LURE;
        /// Room: if true, invaders take any other way or lose time finding this one, unless one of them has `tracks`.
        "hidden" Hidden: bool, Room, InBattle, STAT_HIDDEN;
        /// Room: if true, no invasion begins in the room.
        "sealed" Sealed: bool, Room, InBattle, STAT_SEALED;
        /// Room: if true, its defenders strike first in the first round.
        "ambush" Ambush: bool, Room, InBattle, STAT_AMBUSH;
        /// Room: if true, invaders who use magic can't heal or strike from afar in the room, and have half their
        /// Attack.
        "antiMagic" AntiMagic: bool, Room, InBattle, STAT_ANTI_MAGIC;
        /// Room: the percentage of a sacking's damage that the room is spared.
        "toughness" Toughness: Percent, Room, InBattle, STAT_TOUGHNESS;
        /// Room: if true, sacking the room takes nothing from the stores.
        "secure" Secure: bool, Room, InBattle, STAT_SECURE;
        /// Room: if true, defenders pass through the room without using a turn.
        "swift" Swift: bool, Room, InBattle, STAT_SWIFT;

        /// Inhabitant: a percentage bonus to its work. Under `whenScared` or `whenHungry` it changes the factor for
        /// that state instead.
        "efficiency" Efficiency: Percent, Inhabitant, Always, STAT_EFFICIENCY;
        /// Inhabitant: a percentage change in its base efficiency. It is a separate factor, so -100% stops its work
        /// whatever its bonuses.
        "aptitude" Aptitude: Percent, Inhabitant, Always, STAT_APTITUDE;
        /// Inhabitant: if true, it does not count as a worker.
        "offDuty" OffDuty: bool, Inhabitant, Always, STAT_OFF_DUTY;
        /// Inhabitant: if true, it works in a room that is not connected, and passes through walls when rallied.
        "intangible" Intangible: bool, Inhabitant, Always, STAT_INTANGIBLE;
        /// Inhabitant: how many more rooms it can work in at once.
        "posts" Posts: i8, Inhabitant, Always, STAT_POSTS;
        /// Inhabitant: a percentage change in the size of its meal.
        "appetite" Appetite: Percent, Inhabitant, Always, STAT_APPETITE;
        /// Inhabitant: how many more levels of fear it bears before it is Scared.
        "courage" Courage: i8, Inhabitant, Always, STAT_COURAGE;
        /// Inhabitant: if true, fear never makes it Scared.
        "fearless" Fearless: bool, Inhabitant, Always, STAT_FEARLESS;
        /// Inhabitant: if true, it is Scared, even if it is `fearless`.
        "terrified" Terrified: bool, Inhabitant, Always, STAT_TERRIFIED;
        /// Inhabitant: if true, the player can't move it.
        "immobile" Immobile: bool, Inhabitant, Always, STAT_IMMOBILE;
        /// Inhabitant: its percentage chance to ignore `unassign` and `leave`, and how much longer it stays when unfed.
        "loyalty" Loyalty: Percent, Inhabitant, Always, STAT_LOYALTY;
        /// Inhabitant: a percentage bonus to its hit points.
        "health" Health: Percent, Inhabitant, InBattle, STAT_HEALTH;
        /// Inhabitant: points added to its Attack.
        "attack" Attack: Amount, Inhabitant, InBattle, STAT_ATTACK;
        /// Inhabitant: a percentage bonus to its Attack, including the points that `attack` adds.
        "attackBonus" AttackBonus: Percent, Inhabitant, InBattle, STAT_ATTACK_BONUS;
        /// Inhabitant: points added to its Defense.
        "defense" Defense: Amount, Inhabitant, InBattle, STAT_DEFENSE;
        /// Inhabitant: a percentage bonus to its Defense, including the points that `defense` adds.
        "defenseBonus" DefenseBonus: Percent, Inhabitant, InBattle, STAT_DEFENSE_BONUS;
        /// Inhabitant: points added to its Speed. The fastest fighter acts first.
        "speed" Speed: Amount, Inhabitant, InBattle, STAT_SPEED;
        /// Inhabitant: a percentage bonus to the damage that its blows do.
        "damage" Damage: Percent, Inhabitant, InBattle, STAT_DAMAGE;
        /// Inhabitant: its percentage chance to evade a blow that is not magical.
        "evasion" Evasion: Percent, Inhabitant, InBattle, STAT_EVASION;
        /// Inhabitant: if true, its blows ignore Defense once they land.
        "magical" Magical: bool, Inhabitant, InBattle, STAT_MAGICAL;
        /// Inhabitant: if true, it strikes no blows, though its abilities still work.
        "passive" Passive: bool, Inhabitant, InBattle, STAT_PASSIVE;
        /// Inhabitant: from how many doors away it is counted into a fight. It stays where it is, with its bonuses.
        "reinforces" Reinforces: i8, Inhabitant, InBattle, STAT_REINFORCES;

        /// Dungeon: how long in advance the player sees events and invasions coming, such as `1d`.
        "foresight" Foresight: Span, Dungeon, Always, STAT_FORESIGHT;
        /// Dungeon: a percentage change in the price of rooms. The rule's `for` can say which.
        "buildCost" BuildCost: Percent, Dungeon, OnPurchase, STAT_BUILD_COST;
        /// Dungeon: a percentage bonus to the speed of building, upgrading and repairing. It affects jobs that begin
        /// while the rule holds.
        "buildSpeed" BuildSpeed: Percent, Dungeon, OnPurchase, STAT_BUILD_SPEED;
        /// Dungeon: the time that is added to the building of a new room or link, such as `30d`. No bonus to speed
        /// shortens it.
        "groundwork" Groundwork: Span, Dungeon, OnPurchase, STAT_GROUNDWORK;
        /// Dungeon: a percentage bonus to the speed of upgrading alone.
        "upgradeSpeed" UpgradeSpeed: Percent, Dungeon, OnPurchase, STAT_UPGRADE_SPEED;
        /// Dungeon: how many more copies of a room its limits allow. The rule's `for` can say which rooms.
        "roomLimit" RoomLimit: i8, Dungeon, OnPurchase, STAT_ROOM_LIMIT;
        /// Dungeon: if true, rooms can't be built. The rule's `for` can say which.
        "forbidden" Forbidden: bool, Dungeon, OnPurchase, STAT_FORBIDDEN;
        /// Dungeon: a percentage change in the price of recruits. The rule's `for` can say which.
        "recruitCost" RecruitCost: Percent, Dungeon, OnPurchase, STAT_RECRUIT_COST;
        /// Dungeon: a percentage change in the price of projects. The rule's `for` can say which.
        "researchCost" ResearchCost: Percent, Dungeon, OnPurchase, STAT_RESEARCH_COST;
        /// Dungeon: a percentage bonus to the speed of projects that begin while the rule holds.
        "researchSpeed" ResearchSpeed: Percent, Dungeon, OnPurchase, STAT_RESEARCH_SPEED;
        /// Dungeon: how many more invasions come in each period of the schedule.
        "invasions" Invasions: i8, Dungeon, OnAlarm, STAT_INVASIONS;
        /// Dungeon: how many more invaders come in a party.
        "partySize" PartySize: i8, Dungeon, OnAlarm, STAT_PARTY_SIZE;
        /// Dungeon: a percentage bonus to the health and Attack of invaders who arrive while the rule holds.
        "foeStrength" FoeStrength: Percent, Dungeon, OnAlarm, STAT_FOE_STRENGTH;
        /// Dungeon: if true, every invasion comes by the entrance.
        "watchful" Watchful: bool, Dungeon, OnAlarm, STAT_WATCHFUL;
        /// Room: a percentage bonus to its `production` and to its `yields`.
        "haste" Haste: Percent, Room, Always, STAT_HASTE;
        /// Room: a percentage change in what it gets for the product that it `diverts`.
        "exchange" Exchange: Percent, Room, Always, STAT_EXCHANGE;
        /// Room: a percentage bonus to its production that replaces its room bonuses, if they come to less.
        "minProduction" MinProduction: Percent, Room, Always, STAT_MIN_PRODUCTION;
        /// Room: the most defenders, and the most invaders without `ranged`, that can fight in it at once. At 0 there
        /// is no limit.
        "frontage" Frontage: i8, Room, InBattle, STAT_FRONTAGE;
        /// Room: if true, an inhabitant that `teleports` goes at once between it and any other such room.
        "waypoint" Waypoint: bool, Room, InBattle, STAT_WAYPOINT;
        /// Room: if true, its traps stay in place when their last use is spent, so that `rearm` can mend them.
        "keepsTraps" KeepsTraps: bool, Room, InBattle, STAT_KEEPS_TRAPS;
        /// Inhabitant: if true, it goes at once when it is rallied from one `waypoint` to another.
        "teleports" Teleports: bool, Inhabitant, InBattle, STAT_TELEPORTS;
        /// Inhabitant: points added to its health.
        "hitPoints" HitPoints: Amount, Inhabitant, InBattle, STAT_HIT_POINTS;
    }
    by_resource {
        /// Room: a percentage bonus by resource, whether workers make that resource or the room yields it.
        "output" Output: Percent, Room, STAT_OUTPUT;
        /// Room: more base production by resource, as a rate such as `2/hour`. It needs workers.
        "produces" Produces: Rate, Room, STAT_PRODUCES;
        /// Room: an income by resource, as a rate such as `2/hour`. It needs a working room but no workers, and only
        /// `output` raises it.
        "yields" Yields: Rate, Room, STAT_YIELDS;
        /// Room: by resource, a percentage of all that its workers make, which is given in that resource as well.
        "byproduct" Byproduct: Percent, Room, STAT_BYPRODUCT;
        /// Room: by resource, a percentage of all that its workers make, which is given in that resource instead.
        "diverts" Diverts: Percent, Room, STAT_DIVERTS;
        /// Dungeon: an amount added to the size of a store, by resource.
        "storage" Storage: Amount, Dungeon, STAT_STORAGE;
        /// Dungeon: a percentage bonus to the size of a store, by resource, including what `storage` adds.
        "storageBonus" StorageBonus: Percent, Dungeon, STAT_STORAGE_BONUS;
        /// Dungeon: a percentage change in the size of a store, by resource. It is a separate factor, so +400% makes
        /// the store five times the size whatever its bonuses.
        "storageFactor" StorageFactor: Percent, Dungeon, STAT_STORAGE_FACTOR;
    }
}

/// When the game reads a stat. Stats that are read `Always` are cached, and the others are computed on demand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Occasion {
    Always,
    OnPurchase,
    /// When a `craft` order is placed.
    OnOrder,
    OnFusion,
    /// When a room makes a trap.
    OnTrap,
    /// When an invasion is scheduled, announced or begun.
    OnAlarm,
    InBattle,
}

impl Occasion {
    pub(crate) const ALL: [Self; 7] =
        [Self::Always, Self::OnPurchase, Self::OnOrder, Self::OnFusion, Self::OnTrap, Self::OnAlarm, Self::InBattle];
}

/// A set of stats that, like a Bloom filter, can give false positives but no false negatives. It is used to skip rules
/// that can't affect the stats that are wanted.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct StatFilter(u64);

impl StatFilter {
    pub(crate) const ALL: Self = Self(u64::MAX);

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
        // The cached stats are computed together, except that fear can be computed alone, so they need only two bits.
        let bit = |stat: Stat| match stat {
            Stat::Fear | Stat::Ward => 0,
            _ if stat.occasion() == Occasion::Always => 1,
            _ => 2 + stat.kind() as u32 % (u64::BITS - 2),
        };
        Self(stats.into_iter().fold(0, |all, stat| all | 1 << bit(stat)))
    }
}

/// A bit set of [`Occasion`]s: the situations, such as a purchase or a battle, in which the game reads a stat.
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

/// One row of the table of stats.
struct StatInfo {
    holder_kind: HolderKind,
    unit: Unit,
    occasion: Occasion,
    label: &'static Pattern,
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

    /// Returns what a rule's `for` selects among, if this stat applies to something that the player buys.
    pub(crate) fn purchase_kind(self) -> Option<PurchaseKind> {
        match self {
            Self::RecruitCost => Some(PurchaseKind::Recruits),
            Self::ResearchCost | Self::ResearchSpeed => Some(PurchaseKind::Projects),
            _ => (self.occasion() == Occasion::OnPurchase).then_some(PurchaseKind::Rooms),
        }
    }

    /// An amount in the stat's unit, such as `+20%` or `+2/hour`.
    pub(crate) fn show(self, amount: Amount, calendar: &Calendar) -> Value {
        match self.unit() {
            Unit::Percent => Value::from(Percent(amount)).signed(),
            Unit::Rate => Value::from(Rate(amount)).signed(),
            Unit::Number => Value::from(amount).signed(),
            Unit::Ticks => calendar.span(Ticks(amount.floor() as u32)).into(),
            Unit::Flag => message!(YES).into(),
        }
    }

    /// Describes a modifier of this stat for a tooltip, such as `+50% Crystals output`.
    pub(crate) fn tell(self, amount: Amount, calendar: &Calendar, resources: &IdTable<Resource>) -> Message {
        let StatInfo { unit, label, resource, .. } = self.info();
        let message = match unit {
            Unit::Flag => return Message::new(label),
            Unit::Number => Message::new(label).with("count", amount),
            Unit::Percent | Unit::Rate | Unit::Ticks => Message::new(label),
        };
        let message = message.with("value", self.show(amount, calendar));
        resource.into_iter().fold(message, |message, it| message.with("resource", term("resource", resources[it])))
    }
}

/// What a price or a speed applies to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PurchaseKind {
    Rooms,
    Recruits,
    Projects,
}

impl PurchaseKind {
    pub(crate) const ALL: [Self; 3] = [Self::Rooms, Self::Recruits, Self::Projects];

    /// The section of the game data that lists these.
    pub(crate) fn section(self) -> &'static str {
        match self {
            Self::Rooms => "rooms",
            Self::Recruits => "inhabitants",
            Self::Projects => "research",
        }
    }
}

/// The factor of the production formula that a bonus belongs to. Bonuses add up within a layer, and layers multiply. A
/// rule's layer follows from its entry and its scope.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layer {
    /// A room bonus, or a worker's trait.
    Own,
    /// A rule of the dungeon or of a floor, or a dungeon-wide aura.
    World,
    /// A rule under `whenScared`.
    Fear,
    /// A rule under `whenHungry`.
    Hunger,
}

impl ModifyDef {
    /// Compiles the modifiers: first those of the dungeon's stats, then those of a room's, then those of an
    /// inhabitant's.
    pub(crate) fn compile(&self, at: DocPath<'_>, cx: &mut Compiler) -> Vec<Modifier> {
        let mut modifiers = self.modifiers(at, cx);
        if modifiers.is_empty() {
            cx.validator.report(at, "this modifies nothing");
        }
        modifiers.sort_by_key(|modifier| Some(modifier.stat.holder_kind()).filter(|&it| it != HolderKind::Dungeon));
        modifiers
    }
}
