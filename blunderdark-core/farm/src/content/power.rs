//! Powers: the actions that a trait makes a fighter take by itself in a battle.

use alloc::{collections::BTreeMap, vec, vec::Vec};

use blunderdark_kernel::{
    content::{AnyOf, DocPath, Index},
    values::{Amount, Name, Percent},
};
use serde::{Deserialize, Serialize};

use crate::{
    content::combat::{beats, paces},
    entries::{Compiler, Entry, choices, kind, written},
    rules::entry_mask::EntryMask,
};

written! {
    /// Something that a fighter does by itself. That fighter is the power's user.
    PowerDef {
        /// When the power is used.
        on: PowerTriggerDef,
        /// For `every`: the power waits until a foe in its user's lane is within this many paces, and is aimed at that
        /// foe.
        within: Option<Amount>,
        /// The power waits until its user has less than this share of its health.
        below: Option<Percent>,
        /// How likely the power is to be used when it could be. By default, 100%.
        chance: Option<Percent>,
        /// Whom the power reaches.
        to: Reach,
        /// For `foes`, `friends` and `everyone`: how many paces the power reaches around the foe that it is aimed at,
        /// or around its user if it is for friends or has no aim.
        #[serde(default)]
        radius: Amount,
        /// The ids or tags of the fighters that the power can reach. By default, all.
        only: Option<AnyOf<Name>>,
        /// The power waits until it would reach this many fighters. By default 1.
        crowd: Option<u8>,
        /// The power waits until one of the fighters that it would reach has this ailment.
        needs: Option<Name>,
        /// What the power does, in order: from 1 to 8 things.
        #[serde(rename = "do")]
        moves: Vec<MoveDef>,
    }
}

/// When a power is used.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Cue"))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) enum PowerTriggerDef {
    /// As soon as the power can be used, and then again after each rest of this many seconds.
    Every(Amount),
    /// When the power's user lands a blow. The power is aimed at the victim.
    Hit,
    /// When its user falls.
    Death,
    /// When a tactic casts it.
    Cast,
}

choices! {
    /// Whom a power reaches.
    Reach {
        /// The power's user.
        Itself,
        /// The foe that the power is aimed at.
        Target,
        /// Every foe in its radius.
        Foes,
        /// Every friend in its radius, but not its user.
        Friends,
        /// Foes and friends in its radius. It is a blast, which does less damage towards its edge.
        Everyone,
    }
}

/// One thing that a power does. Unless it says otherwise, it is done to each fighter that the power reaches.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Move"))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) enum MoveDef {
    /// Does damage of each kind, as a share of the user's attack.
    Hurt(BTreeMap<Name, Percent>),
    /// Does this many points of damage of each kind, whatever the defense.
    Wrack(BTreeMap<Name, Amount>),
    /// Gives the fighter the ailment with this id.
    Inflict(Name),
    /// Gives the fighter back this share of its health.
    Heal(Percent),
    /// Knocks the fighter this many paces away from the user.
    Shove(Amount),
    /// The user runs up to its target. This happens once, however many fighters the power reaches.
    Charge,
    /// The user lands this many paces beyond its target. This happens once, however many fighters the power reaches.
    Leap(Amount),
    /// This unit joins the user's side. This happens once, however many fighters the power reaches.
    Summon(Name),
    /// The user if it has fallen, or else the first of its fallen friends, gets up with this share of its health. This
    /// happens once, however many fighters the power reaches.
    Revive(Percent),
    /// Moves the fighter to a neighbouring lane or tile, at random.
    Stray,
    /// The traps and moats of the user's own side within the power's radius are put out of action. This happens once,
    /// however many fighters the power reaches.
    Disarm,
}

/// A compiled [`PowerTriggerDef`]. The period of `Every` is in battle ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PowerTrigger {
    Every(u32),
    Hit,
    Death,
    Cast,
}

/// A compiled [`MoveDef`], with one action for each kind of damage. Distances are in thousandths of a pace.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Action {
    Hurt(Index<kind::Harm>, Percent),
    Wrack(Index<kind::Harm>, Amount),
    Inflict(Index<kind::Ailment>),
    Heal(Percent),
    Shove(i32),
    Charge,
    Leap(i32),
    Summon(Index<kind::Unit>),
    Revive(Percent),
    Stray,
    Disarm,
}

impl Action {
    /// Whether the action does nothing unless its power is aimed at a foe.
    fn needs_aim(&self) -> bool {
        match self {
            Self::Charge | Self::Leap(_) => true,
            Self::Hurt(..)
            | Self::Wrack(..)
            | Self::Inflict(_)
            | Self::Heal(_)
            | Self::Shove(_)
            | Self::Summon(_)
            | Self::Revive(_)
            | Self::Stray
            | Self::Disarm => false,
        }
    }
}

/// A compiled [`PowerDef`]. Distances are in thousandths of a pace.
#[derive(Debug)]
pub(crate) struct Power {
    pub(crate) trigger: PowerTrigger,
    pub(crate) within: Option<i32>,
    pub(crate) below: Option<Percent>,
    pub(crate) chance: Option<Percent>,
    pub(crate) to: Reach,
    pub(crate) radius: i32,
    pub(crate) only: Option<Vec<Index<Entry>>>,
    /// The mask of `only`.
    pub(crate) only_mask: Option<EntryMask>,
    pub(crate) crowd: usize,
    pub(crate) needs: Option<Index<kind::Ailment>>,
    pub(crate) actions: Vec<Action>,
}

impl Power {
    pub(crate) fn revives(&self) -> bool {
        self.actions.iter().any(|it| matches!(it, Action::Revive(_)))
    }
}

impl PowerDef {
    pub(super) fn compile(&self, at: DocPath<'_>, cx: &mut Compiler) -> Power {
        let (trigger, list) = (self.trigger(at, cx), at.field("do"));
        let actions = Vec::from_iter(list.each(&self.moves).flat_map(|(at, it)| it.compile(at, cx)));
        let has_aim = self.within.is_some() || matches!(trigger, PowerTrigger::Hit | PowerTrigger::Cast);
        let wants_aim = self.to == Reach::Target || actions.iter().any(Action::needs_aim);
        let faults = [
            (
                "within",
                self.within.is_some() && !matches!(trigger, PowerTrigger::Every(_)),
                "`within` goes with `every`",
            ),
            ("to", wants_aim && !has_aim, "this needs a foe to aim at; give it `within`"),
            (
                "radius",
                (self.radius > Amount::ZERO) == matches!(self.to, Reach::Itself | Reach::Target),
                "`foes`, `friends` and `everyone` have a radius, and no others",
            ),
            ("do", !(1..=8).contains(&actions.len()), "a power does from 1 to 8 things"),
        ];
        faults
            .iter()
            .filter(|(_, is_wrong, _)| *is_wrong)
            .for_each(|(key, _, words)| cx.validator.report(at.field(key), *words));
        let only = self.only.as_ref().map(|it| cx.fighters(it.as_slice(), at.field("only")));
        Power {
            trigger,
            within: self.within.map(|it| paces(it, at.field("within"), cx)),
            below: self.below.map(|it| cx.share(it, at.field("below"))),
            chance: self.chance.map(|it| cx.share(it, at.field("chance"))),
            to: self.to,
            radius: paces(self.radius, at.field("radius"), cx),
            only_mask: only.as_ref().map(|only| only.iter().map(|it| it.as_usize()).collect()),
            only,
            crowd: self.crowd.unwrap_or(1).into(),
            needs: self.needs.map(|id| cx.resolve(|ids| &ids.ailments, id, at.field("needs"))),
            actions,
        }
    }

    fn trigger(&self, at: DocPath<'_>, cx: &mut Compiler) -> PowerTrigger {
        match self.on {
            PowerTriggerDef::Every(seconds) => PowerTrigger::Every(beats(seconds, at.field("on"), cx)),
            PowerTriggerDef::Hit => PowerTrigger::Hit,
            PowerTriggerDef::Death => PowerTrigger::Death,
            PowerTriggerDef::Cast => PowerTrigger::Cast,
        }
    }
}

impl MoveDef {
    fn compile(&self, at: DocPath<'_>, cx: &mut Compiler) -> Vec<Action> {
        vec![match *self {
            Self::Hurt(ref shares) => {
                return cx
                    .each_of(|ids| &ids.harms, shares, at.field("hurt"))
                    .into_iter()
                    .map(|(it, share)| Action::Hurt(it, share))
                    .collect();
            }
            Self::Wrack(ref amounts) => {
                return cx
                    .each_of(|ids| &ids.harms, amounts, at.field("wrack"))
                    .into_iter()
                    .map(|(it, amount)| Action::Wrack(it, amount))
                    .collect();
            }
            Self::Inflict(id) => Action::Inflict(cx.resolve(|ids| &ids.ailments, id, at.field("inflict"))),
            Self::Heal(share) => Action::Heal(cx.share(share, at.field("heal"))),
            Self::Shove(distance) => Action::Shove(paces(distance, at.field("shove"), cx)),
            Self::Charge => Action::Charge,
            Self::Stray => Action::Stray,
            Self::Disarm => Action::Disarm,
            Self::Leap(distance) => Action::Leap(paces(distance, at.field("leap"), cx)),
            Self::Summon(id) => Action::Summon(cx.resolve(|ids| &ids.units, id, at.field("summon"))),
            Self::Revive(share) => Action::Revive(cx.share(share, at.field("revive"))),
        }]
    }
}
