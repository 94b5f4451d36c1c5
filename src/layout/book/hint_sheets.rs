//! This file sets hints under display headings. A *sheet* has the hints of one chapter, or of several
//! short ones that fit a page together. It has a section for each rung of the ladder of hints, which
//! reads down its columns. An em is the size of body text.

use kurbo::{Point, Size};

use super::chapters::Chapter;
use super::hints::Ladder;
use super::manuscript::Book;
use super::paginator::Paginator;
use super::row::{Anchor, Row};
use crate::layout::boxes::{
    count_that_fit, gap, length_of_each, max_width, prose_row, rule, stack, text_row,
};
use crate::layout::error::LayoutError;
use crate::layout::headings::section_heading;
use crate::layout::hint_content::{HintContent, hint_board};
use crate::layout::move_string;
use crate::layout::rungs::Rung;
use crate::layout::stage_rows::least_label_size;
use crate::layout::style::Style;
use crate::message::Phrase;
use crate::puzzle::Step;
use crate::scene::{Font, Picture, TextStyle};

/// The space between two columns, in ems.
const COLUMN_GAP: f64 = 1.25;
/// The least width of a column of sentences, in ems.
const NARROWEST_WORDS: f64 = 16.0;
/// The least space between two moves, in ems of the moves.
const MOVE_GAP: f64 = 1.0;
/// The share of the page's width that an id may take.
const WIDEST_ID: f64 = 0.3;
/// The height that is kept for the heading of a sheet, in ems.
const HEADING_HEIGHT: f64 = 7.0;

/// The hints of one rung on one sheet.
struct Section {
    heading: Picture,
    /// Each hint with its id, one column wide.
    cells: Vec<Row>,
    columns: usize,
    /// The distance from the left edge of one column to that of the next.
    pitch: f64,
}

/// Adds the part with the hints, which are given chapter by chapter.
pub(super) fn add(
    paginator: &mut Paginator,
    book: &Book,
    chapters: &[Vec<Ladder>],
) -> Result<(), LayoutError> {
    let style = book.style;
    let em = style.body_size();
    let name = style.word("book.hints");
    let page = paginator.text_size();

    let sections_of = |chapters: &[Vec<Ladder>]| {
        let rungs = book.listed_rungs().into_iter().enumerate();
        let sections = rungs.map(|(nth, rung)| section(chapters, nth, rung, page, style));
        sections.filter(|section| !section.cells.is_empty()).collect::<Vec<_>>()
    };
    let height_of = |sections: &[Section]| {
        sections.iter().map(|section| section.height() + em).sum::<f64>() + em * HEADING_HEIGHT
    };

    let mut first = 0;
    while first < chapters.len() {
        let mut end = first + 1;
        let mut sections = sections_of(&chapters[first..end]);
        while end < chapters.len() && height_of(&sections) < page.height {
            let with_next = sections_of(&chapters[first..=end]);
            if height_of(&with_next) > page.height {
                break;
            }
            (sections, end) = (with_next, end + 1);
        }

        // A sheet follows the one before it only if it then stays on that page.
        if first == 0 || height_of(&sections) + em * 2.0 > paginator.builder.room() {
            paginator.builder.justify();
            paginator.start_opening_page(&name)?;
            paginator.set_running_head(&[&name]);
        } else {
            paginator.builder.skip(em * 2.0);
        }
        let mut heading = paginator.heading(
            &name,
            style.theme().ink,
            sheet_label(&book.chapters[first..end], page.width * 0.5, style),
        );
        if first == 0 {
            heading = heading.bookmarked(Anchor::Hints, &name, 0);
        }
        paginator.add(heading)?;
        paginator.builder.glue(em * 0.4, em * 0.6);

        for section in sections {
            section.add(paginator, style)?;
            paginator.builder.glue(em * 1.0, em * 1.2);
        }
        first = end;
    }
    paginator.builder.justify();
    Ok(())
}

/// The name of a sheet's only chapter over the range of its puzzles, both flush right.
fn sheet_label(chapters: &[Chapter], width: f64, style: &Style) -> Picture {
    let font = style.ink_font(Font::Bold, style.caption_size());
    let mut lines = Vec::new();
    if let [chapter] = chapters {
        for line in style.title_lines(&style.in_heading_case(&chapter.name), font, width * 0.85) {
            lines.push(style.label_line(&line.line.text, font.sized(line.size), width));
        }
    }
    let mut entries = chapters.iter().flat_map(|chapter| &chapter.entries);
    if let (Some(first), Some(last)) = (entries.next(), entries.last()) {
        let range = Phrase::new("look.range").with("first", &*first.id).with("last", &*last.id);
        let range = style.line(&style.say(&range), style.aside_font());
        lines.extend(Some(range).filter(|range| range.width() <= width));
    }

    let rows: Vec<_> = lines.into_iter().map(prose_row).collect();
    let mut label = Picture::new((max_width(&rows), 0.0));
    for row in rows {
        let top = label.size.height;
        label.size.height += row.size.height;
        label.place((label.size.width - row.size.width, top), row);
    }
    // The last baseline is that of the heading beside it.
    label.size.height = (label.size.height - style.caption_size() * 0.42).max(0.0);
    label
}

fn section(chapters: &[Vec<Ladder>], nth: usize, rung: Rung, page: Size, style: &Style) -> Section {
    let em = style.body_size();
    let listed: Vec<_> = chapters.iter().flatten().filter(|ladder| ladder.is_listed(nth)).collect();
    let id_font = style.heading_font(em * 1.3);
    let widest_id = listed.iter().map(|ladder| style.line(&ladder.entry.id, id_font).width());
    let id_width = (widest_id.fold(0.0, f64::max) + em * 0.8).min(page.width * WIDEST_ID);
    let setter =
        HintSetter { id_font, id_width, move_pitch: move_pitch(&listed, nth, style), page, style };

    let (key, narrowest) = match rung {
        Rung::Nudge => ("nudge", em * NARROWEST_WORDS),
        Rung::Aim => ("aim", em * NARROWEST_WORDS),
        Rung::Moves(count) => {
            ("moves", (id_width + setter.move_pitch * count as f64 - em * 0.8).max(em * 10.0))
        }
        Rung::Halfway => (
            "halfway",
            max_width(
                &listed.iter().map(|ladder| setter.position(ladder, nth)).collect::<Vec<_>>(),
            ),
        ),
    };
    let column_gap = em * if rung == Rung::Halfway { 0.4 } else { COLUMN_GAP };
    let columns = count_that_fit(page.width, narrowest, column_gap).max(1);
    let width = length_of_each(columns, page.width, column_gap);

    let mut cells = Vec::new();
    for ladder in listed {
        let mut cell = Row::from(if rung == Rung::Halfway {
            setter.position(ladder, nth)
        } else {
            setter.beside_id(ladder, nth, width)
        });
        cell.anchors.push(Anchor::Hint { id: ladder.entry.id.clone(), rung: nth });
        cells.push(cell);
    }

    let word = |part: &str| style.word(&format!("look.rungs.{key}.{part}"));
    let heading = section_heading(&word("name"), &word("aside"), page.width, style);
    Section { heading, cells, columns, pitch: width + column_gap }
}

/// The distance from the start of one move to that of the next, which lines them up in columns.
fn move_pitch(ladders: &[&Ladder], rung: usize, style: &Style) -> f64 {
    let size = style.template.text.moves.points();
    let mut widest = size * 2.2;
    for ladder in ladders {
        if let Some(HintContent::Moves(moves)) = &ladder.hints[rung] {
            let widths = moves.iter().map(|step| move_string::line(&[*step], size, style).width());
            widest = widths.fold(widest, f64::max);
        }
    }
    widest + size * MOVE_GAP
}

/// Sets the hints of one section.
struct HintSetter<'a> {
    id_font: TextStyle,
    /// The width that is kept for an id, with the space after it.
    id_width: f64,
    move_pitch: f64,
    page: Size,
    style: &'a Style,
}

impl HintSetter<'_> {
    /// A hint in words or moves, with its id hanging at its left.
    fn beside_id(&self, ladder: &Ladder, rung: usize, width: f64) -> Picture {
        let style = self.style;
        let em = style.body_size();
        let text_width = width - self.id_width;
        let prose = style.ink_font(Font::Prose, em);

        let (hint, foot) = match &ladder.hints[rung] {
            Some(HintContent::Words(phrase)) => {
                (stack(style.balanced(phrase, prose, text_width)), gap(em * 0.5))
            }
            Some(HintContent::Moves(moves)) => (
                self.moves(moves, text_width),
                stack([rule(width, 1.0, style.theme().rule), gap(em * 0.3)]),
            ),
            Some(HintContent::Position(_)) | None => (self.no_hint(text_width), gap(em * 0.5)),
        };

        let mut cell = Picture::new((width, hint.size.height));
        let id = style.fitted_id(&ladder.entry.id, self.id_font, self.id_width - em * 0.4);
        cell.add(id.starting_at((0.0, em)));
        cell.place((self.id_width, 0.0), hint);
        stack([cell, foot])
    }

    fn no_hint(&self, width: f64) -> Picture {
        let font = self.style.aside_font().sized(self.style.body_size());
        stack(self.style.sentence(&Phrase::new("book.no-hint"), font, width))
    }

    /// Moves in columns, on the baselines of body text.
    fn moves(&self, moves: &[Step], width: f64) -> Picture {
        let style = self.style;
        let em = style.body_size();
        let size = style.template.text.moves.points();
        let per_line = count_that_fit(width, self.move_pitch - size * MOVE_GAP, size * MOVE_GAP);
        if per_line == 0 {
            return stack(move_string::ungrouped_rows(moves, size, width, style));
        }

        let line = |steps: &[Step]| {
            let mut line = Picture::new((width, em * 1.38));
            for (column, step) in steps.iter().enumerate() {
                let written = move_string::line(&[*step], size, style);
                line.add(written.starting_at((self.move_pitch * column as f64, em)));
            }
            line
        };
        stack(moves.chunks(per_line).map(line))
    }

    /// A halfway position under its id.
    fn position(&self, ladder: &Ladder, rung: usize) -> Picture {
        let style = self.style;
        let em = style.body_size();
        let entry = ladder.entry;
        let room = Size::new(self.page.width, self.page.height * 0.6);
        let board = match &ladder.hints[rung] {
            Some(HintContent::Position(position)) => {
                let label_size = (least_label_size(entry, style) * 0.8).max(style.legible_size());
                hint_board(&entry.id, position, label_size, room, style)
            }
            _ => self.no_hint(em * 8.0),
        };
        let id = style.fitted_id(&entry.id, self.id_font, board.size.width.max(self.id_width));
        stack([text_row(id), board, gap(em * 0.6)])
    }
}

impl Section {
    fn height(&self) -> f64 {
        self.heading.size.height + self.height_of(&self.cells)
    }

    /// The height of the tallest column, if some cells are shared out evenly among the columns.
    fn height_of(&self, cells: &[Row]) -> f64 {
        let columns = cells.chunks(cells.len().div_ceil(self.columns).max(1));
        columns
            .map(|column| column.iter().map(|cell| cell.picture.size.height).sum())
            .fold(0.0, f64::max)
    }

    /// Adds the heading, and then as many cells to each page as fit there.
    fn add(mut self, paginator: &mut Paginator, style: &Style) -> Result<(), LayoutError> {
        // A short section is not split, and a long one keeps its first hints with its heading.
        let first_cells = &self.cells[..self.cells.len().min(self.columns * 2)];
        let start = self.heading.size.height + self.height_of(first_cells);
        let is_short = self.height() < paginator.builder.page_room() * 0.3;
        let kept = if is_short { self.height() } else { start };
        paginator.builder.require(kept.min(paginator.builder.page_room() - style.body_size()))?;
        paginator.add(std::mem::take(&mut self.heading))?;

        let mut start = 0;
        while start < self.cells.len() {
            let room = paginator.builder.room();
            let fits = |end: &usize| self.height_of(&self.cells[start..*end]) <= room;
            let full_rows = (start + self.columns..self.cells.len()).step_by(self.columns);
            let ends = full_rows.chain([self.cells.len()]);
            let least = self.cells.len().min(start + self.columns);
            let end = ends.take_while(fits).last();
            if end.is_none() && !paginator.builder.is_page_empty() {
                paginator.builder.turn_page()?;
                continue;
            }

            let end = end.unwrap_or(least);
            let block = self.take_block(start..end, paginator.builder.width());
            paginator.add(block)?;
            start = end;
        }
        Ok(())
    }

    /// Takes some cells out, and sets them down the columns as one row of the page.
    fn take_block(&mut self, cells: std::ops::Range<usize>, width: f64) -> Row {
        let mut block =
            Row::from(Picture::new((width, self.height_of(&self.cells[cells.clone()]))));
        let per_column = cells.len().div_ceil(self.columns);
        for (column, cells) in self.cells[cells].chunks_mut(per_column).enumerate() {
            let mut top = 0.0;
            for cell in cells.iter_mut().map(std::mem::take) {
                let height = cell.picture.size.height;
                block.place(Point::new(self.pitch * column as f64, top), cell);
                top += height;
            }
        }
        block
    }
}
