//! Game data that has been read, patched and checked.

use std::{any::Any, collections::BTreeMap, sync::Arc};

use blunderdark_core::{Compiled, DATA_VERSION, Ruleset, dungeon::Dungeon};

use crate::{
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
    definition: Arc<dyn Any + Send + Sync>,
    content: Arc<dyn Any + Send + Sync>,
}

impl GameData {
    /// Reads the sources, lays the patches over them in order, and checks the result. All that is wrong comes back
    /// at once.
    pub fn load(sources: &Sources, patches: &[Patch]) -> Result<Self, Diagnostics> {
        let mut faults = Faults::default();
        let dungeon = Part::load::<Dungeon>(sources, patches, &mut faults);
        let parts = BTreeMap::from([(Dungeon::NAME, faults.finish(&sources.name, dungeon)?)]);
        Ok(Self { name: sources.name.clone(), parts })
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
        if let Some(definition) = self.parts.get(Dungeon::NAME).and_then(|part| part.definition.downcast_ref()) {
            compiled.insert::<Dungeon>(definition);
        }
        compiled.to_json()
    }

    /// Where the [`origin`](blunderdark_core::Breakdown::origin) of a number is written. For a field that is left to
    /// its default, that is where the entry is.
    pub fn locate<R: Ruleset>(&self, origin: &str) -> Option<Location> {
        Some(self.parts.get(R::NAME)?.tree.place_of_origin(origin).location()).filter(|location| location.line > 0)
    }
}

impl Part {
    fn load<R: Ruleset>(sources: &Sources, patches: &[Patch], faults: &mut Faults) -> Option<Self> {
        let schema = schema::of::<R::Definition>();
        let schema = Schema::new(&schema);
        let Assembly { mut root, left_out } = Assembly::of(sources, R::NAME, schema, faults)?;
        if left_out.is_empty() {
            patches.iter().for_each(|patch| patch.apply(&mut root, R::NAME, schema, faults));
        }
        check_version(&root, "game data", DATA_VERSION, faults)?;
        let mut conformer = Conformer::new(&root, !left_out.is_empty(), faults);
        let definition: R::Definition = conformer.read(schema)?;
        match R::compile(&definition) {
            Ok(content) => Some(Self { tree: root, definition: Arc::new(definition), content }),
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
