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
        Turn,
        plan::{Plan, Planned},
    },
    rules::{deed::Deed, rule::Trigger},
    state::{
        Scene, Source, Subject,
        building::{Job, Work},
        zombie::Duty,
    },
};

impl Scene<'_> {
    pub(crate) fn task(self, place: usize, work: Work) -> Task {
        let ids = &self.content.ids;
        match work {
            Work::Level if self.buildings[place].level == 0 => Task::Build,
            Work::Level => Task::Upgrade,
            Work::Craft(rule) => Task::Craft(self.content.rules[rule].id),
            Work::Research(project) => Task::Research(ids.projects[project]),
            Work::Mutate(catalyst, _) => Task::Mutate(ids.catalysts[catalyst]),
            Work::Fuse(name) => Task::Fuse(name),
        }
    }

    /// What a job's price was booked under.
    fn source_of(self, place: usize, work: Work) -> Source {
        let ids = &self.content.ids;
        match work {
            Work::Level => Source::Entry(ids.buildings.entry(self.buildings[place].kind)),
            Work::Craft(rule) => Source::Entry(self.content.rules[rule].goods),
            Work::Research(project) => Source::Entry(ids.projects.entry(project)),
            Work::Mutate(catalyst, _) => Source::Entry(ids.catalysts.entry(catalyst)),
            Work::Fuse(_) => Source::Deed(Deed::Fuse),
        }
    }

    /// `first` is done as the job begins.
    pub(super) fn plan_job(
        self,
        place: usize,
        work: Work,
        length: Ticks,
        price: Cost,
        first: impl FnOnce(&mut Turn<'_>) + 'static,
    ) -> Plan {
        let (paid, takes) = (price, Some(length.at_speed(self.pace_of(place, work))));
        let plan = Plan::to(move |turn| {
            first(turn);
            turn.begin_job(place, work, length, paid);
        });
        Plan { price, source: self.source_of(place, work), takes, ..plan }
    }

    pub(super) fn plan_craft(self, name: Name, id: Name) -> Planned {
        let (place, index) = (self.idle_named(name)?, self.offer(id, "recipe", |trigger| trigger != Trigger::Use)?);
        let rule = &self.content.rules[index];
        let (Trigger::Craft(time), true) = (rule.trigger, self.entries(Subject::Building(place)).contains(&rule.owner))
        else {
            return Err(Refusal::Unsuited { name, cannot: "make that" });
        };
        self.unlocked(id, &rule.holding, Subject::Building(place))?;
        self.unlocked(id, &rule.condition, Subject::Farm)?;
        let plan = self.plan_job(
            place,
            Work::Craft(index),
            self.length(time, rule.goods),
            self.price(&rule.cost, rule.goods),
            |_| (),
        );
        Ok(Plan { chance: rule.chance, ..plan })
    }

    pub(super) fn plan_cancel(self, name: Name) -> Planned {
        let place = self.building_named(name)?;
        let job = self.buildings[place].job.as_ref().ok_or(Refusal::AlreadySo { name, is: "idle" })?;
        let task = self.task(place, job.work);
        let plan = Plan::to(move |turn| {
            turn.end_job(place);
            turn.tell(Happening::JobCancelled { building: name, task });
            if task == Task::Build {
                turn.pull_down(place);
            }
        });
        Ok(Plan { returns: job.paid, source: self.source_of(place, job.work), ..plan })
    }

    /// How long a job or a crop has to go at today's pace, unless it stands still.
    pub(crate) fn time_left(self, progress: &Progress) -> Option<Span> {
        Some(progress.end())
            .filter(|&end| end != Tick::NEVER)
            .map(|end| self.content.calendar.span(end.since(self.now)))
    }
}

impl Turn<'_> {
    pub(super) fn begin_job(&mut self, place: usize, work: Work, length: Ticks, paid: Cost) {
        self.buildings[place].job = Some(Job { work, progress: Progress::new(length, Amount::ZERO, self.now), paid });
        self.unsettle();
        self.refresh();
        let (scene, building) = (self.scene(), &self.buildings[place]);
        let takes = building.job.as_ref().and_then(|job| scene.time_left(&job.progress));
        self.tell(Happening::JobBegan { building: building.name, task: scene.task(place, work), takes });
    }

    pub(super) fn hasten(&mut self, place: usize, ticks: Ticks) {
        let now = self.now;
        if let Some(Job { progress, .. }) = &mut self.buildings[place].job {
            progress.set_done(progress.done(now) + Amount::whole(ticks.0.into()), now);
            self.world.set_wake(place, self.content);
        }
    }

    /// Lets out whoever is inside, and says who they were.
    fn end_job(&mut self, place: usize) -> Option<(Job, Vec<usize>)> {
        let inside = Vec::from_iter(self.on_duty(Duty::InLab(self.buildings.id_at(place))));
        inside.iter().for_each(|&who| self.assign(who, Duty::Idle));
        self.unsettle();
        self.buildings[place].job.take().map(|job| (job, inside))
    }

    pub(super) fn finished_job(&self) -> Option<usize> {
        let is_finished = |job: &Job| job.progress.end() <= self.now;
        (self.derived.first_wake <= self.now)
            .then(|| self.buildings.iter().position(|it| it.job.as_ref().is_some_and(is_finished)))?
    }

    pub(super) fn finish_a_job(&mut self) -> bool {
        let Some((place, (job, inside))) = self.finished_job().and_then(|place| Some((place, self.end_job(place)?)))
        else {
            return false;
        };
        self.tell(Happening::JobFinished {
            building: self.buildings[place].name,
            task: self.scene().task(place, job.work),
        });
        match (job.work, &inside[..]) {
            (Work::Level, _) => self.finish_level(place, &job.paid),
            (Work::Craft(rule), _) => {
                self.try_rule(rule, Subject::Farm);
                self.did(Deed::Craft, Subject::Building(place));
            }
            (Work::Research(project), _) => self.finish_research(place, project),
            (Work::Mutate(catalyst, into), &[who]) => self.finish_mutation(place, who, catalyst, into),
            (Work::Fuse(name), &[first, second]) => self.finish_fusion(place, [first, second], name),
            // An invariant says how many are inside.
            _ => {}
        }
        true
    }
}
