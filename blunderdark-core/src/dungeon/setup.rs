//! A new game, and what a scenario may place on top of one.

use alloc::{collections::BTreeSet, format, vec, vec::Vec};

use serde::{Deserialize, Serialize};

use super::{
    command::first_floor,
    content::{Content, species::Species},
    rules::tags::Bearer,
    state::{
        ALTAR, FLOORS, MOST_INHABITANTS, MOST_ROOMS, Scene, World, holder::Subject, inhabitant::Inhabitant,
        insert_sorted, room::Room,
    },
};
use crate::kernel::{
    amount::Amount,
    audit::{At, Audit, Problem},
    calendar::Date,
    cost::Amounts,
    dice::Seed,
    grid::{Blocked, Grid},
    name::Name,
    shape::{Footprint, Tile},
    table::Index,
    time::Tick,
};

/// What is placed on top of a new game, free of cost, unlocks, limits and build time. It is written as data: see
/// the manual, or deserialize one from JSON.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, rename_all = "camelCase", default)]
pub struct Setup {
    /// Turns off what comes unasked.
    #[serde(skip_serializing_if = "core::ops::Not::not")]
    quiet: bool,
    /// When the game starts.
    #[serde(skip_serializing_if = "Option::is_none")]
    time: Option<Date>,
    /// These stocks are set, and the rest start as usual.
    #[serde(skip_serializing_if = "Amounts::is_empty")]
    resources: Amounts,
    /// Upgrades that the Altar has, in order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    altar_upgrades: Vec<Name>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    rooms: Vec<PlacedRoom>,
    /// Pairs of rooms with a door between them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    doors: Vec<[Name; 2]>,
    /// Those who are there besides the usual ones.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    inhabitants: Vec<PlacedInhabitant>,
    /// Projects that are finished.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    research: Vec<Name>,
}

/// A finished room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct PlacedRoom {
    /// What commands will call it.
    #[serde(rename = "as", skip_serializing_if = "Option::is_none")]
    name: Option<Name>,
    kind: Name,
    /// From 1, which is the default.
    #[serde(default = "first_floor")]
    floor: u8,
    /// The top left of its bounding box.
    at: Tile,
    /// In the order in which they would be taken.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    upgrades: Vec<Name>,
}

/// An inhabitant.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct PlacedInhabitant {
    /// What commands will call it.
    #[serde(rename = "as", skip_serializing_if = "Option::is_none")]
    name: Option<Name>,
    kind: Name,
    /// Where it is assigned. By default it is idle.
    #[serde(skip_serializing_if = "Option::is_none")]
    room: Option<Name>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    statuses: Vec<Name>,
}

/// Places things one at a time, and goes on past those that can't be placed.
struct Placer<'a> {
    content: &'a Content,
    world: World,
    grids: Vec<Grid>,
    audit: Audit,
}

impl Setup {
    /// A setup that only turns off what comes unasked.
    pub fn quiet() -> Self {
        Self { quiet: true, ..Self::default() }
    }

    /// The world with all that could be placed in it, and what could not be.
    pub(super) fn place(&self, content: &Content, seed: Seed) -> (World, Vec<Problem>) {
        let (top, mut audit) = (At::Top, Audit::default());
        let now = self
            .time
            .map_or(content.calendar.start, |date| content.calendar.moment(date, top.field("time"), &mut audit));
        let stocks = self.stocks(content, top.field("resources"), &mut audit);
        let world = World { is_quiet: self.quiet, ..World::empty(content, seed, now, stocks) };
        let grids = vec![Grid::new(content.building.floor_size); FLOORS.into()];
        let mut placer = Placer { content, world, grids, audit };
        placer.found();
        let is_small_enough =
            placer.audit.within(self.rooms.len(), 0..=MOST_ROOMS - 1, "the number of rooms", top.field("rooms"));
        let most = MOST_INHABITANTS - placer.world.inhabitants.len();
        if is_small_enough
            && placer.audit.within(self.inhabitants.len(), 0..=most, "the number", top.field("inhabitants"))
        {
            placer.upgrade(ALTAR, &self.altar_upgrades, top.field("altarUpgrades"));
            top.field("rooms").each(&self.rooms).for_each(|(at, room)| placer.room(room, at));
            let declared: BTreeSet<Name> = self.rooms.iter().filter_map(|room| room.name).collect();
            top.field("doors").each(&self.doors).for_each(|(at, &door)| placer.door(door, &declared, at));
            top.field("inhabitants")
                .each(&self.inhabitants)
                .for_each(|(at, who)| placer.inhabitant(who, &declared, at));
        }
        let Placer { mut world, mut audit, .. } = placer;
        for (at, &project) in top.field("research").each(&self.research) {
            let project = content.ids.projects.resolve(project, at, &mut audit);
            project.into_iter().for_each(|project| insert_sorted(&mut world.researched, project));
        }
        world.awaken(content, true);
        (world, audit.into_problems())
    }

    fn stocks(&self, content: &Content, at: At<'_>, audit: &mut Audit) -> Vec<Amount> {
        let mut stocks: Vec<_> = content.resources.iter().map(|resource| resource.start).collect();
        for (id, &stock) in &self.resources {
            let at = at.field(id.as_str());
            if let Some(resource) = content.ids.resources.resolve(*id, at, audit)
                && audit.within(stock, Amount::ZERO..=Amount::LIMIT, "a stock", at)
            {
                stocks[resource.place()] = stock;
            }
        }
        stocks
    }
}

impl Placer<'_> {
    fn scene(&self) -> Scene<'_> {
        Scene { content: self.content, world: &self.world }
    }

    /// What every game starts with.
    fn found(&mut self) {
        let start = &self.content.start;
        let footprint = Footprint { at: start.altar_at, shape: self.content.rooms[start.altar].shape };
        self.grids[0].claim(&footprint);
        self.world.rooms.add(Room::new(Name::of(format_args!("altar")), start.altar, 1, footprint));
        for &(species, count) in &start.inhabitants {
            for _ in 0..count {
                self.admit(species, None, At::Top);
            }
        }
    }

    fn name(&mut self, stem: Name, chosen: Option<Name>, at: At<'_>) -> Option<Name> {
        let naming = self.scene().naming(stem, chosen);
        naming
            .map_err(|refusal| self.audit.report(at.field("as"), format!("{refusal}")))
            .ok()
            .map(|it| it.take(&mut self.world))
    }

    fn admit(&mut self, species: Index<Species>, name: Option<Name>, at: At<'_>) -> Option<usize> {
        let name = self.name(self.content.ids.species[species], name, at)?;
        self.world.inhabitants.add(Inhabitant::new(name, species, self.content));
        Some(self.world.inhabitants.len() - 1)
    }

    fn room(&mut self, placed: &PlacedRoom, at: At<'_>) {
        let content = self.content;
        let Some(kind) = content.ids.rooms.resolve(placed.kind, at.field("kind"), &mut self.audit) else { return };
        if kind == content.start.altar {
            return self.audit.report(at.field("kind"), "every game already has its Altar");
        }
        if !self.audit.within(placed.floor, 1..=FLOORS, "the floor", at.field("floor")) {
            return;
        }
        let (grid, shape) = (&mut self.grids[usize::from(placed.floor) - 1], content.rooms[kind].shape);
        let footprint = Footprint { at: placed.at, shape };
        match grid.check(footprint.tiles()) {
            Err(Blocked::Outside(tile)) => {
                return self.audit.report(at.field("at"), format!("{tile} is off the floor"));
            }
            Err(Blocked::Taken(tile)) => return self.audit.report(at.field("at"), format!("{tile} is already taken")),
            Ok(()) => grid.claim(&footprint),
        }
        if let Some(name) = self.name(placed.kind, placed.name, at) {
            self.world.rooms.add(Room::new(name, kind, placed.floor, footprint));
            self.upgrade(self.world.rooms.len() - 1, &placed.upgrades, at.field("upgrades"));
        }
    }

    fn upgrade(&mut self, room: usize, ids: &[Name], at: At<'_>) {
        let (content, kind) = (self.content, self.world.rooms[room].kind);
        for (at, &id) in at.each(ids) {
            match content.upgrade_of(kind, id) {
                Some(upgrade) if self.scene().is_next_upgrade(&self.world.rooms[room], upgrade) => {
                    self.world.rooms[room].upgrades.push(upgrade);
                }
                Some(_) => self.audit.report(at, "a room takes one upgrade of each tier, in order"),
                None => {
                    let known = content.rooms[kind].upgrades.iter().map(|&upgrade| content.upgrades[upgrade].id);
                    self.audit.unknown(at, "upgrade", id, known);
                }
            }
        }
    }

    /// A room that was `declared` but could not be placed has been reported once already.
    fn room_named(&mut self, name: Name, declared: &BTreeSet<Name>, at: At<'_>) -> Option<usize> {
        let found = self.scene().room_named(name).ok();
        if found.is_none() && !declared.contains(&name) {
            self.audit.unknown(at, "room", name, self.world.rooms.iter().map(|room| room.profile.name));
        }
        found
    }

    fn door(&mut self, names: [Name; 2], declared: &BTreeSet<Name>, at: At<'_>) {
        let [Some(a), Some(b)] = [0, 1].map(|end| self.room_named(names[end], declared, at.item(end))) else { return };
        let rooms = &self.world.rooms;
        if rooms[a].touches(&rooms[b]) {
            insert_sorted(&mut self.world.doors, [rooms.serial(a.min(b)), rooms.serial(a.max(b))]);
        } else {
            self.audit.report(at, format!("{} and {} share no edge", names[0], names[1]));
        }
    }

    fn inhabitant(&mut self, placed: &PlacedInhabitant, declared: &BTreeSet<Name>, at: At<'_>) {
        let content = self.content;
        let species = content.ids.species.resolve(placed.kind, at.field("kind"), &mut self.audit);
        let Some(who) = species.and_then(|species| self.admit(species, placed.name, at)) else { return };
        if let Some(room) = placed.room.and_then(|room| self.room_named(room, declared, at.field("room"))) {
            let (id, slots) = (self.world.rooms.serial(room), self.world.rooms[room].capacity(content));
            if self.world.inhabitants.iter().filter(|other| other.room == Some(id)).count() < slots {
                self.world.inhabitants[who].room = Some(id);
            } else {
                self.audit.report(at.field("room"), format!("this room holds {slots}, and is full"));
            }
        }
        for (at, &id) in at.field("statuses").each(&placed.statuses) {
            let Some(index) = content.ids.statuses.resolve(id, at, &mut self.audit) else { continue };
            let status = &content.statuses[index];
            let until = status.duration.map_or(Tick::NEVER, |duration| self.world.now + duration);
            let profile = self.world.profile_mut(Subject::Inhabitant(who));
            if content.aspects[status.aspect].bearer != Bearer::Inhabitant
                || !profile.is_some_and(|it| it.give(index, until))
            {
                self.audit.report(at, "this inhabitant can't take this status");
            }
        }
    }
}
