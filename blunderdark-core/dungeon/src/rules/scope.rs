//! Scopes: which rooms or inhabitants a rule counts or acts on.

use alloc::{boxed::Box, format, vec};

use blunderdark_kernel::{
    content::{AnyOf, DocPath, Predicate},
    simulation::Phases,
    values::Name,
};
use serde::{Deserialize, Serialize};

use crate::rules::{
    compiler::Compiler,
    condition::{Condition, ConditionContext, ConditionDef, Test, specialised_for},
    tags::{HolderKind, Tags},
};

/// The greatest distance that `within` can ask about.
const MAX_DISTANCE: u8 = 8;

/// The deepest that scopes can be nested. It is limited because each level adds to the cost of evaluating a condition.
const MAX_NESTING: u8 = 3;

/// A set of rooms or of inhabitants, found from the subject's room.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Scope"))]
#[serde(deny_unknown_fields)]
pub(crate) struct ScopeDef {
    /// Selects the finished rooms in this area. Hallways don't count as rooms.
    rooms: Option<Area>,
    /// Selects the inhabitants who are assigned to the rooms in this area. `dungeon` includes the idle.
    inhabitants: Option<Area>,
    /// Keeps only those with this id, tag or state, or with any of a list.
    is: Option<AnyOf<Name>>,
    /// Keeps only those that meet this condition.
    #[serde(rename = "if")]
    condition: Option<Box<ConditionDef>>,
    /// If true, the subject itself is left out.
    #[serde(default)]
    others: bool,
    /// If true, only one of each kind is kept.
    #[serde(default)]
    distinct: bool,
    /// Keeps at most this many: the oldest, unless `random` is true. By default there is no limit.
    max: Option<u16>,
    /// If true, the `max` targets are drawn at random. Only for the `to` of a triggered rule.
    #[serde(default)]
    random: bool,
    /// If true, only one on each floor is kept.
    #[serde(default, rename = "oneAFloor")]
    one_a_floor: bool,
}

impl ScopeDef {
    /// Whether the scope has `is` or `if`, and no other field.
    pub(super) fn is_only_a_filter(&self) -> bool {
        let has_area = self.rooms.is_some() || self.inhabitants.is_some();
        let picks_some = self.others || self.distinct || self.max.is_some() || self.random || self.one_a_floor;
        (self.is.is_some() || self.condition.is_some()) && !has_area && !picks_some
    }

    /// Returns a copy of the scope that selects the rooms or the inhabitants in `area`.
    pub(super) fn with_area(&self, kind: HolderKind, area: Area) -> Self {
        let area_of = |wanted| (kind == wanted).then_some(area);
        Self { rooms: area_of(HolderKind::Room), inhabitants: area_of(HolderKind::Inhabitant), ..self.clone() }
    }

    /// Compiles `is` and `if` as one condition on the context's subject.
    pub(super) fn compile_filter(&self, context: ConditionContext, at: DocPath<'_>, cx: &mut Compiler) -> Condition {
        Predicate::all(vec![
            self.is.as_ref().map_or_else(Predicate::default, |names| context.compile_is(names, at.field("is"), cx)),
            context.compile_optional(self.condition.as_deref(), at.field("if"), cx),
        ])
    }
}

/// Where to look, from the subject's room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Area {
    /// The subject's room.
    Here,
    /// The rooms that share an edge with the subject's room.
    Adjacent,
    /// The subject's room and the adjacent rooms.
    Nearby,
    /// The rooms and hallways on the same floor that the subject's room has a door to.
    Connected,
    /// The other rooms at most this many tiles away, from 1 to 8, where sharing an edge is 1.
    Within(u8),
    /// The whole floor that the subject is on.
    Floor,
    /// The whole dungeon.
    Dungeon,
    /// The inhabitant that was just spawned. Only for the `to` of a rule with `on: spawn`.
    Newborn,
}

/// A compiled set of rooms or inhabitants, relative to a subject.
#[derive(Clone, Debug)]
pub(crate) struct Scope {
    pub(crate) member_kind: HolderKind,
    pub(crate) area: Area,
    /// The whole condition that a member must meet, which is `prefilter` and `residual` together.
    pub(crate) filter: Condition,
    /// Tags of which a member must have at least one. This cheap test comes first, and rules out most candidates.
    pub(crate) prefilter: Option<Tags>,
    /// The part of `filter` that `prefilter` does not cover.
    pub(crate) residual: Condition,
    pub(crate) others: bool,
    pub(crate) distinct: bool,
    pub(crate) max: Option<u16>,
    pub(crate) is_random: bool,
    pub(crate) one_a_floor: bool,
    /// Whether the filter contains a scope that is too costly to search again for each candidate.
    pub(crate) is_nested: bool,
}

/// Whether a scope is counted, or selects the targets of a rule.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ScopePurpose {
    Counting,
    Targeting,
}

impl Scope {
    /// Returns the scope with the phase tests in its filter evaluated for `phases`, by [`specialised_for`].
    pub(super) fn specialised_for(&self, phases: Phases) -> Self {
        Self {
            filter: specialised_for(&self.filter, phases),
            residual: specialised_for(&self.residual, phases),
            ..*self
        }
    }

    /// Whether the scope is just the subject's own room, subject only to the prefilter.
    #[inline]
    pub(crate) fn is_own_room(&self) -> bool {
        matches!((self.member_kind, self.area), (HolderKind::Room, Area::Here))
            && !self.others
            && self.residual.is_always()
    }

    /// Whether one dungeon-wide count serves every subject. With `others`, that needs a filter that tests only tags, so
    /// that a subject can tell from its own tags whether to subtract itself.
    pub(super) fn is_global_count(&self) -> bool {
        let tests_only_tags = || !self.filter.any_test(|test| !matches!(test, Test::Is(..)));
        self.area == Area::Dungeon && !self.distinct && !self.one_a_floor && (!self.others || tests_only_tags())
    }

    /// Compiles a scope. An invalid scope is reported and replaced by a harmless one.
    pub(crate) fn compile(
        def: &ScopeDef,
        purpose: ScopePurpose,
        context: ConditionContext,
        at: DocPath<'_>,
        cx: &mut Compiler,
    ) -> Self {
        // Every field is named, so that a new one can't be forgotten. `compile_filter` reads `is` and `condition`.
        let ScopeDef { rooms, inhabitants, is: _, condition: _, others, distinct, max, random: is_random, one_a_floor } =
            *def;
        let (member_kind, key, area) = match (rooms, inhabitants) {
            (Some(area), None) => (HolderKind::Room, "rooms", area),
            (None, Some(area)) => (HolderKind::Inhabitant, "inhabitants", area),
            _ => {
                cx.validator.report(at, "a scope needs either `rooms` or `inhabitants`");
                let filter = Predicate::default();
                let (member_kind, area) = (HolderKind::Room, Area::Dungeon);
                let (others, distinct, max, is_random, one_a_floor) = Default::default();
                return Self {
                    member_kind,
                    area,
                    filter,
                    prefilter: None,
                    residual: Predicate::default(),
                    others,
                    distinct,
                    max,
                    is_random,
                    one_a_floor,
                    is_nested: false,
                };
            }
        };
        let is_targeting = purpose == ScopePurpose::Targeting;
        match area {
            Area::Dungeon => {}
            Area::Newborn if context.has_newborn && is_targeting && member_kind == HolderKind::Inhabitant => {}
            Area::Newborn => {
                let message = "`newborn` is only known as `to: {inhabitants: newborn}` in a rule with `on: spawn`";
                cx.validator.report(at.field(key), message);
            }
            _ if context.subject == HolderKind::Dungeon => {
                let message = "the subject here is the dungeon, which is in no room, so the area must be `dungeon`";
                cx.validator.report(at.field(key), message);
            }
            Area::Within(steps) => {
                cx.validator.within(steps, 1..=MAX_DISTANCE, "a distance", at.field(key).field("within"));
                cx.watched.distance = cx.watched.distance.max(steps);
            }
            _ => {}
        }
        if context.depth == MAX_NESTING {
            cx.validator.report(at, format!("scopes can be nested {MAX_NESTING} deep at most"));
        }
        if is_targeting && context.is_standing && (distinct || one_a_floor || max.is_some()) {
            cx.validator
                .report(at, "a standing rule acts on all in its scope, so `max` and `distinct` can't be used here");
        }
        if is_random && !(is_targeting && max.is_some()) {
            cx.validator.report(at.field("random"), "`random` goes with `max`, in `to`");
        }
        if let Some(max) = max {
            cx.validator.within(max, 1..=u16::MAX, "`max`", at.field("max"));
        }
        let context = ConditionContext { subject: member_kind, depth: context.depth.saturating_add(1), ..context };
        let filter = def.compile_filter(context, at, cx);
        let tags_of = |it: &Condition| if let &Predicate::Test(Test::Is(_, tags)) = it { Some(tags) } else { None };
        let mut parts = filter.conjuncts();
        let prefilter =
            parts.iter().position(|it| tags_of(it).is_some()).and_then(|index| tags_of(parts.remove(index)));
        let residual = Predicate::all(parts.into_iter().cloned().collect());
        let is_nested = has_scope(&residual, &|inner| !inner.is_small());
        Self {
            member_kind,
            area,
            filter,
            prefilter,
            residual,
            others,
            distinct,
            max,
            is_random,
            one_a_floor,
            is_nested,
        }
    }

    /// Whether the scope keeps only one member of each kind, or one on each floor.
    #[inline]
    pub(crate) fn is_deduplicated(&self) -> bool {
        self.distinct || self.one_a_floor
    }

    /// Whether searching the scope visits no more than one room and its neighbours.
    fn is_small(&self) -> bool {
        self.member_kind == HolderKind::Room
            && matches!(self.area, Area::Here | Area::Adjacent | Area::Nearby | Area::Connected)
            && !has_scope(&self.residual, &|_| true)
    }
}

/// Whether a condition contains a count over a scope for which `wanted` is true.
#[deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]
fn has_scope(condition: &Condition, wanted: &dyn Fn(&Scope) -> bool) -> bool {
    condition.any_test(|test| match test {
        Test::Count(scope, _) => wanted(scope),
        Test::Room(room) => has_scope(room, wanted),
        Test::Phase(_)
        | Test::Is(..)
        | Test::Season(_)
        | Test::Event(_)
        | Test::Researched(_)
        | Test::Reached(_)
        | Test::Compare(..)
        | Test::Foe(_)
        | Test::Invasion(_)
        | Test::Outcome(_) => false,
    })
}
