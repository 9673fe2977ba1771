//! The keys with which a patch adds items to a list that has no ids.

use crate::{
    shape::{Schema, Shape},
    tree::{Node, Pair, Value},
};

/// Holds the items that go at the top.
pub(crate) const PREPEND: &str = "prepend";
/// Holds the items that go at the end.
pub(crate) const APPEND: &str = "append";
/// Holds a mapping from an index to the items that go before the item there.
pub(crate) const INSERT: &str = "insert";

/// Whether a key of a patch adds items to the list that it is in. In a list with ids, any key is an id.
pub(crate) fn is_insertion(key: &str, list: Schema<'_>) -> bool {
    [PREPEND, APPEND, INSERT].contains(&key)
        && matches!(list.shape(), Shape::List { .. } | Shape::OneOrMany(_))
        && list.entry().is_none()
}

/// The items that are under one of those keys. One item can be written without brackets.
pub(crate) fn inserted_items<'n>(key: &str, node: &'n mut Node) -> Vec<&'n mut Node> {
    fn items(node: &mut Node) -> Vec<&mut Node> {
        match node.value {
            Value::List(ref mut items) => items.iter_mut().collect(),
            _ => vec![node],
        }
    }
    if key != INSERT {
        return items(node);
    }
    let Value::Map(places) = &mut node.value else { return Vec::new() };
    places.iter_mut().flat_map(|it| items(&mut it.node)).collect()
}

/// A list of entries as a mapping from their ids.
pub(super) fn keyed_by_id(entries: Vec<Node>) -> Vec<Pair> {
    entries
        .into_iter()
        .map(|node| Pair { key: node.id().unwrap_or("").into(), span: node.span.clone(), node })
        .collect()
}
