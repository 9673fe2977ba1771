//! Describes the farm as raiders meet it: its ground, its works, its guards and its goods.

use alloc::{vec, vec::Vec};

use blunderdark_kernel::{
    content::{Amounts, Index},
    values::{Amount, Percent, Tile},
};

use crate::{
    battle::{
        MOST_A_SIDE,
        grid::setup::{Defence, Guard, LONGEST_ROUND, Station, Work},
        setup::{Combatant, Post},
    },
    content::{
        building::{Form, Hoard},
        target::Stance,
    },
    derived::{
        combatants::{self, whole_u8},
        walks,
    },
    entries::kind,
    rules::stat::Stat,
    state::{Subject, WorldRef, zombie::Duty},
};

/// Builds the defence of the farm as it stands.
pub(crate) fn build(world: WorldRef<'_>) -> Defence {
    let (content, terrain) = (world.content, &world.derived.terrain);
    let (mut units, mut works, mut guards) = (Vec::new(), Vec::new(), Vec::new());
    let mut work_of_building = vec![None; world.buildings.len()];
    for (index, building) in world.buildings.iter().enumerate().filter(|(_, it)| it.level > 0) {
        let kind = &content.buildings[building.kind];
        let strength = || world.stats().value(Subject::Building(index), Stat::Strength);
        let (sent, own) = match kind.unit {
            Some(unit) if content.units[unit].stance == Stance::Mobile => (Some(unit), None),
            unit => (None, unit),
        };
        if let Some(unit) = sent.filter(|_| building.is_working()) {
            let combatant = combatants::unit(world, unit, building.name, Post::default()).times_as_mighty(strength());
            let at = terrain.nearest_walkable(building.footprint.at);
            guards.push(Guard { combatant, at, station: Station::Reserve });
        }
        let hoard = kind.hoard.filter(|&it| it != Hoard::Crypt || world.active() < world.zombies.len());
        let blocks = matches!(kind.form, Form::Solid | Form::Gate);
        if blocks || own.is_some() || hoard.is_some() {
            work_of_building[index] = Some(works.len() as u16);
            works.push(Work {
                name: building.name,
                unit: unit_index(world, own.unwrap_or(content.settings.war.obstacle), &mut units),
                strength: strength(),
                damage: building.damage,
                tiles: building.footprint.tiles().collect(),
                blocks,
                hoard,
                goods: Amounts::new(),
            });
        }
    }
    if works.iter().all(|it| it.hoard != Some(Hoard::Store)) {
        works.push(open_store(world, &mut units));
    }
    share_out(world, &mut works);
    let is_guard = |&who: &usize| {
        world.zombies[who].is_present(content) && world.stats().is_flagged(Subject::Zombie(who), Stat::Guard)
    };
    let mut zombies =
        Vec::from_iter((0..world.zombies.len()).filter(is_guard).map(|who| guard(world, who, &work_of_building)));
    // Posted guards are placed first, so that no passer-by takes their tiles.
    zombies.sort_by_key(|it| it.station != Station::Post(it.at));
    let guards = zombies.into_iter().chain(guards).take(MOST_A_SIDE).collect();
    let alert =
        world.stats().value_from(Amount::whole(content.settings.war.numbers.alert.into()), Subject::Farm, Stat::Alert);
    let is_debris = |cover: Index<kind::Cover>| content.covers[cover].pace.is_none();
    let debris = world.ground.iter().filter(|it| is_debris(*it.1)).map(|it| *it.0).collect();
    Defence { size: terrain.end, ground: terrain.ground_runs(), debris, units, works, guards, alert: whole_u8(alert) }
}

/// The index of a unit's stats in `units`, to which they are added on first use.
fn unit_index(world: WorldRef<'_>, unit: Index<kind::Unit>, units: &mut Vec<Combatant>) -> u16 {
    let id = world.content.ids.units[unit];
    units.iter().position(|it| it.kind == id).unwrap_or_else(|| {
        units.push(combatants::unit(world, unit, id, Post::default()));
        units.len() - 1
    }) as u16
}

/// The store of a farm that has no building for its goods: they lie in the open at home.
fn open_store(world: WorldRef<'_>, units: &mut Vec<Combatant>) -> Work {
    Work {
        name: world.content.entries[0].id,
        unit: unit_index(world, world.content.settings.war.obstacle, units),
        strength: Amount::ONE,
        damage: Percent::FULL,
        tiles: vec![world.content.settings.home],
        blocks: false,
        hoard: Some(Hoard::Store),
        goods: Amounts::new(),
    }
}

/// Puts what one raid can steal into the stores. A resource goes where the player has stashed it, and is otherwise
/// spread evenly, in whole units.
fn share_out(world: WorldRef<'_>, works: &mut [Work]) {
    let mut stores = Vec::from_iter(works.iter_mut().filter(|it| it.hoard == Some(Hoard::Store)));
    let (content, count) = (world.content, stores.len() as i64);
    for &(resource, _) in &content.settings.war.spoils {
        let (id, share) = (content.ids.resources[resource], content.settings.war.numbers.most_stolen.0);
        let most = Amount::product([world.wealth(resource), share], 1).floor();
        let stash = world.war.stashes.get(&id).and_then(|&name| stores.iter().position(|it| it.name == name));
        for (nth, store) in stores.iter_mut().enumerate() {
            let amount = stash.map_or((most + count - 1 - nth as i64) / count, |it| most * i64::from(it == nth));
            store.goods.extend((amount > 0).then_some((id, Amount::whole(amount))));
        }
    }
}

/// Makes a guard of a zombie, which moves at its pace on the farm. One that shoots takes shelter in a solid post.
fn guard(world: WorldRef<'_>, who: usize, work_of_building: &[Option<u16>]) -> Guard {
    let (zombie, terrain, mut combatant) =
        (&world.zombies[who], &world.derived.terrain, combatants::zombie(world, who));
    let pace = world.stats().value(Subject::Zombie(who), Stat::Pace);
    combatant.body.speed = Amount::product([combatant.body.speed, pace], 1);
    let (here, has_arrived) = (terrain.nearest_walkable(walks::zombie_at(world, zombie)), zombie.arrives <= world.now);
    let (at, station) = match zombie.duty {
        Duty::Attending(post) => {
            let index = world.buildings.index_of(post).unwrap_or_default();
            let (building, at) = (&world.buildings[index], if has_arrived { zombie.walk.to } else { here });
            let is_beside = building.footprint.is_within(at, 1) && building.is_working() && has_arrived;
            let is_solid = world.content.buildings[building.kind].form == Form::Solid;
            match work_of_building[index].filter(|_| is_solid && is_beside && combatant.range > Amount::ONE) {
                Some(tower) => (building.footprint.tiles().next().unwrap_or(at), Station::Tower(tower)),
                None => (at, Station::Post(zombie.walk.to)),
            }
        }
        Duty::Patrolling => (here, Station::Patrol(round(world, who, here))),
        Duty::Idle | Duty::Following | Duty::InLab(_) | Duty::Stored | Duty::Abroad => (here, Station::Reserve),
    };
    Guard { combatant, at, station }
}

/// The tiles that a patrol walks between, beginning with the nearest. They are at the buildings that its urges lead it
/// to, in the order in which those were built, or else at the corners of the farm, clockwise.
fn round(world: WorldRef<'_>, who: usize, here: Tile) -> Vec<Tile> {
    let terrain = &*world.derived.terrain;
    let Some(component) = terrain.component_of(here) else { return Vec::new() };
    let mut urges = world.content.urges.iter().enumerate();
    let urge = urges
        .find(|(_, it)| it.chance == Percent::FULL && world.conditions().holds(&it.condition, Subject::Zombie(who)));
    let waypoints = urge.into_iter().flat_map(|(index, _)| terrain.urge_buildings.row(index));
    let stops = waypoints.filter_map(|&it| terrain.approach(it.into(), component).first().copied());
    let mut round = Vec::from_iter(stops.take(LONGEST_ROUND));
    if round.is_empty() {
        let (Tile(right, bottom), edge) = (terrain.end, &terrain.component(component).edge);
        let corners = [Tile(0, 0), Tile(right, 0), Tile(right, bottom), Tile(0, bottom)];
        round.extend(corners.into_iter().filter_map(|corner| edge.iter().min_by_key(|it| it.distance(corner))));
    }
    let nearest = (0..round.len()).min_by_key(|&it| round[it].distance(here)).unwrap_or(0);
    round.rotate_left(nearest);
    round
}
