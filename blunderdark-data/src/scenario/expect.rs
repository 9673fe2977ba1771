//! Expectations: a path in the outcome of a game, and what should be there.

use std::borrow::Cow;

use blunderdark_core::{Amount, Percent, TextError, kernel::values::standard_form};
use serde_json::Value as Json;

use super::{aliases::Aliases, flow};
use crate::{
    diagnostic::{Diagnostic, Reporter, SourceSpan},
    reader::flag,
    spelling::{quoted, suggest},
    tree::{Node, Pair, Value, is_same_id},
};

type Comparison = (&'static str, &'static str, fn(&Amount, &Amount) -> bool);

/// Each comparison's key, its wording in messages and its test.
const COMPARISONS: [Comparison; 4] = [
    ("atLeast", "at least", Amount::ge),
    ("atMost", "at most", Amount::le),
    ("above", "above", Amount::gt),
    ("below", "below", Amount::lt),
];

#[derive(Clone, Debug)]
pub(super) struct Expectation {
    path: Vec<String>,
    span: SourceSpan,
    wanted: Wanted,
    aliases: Aliases,
}

#[derive(Clone, Debug)]
enum Wanted {
    Equal(Node),
    /// A comparison with a bound. The text is the bound as it was written.
    Compared(Comparison, Amount, String),
}

/// Reads the expectations under one `expect`, and separately the code in `rejected: CODE`.
pub(super) fn read(
    node: &Node,
    codes: &[&'static str],
    reporter: &mut Reporter,
) -> (Vec<Expectation>, Option<(&'static str, SourceSpan)>) {
    let (mut expectations, mut refusal) = (Vec::new(), None);
    if node.pairs().is_empty() {
        reporter.report(&node.span, "`expect` takes paths and values, as in {resources.gold: 20}");
    }
    for pair in node.pairs() {
        let Some(code) = pair.node.text().filter(|_| pair.key == "rejected") else {
            gather(&[], pair, &mut expectations, reporter);
            continue;
        };
        refusal = codes.iter().find(|known| is_same_id(known, code)).map(|&code| (code, pair.span.clone()));
        if refusal.is_none() {
            reporter.report_with_help(&pair.node.span, format!("unknown refusal {}", quoted(code)), || {
                suggest(code, codes)
            });
        }
    }
    (expectations, refusal)
}

/// Flattens one pair into expectations. A mapping extends the path, so `resources: {gold: 20}` is `resources.gold: 20`.
fn gather(above: &[String], Pair { key, span, node }: &Pair, into: &mut Vec<Expectation>, reporter: &mut Reporter) {
    if let Some(&comparison) = COMPARISONS.iter().find(|(known, ..)| known == key) {
        let text = node.text().unwrap_or_default();
        let wanted = number(text).map(|bound| Wanted::Compared(comparison, bound, text.into()));
        return match wanted {
            Ok(wanted) => {
                into.push(Expectation { path: above.to_vec(), span: span.clone(), wanted, aliases: Aliases::default() })
            }
            Err(error) => reporter.report(&node.span, error.to_string()),
        };
    }
    let path: Vec<String> = above.iter().cloned().chain(key.split('.').map(|word| word.trim().into())).collect();
    match &node.value {
        _ if path.len() > 32 => reporter.report(span, "a path has at most 32 parts"),
        Value::Blank => reporter.report(span, format!("{} has no value", quoted(key))),
        Value::Map(pairs) if !pairs.is_empty() => pairs.iter().for_each(|pair| gather(&path, pair, into, reporter)),
        _ => into.push(Expectation {
            path,
            span: span.clone(),
            wanted: Wanted::Equal(node.clone()),
            aliases: Aliases::default(),
        }),
    }
}

impl Expectation {
    /// Lets the expectation's ids stand for the ids that they have been renamed to.
    pub(super) fn follow_renames(&mut self, spellings: &dyn Fn(&str) -> Vec<String>) {
        self.path.iter().for_each(|word| self.aliases.add(word, spellings));
        if let Wanted::Equal(node) = &self.wanted {
            self.aliases.add_within(node, spellings);
        }
    }

    /// The expectation as a pair in a scenario's `expect`.
    pub(super) fn to_yaml(&self) -> String {
        let wanted = match &self.wanted {
            Wanted::Equal(node) => flow::of(&flow::as_json(node)),
            Wanted::Compared((key, ..), _, bound) => format!("{{{key}: {}}}", flow::text(bound)),
        };
        format!("{}: {wanted}", flow::text(&self.path.join(".")))
    }

    /// The error, if the expectation does not hold.
    pub(super) fn failure(&self, outcome: &Json) -> Option<Diagnostic> {
        let mut reporter = Reporter::default();
        self.test(outcome, &mut reporter);
        Some(reporter.into_diagnostics()?.as_slice()[0].clone())
    }

    pub(super) fn is_about(&self, key: &str) -> bool {
        self.path.first().is_some_and(|first| is_same_id(first, key))
    }

    pub(super) fn test(&self, outcome: &Json, reporter: &mut Reporter) {
        let mut found = Cow::Borrowed(outcome);
        for (depth, word) in self.path.iter().enumerate() {
            let next = if let Cow::Borrowed(json) = found { descend(json, word, &self.aliases) } else { None };
            let is_last = depth + 1 == self.path.len();
            found = match (next, &self.wanted) {
                (Some(next), _) => next,
                // `rooms.mine: null` expects that the room is gone.
                (None, Wanted::Equal(Node { value: Value::Null, .. })) if is_last && found.is_array() => return,
                (None, _) => {
                    let within = if depth == 0 { "the outcome".into() } else { self.path[..depth].join(".") };
                    let help = || suggest(word, keys(&found));
                    return reporter.report_with_help(
                        &self.span,
                        format!("there is no {} in {within}", quoted(word)),
                        help,
                    );
                }
            };
        }
        let wanted = match &self.wanted {
            Wanted::Equal(node) if is_equal(node, &found, &self.aliases) => return,
            Wanted::Equal(node) => {
                format!("{:.200}", node.text().map_or_else(|| flow::of(&flow::as_json(node)), String::from))
            }
            Wanted::Compared((.., holds), bound, _) if number(&plain(&found)).is_ok_and(|it| holds(&it, bound)) => {
                return;
            }
            Wanted::Compared((_, words, _), _, bound) => format!("{words} {bound}"),
        };
        let (path, found) = (self.path.join("."), plain(&found));
        reporter.report(&self.span, format!("expected {path} to be {wanted}, and it is {found:.200}"));
    }
}

/// Follows one word of a path. In a list, a word is `count`, an index, or the name or id of an item. In a list of ids, the
/// result is whether that id is there.
fn descend<'j>(json: &'j Json, word: &str, aliases: &Aliases) -> Option<Cow<'j, Json>> {
    let word = aliases.choose(word, |word| keys(json).iter().any(|key| is_same_id(key, word)));
    let Json::Array(items) = json else {
        return json.as_object()?.iter().find(|(key, _)| is_same_id(key, word)).map(|(_, it)| Cow::Borrowed(it));
    };
    let named = items.iter().find(|item| name_of(item).is_some_and(|name| is_same_id(name, word)));
    match (named, word.parse::<usize>()) {
        (Some(item), _) if item.is_object() => Some(Cow::Borrowed(item)),
        (None, _) if word == "count" => Some(Cow::Owned(items.len().into())),
        (None, Ok(index)) => items.get(index).map(Cow::Borrowed),
        _ if items.iter().all(Json::is_string) => Some(Cow::Owned(named.is_some().into())),
        _ => None,
    }
}

fn name_of(item: &Json) -> Option<&str> {
    [item, &item["name"], &item["id"]].into_iter().find_map(Json::as_str)
}

fn keys(json: &Json) -> Vec<&str> {
    let fields = json.as_object().into_iter().flatten().map(|(key, _)| key.as_str());
    fields.chain(json.as_array().into_iter().flatten().filter_map(name_of)).collect()
}

fn is_equal(node: &Node, found: &Json, aliases: &Aliases) -> bool {
    let is_equal = |node, found: &Json| is_equal(node, found, aliases);
    match (&node.value, found) {
        // An empty list of records looks like a list of ids, in which a missing name gives `false` and not `null`.
        (Value::Null, Json::Null | Json::Bool(false)) => true,
        (Value::Text(text), Json::Bool(found)) => flag(text) == Some(*found),
        (Value::Text(text), Json::Number(_) | Json::String(_)) => {
            aliases.of(text).any(|text| is_same_value(text, &plain(found)))
        }
        (Value::List(items), Json::Array(found)) if items.len() != found.len() => false,
        // Ids may come in any order.
        (Value::List(items), Json::Array(found)) if found.iter().all(Json::is_string) => {
            items.iter().all(|item| found.iter().any(|it| is_equal(item, it)))
                && found.iter().all(|it| items.iter().any(|item| is_equal(item, it)))
        }
        (Value::List(items), Json::Array(found)) => items.iter().zip(found).all(|(item, it)| is_equal(item, it)),
        (Value::Map(pairs), Json::Object(fields)) if pairs.is_empty() => fields.is_empty(),
        (Value::Map(pairs), Json::Object(_)) => {
            pairs.iter().all(|pair| descend(found, &pair.key, aliases).is_some_and(|it| is_equal(&pair.node, &it)))
        }
        _ => false,
    }
}

/// `7.80` is `7.8`, and `24h` is `1d`. What was found decides which kind of value both are.
fn is_same_value(written: &str, found: &str) -> bool {
    let mut forms = ["Amount", "Percent", "Span", "Name"].into_iter();
    let standard = forms.find_map(|format| Some((format, standard_form(format, found).ok()?)));
    written == found || standard.is_some_and(|(format, found)| standard_form(format, written) == Ok(found))
}

/// An amount, or a percentage as a share.
pub(crate) fn number(text: &str) -> Result<Amount, TextError> {
    if text.contains('%') { text.parse().map(Percent::ratio) } else { text.parse() }
}

fn plain(json: &Json) -> String {
    json.as_str().map_or_else(|| json.to_string(), String::from)
}
