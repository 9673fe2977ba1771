//! The orchard as a [`Playable`], and the tests of the laws and of forged saves.

use std::sync::Arc;

use blunderdark_core::{
    Amount, LAST_DAY, LoadError, Ruleset, Save, Span,
    kernel::values::Tick,
    laws::{Choices, Game, Law, Playable},
    step,
};
use blunderdark_data::{Rulesets, Sources};
use proptest::{
    collection::vec,
    prelude::*,
    test_runner::{Config, RngSeed},
};

use crate::{Command, Content, FILES, Orchard, Refusal, Setup, Stage, Tree, rules::END, state::World};

impl Playable for Orchard {
    fn some_setup(content: &Arc<Content>, choices: &mut Choices<'_>) -> Setup {
        let coins = choices.pick(&[20, 0, 299, Amount::LIMIT.floor()]).map(Amount::whole);
        Setup { coins, trees: content.trees.keys().copied().take(choices.below(3) as usize).collect() }
    }

    fn some_command(&self, choices: &mut Choices<'_>) -> Command {
        // The first and the last of these plots don't exist, and neither does the last kind.
        let plot = choices.below(u32::from(self.content().plots) + 2) as u8;
        let kinds = Vec::from_iter(self.content().trees.keys().copied().chain("no-such-tree".parse()));
        match choices.below(8) {
            0..3 => Command::Plant { kind: choices.pick(&kinds).unwrap(), plot },
            3..7 => Command::Harvest(plot),
            _ => Command::Wait(Span::days(2)),
        }
    }
}

fn content() -> Arc<Content> {
    let data = Rulesets::none().with::<Orchard>().load(&Sources::from_files(FILES.iter().copied()), &[]);
    data.unwrap().content::<Orchard>().unwrap()
}

fn new_game() -> Orchard {
    Orchard::set_up(content(), 7, &Setup::default()).unwrap()
}

proptest! {
    #![proptest_config(Config { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn generated_games_keep_every_law(bytes in vec(any::<u8>(), 0..300)) {
        let game = Game::<Orchard>::generate(content(), &bytes);
        for law in Law::ALL {
            prop_assert_eq!(law.test(&game), Ok(()), "{:?} is broken by this log:\n{}", law, game.to_log());
        }
    }
}

#[test]
fn a_game_can_reach_the_last_minute_of_the_last_day_and_no_later() {
    let plant = |plot| Command::Plant { kind: "apple".parse().unwrap(), plot };
    let commands = vec![plant(1), Command::Wait(Span::minutes(LAST_DAY * 1440 - 1)), plant(2), Command::Harvest(1)];
    let game = step(new_game(), &commands);
    assert_eq!(game.date().to_string(), "day 73000 23:59");
    // Two trees take all 20 coins, and the one crop is 4 apples at 1.5.
    assert_eq!((game.report().coins, game.check_invariants()), (Amount::whole(6), Ok(())));
    for span in [Span::minutes(1), Span::days(u32::MAX)] {
        assert_eq!(game.check(&Command::Wait(span)), Err(Refusal::EndOfTime));
    }
}

/// Each forgery has a valid hash and checksum, so only the invariants can catch it.
#[test]
fn a_forged_save_is_refused() {
    fn refusal(forge: impl FnOnce(&mut World)) -> String {
        let mut game = new_game();
        forge(&mut game.world);
        match Orchard::load(content(), &Save::from_bytes(&game.save().to_bytes()).unwrap()) {
            Err(LoadError::Impossible(broken)) => broken.to_string(),
            other => panic!("the forgery gave {other:?}"),
        }
    }
    let with_tree = |plot, kind: &str, stage| {
        refusal(|world| _ = world.trees.insert(plot, Tree { kind: kind.parse().unwrap(), stage }))
    };
    assert_eq!(refusal(|world| world.now = END), "the clock is past the last day");
    assert_eq!(refusal(|world| world.coins.closing += Amount::ONE), "the books of the coins are wrong");
    assert_eq!(
        refusal(|world| _ = world.reached.insert("moon".parse().unwrap())),
        "there is no milestone called `moon`"
    );
    assert_eq!(with_tree(5, "apple", Stage::Ripe(4)), "there is no plot 5");
    assert_eq!(with_tree(1, "mango", Stage::Ripe(4)), "there is no tree called `mango`");
    for stage in [Stage::Ripe(0), Stage::Ripe(1001), Stage::Due(Tick(0)), Stage::Due(Tick(365 * 1440 + 1))] {
        assert_eq!(with_tree(1, "apple", stage), "the crop on plot 1 is out of range");
    }
}
