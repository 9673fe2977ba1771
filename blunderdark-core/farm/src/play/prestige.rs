//! Prestige: restarting the farm while keeping the player's collections.

use blunderdark_kernel::{content::Index, simulation::PaymentSource, values::Amount};

use crate::{
    Cause, Happening,
    content::progress::MilestoneKind,
    play::{
        WorldMut, checks, construction, land,
        stores::{self, Occasion},
        travel, triggers, walking,
    },
    rules::deed::Deed,
    state::{LedgerSource, Subject, Walk, war::War},
};

/// Resets the farm to its starting state. The clock, the weather, discoveries, achievements, titles, victories, the
/// tutorial, and the records of used names and of documents are kept.
pub(super) fn begin_again(world: &mut WorldMut<'_>) {
    let (content, ids) = (world.content, &world.content.ids);
    travel::end_visit(world);
    (world.buildings, world.zombies, world.ground, world.intake) = Default::default();
    world.war = War { raided: world.war.raided, ..War::default() };
    (world.building_rolls, world.zombie_rolls) = Default::default();
    (world.league.published, world.league.squad, world.run_began) = (None, None, Some(world.now));
    let stays = |entry| {
        let is_kept_milestone = ids.milestones.index(entry).is_some_and(|it| match content.milestones[it].kind {
            MilestoneKind::Achievement | MilestoneKind::Title | MilestoneKind::Victory | MilestoneKind::Tutorial => {
                true
            }
            MilestoneKind::Ability | MilestoneKind::Quest => false,
        });
        !content.is_permanent(entry) || is_kept_milestone || ids.breeds.has(entry) || ids.mutations.has(entry)
    };
    (0..content.entries.len()).filter(|&it| !stays(Index::new(it))).for_each(|it| world.ranks[it] = 0);
    let keeps_its_count = |deed| {
        matches!(deed, Deed::Prestige | Deed::Publish | Deed::Muster | Deed::DiscoverKind | Deed::DiscoverMutation)
    };
    Deed::ALL.iter().filter(|&&it| !keeps_its_count(it)).for_each(|&it| world.deeds[it as usize] = 0);
    (world.level, world.necromancer) = (1, Walk::standing(content.settings.home, world.now));
    land::annex(world, content.settings.land);
    for &(kind, at) in &content.settings.buildings {
        let index = construction::place(world, checks::numbering(world.as_ref(), ids.buildings[kind]), kind, at, 0);
        world.buildings[index].level = 1;
    }
    walking::rebuild_layout(world);
    land::strew(world, content.settings.land);
    world.refresh();
    let occasion = Occasion::new(LedgerSource::Deed(Deed::Prestige), Cause::Prestige);
    for (resource, kind) in ids.resources.indices().zip(&content.resources) {
        let lost = world.treasury.spend(resource, Amount::LIMIT, occasion.source, PaymentSource::Stock);
        stores::emit_loss(world, resource, lost, occasion.clone());
        stores::gain(world, resource, kind.start, &occasion);
    }
    world.emit(Happening::BeganAgain { times: world.deeds[Deed::Prestige as usize].saturating_add(1) });
    world.state.rebuild_caches(content);
    triggers::complete_deed(world, Deed::Prestige, Subject::Farm);
    world.mark_dirty();
}
