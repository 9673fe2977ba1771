//! The look-ups and checks that several commands share. Each returns the refusal that the player will see.

use blunderdark_kernel::{
    content::Cost,
    simulation::PaymentSource,
    traits::require,
    values::{Name, Naming, Span, Tick},
};

use crate::{
    Refusal,
    derived::conditions,
    play::jobs,
    rules::condition::Condition,
    state::{WorldRef, holder::Subject, room::JobSite},
};

/// Checks that the room is built, and returns its name.
pub(super) fn check_finished(world: WorldRef<'_>, room: usize) -> Result<Name, Refusal> {
    let name = world.rooms[room].profile.name;
    require(world.rooms[room].is_built(), || Refusal::Unfinished { room: name }).map(|()| name)
}

/// Checks that the room is built and working, and returns its name.
pub(super) fn check_working(world: WorldRef<'_>, room: usize) -> Result<Name, Refusal> {
    let name = check_finished(world, room)?;
    require(world.is_working(room), || Refusal::NotWorking { room: name }).map(|()| name)
}

pub(super) fn check_no_job(world: WorldRef<'_>, site: JobSite) -> Result<(), Refusal> {
    world.job_at(site).map_or(Ok(()), |job| {
        Err(Refusal::Busy { busy: jobs::job_name(world, site, job.kind), until: world.content.calendar.date(job.due) })
    })
}

pub(crate) fn check_affordable(world: WorldRef<'_>, cost: &Cost) -> Result<(), Refusal> {
    world.treasury.shortfall(cost, PaymentSource::Stock, world.now).map_or(Ok(()), |(resource, needs, has)| {
        Err(Refusal::CannotAfford { resource: world.content.ids.resources[resource], needs, has })
    })
}

pub(crate) fn check_not_over(world: WorldRef<'_>) -> Result<(), Refusal> {
    world.defeat().map_or(Ok(()), |by| Err(Refusal::GameOver { by }))
}

/// Returns the tick at which a wait would end, and refuses a wait that runs past the end of the calendar.
pub(crate) fn end_of_wait(world: WorldRef<'_>, span: Span) -> Result<Tick, Refusal> {
    let until = world.now + world.content.calendar.ticks(span);
    require(until <= world.content.calendar.end(), || Refusal::EndOfTime {}).map(|()| until)
}

pub(crate) fn room_named(world: WorldRef<'_>, name: Name) -> Result<usize, Refusal> {
    world.rooms.index_by_name(&name).ok_or(Refusal::NotFound { what: "room", name })
}

pub(crate) fn inhabitant_named(world: WorldRef<'_>, name: Name) -> Result<usize, Refusal> {
    world.inhabitants.index_by_name(&name).ok_or(Refusal::NotFound { what: "inhabitant", name })
}

/// Picks the name of a new room or inhabitant: the player's `chosen` name, which must never have been used, or else the
/// next numbered name for `stem`.
pub(crate) fn choose_name(world: WorldRef<'_>, stem: Name, chosen: Option<Name>) -> Result<Naming, Refusal> {
    match chosen {
        Some(name) if world.registry.has_given(&name) || world.find(&name).is_some() => {
            Err(Refusal::NameTaken { name })
        }
        _ => Ok(next_name(world, stem).or_chosen(chosen)),
    }
}

pub(super) fn next_name(world: WorldRef<'_>, stem: Name) -> Naming {
    world.registry.next(stem, |name| world.find(name).is_some())
}

pub(super) fn check_unlocked(
    world: WorldRef<'_>,
    id: Name,
    requires: &Condition,
    subject: Subject,
) -> Result<(), Refusal> {
    require(conditions::holds(world, requires, subject), || Refusal::locked(id, world.content.requirement(requires)))
}

/// Checks that the inhabitant is not away from the dungeon, and returns its index.
pub(super) fn check_present(world: WorldRef<'_>, who: usize) -> Result<usize, Refusal> {
    let inhabitant = &world.inhabitants[who];
    require(!inhabitant.is_away, || Refusal::Away { who: inhabitant.profile.name }).map(|()| who)
}

pub(super) fn check_mobile(world: WorldRef<'_>, who: usize) -> Result<(), Refusal> {
    require(!world.inhabitant_stats(who).is_immobile, || Refusal::Immobile { who: world.inhabitants[who].profile.name })
}

pub(super) fn check_free_bed(world: WorldRef<'_>) -> Result<(), Refusal> {
    require(world.has_free_bed(), || Refusal::PopulationLimit { max: world.population_limit() })
}

pub(super) fn check_at_peace(world: WorldRef<'_>) -> Result<(), Refusal> {
    require(!world.is_invaded(), || Refusal::UnderAttack {})
}

pub(super) fn check_under_attack(world: WorldRef<'_>) -> Result<(), Refusal> {
    require(world.is_invaded(), || Refusal::NoInvasion {})
}

/// Refuses a command that would change nothing.
pub(super) fn require_change(differs: bool) -> Result<(), Refusal> {
    require(differs, || Refusal::NoChange {})
}
