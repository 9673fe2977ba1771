//! Starting and playing a bot's game. `play` and the lab both use this, so `play` can repeat any game of the lab's.

use std::{path::Path, sync::Arc};

use blunderdark_core::{
    LoadError, Name, Problem, Ruleset, Span, Ticks,
    bot::{Autoplay, Bot, UnknownBot},
    replay::{Player, Start, Watcher},
    step,
};
use blunderdark_data::{Diagnostics, Scenario, suggest};

use crate::{has_extension, load_save};

/// How many days a bot plays unless it is told otherwise.
pub const DEFAULT_DAYS: u32 = 365;

/// Why a bot's game can't start.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError {
    /// The game data has no such bot.
    #[error("{0}; {advice}", advice = bot_advice(.0))]
    UnknownBot(UnknownBot),
    /// The time between check-ins is less than a tick.
    #[error("--check-in is at least one tick")]
    CheckInTooShort,
    /// The game data does not allow a new game.
    #[error("a new game can't begin: {0}")]
    NewGame(Box<Problem>),
    /// The game to start from does not load with the bot's game data.
    #[error("the game can't go on with this data: {0}")]
    Load(Box<LoadError>),
}

fn bot_advice(unknown: &UnknownBot) -> String {
    suggest(unknown.id.as_str(), unknown.known.iter().map(Name::as_str))
        .unwrap_or_else(|| "bots are in the `bots` folder".into())
}

/// Creates a bot that looks at the game every `check_in`, or else at its default interval.
pub fn new_bot<R: Autoplay>(
    content: &R::Content,
    id: Name,
    seed: u64,
    check_in: Option<Span>,
) -> Result<Bot<R>, PlayError> {
    let bot = Bot::new(content, id, seed).map_err(PlayError::UnknownBot)?;
    match check_in {
        Some(span) if span.in_ticks(R::TICKS_PER_MINUTE) == Ticks(0) => Err(PlayError::CheckInTooShort),
        Some(span) => Ok(bot.checking_in_every(span)),
        None => Ok(bot),
    }
}

/// Has a bot play for a number of days from the player's current state.
pub fn play_days<R: Autoplay>(
    bot: &mut Bot<R>,
    player: Player<R>,
    days: u32,
    watcher: &mut impl Watcher<R>,
) -> Player<R> {
    let end = player.state().tick().0.saturating_add(Span::days(days).in_ticks(R::TICKS_PER_MINUTE).0);
    let mut player = player.until(Span::ticks(end));
    // The only command of a bot's that can be refused is a wait past the last day that any game may reach.
    while !player.has_stopped() && player.play(&bot.choose(player.state().view()), watcher).is_ok() {}
    player
}

/// Where bots' games begin.
pub enum StartingPoint<R: Ruleset> {
    /// A new game with this content.
    New(Arc<R::Content>),
    /// The end of a scenario.
    Scenario(Scenario<R>),
    /// A game that was loaded from a save.
    Saved(R),
}

impl<R: Autoplay> StartingPoint<R> {
    /// Reads a scenario if the file is named `.yaml` or `.yml`, and otherwise a save. With no file, games are new.
    pub fn read(path: Option<&Path>, content: Arc<R::Content>) -> Result<Self, Diagnostics> {
        Ok(match path {
            None => Self::New(content),
            Some(path) if has_extension(path, "yaml") || has_extension(path, "yml") => {
                Self::Scenario(Scenario::read(path, content)?)
            }
            Some(path) => Self::Saved(load_save(path, content)?.1),
        })
    }

    /// The loaded game, if this is a save.
    pub fn saved(&self) -> Option<&R> {
        if let Self::Saved(state) = self { Some(state) } else { None }
    }

    /// The first state of the game with this seed. A scenario is played with its own seed and reseeded at its end, so
    /// that every game begins at the position that the scenario describes.
    pub fn begin(&self, seed: u64) -> Result<R, PlayError> {
        match self {
            Self::New(content) => new_game(content.clone(), seed),
            Self::Scenario(scenario) => {
                Ok(step(scenario.begin(), &Vec::from_iter(scenario.commands().cloned())).reseeded(seed))
            }
            Self::Saved(state) => Ok(state.clone().reseeded(seed)),
        }
    }

    /// Like [`StartingPoint::begin`], with content that differs only in its bots.
    pub fn begin_with(&self, content: Arc<R::Content>, seed: u64) -> Result<R, PlayError> {
        match self {
            Self::New(_) => new_game(content, seed),
            _ => R::load(content, &self.begin(seed)?.save()).map_err(|error| PlayError::Load(error.into())),
        }
    }

    /// What a log records as the start of a game that began here, in the state `first`.
    pub fn log_start(&self, first: &R, seed: u64) -> Start<R> {
        match self {
            Self::New(_) => Start::New(seed, R::Setup::default()),
            _ => Start::Saved(Box::new(first.save())),
        }
    }
}

fn new_game<R: Ruleset>(content: Arc<R::Content>, seed: u64) -> Result<R, PlayError> {
    R::set_up(content, seed, &R::Setup::default())
        .map_err(|mut problems| PlayError::NewGame(problems.swap_remove(0).into()))
}
