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
    /// Has a bot play a new game for `days` days. The same content, bot, seed and days always give the same rival.
    #[inline]
    pub fn grow(content: Arc<Content>, bot: Name, seed: u64, days: u32) -> Result<Self, UnknownBot> {
        let mut bot = Bot::<Farm>::new(&content, bot, seed)?;
        let mut player = Player::new(Farm::new(content, seed))
            .until(Span::days(days))
            .recording(&Start::New(seed, Setup::default()));
        // The only command that a bot can be refused is a wait past the end of the calendar, which ends the loop.
        while !player.has_stopped() && player.play(&bot.choose(player.state().view()), &mut ()).is_ok() {}
        let (farm, log) = player.finish();
        Ok(Self { farm, log })
    }

    /// The rival's game.
    pub fn farm(&self) -> &Farm {
        &self.farm
    }

    /// Takes the rival's game, so that it can be played further.
    pub fn into_farm(self) -> Farm {
        self.farm
    }

    /// The log of every command that the bot gave.
    pub fn log(&self) -> &str {
        &self.log
    }
}
