//! The typed values of a message.

use alloc::{borrow::Cow, boxed::Box, collections::BTreeMap, format, string::String, vec::Vec};
use core::fmt;

use serde::{Deserialize, Serialize};

use super::{Message, Pattern, english::write_value};
use crate::{
    content::Date,
    english, message,
    values::{Amount, Name, Percent, Rate, Span, Tile},
};

/// The forms of a name that the game data gives, by the Fluent attribute that a translation has for each.
///
/// `plural` stands for several, where the regular plural would be wrong. `one` follows the number 1 and `other` follows
/// any other number, where the name itself would be wrong.
pub type Forms = BTreeMap<String, String>;

/// The value of a variable in a [`Message`]. Dates, lengths of time, percentages and the like are messages of their own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "MessageValue"))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Value {
    /// An exact number.
    Number(Amount),
    /// One of a fixed set of words, such as `yes` or `no`, which selects a variant of the message and is never shown.
    Word(Cow<'static, str>),
    /// Text that is the same in every language, such as a nickname.
    Text(String),
    /// A piece of content, which the glossary lists.
    #[non_exhaustive]
    Term {
        /// Its kind in the glossary, such as `room`.
        kind: Cow<'static, str>,
        /// Its id.
        id: Name,
        /// Its name in the game data, once the message has been named.
        name: Option<String>,
        /// The other forms of that name, such as `plural`, if the game data gives any.
        forms: Forms,
    },
    /// A thing in a game, such as one room or one zombie.
    #[non_exhaustive]
    Thing {
        /// What commands call it.
        id: Name,
        /// What the player sees, once the message has been named: a nickname, or its kind and its number.
        name: Option<Box<Value>>,
    },
    /// A part of the sentence that has a key of its own.
    Message(Message),
    /// Several values in a row.
    #[non_exhaustive]
    List {
        /// What stands between the last two.
        joint: Joint,
        /// The values.
        items: Vec<Value>,
    },
}

/// What joins the items of a list. Each has a Fluent message, such as `list-and`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Joint {
    /// `a, b and c`.
    And,
    /// `a, b or c`.
    Or,
    /// `a, b, c`.
    Comma,
    /// `a b c`.
    Space,
}

impl Joint {
    /// The joint before the item at `index`, in a list of `length` items that has this joint.
    pub fn before(self, index: usize, length: usize) -> Self {
        if index + 1 == length || self == Self::Space { self } else { Self::Comma }
    }

    /// The key of the Fluent message that joins `$first` to `$second`.
    pub fn key(self) -> &'static str {
        self.pattern().key
    }

    pub(super) fn pattern(self) -> &'static Pattern {
        match self {
            Self::And => english::LIST_AND,
            Self::Or => english::LIST_OR,
            Self::Comma => english::LIST_COMMA,
            Self::Space => english::LIST_SPACE,
        }
    }
}

/// The piece of content that has this `kind` and `id` in the glossary. Where an id may be of several kinds, they are
/// written `upgrade|feature`, and naming the message picks the first that has the id.
pub fn term(kind: &'static str, id: Name) -> Value {
    Value::Term { kind: kind.into(), id, name: None, forms: Forms::new() }
}

/// Text that is the same in every language, such as a nickname or an id that the player typed.
pub fn text(text: impl Into<String>) -> Value {
    Value::Text(text.into())
}

/// For rulesets.
#[doc(hidden)]
impl Value {
    /// A word that selects a variant of a message.
    pub fn word(word: &'static str) -> Self {
        Self::Word(word.into())
    }

    /// A piece of content whose name is already known.
    pub fn named_term(kind: &'static str, id: Name, name: impl Into<String>) -> Self {
        Self::Term { kind: kind.into(), id, name: Some(name.into()), forms: Forms::new() }
    }

    /// The same piece of content, with the other forms of its name.
    #[must_use]
    pub fn with_forms(mut self, given: &Forms) -> Self {
        if let Self::Term { forms, .. } = &mut self {
            forms.clone_from(given);
        }
        self
    }

    /// The form of this name that the game data gives for a Fluent attribute, if any.
    pub fn form(&self, attribute: &str) -> Option<&str> {
        match self {
            Self::Term { forms, .. } => forms.get(attribute).map(String::as_str),
            Self::Thing { name, .. } => name.as_ref()?.form(attribute),
            _ => None,
        }
    }

    /// An amount of a resource, as in `25 Crystals` or `1 Crystal`.
    pub fn amount_of(amount: Self, resource: Name) -> Self {
        message!(AMOUNT_OF, amount, resource = term("resource", resource)).into()
    }

    /// A list. A single item stands for itself.
    pub fn list(joint: Joint, items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::list_of(joint, &mut items.into_iter().map(Into::into))
    }

    fn list_of(joint: Joint, items: &mut dyn Iterator<Item = Self>) -> Self {
        let mut items = Vec::from_iter(items);
        if items.len() == 1 { items.swap_remove(0) } else { Self::List { joint, items } }
    }

    /// Amounts of resources, as in `25 Crystals and 10 Food`, or `nothing`.
    pub fn amounts(amounts: impl IntoIterator<Item = (Name, Amount)>) -> Self {
        let items = Vec::from_iter(amounts.into_iter().map(|(id, amount)| Self::amount_of(amount.into(), id)));
        if items.is_empty() { message!(NOTHING).into() } else { Self::list(Joint::And, items) }
    }

    /// A number rounded to the nearest of so many decimal places, from 0 to 6. What is not zero never becomes zero.
    pub fn rounded(number: Amount, places: u32) -> Self {
        let (unit, exact) = (10_i64.pow(6 - places.min(6)), number.millionths());
        let units = (exact.saturating_abs().saturating_add(unit / 2) / unit).max(1);
        Self::Number(Amount::from_millionths(exact.signum() * units * unit))
    }

    /// A share in whole percent. It is rounded down, except that what is above zero never reads as 0%.
    pub fn whole_percent(share: Percent) -> Self {
        let percent = share.0.times(100).floor().max((share > Percent::ZERO).into());
        Percent(Amount::from_millionths(percent * 10_000)).into()
    }

    /// A multiplier, as in `x1.2`.
    pub fn times(number: Amount) -> Self {
        message!(TIMES, number).into()
    }

    /// This number or percentage for each hour.
    #[must_use]
    pub fn hourly(self) -> Self {
        message!(HOURLY, value = self).into()
    }

    /// This number, percentage or rate, with a plus sign unless it is negative.
    #[must_use]
    pub fn signed(mut self) -> Self {
        let mut is_negative = false;
        self.walk(&mut |value| is_negative |= matches!(value, &mut Self::Number(number) if number < Amount::ZERO));
        if is_negative { self } else { message!(PLUS, value = self).into() }
    }

    /// The plural of this noun.
    #[must_use]
    pub fn plural(self) -> Self {
        message!(PLURAL, noun = self).into()
    }

    /// Visits this value, and then every value within it.
    pub(super) fn walk(&mut self, visit: &mut dyn FnMut(&mut Self)) {
        visit(self);
        match self {
            Self::Message(message) => message.each_value(visit),
            Self::List { items, .. } => items.iter_mut().for_each(|item| item.walk(visit)),
            Self::Thing { name: Some(name), .. } => name.walk(visit),
            _ => {}
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_value(f, self)
    }
}

macro_rules! conversions {
    ($($($type:ty),* => |$it:pat_param| $value:expr;)*) => {$($(
        impl From<$type> for Value {
            fn from($it: $type) -> Self {
                $value
            }
        }

        impl From<&$type> for Value {
            fn from(it: &$type) -> Self {
                Clone::clone(it).into()
            }
        }
    )*)*};
}

conversions! {
    u8, u16, u32, i8, i16, i32 => |number| i64::from(number).into();
    i64 => |number| Self::Number(Amount::whole(number));
    usize => |count| Self::Number(Amount::from_count(count));
    Amount => |number| Self::Number(number);
    bool => |holds| Self::word(if holds { "yes" } else { "no" });
    Name => |id| Self::Thing { id, name: None };
    Message => |message| Self::Message(message);
    Percent => |share| message!(PERCENT, number = share.ratio().times(100)).into();
    Rate => |Rate(number)| Self::Number(number).hourly();
    Tile => |Tile(x, y)| message!(TILE, x, y).into();
    Date => |Date { day, hour, minute }| {
        message!(DATE, day, hour, minute, time = text(format!("{hour:02}:{minute:02}"))).into()
    };
    Span => |span| span_message(span).into();
}

fn span_message(span: Span) -> Message {
    // With no ticks in a minute, only a span that is written in ticks has any.
    if let count @ 1.. = span.in_ticks(0).0 {
        return message!(SPAN_TICKS, count);
    }
    let minutes = span.in_ticks(1).0;
    let parts = [
        Some(minutes / 1440).filter(|&it| it > 0).map(|count| message!(SPAN_DAYS, count)),
        Some(minutes / 60 % 24).filter(|&it| it > 0).map(|count| message!(SPAN_HOURS, count)),
        Some(minutes % 60).filter(|&it| it > 0 || minutes == 0).map(|count| message!(SPAN_MINUTES, count)),
    ];
    message!(SPAN, minutes, parts = Value::list(Joint::Space, parts.into_iter().flatten()))
}

#[cfg(test)]
mod tests {
    use alloc::string::ToString;

    use super::*;

    #[test]
    fn rounding_goes_to_the_nearest_and_keeps_a_small_number_from_vanishing() {
        let rounded =
            ["3.025", "3.05", "-3.05", "0.01", "0"].map(|it| Value::rounded(it.parse().unwrap(), 1).to_string());
        assert_eq!(rounded, ["3", "3.1", "-3.1", "0.1", "0"]);
    }

    #[test]
    fn a_whole_percent_is_none_or_all_only_when_the_share_is() {
        let shares = ["0%", "0.3334%", "7.6667%", "99.9%", "100%"];
        let shown = shares.map(|it| Value::whole_percent(it.parse().unwrap()).to_string());
        assert_eq!(shown, ["0%", "1%", "7%", "99%", "100%"]);
    }

    #[test]
    fn only_what_is_not_negative_gets_a_plus() {
        assert_eq!([2, -2].map(|it| Value::from(Rate(Amount::whole(it))).signed().to_string()), ["+2/hour", "-2/hour"]);
    }
}
