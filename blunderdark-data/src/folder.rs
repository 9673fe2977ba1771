//! Merges the files of one ruleset into one document.
//!
//! A file at the top of the ruleset's folder holds sections. A folder named after a list, such as `rooms`, holds its
//! entries, one or several to a file.

use std::sync::Arc;

use crate::{
    Rulesets,
    diagnostic::{Reporter, SourceSpan},
    loader::Loader,
    source::{File, Layout, Sources},
    spelling::{quoted, suggest},
    tree::{Node, Pair, Value, is_same_id},
    yaml,
};

/// A ruleset's data as one tree, and the files that could not be merged into it.
pub(crate) struct MergedFiles {
    pub(crate) root: Node,
    pub(crate) unparsed: Vec<Arc<File>>,
}

impl MergedFiles {
    /// Merges the files of the loader's ruleset. Returns `None` if the sources have nothing for this ruleset that can be read.
    pub(crate) fn of(
        sources: &Sources,
        rulesets: &Rulesets,
        loader: &dyn Loader,
        reporter: &mut Reporter,
    ) -> Option<Self> {
        let (ruleset, schema) = (loader.name(), loader.schema());
        let whole = SourceSpan::whole(&sources.name);
        let files = match &sources.layout {
            Layout::Folder(files) => files,
            Layout::Compiled(file) => {
                let document = yaml::parse(file, reporter)?;
                let known = rulesets.known_names();
                for pair in document.pairs().iter().filter(|it| !known.iter().any(|name| is_same_id(name, &it.key))) {
                    let message = format!("{} is not a ruleset, and is not read", quoted(&pair.key));
                    reporter.warn(&pair.span, message, &rulesets.choices());
                }
                let root = document.get(ruleset).cloned();
                if root.is_none() {
                    let help = || Some("game data is a folder, or the JSON that `compile` writes".into());
                    reporter.report_with_help(&whole, format!("this file has no `{ruleset}` part"), help);
                }
                return Some(Self { root: root?, unparsed: Vec::new() });
            }
        };
        let own = files.iter().filter_map(|(path, file)| Some((path.strip_prefix(ruleset)?.strip_prefix('/')?, file)));
        let own: Vec<_> = own.collect();
        if own.is_empty() {
            let help = || Some("name the folder that holds it; `init` writes one".into());
            reporter.report_with_help(&whole, format!("there is no `{ruleset}` folder with YAML files here"), help);
            return None;
        }
        let lists: Vec<&str> = schema.lists().into_iter().map(|(key, _)| key).collect();
        let (mut sections, mut unparsed) = (Sections { pairs: Vec::new(), lists: &lists }, Vec::new());
        for (path, file) in own {
            let folder = path.split_once('/').map(|(folder, _)| folder);
            let folder = folder.map(|folder| lists.iter().copied().find(|it| is_same_id(it, folder)).unwrap_or(folder));
            if yaml::parse(file, reporter).and_then(|node| sections.add_file(folder, node, reporter)).is_none() {
                unparsed.push(file.clone());
            }
        }
        Some(Self { root: Node { span: whole, value: Value::Map(sections.pairs) }, unparsed })
    }
}

struct Sections<'a> {
    pairs: Vec<Pair>,
    lists: &'a [&'a str],
}

impl Sections<'_> {
    fn add_file(&mut self, folder: Option<&str>, node: Node, reporter: &mut Reporter) -> Option<()> {
        let (span, lists) = (node.span.clone(), self.lists);
        match (folder, node.value) {
            (_, Value::Blank) => {}
            (Some(folder), _) if !lists.contains(&folder) => {
                let message = format!("the folder {} is not named after a list", quoted(folder));
                reporter.report_with_help(&span, message, || suggest(folder, lists));
                return None;
            }
            (Some(folder), value) => {
                let items = match value {
                    Value::List(items) => items,
                    value => vec![Node { span: span.clone(), value }],
                };
                let node = Node { span: span.clone(), value: Value::List(items) };
                self.add(Pair { key: folder.into(), span, node }, reporter);
            }
            (None, Value::Map(pairs)) if pairs.iter().all(|pair| pair.key != "id") => {
                pairs.into_iter().for_each(|pair| self.add(pair, reporter));
            }
            (None, _) => {
                let help = || Some(format!("an entry goes in the folder of its list: `{}`", lists.join("`, `")));
                reporter.report_with_help(&span, "a file at this level holds sections, such as `bots:`", help);
                return None;
            }
        }
        Some(())
    }

    fn add(&mut self, pair: Pair, reporter: &mut Reporter) {
        let is_list = self.lists.contains(&pair.key.as_str());
        if is_list && !matches!(pair.node.value, Value::List(_)) {
            if !matches!(pair.node.value, Value::Blank) {
                let help = || Some("begin each entry with `- `".into());
                reporter.report_with_help(
                    &pair.node.span,
                    format!("expected a list, not {}", pair.node.value.noun()),
                    help,
                );
            }
            return;
        }
        // A file can have any number of unknown keys, so the search is capped to keep it from taking quadratic time.
        let Some(earlier) = self.pairs.iter_mut().take(100).find(|earlier| earlier.key == pair.key) else {
            return self.pairs.push(pair);
        };
        match (&mut earlier.node.value, pair.node.value) {
            (Value::List(all), Value::List(more)) if is_list => all.extend(more),
            _ => {
                let message = format!("{} is already given at {}", quoted(&pair.key), earlier.span.location());
                reporter.report(&pair.span, message);
            }
        }
    }
}
