//! How a bot's priorities become commands. A bot reads the game as the player's queries do, and
//! the checks that `step` makes decide.

mod measures;

use alloc::vec::Vec;
use core::iter;

use crate::{
    bot::{
        Priority,
        inner::{Move, Planner, Whims},
    },
    farm::{
        Command, Content, Farm, View,
        battle::BEATS_A_SECOND,
        content::strategy::{Intent, Verb, Wish},
        state::{Scene, Subject},
    },
    kernel::{dice::Dice, name::Name, time::Ticks},
};

impl Planner<Self> for Farm {
    type Notes = ();

    fn priorities(content: &Content, bot: Name) -> Option<Vec<Priority>> {
        let describe = |it: &Intent| Priority { origin: it.origin.clone(), goal: it.label.clone(), fired: 0 };
        Some(content.bots.get(&bot)?.priorities.iter().map(describe).collect())
    }

    fn pursue(
        View(scene): View<'_>,
        bot: Name,
        place: usize,
        streak: u32,
        (): &mut (),
        whims: &mut Whims,
    ) -> Move<Command> {
        let Some(intent) = scene.content.bots.get(&bot).and_then(|it| it.priorities.get(place)) else {
            return Move::Rest;
        };
        let applies =
            intent.times.is_none_or(|times| streak < u32::from(times)) && scene.holds(&intent.condition, Subject::Farm);
        applies.then(|| scene.pursue(intent, whims)).flatten().map_or(Move::Pass, Move::Give)
    }

    fn rest(View(scene): View<'_>, _: Name, interval: Ticks) -> Ticks {
        scene.now.boundary(interval, 1).since(scene.now)
    }
}

impl Scene<'_> {
    fn first(self, commands: impl IntoIterator<Item = Command>) -> Option<Command> {
        commands.into_iter().find(|command| self.affordable_plan(command).is_ok())
    }

    fn pursue(self, intent: &Intent, whims: &mut Whims) -> Option<Command> {
        let built =
            || self.buildings.iter().filter(|it| intent.wish.admits(self.content.ids.buildings.entry(it.kind))).count();
        let candidates = || self.candidates(intent.verb, &intent.wish).into_iter();
        match (intent.verb, intent.until) {
            (Verb::Random, _) => self.whim(&mut whims.dice()),
            (Verb::Fight, Some(second)) => (u32::from(second) * BEATS_A_SECOND)
                .checked_sub(self.war.battle.as_ref()?.field.beat + 1)
                .map(|left| Command::Fight(left + 1)),
            (Verb::Explore, _) => {
                self.first(self.next_lever().into_iter().chain(self.doors().into_iter().map(Command::Explore)))
            }
            (Verb::Build, Some(until)) if built() >= usize::from(until) => None,
            (Verb::Buy | Verb::Sell, Some(until)) => {
                self.first(candidates().flat_map(|trade| self.lots(&trade, until.into())))
            }
            _ => self.first(candidates()),
        }
    }

    /// The trade that would leave this stock, and then half of it, a quarter and so on.
    fn lots(self, trade: &Command, until: i64) -> Vec<Command> {
        let stock = |item| View(self).stock(item).unwrap_or_default().floor();
        let (item, count, lot): (_, _, fn(Name, u16) -> Command) = match *trade {
            Command::Buy { item, .. } => (item, until - stock(item), Command::buy),
            Command::Sell { item, .. } => (item, stock(item) - until, Command::sell),
            _ => return Vec::new(),
        };
        let counts = iter::successors(Some(count.clamp(0, u16::MAX.into()) as u16), |count| Some(count / 2));
        counts.take_while(|&count| count > 0).map(|count| lot(item, count)).collect()
    }

    /// A legal command. Its sort is drawn first, or the many orders would crowd out all else.
    fn whim(self, dice: &mut Dice) -> Option<Command> {
        let mut verbs = Verb::ALL.to_vec();
        while let Some(verb) = dice.draw(&mut verbs) {
            let mut commands = self.candidates(verb, &Wish::default());
            if let found @ Some(_) = self.first(iter::from_fn(|| dice.draw(&mut commands))) {
                return found;
            }
        }
        None
    }
}
