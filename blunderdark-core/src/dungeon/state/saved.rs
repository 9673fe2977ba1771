//! The state as it is saved and hashed: by ids, settled, and with nothing that is derived or has lapsed.
//!
//! These types are the save format. A change to them needs a new `SAVE_VERSION` and a migration.

use alloc::{sync::Arc, vec::Vec};

use serde::{Deserialize, Serialize};

use super::{
    Scene,
    holder::Subject,
    room::{Chore, Job, RoomId, Upgrades},
    source::Source,
};
use crate::{
    dungeon::{
        content::fighter::Combat,
        state::{
            holder::Held,
            saved_war::{SavedPrisoner, SavedWar},
            work::Order,
        },
    },
    kernel::{
        amount::{Amount, Percent},
        cost::Amounts,
        declare::records,
        dice::Seed,
        ledger::SavedStore,
        memory::Memo,
        name::{Name, Registry},
        shape::{Shape, Tile},
        time::{Tick, Ticks},
    },
};

records! {
    pub Saved {
        seed: Seed,
        quiet: bool,
        start: Tick,
        now: Tick,
        stores: Vec<SavedStore<Amount>>,
        names: Registry,
        floors: Vec<Vec<Name>>,
        dig: Option<SavedJob>,
        rooms: Vec<SavedRoom>,
        doors: Vec<[Name; 2]>,
        inhabitants: Vec<SavedInhabitant>,
        study: Option<SavedJob>,
        researched: Vec<Name>,
        reached: Vec<Name>,
        events: Vec<SavedOmen>,
        groundbreakings: Vec<(Name, Tick)>,
        ruins: Vec<SavedRuin>,
        memory: Vec<(Option<Name>, Arc<str>, Memo)>,
        works: Vec<(Name, Arc<str>, Amount)>,
        orders: Vec<SavedOrder>,
        bred: Vec<Name>,
        war: SavedWar,
    }
    pub(super) SavedRoom {
        name: Name,
        kind: Name,
        floor: u8,
        at: Tile,
        shape: Shape,
        paid: Amounts,
        job: Option<SavedJob>,
        upgrades: Vec<Name>,
        statuses: Vec<SavedStatus>,
        damage: Percent,
        priority: bool,
        brood: Option<Name>,
        fear: u8,
    }
    pub(super) SavedInhabitant {
        name: Name,
        kind: Name,
        lineage: Vec<Name>,
        combat: Option<Combat>,
        room: Option<Name>,
        role: Option<Name>,
        also: Vec<Name>,
        vat: Option<Name>,
        wounds: Amount,
        march: Option<[Name; 2]>,
        statuses: Vec<SavedStatus>,
        meal_in: u32,
        unfed_hours: u32,
        scared: bool,
    }
    pub(super) SavedStatus { id: Name, stacks: u8, until: Tick }
    pub(super) SavedOrder { room: Name, rule: Arc<str>, done: Amount, needed: Ticks, paid: Amounts, prisoner: Option<SavedPrisoner> }
    pub(super) SavedJob { chore: SavedChore, began: Tick, due: Tick, paid: Amounts }
    pub(super) SavedOmen { kind: Name, begun: bool, due: Tick }
    pub(super) SavedRuin { kind: Name, until: Tick, upgrades: Vec<Name> }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(super) enum SavedChore {
    Build { ruin: Option<Tick> },
    Upgrade(Name),
    Repair,
    Demolish,
    Research(Name),
    Dig,
    Fuse { kind: Name, name: Name },
}

impl Scene<'_> {
    pub(crate) fn to_saved(self) -> Saved {
        let (ids, rules) = (&self.content.ids, &self.content.rules);
        let omens = self.omens.iter();
        let groundbreakings = self.groundbreakings.iter().filter(|&&it| self.cooldowns(it)[0] > self.now);
        let ruins = self.ruins.iter().filter(|ruin| ruin.until > self.now).map(|ruin| SavedRuin {
            kind: ids.rooms[ruin.kind],
            until: ruin.until,
            upgrades: self.saved_upgrades(&ruin.upgrades),
        });
        let memos = self.memory.all().filter(|(.., memo)| *memo != Memo::default());
        let memos = memos.filter_map(|(holder, rule, memo)| {
            Some((self.name(self.locate(holder)?), Arc::clone(&rules[rule].full_id), memo))
        });
        let works = self.works.iter().filter_map(|work| {
            Some((self.room_name(work.room)?, Arc::clone(&rules[work.rule].full_id), work.progress.done(self.now)))
        });
        Saved {
            seed: self.seed,
            quiet: self.is_quiet,
            start: self.start,
            now: self.now,
            stores: self.saved_stores(),
            names: self.registry.clone(),
            rooms: (0..self.rooms.len()).map(|room| self.saved_room(room)).collect(),
            doors: self.doors.iter().filter_map(|&[a, b]| Some([self.room_name(a)?, self.room_name(b)?])).collect(),
            inhabitants: (0..self.inhabitants.len()).map(|who| self.saved_inhabitant(who)).collect(),
            study: self.study.as_ref().map(|job| self.saved_job(job)),
            researched: self.researched.iter().map(|&project| ids.projects[project]).collect(),
            reached: self.reached.iter().map(|&milestone| ids.milestones[milestone]).collect(),
            events: omens.map(|it| SavedOmen { kind: ids.events[it.kind], begun: it.has_begun, due: it.due }).collect(),
            groundbreakings: groundbreakings.map(|&(kind, began)| (ids.rooms[kind], began)).collect(),
            ruins: ruins.collect(),
            memory: memos.collect(),
            works: works.collect(),
            floors: self
                .floors
                .iter()
                .map(|floor| floor.iter().map(|&terrain| ids.terrains[terrain]).collect())
                .collect(),
            dig: self.dig.as_ref().map(|job| self.saved_job(job)),
            orders: self.orders.iter().filter_map(|order| self.saved_order(order)).collect(),
            bred: self.bred.iter().map(|&species| ids.species[species]).collect(),
            war: self.saved_war(),
        }
    }

    pub(crate) fn room_name(self, id: RoomId) -> Option<Name> {
        self.rooms.find(id).map(|room| room.profile.name)
    }

    fn saved_stores(self) -> Vec<SavedStore<Amount>> {
        let label = |source: Source| source.id(self.content).into();
        self.treasury.to_saved(self.now, &self.content.ids.resources, label, |it| self.readings[it.place()])
    }

    fn saved_room(self, place: usize) -> SavedRoom {
        let (ids, room) = (&self.content.ids, &self.rooms[place]);
        SavedRoom {
            name: room.profile.name,
            kind: ids.rooms[room.kind],
            floor: room.floor,
            at: room.footprint.at,
            shape: room.footprint.shape,
            paid: room.paid.amounts(&ids.resources),
            job: room.job.as_ref().map(|job| self.saved_job(job)),
            upgrades: self.saved_upgrades(&room.upgrades),
            statuses: self.saved_statuses(Subject::Room(place)),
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
    fn saved_inhabitant(self, place: usize) -> SavedInhabitant {
        let (ids, who) = (&self.content.ids, &self.inhabitants[place]);
        SavedInhabitant {
            lineage: who.lineage.iter().map(|&species| ids.species[species]).collect(),
            combat: Some(who.combat).filter(|&combat| combat != self.content.species[who.species].combat),
            role: who.role.map(|role| ids.roles[role]),
            also: who.also.iter().filter_map(|&room| self.room_name(room)).collect(),
            vat: who.vat.and_then(|room| self.room_name(room)),
            wounds: who.wounds,
            march: who.march.and_then(|march| Some([self.room_name(march.at)?, self.room_name(march.to)?])),
            name: who.profile.name,
            kind: self.content.ids.species[who.species],
            room: who.room.and_then(|room| self.room_name(room)),
            statuses: self.saved_statuses(Subject::Inhabitant(place)),
            meal_in: who.meal_in,
            unfed_hours: who.unfed_hours,
            scared: who.is_scared,
        }
    }

    fn saved_job(self, job: &Job) -> SavedJob {
        let chore = match job.chore {
            Chore::Build { ruin } => SavedChore::Build { ruin },
            Chore::Upgrade(upgrade) => SavedChore::Upgrade(self.content.upgrades[upgrade].id),
            Chore::Repair => SavedChore::Repair,
            Chore::Dig => SavedChore::Dig,
            Chore::Fuse { species, name } => SavedChore::Fuse { kind: self.content.ids.species[species], name },
            Chore::Demolish => SavedChore::Demolish,
            Chore::Research(project) => SavedChore::Research(self.content.ids.projects[project]),
        };
        SavedJob { chore, began: job.began, due: job.due, paid: job.paid.amounts(&self.content.ids.resources) }
    }

    fn saved_upgrades(self, upgrades: &Upgrades) -> Vec<Name> {
        upgrades.iter().map(|&upgrade| self.content.upgrades[upgrade].id).collect()
    }

    fn saved_statuses(self, subject: Subject) -> Vec<SavedStatus> {
        let saved =
            |(status, Held { stacks, until })| SavedStatus { id: self.content.ids.statuses[status], stacks, until };
        self.statuses.of(self.holder(subject)).map(saved).collect()
    }
}
