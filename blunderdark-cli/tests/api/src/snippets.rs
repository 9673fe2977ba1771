//! The Rust snippets in the README and the API documentation of 0.1.

type Outcome = Result<(), Box<dyn std::error::Error>>;

fn core_bot() -> Outcome {
    use blunderdark_core::{Ruleset, bot::Bot, dungeon::Dungeon, step};

    let content = blunderdark_gamedata::content::<Dungeon>();
    let mut bot = Bot::<Dungeon>::new(&content, "terror-lord".parse()?, 1)?;
    let mut game = Dungeon::new(content, 7);
    while game.date().day < 3 {
        let command = bot.choose(game.view());
        game = step(game, &[command]);
    }
    assert!(game.report().rooms.len() > 3);
    Ok(())
}

fn core_farm_league() -> Outcome {
    use blunderdark_core::{Reason, Ruleset, farm::{Command, Farm, league}, step};

    // A rival is a farm that a bot has played, so that nobody needs company.
    let content = blunderdark_gamedata::content::<Farm>();
    let [ash, birch] = [1, 2].map(|seed| league::Rival::grow(content.clone(), "warlord".parse().unwrap(), seed, 20).unwrap());
    let birch = step(birch.into_farm(), &[Command::Publish("birch".parse()?)]);
    let squad = ash.farm().report().zombies.iter().filter(|it| it.at.is_some()).take(3).map(|it| it.name).collect();
    let ash = step(ash.into_farm(), &[Command::muster("ash".parse()?, squad)]);

    // The host draws the seed only now that the squad is fixed.
    let receipt = league::raid(&content, birch.view().snapshot().unwrap(), ash.view().squad().unwrap(), 7)?;
    let settle = Command::Settle(receipt.to_json());
    let birch = step(birch, &[settle.clone()]);
    assert_eq!(birch.report().last_battle.unwrap().target, "ash");
    assert_eq!(birch.check(&settle).unwrap_err().code(), "bad-receipt");
    Ok(())
}

fn core_farm() -> Outcome {
    use blunderdark_core::{Span, Tile, farm::{Command, Farm}, step};

    let (grave, bob) = ("grave".parse()?, "bob".parse()?);
    let game = step(Farm::new(blunderdark_gamedata::content::<Farm>(), 7), &[
        Command::build("zombie-plot".parse()?, Tile(5, 5)).named(grave),
        Command::plant(grave, "shambler-seed".parse()?).named(bob),
        Command::Water(grave),
        Command::Wait(Span::hours(2)),
        Command::Harvest(grave),
    ]);
    assert_eq!(game.view().zombie(bob).unwrap().kind, "shambler");
    Ok(())
}

fn core_amount() -> Result<(), blunderdark_core::TextError> {
    use blunderdark_core::Amount;

    let sum = "0.1".parse::<Amount>()? + "0.2".parse()?;
    assert_eq!(sum.to_string(), "0.3");
    Ok(())
}

fn core_name() -> Result<(), blunderdark_core::TextError> {
    use blunderdark_core::Name;

    assert_eq!("Dragon's Hoard".parse::<Name>()?, "dragons-hoard");
    Ok(())
}

#[cfg(feature = "all")]
fn core_laws_1() {
    use blunderdark_core::{dungeon::Dungeon, laws::{Game, Law}};

    let game = Game::<Dungeon>::generate(blunderdark_gamedata::content::<Dungeon>(), b"any bytes will make a game");
    for law in Law::ALL {
        assert_eq!(law.test(&game), Ok(()), "{}", game.to_log());
    }
}

#[cfg(feature = "all")]
fn core_laws_2() {
    use blunderdark_core::{Ruleset, dungeon::Dungeon, laws::Game, step};
    let bytes = b"from proptest, or from a fuzzer";
    let game = Game::<Dungeon>::generate(blunderdark_gamedata::content::<Dungeon>(), bytes);
    let mut state = game.begin();
    for command in game.commands() {
        state = step(state, &[command.clone()]);
        assert!(state.report().rooms.iter().all(|room| room.inhabitants.len() <= room.capacity), "{}", game.to_log());
    }
}

fn core_lib_1() -> Outcome {
    use blunderdark_core::{Ruleset, Span, Tile, dungeon::{Command, Dungeon}, step};

    let content = blunderdark_gamedata::content::<Dungeon>();
    let (mine, kobold) = ("mine".parse()?, "kobold-1".parse()?);
    let game = step(Dungeon::new(content, 7), &[
        Command::build("crystal-mine".parse()?, 1, Tile(11, 8)).named(mine),
        Command::Wait(Span::hours(4)),
        Command::Connect([mine, "altar".parse()?]),
        Command::assign(kobold, mine),
    ]);
    assert_eq!(game.events().last().unwrap().to_string(), "day 1 12:00  kobold-1 goes to mine");

    // Amounts are exact decimals: 5 an hour x 1.2 for a Kobold x 1.3 for the room's bonuses.
    assert_eq!(game.view().rate("crystals".parse()?), Some("7.8".parse()?));
    Ok(())
}

fn core_lib_2() -> Outcome {
    use blunderdark_core::{Reason, Ruleset, Tile, dungeon::{Command, Dungeon}, step};
    let game = Dungeon::new(blunderdark_gamedata::content::<Dungeon>(), 7);
    let on_the_altar = Command::build("crystal-mine".parse()?, 1, Tile(9, 9));
    let refusal = game.view().check(&on_the_altar).unwrap_err();
    assert_eq!((refusal.code(), refusal.to_string().as_str()), ("occupied", "[9, 9] is taken by altar"));
    assert_eq!(step(game.clone(), &[on_the_altar]), game);

    let elsewhere = Command::build("crystal-mine".parse()?, 1, Tile(0, 0));
    assert_eq!(game.view().preview(&elsewhere)?.cost[&"crystals".parse()?], "30".parse()?);
    Ok(())
}

fn core_lib_3() -> Outcome {
    use blunderdark_core::{Ruleset, Save, Span, dungeon::{Command, Dungeon}, step};
    let content = blunderdark_gamedata::content::<Dungeon>();
    let (game, day) = (Dungeon::new(content.clone(), 7), Command::Wait(Span::days(1)));
    let bytes = step(game.clone(), &[day.clone()]).save().to_bytes();
    let loaded = Dungeon::load(content, &Save::from_bytes(&bytes)?)?;
    assert_eq!(step(loaded, &[day]).hash(), step(game, &[Command::Wait(Span::days(2))]).hash());
    Ok(())
}

#[cfg(feature = "all")]
fn data_lib() -> Outcome {
    use blunderdark_core::dungeon::Dungeon;
    use blunderdark_data::{GameData, Patch};

    let sources = blunderdark_gamedata::sources();
    let cheaper = Patch::set("rooms.crystal-mine.cost.crystals=20");
    let game = Dungeon::new(GameData::load(&sources, &[cheaper])?.content::<Dungeon>()?, 7);
    assert_eq!(game.view().explain("cost.crystal-mine")?.parts[0].value, "20 Crystals");

    let typo = Patch::file("mine.yaml", "rooms:\n  crystal-mine:\n    cost: {cristals: 20}\n");
    let errors = GameData::load(&sources, &[typo]).unwrap_err();
    let error = &errors.as_slice()[0];
    assert_eq!((error.location.line, error.location.column), (3, 12));
    assert_eq!(error.help.as_deref(), Some("did you mean `crystals`?"));
    Ok(())
}

#[cfg(feature = "all")]
fn data_scenario_symptom() -> Outcome {
    use blunderdark_core::dungeon::Dungeon;
    use blunderdark_data::{Scenario, Symptom};

    let yaml = "ruleset: dungeon\ncommands: [{wait: 2d}, {dismiss: goblin-1}, {dig: 2}, {wait: 9d}]";
    let game = Scenario::<Dungeon>::parse("game.yaml", yaml, blunderdark_gamedata::content::<Dungeon>())?.case();
    let symptom = Symptom::condition::<Dungeon>("the condition", "floors.count: 2")?;
    let least = symptom.shrink(game, || true).expect("the game comes to that");
    assert!(symptom.to_scenario(&least).ends_with("  - dig: 2\n  - wait: 2d\n  - expect: {floors.count: 2}\n"));
    Ok(())
}

fn gamedata_lib() {
    use blunderdark_core::dungeon::Dungeon;

    let game = Dungeon::new(blunderdark_gamedata::content::<Dungeon>(), 7);
    assert_eq!(game.view().date().day, 1);
}

fn readme() -> Outcome {
    use blunderdark_core::{Ruleset, Span, Tile, dungeon::{Command, Dungeon}, step};

    let game = Dungeon::new(blunderdark_gamedata::content::<Dungeon>(), 7);
    let game = step(game, &[Command::build("crystal-mine".parse()?, 1, Tile(11, 8)), Command::Wait(Span::days(3))]);
    for event in game.events() {
        println!("{event}");
    }
    Ok(())
}
