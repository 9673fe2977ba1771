//! Gives the corpus's hashes to a WebAssembly host.

use std::ffi::{CString, c_char};

/// Text that ends in a NUL.
#[unsafe(no_mangle)]
pub extern "C" fn hashes() -> *const c_char {
    CString::new(blunderdark_platforms::hashes()).expect("no line has a NUL").into_raw()
}
