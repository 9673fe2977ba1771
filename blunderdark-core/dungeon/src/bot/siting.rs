//! Where to build a room, and how to join it to the rest.

use alloc::{vec, vec::Vec};
use core::cmp::Reverse;

use blunderdark_kernel::{
    simulation::graph,
    values::{Amount, Footprint, Tile},
};

use crate::{
    Command,
    bot::{self, GoalPlanner},
    content::goal::BuildGoal,
    derived::{conditions, pricing},
    play::{building, plan},
    query::legal,
    rules::condition::Condition,
    state::{ALTAR, holder::Subject, room::Room},
};

/// How good a place is, the greatest best: it avoids what it should, has a wanted neighbour, fits snugly and lies
/// near the middle, in that order of importance.
type SiteScore = (bool, bool, usize, Reverse<u32>);

impl GoalPlanner<'_> {
    pub(super) fn build(&self, goal: &BuildGoal) -> Option<Command> {
        let is_wanted = |floor: u8| goal.floors.is_none_or(|floors| floors.contain(Amount::whole(floor.into())));
        let copies = || self.rooms.iter().filter(|room| room.kind == goal.kind && is_wanted(room.floor));
        let is_due = copies().count() < goal.up_to && copies().all(Room::is_built);
        (is_due && self.is_unlocked(&self.content.rooms[goal.kind].requires)).then_some(())?;

        let has_space = |floor: u8| copies().filter(|room| room.floor == floor).count() < goal.per_floor;
        let floors = (1..=self.floors.len() as u8).filter(|&floor| is_wanted(floor) && has_space(floor));
        let mut floors = floors
            .filter(|&it| self.is_reachable(it) && building::check_permitted(self.world, goal.kind, it).is_ok())
            .peekable();
        // The price is the same everywhere, and is quicker to learn than a place.
        (floors.peek().is_some() && self.can_spare(pricing::room_quote(self.world, goal.kind).cost())).then_some(())?;
        let id = self.content.ids.rooms[goal.kind];
        self.first_accepted(floors.filter_map(|floor| Some(Command::build(id, floor, self.best_site(goal, floor)?))))
    }

    /// Whether a room on this floor could be joined to one on the same floor or the one above.
    fn is_reachable(&self, floor: u8) -> bool {
        self.rooms.iter().any(|room| !room.is_link && (floor - 1..=floor).contains(&room.floor))
    }

    fn best_site(&self, goal: &BuildGoal, floor: u8) -> Option<Tile> {
        let (shape, [width, height]) = (self.content.rooms[goal.kind].shape, self.content.building.floor_size);
        let on_floor = (0..self.rooms.len()).filter(|&it| self.rooms[it].floor == floor && !self.rooms[it].is_link);
        // For each tile that is taken: whether its room is one to avoid, and one to be beside.
        let (mut owners, mut is_bare) = (vec![None; usize::from(width) * usize::from(height)], true);
        let grid = self.derived.layout.grid(floor)?;
        for room in on_floor {
            let traits = [&goal.away_from, &goal.beside].map(|entries| bot::has_any_entry(self.world, room, entries));
            self.rooms[room]
                .footprint
                .tiles()
                .filter_map(|tile| grid.cell(tile))
                .for_each(|cell| owners[cell] = Some(traits));
            is_bare = false;
        }
        let middle = Tile(i16::from(width) / 2, i16::from(height) / 2);
        let score = |at: Tile| -> Option<SiteScore> {
            let footprint = Footprint { at, shape };
            let (mut shared, mut is_shunned, mut is_wanted) = (0, false, false);
            for tile in footprint.tiles() {
                for [away, beside] in tile.neighbours().into_iter().filter_map(|tile| owners[grid.cell(tile)?]) {
                    (shared, is_shunned, is_wanted) = (shared + 1, is_shunned | away, is_wanted | beside);
                }
            }
            (is_bare || (shared == 0) == goal.is_apart).then(|| {
                let distance = footprint.tiles().map(|tile| tile.distance(middle)).sum();
                (!is_shunned, is_wanted, shared.min(shape.area()), Reverse(distance))
            })
        };
        let sites = legal::placements(self.world, goal.kind, floor).ok()?.filter_map(|at| Some((score(at)?, at)));
        sites.min_by_key(|&(score, _)| Reverse(score)).map(|(_, at)| at)
    }

    /// A room counts as joined once a way to it is under way, finished or not.
    pub(super) fn connect(&self, wanted: &Condition) -> Option<Command> {
        let (layout, rooms) = (&self.derived.layout, 0..self.rooms.len());
        rooms.clone().find(|&room| !layout.is_connected(room))?;
        let ways = graph::breadth_first(self.rooms.len(), ALTAR, |room| layout.doors(room));
        let (joined, adrift): (Vec<_>, Vec<_>) =
            rooms.filter(|&room| !self.rooms[room].is_link).partition(|&room| ways[room].is_some());
        let adrift =
            || adrift.iter().copied().filter(|&room| conditions::holds(self.world, wanted, Subject::Room(room)));
        adrift()
            .find_map(|room| self.open_door(room, &joined, &ways))
            .or_else(|| adrift().find_map(|it| self.dig_connection(it, &joined)))
    }

    /// Fear comes through doors, so the calmest neighbour is best. Of those, the farthest from the Altar makes
    /// invaders walk longest.
    fn open_door(&self, room: usize, joined: &[usize], ways: &[Option<(u32, usize)>]) -> Option<Command> {
        let spreads_fear = |other: usize| {
            let other = &self.rooms[other];
            i32::from(other.fear.max(self.content.rooms[other.kind].fear)) >= self.content.living.fear_spreads_at
        };
        let neighbours = joined.iter().copied().filter(|&other| self.rooms[other].touches(&self.rooms[room]));
        let best = neighbours.min_by_key(|&other| (spreads_fear(other), Reverse(ways[other])))?;
        self.propose(Command::Connect([self.room_name(best), self.room_name(room)]))
    }

    /// A hallway from the nearest rooms on its floor, or the cheapest link from the nearest on another.
    fn dig_connection(&self, room: usize, joined: &[usize]) -> Option<Command> {
        let (own, name, mut nearest) = (&self.rooms[room], self.room_name(room), joined.to_vec());
        nearest.sort_by_cached_key(|&other| (own.distance_to(&self.rooms[other]), Reverse(other)));
        let beside = nearest.iter().filter(|&&other| self.rooms[other].floor == own.floor).take(3);
        self.first_accepted(beside.map(|&other| Command::hallway(self.room_name(other), name, Vec::new()))).or_else(
            || {
                let other = *nearest.iter().find(|&&other| self.rooms[other].floor != own.floor)?;
                let kinds = self.content.ids.rooms.iter().zip(&self.content.rooms);
                let mut links: Vec<_> = kinds.filter(|(_, kind)| kind.link.is_some()).collect();
                links.sort_by_key(|(_, kind)| kind.cost.iter().map(|(_, amount)| amount).sum::<Amount>());
                let mut links = links.into_iter().map(|(id, _)| Command::link(id, self.room_name(other), name));
                self.propose(links.find(|link| plan::plan_command(self.world, link).is_ok())?)
            },
        )
    }
}
