//! Gives the corpus's hashes to a WebAssembly host.

use std::ffi::{CString, c_char};

/// Returns the hashes as NUL-terminated text.
#[unsafe(no_mangle)]
pub extern "C" fn hashes() -> *const c_char {
    CString::new(blunderdark_platforms::hashes()).expect("no line has a NUL").into_raw()
}
