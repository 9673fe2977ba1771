//! The requests whose answers have different types in each ruleset.

use std::{fmt::Display, sync::OnceLock};

use blunderdark_core::{
    Name, Ruleset, Told,
    bot::Autoplay,
    dungeon::{self, Dungeon},
    farm::{self, Farm, league},
};
use schemars::JsonSchema;
use serde::Serialize;

use crate::{
    Answer, Error,
    accounts::Chronicle,
    changes::Comparable,
    json,
    request::{DungeonQuery, FarmQuery, Request},
};

pub(crate) trait Queries: Autoplay<Refusal: Serialize, Report: Comparable> {
    type Chronicle: Chronicle<Self>;

    /// [`Ruleset::event_kinds`], listed once.
    fn kinds() -> &'static [String];

    /// Whether a command does more than let time pass, so that `undo` counts it.
    fn is_action(command: &Self::Command) -> bool;

    /// The game's own `with_fresh_luck`.
    fn with_luck(&self, seed: u64) -> Self;

    fn answer(&self, request: Request<Self::Command>) -> Answer;
}

/// What a command would do.
#[derive(Serialize, JsonSchema)]
pub(crate) struct Forecast<P, F> {
    /// Why it would be refused now.
    refusal: Option<Told<F>>,
    /// What it would cost and do. A command that is refused only for its price has a preview as well.
    preview: Option<P>,
}

fn found(outcome: Result<impl Serialize, impl Display>) -> Answer {
    outcome.map(|it| json(&it)).map_err(|why| Error::new("unknown", why))
}

/// Answers the requests for which every view has a method of the same name. It is a macro because no trait has those methods.
macro_rules! answer_common {
    ($game:ident, $request:ident, $($own:pat => $answer:expr,)*) => {
        match $request {
            Request::Catalogue => Ok(json(&$game.view().catalogue())),
            Request::Legal => Ok(json(&$game.view().legal_commands())),
            Request::LegalOf { verbs, of } => {
                Error::check_spelling("verb", verbs.as_deref().unwrap_or_default(), $game.view().verbs())?;
                // To a view, no verbs means all of them.
                let is_none_wanted = verbs.as_ref().is_some_and(Vec::is_empty);
                let verbs = Vec::from_iter(verbs.iter().flatten().map(String::as_str));
                Ok(json(&if is_none_wanted { Vec::new() } else { $game.view().legal_commands_of(&verbs, of) }))
            }
            Request::Outlook(id) => {
                Ok(json(&$game.view().outlook(id).ok_or_else(|| Error::unknown("resource", id.as_str()))?))
            }
            Request::Verbs => Ok(json(&$game.view().verbs())),
            Request::Options(of) => Ok(json(&$game.view().options(of))),
            Request::Rules(of) => found($game.view().rules(of).ok_or_else(|| nothing_called(of))),
            Request::Topics => Ok(json(&$game.view().topics())),
            Request::Preview(command) => Ok(json(&Forecast {
                refusal: $game.check(&command).err().map(|it| Told::named(it, $game.names())),
                preview: $game.view().preview(&command).ok(),
            })),
            $($own => $answer,)*
            _ => Err(Error::bad_request(format_args!("the {} can't be asked that", Self::NAME))),
        }
    };
}

fn nothing_called(name: Option<Name>) -> String {
    format!("nothing here is called `{}`", name.as_ref().map_or("", Name::as_str))
}

impl Queries for Dungeon {
    type Chronicle = dungeon::Chronicle;

    fn kinds() -> &'static [String] {
        static KINDS: OnceLock<Vec<String>> = OnceLock::new();
        KINDS.get_or_init(|| Self::event_kinds().iter().map(Name::to_string).collect())
    }

    fn is_action(command: &Self::Command) -> bool {
        Self::waits(command).is_none()
    }

    fn with_luck(&self, seed: u64) -> Self {
        self.with_fresh_luck(seed)
    }

    fn answer(&self, request: Request<Self::Command>) -> Answer {
        let view = self.view();
        answer_common! { self, request,
            Request::Dungeon(DungeonQuery::Placements { kind, floor }) => found(view.placements(kind, floor)),
            Request::Dungeon(DungeonQuery::Upgrades(room)) => found(view.upgrades(room)),
            Request::Dungeon(DungeonQuery::Features(room)) => found(view.features(room)),
            Request::Dungeon(DungeonQuery::Room(name)) => Ok(json(&view.room(name))),
            Request::Dungeon(DungeonQuery::Inhabitant(name)) => Ok(json(&view.inhabitant(name))),
        }
    }
}

impl Queries for Farm {
    type Chronicle = farm::Chronicle;

    fn kinds() -> &'static [String] {
        static KINDS: OnceLock<Vec<String>> = OnceLock::new();
        KINDS.get_or_init(|| Self::event_kinds().iter().map(Name::to_string).collect())
    }

    fn is_action(command: &Self::Command) -> bool {
        use farm::Command::{Fight, Offline, Sleep, Wait, Watch};
        !matches!(command, Wait(_) | Sleep | Offline(_) | Watch(_) | Fight(_))
    }

    fn with_luck(&self, seed: u64) -> Self {
        self.with_fresh_luck(seed)
    }

    fn answer(&self, request: Request<Self::Command>) -> Answer {
        let view = self.view();
        answer_common! { self, request,
            Request::Farm(FarmQuery::Placements { kind, turns }) => found(view.placements(kind, turns)),
            Request::Farm(FarmQuery::Outline { kind, turns }) => found(view.outline(kind, turns)),
            Request::Farm(FarmQuery::Zombie(name)) => Ok(json(&view.zombie(name))),
            Request::Farm(FarmQuery::Building(name)) => Ok(json(&view.building(name))),
            Request::Farm(FarmQuery::Lands) => Ok(json(&view.lands())),
            Request::Farm(FarmQuery::Route(of)) => found(view.route(of)),
            Request::Farm(FarmQuery::Battle) => Ok(json(&view.battle())),
            Request::Farm(FarmQuery::RaidUnderWay) => Ok(json(&view.raid())),
            Request::Farm(FarmQuery::LastRaid) => {
                let told = |it| Told::named(it, self.names());
                Ok(json(&view.last_raid().map(|events| Vec::from_iter(events.into_iter().map(told)))))
            },
            Request::Farm(FarmQuery::Snapshot) => Ok(json(&view.snapshot().map(league::Snapshot::to_json))),
            Request::Farm(FarmQuery::Raid { snapshot, seed }) => raid(self, &snapshot, seed.0),
        }
    }
}

/// The receipt of a raid by the squad that is mustered.
fn raid(farm: &Farm, snapshot: &str, seed: u64) -> Answer {
    let squad = farm.view().squad().ok_or_else(|| Error::bad_request("no squad is mustered"))?;
    let receipt = league::Snapshot::from_json(snapshot).and_then(|it| league::raid(farm.content(), &it, squad, seed));
    Ok(json(&receipt.map_err(Error::bad_request)?.to_json()))
}
