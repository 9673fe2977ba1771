use blunderdark_core::{
    Ruleset,
    dungeon::{Dungeon, Setup},
};

use crate::{
    game::{Game, parse},
    setting::new_game,
};

fn set_up(yaml: &str) -> Result<Game, Vec<String>> {
    let state = Dungeon::set_up(blunderdark_gamedata::content::<Dungeon>(), 7, &parse::<Setup>(yaml));
    state.map(Game::of).map_err(|problems| problems.iter().map(ToString::to_string).collect())
}

#[test]
fn an_empty_setup_is_a_new_game() {
    assert_eq!(set_up("{}").unwrap().state, Dungeon::new(blunderdark_gamedata::content::<Dungeon>(), 7));
}

#[test]
fn things_are_placed_free_of_cost_unlocks_limits_and_time() {
    let game =
        set_up("{pace: brisk, rooms: [{kind: throne-room, at: [0, 0]}, {kind: throne-room, at: [4, 0]}]}").unwrap();
    assert!(game.room("throne-room-2").built);
    assert_eq!(game.stock("crystals"), "150");
}

#[test]
fn stocks_that_it_names_are_set_and_the_rest_start_as_usual() {
    let game = set_up("{pace: brisk, resources: {crystals: 5000, gold: 0}}").unwrap();
    assert_eq!(["crystals", "gold", "food"].map(|it| game.stock(it)), ["5000", "0", "60"]);
}

#[test]
fn ticks_count_from_the_time_that_it_sets() {
    let mut game = new_game().at(16, 23).start();
    let report = game.wait("90").report();
    assert_eq!([game.state.tick().to_string(), report.date.to_string()], ["90", "day 17 00:30"]);
    assert_eq!([report.phase, report.season], ["night", "darkness"]);
}

#[test]
fn what_was_placed_for_nothing_refunds_nothing() {
    let mut game = new_game().room_at("crystal-mine", [0, 0]).start();
    assert_eq!(game.run("demolish: crystal-mine").wait("1d").earned("crystals", "refunds"), "0");
}

#[test]
fn every_fault_is_reported_in_one_run() {
    let problems = set_up(
        "
        time: {day: 1, hour: 24}
        resources: {crystal: 1}
        rooms:
          - {as: a, kind: crystal-mine, at: [9, 9]}
          - {as: b, kind: crystal-mine, at: [19, 0]}
          - {as: c, kind: shadow-library, at: [0, 0], upgrades: [scriptorum]}
          - {as: c, kind: crystal-mine, at: [4, 0]}
          - {kind: altar, at: [12, 12]}
        doors: [[c, altar], [a, altar]]
        inhabitants: [{kind: goblin, room: c}, {kind: goblin, room: c}, {kind: imp, statuses: [fairy-ring]}]
        research: [alchemi]
        ",
    );
    let faults = [
        "an hour",
        "`crystal`",
        "[9, 9] is already taken",
        "[20, 2] is off the floor",
        "one upgrade of each tier",
        "the name `c` has been used",
        "already has its Altar",
        "c and altar share no edge",
        "holds 1, and is full",
        "can't take this status",
        "`alchemi`",
    ];
    let problems = problems.err().unwrap();
    assert_eq!(problems.len(), faults.len(), "{problems:#?}");
    problems.iter().zip(faults).for_each(|(problem, fault)| assert!(problem.contains(fault), "{problem}"));
}
