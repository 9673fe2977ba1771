//! Reading scenarios, and what their expectations mean.

use blunderdark_core::replay::Player;
use blunderdark_data::{Scenario, Verdict};
use insta::assert_snapshot;

use super::*;

/// A mine that makes 5 x 1.2 = 6 gold an hour by day. The commands begin on line 7.
const OPENING: &str = "\
ruleset: dungeon
setup:
  rooms: [{as: mine, kind: gold-mine, at: [2, 0]}]
  doors: [[mine, altar]]
  inhabitants: [{as: dug, kind: digger, room: mine}]
commands:
";

fn parse(text: &str) -> Result<Scenario<Dungeon>, Diagnostics> {
    Scenario::parse("s.yaml", text, load(&[])?.content::<Dungeon>()?)
}

fn play(commands: &str) -> Verdict {
    let scenario = parse(&format!("{OPENING}{commands}")).expect("the scenario is valid");
    scenario.play(&mut Player::new(scenario.begin()), &mut ())
}

fn holds(expectation: &str) -> bool {
    let verdict = play(&format!("- wait: 15m\n- expect: {{{expectation}}}"));
    assert_eq!(verdict.tested, 1);
    verdict.failures.is_none()
}

#[test]
fn each_kind_of_expectation_can_hold_and_can_fail() {
    // A quarter of an hour brings 1.5 gold.
    for (right, wrong) in [
        ("resources.gold: 101.50", "resources.gold: 101.500001"),
        ("resources: {Gold: 101.5}", "resources: {gold: 101}"),
        ("resources.gold: {atLeast: 101.5}", "resources.gold: {above: 101.5}"),
        ("resources.gold: {atMost: 101.5}", "resources.gold: {below: 101.5}"),
        ("tick: 15", "tick: 16"),
        ("phase: Day", "phase: night"),
        ("rooms.mine.working: true", "rooms.mine.working: false"),
        ("rooms.mine.damage: 0 %", "rooms.mine.damage: 1%"),
        ("rooms.mine.damage: {below: 1%}", "rooms.mine.damage: {above: 0%}"),
        ("rooms.mine.at: [2, 0]", "rooms.mine.at: [0, 2]"),
        ("rooms.mine.inhabitants: [dug]", "rooms.mine.inhabitants: []"),
        ("rooms.mine.doors.altar: true", "rooms.mine.doors.mine: true"),
        ("rooms.count: 2", "rooms.count: 1"),
        ("rooms.1.name: mine", "rooms.2.name: mine"),
        ("rooms.crypt: null", "rooms.mine: null"),
        ("researching: null", "reserching: null"),
        ("rejected: []", "rejected.count: 1"),
    ] {
        assert!(holds(right), "{right}");
        assert!(!holds(wrong), "{wrong}");
    }
}

#[test]
fn a_scenario_runs_to_its_end_and_reports_every_failure_at_its_line() {
    let verdict = play(
        "\
- demolish: altar
- wait: 1h
- expect: {rejected: occupied, resources.gold: 107, resources.glod: 1}
- demolish: mine
- expect: {rejected: busy}
- demolish: mine
- expect: {rejected: still-staffed, rejected.count: 3}
",
    );
    let rejected: Vec<_> = verdict.rejected.iter().map(|it| (it.index, it.line, it.code)).collect();
    assert_eq!(rejected, [(0, 7, "indestructible"), (2, 10, "still-staffed"), (3, 12, "still-staffed")]);
    assert_snapshot!(verdict.failures.unwrap());
}

#[test]
fn mistakes_in_a_scenario_come_in_one_run() {
    let text = "\
ruleset: dungeon
seed: -1
setup:
  rooms: [{kind: gold-mine, at: [1, 1]}]
commands:
  - expect: {rejected: occupied}
  - biuld: {kind: gold-mine, at: [4, 4]}
  - build: {kind: gold-mien, at: [4, 4]}
  - wait: 3 weeks
  - expect: {rejected: ocupied}
  - expect: {}
  - wait: 1h
    expect: {tick: 60}
";
    assert_snapshot!(parse(text).unwrap_err());
}

#[test]
fn an_unknown_id_is_allowed_where_its_refusal_is_expected() {
    assert_eq!(play("- recruit: {kind: dragon}\n- expect: {rejected: unknown-kind}").failures, None);
}

#[test]
fn another_version_or_ruleset_is_refused_for_that_alone() {
    let later = errors(parse("version: 3\nruleset: dungeon\nweather: fine"));
    assert_eq!(later, ["s.yaml:1:10: this release reads scenarios up to version 2, not `3`"]);
    assert_eq!(errors(parse("ruleset: chess\ncommands: [{castle: short}]")), ["s.yaml:1:10: unknown ruleset `chess`"]);
}
