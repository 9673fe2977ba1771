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

/// One thing that a triggered rule does.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Effect"))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) enum EffectDef {
    /// Adds these amounts to the stocks, by resource.
    Gain(Amounts),
    /// Takes these amounts from the stocks, or as much as there is.
    Lose(Amounts),
    /// Takes a percentage of each of these stocks.
    Plunder(BTreeMap<Name, Percent>),
    /// Gives the target this status, or another stack of it, and starts its time again.
    Status(Name),
    /// Takes this status from the target.
    Cure(Name),
    /// Brings an idle inhabitant with this id or tag. At the population limit the rule waits.
    Spawn(Name),
    /// Brings an inhabitant that has a status, within the population limit. In a fight it appears beside the rule's
    /// holder.
    Summon {
        /// The id or a tag of the inhabitant to bring.
        kind: Name,
        /// The id of the status that the newcomer has.
        with: Name,
    },
    /// The inhabitant becomes one with this id or tag, and keeps its name and statuses.
    Transform(Name),
    /// The inhabitant dies, unless an `on: death` rule heals it.
    Remove,
    /// The inhabitant leaves the dungeon for good, unless its `loyalty` keeps it.
    Leave,
    /// The inhabitant leaves for good without dying, even if it is loyal.
    Vanish,
    /// The inhabitant leaves its room and becomes idle, unless its `loyalty` keeps it there.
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
    /// The room gains this feature free of cost, if the feature fits there.
    Install(Name),
    /// The room loses its newest feature with this id or tag. Every feature has the tag `feature`.
    Strip(Name),
    /// Destroys the room, with no refund. It does not affect the Altar.
    Collapse,
    /// A floor next to the room's floor gains this terrain, if that floor can have it.
    Spread(Name),
    /// Adds a trap of this kind to the inventory. The room's `trapUses`, `trapDamage` and `trapPoison` apply to it.
    Trap(Name),
    /// Each worn trap in the room regains a use.
    Rearm,
    /// Brings this event, after its `delay`. In a quiet game it works only in a rule that the player asks for.
    Event(Name),
    /// Ends this event now, if it is under way.
    End(Name),
    /// Reaches this milestone.
    Reach(Name),
    /// An unfinished project with this id or tag is finished, free of its price and prerequisites.
    Discover(Name),
    /// An invasion of this kind comes as soon as the grace period and any other invasion allow.
    Invade(Name),
    /// Calls off the invasion that is coming or under way. It counts as neither held nor lost.
    CallOff,
    /// Invaders in the room take damage, whatever their Defense.
    Smite {
        /// The points of damage that each invader takes.
        damage: Amount,
        /// How many invaders are hit, from the front of the band. By default all.
        targets: Option<u8>,
    },
    /// The first invader in the room with this id or tag falls. Every invader has the tag `invader`.
    Slay(Name),
    /// The first invader in the room with this id or tag is taken prisoner.
    Capture(Name),
    /// The invaders lose this much morale, if any are in the room.
    Demoralize(u8),
    /// The stores gain the ransom of the prisoner that the rule took.
    Ransom,
    /// All prisoners go free.
    Release,
    /// Draws one of these branches, from those whose `if` holds and whose `cost` can be paid.
    OneOf(Vec<BranchDef>),
    /// Adds these amounts to the stocks, as something that the holder's room has made: its `output` bonuses and bans
    /// apply. Use `gain` for trade, loot and gifts.
    Make(Amounts),
    /// Invaders in the room get an affliction.
    Afflict {
        /// The id of the affliction.
        with: Name,
        /// How many invaders get it, from the front of the band. By default all.
        targets: Option<u8>,
    },
}

/// One branch of a weighted choice.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Choice"))]
#[serde(deny_unknown_fields)]
pub(crate) struct BranchDef {
    /// How likely the branch is to be drawn, compared with the others. By default 1.
    #[serde(default = "default_weight")]
    weight: u16,
    /// A condition on the rule's holder. The branch can be drawn only while it holds.
    #[serde(rename = "if")]
    condition: Option<ConditionDef>,
    /// What is paid if the branch is drawn. A branch that can't be paid for is not drawn. By default it is free.
    #[serde(default)]
    cost: Amounts,
    /// The effects of the branch. By default it does nothing.
    #[serde(rename = "do", default)]
    effects: Vec<EffectDef>,
}

/// The serde default of counts that are 1 unless they are given.
pub(crate) fn one() -> u16 {
    1
}

/// A compiled effect, grouped by what it acts on so that each handler can match its group exhaustively.
#[derive(Clone, Debug)]
pub(crate) enum Effect {
    Dungeon(DungeonEffect),
    Room(RoomEffect),
    Inhabitant(InhabitantEffect),
    OneOf(Vec<Branch>),
}

/// An effect on the dungeon as a whole. It happens once, whatever the rule's scope.
#[derive(Clone, Debug)]
pub(crate) enum DungeonEffect {
    Gain(Cost),
    Make(Cost),
    Lose(Cost),
    /// Each amount is a share of the stock.
    Plunder(Cost),
    /// Spawns an inhabitant of one of these species, with the status if there is one.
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
    /// Deals this damage to each of this many invaders, or to all of them.
    Smite(Amount, Option<u8>),
    Afflict(Index<kind::Affliction>, Option<u8>),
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

/// A compiled branch of `oneOf`.
#[derive(Clone, Debug)]
pub(crate) struct Branch {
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

    /// Compiles a list of effects for a rule whose holder is of the kind `holder`.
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
            Def::Make(ref made) => Self::Dungeon(DungeonEffect::Make(amounts(made, "make"))),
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
            Def::Afflict { with, targets } => {
                let at = at.field("afflict");
                Self::Room(RoomEffect::Afflict(
                    cx.ids.afflictions.resolve(with, at.field("with"), &mut cx.validator)?,
                    targets,
                ))
            }
            Def::Demoralize(morale) => Self::Room(RoomEffect::Demoralize(morale)),
            Def::Ransom => Self::Dungeon(DungeonEffect::Ransom),
            Def::Release => Self::Dungeon(DungeonEffect::Release),
            Def::OneOf(ref branches) => {
                let at = at.field("oneOf");
                cx.validator.within(branches.len(), 1..=64, "the number of choices", at);
                Self::OneOf(at.each(branches).map(|(at, branch)| Branch::compile(branch, holder, at, cx)).collect())
            }
        })
    }
}

impl Branching for Effect {
    fn branches(&self) -> Option<impl Iterator<Item = &[Self]>> {
        match self {
            Self::OneOf(branches) => Some(branches.iter().map(|it| &it.effects[..])),
            Self::Dungeon(_) | Self::Room(_) | Self::Inhabitant(_) => None,
        }
    }
}

impl Branch {
    /// Whether the branch can always be drawn, because it has no cost and no condition.
    #[inline]
    pub(crate) fn is_always_open(&self) -> bool {
        self.cost.is_empty() && self.condition.is_always()
    }

    fn compile(def: &BranchDef, holder: HolderKind, at: DocPath<'_>, cx: &mut Compiler) -> Self {
        let BranchDef { weight, ref condition, ref cost, ref effects } = *def;
        cx.validator.within(weight, 1..=u16::MAX, "a weight", at.field("weight"));
        let effects = (!effects.is_empty()).then(|| Effect::compile_all(effects, holder, at.field("do"), cx));
        Self {
            weight: weight.into(),
            condition: ConditionContext::for_subject(holder).compile_optional(condition.as_ref(), at.field("if"), cx),
            cost: cx.cost(cost, at.field("cost")),
            effects: effects.unwrap_or_default(),
        }
    }
}
