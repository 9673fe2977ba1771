//! A year of two working dungeons and of a farm by both steppers, and the small things that a frontend does every frame.

use std::{
    hint::black_box,
    time::{Duration, Instant},
};

use blunderdark_benches::{FARM, LARGE, SMALL, played, wait};
use blunderdark_core::{
    Ruleset, Stepper, Ticks,
    dungeon::{self, Dungeon},
    farm::{self, Farm},
    replay::{Player, Start},
    step,
};
use criterion::{BatchSize, Criterion, SamplingMode};

/// The reference stepper does the same work on every tick, and takes minutes over a year. So it is timed on this many
/// stretches of this many hours, spread over the year and the hours of the day.
const STRETCHES: u32 = 12;
const HOURS: u32 = 2;

/// What the benchmarks need of a game.
trait Timed: Ruleset {
    const YEAR: u32;
    fn legal(&self) -> Vec<Self::Command>;
}

impl Timed for Dungeon {
    const YEAR: u32 = 365;
    fn legal(&self) -> Vec<dungeon::Command> {
        self.view().legal_commands()
    }
}

impl Timed for Farm {
    const YEAR: u32 = 60;
    fn legal(&self) -> Vec<farm::Command> {
        self.view().legal_commands()
    }
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    year::<Dungeon>(&mut criterion, "25 rooms", SMALL);
    year::<Dungeon>(&mut criterion, "100 rooms", LARGE);
    year::<Farm>(&mut criterion, "farm", FARM);
    criterion.final_summary();
}

fn year<R: Timed>(criterion: &mut Criterion, name: &str, yaml: &str) {
    let (first, last) = played::<R>(yaml);
    let (hours, apart) = (R::YEAR * 24, (R::YEAR - 1) / STRETCHES * 24 + 10);
    let starts = std::iter::successors(Some(first), |it| Some(wait(it.clone(), apart, Stepper::Fast)));
    let starts: Vec<_> = starts.take(STRETCHES as usize).collect();
    let fast = time(criterion, &format!("{name}/year"), &starts[..1], hours, Stepper::Fast);
    let reference = time(criterion, &format!("{name}/reference"), &starts, HOURS, Stepper::Reference);
    if let Some((fast, reference)) = fast.zip(reference) {
        let year = reference * hours / (STRETCHES * HOURS);
        println!(
            "{name}: a year takes {fast:.0?}, and {year:.0?} by reference: {:.0} times.\n",
            year.div_duration_f64(fast)
        );
    }
    recorded(criterion, name, &starts[0]);
    frame(criterion, name, &last);
}

/// The year as the npm package plays it: into a log, with a hash at the end of each day.
fn recorded<R: Timed>(criterion: &mut Criterion, name: &str, first: &R) {
    let player = Player::new(first.clone()).recording(&Start::Saved(first.save().into()));
    let year = R::wait(Ticks(R::YEAR * 24 * 60 * R::TICKS_PER_MINUTE));
    let play = |mut player: Player<R>| player.play(&year, &mut ()).map(|()| player).expect("there is time");
    let mut group = criterion.benchmark_group("wait");
    group.sample_size(10).sampling_mode(SamplingMode::Flat).bench_function(format!("{name}/recorded"), |bencher| {
        bencher.iter_batched(|| player.clone(), play, BatchSize::LargeInput);
    });
    group.finish();
}

/// The mean time of a wait from all of `starts` together, unless it was filtered out.
fn time<R: Timed>(
    criterion: &mut Criterion,
    name: &str,
    starts: &[R],
    hours: u32,
    stepper: Stepper,
) -> Option<Duration> {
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

fn frame<R: Timed>(criterion: &mut Criterion, name: &str, state: &R) {
    let mut group = criterion.benchmark_group(name);
    group.warm_up_time(Duration::from_millis(300)).measurement_time(Duration::from_secs(1)).sample_size(20);
    let tick = [R::wait(Ticks(1))];
    group.bench_function("hour by ticks", |bencher| {
        let hour = |state| (0..60 * R::TICKS_PER_MINUTE).fold(state, |state, _| step(state, black_box(&tick)));
        bencher.iter_batched(|| state.clone(), hour, BatchSize::SmallInput);
    });
    group.bench_function("clone", |bencher| bencher.iter(|| black_box(state).clone()));
    group.bench_function("hash", |bencher| bencher.iter(|| black_box(state).hash()));
    group.bench_function("save", |bencher| bencher.iter(|| black_box(state).save().to_bytes()));
    group.bench_function("report", |bencher| bencher.iter(|| black_box(state).report()));
    group.bench_function("legal moves", |bencher| bencher.iter(|| black_box(state).legal()));
    group.finish();
}
