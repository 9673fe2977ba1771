//! A regular expression for each kind of value that is written as text.
//!
//! Each accepts all that the loader accepts, and leaves limits such as the number of decimal places to the loader. The syntax is
//! what JavaScript and Python have in common.

use serde_json::Value as Json;

const NUMBER: &str = r"[-+−]?\s*[_.]*[0-9][0-9_.]*";

/// The pattern of a factor in a patch.
pub(super) fn factor() -> String {
    format!(r"^\s*[*xX×]\s*{NUMBER}\s*$")
}

/// Adds the pattern to each text format that a document defines.
pub(super) fn add_patterns(document: &mut Json) {
    for definition in document.get_mut("$defs").and_then(Json::as_object_mut).into_iter().flat_map(|it| it.values_mut())
    {
        let Some((pattern, wanted, may_be_number)) = definition["format"].as_str().and_then(pattern_of) else {
            continue;
        };
        definition["pattern"] = format!(r"^\s*(?:{pattern})\s*$").into();
        // The YAML language server shows this in place of the pattern.
        definition["patternErrorMessage"] = format!("Expected {wanted}.").into();
        if !may_be_number {
            definition["type"] = "string".into();
        }
    }
}

/// A format's pattern, what it asks for in words, and whether a bare number can be of that format.
fn pattern_of(format: &str) -> Option<(String, &'static str, bool)> {
    Some(match format {
        "Amount" => (NUMBER.into(), "a number, such as 30 or 7.8", true),
        "Percent" => (format!(r"{NUMBER}\s*%"), "a percentage, such as +20%", false),
        "Rate" => {
            let (per, unit) = (any_case("per"), any_case("h|hr|hour|d|day"));
            (format!(r"{NUMBER}\s*(?:/| {per} )\s*(?:{unit})"), "a rate, such as 5/hour", false)
        }
        "Span" => {
            let (ticks, unit) = (any_case("ticks?"), any_case("m|mins?|minutes?|h|hrs?|hours?|d|days?"));
            let pattern = format!(r"{NUMBER}(?:\s*{ticks})?|(?:\s*{NUMBER}\s*(?:{unit}))+");
            (pattern, "a length of time, such as 90, 30m or 1d 12h", true)
        }
        "Shape" => (
            r"\+?[0-9]+\s*[xX×]\s*\+?[0-9]+|[xX.][xX.\s]*".into(),
            "a size such as 2x2, or rows with X for each tile",
            false,
        ),
        // Anything but the ASCII punctuation that an id can't have.
        "Name" => (r"[^!-&(-,./:-@\[-^`{-~]+".into(), "an id of letters, digits and hyphens", true),
        "Seed" => (r"\+?[0-9]+".into(), "a whole number", true),
        _ => return None,
    })
}

fn any_case(pattern: &str) -> String {
    let either = |c: char| if c.is_ascii_lowercase() { format!("[{c}{}]", c.to_ascii_uppercase()) } else { c.into() };
    pattern.chars().map(either).collect()
}
