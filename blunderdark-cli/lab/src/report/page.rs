//! `report.html`: one file, with no script and nothing to fetch. Its charts are images, so they can be copied.

use base64::prelude::{BASE64_STANDARD, Engine};
use blunderdark_files::{counted, sanitize};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::Section;

/// A table with more rows than this starts collapsed.
const OPEN_ROWS: usize = 16;
/// How many rows of an important table are shown while it is collapsed.
const LEADING_ROWS: usize = 12;
/// Browsers are slow with many more rows than this, and `summary.json` has them all.
const MAX_ROWS: usize = 2000;

pub fn of(title: &str, subtitle: &str, sections: &[Section]) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'";
                title { (title) }
                style { (PreEscaped(include_str!("page.css").replace('\r', ""))) }
            }
            body {
                h1 { (title) }
                @for line in subtitle.lines() { p { (prose(line)) } }
                nav { @for (index, it) in sections.iter().enumerate() { a href={"#part-" (index)} { (it.title.split(':').next().unwrap_or_default()) } } }
                @for (index, it) in sections.iter().enumerate() { section id={"part-" (index)} { (section(it)) } }
            }
        }
    };
    sanitize(page.into_string()) + "\n"
}

fn section(section: &Section) -> Markup {
    let rows = section.rows.get(1..).unwrap_or_default();
    html! {
        h2 { (section.title) }
        p.note { (prose(&section.note)) }
        @if !section.remark.is_empty() { p.remark { (prose(&section.remark)) } }
        div.charts {
            @for drawing in &section.drawings { (drawing) }
            @for chart in &section.charts { (image(&chart.title, &chart.to_svg())) }
        }
        @if !rows.is_empty() {
            @let is_open = section.printed > 0 && rows.len() <= OPEN_ROWS;
            // The head of a long table that leads the plain text stays in view.
            @if !is_open && (LEADING_ROWS..usize::MAX).contains(&section.printed) { (table(&section.rows[0], &rows[..LEADING_ROWS])) }
            details open[is_open] {
                summary { (counted(rows.len(), "row")) @if rows.len() > MAX_ROWS { "; the first " (MAX_ROWS) " are here" } }
                (table(&section.rows[0], &rows[..rows.len().min(MAX_ROWS)]))
            }
        }
    }
}

fn table(headings: &[String], rows: &[Vec<String>]) -> Markup {
    html! {
        table {
            thead { tr { @for heading in headings { th { (heading) } } } }
            tbody { @for row in rows { tr { @for text in row { (cell(text)) } } } }
        }
    }
}

/// Text in which backticks mark code.
fn prose(text: &str) -> Markup {
    html! { @for (index, part) in text.split('`').enumerate() { @if index % 2 == 1 { code { (part) } } @else { (part) } } }
}

pub fn image(title: &str, svg: &str) -> Markup {
    html! { img alt=(title) src={"data:image/svg+xml;base64," (BASE64_STANDARD.encode(sanitize(svg)))}; }
}

fn cell(text: &str) -> Markup {
    match text {
        "met" | "MISSED" | "edited" | "higher" | "lower" => {
            html! { td { span class=(text.to_lowercase()) { (text) } } }
        }
        // This is a command that plays a game again. Its first word is the program, which may have any name.
        _ if matches!(text.split(' ').nth(1), Some("play" | "replay")) => html! { td { code { (text) } } },
        _ => html! { td { (text) } },
    }
}
