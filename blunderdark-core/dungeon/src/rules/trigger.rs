//! Triggers: when a rule takes effect.

use blunderdark_kernel::{
    content::{Calendar, DocPath},
    message,
    text::Message,
    values::{Span, Ticks},
};
use serde::{Deserialize, Serialize};

use crate::{
    content::pace::Slowdown,
    rules::{compiler::Compiler, entry::EntryHeader, tags::HolderKind},
};

/// When a rule takes effect.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Trigger"))]
#[serde(rename_all = "camelCase")]
pub(super) enum TriggerDef {
    /// At each multiple of this many whole hours from the first midnight, such as `6h`.
    Every(Span),
    /// Each time the room has done this much work, such as `5h`, at the pace of its staff and its `production` bonuses.
    Work(Span),
    /// A recipe: the player orders it with `craft` and pays, and the room's workers then do this much work.
    Craft(Span),
    /// When the player gives the `use` command.
    Use,
    /// When the holder gains the entry: a room is finished, an inhabitant arrives, a project is finished, or a state, a
    /// status or an event begins.
    Start,
    /// When the status or the event that has the rule runs out.
    End,
    /// When another rule of the same holder, or a fusion in the holder, brings an inhabitant.
    Spawn,
    /// When any room is begun. Hallways and links don't count.
    Build,
    /// When any fusion succeeds.
    Fusion,
    /// When invaders arrive.
    Invasion,
    /// When invaders enter the holder's room, after they have met its traps and its fear.
    Entered,
    /// In each round of a fight. A room's rule runs at the start of the round, and an inhabitant's on its turn.
    Round,
    /// When the last invader in the holder's room has fallen in a fight.
    Cleared,
    /// When the holder's room has been sacked.
    Sacked,
    /// When the inhabitant has no health left. Its rules are tried until one heals it or takes it away, and otherwise
    /// it dies.
    Defeat,
    /// When the inhabitant dies, of any cause. Its rules are tried until one heals it.
    Death,
    /// When the defenders have won.
    Held,
    /// When the invaders have won.
    Lost,
    /// When the player's work of this kind is done, anywhere in the dungeon.
    After(Deed),
}

/// Work that a rule can follow.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub(super) enum Deed {
    /// A room is finished. Hallways and links don't count.
    Build,
    /// A fusion succeeds.
    Fuse,
}

/// A compiled trigger. [`TriggerDef`] describes when each one fires.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trigger {
    /// The rule has no trigger, because it is a standing rule.
    Standing,
    Every(Ticks),
    Work(Ticks),
    Craft(Ticks),
    Use,
    Start,
    End,
    Spawn,
    /// Any room is begun.
    Build,
    /// Any room is finished.
    Built,
    Fusion,
    Invasion,
    Entered,
    Round,
    Cleared,
    Sacked,
    Defeat,
    Death,
    Held,
    Lost,
}

impl Trigger {
    pub(super) fn compile(
        def: Option<TriggerDef>,
        header: &EntryHeader<'_>,
        at: DocPath<'_>,
        cx: &mut Compiler,
    ) -> Self {
        let trigger = def.map_or(Self::Standing, |def| match def {
            TriggerDef::Every(span) => {
                let hours = cx.calendar.compile_hours(span, at.field("every"), &mut cx.validator);
                Self::Every(cx.calendar.ticks(Span::hours(hours)))
            }
            TriggerDef::Work(span) => Self::Work(cx.length(span, at.field("work"))),
            TriggerDef::Craft(span) => Self::Craft(cx.length(span, at.field("craft"))),
            TriggerDef::Use => Self::Use,
            TriggerDef::Start => Self::Start,
            TriggerDef::End => Self::End,
            TriggerDef::Spawn => Self::Spawn,
            TriggerDef::Build => Self::Build,
            TriggerDef::After(Deed::Build) => Self::Built,
            TriggerDef::Fusion | TriggerDef::After(Deed::Fuse) => Self::Fusion,
            TriggerDef::Invasion => Self::Invasion,
            TriggerDef::Entered => Self::Entered,
            TriggerDef::Round => Self::Round,
            TriggerDef::Cleared => Self::Cleared,
            TriggerDef::Sacked => Self::Sacked,
            TriggerDef::Defeat => Self::Defeat,
            TriggerDef::Death => Self::Death,
            TriggerDef::Held => Self::Held,
            TriggerDef::Lost => Self::Lost,
        });
        let is = |prefix| header.owner.starts_with(prefix);
        let fault = match (trigger, header.holder_kind) {
            _ if is("objective:") && trigger != Self::Sacked => "an objective's rules are `on: sacked`",
            (Self::End, _) if !is("status:") && !is("event:") => {
                cx.validator.never_ends(&["a status", "an event"], at);
                return trigger;
            }
            (Self::Work(_) | Self::Craft(_), HolderKind::Dungeon | HolderKind::Inhabitant) => {
                "only a room does work or crafts"
            }
            (Self::Defeat | Self::Death, HolderKind::Dungeon | HolderKind::Room) => {
                "only an inhabitant is defeated or dies"
            }
            (Self::Entered | Self::Round | Self::Cleared | Self::Sacked, HolderKind::Dungeon) => {
                "this happens in a room, and the dungeon is in none"
            }
            _ => return trigger,
        };
        cx.validator.report(at, fault);
        trigger
    }

    /// Whether the trigger has a period or an amount of work.
    pub(super) fn has_time(self) -> bool {
        matches!(self, Self::Every(_) | Self::Work(_) | Self::Craft(_))
    }

    pub(super) fn slowed(self, slowdown: Slowdown) -> Self {
        match self {
            Self::Every(period) => Self::Every(slowdown.time(period)),
            Self::Work(work) => Self::Work(slowdown.time(work)),
            Self::Craft(work) => Self::Craft(slowdown.time(work)),
            _ => self,
        }
    }

    /// Whether the rule runs only on a command from the player.
    pub(crate) fn is_player_initiated(self) -> bool {
        matches!(self, Self::Use | Self::Craft(_))
    }

    /// Whether the rule is a room's work, to which `craftCost` and `craftYield` apply.
    pub(crate) fn is_room_work(self) -> bool {
        matches!(self, Self::Work(_) | Self::Craft(_))
    }

    /// Describes the trigger for a tooltip, or returns `None` for a standing rule.
    pub(crate) fn tell(self, calendar: &Calendar) -> Option<Message> {
        Some(match self {
            Self::Standing => return None,
            Self::Every(period) => message!(TRIGGER_EVERY, period = calendar.span(period)),
            Self::Work(work) => message!(TRIGGER_WORK, work = calendar.span(work)),
            Self::Craft(work) => message!(TRIGGER_CRAFT, work = calendar.span(work)),
            Self::Use => message!(TRIGGER_USE),
            Self::Start => message!(TRIGGER_START),
            Self::End => message!(TRIGGER_END),
            Self::Spawn => message!(TRIGGER_SPAWN),
            Self::Build => message!(TRIGGER_BUILD),
            Self::Built => message!(TRIGGER_BUILT),
            Self::Fusion => message!(TRIGGER_FUSION),
            Self::Invasion => message!(TRIGGER_INVASION),
            Self::Entered => message!(TRIGGER_ENTERED),
            Self::Round => message!(TRIGGER_ROUND),
            Self::Cleared => message!(TRIGGER_CLEARED),
            Self::Sacked => message!(TRIGGER_SACKED),
            Self::Defeat => message!(TRIGGER_DEFEAT),
            Self::Death => message!(TRIGGER_DEATH),
            Self::Held => message!(TRIGGER_HELD),
            Self::Lost => message!(TRIGGER_LOST),
        })
    }
}
