//! `english`: a game's text as one Fluent file, for a translator.

use blunderdark_core::Ruleset;
use blunderdark_files::DataSource;
use serde_json::json;

use crate::{
    rulesets::{RulesetCommands, RulesetTable},
    terminal::{Failure, Status, Terminal},
};

#[derive(clap::Args)]
pub struct Options {
    /// Which game; by default that of the patches that are named, and otherwise the first
    #[arg(long, value_name = "NAME", ignore_case = true)]
    ruleset: Option<String>,
}

impl Options {
    pub fn ruleset<'a>(&self, rulesets: &'a RulesetTable, data: &DataSource) -> Result<&'a RulesetCommands, Failure> {
        self.ruleset.as_deref().and_then(|name| rulesets.named(name)).map_or_else(|| rulesets.of_bots(&[], data), Ok)
    }
}

pub fn english<R: Ruleset>(_: &Options, data: &DataSource, terminal: &mut Terminal) -> Result<Status, Failure> {
    let content = data.content::<R>(&mut terminal.warn_once())?;
    let english = R::english(&content);
    english.lines().for_each(|line| terminal.print(line));
    terminal.print_json(&json!({ "ruleset": R::NAME, "english": english, "glossary": R::glossary(&content) }));
    Ok(Status::Success)
}
