//! Exact decimals, names, time, tiles and hashes, each with the text that people write it as.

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
    amount::{Amount, Percent, Rate, Total, read_amount},
    digest::Digest,
    name::{Name, NameRegistry, Naming},
    shape::{Footprint, SIDE, Shape, Tile},
    time::{Span, Tick, Ticks},
};
