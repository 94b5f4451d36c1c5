//! This file sets the page of rules for a kind of puzzle. It has three sections: the rules with
//! a board, the key to the notation of moves, and an example that is solved step by step.

use kurbo::Size;

use crate::layout::book::manuscript::Book;
use crate::layout::book::options::Solutions;
use crate::layout::book::paginator::Paginator;
use crate::layout::book::rungs::Rung;
use crate::layout::book::texts::LONGEST_LINE;
use crate::layout::boxes::{LEADING, beside_top_aligned, centred_across, gap, stack};
use crate::layout::error::LayoutError;
use crate::layout::solved::{SolvedLevel, special_rules};
use crate::layout::statement::Statement;
use crate::layout::steps::{self, Caption, Grid};
use crate::layout::style::Style;
use crate::scene::{Font, Picture, TextStyle};

/// The share of the page's width that a board beside the rules may take.
const BOARD_WIDTH_SHARE: f64 = 0.44;
/// The share of the page's height that a board beside the rules may take.
const BOARD_HEIGHT_SHARE: f64 = 0.27;
/// The rules stand beside the board only if they are at most this many times as high as it is.
const TALLEST_TEXT_BESIDE_BOARD: f64 = 1.8;

/// Fills the page of rules for an example's kind, under the heading that it has already.
pub(super) fn add(
    paginator: &mut Paginator,
    example: &SolvedLevel,
    book: &Book,
) -> Result<(), LayoutError> {
    let style = book.style;
    let body = style.body_size();
    // The type grows a little on a wide page.
    let size = (paginator.builder.width() / LONGEST_LINE).clamp(body, body * 1.15);
    let font = style.ink_font(Font::Prose, size);

    add_rules(paginator, example, font, book)?;
    paginator.builder.glue(body * 0.6, body);
    add_notation(paginator, example, font, book)?;
    paginator.builder.glue(body * 1.1, body);
    add_example(paginator, example, style)?;
    paginator.builder.justify();
    Ok(())
}

/// Adds the rules and the example's board: side by side if both have room, and else the board under
/// the rules.
fn add_rules(
    paginator: &mut Paginator,
    example: &SolvedLevel,
    font: TextStyle,
    book: &Book,
) -> Result<(), LayoutError> {
    let style = book.style;
    let page = paginator.text_size();
    let puzzle = &example.level.puzzle;
    let special = style.say_all(&special_rules(puzzle.kind(), book.entries()));
    let rules = format!("{}\n{special}", style.say(&puzzle.kind().phrase("rules")));
    let statement = Statement::of(puzzle, style);

    let board_room = Size::new(page.width * BOARD_WIDTH_SHARE, page.height * BOARD_HEIGHT_SHARE);
    let (board, label_size) = statement.fitted(board_room);
    let space = font.size * 1.6;
    let text_left = board.size.width + space;
    let text = stack(paragraphs(&rules, font, page.width - text_left, style));
    let tallest_text = paginator.builder.room().min(board.size.height * TALLEST_TEXT_BESIDE_BOARD);
    if label_size >= style.legible_size() && text.size.height <= tallest_text {
        return paginator.add(beside_top_aligned(board, text, space));
    }

    paginator.builder.add_all(paragraphs(&rules, font, page.width, style))?;
    let (board, _) = statement.at_most(style.legible_size() * 1.3).fitted(page);
    paginator.add(centred_across(board, page.width))
}

/// Sets each line of a text as a paragraph, with a space after it.
fn paragraphs(text: &str, font: TextStyle, width: f64, style: &Style) -> Vec<Picture> {
    let mut rows = Vec::new();
    for paragraph in text.lines() {
        rows.extend(style.paragraph(paragraph, font, width));
        rows.push(gap(font.size * 0.6));
    }
    rows
}

/// Adds the key to the notation, all on one page if it fits on one. It explains move strings only
/// if the book has some.
fn add_notation(
    paginator: &mut Paginator,
    example: &SolvedLevel,
    font: TextStyle,
    book: &Book,
) -> Result<(), LayoutError> {
    let style = book.style;
    let heading = paginator.subheading(&style.word("book.notation"), style.theme().ink);

    let has_diagrams = true;
    let has_string = book.rungs().iter().any(|rung| matches!(rung, Rung::Moves(_)))
        || matches!(book.options.solutions, Solutions::Strings | Solutions::Stages);
    let key = steps::key(example.solution, has_diagrams, has_string, style);
    let lines = style.paragraph(&key, font, paginator.builder.width());

    let height = heading.size.height + lines.len() as f64 * font.size * LEADING;
    paginator.builder.require(height.min(paginator.builder.page_room()))?;
    paginator.add(heading)?;
    paginator.builder.add_all(lines)
}

/// Adds a diagram for each step of the example.
///
/// The diagrams fill what is left of the page. If they would not be legible there, they fill the
/// next page, and if not there either, they run over as many pages as they need.
fn add_example(
    paginator: &mut Paginator,
    example: &SolvedLevel,
    style: &Style,
) -> Result<(), LayoutError> {
    let heading = paginator.subheading(&style.word("book.example"), style.theme().ink);
    let mut captions = steps::captions(example.solution, example.answer, style);
    let row_gap = style.template.grid.row_gap.points();
    let width = paginator.builder.width();

    let rest_of_page = Size::new(width, paginator.builder.room() - heading.size.height - row_gap);
    let whole_page = Size::new(width, paginator.builder.page_room() - heading.size.height);
    let grid = if let Some(grid) = best_grid(example, &captions, rest_of_page, style) {
        grid
    } else if let Some(grid) = best_grid(example, &captions, whole_page, style) {
        paginator.builder.require(paginator.builder.page_room())?;
        grid
    } else {
        Grid::filling(example.solution, &captions, style.legible_size(), whole_page, style)
    };

    // The last diagram shows the solved position, which alone is not worth a row.
    if strands_last_diagram(&grid, captions.len()) {
        captions.pop();
    }

    paginator.builder.require(heading.size.height + grid.slot.height)?;
    paginator.add(heading)?;
    let indent = (width - grid.slot.width - (grid.columns - 1) as f64 * grid.pitch) / 2.0;
    for row in grid.rows((example.solution, example.answer), &captions, 0, style) {
        paginator.add(beside_top_aligned(Picture::default(), row, indent))?;
        paginator.builder.glue(row_gap, row_gap);
    }
    Ok(())
}

/// The best grid in which all the diagrams fit a room and are legible, if there is one. A grid that
/// strands no diagram is preferred, and then the one with the largest diagrams.
fn best_grid(
    example: &SolvedLevel,
    captions: &[Caption],
    room: Size,
    style: &Style,
) -> Option<Grid> {
    let mut legible = Vec::new();
    for columns in 1..=captions.len() {
        let grid = Grid::sharing(example.solution, captions, columns, room, style);
        if grid.label_size >= style.legible_size() {
            legible.push(grid);
        }
    }

    let is_tidy = |grid: &Grid| !strands_last_diagram(grid, captions.len());
    legible
        .into_iter()
        .max_by(|a, b| is_tidy(a).cmp(&is_tidy(b)).then(a.label_size.total_cmp(&b.label_size)))
}

/// Whether the last diagram would stand alone in a row of a grid that has several columns.
fn strands_last_diagram(grid: &Grid, diagram_count: usize) -> bool {
    diagram_count % grid.columns == 1
}
