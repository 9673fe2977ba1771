//! Lists by owner, in flat storage that is reused.

use alloc::vec::Vec;

const END: u32 = u32::MAX;

/// A list of `T` for each of a number of owners, newest first. Refilling it allocates nothing.
#[derive(Clone, Debug)]
pub(crate) struct Board<T> {
    heads: Vec<u32>,
    entries: Vec<(T, u32)>,
}

impl<T> Default for Board<T> {
    fn default() -> Self {
        Self { heads: Vec::new(), entries: Vec::new() }
    }
}

impl<T> Board<T> {
    pub(crate) fn reset(&mut self, owners: usize) {
        self.heads.clear();
        self.heads.resize(owners, END);
        self.entries.clear();
    }

    pub(crate) fn pin(&mut self, owner: usize, entry: T) {
        let next = core::mem::replace(&mut self.heads[owner], self.entries.len() as u32);
        self.entries.push((entry, next));
    }

    pub(crate) fn of(&self, owner: usize) -> impl Iterator<Item = &T> + Clone {
        let first = self.entries.get(self.heads[owner] as usize);
        core::iter::successors(first, |&&(_, next)| self.entries.get(next as usize)).map(|(entry, _)| entry)
    }

    pub(crate) fn find_mut(&mut self, owner: usize, wanted: impl Fn(&T) -> bool) -> Option<&mut T> {
        let mut place = self.heads[owner] as usize;
        while !wanted(&self.entries.get(place)?.0) {
            place = self.entries[place].1 as usize;
        }
        Some(&mut self.entries[place].0)
    }
}
