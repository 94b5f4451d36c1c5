//! Sets an author's illustration within a book's text: a position with its marks, some steps, or the
//! stages of a solution. Lengths are in points.

use kurbo::Size;

use super::boxes::{beside_bottom_aligned, centred_across, gap, stack};
use super::error::LayoutError;
use super::limits::{marked_step_index, step_indices};
use super::marks::{MarkedBoard, Marker};
use super::reasons::ExplainedDiagrams;
use super::solved::SolvedLevel;
use super::stages::StageSetter;
use super::statement::{self, GOAL_SCALE, Statement};
use super::steps::{self, Caption, Grid};
use super::style::Style;
use crate::puzzle::{Illustration, Marks, Playfield, Puzzle, Subject};
use crate::scene::{Pen, Picture};

// These lengths are in ems of the running text.
/// The largest label size of a board that stands alone.
const LARGEST_LABEL: f64 = 1.7;
/// The label size of the boards of steps and stages.
const STEP_LABEL: f64 = 1.0;
/// The type size of labels, coordinates, reasons and notes.
const NOTE_SIZE: f64 = 0.85;
/// The room that coordinates take beside a board and above it.
const COORDINATES_ROOM: f64 = 1.6;
/// The least width of the notes under a board.
const NARROWEST_NOTES: f64 = 22.0;

pub(super) struct IllustrationSetter<'a> {
    /// The type size of the running text.
    pub em: f64,
    /// The width of the text, and the greatest height of a row.
    pub room: Size,
    /// What a warning about small labels calls the illustration.
    pub name: &'a str,
    pub style: &'a Style,
}

impl IllustrationSetter<'_> {
    /// Sets the illustration as rows, between which a page may break. There is at least one.
    /// `puzzle` is its level's puzzle in the notation of the book.
    pub fn rows(
        &self,
        illustration: &Illustration,
        puzzle: &Puzzle,
    ) -> Result<Vec<Picture>, LayoutError> {
        let Illustration { level, subject, is_explained, .. } = illustration;
        let style = self.style;
        Ok(match subject {
            Subject::Position(marks) | Subject::Social(marks) if !marks.is_empty() => {
                self.marked(marks.shown_position(puzzle), marks, None, |pen| {
                    marks.board(puzzle, pen)
                })
            }
            Subject::Position(_) | Subject::Social(_) | Subject::Animation(_) => {
                vec![self.plain(puzzle)]
            }
            Subject::MarkedStep(answer, number, marks) => {
                let solution = SolvedLevel::new(level, answer)?.solution;
                let index = marked_step_index(solution, *number)?;
                let draw = |pen: Pen| solution.step_with_handles(index, pen);
                let caption = &steps::captions_with_places(solution, answer, style)[index];
                self.marked(&solution.position_after(index), marks, Some(caption), draw)
            }
            Subject::Steps(answer, wanted) => {
                let solution = SolvedLevel::new(level, answer)?.solution;
                let shown = step_indices(solution, answer, wanted.clone())?;
                let captions = &steps::captions_with_places(solution, answer, style);
                let label_size = STEP_LABEL * self.em;
                let why = is_explained.then(|| solution.explain(answer.metric));
                let (grid, rows) = match why.as_ref().filter(|why| !why.stages.is_empty()) {
                    Some(why) => {
                        let text_size = self.note_size();
                        let diagrams =
                            ExplainedDiagrams { solution, answer, why, captions, text_size, style };
                        let grid = diagrams.grid(label_size, self.room);
                        (grid, diagrams.rows(grid, shown))
                    }
                    None => {
                        let captions = &captions[shown.clone()];
                        let grid = Grid::filling(solution, captions, label_size, self.room, style);
                        (
                            grid,
                            grid.rows((solution, answer), captions, shown.start, style).collect(),
                        )
                    }
                };
                style.check_legible(self.name, grid.label_size);
                rows.into_iter().map(|row| stack([row, gap(self.em * 0.4)])).collect()
            }
            Subject::Stages(answer) => {
                let solution = SolvedLevel::new(level, answer)?.solution;
                let why = &solution.explain(answer.metric);
                if why.stages.is_empty() {
                    return Ok(vec![self.plain(puzzle)]);
                }
                let label_size = Some(self.note_size());
                let text_size = self.note_size();
                StageSetter {
                    solution,
                    why,
                    label_size,
                    text_size,
                    has_reasons: false,
                    room: self.room,
                    style,
                }
                .rows()
            }
        })
    }

    /// Draws a puzzle as it is put to the reader, in the middle of the text's width.
    pub fn plain(&self, puzzle: &Puzzle) -> Picture {
        let statement = Statement::of(puzzle, self.style).at_most(self.em * LARGEST_LABEL);
        let (picture, label_size) = statement.fitted(self.room);
        self.style.check_legible(self.name, label_size);
        centred_across(picture, self.room.width)
    }

    fn note_size(&self) -> f64 {
        (NOTE_SIZE * self.em).max(self.style.legible_size())
    }

    /// Draws a position with its marks and its goal, and under them the caption of a step and the
    /// notes of the marks.
    fn marked(
        &self,
        puzzle: &Puzzle,
        marks: &Marks,
        caption: Option<&Caption>,
        draw: impl Fn(Pen) -> Playfield,
    ) -> Vec<Picture> {
        let style = self.style;
        let text_size = self.note_size();
        let goal = |label_size: f64| {
            let size = (label_size * GOAL_SCALE).max(style.legible_size()).min(label_size);
            statement::goal(puzzle, size, style).filter(|_| !puzzle.state.marks_goal())
        };

        // The goal is measured as large as the board's labels, which it never exceeds.
        let mut unit_size = draw(style.context.pen(1.0)).picture.size;
        if goal(1.0).is_some() {
            unit_size.width = 2.0 * unit_size.width + 1.0;
        }
        let gutter = if marks.has_coordinates { COORDINATES_ROOM * text_size } else { 0.0 };
        let fitting = ((self.room.width - gutter) / unit_size.width)
            .min((self.room.height - gutter) / unit_size.height);
        let label_size = fitting.clamp(0.1, self.em * LARGEST_LABEL);
        style.check_legible(self.name, label_size);

        let marker = Marker { puzzle, marks, label_size, text_size, needs_backing: false, style };
        let MarkedBoard { mut picture, footnotes } =
            marker.draw(draw(style.context.pen(label_size)));
        if let Some(caption) = caption {
            let row = caption.row(text_size, picture.size.width, false, style);
            picture = stack([picture, row]);
        }
        if let Some(goal) = goal(label_size) {
            picture = beside_bottom_aligned(picture, goal, label_size);
        }

        let width = picture.size.width.max(NARROWEST_NOTES * self.em).min(self.room.width);
        let mut rows = vec![centred_across(picture, self.room.width)];
        for mut note in marker.notes(&footnotes, width) {
            note.size.width = width;
            rows.push(stack([gap(self.em * 0.2), centred_across(note, self.room.width)]));
        }
        rows
    }
}
