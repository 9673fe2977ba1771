//! Game data that has been read, patched and checked.

use std::{any::Any, collections::BTreeMap, fmt::Debug, sync::Arc};

use blunderdark_core::{Compiled, DATA_VERSION, Ruleset, dungeon::Dungeon, farm::Farm};

use crate::{
    RULESETS,
    conform::Conformer,
    diagnostic::{Diagnostic, Diagnostics, Faults, Location},
    folder::Assembly,
    form::Schema,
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
    /// Patches that name no ruleset go to the one that they fit best, and if that is a tie, to the dungeon.
    pub fn load(sources: &Sources, patches: &[Patch]) -> Result<Self, Diagnostics> {
        let mut present = Vec::from_iter(RULESETS.into_iter().filter(|name| sources.has(name)));
        present.extend(present.is_empty().then_some(Dungeon::NAME));
        let attempt = |patched: &str| {
            let mut faults = Faults::default();
            let parts = present
                .iter()
                .map(|&name| Some((name, Part::of(name, sources, patches, name == patched, &mut faults)?)));
            let parts = Vec::from_iter(parts).into_iter().collect();
            faults.finish(&sources.name, parts).map(|parts| Self { name: sources.name.clone(), parts })
        };
        let others = if patches.is_empty() { &[] } else { &present[1..] };
        others.iter().fold(attempt(present[0]), |best, other| {
            best.or_else(|first| attempt(other).map_err(|second| std::cmp::min_by_key(first, second, misfit)))
        })
    }

    /// The same for one ruleset alone, which takes every patch that does not name another.
    pub fn load_for<R: Ruleset>(sources: &Sources, patches: &[Patch]) -> Result<Self, Diagnostics> {
        let mut faults = Faults::default();
        let part = Part::of(R::NAME, sources, patches, true, &mut faults);
        Ok(Self { name: sources.name.clone(), parts: BTreeMap::from([(R::NAME, faults.finish(&sources.name, part)?)]) })
    }

    /// What a ruleset's games are played with, unless the data has nothing for it.
    pub fn content<R: Ruleset>(&self) -> Result<Arc<R::Content>, Diagnostics> {
        let content = self.parts.get(R::NAME).and_then(|part| part.content.clone().downcast().ok());
        content.ok_or_else(|| Diagnostic::about(&self.name, format!("there is no `{}` data here", R::NAME)).into())
    }

    /// What no game can ever have, each with its place and the reason. Such data can still be played.
    pub fn unreachable<R: Ruleset>(&self) -> Option<Diagnostics> {
        let (tree, mut faults) = (&self.parts.get(R::NAME)?.tree, Faults::default());
        for problem in R::unreachable(&*self.content::<R>().ok()?) {
            faults.report(tree.place_of(problem.path(), None), problem.message());
        }
        faults.into_diagnostics()
    }

    /// The data as one JSON document, which [`Compiled::load`] reads with no YAML parser.
    pub fn to_json(&self) -> String {
        let mut compiled = Compiled::default();
        self.parts.values().for_each(|part| part.definition.insert(&mut compiled));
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

/// Patches fit the better, the fewer their mistakes are, and the further they get before the first.
fn misfit(errors: &Diagnostics) -> impl Ord + use<> {
    let first = errors.as_slice().first().map(|it| (it.location.line, it.location.column));
    (errors.as_slice().len(), std::cmp::Reverse(first))
}

impl Part {
    /// This is not generic, so that the readers are compiled once, here, and not in each crate that loads data.
    fn of(
        ruleset: &str,
        sources: &Sources,
        patches: &[Patch],
        takes_unnamed: bool,
        faults: &mut Faults,
    ) -> Option<Self> {
        let load = if ruleset == Farm::NAME { Self::load::<Farm> } else { Self::load::<Dungeon> };
        load(sources, patches, takes_unnamed, faults)
    }

    fn load<R: Ruleset>(
        sources: &Sources,
        patches: &[Patch],
        takes_unnamed: bool,
        faults: &mut Faults,
    ) -> Option<Self> {
        let schema = schema::of::<R::Definition>();
        let schema = Schema::new(&schema);
        let Assembly { mut root, left_out } = Assembly::of(sources, R::NAME, schema, faults)?;
        if left_out.is_empty() {
            patches.iter().for_each(|patch| patch.apply(&mut root, R::NAME, takes_unnamed, schema, faults));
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
