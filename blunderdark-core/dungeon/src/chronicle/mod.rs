//! Accounts of a stretch of play and of each invasion in it, folded from events outside the game's state.

mod fight;

use alloc::{collections::BTreeMap, vec::Vec};

use blunderdark_kernel::{
    content::{Date, ResourceKind},
    simulation::{
        Books,
        chronicle::{self, add, books_between, push, push_fight},
    },
    traits::Event,
    values::{Name, Ticks},
};
use serde::Serialize;

use crate::{Cause, Departure, Fact, Happening, Task, View, query::reporting};

pub use self::fight::{Casualty, Fate, FightAccount, InvaderAccount};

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
    /// How many entries were left out because a list was full.
    pub omitted: u32,
}

/// All of one resource that came or went for one cause.
pub type Sum = chronicle::Sum<Cause>;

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
            Happening::Gained { resource, amount, ref cause, .. } => {
                add(&mut account.gains, resource, cause, amount, omitted)
            }
            Happening::Lost { resource, amount, ref cause, .. } => {
                add(&mut account.losses, resource, cause, amount, omitted)
            }
            Happening::Paid { resource, amount, ref cause, .. } => {
                add(&mut account.payments, resource, cause, amount, omitted)
            }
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
        account.fights.last_mut().into_iter().for_each(|fight| fight.record(event, &mut account.omitted));
    }

    /// The account of everything from the beginning to the present moment of the same game.
    pub fn account(&self, view: View<'_>) -> Account {
        Account {
            to: view.date(),
            ticks: Ticks(view.0.now.since(view.0.start).0.saturating_sub(self.began.0)),
            resources: books_between(&self.account.resources, books(view)),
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
        push_fight(&mut self.fights, fight, &mut self.omitted);
    }
}

fn books(view: View<'_>) -> BTreeMap<Name, Books> {
    reporting::books(view.0, |kind| kind != ResourceKind::Tally)
}
