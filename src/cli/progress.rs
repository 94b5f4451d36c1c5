//! Signs of work on a terminal. Anywhere else they are hidden.

use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::Duration;

use indicatif::{MultiProgress, ProgressBar, ProgressStyle};
use stepbook::Progress;

const TICK: Duration = Duration::from_millis(120);

/// A search that has taken this long shows what it has proved.
const PATIENCE: Duration = Duration::from_secs(1);

pub struct ProgressLines {
    lines: MultiProgress,
    /// The line that counts the levels that are solved or generated.
    main: OnceLock<ProgressBar>,
    /// The line for a large table, while one is built.
    table: Mutex<Option<ProgressBar>>,
    /// How long the search that is shown has taken. Of several, the longest is shown.
    longest_search: Mutex<Duration>,
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("the template is valid")
}

fn solving_style() -> ProgressStyle {
    style("{spinner} Solving: {pos} done, {elapsed}{msg}")
}

impl ProgressLines {
    pub fn new() -> Self {
        Self {
            lines: MultiProgress::new(),
            main: OnceLock::new(),
            table: Mutex::default(),
            longest_search: Mutex::default(),
        }
    }

    pub fn start(&self) {
        if self.lines.is_hidden() {
            return;
        }
        let line = self.main.get_or_init(|| self.lines.add(ProgressBar::no_length()));
        line.set_style(solving_style());
        line.enable_steady_tick(TICK);
    }

    /// Counts a level that is solved, and forgets what was shown of its search.
    pub fn count_level(&self) {
        let Some(line) = self.main.get() else { return };
        // Only generating has a length, and it is over now.
        if line.length().is_some() {
            line.unset_length();
            line.set_position(0);
            line.set_style(solving_style());
        }
        line.inc(1);
        line.set_message("");
        *self.longest_search.lock().unwrap_or_else(PoisonError::into_inner) = Duration::ZERO;
    }

    pub fn show_generating(&self, done: usize, total: usize) {
        let Some(line) = self.main.get() else { return };
        line.set_style(style("{spinner} Generating: {pos} of {len}, {elapsed}"));
        line.set_length(total as u64);
        line.set_position(done as u64);
    }

    /// Shows what a long search has proved. `keeps_best` says that Ctrl-C would take its solution.
    pub fn show_search(&self, progress: &Progress, keeps_best: bool) {
        let Some(line) = self.main.get() else { return };
        if let Some(percent) = progress.table_percent {
            return self.show_table(percent);
        }
        let mut longest = self.longest_search.lock().unwrap_or_else(PoisonError::into_inner);
        if progress.elapsed < PATIENCE.max(*longest) || progress.lower_bound == 0 {
            return;
        }
        *longest = progress.elapsed;

        let least = progress.lower_bound;
        let offer = if keeps_best { "; Ctrl-C takes the best" } else { "" };
        line.set_message(match progress.best {
            Some(best) => format!("; best so far {best}, at least {least}{offer}"),
            None => format!("; this level needs at least {least}"),
        });
    }

    fn show_table(&self, percent: u8) {
        let mut table = self.table.lock().unwrap_or_else(PoisonError::into_inner);
        let bar = table.get_or_insert_with(|| {
            let style = style("Building tables, once: {bar:30} {percent}%");
            self.lines.add(ProgressBar::new(100).with_style(style))
        });
        bar.set_position(percent.into());
        if percent == 100 {
            bar.finish_and_clear();
            *table = None;
        }
    }

    /// Takes the signs off the screen while something else is written.
    pub fn suspend<T>(&self, write: impl FnOnce() -> T) -> T {
        self.lines.suspend(write)
    }

    pub fn finish(&self) {
        if let Some(line) = self.main.get() {
            line.finish_and_clear();
        }
    }
}
