//! The planners that carry out a bot's goals.
//!
//! A bot is a list of priorities in the game data, each with a goal. At each check-in the kernel tries them in order,
//! and [`GoalPlanner`] turns a goal into a command, which it validates with the same checks as `step`. Planners read
//! only what a player can know: never the seed, the timers or an event that has not begun.

mod altering;
mod defence;
mod random;
mod reserve;
mod simple_goals;
mod siting;
mod staffing;
mod unlocks;
mod waits;

use alloc::{collections::BTreeMap, format, sync::Arc, vec::Vec};
use core::{cell::Cell, ops::Deref};

use blunderdark_kernel::{
    bot::{Autoplay, BotRng, Decision, Goal, Mark, Obstacles, Priority, Savings, Unlock, WaitReason},
    collections::{BitSet, Gather},
    content::{Cost, Index, Resource},
    simulation::Seed,
    traits::Ruleset,
    values::{Amount, Name, Tick, Ticks, Total},
};

use crate::{
    Command, Definition, Dungeon, Happening, Setup, Task, View,
    content::{
        Content,
        goal::BotGoal,
        strategy::{BotPriority, Strategy},
    },
    derived::{conditions, meal_totals},
    ids::kind,
    play::plan,
    query::progress,
    rules::condition::Condition,
    state::{WorldRef, holder::Subject},
};

/// The interval between the check-ins of a bot that fights, while invaders are in the dungeon.
const BATTLE_CHECK_INTERVAL: Ticks = Ticks(3);

/// A bot's working memory for one check-in.
#[derive(Clone, Debug, Default)]
pub struct Notes {
    savings: Savings,
    /// The surplus of each resource that has been computed since the last command.
    surpluses: BTreeMap<Index<Resource>, Amount>,
    /// The index at which the bot was last found in the content, which speeds up the next lookup.
    strategy: Option<Index<kind::Strategy>>,
}

/// Finds the next command for the goal of one priority.
struct GoalPlanner<'a> {
    world: WorldRef<'a>,
    priority: &'a BotPriority,
    savings: &'a Savings,
    /// Where to record what stops the goal, if anyone has asked.
    obstacles: Option<&'a Obstacles>,
    /// The cost of the first command that was passed over as too expensive. The priority may save up for it.
    unaffordable: Cell<Option<Cost>>,
}

impl Autoplay for Dungeon {
    type View<'a> = View<'a>;
    type Notes = Notes;

    fn view(&self) -> View<'_> {
        self.view()
    }

    fn reseeded(mut self, seed: u64) -> Self {
        self.0.world.seed = Seed(seed);
        self
    }

    fn bots(content: &Content) -> Vec<Name> {
        content.ids.bots.iter().collect()
    }

    fn priorities(content: &Content, bot: Name) -> Option<Vec<Priority>> {
        let describe = |it: &BotPriority| Priority::new(it.origin.clone(), it.label.clone());
        Some(content.strategy(bot)?.priorities.iter().map(describe).collect())
    }

    fn try_priority(
        View(world): View<'_>,
        bot: Name,
        index: usize,
        streak: u32,
        Notes { savings, surpluses, strategy }: &mut Notes,
        rng: &mut BotRng,
    ) -> Decision<Command> {
        *strategy = world.content.ids.bots.find_with_hint(&bot, *strategy);
        let Some(priority) = strategy
            .filter(|_| index > 0 || world.defeat().is_none())
            .and_then(|it| world.content.bots[it].priorities.get(index))
        else {
            return Decision::Done;
        };
        if streak >= priority.times || !is_due(world, priority, surpluses) {
            return Decision::Pass;
        }
        let Some(command) = pursue(world, priority, streak, savings, rng, None) else { return Decision::Pass };
        surpluses.clear();
        Decision::Give(command)
    }

    fn wait_reason(
        View(world): View<'_>,
        bot: Name,
        index: usize,
        Notes { savings, surpluses, .. }: &mut Notes,
        rng: &mut BotRng,
    ) -> Option<WaitReason> {
        let (priority, obstacles) = (world.content.strategy(bot)?.priorities.get(index)?, Obstacles::default());
        if is_due(world, priority, surpluses) {
            let command = pursue(world, priority, 0, savings, rng, Some(&obstacles));
            return obstacles.nearest().filter(|_| command.is_none());
        }
        // A priority that does not apply saves nothing, and is waiting only if its goal has something left to do.
        let command = pursue(world, priority, 0, &mut savings.clone(), rng, Some(&obstacles));
        (command.is_some() || !obstacles.is_empty()).then(|| waits::why_not_due(world, priority))
    }

    fn next_check_in(View(world): View<'_>, bot: Name, interval: Ticks) -> Ticks {
        let check_in = world.now.next_multiple(interval, 1);
        let battle = world.war.invasion.as_ref().filter(|_| world.content.strategy(bot).is_some_and(Strategy::fights));
        let watch = battle.map(|it| if it.due > world.now { it.due } else { world.now + BATTLE_CHECK_INTERVAL });
        check_in.min(watch.unwrap_or(Tick::NEVER)).min(world.content.calendar.end()).since(world.now).max(Ticks(1))
    }

    fn milestones(content: &Content) -> BTreeMap<Name, bool> {
        content.ids.milestones.iter().zip(&content.milestones).map(|(id, it)| (id, it.is_victory)).gather()
    }

    fn goals(View(world): View<'_>, milestone: Name) -> Vec<Goal> {
        let milestone = world.content.ids.milestones.find(&milestone);
        milestone.into_iter().flat_map(|it| progress::goals_of(world, &world.content.milestones[it])).collect()
    }

    fn is_lost(&self) -> bool {
        self.world_ref().defeat().is_some()
    }

    fn reached(&self) -> Vec<Name> {
        self.0.world.reached.iter().map(|&milestone| self.content().ids.milestones[milestone]).collect()
    }

    fn mark(happening: &Happening) -> Option<Mark> {
        match *happening {
            Happening::MilestoneReached { milestone } => Some(Mark::Milestone(milestone)),
            Happening::JobFinished { task: Task::Repair | Task::Demolish, .. } => None,
            Happening::JobFinished { .. } => Some(Mark::Progress),
            Happening::InvasionEnded { outcome, .. } if outcome.is_held() => Some(Mark::Held),
            Happening::InvasionEnded { outcome, .. } => outcome.is_lost().then_some(Mark::Lost),
            _ => None,
        }
    }

    fn entries_used(&self) -> BTreeMap<Arc<str>, bool> {
        let (content, ids, trace) = (self.content(), &self.content().ids, self.0.world.derived.trace.as_ref());
        let entries = unlocks::purchases(content).into_iter();
        let entries = entries.map(|(it, origin)| (origin, trace.is_some_and(|trace| trace.entries[it.as_usize()])));
        let traps = ids.traps.iter().enumerate();
        let traps = traps.map(|(at, id)| (format!("traps.{id}").into(), trace.is_some_and(|trace| trace.traps[at])));
        entries.chain(traps).gather()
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
        unlocks::unlocks(content)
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
    streak: u32,
    savings: &mut Savings,
    rng: &mut BotRng,
    obstacles: Option<&Obstacles>,
) -> Option<Command> {
    let planner = GoalPlanner { world, priority, savings, obstacles, unaffordable: Cell::new(None) };
    let command = planner.pursue(&priority.goal, streak, rng);
    if priority.saves
        && command.is_none()
        && let Some(cost) = planner.unaffordable.into_inner()
    {
        let capacity = |it: Index<Resource>| world.treasury.stores[it.as_usize()].capacity;
        savings.add(&Vec::from_iter(cost.iter()), capacity, &priority.origin);
    }
    command
}

/// Whether a priority applies now: its condition and its bounds on surpluses must hold. During an invasion, only goals
/// that rally, surrender, use an ability or play at random apply.
fn is_due(world: WorldRef<'_>, priority: &BotPriority, surpluses: &mut BTreeMap<Index<Resource>, Amount>) -> bool {
    let is_timely = !world.is_invaded()
        || matches!(priority.goal, BotGoal::Rally(_) | BotGoal::Surrender | BotGoal::Use(_) | BotGoal::Random(_));
    is_timely
        && conditions::holds(world, &priority.condition, Subject::Dungeon)
        && priority.surplus.iter().all(|&(resource, bounds)| {
            bounds.contains(*surpluses.entry(resource).or_insert_with(|| surplus(world, resource)))
        })
}

/// Returns the hourly income of a resource, less what the inhabitants eat of it.
fn surplus(world: WorldRef<'_>, resource: Index<Resource>) -> Amount {
    let mut eaten = Amount::ZERO;
    for (who, inhabitant) in world.inhabitants.iter().enumerate() {
        let diet = &world.content.species[inhabitant.species].diet;
        let usual = diet.eats.of(resource);
        if usual != Amount::ZERO {
            eaten += diet.hourly(meal_totals::portion(usual, world.meal_stats(who).appetite));
        }
    }
    world.treasury.rate(resource) - eaten
}

/// Whether a room has any of these entries. An unfinished room counts as having the entry of its kind.
#[inline]
fn has_any_entry(world: WorldRef<'_>, room: usize, entries: &BitSet) -> bool {
    let kind = world.content.rooms[world.rooms[room].kind].entry;
    entries.contains(kind.as_usize())
        || world.entries(Subject::Room(room)).iter().any(|it| entries.contains(it.as_usize()))
}

impl<'a> Deref for GoalPlanner<'a> {
    type Target = WorldRef<'a>;

    fn deref(&self) -> &WorldRef<'a> {
        &self.world
    }
}

impl GoalPlanner<'_> {
    /// Returns the next command towards a goal, if any. `streak` is how many commands this priority has given in this
    /// check-in.
    fn pursue(&self, goal: &BotGoal, streak: u32, rng: &mut BotRng) -> Option<Command> {
        match *goal {
            BotGoal::Build(ref goal) => self.build(goal),
            BotGoal::Connect(ref rooms) => self.connect(rooms),
            BotGoal::Staff(ref staff) => self.staff(staff),
            BotGoal::Recruit(goal, with) => self.is_short_of(goal).then(|| self.recruit_with(goal.species, with))?,
            BotGoal::Fuse(goal, parents) => self.fuse(goal, parents),
            BotGoal::Alter((ref rooms, ref alteration)) => self.alter(rooms, alteration),
            BotGoal::Abandon(job) => self.abandon(job),
            BotGoal::Surrender => self.is_invaded().then(|| self.propose(Command::Surrender))?,
            BotGoal::Unassign(ref who) => self.first_accepted(self.newest(who).map(Command::Unassign)),
            BotGoal::Dismiss(ref who) => self.first_accepted(self.newest(who).map(Command::Dismiss)),
            BotGoal::Improve(ref goal) => self.improve(goal),
            BotGoal::Repair(ref rooms) => self.repair(rooms),
            BotGoal::Research(ref projects) => self.research(projects),
            BotGoal::Dig(floors) => self.dig(floors),
            BotGoal::Use(ref rules) => self.use_ability(rules),
            BotGoal::Craft(ref rules, queue) => self.craft(rules, queue),
            BotGoal::Switch(ref rules, on) => self.switch(rules, on),
            BotGoal::Trap(ref kinds, up_to) => self.set_traps(kinds, up_to),
            BotGoal::Rally(ref who) => self.rally(who),
            BotGoal::Random(count) => (streak < u32::from(count)).then(|| self.random_command(&mut rng.dice()))?,
        }
    }

    /// Returns the command if the game would accept it and it can be paid for without touching the savings or
    /// the reserve.
    fn propose(&self, command: Command) -> Option<Command> {
        let plan = self.passed(plan::plan_command(self.world, &command))?;
        (self.can_spare(plan.cost) && self.priority.reserve.is_none_or(|span| self.leaves_reserve(&plan, span)))
            .then_some(command)
    }

    fn first_accepted(&self, commands: impl IntoIterator<Item = Command>) -> Option<Command> {
        commands.into_iter().find_map(|command| self.propose(command))
    }

    /// Whether the stocks cover a cost on top of the savings. The first cost that they don't cover is recorded.
    fn can_spare(&self, cost: Cost) -> bool {
        let can_spare =
            cost.iter().all(|(it, amount)| amount + self.savings.of(it) <= self.treasury.stock(it, self.now));
        if !can_spare {
            self.note_shortage(&cost);
            self.unaffordable.set(self.unaffordable.take().or(Some(cost)));
        }
        can_spare
    }

    /// Whether a command with this price could be proposed. A price is quicker to work out than a plan, but it can't be
    /// checked first if the order of the checks matters: a priority saves up only for what it could otherwise do, and an
    /// explanation gives the nearest obstacle.
    fn is_worth_planning(&self, price: impl FnOnce() -> Cost) -> bool {
        self.priority.saves || self.obstacles.is_some() || self.can_spare(price())
    }

    fn is_unlocked(&self, requires: &Condition) -> bool {
        self.meets(requires, Subject::Dungeon)
    }

    fn room_name(&self, room: usize) -> Name {
        self.rooms[room].profile.name
    }
}
