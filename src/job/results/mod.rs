//! Answers as text, for people and for programs.

mod csv;
mod json;
mod shown;
mod text;

use super::context::Context;
use super::error::JobError;
use super::shared::Solving;
use crate::observer::Event;
use crate::puzzle::{Answer, Level, Verdict};
use crate::read::BadLevel;
use crate::source::{Status, named_enum};
use crate::template::Template;
use shown::Shown;

pub(super) use csv::csv_row;
pub(super) use shown::{Detail, status_of};
pub(super) use text::move_lines;

named_enum! {
    /// How results are written.
    #[derive(Debug, Clone, Copy, PartialEq, Eq)]
    pub enum ResultFormat {
        /// For people to read
        Text = "text",
        /// One bare line of moves for each level
        Moves = "moves",
        /// One object to a line
        Json = "json",
        /// A table for a spreadsheet
        Csv = "csv",
        /// CSV with a byte order mark, by which Excel knows that it is UTF-8
        CsvExcel = "csv-excel" | "excel",
    }
}

impl ResultFormat {
    /// The usual ending of a file's name for this format.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Text | Self::Moves => "txt",
            Self::Json => "json",
            Self::Csv | Self::CsvExcel => "csv",
        }
    }

    /// Whether a result is one row, with no place for reasons or statistics.
    pub fn is_terse(self) -> bool {
        matches!(self, Self::Moves | Self::Csv | Self::CsvExcel)
    }
}

/// Writes one result after another.
pub(super) struct Results<'a> {
    format: ResultFormat,
    detail: Detail,
    solving: &'a Solving,
    words: &'a Template,
    /// Whether there has been a result yet.
    has_begun: bool,
}

impl<'a> Results<'a> {
    pub fn new(
        format: ResultFormat,
        detail: Detail,
        solving: &'a Solving,
        words: &'a Template,
    ) -> Self {
        Self { format, detail, solving, words, has_begun: false }
    }

    /// The text for a level's answer. What that text has no place for is told to the user.
    pub fn of_answer(
        &mut self,
        level: &Level,
        answer: &Answer,
        context: &mut Context,
    ) -> Result<String, JobError> {
        let is_unsolvable = matches!(answer.verdict, Verdict::Unsolvable(_));
        if is_unsolvable && self.format == ResultFormat::Text {
            context.raise(Status::Unsolved);
        } else {
            self.solving.explain_unsolved(level, answer, self.words, context);
        }
        if self.format.is_terse() {
            self.solving.note_stats(level, answer, context);
        }
        context.send(Event::Answered(level, answer))?;

        let shown = Shown::new(level, answer, self.detail, self.solving.stats);
        let result = match self.format {
            ResultFormat::Text => text::result(&shown, self.detail.terminal, self.words),
            ResultFormat::Moves => shown.moves.join(" ") + "\n",
            ResultFormat::Json => json::result(&shown, self.words),
            ResultFormat::Csv | ResultFormat::CsvExcel => csv::result(&shown, self.words),
        };
        Ok(self.after_the_last(&result))
    }

    /// The text for a bad level, whose errors are told to the user. It keeps its line in the
    /// formats that programs read, so that the other levels stay in step.
    pub fn of_bad(&mut self, bad: &BadLevel, context: &mut Context) -> Result<String, JobError> {
        context.report(bad)?;
        let is_one_level = bad.id.is_some();
        let result = match self.format {
            ResultFormat::Json => json::invalid(bad, context.origin.spelling),
            ResultFormat::Moves if is_one_level => "\n".to_owned(),
            ResultFormat::Csv | ResultFormat::CsvExcel if is_one_level => csv::invalid(bad),
            _ => return Ok(String::new()),
        };
        Ok(self.after_the_last(&result))
    }

    /// A result with what comes before it: a table's header, or a blank line between two texts.
    fn after_the_last(&mut self, result: &str) -> String {
        let is_first = !self.has_begun;
        self.has_begun = true;
        match self.format {
            ResultFormat::Csv if is_first => format!("{}{result}", csv::HEADER),
            ResultFormat::CsvExcel if is_first => format!("\u{feff}{}{result}", csv::HEADER),
            ResultFormat::Text if !is_first => format!("\n{result}"),
            _ => result.to_owned(),
        }
    }
}
