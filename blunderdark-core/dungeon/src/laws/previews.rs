//! The part of the fifth law that holds a preview to what then happens: in changes, gains, time and results.

use alloc::{collections::BTreeMap, format, vec::Vec};

use blunderdark_kernel::{
    collections::Gather,
    content::Amounts,
    laws::{Violation, agree},
    traits::{Event, Ruleset, Stepper, step},
    values::{Amount, Name, Ticks},
};

use crate::{
    Cause, Change, Dungeon, Happening, Preview, Task,
    play::{WorldMut, action::Action, execution},
};

/// The longest job or order that is played to its end.
const LONGEST: Ticks = Ticks(4 * 24 * 60);

/// Checks the preview that the game `before` gave of an accepted command against the game `after` that command.
pub(super) fn test_preview(preview: &Preview, before: &Dungeon, after: &Dungeon) -> Result<(), Violation> {
    let events = Vec::from_iter(after.events().iter().map(|it| it.what.clone()));
    agree("the time as a span and in ticks", before.content().calendar.ticks(preview.takes), preview.takes_ticks)?;
    if let Some(&Happening::JobBegan { on, task, takes }) =
        events.iter().find(|it| matches!(it, Happening::JobBegan { .. }))
    {
        agree("how long the job takes", preview.takes, takes)?;
        return test_job(preview, on, task, after);
    }
    let order = preview.results.iter().position(|it| matches!(it, Happening::OrderFinished { .. }));
    let (at_once, delivered) = preview.results.split_at(order.unwrap_or(preview.results.len()));
    test_order(preview, delivered, after)?;
    if preview.uncertain {
        return Ok(());
    }
    // What any command would set off is left out of a preview, so it is added back here.
    let (mut idle, mut foretold) = (before.clone(), at_once.to_vec());
    let content = before.world_ref().content;
    let mut sink = |event: Event<Happening>| foretold.push(event.what);
    execution::dry_run_without(&mut WorldMut::new(content, &mut idle.0.world, Stepper::Fast, &mut sink), &Action::Wait);
    agree("the results that did not happen", None, at_once.iter().find(|it| !events.contains(it)))?;
    agree("the events that were not foretold", None, events.iter().find(|it| !foretold.contains(it)))?;
    if order.is_none() {
        let found = events.iter().filter(|it| at_once.contains(it));
        agree("the gains, foretold and found", &preview.gains, &gains(found))?;
        for newcomer in &preview.newcomers {
            agree("a newcomer, foretold and found", Some(newcomer), after.view().inhabitant(newcomer.name).as_ref())?;
        }
    }
    let (idle, after) = (idle.report(), after.report());
    if let Some(name) = preview.creates {
        agree(&format!("whether {name} was created"), true, after.inhabitants.iter().any(|it| it.name == name))?;
    }
    let changed = |before: &Amounts, changes: &BTreeMap<Name, Change<Amount>>| {
        before.iter().map(|(&id, &it)| (id, changes.get(&id).map_or(it, |change| change.after))).gather()
    };
    agree("the stocks, foretold and found", &changed(&idle.resources, &preview.resources), &after.resources)?;
    agree("the rates, foretold and found", &changed(&idle.rates, &preview.rates), &after.rates)?;
    agree("the storage, foretold and found", &changed(&idle.storage, &preview.storage), &after.storage)
}

fn can_be_played_out(preview: &Preview, after: &Dungeon) -> bool {
    preview.takes_ticks <= LONGEST && after.check(&Dungeon::wait(preview.takes_ticks)).is_ok()
}

fn gains<'a>(events: impl Iterator<Item = &'a Happening>) -> Amounts {
    let mut gains = Amounts::new();
    for event in events {
        if let Happening::Gained { resource, amount, .. } = *event {
            *gains.entry(resource).or_default() += amount;
        }
    }
    gains
}

/// Checks the price of a job, and then plays it to its end to check what it yields. The preview's other changes are
/// under the conditions of its beginning, so they can't be compared.
fn test_job(preview: &Preview, on: Name, task: Task, after: &Dungeon) -> Result<(), Violation> {
    let report = after.report();
    let mut jobs =
        report.rooms.iter().filter_map(|it| it.job.as_ref()).chain(&report.researching).chain(&report.digging);
    agree("whether a job was paid that price", true, jobs.any(|job| job.paid == preview.cost))?;
    if !can_be_played_out(preview, after) || !matches!(task, Task::Fuse(_) | Task::Dig | Task::Demolish) {
        return Ok(());
    }
    let end = step(after.clone(), &[Dungeon::wait(preview.takes_ticks)]);
    let last = Vec::from_iter(end.events().iter().filter(|it| it.tick == end.tick()).map(|it| &it.what));
    // A room can collapse, and a parent can die or change, before the job is done.
    let is_upset = |it: &Happening| {
        matches!(it, Happening::Collapsed { .. } | Happening::JobCancelled { .. } | Happening::Transformed { .. })
    };
    if end.events().iter().any(|it| is_upset(&it.what)) {
        return Ok(());
    }
    agree("whether the job ends on time", true, last.contains(&&Happening::JobFinished { on, task }))?;
    let is_yield = |it: &&Happening| matches!(it, Happening::Gained { cause: Cause::Fusion | Cause::Digging, .. });
    agree("the yield that did not come", None, preview.results.iter().filter(is_yield).find(|it| !last.contains(it)))?;
    let hybrid = preview.creates.and_then(|name| end.view().inhabitant(name)).map(|it| (it.kind, it.lineage));
    let foretold =
        preview.newcomers.iter().find(|it| Some(it.name) == preview.creates).map(|it| (it.kind, it.lineage.clone()));
    hybrid.map_or(Ok(()), |hybrid| agree("the hybrid, foretold and found", foretold, Some(hybrid)))
}

/// Plays an order to its end, and checks its time and what is `delivered`, unless luck has had a part meanwhile.
fn test_order(preview: &Preview, delivered: &[Happening], after: &Dungeon) -> Result<(), Violation> {
    let Some(&Happening::OrderFinished { room, recipe, .. }) =
        delivered.first().filter(|_| can_be_played_out(preview, after))
    else {
        return Ok(());
    };
    let end = step(after.clone(), &[Dungeon::wait(preview.takes_ticks)]);
    let rolls = |game: &Dungeon| {
        let (world, rules) = (&game.0.world, &game.world_ref().content.rules);
        let others = world.rule_states.all().filter(|it| rules[it.1].id != recipe && it.2.rolls > 0);
        (world.war.rolls, Vec::from_iter(others.map(|(holder, rule, state)| (holder, rule, state.rolls))))
    };
    let is_luck = |it: &Happening| {
        matches!(it, Happening::EventBegan { .. }) || preview.uncertain && matches!(it, Happening::OrderFinished { .. })
    };
    let earlier = end.events().iter().filter(|it| it.tick < end.tick());
    if rolls(after) != rolls(&end) || earlier.map(|it| &it.what).any(is_luck) {
        return Ok(());
    }
    let last = Vec::from_iter(end.events().iter().filter(|it| it.tick == end.tick()).map(|it| &it.what));
    let is_this_order = |it: &&Happening| matches!(it, Happening::OrderFinished { room: at, recipe: made, .. } if (*at, *made) == (room, recipe));
    agree("whether the order is delivered on time", true, last.iter().any(is_this_order))?;
    if preview.uncertain {
        return Ok(());
    }
    agree("the order's results that did not happen", None, delivered.iter().find(|it| !last.contains(it)))
}
