//! The two sides of one card. No colour runs to an edge, where it would show every slip of the
//! printer or the scissors.

use kurbo::{RoundedRect, Shape as _, Size};

use crate::layout::difficulty::Difficulty;
use crate::layout::error::LayoutError;
use crate::layout::flow::{LEADING, centred, centred_across, gap, rule, stack, text_row};
use crate::layout::move_string;
use crate::layout::solved::SolvedLevel;
use crate::layout::statement::{Statement, filling};
use crate::layout::style::Style;
use crate::scene::{Colour, Font, Picture, Shape, Text, TextStyle};

/// One side's room within the margin, and what all its parts are measured by.
pub(super) struct CardFace<'a> {
    pub room: Size,
    /// The size of small text.
    pub small: f64,
    pub style: &'a Style,
}

/// The card of one puzzle.
struct PuzzleCard<'a> {
    entry: &'a SolvedLevel<'a>,
    difficulty: Difficulty,
    room: Size,
    small: f64,
    style: &'a Style,
}

impl<'a> CardFace<'a> {
    pub fn new(size: Size, style: &'a Style) -> Result<Self, LayoutError> {
        let room = size - Size::new(2.0, 2.0) * style.template.cards.margin.points();
        let small = (room.min_side() / 19.0).max(style.legible());
        if room.min_side() < small * 9.0 {
            Err(LayoutError::CardTooSmall)
        } else {
            Ok(Self { room, small, style })
        }
    }

    /// The front and the back of a puzzle's card.
    pub fn sides(&self, entry: &SolvedLevel, deck: Option<&str>) -> [Picture; 2] {
        let Self { room, small, style } = *self;
        let card =
            PuzzleCard { entry, difficulty: Difficulty::of(entry, style), room, small, style };
        [card.front(deck), card.back()]
    }

    /// A heading over a line.
    pub fn banner(&self, heading: &str) -> Picture {
        let font = self.style.ink(Font::Bold, self.small * 1.6);
        let lines =
            self.style.title_lines(heading, font, self.room.width).into_iter().map(text_row);
        stack(lines.chain([rule(self.room.width, 2.0, self.style.theme().ink)]))
    }
}

impl PuzzleCard<'_> {
    /// The id and a word, on a band of the difficulty's colour or else over a line of it.
    fn head(&self, word: &str, is_filled: bool) -> Picture {
        let (style, width, colour) =
            (self.style, self.room.width, self.difficulty.colour(self.style));
        let height = self.small * if is_filled { 3.7 } else { 2.6 };
        let (inset, ink) = if is_filled {
            (self.small * 0.9, style.theme().lettering_on(colour))
        } else {
            (0.0, colour)
        };
        let mut head = Picture::new((width, height));
        if is_filled {
            head.add(Shape::filled(
                RoundedRect::from_rect(head.size.to_rect(), self.small * 0.7).to_path(0.05),
                colour,
            ));
        } else {
            head.place((0.0, height - 0.5), rule(width, 0.0, colour));
        }
        let font = |size: f64| TextStyle::new(Font::Bold, size, ink);
        let id = style.line(&self.entry.id, font(height * 0.66)).width().min(width * 0.4);
        let word = style.fitted(
            word,
            font(self.small * 1.25),
            width - id - 2.0 * inset - self.small * 0.7,
        );
        let id = style.id(
            &self.entry.id,
            font(height * 0.66),
            width - word.width() - 2.0 * inset - self.small * 0.6,
        );
        let baseline = height * 0.74;
        head.add(id.starting_at((inset, baseline)));
        head.add(word.ending_at((width - inset, baseline)));
        head
    }

    fn centred_line(&self, text: &str, font: TextStyle) -> Picture {
        centred(
            text_row(self.style.fitted(text, font, self.room.width)),
            (self.room.width, font.size * LEADING),
        )
    }

    fn front(&self, deck: Option<&str>) -> Picture {
        let (style, puzzle, small) =
            (self.style, &self.entry.level.puzzle, self.style.muted(self.small));
        let title = self.entry.level.title.as_ref().map(|title| {
            let lines =
                style.title_lines(title, style.ink(Font::Bold, self.small * 1.2), self.room.width);
            let rows =
                lines.into_iter().map(text_row).map(|row| centred_across(row, self.room.width));
            stack([gap(self.small * 0.5)].into_iter().chain(rows))
        });
        let head = stack(
            [self.head(&self.difficulty.name, style.theme().coloured_pieces)]
                .into_iter()
                .chain(title),
        );

        let mut line = Picture::new((self.room.width, self.small * LEADING));
        let dots = self.difficulty.dots(self.small * 1.1, self.difficulty.colour(style));
        line.place((0.0, self.small * 0.25), dots);
        let length = self.entry.length_in_words(style);
        line.add(
            style
                .fitted(&length, small, self.room.width - self.small * 5.0)
                .ending_at((self.room.width, self.small)),
        );
        let conditions = style.paragraph(
            &style.say_all(&puzzle.state.conditions()),
            style.ink(Font::Sans, style.legible()),
            self.room.width,
        );
        // The logo stands in for the deck's name.
        let logo = style
            .logo(Size::new(self.room.width * 0.6, self.small * 2.2))
            .map(|logo| centred_across(logo, self.room.width));
        let deck = logo.or_else(|| {
            deck.filter(|_| conditions.is_empty()).map(|deck| self.centred_line(deck, small))
        });
        let foot = stack(conditions.into_iter().chain(deck).chain([gap(self.small * 0.3), line]));

        let middle =
            Size::new(self.room.width, self.room.height - head.size.height - foot.size.height);
        // An empty frame is drawn at its full size only where that costs nothing.
        let room = middle - Size::new(0.0, self.small * 0.8);
        let fitted = |statement: Statement| {
            statement.without_thumbnail().with_qr_code(self.entry.qr_code(style)).fitted(room)
        };
        let whole = Some(fitted(Statement::of(puzzle, style)))
            .filter(|(_, size)| *size >= style.legible() * 1.3);
        let (board, size) = whole.unwrap_or_else(|| fitted(Statement::compact(puzzle, style)));
        style.check_legible_on(&self.entry.id, size, true);
        stack([head, centred(board, middle), foot])
    }

    fn back(&self) -> Picture {
        let (style, solution) = (self.style, self.entry.solution);
        let head = stack([self.head(&style.word("cards.solution"), false), gap(self.small * 0.6)]);
        let room = self.room - Size::new(0.0, head.size.height);
        let explained = solution
            .key()
            .into_iter()
            .next()
            .map(|example| style.say(&example))
            .unwrap_or_default();
        let key = stack(style.paragraph(&explained, style.muted(style.legible()), room.width));
        // The key gives way to the moves.
        let with_key = self.moves(room - Size::new(0.0, key.size.height + self.small * 0.3));
        let ((moves, size), key) = if with_key.1 >= style.legible() * 1.25 {
            (with_key, key)
        } else {
            (self.moves(room), Picture::default())
        };
        style.check_legible_on(&self.entry.id, size, true);
        let rest = Size::new(room.width, room.height - moves.size.height - key.size.height);
        // Where the moves leave room, the solved position confirms them.
        let draw = |size| solution.end_picture(style.context.pen(size));
        let (end, size) = filling(rest - Size::new(0.0, self.small), self.small * 2.0, draw);
        let end = if size >= style.legible() { end } else { Picture::default() };
        let moves_room = (room.width, moves.size.height);
        stack([head, centred(moves, moves_room), centred(end, rest), key])
    }

    /// The moves in columns, in the largest type that fits, and its size.
    fn moves(&self, room: Size) -> (Picture, f64) {
        /// In text sizes: between columns, and the least from line to line.
        const SPACE: f64 = 0.75;
        const TIGHTEST: f64 = 1.42;
        let (style, steps) = (self.style, self.entry.solution.steps().collect::<Vec<_>>());
        let widths: Vec<_> = steps
            .iter()
            .map(|step| {
                style.line(&step.text(), TextStyle::new(Font::Mono, 1.0, Colour::BLACK)).width()
            })
            .collect();
        // Each line starts with the number of its first move.
        let number = |index| move_string::number(index, style.legible(), style);
        let margin = number(steps.len()).width() + style.legible() * 0.4;
        let plan = |count: usize| {
            let columns: Vec<f64> = (0..count.min(steps.len()))
                .map(|column| {
                    widths.iter().skip(column).step_by(count).copied().fold(0.0, f64::max) + SPACE
                })
                .collect();
            let (width, lines) =
                (columns.iter().sum::<f64>() - SPACE, steps.len().div_ceil(count) as f64);
            (
                ((room.width - margin) / width.max(1.0))
                    .min(room.height / (lines * TIGHTEST + 0.15))
                    .min(self.small * 1.55),
                columns,
            )
        };
        // The usual number to a line is easiest to keep one's place in, and worth some size.
        let usual = plan(
            self.entry
                .solution
                .moves_per_group()
                .unwrap_or(style.template.grid.moves_per_group.get()),
        );
        let best = (1..=64).map(plan).max_by(|a, b| a.0.total_cmp(&b.0));
        let (size, columns) = best
            .filter(|best| best.0 > usual.0 * if usual.0 < style.legible() { 1.0 } else { 1.3 })
            .unwrap_or(usual);
        let lines = steps.len().div_ceil(columns.len().max(1)) as f64;
        let pitch = ((room.height - size * 0.15) / lines).min(size * move_string::LINE_HEIGHT);
        let mut moves = Picture::new((
            margin + (columns.iter().sum::<f64>() - SPACE).max(0.0) * size,
            lines * pitch + size * 0.15,
        ));
        for (line, steps) in steps.chunks(columns.len().max(1)).enumerate() {
            let mut x = margin;
            for (step, width) in steps.iter().zip(&columns) {
                moves.place((x, line as f64 * pitch), move_string::group(&[*step], size, style));
                x += width * size;
            }
        }
        // Last, so that what is copied from the card is a plain move string.
        for (line, index) in (0..steps.len()).step_by(columns.len().max(1)).enumerate() {
            let first = Text { size: style.legible().min(size), ..number(index) };
            moves.add(
                first
                    .ending_at((margin - style.legible() * 0.4, line as f64 * pitch + size * 1.05)),
            );
        }
        (moves, size)
    }
}
