//! The diagrams of a solution, each with its caption.

use kurbo::{RoundedRect, Shape as _, Size};

use super::flow::{each_of, fitting};
use super::move_string::{nth_solution, push_move, underlines};
use super::style::Style;
use crate::message::Phrase;
use crate::puzzle::{Answer, Playthrough, Step};
use crate::scene::{Font, Pen, Picture, RichText, Shape, Text};

/// In caption sizes.
pub(super) const CAPTION_HEIGHT: f64 = 1.4;
const NUMBER_GAP: f64 = 0.55;

/// The number and the move under a diagram. The last diagram has only a word.
pub(super) struct Caption {
    number: String,
    pub text: String,
    /// As it is printed.
    set: RichText,
}

/// One for each move, and one for the end of each solution.
pub(super) fn captions(solution: &Playthrough, answer: &Answer, style: &Style) -> Vec<Caption> {
    captions_by(|_| Phrase::new("placing"), solution, answer, style)
}

/// The same for diagrams that stand alone, where no key says in which order pieces are placed.
pub(super) fn captions_with_places(
    solution: &Playthrough,
    answer: &Answer,
    style: &Style,
) -> Vec<Caption> {
    let at = |cell| Phrase::new("diagram.placing").with("cell", cell);
    captions_by(|step| step.place().map_or(Phrase::new("placing"), at), solution, answer, style)
}

fn captions_by(
    placing: impl Fn(Step) -> Phrase,
    solution: &Playthrough,
    answer: &Answer,
    style: &Style,
) -> Vec<Caption> {
    let of_step = |step: Step| {
        let (text, mut set) = (step.text(), RichText::default());
        match solution.start().kind().has_moves() {
            true => push_move(&mut set, &text),
            // A bare label, such as 2, would look like one more number.
            false => set.push(&style.say(&placing(step).with("move", text.as_str())), Font::Bold),
        }
        Caption { number: (step.index + 1).to_string(), text, set }
    };
    let ends = match answer.others().len() {
        0 => vec![Phrase::new(if solution.end().is_solved(answer.metric) {
            "solved"
        } else {
            "unfinished"
        })],
        others => (1..=others + 1).map(nth_solution).collect(),
    };
    solution
        .steps()
        .map(of_step)
        .chain(ends.iter().map(|end| Caption::word(style.say(end))))
        .collect()
}

/// The diagram that goes with the caption at an index.
pub(super) fn diagram(solution: &Playthrough, answer: &Answer, index: usize, pen: Pen) -> Picture {
    match (solution.steps().nth(index), index.checked_sub(solution.steps().len() + 1)) {
        (Some(step), _) => step.picture(pen),
        (None, None) => solution.end_picture(pen),
        (None, Some(other)) => answer.others()[other].end_picture(pen),
    }
}

/// Only the finished picture of each solution, and the size of their labels.
pub(super) fn finished(
    solution: &Playthrough,
    answer: &Answer,
    wanted: f64,
    room: Size,
    style: &Style,
) -> (Vec<Picture>, f64) {
    let first = solution.steps().len();
    let ends = captions(solution, answer, style).split_off(first);
    let grid = Grid::filling(solution, &ends, wanted, room, style);
    (grid.rows((solution, answer), &ends, first, style).collect(), grid.label_size)
}

/// The sentences that explain a solution's moves, and its diagrams or its move string or both.
pub(super) fn key(
    solution: &Playthrough,
    has_diagrams: bool,
    has_string: bool,
    style: &Style,
) -> String {
    let diagrams = has_diagrams.then(|| solution.start().kind().phrase("diagrams"));
    let underlines = underlines(solution, style).filter(|_| has_string);
    let sentences: Vec<_> = solution.key().into_iter().chain(diagrams).chain(underlines).collect();
    style.say_all(&sentences)
}

/// The width of the widest caption at one point.
pub(super) fn widest(captions: &[Caption], style: &Style) -> f64 {
    captions.iter().map(|caption| caption.set(1.0, style).2).fold(0.0, f64::max)
}

impl Caption {
    pub fn word(text: String) -> Self {
        Self { number: String::new(), set: RichText::plain(&text, Font::Bold), text }
    }

    /// The number, the text, and their width together.
    fn set(&self, size: f64, style: &Style) -> (Text, Text, f64) {
        let number = style.line(&self.number, style.muted(size));
        let text = style.typesetter().rich_line(&self.set, style.ink(Font::Bold, size));
        let gap = if self.number.is_empty() { 0.0 } else { NUMBER_GAP * size };
        let width = number.width() + gap + text.width();
        (number, text, width)
    }

    /// No wider than `room`. A plate of paper under it keeps it legible on any background.
    pub fn row(&self, size: f64, room: f64, has_plate: bool, style: &Style) -> Picture {
        let mut row = Picture::new((room, size * CAPTION_HEIGHT));
        let (baseline, inset) = (size * 1.1, if has_plate { size * 0.3 } else { 0.0 });
        let (number, text, width) =
            self.set(size.min((room - 2.0 * inset) / self.set(1.0, style).2), style);
        if has_plate {
            let plate =
                RoundedRect::new(0.0, size * 0.14, width + 2.0 * inset, row.size.height, inset);
            row.add(Shape {
                path: plate.to_path(0.1),
                fill: Some(style.theme().paper),
                stroke: None,
            });
        }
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
    /// A diagram with its caption.
    pub slot: Size,
    pub columns: usize,
    /// From column to column.
    pub pitch: f64,
    pub has_plates: bool,
}

impl Grid {
    /// As many diagrams to a row as fit with labels of about `wanted` points, grown to fill it.
    pub fn filling(
        solution: &Playthrough,
        captions: &[Caption],
        wanted: f64,
        room: Size,
        style: &Style,
    ) -> Self {
        let unit = solution.end_picture(style.context.pen(1.0)).size;
        let unit = Size::new(unit.width.max(widest(captions, style)), unit.height);
        // Diagrams have margins of their own, so small ones need little between them.
        let (gap, caption) = (
            style.template.grid.column_gap.points() * wanted / 14.0,
            style.template.text.caption.points(),
        );
        let columns = fitting(room.width, unit.width * wanted, gap).max(1);
        let column = each_of(columns, room.width, gap);
        let size = (column / unit.width)
            .min(wanted * 1.2)
            .min((room.height - caption * CAPTION_HEIGHT) / unit.height);
        // Few different sizes make few symbols.
        let label_size = ((size * 10.0 + 1e-6).floor() / 10.0).max(size.min(wanted));
        let caption_size = caption.min(label_size * 1.15);
        let slot = Size::new(column, unit.height * label_size + caption_size * CAPTION_HEIGHT);
        Self { label_size, caption_size, slot, columns, pitch: column + gap, has_plates: false }
    }

    /// So many columns, with all the diagrams as large as one room allows.
    pub fn sharing(
        solution: &Playthrough,
        captions: &[Caption],
        columns: usize,
        room: Size,
        style: &Style,
    ) -> Self {
        let (unit, grid) =
            (solution.end_picture(style.context.pen(1.0)).size, &style.template.grid);
        let width = each_of(columns, room.width, grid.column_gap.points());
        let height = each_of(captions.len().div_ceil(columns), room.height, grid.row_gap.points());
        let (caption, widest) = (style.template.text.caption.points(), widest(captions, style));
        let size = (width / unit.width).min((height - caption * CAPTION_HEIGHT) / unit.height);
        let size = if widest * caption <= width { size } else { size.min(width / widest) };
        let label_size = (size * 10.0).floor() / 10.0;
        let slot = Size::new(
            (unit.width * label_size).max(widest * caption).min(width),
            unit.height * label_size + caption * CAPTION_HEIGHT,
        );
        let pitch = (width + grid.column_gap.points()).min(slot.width * 1.25);
        Self {
            label_size,
            caption_size: caption,
            slot,
            columns,
            pitch: pitch.max(slot.width + grid.column_gap.points()),
            has_plates: false,
        }
    }

    /// `first` is the index of the first of these captions. A caption starts under its diagram's
    /// left edge, and is nearer to it than to the row below.
    pub fn rows(
        self,
        (solution, answer): (&Playthrough, &Answer),
        captions: &[Caption],
        first: usize,
        style: &Style,
    ) -> impl Iterator<Item = Picture> {
        let pen = style.context.pen(self.label_size);
        captions.chunks(self.columns).zip((first..).step_by(self.columns)).map(
            move |(captions, first)| {
                let mut row = Picture::new((
                    (captions.len() - 1) as f64 * self.pitch + self.slot.width,
                    self.slot.height,
                ));
                for (column, caption) in captions.iter().enumerate() {
                    let (x, diagram) = (
                        column as f64 * self.pitch,
                        diagram(solution, answer, first + column, pen),
                    );
                    let y = diagram.size.height;
                    row.place((x, 0.0), diagram);
                    row.place(
                        (x, y),
                        caption.row(self.caption_size, self.slot.width, self.has_plates, style),
                    );
                }
                row
            },
        )
    }
}
