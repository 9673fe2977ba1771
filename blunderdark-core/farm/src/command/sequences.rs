//! Which commands must stay in order when some of a log's commands are delayed.

use alloc::{
    format,
    string::{String, ToString},
    vec,
    vec::Vec,
};

use blunderdark_kernel::values::Name;

use crate::Command;

impl Command {
    /// Labels the sequences of commands in which a later one would undo or spoil this one if it came first.
    pub(crate) fn sequences(&self) -> Vec<String> {
        use Command::*;
        match self {
            Build { name, .. } => name.iter().map(Name::to_string).collect(),
            Move { building: it, .. } | Upgrade(it) | Demolish(it) | Cancel(it) => vec![it.to_string()],
            Open(gate) | Shut(gate) => vec![format!("gate {gate}")],
            Clear(at) | Pave { at, .. } => vec![format!("tile {at}")],
            // The state of a plot keeps these in order, and one that can never go must not leave the plot idle.
            Plant { .. } | Harvest(_) | Uproot(_) => Vec::new(),
            Order { zombie, .. } => zombie.iter().map(|it| format!("order {it}")).collect(),
            Equip { zombie, item } | Unequip { zombie, item } => vec![format!("gear {zombie} {item}")],
            Mutate { zombie, .. } | Release(zombie) => vec![zombie.to_string()],
            Fuse { parents, .. } => parents.iter().map(Name::to_string).collect(),
            Travel(_) | Return | Enter { .. } | Explore(_) | Pull(_) | Sacrifice { .. } => vec!["the journey".into()],
            Publish(_) | Withdraw | Muster { .. } | Settle(_) => vec!["the league".into()],
            Wait(_) | Sleep | Offline(_) | Walk(_) | Repair(_) | Expand(_) | Water(_) | Fertilise { .. } => Vec::new(),
            Pet(_) | Feed(_) | Restock(_) | Rename { .. } | Buy { .. } | Sell { .. } | Craft { .. } => Vec::new(),
            Use { .. } | Learn(_) | Research { .. } | Scout(_) | Siege { .. } | Rush { .. } | Fight(_) => Vec::new(),
            Stash { item, .. } => vec![format!("stash {item}")],
            Watch(_) | Reinforce | Retreat | Cast { .. } | Prestige | Award { .. } => Vec::new(),
        }
    }
}
