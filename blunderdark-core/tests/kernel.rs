//! The kernel's unit tests, which stand beside its code.
//!
//! Built alone, it compiles in seconds, and shows that it imports nothing from a ruleset. The rulesets are tested
//! through the public API.
#![allow(unused, reason = "the rulesets use the rest")]

extern crate alloc;

#[path = "../src/kernel/mod.rs"]
mod kernel;
