//! Where to build a room, and how to join it to the rest.

use alloc::{format, vec, vec::Vec};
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

/// The score of a building site, where greater is better. In order of importance, a good site avoids the rooms that it
/// should, has a wanted neighbour, shares many edges and is near the middle of the floor.
type SiteScore = (bool, bool, usize, Reverse<u32>);

/// How a tile or a site meets the rooms around it.
#[derive(Clone, Copy, Default)]
struct Contact {
    edges: u16,
    /// Whether one of the rooms is of a kind to keep away from.
    is_avoided: bool,
    /// Whether one of the rooms is of a kind to build beside.
    is_wanted: bool,
}

impl Contact {
    fn and(self, other: Self) -> Self {
        Self {
            edges: self.edges + other.edges,
            is_avoided: self.is_avoided | other.is_avoided,
            is_wanted: self.is_wanted | other.is_wanted,
        }
    }
}

impl GoalPlanner<'_> {
    pub(super) fn build(&self, goal: &BuildGoal) -> Option<Command> {
        let is_wanted = |floor: u8| goal.floors.is_none_or(|floors| floors.contains(Amount::whole(floor.into())));
        let copies =
            || self.derived.layout.of_kind(goal.kind).map(|it| &self.rooms[it]).filter(|it| is_wanted(it.floor));
        (copies().count() < goal.up_to).then_some(())?;
        if !copies().all(Room::is_built) {
            return self.lacks(|| "the last one, which is still being built");
        }
        self.is_unlocked(&self.content.rooms[goal.kind].requires).then_some(())?;

        let has_space = |floor: u8| copies().filter(|room| room.floor == floor).count() < goal.per_floor;
        let floors = (1..=self.floors.len() as u8).filter(|&floor| is_wanted(floor) && has_space(floor));
        let mut floors = floors
            .filter(|&it| {
                self.is_reachable(it) && self.passed(building::check_permitted(self.world, goal.kind, it)).is_some()
            })
            .peekable();
        if floors.peek().is_none() {
            return self.lacks(|| "a floor to build on");
        }
        // The price is the same at every site, so it is checked before the slower search for a site.
        self.can_spare(pricing::room_quote(self.world, goal.kind).cost()).then_some(())?;
        let id = self.content.ids.rooms[goal.kind];
        self.first_accepted(floors.filter_map(|floor| Some(Command::build(id, floor, self.best_site(goal, floor)?))))
            .or_else(|| self.lacks(|| "a free site"))
    }

    /// Whether a room on this floor could be joined to a room on the same floor or on the floor above.
    fn is_reachable(&self, floor: u8) -> bool {
        self.rooms.iter().any(|room| !room.is_link && (floor - 1..=floor).contains(&room.floor))
    }

    /// Returns the legal site on a floor that has the highest [`SiteScore`].
    fn best_site(&self, goal: &BuildGoal, floor: u8) -> Option<Tile> {
        let (shape, [width, height]) = (self.content.rooms[goal.kind].shape, self.content.building.floor_size);
        let on_floor = (0..self.rooms.len()).filter(|&it| self.rooms[it].floor == floor && !self.rooms[it].is_link);
        let (mut contacts, mut is_empty_floor) =
            (vec![Contact::default(); usize::from(width) * usize::from(height)], true);
        let grid = self.derived.layout.grid(floor)?;
        for room in on_floor {
            let [is_avoided, is_wanted] =
                [&goal.away_from, &goal.beside].map(|entries| bot::has_any_entry(self.world, room, entries));
            for cell in self.rooms[room].footprint.tiles().flat_map(Tile::neighbours).filter_map(|it| grid.cell(it)) {
                contacts[cell] = contacts[cell].and(Contact { edges: 1, is_avoided, is_wanted });
            }
            is_empty_floor = false;
        }
        let middle = Tile(i16::from(width) / 2, i16::from(height) / 2);
        let score = |at: Tile| -> Option<SiteScore> {
            let footprint = Footprint { at, shape };
            let Contact { edges, is_avoided, is_wanted } = footprint
                .tiles()
                .filter_map(|it| Some(contacts[grid.cell(it)?]))
                .fold(Contact::default(), Contact::and);
            (is_empty_floor || (edges == 0) == goal.is_apart).then(|| {
                let distance = footprint.tiles().map(|tile| tile.distance(middle)).sum();
                (!is_avoided, is_wanted, usize::from(edges).min(shape.area()), Reverse(distance))
            })
        };
        let sites = legal::placements(self.world, goal.kind, floor).ok()?.filter_map(|at| Some((score(at)?, at)));
        sites.min_by_key(|&(score, _)| Reverse(score)).map(|(_, at)| at)
    }

    /// Joins a cut-off room that meets `wanted` to the rest, by a door if possible and otherwise by a hallway or a
    /// link. A room counts as joined as soon as a path to it is under construction.
    pub(super) fn connect(&self, wanted: &Condition) -> Option<Command> {
        let (layout, rooms) = (&self.derived.layout, 0..self.rooms.len());
        rooms.clone().find(|&room| !layout.is_connected(room))?;
        let paths = graph::breadth_first(self.rooms.len(), ALTAR, |room| layout.doors(room));
        let (joined, cut_off): (Vec<_>, Vec<_>) =
            rooms.filter(|&room| !self.rooms[room].is_link).partition(|&room| paths[room].is_some());
        let cut_off =
            || cut_off.iter().copied().filter(|&room| conditions::holds(self.world, wanted, Subject::Room(room)));
        cut_off()
            .find_map(|room| self.open_door(room, &joined, &paths))
            .or_else(|| cut_off().find_map(|it| self.dig_connection(it, &joined)))
            .or_else(|| cut_off().next().and_then(|room| self.lacks(|| format!("a way to {}", self.room_name(room)))))
    }

    /// Proposes a door from a room to a joined neighbour. It prefers a neighbour that spreads no fear, and then the one
    /// farthest from the Altar, which lengthens the invaders' walk.
    fn open_door(&self, room: usize, joined: &[usize], paths: &[Option<(u32, usize)>]) -> Option<Command> {
        let spreads_fear = |other: usize| {
            let other = &self.rooms[other];
            i32::from(other.fear.max(self.content.rooms[other.kind].fear)) >= self.content.living.fear_spreads_at
        };
        let neighbours = joined.iter().copied().filter(|&other| self.rooms[other].touches(&self.rooms[room]));
        let best = neighbours.min_by_key(|&other| (spreads_fear(other), Reverse(paths[other])))?;
        self.propose(Command::Connect([self.room_name(best), self.room_name(room)]))
    }

    /// Proposes a hallway from one of the three nearest joined rooms on the same floor, or else the cheapest link from
    /// the nearest joined room on another floor.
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
                self.propose(links.find(|link| self.passed(plan::plan_command(self.world, link)).is_some())?)
            },
        )
    }
}
