//! Tests that the farm's scenarios can't express: odds over many seeds, bots, caches, and bugs that similar games have
//! shipped.
//!
//! The rules themselves are checked by the scenarios in `examples/scenarios/farm`.

mod accounts;
mod bots;
mod caches;
mod league;
mod luck;
mod odds;
mod outlook;
mod partial_queries;
mod pitfalls;
mod previews;
mod raids;
mod war;
mod words;

use std::sync::Arc;

use blunderdark_core::{
    Name, Reason, Ruleset, Span, Stepper,
    farm::{Command, Content, Farm, Happening},
    step, step_with,
};
use blunderdark_data::{Diagnostics, GameData, Patch, Scenario, parse_command};

fn content() -> Arc<Content> {
    blunderdark_gamedata::content::<Farm>()
}

fn patched(yaml: &str) -> Result<Arc<Content>, Diagnostics> {
    GameData::load_for::<Farm>(&blunderdark_gamedata::sources(), &[Patch::file("patch.yaml", yaml)])?.content::<Farm>()
}

/// The game data with a patch that must be valid.
#[track_caller]
fn modded(yaml: &str) -> Arc<Content> {
    patched(yaml).unwrap_or_else(|errors| panic!("{errors}"))
}

fn id(text: &str) -> Name {
    text.parse().expect("it is an id")
}

/// Starts a quiet farm with no debris. `setup` holds further fields of a scenario's setup, in YAML.
fn farm(setup: &str) -> Farm {
    farm_with(content(), setup)
}

fn farm_with(content: Arc<Content>, setup: &str) -> Farm {
    let yaml = format!("ruleset: farm\nsetup: {{quiet: true, cleared: true, {setup}}}");
    Scenario::<Farm>::parse("test.yaml", &yaml, content).unwrap_or_else(|errors| panic!("{errors}")).begin()
}

/// Parses commands that are written as in a scenario and separated by `;`.
fn commands(yaml: &str) -> Vec<Command> {
    commands_of(&content(), yaml)
}

fn commands_of(content: &Content, yaml: &str) -> Vec<Command> {
    let read = |it| parse_command::<Farm>("command", it, content).unwrap_or_else(|errors| panic!("{errors}"));
    yaml.split(';').map(|it| read(it.trim())).collect()
}

/// Plays commands that must all be accepted.
#[track_caller]
fn play(game: Farm, yaml: &str) -> Farm {
    let commands = commands_of(game.content(), yaml);
    let game = step(game, &commands);
    let refused = game.events().iter().find(|it| matches!(it.what, Happening::Refused { .. }));
    assert!(refused.is_none(), "{refused:?}");
    game
}

/// Returns the code of the refusal that a command would get, or `None` if it would be accepted.
fn refusal(game: &Farm, yaml: &str) -> Option<&'static str> {
    game.check(&commands(yaml)[0]).err().map(|it| it.code())
}

fn stock(game: &Farm, resource: &str) -> String {
    game.view().stock(id(resource)).expect("it is a resource").to_string()
}

/// Writes amounts as `bones 3, meat 2`.
fn listed<'a, T: std::fmt::Display + 'a>(amounts: impl IntoIterator<Item = (&'a Name, &'a T)>) -> String {
    Vec::from_iter(amounts.into_iter().map(|(id, amount)| format!("{id} {amount}"))).join(", ")
}

/// Asserts that a count of successes is within four standard deviations of the binomial mean.
#[track_caller]
fn assert_odds(what: &str, successes: usize, tries: usize, chance: f64) {
    let (expected, deviation) = (tries as f64 * chance, (tries as f64 * chance * (1.0 - chance)).sqrt());
    assert!(
        (successes as f64 - expected).abs() <= 4.0 * deviation,
        "{what}: {successes} of {tries}, and {expected} were expected"
    );
}
