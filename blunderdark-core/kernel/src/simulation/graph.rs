//! Walks over things numbered from 0: what can be reached, and what goes in circles.

use alloc::{collections::BinaryHeap, vec, vec::Vec};
use core::{borrow::Borrow, cmp::Reverse};

use crate::content::Predicate;

/// For each node that can be reached, the cost of the way there and the node before it on that way.
pub type ShortestPaths = Vec<Option<(u32, usize)>>;

/// The cheapest ways to `count` nodes from `start`, where every step costs something. Of two ways that cost the same,
/// the one through the lower node wins.
pub fn dijkstra<I>(count: usize, start: usize, next: impl Fn(usize) -> I) -> ShortestPaths
where
    I: IntoIterator<Item = (usize, u32)>,
{
    let queued = |cost: u32, node: usize| Reverse(u64::from(cost) << 32 | node as u64);
    let (mut ways, mut frontier) = (vec![None; count], BinaryHeap::from([queued(0, start)]));
    ways[start] = Some((0, start));
    while let Some(Reverse(first)) = frontier.pop() {
        let (so_far, node) = ((first >> 32) as u32, first as u32 as usize);
        for (next, step) in next(node) {
            let way = (so_far.saturating_add(step), node);
            if ways[next].is_none_or(|known| way < known) {
                ways[next] = Some(way);
                frontier.push(queued(way.0, next));
            }
        }
    }
    ways
}

/// The same where every step costs 1.
pub fn breadth_first<I: IntoIterator<Item = usize>>(
    count: usize,
    start: usize,
    next: impl Fn(usize) -> I,
) -> ShortestPaths {
    breadth_first_within(u32::MAX, count, start, next)
}

/// The same, for the nodes that are no more than `most` steps away.
pub fn breadth_first_within<I>(most: u32, count: usize, start: usize, next: impl Fn(usize) -> I) -> ShortestPaths
where
    I: IntoIterator<Item = usize>,
{
    let (mut ways, mut reached, mut visited) = (vec![None; count], Vec::with_capacity(count), 0);
    ways[start] = Some((0, start));
    reached.push((start, 0));
    while let Some(&(node, steps)) = reached.get(visited).filter(|it| it.1 < most) {
        visited += 1;
        for next in next(node) {
            match &mut ways[next] {
                Some(known) => *known = (*known).min((steps + 1, node)),
                unknown => {
                    *unknown = Some((steps + 1, node));
                    reached.push((next, steps + 1));
                }
            }
        }
    }
    ways
}

/// One of `candidates` for each of `places`, none twice, if that can be done. Earlier candidates are preferred.
pub fn bipartite_matching(places: usize, candidates: usize, fits: impl Fn(usize, usize) -> bool) -> Option<Vec<usize>> {
    /// Finds a candidate for `place`, moving those already placed if need be.
    fn fill(place: usize, held: &mut [Option<usize>], tried: &mut [bool], fits: &dyn Fn(usize, usize) -> bool) -> bool {
        let free = (0..held.len()).find(|&it| held[it].is_none() && fits(place, it));
        let found = free.or_else(|| {
            (0..held.len()).find(|&it| {
                fits(place, it)
                    && !core::mem::replace(&mut tried[it], true)
                    && held[it].is_some_and(|other| fill(other, held, tried, fits))
            })
        });
        found.inspect(|&it| held[it] = Some(place)).is_some()
    }
    let mut held = vec![None; candidates];
    let is_whole = (0..places).all(|place| fill(place, &mut held, &mut vec![false; candidates], &fits));
    is_whole.then(|| (0..candidates).filter(|&it| held[it].is_some()).collect())
}

/// Cycles among the nodes, where `edges[n]` lists those that `n` leads to. No node is in two of them, and a
/// graph with any cycle gives at least one.
pub fn cycles(edges: &[Vec<usize>]) -> Vec<Vec<usize>> {
    #[derive(Clone, Copy, PartialEq)]
    enum Mark {
        New,
        OnPath,
        Done,
    }

    let (mut marks, mut found) = (vec![Mark::New; edges.len()], Vec::new());
    for root in (0..edges.len()).filter(|&root| !edges[root].is_empty()) {
        // Each node on the path, with the number of its edges that have been followed.
        let mut path = vec![(root, 0)];
        while let Some((node, followed)) = path.pop() {
            if marks[node] == Mark::Done {
                continue;
            }
            let Some(&next) = edges[node].get(followed) else {
                marks[node] = Mark::Done;
                continue;
            };
            marks[node] = Mark::OnPath;
            path.push((node, followed + 1));
            if marks[next] == Mark::OnPath {
                let cycle: Vec<usize> = path.iter().map(|&(node, _)| node).skip_while(|&node| node != next).collect();
                cycle.iter().for_each(|&node| marks[node] = Mark::Done);
                found.push(cycle);
            } else {
                path.push((next, 0));
            }
        }
    }
    found
}

/// Cycles of nodes that can never be had because each waits for the next. `needs[n]` says which nodes `n` waits
/// for. A cycle with another way in is no deadlock.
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
}
