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
    content::{fighter::InvaderClass, warfare::Warfare},
    derived::modifiers::ModifierTable,
    ids::kind,
    play::{
        WorldMut,
        plan::{Action, Plan},
    },
    refusal::known,
    rules::{
        change_mask::ChangeKind,
        compiler::Compiler,
        stat::{Occasion, Stat},
    },
    state::{
        WorldRef,
        holder::Subject,
        war::{MAX_TRAPS, Trap},
    },
};

impl WorldRef<'_> {
    /// A hallway holds a trap on each tile, and a room one for every few.
    pub(crate) fn trap_slots(self, room_index: usize) -> usize {
        let (room, tiles) = (&self.rooms[room_index], self.rooms[room_index].footprint.shape.area());
        match &self.content.warfare {
            Some(_) if room.is_hallway(self.content) => tiles,
            Some(warfare) if !room.is_link => tiles / usize::from(warfare.traps.tiles_each),
            _ => 0,
        }
    }

    /// The tile that a new trap would go on.
    pub(crate) fn trap_tile(self, room_index: usize, chosen: Option<Tile>) -> Result<Tile, Refusal> {
        let (room, max, footprint) =
            (self.check_finished(room_index)?, self.trap_slots(room_index), &self.rooms[room_index].footprint);
        let full = || Refusal::NoSlot { room, what: "traps", max };
        require(self.traps_in(room_index).count() < max, full)?;
        let trap_on = |tile| self.traps_in(room_index).find(|(_, trap)| trap.site.is_some_and(|(_, at)| at == tile));
        let tile = chosen.or_else(|| footprint.tiles().find(|&tile| trap_on(tile).is_none())).ok_or_else(full)?;
        require(footprint.covers(tile), || Refusal::NotInRoom { tile, room })?;
        trap_on(tile)
            .map_or(Ok(tile), |(_, trap)| Err(Refusal::Occupied { tile, by: self.content.ids.traps[trap.kind] }))
    }

    pub(crate) fn plan_trap(self, id: Name, room: usize, at: Option<Tile>, buys: bool) -> Result<Plan, Refusal> {
        let (kind, tile) = (known(&self.content.ids.traps, id)?, self.trap_tile(room, at)?);
        self.check_at_peace()?;
        if buys {
            let price = self.content.traps[kind].price.as_ref().filter(|_| self.rooms[room].is_hallway(self.content));
            let price = price.ok_or(Refusal::NotOffered { what: self.rooms[room].profile.name, option: id })?;
            require(self.war.traps.len() < MAX_TRAPS, || Refusal::LimitReached { kind: id, max: MAX_TRAPS })?;
            return Ok(Action::SetTrap { kind, stocked: None, room, tile }.costing(*price, Ticks(0)));
        }
        let stock = self.war.traps.iter().enumerate().filter(|(_, trap)| trap.kind == kind && trap.site.is_none());
        let best = stock
            .min_by_key(|(_, Trap { quality, .. })| Reverse((quality.enchantment, quality.poisoned, quality.uses)));
        let (stocked, _) = best.ok_or(Refusal::NoneInStock { trap: id })?;
        Ok(Action::SetTrap { kind, stocked: Some(stocked), room, tile }.free())
    }

    pub(crate) fn plan_lift(self, room: usize, tile: Tile) -> Result<Plan, Refusal> {
        let found = self.traps_in(room).find(|(_, trap)| trap.site.is_some_and(|(_, at)| at == tile));
        let (trap, _) = found.ok_or(Refusal::NoChange {})?;
        self.check_at_peace().map(|()| Action::LiftTrap(trap).free())
    }
}

impl WorldMut<'_> {
    pub(crate) fn make_trap(&mut self, kind: Index<kind::Trap>, room: usize) {
        let (mut trap, subject, table) = (
            Trap::plain(kind, self.content),
            Subject::Room(room),
            self.as_ref().modifier_table(Occasion::OnTrap, [Subject::Room(room)]),
        );
        if self.content.traps[kind].uses.is_some() {
            let share = Amount::ONE + self.read_stat(&table, subject, Stat::TrapUses);
            let uses = -(-Amount::product([Amount::whole(trap.quality.uses.into()), share], 1)).floor();
            trap.quality.uses = uses.clamp(1, u8::MAX.into()) as u8;
        }
        trap.quality.most = trap.quality.uses;
        trap.quality.enchantment =
            self.read_stat(&table, subject, Stat::TrapDamage).clamp(Amount::ZERO, Compiler::MAX_POINTS);
        trap.quality.poisoned = self.read_flag(&table, subject, Stat::TrapPoison);
        self.war.traps.push(trap);
        self.emit(Happening::TrapMade { trap: self.content.ids.traps[kind] });
    }

    pub(crate) fn set_trap(&mut self, kind: Index<kind::Trap>, stocked: Option<usize>, room: usize, at: Tile) {
        let index = stocked.unwrap_or_else(|| {
            self.state.war.traps.push(Trap::plain(kind, self.content));
            self.war.traps.len() - 1
        });
        self.war.traps[index].site = Some((self.rooms.id_at(room), at));
        self.derived.trace.iter_mut().for_each(|trace| trace.traps[kind.as_usize()] = true);
        self.invalidate(Some(room), ChangeKind::Traps);
        self.emit(Happening::TrapSet { trap: self.content.ids.traps[kind], room: self.rooms[room].profile.name, at });
    }

    pub(crate) fn lift_trap(&mut self, index: usize) {
        let room = self.war.traps[index].site.take().and_then(|(room, _)| self.rooms.index_of(room));
        self.invalidate(room, ChangeKind::Traps);
        self.emit(Happening::TrapLifted { trap: self.content.ids.traps[self.war.traps[index].kind] });
    }

    pub(crate) fn rearm(&mut self, room: usize) {
        for index in self.traps_in(room).map(|(index, _)| index).collect::<Vec<_>>() {
            let quality = &mut self.war.traps[index].quality;
            quality.uses = quality.uses.saturating_add(1).min(quality.most);
        }
    }

    /// The band meets each trap in the room, in the order in which they were made.
    pub(super) fn spring_traps(
        &mut self,
        band: usize,
        room: usize,
        battle: &ModifierTable,
        warfare: &Warfare,
        dice: &mut Dice,
    ) {
        let (content, name) = (self.content, self.rooms[room].profile.name);
        let ready: Vec<_> =
            self.traps_in(room).filter(|(_, trap)| trap.quality.uses > 0).map(|(index, &it)| (index, it)).collect();
        if ready.is_empty() {
            return;
        }
        let chance = Percent(warfare.traps.chance.0 + self.read_stat(battle, Subject::Room(room), Stat::TrapChance));
        if self.rooms[room].is_hallway(content) {
            self.update_band(band, |progress| {
                progress.delay = progress.delay.saturating_add(warfare.traps.hallway_delay)
            });
        }
        for (index, trap) in ready {
            let (world, kind, id) = (self.as_ref(), &content.traps[trap.kind], content.ids.traps[trap.kind]);
            let Some((_, at)) = trap.site.filter(|_| world.band_position(band).is_some_and(|(at, _)| at == room))
            else {
                break;
            };
            let classes = world.members(band).map(|it| (it.name, &content.invaders[it.class]));
            let victims =
                classes.clone().filter(|(_, class)| kind.against.is_none_or(|tag| class.tag_names.contains(&tag)));
            let victims: Vec<_> = victims.collect();
            match classes.min_by_key(|(_, class)| Reverse(class.disarms)) {
                _ if victims.is_empty() => continue,
                Some((by, class)) if dice.succeeds(class.disarms) => {
                    self.emit(Happening::TrapDisarmed { trap: id, room: name, at, by })
                }
                _ if dice.succeeds(chance) => {
                    let element = kind.element.filter(|_| trap.quality.enchantment > Amount::ZERO);
                    self.emit(Happening::TrapSprung { trap: id, room: name, at, element });
                    self.spring_trap(trap, &victims[..victims.len().min(kind.targets)], band, room, warfare);
                }
                _ => continue,
            }
            self.war.traps[index].quality.uses -= 1;
        }
        self.war.traps.retain(|trap| trap.quality.uses > 0 || content.traps[trap.kind].uses.is_none());
        self.invalidate(Some(room), ChangeKind::Traps);
    }

    fn spring_trap(
        &mut self,
        trap: Trap,
        victims: &[(Name, &InvaderClass)],
        band: usize,
        room: usize,
        warfare: &Warfare,
    ) {
        let (kind, id) = (&self.content.traps[trap.kind], self.content.ids.traps[trap.kind]);
        let poison = kind.poison.max(trap.quality.poisoned.then_some(warfare.traps.poison));
        for &(who, class) in victims {
            poison.into_iter().for_each(|poison| self.with_invader(who, |it| it.poison = poison));
            let damage = Amount::product([kind.damage + trap.quality.enchantment, Amount::ONE - class.bashes.0], 1);
            if damage > Amount::ZERO {
                self.wound_invader(who, damage, Some(id));
            }
        }
        self.change_morale(-i32::from(warfare.morale.trap) - i32::from(kind.morale));
        self.update_band(band, |progress| {
            (progress.delay, progress.alarmed) =
                (progress.delay.saturating_add(kind.delay), progress.alarmed || kind.is_alarm)
        });
        if let Some((species, status)) = kind.summons.filter(|_| self.as_ref().has_free_bed()) {
            self.spawn(species, Some(status), Some(room));
        }
        let entry_room =
            self.war.invasion.as_ref().and_then(|invasion| self.rooms.index_of(invasion.bands[band].entry_room));
        entry_room.into_iter().filter(|_| kind.banishes).for_each(|entry_room| self.advance_band(band, entry_room));
    }
}
