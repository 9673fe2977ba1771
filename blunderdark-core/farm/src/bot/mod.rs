//! Turns a bot's priorities, which are written in the game data, into commands.
//!
//! The kernel's bot loop asks for each priority in turn. For one priority, this module generates candidates with
//! `query::legal` and returns the first that passes the checks of `step`. A bot reads the game as the player's queries
//! do, and never changes it.

pub(crate) mod budget;
mod goals;
mod locks;
mod reserve;
mod unlocks;

use alloc::{collections::BTreeMap, sync::Arc, vec::Vec};
use core::iter;

use blunderdark_kernel::{
    bot::{Autoplay, BotRng, Decision, Goal, Mark, Obstacles, Priority, Savings, Unlock, WaitReason},
    collections::Gather,
    content::{Index, Resource},
    simulation::{Dice, Seed},
    traits::Ruleset,
    values::{Amount, Name, Ticks, Total},
};

use crate::{
    Command, Content, Definition, Farm, Happening, Setup, View,
    battle::BEATS_A_SECOND,
    bot::budget::Budget,
    content::strategy::{BotPriority, Criteria, Verb},
    play::delving,
    query::{legal, squads},
    state::{Subject, WorldRef},
};

impl Autoplay for Farm {
    type View<'a> = View<'a>;
    type Notes = Savings;

    fn view(&self) -> View<'_> {
        self.view()
    }

    fn reseeded(mut self, seed: u64) -> Self {
        self.0.world.seed = Seed(seed);
        self
    }

    fn bots(content: &Content) -> Vec<Name> {
        content.bots.keys().copied().collect()
    }

    fn priorities(content: &Content, bot: Name) -> Option<Vec<Priority>> {
        let describe = |it: &BotPriority| Priority::new(it.origin.clone(), it.label.clone());
        Some(content.bots.get(&bot)?.priorities.iter().map(describe).collect())
    }

    fn try_priority(
        View(world): View<'_>,
        bot: Name,
        index: usize,
        streak: u32,
        savings: &mut Savings,
        rng: &mut BotRng,
    ) -> Decision<Command> {
        let Some(priority) = world.content.bots.get(&bot).and_then(|it| it.priorities.get(index)) else {
            return Decision::Done;
        };
        let applies = priority.times.is_none_or(|times| streak < u32::from(times))
            && world.conditions().holds(&priority.condition, Subject::Farm);
        applies.then(|| pursue(world, priority, savings, rng, None)).flatten().map_or(Decision::Pass, Decision::Give)
    }

    fn wait_reason(
        View(world): View<'_>,
        bot: Name,
        index: usize,
        savings: &mut Savings,
        rng: &mut BotRng,
    ) -> Option<WaitReason> {
        let (priority, obstacles) = (world.content.bots.get(&bot)?.priorities.get(index)?, Obstacles::default());
        if world.conditions().holds(&priority.condition, Subject::Farm) {
            let command = pursue(world, priority, savings, rng, Some(&obstacles));
            return obstacles.nearest().filter(|_| command.is_none());
        }
        // A priority that does not apply saves nothing, and is waiting only if its goal has something left to do.
        let command = pursue(world, priority, &mut savings.clone(), rng, Some(&obstacles));
        (command.is_some() || !obstacles.is_empty()).then(|| goals::why_not_due(world, &priority.condition))
    }

    fn next_check_in(View(world): View<'_>, _: Name, interval: Ticks) -> Ticks {
        world.now.next_multiple(interval, 1).since(world.now)
    }

    fn milestones(content: &Content) -> BTreeMap<Name, bool> {
        content.ids.milestones.iter().map(|id| (id, content.is_victory(&id))).gather()
    }

    fn goals(View(world): View<'_>, milestone: Name) -> Vec<Goal> {
        goals::of_milestone(world, milestone)
    }

    fn reached(&self) -> Vec<Name> {
        self.world_ref().had(&self.content().ids.milestones)
    }

    #[expect(clippy::wildcard_enum_match_arm, reason = "most events say nothing about a bot's progress")]
    fn mark(happening: &Happening) -> Option<Mark> {
        match *happening {
            Happening::MilestoneReached { milestone } => Some(Mark::Milestone(milestone)),
            Happening::JobFinished { .. }
            | Happening::Placed { .. }
            | Happening::Harvested { .. }
            | Happening::Expanded { .. }
            | Happening::Conquered { .. } => Some(Mark::Progress),
            Happening::RaidEnded { held, .. } => Some(if held { Mark::Held } else { Mark::Lost }),
            _ => None,
        }
    }

    fn entries_used(&self) -> BTreeMap<Arc<str>, bool> {
        let (content, ids, trace) = (self.content(), &self.content().ids, self.0.world.derived.trace.as_ref());
        let is_obtainable = |it| {
            [ids.buildings.has(it), ids.seeds.has(it), ids.catalysts.has(it), ids.statuses.has(it)].contains(&true)
                || content.is_permanent(it) && !ids.milestones.has(it)
        };
        let entries = content.entries.iter().enumerate().filter(|&(index, _)| is_obtainable(Index::new(index)));
        entries.map(|(index, it)| (it.origin.clone(), trace.is_some_and(|trace| trace.entries.has(index)))).gather()
    }

    fn put_bot(definition: &mut Definition, bot: &serde_json::Value) -> Result<(), serde_json::Error> {
        definition.put_bot(bot)
    }

    fn legal_commands(view: View<'_>) -> Vec<Command> {
        view.legal_commands()
    }

    fn holdings(&self) -> Vec<(Name, Amount, Total)> {
        self.0.world.treasury.holdings(self.0.world.now, &self.content().ids.resources)
    }

    fn unlocks(content: &Content) -> Vec<Unlock> {
        content.unlocks()
    }

    fn showcase(content: &Content, origins: &[&str]) -> Setup {
        Setup::showcase(content, origins)
    }
}

/// Returns a priority's next command. If it has none for want of a price and it saves, the price is added to `savings`.
#[inline]
fn pursue(
    world: WorldRef<'_>,
    priority: &BotPriority,
    savings: &mut Savings,
    rng: &mut BotRng,
    obstacles: Option<&Obstacles>,
) -> Option<Command> {
    let budget = Budget::new(world, savings, priority, obstacles);
    let command = command_for(world, priority, &budget, rng);
    if let Some(price) = budget.into_unaffordable().filter(|_| command.is_none()) {
        savings.add(&price, |it: Index<Resource>| world.treasury.stores[it.as_usize()].capacity, &priority.origin);
    }
    command
}

/// Returns the command that a priority asks for now, or `None` if it has nothing to do.
fn command_for(world: WorldRef<'_>, priority: &BotPriority, budget: &Budget<'_>, rng: &mut BotRng) -> Option<Command> {
    let built = || {
        world.buildings.iter().filter(|it| priority.criteria.admits(world.content.ids.buildings.entry(it.kind))).count()
    };
    let candidates = || legal::candidates_within(world, priority.verb, &priority.criteria, budget).into_iter();
    match (priority.verb, priority.until) {
        (Verb::Random, _) => random_command(world, budget, &mut rng.dice()),
        (Verb::Fight, Some(second)) => {
            (u32::from(second) * BEATS_A_SECOND).checked_sub(world.war.beat()? + 1).map(|left| Command::Fight(left + 1))
        }
        (Verb::Explore, _) => budget.first_accepted(
            squads::next_lever(world).into_iter().chain(delving::doors(world).into_iter().map(Command::Explore)),
        ),
        (Verb::Build, Some(until)) if built() >= usize::from(until) => None,
        (Verb::Buy | Verb::Sell, Some(until)) => {
            budget.first_accepted(candidates().flat_map(|trade| trades_by_size(world, &trade, until.into())))
        }
        _ => budget.first_accepted(candidates()),
    }
}

/// Lists trades of decreasing size: first the one that would leave a stock of `until`, then half of it, a quarter and
/// so on. The caller takes the largest that is legal.
#[expect(clippy::wildcard_enum_match_arm, reason = "only trades are passed in")]
fn trades_by_size(world: WorldRef<'_>, trade: &Command, until: i64) -> Vec<Command> {
    let stock = |item| View(world).stock(item).unwrap_or_default().floor();
    let (item, count, lot): (_, _, fn(Name, u16) -> Command) = match *trade {
        Command::Buy { item, .. } => (item, until - stock(item), Command::buy),
        Command::Sell { item, .. } => (item, stock(item) - until, Command::sell),
        _ => return Vec::new(),
    };
    let counts = iter::successors(Some(count.clamp(0, u16::MAX.into()) as u16), |count| Some(count / 2));
    counts.take_while(|&count| count > 0).map(|count| lot(item, count)).collect()
}

/// Picks a random legal command. The verb is drawn first, or verbs with many commands, such as orders, would crowd out
/// the rest.
fn random_command(world: WorldRef<'_>, budget: &Budget<'_>, dice: &mut Dice) -> Option<Command> {
    let mut verbs = Verb::ALL.to_vec();
    while let Some(verb) = dice.take_one(&mut verbs) {
        let mut commands = legal::candidates(world, verb, &Criteria::default());
        if let found @ Some(_) = budget.first_accepted(iter::from_fn(|| dice.take_one(&mut commands))) {
            return found;
        }
    }
    None
}
