//! Wounds, defeat, capture and morale, for both invaders and defenders.

use blunderdark_kernel::values::{Amount, Name, Percent};

use crate::{
    Happening, Side,
    derived::{combat_stats, modifiers},
    play::{
        WorldMut, population, statuses,
        war::{self, objectives},
    },
    rules::{change_mask::ChangeKind, stat::Occasion, trigger::Trigger},
    state::{
        WorldRef,
        holder::Subject,
        war::{Invader, Prisoner},
    },
};

/// How an invader leaves the party.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Exit {
    Falls,
    IsTaken,
    Flees,
}

/// Returns the number of free prison cells. A prisoner who is reserved for a queued order still occupies a cell.
pub(crate) fn free_cells(world: WorldRef<'_>) -> usize {
    let held = world.war.prisoners.len() + world.orders.iter().filter(|order| order.prisoner.is_some()).count();
    world.content.warfare.as_ref().map_or(0, |warfare| warfare.cells.saturating_sub(held))
}

pub(super) fn with_invader(world: &mut WorldMut<'_>, who: Name, change: impl FnOnce(&mut Invader)) {
    war::with_invasion(world, |invasion| invasion.party.iter_mut().find(|it| it.name == who).map(change));
}

/// Deals damage to the invader named `on`, who falls at zero health. Negative damage heals.
pub(crate) fn wound_invader(world: &mut WorldMut<'_>, on: Name, damage: Amount, by: Option<Name>) {
    let content = world.content;
    let left = war::with_invasion(world, |invasion| {
        let index = invasion.party.iter().position(|it| it.name == on)?;
        let health = invasion.combat(&invasion.party[index], content).health;
        let invader = &mut invasion.party[index];
        invader.wounds = (invader.wounds + damage).clamp(Amount::ZERO, health);
        Some(health - invader.wounds)
    });
    match left {
        Some(left) if damage < Amount::ZERO => world.emit(Happening::Healed { who: on, left }),
        Some(left) => world.emit(Happening::Struck { by, on, damage, left }),
        None => {}
    }
    if left == Some(Amount::ZERO) {
        lose_invader(world, on, Exit::Falls);
    }
}

/// Removes an invader from the party. The party loses morale unless the invader fled.
pub(crate) fn lose_invader(world: &mut WorldMut<'_>, who: Name, exit: Exit) {
    let content = world.content;
    let lost = war::with_invasion(world, |invasion| {
        let Invader { class, band, .. } = invasion.party.remove(invasion.party.iter().position(|it| it.name == who)?);
        match exit {
            Exit::Falls => invasion.fallen.push(Prisoner { name: who, class }),
            Exit::IsTaken => invasion.taken = invasion.taken.saturating_add(1),
            Exit::Flees => invasion.fled = invasion.fled.saturating_add(1),
        }
        invasion.leader_fell |= exit != Exit::Flees && content.invasions[invasion.kind].leader == Some(class);
        Some((class, invasion.bands.get(usize::from(band)).map(|band| band.at)))
    });
    let Some((class, room)) = lost else { return };
    let (kind, room) = (content.ids.invaders[class], room.and_then(|room| world.as_ref().room_name(room)));
    match exit {
        Exit::Flees => return world.emit(Happening::Fled { who, class: kind, room }),
        Exit::Falls => world.emit(Happening::Defeated { who, kind, side: Side::Invaders, room }),
        Exit::IsTaken => imprison(world, Prisoner { name: who, class }),
    }
    change_morale(world, content.warfare.as_ref().map_or(0, |warfare| -i32::from(warfare.morale.ally_fell)));
}

pub(super) fn imprison(world: &mut WorldMut<'_>, prisoner: Prisoner) {
    world.war.prisoners.push(prisoner);
    world.invalidate(None, ChangeKind::War);
    world.emit(Happening::Captured { who: prisoner.name, class: world.content.ids.invaders[prisoner.class] });
}

/// Adds `change` to the invaders' morale. Once morale has reached zero, it never recovers.
pub(crate) fn change_morale(world: &mut WorldMut<'_>, change: i32) {
    let morale = war::with_invasion(world, |invasion| {
        (change != 0 && invasion.morale > 0).then(|| {
            invasion.morale = invasion.morale.saturating_add_signed(change);
            invasion.morale
        })
    });
    morale.into_iter().for_each(|morale| world.emit(Happening::MoraleChanged { morale }));
}

pub(super) fn wound_defender(world: &mut WorldMut<'_>, who: usize, health: Amount, damage: Amount, by: Name) {
    let defender = &mut world.inhabitants[who];
    defender.wounds = (defender.wounds + damage).min(health);
    let (on, left) = (defender.profile.name, health - defender.wounds);
    world.emit(Happening::Struck { by: Some(by), on, damage, left });
    if left == Amount::ZERO {
        defeat(world, who);
    }
}

/// Handles a defender that reached zero health. It gets the invasion's `fate` status if there is one. Otherwise it
/// dies, unless a rule saves it. One that is saved meets no objective.
fn defeat(world: &mut WorldMut<'_>, who: usize) {
    let (content, id, room) = (world.content, world.inhabitants.id_at(who), world.derived.occupancy.location(who));
    world.emit(Happening::Defeated {
        who: world.inhabitants[who].profile.name,
        kind: content.ids.species[world.inhabitants[who].species],
        side: Side::Dungeon,
        room: room.map(|room| world.rooms[room].profile.name),
    });
    let (sought, room) =
        (objectives::objectives_met_by(world.as_ref(), Subject::Inhabitant(who)), room.map(|it| world.rooms.id_at(it)));
    let fate = war::with_invasion(world, |invasion| {
        invasion.has_hurt_defenders = true;
        content.invasions[invasion.kind].fate
    });
    match fate {
        Some(fate) => statuses::give_status(world, Subject::Inhabitant(who), fate),
        None if population::try_rescue(world, id, Trigger::Defeat).is_some() => population::kill(world, id),
        None => return,
    }
    room.into_iter().for_each(|room| objectives::meet_objectives(world, &sought, room));
}

/// Restores `share` of an inhabitant's full health, and revives it if it is down. Outside an invasion it heals fully.
pub(crate) fn heal(world: &mut WorldMut<'_>, who: usize, share: Percent) {
    let battle = modifiers::modifier_table(world.as_ref(), Occasion::InBattle, [Subject::Inhabitant(who)]);
    let (health, is_invaded) =
        (combat_stats::fighter_stats(world.as_ref(), &battle, who).combat.health, world.is_invaded());
    let patient = &mut world.inhabitants[who];
    let wounds = if core::mem::take(&mut patient.is_down) { health } else { patient.wounds.min(health) };
    patient.wounds =
        if is_invaded { (wounds - Amount::product([health, share.0], 1)).max(Amount::ZERO) } else { Amount::ZERO };
    let (who, left) = (patient.profile.name, health - patient.wounds);
    world.emit(Happening::Healed { who, left });
}
