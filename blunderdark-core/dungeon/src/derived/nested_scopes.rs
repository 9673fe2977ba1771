//! Evaluates scopes inside scopes, with memoisation.
//!
//! Evaluated naively, each level of nesting multiplies the work by the size of its scope. But what an inner scope finds
//! depends only on the room or floor that it is seen from. It is therefore searched once for each such origin, and the
//! costs of the levels add instead of multiplying.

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

/// Lists up to `limit` members of a scope that [is nested](Scope::is_nested).
#[cold]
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

/// The memoised counts of inner scopes, which last for one query.
struct NestedCache<'a> {
    world: WorldRef<'a>,
    /// The counts, keyed by the scope's address and its origin. The map is never iterated, so the order of addresses
    /// can't affect a result.
    counts: BTreeMap<(*const Scope, usize), Count>,
}

/// The result of searching a scope from one origin.
struct Count {
    total: usize,
    /// For a scope of `others`, the sorted members whose exclusion lowers the total by one.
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
                bounds.contains(Amount::from_count(self.count(scope, subject, bounds.count_limit())))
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

    /// Counts the members of a scope. Counting may stop at `enough`, which must be the same in every call for one
    /// scope.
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
        // Look for one extra member, since the subject may be among those found and then be excluded.
        let count = self.search(scope, subject, enough.saturating_add(1));
        seen_by_subject(self.counts.entry(key).or_insert(count))
    }

    fn search(&mut self, scope: &Scope, subject: Subject, limit: usize) -> Count {
        // `counted` has one item for each member that counts. The item is `None` if another member with the same key
        // could replace it.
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
