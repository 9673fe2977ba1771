//! Turns the layout of the farm into the defending side of a raid.
//!
//! Each of three raiding parties takes its own path, called a way, from the edge of the farm to a store. Each way
//! becomes one lane of the battle, with the walls, traps and guards along it.

use alloc::{collections::BTreeSet, vec::Vec};

use blunderdark_kernel::{
    content::Index,
    simulation::{Dice, Seed},
    values::{Amount, Footprint, Name, Percent, Ticks, Tile},
};
use serde::{Deserialize, Serialize};

use crate::{
    battle::{
        ATTACKERS, BEATS_A_SECOND, LANES, LONGEST_BATTLE, MOST_A_SIDE, PACE,
        field::Field,
        fighter::{Fighter, Presence},
        setup::{BattleSetup, Combatant, Post},
    },
    content::{
        building::{Form, Hoard},
        target::Stance,
    },
    derived::{combatants, terrain::PLAIN},
    entries::kind,
    rules::stat::Stat,
    state::{Subject, WorldRef, building::Building, war::combatants_of},
};

/// The pathfinding cost of one point of a wall's health, in hundredths of a tile. A raider walks this much further to
/// avoid breaking it.
const COST_PER_WALL_HEALTH: i64 = 10;

/// A farm's defences: the lanes of a raid and the combatants who defend them. Snapshots contain this, so its serialized
/// form is a file format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Defence {
    pub(crate) ways: [Way; LANES],
    pub(crate) fighters: Vec<Combatant>,
    /// How many real stores, as opposed to decoys, the farm's goods are spread over. It is at least 1.
    pub(crate) stores: u32,
}

/// The path of one raiding party through the farm.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Way {
    /// The tiles of the path, starting at the edge of the farm.
    pub(crate) tiles: Vec<Tile>,
    /// The name of the store that the path leads to, or `None` if it leads to a decoy.
    pub(crate) store: Option<Name>,
}

/// The unit, name and damage of whatever a raider would have to break on a tile. Gates count as shut during a raid, and
/// a wrecked building is no obstacle.
fn obstacle(world: WorldRef<'_>, tile: Tile) -> Option<(Index<kind::Unit>, Name, Percent)> {
    let (content, cell, plain) =
        (world.content, world.derived.terrain.cell(tile)?, world.content.settings.war.obstacle);
    let Some(building) = cell.building.map(|it| &world.buildings[it.as_usize()]) else {
        return cell
            .cover
            .filter(|&it| content.covers[it].pace.is_none())
            .map(|it| (plain, content.ids.covers[it], Percent::ZERO));
    };
    let kind = &content.buildings[building.kind];
    let unit = kind.unit.filter(|&it| content.units[it].stance == Stance::Wall).unwrap_or(plain);
    (matches!(kind.form, Form::Solid | Form::Gate) && building.is_working()).then_some((
        unit,
        building.name,
        building.damage,
    ))
}

/// Finds the raiders' cheapest path to a store, or to the home tile if there is none. Walls add to the cost, but traps
/// don't, because raiders can't see them.
fn raider_path(world: WorldRef<'_>, from: Tile, store: Option<usize>) -> Vec<Tile> {
    let (terrain, goal) = (
        &world.derived.terrain,
        store.map_or(Footprint::of_tile(world.content.settings.home), |it| world.buildings[it].footprint),
    );
    let cost = |tile| {
        let health = |(unit, _, damage): (Index<kind::Unit>, Name, Percent)| {
            Amount::product([world.content.units[unit].body.health, Amount::ONE - damage.0], 1)
        };
        let breaking = obstacle(world, tile)
            .filter(|_| !goal.covers(tile))
            .map_or(0, |it| (health(it).floor() * COST_PER_WALL_HEALTH).min(100_000) as u32);
        terrain.cell(tile).map(|_| PLAIN + breaking)
    };
    let to = goal.tiles().min_by_key(|tile| tile.distance(from)).unwrap_or(from);
    let way = terrain.cheapest_way(from, to, PLAIN, cost).into_iter().map(|(tile, _)| tile);
    way.take_while(|&tile| !goal.covers(tile)).collect()
}

/// Builds the defences of the farm as it stands. `dice` chooses where each party enters and which store it heads for.
pub(crate) fn build(world: WorldRef<'_>, dice: &mut Dice) -> Defence {
    let (content, terrain) = (world.content, &world.derived.terrain);
    let hoard = |index: usize| {
        content.buildings[world.buildings[index].kind].hoard.filter(|_| world.buildings[index].level > 0)
    };
    let hoards = Vec::from_iter((0..world.buildings.len()).filter(|&it| hoard(it).is_some()));
    // Raiders enter at an unobstructed tile of the edge, if there is one.
    let (open, shut): (Vec<_>, Vec<_>) = terrain.rim.iter().copied().partition(|&tile| obstacle(world, tile).is_none());
    let edge = if open.is_empty() { shut } else { open };
    let ways = [(); LANES].map(|()| {
        let (from, goal) = (dice.pick(&edge).unwrap_or(content.settings.home), dice.pick(&hoards));
        let store = goal.map_or(Some(content.entries[0].id), |it| {
            (hoard(it) == Some(Hoard::Store)).then_some(world.buildings[it].name)
        });
        Way { tiles: raider_path(world, from, goal), store }
    });
    let mut fighters = guards(world, &ways);
    fighters.extend(works(world, &ways));
    fighters.truncate(MOST_A_SIDE);
    Defence {
        ways,
        fighters,
        stores: hoards.iter().filter(|&&it| hoard(it) == Some(Hoard::Store)).count().max(1) as u32,
    }
}

/// Makes combatants of the zombies on guard. Each is posted at a nearby point of a way, and enters the battle after the
/// time that it takes to walk there.
fn guards(world: WorldRef<'_>, ways: &[Way; LANES]) -> Vec<Combatant> {
    let is_guard = |&who: &usize| {
        world.zombies[who].is_present(world.content) && world.stats().is_flagged(Subject::Zombie(who), Stat::Guard)
    };
    let mut manned = [0; LANES];
    let guards = (0..world.zombies.len()).filter(is_guard).filter_map(|who| {
        let (guard, (post, distance)) = (
            combatants::zombie(world, who),
            choose_post(ways, &Footprint::of_tile(world.zombies[who].walk.to), u32::MAX, &mut manned)?,
        );
        let beats = Ticks(distance * BEATS_A_SECOND).at_speed(guard.body.speed).0;
        Some(Combatant { post: Post { beat: Some(if distance == 0 { 0 } else { beats }), ..post }, ..guard })
    });
    guards.collect()
}

/// Makes combatants of the walls and traps on each way, and of the towers and other buildings' units in range of a way.
fn works(world: WorldRef<'_>, ways: &[Way; LANES]) -> Vec<Combatant> {
    let (content, mut works) = (world.content, Vec::<Combatant>::new());
    let mut add = |unit, name, wounds, post: Post| {
        // A building that covers several tiles of a way is added to that way only once.
        if works.last().is_none_or(|last| (last.name, last.post.lane) != (name, post.lane)) {
            works.push(Combatant { wounds, ..combatants::unit(world, unit, name, post) });
        }
    };
    let unit_of = |it: &Building| content.buildings[it.kind].unit.filter(|_| it.is_working());
    for (lane, way) in ways.iter().enumerate() {
        for (step, &tile) in way.tiles.iter().enumerate() {
            let building =
                world.derived.terrain.cell(tile).and_then(|it| it.building).map(|it| &world.buildings[it.as_usize()]);
            let trap = building
                .and_then(|it| Some((unit_of(it)?, it.name, it.damage)))
                .filter(|it| matches!(content.units[it.0].stance, Stance::Trap | Stance::Moat));
            trap.or_else(|| obstacle(world, tile))
                .into_iter()
                .for_each(|(unit, name, wounds)| add(unit, name, wounds, post(lane, step)));
        }
    }
    let mut manned = [0; LANES];
    for building in world.buildings.iter() {
        let Some(unit) =
            unit_of(building).filter(|&it| matches!(content.units[it].stance, Stance::Tower | Stance::Mobile))
        else {
            continue;
        };
        let range = content.units[unit].range.max(Amount::whole(content.settings.war.numbers.alert.into()));
        let near = choose_post(ways, &building.footprint, range.floor() as u32, &mut manned);
        near.into_iter().for_each(|(post, _)| add(unit, building.name, building.damage, post));
    }
    works
}

/// The post at a step of a way. Position 0, where the raiders start, is one tile before the way's first tile.
fn post(lane: usize, step: usize) -> Post {
    Post { lane: lane as u8, at: (step as i32 + 1) * PACE, wave: 0, beat: Some(0) }
}

/// How many tiles further a defender goes to reach a way that has one defender fewer.
const CROWDING_PENALTY: u32 = 12;

/// Chooses a post within `range` for a defender, and returns it with its distance in tiles. `manned` counts each way's
/// defenders so far, and a way is penalised for each, so that they spread out.
fn choose_post(ways: &[Way; LANES], from: &Footprint, range: u32, manned: &mut [u32; LANES]) -> Option<(Post, u32)> {
    let points = ways.iter().enumerate().flat_map(|(lane, way)| {
        way.tiles
            .iter()
            .enumerate()
            .map(move |(step, &tile)| (post(lane, step), from.distance(&Footprint::of_tile(tile))))
    });
    let (post, distance) = points
        .filter(|it| it.1 <= range)
        .min_by_key(|(post, distance)| distance + CROWDING_PENALTY * manned[usize::from(post.lane)])?;
    manned[usize::from(post.lane)] += 1;
    Some((post, distance))
}

impl Defence {
    /// Builds the setup of a raid on these defences. The time limit is `beats`, plus the time to walk the longest way
    /// and back at one tile a second.
    pub(crate) fn against(&self, raiders: Vec<Combatant>, beats: u32, seed: Seed) -> BattleSetup {
        let steps = self.ways.each_ref().map(|way| way.tiles.len().min(19_000) + 1);
        let timer = (beats + 2 * BEATS_A_SECOND * steps.into_iter().max().unwrap_or(0) as u32).min(LONGEST_BATTLE);
        BattleSetup {
            seed,
            lengths: steps.map(|it| it as i32 * PACE),
            is_raid: true,
            timer,
            endless: None,
            sides: [raiders, self.fighters.clone()],
        }
    }

    /// The share of the spoils that a raid took, from 0 to 1. It is the fraction of the raiders who escaped with loot,
    /// times the fraction of the stores that they looted.
    pub(crate) fn plundered(&self, field: &Field, setup: &BattleSetup) -> Amount {
        let has_escaped = |it: &&Fighter| it.is_laden && it.presence == Presence::Gone;
        let hauls = Vec::from_iter(
            combatants_of(field, setup, ATTACKERS)
                .map(|it| it.1)
                .filter(has_escaped)
                .filter_map(|it| self.ways[it.lane].store),
        );
        let stores = BTreeSet::from_iter(&hauls).len().min(self.stores as usize);
        Amount::product(
            [Amount::from_count(hauls.len() * stores)],
            (setup.sides[ATTACKERS].len() as u32).saturating_mul(self.stores),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_defender_walks_up_to_12_tiles_further_to_an_emptier_lane() {
        let ways = [1, 10, 30].map(|x| Way { tiles: alloc::vec![Tile(x, 0)], store: None });
        let (from, mut manned) = (Footprint::of_tile(Tile(0, 0)), [0; LANES]);
        // The scores of the first two lanes are 1 and 10, then 13 and 10, and then 13 and 22.
        let lanes = [(); 3]
            .map(|()| choose_post(&ways, &from, u32::MAX, &mut manned).map(|(post, distance)| (post.lane, distance)));
        assert_eq!(lanes, [Some((0, 1)), Some((1, 10)), Some((0, 1))]);
        assert_eq!(choose_post(&ways, &from, 0, &mut manned), None);
    }
}
