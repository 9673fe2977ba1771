//! `play`: one game by a bot.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::Arc,
};

use blunderdark_core::{
    Event, LoadNote, Name, Ruleset, Span,
    bot::{Autoplay, Bot},
    replay::{Outcome, Player},
};
use blunderdark_files::{DEFAULT_DAYS, DataSource, OutputKind, Outputs, StartingPoint, new_bot, play_days};
use serde::Serialize;

use crate::{
    recorder::{EventOptions, Recorder},
    rulesets::{RulesetCommands, RulesetTable},
    terminal::{Failure, Status, Terminal},
    why::Why,
};

#[derive(clap::Args)]
pub struct Options {
    /// The bot that plays, such as terror-lord or random
    #[arg(long, value_name = "NAME")]
    bot: Name,
    /// The random seed of the game and of the bot
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    play: PlayOptions,
    /// Write the game as a log
    #[arg(long, value_name = "LOG")]
    record: Option<PathBuf>,
    /// Write the last state as a save: JSON if FILE ends in .json, otherwise compact
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[command(flatten)]
    events: EventOptions,
    /// List the content, the rules and the bot's priorities that the game did not use
    #[arg(long)]
    unused: bool,
    /// Say which goals of the bot's victory are unmet at the end, and what each priority waits for
    #[arg(long)]
    why: bool,
}

impl Options {
    pub fn ruleset<'a>(&self, rulesets: &'a RulesetTable, data: &DataSource) -> Result<&'a RulesetCommands, Failure> {
        self.play.ruleset(&[self.bot], None, rulesets, data)
    }
}

/// The options that `play` and `balance` share.
#[derive(clap::Args, Default)]
pub struct PlayOptions {
    /// How many days a bot plays [default: 365]
    #[arg(long, value_name = "D", value_parser = clap::value_parser!(u32).range(1..=36_500))]
    pub days: Option<u32>,
    /// How often a bot looks at the game [default: 6h]
    #[arg(long, value_name = "TIME")]
    pub check_in: Option<Span>,
    /// Start from a save, or from the end of a scenario (.yaml), reseeded with the game's seed
    #[arg(long, value_name = "SAVE|SCENARIO")]
    pub from: Option<PathBuf>,
    /// Which game; by default that of the files, the bots or the patches that are named, and otherwise the first
    #[arg(long, value_name = "NAME", ignore_case = true)]
    pub ruleset: Option<String>,
}

impl PlayOptions {
    /// The ruleset that `--ruleset` names, or else that of the first file, or else that of the bots, or else the default.
    pub fn ruleset<'a>(
        &self,
        bots: &[Name],
        log: Option<&Path>,
        rulesets: &'a RulesetTable,
        data: &DataSource,
    ) -> Result<&'a RulesetCommands, Failure> {
        if let Some(ruleset) = self.ruleset.as_deref().and_then(|name| rulesets.named(name)) {
            return Ok(ruleset);
        }
        match self.from.as_deref().or(log) {
            Some(file) => rulesets.of_file(file),
            None => rulesets.of_bots(bots, data),
        }
    }
}

#[derive(Serialize)]
#[serde(bound = "", rename_all = "camelCase")]
struct JsonOutput<R: Ruleset> {
    bot: Name,
    #[serde(flatten)]
    outcome: Outcome<R>,
    load_notes: Vec<LoadNote>,
    #[serde(skip_serializing_if = "Option::is_none")]
    events: Option<Vec<Event<R::Happening>>>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    unused: BTreeMap<&'static str, Vec<Arc<str>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    why: Option<Why>,
}

pub fn play<R: Autoplay>(options: &Options, data: &DataSource, terminal: &mut Terminal) -> Result<Status, Failure> {
    let Options { bot: id, seed, play, record, save, .. } = options;
    let mut outputs = Outputs::protecting_data(data).protecting(play.from.as_deref());
    let (record, save) = (
        outputs.claim_optional(record.as_deref(), OutputKind::Log)?,
        outputs.claim_optional(save.as_deref(), OutputKind::Save)?,
    );
    let content = data.content::<R>(&mut terminal.warn_once())?;
    let mut bot = new_bot::<R>(&content, *id, *seed, play.check_in)?;
    let starting_point = StartingPoint::<R>::read(play.from.as_deref(), content)?;
    let load_notes = starting_point.saved().map(|state| state.load_notes().to_vec()).unwrap_or_default();
    play.from.iter().for_each(|file| terminal.report_load_notes(file, &load_notes));
    let state = starting_point.begin(*seed)?;
    let start = starting_point.log_start(&state, *seed);
    let player = Player::new(if options.unused { state.traced() } else { state });
    let player = if record.is_some() { player.recording(&start) } else { player };

    let mut recorder = Recorder::new(&options.events, terminal)?.recording_to(&record)?;
    let (state, rest) = play_days(&mut bot, player, play.days.unwrap_or(DEFAULT_DAYS), &mut recorder).finish();
    let events = recorder.finish(&state, &rest)?;
    save.iter().try_for_each(|save| save.save(&state))?;

    let outcome = Outcome::of(&state, Vec::new());
    terminal.print(&outcome.report);
    let unused = if options.unused { unused(&state, &bot) } else { BTreeMap::new() };
    for (what, origins) in &unused {
        terminal.print(format_args!("Unused {what}: {}", origins.len()));
        origins.iter().for_each(|origin| terminal.print(format_args!("  {origin}")));
    }
    let why = options.why.then(|| Why::of_bot(&state, *id, &bot));
    why.iter().for_each(|why| why.print(terminal));
    terminal.print(format_args!("{id}, seed {seed}: tick {}, hash {}", outcome.tick, outcome.hash));
    terminal.print_json(&JsonOutput { bot: *id, outcome, load_notes, events, unused, why });
    Ok(Status::Success)
}

fn unused<R: Autoplay>(state: &R, bot: &Bot<R>) -> BTreeMap<&'static str, Vec<Arc<str>>> {
    let priorities = bot.priorities().iter().filter(|it| it.fired == 0).map(|it| it.origin.clone()).collect();
    let traced = [state.entries_used(), state.rules_used()];
    // A ruleset that traces nothing can't say which of its content and rules were used.
    if traced.iter().all(BTreeMap::is_empty) {
        return BTreeMap::from([("priorities", priorities)]);
    }
    let [content, rules] =
        traced.map(|used| used.into_iter().filter(|(_, is_used)| !is_used).map(|(origin, _)| origin).collect());
    BTreeMap::from([("content", content), ("rules", rules), ("priorities", priorities)])
}
