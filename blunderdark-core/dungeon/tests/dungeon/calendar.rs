use crate::{
    game::{Game, assert_odds, name},
    setting::{Setting, new_game, staffed, wing},
};

/// Calls `read` on a game in each phase of day 1: day, twilight and night.
fn by_phase(setting: &Setting, read: impl Fn(Game) -> String) -> [String; 3] {
    [8, 18, 19].map(|hour| read(setting.clone().at(1, hour).start()))
}

/// Calls `read` on a game in the daytime of each season: Growth, Harvest, Darkness and Storms.
fn by_season(setting: &Setting, read: impl Fn(Game) -> String) -> [String; 4] {
    [1, 8, 15, 22].map(|day| read(setting.clone().at(day, 8).start()))
}

#[test]
fn twilight_is_the_hours_from_6_and_from_18() {
    let mut game = new_game().start();
    assert_eq!(game.wait("1d").times("Twilight begins"), ["day 1 18:00", "day 2 06:00"]);
    assert_eq!([game.times("Night begins"), game.times("Day begins")], [["day 1 19:00"], ["day 2 07:00"]]);
}

#[test]
fn four_seasons_of_7_days_come_round() {
    let mut game = wing().start();
    game.wait("28d");
    let starts =
        ["Harvest", "Darkness", "Storms", "Growth"].map(|it| game.times(&format!("the Season of {it} begins")));
    assert_eq!(starts, [["day 8 00:00"], ["day 15 00:00"], ["day 22 00:00"], ["day 29 00:00"]]);
}

#[test]
fn food_gains_25_percent_by_day_and_50_in_growth_and_20_on_floor_1() {
    let (lake, food) = (staffed("underground-lake", ["kobold"]), |game: Game| game.makes("underground-lake"));
    assert_eq!(by_phase(&lake, food), ["9.75 food", "9.125 food", "8.5 food"]); // 5 x 1.95, 1.825 and 1.7
    assert_eq!(by_season(&lake, food), ["9.75 food", "8.25 food", "7.25 food", "7.25 food"]); // 1.95, 1.65, 1.45
}

#[test]
fn corruption_gains_50_percent_by_night_and_100_in_darkness_and_loses_10_on_floor_1() {
    let (imp, corruption) =
        (staffed("barracks", ["imp"]), |game: Game| game.makes("barracks").replace(" corruption", ""));
    assert_eq!(by_phase(&imp, corruption), ["0.9", "1.15", "1.4"]);
    assert_eq!(by_season(&imp, corruption), ["0.9", "0.9", "1.9", "0.9"]);
}

#[test]
fn flux_doubles_at_twilight_and_gains_80_percent_in_storms() {
    let (nexus, flux) = (staffed("ley-line-nexus", ["kobold"]), |game: Game| game.makes("ley-line-nexus"));
    assert_eq!(by_phase(&nexus, flux), ["10 flux", "20 flux", "10 flux"]);
    assert_eq!(by_season(&nexus, flux), ["10 flux", "12 flux", "10 flux", "18 flux"]);
}

#[test]
fn creatures_of_light_gain_20_percent_by_day_and_those_of_nature_40_in_growth() {
    let (myconid, factor) = (wing().idle(["myconid"]), |game: Game| game.factor("myconid"));
    assert_eq!(by_phase(&myconid, factor), ["1.6", "1.5", "1.4"]);
    assert_eq!(by_season(&myconid, factor), ["1.6", "1.2", "1.2", "1.2"]);
}

#[test]
fn undead_with_no_figure_of_their_own_lose_10_percent_by_day_and_gain_30_by_night() {
    let ghoul = wing().patched("inhabitants: [{id: ghoul, tags: [undead]}]").idle(["ghoul"]);
    assert_eq!(by_phase(&ghoul, |game| game.factor("ghoul")), ["0.9", "1.1", "1.3"]);
}

#[test]
fn dark_magic_gains_40_percent_by_night() {
    let crypt = "rooms: [{id: crypt, shape: 2x2, tags: [dark, magic], maxInhabitants: 1, produces: {gold: 10/hour}}]";
    let setting = wing().patched(crypt).room("crypt").staff(["kobold"]);
    assert_eq!(by_phase(&setting, |game| game.makes("crypt")), ["10 gold", "12 gold", "14 gold"]);
}

#[test]
fn dark_creatures_gain_50_percent_in_darkness() {
    assert_eq!(by_season(&wing().idle(["imp"]), |game| game.factor("imp")), ["1", "1", "1.5", "1"]);
}

#[test]
fn goblins_and_kobolds_prefer_no_hour_and_no_season() {
    for kind in ["goblin", "kobold"] {
        assert_eq!(by_phase(&wing().idle([kind]), |game| game.factor(kind)), ["1"; 3]);
        assert_eq!(by_season(&wing().idle([kind]), |game| game.factor(kind)), ["1"; 4]);
    }
}

#[test]
fn each_season_has_its_discounts() {
    let crystals = |id: &'static str| by_season(&new_game(), |game| game.offer(id).cost[&name("crystals")].to_string());
    assert_eq!(crystals("goblin"), ["7.5", "10", "10", "10"]);
    assert_eq!(crystals("crystal-mine"), ["30", "27", "30", "30"]);
    assert_eq!(crystals("mushroom-grove"), ["18.75", "22.5", "25", "25"]); // food
    assert_eq!(crystals("dark-forge"), ["80", "72", "60", "80"]); // dark
    assert_eq!(crystals("alchemy-lab"), ["70", "63", "70", "56"]); // magic
    assert_eq!(crystals("soul-well"), ["60", "54", "45", "48"]); // dark and corrupting are one discount
}

#[test]
fn storms_bring_wild_weather_one_day_in_two_and_a_backlash_on_magic_one_in_four() {
    let mut game = wing().room("alchemy-lab").with("quiet: false").start();
    game.wait(&format!("{}d", 60 * 28 + 1));
    for event in ["Tailwind", "Downpour", "Arcane Backlash"] {
        // An event can't be scheduled while it is under way, as it is on the midnight after it was scheduled. So each
        // occurrence removes one trial, unless it came on the season's last day.
        let count = game.times(&format!("{event} begins")).len();
        assert_odds(count, 60 * 7 - count * 6 / 7, (1, 4));
    }
    assert_eq!(wing().with("quiet: false").start().wait("280d").count("Arcane Backlash"), 0);
}

#[test]
fn wild_weather_moves_all_production_by_25_percent_and_a_backlash_halves_magic() {
    let setting = staffed("alchemy-lab", ["kobold"]).gap().room("spawning-pool").staff(["kobold"]).with("quiet: false");
    let paces = |event: &str| {
        // An event that is scheduled at the first midnight begins at the second.
        let is_alone = |game: &Game| game.report().omens.iter().filter(|it| it.begun).map(|it| it.id).eq([name(event)]);
        let setting = setting.clone().at(22, 8);
        let game = setting.games(100).map(|mut game| game.wait("1d 16h").clone()).find(is_alone).expect(event);
        [game.pace("alchemy-lab"), game.pace("spawning-pool")]
    };
    assert_eq!(
        ["tailwind", "downpour", "arcane-backlash"].map(paces),
        [["1.25", "1.25"], ["0.75", "0.75"], ["0.5", "1"]]
    );
}
