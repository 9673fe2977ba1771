//! Translations, and whole games in a pseudo-locale.
#![allow(clippy::unwrap_used, reason = "a test may panic")]

mod pseudo_locale;
mod sample;

use blunderdark_core::{
    Ruleset, Span, Tile,
    dungeon::{Command, Dungeon},
    text::{Message, Value},
};
use blunderdark_translator::{TranslationError, Translator};

fn game() -> Dungeon {
    Dungeon::new(blunderdark_gamedata::content::<Dungeon>(), 7)
}

fn translator(locale: &str, translation: &str) -> Result<Translator, TranslationError> {
    Translator::new(locale, translation, &Dungeon::english(game().content()))
}

/// The message of the event that a Crystal Mine is begun.
fn mine_begun() -> Message {
    let mut game = game();
    let events = game.step_in_place(&[Command::build("crystal-mine".parse().unwrap(), 1, Tile(11, 8))]);
    events.iter().map(|it| it.message()).find(|it| it.key() == "event-job-began").unwrap()
}

#[test]
fn a_message_can_use_the_forms_of_a_name_and_falls_back_on_english() {
    let german = "\
room_crystal-mine = Kristallmine
    .gender = feminine
numbered = { $kind } Nr. { $number }
    .gender = { $kind-gender }
event-job-began = { $on-gender ->
        [feminine] die
       *[other] der
    } { $on }: { $task }
";
    assert_eq!(translator("de", german).unwrap().format(&mine_begun()), "die Kristallmine Nr. 1: construction");
}

#[test]
fn plurals_follow_the_locale() {
    let polish = "span-hours = { $count } { $count ->\n [one] godzina\n [few] godziny\n *[many] godzin\n}";
    let translator = translator("pl", polish).unwrap();
    let hours = [1, 3, 5].map(|it| translator.format(&Value::from(Span::hours(it)).into()));
    assert_eq!(hours, ["1 godzina", "3 godziny", "5 godzin"]);
}

#[test]
fn an_amount_has_the_forms_of_its_translation_or_else_those_of_the_game_data() {
    let amounts = |translation| {
        let amount = |count: u8| Message::from(Value::amount_of(count.into(), "crystals".parse().unwrap()));
        [1, 2].map(|count| translator("de", translation).unwrap().format(&amount(count).named(game().names())))
    };
    assert_eq!(amounts(""), ["1 Crystal", "2 Crystals"]);
    assert_eq!(amounts("resource_crystals = Kristalle\n    .one = Kristall"), ["1 Kristall", "2 Kristalle"]);
    assert_eq!(amounts("resource_crystals = Quarz"), ["1 Quarz", "2 Quarz"]);
}

#[test]
fn a_term_has_its_translated_name_and_description() {
    let saved_on_windows = "\u{feff}resource_gold = Or\r\n    .description = Rare.\r\n\r\n";
    let (translator, game) = (translator("fr", saved_on_windows).unwrap(), game());
    let [gold, food] = ["gold", "food"].map(|id| game.names().glossary().get("resource", id.parse().unwrap()).unwrap());
    assert_eq!((translator.name(gold), translator.description(gold)), ("Or".into(), Some("Rare.".into())));
    assert_eq!((translator.name(food), translator.description(food)), ("Food".into(), food.description.clone()));
}

#[test]
fn a_mistake_in_a_translation_is_reported_with_its_place() {
    let error = |locale, translation| translator(locale, translation).err().unwrap().to_string();
    assert!(error("de", "yes = ja\nno nein\n").starts_with("line 2, column 4: "));
    assert!(error("de", "yes = ja\nyes = doch\n").contains("yes"));
    assert!(error("not a tag", "").contains("is not a language tag"));
}
