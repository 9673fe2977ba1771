//! The condition evaluator: whether a condition holds for a subject.

use blunderdark_kernel::{
    content::Predicate,
    values::{Amount, Tile},
};

use crate::{
    derived::scopes,
    rules::condition::{Condition, Measure, Test},
    state::{WorldRef, holder::Subject, inhabitant::Inhabitant, room::Room, source::Source},
};

/// Whether a condition holds for a subject. The commonest conditions, which are none at all and a test of tags, are
/// answered inline.
#[inline]
#[deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]
pub(crate) fn holds(world: WorldRef<'_>, condition: &Condition, subject: Subject) -> bool {
    match *condition {
        _ if condition.is_always() => true,
        Predicate::Test(Test::Is(_, wanted)) => world.tags(subject).intersects(wanted),
        Predicate::Test(ref test) => passes(world, test, subject),
        Predicate::All(_) | Predicate::Any(_) | Predicate::Not(_) => holds_compound(world, condition, subject),
    }
}

#[inline(never)]
#[deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]
fn holds_compound(world: WorldRef<'_>, condition: &Condition, subject: Subject) -> bool {
    let tags = world.tags(subject);
    condition.holds_shallow(
        #[inline]
        |part| match *part {
            Predicate::Test(Test::Is(_, wanted)) => tags.intersects(wanted),
            Predicate::Test(ref test) => passes(world, test, subject),
            Predicate::All(_) | Predicate::Any(_) | Predicate::Not(_) => holds_compound(world, part, subject),
        },
    )
}

/// Whether one test passes. The commonest tests are answered here and the rest by a tail call, so that this function
/// needs no stack frame.
#[deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]
fn passes(world: WorldRef<'_>, test: &Test, subject: Subject) -> bool {
    let room_is = |wanted| {
        world.room_of(subject).and_then(|it| world.rooms.get(it)).is_some_and(|it| it.profile.tags.intersects(wanted))
    };
    match test {
        &Test::Is(_, wanted) => world.tags(subject).intersects(wanted),
        Test::Room(room) => match **room {
            Predicate::Test(Test::Is(_, wanted)) => room_is(wanted),
            Predicate::Test(_) | Predicate::All(_) | Predicate::Any(_) | Predicate::Not(_) => {
                passes_general(world, test, subject)
            }
        },
        &Test::Phase(phase) => world.derived.phase == phase,
        Test::Count(scope, bounds) if scopes::is_known_empty(world, scope) => bounds.contains(Amount::ZERO),
        Test::Count(scope, bounds) if scope.is_own_room() => {
            let is_in = scope.prefilter.map_or_else(|| world.room_of(subject).is_some(), room_is);
            bounds.contains(if is_in { Amount::ONE } else { Amount::ZERO })
        }
        Test::Count(..)
        | Test::Season(_)
        | Test::Event(_)
        | Test::Researched(_)
        | Test::Reached(_)
        | Test::Compare(..)
        | Test::Foe(_)
        | Test::Invasion(_)
        | Test::Outcome(_) => passes_general(world, test, subject),
    }
}

/// Evaluates the tests for which [`passes`] has no fast path.
#[deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]
fn passes_general(world: WorldRef<'_>, test: &Test, subject: Subject) -> bool {
    match test {
        Test::Is(..) | Test::Phase(_) => passes(world, test, subject),
        Test::Count(scope, bounds) => {
            bounds.contains(Amount::from_count(scopes::count_in(world, scope, subject, *bounds)))
        }
        Test::Room(test) => world.room_of(subject).is_some_and(|room| holds(world, test, Subject::Room(room))),
        &Test::Season(season) => world.derived.season == season,
        &Test::Event(kind) => world.events.iter().any(|event| event.kind == kind && event.has_begun),
        Test::Researched(project) => world.researched.binary_search(project).is_ok(),
        Test::Reached(milestone) => world.reached.binary_search(milestone).is_ok(),
        &Test::Foe(tag) => world.room_of(subject).is_some_and(|room| world.foe_with(room, tag).is_some()),
        &Test::Invasion(stage) => world.stage() == Some(stage),
        Test::Outcome(fact) => world.war.outcome.contains(fact),
        &Test::Compare(measure, bounds) => value_of(world, measure, subject).is_some_and(|it| bounds.contains(it)),
    }
}

/// Returns the value of a measure for a subject, or `None` if it has no such value, in which case every comparison
/// fails. For example, an idle inhabitant has no depth and no fear.
#[inline]
#[deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]
pub(crate) fn value_of(world: WorldRef<'_>, measure: Measure, subject: Subject) -> Option<Amount> {
    let room = || world.room_of(subject).map(|room| &world.state.rooms[room]);
    let inhabitant = || if let Subject::Inhabitant(who) = subject { Some(&world.state.inhabitants[who]) } else { None };
    Some(match measure {
        Measure::Stock(resource) => world.treasury.stock(resource, world.now),
        Measure::SampledStock(resource) => world.sampled_stocks[resource.as_usize()],
        Measure::Earned(resource) => world.treasury.earned(resource, Source::Refunds, world.now),
        Measure::Lead(of, over) => world.sampled_stocks[of.as_usize()] - world.sampled_stocks[over.as_usize()],
        Measure::Fullness(resource) => {
            let [stock, capacity] =
                [world.treasury.stock(resource, world.now), world.treasury.stores[resource.as_usize()].capacity]
                    .map(|it| i128::from(it.millionths()));
            let hundred = i128::from(Amount::whole(100).millionths());
            Amount::from_millionths((stock * hundred).checked_div(capacity).unwrap_or(hundred).min(hundred) as i64)
        }
        Measure::Day => Amount::whole(world.content.calendar.date(world.now).day.into()),
        Measure::AltarLevel => Amount::from_count(world.altar_level()),
        Measure::Depth => Amount::whole(room()?.floor.into()),
        Measure::Fear => Amount::whole(room()?.fear.into()),
        Measure::UnfedHours => Amount::whole(inhabitant()?.unfed_hours.into()),
        Measure::Wounds => {
            let Inhabitant { wounds, combat, .. } = inhabitant()?;
            Amount::product([*wounds, Amount::whole(100)], combat.health.floor().max(1) as u32)
        }
        Measure::Stacks(status) => world
            .profile(subject)
            .and(Some(Amount::whole(world.status_of(subject, status).map_or(0, |it| it.stacks).into())))?,
        Measure::Floors => Amount::from_count(world.floors.len()),
        Measure::Hybrids => Amount::from_count(world.hybrids_made.len()),
        Measure::Prisoners => Amount::from_count(world.war.prisoners.len()),
        Measure::Damage => room()?.damage.0.times(100),
        Measure::Vacancies => Amount::from_count(world.vacancies(world.room_of(subject)?)),
        Measure::Traps => Amount::from_count(world.traps_in(world.room_of(subject)?).count()),
        Measure::Foes => Amount::from_count(world.foes_in(world.room_of(subject)?).count()),
        Measure::FromEntrance => {
            Amount::whole(world.derived.layout.doors_from_entrance(world.room_of(subject)?)?.into())
        }
        Measure::OffCentre => Amount::whole(off_centre(world, room()?)?.into()),
    })
}

/// Returns the distance in tiles from a room to the middle of its floor, which is the mean of the chambers' tiles.
fn off_centre(world: WorldRef<'_>, room: &Room) -> Option<u32> {
    let floor = world.rooms.iter().filter(|other| other.floor == room.floor && other.is_chamber(world.content));
    let tiles = floor.flat_map(|other| other.footprint.tiles());
    let [x, y, count] = tiles.fold([0; 3], |[x, y, count], it| [x + i32::from(it.0), y + i32::from(it.1), count + 1]);
    let middle = Tile(x.checked_div(count)? as i16, (y / count) as i16);
    room.footprint.tiles().map(|tile| tile.distance(middle)).min()
}
