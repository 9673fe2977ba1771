//! What triggered rules do.

use alloc::vec::Vec;

use blunderdark_kernel::{
    collections::SmallVec,
    content::{Cost, Index, Resource, ResourceKind},
    simulation::PaymentSource,
    values::{Amount, Percent, Span},
};

use crate::{
    Departure, Happening, Task,
    content::{
        research::Project,
        species::Species,
        status::{EventKind, Status},
    },
    derived::moment::Moment,
    play::{Turn, triggers::Cue, war::Exit},
    rules::{
        effect::{Choice, Effect},
        outcome::Fact,
        scope::Scope,
        tags::Bearer,
        trigger::Trigger,
    },
    state::{
        Omen,
        holder::{Holder, Subject},
        insert_sorted,
        room::{Chore, JobSite},
        source::Source,
    },
};

impl Turn<'_> {
    pub(super) fn enact(&mut self, cue: Cue, effects: &[Effect]) {
        let rule = &self.content.rules[cue.rule];
        let Some(subject) = self.locate(cue.holder) else { return };
        // The scope is settled before anything is done, so one effect can't move the next one's targets.
        let picked = rule.to.as_ref().map(|to| self.pick_targets(to, cue, subject));
        self.note(cue.rule);
        if !rule.is_secret {
            self.tell(Happening::Triggered { holder: self.name(subject), rule: rule.id });
        }
        self.apply(effects, cue, picked.as_deref().unwrap_or(&[cue.holder]));
    }

    #[inline(never)]
    fn pick_targets(&mut self, to: &Scope, cue: Cue, subject: Subject) -> SmallVec<Holder> {
        let mut targets = self.scene().targets(cue, subject);
        if let Some(max) = to.max.filter(|_| to.is_random) {
            match self.dice(cue) {
                Some(mut dice) => {
                    let mut keeps = dice.keeping(max.into(), targets.len());
                    targets.retain(|_| keeps());
                }
                None => targets.clear(),
            }
        }
        targets
    }

    fn apply(&mut self, effects: &[Effect], cue: Cue, targets: &[Holder]) {
        for effect in effects {
            match effect {
                Effect::Gain(gain) => self.reward(gain, cue),
                Effect::OneOf(choices) => {
                    if let Some(choice) = self.draw_choice(choices, cue) {
                        self.apply(&choice.effects, cue, targets);
                    }
                }
                _ if effect.bearer() == Bearer::Dungeon => self.befall(effect, cue),
                _ => self.strike(effect, cue, targets),
            }
        }
    }

    #[inline(never)]
    fn reward(&mut self, gain: &Cost, cue: Cue) {
        let rule = &self.content.rules[cue.rule];
        let (source, mut share) = (Source::Aspect(rule.aspect), Amount::ONE);
        if rule.trigger.is_handiwork()
            && let Some(Subject::Room(room)) = self.locate(cue.holder)
        {
            self.refresh();
            share = self.craft_of(room).gains;
        }
        if share == Amount::ONE { self.gain(gain, source) } else { self.gain(&gain.scaled(share, Amount::ONE), source) }
    }

    /// Draws one of those that are open, and pays for it.
    #[inline(never)]
    fn draw_choice<'c>(&mut self, choices: &'c [Choice], cue: Cue) -> Option<&'c Choice> {
        let holder = self.holder_or_dungeon(cue);
        choices.iter().find(|choice| self.scene().is_open(choice, holder))?;
        let mut dice = self.dice(cue)?;
        let open = choices.iter().filter(|choice| self.scene().is_open(choice, holder));
        let choice = dice.choose(open.map(|choice| (choice, choice.weight)))?;
        self.world.treasury.pay(
            &choice.cost,
            Source::Aspect(self.content.rules[cue.rule].aspect),
            PaymentSource::Upkeep,
        );
        Some(choice)
    }

    /// An earlier effect may have done away with the holder.
    fn holder_or_dungeon(&self, cue: Cue) -> Subject {
        self.locate(cue.holder).unwrap_or(Subject::Dungeon)
    }

    #[inline(never)]
    fn strike(&mut self, effect: &Effect, cue: Cue, targets: &[Holder]) {
        let (bearer, mut others) = (effect.bearer(), None);
        let is_direct = matches!(targets, [only] if only.bearer() == bearer);
        for &target in if is_direct { targets } else { others.insert(self.scene().struck(bearer, targets)) } {
            match self.locate(target).filter(|&target| self.scene().would_touch(effect, target)) {
                Some(Subject::Room(room)) => self.strike_room(effect, cue, room),
                Some(Subject::Inhabitant(who)) => self.strike_inhabitant(effect, cue, who),
                _ => {}
            }
        }
    }

    /// An effect on the dungeon as a whole.
    #[inline(never)]
    fn befall(&mut self, effect: &Effect, cue: Cue) {
        let (content, holder) = (self.content, self.holder_or_dungeon(cue));
        if !self.scene().could_happen(effect, cue, holder) {
            return;
        }
        let source = Source::Aspect(content.rules[cue.rule].aspect);
        match effect {
            Effect::Lose(loss) => {
                loss.iter().for_each(|(resource, most)| self.lose(resource, most, source, PaymentSource::Upkeep))
            }
            Effect::Plunder(shares) => {
                shares.iter().for_each(|(resource, share)| self.plunder(resource, share, source))
            }
            Effect::Spawn(brood, status) => self.spawn(brood, *status, cue, holder),
            &Effect::Event(kind) => self.bring_event(kind, cue),
            &Effect::End(kind) => self.end_event(kind),
            &Effect::Reach(milestone) => self.reach(milestone),
            Effect::Discover(projects) => self.discover(projects, cue),
            &Effect::Invade(kind) => self.war.summoned.push(kind),
            Effect::CallOff => self.settle_invasion(Fact::CalledOff),
            Effect::Ransom => {
                cue.prisoner.into_iter().for_each(|class| self.gain(&content.invaders[class].ransom, source))
            }
            Effect::Release => (0..self.war.prisoners.len()).for_each(|_| _ = self.take_prisoner(0)),
            _ => {}
        }
    }

    fn strike_room(&mut self, effect: &Effect, cue: Cue, room: usize) {
        let by = self.locate(cue.holder).and_then(|holder| self.name(holder));
        match *effect {
            Effect::Status(_, status) => self.afflict(Subject::Room(room), status),
            Effect::Cure(_, status) => self.cure(Subject::Room(room), status),
            Effect::Damage(share) => self.harm(room, share.0),
            Effect::Repair(share) => self.harm(room, -share.0),
            Effect::Install(feature) => {
                let task = Chore::Upgrade(feature).task(self.content);
                self.tell(Happening::JobFinished { on: self.rooms[room].profile.name, task });
                self.improve(room, feature);
            }
            Effect::Strip(word) => {
                self.scene().feature_with(room, word).into_iter().for_each(|it| self.strip(room, it))
            }
            Effect::Collapse => self.collapse(room),
            Effect::Spread(terrain) => self.spread(room, terrain),
            Effect::Trap(kind) => self.make_trap(kind, room),
            Effect::Rearm => self.rearm(room),
            Effect::Smite(damage, targets) => {
                let foes: Vec<_> =
                    self.foes_in(room).take(targets.map_or(usize::MAX, usize::from)).map(|it| it.name).collect();
                foes.into_iter().for_each(|foe| self.wound_invader(foe, damage, by));
            }
            Effect::Slay(word) => {
                self.scene().foe_with(room, word).into_iter().for_each(|foe| self.lose_invader(foe, Exit::Falls))
            }
            Effect::Capture(word) => {
                self.scene().foe_with(room, word).into_iter().for_each(|foe| self.lose_invader(foe, Exit::IsTaken))
            }
            Effect::Demoralize(morale) => self.change_morale(-i32::from(morale)),
            _ => {}
        }
    }

    fn strike_inhabitant(&mut self, effect: &Effect, cue: Cue, who: usize) {
        match *effect {
            Effect::Status(_, status) => self.afflict(Subject::Inhabitant(who), status),
            Effect::Cure(_, status) => self.cure(Subject::Inhabitant(who), status),
            Effect::Transform(ref kinds) => {
                self.pick(kinds, cue).into_iter().for_each(|kind| self.transform(who, kind))
            }
            Effect::Remove => self.kill(self.inhabitants.id_at(who)),
            Effect::Leave | Effect::Unassign if self.stays_loyal(who, cue) => {}
            Effect::Leave | Effect::Vanish => self.depart(who, Departure::Left),
            Effect::Unassign => self.reassign(who, None, None),
            Effect::Send(word) => {
                let rooms = self.scene().destinations(who, word);
                if let Some(room) = if word.is_some() { rooms.first().copied() } else { self.pick(&rooms, cue) } {
                    self.reassign(who, Some(room), self.scene().usual_role(room));
                }
            }
            Effect::Feed => self.feed(who),
            Effect::Heal(share) => self.heal(who, share),
            _ => {}
        }
    }

    pub(super) fn gain(&mut self, gain: &Cost, source: Source) {
        gain.iter().for_each(|(resource, amount)| self.receive(resource, amount, source));
    }

    pub(super) fn receive(&mut self, resource: Index<Resource>, amount: Amount, source: Source) {
        self.treasury.gain(resource, amount, source);
        if amount > Amount::ZERO && self.content.resources[resource].kind != ResourceKind::Tally {
            self.tell(Happening::Gained { resource: self.content.ids.resources[resource], amount });
        }
    }

    pub(super) fn lose(&mut self, resource: Index<Resource>, most: Amount, source: Source, purse: PaymentSource) {
        let amount = self.treasury.spend(resource, most, source, purse);
        if amount > Amount::ZERO && self.content.resources[resource].kind != ResourceKind::Tally {
            self.tell(Happening::Lost { resource: self.content.ids.resources[resource], amount });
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
    fn pick<T: Copy>(&mut self, options: &[T], cue: Cue) -> Option<T> {
        if let &[only] = options { Some(only) } else { self.dice(cue)?.pick(options) }
    }

    fn stays_loyal(&mut self, who: usize, cue: Cue) -> bool {
        self.refresh();
        let loyalty = self.temper(who).loyalty;
        loyalty > Amount::ZERO && self.dice(cue).is_none_or(|mut dice| dice.succeeds(Percent(loyalty)))
    }

    fn spawn(&mut self, brood: &[Index<Species>], status: Option<Index<Status>>, cue: Cue, parent: Subject) {
        let chosen = self.chosen_brood(parent).filter(|chosen| brood.contains(chosen));
        if let Some(species) = chosen.or_else(|| self.pick(brood, cue)) {
            let newborn = self.beget(species, status, self.room_of(parent));
            self.cue_all(parent, Trigger::Spawn, Some(newborn));
        }
    }

    fn chosen_brood(&mut self, parent: Subject) -> Option<Index<Species>> {
        let Subject::Room(room) = parent else { return None };
        let chosen = self.rooms[room].brood?;
        self.refresh();
        self.craft_of(room).is_selective.then_some(chosen)
    }

    fn bring_event(&mut self, kind: Index<EventKind>, cue: Cue) {
        let event = &self.content.events[kind];
        let hours =
            if event.spread > 0 { self.dice(cue).map_or(0, |mut dice| dice.between([0, event.spread])) } else { 0 };
        let due = self.now + event.delay + self.content.calendar.ticks(Span::hours(hours));
        let place = self.omens.partition_point(|omen| omen.kind < kind);
        self.omens.insert(place, Omen { kind, has_begun: false, due });
        self.derived.scheduler.add(due, Moment::EventTurns(kind));
    }

    /// A project that is being studied is finished early.
    fn discover(&mut self, projects: &[Index<Project>], cue: Cue) {
        let unknown: Vec<_> = projects.iter().copied().filter(|project| !self.researched.contains(project)).collect();
        let Some(project) = self.pick(&unknown, cue) else { return };
        if self.study.as_ref().is_some_and(|job| job.chore == Chore::Research(project)) {
            return self.finish_job(JobSite::Study);
        }
        insert_sorted(&mut self.researched, project);
        self.tell(Happening::JobFinished { on: self.content.ids.projects[project], task: Task::Research });
        self.restate_ways(None);
    }
}
