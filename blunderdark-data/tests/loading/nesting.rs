//! Scopes and counts inside each other give the plain answer, and a game of the largest size still gets it.

use blunderdark_core::{farm::Farm, replay::Player};
use blunderdark_data::Scenario;

use super::*;

/// Plays an hour, and checks the stock of a resource.
#[track_caller]
fn after_an_hour<R: Ruleset>(data: &GameData, setup: &str, resource: &str, stock: u32) {
    let text = format!(
        "ruleset: {}\nsetup: {{quiet: true, {setup}}}\ncommands:\n- wait: 1h\n- expect: {{resources.{resource}: {stock}}}",
        R::NAME
    );
    let scenario = Scenario::<R>::parse("game.yaml", &text, data.content::<R>().expect("it has this game"));
    let scenario = scenario.expect("the scenario is valid");
    let verdict = scenario.play(&mut Player::new(scenario.begin()), &mut ());
    assert_eq!((verdict.tested, verdict.failures), (1, None));
}

/// A dungeon whose `cell`s have this rule. Each `mark` is a room to look for.
fn dungeon(rule: &str) -> GameData {
    let patch = format!(
        "{{building: {{floorSize: [40, 40]}}, resources: [{{id: hits}}], \
         rooms: [{{id: mark, shape: 1x1}}, {{id: cell, shape: 1x1, rules: [{{id: look, {rule}}}]}}]}}"
    );
    patched(&[Patch::file("patch.yaml", &patch)]).expect("the rule is valid")
}

/// Cells and then marks, in rows of 40 below the altar, with doors so that they all work.
fn rooms(cells: usize, marks: usize) -> String {
    let kinds = [vec!["cell"; cells], vec!["mark"; marks]].concat();
    let room = |(n, kind)| format!("{{as: r{n}, kind: {kind}, at: [{}, {}]}}", n % 40, 2 + n / 40);
    let door = |n| format!("[r{n}, r{}]", if n % 40 > 0 { n - 1 } else { n - 40 });
    let (rooms, doors) = (Vec::from_iter((0..1000).zip(&kinds).map(room)), Vec::from_iter((1..kinds.len()).map(door)));
    format!("rooms: [{}], doors: [[r0, altar], {}]", rooms.join(", "), doors.join(", "))
}

fn when(condition: &str) -> GameData {
    dungeon(&format!("on: {{every: 1h}}, if: {condition}, do: [{{gain: {{hits: 1}}}}]"))
}

#[test]
fn three_dungeon_wide_scopes_are_answered_at_a_thousand_rooms() {
    // Only the mark has no other mark, and every cell has the mark as another room.
    let lone = "{none: {rooms: dungeon, others: true, if: {not: {is: [cell, altar]}}}}";
    let sees_one = format!("{{count: {{of: {{rooms: dungeon, others: true, if: {lone}}}, atLeast: 1, atMost: 1}}}}");
    for (others, hits) in [(998, 998), (999, 0)] {
        // A cell's others are 997 cells, the altar and the mark, which alone sees no such room.
        let data =
            when(&format!("{{count: {{of: {{rooms: dungeon, others: true, if: {sees_one}}}, atLeast: {others}}}}}"));
        after_an_hour::<Dungeon>(&data, &rooms(998, 1), "hits", hits);
    }
}

#[test]
fn a_standing_rule_of_every_room_may_pick_its_targets_by_nested_scopes() {
    let lone = "{none: {rooms: dungeon, others: true, if: {not: {is: [cell, altar]}}}}";
    let filter = format!("{{none: {{rooms: floor, others: true, if: {lone}}}}}");
    let data =
        dungeon(&format!("to: {{rooms: dungeon, others: true, if: {filter}}}, modify: {{yields: {{hits: 1/hour}}}}"));
    // Every room but the mark has the mark as another, so each cell's rule lands on the mark alone.
    after_an_hour::<Dungeon>(&data, &rooms(998, 1), "hits", 998);
}

#[test]
fn an_inner_scope_keeps_to_others_distinct_max_and_its_area() {
    // One row: four cells and then two marks. With the altar there are seven rooms, of three kinds.
    for (inner, least, matches) in [
        ("rooms: dungeon, is: mark", 2, 7),
        ("rooms: dungeon, is: mark, others: true", 2, 5),
        ("rooms: floor, is: cell, others: true", 4, 3),
        ("rooms: dungeon, distinct: true", 3, 7),
        ("rooms: dungeon, distinct: true, others: true", 3, 6),
        ("rooms: dungeon, oneAFloor: true, others: true", 1, 7),
        ("rooms: dungeon, oneAFloor: true", 2, 0),
        ("rooms: dungeon, max: 2", 3, 0),
        ("rooms: {within: 2}, is: mark", 1, 4),
        ("rooms: {within: 2}, is: mark", 2, 1),
    ] {
        let filter = format!("{{count: {{of: {{{inner}}}, atLeast: {least}}}}}");
        let data = when(&format!(
            "{{count: {{of: {{rooms: dungeon, if: {filter}}}, atLeast: {matches}, atMost: {matches}}}}}"
        ));
        after_an_hour::<Dungeon>(&data, &rooms(4, 2), "hits", 4);
    }
}

#[test]
fn a_farm_counts_by_nearness_for_each_of_a_thousand_holders() {
    // 1,000 posts fill 40 rows. Three stones are 2 tiles below them, and 1,000 more are further off.
    let place = |kind, top: usize, n: usize| format!("{{kind: {kind}, at: [{}, {}]}}", 100 + n % 25, top + n / 25);
    let lots = [("post", 0, 1000), ("stone", 41, 3), ("stone", 42, 1000)];
    let buildings = lots.into_iter().flat_map(|(kind, top, count)| (0..count).map(move |n| place(kind, top, n)));
    let setup = format!("lands: [field], buildings: [{}]", Vec::from_iter(buildings).join(", "));
    let stones = |count| {
        format!(
            "{{buildings: {{that: {{is: stone, near: {{is: post, within: 2}}}}, atLeast: {count}, atMost: {count}}}}}"
        )
    };
    for (terms, hits) in [
        (format!("while: {}", stones(3)), 1000),
        (format!("while: {}", stones(2)), 0),
        (format!("each: building, within: 1, count: 1, if: {}", stones(3)), 1000),
    ] {
        let patch = format!(
            "{{resources: [{{id: hits}}], lands: [{{id: field, areas: [{{at: [100, 0], size: [25, 90]}}]}}], \
             buildings: [{{id: stone, shape: 1x1, form: flat}}, {{id: post, shape: 1x1, form: flat, rules: [\
               {{id: look, on: {{every: 1h}}, {terms}, do: [{{gain: {{hits: 1}}}}]}}]}}]}}"
        );
        let data = GameData::load_for::<Farm>(&blunderdark_gamedata::sources(), &[Patch::file("patch.yaml", &patch)]);
        after_an_hour::<Farm>(&data.unwrap(), &setup, "hits", hits);
    }
}
