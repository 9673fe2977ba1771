//! A year of two working dungeons by both steppers, and the small things that a frontend does every frame.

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
use criterion::{BatchSize, Criterion, SamplingMode};

const DUNGEONS: [(&str, &str); 2] = [
    ("25 rooms", include_str!("../examples/scenarios/year-benchmark.yaml")),
    ("100 rooms", include_str!("../examples/scenarios/large-benchmark.yaml")),
];

/// The reference stepper does the same work on every tick, and takes minutes over a year. So it is timed on this many
/// stretches of this many hours, spread over the year and the hours of the day.
const STRETCHES: u32 = 12;
const HOURS: u32 = 2;

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    for (name, yaml) in DUNGEONS {
        let scenario = Scenario::<Dungeon>::parse(name, yaml, blunderdark_gamedata::content::<Dungeon>())
            .expect("the scenario fits the built-in data");
        // Its expectations say that the dungeon stays connected, staffed and fed, so an idle one is never timed.
        let mut player = Player::new(scenario.begin());
        assert_eq!(scenario.play(&mut player, &mut ()).failures, None);

        let starts = std::iter::successors(Some(scenario.begin()), |it| Some(wait(it.clone(), 730, Stepper::Fast)));
        let starts: Vec<_> = starts.take(STRETCHES as usize).collect();
        let fast = time(&mut criterion, &format!("{name}/year"), &starts[..1], 365 * 24, Stepper::Fast);
        let reference = time(&mut criterion, &format!("{name}/reference"), &starts, HOURS, Stepper::Reference);
        if let Some((fast, reference)) = fast.zip(reference) {
            let year = reference * 365 * 24 / (STRETCHES * HOURS);
            println!(
                "{name}: a year takes {fast:.0?}, and {year:.0?} by reference: {:.0} times.\n",
                year.div_duration_f64(fast)
            );
        }
        frame(&mut criterion, name, player.state());
    }
    criterion.final_summary();
}

fn wait(state: Dungeon, hours: u32, stepper: Stepper) -> Dungeon {
    step_with(state, &[Command::Wait(Span::hours(hours))], stepper, |event| drop(black_box(event)))
}

/// The mean time of a wait from all of `starts` together, unless it was filtered out.
fn time(criterion: &mut Criterion, name: &str, starts: &[Dungeon], hours: u32, stepper: Stepper) -> Option<Duration> {
    let ends: Vec<_> = starts.iter().map(|start| wait(start.clone(), hours, Stepper::Fast).hash()).collect();
    let (mut group, mut total, mut runs) = (criterion.benchmark_group("wait"), Duration::ZERO, 0);
    group.sample_size(10).sampling_mode(SamplingMode::Flat).bench_function(name, |bencher| {
        bencher.iter_custom(|iterations| {
            let timed = (0..iterations).flat_map(|_| starts.iter().zip(&ends)).map(|(start, &end)| {
                let (start, began) = (start.clone(), Instant::now());
                let (state, elapsed) = (wait(start, hours, stepper), began.elapsed());
                assert_eq!(state.hash(), end);
                elapsed
            });
            let elapsed = timed.sum();
            (total, runs) = (total + elapsed, runs + iterations as u32);
            elapsed
        });
    });
    group.finish();
    total.checked_div(runs)
}

fn frame(criterion: &mut Criterion, name: &str, state: &Dungeon) {
    let mut group = criterion.benchmark_group(name);
    group.warm_up_time(Duration::from_millis(300)).measurement_time(Duration::from_secs(1)).sample_size(20);
    let tick = [Command::Wait(Span::ticks(1))];
    group.bench_function("hour by ticks", |bencher| {
        let hour = |state| (0..60).fold(state, |state, _| step(state, black_box(&tick)));
        bencher.iter_batched(|| state.clone(), hour, BatchSize::SmallInput);
    });
    group.bench_function("clone", |bencher| bencher.iter(|| black_box(state).clone()));
    group.bench_function("hash", |bencher| bencher.iter(|| black_box(state).hash()));
    group.bench_function("save", |bencher| bencher.iter(|| black_box(state).save().to_bytes()));
    group.bench_function("report", |bencher| bencher.iter(|| black_box(state).report()));
    group.bench_function("legal moves", |bencher| bencher.iter(|| black_box(state).view().legal_commands()));
    group.finish();
}
