//! Scopes inside scopes, with memoisation.
//!
//! Asked plainly, each level multiplies the work by the number in its scope. But what an inner scope finds depends only on
//! where it is seen from, so here it is searched once from each place, and each level adds its work to the others'.

use alloc::{
    collections::{BTreeMap, btree_map},
    vec::Vec,
};
use core::{ops::ControlFlow, ptr};

use blunderdark_kernel::{content::Predicate, values::Amount};

use crate::{
    derived::{active_clauses::zone_of, conditions, scopes},
    rules::{
        condition::{Condition, Test},
        scope::{Area, Scope},
    },
    state::{WorldRef, holder::Subject},
};

/// Up to `most` of those in a scope that [is nested](Scope::is_nested).
#[cold]
#[inline(never)]
pub(super) fn list_nested(world: WorldRef<'_>, scope: &Scope, subject: Subject, limit: usize) -> Vec<Subject> {
    let (mut cache, mut seen, mut list) = (NestedCache { world, counts: BTreeMap::new() }, Vec::new(), Vec::new());
    let _ = scopes::for_each_candidate(world, scope, subject, |found| {
        if !(scope.others && found == subject)
            && cache.holds(&scope.residual, found)
            && (!scope.is_deduplicated() || scopes::is_first_with_key(world, scope, found, &mut seen))
        {
            list.push(found);
        }
        if list.len() == limit { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    list
}

struct NestedCache<'a> {
    world: WorldRef<'a>,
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
    #[deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]
    fn holds(&mut self, condition: &Condition, subject: Subject) -> bool {
        match condition {
            Predicate::All(parts) => parts.iter().all(|part| self.holds(part, subject)),
            Predicate::Any(parts) => parts.iter().any(|part| self.holds(part, subject)),
            Predicate::Not(part) => !self.holds(part, subject),
            Predicate::Test(Test::Room(test)) => {
                self.world.room_of(subject).is_some_and(|room| self.holds(test, Subject::Room(room)))
            }
            Predicate::Test(Test::Count(scope, bounds)) => {
                bounds.contain(Amount::count(self.count(scope, subject, bounds.enough())))
            }
            Predicate::Test(
                Test::Phase(_)
                | Test::Is(..)
                | Test::Season(_)
                | Test::Event(_)
                | Test::Researched(_)
                | Test::Reached(_)
                | Test::Compare(..)
                | Test::Foe(_)
                | Test::Invasion(_)
                | Test::Outcome(_),
            ) => conditions::holds(self.world, condition, subject),
        }
    }

    /// How many are in a scope. It need count no further than `enough`, which is always the same for one scope.
    fn count(&mut self, scope: &Scope, subject: Subject, enough: usize) -> usize {
        let here = self.world.room_of(subject);
        let origin = match scope.area {
            Area::Dungeon => 0,
            Area::Floor => here.map_or(0, |room| 1 + usize::from(self.world.rooms[room].floor)),
            _ => zone_of(here),
        };
        let seen_by_subject = |count: &Count| {
            let total = count.total - usize::from(count.needed.binary_search(&subject).is_ok());
            scope.max.map_or(total, |max| total.min(max.into()))
        };
        let key = (ptr::from_ref(scope), origin);
        if let Some(count) = self.counts.get(&key) {
            return seen_by_subject(count);
        }
        // One more is looked for, since whoever asks may be among them.
        let count = self.search(scope, subject, enough.saturating_add(1));
        seen_by_subject(self.counts.entry(key).or_insert(count))
    }

    fn search(&mut self, scope: &Scope, subject: Subject, limit: usize) -> Count {
        // Each that counts, unless another of its class could count in its place.
        let (world, mut counted, mut by_key) = (self.world, Vec::new(), BTreeMap::new());
        let _ = scopes::for_each_candidate(world, scope, subject, |found| {
            if self.holds(&scope.residual, found) {
                match scope.is_deduplicated().then(|| by_key.entry(scopes::distinct_key(world, scope, found))) {
                    None => counted.push(Some(found)),
                    Some(btree_map::Entry::Vacant(key_slot)) => {
                        key_slot.insert(counted.len());
                        counted.push(Some(found));
                    }
                    Some(btree_map::Entry::Occupied(key_slot)) => counted[*key_slot.get()] = None,
                }
            }
            if counted.len() == limit { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        let total = counted.len();
        let mut needed = Vec::from_iter(counted.into_iter().flatten().filter(|_| scope.others));
        needed.sort_unstable();
        Count { total, needed }
    }
}
