//! Accounts of a stretch of play and of each fight in it, folded from events outside the game's state.

mod fight;

use alloc::{collections::BTreeMap, vec::Vec};

use blunderdark_kernel::{
    content::{Date, ResourceKind},
    simulation::{
        Books,
        chronicle::{self, add, books_between, push, push_fight},
    },
    traits::Event,
    values::{Amount, Name, Ticks},
};
use serde::Serialize;

use crate::{Cause, Happening, Parting, Task, View, query::reporter};

pub use self::fight::{Casualty, FightAccount};

/// Gathers events into an [`Account`] of any stretch of a game, such as a player's absence.
///
/// It is no part of the game, so it changes no hash or save. Its memory is bounded, however long it runs.
///
/// ```
/// use blunderdark_core::{Span, Stepper, farm::{Chronicle, Command, Farm}, step_with};
///
/// let game = Farm::new(blunderdark_gamedata::content::<Farm>(), 7);
/// let mut chronicle = Chronicle::begin(game.view());
/// let game = step_with(game, &[Command::Wait(Span::days(7))], Stepper::Fast, |event| chronicle.record(&event));
/// let account = chronicle.account(game.view());
/// assert!(account.resources[&"meat".parse()?].spending.contains_key("spoilage"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Chronicle {
    /// The account so far. Its `resources` are the whole game's books at the beginning, and its end is not set.
    account: Account,
    /// The game's age at the beginning.
    began: Ticks,
}

/// What happened in a stretch of a game. Each list is oldest first unless it says otherwise, and holds at most 1,000.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Account {
    /// When the stretch began.
    pub from: Date,
    /// When it ended.
    pub to: Date,
    /// Its length.
    pub ticks: Ticks,
    /// The books of each resource that came or went, for this stretch alone. They include steady production, and so
    /// they balance. Food counts as spent when it goes into a trough.
    pub resources: BTreeMap<Name, Books>,
    /// The sums of the lumps that came into the stores, by resource and then by cause.
    pub gains: Vec<Sum>,
    /// The sums of what was stolen, spoilt or taken by rules, by resource and then by cause.
    pub losses: Vec<Sum>,
    /// The sums of what was paid, by resource and then by cause.
    pub payments: Vec<Sum>,
    /// The zombies that came.
    pub arrived: Vec<Arrival>,
    /// The zombies that left or died.
    pub departed: Vec<Leaver>,
    /// The jobs on which work ended, whether or not they succeeded.
    pub finished: Vec<FinishedJob>,
    /// The plots whose crops ripened.
    pub ripened: Vec<Name>,
    /// The ids of the events that began.
    pub events: Vec<Name>,
    /// The milestones that were reached.
    pub milestones: Vec<Name>,
    /// The latest 100 sieges, raids and fights in dungeons. The last may still be under way.
    pub fights: Vec<FightAccount>,
    /// How many entries were left out because a list was full.
    pub omitted: u32,
}

/// All of one resource that came or went for one cause.
pub type Sum = chronicle::Sum<Cause>;

/// A zombie that came.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Arrival {
    /// When it came.
    pub date: Date,
    /// Its name.
    pub zombie: Name,
    /// The id of its kind.
    pub kind: Name,
}

/// A zombie that left or died.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Leaver {
    /// When it went.
    pub date: Date,
    /// Its name.
    pub zombie: Name,
    /// The id of its kind.
    pub kind: Name,
    /// Why it is gone.
    pub how: Parting,
}

/// A job on which work ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct FinishedJob {
    /// When the work ended.
    pub date: Date,
    /// The building that did it.
    pub building: Name,
    /// What was done.
    pub task: Task,
    /// Whether it worked. A recipe with a chance and a catalyst can fail.
    pub succeeded: bool,
}

impl Chronicle {
    /// Begins a chronicle at the present moment of a game.
    pub fn begin(view: View<'_>) -> Self {
        let (gains, losses, payments, arrived, departed, finished, ripened, events, milestones) = Default::default();
        let account = Account {
            from: view.date(),
            to: view.date(),
            ticks: Ticks(0),
            resources: books(view),
            gains,
            losses,
            payments,
            arrived,
            departed,
            finished,
            ripened,
            events,
            milestones,
            fights: FightAccount::under_way(view.0).into_iter().collect(),
            omitted: 0,
        };
        Self { account, began: view.0.now.since(view.0.start) }
    }

    /// Adds an event. Give it every event of the game since it began, in order.
    #[expect(clippy::wildcard_enum_match_arm, reason = "an account tells only a few kinds of event")]
    pub fn record(&mut self, event: &Event<Happening>) {
        use Happening as H;
        let (account, date) = (&mut self.account, event.date);
        let omitted = &mut account.omitted;
        let mut open = |opponent, defending, began| {
            push_fight(&mut account.fights, FightAccount::new(opponent, defending, began), omitted);
        };
        match event.what {
            H::BattleBegan { target } => open(target, false, Some(date)),
            H::RaidBegan { by, .. } => open(by, true, Some(date)),
            H::Gained { resource, amount, ref cause, .. } if amount < Amount::ZERO => {
                add(&mut account.losses, resource, cause, -amount, omitted);
            }
            H::Gained { resource, amount, ref cause, .. } => add(&mut account.gains, resource, cause, amount, omitted),
            H::Lost { resource, amount, ref cause, .. } | H::Spoilt { resource, amount, ref cause, .. } => {
                add(&mut account.losses, resource, cause, amount, omitted);
            }
            H::Paid { resource, amount, ref cause, .. } => add(&mut account.payments, resource, cause, amount, omitted),
            H::Rose { zombie, kind, .. } => push(&mut account.arrived, Arrival { date, zombie, kind }, omitted),
            H::Departed { zombie, how, kind, .. } => {
                push(&mut account.departed, Leaver { date, zombie, kind, how }, omitted)
            }
            H::JobFinished { building, task } => {
                push(&mut account.finished, FinishedJob { date, building, task, succeeded: true }, omitted);
            }
            H::Fizzled { rule, .. } => account.fail(Task::Craft(rule)),
            H::CatalystFailed { catalyst, .. } | H::CatalystLapsed { catalyst, .. } => {
                account.fail(Task::Mutate(catalyst))
            }
            H::Grew { plot, ripe: true, .. } => push(&mut account.ripened, plot, omitted),
            H::EventBegan { id, .. } => push(&mut account.events, id, omitted),
            H::MilestoneReached { milestone } => push(&mut account.milestones, milestone, omitted),
            _ => {}
        }
        // A raid between farms is fought elsewhere, so only its results are seen. Its plunder comes before its end.
        if let H::BattleEnded { target: opponent, .. } | H::Lost { cause: Cause::Plunder { by: opponent }, .. } =
            event.what
            && account.fights.last().is_none_or(|it| it.ended.is_some())
        {
            push_fight(&mut account.fights, FightAccount::new(opponent, true, None), &mut account.omitted);
        }
        account.fights.last_mut().into_iter().for_each(|fight| fight.record(event, &mut account.omitted));
    }

    /// The account of everything from the beginning to the present moment of the same game.
    pub fn account(&self, view: View<'_>) -> Account {
        let mut resources = books_between(&self.account.resources, books(view));
        resources.retain(|_, books| !books.income.is_empty() || !books.spending.is_empty());
        let ticks = Ticks(view.0.now.since(view.0.start).0.saturating_sub(self.began.0));
        Account { to: view.date(), ticks, resources, ..self.account.clone() }
    }

    /// The account's [fights](Account::fights) alone.
    pub fn fights(&self) -> &[FightAccount] {
        &self.account.fights
    }
}

impl Account {
    /// Marks the job that has just ended as a failure, if it had this task.
    fn fail(&mut self, task: Task) {
        self.finished.last_mut().filter(|it| it.task == task).into_iter().for_each(|it| it.succeeded = false);
    }
}

fn books(view: View<'_>) -> BTreeMap<Name, Books> {
    reporter::books(view.0, |kind| kind != ResourceKind::Tally)
}
