//! Sacking, which is what invaders do to an undefended room.

use alloc::vec::Vec;

use blunderdark_kernel::{
    simulation::{Dice, PaymentSource},
    values::Amount,
};

use crate::{
    Cause, Happening,
    content::warfare::Warfare,
    derived::{active_clauses::ClauseFilter, modifiers},
    play::{
        WorldMut, damage, features,
        stores::{self, Origin, Place},
        tracing,
        war::{self, band, end, losses, objectives},
    },
    rules::{outcome::Fact, stat::Stat, trigger::Trigger},
    state::{ALTAR, holder::Subject, insert_sorted},
};

/// Sacks a room: steals resources unless the room is secure, damages it, destroys features and meets objectives.
pub(super) fn sack(world: &mut WorldMut<'_>, band: usize, room: usize, warfare: &Warfare, dice: &mut Dice) {
    let (content, id, subject, battle) = (
        world.content,
        world.rooms.id_at(room),
        Subject::Room(room),
        modifiers::modifier_table(
            world.as_ref(),
            ClauseFilter::for_stats(&[Stat::Secure, Stat::Toughness]),
            [Subject::Room(room)],
        ),
    );
    let classes: Vec<_> = band::members(world.as_ref(), band).map(|it| &content.invaders[it.class]).collect();
    let sought = objectives::objectives_met_by(world.as_ref(), subject);
    world.emit(Happening::Sacked { band: band as u8, room: world.rooms[room].profile.name });
    war::with_invasion(world, |invasion| insert_sorted(&mut invasion.sacked, id));

    if !tracing::read_flag(world, &battle, subject, Stat::Secure) {
        let place = Place::of(&world.rooms[room]);
        let origin = Origin::Other(&Cause::Plunder, &place);
        for &resource in &content.rooms[world.rooms[room].kind].stores {
            stores::plunder(world, resource, warfare.sack_loss.0, origin);
        }
        for (resource, amount) in classes.iter().flat_map(|class| class.steals.iter()) {
            stores::lose(world, resource, amount, origin, PaymentSource::Stock);
        }
    }
    let spared = tracing::read_stat(world, &battle, subject, Stat::Toughness);
    damage::change_damage(
        world,
        room,
        Amount::product([Amount::whole(dice.between(warfare.sack_damage).into()), Amount::ONE - spared], 100),
    );
    for tag in classes.iter().filter_map(|class| class.destroys) {
        features::feature_with(world.as_ref(), room, tag)
            .into_iter()
            .for_each(|feature| features::remove_upgrade(world, room, feature));
    }
    losses::change_morale(world, warfare.morale.room_taken.into());
    war::queue_for_room(world, room, Trigger::Sacked);
    if room == ALTAR {
        topple_altar(world);
    } else {
        objectives::meet_objectives(world, &sought, id);
    }
}

/// Wrecks the Altar, lowers its level by one unless it is at level 1, and ends the invasion as a loss.
fn topple_altar(world: &mut WorldMut<'_>) {
    damage::change_damage(world, ALTAR, Amount::ONE);
    let last = world.rooms[ALTAR].upgrades.iter().rev().copied().find(|&it| !world.content.upgrades[it].is_extra);
    last.into_iter().for_each(|upgrade| features::remove_upgrade(world, ALTAR, upgrade));
    end::decide_invasion(world, Fact::AltarFell);
}
