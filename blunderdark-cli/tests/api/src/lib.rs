//! Programs written for release 0.1. Nothing here is run: the check is that it all compiles. See README.md.
#![allow(clippy::all, deprecated, irrefutable_let_patterns, nonstandard_style, unused)]

#[rustfmt::skip]
mod examples {
    mod first;
    mod league;
}

#[rustfmt::skip]
mod items {
    mod core;
    #[cfg(feature = "all")]
    mod data;
    mod gamedata;
}

#[rustfmt::skip]
mod snippets;
