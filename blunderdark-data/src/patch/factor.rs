//! Factors such as `*2`, which multiply a number and keep its unit.

use blunderdark_core::{
    Amount,
    kernel::values::{Percent, Rate, Span},
};

use crate::shape::{Schema, Shape};

/// What a factor begins with. Only the first can't also begin an id.
const SIGNS: [char; 4] = ['*', 'x', 'X', '\u{d7}'];

#[derive(Clone, Copy)]
pub(super) struct Factor(Amount);

impl Factor {
    /// Whether a text is meant as a factor, if it stands where a number could.
    pub(super) fn is_like(text: &str) -> bool {
        text.trim().starts_with('*') || Self::parse(text).is_some()
    }

    /// Whether a text is meant as a factor in a field of this schema. Where `x2` or `*2` is a valid value, it is that value.
    pub(super) fn is_meant(text: &str, schema: Schema<'_>) -> bool {
        Self::is_like(text)
            && match schema.shape() {
                Shape::Anything | Shape::Text { format: "", .. } => false,
                Shape::Text { format: "Name", .. } => text.trim().starts_with('*'),
                Shape::OneOrMany(one) => Self::is_meant(text, one),
                _ => true,
            }
    }

    pub(super) fn parse(text: &str) -> Option<Self> {
        text.trim().strip_prefix(SIGNS)?.parse().ok().map(Self)
    }

    /// The product with a value, as text in the value's unit. It is `None` if the value is not a number.
    ///
    /// A product that is out of its field's range is given all the same, and is refused when the data is read.
    pub(super) fn apply(self, text: &str, schema: Schema<'_>) -> Option<String> {
        let scale = |amount: Amount| Amount::from_millionths(self.times(amount.millionths()));
        let product = match schema.shape() {
            Shape::Whole { .. } => self.times(text.parse::<Amount>().ok()?.floor()).to_string(),
            Shape::Text { format: "Amount", .. } => scale(text.parse().ok()?).to_string(),
            Shape::Text { format: "Percent", .. } => Percent(scale(text.parse::<Percent>().ok()?.ratio())).to_string(),
            Shape::Text { format: "Rate", .. } => Rate(scale(text.parse::<Rate>().ok()?.0)).to_string(),
            Shape::Text { format: "Span", .. } => self.apply_to_span(text.parse().ok()?),
            Shape::OneOrMany(one) => return self.apply(text, one),
            _ => return None,
        };
        let sign = if text.trim().starts_with('+') && !product.starts_with('-') { "+" } else { "" };
        Some(format!("{sign}{product}"))
    }

    fn apply_to_span(self, span: Span) -> String {
        let count = span.in_ticks(1).0;
        let product = self.times(count.into());
        match u32::try_from(product) {
            _ if span == Span::ticks(count) => product.to_string(),
            Ok(minutes) => Span::minutes(minutes).to_string(),
            Err(_) => format!("{product}m"),
        }
    }

    /// The product with a count of the smallest unit, rounded to the nearest, with a half away from zero. It saturates.
    fn times(self, count: i64) -> i64 {
        let (product, one) =
            (i128::from(count) * i128::from(self.0.millionths()), i128::from(Amount::ONE.millionths()));
        let rounded = (product + product.signum() * one / 2) / one;
        i64::try_from(rounded).unwrap_or(if rounded < 0 { -i64::MAX } else { i64::MAX })
    }
}
