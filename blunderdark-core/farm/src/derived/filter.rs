//! Finding all of a sort of which a condition holds. Each test is put to a whole batch at once.

use blunderdark_kernel::content::Predicate;

use crate::{
    derived::{
        bitmap_index::{INDEXED_STATES, IndexKey},
        entity_set::{EntityChunk, EntitySet},
    },
    entries::SubjectKind,
    rules::condition::{Condition, Fact, State},
    state::{Subject, WorldRef},
};

impl WorldRef<'_> {
    /// Everything of a sort. Zombies in the Crypt are among them.
    #[inline]
    pub(crate) fn chunks(self, subject_kind: SubjectKind) -> impl Iterator<Item = EntityChunk> {
        let crops = &self.world.derived.crop_index;
        EntityChunk::all(self.entity_count(subject_kind))
            .map(move |it| if subject_kind == SubjectKind::Crop { crops.select(IndexKey::Present, it) } else { it })
    }

    pub(crate) fn matching(self, subject_kind: SubjectKind, that: &Condition) -> EntitySet {
        let hoisted = if self.entity_count(subject_kind) > EntityChunk::SIZE { self.hoist_counts(that) } else { None };
        self.chunks(subject_kind)
            .map(|chunk| self.filter_chunk(subject_kind, hoisted.as_ref().unwrap_or(that), chunk))
            .collect()
    }

    /// A condition with the answers in place of its counts, if it has any. A count is the same whatever it is asked of,
    /// and would otherwise be taken again for each.
    pub(super) fn hoist_counts(self, condition: &Condition) -> Option<Condition> {
        condition.any_test(|test| matches!(test.fact, Fact::Count(..))).then(|| {
            condition.substituted(&|test| match test.fact {
                Fact::Count(..) => Predicate::constant(self.test(&test.fact, Subject::Farm)),
                _ => Predicate::Test(test.clone()),
            })
        })
    }

    /// Those of a batch of whom a condition [holds](WorldRef::holds).
    #[inline]
    pub(crate) fn filter_chunk(self, subject_kind: SubjectKind, that: &Condition, among: EntityChunk) -> EntityChunk {
        let found = match that {
            _ if among.is_empty() || that.is_always() => among,
            Predicate::Test(test) => self.filter_by_fact(subject_kind, &test.fact, among),
            _ => self.filter_by_parts(subject_kind, that, among),
        };
        debug_assert_eq!(found, among.filter(|index| self.holds(that, Subject::of(subject_kind, index))), "{that:?}");
        found
    }

    fn filter_by_parts(self, subject_kind: SubjectKind, that: &Condition, among: EntityChunk) -> EntityChunk {
        match that {
            Predicate::All(parts) => parts.iter().fold(among, |left, part| self.filter_chunk(subject_kind, part, left)),
            Predicate::Any(parts) => among.without(
                parts.iter().fold(among, |left, part| left.without(self.filter_chunk(subject_kind, part, left))),
            ),
            Predicate::Not(part) => among.without(self.filter_chunk(subject_kind, part, among)),
            Predicate::Test(test) => self.filter_by_fact(subject_kind, &test.fact, among),
        }
    }

    /// By the rolls, where they tell.
    fn filter_by_fact(self, subject_kind: SubjectKind, fact: &Fact, among: EntityChunk) -> EntityChunk {
        let derived = &self.derived;
        match (subject_kind, fact) {
            (SubjectKind::Zombie, &Fact::State(state)) if INDEXED_STATES.contains(&state) => {
                derived.zombie_index.select(IndexKey::In(state), among)
            }
            (SubjectKind::Zombie, &Fact::Is(_, mask)) if self.content.has_exact_masks => {
                derived.zombie_index.with_any_entry(mask, among)
            }
            (SubjectKind::Crop, Fact::State(State::Ripe)) => among.without(self.growing(among)),
            (SubjectKind::Crop, Fact::State(State::Dry)) if self.growing(among).is_empty() => among.only_if(false),
            (SubjectKind::Crop, Fact::State(State::Indoors)) if !derived.terrain.has_roofs => among.only_if(false),
            (SubjectKind::Crop, &Fact::Is(_, mask)) if !derived.crop_mask.intersects(mask) => among.only_if(false),
            _ => self.filter_by_scan(subject_kind, fact, among),
        }
    }

    #[inline(never)]
    fn filter_by_scan(self, subject_kind: SubjectKind, fact: &Fact, among: EntityChunk) -> EntityChunk {
        match (subject_kind, fact) {
            (SubjectKind::Zombie, &Fact::Is(_, mask)) => {
                self.filter_one_by_one(subject_kind, fact, self.derived.zombie_index.with_any_entry(mask, among))
            }
            (SubjectKind::Zombie, &Fact::Doing(activity)) => among.scan(&self.zombies, |it| it.doing == Some(activity)),
            (SubjectKind::Zombie, &Fact::NecromancerWithin(tiles)) => {
                among.scan(&self.zombies, |it| it.walk.to.distance(self.necromancer.to) <= tiles)
            }
            (SubjectKind::Crop, Fact::State(State::Dry)) => {
                self.growing(among).scan(&self.buildings, |it| it.crop.as_ref().is_some_and(|it| it.is_dry(self.now)))
            }
            (SubjectKind::Building, Fact::Is(wanted, _)) => {
                among.filter(|it| wanted.contains(&self.content.ids.buildings.entry(self.buildings[it].kind)))
            }
            _ if fact.profile().ignores_subject => among.only_if(self.test(fact, Subject::Farm)),
            _ => self.filter_one_by_one(subject_kind, fact, among),
        }
    }

    #[inline(never)]
    fn filter_one_by_one(self, subject_kind: SubjectKind, fact: &Fact, among: EntityChunk) -> EntityChunk {
        among.filter(|index| self.test(fact, Subject::of(subject_kind, index)))
    }
}
