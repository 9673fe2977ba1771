//! The farm as raiders find it. Each of three parties takes its own way from the edge to a store, and that way, with the
//! walls, traps and guards along it, is a lane of a battle.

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

/// What a raider would walk, in hundredths of a tile, to be spared breaking one point of a wall's health.
const DETOUR: i64 = 10;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Defence {
    pub(crate) ways: [Way; LANES],
    pub(crate) fighters: Vec<Combatant>,
    /// How many real stores the farm's goods are spread over.
    pub(crate) stores: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Way {
    /// From the edge.
    pub(crate) tiles: Vec<Tile>,
    /// Where it leads, unless that is a decoy.
    pub(crate) store: Option<Name>,
}

/// What a raider would have to break on a tile. Gates are shut for a raid, and a wreck is no obstacle.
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

/// Raiders don't see traps.
fn way_in(world: WorldRef<'_>, from: Tile, store: Option<usize>) -> Vec<Tile> {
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
            .map_or(0, |it| (health(it).floor() * DETOUR).min(100_000) as u32);
        terrain.cell(tile).map(|_| PLAIN + breaking)
    };
    let to = goal.tiles().min_by_key(|tile| tile.distance(from)).unwrap_or(from);
    let way = terrain.cheapest_way(from, to, PLAIN, cost).into_iter().map(|(tile, _)| tile);
    way.take_while(|&tile| !goal.covers(tile)).collect()
}

pub(crate) fn build(world: WorldRef<'_>, dice: &mut Dice) -> Defence {
    let (content, terrain) = (world.content, &world.derived.terrain);
    let hoard = |index: usize| {
        content.buildings[world.buildings[index].kind].hoard.filter(|_| world.buildings[index].level > 0)
    };
    let hoards = Vec::from_iter((0..world.buildings.len()).filter(|&it| hoard(it).is_some()));
    // They come in by a gap in the edge, if there is one.
    let (open, shut): (Vec<_>, Vec<_>) = terrain.rim.iter().copied().partition(|&tile| obstacle(world, tile).is_none());
    let edge = if open.is_empty() { shut } else { open };
    let ways = [(); LANES].map(|()| {
        let (from, goal) = (dice.pick(&edge).unwrap_or(content.settings.home), dice.pick(&hoards));
        let store = goal.map_or(Some(content.entries[0].id), |it| {
            (hoard(it) == Some(Hoard::Store)).then_some(world.buildings[it].name)
        });
        Way { tiles: way_in(world, from, goal), store }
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

/// Each guard makes for the nearest point of a way, and is there once it has walked to it.
fn guards(world: WorldRef<'_>, ways: &[Way; LANES]) -> Vec<Combatant> {
    let is_guard = |&who: &usize| {
        world.zombies[who].is_present(world.content) && world.stats().is_flagged(Subject::Zombie(who), Stat::Guard)
    };
    let mut manned = [0; LANES];
    let guards = (0..world.zombies.len()).filter(is_guard).filter_map(|who| {
        let (guard, (post, distance)) = (
            combatants::zombie(world, who),
            nearest(ways, &Footprint::of_tile(world.zombies[who].walk.to), u32::MAX, &mut manned)?,
        );
        let beats = Ticks(distance * BEATS_A_SECOND).at_speed(guard.body.speed).0;
        Some(Combatant { post: Post { beat: Some(if distance == 0 { 0 } else { beats }), ..post }, ..guard })
    });
    guards.collect()
}

/// The walls and traps on each way, and the towers in range of one.
fn works(world: WorldRef<'_>, ways: &[Way; LANES]) -> Vec<Combatant> {
    let (content, mut works) = (world.content, Vec::<Combatant>::new());
    let mut add = |unit, name, wounds, post: Post| {
        // A building of several tiles is met once on each way.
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
        let near = nearest(ways, &building.footprint, range.floor() as u32, &mut manned);
        near.into_iter().for_each(|(post, _)| add(unit, building.name, building.damage, post));
    }
    works
}

/// Raiders gather a tile short of the edge.
fn post(lane: usize, step: usize) -> Post {
    Post { lane: lane as u8, at: (step as i32 + 1) * PACE, wave: 0, beat: Some(0) }
}

/// How many tiles further a defender goes to reach a way that has one defender fewer.
const SPREAD: u32 = 12;

/// A post within range, with how many tiles away it is. `manned` counts each way's defenders, so that they spread out.
fn nearest(ways: &[Way; LANES], from: &Footprint, range: u32, manned: &mut [u32; LANES]) -> Option<(Post, u32)> {
    let points = ways.iter().enumerate().flat_map(|(lane, way)| {
        way.tiles
            .iter()
            .enumerate()
            .map(move |(step, &tile)| (post(lane, step), from.distance(&Footprint::of_tile(tile))))
    });
    let (post, distance) = points
        .filter(|it| it.1 <= range)
        .min_by_key(|(post, distance)| distance + SPREAD * manned[usize::from(post.lane)])?;
    manned[usize::from(post.lane)] += 1;
    Some((post, distance))
}

impl Defence {
    /// Raiders have `beats` beside the time to walk the longest way and back.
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

    /// The share of the most that can be stolen: by how many raiders got away with loot, and from how many of the stores.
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
            [Amount::count(hauls.len() * stores)],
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
            .map(|()| nearest(&ways, &from, u32::MAX, &mut manned).map(|(post, distance)| (post.lane, distance)));
        assert_eq!(lanes, [Some((0, 1)), Some((1, 10)), Some((0, 1))]);
        assert_eq!(nearest(&ways, &from, 0, &mut manned), None);
    }
}
