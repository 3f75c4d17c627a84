//! A progress bar for work that turns out to be long.

use std::sync::Once;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// Work that is done sooner shows no bar.
const DELAY: Duration = Duration::from_millis(200);

/// It draws on standard error, and only if that is a terminal. Dropping it wipes it.
pub struct DelayedProgressBar {
    bar: ProgressBar,
    started: Instant,
    reveal: Once,
}

impl DelayedProgressBar {
    pub fn new(doing: &str, steps: usize) -> Self {
        let style = ProgressStyle::with_template(&format!(
            "{doing} [{{wide_bar}}] {{percent}}%, {{eta}} to go"
        ));
        let style = style
            .expect("the template is well formed")
            .progress_chars("=> ");
        let bar = ProgressBar::with_draw_target(Some(steps as u64), ProgressDrawTarget::hidden())
            .with_style(style);
        Self {
            bar,
            started: Instant::now(),
            reveal: Once::new(),
        }
    }

    /// For work whose size becomes known only as it goes on.
    pub fn add_steps(&self, steps: usize) {
        self.bar.inc_length(steps as u64);
    }

    pub fn step(&self) {
        if !self.reveal.is_completed() && self.started.elapsed() > DELAY {
            self.reveal
                .call_once(|| self.bar.set_draw_target(ProgressDrawTarget::stderr()));
        }
        self.bar.inc(1);
    }
}

impl Drop for DelayedProgressBar {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
