//! Starting a battle, giving orders in it and playing its beats.

use alloc::{boxed::Box, collections::BTreeMap, sync::Arc, vec::Vec};

use blunderdark_kernel::{
    content::Index,
    simulation::Seed,
    traits::require,
    values::{Name, Ticks, Tile},
};

use crate::{
    Happening, Refusal,
    battle::{
        ATTACKERS, BEATS_A_TICK, DEFENDERS,
        field::Field,
        grid::Grid,
        setup::{Combatant, Signal},
    },
    content::power::Power,
    derived::combatants,
    entries::kind,
    play::{
        WorldMut, aftermath, checks, clock,
        plan::{Plan, PlanResult},
        raid,
        siege::lane_index,
        travel,
    },
    refusal::known,
    rules::stat::Stat,
    state::{RollPurpose, Subject, WorldRef, war::Battle},
};

pub(super) fn plan_fight(world: WorldRef<'_>, beats: u32) -> PlanResult {
    world.war.beat().ok_or(Refusal::NoBattle {}).map(|_| Plan::new(move |world| fight(world, None, beats)))
}

/// Returns a plan to send in the next wave of a battle, or to call its zombies back. A raid has neither.
pub(super) fn plan_signal(world: WorldRef<'_>, signal: Signal) -> PlanResult {
    if let Some((raid, _)) = world.war.raid_under_way() {
        return Err(Refusal::Unsuited { name: raid.setup.by, cannot: "be met with waves, or run from" });
    }
    let Battle { target, field, .. } = world.lookup().battle()?;
    require(!field.ground.is_retreating, || Refusal::AlreadySo { name: *target, is: "given up" })?;
    require(signal != Signal::Reinforce || field.next_wave().is_some(), || Refusal::NoSquad {})?;
    Ok(Plan::new(move |world| fight(world, Some(signal), 0)))
}

/// Returns a plan to cast a tactic into a lane of a battle, or at a tile in a raid. A tactic that only revives is
/// refused while it has nobody to revive, so that its price is not wasted.
pub(super) fn plan_cast(world: WorldRef<'_>, id: Name, lane: u8, at: Option<Tile>) -> PlanResult {
    let content = world.content;
    world.war.beat().ok_or(Refusal::NoBattle {})?;
    let (tactic, lane) = (known(&content.ids.tactics, id)?, lane_index(lane)?);
    let (kind, goods) = (&content.tactics[tactic], content.ids.tactics.entry(tactic));
    let price = checks::quote(world, &kind.terms, goods)?;
    let rank = world.stats().value(Subject::Goods(goods), Stat::Potency).floor().clamp(1, 100) as u8;
    let (signal, signals, has_fallen) = if let Some((raid, field)) = world.war.raid_under_way() {
        require(world.absence().is_none(), || travel::refuse_from_afar(world))?;
        let at = at.map_or(Ok(foremost_raider(world, field)), |at| world.lookup().cell(at).map(|_| at))?;
        let has_fallen = field.fighters.iter().any(|it| it.side == DEFENDERS && it.can_rise());
        (Signal::CastAt { tactic: id, at, rank }, &raid.signals, has_fallen)
    } else {
        let Battle { field, signals, .. } = world.lookup().battle()?;
        require(at.is_none(), || Refusal::Unsuited { name: id, cannot: "be cast at a tile outside a raid" })?;
        let has_fallen = field.fighters.iter().any(|it| it.side == ATTACKERS && it.can_rise());
        (Signal::Cast { tactic: id, lane, rank }, signals, has_fallen)
    };
    let uses = signals.iter().filter(|it| it.1.tactic() == Some(id)).count();
    require(uses < usize::from(kind.uses) && signals.len() < 900, || Refusal::LimitReached {
        kind: id,
        max: kind.uses.into(),
    })?;
    require(has_fallen || !content.traits[kind.casts].powers.iter().all(Power::revives), || Refusal::NobodyFallen {})?;
    Ok(Plan::new(move |world| fight(world, Some(signal), 0)).costing(price, goods))
}

/// The tile of the farm at or beside the raider who is nearest to home.
fn foremost_raider(world: WorldRef<'_>, field: &Field<Grid>) -> Tile {
    let (home, Tile(across, down)) = (world.content.settings.home, world.derived.terrain.end);
    let raiders = field.fighters.iter().filter(|it| it.side == ATTACKERS && it.is_fighting()).map(|it| it.place.at);
    let Tile(x, y) = raiders.min_by_key(|it| it.distance(home)).unwrap_or(home);
    Tile(x.clamp(0, across - 1), y.clamp(0, down - 1))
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
    let field = Box::new(Field::of_battle(&setup, content, &mut world.battle_sink()));
    world.war.battle = Some(Battle { target: id, setup, signals: Vec::new(), field });
}

/// Gives the signal, if there is one, and plays up to `beats` beats. If the battle ends, its results are applied, and
/// the farm's clock then advances by the time that the battle took. With no battle, it plays the raid under way.
pub(super) fn fight(world: &mut WorldMut<'_>, signal: Option<Signal>, beats: u32) {
    let (content, Some(mut battle)) = (world.content, world.war.battle.take()) else {
        return raid::fight(world, signal, beats);
    };
    let began = battle.field.beat;
    {
        let (stepper, mut sink) = (world.stepper, world.battle_sink());
        let mut field_mut = battle.field.edit(&battle.setup, content, &mut sink);
        signal.into_iter().for_each(|signal| field_mut.obey(signal));
        field_mut.play_until(began.saturating_add(beats), stepper);
    }
    battle.signals.extend(signal.map(|signal| (began, signal)));
    if battle.field.winner.is_none() {
        world.war.battle = Some(battle);
        return;
    }
    aftermath::finish_battle(world, &battle);
    clock::charge(world, Ticks(battle.field.beat.div_ceil(BEATS_A_TICK)));
}
