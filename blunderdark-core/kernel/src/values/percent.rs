//! Percentages.

use core::{fmt, str::FromStr};

use super::{
    Amount, TextError,
    amount::{read_amount, write_decimal},
    written_as_text,
};

/// A share or a bonus, written `20%` or `-12.5%`.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Percent(#[doc(hidden)] pub Amount);

impl Percent {
    /// 0%.
    pub const ZERO: Self = Self(Amount::ZERO);
    /// 100%.
    pub const FULL: Self = Self(Amount::ONE);

    /// The share as a plain number: 0.2 for 20%.
    pub const fn ratio(self) -> Amount {
        self.0
    }

    /// The share as a float, for drawing: 0.2 for 20%.
    pub const fn to_f64(self) -> f64 {
        self.0.to_f64()
    }

    /// Like [`Percent::to_f64`], for engines that draw with `f32`.
    ///
    /// ```
    /// # use blunderdark_kernel::values::Percent;
    /// assert_eq!("12.5%".parse().map(Percent::to_f32), Ok(0.125));
    /// ```
    pub const fn to_f32(self) -> f32 {
        self.0.to_f32()
    }
}

impl fmt::Display for Percent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_decimal(f, i128::from(self.0.0) * 100)?;
        f.write_str("%")
    }
}

impl FromStr for Percent {
    type Err = TextError;
    fn from_str(text: &str) -> Result<Self, TextError> {
        let error = |cause| TextError::new(text, "a percentage", cause);
        let number = text.trim().strip_suffix('%').ok_or_else(|| error("it needs a percent sign, as in 20%"))?;
        match read_amount(number).map_err(error)?.0 {
            hundredfold if hundredfold % 100 == 0 => Ok(Self(Amount(hundredfold / 100))),
            _ => Err(error("it has more than four decimal places")),
        }
    }
}

written_as_text!(Percent, "1%", binary: Amount);

#[cfg(test)]
mod tests {
    use super::*;

    use alloc::{format, string::ToString};

    #[test]
    fn a_percentage_is_read_and_written_with_its_sign() {
        assert_eq!("+ 20 %".parse(), Ok(Percent(Amount(200_000))));
        assert_eq!(format!("{:+}", Percent(Amount(125_000))), "+12.5%");
        assert!("0.2".parse::<Percent>().unwrap_err().to_string().contains("percent sign"));
    }
}
