//! How an invasion ends, and what follows.

use alloc::vec::Vec;
use core::iter::once;

use blunderdark_kernel::{collections::BitSet, values::Amount};

use crate::{
    Cause, Happening,
    content::warfare::Warfare,
    play::{
        WorldMut, profiles,
        stores::{self, Origin, Place},
        triggers,
        war::{self, losses, objectives},
    },
    rules::{
        change_mask::ChangeKind,
        outcome::{Fact, Stage},
        trigger::Trigger,
    },
    state::{
        WorldRef,
        holder::Subject,
        war::{Invader, Prisoner},
    },
};

/// Returns how the invasion ends, or `None` if there is no invasion or it is still undecided.
pub(super) fn decided_ending(world: WorldRef<'_>, warfare: &Warfare) -> Option<Fact> {
    let invasion = world.war.invasion.as_ref()?;
    let met = invasion.objectives.iter().filter(|(_, is_met)| *is_met).count();
    let has_turns = |it: &Invader| invasion.bands[usize::from(it.band)].progress.turns < warfare.turns;
    match invasion.ending {
        Some(ending) => Some(ending),
        None if invasion.stage() == Stage::Coming => None,
        None if met >= if objectives::spares_altar(world) { invasion.objectives.len() } else { warfare.objectives } => {
            Some(Fact::Plundered)
        }
        None if invasion.party.is_empty() && invasion.fled == 0 => Some(Fact::Slain),
        None if invasion.party.is_empty() || invasion.morale == 0 => Some(Fact::Routed),
        None => (!invasion.party.iter().any(has_turns)).then_some(Fact::Outlasted),
    }
}

/// Sets how the invasion ends, unless an ending has already been set.
pub(crate) fn decide_invasion(world: &mut WorldMut<'_>, ending: Fact) {
    war::with_invasion(world, |invasion| invasion.ending = invasion.ending.or(Some(ending)));
}

/// Ends the invasion: records the outcome, collects any spoils, triggers rules, and resets the defenders and reusable
/// traps. The invasion is removed only after those rules have been tried, so that its own rules are still held.
pub(super) fn end_invasion(world: &mut WorldMut<'_>, ending: Fact, warfare: &Warfare) {
    let content = world.content;
    let Some(invasion) = world.war.invasion.clone() else { return };
    let is_unopposed = invasion.fallen.is_empty() && invasion.taken == 0;
    let more = [
        (Fact::Flawless, !invasion.has_hurt_defenders),
        (Fact::Unopposed, is_unopposed),
        (Fact::LeaderFell, invasion.leader_fell),
        (Fact::Unscheduled, invasion.is_summoned),
    ];
    let more = more.into_iter().filter(|&(_, holds)| holds && ending != Fact::CalledOff).map(|(fact, _)| fact);
    world.war.outcome = once(ending).chain(more).collect();
    let (kind, facts) = (content.ids.invasions[invasion.kind], world.war.outcome[1..].to_vec());
    world.emit(Happening::InvasionEnded { kind, outcome: ending, facts });
    if matches!(ending, Fact::Slain | Fact::Routed) {
        // The loot is found where the band that held out longest made its last stand.
        let last_band = invasion.bands.iter().max_by_key(|band| (band.progress.turns, band.progress.rounds));
        let place = Place::of_index(world, last_band.and_then(|band| world.rooms.index_of(band.at)));
        collect_spoils(world, invasion.fallen, &place, warfare);
    }
    world.invalidate(None, ChangeKind::War);
    // An invasion that a rule has brought leaves the schedule and the streak as they are.
    if !invasion.is_summoned {
        let streak = world.war.streak;
        world.war.streak = if ending.is_lost() { 0 } else { streak.saturating_add(ending.is_held().into()) };
        world.war.next = None;
    }
    if ending.is_held() {
        triggers::queue_for_everyone(world, Trigger::Held);
    } else if ending.is_lost() {
        triggers::queue_for_everyone(world, Trigger::Lost);
    } else {
        // The invasion was neither held nor lost, but absent inhabitants still return as they do after a defence.
        let absent = (0..world.inhabitants.len()).filter(|&who| world.inhabitants[who].is_away);
        absent
            .collect::<Vec<_>>()
            .into_iter()
            .for_each(|who| triggers::queue_for_holder(world, Subject::Inhabitant(who), Trigger::Held, None));
    }
    triggers::run_pending(world);

    world.war.invasion = None;
    let mut marchers = BitSet::default();
    for who in 0..world.inhabitants.len() {
        world.inhabitants[who].wounds = Amount::ZERO;
        if world.inhabitants[who].march.take().is_some() {
            world.mark_dirty(Subject::Inhabitant(who));
            marchers.insert(who);
        }
    }
    let lasting = world.war.traps.iter_mut().filter(|trap| content.traps[trap.kind].uses.is_none());
    lasting.for_each(|trap| trap.quality.uses = trap.quality.most);
    world.state.update_layout_and_occupancy(content);
    profiles::update_where(world, |it| matches!(it, Subject::Inhabitant(who) if marchers.contains(who)));
    triggers::run_pending(world);
}

/// Rolls loot for each fallen invader, and takes some of them prisoner if there are free cells.
fn collect_spoils(world: &mut WorldMut<'_>, mut fallen: Vec<Prisoner>, place: &Place, warfare: &Warfare) {
    let Some(mut dice) = war::invasion_dice(world) else { return };
    for &(resource, each) in &warfare.loot {
        let loot = fallen.iter().map(|_| Amount::whole(dice.between(each).into())).sum();
        stores::receive(world, resource, loot, Origin::Other(&Cause::Loot, place));
    }
    let alive = (dice.between(warfare.prisoners) as usize).min(losses::free_cells(world.as_ref()));
    dice.keep(alive, &mut fallen);
    fallen.into_iter().for_each(|prisoner| losses::imprison(world, prisoner));
}
