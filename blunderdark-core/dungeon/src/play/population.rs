//! How inhabitants come and go: recruiting, spawning, transforming, leaving and dying.

use alloc::vec::Vec;

use blunderdark_kernel::{
    content::Index,
    traits::require,
    values::{Amount, Name, Ticks},
};

use crate::{
    Departure, Happening, Refusal,
    derived::pricing,
    ids::kind,
    play::{
        WorldMut,
        action::{Action, Plan},
        checks::{self, require_change},
        profiles, statuses, triggers,
    },
    refusal::known,
    rules::{effect_analysis::Consequence, trigger::Trigger},
    state::{
        WorldRef,
        holder::Subject,
        inhabitant::{Inhabitant, InhabitantId, March},
    },
};

pub(super) fn plan_recruit(
    world: WorldRef<'_>,
    id: Name,
    with: Option<Name>,
    name: Option<Name>,
) -> Result<Plan, Refusal> {
    let index = known(&world.content.ids.species, id)?;
    let (species, naming) = (&world.content.species[index], checks::choose_name(world, id, name)?);
    require(species.is_for_hire(), || Refusal::NotForHire { kind: id })?;
    let price = match with {
        None => 0,
        Some(option) => {
            let resource = known(&world.content.ids.resources, option)?;
            let price = species.prices.iter().position(|price| price.cost.of(resource) > Amount::ZERO);
            price.ok_or(Refusal::NotOffered { what: id, option })?
        }
    };
    checks::check_unlocked(world, id, &species.requires, Subject::Dungeon)?;
    checks::check_unlocked(world, id, &species.prices[price].requires, Subject::Dungeon)?;
    checks::check_free_bed(world)?;
    Ok(Action::Recruit(index, naming).costing(pricing::recruit_quote(world, index, price).cost(), Ticks(0)))
}

/// Lists the species that the player can choose for a room to spawn. The list is empty unless the room allows a choice.
pub(crate) fn broods(world: WorldRef<'_>, room: usize) -> Vec<Index<kind::Species>> {
    let rules =
        world.content.rules_of(world.entries(Subject::Room(room))).filter(|_| world.craft_stats(room).is_selective);
    let consequences = rules.flat_map(|rule| world.content.rules[rule].consequences());
    let broods = consequences.flat_map(|it| if let Consequence::Spawn(brood) = it { brood } else { &[] });
    let mut broods: Vec<_> = broods.copied().collect();
    broods.sort_unstable();
    broods.dedup();
    broods
}

pub(super) fn plan_brood(world: WorldRef<'_>, room: usize, id: Option<Name>) -> Result<Plan, Refusal> {
    let species = id.map(|id| known(&world.content.ids.species, id)).transpose()?;
    if let Some((option, species)) = id.zip(species) {
        let what = world.rooms[room].profile.name;
        require(broods(world, room).contains(&species), || Refusal::NotOffered { what, option })?;
    }
    require_change(world.rooms[room].brood != species).map(|()| Action::Breed(room, species).free())
}

/// Adds an inhabitant to the dungeon. Recruits, spawns and hybrids all arrive through this function.
pub(super) fn add_inhabitant(world: &mut WorldMut<'_>, newcomer: Inhabitant) -> InhabitantId {
    world.emit(Happening::Arrived { who: newcomer.profile.name, kind: world.content.ids.species[newcomer.species] });
    let id = world.state.inhabitants.add(newcomer);
    profiles::update_after_assignment(world, Some(world.inhabitants.len() - 1));
    id
}

/// Creates an inhabitant with a generated name. If the room `near` has invaders in it, the newcomer appears there.
pub(super) fn spawn(
    world: &mut WorldMut<'_>,
    species: Index<kind::Species>,
    status: Option<Index<kind::Status>>,
    near: Option<usize>,
) -> InhabitantId {
    // Spawns have their own sequence of names, so that a random spawn never changes the name of a later recruit.
    let stem = Name::from_words(format_args!("born-{}", world.content.ids.species[species]));
    let naming = checks::next_name(world.as_ref(), stem);
    let name = world.registry.take(naming);
    let fight = near.filter(|&room| world.foes_in(room).next().is_some()).map(|room| world.rooms.id_at(room));
    let march = fight.map(|at| March { at, to: at });
    let id = add_inhabitant(world, Inhabitant { march, ..Inhabitant::new(name, species, world.content) });
    status
        .into_iter()
        .for_each(|status| statuses::give_status(world, Subject::Inhabitant(world.inhabitants.len() - 1), status));
    id
}

/// Removes an inhabitant from the dungeon. Every departure goes through this function, whatever its cause.
pub(super) fn depart(world: &mut WorldMut<'_>, who: usize, cause: Departure) {
    let room = world.derived.occupancy.location(who).map(|room| world.rooms[room].profile.name);
    let gone = world.state.remove_inhabitant(who, world.content);
    let kind = world.content.ids.species[gone.species];
    world.emit(Happening::Departed { who: gone.profile.name, cause, kind, room });
    profiles::update_after_assignment(world, None);
}

/// Kills an inhabitant, unless one of its `death` rules saves it. Every death goes through this function.
pub(super) fn kill(world: &mut WorldMut<'_>, id: InhabitantId) {
    if let Some(who) = try_rescue(world, id, Trigger::Death) {
        depart(world, who, Departure::Died);
    }
}

/// Marks an inhabitant as down, and tries its rules with this trigger until one saves it. Returns the inhabitant's
/// index if it is still down afterwards.
pub(super) fn try_rescue(world: &mut WorldMut<'_>, id: InhabitantId, trigger: Trigger) -> Option<usize> {
    let who = world.inhabitants.index_of(id)?;
    let still_down =
        |world: &WorldMut<'_>| world.inhabitants.index_of(id).filter(|&who| world.inhabitants[who].is_down);
    world.inhabitants[who].is_down = true;
    for pending in triggers::triggers_of(world.as_ref(), Subject::Inhabitant(who), trigger) {
        still_down(world)?;
        triggers::attempt(world, pending);
    }
    still_down(world)
}

pub(super) fn transform(world: &mut WorldMut<'_>, who: usize, species: Index<kind::Species>) {
    let (old, new) = (&mut world.state.inhabitants[who], &world.content.species[species]);
    (old.species, old.lineage, old.combat) = (species, new.default_lineage, new.combat);
    old.hours_to_meal = old.hours_to_meal.min(new.diet.hours);
    // Auras and counts by species can depend on this inhabitant from any distance, so everything is recomputed.
    world.state.mark_all_dirty(world.content);
    world.emit(Happening::Transformed {
        who: world.inhabitants[who].profile.name,
        kind: world.content.ids.species[species],
    });
    profiles::update_after_assignment(world, Some(who));
}

pub(super) fn choose_brood(world: &mut WorldMut<'_>, room: usize, species: Option<Index<kind::Species>>) {
    world.rooms[room].brood = species;
    let kind = species.map(|species| world.content.ids.species[species]);
    world.emit(Happening::BroodChosen { room: world.rooms[room].profile.name, kind });
}
