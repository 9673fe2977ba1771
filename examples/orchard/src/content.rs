//! The game data, as it is written and as it is after validation. The doc comments become the schema's descriptions.

use std::collections::BTreeMap;

use blunderdark_core::{
    Amount, DATA_VERSION, Digest, Name, Percent, Problem, Span,
    kernel::content::{DocPath, Validator},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::rules::ticks;

/// The longest that a crop may take to ripen.
pub const MAX_RIPENING: Span = Span::days(365);
/// The most fruit in one crop.
pub const MAX_FRUIT: u16 = 1000;

/// The orchard's game data.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Definition {
    /// The version of the format, which is 1.
    version: u32,
    /// How many trees there is room for.
    plots: u8,
    /// The coins that a new game has.
    coins: Amount,
    /// The kinds of tree.
    trees: Vec<TreeKind>,
    /// The goals of the game.
    milestones: Vec<Milestone>,
    /// The automatic players.
    bots: Vec<Bot>,
}

/// A kind of tree.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct TreeKind {
    /// The id by which commands and bots refer to the kind.
    id: Name,
    /// The coins that planting takes.
    pub cost: Amount,
    /// The time from planting, or from a harvest, until the next crop.
    pub ripens_in: Span,
    /// The least and the most fruit in a crop.
    pub fruit: [u16; 2],
    /// The coins that one fruit sells for.
    pub price: Amount,
    /// The chance, for each crop, that a frost kills the tree instead.
    pub frost: Percent,
}

/// A goal, which is reached when a harvest leaves the player with enough coins.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Milestone {
    /// The id by which events and measures refer to the milestone.
    id: Name,
    /// The coins that the player must hold.
    pub coins: Amount,
    /// Whether reaching the milestone wins the game.
    #[serde(default)]
    pub wins: bool,
}

/// An automatic player.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Bot {
    /// The id that `--bot` takes.
    id: Name,
    /// What the bot does at each check-in, in order.
    pub priorities: Vec<Goal>,
}

/// One priority of a bot.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Goal {
    /// Harvests every ripe tree.
    Harvest,
    /// Plants this kind on each free plot, for as long as the coins last.
    Plant(Name),
}

/// Game data that has passed validation.
#[derive(Debug)]
pub struct Content {
    pub(crate) fingerprint: Digest,
    pub(crate) plots: u8,
    pub(crate) coins: Amount,
    pub(crate) trees: BTreeMap<Name, TreeKind>,
    pub(crate) milestones: BTreeMap<Name, Milestone>,
    pub(crate) bots: BTreeMap<Name, Bot>,
}

impl Content {
    /// Validates game data, and reports every problem with the path to the value at fault.
    pub(crate) fn compile(def: &Definition, fingerprint: Digest) -> Result<Self, Vec<Problem>> {
        let (mut validator, top) = (Validator::default(), DocPath::Top);
        validator.within(def.version, DATA_VERSION..=DATA_VERSION, "the version", top.field("version"));
        validator.within(def.plots, 1..=64, "the number of plots", top.field("plots"));
        check_coins(def.coins, top.field("coins"), &mut validator);
        let trees = by_id(&def.trees, |it| it.id, top.field("trees"), &mut validator);
        let milestones = by_id(&def.milestones, |it| it.id, top.field("milestones"), &mut validator);
        let bots = by_id(&def.bots, |it| it.id, top.field("bots"), &mut validator);

        for (at, tree) in top.field("trees").each(&def.trees) {
            check_coins(tree.cost, at.field("cost"), &mut validator);
            check_coins(tree.price, at.field("price"), &mut validator);
            validator.within(tree.frost, Percent::ZERO..=Percent::FULL, "a chance", at.field("frost"));
            let [least, most] = tree.fruit;
            if validator.within(least, 1..=MAX_FRUIT, "the least fruit", at.field("fruit").item(0)) {
                validator.within(most, least..=MAX_FRUIT, "the most fruit", at.field("fruit").item(1));
            }
            if !(1..=ticks(MAX_RIPENING).0).contains(&ticks(tree.ripens_in).0) {
                validator.report(at.field("ripensIn"), format!("a crop takes from a minute to {MAX_RIPENING}"));
            }
        }
        for (at, milestone) in top.field("milestones").each(&def.milestones) {
            check_coins(milestone.coins, at.field("coins"), &mut validator);
        }
        for (at, bot) in top.field("bots").each(&def.bots) {
            for (at, &goal) in at.field("priorities").each(&bot.priorities) {
                if let Goal::Plant(kind) = goal
                    && !trees.contains_key(&kind)
                {
                    validator.unknown(at.field("plant"), "tree", kind, trees.keys().copied());
                }
            }
        }
        validator.finish(Self { fingerprint, plots: def.plots, coins: def.coins, trees, milestones, bots })
    }
}

/// Reports a number of coins that is negative, or more than a stock can hold.
pub fn check_coins(coins: Amount, at: DocPath<'_>, validator: &mut Validator) {
    validator.within(coins, Amount::ZERO..=Amount::LIMIT, "a number of coins", at);
}

/// Indexes a list of entries, and reports any id that is used twice.
fn by_id<T: Clone>(list: &[T], id: fn(&T) -> Name, at: DocPath<'_>, validator: &mut Validator) -> BTreeMap<Name, T> {
    let mut entries = BTreeMap::new();
    for (at, entry) in at.each(list) {
        if entries.insert(id(entry), entry.clone()).is_some() {
            validator.report(at.field("id"), format!("`{}` is defined twice", id(entry)));
        }
    }
    entries
}
