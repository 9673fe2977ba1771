//! What triggered rules do.

#![deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use alloc::vec::Vec;

use blunderdark_kernel::{
    collections::SmallVec,
    content::{Cost, Index, Resource, ResourceKind},
    simulation::PaymentSource,
    values::{Amount, Percent, Span},
};

use crate::{
    Departure, Happening, Task,
    derived::moment::Moment,
    ids::kind,
    play::{WorldMut, triggers::PendingTrigger, war::Exit},
    rules::{
        effect::{Choice, DungeonEffect, Effect, InhabitantEffect, RoomEffect},
        outcome::Fact,
        scope::Scope,
        tags::HolderKind,
        trigger::Trigger,
    },
    state::{
        ScheduledEvent,
        holder::{Holder, Subject},
        insert_sorted,
        room::{JobKind, JobSite},
        source::Source,
    },
};

impl WorldMut<'_> {
    pub(super) fn run_effects(&mut self, pending: PendingTrigger, effects: &[Effect]) {
        let rule = &self.content.rules[pending.rule];
        let Some(subject) = self.locate(pending.holder) else { return };
        // The scope is settled before anything is done, so one effect can't move the next one's targets.
        let picked = rule.to.as_ref().map(|to| self.pick_targets(to, pending, subject));
        self.record_rule(pending.rule);
        if !rule.is_silent {
            self.emit(Happening::Triggered { holder: self.name(subject), rule: rule.id });
        }
        self.apply_all(effects, pending, picked.as_deref().unwrap_or(&[pending.holder]));
    }

    #[inline(never)]
    fn pick_targets(&mut self, to: &Scope, pending: PendingTrigger, subject: Subject) -> SmallVec<Holder> {
        let mut targets = self.as_ref().targets(pending, subject);
        if let Some(max) = to.max.filter(|_| to.is_random) {
            match self.rule_dice(pending) {
                Some(mut dice) => {
                    let mut keeps = dice.keeping(max.into(), targets.len());
                    targets.retain(|_| keeps());
                }
                None => targets.clear(),
            }
        }
        targets
    }

    fn apply_all(&mut self, effects: &[Effect], pending: PendingTrigger, targets: &[Holder]) {
        for effect in effects {
            match effect {
                // The commonest effect needs none of the checks that the others do.
                Effect::Dungeon(DungeonEffect::Gain(gain)) => self.apply_gain(gain, pending),
                Effect::Dungeon(effect) => self.apply_to_dungeon(effect, pending),
                Effect::Room(effect) => self.apply_to_rooms(effect, pending, targets),
                Effect::Inhabitant(effect) => self.apply_to_inhabitants(effect, pending, targets),
                Effect::OneOf(choices) => {
                    if let Some(choice) = self.draw_choice(choices, pending) {
                        self.apply_all(&choice.effects, pending, targets);
                    }
                }
            }
        }
    }

    #[inline(never)]
    fn apply_gain(&mut self, gain: &Cost, pending: PendingTrigger) {
        let rule = &self.content.rules[pending.rule];
        let (source, mut share) = (Source::Entry(rule.entry), Amount::ONE);
        if rule.trigger.is_room_work()
            && let Some(Subject::Room(room)) = self.locate(pending.holder)
        {
            self.refresh();
            share = self.craft_stats(room).gains;
        }
        if share == Amount::ONE { self.gain(gain, source) } else { self.gain(&gain.scaled(share, Amount::ONE), source) }
    }

    /// Draws one of those that are open, and pays for it.
    #[inline(never)]
    fn draw_choice<'c>(&mut self, choices: &'c [Choice], pending: PendingTrigger) -> Option<&'c Choice> {
        let holder = self.holder_or_dungeon(pending);
        choices.iter().find(|choice| self.as_ref().is_choice_open(choice, holder))?;
        let mut dice = self.rule_dice(pending)?;
        let open = choices.iter().filter(|choice| self.as_ref().is_choice_open(choice, holder));
        let choice = dice.choose(open.map(|choice| (choice, choice.weight)))?;
        self.state.treasury.pay(
            &choice.cost,
            Source::Entry(self.content.rules[pending.rule].entry),
            PaymentSource::Upkeep,
        );
        Some(choice)
    }

    /// An earlier effect may have done away with the holder.
    fn holder_or_dungeon(&self, pending: PendingTrigger) -> Subject {
        self.locate(pending.holder).unwrap_or(Subject::Dungeon)
    }

    #[inline(never)]
    fn apply_to_rooms(&mut self, effect: &RoomEffect, pending: PendingTrigger, targets: &[Holder]) {
        let mut others = None;
        let is_direct = matches!(targets, [Holder::Room(_)]);
        for &target in
            if is_direct { targets } else { others.insert(self.as_ref().affected(HolderKind::Room, targets)) }
        {
            if let Some(Subject::Room(room)) = self.locate(target)
                && self.as_ref().would_change_room(effect, room)
            {
                self.apply_to_room(effect, pending, room);
            }
        }
    }

    #[inline(never)]
    fn apply_to_inhabitants(&mut self, effect: &InhabitantEffect, pending: PendingTrigger, targets: &[Holder]) {
        let mut others = None;
        let is_direct = matches!(targets, [Holder::Inhabitant(_)]);
        for &target in
            if is_direct { targets } else { others.insert(self.as_ref().affected(HolderKind::Inhabitant, targets)) }
        {
            if let Some(Subject::Inhabitant(who)) = self.locate(target)
                && self.as_ref().would_change_inhabitant(effect, who)
            {
                self.apply_to_inhabitant(effect, pending, who);
            }
        }
    }

    /// An effect on the dungeon as a whole.
    #[inline(never)]
    fn apply_to_dungeon(&mut self, effect: &DungeonEffect, pending: PendingTrigger) {
        let (content, holder) = (self.content, self.holder_or_dungeon(pending));
        if !self.as_ref().would_change_dungeon(effect, pending) {
            return;
        }
        let source = Source::Entry(content.rules[pending.rule].entry);
        match effect {
            DungeonEffect::Lose(loss) => {
                loss.iter().for_each(|(resource, limit)| self.lose(resource, limit, source, PaymentSource::Upkeep))
            }
            DungeonEffect::Plunder(shares) => {
                shares.iter().for_each(|(resource, share)| self.plunder(resource, share, source))
            }
            DungeonEffect::Spawn(brood, status) => self.apply_spawn(brood, *status, pending, holder),
            &DungeonEffect::Event(kind) => self.schedule_event(kind, pending),
            &DungeonEffect::End(kind) => self.end_event(kind),
            &DungeonEffect::Reach(milestone) => self.reach_milestone(milestone),
            DungeonEffect::Discover(projects) => self.discover(projects, pending),
            &DungeonEffect::Invade(kind) => self.war.summoned.push(kind),
            DungeonEffect::CallOff => self.decide_invasion(Fact::CalledOff),
            DungeonEffect::Ransom => {
                pending.prisoner.into_iter().for_each(|class| self.gain(&content.invaders[class].ransom, source))
            }
            DungeonEffect::Release => (0..self.war.prisoners.len()).for_each(|_| _ = self.take_prisoner(0)),
            DungeonEffect::Gain(gain) => self.apply_gain(gain, pending),
        }
    }

    fn apply_to_room(&mut self, effect: &RoomEffect, pending: PendingTrigger, room: usize) {
        let by = self.locate(pending.holder).and_then(|holder| self.name(holder));
        match *effect {
            RoomEffect::Status(status) => self.give_status(Subject::Room(room), status),
            RoomEffect::Cure(status) => self.cure_status(Subject::Room(room), status),
            RoomEffect::Damage(share) => self.change_damage(room, share.0),
            RoomEffect::Repair(share) => self.change_damage(room, -share.0),
            RoomEffect::Install(feature) => {
                let task = JobKind::Upgrade(feature).task(self.content);
                self.emit(Happening::JobFinished { on: self.rooms[room].profile.name, task });
                self.add_upgrade(room, feature);
            }
            RoomEffect::Strip(tag) => {
                self.as_ref().feature_with(room, tag).into_iter().for_each(|it| self.remove_upgrade(room, it))
            }
            RoomEffect::Collapse => self.collapse(room),
            RoomEffect::Spread(terrain) => self.spread_terrain(room, terrain),
            RoomEffect::Trap(kind) => self.make_trap(kind, room),
            RoomEffect::Rearm => self.rearm(room),
            RoomEffect::Smite(damage, targets) => {
                let foes: Vec<_> =
                    self.foes_in(room).take(targets.map_or(usize::MAX, usize::from)).map(|it| it.name).collect();
                foes.into_iter().for_each(|foe| self.wound_invader(foe, damage, by));
            }
            RoomEffect::Slay(tag) => {
                self.as_ref().foe_with(room, tag).into_iter().for_each(|foe| self.lose_invader(foe, Exit::Falls))
            }
            RoomEffect::Capture(tag) => {
                self.as_ref().foe_with(room, tag).into_iter().for_each(|foe| self.lose_invader(foe, Exit::IsTaken))
            }
            RoomEffect::Demoralize(morale) => self.change_morale(-i32::from(morale)),
        }
    }

    fn apply_to_inhabitant(&mut self, effect: &InhabitantEffect, pending: PendingTrigger, who: usize) {
        match *effect {
            InhabitantEffect::Status(status) => self.give_status(Subject::Inhabitant(who), status),
            InhabitantEffect::Cure(status) => self.cure_status(Subject::Inhabitant(who), status),
            InhabitantEffect::Transform(ref kinds) => {
                self.pick_one(kinds, pending).into_iter().for_each(|kind| self.transform(who, kind))
            }
            InhabitantEffect::Remove => self.kill(self.inhabitants.id_at(who)),
            InhabitantEffect::Leave | InhabitantEffect::Unassign if self.stays_loyal(who, pending) => {}
            InhabitantEffect::Leave | InhabitantEffect::Vanish => self.depart(who, Departure::Left),
            InhabitantEffect::Unassign => self.reassign(who, None, None),
            InhabitantEffect::Send(tag) => {
                let rooms = self.as_ref().destinations(who, tag);
                if let Some(room) = if tag.is_some() { rooms.first().copied() } else { self.pick_one(&rooms, pending) }
                {
                    self.reassign(who, Some(room), self.as_ref().usual_role(room));
                }
            }
            InhabitantEffect::Feed => self.feed(who),
            InhabitantEffect::Heal(share) => self.heal(who, share),
        }
    }

    pub(super) fn gain(&mut self, gain: &Cost, source: Source) {
        gain.iter().for_each(|(resource, amount)| self.receive(resource, amount, source));
    }

    pub(super) fn receive(&mut self, resource: Index<Resource>, amount: Amount, source: Source) {
        self.treasury.gain(resource, amount, source);
        if amount > Amount::ZERO && self.content.resources[resource].kind != ResourceKind::Tally {
            self.emit(Happening::Gained { resource: self.content.ids.resources[resource], amount });
        }
    }

    pub(super) fn lose(
        &mut self,
        resource: Index<Resource>,
        limit: Amount,
        source: Source,
        payment_source: PaymentSource,
    ) {
        let amount = self.treasury.spend(resource, limit, source, payment_source);
        if amount > Amount::ZERO && self.content.resources[resource].kind != ResourceKind::Tally {
            self.emit(Happening::Lost { resource: self.content.ids.resources[resource], amount });
        }
    }

    pub(super) fn plunder(&mut self, resource: Index<Resource>, share: Amount, source: Source) {
        self.lose(
            resource,
            Amount::product([self.treasury.stock(resource, self.now), share], 1),
            source,
            PaymentSource::Stock,
        );
    }

    /// No dice are used where there is no choice.
    fn pick_one<T: Copy>(&mut self, options: &[T], pending: PendingTrigger) -> Option<T> {
        if let &[only] = options { Some(only) } else { self.rule_dice(pending)?.pick(options) }
    }

    fn stays_loyal(&mut self, who: usize, pending: PendingTrigger) -> bool {
        self.refresh();
        let loyalty = self.meal_stats(who).loyalty;
        loyalty > Amount::ZERO && self.rule_dice(pending).is_none_or(|mut dice| dice.succeeds(Percent(loyalty)))
    }

    fn apply_spawn(
        &mut self,
        brood: &[Index<kind::Species>],
        status: Option<Index<kind::Status>>,
        pending: PendingTrigger,
        parent: Subject,
    ) {
        let chosen = self.chosen_brood(parent).filter(|chosen| brood.contains(chosen));
        if let Some(species) = chosen.or_else(|| self.pick_one(brood, pending)) {
            let newborn = self.spawn(species, status, self.room_of(parent));
            self.queue_for_holder(parent, Trigger::Spawn, Some(newborn));
        }
    }

    fn chosen_brood(&mut self, parent: Subject) -> Option<Index<kind::Species>> {
        let Subject::Room(room) = parent else { return None };
        let chosen = self.rooms[room].brood?;
        self.refresh();
        self.craft_stats(room).is_selective.then_some(chosen)
    }

    fn schedule_event(&mut self, kind: Index<kind::Event>, pending: PendingTrigger) {
        let event = &self.content.events[kind];
        let hours = if event.spread > 0 {
            self.rule_dice(pending).map_or(0, |mut dice| dice.between([0, event.spread]))
        } else {
            0
        };
        let due = self.now + event.delay + self.content.calendar.ticks(Span::hours(hours));
        let index = self.events.partition_point(|event| event.kind < kind);
        self.events.insert(index, ScheduledEvent { kind, has_begun: false, due });
        self.derived.scheduler.add(due, Moment::EventBeginsOrEnds(kind));
    }

    /// A project that is being studied is finished early.
    fn discover(&mut self, projects: &[Index<kind::Project>], pending: PendingTrigger) {
        let unknown: Vec<_> = projects.iter().copied().filter(|project| !self.researched.contains(project)).collect();
        let Some(project) = self.pick_one(&unknown, pending) else { return };
        if self.research_job.as_ref().is_some_and(|job| job.kind == JobKind::Research(project)) {
            return self.finish_job(JobSite::Research);
        }
        insert_sorted(&mut self.researched, project);
        self.emit(Happening::JobFinished { on: self.content.ids.projects[project], task: Task::Research });
        self.update_after_layout_change(None);
    }
}
