//! The two requests that advance a game.

use std::collections::BTreeMap;

use blunderdark_core::{Event, Name, Ruleset, Seed, Ticks, bot::Bot};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use crate::{
    Answer, Error,
    changes::{Form, LastReport},
    events::{Collector, Notice},
    history::Track,
    json,
    queries::Queries,
    read,
};

/// Commands to run in order.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Step<C> {
    commands: Vec<C>,
    /// The kinds of event to return. By default, all.
    only: Option<Vec<String>>,
    /// Whether to say how the report has changed.
    #[serde(default)]
    changes: Form,
}

/// Time to let pass, a tick at a time.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct Advance {
    ticks: Ticks,
    /// Time stops early, after a tick or a bot's command with an event of one of these kinds.
    #[serde(default)]
    stop_at: Vec<String>,
    /// A bot that plays meanwhile.
    bot: Option<Name>,
    /// The seed of the bot's own random choices. By default it is the game's seed.
    bot_seed: Option<Seed>,
    /// The kinds of event to return. By default, all.
    only: Option<Vec<String>>,
    /// Whether to say how the report has changed: `true` for a JSON Patch, or `keyed` for changes that are keyed by name.
    #[serde(default)]
    #[schemars(schema_with = "Form::schema")]
    changes: Form,
}

/// The result of advancing a game.
#[derive(Serialize, JsonSchema)]
pub(crate) struct Stepped<H> {
    /// Ticks since the start of the game.
    tick: Ticks,
    events: Vec<Notice<H>>,
    /// How many events there were of each kind.
    counts: BTreeMap<String, usize>,
    /// If they were asked for, the changes from the report before to the report after.
    #[schemars(with = "Option<Vec<Json>>")]
    changes: (),
}

/// A bot that is playing the game.
#[derive(Clone)]
struct ActiveBot<R: Queries> {
    /// The `bot` and `botSeed` that it was asked for with.
    asked: (Name, Option<Seed>),
    bot: Bot<R>,
    wakes_at: Ticks,
}

/// What a game keeps from one step to the next.
#[derive(Clone)]
pub(crate) struct Stepping<R: Queries> {
    active_bot: Option<ActiveBot<R>>,
    last_report: LastReport<R>,
}

impl<R: Queries> Default for Stepping<R> {
    fn default() -> Self {
        Self { active_bot: None, last_report: LastReport::default() }
    }
}

/// A game's seed, which only its save shows.
fn seed_of<R: Ruleset>(state: &R) -> Result<Seed, Error> {
    #[derive(Deserialize)]
    struct Save {
        game: Game,
    }
    #[derive(Deserialize)]
    struct Game {
        seed: Seed,
    }
    read::<Save>(&json(&state.save())).map(|it| it.game.seed)
}

fn check_kinds<R: Queries>(kinds: Option<&[String]>) -> Result<(), Error> {
    Error::check_spelling("kind of event", kinds.unwrap_or_default(), R::kinds())
}

impl<R: Queries> ActiveBot<R> {
    fn new(state: &R, (id, seed): (Name, Option<Seed>)) -> Result<Self, Error> {
        let bot = Bot::<R>::new(state.content(), id, seed.map_or_else(|| seed_of(state), Ok)?.0);
        Ok(Self { asked: (id, seed), bot: bot.map_err(|error| Error::new("unknown", error))?, wakes_at: Ticks(0) })
    }

    /// The bot's next command, unless it is waiting.
    fn choose(&mut self, state: &R) -> Option<R::Command> {
        let command = (self.wakes_at <= state.tick()).then(|| self.bot.choose(state.view()))?;
        let Some(rest) = R::waits(&command) else { return Some(command) };
        self.wakes_at = Ticks(state.tick().0.saturating_add(rest.0.max(1)));
        None
    }
}

impl<R: Queries> Stepping<R> {
    pub(crate) fn step(&mut self, track: &mut Track<R>, step: &Step<R::Command>) -> Answer {
        check_kinds::<R>(step.only.as_deref())?;
        let mut collector = Collector::new(step.only.as_deref());
        self.last_report.before(step.changes, track.state());
        // A refusal is reported as an event.
        step.commands.iter().for_each(|command| _ = self.play(track, command, &mut collector));
        Ok(self.answer(track.state(), collector, step.changes))
    }

    pub(crate) fn advance(&mut self, track: &mut Track<R>, advance: &Advance) -> Answer {
        check_kinds::<R>(Some(&advance.stop_at))?;
        check_kinds::<R>(advance.only.as_deref())?;
        let asked = advance.bot.map(|id| (id, advance.bot_seed));
        if self.active_bot.as_ref().map(|it| it.asked) != asked {
            self.active_bot = asked.map(|asked| ActiveBot::new(track.state(), asked)).transpose()?;
        }
        let mut collector = Collector::new(advance.only.as_deref());
        self.last_report.before(advance.changes, track.state());
        let end = track.state().tick().0.saturating_add(advance.ticks.0);
        while track.state().tick().0 < end && !collector.has_seen_any(&advance.stop_at) {
            let command = self.active_bot.as_mut().and_then(|it| it.choose(track.state()));
            if self.play(track, &command.unwrap_or_else(|| R::wait(Ticks(1))), &mut collector).is_err() {
                break;
            }
        }
        Ok(self.answer(track.state(), collector, advance.changes))
    }

    fn play(
        &mut self,
        track: &mut Track<R>,
        command: &R::Command,
        collector: &mut Collector<'_, R::Happening>,
    ) -> Result<(), R::Refusal> {
        track.play(command, &mut |event: Event<R::Happening>| collector.add(event))
    }

    fn answer(&mut self, state: &R, collector: Collector<'_, R::Happening>, form: Form) -> String {
        let (events, counts) = collector.finish();
        let answer = json(&Stepped { tick: state.tick(), events, counts, changes: () });
        // The changes are JSON already, and take the place of the last field's `null`.
        match self.last_report.after(form, state).zip(answer.strip_suffix("null}")) {
            Some((changes, start)) => [start, &changes, "}"].concat(),
            None => answer,
        }
    }
}
