//! The best bot that a restart has had, judged on more seeds than it trains on.
//!
//! A few training seeds can't show that an edit loses one game in five, so over many generations a bot can give away
//! its defences for a little speed. A checkpoint finds that out, and is what the restart then goes back to.

use serde_json::Value as Json;

use super::referee::Referee;
use crate::{Error, statistics::Estimate};

/// How a bot's mean cost compares with the checkpoint's, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    NoWorse,
    /// It is worse by no more than luck could explain.
    Behind,
    ClearlyBehind,
}

impl Standing {
    /// Compares two bots' costs on the same seeds.
    fn of(costs: &[i64], rival: &[i64]) -> Self {
        match Estimate::mean(&Vec::from_iter(costs.iter().zip(rival).map(|(own, other)| (own - other) as f64))) {
            rise if rise.value <= 0.0 => Self::NoWorse,
            rise if rise.low > 0.0 => Self::ClearlyBehind,
            _ => Self::Behind,
        }
    }
}

pub struct Checkpoint {
    seeds: Vec<u64>,
    costs: Vec<i64>,
    pub bot: Vec<Json>,
    /// How many of the restart's improvements led to the bot.
    pub improvements: usize,
}

impl Checkpoint {
    pub fn new(referee: &Referee<'_>, seeds: &[u64], bot: &[Json]) -> Result<Self, Error> {
        Ok(Self { seeds: seeds.to_vec(), costs: referee.costs(bot, seeds)?, bot: bot.to_vec(), improvements: 0 })
    }

    /// Plays a bot on the checkpoint's seeds. If it is no worse, it becomes the checkpoint.
    pub fn compare(&mut self, referee: &Referee<'_>, bot: &[Json], improvements: usize) -> Result<Standing, Error> {
        let costs = if bot == self.bot { self.costs.clone() } else { referee.costs(bot, &self.seeds)? };
        let standing = Standing::of(&costs, &self.costs);
        if standing == Standing::NoWorse {
            (self.costs, self.bot, self.improvements) = (costs, bot.to_vec(), improvements);
        }
        Ok(standing)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A bot that wins 10 days sooner than its rival, except in the games that it loses, which cost 1,000 more.
    fn standing_with(lost_games: usize) -> Standing {
        Standing::of(&Vec::from_iter((0..32).map(|game| if game < lost_games { 1_190 } else { 190 })), &[200; 32])
    }

    #[test]
    fn one_lost_game_may_be_luck_and_eight_are_not() {
        assert_eq!(standing_with(0), Standing::NoWorse);
        // The mean rise is 21 with a standard error of 31, and then 240 with one of 78.
        assert_eq!(standing_with(1), Standing::Behind);
        assert_eq!(standing_with(8), Standing::ClearlyBehind);
    }
}
