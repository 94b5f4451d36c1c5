//! The boxes in which a reader writes down moves, one to a box. They come in full rows and run past
//! par, and the box of the par is marked.
//!
//! Their sizes are multiples of the *pitch*, which is the height of a line of handwriting.

use kurbo::{Circle, Rect, Size};

use super::aside::are_moves_written;
use super::cell_style::writing_pitch;
use crate::layout::boxes::{RULE_WEIGHT, count_that_fit, length_of_each};
use crate::layout::ornaments::{filled, outlined, star};
use crate::layout::solved::SolvedLevel;
use crate::layout::style::Style;
use crate::scene::{Font, Picture, TextStyle};
use crate::template::MoveBoxes;

/// The most boxes in a row.
const LONGEST_ROW: usize = 12;
/// The most rows that are added only to fill a page.
const MOST_SPARE_ROWS: usize = 2;
/// A child gets so many boxes beyond par, and still earns a star by filling them.
pub(in crate::layout) const SPARE_ROUND_BOXES: usize = 2;
/// The most characters that a move may usually have and still fit a square box.
const CHARACTERS_PER_SQUARE: usize = 4;
/// The weight of the outline of a round box and of the box of the par, in points.
const BOLD_OUTLINE: f64 = 1.5;

/// The boxes of one puzzle, measured but not yet drawn.
pub(in crate::layout) struct MoveBoxGrid {
    is_round: bool,
    columns: usize,
    rows: usize,
    box_size: Size,
    /// The space between neighbouring boxes.
    gap: f64,
    /// The room above each row, for the discs that hold the numbers of round boxes.
    headroom: f64,
    par: Option<usize>,
}

impl MoveBoxGrid {
    /// The largest boxes that fit a room. It gives `None` if even the smallest are too high for it,
    /// if the look has no boxes, or if the puzzle has no moves to write down.
    pub fn within(entry: &SolvedLevel, room: Size, style: &Style) -> Option<Self> {
        let form = style.look().move_boxes;
        if form == MoveBoxes::None || !are_moves_written(entry) {
            return None;
        }

        // Boxes are made narrower only if wide ones take too many rows.
        let is_round = form == MoveBoxes::Round;
        let narrowest: &[f64] = if is_round { &[2.0, 1.4] } else { &[1.25, 0.95] };
        narrowest.iter().find_map(|pitches| Self::at_least(*pitches, is_round, entry, room, style))
    }

    /// The boxes that fit a room if each is at least so many pitches wide for a short move.
    fn at_least(
        pitches: f64,
        is_round: bool,
        entry: &SolvedLevel,
        room: Size,
        style: &Style,
    ) -> Option<Self> {
        let pitch = writing_pitch(style);
        let gap = if is_round { pitch * 0.28 } else { 0.0 };
        let headroom = if is_round { style.legible_size().max(pitch * 0.42) * 0.7 } else { 0.0 };
        let squares = usual_move_length(entry).div_ceil(CHARACTERS_PER_SQUARE).max(1);
        let narrowest = pitch * pitches * squares as f64;
        let width = room.width - BOLD_OUTLINE;
        let most_columns = count_that_fit(width, narrowest, gap).min(LONGEST_ROW / squares.min(4));

        // Without a par, the number of boxes must not give the length away.
        let par = entry.par(style);
        let needed = if entry.length_in_words(style).is_empty() {
            2 * LONGEST_ROW
        } else {
            entry.solution.steps().len() + if is_round { SPARE_ROUND_BOXES } else { 1 }
        };
        // Round boxes are made wider if that adds no row.
        let rows = needed.div_ceil(most_columns.max(1));
        let columns =
            if is_round { needed.div_ceil(rows).max(7).min(most_columns) } else { most_columns };
        if columns == 0 {
            return None;
        }

        let box_width = length_of_each(columns, width, gap);
        let tallest =
            (box_width / squares as f64).clamp(pitch, pitch * if is_round { 2.2 } else { 1.35 });
        let by_room = length_of_each(rows, room.height - BOLD_OUTLINE, gap) - headroom;
        // A ruled table keeps its proportions, and only round boxes are squeezed.
        let lowest = if is_round { pitch } else { tallest };
        let box_size = Size::new(box_width, tallest.min(by_room));
        (by_room >= lowest).then_some(Self {
            is_round,
            columns,
            rows,
            box_size,
            gap,
            headroom,
            par,
        })
    }

    /// The grid with some of a spare height used: for taller boxes, and then for a few more rows.
    pub fn grown(mut self, spare_height: f64) -> Self {
        let tallest =
            self.box_size.height.max(self.box_size.width.min(self.box_size.height * 1.25));
        let growth = (spare_height / self.rows as f64).min(tallest - self.box_size.height);
        self.box_size.height += growth;
        let more_rows = (spare_height - growth * self.rows as f64) / self.row_pitch();
        self.rows += (more_rows as usize).min(MOST_SPARE_ROWS);
        self
    }

    pub fn height(&self) -> f64 {
        self.rows as f64 * self.row_pitch() - self.gap + BOLD_OUTLINE
    }

    fn row_pitch(&self) -> f64 {
        self.headroom + self.box_size.height + self.gap
    }

    /// The area of the box for the move with a number, which counts from 1.
    fn area(&self, number: usize) -> Rect {
        let (row, column) = ((number - 1) / self.columns, (number - 1) % self.columns);
        let left = column as f64 * (self.box_size.width + self.gap);
        let top = row as f64 * self.row_pitch() + self.headroom;
        Rect::from_origin_size((left + BOLD_OUTLINE / 2.0, top + BOLD_OUTLINE / 2.0), self.box_size)
    }

    pub fn draw(&self, style: &Style) -> Picture {
        let mut picture = Picture::new((self.area(self.columns).x1, self.height()));
        // The box of the par comes last, so that its outline lies over those of its neighbours.
        let others = (1..=self.columns * self.rows).filter(|number| Some(*number) != self.par);
        for number in others.chain(self.par) {
            if self.is_round {
                self.draw_round(&mut picture, number, style);
            } else {
                self.draw_square(&mut picture, number, style);
            }
        }
        picture
    }

    fn draw_square(&self, picture: &mut Picture, number: usize, style: &Style) {
        let theme = style.theme();
        let area = self.area(number);
        let size = style.legible_size();
        let mut font = style.ink_font(Font::Sans, size);

        if Some(number) == self.par {
            font = TextStyle::new(Font::Bold, size, theme.paper);
            let width = style.line(&number.to_string(), font).width() + size * 0.7;
            picture.add(outlined(area, None, theme.ink, BOLD_OUTLINE));
            picture.add(filled(area.with_size((width, size * 1.4)), theme.ink));
        } else {
            picture.add(outlined(area, None, theme.rule, RULE_WEIGHT));
            if self.par.is_some_and(|par| number > par) {
                font.colour = theme.rule.mixed(theme.muted, 0.4);
            }
        }
        let label = style.line(&number.to_string(), font);
        picture.add(label.starting_at(area.origin() + (size * 0.35, size * 1.05)));
    }

    fn draw_round(&self, picture: &mut Picture, number: usize, style: &Style) {
        let colours = style.colours;
        let area = self.area(number);
        let is_par = Some(number) == self.par;
        let is_past_par = self.par.is_some_and(|par| number > par);
        let outline = if is_past_par { style.theme().rule } else { colours.heading };

        let frame = area.to_rounded_rect(area.size().min_side() * 0.22);
        let fill = is_par.then_some(colours.tint).filter(|tint| !tint.is_grey());
        picture.add(outlined(frame, fill, outline, BOLD_OUTLINE));
        if is_par {
            let radius = self.headroom * 1.15;
            let flag = star((area.x1 - radius * 1.3, area.y0 + radius * 0.25).into(), radius);
            picture.add(outlined(flag, Some(colours.accent), colours.accent, RULE_WEIGHT));
        }

        let disc_fill = if is_past_par { style.theme().paper } else { colours.band };
        let font = TextStyle::new(Font::Bold, self.headroom / 0.7, colours.lettering_on(disc_fill));
        let label = style.line(&number.to_string(), font);
        let radius = (font.size * 0.85).max(label.width() * 0.62);
        let disc = Circle::new(area.origin() + (radius * 1.35, radius - self.headroom), radius);
        picture.add(outlined(disc, Some(disc_fill), outline, RULE_WEIGHT * 1.3));
        picture.add(label.centred_on(disc.center));
    }
}

/// The median number of characters in the moves of a solution.
fn usual_move_length(entry: &SolvedLevel) -> usize {
    let mut lengths: Vec<_> =
        entry.solution.steps().map(|step| step.text().chars().count()).collect();
    lengths.sort_unstable();
    lengths.get(lengths.len() / 2).copied().unwrap_or(0)
}
