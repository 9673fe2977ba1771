//! Differences in how people save and spell a file don't change its meaning.

use super::*;

const CLEAN: &str = "\
id: deep-crypt
shape: 2x2
cost: {gold: 1500}
buildTime: 90m
produces: {gold: 2.5/hour}
rules:
  - {id: by-a-mine, if: {some: {rooms: adjacent, is: gold-mine}}, modify: {production: +20%}}
";

fn crypt(text: &str) -> Result<GameData, Diagnostics> {
    load(&[("rooms/crypt.yaml", text)])
}

#[test]
fn an_accent_may_be_part_of_its_letter_or_follow_it() {
    let cafe =
        |id: &str, needed: &str| fingerprint(crypt(&CLEAN.replace("deep-crypt", id).replace("gold-mine", needed)));
    let composed = cafe("caf\u{e9}", "caf\u{e9}");
    assert_eq!(cafe("cafe\u{301}", "caf\u{e9}"), composed);
    assert_eq!(cafe("caf\u{e9}", "CAFE\u{301}"), composed);
    assert_ne!(cafe("cafe", "cafe"), composed);
}

#[test]
fn other_spellings_give_the_same_fingerprint() {
    let clean = fingerprint(crypt(CLEAN));
    for (from, to) in [
        ("id: deep-crypt", "\u{feff}id: Deep Crypt"),
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("\n", "  \n\n"),
        ("id: deep-crypt", "---\n# A comment.\nid: deep_crypt\ndescription: Only for show."),
        ("2x2", "|\n  XX\n  XX"),
        ("{gold: 1500}", "\n  Gold: '1500.0'"),
        ("90m", "1.5 hours"),
        ("2.5/hour", "2.50 / hour"),
        ("+20%", "20 %"),
        ("is: gold-mine", "is: [Gold Mine]"),
        ("adjacent", "Adjacent"),
        ("rules:", "tags:\nrequires: null\nrules:"),
    ] {
        assert_eq!(fingerprint(crypt(&CLEAN.replace(from, to))), clean, "{to:?}");
    }
}

#[test]
fn another_number_gives_another_fingerprint() {
    assert_ne!(fingerprint(crypt(&CLEAN.replace("+20%", "+20.0001%"))), fingerprint(crypt(CLEAN)));
}

#[test]
fn what_could_mean_two_things_is_refused_at_its_line() {
    for (from, to, line) in [
        ("1500", "1,500", 3),
        ("{gold: 1500}", "\n  gold: 1,500", 4),
        ("{gold: 1500}", "{gold: 1, Gold: 2}", 3),
        ("{gold: 1500}", "{<<: {gold: 1}}", 3),
        ("+20%", "20", 7),
        ("90m", "", 4),
        (": 2x2", ":\u{a0}2x2", 2),
        ("90m", "!minutes 90", 4),
        ("90m", "90m\0", 4),
    ] {
        let errors = errors(crypt(&CLEAN.replace(from, to)));
        assert!(errors.len() == 1 && errors[0].contains(&format!("crypt.yaml:{line}:")), "{to:?}: {errors:?}");
    }
}

#[test]
fn an_alias_stands_for_its_value() {
    let [plain, aliased] = [["{gold: 5}", "{gold: 5}"], ["&price {gold: 5}", "*price"]].map(|[a, b]| {
        fingerprint(crypt(&format!("- {{id: a, shape: 1x1, cost: {a}}}\n- {{id: b, shape: 1x1, cost: {b}}}")))
    });
    assert_eq!(plain, aliased);
}
