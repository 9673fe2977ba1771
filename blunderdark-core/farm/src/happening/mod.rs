//! The events that a step emits, with the text that each prints.

mod parts;

use alloc::{boxed::Box, string::String, vec::Vec};
use core::fmt;

use blunderdark_kernel::{
    content::{Amounts, Date},
    happenings, message,
    text::{Message, Tell, Value, term, text},
    values::{Amount, Name, Percent, Span, Tile},
};
use serde::{Deserialize, Serialize};

use self::parts::{clock, goods, number, source, tell_goods, tell_order, tell_payment, tell_spoilage};
use crate::{
    Cause, Command, Ending, Order, Refusal,
    refusal::{Phrase, read_words, words},
};

/// A timed job that a building works on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

impl Tell for Task {
    fn message(&self) -> Message {
        match *self {
            Self::Build => message!(TASK_BUILD),
            Self::Upgrade => message!(TASK_UPGRADE),
            Self::Craft(recipe) => message!(TASK_CRAFT, recipe = term("recipe", recipe)),
            Self::Research(project) => message!(TASK_RESEARCH, project = term("project", project)),
            Self::Mutate(catalyst) => message!(TASK_MUTATE, catalyst = term("catalyst", catalyst)),
            Self::Fuse(zombie) => message!(TASK_FUSE, zombie),
        }
    }
}

impl fmt::Display for Task {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

/// The reason why a zombie left the farm permanently.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

impl Parting {
    fn word(self) -> Value {
        Value::word(["released", "fused", "slain"][self as usize])
    }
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
    Refused { command: Box<Command>, reason: Box<Refusal> } => (EVENT_REFUSED, reason = reason.message())
    /// A part of the day began.
    PhaseBegan { phase: Name } => (EVENT_PHASE_BEGAN, phase = term("phase", *phase))
    /// A season began.
    SeasonBegan { season: Name } => (EVENT_SEASON_BEGAN, season = term("season", *season))
    /// The weather changed.
    WeatherChanged { weather: Name } => (EVENT_WEATHER_CHANGED, weather = term("weather", *weather))
    /// A timed event began. It ends at the date `until`.
    EventBegan { id: Name, until: Date } => (EVENT_EVENT_BEGAN, until, event = term("event", *id))
    /// An event ended.
    EventEnded { id: Name } => (EVENT_EVENT_ENDED, event = term("event", *id))
    /// The necromancer set off.
    Walking { from: Tile, to: Tile } => (EVENT_WALKING, from, to, moves = from != to)
    /// The necromancer was brought home at once.
    Recalled { to: Tile } => (EVENT_RECALLED, to)
    /// A building was placed. Its construction may still take time.
    Placed { building: Name, kind: Name, at: Tile } => (EVENT_PLACED, building, at)
    /// A building was moved or turned.
    Moved { building: Name, to: Tile, turns: u8 } => (EVENT_MOVED, building, to)
    /// A building was pulled down.
    Demolished { building: Name } => (EVENT_DEMOLISHED, building)
    /// A building was damaged. At a `damage` of 100% it is a wreck.
    Damaged { building: Name, damage: Percent } => (EVENT_DAMAGED, building, damage = Value::whole_percent(*damage))
    /// A building was repaired.
    Repaired { building: Name } => (EVENT_REPAIRED, building)
    /// A gate was opened or shut.
    GateMoved { gate: Name, open: bool } => (EVENT_GATE_MOVED, open, gate)
    /// A job began. `takes` is its duration at the current pace.
    JobBegan { building: Name, task: Task, takes: Option<Span> } => (EVENT_JOB_BEGAN, building, task = task.message())
    /// A job was finished.
    JobFinished { building: Name, task: Task } => (EVENT_JOB_FINISHED, building, task = task.message())
    /// A job was given up.
    JobCancelled { building: Name, task: Task } => (EVENT_JOB_CANCELLED, building, task = task.message())
    /// Debris appeared, or a path was laid.
    Covered { at: Tile, ground: Name } => (EVENT_COVERED, at, ground = term("ground", *ground))
    /// A tile was cleared.
    Cleared { at: Tile, ground: Name } => (EVENT_CLEARED, at, ground = term("ground", *ground))
    /// The farm grew.
    Expanded { land: Name } => (EVENT_EXPANDED, land = term("land", *land))
    /// A seed was planted.
    Planted { plot: Name, seed: Name } => (EVENT_PLANTED, plot, seed = term("seed", *seed))
    /// A crop was watered. A rule that waters a crop that is already wet does not emit this.
    Watered { plot: Name } => (EVENT_WATERED, plot)
    /// A crop's dose of water ran out.
    Dried { plot: Name } => (EVENT_DRIED, plot)
    /// A crop came to a `stage`, or was set back to one.
    Grew { plot: Name, stage: Name, ripe: bool } => (EVENT_GREW, plot, stage = term("stage", *stage))
    /// A crop was dug up or stolen.
    Uprooted { plot: Name } => (EVENT_UPROOTED, plot)
    /// A crop gave one zombie, or two.
    Harvested { plot: Name, twins: bool } => (EVENT_HARVESTED, twins, plot)
    /// A crop crumbled as it was harvested.
    HarvestFailed { plot: Name } => (EVENT_HARVEST_FAILED, plot)
    /// A new zombie joined the farm or the Crypt, from any source.
    Rose { zombie: Name, kind: Name, quality: Name, personality: Name }
        => (EVENT_ROSE, zombie, kind = term("zombie", *kind), quality = term("quality", *quality), personality = term("personality", *personality))
    /// A new zombie found no room, on the farm or in the Crypt.
    TurnedAway { kind: Name } => (EVENT_TURNED_AWAY, kind = term("zombie", *kind))
    /// A zombie went into the Crypt because the farm was full.
    Overflowed { zombie: Name } => (EVENT_OVERFLOWED, zombie)
    /// A kind of zombie or a mutation was seen for the first time.
    Discovered { id: Name } => (EVENT_DISCOVERED, what = term("zombie|mutation", *id))
    /// A zombie gained a mutation, which is temporary unless it is `lasting`.
    Mutated { zombie: Name, mutation: Name, lasting: bool }
        => (EVENT_MUTATED, zombie, mutation = term("mutation", *mutation))
    /// A temporary mutation wore off.
    MutationFaded { zombie: Name, mutation: Name }
        => (EVENT_MUTATION_FADED, zombie, mutation = term("mutation", *mutation))
    /// A catalyst did not work.
    CatalystFailed { zombie: Name, catalyst: Name }
        => (EVENT_CATALYST_FAILED, zombie, catalyst = term("catalyst", *catalyst))
    /// A catalyst did nothing, because the time in which it works ended before the job did.
    CatalystLapsed { zombie: Name, catalyst: Name }
        => (EVENT_CATALYST_LAPSED, zombie, catalyst = term("catalyst", *catalyst))
    /// A fusion in a `lab` made `zombie` out of two `parents`.
    Fused { zombie: Name, parents: [Name; 2], lab: Name }
        => (EVENT_FUSED, zombie, first = parents[0], second = parents[1])
    /// A zombie left the farm for good. `at` is the tile that it was on or was walking to, if it was out on the farm.
    Departed { zombie: Name, how: Parting, kind: Name, at: Option<Tile> } => (EVENT_DEPARTED, zombie, how = how.word())
    /// A zombie obeyed an order.
    Obeyed { zombie: Name, order: Order } => (EVENT_OBEYED, zombie, order = tell_order(*order))
    /// A zombie ignored an order.
    Defied { zombie: Name, order: Order } => (EVENT_DEFIED, zombie, order = tell_order(*order))
    /// A zombie was given a nickname.
    Renamed { zombie: Name, to: String } => (EVENT_RENAMED, zombie, to = text(to))
    /// A zombie was petted.
    Petted { zombie: Name } => (EVENT_PETTED, zombie)
    /// A zombie ate, from a `trough` or by hand.
    Ate { zombie: Name, trough: Option<Name> } => (EVENT_ATE, zombie)
    /// A zombie had no meal all day.
    WentHungry { zombie: Name, freshness: Percent } => (EVENT_WENT_HUNGRY, zombie, freshness = Value::whole_percent(*freshness))
    /// A trough was filled.
    Restocked { trough: Name, food: Amount } => (EVENT_RESTOCKED, trough, food = number(*food))
    /// A zombie's mood changed.
    MoodChanged { zombie: Name, #[serde(deserialize_with = "read_words")] mood: Phrase }
        => (EVENT_MOOD_CHANGED, zombie, mood = words(mood))
    /// A zombie was hurt.
    Wounded { zombie: Name, wounds: Percent } => (EVENT_WOUNDED, zombie, wounds = Value::whole_percent(*wounds))
    /// The last of a zombie's wounds healed.
    Healed { zombie: Name } => (EVENT_HEALED, zombie)
    /// A zombie rose a level, or lost one.
    Trained { zombie: Name, level: u8 } => (EVENT_TRAINED, zombie, level)
    /// A zombie, or the crop in a plot, gained a status.
    StatusBegan { on: Name, status: Name } => (EVENT_STATUS_BEGAN, on, status = term("status", *status))
    /// A status ran out or was taken away.
    StatusEnded { on: Name, status: Name } => (EVENT_STATUS_ENDED, on, status = term("status", *status))
    /// Something was bought, or with a `count` below zero, sold.
    Traded { item: Name, count: i32 }
        => (EVENT_TRADED, sold = *count < 0, goods = Value::amount_of(count.unsigned_abs().into(), *item))
    /// The player used an ability.
    Used { rule: Name, on: Option<Name> } => (EVENT_USED, rule = term("recipe", *rule))
    /// A recipe or an ability that had been paid for failed its chance, and did nothing. `place` is the building that
    /// made it, or what it was used on.
    Fizzled { rule: Name, place: Option<Name> } => (EVENT_FIZZLED, rule = term("recipe", *rule))
    /// A lump sum came into the stores, or a rule took one if the `amount` is negative. `place` is the building or the
    /// zombie that it concerns, and `at` is the tile if it concerns open ground. With neither, it concerns the whole farm.
    Gained { resource: Name, amount: Amount, from: Name, cause: Cause, place: Option<Name>, at: Option<Tile> }
        => (EVENT_GAINED, goods = goods(*amount, *resource).signed(), from = source(*from, cause))
    /// A lump sum, or a part of one, did not fit in its store. `place` and `at` are as for a gain.
    Wasted { resource: Name, amount: Amount, cause: Cause, place: Option<Name>, at: Option<Tile> }
        => (EVENT_WASTED, goods = goods(*amount, *resource))
    /// A command or a rule was paid for. `place` and `at` are as for a gain.
    Paid { resource: Name, amount: Amount, cause: Cause, place: Option<Name>, at: Option<Tile> }
        => ({ tell_payment(*amount, *resource, cause) })
    /// Raiders carried off a resource from the store `place`, or a prestige swept it away.
    Lost { resource: Name, amount: Amount, cause: Cause, place: Option<Name> }
        => (EVENT_LOST, goods = goods(*amount, *resource), to = source(*resource, cause))
    /// Part of a perishable stock was kept too long, and was lost. `place` is the trough that held it. Without one it
    /// was in the stores.
    Spoilt { resource: Name, amount: Amount, cause: Cause, place: Option<Name> }
        => ({ tell_spoilage(goods(*amount, *resource), *place) })
    /// The necromancer rose a level.
    LevelReached { level: u8 } => (EVENT_LEVEL_REACHED, level)
    /// A skill gained a rank.
    Learnt { skill: Name, rank: u8 } => (EVENT_LEARNT, rank, skill = term("skill", *skill))
    /// An ability, an achievement, a quest or a step of the tutorial was reached.
    MilestoneReached { milestone: Name } => (EVENT_MILESTONE_REACHED, milestone = term("milestone", *milestone))
    /// A target was scouted.
    Scouted { target: Name } => (EVENT_SCOUTED, target = term("target", *target))
    /// A battle began. The farm's clock stops until it ends, and its events are timed by their `beat`, which is 50 ms.
    BattleBegan { target: Name } => (EVENT_BATTLE_BEGAN, target = term("target", *target))
    /// Raiders attacked. The farm's clock stops until the raid ends. `ways` has the tiles that each party means to take.
    RaidBegan { by: Name, ways: Vec<Vec<Tile>> } => (EVENT_RAID_BEGAN, raiders = term("target", *by))
    /// A fighter came onto the field.
    Entered { beat: u32, fighter: Name, kind: Name, attacking: bool, lane: u8, at: Amount }
        => (EVENT_ENTERED, time = clock(*beat), fighter, lane)
    /// A raider, a guard or a summoned trap came onto a tile in a raid. Raiders come from a tile just outside the farm.
    Appeared { beat: u32, fighter: Name, kind: Name, attacking: bool, at: Tile }
        => (EVENT_APPEARED, time = clock(*beat), fighter, at)
    /// A fighter in a raid set off for a tile, and gets there in `beats`. That is 0 for a shove, a charge or a leap.
    Stepped { beat: u32, fighter: Name, to: Tile, beats: u32 }
        => (EVENT_STEPPED, time = clock(*beat), fighter, to, thrown = *beats == 0)
    /// The farm learnt of a raid, through the guard, trap or building `by`.
    AlarmRaised { beat: u32, by: Name } => (EVENT_ALARM_RAISED, time = clock(*beat), by)
    /// A raider turned to leave, because it has been to a store, is hurt, or has lost too many friends or too much time.
    TurnedBack { beat: u32, fighter: Name } => (EVENT_TURNED_BACK, time = clock(*beat), fighter)
    /// A fighter moved to the next lane.
    ChangedLane { beat: u32, fighter: Name, lane: u8 } => (EVENT_CHANGED_LANE, time = clock(*beat), fighter, lane)
    /// A fighter charged, leapt or was knocked back.
    Thrown { beat: u32, fighter: Name, at: Amount } => (EVENT_THROWN, time = clock(*beat), fighter, at = number(*at))
    /// A fighter took damage from another fighter, or if it is `ailing`, from an ailment. `left` is its remaining health.
    Struck { beat: u32, by: Name, on: Name, harm: Name, amount: Amount, critical: bool, left: Amount, ailing: bool }
        => ({
            let (time, amount, harm) = (clock(*beat), number(*amount), term("damage", *harm));
            match ailing {
                true => message!(EVENT_SUFFERED, time, on, amount, harm, ailment = term("ailment", *by)),
                false => message!(EVENT_STRUCK, critical, time, by, on, amount, harm),
            }
        })
    /// An attack went wide, or was dodged.
    Missed { beat: u32, by: Name, on: Name } => (EVENT_MISSED, time = clock(*beat), by, on)
    /// A fighter used a power of one of its traits.
    PowerUsed { beat: u32, fighter: Name, power: Name }
        => (EVENT_POWER_USED, time = clock(*beat), fighter, power = term("trait", *power))
    /// A fighter got an ailment.
    Ailed { beat: u32, fighter: Name, ailment: Name }
        => (EVENT_AILED, time = clock(*beat), fighter, ailment = term("ailment", *ailment))
    /// An ailment wore off.
    Recovered { beat: u32, fighter: Name, ailment: Name }
        => (EVENT_RECOVERED, time = clock(*beat), fighter, ailment = term("ailment", *ailment))
    /// A fighter got health back.
    Mended { beat: u32, fighter: Name, amount: Amount, left: Amount }
        => (EVENT_MENDED, time = clock(*beat), fighter, amount = number(*amount))
    /// A fighter or a structure fell. `kind` is the id of its kind of zombie or unit. If it was `ailing`, `by` is the
    /// ailment.
    Fell { beat: u32, fighter: Name, by: Name, kind: Name, attacking: bool, ailing: bool }
        => (EVENT_FELL, time = clock(*beat), fighter, by, ailing)
    /// A fallen fighter got up.
    Revived { beat: u32, fighter: Name, left: Amount } => (EVENT_REVIVED, time = clock(*beat), fighter)
    /// A raider got into the store `from`, and took `goods`. They are lost to the farm only if it gets away.
    Looted { beat: u32, fighter: Name, from: Name, goods: Amounts }
        => (EVENT_LOOTED, time = clock(*beat), fighter, from, goods = tell_goods(goods))
    /// A fighter left the field alive.
    Fled { beat: u32, fighter: Name, laden: bool } => (EVENT_FLED, time = clock(*beat), fighter)
    /// A battle ended, in a siege, a dungeon or a raid, after so many `beats`. `defending` is true in a raid on the farm.
    BattleEnded { target: Name, won: bool, losses: u32, slain: u32, ending: Ending, beats: u32, defending: bool }
        => (EVENT_BATTLE_ENDED, won, slain, losses, target = term("target", *target))
    /// A raid on the farm ended.
    RaidEnded { by: Name, held: bool, stolen: Amounts } => (EVENT_RAID_ENDED, held, raiders = term("target", *by))
    /// A settlement was taken for the first time.
    Conquered { target: Name } => (EVENT_CONQUERED, target = term("target", *target))
    /// The necromancer came to a region.
    Travelled { region: Name } => (EVENT_TRAVELLED, region = term("region", *region))
    /// The necromancer left a region.
    Returned { from: Name } => (EVENT_RETURNED, region = term("region", *from))
    /// The party came into a room.
    RoomEntered { room: Name } => (EVENT_ROOM_ENTERED, room = term("room", *room))
    /// A lever was pulled. `right` says whether it was the next in the correct order.
    LeverPulled { lever: Name, right: bool } => (EVENT_LEVER_PULLED, right, lever = term("lever", *lever))
    /// A room was cleared.
    RoomCleared { room: Name } => (EVENT_ROOM_CLEARED, room = term("room", *room))
    /// The party left a dungeon.
    DungeonLeft { dungeon: Name, cleared: bool } => (EVENT_DUNGEON_LEFT, cleared, dungeon = term("dungeon", *dungeon))
    /// A quest that repeats was fulfilled.
    Fulfilled { id: Name } => (EVENT_FULFILLED, quest = term("event", *id))
    /// The player restarted the farm for prestige. `times` is the number of restarts so far.
    BeganAgain { times: u32 } => (EVENT_BEGAN_AGAIN, times)
    /// The farm made a snapshot for other players to raid.
    Published { farm: Name } => (EVENT_PUBLISHED, farm = text(farm.as_str()))
    /// The farm withdrew its snapshot, so other players can no longer raid it.
    Withdrawn { farm: Name } => (EVENT_WITHDRAWN)
    /// The player chose the `store` of a resource, or with none, spread it over all the stores.
    Stashed { item: Name, store: Option<Name> }
        => (EVENT_STASHED, item = term("resource", *item), store = store.map_or_else(|| message!(EVERY_STORE).into(), Value::from))
    /// A rival fought the same battle as the player, for a prize. `rival` is its number, from 1.
    RivalScored { rival: u8, target: Name, score: Amount }
        => (EVENT_RIVAL_SCORED, rival, score = number(*score), target = term("target", *target))
    /// The farm won a prize, so many `times` over.
    PrizeWon { prize: Name, times: u16 } => (EVENT_PRIZE_WON, prize = term("event", *prize))
    /// A zombie that had died was brought back.
    Resurrected { zombie: Name } => (EVENT_RESURRECTED, zombie)
    /// The farm mustered a squad to raid another player.
    Mustered { farm: Name } => (EVENT_MUSTERED, farm = text(farm.as_str()))
}
