//! Translates the language that both games share into the fields of each ruleset's own types.
//!
//! The types keep the spellings of release 0.1, because fingerprints, compiled JSON and logs are made from them. Each document is
//! translated as a tree, before it is patched or read, so nothing later knows which spelling was used. Every value keeps its
//! position in its file.

mod editor;
mod spellings;
mod writer;

use std::mem;

use blunderdark_core::kernel::content::ONE_GOAL;

use self::spellings::{AMBIGUITIES, Ambiguity, Conversion, GOAL_OPTIONS};
pub(crate) use self::{editor::add_spellings, spellings::Spelling, writer::write_priority};
use crate::{
    diagnostic::{Reporter, SourceSpan},
    patch::lists::{inserted_items, is_insertion},
    shape::{Record, Schema, Shape},
    spelling::{quoted, suggest},
    tree::{Node, Pair, Value, is_same_id},
};

/// Translates a patch, a scenario or a command in place, and warns of each `if` on a rule that could be misread.
pub(crate) fn translate(document: &mut Node, schema: Schema<'_>, reporter: &mut Reporter) {
    Translator::run(document, schema, reporter).warn();
}

/// Translates a ruleset's game data in place. Data that has only the spellings of release 0.1 gets no warnings about them.
pub(crate) fn translate_data(data: &mut Node, schema: Schema<'_>, reporter: &mut Reporter) {
    let translator = Translator::run(data, schema, reporter);
    if translator.has_translated {
        translator.warn();
    }
}

/// The spelling that a key of a record is written in, unless the key is the record's own or is unknown.
pub(crate) fn spelling_of(key: &str, record: Record<'_>) -> Option<&'static Spelling> {
    record.spellings().find(|it| match it.value {
        Conversion::Goal => record.field(key).is_none() && goals(it, record).contains(&key),
        _ => it.written == key,
    })
}

/// Every key of the shared language that a record can be written with, beside its own.
pub(crate) fn written_keys(record: Record<'_>) -> impl Iterator<Item = &str> {
    record.spellings().flat_map(move |it| match it.value {
        Conversion::Goal => goals(it, record),
        _ => vec![it.written],
    })
}

fn goals<'s>(spelling: &Spelling, priority: Record<'s>) -> Vec<&'s str> {
    match priority.field(spelling.stored).map(Schema::shape) {
        Some(Shape::Choice(verbs)) => verbs.into_iter().map(|(verb, _)| verb).collect(),
        _ => Vec::new(),
    }
}

struct Translator<'r> {
    reporter: &'r mut Reporter,
    has_translated: bool,
    ambiguous: Vec<(SourceSpan, &'static Ambiguity)>,
}

impl<'r> Translator<'r> {
    fn run(document: &mut Node, schema: Schema<'_>, reporter: &'r mut Reporter) -> Self {
        let mut translator = Self { reporter, has_translated: false, ambiguous: Vec::new() };
        translator.value(document, schema, "");
        translator
    }

    fn warn(self) {
        for (span, ambiguity) in self.ambiguous {
            let help = "write `while` to ask about the holder, or `if` inside `to` to ask about each target";
            self.reporter.warn(&span, format!("this `if` is asked of {}", ambiguity.subject), help);
        }
    }

    /// `owner` is the name of the type of the nearest record around the value.
    fn value(&mut self, node: &mut Node, schema: Schema<'_>, owner: &str) {
        // Most values are scalars that no spelling applies to, and looking up their shapes would slow loading.
        let is_spelling = |text: &str| Spelling::all(schema.ruleset()).any(|it| it.written.eq_ignore_ascii_case(text));
        if node.text().is_some_and(|text| !is_spelling(text)) {
            return;
        }
        match schema.shape() {
            // A patch can write a list as a mapping from ids or numbers.
            Shape::List { item, .. } | Shape::Table(item) => match &mut node.value {
                Value::List(items) => items.iter_mut().for_each(|it| self.value(it, item, owner)),
                Value::Map(pairs) => {
                    for Pair { key, node, .. } in pairs {
                        let items = if is_insertion(key, schema) { inserted_items(key, node) } else { vec![node] };
                        items.into_iter().for_each(|it| self.value(it, item, owner));
                    }
                }
                Value::Blank | Value::Null | Value::Text(_) => {}
            },
            Shape::Record(record) => self.record(node, record, owner),
            Shape::Choice(variants) => {
                schema.spellings().for_each(|it| self.choice(node, it));
                let Value::Map(pairs) = &mut node.value else { return };
                for Pair { key, node, .. } in pairs {
                    let exact = variants.iter().find(|(word, _)| word == key);
                    let variant = exact.or_else(|| variants.iter().find(|(word, _)| is_same_id(word, key)));
                    if let Some(&(_, Some(held))) = variant {
                        self.value(node, held, owner);
                    }
                }
            }
            Shape::Anything | Shape::Flag | Shape::Whole { .. } | Shape::Text { .. } | Shape::OneOrMany(_) => {}
        }
    }

    fn choice(&mut self, node: &mut Node, spelling: &Spelling) {
        let is_written = match (spelling.value, node.pairs()) {
            (Conversion::Choice(word), [only]) => {
                is_same_id(&only.key, spelling.written) && only.node.text().is_some_and(|it| is_same_id(it, word))
            }
            (Conversion::Choice(_), _) => false,
            _ => node.text().is_some_and(|text| is_same_id(text, spelling.written)),
        };
        if is_written {
            (node.value, self.has_translated) = (Value::Text(spelling.stored.into()), true);
        }
    }

    fn record(&mut self, node: &mut Node, record: Record<'_>, owner: &str) {
        let type_name = record.type_name();
        self.note_ambiguity(node, record, owner);
        let Value::Map(pairs) = &mut node.value else { return };
        if record.spellings().next().is_some() {
            self.respell(pairs, record);
        }
        for pair in pairs {
            if let Some(schema) = record.field(&pair.key) {
                self.value(&mut pair.node, schema, type_name);
            }
        }
    }

    fn note_ambiguity(&mut self, rule: &Node, record: Record<'_>, owner: &str) {
        let is_rule = |it: &&Ambiguity| it.rule == record.type_name() && it.ruleset == record.ruleset();
        let Some(ambiguity) = AMBIGUITIES.iter().find(is_rule) else { return };
        let field = |key: &str| rule.pairs().iter().find(|pair| pair.key == key);
        let has_other_targets = field(ambiguity.reach).is_some() || ambiguity.owners.contains(&owner);
        if let Some(condition) = field("if").filter(|it| has_other_targets && asks(&it.node, ambiguity.questions)) {
            self.ambiguous.push((condition.span.clone(), ambiguity));
        }
    }

    /// Replaces each pair that is in a shared spelling with the pairs that store it.
    fn respell(&mut self, pairs: &mut Vec<Pair>, record: Record<'_>) {
        let written = Vec::from_iter(pairs.extract_if(.., |pair| spelling_of(&pair.key, record).is_some()));
        let mut translated = Vec::new();
        for pair in written {
            let Some(spelling) = spelling_of(&pair.key, record) else { continue };
            let (key, span) = (pair.key.clone(), pair.span.clone());
            let stored = self.stored(pair, spelling);
            let twin = stored.iter().find_map(|new| pairs.iter().find(|old| old.key == new.key));
            if let Some(twin) = twin {
                let message = format!("`{key}` and `{}` are two spellings of one field", twin.key);
                self.reporter.report_with_help(&span, message, || {
                    Some(format!("keep one; the other is at {}", twin.span.location()))
                });
            } else if matches!(spelling.value, Conversion::Goal) && !translated.is_empty() {
                self.reporter.report(&span, ONE_GOAL);
            } else {
                self.merge(&mut translated, stored);
            }
            self.has_translated = true;
        }
        pairs.append(&mut translated);
    }

    /// The pairs of the record that store a written pair.
    fn stored(&mut self, Pair { key, span, node }: Pair, spelling: &Spelling) -> Vec<Pair> {
        let with = |value| Node { span: node.span.clone(), value };
        let value = match (spelling.value, &node.value) {
            // In a patch this removes the stored field.
            (_, Value::Null) => node,
            (Conversion::Goal, _) => return self.goal(Pair { key, span, node }, spelling),
            (Conversion::Range, Value::Text(_)) => with(Value::List(vec![node.clone(), node.clone()])),
            (Conversion::OnlyItem(field), _) => with(Value::List(vec![nest(field, &span, node.clone())])),
            (Conversion::Word(written, stored), _) => {
                if !node.text().is_some_and(|text| is_same_id(text, written)) {
                    self.reporter.report(&node.span, format!("`{key}` can only be `{written}` here"));
                }
                with(Value::Text(stored.into()))
            }
            (Conversion::Parts(parts, implied), Value::Map(_)) => {
                let mut pairs = Vec::new();
                if let Some((path, word)) = implied {
                    pairs = into_pairs(nest(path, &span, Node { span: span.clone(), value: Value::Text(word.into()) }));
                }
                match node.pairs() {
                    // A part that is the whole of the stored value need not be a mapping: a patch can remove it.
                    [only] if parts.contains(&(only.key.as_str(), "")) => only.node.clone(),
                    _ => {
                        self.distribute(node.pairs(), parts, &mut pairs);
                        with(Value::Map(pairs))
                    }
                }
            }
            (Conversion::None | Conversion::Range | Conversion::Parts(..) | Conversion::Choice(_), _) => node,
        };
        into_pairs(nest(spelling.stored, &span, value))
    }

    /// A goal holds options, or else a condition on what it is done to, or else the ids that it is done with.
    fn goal(&mut self, Pair { key, span, node }: Pair, spelling: &Spelling) -> Vec<Pair> {
        let is_option = |pair: &Pair| GOAL_OPTIONS.iter().any(|(option, _)| *option == pair.key);
        let verb = Node { span: span.clone(), value: Value::Text(key.clone()) };
        let mut pairs = into_pairs(nest(spelling.stored, &span, verb));
        match &node.value {
            Value::Map(options) if options.is_empty() || options.iter().any(is_option) => {
                self.distribute(options, GOAL_OPTIONS, &mut pairs);
            }
            Value::Map(_) => pairs.push(Pair { key: "to".into(), span, node }),
            Value::Text(_) if key == "random" => pairs.push(Pair { key: "times".into(), span, node }),
            Value::Text(_) | Value::List(_) => pairs.push(Pair { key: "what".into(), span, node }),
            Value::Blank | Value::Null => {}
        }
        pairs
    }

    /// Adds each of the `written` pairs to `stored`, at the path that `parts` gives for its key.
    fn distribute(&mut self, written: &[Pair], parts: &[(&str, &str)], stored: &mut Vec<Pair>) {
        for Pair { key, span, node } in written {
            match parts.iter().find(|(part, _)| part == key) {
                Some((_, "")) if !matches!(node.value, Value::Map(_) | Value::Null) => {
                    self.reporter
                        .report(&node.span, format!("expected a mapping of `key: value`, not {}", node.value.noun()));
                }
                Some((_, path)) => self.merge(stored, into_pairs(nest(path, span, node.clone()))),
                None => {
                    let help = || suggest(key, parts.iter().map(|(part, _)| part));
                    self.reporter.report_with_help(span, format!("unknown field {}", quoted(key)), help);
                }
            }
        }
    }

    /// Joins two mappings key by key, and reports a value that both of them give.
    fn merge(&mut self, pairs: &mut Vec<Pair>, more: Vec<Pair>) {
        let known = pairs.len();
        for new in more {
            let Some(old) = pairs[..known].iter_mut().find(|old| old.key == new.key) else {
                pairs.push(new);
                continue;
            };
            match (&mut old.node.value, new.node.value) {
                // Two counts in one condition would be stored as one.
                (Value::Map(old), Value::Map(more)) if new.key != "count" => self.merge(old, more),
                _ => {
                    let message = format!("this is already given at {}", old.span.location());
                    self.reporter.report_with_help(&new.span, message, || {
                        Some("keep one, or list conditions under `all`".into())
                    });
                }
            }
        }
    }
}

/// Whether a condition has one of these fields, at any depth of `all`, `any` and `not`.
fn asks(condition: &Node, questions: &str) -> bool {
    condition.items().iter().any(|part| asks(part, questions))
        || condition.pairs().iter().any(|Pair { key, node, .. }| match key.as_str() {
            "all" | "any" | "not" => asks(node, questions),
            key => questions.split(' ').any(|question| question == key),
        })
}

/// `node` inside a mapping for each key of a dotted path. The keys are given the position of the key that was written.
fn nest(path: &str, span: &SourceSpan, node: Node) -> Node {
    path.rsplit('.').filter(|key| !key.is_empty()).fold(node, |node, key| Node {
        span: span.clone(),
        value: Value::Map(vec![Pair { key: key.into(), span: span.clone(), node }]),
    })
}

fn into_pairs(mut node: Node) -> Vec<Pair> {
    if let Value::Map(pairs) = &mut node.value { mem::take(pairs) } else { Vec::new() }
}
