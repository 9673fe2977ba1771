//! A jagged array in compressed sparse row (CSR) form.

use alloc::vec::Vec;
use core::ops::Range;

/// Rows of different lengths, with all their items in one allocation.
///
/// A row is known by the index of its owner, such as a room. A row that was never set is empty. Reading a row takes
/// constant time, and changing its length moves all later items.
#[derive(Clone, Debug)]
pub struct JaggedVec<T> {
    /// Where each row begins in `items`, and then where the last row ends.
    offsets: Vec<u32>,
    items: Vec<T>,
}

impl<T> Default for JaggedVec<T> {
    fn default() -> Self {
        Self { offsets: Vec::new(), items: Vec::new() }
    }
}

impl<T: Copy> JaggedVec<T> {
    #[inline]
    fn range(&self, row: usize) -> Option<Range<usize>> {
        let &[first, end] = self.offsets.get(row..row + 2)? else { return None };
        Some(first as usize..end as usize)
    }

    /// The items of one row.
    #[inline]
    pub fn row(&self, row: usize) -> &[T] {
        self.range(row).map_or(&[], |range| &self.items[range])
    }

    /// The items of one row, to change in place.
    #[inline]
    pub fn row_mut(&mut self, row: usize) -> &mut [T] {
        self.range(row).map_or(&mut [], |range| &mut self.items[range])
    }

    /// Each item with the index of its row, in order.
    pub fn iter(&self) -> impl Iterator<Item = (usize, &T)> {
        let mut row = 0;
        (0..).zip(&self.items).map(move |(index, item)| {
            while self.offsets[row + 1] <= index {
                row += 1;
            }
            (row, item)
        })
    }

    /// Whether every row is empty.
    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    /// The items of all rows, to change in place.
    pub fn items_mut(&mut self) -> &mut [T] {
        &mut self.items
    }

    /// Removes a row, which shifts each later row down by one.
    pub fn remove_row(&mut self, row: usize) {
        if self.range(row).is_some() {
            self.replace(row, &[]);
            self.offsets.remove(row);
        }
    }

    /// Empties every row, and keeps the allocations.
    pub fn clear(&mut self) {
        self.offsets.clear();
        self.items.clear();
    }

    /// Replaces all contents with these pairs of row and item. It is a counting sort, so each row keeps the given
    /// order.
    pub fn refill(&mut self, items: &[(u16, T)]) {
        self.clear();
        let Some(last) = items.iter().map(|&(row, _)| usize::from(row)).max() else { return };
        self.offsets.resize(last + 2, 0);
        items.iter().for_each(|&(row, _)| self.offsets[usize::from(row)] += 1);
        let mut end = 0;
        for offset in &mut self.offsets {
            end += *offset;
            *offset = end;
        }
        // Each offset is now the end of its row. Filling the row backwards moves the offset to its beginning.
        self.items.resize(items.len(), items[0].1);
        for &(row, item) in items.iter().rev() {
            let offset = &mut self.offsets[usize::from(row)];
            *offset -= 1;
            self.items[*offset as usize] = item;
        }
    }

    /// Replaces the items of one row.
    #[inline]
    pub fn replace(&mut self, row: usize, items: &[T]) {
        match self.range(row) {
            Some(range) if range.len() == items.len() => self.items[range].copy_from_slice(items),
            None if items.is_empty() => {}
            range => self.resize(row, range, items),
        }
    }

    fn resize(&mut self, row: usize, range: Option<Range<usize>>, items: &[T]) {
        let Some(range) = range else {
            self.offsets.resize(row + 1, self.items.len() as u32);
            self.items.extend_from_slice(items);
            return self.offsets.push(self.items.len() as u32);
        };
        let growth = (items.len() as u32).wrapping_sub(range.len() as u32);
        self.offsets[row + 1..].iter_mut().for_each(|offset| *offset = offset.wrapping_add(growth));
        self.items.splice(range, items.iter().copied());
    }
}

/// For rows that are kept sorted.
impl<T: Copy + Ord> JaggedVec<T> {
    /// Inserts an item into a sorted row.
    pub fn insert(&mut self, row: usize, item: T) {
        let Some(range) = self.range(row) else { return self.replace(row, &[item]) };
        self.items.insert(range.start + self.items[range].partition_point(|&other| other < item), item);
        self.offsets[row + 1..].iter_mut().for_each(|offset| *offset += 1);
    }

    /// Removes an item from a sorted row, if it is there.
    pub fn remove(&mut self, row: usize, item: T) {
        if let Ok(nth) = self.row(row).binary_search(&item) {
            self.items.remove(self.offsets[row] as usize + nth);
            self.offsets[row + 1..].iter_mut().for_each(|offset| *offset -= 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_grows_and_shrinks_without_disturbing_the_others() {
        let mut rows = JaggedVec::default();
        rows.refill(&[(2, 'c'), (0, 'a'), (2, 'd')]);
        rows.replace(1, &['x', 'y']);
        rows.replace(0, &[]);
        rows.replace(5, &['z']);
        assert_eq!((rows.row(0), rows.row(2), rows.row(9)), (&[][..], &['c', 'd'][..], &[][..]));
        assert!(rows.iter().eq([(1, &'x'), (1, &'y'), (2, &'c'), (2, &'d'), (5, &'z')]));
        rows.remove_row(1);
        assert!(rows.iter().eq([(1, &'c'), (1, &'d'), (4, &'z')]));
    }

    #[test]
    fn an_item_is_put_in_its_order_and_taken_out_only_if_it_is_there() {
        let mut rows = JaggedVec::default();
        [(2, 'c'), (0, 'z'), (2, 'a'), (2, 'b'), (4, 'd')].into_iter().for_each(|(to, it)| rows.insert(to, it));
        [(2, 'b'), (2, 'z'), (9, 'd')].into_iter().for_each(|(from, it)| rows.remove(from, it));
        assert!(rows.iter().eq([(0, &'z'), (2, &'a'), (2, &'c'), (4, &'d')]));
    }
}
