//! The numbers that rules change. Each is its base, plus all that is added, times all that multiplies it.

use alloc::{collections::BTreeMap, format, string::String, vec::Vec};

use blunderdark_kernel::{
    content::{DocPath, Index, Resource},
    values::{Amount, Name, Percent, Rate},
};
use serde::{Deserialize, Serialize};

use crate::{
    entries::{Compiler, Entry, Holder, Ids, MOST_RESOURCES, SubjectKind, kind},
    rules::rule::Rule,
};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Modifier {
    pub(crate) stat: Stat,
    pub(crate) amount: Amount,
    pub(crate) multiplies: bool,
}

/// A modifier, with the rule that has it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bonus {
    pub(crate) rule: Index<Rule>,
    /// The entry that the rule belongs to.
    pub(crate) owner: Index<Entry>,
    pub(crate) holder: Holder,
    /// Whether it counts once for each time that its owner is had, and asks nothing but its `if`.
    pub(crate) is_plain: bool,
    pub(crate) modifier: Modifier,
}

/// A type that a stat is written as.
trait StatUnit: Copy {
    fn amount(self) -> Amount;
    fn show(amount: Amount) -> String;
}

macro_rules! units {
    ($($type:ty: |$value:ident| $amount:expr, |$shown:ident| $text:expr;)*) => {$(
        impl StatUnit for $type {
            fn amount(self) -> Amount {
                let $value = self;
                $amount
            }

            fn show($shown: Amount) -> String {
                format!("{}", $text)
            }
        }
    )*};
}

units! {
    Percent: |share| share.0, |amount| Percent(amount);
    Rate: |rate| rate.0, |amount| Rate(amount);
    Amount: |amount| amount, |amount| amount;
}

/// Declares each stat once: its key, its bearer, its unit and its base.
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

        /// What is added to each stat.
        #[derive(Clone, Debug, Serialize, Deserialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Modify"))]
        #[serde(deny_unknown_fields)]
        pub(crate) struct ModifyDef {
            $($(#[doc = $doc])* #[serde(rename = $key)] $field: Option<$unit>,)*
            $($(#[doc = $each_doc])* #[serde(default, rename = $each_key)] $each_field: BTreeMap<Name, $each_unit>,)*
            /// Ranks of traits, for a zombie.
            #[serde(default)]
            traits: BTreeMap<Name, Amount>,
            /// The same for a unit.
            #[serde(default, rename = "unitTraits")]
            unit_traits: BTreeMap<Name, Amount>,
        }

        /// What each stat is multiplied by, after all that is added.
        #[derive(Clone, Debug, Serialize, Deserialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Multiply"))]
        #[serde(deny_unknown_fields)]
        pub(crate) struct MultiplyDef { $(#[serde(rename = $key)] $field: Option<Amount>,)* }

        impl Stat {
            /// Those that are not of a resource.
            pub(crate) const PLAIN: &[Self] = &[$(Self::$variant),*];

            /// A number that no other stat has, and that is small unless there are many traits.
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

            /// As it is written: `growth`, `storage.meat`.
            pub(crate) fn key(self, ids: &Ids) -> String {
                match self {
                    $(Self::$variant => $key.into(),)*
                    $(Self::$each(resource) => format!("{}.{}", $each_key, ids.resources[resource]),)*
                    Self::Trait(it) => format!("traits.{}", ids.traits[it]),
                    Self::UnitTrait(it) => format!("unitTraits.{}", ids.traits[it]),
                }
            }

            pub(crate) fn show(self, amount: Amount) -> String {
                match self { $(Self::$variant => $unit::show(amount),)* $(Self::$each(_) => $each_unit::show(amount),)* Self::Trait(_) | Self::UnitTrait(_) => Amount::show(amount) }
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
    /// How many zombies can be out on the farm.
    Horde horde "horde": Farm, Amount = 0;
    /// How many more can be stored.
    Crypt crypt "crypt": Farm, Amount = 0;
    /// The size of every store of a currency that has a limit.
    Backpack backpack "backpack": Farm, Percent = 1;
    /// How well the necromancer sees, for a frontend to draw by.
    Light light "light": Farm, Percent = 1;
    /// How fast the necromancer walks.
    Stride stride "stride": Farm, Percent = 1;
    /// From 1, the next weather is known.
    Forecast forecast "forecast": Farm, Amount = 0;
    /// From 1, an order can be given to every zombie at once.
    MassCommand mass_command "massCommand": Farm, Amount = 0;
    /// How much of its parents' stats together a fused zombie has.
    FusionShare fusion_share "fusionShare": Farm, Percent = 0;
    /// How many more zombies a wave holds.
    WaveSize wave_size "waveSize": Farm, Amount = 0;
    /// How many waves there are.
    Waves waves "waves": Farm, Amount = 1;
    /// How many seconds sooner zombies enter a battle.
    HeadStart head_start "headStart": Farm, Amount = 0;
    /// From 1, the mutations that zombies gain last only until it is 0 again.
    Fleeting fleeting "fleeting": Farm, Amount = 0;
    /// How near perfection the farm is.
    Rating rating "rating": Farm, Percent = 0;
    /// What something costs.
    Price price "price": Goods, Percent = 1;
    /// How long a job takes.
    Time time "time": Goods, Percent = 1;
    /// What a recipe, a rule, debris, a battle or a dungeon gives.
    Gains gains "gains": Goods, Percent = 1;
    /// A unit's health.
    UnitHealth unit_health "unitHealth": Goods, Percent = 1;
    /// Its attack.
    UnitAttack unit_attack "unitAttack": Goods, Percent = 1;
    /// Its speed.
    UnitSpeed unit_speed "unitSpeed": Goods, Percent = 1;
    /// How many times over a tactic's boosts count.
    Potency potency "potency": Goods, Amount = 1;
    /// How fast a building produces, crafts and researches.
    Work work "work": Building, Percent = 1;
    /// How fast a crop grows.
    Growth growth "growth": Crop, Percent = 1;
    /// How long a dose of water lasts.
    Moisture moisture "moisture": Crop, Percent = 1;
    /// A crop's score for quality, beside watering and luck.
    Score score "score": Crop, Amount = 0;
    /// The least that its whole score can be.
    LeastScore least_score "leastScore": Crop, Amount = 0;
    /// Its chance of a mutation.
    Mutation mutation "mutation": Crop, Percent = 0;
    /// Its chance of twins.
    Twins twins "twins": Crop, Percent = 0;
    /// Its chance of growing into what another seed of the same tier would.
    Strangeness strangeness "strangeness": Crop, Percent = 0;
    /// From 1, its harvest fails.
    Blight blight "blight": Crop, Amount = 0;
    /// A zombie's health.
    Health health "health": Zombie, Percent = 1;
    /// Its attack.
    Attack attack "attack": Zombie, Percent = 1;
    /// Its defence.
    Defence defence "defence": Zombie, Percent = 1;
    /// Its speed.
    Speed speed "speed": Zombie, Percent = 1;
    /// Its health, attack and defence together.
    Might might "might": Zombie, Percent = 1;
    /// The blows in one of its attacks.
    Hits hits "hits": Zombie, Amount = 1;
    /// How far its attack carries.
    Range range "range": Zombie, Amount = 0;
    /// Its chance to avoid a blow.
    Dodge dodge "dodge": Zombie, Percent = 0;
    /// How fast it walks on the farm, beside its speed.
    Pace pace "pace": Zombie, Percent = 1;
    /// How fast it decays.
    Decay decay "decay": Zombie, Percent = 1;
    /// How much it eats.
    Appetite appetite "appetite": Zombie, Percent = 1;
    /// How much it gets from `train`.
    Learning learning "learning": Zombie, Percent = 1;
    /// How much it gets from `heal`.
    Healing healing "healing": Zombie, Percent = 1;
    /// Its chance of ignoring an order.
    Defiance defiance "defiance": Zombie, Percent = 0;
    /// How many mutations it can hold, up to 4.
    MutationSlots mutation_slots "mutationSlots": Zombie, Amount = 0;
    /// A catalyst's chance of working on it.
    LabSuccess lab_success "labSuccess": Zombie, Percent = 1;
    /// From 1, it defends the farm in a raid.
    Guard guard "guard": Zombie, Amount = 0;
    /// Its chance to get up again after a battle in which it fell.
    Reprieve reprieve "reprieve": Zombie, Percent = 0;
    [by resource]
    /// The size of a store that has a limit.
    Storage storage "storage": Amount = 0;
    /// An income.
    Yields yields "yields": Rate = 0;
    /// How much of what is too old spoils.
    Spoilage spoilage "spoilage": Percent = 1;
}

impl Stat {
    /// Whether its value is kept from one moment to the next, and so may depend only on what marks it as changed.
    pub(crate) fn is_cached(self) -> bool {
        matches!(
            self,
            Self::Horde
                | Self::Crypt
                | Self::Fleeting
                | Self::Backpack
                | Self::Work
                | Self::Growth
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

    /// `+20%` or `x0.5`, when it counts this many times.
    pub(crate) fn show(self, times: u32) -> String {
        match (self.multiplies, times) {
            (true, 1) => format!("x{}", self.amount),
            (true, _) => format!("x{}, {times} times", self.amount),
            _ => format!(
                "{}{}",
                if self.amount < Amount::ZERO { "" } else { "+" },
                self.stat.show(self.amount.times(times.into()))
            ),
        }
    }
}
