//! Which game a command is about.

use std::path::Path;

use blunderdark_core::{LoadError, Name, Ruleset, Save, bot::Autoplay, dungeon::Dungeon, farm::Farm};

use crate::files;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Which {
    #[default]
    Dungeon,
    Farm,
}

/// Calls a function that is generic over the ruleset.
macro_rules! with_ruleset {
    ($which:expr, $($function:ident)::+($($argument:expr),*)) => {
        match $which {
            $crate::which::Which::Dungeon => $($function)::+::<blunderdark_core::dungeon::Dungeon>($($argument),*),
            $crate::which::Which::Farm => $($function)::+::<blunderdark_core::farm::Farm>($($argument),*),
        }
    };
}
pub(crate) use with_ruleset;

impl Which {
    pub const ALL: [Self; 2] = [Self::Dungeon, Self::Farm];

    pub fn name(self) -> &'static str {
        [Dungeon::NAME, Farm::NAME][self as usize]
    }

    /// The game that a scenario, a log or a save says it is of. Whatever is wrong with the file is for its reader to say.
    pub fn of_file(path: &Path) -> Self {
        let bytes = files::peek(path);
        let name = match Save::<Dungeon>::from_bytes(&bytes) {
            Err(LoadError::OtherRuleset(name)) => Some(name),
            _ => named_in(&String::from_utf8_lossy(&bytes)),
        };
        Self::ALL
            .into_iter()
            .find(|it| name.as_ref().is_some_and(|name| name.eq_ignore_ascii_case(it.name())))
            .unwrap_or_default()
    }

    /// The one game among whose built-in bots this is.
    pub fn of_bot(bot: Name) -> Option<Self> {
        fn has<R: Autoplay>(bot: Name) -> bool {
            R::bots(&blunderdark_gamedata::content::<R>()).contains(&bot)
        }
        let mut games = Self::ALL.into_iter().filter(|&it| with_ruleset!(it, has(bot)));
        games.next().filter(|_| games.next().is_none())
    }
}

/// The word after the first `ruleset:` that is in no comment, in YAML or in JSON.
fn named_in(text: &str) -> Option<String> {
    let code = text.split(['\n', '\r']).flat_map(|line| line.split('#').next());
    let mut words = code.flat_map(|line| line.split(|it: char| !it.is_alphanumeric())).filter(|word| !word.is_empty());
    words.find(|&word| word == "ruleset").and_then(|_| words.next()).map(String::from)
}
