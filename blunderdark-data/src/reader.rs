//! Checks a YAML tree against a schema and deserialises it, recovering from each error so that one run finds them all.
//!
//! An invalid value is replaced by a placeholder of the right shape, so that the core can still check the meaning of all the rest.
//! Errors that the core then finds in a placeholder are dropped.

use std::collections::BTreeSet;

use blunderdark_core::{Name, PathStep, Problem, kernel::values::standard_form};
use serde::de::DeserializeOwned;
use serde_yaml::{Mapping, Value as Yaml, with::singleton_map_recursive};

use crate::{
    declarations,
    diagnostic::{Reporter, SourceSpan},
    language::{spelling_of, written_keys},
    shape::{Record, Schema, Shape},
    spelling::{nearest, quoted, suggest},
    tree::{Node, Pair, Value, is_same_id},
};

pub(crate) struct SchemaReader<'a> {
    root: &'a Node,
    pub(crate) reporter: &'a mut Reporter,
    /// Whether files are missing from the root, in which case a missing section is not an error.
    is_partial: bool,
    path: Vec<PathStep>,
    /// The paths of the values that have been reported as invalid.
    broken: Vec<Vec<PathStep>>,
}

impl<'a> SchemaReader<'a> {
    pub(crate) fn new(root: &'a Node, is_partial: bool, reporter: &'a mut Reporter) -> Self {
        Self { root, reporter, is_partial, path: Vec::new(), broken: Vec::new() }
    }

    /// Deserialises the whole document, with placeholders for its invalid values.
    pub(crate) fn read<T: DeserializeOwned>(&mut self, schema: Schema<'_>) -> Option<T> {
        let value = self.value(self.root, schema);
        let read = singleton_map_recursive::deserialize(value);
        read.map_err(|error: serde_yaml::Error| self.reporter.report(&self.root.span, error.to_string())).ok()
    }

    /// A value with its ids and numbers in their standard spelling. Errors in it are ignored.
    pub(crate) fn normalize(node: &Node, schema: Schema<'_>) -> Yaml {
        SchemaReader::new(node, false, &mut Reporter::default()).value(node, schema)
    }

    /// Reports what the core found wrong with the part of the document at `prefix`.
    pub(crate) fn report_problem(&mut self, prefix: &[PathStep], problem: &Problem) {
        let path = [prefix, problem.path()].concat();
        if self.broken.iter().any(|broken| broken.starts_with(&path) || path.starts_with(broken)) {
            return;
        }
        let unknown = problem.unknown_id();
        let span = self.root.span_of(&path, unknown.map(|(id, _)| id));
        let help = || match unknown {
            Some((id, known)) => declarations::advice(self.root, id, known),
            None => problem.advice().map(String::from),
        };
        self.reporter.report_with_help(span, problem.message(), help);
    }

    fn report_invalid(&mut self, span: &SourceSpan, message: impl Into<String>, help: impl FnOnce() -> Option<String>) {
        if !self.reporter.is_full() {
            self.broken.push(self.path.clone());
        }
        self.reporter.report_with_help(span, message, help);
    }

    fn under<T>(&mut self, step: PathStep, read: impl FnOnce(&mut Self) -> T) -> T {
        self.path.push(step);
        let result = read(self);
        self.path.pop();
        result
    }

    fn field(&mut self, key: &str, node: &Node, schema: Schema<'_>) -> Yaml {
        self.under(PathStep::Field(key.into()), |it| it.value(node, schema))
    }

    fn value(&mut self, node: &Node, schema: Schema<'_>) -> Yaml {
        let (shape, span) = (schema.shape(), &node.span);
        let read = match (&shape, &node.value) {
            (Shape::Anything, _) => Ok(as_written(node)),
            (Shape::Flag, Value::Text(text)) => flag(text).map(Yaml::from).ok_or_else(|| mismatch(&shape, node)),
            (&Shape::Whole { least, most }, Value::Text(text)) => whole(text, least, most).map(Yaml::from),
            (Shape::Text { format, .. }, Value::Text(text)) => {
                standard_form(format, text).map(Yaml::from).map_err(|error| error.to_string())
            }
            (&Shape::List { item, least, most }, Value::List(items)) if (least..=most).contains(&items.len()) => {
                Ok(self.items(items, item))
            }
            (Shape::List { least: 0, .. }, Value::Blank) => Ok(Yaml::Sequence(Vec::new())),
            (&Shape::OneOrMany(one), Value::List(items)) => Ok(self.items(items, one)),
            (&Shape::OneOrMany(one), _) => Ok(self.value(node, one)),
            (&Shape::Table(value), Value::Map(_) | Value::Blank) => Ok(self.table(node.pairs(), value)),
            (&Shape::Record(record), Value::Map(_) | Value::Blank) => Ok(self.record(node, record)),
            (Shape::Choice(variants), Value::Text(_) | Value::Map(_)) => {
                return self.choice(node, schema, variants).unwrap_or_else(|| placeholder(schema));
            }
            _ => Err(mismatch(&shape, node)),
        };
        read.unwrap_or_else(|message| {
            self.report_invalid(span, message, || None);
            placeholder(schema)
        })
    }

    fn items(&mut self, items: &[Node], schema: Schema<'_>) -> Yaml {
        (0..).zip(items).map(|(index, item)| self.under(PathStep::Item(index), |it| it.value(item, schema))).collect()
    }

    fn table(&mut self, pairs: &[Pair], schema: Schema<'_>) -> Yaml {
        let (mut table, mut seen) = (Mapping::new(), BTreeSet::new());
        for pair in pairs {
            match pair.key.parse::<Name>() {
                _ if self.is_mispunctuated(pair) => {}
                Ok(id) if seen.insert(id) => {
                    table.insert(id.as_str().into(), self.field(id.as_str(), &pair.node, schema));
                }
                Ok(id) => self.reporter.report(&pair.span, format!("`{id}` is already given")),
                Err(error) => self.report_invalid(&pair.span, error.to_string(), || None),
            }
        }
        table.into()
    }

    /// Reports a key with no value when the cause is a typo in punctuation: `{gold: 1,000}` or `{gold:5}`.
    fn is_mispunctuated(&mut self, Pair { key, span, node }: &Pair) -> bool {
        let help = match node.value {
            Value::Blank if key.starts_with(|c: char| c.is_ascii_digit()) => {
                "a comma inside { } ends a value, so write a number as 1000 or 1.5"
            }
            Value::Blank if key.contains(':') => "put a space after the colon",
            _ => return false,
        };
        self.report_invalid(span, format!("{} has no value", quoted(key)), || Some(help.into()));
        true
    }

    fn record(&mut self, node: &Node, record: Record<'_>) -> Yaml {
        let mut fields = Mapping::new();
        for pair in node.pairs() {
            let key = match record.field(&pair.key) {
                Some(_) => Some(pair.key.as_str()),
                None => self.unknown_field(pair, node, record),
            };
            let Some((key, schema)) = key.and_then(|key| Some((key, record.field(key)?))) else { continue };
            if !matches!(pair.node.value, Value::Null) || record.required().any(|(required, _)| required == key) {
                fields.insert(key.into(), self.field(key, &pair.node, schema));
            }
        }
        for (key, schema) in record.required() {
            if !fields.contains_key(key) {
                let path = [self.path.as_slice(), &[PathStep::Field(key.into())]].concat();
                self.broken.extend((!self.reporter.is_full()).then_some(path));
                if !(self.is_partial && self.path.is_empty()) {
                    let help = || schema.json()["description"].as_str().map(|text| text.replace('\n', " "));
                    let written = record.spellings().find(|it| it.stored == key).map_or(key, |it| it.written);
                    self.reporter.report_with_help(&node.span, format!("missing field `{written}`"), help);
                }
                fields.insert(key.into(), placeholder(schema));
            }
        }
        fields.into()
    }

    /// Reports the field, and gives the one that was probably meant, so that its value is still checked.
    fn unknown_field<'s>(&mut self, pair: &Pair, node: &Node, record: Record<'s>) -> Option<&'s str> {
        if self.reporter.is_full() || self.is_mispunctuated(pair) {
            return None;
        }
        let known = || record.keys().chain(written_keys(record));
        let stored = |key| spelling_of(key, record).filter(|it| it.is_rename()).map_or(key, |it| it.stored);
        let meant = nearest(&pair.key, known()).map(stored).filter(|key| node.pairs().iter().all(|it| it.key != *key));
        self.under(PathStep::Field(meant.unwrap_or(&pair.key).into()), |it| {
            it.report_invalid(&pair.span, format!("unknown field {}", quoted(&pair.key)), || {
                suggest(&pair.key, known())
            });
        });
        meant
    }

    fn choice(&mut self, node: &Node, choice: Schema<'_>, variants: &[(&str, Option<Schema<'_>>)]) -> Option<Yaml> {
        let words =
            || variants.iter().map(|&(word, _)| word).chain(choice.spellings().map(|it| -> &str { it.written }));
        let (word, span, held) = match (node.text(), node.pairs()) {
            (Some(word), _) => (word, &node.span, None),
            (_, [pair]) => (pair.key.as_str(), &pair.span, Some(&pair.node)),
            (_, pairs) => {
                let message = format!("exactly one key belongs here, and there are {}", pairs.len());
                let help = || Some("give each its own item of a list, and indent what belongs under it".into());
                self.report_invalid(pairs.get(1).map_or(&node.span, |second| &second.span), message, help);
                return None;
            }
        };
        let Some(&(word, schema)) = variants.iter().find(|(known, _)| is_same_id(known, word)) else {
            self.report_invalid(span, format!("{} is not known here", quoted(word)), || suggest(word, words()));
            return None;
        };
        let message = match (schema, held) {
            (None, None) => return Some(word.into()),
            (Some(schema), Some(held)) => {
                return Some(Mapping::from_iter([(word.into(), self.field(word, held, schema))]).into());
            }
            (Some(_), None) => format!("`{word}` needs a value, as in `{{{word}: ...}}`"),
            (None, Some(_)) => format!("`{word}` stands alone, with no value"),
        };
        self.report_invalid(span, message, || None);
        None
    }
}

/// A value of no fixed shape, such as `meta`. Its keys and its single values stay the text that was written.
fn as_written(node: &Node) -> Yaml {
    match &node.value {
        Value::Blank | Value::Null => Yaml::Null,
        Value::Text(text) => text.as_str().into(),
        Value::List(items) => items.iter().map(as_written).collect(),
        Value::Map(pairs) => {
            Mapping::from_iter(pairs.iter().map(|it| (it.key.as_str().into(), as_written(&it.node)))).into()
        }
    }
}

pub(crate) fn flag(text: &str) -> Option<bool> {
    match text.trim().to_lowercase().as_str() {
        "true" | "yes" | "on" => Some(true),
        "false" | "no" | "off" => Some(false),
        _ => None,
    }
}

fn whole(text: &str, least: i64, most: i64) -> Result<i64, String> {
    let number = standard_form("Amount", text).ok().and_then(|number| number.parse().ok());
    let number = number.filter(|number| (least..=most).contains(number));
    number.ok_or_else(|| format!("expected a whole number from {least} to {most}, not {}", quoted(text)))
}

fn mismatch(shape: &Shape<'_>, node: &Node) -> String {
    let wanted = match *shape {
        Shape::Flag => "`true` or `false`".into(),
        Shape::Whole { .. } => "a whole number".into(),
        Shape::Text { example: "", .. } => "text".into(),
        Shape::Text { format: "Name", .. } => "an id".into(),
        Shape::Text { example, .. } => format!("a value such as `{example}`"),
        Shape::List { least, most, .. } if least == most => format!("a list of {least}"),
        Shape::List { .. } => "a list".into(),
        Shape::Choice(_) => "a word or a mapping with one key".into(),
        Shape::Table(_) | Shape::Record(_) | Shape::OneOrMany(_) | Shape::Anything => {
            "a mapping of `key: value`".into()
        }
    };
    match &node.value {
        Value::Text(text) => format!("expected {wanted}, not {}", quoted(text)),
        Value::List(items) => format!("expected {wanted}, not a list of {}", items.len()),
        other => format!("expected {wanted}, not {}", other.noun()),
    }
}

/// A minimal value that the schema accepts.
fn placeholder(schema: Schema<'_>) -> Yaml {
    match schema.shape() {
        Shape::Anything => Yaml::Null,
        Shape::Flag => false.into(),
        Shape::Whole { least, .. } => least.max(1).into(),
        Shape::Text { example, .. } => example.into(),
        Shape::List { item, least, .. } => (0..least).map(|_| placeholder(item)).collect(),
        Shape::OneOrMany(one) => placeholder(one),
        Shape::Table(_) => Mapping::new().into(),
        Shape::Record(record) => {
            Mapping::from_iter(record.required().map(|(key, it)| (key.into(), placeholder(it)))).into()
        }
        Shape::Choice(variants) => match variants.first() {
            Some(&(word, Some(held))) => Mapping::from_iter([(word.into(), placeholder(held))]).into(),
            first => first.map_or("", |&(word, _)| word).into(),
        },
    }
}
