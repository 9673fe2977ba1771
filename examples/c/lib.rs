//! The C library. `blunderdark.h` is generated from this file.
//!
//! Text is UTF-8 and NUL-terminated. Every answer is `{"ok": ...}` or `{"error": {"code", "message", "places"}}`, and
//! belongs to the caller. No panic crosses the boundary.

use std::{
    ffi::{CStr, CString, c_char},
    panic::{AssertUnwindSafe, catch_unwind},
    ptr,
};

use blunderdark_host::{Answer, Error, Session};

/// A game. Only one thread may use it at a time.
pub struct BlunderdarkGame {
    /// `None` after a panic, which may have left the game half changed.
    session: Option<Session>,
}

fn guarded<T>(work: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err(Error::broken()))
}

fn answer(answer: Answer) -> *mut c_char {
    // JSON writes a zero byte as an escape.
    CString::new(blunderdark_host::envelope(answer)).unwrap_or_default().into_raw()
}

/// # Safety
///
/// `text` is null, or is NUL-terminated and outlives `'a`.
unsafe fn read<'a>(text: *const c_char) -> Result<&'a str, Error> {
    if text.is_null() {
        return Err(Error::bad_request("the request is null"));
    }
    // SAFETY: the caller guarantees that the pointer is valid or null.
    unsafe { CStr::from_ptr(text) }.to_str().map_err(Error::bad_request)
}

fn handle(session: Session) -> *mut BlunderdarkGame {
    Box::into_raw(Box::new(BlunderdarkGame { session: Some(session) }))
}

/// The release of this library, such as `0.1.0`. It equals `BLUNDERDARK_VERSION` if the header is of the same release.
/// The text belongs to the library: don't free it.
#[unsafe(no_mangle)]
pub extern "C" fn blunderdark_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// Starts or resumes a game, as in `{"ruleset": "farm", "seed": "7"}`. On failure it returns null, and unless `error` is
/// null, stores an answer there that says why. After opening a save or a log, ask for `"notes"` and show them.
///
/// # Safety
///
/// `request` is null or NUL-terminated, and `error` is null or can be written to.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn blunderdark_open(request: *const c_char, error: *mut *mut c_char) -> *mut BlunderdarkGame {
    // SAFETY: the caller guarantees that both pointers are valid or null.
    let (request, error) = unsafe { (read(request), error.as_mut()) };
    let opened = guarded(|| Session::open(request?));
    if let Some(error) = error {
        *error = opened.as_ref().err().map_or(ptr::null_mut(), |why| answer(Err(why.clone())));
    }
    opened.map_or(ptr::null_mut(), handle)
}

/// Answers a request, such as `"report"` or `{"step": {"commands": [{"wait": "1h"}]}}`. It never returns null.
///
/// # Safety
///
/// `game` is null or open, and `request` is null or NUL-terminated.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn blunderdark_ask(game: *mut BlunderdarkGame, request: *const c_char) -> *mut c_char {
    // SAFETY: the caller guarantees that both pointers are valid or null.
    let (game, request) = unsafe { (game.as_mut(), read(request)) };
    answer(guarded(|| {
        let game = game.ok_or_else(|| Error::bad_request("the game is null"))?;
        let (request, mut session) = (request?, game.session.take().ok_or_else(Error::broken)?);
        let outcome = session.ask(request);
        game.session = Some(session);
        outcome
    }))
}

/// Checks and compiles YAML, as in `{"ruleset": "farm", "edits": [{"name": "mod.yaml", "text": "..."}]}`. The answer is the
/// `data` to open a game with. It never returns null.
///
/// # Safety
///
/// `request` is null or NUL-terminated.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn blunderdark_compile(request: *const c_char) -> *mut c_char {
    // SAFETY: the caller guarantees that the pointer is valid or null.
    let request = unsafe { read(request) };
    answer(guarded(|| blunderdark_host::compile(request?)))
}

/// Like `blunderdark_compile`, but the answer is `{"data", "warnings", "edits", "incoming"}`, which also has the warnings
/// and says what became of the edits. It never returns null.
///
/// # Safety
///
/// `request` is null or NUL-terminated.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn blunderdark_compile_with_details(request: *const c_char) -> *mut c_char {
    // SAFETY: the caller guarantees that the pointer is valid or null.
    let request = unsafe { read(request) };
    answer(guarded(|| blunderdark_host::compile_with_details(request?)))
}

/// Makes an independent copy of a game, with its log, for rollback or for trying something out. Close each of the two,
/// in either order. Returns null if the game is null or broken.
///
/// The copy has the game's luck too, so the same commands give both the same future. For a planner that must not see
/// that future, ask the copy `{"freshLuck": "SEED"}`.
///
/// # Safety
///
/// `game` is null or open.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn blunderdark_fork(game: *const BlunderdarkGame) -> *mut BlunderdarkGame {
    // SAFETY: the caller guarantees that the pointer is valid or null.
    let session = unsafe { game.as_ref() }.and_then(|game| game.session.as_ref());
    guarded(|| session.map(Session::fork).ok_or_else(Error::broken)).map_or(ptr::null_mut(), handle)
}

/// Frees a game.
///
/// # Safety
///
/// `game` is null or open, and is not used again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn blunderdark_close(game: *mut BlunderdarkGame) {
    // SAFETY: the pointer came from `Box::into_raw` in `handle`.
    drop((!game.is_null()).then(|| unsafe { Box::from_raw(game) }));
}

/// Frees an answer.
///
/// # Safety
///
/// `answer` is null or came from this library, is unchanged, and is not used again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn blunderdark_free(answer: *mut c_char) {
    // SAFETY: the pointer came from `CString::into_raw` in the function `answer`.
    drop((!answer.is_null()).then(|| unsafe { CString::from_raw(answer) }));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_an_error() {
        assert_eq!(guarded::<()>(|| panic!("planted")).map_err(|it| it.code()), Err("broken"));
    }

    /// `UPDATE_HEADER=1` regenerates the header.
    #[test]
    fn the_header_is_as_generated() {
        let (builder, mut header) =
            (cbindgen::Builder::new().with_src("lib.rs").with_language(cbindgen::Language::C), Vec::new());
        let builder = builder.with_header("/* Generated from lib.rs. */").with_include_guard("BLUNDERDARK_H");
        let builder =
            builder.with_after_include(concat!("\n#define BLUNDERDARK_VERSION \"", env!("CARGO_PKG_VERSION"), "\""));
        builder.with_no_includes().with_cpp_compat(true).generate().unwrap().write(&mut header);
        if std::env::var_os("UPDATE_HEADER").is_some() {
            std::fs::write("blunderdark.h", &header).unwrap();
        }
        assert_eq!(std::fs::read_to_string("blunderdark.h").unwrap(), String::from_utf8(header).unwrap());
    }
}
