//! The layer of marks over a board, which knows what they must keep clear of.
//!
//! Lengths are in the picture's own units, except where they are said to be in cells.

use kurbo::{BezPath, Point, Rect, Shape as _, Size, Vec2};

use crate::layout::style::Style;
use crate::puzzle::{Handle, Playfield};
use crate::scene::{Colour, Item};

/// The room that marks leave around a letter of the board, as a share of the letter's size.
const LETTER_CLEARANCE: f64 = 0.09;

pub(super) struct Overlay<'a> {
    pub board: &'a Playfield,
    pub label_size: f64,
    pub text_size: f64,
    pub style: &'a Style,
    /// The areas of the board's own letters and numbers.
    letters: Vec<Rect>,
    /// The areas of the plates, the discs and the heads of arrows so far.
    taken: Vec<Rect>,
    /// The bands and the arrows.
    pub lines: Vec<Item>,
    /// The plates and the discs, which lie over all lines.
    pub signs: Vec<Item>,
}

impl<'a> Overlay<'a> {
    pub fn new(board: &'a Playfield, label_size: f64, text_size: f64, style: &'a Style) -> Self {
        let texts = board.picture.items.iter().flat_map(|item| item.texts(Vec2::ZERO));
        Self {
            board,
            label_size,
            text_size,
            style,
            letters: texts.map(|text| text.ink().inset(LETTER_CLEARANCE * text.size)).collect(),
            taken: Vec::new(),
            lines: Vec::new(),
            signs: Vec::new(),
        }
    }

    /// The side of a cell.
    pub fn cell(&self) -> f64 {
        self.board.transform.as_coeffs()[0]
    }

    /// Converts a point from cells.
    pub fn at(&self, point: Point) -> Point {
        self.board.transform * point
    }

    /// The handle of a piece, unless the picture does not show that piece.
    pub fn handle(&self, piece: usize) -> Option<&'a Handle> {
        self.board.handles.iter().find(|handle| handle.piece == piece)
    }

    /// The colour of a mark, and that of its edge and of any text on it.
    pub fn colours(&self) -> (Colour, Colour) {
        let theme = self.style.theme();
        (theme.mark, theme.lettering_on(theme.mark))
    }

    /// The area of this size that is centred on a point, or as near to that as lies in the picture.
    pub fn area_at(&self, centre: Point, size: Size) -> Rect {
        let room = (self.board.picture.size - size).max(Size::ZERO);
        let corner = centre - size.to_vec2() / 2.0;
        let corner = (corner.x.clamp(0.0, room.width), corner.y.clamp(0.0, room.height));
        Rect::from_origin_size(corner, size)
    }

    pub fn has_letter_in(&self, area: Rect) -> bool {
        self.letters.iter().any(|letter| letter.overlaps(area))
    }

    /// How much of the letters and of earlier signs a sign in this area would cover.
    pub fn covered_by(&self, area: Rect) -> f64 {
        self.letters.iter().chain(&self.taken).map(|other| other.intersect(area).area()).sum()
    }

    /// Takes an area for a sign of this size, around the first of the centres that covers least.
    pub fn take_best(&mut self, centres: impl Iterator<Item = Point>, size: Size) -> Option<Rect> {
        let areas = centres.map(|centre| self.area_at(centre, size));
        let best = areas.min_by(|a, b| self.covered_by(*a).total_cmp(&self.covered_by(*b)))?;
        self.take(best);
        Some(best)
    }

    pub fn take(&mut self, area: Rect) {
        self.taken.push(area);
    }

    /// All the marks, clipped so that they leave every letter of the board uncovered.
    pub fn finish(self) -> Vec<Item> {
        let marks = [self.lines, self.signs].concat();
        let bounds: Vec<_> = marks.iter().map(Item::bounds).collect();
        let is_touched = |letter: &&Rect| bounds.iter().any(|mark| mark.overlaps(**letter));

        // A subpath that runs the other way round makes a hole in a clipping path.
        let mut holes = BezPath::new();
        for letter in self.letters.iter().filter(is_touched) {
            let hole = letter.to_rounded_rect(LETTER_CLEARANCE * self.label_size * 2.0);
            holes.extend(hole.to_path(0.1).reverse_subpaths());
        }
        if holes.is_empty() {
            return marks;
        }
        let mut clip = self.board.picture.size.to_rect().inset(self.label_size).to_path(0.1);
        clip.extend(holes);
        vec![Item::Clip(clip, marks)]
    }
}
