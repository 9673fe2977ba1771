//! The games that are timed and counted.

use std::hint::black_box;

use blunderdark_core::{
    Ruleset, Stepper, Ticks,
    farm::{Command, Farm},
    replay::Player,
    step, step_with,
};
use blunderdark_data::{GameData, Patch, Scenario};

/// A dungeon of 3 floors, 25 rooms and 40 inhabitants.
pub const SMALL: &str = include_str!("../examples/scenarios/year-benchmark.yaml");
/// A dungeon of 10 floors, 100 rooms and 150 inhabitants.
pub const LARGE: &str = include_str!("../examples/scenarios/large-benchmark.yaml");
/// A farm of 100 zombies and 100 plots.
pub const FARM: &str = include_str!("../examples/scenarios/farm/year-benchmark.yaml");

/// How a scenario begins and ends. Its expectations say that it stays staffed and fed, so an idle game is never measured.
pub fn played<R: Ruleset>(yaml: &str) -> (R, R) {
    let scenario = Scenario::<R>::parse("benchmark", yaml, blunderdark_gamedata::content::<R>())
        .expect("the scenario fits the built-in data");
    let mut player = Player::new(scenario.begin());
    assert_eq!(scenario.play(&mut player, &mut ()).failures, None);
    (scenario.begin(), player.finish().0)
}

/// Runs commands, with every event built and passed to a sink.
pub fn run<R: Ruleset>(state: R, commands: &[R::Command], stepper: Stepper) -> R {
    step_with(state, commands, stepper, |event| drop(black_box(event)))
}

/// Runs one wait, with every event built and passed to a sink.
pub fn wait<R: Ruleset>(state: R, hours: u32, stepper: Stepper) -> R {
    run(state, &[R::wait(Ticks(hours * 60 * R::TICKS_PER_MINUTE))], stepper)
}

/// The battle ticks that are timed: thirty seconds, starting once the two sides have met.
pub const BEATS: u32 = 600;

/// A battle in progress. Six in ten fight hand to hand and the rest shoot, with so much health that none dies while it is timed.
pub fn engaged(tens: u32) -> Farm {
    let (melee, ranged) = (6 * tens, 4 * tens);
    let patch = format!(
        "zombies: {{shambler: {{body: {{health: 999999}}}}, spitter: {{body: {{health: 999999}}}}}}
units: {{soldier: {{body: {{health: 999999}}}}, archer: {{body: {{health: 999999}}}}}}
targets: {{field: {{kind: rush, tier: 0, seconds: 300, foes: [{{unit: soldier, count: {melee}}}, {{unit: archer, count: {ranged}}}]}}}}"
    );
    let data = GameData::load_for::<Farm>(&blunderdark_gamedata::sources(), &[Patch::file("field.yaml", &patch)]);
    let yaml = format!(
        "ruleset: farm\nsetup: {{quiet: true, zombies: [{{kind: shambler}}, {{kind: spitter}}]}}
commands: [{{rush: {{target: field, horde: [{{kind: shambler, count: {melee}}}, {{kind: spitter, count: {ranged}}}]}}}}, {{fight: 500}}]"
    );
    let scenario = data
        .and_then(|it| it.content::<Farm>())
        .and_then(|it| Scenario::<Farm>::parse("field.yaml", &yaml, it))
        .expect("it fits");
    let game = step(scenario.begin(), &Vec::from_iter(scenario.commands().cloned()));
    let later = step(game.clone(), &[Command::Fight(BEATS)]).view().battle().expect("it goes on");
    assert!(
        later.fighters.len() as u32 == 20 * tens
            && later.fighters.iter().filter(|it| it.health < it.whole).count() >= 6
    );
    game
}
