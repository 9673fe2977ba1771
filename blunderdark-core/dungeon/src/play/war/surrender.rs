//! Surrender, which spares the defenders' lives and gives the invaders all that they came for.

use alloc::vec::Vec;

use super::{end, objectives, sack};
use crate::{
    Departure,
    derived::conditions,
    play::{WorldMut, population, statuses, war},
    rules::{outcome::Fact, tags::HolderKind},
    state::{ALTAR, holder::Subject},
};

/// Ends the invasion as a loss. The invaders meet each objective that is still open, and sack the Altar unless they
/// came to spare it.
pub(crate) fn surrender(world: &mut WorldMut<'_>) {
    let content = world.content;
    end::decide_invasion(world, Fact::Surrendered);
    let Some((warfare, invasion)) = content.warfare.as_ref().zip(world.war.invasion.as_ref()) else { return };
    let (wanted, hostage) =
        (Vec::from_iter(invasion.objectives.iter().map(|it| it.0)), content.invasions[invasion.kind].fate);
    let (band, spares_altar) =
        (invasion.party.first().map_or(0, |it| it.band.into()), objectives::spares_altar(world.as_ref()));
    let Some(dice) = &mut war::invasion_dice(world) else { return };
    for (nth, objective) in wanted.into_iter().enumerate() {
        // Sacking one room can meet two objectives.
        let is_open = world.war.invasion.as_ref().is_some_and(|it| !it.objectives[nth].1);
        let Some(room) = objectives::objective_rooms(world.as_ref(), objective).next().filter(|_| is_open) else {
            continue;
        };
        if content.objectives[objective].seeks == HolderKind::Room {
            sack::sack(world, band, room, warfare, dice);
            continue;
        }
        let is_sought = |&who: &usize| {
            conditions::holds(world.as_ref(), &content.objectives[objective].target, Subject::Inhabitant(who))
        };
        let sought = world.derived.occupancy.occupants(room).find(is_sought);
        match (sought, hostage.or(warfare.hostage)) {
            (Some(who), Some(status)) => statuses::give_status(world, Subject::Inhabitant(who), status),
            (Some(who), None) => population::depart(world, who, Departure::Left),
            (None, _) => {}
        }
        objectives::meet_objectives(world, &[objective], world.rooms.id_at(room));
    }
    if !spares_altar {
        sack::sack(world, band, ALTAR, warfare, dice);
    }
}
