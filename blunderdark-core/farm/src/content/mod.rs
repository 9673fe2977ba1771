//! The farm's game data, as designers write it ([`Definition`]) and as a game uses it ([`Content`]).
//!
//! Most submodules hold the `...Def` types of a few lists of entries, beside their compiled forms. Compiling takes two
//! passes: `declare` numbers every entry, and then each entry is compiled with its ids resolved to indices. Checks that
//! span several lists come last. A `Content` is returned only if no problem was found, so every index in it is valid.

pub(super) mod building;
pub(super) mod combat;
mod declare;
pub(super) mod entry;
mod extremes;
pub(super) mod glossary;
pub(super) mod land;
mod loopholes;
pub(super) mod mutation;
mod obtainable;
pub(super) mod power;
pub(super) mod prize;
pub(super) mod progress;
mod reachability;
mod rule_tables;
pub(super) mod seed;
pub(super) mod settings;
pub(super) mod strategy;
pub(super) mod target;
mod tell_condition;
mod tooltip;
pub(super) mod travel;
pub(super) mod urge;
mod verb;
mod war;
pub(super) mod weather;
pub(super) mod zombie;

use alloc::{collections::BTreeMap, format, sync::Arc, vec, vec::Vec};

use blunderdark_kernel::{
    collections::JaggedVec,
    content::{
        Branching, Calendar, CalendarDef, DATA_VERSION, DocPath, IdTable, Index, Problem, Renames, Resource,
        ResourceDef, Validator,
    },
    simulation::graph,
    text::{Glossary, Names},
    values::{Digest, Name, prose},
};
use serde::{Deserialize, Serialize};

use self::{
    building::{BuildingDef, BuildingKind, Ware, WareDef},
    entry::{EntryDef, EntryHeader, HasHeader},
    land::{Cover, CoverDef, Land, LandDef},
    mutation::{Catalyst, CatalystDef, Mutation, MutationDef, Rarity, RarityDef},
    progress::{Milestone, MilestoneDef, Project, ProjectDef, Skill, SkillDef},
    seed::{Quality, QualityDef, SeedDef, SeedKind},
    settings::{Settings, SettingsDef},
    strategy::{Strategy, StrategyDef},
    urge::{Urge, UrgeDef},
    weather::{EventDef, EventKind, Weather, WeatherDef},
    zombie::{Breed, BreedDef, Personality, PersonalityDef, Status, StatusDef, Tier, TierDef},
};
use crate::{
    TICKS_PER_MINUTE,
    battle::setup::Combatant,
    content::{
        combat::{Ailment, AilmentDef, Harm, HarmDef, Tactic, TacticDef, Trait, TraitDef},
        target::{Target, TargetDef, Unit, UnitDef},
        travel::{Dungeon, DungeonDef, Region, RegionDef},
    },
    entries::{Compiler, Entry, EntryRegistry, EntryVec, Holder, Ids, MOST_RESOURCES},
    recruit::Recruit,
    rules::{
        effect::Effect,
        rule::{Listener, Rule, RuleDef, Trigger},
        stat::Bonus,
    },
};

/// Declares each list of entries once: its key, its noun, and its types as written and as compiled.
macro_rules! entry_lists {
    ($($(#[doc = $doc:literal])* $field:ident $key:literal $what:literal: $def:ident => $kind:ident;)*) => {
        /// The farm's game data as it is written.
        #[derive(Clone, Debug, Serialize, Deserialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Farm"))]
        #[serde(deny_unknown_fields)]
        pub struct Definition {
            /// The version of this format, which is 1.
            version: u32,
            /// The phases of the day, the seasons, and the time at which a game starts.
            calendar: CalendarDef,
            /// The numbers that belong to the game as a whole.
            settings: SettingsDef,
            /// Currencies, materials and items.
            #[serde(default)]
            resources: Vec<ResourceDef>,
            $($(#[doc = $doc])* #[serde(default, rename = $key)] $field: Vec<$def>,)*
            /// The reasons for a zombie to go somewhere. A zombie follows the first that applies.
            #[serde(default)]
            urges: Vec<UrgeDef>,
            /// Rules that the farm always holds.
            #[serde(default)]
            rules: Vec<RuleDef>,
            /// The bots that can play the game.
            #[serde(default)]
            bots: Vec<StrategyDef>,
            /// Lists of priorities that bots share.
            #[serde(default)]
            routines: Vec<StrategyDef>,
            /// A map from each old id, which saves, logs and scenarios may still use, to the id that replaced it.
            #[serde(default)]
            renames: BTreeMap<Name, Name>,
        }

        /// The farm's game data, checked and compiled.
        #[derive(Debug)]
        pub struct Content {
            pub(crate) fingerprint: Digest,
            pub(crate) ids: Ids,
            pub(crate) calendar: Calendar,
            pub(crate) settings: Settings,
            pub(crate) resources: Vec<Resource>,
            $(pub(crate) $field: EntryVec<<$def as EntryDef>::Kind, $kind>,)*
            pub(crate) urges: Vec<Urge>,
            /// The entries of every list. The first stands for the farm itself.
            pub(crate) entries: Vec<Entry>,
            pub(crate) rules: Vec<Rule>,
            /// The modifiers of each stat, indexed by `Stat::slot`.
            pub(crate) bonuses: JaggedVec<Bonus>,
            /// The rules that wait for each broadcast trigger, indexed by `Trigger::slot`.
            pub(crate) listeners: JaggedVec<Listener>,
            /// The resources of which any rule gives an income.
            pub(crate) yielded: Vec<Index<Resource>>,
            /// Whether each entry that a zombie can have has its own bit in an `EntryMask`, so that a mask gives no
            /// false positives.
            pub(crate) has_exact_masks: bool,
            /// Whether a zombie's urges or pace can depend on the destinations that other zombies have just chosen.
            pub(crate) wandering_counts_zombies: bool,
            /// The rules that a player can `use` or `craft`.
            pub(crate) offers: BTreeMap<Name, Index<Rule>>,
            pub(crate) bots: BTreeMap<Name, Strategy>,
            /// The estimated strength of each target's recommended squad, which bots compare their squads with.
            pub(crate) recommended_worth: Vec<u64>,
            pub(crate) renames: Renames,
            pub(crate) glossary: Arc<Glossary>,
            /// The names of the glossary, for messages that mention no zombie.
            pub(crate) names: Names,
        }

        impl Content {
            /// Numbers and compiles every entry. The look-up tables are left empty, and indices may be invalid unless
            /// the validator is clean.
            fn assemble(def: &Definition, fingerprint: Digest) -> (Self, Validator) {
                let (mut validator, mut registry, top) = (Validator::default(), EntryRegistry::default(), DocPath::Top);
                let renames = Renames::new(&def.renames);
                let calendar = Calendar::compile(&def.calendar, TICKS_PER_MINUTE, &renames, top.field("calendar"), &mut validator);
                let (resource_ids, resources) = def.compile_resources(&renames, &mut validator);
                let farm = EntryHeader { rules: &def.rules, ..EntryHeader::bare(Name::from_static("farm")) };
                registry.terms.extend(def.resources.iter().map(ResourceDef::term));
                registry.add(&farm, "rules", "rules", Holder::Farm, top, &mut validator);
                registry.declare_offers(&farm, "rules", &renames, top.field("rules"), &mut validator);
                $(let $field = registry.declare($key, $what, &def.$field, &renames, &mut validator);)*
                let activities = urge::declare_activities(&def.urges, &renames);
                let ids = Ids { resources: resource_ids, activities, $($field: $field.0,)* };

                let mut cx = Compiler { validator, ids, renames, calendar, registry, is_rating: false };
                let mut rules = Vec::new();
                declare::compile_rules(&mut cx, &mut rules, Index::new(0), &farm, "rules", top.field("rules"));
                $(let $field = Vec::from_iter($field.1.into_iter().enumerate().map(|(index, (position, def))| {
                    let (list, owner) = (top.field($key), cx.ids.$field.entry(Index::new(index)));
                    let origin = format!("{}.{}.rules", $key, def.id);
                    declare::compile_rules(&mut cx, &mut rules, owner, &def.header(), &origin, list.item(position).field("rules"));
                    def.compile(list.item(position), &mut cx)
                }));)*
                let settings = def.settings.compile(top.field("settings"), &mut cx);
                let urges = top.field("urges").each(&def.urges).map(|(at, it)| it.compile(at, &mut cx)).collect();
                let bots = Strategy::compile_all(&def.bots, &def.routines, &rules, &mut cx);
                let Compiler { validator, ids, renames, calendar, registry: EntryRegistry { entries, terms, .. }, .. } = cx;
                let glossary = glossary::complete(terms, &def.calendar, &ids, &settings);
                let names = Names::new(glossary.clone(), BTreeMap::new());
                let (bonuses, listeners, yielded, has_exact_masks, wandering_counts_zombies, offers, recommended_worth) = Default::default();
                let content = Self {
                    fingerprint, ids, calendar, settings, resources, $($field: $field.into(),)* urges, entries, rules, bonuses, listeners,
                    yielded, has_exact_masks, wandering_counts_zombies, offers, bots, recommended_worth, renames,
                    glossary, names,
                };
                (content, validator)
            }
        }
    };
}

entry_lists! {
    /// What can be built.
    buildings "buildings" "building": BuildingDef => BuildingKind;
    /// What lies on a tile: debris and paths.
    covers "ground" "ground": CoverDef => Cover;
    /// The first farm and its expansions.
    lands "lands" "land": LandDef => Land;
    /// What the shop sells and buys.
    wares "shop" "ware": WareDef => Ware;
    /// What can be planted.
    seeds "seeds" "seed": SeedDef => SeedKind;
    /// The grades of zombie that a crop's score can earn.
    qualities "qualities" "quality": QualityDef => Quality;
    /// The kinds of zombie.
    breeds "zombies" "zombie": BreedDef => Breed;
    /// The tiers of zombie, which set how much a zombie eats and how fast it decays.
    tiers "tiers" "tier": TierDef => Tier;
    /// The personalities, of which each zombie has one.
    personalities "personalities" "personality": PersonalityDef => Personality;
    /// Fertilisers, pests, gear, injuries and errands.
    statuses "statuses" "status": StatusDef => Status;
    /// The classes of mutation, which set how often each is drawn.
    rarities "rarities" "rarity": RarityDef => Rarity;
    /// What a zombie can mutate into.
    mutations "mutations" "mutation": MutationDef => Mutation;
    /// What a lab forces mutations with.
    catalysts "catalysts" "catalyst": CatalystDef => Catalyst;
    /// The kinds of weather, of which the farm has one at a time.
    weather "weather" "weather": WeatherDef => Weather;
    /// The events that rules can start, including quests and prizes.
    events "events" "event": EventDef => EventKind;
    /// What skill points buy.
    skills "skills" "skill": SkillDef => Skill;
    /// What can be researched.
    projects "research" "project": ProjectDef => Project;
    /// Abilities, achievements and the steps of the tutorial.
    milestones "milestones" "milestone": MilestoneDef => Milestone;
    /// The kinds of damage.
    harms "damage" "damage": HarmDef => Harm;
    /// The effects that a fighter can have for some seconds of a battle.
    ailments "ailments" "ailment": AilmentDef => Ailment;
    /// Ways of fighting.
    traits "traits" "trait": TraitDef => Trait;
    /// What the necromancer can do in a battle.
    tactics "tactics" "tactic": TacticDef => Tactic;
    /// Humans, monsters, walls and traps.
    units "units" "unit": UnitDef => Unit;
    /// Settlements, challenges, lairs and bands of raiders.
    targets "targets" "target": TargetDef => Target;
    /// Where the necromancer can travel.
    regions "regions" "region": RegionDef => Region;
    /// What a party can explore.
    dungeons "dungeons" "dungeon": DungeonDef => Dungeon;
}

impl Definition {
    fn compile_resources(&self, renames: &Renames, validator: &mut Validator) -> (IdTable<Resource>, Vec<Resource>) {
        let list = DocPath::Top.field("resources");
        validator.within(self.resources.len(), 1..=MOST_RESOURCES, "the number of resources", list);
        let (ids, in_order) = IdTable::declare("resource", &self.resources, |it| it.id, renames, list, validator);
        (
            ids,
            in_order
                .into_iter()
                .map(|(position, def)| Resource::compile(def, list.item(position), validator))
                .collect(),
        )
    }
}

impl Content {
    pub(super) fn compile(def: &Definition, fingerprint: Digest) -> Result<Self, Vec<Problem>> {
        let ((mut content, mut validator), top) = (Self::assemble(def, fingerprint), DocPath::Top);
        validator.within(def.version, DATA_VERSION..=DATA_VERSION, "the version", top.field("version"));
        content.apply_renames(def.routines.iter().map(|it| it.id), top.field("renames"), &mut validator);
        // The later checks look entries up by index, and an unknown id leaves an invalid index behind.
        if validator.is_clean() {
            content.index_rules();
            content.word_quests();
            content.check_cycles(&mut validator);
            content.check_lands(&mut validator);
            content.check_scales(&mut validator);
        }
        if validator.is_clean() {
            content.check_targets(&mut validator);
            let squads =
                content.targets.iter().map(|it| Recruit::to_combatants(&it.recommended, &content).unwrap_or_default());
            content.recommended_worth = squads.map(|it| it.iter().map(Combatant::worth).sum()).collect();
        }
        if validator.is_clean() {
            super::Setup::check_start(&content, &mut validator);
        }
        validator.finish(content)
    }

    /// Whether the farm keeps an entry for good once it has had it, as a possession or as a discovery.
    pub(crate) fn is_permanent(&self, entry: Index<Entry>) -> bool {
        let Ids { lands, skills, projects, milestones, breeds, mutations, targets, dungeons, .. } = &self.ids;
        lands.has(entry)
            || skills.has(entry)
            || projects.has(entry)
            || milestones.has(entry)
            || breeds.has(entry)
            || mutations.has(entry)
            || targets.has(entry)
            || dungeons.has(entry)
    }

    /// Reports each cycle of entries whose `start` rules would start one another for ever.
    fn check_cycles(&self, validator: &mut Validator) {
        let mut edges = vec![Vec::new(); self.entries.len()];
        for rule in self.rules.iter().filter(|rule| rule.trigger == Trigger::Begins) {
            let begun = Effect::possible(&rule.effects).into_iter().filter_map(|effect| effect.begins(&self.ids));
            edges[rule.owner.as_usize()].extend(begun.map(Index::as_usize));
        }
        for cycle in graph::cycles(&edges) {
            let names = prose::list(cycle.iter().map(|&entry| format!("`{}`", self.entries[entry].id)), "and");
            validator
                .report_at(self.entries[cycle[0]].path.clone(), format!("{names} would set each other off for ever"));
        }
    }

    /// Checks that a harvest can always draw a quality, a personality, and a mutation of any rarity.
    fn check_scales(&self, validator: &mut Validator) {
        if !self.qualities.iter().any(|quality| quality.from == 0) {
            validator.report(DocPath::Top.field("qualities"), "one quality must be from a score of 0");
        }
        if self.personalities.iter().all(|personality| personality.weight == 0) {
            validator.report(DocPath::Top.field("personalities"), "one personality must have a weight");
        }
        for (rarity, id) in self.ids.rarities.indices().zip(self.ids.rarities.iter()) {
            if !self.mutations.iter().any(|mutation| mutation.rarity == rarity) {
                let path = self.entries[self.ids.rarities.entry(rarity)].path.clone();
                validator.report_at(path, format!("no mutation is `{id}`"));
            }
        }
    }
}
