//! The balance lab: plays many games under one or more versions of the game data, and reports what the data does to
//! them, with confidence intervals. It is the library behind `blunderdark balance`, and it prints nothing.
//!
//! **This crate's API is not yet promised**, and will grow. The files that it writes are versioned, and are promised.
//!
//! # An experiment
//!
//! Describe an [`Experiment`], and run it for any ruleset that bots can play. This one sweeps the price of a mine.
//!
//! ```
//! use blunderdark_core::dungeon::Dungeon;
//! use blunderdark_lab::Experiment;
//!
//! # let folder = tempfile::tempdir()?;
//! # let out = folder.path();
//! let mut experiment = Experiment { bots: vec!["terror-lord".parse()?], seeds: 2, days: Some(1), ..Experiment::new(out) };
//! experiment.data.sets.push("rooms.crystal-mine.cost.crystals=20, 40".into());
//! let report = experiment.run::<Dungeon>(
//!     |progress| println!("{} of {} games", progress.finished(), progress.total),
//!     |warning| eprintln!("{warning}"),
//! )?;
//!
//! assert_eq!(report.summary.games, 4); // 1 bot x 2 seeds x 2 prices
//! let cheap = &report.summary.groups[0];
//! assert_eq!(cheap.version, "rooms.crystal-mine.cost.crystals=20");
//! assert_eq!(cheap.measures["win"].mean.value, 0.0); // Nobody wins in a day.
//! assert!(report.files.page.ends_with("report.html") && report.files.page.exists());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! For a game of your own, set [`Experiment::data`] to `DataSource::new(Catalog::none().with::<YourGame>(FILES))`.
//!
//! # Resuming, sharding and merging
//!
//! An experiment first becomes a plan (`plan.json`), which numbers its games. Each game appends a record to
//! `games.jsonl` as it ends, so running an interrupted experiment again plays only the games that are missing. To use
//! several machines, give each a [`Shard`] and [`merge`] their folders. A report is computed from the plan and the
//! records alone, so it is the same, byte for byte, whichever thread, shard or attempt played each game.
//!
//! # The other tools
//!
//! | Module | Answers |
//! | --- | --- |
//! | [`watch`] | What did the edit that I just saved do? |
//! | [`search`] | How well can this game be played? |
//! | [`exploits`] | Can anything be had for nothing? |
//! | [`worth`] | What is each room, upgrade and creature worth? |
//! | [`tune`] | What is the least change that meets my targets? |
//!
//! The last four resume and shard as an experiment does, and [`merge_tasks`] joins their shards.
//!
//! # Features
//!
//! `dungeon` and `farm`, both on by default, add those rulesets to [`Catalog::built_in`]. `farm` also adds the `sieges`
//! module.

mod comparison;
mod diagnosis;
mod edits;
mod error;
mod experiment;
pub mod exploits;
mod figures;
mod findings;
mod folder;
mod json;
mod measure;
mod meter;
mod observations;
mod plan;
mod planning;
mod ranges;
mod record;
mod report;
mod reuse;
mod runner;
pub mod search;
mod sequential;
mod series;
#[cfg(feature = "farm")]
pub mod sieges;
mod simulator;
mod sources;
mod statistics;
mod store;
mod summary;
mod sweeps;
mod table;
mod tally;
mod tasks;
pub mod tune;
mod unlock_graph;
mod unlocks;
mod versions;
mod vocabulary;
pub mod watch;
pub mod worth;

#[doc(inline)]
pub use blunderdark_files::{Catalog, DataSource, FileNote, PlayError};

pub use self::{
    comparison::{Cause, Effect, Shift},
    diagnosis::{Diagnosis, Threshold, Waiting},
    error::Error,
    experiment::Experiment,
    findings::{Findings, FlaggedGame, Unused},
    folder::ReportFiles,
    observations::Observation,
    plan::{CoverageItem, Shard, VersionNote},
    record::GameDetails,
    report::Report,
    runner::{Progress, merge},
    sources::{LedgerShift, SourceShift},
    statistics::{Change, Estimate},
    summary::{Group, LogResult, MeasureStats, Percentiles, Summary, TargetResult},
    tasks::{Answer, merge_tasks},
};
