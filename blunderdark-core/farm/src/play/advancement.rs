//! Levels, skills, research and milestones.

use blunderdark_kernel::{
    content::Index,
    simulation::FailedPart,
    traits::require,
    values::{Amount, Name, Ticks},
};

use crate::{
    Happening, Refusal,
    content::{progress::MilestoneKind, settings::Settings},
    entries::{Entry, kind},
    play::{
        WorldMut,
        plan::{Plan, PlanResult},
        triggers::TriggerContext,
    },
    refusal::known,
    rules::{change_mask::ChangeMask, deed::Deed, rule::Trigger},
    state::{Subject, WorldRef, building::Work},
};

impl WorldRef<'_> {
    pub(super) fn plan_learn(self, id: Name) -> PlanResult {
        let skill = known(&self.content.ids.skills, id)?;
        let (goods, kind) = (self.content.ids.skills.entry(skill), &self.content.skills[skill]);
        let rank = self.ranks[goods.as_usize()] + 1;
        require(rank <= kind.ranks, || Refusal::AlreadySo { name: id, is: "at its top rank" })?;
        let plan = Plan::new(move |world| {
            world.emit(Happening::Learnt { skill: id, rank });
            world.acquire(goods);
            world.complete_deed(Deed::Learn, Subject::Farm);
        });
        Ok(plan.costing(self.quote(&kind.terms, goods)?, goods))
    }

    pub(super) fn plan_research(self, name: Name, id: Name) -> PlanResult {
        let (content, index, project) = (self.content, self.idle_named(name)?, known(&self.content.ids.projects, id)?);
        let (goods, kind, work) =
            (content.ids.projects.entry(project), &content.projects[project], Work::Research(project));
        let is_begun = self.has(goods) || self.buildings.iter().flat_map(|it| &it.job).any(|job| job.work == work);
        require(!is_begun, || Refusal::AlreadySo { name: id, is: "researched, or under way" })?;
        let is_equal_to_it = content.buildings[self.buildings[index].kind].researches >= kind.tier;
        require(is_equal_to_it, || Refusal::Unsuited { name, cannot: "research a project of that tier" })?;
        let time = (u32::from(kind.points) * content.calendar.hour().0)
            .div_ceil(content.settings.learning.points_an_hour.into());
        Ok(self.plan_job(index, work, self.length(Ticks(time), goods), self.quote(&kind.terms, goods)?, |_| ()))
    }

    /// All the experience that the next level takes, unless there is none.
    pub(crate) fn next_level_at(self) -> Option<Amount> {
        let learning = &self.content.settings.learning;
        (self.level < learning.top_level).then(|| Settings::experience_for(self.level + 1, learning.level_cost))
    }

    pub(crate) fn has_earned_a_level(self) -> bool {
        self.next_level_at().is_some_and(|needed| needed <= self.stock(self.content.settings.experience))
    }

    /// Whether a milestone may yet be reached.
    fn is_ahead(self, milestone: Index<kind::Milestone>, with_tutorial: bool) -> bool {
        !self.has(self.content.ids.milestones.entry(milestone))
            && (with_tutorial || self.content.milestones[milestone].kind != MilestoneKind::Tutorial)
    }

    fn evaluate_milestone(self, milestone: Index<kind::Milestone>, first: u8) -> Result<(), FailedPart<ChangeMask>> {
        self.content.milestones[milestone].watched.evaluate(first, |part| self.holds(part, Subject::Farm))
    }

    /// The first milestone that is not reached and whose condition holds, the tutorial aside.
    pub(crate) fn due_milestone(self) -> Option<Index<Entry>> {
        let ids = &self.content.ids.milestones;
        ids.indices()
            .find(|&it| self.is_ahead(it, false) && self.evaluate_milestone(it, 0).is_ok())
            .map(|it| ids.entry(it))
    }
}

impl WorldMut<'_> {
    pub(super) fn finish_research(&mut self, index: usize, project: Index<kind::Project>) {
        let entry = self.content.ids.projects.entry(project);
        if !self.has(entry) {
            self.acquire(entry);
            self.complete_deed(Deed::Research, Subject::Building(index));
        }
    }

    pub(super) fn rise_a_level(&mut self) -> bool {
        let rises = self.world_ref().has_earned_a_level();
        if rises {
            self.level += 1;
            self.mark_dirty();
            self.emit(Happening::LevelReached { level: self.level });
            self.fire_trigger(Trigger::LevelUp, TriggerContext::default());
        }
        rises
    }

    pub(super) fn invalidate_stocks(&mut self) {
        self.world.derived.watch_list.invalidate(ChangeMask::stocks(self.world.treasury.active_stores().folded()));
    }

    /// Reaches the first whose condition holds, if any does.
    pub(super) fn reach_a_milestone(&mut self) -> bool {
        self.invalidate_stocks();
        let mut least = 0;
        while let Some((index, first)) = self.derived.watch_list.next(least) {
            let (world, milestone) = (self.world_ref(), Index::new(index));
            match world.is_ahead(milestone, !self.is_quiet).then(|| world.evaluate_milestone(milestone, first)) {
                None => self.derived.watch_list.retire(index),
                Some(Ok(())) => {
                    let entry = self.content.ids.milestones.entry(milestone);
                    self.emit(Happening::MilestoneReached { milestone: self.content.entries[entry].id });
                    self.acquire(entry);
                    return true;
                }
                Some(Err(failed)) => self.derived.watch_list.suspend(index, failed),
            }
            least = index + 1;
        }
        false
    }
}
