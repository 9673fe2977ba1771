//! Mutations, and the catalysts that cause them in a lab.

use alloc::{collections::BTreeMap, vec::Vec};

use blunderdark_kernel::{
    collections::Gather,
    content::Index,
    message,
    simulation::Dice,
    traits::require,
    values::{Amount, Name, Percent},
};

use crate::{
    Command, Happening, Refusal,
    derived::bitmap_index::IndexKey,
    entries::kind,
    play::{
        WorldMut, checks, horde, jobs, orders,
        plan::{Plan, PlanResult},
        triggers::{self, TriggerContext},
    },
    refusal::known,
    rules::{deed::Deed, rule::Trigger, stat::Stat},
    state::{RollPurpose, Subject, WorldRef, building::Work, zombie::Duty},
};

/// Returns the mutations in `pool` that a zombie does not have.
pub(super) fn not_yet_had(
    world: WorldRef<'_>,
    who: usize,
    pool: &[Index<kind::Mutation>],
) -> Vec<Index<kind::Mutation>> {
    pool.iter().copied().filter(|&it| world.zombies[who].all_mutations().all(|own| own != it)).collect()
}

/// Draws a mutation in two steps: a weighted choice among the rarities that occur in `pool`, and then a uniform choice
/// among the pool's mutations of that rarity.
pub(super) fn draw_mutation(
    world: WorldRef<'_>,
    pool: &[Index<kind::Mutation>],
    dice: &mut Dice,
) -> Option<Index<kind::Mutation>> {
    let content = world.content;
    let of = |rarity| pool.iter().copied().filter(move |&it| content.mutations[it].rarity == rarity);
    let rarities = content.ids.rarities.indices().filter(|&rarity| of(rarity).next().is_some());
    let rarity = dice.pick_weighted(rarities.map(|it| (it, content.rarities[it].weight.into())))?;
    dice.pick(&Vec::from_iter(of(rarity)))
}

/// For a command that tries a catalyst, the chance of each mutation if it works. These are the odds of [`draw_mutation`].
pub(crate) fn odds(world: WorldRef<'_>, command: &Command) -> BTreeMap<Name, Percent> {
    let (content, &Command::Mutate { zombie, catalyst, into, .. }) = (world.content, command) else {
        return BTreeMap::new();
    };
    let (None, Ok(who), Some(catalyst)) = (into, world.lookup().zombie(zombie), content.ids.catalysts.find(&catalyst))
    else {
        return into.into_iter().map(|it| (it, Percent::FULL)).gather();
    };
    let pool = not_yet_had(world, who, &content.catalysts[catalyst].pool);
    let count = |rarity| pool.iter().filter(|&&it| content.mutations[it].rarity == rarity).count() as u32;
    let weight = |rarity: Index<kind::Rarity>| u32::from(content.rarities[rarity].weight);
    let total = content.ids.rarities.indices().filter(|&it| count(it) > 0).map(weight).sum::<u32>().max(1);
    let chance =
        |rarity| Percent(Amount::product([Amount::whole(weight(rarity).into())], total.saturating_mul(count(rarity))));
    pool.iter().map(|&it| (content.ids.mutations[it], chance(content.mutations[it].rarity))).gather()
}

fn success_chance(world: WorldRef<'_>, who: usize, catalyst: Index<kind::Catalyst>) -> Percent {
    let factor = world.stats().value(Subject::Zombie(who), Stat::LabSuccess);
    Percent(Amount::product([world.content.catalysts[catalyst].success.0, factor], 1)).min(Percent::FULL)
}

pub(super) fn plan_mutate(world: WorldRef<'_>, lab: Name, zombie: Name, id: Name, into: Option<Name>) -> PlanResult {
    let (ids, lab, who) = (&world.content.ids, world.lookup().idle_lab(lab)?, world.lookup().present_zombie(zombie)?);
    let (catalyst, into) = (known(&ids.catalysts, id)?, into.map(|id| known(&ids.mutations, id)).transpose()?);
    let (kind, goods) = (&world.content.catalysts[catalyst], ids.catalysts.entry(catalyst));
    let price = checks::quote(world, &kind.terms, goods)?;
    let cannot = if kind.is_targeted { "work without a mutation to aim for" } else { "be aimed" };
    require(kind.is_targeted == into.is_some(), || Refusal::Unsuited { name: id, cannot })?;
    if let Some(it) = into.filter(|&it| !kind.is_open && !world.has(ids.mutations.entry(it))) {
        return Err(Refusal::locked(ids.mutations[it], message!(NEEDS_DISCOVERY)));
    }
    let has_room = world.zombies[who].mutations.len() < world.stats().mutation_slots(who);
    require(has_room, || Refusal::Unsuited { name: zombie, cannot: "hold another mutation" })?;
    let is_possible = not_yet_had(world, who, &kind.pool).iter().any(|&it| into.is_none_or(|into| into == it));
    require(is_possible, || Refusal::Unsuited { name: id, cannot: "give it that, or anything new" })?;
    let enter = move |world: &mut WorldMut<'_>| orders::assign(world, who, Duty::InLab(world.buildings.id_at(lab)));
    let plan = jobs::plan_job(
        world,
        lab,
        Work::Mutate(catalyst, into),
        world.stats().job_length(kind.time, goods),
        price,
        enter,
    );
    Ok(Plan { chance: Some(success_chance(world, who, catalyst)), ..plan })
}

/// Gives a zombie a mutation. With `hours` it is a surge, which expires after that time, needs no slot, and replaces
/// any earlier surge.
pub(super) fn mutate(world: &mut WorldMut<'_>, who: usize, mutation: Index<kind::Mutation>, hours: Option<u32>) {
    world.refresh();
    let Some(hours) = hours else { return add_mutation(world, who, mutation, world.derived.is_fleeting) };
    if !world.zombies[who].mutations.contains(&mutation) {
        world.zombies[who].surge = Some((mutation, hours));
        world.state.reindex_zombie(who, world.content);
        emit_mutation(world, who, mutation, false);
    }
}

/// Puts a mutation in a free slot. Nothing happens if the zombie has no free slot or already has the mutation in one.
///
/// A fleeting mutation lasts only while the farm's `fleeting` stat is set. Fleeting mutations are kept at the end of
/// the zombie's list.
pub(crate) fn add_mutation(world: &mut WorldMut<'_>, who: usize, mutation: Index<kind::Mutation>, is_fleeting: bool) {
    let slots = world.stats().mutation_slots(who);
    let zombie = &mut world.zombies[who];
    if zombie.mutations.len() < slots && !zombie.mutations.contains(&mutation) {
        zombie.surge.take_if(|(it, _)| *it == mutation);
        zombie
            .mutations
            .insert(if is_fleeting { zombie.mutations.len() } else { zombie.lasting_mutations().len() }, mutation);
        zombie.fleeting = zombie.fleeting.saturating_add(is_fleeting.into());
        world.state.reindex_zombie(who, world.content);
        emit_mutation(world, who, mutation, !is_fleeting);
    }
}

/// Emits the event for a new mutation. Only a lasting mutation counts as discovered.
fn emit_mutation(world: &mut WorldMut<'_>, who: usize, mutation: Index<kind::Mutation>, lasting: bool) {
    let ids = &world.content.ids.mutations;
    world.trace_entry(ids.entry(mutation));
    world.emit(Happening::Mutated { zombie: world.zombies[who].name, mutation: ids[mutation], lasting });
    if lasting {
        horde::discover(world, ids.entry(mutation));
    }
}

/// Once the farm's `fleeting` stat is no longer set, removes the fleeting mutations of the first zombie that has any.
/// Returns whether it removed some.
pub(super) fn lose_fleeting_mutations(world: &mut WorldMut<'_>) -> bool {
    let Some(who) = world.derived.zombie_index.first(IndexKey::Fleeting).filter(|_| !world.derived.is_fleeting) else {
        return false;
    };
    let (kept, zombie) = (world.zombies[who].lasting_mutations().len(), world.zombies[who].name);
    world.zombies[who].fleeting = 0;
    for lost in Vec::from_iter(world.zombies[who].mutations.drain(kept..)) {
        world.emit(Happening::MutationFaded { zombie, mutation: world.content.ids.mutations[lost] });
    }
    world.state.reindex_zombie(who, world.content);
    true
}

/// Rolls the result of a lab's mutation job. An `open` catalyst does nothing unless mutations are still fleeting. A
/// fleeting mutation is no deed, so it counts for no quest or achievement.
pub(super) fn finish_mutation(
    world: &mut WorldMut<'_>,
    lab: usize,
    who: usize,
    catalyst: Index<kind::Catalyst>,
    into: Option<Index<kind::Mutation>>,
) {
    world.refresh();
    if world.content.catalysts[catalyst].is_open && !world.derived.is_fleeting {
        let (zombie, catalyst) = (world.zombies[who].name, world.content.ids.catalysts[catalyst]);
        return world.emit(Happening::CatalystLapsed { zombie, catalyst });
    }
    let (content, mut dice) = (world.content, world.dice(RollPurpose::Lab));
    let (reader, context) =
        (world.as_ref(), TriggerContext { zombie: Some(who), ..TriggerContext::of(Subject::Building(lab)) });
    world.trace_entry(content.ids.catalysts.entry(catalyst));
    let works = dice.succeeds(success_chance(reader, who, catalyst));
    match into
        .or_else(|| draw_mutation(reader, &not_yet_had(reader, who, &content.catalysts[catalyst].pool), &mut dice))
        .filter(|_| works)
    {
        Some(mutation) => {
            mutate(world, who, mutation, None);
            if !world.derived.is_fleeting {
                triggers::count_deed(world, Deed::Mutate);
                triggers::fire(world, Trigger::After(Deed::Mutate), context);
            }
        }
        None => {
            world.emit(Happening::CatalystFailed {
                zombie: world.zombies[who].name,
                catalyst: content.ids.catalysts[catalyst],
            });
            triggers::fire(world, Trigger::Mishap, context);
        }
    }
}
