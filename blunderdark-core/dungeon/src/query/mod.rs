//! Read-only questions. Each is answered by the code that `step` runs, and none reveals a roll to come.

mod catalogue;
mod defence;
mod explain;
mod explain_costs;
pub(super) mod legal;
mod map;
mod obstacles;
mod preview;
mod progress;
mod report;
pub(super) mod reporting;
mod summary;

use alloc::vec::Vec;

use blunderdark_kernel::{
    content::Date,
    traits::{Breakdown, UnknownTopic},
    values::{Amount, Name, Tile},
};

use crate::{
    Command, Refusal,
    derived::modifiers,
    play::{building, checks, plan},
    rules::stat::Occasion,
    state::{WorldRef, holder::Subject},
};

pub use self::{
    catalogue::{Catalogue, FusionInfo, Offer, RuleInfo},
    defence::{InvaderInfo, InvasionInfo, TrapInfo},
    preview::{Change, Preview},
    progress::{Goal, VictoryInfo},
    report::{EventInfo, InhabitantInfo, JobInfo, Report, RoomInfo, StatusInfo, Warning, WorkInfo},
};

/// All that the player may know of a game. It can't step, save or see the seed, so it is what a bot or a frontend
/// should be given.
#[derive(Clone, Copy)]
pub struct View<'a>(pub(super) WorldRef<'a>);

impl core::fmt::Debug for View<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        self.report().fmt(f)
    }
}

impl View<'_> {
    /// The time on the game's clock.
    pub fn date(self) -> Date {
        self.0.content.calendar.date(self.0.now)
    }

    /// The stock of a resource.
    pub fn stock(self, resource: Name) -> Option<Amount> {
        self.0.content.ids.resources.find(&resource).map(|resource| self.0.treasury.stock(resource, self.0.now))
    }

    /// The hourly income of a resource, before meals and other upkeep.
    pub fn rate(self, resource: Name) -> Option<Amount> {
        self.0.content.ids.resources.find(&resource).map(|resource| self.0.treasury.rate(resource))
    }

    /// A room or a hallway.
    pub fn room(self, name: Name) -> Option<RoomInfo> {
        checks::room_named(self.0, name).ok().map(|room| reporting::room_info(self.0, room))
    }

    /// An inhabitant.
    pub fn inhabitant(self, name: Name) -> Option<InhabitantInfo> {
        checks::inhabitant_named(self.0, name).ok().map(|who| {
            let [table, battle] = [Occasion::Always, Occasion::InBattle]
                .map(|occasion| modifiers::modifier_table(self.0, occasion, [Subject::Inhabitant(who)]));
            reporting::inhabitant_info(self.0, who, &table, &battle)
        })
    }

    /// Everything at once.
    pub fn report(self) -> Report {
        reporting::build_report(self.0)
    }

    /// All that can be built, recruited and researched, now or later, with today's prices.
    pub fn catalogue(self) -> Catalogue {
        catalogue::build_catalogue(self.0)
    }

    /// The upgrades that a room could take next.
    pub fn upgrades(self, room: Name) -> Result<Vec<Offer>, Refusal> {
        Ok(catalogue::upgrade_offers(self.0, checks::room_named(self.0, room)?))
    }

    /// The features that are meant for a room or a hallway and that it does not have.
    pub fn features(self, room: Name) -> Result<Vec<Offer>, Refusal> {
        Ok(catalogue::feature_offers(self.0, checks::room_named(self.0, room)?))
    }

    /// The rules that a room or an inhabitant holds now, or else the dungeon itself. Among the dungeon's are merchants' offers and
    /// the fates of prisoners.
    pub fn rules(self, of: Option<Name>) -> Option<Vec<RuleInfo>> {
        of.map_or(Some(Subject::Dungeon), |name| self.0.find(&name))
            .map(|subject| catalogue::rules_held(self.0, subject))
    }

    /// Whether a command would be accepted now, and if not, why.
    pub fn check(self, command: &Command) -> Result<(), Refusal> {
        plan::affordable_plan(self.0, command).map(drop)
    }

    /// What a command would cost and change. One that is only too dear still has a preview.
    pub fn preview(self, command: &Command) -> Result<Preview, Refusal> {
        preview::preview_command(self.0, command)
    }

    /// Every `at` where a kind of room fits on a floor, in reading order, whether or not it can be built yet.
    pub fn placements(self, kind: Name, floor: u8) -> Result<Vec<Tile>, Refusal> {
        Ok(legal::placements(self.0, building::buildable(self.0, kind)?, floor)?.collect())
    }

    /// The commands that would be accepted now, waits aside.
    ///
    /// Two sorts would run to thousands, so one stands for many. Each kind of room is offered once a floor, at the
    /// free place nearest the Altar; see [`View::placements`] for the rest. A hallway is offered from each room
    /// that is not connected to the nearest that is, and so is each kind of link. A fusion is offered with the oldest
    /// parents that fit, a trap on the first free tile, and a rally to where the invaders are.
    pub fn legal_commands(self) -> Vec<Command> {
        legal::legal_commands(self.0)
    }

    /// What a frontend would put in the menu of a room or an inhabitant, or without a name, of the game as a whole. These are the
    /// [legal commands](View::legal_commands) that concern it, and those that wait only for a price, an unlock, a
    /// cooldown, a worker or a prisoner. New rooms are in the [catalogue](View::catalogue).
    pub fn options(self, of: Option<Name>) -> Vec<Command> {
        legal::options(self.0, of)
    }

    /// Why a number is what it is. [`View::topics`] lists what can be asked.
    pub fn explain(self, topic: &str) -> Result<Breakdown, UnknownTopic> {
        explain::explain_topic(self.0, topic)
    }

    /// Whether a command would be accepted now, with its price, and if not, each thing that stands in its way.
    pub fn explain_command(self, command: &Command) -> Breakdown {
        obstacles::explain_command(self.0, command)
    }

    /// All that [`View::explain`] knows of now.
    pub fn topics(self) -> Vec<alloc::string::String> {
        explain::all_topics(self.0).into_iter().map(|(text, _)| text).collect()
    }
}
