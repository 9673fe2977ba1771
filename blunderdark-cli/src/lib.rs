//! The `blunderdark` command as a library, so that a game of your own can have the whole command line.
//!
//! A game is a type that implements [`Autoplay`], and its YAML files. It gets every command: `replay`, `diff`, `shrink`,
//! `explain`, `play`, `balance`, `search`, `exploits`, `tune`, `worth`, `merge`, `init`, `check`, `compile` and `schema`.
//!
//! ```no_run
//! # use blunderdark_core::farm::Farm as Apiary;
//! use std::process::ExitCode;
//!
//! // Each path begins with the ruleset's name. `include_str!` embeds a file.
//! const FILES: &[(&str, &str)] = &[("apiary/game.yaml", "version: 1")];
//!
//! fn main() -> ExitCode {
//!     blunderdark_cli::Cli::none().with::<Apiary>(FILES).named("apiary").run()
//! }
//! ```
//!
//! The command line is promised to keep working. This Rust API is not yet promised.
//!
//! # Features
//!
//! All are on by default. With neither game, the library still builds, and the `blunderdark` binary does not.
//!
//! - `dungeon` and `farm`: the games of [`Cli::built_in`].
//! - `lab`: the commands `balance`, `search`, `exploits`, `tune`, `worth` and `merge`.

mod args;
mod authoring;
#[cfg(feature = "lab")]
mod balance;
mod diff;
mod editors;
mod english;
mod explain;
mod history;
#[cfg(feature = "lab")]
mod lab;
mod play;
#[cfg(feature = "lab")]
mod progress;
mod recorder;
mod replay;
mod rulesets;
mod run;
mod shrink;
mod stepping;
mod terminal;
mod why;

use std::{path::PathBuf, process::ExitCode};

use blunderdark_core::{bot::Autoplay, registry};
use blunderdark_files::{Catalog, DataSource};

use crate::{
    args::{Args, Command},
    rulesets::RulesetTable,
    terminal::{Failure, Status, Terminal},
};

/// The command line, with a list of the games that it knows.
///
/// A command takes its game from `--ruleset`, from the file that it is given, from the bot that it names, or from its
/// patches. Failing those, it uses the first game in the list.
#[must_use]
pub struct Cli {
    program: &'static str,
    catalog: Catalog,
    rulesets: RulesetTable,
}

impl Cli {
    /// A command line with the built-in games that this build has.
    pub fn built_in() -> Self {
        let mut cli = Self { catalog: Catalog::built_in(), ..Self::none() };
        registry::visit_each(&mut cli.rulesets);
        cli
    }

    /// A command line with no games yet.
    pub fn none() -> Self {
        Self { program: "blunderdark", catalog: Catalog::none(), rulesets: RulesetTable::default() }
    }

    /// Adds a game, with the data that it uses when there is no `--data`.
    ///
    /// `files` has the path and the text of each YAML file. Only those in the ruleset's folder are used, so a path
    /// begins with the ruleset's name: `apiary/hives.yaml`.
    pub fn with<R: Autoplay>(mut self, files: &[(&'static str, &'static str)]) -> Self {
        self.rulesets.add::<R>();
        Self { catalog: self.catalog.with::<R>(files), ..self }
    }

    /// Sets the program's name, for `--version` and for the commands that a balance report suggests.
    pub fn named(self, program: &'static str) -> Self {
        Self { program, ..self }
    }

    /// Runs the command in the process's arguments. The exit status is 0 for success, 1 if the run found a failure or a
    /// difference, and 2 for bad usage or bad input.
    pub fn run(self) -> ExitCode {
        let Args { command, data, json } = Args::parse_for(self.program, &self.catalog.names());
        let mut terminal = Terminal::new(json);
        let result = self.dispatch(command, &data.into_source(self.catalog.clone()), &mut terminal);
        terminal.finish(result)
    }

    fn dispatch(&self, command: Command, data: &DataSource, terminal: &mut Terminal) -> Result<Status, Failure> {
        let rulesets = &self.rulesets;
        rulesets.first()?;
        match command {
            Command::Replay(options) => replay::replay(&options, rulesets, data, terminal),
            Command::Explain(options) => (rulesets.of_file(&options.file)?.explain)(&options, data, terminal),
            Command::Diff(options) => (rulesets.of_file(&options.a)?.diff)(&options, data, terminal),
            Command::Shrink(options) => (rulesets.of_file(&options.file)?.shrink)(&options, data, terminal),
            Command::Play(options) => (options.ruleset(rulesets, data)?.play)(&options, data, terminal),
            #[cfg(feature = "lab")]
            Command::Balance(options) => balance::balance(&options, self.program, rulesets, data, terminal),
            #[cfg(feature = "lab")]
            Command::Merge(options) => refuse_data("merge", data).and_then(|()| balance::merge(&options, terminal)),
            #[cfg(feature = "lab")]
            Command::Lab(command) => lab::run(&command, self.program, rulesets, data, terminal),
            Command::Init { dir } => refuse_data("init", data).and_then(|()| authoring::init(&dir, data, terminal)),
            Command::Check { dir } => authoring::check(rulesets, &with_folder(data, dir)?, terminal),
            Command::Compile { dir, out } => {
                authoring::compile(rulesets, &with_folder(data, dir)?, out.as_deref(), terminal)
            }
            Command::English(options) => (options.ruleset(rulesets, data)?.english)(&options, data, terminal),
            Command::Schema { name, out } => authoring::schema(name.as_deref(), out.as_deref(), data, terminal),
        }
    }
}

/// Accepts a folder that was given as an argument in place of `--data`.
fn with_folder(data: &DataSource, folder: Option<PathBuf>) -> Result<DataSource, Failure> {
    if data.path.is_some() && folder.is_some() {
        return Err(Failure::Usage("name the game data once: with --data or without".into()));
    }
    Ok(DataSource { path: data.path.clone().or(folder), ..data.clone() })
}

/// Refuses the data options for a command that would otherwise ignore them.
fn refuse_data(command: &str, data: &DataSource) -> Result<(), Failure> {
    let message = || Failure::Usage(format!("`{command}` takes no --data, --patch or --set"));
    data.is_built_in().then_some(()).ok_or_else(message)
}
