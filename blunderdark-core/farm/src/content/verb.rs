//! The kinds of command that a bot can give.

use serde::{Deserialize, Serialize};

use crate::entries::SubjectKind;

macro_rules! verbs {
    ($($(#[doc = $doc:literal])* $variant:ident $(to $subject_kind:ident)? $(with $goods:literal)?;)*) => {
        /// A kind of command that a bot can give.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[serde(rename_all = "camelCase")]
        pub(crate) enum Verb { $($(#[doc = $doc])* $variant),* }

        impl Verb {
            /// The verbs up to `Random`, which between them list the legal commands. The rest repeat those, or let time pass.
            pub(crate) const ALL: &[Self] = [$(Self::$variant),*].split_at(Self::Random as usize + 1).0;

            /// Returns the kind of subject that a priority's `to` selects for this verb, if the verb fixes one.
            pub(crate) fn subject_kind(self) -> Option<SubjectKind> {
                match self { $(Self::$variant => [$(Some(SubjectKind::$subject_kind),)? None][0]),* }
            }

            /// Returns the kind of entry that a priority's `what` selects for this verb, such as `seed` for `plant`.
            pub(super) fn goods(self) -> Option<&'static str> {
                match self { $(Self::$variant => [$(Some($goods),)? None][0]),* }
            }
        }
    };
}

verbs! {
    /// Walks the necromancer to a tile.
    Walk;
    /// Builds a building, at a site that the bot chooses.
    Build with "building";
    /// Moves a building to another site.
    Move to Building;
    /// Buys a building's next level.
    Upgrade to Building;
    /// Repairs a damaged building.
    Repair to Building;
    /// Pulls a building down.
    Demolish to Building;
    /// Cancels a building's job.
    Cancel to Building;
    /// Opens a gate.
    Open to Building;
    /// Shuts a gate.
    Shut to Building;
    /// Fills a trough from the stores.
    Restock to Building;
    /// Clears a tile of debris or of a path.
    Clear with "ground";
    /// Lays a path on a bare tile.
    Pave with "ground";
    /// Buys a piece of land.
    Expand with "land";
    /// Plants a seed in an empty plot.
    Plant to Building with "seed";
    /// Waters a crop.
    Water to Crop;
    /// Gives a crop a fertiliser.
    Fertilise to Crop with "status";
    /// Harvests a ripe crop.
    Harvest to Crop;
    /// Destroys a crop.
    Uproot to Crop;
    /// Pets a zombie.
    Pet to Zombie;
    /// Feeds a zombie by hand.
    Feed to Zombie;
    /// Lets a zombie go for good.
    Release to Zombie;
    /// Orders a zombie to go where it likes.
    Roam to Zombie;
    /// Orders a zombie to follow the necromancer.
    Follow to Zombie;
    /// Orders a zombie to walk the edge of the farm.
    Patrol to Zombie;
    /// Orders a zombie into the Crypt.
    Store to Zombie;
    /// Orders a zombie to join the army.
    Enlist to Zombie;
    /// Orders a zombie to leave the army.
    Discharge to Zombie;
    /// Assigns a zombie to work at a building, or to eat at a trough.
    Attend to Zombie with "building";
    /// Gives a zombie gear or a potion.
    Equip to Zombie with "status";
    /// Takes gear back from a zombie.
    Unequip to Zombie with "status";
    /// Buys one item from the shop.
    Buy with "ware";
    /// Sells one item to the shop.
    Sell with "ware";
    /// Starts a recipe in a building.
    Craft with "recipe";
    /// Uses a rule that has `on: use`.
    Use with "recipe";
    /// Buys a rank of a skill.
    Learn with "skill";
    /// Starts a research project.
    Research with "project";
    /// Tries a catalyst on a zombie in a lab.
    Mutate to Zombie with "catalyst";
    /// Fuses two zombies in a lab.
    Fuse to Zombie;
    /// Finds out who defends a target.
    Scout with "target";
    /// Attacks a target, with a squad that the bot chooses.
    Siege to Zombie with "target";
    /// Plays the battle that is under way.
    Fight;
    /// Sends the next wave into the battle.
    Reinforce;
    /// Calls every zombie back from the battle.
    Retreat;
    /// Uses a tactic in the battle.
    Cast with "tactic";
    /// Takes the necromancer to a region.
    Travel with "region";
    /// Brings the necromancer home.
    Return;
    /// Takes a party into a dungeon.
    Enter to Zombie with "dungeon";
    /// Pulls a lever in a dungeon, or takes the party into another room.
    Explore;
    /// Gives up a zombie of the party to the trap of the next room.
    Sacrifice to Zombie;
    /// Opens the farm to other players' raids.
    Publish;
    /// Commits a squad to a raid on another player.
    Muster to Zombie;
    /// Starts the farm again, for a lasting bonus.
    Prestige;
    /// Gives a legal command that is drawn at random.
    Random;
    /// Sleeps until the next morning.
    Sleep;
    /// Stays away from the game for a time.
    Offline;
    /// Closes the farm to other players' raids.
    Withdraw;
    /// Begins a rush, with a horde of temporary zombies.
    Rush with "target";
    /// Waits, but stops when a raid begins, so that the bot can cast in it.
    Watch;
    /// Keeps everything that raiders steal in the oldest store that fits.
    Stash to Building;
}
