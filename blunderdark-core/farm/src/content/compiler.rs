//! What is known while game data is compiled.

use alloc::{collections::BTreeMap, format, vec::Vec};

use blunderdark_kernel::{
    content::{Amounts, AnyOf, Calendar, Cost, DocPath, IdTable, Index, Renames, Resource, Validator},
    values::{Amount, Name, Percent, Span, Ticks},
};

use crate::{
    content::{
        Ids,
        entry::{Entry, EntryDef, EntryHeader, EntryTable, Holder},
    },
    rules::{
        condition::{Condition, ConditionContext, ConditionDef},
        rule::Rule,
        stat::SubjectKind,
    },
};

/// Entries and rules are numbered in 16 bits.
const MOST_NUMBERED: usize = 60_000;

/// The first pass, which numbers every entry so that any rule can name any other.
#[derive(Default)]
pub(crate) struct EntryRegistry {
    pub(crate) entries: Vec<Entry>,
    /// The entries that have each id or tag.
    words: BTreeMap<Name, Vec<Index<Entry>>>,
    /// The entry that stands for each rule that a player can `use` or `craft`.
    pub(crate) offers: BTreeMap<Name, Index<Entry>>,
}

impl EntryRegistry {
    pub(super) fn add(
        &mut self,
        header: &EntryHeader<'_>,
        what: &str,
        origin: &str,
        holder: Holder,
        at: DocPath<'_>,
        validator: &mut Validator,
    ) {
        let (id, index) = (header.id, Index::new(self.entries.len()));
        if self.entries.len() == MOST_NUMBERED {
            validator.report(at, format!("game data has at most {MOST_NUMBERED} entries"));
        }
        // Its sort, such as `building`, is a tag too.
        header
            .tags
            .iter()
            .chain(&[id, Name::of(format_args!("{what}"))])
            .for_each(|&word| self.words.entry(word).or_default().push(index));
        let (title, full_id) = (validator.title(id, header.name, at), format!("{what}:{id}").into());
        let (origin, path) = (origin.into(), at.path());
        self.entries.push(Entry { id, title, full_id, origin, path, holder, rules: 0..0 });
    }

    pub(super) fn declare<'d, D: EntryDef>(
        &mut self,
        key: &str,
        what: &'static str,
        defs: &'d [D],
        renames: &Renames,
        validator: &mut Validator,
    ) -> (EntryTable<D::Kind>, Vec<(usize, &'d D)>) {
        let (list, first) = (DocPath::Top.field(key), self.entries.len());
        let (names, in_order) = IdTable::declare(what, defs, |def| def.header().id, renames, list, validator);
        for (index, &(position, def)) in names.indices().zip(&in_order) {
            self.add(
                &def.header(),
                what,
                &format!("{key}.{}", names[index]),
                def.holder(index),
                list.item(position),
                validator,
            );
        }
        for &(position, def) in &in_order {
            let origin = format!("{key}.{}.rules", def.header().id);
            self.declare_offers(&def.header(), &origin, renames, list.item(position).field("rules"), validator);
        }
        (EntryTable { names, first }, in_order)
    }

    pub(super) fn declare_offers(
        &mut self,
        header: &EntryHeader<'_>,
        origin: &str,
        renames: &Renames,
        list: DocPath<'_>,
        validator: &mut Validator,
    ) {
        let mut offers = Vec::from_iter(list.each(header.rules).filter(|(_, rule)| rule.is_offer()));
        offers.sort_by_key(|(_, rule)| renames.original_among(rule.id, |id| header.rules.iter().any(|it| it.id == id)));
        for (at, rule) in offers {
            if self.offers.insert(rule.id, Index::new(self.entries.len())).is_some() {
                validator
                    .report(at.field("id"), format!("commands name this rule by its id, and `{}` is taken", rule.id));
            }
            let header = EntryHeader { id: rule.id, name: rule.name.as_deref(), tags: &rule.tags, rules: &[] };
            self.add(&header, "recipe", &format!("{origin}.{}", rule.id), Holder::Farm, at, validator);
        }
    }
}

pub(crate) struct Compiler {
    pub(crate) validator: Validator,
    pub(crate) ids: Ids,
    pub(crate) renames: Renames,
    pub(crate) calendar: Calendar,
    pub(crate) registry: EntryRegistry,
    pub(crate) rules: Vec<Rule>,
    /// Whether the rule at hand adds to the rating, and so can't ask about it.
    pub(crate) is_rating: bool,
}

impl Compiler {
    pub(super) fn compile_rules(
        &mut self,
        owner: Index<Entry>,
        header: &EntryHeader<'_>,
        origin: &str,
        list: DocPath<'_>,
    ) {
        let (_, in_order) =
            IdTable::<Rule>::declare("rule", header.rules, |rule| rule.id, &self.renames, list, &mut self.validator);
        if self.rules.len() + in_order.len() > MOST_NUMBERED || owner.as_usize() >= MOST_NUMBERED {
            return self.validator.report(list, format!("game data has at most {MOST_NUMBERED} rules"));
        }
        let first = self.rules.len();
        for (position, def) in in_order {
            let rule = Rule::compile(def, owner, format!("{origin}.{}", def.id), list.item(position), self);
            self.rules.push(rule);
        }
        self.registry.entries[owner.as_usize()].rules = first..self.rules.len();
    }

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

    /// A condition on the farm, or on something in it.
    pub(crate) fn condition(
        &mut self,
        def: Option<&ConditionDef>,
        subject_kind: SubjectKind,
        at: DocPath<'_>,
    ) -> Condition {
        ConditionContext { subject_kind, is_cached: false }.optional(def, at, self)
    }

    pub(crate) fn terms(&mut self, requires: Option<&ConditionDef>, cost: &Amounts, at: DocPath<'_>) -> Terms {
        Terms {
            requires: self.condition(requires, SubjectKind::Farm, at.field("requires")),
            cost: self.cost(cost, at.field("cost")),
        }
    }
}

/// What must be so, and what must be paid, for something to be had.
#[derive(Clone, Debug, Default)]
pub(crate) struct Terms {
    pub(crate) requires: Condition,
    pub(crate) cost: Cost,
}
