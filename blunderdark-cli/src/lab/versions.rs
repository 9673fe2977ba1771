//! The versions of the game data that a run plays under: one, a before and an after, or a sweep.

use std::{path::Path, sync::Arc};

use blunderdark_core::Ruleset;
use blunderdark_data::{GameData, Sources};
use serde_json::Value as Json;

use super::{
    Options, edits,
    plan::{Axis, Role, Version, as_operand},
};
use crate::{
    data::DataOptions,
    files::digest,
    terminal::{Failure, Terminal},
};

/// Each holds a whole copy of the content.
const MOST_VERSIONS: usize = 400;

pub struct Versions<R: Ruleset> {
    pub all: Vec<(Version, Arc<R::Content>)>,
    /// What a log's game is held against.
    pub baseline: Arc<R::Content>,
    /// The data whose files findings point into.
    pub on_trial: GameData,
    pub axes: Vec<Axis>,
}

impl<R: Ruleset> Versions<R> {
    pub fn load(options: &Options, data: &DataOptions, terminal: &mut Terminal) -> Result<Self, Failure> {
        let (fixed, axes) = super::sweeps::split(data, terminal)?;
        match (&options.against, axes.is_empty()) {
            (Some(_), false) => Err(Failure::Usage("a run either sweeps or has --against, not both".into())),
            (Some(against), true) => Self::compare(&fixed, &fixed.against(against), options.no_blame, terminal),
            (None, false) => Self::sweep(&fixed, axes, terminal),
            // Logs are replayed to see what a change does to them, and this is the only change in sight.
            (None, true) if !options.logs.is_empty() && !fixed.is_built_in() => {
                Self::compare(&DataOptions::default(), &fixed, options.no_blame, terminal)
            }
            (None, true) => {
                let on_trial = fixed.load_for::<R>(terminal)?;
                let only = Self::version("as it is", Role::Only, &fixed, &on_trial)?;
                Ok(Self { baseline: only.1.clone(), all: vec![only], on_trial, axes })
            }
        }
    }

    fn version(
        label: &str,
        role: Role,
        options: &DataOptions,
        data: &GameData,
    ) -> Result<(Version, Arc<R::Content>), Failure> {
        let path = |option: &str, path: &Path| [option.into(), as_operand(&path.display().to_string())];
        let folder = options.data.iter().flat_map(|folder| path("--data", folder));
        let patches = options.patch.iter().flat_map(|patch| path("--patch", patch));
        let arguments =
            folder.chain(patches).chain(options.set.iter().flat_map(|it| ["--set".into(), it.clone()])).collect();
        Ok((Version { label: label.into(), role, digest: digest(data.to_json()), arguments }, data.content::<R>()?))
    }

    fn compare(
        before: &DataOptions,
        after: &DataOptions,
        no_blame: bool,
        terminal: &mut Terminal,
    ) -> Result<Self, Failure> {
        let (old, new) = (before.load_for::<R>(terminal)?, after.load_for::<R>(terminal)?);
        let mut all = vec![
            Self::version("before", Role::Before, before, &old)?,
            Self::version("after", Role::After, after, &new)?,
        ];
        let [old_json, new_json] =
            [&old, &new].map(|data| serde_json::from_str::<Json>(&data.to_json()).unwrap_or_default());
        let edits = edits::between(&old_json, &new_json);
        match edits.as_slice() {
            [] => terminal.remark("warning: the data is the same before and after"),
            [only] => all[1].0.label = format!("after {}", only.label),
            _ if no_blame => {}
            _ => {
                for edit in &edits {
                    let (json, label) = (edit.made_to(&old_json).to_string(), edit.label.clone());
                    match GameData::load_for::<R>(&Sources::from_compiled(&label, &json), &[])
                        .and_then(|data| data.content::<R>())
                    {
                        Ok(content) => all.push((
                            Version { label, role: Role::Edit, digest: digest(json), arguments: Vec::new() },
                            content,
                        )),
                        Err(_) => terminal
                            .remark(format_args!("warning: {label} needs another edit, so it is not played alone")),
                    }
                }
            }
        }
        Ok(Self { baseline: all[0].1.clone(), all, on_trial: new, axes: Vec::new() })
    }

    /// Two numbers are swept against each other. More are swept one at a time, with the rest as they are.
    fn sweep(fixed: &DataOptions, axes: Vec<Axis>, terminal: &mut Terminal) -> Result<Self, Failure> {
        let places = |axis: usize| 0..axes[axis].values.len();
        let alone = |axis, place| (0..axes.len()).map(|other| (other == axis).then_some(place)).collect();
        let cells: Vec<Vec<Option<usize>>> = match axes.len() {
            2 => {
                places(0).flat_map(|a| places(1).map(move |b| vec![Some(a), Some(b)])).take(MOST_VERSIONS + 1).collect()
            }
            count => (0..count).flat_map(|axis| places(axis).map(move |place| alone(axis, place))).collect(),
        };
        if cells.len() > MOST_VERSIONS {
            return Err(Failure::Usage(format!("a sweep has at most {MOST_VERSIONS} versions of the data")));
        }
        let on_trial = fixed.load_for::<R>(terminal)?;
        let all = cells.into_iter().map(|cell| {
            let sets = axes
                .iter()
                .zip(&cell)
                .filter_map(|(axis, &place)| Some(format!("{}={}", axis.path, axis.values[place?])));
            let sets: Vec<_> = sets.collect();
            let options = DataOptions { set: [&fixed.set[..], &sets].concat(), ..fixed.clone() };
            Self::version(&sets.join(" "), Role::Swept(cell), &options, &options.load_for::<R>(terminal)?)
        });
        Ok(Self { all: all.collect::<Result<_, _>>()?, baseline: on_trial.content::<R>()?, on_trial, axes })
    }
}
