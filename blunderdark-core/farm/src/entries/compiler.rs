//! The context that every part of the game data is compiled in. It resolves ids and tags, and collects the problems.

use alloc::{collections::BTreeMap, vec::Vec};

use blunderdark_kernel::{
    content::{Amounts, AnyOf, Calendar, Cost, DocPath, Index, Renames, Resource, Validator},
    values::{Amount, Name, Percent, Span, Ticks},
};

use crate::entries::{Entry, EntryTable, Ids};

/// The first pass, which numbers every entry so that any rule can name any other.
#[derive(Default)]
pub(crate) struct EntryRegistry {
    pub(crate) entries: Vec<Entry>,
    /// The entries that have each id or tag.
    pub(crate) words: BTreeMap<Name, Vec<Index<Entry>>>,
    /// The entry that stands for each rule that a player can `use` or `craft`.
    pub(crate) offers: BTreeMap<Name, Index<Entry>>,
}

pub(crate) struct Compiler {
    pub(crate) validator: Validator,
    pub(crate) ids: Ids,
    pub(crate) renames: Renames,
    pub(crate) calendar: Calendar,
    pub(crate) registry: EntryRegistry,

    /// Whether the rule at hand adds to the rating, and so can't ask about it.
    pub(crate) is_rating: bool,
}

impl Compiler {
    /// The entries with this id or tag, of those that `fit`. If there are none, that is reported.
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

    /// The members of a section that have any of these ids or tags, in the order of the words.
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
        // The order in which the words are written is no part of the fingerprint.
        found.sort_unstable();
        found.dedup();
        found
    }

    pub(crate) fn resolve<T>(&mut self, table: fn(&Ids) -> &EntryTable<T>, id: Name, at: DocPath<'_>) -> Index<T> {
        table(&self.ids).resolve(id, at, &mut self.validator).unwrap_or_default()
    }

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

    pub(crate) fn length(&mut self, span: Span, at: DocPath<'_>) -> Ticks {
        self.calendar.length(span, at, &mut self.validator)
    }

    pub(crate) fn hours(&mut self, span: Span, at: DocPath<'_>) -> u32 {
        self.calendar.whole_hours(span, at, &mut self.validator)
    }

    /// The least and the most hours that something lasts.
    pub(crate) fn hour_range(&mut self, [least, most]: [Span; 2], at: DocPath<'_>) -> [u32; 2] {
        let hours = [self.hours(least, at.item(0)), self.hours(most, at.item(1))];
        if hours[0] > hours[1] {
            self.validator.report(at, "the shortest comes first");
        }
        hours
    }

    pub(crate) fn share(&mut self, share: Percent, at: DocPath<'_>) -> Percent {
        self.validator.within(share, Percent::ZERO..=Percent::FULL, "a share", at);
        share
    }

    pub(crate) fn number(&mut self, number: Amount, least: i64, most: i64, at: DocPath<'_>) -> Amount {
        self.validator.within(number, Amount::whole(least)..=Amount::whole(most), "this number", at);
        number
    }
}
