//! Tests what unlocks each room, how many of it can be built, and the cooldown between builds.

use crate::{
    game::{Game, name},
    setting::{Setting, new_game, wing},
};

/// Sets up a game in which everything is unlocked and affordable.
fn late_game() -> Setting {
    let projects = "dark-arts-i, alchemy, subterranean-exploration, advanced-manufacturing, military-training, \
                    trap-engineering, planar-studies, blood-magic, perfect-genetics, royal-architecture";
    let setting = new_game().with("floors: [[ley-line, natural-water]]").rich();
    setting.stocks("flux: 10000, corruption: 10000").altar_level(3).with(&format!("research: [{projects}]"))
}

/// Builds a room at the first position where it fits.
fn build_anywhere(game: &mut Game, kind: &str) {
    let at = game.view().placements(name(kind), 1).expect("it is a room")[0];
    game.build(kind, [at.0, at.1]);
}

/// Counts how many rooms of a kind can be built, up to 6, waiting out every cooldown.
fn most(game: &mut Game, kind: &str) -> usize {
    for built in 0..6 {
        while game.access(kind) == "cooling-down" {
            game.wait("1d");
        }
        if game.access(kind) == "limit-reached" {
            return built;
        }
        build_anywhere(game, kind);
    }
    6
}

#[test]
fn four_rooms_are_open_from_the_start() {
    let rooms = new_game().start().view().catalogue().rooms;
    let open: Vec<_> = rooms.iter().filter(|offer| offer.refusal.is_none()).map(|offer| offer.id).collect();
    assert_eq!(open, ["crystal-mine", "mushroom-grove", "shadow-library", "spawning-pool"]);
}

#[test]
fn each_room_needs_both_its_project_and_its_altar_level() {
    for (kind, project, level) in [
        ("soul-well", "dark-arts-i", 1),
        ("alchemy-lab", "alchemy", 1),
        ("underground-lake", "subterranean-exploration", 1),
        ("dark-forge", "advanced-manufacturing", 2),
        ("training-grounds", "military-training", 2),
        ("trap-workshop", "trap-engineering", 2),
        ("summoning-circle", "planar-studies", 2),
        ("torture-chamber", "blood-magic", 2),
        ("ley-line-nexus", "ley-line-manipulation", 3),
        ("breeding-pits", "perfect-genetics", 3),
        ("throne-room", "royal-architecture", 3),
    ] {
        let is_locked = |level, research| {
            new_game().altar_level(level).with(&format!("research: [{research}]")).start().access(kind) == "locked"
        };
        assert!(is_locked(level, "") && !is_locked(level, project), "{kind}");
        assert!(level == 1 || is_locked(level - 1, project), "{kind}");
    }
}

#[test]
fn barracks_and_vault_open_at_altar_level_2() {
    for kind in ["barracks", "treasure-vault"] {
        assert_eq!([1, 2].map(|level| new_game().rich().altar_level(level).start().access(kind)), ["locked", "open"]);
    }
}

#[test]
fn three_finished_mines_open_the_forge_for_good() {
    let mut game = wing().rich().altar_level(2).room("crystal-mine").room("crystal-mine").start();
    assert_eq!(game.build("crystal-mine", [0, 0]).access("dark-forge"), "locked");
    assert_eq!(game.wait("4h").access("dark-forge"), "open");
    assert_eq!(game.run("demolish: crystal-mine").wait("1d").access("dark-forge"), "open");
}

#[test]
fn two_barracks_open_the_training_grounds() {
    let one = wing().rich().altar_level(2).room("barracks");
    assert_eq!(one.start().access("training-grounds"), "locked");
    assert_eq!(one.room("barracks").start().access("training-grounds"), "open");
}

#[test]
fn ten_corruption_opens_the_soul_well() {
    let access = |stock| new_game().rich().stocks(&format!("corruption: '{stock}'")).start().access("soul-well");
    assert_eq!(["9.999999", "10", "20"].map(access), ["locked", "cannot-afford", "open"]);
}

#[test]
fn a_hundred_flux_opens_the_nexus() {
    let setting = new_game().with("floors: [[ley-line]]").rich().altar_level(3);
    let access = |flux| setting.clone().stocks(&format!("flux: {flux}")).start().access("ley-line-nexus");
    assert_eq!([99, 100, 150].map(access), ["locked", "cannot-afford", "open"]);
}

#[test]
fn each_room_has_its_limit() {
    const NONE: usize = 6;
    for (kind, limit) in [
        ("crystal-mine", NONE),
        ("mushroom-grove", NONE),
        ("barracks", NONE),
        ("training-grounds", NONE),
        ("shadow-library", 2),
        ("spawning-pool", 1),
        ("alchemy-lab", 2),
        ("soul-well", 2),
        ("dark-forge", 3),
        ("summoning-circle", 2),
        ("trap-workshop", 4),
        ("treasure-vault", 2),
        ("underground-lake", 2),
        ("torture-chamber", 1),
        ("ley-line-nexus", 1),
        ("breeding-pits", 1),
        ("throne-room", 1),
    ] {
        assert_eq!(most(&mut late_game().start(), kind), limit, "{kind}");
    }
}

#[test]
fn five_rooms_allow_a_third_library_and_research_any_number() {
    let four = (0..4).fold(wing().rich().stocks("flux: 1000"), |setting, _| setting.room("crystal-mine"));
    assert_eq!(most(&mut four.start(), "shadow-library"), 2, "the Altar and hallways don't count");
    assert_eq!(most(&mut four.room("crystal-mine").start(), "shadow-library"), 3);
    assert_eq!(most(&mut late_game().with("research: [endless-stacks]").start(), "shadow-library"), 6);
}

#[test]
fn day_10_allows_three_spawning_pools() {
    let mut game = wing().rich().room("spawning-pool").at(9, 23).start();
    assert_eq!(game.wait("59m").access("spawning-pool"), "limit-reached");
    assert_eq!(most(game.wait("1m"), "spawning-pool"), 2);
}

#[test]
fn alchemy_ii_allows_any_number_of_labs() {
    assert_eq!(most(&mut late_game().with("research: [alchemy, alchemy-ii]").start(), "alchemy-lab"), 6);
}

#[test]
fn a_cooldown_runs_from_when_building_begins() {
    // The usual limit allows only one Nexus, so this patch raises it.
    let setting = late_game().patched("rooms: [{id: ley-line-nexus, limits: [{max: 9}]}]");
    for (first, second, days) in [
        ("soul-well", "soul-well", 5),
        ("summoning-circle", "summoning-circle", 7),
        ("ley-line-nexus", "ley-line-nexus", 15),
        ("ley-line-nexus", "throne-room", 3),
        ("throne-room", "breeding-pits", 3),
    ] {
        let mut game = setting.start();
        build_anywhere(&mut game, first);
        assert_eq!(game.wait(&format!("{}m", days * 1440 - 1)).access(second), "cooling-down", "{second}");
        assert_eq!(game.wait("1m").access(second), "open", "{second}");
    }
}

#[test]
fn cancelling_a_build_lifts_its_cooldown() {
    let mut game = late_game().start();
    assert_eq!(game.build("soul-well", [0, 0]).wait("1h").run("cancel: soul-well-1").access("soul-well"), "open");
}
