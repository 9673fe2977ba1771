//! Game data that has been read, patched and checked.

use std::{
    any::Any,
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use blunderdark_core::{Compiled, DATA_VERSION, Ruleset};
use serde_json::Value as Json;

use crate::{
    Rulesets,
    compiled::drop_defaults,
    conflict::Assignments,
    diagnostic::{Diagnostic, Diagnostics, Location, Reporter},
    folder::MergedFiles,
    language, lints,
    loader::{Definition, DefinitionOf, Loader},
    patch::{self, Patch},
    reader::SchemaReader,
    routing::{self, MatchScore},
    source::Sources,
    spelling::quoted,
    tree::Node,
};

/// Game data that has passed every check.
#[derive(Clone, Debug)]
pub struct GameData {
    name: String,
    parts: BTreeMap<&'static str, Part>,
    warnings: Vec<Diagnostic>,
}

/// One ruleset's data.
#[derive(Clone, Debug)]
struct Part {
    loader: Arc<dyn Loader>,
    tree: Node,
    definition: Arc<dyn Definition>,
    content: Arc<dyn Any + Send + Sync>,
}

impl GameData {
    /// Reads every ruleset that the sources have, applies the patches in order, and checks the result. All the errors
    /// are returned together.
    ///
    /// A patch that names no ruleset goes to the one whose fields and ids it uses. If that is a tie it goes with the other
    /// patches, or else to the first ruleset, which is the dungeon.
    pub fn load(sources: &Sources, patches: &[Patch]) -> Result<Self, Diagnostics> {
        Rulesets::built_in().load(sources, patches)
    }

    /// Loads one ruleset, which need not be built in. It takes every patch that does not name another ruleset.
    pub fn load_for<R: Ruleset>(sources: &Sources, patches: &[Patch]) -> Result<Self, Diagnostics> {
        Rulesets::built_in().load_for::<R>(sources, patches)
    }

    pub(crate) fn load_all(rulesets: &Rulesets, sources: &Sources, patches: &[Patch]) -> Result<Self, Diagnostics> {
        let Some(first) = rulesets.loaders().first() else {
            return Err(Diagnostic::about(&sources.name, "this program has no ruleset to load data for").into());
        };
        let sources = &*sources.recognising(rulesets)?;
        let mut present = Vec::from_iter(rulesets.loaders().iter().filter(|loader| sources.has(loader.name())));
        // The first ruleset's loader will report that its data is missing.
        present.extend(present.is_empty().then_some(first));
        let attempt = |routing: &[usize]| {
            let mut reporter = Reporter::default();
            let absent = Vec::from_iter(
                rulesets.names().into_iter().filter(|&it| present.iter().all(|other| other.name() != it)),
            );
            patches.iter().for_each(|patch| patch.warn_of_absent(rulesets, &absent, &mut reporter));
            let patches = Vec::from_iter(patches.iter().zip(routing.iter().copied()));
            Self::load_parts(rulesets, &present, sources, &patches, reporter)
        };
        let [likely, possible] = routing::routings(&scores(rulesets, &present, sources, patches), present.len());
        let best = likely[1..].iter().fold(attempt(&likely[0]), |best, other| {
            best.or_else(|first| attempt(other).map_err(|second| std::cmp::min_by_key(first, second, error_rank)))
        });
        best.or_else(|errors| possible.iter().find_map(|other| attempt(other).ok()).ok_or(errors))
    }

    pub(crate) fn load_one(
        rulesets: &Rulesets,
        loader: &Arc<dyn Loader>,
        sources: &Sources,
        patches: &[Patch],
    ) -> Result<Self, Diagnostics> {
        let mut reporter = Reporter::default();
        patches.iter().for_each(|patch| patch.warn_of_absent(rulesets, &[], &mut reporter));
        let patches = Vec::from_iter(patches.iter().map(|patch| (patch, 0)));
        Self::load_parts(rulesets, &[loader], &*sources.recognising(rulesets)?, &patches, reporter)
    }

    pub(crate) fn intended(rulesets: &Rulesets, sources: &Sources, patches: &[Patch]) -> Option<&'static str> {
        let present = Vec::from_iter(rulesets.loaders().iter().filter(|loader| sources.has(loader.name())));
        if let [only] = present[..] {
            return Some(only.name());
        }
        let votes = patches.iter().zip(scores(rulesets, &present, sources, patches)).filter_map(|(patch, scores)| {
            let (named, best) = (patch.named(rulesets), scores.iter().max());
            let fits = |name, score| if named.is_empty() { Some(score) == best } else { named.contains(&name) };
            let mut fitting = present.iter().zip(&scores).filter(|&(it, score)| fits(it.name(), score));
            fitting.next().filter(|_| fitting.next().is_none()).map(|(it, _)| it.name())
        });
        let mut votes = BTreeSet::from_iter(votes);
        votes.pop_first().filter(|_| votes.is_empty())
    }

    /// A ruleset's data as it is written, after the patches.
    pub(crate) fn tree(&self, ruleset: &str) -> Option<&Node> {
        self.parts.get(ruleset).map(|part| &part.tree)
    }

    /// Each patch comes with the index in `loaders` of the ruleset that it goes to if it names none.
    fn load_parts(
        rulesets: &Rulesets,
        loaders: &[&Arc<dyn Loader>],
        sources: &Sources,
        patches: &[(&Patch, usize)],
        mut reporter: Reporter,
    ) -> Result<Self, Diagnostics> {
        sources.report_unread(rulesets, &mut reporter);
        let parts = loaders.iter().enumerate().map(|(index, loader)| {
            let patches = Vec::from_iter(patches.iter().map(|&(patch, target)| (patch, target == index)));
            Some((loader.name(), Part::load(rulesets, loader, sources, &patches, &mut reporter)?))
        });
        // Every part is loaded even if an earlier one fails, so that all the errors are reported.
        let parts = Vec::from_iter(parts).into_iter().collect();
        let (mut warnings, mut seen) = (reporter.take_warnings(), BTreeSet::new());
        warnings.retain(|warning| seen.insert(warning.clone()));
        Ok(Self { name: sources.name.clone(), parts: reporter.finish(&sources.name, parts)?, warnings })
    }

    /// Things that are not errors but may be mistakes, for a frontend to show:
    ///
    /// - Two patches set one value differently, or one replaces or removes what another has set. The warning points at
    ///   the later patch, which wins, and its message has the path, both values and the position in the earlier patch.
    /// - A rule has an `if` that could be about its holder or about its targets.
    /// - A file or a folder that may have been meant as game data is not read.
    /// - A patch names a ruleset that the data lacks.
    /// - The data or a patch is for a ruleset that the program leaves out.
    ///
    /// Each has the JSON form of an error, and prints as `warning: ...`.
    ///
    /// ```
    /// use blunderdark_data::{GameData, Patch};
    ///
    /// let cheap = Patch::file("cheap.yaml", "rooms: {crystal-mine: {cost: {crystals: 20}}}");
    /// let dear = Patch::file("dear.yaml", "rooms: {crystal-mine: {cost: {crystals: 60}}}");
    /// let data = GameData::load(&blunderdark_gamedata::sources(), &[cheap, dear])?;
    /// let [warning] = data.warnings() else { panic!("there is one conflict") };
    /// assert_eq!(warning.location.to_string(), "dear.yaml:1:41");
    /// assert_eq!(
    ///     warning.message,
    ///     "`rooms.crystal-mine.cost.crystals` is set to `60` here, but set to `20` at cheap.yaml:1:41"
    /// );
    /// # Ok::<(), blunderdark_data::Diagnostics>(())
    /// ```
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    /// The content to play a ruleset's games with. It is an error if the data has nothing for that ruleset.
    pub fn content<R: Ruleset>(&self) -> Result<Arc<R::Content>, Diagnostics> {
        let content = self.parts.get(R::NAME).and_then(|part| part.content.clone().downcast().ok());
        content.ok_or_else(|| Diagnostic::about(&self.name, format!("there is no `{}` data here", R::NAME)).into())
    }

    /// The entries that no game can reach and the fields that do nothing, each with its position and the reason.
    /// Such data can still be played.
    pub fn unreachable<R: Ruleset>(&self) -> Option<Diagnostics> {
        let (Part { tree, loader, .. }, mut reporter) = (self.parts.get(R::NAME)?, Reporter::default());
        for problem in R::unreachable(&*self.content::<R>().ok()?) {
            reporter.report(tree.span_of(problem.path(), None), problem.message());
        }
        lints::report(tree, loader.schema(), &mut reporter);
        reporter.into_diagnostics()
    }

    /// A warning for each entry that gives something for nothing, most likely because an optional field was forgotten,
    /// such as an ability with no cost or cooldown.
    pub fn loopholes<R: Ruleset>(&self) -> Vec<Diagnostic> {
        let mut reporter = Reporter::default();
        if let (Some(part), Ok(content)) = (self.parts.get(R::NAME), self.content::<R>()) {
            for problem in R::loopholes(&content) {
                let advice = problem.advice().unwrap_or("limit it, unless this is meant");
                reporter.warn(part.tree.span_of(problem.path(), None), problem.message(), advice);
            }
        }
        reporter.take_warnings()
    }

    /// The data as one JSON document, which [`Compiled::load`] reads with no YAML parser.
    pub fn to_json(&self) -> String {
        let mut compiled = Compiled::default();
        self.parts.values().for_each(|part| part.definition.insert_into(&mut compiled));
        compiled
            .parts_mut()
            .for_each(|(ruleset, part)| drop_defaults(part, self.parts[ruleset.as_str()].loader.schema()));
        compiled.to_json()
    }

    /// For the lab: one ruleset's part of [`GameData::to_json`], which is null if there is none.
    #[doc(hidden)]
    pub fn json_of<R: Ruleset>(&self) -> Json {
        serde_json::from_str::<Json>(&self.to_json()).map(|mut all| all[R::NAME].take()).unwrap_or_default()
    }

    /// For the lab: a ruleset's data before it was compiled, unless there is none.
    #[doc(hidden)]
    pub fn definition<R: Ruleset>(&self) -> Option<&R::Definition> {
        let definition: &dyn Any = &*self.parts.get(R::NAME)?.definition;
        definition.downcast_ref::<DefinitionOf<R>>().map(|it| &it.0)
    }

    /// For the lab: a bot's priority, as compiled game data has it, as one line of YAML in the spelling that designers write.
    #[doc(hidden)]
    pub fn priority_to_yaml<R: Ruleset>(&self, priority: &Json) -> Option<String> {
        Some(language::write_priority(priority, self.parts.get(R::NAME)?.loader.schema()))
    }

    /// A ruleset's data as [`Compiled::pack`] gives it, unless there is none.
    pub fn pack<R: Ruleset>(&self) -> Option<Vec<u8>> {
        Some(self.parts.get(R::NAME)?.definition.pack())
    }

    /// The dotted path and the current text of each scalar that `path` matches, in the order of the data.
    ///
    /// The path is written as for [`Patch::set`], with any wildcards. One that ends at a mapping or a list matches every
    /// number below it, as a factor does. Each path that is returned can be given to [`Patch::set`]; it is in the spelling
    /// that the ruleset stores, and does not begin with the ruleset's name.
    ///
    /// ```
    /// use blunderdark_core::dungeon::Dungeon;
    /// use blunderdark_data::{GameData, Patch};
    ///
    /// let patches = ["rooms.crystal-mine.cost.crystals=20", "rooms.*.cost=*1.5"].map(Patch::set);
    /// let data = GameData::load(&blunderdark_gamedata::sources(), &patches)?;
    /// let values = data.values::<Dungeon>("rooms.crystal-mine.cost.*");
    /// assert_eq!(values, [("rooms.crystal-mine.cost.crystals".into(), "30".into())]);
    /// # Ok::<(), blunderdark_data::Diagnostics>(())
    /// ```
    pub fn values<R: Ruleset>(&self, path: &str) -> Vec<(String, String)> {
        self.parts.get(R::NAME).map_or_else(Vec::new, |part| patch::values(path, &part.tree, &*part.loader))
    }

    /// Where the [`origin`](blunderdark_core::Breakdown::origin) of a number is written. For a field that is left to
    /// its default, that is where the entry is.
    pub fn locate<R: Ruleset>(&self, origin: &str) -> Option<Location> {
        Some(self.parts.get(R::NAME)?.tree.span_of_origin(origin).location()).filter(|location| location.line > 0)
    }
}

/// How well each patch matches each ruleset, indexed by patch and then by ruleset.
fn scores(
    rulesets: &Rulesets,
    loaders: &[&Arc<dyn Loader>],
    sources: &Sources,
    patches: &[Patch],
) -> Vec<Vec<MatchScore>> {
    let mut scores = vec![vec![MatchScore::default(); loaders.len()]; patches.len()];
    if loaders.len() > 1 && !patches.is_empty() {
        let patches = Vec::from_iter(patches.iter().map(|patch| patch.unnamed(rulesets)));
        for (number, loader) in loaders.iter().enumerate() {
            let schema = loader.schema();
            let mut data = MergedFiles::of(sources, rulesets, &***loader, &mut Reporter::default()).map(|it| it.root);
            data.iter_mut().for_each(|data| language::translate_data(data, schema, &mut Reporter::default()));
            for (scores, patch) in scores.iter_mut().zip(&patches) {
                scores[number] =
                    patch.as_ref().map(|patch| MatchScore::of(patch, data.as_ref(), schema)).unwrap_or_default();
            }
        }
    }
    scores
}

/// Ranks failed attempts. Patches that match all rulesets equally are taken to be for the ruleset in which they cause the fewest
/// errors, and then for the one in which the first error comes latest.
fn error_rank(errors: &Diagnostics) -> impl Ord + use<> {
    let first = errors.as_slice().first().map(|it| (it.location.line, it.location.column));
    (errors.as_slice().len(), std::cmp::Reverse(first))
}

impl Part {
    /// Merges, patches and checks one ruleset's data. Each patch comes with whether it applies here if it names no ruleset.
    fn load(
        rulesets: &Rulesets,
        loader: &Arc<dyn Loader>,
        sources: &Sources,
        patches: &[(&Patch, bool)],
        reporter: &mut Reporter,
    ) -> Option<Self> {
        let MergedFiles { mut root, unparsed } = MergedFiles::of(sources, rulesets, &**loader, reporter)?;
        language::translate_data(&mut root, loader.schema(), reporter);
        if unparsed.is_empty() {
            let mut assignments = (patches.len() > 1).then(Assignments::default);
            for &(patch, takes_unnamed) in patches {
                patch.apply(&mut root, rulesets, &**loader, takes_unnamed, assignments.as_mut(), reporter);
            }
        }
        check_version(&root, "game data", DATA_VERSION, reporter)?;
        let mut reader = SchemaReader::new(&root, !unparsed.is_empty(), reporter);
        let definition = loader.read(&mut reader)?;
        match definition.compile() {
            Ok(content) => Some(Self { loader: loader.clone(), tree: root, definition, content }),
            Err(problems) => {
                // An unknown id is not reported if it may be declared in a file that could not be parsed.
                let is_unread = |id: &str| unparsed.iter().any(|file| file.text.contains(id));
                let certain =
                    problems.iter().filter(|it| it.unknown_id().is_none_or(|(id, _)| !is_unread(id.as_str())));
                certain.for_each(|problem| reader.report_problem(&[], problem));
                None
            }
        }
    }
}

/// Refuses a document of a later version. Nothing else is reported then, since all its fields may be different.
pub(crate) fn check_version(root: &Node, format: &str, version: u32, reporter: &mut Reporter) -> Option<()> {
    let Some((node, text)) = root.get("version").and_then(|node| Some((node, node.text()?))) else { return Some(()) };
    if text.trim().trim_end_matches(".0").parse().is_ok_and(|it: u32| (1..=version).contains(&it)) {
        return Some(());
    }
    let known =
        if version == 1 { format!("version 1 of {format}") } else { format!("{format} up to version {version}") };
    reporter.report(&node.span, format!("this release reads {known}, not {}", quoted(text)));
    None
}
