//! Reading JSON that has passed through an engine whose only numbers are floats.
//!
//! Godot, for one, reads `11` and writes it back as `11.0`. The text is respelt before it is parsed, so no type needs
//! to know of this, and no number goes through a float here.

use alloc::borrow::Cow;

use serde::de::DeserializeOwned;

/// From here up a float can't hold every whole number, so one that is written as a float may have been rounded.
const FIRST_INEXACT: u64 = 1 << 53;

/// Parses JSON as `serde_json::from_slice` does, but takes a whole number such as `11.0` for `11`.
///
/// ```
/// use blunderdark_kernel::values::{Tile, read_json};
///
/// assert_eq!(read_json::<Tile>(b"[11.0, 8]")?, Tile(11, 8));
/// assert!(read_json::<Tile>(b"[11.5, 8]").is_err());
/// # Ok::<(), serde_json::Error>(())
/// ```
pub fn read_json<T: DeserializeOwned>(json: &[u8]) -> serde_json::Result<T> {
    serde_json::from_slice(&without_zero_fractions(json))
}

/// Overwrites each `.0` with spaces, so that an error still has the line and column of the text as it was given.
fn without_zero_fractions(json: &[u8]) -> Cow<'_, [u8]> {
    let mut respelt = Cow::Borrowed(json);
    if !json.contains(&b'.') {
        return respelt;
    }
    let mut at = 0;
    while let Some(&byte) = json.get(at) {
        let rest = &json[at..];
        at += match byte {
            b'"' => string_length(rest),
            b'-' | b'0'..=b'9' => {
                let is_of_number = |it: &&u8| matches!(it, b'0'..=b'9' | b'-' | b'+' | b'.' | b'e' | b'E');
                let number = &rest[..rest.iter().take_while(is_of_number).count()];
                if let Some(whole) = whole_part(number) {
                    let place = &mut respelt.to_mut()[at..at + number.len()];
                    place.fill(b' ');
                    place[..whole.len()].copy_from_slice(whole);
                }
                number.len()
            }
            _ => 1,
        };
    }
    respelt
}

/// The length of the string that `json` starts with, including its quotes.
fn string_length(json: &[u8]) -> usize {
    let mut length = 1;
    while let Some(&byte) = json.get(length).filter(|&&byte| byte != b'"') {
        length += if byte == b'\\' { 2 } else { 1 };
    }
    length + 1
}

/// What stands before the point, if only zeros follow it and the number is exact.
fn whole_part(number: &[u8]) -> Option<&[u8]> {
    let point = number.iter().position(|&byte| byte == b'.')?;
    let (whole, fraction) = (&number[..point], &number[point + 1..]);
    let size = str::from_utf8(whole).ok()?.parse::<i64>().ok()?.unsigned_abs();
    let is_whole = !fraction.is_empty() && fraction.iter().all(|&digit| digit == b'0');
    // The parser takes `-0` for a float.
    (is_whole && size < FIRST_INEXACT).then_some(if whole == b"-0" { b"0" } else { whole })
}

#[cfg(test)]
mod tests {
    use alloc::{string::ToString, vec::Vec};

    use proptest::prelude::*;

    use super::*;
    use crate::{
        simulation::Seed,
        values::{Amount, Span, Tile},
    };

    #[test]
    fn a_whole_number_may_have_a_point_and_zeros() {
        assert_eq!(read_json::<Vec<i8>>(b"[11.0,-3.000, 0.0,-0.0,100]").unwrap(), [11, -3, 0, 0, 100]);
        assert_eq!(read_json::<(Span, Amount)>(b"[90.0, 20.0]").unwrap(), (Span::ticks(90), Amount::whole(20)));
    }

    #[test]
    fn a_fraction_is_refused_at_its_own_column() {
        let error = read_json::<Tile>(b"[8.0, 11.5]").unwrap_err();
        assert_eq!(error.to_string(), "invalid type: floating point `11.5`, expected i16 at line 1 column 10");
    }

    #[test]
    fn a_number_that_a_float_may_have_rounded_is_refused() {
        assert_eq!(read_json::<Seed>(b"9007199254740991.0").unwrap(), Seed(9_007_199_254_740_991));
        assert!(read_json::<Seed>(b"9007199254740992.0").is_err());
    }

    #[test]
    fn strings_and_other_numbers_are_left_alone() {
        for json in [r#"["1.0", "\" 2.0", "\\", "3.0"]"#, "[1.05, 1.0e3, 1e1.0, 1.0.0, 1., -.0]", r#"["1.0\"#] {
            assert_eq!(without_zero_fractions(json.as_bytes()), json.as_bytes(), "{json}");
        }
    }

    proptest! {
        #[test]
        fn respelling_makes_no_json_valid_or_invalid(json in r#"\[[-01.,"\\ ]{0,10}\]"#) {
            let read = read_json::<serde_json::Value>(json.as_bytes());
            prop_assert_eq!(read.is_ok(), serde_json::from_str::<serde_json::Value>(&json).is_ok());
        }
    }
}
