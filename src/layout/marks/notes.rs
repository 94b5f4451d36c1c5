//! Puts an author's marks into words: the notes under a board, and the description for a reader who
//! cannot see it.

use lazy_regex::regex_replace_all;

use super::plates::{Footnote, footnote_plate};
use crate::layout::boxes::{beside_top_aligned, gap, stack, text_row};
use crate::layout::style::Style;
use crate::message::Phrase;
use crate::puzzle::{Arrow, Cell, LineOfPlay, Marks, Puzzle, Spot};
use crate::scene::{Font, Picture, Text, TextStyle};

/// The space between two notes, and between the number of a footnote and its words, in ems.
const NOTE_GAP: f64 = 0.35;

/// Sets an author's own words as one row for each line.
pub(in crate::layout) fn authored_lines(
    text: &str,
    font: TextStyle,
    width: f64,
    style: &Style,
) -> Vec<Picture> {
    let lines = style.typesetter().wrap(text, font, width);
    lines.into_iter().map(|line| text_row(Text { is_authored: true, ..line })).collect()
}

/// Sets a note for each footnote, and one for the line of play.
pub(super) fn rows(
    marks: &Marks,
    footnotes: &[Footnote],
    em: f64,
    width: f64,
    style: &Style,
) -> Vec<Picture> {
    let font = style.ink_font(Font::Sans, em);
    let mut rows = Vec::new();
    for &Footnote { number, text } in footnotes {
        let plate = footnote_plate(number, em, style);
        let room = width - plate.size.width - NOTE_GAP * em;
        let words = stack(authored_lines(text, font, room, style));
        rows.push(beside_top_aligned(plate, words, NOTE_GAP * em));
    }
    if let Some(line) = &marks.line {
        let mut lines = match &line.moves[..] {
            // The verdict on a move that is refused names it.
            [only] if only.ruling.is_err() => Vec::new(),
            _ => style.lines(&numbered_moves(line), font.in_font(Font::Bold), width),
        };
        // A refusal quotes the name of an edge as a terminal does.
        let verdict = style.say(&line.verdict);
        let verdict = regex_replace_all!(r"`([^`\s]+)`", &verdict, "\"$1\"");
        lines.extend(style.lines(&verdict, font, width));
        rows.push(stack(lines));
    }
    for row in rows.iter_mut().skip(1) {
        *row = stack([gap(NOTE_GAP * em), std::mem::take(row)]);
    }
    rows
}

/// The moves of a line, each with the number that it has on the board.
fn numbered_moves(line: &LineOfPlay) -> String {
    if let [only] = &line.moves[..] {
        return only.text.clone();
    }
    let moves = line.moves.iter().zip(1..);
    let moves: Vec<_> =
        moves.map(|(arrow, number)| format!("{number}.\u{a0}{}", arrow.text)).collect();
    moves.join("\u{a0} ")
}

/// Sentences that say what is marked on a position.
pub(in crate::layout) fn describe_marks(marks: &Marks, puzzle: &Puzzle) -> Vec<Phrase> {
    let mut sentences = Vec::new();
    if let Some(line) = &marks.line {
        let moves: Vec<_> = line.moves.iter().map(|arrow| arrow.text.as_str()).collect();
        sentences.push(Phrase::new("marks.tried").with("moves", moves.join(" ")));
        sentences.push(line.verdict.clone());
    }
    if let Some(spots) = Phrase::list(marks.highlights.iter().map(Spot::phrase).collect()) {
        sentences.push(Phrase::new("marks.highlighted").with("spots", spots));
    }
    for arrow in &marks.arrows {
        sentences.push(match &arrow.ruling {
            Ok(chosen) => Phrase::new("marks.arrow").with("meaning", chosen.explanation()),
            Err(cause) => {
                Phrase::new("marks.barred").with("meaning", Arrow::refusal(&arrow.text, cause))
            }
        });
    }
    for (spot, text) in &marks.labels {
        let label = Phrase::new("marks.label").with("spot", spot.phrase());
        sentences.push(label.with("text", text.as_str()));
    }
    if marks.has_coordinates {
        let (names, extent) = (puzzle.state.cell_names(), puzzle.state.extent());
        let [first, last] = [Cell::new(0, 0), extent.cell(extent.area() - 1)];
        let coordinates = Phrase::new("marks.coordinates").with("first", names.of(first, extent));
        sentences.push(coordinates.with("last", names.of(last, extent)));
    }
    sentences
}
