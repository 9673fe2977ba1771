//! From a command to a plan, or to the reason why there is none.

#![deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use alloc::vec::Vec;

use blunderdark_kernel::{
    content::{Cost, Index},
    simulation::PaymentSource,
    traits::require,
    values::{Name, Naming, Span, Tick, Ticks, Tile},
};

use crate::{
    Command, Refusal,
    content::Content,
    ids::kind,
    play::building::BuildSite,
    rules::{condition::Condition, rule::Rule},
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

pub(super) fn require_change(differs: bool) -> Result<(), Refusal> {
    require(differs, || Refusal::NoChange {})
}

impl WorldRef<'_> {
    pub(crate) fn plan(self, command: &Command) -> Result<Plan, Refusal> {
        match *command.with_current_ids(self.content, Some(self)) {
            Command::Wait(span) => Ok(Action::Wait.costing(Cost::default(), self.end_of_wait(span)?.since(self.now))),
            Command::Build { kind, floor, at, name } => self.plan_room(kind, floor, at, name),
            Command::Hallway { from, to, ref path, name } => self.plan_hallway([from, to], path, name),
            Command::Connect(rooms) => self.plan_door(rooms, true),
            Command::Disconnect(rooms) => self.plan_door(rooms, false),
            Command::Upgrade { room, to } => self.plan_upgrade(self.room_named(room)?, to),
            Command::Repair(room) => self.plan_repair(self.room_named(room)?),
            Command::Demolish(room) => self.plan_demolition(self.room_named(room)?),
            Command::Cancel(name) => self.plan_cancellation(name),
            Command::Recruit { kind, with, name } => self.plan_recruit(kind, with, name),
            Command::Assign { to, role: Some(option), also: true, .. } => Err(Refusal::NotOffered { what: to, option }),
            Command::Assign { who, to, also: true, .. } => {
                self.plan_extra_post(self.inhabitant_named(who)?, self.room_named(to)?)
            }
            Command::Assign { who, to, role, .. } => {
                self.plan_move(self.inhabitant_named(who)?, Some(self.room_named(to)?), role)
            }
            Command::Unassign(who) => self.plan_move(self.inhabitant_named(who)?, None, None),
            Command::Dismiss(who) => Ok(Action::Dismiss(self.inhabitant_named(who)?).free()),
            Command::Prioritize { room, on } => {
                let room = self.room_named(room)?;
                require_change(self.rooms[room].has_priority != on).map(|()| Action::Prioritize(room, on).free())
            }
            Command::Switch { what, rule, on } => self.plan_switch(what, rule, on),
            Command::Use { what, rule, prisoner } => self.plan_use(what, rule, prisoner),
            Command::Dig(floor) => self.plan_dig(floor),
            Command::Link { kind, from, to, name } => self.plan_link(kind, [from, to], name),
            Command::Install { room, feature } => self.plan_feature(self.room_named(room)?, feature),
            Command::Uninstall { room, feature } => self.plan_feature_removal(self.room_named(room)?, feature),
            Command::Craft { room, recipe, prisoner } => self.plan_order(self.room_named(room)?, recipe, prisoner),
            Command::Fuse { room, ref parents, into, name } => {
                self.plan_fusion(self.room_named(room)?, parents, into, name)
            }
            Command::Place { trap, room, at, buy } => self.plan_trap(trap, self.room_named(room)?, at, buy),
            Command::Lift { room, at } => self.plan_lift(self.room_named(room)?, at),
            Command::Rally { who, to } => self.plan_rally(self.inhabitant_named(who)?, self.room_named(to)?),
            Command::Surrender => self.check_under_attack().map(|()| Action::Surrender.free()),
            Command::Breed { room, kind } => self.plan_brood(self.room_named(room)?, kind),
            Command::Research(project) => self.plan_research(project),
        }
    }

    /// The price is the last thing checked, so `cannot-afford` means that waiting could be enough.
    pub(crate) fn affordable_plan(self, command: &Command) -> Result<Plan, Refusal> {
        let plan = self.plan(command)?;
        self.check_affordable(&plan.cost).map(|()| plan)
    }

    pub(crate) fn check_affordable(self, cost: &Cost) -> Result<(), Refusal> {
        self.treasury.shortfall(cost, PaymentSource::Stock, self.now).map_or(Ok(()), |(resource, needs, has)| {
            Err(Refusal::CannotAfford { resource: self.content.ids.resources[resource], needs, has })
        })
    }

    pub(crate) fn end_of_wait(self, span: Span) -> Result<Tick, Refusal> {
        let until = self.now + self.content.calendar.ticks(span);
        require(until <= self.content.calendar.end(), || Refusal::EndOfTime {}).map(|()| until)
    }

    pub(crate) fn room_named(self, name: Name) -> Result<usize, Refusal> {
        self.rooms.index_by_name(&name).ok_or(Refusal::NotFound { what: "room", name })
    }

    pub(crate) fn inhabitant_named(self, name: Name) -> Result<usize, Refusal> {
        self.inhabitants.index_by_name(&name).ok_or(Refusal::NotFound { what: "inhabitant", name })
    }

    pub(crate) fn naming(self, stem: Name, chosen: Option<Name>) -> Result<Naming, Refusal> {
        match chosen {
            Some(name) if self.registry.has_given(&name) || self.find(&name).is_some() => {
                Err(Refusal::NameTaken { name })
            }
            _ => Ok(self.next_name(stem).unless(chosen)),
        }
    }

    pub(super) fn next_name(self, stem: Name) -> Naming {
        self.registry.next(stem, |name| self.find(name).is_some())
    }

    pub(super) fn check_unlocked(self, id: Name, requires: &Condition, subject: Subject) -> Result<(), Refusal> {
        require(self.holds(requires, subject), || Refusal::Locked { id, needs: self.content.describe(requires) })
    }
}
