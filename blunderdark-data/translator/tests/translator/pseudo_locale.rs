//! Whole games, shown through a translation that writes every English letter as a Greek one. Any Latin letter that is left
//! is English that no translator could reach.

use std::collections::{BTreeSet, HashSet};

use blunderdark_core::{Reason, Ruleset, dungeon::Dungeon, farm::Farm, text::Message};
use blunderdark_translator::Translator;
use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement},
    parser, serializer,
};
use serde_json::{Value as Json, json};

use crate::sample;

fn greek(text: &str) -> String {
    let letter = |it: char| char::from_u32(0x3b1 + u32::from(it.to_ascii_lowercase()) % 24).unwrap();
    text.chars().map(|it| if it.is_ascii_alphabetic() { letter(it) } else { it }).collect()
}

fn translate(pattern: &mut Pattern<String>) {
    for element in &mut pattern.elements {
        match element {
            PatternElement::TextElement { value } => *value = greek(value),
            PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
                variants.iter_mut().for_each(|variant| translate(&mut variant.value));
            }
            PatternElement::Placeable { expression: Expression::Inline(InlineExpression::StringLiteral { value }) }
                if !value.contains('\\') =>
            {
                *value = greek(value);
            }
            PatternElement::Placeable { .. } => {}
        }
    }
}

fn pseudo_locale(english: &str) -> String {
    let mut resource = parser::parse(english.to_owned()).unwrap();
    for entry in &mut resource.body {
        if let Entry::Message(message) = entry {
            message.value.iter_mut().chain(message.attributes.iter_mut().map(|it| &mut it.value)).for_each(translate);
        }
    }
    serializer::serialize(&resource)
}

/// Reads the answers of a game, and notes each fault in their text.
struct Proofreader {
    english: Translator,
    pseudo: Translator,
    /// What is rightly the same in every language: the codes of refusals, and the names that the player gave.
    verbatim: Vec<String>,
    /// The names and descriptions in the glossary, which a frontend translates by id.
    glossary: HashSet<String>,
    seen: HashSet<String>,
    keys: BTreeSet<String>,
    faults: BTreeSet<String>,
}

impl Proofreader {
    fn new<R: Ruleset>(english: &str) -> Self {
        let glossary = R::glossary(&blunderdark_gamedata::content::<R>());
        let words = glossary.terms().iter().flat_map(|it| it.description.iter().chain([&it.name]));
        Self {
            english: Translator::new("en", english, "").unwrap(),
            pseudo: Translator::new("el", &pseudo_locale(english), "").unwrap(),
            verbatim: R::Refusal::CODES.iter().map(|&it| it.into()).collect(),
            glossary: words.cloned().collect(),
            seen: HashSet::new(),
            keys: BTreeSet::new(),
            faults: BTreeSet::new(),
        }
    }

    fn read(&mut self, json: &Json) {
        json.as_array().into_iter().flatten().for_each(|item| self.read(item));
        for (key, value) in json.as_object().into_iter().flatten() {
            let beside = if key == "text" { "message".into() } else { format!("{key}Message") };
            match (value.as_str(), json.get(beside)) {
                (Some(text), Some(message)) => self.check(text, message),
                (Some(text), None) if is_prose(text) && !self.glossary.contains(text) => {
                    // A refusal's own message covers its values.
                    self.faults.extend(json.get("code").is_none().then(|| format!("`{key}` has no message: {text}")));
                }
                _ if key != "message" && !key.ends_with("Message") => self.read(value),
                _ => {}
            }
        }
    }

    fn check(&mut self, text: &str, json: &Json) {
        // Sentences that differ only in their numbers are read once.
        if !self.seen.insert(text.replace(|it: char| it.is_ascii_digit(), "")) {
            return;
        }
        let message: Message = serde_json::from_value(json.clone()).unwrap();
        self.keys.insert(message.key().into());
        let english = self.english.format(&message);
        self.faults.extend((english != text).then(|| format!("Fluent gives `{english}` for `{text}`")));
        let mut left = self.pseudo.format(&message);
        self.verbatim.sort_by_key(|it| std::cmp::Reverse(it.len()));
        self.verbatim.iter().for_each(|it| left = left.replace(it, ""));
        // An id in backticks is what the player typed.
        let has_english = left.split('`').step_by(2).any(|it| it.contains(|it: char| it.is_ascii_alphabetic()));
        self.faults.extend(has_english.then(|| format!("English is left in `{left}`, from `{text}`")));
    }
}

/// Whether text starts with a capital, or has several words. Ids, numbers and times have neither.
fn is_prose(text: &str) -> bool {
    text.starts_with(char::is_uppercase)
        || text.split(' ').filter(|word| word.starts_with(char::is_alphabetic)).count() > 1
}

fn proofread<R: Ruleset>(logs: &[&str]) {
    let mut reader = Proofreader::new::<R>(&R::english(&blunderdark_gamedata::content::<R>()));
    for log in logs {
        let log = std::fs::read_to_string(format!("../../examples/logs/{log}.jsonl")).unwrap();
        sample::of_log(&log, &mut |answer| reader.read(&answer));
    }
    assert!(reader.faults.is_empty(), "{:#?}", Vec::from_iter(reader.faults.iter().take(60)));
    for prefix in ["event-", "refusal-"] {
        let count = reader.keys.iter().filter(|key| key.starts_with(prefix)).count();
        assert!(count >= 10, "the games have only {count} keys that begin with {prefix}");
    }
}

#[test]
fn no_english_is_left_in_whole_dungeon_games() {
    proofread::<Dungeon>(&["terror-lord", "mad-scientist"]);
}

#[test]
fn no_english_is_left_in_a_whole_farm_game() {
    proofread::<Farm>(&["farm/warlord"]);
}

#[test]
fn the_proofreader_finds_each_kind_of_fault() {
    let mut reader = Proofreader::new::<Dungeon>("value = { $value }\nyes = yes");
    let verbatim = json!({"key": "value", "values": {"value": {"text": "raw words"}}});
    reader.read(&json!([
        {"text": "raw words", "message": verbatim},
        {"text": "no", "message": {"key": "yes", "values": {}}},
        {"hint": "bare words", "title": "Crystal Mine", "left": "1h 20m"},
    ]));
    let expected = [
        "English is left in `raw words`, from `raw words`",
        "Fluent gives `yes` for `no`",
        "`hint` has no message: bare words",
    ];
    assert_eq!(Vec::from_iter(reader.faults), expected);
}
