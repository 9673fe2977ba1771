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
    content::room::Upgrade,
    derived::moment::Moment,
    play::{
        Turn,
        plan::{Action, Plan, must_change},
    },
    refusal::known,
    rules::heed::Topic,
    state::{
        ALTAR, Scene,
        holder::Subject,
        insert_sorted,
        room::{Chore, Job, JobSite, Room},
        source::Source,
    },
};

impl<'a> Scene<'a> {
    /// The room's name, if it is finished.
    pub(super) fn finished(self, room: usize) -> Result<Name, Refusal> {
        let name = self.rooms[room].profile.name;
        require(self.rooms[room].is_built(), || Refusal::Unfinished { room: name }).map(|()| name)
    }

    /// The room's name, if it is working.
    pub(super) fn working(self, room: usize) -> Result<Name, Refusal> {
        let name = self.finished(room)?;
        require(self.is_working(room), || Refusal::NotWorking { room: name }).map(|()| name)
    }

    pub(crate) fn job(self, site: JobSite) -> Option<&'a Job> {
        match site {
            JobSite::Room(room) => self.world.rooms[room].job.as_deref(),
            JobSite::Study => self.world.study.as_deref(),
            JobSite::Dig => self.world.dig.as_deref(),
        }
    }

    pub(super) fn without_job(self, site: JobSite) -> Result<(), Refusal> {
        self.job(site).map_or(Ok(()), |job| {
            Err(Refusal::Busy { busy: self.job_name(site, job.chore), until: self.content.calendar.date(job.due) })
        })
    }

    /// The name of the room, the id of the project, or `floor-2`.
    pub(crate) fn job_name(self, site: JobSite, chore: Chore) -> Name {
        match (site, chore) {
            (JobSite::Room(room), _) => self.rooms[room].profile.name,
            (_, Chore::Research(project)) => self.content.ids.projects[project],
            _ => Name::of(format_args!("floor-{}", self.floors.len() + 1)),
        }
    }

    pub(super) fn plan_upgrade(self, place: usize, id: Name) -> Result<Plan, Refusal> {
        let (room, name) = (&self.rooms[place], self.finished(place)?);
        let upgrade = self.content.upgrade_of(room.kind, id).ok_or(Refusal::NotOffered { what: name, option: id })?;
        must_change(!room.upgrades.contains(&upgrade))?;
        require(self.is_next_upgrade(room, upgrade), || Refusal::WrongTier { room: name, upgrade: id })?;
        self.unlocked(id, &self.content.upgrades[upgrade].requires, Subject::Room(place))?;
        self.plan_improvement(place, upgrade)
    }

    /// An upgrade or a feature that the room can have.
    pub(super) fn plan_improvement(self, room: usize, upgrade: Index<Upgrade>) -> Result<Plan, Refusal> {
        self.without_job(JobSite::Room(room))?;
        let action = Action::Begin(JobSite::Room(room), Chore::Upgrade(upgrade));
        Ok(action.costing(self.upgrade_cost(room, upgrade), self.upgrade_time(room, upgrade)))
    }

    /// A room takes one upgrade of each tier, in order, and any of the extras.
    pub(crate) fn is_next_upgrade(self, room: &Room, index: Index<Upgrade>) -> bool {
        let (upgrade, next) = (&self.content.upgrades[index], room.upgrade_tier(self.content) + 1);
        let is_of_next_tier = next <= self.content.rooms[room.kind].upgrade_tiers
            && upgrade.tier.is_none_or(|tier| next == usize::from(tier));
        (upgrade.is_extra || is_of_next_tier) && !room.upgrades.contains(&index) && !room.upgrades.is_full()
    }

    pub(super) fn plan_repair(self, room: usize) -> Result<Plan, Refusal> {
        self.finished(room)?;
        must_change(self.rooms[room].damage > Percent::ZERO)?;
        self.without_job(JobSite::Room(room))?;
        let takes = self.building_time(self.content.building.repair_time, self.rooms[room].kind);
        Ok(Action::Begin(JobSite::Room(room), Chore::Repair).costing(self.repair_cost(room), takes))
    }

    pub(super) fn plan_demolition(self, place: usize) -> Result<Plan, Refusal> {
        require(place != ALTAR, || Refusal::Indestructible {})?;
        let (room, site) = (self.finished(place)?, JobSite::Room(place));
        require(self.derived.roll.assigned(place) == 0, || Refusal::StillStaffed { room })?;
        self.without_job(site)?;
        Ok(Action::Begin(site, Chore::Demolish).costing(Cost::default(), self.content.building.demolition_time))
    }

    pub(super) fn plan_research(self, id: Name) -> Result<Plan, Refusal> {
        let project = known(&self.content.ids.projects, id)?;
        must_change(!self.researched.contains(&project))?;
        self.unlocked(id, &self.content.study.requires, Subject::Dungeon)?;
        self.unlocked(id, &self.content.projects[project].requires, Subject::Dungeon)?;
        self.without_job(JobSite::Study)?;
        let (cost, takes) = (self.project_quote(project).cost(), self.project_time(project));
        Ok(Action::Begin(JobSite::Study, Chore::Research(project)).costing(cost, takes))
    }

    pub(super) fn plan_cancellation(self, name: Name) -> Result<Plan, Refusal> {
        let room = self.room_named(name).ok();
        let mut sites = room.map(JobSite::Room).into_iter().chain([JobSite::Study, JobSite::Dig]);
        let site = sites.find(|&site| self.job(site).is_some_and(|job| self.job_name(site, job.chore) == name));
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

impl Turn<'_> {
    fn job(&mut self, site: JobSite) -> &mut Option<Box<Job>> {
        match site {
            JobSite::Room(room) => &mut self.world.rooms[room].job,
            JobSite::Study => &mut self.world.study,
            JobSite::Dig => &mut self.world.dig,
        }
    }

    pub(super) fn begin_job(&mut self, site: JobSite, chore: Chore, paid: Cost, takes: Ticks) {
        let (began, due) = (self.now, self.now + takes);
        *self.job(site) = Some(Box::new(Job { chore, began, due, paid }));
        let moment = match site {
            JobSite::Room(room) => Moment::JobEnds(self.rooms.id_at(room)),
            JobSite::Study => Moment::StudyEnds,
            JobSite::Dig => Moment::DigEnds,
        };
        self.derived.scheduler.add(due, moment);
        let (on, task) = (self.scene().job_name(site, chore), chore.task(self.content));
        self.tell(Happening::JobBegan { on, task, takes: self.content.calendar.span(takes) });
        match (chore, site) {
            (Chore::Build { .. }, _) => self.restate_ways(None),
            (Chore::Demolish, JobSite::Room(room)) => self.restate_room(room),
            _ => {}
        }
    }

    fn end_job(&mut self, site: JobSite) -> Option<Job> {
        if let JobSite::Room(room) = site {
            self.touch(Subject::Room(room));
        }
        self.job(site).take().map(|job| *job)
    }

    /// Finishes the job if it is still due, since the scheduler is never told of a cancellation.
    pub(super) fn finish_job_due(&mut self, site: JobSite) {
        if self.scene().job(site).is_some_and(|job| job.due == self.now) {
            self.finish_job(site);
        }
    }

    pub(super) fn finish_job(&mut self, site: JobSite) {
        if let (Some(&Job { chore: Chore::Fuse { species, .. }, .. }), JobSite::Room(room)) =
            (self.scene().job(site), site)
            && !self.scene().has_its_parents(room, species)
        {
            return self.cancel_job(site);
        }
        let Some(Job { chore, .. }) = self.end_job(site) else { return };
        self.tell(Happening::JobFinished { on: self.scene().job_name(site, chore), task: chore.task(self.content) });
        let building = &self.content.building;
        match (chore, site) {
            (Chore::Research(project), _) => insert_sorted(&mut self.researched, project),
            (Chore::Dig, _) => self.open_floor(),
            (Chore::Upgrade(upgrade), JobSite::Room(room)) => self.improve(room, upgrade),
            (Chore::Repair, JobSite::Room(room)) => {
                self.rooms[room].damage = Percent::ZERO;
                self.notice(Some(room), Topic::Damage);
            }
            (Chore::Fuse { species, name }, JobSite::Room(room)) => self.finish_fusion(room, species, name),
            (Chore::Demolish, JobSite::Room(room)) => {
                let room = self.raze(room, Some(self.now + building.upgrades_persist));
                self.refund(&room.paid.scaled(building.demolition_refund.0, Amount::ONE));
                return self.restate_all();
            }
            _ => {}
        }
        self.restate_ways(if let JobSite::Room(room) = site { Some(room) } else { None });
    }

    /// Leaves things as if the job had never been begun, but that its name is used up.
    pub(super) fn cancel_job(&mut self, site: JobSite) {
        let Some(Job { chore, began, paid, .. }) = self.end_job(site) else { return };
        self.tell(Happening::JobCancelled { on: self.scene().job_name(site, chore), task: chore.task(self.content) });
        self.refund(&paid);
        match (chore, site) {
            (Chore::Build { ruin }, JobSite::Room(room)) => {
                let kind = self.raze(room, ruin).kind;
                if let Some(place) = self.groundbreakings.iter().rposition(|&it| it == (kind, began)) {
                    self.groundbreakings.remove(place);
                }
            }
            (Chore::Fuse { .. }, JobSite::Room(room)) => self.free_parents(self.rooms.id_at(room)),
            _ => {}
        }
        self.restate_all();
    }

    pub(super) fn refund(&mut self, cost: &Cost) {
        cost.iter().for_each(|(resource, amount)| self.treasury.gain(resource, amount, Source::Refunds));
    }
}
