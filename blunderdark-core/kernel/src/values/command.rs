//! The two serialised forms of a ruleset's commands.

/// Declares a ruleset's `Command` enum, and implements `Serialize` for it.
///
/// Logs leave out the fields that have their defaults, as `skip_serializing_if` asks. A binary format such as postcard
/// knows a field only by its position, and could not read that back. So this obeys `skip_serializing_if` only in formats
/// that people read.
///
/// The enum is written as usual, and derives `Deserialize` but not `Serialize`. Its keys must be in camelCase. A field may
/// have one `serde` attribute, with `default`, then any `rename`, then any `skip_serializing_if`.
#[doc(hidden)]
#[macro_export]
macro_rules! commands {
    (
        $(#[$attribute:meta])*
        pub enum Command {$(
            $(#[$variant_attribute:meta])*
            $variant:ident $(($value:ty))? $({$(
                $(#[doc = $doc:tt])*
                $(#[serde(default $(= $default:tt)? $(, rename = $key:tt)? $(, skip_serializing_if = $skip:tt)?)])?
                $field:ident: $type:ty,
            )*})?,
        )*}
    ) => {
        $(#[$attribute])*
        pub enum Command {$(
            $(#[$variant_attribute])*
            $variant $(($value))? $({$(
                $(#[doc = $doc])*
                $(#[serde(default $(= $default)? $(, rename = $key)? $(, skip_serializing_if = $skip)?)])?
                $field: $type,
            )*})?,
        )*}

        impl serde::Serialize for Command {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                #[derive(serde::Serialize)]
                #[serde(remote = "Command", rename = "Command", rename_all = "camelCase", rename_all_fields = "camelCase")]
                enum WithoutDefaults {$(
                    $variant $(($value))? $({$(
                        $($(#[serde(rename = $key)])? $(#[serde(skip_serializing_if = $skip)])?)?
                        $field: $type,
                    )*})?,
                )*}

                #[derive(serde::Serialize)]
                #[serde(remote = "Command", rename = "Command", rename_all = "camelCase", rename_all_fields = "camelCase")]
                enum WithEveryField {$(
                    $variant $(($value))? $({$(
                        $($(#[serde(rename = $key)])?)?
                        $field: $type,
                    )*})?,
                )*}

                if serializer.is_human_readable() {
                    WithoutDefaults::serialize(self, serializer)
                } else {
                    WithEveryField::serialize(self, serializer)
                }
            }
        }
    };
}
