//! The farm as an environment.

mod actions;
mod commands;
mod observation;

use blunderdark_core::{
    Amount, Name,
    farm::{BattleInfo, BuildingInfo, Command, Farm, Happening, Report, Task, ZombieInfo},
};
use serde_json::Value as Json;

use self::actions::Action;
use super::{
    definition::{Ids, by_id, entries, name},
    episode::{Position, Sites, Trainable},
    features::Features,
    menu::Item,
    requirement::{Marks, Progress},
};

pub(crate) struct Lists {
    marks: Marks,
    resources: Ids,
    currencies: Ids,
    buildings: Ids,
    breeds: Ids,
    seeds: Ids,
    ground: Ids,
    lands: Ids,
    skills: Ids,
    projects: Ids,
    milestones: Ids,
    targets: Ids,
    regions: Ids,
    dungeons: Ids,
    /// The rooms of every dungeon. Two dungeons may each have one with the same id.
    rooms: Ids,
    weather: Ids,
    events: Ids,
    seasons: Ids,
}

#[derive(Clone)]
pub(crate) struct Scene {
    stocks: Vec<Amount>,
    present: Vec<bool>,
    buildings: Vec<BuildingInfo>,
    zombies: Vec<ZombieInfo>,
    /// For each kind of building, its positions in `buildings`.
    buildings_of: Vec<Vec<usize>>,
    /// For each kind of zombie, its positions in `zombies`.
    zombies_of: Vec<Vec<usize>>,
    battle: Option<BattleInfo>,
    /// The legal commands of those verbs for which the game picks the zombies.
    listed: Vec<Command>,
}

fn building_marks(building: &BuildingInfo) -> impl Iterator<Item = Name> {
    let crop = building.crop.iter().flat_map(|crop| crop.statuses.iter().map(|it| it.id).chain([crop.seed]));
    crop.chain([building.kind])
}

fn zombie_marks(zombie: &ZombieInfo) -> impl Iterator<Item = Name> {
    let passing = zombie.statuses.iter().chain(&zombie.surge).map(|it| it.id);
    passing.chain(zombie.mutations.iter().copied()).chain([zombie.kind, zombie.personality])
}

impl Trainable for Farm {
    type Lists = Lists;
    type Action = Action;
    type Scene = Scene;

    fn list(data: &Json) -> (Lists, Vec<Item<Action>>) {
        let lists = Lists {
            marks: Marks::of(data),
            resources: Ids::of(&data["resources"]),
            currencies: Ids::of_those(&data["resources"], |it| it["kind"].is_null() || it["kind"] == "currency"),
            buildings: Ids::of(&data["buildings"]),
            breeds: Ids::of(&data["zombies"]),
            seeds: Ids::of(&data["seeds"]),
            ground: Ids::of(&data["ground"]),
            lands: Ids::of(&data["lands"]),
            skills: Ids::of(&data["skills"]),
            projects: Ids::of(&data["research"]),
            milestones: Ids::of(&data["milestones"]),
            targets: Ids::of_those(&data["targets"], actions::can_be_attacked),
            regions: Ids::of(&data["regions"]),
            dungeons: Ids::of(&data["dungeons"]),
            rooms: Ids::new(entries(&data["dungeons"]).iter().flat_map(|dungeon| by_id(&dungeon["rooms"]))),
            weather: Ids::of(&data["weather"]),
            events: Ids::of(&data["events"]),
            seasons: Ids::new(entries(&data["calendar"]["seasons"]).iter().filter_map(name).map(|id| (id, ()))),
        };
        let items = actions::list(data, &lists);
        (lists, items)
    }

    fn is_routine(happening: &Happening) -> bool {
        use Happening::*;
        match happening {
            JobFinished { task, .. } => !matches!(task, Task::Research(_)),
            Paid { .. } | Wasted { .. } | Lost { .. } => true,
            PhaseBegan { .. } | Walking { .. } | Traded { .. } | Used { .. } | Gained { .. } | Spoilt { .. } => true,
            Placed { .. } | Demolished { .. } | Repaired { .. } | Restocked { .. } | JobBegan { .. } => true,
            Planted { .. } | Watered { .. } | Dried { .. } | Grew { .. } | Uprooted { .. } | Harvested { .. } => true,
            Rose { .. } | Departed { .. } | Obeyed { .. } | Defied { .. } | Petted { .. } | Ate { .. } => true,
            WentHungry { .. } | MoodChanged { .. } | Healed { .. } | StatusBegan { .. } | StatusEnded { .. } => true,
            _ => false,
        }
    }

    fn ages(_: &Report) -> bool {
        false
    }

    fn progress(report: &Report) -> Progress {
        let lists = [("research", &report.research), ("milestones", &report.milestones), ("lands", &report.lands)];
        let had = (lists.into_iter().flat_map(|(list, ids)| ids.iter().map(move |&id| (list, id))))
            .chain(report.skills.keys().map(|&id| ("skills", id)))
            .chain(report.targets.iter().filter(|it| it.conquered).map(|it| ("targets", it.id)))
            .chain(report.omens.iter().map(|it| ("events", it.id)))
            .chain(report.region.map(|id| ("regions", id)))
            .chain([("seasons", report.season)]);
        Progress { level: Amount::whole(report.level.into()), floors: Amount::ONE, had: had.collect() }
    }

    fn defeat(_: &Report) -> Option<Name> {
        None
    }

    fn observe_report(report: &Report, lists: &Lists, out: &mut Features) {
        observation::of_report(report, lists, out);
    }

    fn scene(&self, lists: &Lists, report: &Report) -> Scene {
        let view = self.view();
        let (buildings, zombies) = (Vec::from_iter(view.buildings()), Vec::from_iter(view.zombies()));
        let has_zombies = !zombies.is_empty();
        let verbs = [
            ("siege", has_zombies),
            ("enter", has_zombies),
            ("fuse", has_zombies && buildings.iter().any(|it| it.lab)),
            ("sacrifice", report.delve.is_some()),
        ];
        let verbs = Vec::from_iter(verbs.into_iter().filter_map(|(verb, is_wanted)| is_wanted.then_some(verb)));
        Scene {
            stocks: lists.resources.iter().map(|id| view.stock(id).unwrap_or_default()).collect(),
            buildings_of: lists.buildings.group(&buildings, |building| building.kind),
            zombies_of: lists.breeds.group(&zombies, |zombie| zombie.kind),
            present: lists
                .marks
                .present(buildings.iter().flat_map(building_marks).chain(zombies.iter().flat_map(zombie_marks))),
            battle: view.battle(),
            listed: if verbs.is_empty() { Vec::new() } else { view.legal_commands_of(&verbs, None) },
            buildings,
            zombies,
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
        match action {
            &Action::Build(kind) => position.can_build(kind, sites),
            action => position.command(action).is_some(),
        }
    }

    fn fork_with_fresh_luck(&self, seed: u64) -> Self {
        self.with_fresh_luck(seed)
    }
}
