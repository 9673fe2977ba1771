//! Draws a matrix of rates as a standalone SVG image.

use maud::html;

use super::chart::{canvas, shortened};

const CELL: [f64; 2] = [30.0, 20.0];
const MAX_LABEL_CHARS: usize = 44;
const CHAR_WIDTH: f64 = 6.5;

/// `rate` gives the value from 0 to 1 in a row and a column, if there is one.
pub fn draw(title: &str, rows: &[&str], columns: &[&str], rate: impl Fn(usize, usize) -> Option<f64>) -> String {
    let extent = |labels: &[&str]| {
        labels.iter().map(|it| it.chars().count().min(MAX_LABEL_CHARS)).max().unwrap_or(0) as f64 * CHAR_WIDTH
    };
    // The columns' labels slant at 45 degrees.
    let (left, slant) = ((26.0 + extent(rows)).round(), (extent(columns) * 0.71).round());
    let corner = |row: usize, column: usize| (left + column as f64 * CELL[0], 48.0 + slant + row as f64 * CELL[1]);
    let body = html! {
        @for (column, label) in columns.iter().enumerate() {
            @let (x, y) = corner(0, column);
            text transform={"translate(" (x + CELL[0] / 2.0) " " (y - 5.0) ") rotate(-45)"} { (shortened(label, MAX_LABEL_CHARS)) }
        }
        @for (row, label) in rows.iter().enumerate() {
            text x=(left - 8.0) y=(corner(row, 0).1 + 14.0) text-anchor="end" { (shortened(label, MAX_LABEL_CHARS)) }
            @for column in 0..columns.len() {
                @if let Some(rate) = rate(row, column) {
                    @let (x, y) = corner(row, column);
                    rect x=(x) y=(y) width=(CELL[0] - 1.0) height=(CELL[1] - 1.0) fill=(colour(rate)) {}
                    text x=(x + CELL[0] / 2.0) y=(y + 14.0) text-anchor="middle" font-size="11"
                        fill=(if rate > 0.6 { "#fff" } else if rate > 0.0 { "#222" } else { "#999" }) { ((rate * 100.0).round()) }
                }
            }
        }
    };
    let (right, bottom) = corner(rows.len(), columns.len());
    canvas(title, [(right + slant).max(560.0), bottom + 16.0], &body)
}

/// From nearly white to dark blue.
fn colour(rate: f64) -> String {
    let [red, green, blue] =
        [(244.0, 0.0), (246.0, 84.0), (248.0, 147.0)].map(|(from, to): (f64, f64)| (from + (to - from) * rate) as u8);
    format!("#{red:02x}{green:02x}{blue:02x}")
}
