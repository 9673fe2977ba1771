//! From a command to a plan, or to the reason why there is none.

#![deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use alloc::vec::Vec;

use blunderdark_kernel::{
    content::{Cost, Index},
    values::{Name, Naming, Ticks, Tile},
};

use crate::{
    Command, Refusal,
    content::Content,
    ids::kind,
    play::{
        abilities,
        building::{self, BuildSite},
        checks::{self, require_change},
        crafting, features, floors, fusion, hallway, jobs, population, staffing,
        war::{rally, traps},
    },
    rules::rule::Rule,
    state::{
        WorldRef,
        holder::Subject,
        room::{JobKind, JobSite},
        source::Source,
    },
};

/// A command that has passed every check but, perhaps, that of its price.
pub(crate) struct Plan {
    pub(crate) cost: Cost,
    /// Zero for what is done at once.
    pub(crate) takes: Ticks,
    pub(crate) action: Action,
}

/// Rooms and inhabitants are known here by their places.
pub(crate) enum Action {
    Wait,
    /// A hallway or a link has `doors` to the rooms at its ends.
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
    /// With the prisoner that it takes.
    Use(Subject, Index<Rule>, Option<usize>),
    /// With the prisoner that it takes.
    Order(usize, Index<Rule>, Option<usize>),
    CancelOrder(usize),
    Uninstall(usize, Index<kind::Upgrade>),
    Fuse {
        room: usize,
        parents: Vec<usize>,
        species: Index<kind::Species>,
        naming: Naming,
    },
    /// One that is not `stocked` is bought.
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

    /// Where the action begins a job. `next_room` is the index that a new room will have.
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

    /// The ledger heading for the action's price, or `None` for an action that is always free.
    pub(super) fn ledger_source(&self, content: &Content) -> Option<Source> {
        Some(match *self {
            Self::Build { .. } => Source::Building,
            Self::Begin(_, kind) => match kind {
                JobKind::Build { .. } | JobKind::Demolish => Source::Building,
                JobKind::Upgrade(_) => Source::Upgrades,
                JobKind::Repair => Source::Repairs,
                JobKind::Research(_) => Source::Research,
                JobKind::Dig => Source::Digging,
                JobKind::Fuse { .. } => Source::Fusion,
            },
            Self::Recruit(..) => Source::Recruiting,
            Self::Fuse { .. } => Source::Fusion,
            Self::SetTrap { .. } => Source::Traps,
            Self::Use(_, rule, _) | Self::Order(_, rule, _) => Source::Entry(content.rules[rule].entry),
            Self::Wait | Self::Cancel(_) | Self::Door { .. } | Self::Move(..) | Self::AddPost(..) => return None,
            Self::Dismiss(_) | Self::Prioritize(..) | Self::Switch(..) | Self::CancelOrder(_) => return None,
            Self::Uninstall(..) | Self::LiftTrap(_) | Self::Rally(..) | Self::Surrender => return None,
            Self::Breed(..) => return None,
        })
    }
}

pub(crate) fn plan_command(world: WorldRef<'_>, command: &Command) -> Result<Plan, Refusal> {
    match *command.with_current_ids(world.content, Some(world)) {
        Command::Wait(span) => {
            Ok(Action::Wait.costing(Cost::default(), checks::end_of_wait(world, span)?.since(world.now)))
        }
        Command::Build { kind, floor, at, name } => building::plan_room(world, kind, floor, at, name),
        Command::Hallway { from, to, ref path, name } => hallway::plan_hallway(world, [from, to], path, name),
        Command::Connect(rooms) => hallway::plan_door(world, rooms, true),
        Command::Disconnect(rooms) => hallway::plan_door(world, rooms, false),
        Command::Upgrade { room, to } => jobs::plan_upgrade(world, checks::room_named(world, room)?, to),
        Command::Repair(room) => jobs::plan_repair(world, checks::room_named(world, room)?),
        Command::Demolish(room) => jobs::plan_demolition(world, checks::room_named(world, room)?),
        Command::Cancel(name) => jobs::plan_cancellation(world, name),
        Command::Recruit { kind, with, name } => population::plan_recruit(world, kind, with, name),
        Command::Assign { to, role: Some(option), also: true, .. } => Err(Refusal::NotOffered { what: to, option }),
        Command::Assign { who, to, also: true, .. } => {
            staffing::plan_extra_post(world, checks::inhabitant_named(world, who)?, checks::room_named(world, to)?)
        }
        Command::Assign { who, to, role, .. } => staffing::plan_move(
            world,
            checks::inhabitant_named(world, who)?,
            Some(checks::room_named(world, to)?),
            role,
        ),
        Command::Unassign(who) => staffing::plan_move(world, checks::inhabitant_named(world, who)?, None, None),
        Command::Dismiss(who) => Ok(Action::Dismiss(checks::inhabitant_named(world, who)?).free()),
        Command::Prioritize { room, on } => {
            let room = checks::room_named(world, room)?;
            require_change(world.rooms[room].has_priority != on).map(|()| Action::Prioritize(room, on).free())
        }
        Command::Switch { what, rule, on } => abilities::plan_switch(world, what, rule, on),
        Command::Use { what, rule, prisoner } => abilities::plan_use(world, what, rule, prisoner),
        Command::Dig(floor) => floors::plan_dig(world, floor),
        Command::Link { kind, from, to, name } => floors::plan_link(world, kind, [from, to], name),
        Command::Install { room, feature } => features::plan_feature(world, checks::room_named(world, room)?, feature),
        Command::Uninstall { room, feature } => {
            features::plan_feature_removal(world, checks::room_named(world, room)?, feature)
        }
        Command::Craft { room, recipe, prisoner } => {
            crafting::plan_order(world, checks::room_named(world, room)?, recipe, prisoner)
        }
        Command::Fuse { room, ref parents, into, name } => {
            fusion::plan_fusion(world, checks::room_named(world, room)?, parents, into, name)
        }
        Command::Place { trap, room, at, buy } => {
            traps::plan_trap(world, trap, checks::room_named(world, room)?, at, buy)
        }
        Command::Lift { room, at } => traps::plan_lift(world, checks::room_named(world, room)?, at),
        Command::Rally { who, to } => {
            rally::plan_rally(world, checks::inhabitant_named(world, who)?, checks::room_named(world, to)?)
        }
        Command::Surrender => checks::check_under_attack(world).map(|()| Action::Surrender.free()),
        Command::Breed { room, kind } => population::plan_brood(world, checks::room_named(world, room)?, kind),
        Command::Research(project) => jobs::plan_research(world, project),
    }
}

/// The price is the last thing checked, so `cannot-afford` means that waiting could be enough.
pub(crate) fn affordable_plan(world: WorldRef<'_>, command: &Command) -> Result<Plan, Refusal> {
    let plan = plan_command(world, command)?;
    checks::check_affordable(world, &plan.cost).map(|()| plan)
}
