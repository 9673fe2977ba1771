//! The commands for writing game data: `init`, `check`, `compile` and `schema`.

use std::{fs, io, path::Path};

use blunderdark_core::{Ruleset, dungeon::Dungeon};
use blunderdark_data::{GameData, schemas, suggest};
use blunderdark_gamedata::FILES;
use serde_json::{Value as Json, json};

use crate::{
    data::DataOptions,
    files,
    terminal::{Failure, Status, Terminal, counted},
};

pub fn init(dir: &Path, terminal: &mut Terminal) -> Result<Status, Failure> {
    let folder = dir.join(Dungeon::NAME);
    if folder.symlink_metadata().is_ok() {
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
        fs::rename(staging.path().join(Dungeon::NAME), &folder)
    };
    write().map_err(|error| Failure::about(dir, format_args!("can't write here: {error}")))?;
    let (count, dir) = (counted(FILES.len(), "file"), dir.display());
    terminal.say(format_args!("Wrote {count} to {dir}. Edit them, `check` the folder, and play it with --data."));
    terminal.answer(&json!({"files": FILES.iter().map(|(path, _)| path).collect::<Vec<_>>()}));
    Ok(Status::Fine)
}

pub fn check(data: &DataOptions, terminal: &mut Terminal) -> Result<Status, Failure> {
    let data = data.load(terminal)?;
    data.unreachable::<Dungeon>().map_or_else(|| describe(&data, terminal), |errors| Err(errors.into()))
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
    let content = data.content::<Dungeon>()?;
    let (census, fingerprint) = (Dungeon::census(&content), Dungeon::fingerprint(&content));
    terminal.say(format_args!("{}: {census}, with no errors. Fingerprint {fingerprint}.", Dungeon::NAME));
    terminal.answer(&json!({"errors": [], "fingerprints": {Dungeon::NAME: fingerprint}}));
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
