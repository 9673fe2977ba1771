//! What triggered rules do. None removes a zombie or a building, so places hold for as long as rules are being heard.

use blunderdark_kernel::{
    content::{Index, Resource, ResourceKind},
    simulation::PaymentSource,
    values::Amount,
};

use crate::{
    Happening,
    entries::Entry,
    play::WorldMut,
    rules::{
        deed::Deed,
        effect::{BuildingEffect, CropEffect, Effect, FarmEffect, ZombieEffect},
        rule::Rule,
    },
    state::{LedgerSource, Subject},
};

impl WorldMut<'_> {
    pub(super) fn apply_effects(&mut self, rule: Index<Rule>, target: Subject) {
        self.trace_rule(rule);
        self.content.rules[rule].effects.iter().for_each(|effect| self.apply(rule, effect, target));
    }

    /// Loading rejects a rule whose effects act on different kinds of subject, so `target` is of the kind that `effect` needs.
    fn apply(&mut self, rule: Index<Rule>, effect: &Effect, target: Subject) {
        match effect {
            Effect::Farm(effect) => self.apply_to_farm(rule, effect),
            Effect::Zombie(effect) => self.apply_to_zombie(rule, effect, target.index()),
            Effect::Crop(effect) => self.apply_to_crop(effect, target.index()),
            Effect::Building(effect) => self.apply_to_building(effect, target.index()),
            &Effect::Status(status) => self.add_status(target, status),
            Effect::Cure(statuses) => statuses.iter().for_each(|&status| self.cure(target, status)),
            Effect::OneOf(outcomes) => {
                let outcome =
                    self.dice_of(rule).choose(outcomes.iter().map(|(weight, effects)| (effects, u32::from(*weight))));
                outcome.into_iter().flatten().for_each(|effect| self.apply(rule, effect, target));
            }
        }
    }

    fn apply_to_zombie(&mut self, rule: Index<Rule>, effect: &ZombieEffect, who: usize) {
        match *effect {
            ZombieEffect::Cheer(points) => self.cheer(who, points),
            ZombieEffect::Wound(share) => self.wound(who, share),
            ZombieEffect::Heal(share) => self.heal(who, share),
            ZombieEffect::Rot(share) => self.rot(who, share),
            ZombieEffect::Train(points) => self.train(who, points),
            ZombieEffect::Mutate(ref pool, hours) => {
                let mut dice = self.dice_of(rule);
                let drawn = self.world_ref().draw_mutation(&self.world_ref().new_to(who, pool), &mut dice);
                drawn.into_iter().for_each(|mutation| self.mutate(who, mutation, hours));
            }
        }
    }

    fn apply_to_crop(&mut self, effect: &CropEffect, plot: usize) {
        match effect {
            CropEffect::Water => self.water(plot, false),
            CropEffect::Ripen => self.set_stage(plot, |_| u8::MAX),
            CropEffect::SetBack => self.set_stage(plot, |stage| stage.saturating_sub(1)),
            CropEffect::Uproot => self.uproot(plot),
        }
    }

    fn apply_to_building(&mut self, effect: &BuildingEffect, index: usize) {
        match *effect {
            BuildingEffect::Damage(share) => self.damage(index, share),
            BuildingEffect::Hasten(ticks) => self.hasten(index, ticks),
            BuildingEffect::Restock => {
                let (food, wanted) = (self.content.settings.food, self.world_ref().room_for_food(index));
                let amount = self.treasury.spend(food, wanted, LedgerSource::Deed(Deed::Feed), PaymentSource::Stock);
                self.restock(index, amount);
            }
        }
    }

    fn apply_to_farm(&mut self, rule: Index<Rule>, effect: &FarmEffect) {
        let (content, goods) = (self.content, self.content.rules[rule].goods);
        match *effect {
            FarmEffect::Gain(ref gains) => {
                self.world_ref().gains(gains, goods).iter().for_each(|(it, amount)| self.gain(it, amount, goods))
            }
            FarmEffect::Fill(resource) => {
                self.refresh();
                self.gain(resource, self.world_ref().room_for(resource), goods);
            }
            FarmEffect::Lose(ref losses) => {
                for (resource, amount) in losses.iter() {
                    let lost = self.treasury.spend(resource, amount, LedgerSource::Entry(goods), PaymentSource::Stock);
                    self.emit_gain(resource, -lost, goods);
                }
            }
            FarmEffect::Event(event) => {
                let hours = self.dice_of(rule).between(content.events[event].hours);
                self.begin_event(event, hours);
            }
            FarmEffect::Weather(weather) => self.bring_weather(weather),
            FarmEffect::Scatter(ref counts) => {
                let mut dice = self.dice_of(rule);
                let tiles = self.derived.terrain.tiles().collect();
                for (at, cover) in self.scatter(tiles, counts, &mut dice) {
                    self.emit(Happening::Covered { at, ground: content.ids.covers[cover] });
                }
            }
            FarmEffect::Raise(ref breeds) => {
                self.dice_of(rule).pick(breeds).into_iter().for_each(|breed| self.raise(breed))
            }
            FarmEffect::Recall => {
                self.end_visit();
                self.recall();
            }
            FarmEffect::Raid(band) => self.war.raiders = self.war.raiders.or(Some(content.ids.targets[band])),
            FarmEffect::Progress => self.advance_event(content.rules[rule].owner),
        }
    }

    pub(super) fn gain(&mut self, resource: Index<Resource>, amount: Amount, from: Index<Entry>) {
        self.refresh();
        self.treasury.gain(resource, amount, LedgerSource::Entry(from));
        self.emit_gain(resource, amount, from);
    }

    fn emit_gain(&mut self, resource: Index<Resource>, amount: Amount, from: Index<Entry>) {
        let content = self.content;
        if amount != Amount::ZERO && content.resources[resource].kind != ResourceKind::Tally {
            self.emit(Happening::Gained {
                resource: content.ids.resources[resource],
                amount,
                from: content.entries[from].id,
            });
        }
    }
}
