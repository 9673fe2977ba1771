//! Scope queries: which rooms or inhabitants are in a scope, as seen from a subject.

use alloc::vec::Vec;
use core::ops::ControlFlow;

use blunderdark_kernel::content::{Bounds, Index};

use crate::{
    derived::{conditions, nested_scopes},
    rules::{
        entry::Entry,
        scope::{Area, Scope},
        tags::{HolderKind, Tags},
    },
    state::{
        WorldRef,
        holder::{Profile, Subject},
        inhabitant::Inhabitant,
    },
};

/// Counts the members of a scope, stopping once a higher count could not change the comparison with `bounds`.
pub(crate) fn count_in(world: WorldRef<'_>, scope: &Scope, subject: Subject, bounds: Bounds) -> usize {
    let mut count = 0;
    for_each_in(world, scope, subject, bounds.count_limit(), |_| count += 1);
    count
}

/// Visits up to `limit` members of a scope.
#[inline]
pub(crate) fn for_each_in(
    world: WorldRef<'_>,
    scope: &Scope,
    subject: Subject,
    limit: usize,
    mut visit: impl FnMut(Subject),
) {
    let mut left = scope.max.filter(|_| !scope.is_random).map_or(limit, |max| limit.min(max.into()));
    if left == 0 || is_known_empty(world, scope) {
        return;
    }
    if scope.is_nested {
        return nested_scopes::list_nested(world, scope, subject, left).into_iter().for_each(visit);
    }
    let (mut seen, is_one_of_each) = (Vec::new(), scope.is_deduplicated());
    let _ = for_each_candidate(
        world,
        scope,
        subject,
        #[inline]
        |found| {
            if accepts(world, scope, subject, found)
                && (!is_one_of_each || is_first_with_key(world, scope, found, &mut seen))
            {
                left -= 1;
                visit(found);
            }
            if left == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        },
    );
}

/// Whether a scope includes the candidate `found`, which must be in its area and have passed its prefilter.
#[inline]
pub(super) fn accepts(world: WorldRef<'_>, scope: &Scope, subject: Subject, found: Subject) -> bool {
    !(scope.others && found == subject) && conditions::holds(world, &scope.residual, found)
}

/// Whether `found` is the first member with its [`DistinctKey`]. If so, the key is added to `seen`.
pub(super) fn is_first_with_key(
    world: WorldRef<'_>,
    scope: &Scope,
    found: Subject,
    seen: &mut Vec<DistinctKey>,
) -> bool {
    let key = distinct_key(world, scope, found);
    (!seen.contains(&key)).then(|| seen.push(key)).is_some()
}

#[inline]
pub(super) fn distinct_key(world: WorldRef<'_>, scope: &Scope, found: Subject) -> DistinctKey {
    let kind = world.entries(found).first().copied().filter(|_| scope.distinct);
    (kind, world.room_of(found).filter(|_| scope.one_a_floor).map(|room| world.rooms[room].floor))
}

/// Whether a scope is certainly empty, because nothing in the game has a tag that its prefilter requires.
#[inline]
pub(super) fn is_known_empty(world: WorldRef<'_>, scope: &Scope) -> bool {
    scope.prefilter.is_some_and(|tags| {
        !tags.intersects(world.derived.tags_in_use[usize::from(scope.member_kind == HolderKind::Inhabitant)])
    })
}

/// Visits the rooms or inhabitants in a scope's area that pass its prefilter, until `visit` breaks.
#[inline]
pub(super) fn for_each_candidate(
    world: WorldRef<'_>,
    scope: &Scope,
    subject: Subject,
    mut visit: impl FnMut(Subject) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let (here, prefilter, occupancy) = (world.room_of(subject), scope.prefilter, &world.derived.occupancy);
    let passes = |profile: &Profile| prefilter.is_none_or(|tags| profile.tags.intersects(tags));
    if matches!(scope.area, Area::Floor | Area::Dungeon) {
        let floor = |room: Option<usize>| room.map(|room| world.rooms[room].floor);
        let is_in = |room| scope.area == Area::Dungeon || here.is_some() && floor(room) == floor(here);
        if scope.member_kind == HolderKind::Room {
            for (index, room) in world.rooms.iter().enumerate() {
                if passes(&room.profile) && room.is_chamber(world.content) && is_in(Some(index)) {
                    visit(Subject::Room(index))?;
                }
            }
        } else {
            for (who, Inhabitant { profile, .. }) in world.inhabitants.iter().enumerate() {
                if passes(profile) && !profile.tags.intersects(Tags::AWAY) && is_in(occupancy.location(who)) {
                    visit(Subject::Inhabitant(who))?;
                }
            }
        }
        return ControlFlow::Continue(());
    }
    let Some(here) = here else { return ControlFlow::Continue(()) };
    let mut buffer = Vec::new();
    for &room in rooms_in(world, scope.area, &[here as u16], &mut buffer).into_iter().flatten() {
        if scope.member_kind == HolderKind::Inhabitant {
            for who in occupancy.occupants(room.into()) {
                if passes(&world.inhabitants[who].profile) {
                    visit(Subject::Inhabitant(who))?;
                }
            }
        } else if passes(&world.rooms[usize::from(room)].profile) {
            visit(Subject::Room(room.into()))?;
        }
    }
    ControlFlow::Continue(())
}

/// Returns the rooms and hallways in an area as two slices, to avoid copying. A list that the layout does not store is
/// built in `buffer`.
#[inline]
pub(super) fn rooms_in<'r>(
    world: WorldRef<'r>,
    area: Area,
    here: &'r [u16; 1],
    buffer: &'r mut Vec<u16>,
) -> [&'r [u16]; 2] {
    let adjacent = || world.state.derived.layout.adjacent(here[0].into());
    match area {
        Area::Here => [here, &[]],
        Area::Adjacent => [adjacent(), &[]],
        Area::Nearby => [here, adjacent()],
        _ => [list_rooms_in(world, area, here[0].into(), buffer), &[]],
    }
}

fn list_rooms_in<'r>(world: WorldRef<'_>, area: Area, here: usize, list: &'r mut Vec<u16>) -> &'r [u16] {
    let (layout, mut add) = (&world.derived.layout, |room: usize| list.push(room as u16));
    let is_beside = |&room: &usize| world.rooms[room].is_built() && !world.rooms[room].is_link;
    match area {
        Area::Within(steps) => layout.within(here, steps).for_each(add),
        Area::Connected => layout.doors(here).filter(|it| is_beside(&here) && is_beside(it)).for_each(add),
        Area::Floor => {
            let floor = world.rooms[here].floor;
            world.rooms.iter().enumerate().filter(|(_, it)| it.floor == floor).for_each(|(room, _)| add(room));
        }
        _ => {}
    }
    list
}

/// Whether rules that span a floor or the dungeon can see a subject: a room must be a chamber, and an inhabitant must
/// not be away.
#[inline]
pub(super) fn is_visible_to_rules(world: WorldRef<'_>, subject: Subject) -> bool {
    match subject {
        Subject::Room(room) => world.rooms[room].is_chamber(world.content),
        _ => !world.tags(subject).intersects(Tags::AWAY),
    }
}

/// Visits the subjects of `holder_kind` that an effect aimed at `target` applies to: the target itself, the room that
/// it is in, or everything that is in it.
pub(crate) fn for_each_affected(
    world: WorldRef<'_>,
    holder_kind: HolderKind,
    target: Subject,
    mut visit: impl FnMut(Subject),
) {
    match (holder_kind, target) {
        (HolderKind::Dungeon, _) => visit(Subject::Dungeon),
        (_, Subject::Dungeon) => {
            world.subjects_of_kind(holder_kind).filter(|&it| is_visible_to_rules(world, it)).for_each(visit)
        }
        (HolderKind::Room, Subject::Inhabitant(_)) => {
            world.room_of(target).map(Subject::Room).into_iter().for_each(visit)
        }
        (HolderKind::Inhabitant, Subject::Room(room)) => {
            world.derived.occupancy.occupants(room).map(Subject::Inhabitant).for_each(visit)
        }
        _ => visit(target),
    }
}

/// The key by which a scope removes duplicates: a member's kind and its floor. A part that the scope ignores is `None`.
pub(super) type DistinctKey = (Option<Index<Entry>>, Option<u8>);
