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

mod authoring;
mod error;
mod history;
mod notes;
mod opening;
mod placing;
mod queries;
mod request;
mod restoring;
mod stepping;
mod table;
mod types;

use blunderdark_core::{dungeon::Dungeon, farm::Farm};

pub use self::{
    authoring::{compile, compile_with_details},
    error::Error,
    types::types,
};

/// JSON, or why there is none.
pub type Answer = Result<String, Error>;

/// One game.
pub struct Session(Box<dyn table::Seated>);

impl Session {
    /// Begins or takes up a game. `docs/embedding.md` has the keys of the request.
    pub fn open(request: &str) -> Result<Self, Error> {
        opening::open(request).map(Self)
    }

    /// Like [`Session::open`], for a program that is to link the dungeon alone.
    pub fn dungeon(request: &str) -> Result<Self, Error> {
        opening::seat::<Dungeon>(request).map(Self)
    }

    /// Like [`Session::open`], for a program that is to link the farm alone.
    pub fn farm(request: &str) -> Result<Self, Error> {
        opening::seat::<Farm>(request).map(Self)
    }

    /// Answers a request. One that fails leaves the game as it was. A refused command is no failure, but an event.
    pub fn ask(&mut self, request: &str) -> Answer {
        self.0.ask(request)
    }

    /// A copy that goes its own way. It is a snapshot, for rollback or for trying something out.
    pub fn fork(&self) -> Self {
        Self(self.0.fork())
    }
}

/// An answer as it crosses a boundary: `{"ok": ...}` or `{"error": ...}`.
pub fn envelope(answer: Answer) -> String {
    answer.map_or_else(|error| format!(r#"{{"error":{}}}"#, json(&error)), |ok| format!(r#"{{"ok":{ok}}}"#))
}

fn json(value: &impl serde::Serialize) -> String {
    // No answer has a key that is not text, which is all that could fail.
    serde_json::to_string(value).unwrap_or_default()
}

/// As logs are read, so that one copy of each reader serves both.
fn read<T: serde::de::DeserializeOwned>(request: &str) -> Result<T, Error> {
    serde_json::from_slice(request.as_bytes()).map_err(Error::bad_request)
}
