//! Patches: changes that are merged into game data.

use std::{collections::BTreeMap, path::Path, sync::Arc};

use blunderdark_core::{Name, Ruleset};

use crate::{
    conflict::{Assignment, Assignments},
    diagnostic::{Diagnostic, Reporter, SourceSpan},
    language,
    loader::Loader,
    reader::SchemaReader,
    rulesets::{Rulesets, known_names_with},
    shape::{Schema, Shape},
    source::{File, MOST_BYTES, read_text},
    spelling::{quoted, suggest},
    tree::{Node, Pair, Value, is_same_id},
    yaml,
};

/// Changes and additions to game data.
///
/// Mappings merge key by key, and `null` removes. A list of things with ids merges by id, and can be written as a
/// mapping from id to changes. Any other list is replaced, or has single items changed by a mapping from their indices.
///
/// Of two patches that set one value differently the later wins, with a [warning](crate::GameData::warnings).
#[derive(Clone, Debug)]
pub struct Patch {
    file: Arc<File>,
    is_one_value: bool,
}

impl Patch {
    /// A YAML document. `name` is what messages call it.
    pub fn file(name: &str, yaml: &str) -> Self {
        Self { file: File::new(name, yaml), is_one_value: false }
    }

    /// Reads a YAML file.
    pub fn read(path: impl AsRef<Path>) -> Result<Self, Diagnostic> {
        Ok(Self::file(&path.as_ref().display().to_string(), &read_text(path.as_ref(), MOST_BYTES)?))
    }

    /// One value, as `PATH=VALUE`: `rooms.crystal-mine.cost.crystals=60`. The entries on the path must exist.
    pub fn set(assignment: &str) -> Self {
        Self { file: File::new("--set", assignment), is_one_value: true }
    }

    /// Whether all the patch's changes are wrapped in the name of another ruleset.
    pub fn passes_over<R: Ruleset>(&self) -> bool {
        self.parse(&mut Reporter::default())
            .is_some_and(|patch| is_wrapped(&patch, &known_names_with(R::NAME)) && patch.get(R::NAME).is_none())
    }

    fn parse(&self, reporter: &mut Reporter) -> Option<Node> {
        if self.is_one_value { self.assignment(reporter) } else { yaml::parse(&self.file, reporter) }
    }

    /// The patch's changes, unless it names their ruleset or can't be parsed.
    pub(crate) fn unnamed(&self, rulesets: &Rulesets) -> Option<Node> {
        self.parse(&mut Reporter::default()).filter(|patch| !is_wrapped(patch, &rulesets.known_names()))
    }

    /// Warns of each ruleset that the patch names and that is `absent` from the data, or left out of the program.
    pub(crate) fn warn_of_absent(&self, rulesets: &Rulesets, absent: &[&str], reporter: &mut Reporter) {
        if absent.is_empty() && rulesets.left_out().next().is_none() {
            return;
        }
        let patch = self.parse(&mut Reporter::default()).filter(|patch| is_wrapped(patch, &rulesets.known_names()));
        for Pair { key, span, .. } in patch.iter().flat_map(Node::pairs) {
            if let Some(name) = rulesets.left_out().find(|name| is_same_id(name, key)) {
                let message = format!("this program leaves out the `{name}` ruleset, so this changes nothing");
                reporter.warn(span, message, &rulesets.choices());
            } else if absent.iter().any(|name| is_same_id(name, key)) {
                let message = format!("there is no {} data here, so this changes nothing", quoted(key));
                reporter.warn(span, message, "use it with data that has that game");
            }
        }
    }

    /// Changes `root`, the data of the loader's ruleset. A patch may wrap its changes in the names of rulesets.
    pub(crate) fn apply(
        &self,
        root: &mut Node,
        rulesets: &Rulesets,
        loader: &dyn Loader,
        takes_unnamed: bool,
        mut assignments: Option<&mut Assignments>,
        reporter: &mut Reporter,
    ) {
        let (ruleset, schema) = (loader.name(), loader.schema());
        let mut discarded = Reporter::default();
        let Some(patch) = self.parse(if takes_unnamed { reporter } else { &mut discarded }) else { return };
        let own = match (is_wrapped(&patch, &rulesets.known_names()), patch) {
            (true, Node { value: Value::Map(pairs), .. }) => {
                pairs.into_iter().filter(|pair| is_same_id(&pair.key, ruleset)).map(|pair| pair.node).collect()
            }
            (_, patch) => Vec::from_iter(takes_unnamed.then_some(patch)),
        };
        for mut patch in own {
            language::translate(&mut patch, schema, reporter);
            match patch.value {
                Value::Blank => reporter.warn(&patch.span, "this patch is empty", "it changes nothing"),
                Value::Map(_) => {
                    let (may_add, assignments) = (!self.is_one_value, assignments.as_deref_mut());
                    Merger { may_add, path: Vec::new(), assignments, reporter }.merge(root, patch, Some(schema));
                }
                _ => reporter.report(&patch.span, "a patch is a mapping of sections, such as `bots:`"),
            }
            assignments.iter_mut().for_each(|it| it.commit());
        }
    }

    /// Parses `a.b=c` as the tree `{a: {b: c}}`.
    fn assignment(&self, reporter: &mut Reporter) -> Option<Node> {
        let span = |before: usize, text: &str| SourceSpan {
            file: self.file.clone(),
            line: 1,
            column: before as u32 + 1,
            width: text.chars().count() as u32,
        };
        let parts = self.file.text.split_once('=').filter(|(path, _)| path.split('.').count() <= 32);
        let Some((path, value)) = parts.filter(|(_, value)| !value.trim().is_empty()) else {
            let help = || Some("as in rooms.crystal-mine.cost.crystals=60".into());
            reporter.report_with_help(&span(0, &self.file.text), "expected PATH=VALUE", help);
            return None;
        };
        let mut end = path.chars().count();
        let mut node = yaml::parse_text(&format!("{} {value}", " ".repeat(end)), &self.file, reporter)?;
        for key in path.rsplit('.') {
            let start = end - key.chars().count();
            let pair = Pair { key: key.trim().into(), span: span(start, key), node };
            node = Node { span: pair.span.clone(), value: Value::Map(vec![pair]) };
            end = start.saturating_sub(1);
        }
        Some(node)
    }
}

/// Whether each key at the top of a patch is the name of a ruleset.
fn is_wrapped(patch: &Node, rulesets: &[&str]) -> bool {
    !patch.pairs().is_empty() && patch.pairs().iter().all(|pair| rulesets.iter().any(|it| is_same_id(it, &pair.key)))
}

struct Merger<'a> {
    /// Whether an unknown id makes a new entry.
    may_add: bool,
    /// The path to the value that is being merged.
    path: Vec<String>,
    /// What the patches have set, for finding conflicts. It is `None` when there is only one patch.
    assignments: Option<&'a mut Assignments>,
    reporter: &'a mut Reporter,
}

impl Merger<'_> {
    /// A field that has no `schema` is unknown. It is copied over, and reported when the tree is checked against the schema.
    fn merge(&mut self, base: &mut Node, patch: Node, schema: Option<Schema<'_>>) {
        let Node { span, value } = patch;
        match (value, schema.map(Schema::shape), schema.and_then(Schema::entry)) {
            (Value::Blank, ..) => {
                self.reporter.report_with_help(&span, "this has no value", || Some("write `null` to remove it".into()));
            }
            (Value::Map(pairs), _, Some(entry)) => self.entries(base, pairs, entry),
            (Value::List(items), _, Some(entry)) if !items.is_empty() && items.iter().all(|it| it.id().is_some()) => {
                let keyed = |node: Node| Pair { key: node.id().unwrap_or("").into(), span: node.span.clone(), node };
                let may_add = std::mem::replace(&mut self.may_add, true);
                self.entries(base, items.into_iter().map(keyed).collect(), entry);
                self.may_add = may_add;
            }
            (Value::Map(pairs), Some(Shape::List { item, .. }), _) => self.items_by_index(base, pairs, item),
            (Value::Map(pairs), Some(Shape::Record(record)), _) => self.fields(base, pairs, |key| record.field(key)),
            (Value::Map(pairs), Some(Shape::Table(value)), _) => self.fields(base, pairs, |_| Some(value)),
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
                    assignments.add(Assignment { path, span: base.span.clone(), value }, self.reporter);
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

    fn items_by_index(&mut self, base: &mut Node, changes: Vec<Pair>, schema: Schema<'_>) {
        let items = if let Value::List(items) = &mut base.value { items.as_mut_slice() } else { &mut [] };
        let count = items.len();
        for Pair { key, span, node } in changes {
            match key.parse().ok().and_then(|number: usize| items.get_mut(number)) {
                Some(item) => self.merge_at(&key, item, node, Some(schema)),
                None => {
                    let help = || Some(format!("it has {count}, numbered from 0; or write the whole list in [ ]"));
                    self.reporter.report_with_help(&span, format!("this list has no item {}", quoted(&key)), help);
                }
            }
        }
    }

    fn absent<'k>(&mut self, key: &str, span: &SourceSpan, known: impl Iterator<Item = &'k str>) {
        self.reporter
            .report_with_help(span, format!("there is no {} here to change", quoted(key)), || suggest(key, known));
    }
}
