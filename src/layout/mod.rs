//! Levels, answers and a template to pages of scene. No layout knows a kind of puzzle.

mod book;
mod cards;
mod diagram;
mod difficulty;
mod duplex;
mod faults;
mod flow;
mod graph;
mod move_string;
mod playset;
mod posing;
mod sheet;
mod steps;
mod style;

pub use book::{BookOptions, Booklet, Solutions};
pub(crate) use book::{lay_out_book, lay_out_playset};
pub use cards::{CardLayout, CardOptions};
pub(crate) use cards::{lay_out_calibration, lay_out_cards};
pub use diagram::DiagramOptions;
pub(crate) use diagram::Diagrams;
pub use duplex::Flip;
pub use faults::{LayoutError, Warning};
pub(crate) use graph::{MOST_BOARDS, lay_out_graph};
pub(crate) use sheet::lay_out_sheets;
pub(crate) use style::Style;

use crate::puzzle::{Answer, Level, Phrase, Playthrough};

/// The most pages that a document may have.
const MOST_PAGES: usize = 5000;

/// A level with its solution, for a layout that has no place for one without.
#[derive(Clone)]
struct Entry<'a> {
    /// The id to print.
    id: String,
    level: &'a Level,
    answer: &'a Answer,
    solution: &'a Playthrough,
}

impl<'a> Entry<'a> {
    fn new(level: &'a Level, answer: &'a Answer) -> Result<Self, LayoutError> {
        let solution = answer.solution().ok_or_else(|| LayoutError::Unsolved(level.id.clone()))?;
        Ok(Self { id: level.id.clone(), level, answer, solution })
    }

    fn all(solved: &'a [(Level, Answer)]) -> Result<Vec<Self>, LayoutError> {
        if solved.is_empty() {
            return Err(LayoutError::NoLevels);
        }
        solved.iter().map(|(level, answer)| Self::new(level, answer)).collect()
    }

    /// What stands beside the puzzle, in a book and on a card.
    fn length_in_words(&self, style: &Style) -> String {
        style.say(&Phrase::new("book.length").with("length", self.answer.length_phrase()))
    }

    /// Numbers them from 1 if asked to, or if two have one id.
    fn renumber<'e>(entries: impl IntoIterator<Item = &'e mut Self>, is_asked: bool, style: &Style)
    where
        'a: 'e,
    {
        let entries: Vec<_> = entries.into_iter().collect();
        let mut ids = std::collections::HashSet::new();
        let repeated =
            entries.iter().find(|entry| !ids.insert(&entry.id)).map(|entry| entry.id.clone());
        match repeated {
            _ if is_asked => {}
            Some(id) => style.warn(Warning::Renumbered(id)),
            None => return,
        }
        entries
            .into_iter()
            .zip(1..)
            .for_each(|(entry, number): (_, usize)| entry.id = number.to_string());
    }
}

/// What every level has the same of, if anything.
fn shared<'a>(
    levels: impl IntoIterator<Item = &'a Level>,
    part: fn(&Level) -> &Option<String>,
) -> Option<String> {
    let mut parts = levels.into_iter().map(part);
    let first = parts.next()?;
    first.clone().filter(|_| parts.all(|other| other == first))
}

#[cfg(test)]
mod testing;
