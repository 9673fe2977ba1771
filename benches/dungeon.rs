//! A year of a working dungeon by both steppers, and the small things that a frontend does every frame.

use std::{
    hint::black_box,
    time::{Duration, Instant},
};

use blunderdark_core::{
    Ruleset, Span, Stepper,
    dungeon::{Command, Dungeon},
    replay::Player,
    step, step_with,
};
use blunderdark_data::Scenario;
use criterion::{Criterion, SamplingMode};

fn main() {
    let yaml = include_str!("../examples/scenarios/year-benchmark.yaml");
    let scenario = Scenario::<Dungeon>::parse("year-benchmark.yaml", yaml, blunderdark_gamedata::content::<Dungeon>())
        .expect("the scenario fits the built-in data");
    // Its expectations say that the dungeon stays connected, staffed and fed, so an idle one is never timed.
    let mut player = Player::new(scenario.begin());
    assert_eq!(scenario.play(&mut player, &mut ()).failures, None);

    let mut criterion = Criterion::default().configure_from_args();
    let times =
        [Stepper::Fast, Stepper::Reference].map(|stepper| year(&mut criterion, &scenario, player.state(), stepper));
    frame(&mut criterion, player.state());
    criterion.final_summary();
    if let [Some(fast), Some(reference)] = times {
        println!("A year is {:.0} times as fast as by the reference stepper.", reference.div_duration_f64(fast));
    }
}

/// The mean time of the year, unless it was filtered out.
fn year(criterion: &mut Criterion, scenario: &Scenario<Dungeon>, end: &Dungeon, stepper: Stepper) -> Option<Duration> {
    let commands: Vec<Command> = scenario.commands().cloned().collect();
    let (mut group, mut total, mut years) = (criterion.benchmark_group("year"), Duration::ZERO, 0);
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    group.bench_function(format!("{stepper:?}").to_lowercase(), |bencher| {
        bencher.iter_custom(|iterations| {
            let timed = (0..iterations).map(|_| {
                let (start, began) = (scenario.begin(), Instant::now());
                let state = step_with(start, &commands, stepper, |event| drop(black_box(event)));
                let elapsed = began.elapsed();
                assert_eq!(state.hash(), end.hash());
                (total, years) = (total + elapsed, years + 1);
                elapsed
            });
            timed.sum()
        });
    });
    group.finish();
    total.checked_div(years)
}

fn frame(criterion: &mut Criterion, state: &Dungeon) {
    let mut group = criterion.benchmark_group("frame");
    let tick = [Command::Wait(Span::ticks(1))];
    group.bench_function("an hour, a tick at a time", |bencher| {
        let hour = |state| (0..60).fold(state, |state, _| step(state, black_box(&tick)));
        bencher.iter_batched(|| state.clone(), hour, criterion::BatchSize::SmallInput);
    });
    group.bench_function("clone", |bencher| bencher.iter(|| black_box(state).clone()));
    group.bench_function("hash", |bencher| bencher.iter(|| black_box(state).hash()));
    group.bench_function("save", |bencher| bencher.iter(|| black_box(state).save().to_bytes()));
    group.bench_function("report", |bencher| bencher.iter(|| black_box(state).report()));
    group.bench_function("legal commands", |bencher| bencher.iter(|| black_box(state).view().legal_commands()));
    group.finish();
}
