//! The accounts that a chronicle gives of an absence and of an invasion.

use blunderdark_core::{
    Ticks,
    dungeon::{Account, Cause, Chronicle, Departure, Fact, Fate, Side, Sum, Task},
};
use serde_json::json;

use crate::{
    game::{Game, name},
    setting::{new_game, raided_mine},
};

fn account(game: &mut Game, play: impl FnOnce(&mut Game) -> &mut Game) -> Account {
    let (mut chronicle, seen) = (Chronicle::begin(game.view()), game.events.len());
    play(game).events[seen..].iter().for_each(|event| chronicle.record(event));
    let account = chronicle.account(game.view());
    assert_eq!(chronicle.fights(), account.fights);
    assert!(account.resources.values().all(|books| books.balance()));
    account
}

fn total(sums: &[Sum], resource: &str, cause: &Cause) -> Option<String> {
    sums.iter().find(|it| it.resource == resource && it.cause == *cause).map(|it| it.amount.to_string())
}

#[test]
fn an_absence_has_its_own_books_and_says_who_came_and_went_and_what_was_finished() {
    let mut game = new_game().stocks("food: 100").start();
    let account = account(game.wait("2h"), |game| {
        game.build("crystal-mine", [11, 8]).run("dismiss: goblin-1").wait("15h").run("recruit: {kind: kobold, as: kip}")
    });
    assert_eq!((account.from.hour, account.to.day, account.to.hour, account.ticks), (10, 2, 1, Ticks(900)));
    // Four ate for 2 hours before it, and three for 15 hours in it.
    let food = &account.resources[&name("food")];
    assert_eq!(json!([food.opening, food.income, food.spending["meals"]]), json!(["92", {"room:altar": "5"}, "45"]));
    assert_eq!(total(&account.payments, "crystals", &Cause::Building).as_deref(), Some("30"));
    assert_eq!(Vec::from_iter(account.arrived.iter().map(|it| (it.who, it.kind))), [(name("kip"), name("kobold"))]);
    assert_eq!(
        Vec::from_iter(account.departed.iter().map(|it| (it.kind, it.cause))),
        [(name("goblin"), Departure::Dismissed)]
    );
    assert_eq!(Vec::from_iter(account.finished.iter().map(|it| (it.task, it.date.hour))), [(Task::Build, 14)]);
}

#[test]
fn a_defeat_says_why_who_died_and_what_was_taken() {
    // Without the rules that all inhabitants share, nothing saves one who falls.
    let patch = "{rooms: {crystal-mine: {stores: [crystals]}}, invaders: {warrior: {combat: {attack: 100}}}, living: {rules: []}}";
    let mut game =
        raided_mine().with("inhabitants: [{as: guard, kind: kobold, room: hallway-b}]").patched(patch).start();
    let fight = account(&mut game, |game| game.wait("50m")).fights.remove(0);
    assert_eq!((fight.winner, fight.outcome, fight.complete), (Some(Side::Invaders), Some(Fact::AltarFell), true));
    assert_eq!(fight.sacked, [name("crystal-mine"), name("altar")]);
    assert_eq!(json!(fight.fallen), json!([{"who": "guard", "kind": "kobold", "room": "hallway-b", "died": true}]));
    assert_eq!(total(&fight.taken, "crystals", &Cause::Plunder).as_deref(), Some("30"));
    assert_eq!((fight.rounds, fight.invaders.len(), fight.invaders[0].fate), (1, 1, None));
}

#[test]
fn a_victory_has_the_spoils_and_leaves_out_what_came_meanwhile() {
    // The fight is at midnight, when the Altar gives its gift. A Goblin with 105 Attack does 100 damage at its first blow.
    let setting = raided_mine().staff(["goblin"]).with("time: {day: 1, hour: 23, minute: 58}");
    let mut game =
        setting.patched("{inhabitants: {goblin: {combat: {attack: 105}}}, warfare: {loot: {gold: [7, 7]}}}").start();
    let account = account(&mut game, |game| game.wait("10m"));
    let fight = &account.fights[0];
    assert_eq!((fight.winner, fight.outcome), (Some(Side::Dungeon), Some(Fact::Slain)));
    assert_eq!((&fight.facts[..], &fight.fallen[..], &fight.sacked[..]), (&[Fact::Flawless][..], &[][..], &[][..]));
    assert_eq!((fight.invaders[0].fate, fight.invaders[0].room), (Some(Fate::Captured), Some(name("crystal-mine"))));
    assert_eq!([fight.damage_dealt, fight.damage_taken].map(|it| it.floor()), [100, 0]);
    assert_eq!(total(&fight.gained, "gold", &Cause::Loot).as_deref(), Some("7"));
    let has = |sums: &[Sum], resource: &str| sums.iter().any(|it| it.resource == resource);
    assert!(has(&fight.gained, "terror") && !has(&fight.gained, "flux") && has(&account.gains, "flux"));
}

#[test]
fn a_fight_is_incomplete_while_it_lasts_and_if_its_beginning_was_missed() {
    let mut game = raided_mine().start();
    let early = account(&mut game, |game| game.wait("2m")).fights.remove(0);
    assert_eq!((early.ended, early.winner, early.complete), (None, None, false));
    let late = account(&mut game, |game| game.wait("50m")).fights.remove(0);
    assert_eq!((late.began, late.winner, late.complete), (early.began, Some(Side::Invaders), false));
    assert_eq!((late.invaders[0].class, late.sacked), (name("warrior"), vec![name("altar")]));
}

#[test]
fn a_chronicle_keeps_the_latest_thousand_entries_of_a_list() {
    let mut game = new_game().start();
    let mut chronicle = Chronicle::begin(game.view());
    game.run("dismiss: goblin-1").run("dismiss: goblin-2");
    (0..1200).for_each(|_| chronicle.record(&game.events[0]));
    chronicle.record(&game.events[1]);
    let account = chronicle.account(game.state.view());
    assert_eq!((account.departed.len(), account.omitted, account.departed[999].who), (1000, 201, name("goblin-2")));
}
