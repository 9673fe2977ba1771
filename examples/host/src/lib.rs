//! A game of either ruleset behind JSON requests. The C library and the npm package are thin wrappers of this.
//!
//! Hashes, seeds and amounts are text, since JavaScript and Godot read JSON numbers as floats.
//!
//! ```
//! use blunderdark_host::Session;
//!
//! let mut game = Session::open(r#"{"ruleset": "farm", "seed": "7"}"#)?;
//! let answer = game.ask(r#"{"step": {"commands": [{"buy": {"item": "meat", "count": 3}}], "changes": true}}"#)?;
//! assert!(answer.contains(r#""text":"bought 3 Meat""#));
//! assert!(answer.contains(r#"{"op":"replace","path":"/resources/meat","value":"8"}"#));
//! # Ok::<(), blunderdark_host::Error>(())
//! ```

mod accounts;
mod authoring;
mod changes;
mod data;
mod destination;
mod error;
mod events;
mod game;
mod history;
mod notes;
mod opening;
mod queries;
mod request;
mod restoring;
mod stepping;
mod types;

use blunderdark_core::{Ruleset, dungeon::Dungeon, farm::Farm, kernel::values::read_json};

pub use self::{
    authoring::{compile, compile_with_details},
    error::Error,
    types::types,
};

/// A JSON answer, or the reason that the request failed.
pub type Answer = Result<String, Error>;

/// One game.
pub struct Session(Box<dyn game::AnyGame>);

impl Session {
    /// Starts or resumes a game. `docs/requests.md` has the keys of the request.
    pub fn open(request: &str) -> Result<Self, Error> {
        opening::open(request).map(Self)
    }

    /// Like [`Session::open`], for a program that should link the dungeon alone. Its `data` can't be compiled JSON.
    pub fn dungeon(request: &str) -> Result<Self, Error> {
        opening::open_as::<Dungeon>(request, data::Loader::of_packed()).map(Self)
    }

    /// Like [`Session::open`], for a program that should link the farm alone. Its `data` can't be compiled JSON.
    pub fn farm(request: &str) -> Result<Self, Error> {
        opening::open_as::<Farm>(request, data::Loader::of_packed()).map(Self)
    }

    /// Answers a request. A request that fails leaves the game as it was. A refused command is an event, not a failure.
    pub fn ask(&mut self, request: &str) -> Answer {
        self.0.ask(request)
    }

    /// The game that queries look at, if it is of this ruleset.
    pub fn state<R: Ruleset>(&self) -> Option<&R> {
        self.0.state().downcast_ref()
    }

    /// An independent copy of the game, for rollback or for trying something out.
    pub fn fork(&self) -> Self {
        Self(self.0.fork())
    }

    /// A copy of the game whose random rolls come from `seed`, so that a planner who plays it on can't see the real game's future.
    /// Its log begins with a save.
    pub fn fork_with_fresh_luck(&self, seed: u64) -> Self {
        let mut fork = self.0.fork();
        fork.take_fresh_luck(seed);
        Self(fork)
    }
}

/// An answer as it is sent to another language: `{"ok": ...}` or `{"error": ...}`.
pub fn envelope(answer: Answer) -> String {
    answer.map_or_else(|error| format!(r#"{{"error":{}}}"#, json(&error)), |ok| format!(r#"{{"ok":{ok}}}"#))
}

fn json(value: &impl serde::Serialize) -> String {
    // Serialising fails only on a key that is not text, and no answer has one.
    serde_json::to_string(value).unwrap_or_default()
}

/// Parses from bytes, as logs are parsed, so that requests and logs share one compiled copy of each deserialiser.
fn read<T: serde::de::DeserializeOwned>(request: &str) -> Result<T, Error> {
    read_json(request.as_bytes()).map_err(Error::bad_request)
}
