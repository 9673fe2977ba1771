//! What `search`, `exploits`, `tune` and `worth` return, and the writing of their files.

use std::{
    fmt, fs,
    path::{Path, PathBuf},
};

use blunderdark_files::{OutputKind, Outputs, escape_json, has_extension};
use serde::Serialize;
use serde_json::Value as Json;

use super::{Shard, VERSION};
use crate::{
    Error,
    report::{self, Section},
};

/// The result of a search, a hunt for exploits, a tuning or a valuation. It displays as a report in plain text.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Answer<S> {
    /// What `summary.json` holds. A shard has no summary until it is merged with the others.
    pub summary: Option<S>,
    /// Whether all is well: no exploit was found, and no target was missed.
    pub passed: bool,
    /// The files that were written, besides the plan and the results.
    pub files: Vec<PathBuf>,
    json: Json,
    text: String,
}

impl<S> fmt::Display for Answer<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl<S> Answer<S> {
    /// The contents of `summary.json`, or for a shard an object that names the shard.
    pub fn json(&self) -> &Json {
        &self.json
    }

    pub(super) fn of_shard(shard: Shard) -> Self {
        let text =
            format!("Shard {shard} is finished. `merge` joins the folders of all the shards, and gives the report.");
        Self { summary: None, passed: true, files: Vec::new(), json: serde_json::json!({"shard": shard}), text }
    }

    /// The same answer with its summary as JSON, which gives the answers of all the tools one type.
    pub fn into_json(self) -> Answer<Json> {
        let Self { summary, passed, files, json, text } = self;
        Answer { summary: summary.map(|_| json.clone()), passed, files, json, text }
    }
}

/// An answer before it is written.
pub struct Draft<S> {
    pub summary: S,
    pub passed: bool,
    pub title: &'static str,
    /// The answer in a few sentences.
    pub headline: String,
    pub sections: Vec<Section>,
    /// Further files, each with its name, its kind and its text.
    pub files: Vec<(String, OutputKind, String)>,
}

#[derive(Serialize)]
struct SummaryFile<'a, S> {
    version: u32,
    command: &'a str,
    #[serde(flatten)]
    summary: &'a S,
}

pub const SUMMARY: (&str, OutputKind) = ("summary.json", OutputKind::Summary);
pub const PAGE: (&str, OutputKind) = ("report.html", OutputKind::Page);

impl<S: Serialize> Draft<S> {
    pub(super) fn write(self, command: &str, out: &Path, mut outputs: Outputs) -> Result<Answer<S>, Error> {
        let Self { summary, passed, title, headline, sections, mut files } = self;
        let whole = SummaryFile { version: VERSION, command, summary: &summary };
        let pretty = escape_json(&serde_json::to_string_pretty(&whole).unwrap_or_default()) + "\n";
        files.push((SUMMARY.0.into(), SUMMARY.1, pretty));
        files.push((PAGE.0.into(), PAGE.1, report::page::of(title, &headline, &sections)));
        let claimed = files.iter().map(|(name, kind, _)| outputs.claim(&out.join(name), *kind));
        let claimed = claimed.collect::<Result<Vec<_>, _>>()?;
        claimed.iter().zip(&files).try_for_each(|(output, (.., text))| output.write(text))?;
        let text = report::text(headline, &sections, &out.join(PAGE.0));
        let (files, json) = (claimed.iter().map(|it| it.path().into()).collect(), serde_json::json!(whole));
        Ok(Answer { summary: Some(summary), passed, files, json, text })
    }
}

/// Deletes the YAML files that an earlier run wrote, whose number and names depend on what it found.
pub(super) fn remove_yaml(out: &Path, outputs: &Outputs) -> Result<(), Error> {
    let paths = fs::read_dir(out).into_iter().flatten().flatten().map(|entry| entry.path());
    let written = paths.filter(|path| has_extension(path, "yaml") && path.metadata().is_ok_and(|it| it.len() > 0));
    Ok(written
        .filter_map(|path| outputs.clone().claim(&path, OutputKind::LabYaml).ok())
        .try_for_each(|it| it.remove())?)
}

/// The comment that a YAML file of the lab begins with, by which a later run knows that it may replace the file.
pub fn yaml_header(command: &str, lines: &[String]) -> String {
    let comments = lines.iter().map(|line| format!("# {}\n", line.replace(char::is_control, " ")));
    format!("# Written by the lab's `{command}`.\n{}", String::from_iter(comments))
}
