//! The dispatch table from a ruleset's name to the commands that are compiled for it.

use std::path::Path;

use blunderdark_core::{Digest, Name, bot::Autoplay, registry};
use blunderdark_data::{Diagnostic, Diagnostics, GameData};
use blunderdark_files::{DataSource, ruleset_named_in};

use crate::{
    diff, english, explain, play, replay, shrink,
    terminal::{Failure, Status, Terminal},
};

type Handler<Options> = fn(&Options, &DataSource, &mut Terminal) -> Result<Status, Failure>;

/// The generic functions of every command, instantiated for one ruleset.
pub struct RulesetCommands {
    pub name: &'static str,
    pub replay: replay::Handler,
    pub step: fn(&Path, &replay::Options, &DataSource, &mut Terminal) -> Result<Status, Failure>,
    pub explain: Handler<explain::Options>,
    pub english: Handler<english::Options>,
    pub diff: Handler<diff::Options>,
    pub shrink: Handler<shrink::Options>,
    pub play: Handler<play::Options>,
    #[cfg(feature = "lab")]
    pub balance: crate::balance::Handler,
    #[cfg(feature = "lab")]
    pub watch: crate::balance::WatchHandler,
    #[cfg(feature = "lab")]
    pub lab: crate::lab::Handler,
    /// Finds the content that no game can ever reach.
    pub unreachable: fn(&GameData) -> Option<Diagnostics>,
    /// Finds the content that gives something for nothing.
    pub loopholes: fn(&GameData) -> Vec<Diagnostic>,
    /// Returns how much the data holds, in words, and its fingerprint, unless it has nothing for this ruleset.
    pub describe: fn(&GameData) -> Option<(String, Digest)>,
    bots: fn(&DataSource) -> Vec<Name>,
    #[cfg(feature = "lab")]
    milestones: fn(&DataSource) -> Vec<Name>,
    ruleset_named_in: fn(&Path) -> Option<Name>,
}

/// The rulesets of a program, in order.
#[derive(Default)]
pub struct RulesetTable(Vec<RulesetCommands>);

impl registry::Visitor for RulesetTable {
    fn visit<R: Autoplay>(&mut self) {
        self.add::<R>();
    }
}

impl RulesetTable {
    /// Adds a ruleset, unless it is already listed.
    pub fn add<R: Autoplay>(&mut self) {
        if self.named(R::NAME).is_some() {
            return;
        }
        self.0.push(RulesetCommands {
            name: R::NAME,
            replay: replay::replay_file::<R>,
            step: replay::step::<R>,
            explain: explain::explain::<R>,
            english: english::english::<R>,
            diff: diff::diff::<R>,
            shrink: shrink::shrink::<R>,
            play: play::play::<R>,
            #[cfg(feature = "lab")]
            balance: |experiment, progress, warn| experiment.run::<R>(progress, warn),
            #[cfg(feature = "lab")]
            watch: |experiment, on_update| blunderdark_lab::watch::run::<R>(experiment, on_update),
            #[cfg(feature = "lab")]
            lab: crate::lab::run_job::<R>,
            #[cfg(feature = "lab")]
            milestones: |data| {
                data.content::<R>(&mut |_| ()).map(|it| R::milestones(&it).into_keys().collect()).unwrap_or_default()
            },
            unreachable: GameData::unreachable::<R>,
            loopholes: GameData::loopholes::<R>,
            describe: |data| data.content::<R>().ok().map(|content| (R::census(&content), R::fingerprint(&content))),
            bots: |data| data.content::<R>(&mut |_| ()).map(|content| R::bots(&content)).unwrap_or_default(),
            ruleset_named_in: ruleset_named_in::<R>,
        });
    }

    pub fn iter(&self) -> impl Iterator<Item = &RulesetCommands> {
        self.0.iter()
    }

    /// The default ruleset.
    pub fn first(&self) -> Result<&RulesetCommands, Failure> {
        let message =
            "this program has no games; build it with the `dungeon` or `farm` feature, or add one with `Cli::with`";
        self.0.first().ok_or_else(|| Failure::Usage(message.into()))
    }

    pub fn named(&self, name: &str) -> Option<&RulesetCommands> {
        self.iter().find(|ruleset| ruleset.name.eq_ignore_ascii_case(name))
    }

    /// The ruleset whose data has this milestone, if there is exactly one.
    #[cfg(feature = "lab")]
    pub fn of_milestone(&self, id: Name, data: &DataSource) -> Option<&RulesetCommands> {
        let mut found = self.iter().filter(|ruleset| (ruleset.milestones)(data).contains(&id));
        found.next().filter(|_| found.next().is_none())
    }

    /// The ruleset that a scenario, a log or a save names. If the file names no known ruleset, this gives the default,
    /// whose reader will then report what is wrong.
    pub fn of_file(&self, path: &Path) -> Result<&RulesetCommands, Failure> {
        let first = self.first()?;
        let Some(name) = (first.ruleset_named_in)(path) else { return Ok(first) };
        match self.named(name.as_str()) {
            None if registry::ALL_NAMES.contains(&name.as_str()) => Err(Failure::in_file(
                path,
                format_args!("this is for the `{name}` ruleset, which this program leaves out"),
            )),
            found => Ok(found.unwrap_or(first)),
        }
    }

    /// The ruleset for a run that names no file: the only one that has the bots, or else the one that the data and its changes
    /// are meant for, or else the default. There may be no bots.
    pub fn of_bots(&self, bots: &[Name], data: &DataSource) -> Result<&RulesetCommands, Failure> {
        let (first, built_in) = (self.first()?, data.to_built_in());
        let found = bots.iter().find_map(|&bot| self.only_one_with(&[bot], &built_in));
        if found.is_some() || data.is_built_in() {
            return Ok(found.unwrap_or(first));
        }
        if !bots.is_empty() {
            if first.has_bots(bots, data) {
                return Ok(first);
            }
            // A sweep's list of values would not load.
            let unswept = DataSource { sets: Vec::new(), ..data.clone() };
            if let Some(found) = self.only_one_with(bots, &unswept) {
                return Ok(found);
            }
        }
        Ok(data.intended_ruleset().and_then(|name| self.named(name)).unwrap_or(first))
    }

    fn only_one_with(&self, bots: &[Name], data: &DataSource) -> Option<&RulesetCommands> {
        let mut found = self.iter().filter(|ruleset| ruleset.has_bots(bots, data));
        found.next().filter(|_| found.next().is_none())
    }
}

impl RulesetCommands {
    /// Whether the data loads for this ruleset, and has all of these bots.
    fn has_bots(&self, bots: &[Name], data: &DataSource) -> bool {
        let known = (self.bots)(data);
        bots.iter().all(|bot| known.contains(bot))
    }
}
