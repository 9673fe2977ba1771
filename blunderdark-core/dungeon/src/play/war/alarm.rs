//! From the schedule to the invaders' arrival: when they come, who they are, what they want and where they get in.

use alloc::vec::Vec;

use blunderdark_kernel::{
    content::{Index, LAST_DAY},
    simulation::Dice,
    values::{Amount, Name, Span, Tick, Ticks},
};

use crate::{
    Happening,
    content::{
        Content,
        fighter::{Class, Weights},
        invasion::{EntryKind, InvasionKind, Objective},
        warfare::{MOST_INVADERS, Warfare},
    },
    derived::{price::SLOWEST, tally::Tally},
    play::Turn,
    rules::{
        outcome::Fact,
        stat::{Read, Stat},
        tags::Bearer,
        trigger::Trigger,
    },
    state::{
        ALTAR, Scene, World,
        holder::Subject,
        war::{Band, Course, Invader, Invasion, MIGHTIEST},
    },
};

/// An invasion that a setup asks for.
pub(crate) struct Threat {
    pub(crate) kind: Index<InvasionKind>,
    pub(crate) due: Tick,
    /// If it is empty, one is drawn.
    pub(crate) party: Vec<Index<Class>>,
    pub(crate) entry: Option<Index<EntryKind>>,
}

impl Scene<'_> {
    /// When an invasion that a rule has brought may be announced, if there is one. None arrives sooner than the
    /// schedule's first could.
    pub(super) fn summons_due(self, warfare: &Warfare) -> Option<Tick> {
        let first = warfare.schedule.first().filter(|_| !self.war.summoned.is_empty())?;
        let days_before = u32::from(first.from) + u32::from(first.gap[0]) - 2;
        Some(Tick(self.content.calendar.ticks(Span::days(days_before)).0.saturating_sub(warfare.warning.0)))
    }

    fn weight(self, weights: &Weights) -> u32 {
        weights.iter().filter(|(_, condition)| self.holds(condition, Subject::Dungeon)).map(|&(weight, _)| weight).sum()
    }

    /// The rooms in which an objective could be met now.
    pub(super) fn marks(self, objective: Index<Objective>) -> impl Iterator<Item = usize> {
        let (objective, roll) = (&self.content.objectives[objective], &self.world.derived.roll);
        (0..self.rooms.len()).filter(move |&room| match objective.seeks {
            Bearer::Room => {
                room != ALTAR
                    && self.rooms[room].is_chamber(self.content)
                    && self.holds(&objective.target, Subject::Room(room))
            }
            _ => roll.occupants(room).any(|who| self.holds(&objective.target, Subject::Inhabitant(who))),
        })
    }

    /// Whether a room reaches the box around all that is built on its floor.
    fn is_at_edge(self, room: usize) -> bool {
        let own = &self.rooms[room];
        let floor = self.rooms.iter().filter(|other| other.floor == own.floor && !other.is_link);
        let mut sides = own.footprint.extents().into_iter().enumerate();
        sides.any(|(side, reach)| floor.clone().all(|it| it.footprint.extents()[side] <= reach))
    }

    fn is_anchored(self, room: usize) -> bool {
        let mut near = self.derived.layout.doors(room).chain([room]).flat_map(|room| self.world.traps_in(room));
        near.any(|(_, trap)| self.content.traps[trap.kind].anchors)
    }
}

impl Turn<'_> {
    /// Draws the day of the next invasion, and gives the warning of one that is near.
    pub(super) fn watch_the_horizon(&mut self, warfare: &Warfare) {
        let (content, now) = (self.content, self.now);
        if self.war.next.is_none() && !self.is_quiet {
            self.war.next = self.fate().map(|mut dice| self.draw_date(warfare, &mut dice));
        }
        let is_summoned = self.scene().summons_due(warfare).is_some_and(|due| due <= now);
        let scheduled = self.war.next.filter(|&next| next <= now + warfare.warning);
        let Some(due) = is_summoned.then_some(now + warfare.warning).or(scheduled) else { return };
        let Some(dice) = &mut self.fate() else { return };
        let kind = if is_summoned {
            Some(self.war.summoned.remove(0))
        } else {
            let (scene, kinds) = (self.scene(), content.ids.invasions.indices().zip(&content.invasions));
            let open = kinds.filter(|(_, kind)| scene.holds(&kind.requires, Subject::Dungeon));
            dice.choose(open.map(|(index, kind)| (index, scene.weight(&kind.weights))))
        };
        self.war.next = self.war.next.filter(|_| is_summoned);
        if let Some(kind) = kind {
            let party = self.draw_party(kind, warfare, dice);
            self.sound_alarm(kind, due.max(now + Ticks(1)), &party, warfare);
        }
    }

    fn draw_date(&mut self, warfare: &Warfare, dice: &mut Dice) -> Tick {
        let calendar = &self.content.calendar;
        let (first, today) = (warfare.schedule[0], calendar.date(self.now).day);
        let period = warfare.schedule.iter().rfind(|period| u32::from(period.from) <= today).unwrap_or(&first);
        // A period of `days` holds days / mean gap invasions. Each one more shortens every gap in proportion.
        let alarm = self.scene().tally(Read::OnAlarm, [Subject::Dungeon]);
        let more = self.read(&alarm, Subject::Dungeon, Stat::Invasions).floor().clamp(-1000, 1000);
        let (length, mean) = (2 * i64::from(period.days), i64::from(period.gap[0]) + i64::from(period.gap[1]));
        let crowded = (length + more * mean).max(mean);
        let gap = (i64::from(dice.between(period.gap)) * length + crowded / 2) / crowded;
        let shift = match self.war.outcome.first() {
            Some(last) if last.is_lost() => -i64::from(warfare.loss_haste),
            Some(last) if last.is_held() && self.war.streak > 1 => warfare.streak_delay.into(),
            _ => 0,
        };
        let day = today.max(u32::from(first.from) - 1) + (gap + shift).clamp(2, LAST_DAY.into()) as u32;
        let at = |hour| Tick(0) + calendar.ticks(Span::hours((day - 1) * 24 + hour));
        dice.choose((0..24).map(|hour| (at(hour), warfare.phases[calendar.phase(at(hour)).as_usize()])))
            .unwrap_or(at(0))
    }

    fn draw_party(&mut self, kind: Index<InvasionKind>, warfare: &Warfare, dice: &mut Dice) -> Vec<Index<Class>> {
        let (content, kind) = (self.content, &self.content.invasions[kind]);
        let size = kind.size.map(|size| dice.between(size) as usize).unwrap_or_else(|| {
            let rooms = self.rooms.iter().filter(|room| room.is_chamber(content)).count() / warfare.per_rooms;
            let riches = warfare
                .per_stock
                .iter()
                .map(|(it, each)| self.treasury.stock(it, self.now).millionths() / each.millionths());
            let riches = riches.fold(0, i64::saturating_add).min(MOST_INVADERS as i64);
            let alarm = self.scene().tally(Read::OnAlarm, [Subject::Dungeon]);
            let more = self.read(&alarm, Subject::Dungeon, Stat::PartySize).floor();
            (i64::from(dice.between(warfare.size)) + rooms as i64 + riches + more)
                .clamp(1, warfare.largest_party as i64) as usize
        });
        let classes =
            content.ids.invaders.indices().map(|class| (class, self.scene().weight(&content.invaders[class].weights)));
        let classes: Vec<_> = classes.collect();
        (0..size).filter_map(|_| dice.choose(classes.iter().copied())).chain(kind.leader).collect()
    }

    pub(crate) fn stage_invasion(&mut self, &Threat { kind, due, ref party, entry }: &Threat) {
        let Some((warfare, mut dice)) = self.content.warfare.as_ref().zip(self.fate()) else { return };
        let party = if party.is_empty() { self.draw_party(kind, warfare, &mut dice) } else { party.to_vec() };
        self.sound_alarm(kind, due, &party, warfare);
        self.with_invasion(|invasion| invasion.entry = entry);
    }

    fn sound_alarm(&mut self, kind: Index<InvasionKind>, due: Tick, classes: &[Index<Class>], warfare: &Warfare) {
        if classes.is_empty() {
            return;
        }
        let (content, invaders) = (self.content, classes.len());
        let party = classes.iter().map(|&class| Invader::new(self.world.name_invader(class, content), class)).collect();
        self.war.invasion = Some(Invasion::new(kind, due, party, warfare.morale.start));
        self.tell(Happening::InvasionSighted {
            kind: content.ids.invasions[kind],
            due: content.calendar.date(due),
            invaders,
        });
        self.restate_ways(None);
        self.follow_cues();
    }

    pub(super) fn arrive(&mut self, warfare: &Warfare, dice: &mut Dice) {
        let content = self.content;
        let Some((index, size, chosen)) = self.war.invasion.as_ref().map(|it| (it.kind, it.party.len(), it.entry))
        else {
            return;
        };
        let kind = &content.invasions[index];
        if !self.scene().holds(&kind.requires, Subject::Dungeon) {
            return self.settle_invasion(Fact::CalledOff);
        }
        self.tell(Happening::InvasionBegan { kind: content.ids.invasions[index] });
        let alarm = self.scene().tally(Read::OnAlarm, [Subject::Dungeon]);
        let strength = self.strength(warfare, &alarm);
        let objectives = self.draw_objectives(kind, warfare, dice);
        let is_watched = self.reads_flag(&alarm, Subject::Dungeon, Stat::Watchful);
        let ways: Vec<_> = (0..kind.bands.min(size)).map(|_| self.draw_entry(chosen, is_watched, dice)).collect();
        let bands = ways.iter().map(|&(_, room)| self.rooms.id_at(room));
        let bands: Vec<_> = bands.map(|at| Band { at, entry: at, course: Course::default() }).collect();
        let entrants: Vec<_> = self.with_invasion(|invasion| {
            (invasion.strength, invasion.objectives, invasion.bands) = (strength, objectives, bands);
            invasion.party.iter_mut().zip((0..ways.len() as u8).cycle()).for_each(|(it, band)| it.band = band);
            invasion.party.iter().map(|it| (it.clone(), invasion.combat(it, content).health)).collect()
        });
        for (Invader { name: who, class, band, .. }, health) in entrants {
            let (entry, room) = ways[usize::from(band)];
            let (entry, room) = (entry.map(|entry| content.ids.entries[entry]), self.rooms[room].profile.name);
            self.tell(Happening::InvaderEntered { who, class: content.ids.invaders[class], health, band, entry, room });
        }
        self.restate_ways(None);
        self.announce(Trigger::Invasion);
        self.follow_cues();
        (0..ways.len()).for_each(|band| self.enter(band, warfare, dice));
    }

    fn strength(&mut self, warfare: &Warfare, alarm: &Tally) -> Amount {
        let (growth, today) = (warfare.growth, self.content.calendar.date(self.now).day);
        let steps = today.saturating_sub(growth.after_day.into()) / u32::from(growth.every_days);
        let grown = Amount::ONE + growth.by.0.times(steps.into()).min(growth.max.0);
        let bonus = Amount::ONE + self.read(alarm, Subject::Dungeon, Stat::FoeStrength);
        Amount::product([grown, bonus], 1).clamp(SLOWEST, MIGHTIEST)
    }

    fn draw_objectives(
        &mut self,
        kind: &InvasionKind,
        warfare: &Warfare,
        dice: &mut Dice,
    ) -> Vec<(Index<Objective>, bool)> {
        let content = self.content;
        let usual = content.ids.objectives.indices().filter(|&it| !content.objectives[it].is_special);
        let mut objectives = if kind.objectives.is_empty() { usual.collect() } else { kind.objectives.clone() };
        objectives.retain(|&objective| self.scene().marks(objective).next().is_some());
        if kind.objectives.is_empty() {
            dice.keep(warfare.objectives, &mut objectives);
        }
        objectives
            .iter()
            .for_each(|&it| self.tell(Happening::ObjectiveChosen { objective: content.ids.objectives[it] }));
        objectives.into_iter().map(|objective| (objective, false)).collect()
    }

    /// The way in and its room. An entry that does not exist falls back to the entrance.
    fn draw_entry(
        &mut self,
        chosen: Option<Index<EntryKind>>,
        is_watched: bool,
        dice: &mut Dice,
    ) -> (Option<Index<EntryKind>>, usize) {
        let (content, battle) = (self.content, self.of_rooms(&[Stat::Sealed]));
        let entries = content.ids.entries.indices();
        let drawn = chosen.or_else(|| dice.choose(entries.clone().map(|entry| (entry, content.entries[entry].weight))));
        let mut rooms = Vec::new();
        if let Some(entry) = drawn.map(|entry| &content.entries[entry]).filter(|_| !is_watched) {
            let scene = self.scene();
            let fits = |room: usize| entry.room.as_ref().is_some_and(|it| scene.holds(it, Subject::Room(room)));
            let chambers =
                (0..scene.rooms.len()).filter(|&room| room != ALTAR && scene.rooms[room].is_chamber(content));
            rooms.extend(chambers.filter(|&room| {
                fits(room) && (!entry.is_at_edge || scene.is_at_edge(room)) && !scene.is_anchored(room)
            }));
        }
        rooms.retain(|&room| !self.reads_flag(&battle, Subject::Room(room), Stat::Sealed));
        match dice.pick(&rooms) {
            Some(room) => (drawn, room),
            None => {
                (entries.into_iter().find(|&it| content.entries[it].room.is_none()), self.derived.layout.entrance())
            }
        }
    }
}

impl World {
    /// `warrior-1`, and never the same twice.
    pub(crate) fn name_invader(&mut self, class: Index<Class>, content: &Content) -> Name {
        let next = self.registry.next(content.ids.invaders[class], |name| self.find(name).is_some());
        self.registry.take(next)
    }
}
