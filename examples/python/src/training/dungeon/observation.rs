//! The dungeon's features.

use blunderdark_core::{
    Amount, Date,
    dungeon::{Combat, Dungeon, Report},
};

use super::{Lists, Scene, is_invaded};
use crate::training::{episode::Position, features::Features};

pub(super) fn of_report(report: &Report, lists: &Lists, out: &mut Features) {
    out.counts("season", &lists.seasons, [report.season]);
    out.count("altar-level", report.altar_level);
    out.count("floors", report.floors.len());
    out.flag("digging", report.digging.is_some());
    out.count("prisoners", report.prisoners.len());
    out.counts("researched", &lists.projects, report.researched.iter().copied());
    out.counts("researching", &lists.projects, report.researching.as_ref().map(|job| job.on));
    out.counts("reached", &lists.milestones, report.milestones.iter().copied());
    out.counts("event", &lists.events, report.omens.iter().filter(|it| it.begun).map(|it| it.id));
    out.counts("spare-traps", &lists.traps, report.traps.iter().map(|it| it.id));
    out.flag("invasion.coming", report.invasion.is_some() && !is_invaded(report));
    out.flag("invasion.under-way", is_invaded(report));
    let party = report.invasion.as_ref().map_or(&[][..], |it| &it.party);
    out.count("invaders", party.len());
    strength("invaders", party.iter().map(|it| (&it.combat, it.wounds)), out);
}

fn strength<'a>(side: &str, fighters: impl Iterator<Item = (&'a Combat, Amount)>, out: &mut Features) {
    let totals = fighters.fold([Amount::ZERO; 3], |[health, attack, defense], (combat, wounds)| {
        [health + combat.health - wounds, attack + combat.attack, defense + combat.defense]
    });
    for (stat, total) in ["health", "attack", "defense"].into_iter().zip(totals) {
        out.part(side, stat, total.to_f32());
    }
}

fn hours(date: Date) -> f64 {
    f64::from(date.day) * 24.0 + f64::from(date.hour) + f64::from(date.minute) / 60.0
}

pub(super) fn of_scene(position: &Position<'_, Dungeon>, out: &mut Features) {
    let (view, lists) = (position.game.view(), position.lists);
    let Scene { stocks, rooms, inhabitants, rooms_of, members_of, is_joined, .. } = position.scene;
    out.date(view.date());
    let due = position.report.invasion.as_ref().filter(|_| !is_invaded(position.report)).map(|it| it.due);
    out.number("invasion.hours-away", due.map_or(0.0, |due| (hours(due) - hours(view.date())) as f32));
    out.each("stock", &lists.resources, stocks.iter().map(|it| it.to_f32()));
    out.each("income", &lists.currencies, lists.currencies.iter().map(|id| view.rate(id).unwrap_or_default().to_f32()));

    out.totals("rooms", &lists.rooms, rooms_of, |_| 1.0);
    out.totals("working", &lists.rooms, rooms_of, |it| rooms[it].working.into());
    out.totals("busy", &lists.rooms, rooms_of, |it| rooms[it].job.is_some().into());
    out.totals("staff", &lists.rooms, rooms_of, |it| rooms[it].inhabitants.len() as f32);
    out.totals("places", &lists.rooms, rooms_of, |it| rooms[it].capacity as f32);
    out.totals("damage", &lists.rooms, rooms_of, |it| rooms[it].damage.to_f32());
    out.counts("upgrades", &lists.upgrades, rooms.iter().flat_map(|room| room.upgrades.iter().copied()));
    out.counts("features", &lists.features, rooms.iter().flat_map(|room| room.features.iter().copied()));
    out.counts("traps", &lists.traps, rooms.iter().flat_map(|room| room.traps.iter().map(|trap| trap.id)));
    out.count("cut-off", is_joined.iter().filter(|&&is_joined| !is_joined).count());

    out.totals("inhabitants", &lists.species, members_of, |_| 1.0);
    out.totals("idle", &lists.species, members_of, |it| inhabitants[it].room.is_none().into());
    out.count("hungry", inhabitants.iter().filter(|who| who.hungry).count());
    out.count("scared", inhabitants.iter().filter(|who| who.scared).count());
    strength("defenders", inhabitants.iter().filter(|who| !who.away).map(|who| (&who.combat, who.wounds)), out);
}
