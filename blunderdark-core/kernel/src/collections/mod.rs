//! Flat containers, chosen so that a state is quick to clone and a step seldom allocates.

mod bit_set;
mod entity_list;
mod gather;
mod jagged_vec;
mod scratch;

pub use self::{
    bit_set::{BitSet, ones},
    entity_list::{EntityId, EntityList, Named},
    gather::Gather,
    jagged_vec::JaggedVec,
    scratch::Scratch,
};

/// A list that needs no allocation while it has at most eight items.
pub type SmallVec<T> = tinyvec::TinyVec<[T; 8]>;
