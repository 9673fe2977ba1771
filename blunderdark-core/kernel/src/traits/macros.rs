//! The macros with which a ruleset declares its refusals, events, saved records and invariants.

/// Declares a ruleset's `Refusal` enum, with the stable code, the values and the English text of each reason.
///
/// It implements [`Reason`](crate::traits::Reason), [`Tell`](crate::text::Tell), `Error` and both serde traits. Each text is
/// the arguments of [`message!`](crate::message), a block that makes a message, or for a game that needs no translation,
/// the arguments of `format!`. In JSON the values stand beside `code`, `text` and `message`, so no value may have one of
/// those names.
///
/// The calling crate must provide:
///
/// - a dependency on `serde`;
/// - a feature called `schema`, which may stay off, and with it a dependency on `schemars`;
/// - a variant `UnknownKind { what: &'static str, id: Name }`. The macro also declares a function `known`, which looks
///   an id up in an [`IdTable`](crate::content::IdTable) and gives that refusal if it is missing.
///
/// A small game can instead implement `Reason` by hand, which takes one constant and one method.
///
/// ```
/// use blunderdark_kernel::{refusals, traits::Reason, values::{Amount, Name}};
///
/// refusals! {
///     /// An id names nothing in the game data.
///     "unknown-kind" UnknownKind { what: &'static str, id: Name } => ("there is no {what} called `{id}`")
///     /// The stock is less than the price.
///     "cannot-afford" CannotAfford { needs: Amount } => ("needs {needs} Honey")
/// }
///
/// let refusal = Refusal::CannotAfford { needs: Amount::whole(40) };
/// assert_eq!((refusal.code(), refusal.to_string().as_str()), ("cannot-afford", "needs 40 Honey"));
/// ```
#[macro_export]
macro_rules! refusals {
    ($($(#[doc = $doc:literal])* $code:literal $variant:ident { $($(#[$attribute:meta])* $field:ident: $type:ty),* } => ($($text:tt)*))*) => {
        /// Why a command is refused. In JSON it is an object with its `code` and its values.
        #[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[serde(tag = "code", rename_all_fields = "camelCase")]
        #[non_exhaustive]
        pub enum Refusal {$(
            $(#[doc = $doc])*
            #[doc = concat!("\n\nIts code is `", $code, "`.")]
            #[serde(rename = $code)]
            #[non_exhaustive]
            #[allow(missing_docs, reason = "the variant's own text says what each value is")]
            $variant { $($(#[$attribute])* $field: $type),* },
        )*}

        $crate::__tell! { Refusal $($variant { $($field),* } => ($($text)*))* }

        impl core::error::Error for Refusal {}

        impl $crate::traits::Reason for Refusal {
            const CODES: &[&str] = &[$($code),*];

            fn code(&self) -> &'static str {
                match self {$(Self::$variant { .. } => $code),*}
            }
        }

        /// The index of an id, or the refusal for an id that names nothing.
        #[allow(dead_code, reason = "a ruleset may have no `IdTable`")]
        pub(crate) fn known<T>(
            names: &$crate::content::IdTable<T>,
            id: $crate::values::Name,
        ) -> Result<$crate::content::Index<T>, Refusal> {
            names.find(&id).ok_or(Refusal::UnknownKind { what: names.what(), id })
        }
    };
}

/// Declares a ruleset's `Happening` enum, with the values and the English text of each kind of event.
///
/// It implements [`Tell`](crate::text::Tell) and both serde traits, and adds `Happening::kinds()` for
/// [`Ruleset::event_kinds`](crate::traits::Ruleset::event_kinds). Each variant is written
/// `Built { room: Name } => (BUILT, room)`, after its doc comment, with a text as in [`refusals!`](crate::refusals). In
/// JSON the values stand beside `event`, `tick`, `date`, `text` and `message`, so no value may have one of those names.
///
/// The calling crate must depend on `serde`. It must also declare a feature called `schema`, which may stay off, and
/// with it depend on `schemars`.
///
/// ```
/// blunderdark_kernel::happenings! {
///     /// A hive has been harvested.
///     HoneyTaken { jars: u32 } => ("{jars} jars are filled")
/// }
///
/// assert_eq!(Happening::HoneyTaken { jars: 3 }.to_string(), "3 jars are filled");
/// assert_eq!(Happening::kinds(), ["honey-taken"]);
/// ```
#[macro_export]
macro_rules! happenings {
    ($($(#[doc = $doc:literal])* $variant:ident { $($(#[$attribute:meta])* $field:ident: $type:ty),* } => ($($text:tt)*))*) => {
        /// What an event reports. In JSON it is an object with its values, whose `event` is the variant's name in
        /// lower case with hyphens.
        #[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[serde(tag = "event", rename_all = "kebab-case", rename_all_fields = "camelCase")]
        #[non_exhaustive]
        pub enum Happening {$(
            $(#[doc = $doc])*
            #[non_exhaustive]
            #[allow(missing_docs, reason = "the variant's own text says what each value is")]
            $variant { $($(#[$attribute])* $field: $type),* },
        )*}

        impl Happening {
            /// Every value that `event` can have in JSON.
            pub(crate) fn kinds() -> $crate::__alloc::vec::Vec<$crate::values::Name> {
                let spaced = |variant: &str| $crate::__alloc::string::String::from_iter(variant.chars().flat_map(|it| it.is_uppercase().then_some(' ').into_iter().chain([it])));
                [$(stringify!($variant)),*].into_iter().filter_map(|variant| spaced(variant).parse().ok()).collect()
            }
        }

        $crate::__tell! { Happening $($variant { $($field),* } => ($($text)*))* }
    };
}

/// Implements `Tell` and `Display` for an enum, from the text of each variant.
#[doc(hidden)]
#[macro_export]
macro_rules! __tell {
    ($type:ident $($variant:ident { $($field:ident),* } => ($($text:tt)*))*) => {
        impl $crate::text::Tell for $type {
            #[allow(unused_variables, reason = "a message need not use every value")]
            fn message(&self) -> $crate::text::Message {
                match self {$(Self::$variant { $($field),* } => $crate::__message_of!($($text)*)),*}
            }
        }

        impl core::fmt::Display for $type {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                $crate::text::Tell::message(self).fmt(f)
            }
        }
    };
}

/// Declares the structs of a save format, with public fields. In JSON the keys are in camel case, and an unknown key is
/// refused.
///
/// The calling crate must depend on `serde`, with its `derive` feature.
///
/// ```
/// use blunderdark_kernel::{records, saves::Format, simulation::{Books, Seed}};
///
/// records! {
///     /// Everything that the game's future depends on.
///     pub Saved { seed: Seed, hives: u32, honey: Books }
/// }
///
/// impl Format for Saved {}
/// assert_eq!(Saved::VERSION, 1);
/// ```
#[macro_export]
macro_rules! records {
    ($($(#[doc = $doc:literal])* $visibility:vis $name:ident $(<$part:ident>)? { $($field:ident: $type:ty),* $(,)? })*) => {$(
        $(#[doc = $doc])*
        #[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[serde(deny_unknown_fields, rename_all = "camelCase")]
        #[allow(missing_docs, reason = "a record mirrors a documented type")]
        $visibility struct $name $(<$part>)? { $(pub $field: $type),* }
    )*};
}

/// Implements `From` both ways between a struct and the record that saves it, as in
/// `same_fields! { Plot, SavedPlot { crop, age } }`.
///
/// Each field is converted with `Into`. If either type gains a field that is not listed, the code stops compiling.
#[macro_export]
macro_rules! same_fields {
    (@from $from:ident $to:ident { $($field:ident),* }) => {
        impl From<$from> for $to {
            #[allow(clippy::useless_conversion, reason = "only some fields differ in type")]
            fn from($from { $($field),* }: $from) -> Self {
                Self { $($field: $field.into()),* }
            }
        }
    };
    ($($live:ident, $saved:ident $fields:tt)*) => {$(
        $crate::same_fields! { @from $live $saved $fields }
        $crate::same_fields! { @from $saved $live $fields }
    )*};
}

/// Implements `From` both ways between two enums with the same unit variants, as in
/// `same_variants! { Mood, SavedMood { Calm, Angry } }`.
///
/// If either enum gains a variant that is not listed, the code stops compiling.
#[macro_export]
macro_rules! same_variants {
    (@from $from:ident $to:ident { $($variant:ident),* }) => {
        impl From<$from> for $to {
            fn from(it: $from) -> Self {
                match it { $($from::$variant => Self::$variant),* }
            }
        }
    };
    ($live:ident, $saved:ident $variants:tt) => {
        $crate::same_variants! { @from $live $saved $variants }
        $crate::same_variants! { @from $saved $live $variants }
    };
}

/// Returns early with a [`BrokenInvariant`](crate::traits::BrokenInvariant) unless a condition holds. The arguments
/// after the condition are those of `format!`.
#[macro_export]
macro_rules! ensure {
    ($holds:expr, $($fault:tt)*) => {
        if !$holds {
            return Err($crate::traits::BrokenInvariant::new($crate::__alloc::format!($($fault)*)));
        }
    };
}

/// Gives the error that `failure` makes, unless a condition `holds`.
#[inline]
pub fn require<E>(holds: bool, failure: impl FnOnce() -> E) -> Result<(), E> {
    if holds { Ok(()) } else { Err(failure()) }
}
