//! Draws the picture that social networks and messengers show beside a link: the board, and next to
//! it the title and a few words. Lengths are in pixels.

use kurbo::{Rect, Size};

use super::position::View;
use super::{Diagrams, LEAST_LABEL_IN_EMS};
use crate::layout::boxes::{gap, place_in, stack};
use crate::layout::marks::{MarkedBoard, authored_lines};
use crate::layout::style::Style;
use crate::puzzle::Marks;
use crate::scene::{Document, Font, Pen, Picture, TextStyle};

/// The size that the Open Graph protocol's users have settled on.
const CARD: Size = Size::new(1200.0, 630.0);
/// Some sites cut a little off the edges.
const MARGIN: f64 = 44.0;
/// The greatest width of the board.
const WIDEST_BOARD: f64 = 640.0;

const TITLE_SIZE: f64 = 84.0;
/// The type size of the other words. It stays legible where a phone shows the picture.
const WORDS_SIZE: f64 = 42.0;
/// Words that are too many for their room shrink by this share at a time.
const SHRINKING: f64 = 0.92;

impl Diagrams<'_> {
    /// Draws the level's position with its title. Under that stands the caption, or else the goal.
    pub fn social(&self, marks: &Marks) -> Document {
        let puzzle = marks.shown_position(&self.level.puzzle);
        let draw = |pen: Pen| marks.board(&self.level.puzzle, pen);
        let view = View { puzzle, marks, draw: &draw, has_goal: false };
        let inside = CARD.to_rect().inset(-MARGIN);

        let (unit_size, text_share) = self.measure(&view);
        let label_size = (WIDEST_BOARD / unit_size.width).min(inside.height() / unit_size.height);
        let text_size = (text_share * label_size).max(WORDS_SIZE.min(0.8 * label_size));
        self.style.context.keep_labels_at_least(WORDS_SIZE.min(label_size / LEAST_LABEL_IN_EMS));
        // Larger coordinates take more room, which the margin has to spare.
        let MarkedBoard { picture: board, footnotes } =
            self.board(&view, &self.marker(&view, label_size, text_size));
        let board_area = inside.with_size((board.size.width, inside.height()));
        let words_area = Rect { x0: board_area.x1 + MARGIN, ..inside };

        let set_words = |scale: f64| {
            let mut rows = self.title_and_words(scale, words_area.width());
            let marker = self.marker(&view, label_size, WORDS_SIZE * scale);
            let notes = marker.notes(&footnotes, words_area.width());
            if !notes.is_empty() {
                rows.push(gap(WORDS_SIZE * scale * 0.5));
                rows.extend(notes);
            }
            stack(rows)
        };
        let mut scale = 1.0;
        let mut words = set_words(scale);
        while words.size.height > inside.height() {
            scale *= SHRINKING;
            words = set_words(scale);
        }
        words.size.width = words_area.width();

        let mut picture = Picture::new(CARD);
        place_in(&mut picture, board_area, board);
        place_in(&mut picture, words_area, words);
        let description = self.with_marks(self.start_in_words(), &view);
        // The picture has its margins already, and its image has one pixel for each of its own.
        Document { dpi: None, ..self.document(picture, 0.0, description) }
    }

    /// Sets the title and the words under it, at a share of their usual size.
    fn title_and_words(&self, scale: f64, width: f64) -> Vec<Picture> {
        let style = self.style;
        let title = style.title_of(self.level);
        let font = style.ink_font(Font::Heading, TITLE_SIZE * scale);
        let mut rows =
            authored_lines(&title, fitting_each_word(&title, font, width, style), width, style);
        rows.push(gap(WORDS_SIZE * scale * 0.4));

        let font = style.muted_font(WORDS_SIZE * scale);
        rows.extend(match &self.options.caption {
            Some(caption) => authored_lines(caption, font, width, style),
            None => {
                let state = &self.level.puzzle.state;
                let goal = state.goal_sentence().or_else(|| state.goal().into_iter().next());
                style.lines(&style.say_all(goal.as_slice()), font, width)
            }
        });
        rows
    }
}

/// A title's font, made smaller by up to a half so that no word needs to be broken.
fn fitting_each_word(title: &str, font: TextStyle, width: f64, style: &Style) -> TextStyle {
    let widths = title.split(' ').map(|word| style.line(word, font).width());
    font.sized(font.size * (0.99 * width / widths.fold(0.0, f64::max)).clamp(0.5, 1.0))
}
