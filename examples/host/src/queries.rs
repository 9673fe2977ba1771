//! The requests whose answers have different types in each ruleset.

use std::fmt::Display;

use blunderdark_core::{
    Name, Ruleset, Told,
    bot::Autoplay,
    dungeon::Dungeon,
    farm::{Farm, league},
};
use schemars::JsonSchema;
use serde::Serialize;

use crate::{
    Answer, Error, json,
    request::{DungeonQuery, FarmQuery, Request},
};

pub(crate) trait Queries: Autoplay<Refusal: Serialize> {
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
            Request::Options(of) => Ok(json(&$game.view().options(of))),
            Request::Rules(of) => found($game.view().rules(of).ok_or_else(|| nothing_called(of))),
            Request::Topics => Ok(json(&$game.view().topics())),
            Request::Preview(command) => Ok(json(&Forecast {
                refusal: $game.check(&command).err().map(Told::new),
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
    fn answer(&self, request: Request<Self::Command>) -> Answer {
        let view = self.view();
        answer_common! { self, request,
            Request::Dungeon(DungeonQuery::Placements { kind, floor }) => found(view.placements(kind, floor)),
            Request::Dungeon(DungeonQuery::Upgrades(room)) => found(view.upgrades(room)),
            Request::Dungeon(DungeonQuery::Features(room)) => found(view.features(room)),
        }
    }
}

impl Queries for Farm {
    fn answer(&self, request: Request<Self::Command>) -> Answer {
        let view = self.view();
        answer_common! { self, request,
            Request::Farm(FarmQuery::Placements { kind, turns }) => found(view.placements(kind, turns)),
            Request::Farm(FarmQuery::Outline { kind, turns }) => found(view.outline(kind, turns)),
            Request::Farm(FarmQuery::Lands) => Ok(json(&view.lands())),
            Request::Farm(FarmQuery::Route(of)) => found(view.route(of)),
            Request::Farm(FarmQuery::Battle) => Ok(json(&view.battle())),
            Request::Farm(FarmQuery::RaidUnderWay) => Ok(json(&view.raid())),
            Request::Farm(FarmQuery::LastRaid) => Ok(json(&view.last_raid())),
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
