//! Sums of amounts over a whole game, in 128 bits.

use core::{fmt, iter::Sum, ops, str::FromStr};

use super::{
    Amount, TextError,
    amount::{read_decimal, write_decimal},
    written_as_text,
};

/// A running total of amounts, wide enough that no game can fill it.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Total(i128);

impl Total {
    /// The total in millionths.
    pub const fn millionths(self) -> i128 {
        self.0
    }

    /// The nearest value that fits in an [`Amount`].
    #[doc(hidden)]
    pub fn clamped(self) -> Amount {
        Amount(self.0.clamp(i64::MIN.into(), i64::MAX.into()) as i64)
    }

    /// The exact product of an amount and a whole number.
    #[doc(hidden)]
    pub fn product(amount: Amount, times: u32) -> Self {
        Self(i128::from(amount.0) * i128::from(times))
    }
}

impl From<Amount> for Total {
    fn from(amount: Amount) -> Self {
        Self(amount.0.into())
    }
}

impl<T: Into<Total>> ops::Add<T> for Total {
    type Output = Self;
    fn add(self, other: T) -> Self {
        Self(self.0.saturating_add(other.into().0))
    }
}

impl<T: Into<Total>> ops::Sub<T> for Total {
    type Output = Self;
    fn sub(self, other: T) -> Self {
        Self(self.0.saturating_sub(other.into().0))
    }
}

impl Sum for Total {
    fn sum<I: Iterator<Item = Self>>(totals: I) -> Self {
        totals.fold(Self::default(), ops::Add::add)
    }
}

impl fmt::Display for Total {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_decimal(f, self.0)
    }
}

impl FromStr for Total {
    type Err = TextError;
    fn from_str(text: &str) -> Result<Self, TextError> {
        read_decimal(text).map(Self).map_err(|cause| TextError::new(text, "a number", cause))
    }
}

written_as_text!(Total, "1", binary: i128);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_total_goes_past_the_range_of_an_amount() {
        let total = Total::product(Amount::LIMIT, 20) + Amount::ONE;
        assert_eq!(Ok(total), "20000000000001".parse());
        assert_eq!(total.clamped(), Amount::from_millionths(i64::MAX));
    }
}
