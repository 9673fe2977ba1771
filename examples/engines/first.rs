//! Grows a zombie, and reads what happened: `cargo run --example first`.

use blunderdark_core::{
    Ruleset, Span, Tile,
    farm::{Command, Farm},
    step,
};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (grave, bob) = ("grave".parse()?, "bob".parse()?);
    let game = Farm::new(blunderdark_gamedata::content::<Farm>(), 7);
    let sowing = [
        Command::build("zombie-plot".parse()?, Tile(5, 5)).named(grave),
        Command::plant(grave, "shambler-seed".parse()?).named(bob),
        Command::Water(grave),
    ];
    let game = step(game, &sowing);

    // Any command can be checked without running it.
    println!("{}", game.check(&Command::Harvest(grave)).expect_err("it has only just been planted"));

    let game = step(game, &[Command::Wait(Span::hours(2)), Command::Harvest(grave), Command::Pet(bob)]);
    for event in game.events() {
        println!("{event}");
    }
    let bob = game.view().zombie(bob).ok_or("the harvest failed")?;
    println!("Bob is a {} {} with {} health.", bob.quality, bob.kind, bob.body.health);
    Ok(())
}

#[test]
fn bob_rises() {
    assert!(main().is_ok());
}
