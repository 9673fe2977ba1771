//! The progress of a long run, on standard error.

use std::time::Instant;

use blunderdark_files::counted;
use blunderdark_lab::Progress;
use indicatif::{ProgressBar, ProgressStyle};

use crate::terminal::print_to_stderr;

pub struct ProgressDisplay {
    /// What is counted, such as `game`.
    unit: &'static str,
    /// The bar and the starting time, while work is under way.
    running: Option<(ProgressBar, Instant)>,
}

impl ProgressDisplay {
    pub fn counting(unit: &'static str) -> Self {
        Self { unit, running: None }
    }

    pub fn update(&mut self, Progress { total, resumed, played, .. }: Progress) {
        let (bar, _) = self.running.get_or_insert_with(|| {
            if resumed > 0 {
                print_to_stderr(format_args!("Of {}, {resumed} are already played.", counted(total, self.unit)));
            }
            let style =
                ProgressStyle::with_template(&format!("{{wide_bar}} {{pos}}/{{len}} {}s, {{eta}} left", self.unit));
            (
                ProgressBar::no_length().with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar())),
                Instant::now(),
            )
        });
        bar.set_length((total - resumed) as u64);
        bar.set_position(played as u64);
    }

    /// Removes the bar, and says how fast the work went.
    pub fn finish(self) {
        let Some((bar, began)) = self.running else { return };
        let (played, seconds) = (bar.position() as usize, began.elapsed().as_secs_f64());
        bar.finish_and_clear();
        if played > 0 {
            let (count, rate) = (counted(played, self.unit), played as f64 / seconds);
            print_to_stderr(format_args!("Played {count} in {seconds:.1} s: {rate:.1} a second."));
        }
    }
}
