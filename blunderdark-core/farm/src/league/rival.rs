//! Farms that stand in for other players.

use alloc::{string::String, sync::Arc};

use blunderdark_kernel::{
    bot::{Bot, UnknownBot},
    replay::{Player, Start},
    values::{Name, Span},
};

use crate::{Content, Farm, Setup};

/// A farm that a bot has played from a new game. It can be raided, and its log can be entered in a contest.
#[derive(Clone, Debug)]
pub struct Rival {
    farm: Farm,
    log: String,
}

impl Rival {
    /// The same content, bot, seed and days always give the same rival.
    pub fn grow(content: Arc<Content>, bot: Name, seed: u64, days: u32) -> Result<Self, UnknownBot> {
        let mut bot = Bot::<Farm>::new(&content, bot, seed)?;
        let mut player = Player::new(Farm::new(content, seed))
            .until(Span::days(days))
            .recording(&Start::New(seed, Setup::default()));
        // All that a bot can be refused is a wait past the last day of any game.
        while !player.has_stopped() && player.play(&bot.choose(player.state().view()), &mut ()).is_ok() {}
        let (farm, log) = player.finish();
        Ok(Self { farm, log })
    }

    /// Its game.
    pub fn farm(&self) -> &Farm {
        &self.farm
    }

    /// Its game, to play on with.
    pub fn into_farm(self) -> Farm {
        self.farm
    }

    /// All that it did.
    pub fn log(&self) -> &str {
        &self.log
    }
}
