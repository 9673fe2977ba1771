//! The things in a game, oldest first.

use alloc::vec::Vec;
use core::{cmp::Ordering, fmt, marker::PhantomData, ops};

use super::{memory::Ranked, name::Name, table::typed_number};

/// Stands for one `T` for as long as a state is in memory. Serials rise with age and are never reused, so a stale
/// one finds nothing. Saves and hashes use names instead.
pub(crate) struct Serial<T>(u32, PhantomData<fn() -> T>);

typed_number!(Serial);

impl<T> Ranked for Serial<T> {
    fn rank(self) -> u64 {
        self.0.into()
    }

    /// Only the low 32 bits count.
    fn of_rank(rank: u64) -> Self {
        Self(rank as u32, PhantomData)
    }
}

/// Something whose name never changes, and is no other's.
pub(crate) trait Named {
    fn name(&self) -> &Name;
}

/// A flat list that can be reached by name or [`Serial`], which last, or by place, which holds until the next removal.
#[derive(Clone, Debug)]
pub(crate) struct Roster<T> {
    serials: Vec<Serial<T>>,
    members: Vec<T>,
    /// The places of the members, in the order of a hash of their names.
    by_name: Vec<(u16, u16)>,
    next: u32,
}

impl<T> Default for Roster<T> {
    fn default() -> Self {
        Self { serials: Vec::new(), members: Vec::new(), by_name: Vec::new(), next: 0 }
    }
}

fn hashed(name: &Name) -> u16 {
    name.key().0 as u16
}

impl<T: Named> Roster<T> {
    pub(crate) fn add(&mut self, member: T) -> Serial<T> {
        let entry = (hashed(member.name()), self.members.len() as u16);
        self.by_name.insert(self.by_name.partition_point(|other| other.0 <= entry.0), entry);
        let serial = Serial(self.next, PhantomData);
        self.next = self.next.saturating_add(1);
        self.serials.push(serial);
        self.members.push(member);
        serial
    }

    pub(crate) fn remove(&mut self, place: usize) -> T {
        let entry = (hashed(self.members[place].name()), place as u16);
        self.by_name.remove(self.by_name.partition_point(|&other| other < entry));
        self.by_name.iter_mut().for_each(|it| it.1 -= u16::from(it.1 > entry.1));
        self.serials.remove(place);
        self.members.remove(place)
    }

    pub(crate) fn named(&self, name: &Name) -> Option<usize> {
        let hash = hashed(name);
        let alike = self.by_name[self.by_name.partition_point(|it| it.0 < hash)..].iter().take_while(|it| it.0 == hash);
        alike.map(|it| usize::from(it.1)).find(|&place| self.members[place].name() == name)
    }

    #[inline]
    pub(crate) fn place(&self, serial: Serial<T>) -> Option<usize> {
        // Until something older has been removed, its serial is its place.
        let is_unmoved = self.serials.get(serial.0 as usize) == Some(&serial);
        if is_unmoved { Some(serial.0 as usize) } else { self.serials.binary_search(&serial).ok() }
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
    use alloc::format;

    use super::*;

    impl Named for Name {
        fn name(&self) -> &Name {
            self
        }
    }

    fn name(text: &str) -> Name {
        text.parse().unwrap()
    }

    #[test]
    fn a_name_finds_its_owner_after_older_ones_have_gone() {
        let mut roster = Roster::default();
        (0..500).for_each(|nth| _ = roster.add(name(&format!("imp-{nth}"))));
        (0..250).for_each(|place| _ = roster.remove(place));
        for nth in 0..500 {
            assert_eq!(roster.named(&name(&format!("imp-{nth}"))), (nth % 2 == 1).then_some(nth / 2));
        }
    }

    #[test]
    fn a_stale_serial_never_finds_the_newcomer_in_its_place() {
        let mut roster = Roster::default();
        let old = roster.add(name("old"));
        roster.remove(0);
        let new = roster.add(name("new"));
        assert_eq!((roster.find(old), roster.find(new)), (None, Some(&name("new"))));
    }
}
