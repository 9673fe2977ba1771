//! How a session begins.

use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use blunderdark_core::{Compiled, Ruleset, Save, Seed, dungeon::Dungeon, farm::Farm, replay::Start};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::{
    Error,
    history::History,
    queries::Queries,
    read,
    restoring::Opened,
    table::{Seated, Table},
};

/// How a game begins: from a `seed` and a `setup`, from a save, or from a `log`.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct Opening<S> {
    /// `dungeon` or `farm`.
    ruleset: String,
    /// What `compile` has given. Without it, the built-in data.
    data: Option<String>,
    seed: Option<Seed>,
    setup: Option<S>,
    /// The text of a JSON save.
    save: Option<String>,
    /// The bytes of a save of either form, in Base64.
    save_bytes: Option<String>,
    /// Alone, it is replayed and compared with its checkpoints. Beside a save, it is the game's history if it leads there.
    log: Option<String>,
    /// Whether to open a `log` that is cut short or does not verify, and so may give another game than was recorded.
    #[serde(default)]
    allow_unverified: bool,
}

pub(crate) fn open(request: &str) -> Result<Box<dyn Seated>, Error> {
    #[derive(Deserialize)]
    struct Label {
        ruleset: String,
    }
    match read::<Label>(request)?.ruleset.as_str() {
        Dungeon::NAME => seat::<Dungeon>(request),
        Farm::NAME => seat::<Farm>(request),
        other => Err(Error::unknown("ruleset", other)),
    }
}

pub(crate) fn content<R: Ruleset>(data: Option<&str>) -> Result<Arc<R::Content>, Error> {
    let Some(data) = data else { return Ok(blunderdark_gamedata::content::<R>()) };
    let bytes = BASE64_STANDARD.decode(data).map_err(|error| Error::new("bad-data", error))?;
    Compiled::unpack::<R>(&bytes).map_err(|error| Error::new("bad-data", error))
}

pub(crate) fn seat<R: Queries>(request: &str) -> Result<Box<dyn Seated>, Error> {
    let opening: Opening<R::Setup> = read(request)?;
    if opening.ruleset != R::NAME {
        return Err(Error::unknown("ruleset", &opening.ruleset));
    }
    let content = content::<R>(opening.data.as_deref())?;
    let bytes = opening.save_bytes.map(|text| BASE64_STANDARD.decode(text)).transpose().map_err(Error::bad_request)?;
    let log = opening.log.map(|log| log.replace("\r\n", "\n").replace('\r', "\n"));
    let opened = match (opening.seed, opening.setup, opening.save.map(String::into_bytes), bytes, log) {
        (seed, setup, None, None, None) => {
            let (seed, setup) = (seed.map_or(0, |it| it.0), setup.unwrap_or_default());
            let state = R::set_up(content, seed, &setup).map_err(|problems| Error::bad_request(&problems[0]))?;
            Opened::new(History::new(state, &Start::New(seed, setup)))
        }
        (None, None, Some(bytes), None, log) | (None, None, None, Some(bytes), log) => {
            let state = Save::from_bytes(&bytes).and_then(|save| R::load(content, &save));
            Opened::from_save(state.map_err(|error| Error::new("bad-save", error))?, log.as_deref().unwrap_or_default())
        }
        (None, None, None, None, Some(log)) => Opened::from_log(&log, content, opening.allow_unverified)?,
        _ => return Err(Error::bad_request("a game begins from one of a `seed` and `setup`, a save and a `log`")),
    };
    Ok(Box::new(Table::new(opened)))
}
