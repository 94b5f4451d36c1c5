//! A kind of puzzle, as the rest of the program sees it.
//!
//! Each kind fills in one [`Kind`], which says what it can do. No code outside a kind's folder
//! tests for its name.

use std::ops::RangeInclusive;

use super::capabilities::{ClassicText, DemandMeasure, LengthUnit, SearchStyle, SolutionStyle};
use super::controls::Controls;
use super::editor::Editor;
use super::game::AnyState;
use super::generator::Generator;
use super::grade::Grade;
use super::method::{Heuristic, Metric};
use crate::message::Phrase;
use crate::source::{Fields, Problems};

/// A family of puzzles with the same rules, such as `traffic`.
#[derive(Debug)]
pub struct Kind {
    /// The name that level files use.
    pub(crate) name: &'static str,
    /// The names of the toys, which users may give in place of the kind's name.
    pub(crate) aliases: &'static [&'static str],
    /// The keys that a level of this kind may have, beside those of every level.
    pub(crate) keys: &'static [&'static str],
    pub(crate) metrics: &'static [Metric],
    /// The heuristics to choose from. The list is empty if there is no choice.
    pub(crate) heuristics: &'static [Heuristic],
    pub(crate) length_unit: LengthUnit,
    pub(crate) search_style: SearchStyle,
    pub(crate) solution_style: SolutionStyle,
    pub(crate) demand_measure: DemandMeasure,
    /// Whether the text of a position is a picture of its board, and not only a list of pieces.
    pub(crate) has_text_board: bool,
    /// Two levels count as the same puzzle if each reaches one position within this many moves.
    pub(crate) repeat_distance: usize,
    /// The length at which each grade after the first begins.
    pub(crate) grades: [u32; 4],
    /// Levels in YAML that are solved in a few moves, to explain the rules with. A document takes
    /// the first that is not among its own puzzles.
    pub(crate) example: &'static str,
    /// Checks the keys of a level and makes its start position, so that every puzzle is valid.
    pub(crate) read: fn(&Fields) -> Result<AnyState, Problems>,
    /// How to write a level as classic text, if that can hold this kind.
    pub(crate) classic_text: Option<ClassicText>,
    /// The kind's own colours, as YAML with a section for each built-in theme that has any.
    pub(crate) colours: &'static str,
    pub(crate) editor: Editor,
    pub(crate) generator: Option<Generator>,
}

impl Kind {
    /// The name that level files use.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The ways in which this kind's solutions can be counted.
    pub fn metrics(&self) -> &'static [Metric] {
        self.metrics
    }

    /// The heuristics to choose from, if there is a choice.
    pub fn heuristics(&self) -> &'static [Heuristic] {
        self.heuristics
    }

    /// Whether the length of a solution counts the pieces that are placed, and not moves. If so,
    /// all solutions of a level are equally long, and none is better than another.
    pub fn counts_pieces(&self) -> bool {
        self.length_unit == LengthUnit::Pieces
    }

    /// Whether the solver searches a graph of positions. Only then can a
    /// strategy be chosen or a search be mapped, and only then does
    /// [`SolveOptions::any`](crate::SolveOptions::any) save any work.
    pub fn has_strategies(&self) -> bool {
        self.search_style != SearchStyle::Backtracking
    }

    /// Whether a search under [`SolveOptions::any`](crate::SolveOptions::any) goes on shortening
    /// its solution until the time is up, so that two runs may give different solutions.
    pub fn shortens_until_timeout(&self) -> bool {
        self.search_style == SearchStyle::AnytimeGraph
    }

    /// Whether [`Puzzle::board`](crate::Puzzle::board) is a picture of the position. Otherwise it
    /// only lists the pieces.
    pub fn has_text_board(&self) -> bool {
        self.has_text_board
    }

    /// What a [`Part`](crate::Part) of this kind's levels can be.
    pub fn roles(&self) -> &'static [&'static str] {
        self.editor.roles
    }

    /// The tools and fields with which a front end lets users set up a level of this kind.
    pub fn controls(&self) -> &Controls {
        &self.editor.controls
    }

    /// The name that readers see, such as "Traffic jam".
    pub fn title(&self) -> Phrase {
        self.phrase("name")
    }

    /// How to play, in a few paragraphs.
    pub fn rules(&self) -> Phrase {
        self.phrase("rules")
    }

    /// A phrase from the kind's own section of a template, such as `rules`.
    pub(crate) fn phrase(&self, key: &str) -> Phrase {
        Phrase::new(format!("{}.{key}", self.name))
    }

    /// The grade of a level whose shortest solution has this many moves.
    pub fn grade(&self, moves: u32) -> Grade {
        Grade::ALL[self.grades.partition_point(|fewest| *fewest <= moves)]
    }

    /// The numbers of moves that the shortest solution of a level of this grade can have.
    pub fn lengths(&self, grade: Grade) -> RangeInclusive<u32> {
        let index = grade as usize;
        let fewest = if index == 0 { 1 } else { self.grades[index - 1] };
        let most = self.grades.get(index).map_or(u32::MAX, |next_grade| next_grade - 1);
        fewest..=most
    }
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Kind {}
