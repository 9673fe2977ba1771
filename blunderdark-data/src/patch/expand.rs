//! Replaces the wildcards and the factors in a patch with the keys and the values that they stand for in some data.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    factor::Factor,
    lists::{is_insertion, keyed_by_id},
};
use crate::{
    diagnostic::{Reporter, SourceSpan},
    language,
    shape::{Schema, Shape},
    spelling::{quoted, suggest},
    tree::{Node, Pair, Value, is_same_id},
};

const WILDCARD: &str = "*";

/// The lines and columns of some values of a patch.
pub(super) type Positions = BTreeSet<(u32, u32)>;

/// A patch without wildcards or factors, and the positions of the values in it that are products.
pub(super) fn expand(patch: Node, data: &Node, schema: Schema<'_>, reporter: &mut Reporter) -> (Node, Positions) {
    if !may_be_relative(&patch) {
        return (patch, Positions::new());
    }
    let mut expander = Expander::new(false, reporter);
    let expanded = expander.value(&patch, Some(data), schema, Route::Named).ok().flatten();
    (expanded.unwrap_or(Node { span: patch.span, value: Value::Map(Vec::new()) }), expander.products)
}

/// The dotted path and the text of each value in `data` that a patch of factors would change, or that it names.
pub(super) fn read(patch: &Node, data: &Node, schema: Schema<'_>) -> Vec<(String, String)> {
    fn flatten(node: &Node, path: &str, values: &mut Vec<(String, String)>) {
        values.extend(node.text().map(|text| (path.trim_start_matches('.').into(), text.into())));
        node.pairs().iter().for_each(|pair| flatten(&pair.node, &format!("{path}.{}", pair.key), values));
    }
    let mut values = Vec::new();
    if let Ok(Some(found)) =
        Expander::new(true, &mut Reporter::default()).value(patch, Some(data), schema, Route::Named)
    {
        flatten(&found, "", &mut values);
    }
    values
}

/// How a part of the data was reached.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Route {
    /// Every step was named.
    Named,
    /// An earlier step was a wildcard.
    Matched,
    /// The last step was a wildcard.
    Wildcard,
}

/// The entry is not of the kind that the patch's spelling implies, as a `plant` priority is not for a patch of `build`.
struct Mismatch;

type Expansion = Result<Option<Node>, Mismatch>;

struct Expander<'r> {
    /// Whether to give the data's own values, and not the patch's.
    is_reading: bool,
    /// Whether a factor could not be read, which is then the reason that a wildcard changes nothing.
    has_bad_factor: bool,
    reporter: &'r mut Reporter,
    /// The keys and the values of the patch that have matched something.
    used: Positions,
    products: Positions,
    /// For each key of the patch that an entry lacked, the keys that were there.
    alternatives: BTreeMap<(u32, u32), BTreeSet<String>>,
}

impl<'r> Expander<'r> {
    fn new(is_reading: bool, reporter: &'r mut Reporter) -> Self {
        Self {
            is_reading,
            has_bad_factor: false,
            reporter,
            used: Positions::new(),
            products: Positions::new(),
            alternatives: BTreeMap::new(),
        }
    }

    fn value(&mut self, patch: &Node, base: Option<&Node>, schema: Schema<'_>, route: Route) -> Expansion {
        let is_relative = is_relative(patch, schema);
        match (&patch.value, base) {
            _ if route == Route::Named && !is_relative && !self.is_reading => Ok(Some(patch.clone())),
            (_, None) if implies(patch) => Err(Mismatch),
            (_, None) => Ok(None),
            (Value::Map(pairs), Some(base)) if !pairs.is_empty() => self.mapping(patch, pairs, base, schema, route),
            (Value::List(items), Some(base)) if is_relative => {
                self.used.insert(patch.span.position());
                self.mapping(patch, &keyed(items, schema), base, schema, route)
            }
            (Value::Text(text), Some(base))
                if is_relative || self.is_reading || route == Route::Wildcard && Factor::is_like(text) =>
            {
                Ok(self.factor(text, &patch.span, base, schema, route))
            }
            _ => {
                self.used.insert(patch.span.position());
                Ok(Some(patch.clone()))
            }
        }
    }

    fn factor(&mut self, text: &str, span: &SourceSpan, base: &Node, schema: Schema<'_>, route: Route) -> Option<Node> {
        if self.is_reading && base.text().is_some() {
            return Some(Node { span: span.clone(), value: base.value.clone() });
        }
        let Some(factor) = Factor::parse(text) else {
            self.has_bad_factor = true;
            self.used.insert(span.position());
            let help = || Some("write `*` and a number of at most six decimal places, as in *2 or *0.5".into());
            self.reporter.report_with_help(span, format!("{} is not a factor", quoted(text)), help);
            return None;
        };
        let product = self.multiply(factor, span, base, schema);
        if product.is_some() {
            self.used.insert(span.position());
            self.products.insert(span.position());
        } else if route == Route::Named {
            self.reporter.report(span, NO_NUMBER);
        }
        product
    }

    /// A patch that multiplies every number at or below `base`.
    fn multiply(&self, factor: Factor, span: &SourceSpan, base: &Node, schema: Schema<'_>) -> Option<Node> {
        if let Some(text) = base.text() {
            let product = factor.apply(text, schema)?;
            return Some(Node {
                span: span.clone(),
                value: Value::Text(if self.is_reading { text.into() } else { product }),
            });
        }
        let changes = children(base, schema).into_iter().filter_map(|(key, child)| {
            let node = self.multiply(factor, span, child, child_schema(schema, &key)?)?;
            Some(Pair { key, span: span.clone(), node })
        });
        mapping_of(changes.collect(), span)
    }

    fn mapping(&mut self, patch: &Node, pairs: &[Pair], base: &Node, schema: Schema<'_>, route: Route) -> Expansion {
        let (children, mut changes) = (children(base, schema), Vec::new());
        if let Some(wildcard) = pairs.iter().find(|pair| pair.key == WILDCARD) {
            changes = self.wildcard(wildcard, &children, schema);
            if route == Route::Named {
                self.report_unused(wildcard, changes.is_empty());
            }
        }
        let route = if route == Route::Named { route } else { Route::Matched };
        for pair in pairs.iter().filter(|pair| pair.key != WILDCARD) {
            let found = children.iter().find(|(key, _)| is_same_id(key, &pair.key));
            let (key, child) = found.map_or((&pair.key, None), |(key, child)| (key, Some(*child)));
            if pair.is_implied() && (route != Route::Named || self.is_reading) {
                child.and_then(Node::text).zip(pair.node.text()).filter(|(a, b)| is_same_id(a, b)).ok_or(Mismatch)?;
                continue;
            }
            let node = match child_schema(schema, key) {
                _ if is_insertion(key, schema) && !self.is_reading => {
                    self.used.insert(pair.span.position());
                    self.use_all(&pair.node);
                    Some(pair.node.clone())
                }
                // The field is unknown, which is reported when the patched data is read.
                None if route == Route::Named && !self.is_reading => Some(pair.node.clone()),
                Some(own) if route == Route::Named && child.is_none() => {
                    self.unwritten(pair, &children, schema, own)?
                }
                own => {
                    if child.is_some() {
                        self.used.insert(pair.span.position());
                    } else {
                        let known = self.alternatives.entry(pair.span.position()).or_default();
                        known.extend(children.iter().map(|(key, _)| key.clone()));
                    }
                    own.map_or(Ok(None), |own| self.value(&pair.node, child, own, route))?
                }
            };
            node.into_iter()
                .for_each(|node| overlay(&mut changes, Pair { key: key.clone(), span: pair.span.clone(), node }));
        }
        Ok(mapping_of(changes, &patch.span))
    }

    fn wildcard(&mut self, pair: &Pair, children: &[(String, &Node)], schema: Schema<'_>) -> Vec<Pair> {
        let has_fields = matches!(schema.shape(), Shape::Record(_) | Shape::Choice(_));
        let changes = children.iter().filter(|(key, _)| !has_fields || key != "id").filter_map(|(key, child)| {
            let (own, mut patch) = (child_schema(schema, key)?, pair.node.clone());
            self.used.insert(pair.span.position());
            // What lies below a field could not be translated until it was known which field that is.
            if has_fields {
                language::translate(&mut patch, own, &mut Reporter::default());
            }
            let node = self.value(&patch, Some(child), own, Route::Wildcard).ok()??;
            Some(Pair { key: key.clone(), span: pair.span.clone(), node })
        });
        changes.collect()
    }

    /// Expands a named key that the data lacks. A factor there needs a default to multiply.
    fn unwritten(&mut self, pair: &Pair, beside: &[(String, &Node)], parent: Schema<'_>, own: Schema<'_>) -> Expansion {
        let Pair { key, span, node } = pair;
        if !is_relative(node, own) {
            return self.value(node, None, own, Route::Named);
        }
        let default = &own.json()["default"];
        if let Some(text) = default.as_str().map(String::from).or_else(|| default.as_i64().map(|it| it.to_string())) {
            return self.value(node, Some(&Node { span: span.clone(), value: Value::Text(text) }), own, Route::Named);
        }
        if matches!(parent.shape(), Shape::Record(_)) {
            let message = format!("{} is not written here, so it has nothing to multiply or to match", quoted(key));
            let about = own.json()["description"].as_str().unwrap_or_default().replace('\n', " ");
            self.reporter
                .report_with_help(span, message, || Some(format!("give it a value instead. {about}").trim().into()));
        } else {
            let help = || suggest(key, beside.iter().map(|(key, _)| key));
            self.reporter.report_with_help(span, format!("there is no {} here to change", quoted(key)), help);
        }
        Ok(None)
    }

    fn use_all(&mut self, node: &Node) {
        self.used.insert(node.span.position());
        for pair in node.pairs() {
            self.used.insert(pair.span.position());
            self.use_all(&pair.node);
        }
    }

    /// Reports the first step of each path below a wildcard that has matched nothing.
    fn report_unused(&mut self, wildcard: &Pair, has_no_match: bool) {
        fn collect<'p>(pair: &'p Pair, used: &Positions, unused: &mut Vec<&'p Pair>) {
            let is_leaf = pair.node.pairs().is_empty();
            if !used.contains(&pair.span.position()) || is_leaf && !used.contains(&pair.node.span.position()) {
                return unused.push(pair);
            }
            pair.node.pairs().iter().filter(|it| !it.is_implied()).for_each(|it| collect(it, used, unused));
        }
        let mut unused = Vec::new();
        collect(wildcard, &self.used, &mut unused);
        if has_no_match && unused.is_empty() && !self.has_bad_factor {
            self.reporter.report(&wildcard.span, NO_MATCH);
        }
        for Pair { key, span, node } in unused {
            if self.used.contains(&span.position()) {
                self.reporter.report(&node.span, NO_NUMBER);
            } else if key == WILDCARD {
                self.reporter.report(span, NO_MATCH);
            } else {
                let help = || suggest(key, self.alternatives.get(&span.position())?);
                self.reporter.report_with_help(span, format!("nothing that `*` matches has {}", quoted(key)), help);
            }
        }
    }
}

const NO_NUMBER: &str = "there is no number here to multiply";
const NO_MATCH: &str = "this `*` matches nothing";

/// A quick test without the schema, which most patches fail.
fn may_be_relative(node: &Node) -> bool {
    node.text().is_some_and(Factor::is_like)
        || node.items().iter().any(may_be_relative)
        || node.pairs().iter().any(|pair| pair.key == WILDCARD || may_be_relative(&pair.node))
}

/// Whether a part of a patch has a wildcard or a factor.
fn is_relative(node: &Node, schema: Schema<'_>) -> bool {
    let is_below =
        |key: &str, node| may_be_relative(node) && child_schema(schema, key).is_some_and(|it| is_relative(node, it));
    node.text().is_some_and(|text| Factor::is_meant(text, schema))
        || node.items().iter().any(|item| is_below("0", item))
        || node.pairs().iter().any(|pair| pair.key == WILDCARD || is_below(&pair.key, &pair.node))
}

fn implies(node: &Node) -> bool {
    node.pairs().iter().any(|pair| pair.is_implied() || implies(&pair.node))
}

/// The schema of what is under a key, an id or an index.
fn child_schema<'s>(schema: Schema<'s>, key: &str) -> Option<Schema<'s>> {
    match schema.shape() {
        _ if is_insertion(key, schema) => None,
        Shape::Record(record) => record.field(key),
        Shape::List { item, .. } | Shape::Table(item) | Shape::OneOrMany(item) => Some(item),
        Shape::Choice(variants) => variants.into_iter().find(|(word, _)| is_same_id(word, key))?.1,
        Shape::Anything | Shape::Flag | Shape::Whole { .. } | Shape::Text { .. } => None,
    }
}

/// What is written in a value, each with the step of a path that names it.
fn children<'n>(node: &'n Node, schema: Schema<'_>) -> Vec<(String, &'n Node)> {
    let has_ids = schema.entry().is_some();
    let step =
        |index: usize, item: &Node| item.id().filter(|_| has_ids).map_or_else(|| index.to_string(), String::from);
    let items = node.items().iter().enumerate().map(|(index, item)| (step(index, item), item));
    let fields = node.pairs().iter().filter(|pair| !matches!(pair.node.value, Value::Null));
    items.chain(fields.map(|pair| (pair.key.clone(), &pair.node))).collect()
}

/// A list that has factors, as changes to the items that are there. A lone item without an id stands for all of them.
fn keyed(items: &[Node], schema: Schema<'_>) -> Vec<Pair> {
    if schema.entry().is_some() && items.iter().all(|it| it.id().is_some()) {
        return keyed_by_id(items.to_vec());
    }
    let key = |index: usize| if items.len() == 1 { WILDCARD.into() } else { index.to_string() };
    // The keys have a position of their own, so that they are not taken for implied ones.
    let pair = |(index, node): (usize, &Node)| Pair {
        key: key(index),
        span: SourceSpan { width: node.span.width + 1, ..node.span.clone() },
        node: node.clone(),
    };
    items.iter().enumerate().map(pair).collect()
}

fn mapping_of(pairs: Vec<Pair>, span: &SourceSpan) -> Option<Node> {
    (!pairs.is_empty()).then(|| Node { span: span.clone(), value: Value::Map(pairs) })
}

/// Adds a named change to those of a wildcard. Where both give a value, the named one wins.
fn overlay(changes: &mut Vec<Pair>, named: Pair) {
    let Some(known) = changes.iter_mut().find(|it| is_same_id(&it.key, &named.key)) else { return changes.push(named) };
    match (&mut known.node.value, named.node.value) {
        (Value::Map(under), Value::Map(over)) => over.into_iter().for_each(|pair| overlay(under, pair)),
        (Value::Map(under), Value::List(over)) if !over.is_empty() && over.iter().all(|it| it.id().is_some()) => {
            keyed_by_id(over).into_iter().for_each(|pair| overlay(under, pair));
        }
        (_, value) => *known = Pair { node: Node { span: named.node.span, value }, ..named },
    }
}
