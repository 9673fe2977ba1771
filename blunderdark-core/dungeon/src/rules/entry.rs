//! An entry: one item of game data, as a bundle of tags and rules that a holder has. Kinds of room, upgrades, species,
//! states, statuses, events and projects all compile to entries, so the engine treats them alike.

use alloc::{
    format,
    string::{String, ToString},
    sync::Arc,
    vec::Vec,
};

use blunderdark_kernel::{
    content::{DocPath, Index},
    text::{Term, Value},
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

/// A compiled entry. One definition can give several: a species has separate entries for being Scared and Hungry.
#[derive(Debug)]
pub(crate) struct Entry {
    /// The entry's id in the ledger and in saves, such as `room:crystal-mine`.
    pub(crate) id: Arc<str>,
    pub(crate) title: String,
    /// The title as a part of a message.
    pub(crate) label: Value,
    pub(crate) holder_kind: HolderKind,
    /// The id and the tags that the entry gives its holder.
    pub(crate) tag_names: Vec<Name>,
    /// The bits of those `tag_names` that some condition tests.
    pub(crate) tags: Tags,
    pub(crate) standing: Vec<Index<Rule>>,
    pub(crate) triggered: Vec<Index<Rule>>,
    pub(crate) clauses: Clauses,
    /// The status that the entry was compiled from, if any.
    pub(crate) status: Option<Index<kind::Status>>,
}

/// Everything about an entry that is known before its rules are compiled.
pub(crate) struct EntryHeader<'a> {
    /// The full id of the definition, such as `room:crystal-mine`. Rule ids are unique across all entries of one owner.
    pub(crate) owner: &'a str,
    /// The name of this entry within its owner, such as `scared` or an upgrade's id, or `None` for the main entry.
    pub(crate) part: Option<&'a str>,
    pub(crate) title: Value,
    /// The dotted path of the definition in the game data, such as `rooms.crystal-mine`.
    pub(crate) origin: &'a str,
    pub(crate) holder_kind: HolderKind,
    pub(crate) layer: Layer,
    pub(crate) tag_names: Vec<Name>,
}

impl EntryHeader<'_> {
    /// Compiles the entry and its rules. `lists` pairs each field at `at` that holds rules with those rules.
    ///
    /// The rules are ordered by the ids that they had before any rename, so that renaming a rule does not change a
    /// game.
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
        let owner = self.owner.split_once(':').and_then(|(_, id)| id.parse().ok());
        for (key, index, def) in written {
            let list = at.field(key);
            let (at, dot) = (list.item(index), if self.origin.is_empty() { "" } else { "." });
            let origin = cx.concat(&[self.origin, dot, key, ".", def.id.as_str()]);
            let rule = Rule::compile(def, &self, origin, at, cx);
            if !cx.rule_keys.insert(rule.key) {
                cx.validator.report(at.field("id"), format!("another rule of the same entry is called `{}`", def.id));
            }
            let term = Term::new("rule", rule.id, def.name.as_deref());
            cx.terms.push(if let Some(owner) = owner { term.of(owner) } else { term });
            cx.rules.push(rule);
        }
        // A rule for another pace keeps its index, and is held by nothing.
        let (standing, triggered): (Vec<_>, _) = (first..cx.rules.len())
            .map(Index::new)
            .filter(|&it: &Index<Rule>| !cx.rules[it].condition.is_never())
            .partition(|&it| cx.rules[it].trigger == Trigger::Standing);
        let id = self.part.map_or_else(|| self.owner.into(), |part| cx.concat(&[self.owner, "/", part]));
        let Self { title, holder_kind, tag_names, .. } = self;
        let clauses = Clauses::compile(&standing, holder_kind, &cx.rules, &mut cx.clauses);
        cx.entries.push(Entry {
            id,
            title: title.to_string(),
            label: title,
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
