//! Constructors for the commands that have named fields. Those variants are `#[non_exhaustive]`, so that fields can be
//! added, and other crates can't build them directly.

use alloc::{collections::BTreeMap, string::String, vec::Vec};

use blunderdark_kernel::values::{Name, Tile};

use crate::{
    command::{Command, Order},
    recruit::Recruit,
};

impl Command {
    /// Returns a command that builds a building with its top left at `at`.
    pub fn build(kind: Name, at: Tile) -> Self {
        Self::build_turned(kind, at, 0)
    }

    /// Returns a command that builds a building, turned clockwise by `turns` quarter turns.
    pub fn build_turned(kind: Name, at: Tile, turns: u8) -> Self {
        Self::Build { kind, at, turns, name: None }
    }

    /// Moves or turns a building.
    pub fn move_to(building: Name, to: Tile, turns: u8) -> Self {
        Self::Move { building, to, turns }
    }

    /// Lays a path.
    pub fn pave(kind: Name, at: Tile) -> Self {
        Self::Pave { kind, at }
    }

    /// Plants a seed.
    pub fn plant(plot: Name, seed: Name) -> Self {
        Self::Plant { plot, seed, name: None }
    }

    /// Fertilises a crop.
    pub fn fertilise(plot: Name, with: Name) -> Self {
        Self::Fertilise { plot, with }
    }

    /// Gives an order to a zombie, or to every zombie on the farm if `zombie` is `None`.
    pub fn order(zombie: Option<Name>, to: Order) -> Self {
        Self::Order { zombie, to }
    }

    /// Changes what a zombie is called on the screen.
    pub fn rename(zombie: Name, to: String) -> Self {
        Self::Rename { zombie, to }
    }

    /// Gives a zombie an item.
    pub fn equip(zombie: Name, item: Name) -> Self {
        Self::Equip { zombie, item }
    }

    /// Takes an item back.
    pub fn unequip(zombie: Name, item: Name) -> Self {
        Self::Unequip { zombie, item }
    }

    /// Buys from the shop.
    pub fn buy(item: Name, count: u16) -> Self {
        Self::Buy { item, count }
    }

    /// Sells to the shop.
    pub fn sell(item: Name, count: u16) -> Self {
        Self::Sell { item, count }
    }

    /// Begins a recipe.
    pub fn craft(building: Name, recipe: Name) -> Self {
        Self::Craft { building, recipe }
    }

    /// Uses an ability, a treat or an errand.
    pub fn use_ability(rule: Name, on: Option<Name>) -> Self {
        Self::Use { rule, on }
    }

    /// Begins a project.
    pub fn research(building: Name, project: Name) -> Self {
        Self::Research { building, project }
    }

    /// Tries a catalyst on a zombie.
    pub fn mutate(lab: Name, zombie: Name, catalyst: Name, into: Option<Name>) -> Self {
        Self::Mutate { lab, zombie, catalyst, into }
    }

    /// Fuses two zombies.
    pub fn fuse(lab: Name, parents: [Name; 2]) -> Self {
        Self::Fuse { lab, parents, name: None }
    }

    /// Begins a battle with one wave.
    pub fn siege(target: Name, squad: Vec<Name>) -> Self {
        Self::Siege { target, squad, reserves: Vec::new(), lanes: BTreeMap::new(), hold: false }
    }

    /// Sets the later waves of a siege, and whether they wait for `reinforce`. Any other command is returned unchanged.
    pub fn with_reserves(mut self, waves: Vec<Vec<Name>>, are_held: bool) -> Self {
        if let Self::Siege { reserves, hold, .. } = &mut self {
            (*reserves, *hold) = (waves, are_held);
        }
        self
    }

    /// Puts a zombie of a siege in a lane, from 1 to 3. Any other command is returned unchanged.
    pub fn with_lane(mut self, zombie: Name, lane: u8) -> Self {
        if let Self::Siege { lanes, .. } = &mut self {
            lanes.insert(zombie, lane);
        }
        self
    }

    /// Begins a battle with temporary zombies that are made for it.
    pub fn rush(target: Name, horde: Vec<Recruit>) -> Self {
        Self::Rush { target, horde }
    }

    /// Uses a tactic.
    pub fn cast(tactic: Name, lane: u8) -> Self {
        Self::Cast { tactic, lane, at: None }
    }

    /// Uses a tactic on a tile of the farm, in a raid.
    pub fn cast_at(tactic: Name, at: Tile) -> Self {
        Self::Cast { tactic, lane: super::middle(), at: Some(at) }
    }

    /// Keeps a resource in one store or, with `None`, in all of them.
    pub fn stash(item: Name, store: Option<Name>) -> Self {
        Self::Stash { item, store }
    }

    /// Takes a party into a dungeon.
    pub fn enter(dungeon: Name, party: Vec<Name>) -> Self {
        Self::Enter { dungeon, party }
    }

    /// Gives up a zombie of the party to the trap of the next room.
    pub fn sacrifice(zombie: Name, room: Name) -> Self {
        Self::Sacrifice { zombie, room }
    }

    /// Commits a squad to a raid on another player.
    pub fn muster(farm: Name, squad: Vec<Name>) -> Self {
        Self::Muster { farm, squad }
    }

    /// Sets the name of the building or zombie that this command creates. A command that creates nothing is returned
    /// unchanged.
    #[must_use]
    pub fn named(mut self, chosen: Name) -> Self {
        self.name_mut().into_iter().for_each(|name| *name = Some(chosen));
        self
    }
}
