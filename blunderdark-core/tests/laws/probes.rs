//! Dungeon data whose rules evaluate each kind of condition every hour, for every inhabitant and the commonest rooms.
//!
//! The built-in data evaluates few conditions so often, and so would not reveal a change that fails to invalidate a
//! cached result.

use std::sync::Arc;

use blunderdark_core::dungeon::{Content, Dungeon};
use blunderdark_data::{GameData, Patch};

const OF_ANYTHING: [&str; 25] = [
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
    "pace: brisk",
    "lead: {of: crystals, over: food, by: {above: 0}}",
    "fullness: {crystals: {atLeast: 40}}",
    "is: working",
    "some: {inhabitants: here, others: true}",
    "some: {inhabitants: nearby, is: [scared, hungry]}",
    "some: {rooms: connected}",
    "count: {of: {rooms: adjacent}, atLeast: 2}",
    "count: {of: {inhabitants: dungeon, if: {room: {is: working}}}, atLeast: 3}",
];

const OF_INHABITANTS: [&str; 3] = ["is: [scared, unfed]", "room: {is: mining}", "stacks: {trained: {atLeast: 1}}"];

/// Writes a rule for each condition and one for its negation, since a rule is skipped only while its condition fails.
fn probes(conditions: &[&str]) -> String {
    let both_ways = conditions.iter().flat_map(|it| [format!("{{{it}}}"), format!("{{not: {{{it}}}}}")]);
    let conditional = both_ways.map(|condition| format!("if: {condition}, do: [{{gain: {{gold: 1}}}}]"));
    let targeted = ["here, others: true", "adjacent", "floor, is: [hungry, triumphant]"];
    let targeted = targeted.map(|scope| format!("to: {{inhabitants: {scope}}}, do: [{{status: probed}}]"));
    let rules = conditional.chain(targeted).enumerate();
    String::from_iter(rules.map(|(nth, rule)| format!("{{id: probe-{nth}, on: {{every: 1h}}, {rule}}}, ")))
}

/// Cached rules that read stocks: one of the holder's own, one that it shares, and one that has a global count.
const OF_STOCKS: &str = "
    {id: probe-steps, perStock: {of: gold, each: 7, max: 10000}, modify: {efficiency: +0.01%}},
    {id: probe-shared-steps, perStock: {of: food, each: 3, max: 200}, to: {rooms: dungeon}, modify: {production: +0.1%}},
    {id: probe-counted-steps, perStock: {of: gold, each: 50, max: 99}, per: {inhabitants: dungeon}, modify: {aptitude: +0.1%}},
    {id: probe-lead, if: {lead: {of: gold, over: crystals, by: {above: 200}}}, modify: {efficiency: +3%}}";

pub fn content() -> Arc<Content> {
    let rooms = ["altar", "hallway", "crystal-mine", "mushroom-grove"];
    let patch = format!(
        "living: {{rules: [{}{OF_STOCKS}]}}\nrooms: {{{}}}\nstatuses: [{{id: probed, of: inhabitant, duration: 90m, rules: [{}]}}]",
        probes(&[&OF_ANYTHING[..], &OF_INHABITANTS].concat()),
        rooms.map(|id| format!("{id}: {{rules: [{}]}}", probes(&OF_ANYTHING))).join(", "),
        "{id: a, if: {is: [probed, scared], not: {is: unfed}}, modify: {efficiency: +7%, aptitude: -3%}}",
    );
    let data = GameData::load_for::<Dungeon>(&blunderdark_gamedata::sources(), &[Patch::file("probes.yaml", &patch)]);
    data.and_then(|it| it.content::<Dungeon>()).unwrap_or_else(|errors| panic!("{errors}"))
}
