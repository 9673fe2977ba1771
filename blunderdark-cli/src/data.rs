//! Which game data a command uses.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use blunderdark_core::Ruleset;
use blunderdark_data::{GameData, Patch, Sources};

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

    pub fn inputs(&self) -> impl Iterator<Item = &Path> {
        self.data.iter().chain(&self.patch).map(PathBuf::as_path)
    }

    pub fn load(&self, terminal: &mut Terminal) -> Result<GameData, Failure> {
        let sources = self.data.as_ref().map_or_else(|| Ok(blunderdark_gamedata::sources()), Sources::read)?;
        let files = self.patch.iter().map(Patch::read);
        let patches: Result<Vec<_>, _> = files.chain(self.set.iter().map(|it| Ok(Patch::set(it)))).collect();
        let loaded = GameData::load(&sources, &patches?);
        for file in sources.unread() {
            terminal
                .remark(format_args!("warning: {file} is not read: game data is .yaml files in a ruleset's folder"));
        }
        Ok(loaded?)
    }

    /// The content alone, which for the built-in data needs no parsing.
    pub fn content<R: Ruleset>(&self, terminal: &mut Terminal) -> Result<Arc<R::Content>, Failure> {
        if self.is_built_in() {
            return Ok(blunderdark_gamedata::content::<R>());
        }
        Ok(self.load(terminal)?.content::<R>()?)
    }
}
