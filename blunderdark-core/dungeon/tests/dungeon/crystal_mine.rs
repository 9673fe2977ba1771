use crate::{
    game::assert_odds,
    setting::{Setting, staffed, wing},
};

fn mine() -> Setting {
    staffed("crystal-mine", ["goblin"])
}

fn makes(setting: Setting) -> String {
    setting.start().makes("crystal-mine")
}

#[test]
fn it_makes_5_an_hour_and_20_percent_more_with_no_magic_next_door() {
    assert_eq!(makes(mine().room("alchemy-lab")), "5 crystals");
    assert_eq!(makes(mine()), "6 crystals");
}

#[test]
fn night_adds_25_percent() {
    assert_eq!(makes(mine().at(1, 19)), "7.25 crystals"); // 5 x (1.2 + 0.25)
}

#[test]
fn two_mines_each_gain_20_percent_and_a_third_adds_no_more() {
    let game = mine().room("crystal-mine").staff(["goblin"]).room("crystal-mine").start();
    assert_eq!([game.makes("crystal-mine"), game.makes("crystal-mine-b")], ["7 crystals", "7 crystals"]);
}

#[test]
fn a_mine_and_a_forge_each_gain_30_percent() {
    // The Forge has no product of its own to show the bonus on, so it is given one.
    let setting = wing().patched("rooms: [{id: dark-forge, produces: {gold: 10/hour}}]");
    let game = setting
        .room("crystal-mine")
        .staff(["goblin"])
        .room("dark-forge")
        .staff(["kobold"])
        .room("crystal-mine")
        .start();
    assert_eq!(game.room("dark-forge").adjacent.len(), 2);
    assert_eq!([game.makes("crystal-mine"), game.makes("dark-forge")], ["7.5 crystals", "13 gold"]);
}

#[test]
fn beside_a_library_its_miners_find_2_research_an_hour() {
    assert_eq!(makes(mine().room("shadow-library")), "5 crystals, 2 research");
    assert_eq!(makes(wing().room("crystal-mine").room("shadow-library")), "");
}

#[test]
fn deeper_shafts_add_50_percent() {
    assert_eq!(makes(mine().upgrades(["deeper-shafts"])), "8.5 crystals"); // 5 x (1.2 + 0.5)
}

#[test]
fn echo_chambers_make_1_flux_for_10_crystals_beside_magic() {
    assert_eq!(makes(mine().upgrades(["echo-chambers"])), "6 crystals");
    assert_eq!(makes(mine().upgrades(["echo-chambers"]).room("alchemy-lab")), "5 crystals, 0.5 flux");
}

#[test]
fn scintillating_resonance_makes_room_for_4() {
    assert_eq!(mine().upgrades(["echo-chambers", "scintillating-resonance"]).start().room("crystal-mine").capacity, 4);
}

#[test]
fn gold_veins_pay_one_worked_hour_in_five() {
    let mut game = staffed("crystal-mine", ["kobold"]).upgrades(["echo-chambers", "gold-veins"]).start();
    let strikes = game.wait("5000h").count("Gold Veins");
    assert_odds(strikes, 5000, (1, 5));
    assert_eq!(game.earned("gold", "room:crystal-mine/gold-veins"), (2 * strikes).to_string());
    assert_eq!(game.run("unassign: kobold").wait("100h").count("Gold Veins"), strikes);
}

#[test]
fn a_radioactive_seam_adds_100_percent_and_leaks_corruption() {
    // 0.25 x 0.9, and 5 x (1.2 + 1)
    assert_eq!(makes(mine().upgrades(["echo-chambers", "radioactive-seam"])), "0.225 corruption, 11 crystals");
}

#[test]
fn its_second_tier_opens_when_100_crystals_have_been_made() {
    let mut game = staffed("crystal-mine", ["kobold"]).upgrades(["deeper-shafts"]).start();
    // 5 x 1.2 x 1.7 = 10.2 an hour, so 91.8 after nine hours. The starting stock does not count.
    for upgrade in ["scintillating-resonance", "gold-veins", "radioactive-seam"] {
        let command = format!("upgrade: {{room: crystal-mine, to: {upgrade}}}");
        assert_eq!(game.clone().wait("9h").refuses(&command), "locked");
        game.clone().wait("10h").run(&command);
    }
    assert_eq!(game.wait("10h").times("milestone reached: Hundred Crystals"), ["day 1 18:00"]);
}
