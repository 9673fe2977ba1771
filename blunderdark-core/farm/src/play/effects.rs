//! What triggered rules do. None removes a zombie or a building, so places hold for as long as rules are being heard.

use blunderdark_kernel::{
    content::{Index, Resource, ResourceKind},
    simulation::PaymentSource,
    values::Amount,
};

use crate::{
    Happening,
    content::entry::Entry,
    play::WorldMut,
    rules::{deed::Deed, effect::Effect, rule::Rule},
    state::{LedgerSource, Subject},
};

impl WorldMut<'_> {
    pub(super) fn apply_effects(&mut self, rule: Index<Rule>, target: Subject) {
        self.trace_rule(rule);
        self.content.rules[rule].effects.iter().for_each(|effect| self.enact(rule, effect, target));
    }

    fn enact(&mut self, rule: Index<Rule>, effect: &Effect, target: Subject) {
        match (effect, target) {
            (Effect::OneOf(outcomes), _) => {
                let outcome =
                    self.dice_of(rule).choose(outcomes.iter().map(|(weight, effects)| (effects, u32::from(*weight))));
                outcome.into_iter().flatten().for_each(|effect| self.enact(rule, effect, target));
            }
            (&Effect::Status(status), _) => self.add_status(target, status),
            (Effect::Cure(statuses), _) => statuses.iter().for_each(|&status| self.cure(target, status)),
            (&Effect::Cheer(points), Subject::Zombie(who)) => self.cheer(who, points),
            (&Effect::Wound(share), Subject::Zombie(who)) => self.wound(who, share),
            (&Effect::Heal(share), Subject::Zombie(who)) => self.heal(who, share),
            (&Effect::Rot(share), Subject::Zombie(who)) => self.rot(who, share),
            (&Effect::Train(points), Subject::Zombie(who)) => self.train(who, points),
            (Effect::Mutate(pool, hours), Subject::Zombie(who)) => {
                let mut dice = self.dice_of(rule);
                let drawn = self.world_ref().draw_mutation(&self.world_ref().new_to(who, pool), &mut dice);
                drawn.into_iter().for_each(|mutation| self.mutate(who, mutation, *hours));
            }
            (Effect::Water, Subject::Crop(plot)) => self.water(plot, false),
            (Effect::Ripen, Subject::Crop(plot)) => self.set_stage(plot, |_| u8::MAX),
            (Effect::SetBack, Subject::Crop(plot)) => self.set_stage(plot, |stage| stage.saturating_sub(1)),
            (Effect::Uproot, Subject::Crop(plot)) => self.uproot(plot),
            (&Effect::Damage(share), Subject::Building(index)) => self.damage(index, share),
            (&Effect::Hasten(ticks), Subject::Building(index)) => self.hasten(index, ticks),
            (Effect::Restock, Subject::Building(index)) => {
                let (food, wanted) = (self.content.settings.food, self.world_ref().room_for_food(index));
                let amount = self.treasury.spend(food, wanted, LedgerSource::Deed(Deed::Feed), PaymentSource::Stock);
                self.restock(index, amount);
            }
            _ => self.enact_on_the_farm(rule, effect),
        }
    }

    fn enact_on_the_farm(&mut self, rule: Index<Rule>, effect: &Effect) {
        let (content, goods) = (self.content, self.content.rules[rule].goods);
        match *effect {
            Effect::Gain(ref gains) => {
                self.world_ref().gains(gains, goods).iter().for_each(|(it, amount)| self.gain(it, amount, goods))
            }
            Effect::Fill(resource) => {
                self.refresh();
                self.gain(resource, self.world_ref().room_for(resource), goods);
            }
            Effect::Lose(ref losses) => {
                for (resource, amount) in losses.iter() {
                    let lost = self.treasury.spend(resource, amount, LedgerSource::Entry(goods), PaymentSource::Stock);
                    self.emit_gain(resource, -lost, goods);
                }
            }
            Effect::Event(event) => {
                let hours = self.dice_of(rule).between(content.events[event].hours);
                self.begin_event(event, hours);
            }
            Effect::Weather(weather) => self.bring_weather(weather),
            Effect::Scatter(ref counts) => {
                let mut dice = self.dice_of(rule);
                let tiles = self.derived.terrain.tiles().collect();
                for (at, cover) in self.scatter(tiles, counts, &mut dice) {
                    self.emit(Happening::Covered { at, ground: content.ids.covers[cover] });
                }
            }
            Effect::Raise(ref breeds) => {
                self.dice_of(rule).pick(breeds).into_iter().for_each(|breed| self.raise(breed))
            }
            Effect::Recall => {
                self.end_visit();
                self.recall();
            }
            Effect::Raid(band) => self.war.raiders = self.war.raiders.or(Some(content.ids.targets[band])),
            Effect::Progress => self.advance_event(content.rules[rule].owner),
            // A rule that would act on the wrong sort of thing is refused at load.
            _ => {}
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
