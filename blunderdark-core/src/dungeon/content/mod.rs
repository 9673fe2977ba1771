//! Game data: the form in which it is written, and the one function that checks and compiles it.

pub(super) mod compiler;
mod cycles;
pub(super) mod research;
pub(super) mod room;
pub(super) mod settings;
pub(super) mod species;
pub(super) mod status;

use alloc::{format, string::String, vec::Vec};

use serde::{Deserialize, Serialize};

use self::{
    compiler::Compiler,
    research::{Milestone, MilestoneDef, Project, ProjectDef},
    room::{RoomDef, RoomKind, Upgrade},
    settings::{Building, BuildingDef, Living, LivingDef, Start, StartDef, Study, StudyDef},
    species::{Species, SpeciesDef},
    status::{EventDef, EventKind, Status, StatusDef},
};
use super::{
    TICKS_PER_MINUTE,
    rules::{
        aspect::{Aspect, Heading},
        condition::Watched,
        rule::{Rule, RuleDef, Trigger},
        stat::Layer,
        tags::{Bearer, Lexicons},
    },
};
use crate::kernel::{
    audit::{At, Audit, Problem},
    calendar::{Calendar, CalendarDef},
    compiled::{self, DATA_VERSION},
    cost::{MOST_RESOURCES, Resource, ResourceDef},
    digest::Digest,
    name::Name,
    table::{Index, Names},
};

/// The dungeon's game data as it is written, not yet checked.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Definition {
    /// The version of this format.
    version: u32,
    calendar: CalendarDef,
    start: StartDef,
    building: BuildingDef,
    living: LivingDef,
    study: StudyDef,
    resources: Vec<ResourceDef>,
    rooms: Vec<RoomDef>,
    #[serde(default)]
    inhabitants: Vec<SpeciesDef>,
    #[serde(default)]
    statuses: Vec<StatusDef>,
    #[serde(default)]
    events: Vec<EventDef>,
    #[serde(default)]
    research: Vec<ProjectDef>,
    #[serde(default)]
    milestones: Vec<MilestoneDef>,
    /// Rules that the dungeon always holds.
    #[serde(default)]
    rules: Vec<RuleDef>,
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
    pub(crate) ids: Ids,
    pub(crate) resources: Vec<Resource>,
    pub(crate) rooms: Vec<RoomKind>,
    pub(crate) upgrades: Vec<Upgrade>,
    pub(crate) species: Vec<Species>,
    pub(crate) statuses: Vec<Status>,
    pub(crate) events: Vec<EventKind>,
    pub(crate) projects: Vec<Project>,
    pub(crate) milestones: Vec<Milestone>,
    /// The aspect that the dungeon always has.
    pub(crate) world: Index<Aspect>,
    pub(crate) aspects: Vec<Aspect>,
    pub(crate) rules: Vec<Rule>,
    pub(crate) lexicons: Lexicons,
    pub(crate) watched: Watched,
}

#[derive(Debug)]
pub(crate) struct Ids {
    pub(crate) resources: Names<Resource>,
    pub(crate) rooms: Names<RoomKind>,
    pub(crate) species: Names<Species>,
    pub(crate) statuses: Names<Status>,
    pub(crate) events: Names<EventKind>,
    pub(crate) projects: Names<Project>,
    pub(crate) milestones: Names<Milestone>,
}

impl Content {
    pub(crate) fn compile(def: &Definition) -> Result<Self, Vec<Problem>> {
        let (top, mut audit) = (At::Top, Audit::default());
        if def.version != DATA_VERSION {
            let message = format!("this release reads version {DATA_VERSION} of game data, not {}", def.version);
            audit.report(top.field("version"), message);
            return Err(audit.into_problems());
        }
        let calendar = Calendar::compile(&def.calendar, TICKS_PER_MINUTE, top.field("calendar"), &mut audit);
        audit.within(def.resources.len(), 1..=MOST_RESOURCES, "the number of resources", top.field("resources"));

        // Every id is declared before any entry is compiled, so entries can refer to each other in any order.
        let a = &mut audit;
        let resources = Names::declare("resource", &def.resources, |it| it.id, top.field("resources"), a);
        let rooms = Names::declare("room", &def.rooms, |it| it.id, top.field("rooms"), a);
        let species = Names::declare("inhabitant", &def.inhabitants, |it| it.id, top.field("inhabitants"), a);
        let statuses = Names::declare("status", &def.statuses, |it| it.id, top.field("statuses"), a);
        let events = Names::declare("event", &def.events, |it| it.id, top.field("events"), a);
        let projects = Names::declare("project", &def.research, |it| it.id, top.field("research"), a);
        let milestones = Names::declare("milestone", &def.milestones, |it| it.id, top.field("milestones"), a);
        let ids = Ids {
            resources: resources.0,
            rooms: rooms.0,
            species: species.0,
            statuses: statuses.0,
            events: events.0,
            projects: projects.0,
            milestones: milestones.0,
        };
        let mut cx = Compiler::new(audit, calendar, ids);
        cx.section("rooms", &rooms.1, RoomDef::declare);
        cx.section("inhabitants", &species.1, SpeciesDef::declare);
        cx.section("statuses", &statuses.1, StatusDef::declare);
        cx.section("research", &projects.1, ProjectDef::declare);

        let building = Building::compile(&def.building, top.field("building"), &mut cx);
        let living = Living::compile(&def.living, top.field("living"), &mut cx);
        let study = Study::compile(&def.study, top.field("study"), &mut cx);
        let world = Self::world(&def.rules, &mut cx);
        let resources = cx.section("resources", &resources.1, |it, at, cx| Resource::compile(it, at, &mut cx.audit));
        let rooms = cx.section("rooms", &rooms.1, |it, at, cx| RoomKind::compile(it, &building, at, cx));
        let species = cx.section("inhabitants", &species.1, |it, at, cx| Species::compile(it, &living, at, cx));
        let statuses = cx.section("statuses", &statuses.1, Status::compile);
        let events = cx.section("events", &events.1, EventKind::compile);
        let projects = cx.section("research", &projects.1, |it, at, cx| Project::compile(it, &study, at, cx));
        let milestones = cx.section("milestones", &milestones.1, Milestone::compile);
        let start = Start::compile(&def.start, &building, &rooms, top.field("start"), &mut cx);

        let Compiler { mut audit, calendar, ids, lexicons, mut watched, mut aspects, rules, upgrades, .. } = cx;
        for aspect in aspects.iter_mut().filter(|aspect| aspect.bearer != Bearer::Dungeon) {
            aspect.tags = lexicons.of(aspect.bearer).tags(&aspect.words);
        }
        watched.stocks.sort_unstable();
        watched.stocks.dedup();
        let mut content = Self {
            fingerprint: compiled::fingerprint(def),
            calendar,
            start,
            building,
            living,
            study,
            ids,
            resources,
            rooms,
            upgrades,
            species,
            statuses,
            events,
            projects,
            milestones,
            world,
            aspects,
            rules,
            lexicons,
            watched,
        };
        let size = content.rules.len() + content.aspects.len();
        if audit.within(size, 0..=60_000, "the number of rules and entries together", top) {
            cycles::check_triggers(&content, &mut audit);
            cycles::link_prerequisites(&mut content, &mut audit);
        }
        audit.finish(content)
    }

    fn world(rules: &[RuleDef], cx: &mut Compiler) -> Index<Aspect> {
        let (bearer, layer, title) = (Bearer::Dungeon, Layer::World, String::from("World"));
        let heading = Heading { owner: "world", part: None, title, origin: "", bearer, layer, words: Vec::new() };
        let world = heading.compile(&[("rules", rules)], At::Top, cx);
        for rule in cx.rules.iter().filter(|rule| rule.trigger == Trigger::Start) {
            let message = "the dungeon's own rules never start; set starting stocks under `resources`";
            cx.audit.report_at(rule.path.clone(), message.into());
        }
        world
    }

    pub(crate) fn upgrade_of(&self, kind: Index<RoomKind>, id: Name) -> Option<Index<Upgrade>> {
        self.rooms[kind].upgrades.iter().copied().find(|&upgrade| self.upgrades[upgrade].id == id)
    }

    pub(crate) fn title(&self, aspect: Index<Aspect>) -> &str {
        &self.aspects[aspect].title
    }

    /// The rules of these aspects, standing and triggered.
    pub(crate) fn rules_of(&self, aspects: &[Index<Aspect>]) -> impl Iterator<Item = Index<Rule>> {
        let aspects = aspects.iter().map(|&aspect| &self.aspects[aspect]);
        aspects.flat_map(|aspect| aspect.standing.iter().chain(&aspect.triggered).copied())
    }
}
