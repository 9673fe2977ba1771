//! Travelling to regions, and going through dungeons.

use alloc::{
    collections::{BTreeMap, BTreeSet},
    vec,
    vec::Vec,
};

use blunderdark_kernel::{
    content::Index,
    traits::require,
    values::{Amount, Name},
};

use crate::{
    Happening, Refusal,
    content::travel::Room,
    entries::kind,
    play::{
        WorldMut,
        plan::{Plan, PlanResult},
        siege::LONGEST_CHARGE,
    },
    refusal::known,
    rules::deed::Deed,
    state::{
        Subject, WorldRef,
        war::{Delve, War},
        zombie::Duty,
    },
};

impl<'a> WorldRef<'a> {
    pub(super) fn plan_travel(self, id: Name) -> PlanResult {
        let (ids, region) = (&self.content.ids.regions, known(&self.content.ids.regions, id)?);
        require(self.war.region != Some(id), || Refusal::AlreadySo { name: id, is: "where the necromancer is" })?;
        let (goods, price) = (ids.entry(region), self.quote(&self.content.regions[region].terms, ids.entry(region))?);
        let plan = Plan::new(move |world| {
            world.end_visit();
            world.war.region = Some(id);
            world.emit(Happening::Travelled { region: id });
            world.acquire(goods);
            world.complete_deed(Deed::Travel, Subject::Farm);
        });
        Ok(plan.costing(price, goods))
    }

    pub(super) fn plan_return(self) -> PlanResult {
        let War { region, delve, squad, .. } = &self.war;
        require(region.is_some() || delve.is_some() || squad.is_some(), || Refusal::AlreadySo {
            name: self.content.entries[0].id,
            is: "where everyone is",
        })?;
        Ok(Plan::new(|world| {
            world.end_delve(false);
            world.disband();
            world.end_visit();
        }))
    }

    /// One party or squad is out at a time.
    pub(super) fn check_nobody_is_out(self) -> Result<(), Refusal> {
        let out = self.war.delve.as_ref().map(|it| it.dungeon).or(self.war.squad.as_ref().map(|it| it.farm));
        out.map_or(Ok(()), |name| Err(Refusal::PartyOut { name }))
    }

    pub(super) fn plan_enter(self, id: Name, party: &[Name]) -> PlanResult {
        let (content, dungeon) = (self.content, known(&self.content.ids.dungeons, id)?);
        let (dungeon_kind, goods) = (&content.dungeons[dungeon], content.ids.dungeons.entry(dungeon));
        let price = self.quote(&dungeon_kind.terms, goods)?;
        self.check_nobody_is_out()?;
        self.check_recovered(id, &self.war.recovering[1])?;
        self.squad_named(party, content.settings.war.numbers.party.into())?;
        self.end_of_wait(LONGEST_CHARGE)?;
        let (party, room) = (party.to_vec(), dungeon_kind.ids[dungeon_kind.entrance]);
        let plan = Plan::new(move |world| {
            world.set_abroad(&party, true);
            world.war.delve = Some(Delve { dungeon: id, party, room, cleared: BTreeSet::new(), pulled: 0 });
            world.explore(room);
        });
        Ok(plan.costing(price, goods))
    }

    /// The party, its dungeon and the room that it is in.
    pub(crate) fn delve(self) -> Result<(&'a Delve, Index<kind::Dungeon>, &'a Room), Refusal> {
        let found = self.world.war.delve.as_ref().and_then(|delve| {
            let dungeon = self.content.ids.dungeons.find(&delve.dungeon)?;
            let dungeon_kind = &self.content.dungeons[dungeon];
            Some((delve, dungeon, &dungeon_kind.rooms[dungeon_kind.ids.find(&delve.room)?]))
        });
        found.ok_or(Refusal::NoParty {})
    }

    /// The rooms that the party can go to. It walks through those that it has cleared.
    pub(crate) fn doors(self) -> Vec<Name> {
        let Ok((delve, dungeon, _)) = self.delve() else { return Vec::new() };
        let dungeon_kind = &self.content.dungeons[dungeon];
        dungeon_kind
            .open(|it| delve.cleared.contains(&dungeon_kind.ids[it]))
            .into_iter()
            .map(|it| dungeon_kind.ids[it])
            .filter(|&it| it != delve.room)
            .collect()
    }

    pub(super) fn plan_explore(self, room: Name) -> PlanResult {
        let (delve, dungeon, _) = self.delve()?;
        known(&self.content.dungeons[dungeon].ids, room)?;
        require(delve.room != room && !delve.cleared.contains(&room), || Refusal::AlreadySo {
            name: room,
            is: "explored",
        })?;
        require(self.doors().contains(&room), || Refusal::Locked {
            id: room,
            needs: "the way to it is cleared, and its door is opened".into(),
        })?;
        self.end_of_wait(LONGEST_CHARGE).map(|_| Plan::new(move |world| world.explore(room)))
    }

    pub(super) fn plan_pull(self, lever: Name) -> PlanResult {
        let (delve, _, room) = self.delve()?;
        require(room.levers.contains(&lever), || Refusal::NotFound { what: "lever", name: lever })?;
        require(!delve.cleared.contains(&delve.room), || Refusal::AlreadySo { name: delve.room, is: "solved" })?;
        Ok(Plan::new(move |world| world.pull(lever)))
    }
}

impl<'a> WorldMut<'a> {
    pub(super) fn end_visit(&mut self) {
        let ids = &self.content.ids.regions;
        if let Some((id, region)) = self.war.region.take().and_then(|id| Some((id, ids.find(&id)?))) {
            self.ranks[ids.entry(region).as_usize()] = 0;
            self.mark_dirty();
            self.emit(Happening::Returned { from: id });
        }
    }

    pub(super) fn set_abroad(&mut self, names: &[Name], is_going: bool) {
        for &name in names {
            self.world_ref()
                .zombie_named(name)
                .into_iter()
                .for_each(|who| self.assign(who, if is_going { Duty::Abroad } else { Duty::Idle }));
        }
    }

    /// Those of the party who are left.
    fn party(&self) -> Vec<usize> {
        self.war
            .delve
            .iter()
            .flat_map(|it| &it.party)
            .filter_map(|&name| self.world_ref().zombie_named(name).ok())
            .collect()
    }

    fn current_room(&self) -> Option<(Index<kind::Dungeon>, &'a Room)> {
        let (content, delve) = (self.content, self.war.delve.as_ref()?);
        let dungeon = content.ids.dungeons.find(&delve.dungeon)?;
        Some((dungeon, &content.dungeons[dungeon].rooms[content.dungeons[dungeon].ids.find(&delve.room)?]))
    }

    fn explore(&mut self, id: Name) {
        self.war.delve.iter_mut().for_each(|delve| (delve.room, delve.pulled) = (id, 0));
        let Some((_, room)) = self.current_room() else { return };
        self.emit(Happening::RoomEntered { room: id });
        if !room.levers.is_empty() {
            return;
        }
        self.spring(room);
        let Some(guards) = room.guards else { return self.clear_room() };
        let party = self.party().into_iter().map(|who| self.world_ref().combatant(who)).collect();
        self.engage(guards, vec![party], &BTreeMap::new(), false);
    }

    fn spring(&mut self, room: &Room) {
        let is_disarmed = room.disarmed.as_ref().is_some_and(|it| self.world_ref().holds(it, Subject::Farm));
        if let Some(share) = room.trap.filter(|_| !is_disarmed) {
            self.party().into_iter().for_each(|who| self.wound(who, share));
        }
    }

    fn pull(&mut self, lever: Name) {
        let Some(((_, room), delve)) = self.current_room().zip(self.world.war.delve.as_mut()) else { return };
        let right = room.levers.get(usize::from(delve.pulled)) == Some(&lever);
        delve.pulled = if right { delve.pulled + 1 } else { 0 };
        let is_solved = usize::from(delve.pulled) == room.levers.len();
        self.emit(Happening::LeverPulled { lever, right });
        if is_solved {
            self.clear_room();
            self.complete_deed(Deed::Solve, Subject::Farm);
        } else if !right {
            self.spring(room);
        }
    }

    fn clear_room(&mut self) {
        let content = self.content;
        let Some(((dungeon, room), delve)) = self.current_room().zip(self.world.war.delve.as_mut()) else { return };
        let (dungeon_kind, goods, id) = (&content.dungeons[dungeon], content.ids.dungeons.entry(dungeon), delve.room);
        delve.cleared.insert(id);
        self.emit(Happening::RoomCleared { room: id });
        room.heals.into_iter().for_each(|share| self.party().into_iter().for_each(|who| self.heal(who, share)));
        let share = if self.has(goods) { content.settings.war.numbers.revisit.0 } else { Amount::ONE };
        self.world_ref()
            .gains(&room.loot.scaled(share, Amount::ONE), goods)
            .iter()
            .for_each(|(resource, amount)| self.gain(resource, amount, goods));
        if id == dungeon_kind.ids[dungeon_kind.vault] {
            self.world.war.recovering[1].insert(content.ids.dungeons[dungeon], self.world.now + dungeon_kind.recovers);
            self.end_delve(true);
            if !self.has(goods) {
                self.acquire(goods);
            }
            self.complete_deed(Deed::Delve, Subject::Farm);
        }
    }

    pub(super) fn leave_the_lair(&mut self, won: bool) {
        if won && !self.party().is_empty() { self.clear_room() } else { self.end_delve(false) }
    }

    pub(super) fn end_delve(&mut self, cleared: bool) {
        if let Some(Delve { dungeon, party, .. }) = self.war.delve.take() {
            self.set_abroad(&party, false);
            self.emit(Happening::DungeonLeft { dungeon, cleared });
        }
    }
}
