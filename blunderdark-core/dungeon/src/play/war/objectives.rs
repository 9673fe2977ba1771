//! What invaders come for besides the Altar: where each objective can be met, and what follows when it is.

use alloc::vec::Vec;

use blunderdark_kernel::content::Index;

use crate::{
    Happening,
    content::invasion::Objective,
    derived::conditions,
    ids::kind,
    play::{
        WorldMut,
        triggers::{self, PendingTrigger},
        war,
    },
    rules::tags::HolderKind,
    state::{
        ALTAR, WorldRef,
        holder::{Holder, Subject},
        room::RoomId,
        war::Invasion,
    },
};

/// Iterates over the rooms in which an unmet objective could be met now.
pub(super) fn open_objective_rooms(world: WorldRef<'_>) -> impl Iterator<Item = usize> {
    let objectives = world.state.war.invasion.iter().flat_map(|invasion| &invasion.objectives);
    objectives.filter(|(_, is_met)| !is_met).flat_map(move |&(objective, _)| objective_rooms(world, objective))
}

/// Returns whether the invaders ignore the Altar. They do if their kind of invasion lists its own objectives and at
/// least one of those was chosen.
pub(crate) fn spares_altar(world: WorldRef<'_>) -> bool {
    let has_own_objectives =
        |it: &Invasion| !world.content.invasions[it.kind].objectives.is_empty() && !it.objectives.is_empty();
    world.war.invasion.as_ref().is_some_and(has_own_objectives)
}

/// Lists the unmet objectives that sacking this room, or defeating this inhabitant, would meet.
pub(super) fn objectives_met_by(world: WorldRef<'_>, subject: Subject) -> Vec<Index<kind::Objective>> {
    let holder_kind = if matches!(subject, Subject::Room(_)) { HolderKind::Room } else { HolderKind::Inhabitant };
    let open = world.war.invasion.iter().flat_map(|invasion| &invasion.objectives).filter(|(_, is_met)| !is_met);
    let fits = |it: &Objective| it.seeks == holder_kind && conditions::holds(world, &it.target, subject);
    open.map(|&(objective, _)| objective).filter(|&objective| fits(&world.content.objectives[objective])).collect()
}

/// Marks objectives as met and runs their triggered rules, with `room` acting as the holder of those rules.
pub(super) fn meet_objectives(world: &mut WorldMut<'_>, objectives: &[Index<kind::Objective>], room: RoomId) {
    let content = world.content;
    for &objective in objectives {
        war::with_invasion(world, |it| {
            it.objectives.iter_mut().for_each(|(other, is_met)| *is_met |= *other == objective)
        });
        world.emit(Happening::ObjectiveMet { objective: content.ids.objectives[objective] });
        for &rule in &content.entries[content.objectives[objective].entry].triggered {
            triggers::attempt_unheld(world, PendingTrigger::new(Holder::Room(room), rule));
        }
    }
}

/// Iterates over the rooms in which an objective could be met now.
pub(super) fn objective_rooms(world: WorldRef<'_>, objective: Index<kind::Objective>) -> impl Iterator<Item = usize> {
    let (objective, occupancy) = (&world.content.objectives[objective], &world.state.derived.occupancy);
    (0..world.rooms.len()).filter(move |&room| match objective.seeks {
        HolderKind::Room => {
            room != ALTAR
                && world.rooms[room].is_chamber(world.content)
                && conditions::holds(world, &objective.target, Subject::Room(room))
        }
        _ => occupancy.occupants(room).any(|who| conditions::holds(world, &objective.target, Subject::Inhabitant(who))),
    })
}
