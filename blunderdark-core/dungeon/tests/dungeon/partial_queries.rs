//! The queries that give a part of the report or of the legal commands.

use blunderdark_core::{
    Name, Ruleset,
    dungeon::{Command, Dungeon},
    laws, step,
};
use serde_json::{Value, json};

use crate::{game::name, setting::new_game};

/// The last states of some generated games.
fn games() -> impl Iterator<Item = Dungeon> {
    (1..=6_u32).map(|seed| {
        let bytes = Vec::from_iter((0..300_u32).map(|it| ((it + seed).pow(2).wrapping_mul(2_654_435_761) >> 24) as u8));
        let game = laws::Game::<Dungeon>::generate(blunderdark_gamedata::content::<Dungeon>(), &bytes);
        step(game.begin(), game.commands())
    })
}

fn verb(command: &Command) -> String {
    match json!(command) {
        Value::Object(fields) => fields.keys().next().expect("a command has a key").clone(),
        other => other.as_str().expect("a bare command is text").into(),
    }
}

#[test]
fn the_rows_are_those_of_the_report() {
    for game in games() {
        assert_eq!(game.view().rooms().collect::<Vec<_>>(), game.report().rooms);
        assert_eq!(game.view().inhabitants().collect::<Vec<_>>(), game.report().inhabitants);
    }
}

#[test]
fn each_verb_gives_the_legal_commands_with_its_key() {
    for game in games() {
        let (view, all) = (game.view(), game.view().legal_commands());
        assert!(all.iter().all(|it| view.verbs().contains(&verb(it).as_str())));
        for &key in view.verbs() {
            let expected = Vec::from_iter(all.iter().filter(|it| verb(it) == key).cloned());
            assert_eq!(view.legal_commands_of(&[key], None), expected, "{key}");
        }
    }
}

#[test]
fn a_name_gives_the_legal_commands_that_act_on_it() {
    let acts_on = |command: &Command, name: Name| match command {
        Command::Fuse { room, .. } => *room == name,
        _ => json!(command).to_string().contains(&format!("\"{name}\"")),
    };
    for game in games() {
        let (view, all) = (game.view(), game.view().legal_commands());
        for name in view.rooms().map(|it| it.name).chain(view.inhabitants().map(|it| it.name)) {
            let expected = Vec::from_iter(all.iter().filter(|it| acts_on(it, name)).cloned());
            assert_eq!(view.legal_commands_of(&[], Some(name)), expected, "{name}");
        }
    }
}

#[test]
fn verbs_and_a_name_narrow_each_other_and_an_unknown_one_matches_nothing() {
    let (game, kobold) = (new_game().start(), name("kobold-1"));
    assert_eq!(game.view().legal_commands_of(&["dismiss", "dig"], Some(kobold)), [Command::Dismiss(kobold)]);
    assert_eq!(game.view().legal_commands_of(&["dance"], None), []);
    assert_eq!(game.view().legal_commands_of(&[], Some(name("nobody"))), []);
}
