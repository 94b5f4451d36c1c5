//! This file sets the page of rules for a kind of puzzle. It has three sections: the rules with
//! a board, the key to the notation of moves, and an example that is solved step by step.

use kurbo::Size;

use crate::layout::book::manuscript::Book;
use crate::layout::book::options::Solutions;
use crate::layout::book::paginator::Paginator;
use crate::layout::book::texts::LONGEST_LINE;
use crate::layout::boxes::{beside_top_aligned, centred_across, gap, stack};
use crate::layout::error::LayoutError;
use crate::layout::rungs::Rung;
use crate::layout::solved::{SolvedLevel, special_rules};
use crate::layout::statement::Statement;
use crate::layout::steps::{self, Caption, Grid};
use crate::layout::style::Style;
use crate::scene::{Font, Picture, TextStyle};

/// The share of the page's width that a board beside the rules may take.
const BOARD_WIDTH_SHARE: f64 = 0.44;
/// The share of the page's height that a board beside the rules may take.
const BOARD_HEIGHT_SHARE: f64 = 0.27;
/// The paragraphs beside the board may be at most this many times as high as it is.
const TALLEST_TEXT_BESIDE_BOARD: f64 = 1.15;
/// The sizes that the text may have, as shares of its usual size, in the order of preference.
const TEXT_SCALES: [f64; 3] = [1.0, 0.93, 0.86];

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
    let page = paginator.text_size();
    let heading = |key| paginator.subheading(&style.word(key), style.theme().ink);
    let notation_heading = heading("book.notation");
    let captions = steps::captions(example.solution, example.answer, style);

    // It shrinks a little if that leaves room for the example on the same page.
    let text_at = |scale: f64| {
        let font = style.ink_font(Font::Prose, (size * scale).max(style.legible_size()));
        (rules(example, font, page, book), notation(example, font, page.width, book))
    };
    let besides_text = notation_heading.size.height
        + heading("book.example").size.height
        + body * 1.7
        + style.template.grid.row_gap.points();
    let leaves_room = |(rules, notation): &(Vec<Picture>, Vec<Picture>)| {
        let text: f64 = rules.iter().chain(notation).map(|row| row.size.height).sum();
        let rest = Size::new(page.width, paginator.builder.room() - text - besides_text);
        best_grid(example, &captions, rest, style).is_some()
    };
    let fitting = TEXT_SCALES.into_iter().map(text_at).find(leaves_room);
    let (rules, notation) = fitting.unwrap_or_else(|| text_at(1.0));

    paginator.builder.add_all(rules)?;
    paginator.builder.glue(body * 0.6, body);
    // The key to the notation is all on one page if it fits on one.
    let height: f64 = notation.iter().chain([&notation_heading]).map(|row| row.size.height).sum();
    paginator.builder.require(height.min(paginator.builder.page_room()))?;
    paginator.add(notation_heading)?;
    paginator.builder.add_all(notation)?;
    paginator.builder.glue(body * 1.1, body);
    add_example(paginator, example, captions, style)?;
    paginator.builder.justify();
    Ok(())
}

/// The example's board, with the rules beside it and then under it. A board that would not be
/// legible there goes under the rules.
fn rules(example: &SolvedLevel, font: TextStyle, page: Size, book: &Book) -> Vec<Picture> {
    let style = book.style;
    let puzzle = &example.level.puzzle;
    let special = style.say_all(&special_rules(puzzle.kind(), book.entries()));
    let rules = format!("{}\n{special}", style.say(&puzzle.kind().phrase("rules")));
    let rules: Vec<_> = rules.lines().collect();
    let statement = Statement::of(puzzle, style);

    let board_room = Size::new(page.width * BOARD_WIDTH_SHARE, page.height * BOARD_HEIGHT_SHARE);
    let (board, label_size) = statement.fitted(board_room);
    let space = font.size * 1.6;
    let text_left = board.size.width + space;
    let tallest_text = board.size.height * TALLEST_TEXT_BESIDE_BOARD;
    let beside = |count| stack(paragraphs(&rules[..count], font, page.width - text_left, style));
    let count = (1..=rules.len()).rev().find(|count| beside(*count).size.height <= tallest_text);
    if let Some(count) = count.filter(|_| label_size >= style.legible_size()) {
        let board = stack([board, gap(font.size * 0.6)]);
        let mut rows = vec![beside_top_aligned(board, beside(count), space)];
        rows.extend(paragraphs(&rules[count..], font, page.width, style));
        return rows;
    }

    let mut rows = paragraphs(&rules, font, page.width, style);
    let (board, _) = statement.at_most(style.legible_size() * 1.3).fitted(page);
    rows.push(centred_across(board, page.width));
    rows
}

/// Sets some paragraphs, each with a space after it.
fn paragraphs(texts: &[&str], font: TextStyle, width: f64, style: &Style) -> Vec<Picture> {
    let mut rows = Vec::new();
    for paragraph in texts {
        rows.extend(style.paragraph(paragraph, font, width));
        rows.push(gap(font.size * 0.6));
    }
    rows
}

/// The key to the notation. It explains move strings only if the book has some.
fn notation(example: &SolvedLevel, font: TextStyle, width: f64, book: &Book) -> Vec<Picture> {
    let style = book.style;
    let has_diagrams = true;
    let has_string = book.rungs().iter().any(|rung| matches!(rung, Rung::Moves(_)))
        || matches!(book.solutions(), Solutions::Strings | Solutions::Stages);
    let key = steps::key(example.solution, has_diagrams, has_string, style);
    style.paragraph(&key, font, width)
}

/// Adds a diagram for each step of the example.
///
/// The diagrams fill what is left of the page. If they would not be legible there, they fill the
/// next page, and if not there either, they run over as many pages as they need.
fn add_example(
    paginator: &mut Paginator,
    example: &SolvedLevel,
    mut captions: Vec<Caption>,
    style: &Style,
) -> Result<(), LayoutError> {
    let heading = paginator.subheading(&style.word("book.example"), style.theme().ink);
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
