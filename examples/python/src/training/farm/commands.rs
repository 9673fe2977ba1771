//! The command that each of the farm's actions stands for.

use std::cmp::Reverse;

use blunderdark_core::{
    Name, Ruleset,
    farm::{BuildingInfo, Command, Farm, Order, Refusal, ZombieInfo},
};

use super::Action;
use crate::training::episode::{Position, Sites};

impl Position<'_, Farm> {
    pub(super) fn command(&self, action: &Action) -> Option<Command> {
        let (buildings, zombies) = (self.scene.buildings.iter(), self.scene.zombies.iter());
        match *action {
            Action::Exactly(ref command) => self.game.check(command).is_ok().then(|| (**command).clone()),
            Action::OnBuilding(command) => self.first_accepted(buildings.map(|it| command(it.name))),
            Action::OnCrop(command) => self.first_accepted(self.crops().map(command)),
            Action::OnZombie(command) => self.first_accepted(zombies.map(|it| command(it.name))),
            Action::Build(kind) => self.accepted(Command::build(kind, self.game.view().site(kind)?)),
            Action::Upgrade { building } => {
                self.first_accepted(self.buildings_of(building).map(|it| Command::Upgrade(it.name)))
            }
            Action::Demolish { building } => {
                self.first_accepted(self.buildings_of(building).rev().map(|it| Command::Demolish(it.name)))
            }
            Action::Clear(ground) => {
                self.first_on_one_terms(self.report.ground.get(&ground)?.iter().map(|&at| Command::Clear(at)))
            }
            Action::Plant(seed) => {
                let empty = buildings.filter(|it| it.crop.is_none());
                self.first_accepted(empty.map(|it| Command::plant(it.name, seed)))
            }
            Action::Fertilise(item) => self.first_accepted(self.crops().map(|plot| Command::fertilise(plot, item))),
            Action::Order { breed, order } => {
                self.first_accepted(self.zombies_of(breed).map(|it| Command::order(Some(it.name), order)))
            }
            Action::Attend { building } => self.buildings_of(building).find_map(|post| {
                let free = zombies.clone().filter(|it| it.duty == "roam");
                self.first_accepted(free.map(|it| Command::order(Some(it.name), Order::Attend(post.name))))
            }),
            Action::Release { breed } => {
                let weakest = self.zombies_of(breed).min_by_key(|it| it.body.attack)?;
                self.accepted(Command::Release(weakest.name))
            }
            Action::Equip(item) => self.first_accepted(self.strongest_first().map(|it| Command::equip(it, item))),
            Action::Craft { building, recipe } => {
                self.first_accepted(self.buildings_of(building).map(|it| Command::craft(it.name, recipe)))
            }
            Action::Use { building: Some(kind), .. } if self.scene.buildings_of[kind].is_empty() => None,
            Action::Use { rule, .. } => self.use_ability(rule),
            Action::Research(project) => {
                self.first_accepted(buildings.filter(|it| it.library).map(|it| Command::research(it.name, project)))
            }
            Action::Mutate { catalyst, into } => buildings.filter(|it| it.lab && it.job.is_none()).find_map(|lab| {
                self.first_accepted(self.strongest_first().map(|it| Command::mutate(lab.name, it, catalyst, into)))
            }),
            Action::Fuse => self.listed(|it| matches!(it, Command::Fuse { .. })),
            Action::Siege(id) => self.listed(|it| matches!(it, &Command::Siege { target, .. } if target == id)),
            Action::Enter(id) => self.listed(|it| matches!(it, &Command::Enter { dungeon, .. } if dungeon == id)),
            Action::Explore(room) => self.accepted(self.report.delve.as_ref().map(|_| Command::Explore(room))?),
            Action::Sacrifice => self.listed(|it| matches!(it, Command::Sacrifice { .. })),
            Action::Pull(lever) => self.accepted(self.report.delve.as_ref().map(|_| Command::Pull(lever))?),
            Action::Cast { tactic, lane } => {
                self.accepted(self.scene.battle.as_ref().map(|_| Command::cast(tactic, lane))?)
            }
        }
    }

    fn buildings_of(&self, kind: usize) -> impl DoubleEndedIterator<Item = &BuildingInfo> {
        self.scene.buildings_of[kind].iter().map(|&it| &self.scene.buildings[it])
    }

    fn zombies_of(&self, breed: usize) -> impl Iterator<Item = &ZombieInfo> {
        self.scene.zombies_of[breed].iter().map(|&it| &self.scene.zombies[it])
    }

    /// The names of the plots that have crops.
    fn crops(&self) -> impl Iterator<Item = Name> {
        self.scene.buildings.iter().filter(|it| it.crop.is_some()).map(|it| it.name)
    }

    fn strongest_first(&self) -> impl Iterator<Item = Name> {
        let mut zombies = Vec::from_iter(&self.scene.zombies);
        zombies.sort_by_key(|it| Reverse(it.body.attack));
        zombies.into_iter().map(|it| it.name)
    }

    fn listed(&self, wanted: impl Fn(&Command) -> bool) -> Option<Command> {
        self.scene.listed.iter().find(|it| wanted(it)).cloned()
    }

    /// The first accepted of some commands that all have one price and one requirement.
    fn first_on_one_terms(&self, mut commands: impl Iterator<Item = Command>) -> Option<Command> {
        commands.find_map(|command| match self.game.check(&command) {
            Ok(()) => Some(Some(command)),
            Err(Refusal::CannotAfford { .. } | Refusal::Locked { .. } | Refusal::Away { .. }) => Some(None),
            Err(_) => None,
        })?
    }

    /// Uses an ability on the farm, or else on the oldest zombie or building that it can be used on.
    fn use_ability(&self, rule: Name) -> Option<Command> {
        let on_each = |names: &mut dyn Iterator<Item = Name>| {
            let commands = names.map(|name| Command::use_ability(rule, Some(name)));
            commands.map(|command| (self.game.check(&command), command)).find_map(|(result, command)| match result {
                Ok(()) => Some(Some(command)),
                // The ability is for another kind of thing, or no other choice would help.
                Err(Refusal::NotFound { .. } | Refusal::CannotAfford { .. } | Refusal::CoolingDown { .. }) => {
                    Some(None)
                }
                Err(_) => None,
            })?
        };
        let command = Command::use_ability(rule, None);
        match self.game.check(&command) {
            Ok(()) => Some(command),
            Err(Refusal::Unsuited { .. }) => on_each(&mut self.scene.zombies.iter().map(|it| it.name))
                .or_else(|| on_each(&mut self.scene.buildings.iter().map(|it| it.name))),
            Err(_) => None,
        }
    }

    pub(super) fn can_build(&self, kind: Name, sites: &mut Sites) -> bool {
        let check = |at| self.game.check(&Command::build(kind, at));
        match sites.get(&(kind, 0)).map(|&at| check(at)) {
            None | Some(Err(Refusal::Occupied { .. } | Refusal::OutOfBounds { .. })) => {
                let site = self.game.view().placements(kind, 0).ok().and_then(|mut all| all.pop());
                sites.extend(site.map(|at| ((kind, 0), at)));
                site.is_some_and(|at| check(at).is_ok())
            }
            Some(result) => result.is_ok(),
        }
    }
}
