//! Where and when a room may be built, and breaking ground for it.

use blunderdark_kernel::{
    content::{Cost, Index},
    simulation::{Blocked, Grid},
    traits::require,
    values::{Amount, Footprint, Name, Naming, Ticks, Tile},
};

use super::{
    Turn,
    plan::{Action, Plan},
};
use crate::{
    Refusal,
    content::room::{Limit, RoomKind},
    refusal::known,
    rules::{stat::Stat, trigger::Trigger},
    state::{
        MOST_ROOMS, Scene,
        holder::Subject,
        insert_sorted,
        room::{Chore, JobSite, Room},
    },
};

/// A place for a room or a hallway.
pub(crate) struct Site {
    pub(crate) kind: Index<RoomKind>,
    pub(crate) floor: u8,
    pub(crate) footprint: Footprint,
}

impl<'a> Scene<'a> {
    pub(super) fn plan_room(self, id: Name, floor: u8, at: Tile, name: Option<Name>) -> Result<Plan, Refusal> {
        let index = self.buildable(id)?;
        let (kind, naming) = (&self.content.rooms[index], self.naming(id, name)?);
        self.permit(index, floor)?;
        let site = Site { kind: index, floor, footprint: Footprint { at, shape: kind.shape } };
        self.clear_ground(floor, site.footprint.tiles())?;
        let (cost, takes) = (self.room_quote(index).cost(), self.building_time(kind.build_time, index));
        Ok(Action::Build { site, naming, doors: None }.costing(cost, takes))
    }

    pub(crate) fn buildable(self, id: Name) -> Result<Index<RoomKind>, Refusal> {
        let kind = known(&self.content.ids.rooms, id)?;
        let is_special = kind == self.content.start.altar
            || kind == self.content.building.hallway
            || self.content.rooms[kind].link.is_some();
        require(!is_special, || Refusal::NotBuildable { kind: id }).map(|()| kind)
    }

    pub(crate) fn grid(self, floor: u8) -> Result<&'a Grid, Refusal> {
        self.world.derived.layout.grid(floor).ok_or(Refusal::NoSuchFloor { floor })
    }

    /// Whether one more of this kind may be begun on a floor, wherever on it and whatever it costs.
    pub(crate) fn permit(self, index: Index<RoomKind>, floor: u8) -> Result<(), Refusal> {
        let (kind, id) = (&self.content.rooms[index], self.content.ids.rooms[index]);
        self.grid(floor)?;
        self.unlocked(id, &kind.requires, Subject::Dungeon)?;
        require(self.offered(Stat::Forbidden, kind.aspect) == Amount::ZERO, || Refusal::Forbidden { kind: id })?;
        self.suits_floor(index, floor)?;
        let is_lifted = |limit: &Limit| limit.unless.as_ref().is_some_and(|it| self.holds(it, Subject::Dungeon));
        let applies =
            |limit: &&Limit| limit.on.is_none_or(|it| self.terrains(floor).contains(&it)) && !is_lifted(limit);
        for limit in kind.limits.iter().filter(applies) {
            let band = |floor: u8| limit.per_floors.map(|floors| (floor - 1) / floors);
            let copies = self.rooms.iter().filter(|room| room.kind == index && band(room.floor) == band(floor));
            let max = limit
                .max
                .saturating_add_signed(self.offered(Stat::RoomLimit, kind.aspect).floor().clamp(-1000, 1000) as isize);
            require(copies.count() < max, || Refusal::LimitReached { kind: id, max })?;
        }
        let rests = self.groundbreakings.iter().filter_map(|&earlier| match self.cooldowns(earlier) {
            [own, _] if earlier.0 == index => Some(own),
            [_, tier] => (self.content.rooms[earlier.0].tier == kind.tier).then_some(tier),
        });
        if let Some(until) = rests.max().filter(|&until| until > self.now) {
            return Err(Refusal::CoolingDown { id, until: self.content.calendar.date(until) });
        }
        require(self.rooms.len() < MOST_ROOMS, || Refusal::DungeonFull { max: MOST_ROOMS })
    }

    pub(super) fn clear_ground(self, floor: u8, tiles: impl Iterator<Item = Tile>) -> Result<(), Refusal> {
        self.grid(floor)?.check(tiles).map_err(|(Blocked::Outside(tile) | Blocked::Taken(tile))| {
            match self.rooms.iter().find(|room| room.floor == floor && !room.is_link && room.footprint.covers(tile)) {
                Some(room) => Refusal::Occupied { tile, by: room.profile.name },
                None => Refusal::OutOfBounds { tile },
            }
        })
    }
}

impl Turn<'_> {
    pub(super) fn break_ground(
        &mut self,
        site: &Site,
        naming: Naming,
        doors: Option<[usize; 2]>,
        cost: Cost,
        takes: Ticks,
    ) {
        let (now, place) = (self.now, self.rooms.len());
        let mut room = Room {
            paid: cost,
            ..Room::new(self.registry.take(naming), site.kind, site.floor, site.footprint, self.content)
        };

        self.ruins.retain(|ruin| ruin.until > now);
        let ruin = self.ruins.iter().position(|ruin| ruin.kind == site.kind).map(|place| self.ruins.remove(place));
        room.upgrades.extend(ruin.iter().flat_map(|ruin| ruin.upgrades.iter().copied()));

        let scene = self.scene();
        let resting = scene.groundbreakings.iter().copied().chain([(site.kind, now)]);
        self.groundbreakings = resting.filter(|&it| scene.cooldowns(it)[0] > now).collect();

        let id = self.rooms.add(room);
        for end in doors.into_iter().flatten() {
            insert_sorted(&mut self.world.doors, [self.world.rooms.id_at(end), id]);
        }
        self.begin_job(JobSite::Room(place), Chore::Build { ruin: ruin.map(|ruin| ruin.until) }, cost, takes);
        if doors.is_none() {
            self.announce(Trigger::Build);
        }
    }
}
