//! Which game data a command uses.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError},
};

use blunderdark_core::Ruleset;
use blunderdark_data::{Diagnostics, GameData, Patch, Sources};

use crate::terminal::{Failure, Terminal};

#[derive(Clone, Default, clap::Args)]
#[command(next_help_heading = "Game data")]
pub struct DataOptions {
    /// Use this folder, laid out as `init` writes it, or this compiled file, and not the built-in data
    #[arg(long, global = true, value_name = "DIR|JSON")]
    pub data: Option<PathBuf>,
    /// Lay a YAML file of changes over the data; can be repeated
    #[arg(long, global = true, value_name = "FILE")]
    pub patch: Vec<PathBuf>,
    /// Change one value, after any patches: rooms.crystal-mine.cost.crystals=60; can be repeated. `balance` sweeps
    /// over a list: =30,45,60
    #[arg(long, global = true, value_name = "PATH=VALUE")]
    pub set: Vec<String>,
}

impl DataOptions {
    /// Takes in a folder that was named without `--data`.
    pub fn with_folder(self, folder: Option<PathBuf>) -> Result<Self, Failure> {
        match (&self.data, folder) {
            (Some(_), Some(_)) => Err(Failure::Usage("name the game data once: with --data or without".into())),
            (_, folder) => Ok(Self { data: self.data.or(folder), ..self }),
        }
    }

    /// For a command that would otherwise ignore these options.
    pub fn refuse(&self, command: &str) -> Result<(), Failure> {
        let message = || Failure::Usage(format!("`{command}` takes no --data, --patch or --set"));
        self.is_built_in().then_some(()).ok_or_else(message)
    }

    pub fn is_built_in(&self) -> bool {
        self.data.is_none() && self.patch.is_empty() && self.set.is_empty()
    }

    /// The data after a change. A patch goes on top of this, and a folder or a compiled file takes its place.
    pub fn against(&self, change: &Path) -> Self {
        if change.is_dir() || crate::files::has_extension(change, "json") {
            return Self { data: Some(change.into()), ..Self::default() };
        }
        Self { patch: [&self.patch[..], &[change.into()]].concat(), ..self.clone() }
    }

    pub fn inputs(&self) -> impl Iterator<Item = &Path> {
        self.data.iter().chain(&self.patch).map(PathBuf::as_path)
    }

    /// Every ruleset that the data has.
    pub fn load(&self, terminal: &mut Terminal) -> Result<GameData, Failure> {
        self.load_with(terminal, |sources, patches, _| GameData::load(sources, patches))
    }

    pub fn load_for<R: Ruleset>(&self, terminal: &mut Terminal) -> Result<GameData, Failure> {
        self.load_with(terminal, |sources, patches, terminal| {
            if patches.iter().any(Patch::passes_over::<R>) {
                let warning = format!("warning: a patch is for another game, and changes nothing in the {}", R::NAME);
                warn_once(warning, terminal);
            }
            GameData::load_for::<R>(sources, patches)
        })
    }

    fn load_with(
        &self,
        terminal: &mut Terminal,
        load: fn(&Sources, &[Patch], &mut Terminal) -> Result<GameData, Diagnostics>,
    ) -> Result<GameData, Failure> {
        let sources = self.data.as_ref().map_or_else(|| Ok(blunderdark_gamedata::sources()), Sources::read)?;
        let files = self.patch.iter().map(Patch::read);
        let patches: Result<Vec<_>, _> = files.chain(self.set.iter().map(|it| Ok(Patch::set(it)))).collect();
        let loaded = load(&sources, &patches?, terminal);
        match &loaded {
            Ok(data) => data.warnings().iter().for_each(|warning| warn_once(warning.to_string(), terminal)),
            // A file that is not read may be the cause of the errors.
            Err(_) => sources.unread().iter().for_each(|file| {
                let warning = format!("warning: {file} is not read: game data is .yaml files in a ruleset's folder");
                warn_once(warning, terminal);
            }),
        }
        Ok(loaded?)
    }

    /// The content alone, which for the built-in data needs no parsing.
    pub fn content<R: Ruleset>(&self, terminal: &mut Terminal) -> Result<Arc<R::Content>, Failure> {
        if self.is_built_in() {
            return Ok(blunderdark_gamedata::content::<R>());
        }
        Ok(self.load_for::<R>(terminal)?.content::<R>()?)
    }
}

/// One command may load the same data many times, as a sweep does.
fn warn_once(warning: String, terminal: &mut Terminal) {
    static GIVEN: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    if GIVEN.lock().unwrap_or_else(PoisonError::into_inner).insert(warning.clone()) {
        terminal.remark(warning);
    }
}
