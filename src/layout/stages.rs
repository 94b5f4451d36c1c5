//! A solution by stages: for each its aim and its moves, beside a diagram of the last of them.

use kurbo::Size;

use super::flow::{beside, each_of, fitting, gap, stack, text_row};
use super::move_string;
use super::style::Style;
use crate::puzzle::{Explanation, Playthrough, Stage, Step};
use crate::scene::{Font, Picture, RichText};

/// In text sizes: the least width of a stage's text, without reasons and with, and the space
/// beside its diagram.
const NARROWEST: [f64; 2] = [11.5, 24.0];
const SPACE: f64 = 0.7;

/// How stages are set.
pub(super) struct Stages<'a> {
    pub solution: &'a Playthrough,
    pub why: &'a Explanation,
    /// That of the diagrams' labels, if there are to be diagrams.
    pub label_size: Option<f64>,
    pub text_size: f64,
    /// Whether each move has a line, with its reason.
    pub has_reasons: bool,
    /// The width of a row, and the most that it may be high.
    pub room: Size,
    pub style: &'a Style,
}

/// The numbers of a stage's moves in bold, and its aim.
pub(super) fn heading(
    stage: &Stage,
    font: Font,
    size: f64,
    width: f64,
    style: &Style,
) -> Vec<Picture> {
    let mut text = RichText::plain(&format!("{}:", stage.numbers()), Font::Bold);
    text.push(&format!(" {}", style.say(&stage.aim)), font);
    let lines = style.typesetter().wrap_rich(&text, style.ink(font, size), width);
    lines.into_iter().map(text_row).collect()
}

impl Stages<'_> {
    /// The size of the labels once a diagram fits the room.
    pub fn fitted_labels(&self) -> Option<f64> {
        let unit = self.solution.end_picture(self.style.context.pen(1.0)).size;
        let most = (self.room.width / unit.width).min(self.room.height / unit.height);
        self.label_size.map(|wanted| wanted.min((most * 10.0).floor() / 10.0))
    }

    /// Stages stand side by side where each fits a row. Otherwise their lines are rows too.
    pub fn rows(&self) -> Vec<Picture> {
        let steps = Vec::from_iter(self.solution.steps());
        let pen = self.fitted_labels().map(|size| self.style.context.pen(size));
        let diagram = |stage: &Stage| pen.map(|pen| steps[stage.to - 1].picture(pen));
        let board = pen.map_or(Size::ZERO, |pen| self.solution.end_picture(pen).size);
        let (width, space) = (self.room.width, SPACE * self.text_size);
        let left = if pen.is_some() { board.width + space } else { 0.0 };
        let narrowest = NARROWEST[usize::from(self.has_reasons)] * self.text_size;
        let lines = |stage: &Stage, width| self.lines(stage, &steps[stage.indices()], width);

        for columns in (2..=fitting(width, left + narrowest, space * 1.5)).rev() {
            let column = each_of(columns, width, space * 1.5);
            let cell = |stage| {
                let text = stack(lines(stage, column - left));
                let mut cell = match diagram(stage) {
                    Some(diagram) => beside(diagram, text, space),
                    None => text,
                };
                cell.size.width = column;
                cell
            };
            let cells: Vec<_> = self.why.stages.iter().map(cell).collect();
            let tallest = self.room.height.min(board.height + 12.0 * self.text_size);
            if cells.iter().all(|cell| cell.size.height <= tallest) {
                let mut cells = cells.into_iter();
                let row = || cells.by_ref().take(columns).reduce(|a, b| beside(a, b, space * 1.5));
                return std::iter::from_fn(row).map(|row| self.spaced(row)).collect();
            }
        }
        let left = if width - left >= NARROWEST[0] * self.text_size { left } else { 0.0 };
        let rows = |stage| self.run_on(diagram(stage), lines(stage, width - left), left);
        self.why.stages.iter().flat_map(rows).collect()
    }

    fn spaced(&self, row: Picture) -> Picture {
        stack([gap(self.text_size * 0.5), row])
    }

    /// The diagram with the lines that fit beside it, and then the other lines. Where `left` leaves
    /// no room for it, it comes after them.
    fn run_on(&self, diagram: Option<Picture>, mut lines: Vec<Picture>, left: f64) -> Vec<Picture> {
        let (aside, below) = if left > 0.0 { (diagram, None) } else { (None, diagram) };
        let aside = aside.unwrap_or_default();
        // An aim stays with its first moves.
        let deepest = aside.size.height.max(self.text_size * 4.0);
        let mut top = 0.0;
        let count = lines.iter().take_while(|line| {
            top += line.size.height;
            top - line.size.height < deepest && top <= self.room.height
        });
        let rest = lines.split_off(count.count());
        let space = left - aside.size.width;
        let rest = rest.into_iter().map(|line| beside(Picture::default(), line, left));
        [self.spaced(beside(aside, stack(lines), space))]
            .into_iter()
            .chain(rest)
            .chain(below)
            .collect()
    }

    fn lines(&self, stage: &Stage, steps: &[Step], width: f64) -> Vec<Picture> {
        let (style, size) = (self.style, self.text_size);
        let mut lines = heading(stage, Font::Sans, size, width, style);
        lines.push(gap(size * 0.15));
        if !self.has_reasons {
            return [lines, move_string::filled(steps, size, width, style)].concat();
        }
        let margin = move_string::number(self.why.reasons.len(), size, style).width() + size * 0.4;
        let moves =
            steps.iter().map(|step| move_string::filled(&[*step], size, width - margin, style));
        let moves: Vec<_> = moves.map(stack).collect();
        let left = margin + moves.iter().map(|own| own.size.width).fold(0.0, f64::max) + size * 0.7;
        // After a very long move, the reason takes the next line.
        let (x, is_beside) = if left <= width / 2.0 { (left, true) } else { (margin, false) };
        for (step, written) in steps.iter().zip(moves) {
            let reason = style.say(&self.why.reasons[step.index].text);
            let text = stack(style.lines(&reason, style.muted(size), width - x));
            let y = if is_beside { size * 0.05 } else { written.size.height };
            let mut line = Picture::new((width, written.size.height.max(y + text.size.height)));
            let number = move_string::number(step.index, size, style);
            line.add(number.ending_at((margin - size * 0.4, size * 1.05)));
            line.place((margin, 0.0), written);
            line.place((x, y), text);
            lines.push(line);
        }
        lines
    }
}
