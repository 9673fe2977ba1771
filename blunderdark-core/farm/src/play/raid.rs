//! Raids on the farm.

use alloc::vec::Vec;

use blunderdark_kernel::{
    collections::Gather,
    content::{Amounts, Cost},
    simulation::PaymentSource,
    values::{Amount, Percent},
};

use crate::{
    Happening,
    battle::{DEFENDERS, field::Field},
    derived::{combatants, defence},
    play::{
        WorldMut,
        aftermath::{self, Casualty},
        construction, fighting, triggers,
    },
    rules::deed::Deed,
    state::{LedgerSource, RollPurpose, Subject, WorldRef, war::BattleSummary},
};

/// Fights the pending raid, if there is one, and returns whether it did. A raid is played to its end at once, and takes
/// no farm time. It stays pending during a battle, and if another raid has happened on this tick.
pub(super) fn run_pending(world: &mut WorldMut<'_>) -> bool {
    let (content, now) = (world.content, world.now);
    let is_free = world.war.battle.is_none() && world.war.raided != Some(now);
    let Some((id, band)) =
        world.war.raiders.take_if(|_| is_free).and_then(|id| Some((id, content.ids.targets.find(&id)?)))
    else {
        return false;
    };
    world.war.raided = Some(now);
    let (mut dice, seed, kind) =
        (world.dice(RollPurpose::Battle), fighting::battle_seed(world), &content.targets[band]);
    let defence = defence::build(world.as_ref(), &mut dice);
    let setup = defence.against(combatants::foes(world.as_ref(), band), kind.timer, seed);
    world.emit(Happening::RaidBegan { by: id, ways: defence.ways.iter().map(|it| it.tiles.clone()).collect() });
    let field = Field::played_out(&setup, content, world.stepper, &mut world.battle_sink());
    let wanted = spoils(world.as_ref()).scaled(defence.plundered(&field, &setup), Amount::ONE);
    let summary =
        BattleSummary { loot: lose_to_raiders(world, &wanted), ..BattleSummary::of(id, &field, &setup, DEFENDERS) };
    let won = summary.won;
    aftermath::pay_rewards(world, band, summary, &field, DEFENDERS);
    aftermath::record_victory(world, band, won);
    let [zombies, works] = [true, false].map(|zombies| Casualty::all(&field, &setup, DEFENDERS, zombies));
    finish(world, won, &zombies, &works, kind.tier, !kind.is_safe);
    true
}

/// Removes the `wanted` resources from the stores, capped by [`spoils`] and rounded down. Returns what was taken.
pub(super) fn lose_to_raiders(world: &mut WorldMut<'_>, wanted: &Cost) -> Amounts {
    let (content, most) = (world.content, spoils(world.as_ref()));
    let taken =
        wanted.iter().map(|(resource, amount)| (resource, Amount::whole(amount.min(most.of(resource)).floor())));
    let taken = Vec::from_iter(taken.filter(|it| it.1 > Amount::ZERO));
    taken.iter().for_each(|&(resource, amount)| {
        _ = world.treasury.spend(resource, amount, LedgerSource::Deed(Deed::Robbed), PaymentSource::Stock)
    });
    taken.into_iter().map(|(resource, amount)| (content.ids.resources[resource], amount)).gather()
}

/// Applies a raid's damage to the structures (`works`) and the zombies, and emits its end. The raid must already be
/// recorded as the last battle.
pub(super) fn finish(
    world: &mut WorldMut<'_>,
    won: bool,
    zombies: &[Casualty],
    works: &[Casualty],
    tier: u8,
    is_deadly: bool,
) {
    // A structure on several of the raiders' routes is listed once for each, and takes only the worst of its damages.
    let mut works = works.to_vec();
    works.sort_by_key(|it| (world.content.renames.original_name(it.name), core::cmp::Reverse(it.wounds)));
    for work in works {
        let Ok(index) = world.lookup().building(work.name) else { continue };
        let worse = work.wounds.0 - world.buildings[index].damage.0;
        if worse > Amount::ZERO {
            construction::damage(world, index, Percent(worse));
        }
    }
    aftermath::apply_casualties(world, zombies, tier, is_deadly);
    let (by, stolen) = world
        .war
        .last
        .as_ref()
        .map_or_else(|| (world.content.entries[0].id, Amounts::new()), |it| (it.target, it.loot.clone()));
    world.emit(Happening::RaidEnded { by, held: won, stolen: if won { Amounts::new() } else { stolen } });
    triggers::complete_deed(world, if won { Deed::Repel } else { Deed::Robbed }, Subject::Farm);
}

/// Returns the most that one raid can steal, which is a fixed share of each stock that can be stolen.
pub(super) fn spoils(world: WorldRef<'_>) -> Cost {
    let war = &world.content.settings.war;
    let each =
        war.spoils.iter().map(|&it| Cost::single(it, Amount::product([world.stock(it), war.numbers.most_stolen.0], 1)));
    each.fold(Cost::default(), |all, it| all.plus(&it))
}
