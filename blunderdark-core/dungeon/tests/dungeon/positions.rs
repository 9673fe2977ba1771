//! Where invaders and marching defenders are, and countdowns in ticks.

use blunderdark_core::{Ticks, Tile};

use crate::{
    game::name,
    setting::{new_game, raided_mine},
};

#[test]
fn an_invader_has_a_band_a_place_and_turns_left() {
    let mut game = raided_mine().start();
    let coming = game.report().invasion.unwrap();
    assert_eq!((coming.arrives_in, coming.turns_left, coming.party[0].tile), (Some(Ticks(1)), 30, None));
    assert_eq!(coming.bands, []);

    // It arrives, and spends one of its 30 turns on sacking the Mine, whose third tile of four is [14, 10].
    let invasion = game.wait("2m").report().invasion.unwrap();
    let (invader, band) = (&invasion.party[0], &invasion.bands[0]);
    assert_eq!((invader.band, invader.floor, invader.tile), (Some(0), Some(1), Some(Tile(14, 10))));
    assert_eq!((band.room, band.tile, band.turns_left), (name("crystal-mine"), Tile(14, 10), 29));
    assert_eq!((invasion.arrives_in, invasion.turns_left), (None, 29));
}

#[test]
fn a_defender_on_the_march_arrives_when_its_turns_run_out() {
    // The Warrior is held up in the Mine. The way from the Altar leads through two hallways to the third.
    let mut game = raided_mine().patched("rooms: {crystal-mine: {rules: [{id: maze, modify: {delay: +9}}]}}").start();
    game.wait("1m").run("rally: {who: goblin-1, to: hallway}");
    for (turns, next, tile) in
        [(3, "hallway-c", Tile(9, 9)), (2, "hallway-b", Tile(11, 8)), (1, "hallway", Tile(12, 8))]
    {
        let (who, march) = (game.who("goblin-1"), game.who("goblin-1").march.unwrap());
        assert_eq!((march.to, march.next, march.turns_left), (name("hallway"), Some(name(next)), Some(turns)));
        assert_eq!((who.floor, who.tile), (Some(1), Some(tile)));
        game.wait("1m");
    }
    assert_eq!((game.who("goblin-1").march, game.who("goblin-1").at), (None, Some(name("hallway"))));
}

#[test]
fn countdowns_come_in_ticks_too() {
    let mut game = new_game().with("events: [tailwind]").start();
    let job = game.build("crystal-mine", [11, 8]).wait("160m").room("crystal-mine-1").job.unwrap();
    assert_eq!((job.left.to_string().as_str(), job.left_ticks), ("1h 20m", Ticks(80)));
    // The event began on the first tick, and lasts 12 hours.
    let omen = game.report().omens.remove(0);
    assert_eq!((omen.left.to_string().as_str(), omen.left_ticks), ("9h 21m", Ticks(561)));
}
