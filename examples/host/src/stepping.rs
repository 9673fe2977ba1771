//! The two requests that advance a game.

use std::collections::BTreeMap;

use blunderdark_core::{Name, Ruleset, Seed, Ticks, bot::Bot};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use crate::{
    Answer, Error,
    accounts::{Chronicle, Fights},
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
    /// Whether to give an account of all that happened.
    #[serde(default)]
    account: bool,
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
    /// Whether to give an account of all that happened.
    #[serde(default)]
    account: bool,
}

/// The result of advancing a game.
#[derive(Serialize, JsonSchema)]
pub(crate) struct Stepped<H, A> {
    /// Ticks since the start of the game.
    tick: Ticks,
    events: Vec<Notice<H>>,
    /// How many events there were of each kind.
    counts: BTreeMap<String, usize>,
    /// If it was asked for, an account of all that happened.
    #[serde(skip_serializing_if = "Option::is_none")]
    account: Option<A>,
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
    fights: Fights<R, R::Chronicle>,
}

impl<R: Queries> Default for Stepping<R> {
    fn default() -> Self {
        Self { active_bot: None, last_report: LastReport::default(), fights: Fights::default() }
    }
}

/// What one request gathers for its answer.
struct Gathered<'a, R: Queries> {
    events: Collector<'a, R::Happening>,
    chronicle: Option<R::Chronicle>,
    changes: Form,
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
    /// Forgets the bot and the last report, after the present has changed by other means than a step.
    pub(crate) fn restart(&mut self) {
        (self.active_bot, self.last_report) = (None, LastReport::default());
    }

    /// Restarts at an earlier `state`. If an undo led there, `undone` is how many commands it undid.
    pub(crate) fn go_back_to(&mut self, state: &R, undone: usize) {
        self.restart();
        self.fights.go_back_to(state, undone);
    }

    pub(crate) fn fights(&mut self, present: &R) -> String {
        json(&self.fights.latest(present))
    }

    pub(crate) fn step(&mut self, track: &mut Track<R>, step: &Step<R::Command>) -> Answer {
        check_kinds::<R>(step.only.as_deref())?;
        let mut gathered = self.begin(track.state(), step.only.as_deref(), step.changes, step.account);
        // A refusal is reported as an event.
        step.commands.iter().for_each(|command| _ = self.play(track, command, &mut gathered));
        Ok(self.answer(track.state(), gathered))
    }

    pub(crate) fn advance(&mut self, track: &mut Track<R>, advance: &Advance) -> Answer {
        check_kinds::<R>(Some(&advance.stop_at))?;
        check_kinds::<R>(advance.only.as_deref())?;
        let asked = advance.bot.map(|id| (id, advance.bot_seed));
        if self.active_bot.as_ref().map(|it| it.asked) != asked {
            self.active_bot = asked.map(|asked| ActiveBot::new(track.state(), asked)).transpose()?;
        }
        let mut gathered = self.begin(track.state(), advance.only.as_deref(), advance.changes, advance.account);
        let end = track.state().tick().0.saturating_add(advance.ticks.0);
        while track.state().tick().0 < end && !gathered.events.has_seen_any(&advance.stop_at) {
            let command = self.active_bot.as_mut().and_then(|it| it.choose(track.state()));
            if self.play(track, &command.unwrap_or_else(|| R::wait(Ticks(1))), &mut gathered).is_err() {
                break;
            }
        }
        Ok(self.answer(track.state(), gathered))
    }

    fn begin<'a>(&mut self, state: &R, only: Option<&'a [String]>, changes: Form, account: bool) -> Gathered<'a, R> {
        self.last_report.before(changes, state);
        Gathered { events: Collector::new(only), chronicle: account.then(|| Chronicle::begin(state)), changes }
    }

    fn play(
        &mut self,
        track: &mut Track<R>,
        command: &R::Command,
        gathered: &mut Gathered<'_, R>,
    ) -> Result<(), R::Refusal> {
        self.fights.before(track.state());
        let outcome = track.play(command, &mut |event| {
            self.fights.record(&event);
            gathered.chronicle.iter_mut().for_each(|chronicle| chronicle.record(&event));
            gathered.events.add(event);
        });
        self.fights.after(track.state(), outcome.is_ok() && R::is_action(command));
        outcome
    }

    fn answer(&mut self, state: &R, gathered: Gathered<'_, R>) -> String {
        let ((events, counts), account) = (gathered.events.finish(), gathered.chronicle.map(|it| it.account(state)));
        let answer = json(&Stepped { tick: state.tick(), events, counts, account, changes: () });
        // The changes are JSON already, and take the place of the last field's `null`.
        match self.last_report.after(gathered.changes, state).zip(answer.strip_suffix("null}")) {
            Some((changes, start)) => [start, &changes, "}"].concat(),
            None => answer,
        }
    }
}
