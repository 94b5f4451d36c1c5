//! The numbered diagrams of a solution sheet.
//!
//! The scale of a diagram is given by its *label size*, which is the type size of the labels on its
//! pieces. All lengths are in points.
//!
//! *Plain* diagrams have only a caption. They are as large as they can be without taking more pages
//! than the smallest legible ones would. To find that size, label sizes are tried from the largest
//! down.
//!
//! *Explained* diagrams are grouped into the stages of the solution, and each has a *reason*, which
//! is a text that says why its move is made.

use kurbo::Size;

use crate::layout::boxes::{count_that_fit, length_of_each};
use crate::layout::error::{LayoutError, MOST_PAGES};
use crate::layout::page_builder::PageBuilder;
use crate::layout::reasons::{ExplainedDiagrams, NARROWEST_REASON};
use crate::layout::steps::{self, CAPTION_HEIGHT, Caption, Grid};
use crate::layout::style::Style;
use crate::puzzle::{Answer, Playthrough};
use crate::template::Columns;

/// The difference between one label size that is tried and the next, in points.
const SIZE_STEP: f64 = 0.05;
/// The smallest label size that is tried for a board that fits at no legible size, in points.
const SMALLEST_TRIED_LABEL: f64 = 1.0;

/// The type size of a plain diagram's caption, as a share of the label size.
const CAPTION_SHARE: f64 = 0.85;
/// The largest type size of such a caption, as a multiple of the template's size for captions.
const MOST_CAPTION_GROWTH: f64 = 1.4;
/// The most that is added to the template's gap between columns, as a share of a slot's width.
const MOST_EXTRA_COLUMN_GAP: f64 = 0.4;
/// The most that is added to the template's gap between rows, as a share of a slot's height.
const MOST_EXTRA_ROW_GAP: f64 = 0.16;

/// The type size of a reason, as a share of that of body text.
const REASON_TEXT_SHARE: f64 = 0.75;
/// The wanted width of an explained diagram, as a multiple of the least width of a reason.
const EXPLAINED_WIDTH: f64 = 1.15;
/// The gap between rows of explained diagrams, as a share of the template's gap between rows.
const EXPLAINED_ROW_GAP: f64 = 0.8;

/// The diagrams to add to a sheet.
pub(super) struct StepDiagrams<'a> {
    pub solution: &'a Playthrough,
    pub answer: &'a Answer,
    /// The captions of the diagrams to draw, from the first.
    pub captions: Vec<Caption>,
    /// The smallest label size of the pictures above. The diagrams are no larger than those, unless
    /// the template sets the number of columns.
    pub label_size_above: f64,
    /// Whether plain diagrams are only an aid, to be left out if they would take another page.
    pub are_optional: bool,
    pub style: &'a Style,
}

/// The measures of the plain diagrams and of the pages, from which their grid is planned.
struct GridPlanner<'a> {
    style: &'a Style,
    diagram_count: usize,
    /// The first label size to try.
    largest_label: f64,
    /// The size of a diagram at a label size of 1.
    diagram_unit: Size,
    /// The width of the widest caption at a type size of 1.
    caption_unit: f64,
    /// The width that a row of diagrams may take.
    width: f64,
    /// The height that is left on the page where the grid starts.
    first_room: f64,
    /// The height of each later page.
    page_room: f64,
}

/// The grid at one label size.
#[derive(Clone, Copy)]
struct GridPlan {
    label_size: f64,
    caption_size: f64,
    /// The room for one diagram with its caption.
    slot: Size,
    columns: usize,
    /// The rows that fit on the page where the grid starts.
    first_rows: usize,
    /// The rows that fit on each later page.
    page_rows: usize,
    /// The number of later pages that the grid takes.
    new_pages: usize,
}

impl StepDiagrams<'_> {
    /// Adds the diagrams with only their captions. Returns the size of their labels, or
    /// `label_size_above` if they are left out.
    pub fn add_plain(&self, builder: &mut PageBuilder) -> Result<f64, LayoutError> {
        let style = self.style;
        let largest_label = style.template.grid.largest_label.points();
        let planner = GridPlanner {
            style,
            diagram_count: self.captions.len(),
            largest_label: match style.template.grid.columns {
                Columns::Auto => largest_label.min(self.label_size_above),
                Columns::Fixed(_) => largest_label,
            },
            diagram_unit: steps::unit_size(self.solution, style),
            caption_unit: steps::widest(&self.captions, style),
            width: builder.width(),
            first_room: builder.room(),
            page_room: builder.page_room(),
        };

        let plan = planner.best_plan().ok_or(LayoutError::NoRoom)?;
        if self.are_optional && plan.new_pages > 0 {
            return Ok(self.label_size_above);
        }
        if plan.new_pages >= MOST_PAGES {
            return Err(LayoutError::TooManyPages);
        }

        let GridPlan { label_size, caption_size, slot, columns, .. } = plan;
        // The pitch is the distance from the left edge of one column to that of the next.
        let pitch = slot.width + planner.column_gap(&plan);
        let row_gap = planner.row_gap(&plan);
        // A plate would be a patch of the paper's colour under a caption.
        let grid = Grid { label_size, caption_size, slot, columns, pitch, has_plates: false };
        let first_index = 0;
        for row in grid.rows((self.solution, self.answer), &self.captions, first_index, style) {
            builder.add(row)?;
            builder.skip(row_gap);
        }
        Ok(label_size)
    }

    /// Adds the diagrams stage by stage, each with its reason, and returns the size of their
    /// labels. Unless the template sets the number of columns, that size follows from the width
    /// that a reason needs.
    pub fn add_explained(&self, builder: &mut PageBuilder) -> Result<f64, LayoutError> {
        let Self { solution, answer, style, .. } = *self;
        let template = &style.template.grid;
        let explanation = &solution.explain(answer.metric);
        let captions = &self.captions;
        let text_size = style.note_font(REASON_TEXT_SHARE).size;
        let diagrams =
            ExplainedDiagrams { solution, answer, why: explanation, captions, text_size, style };

        let unit_width = steps::unit_size(solution, style).width;
        let wanted_label_size = match template.columns {
            Columns::Auto => {
                let wanted_width = EXPLAINED_WIDTH * NARROWEST_REASON * text_size;
                (wanted_width / unit_width).max(style.legible_size()).min(self.label_size_above)
            }
            Columns::Fixed(count) => {
                let width =
                    length_of_each(count.get(), builder.width(), template.column_gap.points());
                (width / unit_width).min(template.largest_label.points())
            }
        };

        let grid =
            diagrams.grid(wanted_label_size, Size::new(builder.width(), builder.page_room()));
        for row in diagrams.rows(grid, 0..captions.len()) {
            builder.add(row)?;
            builder.skip(template.row_gap.points() * EXPLAINED_ROW_GAP);
        }
        Ok(grid.label_size)
    }
}

/// Label sizes in falling order, without end.
fn sizes_down_from(largest: f64) -> impl Iterator<Item = f64> {
    (0..).map(move |step| largest - f64::from(step) * SIZE_STEP)
}

/// The gap at which `count` things of the length `size` exactly fill the length `room`. It is
/// infinite for fewer than two things, so that it then sets no limit.
fn gap_to_fill(room: f64, size: f64, count: usize) -> f64 {
    if count <= 1 { f64::INFINITY } else { (room - size * count as f64) / (count - 1) as f64 }
}

impl GridPlanner<'_> {
    /// Plans the largest diagrams that take no more pages than the smallest legible ones would. If
    /// even those do not fit, it plans the largest illegible ones that do, or else gives `None`.
    fn best_plan(&self) -> Option<GridPlan> {
        let template = &self.style.template.grid;
        let legible = template.smallest_label.points();
        let Some(smallest_legible) = self.plan(legible) else {
            // The board is too large for the page, or for the number of columns that is set.
            let mut illegible =
                sizes_down_from(legible).skip(1).take_while(|size| *size >= SMALLEST_TRIED_LABEL);
            return illegible.find_map(|size| self.plan(size));
        };

        // If the template sets the number of columns, they fill the width on any number of pages.
        let may_take_more_pages = template.columns != Columns::Auto;
        for size in sizes_down_from(self.largest_label).take_while(|size| *size > legible) {
            if let Some(plan) = self.plan(size)
                && (may_take_more_pages || plan.new_pages <= smallest_legible.new_pages)
            {
                return Some(plan);
            }
        }
        Some(smallest_legible)
    }

    /// The grid at a label size, unless not even one of its rows fits on a page.
    fn plan(&self, label_size: f64) -> Option<GridPlan> {
        let template = &self.style.template.grid;
        let least_caption_size = self.style.template.text.caption.points();
        let most_caption_size = least_caption_size * MOST_CAPTION_GROWTH;
        let caption_size =
            (label_size * CAPTION_SHARE).clamp(least_caption_size, most_caption_size);
        let diagram = self.diagram_unit * label_size;
        // A long caption may shrink to the size of the labels before it widens its slot.
        let caption_width = self.caption_unit * caption_size.min(label_size);
        let slot = Size::new(
            diagram.width.max(caption_width.min(self.width)),
            diagram.height + caption_size * CAPTION_HEIGHT,
        );

        let most_columns = count_that_fit(self.width, slot.width, template.column_gap.points());
        let columns = match template.columns {
            Columns::Auto => most_columns.max(1),
            Columns::Fixed(columns) => columns.get(),
        };
        let first_rows = count_that_fit(self.first_room, slot.height, template.row_gap.points());
        let page_rows = count_that_fit(self.page_room, slot.height, template.row_gap.points());
        if columns > most_columns || page_rows == 0 {
            return None;
        }

        let later_rows = self.diagram_count.div_ceil(columns).saturating_sub(first_rows);
        let new_pages = later_rows.div_ceil(page_rows);
        Some(GridPlan { label_size, caption_size, slot, columns, first_rows, page_rows, new_pages })
    }

    /// The gap between columns. It takes up the spare width, but only as far as the diagrams still
    /// read as one grid.
    fn column_gap(&self, plan: &GridPlan) -> f64 {
        let widest =
            self.style.template.grid.column_gap.points() + plan.slot.width * MOST_EXTRA_COLUMN_GAP;
        gap_to_fill(self.width, plan.slot.width, plan.columns).min(widest)
    }

    /// The gap between rows. It takes up spare height, but is the same on all pages, so the page
    /// with the least to spare decides.
    fn row_gap(&self, plan: &GridPlan) -> f64 {
        let rows = self.diagram_count.div_ceil(plan.columns);
        let on_first_page = rows.min(plan.first_rows);
        let on_later_page = (rows - on_first_page).min(plan.page_rows);

        let widest =
            self.style.template.grid.row_gap.points() + plan.slot.height * MOST_EXTRA_ROW_GAP;
        gap_to_fill(self.first_room, plan.slot.height, on_first_page)
            .min(gap_to_fill(self.page_room, plan.slot.height, on_later_page))
            .min(widest)
    }
}
