//! Commands: everything that a player can ask for.
//!
//! A [`Command`] is plain data that refers to things by name, so that it can be written in scenarios and logs. The
//! `play` module checks commands and carries them out. `constructors` builds the variants that have named fields, and
//! `misspellings` finds the ids in a command that the game data lacks.

mod constructors;
mod misspellings;
mod sequences;

use alloc::{collections::BTreeMap, string::String, vec::Vec};
use core::fmt;

use blunderdark_kernel::{
    commands,
    values::{Name, Span, Tile},
};
use serde::{Deserialize, Serialize};

use crate::recruit::Recruit;

commands! {
    /// Something that a player asks for. Buildings and zombies are known by name: the one given with `as`, or else one
    /// such as `zombie-plot-1`. No name is ever used twice in a game, and no command depends on where the necromancer
    /// stands.
    #[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
    #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
    #[serde(deny_unknown_fields, rename_all = "camelCase", rename_all_fields = "camelCase")]
    #[non_exhaustive]
    pub enum Command {
        /// Lets time pass.
        Wait(Span),
        /// Waits until the next morning.
        Sleep,
        /// Catches up on time that the player was away. It is a wait of at most `settings.longestAbsence`.
        Offline(Span),
        /// Sets the necromancer walking to a tile.
        Walk(Tile),
        /// Pays for a building and starts it. A building with no build time is finished at once.
        #[non_exhaustive]
        Build {
            /// The kind of building.
            kind: Name,
            /// The top left tile of the building's bounding box.
            at: Tile,
            /// How many quarter turns clockwise it is turned. By default 0.
            #[serde(default, skip_serializing_if = "is_zero")]
            turns: u8,
            /// The name that later commands use for the building. By default it is its kind and a number.
            #[serde(default, rename = "as", skip_serializing_if = "Option::is_none")]
            name: Option<Name>,
        },
        /// Moves or turns a building that is not in use. It is free.
        #[non_exhaustive]
        Move {
            /// The name of the building.
            building: Name,
            /// The building's new top left tile.
            to: Tile,
            /// How many quarter turns clockwise it is turned, from how its kind is drawn. By default 0.
            #[serde(default, skip_serializing_if = "is_zero")]
            turns: u8,
        },
        /// Pays for a building's next level.
        Upgrade(Name),
        /// Pays to repair a building.
        Repair(Name),
        /// Pulls a building down, for a share of what was paid for it.
        Demolish(Name),
        /// Cancels a building's job, and refunds all that was paid for the job.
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
            /// The id of the kind of ground to lay.
            kind: Name,
            /// The tile to lay it on.
            at: Tile,
        },
        /// Buys the land with this id.
        Expand(Name),
        /// Plants a seed.
        #[non_exhaustive]
        Plant {
            /// The name of the plot.
            plot: Name,
            /// The id of the seed.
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
            /// The name of the plot that the crop is in.
            plot: Name,
            /// The id of the resource that is used as fertiliser.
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
        /// Gives a zombie an order. An unhappy zombie may ignore it.
        #[non_exhaustive]
        Order {
            /// The name of the zombie. Without it, the order goes to every zombie on the farm, which needs the
            /// `massCommand` stat.
            #[serde(default, skip_serializing_if = "Option::is_none")]
            zombie: Option<Name>,
            /// The order.
            to: Order,
        },
        /// Changes the title that players see for a zombie. Commands go on using its name.
        #[non_exhaustive]
        Rename {
            /// The name of the zombie.
            zombie: Name,
            /// The new title: one line of at most 40 letters.
            to: String,
        },
        /// Gives a zombie gear or a potion.
        #[non_exhaustive]
        Equip {
            /// The name of the zombie.
            zombie: Name,
            /// The id of the resource to give.
            item: Name,
        },
        /// Takes gear back.
        #[non_exhaustive]
        Unequip {
            /// The name of the zombie.
            zombie: Name,
            /// The id of the resource to take back.
            item: Name,
        },
        /// Lets a zombie go for good. Its gear stays behind.
        Release(Name),
        /// Buys from the shop.
        #[non_exhaustive]
        Buy {
            /// The id of the resource to buy.
            item: Name,
            /// How many to buy. By default 1.
            #[serde(default = "one")]
            count: u16,
        },
        /// Sells to the shop.
        #[non_exhaustive]
        Sell {
            /// The id of the resource to sell.
            item: Name,
            /// How many to sell. By default 1.
            #[serde(default = "one")]
            count: u16,
        },
        /// Pays for a recipe and begins it.
        #[non_exhaustive]
        Craft {
            /// The building that has the recipe.
            building: Name,
            /// The id of the recipe's rule.
            recipe: Name,
        },
        /// Uses an ability, a treat or an errand.
        #[non_exhaustive]
        Use {
            /// The id of a rule that has `on: use`.
            rule: Name,
            /// The name of the zombie, plot or building to use the rule on, if it acts on one.
            #[serde(default, skip_serializing_if = "Option::is_none")]
            on: Option<Name>,
        },
        /// Buys a rank of a skill.
        Learn(Name),
        /// Pays for a project and begins it.
        #[non_exhaustive]
        Research {
            /// The name of the building that does the research.
            building: Name,
            /// The id of the project.
            project: Name,
        },
        /// Shuts a zombie in a lab with a catalyst.
        #[non_exhaustive]
        Mutate {
            /// The name of the lab.
            lab: Name,
            /// The name of the zombie.
            zombie: Name,
            /// The id of the catalyst.
            catalyst: Name,
            /// The mutation, if the catalyst lets the player choose.
            #[serde(default, skip_serializing_if = "Option::is_none")]
            into: Option<Name>,
        },
        /// Fuses two zombies into one.
        #[non_exhaustive]
        Fuse {
            /// The name of the lab.
            lab: Name,
            /// The names of two zombies of the same tier, both at the top level.
            parents: [Name; 2],
            /// What later commands will call the new zombie.
            #[serde(default, rename = "as", skip_serializing_if = "Option::is_none")]
            name: Option<Name>,
        },
        /// Finds out who defends a target.
        Scout(Name),
        /// Begins a battle. The farm stands still until it is over.
        #[non_exhaustive]
        Siege {
            /// The id of the target to attack.
            target: Name,
            /// The names of the zombies of the first wave, from the front. By default the enlisted zombies go, oldest
            /// first.
            #[serde(default, skip_serializing_if = "Vec::is_empty")]
            squad: Vec<Name>,
            /// The names of the zombies of each later wave.
            #[serde(default, skip_serializing_if = "Vec::is_empty")]
            reserves: Vec<Vec<Name>>,
            /// The lane, from 1 to 3, of each zombie that is named here. The rest of each wave take the middle, the
            /// first and the third in turn.
            #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
            lanes: BTreeMap<Name, u8>,
            /// Whether later waves wait for `reinforce`, or until no zombie is left on the field.
            #[serde(default, skip_serializing_if = "core::ops::Not::not")]
            hold: bool,
        },
        /// Begins a battle with temporary zombies that are made for it.
        #[non_exhaustive]
        Rush {
            /// The id of the target, which must be of the kind `rush`.
            target: Name,
            /// The zombies that fight. Their kinds and mutations must have been discovered.
            horde: Vec<Recruit>,
        },
        /// Plays this many ticks of the battle or the raid, of 50 ms each, stopping early if it ends.
        Fight(u32),
        /// Sends the next wave in now.
        Reinforce,
        /// Calls every zombie back. Those that reach their own edge live.
        Retreat,
        /// Uses a tactic or an item in the battle.
        #[non_exhaustive]
        Cast {
            /// The id of the tactic.
            tactic: Name,
            /// The lane to use it in, from 1 to 3. By default, the middle one.
            #[serde(default = "middle")]
            lane: u8,
            /// In a raid, the tile to use it on. By default it is that of the raider who is nearest to home.
            #[serde(default, skip_serializing_if = "Option::is_none")]
            at: Option<Tile>,
        },
        /// Takes the necromancer to a region, until the morning at most.
        Travel(Name),
        /// Brings the necromancer home, and any party or squad that is out.
        Return,
        /// Takes a party into a dungeon.
        #[non_exhaustive]
        Enter {
            /// The id of the dungeon.
            dungeon: Name,
            /// The names of the zombies that go in.
            party: Vec<Name>,
        },
        /// Takes the party into the room with this id, which a cleared room must lead to.
        Explore(Name),
        /// Pulls a lever in the party's room.
        Pull(Name),
        /// Begins the farm again, keeping its collections, for a lasting bonus.
        Prestige,
        /// Opens the farm to one raid by another player, with a snapshot under this name.
        Publish(Name),
        /// Stops offering the farm's snapshot. The receipt of a raid that was already made on it is still accepted.
        Withdraw,
        /// Commits a squad to a raid on another player. The squad is away until the raid is settled.
        #[non_exhaustive]
        Muster {
            /// The name by which the other player will know this farm.
            farm: Name,
            /// The names of the zombies, which must fit in one wave.
            squad: Vec<Name>,
        },
        /// Verifies the receipt of a raid by or on this farm, given as JSON, and applies it.
        Settle(String),
        /// Takes a prize of a contest between farms. `Board::award` and `league::territory_award` make this command.
        #[non_exhaustive]
        Award {
            /// The id of an event that has `prize: true`.
            prize: Name,
            /// The name that the contest gives this award, so that it can't be taken twice.
            stamp: Name,
            /// How many times the prize is given. By default 1.
            #[serde(default = "one")]
            times: u16,
            /// The board or the list of guilds, as JSON, that shows the prize to be earned. It is verified by replay.
            #[serde(default, skip_serializing_if = "String::is_empty")]
            proof: String,
        },
        /// Lets up to a day pass, but stops when a raid begins. `fight` then plays the raid, and `cast` takes part in
        /// it.
        Watch(Span),
        /// Chooses the store in which a resource is kept, where raiders must come for it.
        #[non_exhaustive]
        Stash {
            /// The id of the resource.
            item: Name,
            /// The name of the store. Without it, the resource is spread over all the stores.
            #[serde(default, skip_serializing_if = "Option::is_none")]
            store: Option<Name>,
        },
        /// Sends a zombie of the party ahead into a room, where it dies in the trap. The others then follow unharmed.
        #[non_exhaustive]
        Sacrifice {
            /// The name of the zombie.
            zombie: Name,
            /// The id of a room that `explore` could enter, and whose trap springs on entry.
            room: Name,
        },
    }
}

/// An order that the player gives to a zombie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
#[non_exhaustive]
pub enum Order {
    /// Go where it likes. `roam`, `follow`, `patrol` and `attend` also bring a zombie out of the Crypt.
    Roam,
    /// Follow the necromancer.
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
    /// Returns the field for the name of what this command creates, or `None` if it creates nothing.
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
            | Self::Award { .. }
            | Self::Watch(_)
            | Self::Stash { .. }
            | Self::Sacrifice { .. } => None,
        }
    }

    /// Whether the command brings in a result from outside this game, which replaying the game's log can't confirm.
    pub(super) fn is_external(&self) -> bool {
        use Command::*;
        match self {
            Settle(_) | Award { .. } => true,
            Wait(_) | Sleep | Offline(_) | Walk(_) | Build { .. } | Move { .. } | Upgrade(_) | Repair(_) => false,
            Demolish(_) | Cancel(_) | Open(_) | Shut(_) | Clear(_) | Pave { .. } | Expand(_) | Plant { .. } => false,
            Water(_) | Fertilise { .. } | Harvest(_) | Uproot(_) | Pet(_) | Feed(_) | Restock(_) => false,
            Order { .. } | Rename { .. } | Equip { .. } | Unequip { .. } | Release(_) | Buy { .. } => false,
            Sell { .. } | Craft { .. } | Use { .. } | Learn(_) | Research { .. } | Mutate { .. } => false,
            Fuse { .. } | Scout(_) | Siege { .. } | Rush { .. } | Fight(_) | Reinforce | Retreat | Cast { .. } => false,
            Travel(_) | Return | Enter { .. } | Explore(_) | Pull(_) | Prestige | Publish(_) | Withdraw => false,
            Muster { .. } | Watch(_) | Stash { .. } | Sacrifice { .. } => false,
        }
    }

    /// Whether the command is work on the farm itself, for which the necromancer must be at home. What `use` and `siege`
    /// need depends on the rule and on the target.
    pub(super) fn is_farm_work(&self) -> bool {
        use Command::*;
        match self {
            Walk(_) | Build { .. } | Move { .. } | Upgrade(_) | Repair(_) | Demolish(_) | Cancel(_) | Open(_) => true,
            Shut(_) | Clear(_) | Pave { .. } | Expand(_) | Plant { .. } | Water(_) | Fertilise { .. } => true,
            Harvest(_) | Uproot(_) | Pet(_) | Feed(_) | Restock(_) | Order { .. } | Equip { .. } => true,
            Unequip { .. } | Release(_) | Craft { .. } | Research { .. } | Mutate { .. } | Fuse { .. } => true,
            Stash { .. } | Muster { .. } => true,
            Wait(_) | Sleep | Offline(_) | Watch(_) | Rename { .. } | Buy { .. } | Sell { .. } | Use { .. } => false,
            Learn(_) | Scout(_) | Siege { .. } | Rush { .. } | Fight(_) | Reinforce | Retreat | Cast { .. } => false,
            Travel(_) | Return | Enter { .. } | Explore(_) | Pull(_) | Prestige | Publish(_) | Withdraw => false,
            Settle(_) | Award { .. } | Sacrifice { .. } => false,
        }
    }

    /// Returns the names of up to two buildings or zombies that this command acts on. Squads, parties and the parents
    /// of a fusion are left out.
    pub(super) fn concerns(&self) -> [Option<Name>; 2] {
        use Command::*;
        match *self {
            Upgrade(it) | Repair(it) | Demolish(it) | Cancel(it) | Open(it) | Shut(it) | Restock(it) => {
                [Some(it), None]
            }
            Water(it) | Harvest(it) | Uproot(it) | Pet(it) | Feed(it) | Release(it) => [Some(it), None],
            Move { building, .. } | Craft { building, .. } | Research { building, .. } => [Some(building), None],
            Plant { plot, .. } | Fertilise { plot, .. } => [Some(plot), None],
            Rename { zombie, .. } | Equip { zombie, .. } | Unequip { zombie, .. } | Sacrifice { zombie, .. } => {
                [Some(zombie), None]
            }
            Order { zombie, to: self::Order::Attend(building) } => [zombie, Some(building)],
            Order { zombie: on, .. } | Use { on, .. } => [on, None],
            Mutate { lab, zombie, .. } => [Some(lab), Some(zombie)],
            Fuse { lab, .. } => [Some(lab), None],
            Wait(_) | Sleep | Offline(_) | Walk(_) | Build { .. } | Clear(_) | Pave { .. } | Expand(_) => [None; 2],
            Buy { .. } | Sell { .. } | Learn(_) | Scout(_) | Siege { .. } | Rush { .. } | Fight(_) | Reinforce => {
                [None; 2]
            }
            Retreat | Cast { .. } | Travel(_) | Return | Enter { .. } | Explore(_) | Pull(_) | Prestige => [None; 2],
            Publish(_) | Withdraw | Muster { .. } | Settle(_) | Award { .. } | Watch(_) => [None; 2],
            Stash { store, .. } => [store, None],
        }
    }
}
