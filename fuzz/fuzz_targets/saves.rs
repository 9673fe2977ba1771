//! Any bytes as a save. Checksums are corrected, so that the loader and the invariants behind them are reached.
#![no_main]

use blunderdark_core::{LoadError, Save, laws::Playable};
use xxhash_rust::xxh3::xxh3_64;

/// A compact save has four bytes of magic, its length and its checksum before its body.
fn with_checksum(bytes: &[u8]) -> Vec<u8> {
    match bytes.split_at_checked(20) {
        Some((head, body)) if head[0] == 0x89 => [&head[..12], &xxh3_64(body).to_le_bytes(), body].concat(),
        _ => bytes.to_vec(),
    }
}

/// Corrects the hash in a save, using the load error, which names both the game's hash and the one that the file claims.
fn with_hash(bytes: &[u8], error: &str) -> Option<Vec<u8>> {
    let (right, wrong) = error.strip_prefix("its game has the hash ")?.split_once(", not ")?;
    let as_written = |hash: &str| match bytes[0] {
        0x89 => postcard::to_allocvec(&u64::from_str_radix(hash, 16).ok()?).ok(),
        _ => Some(hash.into()),
    };
    let (right, wrong) = (as_written(right)?, as_written(wrong)?);
    let at = bytes.windows(wrong.len()).position(|it| it == wrong)?;
    Some(with_checksum(&[&bytes[..at], &right, &bytes[at + wrong.len()..]].concat()))
}

fn read<R: Playable>(bytes: &[u8]) {
    let save = Save::from_bytes(&with_checksum(bytes)).or_else(|error| match &error {
        LoadError::Damaged(words) => Save::from_bytes(&with_hash(bytes, words).ok_or(error.clone())?),
        _ => Err(error),
    });
    match save.and_then(|save| R::load(blunderdark_gamedata::content::<R>(), &save)) {
        Ok(state) => blunderdark_fuzz::play_on(state),
        Err(error) => drop(error.to_string()),
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| blunderdark_fuzz::for_both!(read(bytes)));
