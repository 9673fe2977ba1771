//! The events that a step emits, with the text that each prints.

use alloc::{boxed::Box, format, string::String, vec::Vec};
use core::fmt;

use blunderdark_kernel::{
    content::{Amounts, Date},
    happenings,
    values::{Amount, Name, Percent, Span, Tile, prose},
};
use serde::Serialize;

use crate::{Cause, Command, Ending, Order, Refusal, battle::BEATS_A_SECOND};

/// A timed job that a building works on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Task {
    /// Constructing the building.
    Build,
    /// Raising the building to its next level.
    Upgrade,
    /// Crafting the recipe with this id.
    Craft(Name),
    /// Researching the project with this id.
    Research(Name),
    /// Applying the catalyst with this id to a zombie.
    Mutate(Name),
    /// Fusing two zombies into one that will have this name.
    Fuse(Name),
}

impl fmt::Display for Task {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Build => f.write_str("building"),
            Self::Upgrade => f.write_str("upgrading"),
            Self::Craft(recipe) => write!(f, "crafting {}", recipe.title()),
            Self::Research(project) => write!(f, "researching {}", project.title()),
            Self::Mutate(catalyst) => write!(f, "trying {}", catalyst.title()),
            Self::Fuse(name) => write!(f, "fusing {name}"),
        }
    }
}

/// The reason why a zombie left the farm permanently.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Parting {
    /// The player released the zombie.
    Released,
    /// The zombie was used up in a fusion.
    Fused,
    /// The zombie died in a battle or a raid.
    Slain,
}

impl core::fmt::Display for Parting {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.write_str(match self {
            Self::Released => "released",
            Self::Fused => "fused",
            Self::Slain => "gone for good",
        })
    }
}

happenings! {
    /// A `command` was refused.
    Refused { command: Box<Command>, reason: Box<Refusal> } => ("refused: {reason}")
    /// A part of the day began.
    PhaseBegan { phase: Name } => ("{phase} begins")
    /// A season began.
    SeasonBegan { season: Name } => ("{season} begins")
    /// The weather changed.
    WeatherChanged { weather: Name } => ("the weather turns to {}", weather.title())
    /// A timed event began. It ends at the date `until`.
    EventBegan { id: Name, until: Date } => ("{} begins, until {until}", id.title())
    /// An event ended.
    EventEnded { id: Name } => ("{} ends", id.title())
    /// The necromancer set off.
    Walking { from: Tile, to: Tile } => ("the necromancer walks from {from} to {to}")
    /// The necromancer was brought home at once.
    Recalled { to: Tile } => ("the necromancer appears at {to}")
    /// A building was placed. Its construction may still take time.
    Placed { building: Name, kind: Name, at: Tile } => ("{building} is placed at {at}")
    /// A building was moved or turned.
    Moved { building: Name, to: Tile, turns: u8 } => ("{building} is moved to {to}")
    /// A building was pulled down.
    Demolished { building: Name } => ("{building} is pulled down")
    /// A building was damaged. At a `damage` of 100% it is a wreck.
    Damaged { building: Name, damage: Percent } => ("{building} is {damage} damaged")
    /// A building was repaired.
    Repaired { building: Name } => ("{building} is repaired")
    /// A gate was opened or shut.
    GateMoved { gate: Name, open: bool } => ("{gate} is {}", if *open { "opened" } else { "shut" })
    /// A job began. `takes` is its duration at the current pace.
    JobBegan { building: Name, task: Task, takes: Option<Span> } => ("{building} begins {task}")
    /// A job was finished.
    JobFinished { building: Name, task: Task } => ("{building} finishes {task}")
    /// A job was given up.
    JobCancelled { building: Name, task: Task } => ("{building} gives up {task}")
    /// Debris appeared, or a path was laid.
    Covered { at: Tile, ground: Name } => ("{} lies at {at}", ground.title())
    /// A tile was cleared.
    Cleared { at: Tile, ground: Name } => ("{} is cleared from {at}", ground.title())
    /// The farm grew.
    Expanded { land: Name } => ("{} is now part of the farm", land.title())
    /// A seed was planted.
    Planted { plot: Name, seed: Name } => ("{} is planted in {plot}", seed.title())
    /// A crop was watered. A rule that waters a crop that is already wet does not emit this.
    Watered { plot: Name } => ("{plot} is watered")
    /// A crop's dose of water ran out.
    Dried { plot: Name } => ("{plot} is dry")
    /// A crop came to a `stage`, or was set back to one.
    Grew { plot: Name, stage: Name, ripe: bool } => ("{plot} shows {}", stage.title())
    /// A crop was dug up or stolen.
    Uprooted { plot: Name } => ("the crop in {plot} is gone")
    /// A crop gave one zombie, or two.
    Harvested { plot: Name, twins: bool } => ("{plot} is harvested{}", if *twins { ": twins" } else { "" })
    /// A crop crumbled as it was harvested.
    HarvestFailed { plot: Name } => ("the crop in {plot} crumbles")
    /// A new zombie joined the farm or the Crypt, from any source.
    Rose { zombie: Name, kind: Name, quality: Name, personality: Name }
        => ("{zombie} rises: {} {}, {personality}", quality.title(), kind.title())
    /// A new zombie found no room, on the farm or in the Crypt.
    TurnedAway { kind: Name } => ("there is no room for {}", prose::with_article(&kind.title()))
    /// A zombie went into the Crypt because the farm was full.
    Overflowed { zombie: Name } => ("the farm is full, so {zombie} goes to the Crypt")
    /// A kind of zombie or a mutation was seen for the first time.
    Discovered { id: Name } => ("{} is discovered", id.title())
    /// A zombie gained a mutation, which is temporary unless it is `lasting`.
    Mutated { zombie: Name, mutation: Name, lasting: bool } => ("{zombie} gains {}", mutation.title())
    /// A temporary mutation wore off.
    MutationFaded { zombie: Name, mutation: Name } => ("{zombie} loses {}", mutation.title())
    /// A catalyst did not work.
    CatalystFailed { zombie: Name, catalyst: Name } => ("{} fails on {zombie}", catalyst.title())
    /// A catalyst did nothing, because the time in which it works ended before the job did.
    CatalystLapsed { zombie: Name, catalyst: Name } => ("{} has lost its power over {zombie}", catalyst.title())
    /// A fusion in a `lab` made `zombie` out of two `parents`.
    Fused { zombie: Name, parents: [Name; 2], lab: Name } => ("{} and {} are fused into {zombie}", parents[0], parents[1])
    /// A zombie left the farm for good. `at` is the tile that it was on or was walking to, if it was out on the farm.
    Departed { zombie: Name, how: Parting, kind: Name, at: Option<Tile> } => ("{zombie} is {how}")
    /// A zombie obeyed an order.
    Obeyed { zombie: Name, order: Order } => ("{zombie} goes to {order}")
    /// A zombie ignored an order.
    Defied { zombie: Name, order: Order } => ("{zombie} will not {order}")
    /// A zombie was given a nickname.
    Renamed { zombie: Name, to: String } => ("{zombie} is now called {to}")
    /// A zombie was petted.
    Petted { zombie: Name } => ("{zombie} is petted")
    /// A zombie ate, from a `trough` or by hand.
    Ate { zombie: Name, trough: Option<Name> } => ("{zombie} eats")
    /// A zombie had no meal all day.
    WentHungry { zombie: Name, freshness: Percent } => ("{zombie} goes hungry, and is {freshness} fresh")
    /// A trough was filled.
    Restocked { trough: Name, food: Amount } => ("{trough} holds {food}")
    /// A zombie's mood changed.
    MoodChanged { zombie: Name, mood: &'static str } => ("{zombie} is {mood}")
    /// A zombie was hurt.
    Wounded { zombie: Name, wounds: Percent } => ("{zombie} is {wounds} wounded")
    /// The last of a zombie's wounds healed.
    Healed { zombie: Name } => ("{zombie} is whole again")
    /// A zombie rose a level, or lost one.
    Trained { zombie: Name, level: u8 } => ("{zombie} reaches level {level}")
    /// A zombie, or the crop in a plot, gained a status.
    StatusBegan { on: Name, status: Name } => ("{on} has {}", status.title())
    /// A status ran out or was taken away.
    StatusEnded { on: Name, status: Name } => ("{on} is rid of {}", status.title())
    /// Something was bought, or with a `count` below zero, sold.
    Traded { item: Name, count: i32 } => ("{} {} {}", if *count < 0 { "sold" } else { "bought" }, count.abs(), item.title())
    /// The player used an ability.
    Used { rule: Name, on: Option<Name> } => ("{} is used", rule.title())
    /// A recipe or an ability that had been paid for failed its chance, and did nothing. `place` is the building that
    /// made it, or what it was used on.
    Fizzled { rule: Name, place: Option<Name> } => ("{} comes to nothing", rule.title())
    /// A lump sum came into the stores, or a rule took one if the `amount` is negative. `place` is the building or the
    /// zombie that it concerns, and `at` is the tile if it concerns open ground. With neither, it concerns the whole farm.
    Gained { resource: Name, amount: Amount, from: Name, cause: Cause, place: Option<Name>, at: Option<Tile> } => ("{amount:+} {} from {}", resource.title(), from.title())
    /// A lump sum, or a part of one, did not fit in its store. `place` and `at` are as for a gain.
    Wasted { resource: Name, amount: Amount, cause: Cause, place: Option<Name>, at: Option<Tile> } => ("there is no room for {amount} {}", resource.title())
    /// A command or a rule was paid for. `place` and `at` are as for a gain.
    Paid { resource: Name, amount: Amount, cause: Cause, place: Option<Name>, at: Option<Tile> } => ("{amount} {} is paid", resource.title())
    /// Raiders carried off a resource from the store `place`, or a prestige swept it away.
    Lost { resource: Name, amount: Amount, cause: Cause, place: Option<Name> } => ("{amount} {} is lost", resource.title())
    /// Part of a perishable stock was kept too long, and was lost.
    Spoilt { resource: Name, amount: Amount, cause: Cause } => ("{amount} {} spoils", resource.title())
    /// The necromancer rose a level.
    LevelReached { level: u8 } => ("the necromancer reaches level {level}")
    /// A skill gained a rank.
    Learnt { skill: Name, rank: u8 } => ("{} is at rank {rank}", skill.title())
    /// An ability, an achievement, a quest or a step of the tutorial was reached.
    MilestoneReached { milestone: Name } => ("{} is reached", milestone.title())
    /// A target was scouted.
    Scouted { target: Name } => ("{} is scouted", target.title())
    /// A battle began. The farm's clock stops until it ends, and its events are timed by their `beat`, which is 50 ms.
    BattleBegan { target: Name } => ("the battle of {} begins", target.title())
    /// Raiders attacked. The farm's clock stops until the raid ends. `ways` has the tiles that each party means to take.
    RaidBegan { by: Name, ways: Vec<Vec<Tile>> } => ("{} attack the farm", by.title())
    /// A fighter came onto the field.
    Entered { beat: u32, fighter: Name, kind: Name, attacking: bool, lane: u8, at: Amount } => ("{} {fighter} enters lane {lane} at {at}", Clock(*beat))
    /// A raider, a guard or a summoned trap came onto a tile in a raid. Raiders come from a tile just outside the farm.
    Appeared { beat: u32, fighter: Name, kind: Name, attacking: bool, at: Tile } => ("{} {fighter} appears at {at}", Clock(*beat))
    /// A fighter in a raid set off for a tile, and gets there in `beats`. That is 0 for a shove, a charge or a leap.
    Stepped { beat: u32, fighter: Name, to: Tile, beats: u32 } => ("{} {fighter} {} {to}", Clock(*beat), if *beats == 0 { "lands on" } else { "steps to" })
    /// The farm learnt of a raid, through the guard, trap or building `by`.
    AlarmRaised { beat: u32, by: Name } => ("{} {by} raises the alarm", Clock(*beat))
    /// A raider turned to leave, because it has been to a store, is hurt, or has lost too many friends or too much time.
    TurnedBack { beat: u32, fighter: Name } => ("{} {fighter} turns back", Clock(*beat))
    /// A fighter moved to the next lane.
    ChangedLane { beat: u32, fighter: Name, lane: u8 } => ("{} {fighter} crosses to lane {lane}", Clock(*beat))
    /// A fighter charged, leapt or was knocked back.
    Thrown { beat: u32, fighter: Name, at: Amount } => ("{} {fighter} lands at {at}", Clock(*beat))
    /// A fighter took damage from another fighter or from an ailment. `left` is its remaining health.
    Struck { beat: u32, by: Name, on: Name, harm: Name, amount: Amount, critical: bool, left: Amount } => ("{} {by} does {amount} {harm} to {on}{}", Clock(*beat), if *critical { ", a critical hit" } else { "" })
    /// An attack went wide, or was dodged.
    Missed { beat: u32, by: Name, on: Name } => ("{} {by} misses {on}", Clock(*beat))
    /// A fighter used a power of one of its traits.
    PowerUsed { beat: u32, fighter: Name, power: Name } => ("{} {fighter} uses {}", Clock(*beat), power.title())
    /// A fighter got an ailment.
    Ailed { beat: u32, fighter: Name, ailment: Name } => ("{} {fighter} is {ailment}", Clock(*beat))
    /// An ailment wore off.
    Recovered { beat: u32, fighter: Name, ailment: Name } => ("{} {fighter} is no longer {ailment}", Clock(*beat))
    /// A fighter got health back.
    Mended { beat: u32, fighter: Name, amount: Amount, left: Amount } => ("{} {fighter} heals {amount}", Clock(*beat))
    /// A fighter or a structure fell. `kind` is the id of its kind of zombie or unit.
    Fell { beat: u32, fighter: Name, by: Name, kind: Name, attacking: bool } => ("{} {fighter} falls to {by}", Clock(*beat))
    /// A fallen fighter got up.
    Revived { beat: u32, fighter: Name, left: Amount } => ("{} {fighter} rises again", Clock(*beat))
    /// A raider got into the store `from`, and took `goods`. They are lost to the farm only if it gets away.
    Looted { beat: u32, fighter: Name, from: Name, goods: Amounts } => ("{} {fighter} takes {} from {from}", Clock(*beat), Goods(goods))
    /// A fighter left the field alive.
    Fled { beat: u32, fighter: Name, laden: bool } => ("{} {fighter} gets away", Clock(*beat))
    /// A battle ended, in a siege, a dungeon or a raid, after so many `beats`. `defending` is true in a raid on the farm.
    BattleEnded { target: Name, won: bool, losses: u32, slain: u32, ending: Ending, beats: u32, defending: bool } => ("{} against {}: {slain} slain, {losses} lost", if *won { "victory" } else { "no victory" }, target.title())
    /// A raid on the farm ended.
    RaidEnded { by: Name, held: bool, stolen: Amounts } => ("the farm {} {}", if *held { "holds against" } else { "is robbed by" }, by.title())
    /// A settlement was taken for the first time.
    Conquered { target: Name } => ("{} is conquered", target.title())
    /// The necromancer came to a region.
    Travelled { region: Name } => ("the necromancer comes to {}", region.title())
    /// The necromancer left a region.
    Returned { from: Name } => ("the necromancer leaves {}", from.title())
    /// The party came into a room.
    RoomEntered { room: Name } => ("the party enters {}", room.title())
    /// A lever was pulled. `right` says whether it was the next in the correct order.
    LeverPulled { lever: Name, right: bool } => ("the {lever} lever {}", if *right { "clicks" } else { "springs back" })
    /// A room was cleared.
    RoomCleared { room: Name } => ("{} is cleared", room.title())
    /// The party left a dungeon.
    DungeonLeft { dungeon: Name, cleared: bool } => ("{} is {}", dungeon.title(), if *cleared { "cleared" } else { "left behind" })
    /// A quest that repeats was fulfilled.
    Fulfilled { id: Name } => ("{} is fulfilled", id.title())
    /// The player restarted the farm for prestige. `times` is the number of restarts so far.
    BeganAgain { times: u32 } => ("the farm begins again, at prestige {times}")
    /// The farm made a snapshot for other players to raid.
    Published { farm: Name } => ("the farm is open to raids as {farm}")
    /// The farm withdrew its snapshot, so other players can no longer raid it.
    Withdrawn { farm: Name } => ("the farm is closed to raids")
    /// The player chose the `store` of a resource, or with none, spread it over all the stores.
    Stashed { item: Name, store: Option<Name> } => ("{} is kept in {}", item.title(), store.as_ref().map_or("every store", Name::as_str))
    /// A rival fought the same battle as the player, for a prize. `rival` is its number, from 1.
    RivalScored { rival: u8, target: Name, score: Amount } => ("rival {rival} scores {score} against {}", target.title())
    /// The farm won a prize, so many `times` over.
    PrizeWon { prize: Name, times: u16 } => ("{} is won", prize.title())
    /// A zombie that had died was brought back.
    Resurrected { zombie: Name } => ("{zombie} is brought back")
    /// The farm mustered a squad to raid another player.
    Mustered { farm: Name } => ("a squad is mustered for {farm}")
}

/// Formats amounts of resources as a list.
struct Goods<'a>(&'a Amounts);

impl fmt::Display for Goods<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let each = self.0.iter().map(|(id, amount)| format!("{amount} {}", id.title()));
        if self.0.is_empty() { f.write_str("nothing") } else { f.write_str(&prose::list(each, "and")) }
    }
}

/// Formats a beat as the seconds since the battle began.
struct Clock(u32);

impl fmt::Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:>3}.{:02}s", self.0 / BEATS_A_SECOND, self.0 % BEATS_A_SECOND * 100 / BEATS_A_SECOND)
    }
}
