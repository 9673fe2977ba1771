//! Jobs, which are the commands that take time: building, upgrading, repairing, demolishing, fusing, research and
//! digging. Each room runs one job at a time, and the dungeon runs one research project and one dig.

use alloc::boxed::Box;

use blunderdark_kernel::{
    content::{Cost, Index},
    traits::require,
    values::{Amount, Name, Percent, Ticks},
};

use crate::{
    Happening, Refusal,
    derived::{moment::Moment, pricing},
    ids::kind,
    play::{
        WorldMut,
        action::{Action, Plan},
        checks::{self, require_change},
        damage, features, floors, fusion, profiles,
        stores::{self, Place},
        triggers,
    },
    refusal::known,
    rules::{change_mask::ChangeKind, trigger::Trigger},
    state::{
        ALTAR, World, WorldRef,
        holder::Subject,
        insert_sorted,
        room::{Job, JobKind, JobSite, Room},
    },
};

/// Returns the name by which events and the `cancel` command refer to a job: the room's name, the project's id, or a
/// name such as `floor-2` for a dig.
pub(crate) fn job_name(world: WorldRef<'_>, site: JobSite, job_kind: JobKind) -> Name {
    match (site, job_kind) {
        (JobSite::Room(room), _) => world.rooms[room].profile.name,
        (JobSite::Research | JobSite::Dig, JobKind::Research(project)) => world.content.ids.projects[project],
        (JobSite::Research | JobSite::Dig, _) => Name::from_words(format_args!("floor-{}", world.floors.len() + 1)),
    }
}

pub(super) fn plan_upgrade(world: WorldRef<'_>, room_index: usize, id: Name) -> Result<Plan, Refusal> {
    let (room, name) = (&world.rooms[room_index], checks::check_finished(world, room_index)?);
    let upgrade = world.content.upgrade_of(room.kind, id).ok_or(Refusal::NotOffered { what: name, option: id })?;
    require_change(!room.upgrades.contains(&upgrade))?;
    require(is_next_upgrade(world, room, upgrade), || Refusal::WrongTier { room: name, upgrade: id })?;
    checks::check_unlocked(world, id, &world.content.upgrades[upgrade].requires, Subject::Room(room_index))?;
    plan_improvement(world, room_index, upgrade)
}

/// Plans the job that adds an upgrade or a feature. The caller has already checked that the room can take it.
pub(super) fn plan_improvement(
    world: WorldRef<'_>,
    room: usize,
    upgrade: Index<kind::Upgrade>,
) -> Result<Plan, Refusal> {
    require(!world.is_wrecked(room), || Refusal::NotWorking { room: world.rooms[room].profile.name })?;
    checks::check_no_job(world, JobSite::Room(room))?;
    let action = Action::Begin(JobSite::Room(room), JobKind::Upgrade(upgrade));
    Ok(action.costing(pricing::upgrade_cost(world, room, upgrade), pricing::upgrade_time(world, room, upgrade)))
}

/// Returns whether a room can take this upgrade next. A room takes one upgrade of each tier, in order, and may take
/// extra upgrades at any time.
pub(crate) fn is_next_upgrade(world: WorldRef<'_>, room: &Room, index: Index<kind::Upgrade>) -> bool {
    let (upgrade, next) = (&world.content.upgrades[index], room.upgrade_tier(world.content) + 1);
    let is_of_next_tier = next <= world.content.rooms[room.kind].upgrade_tiers
        && upgrade.tier.is_none_or(|tier| next == usize::from(tier));
    (upgrade.is_extra || is_of_next_tier) && !room.upgrades.contains(&index) && !room.upgrades.is_full()
}

pub(super) fn plan_repair(world: WorldRef<'_>, room: usize) -> Result<Plan, Refusal> {
    checks::check_finished(world, room)?;
    require_change(world.rooms[room].damage > Percent::ZERO)?;
    checks::check_no_job(world, JobSite::Room(room))?;
    let takes = pricing::building_time(world, world.content.building.repair_time, world.rooms[room].kind);
    Ok(Action::Begin(JobSite::Room(room), JobKind::Repair).costing(pricing::repair_cost(world, room), takes))
}

pub(super) fn plan_demolition(world: WorldRef<'_>, room_index: usize) -> Result<Plan, Refusal> {
    require(room_index != ALTAR, || Refusal::Indestructible {})?;
    let (room, site) = (checks::check_finished(world, room_index)?, JobSite::Room(room_index));
    require(world.derived.occupancy.assigned(room_index) == 0, || Refusal::StillStaffed { room })?;
    checks::check_no_job(world, site)?;
    Ok(Action::Begin(site, JobKind::Demolish).costing(Cost::default(), world.content.building.demolition_time))
}

pub(super) fn plan_research(world: WorldRef<'_>, id: Name) -> Result<Plan, Refusal> {
    let project = known(&world.content.ids.projects, id)?;
    require_change(!world.researched.contains(&project))?;
    checks::check_unlocked(world, id, &world.content.study.requires, Subject::Dungeon)?;
    checks::check_unlocked(world, id, &world.content.projects[project].requires, Subject::Dungeon)?;
    checks::check_no_job(world, JobSite::Research)?;
    let (cost, takes) = (pricing::project_quote(world, project).cost(), pricing::project_time(world, project));
    Ok(Action::Begin(JobSite::Research, JobKind::Research(project)).costing(cost, takes))
}

/// Plans the cancellation of the job called `name`. If a room of that name has no job, its newest order is cancelled.
pub(super) fn plan_cancellation(world: WorldRef<'_>, name: Name) -> Result<Plan, Refusal> {
    let room = checks::room_named(world, name).ok();
    let mut sites = room.map(JobSite::Room).into_iter().chain([JobSite::Research, JobSite::Dig]);
    let site = sites.find(|&site| world.job_at(site).is_some_and(|job| job_name(world, site, job.kind) == name));
    match (site, room.and_then(|room| world.orders_of(room).last())) {
        (Some(site), _) => Ok(Action::Cancel(site).free()),
        (None, Some((order, _))) => Ok(Action::CancelOrder(order).free()),
        _ if room.is_some() || world.content.ids.projects.find(&name).is_some() => {
            Err(Refusal::NothingToCancel { name })
        }
        _ => Err(Refusal::NotFound { what: "room or project", name }),
    }
}

pub(super) fn place_of(world: &World, site: JobSite) -> Place {
    match site {
        JobSite::Room(room) => Place::of(&world.rooms[room]),
        JobSite::Research => Place::default(),
        JobSite::Dig => Place::on_floor(world.floors.len() + 1),
    }
}

fn job_mut<'w>(world: &'w mut WorldMut<'_>, site: JobSite) -> &'w mut Option<Box<Job>> {
    match site {
        JobSite::Room(room) => &mut world.state.rooms[room].job,
        JobSite::Research => &mut world.state.research_job,
        JobSite::Dig => &mut world.state.dig_job,
    }
}

pub(super) fn begin_job(world: &mut WorldMut<'_>, site: JobSite, job_kind: JobKind, paid: Cost, takes: Ticks) {
    let (began, due) = (world.now, world.now + takes);
    *job_mut(world, site) = Some(Box::new(Job { kind: job_kind, began, due, paid }));
    let moment = match site {
        JobSite::Room(room) => Moment::JobEnds(world.rooms.id_at(room)),
        JobSite::Research => Moment::ResearchEnds,
        JobSite::Dig => Moment::DigEnds,
    };
    world.derived.scheduler.add(due, moment);
    let (on, task) = (job_name(world.as_ref(), site, job_kind), job_kind.task(world.content));
    world.emit(Happening::JobBegan { on, task, takes: world.content.calendar.span(takes) });
    match (job_kind, site) {
        (JobKind::Build { .. }, _) => profiles::update_after_layout_change(world, None),
        (JobKind::Demolish, JobSite::Room(room)) => profiles::update_room(world, room),
        (JobKind::Demolish | JobKind::Upgrade(_) | JobKind::Repair | JobKind::Fuse { .. }, _) => {}
        (JobKind::Research(_) | JobKind::Dig, _) => {}
    }
}

fn end_job(world: &mut WorldMut<'_>, site: JobSite) -> Option<Job> {
    if let JobSite::Room(room) = site {
        world.mark_dirty(Subject::Room(room));
    }
    job_mut(world, site).take().map(|job| *job)
}

/// Finishes the job at `site` if it is due now. The check is needed because a cancelled job stays in the scheduler.
pub(super) fn finish_job_due(world: &mut WorldMut<'_>, site: JobSite) {
    if world.as_ref().job_at(site).is_some_and(|job| job.due == world.now) {
        finish_job(world, site);
    }
}

pub(super) fn finish_job(world: &mut WorldMut<'_>, site: JobSite) {
    if let (Some(&Job { kind: JobKind::Fuse { species, .. }, .. }), JobSite::Room(room)) =
        (world.as_ref().job_at(site), site)
        && !fusion::has_all_parents(world.as_ref(), room, species)
    {
        return cancel_job(world, site);
    }
    let Some(Job { kind: job_kind, .. }) = end_job(world, site) else { return };
    world.emit(Happening::JobFinished {
        on: job_name(world.as_ref(), site, job_kind),
        task: job_kind.task(world.content),
    });
    let building = &world.content.building;
    match (job_kind, site) {
        (JobKind::Research(project), _) => insert_sorted(&mut world.researched, project),
        (JobKind::Dig, _) => floors::open_floor(world),
        (JobKind::Upgrade(upgrade), JobSite::Room(room)) => features::add_upgrade(world, room, upgrade),
        (JobKind::Repair, JobSite::Room(room)) => {
            world.rooms[room].damage = Percent::ZERO;
            world.invalidate(Some(room), ChangeKind::Damage);
        }
        (JobKind::Fuse { species, name }, JobSite::Room(room)) => fusion::finish_fusion(world, room, species, name),
        (JobKind::Demolish, JobSite::Room(room)) => {
            let room = damage::remove_room(world, room, Some(world.now + building.upgrades_persist));
            stores::refund(world, &room.paid.scaled(building.demolition_refund.0, Amount::ONE), &Place::of(&room));
            return profiles::update_all(world);
        }
        // A room counts as built as soon as its job is gone.
        (JobKind::Build { .. }, _) => {}
        // These kinds of job only run on rooms, so this arm is never reached.
        (
            JobKind::Upgrade(_) | JobKind::Repair | JobKind::Fuse { .. } | JobKind::Demolish,
            JobSite::Research | JobSite::Dig,
        ) => {}
    }
    profiles::update_after_layout_change(world, if let JobSite::Room(room) = site { Some(room) } else { None });
    if let (JobKind::Build { .. }, JobSite::Room(room)) = (job_kind, site)
        && world.rooms[room].kind != building.hallway
        && world.content.rooms[world.rooms[room].kind].link.is_none()
    {
        triggers::queue_for_everyone(world, Trigger::Built);
    }
}

/// Cancels a job and refunds its price, as if it had never begun. Any name that the job reserved stays used.
pub(super) fn cancel_job(world: &mut WorldMut<'_>, site: JobSite) {
    let Some(Job { kind: job_kind, began, paid, .. }) = end_job(world, site) else { return };
    world.emit(Happening::JobCancelled {
        on: job_name(world.as_ref(), site, job_kind),
        task: job_kind.task(world.content),
    });
    let place = place_of(world, site);
    stores::refund(world, &paid, &place);
    match (job_kind, site) {
        (JobKind::Build { ruin }, JobSite::Room(room)) => {
            let kind = damage::remove_room(world, room, ruin).kind;
            if let Some(index) = world.build_starts.iter().rposition(|&it| it == (kind, began)) {
                world.build_starts.remove(index);
            }
        }
        (JobKind::Fuse { .. }, JobSite::Room(room)) => fusion::free_parents(world, world.rooms.id_at(room)),
        (JobKind::Build { .. } | JobKind::Fuse { .. }, JobSite::Research | JobSite::Dig) => {}
        (JobKind::Upgrade(_) | JobKind::Repair | JobKind::Demolish | JobKind::Research(_) | JobKind::Dig, _) => {}
    }
    profiles::update_all(world);
}
