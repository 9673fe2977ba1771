//! Picks the squads that legal commands and bots send to sieges and dungeons.

use alloc::{vec, vec::Vec};
use core::{cell::LazyCell, cmp::Reverse};

use blunderdark_kernel::{
    content::Index,
    values::{Amount, Percent},
};

use crate::{
    Command,
    battle::{MOST_A_SIDE, setup::Combatant},
    bot::budget::Budget,
    content::{strategy::Criteria, target::TargetKind},
    derived::combatants,
    entries::kind,
    play::{checks, siege},
    recruit::Recruit,
    rules::condition::Condition,
    state::{Subject, WorldRef},
};

/// Picks the strongest zombies, up to `most`, that are out on the farm and meet both `criteria` and `only`. They are
/// returned in marching order: melee before ranged, and then by descending health.
pub(super) fn best_zombies(world: WorldRef<'_>, criteria: &Criteria, only: &Condition, most: usize) -> Vec<Combatant> {
    let is_fit = |&who: &usize| {
        world.zombies[who].is_present(world.content)
            && [&criteria.subject, only].iter().all(|it| world.conditions().holds(it, Subject::Zombie(who)))
    };
    let mut all = Vec::from_iter(
        (0..world.zombies.len()).filter(is_fit).map(|who| combatants::zombie_without_traits(world, who)),
    );
    all.sort_by_cached_key(|it| Reverse(it.worth()));
    all.truncate(most);
    all.sort_by_key(|it| (it.range > Amount::ZERO, Reverse(it.body.health)));
    all
}

/// Whether a squad's worth is at least `edge` times that of the target's recommended squad. With no `edge`, any squad
/// will do.
fn outmatches(world: WorldRef<'_>, squad: &[Combatant], target: Index<kind::Target>, edge: Option<Percent>) -> bool {
    let worth = Amount::whole(squad.iter().map(Combatant::worth).sum::<u64>() as i64);
    edge.is_none_or(|edge| worth >= edge.0.times(world.content.recommended_worth[target.as_usize()] as i64))
}

/// Lists an attack on each target that is open and affordable, if the best squad is strong enough for it. Targets that
/// have never been beaten come first, and then those of the highest tier.
pub(super) fn sieges(world: WorldRef<'_>, criteria: &Criteria, budget: &Budget<'_>) -> Vec<Command> {
    let (content, ids) = (world.content, &world.content.ids.targets);
    let is_open = |it: Index<kind::Target>| {
        let is_ready = || {
            siege::check_recovered(world, ids[it], &world.war.recovering[0]).is_ok()
                && world.conditions().holds(&content.targets[it].terms.requires, Subject::Farm)
        };
        content.targets[it].is_listed()
            && (budget.is_asked() || is_ready())
            && budget.can_pay(siege::attack_price(world, it))
    };
    let mut targets = Vec::from_iter(criteria.select(ids).into_iter().filter(|&(it, _)| is_open(it)));
    targets.sort_by_key(|&(it, _)| (world.has(ids.entry(it)), Reverse(content.targets[it].tier)));
    let ([size, count], mut usual) = (combatants::waves(world), None);
    let each = targets.into_iter().filter_map(|(index, target)| {
        let kind = &content.targets[index];
        if kind.kind == TargetKind::Rush {
            return world.had(&content.ids.breeds).first().map(|&it| Command::rush(target, vec![Recruit::new(it, 10)]));
        }
        let pick = || best_zombies(world, criteria, &kind.only, kind.squad.min(size * count));
        let squad = if kind.only.is_always() && kind.squad >= size * count {
            usual.get_or_insert_with(pick).clone()
        } else {
            pick()
        };
        let mut waves = squad.chunks(size).map(|wave| Vec::from_iter(wave.iter().map(|it| it.name)));
        let is_strong = outmatches(world, &squad, index, criteria.edge);
        budget.lacks_if(|| squad.is_empty() || !is_strong, format_args!("a squad that is strong enough for {target}"));
        is_strong
            .then(|| {
                Some(Command::siege(target, waves.next()?).with_reserves(waves.collect(), criteria.holds_reserves))
            })?
            .map(|siege| {
                let lanes = squad.chunks(size).flat_map(|wave| wave.iter().zip(criteria.lanes.iter().cycle()));
                lanes.fold(siege, |siege, (zombie, &lane)| siege.with_lane(zombie.name, lane))
            })
    });
    each.collect()
}

/// Lists a rush at each target of that kind that is open and affordable.
pub(super) fn rushes(world: WorldRef<'_>, criteria: &Criteria, budget: &Budget<'_>) -> Vec<Command> {
    let content = world.content;
    let worth =
        |&breed: &_| Recruit::to_combatants(&[Recruit::new(breed, 1)], content).ok()?.first().map(Combatant::worth);
    let rush = |(index, target): (Index<kind::Target>, _)| {
        let kind = &content.targets[index];
        (kind.kind == TargetKind::Rush && budget.can_pay(siege::attack_price(world, index))).then_some(())?;
        if !criteria.horde.is_empty() {
            return Some(Command::rush(target, criteria.horde.clone()));
        }
        let strongest = world.had(&content.ids.breeds).into_iter().max_by_key(worth);
        budget.lacks_if(|| strongest.is_none(), "a kind of zombie that has been discovered");
        Some(Command::rush(target, vec![Recruit::new(strongest?, kind.squad.min(MOST_A_SIDE) as u16)]))
    };
    criteria.select(&content.ids.targets).into_iter().filter_map(rush).collect()
}

/// Lists a command to enter each unlocked dungeon, if the best party is strong enough for all of its guards.
pub(super) fn delves(world: WorldRef<'_>, criteria: &Criteria, budget: &Budget<'_>) -> Vec<Command> {
    let (content, ids) = (world.content, &world.content.ids.dungeons);
    let open = criteria.select(ids).into_iter().filter(|&(it, id)| {
        let terms = &content.dungeons[it].terms;
        let is_open = || world.conditions().holds(&terms.requires, Subject::Farm);
        match budget.is_asked() {
            true => is_open() || budget.can_pay(checks::quote(world, terms, ids.entry(it))),
            false => is_open() && siege::check_recovered(world, id, &world.war.recovering[1]).is_ok(),
        }
    });
    let party = LazyCell::new(|| {
        best_zombies(world, criteria, &Condition::default(), content.settings.war.numbers.party.into())
    });
    let each = open.filter_map(|(dungeon, id)| {
        let mut guards = content.dungeons[dungeon].rooms.iter().filter_map(|it| it.guards);
        let is_strong = guards.all(|it| outmatches(world, &party, it, criteria.edge));
        budget.lacks_if(|| !is_strong, format_args!("a party that is strong enough for {id}"));
        is_strong.then(|| Command::enter(id, party.iter().map(|it| it.name).collect()))
    });
    each.collect()
}

/// Returns the command that pulls the next correct lever. A bot is given the solution, which a player would work out
/// from the room's hint.
pub(crate) fn next_lever(world: WorldRef<'_>) -> Option<Command> {
    let (delve, _, room) = world.lookup().delve().ok()?;
    room.levers.get(usize::from(delve.pulled)).copied().map(Command::Pull)
}
