//! Base-2 logarithms in binary fixed point, which are the same on every platform.

use fixed::types::{U2F62, U24F40};

/// The base-2 logarithm of a number from 1 to 2, by repeated squaring. Each squaring gives one more bit.
const fn log2(mut number: U2F62) -> U24F40 {
    let (mut fraction, mut bits) = (0, 0);
    while bits < U24F40::FRAC_NBITS {
        let square = number.saturating_mul(number).to_bits();
        let bit = square >> 63;
        (number, fraction, bits) = (U2F62::from_bits(square >> bit), fraction << 1 | bit, bits + 1);
    }
    U24F40::from_bits(fraction)
}

/// The table has a logarithm for each value of this many bits after the point, and one for 2.
const TABLE_BITS: u32 = 8;
static LOGARITHMS: [U24F40; (1 << TABLE_BITS) + 1] = {
    let (mut table, mut index) = ([U24F40::ONE; (1 << TABLE_BITS) + 1], 0);
    while index < 1 << TABLE_BITS {
        table[index] = log2(U2F62::from_bits(((1 << TABLE_BITS) + index as u64) << (62 - TABLE_BITS)));
        index += 1;
    }
    table
};

/// Normalises `x`: how many doublings bring it to at least 1, and the number from 1 to 2 that they give.
fn normalize(x: U2F62) -> (U24F40, U2F62) {
    let times = x.leading_zeros() - 1;
    (U24F40::saturating_from_num(times), x << times)
}

/// Minus the base-2 logarithm of `x`, for `x` above 0 and at most 1.
pub(super) fn neg_log2(x: U2F62) -> U24F40 {
    let (times, number) = normalize(x);
    times.saturating_sub(log2(number))
}

/// An upper and a lower bound on [`neg_log2`], from the table.
pub(super) fn neg_log2_bounds(x: U2F62) -> [U24F40; 2] {
    let (times, number) = normalize(x);
    let index = (number.to_bits() >> (62 - TABLE_BITS)) as usize % (1 << TABLE_BITS);
    [index, index + 1].map(|index| times.saturating_sub(LOGARITHMS[index]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_logarithm_matches_known_values() {
        assert_eq!(neg_log2(U2F62::ONE), U24F40::ZERO);
        assert_eq!(neg_log2(U2F62::lit("0.125")), U24F40::lit("3"));
        assert!(neg_log2(U2F62::lit("0.1")).abs_diff(U24F40::LOG2_10) < U24F40::lit("0.000000001"));
    }
}
