//! The context that every part of the game data is compiled in. It resolves ids and tags, and collects the problems.

use alloc::{collections::BTreeMap, vec::Vec};

use blunderdark_kernel::{
    content::{Amounts, AnyOf, Calendar, Cost, DocPath, Index, Renames, Resource, Validator},
    text::Term,
    values::{Amount, Name, Percent, Span, Ticks},
};

use crate::entries::{Entry, EntryTable, Ids};

/// Every entry of the game data. The first pass of compilation fills this in, so that a rule can refer to any entry,
/// wherever that is declared.
#[derive(Default)]
pub(crate) struct EntryRegistry {
    pub(crate) entries: Vec<Entry>,
    /// The terms of the glossary that have been listed so far.
    pub(crate) terms: Vec<Term>,
    /// The entries that have each id or tag.
    pub(crate) words: BTreeMap<Name, Vec<Index<Entry>>>,
    /// The entry that stands for each rule that a player can `use` or `craft`.
    pub(crate) offers: BTreeMap<Name, Index<Entry>>,
}

/// The state that is shared while the game data is compiled. Its methods report a bad value to `validator` and carry on
/// with a placeholder, so that one run finds every problem.
pub(crate) struct Compiler {
    pub(crate) validator: Validator,
    pub(crate) ids: Ids,
    pub(crate) renames: Renames,
    pub(crate) calendar: Calendar,
    pub(crate) registry: EntryRegistry,

    /// Whether the rule being compiled modifies the rating. Such a rule may not test the rating, which would be
    /// circular.
    pub(crate) is_rating: bool,
}

impl Compiler {
    /// The entries that have `word` as their id or as a tag, and that pass `fits`. If there are none, this reports an
    /// unknown word, and suggests a spelling from the words that would fit and from `also`.
    pub(crate) fn entries_matching(
        &mut self,
        word: Name,
        fits: impl Fn(Index<Entry>, &Entry) -> bool,
        also: &[Name],
        at: DocPath<'_>,
    ) -> Vec<Index<Entry>> {
        let EntryRegistry { entries, words, .. } = &self.registry;
        let fits = |entry: &Index<Entry>| entries.get(entry.as_usize()).is_some_and(|it| fits(*entry, it));
        let mut found = Vec::from_iter(words.get(&word).into_iter().flatten().copied().filter(fits));
        found.dedup();
        if found.is_empty() {
            let known = words.iter().filter(|(_, all)| all.iter().any(fits)).map(|(&word, _)| word);
            self.validator.unknown(at, "id or tag", word, known.chain(also.iter().copied()));
        }
        found
    }

    /// The entries of one table that have any of these ids or tags, sorted by index and without duplicates.
    pub(crate) fn members<T>(
        &mut self,
        table: fn(&Ids) -> &EntryTable<T>,
        words: &AnyOf<Name>,
        at: DocPath<'_>,
    ) -> Vec<Index<T>> {
        let (first, mut found) = (table(&self.ids).first, Vec::new());
        let range = first..first + table(&self.ids).len();
        for (at, &word) in words.each(&at, &mut self.validator) {
            let entries = self.entries_matching(word, |entry, _| range.contains(&entry.as_usize()), &[], at);
            found.extend(entries.into_iter().map(|entry| Index::new(entry.as_usize() - first)));
        }
        // Sorting is needed because the fingerprint ignores the order in which the words are written.
        found.sort_unstable();
        found.dedup();
        found
    }

    /// The index of an id in one table. An unknown id is reported, and gives index 0.
    pub(crate) fn resolve<T>(&mut self, table: fn(&Ids) -> &EntryTable<T>, id: Name, at: DocPath<'_>) -> Index<T> {
        table(&self.ids).resolve(id, at, &mut self.validator).unwrap_or_default()
    }

    /// Resolves the keys of a map from ids to values, and returns the pairs in the order of the table.
    pub(crate) fn each_of<T, V: Copy>(
        &mut self,
        table: fn(&Ids) -> &EntryTable<T>,
        map: &BTreeMap<Name, V>,
        at: DocPath<'_>,
    ) -> Vec<(Index<T>, V)> {
        table(&self.ids)
            .in_order(map)
            .map(|(&id, &value)| (self.resolve(table, id, at.field(id.as_str())), value))
            .collect()
    }

    pub(crate) fn resource(&mut self, id: Name, at: DocPath<'_>) -> Index<Resource> {
        self.ids.resources.resolve(id, at, &mut self.validator).unwrap_or_default()
    }

    pub(crate) fn cost(&mut self, amounts: &Amounts, at: DocPath<'_>) -> Cost {
        Cost::compile(amounts, &self.ids.resources, at, &mut self.validator)
    }

    /// Converts a duration to ticks.
    pub(crate) fn length(&mut self, span: Span, at: DocPath<'_>) -> Ticks {
        self.calendar.compile_span(span, at, &mut self.validator)
    }

    /// Converts a duration to a whole number of hours.
    pub(crate) fn hours(&mut self, span: Span, at: DocPath<'_>) -> u32 {
        self.calendar.compile_hours(span, at, &mut self.validator)
    }

    /// Converts a shortest and a longest duration to hours, and checks that they are in that order.
    pub(crate) fn hour_range(&mut self, [least, most]: [Span; 2], at: DocPath<'_>) -> [u32; 2] {
        let hours = [self.hours(least, at.item(0)), self.hours(most, at.item(1))];
        if hours[0] > hours[1] {
            self.validator.report(at, "the shortest comes first");
        }
        hours
    }

    /// Checks that a percentage is from 0% to 100%, and returns it.
    pub(crate) fn share(&mut self, share: Percent, at: DocPath<'_>) -> Percent {
        self.validator.within(share, Percent::ZERO..=Percent::FULL, "a share", at);
        share
    }

    /// Checks that a number is from `least` to `most` inclusive, and returns it.
    pub(crate) fn number(&mut self, number: Amount, least: i64, most: i64, at: DocPath<'_>) -> Amount {
        self.validator.within(number, Amount::whole(least)..=Amount::whole(most), "this number", at);
        number
    }
}
