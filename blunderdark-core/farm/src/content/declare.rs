//! The two passes over each list of entries. The first numbers every entry, so that in the second any rule can refer to
//! any entry.

use alloc::{format, vec::Vec};

use blunderdark_kernel::{
    content::{DocPath, IdTable, Index, Renames, Validator},
    values::Name,
};

use crate::{
    content::entry::{EntryDef, EntryHeader},
    entries::{Compiler, Entry, EntryRegistry, EntryTable, Holder},
    rules::rule::Rule,
};

/// The most entries, and the most rules, that game data can have. Their indices are 16 bits wide.
const MOST_NUMBERED: usize = 60_000;

impl EntryRegistry {
    /// Registers one entry under its id, its tags and its kind. `what` is the noun for its kind, such as `building`.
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
        // The entry's kind, such as `building`, works as a tag too.
        header
            .tags
            .iter()
            .chain(&[id, Name::from_words(format_args!("{what}"))])
            .for_each(|&word| self.words.entry(word).or_default().push(index));
        let (title, full_id) = (validator.title(id, header.name, at), format!("{what}:{id}").into());
        let (origin, path) = (origin.into(), at.path());
        self.entries.push(Entry { id, title, full_id, origin, path, holder, rules: 0..0 });
    }

    /// Registers every entry of one list. Returns the list's ids, and its definitions in index order, each with its
    /// position as written.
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

    /// Registers an entry of the kind `recipe` for each `use` or `craft` rule of an entry, so that stats such as
    /// `price` can select the rule.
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

/// Compiles the rules of one entry, and appends them to `rules`.
pub(super) fn compile_rules(
    cx: &mut Compiler,
    rules: &mut Vec<Rule>,
    owner: Index<Entry>,
    header: &EntryHeader<'_>,
    origin: &str,
    list: DocPath<'_>,
) {
    let (_, in_order) =
        IdTable::<Rule>::declare("rule", header.rules, |rule| rule.id, &cx.renames, list, &mut cx.validator);
    if rules.len() + in_order.len() > MOST_NUMBERED || owner.as_usize() >= MOST_NUMBERED {
        return cx.validator.report(list, format!("game data has at most {MOST_NUMBERED} rules"));
    }
    let first = rules.len();
    for (position, def) in in_order {
        let rule = Rule::compile(def, owner, format!("{origin}.{}", def.id), list.item(position), cx);
        rules.push(rule);
    }
    cx.registry.entries[owner.as_usize()].rules = first..rules.len();
}
