//! Compiles YAML into data that a game can be opened with. Nothing else here needs the YAML parser, so a program that never
//! compiles does not link it.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use blunderdark_core::{
    Ruleset,
    bot::Autoplay,
    registry::{self, Visitor},
};
use blunderdark_data::{Diagnostic, Diagnostics, GameData, Patch, Sources};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    Answer, Error,
    destination::{Destination, Locator},
    json, read,
};

/// Game data as it is written.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Writing {
    /// `dungeon` or `farm`.
    ruleset: String,
    /// YAML files to use instead of the built-in data, by path, such as `farm/game.yaml`.
    files: Option<BTreeMap<String, String>>,
    /// The JSON that `blunderdark compile` writes, to use instead of the built-in data. Its edits can only be patches.
    json: Option<String>,
    /// Changes to the files. An edit with the name of a file replaces that file, any other file of entries is added, and the rest
    /// are patches.
    #[serde(default)]
    edits: Vec<Edit>,
    /// More edits, such as files that have just been dropped. Each supersedes any of `edits` that is the same file or patch.
    #[serde(default)]
    incoming: Vec<Edit>,
}

/// A YAML file.
#[derive(Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Edit {
    /// The file's name, with as much of its path as is known.
    name: String,
    /// The YAML.
    text: String,
}

/// Game data that has been compiled, with its warnings and what became of the edits.
#[derive(Serialize, JsonSchema)]
pub(crate) struct Compilation {
    /// The `data` to open a game with.
    data: String,
    /// What is valid but may not be meant, such as two patches that set one value differently.
    warnings: Vec<Diagnostic>,
    /// The edits that were applied, each file under its full path. Give them as `edits` the next time.
    edits: Vec<Edit>,
    /// What became of each of `incoming`, in order.
    incoming: Vec<Placement>,
}

/// What became of an edit.
#[derive(Serialize, JsonSchema)]
struct Placement {
    /// The edit's name, as it was given.
    name: String,
    /// The file that the edit was taken to be, such as `farm/shop/seeds.yaml`. For a patch, its name.
    path: String,
    /// `replacement` for a file that the data has, `addition` for one that it lacks, or `patch`.
    role: &'static str,
    /// Whether it replaces an earlier edit.
    supersedes: bool,
}

/// An edit whose destination is known.
struct Located {
    destination: Destination,
    edit: Edit,
}

/// Checks and compiles game data, and gives text for the `data` of a game of this release.
pub fn compile(request: &str) -> Answer {
    compilation(request).map(|it| json(&it.data))
}

/// Like [`compile`], and gives the warnings and what became of the edits too: `{data, warnings, edits, incoming}`.
pub fn compile_with_details(request: &str) -> Answer {
    compilation(request).map(|it| json(&it))
}

fn compilation(request: &str) -> Result<Compilation, Error> {
    type Compile = fn(Writing) -> Result<Compilation, Error>;
    struct Compilers(BTreeMap<&'static str, Compile>);
    impl Visitor for Compilers {
        fn visit<R: Autoplay>(&mut self) {
            self.0.insert(R::NAME, Writing::compile::<R>);
        }
    }
    let (writing, mut compilers) = (read::<Writing>(request)?, Compilers(BTreeMap::new()));
    registry::visit_each(&mut compilers);
    let compile =
        compilers.0.get(writing.ruleset.as_str()).ok_or_else(|| Error::unknown("ruleset", &writing.ruleset))?;
    compile(writing)
}

impl Writing {
    fn compile<R: Ruleset>(self) -> Result<Compilation, Error> {
        let built_in = || blunderdark_gamedata::FILES.iter().map(|&(path, text)| (path.into(), text.into())).collect();
        if self.files.is_some() && self.json.is_some() {
            return Err(Error::bad_request("game data is either `files` or `json`"));
        }
        let mut files = self.files.unwrap_or_else(built_in);
        let locator = Locator::new::<R>(&files);
        let locate_all = |edits: Vec<Edit>| {
            let located = edits
                .into_iter()
                .map(|edit| Ok(Located { destination: locator.locate(&edit.name, &edit.text)?, edit }));
            located.collect::<Result<Vec<_>, Diagnostic>>().map_err(Diagnostics::from)
        };
        let (mut all, newer) = (locate_all(self.edits)?, locate_all(self.incoming)?);
        let incoming = newer.iter().map(|it| it.placement(&files, &all)).collect();
        all.retain(|old| !newer.iter().any(|it| it.is_version_of(old)));
        all.extend(newer);

        let (mut edits, mut patches, mut warnings) = (Vec::<Edit>::new(), Vec::new(), Vec::new());
        for Located { destination, edit: Edit { name, text } } in all {
            let Destination::File(path) = destination else {
                patches.push(Patch::file(&name, &text));
                edits.push(Edit { name, text });
                continue;
            };
            if self.json.is_some() {
                return Err(Error::bad_request(format_args!("`{name}` is not a patch, so it can't edit `json`")));
            }
            let earlier = edits.iter().position(|it| it.name == path).map(|index| edits.remove(index));
            if earlier.is_some_and(|it| it.text != text) {
                warnings
                    .push(Diagnostic::about(&name, format!("two edits are `{path}`, and only this later one counts")));
            }
            files.insert(path.clone(), text.clone());
            edits.push(Edit { name: path, text });
        }
        if patches.iter().any(Patch::passes_over::<R>) {
            return Err(Error::new("bad-data", format_args!("a patch is for another game, not the {}", R::NAME)));
        }
        let sources = self.json.map_or_else(|| Sources::from_files(files), |it| Sources::from_compiled("json", &it));
        let data = GameData::load_for::<R>(&sources, &patches)?;
        warnings.extend_from_slice(data.warnings());
        Ok(Compilation {
            data: BASE64_STANDARD.encode(data.pack::<R>().unwrap_or_default()),
            warnings,
            edits,
            incoming,
        })
    }
}

impl Located {
    fn is_version_of(&self, other: &Self) -> bool {
        self.destination == other.destination
            && (self.destination != Destination::Patch || self.edit.name == other.edit.name)
    }

    fn placement(&self, files: &BTreeMap<String, String>, earlier: &[Self]) -> Placement {
        let (path, role) = match &self.destination {
            Destination::File(path) if files.contains_key(path) => (path, "replacement"),
            Destination::File(path) => (path, "addition"),
            Destination::Patch => (&self.edit.name, "patch"),
        };
        let supersedes = earlier.iter().any(|old| self.is_version_of(old));
        Placement { name: self.edit.name.clone(), path: path.clone(), role, supersedes }
    }
}
