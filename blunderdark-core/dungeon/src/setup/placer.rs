//! Builds the starting world of a setup.

use alloc::{collections::BTreeSet, format, vec, vec::Vec};

use blunderdark_kernel::{
    collections::Gather,
    content::{DocPath, IdTable, Index, Validator, set_stocks},
    simulation::{Blocked, Grid, Seed},
    values::{Amount, Footprint, Name, Percent, Tick, Ticks},
};

use crate::{
    Refusal, Setup,
    content::{Content, warfare::MAX_INVADERS},
    ids::kind,
    play::{
        building::BuildSite,
        checks, floors, jobs,
        war::{StagedInvasion, traps},
    },
    rules::tags::HolderKind,
    setup::{PlacedHallway, PlacedInhabitant, PlacedInvasion, PlacedLink, PlacedRoom, PlacedTrap},
    state::{
        ALTAR, MAX_INHABITANTS, MAX_ROOMS, ScheduledEvent, World, WorldRef,
        holder::Subject,
        inhabitant::Inhabitant,
        insert_sorted,
        room::Room,
        war::{MAX_TRAPS, Prisoner, Trap},
    },
};

/// Adds the things in a setup to a world one at a time. It reports any that can't be placed, and continues.
struct Placer<'a> {
    content: &'a Content,
    world: World,
    /// The tiles that are taken on each floor.
    grids: Vec<Grid>,
    /// The names that the setup gives to rooms and hallways.
    declared: BTreeSet<Name>,
    validator: Validator,
}

impl Setup {
    /// Returns a new world with everything that could be placed, and a validator with a problem for everything else.
    pub(crate) fn build_world(&self, content: &Content, seed: Seed) -> (World, Validator) {
        let (top, mut validator) = (DocPath::Top, Validator::default());
        let content = content.at_pace(self.pace(content, &mut validator));
        let now = self.time.map_or(content.calendar.start, |date| {
            content.calendar.compile_date(date, top.field("time"), &mut validator)
        });
        let stocks = self.stocks(content, top.field("resources"), &mut validator);
        let world = World { is_quiet: self.quiet, ..World::empty(content, seed, now, stocks) };
        let declared =
            self.rooms.iter().map(|it| it.name).chain(self.hallways.iter().map(|it| it.name)).flatten().gather();
        let mut placer = Placer { content, world, grids: Vec::new(), declared, validator };
        placer.floors(&self.floors, top.field("floors"));
        placer.place_start();
        let sizes = [
            ("rooms", self.rooms.len() + self.hallways.len() + self.links.len(), MAX_ROOMS - 1),
            (
                "inhabitants",
                self.inhabitants.iter().map(|it| usize::from(it.count.unwrap_or(1))).sum(),
                MAX_INHABITANTS - placer.world.inhabitants.len(),
            ),
            ("traps", self.traps.len(), MAX_TRAPS),
            ("prisoners", self.prisoners.len(), content.warfare.as_ref().map_or(0, |warfare| warfare.cells)),
        ];
        if sizes
            .into_iter()
            .all(|(key, count, limit)| placer.validator.within(count, 0..=limit, "the number", top.field(key)))
        {
            placer.upgrade(ALTAR, &self.altar_upgrades, top.field("altarUpgrades"));
            top.field("rooms").each(&self.rooms).for_each(|(at, room)| placer.room(room, at));
            top.field("hallways").each(&self.hallways).for_each(|(at, hallway)| placer.hallway(hallway, at));
            top.field("links").each(&self.links).for_each(|(at, link)| placer.link(link, at));
            top.field("doors").each(&self.doors).for_each(|(at, &door)| placer.door(door, at));
            top.field("inhabitants").each(&self.inhabitants).for_each(|(at, who)| placer.inhabitants(who, at));
            top.field("traps").each(&self.traps).for_each(|(at, trap)| placer.trap(trap, at));
            for class in placer.resolve(&content.ids.invaders, &self.prisoners, top.field("prisoners")) {
                let name = placer.world.name_invader(class, content);
                placer.world.war.prisoners.push(Prisoner { name, class });
            }
        }
        placer.world.researched = placer.resolve_set(&content.ids.projects, &self.research, top.field("research"));
        placer.world.reached = placer.resolve_set(&content.ids.milestones, &self.milestones, top.field("milestones"));
        let events = placer.resolve_set(&content.ids.events, &self.events, top.field("events"));
        placer.world.events.extend(events.into_iter().map(|kind| ScheduledEvent {
            kind,
            has_begun: false,
            due: now + Ticks(1),
        }));
        let staged =
            self.invasion.as_ref().and_then(|invasion| placer.staged_invasion(invasion, top.field("invasion")));
        placer.world.initialise(content, true, staged);
        (placer.world, placer.validator)
    }

    fn stocks(&self, content: &Content, at: DocPath<'_>, validator: &mut Validator) -> Vec<Amount> {
        let mut stocks: Vec<_> = content.resources.iter().map(|resource| resource.start).collect();
        set_stocks(&mut stocks, &self.resources, &content.ids.resources, at, validator);
        stocks
    }
}

impl Placer<'_> {
    fn world_ref(&self) -> WorldRef<'_> {
        WorldRef::new(self.content, &self.world)
    }

    fn resolve<T>(&mut self, names: &IdTable<T>, ids: &[Name], at: DocPath<'_>) -> Vec<Index<T>> {
        at.each(ids).filter_map(|(at, &id)| names.resolve(id, at, &mut self.validator)).collect()
    }

    fn resolve_set<T>(&mut self, names: &IdTable<T>, ids: &[Name], at: DocPath<'_>) -> Vec<Index<T>> {
        BTreeSet::from_iter(self.resolve(names, ids, at)).into_iter().collect()
    }

    fn floors(&mut self, floors: &[Vec<Name>], at: DocPath<'_>) {
        let (content, deepest) = (self.content, self.content.digging.deepest);
        self.validator.within(floors.len(), 0..=deepest.into(), "the number of floors", at);
        if floors.is_empty() {
            self.world.add_floor(true, content);
        }
        for (floor, (at, terrains)) in (1..=deepest).zip(at.each(floors)) {
            self.world.add_floor(false, content);
            for terrain in self.resolve(&content.ids.terrains, terrains, at) {
                self.world.add_terrain(floor, terrain, content);
                if !self.world_ref().terrains(floor).contains(&terrain) {
                    self.validator.report(at, format!("floor {floor} can't have `{}`", content.ids.terrains[terrain]));
                }
            }
        }
        self.grids = vec![Grid::new(content.building.floor_size); self.world.floors.len()];
    }

    /// Places the Altar and the inhabitants that every game starts with.
    fn place_start(&mut self) {
        let start = &self.content.start;
        let footprint = Footprint { at: start.altar_at, shape: self.content.rooms[start.altar].shape };
        self.grids[0].claim(&footprint);
        self.world.rooms.add(Room::new(
            Name::from_words(format_args!("altar")),
            start.altar,
            1,
            footprint,
            self.content,
        ));
        for &(species, count) in &start.inhabitants {
            for _ in 0..count {
                self.admit(species, None, None, DocPath::Top);
            }
        }
    }

    /// Registers the `chosen` name, or else a name numbered after `stem`. Reports a name that can't be used.
    fn name(&mut self, stem: Name, chosen: Option<Name>, at: DocPath<'_>) -> Option<Name> {
        let naming = checks::choose_name(self.world_ref(), stem, chosen);
        naming
            .map_err(|refusal| self.validator.report(at.field("as"), format!("{refusal}")))
            .ok()
            .map(|it| self.world.registry.take(it))
    }

    /// Adds an inhabitant and returns its index. Without a `name`, it is numbered after `stem`, or else after its kind.
    fn admit(
        &mut self,
        species: Index<kind::Species>,
        stem: Option<Name>,
        name: Option<Name>,
        at: DocPath<'_>,
    ) -> Option<usize> {
        let name = self.name(stem.unwrap_or(self.content.ids.species[species]), name, at)?;
        self.world.inhabitants.add(Inhabitant::new(name, species, self.content));
        Some(self.world.inhabitants.len() - 1)
    }

    fn room(&mut self, placed: &PlacedRoom, at: DocPath<'_>) {
        let content = self.content;
        let Some(kind) = content.ids.rooms.resolve(placed.kind, at.field("kind"), &mut self.validator) else { return };
        if kind == content.start.altar {
            return self.validator.report(at.field("kind"), "every game already has its Altar");
        }
        if content.rooms[kind].link.is_some() {
            return self.validator.report(at.field("kind"), "this belongs under `links`");
        }
        if !self.validator.within(placed.floor, 1..=self.grids.len() as u8, "the floor", at.field("floor")) {
            return;
        }
        let (grid, shape) = (&mut self.grids[usize::from(placed.floor) - 1], content.rooms[kind].shape);
        let footprint = Footprint { at: placed.at, shape };
        match grid.check(footprint.tiles()) {
            Err(Blocked::Outside(tile)) => {
                return self.validator.report(at.field("at"), format!("{tile} is off the floor"));
            }
            Err(Blocked::Taken(tile)) => {
                return self.validator.report(at.field("at"), format!("{tile} is already taken"));
            }
            Ok(()) => grid.claim(&footprint),
        }
        let Some(room) = self.add(&BuildSite { kind, floor: placed.floor, footprint }, placed.name, &[], at) else {
            return;
        };
        self.upgrade(room, &placed.upgrades, at.field("upgrades"));
        self.upgrade(room, &placed.features, at.field("features"));
        self.statuses(Subject::Room(room), &placed.statuses, at.field("statuses"));
        let damage = placed.damage.unwrap_or_default();
        if self.validator.within(damage, Percent::ZERO..=Percent::FULL, "damage", at.field("damage")) {
            self.world.rooms[room].damage = damage;
        }
    }

    /// Adds a room, a hallway or a link, with a door to each of `ends`.
    fn add(&mut self, site: &BuildSite, name: Option<Name>, ends: &[usize], at: DocPath<'_>) -> Option<usize> {
        let name = self.name(self.content.ids.rooms[site.kind], name, at)?;
        let id = self.world.rooms.add(Room::new(name, site.kind, site.floor, site.footprint, self.content));
        ends.iter().for_each(|&end| insert_sorted(&mut self.world.doors, [self.world.rooms.id_at(end), id]));
        Some(self.world.rooms.len() - 1)
    }

    fn ends(&mut self, from: Name, to: Name, at: DocPath<'_>) -> Option<[usize; 2]> {
        let [from, to] = [("from", from), ("to", to)].map(|(key, name)| self.room_named(name, at.field(key)));
        Some([from?, to?])
    }

    fn hallway(&mut self, placed: &PlacedHallway, at: DocPath<'_>) {
        let Some(ends) = self.ends(placed.from, placed.to, at) else { return };
        let ([from, to], building) = (ends.map(|end| &self.world.rooms[end]), &self.content.building);
        let (floor, grid) = (from.floor, &mut self.grids[usize::from(from.floor) - 1]);
        let path = grid.route(&from.footprint, &to.footprint).filter(|it| it.len() <= building.longest_hallway);
        let path = path.filter(|_| ends[0] != ends[1] && floor == to.floor);
        let Some(footprint) = path.and_then(|path| Footprint::covering(&path)) else {
            return self.validator.report(at, format!("{}", Refusal::NoRoute { rooms: [placed.from, placed.to] }));
        };
        grid.claim(&footprint);
        if let Some(room) = self.add(&BuildSite { kind: building.hallway, floor, footprint }, placed.name, &ends, at) {
            self.upgrade(room, &placed.features, at.field("features"));
        }
    }

    fn link(&mut self, placed: &PlacedLink, at: DocPath<'_>) {
        let kind = self.content.ids.rooms.resolve(placed.kind, at.field("kind"), &mut self.validator);
        let Some((kind, ends)) = kind.zip(self.ends(placed.from, placed.to, at)) else { return };
        match floors::link_site(self.world_ref(), kind, ends) {
            Ok(site) => _ = self.add(&site, placed.name, &ends, at),
            Err(refusal) => self.validator.report(at, format!("{refusal}")),
        }
    }

    /// Gives a room these upgrades or features, in order.
    fn upgrade(&mut self, room: usize, ids: &[Name], at: DocPath<'_>) {
        let (content, kind) = (self.content, self.world.rooms[room].kind);
        for (at, &id) in at.each(ids) {
            match content.upgrade_or_feature(kind, id) {
                Some(upgrade) if jobs::is_next_upgrade(self.world_ref(), &self.world.rooms[room], upgrade) => {
                    self.world.rooms[room].upgrades.push(upgrade);
                }
                Some(_) => self.validator.report(at, "a room takes one upgrade of each tier, in order"),
                None => {
                    let known = content.rooms[kind].upgrades.iter().map(|&upgrade| content.upgrades[upgrade].id);
                    self.validator.unknown(at, "upgrade", id, known.chain(content.ids.features.iter()));
                }
            }
        }
    }

    /// Returns the index of the room with this name. An unknown name is reported, unless the setup declared that room
    /// and failed to place it, which has been reported already.
    fn room_named(&mut self, name: Name, at: DocPath<'_>) -> Option<usize> {
        let found = checks::room_named(self.world_ref(), name).ok();
        if found.is_none() && !self.declared.contains(&name) {
            self.validator.unknown(at, "room", name, self.world.rooms.iter().map(|room| room.profile.name));
        }
        found
    }

    fn door(&mut self, names: [Name; 2], at: DocPath<'_>) {
        let [Some(a), Some(b)] = [0, 1].map(|end| self.room_named(names[end], at.item(end))) else { return };
        let rooms = &self.world.rooms;
        if rooms[a].touches(&rooms[b]) {
            insert_sorted(&mut self.world.doors, [rooms.id_at(a.min(b)), rooms.id_at(a.max(b))]);
        } else {
            self.validator.report(at, format!("{} and {} share no edge", names[0], names[1]));
        }
    }

    fn inhabitants(&mut self, placed: &PlacedInhabitant, at: DocPath<'_>) {
        for _ in 0..placed.count.unwrap_or(1) {
            self.inhabitant(placed, at);
            // The other copies would only repeat the mistake.
            if !self.validator.is_clean() {
                break;
            }
        }
    }

    fn inhabitant(&mut self, placed: &PlacedInhabitant, at: DocPath<'_>) {
        let content = self.content;
        let species = content.ids.species.resolve(placed.kind, at.field("kind"), &mut self.validator);
        let (stem, name) = if placed.count.is_some() { (placed.name, None) } else { (None, placed.name) };
        let Some(who) = species.and_then(|species| self.admit(species, stem, name, at)) else { return };
        let role = placed.role.and_then(|id| content.ids.roles.resolve(id, at.field("role"), &mut self.validator));
        if let Some(room) = placed.room.and_then(|room| self.room_named(room, at.field("room"))) {
            let (id, slots) = (self.world.rooms.id_at(room), self.world.rooms[room].capacity(content));
            if self.world.inhabitants.iter().filter(|other| other.room == Some(id)).count() < slots {
                self.world.inhabitants[who].role = role.or(self.world_ref().usual_role(room));
                self.world.inhabitants[who].room = Some(id);
            } else {
                self.validator.report(at.field("room"), format!("this room holds {slots}, and is full"));
            }
        } else if placed.room.is_none() && role.is_some() {
            self.validator.report(at.field("role"), "only one who has a room has a role");
        }
        if let Some(hours) = placed.unfed {
            (self.world.inhabitants[who].unfed_hours, self.world.inhabitants[who].hours_to_meal) = (hours.into(), 0);
        }
        self.statuses(Subject::Inhabitant(who), &placed.statuses, at.field("statuses"));
    }

    fn statuses(&mut self, subject: Subject, ids: &[Name], at: DocPath<'_>) {
        let content = self.content;
        let holder_kind = if matches!(subject, Subject::Room(_)) { HolderKind::Room } else { HolderKind::Inhabitant };
        for (at, &id) in at.each(ids) {
            let Some(index) = content.ids.statuses.resolve(id, at, &mut self.validator) else { continue };
            let status = &content.statuses[index];
            let until = status.duration.map_or(Tick::NEVER, |duration| self.world.now + duration);
            if content.entries[status.entry].holder_kind != holder_kind
                || !self.world.add_status(subject, index, until, content)
            {
                self.validator.report(at, format!("{holder_kind} can't take this status, or no more of it"));
            }
        }
    }

    fn trap(&mut self, placed: &PlacedTrap, at: DocPath<'_>) {
        let Some(kind) = self.content.ids.traps.resolve(placed.kind, at.field("kind"), &mut self.validator) else {
            return;
        };
        let site = placed.room.and_then(|room| self.room_named(room, at.field("room"))).and_then(|room| {
            let tile = traps::trap_tile(self.world_ref(), room, None)
                .map_err(|it| self.validator.report(at.field("room"), format!("{it}")));
            Some((self.world.rooms.id_at(room), tile.ok()?))
        });
        self.world.war.traps.push(Trap { site, ..Trap::plain(kind, self.content) });
    }

    fn staged_invasion(&mut self, placed: &PlacedInvasion, at: DocPath<'_>) -> Option<StagedInvasion> {
        let (content, ids) = (self.content, &self.content.ids);
        let delay = placed
            .delay
            .map_or(Ticks(1), |span| content.calendar.compile_span(span, at.field("in"), &mut self.validator));
        let party = self.resolve(&ids.invaders, &placed.party, at.field("party"));
        let entry_point =
            placed.entry.and_then(|id| ids.entry_points.resolve(id, at.field("entry"), &mut self.validator));
        let kind = ids.invasions.resolve(placed.kind, at.field("kind"), &mut self.validator)?;
        let is_small_enough = self.validator.within(party.len(), 0..=MAX_INVADERS, "the number", at.field("party"));
        is_small_enough.then_some(StagedInvasion { kind, due: self.world.now + delay, party, entry_point })
    }
}
