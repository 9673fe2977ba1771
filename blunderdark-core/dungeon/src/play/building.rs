//! Where and when a room may be built, and breaking ground for it.

use blunderdark_kernel::{
    content::{Cost, Index},
    simulation::{Blocked, Grid},
    traits::require,
    values::{Amount, Footprint, Name, Naming, Ticks, Tile},
};

use crate::{
    Refusal,
    content::room::Limit,
    ids::kind,
    play::{
        WorldMut,
        plan::{Action, Plan},
    },
    refusal::known,
    rules::{stat::Stat, trigger::Trigger},
    state::{
        MAX_ROOMS, WorldRef,
        holder::Subject,
        insert_sorted,
        room::{JobKind, JobSite, Room},
    },
};

/// A place for a room or a hallway.
pub(crate) struct BuildSite {
    pub(crate) kind: Index<kind::Room>,
    pub(crate) floor: u8,
    pub(crate) footprint: Footprint,
}

impl<'a> WorldRef<'a> {
    pub(super) fn plan_room(self, id: Name, floor: u8, at: Tile, name: Option<Name>) -> Result<Plan, Refusal> {
        let index = self.buildable(id)?;
        let (kind, naming) = (&self.content.rooms[index], self.naming(id, name)?);
        self.check_permitted(index, floor)?;
        let site = BuildSite { kind: index, floor, footprint: Footprint { at, shape: kind.shape } };
        self.check_tiles_free(floor, site.footprint.tiles())?;
        let (cost, takes) = (self.room_quote(index).cost(), self.building_time(kind.build_time, index));
        Ok(Action::Build { site, naming, doors: None }.costing(cost, takes))
    }

    pub(crate) fn buildable(self, id: Name) -> Result<Index<kind::Room>, Refusal> {
        let kind = known(&self.content.ids.rooms, id)?;
        let is_special = kind == self.content.start.altar
            || kind == self.content.building.hallway
            || self.content.rooms[kind].link.is_some();
        require(!is_special, || Refusal::NotBuildable { kind: id }).map(|()| kind)
    }

    pub(crate) fn grid(self, floor: u8) -> Result<&'a Grid, Refusal> {
        self.state.derived.layout.grid(floor).ok_or(Refusal::NoSuchFloor { floor })
    }

    /// Whether one more of this kind may be begun on a floor, wherever on it and whatever it costs.
    pub(crate) fn check_permitted(self, index: Index<kind::Room>, floor: u8) -> Result<(), Refusal> {
        let (kind, id) = (&self.content.rooms[index], self.content.ids.rooms[index]);
        self.grid(floor)?;
        self.check_unlocked(id, &kind.requires, Subject::Dungeon)?;
        require(self.purchase_stat(Stat::Forbidden, kind.entry) == Amount::ZERO, || Refusal::Forbidden { kind: id })?;
        self.check_floor(index, floor)?;
        let is_lifted = |limit: &Limit| limit.unless.as_ref().is_some_and(|it| self.holds(it, Subject::Dungeon));
        let applies =
            |limit: &&Limit| limit.on.is_none_or(|it| self.terrains(floor).contains(&it)) && !is_lifted(limit);
        for limit in kind.limits.iter().filter(applies) {
            let band = |floor: u8| limit.per_floors.map(|floors| (floor - 1) / floors);
            let copies = self.rooms.iter().filter(|room| room.kind == index && band(room.floor) == band(floor));
            let max = limit.max.saturating_add_signed(
                self.purchase_stat(Stat::RoomLimit, kind.entry).floor().clamp(-1000, 1000) as isize,
            );
            require(copies.count() < max, || Refusal::LimitReached { kind: id, max })?;
        }
        let cooldown_ends = self.build_starts.iter().filter_map(|&earlier| match self.cooldowns(earlier) {
            [own, _] if earlier.0 == index => Some(own),
            [_, tier] => (self.content.rooms[earlier.0].tier == kind.tier).then_some(tier),
        });
        if let Some(until) = cooldown_ends.max().filter(|&until| until > self.now) {
            return Err(Refusal::CoolingDown { id, until: self.content.calendar.date(until) });
        }
        require(self.rooms.len() < MAX_ROOMS, || Refusal::DungeonFull { max: MAX_ROOMS })
    }

    pub(super) fn check_tiles_free(self, floor: u8, tiles: impl Iterator<Item = Tile>) -> Result<(), Refusal> {
        self.grid(floor)?.check(tiles).map_err(|(Blocked::Outside(tile) | Blocked::Taken(tile))| {
            match self.rooms.iter().find(|room| room.floor == floor && !room.is_link && room.footprint.covers(tile)) {
                Some(room) => Refusal::Occupied { tile, by: room.profile.name },
                None => Refusal::OutOfBounds { tile },
            }
        })
    }
}

impl WorldMut<'_> {
    pub(super) fn begin_building(
        &mut self,
        site: &BuildSite,
        naming: Naming,
        doors: Option<[usize; 2]>,
        cost: Cost,
        takes: Ticks,
    ) {
        let (now, index) = (self.now, self.rooms.len());
        let mut room = Room {
            paid: cost,
            ..Room::new(self.registry.take(naming), site.kind, site.floor, site.footprint, self.content)
        };

        self.ruins.retain(|ruin| ruin.until > now);
        let ruin = self.ruins.iter().position(|ruin| ruin.kind == site.kind).map(|index| self.ruins.remove(index));
        room.upgrades.extend(ruin.iter().flat_map(|ruin| ruin.upgrades.iter().copied()));

        let world = self.as_ref();
        let starts = world.build_starts.iter().copied().chain([(site.kind, now)]);
        self.build_starts = starts.filter(|&it| world.cooldowns(it)[0] > now).collect();

        let id = self.rooms.add(room);
        for end in doors.into_iter().flatten() {
            insert_sorted(&mut self.state.doors, [self.state.rooms.id_at(end), id]);
        }
        self.begin_job(JobSite::Room(index), JobKind::Build { ruin: ruin.map(|ruin| ruin.until) }, cost, takes);
        if doors.is_none() {
            self.queue_for_everyone(Trigger::Build);
        }
    }
}
