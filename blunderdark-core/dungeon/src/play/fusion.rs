//! Fusion, which turns several parent inhabitants into one hybrid.

use alloc::vec::Vec;
use core::cmp::Reverse;

use blunderdark_kernel::{
    content::Index,
    traits::require,
    values::{Amount, Name, Tick},
};

use super::statuses;
use crate::{
    Cause, Departure, Refusal,
    content::{
        fighter::Combat,
        fusion::{MAX_PARENTS, Recipe, lineage},
    },
    derived::{conditions, modifiers, pricing::MIN_SPEED},
    ids::kind,
    play::{
        WorldMut,
        action::{Action, Plan},
        checks, population,
        stores::{self, Origin, Place},
        triggers,
    },
    refusal::known,
    rules::{
        stat::{Occasion, Stat},
        trigger::Trigger,
    },
    state::{
        WorldRef,
        holder::Subject,
        inhabitant::Inhabitant,
        insert_sorted,
        room::{JobSite, RoomId},
    },
};

/// Iterates over every fusion recipe, paired with the hybrid species that it makes.
pub(crate) fn recipes<'a>(world: WorldRef<'a>) -> impl Iterator<Item = (Index<kind::Species>, &'a Recipe)> {
    let species = world.content.ids.species.indices().zip(&world.content.species);
    species.flat_map(|(index, species)| species.recipes.iter().map(move |recipe| (index, recipe)))
}

pub(super) fn plan_fusion(
    world: WorldRef<'_>,
    room: usize,
    names: &[Name],
    into: Option<Name>,
    name: Option<Name>,
) -> Result<Plan, Refusal> {
    let (content, room_name) = (world.content, checks::check_working(world, room)?);
    checks::check_unlocked(world, Name::from_words(format_args!("fusion")), &content.fusion.room, Subject::Room(room))?;
    checks::check_no_job(world, JobSite::Room(room))?;
    require(names.len() <= MAX_PARENTS, || Refusal::NoRecipe { room: room_name })?;
    let mut parents = Vec::new();
    for &name in names {
        let who = checks::check_present(world, checks::inhabitant_named(world, name)?)?;
        require(world.inhabitants[who].fusion_room.is_none() && !parents.contains(&who), || Refusal::Promised {
            who: name,
        })?;
        parents.push(who);
    }
    let wanted = into.map(|id| known(&content.ids.species, id)).transpose()?;
    let (species, recipe) = recipe_for(world, room, &parents, wanted)?;
    let speed = Amount::ONE
        + modifiers::modifier_table(world, Occasion::OnFusion, [Subject::Room(room)])
            .sum(Subject::Room(room), Stat::FusionSpeed);
    let takes = content.fusion.time.at_speed(speed.max(MIN_SPEED));
    let action = Action::Fuse {
        room,
        parents,
        species,
        naming: checks::choose_name(world, content.ids.species[species], name)?,
    };
    Ok(action.costing(*recipe.cost.as_ref().unwrap_or(&content.fusion.cost), takes))
}

/// Picks the unlocked recipe for these parents. The recipe that names the most parents exactly wins over those that use
/// wildcards. If different hybrids tie, the command is refused as ambiguous and the player must choose.
fn recipe_for<'a>(
    world: WorldRef<'a>,
    room: usize,
    parents: &[usize],
    wanted: Option<Index<kind::Species>>,
) -> Result<(Index<kind::Species>, &'a Recipe), Refusal> {
    let (ids, kinds) = (&world.content.ids.species, parents.iter().map(|&who| world.inhabitants[who].species));
    let kinds: Vec<_> = kinds.collect();
    let mut fitting: Vec<_> = recipes(world)
        .filter(|(it, recipe)| wanted.is_none_or(|wanted| wanted == *it) && recipe.fits(&kinds))
        .collect();
    fitting.sort_by_key(|(_, recipe)| Reverse(recipe.named));
    let &(first, recipe) = fitting.first().ok_or(Refusal::NoRecipe { room: world.rooms[room].profile.name })?;
    fitting.retain(|(_, recipe)| conditions::holds(world, &recipe.requires, Subject::Room(room)));
    let Some(&best) = fitting.first() else {
        return Err(Refusal::locked(ids[first], world.content.requirement(&recipe.requires)));
    };
    let mut options: Vec<_> = fitting.iter().filter(|it| it.1.named == best.1.named).map(|it| ids[it.0]).collect();
    options.dedup();
    require(options.len() == 1, || Refusal::Ambiguous { options }).map(|()| best)
}

fn parents_in<'a>(world: WorldRef<'a>, room: usize) -> impl Iterator<Item = &'a Inhabitant> + Clone {
    let id = world.rooms.id_at(room);
    world.state.inhabitants.iter().filter(move |who| who.fusion_room == Some(id))
}

/// Returns whether the fusion's parents are all present and still fit a recipe. A parent may have died, left or been
/// transformed since the fusion began.
pub(super) fn has_all_parents(world: WorldRef<'_>, room: usize, species: Index<kind::Species>) -> bool {
    let kinds: Vec<_> = parents_in(world, room).filter(|who| !who.is_away).map(|who| who.species).collect();
    kinds.len() == parents_in(world, room).count()
        && world.content.species[species].recipes.iter().any(|it| it.fits(&kinds))
}

/// Releases the inhabitants that were reserved as parents for a fusion in `room`.
pub(super) fn free_parents(world: &mut WorldMut<'_>, room: RoomId) {
    world
        .inhabitants
        .iter_mut()
        .for_each(|who| who.fusion_room = who.fusion_room.filter(|&fusion_room| fusion_room != room));
}

/// Returns the first status that would take a parent away for good, with its end. The hybrid stays only as long.
fn earliest_expiry(world: WorldRef<'_>, room: usize) -> Option<(Tick, Index<kind::Status>)> {
    let parents =
        (0..world.inhabitants.len()).filter(|&who| world.inhabitants[who].fusion_room == Some(world.rooms.id_at(room)));
    let held = parents.flat_map(|who| world.state.statuses.of(world.holder(Subject::Inhabitant(who))));
    held.filter(|it| world.content.statuses[it.0].is_terminal).map(|(status, held)| (held.until, status)).min()
}

pub(super) fn finish_fusion(world: &mut WorldMut<'_>, room: usize, species: Index<kind::Species>, name: Name) {
    let (content, id) = (world.content, world.rooms.id_at(room));
    let parents: Vec<_> = parents_in(world.as_ref(), room).collect();
    let lineage = lineage(species, parents.iter().map(|who| (who.species, &who.lineage)));
    let ancestors = lineage.iter().chain([&species]).filter_map(|&it| content.species[it].own_combat);
    let bred = || Combat::bred(parents.iter().map(|who| who.combat), ancestors, &content.fusion);
    let hybrid = Inhabitant {
        lineage,
        combat: content.species[species].own_combat.unwrap_or_else(bred),
        ..Inhabitant::new(name, species, content)
    };
    let expiry = earliest_expiry(world.as_ref(), room);
    while let Some(who) = world.inhabitants.iter().position(|who| who.fusion_room == Some(id)) {
        population::depart(world, who, Departure::Fused);
    }
    insert_sorted(&mut world.hybrids_made, species);
    let newborn = population::add_inhabitant(world, hybrid);
    if let Some((until, status)) = expiry {
        statuses::give_status_until(world, Subject::Inhabitant(world.inhabitants.len() - 1), status, until);
    }
    let place = Place::of(&world.rooms[room]);
    stores::add_to_stores(world, &content.fusion.yields, Origin::Other(&Cause::Fusion, &place));
    triggers::queue_for_holder(world, Subject::Room(room), Trigger::Spawn, Some(newborn));
    triggers::queue_for_everyone(world, Trigger::Fusion);
}
