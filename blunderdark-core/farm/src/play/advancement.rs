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
        WorldMut, checks, jobs,
        plan::{Plan, PlanResult},
        triggers::{self, TriggerContext},
    },
    refusal::known,
    rules::{change_mask::ChangeMask, deed::Deed, rule::Trigger},
    state::{Subject, WorldRef, building::Work},
};

pub(super) fn plan_learn(world: WorldRef<'_>, id: Name) -> PlanResult {
    let skill = known(&world.content.ids.skills, id)?;
    let (goods, kind) = (world.content.ids.skills.entry(skill), &world.content.skills[skill]);
    let rank = world.ranks[goods.as_usize()] + 1;
    require(rank <= kind.ranks, || Refusal::AlreadySo { name: id, is: "at its top rank" })?;
    let plan = Plan::new(move |world| {
        world.emit(Happening::Learnt { skill: id, rank });
        triggers::acquire(world, goods);
        triggers::complete_deed(world, Deed::Learn, Subject::Farm);
    });
    Ok(plan.costing(checks::quote(world, &kind.terms, goods)?, goods))
}

pub(super) fn plan_research(world: WorldRef<'_>, name: Name, id: Name) -> PlanResult {
    let (content, index, project) =
        (world.content, world.lookup().idle_building(name)?, known(&world.content.ids.projects, id)?);
    let (goods, kind, work) =
        (content.ids.projects.entry(project), &content.projects[project], Work::Research(project));
    let is_begun = world.has(goods) || world.buildings.iter().flat_map(|it| &it.job).any(|job| job.work == work);
    require(!is_begun, || Refusal::AlreadySo { name: id, is: "researched, or under way" })?;
    let can_research = content.buildings[world.buildings[index].kind].researches >= kind.tier;
    require(can_research, || Refusal::Unsuited { name, cannot: "research a project of that tier" })?;
    let time =
        (u32::from(kind.points) * content.calendar.hour().0).div_ceil(content.settings.learning.points_an_hour.into());
    Ok(jobs::plan_job(
        world,
        index,
        work,
        world.stats().job_length(Ticks(time), goods),
        checks::quote(world, &kind.terms, goods)?,
        |_| (),
    ))
}

/// Returns the total experience that the necromancer's next level requires, or `None` at the top level.
pub(crate) fn next_level_at(world: WorldRef<'_>) -> Option<Amount> {
    let learning = &world.content.settings.learning;
    (world.level < learning.top_level).then(|| Settings::experience_for(world.level + 1, learning.level_cost))
}

pub(crate) fn has_earned_a_level(world: WorldRef<'_>) -> bool {
    next_level_at(world).is_some_and(|needed| needed <= world.stock(world.content.settings.experience))
}

/// Whether a milestone is still to be reached. Tutorial steps count only if `with_tutorial` is set.
fn is_pending(world: WorldRef<'_>, milestone: Index<kind::Milestone>, with_tutorial: bool) -> bool {
    !world.has(world.content.ids.milestones.entry(milestone))
        && (with_tutorial || world.content.milestones[milestone].kind != MilestoneKind::Tutorial)
}

/// Evaluates a milestone's condition, starting with the part at index `first_part`. On failure it returns the part that
/// is false, so that the milestone can be skipped until something that part reads has changed.
fn evaluate_milestone(
    world: WorldRef<'_>,
    milestone: Index<kind::Milestone>,
    first_part: u8,
) -> Result<(), FailedPart<ChangeMask>> {
    world.content.milestones[milestone]
        .watched
        .evaluate(first_part, |part| world.conditions().holds(part, Subject::Farm))
}

/// Returns the first milestone, other than a tutorial step, whose condition holds but which is not yet reached.
pub(crate) fn due_milestone(world: WorldRef<'_>) -> Option<Index<Entry>> {
    let ids = &world.content.ids.milestones;
    ids.indices()
        .find(|&it| is_pending(world, it, false) && evaluate_milestone(world, it, 0).is_ok())
        .map(|it| ids.entry(it))
}

/// Records the time that this run has taken, if it has just met the condition of a victory. A victory's milestone
/// outlives a prestige, so the condition itself is asked.
pub(super) fn time_the_run(world: &mut WorldMut<'_>) {
    let mut victories = world.content.milestones.iter().filter(|it| it.kind == MilestoneKind::Victory);
    let has_won = victories.any(|it| world.conditions().holds(&it.requires, Subject::Farm));
    if let Some(began) = world.run_began.take_if(|_| has_won) {
        world.fastest_victory = world.fastest_victory.into_iter().chain([world.now.since(began)]).min();
    }
}

pub(super) fn finish_research(world: &mut WorldMut<'_>, index: usize, project: Index<kind::Project>) {
    let entry = world.content.ids.projects.entry(project);
    if !world.has(entry) {
        triggers::acquire(world, entry);
        triggers::complete_deed(world, Deed::Research, Subject::Building(index));
    }
}

/// Raises the necromancer by one level if there is enough experience. Returns whether the level rose.
pub(super) fn level_up(world: &mut WorldMut<'_>) -> bool {
    let rises = has_earned_a_level(world.as_ref());
    if rises {
        world.level += 1;
        world.mark_dirty();
        world.emit(Happening::LevelReached { level: world.level });
        triggers::fire(world, Trigger::LevelUp, TriggerContext::default());
    }
    rises
}

/// Tells the watch list which stocks may have changed, so that the milestones that read them are evaluated again.
pub(super) fn invalidate_stocks(world: &mut WorldMut<'_>) {
    world.state.derived.watch_list.invalidate(ChangeMask::stocks(world.state.treasury.active_stores().folded()));
}

/// Grants the first pending milestone whose condition holds, and returns whether there was one. The watch list skips
/// each milestone until something that its condition reads has changed.
pub(super) fn reach_a_milestone(world: &mut WorldMut<'_>) -> bool {
    invalidate_stocks(world);
    let mut search_from = 0;
    while let Some((index, first_part)) = world.derived.watch_list.next(search_from) {
        let (reader, milestone) = (world.as_ref(), Index::new(index));
        match is_pending(reader, milestone, !world.is_quiet).then(|| evaluate_milestone(reader, milestone, first_part))
        {
            None => world.derived.watch_list.retire(index),
            Some(Ok(())) => {
                let entry = world.content.ids.milestones.entry(milestone);
                world.emit(Happening::MilestoneReached { milestone: world.content.entries[entry].id });
                triggers::acquire(world, entry);
                time_the_run(world);
                return true;
            }
            Some(Err(failed)) => world.derived.watch_list.suspend(index, failed),
        }
        search_from = index + 1;
    }
    false
}
