//! Defenders who leave their posts: those who are called to arms, and those who come unasked.

use alloc::vec::Vec;

use crate::dungeon::{
    Happening, Refusal,
    play::{
        Turn,
        plan::{Action, Plan, ensure, must_change},
    },
    rules::stat::Stat,
    state::{ALTAR, Scene, holder::Subject, inhabitant::March, room::RoomId},
};

impl Scene<'_> {
    pub(crate) fn plan_rally(self, who: usize, to: usize) -> Result<Plan, Refusal> {
        self.under_attack()?;
        let (who, room) = (self.present(who)?, self.finished(to)?);
        let (id, here) = (self.rooms.serial(to), self.derived.layout.post(who));
        must_change(self.inhabitants[who].march.map_or(here != Some(to), |march| march.to != id))?;
        self.mobile(who)?;
        let has_a_way =
            self.sheet().inhabitants[who].is_intangible || self.walks_from(to)[here.unwrap_or(ALTAR)].is_some();
        ensure(has_a_way, || Refusal::NotWorking { room }).map(|()| Action::Rally(who, to).free())
    }

    fn is_engaged(self, who: usize) -> bool {
        self.derived.layout.post(who).is_some_and(|room| self.foes_in(room).next().is_some())
    }
}

impl Turn<'_> {
    /// The idle set out from the Altar.
    pub(crate) fn rally(&mut self, who: usize, to: usize) {
        let (here, battle) = (self.derived.layout.post(who).unwrap_or(ALTAR), self.battle());
        let is_swift = [here, to].into_iter().any(|room| self.reads_flag(&battle, Subject::Room(room), Stat::Swift));
        self.tell(Happening::Rallied { who: self.inhabitants[who].profile.name, to: self.rooms[to].profile.name });
        let at = if is_swift || self.sheet().inhabitants[who].is_intangible { to } else { here };
        self.move_defender(who, at, self.rooms.serial(to));
    }

    fn move_defender(&mut self, who: usize, room: usize, to: RoomId) {
        let has_moved = self.derived.layout.post(who) != Some(room);
        self.inhabitants[who].march = Some(March { at: self.rooms.serial(room), to });
        if has_moved {
            self.tell(Happening::Marched {
                who: self.inhabitants[who].profile.name,
                to: self.rooms[room].profile.name,
            });
        }
        self.restate_posts(Some(who));
    }

    /// Each who is on the way moves one room, unless there are invaders where it stands.
    pub(super) fn march(&mut self) {
        for who in 0..self.inhabitants.len() {
            let Some(March { to, .. }) = self.inhabitants[who].march.filter(|it| it.at != it.to) else { continue };
            let scene = self.scene();
            let ends = scene.derived.layout.post(who).zip(scene.rooms.place(to)).filter(|_| !scene.is_engaged(who));
            if let Some((_, next)) = ends.and_then(|(here, goal)| scene.walks_from(goal)[here]) {
                self.move_defender(who, next, to);
            }
        }
    }

    /// Brings in all who reinforce from as far off as they are, and are neither fighting nor under orders.
    pub(super) fn muster(&mut self, room: usize) {
        self.refresh();
        let (battle, walks) = (self.battle(), self.scene().walks_from(room));
        let is_free = |who: usize| {
            let has_orders = self.inhabitants[who].march.is_some_and(|march| march.at != march.to);
            !has_orders && !self.scene().is_engaged(who) && !self.sheet().inhabitants[who].is_immobile
        };
        let is_near = |who: usize| {
            let doors = self.derived.layout.post(who).and_then(|post| walks[post]);
            doors.is_some_and(|(doors, _)| {
                i64::from(doors) <= battle.sum(Subject::Inhabitant(who), Stat::Reinforces).floor()
            })
        };
        for who in (0..self.inhabitants.len()).filter(|&who| is_near(who) && is_free(who)).collect::<Vec<_>>() {
            self.read(&battle, Subject::Inhabitant(who), Stat::Reinforces);
            self.move_defender(who, room, self.rooms.serial(room));
        }
    }
}
