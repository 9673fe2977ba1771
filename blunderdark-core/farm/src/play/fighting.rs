//! Starting a battle, giving orders in it and playing its beats.

use alloc::{boxed::Box, collections::BTreeMap, sync::Arc, vec::Vec};

use blunderdark_kernel::{
    content::Index,
    simulation::Seed,
    traits::require,
    values::{Name, Ticks},
};

use crate::{
    Happening, Refusal,
    battle::{
        BEATS_A_TICK,
        field::Field,
        setup::{Combatant, Signal},
    },
    derived::combatants,
    entries::kind,
    play::{
        WorldMut, aftermath, checks, clock,
        plan::{Plan, PlanResult},
        siege::lane_index,
    },
    refusal::known,
    rules::stat::Stat,
    state::{RollPurpose, Subject, WorldRef, war::Battle},
};

pub(super) fn plan_fight(world: WorldRef<'_>, beats: u32) -> PlanResult {
    world.lookup().battle().map(|_| Plan::new(move |world| fight(world, None, beats)))
}

/// Returns a plan to give a signal in the current battle. Once the zombies are retreating, only a cast is allowed.
pub(super) fn plan_signal(world: WorldRef<'_>, signal: Signal) -> PlanResult {
    let battle = world.lookup().battle()?;
    let field = &battle.field;
    require(!field.is_retreating || matches!(signal, Signal::Cast { .. }), || Refusal::AlreadySo {
        name: battle.target,
        is: "given up",
    })?;
    require(signal != Signal::Reinforce || field.next_wave().is_some(), || Refusal::NoSquad {})?;
    Ok(Plan::new(move |world| fight(world, Some(signal), 0)))
}

pub(super) fn plan_cast(world: WorldRef<'_>, id: Name, lane: u8) -> PlanResult {
    let (battle, tactic, lane) = (world.lookup().battle()?, known(&world.content.ids.tactics, id)?, lane_index(lane)?);
    let (kind, goods) = (&world.content.tactics[tactic], world.content.ids.tactics.entry(tactic));
    let (price, rank) = (
        checks::quote(world, &kind.terms, goods)?,
        world.stats().value(Subject::Goods(goods), Stat::Potency).floor().clamp(1, 100) as u8,
    );
    let uses =
        battle.signals.iter().filter(|(_, it)| matches!(*it, Signal::Cast { tactic, .. } if tactic == id)).count();
    require(uses < usize::from(kind.uses) && battle.signals.len() < 900, || Refusal::LimitReached {
        kind: id,
        max: kind.uses.into(),
    })?;
    Ok(plan_signal(world, Signal::Cast { tactic: id, lane, rank })?.costing(price, goods))
}

pub(super) fn battle_seed(world: &mut WorldMut<'_>) -> Seed {
    Seed(world.dice(RollPurpose::Battle).below(u64::MAX))
}

/// Starts a battle against `target` with these waves of zombies. No beat is played yet.
pub(super) fn engage(
    world: &mut WorldMut<'_>,
    target: Index<kind::Target>,
    waves: Vec<Vec<Combatant>>,
    lanes: &BTreeMap<Name, u8>,
    hold: bool,
) {
    let (content, seed, id) = (world.content, battle_seed(world), world.content.ids.targets[target]);
    let setup = Arc::new(combatants::siege_setup(world.as_ref(), target, waves, lanes, hold, seed));
    world.emit(Happening::BattleBegan { target: id });
    let field = Box::new(Field::new(&setup, content, &mut world.battle_sink()));
    world.war.battle = Some(Battle { target: id, setup, signals: Vec::new(), field });
}

/// Gives the signal, if there is one, and plays up to `beats` beats. If the battle ends, its results are applied, and
/// the farm's clock then advances by the time that the battle took.
pub(super) fn fight(world: &mut WorldMut<'_>, signal: Option<Signal>, beats: u32) {
    let (content, Some(mut battle)) = (world.content, world.war.battle.take()) else { return };
    let began = battle.field.beat;
    {
        let (stepper, mut sink) = (world.stepper, world.battle_sink());
        let mut field_mut = battle.field.edit(&battle.setup, content, &mut sink);
        signal.into_iter().for_each(|signal| field_mut.obey(signal));
        field_mut.play_by(stepper, began.saturating_add(beats));
    }
    battle.signals.extend(signal.map(|signal| (began, signal)));
    if battle.field.winner.is_none() {
        world.war.battle = Some(battle);
        return;
    }
    aftermath::finish_battle(world, &battle);
    clock::resolve_consequences(world);
    clock::wait(world, (world.now + Ticks(battle.field.beat.div_ceil(BEATS_A_TICK))).min(content.calendar.end()));
    world.state.treasury.set_time(world.state.now);
}
