use crate::{
    game::listed,
    setting::{Setting, staffed, wing},
};

fn scholars() -> Setting {
    wing().rich().room("shadow-library")
}

#[test]
fn every_project_has_its_price_and_takes_a_day_for_each_20_research() {
    let game = scholars().start();
    let projects = [
        ("advanced-farming", "200 research", "10d"),
        ("advanced-manufacturing", "75 research", "3d 18h"),
        ("advanced-necromancy", "200 research", "10d"),
        ("advanced-traps", "100 research", "5d"),
        ("alchemy", "30 research", "1d 12h"),
        ("alchemy-ii", "80 research", "4d"),
        ("ancient-secrets", "200 research", "10d"),
        ("blood-magic", "20 corruption, 90 research", "4d 12h"),
        ("creature-breeding", "100 research", "5d"),
        ("dark-arts-i", "50 research", "2d 12h"),
        ("defensive-architecture", "800 research", "40d"),
        ("demon-binding", "400 research", "20d"),
        ("demonic-pacts", "200 research", "10d"),
        ("efficient-construction", "400 research", "20d"),
        ("elemental-control", "100 research", "5d"),
        ("enchanting", "400 research", "20d"),
        ("endless-stacks", "100 research", "5d"),
        ("evolution-acceleration", "800 research", "40d"),
        ("flesh-crafting", "800 research", "40d"),
        ("forbidden-knowledge", "100 research", "5d"),
        ("golem-construction", "200 research", "10d"),
        ("hybrid-creation", "400 research", "20d"),
        ("improved-mining", "100 research", "5d"),
        ("infernal-dominion", "400 research", "20d"),
        ("ley-line-manipulation", "50 flux, 200 research", "10d"),
        ("lichdom", "400 research", "20d"),
        ("living-traps", "200 research", "10d"),
        ("mechanical-automation", "400 research", "20d"),
        ("military-training", "60 research", "3d"),
        ("mutation-studies", "200 research", "10d"),
        ("necromancy-mastery", "100 research", "5d"),
        ("perfect-genetics", "30 essence, 250 research", "12d 12h"),
        ("planar-studies", "100 research", "5d"),
        ("royal-architecture", "100 gold, 300 research", "15d"),
        ("subterranean-exploration", "40 research", "2d"),
        ("time-magic", "800 research", "40d"),
        ("trap-engineering", "70 research", "3d 12h"),
        ("void-studies", "400 research", "20d"),
    ];
    assert_eq!(game.view().catalogue().research.len(), projects.len());
    for (id, price, time) in projects {
        assert_eq!([listed(&game.offer(id).cost), game.offer(id).takes.to_string()], [price, time], "{id}");
    }
}

#[test]
fn a_project_needs_a_library_that_works() {
    assert_eq!(wing().rich().start().access("alchemy"), "locked");
    assert_eq!(wing().rich().room_at("shadow-library", [0, 0]).start().access("alchemy"), "locked");
    assert_eq!(scholars().start().access("alchemy"), "open");
}

#[test]
fn a_project_is_paid_for_at_the_start_and_counts_at_the_end() {
    let mut game = scholars().stocks("research: 30").start();
    assert_eq!(game.run("research: alchemy").stock("research"), "0");
    assert_eq!(game.wait("1d 11h 59m").access("alchemy-lab"), "locked");
    assert_eq!(game.wait("1m").access("alchemy-lab"), "open");
    assert_eq!(game.refuses("research: alchemy"), "no-change");
}

#[test]
fn one_project_runs_at_a_time_and_cancelling_returns_its_price() {
    let mut game = scholars().stocks("research: 50").start();
    assert_eq!(game.run("research: alchemy").wait("1d").refuses("research: dark-arts-i"), "busy");
    assert_eq!(game.run("cancel: alchemy").stock("research"), "50");
    assert_eq!(game.run("research: dark-arts-i").wait("3d").report().researched, ["dark-arts-i"]);
}

#[test]
fn the_length_of_a_project_is_fixed_when_it_begins() {
    let mut game = scholars().start();
    game.run("research: subterranean-exploration").run("upgrade: {room: shadow-library, to: catalogued-archives}");
    assert_eq!(game.wait("2d").times("Subterranean Exploration: research is done"), ["day 3 08:00"]);
}

#[test]
fn the_projects_of_each_tier_wait_for_the_altar() {
    let open_at = |level| {
        let game = scholars().stocks("corruption: 20").with("research: [alchemy]").altar_level(level).start();
        let offers = game.view().catalogue().research;
        offers.iter().filter(|offer| offer.refusal.is_none()).map(|offer| offer.id.to_string()).collect::<Vec<_>>()
    };
    let new_at = |level| open_at(level).into_iter().filter(|id| !open_at(level - 1).contains(id)).collect::<Vec<_>>();
    assert_eq!(
        open_at(1),
        [
            "advanced-traps",
            "creature-breeding",
            "dark-arts-i",
            "elemental-control",
            "endless-stacks",
            "improved-mining",
            "subterranean-exploration"
        ]
    );
    assert_eq!(
        new_at(2),
        [
            "advanced-manufacturing",
            "alchemy-ii",
            "blood-magic",
            "military-training",
            "planar-studies",
            "trap-engineering"
        ]
    );
    assert_eq!(new_at(3), ["ley-line-manipulation", "perfect-genetics", "royal-architecture"]);
}

#[test]
fn some_projects_follow_others() {
    for (first, second) in [
        ("alchemy", "alchemy-ii"),
        ("improved-mining", "advanced-farming"),
        ("advanced-farming", "efficient-construction"),
    ] {
        let access = |done| scholars().altar_level(2).with(&format!("research: [{done}]")).start().access(second);
        assert_eq!(["", first].map(access), ["locked", "open"], "{second}");
    }
}

#[test]
fn the_basic_branch_raises_crystals_and_food_and_eases_building() {
    let setting = staffed("crystal-mine", ["goblin"]).gap().room("mushroom-grove").staff(["kobold"]);
    let game = setting.with("research: [improved-mining, advanced-farming, efficient-construction]").start();
    // 6 x 1.2, and 8 x 1.2 x (1.95 + 0.2)
    assert_eq!([game.makes("crystal-mine"), game.makes("mushroom-grove")], ["7.2 crystals", "20.64 food"]);
    // 33 x 0.9, and 4h / 1.25
    assert_eq!([game.price("crystal-mine"), game.offer("crystal-mine").takes.to_string()], ["29.7 crystals", "3h 12m"]);
}

#[test]
fn dark_projects_help_the_undead_and_dark_rooms() {
    let setting = staffed("shadow-library", ["kobold"]).room("barracks").idle(["skeleton"]);
    let game = setting.with("research: [necromancy-mastery, forbidden-knowledge]").start();
    // 0.9 x (1 - 10% + 20%), and 4 x 1.2
    assert_eq!([game.factor("skeleton"), game.makes("shadow-library")], ["0.99", "4.8 research"]);
}

#[test]
fn a_project_tells_what_it_unlocks() {
    let game = scholars().start();
    assert_eq!(game.offer("alchemy").unlocks, ["alchemy-ii", "alchemy-lab"]);
    assert_eq!(game.offer("endless-stacks").unlocks, ["shadow-library"]);
}
