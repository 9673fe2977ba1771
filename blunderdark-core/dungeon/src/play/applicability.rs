//! Whom a triggered rule would act on, and whether it would do anything to them. A rule that would do nothing does
//! not go ahead, so it pays nothing and makes no event.

#![deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use blunderdark_kernel::{
    collections::SmallVec,
    content::Index,
    simulation::PaymentSource,
    values::{Amount, Percent},
};

use crate::{
    ids::kind,
    play::triggers::PendingTrigger,
    rules::{
        effect::{Choice, DungeonEffect, Effect, InhabitantEffect, RoomEffect},
        scope::Area,
        tags::HolderKind,
    },
    state::{
        ALTAR, WorldRef,
        holder::{Holder, Subject},
        war::MAX_TRAPS,
    },
};

impl WorldRef<'_> {
    /// All that a rule's `to` picks, before any are drawn from among them.
    pub(super) fn targets(self, pending: PendingTrigger, subject: Subject) -> SmallVec<Holder> {
        let mut picked = SmallVec::new();
        match &self.content.rules[pending.rule].to {
            Some(to) if to.area == Area::Newborn => {
                let fits = |&it: &Holder| self.locate(it).is_some_and(|newborn| self.holds(&to.filter, newborn));
                picked.extend(pending.newborn.map(Holder::Inhabitant).filter(fits));
            }
            Some(to) => self.for_each_in(to, subject, usize::MAX, |found| picked.push(self.holder(found))),
            None => picked.push(pending.holder),
        }
        picked
    }

    /// What an effect on this sort of bearer means when it is aimed at these targets.
    pub(super) fn affected(self, holder_kind: HolderKind, targets: &[Holder]) -> SmallVec<Holder> {
        let mut affected = SmallVec::new();
        for target in targets.iter().filter_map(|&target| self.locate(target)) {
            self.for_each_affected(holder_kind, target, |found| affected.push(self.holder(found)));
        }
        affected
    }

    pub(super) fn would_do_anything(self, pending: PendingTrigger) -> bool {
        let Some(subject) = self.locate(pending.holder) else { return false };
        self.content.rules[pending.rule].effects.iter().any(|effect| self.would_apply(effect, pending, subject))
    }

    #[inline]
    pub(super) fn is_choice_open(self, choice: &Choice, holder: Subject) -> bool {
        choice.is_always_open() || self.meets_cost_and_condition(choice, holder)
    }

    #[inline(never)]
    fn meets_cost_and_condition(self, choice: &Choice, holder: Subject) -> bool {
        self.can_pay_upkeep(&choice.cost) && self.holds(&choice.condition, holder)
    }

    /// In a quiet game only what the player asks for brings an event or an invasion.
    fn may_bring_events(self, pending: PendingTrigger) -> bool {
        !self.is_quiet || self.content.rules[pending.rule].trigger.is_player_initiated()
    }

    fn would_apply(self, effect: &Effect, pending: PendingTrigger, holder: Subject) -> bool {
        match effect {
            Effect::Dungeon(effect) => self.would_change_dungeon(effect, pending),
            Effect::Room(effect) => {
                self.any_affected(HolderKind::Room, pending, holder, |room| self.would_change_room(effect, room))
            }
            Effect::Inhabitant(effect) => self
                .any_affected(HolderKind::Inhabitant, pending, holder, |who| self.would_change_inhabitant(effect, who)),
            Effect::OneOf(choices) => choices.iter().any(|choice| self.is_choice_open(choice, holder)),
        }
    }

    /// Whether `test` holds for the index of any room, or any inhabitant, that the rule would act on.
    #[inline]
    fn any_affected(
        self,
        kind: HolderKind,
        pending: PendingTrigger,
        holder: Subject,
        test: impl Fn(usize) -> bool,
    ) -> bool {
        let passes = |subject| match subject {
            Subject::Room(index) | Subject::Inhabitant(index) => test(index),
            Subject::Dungeon => false,
        };
        if self.content.rules[pending.rule].to.is_none() && kind == holder.holder_kind() {
            return passes(holder);
        }
        self.affected(kind, &self.targets(pending, holder)).into_iter().filter_map(|it| self.locate(it)).any(passes)
    }

    pub(super) fn would_change_dungeon(self, effect: &DungeonEffect, pending: PendingTrigger) -> bool {
        match effect {
            DungeonEffect::Gain(_) | DungeonEffect::Ransom => true,
            DungeonEffect::Lose(loss) | DungeonEffect::Plunder(loss) => loss
                .iter()
                .any(|(resource, _)| self.treasury.available(resource, PaymentSource::Upkeep, self.now) > Amount::ZERO),
            DungeonEffect::Spawn(..) => self.has_free_bed(),
            &DungeonEffect::Event(kind) => {
                self.may_bring_events(pending) && self.events.iter().all(|event| event.kind != kind)
            }
            &DungeonEffect::End(kind) => self.events.iter().any(|event| event.kind == kind && event.has_begun),
            DungeonEffect::Reach(milestone) => !self.reached.contains(milestone),
            DungeonEffect::Discover(projects) => projects.iter().any(|project| !self.researched.contains(project)),
            DungeonEffect::Invade(kind) => {
                let is_coming = self.war.invasion.as_ref().is_some_and(|it| it.kind == *kind && it.bands.is_empty());
                self.may_bring_events(pending) && !is_coming && !self.war.summoned.contains(kind)
            }
            DungeonEffect::CallOff => self.war.invasion.is_some(),
            DungeonEffect::Release => !self.war.prisoners.is_empty(),
        }
    }

    pub(super) fn would_change_room(self, effect: &RoomEffect, room: usize) -> bool {
        match *effect {
            RoomEffect::Status(status) => self.would_gain_status(Subject::Room(room), status),
            RoomEffect::Cure(status) => self.status_of(Subject::Room(room), status).is_some(),
            RoomEffect::Damage(_) => self.rooms[room].damage < Percent::FULL,
            RoomEffect::Repair(_) => self.rooms[room].damage > Percent::ZERO,
            RoomEffect::Install(feature) => self.check_feature_fits(room, feature).is_ok(),
            RoomEffect::Strip(tag) => self.feature_with(room, tag).is_some(),
            RoomEffect::Collapse => room != ALTAR,
            RoomEffect::Spread(terrain) => self.floor_to_spread_to(room, terrain).is_some(),
            RoomEffect::Trap(_) => self.war.traps.len() < MAX_TRAPS,
            RoomEffect::Rearm => self.traps_in(room).any(|(_, trap)| trap.quality.uses < trap.quality.most),
            RoomEffect::Smite(..) | RoomEffect::Demoralize(_) => self.foes_in(room).next().is_some(),
            RoomEffect::Slay(tag) => self.foe_with(room, tag).is_some(),
            RoomEffect::Capture(tag) => self.foe_with(room, tag).is_some() && self.free_cells() > 0,
        }
    }

    pub(super) fn would_change_inhabitant(self, effect: &InhabitantEffect, who: usize) -> bool {
        match *effect {
            InhabitantEffect::Status(status) => self.would_gain_status(Subject::Inhabitant(who), status),
            InhabitantEffect::Cure(status) => self.status_of(Subject::Inhabitant(who), status).is_some(),
            InhabitantEffect::Unassign => self.inhabitants[who].room.is_some(),
            InhabitantEffect::Send(tag) => !self.destinations(who, tag).is_empty(),
            InhabitantEffect::Heal(_) => self.inhabitants[who].is_down || self.inhabitants[who].wounds > Amount::ZERO,
            InhabitantEffect::Transform(_)
            | InhabitantEffect::Remove
            | InhabitantEffect::Leave
            | InhabitantEffect::Vanish
            | InhabitantEffect::Feed => true,
        }
    }

    /// Whether giving a status would add it, add a stack of it or restart its duration.
    #[inline]
    fn would_gain_status(self, target: Subject, index: Index<kind::Status>) -> bool {
        let status = &self.content.statuses[index];
        self.status_of(target, index).is_none_or(|active| status.duration.is_some() || active.stacks < status.stacks)
    }
}
