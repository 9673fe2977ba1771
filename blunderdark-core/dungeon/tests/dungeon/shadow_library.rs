use crate::{
    game::{Game, assert_odds},
    setting::{Setting, staffed, wing},
};

fn secluded() -> Setting {
    staffed("shadow-library", ["kobold"])
}

/// Sets up a Shadow Library with one neighbour, so its base output is 3 + 1.
fn library<const N: usize>(upgrades: [&str; N]) -> Setting {
    secluded().upgrades(upgrades).room("barracks")
}

fn makes(setting: Setting) -> String {
    setting.start().makes("shadow-library")
}

#[test]
fn it_makes_3_an_hour_and_1_more_for_each_kind_of_neighbour() {
    assert_eq!(makes(library([])), "4 research");
    let between = |kind| wing().room("spawning-pool").room("shadow-library").staff(["kobold"]).room(kind);
    assert_eq!(["spawning-pool", "barracks"].map(between).map(makes), ["4 research", "5 research"]);
}

#[test]
fn with_no_neighbour_it_gains_50_percent_and_leaks_corruption() {
    assert_eq!(makes(secluded()), "0.225 corruption, 4.5 research");
}

#[test]
fn night_adds_40_percent_once_though_it_is_also_dark_magic() {
    assert_eq!(makes(library([]).at(1, 19)), "5.6 research");
    assert_eq!(makes(library(["catalogued-archives"]).at(1, 19)), "9.6 research"); // a room bonus: 4 x (2 + 0.4)
}

#[test]
fn beside_a_summoning_circle_one_hour_in_twenty_brings_a_breakthrough() {
    let mut game = secluded().room("summoning-circle").start();
    let breakthroughs = game.wait("5000h").count("Breakthrough");
    assert_odds(breakthroughs, 5000, (1, 20));
    assert_eq!(game.count("gained 15 Research"), breakthroughs);
    assert_eq!(library([]).start().wait("500h").count("Breakthrough"), 0);
}

#[test]
fn forbidden_tomes_leak_corruption_and_open_the_dark_branch() {
    assert_eq!(makes(library(["forbidden-tomes"])), "0.225 corruption, 4 research");
    let access = |setting: Setting, stock| setting.rich().stocks(stock).start().access("necromancy-mastery");
    assert_eq!(access(library([]), "corruption: 1"), "locked");
    assert_eq!(access(library(["forbidden-tomes"]), "corruption: 0"), "locked");
    assert_eq!(access(library(["forbidden-tomes"]), "corruption: 1"), "open");
}

#[test]
fn corruption_above_50_opens_forbidden_knowledge() {
    let access = |stock| library([]).rich().stocks(stock).start().access("forbidden-knowledge");
    assert_eq!(["corruption: 50", "corruption: 51"].map(access), ["locked", "open"]);
}

#[test]
fn catalogued_archives_double_its_output_and_the_speed_of_projects() {
    assert_eq!(makes(library(["catalogued-archives"])), "8 research");
    let two = library(["catalogued-archives"]).room("shadow-library").upgrades(["catalogued-archives"]);
    assert_eq!(two.start().offer("subterranean-exploration").takes.to_string(), "1d", "40 / 20 days, halved once");
}

#[test]
fn memory_crystals_turn_10_crystals_into_5_research_until_switched_off() {
    let mut game = library(["catalogued-archives", "memory-crystals"]).start();
    game.wait("2h").run("switch: {what: shadow-library, rule: memory-crystals, on: false}").wait("2h");
    assert_eq!(game.stock("crystals"), "130");
    assert_eq!(game.earned("research", "room:shadow-library/memory-crystals"), "10");
}

#[test]
fn a_scriptorum_holds_3_and_each_adds_2_research() {
    let setting =
        secluded().upgrades(["catalogued-archives", "scriptorum"]).staff(["goblin", "slime"]).room("barracks");
    assert_eq!(setting.start().room("shadow-library").capacity, 3);
    // 4 x staffing 2 x (1 + 1 + 0.7) / 3 x 2 for the Archives = 14.4, and 3 x 2
    assert_eq!(makes(setting), "20.4 research");
}

#[test]
fn a_planar_observatory_shows_events_a_day_ahead() {
    // The upgrade changes no roll, so both games have the same weather. No invaders come to wreck the Library.
    let peace = "warfare: {schedule: [{from: 1000, days: 60, gap: [10, 15]}]}";
    let storms =
        |upgrade| library(["catalogued-archives", upgrade]).patched(peace).with("quiet: false").at(22, 0).start();
    let begins = storms("scriptorum").wait_for("Tailwind begins").view().date().day;
    let coming = |mut game: Game| -> Vec<String> {
        let omens = game.wait(&format!("{}d", begins - 1 - 22)).report().omens;
        omens.iter().filter(|omen| !omen.begun).map(|omen| format!("{} in {}", omen.id, omen.left)).collect()
    };
    assert!(coming(storms("scriptorum")).is_empty());
    assert!(coming(storms("planar-observatory")).contains(&"tailwind in 1d".into()));
}
