//! Keyed (counter-based) randomness.
//!
//! A roll depends on the seed, its purpose, its subject and how often that pair has rolled, and on nothing else. So one
//! system's rolls never shift another's, and a state stores only counters.

use alloc::{boxed::Box, vec::Vec};
use core::{array, fmt, str::FromStr};

use fixed::types::{U2F62, U24F40};
use rand_chacha::{
    ChaCha8Core, ChaCha8Rng,
    rand_core::{Rng, SeedableRng, block::Generator},
};

use super::logarithm::{neg_log2, neg_log2_bounds};
use crate::values::{Amount, Digest, Percent, TextError, written_as_text};

/// The number that determines all of a game's random rolls. It is written as text, since some readers of JSON would
/// round it.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Seed(pub u64);

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Seed {
    type Err = TextError;
    fn from_str(text: &str) -> Result<Self, TextError> {
        let cause = "write a whole number from 0 to 18446744073709551615";
        text.trim().parse().map(Self).map_err(|_| TextError::new(text, "a seed", cause))
    }
}

written_as_text!(Seed, "0", binary: u64);

/// The 64-bit draws in one block of ChaCha.
const BLOCK_DRAWS: usize = 8;

/// A random number generator for one occasion, such as a fight. A state keeps a counter, and never the generator.
///
/// Its draws are those of one ChaCha8 stream. Starting the stream is most of the cost, so that is put off until a draw
/// could change an answer. The first block is kept inline, since few occasions need more.
///
/// ```
/// use blunderdark_kernel::{simulation::{Dice, Seed}, values::Digest};
///
/// let harvest = |day| Dice::new(Seed(7), Digest::of(b"harvest"), Digest::of(b"hive-1"), day).between([1_u32, 6]);
/// assert!((1..=6).contains(&harvest(3)));
/// assert_eq!(harvest(3), harvest(3));
/// ```
#[derive(Clone, Debug)]
pub struct Dice {
    key: [u64; 4],
    /// How many draws were taken or skipped before `stream` was started.
    drawn: u32,
    /// The first block of the stream, once a draw has needed it.
    first_block: Option<[u64; BLOCK_DRAWS]>,
    /// The whole stream, once a draw has gone past the first block.
    stream: Option<Box<ChaCha8Rng>>,
}

fn seed_of(key: [u64; 4]) -> [u8; 32] {
    let mut seed = [0; 32];
    seed.copy_from_slice(key.map(u64::to_le_bytes).as_flattened());
    seed
}

/// Generates the first block of a stream.
///
/// ChaCha makes four blocks at a time. Without vector instructions, as in WebAssembly, keeping only the first lets the
/// compiler leave the others out.
#[inline(never)]
fn first_block(key: [u64; 4]) -> [u64; BLOCK_DRAWS] {
    let mut words = [0; 64];
    ChaCha8Core::from_seed(seed_of(key)).generate(&mut words);
    array::from_fn(|nth| u64::from(words[2 * nth]) | u64::from(words[2 * nth + 1]) << 32)
}

impl Dice {
    /// The generator for one occasion. `purpose` is the hash of what is being decided, `subject` is the hash of whom it
    /// is decided for, and `counter` tells that pair's occasions apart.
    #[inline]
    pub fn new(seed: Seed, purpose: Digest, subject: Digest, counter: u32) -> Self {
        Self { key: [seed.0, purpose.0, subject.0, counter.into()], drawn: 0, first_block: None, stream: None }
    }

    #[inline]
    fn next(&mut self) -> u64 {
        match (&mut self.stream, self.drawn as usize) {
            (Some(stream), _) => stream.next_u64(),
            (None, nth @ ..BLOCK_DRAWS) => {
                self.drawn += 1;
                self.first_block.get_or_insert_with(|| first_block(self.key))[nth]
            }
            (None, _) => self.start_stream(),
        }
    }

    #[inline(never)]
    fn start_stream(&mut self) -> u64 {
        let stream = self.stream.insert(Box::new(ChaCha8Rng::from_seed(seed_of(self.key))));
        stream.set_word_pos(2 * u128::from(self.drawn));
        stream.next_u64()
    }

    /// How many draws the generator has given.
    pub fn draws(&self) -> u32 {
        self.stream.as_ref().map_or(self.drawn, |stream| (stream.get_word_pos() / 2) as u32)
    }

    /// Advances an unused generator to where it would be after this many draws.
    pub fn after(self, draws: u32) -> Self {
        Self { drawn: draws, ..self }
    }

    /// Uses up a draw without computing it.
    fn skip(&mut self) {
        match &mut self.stream {
            Some(stream) => _ = stream.next_u64(),
            None => self.drawn = self.drawn.wrapping_add(1),
        }
    }

    /// A uniform number from 0 up to but not including `bound`, or 0 if that is 0. It uses Lemire's multiply-and-shift
    /// without rejection, so the bias is below `bound` in 2^64.
    #[inline]
    pub fn below(&mut self, bound: u64) -> u64 {
        if bound <= 1 {
            self.skip();
            return 0;
        }
        ((u128::from(self.next()) * u128::from(bound)) >> 64) as u64
    }

    /// Returns true with this probability. It uses one draw, even if the result is certain.
    pub fn succeeds(&mut self, chance: Percent) -> bool {
        let is_uncertain = Percent::ZERO < chance && chance < Percent::FULL;
        (self.below(if is_uncertain { Amount::ONE.millionths() as u64 } else { 1 }) as i64) < chance.0.millionths()
    }

    /// A uniform number from `least` to `most`, both included.
    pub fn between(&mut self, [least, most]: [impl Into<u32>; 2]) -> u32 {
        let (least, most) = (least.into(), most.into());
        least + self.below(u64::from(most.saturating_sub(least)) + 1) as u32
    }

    /// One of `options`, chosen uniformly, unless there are none.
    pub fn pick<T: Copy>(&mut self, options: &[T]) -> Option<T> {
        options.get(self.below(options.len() as u64) as usize).copied()
    }

    /// Removes one of `options`, chosen uniformly. The rest don't keep their order.
    pub fn take_one<T>(&mut self, options: &mut Vec<T>) -> Option<T> {
        (!options.is_empty()).then(|| options.swap_remove(self.below(options.len() as u64) as usize))
    }

    /// Selection sampling (Knuth's Algorithm S). Call the result once for each of the `options`, in order: it returns
    /// true for `count` of them, chosen uniformly.
    pub fn selection_sampler(&mut self, count: usize, options: usize) -> impl FnMut() -> bool + use<'_> {
        let (mut wanted, mut left) = (count as u64, options as u64);
        move || {
            let is_kept = self.below(left) < wanted;
            (wanted, left) = (wanted - u64::from(is_kept), left - 1);
            is_kept
        }
    }

    /// Keeps at most `count` of `options`, chosen uniformly, in their original order.
    pub fn keep<T>(&mut self, count: usize, options: &mut Vec<T>) {
        let mut keeps = self.selection_sampler(count, options.len());
        options.retain(|_| keeps());
    }

    /// The number of tries up to and including the first success, or `u32::MAX` if there is no chance.
    ///
    /// It samples the geometric distribution by inversion, so one draw stands in for all the tries: the number of
    /// failures is `log(draw) / log(1 - chance)`, rounded down.
    pub fn tries_until_success(&mut self, odds: Odds) -> u32 {
        let draw = U2F62::from_bits((self.next() >> 2) + 1);
        let failures = |log: U24F40| log.to_bits().checked_div(odds.neg_log2_failure.to_bits());
        // The table's two bounds on the logarithm nearly always give the same answer, which saves computing it.
        let [most, least] = neg_log2_bounds(draw).map(failures);
        let failures = if most == least { most } else { failures(neg_log2(draw)) };
        failures.and_then(|failures| u32::try_from(failures + 1).ok()).unwrap_or(u32::MAX)
    }

    /// One of `options`, chosen with a probability in proportion to its weight, unless the weights add up to zero.
    pub fn pick_weighted<T>(&mut self, mut options: impl Iterator<Item = (T, u32)> + Clone) -> Option<T> {
        let mut left = self.below(options.clone().map(|(_, weight)| u64::from(weight)).sum());
        options.find_map(|(option, weight)| match left.checked_sub(weight.into()) {
            Some(rest) => {
                left = rest;
                None
            }
            None => Some(option),
        })
    }
}

/// A chance, prepared for [`Dice::tries_until_success`].
#[derive(Clone, Copy, Debug)]
pub struct Odds {
    /// The probability that one try succeeds.
    pub chance: Percent,
    /// `-log2(1 - chance)`.
    neg_log2_failure: U24F40,
}

impl Odds {
    /// Precomputes the logarithm for a chance, which is clamped between 0% and 100%.
    pub fn new(chance: Percent) -> Self {
        let one = Amount::ONE.millionths();
        let failure = (one - chance.0.millionths().clamp(0, one)) as u128;
        let neg_log2_failure = match ((failure << 62) / one as u128) as u64 {
            0 => U24F40::MAX,
            failure => neg_log2(U2F62::from_bits(failure)),
        };
        Self { chance, neg_log2_failure }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn dice(counter: u32) -> Dice {
        Dice::new(Seed(7), Digest(1), Digest(2), counter)
    }

    fn odds(text: &str) -> Odds {
        Odds::new(text.parse().unwrap())
    }

    #[test]
    fn one_in_ten_takes_ten_tries_on_average_and_one_try_a_tenth_of_the_time() {
        // Over 20,000 draws the standard deviations are 1,342 tries and 42 draws. The bounds are four of each.
        let tries = (0..20_000).map(|counter| dice(counter).tries_until_success(odds("10%")));
        assert!(tries.clone().sum::<u32>().abs_diff(200_000) < 5_400);
        assert!(tries.filter(|&tries| tries == 1).count().abs_diff(2_000) < 170);
    }

    #[test]
    fn certainty_takes_one_try_and_no_chance_takes_for_ever() {
        assert_eq!((dice(0).tries_until_success(odds("100%")), dice(0).tries_until_success(odds("0%"))), (1, u32::MAX));
        assert!(dice(0).succeeds(Percent::FULL) && !dice(0).succeeds(Percent::ZERO));
    }

    #[test]
    fn a_choice_follows_its_weights() {
        // 3,000 of 4,000 expected, with a standard deviation of 27.
        let picks = (0..4_000).map(|counter| dice(counter).pick_weighted([('a', 1), ('b', 0), ('c', 3)].into_iter()));
        assert!(picks.clone().filter(|&pick| pick == Some('c')).count().abs_diff(3_000) < 110);
        assert_eq!(picks.filter(|&pick| pick == Some('b')).count(), 0);
    }

    #[test]
    fn a_draw_that_is_put_off_still_takes_its_place_in_the_stream() {
        let (mut lazy, mut eager) = (dice(0), dice(0));
        let _ = (lazy.below(1), lazy.succeeds(Percent::FULL), eager.below(9), eager.below(9));
        assert_eq!(lazy.below(u64::MAX), eager.below(u64::MAX));
    }

    #[test]
    fn the_draws_are_those_of_one_stream_however_many_are_skipped() {
        for skipped in 0..80 {
            let (mut dice, mut stream) = (dice(3), ChaCha8Rng::from_seed(seed_of([7, 1, 2, 3])));
            for nth in 0..120 {
                let draw = stream.next_u64();
                if nth < skipped || nth % 5 == 4 {
                    dice.skip()
                } else {
                    assert_eq!(dice.next(), draw, "{skipped}, {nth}")
                }
            }
        }
    }

    #[test]
    fn the_table_brackets_the_logarithm() {
        for draw in (0..5_000).map(|counter| U2F62::from_bits(dice(counter).below(1 << 62) + 1)) {
            let [most, least] = neg_log2_bounds(draw);
            assert!((least..=most).contains(&neg_log2(draw)), "{draw}");
        }
    }

    #[test]
    fn every_part_of_the_key_matters() {
        let first = |seed, purpose, subject, counter| {
            Dice::new(Seed(seed), Digest(purpose), Digest(subject), counter).below(u64::MAX)
        };
        for other in [first(9, 1, 2, 3), first(0, 9, 2, 3), first(0, 1, 9, 3), first(0, 1, 2, 9), first(0, 2, 1, 3)] {
            assert_ne!(first(0, 1, 2, 3), other);
        }
    }

    #[test]
    fn keeping_some_leaves_that_many_in_their_order() {
        for (count, kept) in [(0, 0), (4, 4), (12, 10)] {
            let mut options = Vec::from_iter(0..10);
            dice(0).keep(count, &mut options);
            assert!(options.len() == kept && options.is_sorted(), "{options:?}");
        }
    }
}
