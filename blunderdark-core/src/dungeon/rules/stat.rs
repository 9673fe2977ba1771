//! Stats: the numbers that standing rules modify. Modifiers of one stat add up, so their order can't matter.

use alloc::{collections::BTreeMap, format, string::String, vec::Vec};

use serde::{Deserialize, Serialize};

use super::tags::Bearer;
use crate::{
    dungeon::content::{Content, compiler::Compiler},
    kernel::{
        amount::{Amount, Percent, Rate},
        audit::At,
        cost::Resource,
        name::Name,
        table::Index,
        time::{Span, Ticks},
    },
};

/// Changes to stats.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Modifiers"))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct ModifyDef {
    /// Room: a bonus to all that its workers make, and to the pace of its work.
    production: Option<Percent>,
    /// Room: a bonus to one resource, whether workers make it or the room yields it.
    #[serde(default)]
    output: BTreeMap<Name, Percent>,
    /// Room: more base production, which needs workers.
    #[serde(default)]
    produces: BTreeMap<Name, Rate>,
    /// Room: an income that needs no workers.
    #[serde(default)]
    yields: BTreeMap<Name, Rate>,
    /// Room: a share of all that its workers make, which it also gives in this resource.
    #[serde(default)]
    byproduct: BTreeMap<Name, Percent>,
    /// Room: levels of fear.
    fear: Option<i8>,
    /// Room: the player can choose what it spawns.
    #[serde(default)]
    selective: bool,
    /// Inhabitant: a bonus to its work.
    efficiency: Option<Percent>,
    /// Inhabitant: a share of its base efficiency.
    aptitude: Option<Percent>,
    /// Inhabitant: a share of its meal.
    appetite: Option<Percent>,
    /// Inhabitant: levels of fear that it can bear.
    courage: Option<i8>,
    /// Inhabitant: fear does not scare it.
    #[serde(default)]
    fearless: bool,
    /// Inhabitant: it is Scared, even if it is fearless.
    #[serde(default)]
    terrified: bool,
    /// Inhabitant: the player can't move it.
    #[serde(default)]
    immobile: bool,
    /// Dungeon: more room in a store.
    #[serde(default)]
    storage: BTreeMap<Name, Amount>,
    /// Dungeon: a bonus to the size of a store.
    #[serde(default)]
    storage_bonus: BTreeMap<Name, Percent>,
    /// Dungeon: how far ahead the player sees events coming.
    foresight: Option<Span>,
    /// Dungeon: the price of a room.
    build_cost: Option<Percent>,
    /// Dungeon: the speed of building, upgrading and repairing.
    build_speed: Option<Percent>,
    /// Dungeon: the price of a recruit.
    recruit_cost: Option<Percent>,
    /// Dungeon: the price of a project.
    research_cost: Option<Percent>,
    /// Dungeon: the speed of a project.
    research_speed: Option<Percent>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stat {
    Production,
    Output(Index<Resource>),
    Produces(Index<Resource>),
    Yields(Index<Resource>),
    Byproduct(Index<Resource>),
    Fear,
    Selective,
    Efficiency,
    Aptitude,
    Appetite,
    Courage,
    Fearless,
    Terrified,
    Immobile,
    Storage(Index<Resource>),
    StorageBonus(Index<Resource>),
    Foresight,
    BuildCost,
    BuildSpeed,
    RecruitCost,
    ResearchCost,
    ResearchSpeed,
}

/// How the amount of a modifier is to be read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Unit {
    Percent,
    Rate,
    Number,
    Ticks,
    Flag,
}

impl Stat {
    fn facts(self) -> (Bearer, Unit, &'static str, Option<Index<Resource>>) {
        use Bearer::{Dungeon, Inhabitant, Room};
        match self {
            Self::Production => (Room, Unit::Percent, "production", None),
            Self::Output(resource) => (Room, Unit::Percent, "output", Some(resource)),
            Self::Produces(resource) => (Room, Unit::Rate, "base production", Some(resource)),
            Self::Yields(resource) => (Room, Unit::Rate, "yield", Some(resource)),
            Self::Byproduct(resource) => (Room, Unit::Percent, "as a byproduct", Some(resource)),
            Self::Fear => (Room, Unit::Number, "fear", None),
            Self::Selective => (Room, Unit::Flag, "lets the player choose what it spawns", None),
            Self::Efficiency => (Inhabitant, Unit::Percent, "efficiency", None),
            Self::Aptitude => (Inhabitant, Unit::Percent, "of base efficiency", None),
            Self::Appetite => (Inhabitant, Unit::Percent, "appetite", None),
            Self::Courage => (Inhabitant, Unit::Number, "courage", None),
            Self::Fearless => (Inhabitant, Unit::Flag, "immune to fear", None),
            Self::Terrified => (Inhabitant, Unit::Flag, "scared whatever its courage", None),
            Self::Immobile => (Inhabitant, Unit::Flag, "can't be moved", None),
            Self::Storage(resource) => (Dungeon, Unit::Number, "storage", Some(resource)),
            Self::StorageBonus(resource) => (Dungeon, Unit::Percent, "storage", Some(resource)),
            Self::Foresight => (Dungeon, Unit::Ticks, "warning of events", None),
            Self::BuildCost => (Dungeon, Unit::Percent, "building cost", None),
            Self::BuildSpeed => (Dungeon, Unit::Percent, "building speed", None),
            Self::RecruitCost => (Dungeon, Unit::Percent, "recruiting cost", None),
            Self::ResearchCost => (Dungeon, Unit::Percent, "research cost", None),
            Self::ResearchSpeed => (Dungeon, Unit::Percent, "research speed", None),
        }
    }

    pub(crate) fn bearer(self) -> Bearer {
        self.facts().0
    }

    /// What a rule's `for` picks among, if this is the price or speed of something on offer.
    pub(crate) fn offer(self) -> Option<Goods> {
        match self {
            Self::BuildCost | Self::BuildSpeed => Some(Goods::Rooms),
            Self::RecruitCost => Some(Goods::Recruits),
            Self::ResearchCost | Self::ResearchSpeed => Some(Goods::Projects),
            _ => None,
        }
    }

    /// `+20%`, `+2/hour`.
    pub(crate) fn show(self, amount: Amount, content: &Content) -> String {
        match self.facts().1 {
            Unit::Percent => format!("{:+}", Percent(amount)),
            Unit::Rate => format!("{:+}", Rate(amount)),
            Unit::Number => format!("{amount:+}"),
            Unit::Ticks => format!("{}", content.calendar.span(Ticks(amount.floor() as u32))),
            Unit::Flag => "yes".into(),
        }
    }

    /// `+50% Crystals output`.
    pub(crate) fn describe(self, amount: Amount, content: &Content) -> String {
        let value = self.show(amount, content);
        match self.facts() {
            (_, Unit::Flag, words, _) => words.into(),
            (_, _, words, None) => format!("{value} {words}"),
            (_, _, words, Some(resource)) => format!("{value} {} {words}", content.resources[resource].title),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goods {
    Rooms,
    Recruits,
    Projects,
}

/// Which factor of the production formula a bonus belongs to. It follows from where its rule stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layer {
    /// A room bonus, or a worker's trait.
    Own,
    /// A rule of the dungeon, or a dungeon-wide aura.
    World,
    Fear,
    Hunger,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Modifier {
    pub(crate) stat: Stat,
    pub(crate) amount: Amount,
}

impl Modifier {
    /// No modifier is larger, which keeps every sum of them far from overflow.
    const LARGEST: Amount = Amount::whole(1_000_000);

    pub(crate) fn compile_all(def: &ModifyDef, at: At<'_>, cx: &mut Compiler) -> Vec<Self> {
        let (percent, rate) = (Percent::ratio, |rate: Rate| rate.0);
        let levels = |levels: i8| Amount::whole(levels.into());
        let flag = |is_set: bool| is_set.then_some(Amount::ONE);
        let foresight = def.foresight.map(|span| cx.calendar.length(span, at.field("foresight"), &mut cx.audit));

        let mut modifiers = Vec::new();
        for (key, stat, amount) in [
            ("production", Stat::Production, def.production.map(percent)),
            ("fear", Stat::Fear, def.fear.map(levels)),
            ("selective", Stat::Selective, flag(def.selective)),
            ("efficiency", Stat::Efficiency, def.efficiency.map(percent)),
            ("aptitude", Stat::Aptitude, def.aptitude.map(percent)),
            ("appetite", Stat::Appetite, def.appetite.map(percent)),
            ("courage", Stat::Courage, def.courage.map(levels)),
            ("fearless", Stat::Fearless, flag(def.fearless)),
            ("terrified", Stat::Terrified, flag(def.terrified)),
            ("immobile", Stat::Immobile, flag(def.immobile)),
            ("foresight", Stat::Foresight, foresight.map(|ticks| Amount::whole(ticks.0.into()))),
            ("buildCost", Stat::BuildCost, def.build_cost.map(percent)),
            ("buildSpeed", Stat::BuildSpeed, def.build_speed.map(percent)),
            ("recruitCost", Stat::RecruitCost, def.recruit_cost.map(percent)),
            ("researchCost", Stat::ResearchCost, def.research_cost.map(percent)),
            ("researchSpeed", Stat::ResearchSpeed, def.research_speed.map(percent)),
        ] {
            modifiers.extend(amount.map(|amount| Self::checked(stat, amount, at.field(key), cx)));
        }
        modifiers.extend(Self::by_resource(&def.output, percent, Stat::Output, at.field("output"), cx));
        modifiers.extend(Self::by_resource(&def.produces, rate, Stat::Produces, at.field("produces"), cx));
        modifiers.extend(Self::by_resource(&def.yields, rate, Stat::Yields, at.field("yields"), cx));
        modifiers.extend(Self::by_resource(&def.byproduct, percent, Stat::Byproduct, at.field("byproduct"), cx));
        modifiers.extend(Self::by_resource(&def.storage, |amount| amount, Stat::Storage, at.field("storage"), cx));
        modifiers.extend(Self::by_resource(
            &def.storage_bonus,
            percent,
            Stat::StorageBonus,
            at.field("storageBonus"),
            cx,
        ));
        if modifiers.is_empty() {
            cx.audit.report(at, "this modifies nothing");
        }
        modifiers.sort_by_key(|modifier| modifier.stat.bearer());
        modifiers
    }

    fn by_resource<T: Copy>(
        values: &BTreeMap<Name, T>,
        amount: fn(T) -> Amount,
        stat: fn(Index<Resource>) -> Stat,
        at: At<'_>,
        cx: &mut Compiler,
    ) -> Vec<Self> {
        let compile = |(name, &value): (&Name, &T)| {
            let at = at.field(name.as_str());
            let resource = cx.ids.resources.resolve(*name, at, &mut cx.audit).unwrap_or_default();
            Self::checked(stat(resource), amount(value), at, cx)
        };
        values.iter().map(compile).collect()
    }

    fn checked(stat: Stat, amount: Amount, at: At<'_>, cx: &mut Compiler) -> Self {
        let least = if matches!(stat, Stat::Yields(_) | Stat::Byproduct(_)) { Amount::ZERO } else { -Self::LARGEST };
        match stat.facts().1 {
            Unit::Percent => cx.audit.within(Percent(amount), Percent(least)..=Percent(Self::LARGEST), "a bonus", at),
            Unit::Rate => cx.audit.within(Rate(amount), Rate(least)..=Rate(Self::LARGEST), "a rate", at),
            Unit::Number => cx.audit.within(amount, least..=Self::LARGEST, "a modifier", at),
            Unit::Ticks | Unit::Flag => true,
        };
        Self { stat, amount }
    }
}
