//! This file sets the chapters of puzzles.
//!
//! Each chapter has a *grid*, which divides a page into cells for one puzzle each. The grid gives a
//! page as rows of cells. A cell refers to the pages of its puzzle's solution and first hint.

use kurbo::{Point, Size};

use super::chapters::Chapter;
use super::manuscript::Book;
use super::paginator::Paginator;
use super::row::{Anchor, Reference, Row, reference_width};
use super::texts;
use crate::layout::cell::{CellStyle, most_lines};
use crate::layout::cell_grid::{CellGrid, CellRow, PlacedCell};
use crate::layout::error::LayoutError;
use crate::layout::solved::SolvedLevel;
use crate::layout::style::Style;
use crate::message::{Phrase, Warning};
use crate::scene::Picture;
use crate::template::Columns;

/// A chapter may run on after the one before it if more than this share of the page is left.
const LEAST_ROOM_TO_RUN_ON: f64 = 0.45;
/// The pages of the answers are not known yet, so a reference to one gets room for four digits.
const FOUR_DIGIT_PAGE: usize = 8888;

/// A cross-reference at the foot of a puzzle's cell.
#[derive(Clone, Copy)]
enum CellReference {
    Solution,
    FirstHint,
}

impl CellReference {
    /// The references that every cell of a book has.
    fn all_in(book: &Book) -> Vec<Self> {
        let mut references = Vec::new();
        if book.has_solutions() {
            references.push(Self::Solution);
        }
        if book.has_hints() {
            references.push(Self::FirstHint);
        }
        references
    }

    /// The key of its wording in the template.
    fn key(self) -> &'static str {
        match self {
            Self::Solution => "book.solution-on",
            Self::FirstHint => "book.hint-on",
        }
    }

    fn target(self, id: &str) -> Anchor {
        match self {
            Self::Solution => Anchor::Solution(id.to_owned()),
            Self::FirstHint => Anchor::Hint { id: id.to_owned(), rung: 0 },
        }
    }

    fn width(self, style: &Style) -> f64 {
        reference_width(self.key(), FOUR_DIGIT_PAGE, style)
    }
}

/// Adds all the chapters.
pub(super) fn add(paginator: &mut Paginator, book: &Book) -> Result<(), LayoutError> {
    let style = book.style;
    let room = paginator.text_size();
    let references = CellReference::all_in(book);

    let lines = book.options.lines.min(most_lines(room.height, style));
    if lines < book.options.lines {
        style.warn(Warning::FewerLines(lines));
    }

    for (index, chapter) in book.chapters.iter().enumerate() {
        let cells = CellStyle {
            lines,
            has_spare_lines: false,
            shows_upper_bounds: true,
            has_box: book.options.solved_in,
            references: references.iter().map(|reference| reference.width(style)).collect(),
            chapter: &chapter.name,
            colour: chapter.colour,
            style,
        };
        let grid = choose_grid(book, chapter, room, &cells)?;
        let opening_grid = open_chapter(paginator, book, index, grid)?;
        add_puzzles(paginator, &chapter.entries, opening_grid, grid, &references, style)?;
    }
    Ok(())
}

/// The grid for a full page of a chapter. The chapter's own number of puzzles on a page comes
/// before the book's, and the book's before the template's.
fn choose_grid<'a>(
    book: &Book,
    chapter: &Chapter,
    room: Size,
    cells: &'a CellStyle<'a>,
) -> Result<CellGrid<'a>, LayoutError> {
    let of_template = match book.style.template.book.puzzles_per_page {
        Columns::Fixed(count) => Some(count),
        Columns::Auto => None,
    };
    match chapter.per_page().or(book.options.per_page).or(of_template) {
        Some(count) => CellGrid::exactly(&chapter.entries, count.get(), room, cells),
        None => CellGrid::usual(&chapter.entries, room, cells),
    }
}

/// Adds the heading and the text of the chapter at an index. It returns the grid for the rest of
/// that page, or `None` if no puzzle fits under the text.
fn open_chapter<'a>(
    paginator: &mut Paginator,
    book: &Book,
    index: usize,
    grid: CellGrid<'a>,
) -> Result<Option<CellGrid<'a>>, LayoutError> {
    let chapter = &book.chapters[index];
    let first_puzzle = &chapter.entries[0];
    let dots = match &chapter.difficulty {
        Some(difficulty) => difficulty.dots(book.style.body_size() * 1.5, chapter.colour),
        None => Picture::default(),
    };
    let heading = paginator.heading(&chapter.name, chapter.colour, dots);
    let heading = heading.bookmarked(Anchor::Chapter(index), &chapter.name, 0);

    // A chapter that only gathers a difficulty has no text, and need not start a page.
    let may_run_on = index > 0 && !chapter.is_authored() && !book.options.right_hand;
    let room_left = paginator.builder.room();
    if may_run_on
        && room_left > paginator.builder.page_room() * LEAST_ROOM_TO_RUN_ON
        && let Some(part) = grid.within(room_left - heading.picture.size.height, first_puzzle)
    {
        paginator.set_running_head(&[&chapter.name]);
        paginator.add(heading)?;
        return Ok(Some(part));
    }

    if book.options.right_hand {
        paginator.finish_leaf()?;
    }
    paginator.start_opening_page(&chapter.name)?;
    paginator.add(heading)?;
    if chapter.text().is_empty() {
        return Ok(Some(grid.squeezed(paginator.builder.room())));
    }

    texts::add_text(paginator, book, chapter.text())?;
    paginator.builder.glue(grid.gap(), grid.gap());
    Ok(grid.within(paginator.builder.room(), first_puzzle))
}

/// Adds a chapter's puzzles: first on the current page, if there is an `opening_grid` for it, and
/// then on new pages.
fn add_puzzles<'a>(
    paginator: &mut Paginator,
    entries: &[SolvedLevel],
    mut opening_grid: Option<CellGrid<'a>>,
    grid: CellGrid<'a>,
    references: &[CellReference],
    style: &Style,
) -> Result<(), LayoutError> {
    let mut remaining = entries;
    while !remaining.is_empty() {
        let page_grid = match opening_grid.take() {
            Some(opening_grid) => opening_grid,
            None => {
                paginator.builder.turn_page()?;
                grid
            }
        };
        for cell_row in page_grid.page(remaining) {
            remaining = &remaining[cell_row.cells.len()..];
            paginator.add(row_with_references(
                cell_row,
                references,
                paginator.builder.width(),
                style,
            ))?;
            paginator.builder.glue(grid.gap(), grid.gap());
        }
        // The last page is not stretched here, since the next chapter may run on there.
        if !remaining.is_empty() {
            paginator.builder.justify();
        }
    }
    Ok(())
}

/// Gives each cell of a row its anchor, its bookmark and its references.
fn row_with_references(
    cell_row: CellRow,
    references: &[CellReference],
    width: f64,
    style: &Style,
) -> Row {
    let mut row = Row::from(Picture::new((width, cell_row.height)));
    for PlacedCell { left, cell, entry } in cell_row.cells {
        let anchor = Anchor::Puzzle(entry.id.clone());
        let title = bookmark_title(entry, style);
        let mut puzzle = Row::from(cell.picture).bookmarked(anchor, &title, 1);

        for (reference, (end, width)) in references.iter().zip(cell.references) {
            let target = reference.target(&entry.id);
            puzzle.references.push(Reference::small(target, reference.key(), end, width, style));
        }
        row.place(Point::new(left, 0.0), puzzle);
    }
    row
}

/// The name under which a PDF viewer lists a level, such as "Level 12: Gridlock".
pub(super) fn bookmark_title(entry: &SolvedLevel, style: &Style) -> String {
    let number = style.say(&Phrase::new("level").with("id", entry.id.as_str()));
    match &entry.level.title {
        Some(title) => format!("{number}: {title}"),
        None => number,
    }
}
