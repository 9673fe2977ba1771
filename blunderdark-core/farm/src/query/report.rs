//! A game as plain data.

use alloc::{collections::BTreeMap, string::String, vec::Vec};

use blunderdark_kernel::{
    content::{Amounts, Date},
    simulation::Books,
    values::{Amount, Name, Percent, Span, Tile},
};
use serde::Serialize;

use crate::{
    Body, Task,
    query::{BattleInfo, DelveInfo, QuestInfo, TargetInfo},
    state::war::BattleSummary,
};

/// All that the player knows. Printing it gives a summary to read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Report {
    /// The time on the game's clock.
    pub date: Date,
    /// The part of the day.
    pub phase: Name,
    /// The season.
    pub season: Name,
    /// The weather.
    pub weather: Name,
    /// The next weather and how long until it comes, if the farm can tell.
    pub forecast: Option<SpellInfo>,
    /// The events that are under way, and how long each has to go.
    pub omens: Vec<SpellInfo>,
    /// The necromancer's level.
    pub level: u8,
    /// All the experience that the next level takes, unless there is none.
    pub next_level_at: Option<Amount>,
    /// Where the necromancer is.
    pub necromancer: Tile,
    /// How well the necromancer sees.
    pub light: Percent,
    /// What the tutorial says to do next.
    pub hint: Option<String>,
    /// The stock of everything: currencies, materials, seeds, items, energy and experience.
    pub resources: Amounts,
    /// Those of them that are carried, such as seeds and gear, and that the farm has.
    pub items: Vec<Name>,
    /// Those of them that are friendships.
    pub friendships: Vec<Name>,
    /// The hourly income of each resource that has one.
    pub rates: Amounts,
    /// The size of each store that has a limit.
    pub storage: Amounts,
    /// The zombies, counted.
    pub horde: HordeInfo,
    /// Oldest first.
    pub zombies: Vec<ZombieInfo>,
    /// Oldest first.
    pub buildings: Vec<BuildingInfo>,
    /// The lands that are owned.
    pub lands: Vec<Name>,
    /// The width and height of the box around them.
    pub size: [i16; 2],
    /// The tiles of each sort of debris and path.
    pub ground: BTreeMap<Name, Vec<Tile>>,
    /// The rank of each skill that has one.
    pub skills: BTreeMap<Name, u8>,
    /// The projects that are finished.
    pub research: Vec<Name>,
    /// The abilities, achievements, quests and steps of the tutorial that are reached.
    pub milestones: Vec<Name>,
    /// The kinds of zombie and the mutations that have been had.
    pub discovered: Vec<Name>,
    /// How often each deed has been done.
    pub done: BTreeMap<Name, u32>,
    /// The milestones among those that win the game.
    pub victories: Vec<Name>,
    /// How many zombies a wave holds.
    pub wave_size: usize,
    /// How many waves a siege can have.
    pub waves: usize,
    /// The battle that is under way.
    pub battle: Option<BattleInfo>,
    /// How the last battle or raid ended.
    pub last_battle: Option<BattleSummary>,
    /// The world map.
    pub targets: Vec<TargetInfo>,
    /// Where the necromancer is, if not at home.
    pub region: Option<Name>,
    /// The party in a dungeon.
    pub delve: Option<DelveInfo>,
    /// The dungeons that have been cleared.
    pub dungeons: Vec<Name>,
    /// The quests that are open.
    pub quests: Vec<QuestInfo>,
    /// How many of each sort of thing have been collected, and how many there are.
    pub collections: BTreeMap<&'static str, [usize; 2]>,
    /// How near perfection the farm is.
    pub rating: Percent,
    /// Where each currency came from and went.
    pub ledger: BTreeMap<Name, Books>,
}

/// Something that will begin or end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct SpellInfo {
    /// The weather, the event or the status.
    pub id: Name,
    /// How long until then, unless it lasts.
    pub left: Option<Span>,
}

/// The zombies, counted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct HordeInfo {
    /// Those that are not in the Crypt.
    pub active: usize,
    /// The most that can be.
    pub limit: usize,
    /// Those in the Crypt.
    pub stored: usize,
    /// The most that it takes in.
    pub crypt: usize,
    /// Those of the active that are happy.
    pub happy: usize,
    /// Those of the active that are hungry.
    pub hungry: usize,
    /// What the active eat in a day.
    pub meals: Amount,
}

/// A zombie.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct ZombieInfo {
    /// What commands call it.
    pub name: Name,
    /// What the player calls it.
    pub nickname: Option<String>,
    /// Its kind.
    pub kind: Name,
    /// Its tier.
    pub tier: Name,
    /// How well it was grown.
    pub quality: Name,
    /// Its temperament.
    pub personality: Name,
    /// Whether it was made of two.
    pub fused: bool,
    /// From 1.
    pub level: u8,
    /// All that it has earned.
    pub experience: Amount,
    /// Its numbers now. In JSON they stand beside the other fields.
    #[serde(flatten)]
    pub body: Body,
    /// The blows in one of its attacks.
    pub hits: Amount,
    /// How far its attack carries.
    pub range: Amount,
    /// Its chance to avoid a blow.
    pub dodge: Percent,
    /// The rank of each of its ways of fighting.
    pub traits: BTreeMap<Name, u8>,
    /// How many foes it has slain.
    pub kills: u32,
    /// Whether it would defend the farm in a raid.
    pub guard: bool,
    /// From 0 to 100.
    pub happiness: Amount,
    /// `happy`, `neutral` or `unhappy`.
    pub mood: &'static str,
    /// What decay has left of its health, attack and defence.
    pub freshness: Percent,
    /// The share of its health that it has lost.
    pub wounds: Percent,
    /// What it eats in a day.
    pub meal: Amount,
    /// Whether it has been fed by hand since the morning.
    pub fed: bool,
    /// Whether it missed its last meal.
    pub hungry: bool,
    /// Whether it is in the army.
    pub enlisted: bool,
    /// Its own, oldest first.
    pub mutations: Vec<Name>,
    /// A mutation that it has for a while.
    pub surge: Option<SpellInfo>,
    /// Its gear, injuries and errands.
    pub statuses: Vec<SpellInfo>,
    /// `roam`, `follow`, `patrol`, `attend`, `lab`, `store` or `abroad`.
    pub duty: &'static str,
    /// The building that it attends, or the lab that it is in.
    pub post: Option<Name>,
    /// What has brought it to where it is.
    pub doing: Option<Name>,
    /// Where it is, unless it is not out on the farm.
    pub at: Option<Tile>,
    /// What it is sheltering in.
    pub shelter: Option<Name>,
}

/// A building.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct BuildingInfo {
    /// What commands call it.
    pub name: Name,
    /// Its kind.
    pub kind: Name,
    /// The top left of its bounding box.
    pub at: Tile,
    /// Quarter turns clockwise.
    pub turns: u8,
    /// Its tiles, in reading order.
    pub tiles: Vec<Tile>,
    /// 0 until it is finished.
    pub level: u8,
    /// Whether it is finished and no wreck.
    pub working: bool,
    /// At 100% it is a wreck.
    pub damage: Percent,
    /// Whether it is a gate that is shut.
    pub shut: bool,
    /// Whether zombies can be mutated and fused in it.
    pub lab: bool,
    /// Whether projects can be researched in it.
    pub library: bool,
    /// What a trough holds.
    pub food: Amount,
    /// The zombies that attend it, or are inside.
    pub zombies: Vec<Name>,
    /// What it makes in an hour.
    pub produces: Amounts,
    /// What it is working on.
    pub job: Option<JobInfo>,
    /// What is growing in it.
    pub crop: Option<CropInfo>,
}

/// A building's job.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct JobInfo {
    /// What it is.
    pub task: Task,
    /// How far on it is.
    pub done: Percent,
    /// How long it has to go at today's pace, unless it stands still.
    pub left: Option<Span>,
    /// What giving it up would return.
    pub paid: Amounts,
}

/// A crop. Its odds are those of ripening now; what a ripe one has drawn shows only at the harvest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct CropInfo {
    /// What was planted.
    pub seed: Name,
    /// The name that its zombie will have.
    pub zombie: Name,
    /// What it looks like.
    pub stage: Name,
    /// Whether it can be harvested.
    pub ripe: bool,
    /// How far on it is.
    pub grown: Percent,
    /// How fast it grows.
    pub growth: Percent,
    /// How long it has to go at that pace, unless it stands still.
    pub left: Option<Span>,
    /// Whether it needs water.
    pub dry: bool,
    /// How long until it does.
    pub wet_for: Span,
    /// Its score for quality, before luck.
    pub score: Amount,
    /// Its chance of a mutation.
    pub mutation: Percent,
    /// Its chance of twins.
    pub twins: Percent,
    /// Whether its harvest will fail.
    pub doomed: bool,
    /// Its fertiliser and its pests.
    pub statuses: Vec<SpellInfo>,
}
