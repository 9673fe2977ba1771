//! Static analysis of effects: what each needs, what it can lead to, and whether players see it.
//!
//! The checks on game data (trigger cycles, prerequisites and reachability) read these answers and not the effects, so
//! a new effect is described once, here.

#![deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use alloc::vec::Vec;

use blunderdark_kernel::content::{Branching, Cost, Index, Resource, ResourceKind};

use crate::{
    ids::kind,
    rules::effect::{Branch, DungeonEffect, Effect, InhabitantEffect, RoomEffect},
};

/// What an effect needs before it can do anything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Need {
    Nothing,
    /// The effect needs the prisoner that its rule takes.
    Prisoner,
    /// The effect depends on something else in the state of the game, such as a target or a stock.
    Other,
}

/// Something that an effect brings into the game, or that can trigger other rules.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Consequence<'a> {
    Resources(&'a Cost),
    Status(Index<kind::Status>),
    /// A new inhabitant of one of these species appears.
    Spawn(&'a [Index<kind::Species>]),
    /// An inhabitant becomes one of these species.
    Transform(&'a [Index<kind::Species>]),
    Death,
    Feature(Index<kind::Upgrade>),
    Trap(Index<kind::Trap>),
    Event(Index<kind::Event>),
    Milestone(Index<kind::Milestone>),
    /// One of these projects is finished.
    Projects(&'a [Index<kind::Project>]),
    Invasion(Index<kind::Invasion>),
}

impl Effect {
    pub(crate) fn need(&self) -> Need {
        use DungeonEffect as D;
        match self {
            Self::Dungeon(effect) => match effect {
                D::Gain(_) | D::Make(_) => Need::Nothing,
                D::Ransom => Need::Prisoner,
                D::Spawn(..)
                | D::Lose(_)
                | D::Plunder(_)
                | D::Event(_)
                | D::End(_)
                | D::Reach(_)
                | D::Discover(_)
                | D::Invade(_)
                | D::CallOff
                | D::Release => Need::Other,
            },
            Self::OneOf(branches) if branches.iter().any(Branch::is_always_open) => Need::Nothing,
            Self::Room(_) | Self::Inhabitant(_) | Self::OneOf(_) => Need::Other,
        }
    }

    /// Whether the effect can happen whatever the state of the game, once its rule has been paid for.
    pub(crate) fn always_applies(&self) -> bool {
        match self.need() {
            Need::Nothing | Need::Prisoner => true,
            Need::Other => false,
        }
    }

    /// Whether the effect brings an inhabitant that needs a bed. `bedless` has a flag for each status.
    pub(crate) fn needs_bed(&self, bedless: &[bool]) -> bool {
        matches!(self, Self::Dungeon(DungeonEffect::Spawn(_, status)) if status.is_none_or(|it| !bedless[it.as_usize()]))
    }

    /// Lists the resources that these effects can `make`, through every branch of a choice.
    pub(crate) fn resources_made(effects: &[Self]) -> Vec<Index<Resource>> {
        let mut made = Vec::new();
        for effect in Self::possible(effects) {
            if let Self::Dungeon(DungeonEffect::Make(amounts)) = effect {
                made.extend(amounts.iter().map(|it| it.0));
            }
        }
        made.sort_unstable();
        made.dedup();
        made
    }

    /// Whether the effect is hidden from the player: it only schedules an event or an invasion, or changes a tally.
    pub(crate) fn is_silent(&self, resource_kinds: &[ResourceKind]) -> bool {
        use DungeonEffect as D;
        match self {
            Self::Dungeon(effect) => match effect {
                D::Event(_) | D::Invade(_) => true,
                D::Gain(cost) | D::Make(cost) | D::Lose(cost) | D::Plunder(cost) => {
                    cost.iter().all(|(it, _)| resource_kinds.get(it.as_usize()) == Some(&ResourceKind::Tally))
                }
                D::Spawn(..) | D::End(_) | D::Reach(_) | D::Discover(_) | D::CallOff | D::Ransom | D::Release => false,
            },
            Self::Room(_) | Self::Inhabitant(_) | Self::OneOf(_) => false,
        }
    }

    /// Adds what the effect can lead to, through every branch of a choice.
    pub(crate) fn add_consequences<'a>(&'a self, all: &mut Vec<Consequence<'a>>) {
        use DungeonEffect as D;
        use InhabitantEffect as I;
        use RoomEffect as R;
        match self {
            Self::Dungeon(effect) => match *effect {
                D::Gain(ref gain) | D::Make(ref gain) => all.push(Consequence::Resources(gain)),
                D::Spawn(ref species, status) => {
                    all.extend(status.map(Consequence::Status));
                    all.push(Consequence::Spawn(species));
                }
                D::Event(event) => all.push(Consequence::Event(event)),
                D::Reach(milestone) => all.push(Consequence::Milestone(milestone)),
                D::Discover(ref projects) => all.push(Consequence::Projects(projects)),
                D::Invade(invasion) => all.push(Consequence::Invasion(invasion)),
                D::Lose(_) | D::Plunder(_) | D::End(_) | D::CallOff | D::Ransom | D::Release => {}
            },
            Self::Room(effect) => match *effect {
                R::Status(status) => all.push(Consequence::Status(status)),
                R::Install(feature) => all.push(Consequence::Feature(feature)),
                R::Trap(trap) => all.push(Consequence::Trap(trap)),
                R::Cure(_) | R::Damage(_) | R::Repair(_) | R::Strip(_) | R::Collapse | R::Spread(_) | R::Rearm => {}
                R::Smite(..) | R::Afflict(..) | R::Slay(_) | R::Capture(_) | R::Demoralize(_) => {}
            },
            Self::Inhabitant(effect) => match *effect {
                I::Status(status) => all.push(Consequence::Status(status)),
                I::Transform(ref species) => all.push(Consequence::Transform(species)),
                I::Remove => all.push(Consequence::Death),
                I::Cure(_) | I::Leave | I::Vanish | I::Unassign | I::Send(_) | I::Feed | I::Heal(_) => {}
            },
            Self::OneOf(branches) => branches.iter().flat_map(|it| &it.effects).for_each(|it| it.add_consequences(all)),
        }
    }
}
