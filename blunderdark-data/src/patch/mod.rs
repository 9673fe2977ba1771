//! Patches: changes that are merged into game data.

mod expand;
mod factor;
pub(crate) mod lists;
mod merge;

use std::{path::Path, sync::Arc};

use blunderdark_core::Ruleset;

use self::merge::Merger;
use crate::{
    conflict::Assignments,
    diagnostic::{Diagnostic, Reporter, SourceSpan},
    language,
    loader::Loader,
    rulesets::{Rulesets, known_names_with},
    source::{File, MOST_BYTES, read_text},
    spelling::quoted,
    tree::{Node, Pair, Value, is_same_id},
    yaml,
};

/// Changes and additions to game data.
///
/// Mappings merge key by key, and `null` removes. A list of things with ids merges by id, and can be written as a
/// mapping from id to changes. Any other list is replaced, or is edited by a mapping: an index changes or removes that
/// item, and `prepend`, `append` and `insert` add items.
///
/// The key `*` stands for every entry, key or item that is there. A value such as `*2` or `x0.5` is a factor, which
/// multiplies the number that is there, or every number below.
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
    /// A step can be a wildcard and the value a factor: `rooms.*.cost=*2`.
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

    /// The rulesets in whose names the patch wraps its changes.
    pub(crate) fn named(&self, rulesets: &Rulesets) -> Vec<&'static str> {
        let names = rulesets.known_names();
        let patch = self.parse(&mut Reporter::default()).filter(|patch| is_wrapped(patch, &names));
        names.into_iter().filter(|name| patch.as_ref().is_some_and(|patch| patch.get(name).is_some())).collect()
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
                    let (patch, products) = expand::expand(patch, root, schema, reporter);
                    let mut merger = Merger { may_add, path: Vec::new(), assignments, products, reporter };
                    merger.merge(root, patch, Some(schema));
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
        let mut node = match value.trim() {
            // YAML would take a factor for an alias.
            factor if factor.starts_with('*') => {
                let indent = value.chars().take_while(|it| it.is_whitespace()).count();
                Node { span: span(end + 1 + indent, factor), value: Value::Text(factor.into()) }
            }
            _ => yaml::parse_text(&format!("{} {value}", " ".repeat(end)), &self.file, reporter)?,
        };
        for key in path.rsplit('.') {
            let start = end - key.chars().count();
            let pair = Pair { key: key.trim().into(), span: span(start, key), node };
            node = Node { span: pair.span.clone(), value: Value::Map(vec![pair]) };
            end = start.saturating_sub(1);
        }
        Some(node)
    }
}

/// The dotted path and the text of each scalar that `path` matches in `root`, the data of the loader's ruleset.
pub(crate) fn values(path: &str, root: &Node, loader: &dyn Loader) -> Vec<(String, String)> {
    let reporter = &mut Reporter::default();
    let Some(probe) = Patch::set(&format!("{path}=*1")).parse(reporter) else { return Vec::new() };
    let mut probe = probe.get(loader.name()).cloned().unwrap_or(probe);
    language::translate(&mut probe, loader.schema(), reporter);
    expand::read(&probe, root, loader.schema())
}

/// Whether each key at the top of a patch is the name of a ruleset.
fn is_wrapped(patch: &Node, rulesets: &[&str]) -> bool {
    !patch.pairs().is_empty() && patch.pairs().iter().all(|pair| rulesets.iter().any(|it| is_same_id(it, &pair.key)))
}
