//! Small value types: exact decimals, names, time, tiles and hashes.
//!
//! Most of them have a text form that designers type in YAML, such as `7.8`, `+20%`, `5/hour`, `3d` or `Crystal Mine`.
//! Parsing accepts the usual variations and gives a [`TextError`] for anything ambiguous. Printing gives one standard
//! spelling.

mod amount;
mod command;
mod digest;
mod footprint;
mod json;
mod name;
mod name_registry;
mod percent;
pub mod prose;
mod rate;
mod shape;
pub(crate) mod text;
mod tile;
mod time;
mod total;

pub use self::text::TextError;
#[cfg(feature = "schema")]
pub use self::text::standard_form;
pub(crate) use self::text::written_as_text;
pub use self::{
    amount::Amount,
    digest::Digest,
    footprint::Footprint,
    json::read_json,
    name::Name,
    name_registry::{NameRegistry, Naming},
    percent::Percent,
    rate::Rate,
    shape::{MAX_SIDE, Shape},
    tile::Tile,
    time::{Span, Tick, Ticks},
    total::Total,
};
