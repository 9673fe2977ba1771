//! The `blunderdark` command. Files and the terminal are here; the game is in the libraries.

mod authoring;
mod data;
mod diff;
mod explain;
mod files;
mod history;
#[cfg(feature = "lab")]
mod lab;
mod lines;
mod load_notes;
mod log_file;
mod onlooker;
mod outputs;
mod play;
mod replay;
mod run;
mod shrink;
mod stepping;
mod terminal;
mod verification;
mod which;

use std::{path::PathBuf, process::ExitCode};

use clap::{Parser, Subcommand};

use crate::{
    data::DataOptions,
    terminal::{Failure, Status, Terminal},
    which::{Which, with_ruleset},
};

/// Replays and balances games of Blunderdark, and checks and compiles their data.
#[derive(Parser)]
#[command(name = "blunderdark", version)]
#[command(after_help = "Exit status: 0 all is well, 1 the run found something, 2 bad usage or bad input.")]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    data: DataOptions,
    /// Print one JSON object instead of text
    #[arg(long, global = true, help_heading = "Output")]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Run scenarios or logs, and print how each game stands
    Replay(replay::Options),
    /// Show why a number is what it is, with the file and line of every modifier
    Explain(explain::Options),
    /// Find the first tick and the fields at which two games differ
    Diff(diff::Options),
    /// Cut a failing game down to the least scenario that still fails the same way
    Shrink(shrink::Options),
    /// Have a bot play one game
    Play(play::Options),
    /// Play many games, by bots or from logs, and report what the data does to them
    #[cfg(feature = "lab")]
    Balance(lab::Options),
    /// Join the shards of a `balance` run
    #[cfg(feature = "lab")]
    Merge(lab::MergeOptions),
    /// Write the built-in game data out for editing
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
    /// Print JSON Schemas of the YAML files, for editors
    Schema {
        /// One schema, such as dungeon-rooms; by default all, in one object
        name: Option<String>,
        /// Write each to a file in this folder instead
        #[arg(short, long, value_name = "DIR")]
        out: Option<PathBuf>,
    },
}

fn main() -> ExitCode {
    let Cli { command, data, json } = Cli::parse();
    let mut terminal = Terminal::new(json);
    let result = run(command, data, &mut terminal);
    terminal.finish(result)
}

fn run(command: Command, data: DataOptions, terminal: &mut Terminal) -> Result<Status, Failure> {
    match command {
        Command::Replay(options) => replay::replay(&options, &data, terminal),
        Command::Explain(options) => {
            with_ruleset!(Which::of_file(&options.file), explain::explain(&options, &data, terminal))
        }
        Command::Diff(options) => with_ruleset!(Which::of_file(&options.a), diff::diff(&options, &data, terminal)),
        Command::Shrink(options) => {
            with_ruleset!(Which::of_file(&options.file), shrink::shrink(&options, &data, terminal))
        }
        Command::Play(options) => with_ruleset!(options.which(), play::play(&options, &data, terminal)),
        #[cfg(feature = "lab")]
        Command::Balance(options) if options.target.is_some() => lab::sieges::balance(&options, &data, terminal),
        #[cfg(feature = "lab")]
        Command::Balance(options) => with_ruleset!(options.which(), lab::balance(&options, &data, terminal)),
        #[cfg(feature = "lab")]
        Command::Merge(options) => data.refuse("merge").and_then(|()| lab::merge(&options, terminal)),
        Command::Init { dir } => data.refuse("init").and_then(|()| authoring::init(&dir, terminal)),
        Command::Check { dir } => authoring::check(&data.with_folder(dir)?, terminal),
        Command::Compile { dir, out } => authoring::compile(&data.with_folder(dir)?, out.as_deref(), terminal),
        Command::Schema { name, out } => {
            data.refuse("schema").and_then(|()| authoring::schema(name.as_deref(), out.as_deref(), terminal))
        }
    }
}
