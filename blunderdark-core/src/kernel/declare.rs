//! What each ruleset declares its refusals, events, saves and invariants with.

/// Declares each reason once: its stable code, its values and its English. In JSON the values stand beside `code` and `text`, so none
/// may have those names.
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

        impl $crate::kernel::ruleset::Reason for Refusal {
            const CODES: &[&str] = &[$($code),*];

            fn code(&self) -> &'static str {
                match self {$(Self::$variant { .. } => $code),*}
            }
        }

        impl $crate::kernel::ruleset::inner::Sealed for Refusal {}

        /// The index of an id. Every ruleset has a refusal for one that names nothing.
        pub(crate) fn known<T>(
            names: &$crate::kernel::table::Names<T>,
            id: $crate::kernel::name::Name,
        ) -> Result<$crate::kernel::table::Index<T>, Refusal> {
            names.find(&id).ok_or(Refusal::UnknownKind { what: names.what(), id })
        }
    };
}

/// Declares each happening once: its values and its English. In JSON the values stand beside `event`, `tick`, `date` and
/// `text`, so none may have those names.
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
            pub(super) fn kinds() -> alloc::vec::Vec<$crate::kernel::name::Name> {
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

/// Declares plain records that refuse unknown fields. One that is declared `as` another name also has a
/// [draft](super::draft::Draft) of that name, with the same fields in the same order.
macro_rules! records {
    (@draft $name:ident $(<$part:ident>)? { $($rest:tt)* }) => {};
    (@draft $name:ident $(<$part:ident>)? as $draft:ident { $($field:ident: $type:ty),* }) => {
        #[allow(non_camel_case_types, reason = "each type is named after its field")]
        struct $draft<$($field),*> { $($field: $field),* }

        #[allow(non_camel_case_types, reason = "each type is named after its field")]
        impl<$($part,)? $($field: $crate::kernel::draft::Draft<$type>),*> $crate::kernel::draft::Draft<$name $(<$part>)?>
            for $draft<$($field),*>
        {
            fn kept(self) -> $name $(<$part>)? {
                $name { $($field: self.$field.kept()),* }
            }

            #[inline(always)]
            fn write(self, page: &mut $crate::kernel::compact::Page<'_>) {
                $(self.$field.write(page);)*
            }
        }
    };
    ($($visibility:vis $name:ident $(<$part:ident>)? $(as $draft:ident)? { $($field:ident: $type:ty),* $(,)? })*) => {$(
        #[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[serde(deny_unknown_fields, rename_all = "camelCase")]
        $visibility struct $name $(<$part>)? { $(pub(super) $field: $type),* }

        records! { @draft $name $(<$part>)? $(as $draft)? { $($field: $type),* } }
    )*};
}

/// Returns a broken invariant unless something holds.
macro_rules! ensure {
    ($holds:expr, $($fault:tt)*) => {
        if !$holds {
            return Err($crate::kernel::ruleset::BrokenInvariant(alloc::format!($($fault)*)));
        }
    };
}

/// Fails unless something holds.
#[inline]
pub(crate) fn demand<E>(holds: bool, failure: impl FnOnce() -> E) -> Result<(), E> {
    if holds { Ok(()) } else { Err(failure()) }
}

pub(crate) use ensure;
pub(crate) use happenings;
pub(crate) use records;
pub(crate) use refusals;
