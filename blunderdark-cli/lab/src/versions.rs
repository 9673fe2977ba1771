//! The versions of the game data that a run plays under: a single one, a before and an after, or a sweep.

use std::{collections::BTreeSet, path::Path};

use blunderdark_data::{Diagnostics, GameData, Sources};
use blunderdark_files::{DataSource, checksum};
use serde_json::Value as Json;

use crate::{
    Error, Experiment,
    edits::{self, Edit},
    plan::{Axis, Role, Version, as_operand},
    simulator::Simulator,
    sweeps,
};

pub struct Versions {
    pub all: Vec<Version>,
    /// The data whose files and lines the findings point to.
    pub under_test: GameData,
    pub axes: Vec<Axis>,
    /// What differs between the data before and after a change.
    pub edits: Vec<String>,
}

impl Versions {
    /// Loads each version of an experiment's data, and adds it to the simulator.
    pub fn load(
        experiment: &Experiment,
        simulator: &mut dyn Simulator,
        warn: &mut dyn FnMut(&str),
    ) -> Result<Self, Error> {
        let (fixed, axes) = sweeps::split(&experiment.data, warn)?;
        let mut loader = Loader { simulator, warn, warned: BTreeSet::new(), versions: Vec::new(), edits: Vec::new() };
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
        Ok(Self { all: loader.versions, under_test, axes, edits: loader.edits })
    }

    /// Adds data that is already loaded to the simulator, as a before and an after.
    pub fn compare(before: &GameData, after: &GameData, simulator: &mut dyn Simulator) -> Result<Self, Error> {
        let mut all = Vec::new();
        for (label, role, data) in [("before", Role::Before, before), ("after", Role::After, after)] {
            simulator.add_version(data)?;
            all.push(Version { label: label.into(), role, digest: checksum(data.to_json()), arguments: Vec::new() });
        }
        let edits = edits::labels(&to_json(before), &to_json(after));
        Ok(Self { all, under_test: after.clone(), axes: Vec::new(), edits })
    }
}

struct Loader<'a> {
    simulator: &'a mut dyn Simulator,
    warn: &'a mut dyn FnMut(&str),
    /// The versions share most of their files, so each warning about the data is passed on only once.
    warned: BTreeSet<String>,
    versions: Vec<Version>,
    edits: Vec<String>,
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
        let [old_json, new_json] = [&old, &new].map(to_json);
        self.edits = edits::labels(&old_json, &new_json);
        match edits::between(&old_json, &new_json).as_slice() {
            [] => (self.warn)("warning: the data is the same before and after"),
            [only] => self.versions[1].label = format!("after {}", only.label),
            edits if blame => self.add_edits(before, &old_json, edits),
            _ => {}
        }
        Ok(new)
    }

    /// Adds the data with each edit alone, or with each group of edits that are not valid without each other.
    fn add_edits(&mut self, before: &DataSource, old: &Json, edits: &[Edit]) {
        let load = |simulator: &dyn Simulator, group: &[usize]| {
            let json = group.iter().fold(old.clone(), |data, &edit| edits[edit].applied_to(&data)).to_string();
            simulator.load_compiled(before, &Sources::from_compiled("edit", &json))
        };
        let groups = edits::groups(edits.len(), |group| load(self.simulator, group).is_ok());
        if groups.len() == 1 {
            return (self.warn)("note: the edits need each other, so they are played as one change");
        }
        for group in groups {
            let label = Vec::from_iter(group.iter().map(|&edit| edits[edit].label.as_str())).join(" + ");
            match load(self.simulator, &group).and_then(|data| self.simulator.add_version(&data).map(|()| data)) {
                Ok(data) => {
                    let digest = checksum(data.to_json());
                    self.versions.push(Version { label, role: Role::Edit, digest, arguments: Vec::new() });
                }
                Err(_) => (self.warn)(&format!("warning: {label} is not valid alone, so it is not played alone")),
            }
        }
    }

    /// Adds a version for each cell of a sweep. Returns the data without the swept values, which is also the baseline.
    fn add_sweep(&mut self, fixed: &DataSource, axes: &[Axis]) -> Result<GameData, Error> {
        let cells = sweeps::cells(fixed, axes)?;
        let unswept = self.load(fixed)?;
        for cell in cells {
            self.add(&cell.label, Role::Swept(cell.indices), &cell.source)?;
        }
        self.simulator.set_baseline(&unswept)?;
        Ok(unswept)
    }
}

fn to_json(data: &GameData) -> Json {
    serde_json::from_str(&data.to_json()).unwrap_or_default()
}

/// The command-line arguments that select this data.
pub fn arguments(source: &DataSource) -> Vec<String> {
    let path = |option: &str, path: &Path| [option.into(), as_operand(&path.display().to_string())];
    let folder = source.path.iter().flat_map(|folder| path("--data", folder));
    let patches = source.patches.iter().flat_map(|patch| path("--patch", patch));
    folder.chain(patches).chain(source.sets.iter().flat_map(|set| ["--set".into(), set.clone()])).collect()
}
