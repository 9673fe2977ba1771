//! Finds what a command refers to, or gives the refusal that says why it can't be used.

use alloc::vec::Vec;

use blunderdark_kernel::{
    content::Index,
    traits::require,
    values::{Name, Tile},
};

use crate::{
    Refusal,
    content::travel::Room,
    derived::terrain::Cell,
    entries::kind,
    refusal::known,
    rules::{
        condition::State,
        rule::{Rule, Trigger},
    },
    state::{
        Subject,
        war::{Battle, Delve},
        world_query,
    },
};

world_query! {
    /// Resolves the names and ids in a command.
    Lookup, lookup
}

impl<'a> Lookup<'a> {
    pub(crate) fn building(self, name: Name) -> Result<usize, Refusal> {
        self.buildings.index_by_name(&name).ok_or(Refusal::NotFound { what: "building", name })
    }

    /// Finds a building that is finished and not wrecked.
    pub(crate) fn working_building(self, name: Name) -> Result<usize, Refusal> {
        let index = self.building(name)?;
        require(self.buildings[index].is_working(), || Refusal::NotWorking { building: name }).map(|()| index)
    }

    /// Finds a working building that has no job.
    pub(crate) fn idle_building(self, name: Name) -> Result<usize, Refusal> {
        let index = self.working_building(name)?;
        require(self.buildings[index].job.is_none(), || Refusal::Busy { building: name }).map(|()| index)
    }

    pub(crate) fn zombie(self, name: Name) -> Result<usize, Refusal> {
        self.zombies.index_by_name(&name).ok_or(Refusal::NotFound { what: "zombie", name })
    }

    /// Finds a zombie that is out on the farm, and so not in the Crypt, in a lab or away.
    pub(crate) fn present_zombie(self, name: Name) -> Result<usize, Refusal> {
        let who = self.zombie(name)?;
        require(self.zombies[who].is_present(self.content), || Refusal::Absent { zombie: name }).map(|()| who)
    }

    /// Finds a plot that has a crop.
    pub(crate) fn planted_plot(self, name: Name) -> Result<usize, Refusal> {
        let plot = self.building(name)?;
        require(self.crop(plot).is_some(), || Refusal::NoCrop { plot: name }).map(|()| plot)
    }

    /// Finds a plot whose crop is not yet ripe.
    pub(crate) fn growing_plot(self, name: Name) -> Result<usize, Refusal> {
        let plot = self.planted_plot(name)?;
        require(!self.conditions().is_in(State::Ripe, Subject::Crop(plot)), || Refusal::AlreadySo { name, is: "ripe" })
            .map(|()| plot)
    }

    pub(crate) fn idle_lab(self, name: Name) -> Result<usize, Refusal> {
        let lab = self.idle_building(name)?;
        require(self.content.buildings[self.buildings[lab].kind].is_lab, || Refusal::Unsuited {
            name,
            cannot: "mutate or fuse",
        })
        .map(|()| lab)
    }

    /// Finds the zombies of a squad. There must be from 1 to `most` of them, all different and all out on the farm.
    pub(crate) fn squad(self, names: &[Name], most: usize) -> Result<Vec<usize>, Refusal> {
        require(!names.is_empty(), || Refusal::NoSquad {})?;
        require(names.len() <= most, || Refusal::SquadTooLarge { most })?;
        let twice = (1..names.len()).find(|&index| names[..index].contains(&names[index]));
        twice.map_or(Ok(()), |index| Err(Refusal::AlreadySo { name: names[index], is: "in the squad" }))?;
        names.iter().map(|&name| self.present_zombie(name)).collect()
    }

    /// Finds a target that the player can choose to attack.
    pub(crate) fn target(self, id: Name) -> Result<Index<kind::Target>, Refusal> {
        let target = known(&self.content.ids.targets, id)?;
        require(self.content.targets[target].is_listed(), || Refusal::Unsuited { name: id, cannot: "be sought out" })
            .map(|()| target)
    }

    /// Returns the battle that is under way.
    pub(crate) fn battle(self) -> Result<&'a Battle, Refusal> {
        self.state.war.battle.as_ref().ok_or(Refusal::NoBattle {})
    }

    /// Returns the party that is in a dungeon, with that dungeon and its current room.
    pub(crate) fn delve(self) -> Result<(&'a Delve, Index<kind::Dungeon>, &'a Room), Refusal> {
        let found = self.state.war.delve.as_ref().and_then(|delve| {
            let dungeon = self.content.ids.dungeons.find(&delve.dungeon)?;
            let dungeon_kind = &self.content.dungeons[dungeon];
            Some((delve, dungeon, &dungeon_kind.rooms[dungeon_kind.ids.find(&delve.room)?]))
        });
        found.ok_or(Refusal::NoParty {})
    }

    pub(crate) fn cell(self, tile: Tile) -> Result<&'a Cell, Refusal> {
        self.state.derived.terrain.cell(tile).ok_or(Refusal::OutOfBounds { tile })
    }

    /// Finds a recipe or an ability whose trigger `fits`. `what` is the word for it in the refusal.
    pub(crate) fn offer(self, id: Name, what: &'static str, fits: fn(Trigger) -> bool) -> Result<Index<Rule>, Refusal> {
        let rule = self.content.offers.get(&id).copied();
        rule.filter(|&rule| fits(self.content.rules[rule].trigger)).ok_or(Refusal::UnknownKind { what, id })
    }
}
