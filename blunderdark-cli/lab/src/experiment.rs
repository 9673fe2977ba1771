//! The options of an experiment.

use std::{
    collections::BTreeSet,
    fs,
    num::NonZeroUsize,
    path::{Path, PathBuf},
};

use blunderdark_core::{LAST_DAY, Name, Span, bot::Autoplay};
use blunderdark_data::GameData;
use blunderdark_files::{DataSource, Outputs, has_extension};

use crate::{
    Error, Progress, Report, Shard, folder::Folder, plan::DEFAULT_PROGRAM, runner, simulator::SimulatorFor, sweeps,
};

/// Which games to play, under which versions of the game data, and where to write the report.
///
/// Begin with [`Experiment::new`], and change the fields that you need. More fields will be added.
#[derive(Clone)]
pub struct Experiment {
    /// The game data. A `set` with a list of values, such as `rooms.crystal-mine.cost.crystals=30,45,60`, is a sweep.
    pub data: DataSource,
    /// A change to compare the data with: a patch to apply to it, or a folder or compiled file to replace it.
    pub against: Option<PathBuf>,
    /// Whether a comparison also plays each edit alone, to find which edit caused each shift.
    pub blame: bool,

    /// The bots that play. If this and `logs` are both empty, every bot in the data plays.
    pub bots: Vec<Name>,
    /// How many games each bot plays under each version of the data.
    pub seeds: u32,
    /// The seed of each bot's first game. The other seeds count up from it.
    pub first_seed: u32,
    /// How many days each game lasts. By default a bot plays 365, and a log is played to its end.
    pub days: Option<u32>,
    /// How often a bot looks at the game. The default is every 6 hours.
    pub check_in: Option<Span>,
    /// Whether each bot's game ends when it is lost or won. A bot that has a victory's id plays on until it wins that one.
    pub until_decided: bool,
    /// A save, or a scenario (`.yaml`) at whose end bots take over. By default each game is a new one.
    pub from: Option<PathBuf>,

    /// Logs, or folders of logs, to replay in place of bots.
    pub logs: Vec<PathBuf>,
    /// How long a log's command may wait until it can be paid for. By default an unaffordable command is refused.
    pub patience: Option<Span>,

    /// The measure that a sweep shows, and by which it ranks the swept numbers.
    pub measure: String,
    /// More measures to record, at the end of each game and on every day.
    pub series: Vec<String>,
    /// A YAML file of balance targets. The results are in [`Summary::targets`](crate::Summary::targets).
    pub targets: Option<PathBuf>,

    /// The folder for the report. If it holds an unfinished run of the same experiment, that run is resumed.
    pub out: PathBuf,
    /// How many games to play at once. The default is one for each core.
    pub jobs: Option<NonZeroUsize>,
    /// The part of the games to play.
    pub shard: Shard,
    /// The program that the report names in each command that replays a game.
    pub program: String,
}

impl Experiment {
    /// Every bot plays 20 games of a year, from seed 1, under the built-in data. The report is written to `out`.
    pub fn new(out: impl Into<PathBuf>) -> Self {
        Self {
            data: DataSource::default(),
            against: None,
            blame: true,
            bots: Vec::new(),
            seeds: 20,
            first_seed: 1,
            days: None,
            check_in: None,
            until_decided: false,
            from: None,
            logs: Vec::new(),
            patience: None,
            measure: "victory-day".into(),
            series: Vec::new(),
            targets: None,
            out: out.into(),
            jobs: None,
            shard: Shard::WHOLE,
            program: DEFAULT_PROGRAM.into(),
        }
    }

    /// Plays the games that the folder does not yet hold, and writes the report. Bad input is found before any game is
    /// played.
    ///
    /// `progress` is called once before the first game, and then after each game, from the thread that played it.
    /// `warn` is given finished messages, each of which begins with `warning:` or `note:`.
    pub fn run<R: Autoplay>(
        &self,
        mut progress: impl FnMut(Progress) + Send,
        mut warn: impl FnMut(&str),
    ) -> Result<Report, Error> {
        runner::run(self, &mut SimulatorFor::<R>::default(), &mut progress, &mut warn)
    }

    /// The files, with each folder replaced by its `.jsonl` files in order of name.
    pub fn log_files(&self) -> Result<Vec<PathBuf>, Error> {
        let mut logs = Vec::new();
        for path in &self.logs {
            if !path.is_dir() {
                logs.push(path.clone());
                continue;
            }
            let entries = fs::read_dir(path).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
            let entries: BTreeSet<PathBuf> =
                entries.map_err(|error| Error::in_file(path, format_args!("can't read this folder: {error}")))?;
            let (count, is_hidden) =
                (logs.len(), |it: &Path| it.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b".")));
            logs.extend(entries.into_iter().filter(|file| has_extension(file, "jsonl") && !is_hidden(file)));
            if logs.len() == count {
                return Err(Error::in_file(path, "this folder has no .jsonl files"));
            }
        }
        Ok(logs)
    }

    pub(crate) fn validate(&self) -> Result<(), Error> {
        let problem = if self.seeds == 0 {
            "--seeds is at least 1"
        } else if self.days.is_some_and(|days| !(1..=LAST_DAY).contains(&days)) {
            "--days is at least 1, and no more than a game can last"
        } else if !self.logs.is_empty() && (!self.bots.is_empty() || self.from.is_some() || self.check_in.is_some()) {
            "--logs goes with none of --bot, --from and --check-in"
        } else {
            return Ok(());
        };
        Err(Error::InvalidOptions(problem))
    }

    /// Claims the files in `out`, so that none of them overwrites an input.
    pub(crate) fn claim_folder(&self) -> Result<Folder, Error> {
        Folder::claim(&self.out, self.outputs()?)
    }

    /// The outputs of a run, with every input protected.
    pub(crate) fn outputs(&self) -> Result<Outputs, Error> {
        let others = [&self.against, &self.targets, &self.from].into_iter().flatten();
        Ok(Outputs::protecting_data(&self.data).protecting(others).protecting(self.log_files()?))
    }

    /// Checks the options and loads the data, for a tool that neither sweeps nor compares.
    pub(crate) fn load_one_version<R: Autoplay>(&self, warn: &mut dyn FnMut(&str)) -> Result<GameData, Error> {
        self.validate()?;
        if self.against.is_some() || !sweeps::split(&self.data, &mut |_| ())?.1.is_empty() {
            return Err(Error::InvalidOptions("only `balance` takes --against, or a --set with several values"));
        }
        Ok(self.data.load_for::<R>(warn)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn options_that_the_command_line_would_refuse_are_errors() {
        let new = || Experiment::new("unused");
        for experiment in [
            Experiment { seeds: 0, ..new() },
            Experiment { days: Some(0), ..new() },
            Experiment { days: Some(u32::MAX), ..new() },
            Experiment { logs: vec!["a.jsonl".into()], bots: vec!["random".parse().unwrap()], ..new() },
        ] {
            assert!(matches!(experiment.validate(), Err(Error::InvalidOptions(_))));
        }
        assert!(Experiment { days: Some(36_500), ..new() }.validate().is_ok());
        assert!(matches!(crate::merge(&[], Path::new("unused")), Err(Error::InvalidOptions(_))));
    }
}
