//! The dungeon's game data: [`Definition`] as it is written, and [`Content`] as the game reads it.
//!
//! Most modules pair the written form of a section (`...Def`), whose doc comments become the descriptions in the JSON
//! Schemas, with its compiled form. `Content::compile` declares every id and tag, compiles each section, and then
//! checks the whole for cycles. It returns content only if it found no problem, so a running game can trust every index
//! and range in it.

pub(super) mod affliction;
pub(super) mod alteration;
mod cycles;
mod extremes;
pub(super) mod feature;
pub(super) mod fighter;
pub(super) mod floor;
pub(super) mod fusion;
mod glossary;
pub(super) mod goal;
pub(super) mod invasion;
mod loopholes;
mod misspellings;
pub(super) mod pace;
mod reachability;
pub(super) mod research;
pub(super) mod role;
pub(super) mod room;
pub(super) mod settings;
pub(super) mod species;
pub(super) mod status;
pub(super) mod strategy;
mod tell_condition;
mod tooltip;
pub(super) mod trap;
pub(super) mod warfare;

use alloc::{boxed::Box, collections::BTreeMap, format, sync::Arc, vec::Vec};

use blunderdark_kernel::{
    content::{
        Calendar, CalendarDef, DATA_VERSION, DocPath, IdTable, Index, MAX_RESOURCES, Problem, Renames, Resource,
        ResourceDef, Validator,
    },
    message,
    text::{Glossary, Names},
    values::{Amount, Digest, Name},
};
use serde::{Deserialize, Serialize};

use self::{
    affliction::{Affliction, AfflictionDef},
    feature::FeatureDef,
    fighter::{InvaderClass, InvaderDef},
    floor::{Digging, DiggingDef, Terrain, TerrainDef},
    fusion::{Fusion, FusionDef},
    invasion::{EntryPoint, EntryPointDef, InvasionDef, InvasionKind, Objective, ObjectiveDef},
    pace::{OtherPaces, Pace, PaceDef, Slowdown},
    research::{Milestone, MilestoneDef, Project, ProjectDef},
    role::{Role, RoleDef},
    room::{RoomDef, RoomKind, Upgrade},
    settings::{Building, BuildingDef, Living, LivingDef, Start, StartDef, Study, StudyDef},
    species::{Species, SpeciesDef},
    status::{EventDef, EventKind, Status, StatusDef},
    strategy::{Routines, Strategy, StrategyDef},
    trap::{TrapDef, TrapKind},
    warfare::{Warfare, WarfareDef},
};
use crate::{
    TICKS_PER_MINUTE,
    ids::{Ids, index_vec::IndexVec, kind},
    rules::{
        clause::Clause,
        compiler::Compiler,
        condition::WatchedInputs,
        entry::{Entry, EntryHeader},
        rule::{Rule, RuleDef},
        stat::Layer,
        tags::{HolderKind, TagTables},
        trigger::Trigger,
    },
};

/// The dungeon's game data as it is written, not yet checked.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Definition {
    /// The version of the format of game data, which must be 1.
    version: u32,
    /// The phases of a day, the seasons, and when a new game starts.
    calendar: CalendarDef,
    /// The Altar and the inhabitants that a new game has.
    start: StartDef,
    /// The settings for building, upgrading, repairing and demolishing.
    building: BuildingDef,
    /// The settings for work, hunger and fear, and the rules that every inhabitant holds.
    living: LivingDef,
    /// The settings that all research projects share.
    study: StudyDef,
    /// The price and time of digging new floors. Without it the dungeon has one floor.
    digging: Option<DiggingDef>,
    /// The settings that all fusions share. Without it a fusion is free, takes one tick and works in any room.
    fusion: Option<FusionDef>,
    /// The settings that all invasions share. It is needed if there are any `invasions` or `traps`.
    warfare: Option<WarfareDef>,
    /// Everything that the dungeon keeps a stock of: currencies, items, reputations and tallies.
    resources: Vec<ResourceDef>,
    /// The kinds of room, including the Altar, the hallway and links between floors.
    rooms: Vec<RoomDef>,
    /// The kinds of inhabitant, including hybrids.
    #[serde(default)]
    inhabitants: Vec<SpeciesDef>,
    /// The statuses that rules can give to rooms and inhabitants.
    #[serde(default)]
    statuses: Vec<StatusDef>,
    /// The events that rules can bring on the whole dungeon.
    #[serde(default)]
    events: Vec<EventDef>,
    /// The research projects.
    #[serde(default)]
    research: Vec<ProjectDef>,
    /// The milestones, including those that win the game.
    #[serde(default)]
    milestones: Vec<MilestoneDef>,
    /// The features that can be installed in rooms and hallways.
    #[serde(default)]
    features: Vec<FeatureDef>,
    /// The terrains that a floor can have.
    #[serde(default)]
    terrains: Vec<TerrainDef>,
    /// The roles in which an inhabitant can be assigned to a room.
    #[serde(default)]
    roles: Vec<RoleDef>,
    /// The kinds of trap.
    #[serde(default)]
    traps: Vec<TrapDef>,
    /// The classes of invader.
    #[serde(default)]
    invaders: Vec<InvaderDef>,
    /// The kinds of invasion.
    #[serde(default)]
    invasions: Vec<InvasionDef>,
    /// The ways by which invaders can enter the dungeon.
    #[serde(default)]
    entries: Vec<EntryPointDef>,
    /// What invaders can come for besides the Altar.
    #[serde(default)]
    objectives: Vec<ObjectiveDef>,
    /// Rules that the dungeon always holds.
    #[serde(default)]
    rules: Vec<RuleDef>,
    /// Maps each old id that saves, logs and scenarios may still use to the id that replaced it.
    #[serde(default)]
    renames: BTreeMap<Name, Name>,
    /// The bots that can play the game, for `play`, `balance` and autoplay.
    #[serde(default)]
    bots: Vec<StrategyDef>,
    /// Lists of priorities that bots can share with `call`.
    #[serde(default)]
    routines: Vec<StrategyDef>,
    /// The statuses that invaders can have.
    #[serde(default)]
    afflictions: Vec<AfflictionDef>,
    /// The paces at which the game can be played. Without any, the data plays as it is written.
    #[serde(default)]
    paces: Vec<PaceDef>,
    /// The id of the pace of every new game whose setup names none, which is what `--pace` sets. It is no part of the
    /// fingerprint. By default the paces' own flags decide.
    pace: Option<Name>,
}

/// The dungeon's game data, checked and compiled. It never changes, and any number of games can share it.
#[derive(Debug)]
pub struct Content {
    pub(crate) fingerprint: Digest,
    pub(crate) calendar: Calendar,
    pub(crate) start: Start,
    pub(crate) building: Building,
    pub(crate) living: Living,
    pub(crate) study: Study,
    pub(crate) digging: Digging,
    pub(crate) fusion: Fusion,
    pub(crate) warfare: Option<Warfare>,
    pub(crate) ids: Ids,
    pub(crate) resources: Vec<Resource>,
    pub(crate) rooms: IndexVec<kind::Room, RoomKind>,
    /// The features, followed by the upgrades of every kind of room.
    pub(crate) upgrades: IndexVec<kind::Upgrade, Upgrade>,
    pub(crate) species: IndexVec<kind::Species, Species>,
    pub(crate) statuses: IndexVec<kind::Status, Status>,
    pub(crate) events: IndexVec<kind::Event, EventKind>,
    pub(crate) projects: IndexVec<kind::Project, Project>,
    pub(crate) milestones: IndexVec<kind::Milestone, Milestone>,
    pub(crate) terrains: IndexVec<kind::Terrain, Terrain>,
    pub(crate) roles: IndexVec<kind::Role, Role>,
    pub(crate) traps: IndexVec<kind::Trap, TrapKind>,
    pub(crate) invaders: IndexVec<kind::Invader, InvaderClass>,
    pub(crate) invasions: IndexVec<kind::Invasion, InvasionKind>,
    pub(crate) entry_points: IndexVec<kind::EntryPoint, EntryPoint>,
    pub(crate) objectives: IndexVec<kind::Objective, Objective>,
    pub(crate) bots: IndexVec<kind::Strategy, Strategy>,
    pub(crate) afflictions: IndexVec<kind::Affliction, Affliction>,
    pub(crate) paces: IndexVec<kind::Pace, Pace>,
    /// The pace that this content is compiled for, if the data has any.
    pub(crate) pace: Option<Index<kind::Pace>>,
    /// The pace that the top-level `pace` names.
    pub(crate) chosen_pace: Option<Index<kind::Pace>>,
    other_paces: Option<Box<OtherPaces>>,
    pub(crate) renames: Renames,
    pub(crate) glossary: Arc<Glossary>,
    /// The dungeon has no nicknames, so these are the names of every game.
    pub(crate) names: Names,
    /// The entry that holds the top-level `rules`, which the dungeon always has.
    pub(crate) world_entry: Index<Entry>,
    pub(crate) entries: Vec<Entry>,
    pub(crate) rules: Vec<Rule>,
    pub(crate) clauses: Vec<Clause>,
    pub(crate) tag_tables: TagTables,
    pub(crate) watched: WatchedInputs,
}

impl Content {
    /// Checks and compiles game data, or returns all the problems that were found in it.
    pub(crate) fn compile(def: &Definition, fingerprint: Digest) -> Result<Self, Vec<Problem>> {
        if def.version != DATA_VERSION {
            let mut validator = Validator::default();
            let message = format!("this release reads version {DATA_VERSION} of game data, not {}", def.version);
            validator.report(DocPath::Top.field("version"), message);
            return Err(validator.into_problems());
        }
        let (mut content, validator) = Self::compile_at(def, fingerprint, None);
        content.other_paces = OtherPaces::of(def, content.paces.len());
        validator.finish(content)
    }

    /// Compiles game data for one pace, by default that of new games.
    fn compile_at(def: &Definition, fingerprint: Digest, pace: Option<Index<kind::Pace>>) -> (Self, Validator) {
        let (top, mut validator) = (DocPath::Top, Validator::default());
        let renames = Renames::new(&def.renames);
        let calendar =
            Calendar::compile(&def.calendar, TICKS_PER_MINUTE, &renames, top.field("calendar"), &mut validator);
        validator.within(def.resources.len(), 1..=MAX_RESOURCES, "the number of resources", top.field("resources"));

        // Every id is declared before any entry is compiled, so entries can refer to each other in any order.
        let v = &mut validator;
        let resources = IdTable::declare("resource", &def.resources, |it| it.id, &renames, top.field("resources"), v);
        let rooms = IdTable::declare("room", &def.rooms, |it| it.id, &renames, top.field("rooms"), v);
        let species =
            IdTable::declare("inhabitant", &def.inhabitants, |it| it.id, &renames, top.field("inhabitants"), v);
        let statuses = IdTable::declare("status", &def.statuses, |it| it.id, &renames, top.field("statuses"), v);
        let events = IdTable::declare("event", &def.events, |it| it.id, &renames, top.field("events"), v);
        let projects = IdTable::declare("project", &def.research, |it| it.id, &renames, top.field("research"), v);
        let milestones =
            IdTable::declare("milestone", &def.milestones, |it| it.id, &renames, top.field("milestones"), v);
        let features = IdTable::declare("feature", &def.features, |it| it.id, &renames, top.field("features"), v);
        let terrains = IdTable::declare("terrain", &def.terrains, |it| it.id, &renames, top.field("terrains"), v);
        let roles = IdTable::declare("role", &def.roles, |it| it.id, &renames, top.field("roles"), v);
        let traps = IdTable::declare("trap", &def.traps, |it| it.id, &renames, top.field("traps"), v);
        let invaders = IdTable::declare("invader", &def.invaders, |it| it.id, &renames, top.field("invaders"), v);
        let invasions = IdTable::declare("invasion", &def.invasions, |it| it.id, &renames, top.field("invasions"), v);
        let entry_points = IdTable::declare("entry", &def.entries, |it| it.id, &renames, top.field("entries"), v);
        let objectives =
            IdTable::declare("objective", &def.objectives, |it| it.id, &renames, top.field("objectives"), v);
        let bots = IdTable::declare("bot", &def.bots, |it| it.id, &renames, top.field("bots"), v);
        let routines = IdTable::declare("routine", &def.routines, |it| it.id, &renames, top.field("routines"), v);
        let afflictions =
            IdTable::declare("affliction", &def.afflictions, |it| it.id, &renames, top.field("afflictions"), v);
        let paces = IdTable::declare("pace", &def.paces, |it| it.id, &renames, top.field("paces"), v);
        let chosen_pace = def.pace.and_then(|id| paces.0.resolve(id, top.field("pace"), v));
        let pace = pace.or(chosen_pace).or(PaceDef::find_default(&paces.1, v));
        let pace_def = pace.map(|it| paces.1[it.as_usize()].1);
        let ids = Ids {
            resources: resources.0,
            rooms: rooms.0,
            species: species.0,
            statuses: statuses.0,
            events: events.0,
            projects: projects.0,
            milestones: milestones.0,
            features: features.0,
            terrains: terrains.0,
            roles: roles.0,
            traps: traps.0,
            invaders: invaders.0,
            invasions: invasions.0,
            entry_points: entry_points.0,
            objectives: objectives.0,
            bots: bots.0,
            paces: paces.0,
            afflictions: afflictions.0,
        };
        let mut cx = Compiler::new(validator, calendar, ids, renames);
        (cx.pace, cx.slowdown) = (pace, pace_def.map_or(Slowdown::NONE, PaceDef::slowdown));
        cx.section("rooms", &rooms.1, RoomDef::declare);
        cx.section("inhabitants", &species.1, SpeciesDef::declare);
        cx.section("statuses", &statuses.1, StatusDef::declare);
        cx.section("research", &projects.1, ProjectDef::declare);
        cx.section("features", &features.1, FeatureDef::declare);
        cx.section("terrains", &terrains.1, TerrainDef::declare);
        cx.section("roles", &roles.1, RoleDef::declare);
        cx.section("invaders", &invaders.1, InvaderDef::declare);
        let mut resources =
            cx.section("resources", &resources.1, |it, at, cx| Resource::compile(it, at, &mut cx.validator));
        for (id, &start) in pace_def.iter().flat_map(|it| it.start()) {
            cx.ids.resources.find(id).into_iter().for_each(|it| resources[it.as_usize()].start = start);
        }
        cx.resource_kinds = resources.iter().map(|resource| resource.kind).collect();

        let building = Building::compile(&def.building, top.field("building"), &mut cx);
        let living = Living::compile(&def.living, top.field("living"), &mut cx);
        let study = Study::compile(&def.study, top.field("study"), &mut cx);
        let fusion = Fusion::compile(def.fusion.as_ref(), top.field("fusion"), &mut cx);
        let mut upgrades = cx.section("features", &features.1, |it, at, cx| it.compile(&building, at, cx));
        let rooms = cx.section("rooms", &rooms.1, |it, at, cx| RoomKind::compile(it, &building, &mut upgrades, at, cx));
        let mut species = cx.section("inhabitants", &species.1, |it, at, cx| Species::compile(it, &living, at, cx));
        fusion::derive_hybrid_defaults(&mut species, &fusion);
        if let Some(meals) = pace_def.map(PaceDef::meals) {
            species.iter_mut().for_each(|it| it.diet.eats = it.diet.eats.scaled(meals, Amount::ONE));
        }
        let mut content = Self {
            fingerprint,
            world_entry: Self::compile_world_entry(&def.rules, &mut cx),
            start: Start::compile(&def.start, &building, &rooms, top.field("start"), &mut cx),
            digging: Digging::compile(def.digging.as_ref(), top.field("digging"), &mut cx),
            warfare: def.warfare.as_ref().map(|it| Warfare::compile(it, top.field("warfare"), &mut cx)),
            statuses: cx.section("statuses", &statuses.1, Status::compile).into(),
            events: cx.section("events", &events.1, EventKind::compile).into(),
            projects: cx.section("research", &projects.1, |it, at, cx| Project::compile(it, &study, at, cx)).into(),
            milestones: cx.section("milestones", &milestones.1, Milestone::compile).into(),
            terrains: cx.section("terrains", &terrains.1, Terrain::compile).into(),
            roles: cx.section("roles", &roles.1, Role::compile).into(),
            traps: cx.section("traps", &traps.1, TrapKind::compile).into(),
            invaders: cx.section("invaders", &invaders.1, InvaderClass::compile).into(),
            invasions: cx.section("invasions", &invasions.1, InvasionKind::compile).into(),
            entry_points: cx.section("entries", &entry_points.1, EntryPoint::compile).into(),
            objectives: cx.section("objectives", &objectives.1, Objective::compile).into(),
            afflictions: cx.section("afflictions", &afflictions.1, Affliction::compile).into(),
            paces: cx.section("paces", &paces.1, Pace::compile).into(),
            pace,
            chosen_pace,
            other_paces: None,
            // Bots come last, since they can name any rule.
            bots: {
                let compiled = &cx.section("routines", &routines.1, |it, at, cx| Strategy::compile(it, None, at, cx));
                let routines = Routines { ids: &routines.0, compiled };
                cx.section("bots", &bots.1, |it, at, cx| Strategy::compile(it, Some(&routines), at, cx)).into()
            },
            renames: cx.renames,
            glossary: Arc::default(),
            names: Names::default(),
            building,
            living,
            study,
            fusion,
            resources,
            rooms: rooms.into(),
            species: species.into(),
            calendar: cx.calendar,
            ids: cx.ids,
            upgrades: upgrades.into(),
            entries: cx.entries,
            rules: cx.rules,
            clauses: cx.clauses,
            tag_tables: cx.tag_tables,
            watched: cx.watched,
        };
        content.apply_renames(&routines.0, top.field("renames"), &mut cx.validator);
        content.list_terms(def, cx.terms);
        content.finish(&mut cx.validator);
        if cx.validator.is_clean() {
            content.word_goals();
        }
        (content, cx.validator)
    }

    /// Runs the steps and checks that need every entry to have been compiled.
    fn finish(&mut self, validator: &mut Validator) {
        Clause::find_global_bonuses(&mut self.clauses, &self.rules, &self.entries);
        for entry in self.entries.iter_mut().filter(|entry| entry.holder_kind != HolderKind::Dungeon) {
            entry.tags = self.tag_tables.of(entry.holder_kind).set_of(&entry.tag_names);
        }
        for priority in self.bots.iter_mut().flat_map(|bot| &mut bot.priorities) {
            priority.goal.find_offering_rooms(&self.rooms);
        }
        self.watched.stocks.sort_unstable();
        self.watched.stocks.dedup();
        if self.warfare.is_none() && self.traps.len() + self.invasions.len() > 0 {
            validator.report(DocPath::Top.field("invasions"), "invasions and traps need the section `warfare`");
        }
        for upgrade in
            self.upgrades.iter().filter(|it| it.feature.is_none() && self.ids.features.find(&it.id).is_some())
        {
            validator.report_at(upgrade.path.clone(), format!("`{}` is already the id of a feature", upgrade.id));
        }
        let size = self.rules.len().max(self.clauses.len()) + self.entries.len();
        if validator.within(size, 0..=60_000, "the number of rules and entries together", DocPath::Top) {
            cycles::check_triggers(self, validator);
            cycles::link_prerequisites(self, validator);
        }
    }

    fn compile_world_entry(rules: &[RuleDef], cx: &mut Compiler) -> Index<Entry> {
        let (holder_kind, layer, title) = (HolderKind::Dungeon, Layer::World, message!(OWNER_WORLD).into());
        let header =
            EntryHeader { owner: "world", part: None, title, origin: "", holder_kind, layer, tag_names: Vec::new() };
        let world = header.compile(&[("rules", rules)], DocPath::Top, cx);
        for rule in cx.rules.iter().filter(|rule| rule.entry == world && rule.trigger == Trigger::Start) {
            let message = "the dungeon's own rules never start; set starting stocks under `resources`";
            cx.validator.report_at(rule.path.clone(), message.into());
        }
        world
    }

    /// Finds an upgrade by id among those of one kind of room.
    pub(crate) fn upgrade_of(&self, kind: Index<kind::Room>, id: Name) -> Option<Index<kind::Upgrade>> {
        self.rooms[kind].upgrades.iter().copied().find(|&upgrade| self.upgrades[upgrade].id == id)
    }

    pub(crate) fn upgrade_or_feature(&self, kind: Index<kind::Room>, id: Name) -> Option<Index<kind::Upgrade>> {
        self.upgrade_of(kind, id).or_else(|| self.ids.features.find(&id))
    }

    /// Returns a problem, with the reason, for each piece of content that no game can ever have.
    pub(crate) fn unreachable(&self) -> Vec<Problem> {
        reachability::unreachable(self)
    }

    pub(crate) fn strategy(&self, bot: Name) -> Option<&Strategy> {
        self.ids.bots.find(&bot).map(|bot| &self.bots[bot])
    }

    pub(crate) fn title(&self, entry: Index<Entry>) -> &str {
        &self.entries[entry].title
    }

    /// Returns the standing and triggered rules of these entries.
    pub(crate) fn rules_of(&self, entries: &[Index<Entry>]) -> impl Iterator<Item = Index<Rule>> {
        let entries = entries.iter().map(|&entry| &self.entries[entry]);
        entries.flat_map(|entry| entry.standing.iter().chain(&entry.triggered).copied())
    }
}
