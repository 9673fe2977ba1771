//! Finds all the subjects that meet a condition. Each test is applied to a chunk of 64 subjects at once, using the
//! bitmap index where possible.

use blunderdark_kernel::content::Predicate;

use crate::{
    derived::{
        bitmap_index::{INDEXED_STATES, IndexKey},
        entity_set::{EntityChunk, EntitySet},
        walks,
    },
    entries::SubjectKind,
    rules::condition::{Condition, Fact, State, Test},
    state::{Subject, WorldRef},
};

/// Every subject of a kind for which a condition holds.
pub(crate) fn matching(world: WorldRef<'_>, subject_kind: SubjectKind, that: &Condition) -> EntitySet {
    let hoisted = if world.entity_count(subject_kind) > EntityChunk::SIZE { hoist_counts(world, that) } else { None };
    world
        .chunks(subject_kind)
        .map(|chunk| select(world, subject_kind, hoisted.as_ref().unwrap_or(that), chunk))
        .collect()
}

/// Replaces each count in a condition with its result, so that it is not recounted for every subject (loop-invariant
/// hoisting). Returns `None` if the condition has no count.
pub(super) fn hoist_counts(world: WorldRef<'_>, condition: &Condition) -> Option<Condition> {
    let is_count = |test: &Test| matches!(test.fact, Fact::Count(..));
    condition.any_test(is_count).then(|| {
        condition.substituted(&|test| {
            if is_count(test) {
                Predicate::constant(world.conditions().test(&test.fact, Subject::Farm))
            } else {
                Predicate::Test(test.clone())
            }
        })
    })
}

/// The candidates for which a condition holds.
#[inline]
pub(crate) fn select(
    world: WorldRef<'_>,
    subject_kind: SubjectKind,
    that: &Condition,
    candidates: EntityChunk,
) -> EntityChunk {
    let found = match that {
        _ if candidates.is_empty() || that.is_always() => candidates,
        Predicate::Test(test) => by_fact(world, subject_kind, &test.fact, candidates),
        Predicate::All(_) | Predicate::Any(_) | Predicate::Not(_) => by_parts(world, subject_kind, that, candidates),
    };
    debug_assert_eq!(
        found,
        candidates.filter(|index| world.conditions().holds(that, Subject::of(subject_kind, index))),
        "{that:?}"
    );
    found
}

/// Evaluates `all`, `any` and `not` as set operations. Each part is tested only on the candidates that are still
/// undecided.
fn by_parts(world: WorldRef<'_>, subject_kind: SubjectKind, that: &Condition, candidates: EntityChunk) -> EntityChunk {
    match that {
        Predicate::All(parts) => parts.iter().fold(candidates, |left, part| select(world, subject_kind, part, left)),
        Predicate::Any(parts) => candidates
            .without(parts.iter().fold(candidates, |left, part| left.without(select(world, subject_kind, part, left)))),
        Predicate::Not(part) => candidates.without(select(world, subject_kind, part, candidates)),
        Predicate::Test(test) => by_fact(world, subject_kind, &test.fact, candidates),
    }
}

/// The candidates for which a fact holds. It uses the bitmap index or a mask where possible, and otherwise scans.
fn by_fact(world: WorldRef<'_>, subject_kind: SubjectKind, fact: &Fact, candidates: EntityChunk) -> EntityChunk {
    let derived = &world.derived;
    match (subject_kind, fact) {
        (SubjectKind::Zombie, &Fact::State(state)) if INDEXED_STATES.contains(&state) => {
            derived.zombie_index.select(IndexKey::In(state), candidates)
        }
        (SubjectKind::Zombie, &Fact::Is(_, mask)) if world.content.has_exact_masks => {
            derived.zombie_index.with_any_entry(mask, candidates)
        }
        (SubjectKind::Crop, Fact::State(State::Ripe)) => candidates.without(world.growing(candidates)),
        (SubjectKind::Crop, Fact::State(State::Dry)) if world.growing(candidates).is_empty() => {
            candidates.only_if(false)
        }
        (SubjectKind::Crop, Fact::State(State::Indoors)) if !derived.terrain.has_roofs => candidates.only_if(false),
        (SubjectKind::Crop, &Fact::Is(_, mask)) if !derived.crop_mask.intersects(mask) => candidates.only_if(false),
        _ => by_scan(world, subject_kind, fact, candidates),
    }
}

/// The candidates for which a fact holds, found by reading the entities. Common facts have specialised loops.
fn by_scan(world: WorldRef<'_>, subject_kind: SubjectKind, fact: &Fact, candidates: EntityChunk) -> EntityChunk {
    match (subject_kind, fact) {
        (SubjectKind::Zombie, &Fact::Is(_, mask)) => {
            one_by_one(world, subject_kind, fact, world.derived.zombie_index.with_any_entry(mask, candidates))
        }
        (SubjectKind::Zombie, &Fact::Doing(activity)) => {
            candidates.scan(&world.zombies, |it| it.doing == Some(activity))
        }
        (SubjectKind::Zombie, &Fact::NecromancerWithin(tiles)) => {
            let at = walks::necromancer_on_farm(world);
            candidates.scan(&world.zombies, |it| at.is_some_and(|at| it.walk.to.distance(at) <= tiles))
        }
        (SubjectKind::Crop, Fact::State(State::Dry)) => world
            .growing(candidates)
            .scan(&world.buildings, |it| it.crop.as_ref().is_some_and(|it| it.is_dry(world.now))),
        (SubjectKind::Building, Fact::Is(wanted, _)) => {
            candidates.filter(|it| wanted.contains(&world.content.ids.buildings.entry(world.buildings[it].kind)))
        }
        _ if fact.profile().ignores_subject => candidates.only_if(world.conditions().test(fact, Subject::Farm)),
        _ => one_by_one(world, subject_kind, fact, candidates),
    }
}

/// The general fallback, which evaluates a fact separately for each candidate.
fn one_by_one(world: WorldRef<'_>, subject_kind: SubjectKind, fact: &Fact, candidates: EntityChunk) -> EntityChunk {
    candidates.filter(|index| world.conditions().test(fact, Subject::of(subject_kind, index)))
}
