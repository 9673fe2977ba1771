//! The state as it is saved and hashed: by ids, settled, and with nothing that is derived or has lapsed.
//!
//! These types are the save format. A change to them needs a new `SAVE_VERSION` and a migration.

use alloc::{sync::Arc, vec::Vec};
use core::cell::Cell;

use serde::{Deserialize, Serialize};

use super::{
    ALTAR, Scene,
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
        compact::Compact,
        cost::Amounts,
        declare::records,
        dice::Seed,
        digest::Digest,
        draft::{Draft, Each, Whole, hash_of},
        ledger::SavedStore,
        memory::Memo,
        name::{Name, Registry},
        shape::{Shape, Tile},
        time::{Tick, Ticks},
        treasury::Treasury,
    },
};

records! {
    pub Saved as GameDraft {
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
    pub(super) SavedRoom as RoomDraft {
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
    pub(super) SavedInhabitant as InhabitantDraft {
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
    pub(super) SavedStatus as StatusDraft { id: Name, stacks: u8, until: Tick }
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

impl Compact for Combat {}

impl<'a> Scene<'a> {
    pub(crate) fn to_saved(self) -> Saved {
        self.draft(&self.treasury.as_of(self.now), &Cell::new(0)).kept()
    }

    pub(crate) fn hash(self) -> Digest {
        let (treasury, statuses) = (self.treasury.as_of(self.now), Cell::new(0));
        hash_of(|| self.draft(&treasury, &statuses))
    }

    /// `statuses` counts those that have been written.
    fn draft(self, treasury: &Treasury<Source>, statuses: &Cell<usize>) -> impl Draft<Saved> {
        statuses.set(0);
        let (Self { content, world }, ids, rules) = (self, &self.content.ids, &self.content.rules);
        let omens =
            world.omens.iter().map(|it| SavedOmen { kind: ids.events[it.kind], begun: it.has_begun, due: it.due });
        let groundbreakings = world.groundbreakings.iter().filter(|&&it| self.cooldowns(it)[0] > world.now);
        let ruins = world.ruins.iter().filter(|ruin| ruin.until > world.now).map(|ruin| SavedRuin {
            kind: ids.rooms[ruin.kind],
            until: ruin.until,
            upgrades: self.upgrades_draft(&ruin.upgrades).kept(),
        });
        let memos = world.memory.all().filter(|(.., memo)| !memo.is_blank());
        let memos = memos.map(
            #[inline(always)]
            move |(holder, rule, memo)| {
                (world.locate(holder).and_then(|it| world.profile(it)).map(|it| &it.name), &rules[rule].full_id, memo)
            },
        );
        let works = world.works.iter().map(move |work| {
            (self.room_called(work.room), &rules[work.rule].full_id, Whole(work.progress.done(world.now)))
        });
        let doors = world.doors.iter().map(move |&[a, b]| [self.room_called(a), self.room_called(b)]);
        GameDraft {
            seed: &world.seed,
            quiet: &world.is_quiet,
            start: &world.start,
            now: &world.now,
            stores: treasury.draft(&ids.resources, move |it| it.id(content), move |it| &world.readings[it.place()]),
            names: &world.registry,
            floors: Each(world.floors.iter().map(|floor| ids.terrains.draft(floor))),
            dig: Whole(world.dig.as_ref().map(|job| self.saved_job(job))),
            rooms: Each((0..world.rooms.len()).map(move |room| self.room_draft(room, statuses))),
            doors: Each(doors),
            inhabitants: Each((0..world.inhabitants.len()).map(move |who| self.inhabitant_draft(who, statuses))),
            study: Whole(world.study.as_ref().map(|job| self.saved_job(job))),
            researched: ids.projects.draft(&world.researched),
            reached: ids.milestones.draft(&world.reached),
            events: Whole(omens.collect()),
            groundbreakings: Whole(groundbreakings.map(|&(kind, began)| (ids.rooms[kind], began)).collect()),
            ruins: Whole(ruins.collect()),
            memory: Each(memos),
            works: Each(works),
            orders: Whole(world.orders.iter().filter_map(|order| self.saved_order(order)).collect()),
            bred: ids.species.draft(&world.bred),
            war: Whole(self.saved_war()),
        }
    }

    pub(crate) fn room_name(self, id: RoomId) -> Option<Name> {
        self.rooms.find(id).map(|room| room.profile.name)
    }

    /// It is an invariant that nothing refers to a room that is gone.
    #[inline(always)]
    fn room_called(self, id: RoomId) -> &'a Name {
        &self.world.rooms[self.rooms.place(id).unwrap_or(ALTAR)].profile.name
    }

    #[inline]
    fn room_draft(self, place: usize, statuses: &Cell<usize>) -> impl Draft<SavedRoom> {
        let (ids, room) = (&self.content.ids, &self.world.rooms[place]);
        RoomDraft {
            name: &room.profile.name,
            kind: &ids.rooms[room.kind],
            floor: &room.floor,
            at: &room.footprint.at,
            shape: &room.footprint.shape,
            paid: room.paid.draft(&ids.resources),
            job: room.job.as_ref().map(|job| Whole(self.saved_job(job))),
            upgrades: self.upgrades_draft(&room.upgrades),
            statuses: self.statuses_draft(Subject::Room(place), statuses),
            damage: &room.damage,
            priority: &room.has_priority,
            brood: room.brood.map(|species| &ids.species[species]),
            fear: &room.fear,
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
    #[inline]
    fn inhabitant_draft(self, place: usize, statuses: &Cell<usize>) -> impl Draft<SavedInhabitant> {
        let (ids, who) = (&self.content.ids, &self.world.inhabitants[place]);
        InhabitantDraft {
            name: &who.profile.name,
            kind: &ids.species[who.species],
            lineage: ids.species.draft(&who.lineage),
            combat: Some(&who.combat).filter(|&&combat| combat != self.content.species[who.species].combat),
            room: who.room.map(|room| self.room_called(room)),
            role: who.role.map(|role| &ids.roles[role]),
            also: Each(who.also.iter().map(move |&room| self.room_called(room))),
            vat: who.vat.map(|room| self.room_called(room)),
            wounds: &who.wounds,
            march: who.march.map(|march| [self.room_called(march.at), self.room_called(march.to)]),
            statuses: self.statuses_draft(Subject::Inhabitant(place), statuses),
            meal_in: &who.meal_in,
            unfed_hours: &who.unfed_hours,
            scared: &who.is_scared,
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

    #[inline]
    fn upgrades_draft(self, upgrades: &Upgrades) -> impl Draft<Vec<Name>> {
        Each(upgrades.iter().map(move |&upgrade| &self.content.upgrades[upgrade].id))
    }

    #[inline]
    fn statuses_draft(self, subject: Subject, written: &Cell<usize>) -> impl Draft<Vec<SavedStatus>> + use<'a> {
        Each(self.world.statuses.of_next(self.holder(subject), written).map(move |(status, Held { stacks, until })| {
            StatusDraft { id: &self.content.ids.statuses[status], stacks, until }
        }))
    }
}
