//! An entry: one item of game data, as a bundle of tags and rules that a holder has. Kinds of room, upgrades, species,
//! states, statuses, events and projects all compile to entries, so the engine treats them alike.

use alloc::{format, string::String, sync::Arc, vec::Vec};

use blunderdark_kernel::{
    content::{DocPath, Index},
    values::Name,
};

use crate::{
    ids::kind,
    rules::{
        clause::Clauses,
        compiler::Compiler,
        rule::{Rule, RuleDef},
        stat::Layer,
        tags::{HolderKind, Tags},
        trigger::Trigger,
    },
};

#[derive(Debug)]
pub(crate) struct Entry {
    /// Its id in the ledger and in saves: `room:crystal-mine`.
    pub(crate) id: Arc<str>,
    pub(crate) title: String,
    pub(crate) holder_kind: HolderKind,
    /// Its own id and its tags.
    pub(crate) tag_names: Vec<Name>,
    /// Those of its words that some condition asks about.
    pub(crate) tags: Tags,
    pub(crate) standing: Vec<Index<Rule>>,
    pub(crate) triggered: Vec<Index<Rule>>,
    pub(crate) clauses: Clauses,
    /// The status that it is the aspect of, if any.
    pub(crate) status: Option<Index<kind::Status>>,
}

/// What an entry of the game data says about one of its aspects.
pub(crate) struct EntryHeader<'a> {
    /// The id of the entry. No two of its rules share an id, in whichever of its aspects they are.
    pub(crate) owner: &'a str,
    /// Which of the entry's aspects this is, unless it is the main one.
    pub(crate) part: Option<&'a str>,
    pub(crate) title: String,
    /// Where it is written, by ids.
    pub(crate) origin: &'a str,
    pub(crate) holder_kind: HolderKind,
    pub(crate) layer: Layer,
    pub(crate) tag_names: Vec<Name>,
}

impl EntryHeader<'_> {
    /// Compiles the aspect, and its rules in order of their original ids. `lists` are the fields at `at` that hold those.
    pub(crate) fn compile(self, lists: &[(&str, &[RuleDef])], at: DocPath<'_>, cx: &mut Compiler) -> Index<Entry> {
        let mut written = Vec::with_capacity(lists.iter().map(|(_, defs)| defs.len()).sum());
        for &(key, defs) in lists {
            written.extend(defs.iter().enumerate().map(|(index, def)| (key, index, def)));
        }
        written.sort_by_key(|&(.., def)| &def.id);
        if !cx.renames.is_empty() {
            let ids = Vec::from_iter(written.iter().map(|(.., def)| def.id));
            written.sort_by_cached_key(|&(.., def)| {
                cx.renames.original_among(def.id, |id| ids.binary_search(&id).is_ok())
            });
        }
        let first = cx.rules.len();
        for (key, index, def) in written {
            let list = at.field(key);
            let (at, dot) = (list.item(index), if self.origin.is_empty() { "" } else { "." });
            let origin = cx.concat(&[self.origin, dot, key, ".", def.id.as_str()]);
            let rule = Rule::compile(def, &self, origin, at, cx);
            if !cx.rule_keys.insert(rule.key) {
                cx.validator.report(at.field("id"), format!("another rule of the same entry is called `{}`", def.id));
            }
            cx.rules.push(rule);
        }
        let (standing, triggered): (Vec<_>, _) =
            (first..cx.rules.len()).map(Index::new).partition(|&it| cx.rules[it].trigger == Trigger::Standing);
        let id = self.part.map_or_else(|| self.owner.into(), |part| cx.concat(&[self.owner, "/", part]));
        let Self { title, holder_kind, tag_names, .. } = self;
        let clauses = Clauses::compile(&standing, holder_kind, &cx.rules, &mut cx.clauses);
        cx.entries.push(Entry {
            id,
            title,
            holder_kind,
            tag_names,
            tags: Tags::NONE,
            standing,
            triggered,
            clauses,
            status: None,
        });
        Index::new(cx.entries.len() - 1)
    }
}
