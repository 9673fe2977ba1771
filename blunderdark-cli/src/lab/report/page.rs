//! `report.html`: one file, with no script and nothing to fetch. Its charts are images, so they can be copied.

use base64::prelude::{BASE64_STANDARD, Engine};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::Section;
use crate::terminal::{counted, harmless};

/// A longer table is folded away.
const OPEN_ROWS: usize = 16;
/// A browser chokes on much more, and `summary.json` has them all.
const MOST_ROWS: usize = 2000;

pub fn of(subtitle: &str, sections: &[Section]) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'";
                title { "Balance report" }
                style { (PreEscaped(include_str!("page.css").replace('\r', ""))) }
            }
            body {
                h1 { "Balance report" }
                p { (subtitle) }
                nav { @for (place, it) in sections.iter().enumerate() { a href={"#part-" (place)} { (it.title.split(':').next().unwrap_or_default()) } } }
                @for (place, it) in sections.iter().enumerate() { section id={"part-" (place)} { (section(it)) } }
            }
        }
    };
    harmless(page.into_string()) + "\n"
}

fn section(section: &Section) -> Markup {
    let rows = section.rows.get(1..).unwrap_or_default();
    html! {
        h2 { (section.title) }
        p.note { @for (place, part) in section.note.split('`').enumerate() { @if place % 2 == 1 { code { (part) } } @else { (part) } } }
        div.charts {
            @for chart in &section.charts {
                img alt=(chart.title) src={"data:image/svg+xml;base64," (BASE64_STANDARD.encode(harmless(chart.to_svg())))};
            }
        }
        @if !rows.is_empty() {
            details open[section.printed > 0 && rows.len() <= OPEN_ROWS] {
                summary { (counted(rows.len(), "row")) @if rows.len() > MOST_ROWS { "; the first " (MOST_ROWS) " are here" } }
                table {
                    thead { tr { @for heading in &section.rows[0] { th { (heading) } } } }
                    tbody { @for row in rows.iter().take(MOST_ROWS) { tr { @for text in row { (cell(text)) } } } }
                }
            }
        }
    }
}

fn cell(text: &str) -> Markup {
    match text {
        "met" | "MISSED" | "higher" | "lower" => html! { td { span class=(text.to_lowercase()) { (text) } } },
        _ if text.starts_with("blunderdark ") => html! { td { code { (text) } } },
        _ => html! { td { (text) } },
    }
}
