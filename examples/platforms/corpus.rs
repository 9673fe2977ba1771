//! One corpus of games, whose hashes must be the same on every platform. `scripts/platforms` compares them.
//!
//! It holds the example logs and saves, bots that play as it runs, and generated games that begin late and rich.
//! The bots and the generated games cover both of the dungeon's paces.

use blunderdark_core::{
    Event, Ruleset, Save, Stepper,
    bot::{Autoplay, Bot},
    dungeon::Dungeon,
    farm::Farm,
    laws::{Game, Playable},
    replay::{Log, Player, Watcher},
    step_with,
};
use blunderdark_gamedata::content;
use xxhash_rust::xxh3::{Xxh3, xxh3_64};

macro_rules! logs {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../logs/", $name, ".jsonl")))),*] };
}

const LOGS: [(&str, &str); 7] = logs!(
    "first-month",
    "identical-rivals",
    "dragons-hoard",
    "eternal-empire",
    "harmonious-kingdom",
    "mad-scientist",
    "terror-lord"
);

const SAVES: [(&str, &[u8]); 2] =
    [("day-15.save", include_bytes!("../saves/day-15.save")), ("day-15.json", include_bytes!("../saves/day-15.json"))];

const FARM_LOGS: [(&str, &str); 2] = logs!("farm/first-season", "farm/warlord");

const FARM_SAVES: [(&str, &[u8]); 1] = [("farm.save", include_bytes!("../saves/farm.save"))];

/// The seed of the bots and of their games.
const SEED: u64 = 2;

/// The hash of every event's text.
#[derive(Default)]
struct EventHash(Xxh3);

impl<R: Ruleset> Watcher<R> for EventHash {
    fn event(&mut self, event: Event<R::Happening>) {
        self.0.update(event.to_string().as_bytes());
    }
}

/// A line for each game, with the hashes of its last state, its events, its summary and its compact save.
pub fn hashes() -> String {
    let dungeons = ["standard", "brisk"].map(|pace| {
        let game = Dungeon::with_pace(content::<Dungeon>(), SEED, pace.parse().expect("it is an id"));
        (pace, game.expect("it is a pace"))
    });
    let farms = [("new", Farm::new(content::<Farm>(), SEED))];
    lines(&LOGS, &SAVES, ["random", "terror-lord"], &dungeons)
        + &lines(&FARM_LOGS, &FARM_SAVES, ["random", "mutator"], &farms)
        + &planted()
}

/// A hash that depends on the width of a pointer, which no real hash may do. It shows that the comparison can fail.
fn planted() -> String {
    format!("planted: {:016x}\n", xxh3_64(&7_usize.to_le_bytes()))
}

/// Each bot plays from each of `starts`.
fn lines<R: Playable + Autoplay>(
    logs: &[(&str, &str)],
    saves: &[(&str, &[u8])],
    bots: [&str; 2],
    starts: &[(&str, R)],
) -> String {
    let logs = logs.iter().map(|(name, text)| (format!("log {name}"), replayed::<R>(text)));
    let saves = saves.iter().map(|(name, bytes)| (format!("save {name}"), loaded(bytes)));
    let bots = starts
        .iter()
        .flat_map(|(start, game)| bots.map(|id| (format!("bot {id}, {start}"), played_by(id, game.clone()))));
    let generated = (0..24).map(|number| (format!("made-up {number}"), generated(number)));
    let each = logs.chain(saves).chain(bots).chain(generated).map(|(name, (state, event_hash))| {
        let [summary, save] = [state.report().to_string().into_bytes(), state.save().to_bytes()].map(|it| xxh3_64(&it));
        let (game, tick, hash, events) = (R::NAME, state.tick(), state.hash(), event_hash.0.digest());
        format!(
            "{game} {name}: tick {tick}, state {hash}, events {events:016x}, summary {summary:016x}, save {save:016x}\n"
        )
    });
    each.collect()
}

/// Replays a log, every checkpoint of which must match.
fn replayed<R: Ruleset>(text: &str) -> (R, EventHash) {
    let log = Log::<R, _>::open(text.lines()).expect("the log has a header");
    let mut player = Player::new(log.heading().begin(content::<R>()).expect("the log fits the data"));
    let mut event_hash = EventHash::default();
    let playback = log.play(&mut player, &mut event_hash).expect("the log can be read");
    assert!(playback.tested > 0 && playback.mismatch.is_none(), "{:?}", playback.mismatch);
    (player.finish().0, event_hash)
}

fn loaded<R: Ruleset>(bytes: &[u8]) -> (R, EventHash) {
    let state = Save::from_bytes(bytes).and_then(|save| R::load(content::<R>(), &save));
    (state.expect("the save opens"), EventHash::default())
}

/// Lets a bot play for sixty days, which includes the first invasions.
fn played_by<R: Autoplay>(id: &str, mut state: R) -> (R, EventHash) {
    let mut event_hash = EventHash::default();
    let mut bot = Bot::<R>::new(state.content(), id.parse().expect("it is an id"), SEED).expect("it is a bot");
    while state.date().day <= 60 {
        let command = bot.choose(state.view());
        state = step_with(state, &[command], Stepper::Fast, |event| Watcher::<R>::event(&mut event_hash, event));
    }
    (state, event_hash)
}

fn generated<R: Playable>(number: u8) -> (R, EventHash) {
    let bytes = Vec::from_iter((0..40).flat_map(|part| xxh3_64(&[number, part]).to_le_bytes()));
    let (game, mut event_hash) = (Game::<R>::generate(content::<R>(), &bytes), EventHash::default());
    (
        step_with(game.begin(), game.commands(), Stepper::Fast, |event| Watcher::<R>::event(&mut event_hash, event)),
        event_hash,
    )
}
