//! From a command to a plan, or to the reason why there is none.

use super::building::Site;
use crate::{
    dungeon::{
        Command, Refusal,
        content::{Content, species::Species},
        rules::{condition::Condition, rule::Rule},
        state::{Scene, World, holder::Subject, room::Chore, source::Source},
    },
    kernel::{
        cost::Cost,
        name::{Name, Numbered},
        table::{Index, Names},
        time::{Span, Tick, Ticks},
        treasury::Purse,
    },
};

/// A command that has passed every check but, perhaps, that of its price.
pub(crate) struct Plan {
    pub(crate) cost: Cost,
    /// Zero for what is done at once.
    pub(crate) takes: Ticks,
    pub(crate) action: Action,
}

/// Rooms and inhabitants are known here by their places. A job on no room is the research project.
pub(crate) enum Action {
    Wait,
    /// A hallway has `doors` to the rooms at its ends.
    Build {
        site: Site,
        naming: Naming,
        doors: Option<[usize; 2]>,
    },
    Begin(Option<usize>, Chore),
    Cancel(Option<usize>),
    Door {
        rooms: [usize; 2],
        is_open: bool,
    },
    Recruit(Index<Species>, Naming),
    Move(usize, Option<usize>),
    Dismiss(usize),
    Prioritize(usize, bool),
    Switch(Subject, Index<Rule>),
    Use(Subject, Index<Rule>),
    Breed(usize, Option<Index<Species>>),
}

/// How something new gets its name.
#[derive(Clone, Copy)]
pub(crate) struct Naming {
    pub(super) next: Numbered,
    pub(super) chosen: Option<Name>,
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
        let (Self::Build { naming, .. } | Self::Recruit(_, naming)) = self else { return None };
        Some(naming.chosen.unwrap_or(naming.next.name))
    }

    /// The heading under which its price is booked.
    pub(super) fn source(&self, content: &Content) -> Source {
        match *self {
            Self::Begin(_, Chore::Upgrade(_)) => Source::Upgrades,
            Self::Begin(_, Chore::Repair) => Source::Repairs,
            Self::Begin(_, Chore::Research(_)) => Source::Research,
            Self::Recruit(..) => Source::Recruiting,
            Self::Use(_, rule) => Source::Aspect(content.rules[rule].aspect),
            _ => Source::Building,
        }
    }
}

pub(super) fn ensure(holds: bool, refusal: impl FnOnce() -> Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(refusal()) }
}

pub(super) fn must_change(differs: bool) -> Result<(), Refusal> {
    ensure(differs, || Refusal::NoChange {})
}

pub(crate) fn known<T>(names: &Names<T>, id: Name) -> Result<Index<T>, Refusal> {
    names.find(&id).ok_or(Refusal::UnknownKind { what: names.what(), id })
}

impl Scene<'_> {
    pub(crate) fn plan(self, command: &Command) -> Result<Plan, Refusal> {
        match *command {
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
            Command::Assign { who, to } => self.plan_move(self.inhabitant_named(who)?, Some(self.room_named(to)?)),
            Command::Unassign(who) => self.plan_move(self.inhabitant_named(who)?, None),
            Command::Dismiss(who) => Ok(Action::Dismiss(self.inhabitant_named(who)?).free()),
            Command::Prioritize { room, on } => {
                let room = self.room_named(room)?;
                must_change(self.rooms[room].has_priority != on).map(|()| Action::Prioritize(room, on).free())
            }
            Command::Switch { what, rule, on } => self.plan_switch(what, rule, on),
            Command::Use { what, rule } => self.plan_use(what, rule),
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
        self.treasury.shortfall(cost, Purse::Stock, self.now).map_or(Ok(()), |(resource, needs, has)| {
            Err(Refusal::CannotAfford { resource: self.content.ids.resources[resource], needs, has })
        })
    }

    pub(super) fn end_of_wait(self, span: Span) -> Result<Tick, Refusal> {
        let until = self.now + self.content.calendar.ticks(span);
        ensure(until <= self.content.calendar.end(), || Refusal::EndOfTime {}).map(|()| until)
    }

    pub(crate) fn room_named(self, name: Name) -> Result<usize, Refusal> {
        self.rooms.iter().position(|room| room.profile.name == name).ok_or(Refusal::NotFound { what: "room", name })
    }

    pub(crate) fn inhabitant_named(self, name: Name) -> Result<usize, Refusal> {
        let found = self.inhabitants.iter().position(|who| who.profile.name == name);
        found.ok_or(Refusal::NotFound { what: "inhabitant", name })
    }

    pub(crate) fn naming(self, stem: Name, chosen: Option<Name>) -> Result<Naming, Refusal> {
        match chosen {
            Some(name) if self.registry.has_given(&name) || self.find(&name).is_some() => {
                Err(Refusal::NameTaken { name })
            }
            _ => Ok(Naming { next: self.next_name(stem), chosen }),
        }
    }

    pub(super) fn next_name(self, stem: Name) -> Numbered {
        self.registry.next(stem, |name| self.find(name).is_some())
    }

    pub(super) fn unlocked(self, id: Name, requires: &Condition, subject: Subject) -> Result<(), Refusal> {
        ensure(self.holds(requires, subject), || Refusal::Locked { id, needs: self.content.describe(requires) })
    }
}

impl Naming {
    pub(crate) fn take(self, world: &mut World) -> Name {
        world.registry.take(self.next, self.chosen)
    }
}
