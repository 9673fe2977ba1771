//! What a triggered rule does.

use alloc::{collections::BTreeMap, format, string::String, vec, vec::Vec};

use blunderdark_kernel::{
    content::{Amounts, AnyOf, Branching, Cost, DocPath, Index, Resource},
    values::{Amount, Name, Percent, Span, Ticks, prose},
};
use serde::{Deserialize, Serialize};

use crate::{
    content::{
        Content, Ids,
        compiler::Compiler,
        entry::{Entry, written},
        land::Cover,
        mutation::Mutation,
        target::Target,
        weather::{EventKind, Weather},
        zombie::{Breed, Status},
    },
    rules::stat::SubjectKind,
};

/// One thing that a rule does.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Effect"))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) enum EffectDef {
    Gain(Amounts),
    /// As much of these as there is.
    Lose(Amounts),
    /// Fills a store.
    Fill(Name),
    Event(Name),
    Weather(Name),
    /// Strews this much ground over free tiles.
    Scatter(BTreeMap<Name, u16>),
    /// Raises a zombie with one of these ids or tags, of the lowest quality.
    Raise(AnyOf<Name>),
    /// Brings the necromancer home at once.
    Recall,
    /// This band attacks the farm.
    Raid(Name),
    /// Brings the rule's own event a step nearer its goal.
    Progress,
    OneOf(Vec<OutcomeDef>),
    /// Changes a zombie's happiness.
    Cheer(Amount),
    /// Takes this share of its health, but never the last tenth.
    Wound(Percent),
    Heal(Percent),
    /// Decays it by this share, or if that is below zero, freshens it.
    Rot(Percent),
    /// Gives it experience.
    Train(Amount),
    Mutate(MutateDef),
    /// Gives a zombie or a crop a status, or begins its time again.
    Status(Name),
    /// Takes away the statuses with these ids or tags, without their `ends`.
    Cure(AnyOf<Name>),
    /// Gives a crop a dose of water.
    Water,
    Ripen,
    /// Takes it back a stage.
    SetBack,
    Uproot,
    /// Damages a building.
    Damage(Percent),
    /// Does this much of its job.
    Hasten(Span),
    /// Fills a trough from the stores.
    Restock,
}

written! {
    /// One of the things that `oneOf` can do.
    OutcomeDef {
        weight: u16,
        #[serde(default, rename = "do")]
        effects: Vec<EffectDef>,
    }

    /// A mutation, drawn by rarity.
    MutateDef {
        /// The ids or tags to draw from.
        from: AnyOf<Name>,
        /// With it, the mutation is beside the zombie's own, and goes again.
        lasts: Option<Span>,
    }
}

#[derive(Debug)]
pub(crate) enum Effect {
    Gain(Cost),
    Lose(Cost),
    Fill(Index<Resource>),
    Event(Index<EventKind>),
    Weather(Index<Weather>),
    Scatter(Vec<(Index<Cover>, u16)>),
    Raise(Vec<Index<Breed>>),
    Recall,
    Raid(Index<Target>),
    Progress,
    OneOf(Vec<(u16, Vec<Self>)>),
    Cheer(Amount),
    Wound(Percent),
    Heal(Percent),
    Rot(Percent),
    Train(Amount),
    Mutate(Vec<Index<Mutation>>, Option<u32>),
    Status(Index<Status>),
    Cure(Vec<Index<Status>>),
    Water,
    Ripen,
    SetBack,
    Uproot,
    Damage(Percent),
    Hasten(Ticks),
    Restock,
}

impl Effect {
    pub(super) fn compile_all(defs: &[EffectDef], list: DocPath<'_>, cx: &mut Compiler) -> Vec<Self> {
        list.each(defs).map(|(at, def)| Self::compile(def, at, cx)).collect()
    }

    fn compile(def: &EffectDef, at: DocPath<'_>, cx: &mut Compiler) -> Self {
        match def {
            EffectDef::Gain(amounts) => Self::Gain(cx.cost(amounts, at.field("gain"))),
            EffectDef::Lose(amounts) => Self::Lose(cx.cost(amounts, at.field("lose"))),
            &EffectDef::Fill(id) => Self::Fill(cx.resource(id, at.field("fill"))),
            &EffectDef::Event(id) => Self::Event(cx.resolve(|ids| &ids.events, id, at.field("event"))),
            &EffectDef::Weather(id) => Self::Weather(cx.resolve(|ids| &ids.weather, id, at.field("weather"))),
            EffectDef::Scatter(counts) => Self::Scatter(Cover::counts(counts, at.field("scatter"), cx)),
            EffectDef::Raise(words) => Self::Raise(cx.members(|ids| &ids.breeds, words, at.field("raise"))),
            EffectDef::Recall => Self::Recall,
            &EffectDef::Raid(id) => Self::Raid(cx.resolve(|ids| &ids.targets, id, at.field("raid"))),
            EffectDef::Progress => Self::Progress,
            EffectDef::OneOf(outcomes) => Self::OneOf(Vec::from_iter(
                at.field("oneOf")
                    .each(outcomes)
                    .map(|(at, it)| (it.weight, Self::compile_all(&it.effects, at.field("do"), cx))),
            )),
            &EffectDef::Cheer(points) => Self::Cheer(cx.number(points, -100, 100, at.field("cheer"))),
            &EffectDef::Wound(share) => Self::Wound(cx.share(share, at.field("wound"))),
            &EffectDef::Heal(share) => Self::Heal(cx.share(share, at.field("heal"))),
            &EffectDef::Rot(share) => {
                cx.validator.within(share, Percent(-Amount::ONE)..=Percent::FULL, "a share", at.field("rot"));
                Self::Rot(share)
            }
            &EffectDef::Train(points) => Self::Train(cx.number(points, 0, 1_000_000, at.field("train"))),
            EffectDef::Mutate(MutateDef { from, lasts }) => {
                let at = at.field("mutate");
                Self::Mutate(
                    Mutation::pool(Some(from), at.field("from"), cx),
                    lasts.map(|it| cx.hours(it, at.field("lasts"))),
                )
            }
            &EffectDef::Status(id) => Self::Status(cx.resolve(|ids| &ids.statuses, id, at.field("status"))),
            EffectDef::Cure(words) => Self::Cure(cx.members(|ids| &ids.statuses, words, at.field("cure"))),
            EffectDef::Water => Self::Water,
            EffectDef::Ripen => Self::Ripen,
            EffectDef::SetBack => Self::SetBack,
            EffectDef::Uproot => Self::Uproot,
            &EffectDef::Damage(share) => Self::Damage(cx.share(share, at.field("damage"))),
            &EffectDef::Hasten(span) => Self::Hasten(cx.length(span, at.field("hasten"))),
            EffectDef::Restock => Self::Restock,
        }
    }

    /// What it acts on, unless that is the farm.
    pub(super) fn subject_kinds(&self, cx: &Compiler) -> Vec<SubjectKind> {
        let host = |&status: &Index<Status>| {
            let entry = cx.registry.entries.get(cx.ids.statuses.entry(status).as_usize())?;
            Some(entry.holder.subject_kind()).filter(|_| status.as_usize() < cx.ids.statuses.len())
        };
        match self {
            Self::Cheer(_) | Self::Wound(_) | Self::Heal(_) | Self::Rot(_) | Self::Train(_) | Self::Mutate(..) => {
                vec![SubjectKind::Zombie]
            }
            Self::Status(status) => Vec::from_iter(host(status)),
            Self::Cure(statuses) => statuses.iter().filter_map(host).collect(),
            Self::Water | Self::Ripen | Self::SetBack | Self::Uproot => vec![SubjectKind::Crop],
            Self::Damage(_) | Self::Hasten(_) | Self::Restock => vec![SubjectKind::Building],
            _ => vec![],
        }
    }

    /// The entry whose `begins` it sets off.
    pub(crate) fn begins(&self, ids: &Ids) -> Option<Index<Entry>> {
        match *self {
            Self::Event(event) => Some(ids.events.entry(event)),
            Self::Weather(weather) => Some(ids.weather.entry(weather)),
            Self::Status(status) => Some(ids.statuses.entry(status)),
            _ => None,
        }
    }

    pub(crate) fn all_to_english(effects: &[Self], content: &Content) -> String {
        if effects.is_empty() {
            return "do nothing".into();
        }
        prose::list(effects.iter().map(|effect| effect.to_english(content)), "and")
    }

    fn to_english(&self, content: &Content) -> String {
        let ids = &content.ids;
        match self {
            Self::Gain(cost) => format!("gain {}", cost.describe(&ids.resources)),
            Self::Lose(cost) => format!("lose {}", cost.describe(&ids.resources)),
            &Self::Fill(resource) => format!("fill the store of {}", content.resources[resource].title),
            &Self::Event(event) => format!("begin {}", ids.events[event].title()),
            &Self::Weather(weather) => format!("bring {}", ids.weather[weather].title()),
            Self::Scatter(counts) => {
                format!(
                    "strew {}",
                    prose::list(counts.iter().map(|&(it, count)| format!("{count} {}", ids.covers[it].title())), "and")
                )
            }
            Self::Raise(breeds) => {
                format!("raise {}", prose::list(breeds.iter().map(|&it| prose::one(&ids.breeds[it].title())), "or"))
            }
            &Self::Raid(band) => format!("be raided by {}", ids.targets[band].title()),
            Self::Progress => "make progress".into(),
            Self::Recall => "bring the necromancer home".into(),
            Self::OneOf(outcomes) => {
                let total: u32 = outcomes.iter().map(|&(weight, _)| u32::from(weight)).sum();
                let each = outcomes
                    .iter()
                    .map(|(weight, it)| format!("{} ({weight} in {total})", Self::all_to_english(it, content)));
                format!("either {}", prose::list(each, "or"))
            }
            Self::Cheer(points) => format!("change its happiness by {points:+}"),
            Self::Wound(share) => format!("wound it by {share}"),
            Self::Heal(share) => format!("heal it by {share}"),
            Self::Rot(share) => format!("change its freshness by {:+}", Percent(-share.0)),
            Self::Train(points) => format!("give it {points} experience"),
            Self::Mutate(_, None) => "mutate it".into(),
            Self::Mutate(_, Some(hours)) => format!("mutate it for {}", Span::hours(*hours)),
            &Self::Status(status) => format!("give it {}", ids.statuses[status].title()),
            Self::Cure(statuses) => {
                format!("rid it of {}", prose::list(statuses.iter().map(|&it| ids.statuses[it].title()), "and"))
            }
            Self::Water => "water it".into(),
            Self::Ripen => "ripen it".into(),
            Self::SetBack => "set it back a stage".into(),
            Self::Uproot => "uproot it".into(),
            Self::Damage(share) => format!("damage it by {share}"),
            &Self::Hasten(ticks) => format!("do {} of its job", content.calendar.span(ticks)),
            Self::Restock => "fill it with food".into(),
        }
    }
}

impl Branching for Effect {
    fn branches(&self) -> Option<impl Iterator<Item = &[Self]>> {
        if let Self::OneOf(outcomes) = self { Some(outcomes.iter().map(|(_, effects)| &effects[..])) } else { None }
    }
}
