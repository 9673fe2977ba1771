//! The things in a game, oldest first.

use alloc::vec::Vec;
use core::{cmp::Ordering, fmt, marker::PhantomData, ops};

use super::table::typed_number;

/// Stands for one `T` for as long as a state is in memory. Serials rise with age and are never reused, so a stale
/// one finds nothing. Saves and hashes use names instead.
pub(crate) struct Serial<T>(u64, PhantomData<fn() -> T>);

typed_number!(Serial);

/// A flat list that can be reached by [`Serial`], which lasts, or by place, which holds until the next removal.
#[derive(Clone, Debug)]
pub(crate) struct Roster<T> {
    serials: Vec<Serial<T>>,
    members: Vec<T>,
    next: u64,
}

impl<T> Default for Roster<T> {
    fn default() -> Self {
        Self { serials: Vec::new(), members: Vec::new(), next: 0 }
    }
}

impl<T> Roster<T> {
    pub(crate) fn add(&mut self, member: T) -> Serial<T> {
        let serial = Serial(self.next, PhantomData);
        self.next += 1;
        self.serials.push(serial);
        self.members.push(member);
        serial
    }

    pub(crate) fn remove(&mut self, place: usize) -> T {
        self.serials.remove(place);
        self.members.remove(place)
    }

    pub(crate) fn place(&self, serial: Serial<T>) -> Option<usize> {
        self.serials.binary_search(&serial).ok()
    }

    pub(crate) fn find(&self, serial: Serial<T>) -> Option<&T> {
        self.place(serial).map(|place| &self.members[place])
    }

    pub(crate) fn serial(&self, place: usize) -> Serial<T> {
        self.serials[place]
    }
}

impl<T> ops::Deref for Roster<T> {
    type Target = [T];
    fn deref(&self) -> &[T] {
        &self.members
    }
}

impl<T> ops::DerefMut for Roster<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.members
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stale_serial_never_finds_the_newcomer_in_its_place() {
        let mut roster = Roster::default();
        let old = roster.add("old");
        roster.remove(0);
        let new = roster.add("new");
        assert_eq!((roster.find(old), roster.find(new)), (None, Some(&"new")));
    }
}
