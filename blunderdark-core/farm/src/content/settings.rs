//! The numbers that belong to the game as a whole.

use alloc::{collections::BTreeMap, vec::Vec};

use blunderdark_kernel::{
    collections::Gather,
    content::{Amounts, DocPath, Index, Resource},
    values::{Amount, Name, Percent, Span, Tick, Ticks, Tile},
};

use crate::{
    Content,
    content::{
        land::Area,
        war::{WarDef, Warfare},
    },
    entries::{Compiler, kind, written},
    rules::{condition::ConditionDef, deed::Deed, terms::Terms},
};

written! {
    /// The numbers that belong to the game as a whole.
    SettingsDef {
        /// What a new game starts with.
        start: StartDef,
        /// The shares of a price that selling, demolishing and repairing use.
        trade: TradeDef,
        /// How crops grow and are scored.
        growing: GrowingDef,
        /// What zombies need, and what makes them happy.
        care: CareDef,
        /// Levels and research.
        learning: LearningDef,
        /// How two zombies are fused into one.
        fusion: FusionDef,
        /// The numbers that every battle shares.
        war: WarDef,
        /// How long a step takes at a speed of 1.
        step: Span,
        /// How often a zombie chooses where to go, in whole hours counted from the morning. It also chooses when the
        /// weather changes.
        whim: Span,
        /// The most that `offline` counts for.
        longest_absence: Span,
        /// What each deed needs besides its own price: a tool, say, or a dose of water.
        #[serde(default)]
        deeds: BTreeMap<Name, TermsDef>,
        /// How many days each resource keeps.
        #[serde(default)]
        keeps: BTreeMap<Name, u8>,
    }

    /// What a new game starts with.
    StartDef {
        /// The id of the land that the farm starts with.
        land: Name,
        /// Where no debris ever lies.
        clearing: Area,
        /// The top left tile of each building that the farm starts with, by its kind. Each is named after its kind.
        buildings: BTreeMap<Name, Tile>,
        /// Where the necromancer starts, and is recalled to.
        home: Tile,
        /// The id of the first weather.
        weather: Name,
        /// The kind of building that a setup's `plots` are.
        plot: Name,
    }

    /// Shares of a price.
    #[derive(Copy)]
    TradeDef {
        /// The share of an item's price that the shop pays for it. No discount takes a price below this share.
        resale: Percent,
        /// The share of what was paid for an undamaged building that pulling it down returns.
        refund: Percent,
        /// The share of its price that it costs to repair a fully damaged building. Less damage costs less, in
        /// proportion.
        repair: Percent,
    }

    /// How crops grow and are scored.
    GrowingDef {
        /// The names of a crop's stages, from 2 to 16. The last is the ripe stage, and the others are equal parts of
        /// its growth.
        stages: Vec<Name>,
        /// The score for a crop that was never dry.
        watered_score: u8,
        /// The most points that luck adds to a crop's score.
        luck: u8,
    }

    /// Zombies' needs.
    #[derive(Copy)]
    CareDef {
        /// The id of the resource that zombies eat.
        food: Name,
        /// The hour, from 0 to 23, at which a day of care ends, zombies eat from troughs, and the necromancer wakes.
        morning: u8,
        /// How much decay a meal undoes.
        meal_restores: Percent,
        /// No zombie decays below this share of its stats.
        decay_floor: Percent,
        /// A new zombie's happiness, from 0 to 100.
        happiness: u8,
        /// A zombie is `happy` when its happiness is at least this.
        happy_from: u8,
        /// A zombie is `unhappy` when its happiness is below this.
        unhappy_below: u8,
        /// The points of happiness that a meal adds.
        meal_cheers: u8,
        /// The points of happiness that a day of hunger takes away.
        hunger_saddens: u8,
        /// No bonus lets more zombies than this onto the farm.
        largest_horde: u16,
    }

    /// Levels and research.
    #[derive(Copy)]
    LearningDef {
        /// The resource that is the necromancer's experience.
        experience: Name,
        /// The experience that the necromancer needs to go from level 1 to 2. Going on from level N takes N times this.
        level_cost: u16,
        /// The necromancer's highest level, from 1 to 250.
        top_level: u8,
        /// The experience that a zombie needs to go from level 1 to 2. Going on from level N takes N times this.
        zombie_level_cost: u16,
        /// A zombie's highest level, from 1 to 250.
        zombie_top_level: u8,
        /// The points that a building researches in an hour, at a `work` of 100%.
        points_an_hour: u8,
    }

    /// Making one zombie of two.
    FusionDef {
        /// How long a fusion takes in a lab.
        time: Span,
        /// Each of a fused zombie's numbers is at least this share above the better parent's.
        least_gain: Percent,
    }

    /// What a deed needs each time that it is done.
    TermsDef {
        /// What must be true of the farm.
        requires: Option<ConditionDef>,
        /// What is paid, in addition to the deed's own price. By default, nothing.
        #[serde(default)]
        cost: Amounts,
    }
}

/// A compiled [`SettingsDef`].
#[derive(Debug)]
pub(crate) struct Settings {
    pub(crate) land: Index<kind::Land>,
    pub(crate) clearing: Area,
    pub(crate) buildings: Vec<(Index<kind::Building>, Tile)>,
    pub(crate) home: Tile,
    pub(crate) weather: Index<kind::Weather>,
    pub(crate) plot: Index<kind::Building>,
    pub(crate) trade: TradeDef,
    pub(crate) growing: GrowingDef,
    pub(crate) care: CareDef,
    pub(crate) food: Index<Resource>,
    pub(crate) learning: LearningDef,
    pub(crate) experience: Index<Resource>,
    pub(crate) fusion_time: Ticks,
    pub(crate) least_gain: Percent,
    pub(crate) war: Warfare,
    pub(crate) step: Ticks,
    /// The hours between a zombie's choices of destination. It is `whim` in the game data.
    pub(crate) wander_hours: u32,
    pub(crate) longest_absence: Ticks,
    pub(crate) deeds: BTreeMap<Deed, Terms>,
    /// Each resource that spoils, with the number of days that it keeps.
    pub(crate) keeps: Vec<(Index<Resource>, u8)>,
}

impl Settings {
    pub(crate) fn ripe_stage(&self) -> u8 {
        self.growing.stages.len() as u8 - 1
    }

    /// Returns the total experience needed to reach `level` from level 1, if going on from level N takes N times
    /// `cost`.
    pub(crate) fn experience_for(level: u8, cost: u16) -> Amount {
        Amount::whole(i64::from(cost) * i64::from(level) * (i64::from(level) - 1) / 2)
    }
}

impl Content {
    pub(crate) fn day(&self) -> Ticks {
        Ticks(24 * self.calendar.hour().0)
    }

    /// The first tick after `now` at which it is `settings.care.morning`.
    pub(crate) fn next_morning(&self, now: Tick) -> Tick {
        let (Ticks(day), morning) = (self.day(), u32::from(self.settings.care.morning) * self.calendar.hour().0);
        now + Ticks(day - (now.0 + day - morning) % day)
    }
}

impl SettingsDef {
    pub(super) fn compile(&self, at: DocPath<'_>, cx: &mut Compiler) -> Settings {
        self.check_numbers(at, cx);
        let Self { start, trade, growing, care, learning, fusion, .. } = self.clone();
        let [begin, deeds, keeps] = ["start", "deeds", "keeps"].map(|key| at.field(key));
        let first = begin.field("buildings");
        Settings {
            land: cx.resolve(|ids| &ids.lands, start.land, begin.field("land")),
            clearing: start.clearing.checked(begin.field("clearing"), &mut cx.validator),
            buildings: cx.each_of(|ids| &ids.buildings, &start.buildings, first),
            home: start.home,
            weather: cx.resolve(|ids| &ids.weather, start.weather, begin.field("weather")),
            plot: cx.resolve(|ids| &ids.buildings, start.plot, begin.field("plot")),
            food: cx.resource(care.food, at.field("care").field("food")),
            experience: cx.resource(learning.experience, at.field("learning").field("experience")),
            fusion_time: cx.length(fusion.time, at.field("fusion").field("time")),
            least_gain: cx.share(fusion.least_gain, at.field("fusion").field("leastGain")),
            war: self.war.compile(at.field("war"), cx),
            step: cx.length(self.step, at.field("step")),
            wander_hours: cx.hours(self.whim, at.field("whim")),
            longest_absence: cx.length(self.longest_absence, at.field("longestAbsence")),
            deeds: self
                .deeds
                .iter()
                .filter_map(|(&id, def)| {
                    let at = deeds.field(id.as_str());
                    Some((Deed::resolve(id, at, &mut cx.validator)?, cx.terms(def.requires.as_ref(), &def.cost, at)))
                })
                .gather::<BTreeMap<_, _>>(),
            keeps: Vec::from_iter(cx.ids.resources.in_order(&self.keeps).map(|(&id, &days)| {
                cx.validator.within(days, 1..=100, "the number of days", keeps.field(id.as_str()));
                (cx.resource(id, keeps.field(id.as_str())), days)
            })),
            trade,
            growing,
            care,
            learning,
        }
    }

    fn check_numbers(&self, at: DocPath<'_>, cx: &mut Compiler) {
        let Self { trade, care, learning, .. } = *self;
        for (part, key, share) in [
            ("trade", "resale", trade.resale),
            ("trade", "refund", trade.refund),
            ("trade", "repair", trade.repair),
            ("care", "mealRestores", care.meal_restores),
            ("care", "decayFloor", care.decay_floor),
        ] {
            cx.share(share, at.field(part).field(key));
        }
        for (part, key, number, range) in [
            ("growing", "stages", self.growing.stages.len(), 2..=16),
            ("care", "morning", care.morning.into(), 0..=23),
            ("care", "happiness", care.happiness.into(), 0..=100),
            ("care", "happyFrom", care.happy_from.into(), care.unhappy_below.into()..=100),
            ("care", "largestHorde", care.largest_horde.into(), 1..=crate::state::MOST_ZOMBIES),
            ("learning", "levelCost", learning.level_cost.into(), 1..=65_535),
            ("learning", "topLevel", learning.top_level.into(), 1..=250),
            ("learning", "zombieLevelCost", learning.zombie_level_cost.into(), 1..=65_535),
            ("learning", "zombieTopLevel", learning.zombie_top_level.into(), 1..=250),
            ("learning", "pointsAnHour", learning.points_an_hour.into(), 1..=255),
        ] {
            cx.validator.within(number, range, "this number", at.field(part).field(key));
        }
        cx.validator.within(cx.calendar.ticks(self.step).0, 0..=100, "the ticks in a step", at.field("step"));
    }
}
