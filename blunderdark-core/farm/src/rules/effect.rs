//! What a triggered rule does.

use alloc::{collections::BTreeMap, vec, vec::Vec};

use blunderdark_kernel::{
    content::{Amounts, AnyOf, Branching, Cost, DocPath, Index, Resource, default_weight},
    values::{Amount, Name, Percent, Span, Ticks},
};
use serde::{Deserialize, Serialize};

use super::condition::{Condition, ConditionDef};
use crate::entries::{Compiler, Entry, Ids, SubjectKind, kind, written};

/// One thing that a rule does.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Effect"))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) enum EffectDef {
    /// Adds these amounts to the farm's stocks.
    Gain(Amounts),
    /// Takes these amounts from the farm's stocks, or as much as there is.
    Lose(Amounts),
    /// Fills the store of this resource.
    Fill(Name),
    /// Starts the event with this id.
    Event(Name),
    /// Brings the weather with this id.
    Weather(Name),
    /// Covers this many free tiles with each kind of ground.
    Scatter(BTreeMap<Name, u16>),
    /// Raises a zombie with one of these ids or tags, of the lowest quality.
    Raise(AnyOf<Name>),
    /// Brings the necromancer home at once.
    Recall,
    /// Makes the target with this id, which must be of the kind `raid`, attack the farm.
    Raid(Name),
    /// Brings the rule's own event a step nearer its goal.
    Progress,
    /// Draws one of the branches whose `if` holds and whose `cost` can be paid.
    OneOf(Vec<OutcomeDef>),
    /// Changes a zombie's happiness by this many points, from -100 to 100.
    Cheer(Amount),
    /// Takes this share of a zombie's health, but never the last tenth.
    Wound(Percent),
    /// Gives a zombie back this share of its health.
    Heal(Percent),
    /// Decays a zombie by this share. A share below zero freshens it.
    Rot(Percent),
    /// Gives a zombie this many points of experience.
    Train(Amount),
    /// Gives a zombie a mutation, drawn by rarity.
    Mutate(MutateDef),
    /// Gives a zombie or a crop this status, or starts the status's time again.
    Status(Name),
    /// Takes away the statuses with these ids or tags, without running their `end` rules.
    Cure(AnyOf<Name>),
    /// Gives a crop a dose of water.
    Water,
    /// Makes a crop ripe at once.
    Ripen,
    /// Takes a crop back one stage of growth.
    SetBack,
    /// Destroys a crop.
    Uproot,
    /// Takes this share of a building's health.
    Damage(Percent),
    /// Does this much of a building's job at once.
    Hasten(Span),
    /// Fills a trough from the stores.
    Restock,
    /// Takes a level from a zombie.
    Demote,
    /// Brings back the strongest zombie that has died within the last day.
    Resurrect,
}

written! {
    /// One branch of a `oneOf`.
    OutcomeDef {
        /// How likely it is, compared with the other branches. By default 1.
        #[serde(default = "default_weight")]
        weight: u16,
        /// What must be true of the rule's holder.
        #[serde(rename = "if")]
        condition: Option<ConditionDef>,
        /// What is paid if this branch is drawn. By default, nothing.
        #[serde(default)]
        cost: Amounts,
        /// What happens if it is drawn, which may be nothing.
        #[serde(default, rename = "do")]
        effects: Vec<EffectDef>,
    }

    /// A mutation, drawn by rarity.
    MutateDef {
        /// The ids or tags to draw from.
        from: AnyOf<Name>,
        /// How long the mutation lasts, in whole hours. With a duration it is in addition to the zombie's own
        /// mutations. By default it is permanent.
        lasts: Option<Span>,
        /// In a rule of an event or a weather: whether the mutation lasts until that ends, in place of a duration.
        until_end: Option<bool>,
    }
}

/// A compiled effect. Effects are grouped by what they act on, so that each group is applied by one exhaustive `match`.
#[derive(Debug)]
pub(crate) enum Effect {
    Farm(FarmEffect),
    Zombie(ZombieEffect),
    Crop(CropEffect),
    Building(BuildingEffect),
    /// Gives a status to a zombie or a crop.
    Status(Index<kind::Status>),
    /// Takes statuses from a zombie or a crop.
    Cure(Vec<Index<kind::Status>>),
    /// Draws one list of effects, by weight.
    OneOf(Vec<Branch>),
}

/// One branch of a `oneOf`.
#[derive(Debug)]
pub(crate) struct Branch {
    pub(crate) weight: u32,
    /// What must be true of the rule's holder.
    pub(crate) condition: Condition,
    pub(crate) cost: Cost,
    pub(crate) effects: Vec<Effect>,
}

impl Branch {
    fn compile(def: &OutcomeDef, holder: SubjectKind, at: DocPath<'_>, cx: &mut Compiler) -> Self {
        let OutcomeDef { weight, condition, cost, effects } = def;
        Self {
            weight: (*weight).into(),
            condition: cx.condition(condition.as_ref(), holder, at.field("if")),
            cost: cx.cost(cost, at.field("cost")),
            effects: Effect::compile_all(effects, holder, at.field("do"), cx),
        }
    }
}

/// An effect on the farm as a whole.
#[derive(Debug)]
pub(crate) enum FarmEffect {
    Gain(Cost),
    Lose(Cost),
    Fill(Index<Resource>),
    Event(Index<kind::Event>),
    Weather(Index<kind::Weather>),
    Scatter(Vec<(Index<kind::Cover>, u16)>),
    Raise(Vec<Index<kind::Breed>>),
    Recall,
    Raid(Index<kind::Target>),
    Progress,
    Resurrect,
}

/// An effect on one zombie.
#[derive(Debug)]
pub(crate) enum ZombieEffect {
    Cheer(Amount),
    Wound(Percent),
    Heal(Percent),
    Rot(Percent),
    Train(Amount),
    Mutate(Vec<Index<kind::Mutation>>, Option<Term>),
    Demote,
}

/// How long a temporary mutation lasts.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Term {
    Hours(u32),
    /// Until the event or the weather that has the rule ends.
    UntilEnd,
}

/// An effect on one crop.
#[derive(Debug)]
pub(crate) enum CropEffect {
    Water,
    Ripen,
    SetBack,
    Uproot,
}

/// An effect on one building.
#[derive(Debug)]
pub(crate) enum BuildingEffect {
    Damage(Percent),
    Hasten(Ticks),
    Restock,
}

impl Effect {
    /// Compiles a list of effects. `holder` is the kind of thing that holds their rule.
    pub(super) fn compile_all(
        defs: &[EffectDef],
        holder: SubjectKind,
        list: DocPath<'_>,
        cx: &mut Compiler,
    ) -> Vec<Self> {
        list.each(defs).map(|(at, def)| Self::compile(def, holder, at, cx)).collect()
    }

    fn compile(def: &EffectDef, holder: SubjectKind, at: DocPath<'_>, cx: &mut Compiler) -> Self {
        match def {
            EffectDef::Gain(amounts) => Self::Farm(FarmEffect::Gain(cx.cost(amounts, at.field("gain")))),
            EffectDef::Lose(amounts) => Self::Farm(FarmEffect::Lose(cx.cost(amounts, at.field("lose")))),
            &EffectDef::Fill(id) => Self::Farm(FarmEffect::Fill(cx.resource(id, at.field("fill")))),
            &EffectDef::Event(id) => {
                Self::Farm(FarmEffect::Event(cx.resolve(|ids| &ids.events, id, at.field("event"))))
            }
            &EffectDef::Weather(id) => {
                Self::Farm(FarmEffect::Weather(cx.resolve(|ids| &ids.weather, id, at.field("weather"))))
            }
            EffectDef::Scatter(counts) => {
                Self::Farm(FarmEffect::Scatter(cx.each_of(|ids| &ids.covers, counts, at.field("scatter"))))
            }
            EffectDef::Raise(words) => {
                Self::Farm(FarmEffect::Raise(cx.members(|ids| &ids.breeds, words, at.field("raise"))))
            }
            EffectDef::Demote => Self::Zombie(ZombieEffect::Demote),
            EffectDef::Resurrect => Self::Farm(FarmEffect::Resurrect),
            EffectDef::Recall => Self::Farm(FarmEffect::Recall),
            &EffectDef::Raid(id) => Self::Farm(FarmEffect::Raid(cx.resolve(|ids| &ids.targets, id, at.field("raid")))),
            EffectDef::Progress => Self::Farm(FarmEffect::Progress),
            EffectDef::OneOf(outcomes) => Self::OneOf(Vec::from_iter(
                at.field("oneOf").each(outcomes).map(|(at, it)| Branch::compile(it, holder, at, cx)),
            )),
            &EffectDef::Cheer(points) => {
                Self::Zombie(ZombieEffect::Cheer(cx.number(points, -100, 100, at.field("cheer"))))
            }
            &EffectDef::Wound(share) => Self::Zombie(ZombieEffect::Wound(cx.share(share, at.field("wound")))),
            &EffectDef::Heal(share) => Self::Zombie(ZombieEffect::Heal(cx.share(share, at.field("heal")))),
            &EffectDef::Rot(share) => {
                cx.validator.within(share, Percent(-Amount::ONE)..=Percent::FULL, "a share", at.field("rot"));
                Self::Zombie(ZombieEffect::Rot(share))
            }
            &EffectDef::Train(points) => {
                Self::Zombie(ZombieEffect::Train(cx.number(points, 0, 1_000_000, at.field("train"))))
            }
            EffectDef::Mutate(MutateDef { from, lasts, until_end }) => {
                let at = at.field("mutate");
                let until_end = (*until_end == Some(true)).then_some(Term::UntilEnd);
                if until_end.is_some() && lasts.is_some() {
                    cx.validator.report(at.field("untilEnd"), "a mutation has a duration, or else lasts `untilEnd`");
                }
                Self::Zombie(ZombieEffect::Mutate(
                    cx.members(|ids| &ids.mutations, from, at.field("from")),
                    lasts.map(|it| Term::Hours(cx.hours(it, at.field("lasts")))).or(until_end),
                ))
            }
            &EffectDef::Status(id) => Self::Status(cx.resolve(|ids| &ids.statuses, id, at.field("status"))),
            EffectDef::Cure(words) => Self::Cure(cx.members(|ids| &ids.statuses, words, at.field("cure"))),
            EffectDef::Water => Self::Crop(CropEffect::Water),
            EffectDef::Ripen => Self::Crop(CropEffect::Ripen),
            EffectDef::SetBack => Self::Crop(CropEffect::SetBack),
            EffectDef::Uproot => Self::Crop(CropEffect::Uproot),
            &EffectDef::Damage(share) => Self::Building(BuildingEffect::Damage(cx.share(share, at.field("damage")))),
            &EffectDef::Hasten(span) => Self::Building(BuildingEffect::Hasten(cx.length(span, at.field("hasten")))),
            EffectDef::Restock => Self::Building(BuildingEffect::Restock),
        }
    }

    /// Returns the kinds of subject that this effect acts on. It is empty for an effect on the farm, and for a `oneOf`,
    /// whose branches the caller visits.
    pub(super) fn subject_kinds(&self, cx: &Compiler) -> Vec<SubjectKind> {
        let host = |&status: &Index<kind::Status>| {
            let entry = cx.registry.entries.get(cx.ids.statuses.entry(status).as_usize())?;
            Some(entry.holder.subject_kind()).filter(|_| status.as_usize() < cx.ids.statuses.len())
        };
        match self {
            Self::Farm(_) | Self::OneOf(_) => vec![],
            Self::Zombie(_) => vec![SubjectKind::Zombie],
            Self::Crop(_) => vec![SubjectKind::Crop],
            Self::Building(_) => vec![SubjectKind::Building],
            Self::Status(status) => Vec::from_iter(host(status)),
            Self::Cure(statuses) => statuses.iter().filter_map(host).collect(),
        }
    }

    /// The entry whose `begins` rules this effect fires. The check for cycles follows these edges.
    pub(crate) fn begins(&self, ids: &Ids) -> Option<Index<Entry>> {
        use {BuildingEffect::*, CropEffect::*, FarmEffect::*, ZombieEffect::*};
        match *self {
            Self::Farm(Event(event)) => Some(ids.events.entry(event)),
            Self::Farm(Weather(weather)) => Some(ids.weather.entry(weather)),
            Self::Status(status) => Some(ids.statuses.entry(status)),
            Self::Farm(
                Gain(_) | Lose(_) | Fill(_) | Scatter(_) | Raise(_) | Recall | Raid(_) | Progress | Resurrect,
            )
            | Self::Zombie(Cheer(_) | Wound(_) | Heal(_) | Rot(_) | Train(_) | Mutate(..) | Demote)
            | Self::Crop(Water | Ripen | SetBack | Uproot)
            | Self::Building(Damage(_) | Hasten(_) | Restock)
            | Self::Cure(_)
            | Self::OneOf(_) => None,
        }
    }
}

impl Branching for Effect {
    fn branches(&self) -> Option<impl Iterator<Item = &[Self]>> {
        match self {
            Self::OneOf(branches) => Some(branches.iter().map(|branch| &branch.effects[..])),
            Self::Farm(_) | Self::Zombie(_) | Self::Crop(_) | Self::Building(_) | Self::Status(_) | Self::Cure(_) => {
                None
            }
        }
    }
}
