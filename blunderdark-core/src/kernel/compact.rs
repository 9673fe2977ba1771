//! The compact form of a state, which is what postcard writes.
//!
//! The few types that make up most of a save are written here without serde, in half the instructions. Postcard reads them
//! all back, and the tests hold the two ways of writing equal.

use alloc::{sync::Arc, vec, vec::Vec};
use core::array;

use serde::Serialize;

use super::{
    amount::{Amount, Percent, Total},
    dice::Seed,
    digest::Digest,
    memory::Memo,
    name::Name,
    shape::{Shape, Tile},
    time::{Tick, Ticks},
};

/// A place to write the compact form. What does not fit is only counted.
///
/// Nothing that is not inlined is given a reference to one, so that it can stay in registers.
pub(crate) struct Page<'a> {
    bytes: &'a mut [u8],
    used: usize,
}

impl Page<'_> {
    /// The bytes that `write` writes. If they are more than a large game has, it is called again with enough room.
    #[inline(always)]
    pub(crate) fn filled(write: impl Fn(&mut Page<'_>)) -> Vec<u8> {
        let mut length = 1 << 15;
        loop {
            let mut bytes = vec![0; length];
            let mut page = Page { bytes: &mut bytes, used: 0 };
            write(&mut page);
            length = page.used;
            if length <= bytes.len() {
                bytes.truncate(length);
                return bytes;
            }
        }
    }

    #[inline(always)]
    pub(crate) fn anything(&mut self, value: &impl Serialize) {
        #[inline(never)]
        fn write(bytes: &mut [u8], used: usize, value: &impl Serialize) -> usize {
            // Postcard fails only on a sequence of unknown length, and saves have none.
            postcard::serialize_with_flavor(value, Page { bytes, used }).unwrap_or(used)
        }
        self.used = write(self.bytes, self.used, value);
    }

    #[inline(always)]
    fn byte(&mut self, byte: u8) {
        self.bytes.get_mut(self.used).into_iter().for_each(|place| *place = byte);
        self.used += 1;
    }

    /// Takes so many bytes, and fills them if they are there.
    #[inline(always)]
    fn fill(&mut self, length: usize, fill: impl FnOnce(&mut [u8])) {
        if let Some(space) = self.bytes.get_mut(self.used..self.used + length) {
            fill(space);
        }
        self.used += length;
    }

    #[inline(always)]
    fn bytes(&mut self, bytes: &[u8]) {
        self.fill(bytes.len(), |space| space.copy_from_slice(bytes));
    }

    /// Seven bits to a byte, from the least. The eighth says that more follow.
    #[inline(always)]
    pub(crate) fn number(&mut self, mut number: u64) {
        // Half of them are zero, as the page is to begin with.
        if number == 0 {
            return self.used += 1;
        }
        while number >= 0x80 {
            self.byte(number as u8 | 0x80);
            number >>= 7;
        }
        self.byte(number as u8);
    }

    /// The sign is the least bit.
    #[inline(always)]
    fn signed(&mut self, number: i64) {
        self.number(((number << 1) ^ (number >> 63)) as u64);
    }

    #[inline(always)]
    pub(crate) fn text(&mut self, text: &str) {
        let bytes = text.as_bytes();
        match bytes.len() {
            8..=16 => self.short::<8>(bytes),
            4..8 => self.short::<4>(bytes),
            17..=32 => self.short::<16>(bytes),
            length => {
                self.number(length as u64);
                self.bytes(bytes);
            }
        }
    }

    /// For a text of `N` bytes to twice that. Its two ends, which overlap, cost less to copy than a call to `memcpy`.
    #[inline(always)]
    fn short<const N: usize>(&mut self, bytes: &[u8]) {
        self.fill(1 + bytes.len(), |space| {
            space[0] = bytes.len() as u8;
            space[1..=N].copy_from_slice(&bytes[..N]);
            space[1 + bytes.len() - N..].copy_from_slice(&bytes[bytes.len() - N..]);
        });
    }
}

impl postcard::ser_flavors::Flavor for Page<'_> {
    type Output = usize;

    /// Most numbers in a save are one byte long, and those need no `memcpy`.
    #[inline(always)]
    fn try_extend(&mut self, bytes: &[u8]) -> postcard::Result<()> {
        match *bytes {
            [byte] => self.byte(byte),
            _ => self.bytes(bytes),
        }
        Ok(())
    }

    #[inline(always)]
    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        self.try_extend(&[byte])
    }

    fn finalize(self) -> postcard::Result<usize> {
        Ok(self.used)
    }
}

/// A value that is saved just as the state holds it.
pub(crate) trait Compact: Serialize + Clone {
    #[inline(always)]
    fn write(&self, page: &mut Page<'_>) {
        page.anything(self);
    }
}

macro_rules! compact {
    ($($type:ty: |$it:pat_param, $page:ident| $write:expr;)*) => {$(
        impl Compact for $type {
            #[inline(always)]
            fn write(&self, $page: &mut Page<'_>) {
                let $it = self;
                $write
            }
        }
    )*};
}

compact! {
    bool: |&it, page| page.number(it.into());
    u8: |&it, page| page.byte(it);
    u16: |&it, page| page.number(it.into());
    u32: |&it, page| page.number(it.into());
    Tick: |it, page| it.0.write(page);
    Ticks: |it, page| it.0.write(page);
    Seed: |it, page| page.number(it.0);
    Digest: |&Digest(it), page| if it >> 56 == 0 { page.number(it) } else {
        page.bytes(&array::from_fn::<_, 8, _>(|nth| (it >> (7 * nth)) as u8 | 0x80));
        page.number(it >> 56);
    };
    Amount: |it, page| page.signed(it.millionths());
    Percent: |it, page| it.0.write(page);
    Total: |it, page| match i64::try_from(it.millionths()) {
        Ok(short) => page.signed(short),
        Err(_) => page.anything(it),
    };
    Tile: |&Tile(x, y), page| {
        page.signed(x.into());
        page.signed(y.into());
    };
    Name: |it, page| page.text(it.as_str());
    Arc<str>: |it, page| page.text(it);
    Shape: |it, page| {
        page.number(it.marks() as u64);
        page.fill(it.marks(), |space| it.spell(space));
    };
    Memo: |Memo { rolls, ready, due, flipped }, page| {
        rolls.write(page);
        ready.write(page);
        due.write(page);
        flipped.write(page);
    };
}

impl<T: Compact> Compact for Option<T> {
    #[inline(always)]
    fn write(&self, page: &mut Page<'_>) {
        let Some(it) = self else { return page.number(0) };
        page.number(1);
        it.write(page);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn agree<T: Compact>(values: impl IntoIterator<Item = T>) {
        for value in values {
            assert_eq!(Page::filled(|page| value.write(page)), postcard::to_allocvec(&value).unwrap());
        }
    }

    fn parsed<T: core::str::FromStr<Err: core::fmt::Debug>>(texts: &[&str]) -> impl Iterator<Item = T> {
        texts.iter().map(|it| it.parse().unwrap())
    }

    #[test]
    fn numbers_of_every_length_are_written_as_postcard_writes_them() {
        let edges = || (0..64).flat_map(|bits| [(1_u64 << bits) - 1, 1 << bits]).chain([u64::MAX]);
        agree(edges().map(Digest));
        agree(edges().map(|it| Tick(it as u32)));
        agree(edges().map(|it| it as u8));
        agree(edges().map(|it| Tile(it as i16, !it as i16)));
        agree(edges().flat_map(|it| [it, !it]).map(|it| Amount::from_millionths(it as i64)));
        agree(edges().flat_map(|it| [1, 3].map(|times| Total::of(Amount::from_millionths(it as i64), times))));
    }

    #[test]
    fn so_are_names_shapes_and_memos() {
        agree(parsed::<Name>(&["a", "é-1", &"x".repeat(44)]));
        agree((1..=36).map(|length| Arc::<str>::from(&"abcdefghijklmnopqrstuvwxyz0123456789"[..length])));
        agree([Arc::<str>::from(""), "y".repeat(200).into(), "z".repeat(100_000).into()]);
        agree(parsed::<Shape>(&["1x1", "16x16", "XX. .XX"]));
        agree([Memo::default(), Memo { rolls: 300, ready: Tick(2), due: Some(Tick(70_000)), flipped: true }]);
    }
}
