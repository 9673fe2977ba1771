//! What triggered rules do.

use alloc::vec::Vec;

use super::{Turn, plan::Naming, triggers::Cue};
use crate::{
    dungeon::{
        Departure, Happening,
        content::{species::Species, status::EventKind},
        derived::moment::Moment,
        rules::{
            effect::{Choice, Effect},
            rule::Trigger,
            scope::Area,
            tags::Bearer,
        },
        state::{
            Omen,
            holder::{Holder, Subject},
            source::Source,
        },
    },
    kernel::{amount::Percent, name::Name, table::Index, treasury::Purse},
};

impl Turn<'_> {
    pub(super) fn enact(&mut self, cue: Cue) {
        let (scene, rule) = (self.scene(), &self.content.rules[cue.rule]);
        let Some(subject) = scene.locate(cue.holder) else { return };
        // The scope is settled before anything is done, so one effect can't move the next one's targets.
        let mut picked = Vec::new();
        match &rule.to {
            Some(to) if to.area == Area::Newborn => {
                let fits = |&it: &Holder| scene.locate(it).is_some_and(|newborn| scene.holds(&to.filter, newborn));
                picked.extend(cue.newborn.map(Holder::Inhabitant).filter(fits));
            }
            Some(to) => scene.each_in(to, subject, usize::MAX, |_| true, |found| picked.push(scene.holder(found))),
            None => {}
        }
        // An event on its way is a secret, and so is the rule that brings it.
        if !rule.is_secret {
            self.tell(Happening::Triggered { holder: self.name(subject), rule: rule.id });
        }
        self.apply(&rule.effects, cue, if rule.to.is_some() { &picked } else { core::slice::from_ref(&cue.holder) });
    }

    fn apply(&mut self, effects: &[Effect], cue: Cue, targets: &[Holder]) {
        let (resources, source) = (&self.content.ids.resources, Source::Aspect(self.content.rules[cue.rule].aspect));
        for effect in effects {
            match effect {
                Effect::Gain(gain) => gain.iter().for_each(|(resource, amount)| {
                    self.treasury.gain(resource, amount, source);
                    self.tell(Happening::Gained { resource: resources[resource], amount });
                }),
                Effect::Lose(loss) => loss.iter().for_each(|(resource, most)| {
                    let amount = self.treasury.spend(resource, most, source, Purse::Upkeep);
                    self.tell(Happening::Lost { resource: resources[resource], amount });
                }),
                Effect::Spawn(brood) => self.spawn(brood, cue),
                &Effect::Event(kind) => self.bring_event(kind),
                Effect::OneOf(choices) => {
                    if let Some(choice) = self.draw(choices, cue) {
                        self.treasury.pay(&choice.cost, source, Purse::Upkeep);
                        self.apply(&choice.effects, cue, targets);
                    }
                }
                _ => {
                    for holder in self.struck(effect.bearer(), targets) {
                        self.locate(holder).into_iter().for_each(|subject| self.strike(effect, subject));
                    }
                }
            }
        }
    }

    fn struck(&self, bearer: Bearer, targets: &[Holder]) -> Vec<Holder> {
        let (scene, mut struck) = (self.scene(), Vec::new());
        for target in targets.iter().filter_map(|&target| scene.locate(target)) {
            scene.each_struck(bearer, target, |found| struck.push(scene.holder(found)));
        }
        struck
    }

    fn strike(&mut self, effect: &Effect, subject: Subject) {
        match (effect, subject) {
            (&Effect::Status(_, status), _) => self.afflict(subject, status),
            (&Effect::Cure(_, status), _) => self.cure(subject, status),
            (Effect::Remove, Subject::Inhabitant(who)) => self.depart(who, Departure::Died),
            (Effect::Unassign, Subject::Inhabitant(who)) if self.room_of(subject).is_some() => self.reassign(who, None),
            (Effect::Feed, Subject::Inhabitant(who)) => self.feed(who),
            (&Effect::Damage(share), Subject::Room(room)) => {
                let damage = Percent(self.rooms[room].damage.0 + share.0).min(Percent::FULL);
                if core::mem::replace(&mut self.rooms[room].damage, damage) != damage {
                    self.tell(Happening::Damaged { room: self.rooms[room].profile.name, damage });
                    self.restate_room(room);
                }
            }
            _ => {}
        }
    }

    fn draw<'c>(&mut self, choices: &'c [Choice], cue: Cue) -> Option<&'c Choice> {
        let mut dice = self.dice(cue)?;
        let payable = choices.iter().filter(|choice| self.scene().can_keep_up(&choice.cost));
        dice.choose(payable.map(|choice| (choice, choice.weight)))
    }

    fn spawn(&mut self, brood: &[Index<Species>], cue: Cue) {
        let Some(parent) = self.locate(cue.holder).filter(|_| self.scene().has_a_bed()) else { return };
        let species = match (brood, self.chosen_brood(parent).filter(|chosen| brood.contains(chosen))) {
            (&[only], _) | (_, Some(only)) => Some(only),
            _ => self.dice(cue).and_then(|mut dice| dice.choose(brood.iter().map(|&species| (species, 1)))),
        };
        let Some(species) = species else { return };
        // The spawned are numbered apart, so that luck never changes what a recruit is called.
        let stem = Name::of(format_args!("born-{}", self.content.ids.species[species]));
        let newborn = self.admit(species, Naming { next: self.scene().next_name(stem), chosen: None });
        for place in 0..self.aspects(parent).len() {
            self.cue(cue.holder, self.aspects(parent)[place], Trigger::Spawn, Some(newborn));
        }
    }

    fn chosen_brood(&mut self, parent: Subject) -> Option<Index<Species>> {
        let Subject::Room(room) = parent else { return None };
        let chosen = self.rooms[room].brood?;
        self.refresh();
        self.sheet().rooms[room].is_selective.then_some(chosen)
    }

    /// An event that is already on its way or under way does not come twice.
    fn bring_event(&mut self, kind: Index<EventKind>) {
        if let (false, Err(place)) = (self.is_quiet, self.omens.binary_search_by_key(&kind, |omen| omen.kind)) {
            let due = self.now + self.content.events[kind].delay;
            self.omens.insert(place, Omen { kind, has_begun: false, due });
            self.derived.scheduler.add(due, Moment::EventTurns(kind));
        }
    }
}
