//! Small value types: exact decimals, names, time, tiles and hashes.
//!
//! Most of them have a text form that designers type in YAML, such as `7.8`, `+20%`, `5/hour`, `3d` or `Crystal Mine`.
//! Parsing accepts the usual variations and gives a [`TextError`] for anything ambiguous. Printing gives one standard
//! spelling.

mod amount;
mod digest;
mod name;
pub mod prose;
mod shape;
pub(crate) mod text;
mod time;

pub use self::text::TextError;
#[cfg(feature = "schema")]
pub use self::text::standard_form;
pub(crate) use self::text::written_as_text;
pub use self::{
    amount::{Amount, Percent, Rate, Total},
    digest::Digest,
    name::{Name, NameRegistry, Naming},
    shape::{Footprint, SIDE, Shape, Tile},
    time::{Span, Tick, Ticks},
};
