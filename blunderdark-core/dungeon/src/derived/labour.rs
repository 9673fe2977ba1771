//! Computes each worker's factor, and the labour that the workers of a room add up to. See
//! [`production`](super::production) for the formula.

use alloc::vec::Vec;

use blunderdark_kernel::{simulation::PhaseTable, values::Amount};

use crate::{
    content::Content,
    derived::{modifiers::Contribution, stat_summary::InhabitantStats},
    rules::{
        clause::{Clause, Clauses},
        condition::Test,
        stat::{Layer, Occasion, Stat},
        tags::Tags,
    },
    state::WorldRef,
};

/// The parts of a worker's factor that rules modify.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WorkerTerm {
    Aptitude,
    Traits,
    Fear,
    Hunger,
}

impl WorkerTerm {
    pub(crate) const ALL: [Self; 4] = [Self::Aptitude, Self::Traits, Self::Fear, Self::Hunger];

    #[inline]
    pub(crate) fn of(contribution: &Contribution) -> Option<Self> {
        Self::with(contribution.stat, contribution.layer)
    }

    #[inline]
    fn with(stat: Stat, layer: Layer) -> Option<Self> {
        match (stat, layer) {
            (Stat::Aptitude, _) => Some(Self::Aptitude),
            (Stat::Efficiency, Layer::Own | Layer::World) => Some(Self::Traits),
            (Stat::Efficiency, Layer::Fear) => Some(Self::Fear),
            (Stat::Efficiency, Layer::Hunger) => Some(Self::Hunger),
            _ => None,
        }
    }
}

/// The numbers whose product is one worker's factor.
pub(crate) struct Worker {
    /// The base efficiency of the worker's species.
    pub(crate) base: Amount,
    /// The multipliers, indexed by [`WorkerTerm`]. Each is 1 plus a sum of modifiers.
    pub(crate) terms: [Amount; 4],
}

impl Worker {
    pub(crate) fn factor(&self) -> Amount {
        let [aptitude, traits, fear, hunger] = self.terms;
        Amount::product([self.base, aptitude, traits, fear, hunger], 1)
    }

    /// Returns the terms as 32-bit counts of millionths, which halves their size, or `None` if any does not fit.
    pub(super) fn packed_terms(&self) -> Option<[i32; 4]> {
        let packed = self.terms.map(|it| it.millionths() as i32);
        (packed.map(|it| Amount::from_millionths(it.into())) == self.terms).then_some(packed)
    }

    /// Returns what [simple](Clauses::are_simple) clauses add to each term of a worker that has these tags.
    pub(super) fn terms_of(clauses: &Clauses, tags: Tags, content: &Content) -> [Amount; 4] {
        let has = |test: &Test| matches!(*test, Test::Is(_, wanted) if tags.intersects(wanted));
        let own = content.clauses[clauses.range(Occasion::Always, false)].iter();
        Self::terms_added_by(own.filter(|it| it.condition.holds(&has)), content)
    }

    /// Returns what some clauses add to each term, if each counts once.
    #[inline]
    pub(super) fn terms_added_by<'a>(clauses: impl Iterator<Item = &'a Clause>, content: &Content) -> [Amount; 4] {
        let mut terms = [Amount::ZERO; 4];
        for clause in clauses {
            for it in &clause.modifiers {
                let term = WorkerTerm::with(it.stat, content.rules[clause.rule].layer);
                term.into_iter().for_each(|term| terms[term as usize] += it.amount);
            }
        }
        terms
    }
}

/// The workers' part in a room's production. A room that is not working has no workers, except that intangible ones
/// still count in a room that only lacks a path to the Altar.
#[derive(Clone, Copy, Default)]
pub(crate) struct Labour {
    pub(crate) workers: u32,
    /// The staffing multiplier: 1 plus a bonus for each worker after the first, or 0 with no workers.
    pub(crate) staffing: Amount,
    /// The sum of the workers' factors. The division by their number is done on the whole product, so that the mean is
    /// never rounded.
    pub(crate) factors: Amount,
}

#[inline]
pub(crate) fn worker_of(world: WorldRef<'_>, contributions: &[Contribution], who: usize) -> Worker {
    let mut terms = [Amount::ONE; 4];
    for contribution in contributions {
        if let Some(term) = WorkerTerm::of(contribution) {
            terms[term as usize] += contribution.amount;
        }
    }
    Worker { base: world.content.species[world.inhabitants[who].species].efficiency.0, terms }
}

/// Lists the occupants and helpers that are at work in a room, each with its worker factor.
pub(crate) fn workers_in(world: WorldRef<'_>, room: usize) -> impl Iterator<Item = (usize, Amount)> {
    let mut workers = Vec::new();
    for_each_worker(world, room, &world.state.stat_cache().inhabitants, |who, factor| workers.push((who, factor)));
    workers.into_iter()
}

#[inline]
fn for_each_worker(
    world: WorldRef<'_>,
    room: usize,
    stats: &PhaseTable<InhabitantStats>,
    mut visit: impl FnMut(usize, Amount),
) {
    if world.rooms[room].is_coming_down() || world.is_wrecked(room) {
        return;
    }
    let is_connected = world.derived.layout.is_connected(room);
    for workers in world.derived.occupancy.occupants_and_helpers(room) {
        for who in workers.iter().map(|&who| usize::from(who)) {
            if let Some(it) = stats.during(who, world.derived.phase).next()
                && it.is_on_duty
                && (is_connected || it.is_intangible)
            {
                visit(who, it.factor);
            }
        }
    }
}

pub(crate) fn labour_in(world: WorldRef<'_>, room: usize) -> Labour {
    labour_from(world, room, &world.stat_cache().inhabitants)
}

/// Sums a room's labour from a given table of stats, for use while the stat cache is swapped out of the world.
#[inline]
pub(super) fn labour_from(world: WorldRef<'_>, room: usize, stats: &PhaseTable<InhabitantStats>) -> Labour {
    let (mut workers, mut factors) = (0_u32, Amount::ZERO);
    for_each_worker(world, room, stats, |_, factor| (workers, factors) = (workers + 1, factors + factor));
    let staffing = |more: u32| Amount::ONE + world.content.living.extra_worker.0.times(more.into());
    Labour { workers, staffing: workers.checked_sub(1).map_or(Amount::ZERO, staffing), factors }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn terms_are_packed_only_if_their_millionths_fit_in_32_bits() {
        let worker =
            |term| Worker { base: Amount::ONE, terms: [Amount::ONE, Amount::whole(term), Amount::ONE, Amount::ZERO] };
        assert_eq!(worker(2147).packed_terms(), Some([1_000_000, 2_147_000_000, 1_000_000, 0]));
        assert_eq!(worker(2148).packed_terms(), None);
    }
}
