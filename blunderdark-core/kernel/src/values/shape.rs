//! Shapes made of tiles (polyominoes), stored as one bit mask for each row.

use alloc::{string::String, vec};
use core::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{TextError, written_as_text};

/// The greatest width or height of a shape, in tiles.
pub const SIDE: usize = 16;

/// A place on a grid, written `[x, y]` and counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Tile(pub i16, pub i16);

impl Tile {
    fn moved(self, right: i16, down: i16) -> Self {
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

/// A set of tiles that are joined by their edges, with no position. It is written `3x2` for a rectangle, or as rows of
/// `X` and `.`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Shape {
    /// Bit `x` of `rows[y]` is set if the shape has the tile `[x, y]`. The first row and column are never empty.
    rows: [u16; SIDE],
    width: u8,
    height: u8,
}

impl Shape {
    fn from_rows(rows: [u16; SIDE]) -> Self {
        let width = SIDE - rows.iter().fold(0, |all, row| all | row).leading_zeros() as usize;
        let height = rows.iter().rposition(|&row| row != 0).map_or(0, |last| last + 1);
        Self { rows, width: width as u8, height: height as u8 }
    }

    /// The shape after this many quarter turns clockwise.
    pub fn turned(self, turns: u8) -> Self {
        (0..turns % 4).fold(self, |shape, _| {
            let mut rows = [0; SIDE];
            shape.tiles().for_each(|Tile(x, y)| rows[x as usize] |= 1 << (i16::from(shape.height) - 1 - y));
            Self::from_rows(rows)
        })
    }

    /// The number of tiles.
    pub fn area(&self) -> usize {
        self.rows[..self.height.into()].iter().map(|row| row.count_ones() as usize).sum()
    }

    /// The length of the shape's text, counting the spaces between its rows.
    fn marks(&self) -> usize {
        (usize::from(self.height) * (usize::from(self.width) + 1)).saturating_sub(1)
    }

    /// Writes the shape's text into a buffer of exactly that length.
    fn spell(&self, space: &mut [u8]) {
        let (mut rows, mut row, mut left) = (self.rows[1..].iter(), self.rows[0], self.width);
        for mark in space {
            (*mark, row, left) = match left.checked_sub(1) {
                Some(left) => (if row & 1 == 1 { b'X' } else { b'.' }, row >> 1, left),
                None => (b' ', rows.next().copied().unwrap_or(0), self.width),
            };
        }
    }

    fn text(&self) -> String {
        let mut marks = vec![0; self.marks()];
        self.spell(&mut marks);
        String::from_utf8(marks).unwrap_or_default()
    }

    /// The offset of each tile from the top left, in reading order.
    #[inline]
    pub fn tiles(&self) -> impl Iterator<Item = Tile> + Clone {
        let (mut rows, mut rest, mut y) = (self.rows[..self.height.into()].iter(), 0_u16, -1);
        core::iter::from_fn(move || {
            while rest == 0 {
                (rest, y) = (*rows.next()?, y + 1);
            }
            let x = rest.trailing_zeros() as i16;
            rest &= rest - 1;
            Some(Tile(x, y))
        })
    }

    /// Whether all tiles are connected. It flood-fills from the first tile, a whole row of bits at a time.
    fn is_one_piece(&self) -> bool {
        let mut reached = [0; SIDE];
        reached[0] = self.rows[0] & self.rows[0].wrapping_neg();
        loop {
            let row = |y: usize| reached.get(y).copied().unwrap_or(0_u16);
            let spread = |y: usize| row(y) | row(y) << 1 | row(y) >> 1 | row(y.wrapping_sub(1)) | row(y + 1);
            let grown = core::array::from_fn(|y| spread(y) & self.rows[y]);
            if grown == reached {
                return reached == self.rows;
            }
            reached = grown;
        }
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text())
    }
}

impl FromStr for Shape {
    type Err = TextError;
    fn from_str(text: &str) -> Result<Self, TextError> {
        read_shape(text).map_err(|cause| TextError::new(text.trim(), "a shape", cause))
    }
}

fn read_shape(text: &str) -> Result<Shape, &'static str> {
    const TOO_LARGE: &str = "each side is from 1 to 16 tiles";
    let mut rows = [0; SIDE];
    if let Some((width, height)) = text.split_once(['x', 'X', '\u{d7}'])
        && let (Ok(width), Ok(height)) = (width.trim().parse::<usize>(), height.trim().parse::<usize>())
    {
        if !(1..=SIDE).contains(&width) || !(1..=SIDE).contains(&height) {
            return Err(TOO_LARGE);
        }
        rows[..height].fill(u16::MAX >> (SIDE - width));
        return Ok(Shape::from_rows(rows));
    }
    let (mut width, mut height) = (None, 0);
    for line in text.split_whitespace() {
        if !line.chars().all(|mark| matches!(mark, 'X' | 'x' | '.')) {
            return Err("write a size such as 2x2, or rows of X for a tile and . for a gap");
        }
        if line.len() > SIDE || height == SIDE {
            return Err(TOO_LARGE);
        }
        if *width.get_or_insert(line.len()) != line.len() {
            return Err("its rows differ in length");
        }
        rows[height] = line.bytes().rev().fold(0, |row, mark| row << 1 | u16::from(mark != b'.'));
        height += 1;
    }
    let shape = Shape::from_rows(rows);
    let fills_its_box = rows[0] != 0
        && rows.iter().any(|row| row & 1 == 1)
        && (Some(shape.width.into()), shape.height.into()) == (width, height);
    match shape.area() {
        0 => Err("it has no tile"),
        _ if !fills_its_box => Err("it has an empty row or column at its edge"),
        _ if !shape.is_one_piece() => Err("its tiles are not all joined by their edges"),
        _ => Ok(shape),
    }
}

written_as_text!(Shape, "1x1", text: Shape::text);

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
        Self { at, shape: Shape { rows: [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], width: 1, height: 1 } }
    }

    /// The footprint that covers exactly these tiles, if they are connected and span at most [`SIDE`] each way.
    pub fn covering(tiles: &[Tile]) -> Option<Self> {
        let at = Tile(tiles.iter().map(|tile| tile.0).min()?, tiles.iter().map(|tile| tile.1).min()?);
        let mut rows = [0; SIDE];
        for tile in tiles {
            *rows.get_mut(usize::from(tile.1.abs_diff(at.1)))? |= 1_u16.checked_shl(tile.0.abs_diff(at.0).into())?;
        }
        Some(Self { at, shape: Shape::from_rows(rows) }).filter(|footprint| footprint.shape.is_one_piece())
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
        self.gap(&Self::of_tile(tile)) <= limit && self.tiles().any(|own| own.distance(tile) <= limit)
    }

    /// Whether any of its tiles shares an edge with `tile`.
    pub fn borders(&self, tile: Tile) -> bool {
        self.tiles().any(|own| own.distance(tile) == 1)
    }

    /// The Manhattan distance between the nearest tiles of two footprints. It is 1 if they share an edge.
    pub fn distance(&self, other: &Self) -> u32 {
        let (least, mut nearest) = (self.gap(other), u32::MAX);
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
        (self.gap(other) <= limit).then(|| self.distance(other)).filter(|&distance| distance <= limit)
    }

    /// The distance between the bounding boxes of two footprints, which is a cheap lower bound on their distance.
    #[inline]
    pub fn gap(&self, other: &Self) -> u32 {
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
    use alloc::{string::ToString, vec::Vec};

    use super::*;

    fn put(shape: &str, x: i16, y: i16) -> Footprint {
        Footprint { at: Tile(x, y), shape: shape.parse().unwrap() }
    }

    #[test]
    fn a_picture_gives_its_tiles_in_reading_order() {
        let tiles: Vec<_> = put("X.\nX.\nXX\n", 3, 4).tiles().collect();
        assert_eq!(tiles, [Tile(3, 4), Tile(3, 5), Tile(3, 6), Tile(4, 6)]);
        assert_eq!("3 x 2".parse::<Shape>().unwrap().to_string(), "XXX XXX");
        assert_eq!("X. X. XX".parse::<Shape>().unwrap().turned(1).to_string(), "XXX X..");
    }

    #[test]
    fn a_broken_shape_names_its_fault() {
        for (text, cause) in [
            ("X. .X", "joined"),
            ("XX X", "length"),
            (".X .X", "empty row or column"),
            ("XX ..", "empty row or column"),
            ("..", "no tile"),
            ("XO", "rows of X"),
            ("17x1", "16"),
        ] {
            assert!(text.parse::<Shape>().unwrap_err().to_string().contains(cause), "{text}");
        }
    }

    #[test]
    fn distance_is_between_tiles_and_not_boxes() {
        let ell = put("X. X. XX", 0, 0);
        assert_eq!(ell.distance_within(&put("1x1", 2, 2), 5), Some(1));
        assert_eq!(ell.distance_within(&put("1x1", 2, 0), 5), Some(2), "across the notch");
        assert_eq!(ell.distance_within(&put("1x1", 2, 3), 5), Some(2), "corner to corner");
        assert_eq!(ell.distance_within(&put("1x1", 2, 3), 1), None);
    }
}
