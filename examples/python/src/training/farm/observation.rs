//! The farm's features.

use blunderdark_core::farm::{Farm, Report, ZombieInfo};

use super::{Lists, Scene};
use crate::training::{episode::Position, features::Features};

pub(super) fn of_report(report: &Report, lists: &Lists, out: &mut Features) {
    out.number("level", report.level.into());
    out.counts("season", &lists.seasons, [report.season]);
    out.counts("weather", &lists.weather, [report.weather]);
    out.counts("event", &lists.events, report.omens.iter().map(|it| it.id));
    out.sums("ground", &lists.ground, report.ground.iter().map(|(&id, tiles)| (id, tiles.len() as f32)));
    out.counts("owns", &lists.lands, report.lands.iter().copied());
    out.sums("skill", &lists.skills, report.skills.iter().map(|(&id, &rank)| (id, rank.into())));
    out.counts("researched", &lists.projects, report.research.iter().copied());
    out.counts("reached", &lists.milestones, report.milestones.iter().copied());
    out.counts("conquered", &lists.targets, report.targets.iter().filter(|it| it.conquered).map(|it| it.id));
    out.counts("visiting", &lists.regions, report.region);
    out.counts("cleared", &lists.dungeons, report.dungeons.iter().copied());
    out.counts("delving", &lists.dungeons, report.delve.as_ref().map(|it| it.dungeon));
    out.counts("room", &lists.rooms, report.delve.as_ref().map(|it| it.room));
}

pub(super) fn of_scene(position: &Position<'_, Farm>, out: &mut Features) {
    let (view, lists) = (position.game.view(), position.lists);
    let Scene { stocks, buildings, zombies, buildings_of, zombies_of, battle, .. } = position.scene;
    out.date(view.date());
    out.each("stock", &lists.resources, stocks.iter().map(|it| it.to_f32()));
    out.each("income", &lists.currencies, lists.currencies.iter().map(|id| view.rate(id).unwrap_or_default().to_f32()));

    out.totals("buildings", &lists.buildings, buildings_of, |_| 1.0);
    out.totals("levels", &lists.buildings, buildings_of, |it| buildings[it].level.into());
    out.totals("busy", &lists.buildings, buildings_of, |it| buildings[it].job.is_some().into());
    out.number("damage", buildings.iter().fold(0.0, |sum, it| sum + it.damage.to_f32()));
    let crops = || buildings.iter().filter_map(|it| it.crop.as_ref());
    out.counts("crops", &lists.seeds, crops().map(|crop| crop.seed));
    out.count("ripe", crops().filter(|crop| crop.ripe).count());
    out.count("dry", crops().filter(|crop| crop.dry).count());
    out.number("grown", crops().fold(0.0, |sum, crop| sum + crop.grown.to_f32()));

    out.totals("zombies", &lists.breeds, zombies_of, |_| 1.0);
    for duty in ["roam", "patrol", "attend", "lab", "store", "abroad"] {
        out.part("duty", duty, zombies.iter().filter(|it| it.duty == duty).count() as f32);
    }
    let mut total = |name, value: fn(&ZombieInfo) -> f32| {
        out.part("horde", name, zombies.iter().filter(|it| it.duty != "store").fold(0.0, |sum, it| sum + value(it)));
    };
    total("level", |it| it.level.into());
    total("health", |it| it.body.health.to_f32());
    total("attack", |it| it.body.attack.to_f32());
    total("defence", |it| it.body.defence.to_f32());
    total("happiness", |it| it.happiness.to_f32());
    total("freshness", |it| it.freshness.to_f32());
    total("wounds", |it| it.wounds.to_f32());
    total("meals", |it| it.meal.to_f32());
    total("fed", |it| it.fed.into());
    total("hungry", |it| it.hungry.into());
    total("mutations", |it| it.mutations.len() as f32);

    out.flag("battle", battle.is_some());
    out.number("battle.ticks-left", battle.as_ref().map_or(0.0, |it| it.timer.saturating_sub(it.beat) as f32));
    out.count("battle.reserves", battle.as_ref().map_or(0, |it| it.reserves.len()));
    for (side, is_attacking) in [("battle.zombie-health", true), ("battle.foe-health", false)] {
        for (name, lane) in [("1", 1), ("2", 2), ("3", 3)] {
            let fighters = battle.iter().flat_map(|it| &it.fighters);
            let here = fighters.filter(|it| (it.attacking, it.lane) == (is_attacking, lane));
            out.part(side, name, here.fold(0.0, |sum, it| sum + it.health.to_f32()));
        }
    }
}
