//! Worksheets, which are pages to hand out to a class.
//!
//! Each page stands by itself. It has a title, lines for a name and a date, the rules, and puzzles
//! with room to write. The answer key is a document of its own.

mod key;
mod rules;

use std::num::NonZeroUsize;

use kurbo::{Rect, Size};

use super::boxes::{gap, rule, stack, text_row};
use super::cell::{Boxes, CellStyle, most_lines, writing_pitch};
use super::cell_grid::CellGrid;
use super::error::LayoutError;
use super::headings::page_heading;
use super::ornaments::filled;
use super::page_builder::PageBuilder;
use super::scenery::{Backdrop, SCALLOP_DEPTH};
use super::solved::{SolvedLevel, shared, shared_pack};
use super::style::Style;
use crate::message::Phrase;
use crate::puzzle::{Answer, Level};
use crate::scene::{Colour, Document, Font, Page, Picture, TextStyle};
use crate::template::MoveBoxes;

/// The most puzzles on a page, unless the options say otherwise.
const USUAL_PER_PAGE: usize = 6;
/// The same in a look with scenery, whose readers need larger boards and boxes.
const USUAL_PER_PAGE_FOR_CHILDREN: usize = 4;
/// The width of a handwritten letter, in points.
const HANDWRITTEN_LETTER: f64 = 7.0;
/// The lines to write on that all puzzles of a page can have together.
const LINES_PER_PAGE: usize = 30;

/// What a worksheet holds.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct WorksheetOptions {
    /// The heading of each page. By default it is the title of the levels' pack.
    pub title: Option<String>,
    /// The number of puzzles on a page. By default it is six, or as many as stay legible.
    pub per_page: Option<NonZeroUsize>,
    /// Whether to give the answers instead of the puzzles.
    pub key: bool,
    /// Whether to number the puzzles from 1, as happens anyway if ids collide.
    pub renumber: bool,
}

/// Lays out a worksheet or its key. `examples` has a small solved level of each kind in `solved`.
pub(crate) fn lay_out_worksheet(
    solved: &[(Level, Answer)],
    examples: &[(Level, Answer)],
    options: &WorksheetOptions,
    style: &Style,
) -> Result<Document, LayoutError> {
    let mut entries = SolvedLevel::all(solved)?;
    SolvedLevel::renumber(&mut entries, options.renumber, style);
    let title = options.title.clone().or_else(|| shared_pack(solved, style));
    let mut title = title.unwrap_or_else(|| style.word("worksheet.title"));
    if style.type_area().size().min_side() < 12.0 * style.body_size() {
        return Err(LayoutError::NoRoom);
    }

    let pictures = if options.key {
        title = style.say(&Phrase::new("worksheet.key").with("title", title));
        key_pages(&title, &entries, style)?
    } else {
        puzzle_pages(&title, &entries, &SolvedLevel::all(examples)?, options, style)?
    };
    let pages = pictures.into_iter().map(|picture| Page::new(picture, style.theme().paper));
    let author = shared(solved.iter().map(|(level, _)| level), |level| &level.author);
    let puzzles = Some(entries.iter().map(numbered_puzzle).collect());
    Ok(Document { author, puzzles, ..Document::new(title, pages.collect()) })
}

/// A puzzle with its number, in a text that depends neither on its notation nor on its look.
fn numbered_puzzle(entry: &SolvedLevel) -> String {
    let puzzle = &entry.level.puzzle;
    // A position that no file can hold has no keys, and is known by the moves that led to it.
    let facts = (&entry.id, puzzle.kind().name(), puzzle.state.keys().ok(), &entry.level.played);
    serde_yaml::to_string(&facts).expect("a level's keys can be written as YAML")
}

/// The pages of the key. Those after the first have a running head, with the title and the number.
fn key_pages(
    title: &str,
    entries: &[SolvedLevel],
    style: &Style,
) -> Result<Vec<Picture>, LayoutError> {
    let area = style.type_area();
    let font = style.muted_font(style.template.text.footer.points());
    let under_head = Rect { y0: area.y0 + font.size * 2.0, ..area };
    let mut builder = PageBuilder::new(style.template.page.paper.size(), under_head, area.y0);
    builder.add(heading(title, area.width(), style))?;
    key::add(&mut builder, entries, style)?;

    let mut pages = builder.finish();
    let count = pages.len().to_string();
    let baseline = area.y0 + font.size;
    for (page, number) in pages.iter_mut().zip(1_usize..).skip(1) {
        let folio =
            Phrase::new("page").with("page", number.to_string()).with("pages", count.as_str());
        let folio = style.line(&style.say(&folio), font);
        let name = style.fitted_line(title, font, area.width() - folio.width() - font.size);
        page.add(name.starting_at((area.x0, baseline)));
        page.add(folio.ending_at((area.x1, baseline)));
    }
    Ok(pages)
}

fn puzzle_pages(
    title: &str,
    entries: &[SolvedLevel],
    examples: &[SolvedLevel],
    options: &WorksheetOptions,
    style: &Style,
) -> Result<Vec<Picture>, LayoutError> {
    let area = style.type_area();
    let mut builder = PageBuilder::new(style.template.page.paper.size(), area, area.y0);
    let page = Size::new(builder.width(), builder.page_room());
    let usual = if style.look().scenery { USUAL_PER_PAGE_FOR_CHILDREN } else { USUAL_PER_PAGE };
    let per_page = options.per_page.map_or(usual, usize::from);

    let mut remaining = entries;
    while !remaining.is_empty() {
        if !builder.is_page_empty() {
            builder.turn_page()?;
        }
        // The page is planned for these puzzles, though it may turn out to take fewer.
        let planned = &remaining[..remaining.len().min(per_page)];
        builder
            .add(stack([heading(title, page.width, style), name_and_date(page.width, style)]))?;
        builder.add_all(rules::rows(planned, examples, page, style))?;
        builder.skip(style.body_size());

        // Small paper may have no room for a puzzle under the rules.
        if builder.room() < page.height * 0.4 {
            builder.turn_page()?;
        }
        let taken = add_puzzles(&mut builder, planned, remaining, options, style)?;
        remaining = &remaining[taken..];
    }
    Ok(builder.finish())
}

/// Fills the rest of the page with a grid that suits the puzzles `planned`, and returns how many
/// puzzles it has taken from the start of `remaining`.
fn add_puzzles(
    builder: &mut PageBuilder,
    planned: &[SolvedLevel],
    remaining: &[SolvedLevel],
    options: &WorksheetOptions,
    style: &Style,
) -> Result<usize, LayoutError> {
    let room = Size::new(builder.width(), builder.room());
    let cells = CellStyle {
        lines: lines_for(planned, room.width).min(most_lines(room.height, style)),
        has_spare_lines: true,
        boxes: Boxes::IfRoom,
        // Boxes count the moves by themselves.
        has_box: style.look().move_boxes == MoveBoxes::None,
        // The key is made by another run, whose search may find another length in its time.
        shows_upper_bounds: false,
        references: Vec::new(),
        chapter: "",
        colour: style.colours.heading,
        style,
    };
    let grid = if options.per_page.is_some() {
        CellGrid::exactly(planned, planned.len(), room, &cells)?
    } else {
        CellGrid::at_most(planned, planned.len(), style.legible_size(), room, &cells)?
    };

    let mut taken = 0;
    for cell_row in grid.page(remaining) {
        taken += cell_row.cells.len();
        let mut row = Picture::new((room.width, cell_row.height));
        for placed in cell_row.cells {
            row.place((placed.left, 0.0), placed.cell.picture);
        }
        builder.add(row)?;
        builder.skip(grid.gap());
    }
    Ok(taken)
}

/// As many lines as the longest solution takes by hand, as far as a page with all these puzzles can
/// spare them.
fn lines_for(entries: &[SolvedLevel], page_width: f64) -> usize {
    let letters_of = |entry: &SolvedLevel| entry.solution.moves().join(" ").chars().count();
    let letters = entries.iter().map(letters_of).max().unwrap_or(0);
    let line_width = if entries.len() > 2 { page_width / 3.0 } else { page_width };

    let needed = (letters as f64 * HANDWRITTEN_LETTER / line_width).ceil() as usize;
    let most = (LINES_PER_PAGE / entries.len()).clamp(2, 8);
    needed.clamp(2, most)
}

/// The title, with the logo at its right. In a look with scenery, both lie on a band.
fn heading(title: &str, width: f64, style: &Style) -> Picture {
    if !style.look().scenery {
        return title_and_logo(title, style.colours.heading, width, style);
    }
    let em = style.body_size();
    let band = style.colours.band;
    let title = title_and_logo(title, style.colours.lettering_on(band), width - 2.0 * em, style);

    let pitch = em * 2.4;
    let band_height = title.size.height + em * 0.9;
    let mut heading = Picture::new((width, band_height + pitch * SCALLOP_DEPTH * 1.2));
    let backdrop =
        Backdrop { area: Rect::new(0.0, 0.0, width, band_height + 2.0 * em), radius: em * 0.7 };
    heading.add(backdrop.showing(vec![filled(backdrop.down_to(band_height, pitch), band).into()]));
    heading.place((em, em * 0.9), title);
    heading
}

fn title_and_logo(title: &str, colour: Colour, width: f64, style: &Style) -> Picture {
    let usual_size = style.template.text.title.points() * 0.85;
    let size = usual_size.min(width / 14.0).max(style.legible_size());
    let logo = style.logo(Size::new(width * 0.25, size * 1.3)).unwrap_or_default();

    let title_width = width - logo.size.width - size * 0.5;
    let mut heading = if style.look().display_headings {
        stack([page_heading(title, colour, title_width, style), gap(size * 0.4)])
    } else {
        let lines =
            style.title_lines(title, TextStyle::new(Font::Heading, size, colour), title_width);
        stack(lines.into_iter().map(text_row))
    };
    heading.size.height = heading.size.height.max(logo.size.height);
    heading.place((width - logo.size.width, 0.0), logo);
    heading
}

/// A row with a labelled line for the pupil's name, and one for the date.
fn name_and_date(width: f64, style: &Style) -> Picture {
    let em = style.body_size();
    let pitch = writing_pitch(style);
    let font = style.ink_font(Font::Sans, em);

    let mut row = Picture::new((width, pitch + em * 0.9));
    // Each field spans the row from one share of its width to another.
    for (key, from, to) in [("worksheet.name", 0.0, 0.6), ("worksheet.date", 0.64, 1.0)] {
        let label = style.fitted_line(&style.word(key), font, width * (to - from) * 0.7);
        let line_start = width * from + label.width() + em * 0.5;
        row.add(label.starting_at((width * from, pitch - 2.0)));
        row.place((line_start, pitch), rule(width * to - line_start, 0.0, style.theme().ink));
    }
    row
}
