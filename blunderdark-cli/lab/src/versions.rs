//! The versions of the game data that a run plays under: a single one, a before and an after, or a sweep.

use std::{collections::BTreeSet, path::Path};

use blunderdark_data::{Diagnostics, GameData, Sources};
use blunderdark_files::{DataSource, checksum};
use serde_json::Value as Json;

use crate::{
    Error, Experiment, edits,
    plan::{Axis, Role, Version, as_operand},
    simulator::Simulator,
    sweeps,
};

/// The limit on a sweep, since each version holds a whole copy of the content in memory.
const MAX_VERSIONS: usize = 400;

pub struct Versions {
    pub all: Vec<Version>,
    /// The data whose files and lines the findings point to.
    pub under_test: GameData,
    pub axes: Vec<Axis>,
}

impl Versions {
    /// Loads each version of an experiment's data, and adds it to the simulator.
    pub fn load(
        experiment: &Experiment,
        simulator: &mut dyn Simulator,
        warn: &mut dyn FnMut(&str),
    ) -> Result<Self, Error> {
        let (fixed, axes) = sweeps::split(&experiment.data, warn)?;
        let mut loader = Loader { simulator, warn, warned: BTreeSet::new(), versions: Vec::new() };
        let under_test = match (&experiment.against, axes.is_empty()) {
            (Some(_), false) => return Err(Error::InvalidOptions("a run either sweeps or has --against, not both")),
            (Some(change), true) => loader.add_comparison(&fixed, &fixed.changed_by(change), experiment.blame)?,
            (None, false) => loader.add_sweep(&fixed, &axes)?,
            // Logs are replayed to see what a change does to them, so changed data is compared with the built-in data.
            (None, true) if !experiment.logs.is_empty() && !fixed.is_built_in() => {
                loader.add_comparison(&fixed.to_built_in(), &fixed, experiment.blame)?
            }
            (None, true) => loader.add("as it is", Role::Only, &fixed)?,
        };
        Ok(Self { all: loader.versions, under_test, axes })
    }
}

struct Loader<'a> {
    simulator: &'a mut dyn Simulator,
    warn: &'a mut dyn FnMut(&str),
    /// The versions share most of their files, so each warning about the data is passed on only once.
    warned: BTreeSet<String>,
    versions: Vec<Version>,
}

impl Loader<'_> {
    fn load(&mut self, source: &DataSource) -> Result<GameData, Diagnostics> {
        self.simulator.load(source, &mut |warning| {
            if self.warned.insert(warning.into()) {
                (self.warn)(warning);
            }
        })
    }

    fn add(&mut self, label: &str, role: Role, source: &DataSource) -> Result<GameData, Error> {
        let data = self.load(source)?;
        self.simulator.add_version(&data)?;
        let (digest, arguments) = (checksum(data.to_json()), arguments(source));
        self.versions.push(Version { label: label.into(), role, digest, arguments });
        Ok(data)
    }

    /// Adds the data before and after a change, and with `blame` each edit alone. Returns the data after.
    fn add_comparison(&mut self, before: &DataSource, after: &DataSource, blame: bool) -> Result<GameData, Error> {
        let (old, new) = (self.add("before", Role::Before, before)?, self.add("after", Role::After, after)?);
        let [old_json, new_json] =
            [&old, &new].map(|data| serde_json::from_str::<Json>(&data.to_json()).unwrap_or_default());
        match edits::between(&old_json, &new_json).as_slice() {
            [] => (self.warn)("warning: the data is the same before and after"),
            [only] => self.versions[1].label = format!("after {}", only.label),
            edits if blame => {
                for edit in edits {
                    self.add_edit(before, edit.label.clone(), &edit.applied_to(&old_json).to_string());
                }
            }
            _ => {}
        }
        Ok(new)
    }

    /// Adds the data with a single edit, unless the edit is not valid without the others.
    fn add_edit(&mut self, before: &DataSource, label: String, json: &str) {
        let data = self.simulator.load_compiled(before, &Sources::from_compiled(&label, json));
        if data.and_then(|data| self.simulator.add_version(&data)).is_ok() {
            self.versions.push(Version { label, role: Role::Edit, digest: checksum(json), arguments: Vec::new() });
        } else {
            (self.warn)(&format!("warning: {label} needs another edit, so it is not played alone"));
        }
    }

    /// Adds a version for each cell of a sweep. Returns the data without the swept values, which is also the baseline.
    fn add_sweep(&mut self, fixed: &DataSource, axes: &[Axis]) -> Result<GameData, Error> {
        let cells = sweep_cells(axes);
        if cells.len() > MAX_VERSIONS {
            return Err(Error::TooManyVersions { limit: MAX_VERSIONS });
        }
        let unswept = self.load(fixed)?;
        for cell in cells {
            let set = |(axis, &index): (&Axis, &Option<usize>)| Some(format!("{}={}", axis.path, axis.values[index?]));
            let sets = Vec::from_iter(axes.iter().zip(&cell).filter_map(set));
            let source = DataSource { sets: [&fixed.sets[..], &sets].concat(), ..fixed.clone() };
            self.add(&sets.join(" "), Role::Swept(cell), &source)?;
        }
        self.simulator.set_baseline(&unswept)?;
        Ok(unswept)
    }
}

/// For each version of a sweep, the index of its value on each axis. Two axes make a full grid. With any other number
/// of axes, one is varied at a time and the others are left unset.
fn sweep_cells(axes: &[Axis]) -> Vec<Vec<Option<usize>>> {
    let indices = |axis: usize| 0..axes[axis].values.len();
    let alone = |axis, index| (0..axes.len()).map(|other| (other == axis).then_some(index)).collect();
    match axes.len() {
        2 => indices(0).flat_map(|a| indices(1).map(move |b| vec![Some(a), Some(b)])).take(MAX_VERSIONS + 1).collect(),
        count => (0..count).flat_map(|axis| indices(axis).map(move |index| alone(axis, index))).collect(),
    }
}

/// The command-line arguments that select this data.
fn arguments(source: &DataSource) -> Vec<String> {
    let path = |option: &str, path: &Path| [option.into(), as_operand(&path.display().to_string())];
    let folder = source.path.iter().flat_map(|folder| path("--data", folder));
    let patches = source.patches.iter().flat_map(|patch| path("--patch", patch));
    folder.chain(patches).chain(source.sets.iter().flat_map(|set| ["--set".into(), set.clone()])).collect()
}
