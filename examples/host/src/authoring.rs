//! YAML to data that a game can be opened with. Nothing else here needs the YAML parser, so a program that never
//! compiles does not link it.

use std::collections::{BTreeMap, BTreeSet};

use base64::prelude::{BASE64_STANDARD, Engine};
use blunderdark_core::{Ruleset, dungeon::Dungeon, farm::Farm};
use blunderdark_data::{GameData, Patch, Sources};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::{Answer, Error, json, read};

/// Game data as it is written.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Writing {
    /// `dungeon` or `farm`.
    ruleset: String,
    /// In place of the built-in data: YAML by path, such as `farm/game.yaml`.
    files: Option<BTreeMap<String, String>>,
    /// One that has the name of one of the files takes its place. Any other is a patch.
    #[serde(default)]
    edits: Vec<Edit>,
}

/// A YAML file.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Edit {
    /// Its name, with as much of its path as is known.
    name: String,
    text: String,
}

/// Checks and compiles game data, and gives text for the `data` of a game of this release.
pub fn compile(request: &str) -> Answer {
    let writing: Writing = read(request)?;
    match writing.ruleset.as_str() {
        Dungeon::NAME => writing.pack::<Dungeon>(),
        Farm::NAME => writing.pack::<Farm>(),
        other => Err(Error::unknown("ruleset", other)),
    }
}

impl Writing {
    fn pack<R: Ruleset>(self) -> Answer {
        let built_in = || blunderdark_gamedata::FILES.iter().map(|&(path, text)| (path.into(), text.into())).collect();
        let (mut files, mut patches) = (self.files.unwrap_or_else(built_in), Vec::new());
        for edit in self.edits {
            let (ending, lines) = (format!("/{}", edit.name), BTreeSet::from_iter(edit.text.lines()));
            let namesakes =
                files.iter_mut().filter(|(path, _)| path.starts_with(R::NAME) && format!("/{path}").ends_with(&ending));
            // Of files of one name in several folders, it is the one that it is most like.
            match namesakes.max_by_key(|(_, text)| text.lines().filter(|line| lines.contains(line)).count()) {
                Some((_, text)) => text.clone_from(&edit.text),
                None => patches.push(Patch::file(&edit.name, &edit.text)),
            }
        }
        if patches.iter().any(Patch::passes_over::<R>) {
            return Err(Error::new("bad-data", format_args!("a patch is for another game, not the {}", R::NAME)));
        }
        let data = GameData::load_for::<R>(&Sources::from_files(files), &patches)?;
        Ok(json(&BASE64_STANDARD.encode(data.pack::<R>().unwrap_or_default())))
    }
}
