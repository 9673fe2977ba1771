//! The dungeon as an environment.

mod actions;
mod commands;
mod observation;

use blunderdark_core::{
    Amount, Name,
    dungeon::{Command, Dungeon, Happening, InhabitantInfo, Report, RoomInfo, Stage, Task},
};
use serde_json::Value as Json;

use self::actions::Action;
use super::{
    definition::{Ids, by_id, entries, name},
    episode::{Position, Sites, Trainable},
    features::Features,
    menu::Item,
    requirement::{INVASION_UNDER_WAY, Marks, Progress},
};

pub(crate) struct Lists {
    marks: Marks,
    resources: Ids,
    currencies: Ids,
    rooms: Ids,
    /// The ids of upgrades. Two kinds of room may each have one with the same id.
    upgrades: Ids,
    features: Ids,
    species: Ids,
    projects: Ids,
    milestones: Ids,
    events: Ids,
    traps: Ids,
    seasons: Ids,
}

#[derive(Clone)]
pub(crate) struct Scene {
    stocks: Vec<Amount>,
    present: Vec<bool>,
    rooms: Vec<RoomInfo>,
    inhabitants: Vec<InhabitantInfo>,
    /// For each kind of room, its positions in `rooms`.
    rooms_of: Vec<Vec<usize>>,
    /// For each species, its positions in `inhabitants`.
    members_of: Vec<Vec<usize>>,
    /// Whether doors lead from each room to the Altar, counting those of rooms that are unfinished.
    is_joined: Vec<bool>,
    /// The legal commands of those verbs for which the game picks the inhabitants.
    listed: Vec<Command>,
}

fn joined(rooms: &[RoomInfo]) -> Vec<bool> {
    let mut is_joined = Vec::from_iter(rooms.iter().map(|room| room.connected));
    let leads_in = |is_joined: &[bool], room: &RoomInfo| {
        rooms.iter().zip(is_joined).any(|(other, &is_joined)| is_joined && room.doors.contains(&other.name))
    };
    while let Some(next) = (0..rooms.len()).find(|&it| !is_joined[it] && leads_in(&is_joined, &rooms[it])) {
        is_joined[next] = true;
    }
    is_joined
}

fn room_marks(room: &RoomInfo) -> impl Iterator<Item = Name> {
    let improvements = room.upgrades.iter().chain(&room.features).copied();
    improvements.chain(room.statuses.iter().map(|it| it.id)).chain([room.kind])
}

fn inhabitant_marks(who: &InhabitantInfo) -> impl Iterator<Item = Name> {
    who.lineage.iter().copied().chain(who.statuses.iter().map(|it| it.id)).chain([who.kind])
}

fn is_invaded(report: &Report) -> bool {
    report.invasion.as_ref().is_some_and(|it| it.stage == Stage::UnderWay)
}

impl Trainable for Dungeon {
    type Lists = Lists;
    type Action = Action;
    type Scene = Scene;

    fn list(data: &Json) -> (Lists, Vec<Item<Action>>) {
        let lists = Lists {
            marks: Marks::of(data),
            resources: Ids::of(&data["resources"]),
            currencies: Ids::of_those(&data["resources"], |it| it["kind"].is_null() || it["kind"] == "currency"),
            rooms: Ids::of(&data["rooms"]),
            upgrades: Ids::new(entries(&data["rooms"]).iter().flat_map(|room| by_id(&room["upgradePaths"]))),
            features: Ids::of(&data["features"]),
            species: Ids::of(&data["inhabitants"]),
            projects: Ids::of(&data["research"]),
            milestones: Ids::of(&data["milestones"]),
            events: Ids::of(&data["events"]),
            traps: Ids::of(&data["traps"]),
            seasons: Ids::new(entries(&data["calendar"]["seasons"]).iter().filter_map(name).map(|id| (id, ()))),
        };
        let items = actions::list(data, &lists);
        (lists, items)
    }

    fn is_routine(happening: &Happening) -> bool {
        use Happening::*;
        match happening {
            JobBegan { task, .. } => !matches!(task, Task::Research | Task::Dig),
            JobFinished { task, .. } => matches!(task, Task::Build | Task::Demolish | Task::Install(_)),
            PhaseBegan { .. }
            | Paid { .. }
            | Failed { .. }
            | Gained { .. }
            | Lost { .. }
            | Triggered { .. }
            | Ordered { .. } => true,
            Arrived { .. } | Departed { .. } | Assigned { .. } | Unassigned { .. } => true,
            StatusGained { .. } | StatusLost { .. } | Connected { .. } | Prioritized { .. } | Switched { .. } => true,
            _ => false,
        }
    }

    fn ages(report: &Report) -> bool {
        is_invaded(report)
    }

    fn progress(report: &Report) -> Progress {
        let lists = [("research", &report.researched), ("milestones", &report.milestones)];
        let had = lists.into_iter().flat_map(|(list, ids)| ids.iter().map(move |&id| (list, id)));
        let events = report.omens.iter().filter(|it| it.begun).map(|it| ("events", it.id));
        let now = [("seasons", report.season)].into_iter().chain(is_invaded(report).then_some(INVASION_UNDER_WAY));
        Progress {
            level: Amount::from_count(report.altar_level),
            floors: Amount::from_count(report.floors.len()),
            had: had.chain(events).chain(now).collect(),
        }
    }

    fn defeat(report: &Report) -> Option<Name> {
        report.defeat
    }

    fn observe_report(report: &Report, lists: &Lists, out: &mut Features) {
        observation::of_report(report, lists, out);
    }

    fn scene(&self, lists: &Lists, report: &Report) -> Scene {
        let view = self.view();
        let (rooms, inhabitants) = (Vec::from_iter(view.rooms()), Vec::from_iter(view.inhabitants()));
        let mut verbs = Vec::new();
        verbs.extend(rooms.iter().any(|room| room.fuses).then_some("fuse"));
        verbs.extend(is_invaded(report).then_some("rally"));
        Scene {
            stocks: lists.resources.iter().map(|id| view.stock(id).unwrap_or_default()).collect(),
            rooms_of: lists.rooms.group(&rooms, |room| room.kind),
            members_of: lists.species.group(&inhabitants, |who| who.kind),
            is_joined: joined(&rooms),
            listed: if verbs.is_empty() { Vec::new() } else { view.legal_commands_of(&verbs, None) },
            present: lists
                .marks
                .present(rooms.iter().flat_map(room_marks).chain(inhabitants.iter().flat_map(inhabitant_marks))),
            rooms,
            inhabitants,
        }
    }

    fn stocks(scene: &Scene) -> &[Amount] {
        &scene.stocks
    }

    fn present(scene: &Scene) -> &[bool] {
        &scene.present
    }

    fn observe_scene(position: &Position<'_, Self>, out: &mut Features) {
        observation::of_scene(position, out);
    }

    fn command(position: &Position<'_, Self>, action: &Action) -> Option<Command> {
        position.command(action)
    }

    fn allows(position: &Position<'_, Self>, action: &Action, sites: &mut Sites) -> bool {
        match *action {
            Action::Build { kind, is_deep } => position.can_build(kind, is_deep, sites),
            // These are most of the list, and few species are present.
            Action::Assign { species, .. } if position.scene.members_of[species].is_empty() => false,
            _ => position.command(action).is_some(),
        }
    }

    fn fork_with_fresh_luck(&self, seed: u64) -> Self {
        self.with_fresh_luck(seed)
    }
}
