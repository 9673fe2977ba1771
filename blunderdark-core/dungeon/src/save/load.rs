//! Converts a save back to a world. Nothing in a save is trusted, so every id and invariant is checked.

use alloc::{
    boxed::Box,
    collections::{BTreeMap, BTreeSet},
    format,
    string::String,
    vec::Vec,
};
use core::ops::{Deref, DerefMut};

use blunderdark_kernel::{
    collections::Gather,
    content::Index,
    saves::{self, LoadError, LoadNote, NoteKind, Provenance, SavedStore},
    traits::BrokenInvariant,
    values::{Amount, Footprint, Name},
};

use crate::{
    content::Content,
    ids::kind,
    rules::{rule::Rule, trigger::Trigger},
    save::format::{Saved, SavedChore, SavedInhabitant, SavedJob, SavedMemory, SavedRoom, SavedStatus, SavedWork},
    state::{
        MAX_INHABITANTS, MAX_ROOMS, ScheduledEvent, World, WorldRef,
        holder::{Holder, Profile},
        inhabitant::{Inhabitant, March},
        invariants,
        room::{Job, JobKind, Room, RoomId, Ruin, Upgrades},
        source::Source,
        work::{Order, Work},
    },
};

/// The kernel's loader, with methods for the parts of a dungeon.
pub(super) struct Loader<'a>(pub(super) saves::Loader<'a, Content, Holder>);

impl<'a> Deref for Loader<'a> {
    type Target = saves::Loader<'a, Content, Holder>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl DerefMut for Loader<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}

/// Returns the pace of a saved game. A save that names none is older than paces, or was made with data that has none.
pub(crate) fn pace_of(content: &Content, saved: &Saved) -> Result<Option<Index<kind::Pace>>, LoadError> {
    let Some(id) = saved.pace else { return Ok(content.pace_of_old_files()) };
    let mut notes = BTreeSet::new();
    let mut loader =
        Loader(saves::Loader::new(content, &content.renames, &content.ids.resources, &saved.names, &mut notes));
    let pace = loader.index(&content.ids.paces, &id);
    loader.check().map(|()| pace)
}

impl World {
    /// Loads the world in a save and checks its invariants. The derived state is left for the caller to build.
    pub(crate) fn from_saved(
        content: &Content,
        saved: &Saved,
        provenance: Provenance,
        notes: &mut BTreeSet<LoadNote>,
    ) -> Result<Self, LoadError> {
        let impossible = |fault: String| LoadError::Impossible(BrokenInvariant::new(fault));
        if saved.rooms.len() > MAX_ROOMS || saved.inhabitants.len() > MAX_INHABITANTS {
            return Err(impossible("it has more rooms or inhabitants than a dungeon can hold".into()));
        }
        let mut loader =
            Loader(saves::Loader::new(content, &content.renames, &content.ids.resources, &saved.names, notes));
        let mut world = loader.world(saved);
        loader.check()?;
        if provenance.is_other_data || provenance.is_other_revision {
            loader.evict_surplus(&mut world);
            world.put_in_order();
        }
        invariants::check_invariants(WorldRef::new(content, &world)).map_err(LoadError::Impossible)?;
        Ok(world)
    }

    /// Sorts the lists of indices again and removes duplicates. An edit of the game data may have reordered the
    /// indices, and a rename may have merged two entries.
    fn put_in_order(&mut self) {
        fn tidy<T: Ord>(list: &mut Vec<T>) {
            list.sort_unstable();
            list.dedup();
        }
        tidy(&mut self.researched);
        tidy(&mut self.reached);
        tidy(&mut self.hybrids_made);
        self.events.sort_unstable_by_key(|event| event.kind);
        self.floors.iter_mut().for_each(|terrains| terrains.sort_unstable());
    }
}

impl Loader<'_> {
    /// Unassigns the newest inhabitants of each room that has fewer slots than when the game was saved.
    fn evict_surplus(&mut self, world: &mut World) {
        let mut slots: Vec<usize> = world.rooms.iter().map(|room| room.capacity(self.content)).collect();
        for who in world.inhabitants.iter_mut() {
            for room in who.room.into_iter().chain(who.extra_rooms) {
                let Some(index) = world.rooms.index_of(room).filter(|_| who.is_assigned_to(room)) else { continue };
                if slots[index] > 0 {
                    slots[index] -= 1;
                } else {
                    who.vacate(room);
                    let [who, room] = [who.profile.name, world.rooms[index].profile.name];
                    self.note(NoteKind::Cut, format!("{who} loses its post in {room}, which has fewer slots now"));
                }
            }
        }
    }

    fn world(&mut self, saved: &Saved) -> World {
        let (content, ids) = (self.content, &self.content.ids);
        let stocks = content.resources.iter().map(|resource| resource.start).collect();
        let mut world = World::empty(content, saved.seed, saved.now, stocks);
        (world.is_quiet, world.start) = (saved.quiet, saved.start);
        self.load_stores(&saved.stores, &mut world);
        for terrains in &saved.floors {
            let terrains = self.indices(&ids.terrains, terrains);
            world.floors.push(self.bounded(terrains, "a floor has too many terrains"));
        }
        for room in &saved.rooms {
            let holder = self.room(room).map(|room| Holder::Room(world.rooms.add(room)));
            holder.into_iter().for_each(|holder| self.add_holder(holder, room.name, &room.statuses, &mut world));
        }
        for who in &saved.inhabitants {
            let holder = self.inhabitant(who).map(|who| Holder::Inhabitant(world.inhabitants.add(who)));
            holder.into_iter().for_each(|holder| self.add_holder(holder, who.name, &who.statuses, &mut world));
        }
        world.doors = saved.doors.iter().filter_map(|[a, b]| Some([self.room_id(a)?, self.room_id(b)?])).collect();
        [world.research_job, world.dig_job] = [&saved.study, &saved.dig].map(|job| self.job(job.as_ref()?, None));
        world.hybrids_made = self.indices(&ids.species, &saved.bred);
        world.war = self.war(&saved.war);
        world.researched = self.indices(&ids.projects, &saved.researched);
        world.reached = self.indices(&ids.milestones, &saved.reached);
        for event in &saved.events {
            let kind = if event.begun {
                self.index(&ids.events, &event.kind)
            } else {
                self.upcoming_index(&ids.events, event.kind)
            };
            world.events.extend(kind.map(|kind| ScheduledEvent { kind, has_begun: event.begun, due: event.due }));
        }
        for it in &saved.groundbreakings {
            world.build_starts.extend(self.index(&ids.rooms, &it.kind).map(|kind| (kind, it.began)));
        }
        for ruin in &saved.ruins {
            if let Some(kind) = self.index(&ids.rooms, &ruin.kind) {
                let upgrades = self.upgrades(kind, &ruin.upgrades);
                world.ruins.push(Ruin { until: ruin.until, kind, upgrades });
            }
        }
        world.ruins.sort_unstable();
        self.load_rules(saved, &mut world);
        world.registry = self.registry.clone();
        world
    }

    /// Returns the id of the loaded room with this name. If there is none, it records a fault, which fails the load.
    pub(super) fn room_id(&mut self, name: &Name) -> Option<RoomId> {
        if let Some(&Holder::Room(id)) = self.holders.get(name) {
            return Some(id);
        }
        self.fault = Some(format!("something refers to a room `{name}`, and there is none"));
        None
    }

    fn load_stores(&mut self, stores: &[SavedStore<Amount>], world: &mut World) {
        let sources = Source::all(self.content).map(|it| (it.id(self.content), it)).gather();
        for (resource, &reading) in self.stores(stores, &sources, &mut world.treasury) {
            world.sampled_stocks[resource.as_usize()] = reading;
        }
    }

    fn room(&mut self, saved: &SavedRoom) -> Option<Room> {
        let kind = self.0.index(&self.0.content.ids.rooms, &saved.kind)?;
        Some(Room {
            profile: Profile::new(self.name(saved.name)),
            kind,
            floor: saved.floor,
            is_link: self.content.rooms[kind].link.is_some(),
            footprint: Footprint { at: saved.at, shape: saved.shape },
            paid: self.cost(&saved.paid),
            job: saved.job.as_ref().and_then(|job| self.job(job, Some(kind))),
            upgrades: self.upgrades(kind, &saved.upgrades),
            damage: saved.damage,
            has_priority: saved.priority,
            brood: saved.brood.and_then(|species| self.0.index(&self.0.content.ids.species, &species)),
            fear: saved.fear,
        })
    }

    fn inhabitant(&mut self, saved: &SavedInhabitant) -> Option<Inhabitant> {
        let (ids, species) = (&self.0.content.ids, self.0.index(&self.0.content.ids.species, &saved.kind)?);
        let lineage = self.indices(&ids.species, &saved.lineage);
        let extra_rooms = saved.also.iter().filter_map(|room| self.room_id(room)).collect();
        Some(Inhabitant {
            profile: Profile::new(self.name(saved.name)),
            species,
            lineage: self.bounded(lineage, "an inhabitant has too many ancestors"),
            combat: saved.combat.clone().map_or(self.content.species[species].combat, Into::into),
            role: saved.role.and_then(|role| self.index(&ids.roles, &role)),
            extra_rooms: self.bounded(extra_rooms, "an inhabitant works in too many rooms"),
            fusion_room: saved.vat.and_then(|room| self.room_id(&room)),
            wounds: saved.wounds,
            march: saved.march.and_then(|[at, to]| Some(March { at: self.room_id(&at)?, to: self.room_id(&to)? })),
            is_down: false,
            is_away: false,
            room: saved.room.and_then(|room| self.room_id(&room)),
            hours_to_meal: saved.meal_in,
            unfed_hours: saved.unfed_hours,
            is_scared: saved.scared,
        })
    }

    /// Registers the name of a room or an inhabitant that has just been added, and restores its statuses.
    fn add_holder(&mut self, holder: Holder, name: Name, statuses: &[SavedStatus], world: &mut World) {
        self.holders.insert(name, holder);
        let Some(subject) = world.locate(holder) else { return };
        for &SavedStatus { id, mut stacks, until } in statuses {
            let Some(status) = self.0.index(&self.0.content.ids.statuses, &id) else { continue };
            if world.status_of(subject, status).is_some() {
                self.fault = Some(format!("{name} has a status twice"));
            } else if world.add_status(subject, status, until, self.content) {
                self.0.clamp(&mut stacks, self.0.content.statuses[status].stacks, || {
                    format!("the stack of `{id}` on {name}")
                });
                world.statuses.entry(holder, status).stacks = stacks;
            } else {
                self.fault = Some(format!("{name} has too many statuses"));
            }
        }
    }

    /// Loads a job. `on` is the kind of the room that has the job, or `None` for research and digging.
    fn job(&mut self, saved: &SavedJob, on: Option<Index<kind::Room>>) -> Option<Box<Job>> {
        let job_kind = match (saved.chore, on) {
            (SavedChore::Build { ruin }, Some(_)) => JobKind::Build { ruin },
            (SavedChore::Upgrade(id), Some(kind)) => JobKind::Upgrade(self.upgrade(kind, id)?),
            (SavedChore::Repair, Some(_)) => JobKind::Repair,
            (SavedChore::Dig, None) => JobKind::Dig,
            (SavedChore::Fuse { kind, name }, Some(_)) => {
                JobKind::Fuse { species: self.0.index(&self.0.content.ids.species, &kind)?, name: self.name(name) }
            }
            (SavedChore::Demolish, Some(_)) => JobKind::Demolish,
            (SavedChore::Research(id), None) => JobKind::Research(self.0.index(&self.0.content.ids.projects, &id)?),
            _ => {
                self.fault = Some("a job is on something that it can't be done to".into());
                return None;
            }
        };
        Some(Box::new(Job { kind: job_kind, began: saved.began, due: saved.due, paid: self.cost(&saved.paid) }))
    }

    fn upgrade(&mut self, kind: Index<kind::Room>, id: Name) -> Option<Index<kind::Upgrade>> {
        let content = self.content;
        let (found, kind) = (self.find(id, |id| content.upgrade_or_feature(kind, id)), content.ids.rooms[kind]);
        self.missing.extend(found.is_none().then(|| format!("the upgrade `{id}` of `{kind}`")));
        found
    }

    fn upgrades(&mut self, kind: Index<kind::Room>, ids: &[Name]) -> Upgrades {
        let mut upgrades = Upgrades::new();
        for &id in ids {
            if self.upgrade(kind, id).is_some_and(|it| upgrades.contains(&it) || upgrades.try_push(it).is_some()) {
                self.fault = Some("a room has too many upgrades, or one of them twice".into());
            }
        }
        upgrades
    }

    /// Loads everything that refers to a rule: rule states, repeating work and crafting orders.
    fn load_rules(&mut self, saved: &Saved, world: &mut World) {
        let rules = self.content.rules.iter().enumerate();
        let rules: BTreeMap<&str, Index<Rule>> = rules.map(|(index, it)| (&*it.full_id, Index::new(index))).gather();
        for SavedMemory { holder, rule, memo: rule_state } in &saved.memory {
            let holder = holder.map_or(Some(Holder::Dungeon), |name| self.holders.get(&name).copied());
            match (holder, self.rule_index(rule, &rules)) {
                (Some(holder), Some(rule)) => *world.rule_states.entry(holder, rule) = rule_state.clone().into(),
                (None, _) => self.fault = Some("a rule is remembered for something that does not exist".into()),
                (_, None) => {}
            }
        }
        for SavedWork { room: name, rule, done } in &saved.works {
            let Some((room, rule)) = self.room_id(name).zip(self.rule_index(rule, &rules)) else { continue };
            let work = Work::repeating(room, rule, *done, saved.now, self.content);
            let kept = work.map_or(Amount::ZERO, |it| it.progress.done(saved.now));
            if kept < *done {
                let rule = &self.content.rules[rule].full_id;
                self.note(NoteKind::Cut, format!("the work of {name} on `{rule}` is cut from {done} ticks to {kept}"));
            }
            world.works.extend(work);
        }
        world.works.sort_by_key(|work| (work.room, work.rule));
        for order in &saved.orders {
            let rule = self
                .find_path(&order.rule, |path| rules.get(path).copied())
                .filter(|&rule| matches!(self.content.rules[rule].trigger, Trigger::Craft(_)));
            self.missing.extend(rule.is_none().then(|| format!("the recipe `{}`", order.rule.escape_debug())));
            let (paid, prisoner) = (self.cost(&order.paid), order.prisoner.as_ref().and_then(|it| self.prisoner(it)));
            let work = self
                .room_id(&order.room)
                .zip(rule)
                .map(|(room, rule)| Work::new(room, rule, order.done, order.needed, saved.now));
            world.orders.extend(work.map(|work| Order { work, paid, prisoner }));
        }
    }
}
