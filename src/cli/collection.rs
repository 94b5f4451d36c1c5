//! What books, worksheets and cards share: they print many levels, and each must be solved.

use stepbook::{Choice, Collection, Event, Template};

use super::chosen::report;
use super::console::Console;
use super::failure::Failure;
use super::sheet::SheetArgs;
use super::solving::SolvingArgs;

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

    pub fn tell(
        &self,
        event: Event,
        words: &Template,
        console: &mut Console,
    ) -> Result<(), Failure> {
        tell(event, &self.sheet.levels.choice(), &self.sheet.solving, words, console)
    }
}

/// Tells the user what is happening to the levels.
pub fn tell(
    event: Event,
    choice: &Choice,
    solving: &SolvingArgs,
    words: &Template,
    console: &mut Console,
) -> Result<(), Failure> {
    match event {
        Event::NewLevel => console.progress.count_level(),
        Event::Answered(level, answer) => {
            console.progress.count_level();
            console.explain_unsolved(level, answer, words);
            let is_unproved = answer.solution().is_some() && !answer.is_shortest();
            if is_unproved && console.has_any && level.puzzle.kind().name() == "blocks" {
                console.warn(format_args!(
                    "level {} has the best solution that was found in the time, so another run may print another",
                    level.id
                ));
            }
            solving.note_stats(level, answer, console);
        }
        Event::Bad(bad) => {
            console.progress.count_level();
            console.report(&bad.errors);
        }
        Event::Chosen(tally) => report(choice, tally, console)?,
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
