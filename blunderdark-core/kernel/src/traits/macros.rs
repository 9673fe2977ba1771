//! What each ruleset declares its refusals, events, saves and invariants with.

/// Declares each reason once: its stable code, its values and its English. In JSON the values stand beside `code` and `text`, so none
/// may have those names.
#[macro_export]
macro_rules! refusals {
    ($($(#[doc = $doc:literal])* $code:literal $variant:ident { $($field:ident: $type:ty),* } => ($($text:tt)*))*) => {
        /// Why a command is refused. In JSON it is an object with its `code` and its values.
        #[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, thiserror::Error)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[serde(tag = "code", rename_all_fields = "camelCase")]
        #[non_exhaustive]
        pub enum Refusal {$(
            $(#[doc = $doc])*
            #[doc = concat!("\n\nIts code is `", $code, "`.")]
            #[serde(rename = $code)]
            #[error($($text)*)]
            #[non_exhaustive]
            #[allow(missing_docs, reason = "the variant's own text says what each value is")]
            $variant { $($field: $type),* },
        )*}

        impl $crate::traits::Reason for Refusal {
            const CODES: &[&str] = &[$($code),*];

            fn code(&self) -> &'static str {
                match self {$(Self::$variant { .. } => $code),*}
            }
        }

        /// The index of an id. Every ruleset has a refusal for one that names nothing.
        pub(crate) fn known<T>(
            names: &$crate::content::IdTable<T>,
            id: $crate::values::Name,
        ) -> Result<$crate::content::Index<T>, Refusal> {
            names.find(&id).ok_or(Refusal::UnknownKind { what: names.what(), id })
        }
    };
}

/// Declares each happening once: its values and its English. In JSON the values stand beside `event`, `tick`, `date` and
/// `text`, so none may have those names.
#[macro_export]
macro_rules! happenings {
    ($($(#[doc = $doc:literal])* $variant:ident { $($field:ident: $type:ty),* } => ($($text:tt)*))*) => {
        /// What an event tells. In JSON it is an object with its values, whose `event` is the variant's name in
        /// lower case with hyphens.
        #[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[serde(tag = "event", rename_all = "kebab-case", rename_all_fields = "camelCase")]
        #[non_exhaustive]
        pub enum Happening {$(
            $(#[doc = $doc])*
            #[non_exhaustive]
            #[allow(missing_docs, reason = "the variant's own text says what each value is")]
            $variant { $($field: $type),* },
        )*}

        impl Happening {
            /// What `event` can be in JSON.
            pub(crate) fn kinds() -> alloc::vec::Vec<$crate::values::Name> {
                let spaced = |variant: &str| alloc::string::String::from_iter(variant.chars().flat_map(|it| it.is_uppercase().then_some(' ').into_iter().chain([it])));
                [$(stringify!($variant)),*].into_iter().filter_map(|variant| spaced(variant).parse().ok()).collect()
            }
        }

        impl core::fmt::Display for Happening {
            #[allow(unused_variables, reason = "the English need not use every value")]
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                match self {$(Self::$variant { $($field),* } => write!(f, $($text)*)),*}
            }
        }
    };
}

/// Declares the records of a save format. They refuse unknown fields.
#[macro_export]
macro_rules! records {
    ($($visibility:vis $name:ident $(<$part:ident>)? { $($field:ident: $type:ty),* $(,)? })*) => {$(
        #[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[serde(deny_unknown_fields, rename_all = "camelCase")]
        $visibility struct $name $(<$part>)? { $(pub $field: $type),* }
    )*};
}

/// Converts both ways between a type and the record that saves it. If either gains a field, this stops compiling.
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

/// The same for enums whose variants hold nothing.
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

/// Returns a broken invariant unless something holds.
#[macro_export]
macro_rules! ensure {
    ($holds:expr, $($fault:tt)*) => {
        if !$holds {
            return Err($crate::traits::BrokenInvariant::new(alloc::format!($($fault)*)));
        }
    };
}

/// Fails unless something holds.
#[inline]
pub fn require<E>(holds: bool, failure: impl FnOnce() -> E) -> Result<(), E> {
    if holds { Ok(()) } else { Err(failure()) }
}
