//! Conditions as designers write them, and their checking.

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

/// Something that is true or false of a subject. Every field that is given must hold.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Condition"))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct ConditionDef {
    /// Each of these holds.
    all: Option<Vec<ConditionDef>>,
    /// At least one of these holds.
    any: Option<Vec<ConditionDef>>,
    /// This does not hold.
    not: Option<Box<ConditionDef>>,
    /// The subject has this id, tag, upgrade, status or state, or any of a list.
    is: Option<AnyOf<Name>>,
    /// The subject is an inhabitant assigned to a room of which this holds.
    room: Option<Box<ConditionDef>>,
    /// There is at least one in this scope.
    some: Option<Box<ScopeDef>>,
    /// There is none in this scope.
    none: Option<Box<ScopeDef>>,
    /// The number in a scope is within bounds.
    count: Option<Box<CountDef>>,
    /// It is this phase of the day, or any of a list.
    phase: Option<AnyOf<Name>>,
    /// It is this season, or any of a list.
    season: Option<AnyOf<Name>>,
    /// This event is under way, or any of a list.
    event: Option<AnyOf<Name>>,
    /// A project with this id or tag is finished, or any of a list.
    researched: Option<AnyOf<Name>>,
    /// This milestone is reached, or any of a list.
    reached: Option<AnyOf<Name>>,
    /// Stocks by resource. A standing rule sees them as they were last sampled.
    #[serde(default)]
    stock: BTreeMap<Name, BoundsDef>,
    /// Income so far by resource, refunds aside. Not for standing rules of the economy.
    #[serde(default)]
    earned: BTreeMap<Name, BoundsDef>,
    /// The number of the day.
    day: Option<Box<BoundsDef>>,
    /// The Altar's level, from 1.
    altar_level: Option<Box<BoundsDef>>,
    /// The floor that the subject is on.
    depth: Option<Box<BoundsDef>>,
    /// The fear in the subject's room, as it was last sampled.
    fear: Option<Box<BoundsDef>>,
    /// The hours for which an inhabitant has gone unfed. Not for standing rules of the economy.
    unfed_hours: Option<Box<BoundsDef>>,
    /// The stacks that the subject has of each status.
    #[serde(default)]
    stacks: BTreeMap<Name, BoundsDef>,
    /// The number of floors that have been dug.
    floors: Option<Box<BoundsDef>>,
    /// The number of kinds of hybrid that have ever been fused.
    hybrids: Option<Box<BoundsDef>>,
    /// The number of prisoners.
    prisoners: Option<Box<BoundsDef>>,
    /// The damage to the subject's room, from 0 to 100.
    damage: Option<Box<BoundsDef>>,
    /// The free slots in the subject's room.
    vacancies: Option<Box<BoundsDef>>,
    /// The traps in the subject's room.
    traps: Option<Box<BoundsDef>>,
    /// The doors on the shortest way from the entrance to the subject's room.
    from_entrance: Option<Box<BoundsDef>>,
    /// The tiles from the subject's room to the middle of the rooms on its floor.
    off_centre: Option<Box<BoundsDef>>,
    /// An inhabitant's wounds as a share of its health before any bonus, from 0 to 100. Only for combat.
    wounds: Option<Box<BoundsDef>>,
    /// The number of invaders in the subject's room. Only for combat.
    foes: Option<Box<BoundsDef>>,
    /// An invader with this id or tag is in the subject's room. Only for combat.
    foe: Option<Name>,
    /// An invasion is at this stage.
    invasion: Option<Stage>,
    /// This is true of the last invasion, or any of a list.
    outcome: Option<AnyOf<Fact>>,
}

/// A comparison with the number in a scope.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Count"))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct CountDef {
    of: ScopeDef,
    at_least: Option<Amount>,
    at_most: Option<Amount>,
    above: Option<Amount>,
    below: Option<Amount>,
}

/// Where a condition stands, which decides what it can ask.
#[derive(Clone, Copy)]
pub(crate) struct ConditionContext {
    pub(crate) subject: HolderKind,
    pub(crate) is_standing: bool,
    /// Whether the answer goes into a cached stat, so that it may read only what announces its changes.
    pub(crate) is_cached: bool,
    pub(crate) has_newborn: bool,
    /// How many scopes it is inside.
    pub(crate) depth: u8,
}

impl ConditionContext {
    /// The site of a condition that is asked at a moment, and not kept.
    pub(crate) fn for_subject(subject: HolderKind) -> Self {
        Self { subject, is_standing: false, is_cached: false, has_newborn: false, depth: 0 }
    }

    pub(crate) fn compile_optional(self, def: Option<&ConditionDef>, at: DocPath<'_>, cx: &mut Compiler) -> Condition {
        def.map_or_else(Predicate::default, |def| self.compile(def, at, cx))
    }

    pub(crate) fn compile(self, def: &ConditionDef, at: DocPath<'_>, cx: &mut Compiler) -> Condition {
        // Cheap tests come first, since the first that fails ends the evaluation.
        let mut parts = Vec::new();
        let validator = &mut cx.validator;
        parts.extend(any_of(&def.phase, &cx.calendar.phases, Test::Phase, at.field("phase"), validator));
        parts.extend(any_of(&def.season, &cx.calendar.seasons, Test::Season, at.field("season"), validator));
        parts.extend(any_of(&def.event, &cx.ids.events, Test::Event, at.field("event"), validator));
        if let Some(names) = &def.researched {
            let at = at.field("researched");
            let projects =
                names.each(&at, validator).flat_map(|(at, &tag)| cx.tag_indexes.projects.lookup(tag, at, validator));
            parts.push(Predicate::any(projects.map(|project| Predicate::Test(Test::Researched(project))).collect()));
        }
        parts.extend(def.invasion.map(|stage| Predicate::Test(Test::Invasion(stage))));
        if let Some(facts) = &def.outcome {
            let at = at.field("outcome");
            parts.push(Predicate::any(
                facts.each(&at, validator).map(|(_, &fact)| Predicate::Test(Test::Outcome(fact))).collect(),
            ));
        }
        parts.extend(any_of(&def.reached, &cx.ids.milestones, Test::Reached, at.field("reached"), validator));
        parts.extend(def.is.as_ref().map(|names| self.compile_is(names, at.field("is"), cx)));
        self.comparisons(def, &mut parts, at, cx);
        if let Some(tag) = def.foe {
            cx.validator.can_ask("foe", self.subject, &[HolderKind::Room, HolderKind::Inhabitant], at);
            self.forbid_if_cached(at.field("foe"), cx);
            parts.push(Predicate::Test(Test::Foe(cx.tag_indexes.invaders.check(
                tag,
                at.field("foe"),
                &mut cx.validator,
            ))));
        }
        if let Some(room) = &def.room {
            cx.validator.can_ask("room", self.subject, &[HolderKind::Inhabitant], at);
            let room = Self { subject: HolderKind::Room, ..self }.compile(room, at.field("room"), cx);
            parts.push(Predicate::Test(Test::Room(Box::new(room))));
        }
        parts.extend(def.not.as_ref().map(|not| Predicate::Not(Box::new(self.compile(not, at.field("not"), cx)))));
        parts.extend(def.all.as_ref().map(|all| Predicate::All(self.list(all, at.field("all"), cx))));
        parts.extend(def.any.as_ref().map(|any| Predicate::Any(self.list(any, at.field("any"), cx))));
        parts.extend(def.some.as_ref().map(|scope| self.count(scope, Bounds::AT_LEAST_ONE, at.field("some"), cx)));
        if let Some(scope) = &def.none {
            parts.push(Predicate::Not(Box::new(self.count(scope, Bounds::AT_LEAST_ONE, at.field("none"), cx))));
        }
        if let Some(&CountDef { ref of, at_least, at_most, above, below }) = def.count.as_deref() {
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

    fn comparisons(self, def: &ConditionDef, parts: &mut Vec<Condition>, at: DocPath<'_>, cx: &mut Compiler) {
        let stock = if self.is_standing { Measure::SampledStock } else { Measure::Stock };
        for (key, by_resource, measure) in [("stock", &def.stock, stock), ("earned", &def.earned, Measure::Earned)] {
            for (name, &bounds) in by_resource {
                let at = at.field(key);
                let at = at.field(name.as_str());
                let resource = cx.ids.resources.resolve(*name, at, &mut cx.validator).unwrap_or_default();
                parts.push(self.compare(measure(resource), bounds, at, cx));
            }
        }
        for (name, &bounds) in &def.stacks {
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
        let (anything, placed) = (
            [HolderKind::Dungeon, HolderKind::Room, HolderKind::Inhabitant],
            [HolderKind::Room, HolderKind::Inhabitant],
        );
        macro_rules! compare {
            ($($key:literal $field:ident: $measure:ident, $subjects:expr;)*) => {$(
                if let Some(bounds) = &def.$field {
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
    }

    fn compare(self, measure: Measure, def: BoundsDef, at: DocPath<'_>, cx: &mut Compiler) -> Condition {
        let bounds = Bounds::compile(def, at, &mut cx.validator);
        match measure {
            Measure::Stacks(status) => cx.watched.stacks.push(status),
            _ if !self.is_cached => {}
            Measure::SampledStock(resource) => cx.watched.stocks.push((resource, bounds)),
            Measure::Earned(_) | Measure::UnfedHours | Measure::Wounds | Measure::Foes => self.forbid_if_cached(at, cx),

            // The rest announce their changes: see `Dependencies`. Only triggered rules read a live stock.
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
