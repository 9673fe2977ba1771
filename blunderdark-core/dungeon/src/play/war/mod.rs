//! Invasions. An invasion plays out during a wait: in each tick, every band of invaders fights a round or takes a turn,
//! so a frontend can show it and the player can act between ticks.
//!
//! [`schedule`] announces an invasion, [`arrival`] brings the invaders in, [`band`] plays their turns, and [`end`]
//! settles the outcome. The other modules cover what happens along the way. At most one invasion exists at a time.

pub(crate) mod afflictions;
mod arrival;
pub(crate) mod band;
pub(crate) mod end;
mod fight;
pub(crate) mod losses;
mod march;
pub(crate) mod objectives;
pub(crate) mod rally;
mod sack;
pub(crate) mod schedule;
mod support;
pub(crate) mod surrender;
pub(crate) mod traps;

use alloc::vec::Vec;

use blunderdark_kernel::{
    simulation::Dice,
    values::{Digest, Tick, Ticks},
};

use crate::{
    derived::{
        active_clauses::ClauseFilter,
        modifiers::{self, ModifierTable},
    },
    play::{WorldMut, triggers},
    rules::{outcome::Stage, stat::Stat, trigger::Trigger},
    state::{WorldRef, holder::Subject, war::Invasion},
};

pub(crate) use self::{losses::Exit, schedule::StagedInvasion};

/// Returns the next tick at which an invasion must be scheduled, announced or advanced.
pub(crate) fn next_invasion_moment(world: WorldRef<'_>) -> Tick {
    let Some(warfare) = &world.content.warfare else { return Tick::NEVER };
    let undrawn = if world.is_quiet { Tick::NEVER } else { world.now };
    let scheduled = world.war.next.map_or(undrawn, |next| Tick(next.0.saturating_sub(warfare.warning.0)));
    let warning = || scheduled.min(schedule::summons_due(world, warfare).unwrap_or(Tick::NEVER));
    world.war.invasion.as_ref().map_or_else(warning, |invasion| invasion.due).max(world.now + Ticks(1))
}

/// Plays the current tick of an invasion that is due. Either the invaders arrive, or the defenders march and then each
/// band acts.
pub(super) fn run_invasion_tick(world: &mut WorldMut<'_>) {
    let Some(warfare) = &world.content.warfare else { return };
    let Some(stage) = world.war.invasion.as_ref().filter(|it| it.due <= world.now).map(Invasion::stage) else {
        return;
    };
    let Some(dice) = &mut invasion_dice(world) else { return };
    if stage == Stage::Coming {
        return arrival::arrive(world, warfare, dice);
    }
    rally::advance_defenders(world);
    // The defenders that have been counted into a fight in this tick, and so can join no other.
    let mut busy = Vec::new();
    for band in 0..world.war.invasion.as_ref().map_or(0, |invasion| invasion.bands.len()) {
        if end::decided_ending(world.as_ref(), warfare).is_none() {
            band::take_turn(world, band, &mut busy, warfare, dice);
            triggers::run_pending(world);
        }
    }
}

/// Ends an invasion that is decided, and schedules the next if there is none. Runs after every moment and command.
pub(super) fn update_invasions(world: &mut WorldMut<'_>) {
    end_invasion_if_decided(world);
    if let Some(warfare) = world.content.warfare.as_ref().filter(|_| world.war.invasion.is_none()) {
        schedule::schedule_invasion(world, warfare);
    }
}

#[inline]
pub(super) fn end_invasion_if_decided(world: &mut WorldMut<'_>) {
    if world.war.invasion.is_some()
        && let Some(warfare) = &world.content.warfare
        && let Some(ending) = end::decided_ending(world.as_ref(), warfare)
    {
        end::end_invasion(world, ending, warfare);
    }
}

/// Returns dice for the next step of an invasion, or `None` in a preview.
fn invasion_dice(world: &mut WorldMut<'_>) -> Option<Dice> {
    world.may_roll().then(|| {
        world.war.rolls = world.war.rolls.wrapping_add(1);
        Dice::new(world.seed, Digest::of(b"invasion"), Digest::default(), world.war.rolls)
    })
}

/// Applies `change` to the current invasion. If there is none, it does nothing and returns the default value.
fn with_invasion<T: Default>(world: &mut WorldMut<'_>, change: impl FnOnce(&mut Invasion) -> T) -> T {
    world.state.war.invasion.as_mut().map(change).unwrap_or_default()
}

/// Computes the modifiers on the given stats for every room.
fn room_modifiers(world: &WorldMut<'_>, stats: &[Stat]) -> ModifierTable {
    modifiers::modifier_table(world.as_ref(), ClauseFilter::for_stats(stats), (0..world.rooms.len()).map(Subject::Room))
}

/// Queues the rules with this trigger for a room and for each of its occupants.
fn queue_for_room(world: &mut WorldMut<'_>, room: usize, trigger: Trigger) {
    triggers::queue_for_holder(world, Subject::Room(room), trigger, None);
    for who in world.derived.occupancy.occupants(room).collect::<Vec<_>>() {
        triggers::queue_for_holder(world, Subject::Inhabitant(who), trigger, None);
    }
}
