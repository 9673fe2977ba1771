//! Changes laid over game data.

use std::{collections::BTreeMap, path::Path, sync::Arc};

use blunderdark_core::{Name, Ruleset};

use crate::{
    conflict::{Assignment, Assignments},
    conform::Conformer,
    diagnostic::{Diagnostic, Faults, Place},
    form::{Form, Schema},
    source::{File, MOST_BYTES, read_text},
    spelling::{quoted, suggest},
    tree::{Node, Pair, Value, is_same_id},
    yaml,
};

/// Changes and additions to game data.
///
/// Mappings merge key by key, and `null` removes. A list of things with ids merges by id, and can be written as a
/// mapping from id to changes. Any other list is replaced, or changed at one place by a mapping from its number.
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

    /// Whether all its changes are wrapped in the name of another ruleset.
    pub fn passes_over<R: Ruleset>(&self) -> bool {
        self.parse(&mut Faults::default()).is_some_and(|patch| is_wrapped(&patch) && patch.get(R::NAME).is_none())
    }

    fn parse(&self, faults: &mut Faults) -> Option<Node> {
        if self.is_one_value { self.assignment(faults) } else { yaml::parse(&self.file, faults) }
    }

    /// Its changes, unless it names their ruleset or can't be read.
    pub(crate) fn unnamed(&self) -> Option<Node> {
        self.parse(&mut Faults::default()).filter(|patch| !is_wrapped(patch))
    }

    /// Warns of each ruleset that it names and that is not `present`.
    pub(crate) fn warn_of_absent(&self, present: &[&str], faults: &mut Faults) {
        let Some(patch) = self.parse(&mut Faults::default()).filter(is_wrapped) else { return };
        for pair in patch.pairs().iter().filter(|pair| !present.iter().any(|it| is_same_id(it, &pair.key))) {
            let message = format!("there is no {} data here, so this changes nothing", quoted(&pair.key));
            faults.warn(&pair.place, message, "use it with data that has that game");
        }
    }

    /// Changes `root`, the data of `ruleset`. A patch may wrap its changes in the names of rulesets.
    pub(crate) fn apply(
        &self,
        root: &mut Node,
        ruleset: &str,
        takes_unnamed: bool,
        schema: Schema<'_>,
        mut assignments: Option<&mut Assignments>,
        faults: &mut Faults,
    ) {
        let mut unheard = Faults::default();
        let Some(patch) = self.parse(if takes_unnamed { faults } else { &mut unheard }) else { return };
        let own = match (is_wrapped(&patch), patch) {
            (true, Node { value: Value::Map(pairs), .. }) => {
                pairs.into_iter().filter(|pair| is_same_id(&pair.key, ruleset)).map(|pair| pair.node).collect()
            }
            (_, patch) => Vec::from_iter(takes_unnamed.then_some(patch)),
        };
        for patch in own {
            match patch.value {
                Value::Blank => faults.warn(&patch.place, "this patch is empty", "it changes nothing"),
                Value::Map(_) => {
                    let (may_add, assignments) = (!self.is_one_value, assignments.as_deref_mut());
                    Merger { may_add, path: Vec::new(), assignments, faults }.merge(root, patch, Some(schema));
                }
                _ => faults.report(&patch.place, "a patch is a mapping of sections, such as `rooms:`"),
            }
            assignments.iter_mut().for_each(|it| it.commit());
        }
    }

    /// `a.b=c` as the tree `{a: {b: c}}`.
    fn assignment(&self, faults: &mut Faults) -> Option<Node> {
        let place = |before: usize, text: &str| Place {
            file: self.file.clone(),
            line: 1,
            column: before as u32 + 1,
            width: text.chars().count() as u32,
        };
        let parts = self.file.text.split_once('=').filter(|(path, _)| path.split('.').count() <= 32);
        let Some((path, value)) = parts.filter(|(_, value)| !value.trim().is_empty()) else {
            let help = || Some("as in rooms.crystal-mine.cost.crystals=60".into());
            faults.advise(&place(0, &self.file.text), "expected PATH=VALUE", help);
            return None;
        };
        let mut end = path.chars().count();
        let mut node = yaml::parse_text(&format!("{} {value}", " ".repeat(end)), &self.file, faults)?;
        for key in path.rsplit('.') {
            let start = end - key.chars().count();
            let pair = Pair { key: key.trim().into(), place: place(start, key), node };
            node = Node { place: pair.place.clone(), value: Value::Map(vec![pair]) };
            end = start.saturating_sub(1);
        }
        Some(node)
    }
}

fn is_wrapped(patch: &Node) -> bool {
    !patch.pairs().is_empty()
        && patch.pairs().iter().all(|pair| crate::RULESETS.iter().any(|it| is_same_id(it, &pair.key)))
}

struct Merger<'a> {
    /// Whether an unknown id makes a new entry.
    may_add: bool,
    /// The way to the value at hand.
    path: Vec<String>,
    /// None are kept where there is only one patch.
    assignments: Option<&'a mut Assignments>,
    faults: &'a mut Faults,
}

impl Merger<'_> {
    /// A field that has no `schema` is unknown. It is copied over, to be reported with the other mistakes of form.
    fn merge(&mut self, base: &mut Node, patch: Node, schema: Option<Schema<'_>>) {
        let Node { place, value } = patch;
        match (value, schema.map(Schema::form), schema.and_then(Schema::entry)) {
            (Value::Blank, ..) => {
                self.faults.advise(&place, "this has no value", || Some("write `null` to remove it".into()));
            }
            (Value::Map(pairs), _, Some(entry)) => self.entries(base, pairs, entry),
            (Value::List(items), _, Some(entry)) if !items.is_empty() && items.iter().all(|it| it.id().is_some()) => {
                let keyed = |node: Node| Pair { key: node.id().unwrap_or("").into(), place: node.place.clone(), node };
                let may_add = std::mem::replace(&mut self.may_add, true);
                self.entries(base, items.into_iter().map(keyed).collect(), entry);
                self.may_add = may_add;
            }
            (Value::Map(pairs), Some(Form::List { item, .. }), _) => self.places(base, pairs, item),
            (Value::Map(pairs), Some(Form::Record(record)), _) => self.fields(base, pairs, |key| record.field(key)),
            (Value::Map(pairs), Some(Form::Table(value)), _) => self.fields(base, pairs, |_| Some(value)),
            (Value::Map(pairs), Some(Form::Choice(variants)), _) if pairs.len() == 1 => {
                if base.get(&pairs[0].key).is_none() {
                    self.assignments.iter_mut().for_each(|it| it.clear(&self.path, &place, self.faults));
                    *base = Node { place, value: Value::Blank };
                }
                self.fields(base, pairs, |key| variants.iter().find(|(word, _)| *word == key)?.1);
            }
            (value, ..) => {
                *base = Node { place, value };
                if let Some((assignments, schema)) = self.assignments.as_mut().zip(schema) {
                    let (path, value) = (self.path.clone(), Some(Conformer::standard(base, schema)));
                    assignments.add(Assignment { path, place: base.place.clone(), value }, self.faults);
                }
            }
        }
    }

    fn merge_at(&mut self, step: &str, base: &mut Node, patch: Node, schema: Option<Schema<'_>>) {
        self.path.push(step.into());
        self.merge(base, patch, schema);
        self.path.pop();
    }

    fn note_removal(&mut self, step: String, place: Place) {
        if let Some(assignments) = &mut self.assignments {
            let path = [&self.path[..], &[step]].concat();
            assignments.add(Assignment { path, place, value: None }, self.faults);
        }
    }

    fn fields<'s>(&mut self, base: &mut Node, changes: Vec<Pair>, schema: impl Fn(&str) -> Option<Schema<'s>>) {
        let mut pairs = if let Value::Map(pairs) = &mut base.value { std::mem::take(pairs) } else { Vec::new() };
        let mut known = pairs.len();
        for Pair { key, place, node } in changes {
            match (pairs[..known].iter().position(|pair| is_same_id(&pair.key, &key)), &node.value) {
                (Some(found), Value::Null) => {
                    pairs.remove(found);
                    known -= 1;
                    self.note_removal(key, node.place);
                }
                (None, Value::Null) => self.absent(&key, &place, pairs[..known].iter().map(|pair| pair.key.as_str())),
                (Some(found), _) => {
                    let pair = &mut pairs[found];
                    if !matches!(node.value, Value::Map(_) | Value::List(_)) {
                        pair.place = place;
                    }
                    self.merge_at(&key, &mut pair.node, node, schema(&pair.key));
                }
                (None, _) => {
                    let mut new = Node { place: node.place.clone(), value: Value::Blank };
                    self.merge_at(&key, &mut new, node, schema(&key));
                    pairs.extend((!matches!(new.value, Value::Blank)).then_some(Pair { key, place, node: new }));
                }
            }
        }
        base.value = Value::Map(pairs);
    }

    fn entries(&mut self, base: &mut Node, changes: Vec<Pair>, schema: Schema<'_>) {
        let mut entries = if let Value::List(items) = &mut base.value { std::mem::take(items) } else { Vec::new() };
        let ids = entries.iter().enumerate().filter_map(|(place, entry)| Some((entry.id()?.parse().ok()?, place)));
        let mut untouched: BTreeMap<Name, usize> = ids.collect();
        for Pair { key, place, node } in changes {
            // An id that the patch gives twice makes a second entry, which the core then refuses.
            match (key.parse().ok().and_then(|id| untouched.remove(&id)), &node.value) {
                (Some(found), Value::Null) => {
                    entries[found].value = Value::Null;
                    self.note_removal(key, node.place);
                }
                (Some(found), _) => self.merge_at(&key, &mut entries[found], node, Some(schema)),
                (None, value) if matches!(value, Value::Null) || !self.may_add => {
                    self.absent(&key, &place, untouched.keys().map(Name::as_str));
                }
                (None, _) => {
                    let id = Node { place: place.clone(), value: Value::Text(key.clone()) };
                    let id = Pair { key: "id".into(), place: place.clone(), node: id };
                    let mut new = Node { place, value: Value::Map(vec![id]) };
                    self.merge_at(&key, &mut new, node, Some(schema));
                    entries.push(new);
                }
            }
        }
        entries.retain(|entry| !matches!(entry.value, Value::Null));
        base.value = Value::List(entries);
    }

    fn places(&mut self, base: &mut Node, changes: Vec<Pair>, schema: Schema<'_>) {
        let items = if let Value::List(items) = &mut base.value { items.as_mut_slice() } else { &mut [] };
        let count = items.len();
        for Pair { key, place, node } in changes {
            match key.parse().ok().and_then(|number: usize| items.get_mut(number)) {
                Some(item) => self.merge_at(&key, item, node, Some(schema)),
                None => {
                    let help = || Some(format!("it has {count}, numbered from 0; or write the whole list in [ ]"));
                    self.faults.advise(&place, format!("this list has no item {}", quoted(&key)), help);
                }
            }
        }
    }

    fn absent<'k>(&mut self, key: &str, place: &Place, known: impl Iterator<Item = &'k str>) {
        self.faults.advise(place, format!("there is no {} here to change", quoted(key)), || suggest(key, known));
    }
}
