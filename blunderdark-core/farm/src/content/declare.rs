//! The two passes over each list of entries. The first numbers every entry, so that in the second any rule can refer to
//! any entry.

use alloc::{format, vec::Vec};

use blunderdark_kernel::{
    content::{DocPath, IdTable, Index, Renames, Validator},
    text::Term,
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
        what: &'static str,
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
        let item = self.item(what, id);
        let title = validator.title(id, header.name.or(item.map(|it| it.name.as_str())), at);
        let (full_id, origin, path) = (format!("{what}:{id}").into(), origin.into(), at.path());
        // The first entry stands for the farm itself.
        let kind = if self.entries.is_empty() { "thing" } else { what };
        validator.line(header.plural, at.field("plural"));
        // A ware or a seed stands for a resource, and has that resource's words unless it has its own.
        let plural = header.plural.or_else(|| item?.forms.get("other").map(|it| it.as_str()));
        let description = header.description.or_else(|| item?.description.as_deref());
        let term =
            Term::new(kind, id, Some(&title)).with(description, header.tags, header.meta).with_form("plural", plural);
        let forms = term.forms.clone();
        self.terms.push(term);
        self.entries.push(Entry { id, kind, title, forms, full_id, origin, path, holder, rules: 0..0 });
    }

    /// The resource that a ware or a seed stands for. The resources are the first of the terms.
    fn item(&self, what: &str, id: Name) -> Option<&Term> {
        let mut resources = self.terms.iter().take_while(|it| matches!(what, "ware" | "seed") && it.kind == "resource");
        resources.find(|it| it.id == id)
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
        let owner = header.id;
        let mut offers = Vec::from_iter(list.each(header.rules).filter(|(_, rule)| rule.is_offer()));
        offers.sort_by_key(|(_, rule)| renames.original_among(rule.id, |id| header.rules.iter().any(|it| it.id == id)));
        for (at, rule) in offers {
            if self.offers.insert(rule.id, Index::new(self.entries.len())).is_some() {
                validator
                    .report(at.field("id"), format!("commands name this rule by its id, and `{}` is taken", rule.id));
            }
            let header = EntryHeader { name: rule.name.as_deref(), tags: &rule.tags, ..EntryHeader::bare(rule.id) };
            self.add(&header, "recipe", &format!("{origin}.{}", rule.id), Holder::Farm, at, validator);
            self.terms.last_mut().into_iter().for_each(|term| term.owner = Some(owner));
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
        if !def.is_offer() {
            cx.registry.terms.push(Term::new("rule", rule.id, Some(&rule.title)).of(header.id));
        }
        rules.push(rule);
    }
    cx.registry.entries[owner.as_usize()].rules = first..rules.len();
}
