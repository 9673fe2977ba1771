//! A builder for the setups from which tests start.

use std::sync::Arc;

use blunderdark_core::{
    Problem, Ruleset,
    dungeon::{Content, Dungeon, RoomInfo},
};
use blunderdark_data::{GameData, Patch, Sources};
use serde_json::{Value, json};

use crate::game::{Game, parse};

/// A quiet new game, on a floor with no terrain. Its pace is `brisk`, at which the data plays as it is written.
pub fn new_game() -> Setting {
    let setup =
        json!({"pace": "brisk", "quiet": true, "floors": [[]], "resources": {}, "rooms": [], "inhabitants": []});
    Setting { content: blunderdark_gamedata::content::<Dungeon>(), setup, has_founders: true, next: 0 }
}

/// A quiet game for testing one thing at a time. The four founders are gone, there is Food for years, and a hallway
/// leads out of the Altar's range to the row where [`Setting::room`] places rooms.
pub fn wing() -> Setting {
    let mut setting = Setting { has_founders: false, ..new_game() }.stocks("food: 1000000");
    for at in [[9, 11], [9, 12]].into_iter().chain((0..20).map(|x| [x, 13])) {
        setting.list("rooms").push(json!({"kind": "hallway", "at": at}));
    }
    setting
}

/// A wing with one room and its staff.
pub fn staffed<const N: usize>(room: &str, staff: [&str; N]) -> Setting {
    wing().room(room).staff(staff)
}

/// A wing whose Mine has a fear of 3, which scares Tier 1 inhabitants: 1 of its own, 1 from the adjacent Torture
/// Chamber, and 1 through the door between them. The Chamber also gives the Mine 3 Corruption an hour.
pub fn dreadful_mine() -> Setting {
    wing().room("torture-chamber").room("crystal-mine")
}

/// A Warrior comes in on the first tick at a Mine, from which three one-tile hallways lead to the Altar.
pub fn raided_mine() -> Setting {
    let hallways = [13, 12, 11].into_iter().fold(new_game(), |setting, x| setting.room_at("hallway", [x, 8]));
    hallways.room_at("crystal-mine", [14, 8]).with("invasion: {kind: raid, party: [warrior], entry: surface-entrance}")
}

/// A setup under construction. Rooms and inhabitants are named after their kind: `kobold`, then `kobold-b`, `kobold-c`.
/// A door is added wherever two rooms share an edge.
#[derive(Clone)]
pub struct Setting {
    content: Arc<Content>,
    setup: Value,
    has_founders: bool,
    /// The first column at which the next room of the row may stand.
    next: i16,
}

impl Setting {
    /// Applies a patch to the built-in game data.
    pub fn patched(self, yaml: &str) -> Self {
        self.playing(&blunderdark_gamedata::sources(), &[Patch::file("patch.yaml", yaml)])
    }

    /// Uses this game data instead of the built-in data, at its default pace.
    pub fn data(self, yaml: &str) -> Self {
        self.with("pace: null").playing(&Sources::from_files([("dungeon/game.yaml", yaml)]), &[])
    }

    fn playing(self, sources: &Sources, patches: &[Patch]) -> Self {
        let data = GameData::load_for::<Dungeon>(sources, patches).unwrap_or_else(|errors| panic!("{errors}"));
        Self { content: data.content::<Dungeon>().expect("the data has a dungeon"), ..self }
    }

    /// Sets fields of the setup.
    pub fn with(mut self, yaml: &str) -> Self {
        let fields: serde_json::Map<_, _> = parse(&format!("{{{yaml}}}"));
        fields.into_iter().for_each(|(key, value)| self.setup[key] = value);
        self
    }

    pub fn stocks(mut self, yaml: &str) -> Self {
        let stocks: serde_json::Map<_, _> = parse(&format!("{{{yaml}}}"));
        stocks.into_iter().for_each(|(id, stock)| self.setup["resources"][id] = stock);
        self
    }

    /// Stocks enough to pay for anything. Flux and Corruption stay low, because large stocks of them unlock rooms.
    pub fn rich(self) -> Self {
        self.stocks("crystals: 100000, food: 100000, gold: 100000, essence: 100000, research: 100000, flux: 99")
    }

    pub fn at(self, day: u32, hour: u8) -> Self {
        self.with(&format!("time: {{day: {day}, hour: {hour}}}"))
    }

    pub fn altar_level(self, level: usize) -> Self {
        self.with(&format!("altarUpgrades: {:?}", &["ancestral-vault", "shrine-of-whispers"][..level - 1]))
    }

    /// Adds a room to the wing's row, sharing an edge with the one before.
    pub fn room(mut self, kind: &str) -> Self {
        let fits = |&x: &i16| self.clone().room_at(kind, [x, 14]).problems().is_empty();
        self.next = (self.next..20).find(fits).expect("the row has room");
        let at = [self.next, 14];
        self.room_at(kind, at)
    }

    /// Keeps the next room of the row from touching the last.
    pub fn gap(self) -> Self {
        Self { next: self.next + 5, ..self }
    }

    pub fn room_at(mut self, kind: &str, at: [i16; 2]) -> Self {
        let room = json!({"as": self.name_for("rooms", kind), "kind": kind, "at": at, "upgrades": []});
        self.list("rooms").push(room);
        self
    }

    pub fn room_on(self, floor: u8, kind: &str, at: [i16; 2]) -> Self {
        let mut setting = self.room_at(kind, at);
        setting.last("rooms")["floor"] = json!(floor);
        setting
    }

    /// Gives the last room its upgrades.
    pub fn upgrades<const N: usize>(mut self, ids: [&str; N]) -> Self {
        self.last("rooms")["upgrades"] = json!(ids[..]);
        self
    }

    /// Gives the last room its features.
    pub fn features<const N: usize>(mut self, ids: [&str; N]) -> Self {
        self.last("rooms")["features"] = json!(ids[..]);
        self
    }

    /// Puts inhabitants in the last room.
    pub fn staff<const N: usize>(mut self, kinds: [&str; N]) -> Self {
        for kind in kinds {
            let room = self.last("rooms")["as"].clone();
            self = self.idle([kind]);
            self.last("inhabitants")["room"] = room;
        }
        self
    }

    pub fn idle<const N: usize>(mut self, kinds: [&str; N]) -> Self {
        for kind in kinds {
            let who = json!({"as": self.name_for("inhabitants", kind), "kind": kind});
            self.list("inhabitants").push(who);
        }
        self
    }

    /// Gives the last inhabitant a status.
    pub fn status(mut self, id: &str) -> Self {
        self.last("inhabitants")["statuses"] = json!([id]);
        self
    }

    pub fn start(&self) -> Game {
        self.seeded(7)
    }

    pub fn seeded(&self, seed: u64) -> Game {
        let mut setup = self.setup.clone();
        let mut rooms = self.set_up(&setup, seed).expect("the setup is valid").report().rooms;
        rooms.retain(|room| !room.link);
        let doors = rooms.iter().flat_map(|a| {
            let touches = |b: &&RoomInfo| {
                a.tiles.iter().any(|a| b.tiles.iter().any(|b| a.0.abs_diff(b.0) + a.1.abs_diff(b.1) == 1))
            };
            rooms.iter().filter(|b| a.name < b.name && a.floor == b.floor).filter(touches).map(|b| [a.name, b.name])
        });
        setup["doors"] = json!(doors.collect::<Vec<_>>());
        let mut game = Game::of(self.set_up(&setup, seed).expect("the doors are valid"));
        for founder in ["goblin-1", "goblin-2", "kobold-1", "kobold-2"].iter().filter(|_| !self.has_founders) {
            game.run(&format!("dismiss: {founder}")).events.clear();
        }
        game
    }

    /// Starts `count` games, with the seeds 0, 1, 2 and so on.
    pub fn games(&self, count: usize) -> impl Iterator<Item = Game> {
        (0..count as u64).map(|seed| self.seeded(seed))
    }

    /// Returns every problem that validation finds in the setup.
    pub fn problems(&self) -> Vec<Problem> {
        self.set_up(&self.setup, 0).err().unwrap_or_default()
    }

    fn set_up(&self, setup: &Value, seed: u64) -> Result<Dungeon, Vec<Problem>> {
        Dungeon::set_up(self.content.clone(), seed, &serde_json::from_value(setup.clone()).expect("it is a setup"))
    }

    fn list(&mut self, key: &str) -> &mut Vec<Value> {
        self.setup[key].as_array_mut().expect("it is a list")
    }

    fn last(&mut self, key: &str) -> &mut Value {
        self.list(key).last_mut().expect("something has been placed")
    }

    fn name_for(&mut self, key: &str, kind: &str) -> String {
        match self.list(key).iter().filter(|placed| placed["kind"] == kind).count() {
            0 => kind.into(),
            earlier => format!("{kind}-{}", char::from(b'a' + earlier as u8)),
        }
    }
}
