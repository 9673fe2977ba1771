//! Bots as they are written: lists of priorities, and routines that several lists share. They are not part of the
//! fingerprint, since they change no rule of the game.

use alloc::{
    boxed::Box,
    collections::BTreeMap,
    format,
    string::{String, ToString},
    sync::Arc,
    vec::Vec,
};

use blunderdark_kernel::{
    content::{Bounds, BoundsDef, DocPath, IdTable, Index, MAX_PRIORITIES, Predicate, Resource},
    values::{Name, Span, Ticks, prose},
};
use serde::{Deserialize, Serialize};

use crate::{
    content::{
        alteration::{Alteration, BreedDef, DoorDef, DungeonJob, LiftDef, LinkDef, PrioritizeDef, UninstallDef},
        goal::{
            BotGoal, BuildDef, CraftDef, FuseDef, InstallDef, RecruitDef, StaffDef, SwitchDef, TrapsDef, UpgradeDef,
        },
    },
    ids::kind,
    rules::{
        compiler::Compiler,
        condition::{Condition, ConditionContext, ConditionDef},
        tags::HolderKind,
    },
};

/// A bot, or a routine that bots call.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Strategy"))]
#[serde(deny_unknown_fields)]
pub(crate) struct StrategyDef {
    /// The id by which `--bot` names a bot, or `call` names a routine.
    pub(crate) id: Name,
    /// A note for whoever reads the data. It has no effect on the game.
    description: Option<String>,
    /// At each check-in the bot tries these from the top, and stays with each until it has nothing more to do.
    priorities: Vec<PriorityDef>,
}

/// One goal, and when it applies.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Priority"))]
#[serde(deny_unknown_fields)]
struct PriorityDef {
    /// A condition on the dungeon. The priority applies only while it holds.
    #[serde(rename = "if")]
    condition: Option<Box<ConditionDef>>,
    /// Bounds on the hourly income less meals, by resource. The priority applies only while they hold.
    #[serde(default)]
    surplus: BTreeMap<Name, BoundsDef>,
    /// If true, then while the bot can't afford this goal, the priorities below it don't spend what it needs.
    #[serde(default)]
    save: bool,
    /// Tries the priorities of the routine with this id, each under this priority's conditions too. A routine can't
    /// call another.
    call: Option<Name>,
    /// Builds a kind of room, one at a time.
    build: Option<Box<BuildDef>>,
    /// Gives each room that meets this condition a way to the Altar: a door, a hallway or a link.
    connect: Option<Box<ConditionDef>>,
    /// Fills rooms with idle inhabitants, and recruits when none will do.
    staff: Option<StaffDef>,
    /// Recruits a kind of inhabitant.
    recruit: Option<RecruitDef>,
    /// Makes a kind of hybrid, and recruits any parent that is missing.
    fuse: Option<FuseDef>,
    /// Unassigns each inhabitant that meets this condition.
    unassign: Option<Box<ConditionDef>>,
    /// Dismisses the inhabitants that meet this condition, newest first.
    dismiss: Option<Box<ConditionDef>>,
    /// Upgrades rooms.
    upgrade: Option<Box<UpgradeDef>>,
    /// Adds a feature to rooms.
    install: Option<Box<InstallDef>>,
    /// Repairs each damaged room that meets this condition.
    repair: Option<Box<ConditionDef>>,
    /// Begins the first project that is available, of those with these ids or tags.
    research: Option<Vec<Name>>,
    /// Digs until there are this many floors.
    dig: Option<u8>,
    /// Uses the ability with this id, whoever has it, for as long as it can be used.
    #[serde(rename = "use")]
    ability: Option<Name>,
    /// Keeps a recipe in the queues of the rooms that have it.
    craft: Option<CraftDef>,
    /// Turns a rule on or off, whoever holds it.
    switch: Option<SwitchDef>,
    /// Sets traps on the way from the entrance to the Altar.
    trap: Option<TrapsDef>,
    /// In an invasion, rallies the inhabitants that meet this condition to where they are needed.
    rally: Option<Box<ConditionDef>>,
    /// Gives this many commands, drawn from those that are legal.
    random: Option<u8>,
    /// Pulls down each room that meets this condition, newest first, and unassigns whoever is in it.
    demolish: Option<Box<ConditionDef>>,
    /// Cancels the job and the orders of each room that meets this condition.
    cancel: Option<Box<ConditionDef>>,
    /// Cancels the research or the digging that is under way.
    abandon: Option<DungeonJob>,
    /// Opens doors between neighbouring rooms.
    door: Option<Box<DoorDef>>,
    /// Walls up doors.
    disconnect: Option<Box<DoorDef>>,
    /// Builds a chosen kind of link between floors.
    link: Option<Box<LinkDef>>,
    /// Gives rooms priority, or takes it away.
    prioritize: Option<Box<PrioritizeDef>>,
    /// Chooses what rooms spawn.
    breed: Option<Box<BreedDef>>,
    /// Takes a feature out of rooms.
    uninstall: Option<Box<UninstallDef>>,
    /// Takes traps back into the inventory.
    lift: Option<Box<LiftDef>>,
    /// If true, gives up the invasion that is under way.
    surrender: Option<bool>,
    /// The most commands that this priority gives in one check-in.
    times: Option<u8>,
    /// The priority gives a command only if what is left would pay for meals and upkeep for this long.
    reserve: Option<Span>,
    /// For `use` and `craft`: the ids of the invaders that may be used up as prisoners, in order of preference. By
    /// default the first prisoner is taken.
    #[serde(default)]
    prisoners: Vec<Name>,
}

/// A compiled bot or routine, with every `call` replaced by the priorities of its routine.
#[derive(Debug, Default)]
pub(crate) struct Strategy {
    pub(crate) priorities: Vec<BotPriority>,
}

/// A compiled priority. If it came from a routine, it includes the conditions of the `call`.
#[derive(Clone, Debug)]
pub(crate) struct BotPriority {
    /// The dotted path of the priority in the game data.
    pub(crate) origin: Arc<str>,
    /// A short description of the goal, such as `build crystal-mine`.
    pub(crate) label: String,
    pub(crate) condition: Condition,
    pub(crate) surplus: Vec<(Index<Resource>, Bounds)>,
    pub(crate) saves: bool,
    /// The most commands in one check-in.
    pub(crate) times: u32,
    pub(crate) reserve: Option<Ticks>,
    /// The kinds of prisoner that may be used up, in order of preference. If it is empty, any may.
    pub(crate) prisoners: Vec<Index<kind::Invader>>,
    pub(crate) goal: BotGoal,
}

/// The compiled routines that a bot may call.
pub(super) struct Routines<'a> {
    pub(super) ids: &'a IdTable<kind::Strategy>,
    pub(super) compiled: &'a [Strategy],
}

impl Strategy {
    /// Compiles a bot or, if `routines` is `None`, a routine, which can't call others.
    pub(super) fn compile(
        def: &StrategyDef,
        routines: Option<&Routines<'_>>,
        at: DocPath<'_>,
        cx: &mut Compiler,
    ) -> Self {
        let (list, mut priorities) = (at.field("priorities"), Vec::new());
        for (index, (at, priority)) in list.each(&def.priorities).enumerate().take(MAX_PRIORITIES + 1) {
            let section = if routines.is_some() { "bots." } else { "routines." };
            let origin = cx.concat(&[section, def.id.as_str(), ".priorities.", &index.to_string()]);
            priorities.extend(priority.compile(origin, routines, at, cx));
            priorities.truncate(MAX_PRIORITIES + 1);
        }
        cx.validator.priorities(def.priorities.len(), priorities.len(), list);
        let has = |wanted: fn(&BotGoal) -> bool| priorities.iter().any(|it| wanted(&it.goal));
        if routines.is_some()
            && has(|it| matches!(it, BotGoal::Build(_)))
            && !has(|it| matches!(it, BotGoal::Connect(_)))
        {
            cx.validator
                .report(list, "this bot builds rooms and never joins them up; give it a priority with `connect`");
        }
        Self { priorities }
    }

    /// Whether the bot has a `rally` or a `surrender` goal, and so checks in during every invasion.
    pub(crate) fn fights(&self) -> bool {
        self.priorities.iter().any(|priority| matches!(priority.goal, BotGoal::Rally(_) | BotGoal::Surrender))
    }
}

impl PriorityDef {
    /// Returns the one compiled priority for a goal, or all the routine's priorities for a `call`.
    fn compile(
        &self,
        origin: Arc<str>,
        routines: Option<&Routines<'_>>,
        at: DocPath<'_>,
        cx: &mut Compiler,
    ) -> Vec<BotPriority> {
        let condition = cx.requirement(self.condition.as_deref(), at.field("if"));
        let bounded = |(id, &bounds): (&Name, &BoundsDef)| {
            let at = at.field("surplus");
            let at = at.field(id.as_str());
            Some((
                cx.ids.resources.resolve(*id, at, &mut cx.validator)?,
                Bounds::compile(bounds, at, &mut cx.validator),
            ))
        };
        let (surplus, saves): (Vec<_>, _) = (self.surplus.iter().filter_map(bounded).collect(), self.save);
        let mut goals = self.goals(at, cx);
        cx.validator.goal(goals.len(), self.call.is_some(), routines.is_none(), at);
        let times = self.times.map_or(u32::MAX, u32::from);
        let reserve = self.reserve.map(|span| cx.length(span, at.field("reserve")));
        let list = at.field("prisoners");
        let prisoners =
            list.each(&self.prisoners).filter_map(|(at, &id)| cx.ids.invaders.resolve(id, at, &mut cx.validator));
        let prisoners = prisoners.collect();
        if !self.prisoners.is_empty() && self.ability.is_none() && self.craft.is_none() {
            cx.validator.report(list, "`prisoners` goes with `use` and `craft`");
        }
        if self.surrender == Some(false) {
            cx.validator.report(at.field("surrender"), "`surrender` can only be true; leave the priority out instead");
        }
        if let Some((label, goal)) = goals.pop() {
            return alloc::vec![BotPriority {
                origin,
                label,
                condition,
                surplus,
                saves,
                times,
                reserve,
                prisoners,
                goal
            }];
        }
        let routine = self.call.and_then(|id| {
            Some(&routines?.compiled[routines?.ids.resolve(id, at.field("call"), &mut cx.validator)?.as_usize()])
        });
        let called = |own: &BotPriority| BotPriority {
            condition: Predicate::all(alloc::vec![condition.clone(), own.condition.clone()]),
            surplus: [&surplus[..], &own.surplus].concat(),
            saves: saves || own.saves,
            times: times.min(own.times),
            reserve: reserve.max(own.reserve),
            ..own.clone()
        };
        routine.iter().flat_map(|routine| &routine.priorities).map(called).collect()
    }

    /// Compiles each goal that the priority has, with its label. A valid priority has at most one.
    fn goals(&self, at: DocPath<'_>, cx: &mut Compiler) -> Vec<(String, BotGoal)> {
        let mut goals = Vec::new();
        macro_rules! goals {
            ($($key:literal $field:ident: |$def:ident, $at:pat_param| $subject:expr => $goal:expr;)*) => {$(
                if let Some($def) = &self.$field {
                    let $at = at.field($key);
                    goals.push((format!("{} {}", $key, $subject).trim_end().into(), $goal));
                }
            )*};
        }
        let (room, inhabitant) =
            (ConditionContext::for_subject(HolderKind::Room), ConditionContext::for_subject(HolderKind::Inhabitant));
        goals! {
            "build" build: |def, at| def.room => def.compile(at, cx);
            "connect" connect: |def, at| "" => BotGoal::Connect(room.compile(def, at, cx));
            "staff" staff: |def, at| prose::list(def.rooms.as_slice(), "and") => def.compile(at, cx);
            "recruit" recruit: |def, at| def.kind => def.compile(at, cx);
            "fuse" fuse: |def, at| def.kind => def.compile(at, cx);
            "unassign" unassign: |def, at| "" => BotGoal::Unassign(inhabitant.compile(def, at, cx));
            "dismiss" dismiss: |def, at| "" => BotGoal::Dismiss(inhabitant.compile(def, at, cx));
            "upgrade" upgrade: |def, at| def.to => def.compile(at, cx);
            "install" install: |def, at| def.feature => def.compile(at, cx);
            "repair" repair: |def, at| "" => BotGoal::Repair(room.compile(def, at, cx));
            "research" research: |tags, at| prose::list(tags, "or") => BotGoal::research(tags, at, cx);
            "dig" dig: |floors, _| format!("to floor {floors}") => BotGoal::Dig(*floors);
            "use" ability: |id, at| id => BotGoal::ability(*id, at, cx);
            "craft" craft: |def, at| def.recipe => def.compile(at, cx);
            "switch" switch: |def, at| def.rule => def.compile(at, cx);
            "trap" trap: |def, at| prose::list(&def.kinds, "or") => def.compile(at, cx);
            "rally" rally: |def, at| "" => BotGoal::Rally(inhabitant.compile(def, at, cx));
            "random" random: |count, _| "" => BotGoal::Random(*count);
            "demolish" demolish: |def, at| "" => BotGoal::Alter((room.compile(def, at, cx), Alteration::Demolish));
            "cancel" cancel: |def, at| "" => BotGoal::Alter((room.compile(def, at, cx), Alteration::Cancel));
            "abandon" abandon: |job, _| format!("{job:?}").to_lowercase() => BotGoal::Abandon(*job);
            "door" door: |def, at| "" => BotGoal::Alter(def.compile(true, at, cx));
            "disconnect" disconnect: |def, at| "" => BotGoal::Alter(def.compile(false, at, cx));
            "link" link: |def, at| def.kind => BotGoal::Alter(def.compile(at, cx));
            "prioritize" prioritize: |def, at| "" => BotGoal::Alter(def.compile(at, cx));
            "breed" breed: |def, at| prose::list(def.kind, "or") => BotGoal::Alter(def.compile(at, cx));
            "uninstall" uninstall: |def, at| def.feature => BotGoal::Alter(def.compile(at, cx));
            "lift" lift: |def, at| prose::list(&def.kinds, "or") => BotGoal::Alter(def.compile(at, cx));
            "surrender" surrender: |_yes, _| "" => BotGoal::Surrender;
        }
        goals
    }
}

impl super::Definition {
    pub(crate) fn put_bot(&mut self, bot: &serde_json::Value) -> Result<(), serde_json::Error> {
        let bot = StrategyDef::deserialize(bot)?;
        self.bots.retain(|other| other.id != bot.id);
        self.bots.push(bot);
        Ok(())
    }
}
