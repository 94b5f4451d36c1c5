//! Signs of work on a terminal. Anywhere else they are hidden.

use std::sync::OnceLock;
use std::time::Duration;

use indicatif::{MultiProgress, ProgressBar, ProgressStyle};
use stepbook::Solver;

const TICK: Duration = Duration::from_millis(120);

pub struct Progress {
    lines: MultiProgress,
    levels: Option<ProgressBar>,
}

fn styled(bar: ProgressBar, template: &str) -> ProgressBar {
    bar.with_style(
        ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar()),
    )
}

impl Progress {
    pub fn new() -> Self {
        Self { lines: MultiProgress::new(), levels: None }
    }

    /// Shows from now on that levels are being solved, what a long search has proved, and how far
    /// any large table is built. `offer` follows the best solution so far.
    pub fn watch(&mut self, solver: Solver, offer: &'static str) -> Solver {
        if self.lines.is_hidden() {
            return solver;
        }
        let levels = self.lines.add(styled(
            ProgressBar::new_spinner(),
            "{spinner} Solving: {pos} done, {elapsed}{msg}",
        ));
        levels.enable_steady_tick(TICK);
        self.levels = Some(levels.clone());
        let solver = solver.on_bounds(move |bounds| {
            levels.set_message(match bounds {
                Some((least, Some(best))) => {
                    format!("; best so far {best}, at least {least}{offer}")
                }
                Some((least, None)) => format!("; this level needs at least {least}"),
                None => String::new(),
            });
        });
        let (lines, tables) = (self.lines.clone(), OnceLock::new());
        solver.on_table_progress(move |share| {
            let bar = tables.get_or_init(|| {
                lines.add(styled(
                    ProgressBar::new(1000),
                    "Building tables, once: {bar:30} {percent}%",
                ))
            });
            if share < 1.0 {
                bar.set_position((share * 1000.0) as u64)
            } else {
                bar.finish_and_clear()
            }
        })
    }

    /// Shows from now on how many of so many new levels have been found.
    pub fn expect_levels(&mut self, count: usize) {
        if !self.lines.is_hidden() {
            let bar = ProgressBar::new(count as u64);
            let bar =
                self.lines.add(styled(bar, "{spinner} Generating: {pos} of {len}, {elapsed}"));
            bar.enable_steady_tick(TICK);
            self.levels = Some(bar);
        }
    }

    pub fn count_level(&self) {
        self.levels.iter().for_each(|levels| levels.inc(1));
    }

    /// Takes the signs off the screen while something else is written.
    pub fn suspend<T>(&self, write: impl FnOnce() -> T) -> T {
        self.lines.suspend(write)
    }

    pub fn finish(self) {
        self.levels.iter().for_each(ProgressBar::finish_and_clear);
    }
}
