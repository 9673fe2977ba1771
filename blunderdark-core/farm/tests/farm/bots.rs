//! The built-in bots, from a new game.

use blunderdark_core::bot::Bot;

use super::*;

/// Lets a bot play a new game until the end of day `days`, and calls `look` after each command.
fn watch(bot: &str, seed: u64, days: u32, mut look: impl FnMut(&Farm)) -> Farm {
    let (mut bot, mut game) =
        (Bot::<Farm>::new(&content(), id(bot), seed).expect("it is a bot"), Farm::new(content(), seed));
    while game.date().day <= days {
        let command = bot.choose(game.view());
        assert_eq!(game.check(&command), Ok(()));
        game = step(game, &[command]);
        look(&game);
    }
    game
}

#[test]
fn the_farmer_reaches_level_10_with_a_fed_and_happy_horde_by_day_75() {
    for seed in 101..104 {
        let report = watch("farmer", seed, 74, |_| ()).report();
        assert!(report.level >= 10 && report.horde.active >= 10, "{report}");
        assert!(report.horde.hungry == 0 && report.horde.happy * 10 >= report.horde.active * 8, "{report}");
    }
}

#[test]
fn random_play_is_never_stranded_for_more_than_an_hour() {
    for seed in 1..5 {
        watch("random", seed, 30, |game| {
            let has_a_way_on = |game: &Farm| {
                let report = game.report();
                let has_seed =
                    report.resources.iter().any(|(id, stock)| id.as_str().ends_with("-seed") && stock.floor() > 0);
                has_seed
                    || !report.zombies.is_empty()
                    || report.buildings.iter().any(|it| it.crop.is_some())
                    || report.resources[&id("dark-coins")].floor() >= 10
            };
            assert!(has_a_way_on(game) || has_a_way_on(&step(game.clone(), &[Command::Wait(Span::hours(1))])));
        });
    }
}

#[test]
fn the_warlord_takes_the_capital_and_finishes_the_tutorial_and_the_story() {
    let report = watch("warlord", 101, 300, |_| ()).report();
    assert_eq!((report.victories, report.hint), (vec![id("capital-city")], None));
    assert!(report.milestones.contains(&id("the-whole-story")));
}

#[test]
fn the_mutator_reaches_fusion() {
    assert!(watch("mutator", 101, 160, |_| ()).report().done[&id("fuse")] > 0);
}
