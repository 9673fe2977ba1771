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
        fighter::Weights,
        invasion::InvasionKind,
        warfare::{MAX_INVADERS, Warfare},
    },
    derived::modifiers::ModifierTable,
    ids::kind,
    play::WorldMut,
    rules::{
        outcome::Fact,
        stat::{Occasion, Stat},
        tags::HolderKind,
        trigger::Trigger,
    },
    state::{
        ALTAR, World, WorldRef,
        holder::Subject,
        war::{Band, BandProgress, Invader, Invasion, MAX_STRENGTH, MIN_STRENGTH},
    },
};

/// An invasion that a setup asks for.
pub(crate) struct StagedInvasion {
    pub(crate) kind: Index<kind::Invasion>,
    pub(crate) due: Tick,
    /// If it is empty, one is drawn.
    pub(crate) party: Vec<Index<kind::Invader>>,
    pub(crate) entry_point: Option<Index<kind::EntryPoint>>,
}

impl WorldRef<'_> {
    /// When an invasion that a rule has brought may be announced, if there is one. None arrives sooner than the
    /// schedule's first could.
    pub(super) fn summons_due(self, warfare: &Warfare) -> Option<Tick> {
        let first = warfare.schedule.first().filter(|_| !self.war.summoned.is_empty())?;
        let days_before = u32::from(first.from) + u32::from(first.gap[0]) - 2;
        Some(Tick(self.content.calendar.ticks(Span::days(days_before)).0.saturating_sub(warfare.warning.0)))
    }

    fn total_weight(self, weights: &Weights) -> u32 {
        weights.iter().filter(|(_, condition)| self.holds(condition, Subject::Dungeon)).map(|&(weight, _)| weight).sum()
    }

    /// The rooms in which an objective could be met now.
    pub(super) fn objective_rooms(self, objective: Index<kind::Objective>) -> impl Iterator<Item = usize> {
        let (objective, occupancy) = (&self.content.objectives[objective], &self.state.derived.occupancy);
        (0..self.rooms.len()).filter(move |&room| match objective.seeks {
            HolderKind::Room => {
                room != ALTAR
                    && self.rooms[room].is_chamber(self.content)
                    && self.holds(&objective.target, Subject::Room(room))
            }
            _ => occupancy.occupants(room).any(|who| self.holds(&objective.target, Subject::Inhabitant(who))),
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
        let mut near = self.derived.layout.doors(room).chain([room]).flat_map(|room| self.state.traps_in(room));
        near.any(|(_, trap)| self.content.traps[trap.kind].anchors)
    }
}

impl WorldMut<'_> {
    /// Draws the day of the next invasion, and gives the warning of one that is near.
    pub(super) fn schedule_invasion(&mut self, warfare: &Warfare) {
        let (content, now) = (self.content, self.now);
        if self.war.next.is_none() && !self.is_quiet {
            self.war.next = self.invasion_dice().map(|mut dice| self.draw_date(warfare, &mut dice));
        }
        let is_summoned = self.as_ref().summons_due(warfare).is_some_and(|due| due <= now);
        let scheduled = self.war.next.filter(|&next| next <= now + warfare.warning);
        let Some(due) = is_summoned.then_some(now + warfare.warning).or(scheduled) else { return };
        let Some(dice) = &mut self.invasion_dice() else { return };
        let kind = if is_summoned {
            Some(self.war.summoned.remove(0))
        } else {
            let (world, kinds) = (self.as_ref(), content.ids.invasions.indices().zip(&content.invasions));
            let open = kinds.filter(|(_, kind)| world.holds(&kind.requires, Subject::Dungeon));
            dice.choose(open.map(|(index, kind)| (index, world.total_weight(&kind.weights))))
        };
        self.war.next = self.war.next.filter(|_| is_summoned);
        if let Some(kind) = kind {
            let party = self.draw_party(kind, warfare, dice);
            self.announce_invasion(kind, due.max(now + Ticks(1)), &party, warfare);
        }
    }

    fn draw_date(&mut self, warfare: &Warfare, dice: &mut Dice) -> Tick {
        let calendar = &self.content.calendar;
        let (first, today) = (warfare.schedule[0], calendar.date(self.now).day);
        let period = warfare.schedule.iter().rfind(|period| u32::from(period.from) <= today).unwrap_or(&first);
        // A period of `days` holds days / mean gap invasions. Each one more shortens every gap in proportion.
        let table = self.as_ref().modifier_table(Occasion::OnAlarm, [Subject::Dungeon]);
        let more = self.read_stat(&table, Subject::Dungeon, Stat::Invasions).floor().clamp(-1000, 1000);
        let (length, mean) = (2 * i64::from(period.days), i64::from(period.gap[0]) + i64::from(period.gap[1]));
        let crowded = (length + more * mean).max(mean);
        let gap = (i64::from(dice.between(period.gap)) * length + crowded / 2) / crowded;
        let offset = match self.war.outcome.first() {
            Some(last) if last.is_lost() => -i64::from(warfare.loss_haste),
            Some(last) if last.is_held() && self.war.streak > 1 => warfare.streak_delay.into(),
            _ => 0,
        };
        let day = today.max(u32::from(first.from) - 1) + (gap + offset).clamp(2, LAST_DAY.into()) as u32;
        let at = |hour| Tick(0) + calendar.ticks(Span::hours((day - 1) * 24 + hour));
        dice.choose((0..24).map(|hour| (at(hour), warfare.phases[calendar.phase(at(hour)).as_usize()])))
            .unwrap_or(at(0))
    }

    fn draw_party(
        &mut self,
        kind: Index<kind::Invasion>,
        warfare: &Warfare,
        dice: &mut Dice,
    ) -> Vec<Index<kind::Invader>> {
        let (content, kind) = (self.content, &self.content.invasions[kind]);
        let size = kind.size.map(|size| dice.between(size) as usize).unwrap_or_else(|| {
            let rooms = self.rooms.iter().filter(|room| room.is_chamber(content)).count() / warfare.per_rooms;
            let riches = warfare
                .per_stock
                .iter()
                .map(|(it, each)| self.treasury.stock(it, self.now).millionths() / each.millionths());
            let riches = riches.fold(0, i64::saturating_add).min(MAX_INVADERS as i64);
            let table = self.as_ref().modifier_table(Occasion::OnAlarm, [Subject::Dungeon]);
            let more = self.read_stat(&table, Subject::Dungeon, Stat::PartySize).floor();
            (i64::from(dice.between(warfare.size)) + rooms as i64 + riches + more)
                .clamp(1, warfare.largest_party as i64) as usize
        });
        let classes = content
            .ids
            .invaders
            .indices()
            .map(|class| (class, self.as_ref().total_weight(&content.invaders[class].weights)));
        let classes: Vec<_> = classes.collect();
        (0..size).filter_map(|_| dice.choose(classes.iter().copied())).chain(kind.leader).collect()
    }

    pub(crate) fn stage_invasion(&mut self, &StagedInvasion { kind, due, ref party, entry_point }: &StagedInvasion) {
        let Some((warfare, mut dice)) = self.content.warfare.as_ref().zip(self.invasion_dice()) else { return };
        let party = if party.is_empty() { self.draw_party(kind, warfare, &mut dice) } else { party.to_vec() };
        self.announce_invasion(kind, due, &party, warfare);
        self.with_invasion(|invasion| invasion.entry_point = entry_point);
    }

    fn announce_invasion(
        &mut self,
        kind: Index<kind::Invasion>,
        due: Tick,
        classes: &[Index<kind::Invader>],
        warfare: &Warfare,
    ) {
        if classes.is_empty() {
            return;
        }
        let (content, invaders) = (self.content, classes.len());
        let party = classes.iter().map(|&class| Invader::new(self.state.name_invader(class, content), class)).collect();
        self.war.invasion = Some(Invasion::new(kind, due, party, warfare.morale.start));
        self.emit(Happening::InvasionSighted {
            kind: content.ids.invasions[kind],
            due: content.calendar.date(due),
            invaders,
        });
        self.update_after_layout_change(None);
        self.run_pending();
    }

    pub(super) fn arrive(&mut self, warfare: &Warfare, dice: &mut Dice) {
        let content = self.content;
        let Some((index, size, chosen)) =
            self.war.invasion.as_ref().map(|it| (it.kind, it.party.len(), it.entry_point))
        else {
            return;
        };
        let kind = &content.invasions[index];
        if !self.as_ref().holds(&kind.requires, Subject::Dungeon) {
            return self.decide_invasion(Fact::CalledOff);
        }
        self.emit(Happening::InvasionBegan { kind: content.ids.invasions[index] });
        let table = self.as_ref().modifier_table(Occasion::OnAlarm, [Subject::Dungeon]);
        let strength = self.invader_strength(warfare, &table);
        let objectives = self.draw_objectives(kind, warfare, dice);
        let is_watched = self.read_flag(&table, Subject::Dungeon, Stat::Watchful);
        let ways: Vec<_> = (0..kind.bands.min(size)).map(|_| self.draw_entry_point(chosen, is_watched, dice)).collect();
        let bands = ways.iter().map(|&(_, room)| self.rooms.id_at(room));
        let bands: Vec<_> = bands.map(|at| Band { at, entry_room: at, progress: BandProgress::default() }).collect();
        let entrants: Vec<_> = self.with_invasion(|invasion| {
            (invasion.strength, invasion.objectives, invasion.bands) = (strength, objectives, bands);
            invasion.party.iter_mut().zip((0..ways.len() as u8).cycle()).for_each(|(it, band)| it.band = band);
            invasion.party.iter().map(|it| (it.clone(), invasion.combat(it, content).health)).collect()
        });
        for (Invader { name: who, class, band, .. }, health) in entrants {
            let (entry_point, room) = ways[usize::from(band)];
            let (entry_point, room) =
                (entry_point.map(|entry_point| content.ids.entry_points[entry_point]), self.rooms[room].profile.name);
            self.emit(Happening::InvaderEntered {
                who,
                class: content.ids.invaders[class],
                health,
                band,
                entry: entry_point,
                room,
            });
        }
        self.update_after_layout_change(None);
        self.queue_for_everyone(Trigger::Invasion);
        self.run_pending();
        (0..ways.len()).for_each(|band| self.enter_room(band, warfare, dice));
    }

    fn invader_strength(&mut self, warfare: &Warfare, table: &ModifierTable) -> Amount {
        let (growth, today) = (warfare.growth, self.content.calendar.date(self.now).day);
        let steps = today.saturating_sub(growth.after_day.into()) / u32::from(growth.every_days);
        let grown = Amount::ONE + growth.by.0.times(steps.into()).min(growth.max.0);
        let bonus = Amount::ONE + self.read_stat(table, Subject::Dungeon, Stat::FoeStrength);
        Amount::product([grown, bonus], 1).clamp(MIN_STRENGTH, MAX_STRENGTH)
    }

    fn draw_objectives(
        &mut self,
        kind: &InvasionKind,
        warfare: &Warfare,
        dice: &mut Dice,
    ) -> Vec<(Index<kind::Objective>, bool)> {
        let content = self.content;
        let usual = content.ids.objectives.indices().filter(|&it| !content.objectives[it].is_special);
        let mut objectives = if kind.objectives.is_empty() { usual.collect() } else { kind.objectives.clone() };
        objectives.retain(|&objective| self.as_ref().objective_rooms(objective).next().is_some());
        if kind.objectives.is_empty() {
            dice.keep(warfare.objectives, &mut objectives);
        }
        objectives
            .iter()
            .for_each(|&it| self.emit(Happening::ObjectiveChosen { objective: content.ids.objectives[it] }));
        objectives.into_iter().map(|objective| (objective, false)).collect()
    }

    /// The way in and its room. An entry that does not exist falls back to the entrance.
    fn draw_entry_point(
        &mut self,
        chosen: Option<Index<kind::EntryPoint>>,
        is_watched: bool,
        dice: &mut Dice,
    ) -> (Option<Index<kind::EntryPoint>>, usize) {
        let (content, battle) = (self.content, self.room_modifiers(&[Stat::Sealed]));
        let entry_points = content.ids.entry_points.indices();
        let drawn = chosen.or_else(|| {
            dice.choose(entry_points.clone().map(|entry_point| (entry_point, content.entry_points[entry_point].weight)))
        });
        let mut rooms = Vec::new();
        if let Some(entry_point) = drawn.map(|entry_point| &content.entry_points[entry_point]).filter(|_| !is_watched) {
            let world = self.as_ref();
            let fits = |room: usize| entry_point.room.as_ref().is_some_and(|it| world.holds(it, Subject::Room(room)));
            let chambers =
                (0..world.rooms.len()).filter(|&room| room != ALTAR && world.rooms[room].is_chamber(content));
            rooms.extend(chambers.filter(|&room| {
                fits(room) && (!entry_point.is_at_edge || world.is_at_edge(room)) && !world.is_anchored(room)
            }));
        }
        rooms.retain(|&room| !self.read_flag(&battle, Subject::Room(room), Stat::Sealed));
        match dice.pick(&rooms) {
            Some(room) => (drawn, room),
            None => (
                entry_points.into_iter().find(|&it| content.entry_points[it].room.is_none()),
                self.derived.layout.entrance(),
            ),
        }
    }
}

impl World {
    /// `warrior-1`, and never the same twice.
    pub(crate) fn name_invader(&mut self, class: Index<kind::Invader>, content: &Content) -> Name {
        let next = self.registry.next(content.ids.invaders[class], |name| self.find(name).is_some());
        self.registry.take(next)
    }
}
