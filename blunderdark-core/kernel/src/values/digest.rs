//! The one hash function: XXH3 over explicit bytes, the same on every platform.

use core::{fmt, str::FromStr};

use super::{TextError, written_as_text};

/// The hash of a state or the fingerprint of some content, written as 16 hex digits.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digest(#[doc(hidden)] pub u64);

impl Digest {
    /// The 64-bit XXH3 hash of some bytes.
    #[inline]
    pub fn of(bytes: &[u8]) -> Self {
        Self(xxhash_rust::xxh3::xxh3_64(bytes))
    }

    /// The hash as a number, for use as a checksum or a key.
    ///
    /// ```
    /// # use blunderdark_kernel::values::Digest;
    /// assert_eq!("00000000000000ff".parse().map(Digest::to_u64), Ok(255));
    /// ```
    pub const fn to_u64(self) -> u64 {
        self.0
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for Digest {
    type Err = TextError;
    fn from_str(text: &str) -> Result<Self, TextError> {
        u64::from_str_radix(text, 16).map(Self).map_err(|_| TextError::new(text, "a hash", "write 16 hex digits"))
    }
}

written_as_text!(Digest, "0123456789abcdef", binary: u64);
