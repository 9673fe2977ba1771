//! The command that each of the dungeon's actions stands for.

use std::ops::RangeInclusive;

use blunderdark_core::{
    Name, Ruleset, Ticks,
    dungeon::{Command, Dungeon, InhabitantInfo, Refusal, RoomInfo},
};

use super::{Action, actions::Holder, inhabitant_marks, is_invaded, room_marks};
use crate::training::{
    episode::{Position, Sites},
    wait_hours,
};

impl Position<'_, Dungeon> {
    pub(super) fn command(&self, action: &Action) -> Option<Command> {
        let rooms = self.scene.rooms.iter();
        match *action {
            Action::Wait { hours } => self.accepted(wait_hours::<Dungeon>(hours)),
            Action::Build { kind, is_deep } => self.build(kind, is_deep),
            Action::Connect => self.cut_off().find_map(|room| self.connect(room)),
            Action::Link(kind) => self.first_accepted(self.cut_off().filter_map(|room| {
                let others = self.joined().filter(|other| other.floor != room.floor);
                let nearest = others.min_by_key(|other| (other.floor.abs_diff(room.floor), distance(room, other)))?;
                Some(Command::link(kind, nearest.name, room.name))
            })),
            Action::Dig => self.accepted(Command::Dig(self.floors().end().saturating_add(1))),
            Action::Upgrade { room, to } => {
                let ready = self.rooms_of(room).filter(|it| it.job.is_none());
                self.first_accepted(ready.map(|it| Command::upgrade(it.name, to)))
            }
            Action::Install(feature) => {
                let free = rooms.filter(|it| it.job.is_none() && it.features.len() < it.feature_slots);
                self.first_at_one_price(free.map(|it| Command::install(it.name, feature)))
            }
            Action::Repair => {
                let damaged = rooms.filter(|it| it.damage > Default::default());
                self.first_accepted(damaged.map(|it| Command::Repair(it.name)))
            }
            Action::Demolish { room } => {
                self.first_accepted(self.rooms_of(room).rev().map(|it| Command::Demolish(it.name)))
            }
            Action::Prioritize { room } => {
                self.first_accepted(self.rooms_of(room).map(|it| Command::prioritize(it.name, true)))
            }
            Action::Recruit { kind, with } => {
                self.accepted(with.map_or(Command::recruit(kind), |with| Command::recruit_with(kind, with)))
            }
            Action::Assign { species, room } => {
                let mut vacant = self.rooms_of(room).filter(|it| it.inhabitants.len() < it.capacity);
                let idle = || self.members_of(species).filter(|who| who.room.is_none());
                vacant.find_map(|to| self.first_accepted(idle().map(|who| Command::assign(who.name, to.name))))
            }
            Action::Unassign { room } => {
                let staff = self.rooms_of(room).flat_map(|it| &it.inhabitants);
                self.first_accepted(staff.rev().map(|&who| Command::Unassign(who)))
            }
            Action::Dismiss { species } => {
                let last = self.members_of(species).max_by_key(|who| who.room.is_none())?;
                self.accepted(Command::Dismiss(last.name))
            }
            Action::Fuse(kind) => self.listed(|it| matches!(it, &Command::Fuse { into, .. } if into == Some(kind))),
            Action::Research(project) => self.accepted(Command::Research(project)),
            Action::Use(rule, ref holders) => {
                let own = holders.iter().any(|it| !matches!(it, Holder::Marked(_))).then_some(None);
                let holders = own.into_iter().chain(self.holding(holders).map(Some));
                self.first_accepted(holders.map(|it| Command::use_ability(it, rule)))
            }
            Action::Craft(recipe, ref holders) => {
                self.first_accepted(self.holding(holders).map(|it| Command::craft(it, recipe)))
            }
            Action::Switch { rule, on, ref holders } => {
                self.first_accepted(self.holding(holders).map(|it| Command::switch(it, rule, on)))
            }
            Action::Place { trap, is_bought } => self.place(trap, is_bought),
            Action::Turn => self.accepted(is_invaded(self.report).then(|| Dungeon::wait(Ticks(1)))?),
            Action::Rally => self.rally(),
            Action::Surrender => self.accepted(Command::Surrender),
        }
    }

    fn rooms_of(&self, kind: usize) -> impl DoubleEndedIterator<Item = &RoomInfo> {
        self.scene.rooms_of[kind].iter().map(|&it| &self.scene.rooms[it])
    }

    fn members_of(&self, species: usize) -> impl Iterator<Item = &InhabitantInfo> {
        self.scene.members_of[species].iter().map(|&it| &self.scene.inhabitants[it])
    }

    fn joined(&self) -> impl Iterator<Item = &RoomInfo> {
        self.scene.rooms.iter().zip(&self.scene.is_joined).filter(|(room, is)| **is && !room.link).map(|it| it.0)
    }

    fn cut_off(&self) -> impl Iterator<Item = &RoomInfo> {
        self.scene.rooms.iter().zip(&self.scene.is_joined).filter(|(room, is)| !**is && !room.link).map(|it| it.0)
    }

    /// The names of the rooms and then the inhabitants that may hold a rule.
    fn holding(&self, holders: &[Holder]) -> impl Iterator<Item = Name> {
        let fits = |mark| holders.contains(&Holder::Anything) || holders.contains(&Holder::Marked(mark));
        let rooms = self.scene.rooms.iter().filter(move |it| room_marks(it).any(fits)).map(|it| it.name);
        rooms.chain(self.scene.inhabitants.iter().filter(move |it| inhabitant_marks(it).any(fits)).map(|it| it.name))
    }

    fn floors(&self) -> RangeInclusive<u8> {
        1..=self.report.floors.len() as u8
    }

    fn listed(&self, wanted: impl Fn(&Command) -> bool) -> Option<Command> {
        self.scene.listed.iter().find(|it| wanted(it)).cloned()
    }

    /// The first accepted of some commands that all have one price.
    fn first_at_one_price(&self, mut commands: impl Iterator<Item = Command>) -> Option<Command> {
        commands.find_map(|command| match self.game.check(&command) {
            Ok(()) => Some(Some(command)),
            Err(Refusal::CannotAfford { .. }) => Some(None),
            Err(_) => None,
        })?
    }

    /// Builds at the free site nearest the Altar, on the highest floor that takes the room, or the deepest below the first.
    fn build(&self, id: Name, is_deep: bool) -> Option<Command> {
        let mut builds = self.game.view().legal_commands_of(&["build"], None);
        builds.retain(|it| matches!(it, &Command::Build { kind, floor, .. } if kind == id && (floor > 1 || !is_deep)));
        if is_deep { builds.pop() } else { builds.into_iter().next() }
    }

    pub(super) fn can_build(&self, kind: Name, is_deep: bool, sites: &mut Sites) -> bool {
        self.floors().skip(is_deep.into()).any(|floor| {
            let check = |at| self.game.check(&Command::build(kind, floor, at));
            match sites.get(&(kind, floor)).map(|&at| check(at)) {
                None | Some(Err(Refusal::Occupied { .. } | Refusal::OutOfBounds { .. })) => {
                    let site = self.game.view().placements(kind, floor).ok().and_then(|mut all| all.pop());
                    sites.extend(site.map(|at| ((kind, floor), at)));
                    site.is_some_and(|at| check(at).is_ok())
                }
                Some(result) => result.is_ok(),
            }
        })
    }

    /// Opens a door to the oldest joined neighbour, or else digs a hallway from the nearest joined room on the floor.
    fn connect(&self, room: &RoomInfo) -> Option<Command> {
        let others = || self.joined().filter(|other| other.floor == room.floor);
        self.first_accepted(others().map(|other| Command::Connect([other.name, room.name]))).or_else(|| {
            let nearest = others().min_by_key(|other| distance(room, other))?;
            self.accepted(Command::hallway(nearest.name, room.name, Vec::new()))
        })
    }

    /// Sets a trap in the newest connected room that has a free slot, since invaders meet the outer rooms first.
    fn place(&self, trap: Name, is_bought: bool) -> Option<Command> {
        let free = self.scene.rooms.iter().rev().filter(|it| it.connected && it.traps.len() < it.trap_slots);
        if is_bought {
            return self
                .first_at_one_price(free.filter(|it| it.hallway).map(|it| Command::buy_trap(trap, it.name, None)));
        }
        self.report.traps.iter().find(|it| it.id == trap)?;
        self.first_accepted(free.map(|it| Command::place(trap, it.name, None)))
    }

    /// Calls the strongest inhabitant that can be called to a room with invaders in it.
    fn rally(&self) -> Option<Command> {
        let strength = |name| self.scene.inhabitants.iter().find(|it| it.name == name).map(|it| it.combat.attack);
        let calls = self.scene.listed.iter().filter_map(|command| match command {
            &Command::Rally { who, .. } => Some((strength(who), command)),
            _ => None,
        });
        calls.rev().max_by_key(|&(strength, _)| strength).map(|(_, command)| command.clone())
    }
}

fn distance(one: &RoomInfo, other: &RoomInfo) -> u32 {
    one.at.distance(other.at)
}
