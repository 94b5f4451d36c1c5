//! This file sets the chapters of puzzles.
//!
//! Each chapter has a *grid*, which divides a page into cells for one puzzle each. The grid gives a
//! page as rows of cells. A cell refers to the pages of its puzzle's solution and first hint.

use kurbo::Point;

use super::chapters::Chapter;
use super::manuscript::Book;
use super::paginator::Paginator;
use super::row::{Anchor, Reference, Row, reference_width};
use super::{opener, scene_page, texts};
use crate::layout::cell::{Boxes, CellStyle, ReferencePlace, most_lines};
use crate::layout::cell_grid::{CellGrid, CellRow, PlacedCell};
use crate::layout::error::LayoutError;
use crate::layout::rungs::Rung;
use crate::layout::solved::SolvedLevel;
use crate::layout::style::Style;
use crate::message::{Phrase, Warning};
use crate::scene::Picture;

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
            boxes: boxes(book, chapter, room.height),
            shows_upper_bounds: true,
            has_box: book.options.solved_in,
            references: references.iter().map(|reference| reference.width(style)).collect(),
            chapter: &chapter.name,
            colour: if style.look().display_headings {
                style.colours.heading
            } else {
                chapter.colour
            },
            style,
        };
        if book.has_scene_pages(chapter) {
            add_scene_pages(paginator, book, index, &references)?;
            continue;
        }

        let grid = match book.per_page(chapter) {
            Some(count) => CellGrid::exactly(&chapter.entries, count.get(), room, &cells)?,
            None => CellGrid::usual(&chapter.entries, room, &cells)?,
        };
        let opening_grid = if style.look().chapter_openers {
            opener::add(paginator, book, index)?;
            None
        } else {
            open_chapter(paginator, book, index, grid)?
        };
        let may_stretch = style.look().chapter_openers && book.per_page(chapter).is_none();
        let pages = Pages { opening_grid, grid, stretches_to_recto: may_stretch };
        add_puzzles(paginator, &chapter.entries, pages, &references, &cells)?;
    }
    Ok(())
}

/// Lines that the user asks for take the place of boxes. A number of puzzles to a page that the
/// user asks for is kept, even if some then have no room for boxes.
fn boxes(book: &Book, chapter: &Chapter, page_height: f64) -> Boxes {
    match book.per_page(chapter) {
        _ if book.options.lines > 0 => Boxes::Never,
        Some(count) if count.get() > 1 => Boxes::IfRoom,
        _ => Boxes::Within(page_height),
    }
}

/// Adds the chapter at an index with a page of scenery for each puzzle.
fn add_scene_pages(
    paginator: &mut Paginator,
    book: &Book,
    index: usize,
    references: &[CellReference],
) -> Result<(), LayoutError> {
    let chapter = &book.chapters[index];
    opener::add(paginator, book, index)?;

    let has_nudges = book.rungs().contains(&Rung::Nudge);
    for (nth, entry) in chapter.entries.iter().enumerate() {
        let nudge = if has_nudges { book.nudges(index)[nth].as_ref() } else { None };
        let targets =
            references.iter().rev().map(|reference| (reference.target(&entry.id), reference.key()));

        paginator.start_opening_page(&chapter.name)?;
        let page = scene_page::set(paginator, entry, nudge, targets.collect(), book);
        let anchor = Anchor::Puzzle(entry.id.clone());
        paginator.add(page.bookmarked(anchor, &bookmark_title(entry, book.style), 1))?;
    }
    Ok(())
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
    let mut marks = Picture::default();
    if chapter.is_uniform {
        marks = chapter.difficulty.marks(book.style.body_size() * 1.5, chapter.colour, book.style);
    }
    // A chapter that only gathers a difficulty has no text, and need not start a page.
    let may_run_on = index > 0 && !chapter.is_authored() && !book.options.right_hand;
    let heading = |paginator: &Paginator| {
        let heading = paginator.heading(&chapter.name, chapter.colour, marks.clone());
        heading.bookmarked(Anchor::Chapter(index), &chapter.name, 0)
    };

    let room_left = paginator.builder.room();
    if may_run_on
        && room_left > paginator.builder.page_room() * LEAST_ROOM_TO_RUN_ON
        && let Some(part) =
            grid.within(room_left - heading(paginator).picture.size.height, first_puzzle)
    {
        paginator.set_running_head(&[&chapter.name]);
        paginator.add(heading(paginator))?;
        return Ok(Some(part));
    }

    if book.options.right_hand {
        paginator.finish_leaf()?;
    }
    paginator.start_opening_page(&chapter.name)?;
    paginator.add(heading(paginator))?;
    if chapter.text().is_empty() {
        return Ok(Some(grid.squeezed(paginator.builder.room())));
    }

    texts::add_text(paginator, book, chapter.text())?;
    paginator.builder.glue(grid.gap(), grid.gap());
    Ok(grid.within(paginator.builder.room(), first_puzzle))
}

/// The grids of a chapter's pages.
struct Pages<'a> {
    /// The grid for the rest of the page on which the chapter starts, if puzzles go there.
    opening_grid: Option<CellGrid<'a>>,
    grid: CellGrid<'a>,
    /// Whether the last puzzles may spread over one more page. The chapter then ends on a recto,
    /// and the next opener needs no page for notes before it.
    stretches_to_recto: bool,
}

/// Adds a chapter's puzzles: first on the current page, if there is a grid for it, and then on new
/// pages.
fn add_puzzles<'a>(
    paginator: &mut Paginator,
    entries: &[SolvedLevel],
    Pages { mut opening_grid, mut grid, stretches_to_recto }: Pages<'a>,
    references: &[CellReference],
    cells: &'a CellStyle<'a>,
) -> Result<(), LayoutError> {
    let style = cells.style;
    let mut remaining = entries;
    while !remaining.is_empty() {
        let page_grid = match opening_grid.take() {
            Some(opening_grid) => opening_grid,
            None => {
                paginator.builder.turn_page()?;
                let would_end_here = (2..=grid.per_page()).contains(&remaining.len());
                if stretches_to_recto && would_end_here && !paginator.is_on_recto() {
                    let half = remaining.len().div_ceil(2);
                    grid = CellGrid::at_most(remaining, half, 0.0, paginator.text_size(), cells)?;
                }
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

        for (reference, place) in references.iter().zip(cell.references) {
            let ReferencePlace { end, width, is_flush_left } = place;
            let small =
                Reference::small(reference.target(&entry.id), reference.key(), end, width, style);
            puzzle.references.push(Reference { is_flush_left, ..small });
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
