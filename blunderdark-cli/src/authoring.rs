//! The commands for writing game data: `init`, `check`, `compile` and `schema`.

use std::{collections::BTreeMap, fs, io, path::Path};

use blunderdark_data::{Diagnostic, Diagnostics, GameData, suggest};
use blunderdark_files::{DataSource, OutputKind, Outputs, counted, escape_json};
use serde_json::json;

use crate::{
    editors,
    rulesets::RulesetTable,
    terminal::{Failure, Status, Terminal},
};

pub fn init(dir: &Path, data: &DataSource, terminal: &mut Terminal) -> Result<Status, Failure> {
    let (folders, files, rulesets) = (data.catalog.names(), data.catalog.files(), data.catalog.rulesets());
    if let Some(folder) = folders.iter().map(|it| dir.join(it)).find(|it| it.symlink_metadata().is_ok()) {
        return Err(Failure::in_file(&folder, "this already exists, and `init` overwrites nothing"));
    }
    // A new game's data may not be valid yet, and its schemas are then all the more useful.
    let schemas = data.load(&mut |_| ()).map_or_else(|_| rulesets.schemas(), |data| rulesets.schemas_for(&data));
    let write = || -> io::Result<editors::Written> {
        fs::create_dir_all(dir)?;
        let staging = tempfile::tempdir_in(dir)?;
        folders.iter().try_for_each(|it| fs::create_dir(staging.path().join(it)))?;
        for (path, text) in files {
            let path = staging.path().join(path);
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            fs::write(path, text)?;
        }
        let for_editors = editors::set_up(dir, staging.path(), &folders, &schemas)?;
        folders.iter().try_for_each(|it| fs::rename(staging.path().join(it), dir.join(it)))?;
        Ok(for_editors)
    };
    let for_editors = write().map_err(|error| Failure::in_file(dir, format_args!("can't write here: {error}")))?;
    let (count, dir) = (counted(files.len(), "file"), dir.display());
    terminal.print(format_args!("Wrote {count} to {dir}. Edit them, `check` the folder, and play it with --data."));
    terminal.print("Open the folder in VS Code, Zed or Helix to have completion and errors as you type.");
    for_editors.notes.iter().for_each(|note| terminal.print(note));
    let paths = Vec::from_iter(files.iter().map(|(path, _)| path));
    terminal.print_json(&json!({"files": paths, "editorFiles": for_editors.files}));
    Ok(Status::Success)
}

pub fn check(rulesets: &RulesetTable, data: &DataSource, terminal: &mut Terminal) -> Result<Status, Failure> {
    let data = data.load(&mut terminal.warn_once())?;
    let loopholes = Vec::from_iter(rulesets.iter().flat_map(|ruleset| (ruleset.loopholes)(&data)));
    loopholes.iter().for_each(|warning| terminal.eprint(warning));
    let warnings = [data.warnings(), &loopholes].concat();
    let unreachable = rulesets.iter().filter_map(|ruleset| (ruleset.unreachable)(&data));
    Diagnostics::of(unreachable.flat_map(|it| it.as_slice().to_vec()))
        .map_or_else(|| describe(rulesets, &data, &warnings, terminal), |errors| Err(errors.into()))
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
    describe(rulesets, &data, data.warnings(), terminal)
}

fn describe(
    rulesets: &RulesetTable,
    data: &GameData,
    warnings: &[Diagnostic],
    terminal: &mut Terminal,
) -> Result<Status, Failure> {
    let mut fingerprints = BTreeMap::new();
    for ruleset in rulesets.iter() {
        if let Some((census, fingerprint)) = (ruleset.describe)(data) {
            terminal.print(format_args!("{}: {census}, with no errors. Fingerprint {fingerprint}.", ruleset.name));
            fingerprints.insert(ruleset.name, fingerprint);
        }
    }
    terminal.print_json(&json!({"errors": [], "warnings": warnings, "fingerprints": fingerprints}));
    Ok(Status::Success)
}

pub fn schema(
    name: Option<&str>,
    out: Option<&Path>,
    data: &DataSource,
    terminal: &mut Terminal,
) -> Result<Status, Failure> {
    let mut schemas = data.catalog.rulesets().schemas_for(&data.load(&mut terminal.warn_once())?);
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
                (Vec::from_iter(schemas.keys().map(|name| editors::schema_file(name))), Outputs::protecting_data(data));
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
