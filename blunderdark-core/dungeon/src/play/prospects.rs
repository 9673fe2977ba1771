//! Whom a triggered rule would act on, and whether it would do anything to them. A rule that would do nothing does
//! not go ahead, so it pays nothing and makes no event.

use blunderdark_kernel::{
    collections::SmallVec,
    simulation::PaymentSource,
    values::{Amount, Percent},
};

use crate::{
    play::triggers::Cue,
    rules::{
        effect::{Choice, Effect},
        scope::Area,
        tags::Bearer,
    },
    state::{
        ALTAR, Scene,
        holder::{Holder, Subject},
        war::MOST_TRAPS,
    },
};

impl Scene<'_> {
    /// All that a rule's `to` picks, before any are drawn from among them.
    pub(super) fn targets(self, cue: Cue, subject: Subject) -> SmallVec<Holder> {
        let mut picked = SmallVec::new();
        match &self.content.rules[cue.rule].to {
            Some(to) if to.area == Area::Newborn => {
                let fits = |&it: &Holder| self.locate(it).is_some_and(|newborn| self.holds(&to.filter, newborn));
                picked.extend(cue.newborn.map(Holder::Inhabitant).filter(fits));
            }
            Some(to) => self.each_in(to, subject, usize::MAX, |found| picked.push(self.holder(found))),
            None => picked.push(cue.holder),
        }
        picked
    }

    /// What an effect on this sort of bearer means when it is aimed at these targets.
    pub(super) fn struck(self, bearer: Bearer, targets: &[Holder]) -> SmallVec<Holder> {
        let mut struck = SmallVec::new();
        for target in targets.iter().filter_map(|&target| self.locate(target)) {
            self.each_struck(bearer, target, |found| struck.push(self.holder(found)));
        }
        struck
    }

    pub(super) fn would_do_anything(self, cue: Cue) -> bool {
        let Some(subject) = self.locate(cue.holder) else { return false };
        self.content.rules[cue.rule].effects.iter().any(|effect| self.could_happen(effect, cue, subject))
    }

    #[inline]
    pub(super) fn is_open(self, choice: &Choice, holder: Subject) -> bool {
        choice.is_always_open() || self.meets_terms(choice, holder)
    }

    #[inline(never)]
    fn meets_terms(self, choice: &Choice, holder: Subject) -> bool {
        self.can_keep_up(&choice.cost) && self.holds(&choice.condition, holder)
    }

    /// In a quiet game only what the player asks for brings an event or an invasion.
    fn may_stir(self, cue: Cue) -> bool {
        !self.is_quiet || self.content.rules[cue.rule].trigger.is_asked_for()
    }

    pub(super) fn could_happen(self, effect: &Effect, cue: Cue, holder: Subject) -> bool {
        match effect {
            Effect::Gain(_) | Effect::Ransom => true,
            Effect::Lose(loss) | Effect::Plunder(loss) => loss
                .iter()
                .any(|(resource, _)| self.treasury.available(resource, PaymentSource::Upkeep, self.now) > Amount::ZERO),
            Effect::Spawn(..) => self.has_a_bed(),
            &Effect::Event(kind) => self.may_stir(cue) && self.omens.iter().all(|omen| omen.kind != kind),
            &Effect::End(kind) => self.omens.iter().any(|omen| omen.kind == kind && omen.has_begun),
            Effect::Reach(milestone) => !self.reached.contains(milestone),
            Effect::Discover(projects) => projects.iter().any(|project| !self.researched.contains(project)),
            Effect::Invade(kind) => {
                let is_coming = self.war.invasion.as_ref().is_some_and(|it| it.kind == *kind && it.bands.is_empty());
                self.may_stir(cue) && !is_coming && !self.war.summoned.contains(kind)
            }
            Effect::CallOff => self.war.invasion.is_some(),
            Effect::Release => !self.war.prisoners.is_empty(),
            Effect::OneOf(choices) => choices.iter().any(|choice| self.is_open(choice, holder)),
            _ if self.content.rules[cue.rule].to.is_none() && effect.bearer() == holder.bearer() => {
                self.would_touch(effect, holder)
            }
            _ => {
                let struck = self.struck(effect.bearer(), &self.targets(cue, holder));
                struck.into_iter().filter_map(|it| self.locate(it)).any(|target| self.would_touch(effect, target))
            }
        }
    }

    /// Whether an effect on a room or an inhabitant would change this one.
    pub(super) fn would_touch(self, effect: &Effect, target: Subject) -> bool {
        let held = |status| self.held(target, status);
        match (effect, target) {
            (&Effect::Status(_, index), _) => {
                let status = &self.content.statuses[index];
                held(index).is_none_or(|held| status.duration.is_some() || held.stacks < status.stacks)
            }
            (&Effect::Cure(_, status), _) => held(status).is_some(),
            (Effect::Unassign, Subject::Inhabitant(who)) => self.inhabitants[who].room.is_some(),
            (&Effect::Send(word), Subject::Inhabitant(who)) => !self.destinations(who, word).is_empty(),
            (Effect::Heal(_), Subject::Inhabitant(who)) => {
                self.inhabitants[who].is_down || self.inhabitants[who].wounds > Amount::ZERO
            }
            (Effect::Damage(_), Subject::Room(room)) => self.rooms[room].damage < Percent::FULL,
            (Effect::Repair(_), Subject::Room(room)) => self.rooms[room].damage > Percent::ZERO,
            (&Effect::Install(feature), Subject::Room(room)) => self.fits_feature(room, feature).is_ok(),
            (&Effect::Strip(word), Subject::Room(room)) => self.feature_with(room, word).is_some(),
            (Effect::Collapse, Subject::Room(room)) => room != ALTAR,
            (&Effect::Spread(terrain), Subject::Room(room)) => self.floor_to_spread_to(room, terrain).is_some(),
            (Effect::Trap(_), _) => self.war.traps.len() < MOST_TRAPS,
            (Effect::Rearm, Subject::Room(room)) => {
                self.traps_in(room).any(|(_, trap)| trap.make.uses < trap.make.most)
            }
            (Effect::Smite(..) | Effect::Demoralize(_), Subject::Room(room)) => self.foes_in(room).next().is_some(),
            (&Effect::Slay(word), Subject::Room(room)) => self.foe_with(room, word).is_some(),
            (&Effect::Capture(word), Subject::Room(room)) => {
                self.foe_with(room, word).is_some() && self.free_cells() > 0
            }
            _ => true,
        }
    }
}
