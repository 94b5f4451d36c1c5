//! The *aside* of a cell has, from the top, the puzzle's own rules, lines to write on, a box for
//! the score, and room for references to other pages. An em here is the size of body text.

use kurbo::{Point, Rect, Shape as _, Size};

use super::cell_style::{CellStyle, ReferencePlace, writing_pitch};
use crate::layout::boxes::{LEADING, RULE_WEIGHT, gap, rule, stack};
use crate::layout::ornaments::outlined;
use crate::layout::solved::SolvedLevel;
use crate::puzzle::SolutionStyle;
use crate::scene::{Font, Picture};

pub(super) struct Aside {
    pub picture: Picture,
    /// The places of the references, measured from the aside's corner.
    pub references: Vec<ReferencePlace>,
}

impl Aside {
    /// Puts the aside into a cell, and returns the places that its references then have.
    pub fn place(mut self, cell: &mut Picture, corner: Point) -> Vec<ReferencePlace> {
        cell.place(corner, self.picture);
        for reference in &mut self.references {
            reference.end += corner.to_vec2();
        }
        self.references
    }
}

/// Readers who fill in the board itself have no moves to write down or to count.
pub(super) fn are_moves_written(entry: &SolvedLevel) -> bool {
    entry.solution.style() == SolutionStyle::MoveByMove
}

impl CellStyle<'_> {
    /// The whole aside, with so many lines to write on.
    pub(super) fn aside(&self, entry: &SolvedLevel, width: f64, lines: usize) -> Aside {
        let top = stack([self.conditions(entry, width), self.writing_lines(entry, width, lines)]);
        self.with_foot(top, entry, width)
    }

    /// The rules that hold for this puzzle alone.
    pub(super) fn conditions(&self, entry: &SolvedLevel, width: f64) -> Picture {
        let style = self.style;
        let conditions = style.say_all(&entry.level.puzzle.state.conditions());
        let font = style.ink_font(Font::Sans, style.note_font(0.95).size);
        stack(style.paragraph(&conditions, font, width))
    }

    pub(super) fn writing_lines(&self, entry: &SolvedLevel, width: f64, lines: usize) -> Picture {
        let pitch = writing_pitch(self.style);
        let line = || stack([gap(pitch - 1.0), rule(width, 1.0, self.style.theme().muted)]);
        stack(std::iter::repeat_with(line).take(if are_moves_written(entry) { lines } else { 0 }))
    }

    /// Adds the box for the score and the room for references under a picture.
    pub(super) fn with_foot(&self, mut picture: Picture, entry: &SolvedLevel, width: f64) -> Aside {
        let mut free_width = 0.0;
        if are_moves_written(entry) && self.has_box {
            free_width = self.add_score_box(&mut picture, width);
        }

        let references = self.add_room_for_references(&mut picture, width, free_width);
        picture.size.width = width;
        Aside { picture, references }
    }

    /// Adds the box with its label at the foot of an aside. Returns the width that is left beside
    /// it.
    pub(super) fn add_score_box(&self, aside: &mut Picture, width: f64) -> f64 {
        let style = self.style;
        let em = style.body_size();
        let pitch = writing_pitch(style);
        let font = style.ink_font(Font::Sans, style.note_font(0.85).size);

        let size = Size::new(pitch * 1.4, pitch * 0.9);
        let label_room = width - size.width - em * 0.4;
        let label = style.fitted_line(&style.word("book.solved-in"), font, label_room);
        let corner = (label.width() + em * 0.4, aside.size.height + em * 0.5);
        let area = Rect::from_origin_size(corner, size);

        let frame = area.inset(-0.5).to_rounded_rect(2.0).to_path(0.1);
        aside.add(outlined(frame, None, style.theme().muted, RULE_WEIGHT));
        aside.add(label.starting_at((0.0, area.y1 - font.size * (LEADING - 1.0))));
        aside.size.height = area.y1;

        // References that start on a line of their own keep a little away from the box.
        let free_width = width - area.x1;
        if self.references.first().is_some_and(|first| first + em * 0.6 > free_width) {
            aside.size.height += em * 0.3;
        }
        free_width
    }

    /// Finds places for the references from right to left, and lengthens the aside by a line
    /// whenever one is full. `free_width` is what is left at the right of the aside's last line.
    fn add_room_for_references(
        &self,
        aside: &mut Picture,
        width: f64,
        mut free_width: f64,
    ) -> Vec<ReferencePlace> {
        let space = self.style.body_size() * 0.6;
        let type_size = self.style.note_font(0.85).size;

        let mut places = Vec::new();
        let mut right = width;
        for &wanted in &self.references {
            if wanted + space > free_width {
                aside.size.height += type_size * LEADING;
                free_width = width + space;
                right = width;
            }
            let baseline = aside.size.height - type_size * (LEADING - 1.0);
            let end = Point::new(right, baseline);
            places.push(ReferencePlace { end, width: wanted.min(width), is_flush_left: false });
            free_width = free_width - wanted - space;
            right = right - wanted - space;
        }
        places
    }
}
