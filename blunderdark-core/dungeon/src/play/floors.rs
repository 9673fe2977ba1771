//! Digging new floors, the terrains on them, and the links between floors.

use alloc::vec::Vec;

use blunderdark_kernel::{
    content::Index,
    message,
    simulation::Dice,
    text::{Joint, Value},
    traits::require,
    values::{Amount, Digest, Footprint, Name},
};
use tinyvec::ArrayVec;

use crate::{
    Cause, Happening, Refusal,
    content::{Content, floor::MAX_TERRAINS},
    derived::pricing,
    ids::kind,
    play::{
        WorldMut,
        action::{Action, Plan},
        building::{self, BuildSite},
        checks::{self, require_change},
        profiles,
        stores::{self, Origin, Place},
    },
    refusal::known,
    rules::entry::Entry,
    state::{
        World, WorldRef,
        room::{JobKind, JobSite},
    },
};

pub(super) fn plan_dig(world: WorldRef<'_>, floor: u8) -> Result<Plan, Refusal> {
    require_change(!(1..=world.floors.len()).contains(&usize::from(floor)))?;
    checks::check_no_job(world, JobSite::Dig)?;
    let is_next = usize::from(floor) == world.floors.len() + 1 && floor <= world.content.digging.deepest;
    require(is_next, || Refusal::NoSuchFloor { floor })?;
    let (cost, takes) = world.content.digging.price(floor);
    Ok(Action::Begin(JobSite::Dig, JobKind::Dig).costing(cost, takes))
}

/// Checks that no terrain on the floor forbids this kind of room or feature.
pub(super) fn check_terrain(world: WorldRef<'_>, id: Name, entry: Index<Entry>, floor: u8) -> Result<(), Refusal> {
    let (content, tag_names) = (world.content, &world.content.entries[entry].tag_names);
    let mut terrains = world.terrains(floor).iter().map(|&terrain| &content.terrains[terrain]);
    terrains.find(|terrain| terrain.forbids.iter().any(|tag| tag_names.contains(tag))).map_or(Ok(()), |terrain| {
        Err(Refusal::wrong_floor(id, floor, message!(FLOOR_WITHOUT, terrain = content.label(terrain.entry))))
    })
}

/// Checks that a floor's number and terrains allow this kind of room.
pub(super) fn check_floor(world: WorldRef<'_>, index: Index<kind::Room>, floor: u8) -> Result<(), Refusal> {
    let (content, kind, id) = (world.content, &world.content.rooms[index], world.content.ids.rooms[index]);
    if let Some(floors) = kind.floors.filter(|floors| !floors.contains(Amount::whole(floor.into()))) {
        return Err(Refusal::wrong_floor(id, floor, message!(FLOOR_NUMBERED, bounds = floors)));
    }
    if !kind.needs.is_empty() && !kind.needs.iter().any(|it| world.terrains(floor).contains(it)) {
        let terrains = kind.needs.iter().map(|&terrain| content.label(content.terrains[terrain].entry));
        return Err(Refusal::wrong_floor(id, floor, Value::list(Joint::Or, terrains).into()));
    }
    check_terrain(world, id, kind.entry, floor)
}

/// Plans a link between rooms on different floors. Either room may still be under construction, and the link becomes
/// usable once it and both rooms are built.
pub(super) fn plan_link(world: WorldRef<'_>, id: Name, rooms: [Name; 2], name: Option<Name>) -> Result<Plan, Refusal> {
    let index = known(&world.content.ids.rooms, id)?;
    let naming = checks::choose_name(world, id, name)?;
    let ends = [checks::room_named(world, rooms[0])?, checks::room_named(world, rooms[1])?];
    let site = link_site(world, index, ends)?;
    building::check_permitted(world, index, site.floor)?;
    let (cost, takes) = (pricing::room_quote(world, index).cost(), pricing::room_time(world, index));
    Ok(Action::Build { site, naming, doors: Some(ends) }.costing(cost, takes))
}

/// Checks that a link can join the two rooms, and returns its site. A link is displayed at its first end, but occupies
/// no tile there.
pub(crate) fn link_site(world: WorldRef<'_>, kind: Index<kind::Room>, ends: [usize; 2]) -> Result<BuildSite, Refusal> {
    let ([from, to], id) = (ends.map(|end| &world.state.rooms[end]), world.content.ids.rooms[kind]);
    let reach = world.content.rooms[kind].link.ok_or(Refusal::NotALink { kind: id })?;
    if from.is_link || to.is_link || !(1..=reach).contains(&from.floor.abs_diff(to.floor)) {
        return Err(Refusal::OutOfReach { kind: id, floors: reach });
    }
    let at = from.footprint.tiles().next().unwrap_or(from.footprint.at);
    Ok(BuildSite { kind, floor: from.floor, footprint: Footprint { at, shape: world.content.rooms[kind].shape } })
}

fn can_have_terrain(world: WorldRef<'_>, floor: u8, index: Index<kind::Terrain>) -> bool {
    let (terrain, present) = (&world.content.terrains[index], world.terrains(floor));
    let has_biome = present.iter().any(|&other| world.content.terrains[other].is_biome);
    (1..=world.floors.len()).contains(&usize::from(floor))
        && terrain.can_be_on(floor)
        && present.len() < MAX_TERRAINS
        && !present.contains(&index)
        && !(terrain.is_biome && has_biome)
}

/// Returns the floor to which a terrain would spread from a room: the floor below if it can take the terrain, or else
/// the floor above.
pub(super) fn floor_to_spread_to(world: WorldRef<'_>, room: usize, terrain: Index<kind::Terrain>) -> Option<u8> {
    let floor = world.rooms[room].floor;
    [floor + 1, floor - 1].into_iter().find(|&floor| can_have_terrain(world, floor, terrain))
}

impl World {
    pub(crate) fn add_terrain(&mut self, floor: u8, terrain: Index<kind::Terrain>, content: &Content) {
        if can_have_terrain(WorldRef::new(content, self), floor, terrain) {
            let terrains = &mut self.floors[usize::from(floor) - 1];
            terrains.push(terrain);
            terrains.sort_unstable();
        }
    }

    /// Adds a floor with the terrains that always appear at its depth and, if `is_drawn`, with random terrains too. The
    /// draws depend only on the seed and the floor's number. Biomes share one roll, so at most one of them is drawn.
    pub(crate) fn add_floor(&mut self, is_drawn: bool, content: &Content) {
        self.floors.push(ArrayVec::new());
        let (floor, purpose) = (self.floors.len() as u8, Digest::of(b"terrain"));
        let dice = |subject| Dice::new(self.seed, purpose, subject, floor.into());
        let mut biome = Amount::from_millionths(dice(purpose).below(Amount::ONE.millionths() as u64) as i64);
        let is_terrain = |id| content.ids.terrains.find(&id).is_some();
        let candidates = content.ids.terrains.indices().zip(&content.terrains).filter(|(_, it)| it.can_be_on(floor));
        let found = candidates.filter(|&(index, terrain)| match terrain.chance {
            None => true,
            Some(_) if !is_drawn => false,
            Some(_) if terrain.certain_by == Some(floor) && !self.floors.iter().any(|it| it.contains(&index)) => true,
            Some(chance) if terrain.is_biome => {
                biome -= chance.0;
                -chance.0 <= biome && biome < Amount::ZERO
            }
            Some(chance) => {
                dice(content.renames.original_among(content.ids.terrains[index], is_terrain).key()).succeeds(chance)
            }
        });
        for (terrain, _) in found.collect::<Vec<_>>() {
            self.add_terrain(floor, terrain, content);
        }
    }
}

/// Completes a dig: adds the next floor, reports its terrains and pays out the yield of digging.
pub(super) fn open_floor(world: &mut WorldMut<'_>) {
    let (content, is_drawn) = (world.content, world.may_roll());
    world.state.add_floor(is_drawn, content);
    let floor = world.floors.len() as u8;
    for terrain in world.floors.last().cloned().into_iter().flatten() {
        world.emit(Happening::TerrainFound { floor, terrain: content.ids.terrains[terrain] });
    }
    stores::add_to_stores(
        world,
        &content.digging.yields,
        Origin::Other(&Cause::Digging, &Place::on_floor(floor.into())),
    );
}

pub(super) fn spread_terrain(world: &mut WorldMut<'_>, room: usize, terrain: Index<kind::Terrain>) {
    if let Some(floor) = floor_to_spread_to(world.as_ref(), room, terrain) {
        world.state.add_terrain(floor, terrain, world.content);
        world.emit(Happening::TerrainFound { floor, terrain: world.content.ids.terrains[terrain] });
        profiles::update_all(world);
    }
}
