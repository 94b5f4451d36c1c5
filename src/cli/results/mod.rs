//! Answers as text for people and for programs.

mod csv;
mod json;
mod shown;
mod text;

use std::num::NonZeroUsize;

use stepbook::{Answer, BadLevel, Level, Template, Verdict};

use super::console::Console;
use super::failure::{Failure, Status};
use super::flags::Hints;
use super::stats;
use shown::Shown;

pub use csv::csv_row;
pub use shown::status;
pub use text::move_lines;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, clap::ValueEnum)]
pub enum Format {
    /// A heading, then five moves to a line; on a terminal also the board
    #[default]
    Text,
    /// One bare line for each level
    Moves,
    /// One object to a line
    Json,
    /// A table for a spreadsheet
    Csv,
    /// The same with a byte order mark, by which Excel knows that it is UTF-8
    #[value(alias = "excel")]
    CsvExcel,
}

impl Format {
    /// Whether a result is one row, with no place for reasons or statistics.
    pub fn is_terse(self) -> bool {
        matches!(self, Self::Moves | Self::Csv | Self::CsvExcel)
    }
}

/// What is told of each solution.
#[derive(Clone, Copy)]
pub struct Detail {
    pub hint: Option<Hints>,
    pub explains: bool,
    pub has_stats: bool,
}

/// Prints one result after another.
pub struct Results<'a> {
    format: Format,
    detail: Detail,
    template: &'a Template,
    has_begun: bool,
}

impl<'a> Results<'a> {
    pub fn new(format: Format, detail: Detail, template: &'a Template) -> Self {
        Self { format, detail, template, has_begun: false }
    }

    pub fn print(
        &mut self,
        level: &Level,
        answer: &Answer,
        console: &mut Console,
    ) -> Result<(), Failure> {
        let mut moves = answer.solution().map(|solution| solution.moves()).unwrap_or_default();
        let Detail { hint, explains, has_stats } = self.detail;
        let most = hint.map_or(usize::MAX, |hint| hint.moves().map_or(0, NonZeroUsize::get));
        let is_partial = moves.len() > most;
        moves.truncate(most);
        let mut why = explains.then(|| answer.explain()).flatten();
        if let Some(why) = &mut why {
            why.reasons.truncate(most);
            why.stages.retain(|stage| stage.from <= most);
        }
        let hints = (hint == Some(Hints::Ladder) && is_partial).then(|| answer.hints());
        let shown = Shown { level, answer, moves, is_partial, why, hints, has_stats };

        // Text says it in the result itself, but has no place for the remedy.
        match answer.verdict {
            Verdict::Unsolvable(_) if self.format == Format::Text => {
                console.raise(Status::Unsolved)
            }
            _ => console.explain_unsolved(level, answer, self.template),
        }
        if has_stats && self.format.is_terse() {
            stats::note(level, answer, console);
        }
        let result = match self.format {
            Format::Text => text::result(&shown, self.template, console),
            Format::Moves => shown.moves.join(" ") + "\n",
            Format::Json => json::result(&shown, self.template),
            Format::Csv | Format::CsvExcel => csv::result(&shown, self.template),
        };
        self.emit(&result, console)
    }

    /// A bad level keeps its line in the formats that programs read, so that the others stay in
    /// step.
    pub fn print_bad(&mut self, bad: &BadLevel, console: &mut Console) -> Result<(), Failure> {
        console.report(&bad.errors);
        match self.format {
            Format::Json => self.emit(&json::invalid(bad), console),
            Format::Moves if bad.id.is_some() => self.emit("\n", console),
            Format::Csv | Format::CsvExcel if bad.id.is_some() => {
                self.emit(&csv::invalid(bad), console)
            }
            _ => Ok(()),
        }
    }

    fn emit(&mut self, result: &str, console: &mut Console) -> Result<(), Failure> {
        let before = match (self.format, std::mem::replace(&mut self.has_begun, true)) {
            (Format::Csv, false) => csv::HEADER,
            (Format::CsvExcel, false) => &format!("\u{feff}{}", csv::HEADER),
            (Format::Text, true) => "\n",
            _ => "",
        };
        console.print(format!("{before}{result}"))
    }
}
