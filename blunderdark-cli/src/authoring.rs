//! The commands for writing game data: `init`, `check`, `compile` and `schema`.

use std::{fs, io, path::Path};

use blunderdark_core::{Digest, Ruleset};
use blunderdark_data::{Diagnostics, GameData, schemas, suggest};
use blunderdark_gamedata::FILES;
use serde_json::json;

use crate::{
    data::DataOptions,
    outputs::{Kind, Outputs},
    terminal::{Failure, Status, Terminal, counted, escaped},
    which::{Which, with_ruleset},
};

pub fn init(dir: &Path, terminal: &mut Terminal) -> Result<Status, Failure> {
    let folders = Which::ALL.map(Which::name);
    if let Some(folder) = folders.iter().map(|it| dir.join(it)).find(|it| it.symlink_metadata().is_ok()) {
        return Err(Failure::about(&folder, "this already exists, and `init` overwrites nothing"));
    }
    let write = || -> io::Result<()> {
        fs::create_dir_all(dir)?;
        let staging = tempfile::tempdir_in(dir)?;
        for (path, text) in FILES {
            let path = staging.path().join(path);
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            fs::write(path, text)?;
        }
        folders.iter().try_for_each(|it| fs::rename(staging.path().join(it), dir.join(it)))
    };
    write().map_err(|error| Failure::about(dir, format_args!("can't write here: {error}")))?;
    let (count, dir) = (counted(FILES.len(), "file"), dir.display());
    terminal.say(format_args!("Wrote {count} to {dir}. Edit them, `check` the folder, and play it with --data."));
    terminal.answer(&json!({"files": FILES.iter().map(|(path, _)| path).collect::<Vec<_>>()}));
    Ok(Status::Fine)
}

pub fn check(data: &DataOptions, terminal: &mut Terminal) -> Result<Status, Failure> {
    let data = data.load(terminal)?;
    let lost = Which::ALL.into_iter().filter_map(|it| with_ruleset!(it, GameData::unreachable(&data)));
    Diagnostics::of(lost.flat_map(|it| it.as_slice().to_vec()))
        .map_or_else(|| describe(&data, terminal), |errors| Err(errors.into()))
}

pub fn compile(data: &DataOptions, out: Option<&Path>, terminal: &mut Terminal) -> Result<Status, Failure> {
    let out = Outputs::default().apart_from(data.inputs()).claim_any(out, Kind::CompiledData)?;
    let data = data.load(terminal)?;
    let Some(out) = out else {
        terminal.write(escaped(&data.to_json()).trim_end());
        return Ok(Status::Fine);
    };
    out.write(escaped(&data.to_json()))?;
    describe(&data, terminal)
}

fn describe(data: &GameData, terminal: &mut Terminal) -> Result<Status, Failure> {
    fn part<R: Ruleset>(data: &GameData, terminal: &mut Terminal) -> Option<(&'static str, Digest)> {
        let content = data.content::<R>().ok()?;
        let (census, fingerprint) = (R::census(&content), R::fingerprint(&content));
        terminal.say(format_args!("{}: {census}, with no errors. Fingerprint {fingerprint}.", R::NAME));
        Some((R::NAME, fingerprint))
    }
    let parts = Which::ALL.into_iter().filter_map(|it| with_ruleset!(it, part(data, terminal)));
    let fingerprints = std::collections::BTreeMap::from_iter(parts);
    terminal.answer(&json!({"errors": [], "fingerprints": fingerprints}));
    Ok(Status::Fine)
}

pub fn schema(name: Option<&str>, out: Option<&Path>, terminal: &mut Terminal) -> Result<Status, Failure> {
    let mut schemas = schemas();
    if let Some(name) = name {
        if !schemas.contains_key(name) {
            let advice = suggest(name, schemas.keys()).unwrap_or_default();
            return Err(Failure::Usage(format!("there is no schema called `{name}`; {advice}")));
        }
        schemas.retain(|own, _| own == name);
    }
    match (out, name) {
        (None, None) => terminal.print_json(&schemas),
        (None, Some(name)) => terminal.print_json(&schemas[name]),
        (Some(out), _) => {
            let (written, mut outputs) =
                (Vec::from_iter(schemas.keys().map(|name| format!("{name}.schema.json"))), Outputs::default());
            let files = written
                .iter()
                .map(|file| outputs.claim(&out.join(file), Kind::Schema))
                .collect::<Result<Vec<_>, _>>()?;
            files.iter().zip(schemas.values()).try_for_each(|(file, schema)| file.write(format!("{schema:#}\n")))?;
            terminal.say(format_args!("Wrote {} to {}.", counted(written.len(), "schema"), out.display()));
            terminal.answer(&json!({"files": written}));
        }
    }
    Ok(Status::Fine)
}
