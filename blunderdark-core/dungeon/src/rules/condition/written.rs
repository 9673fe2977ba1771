//! Conditions as designers write them, and the code that checks and compiles them.

use alloc::{boxed::Box, collections::BTreeMap, format, vec::Vec};

use blunderdark_kernel::{
    content::{AnyOf, Bounds, BoundsDef, DocPath, IdTable, Index, Predicate, Validator},
    values::{Amount, Name},
};
use serde::{Deserialize, Serialize};

use crate::rules::{
    compiler::Compiler,
    condition::{Condition, Measure, Test},
    outcome::{Fact, Stage},
    scope::{Scope, ScopeDef, ScopePurpose},
    tags::{HolderKind, Tags},
};

/// A test of a subject, which is the dungeon, a room or an inhabitant. Every field that is given must hold.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Condition"))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct ConditionDef {
    /// Holds if every condition in this list holds.
    all: Option<Vec<ConditionDef>>,
    /// Holds if at least one condition in this list holds.
    any: Option<Vec<ConditionDef>>,
    /// Holds if this condition does not.
    not: Option<Box<ConditionDef>>,
    /// Holds if the subject has this id, tag, upgrade, feature, terrain, role, status or state, or any of a list. The
    /// states are `working`, `unfed`, `hungry`, `scared`, `away` and `multitasking`.
    is: Option<AnyOf<Name>>,
    /// Holds if the subject is an inhabitant whose room meets this condition.
    room: Option<Box<ConditionDef>>,
    /// Holds if this scope contains at least one room or inhabitant.
    some: Option<Box<ScopeDef>>,
    /// Holds if this scope is empty.
    none: Option<Box<ScopeDef>>,
    /// Holds if the number of rooms or inhabitants in a scope is within bounds.
    count: Option<Box<CountDef>>,
    /// Holds during this phase of the day, or any of a list.
    phase: Option<AnyOf<Name>>,
    /// Holds during this season, or any of a list.
    season: Option<AnyOf<Name>>,
    /// Holds while this event, or any of a list, is under way.
    event: Option<AnyOf<Name>>,
    /// Holds once a project with this id or tag, or any of a list, is finished.
    researched: Option<AnyOf<Name>>,
    /// Holds once this milestone, or any of a list, is reached.
    reached: Option<AnyOf<Name>>,
    /// Bounds on stocks, by resource. A standing rule sees each stock as last sampled, on the hour or after a command.
    #[serde(default)]
    stock: BTreeMap<Name, BoundsDef>,
    /// Bounds on all income so far, by resource and without refunds. A standing rule that affects the economy can't
    /// read it.
    #[serde(default)]
    earned: BTreeMap<Name, BoundsDef>,
    /// Bounds on the number of the day, from 1.
    day: Option<Box<BoundsDef>>,
    /// Bounds on the Altar's level, from 1.
    altar_level: Option<Box<BoundsDef>>,
    /// Bounds on the number of the floor that the subject is on, from 1.
    depth: Option<Box<BoundsDef>>,
    /// Bounds on the level of fear in the subject's room, as last sampled.
    fear: Option<Box<BoundsDef>>,
    /// Bounds on the hours for which an inhabitant has gone unfed. A standing rule that affects the economy can't read
    /// it.
    unfed_hours: Option<Box<BoundsDef>>,
    /// Bounds on the number of stacks that the subject has, by status.
    #[serde(default)]
    stacks: BTreeMap<Name, BoundsDef>,
    /// Bounds on the number of floors that have been dug.
    floors: Option<Box<BoundsDef>>,
    /// Bounds on the number of kinds of hybrid that have ever been fused.
    hybrids: Option<Box<BoundsDef>>,
    /// Bounds on the number of prisoners.
    prisoners: Option<Box<BoundsDef>>,
    /// Bounds on the damage to the subject's room, from 0 to 100.
    damage: Option<Box<BoundsDef>>,
    /// Bounds on the number of free slots in the subject's room.
    vacancies: Option<Box<BoundsDef>>,
    /// Bounds on the number of traps in the subject's room.
    traps: Option<Box<BoundsDef>>,
    /// Bounds on the number of doors on the shortest way from the entrance to the subject's room.
    from_entrance: Option<Box<BoundsDef>>,
    /// Bounds on the distance in tiles from the subject's room to the middle of the rooms on its floor.
    off_centre: Option<Box<BoundsDef>>,
    /// Bounds on an inhabitant's wounds, as a share from 0 to 100 of its health before any bonus. A standing rule that
    /// affects the economy can't read it.
    wounds: Option<Box<BoundsDef>>,
    /// Bounds on the number of invaders in the subject's room. A standing rule that affects the economy can't read it.
    foes: Option<Box<BoundsDef>>,
    /// Holds if an invader with this id or tag is in the subject's room. A standing rule that affects the economy can't
    /// read it.
    foe: Option<Name>,
    /// Holds while an invasion is at this stage.
    invasion: Option<Stage>,
    /// Holds if this fact, or any of a list, is true of the last invasion.
    outcome: Option<AnyOf<Fact>>,
    /// Holds if the game has this pace, or any of a list.
    pace: Option<AnyOf<Name>>,
    /// Bounds on how far one stock is ahead of another, both as last sampled.
    lead: Option<Box<LeadDef>>,
    /// Bounds on how full each store is, from 0 to 100, by resource. A standing rule that affects the economy can't
    /// read it.
    #[serde(default)]
    fullness: BTreeMap<Name, BoundsDef>,
}

/// Bounds on the number of rooms or inhabitants in a scope.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Count"))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct CountDef {
    /// The rooms or inhabitants to count.
    of: ScopeDef,
    /// The number must be this or more.
    at_least: Option<Amount>,
    /// The number must be this or less.
    at_most: Option<Amount>,
    /// The number must be more than this.
    above: Option<Amount>,
    /// The number must be less than this.
    below: Option<Amount>,
}

/// Bounds on one stock less another.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Lead"))]
#[serde(deny_unknown_fields)]
struct LeadDef {
    /// The id of the resource that is measured.
    of: Name,
    /// The id of the resource that it is measured against.
    over: Name,
    /// Bounds on the first stock less the second.
    by: BoundsDef,
}

/// Describes where in the game data a condition appears, which decides what it is allowed to test.
#[derive(Clone, Copy)]
pub(crate) struct ConditionContext {
    pub(crate) subject: HolderKind,
    /// Whether the condition belongs to a standing rule, and so sees sampled stocks instead of current ones.
    pub(crate) is_standing: bool,
    /// Whether the answer feeds a cached stat. If so, the condition may read only inputs whose changes invalidate the
    /// cache.
    pub(crate) is_cached: bool,
    /// Whether the rule has `on: spawn`, which allows the area `newborn`.
    pub(crate) has_newborn: bool,
    /// The number of scopes that enclose the condition.
    pub(crate) depth: u8,
}

impl ConditionContext {
    /// Returns the context of a condition that is evaluated on demand and never cached.
    pub(crate) fn for_subject(subject: HolderKind) -> Self {
        Self { subject, is_standing: false, is_cached: false, has_newborn: false, depth: 0 }
    }

    /// Compiles a condition that may be absent. An absent condition always holds.
    pub(crate) fn compile_optional(self, def: Option<&ConditionDef>, at: DocPath<'_>, cx: &mut Compiler) -> Condition {
        def.map_or_else(Predicate::default, |def| self.compile(def, at, cx))
    }

    // The pattern names every field and each must be used, so a field that is never compiled is a compile error.
    #[deny(unused_variables)]
    pub(crate) fn compile(self, def: &ConditionDef, at: DocPath<'_>, cx: &mut Compiler) -> Condition {
        let ConditionDef {
            all,
            any,
            not,
            is,
            room,
            some,
            none,
            count,
            phase,
            season,
            event,
            researched,
            reached,
            stock,
            earned,
            day,
            altar_level,
            depth,
            fear,
            unfed_hours,
            stacks,
            floors,
            hybrids,
            prisoners,
            damage,
            vacancies,
            traps,
            from_entrance,
            off_centre,
            wounds,
            foes,
            foe,
            invasion,
            outcome,
            pace,
            lead,
            fullness,
        } = def;
        // Cheap tests come first, since the first that fails ends the evaluation.
        let mut parts = Vec::new();
        let validator = &mut cx.validator;
        if let Some(ids) = pace {
            let at = at.field("pace");
            let paces =
                Vec::from_iter(ids.each(&at, validator).map(|(at, &id)| cx.ids.paces.resolve(id, at, validator)));
            parts.push(Predicate::constant(paces.contains(&cx.pace)));
        }
        parts.extend(any_of(phase, &cx.calendar.phases, Test::Phase, at.field("phase"), validator));
        parts.extend(any_of(season, &cx.calendar.seasons, Test::Season, at.field("season"), validator));
        parts.extend(any_of(event, &cx.ids.events, Test::Event, at.field("event"), validator));
        if let Some(names) = researched {
            let at = at.field("researched");
            let projects =
                names.each(&at, validator).flat_map(|(at, &tag)| cx.tag_indexes.projects.lookup(tag, at, validator));
            parts.push(Predicate::any(projects.map(|project| Predicate::Test(Test::Researched(project))).collect()));
        }
        parts.extend(invasion.map(|stage| Predicate::Test(Test::Invasion(stage))));
        if let Some(facts) = outcome {
            let at = at.field("outcome");
            parts.push(Predicate::any(
                facts.each(&at, validator).map(|(_, &fact)| Predicate::Test(Test::Outcome(fact))).collect(),
            ));
        }
        parts.extend(any_of(reached, &cx.ids.milestones, Test::Reached, at.field("reached"), validator));
        parts.extend(is.as_ref().map(|names| self.compile_is(names, at.field("is"), cx)));
        self.compare_by_id([stock, earned, fullness, stacks], &mut parts, at, cx);
        if let Some(&LeadDef { of, over, by }) = lead.as_deref() {
            let at = at.field("lead");
            let [of, over] = [("of", of), ("over", over)]
                .map(|(key, id)| cx.ids.resources.resolve(id, at.field(key), &mut cx.validator).unwrap_or_default());
            parts.push(self.compare(Measure::Lead(of, over), by, at.field("by"), cx));
        }
        let (anything, placed) = (
            [HolderKind::Dungeon, HolderKind::Room, HolderKind::Inhabitant],
            [HolderKind::Room, HolderKind::Inhabitant],
        );
        macro_rules! compare {
            ($($key:literal $field:ident: $measure:ident, $subjects:expr;)*) => {$(
                if let Some(bounds) = $field {
                    cx.validator.can_ask($key, self.subject, &$subjects, at);
                    parts.push(self.compare(Measure::$measure, **bounds, at.field($key), cx));
                }
            )*};
        }
        compare! {
            "day" day: Day, anything;
            "altarLevel" altar_level: AltarLevel, anything;
            "depth" depth: Depth, placed;
            "fear" fear: Fear, placed;
            "unfedHours" unfed_hours: UnfedHours, [HolderKind::Inhabitant];
            "floors" floors: Floors, anything;
            "hybrids" hybrids: Hybrids, anything;
            "prisoners" prisoners: Prisoners, anything;
            "damage" damage: Damage, placed;
            "vacancies" vacancies: Vacancies, placed;
            "traps" traps: Traps, placed;
            "fromEntrance" from_entrance: FromEntrance, placed;
            "offCentre" off_centre: OffCentre, placed;
            "wounds" wounds: Wounds, [HolderKind::Inhabitant];
            "foes" foes: Foes, placed;
        }
        if let Some(tag) = *foe {
            cx.validator.can_ask("foe", self.subject, &[HolderKind::Room, HolderKind::Inhabitant], at);
            self.forbid_if_cached(at.field("foe"), cx);
            parts.push(Predicate::Test(Test::Foe(cx.tag_indexes.invaders.check(
                tag,
                at.field("foe"),
                &mut cx.validator,
            ))));
        }
        if let Some(room) = room {
            cx.validator.can_ask("room", self.subject, &[HolderKind::Inhabitant], at);
            let room = Self { subject: HolderKind::Room, ..self }.compile(room, at.field("room"), cx);
            parts.push(Predicate::Test(Test::Room(Box::new(room))));
        }
        parts.extend(not.as_ref().map(|not| match self.compile(not, at.field("not"), cx) {
            // A test of the pace is a constant, and so is its opposite.
            it if it.is_always() || it.is_never() => Predicate::constant(it.is_never()),
            it => Predicate::Not(Box::new(it)),
        }));
        parts.extend(all.as_ref().map(|all| Predicate::All(self.list(all, at.field("all"), cx))));
        parts.extend(any.as_ref().map(|any| Predicate::Any(self.list(any, at.field("any"), cx))));
        parts.extend(some.as_ref().map(|scope| self.count(scope, Bounds::AT_LEAST_ONE, at.field("some"), cx)));
        if let Some(scope) = none {
            parts.push(Predicate::Not(Box::new(self.count(scope, Bounds::AT_LEAST_ONE, at.field("none"), cx))));
        }
        if let Some(&CountDef { ref of, at_least, at_most, above, below }) = count.as_deref() {
            let at = at.field("count");
            let bounds = Bounds::compile(BoundsDef { at_least, at_most, above, below }, at, &mut cx.validator);
            parts.push(self.count(of, bounds, at.field("of"), cx));
        }
        cx.validator.condition(parts, at)
    }

    fn list(self, defs: &[ConditionDef], at: DocPath<'_>, cx: &mut Compiler) -> Vec<Condition> {
        if defs.is_empty() {
            cx.validator.report(at, "this list is empty");
        }
        at.each(defs).map(|(at, def)| self.compile(def, at, cx)).collect()
    }

    fn count(self, def: &ScopeDef, bounds: Bounds, at: DocPath<'_>, cx: &mut Compiler) -> Condition {
        Predicate::Test(Test::Count(Box::new(Scope::compile(def, ScopePurpose::Counting, self, at, cx)), bounds))
    }

    /// Compiles an `is` field into one test of the subject's tags, giving each tag a bit if it has none yet.
    pub(crate) fn compile_is(self, names: &AnyOf<Name>, at: DocPath<'_>, cx: &mut Compiler) -> Condition {
        if self.subject == HolderKind::Dungeon {
            cx.validator.report(at, "`is` needs a room or an inhabitant, but the subject here is the dungeon");
            return Predicate::default();
        }
        let other = if self.subject == HolderKind::Room { HolderKind::Inhabitant } else { HolderKind::Room };

        let mut tags = Tags::NONE;
        for (at, &tag) in names.each(&at, &mut cx.validator) {
            if cx.tag_tables.of(self.subject).contains(&tag) {
                match cx.tag_tables.of_mut(self.subject).intern(tag) {
                    Some(bit) => tags = tags | bit,
                    None => cx.validator.report(at, format!("conditions can ask about 128 words for {}", self.subject)),
                }
            } else if cx.tag_tables.of(other).contains(&tag) {
                cx.validator.report(at, format!("`{tag}` describes {other}, but the subject here is {}", self.subject));
            } else {
                cx.validator.unknown(at, "id, tag or state", tag, cx.tag_tables.of(self.subject).names());
            }
        }
        Predicate::Test(Test::Is(self.subject, tags))
    }

    /// Compiles the comparisons that are written as maps: `stacks` by status, and the others by resource.
    fn compare_by_id(
        self,
        [stock, earned, fullness, stacks]: [&BTreeMap<Name, BoundsDef>; 4],
        parts: &mut Vec<Condition>,
        at: DocPath<'_>,
        cx: &mut Compiler,
    ) {
        let stock_measure = if self.is_standing { Measure::SampledStock } else { Measure::Stock };
        for (key, by_resource, measure) in [
            ("stock", stock, stock_measure),
            ("earned", earned, Measure::Earned),
            ("fullness", fullness, Measure::Fullness),
        ] {
            for (name, &bounds) in by_resource {
                let at = at.field(key);
                let at = at.field(name.as_str());
                let resource = cx.ids.resources.resolve(*name, at, &mut cx.validator).unwrap_or_default();
                parts.push(self.compare(measure(resource), bounds, at, cx));
            }
        }
        for (name, &bounds) in stacks {
            let at = at.field("stacks");
            let at = at.field(name.as_str());
            let Some((holder_kind, status)) = cx.status(*name, at) else { continue };
            if holder_kind != self.subject {
                cx.validator.report(
                    at,
                    format!("`{name}` is a status of {holder_kind}, but the subject here is {}", self.subject),
                );
            }
            parts.push(self.compare(Measure::Stacks(status), bounds, at, cx));
        }
    }

    /// Compiles a comparison, and records its input in `cx.watched` if the game must watch that input for changes.
    fn compare(self, measure: Measure, def: BoundsDef, at: DocPath<'_>, cx: &mut Compiler) -> Condition {
        let bounds = Bounds::compile(def, at, &mut cx.validator);
        match measure {
            Measure::Stacks(status) => cx.watched.stacks.push(status),
            Measure::Lead(of, over) => cx.watched.compared.extend([of, over]),
            _ if !self.is_cached => {}
            Measure::SampledStock(resource) => cx.watched.stocks.push((resource, bounds)),
            Measure::Fullness(_) | Measure::Earned(_) | Measure::UnfedHours | Measure::Wounds | Measure::Foes => {
                self.forbid_if_cached(at, cx)
            }

            // Changes to the remaining measures invalidate the cache: see `Dependencies`. Only triggered rules read the
            // current stock.
            Measure::Stock(_)
            | Measure::Day
            | Measure::AltarLevel
            | Measure::Floors
            | Measure::Hybrids
            | Measure::Prisoners => {}
            Measure::Depth | Measure::Fear | Measure::Damage | Measure::Vacancies | Measure::Traps => {}
            Measure::FromEntrance | Measure::OffCentre => {}
        }
        Predicate::Test(Test::Compare(measure, bounds))
    }

    fn forbid_if_cached(self, at: DocPath<'_>, cx: &mut Compiler) {
        if self.is_cached {
            cx.validator.report(at, "a standing rule of the economy can't read this; use a trigger, or a milestone");
        }
    }
}

/// Compiles an optional list of ids into a condition that holds if `test` holds for any of them.
fn any_of<T>(
    ids: &Option<AnyOf<Name>>,
    names: &IdTable<T>,
    test: fn(Index<T>) -> Test,
    at: DocPath<'_>,
    validator: &mut Validator,
) -> Option<Condition> {
    let found = ids.as_ref()?.each(&at, validator).filter_map(|(at, &id)| names.resolve(id, at, validator));
    Some(Predicate::any(found.map(|index| Predicate::Test(test(index))).collect()))
}
