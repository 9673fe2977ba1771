//! Scopes inside scopes, with memoisation.
//!
//! Asked plainly, each level multiplies the work by the number in its scope. But what an inner scope finds depends only on
//! where it is seen from, so here it is searched once from each place, and each level adds its work to the others'.

use alloc::{
    collections::{BTreeMap, btree_map::Entry},
    vec::Vec,
};
use core::{ops::ControlFlow, ptr};

use blunderdark_kernel::{content::Predicate, values::Amount};

use super::standing::cell;
use crate::{
    rules::{
        condition::{Condition, Test},
        scope::{Area, Scope},
    },
    state::{Scene, holder::Subject},
};

impl Scene<'_> {
    /// Up to `most` of those in a scope that [is nested](Scope::is_nested).
    #[cold]
    #[inline(never)]
    pub(super) fn list_nested(self, scope: &Scope, subject: Subject, most: usize) -> Vec<Subject> {
        let (mut memo, mut seen, mut list) =
            (NestedCache { scene: self, counts: BTreeMap::new() }, Vec::new(), Vec::new());
        let _ = self.each_near(scope, subject, |found| {
            if !(scope.others && found == subject)
                && memo.holds(&scope.rest, found)
                && (!scope.takes_one_of_each() || self.is_first(scope, found, &mut seen))
            {
                list.push(found);
            }
            if list.len() == most { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        list
    }
}

struct NestedCache<'a> {
    scene: Scene<'a>,
    /// By scope, and by the place that it is seen from. They are looked up and never listed, so addresses decide nothing.
    counts: BTreeMap<(*const Scope, usize), Count>,
}

/// What a scope finds from one place.
struct Count {
    total: usize,
    /// For a scope of `others`: those without whom the total is one less, in order.
    needed: Vec<Subject>,
}

impl NestedCache<'_> {
    fn holds(&mut self, condition: &Condition, subject: Subject) -> bool {
        match condition {
            Predicate::All(parts) => parts.iter().all(|part| self.holds(part, subject)),
            Predicate::Any(parts) => parts.iter().any(|part| self.holds(part, subject)),
            Predicate::Not(part) => !self.holds(part, subject),
            Predicate::Test(Test::Room(test)) => {
                self.scene.room_of(subject).is_some_and(|room| self.holds(test, Subject::Room(room)))
            }
            Predicate::Test(Test::Count(scope, bounds)) => {
                bounds.contain(Amount::count(self.count(scope, subject, bounds.enough())))
            }
            Predicate::Test(_) => self.scene.holds(condition, subject),
        }
    }

    /// How many are in a scope. It need count no further than `enough`, which is always the same for one scope.
    fn count(&mut self, scope: &Scope, subject: Subject, enough: usize) -> usize {
        let here = self.scene.room_of(subject);
        let place = match scope.area {
            Area::Dungeon => 0,
            Area::Floor => here.map_or(0, |room| 1 + usize::from(self.scene.rooms[room].floor)),
            _ => cell(here),
        };
        let seen_by_subject = |count: &Count| {
            let total = count.total - usize::from(count.needed.binary_search(&subject).is_ok());
            scope.max.map_or(total, |max| total.min(max.into()))
        };
        let key = (ptr::from_ref(scope), place);
        if let Some(count) = self.counts.get(&key) {
            return seen_by_subject(count);
        }
        // One more is looked for, since whoever asks may be among them.
        let count = self.search(scope, subject, enough.saturating_add(1));
        seen_by_subject(self.counts.entry(key).or_insert(count))
    }

    fn search(&mut self, scope: &Scope, subject: Subject, most: usize) -> Count {
        // Each that counts, unless another of its class could count in its place.
        let (scene, mut counted, mut classes) = (self.scene, Vec::new(), BTreeMap::new());
        let _ = scene.each_near(scope, subject, |found| {
            if self.holds(&scope.rest, found) {
                match scope.takes_one_of_each().then(|| classes.entry(scene.class_of(scope, found))) {
                    None => counted.push(Some(found)),
                    Some(Entry::Vacant(class)) => {
                        class.insert(counted.len());
                        counted.push(Some(found));
                    }
                    Some(Entry::Occupied(class)) => counted[*class.get()] = None,
                }
            }
            if counted.len() == most { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        let total = counted.len();
        let mut needed = Vec::from_iter(counted.into_iter().flatten().filter(|_| scope.others));
        needed.sort_unstable();
        Count { total, needed }
    }
}
