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
        // A log can be of any length, and its header nearly always fits in this.
        let start = files::peek(path, 1 << 20);
        let name = named_in_json(&start).or_else(|| {
            let bytes = files::peek(path, files::LARGEST_SAVE);
            match Save::<Dungeon>::from_bytes(&bytes) {
                Err(LoadError::OtherRuleset(name)) => name.parse().ok(),
                _ => named_in_json(&bytes).or_else(|| blunderdark_data::ruleset_of(str::from_utf8(&bytes).ok()?)),
            }
        });
        Self::ALL.into_iter().find(|it| name.is_some_and(|name| name == it.name())).unwrap_or_default()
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

/// The `ruleset` of the first JSON value, which is a log's header or the whole of a save.
fn named_in_json(bytes: &[u8]) -> Option<Name> {
    #[derive(serde::Deserialize)]
    struct Header {
        ruleset: Name,
    }
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    serde_json::Deserializer::from_slice(bytes).into_iter::<Header>().next()?.ok().map(|header| header.ruleset)
}
