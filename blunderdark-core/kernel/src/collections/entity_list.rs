//! A dense list of the things in a game, with stable ids.

use alloc::vec::Vec;
use core::{cmp::Ordering, fmt, marker::PhantomData, ops};

use crate::{content::typed_number, simulation::SortKey, values::Name};

/// A stable handle to one `T` in an [`EntityList`].
///
/// Ids are given in ascending order and never reused, so a stale id finds nothing. They last only while a state is in
/// memory: saves and hashes use names instead.
pub struct EntityId<T>(u32, PhantomData<fn() -> T>);

typed_number!(EntityId);

impl<T> SortKey for EntityId<T> {
    fn to_key(self) -> u64 {
        self.0.into()
    }

    /// Only the low 32 bits count.
    fn from_key(key: u64) -> Self {
        Self(key as u32, PhantomData)
    }
}

/// An entity with a unique name that never changes.
pub trait Named {
    /// The entity's name.
    fn name(&self) -> &Name;
}

/// Entities in order of age, oldest first. It dereferences to a slice, and holds at most 65,536.
///
/// An entity can be found by its name or its [`EntityId`], which are stable, or by its index, which is valid until the
/// next removal.
#[derive(Clone, Debug)]
pub struct EntityList<T> {
    ids: Vec<EntityId<T>>,
    members: Vec<T>,
    /// For each member, a 16-bit hash of its name and its index, sorted for binary search.
    by_name: Vec<(u16, u16)>,
    next: u32,
}

impl<T> Default for EntityList<T> {
    fn default() -> Self {
        Self { ids: Vec::new(), members: Vec::new(), by_name: Vec::new(), next: 0 }
    }
}

fn name_hash(name: &Name) -> u16 {
    name.key().0 as u16
}

impl<T: Named> EntityList<T> {
    /// Appends an entity, and returns its new id.
    pub fn add(&mut self, member: T) -> EntityId<T> {
        let entry = (name_hash(member.name()), self.members.len() as u16);
        self.by_name.insert(self.by_name.partition_point(|other| other.0 <= entry.0), entry);
        let id = EntityId(self.next, PhantomData);
        self.next = self.next.saturating_add(1);
        self.ids.push(id);
        self.members.push(member);
        id
    }

    /// Removes the entity at `index`, which shifts each later one down. Panics if there is none.
    pub fn remove(&mut self, index: usize) -> T {
        let entry = (name_hash(self.members[index].name()), index as u16);
        self.by_name.remove(self.by_name.partition_point(|&other| other < entry));
        self.by_name.iter_mut().for_each(|it| it.1 -= u16::from(it.1 > entry.1));
        self.ids.remove(index);
        self.members.remove(index)
    }

    /// The index of the entity with this name, if there is one.
    pub fn index_by_name(&self, name: &Name) -> Option<usize> {
        let hash = name_hash(name);
        let same_hash =
            self.by_name[self.by_name.partition_point(|it| it.0 < hash)..].iter().take_while(|it| it.0 == hash);
        same_hash.map(|it| usize::from(it.1)).find(|&index| self.members[index].name() == name)
    }

    /// The index of the entity with this id, unless it has been removed.
    #[inline]
    pub fn index_of(&self, id: EntityId<T>) -> Option<usize> {
        // Until an older entity has been removed, an entity's id equals its index.
        let is_unmoved = self.ids.get(id.0 as usize) == Some(&id);
        if is_unmoved { Some(id.0 as usize) } else { self.ids.binary_search(&id).ok() }
    }

    /// The entity with this id, unless it has been removed.
    pub fn find(&self, id: EntityId<T>) -> Option<&T> {
        self.index_of(id).map(|index| &self.members[index])
    }

    /// The id of the entity at `index`. Panics if there is none.
    pub fn id_at(&self, index: usize) -> EntityId<T> {
        self.ids[index]
    }
}

impl<T> ops::Deref for EntityList<T> {
    type Target = [T];
    fn deref(&self) -> &[T] {
        &self.members
    }
}

impl<T> ops::DerefMut for EntityList<T> {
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
        let mut list = EntityList::default();
        (0..500).for_each(|nth| _ = list.add(name(&format!("imp-{nth}"))));
        (0..250).for_each(|index| _ = list.remove(index));
        for nth in 0..500 {
            assert_eq!(list.index_by_name(&name(&format!("imp-{nth}"))), (nth % 2 == 1).then_some(nth / 2));
        }
    }

    #[test]
    fn a_stale_id_never_finds_the_entity_that_took_its_index() {
        let mut list = EntityList::default();
        let old = list.add(name("old"));
        list.remove(0);
        let new = list.add(name("new"));
        assert_eq!((list.find(old), list.find(new)), (None, Some(&name("new"))));
    }
}
