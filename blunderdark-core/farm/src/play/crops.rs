//! Planting, growing and harvesting.

use alloc::{collections::BTreeSet, vec::Vec};
use core::iter;

use blunderdark_kernel::{
    collections::Gather,
    content::{Cost, Index},
    simulation::{Dice, Progress},
    traits::require,
    values::{Amount, Digest, Name, Naming, Percent, Tick, Ticks},
};

use crate::{
    Happening, Refusal,
    content::{
        building::{Form, Trade, Ware},
        seed::SeedKind,
    },
    derived::rates,
    entries::kind,
    play::{
        WorldMut, checks, horde, mutation,
        plan::{Plan, PlanResult},
        triggers::{self, TriggerContext},
    },
    refusal::known,
    rules::{condition::State, deed::Deed, rule::Trigger, stat::Stat},
    state::{
        RollPurpose, Subject, WorldRef,
        building::{Building, Crop, Fate},
    },
};

pub(super) fn plan_plant(world: WorldRef<'_>, name: Name, id: Name, chosen: Option<Name>) -> PlanResult {
    let (content, plot, seed) =
        (world.content, world.lookup().working_building(name)?, known(&world.content.ids.seeds, id)?);
    let is_plot = content.buildings[world.buildings[plot].kind].form == Form::Plot;
    require(is_plot, || Refusal::Unsuited { name, cannot: "grow anything" })?;
    require(world.crop(plot).is_none(), || Refusal::Busy { building: name })?;
    checks::unlocked(world, id, &content.seeds[seed].requires, Subject::Building(plot))?;
    let naming = checks::naming(world, Name::from_words(format_args!("zombie")), chosen)?;
    let plan = Plan::new(move |world| {
        sow(world, plot, seed, naming);
        triggers::complete_deed(world, Deed::Plant, Subject::Crop(plot));
    });
    let price = Cost::single(content.seeds[seed].resource, Amount::ONE);
    Ok(Plan { creates: Some(naming.name()), ..plan.costing(price, content.ids.seeds.entry(seed)) })
}

pub(super) fn plan_water(world: WorldRef<'_>, name: Name) -> PlanResult {
    let plot = world.lookup().growing_plot(name)?;
    let adds = world.crop(plot).is_some_and(|crop| crop.dry_from < end_of_dose(world, plot, crop));
    require(adds, || Refusal::AlreadySo { name, is: "as wet as it can be" })?;
    Ok(Plan::new(move |world| {
        water(world, plot, true);
        triggers::complete_deed(world, Deed::Water, Subject::Crop(plot));
    }))
}

/// Returns the tick at which a crop would dry out if it were watered now.
fn end_of_dose(world: WorldRef<'_>, plot: usize, crop: &Crop) -> Tick {
    let lasts = world.stats().value(Subject::Crop(plot), Stat::Moisture).times(crop.dose.0.into()).floor();
    world.now + Ticks(lasts.try_into().unwrap_or(u32::MAX).max(1))
}

/// Whether harvesting would give no zombie, because the crop ripened without ever being watered or is blighted.
fn will_fail(world: WorldRef<'_>, plot: usize, crop: &Crop) -> bool {
    crop.has_withered() || world.stats().is_flagged(Subject::Crop(plot), Stat::Blight)
}

pub(super) fn plan_harvest(world: WorldRef<'_>, name: Name) -> PlanResult {
    let plot = world.lookup().planted_plot(name)?;
    let crop = world.crop(plot).filter(|crop| crop.is_ripe()).ok_or(Refusal::NotReady { plot: name })?;
    let fails = will_fail(world, plot, crop);
    require(fails || horde::vacancy(world).is_some(), || Refusal::NoRoom { within: "the farm or the Crypt".into() })?;
    let plan = Plan::new(move |world| {
        if fails {
            world.emit(Happening::HarvestFailed { plot: name })
        } else {
            harvest(world, plot)
        }
        clear_plot(world, plot);
    });
    Ok(Plan { creates: (!fails).then_some(crop.name), chance: fails.then_some(Percent::ZERO), ..plan })
}

pub(super) fn plan_uproot(world: WorldRef<'_>, name: Name) -> PlanResult {
    world.lookup().planted_plot(name).map(|plot| Plan::new(move |world| uproot(world, plot)))
}

/// Rolls what a crop will give, at the moment when it ripens. Each property has its own random stream, so changing the
/// odds of one does not change the results of the others.
fn draw_fate(world: WorldRef<'_>, plot: usize, crop: &Crop) -> Fate {
    let (content, subject) = (world.content, Subject::Crop(plot));
    let dice =
        |stream: &str| Dice::new(world.seed, Digest::of(b"ripening"), Digest::of(stream.as_bytes()), crop.number);
    let luck = Amount::whole(dice("luck").between([0, content.settings.growing.luck]).into());
    let score = (world.stats().score(plot, crop) + luck).max(world.stats().value(subject, Stat::LeastScore));
    let (mut kind, mut mutation) = (dice("kind"), dice("mutation"));
    let mut breed = kind.pick(&content.seeds[crop.seed].grows).unwrap_or_default();
    if kind.succeeds(world.stats().chance(subject, Stat::Strangeness)) {
        // Only kinds that the shop has on sale, so that no unique reward comes by chance.
        let is_sold = |it: &&Ware| it.allows(Trade::Buy) && world.conditions().holds(&it.terms.requires, Subject::Farm);
        let is_on_sale = |seed: &&SeedKind| content.wares.iter().filter(is_sold).any(|it| it.resource == seed.resource);
        let grown =
            content.seeds.iter().filter(is_on_sale).flat_map(|seed| &seed.grows).copied().gather::<BTreeSet<_>>();
        let peers = Vec::from_iter(
            grown.into_iter().filter(|&it| it != breed && content.breeds[it].tier == content.breeds[breed].tier),
        );
        breed = kind.pick(&peers).unwrap_or(breed);
    }
    let mutates = mutation.succeeds(world.stats().chance(subject, Stat::Mutation));
    Fate {
        breed,
        quality: content.quality_for(score.floor()),
        mutation: mutates
            .then(|| mutation::draw_mutation(world, &Vec::from_iter(content.ids.mutations.indices()), &mut mutation))
            .flatten(),
        is_fleeting: world.stats().is_flagged(Subject::Farm, Stat::Fleeting),
        is_twins: dice("twins").succeeds(world.stats().chance(subject, Stat::Twins)),
    }
}

/// Draws again what is hidden in a plot's crop: its dose if it has never been watered, and its fate if it is ripe.
pub(super) fn redraw(world: &mut WorldMut<'_>, plot: usize, dice: &mut Dice) {
    let Some(mut crop) = world.crop(plot).cloned() else { return };
    if crop.wet.0 == 0 {
        crop.dose = dice.pick(&world.content.seeds[crop.seed].doses).unwrap_or_default();
    }
    if let Some(Fate { is_fleeting, .. }) = crop.fate {
        // A crop does not record when it ripened, and the time since then must not count as time without water. So the
        // score is that of a crop of the age at which today's pace would have ripened it.
        let age =
            world.now.since(crop.planted).min(crop.growth.length.at_speed(rates::crop_pace(world.as_ref(), plot)));
        let young = Crop { planted: Tick(world.now.0 - age.0), ..crop };
        crop.fate = Some(Fate { is_fleeting, ..draw_fate(world.as_ref(), plot, &young) });
    }
    world.buildings[plot].crop = Some(crop);
}

/// Puts a new, dry crop in a plot, and reserves the name of the zombie that it will give.
pub(crate) fn sow(world: &mut WorldMut<'_>, plot: usize, seed: Index<kind::Seed>, naming: Naming) {
    let (content, now, kind) = (world.content, world.now, &world.content.seeds[seed]);
    let dose = world.dice(RollPurpose::Planting).pick(&kind.doses).unwrap_or_default();
    let (name, number) = (world.names.take(naming), world.rolls[RollPurpose::Planting as usize]);
    let (growth, (stage, wet, statuses, fate)) = (Progress::new(kind.time, Amount::ZERO, now), Default::default());
    world.buildings[plot].crop =
        Some(Crop { seed, name, number, planted: now, growth, stage, dose, dry_from: now, wet, statuses, fate });
    world.trace_entry(content.ids.seeds.entry(seed));
    world.state.reindex_crop(plot, content);
    world.state.update_pace(plot, content);
    world.emit(Happening::Planted { plot: world.buildings[plot].name, seed: content.ids.seeds[seed] });
}

/// Waters a growing crop. Doses don't stack: the crop stays wet for one dose from now. If a rule, such as rain, waters
/// a crop that is already wet, no event is emitted.
pub(crate) fn water(world: &mut WorldMut<'_>, plot: usize, is_by_hand: bool) {
    let now = world.now;
    let Some(until) =
        world.crop(plot).filter(|crop| !crop.is_ripe()).map(|crop| end_of_dose(world.as_ref(), plot, crop))
    else {
        return;
    };
    let Building { name, crop: Some(crop), .. } = &mut world.state.buildings[plot] else { return };
    let (name, was_dry) = (*name, crop.is_dry(now));
    crop.wet = Ticks(crop.wet.0.saturating_add(until.since(crop.dry_from.max(now)).0));
    crop.dry_from = crop.dry_from.max(until);
    if was_dry || is_by_hand {
        world.state.update_pace(plot, world.content);
        world.emit(Happening::Watered { plot: name });
    } else {
        world.state.reschedule(plot, world.content);
    }
}

/// Handles whatever is due for a growing crop at the current tick: reaching its next stage, or drying out.
pub(super) fn update_crop(world: &mut WorldMut<'_>, plot: usize) {
    let Some(crop) = world.crop(plot).filter(|crop| !crop.is_ripe()) else { return };
    let dries = crop.dry_from == world.now;
    if crop.threshold(crop.stage + 1, world.content) <= crop.growth.done(world.now) {
        update_stage(world, plot);
    }
    if dries && world.conditions().is_in(State::Dry, Subject::Crop(plot)) {
        world.state.update_pace(plot, world.content);
        world.emit(Happening::Dried { plot: world.buildings[plot].name });
    }
}

/// Moves a growing crop to the start of the stage that `stage` computes from its current one.
pub(crate) fn set_stage(world: &mut WorldMut<'_>, plot: usize, stage: fn(u8) -> u8) {
    let (content, now) = (world.content, world.now);
    if let Some(crop) = world.buildings[plot].crop.as_mut().filter(|crop| !crop.is_ripe()) {
        crop.growth.set_done(crop.threshold(stage(crop.stage), content), now);
        update_stage(world, plot);
    }
}

/// Sets a crop's stage from its growth so far and emits the event. If the crop is now ripe, its fate is rolled.
fn update_stage(world: &mut WorldMut<'_>, plot: usize) {
    let (content, now) = (world.content, world.now);
    let Some(crop) = world.crop(plot) else { return };
    let stage = crop.stage_by_growth(now, content);
    let fate = (stage == content.settings.ripe_stage()).then(|| draw_fate(world.as_ref(), plot, crop));
    world.buildings[plot].crop.iter_mut().for_each(|crop| (crop.stage, crop.fate) = (stage, fate));
    if fate.is_some() {
        world.state.reindex_crop_states(plot, content);
    }
    world.state.reschedule(plot, content);
    let stage = content.settings.growing.stages[usize::from(stage)];
    world.emit(Happening::Grew { plot: world.buildings[plot].name, stage, ripe: fate.is_some() });
}

pub(super) fn uproot(world: &mut WorldMut<'_>, plot: usize) {
    if world.crop(plot).is_some() {
        clear_plot(world, plot);
        world.emit(Happening::Uprooted { plot: world.buildings[plot].name });
    }
}

fn clear_plot(world: &mut WorldMut<'_>, plot: usize) {
    world.buildings[plot].crop = None;
    world.state.reindex_crop_states(plot, world.content);
    world.state.reschedule(plot, world.content);
}

/// Spawns the zombie of a ripe crop, or two of the next lower quality for twins. The caller clears the plot afterwards,
/// so that the rules that fire on a harvest can still see the crop.
fn harvest(world: &mut WorldMut<'_>, plot: usize) {
    let (content, at) = (world.content, world.buildings[plot].footprint.at);
    let Some(&Crop { name, fate: Some(Fate { breed, quality, mutation, is_twins, is_fleeting }), .. }) =
        world.crop(plot)
    else {
        return;
    };
    let mutation = mutation.filter(|_| world.derived.is_fleeting || !is_fleeting);
    let quality = if is_twins { content.quality_for(i64::from(content.qualities[quality].from) - 1) } else { quality };
    world.emit(Happening::Harvested { plot: world.buildings[plot].name, twins: is_twins });
    triggers::count_deed(world, Deed::Harvest);
    let twin = is_twins
        .then(|| checks::numbering(world.as_ref(), Name::from_words(format_args!("{name}-twin"))))
        .map(|it| world.names.take(it));
    for name in iter::once(name).chain(twin) {
        let zombie = horde::new_zombie(world, name, breed, quality, at);
        let Some(who) = horde::spawn(world, zombie) else { continue };
        mutation.into_iter().for_each(|mutation| mutation::mutate(world, who, mutation, None));
        triggers::fire(
            world,
            Trigger::After(Deed::Harvest),
            TriggerContext { zombie: Some(who), ..TriggerContext::of(Subject::Crop(plot)) },
        );
    }
}
