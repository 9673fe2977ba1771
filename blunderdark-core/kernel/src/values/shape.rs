//! Shapes made of tiles (polyominoes), stored as one bit mask for each row.

use alloc::{string::String, vec};
use core::{fmt, str::FromStr};

use super::{TextError, Tile, written_as_text};

/// The greatest width or height of a shape, in tiles.
pub const MAX_SIDE: usize = 16;

/// A set of tiles that are joined by their edges, with no position. It is written `3x2` for a rectangle, or as rows of
/// `X` and `.`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Shape {
    /// Bit `x` of `rows[y]` is set if the shape has the tile `[x, y]`. The first row and column are never empty.
    rows: [u16; MAX_SIDE],
    pub(super) width: u8,
    pub(super) height: u8,
}

impl Shape {
    /// The shape of one tile.
    pub(super) const SINGLE: Self =
        Self { rows: [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], width: 1, height: 1 };

    pub(super) fn from_rows(rows: [u16; MAX_SIDE]) -> Self {
        let width = MAX_SIDE - rows.iter().fold(0, |all, row| all | row).leading_zeros() as usize;
        let height = rows.iter().rposition(|&row| row != 0).map_or(0, |last| last + 1);
        Self { rows, width: width as u8, height: height as u8 }
    }

    /// The shape after this many quarter turns clockwise.
    pub fn rotated(self, turns: u8) -> Self {
        (0..turns % 4).fold(self, |shape, _| {
            let mut rows = [0; MAX_SIDE];
            shape.tiles().for_each(|Tile(x, y)| rows[x as usize] |= 1 << (i16::from(shape.height) - 1 - y));
            Self::from_rows(rows)
        })
    }

    /// The number of tiles.
    pub fn area(&self) -> usize {
        self.rows[..self.height.into()].iter().map(|row| row.count_ones() as usize).sum()
    }

    /// The length of the shape's text, counting the spaces between its rows.
    fn text_len(&self) -> usize {
        (usize::from(self.height) * (usize::from(self.width) + 1)).saturating_sub(1)
    }

    /// Writes the shape's text into a buffer of exactly that length.
    fn write_text(&self, space: &mut [u8]) {
        let (mut rows, mut row, mut left) = (self.rows[1..].iter(), self.rows[0], self.width);
        for mark in space {
            (*mark, row, left) = match left.checked_sub(1) {
                Some(left) => (if row & 1 == 1 { b'X' } else { b'.' }, row >> 1, left),
                None => (b' ', rows.next().copied().unwrap_or(0), self.width),
            };
        }
    }

    fn text(&self) -> String {
        let mut bytes = vec![0; self.text_len()];
        self.write_text(&mut bytes);
        String::from_utf8(bytes).unwrap_or_default()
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
    pub(super) fn is_connected(&self) -> bool {
        let mut reached = [0; MAX_SIDE];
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
    let mut rows = [0; MAX_SIDE];
    if let Some((width, height)) = text.split_once(['x', 'X', '\u{d7}'])
        && let (Ok(width), Ok(height)) = (width.trim().parse::<usize>(), height.trim().parse::<usize>())
    {
        if !(1..=MAX_SIDE).contains(&width) || !(1..=MAX_SIDE).contains(&height) {
            return Err(TOO_LARGE);
        }
        rows[..height].fill(u16::MAX >> (MAX_SIDE - width));
        return Ok(Shape::from_rows(rows));
    }
    let (mut width, mut height) = (None, 0);
    for line in text.split_whitespace() {
        if !line.chars().all(|mark| matches!(mark, 'X' | 'x' | '.')) {
            return Err("write a size such as 2x2, or rows of X for a tile and . for a gap");
        }
        if line.len() > MAX_SIDE || height == MAX_SIDE {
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
        _ if !shape.is_connected() => Err("its tiles are not all joined by their edges"),
        _ => Ok(shape),
    }
}

written_as_text!(Shape, "1x1", text: Shape::text);

#[cfg(test)]
mod tests {
    use alloc::{string::ToString, vec::Vec};

    use super::*;

    #[test]
    fn a_picture_gives_its_tiles_in_reading_order() {
        let tiles: Vec<_> = "X.\nX.\nXX\n".parse::<Shape>().unwrap().tiles().collect();
        assert_eq!(tiles, [Tile(0, 0), Tile(0, 1), Tile(0, 2), Tile(1, 2)]);
        assert_eq!("3 x 2".parse::<Shape>().unwrap().to_string(), "XXX XXX");
        assert_eq!("X. X. XX".parse::<Shape>().unwrap().rotated(1).to_string(), "XXX X..");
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
}
