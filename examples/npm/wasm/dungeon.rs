//! The module that plays the dungeon. It has the built-in data, and no YAML parser.

mod games;
mod mailbox;

use blunderdark_host::{Error, Session};

const OPEN: fn(&str) -> Result<Session, Error> = Session::dungeon;
