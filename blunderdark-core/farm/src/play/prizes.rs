//! Prizes, which a farm earns by the proof of a contest between farms, or alone against rivals.

use alloc::vec::Vec;

use blunderdark_kernel::{
    content::{Index, Resource},
    traits::require,
    values::{Amount, Name},
};

use crate::{
    Refusal,
    content::target::TargetKind,
    entries::kind,
    happening::Happening,
    league::{self, LeagueError},
    play::{
        WorldMut, aftermath, documents, events, fighting,
        plan::{Plan, PlanResult},
        siege, triggers,
    },
    recruit,
    refusal::known,
    rules::rule::Trigger,
    state::{Subject, WorldRef, war::BattleSummary},
};

/// Returns a plan to take a prize. `proof` must show that it was earned `times` times, in the contest that `stamp`
/// names. Neither a contest nor a game earns the same prize twice.
pub(super) fn plan_award(world: WorldRef<'_>, id: Name, stamp: Name, times: u16, proof: &str) -> PlanResult {
    let prize = known(&world.content.ids.events, id)?;
    require(world.content.events[prize].is_prize && times > 0, || Refusal::Unsuited {
        name: id,
        cannot: "be awarded in that way",
    })?;
    require(!world.league.awards.contains(&stamp), || Refusal::NameTaken { name: stamp })?;
    siege::check_recovered(world, id, &world.league.prizes)?;
    documents::check_memory(world)?;
    let refused = Refusal::bad_award;
    let content = world.derived.shared_content.as_ref().filter(|_| !proof.is_empty());
    let content = content.ok_or(refused(LeagueError::Unearned("it comes with no proof")))?;
    let claim = league::claim(content, prize, world.seed, proof).map_err(refused)?;
    require(claim.contest == stamp, || refused(LeagueError::Stranger))?;
    require(times <= claim.times, || refused(LeagueError::Unearned("the score is not enough")))?;
    require(!world.league.awards.contains(&claim.game), || refused(LeagueError::Repeated))?;
    Ok(Plan::new(move |world| {
        world.league.awards.extend([stamp, claim.game]);
        give(world, prize, times);
    }))
}

/// Begins a prize's event, and fires its `start` rules `times` times.
fn give(world: &mut WorldMut<'_>, prize: Index<kind::Event>, times: u16) {
    let (ids, kind, now) = (&world.content.ids.events, &world.content.events[prize], world.now);
    let was_on = world.has(ids.entry(prize));
    world.league.prizes.extend(kind.earned.as_ref().map(|it| (ids[prize], now + it.every)));
    world.emit(Happening::PrizeWon { prize: ids[prize], times });
    events::begin(world, prize, kind.hours[1]);
    for _ in u16::from(!was_on)..times {
        triggers::fire_for_entry(world, ids.entry(prize), Trigger::Begins, Subject::Farm);
    }
}

/// Has a target's rivals fight the battle that the player has just fought, and gives its prize if the player's
/// `scores` earn it beside theirs.
pub(super) fn compete(world: &mut WorldMut<'_>, target: Index<kind::Target>, scores: &[(Index<Resource>, Amount)]) {
    let (content, kind, id) = (world.content, &world.content.targets[target], world.content.ids.targets[target]);
    let Some((prize, terms)) = kind.prize.and_then(|it| Some((it, content.events[it].earned.as_ref()?))) else {
        return;
    };
    if siege::check_recovered(world.as_ref(), content.ids.events[prize], &world.league.prizes).is_err() {
        return;
    }
    let pick = |scores: &[(_, Amount)]| scores.iter().find(|it| it.0 == terms.score).map(|it| it.1).unwrap_or_default();
    let mut others = Vec::new();
    for (rival, rung) in (1..).zip(rival_targets(world.as_ref(), kind.rivals.into())) {
        let (seed, squad) = (fighting::battle_seed(world), &content.targets[rung].recommended);
        let Ok(field) = recruit::fight(content, target, squad, kind.squad, seed) else { continue };
        let summary = BattleSummary::of_battle(id, &field, content);
        let score = pick(&Vec::from_iter(aftermath::scores(kind, &summary, field.damage)));
        world.emit(Happening::RivalScored { rival, target: id, score });
        others.push(score);
    }
    match terms.by.times(pick(scores), &others) {
        0 => {}
        times => give(world, prize, times),
    }
}

/// The targets whose recommended squads stand for rivals who have come about as far as the player. They are the hardest
/// settlements up to the first that is harder than any that the farm has conquered, or up to
/// the one that suits the necromancer's level if that is harder.
fn rival_targets(world: WorldRef<'_>, count: usize) -> Vec<Index<kind::Target>> {
    let (content, ids) = (world.content, &world.content.ids.targets);
    let mut ladder = Vec::from_iter(ids.indices().filter(|&it| content.targets[it].kind == TargetKind::Settlement));
    ladder.sort_by_key(|it| content.recommended_worth[it.as_usize()]);
    let next = ladder.iter().rposition(|&it| world.has(ids.entry(it))).map_or(0, |it| it + 1);
    let next = next.max(ladder.len() * usize::from(world.level) / usize::from(content.settings.learning.top_level));
    ladder.into_iter().take((next + 1).max(count)).rev().take(count).collect()
}
