//! Graph algorithms over nodes that are numbered from 0: shortest paths, matching, cycles and deadlocks.
//!
//! Ties are always broken by node number, so every result is deterministic.

use alloc::{collections::BinaryHeap, vec, vec::Vec};
use core::{borrow::Borrow, cmp::Reverse};

use crate::content::Predicate;

/// For each node, the cost of the shortest path to it and its predecessor on that path, or `None` if it is unreachable.
pub type ShortestPaths = Vec<Option<(u32, usize)>>;

/// Dijkstra's algorithm over `count` nodes, from `start`. `next` gives a node's successors, each with a positive cost.
///
/// Of two paths that cost the same, the one with the lower predecessor wins.
pub fn dijkstra<I>(count: usize, start: usize, next: impl Fn(usize) -> I) -> ShortestPaths
where
    I: IntoIterator<Item = (usize, u32)>,
{
    let queued = |cost: u32, node: usize| Reverse(u64::from(cost) << 32 | node as u64);
    let (mut paths, mut frontier) = (vec![None; count], BinaryHeap::from([queued(0, start)]));
    paths[start] = Some((0, start));
    while let Some(Reverse(first)) = frontier.pop() {
        let (so_far, node) = ((first >> 32) as u32, first as u32 as usize);
        for (next, step) in next(node) {
            let path = (so_far.saturating_add(step), node);
            if paths[next].is_none_or(|known| path < known) {
                paths[next] = Some(path);
                frontier.push(queued(path.0, next));
            }
        }
    }
    paths
}

/// Breadth-first search: what [`dijkstra`] gives when every edge costs 1.
pub fn breadth_first<I: IntoIterator<Item = usize>>(
    count: usize,
    start: usize,
    next: impl Fn(usize) -> I,
) -> ShortestPaths {
    breadth_first_within(u32::MAX, count, start, next)
}

/// Like [`breadth_first`], but reaches only the nodes that are at most `most` steps away.
pub fn breadth_first_within<I>(most: u32, count: usize, start: usize, next: impl Fn(usize) -> I) -> ShortestPaths
where
    I: IntoIterator<Item = usize>,
{
    let (mut paths, mut reached, mut visited) = (vec![None; count], Vec::with_capacity(count), 0);
    paths[start] = Some((0, start));
    reached.push((start, 0));
    while let Some(&(node, steps)) = reached.get(visited).filter(|it| it.1 < most) {
        visited += 1;
        for next in next(node) {
            match &mut paths[next] {
                Some(known) => *known = (*known).min((steps + 1, node)),
                unknown => {
                    *unknown = Some((steps + 1, node));
                    reached.push((next, steps + 1));
                }
            }
        }
    }
    paths
}

/// Assigns a different candidate to each slot by augmenting paths (Kuhn's algorithm), where `fits(slot, candidate)`
/// says which pairs are allowed.
///
/// Returns the chosen candidates in ascending order, or `None` if not every slot can be filled. Lower candidates are
/// preferred.
pub fn bipartite_matching(slots: usize, candidates: usize, fits: impl Fn(usize, usize) -> bool) -> Option<Vec<usize>> {
    /// Finds a candidate for `slot`, reassigning those that already have a slot if need be.
    fn fill(
        slot: usize,
        slot_of: &mut [Option<usize>],
        tried: &mut [bool],
        fits: &dyn Fn(usize, usize) -> bool,
    ) -> bool {
        let free = (0..slot_of.len()).find(|&it| slot_of[it].is_none() && fits(slot, it));
        let found = free.or_else(|| {
            (0..slot_of.len()).find(|&it| {
                fits(slot, it)
                    && !core::mem::replace(&mut tried[it], true)
                    && slot_of[it].is_some_and(|other| fill(other, slot_of, tried, fits))
            })
        });
        found.inspect(|&it| slot_of[it] = Some(slot)).is_some()
    }
    let mut slot_of = vec![None; candidates];
    let is_whole = (0..slots).all(|slot| fill(slot, &mut slot_of, &mut vec![false; candidates], &fits));
    is_whole.then(|| (0..candidates).filter(|&it| slot_of[it].is_some()).collect())
}

/// Finds cycles by depth-first search, where `edges[n]` lists the successors of node `n`. No node is in two of the
/// cycles, and a graph that has any cycle gives at least one.
pub fn cycles(edges: &[Vec<usize>]) -> Vec<Vec<usize>> {
    #[derive(Clone, Copy, PartialEq)]
    enum Visit {
        New,
        OnPath,
        Done,
    }

    let (mut visits, mut found) = (vec![Visit::New; edges.len()], Vec::new());
    for root in (0..edges.len()).filter(|&root| !edges[root].is_empty()) {
        // Each node on the path, with the number of its edges that have been followed.
        let mut path = vec![(root, 0)];
        while let Some((node, followed)) = path.pop() {
            if visits[node] == Visit::Done {
                continue;
            }
            let Some(&next) = edges[node].get(followed) else {
                visits[node] = Visit::Done;
                continue;
            };
            visits[node] = Visit::OnPath;
            path.push((node, followed + 1));
            if visits[next] == Visit::OnPath {
                let cycle: Vec<usize> = path.iter().map(|&(node, _)| node).skip_while(|&node| node != next).collect();
                cycle.iter().for_each(|&node| visits[node] = Visit::Done);
                found.push(cycle);
            } else {
                path.push((next, 0));
            }
        }
    }
    found
}

/// Finds cycles of prerequisites that can never be met, where `needs[n]` says which nodes must be obtained before node
/// `n`.
///
/// It first computes the obtainable nodes as a least fixed point, so a cycle that has another way in is not reported.
pub fn deadlocks(needs: &[impl Borrow<Predicate<usize>>]) -> Vec<Vec<usize>> {
    let mut possible = vec![false; needs.len()];
    let mut changed = true;
    while core::mem::take(&mut changed) {
        for node in 0..needs.len() {
            if !possible[node] && needs[node].borrow().holds(&|&need| possible[need]) {
                (possible[node], changed) = (true, true);
            }
        }
    }
    let waits =
        |node: usize| needs[node].borrow().tests().into_iter().copied().filter(|&need| !possible[need]).collect();
    cycles(&(0..needs.len()).map(|node| if possible[node] { Vec::new() } else { waits(node) }).collect::<Vec<_>>())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cycle_with_another_way_in_is_no_deadlock() {
        let either = Predicate::Any(vec![Predicate::Test(1), Predicate::Test(2)]);
        assert!(deadlocks(&[either, Predicate::Test(0), Predicate::default()]).is_empty());
        let both = Predicate::All(vec![Predicate::Test(1), Predicate::Test(2)]);
        assert_eq!(deadlocks(&[both, Predicate::Test(0), Predicate::default()]), [vec![0, 1]]);
    }

    #[test]
    fn each_cycle_is_found_once_and_a_diamond_is_none() {
        assert_eq!(cycles(&[vec![1], vec![2], vec![1], vec![3], vec![0]]), [vec![1, 2], vec![3]]);
        assert!(cycles(&[vec![1, 2], vec![3], vec![3], vec![]]).is_empty());
    }

    #[test]
    fn a_bounded_search_takes_in_its_last_step_and_no_more() {
        let onward = |node| (node < 3).then_some(node + 1);
        assert_eq!(breadth_first_within(2, 4, 0, onward), [Some((0, 0)), Some((1, 0)), Some((2, 1)), None]);
    }

    #[test]
    fn the_cheapest_way_follows_edges_one_way_and_may_have_more_steps() {
        let edges = [vec![(1, 1), (2, 5)], vec![(0, 1), (2, 1)], vec![], vec![(0, 1)]];
        assert_eq!(dijkstra(4, 0, |node| edges[node].clone()), [Some((0, 0)), Some((1, 0)), Some((2, 1)), None]);
    }

    #[test]
    fn a_matching_reassigns_a_candidate_to_fill_a_later_slot() {
        // Slot 0 takes candidate 0 at first, and must give it up to slot 1.
        let fits = |slot: usize, candidate| [&[0, 2][..], &[0], &[0]][slot].contains(&candidate);
        assert_eq!(bipartite_matching(2, 3, fits), Some(vec![0, 2]));
        assert_eq!(bipartite_matching(3, 3, fits), None);
    }
}
