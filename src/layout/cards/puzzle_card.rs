//! This file sets the card of one puzzle.
//!
//! The front has a header with the id and the difficulty, the board, and a footer with the length
//! of the solution. The back has the moves. Where there is room, it also has the solved position
//! and a *key*, which is a sentence that explains how moves are written.

use kurbo::{RoundedRect, Shape as _, Size};

use super::face::FaceStyle;
use super::move_table;
use crate::layout::boxes::{LEADING, centred, centred_across, gap, rule, stack, text_row};
use crate::layout::difficulty::Difficulty;
use crate::layout::solved::SolvedLevel;
use crate::layout::statement::{Statement, draw_to_fit};
use crate::scene::{Colour, Font, Picture, Shape, TextStyle};

/// A board is drawn in its usual form only if its labels are this many times the legible size.
const LEAST_SCALE_FOR_USUAL_BOARD: f64 = 1.3;
/// The back has a key only if the moves are then still this many times the legible size.
const LEAST_SCALE_FOR_KEY: f64 = 1.25;

pub(super) struct PuzzleCard<'a> {
    pub face: FaceStyle<'a>,
    pub entry: &'a SolvedLevel<'a>,
    pub difficulty: Difficulty,
}

impl<'a> PuzzleCard<'a> {
    pub fn new(face: FaceStyle<'a>, entry: &'a SolvedLevel<'a>) -> Self {
        Self { face, entry, difficulty: Difficulty::of(entry, face.style) }
    }

    /// The front shows the name of the deck, if that has one.
    pub fn front(&self, deck_name: Option<&str>) -> Picture {
        let FaceStyle { room, em, .. } = self.face;
        let header = self.front_header();
        let footer = self.front_footer(deck_name);

        let middle = Size::new(room.width, room.height - header.size.height - footer.size.height);
        let board = self.board(middle - Size::new(0.0, em * 0.8));
        stack([header, centred(board, middle), footer])
    }

    pub fn back(&self) -> Picture {
        let FaceStyle { em, style, .. } = self.face;
        let solution = self.entry.solution;
        let header = stack([self.ruled_header(&style.word("cards.solution")), gap(em * 0.6)]);
        let room = self.face.room - Size::new(0.0, header.size.height);

        let mut key = self.key();
        let room_above_key = room - Size::new(0.0, key.size.height + em * 0.3);
        let mut moves = move_table::set(solution, room_above_key, &self.face);
        if moves.type_size < style.legible_size() * LEAST_SCALE_FOR_KEY {
            key = Picture::default();
            moves = move_table::set(solution, room, &self.face);
        }
        self.check_legible(moves.type_size);

        let moves = centred_across(moves.picture, room.width);
        let rest = Size::new(room.width, room.height - moves.size.height - key.size.height);
        let solved = self.solved_position(rest - Size::new(0.0, em));
        stack([header, moves, centred(solved, rest), key])
    }

    /// The colour of the look's panels, or else that of the puzzle's difficulty.
    fn colour(&self) -> Colour {
        let style = self.face.style;
        if style.look().display_headings {
            style.colours.panel
        } else {
            self.difficulty.colour(style)
        }
    }

    pub fn check_legible(&self, type_size: f64) {
        let is_on_card = true;
        self.face.style.check_legible_on(&self.entry.id, type_size, is_on_card);
    }

    /// The id and the difficulty, and under them the level's title if it has one.
    fn front_header(&self) -> Picture {
        let title = self.entry.level.title.as_deref().map(|title| self.title(title));
        // A theme without coloured pieces is meant to spare ink, unless the look asks for more.
        let style = self.face.style;
        let header = if style.theme().coloured_pieces || style.look().display_headings {
            self.filled_header(&self.difficulty.name)
        } else {
            self.ruled_header(&self.difficulty.name)
        };

        let mut rows = vec![header];
        rows.extend(title);
        stack(rows)
    }

    pub fn title(&self, title: &str) -> Picture {
        let FaceStyle { room, em, style, .. } = self.face;
        let mut rows = vec![gap(em * 0.5)];
        for line in style.title_lines(title, style.ink_font(Font::Bold, em * 1.2), room.width) {
            rows.push(centred_across(text_row(line), room.width));
        }
        stack(rows)
    }

    /// The id and a word, on a band of the difficulty's colour.
    fn filled_header(&self, word: &str) -> Picture {
        let FaceStyle { room, em, style, .. } = self.face;
        let mut header = Picture::new((room.width, em * 3.7));
        let band = RoundedRect::from_rect(header.size.to_rect(), em * 0.7);
        header.add(Shape::filled(band.to_path(0.05), self.colour()));

        let ink = style.theme().lettering_on(self.colour());
        self.add_header_text(&mut header, word, ink, em * 0.9);
        header
    }

    /// The id and a word over a rule, all in the difficulty's colour.
    fn ruled_header(&self, word: &str) -> Picture {
        let FaceStyle { room, em, .. } = self.face;
        let height = em * 2.6;
        let mut header = Picture::new((room.width, height));
        header.place((0.0, height - 0.5), rule(room.width, 0.0, self.colour()));

        self.add_header_text(&mut header, word, self.colour(), 0.0);
        header
    }

    /// Adds the id at the left of a header and a word at its right, each `inset` from the edge.
    fn add_header_text(&self, header: &mut Picture, word: &str, ink: Colour, inset: f64) {
        let FaceStyle { em, style, .. } = self.face;
        let Size { width, height } = header.size;
        let is_display = style.look().display_headings;
        let id_font =
            TextStyle::new(Font::Heading, height * if is_display { 0.82 } else { 0.66 }, ink);
        let word_font = TextStyle::new(Font::Bold, em * if is_display { 1.05 } else { 1.25 }, ink);

        // The word leaves the id up to 40% of the width. The id may then take all that is left.
        let kept_for_id = style.line(&self.entry.id, id_font).width().min(width * 0.4);
        let word = style.label_line(word, word_font, width - kept_for_id - 2.0 * inset - em * 0.7);
        let id =
            style.fitted_id(&self.entry.id, id_font, width - word.width() - 2.0 * inset - em * 0.6);

        let baseline = height * if is_display { 0.77 } else { 0.74 };
        header.add(id.starting_at((inset, baseline)));
        header.add(word.ending_at((width - inset, baseline)));
    }

    /// The puzzle's special conditions, the logo or the deck's name, and the line with the length.
    /// The deck's name gives way to a logo, and to conditions.
    fn front_footer(&self, deck_name: Option<&str>) -> Picture {
        let FaceStyle { room, em, style, .. } = self.face;
        let length_line = self.length_line();

        let conditions = style.say_all(&self.entry.level.puzzle.state.conditions());
        let conditions_font = style.ink_font(Font::Sans, style.legible_size());
        let mut rows = style.paragraph(&conditions, conditions_font, room.width);
        let has_conditions = !rows.is_empty();

        if let Some(logo) = style.logo(Size::new(room.width * 0.6, em * 2.2)) {
            rows.push(centred_across(logo, room.width));
        } else if let Some(deck_name) = deck_name
            && !has_conditions
        {
            let name = style.fitted_line(deck_name, style.muted_font(em), room.width);
            rows.push(centred(text_row(name), (room.width, em * LEADING)));
        }

        rows.push(gap(em * 0.3));
        rows.push(length_line);
        stack(rows)
    }

    /// A line with the marks of the difficulty at its left, and the solution's length at its right.
    fn length_line(&self) -> Picture {
        let FaceStyle { room, em, style, .. } = self.face;
        let font = if style.look().large_numbers {
            style.heading_font(em * 2.1)
        } else {
            style.muted_font(em)
        };
        let marks = self.difficulty.marks(em * 1.1, self.colour(), style);
        let length = if style.look().large_numbers {
            style.in_heading_case(&self.entry.par_in_words("look.par", style))
        } else {
            self.entry.length_in_words(style)
        };
        let length = style.fitted_line(&length, font, room.width - marks.size.width - em * 0.5);

        let baseline = font.size * if style.look().large_numbers { 0.85 } else { 1.0 };
        let mut line =
            Picture::new((room.width, baseline + (em * (LEADING - 1.0)).max(length.ink().y1)));
        line.place((0.0, baseline - marks.size.height), marks);
        line.add(length.ending_at((room.width, baseline)));
        line
    }

    /// Draws the start position as large as a room allows. If its labels would be small, it is
    /// drawn in its compact form, in which an empty frame shrinks to leave the pieces more room.
    pub fn board(&self, room: Size) -> Picture {
        let style = self.face.style;
        let puzzle = &self.entry.level.puzzle;
        let fitted = |statement: Statement| {
            statement.without_thumbnail().with_qr_code(self.entry.qr_code(style)).fitted(room)
        };

        let (mut board, mut label_size) = fitted(Statement::of(puzzle, style));
        if label_size < style.legible_size() * LEAST_SCALE_FOR_USUAL_BOARD {
            (board, label_size) = fitted(Statement::compact(puzzle, style));
        }
        self.check_legible(label_size);
        board
    }

    /// The first sentence of the explanation of how moves are written.
    fn key(&self) -> Picture {
        let FaceStyle { room, style, .. } = self.face;
        let sentence = match self.entry.solution.key().first() {
            Some(sentence) => style.say(sentence),
            None => String::new(),
        };
        stack(style.paragraph(&sentence, style.muted_font(style.legible_size()), room.width))
    }

    /// The position after the last move, or an empty picture if it would not be legible in the
    /// room.
    fn solved_position(&self, room: Size) -> Picture {
        let FaceStyle { em, style, .. } = self.face;
        if !move_table::has_picture(self.entry.solution, style) {
            return Picture::default();
        }
        let draw = |label_size| self.entry.solution.end_picture(style.context.pen(label_size));
        let (picture, label_size) = draw_to_fit(room, em * 2.0, draw);
        if label_size >= style.legible_size() { picture } else { Picture::default() }
    }
}
