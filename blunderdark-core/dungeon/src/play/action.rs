//! A plan and its action: a command with every name resolved and every check passed, so that executing it can't fail.

#![deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use alloc::vec::Vec;

use blunderdark_kernel::{
    content::{Cost, Index},
    values::{Name, Naming, Ticks, Tile},
};

use crate::{
    ids::kind,
    play::building::BuildSite,
    rules::rule::Rule,
    state::{
        holder::Subject,
        room::{JobKind, JobSite},
    },
};

/// A command that has passed every check except whether the player can afford it.
pub(crate) struct Plan {
    pub(crate) cost: Cost,
    /// How long the action takes. It is zero for an action that completes at once.
    pub(crate) takes: Ticks,
    pub(crate) action: Action,
}

/// What a plan does. Each `usize` is the current index of a room, inhabitant, trap, order or prisoner, so an action is
/// only valid for the world that it was planned on.
pub(crate) enum Action {
    Wait,
    /// Starts building. For a hallway or a link, `doors` holds the rooms at its two ends.
    Build {
        site: BuildSite,
        naming: Naming,
        doors: Option<[usize; 2]>,
    },
    Begin(JobSite, JobKind),
    Cancel(JobSite),
    Door {
        rooms: [usize; 2],
        is_open: bool,
    },
    Recruit(Index<kind::Species>, Naming),
    Move(usize, Option<usize>, Option<Index<kind::Role>>),
    AddPost(usize, usize),
    Dismiss(usize),
    Prioritize(usize, bool),
    Switch(Subject, Index<Rule>),
    /// Uses an ability. The last field is the prisoner that the ability consumes, if any.
    Use(Subject, Index<Rule>, Option<usize>),
    /// Orders a recipe in a room. The last field is the prisoner that the recipe consumes, if any.
    Order(usize, Index<Rule>, Option<usize>),
    CancelOrder(usize),
    Uninstall(usize, Index<kind::Upgrade>),
    Fuse {
        room: usize,
        parents: Vec<usize>,
        species: Index<kind::Species>,
        naming: Naming,
    },
    /// Sets a trap. `stocked` is its index in the list of traps, or `None` if a new trap is bought.
    SetTrap {
        kind: Index<kind::Trap>,
        stocked: Option<usize>,
        room: usize,
        tile: Tile,
    },
    LiftTrap(usize),
    Rally(usize, usize),
    Surrender,
    Breed(usize, Option<Index<kind::Species>>),
}

impl Action {
    /// Wraps the action in a plan that costs nothing and takes no time.
    pub(super) fn free(self) -> Plan {
        self.costing(Cost::default(), Ticks(0))
    }

    pub(super) fn costing(self, cost: Cost, takes: Ticks) -> Plan {
        Plan { cost, takes, action: self }
    }

    /// The name of the room or inhabitant that the action creates.
    pub(crate) fn creates(&self) -> Option<Name> {
        match self {
            Self::Build { naming, .. } | Self::Recruit(_, naming) | Self::Fuse { naming, .. } => Some(naming.name()),
            Self::Wait | Self::Begin(..) | Self::Cancel(_) | Self::Door { .. } | Self::Move(..) => None,
            Self::AddPost(..) | Self::Dismiss(_) | Self::Prioritize(..) | Self::Switch(..) | Self::Use(..) => None,
            Self::Order(..) | Self::CancelOrder(_) | Self::Uninstall(..) | Self::SetTrap { .. } => None,
            Self::LiftTrap(_) | Self::Rally(..) | Self::Surrender | Self::Breed(..) => None,
        }
    }

    /// Returns the site of the job that the action begins, if any. `next_room` is the index that a new room will have.
    pub(super) fn job_site(&self, next_room: usize) -> Option<JobSite> {
        match *self {
            Self::Build { .. } => Some(JobSite::Room(next_room)),
            Self::Fuse { room, .. } => Some(JobSite::Room(room)),
            Self::Begin(site, _) => Some(site),
            Self::Wait | Self::Cancel(_) | Self::Door { .. } | Self::Recruit(..) | Self::Move(..) => None,
            Self::AddPost(..) | Self::Dismiss(_) | Self::Prioritize(..) | Self::Switch(..) | Self::Use(..) => None,
            Self::Order(..) | Self::CancelOrder(_) | Self::Uninstall(..) | Self::SetTrap { .. } => None,
            Self::LiftTrap(_) | Self::Rally(..) | Self::Surrender | Self::Breed(..) => None,
        }
    }

    /// Returns the site of the room, hallway or link that the action builds, if any.
    pub(crate) fn build_site(&self) -> Option<&BuildSite> {
        match self {
            Self::Build { site, .. } => Some(site),
            Self::Wait | Self::Begin(..) | Self::Cancel(_) | Self::Door { .. } | Self::Recruit(..) => None,
            Self::Move(..) | Self::AddPost(..) | Self::Dismiss(_) | Self::Prioritize(..) | Self::Switch(..) => None,
            Self::Use(..) | Self::Order(..) | Self::CancelOrder(_) | Self::Uninstall(..) | Self::Fuse { .. } => None,
            Self::SetTrap { .. } | Self::LiftTrap(_) | Self::Rally(..) | Self::Surrender | Self::Breed(..) => None,
        }
    }

    /// The rule that the action runs, at once or when its work is done.
    pub(crate) fn rule(&self) -> Option<Index<Rule>> {
        match *self {
            Self::Use(_, rule, _) | Self::Order(_, rule, _) => Some(rule),
            Self::Wait | Self::Build { .. } | Self::Begin(..) | Self::Cancel(_) | Self::Door { .. } => None,
            Self::Recruit(..) | Self::Move(..) | Self::AddPost(..) | Self::Dismiss(_) | Self::Prioritize(..) => None,
            Self::Switch(..) | Self::CancelOrder(_) | Self::Uninstall(..) | Self::Fuse { .. } => None,
            Self::SetTrap { .. } | Self::LiftTrap(_) | Self::Rally(..) | Self::Surrender | Self::Breed(..) => None,
        }
    }
}
