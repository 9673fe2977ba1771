//! Filling in the report.

use alloc::{collections::BTreeMap, vec::Vec};

use blunderdark_kernel::{
    collections::Gather,
    content::{Amounts, Index, Resource, ResourceKind},
    simulation::Books,
    values::{Amount, Name, Percent, Span, Tick, Ticks},
};

use crate::{
    Report,
    derived::modifiers::ModifierTable,
    query::report::{EventInfo, InhabitantInfo, JobInfo, RoomInfo, StatusInfo, Warning, WorkInfo},
    rules::stat::Occasion,
    state::{
        ALTAR, WorldRef,
        holder::{ActiveStatus, Subject},
        room::{Job, JobSite},
        work::Work,
    },
};

impl WorldRef<'_> {
    pub(super) fn all_modifiers(self) -> ModifierTable {
        self.modifier_table(Occasion::Always, self.subjects())
    }

    pub(crate) fn stocks(self, kind: ResourceKind) -> Amounts {
        let resources = &self.content.ids.resources;
        self.resources_of(kind).map(|it| (resources[it], self.treasury.stock(it, self.now))).gather()
    }

    fn resources_of(self, kind: ResourceKind) -> impl Iterator<Item = Index<Resource>> {
        self.content.ids.resources.indices().filter(move |&it| self.content.resources[it].kind == kind)
    }

    /// An amount for each currency that has one.
    pub(crate) fn by_resource(self, amount: impl Fn(Index<Resource>) -> Option<Amount>) -> Amounts {
        let resources = &self.content.ids.resources;
        self.resources_of(ResourceKind::Currency)
            .filter_map(|resource| Some((resources[resource], amount(resource)?)))
            .gather()
    }

    fn totals(self, parts: impl Iterator<Item = (Index<Resource>, Amount)>) -> Amounts {
        let mut totals = Amounts::new();
        parts.for_each(|(resource, amount)| *totals.entry(self.content.ids.resources[resource]).or_default() += amount);
        totals
    }

    pub(crate) fn ledger(self) -> BTreeMap<Name, Books> {
        let (treasury, resources) = (self.treasury.as_of(self.now), &self.content.ids.resources);
        let books = |resource| treasury.books(resource, |source| source.id(self.content).into());
        self.resources_of(ResourceKind::Currency).map(|resource| (resources[resource], books(resource))).gather()
    }

    pub(super) fn storage_limits(self) -> Amounts {
        self.by_resource(|it| self.content.resources[it].storage.map(|_| self.treasury.stores[it.as_usize()].capacity))
    }

    /// An inhabitant's meal, spread over the hours that it lasts.
    #[inline]
    pub(crate) fn hourly_meal(self, who: usize) -> impl Iterator<Item = (Index<Resource>, Amount)> {
        let hours = self.content.species[self.inhabitants[who].species].diet.hours;
        self.meal(who).map(move |(resource, portion)| (resource, Amount::product([portion], hours)))
    }

    pub(super) fn report(self) -> Report {
        let (content, ids, table) = (self.content, &self.content.ids, self.all_modifiers());
        let foreseen =
            self.events.iter().filter(|it| it.has_begun || it.due.since(self.now) <= self.phase_rates().foresight);
        let (battle, warning) = (
            self.modifier_table(Occasion::InBattle, self.subjects()),
            content.warfare.as_ref().map_or(Ticks(0), |it| it.warning),
        );
        let is_foreseen =
            |&next: &Tick| self.war.invasion.is_none() && next <= self.now + warning + self.phase_rates().foresight;
        let victories = self.reached.iter().filter(|&&milestone| content.milestones[milestone].is_victory);
        Report {
            date: content.calendar.date(self.now),
            phase: content.calendar.phases[self.derived.phase],
            season: content.calendar.seasons[self.derived.season],
            floor_size: content.building.floor_size,
            altar_level: self.altar_level(),
            resources: self.stocks(ResourceKind::Currency),
            items: self.stocks(ResourceKind::Item),
            reputation: self.stocks(ResourceKind::Reputation),
            tallies: self.stocks(ResourceKind::Tally),
            floors: self
                .floors
                .iter()
                .map(|floor| floor.iter().map(|&terrain| ids.terrains[terrain]).collect())
                .collect(),
            digging: self.dig_job.as_ref().map(|job| self.job_info(JobSite::Dig, job)),
            entrance: self.rooms[self.derived.layout.entrance()].profile.name,
            traps: self.war.traps.iter().filter(|trap| trap.site.is_none()).map(|trap| self.trap_info(trap)).collect(),
            prisoners: self.war.prisoners.iter().map(|prisoner| self.prisoner_info(prisoner)).collect(),
            invasion: self.war.invasion.as_ref().map(|invasion| self.invasion_info(invasion)),
            foreseen_invasion: self.war.next.filter(is_foreseen).map(|next| self.time_until(next)),
            last_invasion: self.war.outcome.clone(),
            progress: self.victory_infos(),
            rates: self.by_resource(|resource| Some(self.treasury.rate(resource))),
            meals: self.totals((0..self.inhabitants.len()).flat_map(|who| self.hourly_meal(who))),
            storage: self.storage_limits(),
            ledger: self.ledger(),
            rooms: (0..self.rooms.len()).map(|room| self.room_info(room)).collect(),
            inhabitants: (0..self.inhabitants.len()).map(|who| self.inhabitant_info(who, &table, &battle)).collect(),
            population: self.inhabitants.len(),
            population_limit: self.population_limit(),
            researching: self.research_job.as_ref().map(|job| self.job_info(JobSite::Research, job)),
            researched: self.researched.iter().map(|&project| ids.projects[project]).collect(),
            milestones: self.reached.iter().map(|&milestone| ids.milestones[milestone]).collect(),
            victories: victories.map(|&milestone| ids.milestones[milestone]).collect(),
            omens: foreseen
                .map(|it| EventInfo { id: ids.events[it.kind], begun: it.has_begun, left: self.time_until(it.due) })
                .collect(),
            warnings: self.warnings(),
        }
    }

    fn time_until(self, then: Tick) -> Span {
        self.content.calendar.span(then.since(self.now))
    }

    pub(super) fn room_info(self, room_index: usize) -> RoomInfo {
        let (content, layout, room) = (self.content, &self.derived.layout, &self.rooms[room_index]);
        let name = |room: usize| self.rooms[room].profile.name;
        let flows = self.phase_rates().flows(room_index).filter(|flow| flow.rate > Amount::ZERO);
        let works = self.works.iter().filter(|work| work.room == self.rooms.id_at(room_index));
        let info = |it: &Work| WorkInfo {
            id: content.rules[it.rule].id,
            progress: it.progress.share(self.now),
            pace: it.progress.pace(),
        };
        let upgrades = |are_features| {
            let upgrades = room.upgrades.iter().map(|&upgrade| &content.upgrades[upgrade]);
            upgrades.filter(|it| it.feature.is_some() == are_features).map(|it| it.id).collect()
        };
        let assigned = self.inhabitants.iter().filter(|who| who.is_assigned_to(self.rooms.id_at(room_index)));
        RoomInfo {
            name: room.profile.name,
            kind: content.ids.rooms[room.kind],
            title: content.title(content.rooms[room.kind].entry).into(),
            hallway: room.is_hallway(content),
            floor: room.floor,
            at: room.footprint.at,
            link: room.is_link,
            tiles: room.footprint.tiles().filter(|_| !room.is_link).collect(),
            built: room.is_built(),
            connected: layout.is_connected(room_index),
            working: self.is_working(room_index),
            doors: layout.doors(room_index).map(name).collect(),
            adjacent: layout.within(room_index, 1).map(name).collect(),
            inhabitants: assigned.map(|who| who.profile.name).collect(),
            capacity: room.capacity(content),
            upgrades: upgrades(false),
            features: upgrades(true),
            feature_slots: self.feature_slots(room_index),
            traps: self.traps_in(room_index).map(|(_, trap)| self.trap_info(trap)).collect(),
            trap_slots: self.trap_slots(room_index),
            fuses: self.holds(&content.fusion.room, Subject::Room(room_index)),
            statuses: self.status_infos(Subject::Room(room_index)),
            fear: room.fear,
            damage: room.damage,
            priority: room.has_priority,
            brood: room.brood.map(|species| content.ids.species[species]),
            rates: self.totals(flows.map(|flow| (flow.resource, flow.rate))),
            work: works.map(info).collect(),
            orders: self.orders_of(room_index).map(|(_, order)| info(&order.work)).collect(),
            job: room.job.as_ref().map(|job| self.job_info(JobSite::Room(room_index), job)),
        }
    }

    pub(super) fn inhabitant_info(self, index: usize, table: &ModifierTable, battle: &ModifierTable) -> InhabitantInfo {
        let (content, who) = (self.content, &self.inhabitants[index]);
        InhabitantInfo {
            name: who.profile.name,
            kind: content.ids.species[who.species],
            title: content.title(content.species[who.species].entry).into(),
            room: who.room.and_then(|room| self.room_name(room)),
            also: who.extra_rooms.iter().filter_map(|&room| self.room_name(room)).collect(),
            at: self.derived.occupancy.location(index).map(|room| self.rooms[room].profile.name),
            role: who.acting_role(content).map(|role| content.ids.roles[role]),
            lineage: who.lineage.iter().map(|&species| content.ids.species[species]).collect(),
            combat: self.fighter(battle, index).combat,
            wounds: who.wounds,
            away: who.is_away,
            efficiency: self.worker(table.on(Subject::Inhabitant(index)), index).factor(),
            scared: who.is_scared,
            hungry: who.is_hungry(content),
            unfed_hours: who.unfed_hours,
            statuses: self.status_infos(Subject::Inhabitant(index)),
        }
    }

    fn status_infos(self, subject: Subject) -> Vec<StatusInfo> {
        let left = |until| (until != Tick::NEVER).then(|| self.time_until(until));
        let info = |(status, &ActiveStatus { stacks, until })| StatusInfo {
            id: self.content.ids.statuses[status],
            stacks,
            left: left(until),
        };
        self.statuses.of(self.holder(subject)).map(info).collect()
    }

    fn job_info(self, site: JobSite, job: &Job) -> JobInfo {
        let done = Amount::whole(self.now.since(job.began).0.into());
        JobInfo {
            on: self.job_name(site, job.kind),
            task: job.kind.task(self.content),
            progress: Percent(Amount::product([done], job.due.since(job.began).0)),
            left: self.time_until(job.due),
            paid: job.paid.amounts(&self.content.ids.resources),
        }
    }

    fn warnings(self) -> Vec<Warning> {
        let (layout, wants) = (&self.derived.layout, self.content.building.altar_links);
        let has = layout.doors(ALTAR).filter(|&room| self.rooms[room].is_built()).count();
        let rooms = self.rooms.iter().enumerate().filter(|(_, room)| room.is_chamber(self.content));
        let rooms = rooms.filter_map(|(index, room)| match room.profile.name {
            room if !layout.is_connected(index) => Some(Warning::Unconnected { room }),
            room => self.is_wrecked(index).then_some(Warning::Wrecked { room }),
        });
        (has < wants).then_some(Warning::AltarLinks { has, wants }).into_iter().chain(rooms).collect()
    }
}
