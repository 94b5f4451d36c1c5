//! The answer key of a worksheet, which takes one page if it can be legible there. The key of a class
//! set has a *section* for each sheet, and puts two of those on a page if it can.
//!
//! Several formats are tried, from the most generous to the tightest, and the first that fits is
//! taken. The answers stand in *bands*, each of which has one answer for every column.

use kurbo::{Rect, Size};

use super::head::heading;
use crate::layout::boxes::{beside_top_aligned, gap, stack, text_row};
use crate::layout::cell::name_line;
use crate::layout::difficulty::Difficulty;
use crate::layout::error::LayoutError;
use crate::layout::move_string;
use crate::layout::page_builder::PageBuilder;
use crate::layout::solved::{SolvedLevel, one_of_each_kind};
use crate::layout::statement::draw_to_fit;
use crate::layout::steps;
use crate::layout::style::Style;
use crate::message::Phrase;
use crate::puzzle::SolutionStyle;
use crate::scene::{Font, Picture};

/// One way to set the answers.
#[derive(Clone, Copy)]
struct KeyFormat {
    columns: usize,
    /// The type size of the moves, as a multiple of the template's size for moves.
    text_scale: f64,
    /// The label size of the board beside each answer, as a multiple of the smallest legible size.
    /// It is 0 for no board.
    board_scale: f64,
}

/// The format for a key that takes several pages anyway, and so may as well be easy to read.
const PLAIN_FORMAT: KeyFormat = KeyFormat { columns: 1, text_scale: 1.0, board_scale: 0.0 };

/// The formats to try, in order.
const FORMATS: [KeyFormat; 9] = [
    KeyFormat { columns: 2, text_scale: 1.2, board_scale: 2.4 },
    KeyFormat { columns: 1, text_scale: 1.3, board_scale: 1.6 },
    KeyFormat { columns: 1, text_scale: 1.2, board_scale: 1.3 },
    KeyFormat { columns: 1, text_scale: 1.0, board_scale: 1.0 },
    KeyFormat { columns: 2, text_scale: 1.0, board_scale: 1.0 },
    PLAIN_FORMAT,
    KeyFormat { columns: 2, text_scale: 0.85, board_scale: 0.0 },
    KeyFormat { columns: 3, text_scale: 0.7, board_scale: 0.0 },
    KeyFormat { columns: 1, text_scale: 0.7, board_scale: 0.0 },
];

/// The space above a band, the space between columns and the least width of a column, in ems of
/// body text.
const BAND_GAP: f64 = 0.6;
const COLUMN_GAP: f64 = 1.5;
const NARROWEST_COLUMN: f64 = 14.0;
/// The space above the heading of a section, in the same ems.
const SECTION_GAP: f64 = 1.5;

/// The answers of one sheet.
pub(super) struct KeySection<'a> {
    /// The rows above the answers, in a key of several sheets.
    pub heading: Option<Vec<Picture>>,
    pub entries: &'a [SolvedLevel<'a>],
}

/// The rows that name a sheet of a class set, its level and its pupils.
pub(super) fn sheet_heading(
    name: &str,
    level: Option<&str>,
    pupils: &[&str],
    style: &Style,
) -> Vec<Picture> {
    let em = style.body_size();
    let width = style.type_area().width();
    let title = match level {
        Some(level) => format!("{name} · {}", Difficulty::named(level, style).name),
        None => name.to_owned(),
    };
    let title = style.title_lines(&title, style.heading_font(em * 1.6), width);

    let mut rows = vec![stack(title.into_iter().map(text_row))];
    // A name may have a comma in it, so that cannot part the names.
    rows.extend(style.lines(&pupils.join(" · "), style.ink_font(Font::Sans, em), width));
    rows
}

/// The pages of the key. Those after the first have a running head, with the title and the number.
pub(super) fn pages(
    title: &str,
    sections: &[KeySection],
    style: &Style,
) -> Result<Vec<Picture>, LayoutError> {
    let area = style.type_area();
    let font = style.muted_font(style.template.text.footer.points());
    let under_head = Rect { y0: area.y0 + font.size * 2.0, ..area };
    let mut builder = PageBuilder::new(style.template.page.paper.size(), under_head, area.y0);
    builder.add(heading(title, area.width(), style))?;
    builder.add_all(style.paragraph(
        &notations(sections, style),
        style.note_font(0.9),
        area.width(),
    ))?;

    // The first page has the least room, and decides what each section may take.
    let room = builder.room();
    for section in sections {
        let rooms = if sections.len() > 1 { &[room / 2.0, room][..] } else { &[room] };
        add_section(&mut builder, section, rooms, style)?;
    }
    builder.justify();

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

/// Adds a section in the most generous format that fits the first of some heights, or else the next.
fn add_section(
    builder: &mut PageBuilder,
    KeySection { heading, entries }: &KeySection,
    rooms: &[f64],
    style: &Style,
) -> Result<(), LayoutError> {
    let em = style.body_size();
    let page = Size::new(builder.width(), builder.page_room());
    let heading_height = heading.as_ref().map_or(0.0, |rows| total_height(rows) + em * SECTION_GAP);
    let fitting = rooms.iter().find_map(|room| {
        let fits =
            |format: &KeyFormat| fits_in(room - heading_height, entries, *format, page, style);
        FORMATS.into_iter().find(fits)
    });
    let bands = bands(entries, fitting.unwrap_or(PLAIN_FORMAT), page, style);

    if let Some(heading) = heading {
        // A section starts a new page, unless it ends on this one.
        let height = total_height(bands.iter().flatten()) + bands.len() as f64 * em * BAND_GAP;
        let kept_together = if fitting.is_some() { height } else { page.height * 0.2 };
        builder.skip(em * SECTION_GAP);
        builder.require((total_height(heading) + kept_together).min(page.height))?;
        builder.add_all(heading.iter().cloned())?;
    }
    for band in bands {
        builder.glue(em * BAND_GAP, if heading.is_some() { 0.0 } else { em * 2.0 });
        // A band stays on one page if it can. Otherwise its name stays with the row that follows.
        let height = total_height(&band);
        if height <= page.height {
            builder.require(height)?;
        } else {
            builder.require(total_height(band.iter().take(2)).min(page.height))?;
        }
        builder.add_all(band)?;
    }
    Ok(())
}

/// A line for each kind, which explains how its moves are written.
fn notations(sections: &[KeySection], style: &Style) -> String {
    let entries = sections.iter().flat_map(|section| section.entries);
    let with_moves = entries.filter(|entry| entry.solution.steps().len() > 0);
    let examples = one_of_each_kind(with_moves).into_iter();
    let lines: Vec<_> =
        examples.map(|entry| steps::key(entry.solution, false, true, style)).collect();
    lines.join("\n")
}

/// Whether all answers fit into a height in this format, without any warning.
fn fits_in(
    room: f64,
    entries: &[SolvedLevel],
    format: KeyFormat,
    page: Size,
    style: &Style,
) -> bool {
    let em = style.body_size();
    let (bands, has_no_warning) = style.trial(|| bands(entries, format, page, style));
    let height = total_height(bands.iter().flatten()) + bands.len() as f64 * (em * BAND_GAP);
    let is_wide_enough = page.width >= format.columns as f64 * em * NARROWEST_COLUMN;
    has_no_warning && is_wide_enough && height <= room
}

fn total_height<'a>(rows: impl IntoIterator<Item = &'a Picture>) -> f64 {
    rows.into_iter().map(|row| row.size.height).sum()
}

/// The rows of each band. A band of several columns is a single row, so no page can break within
/// it.
fn bands(
    entries: &[SolvedLevel],
    format: KeyFormat,
    page: Size,
    style: &Style,
) -> Vec<Vec<Picture>> {
    let column_gap = style.body_size() * COLUMN_GAP;
    let pitch = (page.width + column_gap) / format.columns as f64;
    let room = Size::new(pitch - column_gap, page.height);
    if format.columns == 1 {
        return entries.iter().map(|entry| answer(entry, format, room, style)).collect();
    }

    let mut bands = Vec::new();
    for neighbours in entries.chunks(format.columns) {
        let mut row = Picture::new((page.width, 0.0));
        for (column, entry) in neighbours.iter().enumerate() {
            let answer = stack(answer(entry, format, room, style));
            row.size.height = row.size.height.max(answer.size.height);
            row.place((column as f64 * pitch, 0.0), answer);
        }
        bands.push(vec![row]);
    }
    bands
}

/// The rows of one answer: its name, and its moves beside or under any board.
fn answer(entry: &SolvedLevel, format: KeyFormat, room: Size, style: &Style) -> Vec<Picture> {
    let size = (style.template.text.moves.points() * format.text_scale).max(style.legible_size());
    let moves = |width| move_string::of_answer(entry.answer, size, width, style);
    let mut rows = vec![head(entry, size, room.width, style)];

    if let Some(board) = board(entry, format, room, style) {
        let space = size * 1.2;
        let width_beside = room.width - (board.size.width + space);
        if width_beside >= size * 12.0 {
            let moves = stack(moves(width_beside));
            if moves.size.height <= room.height * 0.5 {
                rows.push(beside_top_aligned(board, moves, space));
                return rows;
            }
        }
        rows.push(board);
        rows.push(gap(size * 0.3));
    }
    rows.extend(moves(room.width));
    rows
}

/// The puzzle's name, with its length at the right if that is short. `size` is that of the moves.
fn head(entry: &SolvedLevel, size: f64, width: f64, style: &Style) -> Picture {
    let font = style.muted_font((size * 0.85).max(style.legible_size()));
    let length = style.line(&entry.length_in_words(style), font);
    let shows_length = length.width() < width * 0.5;

    let kept_free = if shows_length { length.width() + size } else { 0.0 };
    let mut name = name_line(entry, size * 1.2, width, kept_free, style.theme().ink, style);
    if shows_length {
        name.add(length.ending_at((width, size * 1.08)));
    }
    stack([name, gap(size * 0.25)])
}

/// The start position, if the format has boards. A finished picture is the answer itself, so that
/// is shown in every format.
fn board(entry: &SolvedLevel, format: KeyFormat, room: Size, style: &Style) -> Option<Picture> {
    let room = Size::new(room.width, room.height * 0.8);
    let legible = style.legible_size();
    let pen = |size| style.context.pen(size);

    let (board, label_size) = match entry.solution.style() {
        SolutionStyle::MoveByMove if format.board_scale == 0.0 => return None,
        SolutionStyle::MoveByMove => {
            let start = |size| entry.level.puzzle.state.picture(pen(size));
            draw_to_fit(room, legible * format.board_scale, start)
        }
        SolutionStyle::FinishedPicture => {
            let end = |size| entry.solution.end_picture(pen(size));
            draw_to_fit(room, legible * format.board_scale.max(1.0), end)
        }
    };
    style.check_legible(&entry.id, label_size);
    Some(board)
}
