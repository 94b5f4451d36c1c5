//! What `book` and `cards` share: they print many levels, and each must be solved.

use stepbook::{Collection, Event, Template};

use super::console::Console;
use super::failure::Failure;
use super::sheet::SheetArgs;

#[derive(clap::Args)]
pub struct CollectionArgs {
    /// Leave out levels that are bad or unsolved, instead of writing nothing
    #[arg(long, help_heading = "Levels")]
    skip_bad: bool,

    #[command(flatten)]
    pub sheet: SheetArgs,
}

impl CollectionArgs {
    pub fn collection(&self) -> Collection {
        let levels = &self.sheet.levels;
        let mut collection = Collection::new(levels.inputs());
        (collection.reading, collection.choice) = (levels.read_options(), levels.choice());
        collection.skip_bad = self.skip_bad;
        collection
    }

    /// Tells the user what is happening to the levels.
    pub fn tell(
        &self,
        event: Event,
        words: &Template,
        console: &mut Console,
    ) -> Result<(), Failure> {
        match event {
            Event::Answered(level, answer) => {
                console.progress.count_level();
                console.explain_unsolved(level, answer, words);
                self.sheet.solving.note_stats(level, answer, console);
            }
            Event::Bad(bad) => {
                console.progress.count_level();
                console.report(&bad.errors);
            }
            Event::Chosen(tally) => self.sheet.levels.report(tally, console)?,
            Event::Skipped(count) => {
                console.forgive();
                console.warn(format_args!(
                    "{count} {} left out",
                    if count == 1 { "level is" } else { "levels are" }
                ));
            }
            _ => {}
        }
        Ok(())
    }
}
