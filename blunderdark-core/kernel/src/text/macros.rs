//! The macros with which a ruleset declares and makes its messages.

/// Declares the module `english` at the root of a crate, with a constant for each message in `locales/en/*.ftl`.
///
/// The crate's build script must call `blunderdark_fluent::build`. The module also has `SOURCE`, the text of the files,
/// and `PATTERNS`, all of their messages.
#[macro_export]
macro_rules! english {
    () => {
        mod english {
            use $crate::text::{Part, Pattern};

            include!(concat!(env!("OUT_DIR"), "/english.rs"));
        }
    };
}

/// Makes a [`Message`](crate::text::Message), as in `message!(AMOUNT_OF, amount, resource = term("resource", id))`.
///
/// The key is a constant in the calling crate's [`english`](crate::english) module. Each variable is given anything that
/// converts into a [`Value`](crate::text::Value), or stands alone to take the local variable of the same name.
#[macro_export]
#[allow(clippy::crate_in_macro_def, reason = "the key belongs to the calling crate")]
macro_rules! message {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($key:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::text::Message::new(crate::english::$key)
            $(.with(stringify!($name), $crate::message!(@value $name $($value)?)))*
    };
}

/// The message of an event or a refusal: a block that makes one, the arguments of `message!`, or those of `format!`.
#[doc(hidden)]
#[macro_export]
macro_rules! __message_of {
    ($message:block) => { $message };
    ($key:ident $($values:tt)*) => { $crate::message!($key $($values)*) };
    ($($text:tt)*) => { $crate::text::Message::verbatim(format_args!($($text)*)) };
}
