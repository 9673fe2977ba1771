//! Text goes in and out of a module through one buffer. The host reserves it, writes a request, calls, and reads the answer.

use std::cell::RefCell;

use blunderdark_host::{Answer, Error, envelope};

thread_local!(static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) });

/// Makes the buffer this long, and gives its address.
#[unsafe(no_mangle)]
pub extern "C" fn reserve(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Replaces the request in the buffer with its answer, and returns the answer's length.
pub fn reply(answer: impl FnOnce(&str) -> Answer) -> usize {
    let answer = envelope(str::from_utf8(&BUFFER.take()).map_err(Error::bad_request).and_then(answer));
    let length = answer.len();
    BUFFER.set(answer.into_bytes());
    length
}
