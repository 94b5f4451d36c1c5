//! The diagrams of a solution with their captions, and the grid in which they stand.
//!
//! A solution has a diagram for each move, and then one of the end. If the answer has further
//! solutions, a diagram of the end of each follows. Captions and diagrams share that one numbering.
//!
//! Pictures and texts grow in proportion to their type size. So each is measured once at a size of
//! 1, which gives its *unit* size, and the size that fits a room follows by division.

use kurbo::{RoundedRect, Shape as _, Size};

use super::boxes::{count_that_fit, length_of_each};
use super::move_string::{nth_solution, push_move, underlines};
use super::style::Style;
use crate::message::Phrase;
use crate::puzzle::{Answer, Playthrough};
use crate::scene::{Font, Pen, Picture, RichText, Shape, Text};

/// The height of a caption's row, in ems of the caption.
pub(super) const CAPTION_HEIGHT: f64 = 1.4;
/// The space between a caption's number and its move, in ems of the caption.
const NUMBER_GAP: f64 = 0.55;

/// The number and the move under a diagram. The diagram of an end has only a word or two.
pub(super) struct Caption {
    number: String,
    /// The move as it is written, or the words.
    pub text: String,
    /// What is printed after the number.
    printed: RichText,
}

/// A caption that is set at some size.
struct SetCaption {
    number: Text,
    text: Text,
    /// The width of both, with the space between them.
    width: f64,
}

/// A caption for each move, and one for the end of each solution.
pub(super) fn captions(solution: &Playthrough, answer: &Answer, style: &Style) -> Vec<Caption> {
    captions_by(|_| Phrase::new("placing"), solution, answer, style)
}

/// Like [`captions`], but a piece that is placed has its cell named too. This is for diagrams that
/// stand alone, where no key says in which order the cells are filled.
pub(super) fn captions_with_places(
    solution: &Playthrough,
    answer: &Answer,
    style: &Style,
) -> Vec<Caption> {
    captions_by(|cell| Phrase::new("diagram.placing").with("cell", cell), solution, answer, style)
}

/// `placing` gives the phrase for a step that places a piece on a cell.
fn captions_by(
    placing: impl Fn(Phrase) -> Phrase,
    solution: &Playthrough,
    answer: &Answer,
    style: &Style,
) -> Vec<Caption> {
    let mut captions = Vec::new();
    for step in solution.steps() {
        let text = step.text();
        let mut printed = RichText::default();
        match step.place() {
            None => push_move(&mut printed, step, style),
            // The bare label of a piece, such as 2, would look like one more number.
            Some(cell) => {
                printed.push(&style.say(&placing(cell).with("move", text.as_str())), Font::Bold);
            }
        }
        captions.push(Caption { number: (step.index + 1).to_string(), text, printed });
    }

    if answer.others().is_empty() {
        let key = if solution.end().is_solved(answer.metric) { "solved" } else { "unfinished" };
        captions.push(Caption::word(style.word(key)));
    } else {
        for number in 1..=answer.others().len() + 1 {
            captions.push(Caption::word(style.say(&nth_solution(number))));
        }
    }
    captions
}

/// The diagram that goes with the caption at an index.
pub(super) fn diagram(solution: &Playthrough, answer: &Answer, index: usize, pen: Pen) -> Picture {
    if let Some(step) = solution.steps().nth(index) {
        return step.picture(pen);
    }
    match index - solution.steps().len() {
        0 => solution.end_picture(pen),
        nth_end => answer.others()[nth_end - 1].end_picture(pen),
    }
}

/// Rows with only the finished picture of each solution, and the size of their labels.
pub(super) fn finished(
    solution: &Playthrough,
    answer: &Answer,
    wanted_label_size: f64,
    room: Size,
    style: &Style,
) -> (Vec<Picture>, f64) {
    let first_end = solution.steps().len();
    let ends = captions(solution, answer, style).split_off(first_end);
    let grid = Grid::filling(solution, &ends, wanted_label_size, room, style);
    (grid.rows((solution, answer), &ends, first_end, style).collect(), grid.label_size)
}

/// The sentences that explain how a solution's moves are written, and then how to read its diagrams
/// and its move string, as far as the page has those.
pub(super) fn key(
    solution: &Playthrough,
    has_diagrams: bool,
    has_string: bool,
    style: &Style,
) -> String {
    let mut sentences = solution.key();
    if has_diagrams {
        sentences.push(solution.start().kind().phrase("diagrams"));
    }
    if has_string {
        sentences.extend(underlines(solution, style));
    }
    style.say_all(&sentences)
}

/// The size of each of a solution's diagrams at a label size of 1.
pub(super) fn unit_size(solution: &Playthrough, style: &Style) -> Size {
    solution.end_picture(style.context.pen(1.0)).size
}

/// The same for the pictures of the position after each move, which need less room for an exit.
pub(super) fn track_unit_size(solution: &Playthrough, style: &Style) -> Size {
    match solution.steps().next() {
        Some(step) => step.track_picture(style.context.pen(1.0)).size,
        None => unit_size(solution, style),
    }
}

/// The width of the widest caption at a type size of 1.
pub(super) fn widest(captions: &[Caption], style: &Style) -> f64 {
    captions.iter().map(|caption| caption.set(1.0, style).width).fold(0.0, f64::max)
}

impl Caption {
    /// A caption without a number.
    pub fn word(text: String) -> Self {
        Self { number: String::new(), printed: RichText::plain(&text, Font::Bold), text }
    }

    fn set(&self, size: f64, style: &Style) -> SetCaption {
        let number = style.line(&self.number, style.muted_font(size));
        let text = style.typesetter().rich_line(&self.printed, style.ink_font(Font::Bold, size));
        let gap = if self.number.is_empty() { 0.0 } else { NUMBER_GAP * size };
        let width = number.width() + gap + text.width();
        SetCaption { number, text, width }
    }

    /// The caption as a row of the width `room`. Its type shrinks from `size` if it must. A plate
    /// is a patch of the paper's colour under the text, which keeps that legible on any background.
    pub fn row(&self, size: f64, room: f64, has_plate: bool, style: &Style) -> Picture {
        let inset = if has_plate { size * 0.3 } else { 0.0 };
        let fitting_size = (room - 2.0 * inset) / self.set(1.0, style).width;
        let SetCaption { number, text, width } = self.set(size.min(fitting_size), style);

        let mut row = Picture::new((room, size * CAPTION_HEIGHT));
        if has_plate {
            let plate =
                RoundedRect::new(0.0, size * 0.14, width + 2.0 * inset, row.size.height, inset);
            let fill = Some(style.theme().paper);
            row.add(Shape { path: plate.to_path(0.1), fill, stroke: None });
        }
        let baseline = size * 1.1;
        row.add(number.starting_at((inset, baseline)));
        row.add(text.ending_at((inset + width, baseline)));
        row
    }
}

/// How diagrams stand in rows.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    pub label_size: f64,
    pub caption_size: f64,
    /// The room for one diagram with its caption.
    pub slot: Size,
    pub columns: usize,
    /// The distance from the left edge of one column to that of the next.
    pub pitch: f64,
    /// Whether the captions have plates, as [`Caption::row`] describes them.
    pub has_plates: bool,
}

impl Grid {
    /// A grid with as many columns as fit at the wanted label size. The diagrams then grow by up to
    /// a fifth to fill the width of `room`, as far as its height allows for one row.
    pub fn filling(
        solution: &Playthrough,
        captions: &[Caption],
        wanted_label_size: f64,
        room: Size,
        style: &Style,
    ) -> Self {
        let mut unit = unit_size(solution, style);
        unit.width = unit.width.max(widest(captions, style));
        let usual_caption_size = style.template.text.caption.points();
        // Diagrams have margins of their own, so small ones need little between them.
        let gap = style.template.grid.column_gap.points() * wanted_label_size / 14.0;

        let columns = count_that_fit(room.width, unit.width * wanted_label_size, gap).max(1);
        let column_width = length_of_each(columns, room.width, gap);
        let by_width = column_width / unit.width;
        let by_height = (room.height - usual_caption_size * CAPTION_HEIGHT) / unit.height;
        let size = by_width.min(wanted_label_size * 1.2).min(by_height);

        // Each label size needs its own symbols in the file, so sizes are rounded down to tenths.
        let rounded = (size * 10.0 + 1e-6).floor() / 10.0;
        let label_size = rounded.max(size.min(wanted_label_size));
        let caption_size = usual_caption_size.min(label_size * 1.15);
        let slot =
            Size::new(column_width, unit.height * label_size + caption_size * CAPTION_HEIGHT);
        Self {
            label_size,
            caption_size,
            slot,
            columns,
            pitch: column_width + gap,
            has_plates: false,
        }
    }

    /// A grid with so many columns, whose diagrams are as large as they can be if all share `room`.
    pub fn sharing(
        solution: &Playthrough,
        captions: &[Caption],
        columns: usize,
        room: Size,
        style: &Style,
    ) -> Self {
        let unit = unit_size(solution, style);
        let column_gap = style.template.grid.column_gap.points();
        let row_gap = style.template.grid.row_gap.points();
        let caption_size = style.template.text.caption.points();
        let caption_unit = widest(captions, style);
        let caption_width = caption_unit * caption_size;

        let width = length_of_each(columns, room.width, column_gap);
        let height = length_of_each(captions.len().div_ceil(columns), room.height, row_gap);
        let mut size =
            (width / unit.width).min((height - caption_size * CAPTION_HEIGHT) / unit.height);
        if caption_width > width {
            // The captions must shrink, and the labels should be no larger than they are.
            size = size.min(width / caption_unit);
        }
        let label_size = (size * 10.0).floor() / 10.0;

        let slot = Size::new(
            (unit.width * label_size).max(caption_width).min(width),
            unit.height * label_size + caption_size * CAPTION_HEIGHT,
        );
        // The columns spread out over the room, but not so far that they fall apart.
        let pitch = (width + column_gap).min(slot.width * 1.25).max(slot.width + column_gap);
        Self { label_size, caption_size, slot, columns, pitch, has_plates: false }
    }

    /// Draws the diagrams of some captions, a row at a time. `first` is the index that the first of
    /// those captions has among all.
    pub fn rows(
        self,
        (solution, answer): (&Playthrough, &Answer),
        captions: &[Caption],
        first: usize,
        style: &Style,
    ) -> impl Iterator<Item = Picture> {
        captions.chunks(self.columns).enumerate().map(move |(nth, captions)| {
            self.row(solution, answer, captions, first + nth * self.columns, style)
        })
    }

    /// A caption starts under the left edge of its diagram.
    fn row(
        self,
        solution: &Playthrough,
        answer: &Answer,
        captions: &[Caption],
        first: usize,
        style: &Style,
    ) -> Picture {
        let pen = style.context.pen(self.label_size);
        let width = (captions.len() - 1) as f64 * self.pitch + self.slot.width;
        let mut row = Picture::new((width, self.slot.height));
        for (column, caption) in captions.iter().enumerate() {
            let left = column as f64 * self.pitch;
            let diagram = diagram(solution, answer, first + column, pen);
            let caption = caption.row(self.caption_size, self.slot.width, self.has_plates, style);
            let caption_top = diagram.size.height;
            row.place((left, 0.0), diagram);
            row.place((left, caption_top), caption);
        }
        row
    }
}
