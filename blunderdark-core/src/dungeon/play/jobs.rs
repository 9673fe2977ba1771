//! What takes time: building, upgrading, repairing, demolishing and research. A room has one job at a time, and
//! the dungeon one project.

use super::{
    Turn,
    plan::{Action, Plan, ensure, known, must_change},
};
use crate::{
    dungeon::{
        Happening, Refusal,
        content::room::Upgrade,
        derived::moment::Moment,
        state::{
            ALTAR, Scene,
            holder::{Holder, Subject},
            insert_sorted,
            room::{Chore, Job, Room, Ruin},
            source::Source,
        },
    },
    kernel::{
        amount::{Amount, Percent},
        cost::Cost,
        name::Name,
        table::Index,
        time::{Tick, Ticks},
    },
};

impl Scene<'_> {
    /// The room's name, if it is finished.
    pub(super) fn finished(self, room: usize) -> Result<Name, Refusal> {
        let name = self.rooms[room].profile.name;
        ensure(self.rooms[room].is_built(), || Refusal::Unfinished { room: name }).map(|()| name)
    }

    fn without_job(self, site: Option<usize>) -> Result<(), Refusal> {
        let job = site.map_or(&self.study, |room| &self.rooms[room].job);
        job.as_ref().map_or(Ok(()), |job| {
            Err(Refusal::Busy { busy: self.job_name(site, job.chore), until: self.content.calendar.date(job.due) })
        })
    }

    /// The name of the room or the id of the project.
    pub(crate) fn job_name(self, site: Option<usize>, chore: Chore) -> Name {
        match chore {
            Chore::Research(project) => self.content.ids.projects[project],
            _ => self.rooms[site.unwrap_or(ALTAR)].profile.name,
        }
    }

    pub(super) fn plan_upgrade(self, place: usize, id: Name) -> Result<Plan, Refusal> {
        let (room, name) = (&self.rooms[place], self.finished(place)?);
        let upgrade = self.content.upgrade_of(room.kind, id).ok_or(Refusal::NotOffered { what: name, option: id })?;
        must_change(!room.upgrades.contains(&upgrade))?;
        ensure(self.is_next_upgrade(room, upgrade), || Refusal::WrongTier { room: name, upgrade: id })?;
        self.unlocked(id, &self.content.upgrades[upgrade].requires, Subject::Dungeon)?;
        self.without_job(Some(place))?;
        let takes = self.building_time(self.content.rooms[room.kind].build_time, room.kind);
        Ok(Action::Begin(Some(place), Chore::Upgrade(upgrade)).costing(self.upgrade_cost(place, upgrade), takes))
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
        self.without_job(Some(room))?;
        let takes = self.building_time(self.content.building.repair_time, self.rooms[room].kind);
        Ok(Action::Begin(Some(room), Chore::Repair).costing(self.repair_cost(room), takes))
    }

    pub(super) fn plan_demolition(self, place: usize) -> Result<Plan, Refusal> {
        ensure(place != ALTAR, || Refusal::Indestructible {})?;
        let room = self.finished(place)?;
        ensure(self.derived.layout.occupants(place).next().is_none(), || Refusal::StillStaffed { room })?;
        self.without_job(Some(place))?;
        Ok(Action::Begin(Some(place), Chore::Demolish).costing(Cost::default(), self.content.building.demolition_time))
    }

    pub(super) fn plan_research(self, id: Name) -> Result<Plan, Refusal> {
        let project = known(&self.content.ids.projects, id)?;
        must_change(!self.researched.contains(&project))?;
        self.unlocked(id, &self.content.study.requires, Subject::Dungeon)?;
        self.unlocked(id, &self.content.projects[project].requires, Subject::Dungeon)?;
        self.without_job(None)?;
        let (cost, takes) = (self.project_quote(project).cost(), self.project_time(project));
        Ok(Action::Begin(None, Chore::Research(project)).costing(cost, takes))
    }

    pub(super) fn plan_cancellation(self, name: Name) -> Result<Plan, Refusal> {
        match (self.room_named(name), &self.study) {
            (Ok(room), _) if self.rooms[room].job.is_some() => Ok(Action::Cancel(Some(room)).free()),
            (_, Some(job)) if self.job_name(None, job.chore) == name => Ok(Action::Cancel(None).free()),
            (Err(_), _) if self.content.ids.projects.find(&name).is_none() => {
                Err(Refusal::NotFound { what: "room or project", name })
            }
            _ => Err(Refusal::NothingToCancel { name }),
        }
    }
}

impl Turn<'_> {
    fn job(&mut self, site: Option<usize>) -> &mut Option<Job> {
        match site {
            Some(room) => &mut self.world.rooms[room].job,
            None => &mut self.world.study,
        }
    }

    pub(super) fn begin_job(&mut self, site: Option<usize>, chore: Chore, paid: Cost, takes: Ticks) {
        let (began, due) = (self.now, self.now + takes);
        *self.job(site) = Some(Job { chore, began, due, paid });
        let moment = site.map_or(Moment::StudyEnds, |room| Moment::JobEnds(self.rooms.serial(room)));
        self.derived.scheduler.add(due, moment);
        let (on, task) = (self.scene().job_name(site, chore), chore.task(self.content));
        self.tell(Happening::JobBegan { on, task, takes: self.content.calendar.span(takes) });
        match (chore, site) {
            (Chore::Build { .. }, _) => self.restate_all(),
            (Chore::Demolish, Some(room)) => self.restate_room(room),
            _ => {}
        }
    }

    pub(super) fn finish_job(&mut self, site: Option<usize>) {
        let Some(Job { chore, .. }) = self.job(site).take() else { return };
        self.tell(Happening::JobFinished { on: self.scene().job_name(site, chore), task: chore.task(self.content) });
        let building = &self.content.building;
        match (chore, site) {
            (Chore::Research(project), _) => insert_sorted(&mut self.researched, project),
            (Chore::Upgrade(upgrade), Some(room)) => self.rooms[room].upgrades.push(upgrade),
            (Chore::Repair, Some(room)) => self.rooms[room].damage = Percent::ZERO,
            (Chore::Demolish, Some(room)) => {
                let room = self.raze(room, Some(self.now + building.upgrades_persist));
                self.refund(&room.paid.scaled(building.demolition_refund.0, Amount::ONE));
            }
            _ => {}
        }
        self.restate_all();
    }

    /// Leaves things as if the job had never been begun, but that its name is used up.
    pub(super) fn cancel_job(&mut self, site: Option<usize>) {
        let Some(Job { chore, began, paid, .. }) = self.job(site).take() else { return };
        self.tell(Happening::JobCancelled { on: self.scene().job_name(site, chore), task: chore.task(self.content) });
        self.refund(&paid);
        if let (Chore::Build { ruin }, Some(room)) = (chore, site) {
            let kind = self.raze(room, ruin).kind;
            if let Some(place) = self.groundbreakings.iter().rposition(|&it| it == (kind, began)) {
                self.groundbreakings.remove(place);
            }
        }
        self.restate_all();
    }

    fn refund(&mut self, cost: &Cost) {
        cost.iter().for_each(|(resource, amount)| self.treasury.gain(resource, amount, Source::Refunds));
    }

    /// Takes a room away with all that points to it. Its upgrades may last `until` some time, as a ruin.
    fn raze(&mut self, place: usize, until: Option<Tick>) -> Room {
        let id = self.rooms.serial(place);
        self.doors.retain(|door| !door.contains(&id));
        self.works.retain(|work| work.room != id);
        self.memory.forget(Holder::Room(id));
        let room = self.rooms.remove(place);
        if let Some(until) = until.filter(|_| !room.upgrades.is_empty()) {
            self.ruins.push(Ruin { until, kind: room.kind, upgrades: room.upgrades.clone() });
            self.ruins.sort_unstable();
        }
        room
    }
}
