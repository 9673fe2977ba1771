//! Merges a patch that has no wildcards or factors into game data.

use std::collections::{BTreeMap, BTreeSet};

use blunderdark_core::Name;

use super::{
    expand::Positions,
    lists::{APPEND, INSERT, PREPEND, keyed_by_id},
};
use crate::{
    conflict::{Assignment, Assignments},
    diagnostic::{Reporter, SourceSpan},
    reader::SchemaReader,
    shape::{Schema, Shape},
    spelling::{quoted, suggest},
    tree::{Node, Pair, Value, is_same_id},
};

pub(super) struct Merger<'a> {
    /// Whether an unknown id makes a new entry.
    pub(super) may_add: bool,
    /// The path to the value that is being merged.
    pub(super) path: Vec<String>,
    /// What the patches have set, for finding conflicts. It is `None` when there is only one patch.
    pub(super) assignments: Option<&'a mut Assignments>,
    /// The values that a factor gave. They build on what earlier patches set, so they don't conflict with it.
    pub(super) products: Positions,
    pub(super) reporter: &'a mut Reporter,
}

impl Merger<'_> {
    /// A field that has no `schema` is unknown. It is copied over, and reported when the tree is checked against the schema.
    pub(super) fn merge(&mut self, base: &mut Node, patch: Node, schema: Option<Schema<'_>>) {
        let Node { span, value } = patch;
        match (value, schema.map(Schema::shape), schema.and_then(Schema::entry)) {
            (Value::Blank, ..) => {
                self.reporter.report_with_help(&span, "this has no value", || Some("write `null` to remove it".into()));
            }
            (Value::Map(pairs), _, Some(entry)) => self.entries(base, pairs, entry),
            (Value::List(items), _, Some(entry)) if !items.is_empty() && items.iter().all(|it| it.id().is_some()) => {
                let may_add = std::mem::replace(&mut self.may_add, true);
                self.entries(base, keyed_by_id(items), entry);
                self.may_add = may_add;
            }
            (Value::Map(pairs), Some(Shape::List { item, .. }), _) => self.items_by_index(base, pairs, item),
            (Value::Map(pairs), Some(Shape::OneOrMany(item)), _)
                if !pairs.is_empty() && pairs.iter().all(edits_list) =>
            {
                self.items_by_index(base, pairs, item);
            }
            (Value::Map(pairs), Some(Shape::Record(record)), _) => self.fields(base, pairs, |key| record.field(key)),
            (Value::Map(pairs), Some(Shape::Table(value)), _) => self.fields(base, pairs, |_| Some(value)),
            (Value::Map(pairs), Some(Shape::Anything), _) => self.fields(base, pairs, |_| schema),
            (Value::Map(pairs), Some(Shape::Choice(variants)), _) if pairs.len() == 1 => {
                if base.get(&pairs[0].key).is_none() {
                    self.assignments.iter_mut().for_each(|it| it.clear(&self.path, &span, self.reporter));
                    *base = Node { span, value: Value::Blank };
                }
                self.fields(base, pairs, |key| variants.iter().find(|(word, _)| *word == key)?.1);
            }
            (value, ..) => {
                *base = Node { span, value };
                if let Some((assignments, schema)) = self.assignments.as_mut().zip(schema) {
                    let (path, value) = (self.path.clone(), Some(SchemaReader::normalize(base, schema)));
                    let is_product = self.products.contains(&base.span.position());
                    let reporter = if is_product { &mut Reporter::default() } else { &mut *self.reporter };
                    assignments.add(Assignment { path, span: base.span.clone(), value }, reporter);
                }
            }
        }
    }

    fn merge_at(&mut self, step: &str, base: &mut Node, patch: Node, schema: Option<Schema<'_>>) {
        self.path.push(step.into());
        self.merge(base, patch, schema);
        self.path.pop();
    }

    fn note_removal(&mut self, step: String, span: SourceSpan) {
        if let Some(assignments) = &mut self.assignments {
            let path = [&self.path[..], &[step]].concat();
            assignments.add(Assignment { path, span, value: None }, self.reporter);
        }
    }

    fn fields<'s>(&mut self, base: &mut Node, changes: Vec<Pair>, schema: impl Fn(&str) -> Option<Schema<'s>>) {
        let mut pairs = if let Value::Map(pairs) = &mut base.value { std::mem::take(pairs) } else { Vec::new() };
        let mut known = pairs.len();
        for Pair { key, span, node } in changes {
            match (pairs[..known].iter().position(|pair| is_same_id(&pair.key, &key)), &node.value) {
                (Some(found), Value::Null) => {
                    pairs.remove(found);
                    known -= 1;
                    self.note_removal(key, node.span);
                }
                (None, Value::Null) => self.absent(&key, &span, pairs[..known].iter().map(|pair| pair.key.as_str())),
                (Some(found), _) => {
                    let pair = &mut pairs[found];
                    if !matches!(node.value, Value::Map(_) | Value::List(_)) {
                        pair.span = span;
                    }
                    self.merge_at(&key, &mut pair.node, node, schema(&pair.key));
                }
                (None, _) => {
                    let mut new = Node { span: node.span.clone(), value: Value::Blank };
                    self.merge_at(&key, &mut new, node, schema(&key));
                    pairs.extend((!matches!(new.value, Value::Blank)).then_some(Pair { key, span, node: new }));
                }
            }
        }
        base.value = Value::Map(pairs);
    }

    fn entries(&mut self, base: &mut Node, changes: Vec<Pair>, schema: Schema<'_>) {
        let mut entries = if let Value::List(items) = &mut base.value { std::mem::take(items) } else { Vec::new() };
        let ids = entries.iter().enumerate().filter_map(|(index, entry)| Some((entry.id()?.parse().ok()?, index)));
        let mut untouched: BTreeMap<Name, usize> = ids.collect();
        for Pair { key, span, node } in changes {
            // An id that the patch gives twice makes a second entry, which the core then refuses.
            match (key.parse().ok().and_then(|id| untouched.remove(&id)), &node.value) {
                (Some(found), Value::Null) => {
                    entries[found].value = Value::Null;
                    self.note_removal(key, node.span);
                }
                (Some(found), _) => self.merge_at(&key, &mut entries[found], node, Some(schema)),
                (None, value) if matches!(value, Value::Null) || !self.may_add => {
                    self.absent(&key, &span, untouched.keys().map(Name::as_str));
                }
                (None, _) => {
                    let id = Node { span: span.clone(), value: Value::Text(key.clone()) };
                    let id = Pair { key: "id".into(), span: span.clone(), node: id };
                    let mut new = Node { span, value: Value::Map(vec![id]) };
                    self.merge_at(&key, &mut new, node, Some(schema));
                    entries.push(new);
                }
            }
        }
        entries.retain(|entry| !matches!(entry.value, Value::Null));
        base.value = Value::List(entries);
    }

    /// Changes, removes and inserts the items of a list that has no ids. Every index is that of the list before the patch.
    fn items_by_index(&mut self, base: &mut Node, changes: Vec<Pair>, schema: Schema<'_>) {
        let mut items = match &mut base.value {
            Value::List(items) => std::mem::take(items),
            Value::Text(_) => vec![base.clone()],
            Value::Blank | Value::Null | Value::Map(_) => Vec::new(),
        };
        let (count, mut removed) = (items.len(), BTreeSet::new());
        // The new items, each with the index that it goes before. `prepend` and `append` lie outside all of those.
        let mut added = Vec::new();
        for Pair { key, span, node } in changes {
            match key.as_str() {
                PREPEND => added.extend(self.new_items(node).map(|it| (None, it))),
                APPEND => added.extend(self.new_items(node).map(|it| (Some(usize::MAX), it))),
                INSERT if node.pairs().is_empty() => {
                    let help = || Some("as in `insert: {2: [...]}`; or use `prepend` or `append`".into());
                    self.reporter.report_with_help(&span, "`insert` needs the index that its items go before", help);
                }
                INSERT => {
                    for place in node.pairs() {
                        if let Some(index) = self.index(&place.key, &place.span, count + 1, count) {
                            added.extend(self.new_items(place.node.clone()).map(|it| (Some(index), it)));
                        }
                    }
                }
                _ => match self.index(&key, &span, count, count) {
                    Some(index) if matches!(node.value, Value::Null) => {
                        removed.insert(index);
                        self.note_removal(key, node.span);
                    }
                    Some(index) => self.merge_at(&key, &mut items[index], node, Some(schema)),
                    None => {}
                },
            }
        }
        if !added.is_empty() || !removed.is_empty() {
            self.assignments.iter_mut().for_each(|it| it.forget(&self.path));
        }
        let kept = items.into_iter().enumerate().filter(|(index, _)| !removed.contains(index));
        added.extend(kept.map(|(index, item)| (Some(index), item)));
        added.sort_by_key(|&(index, _)| index);
        base.value = Value::List(added.into_iter().map(|(_, item)| item).collect());
    }

    fn new_items(&mut self, node: Node) -> std::vec::IntoIter<Node> {
        match node.value {
            Value::List(items) => items,
            Value::Blank | Value::Null => {
                self.reporter.report(&node.span, "expected an item to add, or a list of them");
                Vec::new()
            }
            Value::Text(_) | Value::Map(_) => vec![node],
        }
        .into_iter()
    }

    /// Reads a key as an index below `end` in a list of `count` items, or reports it.
    fn index(&mut self, key: &str, span: &SourceSpan, end: usize, count: usize) -> Option<usize> {
        let index = key.parse().ok().filter(|&index| index < end);
        if index.is_none() {
            let help = || {
                Some(format!(
                    "it has {count}, numbered from 0; add more with `prepend`, `append` or `insert`, or write the whole list in [ ]"
                ))
            };
            self.reporter.report_with_help(span, format!("this list has no item {}", quoted(key)), help);
        }
        index
    }

    fn absent<'k>(&mut self, key: &str, span: &SourceSpan, known: impl Iterator<Item = &'k str>) {
        self.reporter
            .report_with_help(span, format!("there is no {} here to change", quoted(key)), || suggest(key, known));
    }
}

fn edits_list(pair: &Pair) -> bool {
    [PREPEND, APPEND, INSERT].contains(&pair.key.as_str()) || pair.key.parse::<usize>().is_ok()
}
