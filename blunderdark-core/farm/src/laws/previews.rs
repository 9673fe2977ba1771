//! Checks a preview against what then happens in the real game: its price, gains, times and results.

use alloc::{format, vec::Vec};

use blunderdark_kernel::{
    content::{Amounts, ResourceKind},
    laws::{Violation, agree},
    simulation::Account,
    traits::{Event, Ruleset, Stepper},
    values::{Amount, Name, Percent, Ticks, Total},
};

use crate::{
    Command, Farm, FusionInfo, Happening, Preview, TICKS_PER_MINUTE, Task,
    play::{WorldMut, clock, rehearsal},
    query::preview::{add_gains, job_begun, results_of_job},
    state::{LedgerSource, building::Building},
};

/// A job or a crop that takes more days than this is not played to its end.
const MOST_DAYS: u32 = 3;

/// Checks the preview that a game gave `before` a command against the game `after` it.
pub(super) fn test(before: &Farm, preview: &Preview, command: &Command, after: &Farm) -> Result<(), Violation> {
    if let Some(ticks) = before.duration_of(command).filter(|_| before.resume_command().is_none()) {
        return agree(
            "how long it lasts",
            (preview.takes.map(|it| it.in_ticks(TICKS_PER_MINUTE)), after.tick().0),
            (Some(ticks), before.tick().0 + ticks.0),
        );
    }
    let events = Vec::from_iter(after.events().iter().map(|it| it.what.clone()));
    let is_taken = preview.creates.is_none_or(|name| after.0.world.names.has_given(&name));
    agree("whether the name is taken afterwards", true, is_taken)?;
    test_books(before, preview, after, &events)?;

    let mut gains = Amounts::new();
    add_gains(&mut gains, &events, 1);
    add_gains(&mut gains, &play(&mut before.clone(), clock::resolve_consequences), -1);
    let has_failed = |events: &[Happening]| {
        events.iter().any(|it| matches!(it, Happening::Fizzled { .. } | Happening::Defied { .. }))
    };
    let mut is_certain = !preview.uncertain && !has_failed(&events);
    if let Some((building, task)) = job_begun(&events) {
        let Some(sequel) = test_time("how long the job takes", after, building, preview.takes_ticks)? else {
            return Ok(());
        };
        let results = results_of_job(&sequel.last_moment, building).unwrap_or_default();
        add_gains(&mut gains, results, 1);
        is_certain &= !has_failed(results);
        if let Task::Fuse(name) = task {
            let mut child = FusionInfo::of(sequel.game.world_ref(), name);
            if let Some((child, foreseen)) = child.as_mut().zip(preview.fusion.as_ref())
                && foreseen.extra_mutation > Percent::ZERO
            {
                child.mutations.truncate(foreseen.mutations.len());
                child.extra_mutation = foreseen.extra_mutation;
            }
            agree("what the fusion gives", &preview.fusion, &child)?;
        }
        if let (Task::Mutate(_), Some(Happening::Mutated { mutation, .. })) = (task, results.first()) {
            agree(&format!("whether {mutation} had a chance"), true, preview.mutations.contains_key(mutation))?;
        }
    } else if let Some(plot) = command.concerns()[0].filter(|_| preview.ripens_in.is_some()) {
        test_time("how long the crop takes", after, plot, preview.ripens_in_ticks)?;
    }
    gains.retain(|_, amount| *amount > Amount::ZERO);
    if is_certain { agree("what the command gives", &preview.gains, &gains) } else { Ok(()) }
}

/// Checks that the price was paid and, if no time passed, that the events tell every change in the books.
fn test_books(before: &Farm, preview: &Preview, after: &Farm, events: &[Happening]) -> Result<(), Violation> {
    let content = before.content();
    let [then, now] = [before, after].map(|it| it.0.world.treasury.as_of(it.0.world.now));
    let (mut income, mut spending) = (Amounts::new(), Amounts::new());
    add_gains(&mut income, events, 1);
    for event in events {
        if let Happening::Paid { resource, amount, .. } | Happening::Lost { resource, amount, .. } = *event {
            *spending.entry(resource).or_default() += amount;
        } else if let Happening::Gained { resource, amount, .. } = *event {
            *spending.entry(resource).or_default() -= amount.min(Amount::ZERO);
        }
    }
    // Raiders also take what is in troughs and jobs, which the books count as spent already.
    let is_raided = events.iter().any(|it| matches!(it, Happening::RaidEnded { .. }));
    for resource in content.ids.resources.indices() {
        let id = content.ids.resources[resource];
        let change = |side: fn(&Account<LedgerSource>) -> Total| {
            let [then, now] = [&then, &now].map(|it| it.accounts_of(resource).iter().map(side).sum::<Total>());
            now - then
        };
        let (earned, spent) = (change(|it| it.income), change(|it| it.spending));
        if let Some(&cost) = preview.cost.get(&id) {
            // A rule that follows the deed may spend more.
            agree(&format!("whether {cost} {id} was paid"), true, spent >= cost.into())?;
        }
        if before.tick() == after.tick() && !is_raided && content.resources[resource].kind != ResourceKind::Tally {
            let told = [&income, &spending].map(|it| Total::from(it.get(&id).copied().unwrap_or_default()));
            agree("the income and the spending, by the books and by the events", (id, [earned, spent]), (id, told))?;
        }
    }
    Ok(())
}

fn play(game: &mut Farm, change: impl FnOnce(&mut WorldMut<'_>)) -> Vec<Happening> {
    let (content, mut events) = (game.content().clone(), Vec::new());
    let mut sink = |event: Event<Happening>| events.push(event.what);
    change(&mut WorldMut::new(&content, &mut game.0.world, Stepper::Fast, &mut sink));
    events
}

/// A game that has been played on, with its own luck, until the job or the crop in a building is done.
struct Sequel {
    game: Farm,
    last_moment: Vec<Happening>,
    /// Whether something happened on the way that a preview may not foresee.
    is_disturbed: bool,
}

impl Sequel {
    /// Plays for at most `most`, and keeps a crop watered.
    fn of(mut game: Farm, name: Name, most: Ticks) -> Option<Self> {
        let index = game.world_ref().lookup().building(name).ok()?;
        let last = (game.0.world.now + most).min(game.content().calendar.end());
        let is_busy = |it: &Building| it.job.is_some() || it.crop.as_ref().is_some_and(|it| !it.is_ripe());
        let (mut last_moment, mut is_disturbed) = (Vec::new(), false);
        while is_busy(&game.0.world.buildings[index]) && game.0.world.now < last && game.resume_command().is_none() {
            last_moment = play(&mut game, |world| rehearsal::run_next_moment(world, index, last));
            is_disturbed |= last_moment.iter().any(is_luck);
        }
        is_disturbed |= game.resume_command().is_some() || game.0.world.now == game.content().calendar.end();
        Some(Self { game, last_moment, is_disturbed })
    }
}

/// Whether an event can come of luck, and can change a pace or a result.
fn is_luck(event: &Happening) -> bool {
    use Happening::*;
    matches!(
        event,
        WeatherChanged { .. }
            | EventBegan { .. }
            | StatusBegan { .. }
            | RaidBegan { .. }
            | Damaged { .. }
            | Uprooted { .. }
    )
}

/// Checks a foreseen time, and returns the game at that time unless luck had a say in it.
fn test_time(what: &str, after: &Farm, building: Name, foreseen: Option<Ticks>) -> Result<Option<Sequel>, Violation> {
    let day = after.content().day();
    let Some(ticks) = foreseen.filter(|it| it.0 <= MOST_DAYS * day.0) else { return Ok(None) };
    let sequel = |game| Sequel::of(game, building, Ticks(ticks.0 + 1));
    let takes = |sequel: &Sequel| Ticks(sequel.game.tick().0 - after.tick().0);
    let Some(real) = sequel(after.clone()).filter(|it| !it.is_disturbed) else { return Ok(None) };
    // Some luck leaves no event, such as where a zombie wanders. It shows in that other luck gives another time.
    let is_sure = || {
        (0..8).all(|seed| {
            sequel(after.with_fresh_luck(seed)).is_some_and(|it| it.is_disturbed || takes(&it) == takes(&real))
        })
    };
    if takes(&real) != ticks && !is_sure() {
        return Ok(None);
    }
    agree(what, ticks, takes(&real)).map(|()| Some(real))
}
