//! The open games of a module, by number.

use std::{cell::RefCell, collections::BTreeMap};

use blunderdark_host::{Answer, Error, Session};

use crate::mailbox::reply;

thread_local!(static GAMES: RefCell<BTreeMap<u32, Session>> = const { RefCell::new(BTreeMap::new()) });

fn with_game<T>(game: u32, work: impl FnOnce(&mut Session) -> Result<T, Error>) -> Result<T, Error> {
    GAMES.with_borrow_mut(|games| work(games.get_mut(&game).ok_or_else(|| Error::bad_request("the game is closed"))?))
}

fn keep(game: u32, session: Session) -> Answer {
    GAMES.with_borrow_mut(|games| games.insert(game, session));
    Ok("null".into())
}

/// Opens a game under a number that the host chooses.
#[unsafe(no_mangle)]
pub extern "C" fn open(game: u32) -> usize {
    reply(|request| keep(game, crate::OPEN(request)?))
}

/// Answers a request.
#[unsafe(no_mangle)]
pub extern "C" fn ask(game: u32) -> usize {
    reply(|request| with_game(game, |session| session.ask(request)))
}

/// Copies a game.
#[unsafe(no_mangle)]
pub extern "C" fn fork(game: u32, copy: u32) -> usize {
    reply(|_| keep(copy, with_game(game, |session| Ok(session.fork()))?))
}

/// Frees a game.
#[unsafe(no_mangle)]
pub extern "C" fn close(game: u32) -> usize {
    GAMES.with_borrow_mut(|games| games.remove(&game));
    reply(|_| Ok("null".into()))
}
