//! Parsing errors, serde support and schemas for the values that people write as text.

use alloc::string::{String, ToString};
use core::{fmt, marker::PhantomData, str::FromStr};

use serde::{Deserializer, de};

/// Why a piece of text is not the value that it was meant to be.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{text}` is not {wanted}: {cause}")]
pub struct TextError {
    text: String,
    wanted: &'static str,
    cause: &'static str,
}

impl TextError {
    /// The error for `text` that is not the `wanted` kind of value, such as "a number". Long text is truncated.
    #[doc(hidden)]
    pub fn new(text: &str, wanted: &'static str, cause: &'static str) -> Self {
        let mut shown: String = text.chars().take(60).map(|c| if c.is_control() { ' ' } else { c }).collect();
        if text.chars().nth(60).is_some() {
            shown.push_str("...");
        }
        Self { text: shown, wanted, cause }
    }
}

/// Reads text or a whole number. A JSON fraction is refused, because it has already been through a float.
pub(crate) fn deserialize<'de, T, D>(deserializer: D) -> Result<T, D::Error>
where
    T: FromStr<Err = TextError>,
    D: Deserializer<'de>,
{
    struct Visitor<T>(PhantomData<T>);

    impl<T: FromStr<Err = TextError>> de::Visitor<'_> for Visitor<T> {
        type Value = T;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("text in quotes or a whole number")
        }

        fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
            text.parse().map_err(E::custom)
        }

        fn visit_u64<E: de::Error>(self, number: u64) -> Result<T, E> {
            self.visit_str(&number.to_string())
        }

        fn visit_i64<E: de::Error>(self, number: i64) -> Result<T, E> {
            self.visit_str(&number.to_string())
        }
    }

    if deserializer.is_human_readable() {
        deserializer.deserialize_any(Visitor(PhantomData))
    } else {
        deserializer.deserialize_str(Visitor(PhantomData))
    }
}

/// Implements serde, `Debug` and the JSON Schema for a type that has `Display` and `FromStr`.
///
/// With `binary`, binary formats store the type's inner field, of that type, instead of its text. `text` names a
/// function that gives the text faster than `Display` does.
macro_rules! written_as_text {
    ($type:ident, $example:literal $(, binary: $raw:ty)? $(, text: $text:path)?) => {
        impl serde::Serialize for $type {
            #[inline]
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                $(if !serializer.is_human_readable() {
                    return <$raw as serde::Serialize>::serialize(&self.0, serializer);
                })?
                $(if true {
                    return serializer.serialize_str(&$text(self));
                })?
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $(if !deserializer.is_human_readable() {
                    return <$raw as serde::Deserialize>::deserialize(deserializer).map(Self);
                })?
                $crate::values::text::deserialize(deserializer)
            }
        }

        impl core::fmt::Debug for $type {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                core::fmt::Display::fmt(self, f)
            }
        }

        #[cfg(feature = "schema")]
        impl schemars::JsonSchema for $type {
            fn schema_name() -> alloc::borrow::Cow<'static, str> {
                stringify!($type).into()
            }

            fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
                let types: &[&str] = if generator.contract().is_serialize() { &["string"] } else { &["string", "number"] };
                schemars::json_schema!({
                    "type": types,
                    "format": stringify!($type),
                    "examples": [$example],
                })
            }
        }
    };
}
pub(crate) use written_as_text;

/// Checks text against a `format` that the generated JSON Schemas name, and gives its standard spelling.
/// Text in any other format is returned as it is.
#[cfg(feature = "schema")]
#[doc(hidden)]
pub fn standard_form(format: &str, text: &str) -> Result<String, TextError> {
    use crate::{
        simulation::Seed,
        values::{Amount, Name, Percent, Rate, Shape, Span},
    };

    fn respell<T: FromStr<Err = TextError> + fmt::Display>(text: &str) -> Result<String, TextError> {
        text.parse::<T>().map(|value| value.to_string())
    }

    match format {
        "Amount" => respell::<Amount>(text),
        "Percent" => respell::<Percent>(text),
        "Rate" => respell::<Rate>(text),
        "Name" => respell::<Name>(text),
        "Seed" => respell::<Seed>(text),
        "Shape" => respell::<Shape>(text),
        "Span" => respell::<Span>(text),
        _ => Ok(text.into()),
    }
}
