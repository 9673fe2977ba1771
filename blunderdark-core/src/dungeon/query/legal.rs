//! Where rooms fit, and which commands would be accepted. Candidates are listed loosely and then put through the
//! very checks that `step` makes.

use alloc::vec::Vec;

use crate::{
    dungeon::{
        Command, Refusal,
        content::room::RoomKind,
        rules::rule::Trigger,
        state::{ALTAR, FLOORS, Scene},
    },
    kernel::{
        amount::Amount,
        shape::{Footprint, Tile},
        table::Index,
    },
};

impl<'a> Scene<'a> {
    pub(super) fn placements(
        self,
        kind: Index<RoomKind>,
        floor: u8,
    ) -> Result<impl Iterator<Item = Tile> + 'a, Refusal> {
        let (grid, shape) = (self.grid(floor)?, self.content.rooms[kind].shape);
        Ok(grid.tiles().filter(move |&at| grid.check(Footprint { at, shape }.tiles()).is_ok()))
    }

    pub(super) fn legal_commands(self) -> Vec<Command> {
        let mut commands = Vec::new();
        self.purchases(&mut commands);
        (0..self.rooms.len()).for_each(|room| self.room_orders(room, &mut commands));
        self.staff_orders(&mut commands);
        self.rule_orders(&mut commands);
        commands.retain(|command| self.affordable_plan(command).is_ok());
        commands
    }

    fn purchases(self, commands: &mut Vec<Command>) {
        let (content, ids) = (self.content, &self.content.ids);
        for (kind, floor) in ids.rooms.indices().flat_map(|kind| (1..=FLOORS).map(move |floor| (kind, floor))) {
            let (shape, altar) = (content.rooms[kind].shape, &self.rooms[ALTAR].footprint);
            let places = self.permit(kind, floor).and_then(|()| self.placements(kind, floor));
            let nearest = places.into_iter().flatten().min_by_key(|&at| altar.distance(&Footprint { at, shape }));
            commands.extend(nearest.map(|at| Command::build(ids.rooms[kind], floor, at)));
        }
        for (id, species) in ids.species.iter().zip(&content.species) {
            commands.push(Command::recruit(id));
            for (place, price) in species.prices.iter().enumerate().skip(1) {
                let is_new =
                    |&(it, _): &_| species.prices[..place].iter().all(|price| price.cost.of(it) == Amount::ZERO);
                commands
                    .extend(price.cost.iter().find(is_new).map(|(it, _)| Command::recruit_with(id, ids.resources[it])));
            }
        }
        commands.extend(ids.projects.iter().map(Command::Research));
        commands.extend(self.study.iter().map(|job| Command::Cancel(self.job_name(None, job.chore))));
    }

    fn room_orders(self, place: usize, commands: &mut Vec<Command>) {
        let (content, room) = (self.content, &self.rooms[place]);
        let name = room.profile.name;
        commands.extend([Command::Repair(name), Command::Demolish(name), Command::Cancel(name)]);
        commands.extend([Command::prioritize(name, !room.has_priority), Command::breed(name, None)]);
        commands.extend(self.broods(place).into_iter().map(|it| Command::breed(name, Some(content.ids.species[it]))));
        let upgrades = content.rooms[room.kind].upgrades.iter();
        commands.extend(upgrades.map(|&upgrade| Command::upgrade(name, content.upgrades[upgrade].id)));
        for older in self.rooms[..place].iter().filter(|older| older.touches(room)) {
            commands.extend([
                Command::Connect([older.profile.name, name]),
                Command::Disconnect([older.profile.name, name]),
            ]);
        }
        if !self.derived.layout.is_connected(place) && !room.is_hallway(content) {
            let connected = (0..self.rooms.len()).filter(|&it| self.derived.layout.is_connected(it));
            let others = connected.map(|other| &self.world.rooms[other]).filter(|other| other.floor == room.floor);
            let nearest = others.min_by_key(|other| other.footprint.distance(&room.footprint));
            commands.extend(nearest.map(|other| Command::hallway(name, other.profile.name, Vec::new())));
        }
    }

    fn staff_orders(self, commands: &mut Vec<Command>) {
        let has_a_slot =
            |&room: &usize| self.derived.layout.occupants(room).count() < self.rooms[room].capacity(self.content);
        let vacancies: Vec<_> =
            (0..self.rooms.len()).filter(has_a_slot).map(|room| self.rooms[room].profile.name).collect();
        for name in self.inhabitants.iter().map(|who| who.profile.name) {
            commands.extend([Command::Unassign(name), Command::Dismiss(name)]);
            commands.extend(vacancies.iter().map(|&room| Command::assign(name, room)));
        }
    }

    fn rule_orders(self, commands: &mut Vec<Command>) {
        for (subject, name) in self.subjects().filter_map(|subject| Some((subject, self.name(subject)?))) {
            for index in self.content.rules_of(self.aspects(subject)) {
                let rule = &self.content.rules[index];
                commands
                    .extend(rule.switch.map(|_| Command::switch(name, rule.id, !self.is_switched_on(subject, index))));
                commands.extend((rule.trigger == Trigger::Use).then(|| Command::use_ability(name, rule.id)));
            }
        }
    }
}
