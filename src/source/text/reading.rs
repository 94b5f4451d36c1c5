//! What a grammar is told, and what it offers.

use super::token::Token;
use crate::message::Message;
use crate::source::fields::Fields;
use crate::source::problem::Problems;
use crate::source::span::Span;

/// What the user has said about a file, and what the file has shown so far.
#[derive(Clone, Copy, Default)]
pub(crate) struct Hints<'a> {
    pub target: Option<&'a str>,
    pub has_goal: bool,
    /// The columns and the rows.
    pub size: Option<[usize; 2]>,
    pub is_kind_named: bool,
    pub is_format_named: bool,
    /// Whether a sheet is the board, with whatever empty rows and columns it has.
    pub takes_every_cell: bool,
    /// Whether the format was named or the level before had it, so that even a line that is far
    /// from its grammar is a mistake in it.
    pub is_expected: bool,
    /// The [`header`](Reading::header) of the level before.
    pub header: Option<&'a str>,
}

/// One way to take some lines for a level. The kind's `read` judges its keys.
#[derive(Default)]
pub(crate) struct Reading<'a> {
    pub place: Token<'a>,
    /// How many lines it accounts for.
    pub lines: usize,
    pub id: Option<Token<'a>>,
    /// Whether a heading above it gives the id and the title.
    pub takes_heading: bool,
    pub fields: Fields,
    /// The mistakes against the grammar.
    pub faults: Problems,
    /// What it assumes and what it passes over. Those that can change the answer are questions.
    pub notes: Problems,
    /// Where the comments around the level lie, which may say what its goal is.
    pub remarks: Span,
    /// Whether the text is so unlike the format that its mistakes are not worth telling.
    pub is_far: bool,
    /// What sets it apart from another valid reading, and how to ask for it.
    pub choice: Option<(String, Message)>,
    /// The grammar's other readings of the same lines.
    pub others: Vec<Self>,
    /// A table's header, which holds for the levels that follow too.
    pub header: Option<&'a str>,
}

impl<'a> Reading<'a> {
    /// `fill` gives it its keys, or fails with the last of its faults.
    pub fn new(place: Token<'a>, lines: usize, fill: impl FnOnce(&mut Self) -> Filled) -> Self {
        let (place, fields) = (place.trimmed(), Fields::at(place.trimmed().span()));
        let mut reading = Self { place, lines, fields, ..Self::default() };
        let filled = fill(&mut reading);
        reading.faults.record(filled);
        reading
    }

    /// Gives a key a value that the format implies.
    pub fn set(&mut self, key: &str, text: impl Into<String>) {
        self.fields.supply(key, self.place.node(text));
    }
}

pub(crate) type Filled = Result<(), Problems>;
