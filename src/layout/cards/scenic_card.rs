//! In a look with scenery, both faces of a card are tinted, under a dark band with a scalloped edge.
//! The front has the board and a challenge. The back has the moves as pills and, if they are few, a
//! picture of the position before the last. An em is the size of the card's small text.

use kurbo::Size;

use super::face::FaceStyle;
use super::move_table;
use super::puzzle_card::PuzzleCard;
use crate::layout::boxes::{beside_top_aligned, centred, centred_across, gap, stack, text_row};
use crate::layout::ornaments::{emblem_with_id, filled};
use crate::layout::pills;
use crate::layout::scenery::SCALLOP_DEPTH;
use crate::layout::statement::draw_to_fit;
use crate::message::Phrase;
use crate::scene::{Font, Picture, TextStyle};

/// The diameter of the emblem with the card's number, and the width of a scallop, in ems.
const EMBLEM: f64 = 3.6;
const SCALLOP_PITCH: f64 = 2.2;

/// The fewest rows of pills, if there are as many moves.
const FEWEST_ROWS_OF_PILLS: usize = 3;
const MOST_COLUMNS_OF_PILLS: usize = 4;

impl PuzzleCard<'_> {
    pub fn scenic_front(&self) -> Picture {
        let FaceStyle { room, em, style, .. } = self.face;
        let marks = self.difficulty.marks(em * 0.85, style.colours.band, style);
        let mut header = vec![self.band(&self.difficulty.name, marks)];
        header.extend(self.entry.level.title.as_deref().map(|title| self.title(title)));
        let header = stack(header);

        let conditions = style.say_all(&self.entry.level.puzzle.state.conditions());
        let mut footer = style.paragraph(
            &conditions,
            style.ink_font(Font::Sans, style.legible_size()),
            room.width,
        );
        footer.extend(
            style
                .logo(Size::new(room.width * 0.6, em * 2.2))
                .map(|logo| centred_across(logo, room.width)),
        );
        footer.push(self.challenge());
        let footer = stack(footer);

        let middle = Size::new(room.width, room.height - header.size.height - footer.size.height);
        let board = self.board(middle - Size::new(0.0, em * 0.7));
        stack([header, centred(board, middle), footer])
    }

    pub fn scenic_back(&self) -> Picture {
        let FaceStyle { em, style, .. } = self.face;
        let solution = self.entry.solution;
        let header =
            stack([self.band(&style.word("look.answer"), Picture::default()), gap(em * 0.8)]);
        let room = self.face.room - Size::new(0.0, header.size.height);

        let steps: Vec<_> = solution.steps().collect();
        let has_picture = move_table::has_picture(solution, style);
        let moves_room = Size::new(room.width, room.height * if has_picture { 0.45 } else { 1.0 });
        let most_columns = steps.len().div_ceil(FEWEST_ROWS_OF_PILLS).min(MOST_COLUMNS_OF_PILLS);
        let as_pills = pills::set(&steps, moves_room, em * 1.35, 1..=most_columns, style)
            .filter(|_| !self.entry.kind().counts_pieces());
        let moves = as_pills.unwrap_or_else(|| {
            let mut table = move_table::set(solution, moves_room, &self.face);
            if table.type_size < style.legible_size() {
                table = move_table::set(solution, room, &self.face);
            }
            self.check_legible(table.type_size);
            table.picture
        });

        let rest = room - Size::new(0.0, moves.size.height);
        let picture = if has_picture {
            self.near_the_end(rest - Size::new(0.0, em * 0.4))
        } else {
            Picture::default()
        };
        stack([header, centred_across(moves, room.width), centred(picture, rest)])
    }

    /// The tint of the whole face, and the band with the number, a word and any marks.
    fn band(&self, word: &str, marks: Picture) -> Picture {
        let FaceStyle { room, em, backdrop, style, .. } = self.face;
        let colours = style.colours;
        let diameter = em * EMBLEM;
        let top = -em * 0.3;
        let bottom = top + diameter + em * 0.15;
        let pitch = em * SCALLOP_PITCH;

        let mut band = Picture::new((room.width, bottom + pitch * SCALLOP_DEPTH));
        let tint = if colours.tint.is_grey() { style.theme().paper } else { colours.tint };
        let shapes =
            [filled(backdrop.area, tint), filled(backdrop.down_to(bottom, pitch), colours.panel)];
        band.add(backdrop.showing(shapes.map(Into::into).into()));

        let font = TextStyle::new(Font::Heading, em * 1.7, colours.lettering_on(colours.panel));
        let number = emblem_with_id(&self.entry.id, diameter, style)
            .unwrap_or_else(|| text_row(style.fitted_id(&self.entry.id, font, room.width * 0.45)));
        let middle = top + diameter / 2.0;
        let left = number.size.width + em * 0.6;
        band.place((0.0, middle - number.size.height / 2.0), number);

        // The marks give way to a long word.
        let mut width = room.width - left;
        if style.line(word, font.sized(em * 1.1)).width() + marks.size.width + em * 0.5 <= width {
            width -= marks.size.width + em * 0.5;
            band.place((room.width - marks.size.width, middle - marks.size.height / 2.0), marks);
        }
        let word = style.heading_line(word, font, width);
        let baseline = middle + word.size * 0.35;
        band.add(word.starting_at((left, baseline)));
        band
    }

    /// A lozenge with a sentence such as "Sail out in 9 moves", unless the template hides lengths.
    fn challenge(&self) -> Picture {
        let FaceStyle { room, em, style, .. } = self.face;
        if self.entry.length_in_words(style).is_empty() {
            return Picture::default();
        }
        let phrase =
            self.entry.kind().phrase("challenge").with("length", self.entry.answer.length_phrase());
        let font =
            TextStyle::new(Font::Bold, em * 1.25, style.colours.lettering_on(style.colours.band));
        let line = style.fitted_line(&style.say(&phrase), font, room.width - em * 1.6);

        let mut lozenge = Picture::new(((line.width() + em * 2.8).min(room.width), em * 2.3));
        lozenge.add(filled(lozenge.size.to_rounded_rect(em * 1.15), style.colours.band));
        let baseline = (lozenge.size.width / 2.0, em * 1.15 + line.size * 0.35);
        lozenge.add(line.centred_at(baseline));
        stack([gap(em * 0.2), centred_across(lozenge, room.width)])
    }

    /// The position before the last move beside its caption, or a finished picture by itself. It is
    /// empty if it would not be legible in the room.
    fn near_the_end(&self, room: Size) -> Picture {
        let FaceStyle { em, style, .. } = self.face;
        let solution = self.entry.solution;
        let pen = |size| style.context.pen(size);
        let before_last =
            solution.as_slice().iter().rev().nth(1).filter(|_| !self.entry.kind().counts_pieces());
        let Some(before_last) = before_last else {
            let (picture, size) =
                draw_to_fit(room, em * 2.0, |size| solution.end_picture(pen(size)));
            return if size >= style.legible_size() { picture } else { Picture::default() };
        };

        let board_room = Size::new(room.width * 0.6, room.height);
        let (board, size) =
            draw_to_fit(board_room, em * 2.0, |size| before_last.after().state.picture(pen(size)));
        let width = room.width - board.size.width - em * 0.5;
        let title_font = TextStyle::new(Font::Bold, em * 1.15, style.colours.accent);
        let mut lines =
            style.lines(&style.say(&self.entry.kind().phrase("all-clear")), title_font, width);
        let after =
            Phrase::new("look.after-move").with("number", (solution.steps().len() - 1).to_string());
        lines.extend(style.lines(&style.say(&after), style.ink_font(Font::Sans, em), width));

        let caption = stack(lines);
        if size < style.legible_size() || caption.size.height > room.height {
            return Picture::default();
        }
        let caption_room = (caption.size.width, caption.size.height.max(board.size.height));
        beside_top_aligned(board, centred(caption, caption_room), em * 0.5)
    }
}
