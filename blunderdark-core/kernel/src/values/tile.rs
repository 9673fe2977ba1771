//! Positions on a grid.

use core::fmt;

use serde::{Deserialize, Serialize};

/// A position on a grid, written `[x, y]` and counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Tile(pub i16, pub i16);

impl Tile {
    pub(super) fn moved(self, right: i16, down: i16) -> Self {
        Self(self.0.saturating_add(right), self.1.saturating_add(down))
    }

    /// The four tiles that share an edge with this one, in reading order.
    #[doc(hidden)]
    pub fn neighbours(self) -> [Self; 4] {
        [self.moved(0, -1), self.moved(-1, 0), self.moved(1, 0), self.moved(0, 1)]
    }

    /// The Manhattan distance to another tile: the steps across plus the steps down.
    pub fn distance(self, other: Self) -> u32 {
        u32::from(self.0.abs_diff(other.0)) + u32::from(self.1.abs_diff(other.1))
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}, {}]", self.0, self.1)
    }
}
