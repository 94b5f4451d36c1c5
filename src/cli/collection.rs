//! What `book` and `cards` share: they print many levels, and each must be solved.

use stepbook::{Answer, Level, Template};

use super::chosen::too_many;
use super::sheet::SheetArgs;
use super::{Console, Failure, Status};

/// Even as move strings, more levels than this would pass the limit on pages.
const MOST_LEVELS: usize = 50_000;

#[derive(clap::Args)]
pub struct CollectionArgs {
    /// Leave out levels that are bad or unsolved, instead of writing nothing
    #[arg(long, help_heading = "Levels")]
    skip_bad: bool,

    #[command(flatten)]
    pub sheet: SheetArgs,
}

impl CollectionArgs {
    pub fn solved(
        &self,
        words: &Template,
        console: &mut Console,
    ) -> Result<Vec<(Level, Answer)>, Failure> {
        let SheetArgs { levels, solving, .. } = &self.sheet;
        let solver = solving.solver(console)?;
        let (mut chosen, mut solved, mut left_out) = (levels.chosen(&solver), Vec::new(), 0);
        let mut has_lost_file = false;
        solver.solve_all(&mut chosen, |result| {
            console.progress.count_level();
            match result {
                _ if solved.len() == MOST_LEVELS => return Err(too_many(MOST_LEVELS)),
                Ok((level, answer)) => {
                    console.explain_unsolved(&level, &answer, words);
                    solving.note_stats(&level, &answer, console);
                    if answer.solution().is_some() {
                        solved.push((level, answer))
                    } else {
                        left_out += 1
                    }
                }
                Err(bad) => {
                    console.report(&bad.errors);
                    left_out += 1;
                    has_lost_file |= bad.id.is_none();
                }
            }
            Ok(())
        })?;
        if has_lost_file {
            return Err(Failure::refused(
                "nothing was written, since a whole file could not be read",
            ));
        }
        chosen.finish(console)?;
        let (count, them) = if left_out == 1 {
            ("1 level is".to_owned(), "it")
        } else {
            (format!("{left_out} levels are"), "them")
        };
        if left_out > 0 && !self.skip_bad {
            return Err(Failure::Message(
                Status::Unsolved,
                format!(
                    "nothing was written, since {count} bad or unsolved; --skip-bad leaves {them} out"
                ),
            ));
        }
        if left_out > 0 {
            console.forgive();
            console.warn(format_args!("{count} left out"));
        }
        Ok(solved)
    }
}
