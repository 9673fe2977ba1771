//! The numbers that belong to the game as a whole.

use alloc::{collections::BTreeMap, vec::Vec};

use blunderdark_kernel::{
    collections::Gather,
    content::{Amounts, DocPath, Index, Resource},
    values::{Amount, Name, Percent, Span, Ticks, Tile},
};

use crate::{
    content::{
        land::Area,
        target::{WarDef, Warfare},
    },
    entries::{Compiler, kind, written},
    rules::{condition::ConditionDef, deed::Deed, terms::Terms},
};

written! {
    /// The numbers that belong to the game as a whole.
    SettingsDef {
        start: StartDef,
        trade: TradeDef,
        growing: GrowingDef,
        care: CareDef,
        learning: LearningDef,
        fusion: FusionDef,
        war: WarDef,
        /// How long a step takes at a speed of 1.
        step: Span,
        /// How often, counting from the morning, a zombie makes up its mind where to go. It also does when the weather turns.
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

    /// A new game.
    StartDef {
        land: Name,
        /// Where no debris ever lies.
        clearing: Area,
        /// The top left of each first building, which is named after its kind.
        buildings: BTreeMap<Name, Tile>,
        /// Where the necromancer starts, and is recalled to.
        home: Tile,
        weather: Name,
        /// The kind of building that a setup's `plots` are.
        plot: Name,
    }

    /// Shares of a price.
    #[derive(Copy)]
    TradeDef {
        /// What the shop pays. No discount goes below it.
        resale: Percent,
        /// What pulling a building down returns of what was paid for it.
        refund: Percent,
        /// What mending a wreck costs of its price.
        repair: Percent,
    }

    /// Crops.
    GrowingDef {
        /// Equal parts of a crop's growth, and then the stage at which it is ripe.
        stages: Vec<Name>,
        /// The score for a crop that was never dry.
        watered_score: u8,
        /// The most that luck adds to it.
        luck: u8,
    }

    /// Zombies' needs.
    #[derive(Copy)]
    CareDef {
        /// What they eat.
        food: Name,
        /// The hour at which a day of care ends, they eat from troughs, and the necromancer wakes.
        morning: u8,
        /// How much decay a meal undoes.
        meal_restores: Percent,
        /// No zombie decays below this share of its stats.
        decay_floor: Percent,
        /// A new zombie's happiness, of 100.
        happiness: u8,
        happy_from: u8,
        unhappy_below: u8,
        /// What a meal adds to happiness.
        meal_cheers: u8,
        /// What a day of hunger takes from it.
        hunger_saddens: u8,
        /// No bonus lets more zombies than this onto the farm.
        largest_horde: u16,
    }

    /// Levels and research.
    #[derive(Copy)]
    LearningDef {
        /// The resource that is the necromancer's experience.
        experience: Name,
        /// Each level costs this much for each that is already had.
        level_cost: u16,
        top_level: u8,
        zombie_level_cost: u16,
        zombie_top_level: u8,
        /// What a building researches in an hour, at a `work` of 100%.
        points_an_hour: u8,
    }

    /// Making one zombie of two.
    FusionDef {
        time: Span,
        /// Each stat is at least this much above the better parent's.
        least_gain: Percent,
    }

    /// What must be so, and what must be paid.
    TermsDef {
        requires: Option<ConditionDef>,
        #[serde(default)]
        cost: Amounts,
    }
}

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
    pub(crate) wander_hours: u32,
    pub(crate) longest_absence: Ticks,
    pub(crate) deeds: BTreeMap<Deed, Terms>,
    pub(crate) keeps: Vec<(Index<Resource>, u8)>,
}

impl Settings {
    pub(crate) fn ripe_stage(&self) -> u8 {
        self.growing.stages.len() as u8 - 1
    }

    /// All the experience that it takes to reach a level from the first.
    pub(crate) fn experience_for(level: u8, cost: u16) -> Amount {
        Amount::whole(i64::from(cost) * i64::from(level) * (i64::from(level) - 1) / 2)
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
