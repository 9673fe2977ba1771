//! The patterns and the suggestions in the schemas.

use blunderdark_core::kernel::values::standard_form;
use blunderdark_data::Rulesets;
use proptest::prelude::*;
use regex::Regex;
use serde_json::json;

use super::*;

#[test]
fn a_pattern_accepts_all_that_the_loader_accepts() {
    let schema = &Rulesets::none().with::<Dungeon>().schemas()["dungeon"];
    let pattern = |format: &str| Regex::new(schema["$defs"][format]["pattern"].as_str().unwrap()).unwrap();
    let patterns = ["Amount", "Percent", "Rate", "Span", "Shape", "Name"].map(|format| (format, pattern(format)));
    let pieces = [
        "1", "24", "0", ".", "5", "_", " ", "\n", "+", "-", "−", "%", "/", " Per ", "h", "Hour", "D", "days", "min",
        "ticks", "x", "X", "×", "é", "'",
    ];
    proptest!(ProptestConfig::with_cases(20_000), |(text in prop::collection::vec(prop::sample::select(pieces.to_vec()), 1..6))| {
        let text = text.concat();
        for (format, pattern) in &patterns {
            prop_assert!(standard_form(format, &text).is_err() || pattern.is_match(&text), "{format}: {text:?}");
        }
    });
    for (format, pattern) in &patterns {
        assert_eq!(pattern.is_match("banana"), *format == "Name");
        assert!(!pattern.is_match("1,5"), "{format}");
    }
}

#[test]
fn a_field_suggests_the_ids_of_the_list_that_it_names() {
    let data = patched(&[Patch::file("patch.yaml", "rooms: {crypt: {shape: 1x1}}")]).unwrap();
    let schema = &Rulesets::none().with::<Dungeon>().schemas_for(&data)["dungeon"];
    let target = |reference: &serde_json::Value| schema.pointer(&reference["$ref"].as_str().unwrap()[1..]).unwrap();
    let altar = target(&schema["$defs"]["Start"]["properties"]["altar"]);
    assert_eq!(altar["examples"], json!(["altar", "crypt", "gold-mine", "hallway"]));
    assert!(altar["enum"].is_null());
    let cost = target(&schema["$defs"]["Room"]["properties"]["cost"]["allOf"][0]);
    assert_eq!(Vec::from_iter(cost["properties"].as_object().unwrap().keys()), ["food", "gold"]);
}
