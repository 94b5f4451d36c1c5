//! The illustrated designs of a cover have a large puzzle that is tilted a little, and a round
//! *badge* with the number of puzzles. This file has those two.

use kurbo::{Affine, Circle, Point, Rect, Size, Vec2};

use crate::layout::book::manuscript::Book;
use crate::layout::book::showcase::{self, Showpiece};
use crate::layout::ornaments::filled;
use crate::message::Phrase;
use crate::puzzle::{Direction, WayOut};
use crate::scene::{Colour, Font, Item, Pen, Picture, TextStyle};

/// The front of a cover, as an illustrated design sees it.
#[derive(Clone, Copy)]
pub(in crate::layout::book::cover) struct FrontArea {
    /// The front as it is trimmed.
    pub trim: Rect,
    /// The area that colour fills, with any bleed.
    pub full: Rect,
    /// The usual distance between text and the trim, and the least that the press allows.
    pub margin: f64,
    pub safe_margin: f64,
}

impl FrontArea {
    /// A twentieth of the shorter side. The designs measure in this unit, so that they scale.
    pub(super) fn unit(&self) -> f64 {
        self.trim.size().min_side() / 20.0
    }

    /// How far a small line of text may reach into the margin.
    pub(super) fn spare_margin(&self) -> f64 {
        (self.margin - self.safe_margin - self.unit() * 0.1).clamp(0.0, self.margin * 0.35)
    }

    /// The area within the margin.
    pub(super) fn inner(&self) -> Rect {
        self.trim.inset(-self.margin)
    }
}

/// The large puzzle, placed on the front.
pub(super) struct TiltedBoard {
    pub items: Vec<Item>,
    /// The transform from the puzzle's own picture to the front.
    pub placement: Affine,
    /// The board without its exit, in its own picture.
    pub outline: Rect,
    pub way_out: Option<WayOut>,
}

impl TiltedBoard {
    /// Draws the book's hero as large as fits an area, turned anticlockwise by so many degrees. A
    /// hero with an image in it cannot be turned, and stays level.
    pub fn new(pen: Pen, book: &Book, area: Rect, degrees: f64) -> Self {
        // A square that is turned needs this many times its side.
        let angle = -degrees.to_radians();
        let growth = angle.cos() + angle.sin().abs();
        // The arrow of an exit may stick out of the area.
        let room = Size::new(area.width() * 1.08, area.height()) / growth;
        let mut hero = showcase::hero_drawn_with(pen, book, room, area.width() * 0.04);
        if hero
            .way_out
            .as_ref()
            .is_none_or(|way_out| !matches!(way_out.direction, Direction::Left | Direction::Right))
        {
            hero = showcase::hero_drawn_with(pen, book, area.size() / growth, area.width() * 0.04);
        }

        let Showpiece { picture, way_out } = hero;
        let outline = way_out.as_ref().map_or(picture.size.to_rect(), |way_out| way_out.board);
        let to_centre = Affine::translate(-outline.center().to_vec2());
        let placement = to_centre.then_rotate(angle).then_translate(area.center().to_vec2());
        if let Some(items) = picture.transformed(placement) {
            return Self { items, placement, outline, way_out };
        }
        let shift = area.center() - outline.center();
        Self {
            items: vec![Item::Group(shift, picture.items)],
            placement: Affine::translate(shift),
            outline,
            way_out,
        }
    }

    /// A shadow for a single board with a rim, which falls down and to the right.
    pub fn shadow(&self, ground: Colour) -> Option<Item> {
        self.way_out.as_ref()?;
        let side = self.outline.size().min_side();
        let shape =
            filled(self.outline.to_rounded_rect(side * 0.06), ground.mixed(Colour::BLACK, 0.16));
        let fallen = self.placement.then_translate(Vec2::new(0.025, 0.03) * side);
        Some(filled(fallen * shape.path, shape.fill?).into())
    }

    /// The place of a badge that overlaps a right corner of the board, but hides none of its pieces.
    /// It stays to the left of `right_edge`.
    pub fn badge_centre(&self, radius: f64, is_at_top: bool, right_edge: f64) -> Point {
        let pieces = self.outline.inset(-self.outline.size().min_side() * 0.035);
        let corner =
            self.placement * Point::new(pieces.x1, if is_at_top { pieces.y0 } else { pieces.y1 });

        // The centre lies at least one radius from that corner. At the top it is flush right, which
        // leaves the rest of the width to the subtitle.
        let flush_right = right_edge - radius;
        let across = (flush_right - corner.x).clamp(0.0, radius * 0.99);
        let along = (radius.powi(2) - across.powi(2)).sqrt();
        if is_at_top {
            Point::new(flush_right, corner.y - along)
        } else {
            Point::new((corner.x + across).min(flush_right), corner.y + along)
        }
    }
}

/// Sets the number of puzzles in the middle of a badge, turned clockwise by so many degrees.
/// `middle` is the share of the badge's diameter that its empty middle has.
pub(super) fn count_in_badge(
    book: &Book,
    badge: Circle,
    middle: f64,
    degrees: f64,
    ink: Colour,
) -> Vec<Item> {
    let style = book.style;
    let count = book.entries().count();
    let diameter = badge.radius * 2.0 * middle;
    let width = diameter * 0.8;

    let number = style.typesetter().shrunk(
        &count.to_string(),
        TextStyle::new(Font::Heading, diameter * 0.64, ink),
        width,
    );
    let word = style.in_heading_case(&style.say(&Phrase::new("look.puzzles").counting(count)));
    let mut word = style.line(&word, TextStyle::new(Font::Bold, diameter * 0.17, ink));
    if style.look().capitals {
        word = word.tracked(0.06);
    }
    word.size *= (diameter * 0.64 / word.width()).min(1.0);

    let mut text = Picture::default();
    let baseline = number.ink().height() / 2.0 - diameter * 0.08;
    text.add(word.clone().centred_at((0.0, baseline + diameter * 0.06 + word.size * 0.8)));
    text.add(number.centred_at((0.0, baseline)));
    let placement = Affine::rotate(degrees.to_radians()).then_translate(badge.center.to_vec2());
    text.transformed(placement).expect("text has no image")
}
