//! Accounts of a stretch of play and of each invasion in it, folded from events outside the game's state.

mod fight;

use alloc::{collections::BTreeMap, string::String, vec::Vec};

use blunderdark_kernel::{
    collections::Gather,
    content::{Date, ResourceKind},
    simulation::Books,
    traits::Event,
    values::{Amount, Name, Ticks, Total},
};
use serde::Serialize;

use crate::{Cause, Departure, Fact, Happening, Task, View, query::reporting};

pub use self::fight::{Casualty, Fate, FightAccount, InvaderAccount};

/// The most entries in any list of an account, except its fights.
const MAX_ENTRIES: usize = 1000;
/// The most fights in an account.
const MAX_FIGHTS: usize = 100;

/// Gathers events into an [`Account`] of any stretch of a game, such as a player's absence.
///
/// It is no part of the game, so it changes no hash or save. Its memory is bounded, however long it runs.
///
/// ```
/// use blunderdark_core::{Span, Stepper, dungeon::{Chronicle, Command, Dungeon}, step_with};
///
/// let game = Dungeon::new(blunderdark_gamedata::content::<Dungeon>(), 7);
/// let mut chronicle = Chronicle::begin(game.view());
/// let game = step_with(game, &[Command::Wait(Span::hours(3))], Stepper::Fast, |event| chronicle.record(&event));
/// let account = chronicle.account(game.view());
/// assert!(account.resources[&"food".parse()?].spending.contains_key("meals"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Chronicle {
    /// The account so far. Its `resources` are the whole game's books at the beginning, and its end is not set.
    account: Account,
    /// The game's age at the beginning.
    began: Ticks,
}

/// What happened in a stretch of a game. Each list of happenings is oldest first, and keeps the latest 1,000.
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
    /// The books of each currency, item and reputation for this stretch alone. They hold everything, including
    /// production, meals and upkeep, and so they balance.
    pub resources: BTreeMap<Name, Books>,
    /// The sums of the `gained` events, by resource and then by cause.
    pub gains: Vec<Sum>,
    /// The sums of the `lost` events, by resource and then by cause.
    pub losses: Vec<Sum>,
    /// The sums of the `paid` events, by resource and then by cause.
    pub payments: Vec<Sum>,
    /// The inhabitants who came.
    pub arrived: Vec<Arrival>,
    /// The inhabitants who left or died.
    pub departed: Vec<Leaver>,
    /// The jobs that were finished.
    pub finished: Vec<FinishedJob>,
    /// The orders on which work ended, whether or not they succeeded.
    pub orders: Vec<FinishedOrder>,
    /// The ids of the events that began.
    pub events: Vec<Name>,
    /// The milestones that were reached.
    pub milestones: Vec<Name>,
    /// The latest 100 invasions. The last may still be under way.
    pub fights: Vec<FightAccount>,
    /// How many older entries were dropped from the lists.
    pub omitted: u32,
}

/// All of one resource that came or went for one cause.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Sum {
    /// The resource.
    pub resource: Name,
    /// Why it came or went.
    pub cause: Cause,
    /// How much that was in all.
    pub amount: Total,
}

/// An inhabitant who came.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Arrival {
    /// When it came.
    pub date: Date,
    /// Its name.
    pub who: Name,
    /// The id of its kind.
    pub kind: Name,
}

/// An inhabitant who left or died.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Leaver {
    /// When it went.
    pub date: Date,
    /// Its name.
    pub who: Name,
    /// The id of its kind.
    pub kind: Name,
    /// Why it is gone.
    pub cause: Departure,
    /// The room that it was last in, if any.
    pub room: Option<Name>,
}

/// A job that was finished.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct FinishedJob {
    /// When it was finished.
    pub date: Date,
    /// The room's name, the project's id, or a name such as `floor-2` for a dig.
    pub on: Name,
    /// What was done.
    pub task: Task,
}

/// An order on which work ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct FinishedOrder {
    /// When the work ended.
    pub date: Date,
    /// The room that did the work.
    pub room: Name,
    /// The recipe's id.
    pub recipe: Name,
    /// The prisoner that it used up, if any.
    pub prisoner: Option<Name>,
    /// Whether the recipe worked.
    pub succeeded: bool,
}

impl Chronicle {
    /// Begins a chronicle at the present moment of a game.
    pub fn begin(view: View<'_>) -> Self {
        let (gains, losses, payments, arrived, departed, finished, orders, events, milestones) = Default::default();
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
            orders,
            events,
            milestones,
            fights: FightAccount::under_way(view.0).into_iter().collect(),
            omitted: 0,
        };
        Self { account, began: view.0.now.since(view.0.start) }
    }

    /// Adds an event. Give it every event of the game since it began, in order.
    pub fn record(&mut self, event: &Event<Happening>) {
        let (account, date) = (&mut self.account, event.date);
        let omitted = &mut account.omitted;
        match event.what {
            Happening::Gained { resource, amount, ref cause, .. } => add(&mut account.gains, resource, cause, amount),
            Happening::Lost { resource, amount, ref cause, .. } => add(&mut account.losses, resource, cause, amount),
            Happening::Paid { resource, amount, ref cause, .. } => add(&mut account.payments, resource, cause, amount),
            Happening::Arrived { who, kind } => push(&mut account.arrived, Arrival { date, who, kind }, omitted),
            Happening::Departed { who, cause, kind, room } => {
                push(&mut account.departed, Leaver { date, who, kind, cause, room }, omitted)
            }
            Happening::JobFinished { on, task } => push(&mut account.finished, FinishedJob { date, on, task }, omitted),
            Happening::OrderFinished { room, recipe, prisoner, succeeded } => {
                push(&mut account.orders, FinishedOrder { date, room, recipe, prisoner, succeeded }, omitted)
            }
            Happening::EventBegan { kind } => push(&mut account.events, kind, omitted),
            Happening::MilestoneReached { milestone } => push(&mut account.milestones, milestone, omitted),
            Happening::InvasionBegan { kind } => account.open_fight(FightAccount::new(kind, Some(date), true)),
            // An invasion that is called off before it arrives has only this event.
            Happening::InvasionEnded { kind, outcome, .. }
                if account.fights.last().is_none_or(|it| it.ended.is_some()) =>
            {
                account.open_fight(FightAccount::new(kind, None, outcome == Fact::CalledOff))
            }
            _ => {}
        }
        account.fights.last_mut().into_iter().for_each(|fight| fight.record(event));
    }

    /// The account of everything from the beginning to the present moment of the same game.
    pub fn account(&self, view: View<'_>) -> Account {
        let since = |(id, now): (Name, Books)| match self.account.resources.get(&id) {
            Some(then) => (id, books_between(then, now)),
            None => (id, now),
        };
        Account {
            to: view.date(),
            ticks: Ticks(view.0.now.since(view.0.start).0.saturating_sub(self.began.0)),
            resources: books(view).into_iter().map(since).gather(),
            ..self.account.clone()
        }
    }

    /// The account's [fights](Account::fights) alone.
    pub fn fights(&self) -> &[FightAccount] {
        &self.account.fights
    }
}

impl Account {
    fn open_fight(&mut self, fight: FightAccount) {
        push_within(MAX_FIGHTS, &mut self.fights, fight, &mut self.omitted);
    }
}

fn books(view: View<'_>) -> BTreeMap<Name, Books> {
    reporting::books(view.0, |kind| kind != ResourceKind::Tally)
}

/// Takes the earlier books of a resource from its later ones.
fn books_between(then: &Books, mut now: Books) -> Books {
    let subtract = |now: &mut BTreeMap<String, Total>, then: &BTreeMap<String, Total>| {
        now.retain(|source, total| {
            *total = *total - then.get(source).copied().unwrap_or_default();
            *total != Total::default()
        })
    };
    subtract(&mut now.income, &then.income);
    subtract(&mut now.spending, &then.spending);
    (now.opening, now.overflow) = (then.closing, now.overflow - then.overflow);
    now
}

/// Adds to a sorted list of sums, whose length is bounded by the game data.
fn add(sums: &mut Vec<Sum>, resource: Name, cause: &Cause, amount: Amount) {
    match sums.binary_search_by(|it| (&it.resource, &it.cause).cmp(&(&resource, cause))) {
        Ok(index) => sums[index].amount = sums[index].amount + amount,
        Err(index) => sums.insert(index, Sum { resource, cause: cause.clone(), amount: amount.into() }),
    }
}

fn push<T>(list: &mut Vec<T>, entry: T, omitted: &mut u32) {
    push_within(MAX_ENTRIES, list, entry, omitted);
}

fn push_within<T>(limit: usize, list: &mut Vec<T>, entry: T, omitted: &mut u32) {
    if list.len() == limit {
        list.remove(0);
        *omitted = omitted.saturating_add(1);
    }
    list.push(entry);
}
