use crate::{
    game::assert_odds,
    setting::{dreadful_mine, staffed, wing},
};

#[test]
fn it_is_a_miner_and_a_trapsmith() {
    let factor = |room| staffed(room, ["kobold"]).start().factor("kobold");
    assert_eq!(["crystal-mine", "trap-workshop", "mushroom-grove"].map(factor), ["1.2", "1.2", "1"]);
}

#[test]
fn each_other_kobold_in_its_room_or_the_next_adds_5_percent() {
    let pack = staffed("barracks", ["kobold", "kobold", "goblin"]).room("barracks").staff(["kobold", "kobold"]);
    let game = pack.room("barracks").staff(["kobold"]).idle(["kobold"]).start();
    assert_eq!(game.factor("kobold"), "1.15");
}

#[test]
fn it_worships_a_dragons_hoard() {
    let vault = staffed("treasure-vault", ["kobold"]);
    assert_eq!(vault.start().factor("kobold"), "1");
    assert_eq!(vault.upgrades(["cursed-gold", "dragons-hoard"]).start().factor("kobold"), "1.3");
}

#[test]
fn in_a_mine_beside_a_forge_kobolds_smelt_gold() {
    // 5 x 1.5 x (1.2 + 0.05) x (1 + 20% pure + 30% Forge), and 2% of that for the two together.
    let game = staffed("crystal-mine", ["kobold", "kobold"]).room("dark-forge").start();
    assert_eq!(game.makes("crystal-mine"), "14.0625 crystals, 0.28125 gold");
}

#[test]
fn in_or_beside_a_vault_it_finds_15_percent_more_gold() {
    assert_eq!(staffed("treasure-vault", ["kobold"]).start().makes("treasure-vault"), "1.15 gold");
    let game = wing().room("treasure-vault").room("crystal-mine").staff(["kobold"]).room("dark-forge").start();
    assert_eq!(game.makes("crystal-mine"), "9 crystals, 0.207 gold"); // 5 x 1.2 x 1.5, and 2% x 1.15 of that
}

#[test]
fn scared_it_eats_double_and_works_10_percent_harder() {
    let mut game = dreadful_mine().staff(["kobold"]).start();
    assert_eq!([game.factor("kobold"), game.wait("3h").spent("food", "meals")], ["1.32", "6"]); // 1.2 x 1.1
}

#[test]
fn fear_and_hunger_multiply() {
    assert_eq!(dreadful_mine().staff(["kobold"]).stocks("food: 0").start().wait("6h").factor("kobold"), "0.66");
}

#[test]
fn hungry_for_more_than_an_hour_it_walks_out_one_hour_in_ten() {
    let (mut left, mut hours) = (0, 0);
    for mut game in staffed("barracks", ["kobold"]).stocks("food: 0").at(1, 0).games(100) {
        assert!(game.wait("7h").who("kobold").room.is_some());
        while game.view().date().hour < 23 && game.who("kobold").room.is_some() {
            hours += 1;
            left += usize::from(game.wait("1h").who("kobold").room.is_none());
        }
    }
    assert_odds(left, hours, (1, 10));
}
