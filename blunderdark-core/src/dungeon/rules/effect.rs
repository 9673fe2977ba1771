//! Effects: what a triggered rule does.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::tags::Bearer;
use crate::{
    dungeon::content::{
        compiler::Compiler,
        species::Species,
        status::{EventKind, Status},
    },
    kernel::{
        amount::Percent,
        audit::At,
        cost::{Amounts, Cost},
        name::Name,
        table::Index,
    },
};

/// One thing that happens.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Effect"))]
#[serde(rename_all = "camelCase")]
pub(crate) enum EffectDef {
    /// The stores gain this.
    Gain(Amounts),
    /// The stores lose this, or as much of it as they have.
    Lose(Amounts),
    /// The target gains a status, or its time starts again.
    Status(Name),
    /// The target loses a status.
    Cure(Name),
    /// An inhabitant with this id or tag appears. At the population limit the rule waits.
    Spawn(Name),
    /// The inhabitant is gone for good.
    Remove,
    /// The inhabitant leaves its room.
    Unassign,
    /// The inhabitant counts as having had its meal.
    Feed,
    /// The room loses this share of its health.
    Damage(Percent),
    /// An event is on its way, unless the game is quiet.
    Event(Name),
    /// One of these happens, drawn from those that can be paid for.
    OneOf(Vec<ChoiceDef>),
}

/// One branch of a weighted choice.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Choice"))]
#[serde(deny_unknown_fields)]
pub(crate) struct ChoiceDef {
    /// How likely it is beside the others. By default 1.
    #[serde(default = "one")]
    weight: u16,
    /// What is paid if it is drawn.
    #[serde(default)]
    cost: Amounts,
    #[serde(rename = "do")]
    effects: Vec<EffectDef>,
}

fn one() -> u16 {
    1
}

#[derive(Clone, Debug)]
pub(crate) enum Effect {
    Gain(Cost),
    Lose(Cost),
    Status(Bearer, Index<Status>),
    Cure(Bearer, Index<Status>),
    Spawn(Vec<Index<Species>>),
    Remove,
    Unassign,
    Feed,
    Damage(Percent),
    Event(Index<EventKind>),
    OneOf(Vec<Choice>),
}

#[derive(Clone, Debug)]
pub(crate) struct Choice {
    pub(crate) weight: u32,
    pub(crate) cost: Cost,
    pub(crate) effects: Vec<Effect>,
}

impl Effect {
    /// What it acts on. An effect on the dungeon happens once, whatever the rule's scope.
    pub(crate) fn bearer(&self) -> Bearer {
        match self {
            Self::Gain(_) | Self::Lose(_) | Self::Spawn(_) | Self::Event(_) | Self::OneOf(_) => Bearer::Dungeon,
            Self::Status(bearer, _) | Self::Cure(bearer, _) => *bearer,
            Self::Remove | Self::Unassign | Self::Feed => Bearer::Inhabitant,
            Self::Damage(_) => Bearer::Room,
        }
    }

    /// All that `effects` might do, through every choice.
    pub(crate) fn possible(effects: &[Self]) -> Vec<&Self> {
        let nested = effects.iter().flat_map(|effect| match effect {
            Self::OneOf(choices) => choices.iter().flat_map(|choice| Self::possible(&choice.effects)).collect(),
            _ => alloc::vec![effect],
        });
        nested.collect()
    }

    pub(crate) fn compile_all(defs: &[EffectDef], at: At<'_>, cx: &mut Compiler) -> Vec<Self> {
        cx.audit.within(defs.len(), 1..=32, "the number of effects", at);
        at.each(defs).filter_map(|(at, def)| Self::compile(def, at, cx)).collect()
    }

    fn compile(def: &EffectDef, at: At<'_>, cx: &mut Compiler) -> Option<Self> {
        let mut amounts = |amounts: &Amounts, key| {
            if amounts.is_empty() {
                cx.audit.report(at.field(key), "this names no resource");
            }
            cx.cost(amounts, at.field(key))
        };
        Some(match def {
            EffectDef::Gain(gain) => Self::Gain(amounts(gain, "gain")),
            EffectDef::Lose(loss) => Self::Lose(amounts(loss, "lose")),
            &EffectDef::Status(id) => {
                let status = cx.ids.statuses.resolve(id, at.field("status"), &mut cx.audit)?;
                Self::Status(cx.status_bearers[status.place()], status)
            }
            &EffectDef::Cure(id) => {
                let status = cx.ids.statuses.resolve(id, at.field("cure"), &mut cx.audit)?;
                Self::Cure(cx.status_bearers[status.place()], status)
            }
            &EffectDef::Spawn(word) => {
                let fits = |species: &Index<Species>| cx.species_words[species.place()].contains(&word);
                let brood: Vec<_> = cx.ids.species.indices().filter(fits).collect();
                if brood.is_empty() {
                    cx.audit.unknown(at.field("spawn"), "inhabitant or tag", word, cx.species_words.concat());
                }
                Self::Spawn(brood)
            }
            EffectDef::Remove => Self::Remove,
            EffectDef::Unassign => Self::Unassign,
            EffectDef::Feed => Self::Feed,
            &EffectDef::Damage(share) => Self::Damage(cx.share(share, "damage", at.field("damage"))),
            &EffectDef::Event(id) => Self::Event(cx.ids.events.resolve(id, at.field("event"), &mut cx.audit)?),
            EffectDef::OneOf(choices) => {
                let at = at.field("oneOf");
                cx.audit.within(choices.len(), 1..=64, "the number of choices", at);
                Self::OneOf(at.each(choices).map(|(at, choice)| Choice::compile(choice, at, cx)).collect())
            }
        })
    }
}

impl Choice {
    fn compile(def: &ChoiceDef, at: At<'_>, cx: &mut Compiler) -> Self {
        cx.audit.within(def.weight, 1..=u16::MAX, "a weight", at.field("weight"));
        let cost = cx.cost(&def.cost, at.field("cost"));
        Self { weight: def.weight.into(), cost, effects: Effect::compile_all(&def.effects, at.field("do"), cx) }
    }
}
