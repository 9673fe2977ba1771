//! A YAML document in which every value keeps its position and the text that it was written as.

use blunderdark_core::{Name, PathStep};

use crate::diagnostic::SourceSpan;

#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub(crate) span: SourceSpan,
    pub(crate) value: Value,
}

#[derive(Clone, Debug)]
pub(crate) enum Value {
    /// Nothing was written.
    Blank,
    /// `null` or `~` was written.
    Null,
    /// Any other scalar. The schema of its field decides whether it is a number or a word.
    Text(String),
    List(Vec<Node>),
    Map(Vec<Pair>),
}

#[derive(Clone, Debug)]
pub(crate) struct Pair {
    pub(crate) key: String,
    /// The position of the key.
    pub(crate) span: SourceSpan,
    pub(crate) node: Node,
}

impl Pair {
    /// Whether the value was not written, but follows from the spelling of a key. It then has the place of that key.
    pub(crate) fn is_implied(&self) -> bool {
        let place = |span: &SourceSpan| (span.position(), span.width);
        self.node.text().is_some() && place(&self.span) == place(&self.node.span)
    }
}

impl Value {
    pub(crate) fn noun(&self) -> &'static str {
        match self {
            Self::Blank | Self::Null => "nothing",
            Self::Text(_) => "a single value",
            Self::List(_) => "a list",
            Self::Map(_) => "a mapping",
        }
    }
}

/// Whether two words are the same id, such as `Crystal Mine` and `crystal-mine`.
pub(crate) fn is_same_id(a: &str, b: &str) -> bool {
    a == b || a.parse::<Name>().is_ok_and(|a| b.parse() == Ok(a))
}

impl Node {
    pub(crate) fn text(&self) -> Option<&str> {
        if let Value::Text(text) = &self.value { Some(text) } else { None }
    }

    pub(crate) fn items(&self) -> &[Node] {
        if let Value::List(items) = &self.value { items } else { &[] }
    }

    pub(crate) fn pairs(&self) -> &[Pair] {
        if let Value::Map(pairs) = &self.value { pairs } else { &[] }
    }

    pub(crate) fn pair(&self, key: &str) -> Option<&Pair> {
        self.pairs().iter().find(|pair| is_same_id(&pair.key, key))
    }

    pub(crate) fn get(&self, key: &str) -> Option<&Node> {
        self.pair(key).map(|pair| &pair.node)
    }

    pub(crate) fn id(&self) -> Option<&str> {
        self.get("id")?.text()
    }

    /// The position of the value at `path`, or of its nearest ancestor that is written. If the key there is
    /// `blamed`, or holds more than one value, this is the position of the key.
    pub(crate) fn span_of(&self, path: &[PathStep], blamed: Option<Name>) -> &SourceSpan {
        let (mut node, mut span) = (self, &self.span);
        for step in path {
            (node, span) = match step {
                PathStep::Item(item) => match node.items().get(*item) {
                    Some(item) => (item, &item.span),
                    None => break,
                },
                PathStep::Field(key) => match node.pair(key) {
                    Some(Pair { node, .. }) if node.text().is_some() && blamed.is_none_or(|id| id != key.as_str()) => {
                        (node, &node.span)
                    }
                    Some(pair) => (&pair.node, &pair.span),
                    None => match node.items().iter().find(|item| item.id().is_some_and(|id| is_same_id(id, key))) {
                        Some(entry) => (entry, &entry.span),
                        None => break,
                    },
                },
                _ => break,
            };
        }
        span
    }

    /// Like [`Node::span_of`], for a dotted path in which the entries of a list are named by id or by index.
    pub(crate) fn span_of_origin(&self, origin: &str) -> &SourceSpan {
        let (mut node, mut span) = (self, &self.span);
        for word in origin.split('.') {
            let entry = node.items().iter().find(|item| item.id().is_some_and(|id| is_same_id(id, word)));
            let entry = entry.or_else(|| node.items().get(word.parse::<usize>().ok()?));
            (node, span) = match (node.pair(word), entry) {
                (Some(pair), _) => (&pair.node, &pair.span),
                (_, Some(entry)) => (entry, &entry.span),
                _ => break,
            };
        }
        span
    }
}
