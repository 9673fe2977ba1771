//! The commands for writing game data: `init`, `check`, `compile` and `schema`.

use std::{collections::BTreeMap, fs, io, path::Path};

use blunderdark_data::{Diagnostics, GameData, suggest};
use blunderdark_files::{Catalog, DataSource, OutputKind, Outputs, counted, escape_json};
use serde_json::json;

use crate::{
    rulesets::RulesetTable,
    terminal::{Failure, Status, Terminal},
};

pub fn init(dir: &Path, catalog: &Catalog, terminal: &mut Terminal) -> Result<Status, Failure> {
    let (folders, files) = (catalog.names(), catalog.files());
    if let Some(folder) = folders.iter().map(|it| dir.join(it)).find(|it| it.symlink_metadata().is_ok()) {
        return Err(Failure::in_file(&folder, "this already exists, and `init` overwrites nothing"));
    }
    let write = || -> io::Result<()> {
        fs::create_dir_all(dir)?;
        let staging = tempfile::tempdir_in(dir)?;
        folders.iter().try_for_each(|it| fs::create_dir(staging.path().join(it)))?;
        for (path, text) in files {
            let path = staging.path().join(path);
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            fs::write(path, text)?;
        }
        folders.iter().try_for_each(|it| fs::rename(staging.path().join(it), dir.join(it)))
    };
    write().map_err(|error| Failure::in_file(dir, format_args!("can't write here: {error}")))?;
    let (count, dir) = (counted(files.len(), "file"), dir.display());
    terminal.print(format_args!("Wrote {count} to {dir}. Edit them, `check` the folder, and play it with --data."));
    terminal.print_json(&json!({"files": files.iter().map(|(path, _)| path).collect::<Vec<_>>()}));
    Ok(Status::Success)
}

pub fn check(rulesets: &RulesetTable, data: &DataSource, terminal: &mut Terminal) -> Result<Status, Failure> {
    let data = data.load(&mut terminal.warn_once())?;
    let unreachable = rulesets.iter().filter_map(|ruleset| (ruleset.unreachable)(&data));
    Diagnostics::of(unreachable.flat_map(|it| it.as_slice().to_vec()))
        .map_or_else(|| describe(rulesets, &data, terminal), |errors| Err(errors.into()))
}

pub fn compile(
    rulesets: &RulesetTable,
    data: &DataSource,
    out: Option<&Path>,
    terminal: &mut Terminal,
) -> Result<Status, Failure> {
    let out = Outputs::protecting_data(data).claim_optional(out, OutputKind::CompiledData)?;
    let data = data.load(&mut terminal.warn_once())?;
    let Some(out) = out else {
        terminal.write(escape_json(&data.to_json()).trim_end());
        return Ok(Status::Success);
    };
    out.write(escape_json(&data.to_json()))?;
    describe(rulesets, &data, terminal)
}

fn describe(rulesets: &RulesetTable, data: &GameData, terminal: &mut Terminal) -> Result<Status, Failure> {
    let mut fingerprints = BTreeMap::new();
    for ruleset in rulesets.iter() {
        if let Some((census, fingerprint)) = (ruleset.describe)(data) {
            terminal.print(format_args!("{}: {census}, with no errors. Fingerprint {fingerprint}.", ruleset.name));
            fingerprints.insert(ruleset.name, fingerprint);
        }
    }
    terminal.print_json(&json!({"errors": [], "fingerprints": fingerprints}));
    Ok(Status::Success)
}

pub fn schema(
    name: Option<&str>,
    out: Option<&Path>,
    catalog: &Catalog,
    terminal: &mut Terminal,
) -> Result<Status, Failure> {
    let mut schemas = catalog.rulesets().schemas();
    if let Some(name) = name {
        if !schemas.contains_key(name) {
            let advice = suggest(name, schemas.keys()).unwrap_or_default();
            return Err(Failure::Usage(format!("there is no schema called `{name}`; {advice}")));
        }
        schemas.retain(|own, _| own == name);
    }
    match (out, name) {
        (None, None) => terminal.write_json(&schemas),
        (None, Some(name)) => terminal.write_json(&schemas[name]),
        (Some(out), _) => {
            let (written, mut outputs) =
                (Vec::from_iter(schemas.keys().map(|name| format!("{name}.schema.json"))), Outputs::default());
            let files = written
                .iter()
                .map(|file| outputs.claim(&out.join(file), OutputKind::Schema))
                .collect::<Result<Vec<_>, _>>()?;
            files.iter().zip(schemas.values()).try_for_each(|(file, schema)| file.write(format!("{schema:#}\n")))?;
            terminal.print(format_args!("Wrote {} to {}.", counted(written.len(), "schema"), out.display()));
            terminal.print_json(&json!({"files": written}));
        }
    }
    Ok(Status::Success)
}
