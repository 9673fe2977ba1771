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

/// Each level adds to the work of the others.
const MAX_NESTING: u8 = 3;

/// Some rooms or some inhabitants, seen from the subject.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Scope"))]
#[serde(deny_unknown_fields)]
pub(crate) struct ScopeDef {
    /// The finished rooms in this area. Hallways are not rooms.
    rooms: Option<Area>,
    /// Those assigned to the rooms in this area. `dungeon` includes the idle.
    inhabitants: Option<Area>,
    /// Only those with this id, tag or state, or with any of a list.
    is: Option<AnyOf<Name>>,
    /// Only those of which this holds.
    #[serde(rename = "if")]
    condition: Option<Box<ConditionDef>>,
    /// Leave out the subject itself.
    #[serde(default)]
    others: bool,
    /// Only one of each kind.
    #[serde(default)]
    distinct: bool,
    /// At most this many.
    max: Option<u16>,
    /// With `max` in the `to` of a triggered rule: they are drawn, and are not the oldest.
    #[serde(default)]
    random: bool,
    /// Only one on each floor.
    #[serde(default, rename = "oneAFloor")]
    one_a_floor: bool,
}

impl ScopeDef {
    /// Whether it has `is` or `if`, and nothing else.
    pub(super) fn is_only_a_filter(&self) -> bool {
        let has_area = self.rooms.is_some() || self.inhabitants.is_some();
        let picks_some = self.others || self.distinct || self.max.is_some() || self.random || self.one_a_floor;
        (self.is.is_some() || self.condition.is_some()) && !has_area && !picks_some
    }

    /// A copy that selects rooms or inhabitants in an area.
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
    /// That room.
    Here,
    /// The rooms that share an edge with it.
    Adjacent,
    /// That room and the adjacent ones.
    Nearby,
    /// The rooms and hallways on its floor that it has a door to.
    Connected,
    /// The other rooms at most this many steps away, where sharing an edge is 1.
    Within(u8),
    /// Its whole floor.
    Floor,
    /// Everywhere.
    Dungeon,
    /// Whoever was just spawned, in a rule with `on: spawn`.
    Newborn,
}

#[derive(Clone, Debug)]
pub(crate) struct Scope {
    pub(crate) member_kind: HolderKind,
    pub(crate) area: Area,
    pub(crate) filter: Condition,
    /// The words of which the filter asks for one before anything else. Most are ruled out by these alone.
    pub(crate) prefilter: Option<Tags>,
    /// Whatever else it asks.
    pub(crate) residual: Condition,
    pub(crate) others: bool,
    pub(crate) distinct: bool,
    pub(crate) max: Option<u16>,
    pub(crate) is_random: bool,
    pub(crate) one_a_floor: bool,
    /// Whether its filter has a scope that is too dear to search anew for each one that is found.
    pub(crate) is_nested: bool,
}

/// What a scope is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ScopePurpose {
    Counting,
    Targeting,
}

impl Scope {
    /// See [`Condition::during`].
    pub(super) fn specialised_for(&self, phases: Phases) -> Self {
        Self {
            filter: specialised_for(&self.filter, phases),
            residual: specialised_for(&self.residual, phases),
            ..*self
        }
    }

    /// Whether it is the subject's own room, if that has the words.
    #[inline]
    pub(crate) fn is_own_room(&self) -> bool {
        matches!((self.member_kind, self.area), (HolderKind::Room, Area::Here))
            && !self.others
            && self.residual.is_always()
    }

    /// Whether it comes to the same for every subject, but for one who is left out by its own words.
    pub(super) fn is_global_count(&self) -> bool {
        let is_by_words = || !self.filter.any_test(|test| !matches!(test, Test::Is(..)));
        self.area == Area::Dungeon && !self.distinct && !self.one_a_floor && (!self.others || is_by_words())
    }

    /// A scope that is wrong is reported, and replaced by one that is harmless.
    pub(crate) fn compile(
        def: &ScopeDef,
        purpose: ScopePurpose,
        context: ConditionContext,
        at: DocPath<'_>,
        cx: &mut Compiler,
    ) -> Self {
        let (member_kind, key, area) = match (def.rooms, def.inhabitants) {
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
        if is_targeting && context.is_standing && (def.distinct || def.one_a_floor || def.max.is_some()) {
            cx.validator
                .report(at, "a standing rule acts on all in its scope, so `max` and `distinct` can't be used here");
        }
        if def.random && !(is_targeting && def.max.is_some()) {
            cx.validator.report(at.field("random"), "`random` goes with `max`, in `to`");
        }
        if let Some(max) = def.max {
            cx.validator.within(max, 1..=u16::MAX, "`max`", at.field("max"));
        }
        let context = ConditionContext { subject: member_kind, depth: context.depth.saturating_add(1), ..context };
        let filter = def.compile_filter(context, at, cx);
        let ScopeDef { others, distinct, max, random: is_random, one_a_floor, .. } = *def;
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

    #[inline]
    pub(crate) fn is_deduplicated(&self) -> bool {
        self.distinct || self.one_a_floor
    }

    /// Whether searching it takes a look at a room and its neighbours, and no more.
    fn is_small(&self) -> bool {
        self.member_kind == HolderKind::Room
            && matches!(self.area, Area::Here | Area::Adjacent | Area::Nearby | Area::Connected)
            && !has_scope(&self.residual, &|_| true)
    }
}

/// Whether a condition counts in a scope that is `wanted`.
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
