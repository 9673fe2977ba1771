//! The account of a step, and those of the latest fights.

use serde_json::{Value as Json, json};

use crate::{ask, dungeon, open, step};

#[test]
fn an_account_covers_its_step_alone() {
    let mut farm = open(json!({"ruleset": "farm"}));
    assert_eq!(step(&mut farm, json!([{"buy": {"item": "meat", "count": 1}}, {"wait": 7}])).get("account"), None);
    let before = ask(&mut farm, json!("report"))["resources"]["dark-coins"].take();
    let commands = json!([{"buy": {"item": "meat", "count": 2}}, {"offline": "1h"}]);
    let account =
        ask(&mut farm, json!({"step": {"commands": commands, "only": [], "account": true}}))["account"].take();
    let (books, after) =
        (&account["resources"]["dark-coins"], &ask(&mut farm, json!("report"))["resources"]["dark-coins"]);
    assert_ne!(&before, after);
    assert_eq!([&account["ticks"], &books["opening"], &books["closing"]], [&json!(300), &before, after]);
    assert_eq!(ask(&mut dungeon(), json!({"advance": {"ticks": 90, "account": true}}))["account"]["ticks"], 90);
}

#[test]
fn a_siege_that_is_fought_in_several_requests_has_one_account() {
    let setup = json!({"zombies": [{"as": "g", "kind": "brute", "count": 3}]});
    let mut farm = open(json!({"ruleset": "farm", "setup": setup}));
    step(&mut farm, json!([{"siege": {"target": "millbrook", "squad": ["g-1", "g-2", "g-3"]}}, {"fight": 20}]));
    assert_eq!(ask(&mut farm, json!("fights"))[0].get("ended"), Some(&Json::Null));
    step(&mut farm, json!([{"fight": 4000}]));
    let fights = ask(&mut farm, json!("fights"));
    let told = ["opponent", "won", "complete", "conquered"].map(|key| &fights[0][key]);
    assert_eq!((fights.as_array().unwrap().len(), json!(told)), (1, json!(["millbrook", true, true, true])));
}

#[test]
fn a_fight_that_spans_many_requests_has_the_account_that_one_step_would_give() {
    let mut game = dungeon();
    assert_eq!(ask(&mut game, json!("fights")), json!([]));
    let began = ask(&mut game, json!({"advance": {"ticks": 99_999, "stopAt": ["invasion-began"]}}))["tick"].take();
    assert_eq!(ask(&mut game, json!("fights"))[0].get("ended"), Some(&Json::Null));
    let ended = ask(&mut game, json!({"advance": {"ticks": 999, "stopAt": ["invasion-ended"]}}))["tick"].take();
    let whole = ask(&mut dungeon(), json!({"step": {"commands": [{"wait": ended}], "account": true}}));
    let fights = &whole["account"]["fights"];
    assert_eq!((fights.as_array().unwrap().len(), &fights[0]["complete"]), (1, &json!(true)));
    step(&mut game, json!([{"wait": "2d"}]));
    assert_eq!(&ask(&mut game, json!("fights")), fights);

    for (tick, wanted) in [(ended, fights), (json!(began.as_u64().unwrap() - 1), &json!([]))] {
        ask(&mut game, json!({"seek": tick}));
        ask(&mut game, json!("rewind"));
        assert_eq!(&ask(&mut game, json!("fights")), wanted);
    }
}

#[test]
fn a_fight_is_forgotten_only_when_its_end_is_undone() {
    let mut game = dungeon();
    ask(&mut game, json!({"advance": {"ticks": 99_999, "stopAt": ["invasion-began"]}}));
    // All that follows is at one tick.
    ask(&mut game, json!({"freshLuck": "1"}));
    step(&mut game, json!(["surrender", {"prioritize": {"room": "altar"}}]));
    let fights = ask(&mut game, json!("fights"));
    assert_eq!((fights.as_array().unwrap().len(), &fights[0]["complete"]), (1, &json!(true)));

    assert_eq!(ask(&mut game, json!({"undo": 1}))["commands"][0]["prioritize"]["room"], "altar");
    assert_eq!(ask(&mut game, json!("fights")), fights);
    ask(&mut game, json!({"undo": 1}));
    let fights = ask(&mut game, json!("fights"));
    assert_eq!((fights.as_array().unwrap().len(), &fights[0]["ended"]), (1, &Json::Null));
}

#[test]
fn only_the_latest_ten_fights_are_kept() {
    let mut game = open(json!({"ruleset": "dungeon", "setup": {"pace": "brisk"}}));
    let answer = ask(&mut game, json!({"advance": {"ticks": 250 * 1440, "only": [], "account": true}}));
    let all = answer["account"]["fights"].as_array().unwrap();
    assert!(all.len() > 10);
    assert_eq!(ask(&mut game, json!("fights")), json!(all[all.len() - 10..]));
}
