//! All that a player can ask for.

mod constructors;
mod misspellings;

use alloc::{collections::BTreeMap, string::String, vec::Vec};
use core::fmt;

use blunderdark_kernel::values::{Name, Span, Tile};
use serde::{Deserialize, Serialize};

use crate::recruit::Recruit;

/// Something that a player asks for. Buildings and zombies are known by name: the one given with `as`, or else one such
/// as `zombie-plot-1`. No name is ever used twice in a game, and no command depends on where the necromancer stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, rename_all = "camelCase", rename_all_fields = "camelCase")]
#[non_exhaustive]
pub enum Command {
    /// Lets time pass.
    Wait(Span),
    /// Waits until the next morning.
    Sleep,
    /// Catches up on time away. It is a wait, but counts for no more than the game data allows.
    Offline(Span),
    /// Sets the necromancer walking to a tile.
    Walk(Tile),
    /// Pays for a building and puts it up, or begins to.
    #[non_exhaustive]
    Build {
        /// The kind of building.
        kind: Name,
        /// The top left of its bounding box.
        at: Tile,
        /// Quarter turns clockwise.
        #[serde(default, skip_serializing_if = "is_zero")]
        turns: u8,
        /// What later commands will call it.
        #[serde(default, rename = "as", skip_serializing_if = "Option::is_none")]
        name: Option<Name>,
    },
    /// Moves or turns a building that is not in use. It is free.
    #[non_exhaustive]
    Move {
        /// The building.
        building: Name,
        /// Its new top left.
        to: Tile,
        /// Quarter turns clockwise, from how its kind is drawn.
        #[serde(default, skip_serializing_if = "is_zero")]
        turns: u8,
    },
    /// Pays for a building's next level.
    Upgrade(Name),
    /// Pays to mend a building.
    Repair(Name),
    /// Pulls a building down, for a share of what was paid for it.
    Demolish(Name),
    /// Gives up a building's job, for all that was paid for it.
    Cancel(Name),
    /// Opens a gate.
    Open(Name),
    /// Shuts a gate.
    Shut(Name),
    /// Clears a tile of debris or of a path.
    Clear(Tile),
    /// Lays a path.
    #[non_exhaustive]
    Pave {
        /// The sort of ground.
        kind: Name,
        /// The tile.
        at: Tile,
    },
    /// Buys the land with this id.
    Expand(Name),
    /// Plants a seed.
    #[non_exhaustive]
    Plant {
        /// The plot.
        plot: Name,
        /// The sort of seed.
        seed: Name,
        /// What later commands will call the zombie that it grows into.
        #[serde(default, rename = "as", skip_serializing_if = "Option::is_none")]
        name: Option<Name>,
    },
    /// Gives the crop in a plot a dose of water.
    Water(Name),
    /// Fertilises a crop.
    #[non_exhaustive]
    Fertilise {
        /// The plot.
        plot: Name,
        /// The fertiliser.
        with: Name,
    },
    /// Harvests the ripe crop in a plot.
    Harvest(Name),
    /// Digs up the crop in a plot, which is lost.
    Uproot(Name),
    /// Pats a zombie, once a day.
    Pet(Name),
    /// Gives a zombie its meal by hand.
    Feed(Name),
    /// Fills a trough from the stores.
    Restock(Name),
    /// Tells a zombie what to do. An unhappy one may take no notice.
    #[non_exhaustive]
    Order {
        /// The zombie. Without one, it is every zombie on the farm.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        zombie: Option<Name>,
        /// What it is to do.
        to: Order,
    },
    /// Changes what players see a zombie called. Commands go on using its name.
    #[non_exhaustive]
    Rename {
        /// The zombie.
        zombie: Name,
        /// One line of at most 40 letters.
        to: String,
    },
    /// Gives a zombie gear or a potion.
    #[non_exhaustive]
    Equip {
        /// The zombie.
        zombie: Name,
        /// The resource.
        item: Name,
    },
    /// Takes gear back.
    #[non_exhaustive]
    Unequip {
        /// The zombie.
        zombie: Name,
        /// The resource.
        item: Name,
    },
    /// Lets a zombie go for good. Its gear stays behind.
    Release(Name),
    /// Buys from the shop.
    #[non_exhaustive]
    Buy {
        /// The resource.
        item: Name,
        /// By default, one.
        #[serde(default = "one")]
        count: u16,
    },
    /// Sells to the shop.
    #[non_exhaustive]
    Sell {
        /// The resource.
        item: Name,
        /// By default, one.
        #[serde(default = "one")]
        count: u16,
    },
    /// Pays for a recipe and begins it.
    #[non_exhaustive]
    Craft {
        /// The building that has the recipe.
        building: Name,
        /// The recipe.
        recipe: Name,
    },
    /// Uses an ability, a treat or an errand.
    #[non_exhaustive]
    Use {
        /// The id of its rule.
        rule: Name,
        /// The zombie, plot or building, if it acts on one.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        on: Option<Name>,
    },
    /// Buys a rank of a skill.
    Learn(Name),
    /// Pays for a project and begins it.
    #[non_exhaustive]
    Research {
        /// Where it is researched.
        building: Name,
        /// The project.
        project: Name,
    },
    /// Shuts a zombie in a lab with a catalyst.
    #[non_exhaustive]
    Mutate {
        /// The lab.
        lab: Name,
        /// The zombie.
        zombie: Name,
        /// The catalyst.
        catalyst: Name,
        /// The mutation, if the catalyst lets the player choose.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        into: Option<Name>,
    },
    /// Makes one zombie of two.
    #[non_exhaustive]
    Fuse {
        /// The lab.
        lab: Name,
        /// Two of one tier, both at the top level.
        parents: [Name; 2],
        /// What later commands will call the new zombie.
        #[serde(default, rename = "as", skip_serializing_if = "Option::is_none")]
        name: Option<Name>,
    },
    /// Finds out who holds a target.
    Scout(Name),
    /// Begins a battle. The farm stands still until it is over.
    #[non_exhaustive]
    Siege {
        /// The target.
        target: Name,
        /// The first wave, from the front. Without it, the zombies that are enlisted go, oldest first.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        squad: Vec<Name>,
        /// The later waves.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        reserves: Vec<Vec<Name>>,
        /// The lane of any zombie, from 1 to 3. The rest of each wave take the middle, the first and the third in turn.
        #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
        lanes: BTreeMap<Name, u8>,
        /// Later waves wait for `reinforce`, or until no zombie is left on the field.
        #[serde(default, skip_serializing_if = "core::ops::Not::not")]
        hold: bool,
    },
    /// Begins a battle with zombies that are conjured for it.
    #[non_exhaustive]
    Rush {
        /// The target.
        target: Name,
        /// Of kinds and mutations that have been discovered.
        horde: Vec<Recruit>,
    },
    /// Plays so many ticks of the battle, of 50 ms each, or to its end.
    Fight(u32),
    /// Sends the next wave in now.
    Reinforce,
    /// Calls every zombie back. Those that reach their own edge live.
    Retreat,
    /// Uses a tactic or an item in the battle.
    #[non_exhaustive]
    Cast {
        /// The tactic.
        tactic: Name,
        /// From 1 to 3. By default, the middle.
        #[serde(default = "middle")]
        lane: u8,
    },
    /// Takes the necromancer to a region, until the morning at most.
    Travel(Name),
    /// Brings the necromancer home, and any party or squad that is out.
    Return,
    /// Takes a party into a dungeon.
    #[non_exhaustive]
    Enter {
        /// The dungeon.
        dungeon: Name,
        /// The zombies.
        party: Vec<Name>,
    },
    /// Takes the party into a room that a cleared one leads to.
    Explore(Name),
    /// Pulls a lever in the party's room.
    Pull(Name),
    /// Begins the farm again, keeping its collections, for a lasting bonus.
    Prestige,
    /// Opens the farm to other players' raids, with a snapshot under this name. It takes the place of any earlier one.
    Publish(Name),
    /// Closes it again. Receipts for the snapshot are refused from then on.
    Withdraw,
    /// Fixes a squad to raid another player with. It is away until the raid is settled.
    #[non_exhaustive]
    Muster {
        /// What the other player will know this farm as.
        farm: Name,
        /// One wave.
        squad: Vec<Name>,
    },
    /// Verifies the receipt of a raid by or on this farm, given as JSON, and applies it.
    Settle(String),
    /// Takes a prize of a contest between farms.
    #[non_exhaustive]
    Award {
        /// An event that is a prize.
        prize: Name,
        /// No two awards to a farm have the same.
        stamp: Name,
        /// How many times over. By default, once.
        #[serde(default = "one")]
        times: u16,
    },
}

/// What a zombie is told to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
#[non_exhaustive]
pub enum Order {
    /// Go where it likes. This and the next three also bring it out of the Crypt.
    Roam,
    /// Keep to the necromancer.
    Follow,
    /// Walk the edge of the farm.
    Patrol,
    /// Work or train at this building, or eat from it.
    Attend(Name),
    /// Go into the Crypt, where nothing changes.
    Store,
    /// Join the army.
    Enlist,
    /// Leave the army.
    Discharge,
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Roam => "roam",
            Self::Follow => "follow",
            Self::Patrol => "patrol",
            Self::Attend(building) => return write!(f, "attend {building}"),
            Self::Store => "stay in the Crypt",
            Self::Enlist => "join the army",
            Self::Discharge => "leave the army",
        })
    }
}

fn one() -> u16 {
    1
}

fn middle() -> u8 {
    2
}

fn is_zero(turns: &u8) -> bool {
    *turns == 0
}

impl Command {
    /// Where the name goes, if it creates something.
    pub(super) fn name_mut(&mut self) -> Option<&mut Option<Name>> {
        match self {
            Self::Build { name, .. } | Self::Plant { name, .. } | Self::Fuse { name, .. } => Some(name),
            Self::Wait(_)
            | Self::Sleep
            | Self::Offline(_)
            | Self::Walk(_)
            | Self::Move { .. }
            | Self::Upgrade(_)
            | Self::Repair(_)
            | Self::Demolish(_)
            | Self::Cancel(_)
            | Self::Open(_)
            | Self::Shut(_)
            | Self::Clear(_)
            | Self::Pave { .. }
            | Self::Expand(_)
            | Self::Water(_)
            | Self::Fertilise { .. }
            | Self::Harvest(_)
            | Self::Uproot(_)
            | Self::Pet(_)
            | Self::Feed(_)
            | Self::Restock(_)
            | Self::Order { .. }
            | Self::Rename { .. }
            | Self::Equip { .. }
            | Self::Unequip { .. }
            | Self::Release(_)
            | Self::Buy { .. }
            | Self::Sell { .. }
            | Self::Craft { .. }
            | Self::Use { .. }
            | Self::Learn(_)
            | Self::Research { .. }
            | Self::Mutate { .. }
            | Self::Scout(_)
            | Self::Siege { .. }
            | Self::Rush { .. }
            | Self::Fight(_)
            | Self::Reinforce
            | Self::Retreat
            | Self::Cast { .. }
            | Self::Travel(_)
            | Self::Return
            | Self::Enter { .. }
            | Self::Explore(_)
            | Self::Pull(_)
            | Self::Prestige
            | Self::Publish(_)
            | Self::Withdraw
            | Self::Muster { .. }
            | Self::Settle(_)
            | Self::Award { .. } => None,
        }
    }

    /// The buildings and zombies that it acts on, squads aside.
    pub(super) fn concerns(&self) -> [Option<Name>; 2] {
        use Command::*;
        match *self {
            Upgrade(it) | Repair(it) | Demolish(it) | Cancel(it) | Open(it) | Shut(it) | Restock(it) => {
                [Some(it), None]
            }
            Water(it) | Harvest(it) | Uproot(it) | Pet(it) | Feed(it) | Release(it) => [Some(it), None],
            Move { building, .. } | Craft { building, .. } | Research { building, .. } => [Some(building), None],
            Plant { plot, .. } | Fertilise { plot, .. } => [Some(plot), None],
            Rename { zombie, .. } | Equip { zombie, .. } | Unequip { zombie, .. } => [Some(zombie), None],
            Order { zombie, to: self::Order::Attend(building) } => [zombie, Some(building)],
            Order { zombie: on, .. } | Use { on, .. } => [on, None],
            Mutate { lab, zombie, .. } => [Some(lab), Some(zombie)],
            Fuse { lab, .. } => [Some(lab), None],
            Wait(_) | Sleep | Offline(_) | Walk(_) | Build { .. } | Clear(_) | Pave { .. } | Expand(_) => [None; 2],
            Buy { .. } | Sell { .. } | Learn(_) | Scout(_) | Siege { .. } | Rush { .. } | Fight(_) | Reinforce => {
                [None; 2]
            }
            Retreat | Cast { .. } | Travel(_) | Return | Enter { .. } | Explore(_) | Pull(_) | Prestige => [None; 2],
            Publish(_) | Withdraw | Muster { .. } | Settle(_) | Award { .. } => [None; 2],
        }
    }
}
