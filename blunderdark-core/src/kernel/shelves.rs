//! Lists by owner, in flat storage that is reused.

use alloc::vec::Vec;
use core::ops::Range;

/// A list of `T` for each owner, all in one allocation. An owner that has never been given any has an empty one.
#[derive(Debug)]
pub(crate) struct Shelves<T> {
    /// Where each shelf begins, and then where the last one ends.
    edges: Vec<u32>,
    items: Vec<T>,
}

impl<T: Copy> Clone for Shelves<T> {
    #[allow(clippy::repeat_once, reason = "it copies in one stroke, where `to_vec` would clone a tuple at a time")]
    fn clone(&self) -> Self {
        Self { edges: self.edges.clone(), items: self.items.repeat(1) }
    }
}

impl<T> Default for Shelves<T> {
    fn default() -> Self {
        Self { edges: Vec::new(), items: Vec::new() }
    }
}

impl<T: Copy> Shelves<T> {
    #[inline]
    fn range(&self, owner: usize) -> Option<Range<usize>> {
        let &[first, end] = self.edges.get(owner as u32 as usize..owner as u32 as usize + 2)? else { return None };
        Some(first as usize..end as usize)
    }

    #[inline]
    pub(crate) fn of(&self, owner: usize) -> &[T] {
        self.range(owner).map_or(&[], |range| &self.items[range])
    }

    #[inline]
    pub(crate) fn of_mut(&mut self, owner: usize) -> &mut [T] {
        self.range(owner).map_or(&mut [], |range| &mut self.items[range])
    }

    /// Each item with its owner, in order.
    pub(crate) fn all(&self) -> impl Iterator<Item = (usize, &T)> {
        let mut owner = 0;
        (0..).zip(&self.items).map(move |(place, item)| {
            while self.edges[owner + 1] <= place {
                owner += 1;
            }
            (owner, item)
        })
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    pub(crate) fn items_mut(&mut self) -> &mut [T] {
        &mut self.items
    }

    /// Takes an owner out, so that each later one is known by a number that is one less.
    pub(crate) fn close_up(&mut self, owner: usize) {
        if self.range(owner).is_some() {
            self.replace(owner, &[]);
            self.edges.remove(owner);
        }
    }

    pub(crate) fn clear(&mut self) {
        self.edges.clear();
        self.items.clear();
    }

    /// Begins again with these items, each with its owner. Those of one owner stay in order.
    pub(crate) fn refill(&mut self, items: &[(u16, T)]) {
        self.clear();
        let Some(last) = items.iter().map(|&(owner, _)| usize::from(owner)).max() else { return };
        self.edges.resize(last + 2, 0);
        items.iter().for_each(|&(owner, _)| self.edges[usize::from(owner)] += 1);
        let mut end = 0;
        for edge in &mut self.edges {
            end += *edge;
            *edge = end;
        }
        // Each shelf is filled from its end, which leaves its edge at its beginning.
        self.items.resize(items.len(), items[0].1);
        for &(owner, item) in items.iter().rev() {
            let edge = &mut self.edges[usize::from(owner)];
            *edge -= 1;
            self.items[*edge as usize] = item;
        }
    }

    #[inline]
    pub(crate) fn replace(&mut self, owner: usize, items: &[T]) {
        match self.range(owner) {
            Some(range) if range.len() == items.len() => self.items[range].copy_from_slice(items),
            None if items.is_empty() => {}
            range => self.resize(owner, range, items),
        }
    }

    fn resize(&mut self, owner: usize, range: Option<Range<usize>>, items: &[T]) {
        let Some(range) = range else {
            self.edges.resize(owner + 1, self.items.len() as u32);
            self.items.extend_from_slice(items);
            return self.edges.push(self.items.len() as u32);
        };
        let growth = (items.len() as u32).wrapping_sub(range.len() as u32);
        self.edges[owner + 1..].iter_mut().for_each(|edge| *edge = edge.wrapping_add(growth));
        self.items.splice(range, items.iter().copied());
    }
}

/// For shelves that are kept in order.
impl<T: Copy + Ord> Shelves<T> {
    pub(crate) fn insert(&mut self, owner: usize, item: T) {
        let Some(range) = self.range(owner) else { return self.replace(owner, &[item]) };
        self.items.insert(range.start + self.items[range].partition_point(|&other| other < item), item);
        self.edges[owner + 1..].iter_mut().for_each(|edge| *edge += 1);
    }

    pub(crate) fn remove(&mut self, owner: usize, item: T) {
        if let Ok(nth) = self.of(owner).binary_search(&item) {
            self.items.remove(self.edges[owner] as usize + nth);
            self.edges[owner + 1..].iter_mut().for_each(|edge| *edge -= 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shelf_grows_and_shrinks_without_disturbing_the_others() {
        let mut shelves = Shelves::default();
        shelves.refill(&[(2, 'c'), (0, 'a'), (2, 'd')]);
        shelves.replace(1, &['x', 'y']);
        shelves.replace(0, &[]);
        shelves.replace(5, &['z']);
        assert_eq!((shelves.of(0), shelves.of(2), shelves.of(9)), (&[][..], &['c', 'd'][..], &[][..]));
        assert!(shelves.all().eq([(1, &'x'), (1, &'y'), (2, &'c'), (2, &'d'), (5, &'z')]));
        shelves.close_up(1);
        assert!(shelves.all().eq([(1, &'c'), (1, &'d'), (4, &'z')]));
    }

    #[test]
    fn an_item_is_put_in_its_order_and_taken_out_only_if_it_is_there() {
        let mut shelves = Shelves::default();
        [(2, 'c'), (0, 'z'), (2, 'a'), (2, 'b'), (4, 'd')].into_iter().for_each(|(to, it)| shelves.insert(to, it));
        [(2, 'b'), (2, 'z'), (9, 'd')].into_iter().for_each(|(from, it)| shelves.remove(from, it));
        assert!(shelves.all().eq([(0, &'z'), (2, &'a'), (2, &'c'), (4, &'d')]));
    }
}
