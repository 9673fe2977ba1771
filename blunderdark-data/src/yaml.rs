//! Parses YAML text into a tree. This is the only module that knows YAML's syntax.
//!
//! It takes the parser's events and not serde's view of them, because that view loses positions, lets a repeated key
//! win silently, ignores `<<` and expands aliases without limit.

use std::{
    cell::Cell,
    collections::{BTreeMap, btree_map::Entry},
    str::Chars,
    sync::Arc,
};

use saphyr_parser::{BufferedInput, Event, Marker, Parser, ScalarStyle, Span};

use crate::{
    diagnostic::{Reporter, SourceSpan},
    source::{File, MOST_BYTES},
    spelling::quoted,
    tree::{Node, Pair, Value, is_same_id},
};

const MOST_LEVELS: usize = 64;

/// The most values in one file, keys included, which bounds the memory that reading it takes.
const MOST_VALUES: usize = 1_000_000;

/// The most values that aliases may repeat in one file. A long text counts once for every 64 bytes.
const MOST_REPEATS: usize = 100_000;

/// The most punctuation that the parser may read ahead. It holds all of a list or a mapping in brackets that could turn out to be
/// a key, as a file of JSON could, and each mark then takes the memory of two values.
const MOST_AHEAD: usize = MOST_VALUES / 2;

/// The file's one document, or `None` if its syntax is broken. A file with no document gives a blank.
pub(crate) fn parse(file: &Arc<File>, reporter: &mut Reporter) -> Option<Node> {
    parse_text(&file.text, file, reporter)
}

/// Parses `text`, whose lines and columns are those of `file`.
pub(crate) fn parse_text(text: &str, file: &Arc<File>, reporter: &mut Reporter) -> Option<Node> {
    parse_until(text, file, None, reporter)
}

/// The value of one key at the top of a file. Nothing after it is parsed, and nothing is reported.
pub(crate) fn value_of(key: &str, file: &Arc<File>) -> Option<Node> {
    parse_until(&file.text, file, Some(key), &mut Reporter::default())?.get(key).cloned()
}

fn parse_until(text: &str, file: &Arc<File>, last_key: Option<&str>, reporter: &mut Reporter) -> Option<Node> {
    if text.len() as u64 > MOST_BYTES {
        reporter
            .report(&SourceSpan::whole(&file.name), format!("this file is past the limit of {} MiB", MOST_BYTES >> 20));
        return None;
    }
    // The parser would take this character for the end of the file, and drop the rest.
    if let Some((before, _)) = text.split_once('\0') {
        let (line, last) = (1..).zip(before.split('\n')).last().unwrap_or_default();
        let span = SourceSpan { file: file.clone(), line, column: last.chars().count() as u32 + 1, width: 1 };
        reporter.report_with_help(&span, "YAML can't hold a NUL character", || Some("save the file as UTF-8".into()));
        return None;
    }
    let budget = &Cell::new(None);
    let parser = Parser::new_from_iter(Budgeted { text: text.chars(), budget });
    let (anchors, last) = (BTreeMap::new(), Marker::new(0, 1, 0));
    Reader { parser, budget, file, last_key, reporter, anchors, repeats: 0, values: 0, last }.document()
}

/// Text that ends early once a budget of punctuation has been used up. This is what bounds the parser's lookahead.
struct Budgeted<'a> {
    text: Chars<'a>,
    budget: &'a Cell<Option<usize>>,
}

impl Iterator for Budgeted<'_> {
    type Item = char;

    fn next(&mut self) -> Option<char> {
        let next = self.text.next()?;
        self.budget.set(self.budget.get()?.checked_sub(next.is_ascii_punctuation().into()));
        Some(next)
    }
}

struct Reader<'a> {
    parser: Parser<'a, BufferedInput<Budgeted<'a>>>,
    budget: &'a Cell<Option<usize>>,
    /// Where the last event ended.
    last: Marker,
    file: &'a Arc<File>,
    /// The key of the outermost mapping after which to stop.
    last_key: Option<&'a str>,
    reporter: &'a mut Reporter,
    anchors: BTreeMap<usize, Node>,
    repeats: usize,
    values: usize,
}

impl<'a> Reader<'a> {
    fn span(&self, start: Marker, width: usize) -> SourceSpan {
        SourceSpan {
            file: self.file.clone(),
            line: start.line() as u32,
            column: start.col() as u32 + 1,
            width: width as u32,
        }
    }

    fn refuse<T>(&mut self, span: &SourceSpan, message: impl Into<String>, help: &str) -> Option<T> {
        self.reporter.report_with_help(span, message, || Some(help.into()));
        None
    }

    fn next(&mut self) -> Option<(Event<'a>, SourceSpan)> {
        // What has been read already takes memory too.
        self.budget.set(Some(MOST_AHEAD.saturating_sub(self.values / 2).max(MOST_AHEAD / 10)));
        match self.parser.next_event()? {
            _ if self.budget.get().is_none() => {
                let message =
                    format!("what follows is too long to read at once: the limit is {MOST_AHEAD} marks of punctuation");
                self.refuse(
                    &self.span(self.last, 1),
                    message,
                    "leave out its outer brackets, and give each item a line",
                )
            }
            Ok((event, Span { start, end, .. })) => {
                self.last = end;
                let width = if start.line() == end.line() { end.col().saturating_sub(start.col()) } else { 1 };
                Some((event, self.span(start, width)))
            }
            Err(error) => {
                self.syntax_error(self.span(*error.marker(), 1), error.info());
                None
            }
        }
    }

    /// The parser notices a wrong kind of whitespace late, and often blames the line before or after it.
    fn syntax_error(&mut self, span: SourceSpan, info: &str) {
        let near = (1..).zip(self.file.text.lines()).skip((span.line as usize).saturating_sub(2)).take(3);
        let odd =
            near.filter(|(_, text)| !text.trim().is_empty()).find_map(|(line, text)| Some((line, odd_space(text)?)));
        let Some((line, (column, space))) = odd else {
            let is_alias = info.contains("unknown anchor") || info.contains("anchor or alias");
            let help = || is_alias.then(|| r#"put a wildcard or a factor in quotes, as in "*" or "*2""#.into());
            return self.reporter.report_with_help(&span, format!("this is not valid YAML: {info}"), help);
        };
        let (message, help) = match space {
            '\t' => ("this line is indented with a tab".into(), "indent with spaces"),
            _ => (
                format!("this is U+{:04X}, which YAML does not take for a space", u32::from(space)),
                "type a plain one",
            ),
        };
        self.refuse::<()>(&SourceSpan { line, column, ..span }, message, help);
    }

    fn document(mut self) -> Option<Node> {
        let mut root = Node { span: self.span(Marker::new(0, 1, 0), 1), value: Value::Blank };
        loop {
            match self.next()? {
                (Event::StreamEnd, _) => return Some(root),
                (Event::StreamStart | Event::DocumentStart(_) | Event::DocumentEnd | Event::Nothing, _) => {}
                (event, span) => match (self.node(event, span, 0)?, &root.value) {
                    (Node { value: Value::Blank, .. }, _) => {}
                    (node, _) if self.last_key.is_some() => return Some(node),
                    (node, Value::Blank) => root = node,
                    (node, _) => {
                        let help = "make the two a list, or give each a file";
                        return self.refuse(&node.span, "a file holds one document, and this is a second", help);
                    }
                },
            }
        }
    }

    fn node(&mut self, event: Event<'a>, mut span: SourceSpan, level: usize) -> Option<Node> {
        if level > MOST_LEVELS {
            return self.refuse(&span, format!("values nest at most {MOST_LEVELS} deep"), "write it flatter");
        }
        self.values += 1;
        if self.values > MOST_VALUES {
            return self.refuse(&span, format!("a file holds at most {MOST_VALUES} values"), "split it, or use a log");
        }
        let (value, anchor) = match event {
            Event::Scalar(.., Some(_)) | Event::SequenceStart(_, Some(_)) | Event::MappingStart(_, Some(_)) => {
                return self.refuse(&span, "a tag such as `!name` means nothing here", "put text with `!` in quotes");
            }
            Event::Scalar(text, style, anchor, None) => match (style, text.as_ref()) {
                (ScalarStyle::Plain, "") => (Value::Blank, anchor),
                (ScalarStyle::Plain, "~" | "null" | "Null" | "NULL") => (Value::Null, anchor),
                _ => (Value::Text(text.into_owned()), anchor),
            },
            Event::SequenceStart(anchor, None) => (Value::List(self.items(level)?), anchor),
            Event::MappingStart(anchor, None) => {
                let pairs = self.pairs(level)?;
                span = pairs.first().map_or(span, |first| first.span.clone());
                (Value::Map(pairs), anchor)
            }
            Event::Alias(anchor) => return self.alias(anchor, &span, level),
            _ => return self.refuse(&span, "this is not valid YAML", "a value belongs here"),
        };
        let node = Node { span, value };
        if anchor != 0 {
            self.count_repeat(measure(&node), &node.span, level)?;
            self.anchors.insert(anchor, node.clone());
        }
        Some(node)
    }

    fn alias(&mut self, anchor: usize, span: &SourceSpan, level: usize) -> Option<Node> {
        let Some(size) = self.anchors.get(&anchor).map(measure) else {
            return self.refuse(span, "this alias is inside the value that it names", "write the value out");
        };
        self.count_repeat(size, span, level)?;
        self.anchors.get(&anchor).cloned()
    }

    fn count_repeat(&mut self, (values, levels): (usize, usize), span: &SourceSpan, level: usize) -> Option<()> {
        self.repeats += values;
        if self.repeats > MOST_REPEATS || level + levels > MOST_LEVELS {
            let message = format!("aliases may repeat {MOST_REPEATS} values in a file, and nest {MOST_LEVELS} deep");
            return self.refuse(span, message, "use fewer of them");
        }
        Some(())
    }

    fn items(&mut self, level: usize) -> Option<Vec<Node>> {
        let mut items = Vec::new();
        loop {
            match self.next()? {
                (Event::SequenceEnd, _) => break,
                (event, span) => items.push(self.node(event, span, level + 1)?),
            }
        }
        items.shrink_to_fit();
        Some(items)
    }

    fn pairs(&mut self, level: usize) -> Option<Vec<Pair>> {
        let (mut pairs, mut lines) = (Vec::new(), BTreeMap::new());
        loop {
            let Node { span, value: key } = match self.next()? {
                (Event::MappingEnd, _) => break,
                (event, span) => self.node(event, span, level + 1)?,
            };
            let (event, value_span) = self.next()?;
            let mut node = self.node(event, value_span, level + 1)?;
            if matches!(node.value, Value::Blank) {
                node.span = span.clone();
            }
            let Value::Text(key) = key else {
                return self.refuse(
                    &span,
                    format!("a key is a word, and this is {}", key.noun()),
                    "write `key: value`",
                );
            };
            if key == "<<" {
                return self.refuse(&span, "`<<` is not supported", "write the fields out, or use an alias for one");
            }
            match lines.entry(key.clone()) {
                Entry::Vacant(line) => {
                    line.insert(span.line);
                    let is_last = level == 0 && self.last_key.is_some_and(|last| is_same_id(last, &key));
                    pairs.push(Pair { key, span, node });
                    if is_last {
                        break;
                    }
                }
                Entry::Occupied(line) => {
                    self.reporter.report(&span, format!("{} is already given on line {}", quoted(&key), line.get()));
                }
            }
        }
        pairs.shrink_to_fit();
        Some(pairs)
    }
}

/// How many values a copy of this node makes, and how many levels lie below it.
fn measure(node: &Node) -> (usize, usize) {
    let own = 1 + node.text().map_or(0, |text| text.len() / 64);
    let keys: usize = node.pairs().iter().map(|pair| pair.key.len() / 64).sum();
    let children = node.items().iter().chain(node.pairs().iter().map(|pair| &pair.node)).map(measure);
    children.fold((own + keys, 0), |(values, levels), child| (values + child.0, levels.max(child.1 + 1)))
}

/// The column of a tab in the indent, or of a no-break space or the like in the indent or after `:` or `-`.
fn odd_space(line: &str) -> Option<(u32, char)> {
    let (mut is_indent, mut before) = (true, ' ');
    (1..).zip(line.chars()).find(|&(_, c)| {
        is_indent &= c.is_whitespace();
        let follows_mark = matches!(std::mem::replace(&mut before, c), ':' | '-');
        c.is_whitespace() && c != ' ' && (is_indent || follows_mark && c != '\t')
    })
}
