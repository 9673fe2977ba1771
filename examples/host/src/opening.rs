//! How a session begins.

use base64::prelude::{BASE64_STANDARD, Engine};
use blunderdark_core::{Ruleset, Save, Seed, dungeon::Dungeon, farm::Farm, replay::Start};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value as Json;

use crate::{
    Error,
    data::Loader,
    game::{AnyGame, RunningGame},
    history::Track,
    queries::Queries,
    read,
    restoring::Opened,
};

/// How a game begins: from a `seed` and a `setup`, from a save, or from a `log`.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct Opening<S> {
    /// `dungeon` or `farm`.
    ruleset: String,
    /// Game data that `compile` has returned. By default the built-in data is used.
    #[schemars(with = "Option<String>")]
    data: Option<Json>,
    /// The seed of a new game, by default 0.
    seed: Option<Seed>,
    /// What is added to a new game before the first command.
    setup: Option<S>,
    /// The text of a JSON save.
    save: Option<String>,
    /// The bytes of a save of either form, in Base64.
    save_bytes: Option<String>,
    /// The text of a log. Given alone, it is replayed and compared with its checkpoints. Given with a save, it becomes the game's
    /// history if it leads to that save.
    log: Option<String>,
    /// Whether to open a `log` that is cut short or does not verify, and so may give another game than was recorded.
    #[serde(default)]
    allow_unverified: bool,
}

/// Each game has queries of its own, so this names the games that implement [`Queries`] instead of using the registry.
pub(crate) fn open(request: &str) -> Result<Box<dyn AnyGame>, Error> {
    #[derive(Deserialize)]
    struct Label {
        ruleset: String,
    }
    match read::<Label>(request)?.ruleset.as_str() {
        Dungeon::NAME => open_as::<Dungeon>(request, Loader::of_any_form()),
        Farm::NAME => open_as::<Farm>(request, Loader::of_any_form()),
        other => Err(Error::unknown("ruleset", other)),
    }
}

pub(crate) fn open_as<R: Queries>(request: &str, loader: Loader<R>) -> Result<Box<dyn AnyGame>, Error> {
    let opening: Opening<R::Setup> = read(request)?;
    if opening.ruleset != R::NAME {
        return Err(Error::unknown("ruleset", &opening.ruleset));
    }
    let content = loader.content(opening.data.as_ref())?;
    let bytes = opening.save_bytes.map(|text| BASE64_STANDARD.decode(text)).transpose().map_err(Error::bad_request)?;
    let log = opening.log.map(|log| log.replace("\r\n", "\n").replace('\r', "\n"));
    let opened = match (opening.seed, opening.setup, opening.save.map(String::into_bytes), bytes, log) {
        (seed, setup, None, None, None) => {
            let (seed, setup) = (seed.map_or(0, |it| it.0), setup.unwrap_or_default());
            let state = R::set_up(content, seed, &setup).map_err(|problems| Error::bad_request(&problems[0]))?;
            Opened::new(Track::new(state, &Start::New(seed, setup)))
        }
        (None, None, Some(bytes), None, log) | (None, None, None, Some(bytes), log) => {
            let state = Save::from_bytes(&bytes).and_then(|save| R::load(content, &save));
            Opened::from_save(state.map_err(|error| Error::new("bad-save", error))?, log.as_deref().unwrap_or_default())
        }
        (None, None, None, None, Some(log)) => Opened::from_log(&log, content, opening.allow_unverified)?,
        _ => return Err(Error::bad_request("a game begins from one of a `seed` and `setup`, a save and a `log`")),
    };
    Ok(Box::new(RunningGame::new(opened, loader)))
}
