//! A progress bar that appears only if the work takes long.

use std::sync::Once;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// The bar stays hidden for this long, so that quick work shows no bar.
const DELAY: Duration = Duration::from_millis(200);

/// A bar that is drawn on standard error, if that is a terminal. Dropping the value erases the bar.
pub struct DelayedProgressBar {
    bar: ProgressBar,
    started: Instant,
    reveal: Once,
}

impl DelayedProgressBar {
    pub fn new(doing: &str, steps: usize) -> Self {
        Self::with_template(
            &format!("{doing} [{{wide_bar}}] {{percent}}%, {{eta}} to go"),
            steps,
        )
    }

    /// A search stops when it finds something, so the time to go is unknown. This bar shows the time so far.
    pub fn for_a_search(doing: &str, steps: usize) -> Self {
        Self::with_template(&format!("{doing} [{{wide_bar}}] {{elapsed}}"), steps)
    }

    fn with_template(template: &str, steps: usize) -> Self {
        let style = ProgressStyle::with_template(template)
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

    /// Raises the total number of steps, for work whose size is discovered as it runs.
    pub fn add_steps(&self, steps: usize) {
        self.bar.inc_length(steps as u64);
    }

    pub fn step(&self) {
        self.reveal_if_it_is_time();
        self.bar.inc(1);
    }

    /// Moves the bar on to this many steps. It never goes back.
    pub fn reach(&self, steps: usize) {
        self.reveal_if_it_is_time();
        self.bar.set_position(self.bar.position().max(steps as u64));
    }

    fn reveal_if_it_is_time(&self) {
        if !self.reveal.is_completed() && self.started.elapsed() > DELAY {
            self.reveal
                .call_once(|| self.bar.set_draw_target(ProgressDrawTarget::stderr()));
        }
    }
}

impl Drop for DelayedProgressBar {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
