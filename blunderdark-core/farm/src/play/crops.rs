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
    content::building::Form,
    entries::kind,
    play::{
        WorldMut,
        plan::{Plan, PlanResult},
        triggers::TriggerContext,
    },
    refusal::known,
    rules::{condition::State, deed::Deed, rule::Trigger, stat::Stat},
    state::{
        RollPurpose, Subject, WorldRef,
        building::{Building, Crop, Fate},
    },
};

impl WorldRef<'_> {
    /// A plot with a crop in it.
    pub(super) fn planted_named(self, name: Name) -> Result<usize, Refusal> {
        let plot = self.building_named(name)?;
        require(self.crop(plot).is_some(), || Refusal::NoCrop { plot: name }).map(|()| plot)
    }

    /// A plot with a crop that is not ripe.
    pub(super) fn growing_named(self, name: Name) -> Result<usize, Refusal> {
        let plot = self.planted_named(name)?;
        require(!self.is_in(State::Ripe, Subject::Crop(plot)), || Refusal::AlreadySo { name, is: "ripe" })
            .map(|()| plot)
    }

    pub(super) fn plan_plant(self, name: Name, id: Name, chosen: Option<Name>) -> PlanResult {
        let (content, plot, seed) = (self.content, self.working_named(name)?, known(&self.content.ids.seeds, id)?);
        let is_plot = content.buildings[self.buildings[plot].kind].form == Form::Plot;
        require(is_plot, || Refusal::Unsuited { name, cannot: "grow anything" })?;
        require(self.crop(plot).is_none(), || Refusal::Busy { building: name })?;
        self.unlocked(id, &content.seeds[seed].requires, Subject::Building(plot))?;
        let naming = self.naming(Name::of(format_args!("zombie")), chosen)?;
        let plan = Plan::new(move |world| {
            world.sow(plot, seed, naming);
            world.complete_deed(Deed::Plant, Subject::Crop(plot));
        });
        let price = Cost::one(content.seeds[seed].resource, Amount::ONE);
        Ok(Plan { creates: Some(naming.name()), ..plan.costing(price, content.ids.seeds.entry(seed)) })
    }

    pub(super) fn plan_water(self, name: Name) -> PlanResult {
        let plot = self.growing_named(name)?;
        let adds = self.crop(plot).is_some_and(|crop| crop.dry_from < self.end_of_dose(plot, crop));
        require(adds, || Refusal::AlreadySo { name, is: "as wet as it can be" })?;
        Ok(Plan::new(move |world| {
            world.water(plot, true);
            world.complete_deed(Deed::Water, Subject::Crop(plot));
        }))
    }

    fn end_of_dose(self, plot: usize, crop: &Crop) -> Tick {
        let lasts = self.stat(Subject::Crop(plot), Stat::Moisture).times(crop.dose.0.into()).floor();
        self.now + Ticks(lasts.try_into().unwrap_or(u32::MAX).max(1))
    }

    pub(crate) fn will_fail(self, plot: usize, crop: &Crop) -> bool {
        crop.is_ripe() && crop.wet.0 == 0 || self.is_flagged(Subject::Crop(plot), Stat::Blight)
    }

    pub(super) fn plan_harvest(self, name: Name) -> PlanResult {
        let plot = self.planted_named(name)?;
        let crop = self.crop(plot).filter(|crop| crop.is_ripe()).ok_or(Refusal::NotReady { plot: name })?;
        let fails = self.will_fail(plot, crop);
        require(fails || self.vacancy().is_some(), || Refusal::NoRoom { within: "the farm or the Crypt".into() })?;
        let plan = Plan::new(move |world| {
            if fails {
                world.emit(Happening::HarvestFailed { plot: name })
            } else {
                world.harvest(plot)
            }
            world.empty(plot);
        });
        Ok(Plan { creates: (!fails).then_some(crop.name), chance: fails.then_some(Percent::ZERO), ..plan })
    }

    pub(super) fn plan_uproot(self, name: Name) -> PlanResult {
        self.planted_named(name).map(|plot| Plan::new(move |world| world.uproot(plot)))
    }

    /// Each question has dice of its own, so a change to the odds of one leaves the others' answers as they were.
    fn fate(self, plot: usize, crop: &Crop) -> Fate {
        let (content, subject) = (self.content, Subject::Crop(plot));
        let dice = |question: &str| {
            Dice::new(self.seed, Digest::of(b"ripening"), Digest::of(question.as_bytes()), crop.number)
        };
        let luck = Amount::whole(dice("luck").between([0, content.settings.growing.luck]).into());
        let score = (self.score(plot, crop) + luck).max(self.stat(subject, Stat::LeastScore));
        let (mut kind, mut mutation) = (dice("kind"), dice("mutation"));
        let mut breed = kind.pick(&content.seeds[crop.seed].grows).unwrap_or_default();
        if kind.succeeds(self.chance(subject, Stat::Strangeness)) {
            let grown = content.seeds.iter().flat_map(|seed| &seed.grows).copied().gather::<BTreeSet<_>>();
            let peers = Vec::from_iter(
                grown.into_iter().filter(|&it| it != breed && content.breeds[it].tier == content.breeds[breed].tier),
            );
            breed = kind.pick(&peers).unwrap_or(breed);
        }
        let mutates = mutation.succeeds(self.chance(subject, Stat::Mutation));
        Fate {
            breed,
            quality: content.quality_for(score.floor()),
            mutation: mutates
                .then(|| self.draw_mutation(&Vec::from_iter(content.ids.mutations.indices()), &mut mutation))
                .flatten(),
            is_fleeting: self.is_flagged(Subject::Farm, Stat::Fleeting),
            is_twins: dice("twins").succeeds(self.chance(subject, Stat::Twins)),
        }
    }
}

impl WorldMut<'_> {
    pub(crate) fn sow(&mut self, plot: usize, seed: Index<kind::Seed>, naming: Naming) {
        let (content, now, kind) = (self.content, self.now, &self.content.seeds[seed]);
        let dose = self.dice(RollPurpose::Planting).pick(&kind.doses).unwrap_or_default();
        let (name, number) = (self.names.take(naming), self.rolls[RollPurpose::Planting as usize]);
        let (growth, (stage, wet, statuses, fate)) = (Progress::new(kind.time, Amount::ZERO, now), Default::default());
        self.buildings[plot].crop =
            Some(Crop { seed, name, number, planted: now, growth, stage, dose, dry_from: now, wet, statuses, fate });
        self.trace_entry(content.ids.seeds.entry(seed));
        self.world.reindex_crop(plot, content);
        self.world.update_pace(plot, content);
        self.emit(Happening::Planted { plot: self.buildings[plot].name, seed: content.ids.seeds[seed] });
    }

    /// Only one dose counts at a time. Rain on a wet plot is no event.
    pub(crate) fn water(&mut self, plot: usize, is_by_hand: bool) {
        let now = self.now;
        let Some(until) =
            self.crop(plot).filter(|crop| !crop.is_ripe()).map(|crop| self.world_ref().end_of_dose(plot, crop))
        else {
            return;
        };
        let Building { name, crop: Some(crop), .. } = &mut self.world.buildings[plot] else { return };
        let (name, was_dry) = (*name, crop.is_dry(now));
        crop.wet = Ticks(crop.wet.0.saturating_add(until.since(crop.dry_from.max(now)).0));
        crop.dry_from = crop.dry_from.max(until);
        if was_dry || is_by_hand {
            self.world.update_pace(plot, self.content);
            self.emit(Happening::Watered { plot: name });
        } else {
            self.world.reschedule(plot, self.content);
        }
    }

    /// What is due in a plot at this moment.
    pub(super) fn update_crop(&mut self, plot: usize) {
        let Some(crop) = self.crop(plot).filter(|crop| !crop.is_ripe()) else { return };
        let dries = crop.dry_from == self.now;
        if crop.threshold(crop.stage + 1, self.content) <= crop.growth.done(self.now) {
            self.show_stage(plot);
        }
        if dries && self.world_ref().is_in(State::Dry, Subject::Crop(plot)) {
            self.world.update_pace(plot, self.content);
            self.emit(Happening::Dried { plot: self.buildings[plot].name });
        }
    }

    /// Puts a growing crop at the start of another stage.
    pub(crate) fn set_stage(&mut self, plot: usize, stage: fn(u8) -> u8) {
        let (content, now) = (self.content, self.now);
        if let Some(crop) = self.buildings[plot].crop.as_mut().filter(|crop| !crop.is_ripe()) {
            crop.growth.set_done(crop.threshold(stage(crop.stage), content), now);
            self.show_stage(plot);
        }
    }

    fn show_stage(&mut self, plot: usize) {
        let (content, now) = (self.content, self.now);
        let Some(crop) = self.crop(plot) else { return };
        let stage = crop.stage_by_growth(now, content);
        let fate = (stage == content.settings.ripe_stage()).then(|| self.world_ref().fate(plot, crop));
        self.buildings[plot].crop.iter_mut().for_each(|crop| (crop.stage, crop.fate) = (stage, fate));
        if fate.is_some() {
            self.world.reindex_crop_states(plot, content);
        }
        self.world.reschedule(plot, content);
        let stage = content.settings.growing.stages[usize::from(stage)];
        self.emit(Happening::Grew { plot: self.buildings[plot].name, stage, ripe: fate.is_some() });
    }

    pub(super) fn uproot(&mut self, plot: usize) {
        if self.crop(plot).is_some() {
            self.empty(plot);
            self.emit(Happening::Uprooted { plot: self.buildings[plot].name });
        }
    }

    fn empty(&mut self, plot: usize) {
        self.buildings[plot].crop = None;
        self.world.reindex_crop_states(plot, self.content);
        self.world.reschedule(plot, self.content);
    }

    /// Twins are a grade lower. The crop is still there for the rules that follow.
    fn harvest(&mut self, plot: usize) {
        let (content, at) = (self.content, self.buildings[plot].footprint.at);
        let Some(&Crop { name, fate: Some(Fate { breed, quality, mutation, is_twins, is_fleeting }), .. }) =
            self.crop(plot)
        else {
            return;
        };
        let mutation = mutation.filter(|_| self.derived.is_fleeting || !is_fleeting);
        let quality =
            if is_twins { content.quality_for(i64::from(content.qualities[quality].from) - 1) } else { quality };
        self.emit(Happening::Harvested { plot: self.buildings[plot].name, twins: is_twins });
        self.count_deed(Deed::Harvest);
        let twin = is_twins
            .then(|| self.world_ref().numbering(Name::of(format_args!("{name}-twin"))))
            .map(|it| self.names.take(it));
        for name in iter::once(name).chain(twin) {
            let zombie = self.new_zombie(name, breed, quality, at);
            let Some(who) = self.spawn(zombie) else { continue };
            mutation.into_iter().for_each(|mutation| self.mutate(who, mutation, None));
            self.fire_trigger(
                Trigger::After(Deed::Harvest),
                TriggerContext { zombie: Some(who), ..TriggerContext::of(Subject::Crop(plot)) },
            );
        }
    }
}
