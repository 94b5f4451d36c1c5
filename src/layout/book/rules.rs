//! The page of rules for each kind, with an example.

use kurbo::Size;

use super::binder::{Anchor, Binder};
use super::contents::Book;
use super::options::Solutions;
use crate::layout::error::LayoutError;
use crate::layout::flow::{LEADING, beside, centred_across, gap, stack};
use crate::layout::solved::{SolvedLevel, special_rules};
use crate::layout::statement::Statement;
use crate::layout::steps::{self, Grid};
use crate::layout::style::Style;
use crate::message::Phrase;
use crate::scene::{Font, Picture, TextStyle};

pub(super) fn title(example: &SolvedLevel, style: &Style) -> String {
    style.say(&Phrase::new("book.rules").with("kind", example.level.puzzle.kind().phrase("name")))
}

pub(super) fn add(binder: &mut Binder, book: &Book) -> Result<(), LayoutError> {
    let (style, body) = (book.style, book.style.body());
    let font = style.ink(Font::Sans, (binder.flow.width() / 42.0).clamp(body, body * 1.15));
    for (index, example) in book.examples.iter().enumerate() {
        binder.open_under(&title(example, style), Anchor::Rules(index))?;
        add_rules(binder, example, font, book)?;

        binder.flow.glue(body * 0.6, body);
        let heading = binder.subheading(&style.word("book.notation"), style.theme().ink);
        let has_string = (book.has_hints() && !book.options.hint_ladder)
            || matches!(book.options.solutions, Solutions::Strings | Solutions::Stages);
        let key = style.paragraph(
            &steps::key(example.solution, true, has_string, style),
            font,
            binder.flow.width(),
        );
        let height = heading.size.height + key.len() as f64 * font.size * LEADING;
        binder.flow.require(height.min(binder.flow.page_room()))?;
        binder.flow.add_all([heading].into_iter().chain(key))?;

        binder.flow.glue(body * 1.1, body);
        add_example(binder, example, style)?;
        binder.flow.justify();
    }
    Ok(())
}

/// Beside the board if both have room, and else above it.
fn add_rules(
    binder: &mut Binder,
    example: &SolvedLevel,
    font: TextStyle,
    book: &Book,
) -> Result<(), LayoutError> {
    let (style, puzzle, width) = (book.style, &example.level.puzzle, binder.flow.width());
    let special = style.say_all(&special_rules(puzzle.kind(), book.entries()));
    let rules = format!("{}\n{special}", style.say(&puzzle.kind().phrase("rules")));
    let rows = |width: f64| -> Vec<Picture> {
        let paragraph =
            |text| style.paragraph(text, font, width).into_iter().chain([gap(font.size * 0.6)]);
        rules.lines().flat_map(paragraph).collect()
    };
    let statement = Statement::of(puzzle, style);
    let (board, size) = statement.fitted(Size::new(width * 0.44, binder.flow.page_room() * 0.27));
    let left = board.size.width + font.size * 1.6;
    let text = stack(rows(width - left));
    if size >= style.legible()
        && text.size.height <= binder.flow.room().min(board.size.height * 1.8)
    {
        return binder.add(beside(board, text, font.size * 1.6));
    }
    binder.flow.add_all(rows(width))?;
    let (board, _) =
        statement.at_most(style.legible() * 1.3).fitted(Size::new(width, binder.flow.page_room()));
    binder.add(centred_across(board, width))
}

/// It fills what is left of the page, or the next one if it would not be legible there.
fn add_example(
    binder: &mut Binder,
    example: &SolvedLevel,
    style: &Style,
) -> Result<(), LayoutError> {
    let title = binder.subheading(&style.word("book.example"), style.theme().ink);
    let mut captions = steps::captions(example.solution, example.answer, style);
    let row_gap = style.template.grid.row_gap.points();
    let room = Size::new(binder.flow.width(), binder.flow.page_room() - title.size.height);
    let count = captions.len();
    let is_even = |grid: &Grid| count % grid.columns != 1;
    let largest_in = |height: f64| {
        let grids = (1..=count).map(|columns| {
            Grid::sharing(
                example.solution,
                &captions,
                columns,
                Size::new(room.width, height),
                style,
            )
        });
        let legible = grids.filter(|grid| grid.label_size >= style.legible());
        legible
            .max_by(|a, b| is_even(a).cmp(&is_even(b)).then(a.label_size.total_cmp(&b.label_size)))
    };
    let grid = match (
        largest_in(binder.flow.room() - title.size.height - row_gap),
        largest_in(room.height),
    ) {
        (Some(grid), _) => grid,
        (None, Some(grid)) => {
            binder.flow.require(binder.flow.page_room())?;
            grid
        }
        (None, None) => Grid::filling(example.solution, &captions, style.legible(), room, style),
    };
    let left = (room.width - grid.slot.width - (grid.columns - 1) as f64 * grid.pitch) / 2.0;
    // The solved position alone is not worth a row.
    if !is_even(&grid) {
        captions.pop();
    }
    binder.flow.require(title.size.height + grid.slot.height)?;
    binder.add(title)?;
    for row in grid.rows((example.solution, example.answer), &captions, 0, style) {
        binder.add(beside(Picture::default(), row, left))?;
        binder.flow.glue(row_gap, row_gap);
    }
    Ok(())
}
