//! `--why`: what keeps a game from being won.

use blunderdark_core::{
    Name,
    bot::{Autoplay, Bot, NearestVictory, Wait},
};
use serde::Serialize;

use crate::terminal::Terminal;

/// The `why` key of the JSON output.
#[derive(Serialize)]
pub struct Why {
    /// `None` if the game is won, or has no victories.
    victory: Option<NearestVictory>,
    /// `None` if no bot played the game.
    #[serde(skip_serializing_if = "Option::is_none")]
    waits: Option<Vec<Wait>>,
}

impl Why {
    pub fn of_game<R: Autoplay>(game: &R) -> Self {
        Self { victory: NearestVictory::of(game, None), waits: None }
    }

    pub fn of_bot<R: Autoplay>(game: &R, id: Name, bot: &Bot<R>) -> Self {
        Self { victory: NearestVictory::of(game, Some(id)), waits: Some(bot.waits(game.view())) }
    }

    pub fn print(&self, terminal: &mut Terminal) {
        match &self.victory {
            Some(NearestVictory { id, unmet, .. }) => {
                terminal.print(format_args!("Unmet goals of {id}: {}", unmet.len()));
                unmet.iter().for_each(|goal| terminal.print(format_args!("  {goal}")));
            }
            None => terminal.print("No victory is left to wait for."),
        }
        if let Some(waits) = &self.waits {
            terminal.print(format_args!("Waiting priorities: {}", waits.len()));
            waits.iter().for_each(|wait| terminal.print(format_args!("  {wait}  [{}]", wait.origin)));
        }
    }
}
