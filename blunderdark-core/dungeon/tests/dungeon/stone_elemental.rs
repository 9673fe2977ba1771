use crate::setting::{staffed, wing};

#[test]
fn it_is_20_percent_slow_but_gains_40_in_a_mine_and_50_in_a_forge() {
    let factor = |room| staffed(room, ["stone-elemental"]).start().factor("stone-elemental");
    assert_eq!(["barracks", "crystal-mine", "dark-forge"].map(factor), ["0.8", "1.2", "1.3"]);
}

#[test]
fn it_finds_20_percent_more_gold_in_a_mine() {
    let game = staffed("crystal-mine", ["stone-elemental", "kobold"]).room("dark-forge").start();
    // 5 x 1.5 x 1.2 x 1.5, and the Kobold's 2% of that x 1.2
    assert_eq!(game.makes("crystal-mine"), "13.5 crystals, 0.324 gold");
}

#[test]
fn beside_a_nexus_it_makes_3_flux_an_hour() {
    assert_eq!(staffed("barracks", ["stone-elemental"]).room("ley-line-nexus").start().makes("barracks"), "3 flux");
}

#[test]
fn it_eats_5_crystals_a_day() {
    let mut game = wing().idle(["stone-elemental"]).start();
    assert_eq!([game.wait("3d").spent("crystals", "meals"), game.spent("food", "meals")], ["15", "0"]);
}

#[test]
fn scared_it_stops_work() {
    assert_eq!(staffed("torture-chamber", ["stone-elemental"]).start().factor("stone-elemental"), "0");
}

#[test]
fn hungry_it_loses_30_percent_and_its_room_5() {
    // The older Elemental eats the Altar's gift. The younger one's first meal is due after 24 hours.
    let worked_vault = "rooms: {treasure-vault: {produces: {gold: 1/hour}, rules: {interest: null}}}";
    let setting =
        wing().patched(worked_vault).idle(["stone-elemental"]).room("treasure-vault").staff(["stone-elemental"]);
    let mut game = setting.stocks("crystals: 0").start();
    assert_eq!(game.wait("29h").makes("treasure-vault"), "0.532 gold"); // 0.8 x 0.7 x 0.95
}
