//! Grows a zombie, and reads what happened: `cargo run --example first`.

use blunderdark_core::{
    Name, Ruleset, Span, Tile,
    farm::{Command, Farm},
};

const GRAVE: Name = Name::from_static("grave");
const BOB: Name = Name::from_static("bob");

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut game = Farm::new(blunderdark_gamedata::content::<Farm>(), 7);
    game.step_in_place(&[
        Command::build("zombie-plot".parse()?, Tile(5, 5)).named(GRAVE),
        Command::plant(GRAVE, "shambler-seed".parse()?).named(BOB),
        Command::Water(GRAVE),
    ]);

    // Any command can be checked without running it.
    println!("{}", game.check(&Command::Harvest(GRAVE)).expect_err("it has only just been planted"));

    game.step_in_place(&[Command::Wait(Span::hours(2)), Command::Harvest(GRAVE), Command::Pet(BOB)]);
    for event in game.events() {
        println!("{event}");
    }
    let bob = game.view().zombie(BOB).ok_or("the harvest failed")?;
    println!("Bob is a {} {} with {} health.", bob.quality, bob.kind, bob.body.health);
    Ok(())
}

#[test]
fn bob_rises() {
    assert!(main().is_ok());
}
