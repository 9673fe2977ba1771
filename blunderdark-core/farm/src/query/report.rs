//! The report: a snapshot of all that the player knows, as plain data.

use alloc::{collections::BTreeMap, string::String, sync::Arc, vec::Vec};

use blunderdark_kernel::{
    content::{Amounts, Date},
    simulation::{Books, Outlook},
    text::{Message, Names},
    values::{Amount, Name, Percent, Span, Ticks, Tile},
};
use serde::Serialize;

use crate::{
    Body, Task,
    query::{BattleInfo, DelveInfo, QuestInfo, TargetInfo, raid::RaidInfo},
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
    /// The next weather and the time until it comes, if the farm has a forecast.
    pub forecast: Option<SpellInfo>,
    /// The events that are under way, and how long each has to go.
    pub omens: Vec<SpellInfo>,
    /// The necromancer's level.
    pub level: u8,
    /// The total experience that the next level requires. It is absent at the top level.
    pub next_level_at: Option<Amount>,
    /// Where the necromancer is.
    pub necromancer: Tile,
    /// How well the necromancer sees.
    pub light: Percent,
    /// What the tutorial says to do next.
    pub hint: Option<String>,
    /// The hint as a key with typed values.
    pub hint_message: Option<Arc<Message>>,
    /// The stock of everything: currencies, materials, seeds, items, energy and experience.
    pub resources: Amounts,
    /// The ids of the resources that are items, such as seeds and gear, and are in stock.
    pub items: Vec<Name>,
    /// The ids of the resources that are friendships and are above zero.
    pub friendships: Vec<Name>,
    /// The hourly income of each resource that has one.
    pub rates: Amounts,
    /// The net rate of each resource that comes or goes regularly, and the time until its store is full or empty.
    pub outlook: BTreeMap<Name, Outlook>,
    /// The size of each store that has a limit.
    pub storage: Amounts,
    /// The counts of zombies, and the limits on them.
    pub horde: HordeInfo,
    /// All zombies, oldest first.
    pub zombies: Vec<ZombieInfo>,
    /// All buildings, oldest first.
    pub buildings: Vec<BuildingInfo>,
    /// The lands that are owned.
    pub lands: Vec<Name>,
    /// The width and height, in tiles, of the bounding box of the owned lands.
    pub size: [i16; 2],
    /// The tiles that each kind of debris and path covers.
    pub ground: BTreeMap<Name, Vec<Tile>>,
    /// The rank of each skill that has been learnt.
    pub skills: BTreeMap<Name, u8>,
    /// The projects that are finished.
    pub research: Vec<Name>,
    /// The abilities, achievements, quests and steps of the tutorial that are reached.
    pub milestones: Vec<Name>,
    /// The kinds of zombie and the mutations that have been discovered.
    pub discovered: Vec<Name>,
    /// How often each deed has been done.
    pub done: BTreeMap<Name, u32>,
    /// The reached milestones that win the game.
    pub victories: Vec<Name>,
    /// The ids of the titles that the player has earned.
    pub titles: Vec<Name>,
    /// The shortest time that the farm has taken from a new game or a prestige to a victory.
    pub fastest_victory: Option<Span>,
    /// How many zombies a wave holds.
    pub wave_size: usize,
    /// How many waves a siege can have.
    pub waves: usize,
    /// The battle that is under way.
    pub battle: Option<BattleInfo>,
    /// The raid that is under way.
    pub raid: Option<RaidInfo>,
    /// The store that the player has chosen for each resource. The others are spread over all the stores.
    pub stashes: BTreeMap<Name, Name>,
    /// How the last battle or raid ended.
    pub last_battle: Option<BattleSummary>,
    /// The targets on the world map that are unlocked or have been beaten.
    pub targets: Vec<TargetInfo>,
    /// The region that the necromancer is visiting, if any.
    pub region: Option<Name>,
    /// The party in a dungeon.
    pub delve: Option<DelveInfo>,
    /// The dungeons that have been cleared.
    pub dungeons: Vec<Name>,
    /// The quests that are open.
    pub quests: Vec<QuestInfo>,
    /// For each category of thing to collect, how many have been collected and how many there are.
    pub collections: BTreeMap<&'static str, [usize; 2]>,
    /// How near perfection the farm is.
    pub rating: Percent,
    /// Where each currency came from and went.
    pub ledger: BTreeMap<Name, Books>,
    /// The names with which the summary is printed.
    #[serde(skip)]
    pub(super) names: Names,
}

/// A weather, an event, a status or a mutation, with the time until it begins or ends.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct SpellInfo {
    /// The id of the weather, event, status or mutation.
    pub id: Name,
    /// The time until it ends, or for a forecast, until it begins. This is absent if there is no such time.
    pub left: Option<Span>,
    /// The same time in ticks.
    pub left_ticks: Option<Ticks>,
}

/// The counts of zombies, and the limits on them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct HordeInfo {
    /// The number of active zombies, which are those that are not in the Crypt.
    pub active: usize,
    /// The most zombies that can be active.
    pub limit: usize,
    /// The number of zombies in the Crypt.
    pub stored: usize,
    /// The capacity of the Crypt.
    pub crypt: usize,
    /// The number of active zombies that are happy.
    pub happy: usize,
    /// The number of active zombies that are hungry.
    pub hungry: usize,
    /// The food that the active zombies eat in a day.
    pub meals: Amount,
}

/// What the player knows of one zombie.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct ZombieInfo {
    /// The name that commands use for the zombie.
    pub name: Name,
    /// The nickname that the player has given the zombie.
    pub nickname: Option<String>,
    /// The id of the zombie's kind.
    pub kind: Name,
    /// The id of the zombie's tier.
    pub tier: Name,
    /// The id of the zombie's quality, which reflects how well it was grown.
    pub quality: Name,
    /// The id of the zombie's personality.
    pub personality: Name,
    /// Whether the zombie was made by fusing two others.
    pub fused: bool,
    /// The zombie's level, from 1.
    pub level: u8,
    /// The total experience that the zombie has earned.
    pub experience: Amount,
    /// The zombie's current health, attack, defence and speed. In JSON they are flattened into this object.
    #[serde(flatten)]
    pub body: Body,
    /// The number of blows in each of the zombie's attacks.
    pub hits: Amount,
    /// How far the zombie's attack reaches.
    pub range: Amount,
    /// The zombie's chance to avoid a blow.
    pub dodge: Percent,
    /// The rank of each of the zombie's combat traits.
    pub traits: BTreeMap<Name, u8>,
    /// How many foes the zombie has slain.
    pub kills: u32,
    /// Whether the zombie would defend the farm in a raid.
    pub guard: bool,
    /// The zombie's happiness, from 0 to 100.
    pub happiness: Amount,
    /// The zombie's mood: `happy`, `neutral` or `unhappy`.
    pub mood: &'static str,
    /// The share of the zombie's health, attack and defence that decay has left.
    pub freshness: Percent,
    /// The share of its health that the zombie has lost.
    pub wounds: Percent,
    /// The food that the zombie eats in a day.
    pub meal: Amount,
    /// Whether the zombie has been fed by hand since the morning.
    pub fed: bool,
    /// Whether the zombie missed its last meal.
    pub hungry: bool,
    /// Whether the zombie is in the army.
    pub enlisted: bool,
    /// The mutations in the zombie's slots, oldest first, with any fleeting ones last.
    pub mutations: Vec<Name>,
    /// A temporary mutation, which takes no slot.
    pub surge: Option<SpellInfo>,
    /// The zombie's statuses: its gear, injuries and errands.
    pub statuses: Vec<SpellInfo>,
    /// The zombie's duty: `roam`, `follow`, `patrol`, `attend`, `lab`, `store` or `abroad`.
    pub duty: &'static str,
    /// The building that the zombie attends, or the lab that it is in.
    pub post: Option<Name>,
    /// The activity that the zombie chose when it last picked a destination.
    pub doing: Option<Name>,
    /// The zombie's tile, if it is out on the farm.
    pub at: Option<Tile>,
    /// The building that the zombie is sheltering in.
    pub shelter: Option<Name>,
}

/// What the player knows of one building.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct BuildingInfo {
    /// The name that commands use for the building.
    pub name: Name,
    /// The id of the building's kind.
    pub kind: Name,
    /// The top left tile of the building's bounding box.
    pub at: Tile,
    /// The building's rotation, in quarter turns clockwise.
    pub turns: u8,
    /// The tiles that the building covers, in reading order.
    pub tiles: Vec<Tile>,
    /// The building's level, which is 0 until it is finished.
    pub level: u8,
    /// Whether the building is finished and not wrecked.
    pub working: bool,
    /// How damaged the building is. At 100% it is a wreck.
    pub damage: Percent,
    /// Whether the building is a gate that is shut.
    pub shut: bool,
    /// Whether zombies can be mutated and fused in the building.
    pub lab: bool,
    /// Whether projects can be researched in the building.
    pub library: bool,
    /// The food in the building, if it is a trough.
    pub food: Amount,
    /// The zombies that attend the building, or are inside it for a lab job.
    pub zombies: Vec<Name>,
    /// The resources that the building makes in an hour.
    pub produces: Amounts,
    /// The job that the building is working on.
    pub job: Option<JobInfo>,
    /// The crop in the building, if it is a planted plot.
    pub crop: Option<CropInfo>,
}

/// A building's job.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct JobInfo {
    /// What the job does.
    pub task: Task,
    /// The share of the job that is done.
    pub done: Percent,
    /// The time that the job still needs at the current pace, unless it is making no progress.
    pub left: Option<Span>,
    /// The same time in ticks.
    pub left_ticks: Option<Ticks>,
    /// The resources that cancelling the job would refund.
    pub paid: Amounts,
}

/// What the player knows of one crop. The odds are those that would apply if it ripened now. What a ripe crop has
/// actually rolled stays hidden until the harvest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct CropInfo {
    /// The id of the seed that was planted.
    pub seed: Name,
    /// The name that the crop's zombie will have.
    pub zombie: Name,
    /// The id of the crop's stage of growth.
    pub stage: Name,
    /// Whether the crop can be harvested.
    pub ripe: bool,
    /// The share of its growth that the crop has completed.
    pub grown: Percent,
    /// The crop's speed of growth, where 100% is normal.
    pub growth: Percent,
    /// The time until the crop is ripe at its current speed, unless it is not growing.
    pub left: Option<Span>,
    /// The same time in ticks.
    pub left_ticks: Option<Ticks>,
    /// Whether the crop needs water.
    pub dry: bool,
    /// The time until the crop needs water.
    pub wet_for: Span,
    /// The same time in ticks.
    pub wet_for_ticks: Ticks,
    /// The score that decides the zombie's quality, before luck is added.
    pub score: Amount,
    /// The chance that the crop's zombie has a mutation.
    pub mutation: Percent,
    /// The chance that the crop gives twins.
    pub twins: Percent,
    /// Whether harvesting the crop will give no zombie.
    pub doomed: bool,
    /// The crop's statuses: its fertiliser and its pests.
    pub statuses: Vec<SpellInfo>,
}
