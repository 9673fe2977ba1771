//! From a command to a plan, or to the reason why there is none.

use alloc::vec::Vec;

use blunderdark_kernel::{
    content::{Cost, Index},
    simulation::PaymentSource,
    traits::require,
    values::{Name, Naming, Span, Tick, Ticks, Tile},
};

use super::building::Site;
use crate::{
    Command, Refusal,
    content::{Content, role::Role, room::Upgrade, species::Species, trap::TrapKind},
    rules::{condition::Condition, rule::Rule},
    state::{
        Scene,
        holder::Subject,
        room::{Chore, JobSite},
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
        site: Site,
        naming: Naming,
        doors: Option<[usize; 2]>,
    },
    Begin(JobSite, Chore),
    Cancel(JobSite),
    Door {
        rooms: [usize; 2],
        is_open: bool,
    },
    Recruit(Index<Species>, Naming),
    Move(usize, Option<usize>, Option<Index<Role>>),
    AddPost(usize, usize),
    Dismiss(usize),
    Prioritize(usize, bool),
    Switch(Subject, Index<Rule>),
    /// With the prisoner that it takes.
    Use(Subject, Index<Rule>, Option<usize>),
    /// With the prisoner that it takes.
    Order(usize, Index<Rule>, Option<usize>),
    CancelOrder(usize),
    Uninstall(usize, Index<Upgrade>),
    Fuse {
        room: usize,
        parents: Vec<usize>,
        species: Index<Species>,
        naming: Naming,
    },
    /// One that is not `stocked` is bought.
    SetTrap {
        kind: Index<TrapKind>,
        stocked: Option<usize>,
        room: usize,
        tile: Tile,
    },
    LiftTrap(usize),
    Rally(usize, usize),
    Surrender,
    Breed(usize, Option<Index<Species>>),
}

impl Action {
    pub(super) fn free(self) -> Plan {
        self.costing(Cost::default(), Ticks(0))
    }

    pub(super) fn costing(self, cost: Cost, takes: Ticks) -> Plan {
        Plan { cost, takes, action: self }
    }

    /// The name of what it creates.
    pub(crate) fn creates(&self) -> Option<Name> {
        let (Self::Build { naming, .. } | Self::Recruit(_, naming) | Self::Fuse { naming, .. }) = self else {
            return None;
        };
        Some(naming.name())
    }

    /// The heading under which its price is booked.
    pub(super) fn source(&self, content: &Content) -> Source {
        match *self {
            Self::Begin(_, Chore::Upgrade(_)) => Source::Upgrades,
            Self::Begin(_, Chore::Repair) => Source::Repairs,
            Self::Begin(_, Chore::Research(_)) => Source::Research,
            Self::Recruit(..) => Source::Recruiting,
            Self::Begin(_, Chore::Dig) => Source::Digging,
            Self::Fuse { .. } => Source::Fusion,
            Self::SetTrap { .. } => Source::Traps,
            Self::Use(_, rule, _) | Self::Order(_, rule, _) => Source::Aspect(content.rules[rule].aspect),
            _ => Source::Building,
        }
    }
}

pub(super) fn must_change(differs: bool) -> Result<(), Refusal> {
    require(differs, || Refusal::NoChange {})
}

impl Scene<'_> {
    pub(crate) fn plan(self, command: &Command) -> Result<Plan, Refusal> {
        match *self.up_to_date(command) {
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
                must_change(self.rooms[room].has_priority != on).map(|()| Action::Prioritize(room, on).free())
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
            Command::Surrender => self.under_attack().map(|()| Action::Surrender.free()),
            Command::Breed { room, kind } => self.plan_brood(self.room_named(room)?, kind),
            Command::Research(project) => self.plan_research(project),
        }
    }

    /// The price is the last thing checked, so `cannot-afford` means that waiting could be enough.
    pub(crate) fn affordable_plan(self, command: &Command) -> Result<Plan, Refusal> {
        let plan = self.plan(command)?;
        self.afford(&plan.cost).map(|()| plan)
    }

    pub(crate) fn afford(self, cost: &Cost) -> Result<(), Refusal> {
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

    pub(super) fn unlocked(self, id: Name, requires: &Condition, subject: Subject) -> Result<(), Refusal> {
        require(self.holds(requires, subject), || Refusal::Locked { id, needs: self.content.describe(requires) })
    }
}
