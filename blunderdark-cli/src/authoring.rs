//! The commands for writing game data: `init`, `check`, `compile` and `schema`.

use std::{fs, io, path::Path};

use blunderdark_core::{Digest, Ruleset};
use blunderdark_data::{Diagnostics, GameData, schemas, suggest};
use blunderdark_gamedata::FILES;
use serde_json::{Value as Json, json};

use crate::{
    data::DataOptions,
    files,
    terminal::{Failure, Status, Terminal, counted},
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
    files::keep_apart(data.inputs(), out)?;
    let data = data.load(terminal)?;
    let Some(out) = out else {
        terminal.write(data.to_json().trim_end());
        return Ok(Status::Fine);
    };
    files::write(out, data.to_json().as_bytes())?;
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
            let write = |(name, schema): (&String, &Json)| {
                let file = format!("{name}.schema.json");
                files::write(&out.join(&file), format!("{schema:#}\n").as_bytes()).map(|()| file)
            };
            let written = schemas.iter().map(write).collect::<Result<Vec<_>, _>>()?;
            terminal.say(format_args!("Wrote {} to {}.", counted(written.len(), "schema"), out.display()));
            terminal.answer(&json!({"files": written}));
        }
    }
    Ok(Status::Fine)
}
