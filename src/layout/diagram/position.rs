//! Draws one position for the web, with its goal and with an author's marks.

use kurbo::Size;

use super::{CAPTION_SIZE, Diagrams, both};
use crate::layout::boxes::stack;
use crate::layout::error::LayoutError;
use crate::layout::limits::marked_step_index;
use crate::layout::marks::{Footnote, MarkedBoard, Marker, describe_marks};
use crate::layout::solved::SolvedLevel;
use crate::layout::steps;
use crate::message::Phrase;
use crate::puzzle::{Answer, Marks, Playfield, Puzzle};
use crate::scene::{Document, Pen, Picture};

/// A position, its marks, and the way to draw it.
pub(super) struct View<'a> {
    pub puzzle: &'a Puzzle,
    pub marks: &'a Marks,
    pub draw: &'a dyn Fn(Pen) -> Playfield,
    /// Whether the goal's picture stands beside the board, if the goal needs one.
    pub has_goal: bool,
}

impl Diagrams<'_> {
    /// Draws the level's position, with the goal if the board does not show that.
    pub fn position(&self, marks: &Marks) -> Document {
        let puzzle = marks.shown_position(&self.level.puzzle);
        let draw = |pen: Pen| marks.board(&self.level.puzzle, pen);
        let view = View { puzzle, marks, draw: &draw, has_goal: true };
        let (unit_size, text_share) = self.measure(&view);
        let label_size = self.legible_label_size(unit_size);
        let text_size = text_share * label_size;

        let marker = self.marker(&view, label_size, text_size);
        let MarkedBoard { mut picture, footnotes } = self.board(&view, &marker);
        self.add_goal_sentence(&mut picture, text_size);
        self.add_notes(&mut picture, &marker, &footnotes);
        self.document(picture, label_size, self.with_marks(self.start_in_words(), &view))
    }

    /// Draws the step with this number, from 1, with marks on it.
    pub fn marked_step(
        &self,
        answer: &Answer,
        number: usize,
        marks: &Marks,
    ) -> Result<Document, LayoutError> {
        let solution = SolvedLevel::new(self.level, answer)?.solution;
        let index = marked_step_index(solution, number)?;
        let puzzle = &solution.position_after(index);
        let draw = |pen: Pen| solution.step_with_handles(index, pen);
        let view = View { puzzle, marks, draw: &draw, has_goal: false };
        let (unit_size, text_share) = self.measure(&view);
        let label_size = self.legible_label_size(unit_size);
        let text_size = text_share * label_size;

        let marker = self.marker(&view, label_size, text_size);
        let MarkedBoard { picture, footnotes } = self.board(&view, &marker);
        let caption = &steps::captions_with_places(solution, answer, self.style)[index];
        let caption_size = text_size.max(CAPTION_SIZE * label_size);
        let row =
            caption.row(caption_size, picture.size.width, self.options.transparent, self.style);
        let mut picture = stack([picture, row]);

        let explanation = self.explanation(solution, answer);
        self.add_reason(&mut picture, explanation.as_ref(), index, text_size);
        self.add_goal_sentence(&mut picture, text_size);
        self.add_notes(&mut picture, &marker, &footnotes);
        let description = self.describe_step(solution, index, caption, explanation.as_ref());
        Ok(self.document(picture, label_size, self.with_marks(description, &view)))
    }

    /// The unit size of a view's [board](Self::board), and the type size of its words in label sizes.
    pub(super) fn measure(&self, view: &View) -> (Size, f64) {
        let size_with = |marks: &Marks, text_size| {
            let view = View { marks, ..*view };
            self.board(&view, &self.marker(&view, 1.0, text_size)).picture.size
        };
        let bare_size = size_with(&Marks::default(), 1.0);
        let text_share = Self::text_size(1.0, bare_size.width);
        // Of all marks, only the coordinates take room beside the board.
        if !view.marks.has_coordinates {
            return (bare_size, text_share);
        }
        (size_with(&Marks { has_coordinates: true, ..Marks::default() }, text_share), text_share)
    }

    pub(super) fn marker<'a>(
        &'a self,
        view: &View<'a>,
        label_size: f64,
        text_size: f64,
    ) -> Marker<'a> {
        Marker {
            puzzle: view.puzzle,
            marks: view.marks,
            label_size,
            text_size,
            needs_backing: self.options.transparent,
            style: self.style,
        }
    }

    /// Draws the board with its marks, and the goal beside it.
    pub(super) fn board<'a>(&self, view: &View, marker: &Marker<'a>) -> MarkedBoard<'a> {
        let bare = (view.draw)(self.style.context.pen(marker.label_size));
        let bare_width = bare.picture.size.width;
        let mut board = marker.draw(bare);
        if view.has_goal
            && let Some(panel) = self.goal_panel(marker.label_size, bare_width)
        {
            panel.add_to(&mut board.picture);
        }
        board
    }

    /// Adds what the marks have to say under a picture, and then the caption.
    fn add_notes(&self, picture: &mut Picture, marker: &Marker, footnotes: &[Footnote]) {
        let notes = marker.notes(footnotes, picture.size.width - marker.text_size);
        if !notes.is_empty() {
            self.add_note(picture, stack(notes), marker.text_size);
        }
        self.add_caption(picture, marker.text_size);
    }

    /// A description, followed by that of the view's marks.
    pub(super) fn with_marks(&self, description: Phrase, view: &View) -> Phrase {
        if view.marks.is_empty() {
            return description;
        }
        let description = description.with("title", self.style.title_of(self.level));
        both(description, self.style.say_all(&describe_marks(view.marks, view.puzzle)))
    }
}
