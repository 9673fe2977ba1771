//! The commands and the options that they all share.

use std::{path::PathBuf, sync::Arc};

use blunderdark_core::Name;
use blunderdark_files::{Catalog, DataSource};
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand, builder::PossibleValuesParser};

#[cfg(feature = "lab")]
use crate::{balance, lab};
use crate::{diff, explain, play, replay, shrink};

/// Replays and balances games of Blunderdark, and checks and compiles their data.
#[derive(Parser)]
#[command(name = "blunderdark", version)]
#[command(after_help = "Exit status: 0 all is well, 1 the run found something, 2 bad usage or bad input.")]
pub struct Args {
    #[command(subcommand)]
    pub command: Command,
    #[command(flatten)]
    pub data: DataOptions,
    /// Print one JSON object instead of text
    #[arg(long, global = true, help_heading = "Output")]
    pub json: bool,
}

#[derive(Subcommand)]
pub enum Command {
    /// Run scenarios or logs, and print the state of each game
    Replay(replay::Options),
    /// Show why a number is what it is, with the file and line of every modifier
    Explain(explain::Options),
    /// Find the first tick and the fields at which two games differ
    Diff(diff::Options),
    /// Reduce a failing game to the smallest scenario that still fails in the same way
    Shrink(shrink::Options),
    /// Have a bot play one game
    Play(play::Options),
    /// Play many games, by bots or from logs, and report what the data does to them
    #[cfg(feature = "lab")]
    Balance(balance::Options),
    #[cfg(feature = "lab")]
    #[command(flatten)]
    Lab(lab::Command),
    /// Join the shards of a run of `balance`, `search`, `exploits`, `tune` or `worth`
    #[cfg(feature = "lab")]
    Merge(balance::MergeOptions),
    /// Write the built-in game data out for editing, with schemas and settings for editors
    Init {
        /// The folder to write to
        dir: PathBuf,
    },
    /// Report everything that is wrong with game data
    Check {
        /// The game data, as for --data
        dir: Option<PathBuf>,
    },
    /// Check game data and write it as one JSON file
    Compile {
        /// The game data, as for --data
        dir: Option<PathBuf>,
        /// The file to write; by default the JSON is printed
        #[arg(short, long, value_name = "FILE")]
        out: Option<PathBuf>,
    },
    /// Print a game's messages and the names of its content as a Fluent file, for a translator
    English(crate::english::Options),
    /// Print JSON Schemas of the YAML files, with the ids of the game data, for editors
    Schema {
        /// One schema, such as dungeon-rooms; by default all, in one object
        name: Option<String>,
        /// Write each to a file in this folder instead
        #[arg(short, long, value_name = "DIR")]
        out: Option<PathBuf>,
    },
}

#[derive(clap::Args)]
#[command(next_help_heading = "Game data")]
pub struct DataOptions {
    /// Use this folder (laid out as `init` writes it) or this compiled file instead of the built-in data
    #[arg(long, global = true, value_name = "DIR|JSON")]
    data: Option<PathBuf>,
    /// Apply a YAML file of changes to the data; can be repeated
    #[arg(long, global = true, value_name = "FILE")]
    patch: Vec<PathBuf>,
    /// Change one value, after any patches: rooms.crystal-mine.cost.crystals=60, or many: 'rooms.*.cost=*2'; can be repeated.
    /// `balance` sweeps over a list: =30,45,60
    #[arg(long, global = true, value_name = "PATH=VALUE")]
    set: Vec<String>,
    /// Start each new dungeon at this pace, unless its setup names one: standard (the default) or brisk
    #[arg(long, global = true, value_name = "NAME")]
    pace: Option<Name>,
}

impl Args {
    /// Parses the process's arguments, with `rulesets` as the choices for `--ruleset`. It exits on bad usage or `--help`.
    pub fn parse_for(program: &'static str, rulesets: &[&'static str]) -> Self {
        let add_choices = |arg: clap::Arg| match arg.get_id().as_str() {
            "ruleset" => arg.value_parser(PossibleValuesParser::new(rulesets)),
            _ => arg,
        };
        let command = Self::command().name(program).mut_subcommands(|command| command.mut_args(add_choices));
        Self::from_arg_matches(&command.get_matches()).unwrap_or_else(|error| error.exit())
    }
}

impl DataOptions {
    pub fn into_source(self, catalog: Catalog) -> DataSource {
        let sets = self.set.into_iter().chain(self.pace.map(|pace| format!("dungeon.pace={pace}"))).collect();
        DataSource { catalog: Arc::new(catalog), path: self.data, patches: self.patch, sets }
    }
}
