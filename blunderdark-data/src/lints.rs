//! Finds game data that is valid but has no effect, such as an empty list of effects.
//!
//! The dungeon's rules refuse most of this when they are loaded.

use blunderdark_core::Amount;

use crate::{
    diagnostic::Reporter,
    shape::{Schema, Shape},
    tree::{Node, Pair, Value, is_same_id},
};

/// Reports everything that has no effect in a tree that has passed its other checks.
pub(crate) fn report(node: &Node, schema: Schema<'_>, reporter: &mut Reporter) {
    match schema.shape() {
        Shape::List { item, .. } => node.items().iter().for_each(|it| report(it, item, reporter)),
        Shape::Table(value) => node.pairs().iter().for_each(|it| report(&it.node, value, reporter)),
        Shape::Record(record) => {
            for (pair, schema) in node.pairs().iter().filter_map(|pair| Some((pair, record.field(&pair.key)?))) {
                if let Some(message) = empty_list_message(pair) {
                    reporter.report_with_help(&pair.span, message, || Some("add to it, or take it out".into()));
                }
                report(&pair.node, schema, reporter);
            }
        }
        Shape::Choice(variants) => {
            for Pair { key, span, node } in node.pairs() {
                let Some(&(word, Some(schema))) = variants.iter().find(|(word, _)| is_same_id(word, key)) else {
                    continue;
                };
                if matches!(schema.shape(), Shape::List { .. } | Shape::Table(_)) && is_empty(node) {
                    let help = || Some("add to it, or take it out".into());
                    reporter.report_with_help(span, format!("this `{word}` is empty, so it does nothing"), help);
                }
                for weight in node.items().iter().filter_map(|outcome| outcome.get("weight")) {
                    if weight.text().is_some_and(|text| text.parse() == Ok(Amount::ZERO)) {
                        let help = || Some("give it a weight of 1 or more, or take it out".into());
                        reporter.report_with_help(&weight.span, "an outcome of weight 0 is never drawn", help);
                    }
                }
                report(node, schema, reporter);
            }
        }
        _ => {}
    }
}

fn is_empty(node: &Node) -> bool {
    node.items().is_empty() && node.pairs().is_empty()
}

/// The message for a field that is an empty list with a surprising meaning.
fn empty_list_message(Pair { key, node, .. }: &Pair) -> Option<&'static str> {
    match key.as_str() {
        _ if !matches!(node.value, Value::List(_) | Value::Blank) || !is_empty(node) => None,
        "any" => Some("this `any` is empty, so it is ignored"),
        "only" => Some("this `only` is empty, so the power acts on nobody"),
        "in" => Some("this `in` is empty, so the feature fits nowhere"),
        _ => None,
    }
}
