//! The orchard as an [`Autoplay`], which gives it `play` and the lab.

use std::collections::BTreeMap;

use blunderdark_core::{
    Name, Ruleset, Seed,
    bot::{Autoplay, Mark, Priority},
    kernel::bot::{BotRng, Decision},
};

use crate::{Command, Content, Happening, Orchard, Setup, content::Goal};

impl Autoplay for Orchard {
    /// The only secret is the seed, which is private to this crate and which no bot reads.
    type View<'a> = &'a Self;
    type Notes = ();

    fn view(&self) -> &Self {
        self
    }

    fn reseeded(mut self, seed: u64) -> Self {
        self.world.seed = Seed(seed);
        self
    }

    fn bots(content: &Content) -> Vec<Name> {
        content.bots.keys().copied().collect()
    }

    fn priorities(content: &Content, bot: Name) -> Option<Vec<Priority>> {
        let priorities = content.bots.get(&bot)?.priorities.iter().enumerate().map(|(index, goal)| {
            let goal = match goal {
                Goal::Harvest => "harvest".into(),
                Goal::Plant(kind) => format!("plant {kind}"),
            };
            Priority::new(format!("bots.{bot}.priorities.{index}").into(), goal)
        });
        Some(priorities.collect())
    }

    fn try_priority(game: &Self, bot: Name, index: usize, _: u32, _: &mut (), _: &mut BotRng) -> Decision<Command> {
        let content = game.content();
        let Some(&goal) = content.bots.get(&bot).and_then(|bot| bot.priorities.get(index)) else {
            return Decision::Done;
        };
        let mut commands = (1..=content.plots).map(|plot| match goal {
            Goal::Harvest => Command::Harvest(plot),
            Goal::Plant(kind) => Command::Plant { kind, plot },
        });
        commands.find(|command| game.check(command).is_ok()).map_or(Decision::Pass, Decision::Give)
    }

    // The rest are optional.

    fn milestones(content: &Content) -> BTreeMap<Name, bool> {
        content.milestones.iter().map(|(&id, milestone)| (id, milestone.wins)).collect()
    }

    fn reached(&self) -> Vec<Name> {
        self.world.reached.iter().copied().collect()
    }

    fn legal_commands(game: &Self) -> Vec<Command> {
        let plantings = |plot| game.content().trees.keys().map(move |&kind| Command::Plant { kind, plot });
        let commands = (1..=game.content().plots).flat_map(|plot| plantings(plot).chain([Command::Harvest(plot)]));
        commands.filter(|command| game.check(command).is_ok()).collect()
    }

    /// One tree of each kind, so that `exploits` sees what a harvest pays.
    fn showcase(content: &Content, _: &[&str]) -> Setup {
        Setup { coins: None, trees: content.trees.keys().copied().take(content.plots.into()).collect() }
    }

    fn mark(happening: &Happening) -> Option<Mark> {
        match *happening {
            Happening::Reached { milestone } => Some(Mark::Milestone(milestone)),
            Happening::Sold { .. } => Some(Mark::Progress),
            _ => None,
        }
    }
}
