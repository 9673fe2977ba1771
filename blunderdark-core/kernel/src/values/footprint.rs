//! Shapes that have been placed on a grid, and the distances between them.

use super::{MAX_SIDE, Shape, Tile};

/// A shape at a position on a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Footprint {
    /// The top left corner of the shape's bounding box.
    pub at: Tile,
    /// The tiles that are covered, relative to `at`.
    pub shape: Shape,
}

impl Footprint {
    /// The footprint of a single tile.
    pub const fn of_tile(at: Tile) -> Self {
        Self { at, shape: Shape::SINGLE }
    }

    /// The footprint that covers exactly these tiles, if they are connected and span at most [`MAX_SIDE`] each way.
    pub fn covering(tiles: &[Tile]) -> Option<Self> {
        let at = Tile(tiles.iter().map(|tile| tile.0).min()?, tiles.iter().map(|tile| tile.1).min()?);
        let mut rows = [0; MAX_SIDE];
        for tile in tiles {
            *rows.get_mut(usize::from(tile.1.abs_diff(at.1)))? |= 1_u16.checked_shl(tile.0.abs_diff(at.0).into())?;
        }
        Some(Self { at, shape: Shape::from_rows(rows) }).filter(|footprint| footprint.shape.is_connected())
    }

    /// The tiles that it covers, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = Tile> + Clone {
        self.shape.tiles().map(|offset| self.at.moved(offset.0, offset.1))
    }

    /// The right, bottom, left and top edges of its bounding box. The last two are negated, so that a greater number
    /// always means further out.
    pub fn extents(&self) -> [i16; 4] {
        let corner = self.at.moved(i16::from(self.shape.width) - 1, i16::from(self.shape.height) - 1);
        [corner.0, corner.1, self.at.0.saturating_neg(), self.at.1.saturating_neg()]
    }

    /// Whether `tile` is one of its tiles.
    pub fn covers(&self, tile: Tile) -> bool {
        self.tiles().any(|own| own == tile)
    }

    /// Whether any of its tiles is at most `limit` steps from `tile`.
    #[inline]
    pub fn is_within(&self, tile: Tile, limit: u32) -> bool {
        self.box_distance(&Self::of_tile(tile)) <= limit && self.tiles().any(|own| own.distance(tile) <= limit)
    }

    /// Whether any of its tiles shares an edge with `tile`.
    pub fn borders(&self, tile: Tile) -> bool {
        self.tiles().any(|own| own.distance(tile) == 1)
    }

    /// The Manhattan distance between the nearest tiles of two footprints. It is 1 if they share an edge.
    pub fn distance(&self, other: &Self) -> u32 {
        let (least, mut nearest) = (self.box_distance(other), u32::MAX);
        for own in self.tiles() {
            nearest = other.tiles().fold(nearest, |nearest, theirs| nearest.min(own.distance(theirs)));
            if nearest == least {
                break;
            }
        }
        nearest
    }

    /// The [distance](Footprint::distance), if it is at most `limit`. Most pairs are ruled out by their bounding boxes.
    pub fn distance_within(&self, other: &Self, limit: u32) -> Option<u32> {
        (self.box_distance(other) <= limit).then(|| self.distance(other)).filter(|&distance| distance <= limit)
    }

    /// The distance between the bounding boxes of two footprints, which is a cheap lower bound on their distance.
    #[inline]
    pub fn box_distance(&self, other: &Self) -> u32 {
        let gap = |a: i16, a_side: u8, b: i16, b_side: u8| {
            let (a, b) = (i32::from(a), i32::from(b));
            (a - b - i32::from(b_side) + 1).max(b - a - i32::from(a_side) + 1).max(0) as u32
        };
        gap(self.at.0, self.shape.width, other.at.0, other.shape.width)
            + gap(self.at.1, self.shape.height, other.at.1, other.shape.height)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn put(shape: &str, x: i16, y: i16) -> Footprint {
        Footprint { at: Tile(x, y), shape: shape.parse().unwrap() }
    }

    #[test]
    fn distance_is_between_tiles_and_not_boxes() {
        let ell = put("X. X. XX", 0, 0);
        assert_eq!(ell.distance_within(&put("1x1", 2, 2), 5), Some(1));
        assert_eq!(ell.distance_within(&put("1x1", 2, 0), 5), Some(2), "across the notch");
        assert_eq!(ell.distance_within(&put("1x1", 2, 3), 5), Some(2), "corner to corner");
        assert_eq!(ell.distance_within(&put("1x1", 2, 3), 1), None);
    }

    #[test]
    fn a_footprint_covers_connected_tiles_only() {
        let tiles = [Tile(3, 4), Tile(3, 5), Tile(3, 6), Tile(4, 6)];
        assert!(put("X. X. XX", 3, 4).tiles().eq(tiles));
        assert_eq!(Footprint::covering(&tiles), Some(put("X. X. XX", 3, 4)));
        assert_eq!(Footprint::covering(&[Tile(0, 0), Tile(1, 1)]), None);
    }
}
