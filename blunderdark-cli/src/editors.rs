//! The schemas and the settings that `init` writes for editors that use the YAML language server.

use std::{collections::BTreeMap, fs, io, path::Path};

use serde_json::{Value as Json, json};

const SCHEMAS: &str = "schemas";

/// What [`set_up`] did.
#[derive(Default)]
pub struct Written {
    /// The paths of the new files, inside the folder.
    pub files: Vec<String>,
    /// A sentence about each file that was already there.
    pub notes: Vec<String>,
}

pub fn schema_file(name: &str) -> String {
    format!("{name}.schema.json")
}

/// Writes the files that `dir` lacks, each by way of `staging`, so that none is left half written.
pub fn set_up(dir: &Path, staging: &Path, rulesets: &[&str], schemas: &BTreeMap<String, Json>) -> io::Result<Written> {
    let (mut written, pending) = (Written::default(), staging.join(".pending"));
    let mut add = |file: &str, text: &str| -> io::Result<bool> {
        let path = dir.join(file);
        let is_blocked = path.parent().is_some_and(|it| it.symlink_metadata().is_ok() && !it.is_dir());
        if is_blocked || path.symlink_metadata().is_ok() {
            return Ok(false);
        }
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(&pending, text)?;
        fs::rename(&pending, path)?;
        written.files.push(file.into());
        Ok(true)
    };
    let (mut notes, mut kept) = (Vec::new(), 0);
    for (name, schema) in schemas {
        kept += usize::from(!add(&format!("{SCHEMAS}/{}", schema_file(name)), &format!("{schema}\n"))?);
    }
    if kept > 0 {
        notes.push(format!(
            "`{SCHEMAS}` already exists, so {kept} of the schemas were not written. `schema -o DIR` writes them all."
        ));
    }
    for (file, text) in settings(&associations(rulesets, schemas)) {
        if !add(file, &text)? {
            let proposal = format!("{file}.new");
            let advice = if add(&proposal, &text)? {
                format!(" Copy the settings in {proposal} into it.")
            } else {
                String::new()
            };
            notes.push(format!("{file} was left as it is.{advice}"));
        }
    }
    Ok(Written { notes, ..written })
}

/// The path of each schema, with the patterns of the files that it is for.
fn associations(rulesets: &[&str], schemas: &BTreeMap<String, Json>) -> BTreeMap<String, Vec<String>> {
    let stems = |name: &str| match name {
        "patch" => vec!["patches/**/*".into(), "*.patch".into()],
        "scenario" => vec!["scenarios/**/*".into()],
        "targets" => vec!["*.targets".into()],
        _ if rulesets.contains(&name) => vec![format!("{name}/*")],
        _ => {
            let list = rulesets.iter().find_map(|it| Some((it, name.strip_prefix(it)?.strip_prefix('-')?)));
            let list = list.filter(|(_, list)| !["patch", "scenario"].contains(list));
            Vec::from_iter(list.map(|(ruleset, list)| format!("{ruleset}/{list}/**/*")))
        }
    };
    // The server matches a pattern at any depth, so `scenarios/farm/` would otherwise be taken for the farm's data.
    let elsewhere = |name: &str| {
        let folders = [("patch", "patches"), ("scenario", "scenarios")].into_iter();
        folders
            .filter(|_| !["patch", "scenario"].contains(&name))
            .map(|(_, it)| format!("!**/{it}/**"))
            .collect::<Vec<_>>()
    };
    let patterns = |name: &String| {
        let own = Vec::from_iter(stems(name).iter().flat_map(|stem| ["yaml", "yml"].map(|it| format!("{stem}.{it}"))));
        (!own.is_empty()).then(|| (format!("./{SCHEMAS}/{}", schema_file(name)), [own, elsewhere(name)].concat()))
    };
    schemas.keys().filter_map(patterns).collect()
}

/// The path and the text of each editor's settings.
fn settings(associations: &BTreeMap<String, Vec<String>>) -> [(&'static str, String); 4] {
    let pretty = |json: Json| format!("{json:#}\n");
    let zed = json!({"lsp": {"yaml-language-server": {"settings": {"yaml": {"schemas": associations}}}}});
    // A JSON string or list of strings is also one of TOML.
    let rows = associations.iter().map(|(schema, files)| format!("{} = {}\n", json!(schema), json!(files)));
    let helix =
        rows.fold("[language-server.yaml-language-server.config.yaml.schemas]\n".to_owned(), |all, row| all + &row);
    [
        (".vscode/settings.json", pretty(json!({"yaml.schemas": associations}))),
        (".vscode/extensions.json", pretty(json!({"recommendations": ["redhat.vscode-yaml"]}))),
        (".zed/settings.json", pretty(zed)),
        (".helix/languages.toml", helix),
    ]
}
