//! From a world to its save.

use alloc::{sync::Arc, vec::Vec};

use blunderdark_kernel::{
    same_fields,
    saves::hash_of,
    values::{Digest, Name},
};

use crate::{
    content::fighter::Combat,
    save::format::{
        Saved, SavedChore, SavedCombat, SavedGroundbreaking, SavedInhabitant, SavedJob, SavedMemory, SavedOmen,
        SavedOrder, SavedRoom, SavedRuin, SavedStatus, SavedWork,
    },
    state::{
        ALTAR, WorldRef,
        holder::{ActiveStatus, Subject},
        room::{Job, JobKind, RoomId, Upgrades},
        work::Order,
    },
};

same_fields! { Combat, SavedCombat { health, attack, defense, speed } }

impl WorldRef<'_> {
    pub(crate) fn hash(self) -> Digest {
        hash_of(&mut self.to_saved(), Some(&self.registry))
    }

    pub(crate) fn to_saved(self) -> Saved {
        let (Self { content, state: world }, ids, rules) = (self, &self.content.ids, &self.content.rules);
        let events =
            world.events.iter().map(|it| SavedOmen { kind: ids.events[it.kind], begun: it.has_begun, due: it.due });
        let build_starts = world.build_starts.iter().filter(|&&it| self.cooldowns(it)[0] > world.now);
        let ruins = world.ruins.iter().filter(|ruin| ruin.until > world.now).map(|ruin| SavedRuin {
            kind: ids.rooms[ruin.kind],
            until: ruin.until,
            upgrades: self.upgrade_ids(&ruin.upgrades),
        });
        let mut rule_states = Vec::with_capacity(world.rule_states.all().len());
        rule_states.extend(world.rule_states.all().filter(|(.., rule_state)| !rule_state.is_blank()).map(
            |(holder, rule, &rule_state)| SavedMemory {
                holder: world.locate(holder).and_then(|it| world.profile(it)).map(|it| it.name),
                rule: rules[rule].full_id.clone(),
                memo: rule_state.into(),
            },
        ));
        let works = world.works.iter().map(|work| SavedWork {
            room: self.name_of_room(work.room),
            rule: rules[work.rule].full_id.clone(),
            done: work.progress.done(world.now),
        });
        // Statuses are kept in the order in which their holders are saved, so one pass finds them all.
        let mut statuses = world.statuses.all().peekable();
        let mut statuses_of = |subject| {
            let (holder, mut saved) = (self.holder(subject), Vec::new());
            while let Some((_, status, &ActiveStatus { stacks, until })) = statuses.next_if(|it| it.0 == holder) {
                saved.push(SavedStatus { id: ids.statuses[status], stacks, until });
            }
            saved
        };
        Saved {
            seed: world.seed,
            quiet: world.is_quiet,
            start: world.start,
            now: world.now,
            stores: world.treasury.to_saved(
                world.now,
                &ids.resources,
                |it| it.shared_id(content),
                |it| world.sampled_stocks[it.as_usize()],
            ),
            names: world.registry.clone().into(),
            floors: world.floors.iter().map(|floor| ids.terrains.ids_of(floor)).collect(),
            dig: world.dig_job.as_ref().map(|job| self.saved_job(job)),
            rooms: (0..world.rooms.len()).map(|room| self.saved_room(room, statuses_of(Subject::Room(room)))).collect(),
            doors: world.doors.iter().map(|&[a, b]| [self.name_of_room(a), self.name_of_room(b)]).collect(),
            inhabitants: (0..world.inhabitants.len())
                .map(|who| self.saved_inhabitant(who, statuses_of(Subject::Inhabitant(who))))
                .collect(),
            study: world.research_job.as_ref().map(|job| self.saved_job(job)),
            researched: ids.projects.ids_of(&world.researched),
            reached: ids.milestones.ids_of(&world.reached),
            events: events.collect(),
            groundbreakings: build_starts
                .map(|&(kind, began)| SavedGroundbreaking { kind: ids.rooms[kind], began })
                .collect(),
            ruins: ruins.collect(),
            memory: rule_states,
            works: works.collect(),
            orders: world.orders.iter().filter_map(|order| self.saved_order(order)).collect(),
            bred: ids.species.ids_of(&world.hybrids_made),
            war: self.saved_war(),
        }
    }

    pub(crate) fn room_name(self, id: RoomId) -> Option<Name> {
        self.rooms.find(id).map(|room| room.profile.name)
    }

    /// It is an invariant that nothing refers to a room that is gone.
    fn name_of_room(self, id: RoomId) -> Name {
        self.rooms[self.rooms.index_of(id).unwrap_or(ALTAR)].profile.name
    }

    fn saved_room(self, index: usize, statuses: Vec<SavedStatus>) -> SavedRoom {
        let (ids, room) = (&self.content.ids, &self.state.rooms[index]);
        SavedRoom {
            name: room.profile.name,
            kind: ids.rooms[room.kind],
            floor: room.floor,
            at: room.footprint.at,
            shape: room.footprint.shape,
            paid: room.paid.amounts(&ids.resources),
            job: room.job.as_ref().map(|job| self.saved_job(job)),
            upgrades: self.upgrade_ids(&room.upgrades),
            statuses,
            damage: room.damage,
            priority: room.has_priority,
            brood: room.brood.map(|species| ids.species[species]),
            fear: room.fear,
        }
    }

    fn saved_order(self, Order { work, paid, prisoner }: &Order) -> Option<SavedOrder> {
        Some(SavedOrder {
            room: self.room_name(work.room)?,
            rule: Arc::clone(&self.content.rules[work.rule].full_id),
            done: work.progress.done(self.now),
            needed: work.progress.length,
            paid: paid.amounts(&self.content.ids.resources),
            prisoner: prisoner.map(|prisoner| self.saved_prisoner(prisoner)),
        })
    }

    /// Numbers that are just those of its kind are left out, so that they follow an edit of the data.
    fn saved_inhabitant(self, index: usize, statuses: Vec<SavedStatus>) -> SavedInhabitant {
        let (ids, who) = (&self.content.ids, &self.state.inhabitants[index]);
        SavedInhabitant {
            name: who.profile.name,
            kind: ids.species[who.species],
            lineage: ids.species.ids_of(&who.lineage),
            combat: (who.combat != self.content.species[who.species].combat).then(|| who.combat.into()),
            room: who.room.map(|room| self.name_of_room(room)),
            role: who.role.map(|role| ids.roles[role]),
            also: who.extra_rooms.iter().map(|&room| self.name_of_room(room)).collect(),
            vat: who.fusion_room.map(|room| self.name_of_room(room)),
            wounds: who.wounds,
            march: who.march.map(|march| [self.name_of_room(march.at), self.name_of_room(march.to)]),
            statuses,
            meal_in: who.hours_to_meal,
            unfed_hours: who.unfed_hours,
            scared: who.is_scared,
        }
    }

    fn saved_job(self, job: &Job) -> SavedJob {
        let job_kind = match job.kind {
            JobKind::Build { ruin } => SavedChore::Build { ruin },
            JobKind::Upgrade(upgrade) => SavedChore::Upgrade(self.content.upgrades[upgrade].id),
            JobKind::Repair => SavedChore::Repair,
            JobKind::Dig => SavedChore::Dig,
            JobKind::Fuse { species, name } => SavedChore::Fuse { kind: self.content.ids.species[species], name },
            JobKind::Demolish => SavedChore::Demolish,
            JobKind::Research(project) => SavedChore::Research(self.content.ids.projects[project]),
        };
        SavedJob {
            chore: job_kind,
            began: job.began,
            due: job.due,
            paid: job.paid.amounts(&self.content.ids.resources),
        }
    }

    fn upgrade_ids(self, upgrades: &Upgrades) -> Vec<Name> {
        upgrades.iter().map(|&upgrade| self.content.upgrades[upgrade].id).collect()
    }
}
