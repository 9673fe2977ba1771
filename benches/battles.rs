//! What a battle tick costs, with 10 and with 100 on each side.

use std::{
    hint::black_box,
    time::{Duration, Instant},
};

use blunderdark_benches::{BEATS, engaged};
use blunderdark_core::{Stepper, farm::Command, step_with};
use criterion::Criterion;

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let times = [1, 10].map(|tens| {
        let (game, mut total, mut runs) = (engaged(tens), Duration::ZERO, 0);
        criterion.bench_function(&format!("{BEATS} ticks of {0} against {0}", 10 * tens), |bencher| {
            bencher.iter_custom(|iterations| {
                let timed = (0..iterations).map(|_| {
                    let (game, began) = (game.clone(), Instant::now());
                    let game = step_with(game, &[Command::Fight(BEATS)], Stepper::Fast, |event| drop(black_box(event)));
                    (began.elapsed(), game).0
                });
                let elapsed = timed.sum();
                (total, runs) = (total + elapsed, runs + iterations as u32);
                elapsed
            });
        });
        total.checked_div(runs * BEATS)
    });
    if let [Some(small), Some(large)] = times {
        println!("A tick takes {small:.2?} and {large:.2?}: {:.1} times.", large.div_duration_f64(small));
    }
    criterion.final_summary();
}
