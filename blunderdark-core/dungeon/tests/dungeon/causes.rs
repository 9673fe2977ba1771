//! The cause and the place of each gain, loss and payment, and the other facts that events carry.

use std::collections::BTreeMap;

use blunderdark_core::{
    Amount, Ruleset,
    dungeon::{Dungeon, Happening},
    laws, step,
};
use serde_json::{Value, json};

use crate::{
    game::Game,
    setting::{new_game, raided_mine, staffed},
};

/// These fields of each event of one kind, as JSON.
fn fields<const N: usize>(game: &Game, kind: &str, keys: [&str; N]) -> Value {
    let events = game.events.iter().map(|it| json!(it.what)).filter(|it| it["event"] == kind);
    events.map(|it| Value::from_iter(keys.map(|key| it[key].clone()))).collect()
}

const FACTS: [&str; 5] = ["resource", "amount", "cause", "room", "floor"];

#[test]
fn a_price_and_its_refund_name_the_room() {
    let mut game = new_game().start();
    game.build("crystal-mine", [11, 8]).run("cancel: crystal-mine-1");
    assert_eq!(fields(&game, "paid", FACTS), json!([["crystals", "30", {"kind": "building"}, "crystal-mine-1", 1]]));
    assert_eq!(fields(&game, "gained", FACTS), json!([["crystals", "30", {"kind": "refund"}, "crystal-mine-1", 1]]));
}

#[test]
fn a_rule_names_its_owner_its_holder_and_the_room() {
    let mut game = new_game().start();
    game.run("use: {what: altar, rule: ritual}");
    let cause = json!({"kind": "rule", "owner": "room:altar", "rule": "ritual", "inFight": false});
    assert_eq!(fields(&game, "paid", FACTS), json!([["food", "40", cause, "altar", 1]]));
    assert_eq!(fields(&game, "gained", ["resource", "cause", "holder"]), json!([["flux", cause, "altar"]]));
}

#[test]
fn plunder_names_the_room_that_was_sacked() {
    // A sacking takes 20% of the 150 Crystals.
    let mut game = raided_mine().patched("rooms: {crystal-mine: {stores: [crystals]}}").start();
    assert_eq!(
        fields(game.wait("2m"), "lost", FACTS),
        json!([["crystals", "30", {"kind": "plunder"}, "crystal-mine", 1]])
    );
}

#[test]
fn a_conversion_says_whether_it_succeeded() {
    let setting = staffed("torture-chamber", ["skeleton"]).stocks("corruption: 10").with("prisoners: [warrior]");
    let outcomes = Vec::from_iter(setting.games(12).map(|mut game| {
        game.run("craft: {room: torture-chamber, recipe: convert}").wait("5d");
        assert_eq!(fields(&game, "prisoner-left", ["class", "rule"]), json!([["warrior", "convert"]]));
        let has_turncoat = game.view().inhabitants().any(|it| it.kind == "turncoat");
        let ending = fields(&game, "order-finished", ["recipe", "prisoner", "succeeded"]);
        assert_eq!(ending, json!([["convert", "warrior-1", has_turncoat]]));
        has_turncoat
    }));
    assert!(outcomes.contains(&true) && outcomes.contains(&false));
}

#[test]
fn an_ability_that_fails_says_so() {
    let setting =
        new_game().patched("rooms: {altar: {rules: [{id: pray, on: use, chance: 50%, do: [{gain: {gold: 1}}]}]}}");
    let failures = Vec::from_iter(setting.games(12).map(|mut game| {
        let has_failed = game.run("use: {what: altar, rule: pray}").stock("gold") == "20";
        assert_eq!(fields(&game, "failed", ["holder", "rule"]) == json!([["altar", "pray"]]), has_failed);
        has_failed
    }));
    assert!(failures.contains(&true) && failures.contains(&false));
}

#[test]
fn whoever_departs_has_a_kind_and_a_room() {
    let mut game = staffed("crystal-mine", ["kobold"]).start();
    assert_eq!(fields(game.run("dismiss: kobold"), "departed", ["kind", "room"]), json!([["kobold", "crystal-mine"]]));
}

#[test]
fn the_events_of_a_command_account_for_all_that_it_does_to_the_books() {
    let mut changes = 0;
    for seed in 1..=8_u32 {
        let bytes = Vec::from_iter((0..400_u32).map(|it| ((it + seed).pow(2).wrapping_mul(2_654_435_761) >> 24) as u8));
        let game = laws::Game::<Dungeon>::generate(blunderdark_gamedata::content::<Dungeon>(), &bytes);
        game.commands().iter().fold(game.begin(), |before, command| {
            let after = step(before.clone(), std::slice::from_ref(command));
            let mut told = BTreeMap::<_, [Amount; 2]>::new();
            for event in after.events() {
                match event.what {
                    Happening::Gained { resource, amount, .. } => told.entry(resource).or_default()[0] += amount,
                    Happening::Lost { resource, amount, .. } | Happening::Paid { resource, amount, .. } => {
                        told.entry(resource).or_default()[1] += amount
                    }
                    _ => {}
                }
            }
            for ((id, then), now) in
                before.ledger().iter().zip(after.ledger().values()).filter(|_| before.tick() == after.tick())
            {
                let booked = [now.total_income() - then.total_income(), now.total_spending() - then.total_spending()];
                assert_eq!(booked, told.get(id).copied().unwrap_or_default().map(Into::into), "{id}, {command:?}");
                changes += usize::from(told.contains_key(id));
            }
            after
        });
    }
    assert!(changes > 20, "{changes}");
}
