//! What takes time: building, upgrading, repairing, demolishing, fusing, research and digging. A room has one job at
//! a time, and the dungeon one project and one new floor.

use alloc::boxed::Box;

use blunderdark_kernel::{
    content::{Cost, Index},
    traits::require,
    values::{Amount, Name, Percent, Ticks},
};

use crate::{
    Happening, Refusal,
    derived::moment::Moment,
    ids::kind,
    play::{
        WorldMut,
        plan::{Action, Plan, require_change},
    },
    refusal::known,
    rules::change_mask::ChangeKind,
    state::{
        ALTAR, WorldRef,
        holder::Subject,
        insert_sorted,
        room::{Job, JobKind, JobSite, Room},
        source::Source,
    },
};

impl<'a> WorldRef<'a> {
    /// The room's name, if it is finished.
    pub(super) fn check_finished(self, room: usize) -> Result<Name, Refusal> {
        let name = self.rooms[room].profile.name;
        require(self.rooms[room].is_built(), || Refusal::Unfinished { room: name }).map(|()| name)
    }

    /// The room's name, if it is working.
    pub(super) fn check_working(self, room: usize) -> Result<Name, Refusal> {
        let name = self.check_finished(room)?;
        require(self.is_working(room), || Refusal::NotWorking { room: name }).map(|()| name)
    }

    pub(crate) fn job_at(self, site: JobSite) -> Option<&'a Job> {
        match site {
            JobSite::Room(room) => self.state.rooms[room].job.as_deref(),
            JobSite::Research => self.state.research_job.as_deref(),
            JobSite::Dig => self.state.dig_job.as_deref(),
        }
    }

    pub(super) fn check_no_job(self, site: JobSite) -> Result<(), Refusal> {
        self.job_at(site).map_or(Ok(()), |job| {
            Err(Refusal::Busy { busy: self.job_name(site, job.kind), until: self.content.calendar.date(job.due) })
        })
    }

    /// The name of the room, the id of the project, or `floor-2`.
    pub(crate) fn job_name(self, site: JobSite, job_kind: JobKind) -> Name {
        match (site, job_kind) {
            (JobSite::Room(room), _) => self.rooms[room].profile.name,
            (_, JobKind::Research(project)) => self.content.ids.projects[project],
            _ => Name::of(format_args!("floor-{}", self.floors.len() + 1)),
        }
    }

    pub(super) fn plan_upgrade(self, room_index: usize, id: Name) -> Result<Plan, Refusal> {
        let (room, name) = (&self.rooms[room_index], self.check_finished(room_index)?);
        let upgrade = self.content.upgrade_of(room.kind, id).ok_or(Refusal::NotOffered { what: name, option: id })?;
        require_change(!room.upgrades.contains(&upgrade))?;
        require(self.is_next_upgrade(room, upgrade), || Refusal::WrongTier { room: name, upgrade: id })?;
        self.check_unlocked(id, &self.content.upgrades[upgrade].requires, Subject::Room(room_index))?;
        self.plan_improvement(room_index, upgrade)
    }

    /// An upgrade or a feature that the room can have.
    pub(super) fn plan_improvement(self, room: usize, upgrade: Index<kind::Upgrade>) -> Result<Plan, Refusal> {
        self.check_no_job(JobSite::Room(room))?;
        let action = Action::Begin(JobSite::Room(room), JobKind::Upgrade(upgrade));
        Ok(action.costing(self.upgrade_cost(room, upgrade), self.upgrade_time(room, upgrade)))
    }

    /// A room takes one upgrade of each tier, in order, and any of the extras.
    pub(crate) fn is_next_upgrade(self, room: &Room, index: Index<kind::Upgrade>) -> bool {
        let (upgrade, next) = (&self.content.upgrades[index], room.upgrade_tier(self.content) + 1);
        let is_of_next_tier = next <= self.content.rooms[room.kind].upgrade_tiers
            && upgrade.tier.is_none_or(|tier| next == usize::from(tier));
        (upgrade.is_extra || is_of_next_tier) && !room.upgrades.contains(&index) && !room.upgrades.is_full()
    }

    pub(super) fn plan_repair(self, room: usize) -> Result<Plan, Refusal> {
        self.check_finished(room)?;
        require_change(self.rooms[room].damage > Percent::ZERO)?;
        self.check_no_job(JobSite::Room(room))?;
        let takes = self.building_time(self.content.building.repair_time, self.rooms[room].kind);
        Ok(Action::Begin(JobSite::Room(room), JobKind::Repair).costing(self.repair_cost(room), takes))
    }

    pub(super) fn plan_demolition(self, room_index: usize) -> Result<Plan, Refusal> {
        require(room_index != ALTAR, || Refusal::Indestructible {})?;
        let (room, site) = (self.check_finished(room_index)?, JobSite::Room(room_index));
        require(self.derived.occupancy.assigned(room_index) == 0, || Refusal::StillStaffed { room })?;
        self.check_no_job(site)?;
        Ok(Action::Begin(site, JobKind::Demolish).costing(Cost::default(), self.content.building.demolition_time))
    }

    pub(super) fn plan_research(self, id: Name) -> Result<Plan, Refusal> {
        let project = known(&self.content.ids.projects, id)?;
        require_change(!self.researched.contains(&project))?;
        self.check_unlocked(id, &self.content.study.requires, Subject::Dungeon)?;
        self.check_unlocked(id, &self.content.projects[project].requires, Subject::Dungeon)?;
        self.check_no_job(JobSite::Research)?;
        let (cost, takes) = (self.project_quote(project).cost(), self.project_time(project));
        Ok(Action::Begin(JobSite::Research, JobKind::Research(project)).costing(cost, takes))
    }

    pub(super) fn plan_cancellation(self, name: Name) -> Result<Plan, Refusal> {
        let room = self.room_named(name).ok();
        let mut sites = room.map(JobSite::Room).into_iter().chain([JobSite::Research, JobSite::Dig]);
        let site = sites.find(|&site| self.job_at(site).is_some_and(|job| self.job_name(site, job.kind) == name));
        match (site, room.and_then(|room| self.orders_of(room).last())) {
            (Some(site), _) => Ok(Action::Cancel(site).free()),
            (None, Some((order, _))) => Ok(Action::CancelOrder(order).free()),
            _ if room.is_some() || self.content.ids.projects.find(&name).is_some() => {
                Err(Refusal::NothingToCancel { name })
            }
            _ => Err(Refusal::NotFound { what: "room or project", name }),
        }
    }
}

impl WorldMut<'_> {
    fn job_mut(&mut self, site: JobSite) -> &mut Option<Box<Job>> {
        match site {
            JobSite::Room(room) => &mut self.state.rooms[room].job,
            JobSite::Research => &mut self.state.research_job,
            JobSite::Dig => &mut self.state.dig_job,
        }
    }

    pub(super) fn begin_job(&mut self, site: JobSite, job_kind: JobKind, paid: Cost, takes: Ticks) {
        let (began, due) = (self.now, self.now + takes);
        *self.job_mut(site) = Some(Box::new(Job { kind: job_kind, began, due, paid }));
        let moment = match site {
            JobSite::Room(room) => Moment::JobEnds(self.rooms.id_at(room)),
            JobSite::Research => Moment::ResearchEnds,
            JobSite::Dig => Moment::DigEnds,
        };
        self.derived.scheduler.add(due, moment);
        let (on, task) = (self.as_ref().job_name(site, job_kind), job_kind.task(self.content));
        self.emit(Happening::JobBegan { on, task, takes: self.content.calendar.span(takes) });
        match (job_kind, site) {
            (JobKind::Build { .. }, _) => self.update_after_layout_change(None),
            (JobKind::Demolish, JobSite::Room(room)) => self.update_room(room),
            _ => {}
        }
    }

    fn end_job(&mut self, site: JobSite) -> Option<Job> {
        if let JobSite::Room(room) = site {
            self.mark_dirty(Subject::Room(room));
        }
        self.job_mut(site).take().map(|job| *job)
    }

    /// Finishes the job if it is still due, since the scheduler is never told of a cancellation.
    pub(super) fn finish_job_due(&mut self, site: JobSite) {
        if self.as_ref().job_at(site).is_some_and(|job| job.due == self.now) {
            self.finish_job(site);
        }
    }

    pub(super) fn finish_job(&mut self, site: JobSite) {
        if let (Some(&Job { kind: JobKind::Fuse { species, .. }, .. }), JobSite::Room(room)) =
            (self.as_ref().job_at(site), site)
            && !self.as_ref().has_all_parents(room, species)
        {
            return self.cancel_job(site);
        }
        let Some(Job { kind: job_kind, .. }) = self.end_job(site) else { return };
        self.emit(Happening::JobFinished {
            on: self.as_ref().job_name(site, job_kind),
            task: job_kind.task(self.content),
        });
        let building = &self.content.building;
        match (job_kind, site) {
            (JobKind::Research(project), _) => insert_sorted(&mut self.researched, project),
            (JobKind::Dig, _) => self.open_floor(),
            (JobKind::Upgrade(upgrade), JobSite::Room(room)) => self.add_upgrade(room, upgrade),
            (JobKind::Repair, JobSite::Room(room)) => {
                self.rooms[room].damage = Percent::ZERO;
                self.invalidate(Some(room), ChangeKind::Damage);
            }
            (JobKind::Fuse { species, name }, JobSite::Room(room)) => self.finish_fusion(room, species, name),
            (JobKind::Demolish, JobSite::Room(room)) => {
                let room = self.remove_room(room, Some(self.now + building.upgrades_persist));
                self.refund(&room.paid.scaled(building.demolition_refund.0, Amount::ONE));
                return self.update_all();
            }
            _ => {}
        }
        self.update_after_layout_change(if let JobSite::Room(room) = site { Some(room) } else { None });
    }

    /// Leaves things as if the job had never been begun, but that its name is used up.
    pub(super) fn cancel_job(&mut self, site: JobSite) {
        let Some(Job { kind: job_kind, began, paid, .. }) = self.end_job(site) else { return };
        self.emit(Happening::JobCancelled {
            on: self.as_ref().job_name(site, job_kind),
            task: job_kind.task(self.content),
        });
        self.refund(&paid);
        match (job_kind, site) {
            (JobKind::Build { ruin }, JobSite::Room(room)) => {
                let kind = self.remove_room(room, ruin).kind;
                if let Some(index) = self.build_starts.iter().rposition(|&it| it == (kind, began)) {
                    self.build_starts.remove(index);
                }
            }
            (JobKind::Fuse { .. }, JobSite::Room(room)) => self.free_parents(self.rooms.id_at(room)),
            _ => {}
        }
        self.update_all();
    }

    pub(super) fn refund(&mut self, cost: &Cost) {
        cost.iter().for_each(|(resource, amount)| self.treasury.gain(resource, amount, Source::Refunds));
    }
}
