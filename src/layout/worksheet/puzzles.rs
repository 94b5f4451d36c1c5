//! This file sets the pages of puzzles of one worksheet. From the top, each has the head, the
//! teacher's instructions, the rules, a grid of puzzles, and any hints for those.

use kurbo::Size;

use super::head::{NameField, head};
use super::hints::SheetHints;
use super::options::WorksheetOptions;
use super::rules;
use crate::layout::boxes::{TOLERANCE, gap};
use crate::layout::cell::{Boxes, CellStyle, most_lines};
use crate::layout::cell_grid::CellGrid;
use crate::layout::error::LayoutError;
use crate::layout::page_builder::PageBuilder;
use crate::layout::solved::SolvedLevel;
use crate::layout::style::Style;
use crate::message::Warning;
use crate::scene::{Font, Picture};
use crate::template::MoveBoxes;

/// The width of a handwritten letter, in points.
const HANDWRITTEN_LETTER: f64 = 7.0;
/// The lines to write on that all puzzles of a page can have together.
const LINES_PER_PAGE: usize = 30;
/// The share of the room under the rules that the hints of several puzzles may take.
const MOST_HINTS_SHARE: f64 = 0.5;

/// What the sheets of one document have in common.
pub(super) struct SheetSetter<'a> {
    pub title: &'a str,
    /// A small solved level of each kind, for the rules.
    pub examples: &'a [SolvedLevel<'a>],
    pub options: &'a WorksheetOptions,
    pub style: &'a Style,
}

/// The pages of one worksheet, without a pupil's name.
#[derive(Clone)]
pub(super) struct SheetPages {
    pub pictures: Vec<Picture>,
    /// Each line for a name, after the index of its page.
    name_fields: Vec<(usize, NameField)>,
}

impl SheetPages {
    pub fn fill_in_name(&mut self, name: &str, style: &Style) {
        for (page, field) in &self.name_fields {
            self.pictures[*page].add(field.filled_in(name, style));
        }
    }
}

/// The rows of a grid that fills one page.
struct FilledGrid {
    rows: Vec<Picture>,
    /// The space between the rows.
    gap: f64,
    /// How many puzzles it has taken.
    taken: usize,
}

impl SheetSetter<'_> {
    /// Sets a worksheet of these puzzles. `sheet_name` tells it from the others of a class set.
    pub fn pages(
        &self,
        entries: &[SolvedLevel],
        sheet_name: Option<&str>,
    ) -> Result<SheetPages, LayoutError> {
        let Self { options, style, .. } = *self;
        let area = style.type_area();
        let mut builder = PageBuilder::new(style.template.page.paper.size(), area, area.y0);
        let page = Size::new(builder.width(), builder.page_room());
        let hints = options.hints.map(|hints| SheetHints::new(entries, hints, style));

        let mut name_fields = Vec::new();
        let mut first = 0;
        while first < entries.len() {
            if !builder.is_page_empty() {
                builder.turn_page()?;
            }
            let (head, mut name_field) = head(self.title, sheet_name, page.width, style);
            name_field.start += area.origin().to_vec2();
            name_fields.push((builder.add(head)?.page, name_field));

            // The page is planned for these puzzles, though it may turn out to take fewer.
            let remaining = &entries[first..];
            let planned = &remaining[..remaining.len().min(options.most_per_page(&style.template))];
            builder.add_all(self.instructions(page.width))?;
            builder.add_all(rules::rows(planned, self.examples, page, style))?;
            builder.skip(style.body_size());

            // Small paper may have no room for a puzzle under the rules.
            if builder.room() < page.height * 0.4 {
                builder.turn_page()?;
            }
            let room = Size::new(page.width, builder.room());
            let (grid, foot) = match &hints {
                Some(hints) => self.grid_over_hints(planned, room, |count| {
                    hints.block(first..first + count, room)
                })?,
                None => (self.grid(planned, remaining, room)?, Picture::default()),
            };
            first += grid.taken;
            add_grid(&mut builder, grid, foot)?;
        }
        Ok(SheetPages { pictures: builder.finish(), name_fields })
    }

    /// The rows of the teacher's own words, and of the space under them.
    fn instructions(&self, width: f64) -> Vec<Picture> {
        let Some(text) = &self.options.instructions else { return Vec::new() };
        let em = self.style.body_size();
        let mut rows = self.style.lines(text, self.style.ink_font(Font::Bold, em * 1.15), width);
        rows.push(gap(em * 0.6));
        rows
    }

    /// Fills a room with as many of the puzzles as fit above their own hints, and also returns those.
    /// `hints_of` sets the hints of so many of the first puzzles.
    fn grid_over_hints(
        &self,
        planned: &[SolvedLevel],
        room: Size,
        hints_of: impl Fn(usize) -> Picture,
    ) -> Result<(FilledGrid, Picture), LayoutError> {
        let set = |count: usize| {
            let foot = hints_of(count);
            let above = room - Size::new(0.0, foot.size.height);
            Ok((self.grid(&planned[..count], &planned[..count], above)?, foot))
        };
        let fits = |count: &usize| {
            let (result, _) = self.style.trial(|| set(*count));
            result.is_ok_and(|(grid, foot)| {
                grid.taken == *count && foot.size.height <= room.height * MOST_HINTS_SHARE
            })
        };

        let count = (2..=planned.len()).rev().find(fits).unwrap_or(1);
        if self.options.per_page.is_some() && count < planned.len() {
            self.style.warn(Warning::FewerToAPage { asked: planned.len() });
        }
        set(count)
    }

    /// Fills a room with a grid that suits the puzzles `planned`, from the start of `remaining`.
    fn grid(
        &self,
        planned: &[SolvedLevel],
        remaining: &[SolvedLevel],
        room: Size,
    ) -> Result<FilledGrid, LayoutError> {
        let style = self.style;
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
        let grid = if self.options.per_page.is_some() {
            CellGrid::exactly(planned, planned.len(), room, &cells)?
        } else {
            CellGrid::at_most(planned, planned.len(), style.legible_size(), room, &cells)?
        };

        let mut filled = FilledGrid { rows: Vec::new(), gap: grid.gap(), taken: 0 };
        for cell_row in grid.page(remaining) {
            filled.taken += cell_row.cells.len();
            let mut row = Picture::new((room.width, cell_row.height));
            for placed in cell_row.cells {
                row.place((placed.left, 0.0), placed.cell.picture);
            }
            filled.rows.push(row);
        }
        Ok(filled)
    }
}

/// Adds the rows of a grid, and then `foot` at the bottom of the page, unless that is empty.
fn add_grid(builder: &mut PageBuilder, grid: FilledGrid, foot: Picture) -> Result<(), LayoutError> {
    for (index, row) in grid.rows.into_iter().enumerate() {
        if index > 0 {
            builder.skip(grid.gap);
        }
        builder.add(row)?;
    }
    if !foot.items.is_empty() {
        builder.skip((builder.room() - foot.size.height - TOLERANCE).max(0.0));
        builder.add(foot)?;
    }
    Ok(())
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
