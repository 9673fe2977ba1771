//! Effects: what a triggered rule does.

use alloc::{collections::BTreeMap, vec::Vec};

use blunderdark_kernel::{
    collections::Gather,
    content::{Amounts, Branching, Cost, DocPath, Index},
    values::{Amount, Name, Percent},
};
use serde::{Deserialize, Serialize};

use crate::{
    content::{
        compiler::Compiler,
        floor::Terrain,
        invasion::InvasionKind,
        research::{Milestone, Project},
        room::Upgrade,
        species::Species,
        status::{EventKind, Status},
        trap::TrapKind,
    },
    rules::{
        condition::{Condition, ConditionDef, Site},
        tags::Bearer,
    },
};

/// One thing that happens.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Effect"))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) enum EffectDef {
    /// The stores gain this.
    Gain(Amounts),
    /// The stores lose this, or as much of it as they have.
    Lose(Amounts),
    /// The stores lose these shares of what they hold.
    Plunder(BTreeMap<Name, Percent>),
    /// The target gains a status, or another stack of it, and its time starts again.
    Status(Name),
    /// The target loses a status.
    Cure(Name),
    /// An inhabitant with this id or tag appears, idle. At the population limit the rule waits.
    Spawn(Name),
    /// Like `spawn`, but the newcomer has a status. In a fight it appears beside the rule's holder.
    Summon {
        /// An id or a tag.
        kind: Name,
        /// The status.
        with: Name,
    },
    /// The inhabitant becomes one with this id or tag, and keeps its name and statuses.
    Transform(Name),
    /// The inhabitant dies, unless an `on: death` rule heals it.
    Remove,
    /// The inhabitant goes for good, unless it is loyal.
    Leave,
    /// The inhabitant goes for good, loyal or not, and without dying.
    Vanish,
    /// The inhabitant leaves its room, unless it is loyal.
    Unassign,
    /// The inhabitant is assigned to the nearest room with this id or tag that can take it.
    Send(Name),
    /// The inhabitant is assigned to any room that can take it.
    Wander,
    /// The inhabitant counts as having had its meal.
    Feed,
    /// The inhabitant regains this share of its health. Under `on: defeat` and `on: death` that saves it.
    Heal(Percent),
    /// The room loses this share of its health.
    Damage(Percent),
    /// The room regains this share of its health.
    Repair(Percent),
    /// The room gains this feature for nothing, if it fits.
    Install(Name),
    /// The room loses its newest feature with this id or tag. Every feature is a `feature`.
    Strip(Name),
    /// The room is gone, with no refund. The Altar stays.
    Collapse,
    /// A floor next to the room's own gains this terrain, if it can have it.
    Spread(Name),
    /// A trap joins the inventory, made as well as the room makes them.
    Trap(Name),
    /// Each worn trap in the room regains a use.
    Rearm,
    /// An event is on its way. In a quiet game only what the player asks for brings one.
    Event(Name),
    /// An event that is under way ends now.
    End(Name),
    /// A milestone is reached.
    Reach(Name),
    /// An unfinished project with this id or tag is finished, free of its price and prerequisites.
    Discover(Name),
    /// An invasion of this kind comes as soon as the grace period and any other invasion allow.
    Invade(Name),
    /// The invasion that is coming or under way is over, neither held nor lost.
    CallOff,
    /// Invaders in the room take damage, whatever their Defense.
    Smite {
        /// To each.
        damage: Amount,
        /// How many, from the front. By default all.
        targets: Option<u8>,
    },
    /// The first invader in the room with this id or tag falls. Every one is an `invader`.
    Slay(Name),
    /// The first invader in the room with this id or tag is taken prisoner.
    Capture(Name),
    /// The invaders lose this much morale, if any are in the room.
    Demoralize(u8),
    /// The stores gain the ransom of the prisoner that the rule took.
    Ransom,
    /// All prisoners go free.
    Release,
    /// One of these happens, drawn from those that are open and can be paid for.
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
    /// What must be true of the rule's holder.
    #[serde(rename = "if")]
    condition: Option<ConditionDef>,
    /// What is paid if it is drawn.
    #[serde(default)]
    cost: Amounts,
    /// It may be nothing.
    #[serde(rename = "do", default)]
    effects: Vec<EffectDef>,
}

pub(crate) fn one() -> u16 {
    1
}

#[derive(Clone, Debug)]
#[repr(u8)]
pub(crate) enum Effect {
    Gain(Cost),
    Lose(Cost),
    /// Each amount is a share.
    Plunder(Cost),
    Status(Bearer, Index<Status>),
    Cure(Bearer, Index<Status>),
    Spawn(Vec<Index<Species>>, Option<Index<Status>>),
    Transform(Vec<Index<Species>>),
    Remove,
    Leave,
    Vanish,
    Unassign,
    /// To any room, without a word.
    Send(Option<Name>),
    Feed,
    Heal(Percent),
    Damage(Percent),
    Repair(Percent),
    Install(Index<Upgrade>),
    Strip(Name),
    Collapse,
    Spread(Index<Terrain>),
    Trap(Index<TrapKind>),
    Rearm,
    Event(Index<EventKind>),
    End(Index<EventKind>),
    Reach(Index<Milestone>),
    Discover(Vec<Index<Project>>),
    Invade(Index<InvasionKind>),
    CallOff,
    Smite(Amount, Option<u8>),
    Slay(Name),
    Capture(Name),
    Demoralize(u8),
    Ransom,
    Release,
    OneOf(Vec<Choice>),
}

#[derive(Clone, Debug)]
pub(crate) struct Choice {
    pub(crate) weight: u32,
    pub(crate) condition: Condition,
    pub(crate) cost: Cost,
    pub(crate) effects: Vec<Effect>,
}

impl Effect {
    /// What it acts on. An effect on the dungeon happens once, whatever the rule's scope.
    pub(crate) fn bearer(&self) -> Bearer {
        use Effect::*;
        match self {
            Status(bearer, _) | Cure(bearer, _) => *bearer,
            Transform(_) | Remove | Leave | Vanish | Unassign | Send(_) | Feed | Heal(_) => Bearer::Inhabitant,
            Damage(_) | Repair(_) | Install(_) | Strip(_) | Collapse | Spread(_) | Trap(_) | Rearm => Bearer::Room,
            Smite(..) | Slay(_) | Capture(_) | Demoralize(_) => Bearer::Room,
            Gain(_) | Lose(_) | Plunder(_) | Spawn(..) | Event(_) | End(_) | Reach(_) | Discover(_) | Invade(_)
            | CallOff | Ransom | Release | OneOf(_) => Bearer::Dungeon,
        }
    }

    /// Whether it can happen however things stand.
    pub(crate) fn is_sure(&self) -> bool {
        match self {
            Self::OneOf(choices) => choices.iter().any(Choice::is_always_open),
            _ => matches!(self, Self::Gain(_) | Self::Ransom),
        }
    }

    /// `holder` is what holds the rule that they belong to.
    pub(crate) fn compile_all(defs: &[EffectDef], holder: Bearer, at: DocPath<'_>, cx: &mut Compiler) -> Vec<Self> {
        cx.validator.within(defs.len(), 1..=32, "the number of effects", at);
        at.each(defs).filter_map(|(at, def)| Self::compile(def, holder, at, cx)).collect()
    }

    fn compile(def: &EffectDef, holder: Bearer, at: DocPath<'_>, cx: &mut Compiler) -> Option<Self> {
        use EffectDef as Def;
        let mut amounts = |amounts: &Amounts, key| {
            if amounts.is_empty() {
                cx.validator.report(at.field(key), "this names no resource");
            }
            cx.cost(amounts, at.field(key))
        };
        Some(match *def {
            Def::Gain(ref gain) => Self::Gain(amounts(gain, "gain")),
            Def::Lose(ref loss) => Self::Lose(amounts(loss, "lose")),
            Def::Plunder(ref shares) => {
                let cost = amounts(&shares.iter().map(|(&id, share)| (id, share.0)).gather(), "plunder");
                shares.values().for_each(|&share| _ = cx.share(share, "a share", at.field("plunder")));
                Self::Plunder(cost)
            }
            Def::Status(id) => cx.status(id, at.field("status")).map(|(of, status)| Self::Status(of, status))?,
            Def::Cure(id) => cx.status(id, at.field("cure")).map(|(of, status)| Self::Cure(of, status))?,
            Def::Spawn(word) => Self::Spawn(cx.species(word, at.field("spawn")), None),
            Def::Summon { kind, with } => {
                let at = at.field("summon");
                Self::Spawn(cx.species(kind, at.field("kind")), cx.inhabitant_status(with, at.field("with")))
            }
            Def::Transform(word) => Self::Transform(cx.species(word, at.field("transform"))),
            Def::Remove => Self::Remove,
            Def::Leave => Self::Leave,
            Def::Vanish => Self::Vanish,
            Def::Unassign => Self::Unassign,
            Def::Send(word) => Self::Send(Some(cx.room_word(word, at.field("send")))),
            Def::Wander => Self::Send(None),
            Def::Feed => Self::Feed,
            Def::Heal(share) => Self::Heal(cx.share(share, "healing", at.field("heal"))),
            Def::Damage(share) => Self::Damage(cx.share(share, "damage", at.field("damage"))),
            Def::Repair(share) => Self::Repair(cx.share(share, "a repair", at.field("repair"))),
            Def::Install(id) => Self::Install(cx.ids.features.resolve(id, at.field("install"), &mut cx.validator)?),
            Def::Strip(word) => Self::Strip(cx.words.features.known(word, at.field("strip"), &mut cx.validator)),
            Def::Collapse => Self::Collapse,
            Def::Spread(id) => Self::Spread(cx.ids.terrains.resolve(id, at.field("spread"), &mut cx.validator)?),
            Def::Trap(id) => Self::Trap(cx.ids.traps.resolve(id, at.field("trap"), &mut cx.validator)?),
            Def::Rearm => Self::Rearm,
            Def::Event(id) => Self::Event(cx.ids.events.resolve(id, at.field("event"), &mut cx.validator)?),
            Def::End(id) => Self::End(cx.ids.events.resolve(id, at.field("end"), &mut cx.validator)?),
            Def::Reach(id) => Self::Reach(cx.ids.milestones.resolve(id, at.field("reach"), &mut cx.validator)?),
            Def::Discover(word) => {
                Self::Discover(cx.words.projects.having(word, at.field("discover"), &mut cx.validator))
            }
            Def::Invade(id) => Self::Invade(cx.ids.invasions.resolve(id, at.field("invade"), &mut cx.validator)?),
            Def::CallOff => Self::CallOff,
            Def::Smite { damage, targets } => {
                Self::Smite(cx.points(damage, at.field("smite").field("damage")), targets)
            }
            Def::Slay(word) => Self::Slay(cx.words.invaders.known(word, at.field("slay"), &mut cx.validator)),
            Def::Capture(word) => Self::Capture(cx.words.invaders.known(word, at.field("capture"), &mut cx.validator)),
            Def::Demoralize(morale) => Self::Demoralize(morale),
            Def::Ransom => Self::Ransom,
            Def::Release => Self::Release,
            Def::OneOf(ref choices) => {
                let at = at.field("oneOf");
                cx.validator.within(choices.len(), 1..=64, "the number of choices", at);
                Self::OneOf(at.each(choices).map(|(at, choice)| Choice::compile(choice, holder, at, cx)).collect())
            }
        })
    }
}

impl Branching for Effect {
    fn branches(&self) -> Option<impl Iterator<Item = &[Self]>> {
        if let Self::OneOf(choices) = self { Some(choices.iter().map(|it| &it.effects[..])) } else { None }
    }
}

impl Choice {
    #[inline]
    pub(crate) fn is_always_open(&self) -> bool {
        self.cost.is_empty() && self.condition.is_always()
    }

    fn compile(def: &ChoiceDef, holder: Bearer, at: DocPath<'_>, cx: &mut Compiler) -> Self {
        cx.validator.within(def.weight, 1..=u16::MAX, "a weight", at.field("weight"));
        let effects = (!def.effects.is_empty()).then(|| Effect::compile_all(&def.effects, holder, at.field("do"), cx));
        Self {
            weight: def.weight.into(),
            condition: Site::asked_of(holder).optional(def.condition.as_ref(), at.field("if"), cx),
            cost: cx.cost(&def.cost, at.field("cost")),
            effects: effects.unwrap_or_default(),
        }
    }
}
