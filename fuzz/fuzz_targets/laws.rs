//! The first byte picks a law, and the rest make a game to test it on. The slowest law has a target of its own.
#![no_main]

use blunderdark_core::laws::Law;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, bytes)) = bytes.split_first() else { return };
    let laws = Vec::from_iter(Law::ALL.iter().filter(|&&law| law != Law::FastMatchesReference));
    blunderdark_fuzz::test_law(*laws[usize::from(choice) % laws.len()], bytes);
});
