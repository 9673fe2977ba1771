//! What a band does on its way when it meets a guard, or when the way falls in.

use blunderdark_core::{Stepper, dungeon::Happening};

use crate::{
    game::{Game, name},
    setting::{Setting, new_game},
};

/// A Warrior comes in at a Mine, from which three one-tile hallways lead to the Altar. A Gargoyle guards
/// the first.
fn guarded() -> Setting {
    let setting = new_game().room_at("crystal-mine", [14, 8]).room_at("hallway", [13, 8]).staff(["gargoyle"]);
    let setting = setting.room_at("hallway", [12, 8]).room_at("hallway", [11, 8]);
    setting.with("invasion: {kind: raid, party: [warrior], entry: surface-entrance}")
}

#[test]
fn a_band_sacks_a_lure_and_no_other_room_before_it_meets_a_guard() {
    for (lure, is_sacked) in [(0, false), (2, true)] {
        let patch =
            format!("rooms: {{crystal-mine: {{rules: [{{id: bait, modify: {{lure: {lure}, defense: +1}}}}]}}}}");
        let mut game = guarded().patched(&patch).start();
        assert_eq!(game.wait("2m").room("crystal-mine").damage.to_string() != "0%", is_sacked, "{lure}");
    }
}

#[test]
fn an_invasion_goes_on_when_a_room_falls_in_on_the_band() {
    for room in ["hallway", "crystal-mine"] {
        for trigger in ["entered", "round", "sacked"] {
            let patch = format!("rooms: {{{room}: {{rules: [{{id: cave-in, on: {trigger}, do: [collapse]}}]}}}}");
            let setting = guarded().patched(&patch);
            let [mut fast, mut slow] =
                [Stepper::Fast, Stepper::Reference].map(|stepper| Game { stepper, ..setting.start() });
            for _ in 0..60 {
                assert_eq!(fast.wait("1m").reload().state, slow.wait("1m").state, "{room} on {trigger}");
            }
            assert!(fast.wait("2h").report().invasion.is_none(), "{room} on {trigger}");
        }
    }
}

#[test]
fn a_guard_fights_one_round_in_a_tick_even_as_a_second_band_comes_in() {
    let patch = "{invasions: {crusade: {bands: 2}}, inhabitants: {gargoyle: {combat: {health: 1000, attack: 0}}}}";
    let setting = new_game().patched(patch).stocks("corruption: 200").room_at("hallway", [11, 8]).staff(["gargoyle"]);
    let setting = setting.room_at("crystal-mine", [12, 8]).room_at("crystal-mine", [14, 8]);
    let setting = setting.room_at("crystal-mine", [16, 8]).with("invasion: {kind: crusade, party: [warrior, warrior]}");
    let mut joined_fights = 0;
    for mut game in setting.games(40) {
        let (mut arrivals, mut rounds) = (Vec::new(), Vec::new());
        for event in &game.wait("30m").events {
            match event.what {
                Happening::Advanced { to, .. } if to == name("hallway") => arrivals.push(event.date),
                Happening::RoundBegan { room, .. } if room == name("hallway") => rounds.push(event.date),
                _ => {}
            }
        }
        assert!(rounds.windows(2).all(|pair| pair[0] != pair[1]), "{rounds:?}");
        joined_fights += usize::from(arrivals.len() == 2 && rounds.contains(&arrivals[1]));
    }
    assert!(joined_fights > 0);
}
