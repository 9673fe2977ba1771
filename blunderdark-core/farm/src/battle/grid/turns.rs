//! One beat of a raid, and what raiders, guards and towers do alike: stepping, aiming and springing traps.

use core::{iter, mem};

use blunderdark_kernel::{
    content::{Amounts, Index},
    values::{Amount, Name, Tile},
};

use crate::{
    battle::ground::Ground,
    battle::{
        ATTACKERS, BEATS_A_SECOND, DEFENDERS, MOST_A_SIDE, PACE,
        field::{Field, FieldMut, MOST_FIGHTERS},
        fighter::{Fighter, Presence},
        grid::{
            Grid,
            setup::{Errand, GridPlace, Role, Station},
        },
        setup::{Combatant, Post},
    },
    content::{combat::Compulsion, target::Stance},
    derived::terrain::PLAIN,
    entries::kind,
    happening::Happening,
};

/// How many beats a fighter that can do nothing waits before it looks again.
const PATIENCE: u32 = BEATS_A_SECOND / 2;

impl FieldMut<'_, Grid> {
    pub(super) fn take_turns(&mut self) {
        for side in [ATTACKERS, DEFENDERS] {
            (0..self.ground.walkers[side].len()).for_each(|index| self.take_turn(self.ground.walkers[side][index]));
        }
        (0..self.ground.towers.len()).for_each(|index| self.take_turn(self.ground.towers[index]));
    }

    #[inline(always)]
    fn take_turn(&mut self, who: usize) {
        if self.fighters[who].is_fighting() {
            self.suffer(who, self.phase(who, 1));
            if self.fighters[who].place.next_turn <= self.beat {
                self.act(who);
            }
        }
    }

    /// Takes a fighter's turn, and schedules its next.
    #[inline(never)]
    fn act(&mut self, who: usize) {
        let beat = self.beat;
        self.fighters[who].place.next_turn = beat + PATIENCE;
        self.tread(who);
        if self.fighters[who].compelled.is_none() {
            self.use_powers(who);
        }
        let fighter = &self.fighters[who];
        match (fighter.compelled, &fighter.place.role) {
            _ if !fighter.is_fighting() => {}
            (Some(Compulsion::Halt), _) => {}
            (Some(Compulsion::Stumble), _) => self.stumble(who),
            (_, Role::Raider(_)) => self.raid(who),
            (_, Role::Guard(_)) => self.guard(who),
            (_, Role::Work(_)) => {
                self.keep_watch(who);
                self.aim(who).into_iter().for_each(|foe| self.attack(who, foe));
            }
        }
    }

    /// Springs the other side's trap or moat on the tile that a fighter has reached.
    fn tread(&mut self, who: usize) {
        let fighter = &self.fighters[who];
        let Some(trap) = self.ground.map[fighter.place.at].trap.map(usize::from) else { return };
        let it = &self.fighters[trap];
        if it.side != fighter.side && it.is_fighting() && it.ready <= self.beat && fighter.can_move() {
            self.raise_alarm(trap);
            self.spring(trap, who);
        }
    }

    /// Chooses a foe within reach. The preferences are, in order: a walker before a tower, a kind that the fighter
    /// hunts, the fighter's `Aim`, and the shortest distance.
    pub(super) fn aim(&self, who: usize) -> Option<usize> {
        let fighter = &self.fighters[who];
        let towers = self.ground.towers.iter().copied().filter(|&it| self.fighters[it].is_fighting());
        let foes = self.exposed(1 - fighter.side).chain(towers.take_while(|_| fighter.side == ATTACKERS));
        let distance = self.tiles_from(who);
        let near = foes.map(|it| (it, distance(it))).filter(|it| it.1 as i32 * PACE <= fighter.reach);
        let best = near.min_by_key(|&(it, distance)| {
            let foe = &self.fighters[it];
            (foe.stance != Stance::Mobile, !fighter.hunts(foe, self.content), fighter.rank(foe), distance)
        });
        best.map(|it| it.0).filter(|_| fighter.body.attack > Amount::ZERO)
    }

    /// Strikes a foe if the fighter's attack is ready, and makes sure that it has a turn when the next one is.
    pub(super) fn attack(&mut self, who: usize, foe: usize) {
        if self.fighters[who].ready <= self.beat && self.fighters[who].body.attack > Amount::ZERO {
            self.raise_alarm(if self.fighters[who].side == DEFENDERS { who } else { foe });
            self.strike(who, foe);
        }
        let Fighter { ready, place, .. } = &mut self.field.fighters[who];
        place.next_turn = place.next_turn.min(*ready);
    }

    /// Raises the alarm if a defender can see a raider.
    pub(super) fn keep_watch(&mut self, who: usize) {
        let alert = u32::from(self.setup.defence.alert);
        if !self.ground.is_alarmed && self.exposed(ATTACKERS).any(|it| self.tiles_between(who, it) <= alert) {
            self.raise_alarm(who);
        }
    }

    pub(super) fn raise_alarm(&mut self, by: usize) {
        if !mem::replace(&mut self.ground.is_alarmed, true) {
            (self.emit)(Happening::AlarmRaised { beat: self.field.beat, by: self.field.fighters[by].name });
        }
    }

    /// Takes the turn of a confused fighter, who strikes a friend beside it or staggers about.
    fn stumble(&mut self, who: usize) {
        let fighter = &self.fighters[who];
        let mut beside = self.exposed(fighter.side).filter(|&it| it != who && self.tiles_between(who, it) <= 1);
        let friend = beside.next().filter(|_| fighter.ready <= self.beat);
        drop(beside);
        match friend {
            Some(friend) => self.strike(who, friend),
            None => Grid::stray(self, who),
        }
    }

    /// Starts a step to a neighbouring tile. If a friend stands there, the two change places.
    pub(super) fn step(&mut self, who: usize, to: Tile) {
        let (from, friend) = (self.fighters[who].place.at, self.ground.map[to].occupant.map(usize::from));
        if self.fighters[who].stride > 0 && self.fighters[who].is_fighting() {
            for (who, to) in iter::once((who, to)).chain(friend.map(|it| (it, from))) {
                let distance = i32::from(self.ground.map[to].cost) * PACE / PLAIN as i32;
                self.move_to(who, to, (distance / self.fighters[who].stride.max(1)).max(1) as u32);
            }
        }
    }

    /// Moves a fighter to a free tile at once, as a shove or a leap does.
    pub(super) fn throw(&mut self, who: usize, to: Tile) {
        let place = &self.fighters[who].place;
        if to != place.at && place.shelter().is_none() {
            self.move_to(who, to, 0);
            if self.ground.map[to].trap.is_some() {
                self.fighters[who].place.next_turn = self.beat;
            }
        }
    }

    fn move_to(&mut self, who: usize, to: Tile, beats: u32) {
        let Field { beat, fighters, ground: Grid { map, .. }, .. } = &mut *self.field;
        let Fighter { name, place, .. } = &mut fighters[who];
        map[place.at].occupant.take_if(|it| usize::from(*it) == who);
        (map[to].occupant, place.at) = (Some(who as u16), to);
        place.next_turn = if beats > 0 { *beat + beats } else { place.next_turn };
        (self.emit)(Happening::Stepped { beat: *beat, fighter: *name, to, beats });
    }

    /// Puts a fighter on the map, at the free tile nearest to `tiles`. It is out of the raid if there is none.
    pub(super) fn appear_near(&mut self, who: usize, tiles: &[Tile]) {
        match self.ground.map.nearest_free(tiles) {
            Some(at) => self.appear(who, at),
            None => self.fighters[who].presence = Presence::Gone,
        }
    }

    pub(super) fn appear(&mut self, who: usize, at: Tile) {
        let Field { beat, fighters, ground, .. } = &mut *self.field;
        let fighter = &mut fighters[who];
        (fighter.presence, fighter.place.at) = (Presence::Fighting, at);
        if fighter.is_trap() {
            ground.map[at].trap = Some(who as u16);
        } else if fighter.place.shelter().is_none() {
            ground.map[at].occupant = Some(who as u16);
        }
        let (kind, attacking) = (self.content.entries[fighter.entry].id, fighter.side == ATTACKERS);
        (self.emit)(Happening::Appeared { beat: *beat, fighter: fighter.name, kind, attacking, at });
    }

    /// Adds a walker or a trap beside a fighter. A summoned raider carries nothing, and goes where its summoner does.
    pub(super) fn summon(&mut self, unit: Index<kind::Unit>, beside: usize, side: usize) {
        let (content, at) = (self.content, self.fighters[beside].place.at);
        let name = Name::from_words(format_args!("{}-{}", content.ids.units[unit], self.fighters.len() + 1));
        let goal = self.fighters[beside].place.errand().map_or_else(|| self.nearest_store(beside), |it| it.goal);
        let stance = content.units[unit].stance;
        let role = match stance {
            Stance::Wall | Stance::Tower => return,
            Stance::Trap | Stance::Moat => Role::Work(Amounts::new()),
            Stance::Mobile if side == ATTACKERS => Role::Raider(Errand::new(goal, Amount::ZERO)),
            Stance::Mobile => Role::Guard(Station::Reserve),
        };
        if self.ground.walkers[side].len() < 2 * MOST_A_SIDE && self.fighters.len() < MOST_FIGHTERS {
            let combatant = Combatant::of_unit(unit, name, Post::default(), content);
            let fighter = Fighter::new(&combatant, side, GridPlace::new(at, role), content);
            if stance == Stance::Mobile {
                let who = self.enlist(fighter);
                self.appear_near(who, &[at]);
            } else if self.ground.map[at].trap.is_none_or(|it| !self.fighters[usize::from(it)].is_fighting()) {
                let who = self.add(fighter);
                self.appear(who, at);
            }
        }
    }

    /// Resolves deaths, lets in the raiders who are due, and decides whether the raid is over. Raiders who are still on
    /// the farm at twice the timer are caught.
    pub(super) fn close_beat(&mut self) {
        let has_deaths = !self.dying.is_empty();
        self.resolve_deaths();
        if self.beat >= self.setup.timer || has_deaths && self.is_routed() {
            self.call_off();
        }
        let mut is_going_on = false;
        for index in 0..self.ground.walkers[ATTACKERS].len() {
            let who = self.ground.walkers[ATTACKERS][index];
            let Fighter { presence, post, place: GridPlace { at, .. }, .. } = self.fighters[who];
            is_going_on |= matches!(presence, Presence::Waiting | Presence::Fighting);
            if presence == Presence::Waiting && post.beat <= Some(self.beat) && self.ground.map[at].occupant.is_none() {
                self.appear(who, at);
            }
        }
        if !is_going_on || self.beat >= 2 * self.setup.timer {
            self.winner = Some(if self.escaped().any(|it| it.is_laden) { ATTACKERS } else { DEFENDERS });
        }
    }
}
