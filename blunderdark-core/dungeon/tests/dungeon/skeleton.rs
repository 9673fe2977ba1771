use crate::{
    game::{Game, assert_odds},
    setting::{Setting, staffed, wing},
};

fn skeleton_in(room: &str) -> Setting {
    staffed(room, ["skeleton"]).stocks("corruption: 1")
}

#[test]
fn it_costs_1_essence_instead_where_a_soul_well_works() {
    let recruit = "recruit: {kind: skeleton, with: essence}";
    let setting = wing().at(8, 8).stocks("essence: 1");
    assert_eq!(setting.start().refuses(recruit), "locked");
    let mut game = setting.room("soul-well").start();
    assert_eq!([game.run(recruit).stock("essence"), game.stock("crystals")], ["0", "150"]);
}

#[test]
fn it_works_at_90_percent_with_10_less_by_day_and_20_more_by_night() {
    // 0.9 x 0.9, 0.9 x 1.05 and 0.9 x 1.2, in place of the figures for other undead.
    assert_eq!(
        [8, 18, 19].map(|hour| skeleton_in("barracks").at(1, hour).start().factor("skeleton")),
        ["0.81", "0.945", "1.08"]
    );
}

#[test]
fn its_own_figure_by_day_stands_when_that_for_other_undead_changes() {
    let harsher = skeleton_in("barracks").patched("rules: [{id: undead-by-day, modify: {efficiency: -50%}}]");
    assert_eq!(harsher.start().factor("skeleton"), "0.81");
}

#[test]
fn it_adds_a_level_of_fear_and_feels_none() {
    let game = skeleton_in("torture-chamber").start();
    assert_eq!((game.room("torture-chamber").fear, game.who("skeleton").scared), (5, false));
}

#[test]
fn it_eats_nothing_while_there_is_some_corruption() {
    let mut game = skeleton_in("barracks").start();
    assert_eq!(game.wait("5d").who("skeleton").unfed_hours, 0);
    assert_eq!([game.spent("food", "meals"), game.stock("corruption")], ["0", "1"]);
}

#[test]
fn high_corruption_adds_10_percent() {
    let factor = |stock| skeleton_in("barracks").stocks(stock).start().factor("skeleton");
    assert_eq!(["corruption: 50", "corruption: 51"].map(factor), ["0.81", "0.9"]); // 0.9 x (1 - 10% + 10%)
}

#[test]
fn in_a_soul_well_it_adds_30_percent() {
    assert_eq!(skeleton_in("soul-well").start().pace("soul-well"), "1.08"); // 0.9 x (1 - 10% + 30%)
}

#[test]
fn with_no_corruption_it_slows_by_20_percent() {
    assert_eq!(staffed("barracks", ["skeleton"]).start().wait("6h").factor("skeleton"), "0.648"); // 0.81 x 0.8
}

#[test]
fn from_its_48th_hour_without_it_crumbles_one_hour_in_twenty() {
    let (mut crumbled, mut hours) = (0, 0);
    for mut game in wing().idle(["skeleton"; 20]).games(5) {
        assert_eq!(game.wait("47h").report().population, 20);
        for _ in 48..72 {
            hours += game.report().population;
            game.wait("1h");
        }
        crumbled += game.count(" dies");
    }
    assert_odds(crumbled, hours, (1, 20));
}

#[test]
fn forced_into_fright_it_works_double_and_skips_half_its_hours() {
    let patch = "statuses: [{id: haunted, of: inhabitant, rules: [{id: haunted, modify: {terrified: true}}]}]";
    let setting = skeleton_in("barracks").patched(patch).status("haunted");
    let hours = |mut game: Game| [(); 8].map(|()| game.wait("1h").factor("skeleton"));
    let factors: Vec<_> = setting.games(25).flat_map(hours).collect();
    assert!(factors.iter().all(|factor| factor == "0" || factor == "1.62")); // 0.81 x 2
    assert_odds(factors.iter().filter(|&factor| factor == "0").count(), 200, (1, 2));
}

#[test]
fn the_first_hour_of_a_fright_is_skipped_as_often_as_the_rest() {
    let patch = "rules: [{id: haunting, to: {inhabitants: dungeon, is: working}, modify: {terrified: true}}]";
    let games = wing().patched(patch).room("barracks").idle(["skeleton"]);
    let skips = |game: &mut Game| game.run("assign: {who: skeleton, to: barracks}").factor("skeleton") == "0";
    assert_odds(games.games(120).map(|mut game| usize::from(skips(&mut game))).sum(), 120, (1, 2));
}
