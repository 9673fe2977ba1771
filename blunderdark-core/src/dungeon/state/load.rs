//! From a save back to a world. Nothing in a save is trusted.

use alloc::{
    collections::{BTreeMap, BTreeSet},
    format,
    string::String,
    vec::Vec,
};

use arrayvec::ArrayVec;

use super::{
    MOST_INHABITANTS, MOST_ROOMS, Omen, Scene, World,
    holder::{Holder, Profile},
    inhabitant::Inhabitant,
    room::{Chore, Job, Room, RoomId, Ruin, Upgrades},
    saved::{Saved, SavedChore, SavedInhabitant, SavedJob, SavedRoom, SavedStore},
    source::Source,
};
use crate::{
    dungeon::{
        content::{
            Content,
            room::{RoomKind, Upgrade},
        },
        rules::{rule::Rule, trigger::Trigger},
        state::{
            holder::Held,
            inhabitant::March,
            saved::SavedStatus,
            work::{Order, Work},
        },
    },
    kernel::{
        audit::{At, Audit},
        cost::{Amounts, Cost},
        name::Name,
        ruleset::BrokenInvariant,
        save::LoadError,
        shape::Footprint,
        table::{Index, Names},
        treasury::Store,
    },
};

/// Goes on past what is wrong, so that the error can list every id that is missing.
pub(super) struct Loader<'a> {
    pub(super) content: &'a Content,
    holders: BTreeMap<Name, Holder>,
    missing: BTreeSet<String>,
    fault: Option<String>,
}

impl World {
    /// The world in a save, with nothing derived yet. It keeps every invariant.
    pub(crate) fn from_saved(content: &Content, saved: &Saved, edited: bool) -> Result<Self, LoadError> {
        let impossible = |fault: String| LoadError::Impossible(BrokenInvariant(fault));
        if saved.rooms.len() > MOST_ROOMS || saved.inhabitants.len() > MOST_INHABITANTS {
            return Err(impossible("it has more rooms or inhabitants than a dungeon can hold".into()));
        }
        let mut loader = Loader { content, holders: BTreeMap::new(), missing: BTreeSet::new(), fault: None };
        let mut world = loader.world(saved);
        if !loader.missing.is_empty() {
            return Err(LoadError::Missing(loader.missing.into_iter().collect()));
        }
        loader.fault.map_or(Ok(()), |fault| Err(impossible(fault)))?;
        if edited {
            world.make_room(content);
        }
        Scene { content, world: &world }.check_invariants().map_err(LoadError::Impossible)?;
        Ok(world)
    }

    /// Where a room now holds fewer than it did, its newest inhabitants become idle.
    fn make_room(&mut self, content: &Content) {
        let mut slots: Vec<usize> = self.rooms.iter().map(|room| room.capacity(content)).collect();
        for who in self.inhabitants.iter_mut() {
            for room in who.room.into_iter().chain(who.also.clone()) {
                match self.rooms.place(room).filter(|_| who.is_assigned_to(room)) {
                    Some(place) if slots[place] > 0 => slots[place] -= 1,
                    _ => who.vacate(room),
                }
            }
        }
    }
}

impl Loader<'_> {
    fn world(&mut self, saved: &Saved) -> World {
        let (content, ids) = (self.content, &self.content.ids);
        let stocks = content.resources.iter().map(|resource| resource.start).collect();
        let mut world = World::empty(content, saved.seed, saved.now, stocks);
        (world.is_quiet, world.start, world.registry) = (saved.quiet, saved.start, saved.names.clone());
        self.stores(&saved.stores, &mut world);
        for terrains in &saved.floors {
            let terrains = self.indices(&ids.terrains, terrains);
            world.floors.push(self.bounded(terrains, "a floor has too many terrains"));
        }
        for room in &saved.rooms {
            let holder = self.room(room).map(|room| Holder::Room(world.rooms.add(room)));
            self.holders.extend(holder.map(|holder| (room.name, holder)));
        }
        for who in &saved.inhabitants {
            let holder = self.inhabitant(who).map(|who| Holder::Inhabitant(world.inhabitants.add(who)));
            self.holders.extend(holder.map(|holder| (who.name, holder)));
        }
        world.doors = saved.doors.iter().filter_map(|[a, b]| Some([self.room_id(a)?, self.room_id(b)?])).collect();
        [world.study, world.dig] = [&saved.study, &saved.dig].map(|job| self.job(job.as_ref()?, None));
        world.bred = self.indices(&ids.species, &saved.bred);
        world.war = self.war(&saved.war);
        world.researched = self.indices(&ids.projects, &saved.researched);
        world.reached = self.indices(&ids.milestones, &saved.reached);
        for omen in &saved.events {
            let kind = self.index(&ids.events, &omen.kind);
            world.omens.extend(kind.map(|kind| Omen { kind, has_begun: omen.begun, due: omen.due }));
        }
        for (kind, began) in &saved.groundbreakings {
            world.groundbreakings.extend(self.index(&ids.rooms, kind).map(|kind| (kind, *began)));
        }
        for ruin in &saved.ruins {
            if let Some(kind) = self.index(&ids.rooms, &ruin.kind) {
                let upgrades = self.upgrades(kind, &ruin.upgrades);
                world.ruins.push(Ruin { until: ruin.until, kind, upgrades });
            }
        }
        world.ruins.sort_unstable();
        self.memory(saved, &mut world);
        world
    }

    pub(super) fn indices<T>(&mut self, names: &Names<T>, ids: &[Name]) -> Vec<Index<T>> {
        ids.iter().filter_map(|id| self.index(names, id)).collect()
    }

    fn bounded<T, const N: usize>(&mut self, items: Vec<T>, fault: &str) -> ArrayVec<T, N> {
        self.fault = self.fault.take().or((items.len() > N).then(|| fault.into()));
        items.into_iter().take(N).collect()
    }

    pub(super) fn index<T>(&mut self, names: &Names<T>, id: &Name) -> Option<Index<T>> {
        let found = names.find(id);
        self.missing.extend(found.is_none().then(|| format!("the {} `{id}`", names.what())));
        found
    }

    pub(super) fn room_id(&mut self, name: &Name) -> Option<RoomId> {
        if let Some(&Holder::Room(id)) = self.holders.get(name) {
            return Some(id);
        }
        self.fault = Some(format!("something refers to a room `{name}`, and there is none"));
        None
    }

    fn stores(&mut self, stores: &[SavedStore], world: &mut World) {
        let sources: BTreeMap<_, _> = Source::all(self.content).map(|it| (it.id(self.content), it)).collect();
        for saved in stores {
            let Some(resource) = self.index(&self.content.ids.resources, &saved.resource) else { continue };
            let &SavedStore { stock, spill, opening, overflow, .. } = saved;
            world.treasury.stores[resource.place()] = Store { stock, spill, opening, overflow, ..Store::default() };
            world.readings[resource.place()] = saved.reading;
            for saved in &saved.accounts {
                let Some(&source) = sources.get(&*saved.source) else {
                    self.missing.insert(format!("`{}`, which is in the ledger", saved.source.escape_debug()));
                    continue;
                };
                let account = world.treasury.account(resource, source);
                (account.income, account.spending, account.carry) = (saved.income, saved.spending, saved.carry);
            }
        }
    }

    fn room(&mut self, saved: &SavedRoom) -> Option<Room> {
        let kind = self.index(&self.content.ids.rooms, &saved.kind)?;
        Some(Room {
            profile: self.profile(saved.name, &saved.statuses),
            kind,
            floor: saved.floor,
            is_link: self.content.rooms[kind].link.is_some(),
            footprint: Footprint { at: saved.at, shape: saved.shape },
            paid: self.cost(&saved.paid),
            job: saved.job.as_ref().and_then(|job| self.job(job, Some(kind))),
            upgrades: self.upgrades(kind, &saved.upgrades),
            damage: saved.damage,
            has_priority: saved.priority,
            brood: saved.brood.and_then(|species| self.index(&self.content.ids.species, &species)),
            fear: saved.fear,
        })
    }

    fn inhabitant(&mut self, saved: &SavedInhabitant) -> Option<Inhabitant> {
        let (ids, species) = (&self.content.ids, self.index(&self.content.ids.species, &saved.kind)?);
        let lineage = self.indices(&ids.species, &saved.lineage);
        let also = saved.also.iter().filter_map(|room| self.room_id(room)).collect();
        Some(Inhabitant {
            profile: self.profile(saved.name, &saved.statuses),
            species,
            lineage: self.bounded(lineage, "an inhabitant has too many ancestors"),
            combat: saved.combat.unwrap_or(self.content.species[species].combat),
            role: saved.role.and_then(|role| self.index(&ids.roles, &role)),
            also: self.bounded(also, "an inhabitant works in too many rooms"),
            vat: saved.vat.and_then(|room| self.room_id(&room)),
            wounds: saved.wounds,
            march: saved.march.and_then(|[at, to]| Some(March { at: self.room_id(&at)?, to: self.room_id(&to)? })),
            is_down: false,
            room: saved.room.and_then(|room| self.room_id(&room)),
            meal_in: saved.meal_in,
            unfed_hours: saved.unfed_hours,
            is_scared: saved.scared,
        })
    }

    fn profile(&mut self, name: Name, statuses: &[SavedStatus]) -> Profile {
        let held = statuses.iter().filter_map(|&SavedStatus { id, stacks, until }| {
            let status = self.index(&self.content.ids.statuses, &id)?;
            Some(Held { status, stacks: stacks.min(self.content.statuses[status].stacks), until })
        });
        let held = held.collect();
        Profile { statuses: self.bounded(held, "something has too many statuses"), ..Profile::new(name) }
    }

    fn job(&mut self, saved: &SavedJob, on: Option<Index<RoomKind>>) -> Option<Job> {
        let chore = match (saved.chore, on) {
            (SavedChore::Build { ruin }, Some(_)) => Chore::Build { ruin },
            (SavedChore::Upgrade(id), Some(kind)) => Chore::Upgrade(self.upgrade(kind, id)?),
            (SavedChore::Repair, Some(_)) => Chore::Repair,
            (SavedChore::Dig, None) => Chore::Dig,
            (SavedChore::Fuse { kind, name }, Some(_)) => {
                Chore::Fuse { species: self.index(&self.content.ids.species, &kind)?, name }
            }
            (SavedChore::Demolish, Some(_)) => Chore::Demolish,
            (SavedChore::Research(id), None) => Chore::Research(self.index(&self.content.ids.projects, &id)?),
            _ => {
                self.fault = Some("a job is on something that it can't be done to".into());
                return None;
            }
        };
        Some(Job { chore, began: saved.began, due: saved.due, paid: self.cost(&saved.paid) })
    }

    fn upgrade(&mut self, kind: Index<RoomKind>, id: Name) -> Option<Index<Upgrade>> {
        let (found, kind) = (self.content.upgrade_or_feature(kind, id), self.content.ids.rooms[kind]);
        self.missing.extend(found.is_none().then(|| format!("the upgrade `{id}` of `{kind}`")));
        found
    }

    fn upgrades(&mut self, kind: Index<RoomKind>, ids: &[Name]) -> Upgrades {
        let mut upgrades = Upgrades::new();
        for &id in ids {
            if self.upgrade(kind, id).is_some_and(|it| upgrades.contains(&it) || upgrades.try_push(it).is_err()) {
                self.fault = Some("a room has too many upgrades, or one of them twice".into());
            }
        }
        upgrades
    }

    fn cost(&mut self, amounts: &Amounts) -> Cost {
        let (resources, mut audit) = (&self.content.ids.resources, Audit::default());
        for id in amounts.keys() {
            self.index(resources, id);
        }
        let cost = Cost::compile(amounts, resources, At::Top, &mut audit);
        if !audit.is_clean() {
            self.fault = Some("something was paid for with an impossible amount".into());
        }
        cost
    }

    /// What a rule remembered is simply dropped if the rule is gone.
    fn memory(&mut self, saved: &Saved, world: &mut World) {
        let rules = self.content.rules.iter().enumerate();
        let rules: BTreeMap<&str, Index<Rule>> = rules.map(|(place, it)| (&*it.full_id, Index::new(place))).collect();
        for (name, rule, memo) in &saved.memory {
            let holder = name.map_or(Some(Holder::Dungeon), |name| self.holders.get(&name).copied());
            match (holder, rules.get(&**rule)) {
                (Some(holder), Some(&rule)) => *world.memory.entry(holder, rule) = *memo,
                (None, _) => self.fault = Some("a rule is remembered for something that does not exist".into()),
                (_, None) => {}
            }
        }
        for (room, rule, done) in &saved.works {
            if let Some((room, &rule)) = self.room_id(room).zip(rules.get(&**rule)) {
                world.works.extend(Work::repeating(room, rule, *done, saved.now, self.content));
            }
        }
        world.works.sort_by_key(|work| (work.room, work.rule));
        for order in &saved.orders {
            let rule =
                rules.get(&*order.rule).filter(|&&rule| matches!(self.content.rules[rule].trigger, Trigger::Craft(_)));
            self.missing.extend(rule.is_none().then(|| format!("the recipe `{}`", order.rule.escape_debug())));
            let (paid, prisoner) = (self.cost(&order.paid), order.prisoner.as_ref().and_then(|it| self.prisoner(it)));
            let work = self
                .room_id(&order.room)
                .zip(rule)
                .map(|(room, &rule)| Work::new(room, rule, order.done, order.needed, saved.now));
            world.orders.extend(work.map(|work| Order { work, paid, prisoner }));
        }
    }
}
