//! Draws estimates with their intervals, as a standalone SVG image with its own title and legend.

use maud::{Markup, html};

use super::wording;
use crate::{measure::MeasureKind, statistics::Estimate};

const WIDTH: f64 = 560.0;
const MARGIN: f64 = 16.0;
/// The approximate width of a label's character, in pixels.
const CHAR_WIDTH: f64 = 7.0;
const MAX_LABEL_CHARS: usize = 40;
/// The Okabe-Ito palette, which readers with any common colour blindness can tell apart.
const COLOURS: [&str; 7] = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#444444"];

pub struct Chart {
    pub title: String,
    pub kind: MeasureKind,
    pub plot: Plot,
    pub series: Vec<Series>,
}

/// The kind of chart, which decides what the first number of each point means.
pub enum Plot {
    /// A line chart in which the number counts this, such as `day`.
    Along(&'static str),
    /// A line chart over a swept number's path and values, in which the number is an index into the values.
    Steps(String, Vec<String>),
    /// A dot plot with these labels down the side, in which the number is an index into the labels.
    Rows(Vec<String>),
}

pub struct Series {
    pub name: String,
    pub points: Vec<(f64, Estimate)>,
}

/// A linear map from numbers to pixels.
struct Scale {
    numbers: [f64; 2],
    pixels: [f64; 2],
    step: f64,
}

impl Scale {
    /// A scale that covers zero and all these numbers, with ticks at round values.
    fn covering(numbers: impl Iterator<Item = f64>, pixels: [f64; 2]) -> Self {
        let [least, most] =
            numbers.filter(|it| it.is_finite()).fold([0.0; 2], |[least, most], it| [it.min(least), it.max(most)]);
        let rough = (most - least).max(1e-6) / 5.0;
        let mut steps = (-7..20).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * 10f64.powi(power)));
        let step = steps.find(|&step| step >= rough * 0.999).unwrap_or(rough);
        let numbers =
            [(least / step + 1e-9).floor() * step, (most / step - 1e-9).ceil().max(f64::from(least == 0.0)) * step];
        Self { numbers, pixels, step }
    }

    /// The pixel of a number. Infinity is clamped to the edge.
    fn at(&self, number: f64) -> f64 {
        let ([least, most], [first, last]) = (self.numbers, self.pixels);
        ((first + (last - first) * ((number - least) / (most - least)).clamp(0.0, 1.0)) * 10.0).round() / 10.0
    }

    fn ticks(&self) -> impl Iterator<Item = f64> {
        (0..)
            .map(|count| self.numbers[0] + f64::from(count) * self.step)
            .take_while(|&it| it <= self.numbers[1] + self.step * 1e-6)
    }
}

/// The ends of an interval. An unknown end collapses to the estimate, so that it is not drawn.
fn ends(it: Estimate) -> [f64; 2] {
    [it.low, it.high].map(|end| if end.is_nan() { it.value } else { end })
}

/// Shortens a label from the front, since the end of a path says more than its start.
pub fn shortened(label: &str, most: usize) -> String {
    match label.chars().count().checked_sub(most) {
        Some(over @ 1..) => format!("…{}", String::from_iter(label.chars().skip(over + 1))),
        _ => label.into(),
    }
}

/// An SVG image of this size, with a title above its body.
pub fn canvas(title: &str, [width, height]: [f64; 2], body: &Markup) -> String {
    html! {
        svg xmlns="http://www.w3.org/2000/svg" width=(width) height=(height) viewBox={"0 0 " (width) " " (height)}
            font-family="system-ui, sans-serif" font-size="12" fill="#333" {
            rect width="100%" height="100%" fill="#fff" {}
            text x=(MARGIN) y="24" font-size="14" font-weight="600" { (shortened(title, 62)) }
            (body)
        }
    }
    .into_string()
}

impl Chart {
    pub fn to_svg(&self) -> String {
        let (legend, top) = self.legend();
        let (body, bottom) = match &self.plot {
            Plot::Rows(labels) => self.rows(labels, top),
            _ => self.lines(top),
        };
        canvas(&self.title, [WIDTH, bottom + 44.0], &html! { (legend) (body) })
    }

    fn coloured(&self) -> impl Iterator<Item = (&Series, &str)> {
        self.series.iter().zip(COLOURS.into_iter().cycle())
    }

    fn values(&self) -> impl Iterator<Item = f64> {
        self.series.iter().flat_map(|series| &series.points).flat_map(|&(_, it)| [it.value, it.low, it.high])
    }

    /// The legend, and the y coordinate at which the plot can begin.
    fn legend(&self) -> (Markup, f64) {
        let (mut x, mut y, mut keys) = (MARGIN, 44.0, Vec::new());
        for (series, colour) in self.coloured().filter(|(series, _)| !series.name.is_empty()) {
            let width = 28.0 + (series.name.chars().count() as f64 * CHAR_WIDTH).round();
            (x, y) = if x + width > WIDTH { (MARGIN, y + 16.0) } else { (x, y) };
            keys.push(html! { circle cx=(x + 5.0) cy=(y - 4.0) r="5" fill=(colour) {} text x=(x + 14.0) y=(y) { (series.name) } });
            x += width;
        }
        (html! { @for key in &keys { (key) } }, if keys.is_empty() { 40.0 } else { y + 16.0 })
    }

    fn lines(&self, top: f64) -> (Markup, f64) {
        let (bottom, across) = (top + 200.0, [60.0, WIDTH - 2.0 * MARGIN]);
        let y = Scale::covering(self.values(), [bottom, top]);
        let mut x = Scale::covering(self.series.iter().flat_map(|series| &series.points).map(|point| point.0), across);
        let (caption, ticks): (_, Vec<_>) = if let Plot::Steps(path, values) = &self.plot {
            x.numbers = [-0.3, values.len() as f64 - 0.7];
            let ticks = (0..).map(f64::from).zip(values.iter().map(|value| shortened(value, 10)));
            (shortened(path, 80), ticks.step_by(values.len().div_ceil(8)).collect())
        } else {
            x.numbers[1] =
                self.series.iter().flat_map(|series| &series.points).map(|point| point.0).fold(x.step, f64::max);
            (
                if let Plot::Along(what) = self.plot { what.into() } else { String::new() },
                x.ticks().map(|day| (day, wording::number(day))).collect(),
            )
        };
        let path = |points: Vec<(f64, f64)>| {
            String::from_iter(points.iter().map(|&(at, it)| format!("{},{} ", x.at(at), y.at(it))))
        };
        let markup = html! {
            @for tick in y.ticks() {
                line x1=(across[0]) x2=(across[1]) y1=(y.at(tick)) y2=(y.at(tick)) stroke="#e4e4e4" {}
                text x=(across[0] - 8.0) y=(y.at(tick) + 4.0) text-anchor="end" { (wording::value(self.kind, tick)) }
            }
            @for (at, label) in ticks { text x=(x.at(at)) y=(bottom + 18.0) text-anchor="middle" { (label) } }
            text x=((across[0] + across[1]) / 2.0) y=(bottom + 36.0) text-anchor="middle" fill="#666" { (caption) }
            @for (series, colour) in self.coloured() {
                @let points = || series.points.iter().filter(|(_, it)| it.value.is_finite());
                @let edge = |end: usize| points().map(move |&(at, it)| (at, ends(it)[end]));
                polygon points=(path(edge(0).chain(edge(1).rev()).collect())) fill=(colour) opacity="0.12" {}
                polyline points=(path(points().map(|&(at, it)| (at, it.value)).collect())) fill="none" stroke=(colour) stroke-width="2" {}
                @for &(at, it) in points().filter(|_| matches!(self.plot, Plot::Steps(..))) {
                    circle cx=(x.at(at)) cy=(y.at(it.value)) r="3.5" fill=(colour) {}
                }
            }
        };
        (markup, bottom)
    }

    fn rows(&self, labels: &[String], top: f64) -> (Markup, f64) {
        let labels: Vec<_> = labels.iter().map(|label| shortened(label, MAX_LABEL_CHARS)).collect();
        let left = 2.0 * MARGIN
            + (labels.iter().map(|label| label.chars().count()).max().unwrap_or(0) as f64 * CHAR_WIDTH).round();
        let (x, lanes) = (Scale::covering(self.values(), [left, WIDTH - 2.0 * MARGIN]), self.series.len() as f64);
        let pitch = 16.0 + 5.0 * lanes;
        let (middle, bottom) = (|row: f64| top + (row + 0.5) * pitch, top + pitch * labels.len() as f64);
        let markup = html! {
            @for (row, label) in (0..).map(f64::from).zip(&labels) {
                @if row % 2.0 == 0.0 { rect x=(MARGIN) y=(top + row * pitch) width=(WIDTH - 2.0 * MARGIN) height=(pitch) fill="#f6f6f6" {} }
                text x=(left - 10.0) y=(middle(row) + 4.0) text-anchor="end" { (label) }
            }
            @for tick in x.ticks() {
                line x1=(x.at(tick)) x2=(x.at(tick)) y1=(top) y2=(bottom) stroke=(if tick.abs() < x.step / 2.0 { "#888" } else { "#e0e0e0" }) {}
                text x=(x.at(tick)) y=(bottom + 18.0) text-anchor="middle" { (wording::value(self.kind, tick)) }
            }
            @for (lane, (series, colour)) in (0..).map(f64::from).zip(self.coloured()) {
                @for &(row, it) in series.points.iter().filter(|(_, it)| it.value.is_finite()) {
                    @let y = middle(row) + 6.0 * (lane - (lanes - 1.0) / 2.0);
                    line x1=(x.at(ends(it)[0])) x2=(x.at(ends(it)[1])) y1=(y) y2=(y) stroke=(colour) stroke-width="2" {}
                    circle cx=(x.at(it.value)) cy=(y) r="3.5" fill=(colour) {}
                }
            }
        };
        (markup, bottom - 16.0)
    }
}
