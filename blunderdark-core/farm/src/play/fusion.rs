//! Fusing two zombies into one.

use blunderdark_kernel::{
    content::{Cost, Index},
    traits::require,
    values::{Amount, Name},
};

use crate::{
    Body, Happening, Refusal,
    entries::kind,
    happening::Parting,
    play::{
        WorldMut, checks, horde, jobs, mutation, orders,
        plan::{Plan, PlanResult},
        triggers::{self, TriggerContext},
    },
    rules::{deed::Deed, rule::Trigger, stat::Stat},
    state::{
        Subject, WorldRef,
        building::Work,
        zombie::{Duty, Zombie},
    },
};

pub(super) fn plan_fuse(world: WorldRef<'_>, lab: Name, parents: [Name; 2], chosen: Option<Name>) -> PlanResult {
    let (content, lab, both) = (
        world.content,
        world.lookup().idle_lab(lab)?,
        [world.lookup().present_zombie(parents[0])?, world.lookup().present_zombie(parents[1])?],
    );
    let [first, second] = both.map(|who| &world.zombies[who]);
    let faults = [
        (both[0] == both[1], "they are one zombie"),
        (first.fusion.or(second.fusion).is_some(), "a fused zombie can't be fused again"),
        (first.tier(content) != second.tier(content), "they are of different tiers"),
        (first.level.min(second.level) < content.settings.learning.zombie_top_level, "both must be at the top level"),
    ];
    faults.into_iter().try_for_each(|(is_wrong, why)| require(!is_wrong, || Refusal::CannotFuse { parents, why }))?;
    let naming = checks::naming(world, Name::from_words(format_args!("fused")), chosen)?;
    let enter = move |world: &mut WorldMut<'_>| {
        world.names.take(naming);
        both.into_iter().for_each(|who| orders::assign(world, who, Duty::InLab(world.buildings.id_at(lab))));
    };
    let plan =
        jobs::plan_job(world, lab, Work::Fuse(naming.name()), content.settings.fusion_time, Cost::default(), enter);
    Ok(Plan { creates: Some(naming.name()), ..plan })
}

/// Returns the tier and the base stats of a fusion's child. The tier is the next above the parents', if there is one.
/// Each stat is a share of the parents' sum, but exceeds the better parent's by at least the `least_gain` setting.
fn fused_body(world: WorldRef<'_>, parents: [&Zombie; 2]) -> (Index<kind::Tier>, Body) {
    let (content, share) = (world.content, world.stats().value(Subject::Farm, Stat::FusionShare));
    let (tier, [first, second]) = (parents[0].tier(content), parents.map(|it| it.inborn(content).to_array()));
    let above = content.ids.tiers.indices().filter(|&it| content.tiers[it].rank > content.tiers[tier].rank);
    let fuse = |one: Amount, other: Amount| {
        Amount::product([one + other, share], 1)
            .max(Amount::product([one.max(other), Amount::ONE + content.settings.least_gain.0], 1))
    };
    (
        above.min_by_key(|&it| content.tiers[it].rank).unwrap_or(tier),
        Body::of([0, 1, 2, 3].map(|it| fuse(first[it], second[it]))),
    )
}

/// Replaces the two parents with their child. The child has the parents' level, the better of their qualities and the
/// rarest mutation of each. It is of the older parent's kind, unless the two kinds make a hybrid.
pub(super) fn finish(world: &mut WorldMut<'_>, lab: usize, both: [usize; 2], name: Name) {
    let (content, parents) = (world.content, both.map(|who| world.zombies[who].clone()));
    let [first, second] = &parents;
    let is_hybrid = |&it: &Index<kind::Breed>| {
        [[first.breed, second.breed], [second.breed, first.breed]].map(Some).contains(&content.breeds[it].parents)
    };
    let breed = content.ids.breeds.indices().find(is_hybrid).unwrap_or(first.breed);
    let quality = core::cmp::max_by_key(first.quality, second.quality, |&it| content.qualities[it].from);
    let fusion = Some(fused_body(world.as_ref(), [first, second]));
    both.into_iter().rev().for_each(|who| horde::depart(world, who, Parting::Fused));
    let child = horde::new_zombie(world, name, breed, quality, world.buildings[lab].footprint.at);
    // Two have just left the farm, so there is room unless the farm has shrunk and the Crypt is full.
    let Some(who) = horde::spawn(world, Zombie { fusion, level: first.level, experience: first.experience, ..child })
    else {
        return;
    };
    for parent in &parents {
        let fresh = mutation::not_yet_had(world.as_ref(), who, parent.lasting_mutations());
        let rarest = fresh.into_iter().min_by_key(|&it| content.rarities[content.mutations[it].rarity].weight);
        rarest.into_iter().for_each(|mutation| mutation::add_mutation(world, who, mutation, false));
    }
    world.emit(Happening::Fused { zombie: name, parents: [first.name, second.name], lab: world.buildings[lab].name });
    triggers::count_deed(world, Deed::Fuse);
    triggers::fire(
        world,
        Trigger::After(Deed::Fuse),
        TriggerContext { zombie: Some(who), ..TriggerContext::of(Subject::Building(lab)) },
    );
}
