//! What a band does on its way when a guard is ahead, or when the way falls in.

use blunderdark_core::Stepper;

use crate::{
    game::Game,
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
