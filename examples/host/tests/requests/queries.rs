//! Queries for one thing, or for a part of a list.

use blunderdark_core::{Ruleset, Ticks, dungeon::Dungeon, farm::Farm};
use serde_json::{Value as Json, json};

use crate::{ask, dungeon, failure, open, step};

#[test]
fn one_thing_is_as_the_report_has_it_or_else_null() {
    let mut farm = open(json!({"ruleset": "farm", "setup": {"zombies": [{"kind": "shambler"}]}}));
    step(&mut farm, json!([{"build": {"kind": "zombie-plot", "at": [3, 3]}}]));
    for (mut game, ruleset, lists) in [
        (dungeon(), "dungeon", [("room", "rooms"), ("inhabitant", "inhabitants")]),
        (farm, "farm", [("zombie", "zombies"), ("building", "buildings")]),
    ] {
        for (query, list) in lists {
            let first = ask(&mut game, json!("report"))[list][0].take();
            assert_eq!(ask(&mut game, json!({ruleset: {query: first["name"]}})), first);
            assert_eq!(ask(&mut game, json!({ruleset: {query: "nobody"}})), Json::Null);
        }
    }
}

#[test]
fn a_session_lends_the_state_that_queries_look_at() {
    let mut game = dungeon();
    step(&mut game, json!([{"wait": 9}]));
    ask(&mut game, json!({"seek": 4}));
    assert_eq!((game.state::<Dungeon>().map(Dungeon::tick), game.state::<Farm>().is_some()), (Some(Ticks(4)), false));
}

#[test]
fn legal_commands_are_filtered_by_verb_and_by_what_they_concern() {
    for ruleset in ["dungeon", "farm"] {
        let mut game = open(json!({"ruleset": ruleset}));
        let all = ask(&mut game, json!("legal"));
        let builds = Json::from_iter(all.as_array().unwrap().iter().filter(|it| it.get("build").is_some()).cloned());
        assert_ne!(builds, json!([]));
        assert_eq!(ask(&mut game, json!({"legalOf": {"verbs": ["build"]}})), builds);
        assert_eq!(ask(&mut game, json!({"legalOf": {}})), all);
        assert_eq!(ask(&mut game, json!({"legalOf": {"verbs": []}})), json!([]));
        assert!(ask(&mut game, json!("verbs")).as_array().unwrap().contains(&json!("build")));
        assert_eq!(failure(&mut game, json!({"legalOf": {"verbs": ["biuld"]}})), "unknown");
    }
    let filter = json!({"legalOf": {"verbs": ["dismiss"], "of": "kobold-1"}});
    assert_eq!(ask(&mut dungeon(), filter), json!([{"dismiss": "kobold-1"}]));
}

#[test]
fn the_outlook_of_one_resource_is_as_the_report_has_it() {
    for ruleset in ["dungeon", "farm"] {
        let mut game = open(json!({"ruleset": ruleset}));
        let report = ask(&mut game, json!("report"));
        let (resource, outlook) = report["outlook"].as_object().unwrap().iter().next().unwrap();
        assert_eq!(&ask(&mut game, json!({"outlook": resource})), outlook);
        assert_eq!(failure(&mut game, json!({"outlook": "nothing"})), "unknown");
    }
}
