//! The numbered diagrams, as large as the fewest pages allow.

use kurbo::Size;

use crate::layout::error::{LayoutError, MOST_PAGES};
use crate::layout::flow::{Flow, each_of, fitting};
use crate::layout::reasons::{NARROWEST, Reasons};
use crate::layout::steps::{self, CAPTION_HEIGHT, Caption, Grid};
use crate::layout::style::Style;
use crate::puzzle::{Answer, Playthrough};
use crate::template::Columns;

/// The steps in which label sizes are tried, in points.
const SIZE_STEP: f64 = 0.05;

/// What must be fitted, and into what.
struct Task<'a> {
    style: &'a Style,
    count: usize,
    largest_label: f64,
    /// The size of a diagram whose labels are one point.
    unit: Size,
    /// The width of the widest caption at one point.
    caption_unit: f64,
    width: f64,
    first_room: f64,
    page_room: f64,
}

/// The grid at one size of label.
#[derive(Clone, Copy)]
struct GridPlan {
    label_size: f64,
    caption_size: f64,
    /// A diagram with its caption.
    slot: Size,
    columns: usize,
    /// Rows on the page where the grid starts, and on each one after it.
    first_rows: usize,
    page_rows: usize,
    new_pages: usize,
}

/// The sheet of a puzzle whose pieces are placed has shown its ends already.
fn captions(solution: &Playthrough, answer: &Answer, style: &Style) -> Vec<Caption> {
    let mut captions = steps::captions(solution, answer, style);
    if !solution.start().kind().has_moves() {
        captions.truncate(solution.steps().len());
    }
    captions
}

/// Adds the diagrams, and returns the size of their labels. They are drawn no larger than the
/// start position, whose labels have the size `start_label`.
pub(super) fn add(
    flow: &mut Flow,
    solution: &Playthrough,
    answer: &Answer,
    start_label: f64,
    style: &Style,
) -> Result<f64, LayoutError> {
    let captions = captions(solution, answer, style);
    let task = Task {
        style,
        count: captions.len(),
        largest_label: match style.template.grid.columns {
            Columns::Auto => style.template.grid.largest_label.points().min(start_label),
            Columns::Fixed(_) => style.template.grid.largest_label.points(),
        },
        unit: solution.end_picture(style.context.pen(1.0)).size,
        caption_unit: steps::widest(&captions, style),
        width: flow.width(),
        first_room: flow.room(),
        page_room: flow.page_room(),
    };
    let plan = task.best_plan().ok_or(LayoutError::NoRoom)?;
    // Where pieces are placed, the steps are only an aid, and not worth another page.
    if !solution.start().kind().has_moves() && plan.new_pages > 0 {
        return Ok(start_label);
    }
    if plan.new_pages >= MOST_PAGES {
        return Err(LayoutError::TooManyPages);
    }
    let (pitch, row_gap) = task.spacing(&plan);

    let GridPlan { label_size, caption_size, slot, columns, .. } = plan;
    let grid = Grid { label_size, caption_size, slot, columns, pitch, has_plates: false };
    for row in grid.rows((solution, answer), &captions, 0, style) {
        flow.add(row)?;
        flow.skip(row_gap);
    }
    Ok(plan.label_size)
}

/// The same by stages and with reasons, which decide how large the diagrams are.
pub(super) fn add_explained(
    flow: &mut Flow,
    solution: &Playthrough,
    answer: &Answer,
    start_label: f64,
    style: &Style,
) -> Result<f64, LayoutError> {
    let (why, captions) = (&solution.explain(answer.metric), &captions(solution, answer, style));
    let text_size = style.small(0.75).size;
    let reasons = Reasons { solution, answer, why, captions, text_size, style };
    let unit = solution.end_picture(style.context.pen(1.0)).size;
    let wanted = match style.template.grid.columns {
        Columns::Auto => {
            (1.15 * NARROWEST * text_size / unit.width).max(style.legible()).min(start_label)
        }
        Columns::Fixed(count) => {
            let space = style.template.grid.column_gap.points();
            let fitting = each_of(count.get(), flow.width(), space) / unit.width;
            fitting.min(style.template.grid.largest_label.points())
        }
    };
    let grid = reasons.grid(wanted, Size::new(flow.width(), flow.page_room()));
    for row in reasons.rows(grid, 0..captions.len()) {
        flow.add(row)?;
        flow.skip(style.template.grid.row_gap.points() * 0.8);
    }
    Ok(grid.label_size)
}

impl Task<'_> {
    /// The largest diagrams that take no more pages than the smallest legible ones would.
    fn best_plan(&self) -> Option<GridPlan> {
        let grid = &self.style.template.grid;
        let legible = grid.smallest_label.points();
        let Some(tightest) = self.plan(legible) else {
            // Only a board too large for the page, or a set number of columns, gets here.
            let smaller = (1..).map(|step| legible - f64::from(step) * SIZE_STEP);
            return smaller.take_while(|size| *size >= 1.0).find_map(|size| self.plan(size));
        };
        // Whoever sets the number of columns wants them to fill the width.
        let is_good =
            |plan: &GridPlan| plan.new_pages <= tightest.new_pages || grid.columns != Columns::Auto;
        let larger = (0..).map(|step| self.largest_label - f64::from(step) * SIZE_STEP);
        let mut plans =
            larger.take_while(|size| *size > legible).filter_map(|size| self.plan(size));
        plans.find(is_good).or(Some(tightest))
    }

    /// None if not even one row of this size fits a page.
    fn plan(&self, label_size: f64) -> Option<GridPlan> {
        let (grid, text) = (&self.style.template.grid, &self.style.template.text);
        let caption_size =
            (label_size * 0.85).clamp(text.caption.points(), text.caption.points() * 1.4);
        let diagram = self.unit * label_size;
        // A long caption may shrink to the size of the labels before it widens its slot.
        let caption_width = self.caption_unit * caption_size.min(label_size);
        let slot = Size::new(
            diagram.width.max(caption_width.min(self.width)),
            diagram.height + caption_size * CAPTION_HEIGHT,
        );
        let most_columns = fitting(self.width, slot.width, grid.column_gap.points());
        let columns = match grid.columns {
            Columns::Auto => most_columns.max(1),
            Columns::Fixed(columns) => columns.get(),
        };
        let [first_rows, page_rows] = [self.first_room, self.page_room]
            .map(|room| fitting(room, slot.height, grid.row_gap.points()));
        (columns <= most_columns && page_rows > 0).then(|| {
            let new_pages =
                self.count.div_ceil(columns).saturating_sub(first_rows).div_ceil(page_rows);
            GridPlan { label_size, caption_size, slot, columns, first_rows, page_rows, new_pages }
        })
    }

    /// The distance from column to column, and the gap between rows. Spare room goes into the
    /// gaps, as far as the diagrams still read as one grid.
    fn spacing(&self, plan: &GridPlan) -> (f64, f64) {
        let grid = &self.style.template.grid;
        let spread = |room: f64, size: f64, count: usize| match count {
            0 | 1 => f64::INFINITY,
            _ => (room - size * count as f64) / (count - 1) as f64,
        };
        let across = spread(self.width, plan.slot.width, plan.columns);
        let column_gap = across.min(grid.column_gap.points() + plan.slot.width * 0.4);

        let rows = self.count.div_ceil(plan.columns);
        let on_first = rows.min(plan.first_rows);
        let down = spread(self.first_room, plan.slot.height, on_first).min(spread(
            self.page_room,
            plan.slot.height,
            (rows - on_first).min(plan.page_rows),
        ));
        (plan.slot.width + column_gap, down.min(grid.row_gap.points() + plan.slot.height * 0.16))
    }
}
