//! A game as plain data.

use alloc::{collections::BTreeMap, string::String, vec::Vec};
use core::fmt;

use serde::Serialize;

use crate::{
    dungeon::{
        Task,
        derived::tally::{Everything, Tally},
        state::{ALTAR, Scene, holder::Profile, room::Job},
    },
    kernel::{
        amount::{Amount, Percent},
        calendar::Date,
        cost::{Amounts, Resource},
        name::Name,
        shape::Tile,
        table::Index,
        time::{Span, Tick},
        treasury::Books,
    },
};

/// All that the player knows. Printing it gives a summary to read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Report {
    /// The time on the game's clock.
    pub date: Date,
    /// The part of the day.
    pub phase: Name,
    /// The season.
    pub season: Name,
    /// The width and height of a floor.
    pub floor_size: [u8; 2],
    /// The Altar's level, from 1.
    pub altar_level: usize,
    /// The stock of each resource.
    pub resources: Amounts,
    /// The hourly income of each resource, before meals and other upkeep.
    pub rates: Amounts,
    /// What meals use up in an hour, on average, if all are had.
    pub meals: Amounts,
    /// The size of each store that has a limit.
    pub storage: Amounts,
    /// Where each resource came from and went.
    pub ledger: BTreeMap<Name, Books>,
    /// Rooms and hallways, oldest first.
    pub rooms: Vec<RoomInfo>,
    /// Inhabitants, oldest first.
    pub inhabitants: Vec<InhabitantInfo>,
    /// How many inhabitants there are.
    pub population: usize,
    /// How many there can be.
    pub population_limit: usize,
    /// The project under way.
    pub researching: Option<JobInfo>,
    /// The projects that are finished.
    pub researched: Vec<Name>,
    /// The milestones that are reached.
    pub milestones: Vec<Name>,
    /// Those of them that win the game.
    pub victories: Vec<Name>,
    /// Events that are under way, or that foresight shows coming.
    pub omens: Vec<EventInfo>,
    /// What the player may want to put right.
    pub warnings: Vec<Warning>,
}

/// A room or a hallway.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct RoomInfo {
    /// What commands call it.
    pub name: Name,
    /// The id of its kind.
    pub kind: Name,
    /// What players call its kind.
    pub title: String,
    /// Whether it is a hallway.
    pub hallway: bool,
    /// From 1.
    pub floor: u8,
    /// The top left of its bounding box.
    pub at: Tile,
    /// Its tiles, in reading order.
    pub tiles: Vec<Tile>,
    /// Whether it is finished.
    pub built: bool,
    /// Whether a way leads from it to the Altar.
    pub connected: bool,
    /// Whether it is connected, and neither wrecked nor coming down.
    pub working: bool,
    /// What it has doors to.
    pub doors: Vec<Name>,
    /// The finished rooms that share an edge with it.
    pub adjacent: Vec<Name>,
    /// Those assigned to it.
    pub inhabitants: Vec<Name>,
    /// How many can be.
    pub capacity: usize,
    /// In the order in which they were taken.
    pub upgrades: Vec<Name>,
    /// Its statuses.
    pub statuses: Vec<StatusInfo>,
    /// Its level of fear, as last sampled.
    pub fear: u8,
    /// How damaged it is.
    pub damage: Percent,
    /// Whether it is paid and fed first.
    pub priority: bool,
    /// What the player chose that it should spawn.
    pub brood: Option<Name>,
    /// What it brings in each hour.
    pub rates: Amounts,
    /// Its spawning and other work.
    pub work: Vec<WorkInfo>,
    /// What is being done to it.
    pub job: Option<JobInfo>,
}

/// An inhabitant.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct InhabitantInfo {
    /// What commands call it.
    pub name: Name,
    /// The id of its kind.
    pub kind: Name,
    /// What players call its kind.
    pub title: String,
    /// Where it is assigned.
    pub room: Option<Name>,
    /// Its worker factor, where 1 is ordinary.
    pub efficiency: Amount,
    /// Whether it is Scared.
    pub scared: bool,
    /// Whether it is Hungry.
    pub hungry: bool,
    /// How long its meal is overdue.
    pub unfed_hours: u32,
    /// Its statuses.
    pub statuses: Vec<StatusInfo>,
}

/// A status that something has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct StatusInfo {
    /// Its id.
    pub id: Name,
    /// How much longer it lasts, unless it lasts until it is cured.
    pub left: Option<Span>,
}

/// A job under way.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct JobInfo {
    /// The room or the project.
    pub on: Name,
    /// What is being done.
    pub task: Task,
    /// How far it has come.
    pub progress: Percent,
    /// How much longer it takes.
    pub left: Span,
    /// What cancelling it returns.
    pub paid: Amounts,
}

/// Progress on a rule that takes effect after so much work.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct WorkInfo {
    /// The id of the rule.
    pub id: Name,
    /// At 100% it is waiting for something, such as room for a newborn.
    pub progress: Percent,
    /// Where 1 is the pace of one ordinary worker.
    pub pace: Amount,
}

/// An event that the player knows of.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct EventInfo {
    /// Its id.
    pub id: Name,
    /// Whether it is under way.
    pub begun: bool,
    /// How long until it begins or, once it has, until it ends.
    pub left: Span,
}

/// Something that the player may want to put right.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Warning {
    /// The Altar has too few doors and hallways.
    #[non_exhaustive]
    AltarLinks {
        /// How many it has.
        has: usize,
        /// How many it should have.
        wants: usize,
    },
    /// A finished room has no way to the Altar.
    #[non_exhaustive]
    Unconnected {
        /// The room.
        room: Name,
    },
    /// A room is too damaged to work.
    #[non_exhaustive]
    Wrecked {
        /// The room.
        room: Name,
    },
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::AltarLinks { has, wants } => write!(f, "the Altar should have {wants} ways out, and has {has}"),
            Self::Unconnected { room } => write!(f, "{room} has no way to the Altar, and stands idle"),
            Self::Wrecked { room } => write!(f, "{room} is wrecked"),
        }
    }
}

impl Scene<'_> {
    pub(super) fn full_tally(self) -> Tally {
        self.tally(&Everything)
    }

    /// An amount for each resource that has one.
    pub(crate) fn by_resource(self, amount: impl Fn(Index<Resource>) -> Option<Amount>) -> Amounts {
        let resources = &self.content.ids.resources;
        resources.indices().filter_map(|resource| Some((resources[resource], amount(resource)?))).collect()
    }

    fn totals(self, parts: impl Iterator<Item = (Index<Resource>, Amount)>) -> Amounts {
        let mut totals = Amounts::new();
        parts.for_each(|(resource, amount)| *totals.entry(self.content.ids.resources[resource]).or_default() += amount);
        totals
    }

    pub(crate) fn ledger(self) -> BTreeMap<Name, Books> {
        let (treasury, resources) = (self.treasury.as_of(self.now), &self.content.ids.resources);
        let books = |resource| treasury.books(resource, |source| source.id(self.content).into());
        resources.indices().map(|resource| (resources[resource], books(resource))).collect()
    }

    pub(super) fn storage_limits(self) -> Amounts {
        self.by_resource(|it| self.content.resources[it].storage.map(|_| self.treasury.stores[it.place()].capacity))
    }

    /// An inhabitant's meal, spread over the hours that it lasts.
    pub(super) fn hourly_meal(self, who: usize) -> impl Iterator<Item = (Index<Resource>, Amount)> {
        let hours = self.content.species[self.inhabitants[who].species].diet.hours;
        self.meal(who).map(move |(resource, portion)| (resource, Amount::product([portion], hours)))
    }

    pub(super) fn report(self) -> Report {
        let (content, ids, tally) = (self.content, &self.content.ids, self.full_tally());
        let foreseen = self.omens.iter().filter(|it| it.has_begun || it.due.since(self.now) <= self.sheet().foresight);
        let victories = self.reached.iter().filter(|&&milestone| content.milestones[milestone].is_victory);
        Report {
            date: content.calendar.date(self.now),
            phase: content.calendar.phases[self.derived.phase],
            season: content.calendar.seasons[self.derived.season],
            floor_size: content.building.floor_size,
            altar_level: self.altar_level(),
            resources: self.by_resource(|resource| Some(self.treasury.stock(resource, self.now))),
            rates: self.by_resource(|resource| Some(self.treasury.rate(resource))),
            meals: self.totals((0..self.inhabitants.len()).flat_map(|who| self.hourly_meal(who))),
            storage: self.storage_limits(),
            ledger: self.ledger(),
            rooms: (0..self.rooms.len()).map(|room| self.room_info(room)).collect(),
            inhabitants: (0..self.inhabitants.len()).map(|who| self.inhabitant_info(who, &tally)).collect(),
            population: self.inhabitants.len(),
            population_limit: self.population_limit(),
            researching: self.study.as_ref().map(|job| self.job_info(None, job)),
            researched: self.researched.iter().map(|&project| ids.projects[project]).collect(),
            milestones: self.reached.iter().map(|&milestone| ids.milestones[milestone]).collect(),
            victories: victories.map(|&milestone| ids.milestones[milestone]).collect(),
            omens: foreseen
                .map(|it| EventInfo { id: ids.events[it.kind], begun: it.has_begun, left: self.until(it.due) })
                .collect(),
            warnings: self.warnings(),
        }
    }

    fn until(self, then: Tick) -> Span {
        self.content.calendar.span(then.since(self.now))
    }

    pub(super) fn room_info(self, place: usize) -> RoomInfo {
        let (content, layout, room) = (self.content, &self.derived.layout, &self.rooms[place]);
        let name = |room: usize| self.rooms[room].profile.name;
        let flows = self.sheet().flows.iter().filter(|&&(of, _)| of == place);
        let works = self.works.iter().filter(|work| work.room == self.rooms.serial(place));
        let works =
            works.map(|it| WorkInfo { id: content.rules[it.rule].id, progress: it.progress(self.now), pace: it.pace });
        RoomInfo {
            name: room.profile.name,
            kind: content.ids.rooms[room.kind],
            title: content.title(content.rooms[room.kind].aspect).into(),
            hallway: room.is_hallway(content),
            floor: room.floor,
            at: room.footprint.at,
            tiles: room.footprint.tiles().collect(),
            built: room.is_built(),
            connected: layout.is_connected(place),
            working: self.is_working(place),
            doors: layout.doors(place).map(name).collect(),
            adjacent: layout.within(place, 1).map(name).collect(),
            inhabitants: layout.occupants(place).map(|who| self.inhabitants[who].profile.name).collect(),
            capacity: room.capacity(content),
            upgrades: room.upgrades.iter().map(|&upgrade| content.upgrades[upgrade].id).collect(),
            statuses: self.status_infos(&room.profile),
            fear: room.fear,
            damage: room.damage,
            priority: room.has_priority,
            brood: room.brood.map(|species| content.ids.species[species]),
            rates: self.totals(flows.map(|(_, flow)| (flow.resource, flow.rate))),
            work: works.collect(),
            job: room.job.as_ref().map(|job| self.job_info(Some(place), job)),
        }
    }

    pub(super) fn inhabitant_info(self, place: usize, tally: &Tally) -> InhabitantInfo {
        let (content, who) = (self.content, &self.inhabitants[place]);
        InhabitantInfo {
            name: who.profile.name,
            kind: content.ids.species[who.species],
            title: content.title(content.species[who.species].aspect).into(),
            room: who.room.and_then(|room| self.room_name(room)),
            efficiency: self.worker(tally, place).factor(),
            scared: who.is_scared,
            hungry: who.is_hungry(content),
            unfed_hours: who.unfed_hours,
            statuses: self.status_infos(&who.profile),
        }
    }

    fn status_infos(self, profile: &Profile) -> Vec<StatusInfo> {
        let left = |until| (until != Tick::NEVER).then(|| self.until(until));
        let info = |&(status, until)| StatusInfo { id: self.content.ids.statuses[status], left: left(until) };
        profile.statuses.iter().map(info).collect()
    }

    fn job_info(self, site: Option<usize>, job: &Job) -> JobInfo {
        let done = Amount::whole(self.now.since(job.began).0.into());
        JobInfo {
            on: self.job_name(site, job.chore),
            task: job.chore.task(self.content),
            progress: Percent(Amount::product([done], job.due.since(job.began).0)),
            left: self.until(job.due),
            paid: job.paid.amounts(&self.content.ids.resources),
        }
    }

    fn warnings(self) -> Vec<Warning> {
        let (layout, wants) = (&self.derived.layout, self.content.building.altar_links);
        let has = layout.doors(ALTAR).filter(|&room| self.rooms[room].is_built()).count();
        let rooms = self.rooms.iter().enumerate().filter(|(_, room)| room.is_chamber(self.content));
        let rooms = rooms.filter_map(|(place, room)| match room.profile.name {
            room if !layout.is_connected(place) => Some(Warning::Unconnected { room }),
            room => self.is_wrecked(place).then_some(Warning::Wrecked { room }),
        });
        (has < wants).then_some(Warning::AltarLinks { has, wants }).into_iter().chain(rooms).collect()
    }
}
