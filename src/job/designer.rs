//! Levels and answers to documents.

use std::fmt;
use std::ops::{Bound, RangeBounds};
use std::path::{Path, PathBuf};

use super::{SearchGraph, SolveOptions, Solver};
use crate::layout::{
    self, BookOptions, CardOptions, DiagramOptions, Diagrams, LayoutError, Style, Warning,
};
use crate::level::{Input, ReadOptions};
use crate::puzzle::{Answer, Level, Metric};
use crate::scene::Document;
use crate::source::InputError;
use crate::template::Template;

/// Lays out sheets, books, cards, diagrams and maps as a [`Template`] says.
pub struct Designer(Style);

impl fmt::Debug for Designer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Designer").finish_non_exhaustive()
    }
}

impl Default for Designer {
    fn default() -> Self {
        Self::new(Template::default())
    }
}

impl Designer {
    /// A designer with the built-in fonts.
    pub fn new(template: Template) -> Self {
        Self(Style::new(template))
    }

    /// The template that it follows.
    pub fn template(&self) -> &Template {
        &self.0.template
    }

    /// Adds a TrueType or OpenType font for the characters that the built-in fonts lack. It is
    /// tried before the fonts of the system.
    pub fn add_font(&mut self, path: impl AsRef<Path>) -> Result<(), InputError> {
        let path = path.as_ref();
        let bytes = std::fs::read(path).map_err(|error| InputError::unreadable(path, &error))?;
        let refusal = || {
            InputError::whole(
                &path.to_string_lossy(),
                "is not a TrueType or OpenType font with outlines",
            )
        };
        self.0.template.assets.files.push(path.to_owned());
        self.0.studio.typesetter.add_font(bytes).then_some(()).ok_or_else(refusal)
    }

    /// The template, fonts and images that it has read, for [`FileSet::sparing`](crate::FileSet::sparing).
    pub fn files(&self) -> &[PathBuf] {
        &self.0.template.assets.files
    }

    /// The warnings about all documents so far.
    pub fn warnings(&self) -> Vec<Warning> {
        self.0.warnings()
    }

    /// A sheet for each level with every step. Without a solution it has the board and says why.
    pub fn sheets(&self, solved: &[(Level, Answer)]) -> Result<Document, LayoutError> {
        layout::lay_out_sheets(solved, &self.0)
    }

    /// A book of puzzles and their solutions.
    ///
    /// ```
    /// use stepbook::{BookOptions, Designer, Input, Solver};
    ///
    /// let solved = Solver::default().solve_input(&Input::Pack("classics".into()))?;
    /// let book = Designer::default().book(&solved, &BookOptions::default())?;
    /// assert_eq!(book.title(), "Classic puzzles");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn book(
        &self,
        solved: &[(Level, Answer)],
        options: &BookOptions,
    ) -> Result<Document, LayoutError> {
        let mut examples: Vec<(Level, Answer)> = Vec::new();
        for (level, answer) in solved {
            if examples.iter().all(|(example, _)| example.puzzle.kind() != level.puzzle.kind()) {
                examples.push(example_like(level, answer));
            }
        }
        layout::lay_out_book(solved, &examples, options, &self.0)
    }

    /// The boards and pieces for the puzzles of such a book, at playing size.
    pub fn playset(
        &self,
        solved: &[(Level, Answer)],
        options: &BookOptions,
    ) -> Result<Document, LayoutError> {
        layout::lay_out_playset(solved, options, &self.0)
    }

    /// A deck with a card for each level.
    ///
    /// ```
    /// use stepbook::{CardLayout, CardOptions, Designer, Input, Solver};
    ///
    /// let solved = Solver::default().solve_input(&Input::Pack("planks".into()))?;
    /// let mut options = CardOptions::default();
    /// options.layout = CardLayout::Single;
    /// assert_eq!(Designer::default().cards(&solved, &options)?.page_count(), 2 * solved.len());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn cards(
        &self,
        solved: &[(Level, Answer)],
        options: &CardOptions,
    ) -> Result<Document, LayoutError> {
        layout::lay_out_cards(solved, options, &self.0)
    }

    /// A sheet that shows which [`back_offset`](CardOptions::back_offset) a printer needs.
    pub fn calibration(&self, options: &CardOptions) -> Result<Document, LayoutError> {
        layout::lay_out_calibration(options, &self.0)
    }

    /// The start position, for the web.
    pub fn diagram(&self, level: &Level, options: &DiagramOptions) -> Document {
        Diagrams { level, options, style: &self.0 }.start()
    }

    /// One step or several in one picture, such as `3..=3` or `..`. Moves count from 1, and the
    /// step after the last shows the end.
    pub fn steps(
        &self,
        level: &Level,
        answer: &Answer,
        steps: impl RangeBounds<usize>,
        options: &DiagramOptions,
    ) -> Result<Document, LayoutError> {
        let first = match steps.start_bound() {
            Bound::Included(first) => *first,
            Bound::Excluded(before) => before.saturating_add(1),
            Bound::Unbounded => 1,
        };
        let last = match steps.end_bound() {
            Bound::Included(last) => *last,
            Bound::Excluded(after) => after.saturating_sub(1),
            Bound::Unbounded => usize::MAX,
        };
        Diagrams { level, options, style: &self.0 }.steps(answer, first..=last)
    }

    /// The solution in motion, to be written as SVG, as GIF, or as HTML with a player.
    ///
    /// ```
    /// use stepbook::{Designer, DiagramOptions, FileType, Input, Solver};
    ///
    /// let board = Input::Board("1 0 3/4 2 5/7 8 6".into());
    /// let (level, answer) = Solver::default().solve_input(&board)?.remove(0);
    /// let animation = Designer::default().animation(&level, &answer, &DiagramOptions::default())?;
    /// assert!(FileType::Gif.encode(&animation).next().unwrap()?.starts_with(b"GIF89a"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn animation(
        &self,
        level: &Level,
        answer: &Answer,
        options: &DiagramOptions,
    ) -> Result<Document, LayoutError> {
        Diagrams { level, options, style: &self.0 }.animation(answer)
    }

    /// A map of a search, to be written as a picture, or as DOT or GDL.
    pub fn graph(&self, level: &Level, map: &SearchGraph) -> Document {
        layout::lay_out_graph(level, map.answer(), &map.explored, map.depth, &self.0)
    }
}

/// The small level that explains a kind's rules, in the notation and metric of another.
fn example_like(level: &Level, answer: &Answer) -> (Level, Answer) {
    let example =
        Input::Text(level.puzzle.kind().example.to_owned()).levels(&ReadOptions::default()).next();
    let mut example = example.and_then(Result::ok).expect("a kind's example is valid");
    example.puzzle = example.puzzle.in_notation(level.puzzle.notation());
    let solve_by = |metric| {
        Solver::new(SolveOptions { metric, cache: None, ..Default::default() }).solve(&example)
    };
    let answer = solve_by(answer.metric).or_else(|_| solve_by(Metric::Moves));
    (example, answer.expect("every kind has the default metric"))
}
