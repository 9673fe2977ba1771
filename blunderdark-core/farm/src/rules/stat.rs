//! Stats: the numbers that rules change. A stat's value is its base plus every addition, times every factor.

use alloc::{collections::BTreeMap, format, string::String, vec::Vec};

use blunderdark_kernel::{
    content::{DocPath, Index, Resource},
    message,
    text::{Message, Value, term},
    values::{Amount, Name, Percent, Rate},
};
use serde::{Deserialize, Serialize};

use crate::{
    entries::{Compiler, Entry, Holder, Ids, MOST_RESOURCES, SubjectKind, kind},
    rules::rule::Rule,
};

/// One change that a standing rule makes to a stat: an amount to add, or a factor.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Modifier {
    pub(crate) stat: Stat,
    pub(crate) amount: Amount,
    pub(crate) multiplies: bool,
}

/// A modifier, with the facts about its rule that computing a stat needs most often.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bonus {
    pub(crate) rule: Index<Rule>,
    /// The entry that the rule belongs to.
    pub(crate) owner: Index<Entry>,
    pub(crate) holder: Holder,
    /// Whether the rule has no `while`, `perLevel` or `perPrestige`, so that only its condition on targets needs
    /// testing.
    pub(crate) is_plain: bool,
    pub(crate) modifier: Modifier,
}

/// A type in which a stat is written and shown, such as a percentage or a rate.
trait StatUnit: Copy {
    fn amount(self) -> Amount;
    fn tell(amount: Amount) -> Value;
}

macro_rules! units {
    ($($type:ty: |$value:ident| $amount:expr, |$shown:ident| $text:expr;)*) => {$(
        impl StatUnit for $type {
            fn amount(self) -> Amount {
                let $value = self;
                $amount
            }

            fn tell($shown: Amount) -> Value {
                $text.into()
            }
        }
    )*};
}

units! {
    Percent: |share| share.0, |amount| Percent(amount);
    Rate: |rate| rate.0, |amount| Rate(amount);
    Amount: |amount| amount, |amount| amount;
}

/// Declares each stat once, with its description, its key, the kind of subject that has it, its unit and its base.
macro_rules! stats {
    (
        $($(#[doc = $doc:literal])* $variant:ident $field:ident $key:literal: $subject_kind:ident, $unit:ident = $base:literal;)*
        [by resource]
        $($(#[doc = $each_doc:literal])* $each:ident $each_field:ident $each_key:literal: $each_unit:ident = $each_base:literal;)*
    ) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub(crate) enum Stat { $($variant,)* $($each(Index<Resource>),)* Trait(Index<kind::Trait>), UnitTrait(Index<kind::Trait>) }

        enum PlainSlot { $($variant),* }
        enum ByResource { $($each),* }

        /// The amounts that are added to stats.
        #[derive(Clone, Debug, Serialize, Deserialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Modify"))]
        #[serde(deny_unknown_fields)]
        pub(crate) struct ModifyDef {
            $($(#[doc = $doc])* #[serde(rename = $key)] $field: Option<$unit>,)*
            $($(#[doc = $each_doc])* #[serde(default, rename = $each_key)] $each_field: BTreeMap<Name, $each_unit>,)*
            /// The ranks of each trait that a zombie has. A trait's boost counts once for each rank. The base is 0.
            #[serde(default)]
            traits: BTreeMap<Name, Amount>,
            /// The ranks of each trait that a unit gains, in addition to its own traits. The base is 0.
            #[serde(default, rename = "unitTraits")]
            unit_traits: BTreeMap<Name, Amount>,
        }

        /// The factors that stats are multiplied by, after everything in `modify` has been added.
        #[derive(Clone, Debug, Serialize, Deserialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Multiply"))]
        #[serde(deny_unknown_fields)]
        pub(crate) struct MultiplyDef {
            $(
                $(#[doc = $doc])*
                ///
                /// The value here is a factor for that stat, from 0 to 1000.
                #[serde(rename = $key)]
                $field: Option<Amount>,
            )*
        }

        impl Stat {
            /// The stats that are not per resource or per trait.
            pub(crate) const PLAIN: &[Self] = &[$(Self::$variant),*];

            /// Returns a small index that is unique to this stat, for look-up tables. Traits come last, as their number
            /// has no fixed bound.
            #[inline]
            pub(crate) fn slot(self) -> usize {
                let traits = Self::PLAIN.len() + MOST_RESOURCES * [$($each_key),*].len();
                match self {
                    $(Self::$variant => PlainSlot::$variant as usize,)*
                    $(Self::$each(it) => Self::PLAIN.len() + MOST_RESOURCES * ByResource::$each as usize + it.as_usize(),)*
                    Self::Trait(it) => traits + 2 * it.as_usize(),
                    Self::UnitTrait(it) => traits + 2 * it.as_usize() + 1,
                }
            }

            pub(crate) fn subject_kind(self) -> SubjectKind {
                match self { $(Self::$variant => SubjectKind::$subject_kind,)* Self::Trait(_) => SubjectKind::Zombie, Self::UnitTrait(_) => SubjectKind::Goods, $(Self::$each(_) => SubjectKind::Farm,)* }
            }

            pub(crate) fn base(self) -> Amount {
                Amount::whole(match self { $(Self::$variant => $base,)* $(Self::$each(_) => $each_base,)* Self::Trait(_) | Self::UnitTrait(_) => 0 })
            }

            /// Returns the stat's name as designers write it, such as `growth` or `storage.meat`.
            pub(crate) fn key(self, ids: &Ids) -> String {
                match self {
                    $(Self::$variant => $key.into(),)*
                    $(Self::$each(resource) => format!("{}.{}", $each_key, ids.resources[resource]),)*
                    Self::Trait(it) => format!("traits.{}", ids.traits[it]),
                    Self::UnitTrait(it) => format!("unitTraits.{}", ids.traits[it]),
                }
            }

            /// Returns what players call the stat.
            pub(crate) fn name(self, ids: &Ids) -> Message {
                match self {
                    $(Self::$variant => message!(STAT, stat = Value::word($key)),)*
                    $(Self::$each(it) => message!(STAT_OF_RESOURCE, stat = Value::word($each_key), resource = term("resource", ids.resources[it])),)*
                    Self::Trait(it) | Self::UnitTrait(it) => message!(STAT_OF_TRAIT, name = term("trait", ids.traits[it])),
                }
            }

            /// Returns a value of the stat, with its unit.
            pub(crate) fn tell(self, amount: Amount) -> Value {
                match self { $(Self::$variant => $unit::tell(amount),)* $(Self::$each(_) => $each_unit::tell(amount),)* Self::Trait(_) | Self::UnitTrait(_) => Amount::tell(amount) }
            }
        }

        impl ModifyDef {
            pub(super) fn compile(&self, at: DocPath<'_>, cx: &mut Compiler) -> Vec<Modifier> {
                let mut all = Vec::new();
                let plain = [$((Stat::$variant, $key, self.$field.map(StatUnit::amount))),*];
                all.extend(plain.into_iter().filter_map(|(stat, key, it)| Some(Modifier::new(stat, it?, false, at.field(key), cx))));
                $(for (&id, value) in &self.$each_field {
                    let list = at.field($each_key);
                    let resource = cx.ids.resources.resolve(id, list.field(id.as_str()), &mut cx.validator);
                    all.extend(resource.map(|it| Modifier::new(Stat::$each(it), value.amount(), false, list.field(id.as_str()), cx)));
                })*
                for (key, ranks, stat) in [("traits", &self.traits, Stat::Trait as fn(_) -> _), ("unitTraits", &self.unit_traits, Stat::UnitTrait)] {
                    let ranks = cx.each_of(|ids| &ids.traits, ranks, at.field(key));
                    all.extend(ranks.into_iter().map(|(it, rank)| Modifier::new(stat(it), rank, false, at.field(key), cx)));
                }
                all
            }
        }

        impl MultiplyDef {
            pub(super) fn compile(&self, at: DocPath<'_>, cx: &mut Compiler) -> Vec<Modifier> {
                let plain = [$((Stat::$variant, $key, self.$field)),*];
                plain.into_iter().filter_map(|(stat, key, it)| Some(Modifier::new(stat, it?, true, at.field(key), cx))).collect()
            }
        }
    };
}

stats! {
    /// How many zombies can be out on the farm, up to `settings.care.largestHorde`. The base is 0.
    Horde horde "horde": Farm, Amount = 0;
    /// How many more zombies can be stored in the Crypt. The base is 0.
    Crypt crypt "crypt": Farm, Amount = 0;
    /// The size of every store of a currency that has a limit. The base is 100%.
    Backpack backpack "backpack": Farm, Percent = 1;
    /// How well the necromancer sees. It is only reported, for a frontend to draw by. The base is 100%.
    Light light "light": Farm, Percent = 1;
    /// How fast the necromancer walks. The base is 100%.
    Stride stride "stride": Farm, Percent = 1;
    /// A flag that is on from 1: the player sees the next weather. The base is 0.
    Forecast forecast "forecast": Farm, Amount = 0;
    /// A flag that is on from 1: an order can be given to every zombie at once. The base is 0.
    MassCommand mass_command "massCommand": Farm, Amount = 0;
    /// The share of the sum of its parents' numbers that a fused zombie has. It always beats the better parent by
    /// `settings.fusion.leastGain`. The base is 0%.
    FusionShare fusion_share "fusionShare": Farm, Percent = 0;
    /// How many more zombies a wave holds, up to `settings.war.largestWave` in all. The base is 0.
    WaveSize wave_size "waveSize": Farm, Amount = 0;
    /// How many waves a siege can have, from 1 to 10. The base is 1.
    Waves waves "waves": Farm, Amount = 1;
    /// How many seconds sooner zombies enter a battle. The base is 0.
    HeadStart head_start "headStart": Farm, Amount = 0;
    /// A flag that is on from 1: the mutations that zombies gain while it is on are lost when it goes off. The base is
    /// 0.
    Fleeting fleeting "fleeting": Farm, Amount = 0;
    /// How many tiles further off the defenders of the farm notice raiders. The base is 0.
    Alert alert "alert": Farm, Amount = 0;
    /// The farm's rating, which conditions and reports read. The base is 0%.
    Rating rating "rating": Farm, Percent = 0;
    /// What an entry costs, as a share of its `cost`. It never falls below `settings.trade.resale`. The base is 100%.
    Price price "price": Goods, Percent = 1;
    /// How long an entry's job or a region's journey takes, as a share of its usual time. The base is 100%.
    Time time "time": Goods, Percent = 1;
    /// How much a recipe, a rule, debris, a battle or a dungeon gives. The base is 100%.
    Gains gains "gains": Goods, Percent = 1;
    /// The health of a unit, such as a soldier or a tower. The base is 100%.
    UnitHealth unit_health "unitHealth": Goods, Percent = 1;
    /// The attack of a unit, such as a soldier or a tower. The base is 100%.
    UnitAttack unit_attack "unitAttack": Goods, Percent = 1;
    /// The speed of a unit, such as a soldier. The base is 100%.
    UnitSpeed unit_speed "unitSpeed": Goods, Percent = 1;
    /// How many times a tactic's boosts count, as a whole number from 1 to 100. The base is 1.
    Potency potency "potency": Goods, Amount = 1;
    /// How fast a building produces, crafts and researches. The base is 100%.
    Work work "work": Building, Percent = 1;
    /// The health and attack of a building in a raid, and of the unit that it sends out. The base is 100%.
    Strength strength "strength": Building, Percent = 1;
    /// How long a crop takes at a given `growth`, as a share of its seed's `time`. The base is 100%.
    GrowTime grow_time "growTime": Crop, Percent = 1;
    /// How fast a crop grows. The base is 100%.
    Growth growth "growth": Crop, Percent = 1;
    /// How long a dose of water lasts for a crop. The base is 100%.
    Moisture moisture "moisture": Crop, Percent = 1;
    /// A crop's score for quality, in points, before luck is added. The base comes from how well it was watered.
    Score score "score": Crop, Amount = 0;
    /// The least that a crop's score can be, in points, with luck included. The base is 0.
    LeastScore least_score "leastScore": Crop, Amount = 0;
    /// The chance that a crop's zombie is born with a mutation. The base is 0%.
    Mutation mutation "mutation": Crop, Percent = 0;
    /// The chance that a crop gives two zombies. The base is 0%.
    Twins twins "twins": Crop, Percent = 0;
    /// The chance that a crop gives another kind of zombie of the same tier, among those whose seeds are on sale. The
    /// base is 0%.
    Strangeness strangeness "strangeness": Crop, Percent = 0;
    /// A flag that is on from 1: the crop's harvest fails. The base is 0.
    Blight blight "blight": Crop, Amount = 0;
    /// A zombie's health, as a share of its own `combat` number. The base is 100%.
    Health health "health": Zombie, Percent = 1;
    /// A zombie's attack, as a share of its own `combat` number. The base is 100%.
    Attack attack "attack": Zombie, Percent = 1;
    /// A zombie's defense, as a share of its own `combat` number. The base is 100%.
    Defence defence "defence": Zombie, Percent = 1;
    /// A zombie's speed, as a share of its own `combat` number. The base is 100%.
    Speed speed "speed": Zombie, Percent = 1;
    /// A further factor on a zombie's health, attack and defense. The base is 100%.
    Might might "might": Zombie, Percent = 1;
    /// How many blows each of a zombie's attacks has. The base is 1.
    Hits hits "hits": Zombie, Amount = 1;
    /// How far a zombie's attack carries, in tiles. The base is 0, which is hand to hand.
    Range range "range": Zombie, Amount = 0;
    /// A zombie's chance to avoid a blow. The base is 0%.
    Dodge dodge "dodge": Zombie, Percent = 0;
    /// A further factor on a zombie's speed when it walks on the farm. The base is 100%.
    Pace pace "pace": Zombie, Percent = 1;
    /// How fast a zombie decays. The base is 100%.
    Decay decay "decay": Zombie, Percent = 1;
    /// The size of a zombie's meal, as a share of its tier's `meal`. The base is 100%.
    Appetite appetite "appetite": Zombie, Percent = 1;
    /// How much experience a zombie gets from `train`. The base is 100%.
    Learning learning "learning": Zombie, Percent = 1;
    /// How much health a zombie gets from `heal`. The base is 100%.
    Healing healing "healing": Zombie, Percent = 1;
    /// A zombie's chance to ignore an order. The base is 0%.
    Defiance defiance "defiance": Zombie, Percent = 0;
    /// How many mutations a zombie can hold, up to 4. The base is 0.
    MutationSlots mutation_slots "mutationSlots": Zombie, Amount = 0;
    /// A factor on a catalyst's chance of working on a zombie. The base is 100%.
    LabSuccess lab_success "labSuccess": Zombie, Percent = 1;
    /// A flag that is on from 1: the zombie defends the farm in a raid. The base is 0.
    Guard guard "guard": Zombie, Amount = 0;
    /// A zombie's chance to survive a battle in which it fell. The base is 0%.
    Reprieve reprieve "reprieve": Zombie, Percent = 0;
    [by resource]
    /// The size of the store of each resource that has a limit. The base is the resource's own `storage`.
    Storage storage "storage": Amount = 0;
    /// The farm's income of each resource, as a rate such as `5/hour`. The base is 0.
    Yields yields "yields": Rate = 0;
    /// For each resource, the share that is lost at midnight of the stock that is older than `settings.keeps` allows.
    /// The base is 100%.
    Spoilage spoilage "spoilage": Percent = 1;
}

impl Stat {
    /// Whether the stat's value is cached between moments. Rules for such a stat may read only things whose change
    /// marks the cache dirty.
    pub(crate) fn is_cached(self) -> bool {
        matches!(
            self,
            Self::Horde
                | Self::Crypt
                | Self::Fleeting
                | Self::Backpack
                | Self::Work
                | Self::Growth
                | Self::GrowTime
                | Self::Storage(_)
                | Self::Yields(_)
        )
    }
}

impl Modifier {
    fn new(stat: Stat, amount: Amount, multiplies: bool, at: DocPath<'_>, cx: &mut Compiler) -> Self {
        let (least, most) = if multiplies { (0, 1000) } else { (-1_000_000, 1_000_000) };
        Self { stat, amount: cx.number(amount, least, most, at), multiplies }
    }

    /// Returns the change that the modifier makes when it is applied `times` times, as in `+20%` or `x0.5`.
    pub(crate) fn change(self, times: u32) -> Value {
        match (self.multiplies, times) {
            (true, 1) => Value::times(self.amount),
            (true, _) => message!(MODIFIER_REPEATED, factor = Value::times(self.amount), times).into(),
            _ => self.stat.tell(self.amount.times(times.into())).signed(),
        }
    }

    /// Returns what the modifier does, as in `growth +20%`.
    pub(crate) fn tell(self, ids: &Ids) -> Message {
        let is_on = !self.multiplies && self.amount >= Amount::ONE;
        let flags = [
            (Stat::Forecast, "forecast"),
            (Stat::MassCommand, "massCommand"),
            (Stat::Fleeting, "fleeting"),
            (Stat::Blight, "blight"),
            (Stat::Guard, "guard"),
        ];
        match flags.into_iter().find(|&(stat, _)| is_on && stat == self.stat) {
            Some((_, flag)) => message!(MODIFIER_FLAG, flag = Value::word(flag)),
            None => message!(MODIFIER, stat = self.stat.name(ids), change = self.change(1)),
        }
    }
}
