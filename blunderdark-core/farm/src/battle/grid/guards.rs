//! What guards do: hold a post, walk a round, shoot from a tower, or run to where the raiders are.

use blunderdark_kernel::{collections::SmallVec, values::Tile};

use crate::battle::{
    ATTACKERS, DEFENDERS, PACE,
    field::{Field, FieldMut},
    fighter::Fighter,
    grid::{
        Grid,
        setup::{Errand, GridPlace, Guard, Role, Station},
    },
};

impl FieldMut<'_, Grid> {
    /// Puts the guards on the map. One whose tile is taken stands on the nearest that is free.
    pub(super) fn post_guards(&mut self) {
        for Guard { combatant, at, station } in &self.setup.defence.guards {
            let place = GridPlace::new(*at, Role::Guard(station.clone()));
            let (is_sheltered, fighter) =
                (place.shelter().is_some(), Fighter::new(combatant, DEFENDERS, place, self.content));
            let who = self.enlist(fighter);
            if is_sheltered { self.appear(who, *at) } else { self.appear_near(who, &[*at]) }
        }
    }

    /// Takes a guard's turn. A frightened guard only goes back to its station.
    pub(super) fn guard(&mut self, who: usize) {
        if let Some(tower) = self.fighters[who].place.shelter().filter(|&it| !self.fighters[it].is_fighting()) {
            self.fighters[who].place.role = Role::Guard(Station::Reserve);
            return self.appear_near(who, &self.setup.defence.works[tower].tiles);
        }
        self.keep_watch(who);
        let is_bold = self.fighters[who].compelled.is_none();
        if let Some(foe) = self.aim(who).filter(|_| is_bold) {
            return self.attack(who, foe);
        }
        if self.fighters[who].place.shelter().is_none() {
            let quarry = (is_bold && self.ground.is_alarmed).then(|| self.quarry(who)).flatten();
            quarry
                .or_else(|| self.next_stop(who))
                .into_iter()
                .for_each(|(target, reach)| self.walk(who, target, reach));
        }
    }

    /// The tile of the nearest raider that a guard should go after, and how near to it the guard can get.
    fn quarry(&mut self, who: usize) -> Option<(Tile, u32)> {
        let (fighter, alert) = (&self.fighters[who], u32::from(self.setup.defence.alert));
        let (at, reach) = (fighter.place.at, (fighter.reach / PACE) as u32);
        let (post, sight) = match fighter.place.role {
            Role::Guard(Station::Post(post)) => (Some(post), alert),
            Role::Guard(Station::Reserve | Station::Patrol(_) | Station::Tower(_))
            | Role::Work(_)
            | Role::Raider(_) => (None, u32::MAX),
        };
        let held = post.or(Some(at).filter(|&it| self.ground.map.is_gap(it)));
        let mut raiders = SmallVec::from_iter(self.exposed(ATTACKERS).map(|it| (self.tiles_between(who, it), it)));
        raiders.retain(|it| it.0 <= sight);
        raiders.sort_unstable();
        raiders.into_iter().find_map(|(_, raider)| {
            let target = self.fighters[raider].place.at;
            held.is_none_or(|tile| self.has_passed(raider, tile)).then_some(())?;
            Some((target, self.ground.map.approach(at, target, reach)?))
        })
    }

    /// Whether a guard can no longer stop a raider by holding a tile: the raider is as near to its goal as that tile
    /// is, or has its loot. One who leaves empty-handed is let go.
    fn has_passed(&mut self, raider: usize, held: Tile) -> bool {
        let Fighter { is_leaving, ref place, .. } = self.field.fighters[raider];
        let (at, Some(&Errand { goal, is_laden, .. })) = (place.at, place.errand()) else { return false };
        if is_leaving {
            return is_laden;
        }
        let flow = self.field.ground.map.flow(Some(goal), &self.setup.defence);
        flow.cost(at) <= flow.cost(held)
    }

    /// Where a guard with nobody to go after should be, and how near to there it can get. A patrol that has reached a
    /// stop, or can't, goes on to the next. A guard in a gap holds it once the alarm is raised.
    fn next_stop(&mut self, who: usize) -> Option<(Tile, u32)> {
        let Field { fighters, ground: Grid { map, is_alarmed, .. }, .. } = &mut *self.field;
        let GridPlace { at, role: Role::Guard(station), .. } = &mut fighters[who].place else { return None };
        let stop = match station {
            &mut Station::Post(post) => post,
            Station::Patrol(round) if !(round.is_empty() || *is_alarmed && map.is_gap(*at)) => {
                let is_taken = map[round[0]].occupant.is_some();
                if map.approach(*at, round[0], is_taken.into()).is_none_or(|reach| at.distance(round[0]) <= reach) {
                    round.rotate_left(1);
                }
                round[0]
            }
            Station::Patrol(_) | Station::Tower(_) | Station::Reserve => return None,
        };
        Some((stop, map.approach(*at, stop, map[stop].occupant.is_some().into())?))
    }

    /// Takes one step towards a tile. A guard waits behind a friend, unless that friend shoots and it does not, or the
    /// two meet on their rounds.
    fn walk(&mut self, who: usize, target: Tile, reach: u32) {
        let from = self.fighters[who].place.at;
        let Some(to) = self.ground.map.first_step(from, target, reach) else { return };
        let gives_way = |it: u16| {
            let (fighter, other) = (&self.fighters[who], &self.fighters[usize::from(it)]);
            let is_strolling = !self.ground.is_alarmed && matches!(other.place.role, Role::Guard(Station::Patrol(_)));
            other.side == DEFENDERS && other.stride > 0 && (is_strolling || other.is_ranged() && !fighter.is_ranged())
        };
        if self.ground.map[to].occupant.is_none_or(gives_way) {
            self.step(who, to);
        }
    }
}
