//! Finds the ids in a command that the game data does not define.

use alloc::vec::Vec;

use blunderdark_kernel::{
    content::{DocPath, Problem, Validator},
    values::Name,
};

use crate::{Command, Content};

impl Command {
    /// Returns a problem for each unknown id in this command. Names of buildings and zombies depend on the world, so
    /// they are not checked.
    pub(crate) fn misspellings(&self, content: &Content) -> Vec<Problem> {
        let (ids, mut validator) = (&content.ids, Validator::default());
        macro_rules! check {
            ($list:ident, $id:expr, $($key:literal)*) => { _ = ids.$list.resolve($id, DocPath::Top$(.field($key))*, &mut validator) };
        }
        match *self {
            Self::Build { kind, .. } => check!(buildings, kind, "build" "kind"),
            Self::Pave { kind, .. } => check!(covers, kind, "pave" "kind"),
            Self::Expand(land) => check!(lands, land, "expand"),
            Self::Plant { seed, .. } => check!(seeds, seed, "plant" "seed"),
            Self::Fertilise { with, .. } => check!(resources, with, "fertilise" "with"),
            Self::Equip { item, .. } => check!(resources, item, "equip" "item"),
            Self::Unequip { item, .. } => check!(resources, item, "unequip" "item"),
            Self::Buy { item, .. } => check!(resources, item, "buy" "item"),
            Self::Sell { item, .. } => check!(resources, item, "sell" "item"),
            Self::Scout(target) => check!(targets, target, "scout"),
            Self::Siege { target, .. } => check!(targets, target, "siege" "target"),
            Self::Rush { target, .. } => check!(targets, target, "rush" "target"),
            Self::Cast { tactic, .. } => check!(tactics, tactic, "cast" "tactic"),
            Self::Travel(region) => check!(regions, region, "travel"),
            Self::Enter { dungeon, .. } => check!(dungeons, dungeon, "enter" "dungeon"),
            Self::Award { prize, .. } => check!(events, prize, "award" "prize"),
            Self::Learn(skill) => check!(skills, skill, "learn"),
            Self::Research { project, .. } => check!(projects, project, "research" "project"),
            Self::Mutate { catalyst, into, .. } => {
                check!(catalysts, catalyst, "mutate" "catalyst");
                into.into_iter().for_each(|into| check!(mutations, into, "mutate" "into"));
            }
            Self::Craft { recipe, .. } => content.check_offer(recipe, ["craft", "recipe"], &mut validator),
            Self::Use { rule, .. } => content.check_offer(rule, ["use", "rule"], &mut validator),
            Self::Stash { item, .. } => check!(resources, item, "stash" "item"),
            Self::Watch(_)
            | Self::Wait(_)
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
            | Self::Water(_)
            | Self::Harvest(_)
            | Self::Uproot(_)
            | Self::Pet(_)
            | Self::Feed(_)
            | Self::Restock(_)
            | Self::Order { .. }
            | Self::Rename { .. }
            | Self::Release(_)
            | Self::Fuse { .. }
            | Self::Fight(_)
            | Self::Reinforce
            | Self::Retreat
            | Self::Return
            | Self::Explore(_)
            | Self::Pull(_)
            | Self::Sacrifice { .. }
            | Self::Prestige
            | Self::Publish(_)
            | Self::Withdraw
            | Self::Muster { .. }
            | Self::Settle(_) => {}
        }
        validator.into_problems()
    }
}

impl Content {
    /// Reports `id` if no `use` or `craft` rule has it. `key` and `field` are its path in the command.
    fn check_offer(&self, id: Name, [key, field]: [&'static str; 2], validator: &mut Validator) {
        if !self.offers.contains_key(&id) {
            validator.unknown(DocPath::Top.field(key).field(field), field, id, self.offers.keys().copied());
        }
    }
}
