//! Read-only queries about a game, for frontends and bots.
//!
//! [`View`] is the entry point. The submodules build its answers as plain data: reports, catalogues, previews, lists of
//! legal commands and explanations. They call the same code that `step` runs, so they agree with the game, and no query
//! reveals the outcome of a future roll.

mod bonuses;
mod catalogue;
mod defence;
mod explain;
mod explain_costs;
pub(super) mod legal;
mod map;
mod obstacles;
mod outlook;
mod preview;
pub(super) mod progress;
mod report;
pub(super) mod reporting;
mod summary;
mod verbs;

use alloc::vec::Vec;

use blunderdark_kernel::{
    content::Date,
    simulation::Outlook,
    traits::{Breakdown, UnknownTopic},
    values::{Amount, Name, Tile},
};

use self::verbs::Filter;
use crate::{
    Command, Refusal,
    derived::modifiers,
    play::{building, checks, plan, running_totals::running_totals},
    rules::stat::Occasion,
    state::{WorldRef, holder::Subject},
};

pub use self::{
    bonuses::BonusChange,
    catalogue::{Catalogue, FusionInfo, Offer, RuleInfo},
    defence::{BandInfo, InvaderInfo, InvasionInfo, MarchInfo, TrapInfo},
    preview::{Change, Preview},
    progress::{Goal, VictoryInfo},
    report::{EventInfo, InhabitantInfo, JobInfo, Report, RoomInfo, StatusInfo, Warning, WorkInfo},
};

/// A read-only view of everything that the player may know about a game. It can't step, save or read the seed, so it is
/// safe to give to a bot or a frontend.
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

    /// The stock of a resource, or `None` if there is no such resource.
    pub fn stock(self, resource: Name) -> Option<Amount> {
        self.0.content.ids.resources.find(&resource).map(|resource| self.0.treasury.stock(resource, self.0.now))
    }

    /// The hourly income of a resource, before meals and other upkeep.
    pub fn rate(self, resource: Name) -> Option<Amount> {
        self.0.content.ids.resources.find(&resource).map(|resource| self.0.treasury.rate(resource))
    }

    /// The net hourly rate of a resource, and the time until its store is full or empty at the present rates. It is
    /// `None` if there is no such resource.
    pub fn outlook(self, resource: Name) -> Option<Outlook> {
        self.0.content.ids.resources.find(&resource).map(|it| outlook::outlook(self.0, &running_totals(self.0), it))
    }

    /// Describes the room or hallway with this name, if there is one.
    pub fn room(self, name: Name) -> Option<RoomInfo> {
        checks::room_named(self.0, name).ok().map(|room| reporting::room_info(self.0, room))
    }

    /// Describes the inhabitant with this name, if there is one.
    pub fn inhabitant(self, name: Name) -> Option<InhabitantInfo> {
        checks::inhabitant_named(self.0, name).ok().map(|who| {
            let battle = modifiers::modifier_table(self.0, Occasion::InBattle, [Subject::Inhabitant(who)]);
            reporting::inhabitant_info(self.0, who, &battle, &mut Vec::new())
        })
    }

    /// Describes each room and hallway, oldest first, as the report does. A row is built only when it is asked for.
    pub fn rooms(self) -> impl ExactSizeIterator<Item = RoomInfo> + DoubleEndedIterator {
        (0..self.0.rooms.len()).map(move |room| reporting::room_info(self.0, room))
    }

    /// Describes each inhabitant, oldest first, as the report does. A row is built only when it is asked for.
    pub fn inhabitants(self) -> impl ExactSizeIterator<Item = InhabitantInfo> + DoubleEndedIterator {
        reporting::inhabitant_infos(self.0)
    }

    /// Builds a report of the whole game.
    pub fn report(self) -> Report {
        reporting::build_report(self.0)
    }

    /// Lists everything that can be built, recruited and researched, now or later, with current prices.
    pub fn catalogue(self) -> Catalogue {
        catalogue::build_catalogue(self.0)
    }

    /// The upgrades that a room could take next.
    pub fn upgrades(self, room: Name) -> Result<Vec<Offer>, Refusal> {
        Ok(catalogue::upgrade_offers(self.0, checks::room_named(self.0, room)?))
    }

    /// Lists the features that suit a room or a hallway and are not yet installed in it.
    pub fn features(self, room: Name) -> Result<Vec<Offer>, Refusal> {
        Ok(catalogue::feature_offers(self.0, checks::room_named(self.0, room)?))
    }

    /// Lists the rules that the named room or inhabitant holds now, or the dungeon's own rules if `of` is `None`. The
    /// dungeon's rules include merchants' offers and the ways to deal with prisoners.
    pub fn rules(self, of: Option<Name>) -> Option<Vec<RuleInfo>> {
        of.map_or(Some(Subject::Dungeon), |name| self.0.find(&name))
            .map(|subject| catalogue::rules_held(self.0, subject))
    }

    /// Whether a command would be accepted now, and if not, why.
    pub fn check(self, command: &Command) -> Result<(), Refusal> {
        plan::affordable_plan(self.0, command).map(drop)
    }

    /// Shows what a command would cost and change. A command that is refused only for its price still has a preview.
    pub fn preview(self, command: &Command) -> Result<Preview, Refusal> {
        preview::preview_command(self.0, command)
    }

    /// Lists every `at` position where a kind of room fits on a floor, in reading order, even if it can't be built yet.
    pub fn placements(self, kind: Name, floor: u8) -> Result<Vec<Tile>, Refusal> {
        Ok(legal::placements(self.0, building::buildable(self.0, kind)?, floor)?.collect())
    }

    /// Lists the commands that would be accepted now, except waits.
    ///
    /// Some commands have thousands of variations, so only a representative is listed. Each kind of room is offered
    /// once per floor, at the free position nearest the Altar; see [`View::placements`] for the rest. A hallway, and
    /// each kind of link, is offered from each unconnected room to the nearest connected room. A fusion is offered with
    /// the oldest parents that fit, a trap on the first free tile, and a rally to each room that has invaders in it.
    pub fn legal_commands(self) -> Vec<Command> {
        legal::legal_commands(self.0, Filter::ALL)
    }

    /// Lists a part of the [legal commands](View::legal_commands), in the same order, without the cost of the rest.
    ///
    /// It keeps those whose key in JSON is among `verbs`, or all if `verbs` is empty. A key that is not one of
    /// [`View::verbs`] matches nothing. With `of`, it keeps only those that act on the room or inhabitant of that name.
    pub fn legal_commands_of(self, verbs: &[&str], of: Option<Name>) -> Vec<Command> {
        legal::legal_commands(self.0, Filter::new(verbs, of))
    }

    /// Lists the JSON key of every kind of command that can be legal, such as `build`. That is all of them but `wait`.
    pub fn verbs(self) -> &'static [&'static str] {
        verbs::KEYS
    }

    /// Lists the commands for a frontend's menu for the named room or inhabitant, or for the whole game if `of` is
    /// `None`. These are the [legal commands](View::legal_commands) that concern it, plus those that are blocked only
    /// by a price, an unlock, a cooldown, staffing or a missing prisoner. New rooms are in the
    /// [catalogue](View::catalogue).
    pub fn options(self, of: Option<Name>) -> Vec<Command> {
        legal::options(self.0, of)
    }

    /// Breaks a number down into the parts that produce it. [`View::topics`] lists the valid topics.
    pub fn explain(self, topic: &str) -> Result<Breakdown, UnknownTopic> {
        explain::explain_topic(self.0, topic)
    }

    /// Explains whether a command would be accepted now, with its price or with the details of what blocks it.
    pub fn explain_command(self, command: &Command) -> Breakdown {
        obstacles::explain_command(self.0, command)
    }

    /// Lists the topics that [`View::explain`] accepts now.
    pub fn topics(self) -> Vec<alloc::string::String> {
        explain::all_topics(self.0).into_iter().map(|(text, _)| text).collect()
    }
}
