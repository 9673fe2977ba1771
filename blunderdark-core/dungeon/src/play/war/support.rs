//! Who defends a room: those in it, and those who are counted into its fight from nearby.

use alloc::vec::Vec;

use super::rally;
use crate::{
    derived::{active_clauses::ClauseFilter, modifiers},
    play::{WorldMut, tracing},
    rules::stat::Stat,
    state::{holder::Subject, inhabitant::InhabitantId},
};

/// Lists a room's defenders in the order in which they step up: its occupants, and then, nearest first, those whose
/// `Reinforces` reaches it. The second kind stay where they are, and so keep the bonuses of their posts. Nobody is
/// counted in who is marching, faces other invaders, or is `busy` with another fight.
pub(super) fn defenders_of(world: &mut WorldMut<'_>, room: usize, busy: &[InhabitantId]) -> Vec<usize> {
    world.refresh();
    let (world_ref, occupancy) = (world.as_ref(), &world.derived.occupancy);
    let mut defenders = Vec::from_iter(occupancy.occupants(room));
    let is_posted_elsewhere = |&who: &usize| {
        occupancy.location(who).is_some_and(|post| post != room)
            && world_ref.inhabitants[who].march.is_none_or(|march| march.at == march.to)
    };
    let others = (0..world.inhabitants.len()).filter(is_posted_elsewhere).map(Subject::Inhabitant);
    let battle = modifiers::modifier_table(world_ref, ClauseFilter::for_stats(&[Stat::Reinforces]), others);
    let reach = |it| battle.sum(it, Stat::Reinforces).floor();
    let Some(farthest) = battle.subjects().map(reach).max().filter(|&it| it > 0) else { return defenders };
    let walks = rally::Walks::to(world_ref, room, farthest);
    let distance = |subject| {
        let Subject::Inhabitant(who) = subject else { return None };
        let (stats, post) = (world_ref.inhabitant_stats(who), occupancy.location(who)?);
        // Walls are no obstacle to the intangible, so every room is next door to them.
        let turns = if stats.is_intangible { Some(1) } else { walks.turns_from(post) };
        let turns = turns.filter(|&it| i64::from(it) <= reach(subject));
        let is_free = turns.is_some()
            && !stats.is_immobile
            && !busy.contains(&world_ref.inhabitants.id_at(who))
            && world_ref.foes_in(post).next().is_none();
        turns.filter(|_| is_free).map(|turns| (turns, who))
    };
    let mut support = Vec::from_iter(battle.subjects().filter_map(distance));
    support.sort_unstable();
    for (_, who) in support {
        tracing::read_stat(world, &battle, Subject::Inhabitant(who), Stat::Reinforces);
        world.derived.occupancy.location(who).into_iter().for_each(|post| walks.record_way(world, post));
        defenders.push(who);
    }
    defenders
}
