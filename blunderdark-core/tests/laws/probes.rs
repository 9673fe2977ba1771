//! Dungeon data in which a rule asks each sort of question every hour, of every inhabitant and of the commonest rooms. The
//! built-in data asks few of them so often, and would not show a change of which no news is given.

use std::sync::Arc;

use blunderdark_core::dungeon::{Content, Dungeon};
use blunderdark_data::{GameData, Patch};

const OF_ANYTHING: [&str; 22] = [
    "season: growth",
    "event: full-moon",
    "researched: improved-mining",
    "invasion: coming",
    "outcome: plundered",
    "day: {atLeast: 30}",
    "altarLevel: {atLeast: 2}",
    "depth: {atLeast: 2}",
    "fear: {atLeast: 2}",
    "floors: {atLeast: 3}",
    "prisoners: {atLeast: 1}",
    "damage: {above: 0}",
    "vacancies: {atLeast: 2}",
    "traps: {atLeast: 1}",
    "fromEntrance: {atLeast: 2}",
    "offCentre: {atLeast: 2}",
    "is: working",
    "some: {inhabitants: here, others: true}",
    "some: {inhabitants: nearby, is: [scared, hungry]}",
    "some: {rooms: connected}",
    "count: {of: {rooms: adjacent}, atLeast: 2}",
    "count: {of: {inhabitants: dungeon, if: {room: {is: working}}}, atLeast: 3}",
];

const OF_INHABITANTS: [&str; 3] = ["is: [scared, unfed]", "room: {is: mining}", "stacks: {trained: {atLeast: 1}}"];

/// A rule for each answer, since one is left dormant only while it fails.
fn probes(questions: &[&str]) -> String {
    let answers = questions.iter().flat_map(|it| [format!("{{{it}}}"), format!("{{not: {{{it}}}}}")]);
    let asking = answers.map(|answer| format!("if: {answer}, do: [{{gain: {{gold: 1}}}}]"));
    let aiming = ["here, others: true", "adjacent", "floor, is: [hungry, triumphant]"];
    let aiming = aiming.map(|scope| format!("to: {{inhabitants: {scope}}}, do: [{{status: probed}}]"));
    let rules = asking.chain(aiming).enumerate();
    String::from_iter(rules.map(|(nth, rule)| format!("{{id: probe-{nth}, on: {{every: 1h}}, {rule}}}, ")))
}

pub fn content() -> Arc<Content> {
    let rooms = ["altar", "hallway", "crystal-mine", "mushroom-grove"];
    let patch = format!(
        "living: {{rules: [{}]}}\nrooms: {{{}}}\nstatuses: [{{id: probed, of: inhabitant, duration: 90m, rules: [{}]}}]",
        probes(&[&OF_ANYTHING[..], &OF_INHABITANTS].concat()),
        rooms.map(|id| format!("{id}: {{rules: [{}]}}", probes(&OF_ANYTHING))).join(", "),
        "{id: a, if: {is: [probed, scared], not: {is: unfed}}, modify: {efficiency: +7%, aptitude: -3%}}",
    );
    let data = GameData::load_for::<Dungeon>(&blunderdark_gamedata::sources(), &[Patch::file("probes.yaml", &patch)]);
    data.and_then(|it| it.content::<Dungeon>()).unwrap_or_else(|errors| panic!("{errors}"))
}
