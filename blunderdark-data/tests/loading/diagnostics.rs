//! Every mistake has a position, and one run finds them all.

use insta::assert_snapshot;

use super::*;

fn rendered(files: &[(&str, &str)]) -> String {
    load(files).map(drop).expect_err("something is wrong").to_string()
}

#[test]
fn a_missing_field_an_unknown_field_a_tab_and_an_unknown_id_come_in_one_run() {
    let files = [
        ("rooms/a.yaml", "# No shape.\nid: a\n"),
        ("rooms/b.yaml", "id: b\nshape: 1x1\nmaxInhabitans: 2\n"),
        ("rooms/c.yaml", "id: c\nshape: 1x1\ncost:\n\tgold: 5\n"),
        ("rooms/d.yaml", "id: d\nshape: 1x1\ncost: {glod: 5}\n"),
    ];
    assert_eq!(
        errors(load(&files)),
        [
            "dungeon/rooms/a.yaml:2:1: missing field `shape`",
            "dungeon/rooms/b.yaml:3:1: unknown field `maxInhabitans`",
            "dungeon/rooms/c.yaml:4:1: this line is indented with a tab",
            "dungeon/rooms/d.yaml:3:8: unknown resource `glod`",
        ]
    );
    assert_snapshot!(rendered(&files));
}

#[test]
fn mistakes_of_form() {
    let room = "\
id: crypt
shape: |
  X.
  .X
cost: {gold: 1,000, food: lots}
maxInhabitants: 2.5
maxInhabitants: 3
produces: {gold: 5}
tags: dark
rules:
  - {id: a, on: hourly, do: [{gian: {gold: 1}}]}
  - {id: b, modify: {production: 0.2}}
  - {id: c, modify: {production:+5%}}
";
    assert_snapshot!(rendered(&[("rooms/crypt.yaml", room)]));
}

#[test]
fn mistakes_of_meaning() {
    let rooms = "\
- id: gold-mine
  shape: 1x1
- id: crypt
  shape: 1x1
  tier: 9
  cost: {gold: -5}
  requires: {researched: necromancy}
  rules:
    - {id: a, if: {phase: nigth}, modify: {production: +5%}}
    - {id: a, modify: {production: +5%}}
    - {id: b, if: {unfedHours: {above: 3}}, modify: {production: +5%}}
    - {id: c, if: {some: {rooms: adjacent, is: gold-mien}}, modify: {production: +5%}}
";
    assert_snapshot!(rendered(&[("rooms/more.yaml", rooms)]));
}

#[test]
fn cycles_are_named() {
    let research = "\
- {id: egg, cost: {gold: 1}, requires: {researched: hen}}
- {id: hen, cost: {gold: 1}, requires: {researched: egg}}
";
    let events = "\
- {id: ping, delay: 1h, duration: 1h, rules: [{id: go, on: start, do: [{event: pong}]}]}
- {id: pong, delay: 1h, duration: 1h, rules: [{id: go, on: start, do: [{event: ping}]}]}
";
    assert_snapshot!(rendered(&[("research/loop.yaml", research), ("events/loop.yaml", events)]));
}

#[test]
fn mistakes_of_layout() {
    assert_snapshot!(rendered(&[
        ("crypt.yaml", "id: crypt\nshape: 1x1\n"),
        ("more.yaml", "study: {resource: gold, perDay: 1}\nmilestone: []\n"),
        ("room/tomb.yaml", "id: tomb\nshape: 1x1\n"),
        ("rooms/two.yaml", "id: a\nshape: 1x1\n---\nid: b\nshape: 1x1\n"),
    ]));
}

#[test]
fn a_file_that_cannot_be_parsed_causes_no_errors_in_others() {
    let files = [
        ("research/alchemy.yaml", "id: alchemy\ncost: {gold: 1\n"),
        ("rooms/lab.yaml", "id: lab\nshape: 1x1\nrequires: {researched: alchemy}\n"),
    ];
    let errors = errors(load(&files));
    assert_eq!(errors.len(), 1, "{errors:?}");
    assert!(errors[0].starts_with("dungeon/research/alchemy.yaml:"));
}

#[test]
fn data_of_a_later_version_is_refused_for_that_alone() {
    let later = SMALL.replace("version: 1", "version: 2") + "weather: []\n";
    let loaded = GameData::load(&Sources::from_files([("dungeon/game.yaml", later)]), &[]);
    assert_eq!(errors(loaded), ["dungeon/game.yaml:1:10: this release reads version 1 of game data, not `2`"]);
}

#[test]
fn columns_count_characters_whatever_the_line_breaks() {
    let room = "\u{feff}id: a\r\nshape: 1x1\r\ncost: {épée: 1, glod: 1}\r\n";
    let errors = errors(load(&[("rooms/a.yaml", room)]));
    assert_eq!(errors[1], "dungeon/rooms/a.yaml:3:17: unknown resource `glod`");
}

#[test]
fn a_file_cannot_steer_the_terminal() {
    let text = rendered(&[("rooms/\u{1b}[2J.yaml", "id: a\nshape: 1x1\n\"\\e[31m\": 1 # \u{9b}0m\n")]);
    assert!(text.contains("error") && !text.contains(['\u{1b}', '\u{9b}']), "{text:?}");
}

#[test]
fn what_no_game_can_have_is_named_with_the_reason() {
    let files = [
        ("resources/mithril.yaml", "id: mithril"),
        ("rooms/forge.yaml", "id: forge\nshape: 1x1\ncost: {mithril: 1}"),
        ("inhabitants/smith.yaml", "id: smith\ncost: {gold: 1}\nrequires: {some: {rooms: dungeon, is: forge}}"),
        ("milestones/guild.yaml", "id: guild\nvictory: true\nwhen: {some: {inhabitants: dungeon, is: smith}}"),
    ];
    let unreachable = |files: &[_]| load(files).unwrap().unreachable::<Dungeon>();
    assert_snapshot!(unreachable(&files).unwrap());
    let vein = ("rooms/vein.yaml", "id: vein\nshape: 1x1\nproduces: {mithril: 1/hour}");
    assert_eq!(unreachable(&[&files[..], &[vein]].concat()), None);
}
