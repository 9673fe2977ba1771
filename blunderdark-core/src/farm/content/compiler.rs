//! What is known while game data is compiled.

use alloc::{collections::BTreeMap, format, vec::Vec};

use super::{
    Ids,
    entry::{Entry, Heading, Holder, Listed, Section},
};
use crate::{
    farm::rules::{
        condition::{Condition, ConditionDef, Site},
        rule::Rule,
        stat::Bearer,
    },
    kernel::{
        amount::{Amount, Percent},
        any_of::AnyOf,
        audit::{At, Audit},
        calendar::Calendar,
        cost::{Amounts, Cost, Resource},
        name::Name,
        renames::Renames,
        table::{Index, Names},
        time::{Span, Ticks},
    },
};

/// Entries and rules are numbered in 16 bits.
const MOST_NUMBERED: usize = 60_000;

/// The first pass, which numbers every entry so that any rule can name any other.
#[derive(Default)]
pub(crate) struct Register {
    pub(crate) entries: Vec<Entry>,
    /// The entries that have each id or tag.
    words: BTreeMap<Name, Vec<Index<Entry>>>,
    /// The entry that stands for each rule that a player can `use` or `craft`.
    pub(crate) offers: BTreeMap<Name, Index<Entry>>,
}

impl Register {
    pub(super) fn add(
        &mut self,
        heading: &Heading<'_>,
        what: &str,
        origin: &str,
        holder: Holder,
        at: At<'_>,
        audit: &mut Audit,
    ) {
        let (id, index) = (heading.id, Index::new(self.entries.len()));
        if self.entries.len() == MOST_NUMBERED {
            audit.report(at, format!("game data has at most {MOST_NUMBERED} entries"));
        }
        // Its sort, such as `building`, is a tag too.
        heading
            .tags
            .iter()
            .chain(&[id, Name::of(format_args!("{what}"))])
            .for_each(|&word| self.words.entry(word).or_default().push(index));
        let (title, full_id) = (audit.title(id, heading.name, at), format!("{what}:{id}").into());
        let (origin, path) = (origin.into(), at.path());
        self.entries.push(Entry { id, title, full_id, origin, path, holder, rules: 0..0 });
    }

    pub(super) fn declare<'d, D: Listed>(
        &mut self,
        key: &str,
        what: &'static str,
        defs: &'d [D],
        renames: &Renames,
        audit: &mut Audit,
    ) -> (Section<D::Kind>, Vec<(usize, &'d D)>) {
        let (list, first) = (At::Top.field(key), self.entries.len());
        let (names, in_order) = Names::declare(what, defs, |def| def.heading().id, renames, list, audit);
        for (index, &(place, def)) in names.indices().zip(&in_order) {
            self.add(
                &def.heading(),
                what,
                &format!("{key}.{}", names[index]),
                def.holder(index),
                list.item(place),
                audit,
            );
        }
        for &(place, def) in &in_order {
            let origin = format!("{key}.{}.rules", def.heading().id);
            self.declare_offers(&def.heading(), &origin, renames, list.item(place).field("rules"), audit);
        }
        (Section { names, first }, in_order)
    }

    pub(super) fn declare_offers(
        &mut self,
        heading: &Heading<'_>,
        origin: &str,
        renames: &Renames,
        list: At<'_>,
        audit: &mut Audit,
    ) {
        let mut offers = Vec::from_iter(list.each(heading.rules).filter(|(_, rule)| rule.is_offer()));
        offers
            .sort_by_key(|(_, rule)| renames.original_among(rule.id, |id| heading.rules.iter().any(|it| it.id == id)));
        for (at, rule) in offers {
            if self.offers.insert(rule.id, Index::new(self.entries.len())).is_some() {
                audit.report(at.field("id"), format!("commands name this rule by its id, and `{}` is taken", rule.id));
            }
            let heading = Heading { id: rule.id, name: rule.name.as_deref(), tags: &rule.tags, rules: &[] };
            self.add(&heading, "recipe", &format!("{origin}.{}", rule.id), Holder::Farm, at, audit);
        }
    }
}

pub(crate) struct Compiler {
    pub(crate) audit: Audit,
    pub(crate) ids: Ids,
    pub(crate) renames: Renames,
    pub(crate) calendar: Calendar,
    pub(crate) register: Register,
    pub(crate) rules: Vec<Rule>,
    /// Whether the rule at hand adds to the rating, and so can't ask about it.
    pub(crate) is_rating: bool,
}

impl Compiler {
    pub(super) fn compile_rules(&mut self, owner: Index<Entry>, heading: &Heading<'_>, origin: &str, list: At<'_>) {
        let (_, in_order) =
            Names::<Rule>::declare("rule", heading.rules, |rule| rule.id, &self.renames, list, &mut self.audit);
        if self.rules.len() + in_order.len() > MOST_NUMBERED || owner.place() >= MOST_NUMBERED {
            return self.audit.report(list, format!("game data has at most {MOST_NUMBERED} rules"));
        }
        let first = self.rules.len();
        for (place, def) in in_order {
            let rule = Rule::compile(def, owner, format!("{origin}.{}", def.id), list.item(place), self);
            self.rules.push(rule);
        }
        self.register.entries[owner.place()].rules = first..self.rules.len();
    }

    /// The entries with this id or tag, of those that `fit`. If there are none, that is reported.
    pub(crate) fn meaning(
        &mut self,
        word: Name,
        fits: impl Fn(Index<Entry>, &Entry) -> bool,
        also: &[Name],
        at: At<'_>,
    ) -> Vec<Index<Entry>> {
        let Register { entries, words, .. } = &self.register;
        let fits = |entry: &Index<Entry>| entries.get(entry.place()).is_some_and(|it| fits(*entry, it));
        let mut found = Vec::from_iter(words.get(&word).into_iter().flatten().copied().filter(fits));
        found.dedup();
        if found.is_empty() {
            let known = words.iter().filter(|(_, all)| all.iter().any(fits)).map(|(&word, _)| word);
            self.audit.unknown(at, "id or tag", word, known.chain(also.iter().copied()));
        }
        found
    }

    /// The members of a section that have any of these ids or tags, in the order of the words.
    pub(crate) fn members<T>(
        &mut self,
        section: fn(&Ids) -> &Section<T>,
        words: &AnyOf<Name>,
        at: At<'_>,
    ) -> Vec<Index<T>> {
        let (first, mut found) = (section(&self.ids).first, Vec::new());
        let range = first..first + section(&self.ids).len();
        for (at, &word) in words.each(&at, &mut self.audit) {
            let entries = self.meaning(word, |entry, _| range.contains(&entry.place()), &[], at);
            found.extend(entries.into_iter().map(|entry| Index::new(entry.place() - first)));
        }
        // The order in which the words are written is no part of the fingerprint.
        found.sort_unstable();
        found.dedup();
        found
    }

    pub(crate) fn resolve<T>(&mut self, section: fn(&Ids) -> &Section<T>, id: Name, at: At<'_>) -> Index<T> {
        section(&self.ids).resolve(id, at, &mut self.audit).unwrap_or_default()
    }

    pub(crate) fn resource(&mut self, id: Name, at: At<'_>) -> Index<Resource> {
        self.ids.resources.resolve(id, at, &mut self.audit).unwrap_or_default()
    }

    pub(crate) fn cost(&mut self, amounts: &Amounts, at: At<'_>) -> Cost {
        Cost::compile(amounts, &self.ids.resources, at, &mut self.audit)
    }

    pub(crate) fn length(&mut self, span: Span, at: At<'_>) -> Ticks {
        self.calendar.length(span, at, &mut self.audit)
    }

    pub(crate) fn hours(&mut self, span: Span, at: At<'_>) -> u32 {
        self.calendar.whole_hours(span, at, &mut self.audit)
    }

    /// The least and the most hours that something lasts.
    pub(crate) fn spell(&mut self, [least, most]: [Span; 2], at: At<'_>) -> [u32; 2] {
        let hours = [self.hours(least, at.item(0)), self.hours(most, at.item(1))];
        if hours[0] > hours[1] {
            self.audit.report(at, "the shortest comes first");
        }
        hours
    }

    pub(crate) fn share(&mut self, share: Percent, at: At<'_>) -> Percent {
        self.audit.within(share, Percent::ZERO..=Percent::FULL, "a share", at);
        share
    }

    pub(crate) fn number(&mut self, number: Amount, least: i64, most: i64, at: At<'_>) -> Amount {
        self.audit.within(number, Amount::whole(least)..=Amount::whole(most), "this number", at);
        number
    }

    /// A condition on the farm, or on something in it.
    pub(crate) fn condition(&mut self, def: Option<&ConditionDef>, bearer: Bearer, at: At<'_>) -> Condition {
        Site { bearer, is_cached: false }.optional(def, at, self)
    }

    pub(crate) fn terms(&mut self, requires: Option<&ConditionDef>, cost: &Amounts, at: At<'_>) -> Terms {
        Terms {
            requires: self.condition(requires, Bearer::Farm, at.field("requires")),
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
