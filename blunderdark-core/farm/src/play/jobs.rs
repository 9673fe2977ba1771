//! What takes a building time. Each has one job at once.

use alloc::vec::Vec;

use blunderdark_kernel::{
    content::Cost,
    simulation::Progress,
    values::{Amount, Name, Span, Tick, Ticks},
};

use crate::{
    Happening, Refusal, Task,
    play::{
        WorldMut,
        plan::{Plan, PlanResult},
    },
    rules::{deed::Deed, rule::Trigger},
    state::{
        LedgerSource, Subject, WorldRef,
        building::{Job, Work},
        zombie::Duty,
    },
};

impl WorldRef<'_> {
    pub(crate) fn task(self, index: usize, work: Work) -> Task {
        let ids = &self.content.ids;
        match work {
            Work::Level if self.buildings[index].level == 0 => Task::Build,
            Work::Level => Task::Upgrade,
            Work::Craft(rule) => Task::Craft(self.content.rules[rule].id),
            Work::Research(project) => Task::Research(ids.projects[project]),
            Work::Mutate(catalyst, _) => Task::Mutate(ids.catalysts[catalyst]),
            Work::Fuse(name) => Task::Fuse(name),
        }
    }

    /// What a job's price was booked under.
    fn source_of(self, index: usize, work: Work) -> LedgerSource {
        let ids = &self.content.ids;
        match work {
            Work::Level => LedgerSource::Entry(ids.buildings.entry(self.buildings[index].kind)),
            Work::Craft(rule) => LedgerSource::Entry(self.content.rules[rule].goods),
            Work::Research(project) => LedgerSource::Entry(ids.projects.entry(project)),
            Work::Mutate(catalyst, _) => LedgerSource::Entry(ids.catalysts.entry(catalyst)),
            Work::Fuse(_) => LedgerSource::Deed(Deed::Fuse),
        }
    }

    /// `first` is done as the job begins.
    pub(super) fn plan_job(
        self,
        index: usize,
        work: Work,
        length: Ticks,
        price: Cost,
        first: impl FnOnce(&mut WorldMut<'_>) + 'static,
    ) -> Plan {
        let (paid, takes) = (price, Some(length.at_speed(self.pace_of(index, work))));
        let plan = Plan::new(move |world| {
            first(world);
            world.begin_job(index, work, length, paid);
        });
        Plan { price, source: self.source_of(index, work), takes, ..plan }
    }

    pub(super) fn plan_craft(self, name: Name, id: Name) -> PlanResult {
        let (index, rule_index) =
            (self.idle_named(name)?, self.offer(id, "recipe", |trigger| trigger != Trigger::Use)?);
        let rule = &self.content.rules[rule_index];
        let (Trigger::Craft(time), true) = (rule.trigger, self.entries(Subject::Building(index)).contains(&rule.owner))
        else {
            return Err(Refusal::Unsuited { name, cannot: "make that" });
        };
        self.unlocked(id, &rule.holding, Subject::Building(index))?;
        self.unlocked(id, &rule.condition, Subject::Farm)?;
        let plan = self.plan_job(
            index,
            Work::Craft(rule_index),
            self.length(time, rule.goods),
            self.price(&rule.cost, rule.goods),
            |_| (),
        );
        Ok(Plan { chance: rule.chance, ..plan })
    }

    pub(super) fn plan_cancel(self, name: Name) -> PlanResult {
        let index = self.building_named(name)?;
        let job = self.buildings[index].job.as_ref().ok_or(Refusal::AlreadySo { name, is: "idle" })?;
        let task = self.task(index, job.work);
        let plan = Plan::new(move |world| {
            world.end_job(index);
            world.emit(Happening::JobCancelled { building: name, task });
            if task == Task::Build {
                world.pull_down(index);
            }
        });
        Ok(Plan { returns: job.paid, source: self.source_of(index, job.work), ..plan })
    }

    /// How long a job or a crop has to go at today's pace, unless it stands still.
    pub(crate) fn time_left(self, progress: &Progress) -> Option<Span> {
        Some(progress.end())
            .filter(|&end| end != Tick::NEVER)
            .map(|end| self.content.calendar.span(end.since(self.now)))
    }
}

impl WorldMut<'_> {
    pub(super) fn begin_job(&mut self, index: usize, work: Work, length: Ticks, paid: Cost) {
        self.buildings[index].job = Some(Job { work, progress: Progress::new(length, Amount::ZERO, self.now), paid });
        self.mark_dirty();
        self.refresh();
        let (world, building) = (self.world_ref(), &self.buildings[index]);
        let takes = building.job.as_ref().and_then(|job| world.time_left(&job.progress));
        self.emit(Happening::JobBegan { building: building.name, task: world.task(index, work), takes });
    }

    pub(super) fn hasten(&mut self, index: usize, ticks: Ticks) {
        let now = self.now;
        if let Some(Job { progress, .. }) = &mut self.buildings[index].job {
            progress.set_done(progress.done(now) + Amount::whole(ticks.0.into()), now);
            self.world.reschedule(index, self.content);
        }
    }

    /// Lets out whoever is inside, and says who they were.
    fn end_job(&mut self, index: usize) -> Option<(Job, Vec<usize>)> {
        let inside = Vec::from_iter(self.on_duty(Duty::InLab(self.buildings.id_at(index))));
        inside.iter().for_each(|&who| self.assign(who, Duty::Idle));
        self.mark_dirty();
        self.buildings[index].job.take().map(|job| (job, inside))
    }

    pub(super) fn finished_job(&self) -> Option<usize> {
        let is_finished = |job: &Job| job.progress.end() <= self.now;
        (self.derived.first_due <= self.now)
            .then(|| self.buildings.iter().position(|it| it.job.as_ref().is_some_and(is_finished)))?
    }

    pub(super) fn finish_a_job(&mut self) -> bool {
        let Some((index, (job, inside))) = self.finished_job().and_then(|index| Some((index, self.end_job(index)?)))
        else {
            return false;
        };
        self.emit(Happening::JobFinished {
            building: self.buildings[index].name,
            task: self.world_ref().task(index, job.work),
        });
        match (job.work, &inside[..]) {
            (Work::Level, _) => self.finish_level(index, &job.paid),
            (Work::Craft(rule), _) => {
                self.try_rule(rule, Subject::Farm);
                self.complete_deed(Deed::Craft, Subject::Building(index));
            }
            (Work::Research(project), _) => self.finish_research(index, project),
            (Work::Mutate(catalyst, into), &[who]) => self.finish_mutation(index, who, catalyst, into),
            (Work::Fuse(name), &[first, second]) => self.finish_fusion(index, [first, second], name),
            // An invariant says how many are inside.
            _ => {}
        }
        true
    }
}
