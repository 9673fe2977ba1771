//! Traps: making them, setting them, and what they do when invaders come by.

use alloc::vec::Vec;
use core::cmp::Reverse;

use blunderdark_kernel::{
    content::Index,
    simulation::Dice,
    traits::require,
    values::{Amount, Name, Percent, Ticks, Tile},
};

use crate::{
    Happening, Refusal,
    content::{compiler::Compiler, fighter::Class, trap::TrapKind, warfare::Warfare},
    derived::tally::Tally,
    play::{
        Turn,
        plan::{Action, Plan},
    },
    refusal::known,
    rules::{
        heed::Topic,
        stat::{Read, Stat},
    },
    state::{
        Scene,
        holder::Subject,
        war::{MOST_TRAPS, Trap},
    },
};

impl Scene<'_> {
    /// A hallway holds a trap on each tile, and a room one for every few.
    pub(crate) fn trap_slots(self, place: usize) -> usize {
        let (room, tiles) = (&self.rooms[place], self.rooms[place].footprint.shape.area());
        match &self.content.warfare {
            Some(_) if room.is_hallway(self.content) => tiles,
            Some(warfare) if !room.is_link => tiles / usize::from(warfare.traps.tiles_each),
            _ => 0,
        }
    }

    /// The tile that a new trap would go on.
    pub(crate) fn trap_tile(self, place: usize, chosen: Option<Tile>) -> Result<Tile, Refusal> {
        let (room, max, footprint) = (self.finished(place)?, self.trap_slots(place), &self.rooms[place].footprint);
        let full = || Refusal::NoSlot { room, what: "traps", max };
        require(self.traps_in(place).count() < max, full)?;
        let trap_on = |tile| self.traps_in(place).find(|(_, trap)| trap.site.is_some_and(|(_, at)| at == tile));
        let tile = chosen.or_else(|| footprint.tiles().find(|&tile| trap_on(tile).is_none())).ok_or_else(full)?;
        require(footprint.covers(tile), || Refusal::NotInRoom { tile, room })?;
        trap_on(tile)
            .map_or(Ok(tile), |(_, trap)| Err(Refusal::Occupied { tile, by: self.content.ids.traps[trap.kind] }))
    }

    pub(crate) fn plan_trap(self, id: Name, room: usize, at: Option<Tile>, buys: bool) -> Result<Plan, Refusal> {
        let (kind, tile) = (known(&self.content.ids.traps, id)?, self.trap_tile(room, at)?);
        self.at_peace()?;
        if buys {
            let price = self.content.traps[kind].price.as_ref().filter(|_| self.rooms[room].is_hallway(self.content));
            let price = price.ok_or(Refusal::NotOffered { what: self.rooms[room].profile.name, option: id })?;
            require(self.war.traps.len() < MOST_TRAPS, || Refusal::LimitReached { kind: id, max: MOST_TRAPS })?;
            return Ok(Action::SetTrap { kind, stocked: None, room, tile }.costing(*price, Ticks(0)));
        }
        let stock = self.war.traps.iter().enumerate().filter(|(_, trap)| trap.kind == kind && trap.site.is_none());
        let best = stock.min_by_key(|(_, Trap { make, .. })| Reverse((make.enchantment, make.poisoned, make.uses)));
        let (stocked, _) = best.ok_or(Refusal::NoneInStock { trap: id })?;
        Ok(Action::SetTrap { kind, stocked: Some(stocked), room, tile }.free())
    }

    pub(crate) fn plan_lift(self, room: usize, tile: Tile) -> Result<Plan, Refusal> {
        let found = self.traps_in(room).find(|(_, trap)| trap.site.is_some_and(|(_, at)| at == tile));
        let (trap, _) = found.ok_or(Refusal::NoChange {})?;
        self.at_peace().map(|()| Action::LiftTrap(trap).free())
    }
}

impl Turn<'_> {
    pub(crate) fn make_trap(&mut self, kind: Index<TrapKind>, room: usize) {
        let (mut trap, subject, tally) = (
            Trap::plain(kind, self.content),
            Subject::Room(room),
            self.scene().tally(Read::OnTrap, [Subject::Room(room)]),
        );
        if self.content.traps[kind].uses.is_some() {
            let share = Amount::ONE + self.read(&tally, subject, Stat::TrapUses);
            let uses = -(-Amount::product([Amount::whole(trap.make.uses.into()), share], 1)).floor();
            trap.make.uses = uses.clamp(1, u8::MAX.into()) as u8;
        }
        trap.make.most = trap.make.uses;
        trap.make.enchantment = self.read(&tally, subject, Stat::TrapDamage).clamp(Amount::ZERO, Compiler::MOST_POINTS);
        trap.make.poisoned = self.reads_flag(&tally, subject, Stat::TrapPoison);
        self.war.traps.push(trap);
        self.tell(Happening::TrapMade { trap: self.content.ids.traps[kind] });
    }

    pub(crate) fn set_trap(&mut self, kind: Index<TrapKind>, stocked: Option<usize>, room: usize, at: Tile) {
        let place = stocked.unwrap_or_else(|| {
            self.world.war.traps.push(Trap::plain(kind, self.content));
            self.war.traps.len() - 1
        });
        self.war.traps[place].site = Some((self.rooms.id_at(room), at));
        self.derived.trace.iter_mut().for_each(|trace| trace.traps[kind.as_usize()] = true);
        self.notice(Some(room), Topic::Traps);
        self.tell(Happening::TrapSet { trap: self.content.ids.traps[kind], room: self.rooms[room].profile.name, at });
    }

    pub(crate) fn lift_trap(&mut self, place: usize) {
        let room = self.war.traps[place].site.take().and_then(|(room, _)| self.rooms.index_of(room));
        self.notice(room, Topic::Traps);
        self.tell(Happening::TrapLifted { trap: self.content.ids.traps[self.war.traps[place].kind] });
    }

    pub(crate) fn rearm(&mut self, room: usize) {
        for place in self.traps_in(room).map(|(place, _)| place).collect::<Vec<_>>() {
            let make = &mut self.war.traps[place].make;
            make.uses = make.uses.saturating_add(1).min(make.most);
        }
    }

    /// The band meets each trap in the room, in the order in which they were made.
    pub(super) fn spring_traps(
        &mut self,
        band: usize,
        room: usize,
        battle: &Tally,
        warfare: &Warfare,
        dice: &mut Dice,
    ) {
        let (content, name) = (self.content, self.rooms[room].profile.name);
        let ready: Vec<_> =
            self.traps_in(room).filter(|(_, trap)| trap.make.uses > 0).map(|(place, &it)| (place, it)).collect();
        if ready.is_empty() {
            return;
        }
        let chance = Percent(warfare.traps.chance.0 + self.read(battle, Subject::Room(room), Stat::TrapChance));
        if self.rooms[room].is_hallway(content) {
            self.steer(band, |course| course.delay = course.delay.saturating_add(warfare.traps.hallway_delay));
        }
        for (place, trap) in ready {
            let (scene, kind, id) = (self.scene(), &content.traps[trap.kind], content.ids.traps[trap.kind]);
            let Some((_, at)) = trap.site.filter(|_| scene.band(band).is_some_and(|(at, _)| at == room)) else { break };
            let classes = scene.members(band).map(|it| (it.name, &content.invaders[it.class]));
            let victims =
                classes.clone().filter(|(_, class)| kind.against.is_none_or(|word| class.words.contains(&word)));
            let victims: Vec<_> = victims.collect();
            match classes.min_by_key(|(_, class)| Reverse(class.disarms)) {
                _ if victims.is_empty() => continue,
                Some((by, class)) if dice.succeeds(class.disarms) => {
                    self.tell(Happening::TrapDisarmed { trap: id, room: name, at, by })
                }
                _ if dice.succeeds(chance) => {
                    let element = kind.element.filter(|_| trap.make.enchantment > Amount::ZERO);
                    self.tell(Happening::TrapSprung { trap: id, room: name, at, element });
                    self.spring(trap, &victims[..victims.len().min(kind.targets)], band, room, warfare);
                }
                _ => continue,
            }
            self.war.traps[place].make.uses -= 1;
        }
        self.war.traps.retain(|trap| trap.make.uses > 0 || content.traps[trap.kind].uses.is_none());
        self.notice(Some(room), Topic::Traps);
    }

    fn spring(&mut self, trap: Trap, victims: &[(Name, &Class)], band: usize, room: usize, warfare: &Warfare) {
        let (kind, id) = (&self.content.traps[trap.kind], self.content.ids.traps[trap.kind]);
        let poison = kind.poison.max(trap.make.poisoned.then_some(warfare.traps.poison));
        for &(who, class) in victims {
            poison.into_iter().for_each(|poison| self.with_invader(who, |it| it.poison = poison));
            let damage = Amount::product([kind.damage + trap.make.enchantment, Amount::ONE - class.bashes.0], 1);
            if damage > Amount::ZERO {
                self.wound_invader(who, damage, Some(id));
            }
        }
        self.change_morale(-i32::from(warfare.morale.trap) - i32::from(kind.morale));
        self.steer(band, |course| {
            (course.delay, course.alarmed) = (course.delay.saturating_add(kind.delay), course.alarmed || kind.is_alarm)
        });
        if let Some((species, status)) = kind.summons.filter(|_| self.scene().has_a_bed()) {
            self.beget(species, Some(status), Some(room));
        }
        let entry = self.war.invasion.as_ref().and_then(|invasion| self.rooms.index_of(invasion.bands[band].entry));
        entry.into_iter().filter(|_| kind.banishes).for_each(|entry| self.advance(band, entry));
    }
}
