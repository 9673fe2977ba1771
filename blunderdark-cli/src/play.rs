//! `play`: one game by a bot.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::Arc,
};

use blunderdark_core::{
    Event, LoadNote, Name, Ruleset, Span, Ticks,
    bot::{Autoplay, Bot},
    replay::{Outcome, Player, Start, Watcher},
    step,
};
use blunderdark_data::{Scenario, suggest};
use serde::Serialize;

use crate::{
    data::DataOptions,
    files, load_notes,
    onlooker::{EventOptions, Onlooker},
    outputs::{Kind, Outputs},
    terminal::{Failure, Status, Terminal},
    which::Which,
};

#[derive(clap::Args)]
pub struct Options {
    /// Who plays, such as terror-lord or random
    #[arg(long, value_name = "NAME")]
    bot: Name,
    /// What the game's luck and the bot's follow from
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    sitting: Sitting,
    /// Write the game as a log
    #[arg(long, value_name = "LOG")]
    record: Option<PathBuf>,
    /// Write the last state as a save: readable if FILE ends in .json, otherwise compact
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[command(flatten)]
    events: EventOptions,
    /// List the content, the rules and the bot's priorities that the game did not use
    #[arg(long)]
    unused: bool,
}

impl Options {
    pub fn which(&self) -> Which {
        self.sitting.which(&[self.bot], None)
    }
}

/// How bots sit down to play.
#[derive(clap::Args)]
pub struct Sitting {
    /// How many days a bot plays [default: 365]
    #[arg(long, value_name = "D", value_parser = clap::value_parser!(u32).range(1..=36_500))]
    pub days: Option<u32>,
    /// How often a bot looks at the game [default: 6h]
    #[arg(long, value_name = "TIME")]
    pub check_in: Option<Span>,
    /// Start from a save, or from the end of a scenario (.yaml), with the luck of the seed
    #[arg(long, value_name = "SAVE|SCENARIO")]
    pub from: Option<PathBuf>,
    /// Which game; by default that of the files or the bots that are named, and otherwise the dungeon
    #[arg(long, value_name = "NAME", ignore_case = true)]
    ruleset: Option<Which>,
}

impl Sitting {
    pub fn which(&self, bots: &[Name], log: Option<&Path>) -> Which {
        let of_files = || self.from.as_deref().or(log).map(Which::of_file);
        self.ruleset.or_else(of_files).or_else(|| bots.iter().find_map(|&bot| Which::of_bot(bot))).unwrap_or_default()
    }

    pub fn days(&self) -> u32 {
        self.days.unwrap_or(365)
    }

    pub fn bot<R: Autoplay>(&self, content: &R::Content, id: Name, seed: u64) -> Result<Bot<R>, Failure> {
        let bot = Bot::new(content, id, seed).map_err(|unknown| {
            let advice = suggest(id.as_str(), unknown.known.iter().map(Name::as_str));
            Failure::Usage(format!("{unknown}; {}", advice.as_deref().unwrap_or("bots are in the `bots` folder")))
        })?;
        match self.check_in {
            Some(span) if span.in_ticks(R::TICKS_PER_MINUTE) == Ticks(0) => {
                Err(Failure::Usage("--check-in is at least one tick".into()))
            }
            Some(span) => Ok(bot.checking_in_every(span)),
            None => Ok(bot),
        }
    }

    /// Has a bot play out its days.
    pub fn play<R: Autoplay>(&self, bot: &mut Bot<R>, player: Player<R>, watcher: &mut impl Watcher<R>) -> Player<R> {
        let end = player.state().tick().0.saturating_add(Span::days(self.days()).in_ticks(R::TICKS_PER_MINUTE).0);
        let mut player = player.until(Span::ticks(end));
        // All that a bot can be refused is a wait past the last day of any game.
        while !player.has_stopped() && player.play(&bot.choose(player.state().view()), watcher).is_ok() {}
        player
    }
}

/// Where bots' games begin.
pub enum Opening<R: Ruleset> {
    New(Arc<R::Content>),
    Scenario(Scenario<R>),
    Saved(R),
}

impl<R: Autoplay> Opening<R> {
    pub fn read(path: Option<&Path>, content: Arc<R::Content>) -> Result<Self, Failure> {
        Ok(match path {
            None => Self::New(content),
            Some(path) if ["yaml", "yml"].iter().any(|it| files::has_extension(path, it)) => {
                Self::Scenario(Scenario::read(path, content)?)
            }
            Some(path) => Self::Saved(files::load(path, content)?.1),
        })
    }

    pub fn saved(&self) -> Option<&R> {
        if let Self::Saved(state) = self { Some(state) } else { None }
    }

    /// A scenario is played with its own seed, so that every game begins at the position that it describes.
    pub fn begin(&self, seed: u64) -> Result<R, Failure> {
        match self {
            Self::New(content) => R::set_up(content.clone(), seed, &R::Setup::default())
                .map_err(|problems| Failure::Usage(format!("a new game can't begin: {}", problems[0]))),
            Self::Scenario(scenario) => {
                Ok(step(scenario.begin(), &Vec::from_iter(scenario.commands().cloned())).reseeded(seed))
            }
            Self::Saved(state) => Ok(state.clone().reseeded(seed)),
        }
    }
}

#[derive(Serialize)]
#[serde(bound = "", rename_all = "camelCase")]
struct Answer<R: Ruleset> {
    bot: Name,
    #[serde(flatten)]
    outcome: Outcome<R>,
    load_notes: Vec<LoadNote>,
    #[serde(skip_serializing_if = "Option::is_none")]
    events: Option<Vec<Event<R::Happening>>>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    unused: BTreeMap<&'static str, Vec<Arc<str>>>,
}

pub fn play<R: Autoplay>(options: &Options, data: &DataOptions, terminal: &mut Terminal) -> Result<Status, Failure> {
    let Options { bot: id, seed, sitting, record, save, .. } = options;
    let mut outputs = Outputs::default().apart_from(data.inputs().chain(sitting.from.as_deref()));
    let (record, save) =
        (outputs.claim_any(record.as_deref(), Kind::Log)?, outputs.claim_any(save.as_deref(), Kind::Save)?);
    let content = data.content::<R>(terminal)?;
    let (mut bot, opening) =
        (sitting.bot::<R>(&content, *id, *seed)?, Opening::<R>::read(sitting.from.as_deref(), content)?);
    let load_notes = sitting
        .from
        .as_deref()
        .zip(opening.saved())
        .map(|(file, state)| load_notes::tell(file, state, terminal))
        .unwrap_or_default();
    let state = opening.begin(*seed)?;
    let start = match opening {
        Opening::New(_) => Start::New(*seed, R::Setup::default()),
        _ => Start::Saved(Box::new(state.save())),
    };
    let player = Player::new(if options.unused { state.traced() } else { state });
    let player = if record.is_some() { player.recording(&start) } else { player };

    let mut onlooker = Onlooker::new(&options.events, terminal)?.recording_to(&record)?;
    let (state, rest) = sitting.play(&mut bot, player, &mut onlooker).finish();
    let events = onlooker.finish(&state, &rest)?;
    save.iter().try_for_each(|save| save.save(&state))?;

    let outcome = Outcome::of(&state, Vec::new());
    terminal.say(&outcome.report);
    let unused = if options.unused { unused(&state, &bot) } else { BTreeMap::new() };
    for (what, origins) in &unused {
        terminal.say(format_args!("Unused {what}: {}", origins.len()));
        origins.iter().for_each(|origin| terminal.say(format_args!("  {origin}")));
    }
    terminal.say(format_args!("{id}, seed {seed}: tick {}, hash {}", outcome.tick, outcome.hash));
    terminal.answer(&Answer { bot: *id, outcome, load_notes, events, unused });
    Ok(Status::Fine)
}

fn unused<R: Autoplay>(state: &R, bot: &Bot<R>) -> BTreeMap<&'static str, Vec<Arc<str>>> {
    let [content, rules] = [state.entries_used(), state.rules_used()]
        .map(|used| used.into_iter().filter(|(_, is_used)| !is_used).map(|(origin, _)| origin).collect());
    let priorities = bot.priorities().iter().filter(|it| it.fired == 0).map(|it| it.origin.clone()).collect();
    BTreeMap::from([("content", content), ("rules", rules), ("priorities", priorities)])
}
