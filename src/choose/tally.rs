//! Counts what became of the levels that a choice has looked at, and words that for the user.

use super::choice::Choice;
use crate::message::{Message, Setting};
use crate::source::{Diagnostic, InputError, range_text};

/// A message names no more ids than this.
const MOST_NAMED: usize = 20;

/// What became of the levels of a [`Choice`].
#[derive(Debug, Clone, Default)]
pub(crate) struct Tally {
    /// The number of levels that were chosen.
    pub chosen: usize,
    /// The number of bad levels.
    pub bad: usize,
    /// The number of levels that were left out for being the same puzzle as another.
    pub alike: usize,
    /// The number of levels that were left out for being like an excluded one.
    pub excluded: usize,
    /// The ids of the levels left out because no search proved their length or their grade.
    pub undecided: Vec<String>,
    /// The ids and the ranges of ids that were asked for, and that no level has.
    pub missing: Vec<String>,
    /// The reader's first hundred notes, also on levels that were not chosen.
    pub warnings: Vec<InputError>,
    /// The number of notes that did not fit into `warnings`.
    pub more_warnings: usize,
}

/// Why a choice has not found what it was asked for.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct NotFound {
    pub(crate) cause: Message,
    /// Whether a longer search might have found it.
    pub(crate) is_undecided: bool,
}

impl Tally {
    /// What the reader has assumed, and what was left out.
    pub fn diagnostics(&self, choice: &Choice) -> Vec<Diagnostic> {
        let mut told: Vec<_> = self.warnings.iter().cloned().map(Diagnostic::assumption).collect();
        if self.more_warnings > 0 {
            told.push(Diagnostic::warning(format!("and {} more of these", self.more_warnings)));
        }
        // A missing id fails the choice, and then it does not matter what else was left out.
        if !self.missing.is_empty() {
            return told;
        }

        told.extend(left_out(
            self.alike,
            "is the same puzzle as another",
            "are the same puzzles as others",
        ));
        told.extend(left_out(self.excluded, "is like an excluded one", "are like excluded ones"));
        if !self.undecided.is_empty() {
            told.push(self.undecided_warning());
        }
        if let Some(size) = choice.sample
            && (1..size.get()).contains(&self.chosen)
        {
            told.push(Diagnostic::warning(Message::new(
                "{} asks for {} levels, and the input has only {} to choose",
                [Setting::SAMPLE.named(), size.to_string().into(), self.chosen.to_string().into()],
            )));
        }
        told
    }

    fn undecided_warning(&self) -> Diagnostic {
        let mut ids = self.undecided[..self.undecided.len().min(MOST_NAMED)].join(", ");
        if self.undecided.len() > MOST_NAMED {
            ids += " and more";
        }
        let message = Message::new(
            "left out level {}: the search ended before the length was known; allow more with {} \
             or {}, and leave {} and {} out",
            [
                ids.into(),
                Setting::TIMEOUT.named(),
                Setting::MAX_MEMORY.named(),
                Setting::SEARCH.named(),
                Setting::ANY.named(),
            ],
        );
        Diagnostic::warning(message).about_unsolved()
    }

    /// Fails if an id that was asked for is not there, or if no level is left.
    pub fn require_found(&self, choice: &Choice) -> Result<(), NotFound> {
        if !self.missing.is_empty() {
            let cause = Message::new(
                "there is no level {} in the input; check {}",
                [self.missing.join(", ").into(), Setting::LEVEL.named()],
            );
            return Err(NotFound { cause, is_undecided: false });
        }
        if self.chosen > 0 || self.bad > 0 {
            return Ok(());
        }
        let cause = match self.excluded {
            0 => Message::new("no level is found with {}", [wanted(choice)]),
            _ => Message::new(
                "no level is left once those of {}, or of an earlier volume, are left out",
                [Setting::EXCLUDE.named()],
            ),
        };
        Err(NotFound { cause, is_undecided: !self.undecided.is_empty() })
    }
}

/// A note that some levels were left out, with the reason in the singular and in the plural.
fn left_out(count: usize, for_one: &str, for_several: &str) -> Option<Diagnostic> {
    match count {
        0 => None,
        1 => Some(Diagnostic::note(format!("Left out 1 level that {for_one}"))),
        _ => Some(Diagnostic::note(format!("Left out {count} levels that {for_several}"))),
    }
}

/// The options that say what a level must have to be chosen, with their values.
fn wanted(choice: &Choice) -> Message {
    let mut parts = Vec::new();
    if !choice.lengths.is_empty() {
        let lengths: Vec<_> = choice.lengths.iter().map(range_text).collect();
        parts.push(Setting::LENGTH.set_to(&lengths.join(",")));
    }
    if !choice.difficulties.is_empty() {
        parts.push(Setting::DIFFICULTY.set_to(&choice.difficulties.join(",")));
    }
    Message::joined(parts, " and ")
}
