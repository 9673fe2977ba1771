//! What the chronicle of any game is made of: lists of bounded length, sums by cause, and the books of a stretch of play.

use alloc::{collections::BTreeMap, string::String, vec::Vec};

use serde::Serialize;

use super::Books;
use crate::values::{Amount, Name, Total};

/// The most entries in any list of an account, except its fights.
const MAX_ENTRIES: usize = 1000;
/// The most fights in an account.
const MAX_FIGHTS: usize = 100;

/// All of one resource that came or went for one cause.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Sum"))]
#[non_exhaustive]
pub struct Sum<C> {
    /// The resource.
    pub resource: Name,
    /// Why it came or went.
    pub cause: C,
    /// How much that was in all.
    pub amount: Total,
}

/// Adds to a sorted list of sums. If the list is full, a new cause is only counted as `omitted`.
pub fn add<C: Ord + Clone>(sums: &mut Vec<Sum<C>>, resource: Name, cause: &C, amount: Amount, omitted: &mut u32) {
    match sums.binary_search_by(|it| (&it.resource, &it.cause).cmp(&(&resource, cause))) {
        Ok(index) => sums[index].amount = sums[index].amount + amount,
        Err(_) if sums.len() == MAX_ENTRIES => *omitted = omitted.saturating_add(1),
        Err(index) => sums.insert(index, Sum { resource, cause: cause.clone(), amount: amount.into() }),
    }
}

/// Appends to a list. If it is full, its oldest entry is dropped and counted as `omitted`.
pub fn push<T>(list: &mut Vec<T>, entry: T, omitted: &mut u32) {
    push_within(MAX_ENTRIES, list, entry, omitted);
}

/// Like [`push`], for the shorter list of fights.
pub fn push_fight<T>(fights: &mut Vec<T>, fight: T, omitted: &mut u32) {
    push_within(MAX_FIGHTS, fights, fight, omitted);
}

fn push_within<T>(limit: usize, list: &mut Vec<T>, entry: T, omitted: &mut u32) {
    if list.len() == limit {
        list.remove(0);
        *omitted = omitted.saturating_add(1);
    }
    list.push(entry);
}

/// The books of a stretch of play, from those of the whole game at its beginning and at its end.
pub fn books_between(beginning: &BTreeMap<Name, Books>, mut end: BTreeMap<Name, Books>) -> BTreeMap<Name, Books> {
    for (id, now) in &mut end {
        let Some(then) = beginning.get(id) else { continue };
        subtract(&mut now.income, &then.income);
        subtract(&mut now.spending, &then.spending);
        (now.opening, now.overflow) = (then.closing, now.overflow - then.overflow);
    }
    end
}

fn subtract(now: &mut BTreeMap<String, Total>, then: &BTreeMap<String, Total>) {
    now.retain(|source, total| {
        *total = *total - then.get(source).copied().unwrap_or_default();
        *total != Total::default()
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    const HONEY: Name = Name::from_static("honey");

    #[test]
    fn a_full_list_drops_its_oldest_entries_and_counts_them() {
        let (mut fights, mut omitted) = (Vec::new(), 0);
        (1..=103).for_each(|nth| push_fight(&mut fights, nth, &mut omitted));
        assert_eq!((fights, omitted), (Vec::from_iter(4..=103), 3));
    }

    #[test]
    fn a_full_list_of_sums_still_adds_to_the_causes_that_it_has() {
        let (mut sums, mut omitted) = (Vec::new(), 0);
        (0..1002).chain([0]).for_each(|cause| add(&mut sums, HONEY, &cause, Amount::ONE, &mut omitted));
        assert_eq!((sums.len(), sums[0].amount, omitted), (1000, Amount::whole(2).into(), 2));
    }

    #[test]
    fn the_books_of_a_stretch_open_where_the_earlier_ones_close() {
        let mut books = Books::new(Amount::whole(10));
        books.gain("hives", Amount::whole(5));
        let beginning = BTreeMap::from([(HONEY, books.clone())]);
        books.gain("gifts", Amount::whole(2));

        let mut expected = Books::new(Amount::whole(15));
        expected.gain("gifts", Amount::whole(2));
        assert_eq!(books_between(&beginning, [(HONEY, books)].into())[&HONEY], expected);
    }
}
