//! What the grammar of a format is told about a text, and what it offers in return.
//!
//! A grammar does not decide whether a text is a valid puzzle. It translates the text into the keys
//! of our YAML, and the kind of puzzle then checks those. Several grammars may each offer a
//! [`Reading`] of the same lines.

use super::token::Token;
use crate::message::Message;
use crate::source::fields::Fields;
use crate::source::problem::Problems;
use crate::source::span::Span;

/// What a grammar may assume, from the user's options and from what the file has shown so far.
#[derive(Clone, Copy, Default)]
pub(crate) struct Assumptions<'a> {
    /// The label of the car that must leave, if the user has named it.
    pub target: Option<&'a str>,
    /// Whether the level has a goal, from the user's options or drawn below its grid.
    pub has_goal: bool,
    /// The columns and the rows of the board, if they are known.
    pub size: Option<[usize; 2]>,
    /// Whether the user has named the kind of puzzle that this grammar reads.
    pub is_kind_named: bool,
    /// Whether the user has named this grammar's format.
    pub is_format_named: bool,
    /// Whether all of a spreadsheet is the board, with whatever empty rows and columns it has.
    pub takes_every_cell: bool,
    /// Whether there is reason to expect this format: the user has named it, the level before had
    /// it, or a numbered heading promises a grid. Even a text that is far from the grammar then
    /// counts as a mistake in this format.
    pub is_expected: bool,
    /// The [`header`](Reading::header) of the level before, if that was in this format.
    pub header: Option<&'a str>,
}

/// One way to take some lines for a level.
#[derive(Default)]
pub(crate) struct Reading<'a> {
    /// The text at which errors about the level as a whole point.
    pub place: Token<'a>,
    /// How many lines the level takes. The grammar of a grid leaves this at 0, since it sees cells.
    pub lines: usize,
    /// The level's id, if its text gives one.
    pub id: Option<Token<'a>>,
    /// Whether a heading above the level gives its id and its title.
    pub takes_heading: bool,
    /// The level as the keys of our YAML.
    pub fields: Fields,
    /// The mistakes against the grammar.
    pub faults: Problems,
    /// What the grammar has assumed or passed over. Notes that could change the answer are marked
    /// as questions.
    pub notes: Problems,
    /// The text around the level, in which a comment may say what its goal is.
    pub remarks: Span,
    /// Whether the text is so unlike the format that its mistakes are not worth reporting.
    pub is_far: bool,
    /// The words that describe this reading, and the option that asks for it. If two valid readings
    /// differ and both have these, the user is asked to choose.
    pub choice: Option<(String, Message)>,
    /// The grammar's other readings of the same lines.
    pub others: Vec<Self>,
    /// The header of a table with a level in each row. It holds for the levels that follow too.
    pub header: Option<&'a str>,
}

/// The result of filling a [`Reading`] with its keys.
pub(crate) type Filled = Result<(), Problems>;

impl<'a> Reading<'a> {
    /// Makes a reading of so many lines, and lets `fill` give it its keys. An error from `fill` is
    /// added to the reading's faults, so a grammar can stop at a mistake with `?`.
    pub fn new(place: Token<'a>, lines: usize, fill: impl FnOnce(&mut Self) -> Filled) -> Self {
        let place = place.trimmed();
        let fields = Fields::at(place.span());
        let mut reading = Self { place, lines, fields, ..Self::default() };

        let filled = fill(&mut reading);
        reading.faults.record(filled);
        reading
    }

    /// Gives a key a value that the format implies, unless the key has one.
    pub fn set(&mut self, key: &str, text: impl Into<String>) {
        self.fields.supply(key, self.place.node(text));
    }
}
