//! The bytes make a game, on which the fast stepper must agree with the reference.
#![no_main]

use blunderdark_core::laws::Law;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| blunderdark_fuzz::test_law(Law::FastMatchesReference, bytes));
