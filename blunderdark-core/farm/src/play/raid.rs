//! Raids on the farm: their beginning, what they take and break, and where the player keeps the goods.

use alloc::{boxed::Box, sync::Arc, vec::Vec};
use core::mem;

use blunderdark_kernel::{
    content::{Amounts, Cost, Index, Resource},
    simulation::PaymentSource,
    traits::require,
    values::{Amount, Name, Percent, Span},
};

use crate::{
    Cause, Content, Ending, Refusal,
    battle::{
        DEFENDERS, LONGEST_BATTLE,
        field::Field,
        fighter::Presence,
        grid::{Grid, setup::RaidSetup},
        setup::Signal,
    },
    content::{building::Hoard, target::Stance},
    derived::{combatants, defence},
    happening::Happening,
    play::{
        WorldMut,
        aftermath::{self, Casualty, Stakes},
        care, clock, construction, fighting,
        plan::{Plan, PlanResult},
        stores::{self, Occasion},
        triggers,
    },
    refusal::known,
    rules::deed::Deed,
    state::{
        LedgerSource, Subject, WorldRef,
        war::{BattleSummary, Raid},
    },
};

/// Returns a plan to wait for up to a day, which stops when a raid begins and leaves that raid under way.
pub(super) fn plan_watch(world: WorldRef<'_>, span: Span) -> PlanResult {
    let until = clock::end_of_wait(world, world.content.calendar.ticks(span).min(world.content.day()))?;
    Ok(Plan {
        is_wait: true,
        ..Plan::new(move |world| {
            world.is_watching = true;
            clock::wait(world, until);
            world.is_watching = false;
        })
    })
}

pub(super) fn plan_stash(world: WorldRef<'_>, item: Name, store: Option<Name>) -> PlanResult {
    let (content, resource) = (world.content, known(&world.content.ids.resources, item)?);
    let is_stolen = content.settings.war.spoils.iter().any(|it| it.0 == resource);
    require(is_stolen, || Refusal::Unsuited { name: item, cannot: "be stolen, so it needs no store" })?;
    if let Some(name) = store {
        let kind = &content.buildings[world.buildings[world.lookup().working_building(name)?].kind];
        require(kind.hoard == Some(Hoard::Store), || Refusal::Unsuited { name, cannot: "hold goods" })?;
    }
    require(world.war.stashes.get(&item) != store.as_ref(), || Refusal::AlreadySo { name: item, is: "kept so" })?;
    Ok(Plan::new(move |world| {
        world.war.stashes.remove(&item);
        world.war.stashes.extend(store.map(|store| (item, store)));
        world.emit(Happening::Stashed { item, store });
    }))
}

/// Reads the world as it is while the farm defends itself, which is with the event `settings.war.defending` under way.
pub(super) fn while_defending<T>(world: &mut WorldMut<'_>, read: impl FnOnce(WorldRef<'_>) -> T) -> T {
    let Some(event) = world.content.settings.war.defending else { return read(world.as_ref()) };
    let entry = world.content.ids.events.entry(event);
    let before = mem::replace(&mut world.ranks[entry.as_usize()], 1);
    let result = read(world.as_ref());
    world.ranks[entry.as_usize()] = before;
    world.trace_entry(entry);
    result
}

/// Begins the pending raid, if there is one, and returns whether it did. Unless the player is watching, the raid is
/// played to its end at once. It stays pending during a battle, and if another raid has begun on this tick.
pub(super) fn begin_pending(world: &mut WorldMut<'_>) -> bool {
    let (content, now) = (world.content, world.now);
    let is_free = world.war.raiders.is_some()
        && world.war.beat().is_none()
        && world.war.raided != Some(now)
        && !world.is_rehearsal;
    let Some((id, band)) =
        world.war.raiders.take_if(|_| is_free).and_then(|id| Some((id, content.ids.targets.find(&id)?)))
    else {
        return false;
    };
    world.war.raided = Some(now);
    let (seed, kind) = (fighting::battle_seed(world), &content.targets[band]);
    let setup = while_defending(world, |world| {
        let carry = Amount::product([content.settings.war.carry, combatants::might(world, kind)], 1);
        let raiders = combatants::foes(world, band).into_iter().map(|it| (it, carry)).collect();
        Arc::new(defence::build(world).against(id, raiders, kind.timer, seed))
    });
    let field = Some(Box::new(Field::of_raid(&setup, content, &mut world.battle_sink())));
    world.war.raid = Some(Raid { setup, signals: Vec::new(), beat: 0, field });
    let beats = if world.is_watching { 0 } else { LONGEST_BATTLE };
    fight(world, None, beats);
    true
}

/// Gives the signal, if there is one, and plays up to `beats` beats of the raid under way. If the raid ends, its results
/// are applied. It takes no time on the farm's clock, so that a wait is as long with a raid as without.
pub(super) fn fight(world: &mut WorldMut<'_>, signal: Option<Signal>, beats: u32) {
    let Some(mut raid) = world.war.raid.take_if(|it| it.field.is_some()) else { return };
    if let Some(field) = &mut raid.field {
        let (content, stepper, mut sink) = (world.content, world.stepper, world.battle_sink());
        let mut editor = field.edit(&raid.setup, content, &mut sink);
        signal.into_iter().for_each(|signal| editor.obey(signal));
        editor.play_until(raid.beat.saturating_add(beats), stepper);
        raid.signals.extend(signal.map(|signal| (raid.beat, signal)));
        raid.beat = field.beat;
    }
    let (over, setup) = (raid.field.take_if(|it| it.winner.is_some()), raid.setup.clone());
    world.war.raid = Some(raid);
    over.into_iter().for_each(|field| end(world, &field, &setup));
}

fn end(world: &mut WorldMut<'_>, field: &Field<Grid>, setup: &RaidSetup) {
    let content = world.content;
    let Some(band) = content.ids.targets.find(&setup.by) else { return };
    let (kind, summary) = (&content.targets[band], BattleSummary::of(setup.by, field, DEFENDERS, content));
    let (won, losses) = (summary.won, if kind.is_safe { 0 } else { summary.losses });
    let stolen = lose_to_raiders(world, setup.by, &field.stolen(), &field.hauls());
    let mut raiders = field.fighters.iter().filter(|it| it.side != DEFENDERS && it.stance == Stance::Mobile);
    let ending = ending_of(won, raiders.all(|it| it.presence == Presence::Fallen), field.beat >= setup.timer);
    aftermath::pay_rewards(
        world,
        band,
        BattleSummary { losses, loot: stolen.clone(), ..summary },
        field,
        DEFENDERS,
        ending,
    );
    aftermath::record_victory(world, band, won);
    damage_works(world, &Casualty::works(field, &setup.defence));
    let stakes = if kind.is_safe { Stakes::Wounds } else { Stakes::Death };
    // A guard that never met a raider has nothing to learn or to suffer.
    let mut guards = Casualty::zombies(field, DEFENDERS, content);
    guards.retain(|guard| field.fighters.iter().any(|it| it.name == guard.name && it.has_fought()));
    aftermath::apply_casualties(world, &guards, if won { kind.tier } else { 0 }, stakes);
    conclude(world, setup.by, won, stolen);
}

/// Why a raid ended as it did.
pub(super) fn ending_of(is_held: bool, have_all_fallen: bool, is_late: bool) -> Ending {
    match () {
        () if !is_held => Ending::Plundered,
        () if have_all_fallen => Ending::AttackersBeaten,
        () if is_late => Ending::TimeRanOut,
        () => Ending::DrivenOff,
    }
}

/// Takes stolen goods from the stores, then from the troughs, and then from what cancelling jobs would refund, so that
/// nothing is hidden by paying it in. `hauls` says which buildings the goods came from. Returns what was taken.
pub(super) fn lose_to_raiders(
    world: &mut WorldMut<'_>,
    by: Name,
    stolen: &Amounts,
    hauls: &[(Option<Name>, Amounts)],
) -> Amounts {
    let mut taken = Amounts::new();
    for (resource, id, amount) in spoils_among(world.content, stolen) {
        let mut left =
            amount - world.treasury.spend(resource, amount, LedgerSource::Deed(Deed::Robbed), PaymentSource::Stock);
        left -= care::take_from_troughs(world, resource, left).iter().map(|it| it.1).sum();
        for job in world.buildings.iter_mut().filter_map(|it| it.job.as_mut()) {
            let (paid, part) = (job.paid.of(resource), job.paid.of(resource).min(left));
            (job.paid, left) = (job.paid.without(resource).plus(&Cost::single(resource, paid - part)), left - part);
        }
        taken.extend((left < amount).then_some((id, amount - left)));
        let (mut untold, occasion) =
            (amount - left, Occasion::new(LedgerSource::Deed(Deed::Robbed), Cause::Plunder { by }));
        for (place, haul) in hauls {
            let part = haul.get(&id).copied().unwrap_or_default().min(untold);
            untold -= part;
            stores::emit_loss(world, resource, part, Occasion { place: *place, ..occasion.clone() });
        }
    }
    taken
}

/// The goods that raiders can steal, among some that are given by id.
pub(super) fn spoils_among(content: &Content, goods: &Amounts) -> Vec<(Index<Resource>, Name, Amount)> {
    let ids = content.settings.war.spoils.iter().map(|&(it, _)| (it, content.ids.resources[it]));
    ids.filter_map(|(resource, id)| Some((resource, id, *goods.get(&id)?))).collect()
}

pub(super) fn damage_works(world: &mut WorldMut<'_>, works: &[Casualty]) {
    let worse = Vec::from_iter(works.iter().filter_map(|work| {
        let index = world.lookup().building(work.name).ok()?;
        Some((index, Percent(work.wounds.0 - world.buildings[index].damage.0))).filter(|it| it.1 > Percent::ZERO)
    }));
    construction::damage(world, &worse);
}

/// Emits the end of a raid on the farm, and fires the rules for its result.
pub(super) fn conclude(world: &mut WorldMut<'_>, by: Name, held: bool, stolen: Amounts) {
    world.emit(Happening::RaidEnded { by, held, stolen });
    triggers::complete_deed(world, if held { Deed::Repel } else { Deed::Robbed }, Subject::Farm);
}
