//! The changes that a step makes to the report.

use blunderdark_host::Session;
use serde_json::{Value as Json, json};

use crate::{ask, failure, open, step};

fn apply(report: &mut Json, changes: Json) {
    let patch: json_patch::Patch = serde_json::from_value(changes).expect("it is a patch");
    json_patch::patch(report, &patch).expect("it applies");
}

fn horde() -> Session {
    let zombies = Json::from_iter(["ann", "bob", "cid", "dot"].map(|name| json!({"as": name, "kind": "shambler"})));
    open(json!({"ruleset": "farm", "setup": {"quiet": true, "zombies": zombies}}))
}

/// `examples/npm` tests the keyed form in the same way, over longer games.
#[test]
fn patches_keep_a_report_equal_to_a_fresh_one_through_a_bots_game() {
    for (ruleset, bot) in [("dungeon", "terror-lord"), ("farm", "warlord")] {
        let mut game = open(json!({"ruleset": ruleset, "seed": 7}));
        let mut report = ask(&mut game, json!("report"));
        for ticks in [1, 2, 61, 700, 1500].repeat(10) {
            let request = json!({"advance": {"ticks": ticks, "bot": bot, "only": [], "changes": true}});
            apply(&mut report, ask(&mut game, request)["changes"].take());
            assert_eq!(report, ask(&mut game, json!("report")), "{ruleset}");
        }
    }
}

#[test]
fn releasing_the_first_zombie_is_one_change_to_the_zombies() {
    for (form, wanted) in [(json!(true), json!("/zombies/0")), (json!("keyed"), json!(["zombies", "ann"]))] {
        let answer = ask(&mut horde(), json!({"step": {"commands": [{"release": "ann"}], "changes": form}}));
        let changes = answer["changes"].as_array().unwrap().iter();
        let of_zombies = Vec::from_iter(changes.filter(|it| it["path"].to_string().contains("zombies")));
        assert_eq!(of_zombies, [&json!({"op": "remove", "path": wanted})]);
    }
}

#[test]
fn changes_are_those_of_the_one_step_whatever_came_before_it() {
    let mut game = horde();
    let with_changes = json!({"step": {"commands": [], "changes": true}});
    for requests in [
        json!([{"step": {"commands": [{"release": "bob"}, {"wait": "2h"}]}}]),
        json!([{"advance": {"ticks": 9}}]),
        json!([{"seek": 100}, "rewind"]),
        json!([{"undo": 1}]),
    ] {
        ask(&mut game, with_changes.clone());
        requests.as_array().unwrap().iter().for_each(|request| _ = ask(&mut game, request.clone()));
        assert_eq!(ask(&mut game, with_changes.clone())["changes"], json!([]), "{requests}");
    }
    assert_eq!(step(&mut game, json!([]))["changes"], Json::Null);
    assert_eq!(failure(&mut game, json!({"step": {"commands": [], "changes": "named"}})), "bad-request");
}
