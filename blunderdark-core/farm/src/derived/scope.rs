//! The scope of a rule: which subjects it can act on from a given holder.

use crate::{
    derived::{bitmap_index::IndexKey, entity_set::EntityChunk},
    entries::{Holder, SubjectKind},
    rules::rule::{Rule, Trigger},
    state::{Subject, WorldRef},
};

/// Whether a holder's rule can act on a target. A zombie that is not out on the farm is reached only by its own rules
/// and by the farm's passive modifiers.
#[inline]
pub(crate) fn reaches(world: WorldRef<'_>, rule: &Rule, holder: Subject, target: Subject) -> bool {
    let is_present = || !matches!(target, Subject::Zombie(who) if !world.zombies[who].is_present(world.content));
    match (holder, target, rule.within) {
        (_, Subject::Farm | Subject::Goods(_), _) => true,
        (Subject::Farm, ..) => match world.content.entries[rule.owner].holder {
            Holder::Land(land) => is_present() && world.land_of(target) == Some(land),
            Holder::Farm | Holder::Building(_) | Holder::Crop | Holder::Zombie => {
                rule.trigger == Trigger::Passive || is_present()
            }
        },
        (.., Some(tiles)) => holder != target && world.are_within(holder, target, tiles) && is_present(),
        (Subject::Building(index), Subject::Crop(plot), None) => index == plot,
        (Subject::Building(index), Subject::Zombie(who), None) => {
            let (id, zombie) = (world.buildings.id_at(index), &world.zombies[who]);
            (zombie.is_at_work(id, world.now) || zombie.bed == Some(id)) && is_present()
        }
        _ => holder == target,
    }
}

/// The candidates that a triggered rule can act on, when it acts on subjects other than its holder.
pub(crate) fn reached(world: WorldRef<'_>, rule: &Rule, holder: Subject, candidates: EntityChunk) -> EntityChunk {
    let candidates = if rule.subject_kind == SubjectKind::Zombie {
        world.derived.zombie_index.select(IndexKey::Present, candidates)
    } else {
        candidates
    };
    match (world.content.entries[rule.owner].holder, rule.subject_kind) {
        (Holder::Farm, _) => candidates,
        (_, SubjectKind::Zombie) => candidates.filter(|who| reaches(world, rule, holder, Subject::Zombie(who))),
        (_, subject_kind) => candidates.filter(|index| reaches(world, rule, holder, Subject::of(subject_kind, index))),
    }
}
