//! Effects: what a triggered rule does.

#![deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use alloc::{collections::BTreeMap, vec::Vec};

use blunderdark_kernel::{
    collections::Gather,
    content::{Amounts, Branching, Cost, DocPath, Index, default_weight},
    values::{Amount, Name, Percent},
};
use serde::{Deserialize, Serialize};

use crate::{
    ids::kind,
    rules::{
        compiler::Compiler,
        condition::{Condition, ConditionContext, ConditionDef},
        tags::HolderKind,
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
    #[serde(default = "default_weight")]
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

/// A compiled effect, grouped by what it acts on so that each handler can match its group exhaustively.
#[derive(Clone, Debug)]
pub(crate) enum Effect {
    Dungeon(DungeonEffect),
    Room(RoomEffect),
    Inhabitant(InhabitantEffect),
    OneOf(Vec<Choice>),
}

/// An effect on the dungeon as a whole. It happens once, whatever the rule's scope.
#[derive(Clone, Debug)]
pub(crate) enum DungeonEffect {
    Gain(Cost),
    Lose(Cost),
    /// Each amount is a share of the stock.
    Plunder(Cost),
    Spawn(Vec<Index<kind::Species>>, Option<Index<kind::Status>>),
    Event(Index<kind::Event>),
    End(Index<kind::Event>),
    Reach(Index<kind::Milestone>),
    Discover(Vec<Index<kind::Project>>),
    Invade(Index<kind::Invasion>),
    CallOff,
    Ransom,
    Release,
}

/// An effect on each room that the rule targets.
#[derive(Clone, Copy, Debug)]
pub(crate) enum RoomEffect {
    Status(Index<kind::Status>),
    Cure(Index<kind::Status>),
    Damage(Percent),
    Repair(Percent),
    Install(Index<kind::Upgrade>),
    Strip(Name),
    Collapse,
    Spread(Index<kind::Terrain>),
    Trap(Index<kind::Trap>),
    Rearm,
    Smite(Amount, Option<u8>),
    Slay(Name),
    Capture(Name),
    Demoralize(u8),
}

/// An effect on each inhabitant that the rule targets.
#[derive(Clone, Debug)]
pub(crate) enum InhabitantEffect {
    Status(Index<kind::Status>),
    Cure(Index<kind::Status>),
    Transform(Vec<Index<kind::Species>>),
    Remove,
    Leave,
    Vanish,
    Unassign,
    /// Sends the inhabitant to the nearest room with this tag, or without a tag, to a random room.
    Send(Option<Name>),
    Feed,
    Heal(Percent),
}

#[derive(Clone, Debug)]
pub(crate) struct Choice {
    pub(crate) weight: u32,
    pub(crate) condition: Condition,
    pub(crate) cost: Cost,
    pub(crate) effects: Vec<Effect>,
}

impl Effect {
    /// The kind of holder that the effect acts on.
    pub(crate) fn target_kind(&self) -> HolderKind {
        match self {
            Self::Dungeon(_) | Self::OneOf(_) => HolderKind::Dungeon,
            Self::Room(_) => HolderKind::Room,
            Self::Inhabitant(_) => HolderKind::Inhabitant,
        }
    }

    /// `holder` is what holds the rule that they belong to.
    pub(crate) fn compile_all(defs: &[EffectDef], holder: HolderKind, at: DocPath<'_>, cx: &mut Compiler) -> Vec<Self> {
        cx.validator.within(defs.len(), 1..=32, "the number of effects", at);
        at.each(defs).filter_map(|(at, def)| Self::compile(def, holder, at, cx)).collect()
    }

    fn compile(def: &EffectDef, holder: HolderKind, at: DocPath<'_>, cx: &mut Compiler) -> Option<Self> {
        use EffectDef as Def;
        let mut amounts = |amounts: &Amounts, key| {
            if amounts.is_empty() {
                cx.validator.report(at.field(key), "this names no resource");
            }
            cx.cost(amounts, at.field(key))
        };
        Some(match *def {
            Def::Gain(ref gain) => Self::Dungeon(DungeonEffect::Gain(amounts(gain, "gain"))),
            Def::Lose(ref loss) => Self::Dungeon(DungeonEffect::Lose(amounts(loss, "lose"))),
            Def::Plunder(ref shares) => {
                let cost = amounts(&shares.iter().map(|(&id, share)| (id, share.0)).gather(), "plunder");
                shares.values().for_each(|&share| _ = cx.share(share, "a share", at.field("plunder")));
                Self::Dungeon(DungeonEffect::Plunder(cost))
            }
            Def::Status(id) => match cx.status(id, at.field("status"))? {
                (HolderKind::Room, status) => Self::Room(RoomEffect::Status(status)),
                (HolderKind::Inhabitant | HolderKind::Dungeon, status) => {
                    Self::Inhabitant(InhabitantEffect::Status(status))
                }
            },
            Def::Cure(id) => match cx.status(id, at.field("cure"))? {
                (HolderKind::Room, status) => Self::Room(RoomEffect::Cure(status)),
                (HolderKind::Inhabitant | HolderKind::Dungeon, status) => {
                    Self::Inhabitant(InhabitantEffect::Cure(status))
                }
            },
            Def::Spawn(tag) => Self::Dungeon(DungeonEffect::Spawn(cx.species(tag, at.field("spawn")), None)),
            Def::Summon { kind, with } => {
                let at = at.field("summon");
                Self::Dungeon(DungeonEffect::Spawn(
                    cx.species(kind, at.field("kind")),
                    cx.inhabitant_status(with, at.field("with")),
                ))
            }
            Def::Transform(tag) => {
                Self::Inhabitant(InhabitantEffect::Transform(cx.species(tag, at.field("transform"))))
            }
            Def::Remove => Self::Inhabitant(InhabitantEffect::Remove),
            Def::Leave => Self::Inhabitant(InhabitantEffect::Leave),
            Def::Vanish => Self::Inhabitant(InhabitantEffect::Vanish),
            Def::Unassign => Self::Inhabitant(InhabitantEffect::Unassign),
            Def::Send(tag) => Self::Inhabitant(InhabitantEffect::Send(Some(cx.room_tag(tag, at.field("send"))))),
            Def::Wander => Self::Inhabitant(InhabitantEffect::Send(None)),
            Def::Feed => Self::Inhabitant(InhabitantEffect::Feed),
            Def::Heal(share) => Self::Inhabitant(InhabitantEffect::Heal(cx.share(share, "healing", at.field("heal")))),
            Def::Damage(share) => Self::Room(RoomEffect::Damage(cx.share(share, "damage", at.field("damage")))),
            Def::Repair(share) => Self::Room(RoomEffect::Repair(cx.share(share, "a repair", at.field("repair")))),
            Def::Install(id) => {
                Self::Room(RoomEffect::Install(cx.ids.features.resolve(id, at.field("install"), &mut cx.validator)?))
            }
            Def::Strip(tag) => {
                Self::Room(RoomEffect::Strip(cx.tag_indexes.features.check(tag, at.field("strip"), &mut cx.validator)))
            }
            Def::Collapse => Self::Room(RoomEffect::Collapse),
            Def::Spread(id) => {
                Self::Room(RoomEffect::Spread(cx.ids.terrains.resolve(id, at.field("spread"), &mut cx.validator)?))
            }
            Def::Trap(id) => {
                Self::Room(RoomEffect::Trap(cx.ids.traps.resolve(id, at.field("trap"), &mut cx.validator)?))
            }
            Def::Rearm => Self::Room(RoomEffect::Rearm),
            Def::Event(id) => {
                Self::Dungeon(DungeonEffect::Event(cx.ids.events.resolve(id, at.field("event"), &mut cx.validator)?))
            }
            Def::End(id) => {
                Self::Dungeon(DungeonEffect::End(cx.ids.events.resolve(id, at.field("end"), &mut cx.validator)?))
            }
            Def::Reach(id) => Self::Dungeon(DungeonEffect::Reach(cx.ids.milestones.resolve(
                id,
                at.field("reach"),
                &mut cx.validator,
            )?)),
            Def::Discover(tag) => Self::Dungeon(DungeonEffect::Discover(cx.tag_indexes.projects.lookup(
                tag,
                at.field("discover"),
                &mut cx.validator,
            ))),
            Def::Invade(id) => Self::Dungeon(DungeonEffect::Invade(cx.ids.invasions.resolve(
                id,
                at.field("invade"),
                &mut cx.validator,
            )?)),
            Def::CallOff => Self::Dungeon(DungeonEffect::CallOff),
            Def::Smite { damage, targets } => {
                Self::Room(RoomEffect::Smite(cx.points(damage, at.field("smite").field("damage")), targets))
            }
            Def::Slay(tag) => {
                Self::Room(RoomEffect::Slay(cx.tag_indexes.invaders.check(tag, at.field("slay"), &mut cx.validator)))
            }
            Def::Capture(tag) => Self::Room(RoomEffect::Capture(cx.tag_indexes.invaders.check(
                tag,
                at.field("capture"),
                &mut cx.validator,
            ))),
            Def::Demoralize(morale) => Self::Room(RoomEffect::Demoralize(morale)),
            Def::Ransom => Self::Dungeon(DungeonEffect::Ransom),
            Def::Release => Self::Dungeon(DungeonEffect::Release),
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
        match self {
            Self::OneOf(choices) => Some(choices.iter().map(|it| &it.effects[..])),
            Self::Dungeon(_) | Self::Room(_) | Self::Inhabitant(_) => None,
        }
    }
}

impl Choice {
    #[inline]
    pub(crate) fn is_always_open(&self) -> bool {
        self.cost.is_empty() && self.condition.is_always()
    }

    fn compile(def: &ChoiceDef, holder: HolderKind, at: DocPath<'_>, cx: &mut Compiler) -> Self {
        cx.validator.within(def.weight, 1..=u16::MAX, "a weight", at.field("weight"));
        let effects = (!def.effects.is_empty()).then(|| Effect::compile_all(&def.effects, holder, at.field("do"), cx));
        Self {
            weight: def.weight.into(),
            condition: ConditionContext::for_subject(holder).compile_optional(
                def.condition.as_ref(),
                at.field("if"),
                cx,
            ),
            cost: cx.cost(&def.cost, at.field("cost")),
            effects: effects.unwrap_or_default(),
        }
    }
}
