//! Game data that has been read, patched and checked.

use std::{
    any::Any,
    collections::{BTreeMap, BTreeSet},
    fmt::Debug,
    sync::Arc,
};

use blunderdark_core::{Compiled, DATA_VERSION, Ruleset, dungeon::Dungeon, farm::Farm};

use crate::{
    RULESETS,
    compiled::drop_defaults,
    conflict::Assignments,
    conform::Conformer,
    diagnostic::{Diagnostic, Diagnostics, Faults, Location},
    fit::{self, Fit},
    folder::Assembly,
    lints,
    patch::Patch,
    schema,
    source::Sources,
    spelling::quoted,
    tree::Node,
};

/// Game data in which nothing is wrong.
#[derive(Clone, Debug)]
pub struct GameData {
    name: String,
    parts: BTreeMap<&'static str, Part>,
    warnings: Vec<Diagnostic>,
}

/// One ruleset's share.
#[derive(Clone, Debug)]
struct Part {
    tree: Node,
    definition: Arc<dyn Definition>,
    content: Arc<dyn Any + Send + Sync>,
}

/// Any ruleset's definition.
trait Definition: Debug + Send + Sync {
    fn insert(&self, compiled: &mut Compiled);
    fn pack(&self) -> Vec<u8>;
}

#[derive(Debug)]
struct DefinitionOf<R: Ruleset>(R::Definition);

impl<R: Ruleset> Definition for DefinitionOf<R> {
    fn insert(&self, compiled: &mut Compiled) {
        compiled.insert::<R>(&self.0);
    }

    fn pack(&self) -> Vec<u8> {
        Compiled::pack::<R>(&self.0)
    }
}

impl GameData {
    /// Reads every ruleset that the sources have, lays the patches over them in order, and checks the result. All that is
    /// wrong comes back at once.
    ///
    /// A patch that names no ruleset goes to the one whose fields and ids it uses. If that is a tie it goes with the other
    /// patches, or else to the dungeon.
    pub fn load(sources: &Sources, patches: &[Patch]) -> Result<Self, Diagnostics> {
        let mut present = Vec::from_iter(RULESETS.into_iter().filter(|name| sources.has(name)));
        present.extend(present.is_empty().then_some(Dungeon::NAME));
        let attempt = |allotment: &[usize]| {
            let mut faults = Faults::default();
            patches.iter().for_each(|patch| patch.warn_of_absent(&present, &mut faults));
            Self::of(sources, &present, &Vec::from_iter(patches.iter().zip(allotment.iter().copied())), faults)
        };
        let [likely, possible] = fit::allotments(&fits(sources, &present, patches), present.len());
        let best = likely[1..].iter().fold(attempt(&likely[0]), |best, other| {
            best.or_else(|first| attempt(other).map_err(|second| std::cmp::min_by_key(first, second, misfit)))
        });
        best.or_else(|errors| possible.iter().find_map(|other| attempt(other).ok()).ok_or(errors))
    }

    /// The same for one ruleset alone, which takes every patch that does not name another.
    pub fn load_for<R: Ruleset>(sources: &Sources, patches: &[Patch]) -> Result<Self, Diagnostics> {
        Self::of(sources, &[R::NAME], &Vec::from_iter(patches.iter().map(|patch| (patch, 0))), Faults::default())
    }

    /// Each patch comes with the number of the ruleset that it goes to if it names none.
    fn of(
        sources: &Sources,
        rulesets: &[&'static str],
        patches: &[(&Patch, usize)],
        mut faults: Faults,
    ) -> Result<Self, Diagnostics> {
        sources.report_unread(&mut faults);
        let parts = rulesets.iter().enumerate().map(|(number, &name)| {
            let patches = Vec::from_iter(patches.iter().map(|&(patch, taker)| (patch, taker == number)));
            Some((name, Part::of(name, sources, &patches, &mut faults)?))
        });
        let parts = Vec::from_iter(parts).into_iter().collect();
        let (mut warnings, mut seen) = (faults.take_warnings(), BTreeSet::new());
        warnings.retain(|warning| seen.insert(warning.clone()));
        Ok(Self { name: sources.name.clone(), parts: faults.finish(&sources.name, parts)?, warnings })
    }

    /// What is no error but may not be what was meant, for a frontend to show:
    ///
    /// - Two patches set one value differently, or one replaces or removes what another has set. The warning is placed in
    ///   the later patch, which wins, and its message has the path, both values and the place in the earlier patch.
    /// - A file or a folder that may have been meant as game data is not read.
    /// - A patch names a ruleset that the data lacks.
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

    /// What a ruleset's games are played with, unless the data has nothing for it.
    pub fn content<R: Ruleset>(&self) -> Result<Arc<R::Content>, Diagnostics> {
        let content = self.parts.get(R::NAME).and_then(|part| part.content.clone().downcast().ok());
        content.ok_or_else(|| Diagnostic::about(&self.name, format!("there is no `{}` data here", R::NAME)).into())
    }

    /// What no game can ever have and what does nothing, each with its place and the reason. Such data can still be played.
    pub fn unreachable<R: Ruleset>(&self) -> Option<Diagnostics> {
        let (tree, mut faults) = (&self.parts.get(R::NAME)?.tree, Faults::default());
        for problem in R::unreachable(&*self.content::<R>().ok()?) {
            faults.report(tree.place_of(problem.path(), None), problem.message());
        }
        lints::report(tree, schema::of_data(R::NAME), &mut faults);
        faults.into_diagnostics()
    }

    /// The data as one JSON document, which [`Compiled::load`] reads with no YAML parser.
    pub fn to_json(&self) -> String {
        let mut compiled = Compiled::default();
        self.parts.values().for_each(|part| part.definition.insert(&mut compiled));
        compiled.parts_mut().for_each(|(ruleset, part)| drop_defaults(part, schema::of_data(ruleset)));
        compiled.to_json()
    }

    /// A ruleset's data as [`Compiled::pack`] gives it, unless there is none.
    pub fn pack<R: Ruleset>(&self) -> Option<Vec<u8>> {
        Some(self.parts.get(R::NAME)?.definition.pack())
    }

    /// Where the [`origin`](blunderdark_core::Breakdown::origin) of a number is written. For a field that is left to
    /// its default, that is where the entry is.
    pub fn locate<R: Ruleset>(&self, origin: &str) -> Option<Location> {
        Some(self.parts.get(R::NAME)?.tree.place_of_origin(origin).location()).filter(|location| location.line > 0)
    }
}

/// How well each patch fits each ruleset.
fn fits(sources: &Sources, rulesets: &[&str], patches: &[Patch]) -> Vec<Vec<Fit>> {
    let mut fits = vec![vec![Fit::default(); rulesets.len()]; patches.len()];
    if rulesets.len() > 1 && !patches.is_empty() {
        let patches = Vec::from_iter(patches.iter().map(Patch::unnamed));
        for (number, &ruleset) in rulesets.iter().enumerate() {
            let schema = schema::of_data(ruleset);
            let data = Assembly::of(sources, ruleset, schema, &mut Faults::default()).map(|it| it.root);
            for (fits, patch) in fits.iter_mut().zip(&patches) {
                fits[number] = patch.as_ref().map(|patch| Fit::of(patch, data.as_ref(), schema)).unwrap_or_default();
            }
        }
    }
    fits
}

/// Patches that fit all rulesets alike are for the one in which their mistakes are fewest, and come latest.
fn misfit(errors: &Diagnostics) -> impl Ord + use<> {
    let first = errors.as_slice().first().map(|it| (it.location.line, it.location.column));
    (errors.as_slice().len(), std::cmp::Reverse(first))
}

impl Part {
    /// Each patch comes with whether this ruleset takes it if it names none.
    ///
    /// This is not generic, so that the readers are compiled once, here, and not in each crate that loads data.
    fn of(ruleset: &str, sources: &Sources, patches: &[(&Patch, bool)], faults: &mut Faults) -> Option<Self> {
        let load = if ruleset == Farm::NAME { Self::load::<Farm> } else { Self::load::<Dungeon> };
        load(sources, patches, faults)
    }

    fn load<R: Ruleset>(sources: &Sources, patches: &[(&Patch, bool)], faults: &mut Faults) -> Option<Self> {
        let schema = schema::of_data(R::NAME);
        let Assembly { mut root, left_out } = Assembly::of(sources, R::NAME, schema, faults)?;
        if left_out.is_empty() {
            let mut assignments = (patches.len() > 1).then(Assignments::default);
            for &(patch, takes_unnamed) in patches {
                patch.apply(&mut root, R::NAME, takes_unnamed, schema, assignments.as_mut(), faults);
            }
        }
        check_version(&root, "game data", DATA_VERSION, faults)?;
        let mut conformer = Conformer::new(&root, !left_out.is_empty(), faults);
        let definition: R::Definition = conformer.read(schema)?;
        match R::compile(&definition) {
            Ok(content) => Some(Self { tree: root, definition: Arc::new(DefinitionOf::<R>(definition)), content }),
            Err(problems) => {
                // An id may well be declared in a file that could not be read.
                let is_unread = |id: &str| left_out.iter().any(|file| file.text.contains(id));
                let certain =
                    problems.iter().filter(|it| it.unknown_id().is_none_or(|(id, _)| !is_unread(id.as_str())));
                certain.for_each(|problem| conformer.blame(&[], problem));
                None
            }
        }
    }
}

/// A document of another version is refused for that alone, since its fields may all be strange.
pub(crate) fn check_version(root: &Node, format: &str, version: u32, faults: &mut Faults) -> Option<()> {
    let Some((node, text)) = root.get("version").and_then(|node| Some((node, node.text()?))) else { return Some(()) };
    if text.trim().trim_end_matches(".0").parse() == Ok(version) {
        return Some(());
    }
    faults.report(&node.place, format!("this release reads version {version} of {format}, not {}", quoted(text)));
    None
}
