//! The raid, which is fought on the farm's own grid.
//!
//! Every building is one fighter on its own tiles, and every raider and guard takes up one tile. A step claims its tile
//! at once, and the walker has its next turn when it has got there. Distances are counted across plus down.
//!
//! `setup` describes the farm, and `map` finds the ways across it. `turns` runs a beat, and calls on `raiders` and
//! `guards` for what each side decides.

mod guards;
mod map;
mod raiders;
mod saved;
pub(crate) mod setup;
mod turns;

use alloc::vec::Vec;
use core::iter;

use blunderdark_kernel::{
    collections::SmallVec,
    content::{Amounts, Index},
    values::{Amount, Name, Percent, Tile},
};

use crate::{
    Body, Content,
    battle::{
        ATTACKERS, DEFENDERS, LANES, PACE,
        field::{Field, FieldMut},
        fighter::{Fighter, Presence},
        grid::{
            map::Map,
            setup::{Defence, Errand, GridPlace, RaidSetup, Role, Station},
        },
        ground::Ground,
        setup::{Combatant, Signal},
    },
    content::target::Stance,
    derived::terrain::PLAIN,
    entries::kind,
    happening::Happening,
};

/// How many tiles further a raider walks to avoid 100 points of damage to a wall.
const TILES_A_HUNDRED: i64 = 10;
/// The most that one wall adds to the cost of a way, which keeps every sum of costs within 32 bits.
const HIGHEST_TOLL: i64 = 1000 * PLAIN as i64;

/// The farm during a raid. The fighters are the works, in the order of the setup, and then the guards and the raiders.
#[derive(Clone, Debug)]
pub(crate) struct Grid {
    map: Map,
    /// The top left and the bottom right tile of each work.
    bounds: Vec<[Tile; 2]>,
    /// The fighters of each side that can walk.
    walkers: [Vec<usize>; 2],
    /// The works that shoot, or that shelter a guard.
    towers: Vec<usize>,
    /// Whether the defenders know of the raid.
    pub(crate) is_alarmed: bool,
}

impl Grid {
    fn new(defence: &Defence, is_alarmed: bool) -> Self {
        let bounds = defence.works.iter().map(|work| {
            let corner = |pick: fn(i16, i16) -> i16| {
                work.tiles.iter().fold(work.tiles[0], |corner, it| Tile(pick(corner.0, it.0), pick(corner.1, it.1)))
            };
            [corner(i16::min), corner(i16::max)]
        });
        Self {
            map: Map::new(defence),
            bounds: bounds.collect(),
            walkers: Default::default(),
            towers: Vec::new(),
            is_alarmed,
        }
    }
}

impl GridPlace {
    fn new(at: Tile, role: Role) -> Self {
        Self { at, next_turn: 0, role }
    }

    pub(crate) fn errand(&self) -> Option<&Errand> {
        if let Role::Raider(errand) = &self.role { Some(errand) } else { None }
    }

    /// The index of the work that shelters the fighter.
    pub(crate) fn shelter(&self) -> Option<usize> {
        if let Role::Guard(Station::Tower(work)) = self.role { Some(work.into()) } else { None }
    }
}

impl Field<Grid> {
    /// Creates the field at beat 0, and draws where each party comes from and what it heads for. The setup must pass
    /// `RaidSetup::is_sound`.
    pub(crate) fn of_raid(setup: &RaidSetup, content: &Content, emit: &mut dyn FnMut(Happening)) -> Self {
        let defence = &setup.defence;
        let works = defence.works.iter().map(|work| {
            let unit = defence.units[usize::from(work.unit)].clone().times_as_mighty(work.strength);
            let combatant = Combatant { name: work.name, wounds: work.damage, ..unit };
            let place = GridPlace::new(work.tiles[0], Role::Work(work.goods.clone()));
            let presence = if work.damage < Percent::FULL { Presence::Fighting } else { Presence::Fallen };
            Fighter { presence, ..Fighter::new(&combatant, DEFENDERS, place, content) }
        });
        let mut field = Self::of(setup.seed, works.collect(), Grid::new(defence, false));
        field.place_works(defence);
        let (outside, hoards) = (field.ground.map.outside(), Vec::from_iter(defence.hoards()));
        let parties = [(); LANES]
            .map(|()| (field.dice.pick(&outside).unwrap_or_default(), field.dice.pick(&hoards).unwrap_or_default()));
        let ways = parties.map(|(from, goal)| field.ground.map.flow(Some(goal), defence).way(from));
        let has_come = |&party: &usize| setup.raiders.iter().any(|it| usize::from(it.0.post.lane) == party);
        emit(Happening::RaidBegan {
            by: setup.by,
            ways: (0..LANES).filter(has_come).map(|it| ways[it].clone()).collect(),
        });
        let mut editor = field.edit(setup, content, emit);
        editor.post_guards();
        for (raider, room) in &setup.raiders {
            let (from, goal) = parties[usize::from(raider.post.lane)];
            let place = GridPlace::new(from, Role::Raider(Errand::new(goal, *room)));
            editor.enlist(Fighter::new(raider, ATTACKERS, place, content));
        }
        editor.close_beat();
        field
    }

    /// Puts the standing works on the map.
    fn place_works(&mut self, defence: &Defence) {
        for (index, work) in defence.works.iter().enumerate().filter(|&(index, _)| self.fighters[index].is_fighting()) {
            let (fighter, number) = (&self.fighters[index], Some(index as u16));
            // Raiders judge a wall as it stood when they came, so that their ways change only when one falls.
            let Body { health, defence: armour, .. } = fighter.body;
            let blows = Amount::product([health, Amount::ONE - work.damage.0, Amount::whole(100) + armour], 100);
            let toll = (blows.floor() * TILES_A_HUNDRED).min(HIGHEST_TOLL) as u32;
            for &tile in &work.tiles {
                let cell = &mut self.ground.map[tile];
                if fighter.is_trap() {
                    cell.trap = number;
                } else if work.blocks {
                    (cell.work, cell.toll) = (number, toll);
                }
            }
            let shelters = defence.guards.iter().any(|it| it.station == Station::Tower(index as u16));
            self.ground.towers.extend((fighter.stance == Stance::Tower || shelters).then_some(index));
        }
    }

    /// Adds a fighter that can walk, which is not on the map yet.
    fn enlist(&mut self, fighter: Fighter<GridPlace>) -> usize {
        let (side, who) = (fighter.side, self.add(fighter));
        self.ground.walkers[side].push(who);
        who
    }

    /// The top left and the bottom right tile of a fighter, or of the work that shelters it.
    #[inline]
    fn bounds(&self, who: usize) -> [Tile; 2] {
        let place = &self.fighters[who].place;
        self.ground.bounds.get(place.shelter().unwrap_or(who)).copied().unwrap_or([place.at; 2])
    }

    /// The distance between two fighters, in tiles.
    #[inline]
    fn tiles_between(&self, one: usize, other: usize) -> u32 {
        self.tiles_from(one)(other)
    }

    /// Measures the distance from one fighter to each of many.
    #[inline]
    fn tiles_from(&self, one: usize) -> impl Fn(usize) -> u32 {
        let [first, last] = self.bounds(one);
        move |other| {
            let [from, to] = self.bounds(other);
            ((first.0 - to.0).max(from.0 - last.0).max(0) + (first.1 - to.1).max(from.1 - last.1).max(0)) as u32
        }
    }

    /// The fighters of a side who stand in the open.
    fn exposed(&self, side: usize) -> impl Iterator<Item = usize> {
        let is_exposed = |it: &Fighter<GridPlace>| it.is_fighting() && it.place.shelter().is_none();
        self.ground.walkers[side].iter().copied().filter(move |&it| is_exposed(&self.fighters[it]))
    }

    /// The last of the free tiles that lead straight from one fighter towards another, or the first one's own tile.
    fn run_up(&self, who: usize, foe: usize) -> Tile {
        let (from, to) = (self.fighters[who].place.at, self.fighters[foe].place.at);
        let next = |tile: &Tile| {
            tile.neighbours()
                .into_iter()
                .find(|&it| it.distance(to) < tile.distance(to) && self.ground.map[it].is_free())
        };
        iter::successors(Some(from), next).last().unwrap_or(from)
    }

    /// What the raiders who have got away took with them.
    pub(crate) fn stolen(&self) -> Amounts {
        setup::total(self.escaped().map(|it| &it.sack))
    }

    /// What each raider who got away carries, with the building that it took that from.
    pub(crate) fn hauls(&self) -> Vec<(Option<Name>, Amounts)> {
        self.escaped().map(|it| (self.fighters.get(usize::from(it.goal)).map(|it| it.name), it.sack.clone())).collect()
    }

    fn escaped(&self) -> impl Iterator<Item = &Errand> {
        self.fighters.iter().filter(|it| it.presence == Presence::Gone).filter_map(|it| it.place.errand())
    }
}

/// The tile after `to` on the way from `from`, along the axis on which they differ more.
fn beyond(from: Tile, to: Tile) -> Tile {
    let (right, down) = (to.0 - from.0, to.1 - from.1);
    if right.abs() >= down.abs() { Tile(to.0 + right.signum(), to.1) } else { Tile(to.0, to.1 + down.signum()) }
}

impl Ground for Grid {
    type Setup = RaidSetup;
    type Place = GridPlace;

    fn take_turns(field: &mut FieldMut<'_, Self>) {
        field.take_turns();
    }

    fn close_beat(field: &mut FieldMut<'_, Self>) {
        field.close_beat();
    }

    fn obey(field: &mut FieldMut<'_, Self>, signal: Signal) {
        if let Signal::CastAt { tactic, at, rank } = signal
            && field.setup.defence.contains(at)
        {
            let foe = field.exposed(ATTACKERS).min_by_key(|&it| field.fighters[it].place.at.distance(at));
            field.cast(tactic, rank, DEFENDERS, GridPlace::new(at, Role::Work(Amounts::new())), foe);
        }
    }

    fn clear_caches(&mut self) {
        self.map.clear_caches();
    }

    /// A fighter that can't shoot needs a clear run to its foe, so no power takes it through a wall. At its
    /// post it waits for the foe to come, so that no charge leaves a gap open.
    fn foe_within(field: &Field<Self>, who: usize, distance: i32) -> Option<usize> {
        let fighter = &field.fighters[who];
        let tiles_to = field.tiles_from(who);
        let foe = field.exposed(1 - fighter.side).min_by_key(|&it| tiles_to(it))?;
        let is_posted = fighter.place.role == Role::Guard(Station::Post(fighter.place.at));
        let end = || if is_posted { fighter.place.at } else { field.run_up(who, foe) };
        let is_clear = || fighter.is_ranged() || end().distance(field.fighters[foe].place.at) <= 1;
        (tiles_to(foe) as i32 * PACE <= distance && is_clear()).then_some(foe)
    }

    fn each_near(field: &Field<Self>, centre: usize, radius: i32, sides: &[usize], mut each: impl FnMut(usize, i32)) {
        let (map, mut works) = (&field.ground.map, SmallVec::<usize>::new());
        if sides.contains(&DEFENDERS) {
            for work in
                map.around(field.fighters[centre].place.at, (radius / PACE) as u32).filter_map(|it| map[it].work)
            {
                works.extend(Some(work.into()).filter(|it| !works.contains(it)));
            }
        }
        for it in sides.iter().flat_map(|&side| field.exposed(side)).chain(works) {
            let distance = field.tiles_between(centre, it) as i32 * PACE;
            if distance <= radius {
                each(it, distance);
            }
        }
    }

    fn traps_near(field: &Field<Self>, who: usize, radius: i32) -> Vec<usize> {
        let (map, fighter) = (&field.ground.map, &field.fighters[who]);
        let traps = map.around(fighter.place.at, (radius / PACE) as u32).filter_map(|it| map[it].trap).map(usize::from);
        traps.filter(|&it| field.fighters[it].side == fighter.side).collect()
    }

    fn is_across(_: &Field<Self>, _: usize, _: usize) -> bool {
        false
    }

    fn push(field: &mut FieldMut<'_, Self>, by: usize, who: usize, distance: i32) {
        let (from, at) = (field.fighters[by].place.at, field.fighters[who].place.at);
        let tiles = iter::successors(Some((at, beyond(from, at))), |&(last, next)| Some((next, beyond(last, next))));
        let free =
            tiles.map(|it| it.1).take((distance / PACE) as usize).take_while(|&it| field.ground.map[it].is_free());
        free.last().into_iter().for_each(|to| field.throw(who, to));
    }

    fn jump(field: &mut FieldMut<'_, Self>, who: usize, foe: usize, beyond_by: Option<i32>) {
        let (near, at) = (field.run_up(who, foe), field.fighters[foe].place.at);
        let can_leap = beyond_by.is_some() && near.distance(at) == 1 && field.fighters[foe].stance == Stance::Mobile;
        let far = Some(beyond(near, at)).filter(|&it| can_leap && field.ground.map[it].is_free());
        field.throw(who, far.unwrap_or(near));
    }

    fn stray(field: &mut FieldMut<'_, Self>, who: usize) {
        let mut tiles = field.fighters[who].place.at.neighbours().to_vec();
        tiles.retain(|&it| field.ground.map[it].is_free());
        field.dice.pick(&tiles).into_iter().for_each(|to| field.throw(who, to));
    }

    fn summon(field: &mut FieldMut<'_, Self>, unit: Index<kind::Unit>, beside: usize, side: usize) {
        field.summon(unit, beside, side);
    }

    fn on_fall(field: &mut Field<Self>, who: usize) {
        let ([first, last], number) = (field.bounds(who), Some(who as u16));
        let map = &mut field.ground.map;
        for tile in (first.1..=last.1).flat_map(|y| (first.0..=last.0).map(move |x| Tile(x, y))) {
            map[tile].occupant.take_if(|it| Some(*it) == number);
            if map[tile].work == number {
                (map[tile].work, map[tile].toll) = (None, 0);
                map.clear_caches();
            }
        }
    }

    fn on_rise(field: &mut FieldMut<'_, Self>, who: usize) {
        if field.fighters[who].place.shelter().is_none() {
            field.appear_near(who, &[field.fighters[who].place.at]);
        }
    }
}
