//! Flat containers, chosen so that a state is quick to clone and a step seldom allocates.
//!
//! An [`EntityList`] holds the things in a game. Data about them is kept beside it by index, in a [`BitSet`] or a
//! [`JaggedVec`].

mod bit_set;
mod entity_list;
mod gather;
mod jagged_vec;
mod scratch;

pub use self::{
    bit_set::{BitSet, set_bits},
    entity_list::{EntityId, EntityList, Named},
    gather::Gather,
    jagged_vec::JaggedVec,
    scratch::Scratch,
};

/// A list that needs no allocation while it has at most eight items.
pub type SmallVec<T> = tinyvec::TinyVec<[T; 8]>;
