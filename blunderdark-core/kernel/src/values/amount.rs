//! Decimal fixed-point numbers. Designers write decimals, and binary fractions would turn 30 x 1.2 into 35.99.

use core::{fmt, iter::Sum, ops, str::FromStr};

use super::{TextError, written_as_text};

/// The millionths in one unit.
const SCALE: i64 = 1_000_000;

/// An exact decimal with six places, stored as a count of millionths. Sums saturate and never wrap.
///
/// ```
/// # use blunderdark_kernel::values::Amount;
/// let sum = "0.1".parse::<Amount>()? + "0.2".parse()?;
/// assert_eq!(sum.to_string(), "0.3");
/// # Ok::<(), blunderdark_kernel::values::TextError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Amount(pub(super) i64);

impl Amount {
    /// Zero.
    pub const ZERO: Self = Self(0);
    /// One whole unit.
    pub const ONE: Self = Self(SCALE);
    /// The most that can be written, stored or charged: a million million.
    pub const LIMIT: Self = Self(SCALE * SCALE * SCALE);

    /// A whole number of units.
    pub const fn whole(units: i64) -> Self {
        Self(units.saturating_mul(SCALE))
    }

    /// The amount with this many millionths.
    pub const fn from_millionths(millionths: i64) -> Self {
        Self(millionths)
    }

    /// The amount in millionths.
    pub const fn millionths(self) -> i64 {
        self.0
    }

    /// The whole units, rounded down.
    pub const fn floor(self) -> i64 {
        self.0.div_euclid(SCALE)
    }

    /// The amount as a float, for drawing. Floats round, so decide nothing in a game by one.
    ///
    /// ```
    /// # use blunderdark_kernel::values::Amount;
    /// assert_eq!("-7.8".parse().map(Amount::to_f64), Ok(-7.8));
    /// ```
    #[expect(clippy::float_arithmetic, reason = "the simulation never calls this")]
    pub const fn to_f64(self) -> f64 {
        self.0 as f64 / SCALE as f64
    }

    /// Like [`Amount::to_f64`], for engines that draw with `f32`.
    pub const fn to_f32(self) -> f32 {
        self.to_f64() as f32
    }

    /// A count of things as a whole amount. It saturates.
    #[doc(hidden)]
    pub fn from_count(count: usize) -> Self {
        Self::whole(i64::try_from(count).unwrap_or(i64::MAX))
    }

    /// This amount multiplied by a whole number. It saturates.
    pub const fn times(self, count: i64) -> Self {
        Self(self.0.saturating_mul(count))
    }

    /// Multiplies one to five `factors` and divides by `divisor`. The result is rounded down only once, so the order of
    /// the factors can't matter.
    ///
    /// The result is zero if a factor is negative or the divisor is zero, and it is never above [`Amount::LIMIT`]. A
    /// product that overflows 128 bits gives that limit too.
    #[inline]
    pub fn product<const N: usize>(factors: [Self; N], divisor: u32) -> Self {
        const { assert!(N >= 1 && N <= 5) };
        if divisor == 0 || factors.iter().any(|factor| factor.0 <= 0) {
            return Self::ZERO;
        }
        // Most factors are exactly one, and leaving them out usually keeps everything within 64 bits.
        let (mut product, mut scale) = (factors[0].0 as u64, u64::from(divisor));
        for factor in factors[1..].iter().filter(|&&factor| factor != Self::ONE) {
            let Some(both) = product.checked_mul(factor.0 as u64).zip(scale.checked_mul(SCALE as u64)) else {
                return Self::wide_product(factors, divisor);
            };
            (product, scale) = both;
        }
        Self((product / scale).min(Self::LIMIT.0 as u64) as i64)
    }

    /// Computes [`Amount::product`] in 128 bits from the start, which is faster when few of the factors are one.
    #[doc(hidden)]
    pub fn wide_product<const N: usize>(factors: [Self; N], divisor: u32) -> Self {
        if divisor == 0 || factors.iter().any(|factor| factor.0 <= 0) {
            return Self::ZERO;
        }
        let (mut product, mut scale) = (u128::from(factors[0].0 as u64), u128::from(divisor));
        for factor in factors[1..].iter().filter(|&&factor| factor != Self::ONE) {
            let Some(more) = product.checked_mul((factor.0 as u64).into()) else { return Self::LIMIT };
            (product, scale) = (more, scale * SCALE as u128);
        }
        Self((product / scale).min(Self::LIMIT.0 as u128) as i64)
    }
}

impl ops::Add for Amount {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl ops::Sub for Amount {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl ops::Neg for Amount {
    type Output = Self;
    fn neg(self) -> Self {
        Self(self.0.saturating_neg())
    }
}

impl ops::AddAssign for Amount {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl ops::SubAssign for Amount {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl Sum for Amount {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::ZERO, ops::Add::add)
    }
}

/// Writes the shortest exact form. If the formatter has a precision, further places are truncated and not rounded.
pub(super) fn write_decimal(f: &mut fmt::Formatter<'_>, millionths: i128) -> fmt::Result {
    let mut places = f.precision().map_or(6, |precision| precision.min(6));
    let whole = millionths.unsigned_abs() / SCALE as u128;
    let mut fraction = (millionths.unsigned_abs() % SCALE as u128) as u32 / 10_u32.pow(6 - places as u32);
    let sign = match millionths {
        ..0 if whole > 0 || fraction > 0 => "-",
        _ if f.sign_plus() => "+",
        _ => "",
    };
    if fraction == 0 {
        return write!(f, "{sign}{whole}");
    }
    while fraction.is_multiple_of(10) {
        fraction /= 10;
        places -= 1;
    }
    write!(f, "{sign}{whole}.{fraction:0places$}")
}

/// Parses a decimal as millionths, or says why the text is not a decimal.
pub(super) fn read_decimal(text: &str) -> Result<i128, &'static str> {
    let text = text.trim();
    let (sign, digits) = match text.strip_prefix(['-', '\u{2212}']) {
        Some(digits) => (-1, digits),
        None => (1, text.strip_prefix('+').unwrap_or(text)),
    };
    if digits.contains(',') {
        return Err("a comma could mean thousands or decimals, so write 1000 or 1.5");
    }
    let (whole, fraction) = digits.trim_start().split_once('.').unwrap_or((digits.trim_start(), ""));
    let is_digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit() || byte == b'_');
    if !is_digits(whole) || !is_digits(fraction) || !digits.bytes().any(|byte| byte.is_ascii_digit()) {
        return Err("write digits, as in 30 or 7.8");
    }
    let mut fraction = fraction.trim_end_matches('0').bytes().filter(u8::is_ascii_digit);
    let places = [(); 6].map(|()| fraction.next().unwrap_or(b'0'));
    if fraction.next().is_some() {
        return Err("it has more than six decimal places");
    }
    let mut digits = whole.bytes().filter(u8::is_ascii_digit).chain(places);
    let value = digits.try_fold(0_i128, |value, digit| value.checked_mul(10)?.checked_add((digit - b'0').into()));
    value.map(|value| sign * value).ok_or("it is too large")
}

/// Parses an amount within [`Amount::LIMIT`] of zero, or says why the text is not such an amount.
pub(super) fn read_amount(text: &str) -> Result<Amount, &'static str> {
    match read_decimal(text)? {
        value if value.abs() <= i128::from(Amount::LIMIT.0) => Ok(Amount(value as i64)),
        _ => Err("the limit is 1000000000000"),
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_decimal(f, self.0.into())
    }
}

impl FromStr for Amount {
    type Err = TextError;
    fn from_str(text: &str) -> Result<Self, TextError> {
        read_amount(text).map_err(|cause| TextError::new(text, "a number", cause))
    }
}

written_as_text!(Amount, "1", binary: i64);

#[cfg(test)]
mod tests {
    use alloc::{format, string::ToString};

    use super::*;

    fn amount(text: &str) -> Amount {
        text.parse().unwrap()
    }

    #[test]
    fn thirty_times_1_2_is_36() {
        assert_eq!(Amount::product([amount("30"), amount("1.2")], 1), amount("36"));
    }

    #[test]
    fn a_product_is_the_same_in_any_order() {
        // 0.333333 x 0.7 x 3 = 0.6999993. Rounding after the first two would give 0.699999 or 0.699996 by order.
        let [a, b, c] = [amount("0.333333"), amount("0.7"), amount("3")];
        for factors in [[a, b, c], [b, c, a], [c, a, b]] {
            assert_eq!(Amount::product(factors, 1), amount("0.699999"));
        }
    }

    #[test]
    fn huge_products_and_sums_saturate() {
        assert_eq!(Amount::product([Amount::LIMIT; 5], 1), Amount::LIMIT);
        assert_eq!(Amount::product([Amount::LIMIT, Amount::LIMIT, Amount::LIMIT, Amount::ZERO], 1), Amount::ZERO);
        assert_eq!(Amount::LIMIT.times(i64::MAX) + Amount::ONE, Amount(i64::MAX));
    }

    #[test]
    fn numbers_are_read_as_people_type_them() {
        for (text, millionths) in
            [("7.8", 7_800_000), (" +5 ", 5_000_000), ("\u{2212}.5", -500_000), ("1_000.2500000", 1_000_250_000)]
        {
            assert_eq!(amount(text), Amount(millionths), "{text}");
        }
    }

    #[test]
    fn an_ambiguous_number_names_its_cause() {
        assert!("1,000".parse::<Amount>().unwrap_err().to_string().contains("comma"));
        assert!("0.0000001".parse::<Amount>().unwrap_err().to_string().contains("six decimal places"));
        for text in ["", ".", "-", "1e3", "0x10", "1.2.3", "1000000000001", &"9".repeat(50)] {
            assert!(text.parse::<Amount>().is_err(), "{text}");
        }
    }

    #[test]
    fn amounts_print_in_their_shortest_form() {
        let shown = format!("{} {:+} {:.2} {:.1}", amount("7.800"), amount("3"), amount("-0.0599"), amount("-0.01"));
        assert_eq!(shown, "7.8 +3 -0.05 0");
    }
}
